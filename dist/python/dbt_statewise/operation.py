"""Runs Jinja of Statewise's own in a dbt that is held, which spares a `dbt run-operation`."""

from collections.abc import Callable
from typing import Any

from dbt.adapters.factory import get_adapter
from dbt.clients.jinja import get_rendered
from dbt.context.providers import generate_runtime_macro_context

from dbt_statewise import database


def run(task: Any, jinja: str, request: Any, show: Callable[[str], Any]) -> dict[str, Any]:
    """Gives its `error` if it failed. `show` gets each line that it prints, at once."""
    manifest, adapter = task.manifest, get_adapter(task.config)
    context = generate_runtime_macro_context(
        manifest.macros["macro.dbt.run_query"], task.config, manifest, None
    )
    try:
        with adapter.connection_named("statewise"):
            get_rendered(jinja, {**context, "request": request, "print": show})
        return {}
    except Exception as error:
        return {"error": str(error)}
    finally:
        adapter.cache.clear()
        database.release(adapter)
