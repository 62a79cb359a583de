import { afterEach, beforeEach } from '@jest/globals';
import type { Probe, Relation } from '../../../src/model/facts.js';
import { openSnowflake } from '../../../src/warehouse/snowflake/reader.js';
import type { ReaderContext, Target, Warehouse } from '../../../src/warehouse/warehouse.js';
import { type Snowflake, startSnowflake } from '../../support/snowflake/index.js';
import { splitName } from '../../support/snowflake/names.js';

export let snowflake: Snowflake;
let reader: Warehouse | undefined;
const opened: Warehouse[] = [];

beforeEach(async () => {
  snowflake = await startSnowflake();
  reader = undefined;
});

afterEach(async () => {
  await Promise.all(opened.splice(0).map((warehouse) => warehouse.close()));
  await snowflake.close();
});

/** Opens the reader that the functions below use. */
export function open(target: Target = {}, context: Partial<ReaderContext> = {}) {
  reader = openSnowflake({
    target: { ...snowflake.target, ...target },
    profileFile: 'ci/profiles.yml',
    workDir: '.',
    timeoutMs: 120_000,
    ...context,
  });
  if (reader) opened.push(reader);
  return reader!;
}

export function relation(sql: string): Relation {
  const [name, schema = 'ANALYTICS', database = 'SHOP'] = splitName(sql).reverse();
  return { key: sql, sql, parts: { database, schema, name } };
}

export function catalogOf(...names: string[]) {
  return (reader ?? open()).catalog(names.map(relation));
}

export async function stampOf(name: string) {
  return (await catalogOf(name)).entries.get(name)!.stamp;
}

export async function readAll(probes: Probe[]) {
  const warehouse = reader ?? open();
  return warehouse.versions(probes, await warehouse.catalog(probes.map((probe) => probe.relation)));
}

export async function read(name: string, query?: string) {
  return (await readAll([{ relation: relation(name), query }])).get(name)!;
}

export async function versionOf(name: string, query?: string) {
  const reading = await read(name, query);
  if ('doubt' in reading) throw new Error(reading.doubt.why);
  return reading;
}

export function sent(pattern: RegExp) {
  return snowflake.statements.filter(({ sql }) => pattern.test(sql));
}
