import { join } from 'node:path';
import { stringify } from 'yaml';
import type { Database } from '../support/databases.js';
import type { DbtProject } from '../support/dbt-project.js';
import { ROOT } from '../support/programs.js';

export const [HOUR, DAY] = [3_600_000, 86_400_000];
export const EVENTS = "{{ source('raw', 'events') }}";
export const textOf = (time: number) => new Date(time).toISOString().slice(0, 19).replace('T', ' ');

export function setClock(project: DbtProject, now: number) {
  const preload = `--import ${join(ROOT, '__tests__/support/shifted-clock.js')}`;
  Object.assign(project.env, { NODE_OPTIONS: preload, CLOCK_SHIFT_MS: String(now - Date.now()) });
}

export const microbatch = (size: string, begin: number, sql: string, more = '') =>
  `{{ config(materialized='incremental', incremental_strategy='microbatch', event_time='seen', batch_size='${size}',
    begin='${textOf(begin).replace(' ', 'T')}'${more}) }}\n${sql}`;

/** The setting is on the folder, where it also reaches models that have no batches. */
export function projectFiles(tables: object[] = []) {
  const models = { shop: { '+materialized': 'table', '+meta': { statewise: { batches: 'changed' } } } };
  const raw = { name: 'raw', tables: [{ name: 'events', config: { event_time: 'seen' } }, ...tables] };
  return {
    'dbt_project.yml': stringify({
      name: 'shop',
      profile: 'shop',
      'config-version': 2,
      version: '1.0',
      models,
    }),
    'models/sources.yml': stringify({ version: 2, sources: [raw] }),
  };
}

export const eventsOf = (query: Database['query']) => ({
  create: (type = 'timestamp') =>
    query(
      'create schema raw',
      `create table raw.events (id integer, seen ${type}, amount integer, note varchar, unused integer)`,
    ),
  insert: (...rows: [id: number, time: number, amount?: number][]) =>
    query(
      `insert into raw.events values ${rows.map(([id, time, amount = 1]) => `(${id}, '${textOf(time)}', ${amount}, '0', 0)`).join()}`,
    ),
});
