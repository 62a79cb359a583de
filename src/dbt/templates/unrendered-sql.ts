/** What a template's text shows of its SQL before dbt has rendered it. It tells which nodes need no compile. */

import { analyzeSql, type SqlAnalysis } from '../../parse/sql/analyze.js';
import { mayNeedMoreBuilds } from '../../parse/sql/self-reads.js';
import { isCatalogue } from '../../parse/sql/statements.js';
import { inlinedInto, type Manifest, type ManifestNode } from '../artifacts/manifest.js';
import { withOneBranch } from './branches.js';
import type { MacroClosure } from './closure.js';
import { isDateArithmetic } from './date-arithmetic.js';
import { isComputed, isThis, SCHEMA_OF_REF, staticSql, THIS } from './static-sql.js';

const isRef = (parts: string[]): boolean => parts[0]?.toLowerCase() === SCHEMA_OF_REF;

function cteNamesIn(text: string): string[] {
  return [...text.matchAll(/(\w+)\s+as\s*\(/gi)].map(([, name = '']) => name.toLowerCase());
}

/** dbt records these edges, whatever the arguments are. */
const REFERENCE = /^\s*\{\{-?\s*(ref|source)\s*\([^{}]*\)\s*-?\}\}\s*$/;

export class UnrenderedSql {
  private readonly dialect: string;
  /** By text. Many nodes share their macros. */
  private readonly analyses = new Map<string, SqlAnalysis[]>();

  /** `vars` has, by name, the values that a var may have. */
  constructor(
    private readonly manifest: Manifest,
    private readonly vars: Map<string, unknown[]>,
  ) {
    this.dialect = manifest.metadata.adapter_type;
  }

  /** The functions that it seems to call. */
  callsOf({ texts }: MacroClosure): string[][] {
    return texts
      .flatMap((text) => this.of(text).flatMap(({ calls }) => calls))
      .filter((parts) => !isComputed(parts));
  }

  /**
   * Whether it seems to read a table or a file that no `ref()` or `source()` names. Such an input must be
   * known before the build, or the next run would build the node again.
   */
  readsByName(node: ManifestNode, closure: MacroClosure): boolean {
    const parts = [node, ...inlinedInto(this.manifest, node)];
    // With every branch at once, a CTE may not be recognised as one.
    const isDeclared = (name: string[], text: string): boolean =>
      isThis(name) ||
      isRef(name) ||
      (name.length === 1 && cteNamesIn(text).includes(name[0]?.toLowerCase() ?? ''));
    // A macro is usually given the relation that it reads, so only what it writes out counts.
    const isWrittenOut = (name: string[]): boolean =>
      name.length > 1 && !isComputed(name.slice(-1)) && !isRef(name) && !isCatalogue(name);
    const reads = (text: string, counts: (name: string[]) => boolean): boolean =>
      this.of(text).some(
        ({ relations, files }) => files.length > 0 || relations.some(({ parts: name }) => counts(name)),
      );
    return (
      parts.some(
        (each) =>
          each.language !== 'python' &&
          reads(each.raw_code ?? '', (name) => !isDeclared(name, each.raw_code ?? '')),
      ) || closure.texts.some((text) => reads(text, isWrittenOut))
    );
  }

  /** Whether the `is_incremental()` blocks only filter by the model's own rows, so that its first build shows all else. */
  onlyFilters(node: ManifestNode, blocks: string): boolean {
    const [sql = ''] = staticSql(blocks, new Set());
    const filter = analyzeSql(`select 1 from ${THIS} ${sql}`, this.dialect);
    const needsMore = (which: 'first' | 'last'): boolean =>
      mayNeedMoreBuilds(
        staticSql(withOneBranch(node.raw_code ?? '', which), new Set())[0] ?? '',
        this.dialect,
        isThis,
      );
    return (
      !isComputed([sql.replaceAll(SCHEMA_OF_REF, '')]) &&
      isDateArithmetic(filter) &&
      !filter.readsClock &&
      filter.relations.every(({ parts }) => isThis(parts) || isRef(parts)) &&
      !needsMore('first') &&
      !needsMore('last')
    );
  }

  private isReference(tag: string): boolean {
    const name = /^\{\{-?\s*var\(\s*['"](\w+)['"]\s*\)\s*-?\}\}$/.exec(tag)?.[1];
    const values = name ? this.vars.get(name) : [tag];
    return values?.every((value) => typeof value === 'string' && REFERENCE.test(value)) ?? false;
  }

  private of(text: string): SqlAnalysis[] {
    let analyses = this.analyses.get(text);
    if (!analyses) {
      const plain = text
        .replace(/\{\{[^{}]*\}\}/g, (tag) => (this.isReference(tag) ? "{{ ref('any') }}" : tag))
        // After FROM, a macro in brackets gives a subquery, and not a name.
        .replace(/\b(from|join)\s*\(\s*(?=\{\{[^{}]*\}\}\s*\))/gi, '$&select ');
      // With every branch at once, a table can be missed.
      const forms = /\belse\b[\s-]*%\}/.test(text) ? [plain, withOneBranch(plain, 'last')] : [plain];
      analyses = forms.map((form) => analyzeSql(staticSql(form, new Set())[0] ?? '', this.dialect));
      this.analyses.set(text, analyses);
    }
    return analyses;
  }
}
