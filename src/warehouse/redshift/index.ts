import type { Scan } from '../../model/facts.js';
import type { Adapter } from '../adapter.js';
import { onFirstUse } from '../shared/on-first-use.js';
import { dbtRunner } from '../through-dbt/tasks.js';
import type { Warehouse } from '../warehouse.js';
import { redshiftRunner, TIME_ZONE_QUERY } from './connection.js';

export const redshift: Adapter = {
  type: 'redshift',
  macroParent: 'postgres',
  dropsViews: (config) => config.bind !== false,
  signInOfWorkflow({ method, access_key_id: key }) {
    if (method === 'browser_identity_center')
      return { notes: ['A workflow cannot sign in through a browser: use method: iam_role.'] };
    const usesIam = (method === 'iam' || method === 'iam_role') && key === undefined;
    return usesIam ? { needsIdToken: true, cloud: 'aws', keys: { iam_profile: undefined } } : {};
  },
  // A provisioned cluster is billed whether or not it works. A host that a variable gives may be either.
  staysAwake: ({ host }) =>
    /\.redshift\.amazonaws\./.test(String(host))
      ? undefined
      : 'Redshift Serverless, which bills at least a minute for it',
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
      'hashBatches',
      'diff',
      'sample',
      'loadTimes',
      'assumptions',
      ...(native ? (['answers'] as const) : []),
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
