import { isDeepStrictEqual } from 'node:util';
import { DAY_MS } from '../common/duration.js';
import type { Project } from '../model/project.js';
import { withExpired } from './claims/claims.js';
import type { State } from './state.js';

const KEPT_UNSEEN_MS = 90 * DAY_MS;
const MARKED_SEEN_MS = 7 * DAY_MS;
/** No two runners' clocks differ by this much. */
const ABANDONED_CLAIM_MS = 7 * DAY_MS;

function withSeen(state: State, { name, target, nodes, isDeferred }: Project): State {
  if (isDeferred || !target || state.traces.size === 0) return state;
  const unbuilt = nodes.flatMap(({ id, key, dependencies: { definition = '', place = '' } }) =>
    state.traces.has(key) ? [] : [[id, [key, definition, place]] as [string, string[]]],
  );
  const seen = { target, unbuilt: Object.fromEntries(unbuilt) };
  return isDeepStrictEqual(state.projects?.[name], seen)
    ? state
    : { ...state, projects: { ...state.projects, [name]: seen } };
}

/**
 * Marks the traces of all the project's nodes as seen, selected or not, and drops those that no job of
 * this project, on any branch, has seen for 90 days. Returns the same state when nothing is due.
 */
export function tidied(stored: State, project: Project, now: number): State {
  const state = withSeen(stored, project);
  const present = new Set(project.nodes.map((node) => node.key));
  const due = [...state.traces].filter(
    ([key, trace]) =>
      trace.project === project.name &&
      now - trace.seenAt > (present.has(key) ? MARKED_SEEN_MS : KEPT_UNSEEN_MS),
  );
  const isAbandoned = ({ renewedAt }: { renewedAt: number }): boolean => now - renewedAt > ABANDONED_CLAIM_MS;
  if (due.length === 0 && !state.claims.some(isAbandoned)) return state;
  const traces = new Map(state.traces);
  for (const [key, trace] of due) {
    if (present.has(key)) traces.set(key, { ...trace, seenAt: now });
    else traces.delete(key);
  }
  return withExpired({ ...state, traces }, isAbandoned);
}
