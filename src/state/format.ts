import * as z from 'zod';
import { StatewiseError } from '../common/errors.js';
import { asRecord } from '../common/records.js';
import { decodeText } from '../common/text.js';
import { UNITS } from '../common/spans.js';
import { PACES } from '../model/project.js';
import { OLD_ROWS, type Trace, TRACE_STATUSES } from '../model/trace.js';
import { Document } from './document.js';
import { migrated } from './migrations.js';
import type { Claim, State } from './state.js';
import type { Store } from './stores/store.js';

/** Described in docs/formats.md. A change that an older release would misread takes a new number and a migration. */
const FORMAT = 3;

const hashes = z.record(z.string(), z.string());
const version = z.object({
  logic: z.string(),
  shape: z.string(),
  data: z.string(),
  hooked: z.string().optional(),
  values: z.string().optional(),
  created: z.string().optional(),
});
const consumed = version.extend({
  used: version.extend({ from: z.string() }).optional(),
  content: z.object({ hash: z.string().optional(), seconds: z.number(), hits: z.number() }).optional(),
});
const column = z.tuple([z.string(), z.string(), z.string().optional()]);
export const relationSchema = z.object({
  key: z.string(),
  sql: z.string(),
  parts: z.object({ database: z.string(), schema: z.string(), name: z.string() }).optional(),
  isFunction: z.boolean().optional(),
});
const relationsSchema = z.array(relationSchema);
const outsideSchema = z.array(
  relationSchema.extend({
    isFilled: z.boolean().optional(),
    signal: z.string().optional(),
  }),
);
export const stampSchema = z.object({
  reader: z.string(),
  hash: z.string().optional(),
  scanned: z.string().optional(),
  commit: z.string().optional(),
  applied: hashes.optional(),
  other: z.string().optional(),
});

const decorations = z.record(z.string(), z.array(z.string())).optional();

const span = z.tuple([z.number(), z.number()]);
const series = z.object({
  data: z.string(),
  definition: z.string(),
  shape: z.string(),
  columns: z.string(),
  cells: z.string(),
  hashedAt: z.number(),
  table: z.string().optional(),
  expiredUntil: z.number().optional(),
  unknownUntil: z.number().optional(),
  oldest: z.string().optional(),
});

const traceSchema: z.ZodType<Trace> = z.looseObject({
  id: z.string(),
  project: z.string(),
  status: z.enum(TRACE_STATUSES),
  dependencies: hashes,
  version,
  consumed: z.record(z.string(), consumed),
  batches: z
    .object({
      size: z.enum(UNITS),
      span,
      owed: z.array(span),
      inputs: z.record(z.string(), series),
      own: series,
    })
    .optional(),
  columns: z
    .object({
      shape: z.string(),
      data: z.string(),
      rows: column,
      builds: hashes.optional(),
      id: z.string(),
      from: z.string(),
    })
    .optional(),
  basis: z.string().optional(),
  builtAt: z.number(),
  seconds: z.number(),
  bytes: z.number().optional(),
  failures: z.number().optional(),
  seenAt: z.number(),
  kind: z.enum(['table', 'view', 'materialized view', 'dynamic table', 'function']).optional(),
  stamp: stampSchema.optional(),
  oldRows: z.enum(OLD_ROWS).optional(),
  observed: z
    .object({
      reads: relationsSchema,
      writes: z.array(z.string()),
      calls: z.array(z.array(z.string())).optional(),
      edits: z.array(z.string()).optional(),
      outside: outsideSchema.optional(),
      editsItself: z.boolean().optional(),
      onlyCreates: z.boolean().optional(),
      decorations,
      cascades: z.boolean().optional(),
      appends: z.boolean().optional(),
      readsItself: z.boolean().optional(),
      opaque: z.boolean().optional(),
      clock: z.enum(PACES).optional(),
    })
    .optional(),
  runHooksWrote: z.boolean().optional(),
  runHookInputs: z
    .object({
      reads: z.array(relationSchema.extend({ data: z.string() })),
      outside: outsideSchema.optional(),
      decorations,
      isUnsettled: z.boolean().optional(),
      failed: z.boolean().optional(),
      opaque: z.boolean().optional(),
      clock: z.enum(PACES).optional(),
    })
    .optional(),
  isIdempotent: z.boolean().optional(),
  repeats: z.number().optional(),
  failedAudit: z.string().optional(),
  clock: z.enum(PACES).optional(),
  reshapes: z.boolean().optional(),
  literals: relationsSchema.optional(),
});

const claimSchema: z.ZodType<Claim> = z.looseObject({
  run: z.string(),
  owner: z.string(),
  url: z.string().optional(),
  waiting: z.boolean(),
  writes: z.array(z.string()),
  reads: z.array(z.string()),
  beat: z.number(),
  ttlMs: z.number().positive(),
  renewedAt: z.number(),
});

const stateSchema = z.object({
  format: z.literal(FORMAT),
  traces: z.record(z.string(), traceSchema),
  claims: z.array(claimSchema),
  commit: z.string().optional(),
  audit: z.object({ checked: z.number(), wrong: z.number() }).optional(),
  projects: z
    .record(
      z.string(),
      z.object({ target: z.string().optional(), unbuilt: z.record(z.string(), z.array(z.string())) }),
    )
    .optional(),
});

function corrupt(where: string, cause: string): StatewiseError {
  return new StatewiseError(
    'state-corrupt',
    `The state in ${where} is damaged: ${cause}. It was left as it is.`,
    'Restore it from a copy, or delete it; the next run then builds everything once.',
  );
}

export function decodeState(content: Buffer, where: string): State {
  let json: unknown;
  try {
    json = JSON.parse(decodeText(content) ?? '');
  } catch {
    throw corrupt(where, 'it is not complete JSON');
  }
  const { format } = asRecord(json);
  if (typeof format === 'number' && format > FORMAT) {
    const message = `The state in ${where} has format ${format}; this Statewise reads up to ${FORMAT}. It was left as it is.`;
    throw new StatewiseError('state-too-new', message, 'Upgrade Statewise in this job.');
  }
  const parsed = stateSchema.safeParse(migrated(json));
  if (!parsed.success)
    throw corrupt(where, `${parsed.error.issues[0]?.path.join('.') || 'it'} is not as expected`);
  const { traces, claims, commit, audit, projects } = parsed.data;
  return { traces: new Map(Object.entries(traces)), claims, commit, audit, projects };
}

export function encodeState({ traces, claims, commit, audit, projects }: State): Buffer {
  const stored: Record<string, Trace> = {};
  // The lists have a document of their own.
  for (const [key, trace] of traces)
    stored[key] = trace.columns?.list ? { ...trace, columns: { ...trace.columns, list: undefined } } : trace;
  return Buffer.from(JSON.stringify({ format: FORMAT, commit, audit, projects, claims, traces: stored }));
}

export function stateDocument(store: Store, environment: string): Document<State> {
  return new Document<State>(store, environment, {
    empty: () => ({ traces: new Map(), claims: [] }),
    decode: decodeState,
    encode: encodeState,
  });
}
