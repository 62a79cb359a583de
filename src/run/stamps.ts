/** Some stamps also move when a table is only vacuumed, or when statistics arrive late. A scan tells that from a write. */
import type { Catalog } from '../model/facts.js';
import type { ProjectNode } from '../model/project.js';
import type { Traces } from '../model/trace.js';
import { stampOf } from '../planner/after-build/traces-after.js';
import type { BuildGraph } from '../planner/build-graph.js';
import type { Warehouse } from '../warehouse/warehouse.js';

/** Adds a scanned stamp to the entry of each table that `isWritten`, or whose stamp has moved since its build. */
export async function scanStamps(
  warehouse: Warehouse,
  graph: BuildGraph,
  catalog: Catalog,
  isWritten: (node: ProjectNode) => boolean = () => false,
): Promise<void> {
  const tables = graph.order.flatMap((node) => {
    const [entry, stamp] = [catalog.entries.get(node.key), graph.traces.get(node.key)?.stamp];
    const hasMoved = stamp?.scanned !== undefined && stamp.hash !== entry?.stamp;
    return entry?.kind === 'table' && node.relation && (hasMoved || isWritten(node)) ? [node.relation] : [];
  });
  if (tables.length === 0) return;
  for (const [key, scanned] of (await warehouse.scannedStamps?.(tables)) ?? []) {
    const entry = catalog.entries.get(key);
    if (entry) entry.scanned = scanned;
  }
}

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
    else if (scanned && trace.stamp.scanned === scanned && trace.stamp.hash !== hash)
      renewed.set(key, { ...trace, stamp: { ...trace.stamp, hash } });
  }
  for (const [key, trace] of renewed) traces.set(key, trace);
  return renewed;
}
