import { unmeasuredKey } from '../../model/keys.js';
import type { Project } from '../../model/project.js';
import type { Trace, Traces } from '../../model/trace.js';

/**
 * Release 1 hashed the message of an `unknown` source into that source's key. A trace from it gets
 * today's key for that source, so that its node does not seem to read something new.
 */
export function withCurrentKeys(traces: Traces, { externals }: Project): Traces {
  const known = new Set(externals.map(({ key }) => key));
  const doubted = new Map(
    externals.flatMap(({ key, doubt }) =>
      doubt && unmeasuredKey(key) !== key ? [[unmeasuredKey(key), key]] : [],
    ),
  );
  if (doubted.size === 0) return new Map(traces);
  const current = (key: string): string =>
    known.has(key) || unmeasuredKey(key) === key ? key : (doubted.get(unmeasuredKey(key)) ?? key);
  const upgraded = (trace: Trace): Trace => ({
    ...trace,
    consumed: Object.fromEntries(
      Object.entries(trace.consumed).map(([key, version]) => [current(key), version]),
    ),
  });
  return new Map([...traces].map(([key, trace]) => [key, trace.release === 1 ? upgraded(trace) : trace]));
}
