/** A production beside which pull requests are built, and a look at all that they must leave alone. */
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { stringify } from 'yaml';
import type { Database } from '../support/databases.js';
import { DbtProject } from '../support/dbt-project.js';
import { DBT_1, type Engine } from '../support/engines.js';
import { succeed } from '../support/programs.js';
import { Repository } from '../support/repository.js';

export type Files = Record<string, string | null>;

const macro = (kind: string, argument: string, body: string) =>
  `{% macro generate_${kind}_name(${argument}, node) -%}${body}{%- endmacro %}`;
const PLAIN_SCHEMAS = macro('schema', 'custom', '{{ custom or target.schema }}');

/** How the target `ci` differs from `prod`. Under `plain`, `+schema: marts` means `marts` on both. */
export const NAMINGS = {
  own: { ci: 'pr_7', macros: '' },
  shared: { ci: 'ci', macros: '' },
  plain: { ci: 'pr_7', macros: PLAIN_SCHEMAS },
  prefix: {
    ci: 'analytics',
    macros:
      PLAIN_SCHEMAS +
      macro('alias', 'custom', "{{ 'trial_' if target.name == 'ci' }}{{ custom or node.name }}"),
  },
  /** The mistake of a target that was copied and not changed. */
  same: { ci: 'analytics', macros: '' },
};

export const projectFile = (more: object = {}) =>
  stringify({ name: 'shop', profile: 'shop', models: { '+materialized': 'table' }, ...more });

export const BASE = {
  'dbt_project.yml': projectFile(),
  'models/sources.yml': 'sources: [{name: raw, tables: [{name: events}]}]',
  'models/people.sql': "select id from {{ source('raw', 'events') }}",
  'models/visits.sql': "select id from {{ ref('people') }}",
  'models/orders.sql': "{{ config(schema='marts') }} select id from {{ source('raw', 'events') }}",
  'models/loads.sql': "{{ config(materialized='incremental') }} select 'x' as note where false",
};

export const IN_PULL_REQUEST = ['--target', 'ci', '--environment', 'pr-7'];
export const DEFERRED = [...IN_PULL_REQUEST, '--defer-to', 'prod', '--base-ref', 'main'];

/** All that is not in a schema or under a name that a pull request's target gives. `export` is compared as a file. */
const NOT_OF_CI = "table_schema !~ '(pr_|ci|information_schema|pg_).*' and table_name !~ '(trial_|export).*'";

export class Shop {
  private constructor(
    readonly database: Database,
    readonly project: DbtProject,
    readonly repository: Repository,
  ) {}

  /** Production is built by plain dbt, so that no state tells a pull request where it is. */
  static async open(
    database: Database,
    naming: keyof typeof NAMINGS,
    files: Files = {},
    engine: Engine = DBT_1,
  ) {
    const { ci, macros } = NAMINGS[naming];
    await database.query(
      ...['raw', 'marts', 'finance'].map((schema) => `create schema ${schema}`),
      ...['raw.events', 'marts.notes', 'finance.budget'].map(
        (name) => `create table ${name} as select 1 as id`,
      ),
    );
    const outputs = { prod: database.target, ci: { ...database.target, schema: ci } };
    const project = engine.use(new DbtProject({}));
    const profiles = stringify({ shop: { target: 'prod', outputs } });
    project.write({ ...BASE, 'macros/names.sql': macros, 'profiles.yml': profiles, ...files });
    const repository = await Repository.around(project.dir);
    await repository.commit();
    await succeed(project.plainDbt('build'));
    return new Shop(database, project, repository);
  }

  /** Starts a branch anew. With `base`, from a commit on main that production has not built. */
  async propose(files: Files, base?: Files) {
    const { project, repository } = this;
    await repository.git('checkout', '--quiet', '--force', 'main');
    await repository.git(
      'reset',
      '--quiet',
      '--hard',
      await repository.git('rev-list', '--max-parents=0', 'main'),
    );
    await repository.git('clean', '--quiet', '--force', '-d');
    if (base) project.write(base);
    if (base) await repository.commit();
    await repository.git('checkout', '--quiet', '-B', 'feature');
    project.write(files);
  }

  build(...args: string[]) {
    return this.project.cli('build', ...DEFERRED, ...args);
  }

  async cleanUp() {
    const { code, stdout } = await this.project.cli('clean-up', ...IN_PULL_REQUEST, '--json');
    return { code, ...JSON.parse(stdout) };
  }

  async rows(name: string) {
    return (await this.database.query(`select * from ${name}`))[0];
  }

  forget() {
    rmSync(this.project.path('.statewise'), { recursive: true, force: true });
  }

  /** The names and rows of production's relations, the sources and the tables made by hand, and exported files. */
  async others() {
    const pattern =
      this.database.target.type === 'postgres' ? NOT_OF_CI.replaceAll("!~ '", "!~ '^") : NOT_OF_CI;
    const [names] = await this.database.query(
      `select table_schema || '.' || table_name from information_schema.tables where ${pattern}`,
    );
    const rows = await this.database.query(...names.map((name) => `select * from ${name}`));
    const exports = readdirSync(this.project.dir).filter((name) => /^(?!pr_7).*\.(parquet|csv)$/.test(name));
    return Object.fromEntries([
      ...names.map((name, at) => [name, rows[at]]),
      ...exports.map((name) => [name, readFileSync(this.project.path(name), 'base64')]),
    ]);
  }
}
