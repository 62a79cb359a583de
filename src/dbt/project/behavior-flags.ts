import { hashOf } from '../../common/hash.js';
import { asRecord } from '../../common/records.js';
import type { Manifest } from '../artifacts/manifest.js';

/** Of the `flags` in dbt_project.yml that a macro reads, as dbt's own do while they build a node. Undefined if there are none. */
export function hashBehaviorFlags({ macros }: Manifest, flags: unknown): string | undefined {
  const given = Object.entries(asRecord(flags));
  const texts = given.length > 0 ? Object.values(macros).map(({ macro_sql: text }) => text ?? '') : [];
  const read = given.filter(([name]) => texts.some((text) => text.includes(`behavior.${name}`)));
  return read.length > 0 ? hashOf(read.sort()) : undefined;
}
