import { appendFileSync, copyFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { IdleNotes } from '../../src/job/idle-notes.js';
import type { Job } from '../../src/job/job.js';
import { parseOptions } from '../../src/job/options.js';
import { finishedRun as estimatedRun, inferredRuns, recordOf, savingOf } from '../../src/job/run-record.js';
import { NO_HISTORY, type RunRecord, withRun } from '../../src/model/history/history.js';
import { savingsOf } from '../../src/model/history/savings.js';
import { historyDocument } from '../../src/state/history.js';
import { folderStore } from '../../src/state/stores/folder.js';
import { HOUR } from '../planner/example.js';
import { builtShop } from '../report/shop.js';
import { scratchDir } from '../support/programs.js';
import { finishedRun, sampleHistory } from '../support/sample-history.js';

const START = Date.UTC(2030, 0, 1);

describe('one run', () => {
  const JOB = { setup: { command: ['no-dbt'], extraArgs: [] }, profile: { target: {} }, host: {} };

  test('saves the time of what it reused, divided by the threads, less its own', () => {
    const run = finishedRun(builtShop(60).load('raw.customers'));
    // Of 120 nodes, 9 tables and 10 tests read the customers.
    expect(savingOf(run)).toEqual({ avoidedSeconds: 202, overheadSeconds: 1, netSeconds: 201 });
    expect(recordOf(run, START)).toMatchObject({
      totals: { runs: 1, built: 9, reused: 51, testsRun: 10, testsReused: 50, buildSeconds: 76 },
      causes: [{ name: 'raw.customers has new data', builds: 9, setting: 'Set freshness.build_after' }],
    });
  });

  test('with nothing to do also saves a start of dbt', () => {
    expect(recordOf(finishedRun(builtShop(3)), START).totals).toMatchObject({ idleRuns: 1, netSeconds: 16 });
  });

  test('that reuses nothing loses its own time', () => {
    const shop = builtShop(3);
    shop.traces = new Map();
    expect(savingOf(finishedRun(shop)).netSeconds).toBe(-1);
  });

  test('whose faster start of dbt outweighs its own time counts that as avoided', () => {
    const run = { ...finishedRun(builtShop(3)), overheadSeconds: -0.5 };
    expect(savingOf(run)).toEqual({ avoidedSeconds: 17.5, overheadSeconds: 0, netSeconds: 17.5 });
  });

  test('is credited with the start that parsed its edits, which later runs do not go by', () => {
    const shop = builtShop(3);
    const job = { ...JOB, parseSeconds: 9 };
    const ending = { plan: finishedRun(shop).plan, graph: shop.graph() };
    const run = estimatedRun(job as unknown as Job, ending, { ...NO_HISTORY, startSeconds: 4 });
    expect([run.startSeconds, run.usualStartSeconds]).toEqual([9, 4]);
  });

  test.each([
    { past: 30, start: 5, hasParsedEdits: true, expected: 5 },
    { past: 4, start: 9, hasParsedEdits: true, expected: 4 },
    { past: undefined, start: 30, hasParsedEdits: true, expected: 30 },
    { past: 4, start: 9, hasParsedEdits: false, expected: 9 },
  ])(
    'is never credited with a slower start than its own: %j',
    ({ past, start, hasParsedEdits, expected }) => {
      const shop = builtShop(3);
      const ending = {
        plan: finishedRun(shop).plan,
        graph: shop.graph(),
        spent: { nodes: {}, wallSeconds: 6 },
        dbt: { commands: 1, seconds: start + 6, secondsBetweenWaves: 0, hasParsedEdits },
      };
      const run = estimatedRun(JOB as unknown as Job, ending, { ...NO_HISTORY, startSeconds: past });
      expect([run.startSeconds, run.usualStartSeconds]).toEqual([expected, expected]);
    },
  );

  test("counts the time between its waves as its own, and not as that of dbt's nodes", () => {
    const shop = builtShop(3);
    // dbt starts in 4 s and builds for 6 s, and in the middle it waits 100 s for a hash.
    const ending = {
      plan: finishedRun(shop).plan,
      graph: shop.graph(),
      spent: { nodes: {}, wallSeconds: 106 },
      dbt: { commands: 1, seconds: 10, secondsBetweenWaves: 100, hasParsedEdits: false },
    };
    const run = estimatedRun(JOB as unknown as Job, ending, NO_HISTORY);
    expect([run.usualStartSeconds, Math.round(process.uptime() - run.overheadSeconds)]).toEqual([4, 10]);
  });

  test('saves the bytes of what it reused, less those of its own queries', () => {
    const run = { ...finishedRun(builtShop(3)), lastBytes: new Map([['int_orders', 900]]), ownBytes: 200 };
    expect(recordOf(run, START).totals.netBytes).toBe(700);
  });

  test('stands for the idle runs before it, spread over the time between', () => {
    const waited = { ...finishedRun(builtShop(3).load('raw.orders')), overheadSeconds: 1200, ownBytes: 9 };
    const inferred = inferredRuns(waited, 3, START, START + 48 * HOUR);
    const { days, totals } = savingsOf('prod', { ...NO_HISTORY, runs: inferred });
    expect(days.map(({ runs }) => runs)).toEqual([1, 2]);
    expect(totals).toMatchObject({ idleRuns: 3, inferredRuns: 3, built: 0, reused: 9, testsReused: 9 });
    expect([totals.overheadSeconds, totals.netBytes]).toEqual([6, 0]);
  });
});

describe('the history', () => {
  const record = (hour: number, causes = 0): RunRecord => ({
    id: String(hour),
    at: START + hour * HOUR,
    totals: { runs: 1, built: 2 },
    causes: Array.from({ length: causes }, () => ({ name: 'ü'.repeat(200), builds: 1, seconds: 1 })),
  });
  const after = (records: RunRecord[]) => records.reduce((history, run) => withRun(history, run), NO_HISTORY);

  test('keeps 90 days, and the sums of older ones', () => {
    const history = after(Array.from({ length: 200 }, (_, day) => record(day * 24)));
    const { days, totals } = savingsOf('prod', history);
    expect([history.runs.length, days.length, totals.runs, totals.built]).toEqual([90, 90, 200, 400]);
    expect(savingsOf('prod', history)).toMatchObject({ since: '2030-01-01', workSince: '2030-04-21' });
  });

  test('stays within 1 MB, and loses no count', () => {
    const many = Array.from({ length: 2000 }, (_, hour) => record(hour, 35));
    const history = withRun(NO_HISTORY, record(2000), many);
    expect(Buffer.byteLength(JSON.stringify(history))).toBeLessThan(1_000_000);
    expect(savingsOf('prod', history).totals.runs).toBe(2001);
  });

  test('counts once a run that is recorded again', () => {
    const idle = [{ ...record(0), totals: { runs: 1, idleRuns: 1 } }];
    const again = withRun(
      withRun(NO_HISTORY, record(1), idle),
      { ...record(1), totals: { runs: 1, built: 3 } },
      idle,
    );
    expect(savingsOf('prod', again).totals).toMatchObject({ runs: 2, idleRuns: 1, built: 3 });
  });

  test('is read back whole, and says what to do when it is damaged', async () => {
    const dir = scratchDir('history');
    const open = () => historyDocument(folderStore(dir), 'prod');
    const history = sampleHistory(60, 3);
    await open().update(() => history);
    expect(await open().load()).toEqual(history);
    writeFileSync(join(dir, 'prod_past_runs.json'), '{"runs": 3');
    await expect(open().load()).rejects.toMatchObject({ fix: expect.stringContaining('delete it') });
  });

  test('of format 1 opens whole', async () => {
    const dir = scratchDir('history');
    copyFileSync('__tests__/fixtures/past-runs-1.json', join(dir, 'prod_past_runs.json'));
    const { totals, causes } = savingsOf('prod', await historyDocument(folderStore(dir), 'prod').load());
    expect(totals).toMatchObject({ runs: 9, idleRuns: 6, built: 20, reused: 124 });
    expect(causes).toHaveLength(4);
  });

  test('notes of idle runs outlive half a line', () => {
    const dir = (process.env.STATEWISE_CACHE_DIR = scratchDir('cache'));
    const notes = new IdleNotes('somewhere');
    notes.add(record(1));
    appendFileSync(join(dir, readdirSync(dir)[0]), '{"id": "2", "at');
    expect(notes.read()).toEqual([record(1)]);
    expect(new IdleNotes('elsewhere').read()).toEqual([]);
  });

  test('a note that comes while others are being stored stays for the next run', () => {
    process.env.STATEWISE_CACHE_DIR = scratchDir('cache');
    const notes = new IdleNotes('somewhere');
    notes.add(record(1));
    const stored = notes.read();
    new IdleNotes('somewhere').add(record(2));
    notes.remove(stored);
    expect(notes.read()).toEqual([record(2)]);
  });
});

describe('price', () => {
  test.each([
    ['$3/h', 3, '$', 'hour'],
    [' 2,50 € per hour', 2.5, '€', 'hour'],
    ['USD 6.25/TiB', 6.25, 'USD', 'TiB'],
    ['4 credits / h', 4, 'credits', 'hour'],
    ['3/hr', 3, '', 'hour'],
  ])('%s is read', (price, amount, currency, per) => {
    expect(parseOptions({ price }).price).toEqual({ amount, currency, per });
  });

  test.each(['3', '/h', '1,000/h', '$3/TB', '-3/h'])('%s is refused', (price) => {
    expect(() => parseOptions({ price })).toThrow('is not a valid value for price');
  });

  test('turns time or bytes into money', () => {
    const history = { ...NO_HISTORY, earlier: { netSeconds: 5400, netBytes: 2 ** 41 } };
    const money = (price: string) => savingsOf('prod', history, parseOptions({ price }).price).money?.amount;
    expect([money('$3/h'), money('$6.25/TiB')]).toEqual([4.5, 12.5]);
  });
});
