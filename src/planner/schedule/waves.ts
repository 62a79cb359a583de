import { groupBy, parentsFirst, reachable } from '../../common/graph.js';
import type { Decision } from '../../model/plan.js';
import { type Input, type Project, type ProjectNode } from '../../model/project.js';
import { feedbackIn } from '../feedback.js';

/** One `dbt build`. */
export interface Wave {
  ids: string[];
  fullRefresh: boolean;
}

/**
 * Most plans are one wave. More are needed, in dependency order, when only some models get
 * `--full-refresh`, which applies to a whole dbt command, or when dbt does not know that one node reads another.
 */
export function wavesOf(project: Project, decisions: Decision[]): Wave[] {
  const built = new Map(decisions.filter(({ action }) => action === 'build').map((each) => [each.id, each]));
  const flags = new Set(
    project.nodes
      .filter((node) => built.has(node.id) && node.traits.refreshable)
      .map(({ id }) => built.get(id)?.fullRefresh === true),
  );
  const refreshes = (number: number): boolean => (flags.size > 1 ? number % 2 === 1 : flags.has(true));
  /** By key: the last wave that builds the node or anything above it. */
  const numbers = new Map<string, number>();
  const feedbackOf = feedbackIn(project.nodes);
  const edgesOf = (node: ProjectNode): Input[] => {
    const later = feedbackOf(node);
    return [
      ...node.inputs.filter(({ key }) => !later.includes(key)),
      ...(node.checks ?? []).map((key) => ({ key })),
    ];
  };
  const waves: Wave[] = [];
  for (const node of parentsFirst(project.nodes, (each) => edgesOf(each).map(({ key }) => key))) {
    const decision = built.get(node.id);
    let number = decision ? 0 : -1;
    if (decision?.grounds?.comesLater && !project.isOneCommand) number = 1;
    for (const { key, unordered } of edgesOf(node)) {
      const above = numbers.get(key);
      if (above !== undefined)
        number = Math.max(number, above + (unordered && !project.isOneCommand ? 1 : 0));
    }
    if (decision && node.traits.refreshable && refreshes(number) !== (decision.fullRefresh === true))
      number += 1;
    if (number >= 0) numbers.set(node.key, number);
    if (decision) (waves[number] ??= { ids: [], fullRefresh: refreshes(number) }).ids.push(node.id);
  }
  return waves.filter(Boolean);
}

/** The ids that dbt would have skipped after these failures, had all been one command. */
export function blockedBy(project: Project, failed: Set<string>): Set<string> {
  if (failed.size === 0) return new Set();
  const readers = groupBy(project.nodes, (node) => node.inputs.map(({ key }) => key));
  const literals = new Set(project.externals.flatMap(({ key, literal }) => (literal ? key : [])));
  /** With `via`, those with an ephemeral model that reads the key. */
  const readersOf = ({ key, via }: Input): ProjectNode[] =>
    (readers.get(key) ?? []).filter(
      ({ inputs }) => !via || inputs.some((each) => each.key === key && each.via),
    );
  const below = (start: ProjectNode[]): Set<ProjectNode> =>
    reachable(start, (node) => readers.get(node.key) ?? []);
  const causesOf = ({ type, key, inputs, checks = [] }: ProjectNode): Input[] =>
    type === 'test'
      ? inputs.filter((input) => !input.found && !input.unordered && !literals.has(input.key))
      : (type === 'unit_test' ? checks : [key]).map((each) => ({ key: each }));
  const heldBack = project.nodes.flatMap((node) => {
    const [first = [], ...others] = failed.has(node.id) ? causesOf(node).map(readersOf) : [];
    if (others.length === 0) return first;
    // A test holds back only the nodes that are downstream of all its parents.
    const belowOthers = others.map(below);
    return [...below(first)].filter((each) => belowOthers.every((other) => other.has(each)));
  });
  return new Set([...below(heldBack)].map(({ id }) => id));
}
