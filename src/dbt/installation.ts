import { closeSync, existsSync, openSync, readSync, realpathSync, statSync } from 'node:fs';
import { basename, delimiter, dirname, isAbsolute, join } from 'node:path';
import type { Setup } from './setup.js';

/** The file that the `dbt` option starts. */
export function findProgram({ command: [program] }: Setup): string | undefined {
  const dirs = isAbsolute(program) ? [''] : (process.env.PATH ?? '').split(delimiter);
  const candidates = dirs.flatMap((dir) => [join(dir, program), join(dir, `${program}.exe`)]);
  return candidates.find((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
}

function firstLine(path: string): string {
  const head = Buffer.alloc(512);
  const file = openSync(path, 'r');
  try {
    return head.toString('utf8', 0, readSync(file, head)).split('\n')[0] ?? '';
  } finally {
    closeSync(file);
  }
}

/** The Python behind a plain `dbt` executable. Undefined for a command such as `uv run dbt`. */
export function findPython(setup: Setup): string | undefined {
  const program = setup.command.length === 1 ? findProgram(setup) : undefined;
  if (!program) return undefined;
  const script = realpathSync(program);
  const interpreter = /^#!\s*(\S+)/.exec(firstLine(script))?.[1];
  if (interpreter && basename(interpreter).startsWith('python')) return interpreter;
  // pip writes a shell launcher where the path has spaces, and an .exe on Windows.
  return ['python', 'python.exe'].map((name) => join(dirname(script), name)).find((path) => existsSync(path));
}
