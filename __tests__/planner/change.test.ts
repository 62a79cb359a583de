import { expect, test } from '@jest/globals';
import { CauseFinder } from '../../src/compare/causes.js';
import type { ProjectReader } from '../../src/dbt/project/project-reader.js';
import type { ProjectNode } from '../../src/model/project.js';
import { decideChange as decide } from '../../src/planner/change.js';
import { inTermsOfCode } from '../../src/report/change/in-terms-of-code.js';
import { manifestOf, model } from '../dbt/fixtures.js';
import { dataTest, edited, incremental, outline, projectOf, table, view, warned } from './example.js';

function decideChange(...args: Parameters<typeof decide>) {
  const decided = decide(...args);
  return { ...decided, decisions: decided.decisions.map(inTermsOfCode) };
}

const staged = view('staged', ['orders']);
const ledger = incremental('ledger', ['staged']);
ledger.traits.mayAddRows = true;
const always = table('always', ['orders'], {
  policy: { reuse: false },
  doubt: { why: 'opaque', fix: 'none' },
});
const base = projectOf([staged, ledger, always]);

test('the same commit rebuilds nothing, whatever its policies and doubts', () => {
  expect(outline(decideChange(base, base, false))).toEqual({});
});

test('a change rebuilds what it edits or adds, and what lies below', () => {
  const decided = decideChange(base, projectOf([edited(staged), ledger, always, table('added', [])]), false);
  expect(outline(decided)).toEqual({
    staged: 'build: code-changed',
    ledger: 'build: parent-changed',
    added: 'build: never-built',
  });
  expect(warned(decided)).toEqual(['old-rows: ledger']);
});

test('an edit outside the selection still reaches the selected nodes below it', () => {
  const decided = decideChange(base, projectOf([edited(staged), ledger, always], ['ledger']), 'changed');
  expect(decided.decisions).toMatchObject([{ id: 'ledger', action: 'build', fullRefresh: true }]);
});

test('templates are compared where one side did not compile', () => {
  const uncompiled = (template: string) => projectOf([{ ...staged, dependencies: { template } }]);
  expect(outline(decideChange(base, uncompiled('first'), false))).toEqual({});
  expect(outline(decideChange(base, uncompiled('second'), false))).toEqual({ staged: 'build: code-changed' });
});

test('a model that is built only for its new unit test is not said to have changed', () => {
  const orders = table('model.shop.orders', ['raw']);
  const unitTest: ProjectNode = { ...dataTest('unit_test.shop.sums', orders.key), type: 'unit_test' };
  const { decisions } = decideChange(projectOf([orders]), projectOf([orders, unitTest]), false);
  expect(decisions[0]).toMatchObject({ action: 'build', reasons: [{ by: 'unit-test' }] });
  const reader = { manifest: manifestOf([model()]) } as ProjectReader;
  const { causes } = new CauseFinder(reader, reader, []).details(decisions, []);
  expect([...causes.keys()]).toEqual([unitTest.id]);
});
