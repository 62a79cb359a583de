import { formatSeconds } from '../../common/duration.js';
import { groupBy } from '../../common/graph.js';
import type { Change } from '../../model/change.js';
import { oneLine } from '../text.js';
import { listOf, plural, shorten } from '../words/phrases.js';
import { describeCause, impactOf, MOST_RANKED } from './impact.js';

export interface Annotation {
  /** From the project's folder. */
  file: string;
  line?: number;
  title: string;
  message: string;
}

/** GitHub shows ten notices of a step, and cuts their text at 4,096 characters. */
const MOST_ANNOTATIONS = 10;

/** One for each place that causes builds, the most costly first. */
export function annotationsOf(change: Change): Annotation[] {
  const impact = impactOf(change);
  const placed = impact.changed.flatMap((decision) =>
    impact.causesOf(decision).flatMap((cause) => (cause.file ? [{ decision, cause, file: cause.file }] : [])),
  );
  return [...groupBy(placed, ({ file, cause }) => [`${file}:${cause.line}`]).values()]
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_RANKED)
    .map((group) => ({ group, ...impact.reach(group.map(({ decision }) => decision.id)) }))
    .sort((a, b) => b.seconds - a.seconds || b.count - a.count)
    .slice(0, MOST_ANNOTATIONS)
    .flatMap(({ group, count, seconds }) => {
      const names = new Set(group.map(({ decision }) => decision.name));
      const downstream = count > names.size ? `, and ${count - names.size} downstream` : '';
      const causes = listOf(group.map(({ cause }) => describeCause(cause, String)));
      const title = `Rebuilds ${plural(count, 'node')}${seconds > 0 ? `, about ${formatSeconds(seconds)}` : ''}`;
      const message = shorten(
        oneLine(`This rebuilds ${listOf([...names])}${downstream}. Cause: ${causes}.`),
        4000,
      );
      return group.slice(0, 1).map(({ file, cause }) => ({ file, line: cause.line, title, message }));
    });
}
