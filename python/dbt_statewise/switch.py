"""What dbt calls at the start of each invocation while `STATEWISE` is set."""

import os
import socket

from dbt.exceptions import DbtRuntimeError
from dbt.flags import get_flags
from dbt.plugins.manager import dbtPlugin

from dbt_statewise.install import why_not, wrap_dbt

COMMANDS = ("build", "run", "test", "seed", "snapshot", "retry")


class Statewise(dbtPlugin):  # type: ignore[misc]
    def initialize(self) -> None:
        switch = os.environ["STATEWISE"]
        if switch.strip().lower() not in ("on", "true", "yes", "1"):
            raise DbtRuntimeError(f'"{switch}" is not a valid value for STATEWISE. Give it on or off.')
        if get_flags().WHICH not in COMMANDS:
            return
        # To build without Statewise would be to build without a claim, beside jobs that count on one.
        obstacle = why_not() if hasattr(socket, "AF_UNIX") else "Python has no Unix sockets on Windows"
        if obstacle:
            raise DbtRuntimeError(
                f"Statewise cannot run inside this dbt: {obstacle}. "
                'Unset STATEWISE, or run "statewise build".'
            )
        from dbt_statewise import hosting

        wrap_dbt()
        hosting.begin()
