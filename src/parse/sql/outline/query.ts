/** A query: its CTEs, and the selects that set operations join. */

import type { Code } from '../code.js';
import { type Cte, readCte } from '../reads/ctes.js';
import { isSetOperator, outsideBrackets, type Span, startsClause } from '../select-list.js';
import { readExpression } from './expression.js';
import { withNames } from './names.js';
import { evaluate, inside, type Reader, type Scope, textOf } from './reader.js';
import { readSelect } from './select.js';
import {
  allOf,
  type Column,
  computed,
  hasKnownPositions,
  NotUnderstood,
  type Table,
  VOLATILE,
} from './tables.js';

export function readQuery(reader: Reader, span: Span, outer: Scope): Table {
  const { code } = reader;
  const scope: Scope = code.key(span.start) === 'with' ? { outer, items: [], ctes: new Map() } : outer;
  const start = scope === outer ? span.start : readCtes(reader, span.start + 1, scope);
  const operators = outsideBrackets(code, { start, end: span.end }).filter((at) => isSetOperator(code, at));
  if (operators.length === 0 && code.key(start) === 'select')
    return readSelect(reader, { ...span, start }, scope);

  const joiners = operators.map((at) => ({
    start: at,
    end: code.skip(code.skip(code.skip(at + 1, 'all'), 'distinct'), 'by', 'name'),
  }));
  const last = { start: joiners.at(-1)?.end ?? start, end: span.end };
  const end = outsideBrackets(code, last).find((at) => startsTail(code, at)) ?? span.end;
  const branches = [start, ...joiners.map((joiner) => joiner.end)].map((first, index) =>
    readBranch(reader, { start: first, end: operators[index] ?? end }, scope),
  );
  const table = combine(
    reader,
    branches,
    joiners.map((joiner) => textOf(reader, joiner).toLowerCase()),
  );
  if (end === span.end) return table;
  const tail = readExpression(
    reader,
    { start: end, end: span.end },
    { outer: scope, items: [{ table }] },
  ).value;
  const parts = [table.rows, tail, allOf(table), ...(code.key(end) === 'order' ? [] : [VOLATILE])];
  return { ...table, rows: evaluate(reader, computed('', parts)) };
}

/** Gives the index after the last CTE. */
function readCtes(reader: Reader, first: number, scope: Scope): number {
  const { code } = reader;
  const isRecursive = code.key(first) === 'recursive' || code.rules.implicitRecursion === true;
  const list: [number, Cte][] = [];
  let at = code.skip(first, 'recursive');
  for (let isMore = true; isMore;) {
    const cte = readCte(code, at, isRecursive);
    if (!cte || code.key(code.key(at + 1) === '(' ? code.closer(at + 1) + 1 : at + 1) !== 'as')
      throw new NotUnderstood();
    list.push([at, cte]);
    // A CTE is in scope before it is read, so that an earlier CTE that names it is not taken to read a table.
    scope.ctes?.set(cte.name, undefined);
    at = inside(code, cte.body).end + 1;
    isMore = code.key(at) === ',' && code.key(at + 1) !== 'select';
    at = code.skip(at, ',');
  }
  for (const [start, { name, body }] of list) {
    if (!isRecursive) scope.ctes?.delete(name);
    const query = reader.query(inside(code, body), scope);
    const table = code.key(start + 1) === '(' ? withNames(reader, query, inside(code, start + 1)) : query;
    scope.ctes?.set(name, table);
    if (code.key(body - 1) === 'materialized' && code.key(body - 2) === 'as') reader.cteReads.set(table, 1);
  }
  return at;
}

/** ORDER BY and LIMIT after the last select apply to all of them. */
function startsTail(code: Code, at: number): boolean {
  const word = code.key(at);
  const takesNumber = (word === 'limit' || word === 'offset') && code.kind(at + 1) === 'number';
  return startsClause(code, at) && (takesNumber || word === 'order' || word === 'fetch');
}

function readBranch(reader: Reader, span: Span, scope: Scope): Table {
  const { code } = reader;
  const word = code.key(span.start);
  if (word === 'select') return readSelect(reader, span, scope);
  if (word === '(' && code.closer(span.start) === span.end - 1)
    return reader.query(inside(code, span.start), scope);
  if (word !== 'values') throw new NotUnderstood();
  const value = evaluate(reader, readExpression(reader, span, scope).value);
  return { rows: value, columns: [{ is: 'several', value }] };
}

function combine(reader: Reader, branches: Table[], operators: string[]): Table {
  const [first, second] = branches;
  if (!first) throw new NotUnderstood();
  if (!second) return first;
  // The types of all columns must agree, used or not.
  const all = evaluate(reader, computed(operators.join(), branches.map(allOf)));
  const keepsRows = operators.every((operator) => operator === ' union all');
  const rows = computed(operators.join(), [
    ...branches.map((branch) => branch.rows),
    ...(keepsRows ? [] : [all]),
  ]);
  const isAligned = branches.every(
    (branch) => hasKnownPositions(branch) && branch.columns.length === first.columns.length,
  );
  const byName = operators.some((operator) => operator.endsWith('name'));
  const columns = first.columns.map((column, at): Column => {
    const value =
      isAligned && !byName
        ? computed(
            '',
            branches.flatMap((branch) => branch.columns[at]?.value ?? []),
          )
        : all;
    return column.is === 'star' ? { is: 'several', value } : { ...column, value };
  });
  return {
    rows,
    columns: byName ? [...columns, { is: 'several', value: all }] : columns,
    isReordered: first.isReordered,
  };
}
