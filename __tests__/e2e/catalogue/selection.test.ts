/** A selection that goes through the semantic layer follows an edit of it, although no model is edited. */
import { beforeAll, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { duckdb } from '../../support/databases.js';
import { DbtProject, type Result } from '../../support/dbt-project.js';

type Age = 'old' | 'new';

const semanticModel = (name: string, model: string) => ({
  name,
  model: `ref('${model}')`,
  defaults: { agg_time_dimension: 'sold_on' },
  entities: [{ name: `${name}_key`, type: 'primary', expr: 'id' }],
  dimensions: [{ name: 'sold_on', type: 'time', type_params: { time_granularity: 'day' } }],
  measures: [{ name: `${name}_sum`, agg: 'sum', expr: 'id' }],
});
const metric = (name: string, over: string) => ({
  name,
  label: name,
  type: 'simple',
  type_params: { measure: `${over}_sum` },
});
const savedQuery = (name: string, of: string) => ({ name, query_params: { metrics: [of] } });

/** Each selection reaches the model `NAME_old` at first, and `NAME_new` after the edit. */
const CASES = [
  ['daily', '+saved_query:daily', 'its semantic model reads another model'],
  ['weekly', '+saved_query:weekly', 'it asks for another metric'],
  ['revenue', '+metric:revenue', 'it takes another measure'],
  ['visits', '+semantic_model:visits', 'it reads another model'],
];

const semanticLayer = (age: Age) => ({
  'models/semantic.yml': stringify({
    models: [
      {
        name: 'days',
        time_spine: { standard_granularity_column: 'sold_on' },
        columns: [{ name: 'sold_on', granularity: 'day' }],
      },
    ],
    semantic_models: [
      ...['daily', 'visits'].map((name) => semanticModel(name, `${name}_${age}`)),
      ...['weekly_old', 'weekly_new', 'revenue_old', 'revenue_new'].map((name) => semanticModel(name, name)),
    ],
    metrics: [
      ...['daily', 'weekly_old', 'weekly_new'].map((name) => metric(name, name)),
      metric('revenue', `revenue_${age}`),
    ],
    saved_queries: [savedQuery('daily', 'daily'), savedQuery('weekly', `weekly_${age}`)],
  }),
});

const built = {} as Record<Age, Result>;
let tables: string[];

beforeAll(async () => {
  const database = duckdb();
  const names = ['days', ...CASES.flatMap(([name]) => [`${name}_old`, `${name}_new`])];
  const project = new DbtProject(
    database.target,
    Object.fromEntries(
      names.map((name) => [`models/${name}.sql`, "select 1 as id, date '2020-01-01' as sold_on"]),
    ),
  );
  for (const age of ['old', 'new'] as const) {
    project.write(semanticLayer(age));
    built[age] = await project.build('--select', CASES.map(([, selection]) => selection).join(' '));
  }
  [tables] = await database.query('select table_name from duckdb_tables()');
});

test.each(CASES)('%s: --select %s builds the new model when %s', (name) => {
  const among = (age: Age) => built[age].built.filter((model) => model.startsWith(name));
  expect([among('old'), among('new')]).toEqual([[`${name}_old`], [`${name}_new`]]);
  expect(tables).toContain(`${name}_new`);
});
