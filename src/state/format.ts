import { z } from 'zod';
import { StatewiseError } from '../common/errors.js';
import { asRecord } from '../common/records.js';
import { GRAINS } from '../model/project.js';
import { type Trace, TRACE_STATUSES, type Traces } from '../model/trace.js';
import type { Claim } from './claims/claims.js';

/** Described in docs/state.md. A change that an older release would misread takes a new number and a migration. */
const FORMAT = 1;

export interface State {
  traces: Traces;
  /** In order of arrival. */
  claims: Claim[];
}

const hashes = z.record(z.string(), z.string());
const version = z.tuple([z.string(), z.string(), z.string()]);
const parts = z.object({ database: z.string(), schema: z.string(), name: z.string() });

const traceSchema: z.ZodType<Trace> = z.looseObject({
  id: z.string(),
  project: z.string(),
  status: z.enum(TRACE_STATUSES),
  fingerprint: z.object({
    code: z.string().optional(),
    template: z.string(),
    hidden: hashes,
    config: hashes,
  }),
  version,
  consumed: z.record(z.string(), version),
  builtAt: z.number(),
  seconds: z.number(),
  seenAt: z.number(),
  kind: z.enum(['table', 'view', 'materialized view', 'dynamic table', 'function']).optional(),
  stamp: z.string().optional(),
  clock: z.enum(GRAINS).optional(),
  reshapes: z.boolean().optional(),
  literals: z.array(z.object({ key: z.string(), sql: z.string(), parts })).optional(),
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
    json = JSON.parse(content.toString().replace(/^\uFEFF/, ''));
  } catch {
    throw corrupt(where, 'it is not complete JSON');
  }
  const { format } = asRecord(json);
  if (typeof format === 'number' && format > FORMAT) {
    const message = `The state in ${where} has format ${format}; this Statewise reads up to ${FORMAT}. It was left as it is.`;
    throw new StatewiseError('state-too-new', message, 'Upgrade Statewise in this job.');
  }
  const parsed = stateSchema.safeParse(json);
  if (!parsed.success)
    throw corrupt(where, `${parsed.error.issues[0]?.path.join('.') || 'it'} is not as expected`);
  return { traces: new Map(Object.entries(parsed.data.traces)), claims: parsed.data.claims };
}

export function encodeState({ traces, claims }: State): Buffer {
  return Buffer.from(JSON.stringify({ format: FORMAT, claims, traces: Object.fromEntries(traces) }));
}
