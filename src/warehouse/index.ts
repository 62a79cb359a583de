import { quoteName } from '../parse/sql/names.js';
import type { Adapter } from './adapter.js';
import * as adapters from './adapters.js';
import { throughDbtReader } from './through-dbt/reader.js';
import { readOnly } from './through-dbt/tasks.js';
import type { DbtConnection, ReaderContext, Warehouse } from './warehouse.js';

export { throughDbtWriter as openWriter } from './through-dbt/writer.js';

const ADAPTERS: Adapter[] = Object.values(adapters);

/** A project for several warehouses sets the keys of each, and dbt ignores those of the others. */
export const COSMETIC_ADAPTER_CONFIG = ADAPTERS.flatMap(({ cosmeticConfig }) => cosmeticConfig ?? []);

export function adapterOf(type: string): Adapter {
  return ADAPTERS.find((adapter) => adapter.type === type) ?? { type };
}

export function openWarehouse(
  adapter: Adapter,
  context: ReaderContext,
  connection: DbtConnection,
  throughDbt: boolean,
): Warehouse {
  const dbt = adapter.readOnlyPrefix ? readOnly(connection, adapter.readOnlyPrefix) : connection;
  const viaDbt = throughDbtReader(dbt, context, adapter);
  return (throughDbt ? undefined : adapter.open?.(context, dbt, viaDbt)) ?? viaDbt;
}

/** `name` is as the reader of that adapter lists it. */
export function columnInSql(type: string, name: string): string {
  return quoteName(type, name);
}
