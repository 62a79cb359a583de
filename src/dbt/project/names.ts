import type { RelationName } from '../../model/facts.js';
import type { NameDefaults } from '../../model/project.js';
import { adapterOf } from '../../warehouse/index.js';
import type { Profile } from '../config/profile.js';

/** The relation that the warehouse takes a name for. Undefined where it has no schema, and none is the default. */
export function completeName(
  written: string[],
  defaults: NameDefaults,
  { adapter, target }: Profile,
): RelationName | undefined {
  const parts = adapterOf(adapter).completeName?.(written, defaults.database, target) ?? written;
  const [name = '', schema = defaults.schema, database = defaults.database] = parts.toReversed();
  return schema === undefined ? undefined : { database, schema, name };
}
