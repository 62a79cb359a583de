import { createHash } from 'node:crypto';
import { closeSync, existsSync, openSync, readSync } from 'node:fs';

const CHUNK_BYTES = 2 ** 20;

/** Hashes a seed of any size, ignoring a byte order mark, the kind of line ending, and final ones. */
export function hashSeed(path: string): string | undefined {
  if (!existsSync(path)) return undefined;
  const hash = createHash('sha256');
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  const file = openSync(path, 'r');
  try {
    // Line endings at the end of a chunk wait for what follows them.
    let pending = '';
    for (let first = true, size; (size = readSync(file, chunk)) > 0; first = false) {
      let text = pending + chunk.toString('latin1', 0, size);
      if (first) text = text.replace(/^\xEF\xBB\xBF/, '');
      let end = text.length;
      while (text[end - 1] === '\n' || text[end - 1] === '\r') end -= 1;
      hash.update(text.slice(0, end).replace(/\r\n?/g, '\n'), 'latin1');
      pending = text.slice(end);
    }
    // A blank line at the end can be a row, so only one line ending is optional.
    hash.update(pending.replace(/\r\n?/g, '\n').slice(1));
  } finally {
    closeSync(file);
  }
  return hash.digest('base64url').slice(0, 16);
}
