import {
  closeSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  readSync,
  renameSync,
  rmSync,
  statfsSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { codeOf, type ErrorCode, messageOf, StatewiseError } from './errors.js';
import { decodeText } from './text.js';

/** Undefined when there is no such file. */
export function readBytes(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return undefined;
    throw error;
  }
}

/** Undefined when there is no such file. One that is not UTF-8 is an error with this `code`. */
export function readText(path: string, code: ErrorCode = 'bad-input'): string | undefined {
  const bytes = readBytes(path);
  const text = bytes && decodeText(bytes);
  if (bytes && text === undefined)
    throw new StatewiseError(code, `${path} is not UTF-8 text.`, 'Save it as UTF-8.');
  return text;
}

/** The last bytes of a file, at most `length` of them. Undefined when there is no such file. */
export function readEnd(path: string, length: number): Buffer | undefined {
  const size = statSync(path, { throwIfNoEntry: false })?.size;
  if (size === undefined) return undefined;
  const [end, file] = [Buffer.allocUnsafe(Math.min(size, length)), openSync(path, 'r')];
  try {
    return end.subarray(0, readSync(file, end, { position: size - end.length }));
  } finally {
    closeSync(file);
  }
}

/** Paths in manifests, reports and arguments have forward slashes on every system. */
export function withForwardSlashes(path: string): string {
  return path.replaceAll('\\', '/');
}

/** Readers see the old file or the new one, never half of one. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  const partial = `${path}.${process.pid}.partial`;
  writeFileSync(partial, content);
  renameSync(partial, path);
}

/** For what only saves time. In a workflow it is in the runner's tool cache, which a self-hosted runner or actions/cache keeps. */
export function cacheDir(): string {
  const { STATEWISE_CACHE_DIR, RUNNER_TOOL_CACHE, XDG_CACHE_HOME } = process.env;
  return (
    STATEWISE_CACHE_DIR || join(RUNNER_TOOL_CACHE || XDG_CACHE_HOME || join(homedir(), '.cache'), 'statewise')
  );
}

/** Less than this counts as no space at all. */
const LEAST_FREE_BYTES = 2 ** 20;

/** Neither Node nor dbt says which disk it was that had no space. */
function explainFullDisk(error: unknown): unknown {
  if (!/ENOSPC|No space left/.test(messageOf(error))) return error;
  const { bavail, bsize } = statfsSync(tmpdir());
  const place =
    bavail * bsize < LEAST_FREE_BYTES ? `the temporary folder ${tmpdir()}` : `the disk of ${process.cwd()}`;
  return new StatewiseError(
    'disk-full',
    `There is no space left on ${place}: ${messageOf(error)}`,
    'Free some space there, or set TMPDIR to a folder that has some.',
  );
}

export async function withTempDir<T>(work: (dir: string) => Promise<T>): Promise<T> {
  let dir: string | undefined;
  try {
    return await work((dir = mkdtempSync(join(tmpdir(), 'statewise-'))));
  } catch (error) {
    throw explainFullDisk(error);
  } finally {
    if (dir) rmSync(dir, { recursive: true, force: true });
  }
}
