import { duckdb, startPostgres } from '../__tests__/support/databases.js';
import { contenders } from './contenders.js';
import { printTable } from './measure.js';
import { generate } from './plain-project.js';

const LOADS = Number(process.env.BENCH_LOADS ?? 24);
const [MODELS, ROWS] = [10, 200_000];

/** What `cutoff: auto` costs on a day when no hash can spare a build. */
export async function benchCutoff() {
  const postgres = await startPostgres();
  const rows = [];
  try {
    for (const [name, database] of [
      ['PostgreSQL', postgres.database],
      ['DuckDB', () => duckdb()],
    ] as const) {
      const both = await contenders(database, generate(MODELS, MODELS / 2, ROWS), [
        'Statewise',
        'Statewise, cutoff: off',
      ]);
      const seconds = [0, 0];
      for (let hour = 0; hour <= LOADS; hour += 1) {
        // They take turns in going first.
        for (const at of hour % 2 === 0 ? [0, 1] : [1, 0]) {
          await both[at].load([0, 1]);
          const outcome = await both[at].run();
          if (outcome.built.length !== MODELS)
            throw new Error(`Not every model was built:\n${outcome.output.slice(-3000)}`);
          seconds[at] += outcome.seconds;
        }
      }
      rows.push([name, ...seconds.map((each) => each.toFixed(1)), (seconds[0] / seconds[1]).toFixed(3)]);
    }
  } finally {
    await postgres.stop();
  }
  printTable(
    `A first run and ${LOADS} loads that change every model`,
    ['Warehouse', 'auto, seconds', 'off, seconds', 'Ratio'],
    rows,
  );
}
