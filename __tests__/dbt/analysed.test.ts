import { expect, test } from '@jest/globals';
import { sketch } from './project-of.js';

const SQL = "select id, amount from {{ 'shop.raw.orders' }}";
const COMPILED = 'select id, amount from shop.raw.orders';

/** What a reading of this model found, with marks in place of the results, so that their reuse shows. */
function marked() {
  const { reader, node } = sketch({ sql: SQL, compiled: COMPILED });
  const facts = { ...reader.code.facts.get(node.id)!, hash: 'kept' };
  const normalHashes = Object.fromEntries(
    Object.keys(reader.callGraph.normalHashes).map((key) => [key, 'kept']),
  );
  return { earlier: { nodes: { [node.id]: { facts } }, normalHashes }, template: node.dependencies.template };
}

test('a node that is written and compiled as before is not analysed again', () => {
  const { earlier, template } = marked();
  const { dependencies } = sketch({ sql: SQL, compiled: COMPILED, earlier }).node;
  expect([dependencies.code, dependencies.template === template]).toEqual(['kept', false]);
});

test.each([
  { compiled: `${COMPILED} where id > 1` },
  { sql: `${SQL} ` },
  { node: { config: { materialized: 'view' } } },
  { node: { relation_name: 'shop.raw.orders' } },
])('it is analysed again with %j', (change) => {
  const read = (more: object) => sketch({ sql: SQL, compiled: COMPILED, ...change, ...more }).node;
  expect(read({ earlier: { ...marked().earlier, normalHashes: {} } })).toEqual(read({}));
});

test("a model's template is put into normal form once", () => {
  const { reader } = sketch({ sql: SQL, compiled: COMPILED });
  expect(Object.keys(reader.callGraph.normalHashes)).toHaveLength(1);
});
