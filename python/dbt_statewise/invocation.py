"""Describes the user's dbt command to Statewise.

dbt has already merged its flags, variables and files of settings.
"""

import json
import sys
from typing import Any

import yaml
from dbt.flags import get_flags

from dbt_statewise.bundle import own_dbt

SWITCHES = ("fail-fast", "warn-error", "store-failures", "empty", "defer", "favor-state")
VALUES = ("target-path", "log-path", "threads", "state", "defer-state")
TIMES = ("event-time-start", "event-time-end")
LISTS = {"resource-type": "resource-types", "exclude-resource-type": "exclude-resource-types"}


def _flag(name: str) -> Any:
    return getattr(get_flags(), name.upper().replace("-", "_"), None)


def _arguments() -> list[str]:
    """The flags that bear on the plan, as `statewise build` takes them after `--`."""
    values = {name: _flag(name) for name in VALUES}
    values.update({name: _flag(name) and f"{_flag(name):%Y-%m-%dT%H:%M:%S}" for name in TIMES})
    sample, warnings = _flag("sample"), _flag("warn-error-options")
    values["sample"] = sample and json.dumps({"start": str(sample.start), "end": str(sample.end)})
    # dbt 1.10 renamed `include` and `exclude`.
    names = ("error", "warn") if hasattr(warnings, "error") else ("include", "exclude")
    options = {name: getattr(warnings, name, None) or [] for name in (*names, "silence")}
    values["warn-error-options"] = options[names[0]] and json.dumps({k: v for k, v in options.items() if v})
    pairs = [*values.items(), *((name, each) for name, key in LISTS.items() for each in _flag(key) or ())]
    return [
        *(f"--{name}" for name in SWITCHES if _flag(name)),
        *(word for name, value in pairs if value for word in (f"--{name}", str(value))),
    ]


def describe(retried: "list[Any] | None", has_manifest: bool) -> dict[str, Any]:
    """`retried` has the nodes of a `dbt retry`.

    With `has_manifest`, dbt goes by that and not by the files.
    """
    select = _flag("select") if retried is None else ["fqn:" + ".".join(node.fqn) for node in retried]
    inputs = {
        "dbt": own_dbt() or f'"{sys.executable}" -m dbt.cli.main',
        "project-dir": str(_flag("project-dir")),
        "profiles-dir": str(_flag("profiles-dir")),
        "target": _flag("target"),
        "vars": _flag("vars") and yaml.safe_dump(dict(_flag("vars")), sort_keys=False),
        "select": "\n".join(select or ()),
        "exclude": retried is None and "\n".join(_flag("exclude") or ()),
        "selector": retried is None and _flag("selector"),
        "full-refresh": _flag("full-refresh") and "true",
        "memo": (retried is not None or has_manifest) and "false",
    }
    indirect = "empty" if retried is not None else _flag("indirect-selection")
    settings = {"PROFILE": _flag("profile"), "INDIRECT_SELECTION": indirect != "eager" and indirect}
    return {
        "task": _flag("which"),
        "isRetry": retried is not None,
        "inputs": {name: value for name, value in inputs.items() if value},
        "args": _arguments(),
        "settings": {name: value for name, value in settings.items() if value},
    }
