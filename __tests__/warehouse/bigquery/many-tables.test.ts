/** How a large project is read. The pauses between requests are noted, and not waited for. */
import * as timers from 'node:timers/promises';
import { afterEach, expect, jest, test } from '@jest/globals';

const pauses: number[] = [];
jest.unstable_mockModule('node:timers/promises', () => ({
  ...timers,
  setTimeout: async (ms: number) => void pauses.push(ms),
}));
const { failure, startBigqueryApi } = await import('../../support/cloud/bigquery-api.js');
const { readerOf, stopping } = await import('../reading.js');

afterEach(() => void jest.restoreAllMocks());

const MOST_ALONE = 300;
const FEWEST_TOGETHER = 10;

/** Reads datasets with these numbers of tables, and gives the datasets whose `__TABLES__` was queried. */
async function read(sizes: Record<string, number>, refusesQueries = false) {
  const api = stopping(await startBigqueryApi());
  const names = Object.entries(sizes).flatMap(([dataset, size]) =>
    Array.from({ length: size }, (_, at) => `${dataset}.t${at}`),
  );
  for (const name of names) api.account.create(name);
  api.interfere = ({ body }) => (refusesQueries && body.query ? failure(403, 'accessDenied') : undefined);
  expect(await readerOf(api, 'shop').entries(...names)).not.toContain(undefined);
  return {
    queried: api.queries().map((body) => /`(\w+)`\.`__TABLES__`/.exec(body.query)![1]),
    askedAlone: api.callsTo(/tables\/\w+$/).length,
  };
}

test('in a small project, each relation is asked for', async () => {
  expect(await read({ big: MOST_ALONE })).toEqual({ queried: [], askedAlone: MOST_ALONE });
});

test('past it, each dataset that holds enough of them takes one query', async () => {
  const small = FEWEST_TOGETHER - 1;
  const big = MOST_ALONE + 1 - FEWEST_TOGETHER - small;
  const { queried, askedAlone } = await read({ big, enough: FEWEST_TOGETHER, small });
  expect([queried.sort(), askedAlone]).toEqual([['big', 'enough'], small]);
});

test('if that query is refused, the tables are asked for at a limited rate', async () => {
  // While the clock stands still, each pause is the time from the first request to this one.
  jest.spyOn(performance, 'now').mockReturnValue(0);
  pauses.length = 0;
  expect(await read({ big: MOST_ALONE + 1 }, true)).toEqual({ queried: ['big'], askedAlone: MOST_ALONE + 1 });
  const perSecond = (1000 * MOST_ALONE) / Math.max(...pauses);
  expect(perSecond).toBeCloseTo(90);
});
