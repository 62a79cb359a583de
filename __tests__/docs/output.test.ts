/** The output and the formats that the manual shows, against what the product makes. */
import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { policyOf } from '../../src/dbt/project/policy.js';
import { carryOver } from '../../src/planner/columns/carry-over.js';
import { publicPlan, publicReason } from '../../src/report/json.js';
import { decodeState, encodeState } from '../../src/state/format.js';
import { BuildGraph } from '../../src/planner/build-graph.js';
import { checkAll } from '../../src/planner/check.js';
import { modelOf } from '../columns/shop.js';
import { model } from '../dbt/fixtures.js';
import { Example, HOUR, table } from '../planner/example.js';
import { blockOf, page, tableOf } from './pages.js';

test('columns.md shows the decisions and messages for its edit', () => {
  const staged = (columns: string) =>
    modelOf('stg_orders', `select id, ${columns} from raw.orders`, 'postgres');
  const example = new Example([
    staged('amount'),
    modelOf('revenue', 'select sum(amount) as total from s.stg_orders', 'postgres'),
    modelOf('order_count', 'select count(id) as orders from s.stg_orders', 'postgres'),
  ]);
  const { traces } = carryOver(example.graph(), example.facts(), [], example.traces);
  example.traces = new Map([...example.traces, ...traces]);
  const { decisions } = example.change('stg_orders', () => staged('amount / 100 as amount, discount')).plan();
  expect(tableOf(page('columns'), 'Model')).toEqual(
    decisions.map(({ name, action, reasons }) => [name, action, publicReason(reasons[0]).message]),
  );
});

test('reference.md shows the JSON of a plan after a load and a dropped table', () => {
  const example = new Example([
    table('stg_orders', ['raw.orders'], { id: 'model.shop.stg_orders' }),
    table('regions', [], {
      id: 'model.shop.regions',
      relation: { key: 'regions', sql: 'analytics.regions' },
    }),
  ]).load('raw.orders');
  example.entries.delete('regions');
  const { project } = example.graph();
  const externals = project.externals.map((source) => ({ ...source, id: `source.shop.${source.name}` }));
  const graph = new BuildGraph({ ...project, externals }, example.traces);
  const options = { now: example.now, reuse: true, fullRefresh: false };
  const { decisions, warnings } = checkAll(graph, example.facts(graph), options);
  const printed = JSON.stringify(publicPlan({ environment: 'prod', decisions, warnings }), (key, value) =>
    key === 'before' || key === 'after' ? '…' : value,
  );
  expect(JSON.parse(blockOf(page('reference'), 'json'))).toEqual(JSON.parse(printed));
});

test('formats.md names the format, and each field of the stored sample', () => {
  const text = page('formats');
  const sample = readFileSync('__tests__/fixtures/state-format-3.json');
  const state = { ...decodeState(sample, 'the sample'), commit: 'abc', audit: { checked: 1, wrong: 0 } };
  const stored = JSON.parse(encodeState(state).toString());
  const shown = JSON.parse(/`(\{ "format".*?)`/.exec(text)![1].replaceAll('...', ''));
  expect([shown.format, Object.keys(shown)]).toEqual([stored.format, Object.keys(stored)]);
  for (const [kind, records] of Object.entries({ trace: stored.traces, claim: stored.claims })) {
    const listed = tableOf(text, `Field of a ${kind}`).flatMap(([names]) => names.split(', '));
    const fields = Object.values<object>(records).flatMap((each) => Object.keys(each));
    expect(fields.length).toBeGreaterThan(5);
    expect(fields.filter((field) => !listed.includes(field))).toEqual([]);
  }
});

test('the policy in settings.md means what the page says', () => {
  const [{ config }] = parse(blockOf(page('settings'), 'yaml')).models;
  expect(policyOf(model({ config }))).toEqual({
    buildAfterMs: 4 * HOUR,
    updatesOn: 'any',
    maxAgeMs: 36 * HOUR,
    clock: 'hour',
  });
});
