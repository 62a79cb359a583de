import { join, resolve } from 'node:path';
import { StatewiseError } from '../common/errors.js';
import { step } from '../common/log.js';
import type { CompileContext } from '../dbt/cli/compile.js';
import { survey } from '../dbt/compile-cache/compile-inputs.js';
import { CompileKeys } from '../dbt/compile-cache/compile-keys.js';
import { readManifest, runnableNodes } from '../dbt/artifacts/manifest.js';
import type { Memo } from '../dbt/compile-cache/compile-cache.js';
import { withoutCredentials } from './no-credentials.js';
import { changedFiles, selectablePaths } from '../dbt/compile-cache/project-files.js';
import { type Compiled, ProjectReader } from '../dbt/project/project-reader.js';
import { compileMore, memoize, type Recompiled } from '../dbt/compile-cache/recompile.js';
import type { Project } from '../model/project.js';
import type { Traces } from '../model/trace.js';
import { type BaseTree, knownBase, layOutBase, rememberBase } from './base-project.js';
import type { Job } from '../job/job.js';
import { compile, compileContext, loadProject, readGivenManifest, recall } from '../job/project-source.js';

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
  envNames: string[];
}

export interface Known {
  memo?: Memo;
  traces: Traces;
}

/** Compiles both sides just as far as they differ: a node with the same key has the same code on both. */
async function completeBase(
  job: Job,
  head: Recompiled,
  headContext: CompileContext,
  tree: BaseTree,
  compiled: Compiled,
): Promise<Side> {
  const { context, survey: surveyed } = tree;
  const reader = new ProjectReader(compiled.manifest, context.setup, context.profile);
  const keys = new CompileKeys(reader, context.setup, surveyed.inputs);
  const selected = new Set(head.memo.project.scope);
  const differing: string[] = [];
  for (const node of runnableNodes(compiled.manifest)) {
    const id = node.unique_id;
    const ofHead = head.memo.nodes[id];
    if (!ofHead || !selected.has(id)) continue;
    if (ofHead.key === keys.of(node)) reader.code.facts.set(id, ofHead.facts);
    else differing.push(id);
  }
  // The head's text is needed for the diff, where the memo had only its hash. DuckDB admits one dbt at a time.
  await step(job.host.log, 'Comparing', async () => {
    await compileMore(context, compiled, differing);
    await compileMore(headContext, { manifest: head.reader.manifest }, differing);
  });
  rememberBase(job, tree, compiled);
  return { reader, project: reader.read({ failures: compiled.failures }) };
}

async function fromManifest(job: Job, path: string, known: Known, context: CompileContext): Promise<Sides> {
  const { options, setup, profile } = job;
  const recalled = await recall(job, undefined, known.traces, context);
  const compiled = options.manifest ? undefined : await compile(job, recalled, context);
  const reader = compiled && new ProjectReader(compiled.reader.manifest, setup, profile, 'checksums');
  const head = reader
    ? { reader, project: reader.read({ scope: compiled.memo.project.scope }) }
    : await readGivenManifest(job, options.manifest ?? '', 'checksums');
  const base = new ProjectReader(readManifest(resolve(path)), setup, profile, 'checksums');
  const { envNames } = recalled.survey.inputs;
  return {
    label: path,
    head,
    base: { reader: base, project: base.read() },
    changedFiles: [],
    touchesDbt: true,
    envNames,
  };
}

/** `dir` is scratch space, which must outlive the use of the result. */
export async function loadSides(job: Job, known: Known, offline: boolean, dir: string): Promise<Sides> {
  const { options, setup, profile } = job;
  const { scans, inputs } = await survey(setup, profile, options.selection);
  const context = offline
    ? withoutCredentials(compileContext(job), join(dir, 'profile'), scans)
    : compileContext(job);
  if (options.baseManifest) return fromManifest(job, options.baseManifest, known, context);

  const { sha, root, open } = await layOutBase(job, context, dir);
  let baseError: string | undefined;
  const tolerate = (error: unknown): undefined => {
    if (!(error instanceof StatewiseError) || error.code === 'cancelled' || error.code === 'no-dbt')
      throw error;
    baseError = error.message.replaceAll(`${root}/`, '');
    return undefined;
  };
  const tree = await open?.().catch(tolerate);
  const before = tree?.survey.inputs;
  const changed = changedFiles(new Map(Object.entries(before?.files ?? {})), scans[0].hashes).filter(
    // A lock file that is not committed exists only in the checkout.
    (file) => file !== 'package-lock.yml' || !before || file in before.files,
  );
  const touchesDbt = changed.length > 0 || before?.localPackages !== inputs.localPackages;
  const sides = { label: sha, baseTree: tree, changedFiles: changed, touchesDbt, envNames: inputs.envNames };
  if (!touchesDbt && !offline) {
    const { project } = await loadProject(job, known.memo, known.traces);
    return { ...sides, head: { project }, base: { project } };
  }

  const likely = selectablePaths(changed.filter((file) => before && file in before.files));
  const compileBase = (): Promise<Compiled | undefined> =>
    tree ? knownBase(job, tree, likely).catch(tolerate) : Promise.resolve(undefined);
  const alongside = profile.adapter === 'duckdb' && !offline ? undefined : compileBase();
  try {
    const recalled = await recall(job, options.manifest ? undefined : known.memo, known.traces, context);
    const given = options.manifest && (await readGivenManifest(job, options.manifest));
    const head = given
      ? memoize(given.reader, { scope: given.project.scope }, recalled.survey)
      : await compile(job, recalled, context);
    const compiled = await (alongside ?? compileBase());
    const base = tree && compiled && (await completeBase(job, head, context, tree, compiled).catch(tolerate));
    return { ...sides, head: { reader: head.reader, project: head.memo.project }, base, baseError };
  } finally {
    await alongside?.catch(() => {});
  }
}
