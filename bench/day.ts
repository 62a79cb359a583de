import { startPostgres } from '../__tests__/support/databases.js';
import startWarmDbt from '../__tests__/support/warm-dbt.js';
import { type Contender, contenders } from './contenders.js';
import { domainName, generate, modelFile, modelName } from './plain-project.js';
import { printTable } from './measure.js';

const [DOMAINS, SIZE] = [4, 5];

interface Event {
  act(contender: Contender): unknown;
  /** The models that it gives a cause to build: the one that it touches, and all below. */
  affects: string[];
}

const domain = (index: number) => Array.from({ length: SIZE }, (_, model) => modelName(index, model));
const load = (...domains: number[]): Event => ({
  act: (contender) => contender.load(domains),
  affects: domains.flatMap(domain),
});

/** By hour. In the other hours nothing happens. */
const DAY: Record<number, Event> = {
  0: { act: () => {}, affects: Array.from({ length: DOMAINS }, (_, index) => domain(index)).flat() },
  2: load(0),
  4: load(1, 2),
  6: {
    act: ({ project }) =>
      project.write({
        [modelFile(2, 0)]: `-- Reformatted.\n${project.read(modelFile(2, 0)).replace(/\s+/g, ' ')}`,
      }),
    affects: [],
  },
  8: { act: (contender) => (contender.vars = ['--vars', '{bonus: 5}']), affects: domain(0) },
  10: load(3),
  11: { act: ({ project }) => project.edit('macros/in_cents.sql', '100', '1000'), affects: domain(1) },
  13: {
    act: ({ database }) => database.query(`drop table analytics.${modelName(2, 4)}`),
    affects: [modelName(2, 4)],
  },
  15: { act: (contender) => contender.load([3], null), affects: domain(3) },
  // The test still fails, and is run again on a fresh build.
  16: { act: () => {}, affects: [modelName(3, 0)] },
  17: {
    act: ({ database }) =>
      database.query(
        `update raw.${domainName(3)} set id = 999, loaded_at = now() at time zone 'UTC' where id is null`,
      ),
    affects: domain(3),
  },
  20: load(0, 1),
  22: load(2),
};

/** 24 hourly runs of each tool. A table is stale in an hour if its rows differ from those of plain `dbt build`. */
export async function benchDay() {
  const postgres = await startPostgres();
  try {
    const all = await contenders(postgres.database, generate(DOMAINS * SIZE, SIZE));
    // Nothing is timed here, so dbt need not be imported anew for each command.
    await startWarmDbt();
    for (const { project } of all) project.dbt = process.env.WARM_DBT!;
    const totals = all.map(() => ({ builds: 0, needless: 0, stale: 0, due: new Set<string>() }));
    for (let hour = 0; hour < 24; hour += 1) {
      for (const [at, contender] of all.entries()) {
        const total = totals[at];
        await DAY[hour]?.act(contender);
        for (const name of DAY[hour]?.affects ?? []) total.due.add(name);
        const { built, code, output } = await contender.run();
        if (code !== 0 && code !== 1)
          throw new Error(`${contender.tool} could not run:\n${output.slice(-3000)}`);
        total.builds += built.length;
        total.needless += built.filter((name) => !total.due.delete(name)).length;
        total.stale += await contender.staleAgainst(await all[0].contents());
      }
      console.error(
        `hour ${hour}: ${totals.map(({ builds, needless, stale }) => `${builds}/${needless}/${stale}`).join('  ')}`,
      );
    }
    const rows = all.map(({ tool }, at) => [tool, totals[at].builds, totals[at].needless, totals[at].stale]);
    printTable(
      `A day in the life of ${DOMAINS * SIZE} models`,
      ['Tool', 'Builds', 'Needless builds', 'Stale table-hours'],
      rows,
    );
  } finally {
    await postgres.stop();
  }
}
