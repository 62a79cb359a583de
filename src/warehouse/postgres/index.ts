import { asText } from '../../common/records.js';
import type { Adapter } from '../adapter.js';
import { dbtRunner } from '../through-dbt/tasks.js';
import { postgresRunner } from './driver.js';
import { postgresReader } from './reader.js';

export const postgres: Adapter = {
  type: 'postgres',
  cosmeticConfig: ['indexes'],
  dropsViews: () => true,
  // Only dbt refreshes a materialized view here.
  traits: (traits) => ({ ...traits, selfRefreshing: false }),
  defaultSchema: (target) => asText(target.search_path)?.split(',')[0] ?? 'public',
  open: (context, dbt) => postgresReader(postgresRunner(context) ?? dbtRunner(dbt, context), context),
};
