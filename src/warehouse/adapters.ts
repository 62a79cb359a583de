// The one table of adapters. A new warehouse is one file, and one line here.
export { bigquery } from './bigquery.js';
export { databricks } from './databricks.js';
export { duckdb } from './duckdb/index.js';
export { sqlserver, synapse } from './fabric.js';
export { postgres } from './postgres/index.js';
export { redshift } from './redshift.js';
export { snowflake } from './snowflake/index.js';
