"""Statewise's plugin for dbt 1. It reports to Statewise and obeys, and decides nothing itself.

dbt imports every module on Python's path whose name starts with `dbt_`. Statewise puts this one there for
the dbt commands that it starts, and names its channel in `STATEWISE_CHANNEL`.
"""

import os

_address = os.environ.get("STATEWISE_CHANNEL")
if _address:
    from dbt_statewise import guard

    guard.install(_address)
