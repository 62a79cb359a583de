import { asText } from '../../common/records.js';
import type { Adapter } from '../adapter.js';
import { quote } from '../shared/sql-runner.js';
import type { Target } from '../warehouse.js';
import { dbtRunner } from '../through-dbt/tasks.js';
import { postgresRunner } from './connection.js';
import { copyStatements } from './copy.js';
import { postgresReader, TIME_ZONE_QUERY } from './reader.js';

/** Only a first guess: the reader asks the server what a name without a schema means. */
function firstSchemaOfPath(target: Target): string {
  const user = asText(target.role ?? target.user) ?? '';
  // The default path starts with the user's own schema, which exists if dbt builds into it.
  const path = asText(target.search_path) ?? (user === target.schema ? '$user' : 'public');
  const first = path.split(',')[0]?.trim() ?? '';
  return /^"?\$user"?$/.test(first) ? quote(user) : first;
}

export const postgres: Adapter = {
  type: 'postgres',
  cosmeticConfig: ['indexes'],
  storesCtes: true,
  mergesBatches: true,
  scansViews: true,
  dropsViews: () => true,
  // Only dbt refreshes a materialized view here.
  traits: (traits) => ({ ...traits, selfRefreshing: false }),
  defaultSchema: firstSchemaOfPath,
  enforcedConstraints: ['check', 'not_null', 'unique', 'primary_key', 'foreign_key'],
  writing: {
    copying: { statements: copyStatements },
    limitStatement: (ms) => `set local statement_timeout = ${ms}`,
    schemasLackDatabase: true,
  },
  readOnlyPrefix: 'set transaction read only; ',
  throughDbt: { timeZoneQuery: TIME_ZONE_QUERY, builtInNamespaces: ['pg_catalog'] },
  open: (context, dbt) => postgresReader(postgresRunner(context) ?? dbtRunner(dbt, context), context),
};
