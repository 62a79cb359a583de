import { StatewiseError } from '../common/errors.js';
import { hexOf } from '../common/hash.js';
import { step } from '../common/log.js';
import type { CompileContext } from '../dbt/cli/compiler.js';
import { type Answers, keyOfQuestion, questionsIn } from '../dbt/compile-cache/answers.js';
import type { Recompiled } from '../dbt/compile-cache/cache-of.js';
import {
  type CompileCache,
  decodeCache,
  encodeCache,
  hasExpired,
  quotesSecret,
} from '../dbt/compile-cache/compile-cache.js';
import {
  projectDifference,
  type ProjectInputs,
  toolDifference,
  uncovered,
} from '../dbt/compile-cache/compile-inputs.js';
import { driftedNodes } from '../dbt/compile-cache/drift.js';
import { type Earlier, recompile, trustsPartialParse } from '../dbt/compile-cache/recompile.js';
import type { Question } from '../model/facts.js';
import type { Traces } from '../model/trace.js';
import { listOf } from '../report/words/phrases.js';
import { Document } from '../state/document.js';
import type { Job } from './job.js';

/** What is known of the last compile, and what has happened since. */
export interface CheckedCache extends Earlier {
  files: ProjectInputs;
  /** To the questions of the cache, before any start of dbt. */
  answers: Answers;
  /** Why dbt must be started, if it must. */
  why?: string;
}

export function keepsCompileCache({ setup, profile, options }: Job): boolean {
  return options.memo && !options.manifest && !uncovered(setup, profile, options.selection);
}

/** Undefined for a job whose compile cannot be cached. */
async function cacheDocument(job: Job): Promise<Document<CompileCache | undefined> | undefined> {
  const { environment, setup, profile, options } = job;
  if (!keepsCompileCache(job)) return undefined;
  // Jobs of one environment differ in these, and each needs a cache of its own.
  const defers = job.deferral ? [options.deferTo] : [];
  const task = setup.task === 'build' ? [] : [{ task: setup.task }];
  const name = `${environment}_compiled_${hexOf(setup.projectFile.name, profile.targetName, options.selection, ...defers, ...task)}`;
  return new Document((await job.state()).store, name, {
    empty: () => undefined,
    decode: (content) => decodeCache(content, setup.env),
    encode: encodeCache,
  });
}

export async function loadCompileCache(job: Job): Promise<CompileCache | undefined> {
  return (await cacheDocument(job))?.load();
}

/** The cache only saves time, so failing to save it fails nothing. */
export async function saveCompileCache(job: Job, cache: CompileCache): Promise<void> {
  try {
    if (!quotesSecret(cache)) await (await cacheDocument(job))?.update(() => cache);
  } catch (error) {
    if (!(error instanceof StatewiseError)) throw error;
    job.host.log.info(`The next run will compile again. ${error.message}`);
  }
}

/** A question that cannot be asked only costs a compile, which reports any trouble with the connection. */
export async function ask(job: Job, questions: Question[]): Promise<Answers> {
  const distinct = new Map(questions.map((question) => [keyOfQuestion(question), question]));
  try {
    const answers = distinct.size > 0 ? await job.warehouse().answers?.([...distinct.values()]) : undefined;
    return new Map(
      [...distinct.keys()].flatMap((key, index) => (answers?.[index] ? [[key, answers[index]]] : [])),
    );
  } catch (error) {
    if (error instanceof StatewiseError) return new Map();
    throw error;
  }
}

export async function checkCompileCache(
  job: Job,
  cache: CompileCache | undefined,
  traces: Traces,
  { setup, profile, offline }: CompileContext = job.compileContext(),
): Promise<CheckedCache> {
  const { memo, selection, at: now = Date.now() } = job.options;
  const files = await job.projectInputs();
  const unusable = (why: string): CheckedCache => ({ files, drifted: [], answers: new Map(), why });
  if (!memo) return unusable('the compile cache is off for this command');
  if (!cache) return unusable(uncovered(setup, profile, selection) ?? 'no earlier compile is known');
  const otherTools = toolDifference(cache.inputs, files.inputs);
  if (otherTools) return unusable(otherTools);
  if (trustsPartialParse(files, cache)) job.host.dbt?.allowPartialParse();
  const answers = await ask(job, offline ? [] : questionsIn(cache));
  // Until a deferred job has work, it needs no SQL of a node that it has never built, and may never build.
  const matters =
    job.deferral && !job.deferral.names ? new Set([...traces.values()].map(({ id }) => id)) : undefined;
  const drifted = driftedNodes(cache, traces, now, answers, setup.env).filter(
    (id) => matters?.has(id) ?? true,
  );
  if (hasExpired(cache, now))
    return { files, expired: cache, drifted, answers, why: 'the last full compile is a day old' };
  let edited = projectDifference(cache.inputs, files.inputs, setup.env) ?? cache.needsParse;
  if (!edited && (await job.deferral?.fits(cache)) === false) edited = 'production has changed';
  const why = edited ?? describeDrift(cache, drifted);
  return { files, cache, drifted, answers, why, isUnedited: !edited };
}

function describeDrift({ project }: CompileCache, drifted: string[]): string | undefined {
  if (drifted.length === 0) return undefined;
  const names = new Map(project.nodes.map(({ id, name }) => [id, name]));
  return `the SQL of ${listOf(drifted.map((id) => names.get(id) ?? id))} may have changed without an edit`;
}

export function compileProject(
  job: Job,
  checked: Omit<CheckedCache, 'answers'>,
  context = job.compileContext(),
): Promise<Recompiled> {
  const { files, cache, why } = checked;
  const title = `${cache ? 'Compiling the affected models' : 'Compiling the project'}${why ? ` (${why})` : ''}`;
  return step(job.host.log, title, () =>
    recompile(context, job.options.selection, files, checked, job.deferral?.narrow.bind(job.deferral)),
  );
}
