import { existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join, relative } from 'node:path';
import { StatewiseError } from '../../common/errors.js';
import { readBytes, readText, withForwardSlashes } from '../../common/files.js';
import { asRecord } from '../../common/records.js';
import { PACKAGE_LISTS, scanProject } from '../../dbt/compile-cache/project-files.js';
import { installedDistributions } from '../../dbt/config/installation.js';
import { profileText, readProfile } from '../../dbt/config/profile.js';
import { resolveSetup } from '../../dbt/config/setup.js';
import { gitLine, quietEnvironment } from '../../git/command.js';
import type { Options } from '../../job/options.js';
import { adapterOf } from '../../warehouse/index.js';
import { rawTargets, type Variable, variablesOf, withoutSecrets } from './profile-variables.js';
import { pullRequestWorkflow, scheduledWorkflow } from './workflows.js';

export const PLACEHOLDER_ACTION = 'OWNER/statewise@v1';
const CI_PROFILES = '.github/dbt';

export interface Initialised {
  target: string;
  /** Pushes to it are built. */
  branch: string;
  /** By path from the top of the repository: whether it was written, or was there already. */
  files: Map<string, boolean>;
  variables: Variable[];
  notes: string[];
}

async function repositoryAround(projectDir: string): Promise<{ root: string; branch: string }> {
  const ask = (...args: string[]): Promise<string | undefined> =>
    gitLine({ cwd: projectDir, env: quietEnvironment() }, args).catch(() => undefined);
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

/** Writes the two workflows for the project, and a profile for them if the repository has none. Overwrites nothing. */
export async function init(options: Options, action: string): Promise<Initialised> {
  const found = resolveSetup(options);
  const targets = rawTargets(found);
  const setup = { ...found, target: found.target ?? ['prod', 'production'].find((name) => name in targets) };
  const { targetName, adapter, target: rendered } = readProfile(setup);
  const { root, branch } = await repositoryAround(setup.projectDir);
  const fromRoot = (path: string): string => withForwardSlashes(relative(root, realpathSync(path))) || '.';
  const [projectDir, profilesDir] = [fromRoot(setup.projectDir), fromRoot(setup.profilesDir)];
  const isIgnored = await gitLine({ cwd: root, env: quietEnvironment() }, [
    'check-ignore',
    join(profilesDir, 'profiles.yml'),
  ]).catch(() => '');
  const needsProfile = profilesDir.startsWith('..') || isAbsolute(profilesDir) || isIgnored !== '';
  const target = needsProfile ? withoutSecrets(asRecord(targets[targetName])) : asRecord(targets[targetName]);

  const ofProject = [...scanProject(setup.projectDir, setup).envVars].flatMap(([name, required]) =>
    required ? [{ name, secret: name.startsWith('DBT_ENV_SECRET') }] : [],
  );
  const variables = [
    ...new Map([...ofProject, ...variablesOf(target)].map((each) => [each.name, each])).values(),
  ].filter(({ name }) => !/^(GITHUB|RUNNER)_/.test(name));
  const requirements = [projectDir, '.']
    .map((dir) => join(dir, 'requirements.txt'))
    .find((path) => /dbt/i.test(readBytes(join(root, path))?.toString() ?? ''));
  const elsewhere = needsProfile
    ? CI_PROFILES
    : profilesDir !== projectDir && profilesDir !== '.' && profilesDir;
  const installed = await installedDistributions(setup);
  const pinned = (name: string): string =>
    installed
      .map((each) =>
        each
          .replace(/\.\w+-info$/, '')
          .replace('-', '==')
          .replaceAll('_', '-'),
      )
      .find((each) => each.startsWith(`${name}==`)) ?? name;
  const settings = {
    action,
    branch,
    variables,
    inputs: {
      ...(projectDir !== '.' && { 'project-dir': projectDir }),
      ...(elsewhere && { 'profiles-dir': elsewhere }),
      target: targetName,
    },
    pip: requirements ? ['--requirement', requirements] : ['dbt-core', `dbt-${adapter}`].map(pinned),
    depsDir: PACKAGE_LISTS.some((name) => existsSync(join(setup.projectDir, name))) ? projectDir : undefined,
  };
  const suffix = projectDir === '.' ? '' : `-${projectDir.replace(/[^\p{L}\p{N}]+/gu, '-')}`;
  const texts = {
    [`.github/workflows/dbt-build${suffix}.yml`]: scheduledWorkflow(settings),
    [`.github/workflows/dbt-plan${suffix}.yml`]: pullRequestWorkflow(settings),
    ...(needsProfile && {
      [`${CI_PROFILES}/profiles.yml`]: profileText(setup.profileName, targetName, target),
    }),
  };
  const files = new Map(
    Object.entries(texts).map(([path, text]) => [path, writeNew(join(root, path), text)]),
  );
  const notes = [
    [...files.keys()].some((path) => readText(join(root, path))?.includes(PLACEHOLDER_ACTION)) &&
      'In the workflows, replace OWNER with the account that hosts Statewise.',
    found.target === undefined &&
      setup.target === undefined &&
      `The profile has no target named prod, so the workflows build "${targetName}" every hour. If that is your own, delete them and run init with --target.`,
    needsProfile &&
      `${CI_PROFILES}/profiles.yml is a copy of that target, with variables for its credentials. Read it before you commit it: paths of your machine will not work there.`,
    !requirements &&
      'The workflows install dbt by name. Install it from a requirements.txt instead, and Statewise notices an upgrade at once.',
    ...(adapterOf(adapter).workflowNotes?.(rendered) ?? []),
  ];
  return { target: targetName, branch, files, variables, notes: notes.filter((note) => note !== false) };
}

function writeNew(path: string, text: string): boolean {
  if (existsSync(path)) return false;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { flag: 'wx' });
  return true;
}
