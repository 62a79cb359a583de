"""Answers with dbt's own code what Statewise cannot read by itself. The question is JSON on the input."""

from __future__ import annotations

import json
import os
import sys
from importlib.metadata import distributions
from typing import Any


class TooLarge(Exception):
    pass


class Encoder:
    """Turns one YAML document into JSON that keeps Python's types, within the limits that it is given."""

    def __init__(self, deepest: int, room: int) -> None:
        self.deepest = deepest
        self.room = room

    def encode(self, value: Any, above: tuple[int, ...] = ()) -> Any:
        self.room -= 1
        if id(value) in above:
            raise TooLarge("cycle")
        if len(above) > self.deepest:
            raise TooLarge("nesting")
        if self.room < 0:
            raise TooLarge("aliases")
        inside = (*above, id(value))
        if isinstance(value, dict):
            return {"entries": [[self.encode(part, inside) for part in entry] for entry in value.items()]}
        if isinstance(value, (list, tuple)):
            return [self.encode(item, inside) for item in value]
        kind = type(value)
        is_exact = (kind is int and abs(value) < 2**53) or (kind is float and value % 1 > 0)
        if value is None or kind in (str, bool) or is_exact:
            return value
        return {"type": kind.__name__, "text": str(sorted(map(str, value)) if kind is set else value)}


def load(texts: list[str], deepest: int, aliased: int) -> list[dict[str, Any]]:
    from dbt.clients.yaml_helper import safe_load

    def load_one(text: str) -> dict[str, Any]:
        try:
            return {"is": "read", "value": Encoder(deepest, len(text) + aliased).encode(safe_load(text))}
        except TooLarge as excess:
            return {"is": "too-large", "excess": str(excess)}
        except RecursionError:
            return {"is": "too-large", "excess": "nesting"}
        except Exception as error:
            mark = getattr(error, "problem_mark", None)
            return {"is": "invalid", "line": mark and mark.line + 1}

    return [load_one(text) for text in texts]


def render(text: str, variables: str) -> str:
    from dbt.clients.yaml_helper import safe_load
    from dbt.config.renderer import ProfileRenderer

    try:
        from dbt_common.context import set_invocation_context

        set_invocation_context(os.environ)
    except ImportError:
        pass  # dbt 1.7 reads the environment directly.
    return str(ProfileRenderer(safe_load(variables)).render_value(text))


def installed() -> list[str]:
    return [f"{each.metadata['Name']}-{each.version}" for each in distributions()]


ANSWERS: dict[str, Any] = {"load": load, "render": render, "installed": installed}
print(json.dumps(ANSWERS[sys.argv[1]](**json.loads(sys.stdin.buffer.read()))))
