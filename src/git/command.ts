import { messageOf, StatewiseError } from '../common/errors.js';
import { runProcess, signalProcess } from '../common/process.js';

export type Setting = [key: string, value: string];

export interface GitPlace {
  cwd: string;
  env: NodeJS.ProcessEnv;
  timeoutMs?: number;
}

const TIME_LIMIT_MS = 60_000;
/** These would point git at the user's files, or print credentials. */
const UNWANTED_VARIABLE =
  /^GIT_(?:DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|SHALLOW_FILE|NAMESPACE|QUARANTINE_PATH|CONFIG|CURL_VERBOSE|TRACE.*)$/;

/** Git ran and failed; the message is what it printed. */
export class GitFailure extends Error {}

/** An environment in which git never prompts, and speaks the English that we match on. */
export function quietEnvironment(): NodeJS.ProcessEnv {
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !UNWANTED_VARIABLE.test(name))),
    LC_ALL: 'C',
    GIT_TERMINAL_PROMPT: '0',
    GIT_ASKPASS: '',
    SSH_ASKPASS_REQUIRE: 'never',
    GCM_INTERACTIVE: 'never',
  };
}

/** Settings travel in the environment, so credentials reach neither a file nor a command line. */
export function withSettings(env: NodeJS.ProcessEnv, settings: Setting[]): NodeJS.ProcessEnv {
  const first = Number(env.GIT_CONFIG_COUNT ?? 0);
  const result: NodeJS.ProcessEnv = { ...env, GIT_CONFIG_COUNT: String(first + settings.length) };
  settings.forEach(([key, value], index) => {
    result[`GIT_CONFIG_KEY_${first + index}`] = key;
    result[`GIT_CONFIG_VALUE_${first + index}`] = value;
  });
  return result;
}

export async function git(place: GitPlace, args: string[], input?: string | Buffer): Promise<Buffer> {
  const { timeoutMs = TIME_LIMIT_MS } = place;
  let pid: number | undefined;
  const { exitCode, stdout, stderr } = await runProcess('git', args, {
    ...place,
    input,
    timeoutMs,
    // Without a terminal, ssh cannot prompt either.
    ownProcessGroup: true,
    onStart: (child) => (pid = child.pid),
  }).catch((error: unknown) => {
    throw new StatewiseError(
      'state-unavailable',
      `Cannot run git in ${place.cwd}: ${messageOf(error)}`,
      'Check that the folder exists and git is installed, or set `state` to a folder or an S3 address.',
    );
  });
  if (exitCode === 0) return stdout;
  if (exitCode !== null)
    throw new GitFailure(`${stderr}${args[0] === 'push' ? stdout.toString() : ''}`.trim());
  // A transport helper that outlived git could still deliver a push.
  if (pid !== undefined) signalProcess(-pid, 'SIGKILL');
  throw new GitFailure(`git ${args[0]} was stopped, or did not finish within ${timeoutMs / 1000} seconds`);
}

export async function gitLine(place: GitPlace, args: string[], input?: string | Buffer): Promise<string> {
  return (await git(place, args, input)).toString().replace(/\r?\n$/, '');
}

/** Undefined when git fails, which is how several of its commands say no. */
export function tryLine(place: GitPlace, args: string[]): Promise<string | undefined> {
  return gitLine(place, args).catch(() => undefined);
}
