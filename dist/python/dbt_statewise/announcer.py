"""Fires dbt's events for the nodes that this dbt does not run, since orchestrators wait for one of each."""

import threading
from datetime import datetime, timezone
from typing import Any

from dbt_statewise import results

Json = dict[str, Any]

# dbt reports on these, and runs nothing for them.
WITHOUT_WORK = ("exposure", "saved_query")


class Announcer:
    """Parents come first, as Dagster demands, and no node is said to succeed twice."""

    def __init__(self, task: Any, nodes: dict[str, Any]) -> None:
        self.task = task
        self.nodes = nodes
        # By id: the row of `run_results.json` for each node that is known not to run here.
        self.rows: dict[str, Json] = {}
        self.announced: set[str] = set()
        self.visited: set[str] = set()
        self.lock = threading.Lock()

    def before_running(self, unique_id: str) -> None:
        with self.lock:
            self.announced.add(unique_id)
            self._visit(unique_id)

    def announce(self, rows: list[Json]) -> None:
        self.rows.update({row["unique_id"]: row for row in rows})
        self.visited.clear()
        for row in rows:
            # Another dbt command has built it after all.
            if row["status"] in ("error", "fail"):
                self.announced.discard(row["unique_id"])
        for unique_id in self.nodes:
            self._visit(unique_id)

    def run_those_without_work(self) -> list[Any]:
        nodes = [node for node in self.nodes.values() if node.resource_type in WITHOUT_WORK]
        return [self._call(self.task.get_runner(node)) for node in nodes]

    def _visit(self, start: str) -> None:
        graph, path = self.task.graph.graph, [(start, False)]
        while path:
            unique_id, has_parents_done = path.pop()
            if has_parents_done:
                self._announce(unique_id)
            elif unique_id not in self.visited:
                self.visited.add(unique_id)
                parents = graph.predecessors(unique_id) if unique_id in graph else ()
                path += [(unique_id, True), *((parent, False) for parent in parents)]

    def _announce(self, unique_id: str) -> None:
        node, row = self.nodes.get(unique_id), self.rows.get(unique_id)
        if node and node.is_ephemeral_model:
            row = results.OF_EPHEMERAL
        if not node or not row or unique_id in self.announced:
            return
        self.announced.add(unique_id)
        runner, result = self.task.get_runner(node), results.result_of(node, row)

        def report(_manifest: Any) -> Any:
            now = datetime.now(timezone.utc).replace(tzinfo=None).isoformat()
            node.update_event_status(node_status=result.status, finished_at=now)
            if not node.is_ephemeral_model:
                runner.print_result_line(result)
            return result

        # A test's line shows its status, and not its message.
        if row["status"] in ("pass", "warn") and results.NOT_RUN in row["adapter_response"]:
            name = runner.describe_node_name() if hasattr(runner, "describe_node_name") else node.name
            runner.describe_node_name = lambda: f"{name} (reused)"
        if row["status"] == "skipped":
            runner.do_skip()
        else:
            runner.run_with_hooks = report
        self._call(runner)

    def _call(self, runner: Any) -> Any:
        """dbt's own method fires `NodeStart` and `NodeFinished`. The gate has replaced the task's."""
        return type(self.task).call_runner(self.task, runner)
