/** Plain dbt makes each table anew, so a grant, an index or a comment lasts only for as long as a hook gives it. */

import type { Decorations, Observed, Traces } from '../../model/trace.js';
import type { BuildGraph } from '../build-graph.js';

function merged(one: Decorations = {}, other: Decorations = {}): Decorations | undefined {
  const places = Object.keys({ ...one, ...other });
  const both = (place: string): string[] => [...new Set([...(one[place] ?? []), ...(other[place] ?? [])])];
  return places.length > 0 ? Object.fromEntries(places.map((place) => [place, both(place)])) : undefined;
}

function placesThatLose(before: Decorations = {}, now: Decorations = {}): string[] {
  return Object.entries(before).flatMap(([place, hashes]) =>
    hashes.every((hash) => now[place]?.includes(hash)) ? [] : place,
  );
}

/**
 * Gives the places that edited hooks have left with something that they no longer give, and what to keep of the run's
 * hooks. Those may go by the nodes of a run, so their decorations add up until they are edited.
 */
export function decorationsAfter(
  { project, traces, lastRunHookTrace }: BuildGraph,
  built: Traces,
  ofRunHooks: Observed | undefined,
): { takenBack: string[]; kept?: Decorations } {
  const before = lastRunHookTrace?.runHookInputs?.decorations;
  const isEdited = lastRunHookTrace?.dependencies['run-hooks'] !== project.runHooks?.code;
  const ofNodes = [...built].flatMap(([key, { observed }]) =>
    placesThatLose(traces.get(key)?.observed?.decorations, observed?.decorations),
  );
  return {
    takenBack: [...ofNodes, ...(isEdited ? placesThatLose(before, ofRunHooks?.decorations) : [])],
    kept: merged(isEdited ? undefined : before, ofRunHooks?.decorations),
  };
}
