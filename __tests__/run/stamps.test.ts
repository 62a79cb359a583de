import { expect, test } from '@jest/globals';
import type { CatalogEntry } from '../../src/model/facts.js';
import type { Stamp } from '../../src/model/trace.js';
import { checkAll } from '../../src/planner/check.js';
import { renewStamps } from '../../src/planner/renew.js';
import { Example, table } from '../planner/example.js';

test.each<[string, Stamp, string, Partial<CatalogEntry>, string]>([
  ['from the reader through dbt', { reader: 'dbt' }, 'bigquery', { stamp: 'a' }, 'up-to-date'],
  ['to the reader through dbt', { reader: 'bigquery', hash: 'a' }, 'dbt', {}, 'up-to-date'],
  ['within one reader', { reader: 'bigquery', hash: 'a' }, 'bigquery', { stamp: 'b' }, 'modified-outside'],
  [
    'in its last commit',
    { reader: 'databricks', hash: 'a', commit: '1' },
    'databricks',
    { stamp: 'a', commit: '2' },
    'modified-outside',
  ],
  ['to another kind of relation', { reader: 'dbt' }, 'bigquery', { stamp: 'a', kind: 'view' }, 'missing'],
])('a stamp that changes %s', (_, stamp, reader, entry, code) => {
  const example = new Example([table('staged', ['orders'])]);
  example.traces.get('staged')!.stamp = stamp;
  example.entries.set('staged', { kind: 'table', ...entry });
  const graph = example.graph();
  const facts = { ...example.facts(graph), reader };
  renewStamps(graph, facts);
  const { decisions } = checkAll(graph, facts, { now: example.now, reuse: true, fullRefresh: false });
  expect(decisions.map(({ reasons }) => reasons[0].code)).toEqual([code]);
});

function renewed(stamp: Stamp, reader: string, entry: Partial<CatalogEntry>) {
  const example = new Example([table('staged', ['orders'])]);
  example.traces.get('staged')!.stamp = stamp;
  example.entries.set('staged', { kind: 'table', ...entry });
  return renewStamps(example.graph(), { ...example.facts(), reader }).get('staged')?.stamp;
}

test('a job through dbt keeps a native stamp, and a small job adds the commit that a large one left out', () => {
  const stamp = { reader: 'databricks', hash: 'a' };
  expect(renewed(stamp, 'dbt', {})).toBeUndefined();
  expect(renewed(stamp, 'databricks', { stamp: 'a', commit: '1' })).toEqual({ ...stamp, commit: '1' });
});
