/** A pull request's job, with ordinary mistakes in it. Each case also checks that production is as it was. */
import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import {
  BASE,
  DEFERRED,
  type Files,
  IN_PULL_REQUEST,
  projectFile,
  Shop,
} from '../../scenarios/pull-requests.js';
import { duckdb, type Postgres, startPostgres } from '../../support/databases.js';
import { DBT_2 } from '../../support/engines.js';
import { succeed } from '../../support/programs.js';
import { RunnerJob } from '../../support/runner.js';

let postgres: Postgres;
let shop: Shop;
let before: object;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres.stop());
afterEach(async () => expect(await shop.others()).toEqual(before));

function withShop(open: () => Promise<Shop>) {
  beforeAll(async () => {
    shop = await open();
    before = await shop.others();
  });
}

async function expectRefused(message: string | RegExp, ...args: string[]) {
  const { code, output } = await shop.build(...args);
  expect([code, output]).toEqual([2, expect.stringMatching(message)]);
  expect(output).toContain('errors.md#unsafe-write');
}

const EDITED = { 'models/orders.sql': `${BASE['models/orders.sql']} where false` };
const VISITS = "select id + 1 as id from {{ ref('people') }}";
const hooked = (hook: string): Files => ({
  'models/visits.sql': `{{ config(post_hook=${JSON.stringify(hook)}) }} ${VISITS}`,
});
const atEnd = (hook: string): Files => ({
  'models/visits.sql': VISITS,
  'dbt_project.yml': projectFile({ 'on-run-end': [hook] }),
});
const PURGE = "delete from {{ ref('people') }}";

describe('with schemas that are the same on every target', () => {
  withShop(async () => Shop.open(await postgres.database(), 'plain'));

  test.each<[string, Files]>([
    ['does not parse', { 'models/orders.sql': "select * from {{ ref('gone') }}" }],
    ['needs a variable that is not set', { 'models/orders.sql': "select {{ env_var('GONE') }} as id" }],
    ['has no project', { 'dbt_project.yml': null }],
  ])("an edit of production's table is refused when the base %s", async (_, base) => {
    await shop.propose({ ...BASE, ...EDITED }, base);
    await expectRefused(/orders would be built as .*"marts"."orders", which is production's/);
  });

  test.each<[string, Files]>([
    [
      "a seed with the name of a source's table",
      { 'seeds/events.csv': 'id\n9\n', 'dbt_project.yml': projectFile({ seeds: { '+schema': 'raw' } }) },
    ],
    [
      'a model with the name of a table made by hand',
      { 'models/notes.sql': "{{ config(schema='marts') }} select 9 as id" },
    ],
    [
      'an alias of one in a schema that dbt has never used',
      { 'models/plan.sql': "{{ config(schema='finance', alias='budget') }} select 9 as id" },
    ],
    [
      'a model that production does not have, on such a table',
      { 'models/budget.sql': "{{ config(schema='finance', enabled=target.name == 'ci') }} select 9 as id" },
    ],
    [
      'a new model, which production will build there',
      { 'models/ledger.sql': "{{ config(schema='marts') }} select 9 as id" },
    ],
  ])('%s is refused', async (_, files) => {
    await shop.propose(files);
    await expectRefused(/would be built as/);
  });

  test('where the change does not parse for production, the job says what to set', async () => {
    await shop.propose({
      'models/visits.sql': "select {{ env_var('ONLY_IN_PROD') if target.name == 'prod' else 1 }} as id",
    });
    await expectRefused(/cannot tell where production is[^]*ONLY_IN_PROD[^]*Fix: Set the variables/);
  });

  test('clean-up keeps a table that a job without defer-to added, and that production has used since', async () => {
    await shop.propose({
      'models/ledger.sql': "{{ config(schema='marts') }} select 9 as id",
      'models/journal.sql':
        "{{ config(schema='marts', materialized='incremental') }} select 9 as id where false",
    });
    await shop.project.build(...IN_PULL_REQUEST, '--select', 'ledger journal people');
    await succeed(shop.project.plainDbt('run', '--select', 'ledger journal'));
    before = await shop.others();
    const { dropped, kept } = await shop.cleanUp();
    expect([dropped, kept.length]).toEqual([[expect.stringContaining('people')], 2]);
  });

  test("a job whose target is production's is refused, whatever it defers to", async () => {
    await shop.propose(EDITED);
    await expectRefused('which is production', '--target', 'prod', '--defer-to', 'ci');
  });

  test("a job without defer-to is refused where the store knows production's tables, and a report's dbt-args build nothing", async () => {
    await shop.propose({});
    await shop.project.build('--select', 'orders');
    shop.project.write(EDITED);
    const { code, stderr } = await shop.project.cli('build', ...IN_PULL_REQUEST, '--select', 'orders');
    expect([code, stderr]).toEqual([2, expect.stringContaining('which is that of environment "prod"')]);

    await shop.repository.commit();
    const { event } = await shop.repository.openPullRequest('feature');
    const job = new RunnerJob(shop.project.dir, { GITHUB_EVENT_NAME: 'pull_request' }, event);
    const { outputs } = await job.step({ state: shop.project.path('.statewise'), comment: 'false' });
    expect(outputs.build).toBe('["orders"]');
    await succeed(job.shell('dbt build $ARGS', { ARGS: outputs['dbt-args'] }));
  });
});

describe('with a schema for the pull request', () => {
  withShop(async () => {
    const opened = await Shop.open(await postgres.database(), 'own');
    await opened.database.query(
      'create function finance.purge() returns void language sql as $$ delete from analytics.people $$',
    );
    return opened;
  });

  test("hooks that write to a model get the job's own table, and those that keep to it pass", async () => {
    await shop.database.query("create schema pr_7; create table pr_7.loads as select 'earlier' as note");
    await shop.propose({
      'macros/purge.sql': `{% macro purge() %}{% do run_query('delete from ' ~ ref('people') ~ ' where id > 1') %}{% endmacro %}`,
      'models/visits.sql': `{{ config(post_hook=[
        "insert into {{ ref('loads') }} values ('visits')",
        "create index on {{ this }} (id); grant select on {{ this }} to public; analyze {{ this }}",
        "create temp table seen as select 1 as id; insert into seen values (2)",
        "{% if target.name == 'prod' %}delete from finance.budget{% endif %}"]) }} ${VISITS}`,
      'dbt_project.yml': projectFile({
        'on-run-start': [
          'create schema if not exists {{ target.schema }}_audit; create table {{ target.schema }}_audit.runs (id int)',
        ],
        'on-run-end': [PURGE, '{{ purge() }}'],
      }),
    });
    await succeed(shop.build());
    expect([await shop.rows('pr_7.loads'), await shop.rows('pr_7.people')]).toEqual([
      ['earlier', 'visits'],
      [],
    ]);
  });

  test('so does a log table whose name Jinja computes', async () => {
    await shop.propose(
      atEnd("{% for name in ['loads'] %}insert into {{ ref(name) }} values ('end'){% endfor %}"),
    );
    await shop.database.query('delete from pr_7.loads');
    await succeed(shop.build());
    expect(await shop.rows('pr_7.loads')).toEqual(['end']);
  });

  test.each<[string, Files, string, string[]]>([
    [
      'a post-hook on a model that is excluded',
      hooked(PURGE),
      "which is production's",
      ['--exclude', 'people'],
    ],
    [
      'a query in an on-run-end hook',
      atEnd("{% do run_query('truncate ' ~ ref('people')) %}"),
      "which is production's",
      [],
    ],
    [
      'a table made by hand',
      hooked('update finance.budget set id = 2'),
      "outside this job's own schemas",
      [],
    ],
    [
      "the adapter's own method",
      hooked("{% do adapter.truncate_relation(source('raw', 'events')) %}"),
      "which is production's",
      [],
    ],
    ['a function that deletes', hooked('select finance.purge()'), 'calls finance.purge()', []],
    [
      "a view of production's table",
      {
        'models/visits.sql':
          "{{ config(materialized='view', post_hook='delete from {{ this }}') }} select * from {{ ref('people') }}",
      },
      'writes to the view',
      [],
    ],
  ])('a write through %s is not sent', async (_, files, message, args) => {
    await shop.propose(files);
    await expectRefused(message.replace(/[()]/g, '\\$&'), ...args);
  });

  test("a foreign key points to the job's own table, and a fresh copy drops the job's views and no other", async () => {
    const key = { type: 'foreign_key', to: "ref('people')", to_columns: ['id'] };
    const columns = [{ name: 'id', data_type: 'int', constraints: [key] }];
    const loads = (note: string) => BASE['models/loads.sql'].replace("'x'", note);
    await shop.propose({
      'models/visits.sql': `{{ config(pre_hook="create unique index on {{ ref('people') }} (id)") }} select id from {{ ref('people') }}`,
      'models/visits.yml': stringify({
        models: [{ name: 'visits', config: { contract: { enforced: true } }, columns }],
      }),
      'models/loads.sql': loads("'y'"),
      'models/seen.sql': "{{ config(materialized='view') }} select * from {{ ref('loads') }}",
    });
    await succeed(shop.build());
    expect(
      await shop.database.query("select confrelid::regclass from pg_constraint where contype = 'f'"),
    ).toEqual([['pr_7.people']]);
    shop.project.write({ 'models/loads.sql': loads("'z'") });
    expect((await succeed(shop.build())).output).not.toContain('Warning');
    await shop.database.query('create view pr_7.by_hand as select * from pr_7.loads');
    shop.project.write({ 'models/loads.sql': loads("'w'") });
    expect((await succeed(shop.build())).output).toContain('loads starts from the rows that are already');
    expect([await shop.rows('pr_7.by_hand'), await shop.rows('pr_7.seen')]).toEqual([[], []]);
  });

  test("a model's function that writes is refused, and so is a build that would drop someone's view", async () => {
    await shop.propose({ 'models/visits.sql': 'select finance.purge()::text as id' });
    await expectRefused('a function that writes');
    await shop.database.query('create schema pr_9; create view pr_9.review as select * from pr_7.visits');
    await shop.propose({ 'models/visits.sql': VISITS });
    await expectRefused('The view pr_9.review reads');
    await shop.database.query('drop schema pr_9 cascade');
  });

  test("a plan for the user's own dbt step refuses what it cannot read in the hooks", async () => {
    await shop.propose(atEnd("{% for name in ['people'] %}delete from {{ ref(name) }}{% endfor %}"));
    const { code, stderr } = await shop.project.cli('plan', ...DEFERRED, '--out', 'target/plan');
    expect([code, stderr]).toEqual([2, expect.stringContaining('may write to a name that Jinja computes')]);
  });

  test('clean-up keeps what was written to or replaced since, and a schema that holds a function', async () => {
    await shop.database.query('drop schema pr_7 cascade');
    shop.forget();
    await shop.propose({ 'models/people.sql': 'select 2 as id', 'models/extra.sql': 'select 3 as id' });
    await succeed(shop.build());
    await shop.database.query(
      'insert into pr_7.people values (4)',
      'drop table pr_7.extra',
      'create table pr_7.extra as select 3 as id',
      'vacuum analyze pr_7.visits',
    );
    const { dropped, kept } = await shop.cleanUp();
    expect([dropped, kept.length, await shop.rows('pr_7.people')]).toEqual([
      [expect.stringContaining('visits')],
      2,
      ['2', '4'],
    ]);

    await shop.database.query(
      'drop table pr_7.people, pr_7.extra',
      'create function pr_7.one() returns int return 1',
    );
    await succeed(shop.build());
    expect(await shop.cleanUp()).toMatchObject({ code: 0, kept: [], schemas: [] });
    expect(await shop.rows('pr_7.one()')).toEqual(['1']);
  });
});

describe('with a prefix on aliases', () => {
  withShop(async () => Shop.open(await postgres.database(), 'prefix'));

  test("two pull requests build beside production's tables, and over no stranger's", async () => {
    await shop.propose({ ...EDITED, ...hooked('create index on {{ this }} (id)') });
    await succeed(shop.build());
    await succeed(shop.build('--environment', 'pr-8'));
    await shop.database.query('create table marts.trial_notes as select 1 as id');
    shop.project.write({ 'models/notes.sql': "{{ config(schema='marts') }} select 9 as id" });
    await expectRefused('may exist already');
  });
});

describe('with a database for CI', () => {
  withShop(async () => {
    const opened = await Shop.open(duckdb(), 'own', {
      'models/export.sql': "{{ config(materialized='external') }} select 1 as id",
    });
    await opened.database.query(
      'create sequence raw.ids',
      "create macro raw.next_id() as nextval('raw.ids')",
    );
    const { target } = opened.database;
    const ci = {
      ...target,
      path: String(target.path).replace('shop.duckdb', 'ci.duckdb'),
      attach: [{ path: target.path }],
    };
    opened.project.write({
      'profiles.yml': stringify({ shop: { target: 'prod', outputs: { prod: target, ci } } }),
    });
    await opened.repository.git('rm', '--quiet', '--cached', '--ignore-unmatch', 'export.parquet');
    opened.project.write({ '.gitignore': `${opened.project.read('.gitignore')}*.parquet\n` });
    await opened.repository.git('commit', '--quiet', '--all', '--amend', '--message', 'Start');
    return opened;
  });

  test("a job builds in it, and is refused production's file, and a macro that advances its sequence", async () => {
    await shop.propose(hooked("create table main.seen as select 1; copy {{ this }} to 'ci_visits.txt'"));
    await succeed(shop.build());
    shop.project.write(hooked("copy {{ this }} to 'analytics_visits.csv'"));
    await expectRefused('writes a file');
    shop.project.write(hooked('select shop.raw.next_id()'));
    await expectRefused('calls shop.raw.next_id');
    shop.project.write({ 'models/export.sql': "{{ config(materialized='external') }} select 2 as id" });
    await expectRefused("the same files as production's");
  });

  test("clean-up refuses production's target, from which the job's tables would seem to be gone", async () => {
    const { code, stderr } = await shop.project.cli('clean-up', '--environment', 'pr-7');
    expect([code, stderr]).toEqual([2, expect.stringContaining('another warehouse or database')]);
    expect((await shop.cleanUp()).dropped).toEqual([expect.stringContaining('visits')]);
  });
});

describe('with a schema that pull requests share', () => {
  withShop(async () => Shop.open(await postgres.database(), 'shared'));

  test("a fresh copy drops another pull request's view, and the two clean-ups leave nothing", async () => {
    const loads = (note: string) => ({ 'models/loads.sql': BASE['models/loads.sql'].replace("'x'", note) });
    const view = "{{ config(materialized='view') }} select * from {{ ref('loads') }}";
    await shop.propose({ ...loads("'y'"), 'models/seen.sql': view });
    await succeed(shop.build());
    await shop.database.query("insert into ci.loads values ('of the other')");
    await shop.propose(loads("'z'"));
    expect((await succeed(shop.build('--environment', 'pr-8'))).output).not.toContain('Warning');
    expect(await shop.rows('ci.loads')).toEqual([]);
    for (const name of ['pr-8', 'pr-7'])
      await succeed(shop.project.cli('clean-up', '--target', 'ci', '--environment', name));
    expect(await shop.rows("pg_namespace where nspname = 'ci'")).toEqual([]);
  });
});

describe('on dbt 2, which has no plugins', () => {
  withShop(() => Shop.open(DBT_2.database(), 'shared', {}, DBT_2));

  test("hooks are read beforehand: those that keep to the job's place pass, and others are refused", async () => {
    await shop.propose({
      ...hooked("insert into {{ ref('loads') }} values ('visits')"),
      'macros/tidy.sql': '{% macro tidy(relation) %}delete from {{ relation }} where id < 0{% endmacro %}',
      'dbt_project.yml': projectFile({
        'on-run-end': [
          '{% for schema in schemas %}create table if not exists {{ schema }}.ended (id int);{% endfor %}',
        ],
      }),
      'models/extra.sql': `{{ config(post_hook=["{{ tidy(this) }}", "create table {{ target.schema }}.seen as select 1",
        "{% if target.name == 'prod' %}delete from finance.budget{% else %}select 1{% endif %}"]) }} select 1 as id`,
    });
    await succeed(shop.build());
    expect(await shop.rows('ci.loads')).toEqual(['visits']);
    for (const [files, ...args] of [
      [hooked(PURGE), '--exclude', 'people'],
      [hooked("{% do dbt.truncate_relation(source('raw', 'events')) %}")],
      [
        {
          'models/visits.sql': `{% call set_sql_header(config) %}delete from raw.events;{% endcall %} ${VISITS}`,
        },
      ],
      [atEnd("{% if execute %}{% do dbt.run_query('delete from finance.budget') %}{% endif %}")],
      [hooked("truncate {{ this.incorporate(path={'schema': 'analytics'}) }}")],
      [
        {
          ...hooked("{{ purge(ref('people')) }}"),
          'macros/purge.sql': '{% macro purge(this) %}delete from {{ this }}{% endmacro %}',
        },
      ],
      [
        {
          'models/visits.sql': `{{ config(post_hook=purge()) }} ${VISITS}`,
          'macros/purge.sql':
            "{% macro purge() %}{% if execute %}{% do dbt.run_query('delete from raw.events') %}{% endif %}select 1{% endmacro %}",
        },
      ],
      [
        {
          'models/visits.sql': `{% if execute %}{% do run_query('delete from ' ~ ref('people')) %}{% endif %} ${VISITS}`,
        },
      ],
    ] as [Files, ...string[]][]) {
      await shop.propose(files);
      await expectRefused('did not let it run', ...args);
    }
  });
});
