/** DuckDB's kinds of object, and the files that it reads and writes. */
import {
  addRow,
  allWith,
  config,
  COPY,
  copyOf,
  either,
  MANY_IDS,
  OUTSIDE,
  ref,
  setAmount,
  table,
  type Topics,
  VIEW,
} from '../entry.js';

const on = 'DuckDB';
const CSV = `${OUTSIDE}/@.csv`;
const csv = (step: number) => ({ [CSV]: `id,amount\n1,${step}\n` });
const parquet = (step: number) => `copy (select ${step} as n) to '${OUTSIDE}/@.parquet'`;
const UNFOLLOWED = 'What such a function reads may be unknown.';

/** The same statement creates the object at the first step, and replaces it at the later ones. */
const replaced = (statement: (step: number) => string, step: number) => ({
  setup: [statement(1)],
  change: [statement(step)],
});

const THREE = 'select * from (values (1), (5), (9)) as t(n)';
const replaceWith = (middle: number) =>
  `create or replace table analytics.@ as ${THREE.replace('5', `${middle}`)}`;
const external = (format: string) =>
  `${config(`materialized='external', location='${OUTSIDE}/@.${format}'`)}select 1 as n`;

export const duckdbObjects: Topics = {
  'DuckDB reads a file that changes': allWith(
    { on },
    {
      'with read_csv': (n) => ({ model: `select * from read_csv('${CSV}')`, dataFiles: csv(n) }),
      'in a row that only its unused column makes bad': (n) => ({
        model: `select id from read_csv('${CSV}', columns={'id': 'int', 'n': 'int'}, header=true, ignore_errors=true)`,
        dataFiles: { [CSV]: `id,n\n0,0\n${n},x\n` },
      }),
      'by its path alone': (n) => ({ model: `from '${CSV}'`, dataFiles: csv(n) }),
      'by its path in double quotes': (n) => ({ model: `select * from "${CSV}"`, dataFiles: csv(n) }),
      'second in a list': (n) => ({
        model: `select * from read_json(['${OUTSIDE}/@_a.json', '${OUTSIDE}/@_b.json'])`,
        dataFiles: { [`${OUTSIDE}/@_a.json`]: '{"n": 0}', [`${OUTSIDE}/@_b.json`]: `{"n": ${n}}` },
      }),
      'in Parquet': (n) => ({
        model: `select * from read_parquet('${OUTSIDE}/@.parquet')`,
        ...replaced(parquet, n),
      }),
      'that moves to another Hive partition': (n) => ({
        model: `select * from read_csv('${OUTSIDE}/@/*/*.csv', hive_partitioning = true)`,
        dataFiles: { [`${OUTSIDE}/@/part=${n}/rows.csv`]: 'id\n1\n' },
      }),
      'with read_text': (n) => ({ model: `select content from read_text('${CSV}')`, dataFiles: csv(n) }),
      'by a computed path': (n) => ({
        model: `select * from read_csv('${OUTSIDE}/' || '@.csv')`,
        dataFiles: csv(n),
        mayAlwaysBuild: 'The path is known only to the warehouse.',
      }),
      "as a source's external_location": (n) => ({
        model: COPY,
        source: { config: { meta: { external_location: `${OUTSIDE}/{identifier}.csv` } } },
        setup: [],
        dataFiles: csv(n),
      }),
      'behind a source that is a view': (n) => ({
        model: COPY,
        setup: [`create view raw.@ as from '${CSV}'`],
        dataFiles: csv(n),
      }),
      'behind a view model': (n) => ({
        models: { '@_view': `${VIEW}select * from read_csv('${CSV}')` },
        model: copyOf('@_view'),
        dataFiles: csv(n),
      }),
    },
  ),

  'a DuckDB model': allWith(
    { on },
    {
      'reads a table with query_table': (n) => ({
        model: "select * from query_table('raw.@')",
        setup: [table()],
        change: [addRow(n)],
        mayAlwaysBuild: UNFOLLOWED,
      }),
      'pivots a table': (n) => ({
        model: 'select * from (pivot raw.@ on id in (1, 2) using sum(amount))',
        setup: [table()],
        change: [setAmount(n)],
      }),
      'summarises a table': (n) => ({
        model: 'select column_name, max from (summarize raw.@)',
        setup: [table()],
        change: [addRow(n)],
      }),
      'lists the labels of an enum that is replaced': (n) => ({
        model: 'select unnest(enum_range(null::raw.@_mood)) as mood',
        ...replaced((step) => `create or replace type raw.@_mood as enum ('v${step}')`, n),
        mayAlwaysBuild: "It reads the warehouse's catalogue.",
      }),
      'casts to a type that is replaced': (n) => ({
        model: 'select (1 / 3)::raw.@_money::text as amount',
        ...replaced((step) => `create or replace type raw.@_money as decimal(9, ${either(step, 2, 4)})`, n),
      }),
      'reads the names of files, between which a row moves': (n) => ({
        model: `select parse_filename(filename) as file, id from read_csv('${OUTSIDE}/@_*.csv')`,
        dataFiles: {
          [`${OUTSIDE}/@_a.csv`]: either(n, 'id\n1\n2\n', 'id\n1\n'),
          [`${OUTSIDE}/@_b.csv`]: either(n, 'id\n3\n', 'id\n2\n3\n'),
        },
      }),
      'is written in Python, and filters by a query': (n) => ({
        files: {
          'models/@.py':
            "def model(dbt, session):\n    return dbt.ref('@_ids').filter('id in (select id from raw.@)')\n",
        },
        models: { '@_ids': MANY_IDS },
        setup: [table()],
        change: [addRow(n)],
        mayAlwaysBuild: 'Its SQL is in a string.',
      }),
      'is written in Python, and calls a macro that is edited': (n) => ({
        files: {
          'models/@.py':
            "def model(dbt, session):\n    return dbt.ref('@_ids').project('raw.@_rate() as n')\n",
        },
        models: { '@_ids': 'select 1 as id' },
        ...replaced((step) => `create or replace macro raw.@_rate() as ${step}`, n),
      }),
      'reads a source in which a nested value changes': (n) => ({
        model: COPY,
        setup: ["create table raw.@ as select {'parts': [1, 2]} as nested"],
        change: [`update raw.@ set nested = {'parts': ${either(n, '[1, 2]', '[2, 1]')}}`],
      }),
      'calls a table_function model over a source that gains a row': (n) => ({
        models: { '@_rows': config("materialized='table_function'") + COPY },
        model: `select * from ${ref('@_rows')}()`,
        change: [addRow(n)],
        mayAlwaysBuild: 'A table function is no relation.',
      }),
    },
  ),

  'a DuckDB macro made outside the project': allWith(
    { on, model: 'select raw.@_rate() as n' },
    {
      'has its body edited': (n) => replaced((step) => `create or replace macro raw.@_rate() as ${step}`, n),
      'is called as a method, and is edited': (n) => ({
        model: 'select (1).@_plus() as n',
        ...replaced((step) => `create or replace macro @_plus(base) as base + ${step}`, n),
      }),
      'calls another that is edited': (n) => ({
        setup: ['create macro raw.@_inner() as 1', 'create macro raw.@_rate() as raw.@_inner()'],
        change: [`create or replace macro raw.@_inner() as ${n}`],
      }),
      'reads a table that gains a row': (n) => ({
        setup: [table(), 'create macro raw.@_rate() as (select max(id) from raw.@)'],
        change: [addRow(n)],
        mayAlwaysBuild: UNFOLLOWED,
      }),
      'returns a table, and is edited': (n) => ({
        model: 'select * from raw.@_rows()',
        ...replaced((step) => `create or replace macro raw.@_rows() as table select ${step} as n`, n),
        mayAlwaysBuild: UNFOLLOWED,
      }),
    },
  ),

  'a DuckDB table keeps its count, minimum and maximum': allWith(
    { on, model: THREE },
    {
      'when it is twice replaced': () => ({ damage: [replaceWith(4), 'checkpoint', replaceWith(6)] }),
      'when a value is updated': () => ({ damage: ['update analytics.@ set n = 6 where n = 5'] }),
      'when it is emptied and filled': () => ({
        damage: ['truncate analytics.@', 'checkpoint', 'insert into analytics.@ values (1), (6), (9)'],
      }),
    },
  ),

  'the file of an external model': allWith(
    { on },
    {
      'is overwritten, in Parquet': () => ({ model: external('parquet'), damage: [parquet(7)] }),
      'is overwritten, in CSV': () => ({
        model: external('csv'),
        damage: [`copy (select 7 as n) to '${CSV}'`],
      }),
      'is overwritten, in JSON': () => ({
        model: external('json'),
        damage: [`copy (select 7 as n) to '${OUTSIDE}/@.json'`],
      }),
      'is written again when its source gains a row': (n) => ({
        models: { '@_file': config(`materialized='external', location='${OUTSIDE}/@.parquet'`) + COPY },
        model: copyOf('@_file'),
        change: [addRow(n)],
      }),
    },
  ),
};
