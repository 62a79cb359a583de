import { messageOf, StatewiseError } from '../common/errors.js';
import { step } from '../common/log.js';
import type { Catalog } from '../model/facts.js';
import { idsToBuild, type Plan } from '../model/plan.js';
import type { ProjectNode } from '../model/project.js';
import type { Traces } from '../model/trace.js';
import type { Warning } from '../model/warning.js';
import type { BuildGraph } from '../planner/build-graph.js';
import { tracesAfter } from '../planner/traces-after.js';
import { listOf } from '../report/words/phrases.js';
import { revisionOf } from '../state/claims/claims.js';
import { tidied } from '../state/prune.js';
import type { RunClaim } from './claim.js';
import type { Planned, Results, RunContext } from './context.js';
import { rehashAfterBuild } from './rehash.js';
import { withShadowFindings } from './shadow.js';

export interface Recorded {
  /** With dbt's status on each node that it ran. */
  plan: Plan;
  /** Whether any node failed. */
  failed: boolean;
  /** By key: the revisions of the traces that were written. */
  revisions: Record<string, string>;
}

export interface CommitOptions {
  /** The ids that were planned, but never given to dbt. */
  blocked?: Set<string>;
  /** What an earlier commit of the same plan wrote, which this one may replace. */
  revisions?: Recorded['revisions'];
}

/** Stores what the dbt commands did, and releases the claim. */
export async function commit(
  context: RunContext,
  claim: RunClaim,
  planned: Planned,
  { outcomes, mismatches, folder }: Results,
  { blocked = new Set(), revisions = {} }: CommitOptions = {},
): Promise<Recorded> {
  const { graph, facts, plannedAt } = planned;
  const warnings = mismatches.map((mismatch): Warning => ({
    code: 'not-recorded',
    detail: 'other-command',
    mismatch,
  }));
  const expected = new Set([...idsToBuild(planned.plan)].filter((id) => !blocked.has(id)));
  const names = graph.order.filter(({ id }) => expected.has(id) && !outcomes.has(id)).map(({ name }) => name);
  if (names.length > 0) warnings.push({ code: 'not-recorded', detail: 'no-result', names, folder });

  const ran = graph.order.filter(
    (node) => graph.inScope(node) && (outcomes.get(node.id)?.status ?? 'skipped') !== 'skipped',
  );
  const after = await catalogAfter(context, ran, warnings);
  await rehashAfterBuild(context, planned, ran, outcomes);
  const written = tracesAfter({ graph, facts, plannedAt, planned: expected, outcomes, after });
  await storeTraces(context, claim, graph, written, revisions);
  await context.source.save();

  const decisions = planned.plan.decisions.map((decision) => ({
    ...decision,
    status: blocked.has(decision.id) ? 'skipped' : outcomes.get(decision.id)?.dbtStatus,
  }));
  const plan = { ...planned.plan, decisions, warnings: [...planned.plan.warnings, ...warnings] };
  return {
    plan: await withShadowFindings(context, { ...planned, plan }),
    failed: [...outcomes.values()].some(({ status }) => status === 'failed'),
    revisions: Object.fromEntries([...written].map(([key, trace]) => [key, revisionOf(trace)])),
  };
}

/** Without stamps the build is still recorded; its relations then count as unknown. */
async function catalogAfter(context: RunContext, ran: ProjectNode[], warnings: Warning[]): Promise<Catalog> {
  const relations = ran.flatMap((node) => node.relation ?? []);
  try {
    if (relations.length > 0)
      return await step(context.host.log, 'Recording', () => context.warehouse().catalog(relations));
  } catch (error) {
    warnings.push({ code: 'not-recorded', detail: 'no-stamps', error: messageOf(error) });
  }
  return { reader: '', entries: new Map(), unreadable: new Map(), timeZone: 'UTC' };
}

/** A trace is replaced only if no other job has taken or recorded its node since the plan. */
async function storeTraces(
  { clock }: RunContext,
  claim: RunClaim,
  graph: BuildGraph,
  written: Traces,
  earlier: Recorded['revisions'],
): Promise<void> {
  const { run } = claim.claimant;
  let refused: string[] = [];
  await claim.releaseWith((state) => {
    const taken = new Set(
      state.claims.flatMap((other) => (other.run === run || other.waiting ? [] : other.writes)),
    );
    const traces = new Map(state.traces);
    refused = [];
    for (const [key, trace] of written) {
      const ours = [revisionOf(graph.traces.get(key)), earlier[key], revisionOf(trace)];
      if (ours.includes(revisionOf(state.traces.get(key))) && !taken.has(key)) traces.set(key, trace);
      else refused.push(key);
    }
    return refused.length === written.size ? state : tidied({ ...state, traces }, graph.project, clock.now());
  });
  if (refused.length === 0) return;
  throw new StatewiseError(
    'claim-lost',
    `Another job has taken over ${listOf(refused.map((key) => graph.label(key).name))} since this plan was made, so this job's results for them were not recorded.`,
    'Run it again. If this job was only slow or cut off from the store, raise claim-ttl.',
  );
}
