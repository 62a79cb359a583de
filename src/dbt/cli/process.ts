import { type ChildProcess, spawn } from 'node:child_process';
import { cancelled, codeOf, messageOf, StatewiseError } from '../../common/errors.js';
import { runProcess, signalProcess } from '../../common/process.js';
import { shipped } from '../../common/shipped.js';
import { markPartial } from '../artifacts/results.js';
import type { Setup } from '../config/setup.js';
import { argsForEveryCommand, dbtSettings, warningsAsErrors } from './flags.js';
import { launchCommand, launchEnv } from './launch.js';

export interface DbtCall {
  /** Receives dbt's output live. */
  onLine?: (line: string) => void;
  /** Aborting interrupts dbt as Ctrl-C would, so that it cancels its queries and writes its results. */
  signal?: AbortSignal;
  /** Changes to the environment; undefined removes a variable. */
  env?: NodeJS.ProcessEnv;
  /**
   * For a dbt that may write: whether it has begun to. It is then given time to wind down when it is interrupted.
   * It is also stopped if this process is killed, so that no build goes on after its claim has expired.
   */
  isBuilding?: () => boolean;
}

export interface DbtExit {
  exitCode: number | null;
  /** The end of what it printed. */
  output: string;
}

const KEPT_LINES = 60;

/** A dbt that builds is killed this long after we were. */
export const ORPHAN_MS = 3000;

/** GitHub's runner kills a step 10 s after cancelling it, and recording takes some of those. dbt writes its results first. */
function windDownMs(): number {
  return process.env.GITHUB_ACTIONS ? 5000 : 30_000;
}

/** dbt may be behind a wrapper, such as `uv run`, so signals go to its whole process group. */
function groupOf(child: ChildProcess): number | undefined {
  return child.pid && (process.platform === 'win32' ? child.pid : -child.pid);
}

/** dbt winds down only on SIGINT; SIGTERM would end it without results. */
function interrupt(child: ChildProcess, graceMs: number): void {
  const group = groupOf(child);
  if (!group) return;
  signalProcess(group, 'SIGINT');
  const timer = setTimeout(() => signalProcess(group, 'SIGKILL'), graceMs);
  child.once('close', () => clearTimeout(timer));
}

function watch(child: ChildProcess): void {
  const args = [shipped('programs', 'watch-dbt.js'), String(groupOf(child)), String(ORPHAN_MS)];
  const watcher = spawn(process.execPath, args, { detached: true, stdio: ['pipe', 'ignore', 'ignore'] });
  watcher.stdin.on('error', () => {});
  watcher.unref();
  child.once('exit', () => watcher.stdin.end('done'));
}

export function projectArgs(setup: Setup): string[] {
  return [
    ...['--project-dir', setup.projectDir, '--profiles-dir', setup.profilesDir],
    ...(setup.target ? ['--target', setup.target] : []),
    ...(setup.varsText ? ['--vars', setup.varsText] : []),
  ];
}

export async function runDbt(setup: Setup, args: string[], call: DbtCall = {}): Promise<DbtExit> {
  if (call.signal?.aborted) throw cancelled();
  const [program, ...leading] = launchCommand(setup);
  const lines: string[] = [];
  const onLine = (line: string): void => {
    if (lines.push(line) > KEPT_LINES) lines.shift();
    call.onLine?.(line);
  };
  const onStart = (child: ChildProcess): void => {
    const stop = (): void => interrupt(child, call.isBuilding?.() ? windDownMs() : 2000);
    call.signal?.addEventListener('abort', stop, { once: true });
    child.once('exit', () => call.signal?.removeEventListener('abort', stop));
    if (call.isBuilding) watch(child);
  };
  const env = {
    ...launchEnv(),
    // This older name of DBT_STATE would overrule our own --state.
    ...(args.includes('--state') && dbtSettings(setup, { ARTIFACT_STATE_PATH: undefined })),
    ...(args[0] === 'build' && markPartial(args, setup.env)),
    ...call.env,
  };
  try {
    const options = { cwd: setup.workDir, env, ownProcessGroup: true, onLine, onStart };
    const { exitCode } = await runProcess(program, [...leading, ...args], options);
    return { exitCode, output: lines.join('\n') };
  } catch (error) {
    const cause = codeOf(error) === 'ENOENT' ? 'it was not found' : messageOf(error);
    throw new StatewiseError(
      'no-dbt',
      `Could not start dbt ("${setup.command[0]}"): ${cause}.`,
      'Install dbt and your adapter (such as "pip install dbt-snowflake"), or set dbt to its path.',
    );
  }
}

/** Undoes the settings that would make a look at the project differ from an ordinary build, or hide its answer. */
const FOR_LOOKING = {
  ...Object.fromEntries(
    `FULL_REFRESH EMPTY SAMPLE PRINT NO_PRINT INTROSPECT RESOURCE_TYPES EXCLUDE_RESOURCE_TYPES`
      .split(' ')
      .map((name) => [name, undefined]),
  ),
  WRITE_JSON: 'true',
  DEBUG: 'false',
  LOG_FORMAT: 'text',
  LOG_LEVEL: 'info',
  USE_COLORS: 'false',
  // The quietest level that dbt 1 ("none") and dbt 2 ("off") both know.
  LOG_LEVEL_FILE: 'error',
  // dbt 2 would look up every source to check the SQL. The build does that, if the user wants it.
  STATIC_ANALYSIS: 'off',
};

/**
 * Runs a dbt command that only looks: quietly, and leaving nothing outside `scratch`. Our own selectors
 * often match nothing, so dbt's warnings are errors only with `heedsWarnings`.
 */
export async function askDbt(
  setup: Setup,
  args: string[],
  scratch: string,
  call: DbtCall & { heedsWarnings?: boolean } = {},
): Promise<DbtExit> {
  const warnings = warningsAsErrors(setup);
  const settings = {
    ...FOR_LOOKING,
    ...(warnings && { [warnings.name]: call.heedsWarnings ? warnings.on : warnings.off }),
  };
  const env = { ...dbtSettings(setup, settings), NO_COLOR: '1', RUST_BACKTRACE: '0', ...call.env };
  const paths = ['--target-path', scratch, '--log-path', scratch];
  const flags = ['--quiet', ...argsForEveryCommand(setup), ...projectArgs(setup), ...paths];
  return runDbt(setup, [...args, ...flags], { ...call, env });
}

/** dbt's own words for what went wrong, without timestamps and stack traces. */
export function dbtError({ output }: DbtExit): string {
  const lines = output.split('\n').map((line) => line.replace(/^\d\d:\d\d:\d\d {2}/, ''));
  const start = lines.findIndex((line) => /Encountered an error|^=+ Errors and Warnings/.test(line));
  const end = lines.findIndex((line, index) => index > start + 1 && line.startsWith('Traceback'));
  return (
    lines
      .slice(start + 1, end < 0 ? undefined : end)
      .filter((line) => line.trim() && !line.startsWith('[warning] '))
      .join('\n') || 'dbt gave no reason'
  );
}
