"""Renders nodes as `dbt compile` would, before the build has begun, and leaves no trace of that."""

import contextvars
import copy
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from dbt.adapters.factory import get_adapter
from dbt.exceptions import DbtRuntimeError
from dbt.task.compile import CompileRunner

from dbt_statewise import database
from dbt_statewise.flags import set_flags

# dbt's log names the connection of each query. This keeps a forecast's queries apart from the build's.
CONNECTION = "forecast."


def render(task: Any, ids: list[str]) -> dict[str, dict[str, str]]:
    """By id: the node's `code`, or its `error`."""
    manifest, adapter = task.manifest, get_adapter(task.config)
    homes = {each: manifest.nodes if each in manifest.nodes else manifest.functions for each in ids}
    homes.update({each: manifest.nodes for each, node in manifest.nodes.items() if node.is_ephemeral_model})
    # dbt changes a node as it renders it, and cannot render the same one twice. So it is given copies.
    originals = {each: home[each] for each, home in homes.items()}
    for each, home in homes.items():
        home[each] = copy.deepcopy(home[each])

    def render_one(unique_id: str) -> dict[str, str]:
        node = homes[unique_id][unique_id]
        try:
            with adapter.connection_named(CONNECTION + unique_id, node):
                return {
                    "code": CompileRunner(task.config, adapter, node, 0, 0).compile(manifest).compiled_code
                }
        except Exception as error:
            if isinstance(error, DbtRuntimeError) and error.node is None:
                error.add_node(node)
            return {"error": str(error)}

    set_flags(which="compile")
    try:
        with ThreadPoolExecutor(task.config.threads) as pool:
            jobs = {each: pool.submit(contextvars.copy_context().run, render_one, each) for each in ids}
            return {each: job.result() for each, job in jobs.items()}
    finally:
        set_flags(which="build")
        for each, home in homes.items():
            home[each] = originals[each]
        # Another job may build, and Statewise must read the warehouse, before this build begins.
        adapter.cache.clear()
        database.release(adapter)
