/** What a deferred job has found by comparing its tables with production's, so that a run without work need not compare again. */

import * as z from 'zod';
import { DRIFTS, type RowDiff } from '../model/row-diff.js';
import { Document } from './document.js';
import type { Store } from './stores/store.js';

export interface Comparisons {
  /** By id of a node: hashes of each version and set of columns in which it held production's rows. */
  same: Record<string, string[]>;
  /** By id of a node. `of` is a hash of the versions that were compared. */
  diffs: Record<string, RowDiff & { of: string }>;
}

const count = z.number();
const column = z.object({
  name: z.string(),
  change: z.enum(['added', 'removed', 'retyped']).optional(),
  changed: count.optional(),
  share: count.optional(),
  sumPercent: count.optional(),
});
const diff = z.object({
  ...{ id: z.string(), name: z.string(), of: z.string() },
  ...{ rowsBefore: count, rowsAfter: count, added: count, removed: count, changed: count },
  key: z.array(z.string()).optional(),
  columns: z.array(column),
  query: z.string().optional(),
  sameInputs: z.boolean(),
  drift: z.enum(DRIFTS).optional(),
  isExact: z.boolean().optional(),
  keepsOldRows: z.boolean().optional(),
});
const schema = z.object({
  same: z.record(z.string(), z.array(z.string())),
  diffs: z.record(z.string(), diff),
});

/** One that cannot be read only costs those comparisons again. */
export function comparisonsDocument(store: Store, environment: string): Document<Comparisons> {
  const empty = (): Comparisons => ({ same: {}, diffs: {} });
  return new Document<Comparisons>(store, `${environment}_comparisons`, {
    empty,
    encode: (comparisons) => Buffer.from(JSON.stringify({ format: 1, ...comparisons })),
    decode(content) {
      try {
        return schema.parse(JSON.parse(content.toString()));
      } catch {
        return empty();
      }
    },
  });
}
