import { groupBy, parentsFirst, reachable } from './graph.js';
import type { Decision } from './plan.js';
import { isTest, type Project, type ProjectNode } from './project.js';

/** One `dbt build`. */
export interface Pass {
  ids: string[];
  fullRefresh: boolean;
}

/**
 * `--full-refresh` applies to a whole dbt command, so a plan that refreshes only some models needs
 * several, in dependency order. Any other plan is one pass.
 */
export function passesOf(project: Project, decisions: Decision[]): Pass[] {
  const built = new Map(decisions.filter(({ action }) => action === 'build').map((each) => [each.id, each]));
  const sensitive = project.nodes.filter((node) => built.has(node.id) && node.traits.refreshable);
  const refreshed = sensitive.filter((node) => built.get(node.id)?.fullRefresh);
  if (built.size === 0) return [];
  if (refreshed.length === 0 || refreshed.length === sensitive.length) {
    return [{ ids: [...built.keys()], fullRefresh: refreshed.length > 0 }];
  }
  // Odd passes refresh.
  const numbers = new Map<string, number>();
  const latest = (keys: string[]): number =>
    keys.reduce((most, key) => Math.max(most, numbers.get(key) ?? 0), 0);
  const parentsOf = (node: ProjectNode): string[] => [
    ...node.inputs.map(({ key }) => key),
    ...(node.checks ?? []),
  ];
  const passes: Pass[] = [];
  for (const node of parentsFirst(project.nodes, parentsOf)) {
    const decision = built.get(node.id);
    let number = latest(parentsOf(node));
    if (decision && node.traits.refreshable && number % 2 !== (decision.fullRefresh ? 1 : 0)) number += 1;
    numbers.set(node.key, number);
    if (decision) (passes[number] ??= { ids: [], fullRefresh: number % 2 === 1 }).ids.push(node.id);
  }
  return passes.filter(Boolean);
}

/** The ids that dbt would have skipped after these failures, had all been one command. */
export function blockedBy(project: Project, failed: Set<string>): Set<string> {
  const readers = groupBy(project.nodes, (node) => node.inputs.map(({ key }) => key));
  const spoiled = project.nodes
    .filter((node) => failed.has(node.id))
    .flatMap((node) => (isTest(node) ? (node.checks ?? []) : [node.key]));
  const below = reachable(
    spoiled.flatMap((key) => readers.get(key) ?? []),
    (node) => readers.get(node.key) ?? [],
  );
  return new Set([...below].map((node) => node.id));
}
