"""Holds a `dbt build` once it has parsed, and then runs the nodes that Statewise names, a wave at a time.

Statewise starts the command with a selection that matches nothing, so a dbt without the plugin builds
nothing. The gate puts the user's selection back. Each time that it has carried out an order, it reports and
waits for the next. If Statewise dies meanwhile, the channel closes, and dbt ends with an error.
"""

import os
import sys
import time
from datetime import datetime, timezone
from typing import Any

from dbt.adapters.factory import get_adapter
from dbt.flags import get_flags
from dbt.graph import GraphQueue
from dbt.graph.graph import Graph
from dbt.task.build import BuildTask

from dbt_statewise import database, forecast, results
from dbt_statewise.channel import ask
from dbt_statewise.flags import set_flags
from dbt_statewise.guard import Watch

Json = dict[str, Any]

POINTS = [
    (BuildTask, "_runtime_initialize"),
    (BuildTask, "execute_nodes"),
    (BuildTask, "get_result"),
    (BuildTask, "result_path"),
    (Graph, "get_subset_graph"),
]


def install(address: str, selection: Json, watch: Watch) -> None:
    initialize, execute_nodes = BuildTask._runtime_initialize, BuildTask.execute_nodes

    def initializing(task: Any) -> None:
        # Only now has dbt loaded all its plugins.
        if "dbt_state" in sys.modules:
            ask(address, {"is": "aside", "why": "dbt State is switched on"})
            initialize(task)
            return
        set_flags(
            select=tuple(selection["select"]),
            exclude=tuple(selection["exclude"]),
            selector=selection.get("selector"),
        )
        initialize(task)
        gate = _Gate(address, task, execute_nodes)
        first = gate.hold(watch)
        task.execute_nodes = lambda: gate.run(first)

    BuildTask._runtime_initialize = initializing


class _Gate:
    def __init__(self, address: str, task: Any, execute_nodes: Any) -> None:
        self.address = address
        self.task = task
        self.execute_nodes = execute_nodes
        self.nodes = {node.unique_id: node for node in task._flattened_nodes}
        # dbt 1.7 has no unit tests. Later ones run each just before its model, and do not queue it.
        self.unit_tests = {
            each: task.manifest.unit_tests[each] for each in getattr(task, "selected_unit_tests", ())
        }

    def report(self, **report: Any) -> Json:
        return ask(self.address, {"is": "ready", **report})

    def hold(self, watch: Watch) -> Json:
        """Renders what the plan needs, before any hook has run. Gives the order that begins the build."""
        manifest = self.task.manifest
        order = self.report(
            selected=[*self.nodes, *self.unit_tests], invocation=manifest.metadata.invocation_id
        )
        while order["do"] in ("render", "write-manifest"):
            if order["do"] == "write-manifest":
                manifest.write(order["path"])
                order = self.report()
                continue
            watch.is_on = True
            rendered = forecast.render(self.task, order["ids"])
            watch.is_on = False
            order = self.report(rendered=rendered)
        if order["do"] == "quit":
            # dbt would otherwise overwrite the results of the last build.
            sys.stdout.flush()
            os._exit(0)
        return order

    def run(self, order: Json) -> list[Any]:
        """Takes the place of dbt's pass over the selection, between the on-run-start and on-run-end hooks."""
        task = self.task
        while order["do"] != "finish":
            if order["do"] == "read":
                order = self.report(reply=database.read(get_adapter(task.config), order["request"]))
            else:
                order = self.report(statuses=self.build(order))
        has_result = {result.node.unique_id for result in task.node_results}
        for each in order["notRun"]:
            node = self.nodes.get(each["id"]) or self.unit_tests.get(each["id"])
            if node and each["id"] not in has_result:
                task.node_results.append(results.not_run(node, each["status"], each.get("message")))
        for line in order["lines"]:
            results.log(line)
        return list(task.node_results)

    def build(self, wave: Json) -> dict[str, str]:
        """Gives the status of each node that ran, by id."""
        task, ids = self.task, set(wave["ids"])
        queued = ids & self.nodes.keys()
        task.job_queue = GraphQueue(task.graph.get_subset_graph(queued).graph, task.manifest, queued)
        # After a failure, --fail-fast calls all of these skipped.
        task._flattened_nodes = [self.nodes[each] for each in queued]
        if self.unit_tests:
            task.build_model_to_unit_test_map(ids & self.unit_tests.keys())
            task.selected_unit_tests = set()
        task.num_nodes = task.run_count + len(ids) + wave["later"]
        before, was_refreshing = len(task.node_results), get_flags().FULL_REFRESH
        set_flags(full_refresh=was_refreshing or wave["fullRefresh"])
        try:
            self.execute_nodes(task)
        finally:
            set_flags(full_refresh=was_refreshing)
        ran = task.node_results[before:]
        for result in ran if wave["fullRefresh"] else []:
            result.adapter_response[results.FULL_REFRESH] = True
        if wave["later"] > 0:
            now = datetime.now(timezone.utc).replace(tzinfo=None)
            so_far = task.get_result(task.node_results, time.time() - task.started_at, now)
            so_far.write(task.result_path())
        return {result.node.unique_id: str(result.status) for result in ran}
