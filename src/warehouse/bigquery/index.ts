import type { Adapter } from '../adapter.js';
import { onFirstUse } from '../shared/on-first-use.js';
import { settingOf } from '../shared/sql-runner.js';
import { MOST_BYTES_TO_COMPARE, type Warehouse } from '../warehouse.js';
import { BUILT_IN_NAMESPACES, TIME_ZONE } from './names.js';

export const bigquery: Adapter = {
  type: 'bigquery',
  mergesByDefault: true,
  cosmeticConfig: ['labels', 'cluster_by'],
  open(context) {
    // Without a project, dbt takes that of the machine's default credentials.
    if (context.unrendered || !settingOf(context, 'project', 'database')) return undefined;
    const [computeUsed, billed] = [new Map<string, string>(), { bytes: 0 }];
    const load = async (): Promise<Warehouse> =>
      (await import('./reader.js')).bigqueryReader(context, computeUsed, billed);
    return onFirstUse(load, { computeUsed, billed }, [
      'checksums',
      'rowCounts',
      'columnNames',
      'contents',
      'hashBatches',
      'partitions',
      'bytesToHash',
      'diff',
      'sample',
      'loadTimes',
      'answers',
      'assumptions',
    ]);
  },
  looksUpByApi: true,
  signInOfWorkflow: ({ method }) => (method === 'oauth' ? { needsIdToken: true, cloud: 'google' } : {}),
  writing: {
    cloneStatement: ({ to, from }) => `create table ${to.sql} clone ${from.sql}`,
    // `like` keeps the partitioning, without which dbt would replace the table. Rows are billed, so only a small table's are copied.
    copyStatement({ to, from, isEmpty, original }) {
      const like = `create table ${to.sql} like ${from.sql}`;
      if (isEmpty) return like;
      return (original?.bytes ?? Infinity) <= MOST_BYTES_TO_COMPARE
        ? `${like} as select * from ${from.sql}`
        : undefined;
    },
  },
  throughDbt: { timeZoneQuery: TIME_ZONE, builtInNamespaces: BUILT_IN_NAMESPACES },
};
