/** Takes the manifest and the compiled code from a dbt that is held before its build, in place of `dbt compile`. */

import { join } from 'node:path';
import { cancelled, StatewiseError } from '../../common/errors.js';
import { withTempDir } from '../../common/files.js';
import { adapterOf } from '../../warehouse/index.js';
import { type Manifest, readManifest } from '../artifacts/manifest.js';
import { compileError } from '../cli/compile-errors.js';
import type { CompileContext } from '../cli/compiler.js';
import { failedWith } from '../cli/failed-nodes.js';
import { type Selection, selectsEverything } from '../cli/selection.js';
import { withoutWriters } from '../cli/writing-templates.js';
import type { Compiled } from '../project/project-reader.js';
import type { Guard } from './guard.js';
import type { HeldDbt } from './held-dbt.js';
import { noWrites } from './no-writes.js';

/** As python/dbt_statewise/forecast.py names the connection of each node. */
const CONNECTION = /^forecast\./;

export async function parsedBy(
  dbt: HeldDbt,
  { setup }: CompileContext,
  selection: Selection,
): Promise<Compiled> {
  const writer = `"${setup.command.join(' ')}"`;
  let manifest: Manifest | undefined;
  try {
    manifest = readManifest(join(setup.targetPath, 'manifest.json'), writer);
  } catch (error) {
    if (!(error instanceof StatewiseError)) throw error;
  }
  // Another job in the same folder may have overwritten the manifest since.
  if (!manifest || manifest.metadata.invocation_id !== dbt.invocation)
    manifest = await withTempDir(async (dir) => {
      await dbt.writeManifest(join(dir, 'manifest.json'));
      return readManifest(join(dir, 'manifest.json'), writer);
    });
  return { manifest, scope: selectsEverything(setup, selection) ? undefined : dbt.selected };
}

/** Adds to `compiled` the code of these nodes, or why they have none, and what their templates asked. No template writes. */
export async function renderWith(
  dbt: HeldDbt,
  context: CompileContext,
  compiled: Compiled,
  ids: string[],
): Promise<void> {
  const writers = new Set<string>();
  const refusing = noWrites(adapterOf(context.profile.adapter), writers);
  const queries = { byNode: new Map(ids.map((id) => [id, [] as string[]])), all: [] as string[] };
  const noting: Guard = (statement) => {
    const connection = statement.connection?.replace(CONNECTION, '') ?? null;
    queries.all.push(statement.sql);
    queries.byNode.get(connection ?? '')?.push(statement.sql);
    return refusing({ ...statement, connection });
  };
  const rendered = await dbt.render(ids, noting);
  if (context.signal?.aborted) throw cancelled();
  if (!rendered) throw compileError(dbt.exit ?? { exitCode: null, output: '' }, context.setup, true);
  const { nodes, functions } = compiled.manifest;
  const failures = new Map(compiled.failures);
  for (const [id, { code, error }] of Object.entries(rendered)) {
    const node = nodes[id] ?? functions[id];
    if (node) node.compiled_code = code;
    if (error !== undefined) failures.set(id, failedWith(error));
  }
  compiled.failures = withoutWriters({ writers, context }, { ...compiled, failures }).failures;
  compiled.queries = [...(compiled.queries ?? []), queries];
}
