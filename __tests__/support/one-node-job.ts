import { cpSync, symlinkSync } from 'node:fs';
import { DbtProject, RAW_DATA } from './dbt-project.js';

/** As Cosmos makes one for each task: a new folder of links to the project, with a copy of its partial parse. */
export function jobFolderOf(project: DbtProject) {
  const job = new DbtProject({});
  Object.assign(job, { dbt: project.dbt, env: project.env });
  job.write({ 'dbt_project.yml': null, 'profiles.yml': null });
  for (const part of ['dbt_project.yml', 'profiles.yml', 'models', 'macros'])
    symlinkSync(project.path(part), job.path(part));
  cpSync(project.path('target/partial_parse.msgpack'), job.path('target/partial_parse.msgpack'));
  return job;
}

export const NODES = Array.from({ length: 16 }, (_, at) => `node_${String(at).padStart(2, '0')}`);

/** The models' schema is there already: when several dbts create it at the same moment, PostgreSQL fails all but one. */
export const JOBS_DATA = [...RAW_DATA, 'create schema analytics'];

/** Models that read one source, and not each other. */
export const SIDE_BY_SIDE = {
  'models/sources.yml': 'sources: [{name: raw, tables: [{name: orders}]}]',
  'macros/orders.sql': "{% macro orders() %}select * from {{ source('raw', 'orders') }}{% endmacro %}",
  ...Object.fromEntries(NODES.map((name) => [`models/${name}.sql`, '{{ orders() }}'])),
};
