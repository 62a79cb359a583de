import { memoized } from '../../common/memoize.js';
import { type Pace, quickest } from '../../model/project.js';
import { parseTemplate } from '../../parse/jinja/parser.js';
import type { MacroClosure } from '../templates/closure.js';

const NOW = /(^|\.)(now|utcnow|today)$/;

export function readsJinjaClock(closure: MacroClosure): boolean {
  if (closure.mentions('run_started_at', 'sql_now')) return true;
  return (
    closure.mentions('modules') &&
    [...closure.all('members'), ...closure.all('strings')].some((name) => NOW.test(name))
  );
}

const MENTIONS_CLOCK = /\b(?:run_started_at|sql_now)\b|[.'"](?:now|utcnow|today)\b/;
const INSTANT = String.raw`(?:run_started_at|(?:\w+\.)*(?:now|utcnow|today)\((?:[^()]|\([^()]*\))*\))(?:\.astimezone\((?:[^()]|\([^()]*\))*\))?`;
const SHIFTED = String.raw`\(${INSTANT}[-+](?:\w+\.)*timedelta\((?:days=|weeks=)?(?!-?\d*\.\d)(?:[^(),=]|\([^()]*\))+\)\)`;
const CUT_TO_A_DAY = new RegExp(
  String.raw`(?:\w+\.)*date\.today\(\)|(?:${SHIFTED}|${INSTANT})\.(?:date\(\)|year\b|month\b|day\b|weekday\(\)|strftime\(['"](?:%[YymdjaAbB]|[^%'"])*['"]\))`,
  'g',
);
const PRINTS_THE_TIME = new RegExp(
  String.raw`^${INSTANT}(?:\.isoformat\(\)|\.strftime\(['"]%Y-%m-%d[ T]?%H:%M[^'"]*['"]\))?$`,
);

/**
 * For templates that read the clock. With `printed`, they put the time into the SQL as it is, and so the compiled SQL
 * shows what it is for.
 */
export function usesInTemplates(texts: string[]): Set<'run' | 'printed' | 'day'> {
  const tags = texts
    .flatMap((text) => parseTemplate(text))
    .filter(({ kind, text }) => kind !== 'text' && MENTIONS_CLOCK.test(text));
  const uses = tags.map(({ kind, text }) => {
    const tag = text.trim().replace(/\s*([^\w\s])\s*/g, '$1');
    if (!MENTIONS_CLOCK.test(tag.replace(CUT_TO_A_DAY, ''))) return 'day';
    return kind === 'expression' && PRINTS_THE_TIME.test(tag) ? 'printed' : 'run';
  });
  return new Set(uses.length > 0 ? uses : ['run']);
}

/** As `readsJinjaClock`, for one template without the macros that it calls. */
export function readsClockItself({ text, mentions }: MacroClosure['pieces'][number]): boolean {
  return ['run_started_at', 'modules'].some((name) => mentions.free.has(name)) && MENTIONS_CLOCK.test(text);
}

/**
 * For hooks and config, whose branches no compiled SQL shows: how often the clock may turn one. A time that is only
 * printed shows in the build's statements. The macros of other packages than `owner` read the clock for their logs.
 */
export function paceOfBranches({ pieces }: MacroClosure, owner: string): Pace | undefined {
  const texts = pieces
    .filter((piece) => (!piece.macro || piece.macro.package_name === owner) && readsClockItself(piece))
    .map(({ text }) => text);
  return texts.length > 0
    ? quickest([...usesInTemplates(texts)].map((use) => (use === 'printed' ? undefined : use)))
    : undefined;
}

/** As `usesInTemplates`, where no compiled SQL is at hand. */
export function paceOfTemplates(texts: string[]): Pace {
  return [...usesInTemplates(texts)].every((use) => use === 'day') ? 'day' : 'run';
}

export function inZones(pace: Pace, { dayTurns }: Partial<Zones>): Pace {
  return (pace === 'day' && dayTurns) || pace;
}

/** The time zones in which a node's day turns, besides the warehouse's and UTC. */
export interface Zones {
  zones: string[];
  /** Set if it converts the clock to a zone that cannot be told: the day may then turn with any hour, or any minute. */
  dayTurns?: Pace;
}

const isKnownZone = memoized((timeZone: string): boolean => {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
});

/** An abbreviation such as `IST` means another zone to each warehouse, and to Node. */
function isZone(text: unknown): text is string {
  return typeof text === 'string' && /^(?:utc|gmt|[a-z][\w/+-]{4,40})$/i.test(text) && isKnownZone(text);
}

/** Whichever zone these mean, it is a whole number of hours from UTC. */
const ON_THE_HOUR = /^(?:[ecmp][sd]t|[cwe]es?t|bst|jst)$/i;

/** `named` has undefined for a zone that is computed. */
function dayTurnsIn(named: (string | undefined)[]): Pace | undefined {
  return quickest(
    named.map((zone) => (isZone(zone) ? undefined : ON_THE_HOUR.test(zone ?? '') ? 'hour' : 'minute')),
  );
}

const SQL_CLOCK = String.raw`(?:now|current_\w+|localtimestamp|sysdate|getdate|\w+_timestamp)\b`;
const OPERAND = String.raw`('[^']*'|\S+)`;
/** In normal form. Each captures the zone to which the clock is converted. */
const CONVERSIONS = [
  String.raw`\b${SQL_CLOCK}(?: [()]| :: \w+| at time zone \S+)* at time zone ${OPERAND}`,
  String.raw`\b(?:convert_)?timezone \( (?:\S+ , )??${OPERAND} , (?:cast \( )?${SQL_CLOCK}`,
  String.raw`\b(?:from_utc_timestamp|date|datetime) \( ${SQL_CLOCK}(?: [()])* , ${OPERAND}`,
].map((pattern) => new RegExp(pattern, 'gi'));
/** Each captures the zone of any conversion. */
const ANY_CONVERSION = [
  String.raw`\bat time zone ${OPERAND}`,
  String.raw`\b(?:convert_)?timezone \( ('[^']*'|[^,]+) ,`,
  String.raw`\b(?:from_utc_timestamp|date|datetime) \( [^,()]+ , ('[^']*'|[^,()]+) \)`,
  String.raw`\btimestamp_trunc \( [^,()]+ , \w+ , ('[^']*'|[^,()]+) \)`,
  String.raw`\bdate_trunc \( '\w+' , [^,]+ , ('[^']*'|[^,)]+) \)`,
].map((pattern) => new RegExp(pattern, 'gi'));
const READS_INSTANT = /\b(?:now|localtimestamp|sysdate|getdate|\w+_timestamp)\b/i;
const NAMED_ZONE = /(?<=')([A-Za-z]+\/[\w/+-]+|UTC)(?=')/g;

function zonesIn(normal: string, patterns: RegExp[]): (string | undefined)[] {
  return patterns.flatMap((pattern) =>
    [...normal.matchAll(pattern)].map(([, operand = '']) => /^'(.*)'$/.exec(operand)?.[1]),
  );
}

export function leavesUtc(normal: string): boolean {
  return (
    /\bconvert_timezone\b/i.test(normal) ||
    zonesIn(normal, ANY_CONVERSION).some((zone) => !/^(?:utc|gmt)$/i.test(zone ?? ''))
  );
}

/** For SQL whose zones are not kept: a day that it takes in another zone may turn with any minute. */
export function inAnyZone(pace: Pace, isConverted: boolean | undefined): Pace {
  return inZones(pace, { dayTurns: isConverted ? 'minute' : undefined });
}

/** `normal` is the normal form of SQL that reads the clock. */
export function zonesOfSql(normal: string): Zones {
  // An instant may reach a conversion by any way, and a date has no zone to lose.
  const converted = zonesIn(normal, [...CONVERSIONS, ...(READS_INSTANT.test(normal) ? ANY_CONVERSION : [])]);
  return {
    zones: [...new Set([...(normal.match(NAMED_ZONE) ?? []), ...converted].filter(isZone))],
    dayTurns: dayTurnsIn(converted),
  };
}

const SETS_ZONE =
  /\bset(?:\s+(?:global|session|local))?\s+"?time\s*zone"?\s*(?:=|to\b)?\s*('[^']*')?|\bset_config\s*\(\s*'timezone'\s*,\s*('[^']*')?/gi;

/** The zones that hooks give to the session. */
export function zonesSetBy(hooks: MacroClosure[]): Zones {
  const named = hooks
    .flatMap(({ texts }) => texts.flatMap((text) => [...text.matchAll(SETS_ZONE)]))
    .map(([, zone, argument]) => (zone ?? argument)?.slice(1, -1));
  return { zones: named.filter(isZone), dayTurns: dayTurnsIn(named) };
}

/** For templates that read the clock. */
export function zonesOfTemplates(closure: MacroClosure): Zones {
  const members = [...closure.all('members')];
  const converts = members.some((name) => /\.(astimezone|timezone|FixedOffset|localize)$/.test(name));
  const named = converts ? [...closure.all('strings'), ...closure.settingValues].filter(isZone) : [];
  // Without an argument, Python's `now()` and `today()` follow the machine's zone.
  const local = members.some((name) => /\.(now|today)$/.test(name))
    ? [new Intl.DateTimeFormat().resolvedOptions().timeZone]
    : [];
  return {
    zones: [...new Set([...named, ...local])],
    dayTurns:
      converts && named.length === 0 && !members.some((name) => /\.utc$/i.test(name)) ? 'minute' : undefined,
  };
}
