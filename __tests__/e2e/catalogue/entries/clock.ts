/** Tests that begin to fail because no rows arrive. Nothing changes in these entries but the time. */
import { allWith, config, copyOf, EPHEMERAL, FRESH_SECONDS, SOURCE, type Topics, VIEW } from '../entry.js';

const WINDOW = `interval '${FRESH_SECONDS} seconds'`;
const olderThan = (limit: string, from = SOURCE) =>
  `select 1 as late from ${from} having max(seen_at) < ${limit}`;
const onSource = (test: unknown) => ({ columns: [{ name: 'seen_at', data_tests: [test] }] });
const SEEN = 'create table raw.@ as select now() as seen_at';

export const clock: Topics = {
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
