"""dbt's flags are frozen, and it keeps each under two names."""

import contextlib
from collections.abc import Iterator
from typing import Any

from dbt.flags import get_flags


def set_flags(**values: Any) -> None:
    for name, value in values.items():
        for spelling in (name, name.upper()):
            object.__setattr__(get_flags(), spelling, value)


@contextlib.contextmanager
def flags_set_to(**values: Any) -> Iterator[None]:
    before = {name: getattr(get_flags(), name.upper(), None) for name in values}
    set_flags(**values)
    try:
        yield
    finally:
        set_flags(**before)
