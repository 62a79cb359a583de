import type { Catalog, Relation } from '../model/facts.js';
import { relationOfKey } from '../model/keys.js';
import type { Lineage } from './build-graph.js';
import type { Warning } from '../model/plan.js';

/** Relations that this project once built in this warehouse, and no longer has a node for. */
export function formerRelations({ project, traces, nodes }: Lineage): Relation[] {
  const location = (key: string): string => key.slice(0, key.indexOf('/'));
  const here = location(project.nodes[0]?.key ?? '');
  return [...traces].flatMap(([key, trace]) =>
    trace.project === project.name && trace.kind && !nodes.has(key) && location(key) === here
      ? (relationOfKey(key) ?? [])
      : [],
  );
}

export function leftBehindWarning(id: string | undefined, relation: Relation): Warning {
  const message = `${relation.sql} is left behind: no node builds it any more. Drop it when nothing reads it`;
  return { code: 'left-behind', id, message };
}

export function leftBehind(lineage: Lineage, catalog: Catalog): Warning[] {
  return formerRelations(lineage)
    .filter(({ key }) => catalog.entries.has(key) && !lineage.externals.has(key))
    .map((relation) => leftBehindWarning(lineage.traces.get(relation.key)?.id, relation));
}
