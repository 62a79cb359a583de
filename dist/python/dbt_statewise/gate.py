"""Holds a `dbt build`, a `dbt compile` or the like once it has parsed, and then carries out Statewise's
orders.

Statewise starts the command with a selection that matches nothing, so a dbt without the plugin does
nothing. The gate puts the user's selection back. Each time that it has carried out an order, it reports and
waits for the next. If Statewise dies meanwhile, the channel closes, and dbt ends with an error.
"""

import os
import shutil
import sys
import time
from collections.abc import Callable
from datetime import datetime, timezone
from typing import Any

from dbt.adapters.factory import get_adapter
from dbt.exceptions import DbtRuntimeError
from dbt.flags import get_flags
from dbt.graph import GraphQueue
from dbt.graph.graph import Graph
from dbt.node_types import NodeType
from dbt.parser.manifest import ManifestLoader
from dbt.task.base import BaseRunner
from dbt.task.build import BuildTask
from dbt.task.compile import CompileTask

from dbt_statewise import batches, database, forecast, operation, results, statements
from dbt_statewise.channel import ask
from dbt_statewise.deferral import Deferral
from dbt_statewise.flags import flags_set_to, set_flags
from dbt_statewise.guard import watch

Json = dict[str, Any]

POINTS = [
    (CompileTask, "_runtime_initialize"),
    (CompileTask, "defer_to_manifest"),
    (CompileTask, "get_node_selector"),
    (BaseRunner, "do_skip"),
    (BuildTask, "call_runner"),
    (BuildTask, "execute_nodes"),
    (BuildTask, "execute_with_hooks"),
    (BuildTask, "get_result"),
    (BuildTask, "result_path"),
    (BuildTask, "task_end_messages"),
    (Graph, "get_subset_graph"),
    (ManifestLoader, "read_manifest_for_partial_parse"),
]


def install(address: str, hold: Json, why_not: Callable[[], "str | None"]) -> None:
    """`hold` has the user's `selection`, and the paths at which Statewise expects the `manifest` and
    the `results`.
    """
    initialize, selection = CompileTask._runtime_initialize, hold["selection"]

    def initializing(task: Any) -> None:
        # Only now has dbt loaded all its plugins.
        obstacle = why_not()
        if obstacle:
            ask(address, {"is": "aside", "why": obstacle})
            initialize(task)
            return
        set_flags(
            select=tuple(selection["select"]),
            exclude=tuple(selection["exclude"]),
            selector=selection.get("selector"),
        )
        if get_flags().WHICH == "compile":
            _select_unit_tests_too(task)
        initialize(task)
        gate = Gate(address, task, hold)
        if not gate.wait_for_build():
            # dbt would otherwise overwrite the results of the last build.
            sys.stdout.flush()
            os._exit(0)
        end_messages = task.task_end_messages

        def end(*args: Any) -> None:
            end_messages(*args)
            gate.wait_after_build()

        task.task_end_messages = end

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


def selected_nodes(task: Any) -> dict[str, Any]:
    """By id.

    dbt 1.7 has no unit tests. In a later `dbt build`, each runs just before its model, and is not queued.
    """
    unit_tests = [task.manifest.unit_tests[each] for each in getattr(task, "selected_unit_tests", ())]
    return {node.unique_id: node for node in [*task._flattened_nodes, *unit_tests]}


def results_so_far(task: Any) -> Any:
    now = datetime.now(timezone.utc).replace(tzinfo=None)
    return task.get_result(task.node_results, time.time() - task.started_at, now)


class Gate:
    def __init__(self, address: str, task: Any, hold: Json) -> None:
        self.address = address
        self.task = task
        self.results_path = hold["results"]
        self.deferral = Deferral(task)
        self.is_finished = False
        self.sent: list[dict[str, str]] = []
        self.execute_nodes = task.execute_nodes
        self.nodes = selected_nodes(task)
        self.unit_tests = set(getattr(task, "selected_unit_tests", ()))
        _keep_manifest(task, hold["manifest"])

    def report(self, **report: Any) -> Json:
        sent, self.sent[:] = self.sent[:], []
        return ask(self.address, {"is": "ready", "sent": sent, **report})

    def show(self, line: str) -> None:
        ask(self.address, {"is": "printed", "line": line})

    def serve(self, order: Json, *until: str) -> Json:
        """Carries out orders, and gives the first one that `until` names."""
        while order["do"] not in until:
            if order["do"] == "render":
                watch.address = self.address
                rendered = forecast.render(self.task, order["ids"], order["connects"])
                watch.address = None
                order = self.report(rendered=rendered)
            elif order["do"] == "defer":
                self.deferral.apply(order["names"], order["own"])
                order = self.report()
            elif order["do"] == "run":
                order = self.report(ran=operation.run(self.task, order["jinja"], order["request"], self.show))
            elif order["do"] == "read":
                order = self.report(reply=database.read(order["request"]))
            elif order["do"] == "stop":
                raise DbtRuntimeError("Statewise has stopped the run.")
            else:
                order = self.report(statuses=self.build(order))
        return order

    def wait_for_build(self) -> bool:
        """Returns when the build is to begin, or False when there will be none.

        Until then, no hook has run.
        """
        invocation = self.task.manifest.metadata.invocation_id
        first = self.serve(self.report(selected=list(self.nodes), invocation=invocation), "build", "quit")
        if first["do"] == "quit":
            return False
        statements.record(self.sent)
        watch.address = self.address if first["isGuarded"] else None
        self.task.execute_nodes = lambda: self.run(first)
        self.task.call_runner = self.call_runner
        return True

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
        self.finish(self.serve(first, "finish"))
        self.is_finished = True
        return list(self.task.node_results)

    def finish(self, order: Json) -> None:
        has_result = {result.node.unique_id for result in self.task.node_results}
        for row in order["notRun"]:
            node = self.nodes.get(row["unique_id"])
            if node and node.unique_id not in has_result:
                self.task.node_results.append(results.result_of(node, row))
        for line in order["lines"]:
            results.log(line)

    def wait_after_build(self) -> None:
        """The hooks have run and the results are written. Statewise may now have nodes rendered once more."""
        if self.is_finished:
            database.release(get_adapter(self.task.config))
            self.serve(self.report(), "quit")

    def count(self, wave: Json) -> None:
        """Sets the total in dbt's lines such as "3 of 12"."""
        self.task.num_nodes = self.task.run_count + len(wave["ids"]) + wave["later"]

    def build(self, wave: Json) -> dict[str, str]:
        """Gives the status of each node that ran, by id."""
        task, ids = self.task, set(wave["ids"])
        queued = (ids & self.nodes.keys()) - self.unit_tests
        task.job_queue = GraphQueue(task.graph.get_subset_graph(queued).graph, task.manifest, queued)
        # After a failure, --fail-fast calls all of these skipped.
        task._flattened_nodes = [self.nodes[each] for each in queued]
        if self.unit_tests:
            task.build_model_to_unit_test_map(ids & self.unit_tests)
            task.selected_unit_tests = set()
        self.count(wave)
        before = len(task.node_results)
        full_refresh = getattr(get_flags(), "FULL_REFRESH", False) or wave["fullRefresh"]
        with flags_set_to(full_refresh=full_refresh), batches.chosen(task.manifest, wave.get("batches", {})):
            self.execute_nodes()
        ran = task.node_results[before:]
        for result in ran if wave["fullRefresh"] else []:
            result.adapter_response[results.FULL_REFRESH] = True
        if wave["later"] > 0:
            results_so_far(task).write(self.results_path)
        return {result.node.unique_id: str(result.status) for result in ran}
