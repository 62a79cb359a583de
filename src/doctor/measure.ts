/** Does what a run does before it builds, and notes how long each part takes. */

import { StatewiseError } from '../common/errors.js';
import { selectsEverything } from '../dbt/cli/selection.js';
import { type CompileCache, quotesSecret } from '../dbt/compile-cache/compile-cache.js';
import { uncovered } from '../dbt/compile-cache/compile-inputs.js';
import { type Answers, keyOfQuestion, questionsIn } from '../dbt/compile-cache/answers.js';
import { ask, compileProject } from '../job/compile-cache.js';
import type { Job } from '../job/job.js';
import { projectSourceOf } from '../job/project-source.js';
import { warehouseContextOf } from '../job/run-context.js';
import type { StartCause } from '../model/finding.js';
import type { Project } from '../model/project.js';
import type { Traces } from '../model/trace.js';
import { planAgainst } from '../run/loop.js';
import type { Store } from '../state/stores/store.js';
import { volatileNodes } from './dbt-starts.js';
import { diagnose } from './diagnose.js';
import type { Evidence } from './evidence.js';

export interface Compiled {
  project: Project;
  cache?: CompileCache;
  uncached?: StartCause;
  seconds: number;
}

async function timed<T>(work: () => Promise<T>): Promise<[result: T, seconds: number]> {
  const started = performance.now();
  const result = await work();
  return [result, (performance.now() - started) / 1000];
}

function whyUncached(
  { setup, profile, options }: Job,
  memo: boolean,
  cache?: CompileCache,
): StartCause | undefined {
  if (options.manifest)
    return selectsEverything(setup, options.selection) ? undefined : { is: 'manifest-is-selected-from' };
  if (!memo) return { is: 'memo-is-off' };
  const why = uncovered(setup, profile, options.selection);
  if (why) return { is: 'no-memo', why };
  return cache && quotesSecret(cache) ? { is: 'memo-holds-secret' } : undefined;
}

/** The job has the cache switched off, so that the whole project is compiled. `memo` is the user's own setting. */
export async function compileAll(job: Job, memo: boolean, traces: Traces): Promise<Compiled> {
  const source = projectSourceOf(job);
  const [{ project }, seconds] = await timed(() => source.load(traces));
  const cache = source.unsaved;
  if (cache) await markUnanswered(job, cache);
  return { project, cache, uncached: whyUncached(job, memo, cache), seconds };
}

/** A question that cannot be asked without dbt, or that gets another answer each time, forces a compile on every run. */
async function markUnanswered(job: Job, cache: CompileCache): Promise<void> {
  const asked = (): Promise<Answers> => ask(job, questionsIn(cache));
  const [first, second] = [await asked(), await asked()];
  const isSteady = (key: string): boolean => first.has(key) && first.get(key) === second.get(key);
  for (const node of Object.values(cache.nodes))
    node.volatile ||= node.questions?.some((question) => !isSteady(keyOfQuestion(question)));
}

export async function readWarehouse(
  job: Job,
  store: Store | undefined,
  { project, cache, uncached, seconds: compileSeconds }: Compiled,
  traces: Traces,
): Promise<Evidence> {
  const [{ plan, graph, facts }, seconds] = await timed(() =>
    planAgainst(warehouseContextOf(job, store), project, traces),
  );
  return {
    plan,
    graph,
    facts,
    options: job.options,
    compile: { cache, uncached, seconds: uncached && compileSeconds },
    read: { seconds, startedDbt: job.hasReadThroughDbt, scans: job.warehouse().scans ?? [] },
  };
}

/** If every run starts dbt although it has a cache, dbt is started in the same way once more, and timed. */
export async function withStartTimed(
  job: Job,
  { cache, uncached }: Compiled,
  evidence: Evidence,
): Promise<Evidence> {
  const isUntimed = diagnose(evidence).findings.some(
    ({ kind, seconds }) => kind === 'starts-dbt' && seconds === undefined,
  );
  if (!cache || uncached || !isUntimed) return evidence;
  const drifted = volatileNodes(evidence).map(({ id }) => id);
  const checked = { files: await job.projectInputs(), cache, drifted, why: 'to time a run with no edits' };
  try {
    const [, seconds] = await timed(() => compileProject(job, checked));
    return { ...evidence, compile: { ...evidence.compile, seconds } };
  } catch (error) {
    // The findings hold without this time, and are shown as not timed.
    if (error instanceof StatewiseError && error.code !== 'cancelled') return evidence;
    throw error;
  }
}
