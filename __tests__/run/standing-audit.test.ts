import { expect, test } from '@jest/globals';
import type { Job } from './oracle/histories.js';
import { Playthrough } from './oracle/play.js';
import { node, trap } from './oracle/traps.js';

const [CHAIN, DAY] = [8, 24];
/** A table is built, and read twice for its hashes. */
const AUDIT_IN_BUILDS = 2;

test('in a week of hourly runs, the defaults find and repair a planted wrong reuse, for under 5% of the time saved', async () => {
  // Three chains of tables, each on a source of its own. The first source changes every hour.
  const nodes = Array.from({ length: 3 * CHAIN }, (_, at) =>
    node('table', [at % CHAIN === 0 ? 2 * at + at / CHAIN : 0], { selectsStar: true }),
  );
  const events: Job['events'] = [
    { is: 'wait', hours: 1 },
    { is: 'update', at: 0, pick: 1 },
  ];
  const story = trap('wild', nodes, [{ events, audit: 'auto', cutoff: 'auto' }]);
  let notes: string[] = [];
  const playthrough = new Playthrough(story, (what) => notes.push(what));
  /** Gives for each hour whether it left a table stale. */
  async function play(hours: number) {
    const stale: boolean[] = [];
    for (let hour = 0; hour < hours; hour += 1) {
      playthrough.prepare(story.jobs[0]);
      const fault = await playthrough.run(story.jobs[0]).then(() => undefined, String);
      expect(fault ?? 'stale').toContain('stale');
      stale.push(fault !== undefined);
    }
    return stale;
  }

  // The worst moment is just after the audit has been through all the tables.
  expect(await play(8 * DAY)).not.toContain(true);
  const source = playthrough.world.sources.get('s1')!;
  source.rows = source.rows.slice(1);
  notes = [];
  const stale = await play(7 * DAY);

  expect([stale[0], stale.at(-1)]).toEqual([true, false]);
  expect((await playthrough.state.load()).audit).toMatchObject({ wrong: 1 });
  const count = (...some: string[]) => notes.filter((each) => some.includes(each)).length;
  const cost = count('audit') * AUDIT_IN_BUILDS + count('own-code');
  expect(cost / (count('up-to-date', 'same-rows') - count('audit'))).toBeLessThan(0.05);
}, 120_000);
