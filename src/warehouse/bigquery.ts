import type { Adapter } from './adapter.js';

export const bigquery: Adapter = { type: 'bigquery', cosmeticConfig: ['labels', 'cluster_by'] };
