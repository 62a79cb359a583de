/** Each migration passes on what it does not recognise, so that the schema's check names any damage. */

import { asRecord, isRecord } from '../common/records.js';

export function fromFormat1(json: unknown): unknown {
  const state = asRecord(json);
  return { ...state, format: 2, traces: mapValues(state.traces, traceFromFormat1) };
}

function traceFromFormat1(value: unknown): unknown {
  const { version, consumed, stamp, ...rest } = asRecord(value);
  return {
    ...rest,
    version: namedParts(version),
    consumed: mapValues(consumed, namedParts),
    // An empty stamp came from a reader that has none.
    ...(stamp !== undefined && { stamp: stamp === '' ? {} : { hash: stamp } }),
    release: 1,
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
