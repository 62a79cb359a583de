import { messageOf } from '../common/errors.js';
import { groupBy } from '../common/graph.js';
import { hashOf } from '../common/hash.js';
import { step } from '../common/log.js';
import type { Catalog, Facts, Relation } from '../model/facts.js';
import { type Decision, idsToBuild, idsToRefresh, isTrial } from '../model/plan.js';
import type { ProjectNode } from '../model/project.js';
import type { Observed, Outcome, Traces } from '../model/trace.js';
import type { Reason } from '../model/reason.js';
import type { Warning } from '../model/warning.js';
import { recordHookWrites } from '../planner/after-build/hook-writes.js';
import { tracesAfter, withoutMovedSources } from '../planner/after-build/traces-after.js';
import { isComparable, type Verdict, verdictsOf } from '../planner/audit.js';
import { BuildGraph } from '../planner/build-graph.js';
import { carryOver } from '../planner/columns/carry-over.js';
import { withBuiltCode } from './built-code.js';
import type { Planned, Results, RunContext } from './context.js';
import { scanStamps } from './stamps.js';
import { compareTrials, mismatchWarnings } from './trials.js';

/** What one round of dbt commands did, in the planner's terms. */
export interface Assessment {
  /** With dbt's status on each node that it ran. */
  decisions: Decision[];
  warnings: Warning[];
  /** By id. */
  outcomes: Map<string, Outcome>;
  written: Traces;
  /** The traces of reused nodes that were carried over to their inputs' new versions. */
  carried: Traces;
  verdicts: Verdict[];
  failed: boolean;
  /** With the code that dbt ran. */
  graph: BuildGraph;
  /** The warehouse as the round left it. */
  facts: Facts;
  /** Whether a trial may have changed its rows, against what the plan supposed. */
  trialChanged: boolean;
  /** The ids of the nodes that a hook wrote to, and that plain dbt would have built first. */
  missed: Set<string>;
  /** The ids of the nodes that the plan spared, and whose inputs then changed more than foreseen. */
  notSpared: Set<string>;
}

/** `blocked` has the ids that were planned, but never given to dbt. */
export async function assess(
  context: RunContext,
  asPlanned: Planned,
  results: Results,
  blocked = new Set<string>(),
): Promise<Assessment> {
  const { outcomes, mismatches, folder } = results;
  const planned = { ...asPlanned, graph: await withBuiltCode(context, asPlanned, outcomes) };
  const { graph, facts, plannedAt, plan } = planned;
  const ofRunHooks = results.observe?.(graph.project);
  const warnings = mismatches.map((mismatch): Warning => ({
    code: 'not-recorded',
    detail: 'other-command',
    mismatch,
  }));
  const expected = new Set([...idsToBuild(plan)].filter((id) => !blocked.has(id)));
  const names = graph.order.filter(({ id }) => expected.has(id) && !outcomes.has(id)).map(({ name }) => name);
  if (names.length > 0) warnings.push({ code: 'not-recorded', detail: 'no-result', names, folder });

  const ran = graph.order.filter(
    (node) => graph.inScope(node) && (outcomes.get(node.id)?.status ?? 'skipped') !== 'skipped',
  );
  const relations = ran.length > 0 ? relationsToReadAgain(planned, ran, ofRunHooks) : [];
  const byHooks = [ofRunHooks, ...ran.map(({ id }) => outcomes.get(id)?.observed)].flatMap(
    (seen) => seen?.writes ?? [],
  );
  const touched = new Set([...ran.map(({ key }) => key), ...byHooks]);
  const after = await catalogAfter(context, relations, (catalog) =>
    scanStamps(context.warehouse(), graph, catalog, ({ key }) => touched.has(key)),
  );
  warnings.push(...unreadWarnings(ran, after));
  const sameRows = await compareTrials(context, planned, outcomes);
  const unchanged = new Set([...sameRows].flatMap(([key, isSame]) => (isSame ? [key] : [])));
  const refreshed = idsToRefresh(plan);
  const isDropped = (reason: Reason): boolean =>
    reason.code === 'missing' &&
    reason.detail === 'dropped' &&
    outcomes.get(reason.input.id)?.status === 'success';
  const dropped = new Set(
    plan.decisions.filter(({ reasons }) => reasons.some(isDropped)).map(({ id }) => id),
  );
  const { written, replaced } = tracesAfter({
    graph,
    facts,
    plannedAt,
    planned: expected,
    outcomes,
    after,
    refreshed,
    dropped,
    unchanged,
    reasons: new Map(plan.decisions.map(({ id, reasons }) => [id, reasons])),
  });
  const buildId = [...outcomes.values()].at(-1)?.buildId;
  const missed = buildId
    ? recordHookWrites(graph, { written, ofRunHooks, facts, after, buildId })
    : new Set<string>();

  const verdicts = verdictsOf(graph, plan.decisions, replaced, written, sameRows);
  for (const { node } of verdicts.filter(({ isWrong }) => isWrong)) {
    const trace = written.get(node.key);
    if (trace) written.set(node.key, { ...trace, failedAudit: hashOf(trace.fingerprint) });
  }
  const trials = new Set(plan.decisions.filter(isTrial).map(({ id }) => id));
  const asked = new Set(relations.map(({ key }) => key));
  const left: Facts = {
    ...withoutMovedSources(facts, after, graph),
    entries: new Map([...[...facts.entries].filter(([key]) => !asked.has(key)), ...after.entries]),
  };
  const now = new BuildGraph(graph.project, new Map([...graph.traces, ...written]));
  const { traces, notSpared } = carryOver(now, left, plan.decisions, new Set(ran.map(({ key }) => key)));
  const carried: Traces = new Map();
  for (const [key, trace] of traces) (written.has(key) ? written : carried).set(key, trace);
  return {
    decisions: plan.decisions.map((decision) => ({
      ...decision,
      status: blocked.has(decision.id) ? 'skipped' : outcomes.get(decision.id)?.dbtStatus,
    })),
    warnings: [...mismatchWarnings(graph, plan.decisions, verdicts, context.options.shadow), ...warnings],
    outcomes,
    written,
    carried,
    notSpared,
    verdicts,
    failed: [...outcomes.values()].some(({ status }) => status === 'failed'),
    graph,
    facts: left,
    trialChanged: ran.some((node) => trials.has(node.id) && isComparable(node) && !unchanged.has(node.key)),
    missed: new Set([...missed].filter((id) => !expected.has(id) && !blocked.has(id))),
  };
}

/**
 * What was built, the sources that may have moved meanwhile, all that hooks may have written to, and the
 * views that wait for a later round, which a build may have dropped.
 */
function relationsToReadAgain(
  { graph, facts, plan }: Planned,
  ran: ProjectNode[],
  ofRunHooks: Observed | undefined,
): Relation[] {
  const hasHooks = ofRunHooks !== undefined || ran.some(({ traits }) => traits.logged);
  const decided = new Set(plan.decisions.map(({ id }) => id));
  const selected = graph.selected();
  const waiting = selected.filter(({ id, kind }) => !decided.has(id) && kind !== 'table');
  const nodes = hasHooks ? selected : [...ran, ...waiting];
  const sources = [...facts.readings.keys()].flatMap((key) => {
    const entry = facts.entries.get(key);
    return (entry?.writes ?? entry?.stamp) === undefined ? [] : (graph.externals.get(key)?.relation ?? []);
  });
  return [...nodes.flatMap((node) => node.relation ?? []), ...sources];
}

/** Without stamps the build is still recorded; its relations then count as unknown. */
async function catalogAfter(
  context: RunContext,
  relations: Relation[],
  complete: (catalog: Catalog) => Promise<void>,
): Promise<Catalog & { error?: string }> {
  const empty: Catalog = { reader: '', entries: new Map(), unreadable: new Map(), timeZone: 'UTC' };
  if (relations.length === 0) return empty;
  try {
    return await step(context.host.log, 'Recording the results', async () => {
      const catalog = await context.warehouse().catalog(relations);
      await complete(catalog);
      return catalog;
    });
  } catch (error) {
    return { ...empty, error: messageOf(error) };
  }
}

/** Names the nodes that ran and could not be read afterwards, with one warning for each cause. */
function unreadWarnings(ran: ProjectNode[], after: Catalog & { error?: string }): Warning[] {
  // Some readers never list functions, and the reason of each such build says so already.
  const built = ran.filter(({ relation, type }) => relation && type !== 'function');
  return [...groupBy(built, ({ key }) => after.error ?? after.unreadable.get(key)?.why ?? '')].flatMap(
    ([error, nodes]): Warning[] =>
      error
        ? [{ code: 'not-recorded', detail: 'no-stamps', names: nodes.map(({ name }) => name), error }]
        : [],
  );
}
