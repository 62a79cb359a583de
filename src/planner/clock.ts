import { type Grain, GRAINS, type ProjectNode } from '../model/project.js';

export function finestGrain(grains: (Grain | undefined)[]): Grain | undefined {
  return GRAINS.find((grain) => grains.includes(grain));
}

const formats = new Map<string, Intl.DateTimeFormat>();

function formatIn(timeZone: string): Intl.DateTimeFormat {
  let format = formats.get(timeZone);
  if (!format) {
    // Swedish writes dates as ISO 8601 does.
    const options = { dateStyle: 'short', timeStyle: 'long', timeZone } as const;
    try {
      format = new Intl.DateTimeFormat('sv-SE', options);
    } catch {
      format = new Intl.DateTimeFormat('sv-SE', { ...options, timeZone: 'UTC' });
    }
    formats.set(timeZone, format);
  }
  return format;
}

/** Names the day, hour or minute in which a time falls. */
export function periodOf(time: number, grain: Grain, timeZone: string): string {
  const [day = '', clock = '', zone = ''] = formatIn(timeZone).format(time).split(' ');
  if (grain === 'day') return day;
  // The zone tells apart the hour that repeats when summer time ends.
  return `${day} ${grain === 'hour' ? `${clock.slice(0, 2)}:00` : clock.slice(0, 5)} ${zone}`;
}

/** How often a reader of the clock is built, unless it has a setting for that. */
export function defaultGrain({ traits }: ProjectNode): Grain {
  return traits.unknownZone ? 'hour' : 'day';
}
