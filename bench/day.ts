import { startPostgres } from '../__tests__/support/databases.js';
import { succeed } from '../__tests__/support/programs.js';
import startWarmDbt from '../__tests__/support/warm-dbt.js';
import { chosen, type Contender, contenders, TOOLS } from './contenders.js';
import { printTable } from './measure.js';
import { domainName, generate, modelFile, modelName } from './plain-project.js';

const [DOMAINS, SIZE] = [4, 5];
const EVERY_DOMAIN = [0, 1, 2, 3];
const NOW = "now() at time zone 'UTC'";

/** Staging models drop rows of a negative kind. Two of them keep the loader's time, which no other model uses. */
function dayProject() {
  const generated = generate(DOMAINS * SIZE, SIZE);
  const { files } = generated;
  for (const domain of EVERY_DOMAIN) {
    for (let index = 0; index < SIZE; index += 1) {
      const file = modelFile(domain, index);
      if (index > 0 || domain > 1) files[file] = files[file].replace(/,\s+(base\.)?loaded_at/g, '');
    }
    files[modelFile(domain, 0)] += 'where kind >= 0\n';
  }
  return generated;
}

interface Event {
  act(contender: Contender): unknown;
  /** The models whose own code it changes. */
  edits?: string[];
}

const onSources = (domains: number[], sql: (table: string) => string): Event => ({
  act: ({ database }) => database.query(...domains.map((domain) => sql(`raw.${domainName(domain)}`))),
});
const load = (...domains: number[]): Event => ({ act: (contender) => contender.load(domains) });
const loadFiltered = (...domains: number[]) =>
  onSources(domains, (table) => `insert into ${table} values (0, -1, 0, ${NOW})`);
const bumpLoaderTime = () => onSources(EVERY_DOMAIN, (table) => `update ${table} set loaded_at = ${NOW}`);
const reload = (...domains: number[]) =>
  onSources(
    domains,
    (table) =>
      `with old as (delete from ${table} returning *) insert into ${table} select id, kind, amount, ${NOW} from old`,
  );
const edit = (domain: number, index: number, from: string, to: string): Event => ({
  act: ({ project }) => project.edit(modelFile(domain, index), from, to),
  edits: [modelName(domain, index)],
});

function runFormatter({ project }: Contender) {
  const keywords =
    /\b(select|from|where|with|as|case|when|then|else|end|group by|on|count|max)\b(?![^{]*\}\})/g;
  for (let at = 0; at < DOMAINS * SIZE; at += 1) {
    const file = modelFile(Math.floor(at / SIZE), at % SIZE);
    project.write({
      [file]: project
        .read(file)
        .replace(keywords, (word) => word.toUpperCase())
        .replace('inner join', 'JOIN'),
    });
  }
}

/** By hour. In the other hours nothing happens. */
const DAY: Record<number, Event> = {
  1: reload(0, 2),
  2: load(0),
  3: edit(1, 0, 'kind,', 'kind,\n    id % 2 as is_odd,'),
  4: load(1, 2),
  5: edit(3, 1, 'base.kind,', 'base.kind,\n    totals.orders,'),
  6: {
    act: ({ project }) =>
      project.write({
        [modelFile(2, 0)]: `-- Reformatted.\n${project.read(modelFile(2, 0)).replace(/\s+/g, ' ')}`,
      }),
  },
  7: bumpLoaderTime(),
  8: { act: (contender) => (contender.vars = ['--vars', '{bonus: 5}']), edits: [modelName(0, 0)] },
  9: loadFiltered(0, 3),
  10: load(3),
  11: { act: ({ project }) => project.edit('macros/in_cents.sql', '100', '1000'), edits: [modelName(1, 0)] },
  12: edit(1, 0, 'id % 2', 'id % 3'),
  13: { act: ({ database }) => database.query(`drop table analytics.${modelName(2, 4)}`) },
  14: { act: runFormatter },
  // A test fails in this hour and the next.
  15: { act: (contender) => contender.load([3], null) },
  17: onSources([3], (table) => `update ${table} set id = 999, loaded_at = ${NOW} where id is null`),
  18: loadFiltered(1, 2),
  19: bumpLoaderTime(),
  20: load(0, 1),
  21: reload(1, 3),
  22: load(2),
};

/** By model: a hash of its rows, and one that leaves out the loader's time, which differs between the tools. */
async function rowsOf({ database }: Contender) {
  const [tables] = await database.query(
    "select table_name from information_schema.tables where table_schema = 'analytics'",
  );
  const hash = (row: string) => `sum(hashtextextended((${row})::text, 0))`;
  const hashes = await database.query(
    ...tables.map(
      (name) => `select ${hash('t')}, ${hash("to_jsonb(t) - 'loaded_at'")} from analytics.${name} as t`,
    ),
  );
  return new Map(tables.map((name, at) => [name, hashes[at][0].split('|')]));
}

/**
 * 24 hourly runs of each tool. A build is needless if it left the same rows, and the model's own code was unchanged.
 * Plain dbt's other builds are the floor. A table is stale in an hour if its rows differ from those of plain dbt.
 */
export async function benchDay() {
  const postgres = await startPostgres();
  try {
    const all = await contenders(
      postgres.database,
      dayProject(),
      chosen([...TOOLS, 'Statewise, cutoff: always']),
    );
    // Nothing is timed here, so dbt need not be imported anew for each command.
    await startWarmDbt();
    for (const { project } of all) project.dbt = process.env.WARM_DBT!;
    const totals = all.map(() => ({ builds: 0, needless: 0, stale: 0, edited: new Set<string>() }));
    for (let hour = 0; hour < 24; hour += 1) {
      for (const [at, contender] of all.entries()) {
        const total = totals[at];
        await DAY[hour]?.act(contender);
        for (const name of DAY[hour]?.edits ?? []) total.edited.add(name);
        const before = await rowsOf(contender);
        const { built, code, output } = await contender.run();
        if (code !== 0 && code !== 1)
          throw new Error(`${contender.tool} could not run:\n${output.slice(-3000)}`);
        const after = await rowsOf(contender);
        total.builds += built.length;
        total.needless += built.filter(
          (name) => !total.edited.delete(name) && before.get(name)?.[0] === after.get(name)?.[0],
        ).length;
        total.stale += [...(await rowsOf(all[0]))].filter(
          ([name, [, rows]]) => after.get(name)?.[1] !== rows,
        ).length;
      }
      console.error(
        `hour ${hour}: ${totals.map(({ builds, needless, stale }) => `${builds}/${needless}/${stale}`).join('  ')}`,
      );
    }
    const floor = totals[0].builds - totals[0].needless;
    printTable(
      `A day in the life of ${DOMAINS * SIZE} models`,
      ['Tool', 'Builds', 'Floor', 'Times the floor', 'Needless builds', 'Stale table-hours'],
      totals.map(({ builds, needless, stale }, at) => [
        all[at].tool,
        builds,
        floor,
        (builds / floor).toFixed(2),
        needless,
        stale,
      ]),
    );
  } finally {
    await postgres.stop();
  }
}

/** The same day with a stopwatch, against what `statewise report` says of it. */
export async function benchSavings() {
  const postgres = await startPostgres();
  try {
    const both = await contenders(postgres.database, dayProject(), ['dbt build', 'Statewise']);
    const [plain, ours] = both.map(() => ({ seconds: 0, builds: 0 }));
    for (let hour = 0; hour < 24; hour += 1) {
      for (const [at, total] of [plain, ours].entries()) {
        await DAY[hour]?.act(both[at]);
        const { built, seconds } = await both[at].run();
        total.seconds += seconds;
        total.builds += built.length;
      }
    }
    const { totals } = JSON.parse((await succeed(both[1].project.cli('report', '--json'))).stdout);
    const saved = plain.seconds - ours.seconds;
    printTable(
      `What the report says of that day (plain dbt: ${plain.seconds.toFixed(1)} s, Statewise: ${ours.seconds.toFixed(1)} s)`,
      ['Figure', 'Measured', 'Reported'],
      [
        ['Runs', 24, totals.runs],
        ['Models built', ours.builds, totals.built],
        ['Models reused', plain.builds - ours.builds, totals.reused],
        [
          'Seconds saved',
          saved.toFixed(1),
          `${totals.netSeconds.toFixed(1)} (${(totals.netSeconds / saved).toFixed(2)} times)`,
        ],
      ],
    );
  } finally {
    await postgres.stop();
  }
}
