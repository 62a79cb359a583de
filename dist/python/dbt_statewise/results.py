"""Tells dbt of the nodes that it did not run, so that its results and on-run-end hooks have them too."""

from typing import Any

try:
    from dbt.artifacts.schemas.results import RunStatus, TestStatus, TimingInfo
    from dbt.artifacts.schemas.run import RunResult
    from dbt_common.events.functions import fire_event
    from dbt_common.events.types import Note
except ImportError:  # dbt 1.7
    from dbt.contracts.results import RunResult, RunStatus, TestStatus, TimingInfo
    from dbt.events.functions import fire_event
    from dbt.events.types import Note

STATUSES = {
    "success": RunStatus.Success,
    "skipped": RunStatus.Skipped,
    "pass": TestStatus.Pass,
    "warn": TestStatus.Warn,
}

# Keys of a result's `adapter_response`, by which Statewise knows these cases when it reads the results.
NOT_RUN = "statewise_not_run"
FULL_REFRESH = "statewise_full_refresh"


def _instant(name: str) -> Any:
    timing = TimingInfo(name=name)
    timing.begin()
    timing.end()
    return timing


def not_run(node: Any, status: str, message: "str | None", failures: "int | None") -> Any:
    """A reused node's result has all that dbt gives one that ran, since hooks count on that."""
    is_reused = status != "skipped"
    response = {"_message": "REUSED", "code": "REUSED", "rows_affected": 0} if is_reused else {}
    return RunResult(
        node=node,
        status=STATUSES[status],
        message=message,
        timing=[_instant("compile"), _instant("execute")] if is_reused else [],
        # dbt keeps the results of its thread "main" from the hooks.
        thread_id="statewise",
        execution_time=0,
        adapter_response={NOT_RUN: True, **response},
        failures=0 if status == "pass" else failures,
    )


def log(line: str) -> None:
    fire_event(Note(msg=line))
