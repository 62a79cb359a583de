"""With `STATEWISE=on`, the user's own dbt starts Statewise, and then stands in for the dbt that
Statewise would start.

It parses as usual, takes the same orders through the same gate, and ends with dbt's own results and
exit code.
"""

import functools
import time
from typing import Any

import click
from dbt.exceptions import DbtRuntimeError
from dbt.flags import get_flags
from dbt.parser.manifest import ManifestLoader
from dbt.task.run import RunTask

from dbt_statewise import database, memo, results
from dbt_statewise.announcer import WITHOUT_WORK, Announcer
from dbt_statewise.channel import ask
from dbt_statewise.gate import Gate, results_so_far, selected_nodes
from dbt_statewise.guard import watch
from dbt_statewise.invocation import describe
from dbt_statewise.planner import Planner

Json = dict[str, Any]


class _Session:
    """One invocation of dbt."""

    def __init__(self, has_manifest: bool) -> None:
        database.close_file()
        # Statewise can read its state while dbt loads. `dbt retry` does not yet know what it will run.
        self.planner = None if get_flags().WHICH == "retry" else Planner(describe(None, has_manifest))

    def trusts_partial_parse(self) -> bool:
        return not self.planner or self.planner.allows_partial_parse()

    def execute(self, task: Any, run_with_hooks: Any) -> Any:
        announcer = Announcer(task, selected_nodes(task))
        planner = self.planner = self.planner or Planner(describe(list(announcer.nodes.values()), False))
        task.started_at = time.time()
        task.num_nodes += len(getattr(task, "selected_unit_tests", ()))
        has_built, failure = False, None
        try:
            start = planner.wait_for_start()
            has_built = start is not None and _HostedGate(start, announcer).serve_all(run_with_hooks)
        except DbtRuntimeError as error:
            failure = error
        watch.address = None
        outcome = planner.end(2 if failure else 0 if task.interpret_results(results_so_far(task)) else 1)
        if outcome.get("isCutShort"):
            failure = failure or DbtRuntimeError("A further dbt command could not run; see its output above.")
        if failure or outcome.get("error"):
            if task.node_results and task.args.write_json:
                results_so_far(task).write(task.result_path())
            raise DbtRuntimeError(outcome["error"]) if outcome.get("error") else failure  # type: ignore[misc]
        _complete(task, announcer, outcome)
        if not has_built:
            task.print_results_line(task.node_results, time.time() - task.started_at)
        return results_so_far(task)


class _HostedGate(Gate):
    def __init__(self, start: Json, announcer: Announcer) -> None:
        super().__init__(start["channel"], announcer.task, ask(start["channel"], {"is": "loaded"})["hold"])
        self.announcer = announcer
        results.mark_artifacts(start["run"])

    def serve_all(self, run_with_hooks: Any) -> bool:
        """Says whether there was anything to build."""
        if not self.wait_for_build():
            return False
        run_with_hooks(frozenset(node.unique_id for node in self.task._flattened_nodes)).write(
            self.results_path
        )
        self.wait_after_build()
        return True

    def count(self, wave: Json) -> None:
        """The reused nodes have their lines too, so the total is that of the selection."""

    def build(self, wave: Json) -> dict[str, str]:
        self.announcer.rows = {row["unique_id"]: row for row in wave["reused"]}
        return super().build(wave)

    def call_runner(self, runner: Any, *args: Any, **kwargs: Any) -> Any:
        self.announcer.before_running(runner.node.unique_id)
        return super().call_runner(runner, *args, **kwargs)

    def finish(self, order: Json) -> None:
        super().finish({**order, "lines": []})
        # A node that is skipped so far may yet be built by another dbt command.
        self.announcer.rows = {}
        self.announcer.announce([row for row in order["notRun"] if row["status"] != "skipped"])


def _complete(task: Any, announcer: Announcer, outcome: Json) -> None:
    """Gives each selected node that this dbt was not the last to run the result that Statewise has for it."""
    rows = {row["unique_id"]: row for row in outcome["rows"]}
    own = {result.node.unique_id: result for result in task.node_results}
    for unique_id, node in announcer.nodes.items():
        if unique_id not in own and not node.is_ephemeral_model and node.resource_type not in WITHOUT_WORK:
            rows.setdefault(
                unique_id,
                {**outcome["others"][node.resource_type in ("test", "unit_test")], "unique_id": unique_id},
            )
    for unique_id, row in list(rows.items()):
        has_run_here = unique_id in own and results.NOT_RUN not in own[unique_id].adapter_response
        # A hook of the run is in the manifest, and not in the selection.
        node = announcer.nodes.get(unique_id) or task.manifest.nodes.get(unique_id)
        if not node or (has_run_here and results.NOT_RUN in row["adapter_response"]):
            del rows[unique_id]
        else:
            own[unique_id] = results.result_of(node, row)
    announcer.announce(list(rows.values()))
    task.node_results[:] = [*own.values(), *announcer.run_those_without_work()]


_current: "_Session | None" = None


@functools.cache
def _wrap_dbt() -> None:
    execute_with_hooks = RunTask.execute_with_hooks
    read_saved_manifest = ManifestLoader.read_manifest_for_partial_parse

    def executing(task: Any, selected: Any) -> Any:
        run_with_hooks = functools.partial(execute_with_hooks, task)
        return _current.execute(task, run_with_hooks) if _current else run_with_hooks(selected)

    def reading(loader: Any) -> Any:
        saved = read_saved_manifest(loader)
        return saved if not saved or not _current or _current.trusts_partial_parse() else None

    RunTask.execute_with_hooks = executing
    ManifestLoader.read_manifest_for_partial_parse = reading


def _end() -> None:
    """Also after a Ctrl-C, or when dbt could not parse.

    Statewise then records what there is, and gives up its claim.
    """
    global _current
    session, _current, watch.address = _current, None, None
    memo.known.clear()
    results.mark_artifacts(None)
    if session and session.planner:
        session.planner.end(None)


def begin() -> None:
    global _current
    # dbt sets up its plugins again for `dbt retry`.
    if _current:
        return
    _wrap_dbt()
    context = click.get_current_context()
    _current = _Session(context.obj.get("manifest") is not None)
    context.call_on_close(_end)
