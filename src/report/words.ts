import { closest, distance } from 'fastest-levenshtein';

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

export function shorten(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1)}…`;
}

export function nearestTo(word: string, candidates: string[]): string | undefined {
  const nearest = candidates.length > 0 ? closest(word, candidates) : undefined;
  return nearest && distance(word, nearest) <= Math.max(2, word.length / 3) ? nearest : undefined;
}

export function shortCommit(base: string): string {
  return /^[\da-f]{40,}$/.test(base) ? base.slice(0, 7) : base;
}
