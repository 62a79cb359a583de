/** `dbt compile` stops at the first node that fails, so the others are compiled again without it. */

import { logOnly } from '../../common/public-text.js';
import type { Doubt } from '../../model/doubt.js';
import { inlinedInto, type Manifest, type ManifestNode, runnableNodes } from '../artifacts/manifest.js';
import { type Compiled, ProjectReader } from '../project/project-reader.js';
import { isNamedIn } from './compile-errors.js';
import type { Compiler } from './compiler.js';
import { dbtError, type DbtExit } from './process.js';

/** After this many attempts, all the nodes that need the warehouse are left out at once. */
const SINGLE_FAILURES = 2;
const MOST_ATTEMPTS = 6;

export function failedWith(error: string): Doubt {
  const lines = error.split('\n').map((line) => line.trim());
  return { is: 'compile-failed', error: logOnly(lines.slice(0, 3).join(': ')) };
}

/**
 * Leaves out the nodes that fail, until the rest of `scope` compiles. `first` is the compile that failed.
 * Without one, it begins by leaving out the nodes that need the warehouse.
 */
export async function compileWithoutFailing(
  compiler: Compiler,
  parsed: Manifest,
  scope: string[] | undefined,
  first?: DbtExit,
): Promise<Compiled> {
  const reader = new ProjectReader(parsed, compiler.context.setup, compiler.context.profile);
  const failures = new Map<string, Doubt>();
  let remaining = runnableNodes(parsed, scope);
  const leaveOut = (test: (node: ManifestNode) => boolean, doubt: Doubt): void => {
    for (const node of remaining.filter(test)) failures.set(node.unique_id, doubt);
    remaining = remaining.filter((node) => !failures.has(node.unique_id));
  };
  for (let exit = first, attempt = 1; ; attempt += 1) {
    const before = remaining.length;
    const error = exit ? dbtError(exit) : '';
    const isNamed = (node: ManifestNode): boolean => isNamedIn(error, node);
    leaveOut((node) => [node, ...inlinedInto(parsed, node)].some(isNamed), failedWith(error));
    if (remaining.length === before || attempt > SINGLE_FAILURES) {
      leaveOut((node) => reader.needsWarehouse(node), { is: 'needs-warehouse' });
    }
    if (exit && remaining.length === before) throw compiler.failure(exit);
    if (attempt >= MOST_ATTEMPTS) leaveOut(() => true, { is: 'too-many-failures' });
    if (remaining.length === 0) return { manifest: parsed, failures };
    const ids = remaining.map((node) => node.unique_id);
    exit = await compiler.compile(compiler.exactly(ids, parsed.metadata.dbt_version));
    if (exit.exitCode === 0) return { manifest: compiler.manifest(exit), failures };
  }
}
