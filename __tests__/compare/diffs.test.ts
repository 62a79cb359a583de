import { expect, test } from '@jest/globals';
import { type Diffing, withRowDiffs } from '../../src/compare/diffs/index.js';
import type { Job } from '../../src/job/job.js';
import type { Plan } from '../../src/model/plan.js';
import { projectOf, table } from '../planner/example.js';
import { memoryStore } from '../run/oracle/parts.js';

test("a table whose exact diff fails keeps its diff against production's, and is tried again", async () => {
  const node = {
    ...table('orders', []),
    inProduction: { relation: { key: 'production', sql: 'production' } },
  };
  const traces = new Map([[node.key, { status: 'success', version: {}, consumed: {}, dependencies: {} }]]);
  const opened = { store: memoryStore(), state: { known: { traces } } };
  const rows = { rowsBefore: 1, rowsAfter: 1, added: 0, removed: 0, changed: 1, columns: [], names: [] };
  let isTooSlow = true;
  const diff = async ({ before }: { before: { key: string } }) => {
    if (before.key === 'base' && isTooSlow) throw new Error('too slow');
    return rows;
  };
  const job = {
    ...{ environment: 'pr-1', state: async () => opened, warehouse: () => ({ diff }) },
    options: { diff: 'exact', deferTo: 'prod', readTimeoutMs: 60_000 },
    host: { signal: new AbortController().signal, log: { info() {} } },
  } as unknown as Job;
  const diffing: Diffing = {
    project: projectOf([node]),
    production: async () => undefined,
    withBase: (_graph, _nodes, work) => work(new Map([[node.key, { key: 'base', sql: 'base' }]]), new Map()),
  };
  const plan = {
    decisions: [{ id: node.id, action: 'reuse', reasons: [] }],
    warnings: [],
  } as unknown as Plan;
  expect(await withRowDiffs(job, plan, diffing)).toMatchObject({
    rowDiffs: [{ changed: 1, sameInputs: false }],
    warnings: [{ code: 'not-compared', isExact: true, why: 'too slow' }],
  });
  isTooSlow = false;
  expect(await withRowDiffs(job, plan, diffing)).toMatchObject({
    rowDiffs: [{ isExact: true }],
    warnings: [],
  });
});
