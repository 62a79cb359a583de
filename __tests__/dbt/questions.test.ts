import { describe, expect, test } from '@jest/globals';
import { hasSameAnswers, noteAnswers } from '../../src/dbt/compile-cache/answers.js';
import type { CachedNode } from '../../src/dbt/compile-cache/compile-cache.js';
import { listingsIn, questionsOf, TODAY } from '../../src/dbt/compile-cache/questions.js';
import { sqlOfFirstBuild } from '../../src/dbt/templates/first-build.js';
import { sketch } from './project-of.js';

/** The questions of a template whose text has `written`, and which ran `queries`. Undefined: it is always compiled. */
function asked(written: string, ...queries: string[]) {
  const { node, closure } = sketch({
    sql: `select {{ run_query("${written}")[0][0] }} from raw.orders`,
    compiled: 'select 1 from shop.raw.orders',
  });
  const ran = queries.length > 0 ? queries : [written];
  return questionsOf(node, closure, { queries: ran, listings: [] }, 'postgres')?.map(({ sql }) => sql);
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

  test.each([
    'insert into audit.log values (1)',
    'with gone as (delete from raw.rates returning id) select * from gone',
    'select * into copied from raw.rates',
    "set search_path = 'other'",
    "select nextval('ids')",
    "select current_setting('app.tenant')",
    "select * from raw.rates where token = '*****'",
    "select 'unclosed",
  ])('is never run by Statewise: %s', (sql) => {
    expect(asked(sql)).toBeUndefined();
  });

  test('is not stored if it quotes rows that an earlier one fetched', () => {
    const first = 'select name from raw.people';
    expect(asked(first, first, "select age from raw.ages where name = 'Fetched'")).toBeUndefined();
  });

  test('cannot be known without the log', () => {
    const { node, closure } = sketch({ sql: "{{ run_query('select 1') }}" });
    expect(questionsOf(node, closure, undefined, 'postgres')).toBeUndefined();
  });
});

test("dbt's listings of a schema are told from other queries", () => {
  const listing = "select tablename as name, 'table' as type from pg_tables where schemaname ilike 'raw'";
  expect(listingsIn([listing, listing, 'select count(*) from pg_tables'], 'postgres')).toEqual([
    { sql: listing, isListing: true },
  ]);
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

describe("the SQL of an incremental model's first build", () => {
  const IF = '{% if is_incremental() %}';
  const firstOf = (template: string, compiled: string) =>
    sqlOfFirstBuild(template, compiled, 'own')?.replace(/\s+/g, ' ').trim();

  test.each([
    [
      `select a from t ${IF} where a > (select max(a) from {{ this }}) {% endif %}`,
      'select a from t where a > (select max(a) from own)',
      'select a from t',
    ],
    [`select ${IF} b + 1 {% else %} 0 {% endif %} from t`, 'select b + 1 from t', 'select 0 from t'],
    [
      `select a from t ${IF} where a > ({{ var('low') }}) {% endif %}`,
      'select a from t where a > (5)',
      'select a from t',
    ],
  ])('follows from a later one: %s', (template, compiled, first) => {
    expect(firstOf(template, compiled)).toBe(first);
  });

  test.each([
    [`select a ${IF} , b {% endif %} , b from t`, 'select a , b , b from t'],
    [`select a from t ${IF} where a > {{ low() }} {% endif %}`, 'select a from t where a > 5'],
    [`select ${IF} b {% else %} {{ zero() }} {% endif %}`, 'select b'],
    ['select a {% if not is_incremental() %} , b {% endif %}', 'select a'],
    [`select a ${IF} {% if x %} , b {% endif %} {% endif %}`, 'select a , b'],
  ])('is not guessed: %s', (template, compiled) => {
    expect(firstOf(template, compiled)).toBeUndefined();
  });
});
