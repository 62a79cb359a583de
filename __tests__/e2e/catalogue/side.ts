/** One of the two copies of a generated project, with its own database and its own folder of data files. */
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { stringify } from 'yaml';
import type { Database } from '../../support/databases.js';
import { DbtProject } from '../../support/dbt-project.js';
import { scratchDir } from '../../support/programs.js';
import type { Listed } from './catalogue.js';
import { OUTSIDE, type Parts, type Settings, table } from './entry.js';

/** A superuser ignores grants and row-level security, so dbt signs in as an ordinary role. */
const BUILDER = { user: 'builder', password: 'marked-builder-password' };
const POSTGRES_ROLES = `
  do $$ begin
    if to_regrole('builder') is null then
      create role builder login password '${BUILDER.password}';
      create role analyst;
      create role auditor;
    end if;
    execute format('grant all on database %I to builder', current_database());
    grant all on schema public to builder;
  end $$`;

const PROJECT = {
  name: 'shop',
  profile: 'shop',
  'config-version': 2,
  version: '1.0',
  models: { shop: { '+materialized': 'table' } },
  // The promise is about successful runs, so a test only warns unless its entry says otherwise.
  data_tests: { '+severity': 'warn' },
};

function merge(into: unknown, from: unknown): unknown {
  if (Array.isArray(into) && Array.isArray(from)) return [...into, ...from];
  if (typeof into !== 'object' || typeof from !== 'object') return from ?? into;
  const [first, second] = [into, from] as Settings[];
  return Object.fromEntries(
    Object.keys({ ...first, ...second }).map((key) => [key, merge(first[key], second[key])]),
  );
}

const hasSource = (prefix: string, parts: Parts) =>
  parts.source !== undefined || JSON.stringify(parts).includes(`source('${prefix}', 'rows')`);

function filesOf(prefix: string, parts: Parts) {
  const rows = { name: 'rows', identifier: prefix, ...parts.source };
  const files: Record<string, string | undefined> = {
    [`models/${prefix}.sql`]: parts.model,
    [`tests/${prefix}_test.sql`]: parts.test,
    [`macros/${prefix}.sql`]: parts.macros,
    [`models/${prefix}.yml`]: parts.properties && stringify(parts.properties),
    ...parts.files,
    ...parts.dataFiles,
  };
  if (hasSource(prefix, parts))
    files[`models/${prefix}_source.yml`] = stringify({
      sources: [{ name: prefix, schema: 'raw', tables: [rows] }],
    });
  for (const [name, sql] of Object.entries(parts.models ?? {})) files[`models/${name}.sql`] = sql;
  for (const [name, content] of Object.entries(parts.packages ?? {})) {
    files[`vendor/${name}/dbt_project.yml`] = stringify({ name, version: '1.0', 'config-version': 2 });
    for (const [path, text] of Object.entries(content)) files[`vendor/${name}/${path}`] = text;
  }
  return Object.entries(files).filter((file): file is [string, string] => file[1] !== undefined);
}

export class Side {
  readonly project: DbtProject;
  /** The arguments that give dbt or Statewise the entries' vars. */
  args: string[] = [];
  private readonly outside = scratchDir('outside');
  private written = new Map<string, string>();

  constructor(
    readonly database: Database,
    /** The step at which each entry stands. */
    private readonly steps: Map<Listed, number>,
  ) {
    this.project = new DbtProject(database.target);
  }

  private get isPostgres() {
    return this.database.target.type === 'postgres';
  }

  private partsOf(entry: Listed): Parts {
    return JSON.parse(JSON.stringify(entry.at(this.steps.get(entry)!)).replaceAll(OUTSIDE, this.outside));
  }

  /** An entry that needs a superuser begins with `reset role`. */
  private async execute(scripts: string[][]) {
    const role = this.isPostgres ? ['set role builder'] : [];
    const statements = scripts.flatMap((script) => (script.length > 0 ? [...role, ...script] : []));
    if (statements.length > 0) await this.database.query(...statements);
  }

  async setUp() {
    this.write();
    if (this.isPostgres) await this.database.query(POSTGRES_ROLES);
    const scripts = [...this.steps.keys()].map((entry) => {
      const parts = this.partsOf(entry);
      return parts.setup ?? (hasSource(entry.prefix, parts) ? [table(`raw.${entry.prefix}`)] : []);
    });
    await this.execute([['create schema raw', 'create schema analytics'], ...scripts]);
  }

  /** Makes the changes of these entries, whose steps have just gone up. */
  async change(entries: Listed[]) {
    this.write();
    const parts = entries.map((entry) => this.partsOf(entry));
    await this.execute(parts.map(({ change, damage }) => change ?? damage ?? []));
  }

  private write() {
    const all = [...this.steps.keys()].map((entry) => ({ prefix: entry.prefix, ...this.partsOf(entry) }));
    const merged = (key: keyof Parts, base: Settings = {}) =>
      all.map((parts) => parts[key]).reduce<unknown>(merge, base) as Settings;
    const target = { ...this.database.target, threads: 1, ...(this.isPostgres && BUILDER) };
    const packages = Object.keys(merged('packages'));
    const settings = merged('project', { ...PROJECT });
    const varsFile: [string, string][] = [];
    // dbt refuses vars in both files, so one entry that uses vars.yml takes the vars of all others there.
    if (all.some((parts) => parts.varsFile)) {
      varsFile.push(['vars.yml', stringify({ vars: merge(settings.vars, merged('varsFile')) })]);
      delete settings.vars;
    }
    const own = all.flatMap((parts) => filesOf(parts.prefix, parts));
    const dotenv = own.flatMap(([path, text]) => (path === '.env' ? text : [])).join('');
    const files = new Map([
      ...varsFile,
      ...own,
      ['.env', dotenv],
      ['dbt_project.yml', stringify(settings, { lineWidth: 0 })],
      ['profiles.yml', stringify({ shop: { target: 'prod', outputs: { prod: merged('target', target) } } })],
      ['packages.yml', stringify({ packages: packages.map((name) => ({ local: `vendor/${name}` })) })],
    ]);
    // A file that is written again unchanged could still make Statewise look at it afresh.
    for (const path of new Set([...this.written.keys(), ...files.keys()])) {
      const inProject = relative(this.project.dir, resolve(this.project.dir, path));
      if (files.get(path) !== this.written.get(path))
        this.project.write({ [inProject]: files.get(path) ?? null });
    }
    this.written = files;

    // These links are what `dbt deps` makes for local packages.
    mkdirSync(this.project.path('dbt_packages'), { recursive: true });
    for (const name of packages) {
      const link = this.project.path(`dbt_packages/${name}`);
      if (!existsSync(link)) symlinkSync(this.project.path(`vendor/${name}`), link);
    }
    const vars = merged('vars');
    this.args = Object.keys(vars).length > 0 ? ['--vars', JSON.stringify(vars)] : [];
    this.project.env = merged('env') as NodeJS.ProcessEnv;
  }
}
