import * as z from 'zod';
import { type History, NO_HISTORY } from '../model/history/history.js';
import { Document, jsonFormat } from './document.js';
import type { Store } from './stores/store.js';

const totals = z.record(z.string(), z.number());
const work = z.array(
  z.object({
    name: z.string(),
    builds: z.number(),
    seconds: z.number(),
    sameRows: z.number().optional(),
    setting: z.string().optional(),
  }),
);

export const runSchema = z.object({
  id: z.string(),
  at: z.number().min(0).max(8e15),
  totals,
  causes: work.optional(),
  models: work.optional(),
});

const historySchema = z.object({
  runs: z.array(runSchema),
  days: z.record(z.iso.date(), totals),
  earlier: totals,
  since: z.iso.date().optional(),
  startSeconds: z.number().optional(),
  builds: z.array(z.object({ day: z.iso.date(), packed: z.string() })).optional(),
  sources: z
    .record(
      z.string(),
      z.object({ signal: z.string().optional(), askedAt: z.number(), loadedAt: z.number().nullable() }),
    )
    .optional(),
  troubles: z.record(z.string(), z.string()).optional(),
  jobs: z.record(z.string(), z.object({ runNumber: z.number(), at: z.number() })),
});

/** It is apart from the state, so that it never holds up a claim. */
export function historyDocument(store: Store, environment: string): Document<History> {
  const fix = 'Upgrade Statewise, or delete it. Builds do not depend on it.';
  return new Document(store, `${environment}_past_runs`, jsonFormat<History>(historySchema, NO_HISTORY, fix));
}
