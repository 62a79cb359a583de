import { existsSync, mkdtempSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { StatewiseError } from '../common/errors.js';
import { withForwardSlashes } from '../common/files.js';
import { hexOf } from '../common/hash.js';
import { deferralFlags, exactSelection, withModelsOfUnitTests } from '../dbt/cli/selection.js';
import { dbtVariable } from '../dbt/config/setup.js';
import type { Plan } from '../model/plan.js';
import type { Project } from '../model/project.js';
import { wavesOf } from '../planner/schedule/waves.js';
import type { Job } from './job.js';

/** Survives `$DBT_ARGS` unquoted, and being pasted into a script. */
const SHELL_SAFE = /^[\p{L}\p{N}_./:@+=,-]+$/u;

function cannotName(what: string, fix: string): StatewiseError {
  return new StatewiseError(
    'bad-input',
    `dbt-args cannot name ${what}: a shell would split or expand it.`,
    fix,
  );
}

/** A folder whose path a shell leaves alone: `dir`, or else a new temporary one. */
function safeFolder(dir: string): string {
  if (SHELL_SAFE.test(withForwardSlashes(dir))) return dir;
  if (SHELL_SAFE.test(withForwardSlashes(tmpdir())))
    return mkdtempSync(join(tmpdir(), `statewise-args-${hexOf(dir)}-`));
  throw cannotName(
    dir,
    'Set TMPDIR to a folder without spaces or shell characters, or use the build command.',
  );
}

/** The path itself, or else a link to it in `folder`. */
function safePath(path: string, folder: string): string {
  if (SHELL_SAFE.test(withForwardSlashes(path))) return withForwardSlashes(path);
  const link = join(folder, hexOf(path));
  if (!existsSync(link)) symlinkSync(path, link, 'junction');
  return withForwardSlashes(link);
}

function targetArgs({ setup, profile }: Job): string[] {
  const { target, env } = setup;
  if (!target) return [];
  if (SHELL_SAFE.test(target)) return ['--target', target];
  if (target === (dbtVariable(env, 'TARGET') ?? profile.defaultTarget)) return [];
  throw cannotName(
    `the target "${target}"`,
    'Set DBT_TARGET to it for both steps, or use the build command.',
  );
}

/** The arguments with which the user's own `dbt build` runs exactly the plan. They name a file in `dir`. */
export function dbtArgsFor(job: Job, plan: Plan, project: Project, dir: string): string {
  const { setup, options } = job;
  const target = targetArgs(job);
  const folder = safeFolder(dir);
  const waves = wavesOf(project, plan.decisions);
  const ids = withModelsOfUnitTests(
    project,
    waves.flatMap((wave) => wave.ids),
  );
  const selection = exactSelection(setup, ids, join(folder, 'selection'), project.dbtVersion);
  const isGiven = options.projectDir !== undefined || options.profilesDir !== undefined;
  const folders = isGiven ? ['--project-dir', setup.projectDir, '--profiles-dir', setup.profilesDir] : [];
  const withSafePaths = (args: string[]): string[] =>
    args.map((arg) => (isAbsolute(arg) ? safePath(arg, folder) : arg));
  const refreshes =
    options.fullRefresh === true || (waves.length > 0 && waves.every((wave) => wave.fullRefresh));
  return [
    ...withSafePaths(selection),
    ...target,
    ...withSafePaths(folders),
    ...deferralFlags(setup),
    ...(refreshes ? ['--full-refresh'] : []),
  ].join(' ');
}

/** Whether a command line has the arguments of the plan in `dir`. */
export function namesPlan(commandLine: string, dir: string): boolean {
  const selection = withForwardSlashes(join(dir, 'selection'));
  return commandLine.includes(selection) || commandLine.includes(`statewise-args-${hexOf(dir)}-`);
}

/** For a command whose plan no dbt step follows, and which must not fail for arguments that nobody uses. */
export function dbtArgsIfPossible(job: Job, plan: Plan, project: Project, dir: string): string | undefined {
  try {
    return dbtArgsFor(job, plan, project, dir);
  } catch (error) {
    if (error instanceof StatewiseError) return undefined;
    throw error;
  }
}
