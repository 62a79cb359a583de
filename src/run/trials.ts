/** A trial is a build that may change nothing: one of the audit, of shadow mode, of a model that may have caught up, or of one whose unit test must run. */

import { step } from '../common/log.js';
import { type Decision, isTrial } from '../model/plan.js';
import type { Outcome } from '../model/trace.js';
import { buildColumnsOf, isComparable } from '../planner/audit.js';
import type { BuildGraph } from '../planner/build-graph.js';
import type { WarehouseContext } from './context.js';

/** By key: a hash of the rows of each trial's table, without the columns that hold the time or id of a build. */
export async function hashTrials(
  context: WarehouseContext,
  graph: BuildGraph,
  decisions: Decision[],
): Promise<Map<string, string> | undefined> {
  const ids = new Set(decisions.filter(isTrial).map(({ id }) => id));
  if (ids.size === 0) return undefined;
  const warehouse = context.warehouse();
  const buildColumns = buildColumnsOf(graph);
  const tables = graph.order.flatMap((node) =>
    ids.has(node.id) && isComparable(node) && node.relation
      ? [{ ...node.relation, without: buildColumns.get(node.key) }]
      : [],
  );
  if (tables.length === 0) return new Map();
  return step(
    context.host.log,
    'Hashing rows, to see which tables the build changes',
    async () => (await warehouse.checksums?.(tables)) ?? new Map<string, string>(),
  );
}

/** By key: whether the build left the table's rows as they were. A table that cannot be hashed is left out. */
export async function compareTrials(
  context: WarehouseContext,
  graph: BuildGraph,
  decisions: Decision[],
  checksums: Map<string, string> | undefined,
  outcomes: Map<string, Outcome>,
): Promise<Map<string, boolean>> {
  if (!checksums || context.host.signal.aborted) return new Map();
  const built = decisions.filter(({ id }) => outcomes.get(id)?.status === 'success');
  const after = await hashTrials(context, graph, built).catch(() => undefined);
  return new Map(
    [...(after ?? [])].flatMap(([key, hash]) =>
      checksums.has(key) ? [[key, checksums.get(key) === hash]] : [],
    ),
  );
}
