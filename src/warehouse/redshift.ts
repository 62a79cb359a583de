import type { Adapter } from './adapter.js';

export const redshift: Adapter = {
  type: 'redshift',
  macroParent: 'postgres',
  dropsViews: (config) => config.bind !== false,
  writing: { limitStatement: (ms) => `set statement_timeout = ${ms}`, schemasLackDatabase: true },
  throughDbt: {
    timeZoneQuery: "select to_char(current_timestamp, 'YYYY-MM-DD HH24:MI:SS') as local_time",
    builtInNamespaces: ['pg_catalog'],
  },
};
