import type { Adapter } from './adapter.js';

export const redshift: Adapter = {
  type: 'redshift',
  macroParent: 'postgres',
  dropsViews: (config) => config.bind !== false,
  throughDbt: {
    timeZoneQuery: "select to_char(current_timestamp, 'YYYY-MM-DD HH24:MI:SS') as local_time",
    builtInNamespaces: ['pg_catalog'],
  },
};
