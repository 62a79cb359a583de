"""Statewise's plugin for dbt 1. It reports to Statewise and obeys, and decides nothing itself.

dbt imports every module on Python's path whose name starts with `dbt_`. Statewise puts this one there for
the dbt commands that it starts, and names its channel in `STATEWISE_CHANNEL`. Where pip has installed it, a
dbt that the user starts with `STATEWISE=on` starts Statewise instead: see `hosting.py`.
"""

import os
import sys

# A program that a hook or a Python model starts must not take this channel for its own.
_address = os.environ.pop("STATEWISE_CHANNEL", None)
# dbt 1.7 and 1.8 also run on Python 3.8, and there Statewise does without the plugin.
if _address and sys.version_info >= (3, 9):
    from dbt_statewise.install import serve_starter

    serve_starter(_address)


def __getattr__(name: str) -> "list[type]":
    """dbt asks for `plugins` at each invocation. While the switch is off, nothing more is even imported."""
    if name != "plugins":
        raise AttributeError(name)
    if _address or os.environ.get("STATEWISE", "").strip().lower() in ("", "off", "false", "no", "0"):
        return []
    from dbt_statewise.switch import Statewise

    return [Statewise]
