import type { Facts } from '../model/facts.js';
import { idsToBuild, isTrial } from '../model/plan.js';
import { type AuditOptions, buildToCheck, sampleForAudit } from './audit.js';
import type { BuildGraph } from './build-graph.js';
import { idsThatRan, type Progress } from './progress.js';
import { companionsOf, wholeSelection } from './schedule/companions/index.js';
import { nodesForRunHooks } from './schedule/run-hooks.js';
import { keepingSecondBuilds } from './second-build.js';
import { type Checked, type Extras, type NodeOptions, Walk } from './walk.js';

export interface PlanOptions extends NodeOptions, AuditOptions {
  /** Every reuse is checked. */
  shadow?: boolean;
  /** A run without other work would have to resume a warehouse that is billed by the time. */
  resumesWarehouse?: boolean;
  /** dbt will be given only the nodes to build, and not the user's selection. */
  narrowsSelection?: boolean;
}

/**
 * Decides build or reuse for every selected node that is not done. Some nodes are built only in a run that starts
 * dbt anyway, so a plan with work is made again with those.
 */
export function checkAll(
  graph: BuildGraph,
  facts: Facts,
  options: PlanOptions,
  progress?: Progress,
): Checked {
  const { shadow } = options;
  const audit = shadow ? 0 : (options.audit ?? 0);
  const waiting = [...(progress?.waiting.values() ?? [])];
  // What such a node has missed waits for the next run, since a second build in this one may double its rows.
  const hasRun = idsThatRan(progress);
  const wouldAppendTwice = new Set(
    graph.order.flatMap(({ id, key, traits }) =>
      hasRun.has(id) && traits.mayAddRows && !graph.traces.get(key)?.isIdempotent ? id : [],
    ),
  );
  const extras: Extras = {
    added: new Map(
      [
        ...waiting.flatMap(({ id, grounds }) =>
          grounds?.comesLater ? [[id, grounds.comesLater] as const] : [],
        ),
        ...(progress?.missed ?? []),
      ].filter(([id]) => !wouldAppendTwice.has(id)),
    ),
    audited: new Set(waiting.flatMap(({ id, wouldReuse }) => (wouldReuse ? id : []))),
    countsHookData: false,
    finished: wouldAppendTwice,
  };
  const walk = (): Checked => new Walk(graph, facts, options, extras, progress).run();
  /** Adds the nodes that must be built because others are, until none is missing. */
  const withGroups = (checked: Checked): Checked => {
    const ids = idsToBuild(checked);
    const planning = { graph, facts, progress, built: new Set(graph.order.filter(({ id }) => ids.has(id))) };
    const ofSelection = options.narrowsSelection && !progress ? wholeSelection(planning) : [];
    const missing = [...new Map([...companionsOf(planning), ...ofSelection])].filter(
      ([id]) => !extras.added.has(id) && !wouldAppendTwice.has(id),
    );
    for (const [id, cause] of missing) extras.added.set(id, cause);
    if (missing.length === 0) return checked;
    const whole = withGroups(walk());
    return { ...whole, decisions: keepingSecondBuilds(checked.decisions, whole.decisions) };
  };

  let checked = walk();
  const built = idsToBuild(checked);
  if (progress) return built.size > 0 ? withGroups(checked) : checked;

  const forHooks = nodesForRunHooks(graph, facts, built, options.now);
  for (const [id, cause] of forHooks) extras.added.set(id, cause);
  const isForced = [...forHooks.values()].some(({ isTrial: isOnlyTried }) => !isOnlyTried) || audit === 1;
  const hasWork = isForced || built.size + forHooks.size > 0;
  if (hasWork) {
    // In a run with only trials, rows that hooks added are not new data. Otherwise a model that reads such rows
    // would never be found to have caught up.
    extras.countsHookData =
      isForced || checked.decisions.some((decision) => decision.action === 'build' && !isTrial(decision));
    const hasHookData =
      extras.countsHookData && graph.order.some(({ key }) => graph.traces.get(key)?.version.hooked);
    checked = withGroups(forHooks.size > 0 || hasHookData ? walk() : checked);
  }
  if (audit === 'auto' ? hasWork || !options.resumesWarehouse : hasWork && audit > 0) {
    extras.audited = sampleForAudit(graph, facts, checked.decisions, options);
    if (extras.audited.size > 0) checked = withGroups(walk());
  }
  if (!shadow) return checked;
  const decisions = checked.decisions.map((each) =>
    each.action === 'reuse' ? buildToCheck(each, 'shadow') : each,
  );
  return { ...checked, decisions };
}
