import type { Adapter } from './adapter.js';

export const databricks: Adapter = {
  type: 'databricks',
  macroParent: 'spark',
  enforcedConstraints: ['check', 'not_null'],
  writing: { cloneStatement: (to, from) => `create table ${to} shallow clone ${from}` },
  throughDbt: { timeZoneQuery: 'select current_timezone() as name' },
};
