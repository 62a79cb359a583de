import * as z from 'zod';
import { StatewiseError } from '../common/errors.js';
import type { Relation } from '../model/facts.js';
import { Document } from './document.js';
import { relationsSchema } from './format.js';
import type { Store } from './stores/store.js';

const documentSchema = z.object({ format: z.literal(1), relations: relationsSchema });

function decode(content: Buffer, where: string): Relation[] {
  try {
    return documentSchema.parse(JSON.parse(content.toString())).relations;
  } catch {
    throw new StatewiseError(
      'state-corrupt',
      `${where} is damaged, or from a newer Statewise. It was left as it is.`,
      'Upgrade Statewise, or delete it; clean-up then drops only the relations whose builds were recorded.',
    );
  }
}

/** The relations that a pull request's jobs were about to create. Not all get a trace: a job may die, or a build be skipped. */
export function createdDocument(store: Store, environment: string): Document<Relation[]> {
  return new Document<Relation[]>(store, `${environment}_relations`, {
    empty: () => [],
    decode,
    encode: (relations) => Buffer.from(JSON.stringify({ format: 1, relations })),
  });
}
