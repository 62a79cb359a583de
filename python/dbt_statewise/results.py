"""Tells dbt of the nodes that it did not run, so that its results and on-run-end hooks have them too."""

from typing import Any

try:
    from dbt.artifacts.schemas.results import RunStatus, TestStatus
    from dbt.artifacts.schemas.run import RunResult
    from dbt_common.events.functions import fire_event
    from dbt_common.events.types import Note
except ImportError:  # dbt 1.7
    from dbt.contracts.results import RunResult, RunStatus, TestStatus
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


def not_run(node: Any, status: str, message: "str | None") -> Any:
    return RunResult(
        node=node,
        status=STATUSES[status],
        message=message,
        timing=[],
        # dbt keeps the results of its thread "main" from the hooks.
        thread_id="statewise",
        execution_time=0,
        adapter_response={NOT_RUN: True},
        failures=0 if status == "pass" else None,
    )


def log(line: str) -> None:
    fire_event(Note(msg=line))
