const ISO_OFFSET = /^(?:UTC|GMT|UT)?([+-])(\d\d?):?(\d\d)?$/i;
const TIMESTAMP = /^(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d)[.\d]* ?(.*)$/;
const QUARTER_HOUR_MS = 900_000;

/**
 * The IANA zone for what a warehouse answered: a zone's name, an offset, or its current time. For an offset that
 * no zone has, it gives the number of minutes.
 * `offsetSeconds` overrules the name, which in PostgreSQL may be a POSIX rule with the opposite sign.
 */
export function zoneOf(answer?: string | null, offsetSeconds?: string | null): string {
  const text = answer?.trim() ?? '';
  const stated = offsetSeconds ? Number(offsetSeconds) / 60 : undefined;
  // Only newer versions of Node take an offset as a zone.
  const named = /^[a-z]/i.test(text) ? minutesIn(text) : undefined;
  if (named !== undefined && (stated === undefined || stated === named)) return text;
  const minutes = stated ?? minutesOf(text) ?? 0;
  if (minutes === 0) return 'UTC';
  // The names under Etc count hours west of Greenwich.
  const fixed = `Etc/GMT${minutes > 0 ? '-' : '+'}${Math.abs(minutes) / 60}`;
  return (
    [fixed, ...Intl.supportedValuesOf('timeZone')].find((zone) => minutesIn(zone) === minutes) ??
    String(minutes)
  );
}

function minutesOf(text: string): number | undefined {
  const [, sign, hours, minutes = '0'] = ISO_OFFSET.exec(text) ?? [];
  if (sign) return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
  const [, day, time, zone] = TIMESTAMP.exec(text) ?? [];
  if (!day) return undefined;
  if (zone) return minutesOf(zone) ?? minutesIn(zone);
  return Math.round((Date.parse(`${day}T${time}Z`) - Date.now()) / QUARTER_HOUR_MS) * 15;
}

/** The zone's offset at this moment. Undefined if there is no such zone. */
function minutesIn(timeZone: string): number | undefined {
  // The first use of a locale takes tens of milliseconds.
  if (timeZone === 'UTC') return 0;
  try {
    const parts = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' }).formatToParts();
    return minutesOf(parts.find(({ type }) => type === 'timeZoneName')?.value ?? '') ?? 0;
  } catch {
    return undefined;
  }
}
