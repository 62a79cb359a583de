/** Writes into the traces what each edge uses, and what was found to make no difference. */

import type { Facts } from '../../model/facts.js';
import type { Decision } from '../../model/plan.js';
import type { ProjectNode } from '../../model/project.js';
import {
  type Consumed,
  hasSameCode,
  passesThrough,
  succeeded,
  type Trace,
  type Traces,
} from '../../model/trace.js';
import { type BuildGraph } from '../build-graph.js';
import { Versions } from '../versions.js';
import { inputsAhead, isSameVersion, usedVersion, useOf } from './edges.js';
import type { InputVersions } from './input-version.js';
import { hasColumnVersions } from './versions.js';

export interface CarriedOver {
  traces: Traces;
  /** The ids of the nodes that the plan spared for a build above, which then changed more than foreseen. */
  notSpared: Set<string>;
}

/** `graph` has the traces as they are now. `built` has, by key of each that the latest dbt commands left, the one that it replaced. */
export function carryOver(
  graph: BuildGraph,
  facts: Facts,
  decisions: Decision[],
  built = new Map<string, Trace | undefined>(),
): CarriedOver {
  const versions = new Versions(graph, facts, built);
  const reused = new Map(decisions.flatMap((each) => (each.action === 'reuse' ? [[each.id, each]] : [])));
  const result: CarriedOver = { traces: new Map(), notSpared: new Set() };
  /** The keys of the nodes whose columns may have other versions than their readers remember. */
  const renewed = new Set<string>();
  for (const node of graph.order) {
    const stored = graph.traces.get(node.key);
    const keys = node.inputs.map(({ key }) => key);
    const isBelowRenewed = keys.some((key) => renewed.has(key));
    const decision = reused.get(node.id);
    if (!stored || !succeeded(stored) || !(decision || built.has(node.key))) {
      if (isBelowRenewed && passesThrough(stored?.kind)) renewed.add(node.key);
      versions.keep(node);
      continue;
    }
    const inputs = versions.of(keys, stored);
    const { trace } = versions.carried(node, stored, inputs);
    const isView = passesThrough(trace.kind);
    if (
      decision?.grounds?.isSpared &&
      !isView &&
      inputsAhead(trace, inputs).some(([key, { unknown }]) => !unknown && renewed.has(key))
    )
      result.notSpared.add(node.id);

    const lacksColumns = !trace.columns?.list && hasColumnVersions(graph, node);
    if (!(built.has(node.key) || trace !== stored || isBelowRenewed || lacksColumns)) {
      versions.keep(node);
      continue;
    }
    const isCurrent = versions.keepCarried(node, trace, inputs);
    const columns = isCurrent || isView ? versions.columnsOf(node.key) : trace.columns;
    const updated = {
      ...trace,
      columns,
      consumed: withUsed(node, trace, inputs, built.get(node.key) ?? stored),
    };
    const [before, after] = [stored, updated].map((each) =>
      JSON.stringify([
        each.columns && { ...each.columns, list: Boolean(each.columns.list) },
        each.consumed,
        each.batches,
      ]),
    );
    if (before !== after) result.traces.set(node.key, updated);
    if (built.has(node.key) || before !== after || isView) renewed.add(node.key);
  }
  return result;
}

function withUsed(node: ProjectNode, trace: Trace, inputs: InputVersions, earlier: Trace): Trace['consumed'] {
  if (node.outline && !hasSameCode(node, trace)) return trace.consumed;
  const edges = Object.entries(trace.consumed).map(([key, read]): [string, Consumed] => {
    const [input, use] = [inputs.get(key), useOf(node, key)];
    if (!input || !use || input.unknown) return [key, read];
    // A view is not built for new data, so only the logic and the shape of what it read are current.
    const version = passesThrough(trace.kind) ? { ...input.version, data: read.data } : input.version;
    const versions = isSameVersion(read, version) ? input.columns?.get() : undefined;
    if (!versions) return [key, read];
    const used = usedVersion(versions, use, earlier.consumed[key]?.used);
    return [key, { ...read, used: read.data === input.version.data ? used : { ...used, data: '' } }];
  });
  return Object.fromEntries(edges);
}
