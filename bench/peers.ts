import { type Database, duckdb, startPostgres } from '../__tests__/support/databases.js';
import { chosen, type Contender, contenders, type Outcome, type Tool, TOOLS } from './contenders.js';
import { median, printTable } from './measure.js';
import { modelFile, modelName } from './plain-project.js';
import { generateRealistic } from './realistic-project.js';

const setting = (name: string, fallback: string) => (process.env[name] ?? fallback).split(',');
const ROUNDS = Number(setting('BENCH_ROUNDS', '3'));
const FIRST_ROUNDS = Number(setting('BENCH_FIRST_ROUNDS', '3'));

interface Situation {
  name: string;
  act?(contender: Contender, round: number): unknown;
  /** What plain dbt is told to build. */
  ideal?: string;
}

const SITUATIONS: Situation[] = [
  { name: 'Nothing changed', ideal: 'tag:nothing' },
  { name: 'New data', act: (contender) => contender.load([0]), ideal: `${modelName(0, 0)}+` },
  {
    name: 'One model edited',
    act: ({ project }, round) => project.edit(modelFile(1, 0), / as amount/, ` + ${round + 1} as amount`),
    ideal: `${modelName(1, 0)}+`,
  },
];

/** The rounds of one situation, by tool. */
class Rounds {
  private readonly outcomes = new Map<Tool, (Outcome & { stale: number })[]>();

  constructor(private readonly situation: Situation) {}

  /** The first of `all` is plain dbt, whose rows the others must have. */
  async play(contender: Contender, all: Contender[]) {
    const { tool } = contender;
    const { name, ideal } = this.situation;
    const outcome = await contender.run(ideal);
    if (outcome.code !== 0) throw new Error(`${tool} failed:\n${outcome.output.slice(-3000)}`);
    const stale = await contender.staleAgainst(await all[0].contents());
    this.outcomes.set(tool, [...(this.outcomes.get(tool) ?? []), { ...outcome, stale }]);
    const { seconds, dbtStarts, built } = outcome;
    console.error(`${name}: ${tool} ${seconds.toFixed(2)} s, ${dbtStarts} starts, built ${built.length}`);
  }

  rows() {
    const { name, ideal } = this.situation;
    return [...this.outcomes].map(([tool, outcomes]) => [
      name,
      tool === 'dbt build' && ideal ? 'dbt build, told the selection' : tool,
      median(outcomes.map((each) => each.seconds)),
      median(outcomes.map((each) => each.dbtStarts)),
      Math.round(median(outcomes.map((each) => each.megabytes))),
      median(outcomes.map((each) => each.built.length)),
      Math.max(...outcomes.map((each) => each.stale)),
    ]);
  }
}

async function compare(warehouse: string, models: number, newDatabase: () => Promise<Database> | Database) {
  const generated = generateRealistic(models);
  const first = new Rounds({ name: 'First run ever' });
  const tools = chosen([
    ...TOOLS,
    'Statewise, in plain dbt',
    ...(warehouse === 'duckdb' ? (['dbt-hodor'] as const) : []),
  ]);
  let all: Contender[] = [];
  for (let round = 1; round <= FIRST_ROUNDS; round += 1) {
    // The peers' first run is a plain build, so they join in the last round only.
    all = await contenders(newDatabase, generated, round < FIRST_ROUNDS ? tools.slice(0, 2) : tools);
    for (const contender of all) await first.play(contender, all);
  }
  const rows = first.rows();
  // Statewise builds the incremental models and snapshots once more before it reuses them.
  for (const contender of all) if (contender.tool.startsWith('Statewise')) await contender.run();
  for (const situation of SITUATIONS) {
    const rounds = new Rounds(situation);
    for (let round = 0; round < ROUNDS; round += 1) {
      for (const contender of all) {
        await situation.act?.(contender, round);
        await rounds.play(contender, all);
      }
    }
    rows.push(...rounds.rows());
  }
  printTable(
    `${models} models on ${warehouse}`,
    ['Situation', 'Tool', 'Seconds', 'dbt starts', 'Peak MB', 'Built', 'Stale'],
    rows,
  );
}

/** Whole processes, side by side. BENCH_MODELS and BENCH_WAREHOUSES choose other sizes and warehouses. */
export async function benchPeers() {
  const postgres = await startPostgres();
  try {
    for (const models of setting('BENCH_MODELS', '200')) {
      for (const warehouse of setting('BENCH_WAREHOUSES', 'postgres,duckdb')) {
        await compare(warehouse, Number(models), warehouse === 'postgres' ? postgres.database : duckdb);
      }
    }
  } finally {
    await postgres.stop();
  }
}
