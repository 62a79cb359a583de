import { afterEach, expect } from '@jest/globals';
import { hashOf } from '../../src/common/hash.js';
import type { Probe, Relation } from '../../src/model/facts.js';
import { adapterOf, openWarehouse } from '../../src/warehouse/index.js';
import type { DbtConnection, Warehouse } from '../../src/warehouse/warehouse.js';
import type { Database } from '../support/databases.js';
import { PYTHON } from '../support/programs.js';

const refuse = () => Promise.reject(new Error('dbt must not start'));
const dbt: DbtConnection = { python: () => [PYTHON], runJinja: refuse, modificationTimes: refuse };

/** The token of a source whose user's query decides alone. */
export const tokenOfValue = (value: string) => hashOf([[value]]);

/** The native reader of a database, asked by `schema.name`. */
export function readerOf(
  { target }: Pick<Database, 'target'>,
  database: string,
  settings = {},
  timeoutMs = 60_000,
) {
  const context = {
    target: { ...target, ...settings },
    profileFile: 'profiles.yml',
    workDir: '.',
    timeoutMs,
  };
  const warehouse = openWarehouse(adapterOf(String(target.type)), context, dbt, false);
  const relation = (sql: string): Relation => {
    const [stored, schema, name] = [database, ...sql.split('.')].map((part) =>
      target.type === 'snowflake' ? part.toUpperCase() : part,
    );
    return { key: sql, sql, parts: { database: stored, schema, name } };
  };
  const entries = async (...names: string[]) => {
    const catalog = await warehouse.catalog(names.map(relation));
    return names.map((name) => catalog.entries.get(name)!);
  };
  const read = async (name: string, probe: Partial<Probe> = {}) => {
    const catalog = await warehouse.catalog([relation(name)]);
    return (await warehouse.versions([{ relation: relation(name), ...probe }], catalog)).get(name)!;
  };
  return {
    warehouse,
    relation,
    entries,
    read,
    entry: async (name: string) => (await entries(name))[0],
    async data(name: string, probe?: Partial<Probe>) {
      const reading = await read(name, probe);
      if ('doubt' in reading) throw new Error(reading.doubt.why);
      return reading.data;
    },
    called: async (name: string) => (await warehouse.functions([name.split('.')])).get(name),
  };
}

const toStop: (() => unknown)[] = [];
afterEach(async () => {
  for (const stop of toStop.splice(0).reverse()) await stop();
});

/** Stops the server, or closes the reader, after the test. */
export function stopping<T extends { stop(): unknown } | { warehouse: Warehouse }>(started: T) {
  toStop.push(() => ('stop' in started ? started.stop() : started.warehouse.close()));
  return started;
}

/** Reads once, and again after each change. */
export async function across<T>(database: Database, changes: string[], read: () => Promise<T>) {
  const values = [await read()];
  for (const change of changes) {
    await database.query(change);
    values.push(await read());
  }
  return values;
}

/** For each step: whether the value differs from the one before. */
export function moves(values: unknown[]) {
  return values.slice(1).map((value, index) => hashOf(value) !== hashOf(values[index]));
}

export const doubt = (why: string) => ({
  doubt: { why: expect.stringContaining(why), fix: expect.any(String) },
});
