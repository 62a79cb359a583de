import { resolve } from 'node:path';
import { messageOf, StatewiseError } from '../common/errors.js';
import { hexOf } from '../common/hash.js';
import { step } from '../common/log.js';
import { type CompileContext, listSelection } from '../dbt/cli/compile.js';
import { projectDifference, type Survey, survey, toolDifference, uncovered } from '../dbt/compile-cache/compile-inputs.js';
import { readManifest } from '../dbt/artifacts/manifest.js';
import { decodeMemo, driftedNodes, encodeMemo, hasExpired, type Memo } from '../dbt/compile-cache/compile-cache.js';
import { ProjectReader } from '../dbt/project/project-reader.js';
import { recompile, type Recompiled } from '../dbt/compile-cache/recompile.js';
import type { Project } from '../model/project.js';
import type { Traces } from '../model/trace.js';
import { listOf } from '../report/words.js';
import type { Job } from './job.js';

export interface Loaded {
  project: Project;
  /** A new memo, to be saved once the run has succeeded in planning. */
  memo?: Memo;
}

/** What is known of the last compile, and what has happened since. */
export interface Recall {
  survey: Survey;
  /** Absent when nothing of it can be used. */
  memo?: Memo;
  drifted: string[];
  /** Why dbt must be started, if it must. */
  why?: string;
}

export function compileContext({ setup, profile, host, options }: Job): CompileContext {
  return { setup, profile, signal: host.signal, keepParse: !options.dryRun };
}

/** Jobs of one environment differ in these, and each needs a memo of its own. */
function memoName({ environment, setup, profile, options }: Job): string {
  return `${environment}_compiled_${hexOf(setup.projectFile.name, profile.targetName, options.selection)}`;
}

function isMemoizable({ setup, profile, options }: Job): boolean {
  return options.memo && !options.manifest && !uncovered(setup, profile, options.selection);
}

export async function fetchMemo(job: Job): Promise<Memo | undefined> {
  const stored = isMemoizable(job) ? await (await job.state()).store.read(memoName(job)) : undefined;
  return stored && decodeMemo(stored.content);
}

/** A memo only saves time, so failing to save one fails nothing. */
export async function saveMemo(job: Job, memo: Memo | undefined): Promise<void> {
  const content = memo && isMemoizable(job) ? encodeMemo(memo) : undefined;
  if (!content) return;
  try {
    const { store } = await job.state();
    await store.replace(memoName(job), content, (await store.read(memoName(job)))?.version);
  } catch (error) {
    if (!(error instanceof StatewiseError)) throw error;
    job.host.log.info(`The next run will compile again. ${messageOf(error)}`);
  }
}

export async function recall(
  job: Job,
  stored: Memo | undefined,
  traces: Traces,
  context = compileContext(job),
): Promise<Recall> {
  const { setup, profile } = context;
  const now = job.options.at ?? Date.now();
  const surveyed = await survey(setup, profile, job.options.selection);
  const unusable = stored
    ? (toolDifference(stored.inputs, surveyed.inputs) ??
      (hasExpired(stored, now) ? 'the last full compile is a day old' : undefined))
    : job.options.memo
      ? (uncovered(setup, profile, job.options.selection) ?? 'no earlier compile is known')
      : 'not using the memo';
  if (unusable || !stored) return { survey: surveyed, drifted: [], why: unusable };
  const drifted = driftedNodes(stored, traces, now);
  const names = new Map(drifted.length > 0 ? stored.project.nodes.map(({ id, name }) => [id, name]) : []);
  const drift =
    drifted.length > 0
      ? `${listOf(drifted.map((id) => names.get(id) ?? id))} may compile otherwise now`
      : undefined;
  return {
    survey: surveyed,
    memo: stored,
    drifted,
    why: projectDifference(stored.inputs, surveyed.inputs, setup.env) ?? stored.needsParse ?? drift,
  };
}

export function compile(
  job: Job,
  { survey: surveyed, memo, drifted, why }: Recall,
  context = compileContext(job),
): Promise<Recompiled> {
  const title = `${memo ? 'Compiling what may differ' : 'Compiling the project'}${why ? ` (${why})` : ''}`;
  return step(job.host.log, title, () => recompile(context, job.options.selection, surveyed, memo, drifted));
}

export async function readGivenManifest(
  job: Job,
  path: string,
  seedsFrom?: 'checksums',
): Promise<{ reader: ProjectReader; project: Project }> {
  const reader = new ProjectReader(readManifest(resolve(path)), job.setup, job.profile, seedsFrom);
  return {
    reader,
    project: reader.read({ scope: await listSelection(compileContext(job), job.options.selection) }),
  };
}

/** The project as it is now, starting dbt only if something could have changed what it compiles. */
export async function loadProject(
  job: Job,
  stored: Memo | undefined,
  traces: Traces,
  whileCompiling?: (likely: Project) => void,
): Promise<Loaded> {
  if (job.options.manifest) return { project: (await readGivenManifest(job, job.options.manifest)).project };
  const recalled = await recall(job, stored, traces);
  if (recalled.memo && !recalled.why) return { project: recalled.memo.project };
  if (recalled.memo) whileCompiling?.(recalled.memo.project);
  const { memo } = await compile(job, recalled);
  return { project: memo.project, memo };
}
