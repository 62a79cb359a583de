import { existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { parse as parseDotenv } from 'dotenv';
import { parseArgsStringToArgv } from 'string-argv';
import { StatewiseError } from '../../common/errors.js';
import { readBytes } from '../../common/files.js';
import { addValue } from '../../common/public-text.js';
import { asText } from '../../common/records.js';
import { addSecret } from '../../common/secrets.js';
import { isMapping, PythonValue } from '../../parse/yaml/values.js';
import { parseFlags } from './arguments.js';
import type { InFolder, Installation } from './installation.js';
import { renderWithDbt } from './python.js';
import { render, UnsetVariable } from './render.js';
import { isDbtSecret, looksSecret } from './secret-names.js';
import { parseDbtYaml, readDbtYaml } from './yaml.js';

/** The dbt command that builds. It is `build`, unless the user's own dbt has started Statewise. */
export type Task = 'build' | 'run' | 'test' | 'seed' | 'snapshot';

export interface DbtOptions {
  task?: Task;
  dbt?: string;
  projectDir?: string;
  profilesDir?: string;
  target?: string;
  vars?: string;
  /** For `dbt build`. */
  extraArgs?: string[];
  /** Where dbt ran for the plan, when a later step records it. */
  workDir?: string;
}

/** Where the project is and how dbt is started on it. */
export interface Setup extends Installation {
  task: Task;
  projectDir: string;
  profilesDir: string;
  workDir: string;
  /** Where plain dbt puts its artifacts. */
  targetPath: string;
  packagesDir: string;
  /** `dbt_project.yml`, not rendered. */
  projectFile: Record<string, unknown>;
  profileName: string;
  /** Only when the user chose one. */
  target?: string;
  varsText?: string;
  vars: Record<string, unknown>;
  extraArgs: string[];
  /** The `--defer` among them is our own. */
  defersToProduction?: boolean;
  /** The process's variables over those of `.env`, which dbt 1.12 and later load. */
  env: NodeJS.ProcessEnv;
}

/** Reads `DBT_X`; dbt 1.11 and later prefer the spelling `DBT_ENGINE_X`. */
export function dbtVariable(env: NodeJS.ProcessEnv, name: string): string | undefined {
  return env[`DBT_ENGINE_${name}`] || env[`DBT_${name}`] || undefined;
}

/** The value of `--flag value` or `--flag=value`; as in dbt, the last one counts. */
export function flagValue(args: string[], flag: string): string | undefined {
  return parseFlags(args).findLast(({ name }) => `--${name}` === flag)?.values[0];
}

function findUp(start: string, file: string): string | undefined {
  for (let dir = start; ; dir = dirname(dir)) {
    if (statSync(join(dir, file), { throwIfNoEntry: false })?.isFile()) return dir;
    if (dirname(dir) === dir) return undefined;
  }
}

function withDotenv(dir: string): NodeJS.ProcessEnv {
  const found = findUp(dir, '.env');
  const env = { ...process.env };
  // As python-dotenv does for dbt, this fills in `${NAME}` and `${NAME:-default}`, from the process or an earlier line.
  for (const [name, value] of Object.entries(found ? parseDotenv(readBytes(join(found, '.env')) ?? '') : {}))
    env[name] ??= value.replace(
      /\$\{([^}:]*)(?::-([^}]*))?\}/g,
      (_, other: string, fallback = '') => env[other] ?? String(fallback),
    );
  for (const [name, value = ''] of Object.entries(env))
    if (isDbtSecret(name) || (looksSecret(name) && value.length >= 8)) addSecret(value);
  return env;
}

function commandOf(dbt: string): Setup['command'] {
  const [program = 'dbt', ...args] = existsSync(dbt) ? [dbt] : parseArgsStringToArgv(dbt);
  return [/[\\/]/.test(program) ? resolve(program) : program, ...args];
}

/** Each way in which a template may print the value or a part of it. */
function textsOf(value: unknown): unknown {
  if (value instanceof PythonValue) return value.text;
  return typeof value === 'object' && value !== null ? Object.values(value).map(textsOf) : value;
}

function parseVars(text: string | undefined, dbt: InFolder): Record<string, unknown> {
  const vars = text ? parseDbtYaml(text, 'The value of vars', 'bad-input', dbt) : {};
  if (!isMapping(vars)) {
    throw new StatewiseError(
      'bad-input',
      'The value of vars is not a YAML dictionary.',
      'Write it as {name: value}.',
    );
  }
  for (const [name, value] of Object.entries(vars)) {
    if (isDbtSecret(name)) addSecret(asText(value));
    else addValue(name, textsOf(value));
  }
  return vars;
}

export function readProjectFile(projectDir: string, dbt: InFolder): Record<string, unknown> {
  const path = join(projectDir, 'dbt_project.yml');
  const projectFile = readDbtYaml(path, 'no-project', dbt);
  if (projectFile === undefined) {
    throw new StatewiseError(
      'no-project',
      `There is no dbt project here: ${path} does not exist.`,
      'Set project-dir to the folder that holds dbt_project.yml.',
    );
  }
  if (isMapping(projectFile)) return projectFile;
  throw new StatewiseError(
    'no-project',
    `${path} is empty, or not a YAML dictionary.`,
    'Give it at least "name" and "profile".',
  );
}

export function resolveSetup(options: DbtOptions): Setup {
  const cwd = process.cwd();
  const outer = withDotenv(cwd);
  const projectDir = resolve(
    options.projectDir ?? dbtVariable(outer, 'PROJECT_DIR') ?? findUp(cwd, 'dbt_project.yml') ?? cwd,
  );
  const command = commandOf(options.dbt ?? 'dbt');
  const nearby = [cwd, projectDir].find((dir) => existsSync(join(dir, 'profiles.yml')));
  const profilesDir = resolve(
    options.profilesDir ?? dbtVariable(outer, 'PROFILES_DIR') ?? nearby ?? join(homedir(), '.dbt'),
  );
  // A profile kept in the project is written for dbt started there: its paths are relative to it.
  const workDir = options.workDir ?? (profilesDir === projectDir ? projectDir : cwd);
  const projectFile = readProjectFile(projectDir, { command, workDir });
  const env = workDir === cwd ? outer : withDotenv(workDir);
  const vars = parseVars(options.vars, { command, workDir });
  const extraArgs = options.extraArgs ?? [];
  const setting = (key: string): string | undefined => {
    const text = asText(projectFile[key]);
    try {
      return text && render(text, { env, vars });
    } catch (error) {
      if (!text || error instanceof UnsetVariable) return text;
      return renderWithDbt({ command, workDir, env, varsText: options.vars }, text) ?? text;
    }
  };
  const targetPath =
    flagValue(extraArgs, '--target-path') ?? dbtVariable(env, 'TARGET_PATH') ?? setting('target-path');
  return {
    command,
    task: options.task ?? 'build',
    projectDir,
    profilesDir,
    workDir,
    targetPath: resolve(projectDir, targetPath ?? 'target'),
    packagesDir: resolve(projectDir, setting('packages-install-path') ?? 'dbt_packages'),
    projectFile,
    profileName: dbtVariable(env, 'PROFILE') ?? setting('profile') ?? '',
    target: options.target ?? dbtVariable(env, 'TARGET'),
    varsText: options.vars,
    vars,
    extraArgs,
    env,
  };
}
