import type { Adapter } from '../adapter.js';
import { onFirstUse } from '../shared/on-first-use.js';
import { dbtRunner } from '../through-dbt/tasks.js';
import type { Scan } from '../../model/facts.js';
import type { Warehouse } from '../warehouse.js';
import { redshiftRunner, TIME_ZONE_QUERY } from './connection.js';

export const redshift: Adapter = {
  type: 'redshift',
  macroParent: 'postgres',
  dropsViews: (config) => config.bind !== false,
  open(context, dbt) {
    const viaDbt = dbtRunner(dbt, context);
    const native = redshiftRunner(context, viaDbt);
    const scans: Scan[] = [];
    const load = async (): Promise<Warehouse> =>
      (await import('./reader.js')).redshiftReader(native ?? viaDbt, context, scans);
    return onFirstUse(load, { scans, startsDbt: !native }, [
      'checksums',
      'rowCounts',
      'columnNames',
      'contents',
      'diff',
      'sample',
    ]);
  },
  writing: {
    copying: {
      // `like` keeps the `not null` constraints, which are the only ones that Redshift enforces.
      statements: ({ from, to, isEmpty }) => [
        `create table ${to.sql} (like ${from.sql} including defaults)`,
        ...(isEmpty ? [] : [`insert into ${to.sql} select * from ${from.sql}`]),
      ],
    },
    limitStatement: (ms) => `set statement_timeout = ${ms}`,
    schemasLackDatabase: true,
  },
  throughDbt: { timeZoneQuery: TIME_ZONE_QUERY, builtInNamespaces: ['pg_catalog'] },
};
