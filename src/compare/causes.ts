import { join } from 'node:path';
import { readBytes, withForwardSlashes } from '../common/files.js';
import { hashOf } from '../common/hash.js';
import { memoized } from '../common/memoize.js';
import { cleanText } from '../common/text.js';
import {
  inlinedInto,
  type ManifestMacro,
  type ManifestNode,
  runnableNodes,
} from '../dbt/artifacts/manifest.js';
import { PACKAGE_FILES } from '../dbt/compile-cache/project-files.js';
import { HOOK_KEYS } from '../dbt/project/hooks/node-hooks.js';
import type { ProjectReader } from '../dbt/project/project-reader.js';
import type { Cause, ChangeDetails } from '../model/change.js';
import type { Decision } from '../model/plan.js';
import { normalizeTemplate } from '../parse/jinja/normal-form.js';
import { normalizePython } from '../parse/python/analyze.js';
import { changedLines } from './code-diff.js';
import { compiledDiff, nodeIn } from './compiled-diff.js';

type Place = Pick<Cause, 'file' | 'line'>;

/** A manifest's path without the `package://` that `patch_path` has. */
const filePath = (path: string | null | undefined): string =>
  withForwardSlashes(path?.replace(/^.*:\/\//, '') ?? '');

/** Traces the difference between two manifests back to the files and lines that made it. */
export class CauseFinder {
  private readonly dialect: string;
  private readonly changed: Set<string>;
  private readonly linesOf = memoized((file: string) => this.findChangedLines(file));
  private readonly macroCause = memoized((macro: ManifestMacro) => this.findMacroCause(macro));
  /** By template: the nodes that only the base has. */
  private readonly removed = new Map<string, ManifestNode>();

  /** `base` is absent when it has no project, or one that does not compile. */
  constructor(
    private readonly base: ProjectReader | undefined,
    private readonly head: ProjectReader,
    changedFiles: string[],
  ) {
    this.dialect = head.manifest.metadata.adapter_type;
    this.changed = new Set(changedFiles);
    for (const node of base ? runnableNodes(base.manifest) : []) {
      if (node.resource_type === 'model' && !head.manifest.nodes[node.unique_id])
        this.removed.set(this.normal(node), node);
    }
  }

  details(decisions: Decision[]): Omit<ChangeDetails, 'touchesDbt'> {
    const causes = new Map<string, Cause[]>();
    const files = new Map<string, string>();
    const effective = new Set<string>();
    for (const decision of decisions.filter(({ action }) => action === 'build')) {
      const node = nodeIn(this.head, decision.id) ?? this.head.manifest.unit_tests[decision.id];
      files.set(decision.id, filePath(node?.original_file_path));
      // A node is forced by a unit test or by another node's hook, which is no edit of its own.
      if (decision.reasons.every(({ code }) => code === 'parent-changed' || code === 'forced')) continue;
      const found = this.causesOf(decision);
      causes.set(decision.id, found);
      for (const { file } of found) if (file) effective.add(file);
    }
    const noEffect = [...this.changed]
      .filter((file) => !effective.has(file))
      .flatMap((file) => this.whyNoEffect(file, causes.size > 0));
    return { causes, files, noEffect, diffOf: (id) => compiledDiff(this.base, this.head, id) };
  }

  private normal(node: Pick<ManifestNode, 'language' | 'raw_code'>): string {
    return node.language === 'python'
      ? normalizePython(node.raw_code ?? '')
      : normalizeTemplate(node.raw_code ?? '', this.dialect, true);
  }

  private causesOf({ id, reasons }: Decision): Cause[] {
    const [before, node] = [nodeIn(this.base, id), nodeIn(this.head, id)];
    if (!node)
      return [
        { kind: 'new', ...this.place([filePath(this.head.manifest.unit_tests[id]?.original_file_path)]) },
      ];
    if (!before) {
      const renamed = node.resource_type === 'model' ? this.removed.get(this.normal(node)) : undefined;
      return [{ kind: renamed ? 'renamed' : 'new', name: renamed?.name, ...this.place(this.filesOf(node)) }];
    }
    const hooks = reasons.flatMap((reason) =>
      reason.code === 'code-changed' && reason.detail === 'hidden' && HOOK_KEYS.includes(reason.part)
        ? [reason.part]
        : [],
    );
    const keys = [
      ...reasons.flatMap((reason) => (reason.code === 'config-changed' ? (reason.key ?? []) : [])),
      ...['alias', 'schema', 'database', ...hooks].filter(
        (key) => hashOf(before.config?.[key]) !== hashOf(node.config?.[key]),
      ),
    ];
    const configFiles = [...this.filesOf(node), filePath(node.patch_path), 'dbt_project.yml'];
    const causes: Cause[] = [
      ...(reasons.some(({ code }) => code === 'code-changed') ? this.codeCauses(before, node) : []),
      ...keys.map((name): Cause => ({ kind: 'config', name, ...this.place(configFiles, name) })),
    ];
    if (causes.length > 0) return causes;
    // Its SQL names a relation that has moved.
    const source = node.depends_on?.nodes
      ?.map((parent) => this.head.manifest.sources[parent])
      .find(
        (each) => each && each.relation_name !== this.base?.manifest.sources[each.unique_id]?.relation_name,
      );
    return [
      source
        ? {
            kind: 'source',
            name: `${source.source_name}.${source.name}`,
            ...this.place(this.filesOf(source)),
          }
        : { kind: 'compiled' },
    ];
  }

  private codeCauses(before: ManifestNode, node: ManifestNode): Cause[] {
    if (node.resource_type === 'seed' && this.changed.has(filePath(node.original_file_path)))
      return [{ kind: 'seed', ...this.place(this.filesOf(node)) }];
    const causes = [node, ...inlinedInto(this.head.manifest, node)].flatMap((part): Cause[] => {
      const earlier = part === node ? before : nodeIn(this.base, part.unique_id);
      if (earlier && (earlier.raw_code === part.raw_code || this.normal(earlier) === this.normal(part)))
        return [];
      const kind = part !== node ? 'ephemeral' : node.language === 'python' ? 'python' : 'code';
      return [{ kind, name: part.name, ...this.place(this.filesOf(part)) }];
    });
    const closures = [this.head.code.closureOf(node), ...this.head.code.hiddenCodeOf(node).closures];
    const vars = [...new Set(closures.flatMap((closure) => [...closure.all('vars')]))];
    const edited = vars.filter(
      (name) => hashOf(this.base?.vars.get(name)) !== hashOf(this.head.vars.get(name)),
    );
    return [
      ...causes,
      ...[...new Set(closures.flatMap((closure) => closure.macros))].flatMap((macro) =>
        this.macroCause(macro),
      ),
      ...edited.map((name): Cause => ({
        kind: 'var',
        name,
        ...this.place(['dbt_project.yml', 'vars.yml'], name),
      })),
    ];
  }

  private findMacroCause(macro: ManifestMacro): Cause[] {
    const before = this.base?.manifest.macros[macro.unique_id]?.macro_sql ?? '';
    const after = macro.macro_sql ?? '';
    if (before === after || this.normal({ raw_code: before }) === this.normal({ raw_code: after })) return [];
    const isOwn = macro.package_name === this.head.manifest.metadata.project_name;
    const text = isOwn ? (this.textOf(this.head, filePath(macro.original_file_path)) ?? '') : '';
    const firstLine = text.slice(0, Math.max(0, text.indexOf(cleanText(after)))).split('\n').length;
    const name = isOwn ? macro.name : `${macro.package_name}.${macro.name}`;
    return [{ kind: 'macro', name, ...this.place(this.filesOf(macro), undefined, firstLine) }];
  }

  /** What comes from a package is changed by the files that choose the package. */
  private filesOf(item: Pick<ManifestNode, 'package_name' | 'original_file_path'>): string[] {
    return item.package_name === this.head.manifest.metadata.project_name
      ? [filePath(item.original_file_path)]
      : PACKAGE_FILES;
  }

  private textOf(reader: ProjectReader | undefined, file: string): string | undefined {
    const bytes = reader && readBytes(join(reader.setup.projectDir, file));
    return bytes && cleanText(bytes.toString());
  }

  /** The first changed line, from line `from` on, in these files; one that has `word` is preferred. */
  private place(candidates: string[], word?: string, from = 1): Place {
    const files = candidates.filter((file) => this.changed.has(file));
    const pattern = word && new RegExp(word.replace(/\W|_/g, '.'));
    const named =
      pattern &&
      files.flatMap((file) =>
        this.linesOf(file)
          .filter(({ text }) => pattern.test(text))
          .map(({ number }) => ({ file, line: number })),
      )[0];
    const [file] = files;
    return (
      named || (file ? { file, line: this.linesOf(file).find(({ number }) => number >= from)?.number } : {})
    );
  }

  private findChangedLines(file: string): ReturnType<typeof changedLines> {
    return changedLines(
      this.textOf(this.base, file) ?? '',
      this.textOf(this.head, file) ?? '',
      file.endsWith('.sql') ? this.dialect : undefined,
    );
  }

  private whyNoEffect(file: string, othersHaveEffect: boolean): ChangeDetails['noEffect'] {
    const [before, after] = [this.textOf(this.base, file), this.textOf(this.head, file)];
    if (before === undefined || after === undefined || (othersHaveEffect && PACKAGE_FILES.includes(file)))
      return [];
    if (!/\.(sql|py)$/.test(file)) return [{ file, why: 'no-relation' }];
    const language = file.endsWith('.py') ? 'python' : 'sql';
    const isCosmetic =
      this.normal({ language, raw_code: before }) === this.normal({ language, raw_code: after });
    const hasConfig = /config\s*\(/.test(
      this.linesOf(file)
        .map(({ text }) => text)
        .join(' '),
    );
    return [{ file, why: isCosmetic && !hasConfig ? 'comments' : 'same-sql' }];
  }
}
