import { createHash } from 'node:crypto';
import { closeSync, existsSync, openSync, readSync } from 'node:fs';

const CHUNK_BYTES = 2 ** 20;

/**
 * Gives the chunks of one file with each line ending as LF. From the first that seems to be in quotes, it changes
 * none, since a stray quote would turn inside and outside round.
 */
function lineEndings(): (chunk: string) => string {
  let [isQuoted, isExact] = [false, false];
  const unify = (found: string): string => {
    if (found === '"') isQuoted = !isQuoted;
    if (found.startsWith('"')) return found;
    isExact ||= isQuoted;
    return isExact ? found : '\n';
  };
  return (chunk) => {
    if (isExact) return chunk;
    if (!isQuoted && !chunk.includes('"')) return chunk.replace(/\r\n?/g, '\n');
    return chunk.replace(/"[^"\r\n]*"|"|\r\n?|\n/g, unify);
  };
}

/** Hashes a seed of any size, ignoring a byte order mark, the kind of line ending, and final ones. In a quoted field, a line ending is part of the value. */
export function hashSeed(path: string): string | undefined {
  if (!existsSync(path)) return undefined;
  const hash = createHash('sha256');
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  const file = openSync(path, 'r');
  try {
    // Line endings at the end of a chunk wait for what follows them.
    let pending = '';
    const unify = lineEndings();
    for (let first = true, size; (size = readSync(file, chunk)) > 0; first = false) {
      let text = pending + chunk.toString('latin1', 0, size);
      if (first) text = text.replace(/^\xEF\xBB\xBF/, '');
      let end = text.length;
      while (text[end - 1] === '\n' || text[end - 1] === '\r') end -= 1;
      hash.update(unify(text.slice(0, end)), 'latin1');
      pending = text.slice(end);
    }
    // A blank line at the end can be a row, so only one line ending is optional.
    hash.update(pending.replace(/\r\n?/g, '\n').slice(1));
  } finally {
    closeSync(file);
  }
  return hash.digest('base64url').slice(0, 16);
}

/** The names in a seed's first line, sorted, since dbt inserts by name. */
export function columnsOfSeed(path: string, delimiter = ','): string[] {
  if (!existsSync(path)) return [];
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  const file = openSync(path, 'r');
  try {
    const [header = ''] = chunk.toString('utf8', 0, readSync(file, chunk)).split(/[\r\n]/, 1);
    return header
      .split(delimiter)
      .map((name) => name.replaceAll('"', '').trim())
      .sort();
  } finally {
    closeSync(file);
  }
}
