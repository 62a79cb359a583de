import * as z from 'zod';
import { StatewiseError } from '../common/errors.js';
import type { Staged } from '../model/external-table.js';
import { Document } from '../state/document.js';
import type { Store } from '../state/stores/store.js';

const documentSchema = z.object({
  format: z.literal(1),
  tables: z.record(
    z.string(),
    z.object({
      definition: z.string(),
      created: z.string(),
      mark: z.string().optional(),
      files: z.string().optional(),
    }),
  ),
});

function decode(content: Buffer, where: string): Map<string, Staged> {
  try {
    return new Map(Object.entries(documentSchema.parse(JSON.parse(content.toString())).tables));
  } catch {
    throw new StatewiseError(
      'state-corrupt',
      `${where} is damaged, or from a newer Statewise. It was left as it is.`,
      'Upgrade Statewise, or delete it; the external tables then count as staged from their current definitions.',
    );
  }
}

/** What one environment remembers of its external tables, by key: hashes, in a document beside the state. */
export function stagedDocument(store: Store, environment: string): Document<Map<string, Staged>> {
  return new Document(store, `${environment}_external_tables`, {
    empty: () => new Map<string, Staged>(),
    decode,
    encode: (tables) => Buffer.from(JSON.stringify({ format: 1, tables: Object.fromEntries(tables) })),
  });
}
