import { expect } from '@jest/globals';
import { ALL_COLUMNS } from '../../src/model/columns.js';
import type { Database } from '../support/databases.js';
import type { readerOf } from '../warehouse/reading.js';
import { DAY, HOUR, textOf } from './batches.js';

/** In a session on UTC. `types` are the warehouse's names of a date and of its timestamps, and can stand in a cast. */
export async function checkBatchHashes(
  { query }: Pick<Database, 'query'>,
  reader: Pick<ReturnType<typeof readerOf>, 'warehouse' | 'relation'>,
  types: string[],
) {
  const start = Date.UTC(2026, 10, 3);
  for (const type of types) {
    const table = `raw.batched_${type}`;
    const timeOf = (time: number) => (type === 'date' ? Math.floor(time / DAY) * DAY : time);
    const row = (time: number) =>
      `select cast('${textOf(time).slice(0, type === 'date' ? 10 : 19)}' as ${type}) as seen, 1 as amount`;
    const times = [start - HOUR, start, start + DAY - 1000, start + DAY + HOUR, start + 2 * DAY];
    await query(`create table ${table} as ${times.map(row).join(' union all ')}`);
    const read = async () => {
      const request = { relation: reader.relation(table), column: 'seen', uses: [ALL_COLUMNS] };
      const [answer] = await reader.warehouse.hashBatches!([
        { ...request, unit: 'day', spans: [[start, start + 2 * DAY]] },
      ]);
      if ('error' in answer) throw new Error(`${type}: ${answer.error}`);
      return answer[0].groups.sort((a, b) => a.oldest - b.oldest);
    };
    const before = await read();
    expect(before).toMatchObject([
      { oldest: start, rows: 2 },
      { oldest: timeOf(times[3]), rows: 1 },
    ]);
    await query(`update ${table} set amount = 2 where seen >= '2026-11-04'`);
    expect((await read()).map(({ hash }, at) => hash === before[at].hash)).toEqual([true, false]);
  }
}
