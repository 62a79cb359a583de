/**
 * A wide project has millions of facts about columns, and a run looks at few of them. So those of each node are kept as
 * one short text, which costs little to load and to store, and which is unpacked only where it is needed.
 */

import { deflateRawSync, inflateRawSync } from 'node:zlib';

/** A `T` as compressed JSON. */
export type Packed<T> = string & { readonly packs?: T };

export function pack<T>(value: T): Packed<T> {
  return deflateRawSync(JSON.stringify(value), { level: 1 }).toString('base64');
}

export function unpack<T>(packed: Packed<T>): T {
  return JSON.parse(inflateRawSync(Buffer.from(packed, 'base64')).toString()) as T;
}
