/** Compares the rows of two tables. Only counts and sums leave the warehouse. */

import type { ColumnDiff, TableDiff } from '../../model/row-diff.js';
import type { Diffed, DiffRequest, Warehouse } from '../warehouse.js';
import { columnsToHash, type RowHasher, type TypedColumn } from './contents.js';
import {
  type Comparison,
  countQuery,
  type DiffDialect,
  findingQuery,
  isNumber,
  isRetyped,
  type Shared,
} from './diff-sql.js';
import { type Row, rowError } from './sql-runner.js';

const SAMPLE_ROWS = 10;
/** In per cent. A sum of floats differs by less than this with the order of its rows. */
const LEAST_CHANGE_OF_SUM = 1e-7;

type Runner = Pick<RowHasher, 'columns' | 'run'>;

export function differOf(runner: Runner, dialect: DiffDialect): Required<Pick<Warehouse, 'diff' | 'sample'>> {
  return {
    diff: (request) => diffTables(runner, dialect, request),
    sample: (query) => rowsFor(runner, `${dialect.settings ?? ''}${query} limit ${SAMPLE_ROWS}`),
  };
}

async function rowsFor(runner: Runner, query: string): Promise<Row[]> {
  const [answer = { error: 'no answer' }] = await runner.run([query]);
  if ('error' in answer) throw new Error(rowError(answer.error));
  return answer.rows;
}

async function diffTables(runner: Runner, dialect: DiffDialect, request: DiffRequest): Promise<Diffed> {
  const [before, after] = (await runner.columns([request.before, request.after])).map(
    (listed) => listed && columnsToHash(listed, request),
  );
  if (!before || !after)
    throw new Error(`${(before ? request.after : request.before).sql} is missing or not granted`);
  const columns = after.flatMap((column): Shared[] => {
    const earlier = named(before, column[0]);
    return earlier ? [{ name: column[0], sides: [earlier, column] }] : [];
  });
  const comparison: Comparison = { dialect, tables: [request.before.sql, request.after.sql], columns };
  const onOneSide = (own: TypedColumn[], side: 0 | 1, change: ColumnDiff['change']): ColumnDiff[] =>
    own.flatMap((column) =>
      columns.some(({ sides }) => sides[side] === column) ? [] : { name: column[0], change },
    );
  const withReshaped = (diff: TableDiff): Diffed => ({
    ...diff,
    names: [...new Set([...after, ...before].map(([name]) => name))],
    columns: [...onOneSide(before, 0, 'removed'), ...onOneSide(after, 1, 'added'), ...diff.columns],
  });
  for (const key of keysAmong(columns, after, request.keys)) {
    const diff = await count(runner, comparison, key);
    if (diff) return withReshaped(diff);
  }
  return withReshaped((await count(runner, comparison, undefined)) as TableDiff);
}

/** A name as the project writes it may have another case than the warehouse gives it. */
function named(columns: TypedColumn[], name: string): TypedColumn | undefined {
  const alike = columns.filter(([each]) => each.toLowerCase() === name.toLowerCase());
  return alike.find(([each]) => each === name) ?? (alike.length === 1 ? alike[0] : undefined);
}

function keysAmong(columns: Shared[], after: TypedColumn[], keys: string[][]): Shared[][] {
  const found = keys.flatMap((names) => {
    const key = names.flatMap(
      (name) => columns.find(({ sides }) => sides[1] === named(after, name.replace(/["`]/g, ''))) ?? [],
    );
    return key.length === names.length ? [[JSON.stringify(key), key] as const] : [];
  });
  return [...new Map(found).values()];
}

/** Without a key, whole rows are compared. Undefined if the key is not unique. */
async function count(
  runner: Runner,
  comparison: Comparison,
  key: Shared[] | undefined,
): Promise<TableDiff | undefined> {
  const { columns, dialect } = comparison;
  const summed = columns.filter((column) => isNumber(column, dialect) && !key?.includes(column));
  const [row = []] = await rowsFor(runner, countQuery(comparison, key ?? columns, summed));
  const [
    rowsBefore = 0,
    rowsAfter = 0,
    added = 0,
    removed = 0,
    changed = 0,
    repeated = 0,
    matched = 0,
    ...rest
  ] = row.map(Number);
  if (key && repeated > 0) return undefined;
  const others = key ? columns.filter((column) => !key.includes(column)) : [];
  const sums = rest.slice(others.length);
  const differs = added + removed + changed > 0;
  const described = columns.flatMap((column): ColumnDiff[] => {
    const [at, rows = 0] = [summed.indexOf(column), rest[others.indexOf(column)]];
    const found = {
      ...(isRetyped(column) && { change: 'retyped' as const }),
      ...(rows > 0 && { changed: rows, share: rows / matched }),
      ...(at >= 0 && differs && changeOfSum(sums[at] ?? 0, sums[summed.length + at] ?? 0)),
    };
    return Object.keys(found).length > 0 ? [{ name: column.name, ...found }] : [];
  });
  return {
    ...{ rowsBefore, rowsAfter, added, removed, changed },
    key: key?.map(({ name }) => name),
    columns: described,
    query: differs && columns.length > 0 ? findingQuery(comparison, key ?? []) : undefined,
  };
}

function changeOfSum(before: number, after: number): Pick<ColumnDiff, 'sumPercent'> {
  const percent = (100 * (after - before)) / Math.abs(before);
  return Number.isFinite(percent) && Math.abs(percent) >= LEAST_CHANGE_OF_SUM
    ? { sumPercent: Number(percent.toPrecision(6)) }
    : {};
}
