import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { reachable } from '../../common/graph.js';
import { hashOf } from '../../common/hash.js';
import { VERSION } from '../../common/product.js';
import { asRecord, asText } from '../../common/records.js';
import { cleanText } from '../../common/text.js';
import { isSwitchedOn, typesToBuild, warningsAsErrors } from '../cli/flags.js';
import { type Selection, selectionArgs, selectorsInUse } from '../cli/selection.js';
import { installedVersions } from '../config/installation.js';
import { type Profile, publicTarget } from '../config/profile.js';
import { render } from '../config/render.js';
import { dbtVariable, type Setup } from '../config/setup.js';
import { addEnvValues, hashEnv, hashExactVars, installedPackageDirs } from '../config/variables.js';
import { readDbtYaml } from '../config/yaml.js';
import {
  changedFiles,
  type FileHashes,
  PACKAGE_LISTS,
  type ProjectFiles,
  scanProject,
} from './project-files.js';

/** Everything outside the warehouse and the clock that can change what dbt compiles. Plain JSON. */
export interface CompileInputs {
  /** By path: the project's own files. */
  files: FileHashes;
  /** The files of the packages kept in the repository, as `number of the package:path`. */
  localPackages: FileHashes;
  /** Absent when none is installed; the package files, which are among `files`, then stand for them. */
  installedPackages?: string;
  /** Absent when dbt is not installed; `requirements` then stands for it. */
  dbt?: string;
  requirements: string;
  /** The target, the selection, dbt's own variables, and Statewise's version. */
  settings: string;
  vars: string;
  /** The environment variables that the project and its packages read. */
  envNames: string[];
  env: string;
}

export interface ProjectInputs {
  /** Epoch milliseconds. */
  at: number;
  inputs: CompileInputs;
  /** The root project's files, then each package's. */
  scans: [ProjectFiles, ...ProjectFiles[]];
}

const REQUIREMENT_FILE =
  /^(.*(requirements|constraints).*\.(txt|in)|pyproject\.toml|uv\.lock|poetry\.lock|Pipfile(\.lock)?|environment\.ya?ml)$/;
const DBT_VARIABLES = ['INDIRECT_SELECTION', 'USE_V2_PARSER', 'FEATURES'];

function entries(dir: string): string[] {
  return statSync(dir, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(dir).sort() : [];
}

/** The Python requirement files in the project's folder and in each above it, up to the top of the repository. */
function requirementFiles(projectDir: string): string[] {
  const dirs = [projectDir];
  for (const dir of dirs) if (!existsSync(join(dir, '.git')) && dirname(dir) !== dir) dirs.push(dirname(dir));
  const inRepository = existsSync(join(dirs.at(-1) ?? '', '.git'));
  return (inRepository ? dirs : [projectDir]).flatMap((dir) => [
    ...entries(dir)
      .filter((name) => REQUIREMENT_FILE.test(name))
      .map((name) => join(dir, name)),
    ...entries(join(dir, 'requirements'))
      .filter((name) => name.endsWith('.txt'))
      .map((name) => join(dir, 'requirements', name)),
  ]);
}

/** The `local` paths that the project or package in `dir` lists. Jinja that only dbt can render is left as it is. */
function localPathsIn(dir: string, setup: Setup): string[] {
  return PACKAGE_LISTS.flatMap((name) => asRecord(readDbtYaml(join(dir, name), 'no-project', setup)).packages)
    .flatMap((each) => asText(asRecord(each).local) ?? [])
    .map((path) => {
      try {
        return render(path, setup);
      } catch {
        return path;
      }
    });
}

function localPackageDirs(setup: Setup): string[] {
  // dbt 1 resolves even a package's own list from the root project's folder, so both folders are tried.
  const packagesOf = (dir: string): string[] =>
    localPathsIn(dir, setup)
      .flatMap((path) => [resolve(dir, path), resolve(setup.projectDir, path)])
      .filter((local) => entries(local).includes('dbt_project.yml'));
  return [...reachable([setup.projectDir], packagesOf)].slice(1);
}

export async function hashProjectInputs(
  setup: Setup,
  profile: Profile,
  selection: Selection,
): Promise<ProjectInputs> {
  const root = scanProject(setup.projectDir, setup);
  const localByDir = new Map(
    localPackageDirs(setup).map((dir) => [realpathSync(dir), scanProject(dir, setup)]),
  );
  const local = [...localByDir.values()];
  // dbt installs a local package as a link to its folder.
  const installed = installedPackageDirs(setup).map(
    (dir) => localByDir.get(realpathSync(dir)) ?? scanProject(dir, setup),
  );
  const envNames = [
    ...new Set([root, ...local, ...installed].flatMap(({ envVars }) => [...envVars.keys()])),
  ].sort();
  addEnvValues(envNames, setup.env);
  const dbtSettings = [
    ...DBT_VARIABLES.map((name) => dbtVariable(setup.env, name)),
    typesToBuild(setup),
    warningsAsErrors(setup),
    isSwitchedOn(setup, 'store-failures'),
    setup.extraArgs.includes('--skip-checks'),
  ];
  return {
    at: Date.now(),
    scans: [root, ...local, ...installed],
    inputs: {
      files: root.hashes,
      localPackages: Object.fromEntries(
        local.flatMap(({ hashes }, at) =>
          Object.entries(hashes).map(([path, hash]) => [`${at}:${path}`, hash]),
        ),
      ),
      installedPackages: installed.length > 0 ? hashOf(installed.map(({ hashes }) => hashes)) : undefined,
      dbt: await installedVersions(setup),
      requirements: hashOf(
        requirementFiles(setup.projectDir).map((path) => cleanText(readFileSync(path, 'latin1'))),
      ),
      settings: hashOf(VERSION, setup.profileName, publicTarget(profile), selection, dbtSettings),
      vars: hashExactVars(setup.vars),
      envNames,
      env: hashEnv(envNames, setup.env),
    },
  };
}

export function localPackagesDiffer(before: CompileInputs, now: CompileInputs): boolean {
  return changedFiles(before.localPackages, now.localPackages).length > 0;
}

/** Differences after which nothing compiled before can be trusted. */
export function toolDifference(before: CompileInputs, now: CompileInputs): string | undefined {
  if (now.dbt !== undefined && now.dbt !== before.dbt)
    return 'the version of dbt, its adapter or a library changed';
  if (now.requirements !== before.requirements) return 'the requirement files changed';
  return now.settings === before.settings ? undefined : 'the target or the settings changed';
}

/** Differences after which only the affected nodes must be compiled again. */
export function projectDifference(
  before: CompileInputs,
  now: CompileInputs,
  env: NodeJS.ProcessEnv,
): string | undefined {
  if (changedFiles(before.files, now.files).length > 0) return 'project files changed';
  const installed = now.installedPackages ?? before.installedPackages;
  if (localPackagesDiffer(before, now) || installed !== before.installedPackages) return 'packages changed';
  if (now.vars !== before.vars) return 'vars changed';
  return hashEnv(before.envNames, env) === before.env ? undefined : 'environment variables changed';
}

/** Why a compile also depends on something that these inputs do not cover. */
export function uncovered(setup: Setup, profile: Profile, selection: Selection): string | undefined {
  if (!profile.rendered) return 'only dbt can render the profile';
  if (
    (setup.extraArgs.includes('--defer') && !setup.defersToProduction) ||
    ['DEFER', 'DEFER_TO_STATE'].some((name) => dbtVariable(setup.env, name))
  )
    return 'dbt defers to another manifest';
  const selectors = selectorsInUse(setup, selection);
  if (/\b(state|result|source_status)\b/.test([...selectionArgs(selection), selectors].join(' ')))
    return 'the selection reads artifacts of another run';
  return existsSync(join(setup.workDir, 'dbt_loom.config.yml')) || setup.env.DBT_LOOM_CONFIG
    ? 'dbt-loom adds nodes from other projects'
    : undefined;
}
