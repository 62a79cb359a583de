/** A trial is a build that may change nothing: one of the audit or of shadow mode, a second build, or one that another node needs. */

import { step } from '../common/log.js';
import type { Checksum } from '../model/facts.js';
import { type Decision, isTrial } from '../model/plan.js';
import type { Outcome } from '../model/trace.js';
import { buildColumnsOf, isComparable } from '../planner/audit.js';
import type { BuildGraph } from '../planner/build-graph.js';
import { type Comparison, repeatsAfterLoads } from '../planner/second-build.js';
import type { WarehouseContext } from './context.js';

/** By key: a hash of the rows of each trial's table, without the columns that hold the time or id of a build. */
export async function hashTrials(
  context: WarehouseContext,
  graph: BuildGraph,
  decisions: Decision[],
): Promise<Map<string, Checksum> | undefined> {
  const compared = decisions.filter((each) => isTrial(each) || each.grounds?.isSecondBuild);
  const trials = new Map(compared.map((each) => [each.id, each]));
  if (trials.size === 0) return undefined;
  const warehouse = context.warehouse();
  const buildColumns = buildColumnsOf(graph);
  const tables = graph.order.flatMap((node) => {
    const trial = trials.get(node.id);
    const hasSameInputs = trial?.grounds?.isSecondBuild && isTrial(trial);
    // A model that reads its own table at most to leave out old rows can differ from build to build only by adding rows.
    const mayCount = node.traits.mayAddRows && !repeatsAfterLoads(node.traits) && hasSameInputs;
    return trial && isComparable(node) && node.relation
      ? [
          {
            ...node.relation,
            without: node.traits.stampsMatter ? undefined : buildColumns.get(node.key),
            mayCount,
          },
        ]
      : [];
  });
  if (tables.length === 0) return new Map();
  return step(context.host.log, 'Hashing rows, to see which tables the build changes', async () => {
    const hashes = (await warehouse.checksums?.(tables)) ?? new Map<string, Checksum>();
    const unhashed = tables.filter(({ key, mayCount }) => mayCount && !hashes.has(key));
    const counts = unhashed.length > 0 ? await warehouse.rowCounts?.(unhashed) : undefined;
    return new Map([...hashes, ...(counts ?? [])]);
  });
}

/** By key. A table that could not be read both times is left out. */
export async function compareTrials(
  context: WarehouseContext,
  graph: BuildGraph,
  decisions: Decision[],
  checksums: Map<string, Checksum> | undefined,
  outcomes: Map<string, Outcome>,
): Promise<Map<string, Comparison>> {
  if (!checksums || context.host.signal.aborted) return new Map();
  const built = decisions.filter(({ id }) => outcomes.get(id)?.status === 'success');
  const after = await hashTrials(context, graph, built).catch(() => undefined);
  return new Map(
    [...(after ?? [])].flatMap(([key, { hash, isEmpty }]): [string, Comparison][] => {
      const before = checksums.get(key);
      return before ? [[key, before.hash !== hash ? 'changed' : isEmpty ? 'empty' : 'same']] : [];
    }),
  );
}
