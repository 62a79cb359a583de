import type { RelationName } from '../../model/facts.js';
import type { LoadTime, Warehouse } from '../warehouse.js';
import { type Answer, escapedLiteral, rowError } from './sql-runner.js';

export interface LoadTimeDialect {
  run(queries: string[]): Promise<Answer[]>;
  /** Put before each query. */
  settings?: string;
  /** SQL for the time as ISO text, with its offset if it has one. Without it, the reader gives such text by itself. */
  asText?: (time: string) => string;
  /** Set where dbt finds a table's time in the information schema: how a database's name is quoted. */
  quoteDatabase?: (name: string) => string;
}

const TIME = /^"?(\d{4,}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d(?:\.\d+)?) ?(?:Z|([+-]\d\d)(?::?(\d\d))?)?"?$/;

/** As in dbt, a time without a zone is in UTC, and a date is refused. */
function timeIn(answer: Answer | undefined): LoadTime {
  if (!answer || 'error' in answer)
    return { error: `its query failed (${rowError(answer?.error.split('\n')[0] ?? '')})` };
  const text = answer.rows[0]?.[0];
  if (text == null) return { at: null };
  const [, day, time, hours = '+00', minutes = '00'] = TIME.exec(text) ?? [];
  const at = Date.parse(`${day}T${time}${hours}:${minutes}`);
  return Number.isNaN(at)
    ? { error: 'its loaded_at_field or loaded_at_query does not give a timestamp' }
    : { at };
}

export function loadTimesBy(dialect: LoadTimeDialect): Required<Warehouse>['loadTimes'] {
  const { settings = '', asText = (time) => time, quoteDatabase } = dialect;
  const lastAltered = ({ database, schema, name }: RelationName): string | undefined =>
    quoteDatabase &&
    `select last_altered from ${quoteDatabase(database)}.information_schema.tables where table_schema = ${escapedLiteral(schema)} and table_name = ${escapedLiteral(name)}`;
  return async (sources) => {
    const queries = sources.map(({ query, relation }) => {
      const latest = query ?? (relation.parts && lastAltered(relation.parts));
      const time = asText('(select * from source_query)');
      return latest && `${settings}with source_query as (\n${latest}\n) select ${time} as max_loaded_at`;
    });
    const answers = (await dialect.run(queries.filter((query) => query !== undefined))).values();
    return queries.map((query) => (query === undefined ? undefined : timeIn(answers.next().value)));
  };
}
