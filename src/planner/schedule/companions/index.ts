/**
 * Plain dbt builds the whole selection, and a node may count on another's build although that one's rows stay the same.
 * Each such case is one rule here. `check.ts` adds what the rules give, and asks again until nothing is missing.
 */

import type { Cause } from '../../../model/plan.js';
import type { Reason } from '../../../model/reason.js';
import { exposedToOtherBuilds } from './exposed.js';
import {
  fillersOfOutsideTables,
  grantersOfSchemas,
  hooksWithTheirTables,
  settersOfSharedSettings,
} from './hooks.js';
import { modelsOfUnitTests, parentsInMemory, parentsNeeded } from './parents.js';
import type { Planning, Rule } from './rule.js';

/** Where several give one node, the last gives its reason. */
const RULES: Rule[] = [
  fillersOfOutsideTables,
  parentsNeeded,
  modelsOfUnitTests,
  grantersOfSchemas,
  parentsInMemory,
  settersOfSharedSettings,
  hooksWithTheirTables,
  exposedToOtherBuilds,
];

/** By id: the selected nodes that the plan still lacks. */
export function companionsOf(planning: Planning): Map<string, Cause> {
  const { graph, built } = planning;
  const missing = new Map<string, Cause>();
  for (const { node, isTrial, comesLater, ...why } of RULES.flatMap((rule) => [...rule(planning)])) {
    const reason: Reason = why.of
      ? { code: 'forced', by: why.by, input: graph.label(why.of.key) }
      : { code: 'forced', by: why.by };
    if (graph.inScope(node) && !built.has(node)) missing.set(node.id, { reason, isTrial, comesLater });
  }
  return missing;
}

/** Where dbt is given only the nodes to build, `selected_resources` is right only if those are all, and none waits for a trial. */
export function wholeSelection({ graph, built }: Planning): Map<string, Cause> {
  const reader = [...built].find(({ traits, policy }) => traits.seesSelection && !policy.reuse);
  if (!reader) return new Map();
  const cause: Cause = { reason: { code: 'forced', by: 'selection', input: graph.label(reader.key) } };
  return new Map(graph.selected().map(({ id }) => [id, cause]));
}
