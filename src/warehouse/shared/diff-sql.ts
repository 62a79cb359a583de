/**
 * The queries of a row diff. They put both tables one below the other and group them, since a join would miss a key that
 * is null, and multiply the rows of one that repeats.
 */

import { quoteName } from '../../parse/sql/names.js';

/** How one warehouse compares values. `column` is SQL, and `type` is as its reader lists it. */
export interface DiffDialect {
  name: string;
  /** Put before each query. */
  settings?: string;
  /** The rows are sorted by their key before they are counted by it. */
  sortsToGroup?: boolean;
  isNumber(type: string): boolean;
  /** The name of the type of 64-bit floats. */
  double: string;
  /** Never null, and equal for equal values of the type. Undefined for a type that cannot be compared. */
  hash(column: string, type: string): string | undefined;
  /** For a column whose type has changed, and for one that SQL cannot group by. */
  text(column: string, type: string): string;
  /** The type of that text. */
  textType: string;
}

/** A column that both tables have. */
export interface Shared {
  name: string;
  /** Its name and type in the table before, and in the table after. */
  sides: [[string, string], [string, string]];
}

export interface Comparison {
  dialect: DiffDialect;
  /** SQL for the table before, and the table after. */
  tables: [string, string];
  columns: Shared[];
}

const CANNOT_GROUP =
  /json|array|\[|struct|record|map|union|variant|object|super|geo|xml|point|polygon|vector/i;
const IS_WHOLE = /^"?(?:u?(?:tiny|small|big|huge)?int(?:eger|\d+)?)\b/i;

export function isRetyped({ sides: [[, before], [, after]] }: Shared): boolean {
  return before !== after;
}

export function isNumber({ sides }: Shared, dialect: DiffDialect): boolean {
  return sides.every(([, type]) => dialect.isNumber(type));
}

/** One side's values of the column, in a type that the other side's have too. */
function valueOf(column: Shared, side: 0 | 1, dialect: DiffDialect): [sql: string, type: string] {
  const [name, type] = column.sides[side];
  const sql = quoteName(dialect.name, name);
  if (!isRetyped(column)) return [sql, type];
  // As text, 1 and 1.00 would differ. As floats, two large whole numbers might not.
  if (isNumber(column, dialect) && !column.sides.every(([, each]) => IS_WHOLE.test(each)))
    return [`cast(${sql} as ${dialect.double})`, dialect.double];
  return [dialect.text(sql, type), dialect.textType];
}

function bothSides(
  { tables, columns }: Comparison,
  items: (column: Shared, side: 0 | 1, at: number) => string,
  signs: string[],
): string {
  const select = (side: 0 | 1): string =>
    `select ${[signs[side], ...columns.map((column, at) => items(column, side, at))].join(', ')} from ${tables[side]}`;
  return `${select(0)}\n  union all ${select(1)}`;
}

/**
 * Gives one row: the counts of rows before, after, added, removed and changed, of keys that repeat and of keys that
 * match; then for each column that is no part of the key, the rows in which it changed; then two sums for each of `summed`.
 */
export function countQuery(comparison: Comparison, key: Shared[], summed: Shared[]): string {
  const { dialect, tables, columns } = comparison;
  const hashes = bothSides(
    comparison,
    (column, side, at) => {
      const hash = dialect.hash(...valueOf(column, side, dialect));
      if (!hash) throw new Error(`the type of its column ${column.name} cannot be compared`);
      return `${hash} as h${at}`;
    },
    ['0 as is_after', '1 as is_after'],
  );
  const names = (some: Shared[]): string[] => some.map((column) => `h${columns.indexOf(column)}`);
  const others = names(columns.filter((column) => !key.includes(column)));
  const differs = others.map((name) => `min(${name}) <> max(${name}) as differs_${name}`);
  const byKey = (verb: string): string => (key.length > 0 ? ` ${verb} by ${names(key).join(', ')}` : '');
  const groups = `select ${['count(*) - sum(is_after) as n_before', 'sum(is_after) as n_after', ...differs].join(', ')}
    from (${hashes}${dialect.sortsToGroup ? byKey('order') : ''}) as sides${byKey('group')}`;
  const countOf = (condition: string): string => `count(case when ${condition} then 1 end)`;
  const surplus = (more: string, fewer: string): string =>
    `sum(case when ${more} > ${fewer} then ${more} - ${fewer} else 0 end)`;
  const counts = [
    ...['sum(n_before)', 'sum(n_after)', surplus('n_after', 'n_before'), surplus('n_before', 'n_after')],
    countOf(others.map((name) => `differs_${name}`).join(' or ') || '1 = 0'),
    countOf('n_before > 1 or n_after > 1'),
    countOf('n_before = n_after'),
    ...others.map((name) => countOf(`differs_${name}`)),
  ].map((count, at) => `${count} as n${at}`);
  const sums = ([0, 1] as const).map((side) => {
    const list = summed.map(
      ({ sides }, at) =>
        `sum(cast(${quoteName(dialect.name, sides[side][0])} as ${dialect.double})) as s${side}_${at}`,
    );
    return list.length > 0
      ? ` cross join (select ${list.join(', ')} from ${tables[side]}) as sums_${side}`
      : '';
  });
  return `${dialect.settings ?? ''}select * from (select ${counts.join(', ')} from (${groups}) as groups_of_rows) as counts${sums.join('')}`;
}

/** For people. Its `row_change` is above 0 for a row that only the table after has, and below 0 for one that only the table before has. */
export function findingQuery(comparison: Comparison, key: Shared[]): string {
  const { dialect, columns } = comparison;
  const nameOf = ({ name }: Shared): string => quoteName(dialect.name, name);
  const sides = bothSides(
    comparison,
    (column, side) => {
      const [value, type] = valueOf(column, side, dialect);
      const sql = CANNOT_GROUP.test(type) ? dialect.text(value, type) : value;
      return sql === nameOf(column) ? sql : `${sql} as ${nameOf(column)}`;
    },
    ['-1 as row_side', '1 as row_side'],
  );
  const list = columns.map(nameOf).join(', ');
  const order = [...(key.length > 0 ? key : columns.slice(0, 1)).map(nameOf), 'row_change'];
  return `select sum(row_side) as row_change, ${list}\nfrom (\n  ${sides}\n) as sides\ngroup by ${list}\nhaving sum(row_side) <> 0\norder by ${order.join(', ')}`;
}
