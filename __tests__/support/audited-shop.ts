import { cpSync } from 'node:fs';
import { expect } from '@jest/globals';
import type { Database, Postgres } from './databases.js';
import { DbtProject } from './dbt-project.js';
import { scratchDir } from './programs.js';

const increment = (from: string) =>
  `{{ config(materialized='incremental') }} select id from ${from} {% if is_incremental() %} where id > (select coalesce(max(id), 0) from {{ this }}) {% endif %}`;

/** The incremental models only append, so two builds at once would leave duplicate rows. */
const MODELS = {
  orders: "select id from {{ source('raw', 'orders') }}",
  order_log: increment("{{ ref('orders') }}"),
  visits: "select id from {{ source('raw', 'visits') }}",
  visit_log: increment("{{ ref('visits') }}"),
  totals:
    "select count(*) as id from {{ ref('order_log') }} union all select count(*) from {{ ref('visit_log') }}",
};

export const AUDITED_MODELS = Object.keys(MODELS).sort();

const note = (event: string) =>
  `insert into audit.builds values ('{{ this.name }}', '{{ invocation_id }}', '${event}', clock_timestamp())`;

/** A small project on PostgreSQL whose hooks note when each build starts and ends, and can be made to pause. */
export class AuditedShop {
  private loaded = 0;

  private constructor(
    readonly database: Database,
    readonly project: DbtProject,
    readonly state: string,
  ) {}

  static async create(postgres: Postgres, state = scratchDir('state')) {
    const database = await postgres.database();
    await database.query(
      'create schema raw; create table raw.orders (id int); create table raw.visits (id int)',
      'create schema audit; create table audit.builds (model text, run text, event text, at timestamptz)',
      'create table audit.pauses (model text)',
      `create function audit.pause(name text) returns void language plpgsql as $$ declare paused boolean; begin
        loop
          perform pg_sleep(0.05);
          execute 'select exists (select from audit.pauses where model = $1)' into paused using name;
          exit when not paused;
        end loop; end $$`,
    );
    const hooks = {
      // The function hides its read behind EXECUTE, and this vouches for it, so that a pause is no new data.
      '+meta': { statewise: { reuse: true } },
      '+pre-hook': [note('start')],
      '+post-hook': ["select audit.pause('{{ this.name }}')", note('end')],
    };
    const project = new DbtProject(database.target, {
      'dbt_project.yml': JSON.stringify({
        name: 'shop',
        profile: 'shop',
        models: { shop: { '+materialized': 'table', ...hooks } },
      }),
      'models/sources.yml': 'sources: [{name: raw, tables: [{name: orders}, {name: visits}]}]',
      ...Object.fromEntries(Object.entries(MODELS).map(([name, sql]) => [`models/${name}.sql`, sql])),
    });
    const shop = new AuditedShop(database, project, state);
    await shop.load();
    return shop;
  }

  /** Another runner's checkout. */
  copy() {
    const project = new DbtProject(this.database.target);
    cpSync(this.project.dir, project.dir, { recursive: true });
    project.env = this.project.env;
    return project;
  }

  build(...args: string[]) {
    return this.project.build('--state', this.state, ...args);
  }

  load(...tables: string[]) {
    this.loaded += 1;
    return this.database.query(
      ...(tables.length > 0 ? tables : ['orders', 'visits']).map(
        (table) => `insert into raw.${table} values (${this.loaded})`,
      ),
    );
  }

  pause(model: string) {
    return this.database.query(`insert into audit.pauses values ('${model}')`);
  }

  resume() {
    return this.database.query('delete from audit.pauses');
  }

  async isPausedIn(model: string) {
    const [rows] = await this.database.query(
      `select 1 from pg_stat_activity where pid <> pg_backend_pid() and state = 'active' and query like '%audit.pause(''${model}'')%'`,
    );
    return rows.length > 0;
  }

  /** The models built since the last call, each as often as it was. Fails if two builds of one overlapped. */
  async takeBuilds() {
    const spans = 'select model, run, min(at) as began, max(at) as ended from audit.builds group by 1, 2';
    const [overlaps, built] = await this.database.query(
      `with spans as (${spans}) select a.model from spans a join spans b on a.model = b.model and a.run < b.run and a.began < b.ended and b.began < a.ended`,
      "select model from audit.builds where event = 'end'",
      'delete from audit.builds',
    );
    expect(overlaps).toEqual([]);
    return built;
  }

  /** Every model holds what building it afresh from the sources gives. */
  async expectCurrent() {
    const [orders, visits, ...models] = await this.database.query(
      ...['raw.orders', 'raw.visits', ...Object.keys(MODELS).map((name) => `analytics.${name}`)].map(
        (table) => `select id from ${table}`,
      ),
    );
    expect(models).toEqual([
      orders,
      orders,
      visits,
      visits,
      [String(orders.length), String(visits.length)].sort(),
    ]);
  }
}
