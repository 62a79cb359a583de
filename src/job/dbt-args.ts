import { join } from 'node:path';
import { StatewiseError } from '../common/errors.js';
import { deferralFlags, exactSelection } from '../dbt/cli/selection.js';
import { passesOf } from '../planner/waves.js';
import { hasWork, type Plan } from '../model/plan.js';
import type { Project } from '../model/project.js';
import type { Job } from './job.js';
import type { Planned } from '../run/observe.js';
import { takeTurn } from '../run/run.js';
import { saveSession, type Session, sessionOf } from './saved-plan.js';
import { checksumsOfSpared } from '../run/shadow.js';

/** Survives `$DBT_ARGS` unquoted, and being pasted into a script. */
const SHELL_SAFE = /^[\p{L}\p{N}_./:@+=,-]+$/u;

/** The arguments with which the user's own `dbt build` runs exactly the plan. They name a file in `dir`. */
export function dbtArgsFor({ setup, options }: Job, plan: Plan, project: Project, dir: string): string {
  const passes = passesOf(project, plan.decisions);
  const ids = passes.flatMap((pass) => pass.ids);
  const selection = exactSelection(setup, ids, join(dir, 'selection'), project.dbtVersion).map((arg) =>
    arg.replaceAll('\\', '/'),
  );
  const unsafe = selection.find((arg) => !SHELL_SAFE.test(arg));
  if (unsafe) {
    throw new StatewiseError(
      'bad-input',
      `dbt's arguments cannot safely name ${unsafe}.`,
      'Use a folder without spaces or shell characters in its path, or the build command.',
    );
  }
  const given = options.projectDir !== undefined || options.profilesDir !== undefined;
  const optional = [
    ['--target', setup.target],
    ['--project-dir', given ? setup.projectDir : undefined],
    ['--profiles-dir', given ? setup.profilesDir : undefined],
  ].filter(([, value]) => value && SHELL_SAFE.test(value));
  const refreshes =
    options.fullRefresh === true || (passes.length > 0 && passes.every((pass) => pass.fullRefresh));
  return [
    ...selection,
    ...optional.flat(),
    ...deferralFlags(setup),
    ...(refreshes ? ['--full-refresh'] : []),
  ].join(' ');
}

/** Takes a turn, and notes what `record` will need. */
export async function startSession(
  job: Job,
  claims: boolean,
): Promise<{ session: Session; planned: Planned }> {
  const planned = await takeTurn(job, claims);
  const session = sessionOf(job, planned);
  if (job.options.shadow && hasWork(planned.plan))
    session.checksums = [...(await checksumsOfSpared(job, planned.plan, planned.lineage))];
  return { session, planned };
}

/** Plans for a dbt command that the user runs next, and saves the plan in `dir` for `record`. */
export async function handOver(job: Job, dir: string, claims: boolean): Promise<Planned> {
  if (job.options.fullRefresh === 'changed') {
    throw new StatewiseError(
      'bad-input',
      'full-refresh "changed" may take several dbt commands, so it cannot be handed to one.',
      'Use the build command, which runs them in order.',
    );
  }
  const { session, planned } = await startSession(job, claims);
  saveSession(dir, session);
  return planned;
}
