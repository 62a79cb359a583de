import type { Adapter } from './adapter.js';

export const redshift: Adapter = {
  type: 'redshift',
  macroParent: 'postgres',
  dropsViews: (config) => config.bind !== false,
  // dbt-redshift's time follows inserts only, and lags.
  throughDbt: { timeMissesChanges: true },
};
