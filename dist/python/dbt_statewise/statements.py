"""Records the statements of a build. dbt's log has the same, but a user may have switched that off."""

from typing import Any


def get_event_manager() -> Any:
    try:
        from dbt_common.events import event_manager_client
    except ImportError:  # dbt 1.7
        from dbt.events import functions

        return functions.EVENT_MANAGER
    return event_manager_client.get_event_manager()


def record(sent: list[dict[str, str]]) -> None:
    """From now on, each statement of this invocation is added to the list, with the name of its
    connection.
    """

    def note(event: Any) -> None:
        if event.info.name == "SQLQuery":
            sent.append({"connection": event.data.conn_name, "sql": event.data.sql})

    # The list that is there may be the one that a `dbtRunner` gives to every invocation.
    events = get_event_manager()
    events.callbacks = [*events.callbacks, note]
