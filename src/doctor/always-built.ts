import { groupBy } from '../common/graph.js';
import { hashOf } from '../common/hash.js';
import type { Doubt } from '../model/doubt.js';
import type { BuildCause, Finding, Limit } from '../model/finding.js';
import { isCounted, isTest, type ProjectNode } from '../model/project.js';
import type { Reason } from '../model/reason.js';
import { ownPace, withSetting } from '../planner/clock.js';
import { isNotIdempotent } from '../planner/second-build.js';
import type { Downstream } from './downstream.js';
import type { Evidence } from './evidence.js';

interface Doubted {
  key: string;
  doubt: Doubt;
  /** Set when the node itself is built on every run. Otherwise only its readers are. */
  node?: ProjectNode;
}

function ownDoubt(node: ProjectNode, reasons: Reason[] = []): Doubt | undefined {
  if (node.doubt) return node.doubt;
  if (node.policy.reuse === false) return { is: 'reuse-is-off' };
  return reasons.flatMap((reason) =>
    reason.code === 'unknown' && (reason.detail === 'own-code' || reason.detail === 'existence')
      ? reason.doubt
      : [],
  )[0];
}

function doubtedOf({ graph, facts, plan }: Evidence): Doubted[] {
  const reasons = new Map(plan.decisions.map((decision) => [decision.id, decision.reasons]));
  return [...graph.keys].flatMap((key): Doubted | [] => {
    const [node, reading] = [graph.nodes.get(key), facts.readings.get(key)];
    const own = node && graph.inScope(node) ? ownDoubt(node, reasons.get(node.id)) : undefined;
    if (own) return { key, doubt: own, node };
    // A model that is merely not built yet has no reading either.
    const unread =
      reading && 'doubt' in reading && (!node || facts.entries.has(key)) ? reading.doubt : undefined;
    const doubt = (node ? undefined : graph.externals.get(key)?.doubt) ?? unread;
    return doubt ? { key, doubt } : [];
  });
}

function builtFor(doubted: Doubted[], downstream: Downstream): ProjectNode[] {
  return downstream.builtWith(
    doubted.flatMap(({ node }) => node ?? []),
    doubted.flatMap(({ key, node }) => (node ? [] : key)),
  );
}

/** The nodes whose own code reads the clock on every run, and what is built for that. */
function clockReaders(
  { graph }: Evidence,
  downstream: Downstream,
  tests: boolean,
): [ProjectNode[], ProjectNode[]] {
  const readers = graph.order.filter(
    (node) => isTest(node) === tests && withSetting(node, ownPace(node)) === 'run',
  );
  const isView = ({ traits }: ProjectNode): boolean => !traits.holdsData && !traits.clockAtBuild;
  const built = [
    ...readers.filter((node) => graph.inScope(node) && !isView(node)),
    ...downstream.readersThrough(readers.filter(isView)),
  ];
  return [
    readers,
    downstream.builtWith(
      built.filter((node) => withSetting(node, 'run') === 'run'),
      [],
    ),
  ];
}

/** Each doubted input or node with what it costs by itself, the most costly first. */
export function limitsOf(evidence: Evidence, downstream: Downstream): (Limit & Doubted)[] {
  return doubtedOf(evidence)
    .map((each) => {
      const { nodes, seconds = 0 } = downstream.costOf(builtFor([each], downstream).filter(isCounted));
      return { ...each, name: evidence.graph.label(each.key).name, nodes, seconds };
    })
    .sort((a, b) => b.seconds - a.seconds || b.nodes - a.nodes);
}

export function alwaysBuilt(evidence: Evidence, downstream: Downstream, doubted: Doubted[]): Finding[] {
  const { graph, options } = evidence;
  const finding = (cause: BuildCause, about: { key: string }[], built: ProjectNode[]): Finding[] => {
    const placeOf = (key: string): string | undefined =>
      cause.is.startsWith('clock') ? graph.nodes.get(key)?.traits.clockPlace : undefined;
    const subjects = about.map(({ key }) => ({ name: graph.label(key).name, detail: placeOf(key) }));
    return built.length > 0 ? [{ kind: 'always-built', cause, subjects, ...downstream.costOf(built) }] : [];
  };
  const alike = [...groupBy(doubted, ({ doubt }) => hashOf(doubt)).values()];
  const settings = {
    reuse: !options.reuse,
    'full-refresh': options.fullRefresh === true,
    shadow: options.shadow,
  };
  const setting = (['reuse', 'full-refresh', 'shadow'] as const).find((name) => settings[name]);
  const restless = downstream.selected.filter((node) => isNotIdempotent(node, graph.traces.get(node.key)));
  return [
    ...(setting ? finding({ is: 'job', setting }, [], downstream.selected) : []),
    ...alike.flatMap((group) =>
      finding({ is: 'doubt', doubt: (group[0] as Doubted).doubt }, group, builtFor(group, downstream)),
    ),
    ...(options.tests === 'all'
      ? finding({ is: 'all-tests' }, [], downstream.selected.filter(isTest))
      : finding({ is: 'clock-test' }, ...clockReaders(evidence, downstream, true))),
    ...finding({ is: 'clock' }, ...clockReaders(evidence, downstream, false)),
    ...finding({ is: 'not-idempotent' }, restless, downstream.builtWith(restless, [])),
  ];
}
