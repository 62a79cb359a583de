"""Puts the plugin in place, if this dbt has every point that it wraps."""

import functools
import sys

from dbt_statewise.channel import ask


def why_not() -> "str | None":
    """The plugin wraps all its points or none.

    Only once dbt has loaded all plugins does this see dbt State.
    """
    try:
        from dbt_statewise import credentials, gate, guard, memo, reads

        for owner, name in [*credentials.POINTS, *reads.POINTS, *guard.POINTS, *gate.POINTS, *memo.POINTS]:
            getattr(owner, name)
    except (ImportError, AttributeError) as error:
        return f"this dbt is not built as the plugin expects ({error})"
    return "dbt State is switched on" if "dbt_state" in sys.modules else None


@functools.cache
def wrap_dbt() -> None:
    """Once for each process, though `dbtRunner` may invoke dbt many times.

    Nothing changes until an order comes.
    """
    from dbt_statewise import guard, memo, reads

    reads.install()
    guard.install()
    memo.install()


def serve_starter(address: str) -> None:
    """For a dbt that Statewise has started, in such a way that it does no harm without the plugin."""
    obstacle = why_not()
    if obstacle:
        ask(address, {"is": "aside", "why": obstacle})
        return
    from dbt_statewise import credentials, gate, guard

    wrap_dbt()
    hold = ask(address, {"is": "loaded"}).get("hold")
    if hold and hold["renews"]:
        credentials.keep_fresh(address)
    if hold:
        gate.install(address, hold, why_not)
    else:
        guard.watch.address = address
