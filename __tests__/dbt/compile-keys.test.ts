import { expect, test } from '@jest/globals';
import type { Reads } from '../../src/dbt/plugin/reads.js';
import { model } from './fixtures.js';
import { type Sketch, sketch } from './project-of.js';

const other = model({ unique_id: 'model.shop.new', name: 'new' });
const isRenderedAgain = (reads: Partial<Reads>, before: Sketch, after: Sketch) =>
  sketch(before).keyFor(reads) !== sketch(after).keyFor(reads);

test.each<[string, Partial<Reads>, Sketch, Sketch]>([
  ['a macro', { names: ['rate'] }, { macros: { rate: '1' } }, { macros: { rate: '2' } }],
  ['a macro that was not there', { names: ['rate'] }, {}, { macros: { rate: '1' } }],
  ["another adapter's macro", { names: ['default__rate'] }, {}, { macros: { postgres__rate: '1' } }],
  ['the macros that a package has', { names: ['shop'] }, { macros: { a: '' } }, { macros: { b: '' } }],
  ['a var', { vars: ['rate'] }, { vars: { rate: 1 } }, { vars: { rate: '1' } }],
  ['a var that was not set', { vars: ['rate'] }, {}, { vars: { rate: 1 } }],
  ['a variable', { env: ['RATE'] }, {}, { env: { RATE: '1' } }],
  ['a property', { names: ['model'] }, {}, { node: { description: 'New' } }],
  ['the graph', { names: ['graph'] }, {}, { others: [other] }],
])('a change to %s counts only for a template that read it', (_, reads, before, after) => {
  expect([isRenderedAgain(reads, before, after), isRenderedAgain({}, before, after)]).toEqual([true, false]);
});

test.each<[string, Sketch, Sketch]>([
  ['its own text', {}, { sql: 'select 2' }],
  ['its config', {}, { node: { config: { unique_key: 'id' } } }],
  ["dbt's search order", {}, { projectFile: { dispatch: [{ macro_namespace: 'shop' }] } }],
  [
    'anything, if it takes from `context`',
    { sql: '{{ context[a] }}' },
    { sql: '{{ context[a] }}', others: [other] },
  ],
])('a change to %s always counts', (_, before, after) => {
  expect(isRenderedAgain({}, before, after)).toBe(true);
});
