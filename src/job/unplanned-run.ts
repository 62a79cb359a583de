import { join, resolve } from 'node:path';
import { StatewiseError } from '../common/errors.js';
import { readManifest } from '../dbt/artifacts/manifest.js';
import { buildsAnything, markOf, readRunResults, startOf } from '../dbt/artifacts/results.js';
import { ProjectReader } from '../dbt/project/project-reader.js';
import type { Facts } from '../model/facts.js';
import type { Reason } from '../model/reason.js';
import type { BuildGraph } from '../planner/build-graph.js';
import { wordMismatch } from '../report/words/warnings.js';
import type { Planned, Results, RunContext } from '../run/context.js';
import { planAgainst } from '../run/loop.js';
import { loadWithColumns } from '../state/column-lists.js';
import { expectedOf, resultsOf } from './dbt-builder.js';
import type { Job } from './job.js';
import { resultsPathOf } from './results-file.js';

/**
 * Nobody read the sources before dbt did. A source counts as read only if it is still at a version that
 * an earlier build saw: it then cannot have changed in between.
 */
function provenReadings({ readings }: Facts, { traces }: BuildGraph): Facts['readings'] {
  const seen = new Set(
    [...traces.values()].flatMap(({ consumed }) =>
      Object.entries(consumed).map(([key, version]) => `${key} ${version.data}`),
    ),
  );
  return new Map(
    [...readings].map(([key, reading]) => [
      key,
      'data' in reading && !seen.has(`${key} ${reading.data}`) ? { data: '', shape: reading.shape } : reading,
    ]),
  );
}

/** Makes up the plan of a dbt run that had none, from the artifacts that it left. */
export async function planOfFinishedRun(
  job: Job,
  context: RunContext,
  runResultsPath?: string,
): Promise<{ planned: Planned; results: Results }> {
  const { setup, profile } = job;
  const path = resolve(runResultsPath ?? resultsPathOf(setup));
  const run = readRunResults(path);
  const manifest = readManifest(resolve(job.options.manifest ?? join(path, '../manifest.json')));
  const refuse = (why: string): StatewiseError =>
    new StatewiseError(
      'bad-artifact',
      `${path} cannot be recorded: ${why}.`,
      'Run "statewise record" right after dbt, with the same target and vars.',
    );
  if (!buildsAnything(run)) throw refuse('that dbt command built nothing');
  if (manifest.metadata.invocation_id !== run.metadata.invocation_id)
    throw refuse('the manifest is from another dbt command');

  const scope = run.results.map((result) => result.unique_id);
  const reader = new ProjectReader(manifest, setup, profile);
  const project = reader.read({ scope });
  const { traces } = await loadWithColumns(context);
  const startedAt = startOf(run);
  if (
    markOf(run) ||
    [...traces.values()].some(
      (trace) => trace.project === project.name && trace.builtAt >= Math.floor(startedAt),
    )
  ) {
    throw refuse('that run, or a later one, is recorded already');
  }
  const planned = await planAgainst(
    { ...context, options: { ...context.options, cutoff: 'off' } },
    project,
    traces,
  );
  const facts = { ...planned.facts, readings: provenReadings(planned.facts, planned.graph) };
  const forced: Reason[] = [{ code: 'forced', by: 'unplanned-run' }];
  const decisions = planned.plan.decisions.map(({ id, name, type }) => ({
    id,
    name,
    type,
    action: 'build' as const,
    reasons: forced,
  }));
  const plannedAt = Math.floor(startedAt);
  const results = resultsOf(job, [run], planned.graph.project, expectedOf(job, plannedAt));
  if (results.mismatches[0]) throw refuse(wordMismatch(results.mismatches[0]));
  // What a seed held is lost if its file was edited since.
  for (const node of project.nodes) {
    if (node.type === 'seed' && reader.seedEditedAt(node.id) > startedAt) node.dependencies.code = 'unknown';
  }
  return {
    planned: { ...planned, facts, plannedAt, plan: { ...planned.plan, decisions, warnings: [] } },
    results,
  };
}
