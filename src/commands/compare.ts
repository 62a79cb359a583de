import { StatewiseError } from '../common/errors.js';
import { withTempDir } from '../common/files.js';
import { CauseFinder } from '../compare/causes.js';
import type { ChangeDetails } from '../model/change.js';
import { decideChange } from '../planner/change.js';
import { leftBehindWarning } from '../planner/left-behind.js';
import type { Plan, Warning } from '../model/plan.js';
import { isTest, type Project } from '../model/project.js';
import { silentSkips } from '../external-tables/staging-macro.js';
import type { Traces } from '../model/trace.js';
import type { Change } from '../report/change/impact.js';
import { tracesInDoubt } from '../state/claims/claims.js';
import type { Job } from '../job/job.js';
import { fetchMemo } from '../job/project-source.js';
import { planAgainst } from '../run/observe.js';
import { type Known, loadSides, type Sides } from '../compare/sides.js';

function notChecked(message: string): Warning {
  return { code: 'not-checked', message };
}

function onlyCode(why: string): Warning {
  return notChecked(`Only the code was compared; new data and missing tables were not checked. ${why}`);
}

/** The state and the warehouse only add to a comparison, so trouble with them is a note. */
function tolerated(error: unknown): string {
  if (error instanceof StatewiseError && error.code !== 'cancelled') return error.message;
  throw error;
}

async function fetchKnown(job: Job): Promise<Known & { trouble?: string }> {
  try {
    const [{ traces, claims }, memo] = await Promise.all([(await job.state()).shared.load(), fetchMemo(job)]);
    return {
      memo,
      traces: tracesInDoubt(traces, claims),
      trouble: traces.size === 0 ? `Environment "${job.environment}" has no state yet.` : undefined,
    };
  } catch (error) {
    return { traces: new Map(), trouble: tolerated(error) };
  }
}

/** What the change rebuilds, from the two sides alone. */
export function planChange(job: Job, { head, base, label, baseError }: Sides, traces: Traces): Plan {
  const before = base?.project ?? { ...head.project, nodes: [] };
  const { decisions, warnings } = decideChange(
    before,
    head.project,
    job.options.fullRefresh === 'changed' && 'changed',
  );
  const kept = new Set([...head.project.nodes, ...head.project.externals].map(({ key }) => key));
  const left = before.nodes.flatMap((node) =>
    node.relation && !isTest(node) && !kept.has(node.key) ? [leftBehindWarning(node.id, node.relation)] : [],
  );
  const seconds = new Map([...traces.values()].map((trace) => [trace.id, trace.seconds]));
  return {
    version: 1,
    environment: job.environment,
    base: label,
    decisions: decisions.map((decision) => ({ ...decision, seconds: seconds.get(decision.id) })),
    warnings: [
      ...(baseError
        ? [notChecked(`The base does not compile, so every node counts as new. ${baseError}`)]
        : []),
      ...warnings,
      ...left,
    ],
  };
}

async function withDueAnyway(job: Job, head: Project, plan: Plan, traces: Traces): Promise<Plan> {
  const changed = new Set(plan.decisions.filter(({ action }) => action === 'build').map(({ id }) => id));
  try {
    const { decisions } = (await planAgainst(job, head, traces)).plan;
    return {
      ...plan,
      dueAnyway: decisions.filter(
        ({ id, action, wouldReuse }) => action === 'build' && !wouldReuse && !changed.has(id),
      ),
    };
  } catch (error) {
    return { ...plan, warnings: [...plan.warnings, onlyCode(tolerated(error))] };
  }
}

function detailsOf({ head, base, changedFiles, touchesDbt, envNames }: Sides, plan: Plan): ChangeDetails {
  if (!head.reader)
    return { touchesDbt, causes: new Map(), noEffect: [], files: new Map(), diffOf: () => [] };
  return {
    touchesDbt,
    ...new CauseFinder(base?.reader, head.reader, changedFiles).details(plan.decisions, envNames),
  };
}

/** Plans what the change from the base commit to the working tree rebuilds. */
export function compare(job: Job): Promise<Change> {
  return withTempDir(async (dir) => {
    const { unset } = job.profile;
    const withheld = job.options.untrusted
      ? 'Pull requests from forks and Dependabot get no secrets.'
      : unset.length > 0
        ? `Not set: ${unset.join(', ')}.`
        : undefined;
    const known = await fetchKnown(job);
    const sides = await loadSides(job, known, withheld !== undefined, dir);
    const { project } = sides.head;
    const plan = planChange(job, sides, known.traces);
    const trouble = withheld ?? known.trouble;
    const checked = trouble
      ? { ...plan, warnings: [...plan.warnings, onlyCode(trouble)] }
      : await withDueAnyway(job, project, plan, known.traces);
    const skips = job.options.externalTables === 'check' ? silentSkips(project) : [];
    return {
      plan: { ...checked, warnings: [...checked.warnings, ...skips] },
      project,
      ...detailsOf(sides, plan),
    };
  });
}
