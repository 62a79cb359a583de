import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { codeOf, type ErrorCode, StatewiseError } from './errors.js';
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

export async function withTempDir<T>(work: (dir: string) => Promise<T>): Promise<T> {
  const dir = mkdtempSync(join(tmpdir(), 'statewise-'));
  try {
    return await work(dir);
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}
