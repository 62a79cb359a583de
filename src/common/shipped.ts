import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The folders `python` and `programs` stand beside `src`, and are copied to beside the bundle's folder. */
function rootAbove(dir: string): string {
  return dirname(dir) === dir || existsSync(join(dir, 'python', 'dbt_statewise'))
    ? dir
    : rootAbove(dirname(dir));
}

const ROOT = rootAbove(dirname(fileURLToPath(import.meta.url)));

/** The path of a file or folder that is shipped with Statewise and is not TypeScript. */
export function shipped(folder: 'python' | 'programs', ...path: string[]): string {
  return join(ROOT, folder, ...path);
}
