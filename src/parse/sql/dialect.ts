/** Takes dbt's adapter type, such as `snowflake`. */
export type Dialect = string;
