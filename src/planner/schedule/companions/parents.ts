/** Nodes that are built for the sake of a node downstream. */

import { reachable } from '../../../common/graph.js';
import { mayBeHeld, type ProjectNode } from '../../../model/project.js';
import { idsThatRan } from '../../progress.js';
import type { Companion, Planning } from './rule.js';

/**
 * Plain dbt builds every parent first, and two kinds of node depend on that although the parent's rows are the same. One
 * goes by the parent's stamp of its build's time. The other counts on what the parent's build drops: dbt keeps the old
 * query of a materialized view that is still there, and may not even refresh it.
 */
export function* parentsNeeded({ graph, facts, built, progress }: Planning): Iterable<Companion> {
  const hasRun = idsThatRan(progress);
  const mayBuild = (keys: string[]): ProjectNode[] =>
    graph.nodesAt(keys).filter((node) => graph.inScope(node) && !mayBeHeld(node));
  const isBuilt = (node: ProjectNode): boolean => built.has(node) || hasRun.has(node.id);
  for (const of of built) {
    const needs = (parents: ProjectNode[], by: 'stamp' | 'drop'): Companion[] =>
      parents.flatMap((node) => (isBuilt(node) ? [] : { node, by, of, isTrial: true }));
    yield* needs(mayBuild(of.stampedBy ?? []), 'stamp');
    const { keepsDefinition, countsOnDrop } = of.traits;
    const trace = keepsDefinition || countsOnDrop ? graph.traces.get(of.key) : undefined;
    if (!trace || !facts.entries.has(of.key)) continue;
    const dropping = mayBuild(Object.keys(trace.consumed)).filter(
      ({ traits }) => traits.cascades === 'always',
    );
    const viewsFirst = [...dropping.filter(({ traits }) => !traits.holdsData), ...dropping];
    yield* needs(countsOnDrop ? dropping : dropping.some(isBuilt) ? [] : viewsFirst.slice(0, 1), 'drop');
  }
}

/** A database in memory starts empty, so a node finds only those parents that the same command has built. */
export function parentsInMemory({ graph, built }: Planning): Companion[] {
  const parentsOf = ({ inputs }: ProjectNode): ProjectNode[] =>
    graph.nodesAt(inputs.map(({ key }) => key)).filter((node) => graph.inScope(node));
  return [...reachable(graph.project.isInMemory ? built : [], parentsOf)].flatMap((of) =>
    parentsOf(of).map((node) => ({ node, by: 'in-memory', of })),
  );
}

/** `dbt build` runs a unit test only just before its model. */
export function modelsOfUnitTests({ graph, built }: Planning): Companion[] {
  return [...built].flatMap((of) =>
    graph
      .nodesAt(of.type === 'unit_test' ? (of.checks?.slice(0, 1) ?? []) : [])
      .map((node) => ({ node, by: 'unit-test', of, isTrial: true })),
  );
}
