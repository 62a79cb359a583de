import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { hashOf } from '../../common/hash.js';
import { addValue } from '../../common/public-text.js';
import { asRecord } from '../../common/records.js';
import { exactText, isMapping } from '../../parse/yaml/values.js';
import { isDbtSecret } from './secret-names.js';
import { readProjectFile, type Setup } from './setup.js';
import { readDbtYaml } from './yaml.js';

export function installedPackageDirs({ packagesDir }: Setup): string[] {
  const names = statSync(packagesDir, { throwIfNoEntry: false })?.isDirectory()
    ? readdirSync(packagesDir)
    : [];
  return names
    .sort()
    .map((name) => join(packagesDir, name))
    .filter((dir) => existsSync(join(dir, 'dbt_project.yml')));
}

/** By package name: its folder. The root project is included. */
export function packageDirs(setup: Setup): Map<string, string> {
  const dirs = [...installedPackageDirs(setup), setup.projectDir];
  return new Map(dirs.map((dir) => [String(readProjectFile(dir, setup).name), dir]));
}

/** By name: every value that `var(name)` may have, in any package's scope. */
export function projectVariables(setup: Setup, packages: Map<string, string>): Map<string, unknown[]> {
  const values = new Map<string, unknown[]>();
  const add = (vars: unknown): void => {
    for (const [name, value] of Object.entries(asRecord(vars))) {
      values.set(name, [...(values.get(name) ?? []), value]);
      if (packages.has(name) && isMapping(value)) add(value);
    }
  };
  for (const dir of packages.values()) {
    add(readProjectFile(dir, setup).vars);
    const file = join(dir, 'vars.yml');
    add(asRecord(readDbtYaml(file, 'no-project', setup)).vars);
  }
  for (const [name, value] of Object.entries(setup.vars)) values.set(name, [value]);
  return values;
}

/** Changes with any var that is not secret, even from `1` to `1.0`. */
export function hashExactVars(vars: Record<string, unknown>): string {
  const open = Object.entries(vars).filter(([name]) => !isDbtSecret(name));
  return hashOf(Object.fromEntries(open.map(([name, value]) => [name, exactText(value)])));
}

/** Secret variables cannot reach SQL, and a hash of one must not reach the state. */
export function hashEnv(names: string[], env: NodeJS.ProcessEnv): string {
  return hashOf(names.filter((name) => !isDbtSecret(name)).map((name) => [name, env[name]]));
}

/** Keeps the values of these variables out of all that leaves the job. */
export function addEnvValues(names: string[], env: NodeJS.ProcessEnv): void {
  for (const name of names) if (!isDbtSecret(name) && env[name]) addValue(name, env[name]);
}
