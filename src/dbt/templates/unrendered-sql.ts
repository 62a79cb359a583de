/** What a template's text shows of its SQL before dbt has rendered it. It tells which compiles can be spared. */

import { analyzeSql, type SqlAnalysis } from '../../parse/sql/analyze.js';
import { isDateArithmetic } from '../../parse/sql/date-arithmetic.js';
import { mayNeedMoreBuilds } from '../../parse/sql/self-reads.js';
import { isCatalogue } from '../../parse/sql/statements.js';
import { inlinedInto, type Manifest, type ManifestNode } from '../artifacts/manifest.js';
import { withOneBranch } from './branches.js';
import type { MacroClosure } from './closure.js';
import { isComputed, SCHEMA_OF_REF, staticSql, THIS } from './static-sql.js';

const isThis = (parts: string[]): boolean => parts.join('.').toLowerCase() === THIS;
const isRef = (parts: string[]): boolean => parts[0]?.toLowerCase() === SCHEMA_OF_REF;

export class UnrenderedSql {
  private readonly dialect: string;
  /** By text. Many nodes share their macros. */
  private readonly analyses = new Map<string, SqlAnalysis[]>();

  constructor(private readonly manifest: Manifest) {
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
    const sources = parts
      .flatMap((each) => each.depends_on?.nodes ?? [])
      .map((id) => this.manifest.sources[id]?.name.toLowerCase());
    const isDeclared = (name: string[]): boolean =>
      isThis(name) || isRef(name) || sources.includes(name.join('.').toLowerCase());
    // A macro is usually given the relation that it reads, so only what it writes out counts.
    const isWrittenOut = (name: string[]): boolean =>
      name.length > 1 && !isComputed(name.slice(-1)) && !isRef(name) && !isCatalogue(name);
    const reads = (text: string, counts: (name: string[]) => boolean): boolean =>
      this.of(text).some(
        ({ relations, files }) => files.length > 0 || relations.some(({ parts: name }) => counts(name)),
      );
    return (
      parts.some(
        (each) => each.language !== 'python' && reads(each.raw_code ?? '', (name) => !isDeclared(name)),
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

  private of(text: string): SqlAnalysis[] {
    let analyses = this.analyses.get(text);
    if (!analyses) {
      // With every branch at once, a table can be missed.
      const forms = /\belse\b[\s-]*%\}/.test(text) ? [text, withOneBranch(text, 'last')] : [text];
      analyses = forms.map((form) => analyzeSql(staticSql(form, new Set())[0] ?? '', this.dialect));
      this.analyses.set(text, analyses);
    }
    return analyses;
  }
}
