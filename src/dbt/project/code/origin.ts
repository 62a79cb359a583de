/** Sorts what a node is rendered from into the project's own text, and the values that a run gives it. */

import { join } from 'node:path';
import { readBytes } from '../../../common/files.js';
import { hashOf } from '../../../common/hash.js';
import { memoized } from '../../../common/memoize.js';
import { asRecord } from '../../../common/records.js';
import type { Dependencies } from '../../../model/dependencies.js';
import { normalizePython } from '../../../parse/python/analyze.js';
import { readYaml } from '../../../parse/yaml/read.js';
import { exactText } from '../../../parse/yaml/values.js';
import {
  inlinedInto,
  type Manifest,
  type ManifestNode,
  type ManifestSource,
  parentsWithInlined,
} from '../../artifacts/manifest.js';
import { isDbtSecret } from '../../config/secret-names.js';
import type { Setup } from '../../config/setup.js';
import { projectVariables } from '../../config/variables.js';
import { MacroClosure } from '../../templates/closure.js';
import { ANY_NAME, hasJinja } from '../../templates/mentions.js';
import { hashOfQuoted } from '../../templates/quoted.js';
import type { PropertyReader } from '../properties.js';
import { configCallsOf } from './code-hash.js';

/** In YAML the quotes may be doubled or escaped. */
const READS_VALUE = /\b(?:(env_var|var)\s*\(\s*[\\'"]+([\w.-]+)|(target)\.(\w+))/g;

/** As `var day`, `env_var REGION` or `target name`. */
function valuesNamedIn(text: string): string[] {
  return [...text.matchAll(READS_VALUE)].map((match) => match.slice(1).filter(Boolean).join(' '));
}

export class OriginReader {
  private readonly varsInFiles: Map<string, unknown[]>;
  private readonly namedByProject: string[];
  private readonly textOf = memoized((path: string) => readBytes(path)?.toString() ?? '');
  private readonly yamlOf = memoized((path: string): unknown => {
    const reading = readYaml(this.textOf(path));
    return reading.is === 'read' ? reading.value : undefined;
  });
  private readonly namedInFile = memoized((path: string) => valuesNamedIn(this.textOf(path)));
  /** As `MacroClosure.queryHash`, but the same on every target and in every run. */
  readonly hashWithoutValues = memoized(
    (closure: MacroClosure) =>
      (closure.mentions('var', 'env_var', 'target')
        ? new MacroClosure(closure.pieces, { vars: this.varsInFiles, env: {}, target: {} })
        : closure
      ).queryHash,
  );

  constructor(
    private readonly manifest: Manifest,
    private readonly setup: Setup,
    private readonly target: Record<string, unknown>,
    private readonly packageDirs: Map<string, string>,
    private readonly properties: PropertyReader,
  ) {
    const { models, seeds, snapshots, sources } = setup.projectFile;
    this.varsInFiles = projectVariables({ ...setup, vars: {} }, packageDirs);
    // Hooks and query tags often name the run, and are no part of a model's logic.
    this.namedByProject = valuesNamedIn(
      JSON.stringify([models, seeds, snapshots, sources], (key, value: unknown) =>
        /hook$|query_tag$/.test(key) ? undefined : value,
      ),
    );
  }

  /** A hash of the project's own text for the node. */
  textFor(node: ManifestNode, closure: MacroClosure): string {
    return hashOf(
      closure.withIndirect.map(this.hashWithoutValues),
      node.language === 'python' && normalizePython(node.raw_code ?? ''),
      configCallsOf(node).join().replace(/\s+/g, ''),
      hashOfQuoted(closure),
      this.properties.hash(node, closure, String),
    );
  }

  /** Settings as they are written, together with what the project's files give the vars that they name. */
  withVars(written: unknown): unknown[] {
    const text = JSON.stringify(written) ?? '';
    const vars = valuesNamedIn(text).flatMap((named) => (named.startsWith('var ') ? named.slice(4) : []));
    return [written, vars.map((name) => exactText(this.varsInFiles.get(name)))];
  }

  /** Where a source is, as its file says. The manifest has only what that means on one target. */
  readonly placeOf = memoized((source: ManifestSource): unknown => {
    const path = join(this.packageDirs.get(source.package_name) ?? '', source.original_file_path ?? '');
    const mayDiffer = /database|project|catalog|env_var|target\.|var ?\(/.test(this.textOf(path));
    const entryOf = (list: unknown, name: string): Record<string, unknown> =>
      asRecord([list].flat().find((each) => asRecord(each).name === name));
    const group = entryOf(mayDiffer && asRecord(this.yamlOf(path)).sources, source.source_name);
    const asWritten = (written: unknown, rendered: unknown): unknown =>
      typeof written === 'string' && hasJinja(written) ? written : rendered;
    const database = group.database ?? group.project ?? group.catalog;
    return this.withVars([
      database && asWritten(database, source.database),
      asWritten(group.schema ?? group.dataset, source.schema),
      asWritten(entryOf(group.tables, source.name).identifier, source.identifier),
    ]);
  });

  /** The keys of the `value` dependencies that the node's SQL itself reads. */
  valuesInSql(closure: MacroClosure): string[] {
    return closure.withIndirect.flatMap((each) => this.namedBy(each).map((name) => `value:${name}`));
  }

  read(node: ManifestNode, closure: MacroClosure): Dependencies {
    const configCall = configCallsOf(node).join();
    const names = new Set([
      ...closure.withIndirect.flatMap((each) => this.namedBy(each)),
      ...valuesNamedIn(configCall),
      ...this.namedByProject,
      ...this.propertyFilesOf(node).flatMap(this.namedInFile),
    ]);
    return {
      text: this.textFor(node, closure),
      ...Object.fromEntries([...names].sort().map((name) => [`value:${name}`, this.hashOfValue(name)])),
    };
  }

  /** Whether the node's own files have this key of `meta.statewise`. The manifest does not say where a setting comes from. */
  setsItself(node: ManifestNode, key: string): boolean {
    const dir = this.packageDirs.get(node.package_name);
    const definedIn =
      dir && node.original_file_path?.match(/\.ya?ml$/) ? [join(dir, node.original_file_path)] : [];
    const isSetIn = (value: unknown, isOwn: boolean): boolean =>
      (isOwn && key in asRecord(asRecord(value).statewise)) ||
      Object.values(typeof value === 'object' && value ? value : {}).some((item) =>
        isSetIn(item, isOwn || asRecord(value).name === node.name),
      );
    return (
      [node, ...inlinedInto(this.manifest, node)]
        .flatMap(configCallsOf)
        .some((call) => new RegExp(`\\b${key}\\b`).test(call)) ||
      // A generic test has no entry with its name, so any in its file may be its own.
      [...definedIn, ...this.propertyFilesOf(node)].some(
        (path) =>
          this.textOf(path).includes('statewise') &&
          isSetIn(this.yamlOf(path), node.resource_type === 'test'),
      )
    );
  }

  private namedBy(closure: MacroClosure): string[] {
    if (!closure.mentions('var', 'env_var', 'target')) return [];
    const vars = closure.all('vars');
    return [
      ...(vars.has(ANY_NAME) ? [...vars, ...Object.keys(this.setup.vars)] : [...vars]).map(
        (name) => `var ${name}`,
      ),
      ...[...closure.all('envVars')].map((name) => `env_var ${name}`),
      ...[...closure.all('members')].flatMap(valuesNamedIn),
    ];
  }

  /** The YAML files that give the node its config, and its sources their names. */
  private propertyFilesOf(node: ManifestNode): string[] {
    const [, patchPackage, patch] = /^(.*):\/\/(.*)$/.exec(node.patch_path ?? '') ?? [];
    const sources = parentsWithInlined(this.manifest, node).flatMap((id) => this.manifest.sources[id] ?? []);
    return [
      [patchPackage, patch],
      ...sources.map((each) => [each.package_name, each.original_file_path]),
    ].flatMap(([name, path]) => {
      const dir = this.packageDirs.get(name ?? '');
      return dir && path ? join(dir, path) : [];
    });
  }

  /** Empty for a value that this run was not given. A hash of a secret must not reach the state. */
  private hashOfValue(named: string): string {
    const [kind, name = ''] = named.split(' ');
    const value = (kind === 'var' ? this.setup.vars : kind === 'target' ? this.target : this.setup.env)[name];
    return value === undefined || isDbtSecret(name) ? '' : hashOf(exactText(value));
  }
}
