/** Says what keeps a project from resting when nothing else has changed, and what that costs. */

import { formatSeconds, totalSeconds } from '../common/duration.js';
import { groupBy, reachable } from '../common/graph.js';
import type { Decision, Plan } from '../model/plan.js';
import { causeOf, type Reason } from '../model/reason.js';
import { wordReason } from './words/reasons.js';
import { ACCEPTS } from './words/settings.js';

const MOST_NOTES = 3;

function lineFor(reason: Reason): string | undefined {
  if (reason.code === 'clock-moved')
    return reason.grain === 'run' && !reason.inRunHooks ? ACCEPTS.clock : undefined;
  return reason.code === 'new-data' && reason.detail === 'not-idempotent'
    ? ACCEPTS['not-idempotent']
    : undefined;
}

/** One sentence for each of the most costly causes. The cost includes what this plan builds because of the cause. */
export function restlessNotes({ decisions }: Plan): string[] {
  const built = decisions.filter(({ action }) => action === 'build');
  const found = built.flatMap((decision) =>
    decision.reasons.flatMap((reason) => {
      const line = lineFor(reason);
      const name = ('input' in reason ? reason.input?.name : undefined) ?? decision.name;
      return line ? { decision, name, text: wordReason(reason, name), line } : [];
    }),
  );
  if (found.length === 0) return [];
  const followers = groupBy(built, ({ reasons }) => reasons.flatMap((reason) => causeOf(reason) ?? []));
  const secondsOf = (start: Decision[]): number =>
    totalSeconds([...reachable(start, ({ id }) => followers.get(id) ?? [])]);
  const causes = [...groupBy(found, ({ text }) => text).values()]
    .flatMap((alike) =>
      alike
        .slice(0, 1)
        .map((first) => ({ ...first, seconds: secondsOf(alike.map(({ decision }) => decision)) })),
    )
    .sort((a, b) => b.seconds - a.seconds);
  const rest = causes.length - MOST_NOTES;
  return [
    ...causes
      .slice(0, MOST_NOTES)
      .map(
        ({ name, text, line, seconds }) =>
          `Every run spends ${formatSeconds(seconds)} because ${text}. To accept the lag, add to ${name}: ${line}`,
      ),
    ...(rest > 0 ? [`"statewise doctor" names ${rest} more.`] : []),
  ];
}
