import type { Job } from '../job/job.js';
import type { Plan } from '../model/plan.js';
import { forPruning, isTest } from '../model/project.js';
import type { Traces } from '../model/trace.js';
import type { Warning } from '../model/warning.js';
import { decideChange } from '../planner/change.js';
import { inTermsOfCode } from '../report/change/in-terms-of-code.js';
import { brokenContracts } from './contracts.js';
import type { Sides } from './sides.js';

/** What the change rebuilds, from the two sides alone. The traces only give the run times. */
export function planChange(job: Job, { head, base, label, baseError }: Sides, traces: Traces): Plan {
  const before = base?.project ?? { ...head.project, nodes: [] };
  const { decisions, warnings, columns } = decideChange(
    forPruning(before, job.options.prune),
    forPruning(head.project, job.options.prune),
    job.options.fullRefresh === 'changed' && 'changed',
  );
  const kept = new Set([...head.project.nodes, ...head.project.externals].map(({ key }) => key));
  const left = before.nodes.flatMap((node): Warning[] =>
    node.relation && !isTest(node) && !kept.has(node.key)
      ? [{ code: 'left-behind', id: node.id, relation: node.relation.sql }]
      : [],
  );
  const ofBase: Warning[] = baseError
    ? [{ code: 'not-checked', gap: { is: 'base-fails', error: baseError } }]
    : [];
  const contracts =
    base?.reader && head.reader ? brokenContracts(job, base.reader.manifest, head.reader.manifest) : [];
  const seconds = new Map([...traces.values()].map((trace) => [trace.id, trace.seconds]));
  return {
    environment: job.environment,
    base: label,
    columns: columns.length > 0 ? columns : undefined,
    decisions: decisions.map((decision) => ({
      ...inTermsOfCode(decision),
      seconds: seconds.get(decision.id),
    })),
    warnings: [...contracts, ...ofBase, ...warnings, ...left],
  };
}
