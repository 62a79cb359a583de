/**
 * A seeded series of pull requests, with production sometimes behind. Each deferred build must fail exactly when a plain
 * build of the merged code into a copy of production does, and build no more than slim CI would.
 */
import { copyFileSync, cpSync, readdirSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { stringify } from 'yaml';
import { DbtProject } from '../support/dbt-project.js';
import { ENGINES } from '../support/engines.js';
import { scratchDir, succeed } from '../support/programs.js';
import { Repository } from '../support/repository.js';

const FILES = {
  'models/sources.yml': `sources: [{name: raw, tables: [{name: events}]}]
models: [{name: events, columns: [{name: id, data_tests: [unique]}]}]`,
  'models/events.sql': "select id, amount, 'a' as label from {{ source('raw', 'events') }}",
  'models/shown.sql': "{{ config(materialized='view') }} select * from {{ ref('events') }}",
  'models/total.sql': "select sum(amount) as total, {{ rate() }} as rate from {{ ref('shown') }}",
  'models/ledger.sql': `{{ config(materialized='incremental') }}
    select id, amount from {{ ref('events') }} {% if is_incremental() %} where id > (select max(id) from {{ this }}) {% endif %}`,
  'models/names.sql': "select code from {{ ref('countries') }}",
  'seeds/countries.csv': 'code,name\nNL,Netherlands\n',
  'macros/rate.sql': '{% macro rate() %}1{% endmacro %}',
};

const CHANGES: Record<string, (project: DbtProject, step: number) => void> = {
  'a new value': (project, step) =>
    project.edit('models/events.sql', /'\w+' as label/, `'a${step}' as label`),
  'a new column': (project, step) => project.edit('models/events.sql', ' from', `, 1 as more_${step} from`),
  'a used column is gone': (project) => project.edit('models/events.sql', 'amount, ', ''),
  'ids repeat': (project) => project.edit('models/events.sql', 'select id', 'select 1 as id'),
  'a macro changes': (project, step) => project.edit('macros/rate.sql', /%}\d+/, `%}${step + 2}`),
  'a macro breaks': (project) => project.edit('macros/rate.sql', /%}\d+/, '%}absent'),
  'an incremental model loses a column': (project) => project.edit('models/ledger.sql', ', amount', ''),
  'the incremental branch breaks': (project) => project.edit('models/ledger.sql', 'max(id)', 'max(id), 1'),
  'a seed gains a row': (project, step) =>
    project.write({ 'seeds/countries.csv': `${project.read('seeds/countries.csv')}C${step},Country\n` }),
  'a seed gains a column': (project) =>
    project.write({ 'seeds/countries.csv': 'code,name,size\nNL,Netherlands,1\n' }),
  'a chain grows': (project, step) => {
    const names = readdirSync(project.path('models')).filter((name) => name.startsWith('link_'));
    const parent = names.sort().at(-1)?.replace('.sql', '') ?? 'total';
    project.write({ [`models/link_${100 + step}.sql`]: `select * from {{ ref('${parent}') }}` });
  },
};

const NAMES = [...Object.keys(CHANGES), 'a chain grows', 'a chain grows'];
const SEED = Number(process.env.SOAK_SEED ?? 31);
const [ORDER] = fc.sample(fc.shuffledSubarray(NAMES, { minLength: NAMES.length }), {
  seed: SEED,
  numRuns: 1,
});
const CATCHES_UP = fc.sample(fc.boolean(), { seed: SEED, numRuns: NAMES.length });

describe.each(ENGINES)('deferred builds on $name', (engine) => {
  test('fail as the merged code would, and build no more than slim CI', async () => {
    const database = engine.database();
    await database.query(
      'create schema raw',
      'create table raw.events as select 1 as id, 5 as amount union select 2, 6',
    );
    const { target } = database;
    const copy = { ...target, path: `${scratchDir('copy')}/shop.duckdb` };
    const outputs = { prod: target, copy, ci: { ...target, schema: "{{ env_var('CI_SCHEMA', 'ci') }}" } };
    const project = engine.use(
      new DbtProject({}, { ...FILES, 'profiles.yml': stringify({ shop: { target: 'prod', outputs } }) }),
    );
    const [repository, previous] = [await Repository.around(project.dir), scratchDir('manifest')];
    async function deploy() {
      await project.build();
      const parsed = scratchDir('parsed');
      await succeed(project.plainDbt('parse', '--target-path', parsed));
      cpSync(`${parsed}/manifest.json`, `${previous}/manifest.json`);
    }
    await repository.commit();
    await deploy();

    const verdicts = [];
    for (const [step, name] of ORDER.entries()) {
      CHANGES[name](project, step);
      copyFileSync(String(target.path), copy.path);
      const merged = await project.plainDbt(
        'build',
        '--target',
        'copy',
        '--target-path',
        scratchDir('merged'),
      );
      project.env.CI_SCHEMA = `pr_${step}`;
      const ours = await project.json(
        'build',
        '--target',
        'ci',
        '--environment',
        `pr-${step}`,
        '--defer-to',
        'prod',
      );
      const slim = await succeed(
        project.plainDbt('ls', '-t', 'ci', '-s', 'state:modified+', '--state', previous, '--output', 'name'),
      );
      const more = ours.built.filter((each) => !new RegExp(`^${each}$`, 'm').test(slim.stdout));
      if ((ours.ran.code === 0) !== (merged.code === 0))
        throw new Error(
          `After ${ORDER.slice(0, step + 1).join(', ')}:\n${merged.output}\n${ours.ran.stderr}`,
        );
      expect({ name, more }).toEqual({ name, more: [] });
      verdicts.push(merged.code === 0);
      if (merged.code !== 0) await repository.git('checkout', '--quiet', '--', '.');
      else await repository.commit();
      if (merged.code === 0 && CATCHES_UP[step]) await deploy();
    }
    expect(new Set(verdicts)).toEqual(new Set([true, false]));
  }, 1_800_000);
});
