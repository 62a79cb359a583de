import { reachable } from '../common/graph.js';
import { step } from '../common/log.js';
import type { Decision, Plan } from '../model/plan.js';
import { isCounted } from '../model/project.js';
import { isHeld, type Reason } from '../model/reason.js';
import type { Warning } from '../model/warning.js';
import type { Planned, RunContext } from './context.js';

export function builtInShadow(decision: Decision): Decision {
  if (decision.action === 'build') return decision;
  const reasons: Reason[] = [{ code: 'forced', by: 'shadow' }, ...decision.reasons];
  return { ...decision, action: 'build', wouldReuse: true, lastResult: undefined, reasons };
}

/** Hashes the rows of each table that would have been reused. */
function checksumsOfSpared(context: RunContext, { plan, graph }: Planned): Promise<Map<string, string>> {
  const ids = new Set(plan.decisions.filter((decision) => decision.wouldReuse).map(({ id }) => id));
  const spared = graph.order.flatMap((node) =>
    ids.has(node.id) && isCounted(node) && node.traits.holdsData ? (node.relation ?? []) : [],
  );
  return step(context.host.log, 'Hashing the tables that would have been reused', () =>
    context.warehouse().checksums(spared),
  );
}

export async function withChecksums(context: RunContext, planned: Planned): Promise<Planned> {
  return context.options.shadow
    ? { ...planned, checksums: await checksumsOfSpared(context, planned) }
    : planned;
}

export async function withShadowFindings(context: RunContext, planned: Planned): Promise<Plan> {
  const { plan, graph, checksums: before } = planned;
  if (!before || context.host.signal.aborted) return plan;
  const after = await checksumsOfSpared(context, planned);
  const rebuilt = new Set(plan.decisions.filter(({ status }) => status === 'success').map(({ id }) => id));
  const held = new Set(plan.decisions.filter(isHeld).map(({ id }) => id));
  const compared = graph.order.filter(({ id, key }) => rebuilt.has(id) && before.has(key) && after.has(key));
  const changed = compared.filter(({ key }) => before.get(key) !== after.get(key));
  const warnings = changed.map(({ id, key, name }): Warning => {
    const above = [...reachable([key], (each) => graph.inputsOf(each))];
    return { code: 'shadow-mismatch', id, name, lags: above.some((each) => held.has(graph.label(each).id)) };
  });
  return {
    ...plan,
    warnings: [...warnings, ...plan.warnings],
    shadow: { compared: compared.length, changed: changed.map(({ name }) => name) },
  };
}
