import type { Relation } from './facts.js';

type Parts = NonNullable<Relation['parts']>;

/** `location` tells accounts and hosts apart; the rest stays readable. */
export function relationKey(location: string, { database, schema, name }: Parts): string {
  const parts = [database, schema, name].map((part) =>
    /^[\w$-]+$/.test(part) ? part : JSON.stringify(part),
  );
  return `${location}/${parts.join('.')}`;
}

const PART = String.raw`([\w$-]+|"(?:[^"\\]|\\.)*")`;
const RELATION_KEY = new RegExp(String.raw`^[^/]+/${PART}\.${PART}\.${PART}$`);

/** The table or view that a key names, good for a catalogue look-up. */
export function relationOfKey(key: string): Relation | undefined {
  const match = RELATION_KEY.exec(key);
  if (!match) return undefined;
  const [database = '', schema = '', name = ''] = match
    .slice(1)
    .map((part) => (part.startsWith('"') ? (JSON.parse(part) as string) : part));
  return { key, sql: match.slice(1).join('.'), parts: { database, schema, name } };
}
