"""Puts the plugin in place, if this dbt has every point that it wraps."""

from dbt.flags import get_flags

from dbt_statewise.channel import ask


def install(address: str) -> None:
    """Wraps all the points or none. Statewise starts dbt so that it does no harm without the plugin."""
    try:
        from dbt_statewise import gate, guard

        for owner, name in [*guard.POINTS, *gate.POINTS]:
            getattr(owner, name)
    except (ImportError, AttributeError) as error:
        ask(address, {"is": "aside", "why": f"this dbt is not built as the plugin expects ({error})"})
        return
    watch = guard.install(address)
    selection = ask(address, {"is": "loaded"}).get("selection")
    if selection is None:
        watch.is_on = True
        # Statewise compiles with --no-introspect, so that a dbt without this plugin cannot connect at all.
        object.__setattr__(get_flags(), "INTROSPECT", True)
    else:
        gate.install(address, selection, watch)
