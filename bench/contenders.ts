import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import type { Database } from '../__tests__/support/databases.js';
import { DbtProject } from '../__tests__/support/dbt-project.js';
import { CLI, DIST, ROOT, scratchDir } from '../__tests__/support/programs.js';
import { domainName, type Generated } from './plain-project.js';
import { measure, type Measured } from './measure.js';

const BIN = join(ROOT, '.tools/bench/bin');

export interface Outcome extends Pick<Measured, 'seconds' | 'megabytes' | 'code' | 'output'> {
  built: string[];
  dbtStarts: number;
}

/** Python imports this file as it starts. A wrapper around dbt would hide from Statewise which dbt is installed. */
const COUNT_STARTS = `import os, sys
if any(word.endswith("/dbt") for word in sys.orig_argv[:4]):
    with open(os.environ["BENCH_STARTS"], "a") as starts:
        starts.write(".")
`;

export const TOOLS = ['dbt build', 'Statewise', 'dbt selectors', 'dbt-orchestra'] as const;
/** dbt-hodor can tell new data on DuckDB, and not on PostgreSQL. */
export type Tool =
  (typeof TOOLS)[number] | 'dbt-hodor' | `Statewise, ${'in plain dbt' | 'cutoff: always' | 'cutoff: off'}`;

/** Plain dbt and Statewise always run. BENCH_PEERS names those of the others that should. */
export function chosen(tools: Tool[]) {
  return tools.filter(
    (tool) => ['dbt build', 'Statewise'].includes(tool) || (process.env.BENCH_PEERS ?? tool).includes(tool),
  );
}

/** One tool, with a project and a database of its own. */
export class Contender {
  readonly project: DbtProject;
  /** For every dbt command. */
  vars: string[] = [];
  private loads = 0;
  private readonly counter = scratchDir('starts');

  constructor(
    readonly tool: Tool,
    readonly database: Database,
    private readonly generated: Generated,
  ) {
    this.project = new DbtProject(database.target, { ...generated.files, 'orchestra.json': '{"state": {}}' });
    this.project.dbt = join(tool === 'dbt-hodor' ? join(ROOT, '.tools/hodor/bin') : BIN, 'dbt');
    if (tool === 'dbt-hodor') {
      const settings = parse(this.project.read('dbt_project.yml'));
      settings.models['+state'] = { lag_tolerance: '0s' };
      this.project.write({ 'dbt_project.yml': stringify(settings) });
    }
    writeFileSync(join(this.counter, 'sitecustomize.py'), COUNT_STARTS);
    const isHosted = tool === 'Statewise, in plain dbt';
    this.project.env = {
      PYTHONPATH: isHosted ? `${this.counter}:${join(DIST, 'python')}` : this.counter,
      STATEWISE: isHosted ? 'on' : 'off',
      BENCH_STARTS: join(this.counter, 'starts'),
      HODOR_MODE: 'on',
      HODOR_STORE: 'duckdb',
      ORCHESTRA_USE_STATEFUL: 'true',
      ORCHESTRA_STATE_FILE: this.project.path('orchestra.json'),
      ORCHESTRA_VERIFY_RELATIONS_EXIST: 'true',
    };
  }

  async prepare() {
    await this.database.query(...this.generated.rawData);
  }

  /** Some peers compare load times with their own clock, so a load is stamped with the real time. */
  load(domains: number[], id: number | null = 1000 + (this.loads += 1)) {
    const now = new Date().toISOString().slice(0, 23);
    return this.database.query(
      ...domains.map((domain) => `insert into raw.${domainName(domain)} values (${id}, 1, 7, '${now}')`),
    );
  }

  /** The function that it gives counts the starts of dbt since this call. */
  countStarts() {
    const path = this.project.env.BENCH_STARTS!;
    writeFileSync(path, '');
    return () => readFileSync(path).length;
  }

  /** `selection` is the right one; only plain dbt is told it. */
  async run(selection?: string): Promise<Outcome> {
    const { project, vars } = this;
    const baseline = project.path('previous');
    const changed = existsSync(baseline)
      ? ['--select', 'state:modified+', 'source_status:fresher+', '--state', baseline]
      : [];
    const commands = {
      'dbt build': [['dbt', 'build', ...(selection ? ['--select', selection] : [])]],
      Statewise: [[process.execPath, CLI, 'build']],
      'Statewise, in plain dbt': [['dbt', 'build']],
      'Statewise, cutoff: always': [[process.execPath, CLI, 'build', '--cutoff', 'always']],
      'Statewise, cutoff: off': [[process.execPath, CLI, 'build', '--cutoff', 'off']],
      'dbt selectors': [
        ['dbt', 'source', 'freshness'],
        ['dbt', 'build', ...changed],
      ],
      'dbt-hodor': [['dbt', 'build']],
      'dbt-orchestra': [[join(BIN, 'orc'), 'dbt', 'build']],
    }[this.tool];
    rmSync(project.path('target/run_results.json'), { force: true });
    const starts = this.countStarts();
    const runs: Measured[] = [];
    for (const command of commands)
      runs.push(await measure([...command, ...vars], { cwd: project.dir, env: project.environment() }));
    const { code, output } = runs.at(-1)!;
    if (this.tool === 'dbt selectors' && code === 0) {
      for (const file of ['manifest.json', 'sources.json'])
        cpSync(project.path(`target/${file}`), join(baseline, file));
    }
    const built = existsSync(project.path('target/run_results.json')) ? project.builtByDbt() : [];
    return {
      code,
      output,
      built,
      dbtStarts: starts(),
      seconds: runs.reduce((sum, each) => sum + each.seconds, 0),
      megabytes: Math.max(...runs.map((each) => each.megabytes)),
    };
  }

  /** By model: a summary of its rows. */
  async contents() {
    const [tables] = await this.database.query(
      "select table_name from information_schema.tables where table_schema = 'analytics'",
    );
    const summaries = tables.map(
      (name) => `select '${name}', count(*), sum(id), sum(amount) from analytics.${name}`,
    );
    const batches = Array.from({ length: Math.ceil(tables.length / 200) }, (_, at) =>
      summaries.slice(at * 200, (at + 1) * 200).join(' union all '),
    );
    return new Set((await this.database.query(...batches)).flat());
  }

  async staleAgainst(truth: Set<string>) {
    const own = await this.contents();
    return [...truth].filter((summary) => !own.has(summary)).length;
  }
}

export async function contenders(
  newDatabase: () => Promise<Database> | Database,
  generated: Generated,
  tools: readonly Tool[] = TOOLS,
) {
  const all = [];
  for (const tool of tools) all.push(new Contender(tool, await newDatabase(), generated));
  for (const contender of all) await contender.prepare();
  return all;
}
