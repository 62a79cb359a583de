"""Runs Statewise's queries on a DuckDB file.

As a program, it prints DuckDB's version and then answers a request on each line. It opens the file
read-only, and only for as long as one request takes, since dbt needs the file's lock in between. While dbt
holds that lock, the plugin calls `reply` with dbt's own connection instead.
"""

from __future__ import annotations

import json
import os
import sys
import threading
import time
from typing import TYPE_CHECKING, Any

import duckdb

# Python 3.8 cannot evaluate this.
if TYPE_CHECKING:
    Json = dict[str, Any]


def reply(request: Json, connection: Any = None) -> Json:
    try:
        if connection is not None:
            return {"answers": _answer_all(connection, request)}
        with _connect(request) as own:
            return {"answers": _answer_all(own, request)}
    except duckdb.Error as error:
        return {"refused": str(error)}


def _open(request: Json) -> Any:
    path = request["path"]
    connection = duckdb.connect(path, read_only=True) if os.path.exists(path) else duckdb.connect()
    try:
        # dbt creates a file that is not there yet.
        for each in (each for each in request["attach"] if os.path.exists(each["path"])):
            file = each["path"].replace("'", "''")
            alias = f'as "{each["alias"]}"' if "alias" in each else ""
            connection.execute(f"attach if not exists '{file}' {alias} (read_only)")
    except duckdb.Error:
        connection.close()
        raise
    return connection


def _connect(request: Json) -> Any:
    deadline = time.monotonic() + request["seconds"]
    while True:
        try:
            return _open(request)
        except duckdb.IOException as error:
            if "lock" not in str(error).lower() or time.monotonic() > deadline:
                raise
            time.sleep(0.2)


def _answer(cursor: Any, query: str, request: Json) -> Json:
    timer = threading.Timer(request["seconds"], cursor.interrupt)
    timer.start()
    try:
        rows = cursor.execute(query).fetchall()
        if request.get("withHeader"):
            rows.insert(0, [column[:2] for column in cursor.description])
        return {"rows": [[None if value is None else str(value) for value in row] for row in rows]}
    except duckdb.InterruptException:
        return {"error": request["tooSlow"]}
    except duckdb.Error as error:
        return {"error": str(error)}
    finally:
        timer.cancel()


def _answer_all(connection: Any, request: Json) -> list[Json]:
    waiting = enumerate(request["queries"])
    answers: dict[int, Json] = {}

    def work() -> None:
        # A cursor is a session of its own, so its settings never reach dbt's.
        with connection.cursor() as cursor:
            cursor.execute("set enable_progress_bar = false")
            for index, query in waiting:
                started = time.monotonic()
                answers[index] = {**_answer(cursor, query, request), "seconds": time.monotonic() - started}

    others = [threading.Thread(target=work) for _ in range(request.get("atOnce", 1) - 1)]
    for thread in others:
        thread.start()
    work()
    for thread in others:
        thread.join()
    return [answers[index] for index in range(len(request["queries"]))]


if __name__ == "__main__":
    print(duckdb.__version__, flush=True)
    for line in sys.stdin.buffer:
        print(json.dumps(reply(json.loads(line))), flush=True)
    os._exit(0)
