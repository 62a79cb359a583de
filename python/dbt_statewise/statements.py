"""Records the statements of a build. dbt's log has the same, but a user may have switched that off."""

from typing import Any


def get_event_manager() -> Any:
    try:
        from dbt_common.events import event_manager_client
    except ImportError:  # dbt 1.7
        from dbt.events import functions

        return functions.EVENT_MANAGER
    return event_manager_client.get_event_manager()


def record() -> list[dict[str, str]]:
    """Gives a list to which each statement is added from now on, with the name of its connection."""
    sent: list[dict[str, str]] = []

    def note(event: Any) -> None:
        if event.info.name == "SQLQuery":
            sent.append({"connection": event.data.conn_name, "sql": event.data.sql})

    get_event_manager().callbacks.append(note)
    return sent
