import { isUtf8 } from 'node:buffer';
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, join, relative, resolve } from 'node:path';
import { withForwardSlashes } from '../../common/files.js';
import { hashText } from '../../common/hash.js';
import { addPublicTexts } from '../../common/public-text.js';
import { asText, changedKeys } from '../../common/records.js';
import { cleanText, decodeText } from '../../common/text.js';
import { render } from '../config/render.js';
import { readProjectFile, type Setup } from '../config/setup.js';
import { hashSeed } from '../project/seeds.js';
import { namesByClock, parsesClock } from './parsed-clock.js';

export const PACKAGE_LISTS = ['packages.yml', 'dependencies.yml'];
const LOCK_FILE = 'package-lock.yml';
export const PACKAGE_FILES = [...PACKAGE_LISTS, LOCK_FILE];

export function namesPackages(projectDir: string): boolean {
  return PACKAGE_FILES.some((name) => existsSync(join(projectDir, name)));
}

const TOP_FILES = [
  'dbt_project.yml',
  ...PACKAGE_FILES,
  'selectors.yml',
  'vars.yml',
  'catalogs.yml',
  '.dbtignore',
];

const DEFAULT_PATHS: Record<string, string> = {
  'model-paths': 'models',
  'macro-paths': 'macros',
  'seed-paths': 'seeds',
  'test-paths': 'tests',
  'snapshot-paths': 'snapshots',
  'function-paths': 'functions',
  'analysis-paths': 'analyses',
  'check-paths': 'checks',
  'docs-paths': 'models',
};
/** dbt 1 still reads these older names where the newer one is not set. */
const OLDER_NAMES: Record<string, string> = { 'model-paths': 'source-paths', 'seed-paths': 'data-paths' };
const READ_BY_DBT = /\.(sql|py|js|ya?ml|csv|md|jinja2?|j2)$/i;

/** dbt reads a larger seed only when it loads it, and then names it in any error. */
const LARGEST_PARSED_SEED = 2 ** 20;

const isSeed = (path: string): boolean => /\.csv$/i.test(path);

export type FileHashes = Record<string, string>;

/** The files that dbt reads in one project or package, and what their text names. */
export interface ProjectFiles {
  /** By path from the project's folder, with forward slashes. */
  hashes: FileHashes;
  /** By name: whether some `env_var()` of it has no default. */
  envVars: Map<string, boolean>;
  /** Some `env_var()` has a computed name. */
  computesEnvVar: boolean;
  /** Some value that dbt renders while it parses, such as a source's identifier, reads the clock. */
  parsesClock: boolean;
}

function resourceDirs(dir: string, setup: Setup): string[] {
  const projectFile = readProjectFile(dir, setup);
  return Object.entries(DEFAULT_PATHS).flatMap(([key, fallback]) =>
    [projectFile[key] ?? projectFile[OLDER_NAMES[key] ?? key] ?? fallback].flat().map((path) => {
      try {
        return resolve(dir, render(asText(path) ?? fallback, setup));
      } catch {
        return dir;
      }
    }),
  );
}

function listFiles(dir: string, setup: Setup): string[] {
  const skipped = new Set([
    setup.targetPath,
    setup.packagesDir,
    join(dir, 'logs'),
    join(dir, 'profiles.yml'),
  ]);
  const visited = new Set<string>();
  const files = TOP_FILES.map((name) => join(dir, name)).filter((path) => existsSync(path));
  const pending = resourceDirs(dir, setup).filter((path) => existsSync(path));
  for (const folder of pending) {
    const real = realpathSync(folder);
    if (visited.has(real) || existsSync(join(folder, 'pyvenv.cfg'))) continue;
    visited.add(real);
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const path = join(folder, entry.name);
      const kind = entry.isSymbolicLink() ? statSync(path, { throwIfNoEntry: false }) : entry;
      if (skipped.has(path) || ['.git', '.statewise', 'node_modules'].includes(basename(path))) continue;
      if (kind?.isDirectory()) pending.push(path);
      else if (kind?.isFile() && READ_BY_DBT.test(path)) files.push(path);
    }
  }
  return files.sort();
}

/** The `env_var()` calls in a text: each name with whether it lacks a default, and whether any name is computed. */
export function envVarsIn(text: string): { named: [name: string, required: boolean][]; computed: boolean } {
  // In YAML the quotes may be doubled or escaped.
  const calls = [...text.matchAll(/\benv_var\s*\(\s*(?:\w+\s*=\s*)?(?:[\\'"]+([\w.-]+)[\\'"]+\s*([,)]))?/g)];
  return {
    named: calls.flatMap(([, name, end]) => (name ? [[name, end === ')']] : [])),
    computed: calls.some(([, name]) => !name),
  };
}

/** Two hashes: of the words alone, which is all that dbt's partial parse compares, and of the whole text. */
function hashOfFile(text: string): string {
  return `${hashText(text.trim().replace(/\s+/g, ' '))} ${hashText(cleanText(text))}`;
}

/** dbt's partial parse misses such an edit, though the spaces may be inside a string, or end a comment. */
export function hasEditOfSpacesOnly(before: FileHashes, after: FileHashes): boolean {
  return changedFiles(before, after).some(
    (path) => before[path]?.split(' ')[0] === after[path]?.split(' ')[0],
  );
}

/** dbt stops at such a file while it parses, and does not say which. */
export function filesNotInUtf8(setup: Setup): string[] {
  return listFiles(setup.projectDir, setup).filter(
    (path) => (!isSeed(path) || statSync(path).size <= LARGEST_PARSED_SEED) && !isUtf8(readFileSync(path)),
  );
}

export function scanProject(dir: string, setup: Setup): ProjectFiles {
  const found: ProjectFiles = {
    hashes: {},
    envVars: new Map(),
    computesEnvVar: false,
    parsesClock: false,
  };
  const texts: string[] = [];
  for (const path of listFiles(dir, setup)) {
    const name = withForwardSlashes(relative(dir, path));
    if (isSeed(path)) {
      found.hashes[name] = hashSeed(path) ?? '';
      continue;
    }
    const bytes = readFileSync(path);
    const text = decodeText(bytes);
    found.hashes[name] = text === undefined ? hashText(bytes) : hashOfFile(text);
    if (text === undefined) continue;
    texts.push(text);
    found.parsesClock ||= parsesClock(path, text);
    const { named, computed } = envVarsIn(text);
    for (const [variable, required] of named)
      found.envVars.set(variable, required || found.envVars.get(variable) === true);
    found.computesEnvVar ||= computed;
  }
  found.parsesClock ||= namesByClock(texts);
  addPublicTexts(() => [...Object.keys(found.hashes), ...texts]);
  return found;
}

/**
 * The paths that were added, removed or edited. A lock file that only one side has is no change: where
 * it is not committed, it appears when the packages are installed.
 */
export function changedFiles(before: FileHashes, after: FileHashes): string[] {
  return changedKeys(before, after)
    .filter((path) => path !== LOCK_FILE || (path in before && path in after))
    .sort();
}
