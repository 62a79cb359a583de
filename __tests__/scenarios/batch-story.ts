import { expect } from '@jest/globals';
import type { Database } from '../support/databases.js';
import type { DbtProject, Result } from '../support/dbt-project.js';
import { succeed } from '../support/programs.js';
import { DAY, EVENTS, eventsOf, HOUR, microbatch, projectFiles, setClock, textOf } from './batches.js';

/** Seven days of events, a daily model that joins a table without event_time, and a monthly one below it. */
export async function playBatchStory(project: DbtProject, query: Database['query']) {
  const today = Math.floor(Date.now() / DAY) * DAY;
  const day = (number: number) => today + (number - 6) * DAY;
  const events = eventsOf(query);
  await events.create();
  await events.insert(
    ...[0, 1, 2, 3, 4, 5, 6].flatMap((n): [number, number][] => [
      [n, day(n) + HOUR],
      [n + 10, day(n) + 2 * HOUR],
    ]),
  );
  await query('create table raw.rates as select 1 as rate');
  project.write({
    ...projectFiles([{ name: 'rates' }]),
    'models/daily.sql': microbatch(
      'day',
      day(0),
      `with e as (select * from ${EVENTS})
      select e.id, e.seen, e.amount * r.rate + cast(e.note as integer) as amount from e cross join {{ source('raw', 'rates') }} as r`,
    ),
    'models/monthly.sql': microbatch(
      'month',
      day(0),
      "select min(seen) as seen, sum(amount) as total from {{ ref('daily') }} having count(*) > 0",
    ),
    'models/tests.yml': 'version: 2\nmodels: [{name: daily, columns: [{name: id, data_tests: [not_null]}]}]',
  });
  setClock(project, today + 12 * HOUR);
  const days = (result: Result) =>
    (result.of('daily').batches?.ranges ?? []).flatMap(({ start, end }) =>
      [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].filter((n) => Date.parse(start) <= day(n) && day(n) < Date.parse(end)),
    );
  const said = (result: Result) =>
    result
      .of('daily')
      .reasons.map(({ message }) => message)
      .join('\n');
  const totals = async () =>
    (await query('select sum(amount) from analytics.daily', 'select sum(total) from analytics.monthly'))
      .flat()
      .map(Number);

  expect(days(await project.build())).toEqual([0, 1, 2, 3, 4, 5, 6]);
  expect(await project.build()).toMatchObject({ built: [], dbtCommands: [] });

  await events.insert([21, day(1) + 5 * HOUR, 10], [23, day(3) + 5 * HOUR, 100]);
  const sentence = /raw\.events changed on \d+ .*and \d+ \w+ \d{4}: 2 of 7 batches/;
  for (const command of [
    ['status', 'daily'],
    ['explain', 'monthly'],
  ])
    expect((await succeed(project.cli(...command))).stdout.replace(/\s+/g, ' ')).toMatch(sentence);
  const late = await project.build();
  expect([days(late), late.of('monthly').batches?.count, late.tested.length]).toEqual([
    [1, 3],
    expect.any(Number),
    1,
  ]);
  expect(await totals()).toEqual([124, 124]);
  expect((await project.cli('history', 'daily', '--json')).stdout).toMatch(sentence);

  await query('update raw.events set unused = 1');
  expect((await project.build()).built).toEqual([]);

  await query(
    "update raw.events set note = 'x' where id = 4",
    'update raw.events set amount = 2 where id = 2',
  );
  expect((await project.json('build')).of('daily').status).not.toBe('success');
  await query("update raw.events set note = '1' where id = 4");
  expect(days(await project.build())).toEqual([4]);
  expect(await totals()).toEqual([126, 126]);

  // The source expires a day and a half, and a loader empties another day.
  await query(`delete from raw.events where seen <= '${textOf(day(1) + HOUR)}' or id in (5, 15)`);
  const kept = await project.build();
  expect([kept.built, kept.warned('batches-kept')]).toEqual([[], ['daily', 'daily']]);
  expect(said(kept)).toMatch(/has expired its rows\n.*has become empty/);
  await events.insert([20, day(0) + 5 * HOUR]);
  expect((await project.build()).built).toEqual([]);

  // After an outage, which plain dbt would leave as a gap.
  setClock(project, day(9) + 12 * HOUR);
  await events.insert([7, day(7) + HOUR, 1000], [9, day(9) + HOUR]);
  expect(days(await project.build())).toEqual([7, 8, 9]);
  await query('update raw.rates set rate = 2');
  const plain = await project.build();
  expect([days(plain), said(plain)]).toEqual([[8, 9], expect.stringContaining('as with plain dbt')]);
  expect(await totals()).toEqual([1128, 1128]);
  expect((await project.build()).built).toEqual([]);
}
