import { afterEach, expect, jest, test } from '@jest/globals';
import type { Change } from '../../src/model/change.js';
import type { Decision } from '../../src/model/plan.js';
import { COMMENT_BYTES, renderChange } from '../../src/report/change/markdown.js';
import { edited, Example, table } from '../planner/example.js';

/** The text of docs/comment.png, from top to bottom. If the comment changes, make the picture again. */
const PICTURED = [
  'Statewise: 1 changed, 2 rebuilt downstream, 1 reused',
  'Expected run time: 0.4 s.',
  'Changed Cause Downstream Total time',
  'stg_orders its own SQL 2 0.4 s',
  'Column Change Used by',
  'stg_orders.amount changed int_order_customers',
  'Compiled SQL of stg_orders',
  'Orange is changed, blue is rebuilt downstream, rounded is an exposure.',
  'Exposures affected',
  'sales_dashboard',
  'Edited with no effect',
  'models/staging/stg_customers.sql (comments only: reused)',
  'Rebuilt downstream (2)',
  'Project shop, environment prod, compared with e53c103. Explained: code-changed, up-to-date, parent-changed, unused-columns',
];

afterEach(() => void jest.restoreAllMocks());

/** The lines that a browser shows of the Markdown, without the diff, the graph and the folded table. */
const shown = (markdown: string) =>
  markdown
    .replace(/^```[^]*?^```/gm, '')
    .replace(/<\/summary>[^]*?<\/details>/g, '')
    .replace(/<[^>]+>|\]\([^)]*\)|^- |^#+|[[`*\\|]|-{3,}/gm, '')
    .split('\n')
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter(Boolean);

test("the README's picture has the words of a comment on that change", () => {
  jest.replaceProperty(process, 'env', { STATEWISE_SOURCE_URL: 'https://git.example/statewise' });
  const example = new Example([
    table('stg_orders', ['orders']),
    table('stg_customers', ['customers']),
    table('int_order_customers', ['stg_orders', 'stg_customers']),
    table('mart_orders', ['int_order_customers']),
  ]).change('stg_orders', edited);
  const column = { model: 'stg_orders', column: 'amount', change: 'changed' } as const;
  const reusedTest: Decision = {
    id: 'not_null',
    name: 'not_null',
    type: 'test',
    action: 'reuse',
    reasons: [
      { code: 'unused-columns', input: { id: 'stg_orders', name: 'stg_orders' }, columns: ['amount'] },
    ],
  };
  const change: Change = {
    plan: {
      environment: 'prod',
      base: 'e53c103'.padEnd(40, '0'),
      decisions: [...example.plan().decisions, reusedTest].map((each) => ({
        ...each,
        reasons: each.reasons.slice(0, 1),
        seconds: 0.13,
      })),
      warnings: [],
      columns: [{ ...column, usedBy: ['int_order_customers'], breaks: [] }],
    },
    project: {
      ...example.graph().project,
      exposures: [{ name: 'sales_dashboard', inputs: ['mart_orders'] }],
    },
    touchesDbt: true,
    causes: new Map([['stg_orders', [{ kind: 'code' }]]]),
    noEffect: [{ file: 'models/staging/stg_customers.sql', why: 'comments' }],
    files: new Map(),
    diffOf: () => ['-     amount', '+     round(amount * 1.21, 2) as amount'],
  };
  expect(shown(renderChange(change, COMMENT_BYTES))).toEqual(PICTURED);
});
