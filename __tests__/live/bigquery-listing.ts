import { expect, jest } from '@jest/globals';
import { Client } from '../../src/warehouse/bigquery/client.js';
import type { readerOf } from '../warehouse/reading.js';

/**
 * Reads a table among enough others to take a query of `__TABLES__`, and then alone. If that query is
 * refused, the reader silently asks for each table, so equal stamps alone would prove nothing.
 */
export async function checkListing(reader: ReturnType<typeof readerOf>, table: string) {
  // The first reading also asks for the time zone.
  await reader.entries();
  const [queries, lookups] = [jest.spyOn(Client.prototype, 'run'), jest.spyOn(Client.prototype, 'table')];
  try {
    const absent = Array.from({ length: 301 }, (_, at) => `${table}_absent_${at}`);
    const [together] = await reader.entries(table, ...absent);
    // With a limit of one byte, BigQuery refuses a query that it would bill.
    expect(queries.mock.calls).toMatchObject([[expect.stringContaining('__TABLES__'), { mostBytes: 1 }]]);
    expect(await queries.mock.results[0].value).not.toHaveProperty('error');
    expect(lookups).not.toHaveBeenCalled();
    expect(together).toMatchObject({ kind: 'table' });
    expect(together).toEqual(await reader.entry(table));
  } finally {
    queries.mockRestore();
    lookups.mockRestore();
  }
}
