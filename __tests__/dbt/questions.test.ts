import { describe, expect, test } from '@jest/globals';
import { hasSameAnswers, noteAnswers } from '../../src/dbt/compile-cache/answers.js';
import type { CachedNode } from '../../src/dbt/compile-cache/compile-cache.js';
import { questionsOf, TODAY } from '../../src/dbt/compile-cache/questions.js';
import { type AdapterCall, readsByNode } from '../../src/dbt/plugin/reads.js';
import { model } from './fixtures.js';
import { type Sketch, sketch } from './project-of.js';

/** The questions of a template whose text has `written`, and which ran `queries`. Undefined: it is always compiled. */
function asked(written: string, ...queries: string[]) {
  const template = {
    sql: `select {{ run_query("${written}")[0][0] }} from raw.orders`,
    compiled: 'select 1 from shop.raw.orders',
  };
  const calls = (queries.length > 0 ? queries : [written]).map((sql) => ({
    method: 'execute',
    about: null,
    sql: [sql],
  }));
  return questionsFor(template, calls)?.map(({ sql }) => sql);
}

function questionsFor(template: Sketch, calls: AdapterCall[]) {
  const read = sketch(template);
  return questionsOf({ ...read, manifest: read.reader.manifest }, calls);
}

describe("a template's query", () => {
  test.each([
    'select max(day) from raw.rates',
    "select count(*) from information_schema.tables where table_name = 'rates'",
    'select now()',
  ])('is asked again: %s', (sql) => {
    expect(asked(sql)).toEqual([sql]);
  });

  test.each(['select distinct kind from shop.raw.orders', "select date '2021-01-01' - date '2020-01-01'"])(
    'cannot change while the model is reused: %s',
    (sql) => {
      expect(asked(sql)).toEqual([]);
    },
  );

  test('that only counts days is the question for the date', () => {
    expect(asked("select current_date - date '2020-01-01'")).toEqual([TODAY.sql]);
  });

  test('that counts up to this moment is the question for the date, where the model may lag by a day', () => {
    const sql = "select now()::date - cast('2020-01-01 10:00' as date)";
    const askedWith = (meta: object) =>
      questionsFor({ sql: '{{ run_query(a) }}', node: { config: { meta } } }, [
        { method: 'execute', about: null, sql: [sql] },
      ]);
    expect([askedWith({ statewise: { clock: 'day' } }), askedWith({})]).toEqual([[TODAY], undefined]);
  });

  test.each([
    'insert into audit.log values (1)',
    'with gone as (delete from raw.rates returning id) select * from gone',
    'select * into copied from raw.rates',
    "set search_path = 'other'",
    "select nextval('ids')",
    "select current_setting('app.tenant')",
    "select 'unclosed",
  ])('is never run by Statewise: %s', (sql) => {
    expect(asked(sql)).toBeUndefined();
  });

  test('is not stored if it quotes rows that an earlier one fetched', () => {
    const first = 'select name from raw.people';
    expect(asked(first, first, "select age from raw.ages where name = 'Fetched'")).toBeUndefined();
  });
});

describe('a look-up of a relation', () => {
  const LISTING = "select tablename from pg_tables where schemaname ilike 'analytics'";
  const parent = model({
    unique_id: 'model.shop.parent',
    name: 'parent',
    alias: 'parent',
    schema: 'analytics',
    database: 'shop',
  });
  const lookUp = (name: string, sql = [LISTING]) => ({
    method: 'get_relation',
    about: ['shop', 'analytics', name],
    sql,
  });
  const templateOf = (materialized: string): Sketch => ({
    sql: 'select {{ adapter.get_relation(this.database, this.schema, name) }}',
    compiled: 'select 1',
    node: {
      schema: 'analytics',
      alias: 'orders',
      config: { materialized },
      depends_on: { nodes: [parent.unique_id] },
    },
    others: [parent],
  });

  test.each([
    ['stranger', 'incremental', true],
    ['parent', 'table', false],
    ['orders', 'incremental', false],
    ['orders', 'table', true],
    ['orders', 'view', true],
  ])('of %s by the %s orders is asked again: %s', (name, materialized, isAsked) => {
    expect(questionsFor(templateOf(materialized), [lookUp(name)])).toEqual(
      isAsked ? [{ sql: LISTING, isListing: true }] : [],
    );
  });

  test('through an API is left to dbt', () => {
    expect(questionsFor(templateOf('table'), [lookUp('stranger', [])])).toBeUndefined();
  });

  test("that dbt answers from its cache gets the query that another template's caused", () => {
    const { reader, source } = sketch(templateOf('table'));
    const reading = (call: AdapterCall) => ({ names: [], vars: [], env: [], calls: [call] });
    const recorded = {
      [parent.unique_id]: reading(lookUp('a')),
      [source.unique_id]: reading(lookUp('b', [])),
    };
    expect(readsByNode(reader.manifest, [source.unique_id], recorded).get(source.unique_id)?.calls).toEqual([
      lookUp('b'),
    ]);
  });
});

test.each([
  ['a', 'a', 'a', true],
  ['a', 'a', 'b', false],
  ['a', 'b', 'b', false],
  [undefined, 'a', 'a', false],
  [undefined, undefined, undefined, false],
])('with the answers %s before dbt, %s after it and %s now, the SQL holds: %s', (...answers) => {
  const [before, after, now] = [answers[0], answers[1], answers[2]].map(
    (answer) => new Map(answer ? [['select 1', answer]] : []),
  );
  const node = { questions: [{ sql: 'select 1' }] } as CachedNode;
  noteAnswers([node], before, after);
  expect(hasSameAnswers(node, now)).toBe(answers[3]);
});
