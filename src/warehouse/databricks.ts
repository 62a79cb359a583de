import type { Adapter } from './adapter.js';

export const databricks: Adapter = {
  type: 'databricks',
  macroParent: 'spark',
  throughDbt: { timeZoneQuery: 'select current_timezone() as name' },
};
