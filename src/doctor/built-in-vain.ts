import { totalSeconds } from '../common/duration.js';
import type { Finding } from '../model/finding.js';
import { type History, largestFirst } from '../model/history/history.js';

/** Fewer builds with the same rows than this are no pattern. */
const LEAST_BUILDS = 5;

/** The models that most builds in the history left with the rows that they had. */
export function builtInVain({ runs }: History): Finding[] {
  const subjects = largestFirst(runs.flatMap(({ models = [] }) => models))
    .filter(({ builds, sameRows = 0 }) => sameRows >= LEAST_BUILDS && sameRows > builds / 2)
    .map(({ name, builds, seconds, sameRows = 0 }) => ({
      name,
      seconds: (seconds * sameRows) / builds,
      detail: `${sameRows} of ${builds} builds`,
    }));
  const seconds = totalSeconds(subjects);
  return subjects.length > 0
    ? [{ kind: 'built-in-vain', cause: { is: 'same-rows' }, subjects, seconds }]
    : [];
}
