"""Runs dbt's own script, which is the first argument, as Python would.

It keeps the garbage collector from going over dbt's modules again and again, which takes most of a second.
What dbt makes later is still collected, also at the end, where an adapter may close its database.
"""

import gc
import importlib
import os
import runpy
import sys

if sys.path[0] == os.path.dirname(os.path.realpath(sys.argv[0])):
    sys.path[0] = os.path.dirname(sys.argv[1])
del sys.argv[0]
gc.disable()
importlib.import_module("dbt.cli.main")
gc.freeze()
gc.set_threshold(50_000)
gc.enable()
runpy.run_path(sys.argv[0], run_name="__main__")
