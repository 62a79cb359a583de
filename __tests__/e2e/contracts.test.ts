import { cpSync } from 'node:fs';
import { beforeAll, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { duckdb } from '../support/databases.js';
import { DbtProject } from '../support/dbt-project.js';
import { startGitHub } from '../support/github.js';
import { succeed } from '../support/programs.js';
import { Repository } from '../support/repository.js';
import { RunnerJob } from '../support/runner.js';

const id = { name: 'id', data_type: 'integer', constraints: [{ type: 'not_null' }] };
const label = { name: 'label', data_type: 'varchar(5)' };
const unique = { type: 'unique', columns: ['id', 'label'] };
const MODEL = { config: { contract: { enforced: true } }, columns: [id, label], constraints: [unique] };

/** By model: what the pull request changes in it, and the words for that if it breaks the contract. */
const CHANGES: Record<string, [change: object | null, words?: string]> = {
  untouched: [{}],
  column_added: [{ columns: [id, label, { name: 'more', data_type: 'integer' }] }],
  widened: [{ columns: [id, { ...label, data_type: 'VARCHAR(9)' }] }],
  constraint_added: [{ columns: [id, { ...label, constraints: id.constraints }] }],
  made_incremental: [{ config: { ...MODEL.config, materialized: 'incremental', on_schema_change: 'fail' } }],
  retired: [null],
  column_removed: [{ columns: [id] }, 'column label is removed'],
  retyped: [{ columns: [{ ...id, data_type: 'bigint' }, label] }, 'column id changes from integer to bigint'],
  nullable: [{ columns: [{ ...id, constraints: [] }, label] }, 'constraint not_null on id is removed'],
  not_unique: [{ constraints: [] }, 'constraint unique on id, label is removed'],
  unenforced: [{ config: {} }, 'it is no longer enforced'],
  made_view: [
    { config: { ...MODEL.config, materialized: 'view' } },
    'materialization view enforces no constraints',
  ],
  deleted: [null, 'the model is deleted, renamed or disabled'],
  disabled: [{ config: { ...MODEL.config, enabled: false } }, 'the model is deleted, renamed or disabled'],
};
const NAMES = Object.keys(CHANGES);
const BROKEN = NAMES.filter((name) => CHANGES[name][1]);
const SQL = "select 1 as id, 'a' as label";

const versioned = (columns: object[]) =>
  `# Orders\n${stringify({ models: [{ name: 'orders', config: MODEL.config, columns, versions: [{ v: 1 }] }] })}`;

let project: DbtProject;
let repository: Repository;

beforeAll(async () => {
  const { target } = duckdb();
  const retired = { deprecation_date: '2020-01-01' };
  project = new DbtProject(target, {
    ...Object.fromEntries([...NAMES, 'orders_v1'].map((name) => [`models/${name}.sql`, SQL])),
    'models/all.yml': stringify({
      models: NAMES.map((name) => ({ name, ...MODEL, ...(name === 'retired' && retired) })),
    }),
    'models/orders.yml': versioned([id, label]),
    'profiles.yml': stringify({
      shop: { target: 'prod', outputs: { prod: target, ci: { ...target, schema: 'pr_7' } } },
    }),
  });
  repository = await Repository.around(project.dir);
  await repository.commit();
  await succeed(project.plainDbt('parse'));
  cpSync(project.path('target/manifest.json'), project.path('logs/base/manifest.json'));
  await repository.git('checkout', '--quiet', '-b', 'feature');
  const kept = NAMES.filter((name) => CHANGES[name][0]);
  project.write({
    'models/retired.sql': null,
    'models/deleted.sql': null,
    'models/all.yml': stringify({ models: kept.map((name) => ({ name, ...MODEL, ...CHANGES[name][0] })) }),
  });
});

test("the breaking changes are those that dbt's state:modified finds", async () => {
  const { output } = await succeed(
    project.plainDbt('ls', '--select', 'state:modified', '--state', 'logs/base'),
  );
  const byDbt = [...output.matchAll(/contracted, unversioned model (\w+)/g)].map(([, name]) => name);
  expect([...new Set(byDbt)].sort()).toEqual(BROKEN.toSorted());

  const { plan, ran } = await project.plan('--base-ref', 'main');
  const messages = plan.warnings
    .filter(({ code }) => code === 'breaking-contract')
    .map(({ message }) => message);
  expect([ran.code, ...messages.map((message) => message.split('. ')[0]).sort()]).toEqual([
    0,
    ...BROKEN.map((name) => `This change breaks the contract of ${name}: ${CHANGES[name][1]}`).sort(),
  ]);
});

test('a column dropped from a versioned model is in the comment and an annotation, and fails with contracts: error', async () => {
  await repository.git('checkout', '--quiet', '.');
  project.write({ 'models/orders.yml': versioned([id]), 'models/orders_v1.sql': 'select 1 as id' });
  await repository.commit();
  const { ref, event } = await repository.openPullRequest('feature');
  const github = await startGitHub();
  const env = { GITHUB_EVENT_NAME: 'pull_request', GITHUB_API_URL: github.url };
  const job = new RunnerJob(await repository.checkOut(ref), env, event);
  const words = 'This change breaks the contract of orders.v1: column label is removed';
  const annotation = (level: string) =>
    `::${level} title=Statewise%3A breaking-contract,file=models/orders.yml,line=3::${words}`;
  try {
    expect(await job.step()).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(annotation('warning')),
    });
    expect(github.comments[0].body).toContain(`> [!CAUTION]\n> - ${words}`);
    for (const inputs of [{}, { command: 'build', target: 'ci', 'defer-to': 'prod' }] as Record<
      string,
      string
    >[])
      expect(await job.step({ contracts: 'error', ...inputs })).toMatchObject({
        code: 1,
        stdout: expect.stringContaining(annotation('error')),
      });
  } finally {
    github.close();
  }
});
