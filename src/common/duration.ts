export const DAY_MS = 86_400_000;

const UNITS: [RegExp, number][] = [
  [/^(s|secs?|seconds?)$/, 1000],
  [/^(m|mins?|minutes?)$/, 60_000],
  [/^(h|hrs?|hours?)$/, 3_600_000],
  [/^(d|days?)$/, DAY_MS],
  [/^(w|weeks?)$/, 604_800_000],
];

/** Milliseconds for `36h`, `90 minutes` or `1h 30m`. A number needs a unit, unless it is zero. */
export function parseDuration(text: string): number | undefined {
  const lower = text.trim().toLowerCase();
  if (lower === '0') return 0;
  if (!/^(\d+(\.\d+)?\s*[a-z]+\s*)+$/.test(lower)) return undefined;
  let total = 0;
  for (const [, count = '', unit = ''] of lower.matchAll(/([\d.]+)\s*([a-z]+)/g)) {
    const size = UNITS.find(([pattern]) => pattern.test(unit))?.[1];
    if (size === undefined) return undefined;
    total += Number(count) * size;
  }
  return total;
}

/** Undefined when none of them has a time. */
export function knownSeconds(items: ({ seconds?: number } | undefined)[]): number | undefined {
  const times = items.flatMap((item) => item?.seconds ?? []);
  return times.length > 0 ? times.reduce((sum, each) => sum + each) : undefined;
}

export function totalSeconds(items: ({ seconds?: number } | undefined)[]): number {
  return knownSeconds(items) ?? 0;
}

export function formatSeconds(seconds: number): string {
  if (seconds < 10) return `${seconds.toFixed(1)} s`;
  const whole = Math.round(seconds);
  if (whole < 60) return `${whole} s`;
  const minutes = Math.floor(whole / 60);
  return minutes < 60
    ? `${minutes} min ${whole % 60} s`
    : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
