import type { Finding, TrustCause } from '../model/finding.js';
import { isCounted } from '../model/project.js';
import type { Downstream } from './downstream.js';
import type { Evidence } from './evidence.js';

/** Where reuse rests on the user's word or on a partial signal. What most nodes rest on comes first. */
export function trusted({ graph, facts }: Evidence, downstream: Downstream): Finding[] {
  const { selected } = downstream;
  const sources = [...graph.externals.values()].filter(({ key, doubt }) => graph.keys.has(key) && !doubt);
  const isThroughDbt = facts.reader === 'dbt';
  const isUnstamped = ({ key }: { key: string }): boolean =>
    isThroughDbt && facts.entries.get(key)?.stamp === undefined;
  const about: [TrustCause['is'], { key: string; name: string }[]][] = [
    ['vouched-node', selected.filter(({ policy }) => policy.reuse === true)],
    ['vouched-source', sources.filter(({ vouched }) => vouched)],
    ['loaded-at-alone', sources.filter(({ queryAlone }) => queryAlone)],
    ['clock-ignored', selected.filter(({ policy }) => policy.clock === 'ignore')],
    [
      'outside-writes-unseen',
      selected.filter((node) => isCounted(node) && facts.entries.has(node.key) && isUnstamped(node)),
    ],
    ['updates-unseen', sources.filter(({ query, queryAlone }) => isThroughDbt && query && !queryAlone)],
  ];
  return about
    .filter(([, subjects]) => subjects.length > 0)
    .map(([is, subjects]) => ({
      kind: 'trusted' as const,
      cause: { is },
      subjects: subjects.map(({ name }) => ({ name })),
      nodes: downstream.dependentOn(subjects.map(({ key }) => key)).filter(isCounted).length,
    }))
    .sort((a, b) => b.nodes - a.nodes);
}
