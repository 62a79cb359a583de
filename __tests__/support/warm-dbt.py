"""Real dbt, without the seconds that it takes to import it and to read its own macros.

`warm-dbt.py serve SOCKET` does that once, and forks for each call. Run any other way, this file is
the `dbt` command: it hands its arguments, environment and streams to that server.
"""
import os
import sys

# Statewise asks each wrapper, as this one is, for this usage. The server has saved what dbt answers.
if sys.argv[1:] == ["parse", "--help"]:
    with open(os.environ["WARM_DBT_SOCKET"] + "-usage") as usage:
        sys.exit(print(usage.read()))

import json
import signal
import socket


def call():
    connection = socket.socket(socket.AF_UNIX)
    connection.connect(os.environ["WARM_DBT_SOCKET"])
    socket.send_fds(connection, [b"!"], [0, 1, 2])
    stream = connection.makefile("rw")
    print(json.dumps({"argv": sys.argv[1:], "env": dict(os.environ), "cwd": os.getcwd()}), file=stream, flush=True)
    pid = int(stream.readline())
    signal.signal(signal.SIGINT, lambda *_: os.kill(pid, signal.SIGINT))
    sys.exit(int(stream.readline() or 2))


def find_plugins():
    """A new process would look for dbt's plugins on its own PYTHONPATH. WARM_DBT_NO_PLUGIN makes a dbt that cannot, as one in a container."""
    from dbt.plugins import manager

    if "PYTHONPATH" in os.environ and "WARM_DBT_NO_PLUGIN" not in os.environ:
        sys.path[:0] = os.environ["PYTHONPATH"].split(os.pathsep)
        manager._get_dbt_modules.cache_clear()
        manager._MODULES_CACHE = None


def answer(connection):
    import atexit
    import threading
    import traceback
    from dbt.cli import main

    for target, descriptor in enumerate(socket.recv_fds(connection, 1, 3)[1]):
        os.dup2(descriptor, target)
        os.close(descriptor)
    stream = connection.makefile("rw")
    request = json.loads(stream.readline())
    os.chdir(request["cwd"])
    os.environ.clear()
    os.environ.update(request["env"])
    main.load_dotenv(main.find_dotenv(usecwd=True))
    find_plugins()
    if "WARM_DBT_LOG" in os.environ:
        with open(os.environ["WARM_DBT_LOG"], "a") as log:
            print(json.dumps(request["argv"]), file=log)
    sys.argv = ["dbt", *request["argv"]]
    sys.stdout.reconfigure(line_buffering=True, encoding="utf-8")
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    print(os.getpid(), file=stream, flush=True)
    # A caller that is killed takes its dbt with it.
    threading.Thread(target=lambda: (connection.recv(1), os._exit(2)), daemon=True).start()
    try:
        main.cli()
    except SystemExit as exit:
        code = exit.code or 0
    except BaseException:
        traceback.print_exc()
        code = 2
    atexit._run_exitfuncs()
    sys.stdout.flush()
    print(code, file=stream, flush=True)


SAMPLE = {
    "dbt_project.yml": "{name: sample, profile: sample}",
    "profiles.yml": """sample: {outputs: {
        duckdb: {type: duckdb},
        postgres: {type: postgres, host: 127.0.0.1, port: 1, user: u, password: p, dbname: d, schema: s},
        snowflake: {type: snowflake, account: a, user: u, password: p, database: d, schema: s}}}""",
    "models/a.sql": "{{ config(materialized='table') }} select * from {{ source('raw', 'a') }}",
    "models/a.yml": "{sources: [{name: raw, tables: [{name: a}]}], models: [{name: a, columns: [{name: id, data_tests: [unique]}]}]}",
    "seeds/b.csv": "id",
    "snapshots/c.sql": "{% snapshot c %}{{ config(unique_key='id', strategy='check', check_cols='all') }} select 1 {% endsnapshot %}",
}


def fill_caches(folder):
    """Parses a project for each adapter, which connects to nothing. What dbt keeps of that depends only on its own code."""
    from dbt import deprecations
    from dbt.cli.main import dbtRunner
    from dbt_common.clients.jinja import template_cache
    from dbt_common.events.functions import reset_metadata_vars
    from dbt_common.tests import enable_test_caching

    for name, text in SAMPLE.items():
        os.makedirs(os.path.dirname(os.path.join(folder, name)), exist_ok=True)
        with open(os.path.join(folder, name), "w") as file:
            file.write(text)
    enable_test_caching()
    # The static parser would start threads, which a fork does not survive.
    flags = ["--no-static-parser", "--log-level", "none", "--project-dir", folder, "--profiles-dir", folder]
    # The second parse for DuckDB is a partial one.
    for target in ["duckdb", "duckdb", "postgres", "snowflake"]:
        parsed = dbtRunner().invoke(["parse", "--target", target, *flags])
        if not parsed.success:
            raise parsed.exception
        for macro in parsed.result.macros.values():
            template_cache.get_node_template(macro)
    reset_metadata_vars()
    deprecations.reset_deprecations()


def save_usage(path):
    import click
    from dbt.cli.main import parse

    with open(path, "w") as file:
        file.write(parse.get_help(click.Context(parse)))


def serve(path):
    import gc
    import importlib
    import select

    gc.set_threshold(50_000)
    for name in "cli.main task.build task.compile task.list task.run_operation adapters.duckdb adapters.postgres adapters.snowflake".split():
        importlib.import_module(f"dbt.{name}")
    fill_caches(f"{path}-sample")
    save_usage(f"{path}-usage")
    gc.freeze()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    server = socket.socket(socket.AF_UNIX)
    server.bind(path)
    server.listen(64)
    print("ready", flush=True)
    # Standard input closes when whoever started the server is gone.
    while sys.stdin not in select.select([server, sys.stdin], [], [])[0]:
        connection, _ = server.accept()
        if os.fork() == 0:
            try:
                answer(connection)
            finally:
                os._exit(0)
        connection.close()


serve(sys.argv[2]) if sys.argv[1:2] == ["serve"] else call()
