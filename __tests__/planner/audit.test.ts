import { expect, test } from '@jest/globals';
import { idsToBuild } from '../../src/model/plan.js';
import { Example, incremental, table } from './example.js';

const AUTO = { audit: 'auto', hashesRows: true, plansAgain: true } as const;
const WEEK = 7 * 24;
const tables = (count: number) => Array.from({ length: count }, (_, at) => table(`t${at}`, []));
const audited = (example: Example, options = {}) => [...idsToBuild(example.plan({ ...AUTO, ...options }))];

test('a node is checked once it has been reused for a week, oldest first, for a twentieth of the time avoided', () => {
  const example = new Example(tables(120));
  example.traces.get('t77')!.builtAt -= 1;
  expect(audited(example.wait(WEEK - 1))).toEqual([]);
  expect(audited(example.wait(1))).toEqual(['t0', 't1', 't77']);
});

test('at least one node is checked, however long it takes', () => {
  expect(audited(new Example(tables(2)).wait(WEEK))).toEqual(['t0']);
});

test('a warehouse that is billed by the time is not resumed for it', () => {
  const example = new Example([...tables(2), table('loaded', ['raw'])]).wait(WEEK);
  expect(audited(example, { resumesWarehouse: true })).toEqual([]);
  expect(audited(example.load('raw'), { resumesWarehouse: true })).toEqual(['t0', 'loaded']);
});

test('where bytes are billed, it keeps to a twentieth of those too, and leaves out what it cannot price', () => {
  const example = new Example([incremental('history', []), ...tables(2)]).wait(WEEK);
  for (const [key, bytes] of Object.entries({ history: 1, t0: 1000, t1: 20 }))
    example.traces.get(key)!.bytes = bytes;
  expect(audited(example)).toEqual(['t1']);
});
