import { StatewiseError } from '../common/errors.js';
import { groupBy } from '../common/graph.js';
import type { AuditCount, Plan, Spent } from '../model/plan.js';
import { isTest } from '../model/project.js';
import type { Traces } from '../model/trace.js';
import type { Warning } from '../model/warning.js';
import type { Progress, RunState } from '../planner/progress.js';
import { listOf } from '../report/words/phrases.js';
import { revisionOf } from '../state/claims/claims.js';
import { newColumnLists, onlyListsOf } from '../state/column-lists.js';
import { tidied } from '../state/prune.js';
import type { State } from '../state/state.js';
import type { RunClaim } from './claim.js';
import type { Planned, RunContext } from './context.js';
import { withReadContents } from './hash-step.js';
import { patiently } from './patience.js';

export interface Recorded {
  /** With dbt's status on each node that it ran. */
  plan: Plan;
  /** Whether any node failed. */
  failed: boolean;
  spent: Spent;
  /** By key: the revisions of the traces that were written. */
  revisions: Record<string, string>;
}

/**
 * Stores what a run's build steps did, and releases the claim. `earlier` is what an earlier commit of the
 * same plan wrote, which this one may replace.
 */
export async function commit(
  context: RunContext,
  claim: RunClaim,
  planned: Planned,
  { graph, facts, progress }: Required<Pick<RunState, 'graph' | 'facts' | 'progress'>>,
  earlier?: Recorded,
): Promise<Recorded> {
  const { findings, carried, outcomes } = progress;
  const written = await withReadContents(context, graph, facts, progress.written, planned.graph.traces);
  const count = { checked: findings.length, wrong: findings.filter(({ isWrong }) => isWrong).length };
  const renewed = new Map([...(planned.renewed ?? []), ...carried]);
  await storeColumnLists(context, new Map([...renewed, ...written]));
  const spent = spentIn(outcomes);
  const audited = addCounts(count, earlier?.plan.audit, -1);
  // A build that is not recorded must be done again.
  const total = await patiently(
    context,
    () => storeTraces(context, claim, { ...planned, renewed }, written, audited, earlier?.revisions ?? {}),
    spent.wallSeconds * 1000,
  );
  await context.source.save();

  const spared = new Set([...carried.values()].flatMap(({ id, oldRows }) => (oldRows ? [] : id)));
  // The plan expected an edit upstream to outdate the model's rows, and then its input came out the same.
  const stillHolds = ({ code, id = '' }: Warning): boolean => code !== 'old-rows' || !spared.has(id);
  const tables = findings.filter(({ node }) => !isTest(node));
  const plan: Plan = {
    ...planned.plan,
    decisions: [...progress.decisions.values()],
    warnings: [...planned.plan.warnings.filter(stillHolds), ...progress.warnings],
    shadow: context.options.shadow
      ? {
          compared: tables.length,
          changed: tables.filter(({ changed }) => changed).map(({ node }) => node.name),
        }
      : undefined,
    audit: count.checked > 0 || Number(context.options.audit) > 0 ? { ...count, total } : undefined,
  };
  return {
    plan,
    failed: outcomes.some(([, { status }]) => status === 'failed'),
    spent,
    revisions: Object.fromEntries([...written].map(([key, trace]) => [key, revisionOf(trace)])),
  };
}

function spentIn(outcomes: Progress['outcomes']): Spent {
  const ran = outcomes.filter(([, { status }]) => status !== 'skipped');
  const spans = [...groupBy(ran, ([, { buildId }]) => buildId).values()].map((command) => {
    const times = command.flatMap(([, { startedAt, finishedAt }]) =>
      startedAt && finishedAt ? [startedAt, finishedAt] : [],
    );
    times.sort((a, b) => a - b);
    return ((times.at(-1) ?? 0) - (times[0] ?? 0)) / 1000;
  });
  return {
    nodes: Object.fromEntries(
      ran.map(([id, { seconds, bytes, slotSeconds, failures }]) => [
        id,
        { seconds, bytes, slotSeconds, failures },
      ]),
    ),
    wallSeconds: spans.reduce((sum, seconds) => sum + seconds, 0),
  };
}

function addCounts(count: AuditCount, other: AuditCount | undefined, sign = 1): AuditCount {
  return {
    checked: count.checked + sign * (other?.checked ?? 0),
    wrong: count.wrong + sign * (other?.wrong ?? 0),
  };
}

/** Goes before the traces, so that a job which has waited for them finds both. A failure must not keep the build from being recorded. */
export async function storeColumnLists(
  { state, columnLists, host }: RunContext,
  traces: Traces,
): Promise<void> {
  if (Object.keys(newColumnLists(columnLists.known ?? {}, traces)).length === 0) return;
  try {
    const current = state.known ?? (await state.load());
    await columnLists.update((lists) => {
      const added = newColumnLists(lists, traces);
      return Object.keys(added).length > 0 ? { ...onlyListsOf(current, lists), ...added } : lists;
    });
  } catch (error) {
    if (!(error instanceof StatewiseError)) throw error;
    host.log.info(
      `The versions of columns were not stored, and the next run computes them again. ${error.message}`,
    );
  }
}

/** Stores the traces that were brought up to date without a build, unless a job has recorded their nodes since. */
export function withRenewed(state: State, renewed: Traces | undefined): State {
  const current = [...(renewed ?? [])].filter(
    ([key, trace]) => revisionOf(state.traces.get(key)) === revisionOf(trace),
  );
  return current.length > 0 ? { ...state, traces: new Map([...state.traces, ...current]) } : state;
}

/** A trace is replaced only if no other job has taken or recorded its node since the plan. Gives the audit's total. */
async function storeTraces(
  { clock }: RunContext,
  claim: RunClaim,
  { graph, renewed }: Planned,
  written: Traces,
  audited: AuditCount,
  earlier: Recorded['revisions'],
): Promise<AuditCount> {
  const { run } = claim.claimant;
  let refused: string[] = [];
  let total = audited;
  await claim.releaseWith((state) => {
    const taken = new Set(
      state.claims.flatMap((other) => (other.run === run || other.waiting ? [] : other.writes)),
    );
    const traces = new Map(withRenewed(state, renewed).traces);
    let isNew = false;
    refused = [];
    for (const [key, trace] of written) {
      const stored = revisionOf(state.traces.get(key));
      const isOurs =
        [revisionOf(graph.traces.get(key)), earlier[key], revisionOf(trace)].includes(stored) &&
        !taken.has(key);
      if (isOurs) traces.set(key, trace);
      // A node that only a hook wrote to is another job's to record.
      else if (
        trace.builtAt !== graph.traces.get(key)?.builtAt ||
        trace.status !== graph.traces.get(key)?.status
      )
        refused.push(key);
      isNew ||= isOurs && stored !== revisionOf(trace);
    }
    // A retry may find that its first write succeeded after all, and must not count the audit twice.
    total = addCounts(isNew ? audited : { checked: 0, wrong: 0 }, state.audit);
    const audit = total.checked > 0 ? total : undefined;
    return refused.length === written.size
      ? state
      : tidied({ ...state, traces, audit }, graph.project, clock.now());
  });
  if (refused.length === 0) return total;
  throw new StatewiseError(
    'claim-lost',
    `Another job has taken over ${listOf(refused.map((key) => graph.label(key).name))} since this plan was made, so this job's results for them were not recorded.`,
    'Run it again. If this job was only slow or cut off from the store, raise claim-ttl.',
  );
}
