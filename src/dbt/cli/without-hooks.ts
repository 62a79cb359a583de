/** `dbt compile` of dbt 2 executes the on-run-start and on-run-end hooks, and has no flag against that. */

import { mkdirSync, readdirSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { isMap, isNode, isScalar, parseDocument } from 'yaml';
import { StatewiseError } from '../../common/errors.js';
import { readText } from '../../common/files.js';
import type { Manifest } from '../artifacts/manifest.js';
import { namesPackages, PACKAGE_FILES } from '../compile-cache/project-files.js';
import type { Setup } from '../config/setup.js';
import { installedPackageDirs } from '../config/variables.js';
import { isDbt1 } from './engine.js';

const RUN_HOOKS = /on[-_]run[-_](start|end)/;

function projectFiles(setup: Setup): string[] {
  return [setup.projectDir, ...installedPackageDirs(setup)].map((dir) => join(dir, 'dbt_project.yml'));
}

/** Whether the project, or a package that is installed, may have such hooks. */
export function mentionsRunHooks(setup: Setup): boolean {
  return projectFiles(setup).some((path) => RUN_HOOKS.test(readText(path) ?? ''));
}

/** The rest of the text stays as it is, since dbt 1 and dbt 2 read some values differently. */
function emptyHooks(saved: string): string {
  // The library does not take a lone CR for a line break, as dbt does.
  const text = saved.replace(/\r\n?/g, '\n');
  const { contents } = parseDocument(text, { uniqueKeys: false });
  const hooks = isMap(contents) ? contents.items : [];
  return hooks.reduceRight((rest, { key, value }) => {
    if (!isScalar(key) || !RUN_HOOKS.test(String(key.value)) || !isNode(value)) return rest;
    const [start, end] = [key.range[0], value.range[1]];
    const breaks = rest.slice(start, end).replace(/[^\n]/g, '');
    return `${rest.slice(0, start)}${String(key.value)}: []${breaks}${rest.slice(end)}`;
  }, text);
}

/** Fills `to` with links to all that `from` holds, except that the files in `texts` get another text. */
function overlay(from: string, to: string, texts: Map<string, string>): void {
  mkdirSync(to, { recursive: true });
  for (const name of readdirSync(from)) {
    const [path, copy] = [join(from, name), join(to, name)];
    const text = texts.get(path);
    if (text !== undefined) writeFileSync(copy, text);
    else if ([...texts.keys()].some((each) => each.startsWith(path + sep))) overlay(path, copy, texts);
    else if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) symlinkSync(path, copy, 'junction');
    else symlinkSync(path, copy);
  }
}

/** Lays the project out in `dir` without those hooks, its packages' included. Returns the project's folder there. */
export function layOutWithoutHooks(setup: Setup, dir: string): string {
  const { projectDir } = setup;
  const texts = new Map(projectFiles(setup).map((path) => [path, emptyHooks(readText(path) ?? '')]));
  const naming = ['dbt_project.yml', ...PACKAGE_FILES]
    .map((name) => readText(join(projectDir, name)))
    .concat(relative(projectDir, setup.packagesDir) + sep);
  // A path such as ../shared_package must lead to the same files.
  const climbs = naming.flatMap((text) => text?.match(/(\.\.[\\/])+/g) ?? []);
  const top = resolve(projectDir, climbs.toSorted((a, b) => b.length - a.length)[0] ?? '.');
  overlay(top, dir, texts);
  return join(dir, relative(top, projectDir));
}

export interface WithoutHooks {
  /** With this setup, `dbt compile` executes no hook. */
  setup: Setup;
  /** The hooks that its manifest lacks. */
  hooks: Manifest['nodes'];
}

function idsIn({ nodes, macros }: Manifest): Set<string> {
  return new Set(Object.keys({ ...nodes, ...macros }));
}

/** If dbt 2 would execute such hooks, makes a copy of the project without them in `dir`. `parse` must execute no hook. */
export async function withoutRunHooks(
  setup: Setup,
  dir: string,
  parse: (setup: Setup) => Promise<Manifest>,
): Promise<WithoutHooks> {
  // dbt 2 installs any package that is missing by itself, and that may bring hooks.
  const mayHaveHooks = mentionsRunHooks(setup) || namesPackages(setup.projectDir);
  const whole = mayHaveHooks && !(await isDbt1(setup)) ? await parse(setup) : undefined;
  const hooks = Object.entries(whole?.nodes ?? {}).filter(([, node]) => node.resource_type === 'operation');
  if (!whole || hooks.length === 0) return { setup, hooks: {} };
  const laidOut = { ...setup, projectDir: layOutWithoutHooks(setup, dir) };
  const found = idsIn(await parse(laidOut));
  const wrong = [...idsIn(whole)].find((id) => found.has(id) === id.startsWith('operation.'));
  if (wrong === undefined) return { setup: laidOut, hooks: Object.fromEntries(hooks) };
  throw new StatewiseError(
    'dbt-failed',
    `dbt 2 executes on-run-start and on-run-end when it compiles, and Statewise's copy of the project without them ${found.has(wrong) ? 'still has' : 'lacks'} ${wrong}.`,
    "In dbt_project.yml, write those hooks as plain keys, and give each path as a folder below the project's.",
  );
}
