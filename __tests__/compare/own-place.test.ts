import { expect, test } from '@jest/globals';
import { type Layout, OwnPlace } from '../../src/compare/own-place.js';

const nameOf = (text: string) => {
  const [database, schema, name] = text.split('.');
  return { database, schema, name };
};
const layoutOf = (schema: string): Layout => ({
  nodes: new Map([['orders', [nameOf(`${schema}.orders`)]]]),
  sources: [],
  home: nameOf(schema),
});

test.each([
  ['db.pr_7', 'db.pr_7.notes', true],
  ['db.pr_7', 'db.pr_7_audit.notes', true],
  ['db.pr_7', 'db.pr_70.notes', false],
  ['db.pr_7', 'db.analytics.notes', false],
  ['db.public', 'db.public.orders', true],
  ['db.public', 'db.public.notes', false],
  ['ci.public', 'ci.public.notes', true],
  ['ci.analytics', 'db.analytics.orders', false],
])('a job in %s owns %s: %s', (schema, name, isOwn) => {
  const place = new OwnPlace(layoutOf(schema), layoutOf('db.analytics'), [], new Set(['orders']));
  expect(place.owns(nameOf(name))).toBe(isOwn);
});
