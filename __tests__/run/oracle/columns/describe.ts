/** The world in the planner's terms. The SQL is really outlined; the hashes are the rows themselves. */

import { hashOf } from '../../../../src/common/hash.js';
import { memoized } from '../../../../src/common/memoize.js';
import type { CatalogEntry, Reading } from '../../../../src/model/facts.js';
import type { Project, ProjectNode } from '../../../../src/model/project.js';
import { projectionOf } from '../../../../src/warehouse/shared/contents.js';
import type { Warehouse } from '../../../../src/warehouse/warehouse.js';
import { modelOf, projectWith } from '../../../columns/shop.js';
import { TRAITS } from '../describe.js';
import { type Model, sqlOf, textOf, type World } from './world.js';

const outlined = memoized((sql: string) => modelOf('', sql, 'postgres'));

function nodeOf(model: Model, cascades: boolean): ProjectNode {
  const { name, type, reads } = model;
  const node = outlined(sqlOf(model));
  const isTest = type === 'test';
  return {
    ...node,
    id: name,
    name,
    key: name,
    type: isTest ? 'test' : 'model',
    relation: isTest ? undefined : { key: name, sql: name },
    kind: isTest ? undefined : type === 'view' ? 'view' : 'table',
    checks: isTest ? reads : undefined,
    outline: model.isOpaque ? undefined : node.outline,
    traits: {
      ...TRAITS[type],
      cascades: cascades ? TRAITS[type].cascades : undefined,
      selectsStar: model.selectsStar,
      repeatable: !model.isOpaque,
    },
  };
}

export function projectOf(world: World, scope: string[]): Project {
  return { ...projectWith(world.models.map((model) => nodeOf(model, world.cascades))), scope };
}

/** A source's version moves with each write, as a commit token does. `onCall` runs before each reading. */
export function warehouseOf(world: World, onCall: () => void): Warehouse {
  const entryOf = (key: string): [string, CatalogEntry][] => {
    const [stored, source] = [world.stored.get(key), world.sources.get(key)];
    const kind = stored?.model.type === 'view' ? 'view' : 'table';
    return stored || source ? [[key, { kind, stamp: `${(stored ?? source)!.stamp}` }]] : [];
  };
  const readingOf = (key: string): Reading => {
    const content = world.read(key);
    if (!content) return { doubt: { why: 'it cannot be read', fix: 'none' } };
    return { data: `${world.sources.get(key)?.stamp ?? textOf(content)}`, shape: `${content.columns}` };
  };
  return {
    async catalog(relations) {
      onCall();
      return {
        reader: 'imagined',
        entries: new Map(relations.flatMap(({ key }) => entryOf(key))),
        unreadable: new Map(),
        timeZone: 'UTC',
      };
    },
    async versions(probes) {
      onCall();
      return new Map(probes.map(({ relation: { key } }) => [key, readingOf(key)]));
    },
    async contents(requests) {
      onCall();
      return new Map(
        requests.flatMap(({ relation: { key }, uses }) => {
          const content = world.read(key);
          if (!content) return [];
          const projections = uses.map((use) =>
            projectionOf(
              content.columns.map((name) => [name, 'int']),
              use,
            ),
          );
          return [
            [
              key,
              {
                hashes: projections.map(({ names, shape }) =>
                  hashOf(shape, textOf({ ...content, columns: names })),
                ),
              },
            ],
          ];
        }),
      );
    },
    functions: async () => new Map(),
    close: async () => {},
  };
}
