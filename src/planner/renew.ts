/** Brings traces up to date without a build. */

import { omit } from '../common/records.js';
import { onlyKinds } from '../model/dependencies.js';
import type { Catalog } from '../model/facts.js';
import { comparable, movedStamp, type Traces } from '../model/trace.js';
import { stampOf } from './after-build/traces-after.js';
import type { BuildGraph } from './build-graph.js';
import { changedDependencies, comparableDependencies } from './dependencies.js';

const TEXTS = ['text', 'definition', 'place'];

/**
 * A stamp can differ although nothing wrote to the table: another reader made it, a vacuum moved it, or a large
 * Databricks job left out its `commit`. Such a trace takes today's stamp. The graph's traces are replaced, and returned.
 */
export function renewStamps({ traces }: BuildGraph, catalog: Catalog): Traces {
  const renewed: Traces = new Map();
  for (const [key, entry] of catalog.entries) {
    const trace = traces.get(key);
    if (!trace?.stamp) continue;
    const { stamp: hash, scanned, commit } = entry;
    if (hash !== undefined && trace.stamp.reader !== catalog.reader)
      renewed.set(key, { ...trace, stamp: stampOf(entry, catalog) });
    else if (commit && !trace.stamp.commit && trace.stamp.hash === hash)
      renewed.set(key, { ...trace, stamp: { ...trace.stamp, commit } });
    else if (scanned && trace.stamp.scanned === scanned && movedStamp(trace.stamp, entry, catalog.reader))
      renewed.set(key, { ...trace, stamp: { ...trace.stamp, hash, commit } });
  }
  for (const [key, trace] of renewed) traces.set(key, trace);
  return renewed;
}

/**
 * An edit that leaves a node's code as it is builds nothing. Its trace takes the new text all the same, or the
 * next new value would pass for that edit, and a deferred job would take it for its own. The graph's traces are replaced, and returned.
 */
export function renewTexts({ project, order, traces }: BuildGraph, catalog: Catalog): Traces {
  const renewed: Traces = new Map();
  for (const node of order) {
    const trace = comparable(traces.get(node.key));
    if (!trace || node.dependencies.code === undefined) continue;
    if (TEXTS.every((kind) => trace.dependencies[kind] === node.dependencies[kind])) continue;
    const at = { node, project, trace, catalog };
    const now = comparableDependencies(at);
    if (changedDependencies(at, now).some(({ canWait }) => !canWait)) continue;
    const values = Object.keys(onlyKinds(trace.dependencies, 'value'));
    const dependencies = { ...omit(trace.dependencies, values), ...onlyKinds(now, ...TEXTS, 'value') };
    renewed.set(node.key, { ...trace, dependencies });
  }
  for (const [key, trace] of renewed) traces.set(key, trace);
  return renewed;
}
