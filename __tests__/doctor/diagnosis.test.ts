import { expect, test } from '@jest/globals';
import { addSecret } from '../../src/common/secrets.js';
import type { CachedNode } from '../../src/dbt/compile-cache/compile-cache.js';
import { diagnose } from '../../src/doctor/diagnose.js';
import type { Evidence } from '../../src/doctor/evidence.js';
import type { Scan } from '../../src/model/facts.js';
import { NO_HISTORY, type RunRecord } from '../../src/model/history/history.js';
import { counted } from '../../src/model/plan.js';
import type { ProjectNode, SourceInput } from '../../src/model/project.js';
import { type Check, publicDiagnosis, renderDiagnosis } from '../../src/report/doctor.js';
import { LOG_LAYOUT } from '../../src/report/terminal/page.js';
import { dataTest, Example, HOUR, incremental, table, view } from '../planner/example.js';
import { builtShop } from '../report/shop.js';

const CHECKS: Check[] = [{ name: 'dbt', status: 'ok', message: 'dbt 1.12.0 compiles shop' }];
const UNREADABLE = { doubt: { why: 'it could not be scanned', fix: 'give the source a loaded_at_field' } };

function evidenceOf(
  example: Example,
  more: Partial<Evidence> = {},
  sources: Record<string, Partial<SourceInput>> = {},
): Evidence {
  const graph = example.graph();
  for (const [key, settings] of Object.entries(sources)) Object.assign(graph.externals.get(key)!, settings);
  return {
    graph,
    facts: example.facts(graph),
    plan: { environment: 'prod', ...example.plan() },
    options: { reuse: true, fullRefresh: false, shadow: false },
    compile: { cache: { nodes: {} } },
    read: { seconds: 0.4, startedDbt: false, scans: [] },
    ...more,
  };
}

const diagnosisOf = (evidence: Evidence) => ({ checks: CHECKS, warnings: [], ...diagnose(evidence) });
const textOf = (evidence: Evidence) => renderDiagnosis(diagnosisOf(evidence), LOG_LAYOUT);
const volatile = (...ids: string[]) =>
  Object.fromEntries(ids.map((id) => [id, { volatile: true } as CachedNode]));
const withTraits = (traits: ProjectNode['traits']) => (node: ProjectNode) => ({
  ...node,
  traits: { ...node.traits, ...traits },
});
const withPolicy = (policy: ProjectNode['policy']) => (node: ProjectNode) => ({ ...node, policy });

test('a project with nothing to find', () => expect(textOf(evidenceOf(builtShop(5)))).toMatchSnapshot());

test('Jinja that forces dbt to start, and sources that are scanned in full', () => {
  const shop = builtShop(1000).change('stg_orders', withTraits({ introspects: true }));
  const scans = shop.graph().project.externals.map(({ key }, index): Scan => ({
    key,
    of: 'version',
    seconds: index === 4 ? 41 : 0.5,
  }));
  const evidence = evidenceOf(
    shop,
    {
      compile: { cache: { nodes: volatile('stg_orders', 'mart_events_1') }, seconds: 12 },
      read: { seconds: 51, startedDbt: false, scans },
    },
    { 'raw.orders': { query: 'select max(at)' } },
  );
  expect(textOf(evidence)).toMatchSnapshot();
});

test('what is always built, and what is trusted', () => {
  const shop = builtShop(1000)
    .change('mart_orders_1', withPolicy({ reuse: false }))
    .change('unique_stg_events_id', withTraits({ clockInSql: true }))
    .change('int_payments', withPolicy({ reuse: true }))
    .change('mart_events_2', withPolicy({ clock: 'ignore' }))
    .change('mart_events_40', withTraits({ clockInSql: true }));
  shop.readings.set('raw.customers', UNREADABLE).set('raw.products', UNREADABLE);
  shop.traces.get('mart_orders_1')!.seconds = 600;
  shop.traces.get('int_products')!.seconds = 60;
  const sources = {
    'raw.events': { query: 'select max(at)', queryAlone: true },
    'raw.orders': { vouched: true },
  };
  const compile = { cache: { nodes: {}, needsParse: 'a name is computed from the clock' }, seconds: 9 };
  expect(textOf(evidenceOf(shop, { compile }, sources))).toMatchSnapshot();
});

test('a job that reads through dbt, has no memo and runs all tests', () => {
  const shop = builtShop(5);
  const evidence = evidenceOf(
    shop,
    {
      options: { reuse: true, fullRefresh: false, shadow: false, tests: 'all' },
      compile: { uncached: { is: 'no-memo', why: 'dbt defers to another manifest' }, seconds: 30 },
      read: { seconds: 14, startedDbt: true, scans: [] },
    },
    { 'raw.orders': { query: 'select max(at)' } },
  );
  evidence.facts.reader = 'dbt';
  for (const [key, { kind }] of shop.entries) evidence.facts.entries.set(key, { kind });
  expect(textOf(evidence)).toMatchSnapshot();
});

const ALWAYS = { policy: { reuse: false } };
test.each<[string, ProjectNode[]]>([
  ['a table', [table('a', ['raw'], ALWAYS), view('b', ['a']), table('c', ['b']), dataTest('t', 'b')]],
  ['a view', [view('a', ['raw'], ALWAYS), table('b', ['a'])]],
  [
    'a table above a held one',
    [table('a', [], ALWAYS), table('b', ['a'], { policy: { buildAfterMs: HOUR } }), table('c', ['b'])],
  ],
  [
    'a table that drops its views',
    [
      table('a', [], { ...ALWAYS, traits: { holdsData: true, cascades: 'always' } }),
      view('b', ['a'], { traits: { cascades: 'always' } }),
      view('c', ['b'], { traits: { cascades: 'always' } }),
      view('late_binding', ['c']),
    ],
  ],
  [
    'a view of the clock',
    [view('a', ['raw'], { traits: { clockInSql: true } }), view('b', ['a']), dataTest('t', 'b')],
  ],
])('for %s, it counts what the planner builds when nothing has changed', (_, nodes) => {
  const evidence = evidenceOf(new Example(nodes));
  const built = evidence.plan.decisions.filter(({ action }) => action === 'build').length;
  const models = counted(evidence.plan, 'build').length;
  expect(diagnose(evidence).findings.filter(({ kind }) => kind === 'always-built')).toMatchObject([
    { nodes: models, tests: built - models, seconds: built },
  ]);
});

test('the JSON keeps its limits, and names no secret', () => {
  addSecret('t0ken');
  const example = new Example([table('a', ['https://files.example/t0ken'])]);
  example.readings.set('https://files.example/t0ken', UNREADABLE);
  const name = 'https://files.example/***';
  expect(publicDiagnosis(diagnosisOf(evidenceOf(example)))).toMatchObject({
    version: 1,
    limits: [{ name, ...UNREADABLE.doubt, nodes: 1, seconds: 1 }],
    findings: [
      {
        kind: 'always-built',
        cause: 'doubt',
        subjects: [{ name }],
        why: expect.stringContaining(name),
        nodes: 1,
      },
      { kind: 'starts-dbt', cause: 'always-has-work' },
    ],
  });
});

test('it names what is not idempotent, where the clock is read, and what was built again and again with the same rows', () => {
  const example = new Example([
    incremental('copies', ['raw']),
    table('recent', ['raw'], {
      traits: { holdsData: true, clockInSql: true, clockPlace: 'now() in line 4 of its compiled SQL' },
    }),
  ]).change('copies', withTraits({ mayAddRows: true }));
  example.traces.get('copies')!.repeats = 2;
  const models = [
    { name: 'recent', builds: 1, seconds: 10, sameRows: 1 },
    { name: 'copies', builds: 1, seconds: 5 },
  ];
  const history = { ...NO_HISTORY, runs: Array.from({ length: 6 }, () => ({ models }) as RunRecord) };
  expect(textOf(evidenceOf(example, { history }))).toMatchSnapshot();
});
