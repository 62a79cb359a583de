"""One process at a time can open a DuckDB file, and dbt-duckdb keeps it open between its connections."""

import sys
from typing import Any


def _connections() -> Any:
    """None unless dbt-duckdb is loaded.

    Its connection outlasts an adapter, and so an invocation of `dbtRunner`.
    """
    return getattr(sys.modules.get("dbt.adapters.duckdb.connections"), "DuckDBConnectionManager", None)


def close_file() -> None:
    environment = getattr(_connections(), "_ENV", None)
    if environment is not None:
        getattr(environment, "close", lambda: None)()
        _connections().close_all_connections()


def release(adapter: Any) -> None:
    """Closes every connection. That loses what hooks have set up, so it is never done during a build."""
    adapter.cleanup_connections()
    close_file()


def read(request: dict[str, Any]) -> dict[str, Any]:
    from dbt_statewise import duckdb_reader

    return duckdb_reader.reply(request, getattr(getattr(_connections(), "_ENV", None), "conn", None))
