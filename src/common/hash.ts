import crypto from 'node:crypto';

/** 96 bits of SHA-256: ample against accidents, and small enough to store per edge. */
export function hashText(text: string | Uint8Array): string {
  // The one-shot form, new in Node 20.12, is several times quicker on short texts.
  const digest =
    crypto.hash?.('sha256', text, 'base64url') ??
    crypto.createHash('sha256').update(text).digest('base64url');
  return digest.slice(0, 16);
}

/** Hashes JSON-like values; the order of an object's keys does not matter. */
export function hashOf(...values: unknown[]): string {
  // A replacer slows JSON.stringify down, so it is used only where there is an object.
  return hashText(JSON.stringify(values, hasObject(values) ? sortKeys : undefined));
}

function hasObject(value: unknown): boolean {
  return Array.isArray(value) ? value.some(hasObject) : typeof value === 'object' && value !== null;
}

function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** A short hash that is safe in file names, refs and HTML comments. */
export function hexOf(...values: unknown[]): string {
  return Buffer.from(hashOf(...values), 'base64url').toString('hex', 0, 6);
}
