"""Holds a `dbt build` or a `dbt compile` once it has parsed, and then carries out Statewise's orders.

Statewise starts the command with a selection that matches nothing, so a dbt without the plugin does
nothing. The gate puts the user's selection back. Each time that it has carried out an order, it reports and
waits for the next. If Statewise dies meanwhile, the channel closes, and dbt ends with an error.
"""

import os
import shutil
import sys
import time
from datetime import datetime, timezone
from typing import Any

from dbt.adapters.factory import get_adapter
from dbt.exceptions import DbtRuntimeError
from dbt.flags import get_flags
from dbt.graph import GraphQueue
from dbt.graph.graph import Graph
from dbt.node_types import NodeType
from dbt.task.base import BaseRunner
from dbt.task.build import BuildTask
from dbt.task.compile import CompileTask

from dbt_statewise import database, forecast, operation, results, statements
from dbt_statewise.channel import ask
from dbt_statewise.deferral import Deferral
from dbt_statewise.flags import flags_set_to, set_flags
from dbt_statewise.guard import Watch

Json = dict[str, Any]

POINTS = [
    (CompileTask, "_runtime_initialize"),
    (CompileTask, "defer_to_manifest"),
    (CompileTask, "get_node_selector"),
    (BaseRunner, "do_skip"),
    (BuildTask, "call_runner"),
    (BuildTask, "execute_nodes"),
    (BuildTask, "get_result"),
    (BuildTask, "result_path"),
    (BuildTask, "task_end_messages"),
    (Graph, "get_subset_graph"),
]


def install(address: str, hold: Json, watch: Watch) -> None:
    """`hold` has the user's `selection`, and the path at which Statewise expects the `manifest`."""
    initialize, selection = CompileTask._runtime_initialize, hold["selection"]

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
        if not isinstance(task, BuildTask):
            _select_unit_tests_too(task)
        initialize(task)
        _keep_manifest(task, hold["manifest"])
        _Gate(address, task, watch).hold()

    CompileTask._runtime_initialize = initializing


def _select_unit_tests_too(task: Any) -> None:
    get_selector = task.get_node_selector

    def with_unit_tests() -> Any:
        selector = get_selector()
        selector.resource_types.add(getattr(NodeType, "Unit", NodeType.Test))
        return selector

    task.get_node_selector = with_unit_tests


def _keep_manifest(task: Any, path: str) -> None:
    """The build will change the manifest in the target folder, and another job may have done so already."""
    try:
        shutil.copyfile(os.path.join(task.config.project_target_path, "manifest.json"), path)
        with open(path, "rb") as copied:
            if task.manifest.metadata.invocation_id.encode() in copied.read(2000):
                return
    except OSError:
        pass
    task.manifest.write(path)


class _Gate:
    def __init__(self, address: str, task: Any, watch: Watch) -> None:
        self.address = address
        self.task = task
        self.watch = watch
        self.deferral = Deferral(task)
        self.is_finished = False
        self.sent: list[dict[str, str]] = []
        self.execute_nodes = task.execute_nodes
        self.end_messages = task.task_end_messages
        self.nodes = {node.unique_id: node for node in task._flattened_nodes}
        # dbt 1.7 has no unit tests. Later ones run each just before its model, and do not queue it.
        self.unit_tests = {
            each: task.manifest.unit_tests[each] for each in getattr(task, "selected_unit_tests", ())
        }

    def report(self, **report: Any) -> Json:
        sent, self.sent[:] = self.sent[:], []
        return ask(self.address, {"is": "ready", "sent": sent, **report})

    def show(self, line: str) -> None:
        ask(self.address, {"is": "printed", "line": line})

    def serve(self, order: Json, *until: str) -> Json:
        """Carries out orders, and gives the first one that `until` names."""
        while order["do"] not in until:
            if order["do"] == "render":
                self.watch.is_on = True
                rendered = forecast.render(self.task, order["ids"], order["connects"])
                self.watch.is_on = False
                order = self.report(rendered=rendered)
            elif order["do"] == "defer":
                self.deferral.apply(order["names"], order["own"])
                order = self.report()
            elif order["do"] == "run":
                order = self.report(ran=operation.run(self.task, order["jinja"], order["request"], self.show))
            elif order["do"] == "read":
                order = self.report(reply=database.read(get_adapter(self.task.config), order["request"]))
            else:
                order = self.report(statuses=self.build(order))
        return order

    def hold(self) -> None:
        """Returns when the build is to begin. Until then, no hook has run."""
        selected, invocation = [*self.nodes, *self.unit_tests], self.task.manifest.metadata.invocation_id
        first = self.serve(self.report(selected=selected, invocation=invocation), "build", "quit")
        if first["do"] == "quit":
            # dbt would otherwise overwrite the results of the last build.
            sys.stdout.flush()
            os._exit(0)
        self.sent = statements.record()
        self.watch.is_on = first["isGuarded"]
        self.task.execute_nodes = lambda: self.run(first)
        self.task.task_end_messages = self.end
        self.task.call_runner = self.call_runner

    def call_runner(self, runner: Any, *args: Any, **kwargs: Any) -> Any:
        """While its claim is in doubt, Statewise lets running nodes finish, and has the others skipped."""
        try:
            may_start = ask(self.address, {"is": "starting"}).get("mayStart")
        except DbtRuntimeError:
            # An error in this thread would leave dbt waiting for the node for ever.
            may_start = False
        if not may_start:
            runner.do_skip()
        return type(self.task).call_runner(self.task, runner, *args, **kwargs)

    def run(self, first: Json) -> list[Any]:
        """Takes the place of dbt's pass over the selection, between the on-run-start and on-run-end hooks."""
        task, order = self.task, self.serve(first, "finish")
        has_result = {result.node.unique_id for result in task.node_results}
        for each in order["notRun"]:
            node = self.nodes.get(each["id"]) or self.unit_tests.get(each["id"])
            if node and each["id"] not in has_result:
                task.node_results.append(
                    results.not_run(node, each["status"], each.get("message"), each.get("failures"))
                )
        for line in order["lines"]:
            results.log(line)
        self.is_finished = True
        return list(task.node_results)

    def end(self, *args: Any) -> None:
        """The hooks have run and the results are written. Statewise may now have nodes rendered once more."""
        self.end_messages(*args)
        if self.is_finished:
            database.release(get_adapter(self.task.config))
            self.serve(self.report(), "quit")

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
        before = len(task.node_results)
        with flags_set_to(full_refresh=get_flags().FULL_REFRESH or wave["fullRefresh"]):
            self.execute_nodes()
        ran = task.node_results[before:]
        for result in ran if wave["fullRefresh"] else []:
            result.adapter_response[results.FULL_REFRESH] = True
        if wave["later"] > 0:
            now = datetime.now(timezone.utc).replace(tzinfo=None)
            so_far = task.get_result(task.node_results, time.time() - task.started_at, now)
            so_far.write(task.result_path())
        return {result.node.unique_id: str(result.status) for result in ran}
