import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '../../common/files.js';
import { asRecord, isRecord } from '../../common/records.js';
import { readProjectFile, type Setup } from './setup.js';
import { parseDbtYaml } from './yaml.js';

/** By package name: its folder. The root project is included. */
export function packageDirs(setup: Setup): Map<string, string> {
  const installed = existsSync(setup.packagesDir) ? readdirSync(setup.packagesDir).sort() : [];
  const dirs = installed
    .map((name) => join(setup.packagesDir, name))
    .filter((dir) => existsSync(join(dir, 'dbt_project.yml')));
  return new Map([...dirs, setup.projectDir].map((dir) => [String(readProjectFile(dir).name), dir]));
}

/** By name: every value that `var(name)` may have, in any package's scope. */
export function projectVariables(setup: Setup, packages: Map<string, string>): Map<string, unknown[]> {
  const values = new Map<string, unknown[]>();
  const add = (vars: unknown): void => {
    for (const [name, value] of Object.entries(asRecord(vars))) {
      values.set(name, [...(values.get(name) ?? []), value]);
      if (packages.has(name) && isRecord(value)) add(value);
    }
  };
  for (const dir of packages.values()) {
    add(readProjectFile(dir).vars);
    const file = join(dir, 'vars.yml');
    add(asRecord(parseDbtYaml(readText(file) ?? '', file, 'no-project')).vars);
  }
  for (const [name, value] of Object.entries(setup.vars)) values.set(name, [value]);
  return values;
}
