import { asText } from '../../common/records.js';
import type { Adapter } from '../adapter.js';
import { dbtRunner } from '../through-dbt/tasks.js';
import { postgresRunner } from './driver.js';
import { postgresReader, TIME_ZONE_QUERY } from './reader.js';

export const postgres: Adapter = {
  type: 'postgres',
  cosmeticConfig: ['indexes'],
  dropsViews: () => true,
  // Only dbt refreshes a materialized view here.
  traits: (traits) => ({ ...traits, selfRefreshing: false }),
  defaultSchema: (target) => asText(target.search_path)?.split(',')[0] ?? 'public',
  throughDbt: { timeZoneQuery: TIME_ZONE_QUERY, builtInNamespaces: ['pg_catalog'] },
  open: (context, dbt) => postgresReader(postgresRunner(context) ?? dbtRunner(dbt, context), context),
};
