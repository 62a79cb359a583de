import type { Adapter } from './adapter.js';

export const bigquery: Adapter = {
  type: 'bigquery',
  cosmeticConfig: ['labels', 'cluster_by'],
  writing: { cloneStatement: (to, from) => `create table ${to} clone ${from}` },
  throughDbt: {
    timeZoneQuery: 'select @@time_zone as name',
    builtInNamespaces: ['safe', 'net', 'ml', 'hll_count', 'kll_quantiles', 'keys', 'aead'],
  },
};
