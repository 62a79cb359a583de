"""Puts the plugin in place, if this dbt has every point that it wraps."""

from dbt_statewise.channel import ask


def install(address: str) -> None:
    """Wraps all the points or none. Statewise starts dbt so that it does no harm without the plugin."""
    try:
        from dbt_statewise import gate, guard, memo, reads

        for owner, name in [*reads.POINTS, *guard.POINTS, *gate.POINTS, *memo.POINTS]:
            getattr(owner, name)
    except (ImportError, AttributeError) as error:
        ask(address, {"is": "aside", "why": f"this dbt is not built as the plugin expects ({error})"})
        return
    reads.install()
    watch = guard.install(address)
    hold = ask(address, {"is": "loaded"}).get("hold")
    if hold:
        memo.install()
        gate.install(address, hold, watch)
    else:
        watch.is_on = True
