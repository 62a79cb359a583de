from typing import Any

from dbt.flags import get_flags


def set_flags(**values: Any) -> None:
    """dbt's flags are frozen, and it keeps each under two names."""
    for name, value in values.items():
        for spelling in (name, name.upper()):
            object.__setattr__(get_flags(), spelling, value)
