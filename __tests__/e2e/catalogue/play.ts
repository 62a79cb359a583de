/**
 * Changes every dependency in the catalogue, and compares Statewise with a twin that runs plain dbt.
 *
 *   CATALOGUE_ONLY='DuckDB.*hook'  plays only the entries that match
 *   CATALOGUE_FULL=1               takes none of the short cuts that keep this test quick
 *   CATALOGUE_ALONE=1              makes each change in a run of its own
 *   CATALOGUE_TRACE=1              prints the folder and duration of each run
 */
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { BYSTANDER, type Listed, projectsFor, roundsOf } from './catalogue.js';
import { FRESH_SECONDS, FULL, type Warehouse } from './entry.js';
import { builtIn, expectSame, type Run, Twins } from './twins.js';
import { useDatabases, WAREHOUSES } from './warehouses.js';

const database = useDatabases();
const HANG_GUARD_MS = 3_600_000;

async function begin(warehouse: Warehouse, entries: Listed[]) {
  const twins = new Twins([await database(warehouse), await database(warehouse)], entries);
  await twins.begin();
  return twins;
}

function testExitCodes(runs: () => Run[]) {
  test('every run ends with the exit code of plain dbt', () => {
    const codes = (side: 'ours' | 'twin') => runs().map(({ title, exitCodes }) => [title, exitCodes[side]]);
    expect(codes('ours')).toEqual(codes('twin'));
  });
}

const titled = (entries: Listed[]) => entries.map((entry) => [entry.name, entry] as const);

function playRounds(warehouse: Warehouse, entries: Listed[]) {
  // Where hooks or macros act on the whole project, it may be right to rebuild every model.
  const hasBystander = entries.every(({ apart }) => !apart);
  let twins: Twins, settled: Run;

  beforeAll(async () => {
    twins = await begin(warehouse, hasBystander ? [BYSTANDER, ...entries] : entries);
    settled = await twins.settle();
    for (const [round, changed] of roundsOf(entries, warehouse))
      await twins.run(`the round "${round}"`, changed, { narrow: hasBystander && !FULL });
    await (FULL ? twins.run('one more run') : twins.repeat('one more run'));
  }, HANG_GUARD_MS);

  test.each(titled(entries))('%s', (_, entry) => {
    for (const run of twins.runs) expectSame(run, entry);
    if (!entry.mayAlwaysBuild)
      expect({ builtWithNoChange: builtIn(settled, entry) }).toEqual({ builtWithNoChange: [] });
  });

  testExitCodes(() => twins.runs);

  if (hasBystander)
    test('no round rebuilds a model that nothing changed', () => {
      const later = twins.runs.slice(twins.runs.indexOf(settled));
      expect(later.flatMap((run) => builtIn(run, BYSTANDER).map((why) => [run.title, why]))).toEqual([]);
    });
}

/** Builds before all the other projects and again after them, so that their time is the time that passes. */
function playClock(warehouse: Warehouse, entries: Listed[]) {
  let twins: Twins, staleAt: number;
  // On a slow machine, the rows may grow old during the second build.
  const compared = () => twins.runs.toSpliced(1, 1);

  beforeAll(async () => {
    twins = await begin(warehouse, entries);
    staleAt = Date.now() + FRESH_SECONDS * 1000;
    // Otherwise the second build of an incremental model would hide that its clock is overlooked.
    await twins.repeat('the second build');
  });

  describe('in the project "clock"', () => {
    beforeAll(async () => {
      await sleep(Math.max(0, staleAt - Date.now()));
      await twins.run(`${FRESH_SECONDS} seconds`, entries);
    });

    test.each(titled(entries))('%s', (_, entry) => {
      for (const run of compared()) expectSame(run, entry);
    });

    testExitCodes(compared);
  });
}

/** Plain dbt changes these with each run, so both sides run every time. */
function playRestless(warehouse: Warehouse, entries: Listed[]) {
  let twins: Twins;

  beforeAll(async () => {
    twins = await begin(warehouse, entries);
    for (const title of ['the second build', 'the third build', 'a load', 'a run after the load'])
      await twins.run(title, title === 'a load' ? entries : []);
  }, HANG_GUARD_MS);

  test.each(titled(entries))('%s', (_, entry) => {
    for (const run of twins.runs) expectSame(run, entry);
    expect(twins.runs.some(({ twinErrors }) => twinErrors.some(([id]) => id.includes(entry.prefix)))).toBe(
      entry.fails === true,
    );
    if (!entry.mayAlwaysBuild)
      expect({ builtWithNoChange: builtIn(twins.runs[2], entry) }).toEqual({ builtWithNoChange: [] });
    if (entry.at(1).restsAfterLoad) expect(builtIn(twins.runs[4], entry)).toEqual([]);
  });

  testExitCodes(() => twins.runs);
}

/** Most entries share two projects, and "code" differs little by warehouse. The other projects cost many runs for few entries. */
export const isQuick = (project: string, warehouse: Warehouse) =>
  project === 'data' || (project === 'code' && warehouse === 'DuckDB');

export function playCatalogue(isPlayed: typeof isQuick) {
  for (const warehouse of WAREHOUSES) {
    const projects = new Map([...projectsFor(warehouse)].filter(([name]) => isPlayed(name, warehouse)));
    describe(`on ${warehouse}`, () => {
      for (const [name, entries] of projects)
        if (name !== 'clock')
          describe(`in the project "${name}"`, () =>
            (name === 'restless' ? playRestless : playRounds)(warehouse, entries));
      if (projects.has('clock')) playClock(warehouse, projects.get('clock')!);
    });
  }
}
