/** A build changes more than its own nodes. The warehouse is read again afterwards, and this finds the nodes that are behind. */

import type { Facts } from '../../model/facts.js';
import { unmeasuredKey } from '../../model/keys.js';
import type { Cause } from '../../model/plan.js';
import type { ProjectNode } from '../../model/project.js';
import type { Reason } from '../../model/reason.js';
import { followsRows } from '../columns/edges.js';
import type { StepResults } from './step-results.js';

/** By id of a selected node: why it must be built now. `before` is the reading before the step. */
export function leftBehindBy(
  before: Facts,
  { graph, ran, after, asked, definitions }: StepResults,
): Map<string, Cause> {
  const storedFailures = new Set(
    ran.flatMap(({ type, relation }) => (type === 'test' && relation?.key) || []),
  );
  const hasRun = new Set(ran);
  const reasonOf = (node: ProjectNode): Reason | undefined => {
    const { key = '', sql: relation = '' } = node.relation ?? {};
    const isDropped = after.reader && asked.has(key) && !after.entries.has(key) && !after.unreadable.has(key);
    if (isDropped && before.entries.has(key)) return { code: 'missing', detail: 'absent', relation };
    const failures = node.inputs.find((input) => storedFailures.has(unmeasuredKey(input.key)));
    if (failures && followsRows(node))
      return { code: 'new-data', detail: 'stored-failures', input: graph.label(failures.key) };
    // Whether a node that ran got a function before or after a hook replaced it is up to dbt's threads.
    const called = hasRun.has(node) ? undefined : node.inputs.find((input) => definitions.has(input.key));
    return called && { code: 'parent-changed', detail: 'definition', input: graph.label(called.key) };
  };
  return new Map(
    graph.selected().flatMap((node) => {
      const reason = reasonOf(node);
      return reason ? [[node.id, { reason }]] : [];
    }),
  );
}
