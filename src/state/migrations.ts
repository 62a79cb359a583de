/**
 * The only file that knows the earlier formats of the state. Each migration passes on what it does not recognise,
 * so that the schema's check names any damage.
 */

import { asRecord, isRecord, omit } from '../common/records.js';
import { EARLIER_FORMAT } from '../model/trace.js';

/** By format: how one of its traces becomes a trace of the next format. */
const NEXT = new Map([
  [1, traceFromFormat1],
  [2, traceFromFormat2],
]);

/** A stored state of any earlier format, in today's. */
export function migrated(json: unknown): unknown {
  const state = asRecord(json);
  const { format } = state;
  const next = typeof format === 'number' && NEXT.get(format);
  return next ? migrated({ ...state, format: format + 1, traces: mapValues(state.traces, next) }) : json;
}

/** These hold only hashes of format 2's making, or what follows from those. */
const HASHES_OF_FORMAT_2 = 'release fingerprint rendering columns basis session caughtUp failedAudit'.split(
  ' ',
);

function traceFromFormat2(value: unknown): unknown {
  const { rowsLogic, runHooks, ...trace } = omit(asRecord(value), HASHES_OF_FORMAT_2);
  return {
    ...trace,
    dependencies: { [EARLIER_FORMAT]: '2' },
    consumed: mapValues(trace.consumed, (read) => (isRecord(read) ? omit(read, ['used', 'content']) : read)),
    ...(isRecord(trace.stamp) && { stamp: { reader: '', ...trace.stamp } }),
    runHooksWrote: asRecord(runHooks).writes,
    // Format 2 took a new value of a var for an edit, so its old rows must not be refreshed unasked.
    oldRows: rowsLogic === undefined ? undefined : 'maybe-old-rows',
  };
}

function traceFromFormat1(value: unknown): unknown {
  const { version, consumed, stamp, ...rest } = asRecord(value);
  return {
    ...rest,
    version: namedParts(version),
    consumed: mapValues(consumed, namedParts),
    // An empty stamp came from a reader that has none.
    ...(stamp !== undefined && { stamp: stamp === '' ? {} : { hash: stamp } }),
  };
}

function namedParts(version: unknown): unknown {
  if (!Array.isArray(version)) return version;
  const [logic, shape, data] = version as unknown[];
  return { logic, shape, data };
}

function mapValues(record: unknown, change: (value: unknown) => unknown): unknown {
  return isRecord(record)
    ? Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]))
    : record;
}
