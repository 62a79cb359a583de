import { type Database, duckdb, startPostgres } from '../__tests__/support/databases.js';
import { type Contender, contenders, type Outcome } from './contenders.js';
import { DOMAIN_SIZE, generate, modelFile, modelName } from './plain-project.js';
import { median, printTable } from './measure.js';

const setting = (name: string, fallback: string) => (process.env[name] ?? fallback).split(',');
const ROUNDS = Number(setting('BENCH_ROUNDS', '3'));
const FULL_ROUNDS = Number(setting('BENCH_FULL_ROUNDS', '3'));

interface Situation {
  name: string;
  rounds: number;
  act?(contender: Contender, round: number): unknown;
  /** What plain dbt is handed. Null: it is not run. */
  ideal?: string | null;
  /** Leaves the peers out: their first run already shows what a full build costs them. */
  withoutPeers?: boolean;
}

function situations(models: number): Situation[] {
  const domains = Array.from({ length: models / DOMAIN_SIZE }, (_, domain) => domain);
  const edit = ({ project }: Contender, round: number) =>
    project.edit(modelFile(1, 0), / as amount/, ` + ${round + 1} as amount`);
  return [
    { name: 'First run ever', rounds: 1 },
    { name: 'Nothing changed', rounds: ROUNDS, ideal: null },
    {
      name: 'One source has new data',
      rounds: ROUNDS,
      act: (contender) => contender.load([0]),
      ideal: `${modelName(0, 0)}+`,
    },
    { name: 'One model edited', rounds: ROUNDS, act: edit, ideal: `${modelName(1, 0)}+` },
    {
      name: 'Every source has new data',
      rounds: FULL_ROUNDS,
      act: (contender) => contender.load(domains),
      withoutPeers: true,
    },
  ];
}

async function compare(warehouse: string, models: number, newDatabase: () => Promise<Database> | Database) {
  const all = await contenders(newDatabase, generate(models));
  const rows = [];
  for (const { name, rounds, act, ideal, withoutPeers } of situations(models)) {
    const playing = all.slice(ideal === null ? 1 : 0, withoutPeers ? 2 : undefined);
    const outcomes = playing.map((): (Outcome & { stale: number })[] => []);
    for (let round = 0; round < rounds; round += 1) {
      for (const [at, contender] of playing.entries()) {
        await act?.(contender, round);
        const outcome = await contender.run(ideal ?? undefined);
        if (outcome.code !== 0) throw new Error(`${contender.tool} failed:\n${outcome.output.slice(-3000)}`);
        outcomes[at].push({ ...outcome, stale: await contender.staleAgainst(await all[0].contents()) });
        console.error(
          `${warehouse}, ${models}: ${name}: ${contender.tool} ${outcome.seconds.toFixed(2)} s, built ${outcome.built.length}`,
        );
      }
    }
    for (const [at, { tool }] of playing.entries()) {
      const middle = (pick: (outcome: (typeof outcomes)[0][0]) => number) => median(outcomes[at].map(pick));
      const label = tool === 'dbt build' && ideal ? 'dbt build, told the selection' : tool;
      rows.push([
        name,
        label,
        middle((each) => each.seconds),
        Math.round(middle((each) => each.megabytes)),
        middle((each) => each.built.length),
        middle((each) => each.stale),
      ]);
    }
  }
  printTable(
    `${models} models on ${warehouse}`,
    ['Situation', 'Tool', 'Seconds', 'Peak MB', 'Built', 'Stale'],
    rows,
  );
}

/** Whole processes, side by side. BENCH_MODELS and BENCH_WAREHOUSES narrow it: all of it takes hours. */
export async function benchPeers() {
  const postgres = await startPostgres();
  try {
    for (const models of setting('BENCH_MODELS', '100,1000,10000')) {
      for (const warehouse of setting('BENCH_WAREHOUSES', 'postgres,duckdb')) {
        await compare(warehouse, Number(models), warehouse === 'postgres' ? postgres.database : duckdb);
      }
    }
  } finally {
    await postgres.stop();
  }
}
