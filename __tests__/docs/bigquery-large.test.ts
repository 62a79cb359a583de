/** How bigquery.md says that a large project is read. The pauses between requests are noted, and not waited for. */
import * as timers from 'node:timers/promises';
import { afterEach, expect, jest, test } from '@jest/globals';
import { figureIn } from './pages.js';

const pauses: number[] = [];
jest.unstable_mockModule('node:timers/promises', () => ({
  ...timers,
  setTimeout: async (ms: number) => void pauses.push(ms),
}));
const { failure, startBigqueryApi } = await import('../support/cloud/bigquery-api.js');
const { readerOf, stopping } = await import('../warehouse/reading.js');

afterEach(() => void jest.restoreAllMocks());

const MOST_ALONE = figureIn('bigquery', /more than (\d+) relations/);
const FEWEST_TOGETHER = figureIn('bigquery', /at least (\d+) of them/);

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
    queried: api.callsTo(/queries$/).map(({ body }) => /`(\w+)`\.`__TABLES__`/.exec(body.query)![1]),
    askedAlone: api.callsTo(/tables\/\w+$/).length,
  };
}

test('up to the number of relations that the page gives, each is asked for', async () => {
  expect(await read({ big: MOST_ALONE })).toEqual({ queried: [], askedAlone: MOST_ALONE });
});

test('past it, each dataset that holds enough of them takes one query', async () => {
  const small = FEWEST_TOGETHER - 1;
  const big = MOST_ALONE + 1 - FEWEST_TOGETHER - small;
  const { queried, askedAlone } = await read({ big, enough: FEWEST_TOGETHER, small });
  expect([queried.sort(), askedAlone]).toEqual([['big', 'enough'], small]);
});

test('if that query is refused, the tables are asked for at the rate that the page gives', async () => {
  // While the clock stands still, each pause is the time from the first request to this one.
  jest.spyOn(performance, 'now').mockReturnValue(0);
  pauses.length = 0;
  expect(await read({ big: MOST_ALONE + 1 }, true)).toEqual({ queried: ['big'], askedAlone: MOST_ALONE + 1 });
  const perSecond = (1000 * MOST_ALONE) / Math.max(...pauses);
  expect(perSecond).toBeCloseTo(figureIn('bigquery', /at (\d+) requests a second/));
});
