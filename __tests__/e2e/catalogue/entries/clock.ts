/** Tests that begin to fail, and rows that grow too old, because no rows arrive. Nothing changes in these entries but the time. */
import {
  allWith,
  APPENDS,
  config,
  copyOf,
  EPHEMERAL,
  FRESH_SECONDS,
  incremental,
  macro,
  NEW_IDS,
  ref,
  SOURCE,
  type Topics,
  VIEW,
} from '../entry.js';

const WINDOW = `interval '${FRESH_SECONDS} seconds'`;
const olderThan = (limit: string, from = SOURCE) =>
  `select 1 as late from ${from} having max(seen_at) < ${limit}`;
const onSource = (test: unknown) => ({ columns: [{ name: 'seen_at', data_tests: [test] }] });
const SEEN = 'create table raw.@ as select now() as seen_at';

const recent = (now: string, from = SOURCE) =>
  `select 1 as id from ${from} where seen_at > ${now} - ${WINDOW}`;
const KEPT = `select 1 as id, seen_at as built_at from ${SOURCE}`;
const expiring = (now: string) => ({
  models: { '@_kept': `${APPENDS}select * from (${KEPT}) as kept${NEW_IDS}` },
  model: `${config(`post_hook="delete from ${ref('@_kept')} where built_at < ${now} - ${WINDOW}"`)}select 1 as n`,
});

export const clock: Topics = {
  'a model keeps only recent rows': allWith(
    { apart: 'clock', setup: [SEEN] },
    {
      'with now()': () => ({ model: recent('now()'), models: { '@_below': copyOf('@') } }),
      'with run_started_at': () => ({ model: recent("timestamptz '{{ run_started_at }}'") }),
      'through a view': () => ({ model: copyOf('@_view'), models: { '@_view': VIEW + recent('now()') } }),
      'by a column of a CTE': () => ({
        model: `with clock as (select now() as built_at) ${recent('built_at', `${SOURCE}, clock`)}`,
      }),
      "by its parent's stamp": () => ({
        model: recent('built_at', `${SOURCE}, ${ref('@_stamped')}`),
        models: { '@_stamped': 'select now() as built_at' },
      }),
      'by a stamp that a CTE renames': () => ({
        model: `with clock as (select distinct built_at as as_of from ${ref('@_stamped')}) ${recent('as_of', `${SOURCE}, clock`)}`,
        models: { '@_stamped': 'select now() as built_at' },
      }),
      'by a stamp that a union renames': () => ({
        model: `with clock as (select seen_at as as_of from ${SOURCE} where false union all select built_at from ${ref('@_stamped')}) ${recent('as_of', `${SOURCE}, clock`)}`,
        models: { '@_stamped': 'select now() as built_at' },
      }),
      'by a stamp that a list of columns renames': () => ({
        model: recent('as_of', `${SOURCE}, ${ref('@_stamped')} as clock(as_of)`),
        models: { '@_stamped': 'select now() as built_at' },
      }),
      'by a stamp, in its own hook': () => ({
        model: `${config(`post_hook="delete from {{ this }} where built_on < built_at - ${WINDOW}"`)}select seen_at as built_on, now() as built_at from ${SOURCE}`,
      }),
      'by a stamp, in Python': () => ({
        on: 'DuckDB',
        files: {
          'models/@.py': `def model(dbt, session):\n    return dbt.ref('@_stamped').filter("built_on > built_at - ${WINDOW}")`,
        },
        models: { '@_stamped': `select seen_at as built_on, now() as built_at from ${SOURCE}` },
      }),
      'in a count that the template of a view asks for': () => ({
        model: `${VIEW}select {{ run_query('select count(*) from ' ~ ref('@_view'))[0][0] if execute else ref('@_view') and 0 }} as n`,
        models: { '@_view': VIEW + recent('now()') },
      }),
      'since a predicate no longer finds the others': () => ({
        on: 'PostgreSQL',
        model:
          incremental(
            `unique_key='id', incremental_strategy='merge', incremental_predicates=["DBT_INTERNAL_DEST.built_at > now() - ${WINDOW}"]`,
          ) + KEPT,
      }),
      "since a hook prints the time, and spells out the table's name": () => ({
        models: { '@_kept': `${APPENDS}select * from (${KEPT}) as kept${NEW_IDS}` },
        model: `${config(`post_hook="delete from analytics.@_kept where built_at < timestamptz '{{ run_started_at }}' - ${WINDOW}"`)}-- ${ref('@_kept')}\nselect 1 as n`,
      }),
      'in a column that it upserts': () => ({
        model: `${incremental("unique_key='id'")}select 1 as id, seen_at > now() - ${WINDOW} as is_recent from ${SOURCE}`,
      }),
      "since another model's hook deletes the others": () => expiring('now()'),
      "since such a hook has dbt's macro for the time": () => expiring('{{ dbt.current_timestamp() }}'),
      'since such a hook prints the time': () => expiring("timestamptz '{{ run_started_at }}'"),
      'since its strategy deletes the others': () => ({
        model: incremental("incremental_strategy='@_own'") + KEPT,
        macros: macro(
          'get_incremental_@_own_sql',
          `delete from {{ arguments.target_relation }} where built_at < now() - ${WINDOW}`,
          'arguments',
        ),
      }),
    },
  ),

  'a view has a literal that PostgreSQL reads when the view is made': allWith(
    { apart: 'clock', setup: [SEEN], on: 'PostgreSQL' },
    {
      'without a type': () => ({
        model: `${VIEW}select 1 as id from ${SOURCE} where seen_at + ${WINDOW} > 'now'`,
      }),
      'with a type': () => ({ model: VIEW + recent("timestamptz 'now'") }),
      'below a table': () => ({
        model: copyOf('@_view'),
        models: { '@_view': VIEW + recent("'now'::timestamptz") },
      }),
    },
  ),

  'no rows arrive, and a test reads the clock': allWith(
    { apart: 'clock', setup: [SEEN] },
    {
      'with now()': () => ({ test: config("severity='error'") + olderThan(`now() - ${WINDOW}`) }),
      "with dbt's macros, as a recency test does": () => ({
        source: onSource('@_recent'),
        macros: `{% test @_recent(model, column_name) %}${olderThan(
          `{{ dbt.dateadd('second', -${FRESH_SECONDS}, dbt.current_timestamp()) }}`,
          '{{ model }}',
        )}{% endtest %}`,
      }),
      'with run_started_at': () => ({ test: olderThan(`timestamptz '{{ run_started_at }}' - ${WINDOW}`) }),
      'with modules.datetime': () => ({
        test: olderThan(`to_timestamp({{ modules.datetime.datetime.now().timestamp() }}) - ${WINDOW}`),
      }),
      'in its where config': () => ({
        source: onSource({ unique: { config: { where: `seen_at < current_timestamp - ${WINDOW}` } } }),
        setup: [SEEN, 'insert into raw.@ select * from raw.@'],
      }),
      'in a view above it': () => ({
        model: VIEW + olderThan(`now() - ${WINDOW}`),
        test: copyOf('@'),
      }),
      'in an ephemeral model above it': () => ({
        model: EPHEMERAL + olderThan(`now() - ${WINDOW}`),
        test: copyOf('@'),
      }),
      'in a query of its template': () => ({
        test:
          `{% set query %}${olderThan(`now() - ${WINDOW}`)}{% endset %}` +
          'select 1 as late where {{ run_query(query) | length if execute else 0 }} > 0',
      }),
      "with the literal 'now'": () => ({
        on: 'PostgreSQL',
        test: olderThan(`timestamptz 'now' - ${WINDOW}`),
      }),
      'in a function made outside the project': () => ({
        on: 'PostgreSQL',
        test: olderThan('raw.@_limit()'),
        setup: [SEEN, `create function raw.@_limit() returns timestamptz stable return now() - ${WINDOW}`],
      }),
      'in a macro made outside the project': () => ({
        on: 'DuckDB',
        test: olderThan('raw.@_limit()'),
        setup: [SEEN, `create macro raw.@_limit() as now() - ${WINDOW}`],
      }),
    },
  ),
};
