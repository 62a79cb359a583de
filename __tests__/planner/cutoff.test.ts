import { expect, test } from '@jest/globals';
import type { Content } from '../../src/model/trace.js';
import { BuildGraph } from '../../src/planner/build-graph.js';
import { secondsToStartDbt, worthHashing, worthTheBytes } from '../../src/planner/columns/contents.js';
import { idsToBuild } from '../../src/model/plan.js';
import { mayBeCutOff } from '../../src/planner/schedule/cutoff.js';
import { dataTest, Example, HOUR, table, view } from './example.js';

interface Past extends Partial<Content> {
  /** How long each build took. */
  builds: number;
  hooksRunOnce?: boolean;
  /** dbt has the plugin. */
  staysOpen?: boolean;
}

/** What `auto` does after a load: the inputs that it hashes, and the nodes that wait for a wave. */
function auto({ builds, seconds, hits = 0, hooksRunOnce, staysOpen = false }: Past, explores = true) {
  const abilities = { cutoff: 'auto', explores, staysOpen } as const;
  const example = new Example([
    table('staged', ['orders']),
    dataTest('check', 'staged'),
    table('mart', ['staged']),
  ]);
  for (const trace of example.traces.values()) {
    trace.seconds = trace.id === 'check' ? 0.1 : builds;
    for (const read of Object.values(trace.consumed))
      read.content = seconds === undefined ? undefined : { hash: 'old', seconds, hits };
  }
  const { decisions, edges } = example.load('orders').plan({ cutoff: 'auto' });
  const graph = new BuildGraph({ ...example.graph().project, hooksRunOnce }, example.traces);
  const ofModels = edges.filter(({ reader }) => reader.type === 'model');
  const hashed = worthHashing(graph, example.facts(), ofModels, idsToBuild({ decisions }), abilities);
  return [
    hashed.map(({ relation }) => relation.key),
    [...mayBeCutOff({ graph, facts: example.facts(), plannedAt: 0 }, decisions, edges, abilities)],
  ];
}

test.each<[string, Past, string[][]]>([
  ['a hash that costs next to nothing is tried', { builds: 0.1, seconds: 0.01 }, [['orders'], []]],
  ['so is the first one of a source whose reader is quick', { builds: 0.2 }, [['orders'], []]],
  ['the first one is not, where it may take as long as a build', { builds: 60 }, [[], []]],
  ['a dear hash that never hit is not taken', { builds: 60, seconds: 10 }, [[], []]],
  [
    'one that hits pays, and so does a wave',
    { builds: 60, seconds: 10, hits: 0.6 },
    [['orders', 'staged'], ['mart']],
  ],
  [
    'a rare hit pays for the hash, and for no wave',
    { builds: 60, seconds: 1, hits: 0.2 },
    [['orders', 'staged'], []],
  ],
  [
    'no wave is worth a start of dbt for quick models',
    { builds: 1, seconds: 0.01, hits: 1 },
    [['orders'], []],
  ],
  [
    'no wave repeats hooks that must run once',
    { builds: 60, seconds: 1, hits: 1, hooksRunOnce: true },
    [['orders'], []],
  ],
  [
    'with the plugin, a wave is free and runs no hook again',
    { builds: 1, seconds: 0.01, hooksRunOnce: true, staysOpen: true },
    [['orders', 'staged'], ['mart']],
  ],
  ['but nothing waits for a hash that is too dear', { builds: 60, seconds: 10, staysOpen: true }, [[], []]],
])('%s', (_, past, expected) => {
  expect(auto(past)).toEqual(expected);
});

test('with the plugin, a chain does not wait beside a long build, unless it is likely to be spared', () => {
  const waiting = (hits: number) => {
    const example = new Example([
      table('staged', ['orders']),
      table('mart', ['staged']),
      table('long', ['orders']),
    ]);
    for (const trace of example.traces.values()) trace.seconds = trace.id === 'staged' ? 1 : 100;
    example.traces.get('mart')!.consumed.staged.content = { hash: 'old', seconds: 0.01, hits };
    const { decisions, edges } = example.load('orders').plan({ cutoff: 'auto' });
    const run = { graph: example.graph(), facts: example.facts(), plannedAt: 0 };
    return [...mayBeCutOff(run, decisions, edges, { cutoff: 'auto', explores: true, staysOpen: true })];
  };
  expect([waiting(0.3), waiting(1)]).toEqual([[], ['mart']]);
});

test('without leave to try, only what has paid is hashed', () => {
  expect(auto({ builds: 0.1, seconds: 0.01 }, false)[0]).toEqual([]);
  expect(auto({ builds: 0.1, seconds: 0.01, hits: 0.3 }, false)[0]).toEqual(['orders']);
});

test('no hash spares a reader of the order of rows, or a model above one that waits for a load of each input', () => {
  const example = new Example([
    table('plain', ['orders']),
    table('numbered', ['orders'], { traits: { holdsData: true, followsOrder: true } }),
    table('staged', ['orders']),
    table('joined', ['staged', 'users'], { policy: { updatesOn: 'all' } }),
  ]);
  const { edges } = example.load('orders').load('users').plan({ cutoff: 'always' });
  expect(edges.map(({ reader }) => reader.name)).toEqual(['plain']);
});

test.each<[string, number | undefined, number, boolean, boolean]>([
  ['a hash of a fiftieth of the run is tried', 4, 0, true, true],
  ['but not before a build', 4, 0, false, false],
  ['a hash as large as its reader is not', 100, 0, true, false],
  ['unless it has lately spared more than that', 100, 0.6, false, true],
  ['one whose bytes are not known is never taken', undefined, 1, true, false],
])('where bytes are billed, %s', (_, bytes, hits, explores, isHashed) => {
  const example = new Example([table('staged', ['orders']), table('mart', ['staged'])]);
  for (const trace of example.traces.values()) trace.bytes = 100;
  example.traces.get('staged')!.consumed.orders.content = { hash: 'old', seconds: 0, hits };
  const { decisions, edges } = example.load('orders').plan({ cutoff: 'auto' });
  const costs = new Map(bytes ? [['orders', bytes]] : []);
  const hashed = worthTheBytes(example.graph(), edges, idsToBuild({ decisions }), costs, explores);
  expect(hashed.map(({ relation }) => relation.key)).toEqual(isHashed ? ['orders'] : []);
});

test('cutoff: auto tries a timed hash up to 2.5% of the run', () => {
  const example = new Example([table('mart', ['orders'])]).load('orders');
  const trace = example.traces.get('mart')!;
  trace.seconds = 100;
  const share = 0.025;
  const budget = share * (trace.seconds + secondsToStartDbt(example.graph()));
  const tried = [0.99, 1.01].map((part) => {
    trace.consumed.orders.content = { hash: 'old', seconds: part * budget, hits: 0 };
    const { edges } = example.plan({ cutoff: 'auto' });
    return worthHashing(example.graph(), example.facts(), edges, new Set(['mart']), {
      explores: true,
      staysOpen: false,
    }).length;
  });
  expect(tried).toEqual([1, 0]);
});

test('cutoff: auto tries a hash that was never timed up to 5% of the run', () => {
  const example = new Example([table('quick', []), table('mart', ['orders']), table('slow', [])]);
  const share = 0.05;
  const [quick, mart, slow] = ['quick', 'mart', 'slow'].map((name) => example.traces.get(name)!);
  const { edges } = example.load('orders').plan({ cutoff: 'auto' });
  const total = 100;
  const tried = [0.99, 1.01].map((part) => {
    // The estimate is the reader's build time, less that of the quickest build.
    mart.seconds = quick.seconds! + part * share * (total + secondsToStartDbt(example.graph()));
    slow.seconds = total - mart.seconds;
    return worthHashing(example.graph(), example.facts(), edges, new Set(['mart', 'slow']), {
      explores: true,
      staysOpen: false,
    }).length;
  });
  expect(tried).toEqual([1, 0]);
});

test('the audit skips a held node, and one whose build would drop a view outside the selection', () => {
  const traits = { cascades: 'always' } as const;
  const example = new Example([
    table('plain', ['users']),
    table('held', ['orders'], { policy: { buildAfterMs: HOUR } }),
    table('viewed', ['users'], { traits: { ...traits, holdsData: true } }),
    view('shown', ['viewed'], { traits }),
  ]).load('orders');
  const audited = () =>
    example
      .plan({ audit: 1, hashesRows: true })
      .decisions.flatMap(({ id, wouldReuse }) => (wouldReuse ? id : []));
  expect(audited()).toEqual(['plain', 'viewed']);
  example.scope = ['plain', 'held', 'viewed'];
  expect(audited()).toEqual(['plain']);
});
