/** Plays many independent little chains of nodes in one dbt project, so that they share each dbt run. */
import { beforeAll, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import type { ReasonCode } from '../../../src/model/reason.js';
import type { Database } from '../../support/databases.js';
import { DbtProject, type Result } from '../../support/dbt-project.js';

export interface Stage {
  project: DbtProject;
  database: Database;
  /** The rows of one query, each as `a|b`, sorted. */
  rows(query: string): Promise<string[]>;
}

export interface Chain {
  /** Tables of `raw` with the rows (1, 10) and (2, 20), declared as sources with these properties. */
  sources?: Record<string, Record<string, unknown>>;
  /** Statements to run before the first build. */
  setup?: string[];
  /** By name: the SQL of `models/NAME.sql`. */
  models?: Record<string, string>;
  files?: Record<string, string>;
  /** The change, part one: replacements in a model, by name, or in a file, by path. */
  edits?: Record<string, [from: string | RegExp, to: string]>;
  /** Part two: files to write or delete. */
  writes?: Record<string, string | null>;
  /** Part three: statements to run. */
  statements?: string[];
  /** What the change builds, each with one of its reasons. All else must be reused. */
  builds?: Record<string, ReasonCode>;
  /** What every run builds, with the text that says why. */
  unknown?: Record<string, RegExp>;
  /** By query: its rows after the change was built. */
  rows?: Record<string, string[]>;
  check?(changed: Result, stage: Stage): unknown;
}

export const ref = (name: string) => `{{ ref('${name}') }}`;
export const source = (name: string) => `{{ source('raw', '${name}') }}`;
export const copyOf = (name: string) => `select * from ${ref(name)}`;
export const copyOfSource = (name: string) => `select * from ${source(name)}`;
export const config = (settings: string) => `{{ config(${settings}) }}\n`;
export const VIEW = config("materialized='view'");
export const INCREMENTAL = config("materialized='incremental'");
export const NEW_IDS = '\n{% if is_incremental() %} where id > (select max(id) from {{ this }}) {% endif %}';

export function yaml(properties: Record<string, unknown>) {
  return stringify({ version: 2, ...properties });
}

export function modelPath(name: string) {
  return name.includes('.') ? name : `models/${name}.sql`;
}

export async function setStage(database: Database, chains: Chain[]): Promise<Stage> {
  const sources = chains.flatMap((chain) => Object.entries(chain.sources ?? {}));
  await database.query(
    'create schema raw',
    ...sources.map(
      ([name]) => `create table raw.${name} as select * from (values (1, 10), (2, 20)) as t(id, amount)`,
    ),
    ...chains.flatMap((chain) => chain.setup ?? []),
  );
  const project = new DbtProject(database.target);
  const tables = sources.map(([name, properties]) => ({ name, ...properties }));
  if (tables.length > 0) project.write({ 'models/raw.yml': yaml({ sources: [{ name: 'raw', tables }] }) });
  for (const { models = {}, files = {} } of chains) {
    for (const [name, sql] of Object.entries(models)) project.write({ [modelPath(name)]: sql });
    project.write(files);
  }
  return { project, database, rows: async (query) => (await database.query(query))[0] };
}

export function allBuilt(result: Result) {
  return [...result.built, ...result.tested].sort();
}

export interface Play {
  database(): Database | Promise<Database>;
  args?: string[];
  /** What a second run builds because a hook keeps it from waiting for the second builds' results. */
  belowSecondBuilds?: string[];
  /** The environment before and after the change. */
  env?: [NodeJS.ProcessEnv, NodeJS.ProcessEnv];
}

/** Builds, builds again, makes every chain's change at once, builds, and plans. Declares a test per chain. */
export function playChains(play: Play, byTitle: Record<string, Chain>) {
  const chains = Object.values(byTitle);
  const args = play.args ?? [];
  const stage = {} as Stage;
  let second: Result, changed: Result, settled: Result;
  let ranByDbt: string[];
  const answers = new Map<string, string[]>();

  beforeAll(async () => {
    const { project, database } = Object.assign(stage, await setStage(await play.database(), chains));
    project.env = play.env?.[0] ?? {};
    await project.build(...args);
    second = await project.build(...args);
    project.env = play.env?.[1] ?? {};
    for (const { edits = {}, writes = {} } of chains) {
      for (const [name, [from, to]] of Object.entries(edits)) project.edit(modelPath(name), from, to);
      project.write(writes);
    }
    await database.query(...chains.flatMap((chain) => chain.statements ?? []));
    changed = await project.build(...args);
    const { results } = JSON.parse(project.read('target/run_results.json'));
    ranByDbt = results.flatMap((result: { unique_id: string; message: string | null }) =>
      result.message?.startsWith('Reused') ? [] : result.unique_id,
    );
    const queries = chains.flatMap((chain) => Object.keys(chain.rows ?? {}));
    (await database.query(...queries)).forEach((rows, index) => answers.set(queries[index], rows));
    settled = await project.plan(...args);
  });

  /** With the reasons, so that a failure explains itself. */
  function expectOnly(result: Result, kinds: ('builds' | 'unknown')[]) {
    const expected = chains.flatMap((chain) => kinds.flatMap((kind) => Object.keys(chain[kind] ?? {})));
    const once =
      result === changed
        ? []
        : [...result.secondBuilds, ...((result === second && play.belowSecondBuilds) || [])];
    const built = allBuilt(result).filter((name) => !once.includes(name));
    const others = built.filter((name) => !expected.includes(name));
    expect(others.map((name) => [name, result.of(name).reasons])).toEqual([]);
    expect(built).toEqual(expected.sort());
  }

  test('a second run builds only what cannot be known, and what keeps its rows', () =>
    expectOnly(second, ['unknown']));

  test.each(Object.entries(byTitle))('%s', async (_, chain) => {
    const { builds = {}, unknown = {}, rows = {}, models = {} } = chain;
    const names = Object.keys({ ...models, ...builds, ...unknown });
    const decisions = changed.plan.decisions.filter(({ name }) => names.includes(name));
    expect(decisions.length > 0 || chain.check !== undefined).toBe(true);
    const built = decisions.filter(({ action }) => action === 'build').map(({ name }) => name);
    expect(built.sort()).toEqual(Object.keys({ ...builds, ...unknown }).sort());
    for (const [name, code] of Object.entries(builds))
      expect([name, changed.codes(name)]).toEqual([name, expect.arrayContaining([code])]);
    for (const [name, why] of Object.entries(unknown))
      expect(changed.of(name).reasons).toContainEqual(
        expect.objectContaining({ code: 'unknown', message: expect.stringMatching(why) }),
      );
    for (const [query, expected] of Object.entries(rows)) expect(answers.get(query)).toEqual(expected);
    await chain.check?.(changed, stage);
  });

  test('the changes build nothing else', () => expectOnly(changed, ['builds', 'unknown']));

  test('dbt runs exactly the plan', () => {
    const planned = changed.plan.decisions.filter(({ action }) => action === 'build').map(({ id }) => id);
    expect(ranByDbt.filter((id) => !id.startsWith('operation.')).sort()).toEqual(planned.sort());
  });

  test('then it settles', () => expectOnly(settled, ['unknown']));
  return stage;
}
