import { type Installation, scriptOfDbt } from '../config/installation.js';

/**
 * Runs dbt's own script as Python would, but keeps the garbage collector from going over dbt's modules
 * again and again, which takes a tenth of a short command. What dbt makes later is still collected, also
 * at the end, where an adapter may close its database.
 */
const LAUNCHER = `
import sys
del sys.argv[0]
if sys.path[0] == "":
    sys.path[0] = sys.argv[0].rpartition("/")[0]
import gc, runpy
gc.disable()
import dbt.cli.main
gc.freeze()
gc.set_threshold(50_000)
gc.enable()
runpy.run_path(sys.argv[0], run_name="__main__")
`;

/** The program that starts dbt, and its first arguments. A wrapper of any kind is started as it is. */
export function launchCommand(setup: Installation): Installation['command'] {
  const found = scriptOfDbt(setup);
  return found ? [found.python, '-c', LAUNCHER, found.script] : setup.command;
}
