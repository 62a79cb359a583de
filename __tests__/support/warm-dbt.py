"""Real dbt, without the seconds that importing it takes.

`warm-dbt.py serve SOCKET` imports dbt once and forks for each call. Run any other way, this file is
the `dbt` command: it hands its arguments, environment and streams to that server.
"""
import json
import os
import signal
import socket
import sys


def call():
    connection = socket.socket(socket.AF_UNIX)
    connection.connect(os.environ["WARM_DBT_SOCKET"])
    socket.send_fds(connection, [b"!"], [0, 1, 2])
    stream = connection.makefile("rw")
    print(json.dumps({"argv": sys.argv[1:], "env": dict(os.environ), "cwd": os.getcwd()}), file=stream, flush=True)
    pid = int(stream.readline())
    signal.signal(signal.SIGINT, lambda *_: os.kill(pid, signal.SIGINT))
    sys.exit(int(stream.readline() or 2))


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


def serve(path):
    import gc
    import importlib
    import select

    for name in "cli.main task.build task.compile task.list task.run_operation adapters.duckdb adapters.postgres adapters.snowflake".split():
        importlib.import_module(f"dbt.{name}")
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
