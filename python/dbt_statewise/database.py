"""One process at a time can open a DuckDB file, and dbt-duckdb keeps it open between its connections."""

from typing import Any


def _environment(adapter: Any) -> Any:
    """None for any other adapter, and before dbt has connected."""
    return getattr(adapter.connections, "_ENV", None) if adapter.type() == "duckdb" else None


def release(adapter: Any) -> None:
    """Closes every connection. That loses what hooks have set up, so it is never done during a build."""
    adapter.cleanup_connections()
    environment = _environment(adapter)
    if environment is not None:
        getattr(environment, "close", lambda: None)()
        adapter.connections.close_all_connections()


def read(adapter: Any, request: dict[str, Any]) -> dict[str, Any]:
    from dbt_statewise import duckdb_reader

    return duckdb_reader.reply(request, getattr(_environment(adapter), "conn", None))
