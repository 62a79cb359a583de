import { totalSeconds } from '../../common/duration.js';
import { groupBy, reachable } from '../../common/graph.js';
import type { Cause, Change, NoEffect } from '../../model/change.js';
import type { ColumnChange } from '../../model/columns.js';
import type { Decision, Plan } from '../../model/plan.js';
import { isTest, type ProjectNode } from '../../model/project.js';
import { causeOf } from '../../model/reason.js';
import { listOf } from '../words/phrases.js';

export interface Impact {
  /** Built for a reason of their own, the most costly first. */
  changed: Decision[];
  downstream: Decision[];
  reused: Decision[];
  tests: Decision[];
  exposures: string[];
  causesOf(decision: Decision): Cause[];
  /** The nodes that are rebuilt because these are, themselves included, and their recorded run time. */
  reach(ids: string[]): { count: number; seconds: number };
}

/** Following every one of thousands of changed nodes down the graph would take too long. */
export const MOST_RANKED = 200;

export function impactOf({ plan, project, causes }: Change): Impact {
  const builds = plan.decisions.filter(({ action }) => action === 'build');
  const built = new Map(builds.filter((each) => !isTest(each)).map((each) => [each.id, each]));
  const nodes = new Map(project.nodes.filter(({ id }) => built.has(id)).map((node) => [node.id, node]));
  // A reader that was edited too has a row of its own, and one that is built for another input is not this one's doing.
  const unedited = [...nodes.values()].filter(({ id }) => !causes.has(id));
  const readers = groupBy(unedited, ({ id }) => [
    ...new Set(built.get(id)?.reasons.flatMap((reason) => causeOf(reason) ?? [])),
  ]);
  const reach: Impact['reach'] = (ids) => {
    const found = [
      ...reachable<ProjectNode>(
        ids.flatMap((id) => nodes.get(id) ?? []),
        (node) => readers.get(node.id) ?? [],
      ),
    ];
    return {
      count: found.length,
      seconds: totalSeconds(found.map(({ id }) => built.get(id))),
    };
  };
  const changed = [...built.values()].filter(({ id }) => causes.has(id));
  const ranked = changed.slice(0, MOST_RANKED).map((decision) => ({ decision, ...reach([decision.id]) }));
  ranked.sort((a, b) => b.seconds - a.seconds || b.count - a.count);
  const builtKeys = new Set([...nodes.values()].map(({ key }) => key));
  return {
    changed: [...ranked.map(({ decision }) => decision), ...changed.slice(MOST_RANKED)],
    downstream: [...built.values()].filter(({ id }) => !causes.has(id)),
    reused: plan.decisions.filter((each) => each.action === 'reuse' && !isTest(each)),
    tests: builds.filter(isTest),
    exposures: project.exposures
      .filter(({ inputs }) => inputs.some((key) => builtKeys.has(key)))
      .map(({ name }) => name),
    causesOf: ({ id }) => causes.get(id) ?? [],
    reach,
  };
}

/** `quote` marks up a name for the medium at hand. */
export function describeCause({ kind, name = '' }: Cause, quote: (name: string) => string): string {
  const phrases: Record<Cause['kind'], string> = {
    new: 'new',
    renamed: `renamed from ${quote(name)}`,
    code: 'its own SQL',
    python: 'its own Python',
    seed: 'its rows',
    ephemeral: `ephemeral model ${quote(name)}`,
    macro: `macro ${quote(name)}`,
    var: `var ${quote(name)}`,
    config: `config ${quote(name)}`,
    source: `source ${quote(name)}`,
    compiled: 'its compiled SQL',
  };
  return phrases[kind];
}

export function wordBreakage(
  { model, column, breaks }: ColumnChange,
  quote: (name: string) => string,
): string {
  return `Removing ${quote(`${model}.${column}`)} will break ${listOf(breaks.map((name) => quote(name)))}.`;
}

export function changeHeadline({ warnings }: Plan, { changed, downstream, reused }: Impact): string {
  const broken = warnings.filter(({ code }) => code === 'not-compiled').length;
  const lead = broken > 0 ? `${broken} ${broken === 1 ? 'does' : 'do'} not compile; ` : '';
  return `${lead}${changed.length} changed, ${downstream.length} rebuilt downstream, ${reused.length} reused`;
}

/** A title and its nodes. Tests are left out, since one that reads the clock is always due. */
export function dueAnyway({ dueAnyway: due = [] }: Plan): [string, Decision[]] {
  return [
    'Due anyway: not up to date in the warehouse, even without this change',
    due.filter((each) => !isTest(each)),
  ];
}

export const NO_EFFECT: Record<NoEffect, string> = {
  'no-relation': 'nothing in it affects a relation: reused',
  comments: 'comments only: reused',
  'same-sql': 'same compiled SQL: reused',
};
