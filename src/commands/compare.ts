import { StatewiseError } from '../common/errors.js';
import { withTempDir } from '../common/files.js';
import { changeOf, planChange } from '../compare/plan-change.js';
import { type Known, loadSides } from '../compare/sides.js';
import { silentSkips } from '../external-tables/staging-macro.js';
import { loadCompileCache } from '../job/compile-cache.js';
import type { Job } from '../job/job.js';
import { runContextOf } from '../job/run-context.js';
import type { Change } from '../model/change.js';
import { isProductionName } from '../model/environment.js';
import { idsToBuild, type Plan } from '../model/plan.js';
import type { Project } from '../model/project.js';
import type { Traces } from '../model/trace.js';
import type { ComparisonGap } from '../model/warning.js';
import { planAgainst } from '../run/loop.js';
import { tracesInDoubt } from '../state/claims/claims.js';
import { loadWithColumns } from '../state/column-lists.js';

/** The code can be compared without the state and the warehouse, so a failure to read them becomes a warning. */
function tolerated(error: unknown): ComparisonGap {
  if (error instanceof StatewiseError && error.code !== 'cancelled')
    return { is: 'unreadable', error: error.message };
  throw error;
}

function withGap(plan: Plan, gap: ComparisonGap): Plan {
  return { ...plan, warnings: [...plan.warnings, { code: 'not-checked', gap }] };
}

function missingCredentials({ options, profile }: Job): ComparisonGap | undefined {
  if (options.untrusted) return { is: 'untrusted' };
  return profile.unset.length > 0 ? { is: 'unset-variables', names: profile.unset } : undefined;
}

async function fetchKnown(job: Job): Promise<Known & { gap?: ComparisonGap; isOfProduction: boolean }> {
  try {
    const [{ traces, claims, commit }, cache] = await Promise.all([
      loadWithColumns(await job.state()),
      loadCompileCache(job),
    ]);
    const gap = traces.size === 0 ? ({ is: 'no-state', environment: job.environment } as const) : undefined;
    return { cache, traces: tracesInDoubt(traces, claims), gap, isOfProduction: commit !== undefined };
  } catch (error) {
    return { traces: new Map(), gap: tolerated(error), isOfProduction: true };
  }
}

/** Adds the nodes that the next run would build even without this change. */
async function withDueAnyway(job: Job, head: Project, plan: Plan, traces: Traces): Promise<Plan> {
  const changed = idsToBuild(plan);
  try {
    const { decisions } = (await planAgainst(await runContextOf(job), head, traces)).plan;
    return {
      ...plan,
      dueAnyway: decisions.filter(
        ({ id, action, wouldReuse }) => action === 'build' && !wouldReuse && !changed.has(id),
      ),
    };
  } catch (error) {
    return withGap(plan, tolerated(error));
  }
}

/** Plans what the change from the base commit to the working tree rebuilds. */
export function compare(job: Job): Promise<Change> {
  return withTempDir(async (dir) => {
    const withheld = missingCredentials(job);
    const known = await fetchKnown(job);
    const sides = await loadSides(job, known, withheld !== undefined, dir);
    const { project } = sides.head;
    const plan = planChange(job, sides, known.traces);
    const gap = withheld ?? known.gap;
    const checked = gap ? withGap(plan, gap) : await withDueAnyway(job, project, plan, known.traces);
    const skips = job.options.externalTables === 'check' ? silentSkips(project) : [];
    return {
      ...changeOf(sides, { ...checked, warnings: [...checked.warnings, ...skips] }),
      isOfProduction: known.isOfProduction || isProductionName(job.profile.targetName),
    };
  });
}
