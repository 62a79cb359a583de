"""Hands dbt a new identity token whenever it connects, since the one that it read at its start lasts
only minutes.
"""

import contextlib
import os
import threading
import time
from typing import Any

from dbt.adapters.base import connections
from dbt.exceptions import DbtRuntimeError

from dbt_statewise.channel import ask

POINTS = [(connections.LazyHandle, "resolve")]

# Databricks' SDK also reads its variable in the middle of a connection, whenever its own token expires.
RENEW_EVERY_SECONDS = 90


def keep_fresh(address: str) -> None:
    resolve = connections.LazyHandle.resolve

    def renew() -> "str | None":
        fresh = ask(address, {"is": "connecting"})
        os.environ.update(fresh.get("env", {}))
        return fresh.get("token")

    def resolving(handle: Any, connection: Any) -> Any:
        token = renew()
        if token:
            connection.credentials.token = token
        return resolve(handle, connection)

    def keep_renewing() -> None:
        with contextlib.suppress(DbtRuntimeError):
            while True:
                time.sleep(RENEW_EVERY_SECONDS)
                renew()

    connections.LazyHandle.resolve = resolving
    threading.Thread(target=keep_renewing, daemon=True).start()
