import { closest, distance } from 'fastest-levenshtein';
import { StatewiseError } from './errors.js';

/** The candidate for which `word` may be a slip of the keyboard. */
export function nearestTo(word: string, candidates: string[]): string | undefined {
  const nearest = candidates.length > 0 ? closest(word, candidates) : undefined;
  return nearest && distance(word, nearest) <= Math.max(2, word.length / 3) ? nearest : undefined;
}

export const IN_SELECTION = 'in the project, as far as it is selected';

/** `where` completes the error's "Nothing named x is …". */
export function findNamed<T extends { id: string; name: string }>(
  items: T[],
  name: string,
  where: string,
): T[] {
  const found = items.filter(
    (item) => item.id === name || item.name === name || item.name.startsWith(`${name}.v`),
  );
  if (found.length > 0) return found;
  const sources = items.filter((item) => item.id.startsWith('source.') && item.name.endsWith(`.${name}`));
  if (sources.length > 0) return sources;
  const nearest = nearestTo(
    name,
    items.map((item) => item.name),
  );
  throw new StatewiseError(
    'bad-input',
    `Nothing named "${name}" is ${where}.`,
    nearest ? `Did you mean "${nearest}"?` : "Give a node's name or its unique id.",
  );
}
