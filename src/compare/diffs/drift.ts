/** Reads production's side of a diff: whether each of its tables was built from the data that is there now. */

import { reachable } from '../../common/graph.js';
import type { Job } from '../../job/job.js';
import { warehouseContextOf } from '../../job/run-context.js';
import { builtRelationOfKey } from '../../model/keys.js';
import type { Production } from '../../model/production.js';
import type { ProjectNode } from '../../model/project.js';
import type { Drift } from '../../model/row-diff.js';
import { passesThrough } from '../../model/trace.js';
import { quoteName } from '../../parse/sql/names.js';
import type { BuildGraph } from '../../planner/build-graph.js';
import { driftsOf } from '../../planner/drift.js';
import { renewStamps } from '../../planner/renew.js';
import { readWarehouse } from '../../run/read-warehouse.js';

/** By key of a node in `own`, for those in which more than the edit may differ. */
export async function readDrifts(
  job: Job,
  own: BuildGraph,
  production: Production | undefined,
  held: Set<string>,
): Promise<Map<string, Drift>> {
  if (production?.from !== 'state') return new Map(own.selected().map(({ key }) => [key, 'unknown']));
  const { traces } = production;
  const compared = new Set(own.selected().flatMap(({ inProduction }) => inProduction?.relation?.key ?? []));
  const keys = reachable(compared, (key) => {
    const trace = traces.get(key);
    return trace && (passesThrough(trace.kind) || compared.has(key)) ? Object.keys(trace.consumed) : [];
  });
  const nodes = [...keys].flatMap((key): ProjectNode[] => {
    const [trace, parts] = [traces.get(key), builtRelationOfKey(key)?.parts];
    if (!trace || !parts) return [];
    const { id, kind, dependencies, consumed } = trace;
    const sql = quoteName(job.profile.adapter, parts.database, parts.schema, parts.name);
    const relation = { key, parts, sql, isFunction: kind === 'function', isPlainView: kind === 'view' };
    const traits = { selfRefreshing: kind === 'dynamic table' || kind === 'materialized view' };
    const inputs = Object.keys(consumed).map((input) => ({ key: input }));
    return [
      { id, name: parts.name, type: 'model', key, kind, relation, inputs, dependencies, traits, policy: {} },
    ];
  });
  const scope = nodes.flatMap(({ id, key }) => (compared.has(key) ? id : []));
  const project = { ...own.project, nodes, scope, runHooks: undefined };
  const { graph, facts } = await readWarehouse(warehouseContextOf(job, undefined), project, traces);
  renewStamps(graph, facts);
  return driftsOf(own, { graph, facts }, held);
}
