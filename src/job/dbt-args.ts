import { join } from 'node:path';
import { StatewiseError } from '../common/errors.js';
import { withForwardSlashes } from '../common/files.js';
import { deferralFlags, exactSelection } from '../dbt/cli/selection.js';
import type { Plan } from '../model/plan.js';
import type { Project } from '../model/project.js';
import { wavesOf } from '../planner/schedule/waves.js';
import type { Job } from './job.js';

/** Survives `$DBT_ARGS` unquoted, and being pasted into a script. */
const SHELL_SAFE = /^[\p{L}\p{N}_./:@+=,-]+$/u;

/** The arguments with which the user's own `dbt build` runs exactly the plan. They name a file in `dir`. */
export function dbtArgsFor({ setup, options }: Job, plan: Plan, project: Project, dir: string): string {
  const waves = wavesOf(project, plan.decisions);
  const ids = waves.flatMap((wave) => wave.ids);
  const selection = exactSelection(setup, ids, join(dir, 'selection'), project.dbtVersion).map(
    withForwardSlashes,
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
    options.fullRefresh === true || (waves.length > 0 && waves.every((wave) => wave.fullRefresh));
  return [
    ...selection,
    ...optional.flat(),
    ...deferralFlags(setup),
    ...(refreshes ? ['--full-refresh'] : []),
  ].join(' ');
}
