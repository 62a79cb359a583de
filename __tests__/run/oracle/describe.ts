import type { Catalog, Probe, Reading } from '../../../src/model/facts.js';
import type { Project, ProjectNode, Traits } from '../../../src/model/project.js';
import { HOUR } from './histories.js';
import { codeOf, type Model, UNREADABLE, type World } from './world.js';

/** The world in the planner's terms: what dbt's manifest and a warehouse reader would say. */

export const TRAITS: Record<Model['type'], Traits> = {
  table: { holdsData: true, cascades: 'always' },
  view: { cascades: 'always' },
  incremental: { holdsData: true, keepsRows: true, refreshable: true, cascades: 'on-full-refresh' },
  seed: { holdsData: true, refreshable: true, cascades: 'on-full-refresh' },
  test: { holdsData: true },
};

function nodeOf(model: Model, { cascades, ordersNames }: World): ProjectNode {
  const { name, type, reads } = model;
  const isTest = type === 'test';
  const code = codeOf(model);
  return {
    id: name,
    name,
    key: name,
    type: isTest || type === 'seed' ? type : 'model',
    relation: isTest ? undefined : { key: name, sql: name },
    kind: isTest ? undefined : type === 'view' ? 'view' : 'table',
    inputs: reads.map((key) => ({ key, unordered: ordersNames && model.byName })),
    checks: isTest ? reads : undefined,
    fingerprint: { code, template: code, hidden: {}, config: { type, setting: `${model.config}` } },
    traits: {
      ...TRAITS[type],
      cascades: cascades ? TRAITS[type].cascades : undefined,
      clockInSql: model.readsClock,
      selectsStar: model.selectsStar,
    },
    policy: model.policy,
  };
}

export function projectOf(world: World, scope: string[]): Project {
  return {
    name: 'shop',
    adapter: 'imagined',
    dbtVersion: '1.12.0',
    names: { location: 'here', database: 'shop' },
    cosmeticConfig: [],
    nodes: world.models.map((model) => nodeOf(model, world)).reverse(),
    externals: [...world.sources.keys()].map((key) => ({
      key,
      id: key,
      name: key,
      relation: { key, sql: key },
    })),
    exposures: [],
    scope,
  };
}

export function catalogOf(world: World, asked: string[]): Catalog {
  const entries: Catalog['entries'] = new Map();
  for (const key of asked) {
    const stored = world.stored.get(key);
    if (stored) entries.set(key, { kind: stored.rows ? 'table' : 'view', stamp: `${stored.stamp}` });
  }
  return { reader: 'imagined', entries, unreadable: new Map(), timeZone: 'UTC' };
}

/** What a scan of the relation gives, if it can be scanned. */
export function scan(world: World, name: string) {
  const source = world.sources.get(name);
  const rows = world.read(name);
  if (source?.unknown || rows === UNREADABLE) return undefined;
  const showsDate = world.viewsBehind(name).some((view) => view.readsClock);
  return {
    data: showsDate ? `${rows} ${Math.floor(world.now / (24 * HOUR))}` : rows,
    shape: `columns ${source?.columns ?? 0}`,
  };
}

export function readingsOf(world: World, probes: Probe[]) {
  const doubt = { why: 'it cannot be scanned', fix: 'none' };
  return new Map<string, Reading>(
    probes.map(({ relation: { key } }) => [key, scan(world, key) ?? { doubt }]),
  );
}
