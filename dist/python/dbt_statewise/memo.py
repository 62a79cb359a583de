"""dbt renders a node for the plan, and again for its build. Its two slowest steps depend on text alone."""

from typing import Any

import dbt.compilation as compilation

try:
    from dbt_common.clients.jinja import MacroFuzzEnvironment
except ImportError:  # dbt 1.7
    from dbt.clients.jinja import MacroFuzzEnvironment

POINTS = [(compilation, "inject_ctes_into_sql"), (MacroFuzzEnvironment, "compile")]

known: dict[tuple[Any, ...], Any] = {}


def install() -> None:
    inject_ctes, compile_template = compilation.inject_ctes_into_sql, MacroFuzzEnvironment.compile

    def once(step: Any, first: Any, second: Any, key: tuple[Any, ...]) -> Any:
        if key not in known:
            known[key] = step(first, second)
        return known[key]

    def injecting(sql: str, ctes: list[Any]) -> Any:
        return once(inject_ctes, sql, ctes, (sql, *(cte.sql for cte in ctes)))

    def compiling(self: Any, source: Any, *args: Any, **kwargs: Any) -> Any:
        if args or kwargs or not isinstance(source, str):
            return compile_template(self, source, *args, **kwargs)
        return once(compile_template, self, source, (type(self), source))

    compilation.inject_ctes_into_sql = injecting
    MacroFuzzEnvironment.compile = compiling
