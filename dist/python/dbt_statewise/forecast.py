"""Renders nodes as a plain `dbt build` would now. It runs none of them, and leaves no trace."""

import contextlib
import contextvars
import copy
import inspect
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import dbt.selected_resources as selected_resources
from dbt.adapters.factory import get_adapter
from dbt.compilation import Compiler
from dbt.exceptions import DbtRuntimeError
from dbt.flags import get_flags

from dbt_statewise import database
from dbt_statewise.flags import flags_set_to
from dbt_statewise.reads import Reads, here
from dbt_statewise.results import log_lock
from dbt_statewise.statements import get_event_manager

# dbt's log names the connection of each query. This keeps a forecast's queries apart from the build's.
CONNECTION = "forecast."


def render(task: Any, ids: list[str], connects: bool) -> dict[str, Any]:
    """By id: each node's `code` or its `error`, and what each template read, an ephemeral model's too."""
    manifest, adapter = task.manifest, get_adapter(task.config)
    recorded: dict[str, Reads] = {}

    def render_one(unique_id: str) -> dict[str, str]:
        node = homes[unique_id][unique_id]
        here.recorded = recorded
        try:
            with (
                adapter.connection_named(CONNECTION + unique_id, node)
                if connects
                else contextlib.nullcontext()
            ):
                Compiler(task.config).compile_node(node, manifest, {}, write=False)
            return {"code": node.compiled_code}
        except Exception as error:
            if isinstance(error, DbtRuntimeError) and error.node is None:
                error.add_node(node)
            return {"error": str(error)}

    _forget_warehouse(adapter)
    if getattr(get_flags(), "DEFER", False):
        _defer(task, adapter, ids)
    homes = {each: manifest.nodes if each in manifest.nodes else manifest.functions for each in ids}
    homes.update({each: manifest.nodes for each, node in manifest.nodes.items() if node.is_ephemeral_model})
    with log_lock, contextlib.ExitStack() as undo:
        undo.callback(_forget_warehouse, adapter)
        for each, home in homes.items():
            undo.callback(home.__setitem__, each, home[each])
            home[each] = _as_parsed(home[each])
        for owner, name, value in _stand_ins(task):
            undo.callback(setattr, owner, name, getattr(owner, name))
            setattr(owner, name, value)
        which = "build" if get_flags().WHICH == "compile" else get_flags().WHICH
        with flags_set_to(which=which, full_refresh=False), ThreadPoolExecutor(task.config.threads) as pool:
            coded = [each for each in ids if homes[each][each].resource_type != "seed"]
            jobs = {each: pool.submit(contextvars.copy_context().run, render_one, each) for each in coded}
            nodes = {each: job.result() for each, job in jobs.items()}
    return {"nodes": nodes, "reads": {each: reads.to_json() for each, reads in recorded.items()}}


def _stand_ins(task: Any) -> list[tuple[Any, str, Any]]:
    """A template may append to a var, keep a note in `graph`, or log. Only the build may do that."""
    config, manifest, events = task.config, task.manifest, get_event_manager()
    return [
        *((project, "vars", copy.deepcopy(project.vars)) for project in config.load_dependencies().values()),
        (config, "cli_vars", copy.deepcopy(config.cli_vars)),
        (manifest, "flat_graph", dict(manifest.flat_graph)),
        (events, "loggers", [logger for logger in events.loggers if logger.name == "file_log"]),
        (events, "callbacks", []),
    ]


def _forget_warehouse(adapter: Any) -> None:
    """Around a forecast, another job may build, and Statewise must be able to read the warehouse."""
    adapter.cache.clear()
    database.release(adapter)


def _as_parsed(original: Any) -> Any:
    """dbt changes a node as it renders it, and cannot render the same one twice. So it is given a copy."""
    node = copy.deepcopy(original)
    if getattr(node, "compiled", False):
        node.compiled, node.compiled_code, node._pre_injected_sql = False, None, None
        node.extra_ctes, node.extra_ctes_injected = [], False
        # The `ref()` of a foreign key has been replaced by its relation, which dbt would refuse.
        for constraint in getattr(node, "all_constraints", ()):
            constraint.to = None
    return node


def _defer(task: Any, adapter: Any, ids: list[str]) -> None:
    selected = {*selected_resources.SELECTED_RESOURCES, *ids}
    selected_resources.set_selected_resources(selected)
    # dbt 1.7 takes the selection as an argument.
    arguments = (adapter, selected) if inspect.signature(task.defer_to_manifest).parameters else ()
    with adapter.connection_named(CONNECTION):
        task.defer_to_manifest(*arguments)
