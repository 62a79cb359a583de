import { join, resolve } from 'node:path';
import { StatewiseError } from '../common/errors.js';
import { readManifest } from '../dbt/artifacts/manifest.js';
import { ProjectReader } from '../dbt/project/project-reader.js';
import { buildsAnything, markOf, mismatch, readRunResults, startOf } from '../dbt/artifacts/results.js';
import type { Facts } from '../model/facts.js';
import type { Lineage } from '../planner/build-graph.js';
import type { Job } from './job.js';
import { planAgainst } from '../run/observe.js';
import { record, type Recorded } from '../run/commit.js';
import { sessionOf } from './saved-plan.js';

/**
 * Nobody read the sources before dbt did. A source counts as read only if it is still at a version that
 * an earlier build saw: it then cannot have changed in between.
 */
function provenReadings({ readings }: Facts, { traces }: Lineage): Facts['readings'] {
  const seen = new Set(
    [...traces.values()].flatMap(({ consumed }) =>
      Object.entries(consumed).map(([key, version]) => `${key} ${version[2]}`),
    ),
  );
  return new Map(
    [...readings].map(([key, reading]) => [
      key,
      'data' in reading && !seen.has(`${key} ${reading.data}`) ? { ...reading, data: '' } : reading,
    ]),
  );
}

/** Records a dbt run that had no plan, from the artifacts that it left. */
export async function recordUnplanned(job: Job, runResultsPath?: string): Promise<Recorded> {
  const { setup, profile } = job;
  const path = resolve(runResultsPath ?? join(setup.targetPath, 'run_results.json'));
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
  const { shared, claimTtlMs } = await job.state();
  const { traces } = await shared.load();
  const startedAt = startOf(run);
  if (
    markOf(run) ||
    [...traces.values()].some(
      (trace) => trace.project === project.name && trace.builtAt >= Math.floor(startedAt),
    )
  ) {
    throw refuse('that run, or a later one, is recorded already');
  }
  const planned = await planAgainst(job, project, traces);
  const facts = { ...planned.facts, readings: provenReadings(planned.facts, planned.lineage) };
  const forced = [{ code: 'forced' as const, message: 'dbt was run without a plan' }];
  const decisions = planned.plan.decisions.map(({ id, name, type }) => ({
    id,
    name,
    type,
    action: 'build' as const,
    reasons: forced,
  }));
  const claimant = { run: run.metadata.invocation_id, owner: job.host.owner, ttlMs: claimTtlMs };
  const session = sessionOf(job, {
    ...planned,
    facts,
    plan: { ...planned.plan, decisions, warnings: [] },
    plannedAt: Math.floor(startedAt),
    claimant,
  });
  const why = mismatch(run, project, session.expected);
  if (why) throw refuse(why);
  // What a seed held is lost if its file was edited since.
  for (const node of project.nodes) {
    if (node.type === 'seed' && reader.seedEditedAt(node.id) > startedAt) node.fingerprint.code = 'unknown';
  }
  return record(job, session, [run]);
}
