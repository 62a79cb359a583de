import { memoized } from '../common/memoize.js';
import { type Grain, GRAINS, type ProjectNode } from '../model/project.js';

export function finestGrain(grains: (Grain | undefined)[]): Grain | undefined {
  return GRAINS.find((grain) => grains.includes(grain));
}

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
  if (timeZone === 'UTC') return [...new Date(time).toISOString().slice(0, 19).split('T'), timeZone];
  return formatIn(timeZone).format(time).split(' ');
}

/** Names the day, hour or minute in which a time falls. */
export function periodOf(time: number, grain: Grain, timeZone: string): string {
  const [day = '', clock = '', zone = ''] = partsOf(time, timeZone);
  if (grain === 'day') return day;
  // The zone tells apart the hour that repeats when summer time ends.
  return `${day} ${grain === 'hour' ? `${clock.slice(0, 2)}:00` : clock.slice(0, 5)} ${zone}`;
}

/** Its `clock` setting says that it follows the time in a way that its SQL does not show. */
export function hidesClock({ policy, traits }: ProjectNode): boolean {
  return policy.clock !== undefined && policy.clock !== 'ignore' && !traits.clockInSql;
}

/** How often a reader of the clock is built, unless it has a setting for that. */
export function defaultGrain({ traits }: ProjectNode): Grain {
  return traits.unknownZone ? 'hour' : 'day';
}
