/** The row diffs of a deferred build, for the comment, the summary and the terminal. */

import { groupBy } from '../common/graph.js';
import { forLog, forPublic } from '../common/public-text.js';
import { hasDifference, type RowDiff, type Samples } from '../model/row-diff.js';
import { code, details, escape, fenced, fitting, html, table } from './markdown.js';
import type { Page } from './terminal/page.js';
import { oneLine } from './text.js';
import { listOf, plural } from './words/phrases.js';
import {
  countOf,
  tellingFirst,
  wordColumn,
  wordCounts,
  wordShare,
  wordSum,
  wordTrust,
} from './words/row-diffs.js';

const MOST_MODELS = 10;
const MOST_UNFOLDED = 5;
const MOST_COLUMNS = 3;

function byTrust(diffs: RowDiff[]): [string, RowDiff[]][] {
  return [...groupBy(diffs, wordTrust)];
}

function columnsOf(diff: RowDiff, quote: (name: string) => string, separator: string): string {
  const columns = tellingFirst(diff).map((column) => `${quote(column.name)}: ${wordColumn(column)}`);
  const rest = columns.length - MOST_COLUMNS;
  return [...columns.slice(0, MOST_COLUMNS), ...(rest > 0 ? [`and ${rest} more`] : [])].join(separator);
}

function modelTable(diffs: RowDiff[], bytes: number): string[] {
  const rowsOf = (diff: RowDiff): string =>
    diff.added + diff.removed + diff.changed === 0
      ? wordCounts(diff)
      : `${wordCounts(diff)}, of ${countOf(diff.rowsAfter)}${diff.key ? '' : ' (no key)'}`;
  return table(['Model', 'Rows', 'Columns'], diffs, bytes, (diff) => [
    code(diff.name),
    rowsOf(diff),
    columnsOf(diff, code, '<br>'),
  ]);
}

function detailsOf(diff: RowDiff, bytes: number): string {
  const { name, key, columns, query, isExact } = diff;
  const listed = table(['Column', 'Change', 'Rows changed', 'Sum'], tellingFirst(diff), bytes, (column) => [
    code(column.name),
    column.change ?? '',
    wordShare(column),
    wordSum(column),
  ]);
  const matched = key
    ? `Rows are matched by ${listOf(key.map(code))}.`
    : 'No key is known to be unique, so whole rows are compared.';
  const finds =
    query && Buffer.byteLength(query) < bytes
      ? ` This finds those that differ from production${isExact ? ', for newer data too' : ''}:`
      : '';
  return details(`Rows of <code>${html(name)}</code>`, [
    ...(columns.length > MOST_COLUMNS ? listed : []),
    matched + finds,
    ...(finds ? ['', ...fenced('sql', forPublic(query ?? '').split('\n'))] : []),
  ]).join('\n');
}

/** `heading` is the Markdown that starts one, such as `###`. */
export function rowDiffLines(diffs: RowDiff[] | undefined, bytes: number, heading: string): string[] {
  if (!diffs?.length) return [];
  const differing = diffs.filter(hasDifference);
  const groups = byTrust(differing);
  const tables = groups.flatMap(([trust, some]) => {
    const [share, rest] = [bytes / 4 / groups.length, some.slice(MOST_UNFOLDED)];
    return [
      escape(trust),
      '',
      ...modelTable(some.slice(0, MOST_UNFOLDED), share),
      ...(rest.length > 0 ? details(plural(rest.length, 'more model'), modelTable(rest, share)) : []),
    ];
  });
  const same = byTrust(diffs.filter((diff) => !hasDifference(diff))).flatMap(([trust, some]) => [
    `${listOf(some.map(({ name }) => code(name)))}: ${escape(trust.replace(/^./, (first) => first.toLowerCase()))}`,
    '',
  ]);
  const each = fitting(differing.slice(0, MOST_MODELS), bytes / 2.5, (diff) => detailsOf(diff, bytes / 10));
  const title =
    differing.length > 0 ? `Rows change in ${plural(differing.length, 'model')}` : 'No row changes';
  return [
    `${heading} ${title}`,
    '',
    ...tables,
    ...same,
    ...(each.lines.length > 1 ? details('Keys, columns and queries', each.lines) : each.lines),
  ];
}

export function addRowDiffs(page: Page, diffs: RowDiff[] = [], samples?: Samples): void {
  for (const [trust, some] of byTrust(diffs.filter(hasDifference)))
    page.table(`Rows that differ from production. ${trust}`, some, MOST_MODELS, (diff) => [
      diff.name,
      [wordCounts(diff), columnsOf(diff, String, '; ')].filter(Boolean).join('; '),
    ]);
  for (const [trust, some] of byTrust(diffs.filter((diff) => !hasDifference(diff)))) {
    page.heading(trust);
    page.names(
      some.map(({ name }) => name),
      { indent: 2 },
    );
  }
  for (const { id, name, query = '' } of diffs.filter((diff) => samples?.has(diff.id))) {
    page.heading(`Some rows of ${name}`);
    page.code(forLog(`  ${query.replace(/^.*? as row_change, |\n[^]*/g, '')}`), 'dim');
    for (const [change, ...values] of samples?.get(id) ?? []) {
      const isNew = Number(change) > 0;
      page.code(
        oneLine(forLog(`${isNew ? '+' : '-'} ${values.map((value) => value ?? 'null').join(', ')}`)),
        isNew ? 'green' : 'red',
      );
    }
  }
}
