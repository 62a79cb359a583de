"""Statewise as a process that dbt has started.

Each side writes lines of JSON; src/cli/hosted.ts is the other.
"""

import contextlib
import contextvars
import json
import subprocess
import threading
from typing import Any

from dbt.exceptions import DbtRuntimeError

from dbt_statewise import bundle, results

Json = dict[str, Any]


class Planner:
    def __init__(self, invocation: Json) -> None:
        self.start: Json | None = None
        self.outcome: Json = {"error": "Statewise ended without a result."}
        self.has_spoken = threading.Event()
        self.knows_parse = threading.Event()
        try:
            # In a session of its own, it outlives a Ctrl-C, and records what dbt had finished.
            self.process = subprocess.Popen(
                bundle.command("hosted.js"),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                encoding="utf-8",
                start_new_session=True,
            )
        except OSError as error:
            raise DbtRuntimeError(
                f"Statewise could not start Node: {error}. Install Statewise with pip."
            ) from None
        self.listener = threading.Thread(
            target=contextvars.copy_context().run, args=(self._listen,), daemon=True
        )
        self.listener.start()
        self._send(invocation)

    def allows_partial_parse(self) -> bool:
        self.knows_parse.wait()
        return not self.start or "--no-partial-parse" not in self.start["flags"]

    def wait_for_start(self) -> "Json | None":
        """Gives the `channel` and the `flags` once Statewise needs dbt, or None if it has ended without."""
        self.has_spoken.wait()
        return self.start

    def end(self, exit_code: "int | None") -> Json:
        """Says how dbt's part has ended, and waits until Statewise has.

        Without a code, the run is cancelled.
        """
        if self.process.stdin and not self.process.stdin.closed:
            if exit_code is not None:
                self._send({"exitCode": exit_code})
                self.listener.join()
            with contextlib.suppress(BrokenPipeError):
                self.process.stdin.close()
        self.listener.join()
        self.process.wait()
        return self.outcome

    def _send(self, message: Json) -> None:
        with contextlib.suppress(BrokenPipeError):
            print(json.dumps(message), file=self.process.stdin, flush=True)

    def _listen(self) -> None:
        try:
            for message in map(json.loads, self.process.stdout or ()):
                if "say" in message:
                    results.log(message["say"])
                elif "partialParse" in message:
                    self.knows_parse.set()
                elif "start" in message:
                    self.start = message["start"]
                    self.knows_parse.set()
                    self.has_spoken.set()
                else:
                    self.outcome = message["end"]
                    return
        finally:
            self.knows_parse.set()
            self.has_spoken.set()
