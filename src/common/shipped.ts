import { existsSync } from 'node:fs';
import { dirname, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The folders `python` and `programs` stand beside `src`, and are copied to beside the bundle's folder. */
function root(): string {
  let dir = dirname(fileURLToPath(import.meta.url));
  while (dirname(dir) !== dir && !existsSync([dir, 'python', 'dbt_statewise'].join(sep))) dir = dirname(dir);
  return dir;
}

/** The path of a file or folder that is shipped with Statewise and is not TypeScript. */
export function shipped(folder: 'python' | 'programs', ...path: string[]): string {
  return [root(), folder, ...path].join(sep);
}
