/** Some stamps also move when a table is only vacuumed, or when statistics arrive late. A scan tells that from a write. */
import type { Catalog } from '../model/facts.js';
import type { ProjectNode } from '../model/project.js';
import { movedStamp, passesThrough } from '../model/trace.js';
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
    const hasMoved = stamp?.scanned !== undefined && entry && movedStamp(stamp, entry, catalog.reader);
    return entry && !passesThrough(entry.kind) && node.relation && (hasMoved || isWritten(node))
      ? [node.relation]
      : [];
  });
  if (tables.length === 0) return;
  for (const [key, scanned] of (await warehouse.scannedStamps?.(tables)) ?? []) {
    const entry = catalog.entries.get(key);
    if (entry) entry.scanned = scanned;
  }
}
