import { existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join, relative } from 'node:path';
import { StatewiseError } from '../../common/errors.js';
import { readText, withForwardSlashes } from '../../common/files.js';
import { asRecord, asText } from '../../common/records.js';
import { envVarsIn, namesPackages, scanProject } from '../../dbt/compile-cache/project-files.js';
import { profileText, readProfile } from '../../dbt/config/profile.js';
import { looksSecret } from '../../dbt/config/secret-names.js';
import { resolveSetup, type Setup } from '../../dbt/config/setup.js';
import { quietEnvironment, tryLine } from '../../git/command.js';
import type { Options } from '../../job/options.js';
import { isProductionName } from '../../model/environment.js';
import { adapterOf } from '../../warehouse/index.js';
import { Target } from '../../warehouse/warehouse.js';
import { installOf } from './install.js';
import { rawTargets, type Variable, variablesOf, withoutSecrets } from './profile-variables.js';
import { signInOf } from './sign-in.js';
import {
  buildWorkflow,
  cleanUpWorkflow,
  pullRequestWorkflow,
  suffixOf,
  type WorkflowSettings,
  WorkflowTarget,
} from './workflows.js';

export const PLACEHOLDER_ACTION = 'OWNER/statewise@v2';
const CI_PROFILES = '.github/dbt';
const CI_TARGET = 'ci';

export interface Initialised {
  target: string;
  /** Pushes to it are built. */
  branch: string;
  /** By path from the top of the repository: whether it was written, or was there already. */
  files: Map<string, boolean>;
  variables: Variable[];
  notes: string[];
}

function askGit(cwd: string, args: string[]): Promise<string | undefined> {
  return tryLine({ cwd, env: quietEnvironment() }, args);
}

async function repositoryAround(projectDir: string): Promise<{ root: string; branch: string }> {
  const ask = (...args: string[]): Promise<string | undefined> => askGit(projectDir, args);
  const root = await ask('rev-parse', '--show-toplevel');
  if (!root)
    throw new StatewiseError(
      'bad-input',
      `${projectDir} is not in a git repository.`,
      'Run "git init" at the top of it first.',
    );
  const head = await ask('symbolic-ref', '--short', 'refs/remotes/origin/HEAD');
  const usual =
    head ?? (await ask('branch', '--list', '--format=%(refname:short)', 'main', 'master'))?.split('\n')[0];
  return {
    root: realpathSync(root),
    branch: usual?.replace(/^origin\//, '') || (await ask('branch', '--show-current')) || 'main',
  };
}

/** Those of the profile's target, and those that the project cannot do without. */
function variablesFor(setup: Setup, target: Record<string, unknown>): Variable[] {
  const ofProject = [...scanProject(setup.projectDir, setup).envVars].flatMap(([name, required]) =>
    required ? [{ name, secret: looksSecret(name) }] : [],
  );
  return distinct([...ofProject, ...variablesOf(target)]).filter(
    ({ name }) => !/^(GITHUB|RUNNER)_/.test(name),
  );
}

function distinct(variables: Variable[]): Variable[] {
  return [...new Map(variables.map((each) => [each.name, each])).values()];
}

/** The variable that its schema reads, unless production reads that one too. */
function schemaVariableOf(ci: Record<string, unknown>, production: unknown): string | undefined {
  const shared = envVarsIn(JSON.stringify(production)).named.map(([name]) => name);
  const read = envVarsIn(asText(ci.schema ?? ci.dataset) ?? '').named.map(([name]) => name);
  return read.find((name) => !shared.includes(name) && !name.startsWith('GITHUB_'));
}

/** Writes the workflows for the project, and a profile for them if the repository has none. Overwrites nothing. */
export async function init(options: Options, action: string): Promise<Initialised> {
  const found = resolveSetup(options);
  const written = rawTargets(found);
  // DBT_TARGET is how a developer chooses their own target, so it does not come first.
  const chosen = options.target ?? Object.keys(written).find(isProductionName);
  const setup = { ...found, target: chosen ?? found.target };
  const { targetName, adapter, target: rendered } = readProfile(setup);
  const { root, branch } = await repositoryAround(setup.projectDir);
  const fromRoot = (path: string): string => withForwardSlashes(relative(root, realpathSync(path))) || '.';
  const [projectDir, profilesDir] = [fromRoot(setup.projectDir), fromRoot(setup.profilesDir)];
  const isIgnored = Boolean(await askGit(root, ['check-ignore', join(profilesDir, 'profiles.yml')]));
  const needsProfile = profilesDir.startsWith('..') || isAbsolute(profilesDir) || isIgnored;
  const { signInOfWorkflow, staysAwake } = adapterOf(adapter);
  function targetOf(name: string, prefix?: string): WorkflowTarget & { keys: Target } {
    const needs = signInOfWorkflow?.(readProfile({ ...setup, target: name }).target) ?? {};
    const own = asRecord(written[name]);
    const keys = needsProfile ? { ...withoutSecrets(own, prefix), ...needs.keys } : own;
    const signIn = signInOf(keys, needs);
    const variables = variablesFor(setup, keys).filter((each) => !signIn.supplied.includes(each.name));
    return { name, keys, signIn, variables };
  }
  const production = targetOf(targetName);
  const ciTarget = CI_TARGET in written && targetName !== CI_TARGET ? targetOf(CI_TARGET, 'CI_') : undefined;
  const ci = ciTarget && { ...ciTarget, schemaVariable: schemaVariableOf(ciTarget.keys, production.keys) };
  const awake = staysAwake?.(rendered);
  const elsewhere = needsProfile
    ? CI_PROFILES
    : profilesDir !== projectDir && profilesDir !== '.' && profilesDir;
  const settings: WorkflowSettings = {
    action,
    branch,
    inputs: {
      ...(projectDir !== '.' && { 'project-dir': projectDir }),
      ...(elsewhere && { 'profiles-dir': elsewhere }),
    },
    install: await installOf(setup, adapter, root, projectDir),
    depsDir: namesPackages(setup.projectDir) ? projectDir : undefined,
    production,
    everyHours: chosen === undefined ? undefined : awake ? 6 : 1,
    ci,
  };
  const suffix = suffixOf(settings);
  const texts = {
    [`.github/workflows/dbt-build${suffix}.yml`]: buildWorkflow(settings),
    [`.github/workflows/dbt-plan${suffix}.yml`]: pullRequestWorkflow(settings),
    ...(ci && { [`.github/workflows/dbt-clean-up${suffix}.yml`]: cleanUpWorkflow(settings, ci) }),
    ...(needsProfile && {
      [`${CI_PROFILES}/profiles.yml`]: profileText(
        setup.profileName,
        targetName,
        production.keys,
        ci && { [CI_TARGET]: ci.keys },
      ),
    }),
  };
  const files = new Map(
    Object.entries(texts).map(([path, text]) => [path, writeNew(join(root, path), text)]),
  );
  const targets = ci ? [production, ci] : [production];
  const notes = [
    [...files.keys()].some((path) => readText(join(root, path))?.includes(PLACEHOLDER_ACTION)) &&
      'In the workflows, replace OWNER with the account that hosts Statewise.',
    needsProfile &&
      `${CI_PROFILES}/profiles.yml is copied from your profile, with variables for its credentials. Read it before you commit it: paths of your machine will not work there.`,
    ...notesOn(settings),
    ...new Set(targets.flatMap(({ signIn }) => signIn.notes)),
    awake !== undefined &&
      chosen !== undefined &&
      `Every run, even one with nothing to build, starts ${awake}. The schedule is therefore every six hours; change its cron line to suit your loads.`,
  ];
  const variables = distinct(targets.flatMap((each) => [...each.variables, ...each.signIn.variables])).filter(
    ({ name }) => name !== ci?.schemaVariable,
  );
  return { target: targetName, branch, files, variables, notes: notes.filter((note) => note !== false) };
}

function notesOn({ everyHours, production, ci, install }: WorkflowSettings): (string | false)[] {
  const ownSchema = `schema: "{{ env_var('CI_SCHEMA') }}"`;
  return [
    everyHours === undefined &&
      `The profile has no target named prod. Since "${production.name}" may be a developer's own target, the build workflow runs only when you start it by hand. To build on every push and on a schedule, delete the workflows and run init with --target and the name of production's target.`,
    !ci &&
      `Pull requests get a report, but are not built. To build them, add a target named ${CI_TARGET} with ${ownSchema}, delete the workflows and run init again.`,
    ci !== undefined &&
      !ci.schemaVariable &&
      `All pull requests share the schema of target ${ci.name}. To give each its own, set ${ownSchema}, delete the workflows and run init again.`,
    'packages' in install &&
      'The workflows install dbt by name. Install it from a requirements.txt or a uv.lock instead, and Statewise notices an upgrade at once.',
  ];
}

function writeNew(path: string, text: string): boolean {
  if (existsSync(path)) return false;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { flag: 'wx' });
  return true;
}
