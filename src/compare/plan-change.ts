import type { Job } from '../job/job.js';
import type { Cause, Change, ChangeDetails } from '../model/change.js';
import { type Decision, idsToBuild, type Plan } from '../model/plan.js';
import { forPruning, isTest, type Project } from '../model/project.js';
import type { Traces } from '../model/trace.js';
import type { Warning } from '../model/warning.js';
import { decideChange } from '../planner/change.js';
import { inTermsOfCode } from '../report/change/in-terms-of-code.js';
import type { Branch } from './branch.js';
import { CauseFinder } from './causes.js';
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
    warnings: [
      ...notCompiled(head.project, idsToBuild({ decisions })),
      ...contracts,
      ...ofBase,
      ...warnings,
      ...left,
    ],
  };
}

/** A template that queries the warehouse may fail only because a parent is not built yet. No build defines a name, though. */
function notCompiled({ nodes }: Project, ids: Set<string>): Warning[] {
  return nodes.flatMap(({ id, name, doubt, traits }): Warning[] => {
    const error = doubt && 'is' in doubt && doubt.is === 'compile-failed' ? doubt.error : undefined;
    const isSure = error && (!traits.introspects || error.includes('is undefined'));
    return isSure && ids.has(id) ? [{ code: 'not-compiled', id, name, error }] : [];
  });
}

export function changeOf({ head, base, changedFiles, touchesDbt }: Sides, plan: Plan): Change {
  const details: Omit<ChangeDetails, 'touchesDbt'> = head.reader
    ? new CauseFinder(base?.reader, head.reader, changedFiles).details(plan.decisions)
    : { ...NO_DETAILS, causes: new Map() };
  return { plan, project: head.project, touchesDbt, ...details };
}

const NO_DETAILS = { noEffect: [], files: new Map<string, string>(), diffOf: () => [] };

/** Without a base commit there are no files to compare, so the causes are only those that hashes show. */
export function changeFromProduction(
  job: Job,
  { difference, production }: Branch,
  project: Project,
  contracts: Warning[],
): Change {
  const { decisions, followers, warnings } = difference;
  const ids = idsToBuild(difference);
  const unaffected = project.nodes.flatMap(({ id, name, type }): Decision[] =>
    ids.has(id)
      ? []
      : [{ id, name, type, action: 'reuse', reasons: [{ code: 'up-to-date', detail: 'unaffected' }] }],
  );
  const causeOf = ({ reasons }: Decision): Cause => ({
    kind: reasons[0]?.code === 'never-built' ? 'new' : 'compiled',
  });
  return {
    ...NO_DETAILS,
    project,
    touchesDbt: ids.size > 0,
    causes: new Map(
      decisions.flatMap((each) => (followers.has(each.id) ? [] : [[each.id, [causeOf(each)]]])),
    ),
    plan: {
      environment: job.environment,
      base: production.environment,
      decisions: [...decisions.map(inTermsOfCode), ...unaffected],
      warnings: [...notCompiled(project, ids), ...contracts, ...warnings],
    },
  };
}
