import { beforeEach, expect, test } from '@jest/globals';
import type { Span } from '../../../src/common/spans.js';
import type { Facts } from '../../../src/model/facts.js';
import type { Trace } from '../../../src/model/trace.js';
import { findingsIn, planSurvey } from '../../../src/planner/batches/survey.js';
import { BuildGraph } from '../../../src/planner/build-graph.js';
import { survey } from '../../../src/run/batch-step.js';
import type { Run, WarehouseContext } from '../../../src/run/context.js';
import { projectOf, table } from '../../planner/example.js';
import { DAY } from '../../scenarios/batches.js';
import { type BigqueryApi, field, startBigqueryApi } from '../../support/cloud/bigquery-api.js';
import { readerOf, stopping } from '../reading.js';

const BEGIN = Date.UTC(2026, 10, 1);
const NOW = BEGIN + 3.5 * DAY;
const day = (number: number): Span => [BEGIN + number * DAY, BEGIN + (number + 1) * DAY];
const PARTITIONED = {
  schema: { fields: [field('id'), { name: 'seen', type: 'TIMESTAMP' }] },
  timePartitioning: { type: 'DAY', field: 'seen' },
};

let account: BigqueryApi['account'], look: () => Promise<ReturnType<typeof findingsIn> | string>;
let partitions: { rows: number; hash: string; modifiedAt: number }[], scans: string[];

beforeEach(async () => {
  const api = stopping(await startBigqueryApi());
  const { warehouse, relation } = readerOf(api, 'shop');
  ({ account } = api);
  account.create('raw.events', PARTITIONED);
  [partitions, scans] = [[0, 1, 2, 3].map(() => ({ rows: 5, hash: '1', modifiedAt: BEGIN })), []];
  account.rowsOf = (sql) => {
    if (sql.includes('.PARTITIONS'))
      return partitions.map((each, at) => [`2026110${at + 1}`, `${each.rows}`, `${each.modifiedAt}`]);
    scans.push([...sql.matchAll(/'2026-11-(\d\d)/g)].map(([, date]) => Number(date)).join(' '));
    return partitions.map(({ rows, hash }, at) => [`${rows}`, hash, `${day(at)[0] / 1000}`]);
  };
  const batching = {
    size: 'day',
    begin: BEGIN,
    lookback: 1,
    eventTime: 'seen',
    filtered: { 'raw.events': 'seen' },
  } as const;
  const node = { ...table('daily', ['raw.events']), batching };
  const externals = [
    { key: 'raw.events', id: 'source.shop.raw.events', name: 'raw.events', relation: relation('raw.events') },
  ];
  const traces = new Map<string, Trace>();
  let loads = 0;
  look = async () => {
    const graph = new BuildGraph({ ...projectOf([node]), externals }, traces);
    const facts = {
      unreadable: new Map(),
      entries: new Map(traces.size > 0 ? [['daily', { kind: 'table' }]] : []),
    } as Facts;
    const inputs = new Map([['raw.events', { version: { logic: '', shape: '', data: `${(loads += 1)}` } }]]);
    const plan = planSurvey(node, inputs, graph, facts, NOW);
    plan.own.spans = [];
    const log = { info() {}, progress: () => () => {} };
    const context = { warehouse: () => warehouse, host: { log } } as unknown as WarehouseContext;
    const found = (await survey(context, { graph, facts } as Run, [plan])).facts.surveys!.daily;
    if ('error' in found) return found.error;
    traces.set('daily', {
      batches: { ...found.ledger, owed: [] },
      dependencies: {},
      version: {},
      consumed: {},
    } as Trace);
    return found;
  };
  await look();
});

test('only the partitions whose time or count has moved are scanned', async () => {
  Object.assign(partitions[1], { hash: '2', modifiedAt: NOW });
  Object.assign(partitions[3], { hash: '2', rows: 4 });
  expect(await look()).toMatchObject({ ledger: { owed: [day(1), day(3)] } });
  expect(scans).toEqual(['1 5', '2 3 4 5']);
});

test.each([
  ['another table has its name', () => account.create('raw.events', PARTITIONED)],
  ['it has streamed rows', () => (account.tables.get('raw.events')!.streamingBuffer = {})],
  ['it has a policy', () => account.rowPolicies.set('raw.events', 'true')],
  [
    'it is partitioned by another column',
    () => (account.tables.get('raw.events')!.timePartitioning = { field: 'loaded' }),
  ],
])('all of it is scanned if %s', async (_name, change) => {
  change();
  partitions[2].hash = '2';
  expect(await look()).toMatchObject({ ledger: { owed: [day(2)] } });
});

test('a scan keeps to its budget', async () => {
  account.bytes = 101 * 2 ** 30;
  partitions[1].modifiedAt = NOW;
  expect([await look(), scans.length]).toEqual([
    expect.stringContaining('raw.events could not be hashed'),
    1,
  ]);
});
