/** Time is an input. What reads the clock is built on every run, unless its SQL or a setting cuts the clock to a period. */

import { reachable } from '../common/graph.js';
import { memoized } from '../common/memoize.js';
import {
  followsRows,
  type Grain,
  type Pace,
  PACES,
  type ProjectNode,
  quickest,
  readsClock,
} from '../model/project.js';
import type { Reason } from '../model/reason.js';
import type { Case } from './case.js';

const formatIn = memoized((timeZone: string): Intl.DateTimeFormat => {
  // Swedish writes dates as ISO 8601 does.
  const options = { dateStyle: 'short', timeStyle: 'long', timeZone } as const;
  try {
    return new Intl.DateTimeFormat('sv-SE', options);
  } catch {
    return new Intl.DateTimeFormat('sv-SE', { ...options, timeZone: 'UTC' });
  }
});

function partsOf(time: number, timeZone: string): string[] {
  // Most warehouses are on UTC, and the first use of a locale takes tens of milliseconds.
  const minutes = timeZone === 'UTC' ? 0 : Number(timeZone);
  if (!Number.isNaN(minutes))
    return [...new Date(time + minutes * 60_000).toISOString().slice(0, 19).split('T'), timeZone];
  return formatIn(timeZone).format(time).split(' ');
}

/** Names the day, hour or minute in which a time falls. */
export function periodOf(time: number, grain: Grain, timeZone: string): string {
  const [day = '', clock = '', zone = ''] = partsOf(time, timeZone);
  if (grain === 'day') return day;
  // The zone tells apart the hour that repeats when summer time ends.
  return `${day} ${grain === 'hour' ? `${clock.slice(0, 2)}:00` : clock.slice(0, 5)} ${zone}`;
}

/** The periods of two times, in the first of these zones in which they differ. */
export function turnBetween(
  then: number,
  now: number,
  grain: Grain,
  zones: string[],
): { before: string; after: string } | undefined {
  return zones
    .map((zone) => ({ before: periodOf(then, grain, zone), after: periodOf(now, grain, zone) }))
    .find(({ before, after }) => before !== after);
}

/** Its own `clock` setting says that it follows the time in a way that its SQL does not show. */
export function hidesClock({ policy, traits }: ProjectNode): boolean {
  return (
    policy.clock !== undefined && policy.clock !== 'ignore' && !policy.isClockShared && !traits.clockInSql
  );
}

export function ownPace(node: ProjectNode): Pace | undefined {
  return readsClock(node) ? (node.traits.pace ?? 'run') : undefined;
}

/** How often the node is built for a clock that it was `found` to read. Undefined if it never is. */
export function withSetting(
  { policy }: Pick<ProjectNode, 'policy'>,
  found: Pace | undefined,
): Grain | 'run' | undefined {
  const { clock, isClockShared } = policy;
  if (clock === 'ignore') return undefined;
  if (clock && !isClockShared) return clock;
  if (!found || found === 'stamp') return undefined;
  return clock && PACES.indexOf(clock) > PACES.indexOf(found) ? clock : found;
}

/** The keys of the views above the node that read the clock whenever they are queried. */
function clockInputsOf({ node, inputs }: Case): string[] {
  return followsRows(node) ? [...inputs.keys()].filter((key) => inputs.get(key)?.clock) : [];
}

function paceOf(at: Case): Grain | 'run' | undefined {
  const { node, inputs } = at;
  const own = node.traits.holdsData || node.traits.clockAtBuild;
  if (!own && clockInputsOf(at).length === 0) return undefined;
  return withSetting(
    node,
    quickest([own ? ownPace(node) : undefined, ...clockInputsOf(at).map((key) => inputs.get(key)?.clock)]),
  );
}

/** For a node that is reused: how often the passing of time builds it. */
export function grainOf(at: Case): Grain | undefined {
  const pace = paceOf(at);
  return pace === 'run' ? undefined : pace;
}

export function clockReasons(at: Case): Reason[] {
  const grain = paceOf(at);
  if (!grain) return [];
  const { node, trace, graph, facts, now } = at;
  const { traits } = node;
  const above = clockInputsOf(at);
  const views = reachable(above, (key) =>
    graph.nodes.get(key)?.traits.holdsData ? [] : graph.inputsOf(key),
  );
  const readers = [node, ...graph.nodesAt(views)].filter((each) => each === node || !each.traits.holdsData);
  const reader = readers.find((each) => withSetting(each, ownPace(each)) === grain) ?? node;
  const input = reader === node ? undefined : graph.label(reader.key);
  if (grain === 'run') return [{ code: 'clock-moved', grain, input, place: reader.traits.clockPlace }];
  const inWarehouse = traits.clockInSql || above.length > 0 || !traits.clockAtBuild;
  const named = readers.flatMap(({ zones }) => zones ?? []);
  const zones = [...(inWarehouse ? [facts.timeZone] : []), ...named, ...(traits.clockAtBuild ? ['UTC'] : [])];
  const turned = turnBetween(trace.builtAt, now, grain, zones);
  return turned ? [{ code: 'clock-moved', grain, input, ...turned }] : [];
}
