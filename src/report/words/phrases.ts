import { redact } from '../../common/secrets.js';

import { groupBy } from '../../common/graph.js';
import type { NodeType } from '../../model/project.js';

const MOST_NAMES = 5;

export function listOf(names: string[], most = MOST_NAMES): string {
  const unique = [...new Set(names)];
  return unique.length <= most
    ? unique.join(', ')
    : `${unique.slice(0, most).join(', ')} and ${unique.length - most} more`;
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** As in "38 models, 2 seeds". */
export function countByType(nodes: { type: NodeType }[]): string {
  return [...groupBy(nodes, ({ type }) => type)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([type, alike]) => plural(alike.length, type.replace('_', ' ')))
    .join(', ');
}

/** For a clause that starts with a word. One that starts with the name of a setting stays as it is. */
export function capitalized(clause: string): string {
  return clause.replace(/^(?!dbt\b)[a-z](?=[a-z]* )/, (first) => first.toUpperCase());
}

/** Keeps the end as well, because that is where a message has its fix. */
export function shortenMiddle(whole: string, most: number): string {
  const text = redact(whole);
  return text.length <= most ? text : `${text.slice(0, most / 2 - 1)}…${text.slice(-most / 2)}`;
}

/** Secrets are hidden first, since half of one could not be found later. */
export function shorten(whole: string, most: number): string {
  const text = redact(whole);
  return text.length <= most ? text : `${text.slice(0, most - 1)}…`;
}

export function shortCommit(base: string): string {
  return /^[\da-f]{40,}$/.test(base) ? base.slice(0, 7) : base;
}

export function formatTime(time: number): string {
  return `${new Date(time).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}
