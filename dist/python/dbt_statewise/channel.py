"""Asks Statewise a question over a Unix socket: one line of JSON each way."""

import json
import socket
from typing import Any

from dbt.exceptions import DbtRuntimeError


def ask(address: str, question: dict[str, Any]) -> dict[str, Any]:
    """Each question has a connection of its own, so that dbt's threads never wait for each other."""
    try:
        with socket.socket(socket.AF_UNIX) as connection:
            connection.connect(address)
            connection.sendall(json.dumps(question).encode() + b"\n")
            with connection.makefile("rb") as stream:
                answer: dict[str, Any] = json.loads(stream.readline())
                return answer
    except (OSError, ValueError) as error:
        raise DbtRuntimeError(f"Statewise no longer answers, so dbt sends nothing more: {error}") from None
