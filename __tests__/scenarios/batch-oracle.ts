/**
 * Makes random changes to a source, and builds chains of hourly, daily and monthly models with real dbt. After each run that
 * succeeds, every batch must hold what a full refresh would give it, unless its input is empty, and must have had a cause.
 */
import { readFileSync } from 'node:fs';
import { expect } from '@jest/globals';
import { seeded } from '../columns/queries.js';
import type { Database } from '../support/databases.js';
import type { DbtProject, Result } from '../support/dbt-project.js';
import { succeed, until } from '../support/programs.js';
import { DAY, EVENTS, HOUR, microbatch, projectFiles, setClock, textOf } from './batches.js';

interface Row {
  id: number;
  seen: number;
  amount: number;
  build: string;
}

/** `name` is how much of an ISO time names a batch. */
const MODELS = [
  { model: 'hourly', input: 'events', size: 'hour', name: 13, since: 5 * HOUR, sums: false },
  { model: 'daily_of_hourly', input: 'hourly', size: 'day', name: 10, since: 5 * HOUR, sums: true },
  { model: 'daily', input: 'events', size: 'day', name: 10, since: 6 * DAY, sums: false },
  { model: 'monthly', input: 'daily', size: 'month', name: 7, since: 40 * DAY, sums: true },
  { model: 'hourly_of_daily', input: 'daily', size: 'hour', name: 13, since: 3 * HOUR, sums: true },
];

export interface BatchHistory {
  seed: number;
  steps: number;
  /** Of the source's event time. */
  type: 'timestamp' | 'timestamptz';
  /** Only a dbt that is started for each run can be killed. */
  kills?: boolean;
}

/** The macro that the manual gives, with which dbt-postgres replaces a batch. */
export const replacingMacro = () =>
  /```sql\n(-- macros[^]*?)```/.exec(readFileSync('docs/batches.md', 'utf8'))![1];

export async function playBatchHistory(
  project: DbtProject,
  { query, target }: Database,
  history: BatchHistory,
) {
  const below = seeded(history.seed);
  const pick = <T>(items: T[]) => items[below(items.length)];
  let now = Math.floor(Date.now() / HOUR) * HOUR + HOUR / 2;
  const [start, zone] = [now, history.type === 'timestamptz' ? '+00' : ''];
  const begin = (since: number) => Math.floor((start - since) / HOUR) * HOUR;
  const literal = (time: number) => `'${textOf(time)}${zone}'`;
  project.write(projectFiles());
  if (target.type === 'postgres') project.write({ 'macros/microbatch.sql': replacingMacro() });
  for (const { model, input, size, since, sums } of MODELS) {
    const from = input === 'events' ? EVENTS : `{{ ref('${input}') }}`;
    const list = sums
      ? 'count(*) as id, min(seen) as seen, sum(amount) as amount'
      : 'id, seen, amount + cast(note as integer) as amount';
    const sql = `select ${list}, cast('{{ invocation_id }}' as varchar) as build from ${from} ${sums ? 'having count(*) > 0' : ''}`;
    project.write({ [`models/${model}.sql`]: microbatch(size, begin(since), sql) });
  }

  // No change touches the oldest row of an input, since its loss would count as expiry. The story has that.
  const anchors = MODELS.map(({ since }) => begin(since)).concat(Math.floor(begin(6 * DAY) / DAY) * DAY);
  const someTime = () => Math.floor((now - below(pick([4 * HOUR, 5 * DAY]))) / 1000) * 1000;
  let ids = 0;
  const insert = (time: number, id = (ids += 1)) =>
    `insert into raw.events values (${id}, ${literal(time)}, ${below(9)}, '0', 0)`;
  await query(
    'create schema raw',
    `create table raw.events (id integer, seen ${history.type}, amount integer, note varchar, unused integer)`,
    ...anchors.map((time) => insert(time, 0)),
    ...Array.from({ length: 16 }, () => insert(someTime())),
  );
  const some = () => `id = ${1 + below(ids)}`;
  const changes = [
    () => insert(someTime()),
    () => insert(someTime()),
    () => `update raw.events set amount = amount + 1 where ${some()}`,
    () => `update raw.events set seen = ${literal(someTime())} where ${some()}`,
    // With a strategy of the project's own, every column counts as used.
    () => `update raw.events set unused = unused + ${Number(target.type !== 'postgres')} where ${some()}`,
    () => `delete from raw.events where ${some()}`,
    () => insert((now += pick([1, 1, 4, 25]) * HOUR) - HOUR / 4),
  ];

  async function read() {
    const select = (table: string, build: string) =>
      `select id, cast(extract(epoch from seen) as bigint), amount, ${build} from ${table}`;
    const tables = await query(
      select('raw.events', "''"),
      ...MODELS.map(({ model }) => select(`analytics.${model}`, 'build')),
    );
    const rowOf = ([id, seen, amount, build]: string[]): Row => ({
      id: +id,
      seen: +seen * 1000,
      amount: +amount,
      build,
    });
    return new Map(
      ['events', ...MODELS.map(({ model }) => model)].map((name, at) => [
        name,
        tables[at].map((row) => rowOf(row.split('|'))),
      ]),
    );
  }
  const shown = (rows: Omit<Row, 'build'>[]) =>
    rows.map(({ id, seen, amount }) => `${id} ${textOf(seen)} ${amount}`).sort();
  const counts = { built: 0, kept: 0, failed: 0, killed: 0 };

  setClock(project, now);
  await project.build();
  /** The tables after the last run that succeeded, and after each that has not since. */
  let [states, builtUntil] = [[await read()], now];

  function judge(after: Awaited<ReturnType<typeof read>>, result: Result, where: string) {
    for (const { model, input, name, since, sums } of MODELS) {
      const batchOf = (time: number) => textOf(time).slice(0, name);
      const rowsIn = (state: typeof after, table: string, batch: string) =>
        state.get(table)!.filter(({ seen }) => batchOf(seen) === batch);
      const ranges = result.of(model).batches?.ranges ?? [];
      for (const batch of new Set(
        [...states, after]
          .flatMap((state) => [...state.get(input)!, ...state.get(model)!])
          .map(({ seen }) => batchOf(seen)),
      )) {
        if (batch < batchOf(begin(since))) continue;
        const [given, held, first] = [
          rowsIn(after, input, batch),
          rowsIn(after, model, batch),
          rowsIn(states[0], model, batch),
        ];
        const total = {
          id: given.length,
          seen: Math.min(...given.map(({ seen }) => seen)),
          amount: given.reduce((sum, { amount }) => sum + amount, 0),
        };
        const isKept = given.length === 0 && first.length > 0;
        const expected = isKept
          ? rowsIn(states.at(-1)!, model, batch)
          : sums && given.length > 0
            ? [total]
            : given;
        expect([where, model, batch, shown(held)]).toEqual([where, model, batch, shown(expected)]);
        const isBuilt = held.length > 0 && held[0].build !== rowsIn(states.at(-1)!, model, batch)[0]?.build;
        const isAnnounced = ranges.some(
          (range) => held[0]?.seen >= Date.parse(range.start) && held[0].seen < Date.parse(range.end),
        );
        const hasCause =
          batch > batchOf(builtUntil) ||
          states.some((state) => `${shown(rowsIn(state, input, batch))}` !== `${shown(given)}`) ||
          (states.length > 1 && (batch === batchOf(now) || batch === batchOf(poisoned)));
        if (isBuilt && !(hasCause && isAnnounced))
          throw new Error(
            `${where}: ${model} built ${batch} without a cause: ${JSON.stringify(result.of(model))}`,
          );
        counts.built += Number(isBuilt);
        counts.kept += Number(isKept);
      }
    }
  }

  let poisoned = 0;
  for (let step = 1; step <= history.steps; step += 1) {
    await query(...Array.from({ length: 1 + below(4) }, () => pick(changes)()));
    setClock(project, now);
    const trouble = pick(['', '', 'fail', history.kills ? 'kill' : '']);
    if (trouble === 'fail') {
      await query(insert((poisoned = someTime()), -1), "update raw.events set note = 'x' where id = -1");
      expect((await project.json('build')).ran.code).toBe(1);
      counts.failed += 1;
    } else if (trouble === 'kill') {
      await query(insert((poisoned = someTime()), -1));
      const [job, batches] = [project.start(['build']), 1 + below(4)];
      await until(
        () => job.ran.output.split(/Batch \d+ of \d+ OK/).length > batches || job.ran.code !== null,
      );
      job.child.kill('SIGKILL');
      counts.killed += Number((await job.done).code === null);
      for (const { run } of project.state().claims) await succeed(project.cli('state', 'unlock', run));
      // dbt ends soon after its parent, and holds a DuckDB file until then.
      await until(() => query('select 1').catch(() => false));
      if (target.type === 'postgres')
        await until(
          async () =>
            (
              await query(
                "select count(*) from pg_stat_activity where application_name = 'dbt' and datname = current_database()",
              )
            )[0][0] === '0',
        );
    }
    if (trouble) {
      states.push(await read());
      // The row goes again, so only the model's own table can show what that run has done.
      await query('delete from raw.events where id = -1');
    }
    const result = await project.build();
    const after = await read();
    judge(after, result, `seed ${history.seed}, step ${step}`);
    [states, builtUntil] = [[after], now];
  }
  expect((await project.build()).built).toEqual([]);
  return counts;
}
