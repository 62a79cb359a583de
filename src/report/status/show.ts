/** `status` as text, Markdown and JSON. */

import { formatSeconds } from '../../common/duration.js';
import { groupBy } from '../../common/graph.js';
import {
  type Condition,
  CONDITIONS,
  type Failing,
  failuresOf,
  isFailing,
  type Status,
} from '../../model/status.js';
import { code, details, escape, table } from '../markdown.js';
import { type Layout, Page } from '../terminal/page.js';
import { wordAge } from '../words/freshness.js';
import { formatTime, plural, shortCommit } from '../words/phrases.js';

export interface StatusReport {
  environment: string;
  at: number;
  /** It has every source, node and exposure, and not those of one name. */
  isOverview: boolean;
  statuses: Status[];
}

const MOST_ROWS = 15;
const WORDS: Record<Condition, string> = {
  failed: 'failed',
  'failing-tests': 'failing a test',
  stale: 'stale',
  behind: 'behind',
  held: 'held',
  unknown: 'not known',
  fresh: 'fresh',
};
const SECTIONS = { Exposures: /exposure/, Sources: /source/, Models: /model|seed|snapshot|function/ };

const ago = (time: number, now: number): string => `${formatTime(time)}, ${wordAge(now - time)} ago`;

function wordTest({ name, status, rows }: Status['failingTests'][number]): string {
  return `${name} ${status === 'warn' ? 'warns' : 'fails'}${rows ? ` on ${plural(rows, 'row')}` : ''}`;
}

const wordBuild = ({ name }: Failing): string => `${name} fails to build`;

function withSince(line: string, { since }: Failing): string[] {
  if (!since) return [line];
  const commit = since.commit ? `, at commit ${shortCommit(since.commit)}` : '';
  return [`${line}, since ${formatTime(since.at)}${commit}`, ...(since.url ? [since.url] : [])];
}

/** By label: the lines that describe it. */
function factsOf(status: Status, now: number): [string, string[]][] {
  const { dataAt, isAtMost, lastBuild, behindOn, heldBy, failedBuilds, failingTests, type } = status;
  const isBlocked = !isFailing(status.condition) && failuresOf(status).length > 0;
  // What is fresh without a time is made of seeds and code alone.
  const unknown = status.condition === 'fresh' ? [] : ['not known'];
  const facts = {
    [type === 'source' ? 'Last load' : 'Data from']:
      dataAt === undefined ? unknown : [ago(dataAt, now) + (isAtMost ? ', or earlier' : '')],
    'Last build': lastBuild
      ? [`${ago(lastBuild.at, now)}: ${lastBuild.status}, in ${formatSeconds(lastBuild.seconds)}`]
      : [],
    Failed: failedBuilds.flatMap((each) => withSince(wordBuild(each), each)),
    Tests: failingTests.flatMap((each) => withSince(wordTest(each), each)),
    Why: [...(isBlocked ? ['Until that is mended, dbt skips what is downstream of it'] : []), ...behindOn],
    Held: heldBy.map(({ why }) => why),
  };
  return Object.entries(facts).filter(([, lines]) => lines.length > 0);
}

/** The first thing to know of it, in one line. */
function whyOf(status: Status): string {
  const { name, condition, behindOn, heldBy } = status;
  const failures = failuresOf(status).map((each) => ('status' in each ? wordTest(each) : wordBuild(each)));
  const others = condition === 'held' ? heldBy.map(({ why }) => why) : behindOn;
  const all = (failures.length > 0 && condition !== 'stale' ? failures : [...failures, ...others]).map(
    (line) => (line.startsWith(`${name} is stale: `) ? line.slice(line.indexOf(': ') + 2) : line),
  );
  return all.length > 3 ? `${all.slice(0, 2).join('; ')}; and ${all.length - 2} more` : all.join('; ');
}

function headlineOf({ statuses }: StatusReport): string {
  const counts = groupBy(statuses, ({ condition }) => condition);
  return (
    CONDITIONS.flatMap((each) => (counts.has(each) ? `${counts.get(each)?.length} ${WORDS[each]}` : [])).join(
      ', ',
    ) || 'Nothing is selected'
  );
}

/** Every exposure is listed, since that is what people ask about. Of the rest, only what is not fresh. */
function sectionsOf({ statuses }: StatusReport, listsAll: boolean): [string, Status[]][] {
  return Object.entries(SECTIONS)
    .map(([title, types]): [string, Status[]] => [
      title,
      statuses.filter(
        ({ type, condition }) =>
          types.test(type) && (listsAll || type === 'exposure' || condition !== 'fresh'),
      ),
    ])
    .filter(([, members]) => members.length > 0);
}

export function renderStatus(report: StatusReport, layout: Layout): string {
  const page = new Page(layout);
  if (report.isOverview) page.paragraph(`${headlineOf(report)} (${report.environment})`, { style: 'bold' });
  for (const [title, members] of report.isOverview ? sectionsOf(report, layout.verbose) : [])
    page.table(title, members, MOST_ROWS, (each) => [
      each.name,
      [WORDS[each.condition], whyOf(each)].filter(Boolean).join(': '),
    ]);
  for (const status of report.isOverview ? [] : report.statuses) {
    const style = status.condition === 'fresh' ? 'green' : isFailing(status.condition) ? 'red' : 'yellow';
    page.paragraph(`${status.name}: ${WORDS[status.condition]} (${status.type}, ${report.environment})`, {
      style,
    });
    for (const [label, lines] of factsOf(status, report.at))
      lines.forEach((line, at) =>
        page.paragraph(line, { indent: 2, label: (at === 0 ? label : '').padEnd(12) }),
      );
  }
  return page.toString();
}

export function renderStatusSummary(report: StatusReport): string {
  const cellsOf = (each: Status): string[] => [
    code(each.name),
    each.condition === 'fresh' ? WORDS.fresh : `**${WORDS[each.condition].replaceAll(' ', '\u00a0')}**`,
    each.dataAt === undefined
      ? ''
      : `${wordAge(report.at - each.dataAt)}${each.isAtMost ? '+' : ''}`.replace(' ', '\u00a0'),
    escape(whyOf(each)),
  ];
  const tableOf = (members: Status[]): string[] =>
    table(['Name', 'Status', 'Data\u00a0age', 'Why'], members, 150_000, cellsOf);
  const ofSection = ([title, members]: [string, Status[]]): string[] => [
    ...[`### ${title}`, '', ...tableOf(members.slice(0, MOST_ROWS))],
    ...(members.length > MOST_ROWS
      ? details(`${members.length - MOST_ROWS} more`, tableOf(members.slice(MOST_ROWS)))
      : []),
  ];
  const ofOne = (status: Status): string[] => [
    ...[`## ${code(status.name)}: ${WORDS[status.condition]}`, ''],
    ...factsOf(status, report.at).flatMap(([label, lines]) =>
      lines.map((line) => `- **${label}:** ${escape(line)}`),
    ),
    '',
  ];
  const overview = [
    `## Statewise status: ${headlineOf(report)}`,
    '',
    ...sectionsOf(report, false).flatMap(ofSection),
  ];
  const footer = `<sub>Environment ${code(report.environment)}, at ${formatTime(report.at)}.</sub>`;
  return [...(report.isOverview ? overview : report.statuses.flatMap(ofOne)), footer].join('\n');
}

export function publicStatus({ environment, at, statuses }: StatusReport): object {
  const iso = (time: number | undefined): string | undefined =>
    time === undefined ? undefined : new Date(time).toISOString();
  const failing = ({ since, ...rest }: Failing): object => ({
    ...rest,
    since: since && { ...since, at: iso(since.at) },
  });
  return {
    ...{ version: 1, environment, at: iso(at) },
    statuses: statuses.map(({ dataAt, lastBuild, heldBy, ...rest }) => ({
      ...rest,
      failedBuilds: rest.failedBuilds.map(failing),
      failingTests: rest.failingTests.map(failing),
      dataAt: iso(dataAt),
      lastBuild: lastBuild && { ...lastBuild, at: iso(lastBuild.at) },
      heldBy: heldBy.map(({ why, until }) => ({ why, until: iso(until) })),
    })),
  };
}
