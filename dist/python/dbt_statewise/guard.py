"""Shows Statewise each statement before dbt sends it to the warehouse."""

import functools
from collections.abc import Callable
from typing import Any

from dbt.adapters.base import BaseAdapter
from dbt.exceptions import DbtRuntimeError

from dbt_statewise.channel import ask
from dbt_statewise.reads import here

Method = Callable[..., Any]

POINTS = [(BaseAdapter, "execute")]

# Some adapters, such as BigQuery's, write through an API and send no SQL. Each of these methods is
# reported as a statement that would do the same, with the method's arguments in the braces.
SAME_AS = {
    "drop_relation": "drop table {0}",
    "truncate_relation": "truncate table {0}",
    "rename_relation": "drop table {0}; drop table {1}",
    "create_schema": "create schema if not exists any_schema",
    "drop_schema": "drop schema {schema}",
    "copy_table": "insert into {1} values (1)",
    "update_columns": "alter table {0}",
    "alter_table_add_columns": "alter table {0}",
    "update_table_description": "call update_table_description()",
    "load_dataframe": "call load_dataframe()",
    "upload_file": "call upload_file()",
    "grant_access_to": "call grant_access_to()",
    "store_relation": "call store_relation()",
}

# Runs in place of a statement that is skipped, so that the template gets a result and renders to its end.
HARMLESS = "select 1 as skipped"


class _Watch:
    """Where the statements are shown. Without an address, dbt sends them unseen."""

    address: "str | None" = None


watch = _Watch()


def install() -> None:
    start_adapter = BaseAdapter.__init__

    def guarding_adapter(self: Any, *args: Any, **kwargs: Any) -> None:
        start_adapter(self, *args, **kwargs)
        _Guard(self).wrap_methods()

    BaseAdapter.__init__ = guarding_adapter


class _Guard:
    def __init__(self, adapter: Any) -> None:
        self.adapter = adapter

    def wrap_methods(self) -> None:
        for name in ("execute", "add_query", "get_column_schema_from_query", *SAME_AS):
            method = getattr(self.adapter, name, None)
            if method:
                wrapper = self.for_api(method, SAME_AS[name]) if name in SAME_AS else self.for_sql(method)
                setattr(self.adapter, name, functools.wraps(method)(wrapper))

    def for_sql(self, method: Method) -> Method:
        def guarded(sql: str, *args: Any, **kwargs: Any) -> Any:
            if here.statements is not None:
                here.statements.append(sql)
            allowed = self.allowed(sql)
            if allowed is None:
                return method(HARMLESS)
            return method(allowed, *args, **kwargs)

        return guarded

    def for_api(self, method: Method, same_as: str) -> Method:
        def guarded(*args: Any, **kwargs: Any) -> Any:
            if not watch.address:
                return method(*args, **kwargs)
            given = [*args, *kwargs.values()]
            schema = given[0].without_identifier() if "{schema}" in same_as else None
            if self.allowed(same_as.format(*given, schema=schema)) is None:
                return None
            return method(*args, **kwargs)

        return guarded

    def allowed(self, sql: str) -> "str | None":
        """The SQL to send, or None for a statement to skip. Raises for one that Statewise refuses."""
        if not watch.address:
            return sql
        connection = self.adapter.connections.get_if_exists()
        sender = here.reads.unique_id if here.reads else connection and connection.name
        answer = ask(watch.address, {"is": "statement", "sql": sql, "sender": sender, "macros": here.macros})
        if answer["do"] == "refuse":
            raise DbtRuntimeError(answer["message"])
        return None if answer["do"] == "skip" else str(answer.get("prefix", "")) + sql
