import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import type { Project } from '../../src/model/project.js';
import { comparable, type Trace, type Version } from '../../src/model/trace.js';
import { obstacles, withExpired } from '../../src/state/claims/claims.js';
import { decodeState, encodeState } from '../../src/state/format.js';
import { tidied } from '../../src/state/prune.js';
import type { Claim, State } from '../../src/state/state.js';

const stored = (format: number) => readFileSync(`__tests__/fixtures/state-format-${format}.json`);
const SAMPLE = stored(3);
const sample = () => decodeState(SAMPLE, 'the sample');
const ORDERS = 'duckdb/shop.analytics.stg_orders';
const DAY = 86_400_000;

const asJson = (state: State) => JSON.parse(encodeState(state).toString());

test('a stored state of format 3 opens whole', () => {
  expect(asJson(sample())).toEqual(JSON.parse(SAMPLE.toString()));
});

/** All that a migration keeps: what was built, when, from what and with which result. Only hashes that cannot be compared go. */
const KEPT = 'id project status builtAt seenAt seconds bytes kind observed clock reshapes literals'.split(
  ' ',
);
const keptOf = (trace: object) =>
  Object.entries(trace)
    .filter(([field]) => KEPT.includes(field))
    .sort();
const partsOf = (version: Version | string[]) =>
  Array.isArray(version)
    ? version
    : [version.logic, version.shape, version.data, version.hooked ?? []].flat();

test.each([1, 2])('a stored state of format %d is migrated whole', (format) => {
  const old = JSON.parse(stored(format).toString());
  const migrated = decodeState(stored(format), 'the sample');
  const { claims, commit, audit } = migrated;
  expect([claims, commit, audit, [...migrated.traces.keys()]]).toEqual([
    old.claims,
    old.commit,
    old.audit,
    Object.keys(old.traces),
  ]);
  for (const [key, trace] of migrated.traces) {
    const was = old.traces[key];
    const versionsOf = ({ version, consumed }: Trace) => [
      partsOf(version),
      Object.entries(consumed).map(([input, read]) => [input, partsOf(read)]),
    ];
    expect([keptOf(trace), versionsOf(trace)]).toEqual([keptOf(was), versionsOf(was)]);
    expect(format === 1 ? trace.stamp?.hash : trace.stamp).toEqual(
      format === 1 ? was.stamp : was.stamp && { reader: '', ...was.stamp },
    );
    expect([comparable(trace), trace.oldRows, trace.runHooksWrote]).toEqual([
      undefined,
      was.rowsLogic && 'maybe-old-rows',
      was.runHooks?.writes,
    ]);
  }
  expect(decodeState(encodeState(migrated), 'the copy')).toEqual(migrated);
});

test("format 1's empty stamp is a stamp without a hash, and not a missing stamp", () => {
  const old = JSON.parse(stored(1).toString());
  old.traces[ORDERS].stamp = '';
  expect(decodeState(Buffer.from(JSON.stringify(old)), 'the sample').traces.get(ORDERS)?.stamp).toEqual({
    reader: '',
  });
});

test.each([
  ['truncated', SAMPLE.subarray(0, -40), 'state-corrupt'],
  ['empty', Buffer.alloc(0), 'state-corrupt'],
  ['misshapen', Buffer.from(SAMPLE.toString().replace('"success"', '7')), 'state-corrupt'],
  [
    'misshapen older',
    Buffer.from(
      stored(1)
        .toString()
        .replace(/"version": \[[^\]]*/, '"version": [7'),
    ),
    'state-corrupt',
  ],
  ['newer', Buffer.from('{"format": 4}'), 'state-too-new'],
])('a %s state is refused', (_name, content, code) => {
  expect(() => decodeState(content, 'prod.json')).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining('prod.json') }),
  );
});

test('a trace is pruned only when no job of its project has had its node for 90 days', () => {
  const start = { ...sample(), claims: [] };
  const { seenAt } = start.traces.get(ORDERS)!;
  const project = (name: string, keys: string[]) =>
    ({ name, nodes: keys.map((key) => ({ key })), scope: [] }) as unknown as Project;
  const [withOrders, otherBranch] = [project('shop', [ORDERS]), project('shop', [])];
  expect(tidied(start, otherBranch, seenAt + 89 * DAY)).toBe(start);
  expect(tidied(start, project('finance', []), seenAt + 900 * DAY)).toBe(start);
  const seenAgain = tidied(start, withOrders, seenAt + 60 * DAY);
  expect([...tidied(seenAgain, otherBranch, seenAt + 100 * DAY).traces.keys()]).toEqual([ORDERS]);
});

const claim = (run: string, writes: string[], reads: string[] = [], waiting = false): Claim => ({
  run,
  owner: run,
  ttlMs: 1,
  beat: 1,
  renewedAt: 0,
  writes,
  reads,
  waiting,
});

test.each([
  ['both write', ['a'], [], true],
  ['one reads what the other writes', ['c'], ['a'], true],
  ['one writes what the other reads', ['b'], [], true],
  ['both only read', ['c'], ['b'], false],
])('claims conflict when %s', (_name, writes, reads, conflicts) => {
  const state = { traces: new Map(), claims: [claim('first', ['a'], ['b'])] };
  expect(obstacles(state, 'second', { writes, reads })).toHaveLength(conflicts ? 1 : 0);
});

test('an expired claim marks what it held as unreported; an expired place in the queue marks nothing', () => {
  const statusAfter = (waiting: boolean) =>
    withExpired({ ...sample(), claims: [claim('dead', [ORDERS], [], waiting)] }, () => true).traces.get(
      ORDERS,
    )?.status;
  expect([statusAfter(false), statusAfter(true)]).toEqual(['unreported', 'success']);
});
