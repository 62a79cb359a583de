import type { Catalog, CatalogEntry, Facts, Reading } from '../../model/facts.js';
import { INDIRECT, LATEST_POINTER, STORES_FAILURES, type ProjectNode } from '../../model/project.js';
import { type Trace, type Traces, UNKNOWN_VERSION, type Version } from '../../model/trace.js';
import { stampOf } from '../after-build/traces-after.js';
import { BuildGraph } from '../build-graph.js';
import { Versions } from '../versions.js';

/**
 * Release 1 made some hashes in other ways, and did not make others at all. Where one of its traces is
 * current by its own rules, this gives the trace today's hashes, so that an upgrade rebuilds nothing.
 * The graph's traces are replaced, and the new ones are returned to be stored.
 */
export function upgradeTraces(graph: BuildGraph, facts: Facts): Traces {
  const upgraded: Traces = new Map();
  if (!hasTracesToUpgrade(graph)) return upgraded;
  const former = new Versions(
    new BuildGraph(graph.project, new Map(graph.traces)),
    formerFacts(graph, facts),
  );
  const current = new Versions(graph, facts);
  for (const node of graph.order) {
    let trace = graph.traces.get(node.key);
    if (trace && needsUpgrade(graph, node)) {
      trace = withCurrentStamp(
        trace,
        facts.entries.get(node.key) ?? (node.relation && facts.entries.get(node.relation.key)),
        facts,
      );
      if (trace.release === 1 && graph.inScope(node))
        trace = {
          ...withCurrentVersions(graph, node, trace, former, current),
          session: graph.sessionOf(facts),
        };
      if (trace !== graph.traces.get(node.key)) upgraded.set(node.key, trace);
      graph.traces.set(node.key, trace);
    }
    former.keep(node);
    current.keep(node);
  }
  return upgraded;
}

export function hasTracesToUpgrade(graph: BuildGraph): boolean {
  return graph.order.some((node) => needsUpgrade(graph, node));
}

function needsUpgrade(graph: BuildGraph, node: ProjectNode): boolean {
  const trace = graph.traces.get(node.key);
  return (trace?.release === 1 && graph.inScope(node)) || hasFormerStamp(trace);
}

function hasFormerStamp(trace: Trace | undefined): boolean {
  return trace?.stamp !== undefined && trace.stamp.reader === undefined;
}

function formerFacts({ traces }: BuildGraph, facts: Facts): Facts {
  const entries = [...facts.entries].map(([key, entry]): [string, CatalogEntry] => [
    key,
    hasFormerStamp(traces.get(key)) ? { ...entry, stamp: entry.formerStamp ?? entry.stamp } : entry,
  ]);
  const readings = [...facts.readings].map(([key, reading]): [string, Reading] => [
    key,
    ('former' in reading && reading.former) || reading,
  ]);
  return { ...facts, entries: new Map(entries), readings: new Map(readings) };
}

function withCurrentStamp(trace: Trace, entry: CatalogEntry | undefined, catalog: Catalog): Trace {
  const matches = entry && hasFormerStamp(trace) && trace.stamp?.hash === (entry.formerStamp ?? entry.stamp);
  return matches ? { ...trace, stamp: stampOf(entry, catalog) } : trace;
}

function withCurrentVersions(
  { project }: BuildGraph,
  node: ProjectNode,
  trace: Trace,
  former: Versions,
  current: Versions,
): Trace {
  const keys = [
    ...Object.keys(trace.consumed),
    ...node.inputs.flatMap(({ key, found }) => (found === 'function' ? [key] : [])),
  ];
  const [then, now] = [former.of(keys, trace), current.of(keys, trace)];
  const consumed = keys.map((key): [string, Version] => {
    const [read, was, is] = [trace.consumed[key], then.get(key), now.get(key)];
    if (!read || !was || !is || was.unknown) return [key, read ?? is?.version ?? UNKNOWN_VERSION];
    const part = (name: 'logic' | 'shape' | 'data'): string =>
      (read[name] === was.version[name] && is.version[name]) || read[name];
    return [key, { logic: part('logic'), shape: part('shape'), data: part('data') }];
  });
  const { code, template, hidden, config } = trace.fingerprint;
  const renewed = (hash: string): string => node.formerHashes?.[hash] ?? hash;
  const only = (record: Record<string, string>, key: string): Record<string, string> =>
    Object.fromEntries(Object.entries(record).filter(([each]) => each === key));
  return {
    ...trace,
    release: undefined,
    consumed: Object.fromEntries(consumed),
    fingerprint: {
      code: code && renewed(code),
      template: renewed(template),
      hidden: {
        ...hidden,
        ...(hidden.branches && { branches: renewed(hidden.branches) }),
        ...only(node.fingerprint.hidden, INDIRECT),
      },
      config: {
        ...config,
        ...only(node.fingerprint.config, LATEST_POINTER),
        ...only(node.fingerprint.config, STORES_FAILURES),
      },
    },
    runHooks: project.runHooks && { code: project.runHooks.code },
  };
}
