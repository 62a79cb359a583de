/** Each node's builds in the history. The runs of a day repeat each other, so packed together they take little room. */

import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { dayOf, type History } from '../model/history/history.js';
import type { PastBuild } from '../model/status.js';

export interface RunBuilds extends Pick<PastBuild, 'at' | 'commit' | 'url'> {
  id: string;
  builds: Omit<PastBuild, 'at' | 'commit' | 'url'>[];
}

/** A run adds to the last part, so that is kept small enough to pack again at once. */
const LONGEST_PART = 2 ** 21;

/** One line of JSON for each run. */
function linesOf(packed: string): string[] {
  return brotliDecompressSync(Buffer.from(packed, 'base64')).toString().split('\n');
}

/** Replaces an earlier record of the same run. */
export function withBuilds(history: History, run: RunBuilds): History {
  const [parts, day] = [history.builds ?? [], dayOf(run.at)];
  const last = parts.at(-1);
  const earlier = last?.day === day ? linesOf(last.packed) : [];
  const others = earlier.filter((line) => !line.startsWith(`{"id":${JSON.stringify(run.id)},`));
  const joins =
    earlier.length > others.length || (earlier.length > 0 && earlier.join().length < LONGEST_PART);
  const { id, ...rest } = run;
  const text = [...(joins ? others : []), JSON.stringify({ id, ...rest })].join('\n');
  const packed = brotliCompressSync(text, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } }).toString(
    'base64',
  );
  return { ...history, builds: [...(joins ? parts.slice(0, -1) : parts), { day, packed }] };
}

/** The newest comes first. Only the runs that name one of these ids are parsed. */
export function buildsOf({ builds: parts = [] }: History, ids: string[]): PastBuild[] {
  if (ids.length === 0) return [];
  const marks = ids.map((id) => `{"id":${JSON.stringify(id)},`);
  return parts
    .flatMap(({ packed }) => linesOf(packed).filter((line) => marks.some((mark) => line.includes(mark))))
    .flatMap((line) => {
      const { at, commit, url, builds } = JSON.parse(line) as RunBuilds;
      return builds.filter(({ id }) => ids.includes(id)).map((build) => ({ ...build, at, commit, url }));
    })
    .reverse();
}
