/**
 * Cut-off for a deferred job. A node that only follows an edit is not built if its parents turn out to hold the rows that
 * production's do. dbt must know beforehand which nodes it reads from production, so such a node is spared only if
 * nothing that is built reads it.
 */

import { reachable } from '../../common/graph.js';
import { memoized } from '../../common/memoize.js';
import type { ColumnUse } from '../../model/columns.js';
import { type Decision, idsToBuild } from '../../model/plan.js';
import { isTest, type ProjectNode } from '../../model/project.js';
import type { Reason } from '../../model/reason.js';
import { succeeded } from '../../model/trace.js';
import type { BuildGraph } from '../build-graph.js';
import { useOf } from '../columns/edges.js';
import type { Checked } from '../walk.js';

/** Whether these columns of the parent hold the same rows as in production. */
export interface Question {
  parent: ProjectNode;
  use: ColumnUse;
}

export interface Waiting {
  /** Another build step may follow the next one. */
  mayWait: boolean;
  /** The parents that only follow are compared too, and not just those that are edited. */
  comparesAll: boolean;
}

/** A node without a verdict is built, or has been. */
type Verdict = 'spared' | 'open';

function parentsIn(graph: BuildGraph, { inputs }: ProjectNode): ProjectNode[] {
  return graph.nodesAt(inputs.map(({ key }) => key));
}

/** `isSame` is asked only what can be answered now. */
export function withFollowers(
  graph: BuildGraph,
  checked: Checked,
  waiting: Waiting,
  isSame: (question: Question) => boolean,
): Checked {
  const built = idsToBuild(checked);
  const toBuild = graph.selected().filter(({ id }) => built.has(id));
  const followers = toBuild.filter(
    ({ key, inProduction }) => inProduction?.onlyFollows && !graph.traces.has(key),
  );
  const verdicts = new Map<ProjectNode, Verdict>();
  const awaitsBuild = memoized((node: ProjectNode) =>
    graph.nodesAt(graph.shownBy([node.key])).some(({ id }) => built.has(id)),
  );
  const verdictOnEdge = (node: ProjectNode, parent: ProjectNode): Verdict | undefined => {
    if (verdicts.has(parent)) return verdicts.get(parent);
    const [use, trace] = [useOf(node, parent.key), graph.traces.get(parent.key)];
    const { relation, onlyFollows } = parent.inProduction ?? {};
    if (!use || !relation || !graph.mayCompareRows(node) || (onlyFollows && !waiting.comparesAll))
      return undefined;
    if (awaitsBuild(parent)) return waiting.mayWait ? 'open' : undefined;
    return trace && succeeded(trace) && isSame({ parent, use }) ? 'spared' : undefined;
  };
  for (const node of followers.filter((each) => !isTest(each))) {
    const edges = parentsIn(graph, node).map((parent) => verdictOnEdge(node, parent));
    if (edges.length > 0 && !edges.includes(undefined))
      verdicts.set(node, edges.includes('open') ? 'open' : 'spared');
  }
  const mayGoUntested = new Set(followers.filter(isTest));
  const needed = toBuild.filter((node) => !verdicts.has(node) && !mayGoUntested.has(node));
  for (const node of reachable(needed, (each) => parentsIn(graph, each))) verdicts.delete(node);
  // A test runs if all that it needs is built. A unit test needs its model too.
  const needs = (test: ProjectNode): ProjectNode[] => [
    ...parentsIn(graph, test),
    ...graph.nodesAt(test.checks ?? []),
  ];
  const isOpen = [...verdicts.values()].includes('open');
  // A test of a spared table against one that differs may fail, so that table is built for it.
  const needsChanged = (test: ProjectNode): boolean =>
    test.type === 'test' &&
    parentsIn(graph, test).some(
      (parent) => !verdicts.has(parent) && verdictOnEdge(test, parent) === undefined,
    );
  const mixed = [...mayGoUntested].filter((test) => needs(test).some((each) => verdicts.has(each)));
  for (const node of isOpen ? [] : reachable(mixed.filter(needsChanged), (each) => parentsIn(graph, each)))
    verdicts.delete(node);
  const left = [
    ...verdicts.keys(),
    ...mixed.filter((test) => needs(test).some((each) => verdicts.has(each))),
  ];
  return isOpen
    ? { ...checked, undecided: new Set(left.map(({ id }) => id)) }
    : withSpared(graph, checked, left);
}

function withSpared(graph: BuildGraph, checked: Checked, spared: ProjectNode[]): Checked {
  const whyById = new Map(
    spared.map((node) => [
      node.id,
      parentsIn(graph, node).map(({ key }): Reason => ({ code: 'same-rows', input: graph.label(key) })),
    ]),
  );
  return {
    ...checked,
    decisions: checked.decisions.map((decision): Decision => {
      const { id, name, type } = decision;
      const why = whyById.get(id);
      return why ? { id, name, type, action: 'reuse', reasons: why } : decision;
    }),
    edges: checked.edges.filter(({ reader }) => !whyById.has(reader.id)),
  };
}
