import { join, resolve } from 'node:path';
import { StatewiseError } from '../common/errors.js';
import { step } from '../common/log.js';
import { readManifest, runnableNodes } from '../dbt/artifacts/manifest.js';
import type { CompileContext } from '../dbt/cli/compiler.js';
import { type Renderer, withRenderer } from '../dbt/cli/renderer.js';
import { NO_SELECTION } from '../dbt/cli/selection.js';
import { cacheOf, type Recompiled } from '../dbt/compile-cache/cache-of.js';
import type { CompileCache } from '../dbt/compile-cache/compile-cache.js';
import { CompileKeys } from '../dbt/compile-cache/compile-keys.js';
import { localPackagesDiffer } from '../dbt/compile-cache/compile-inputs.js';
import { changedFiles } from '../dbt/compile-cache/project-files.js';
import { type Compiled, ProjectReader } from '../dbt/project/project-reader.js';
import { checkCompileCache, compileProject } from '../job/compile-cache.js';
import type { Job } from '../job/job.js';
import { projectSourceOf, readGivenManifest } from '../job/project-source.js';
import type { Project } from '../model/project.js';
import type { Traces } from '../model/trace.js';
import { type BaseTree, knownBase, layOutBase, rememberBase } from './base-project.js';
import { withoutCredentials } from './no-credentials.js';

interface Side {
  project: Project;
  /** Absent when the two sides are the same, and dbt was not needed. */
  reader?: ProjectReader;
}

export interface Sides {
  /** The base commit, or the path of its manifest. */
  label: string;
  head: Side;
  /** Absent when the base has no dbt project, or one that does not compile. */
  base?: Side;
  baseTree?: BaseTree;
  baseError?: string;
  changedFiles: string[];
  touchesDbt: boolean;
}

export interface Known {
  cache?: CompileCache;
  traces: Traces;
}

/** Compiles both sides just as far as they differ: a node with the same key has the same code on both. */
async function completeBase(
  job: Job,
  head: Recompiled,
  headContext: CompileContext,
  tree: BaseTree,
  dbt: Renderer,
  compiled: Compiled,
): Promise<Side> {
  const { context, files } = tree;
  const reader = new ProjectReader(compiled.manifest, context.setup, context.profile, {
    earlier: head.cache,
  });
  const keys = new CompileKeys(reader, files.inputs);
  const selected = new Set(head.cache.project.scope);
  const differing: string[] = [];
  for (const node of runnableNodes(compiled.manifest)) {
    const id = node.unique_id;
    const ofHead = head.cache.nodes[id];
    if (!ofHead || !selected.has(id)) continue;
    if (ofHead.read && ofHead.key === keys.of(node, ofHead.read)) reader.code.facts.set(id, ofHead.facts);
    else differing.push(id);
  }
  // The head's text is needed for the diff, where the cache had only its hash. Some databases admit one dbt at a time.
  await step(job.host.log, 'Compiling the models that differ from the base', async () => {
    await dbt.render(compiled, differing);
    await withRenderer(headContext, NO_SELECTION, (own) =>
      own.render({ manifest: head.reader.manifest }, differing),
    );
  });
  rememberBase(job, tree, reader);
  return { reader, project: reader.read({ failures: compiled.failures }) };
}

async function withBaseManifest(
  job: Job,
  path: string,
  known: Known,
  context: CompileContext,
): Promise<Sides> {
  const { options, setup, profile } = job;
  const checked = await checkCompileCache(job, undefined, known.traces, context);
  const compiled = options.manifest ? undefined : await compileProject(job, checked, context);
  const reader =
    compiled && new ProjectReader(compiled.reader.manifest, setup, profile, { seedsFrom: 'checksums' });
  const head = reader
    ? { reader, project: reader.read({ scope: compiled.cache.project.scope }) }
    : await readGivenManifest(job, options.manifest ?? '', 'checksums');
  const base = new ProjectReader(readManifest(resolve(path)), setup, profile, { seedsFrom: 'checksums' });
  return {
    label: path,
    head,
    base: { reader: base, project: base.read() },
    changedFiles: [],
    touchesDbt: true,
  };
}

/** `dir` is scratch space, which must outlive the use of the result. */
export async function loadSides(job: Job, known: Known, offline: boolean, dir: string): Promise<Sides> {
  const { options } = job;
  const { scans, inputs } = await job.projectInputs();
  const context = offline
    ? withoutCredentials(job.compileContext(), join(dir, 'profile'), scans)
    : job.compileContext();
  if (options.baseManifest) return withBaseManifest(job, options.baseManifest, known, context);

  const { sha, root, open } = await layOutBase(job, context, dir);
  let baseError: string | undefined;
  const tolerate = (error: unknown): undefined => {
    if (!(error instanceof StatewiseError) || error.code === 'cancelled' || error.code === 'no-dbt')
      throw error;
    baseError = error.message.replaceAll(`${root}/`, '');
    return undefined;
  };
  const tree = await open?.().catch(tolerate);
  const before = tree?.files.inputs;
  const changed = changedFiles(before?.files ?? {}, inputs.files);
  const touchesDbt = !before || changed.length > 0 || localPackagesDiffer(before, inputs);
  const sides = { label: sha, baseTree: tree, changedFiles: changed, touchesDbt };
  if (!touchesDbt && !offline) {
    const { project } = await projectSourceOf(job, known.cache).load(known.traces);
    return { ...sides, head: { project }, base: { project } };
  }

  return withRenderer(tree?.context ?? context, NO_SELECTION, async (dbt) => {
    const parsing = tree && knownBase(job, tree, dbt).catch(tolerate);
    // An error of the head's comes first.
    parsing?.catch(() => {});
    const checked = await checkCompileCache(
      job,
      options.manifest ? undefined : known.cache,
      known.traces,
      context,
    );
    const given = options.manifest && (await readGivenManifest(job, options.manifest));
    const head = given
      ? cacheOf(given.reader, { scope: given.project.scope }, checked.files)
      : await compileProject(job, checked, context);
    const compiled = await parsing;
    const base =
      tree && compiled && (await completeBase(job, head, context, tree, dbt, compiled).catch(tolerate));
    return { ...sides, head: { reader: head.reader, project: head.cache.project }, base, baseError };
  });
}
