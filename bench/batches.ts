import { DAY, EVENTS, microbatch, projectFiles, textOf } from '../__tests__/scenarios/batches.js';
import { startPostgres } from '../__tests__/support/databases.js';
import { DbtProject } from '../__tests__/support/dbt-project.js';
import { PLAIN_DBT, succeed } from '../__tests__/support/programs.js';
import { median, medianSeconds, printTable } from './measure.js';

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);
const [DAYS, ROWS_A_DAY] = [365, Number(process.env.BENCH_ROWS ?? 2000)];
const LATE_DAYS = [3, 40, 41, 170, 300];

/** A start of dbt is over a tenth of the light model's full refresh, so no run that builds can go below that. */
const MODELS = {
  light: `select id, seen, amount, sum(amount) over (partition by id % 100 order by seen, id) as running from ${EVENTS}`,
  heavy: `select id, seen, amount, sum(least(amount, cap)) as running from ${EVENTS}, generate_series(1, 1000) as cap group by 1, 2, 3`,
};

export async function benchBatches() {
  for (const [name, sql] of Object.entries(MODELS)) await benchModel(name, sql);
}

/** A year of daily batches on PostgreSQL. Each tool has its own project and database. */
async function benchModel(name: string, sql: string) {
  const postgres = await startPostgres();
  const today = Math.floor(Date.now() / DAY) * DAY;
  async function contender(command: 'cli' | 'plainDbt') {
    const { target, query } = await postgres.database();
    await query(
      'create schema raw',
      'create table raw.events (id serial, seen timestamp, amount integer, note text)',
      'create index on raw.events (seen)',
    );
    const load = (daysAgo: number[], rows: number) =>
      query(
        `insert into raw.events (seen, amount, note) select timestamp '${textOf(today)}' - ago * interval '1 day' + n * interval '1 second', n % 90, md5(n::text)
          from unnest(array[${daysAgo}]) as ago, generate_series(1, ${rows}) as n`,
        'analyze raw.events',
      );
    await load([...Array(DAYS).keys()], ROWS_A_DAY);
    const more = ", unique_key='id', lookback=3, indexes=[{'columns': ['id']}, {'columns': ['seen']}]";
    const project = new DbtProject(target, {
      ...projectFiles(),
      'models/daily.sql': microbatch('day', today - (DAYS - 1) * DAY, sql, more),
    });
    project.dbt = PLAIN_DBT;
    const build = (...args: string[]) => medianSeconds(() => succeed(project[command]('build', ...args)), 1);
    await build();
    return {
      load,
      build,
      rows: async () => (await query('select count(*), sum(running) from analytics.daily'))[0][0],
    };
  }
  try {
    const [ours, plain] = [await contender('cli'), await contender('plainDbt')];
    const seconds = { late: [] as number[], onTime: [] as number[], lookback: [] as number[] };
    for (let round = 0; round < ROUNDS; round += 1) {
      for (const each of [ours, plain]) await each.load([0], ROWS_A_DAY / 10);
      seconds.onTime.push(await ours.build());
      seconds.lookback.push(await plain.build());
      for (const each of [ours, plain])
        await each.load(LATE_DAYS, (DAYS * ROWS_A_DAY) / 100 / LATE_DAYS.length);
      seconds.late.push(await ours.build());
    }
    const refresh = await plain.build('--full-refresh');
    if ((await ours.rows()) !== (await plain.rows()))
      throw new Error('The table differs from a full refresh');
    const [late, onTime, lookback] = Object.values(seconds).map(median);
    printTable(
      `A year of daily batches, ${name} model`,
      ['Load', 'Statewise', 'Plain dbt', 'Ratio'],
      [
        ['1% late rows over five days, against a full refresh', late, refresh, (late / refresh).toFixed(3)],
        ['No late rows, against lookback: 3', onTime, lookback, onTime / lookback],
      ],
    );
  } finally {
    await postgres.stop();
  }
}
