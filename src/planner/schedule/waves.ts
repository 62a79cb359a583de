import { groupBy, parentsFirst, reachable } from '../../common/graph.js';
import type { Span } from '../../common/spans.js';
import type { Decision } from '../../model/plan.js';
import { type Input, type Project, type ProjectNode } from '../../model/project.js';
import { feedbackIn } from '../feedback.js';

/** One `dbt build`. */
export interface Wave {
  ids: string[];
  fullRefresh: boolean;
  /** For the plugin, by id of a microbatch model: the batches to build. */
  batches?: Record<string, Span[]>;
  /** Without the plugin: the batches to build of the wave's first node. Any others are its unit tests. */
  span?: Span;
}

/**
 * Most plans are one wave. More are needed, in dependency order, when only some models get
 * `--full-refresh`, which applies to a whole dbt command, or when dbt does not know that one node reads another.
 * Without the plugin, each span of a model's chosen batches takes one too.
 */
export function wavesOf(project: Project, decisions: Decision[], hasPlugin = true): Wave[] {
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
  /** By number of a wave: those that follow it, with a span each. */
  const ofSpans: Wave[][] = [];
  /** By key of such a model. dbt runs a unit test only together with its model. */
  const firstOfSpans = new Map<string, Wave | undefined>();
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
    const spans = decision?.grounds?.spans;
    const model = node.type === 'unit_test' && decision && firstOfSpans.get(node.checks?.[0] ?? '');
    if (model) model.ids.push(node.id);
    else if (spans && !hasPlugin) {
      const own = spans.map((span) => ({ ids: [node.id], fullRefresh: false, span }));
      (ofSpans[number] ??= []).push(...own);
      firstOfSpans.set(node.key, own[0]);
      number += 1;
    } else if (decision) {
      const wave = (waves[number] ??= { ids: [], fullRefresh: refreshes(number) });
      wave.ids.push(node.id);
      if (spans) wave.batches = { ...wave.batches, [node.id]: spans };
    }
    if (number >= 0) numbers.set(node.key, number);
  }
  return Array.from({ length: Math.max(waves.length, ofSpans.length) }, (_, at) => [
    waves[at] ?? [],
    ofSpans[at] ?? [],
  ]).flat(2);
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
  const causesOf = ({ type, key, inputs }: ProjectNode): Input[] =>
    type === 'test'
      ? inputs.filter((input) => !input.found && !input.unordered && !literals.has(input.key))
      : [{ key }];
  const heldBack = project.nodes.flatMap((node) => {
    const [first = [], ...others] = failed.has(node.id) ? causesOf(node).map(readersOf) : [];
    if (node.type === 'unit_test' && failed.has(node.id))
      return project.nodes.filter(({ key }) => node.checks?.includes(key));
    if (others.length === 0) return first;
    // A test holds back only the nodes that are downstream of all its parents.
    const belowOthers = others.map(below);
    return [...below(first)].filter((each) => belowOthers.every((other) => other.has(each)));
  });
  return new Set([...below(heldBack)].map(({ id }) => id));
}
