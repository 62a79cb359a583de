import { step } from '../common/log.js';
import type { Relation } from '../model/facts.js';
import { reachable } from '../common/graph.js';
import type { Lineage } from '../planner/build-graph.js';
import type { Plan, Warning } from '../model/plan.js';
import { isCounted } from '../model/project.js';
import type { Job } from '../job/job.js';

function spared(plan: Plan, lineage: Lineage): Relation[] {
  const ids = new Set(plan.decisions.filter((decision) => decision.wouldReuse).map(({ id }) => id));
  return lineage.order.flatMap((node) =>
    ids.has(node.id) && isCounted(node) && node.traits.holdsData ? (node.relation ?? []) : [],
  );
}

/** Hashes the rows of each table that would have been reused. */
export function checksumsOfSpared(job: Job, plan: Plan, lineage: Lineage): Promise<Map<string, string>> {
  return step(job.host.log, 'Hashing the tables that would have been reused', () =>
    job.warehouse().checksums(spared(plan, lineage)),
  );
}

export function withShadowFindings(
  plan: Plan,
  lineage: Lineage,
  before: Map<string, string>,
  after: Map<string, string>,
): Plan {
  const rebuilt = new Set(plan.decisions.filter(({ status }) => status === 'success').map(({ id }) => id));
  const held = new Set(
    plan.decisions
      .filter(({ reasons }) => reasons.some(({ code }) => code === 'not-due' || code === 'waiting-for-all'))
      .map(({ id }) => id),
  );
  const compared = lineage.order.filter(
    ({ id, key }) => rebuilt.has(id) && before.has(key) && after.has(key),
  );
  const changed = compared.filter(({ key }) => before.get(key) !== after.get(key));
  const warnings = changed.map(({ id, key, name }): Warning => {
    const lags = [...reachable([key], (each) => lineage.inputsOf(each))].some((each) =>
      held.has(lineage.label(each).id),
    );
    const cause = lags
      ? 'Your build_after or updates_on allows that lag'
      : 'Unless data arrived during the run, it is not deterministic or reads something untracked: set meta.statewise.reuse to false on it';
    return {
      code: 'shadow-mismatch',
      id,
      message: `${name} would have been reused, but rebuilding it changed its rows. ${cause}`,
    };
  });
  return {
    ...plan,
    warnings: [...warnings, ...plan.warnings],
    shadow: { compared: compared.length, changed: changed.map(({ name }) => name) },
  };
}
