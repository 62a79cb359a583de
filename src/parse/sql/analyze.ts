import { cleanText, excerpt } from '../../common/text.js';
import { findBuildColumns, type PossibleBuildColumns } from './build-columns.js';
import { findCalls } from './calls.js';
import { readsClock } from './clock.js';
import { type ClockOptions, type ClockUse, clockUseOf } from './clock-use.js';
import { Code } from './code.js';
import { type Dialect, rulesOf } from './dialects.js';
import { joinTokens, respelled } from './normal-form.js';
import { outlineOf, type QueryOutline } from './outline/index.js';
import type { OutlineOptions } from './outline/reader.js';
import { followsRowOrder, readsStorage } from './outline/storage.js';
import { findReads } from './reads/reads.js';
import { scan } from './scanner.js';
import { type SelfRead, selfReadOf } from './self-reads.js';
import { spellingOf } from './words/spelling.js';
import { type Operands, operandsOf } from './operands.js';
import { hasStar } from './star.js';

export interface SqlAnalysis {
  /** As `normalizeSql` gives it. */
  normal: string;
  /** As `canonicalSql` gives it. */
  canonical(): string;
  /** What it reads of a table besides its rows: their order, or where or when they were stored. */
  beyondRows(): 'order' | 'storage' | undefined;
  /** Undefined for a query that is not understood. */
  outline(options?: OutlineOptions): QueryOutline | undefined;
  /** Each with its folded parts, and its name as first written. */
  relations: { parts: string[]; sql: string }[];
  /** DuckDB's reads of files, each as text that can stand after FROM. */
  files: string[];
  /** Excerpts of the reads that cannot be tracked. */
  opaque: string[];
  /** The folded parts of each distinct name that is called. DuckDB's `x.f()` gives both parts. */
  calls: string[][];
  /** It asks who is signed in, as `current_user` does. */
  readsSession: boolean;
  readsClock: boolean;
  clockUse(options?: ClockOptions): ClockUse | undefined;
  /** As `operandsOf` gives them. `isOwn` knows the name of the node's own table. */
  operands(isOwn: (parts: string[]) => boolean): Operands;
  selfRead(isOwn: (parts: string[]) => boolean): SelfRead | undefined;
  buildColumns(): PossibleBuildColumns;
  selectsStar: boolean;
}

/** Everything that a query's result depends on, as far as its text tells. */
export function analyzeSql(sql: string, dialect: Dialect): SqlAnalysis {
  const source = cleanText(sql);
  const rules = rulesOf(dialect);
  const tokens = scan(source, rules);
  if (!tokens) {
    const opaque = ['SQL that cannot be tokenised'];
    return {
      normal: source,
      canonical: () => source,
      beyondRows: () => 'storage',
      outline: () => undefined,
      relations: [],
      files: [],
      opaque,
      calls: [],
      readsSession: false,
      readsClock: false,
      clockUse: () => undefined,
      operands: () => ({ used: [], computed: [], days: [], sortedBy: [], ofOwnTable: [] }),
      selfRead: () => undefined,
      buildColumns: () => ({ constants: [], withStrings: [], copies: [] }),
      selectsStar: false,
    };
  }
  const code = new Code(source, tokens, rules);
  const { items, hasImplicitStar } = findReads(code);
  const relations = new Map<string, SqlAnalysis['relations'][number]>();
  const files = new Set<string>();
  const opaque = new Set<string>();
  for (const item of items) {
    const text = code.slice(item.at, item.end - 1);
    if (item.kind === 'file') files.add(withVirtualColumns(code, text));
    else if (item.kind === 'opaque') opaque.add(excerpt(text));
    else if (item.kind === 'relation') {
      const key = item.parts.join('\0');
      if (!relations.has(key)) relations.set(key, { parts: item.parts, sql: text });
    }
  }
  const { names, stateReads, readsSession } = findCalls(code);
  const reported = items.filter(({ kind }) => kind === 'opaque');
  for (const { at, end } of stateReads) {
    if (!reported.some((item) => item.at <= at && at < item.end))
      opaque.add(excerpt(code.slice(at, Math.min(end, code.length) - 1)));
  }
  const hasClock = readsClock(code);
  const readsOf = (isOwn: (parts: string[]) => boolean): number[] =>
    items.flatMap((item) => (item.kind === 'relation' && isOwn(item.parts) ? item.at : []));
  let spelling: string[] | undefined;
  return {
    normal: joinTokens(tokens),
    canonical: () => joinTokens(respelled(tokens, (spelling ??= spellingOf(code)))),
    beyondRows: () => (readsStorage(code) ? 'storage' : followsRowOrder(code) ? 'order' : undefined),
    outline(options) {
      const outline = outlineOf(code, (spelling ??= spellingOf(code)), options);
      // The two readings of the query must agree on what it reads.
      const agrees =
        outline?.relations.length === relations.size &&
        outline.relations.every((parts) => relations.has(parts.join('\0')));
      return agrees ? outline : undefined;
    },
    relations: [...relations.values()],
    files: [...files],
    opaque: [...opaque],
    calls: names,
    readsSession,
    readsClock: hasClock,
    clockUse: (options) => (hasClock || options?.isPrinted ? clockUseOf(code, options) : undefined),
    operands: (isOwn) => operandsOf(code, readsOf(isOwn)),
    selfRead: (isOwn) => selfReadOf(code, readsOf(isOwn)),
    buildColumns: () => findBuildColumns(code),
    selectsStar: hasImplicitStar || hasStar(code),
  };
}

/** `*` leaves out the columns that say where a row is from, so a scan would not see a file that is renamed. */
function withVirtualColumns(code: Code, file: string): string {
  // `filename = true` is an option, which adds that column to `*`.
  const used = ['filename', 'file_index', 'file_row_number'].filter((name) =>
    code.tokens.some(
      (_token, at) =>
        code.key(at) === name && !['=', ':='].includes(code.key(at + 1)) && code.key(at - 1) !== 'as',
    ),
  );
  return used.length > 0 ? `(select *, ${used.join(', ')} from ${file})` : file;
}
