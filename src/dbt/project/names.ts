/** The relation that the warehouse takes a name for. Undefined where it has no schema, and none is the default. */
export function completeName(written: string[], defaults: NameDefaults, { adapter, target }: Profile): RelationName | undefined {
  const parts = adapterOf(adapter).completeName?.(written, defaults.database, target) ?? written;
  const [name = '', schema = defaults.schema, database = defaults.database] = parts.toReversed();
  return schema === undefined ? undefined : { database, schema, name };
}
