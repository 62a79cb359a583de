import { groupBy, reachable } from '../common/graph.js';
import { forPublic } from '../common/public-text.js';
import { isStale } from '../model/freshness.js';
import type { Plan } from '../model/plan.js';
import type { Project } from '../model/project.js';
import type { Label } from '../model/reason.js';
import type { Troubles } from '../model/status.js';
import { hasFailed } from './digest.js';

/** Undefined if nothing is wrong. */
export function troublesOf(
  { decisions, freshness = [] }: Plan,
  { nodes, exposures }: Project,
): Troubles | undefined {
  const labelOf = ({ id, name }: Label): Label => ({ id, name: forPublic(name) });
  const [failed, stale] = [decisions.filter(hasFailed), freshness.filter(isStale)];
  if (failed.length + stale.length === 0) return undefined;
  const byId = new Map(nodes.map((node) => [node.id, node]));
  // A failed test keeps dbt from building what is downstream of the node that it checks.
  const spoilers = groupBy(
    [
      ...failed.map((each) => ({
        ...each,
        keys: byId.get(each.id)?.checks ?? [byId.get(each.id)?.key ?? ''],
      })),
      ...stale.map((each) => ({ ...each, keys: [each.key] })),
    ],
    ({ keys }) => keys,
  );
  const inputs = new Map(nodes.map((node) => [node.key, node.inputs.map(({ key }) => key)]));
  const behind = exposures.flatMap((exposure) => {
    const upstream = [...reachable(exposure.inputs, (key) => inputs.get(key) ?? [])];
    const causes = [...new Set(upstream.flatMap((key) => spoilers.get(key) ?? []))].map(labelOf);
    return causes.length > 0 ? { ...labelOf(exposure), causes } : [];
  });
  const inOrder = (labels: Label[]): Label[] => labels.map(labelOf).sort((a, b) => (a.id < b.id ? -1 : 1));
  return { failed: inOrder(failed), stale: inOrder(stale), exposures: behind };
}
