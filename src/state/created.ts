import * as z from 'zod';
import type { Relation } from '../model/facts.js';
import type { Stamp } from '../model/trace.js';
import { Document, jsonFormat } from './document.js';
import { relationSchema, stampSchema } from './format.js';
import type { Store } from './stores/store.js';

export interface Created extends Relation {
  /** A deferred job showed that production has no relation of this name, before or after the merge. */
  isInOwnPlace?: boolean;
  /** The database of the target with which it was built. */
  targetDatabase?: string;
  /** The key of the trace, where that is not the relation's, as with a test's stored failures. */
  traceKey?: string;
  /** Of a copy of production's table, as it was made. */
  stamp?: Stamp;
}

const createdSchema = relationSchema.extend({
  isInOwnPlace: z.boolean().optional(),
  targetDatabase: z.string().optional(),
  traceKey: z.string().optional(),
  stamp: stampSchema.optional(),
});

const NAME = '_relations';
const format = jsonFormat<{ relations: Created[] }>(
  z.object({ relations: z.array(createdSchema) }),
  { relations: [] },
  'Upgrade Statewise, or delete it; clean-up then drops only the relations whose builds were recorded.',
);

/** The relations that a pull request's jobs were about to create. Not all get a trace: a job may die, or a build be skipped. */
export function createdDocument(store: Store, environment: string): Document<Created[]> {
  return new Document<Created[]>(store, environment + NAME, {
    empty: () => [],
    decode: (content, where) => format.decode(content, where).relations,
    encode: (relations) => format.encode({ relations }),
  });
}

/** The keys of the relations that any deferred job of this store has created in its own place. */
export async function createdByDeferredJobs(store: Store): Promise<Set<string>> {
  const keys = new Set<string>();
  for (const document of (await store.list()).filter(({ encodedName }) => encodedName.endsWith(NAME))) {
    const content = await document.read();
    for (const { key, isInOwnPlace } of content ? format.decode(content, document.location).relations : [])
      if (isInOwnPlace) keys.add(key);
  }
  return keys;
}
