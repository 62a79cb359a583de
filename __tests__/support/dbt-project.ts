import { cpSync, existsSync, mkdirSync, readFileSync, unlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stringify } from 'yaml';
import type { PublicDecision, PublicPlan } from '../../src/report/json.js';
import { WITH_PLUGIN } from './engines.js';
import { cleanEnv, CLI, DIST, type Ran, ROOT, run, scratchDir, start } from './programs.js';
import { CREDENTIALS } from './snowflake/login.js';

export const RAW_DATA = [
  'create schema raw',
  'create table raw.customers (id integer, country varchar)',
  'create table raw.orders (id integer, customer_id integer, amount integer)',
  "insert into raw.customers values (1, 'NL'), (2, 'JP')",
  'insert into raw.orders values (1, 1, 30), (2, 1, 20), (3, 2, 45)',
];

export const SHOP_MODELS = ['int_order_customers', 'mart_orders', 'stg_customers', 'stg_orders'];

const isTest = ({ type }: { type: string }) => type.endsWith('test');

/** A finished CLI call that printed a plan. */
export const isSecondBuild = ({ message }: { message: string }) => message.includes('no second build');

export class Result {
  readonly plan: PublicPlan;

  constructor(
    readonly ran: Ran,
    /** The dbt commands that it started. */
    readonly dbtCommands: string[],
  ) {
    if (!ran.stdout.startsWith('{')) throw new Error(`No plan; exit code ${ran.code}:\n${ran.output}`);
    this.plan = JSON.parse(ran.stdout);
  }

  private names(keep: (decision: PublicDecision) => boolean) {
    return this.plan.decisions
      .filter(keep)
      .map(({ name }) => name)
      .sort();
  }

  get built() {
    return this.names((each) => each.action === 'build' && !isTest(each));
  }

  /** What is built only to see that it adds no rows. */
  get secondBuilds() {
    return this.names((each) => each.action === 'build' && each.reasons.every(isSecondBuild));
  }

  get tested() {
    return this.names((each) => each.action === 'build' && isTest(each));
  }

  of(name: string) {
    const decision = this.plan.decisions.find((each) => each.name === name);
    if (!decision) throw new Error(`The plan has no ${name}`);
    return decision;
  }

  codes(name: string) {
    return [...new Set(this.of(name).reasons.map(({ code }) => code))];
  }

  warned(code: string) {
    return this.plan.warnings
      .filter((each) => each.code === code)
      .map(({ id }) => id?.split('.')[2])
      .sort();
  }
}

/** A dbt project in a scratch folder, driven through the built CLI. */
export class DbtProject {
  env: NodeJS.ProcessEnv = {};
  dbt = process.env.WARM_DBT!;
  private calls = 0;
  private readonly buildArgs: string[];

  constructor(
    target: Record<string, unknown>,
    files: Record<string, string> = {},
    readonly dir = scratchDir('project'),
  ) {
    // The Snowflake stand-in runs no SQL, so its rows stay the same, and `auto` would reuse whenever it hashed.
    const isStandIn = target.type === 'snowflake' && target.account === CREDENTIALS.account;
    this.buildArgs = isStandIn ? ['--cutoff', 'off'] : [];
    this.write({
      'dbt_project.yml':
        "name: shop\nprofile: shop\nconfig-version: 2\nversion: '1.0'\nmodels:\n  shop:\n    +materialized: table\n",
      'profiles.yml': stringify({ shop: { target: 'prod', outputs: { prod: target } } }),
      '.gitignore': 'target\nlogs\ndbt_packages\n.statewise\n.user.yml\n',
      ...files,
    });
  }

  static shop(target: Record<string, unknown>, dir?: string) {
    const project = new DbtProject(target, {}, dir);
    for (const part of ['models', 'macros', 'dbt_project.yml'])
      cpSync(join(ROOT, 'examples/shop', part), project.path(part), { recursive: true });
    return project;
  }

  path(file: string) {
    return join(this.dir, file);
  }

  read(file: string) {
    return readFileSync(this.path(file), 'utf8');
  }

  write(files: Record<string, string | null>) {
    for (const [file, text] of Object.entries(files)) {
      mkdirSync(dirname(this.path(file)), { recursive: true });
      if (text === null) unlinkSync(this.path(file));
      else writeFileSync(this.path(file), text);
    }
  }

  edit(file: string, from: string | RegExp, to: string) {
    const edited = this.read(file).replace(from, () => to);
    if (edited === this.read(file)) throw new Error(`${file} has no ${from}`);
    this.write({ [file]: edited });
  }

  environment(extra: NodeJS.ProcessEnv = {}) {
    return { ...cleanEnv(), PATH: `${dirname(this.dbt)}:${process.env.PATH}`, ...this.env, ...extra };
  }

  start(args: string[], env: NodeJS.ProcessEnv = {}) {
    const all = args[0] === 'build' ? args.toSpliced(1, 0, ...this.buildArgs) : args;
    return start(process.execPath, [CLI, ...all], { cwd: this.dir, env: this.environment(env) });
  }

  cli(...args: string[]) {
    return this.start(args).done;
  }

  plainDbt(...args: string[]) {
    return run(this.dbt, args, { cwd: this.dir, env: this.environment() });
  }

  /** Plain dbt with the plugin switched on, as pip would have installed it. */
  startHosted(args: string[], env: NodeJS.ProcessEnv = {}) {
    const hosting = {
      ...WITH_PLUGIN,
      STATEWISE: 'on',
      STATEWISE_DBT: this.dbt,
      PYTHONPATH: join(DIST, 'python'),
    };
    return start(this.dbt, args, { cwd: this.dir, env: this.environment({ ...hosting, ...env }) });
  }

  hosted(...args: string[]) {
    return this.startHosted(args).done;
  }

  async json(command: string, ...args: string[]) {
    const log = join(
      dirname(process.env.WARM_DBT!),
      `calls-${process.pid}-${this.dir.replaceAll('/', '_').slice(-60)}-${(this.calls += 1)}`,
    );
    const ran = await this.start([command, '--json', ...args], { WARM_DBT_LOG: log }).done;
    const calls = existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : [];
    return new Result(
      ran,
      calls.map((line) => JSON.parse(line)[0]),
    );
  }

  /** Builds twice, since only its second build shows that an incremental model or a snapshot can be reused. */
  async settle(...args: string[]) {
    const first = await this.build(...args);
    await this.build(...args);
    return first;
  }

  /** Builds, and insists that dbt succeeded. */
  async build(...args: string[]) {
    const result = await this.json('build', ...args);
    if (result.ran.code !== 0) throw new Error(`Exit code ${result.ran.code}:\n${result.ran.stderr}`);
    return result;
  }

  plan(...args: string[]) {
    return this.json('plan', ...args);
  }

  results(): { unique_id: string; status: string; message: string | null }[] {
    return JSON.parse(this.read('target/run_results.json')).results;
  }

  /** The models, seeds and snapshots that dbt's own results say it built. */
  builtByDbt(): string[] {
    return this.results()
      .filter(({ unique_id: id, status }) => /^(model|seed|snapshot)\./.test(id) && status === 'success')
      .filter(({ message }) => !message?.startsWith('Reused'))
      .map(({ unique_id: id }) => id.split('.')[2])
      .sort();
  }

  state(environment = 'prod') {
    return JSON.parse(this.read(`.statewise/${environment}.json`));
  }
}

export function hoursFromNow(hours: number) {
  return new Date(Date.now() + hours * 3_600_000).toISOString();
}
