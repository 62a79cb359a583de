// Takes the place of every reader in the benchmark's bundle. It answers at once, from the files in BENCH_DIR.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hashText as hash } from '../../src/common/hash.js';
import type { Warehouse } from '../../src/warehouse/warehouse.js';

const dir = process.env.BENCH_DIR!;
process.on('exit', () => writeFileSync(join(dir, 'kilobytes'), `${process.resourceUsage().maxRSS}`));

export function openWarehouse(): Warehouse {
  const { views, loads } = JSON.parse(readFileSync(join(dir, 'warehouse.json'), 'utf8'));
  const isView = new Set(views);
  // Each load changes every relation of its domain.
  const dataOf = (key: string) => `${loads[/d\d{3}/.exec(key)![0]]} ${key}`;
  return {
    catalog: async (relations) => ({
      reader: 'fake',
      entries: new Map(
        relations.map(({ key, parts }) => [
          key,
          { kind: isView.has(parts?.name) ? 'view' : 'table', stamp: hash(key) },
        ]),
      ),
      unreadable: new Map(),
      timeZone: 'UTC',
    }),
    versions: async (probes) =>
      new Map(probes.map(({ relation: { key } }) => [key, { data: hash(dataOf(key)), shape: hash(key) }])),
    contents: async (requests) =>
      new Map(
        requests.map(({ relation: { key }, uses }) => [key, { hashes: uses.map(() => hash(dataOf(key))) }]),
      ),
    functions: async () => new Map(),
    close: async () => {},
  };
}
