"""Records the statements of a build. dbt's log has the same, but a user may have switched that off."""

from typing import Any

try:
    from dbt_common.events.event_manager_client import get_event_manager
except ImportError:  # dbt 1.7
    from dbt.events import functions

    def get_event_manager() -> Any:
        return functions.EVENT_MANAGER


def record() -> list[tuple[str, str]]:
    """Gives a list to which each statement is added from now on, after the name of its connection."""
    sent: list[tuple[str, str]] = []

    def note(event: Any) -> None:
        if event.info.name == "SQLQuery":
            sent.append((event.data.conn_name, event.data.sql))

    get_event_manager().callbacks.append(note)
    return sent
