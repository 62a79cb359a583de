import { messageOf, StatewiseError } from '../common/errors.js';
import { step } from '../common/log.js';

import { markOf, mismatch, outcomesOf, type RunResults, startOf } from '../dbt/artifacts/results.js';
import type { Catalog } from '../model/facts.js';
import { Lineage } from '../planner/build-graph.js';
import type { Plan, Warning } from '../model/plan.js';
import type { ProjectNode } from '../model/project.js';
import { tracesAfter } from '../planner/traces-after.js';
import type { Traces } from '../model/trace.js';
import { listOf } from '../report/words.js';
import { revisionOf, withoutClaim } from '../state/claims/claims.js';
import { tidied } from '../state/prune.js';
import type { Job } from '../job/job.js';
import { saveMemo } from '../job/project-source.js';
import { settleCode } from './rehash.js';
import { factsOf, type Session } from '../job/saved-plan.js';
import { checksumsOfSpared, withShadowFindings } from './shadow.js';

export interface Recorded {
  /** With dbt's status on each node that it ran. */
  plan: Plan;
  /** Whether any node failed. */
  failed: boolean;
  recorded: NonNullable<Session['recorded']>;
}

/** False for results that were there before the plan, and for those of another job in the same folder. */
export function followsPlan(run: RunResults, { claimant, expected }: Session): boolean {
  return (markOf(run) ?? claimant.run) === claimant.run && startOf(run) >= expected.startedAfter;
}

/** Stores what the dbt commands did, and releases the claim. Commands of another plan are left out. */
export async function record(job: Job, session: Session, found: RunResults[]): Promise<Recorded> {
  const { project, expected } = session;
  const lineage = new Lineage(project, new Map(session.traces));
  const warnings: Warning[] = [];
  const runs = found.filter((run) => {
    if (!followsPlan(run, session)) return false;
    const why = mismatch(run, project, expected);
    if (why)
      warnings.push({
        code: 'not-recorded',
        message: `A dbt command was not recorded: ${why}. Give dbt the same target and vars as Statewise`,
      });
    return !why;
  });
  const outcomes = outcomesOf(runs, project);
  const planned = new Set(
    session.plan.decisions.filter(({ action }) => action === 'build').map(({ id }) => id),
  );
  const silent = lineage.order.filter(({ id }) => planned.has(id) && !outcomes.has(id));
  if (silent.length > 0) {
    const message = `No result from dbt in ${session.targetPath} for ${listOf(silent.map(({ name }) => name))}: the next run builds them`;
    warnings.push({ code: 'not-recorded', message });
  }

  const ran = lineage.order.filter(
    (node) => lineage.inScope(node) && (outcomes.get(node.id)?.status ?? 'skipped') !== 'skipped',
  );
  const after = await catalogAfter(job, ran, warnings);
  const memo = await settleCode(job, session, ran, outcomes);
  const written = tracesAfter({
    lineage,
    facts: factsOf(session),
    plannedAt: expected.startedAfter,
    planned,
    outcomes,
    after,
  });
  await store(job, session, lineage, written);
  await saveMemo(job, memo);

  const decisions = session.plan.decisions.map((decision) => ({
    ...decision,
    status: outcomes.get(decision.id)?.dbtStatus,
  }));
  let plan: Plan = { ...session.plan, decisions, warnings: [...session.plan.warnings, ...warnings] };
  if (session.checksums && !job.host.signal.aborted) {
    plan = withShadowFindings(
      plan,
      lineage,
      new Map(session.checksums),
      await checksumsOfSpared(job, plan, lineage),
    );
  }
  const revisions = Object.fromEntries([...written].map(([key, trace]) => [key, revisionOf(trace)]));
  const failed = [...outcomes.values()].some(({ status }) => status === 'failed');
  return {
    plan,
    failed,
    recorded: { invocations: found.map((run) => run.metadata.invocation_id), revisions },
  };
}

/** Without stamps the build is still recorded; its relations then count as unknown. */
async function catalogAfter(job: Job, ran: ProjectNode[], warnings: Warning[]): Promise<Catalog> {
  const relations = ran.flatMap((node) => node.relation ?? []);
  try {
    if (relations.length > 0)
      return await step(job.host.log, 'Recording', () => job.warehouse().catalog(relations));
  } catch (error) {
    warnings.push({
      code: 'not-recorded',
      message: `The next run builds everything again that this one built. ${messageOf(error)}`,
    });
  }
  return { entries: new Map(), unreadable: new Map(), timeZone: 'UTC' };
}

/** A trace is replaced only if no other job has taken or recorded its node since the plan. */
async function store(job: Job, session: Session, lineage: Lineage, written: Traces): Promise<void> {
  const { run } = session.claimant;
  let refused: string[] = [];
  await (
    await job.state()
  ).shared.update((state) => {
    const taken = new Set(
      state.claims.flatMap((claim) => (claim.run === run || claim.waiting ? [] : claim.writes)),
    );
    const holdsClaim = state.claims.some((claim) => claim.run === run);
    const traces = new Map(state.traces);
    refused = [];
    for (const [key, trace] of written) {
      const stored = revisionOf(state.traces.get(key));
      const isOurs =
        stored === revisionOf(lineage.traces.get(key)) ||
        stored === session.recorded?.revisions[key] ||
        stored === revisionOf(trace);
      if (isOurs && !taken.has(key)) traces.set(key, trace);
      else refused.push(key);
    }
    if (!holdsClaim && refused.length === written.size) return state;
    return tidied(withoutClaim({ ...state, traces }, run), session.project, Date.now());
  });
  if (refused.length === 0) return;
  throw new StatewiseError(
    'claim-lost',
    `Another job has taken over ${listOf(refused.map((key) => lineage.label(key).name))} since this plan was made, so this job's results for them were not recorded.`,
    'Run it again. If this job was only slow or cut off from the store, raise claim-ttl.',
  );
}
