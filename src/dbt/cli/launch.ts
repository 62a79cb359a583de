import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { startProcess } from '../../common/process.js';
import { type Installation, scriptOfDbt } from '../config/installation.js';

/**
 * Runs dbt's own script as Python would, but keeps the garbage collector from going over dbt's modules
 * again and again, which takes about half a second. What dbt makes later is still collected, also
 * at the end, where an adapter may close its database.
 *
 * Without arguments for dbt, it imports dbt and then waits for them, and for further variables, on its input.
 */
const LAUNCHER = `
import sys
del sys.argv[0]
if sys.path[0] == "":
    sys.path[0] = sys.argv[0].rpartition("/")[0]
import gc, json, os, runpy
gc.disable()
import dbt.cli.main
gc.freeze()
gc.set_threshold(50_000)
gc.enable()
if len(sys.argv) == 1:
    args, env = json.loads(sys.stdin.buffer.read() or os._exit(0))
    sys.argv += args
    os.environ.update(env)
runpy.run_path(sys.argv[0], run_name="__main__")
`;

/** The program that starts dbt, and its first arguments. A wrapper of any kind is started as it is. */
export function launchCommand(setup: Installation): Installation['command'] {
  const found = scriptOfDbt(setup);
  return found ? [found.python, '-c', LAUNCHER, found.script] : setup.command;
}

/** How long plain dbt would have taken for a start that took us `seconds`. docs/savings.md gives the method. */
export function plainStartSeconds(setup: Installation, seconds: number): number {
  return seconds + (scriptOfDbt(setup) ? Math.min(1, seconds / 6) : 0);
}

/** The variables of every dbt that we start. */
export function launchEnv(): NodeJS.ProcessEnv {
  return {
    // Python otherwise orders a Jinja set() differently in each process.
    PYTHONHASHSEED: '0',
    ...process.env,
    PYTHONUNBUFFERED: '1',
    PYTHONIOENCODING: 'utf-8',
  };
}

export interface Launched {
  child: ChildProcessWithoutNullStreams;
  /** To be written to its input. */
  input?: string;
}

/** Importing dbt takes seconds. A standby does that for the next command while another is still running. */
export class Standby {
  /** Whether a command has been given to one. */
  wasTaken = false;
  private waiting?: { child: ChildProcessWithoutNullStreams; env: NodeJS.ProcessEnv };

  constructor(private readonly setup: Installation & { workDir: string }) {}

  /** Does nothing for a wrapper or a binary. */
  start(): void {
    if (this.waiting || !scriptOfDbt(this.setup)) return;
    const [program, ...args] = launchCommand(this.setup);
    const env = launchEnv();
    const child = startProcess(program, args, { cwd: this.setup.workDir, env, ownProcessGroup: true });
    // The command is then started anew, and reports the cause.
    child.on('error', () => this.close());
    this.waiting = { child, env };
  }

  /** Undefined if none is waiting, or if it has a variable that the command must not see. */
  take(args: string[], env: NodeJS.ProcessEnv): Launched | undefined {
    if (!this.waiting) return undefined;
    const { child, env: had } = this.waiting;
    // Once dbt is imported, it is too late for a `.env` file to fill the place of a variable that is removed.
    const fits = Object.keys(had).every((name) => env[name] !== undefined);
    if (!fits || child.exitCode !== null || child.signalCode !== null) return void this.close();
    this.waiting = undefined;
    this.wasTaken = true;
    const added = Object.entries(env).filter(([name, value]) => value !== had[name]);
    return { child, input: JSON.stringify([args, Object.fromEntries(added)]) };
  }

  close(): void {
    this.waiting?.child.kill('SIGKILL');
    this.waiting = undefined;
  }
}
