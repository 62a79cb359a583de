/** Chooses the dbt commands that parse, list or compile a selection. */

import { copyFileSync, existsSync } from 'node:fs';
import { StatewiseError } from '../../common/errors.js';
import { runnableNodes } from '../artifacts/manifest.js';
import { isDbt2 } from '../artifacts/results.js';
import type { Compiled } from '../project/project-reader.js';
import { isNamedIn } from './compile-errors.js';
import { type CompileContext, type Compiler, withCompiler } from './compiler.js';
import { compileWithoutFailing } from './failed-nodes.js';
import { failsOnWarning, stateArgs, warningsAsErrors } from './flags.js';
import { dbtError } from './process.js';
import { type Selection, selectionArgs, selectsEverything, usesSelector } from './selection.js';
import { mentionsRunHooks } from './without-hooks.js';
import { unguardedWriters, withoutWriters } from './writing-templates.js';

export type { CompileContext };

/** Compiles the selection. A node that does not compile is reported, as plain `dbt build` would go on without it. */
export function compileSelection(context: CompileContext, selection: Selection): Promise<Compiled> {
  return withCompiler(context, async (compiler) =>
    withoutWriters(compiler, await compileSelectionWith(compiler, selection)),
  );
}

/** Parses the project and lists the selection, but compiles no node. */
export function parseSelection(context: CompileContext, selection: Selection): Promise<Compiled> {
  return withCompiler(context, (compiler) => parseSelectionWith(compiler, selection));
}

/** Compiles these nodes, and as far as it can those that the selectors in `likely` match. With neither, it only parses. */
export function compileNodes(
  context: CompileContext,
  ids: string[],
  dbtVersion: string,
  likely: string[] = [],
): Promise<Compiled> {
  return withCompiler(context, async (compiler) =>
    withoutWriters(compiler, await compileNodesWith(compiler, ids, dbtVersion, likely)),
  );
}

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

async function compileSelectionWith(compiler: Compiler, selection: Selection): Promise<Compiled> {
  const { setup, offline } = compiler.context;
  const everything = selectsEverything(setup, selection);
  // Compiling a hook runs the queries in it, and a plan must change nothing. A selector overrules --exclude.
  const selectsHooks = usesSelector(setup, selection) && mentionsRunHooks(setup);
  if (!offline && (selectsHooks || (await unguardedWriters(compiler)).size > 0)) {
    const { manifest, scope } = await parseSelectionWith(compiler, selection);
    const ids = scope?.filter((id) => !id.startsWith('operation.'));
    const coded = ids?.filter((id) => manifest.nodes[id] ?? manifest.functions[id]);
    const all = coded ?? runnableNodes(manifest).map((node) => node.unique_id);
    return { ...(await compileNodesWith(compiler, all, manifest.metadata.dbt_version, [])), scope: ids };
  }
  const skipped = usesSelector(setup, selection)
    ? []
    : ['--exclude', 'resource_type:operation resource_type:analysis'];
  const exit = offline
    ? undefined
    : await compiler.compile([...selectionArgs(selection), ...skipped, ...stateArgs(setup)]);
  const manifest = exit ? compiler.manifest(exit) : await compiler.parse();
  const compiledAll = exit?.exitCode === 0;
  // `dbt compile` leaves unit tests out of its results, and dbt 2 lists only nodes that it ran.
  const resultsTell =
    compiledAll && !isDbt2(manifest.metadata.dbt_version) && Object.keys(manifest.unit_tests).length === 0;
  const scope = everything
    ? undefined
    : resultsTell
      ? compiler.compiledIds()
      : await compiler.list(selection);
  return compiledAll
    ? { manifest, scope, queries: compiler.queries() }
    : { ...(await compileWithoutFailing(compiler, manifest, scope, exit)), scope };
}

async function compileNodesWith(
  compiler: Compiler,
  scope: string[],
  dbtVersion: string,
  guesses: string[],
): Promise<Compiled> {
  const writers = scope.length + guesses.length > 0 ? await unguardedWriters(compiler) : new Set<string>();
  for (const id of scope) if (writers.has(id)) compiler.writers.add(id);
  const [ids, likely] = [scope.filter((id) => !writers.has(id)), writers.size > 0 ? [] : guesses];
  if (compiler.context.offline || ids.length + likely.length === 0) {
    return { ...(await compileWithoutFailing(compiler, await compiler.parse(), ids)), scope };
  }
  const exit = await compiler.compile([
    ...(ids.length > 0 ? compiler.exactly(ids, dbtVersion) : ['--indirect-selection', 'empty']),
    ...likely.flatMap((selector) => ['--select', selector]),
  ]);
  const manifest = compiler.manifest(exit);
  if (exit.exitCode === 0) return { manifest, scope, queries: compiler.queries() };
  // The selectors are only a guess at what is needed. If one of their nodes failed, the caller asks again for what it lacks.
  const error = dbtError(exit);
  const isGuess = likely.length > 0 && !ids.some((id) => isNamedIn(error, manifest.nodes[id]));
  return {
    ...(isGuess ? { manifest } : await compileWithoutFailing(compiler, manifest, ids, exit)),
    scope,
  };
}

async function parseSelectionWith(compiler: Compiler, selection: Selection): Promise<Compiled> {
  const scope = selectsEverything(compiler.context.setup, selection)
    ? undefined
    : await compiler.list(selection);
  // dbt 1 writes the manifest when it lists, too.
  const isWritten = existsSync(compiler.manifestPath);
  return {
    manifest: isWritten ? compiler.manifest({ exitCode: 0, output: '' }) : await compiler.parse(),
    scope,
  };
}
