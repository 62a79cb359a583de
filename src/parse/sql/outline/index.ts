/** Works out which columns of its inputs a query uses, and for what. What it does not understand has no outline. */

import { wordSet } from '../../../common/text.js';
import {
  type ColumnUse,
  type Dependence,
  type OutlineColumn,
  parseRead,
  type Query,
  type Read,
} from '../../../model/columns.js';
import type { Code } from '../code.js';
import { dottedEnd, isName } from '../select-list.js';
import { readQuery } from './query.js';
import { evaluate, type OutlineOptions, partsOf, type Reader } from './reader.js';
import { isStorageAt } from './storage.js';
import { allOf, type Column, nameOf, NotUnderstood, type Value } from './tables.js';

export interface QueryOutline extends Query {
  /** The folded parts of each name. */
  relations: string[][];
  /** For each of them. */
  uses: ColumnUse[];
  /** With `storesCtes`: its `uses`, and all that its stored CTEs compute. Absent without such a CTE. */
  usesIfStored?: ColumnUse[];
}

/** These use columns that they do not name. */
const NOT_UNDERSTOOD = wordSet(
  'pivot unpivot pivot_wider pivot_longer match_recognize natural semi anti corresponding |> ;',
);
const NOT_UNDERSTOOD_CALLS = wordSet('columns identifier');
const NOT_UNDERSTOOD_BEFORE_BY = wordSet('connect cluster distribute sort');

/** Deeper queries would exhaust the stack. */
const DEEPEST = 100;

export function outlineOf(
  code: Code,
  spelling: string[],
  options: OutlineOptions = {},
): QueryOutline | undefined {
  if (code.rules.unknownSyntax || code.tokens.some((_token, at) => isNotUnderstood(code, at)))
    return undefined;
  let depth = 0;
  const reader: Reader = {
    ofEachBuild: options.ofEachBuild,
    filters: options.filters,
    code,
    spelling,
    relations: [],
    evaluated: new Set(),
    named: new Set(),
    needs: new Map(),
    cteReads: new Map(),
    aggregates: 0,
    query(span, scope) {
      if (++depth > DEEPEST) throw new NotUnderstood();
      const table = readQuery(reader, span, scope);
      depth--;
      return table;
    },
  };
  return ifUnderstood(() => {
    const { rows, columns } = reader.query({ start: 0, end: code.length }, { items: [] });
    for (const { value } of columns) evaluate(reader, value);
    const usesSoFar = (): ColumnUse[] =>
      reader.relations.map((_parts, input) => useOf(reader, input, columns));
    const uses = usesSoFar();
    const stored = options.storesCtes ? [...reader.cteReads].filter(([, count]) => count > 1) : [];
    for (const [cte] of stored) evaluate(reader, allOf(cte));
    return {
      relations: reader.relations,
      uses,
      rows: dependenceOf(rows),
      columns: columns.map(outlineColumnOf),
      needs: [...reader.needs.values()],
      usesIfStored: stored.length > 0 ? usesSoFar() : undefined,
    };
  });
}

/** The dotted names in a part of a query. Undefined if it may use a column that it does not name. */
export function namesInFragment(code: Code): string[][] | undefined {
  return ifUnderstood(() =>
    code.tokens.flatMap((_token, at) => {
      const isStar = code.key(at) === '*' && ['(', ',', '.', 'select', 'distinct'].includes(code.key(at - 1));
      if (isNotUnderstood(code, at) || (isStar && code.key(at - 2) !== 'count')) throw new NotUnderstood();
      if (!isName(code, at) || code.key(at - 1) === '.') return [];
      const end = dottedEnd(code, at);
      const parts = partsOf(code, { start: at, end: code.key(end) === '(' ? end - 1 : end });
      return parts.length > 0 ? [parts] : [];
    }),
  );
}

function ifUnderstood<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof NotUnderstood) return undefined;
    throw error;
  }
}

function isNotUnderstood(code: Code, at: number): boolean {
  const [key, next] = [code.key(at), code.key(at + 1)];
  if (isStorageAt(code, at)) return true;
  if (code.kind(at) === 'quoted')
    return code.rules.quotedPatterns === true && /[.*+?[(|]/.test(code.text(at));
  const isPosition = key.startsWith('$') || (key.endsWith('#') && code.kind(at + 1) === 'number');
  return (
    isPosition ||
    // DuckDB's name for a subquery without an alias.
    key.startsWith('unnamed_subquery') ||
    NOT_UNDERSTOOD.has(key) ||
    (next === '(' && NOT_UNDERSTOOD_CALLS.has(key)) ||
    (next === 'by' && NOT_UNDERSTOOD_BEFORE_BY.has(key)) ||
    (key === 'lateral' && next === 'view')
  );
}

function dependenceOf({ logic, reads, volatile }: Value): Dependence {
  return { logic, reads: [...reads], volatile: volatile || undefined };
}

function outlineColumnOf(column: Column): OutlineColumn {
  const { logic, reads, volatile } = dependenceOf(column.value);
  const star = column.is === 'star' ? { input: column.input, except: column.except } : undefined;
  // Outlines spell names in one case, so such a column counts as one whose name is not known.
  const isExact = column.is === 'named' && column.isExact;
  return { logic, reads, volatile, name: isExact ? undefined : nameOf(column), star };
}

function useOf({ evaluated, named }: Reader, input: number, output: Column[]): ColumnUse {
  const columnsIn = (reads: Set<Read>): string[] =>
    [...reads]
      .map(parseRead)
      .flatMap((read) => (read.input === input ? (read.column ?? []) : []))
      .sort();
  const values = columnsIn(evaluated);
  const stars = output.flatMap((column) =>
    column.is === 'star' && column.input === input ? [column.except] : [],
  );
  const allBut = values.includes('')
    ? []
    : stars[0]?.filter((name) => stars.every((except) => except.includes(name)));
  const used = new Set(values);
  return {
    values: values.filter(Boolean),
    allBut: allBut?.filter((name) => !used.has(name)),
    names: columnsIn(named).filter((name) => !used.has(name)),
  };
}
