import { dbtRunner } from './through-dbt/tasks.js';
import { duckdbPythonRunner } from './duckdb/python-runner.js';
import { duckdbReader } from './duckdb/reader.js';
import { postgresRunner } from './postgres/driver.js';
import { postgresReader } from './postgres/reader.js';
import { openSnowflake } from './snowflake/reader.js';
import { throughDbtReader } from './through-dbt/reader.js';
import type { DbtConnection, ReaderContext, Warehouse } from './warehouse.js';

/** `native` is false when the target could not be rendered, so that only dbt can connect. */
type Opener = (context: ReaderContext, dbt: DbtConnection, native: boolean) => Warehouse | undefined;

const READERS: Record<string, Opener> = {
  snowflake: (context, _dbt, native) => (native ? openSnowflake(context) : undefined),
  postgres: (context, dbt, native) =>
    postgresReader((native && postgresRunner(context)) || dbtRunner(dbt, context), context),
  duckdb: (context, dbt, native) =>
    duckdbReader(
      duckdbPythonRunner(context, native ? dbt.python : undefined, dbtRunner(dbt, context)),
      context,
    ),
};

export interface ReaderChoice {
  adapter: string;
  rendered: boolean;
  throughDbt: boolean;
}

export function openWarehouse(context: ReaderContext, dbt: DbtConnection, choice: ReaderChoice): Warehouse {
  const specific = choice.throughDbt ? undefined : READERS[choice.adapter]?.(context, dbt, choice.rendered);
  return specific ?? throughDbtReader(dbt, context, choice.adapter);
}
