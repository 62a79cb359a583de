import { expect, test } from '@jest/globals';
import type { ProjectNode } from '../../src/model/project.js';
import { Example, incremental, outline, table, view, warned } from './example.js';

const setting = (key: string) => (node: ProjectNode) => ({
  ...node,
  dependencies: { ...node.dependencies, [key]: 'new' },
});

test.each([
  ['code', 'code-changed', 'logic'],
  ['hidden:branches', 'code-changed', 'logic'],
  ['hidden:post-hook', 'code-changed', 'shape'],
  ['config:unique_key', 'config-changed', 'logic'],
  ['config:lookback', 'config-changed', 'shape'],
  ['config:grants', 'config-changed', undefined],
  ['template', undefined, undefined],
  ['text', undefined, undefined],
  ['value:var day', undefined, undefined],
])('a change of %s builds its node for %s, and moves its %s', (key, code, part) => {
  const example = new Example([
    table('orders', ['raw']),
    view('seen', ['orders']),
    incremental('ledger', ['orders']),
  ]);
  const plan = example.change('orders', setting(key)).plan();
  const { orders, seen } = outline(plan);
  expect([orders, seen, warned(plan)]).toEqual([
    code && `build: ${code}`,
    part && 'build: parent-changed',
    part === 'logic' ? ['old-rows: ledger'] : [],
  ]);
  expect(outline(example.build().plan())).toEqual({});
});
