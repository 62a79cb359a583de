import { createHash } from 'node:crypto';

/** Leaves room for suffixes within the 255 bytes of a file name. */
const LONGEST = 120;
const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)$/;

/** A name that is safe as a file, ref or key, and that no other name shares, even when case is ignored. */
export function encodeName(name: string): string {
  const encoded = name.replace(WINDOWS_DEVICE.test(name) ? /^./ : /[^a-z0-9_-]/g, escapeUnit) || '%';
  if (encoded.length <= LONGEST) return encoded;
  return `${encoded.slice(0, LONGEST / 2)}+${createHash('sha256').update(encoded).digest('hex')}`;
}

/** A name that was too long to keep whole does not come back. */
export function decodeName(encoded: string): string {
  return encoded.replace(/%u(\w{4})|%(\w\w)/g, (_, long = '', short = '') =>
    String.fromCharCode(parseInt(`${long}${short}`, 16)),
  );
}

function escapeUnit(unit: string): string {
  const hex = unit.charCodeAt(0).toString(16);
  return hex.length <= 2 ? `%${hex.padStart(2, '0')}` : `%u${hex.padStart(4, '0')}`;
}
