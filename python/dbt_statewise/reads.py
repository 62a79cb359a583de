"""Records what a node's template reads while dbt renders it. A branch that is not taken reads nothing."""

import threading
from collections.abc import Callable
from typing import Any

from dbt.clients.jinja import MacroGenerator
from dbt.compilation import Compiler
from dbt.context.base import Var
from dbt.context.providers import ModelContext, RuntimeDatabaseWrapper
from jinja2.runtime import Context

POINTS = [
    (Compiler, "_compile_code"),
    (Context, "resolve_or_missing"),
    (MacroGenerator, "__call__"),
    (ModelContext, "env_var"),
    (ModelContext, "_context_members_"),
    (RuntimeDatabaseWrapper, "__getattr__"),
    (Var, "has_var"),
]


class Reads:
    def __init__(self, unique_id: str) -> None:
        self.unique_id = unique_id
        # The names that it looked up, found or not, and those of the macros that it called.
        self.names: set[str] = set()
        self.vars: set[str] = set()
        self.env: set[str] = set()
        # Its calls of `adapter`, each with the statements that the call sent.
        self.calls: list[dict[str, Any]] = []

    def to_json(self) -> dict[str, Any]:
        return {"calls": self.calls, **{kind: sorted(vars(self)[kind]) for kind in ("names", "vars", "env")}}


class _Thread(threading.local):
    def __init__(self) -> None:
        # The ids of the macros that this thread is inside of, outermost first.
        self.macros: list[str] = []
        # Set during a forecast. By id: what each template that this thread has rendered read.
        self.recorded: dict[str, Reads] | None = None
        self.reads: Reads | None = None
        # The statements of the call of `adapter` that this thread is inside of.
        self.statements: list[str] | None = None


here = _Thread()


def install() -> None:
    compile_code, call_macro = Compiler._compile_code, MacroGenerator.__call__
    take_from_adapter = RuntimeDatabaseWrapper.__getattr__

    def rendering(self: Any, node: Any, *args: Any, **kwargs: Any) -> Any:
        if here.recorded is not None:
            here.reads = here.recorded[node.unique_id] = Reads(node.unique_id)
        try:
            return compile_code(self, node, *args, **kwargs)
        finally:
            here.reads = None

    def calling_macro(self: Any, *args: Any, **kwargs: Any) -> Any:
        if here.reads:
            here.reads.names.add(self.macro.name)
        here.macros.append(self.macro.unique_id)
        try:
            return call_macro(self, *args, **kwargs)
        finally:
            here.macros.pop()

    def taking_from_adapter(self: Any, name: str) -> Any:
        member = take_from_adapter(self, name)
        return _noting_call(name, member) if here.reads and callable(member) else member

    Compiler._compile_code = rendering
    MacroGenerator.__call__ = calling_macro
    RuntimeDatabaseWrapper.__getattr__ = taking_from_adapter
    Context.resolve_or_missing = _noting("names", Context.resolve_or_missing)
    Var.has_var = _noting("vars", Var.has_var)
    # dbt copies a context's members into this table when it defines the class.
    ModelContext._context_members_["env_var"] = _noting("env", ModelContext.env_var)


def _noting(kind: str, method: Callable[..., Any]) -> Callable[..., Any]:
    def noting(self: Any, *args: Any, **kwargs: Any) -> Any:
        if here.reads:
            name = args[0] if args else kwargs.get("var", kwargs.get("var_name"))
            getattr(here.reads, kind).add(str(name))
        return method(self, *args, **kwargs)

    return noting


def _noting_call(name: str, method: Callable[..., Any]) -> Callable[..., Any]:
    def noting(*args: Any, **kwargs: Any) -> Any:
        # A method of the adapter may run a macro that calls the adapter again.
        if not here.reads or here.statements is not None:
            return method(*args, **kwargs)
        here.statements = []
        here.reads.calls.append({"method": name, "about": _about(name, args, kwargs), "sql": here.statements})
        try:
            return method(*args, **kwargs)
        finally:
            here.statements = None

    return noting


def _about(method: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> "list[str] | None":
    """The database, schema and name of the relation that a call looks up, or asks for the columns of."""
    parts = ("database", "schema", "identifier")
    if method in ("get_relation", "list_relations"):
        given = {**dict(zip(parts, args)), **kwargs}
        return [str(given.get(part) or "") for part in parts]
    if method == "get_columns_in_relation":
        relation = args[0] if args else kwargs.get("relation")
        return [str(getattr(relation, part, None) or "") for part in parts]
    return None
