import { StatewiseError } from '../common/errors.js';
import { hexOf } from '../common/hash.js';
import { step } from '../common/log.js';
import type { CompileContext } from '../dbt/cli/compile.js';
import {
  type CompileCache,
  decodeCache,
  driftedNodes,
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
import { recompile, type Recompiled } from '../dbt/compile-cache/recompile.js';
import type { Traces } from '../model/trace.js';
import { listOf } from '../report/words/phrases.js';
import { Document } from '../state/document.js';
import type { Job } from './job.js';

/** What is known of the last compile, and what has happened since. */
export interface CheckedCache {
  files: ProjectInputs;
  /** Absent when nothing of it can be used. */
  cache?: CompileCache;
  drifted: string[];
  /** Why dbt must be started, if it must. */
  why?: string;
}

/** Undefined for a job whose compile cannot be cached. */
async function cacheDocument(job: Job): Promise<Document<CompileCache | undefined> | undefined> {
  const { environment, setup, profile, options } = job;
  if (!options.memo || options.manifest || uncovered(setup, profile, options.selection)) return undefined;
  // Jobs of one environment differ in these, and each needs a cache of its own.
  const name = `${environment}_compiled_${hexOf(setup.projectFile.name, profile.targetName, options.selection)}`;
  return new Document((await job.state()).store, name, {
    empty: () => undefined,
    decode: decodeCache,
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

export async function checkCompileCache(
  job: Job,
  cache: CompileCache | undefined,
  traces: Traces,
  { setup, profile }: CompileContext = job.compileContext(),
): Promise<CheckedCache> {
  const { memo, selection, at: now = Date.now() } = job.options;
  const files = await job.projectInputs();
  const unusable = (why: string): CheckedCache => ({ files, drifted: [], why });
  if (!memo) return unusable('memo is false');
  if (!cache) return unusable(uncovered(setup, profile, selection) ?? 'no earlier compile is known');
  const otherTools = toolDifference(cache.inputs, files.inputs);
  if (otherTools) return unusable(otherTools);
  if (hasExpired(cache, now)) return unusable('the last full compile is a day old');
  const drifted = driftedNodes(cache, traces, now);
  const why =
    projectDifference(cache.inputs, files.inputs, setup.env) ??
    cache.needsParse ??
    describeDrift(cache, drifted);
  return { files, cache, drifted, why };
}

function describeDrift({ project }: CompileCache, drifted: string[]): string | undefined {
  if (drifted.length === 0) return undefined;
  const names = new Map(project.nodes.map(({ id, name }) => [id, name]));
  return `the SQL of ${listOf(drifted.map((id) => names.get(id) ?? id))} can change without an edit`;
}

export function compileProject(
  job: Job,
  { files, cache, drifted, why }: CheckedCache,
  context = job.compileContext(),
): Promise<Recompiled> {
  const title = `${cache ? 'Compiling the affected models' : 'Compiling the project'}${why ? ` (${why})` : ''}`;
  const { undecodable } = files.scans[0];
  return step(job.host.log, title, () =>
    recompile({ ...context, undecodable }, job.options.selection, files, cache, drifted),
  );
}
