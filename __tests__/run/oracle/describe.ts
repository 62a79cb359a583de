/** The world in the planner's terms: what dbt's manifest and a warehouse reader would say. The SQL is really outlined. */
import { hashOf } from '../../../src/common/hash.js';
import { memoized } from '../../../src/common/memoize.js';
import type { CatalogEntry, Reading } from '../../../src/model/facts.js';
import type { Project, ProjectNode, Traits } from '../../../src/model/project.js';
import { projectionOf } from '../../../src/warehouse/shared/contents.js';
import type { Warehouse } from '../../../src/warehouse/warehouse.js';
import { modelOf, projectWith } from '../../columns/shop.js';
import { HOUR } from './histories.js';
import { asks, catchesUp, isRandom, type Model, sqlOf, textOf } from './model.js';
import type { World } from './world.js';

const TRAITS: Record<Model['type'], Traits> = {
  table: { holdsData: true, cascades: 'always' },
  view: { cascades: 'always' },
  incremental: { holdsData: true, keepsRows: true, refreshable: true, cascades: 'on-full-refresh' },
  seed: { holdsData: true, refreshable: true, cascades: 'on-full-refresh' },
  test: { holdsData: true },
};

const outlined = memoized((sql: string) => modelOf('', sql, 'postgres'));

export const codeOf = (rendered: Model) => outlined(sqlOf(rendered)).dependencies.code;

/** `rendered` is absent where dbt has not compiled the model. */
export function nodeOf(world: World, model: Model, rendered: Model | undefined): ProjectNode {
  const { name, type, reads } = model;
  const isTest = type === 'test';
  const target = world.targetOf(model);
  const isOutlined = rendered && !model.isOpaque && !asks(model) && reads.length > 0;
  return {
    id: name,
    name,
    key: name,
    type: isTest || type === 'seed' ? type : 'model',
    relation: isTest ? undefined : { key: name, sql: name },
    kind: isTest ? undefined : type === 'view' ? 'view' : 'table',
    inputs: reads.map((key) => ({ key, unordered: world.ordersNames && model.byName })),
    checks: isTest ? reads : undefined,
    dependencies: {
      code: rendered && codeOf(rendered),
      template: sqlOf(model),
      ...(target && { 'hidden:post-hook': target }),
      'config:type': type,
      'config:setting': `${model.config}`,
    },
    outline: isOutlined ? outlined(sqlOf(rendered)).outline : undefined,
    writes: target ? [target] : undefined,
    traits: {
      ...TRAITS[type],
      cascades: world.cascades ? TRAITS[type].cascades : undefined,
      clockInSql: model.readsClock,
      // A test compares with the time, and a model with the date.
      pace: isTest ? 'run' : 'day',
      byChance: isRandom(model),
      mayAddRows: type === 'incremental' && world.needsSecondBuilds,
      selectsStar: model.selectsStar,
      repeatable: !model.isOpaque,
      catchesUp: catchesUp(model),
      ...(asks(model) && { introspects: true, queriesData: true, reshapes: true }),
      ...(target && { logged: 'reads', boundToInputs: reads.includes(target) }),
    },
    policy: model.policy,
  };
}

export function projectOf(world: World, nodes: ProjectNode[], scope: string[]): Project {
  const externals = [...world.sources.keys()].map((key) => ({
    key,
    id: key,
    name: key,
    relation: { key, sql: key },
  }));
  return { ...projectWith(nodes.toReversed()), externals, scope };
}

/** What a reading of the relation gives, if it can be read. A source's version moves with each write, as a commit token does. */
export function scan(world: World, name: string) {
  const [source, content] = [world.sources.get(name), world.read(name)];
  if (source?.unknown || !content) return undefined;
  const showsDate = world.viewsBehind(name).some((view) => view.readsClock);
  const day = showsDate ? Math.floor(world.now / (24 * HOUR)) : '';
  return { data: `${source?.stamp ?? textOf(content)} ${day}`, shape: `${content.columns}` };
}

/** `onCall` runs before each reading. */
export function warehouseOf(world: World, onCall = () => {}): Warehouse {
  const byKey =
    <Asked, Answer>(
      keyOf: (asked: Asked) => string,
      answer: (key: string, asked: Asked) => Answer | undefined,
    ) =>
    async (all: Asked[]) => {
      onCall();
      const answers = all.map((asked) => [keyOf(asked), answer(keyOf(asked), asked)] as const);
      return new Map(answers.flatMap(([key, each]) => (each === undefined ? [] : [[key, each]])));
    };
  const entriesOf = byKey(
    ({ key }: { key: string }) => key,
    (key): CatalogEntry | undefined => {
      const found = world.stored.get(key) ?? world.sources.get(key);
      const kind = world.stored.get(key)?.model.type === 'view' ? 'view' : 'table';
      return found && { kind, stamp: `${found.stamp}` };
    },
  );
  return {
    catalog: async (relations) => ({
      reader: 'imagined',
      entries: await entriesOf(relations),
      unreadable: new Map(),
      timeZone: 'UTC',
    }),
    versions: byKey(
      ({ relation }) => relation.key,
      (key): Reading => scan(world, key) ?? { doubt: { why: 'it cannot be scanned', fix: 'none' } },
    ),
    checksums: byKey(
      ({ key }) => key,
      (key) => world.read(key) && { hash: textOf(world.read(key)), isEmpty: false },
    ),
    contents: byKey(
      ({ relation }) => relation.key,
      (key, { uses }) => {
        const content = world.read(key);
        const typed = content?.columns.map((name): [string, string] => [name, 'int']);
        const projections = uses.map((use) => projectionOf(typed ?? [], use));
        return (
          content && {
            hashes: projections.map(({ names, shape }) =>
              hashOf(shape, textOf({ ...content, columns: names })),
            ),
          }
        );
      },
    ),
    functions: async () => new Map(),
    close: async () => {},
  };
}
