/** Chooses the dbt commands that parse, list or compile a selection. */

import { copyFileSync } from 'node:fs';
import { StatewiseError } from '../../common/errors.js';
import type { Doubt } from '../../model/doubt.js';
import { hasChecks, type Manifest, runnableNodes } from '../artifacts/manifest.js';
import { type Compiled, ProjectReader } from '../project/project-reader.js';
import { mayWrite } from '../templates/may-write.js';
import { type CompileContext, type Compiler, withCompiler } from './compiler.js';
import { compileWithoutFailing } from './failed-nodes.js';
import { failsOnWarning, stateArgs, warningsAsErrors } from './flags.js';
import { type Selection, selectionArgs, selectsEverything, usesSelector } from './selection.js';
import { mentionsRunHooks } from './without-hooks.js';

/** Writes the project's manifest, as dbt wrote it, to `path`. */
export function parseTo(context: CompileContext, path: string): Promise<void> {
  return withCompiler(context, async (compiler) => {
    await compiler.parse();
    copyFileSync(compiler.manifestPath, path);
  });
}

/** The ids that the selection means; undefined for everything. */
export async function listSelection(
  context: CompileContext,
  selection: Selection,
): Promise<string[] | undefined> {
  return selectsEverything(context.setup, selection)
    ? undefined
    : withCompiler(context, (compiler) => compiler.list(selection));
}

/** Where the user has made warnings errors, fails as `dbt build` would on those of parsing and selecting. */
export async function checkWarnings(context: CompileContext, selection: Selection): Promise<void> {
  if (!warningsAsErrors(context.setup)) return;
  const ids = await withCompiler(context, (compiler) => compiler.list(selection, true));
  if (ids.length === 0 && failsOnWarning(context.setup, 'NothingToDo'))
    throw new StatewiseError(
      'dbt-failed',
      'The selection matches no node, and warn_error_options makes that an error.',
      'Correct the selection.',
    );
}

/** Compiles the selection without the plugin. A node that does not compile is reported, as plain `dbt build` would go on without it. */
export async function compileSelection(compiler: Compiler, selection: Selection): Promise<Compiled> {
  const { setup, offline } = compiler.context;
  const scope = selectsEverything(setup, selection) ? undefined : await compiler.list(selection);
  const parsed = await compiler.parsed();
  // Compiling a hook runs the queries in it, and a plan must change nothing. A selector overrules --exclude.
  const selectsHooks = usesSelector(setup, selection) && mentionsRunHooks(setup);
  const writers = mayWriteIn(compiler, parsed);
  if (offline || selectsHooks || writers.size > 0) {
    const ids = runnableNodes(parsed, scope).map(({ unique_id: id }) => id);
    return { ...(await compileNodes(compiler, parsed, ids, writers)), scope };
  }
  const skipped = usesSelector(setup, selection)
    ? []
    : ['--exclude', 'resource_type:operation resource_type:analysis'];
  const exit = await compiler.compile([...selectionArgs(selection), ...skipped, ...stateArgs(setup)]);
  const manifest = compiler.manifest(exit);
  return exit.exitCode === 0
    ? { manifest, scope }
    : { ...(await compileWithoutFailing(compiler, manifest, scope, exit)), scope };
}

/** Compiles these nodes without the plugin. A plan never writes, so it gets no code of a node whose template may. */
export async function compileNodes(
  compiler: Compiler,
  parsed: Manifest,
  wanted: string[],
  writers = mayWriteIn(compiler, parsed),
): Promise<Compiled> {
  const ids = wanted.filter((id) => !writers.has(id));
  const exit =
    compiler.context.offline || ids.length === 0
      ? undefined
      : await compiler.compile(compiler.exactly(ids, parsed.metadata.dbt_version));
  const { manifest, failures = [] } =
    exit?.exitCode === 0
      ? { manifest: compiler.manifest(exit) }
      : await compileWithoutFailing(compiler, exit ? compiler.manifest(exit) : parsed, ids, exit);
  const leftOut = wanted.flatMap((id): [string, Doubt][] =>
    writers.has(id) ? [[id, { is: 'template-writes' }]] : [],
  );
  return { manifest, failures: new Map([...failures, ...leftOut]) };
}

/** The ids of the nodes whose templates may write while they are rendered. */
function mayWriteIn({ context: { setup, profile } }: Compiler, manifest: Manifest): Set<string> {
  const { code } = new ProjectReader(manifest, setup, profile);
  const writers = runnableNodes(manifest).filter((node) =>
    code.renderedBy(node).some((closure) => mayWrite(closure, manifest.metadata.adapter_type)),
  );
  return new Set(writers.map((node) => node.unique_id));
}

/** Fails as `dbt build` would on one of dbt 2's checks. */
export async function runChecks(
  context: CompileContext,
  selection: Selection,
  manifest: Manifest,
): Promise<void> {
  if (hasChecks(manifest) && !context.setup.extraArgs.includes('--skip-checks'))
    await withCompiler({ ...context, keepParse: false, onParsed: undefined }, (compiler) =>
      compiler.check(selection),
    );
}
