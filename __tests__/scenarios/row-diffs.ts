/** Generates pairs of tables, and compares a warehouse's diff of each with one that is worked out here. */
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import type { Relation } from '../../src/model/facts.js';
import type { Warehouse } from '../../src/warehouse/warehouse.js';
import type { Database } from '../support/databases.js';

type Value = number | string | number[] | null;
type Row = Record<string, Value>;

interface Spelling {
  /** A list of whole numbers. Absent where the emulator has none. */
  nested?: { type: string; of(items: number[]): string };
  integer?: string;
  text?: string;
  float?: string;
}

const SHARED = ['id', 'part', 'label', 'ratio', 'tags', 'units'];
const orNull = (...values: Value[]) => fc.constantFrom(null, ...values);
const ROW = fc.record({
  id: orNull(1, 2, 3, 4, 5, 6),
  part: orNull('a', 'b', ''),
  label: orNull('x', 'X', 'NULL', ''),
  ratio: orNull(0.1, 0.1 + 2 ** -40, 2.5, -1e30),
  tags: orNull([1, 2], [2, 1], [1]),
  units: orNull(1, 20, 300),
});
const KEYS = [['id'], ['id', 'part']];

const project = (row: Row, columns: string[]) => JSON.stringify(columns.map((column) => row[column]));
const distinctBy = (rows: Row[], key: string[]) => [
  ...new Map(rows.map((row) => [project(row, key), row])).values(),
];

/** A third each have a key of one column, a key of two, and rows that repeat. */
const PAIRS = fc
  .sample(fc.array(fc.tuple(ROW, ROW, fc.subarray(SHARED, { maxLength: 2 }), fc.nat(5)), { minLength: 6 }), {
    seed: 31,
    numRuns: 9,
  })
  .map((edits, at) => {
    const before = edits.flatMap(([row, , , fate]) => (fate === 0 ? [] : [row]));
    const after = edits.flatMap(([row, other, edited, fate]) =>
      fate === 1
        ? []
        : [{ ...row, ...Object.fromEntries(edited.map((name) => [name, (other as Row)[name]])) }],
    );
    const shape = (rows: Row[]) => (KEYS[at % 3] ? distinctBy(rows, KEYS[at % 3]) : [...rows, rows[0]]);
    return { at, before: shape(before), after: shape(after) };
  });

function compare(before: Row[], after: Row[], columns: string[]) {
  const key = KEYS.find((each) =>
    [before, after].every((rows) => distinctBy(rows, each).length === rows.length),
  );
  const unmatched = [...before];
  const pairs = after.flatMap((row) => {
    const at = unmatched.findIndex(
      (other) => project(other, key ?? columns) === project(row, key ?? columns),
    );
    return at < 0 ? [] : [[unmatched.splice(at, 1)[0], row]];
  });
  const changedIn = (some: string[]) =>
    pairs.filter(([a, b]) => project(a, some) !== project(b, some)).length;
  return {
    counts: {
      key,
      added: after.length - pairs.length,
      removed: unmatched.length,
      changed: changedIn(columns),
    },
    byColumn: Object.fromEntries(
      columns.map((name) => [name, changedIn([name])]).filter(([, count]) => count),
    ),
  };
}

export function testDiffs(
  { nested, integer = 'integer', text = 'varchar', float = 'float8' }: Spelling,
  open: () => Promise<Pick<Database, 'query'> & { warehouse: Warehouse; relation(name: string): Relation }>,
) {
  const shared = SHARED.filter((name) => nested || name !== 'tags');
  const literal = (value: Value) =>
    Array.isArray(value) ? nested!.of(value) : typeof value === 'string' ? `'${value}'` : String(value);
  // The table after has `units` in another type, a new column, and another stamp.
  const create = (name: string, rows: Row[], isAfter: boolean) => {
    const types: Record<string, string | undefined> = {
      ...{ id: integer, part: text, label: text, ratio: float, tags: nested?.type },
      units: isAfter ? float : integer,
    };
    const items = (row: Row) => [
      ...shared.map((column) => `cast(${literal(row[column])} as ${types[column]}) as ${column}`),
      ...(isAfter ? ['1 as extra', '2 as built_at'] : ['1 as built_at']),
    ];
    return `create table ${name} as ${rows.map((row) => `select ${items(row)}`).join(' union all ')}`;
  };
  let reader: Awaited<ReturnType<typeof open>>;

  beforeAll(async () => {
    reader = await open();
    await reader.query(
      ...PAIRS.flatMap(({ at, before, after }) => [
        create(`raw.before_${at}`, before, false),
        create(`raw.after_${at}`, after, true),
      ]),
    );
  });
  afterAll(() => reader.warehouse.close());

  test.each(PAIRS)('pair $at', async ({ at, before, after }) => {
    const [from, to] = [`raw.before_${at}`, `raw.after_${at}`].map((name) => reader.relation(name));
    const diff = await reader.warehouse.diff!({ before: from, after: to, keys: KEYS, without: ['built_at'] });
    const { counts, byColumn } = compare(before, after, shared);
    const columns = diff.columns.map((column) => ({ ...column, name: column.name.toLowerCase() }));
    const { added, removed, changed, rowsBefore, rowsAfter } = diff;
    expect({ key: diff.key?.map((name) => name.toLowerCase()), added, removed, changed }).toEqual(counts);
    expect([rowsBefore, rowsAfter]).toEqual([before.length, after.length]);
    expect(
      Object.fromEntries(columns.flatMap((each) => (each.changed ? [[each.name, each.changed]] : []))),
    ).toEqual(byColumn);
    expect(columns.flatMap(({ name, change }) => (change ? `${name} ${change}` : []))).toEqual([
      'extra added',
      'units retyped',
    ]);
    const [sumBefore, sumAfter] = [before, after].map((rows) =>
      rows.reduce((sum, row) => sum + Number(row.units), 0),
    );
    expect(columns.find(({ name }) => name === 'units')?.sumPercent ?? 0).toBeCloseTo(
      sumBefore && (100 * (sumAfter - sumBefore)) / sumBefore,
      1,
    );
    expect((await reader.warehouse.sample!(diff.query!)).length).toBeGreaterThan(0);
  });
}
