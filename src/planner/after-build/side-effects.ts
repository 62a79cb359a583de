/** A build changes more than its own nodes. The warehouse is read again afterwards, and this finds the nodes that are behind. */

import type { Facts } from '../../model/facts.js';
import { calledNameOf, unmeasuredKey } from '../../model/keys.js';
import type { Cause } from '../../model/plan.js';
import { mayBeHeld, type ProjectNode, storedFailuresOf } from '../../model/project.js';
import type { Reason } from '../../model/reason.js';
import type { BuildGraph } from '../build-graph.js';
import { isReplaced } from '../schedule/hook-targets.js';
import type { StepResults } from './step-results.js';

/** By id of a selected node: why it must be built now. `asPlanned` and `before` are from before the step. */
export function leftBehindBy(
  asPlanned: BuildGraph,
  before: Facts,
  { graph, ran, after, asked, changed }: StepResults,
): Map<string, Cause> {
  const storedFailures = storedFailuresOf(ran);
  const hasRun = new Set(ran);
  const reasonOf = (node: ProjectNode): Reason | undefined => {
    const { key = '', sql: relation = '' } = node.relation ?? {};
    const isDropped = after.reader && asked.has(key) && !after.entries.has(key) && !after.unreadable.has(key);
    if (isDropped && before.entries.has(key)) return { code: 'missing', detail: 'absent', relation };
    const rows = storedFailures.size + changed.size > 0 ? graph.rowsReadBy(node) : [];
    const failures = rows.find((input) => storedFailures.has(unmeasuredKey(input)));
    if (failures) return { code: 'new-data', detail: 'stored-failures', input: graph.label(failures) };
    // Whether a node that ran got an input before or after another node changed it is up to dbt's threads.
    if (hasRun.has(node)) return undefined;
    // What on-run-start has made the default holds for every node of plain dbt's run.
    if (before.session && after.session && before.session !== after.session && !graph.project.sharedSettings)
      return { code: 'config-changed', detail: 'session', before: before.session, after: after.session };
    const part = 'default privileges';
    const [had, has] = [before, after].map(({ entries }) => entries.get(key)?.applied?.[part]);
    if (had && has && had !== has && isReplaced(node) && node.type !== 'seed')
      return { code: 'modified-outside', relation, part, before: had, after: has };
    const called = node.inputs.find((input) => calledNameOf(input.key) && changed.has(input.key));
    if (called) return { code: 'parent-changed', detail: 'definition', input: graph.label(called.key) };
    const [then, now] = [asPlanned.nodes.get(node.key)?.dependencies.code, node.dependencies.code];
    if (then && now && then !== now && node.traits.introspects)
      return { code: 'code-changed', detail: 'introspected-sql' };
    const source = mayBeHeld(node) ? undefined : rows.find((input) => changed.has(input));
    return source === undefined
      ? undefined
      : { code: 'new-data', detail: 'during-run', input: graph.label(source) };
  };
  return new Map(
    graph.selected().flatMap((node) => {
      const reason = reasonOf(node);
      return reason ? [[node.id, { reason }]] : [];
    }),
  );
}
