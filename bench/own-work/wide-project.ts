// A project of models with 200 columns. Real dbt compiles one domain, and the rest are renamed copies of it.
import { readFileSync } from 'node:fs';
import { duckdb } from '../../__tests__/support/databases.js';
import { DbtProject } from '../../__tests__/support/dbt-project.js';
import { PLAIN_DBT, succeed } from '../../__tests__/support/programs.js';
import { DOMAIN_SIZE, domainName, generate, modelFile, modelName } from '../plain-project.js';

const COLUMNS = Array.from({ length: 199 }, (_, at) => `measure_${at}`);

/** One model in five is a view, and one in ten is incremental. Half of the columns are computed, and half are passed on. */
function modelSql(index: number) {
  const from = index === 0 ? "source('raw', 'd000')" : `ref('${modelName(0, Math.floor((index - 1) / 2))}')`;
  const kind = index % 5 === 4 ? 'view' : index % 10 === 3 ? 'incremental' : 'table';
  // The domain's name keeps the copies from sharing their hashes, which real models would not.
  const items = COLUMNS.map((name, at) => (at % 2 ? name : `${name} + length('d000 ${index}') as ${name}`));
  // Version 1.1 gives no model a second build, and the two must build the same.
  const meta = kind === 'incremental' ? ", meta={'statewise': {'reuse': true}}" : '';
  return `{{ config(materialized='${kind}'${meta}) }}
select
    id,
    ${items.join(',\n    ')}
from {{ ${from} }}
${kind === 'incremental' ? '{% if is_incremental() %} where id > (select max(id) from {{ this }}) {% endif %}' : ''}`;
}

export interface Domain {
  target: Record<string, unknown>;
  files: Record<string, string>;
  manifest: string;
}

export async function compileDomain(): Promise<Domain> {
  const database = duckdb();
  const columns = ['id', ...COLUMNS].map((name) => `1 as ${name}`);
  await database.query('create schema raw', `create table raw.d000 as select ${columns.join(', ')}`);
  const files: Record<string, string> = {
    'models/d000/sources.yml': 'sources: [{name: d000, schema: raw, tables: [{name: d000}]}]',
    'models/d000/schema.yml': generate(DOMAIN_SIZE).files['models/d000/schema.yml'],
  };
  for (let index = 0; index < DOMAIN_SIZE; index += 1)
    files[modelFile(0, index)] = modelSql(index).replace("'raw'", "'d000'");
  const project = new DbtProject(database.target, files);
  project.dbt = PLAIN_DBT;
  await succeed(project.plainDbt('run', '--quiet'));
  await succeed(project.plainDbt('compile', '--quiet'));
  return {
    target: database.target,
    files,
    manifest: readFileSync(project.path('target/manifest.json'), 'utf8'),
  };
}

/** The project's files, and the manifest that dbt would compile from them. */
export function multiplied(domain: Domain, models: number) {
  const copies = <T extends object>(part: T): T =>
    Object.assign(
      {},
      ...Array.from({ length: models / DOMAIN_SIZE }, (_, at) =>
        JSON.parse(JSON.stringify(part).replace(/(?<![\da-z])d000(?![\da-z])/g, domainName(at))),
      ),
    );
  const manifest = JSON.parse(domain.manifest);
  for (const part of ['nodes', 'sources', 'parent_map', 'child_map']) manifest[part] = copies(manifest[part]);
  return { files: copies(domain.files), manifest };
}
