/**
 * A key names one thing in facts, traces and claims. Only this file knows how keys are spelled:
 *
 *   location/database.schema.name          a table or view
 *   location/database.schema.name()        a function
 *   location/database.schema.name#hash     a table as one source measures it
 *   location/file:hash                     a file or another expression after FROM
 *   location/call:["schema","name"]       a function that the project calls and does not build
 *   location/test.project.name.id:hash     a test
 *   unknown/hash                           a read that cannot be followed
 */

import { hashOf } from '../common/hash.js';
import type { Relation, RelationName } from './facts.js';

/** `location` tells accounts and hosts apart; the rest stays readable. */
export function relationKey(location: string, { database, schema, name }: RelationName): string {
  const parts = [database, schema, name].map((part) =>
    /^[\w$-]+$/.test(part) ? part : JSON.stringify(part),
  );
  return `${location}/${parts.join('.')}`;
}

export function functionKey(location: string, name: RelationName): string {
  return `${relationKey(location, name)}()`;
}

/** Two sources may name one table and measure it differently, so each measure has a key of its own. */
export function measuredKey(key: string, ...measure: unknown[]): string {
  return `${key}#${hashOf(...measure)}`;
}

/** The key of the table itself, however it is measured. */
export function unmeasuredKey(key: string): string {
  return key.replace(/#[\w-]{16}$/, '');
}

export function expressionKey(location: string, sql: string): string {
  return `${location}/file:${hashOf(sql)}`;
}

export function callKey(location: string, parts: string[]): string {
  return `${location}/call:${JSON.stringify(parts)}`;
}

/** The name as it was called, if the key is that of a call. */
export function calledNameOf(key: string): string[] | undefined {
  const rest = withoutLocation(key);
  return rest.startsWith('call:[') ? (JSON.parse(rest.slice('call:'.length)) as string[]) : undefined;
}

/** The same test on another schema's relations is another test. */
export function testKey(location: string, id: string, inputKeys: string[]): string {
  return `${location}/${id}:${hashOf(inputKeys.toSorted()).slice(0, 8)}`;
}

export function unknownKey(text: string): string {
  return `unknown/${hashOf(text)}`;
}

export function isUnknownKey(key: string): boolean {
  return key.startsWith('unknown/');
}

/** The key with which a job claims a whole database that only one process at a time can write. */
export function databaseFileKey(adapter: string): string {
  return `${adapter}/the database file`;
}

export function locationOf(key: string): string {
  return key.slice(0, key.indexOf('/'));
}

export function withoutLocation(key: string): string {
  return key.slice(key.indexOf('/') + 1);
}

const PART = String.raw`([\w$-]+|"(?:[^"\\]|\\.)*")`;
const RELATION_KEY = new RegExp(String.raw`^[^/]+/${PART}\.${PART}\.${PART}$`);

/** The table, view or function of the node whose trace has this key. */
export function builtRelationOfKey(key: string): Relation | undefined {
  return relationOfKey(key.replace(/\(\)$/, ''));
}

/** The table or view that a key names, good for a catalogue look-up. */
export function relationOfKey(key: string): Relation | undefined {
  const match = RELATION_KEY.exec(key);
  if (!match) return undefined;
  const [database = '', schema = '', name = ''] = match
    .slice(1)
    .map((part) => (part.startsWith('"') ? (JSON.parse(part) as string) : part));
  return { key, sql: match.slice(1).join('.'), parts: { database, schema, name } };
}
