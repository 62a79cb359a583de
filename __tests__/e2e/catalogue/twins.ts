/** Runs Statewise on one copy of a generated project and plain dbt on the other, and compares what they leave. */
import { expect } from '@jest/globals';
import type { Decision } from '../../../src/model/plan.js';
import type { Database } from '../../support/databases.js';
import { type Listed, prefixIn } from './catalogue.js';
import { relationsOf, UNREADABLE } from './observe.js';
import { Side } from './side.js';

/** By prefix: the entry's relations by name, and by id its tests' results and its errors. */
type Outcomes = Record<string, Record<string, unknown>>;

export interface Run {
  title: string;
  /** The entries whose change came just before this run. */
  changed: Listed[];
  ours: Outcomes;
  twin: Outcomes;
  /** What the twin held before this run. */
  twinBefore: Outcomes;
  decisions: Decision[];
  /** By node id, the errors of plain dbt. Each is a fault in an entry. */
  twinErrors: [string, string][];
  exitCodes: { ours: number | null; twin: number | null };
}

interface DbtResult {
  unique_id: string;
  status: string;
  message: string;
}

const MOST_BUILDS_TO_SETTLE = 4;

const isTest = (id: string) => /^(unit_)?test\./.test(id);

function byEntry(facts: [string, unknown][]) {
  const outcomes: Outcomes = {};
  for (const [name, fact] of facts) (outcomes[prefixIn(name) ?? ''] ??= {})[name] = fact;
  return outcomes;
}

export class Twins {
  readonly runs: Run[] = [];
  private readonly steps: Map<Listed, number>;
  private readonly ours: Side;
  private readonly twin: Side;
  private readonly twinTests = new Map<string, string>();

  constructor(databases: [Database, Database], entries: Listed[]) {
    this.steps = new Map(entries.map((entry) => [entry, 1]));
    [this.ours, this.twin] = databases.map((database) => new Side(database, this.steps));
  }

  async begin() {
    for (const side of [this.ours, this.twin]) await side.setUp();
    return this.run('the first build');
  }

  /**
   * Runs Statewise with nothing changed. Plain dbt leaves the same on every run until something changes,
   * which `expectSame` checks wherever both sides run, so this is compared with the twin's last run.
   * Restless entries are the exception, so with one of them the twin runs too.
   */
  async repeat(title: string) {
    if ([...this.steps.keys()].some(({ apart }) => apart === 'restless')) return this.run(title);
    const last = this.runs.at(-1)!;
    return this.record({ ...last, title, changed: [], twinBefore: last.twin }, await this.runStatewise());
  }

  /** Repeats until all is reused that should be. A model that keeps its rows is built a second time, and an input
   * first seen in a build may cost one more. */
  async settle() {
    const ordinary = [...this.steps.keys()].filter(({ mayAlwaysBuild }) => !mayAlwaysBuild);
    for (let count = 2; ; count += 1) {
      const run = await this.repeat(`build number ${count}`);
      if (count === MOST_BUILDS_TO_SETTLE || ordinary.every((entry) => builtIn(run, entry).length === 0))
        return run;
    }
  }

  /**
   * Takes these entries to their next step, and runs both sides. Statewise always has the whole project.
   * With `narrow`, the twin saves time by building only these entries, as the others would come out the same.
   */
  async run(title: string, changed: Listed[] = [], { narrow = false } = {}) {
    for (const entry of changed) this.steps.set(entry, this.steps.get(entry)! + 1);
    for (const side of [this.ours, this.twin]) await side.change(changed);
    const damaged = changed.filter((entry) => entry.at(1).damage).map(({ prefix }) => prefix);
    const twinBefore = { ...this.runs.at(-1)?.twin };
    if (damaged.length > 0) {
      const now = await this.observeTwin();
      for (const prefix of damaged) twinBefore[prefix] = now[prefix];
    }
    const plain = await this.runDbt(
      narrow ? ['--select', ...changed.map(({ prefix }) => `*${prefix}*`)] : [],
    );
    return this.record({ title, changed, twinBefore, ...plain }, await this.runStatewise());
  }

  private record(
    run: Omit<Run, 'ours' | 'decisions'>,
    { code, ...ours }: Pick<Run, 'ours' | 'decisions'> & { code: number | null },
  ) {
    this.runs.push({ ...run, ...ours, exitCodes: { ...run.exitCodes, ours: code } });
    return this.runs.at(-1)!;
  }

  private async observeTwin() {
    return byEntry([...(await relationsOf(this.twin.database)), ...this.twinTests]);
  }

  private async runDbt(selection: string[]) {
    const { project, args } = this.twin;
    const began = Date.now();
    const ran = await project.plainDbt('build', '--log-level-file', 'none', ...args, ...selection);
    if (ran.code !== 0 && ran.code !== 1) throw new Error(`Plain dbt could not run:\n${ran.output}`);
    trace(`plain dbt in ${project.dir}`, began);
    const results: DbtResult[] = JSON.parse(project.read('target/run_results.json')).results;
    // A generic test gets another id when its arguments change, so a selected entry's old results must go.
    for (const id of this.twinTests.keys())
      if (selection.length === 0 || selection.includes(`*${prefixIn(id)}*`)) this.twinTests.delete(id);
    for (const { unique_id: id, status } of results)
      if (isTest(id) || status === 'error') this.twinTests.set(id, status);
    return {
      twin: await this.observeTwin(),
      twinErrors: results
        .filter(({ status }) => status === 'error')
        .map((each): [string, string] => [each.unique_id, each.message]),
      exitCodes: { ours: null, twin: ran.code },
    };
  }

  private async runStatewise() {
    const { project, args, database } = this.ours;
    const began = Date.now();
    const { plan, ran, dbtCommands } = await project.json('build', ...args);
    trace(`Statewise in ${project.dir} started dbt for [${dbtCommands}]`, began);
    const tests = plan.decisions
      .filter(({ id, status }) => isTest(id) || status === 'error')
      .map((each): [string, unknown] => [each.id, each.action === 'reuse' ? each.lastResult : each.status]);
    return {
      ours: byEntry([...(await relationsOf(database)), ...tests]),
      decisions: plan.decisions,
      code: ran.code,
    };
  }
}

/** CATALOGUE_TRACE shows where each run took place and how long it took. KEEP_SCRATCH keeps those folders. */
function trace(what: string, began: number) {
  if (process.env.CATALOGUE_TRACE) process.stderr.write(`${Date.now() - began} ms: ${what}\n`);
}

const decisionsIn = (run: Run, { prefix }: Listed) =>
  run.decisions.filter(({ id }) => prefixIn(id) === prefix);

const explained = ({ id, action, status, reasons }: Decision) =>
  `${id}: ${action}${status ? ` (${status})` : ''}: ${reasons.map(({ code, message }) => `${code}: ${message}`).join('; ')}`;

/** The entry's nodes that this run built, each with its reasons. */
export function builtIn(run: Run, entry: Listed) {
  return decisionsIn(run, entry)
    .filter(({ action }) => action === 'build')
    .map(explained);
}

/** Checks that the entry itself is sound in this run, and then that Statewise left what plain dbt left. */
export function expectSame(run: Run, entry: Listed) {
  const [ours, twin, twinBefore] = [run.ours, run.twin, run.twinBefore].map(
    (each) => each[entry.prefix] ?? {},
  );
  let problem = 'The entry is at fault: plain dbt cannot build it';
  try {
    if (!entry.fails) expect(run.twinErrors.filter(([id]) => prefixIn(id) === entry.prefix)).toEqual([]);
    expect(twin).not.toEqual({});
    expect(JSON.stringify(twin)).not.toContain(UNREADABLE);
    if (run.changed.includes(entry) && !entry.fails) {
      problem = 'The entry is at fault: its change makes no difference to plain dbt';
      expect(twin).not.toEqual(twinBefore);
    } else if (entry.prefix in run.twinBefore && entry.apart !== 'restless') {
      problem = 'The entry is at fault: plain dbt leaves something else although it has not changed';
      expect(twin).toEqual(twinBefore);
    }
    problem = 'Statewise (received) differs from plain dbt (expected)';
    expect(ours).toEqual(twin);
  } catch (error) {
    const decisions = decisionsIn(run, entry).map(explained).join('\n');
    const heading = `${problem}, after ${run.title}.\n${entry.prefix} ${entry.name}`;
    // eslint-disable-next-line preserve-caught-error -- Jest would print the same difference twice.
    throw new Error(`${heading}\n${decisions}\n\n${(error as Error).message}`);
  }
}
