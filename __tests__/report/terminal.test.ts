import { describe, expect, test } from '@jest/globals';
import stringWidth from 'string-width';
import { addSecret } from '../../src/common/secrets.js';
import type { Decision } from '../../src/model/plan.js';
import type { Warning } from '../../src/model/warning.js';
import { renderChangeText } from '../../src/report/change/text.js';
import { safeForLog } from '../../src/report/log-line.js';
import { LOG_LAYOUT } from '../../src/report/terminal/page.js';
import { renderPlan } from '../../src/report/terminal/plan.js';
import { wordWarning } from '../../src/report/words/warnings.js';
import { edited, Example, HOUR, table, view } from '../planner/example.js';
import { unwrapped } from '../support/programs.js';
import { sampleChange } from '../support/sample-change.js';
import { buildText, builtShop, planText } from './shop.js';

const DBT = "\n\n[dbt's output]\n\n";
const textOf = (warnings: Warning[], width = 100, decisions: Decision[] = []) =>
  renderPlan({ environment: 'prod', decisions, warnings }, { ...LOG_LAYOUT, width });

describe.each([5, 1000])('at %i models', (models) => {
  test('a first run', () => {
    const shop = builtShop(models);
    shop.traces.clear();
    shop.entries.clear();
    expect(planText(shop) + DBT + buildText(shop)).toMatchSnapshot();
  });

  test('an idle run', () => expect(planText(builtShop(models))).toMatchSnapshot());

  test('a load', () => {
    const shop = builtShop(models).load('raw.orders');
    expect(planText(shop) + DBT + buildText(shop)).toMatchSnapshot();
  });

  test('a failure, and the run after it', () => {
    const shop = builtShop(models).load('raw.orders');
    expect(`${buildText(shop, ['int_orders'])}\n\n[the next run]\n\n${planText(shop)}`).toMatchSnapshot();
  });
});

describe('at 1000 models', () => {
  function busyDay() {
    const shop = builtShop(1000).load('raw.orders').load('raw.events', 'more', 'another column');
    shop.change('stg_customers', edited);
    shop.change('mart_orders_1', (node) => ({ ...node, policy: { buildAfterMs: 4 * HOUR } }));
    shop.readings.set('raw.products', {
      doubt: { why: 'it is missing or not granted', fix: 'create it, or grant it to the role' },
    });
    for (let index = 30; index < 40; index += 1) shop.entries.delete(`mart_payments_${index}`);
    return shop;
  }

  test('several causes at once', () => expect(planText(busyDay())).toMatchSnapshot());

  test('a load of every source', () => {
    const shop = builtShop(1000);
    for (const { key } of shop.graph().project.externals) shop.load(key);
    expect(planText(shop)).toMatchSnapshot();
  });

  test.each([50, 80, 120])('no line is wider than %i columns', (width) => {
    const lines = [false, true].flatMap((verbose) => planText(busyDay(), { width, verbose }).split('\n'));
    expect(lines.filter((line) => line.length > width)).toEqual([]);
  });

  test('verbose has a line for every node, and every warning', () => {
    const shop = busyDay();
    const text = planText(shop, { verbose: true });
    const listed = new Set(text.split('\n').map((line) => /^ {2}(\w+) {2}/.exec(line)?.[1]));
    expect(shop.nodes.filter(({ name }) => !listed.has(name))).toEqual([]);
    expect(text.match(/^Warning: /gm)).toHaveLength(shop.plan().warnings.length);
    expect(text).not.toMatch(/ and \d+ more$|shortened/m);
  });

  test('the report on a change is folded too', () => {
    const change = { ...sampleChange(100, 900), diffOf: () => ['- 1', '+ 2'] };
    expect(renderChangeText(change, LOG_LAYOUT).split('\n').length).toBeLessThan(120);
    expect(renderChangeText(change, { ...LOG_LAYOUT, verbose: true })).toContain('model_999');
  });
});

test('verbose, at 5 models', () =>
  expect(planText(builtShop(5).load('raw.orders'), { verbose: true })).toMatchSnapshot());

describe('root causes', () => {
  test('a load is named although the view above it is built for another reason', () => {
    const nodes = [view('stg', ['raw.orders'], { policy: { reuse: false } }), table('mart', ['stg'])];
    expect(planText(new Example(nodes).load('raw.orders'))).toContain(
      'meta.statewise.reuse is false: 1 model\n    stg\n  raw.orders has new data: 1 model\n    mart',
    );
  });

  test('a model that another job built is the cause for its readers', () => {
    const example = new Example([table('stg', ['raw.orders']), table('mart', ['stg'])]).load('raw.orders');
    example.scope = ['stg'];
    example.build().scope = ['mart'];
    expect(planText(example)).toContain('stg has new data: 1 model\n    mart');
  });

  test('nodes that only name each other are still listed', () => {
    const decisions = ['ab', 'ba'].map(([id, other]): Decision => ({
      id,
      name: id,
      type: 'model',
      action: 'build',
      reasons: [{ code: 'forced', by: 'hook-writes-it', input: { id: other, name: other } }],
    }));
    expect(textOf([], 100, decisions)).toContain(
      'A hook of b writes to it, and must find it freshly built: 2 models',
    );
  });
});

describe('warnings', () => {
  const oldRows = (name: string, refreshable = true): Warning => ({ code: 'old-rows', name, refreshable });

  test('one with other advice is never folded away, and none is cut', () => {
    const [others, odd] = [
      Array.from({ length: 500 }, (_, index) => oldRows(`m${index}`)),
      oldRows('odd', false),
    ];
    const text = textOf([...others, odd], 40);
    expect(text.match(/^Warning: /gm)).toHaveLength(3);
    for (const warning of [others[0], odd]) expect(unwrapped(text)).toContain(wordWarning(warning));
  });

  test('wide letters count as two columns', () => {
    const lines = textOf([oldRows('注文 '.repeat(40))], 60).split('\n');
    expect(lines.filter((line) => stringWidth(line) > 60)).toEqual([]);
  });

  test('wrapping neither splits a secret nor starts a workflow command', () => {
    addSecret('open sesame now');
    for (let width = 30; width < 60; width += 1) {
      const text = safeForLog(textOf([oldRows('a_long_name open sesame now \x1b[2J ::error::boom')], width));
      expect(text).not.toMatch(/sesame|^\s*::/m);
      expect(text).not.toContain('\x1b');
    }
  });
});
