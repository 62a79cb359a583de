import { expect, test } from '@jest/globals';
import { duckdb } from '../../support/databases.js';
import {
  allBuilt,
  type Chain,
  config,
  copyOf,
  copyOfSource,
  INCREMENTAL,
  NEW_IDS,
  playChains,
  ref,
  source,
  VIEW,
  yaml,
} from './chains.js';

const ONE = 'select 1 as id';
const BIG_SEED = `id,text\n${Array.from({ length: 40 }, (_, id) => `${id},${'x'.repeat(55_000)}`).join('\n')}\n`;

const described = (name: string, properties: Record<string, unknown>) => ({
  [`models/${name}.yml`]: yaml({ models: [{ name, ...properties }] }),
});

const materialization = `{% materialization plain, default %}
  {% call statement('main') %}create or replace table {{ this }} as select *, 'old' as made from ({{ sql }}){% endcall %}
  {% do adapter.commit() %}
  {{ return({'relations': [this.incorporate(type='table')]}) }}
{% endmaterialization %}`;

const mustBuild: Record<string, Chain> = {
  "`where amount > {{ var('floor') }}`, and `floor` goes from 1 to 5": {
    files: {
      'dbt_project.yml':
        'name: shop\nprofile: shop\nvars: {floor: 1, unused: 1}\nmodels: {+materialized: table}\n',
    },
    models: {
      by_var: "select * from (values (3), (7)) as t(amount) where amount > {{ var('floor') }}",
      below_var: copyOf('by_var'),
    },
    edits: { 'dbt_project.yml': ['floor: 1, unused: 1', 'floor: 5, unused: 2'] },
    builds: { by_var: 'code-changed', below_var: 'parent-changed' },
    rows: { 'from analytics.below_var': ['7'] },
  },
  'Same with `env_var`': {
    models: {
      by_env: "select {{ env_var('FLOOR') }} as floor",
      below_env: copyOf('by_env'),
      env_in_hook: config(`post_hook="update {{ this }} set id = {{ env_var('FLOOR') }}"`) + ONE,
    },
    builds: { by_env: 'code-changed', below_env: 'parent-changed', env_in_hook: 'code-changed' },
    rows: { 'from analytics.below_env': ['5'], 'from analytics.env_in_hook': ['5'] },
  },
  'Edit an ephemeral model': {
    models: {
      inlined: config("materialized='ephemeral'") + ONE,
      inlined_too: config("materialized='ephemeral'") + copyOf('inlined'),
      inlines: copyOf('inlined'),
      inlines_twice: copyOf('inlined_too'),
    },
    edits: { inlined: ['1', '2'] },
    builds: { inlines: 'code-changed', inlines_twice: 'code-changed' },
    rows: { 'from analytics.inlines_twice': ['2'] },
  },
  'Change one cell of a 2 MiB seed': {
    files: { 'seeds/big.csv': BIG_SEED },
    models: { below_big: `select max(id) from ${ref('big')}` },
    edits: { 'seeds/big.csv': ['\n39,', '\n99,'] },
    builds: { big: 'code-changed', below_big: 'parent-changed' },
    rows: { 'from analytics.below_big': ['99'] },
  },
  "Change a model's `alias`": {
    models: { aliased: config("alias='old_name'") + ONE, below_alias: copyOf('aliased') },
    edits: { aliased: ['old_name', 'new_name'] },
    builds: { aliased: 'never-built', below_alias: 'code-changed' },
    rows: { 'from analytics.new_name': ['1'] },
  },
  "Change a column's policy tags": {
    models: { masked: ONE },
    files: described('masked', { columns: [{ name: 'id', policy_tags: ['open'] }] }),
    edits: { 'models/masked.yml': ['open', 'restricted'] },
    builds: { masked: 'config-changed' },
  },
  'Change a description under `persist_docs`': {
    models: { documented: config("persist_docs={'relation': true}") + ONE },
    files: described('documented', { description: 'Before' }),
    edits: { 'models/documented.yml': ['Before', 'After'] },
    builds: { documented: 'config-changed' },
    rows: { "select comment from duckdb_tables() where table_name = 'documented'": ['After'] },
  },
  'Edit a macro called only from a post-hook': {
    files: { 'macros/bump.sql': '{% macro bump() %}update {{ this }} set id = id + 1{% endmacro %}' },
    models: { hooked: config('post_hook="{{ bump() }}"') + ONE, below_hooked: copyOf('hooked') },
    edits: { 'macros/bump.sql': ['+ 1', '+ 2'] },
    builds: { hooked: 'code-changed', below_hooked: 'parent-changed' },
    rows: { 'from analytics.below_hooked': ['3'] },
  },
  'Edit a custom materialisation': {
    files: { 'macros/plain.sql': materialization },
    models: { custom: config("materialized='plain'") + ONE },
    edits: { 'macros/plain.sql': ["'old'", "'new'"] },
    builds: { custom: 'code-changed' },
    rows: { 'from analytics.custom': ['1|new'] },
  },
  'Add a test to an unchanged model': {
    models: { checked: ONE },
    writes: described('checked', { columns: [{ name: 'id', data_tests: ['unique'] }] }),
    builds: { unique_checked_id: 'never-built' },
  },
  'Add a column to the table under a `select *` view': {
    sources: { widened: {} },
    models: {
      under_star: ONE,
      star: VIEW + copyOf('under_star'),
      star_of_source: VIEW + copyOfSource('widened'),
    },
    edits: { under_star: ['id', 'id, 2 as more'] },
    statements: ['alter table raw.widened add column more integer'],
    builds: { under_star: 'code-changed', star: 'parent-changed', star_of_source: 'parent-changed' },
    rows: { 'from analytics.star': ['1|2'] },
  },
  'Drop a table; replace a table by a view': {
    models: { dropped: ONE, replaced: ONE },
    statements: [
      'drop table analytics.dropped',
      'drop table analytics.replaced',
      'create view analytics.replaced as select 9 as id',
    ],
    builds: { dropped: 'missing', replaced: 'missing' },
    rows: { 'from analytics.replaced': ['1'] },
    check: (changed) => expect(changed.warned('missing')).toEqual(['dropped', 'replaced']),
  },
  'A `relationships` test spans a rebuilt and a reused model': {
    models: { pointing: ONE, pointed_at: ONE },
    files: described('pointing', {
      columns: [
        {
          name: 'id',
          data_tests: [
            { relationships: { name: 'spans', arguments: { to: "ref('pointed_at')", field: 'id' } } },
          ],
        },
      ],
    }),
    edits: { pointed_at: ['id', 'id union all select 2'] },
    builds: { pointed_at: 'code-changed', spans: 'parent-changed' },
  },
  'A source row is updated in place or deleted; the count may stay the same': {
    sources: { updated: {}, deleted: {}, swapped: {}, inserted: {}, rewritten: {} },
    models: Object.fromEntries(
      ['updated', 'deleted', 'swapped', 'inserted', 'rewritten'].map((name) => [name, copyOfSource(name)]),
    ),
    statements: [
      'update raw.updated set amount = 11 where id = 1',
      'delete from raw.deleted where id = 1',
      'update raw.swapped set amount = 30 - amount',
      'insert into raw.inserted from raw.inserted union all from raw.inserted',
      'create or replace table raw.rewritten as from raw.rewritten order by id desc',
    ],
    builds: { updated: 'new-data', deleted: 'new-data', swapped: 'new-data', inserted: 'new-data' },
    rows: { 'from analytics.swapped': ['1|20', '2|10'] },
  },
  'A model reads `raw.orders` by its literal name, with no `source()`': {
    setup: ['create table raw.orders as select 1 as id', 'create table raw.quiet as select 1 as id'],
    models: { by_name: 'select * from RAW.Orders', by_quiet_name: 'select * from raw.quiet' },
    statements: ['insert into raw.orders values (2)'],
    builds: { by_name: 'new-data' },
  },
  "Only the spaces inside `'a  b'` change, or the text after `--` inside a literal": {
    models: { spaces: "select 'a  b' as text", dashes: "select 'a -- b' as text" },
    edits: { spaces: ['a  b', 'a b'], dashes: ['-- b', '-- c'] },
    builds: { spaces: 'code-changed', dashes: 'code-changed' },
  },
  'A built table is updated from outside': {
    models: { tampered: ONE, emptied: ONE },
    statements: ['update analytics.tampered set id = 9', 'delete from analytics.emptied'],
    builds: { tampered: 'modified-outside', emptied: 'modified-outside' },
    check: (changed) => expect(changed.warned('modified-outside')).toEqual(['emptied', 'tampered']),
  },
};

const PYTHON = `def model(dbt, session):
    # Before
    rows = dbt.ref("tidy")
    if False:
        pass
        rows = rows.project("2 as id")
    return rows
`;

const mustReuse: Record<string, Chain> = {
  'A checkout turns LF into CRLF, in models and seeds': {
    files: { 'seeds/lines.csv': 'id,text\n1,a\n' },
    models: { crlf: `select id, -- why\n'two\nlines' as text\nfrom ${ref('lines')}\n` },
    edits: { crlf: [/\n/g, '\r\n'], 'seeds/lines.csv': [/\n/g, '\r\n'] },
  },
  'Reformat a parent, or edit its SQL or Jinja comments: neither it nor its children build': {
    models: { tidy: '{# one #}select 1 as id, 2+3 as sum -- one', below_tidy: copyOf('tidy') },
    writes: { 'models/tidy.sql': '/* two */\nselect\n  1 as id, {# two #}\n  2 + 3 as sum\n' },
  },
  'A hook or a column writes `{{ invocation_id }}`': {
    setup: ['create table raw.audit (run varchar)'],
    models: {
      run_in_column: "select '{{ invocation_id }}' as run",
      run_in_hook: config(`post_hook="insert into raw.audit values ('{{ invocation_id }}')"`) + ONE,
      run_in_config: config(`post_hook="select '" ~ invocation_id ~ "'"`) + ONE,
    },
    edits: { run_in_config: [ONE, `${ONE} -- parsed again`] },
  },
  '`grants` depend on the target, and the target is the same': {
    models: {
      granted: config("grants={'select': ['reporter'] if target.name == 'prod' else ['developer']}") + ONE,
    },
    edits: { granted: ['developer', 'tester'] },
  },
  'Edit a comment in a Python model (an indentation change must build)': {
    models: { 'models/commented.py': PYTHON, 'models/indented.py': PYTHON },
    edits: {
      'models/commented.py': ['# Before', '# After\n'],
      'models/indented.py': ['        rows', '    rows'],
    },
    builds: { indented: 'code-changed' },
    rows: { 'from analytics.indented': ['2'] },
    check: (changed) => expect(changed.codes('commented')).toEqual(['up-to-date']),
  },
  'Reformat a snapshot': {
    files: {
      'snapshots/history.sql': `{% snapshot history %}${config("unique_key='id', strategy='check', check_cols='all'")}${ONE}{% endsnapshot %}`,
    },
    edits: { 'snapshots/history.sql': [ONE, '\n  select\n    1 as id -- the key\n'] },
    check: (changed) => expect(changed.codes('history')).toEqual(['up-to-date']),
  },
  'Edit `tags`, `meta`, `build_after` or an unpersisted description': {
    models: { labelled: ONE },
    files: described('labelled', { description: 'Before', columns: [{ name: 'id' }] }),
    writes: described('labelled', {
      description: 'After',
      config: {
        tags: ['daily'],
        meta: { owner: 'finance' },
        freshness: { build_after: { count: 4, period: 'hour' } },
      },
      columns: [{ name: 'id', description: 'The key', config: { tags: ['key'], meta: { unit: 'none' } } }],
    }),
  },
  'Run an incremental model a second time, with no new data': {
    sources: { still: {} },
    models: { growing: INCREMENTAL + copyOfSource('still') + NEW_IDS, below_growing: copyOf('growing') },
  },
  "Move a model's file to another folder, with the same config": {
    models: { moved: ONE, below_moved: copyOf('moved') },
    writes: { 'models/moved.sql': null, 'models/elsewhere/moved.sql': ONE },
  },
  'A macro emits the same SQL after being rewritten': {
    sources: { priced: {} },
    files: { 'macros/cents.sql': '{% macro cents(of) %}{{ of }} * 100{% endmacro %}' },
    models: {
      in_cents: `select {{ cents('amount') }} as cents from ${source('priced')}`,
      growing_in_cents: `${INCREMENTAL}select id, {{ cents('amount') }} as cents from ${source('priced')}${NEW_IDS}`,
    },
    edits: { 'macros/cents.sql': ['{{ of }} * 100', "{{ [of, 10 ** 2] | join('*') }}"] },
  },
};

const exposure = { name: 'board', type: 'dashboard', owner: { name: 'Finance' }, config: { enabled: true } };

const mustNotGoWrong: Record<string, Chain> = {
  'A model is deleted or disabled; an exposure is disabled': {
    models: { removed: ONE, disabled: ONE },
    files: { 'models/board.yml': yaml({ exposures: [{ ...exposure, depends_on: ["ref('disabled')"] }] }) },
    edits: { 'models/board.yml': ['true', 'false'] },
    writes: { 'models/removed.sql': null, 'models/disabled.sql': config('enabled=false') + ONE },
    rows: { 'from analytics.removed union all from analytics.disabled': ['1', '1'] },
    check: (changed) =>
      expect(changed.warned('left-behind')).toEqual(expect.arrayContaining(['disabled', 'removed'])),
  },
  'Tests are reused': {
    models: { steady: ONE },
    files: described('steady', { columns: [{ name: 'id', data_tests: ['not_null'] }] }),
    async check(changed, { project }) {
      expect(changed.of('not_null_steady_id')).toMatchObject({ action: 'reuse', lastResult: 'pass' });
      expect(changed.of('not_null_steady_id').status).toBeUndefined();
      const summary = await project.cli('plan', '--format', 'markdown', '--select', 'steady');
      expect(summary.stdout).toMatch(/1 (test )?reused/);
      expect(summary.stdout).not.toMatch(/1 (test )?passed/);
    },
  },
};

const stage = playChains(
  { database: duckdb, env: [{ FLOOR: '1' }, { FLOOR: '5' }] },
  { ...mustBuild, ...mustReuse, ...mustNotGoWrong },
);

test('`--full-refresh` with nothing changed', async () => {
  const result = await stage.project.build('--full-refresh', '--select', 'growing+ steady');
  expect(allBuilt(result)).toEqual(['below_growing', 'growing', 'not_null_steady_id', 'steady']);
  expect(result.codes('growing')).toEqual(['forced']);
  expect(JSON.parse(stage.project.read('target/run_results.json')).args.full_refresh).toBe(true);
  const next = await stage.project.plan();
  expect([next.secondBuilds, allBuilt(next)]).toEqual([
    ['custom', 'growing'],
    ['custom', 'growing'],
  ]);
});

test('a custom materialization that replaces its table rests after its second build', async () => {
  expect(allBuilt(await stage.project.build('--select', 'custom'))).toEqual(['custom']);
  expect(allBuilt(await stage.project.plan('--select', 'custom'))).toEqual([]);
});
