"""Tells dbt of the nodes that it did not run, so that its results and on-run-end hooks have them too."""

import threading
from typing import Any

try:
    from dbt.artifacts.schemas.results import RunStatus, TestStatus, TimingInfo
    from dbt.artifacts.schemas.run import RunResult
    from dbt_common.events.functions import fire_event, get_metadata_vars
    from dbt_common.events.types import Note
except ImportError:  # dbt 1.7
    from dbt.contracts.results import RunResult, RunStatus, TestStatus, TimingInfo
    from dbt.events.functions import fire_event, get_metadata_vars
    from dbt.events.types import Note

_OF_OTHERS = {str(status): status for status in (*TestStatus, *RunStatus)}
_OF_TESTS = {str(status): status for status in (*RunStatus, *TestStatus)}

# Keys of a result's `adapter_response`, by which Statewise knows these cases when it reads the results.
NOT_RUN = "statewise_not_run"
FULL_REFRESH = "statewise_full_refresh"

# dbt only compiles such a model, and lists no result for it.
OF_EPHEMERAL: dict[str, Any] = {
    "status": "success",
    "message": None,
    "thread_id": "statewise",
    "execution_time": 0,
    "adapter_response": {},
    "failures": None,
}


def _instant(name: str) -> Any:
    timing = TimingInfo(name=name)
    timing.begin()
    timing.end()
    return timing


def result_of(node: Any, row: dict[str, Any]) -> Any:
    """`row` is as in `run_results.json`.

    A reused node gets all that dbt gives one that ran, since hooks count on that.
    """
    statuses = _OF_TESTS if node.resource_type in ("test", "unit_test") else _OF_OTHERS
    return RunResult(
        node=node,
        status=statuses[row["status"]],
        message=row["message"],
        timing=[_instant("compile"), _instant("execute")] if row["status"] != "skipped" else [],
        thread_id=row["thread_id"],
        execution_time=row["execution_time"],
        adapter_response=row["adapter_response"],
        failures=row["failures"],
    )


def mark_artifacts(run: "str | None") -> None:
    """dbt copies these variables into its artifacts.

    Jobs may share a target folder, and each must know its own.
    """
    get_metadata_vars().pop("STATEWISE_HOSTED_RUN", None)
    if run:
        get_metadata_vars()["STATEWISE_HOSTED_RUN"] = run


# A forecast holds this while it keeps templates from dbt's log.
log_lock = threading.Lock()


def log(line: str) -> None:
    with log_lock:
        fire_event(Note(msg=line))
