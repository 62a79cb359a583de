import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { parse, stringify } from 'yaml';
import { act, actionlint } from '../support/act.js';
import { type Database, type Postgres, startPostgres } from '../support/databases.js';
import { DbtProject, RAW_DATA } from '../support/dbt-project.js';
import { startGitHub } from '../support/github.js';
import { git, PYTHON, ROOT, run, scratchDir, succeed, unwrapped } from '../support/programs.js';
import { Repository } from '../support/repository.js';

let postgres: Postgres;
let database: Database;
beforeAll(async () => {
  postgres = await startPostgres();
  database = await postgres.database();
  await database.query(...RAW_DATA);
});
afterAll(() => postgres.stop());

describe('init, for a project in a subfolder whose profile is in the home folder', () => {
  const [root, home] = [scratchDir('repository'), scratchDir('home')];
  const FILES = [
    '.github/workflows/dbt-build-data-warehouse.yml',
    '.github/workflows/dbt-plan-data-warehouse.yml',
    '.github/workflows/dbt-clean-up-data-warehouse.yml',
    '.github/dbt/profiles.yml',
  ];
  let project: DbtProject;
  let repository: Repository;
  let printed: string;

  beforeAll(async () => {
    repository = await Repository.around(root);
    project = DbtProject.shop(database.target, join(root, 'data warehouse'));
    const prod = { ...database.target, user: "{{ env_var('SHOP_USER') }}" };
    const ci = { ...prod, schema: "{{ env_var('CI_SCHEMA') }}" };
    new DbtProject(
      {},
      {
        '.dbt/profiles.yml': stringify({
          shop: { target: 'dev', outputs: { dev: { ...prod, schema: 'mine' }, prod, ci } },
        }),
      },
      home,
    );
    // Tests reach no registry, so pip has nothing to install and dbt comes from the PATH.
    project.write({ 'profiles.yml': null, 'requirements.txt': '# dbt\n--no-index\n' });
    project.env = { HOME: home, DBT_TARGET: 'dev' };
    printed = (await succeed(project.cli('init'))).stdout;
    await repository.commit();
  });

  test('it writes workflows that pass actionlint, and lists what to set', async () => {
    for (const file of FILES) expect(printed).toContain(`Wrote ${file}`);
    expect(printed).toContain(
      'gh variable set SHOP_USER\n  gh secret set DBT_ENV_SECRET_PASSWORD\n  gh secret set DBT_ENV_SECRET_CI_PASSWORD\n\n',
    );
    expect(FILES.map((file) => readFileSync(join(root, file), 'utf8')).join()).not.toContain(
      database.target.password,
    );
    const groups = FILES.slice(1, 3).map(
      (file) => /concurrency: (.*)/.exec(readFileSync(join(root, file), 'utf8'))?.[1],
    );
    expect(groups).toEqual(Array(2).fill('dbt-pr-${{ github.event.number }}-data-warehouse'));
    await succeed(actionlint(root));
  });

  test('all run under act: a build, an idle check that installs nothing, and a pull request until it is closed', async () => {
    const github = await startGitHub();
    const args = [
      '--var',
      `SHOP_USER=${database.target.user}`,
      '--secret',
      `DBT_ENV_SECRET_PASSWORD=${database.target.password}`,
      '--secret',
      `DBT_ENV_SECRET_CI_PASSWORD=${database.target.password}`,
    ];
    try {
      expect(
        (await succeed(act(await repository.checkOut(), 'schedule', [...args, '-W', FILES[0]]))).output,
      ).toContain('4 built, 0 reused');
      const idle = (await succeed(act(await repository.checkOut(), 'schedule', [...args, '-W', FILES[0]])))
        .output;
      expect(idle).toContain('0 to build, 4 reused');
      expect(idle).not.toContain('Install dbt');

      await repository.git('checkout', '--quiet', '-b', 'feature');
      project.edit('models/marts/mart_orders.sql', 'sum(', 'max(');
      await repository.commit();
      const { ref, event } = await repository.openPullRequest('feature');
      const api = ['--env', `GITHUB_API_URL=${github.url}`, '--env', 'GITHUB_REPOSITORY=acme/shop'];
      // act does not look at an event's types, so each workflow is named.
      const onPullRequest = async (file: string, action: string) =>
        succeed(
          act(await repository.checkOut(ref), 'pull_request', [...args, ...api, '-W', file], {
            ...event,
            action,
          }),
        );
      const built = async () =>
        (await database.query("select tablename from pg_tables where schemaname = 'pr_7'"))[0];
      await onPullRequest(FILES[1], 'opened');
      expect(await built()).toEqual(['mart_orders']);
      const nightly = async () =>
        succeed(act(await repository.checkOut(), 'schedule', [...args, ...api, '-W', FILES[2]]));
      expect((await nightly()).output).toContain('No closed pull request');
      github.closed.push(7);
      await nightly();
      expect(await built()).toEqual([]);
      await onPullRequest(FILES[2], 'closed');

      const branch = await repository.checkOut('feature');
      await git(branch, 'checkout', '--quiet', '-B', 'feature');
      await git(branch, 'branch', '--quiet', '-D', 'main');
      const state = await repository.stateVersion();
      expect((await succeed(act(branch, 'workflow_dispatch', args))).output).not.toContain('Is there work?');
      expect(await repository.stateVersion()).toBe(state);
      expect(github.comments.map(({ body }) => body)).toEqual([
        expect.stringContaining('1 changed, 0 rebuilt downstream, 3 reused'),
      ]);
    } finally {
      github.close();
    }
  });

  test('it overwrites nothing', async () => {
    project.write({ [`../${FILES[0]}`]: 'mine' });
    expect((await succeed(project.cli('init'))).stdout).toContain(`Kept ${FILES[0]}`);
    expect(project.read(`../${FILES[0]}`)).toBe('mine');
  });
});

test('init does not schedule a target that may be personal, unless it is named', async () => {
  const project = DbtProject.shop({});
  project.write({
    'profiles.yml': stringify({ shop: { target: 'dev', outputs: { dev: database.target } } }),
  });
  await Repository.around(project.dir);
  const file = '.github/workflows/dbt-build.yml';
  const triggers = () => Object.keys(parse(project.read(file)).on);
  expect((await succeed(project.cli('init'))).stdout).toContain('"dev" may be a developer');
  expect(triggers()).toEqual(['workflow_dispatch']);
  expect(project.read(file)).toMatch(/pip install .* dbt-core==1\.12\.\d+ dbt-postgres==1/);
  await succeed(actionlint(project.dir));
  project.write({ [file]: null });
  await succeed(project.cli('init', '--target', 'dev'));
  expect(triggers()).toEqual(['schedule', 'push', 'workflow_dispatch']);
});

test('in a repository that uses uv, so does the workflow', async () => {
  const own = await postgres.database();
  await own.query(...RAW_DATA);
  const project = DbtProject.shop(own.target);
  // Tests reach no registry, so the lock file holds only the project, and dbt comes from the PATH.
  project.write({
    'pyproject.toml': '[project]\nname = "dbt-shop"\nversion = "1"\nrequires-python = ">=3.10"\n',
  });
  await succeed(
    run(join(ROOT, '.tools/uv/bin/uv'), ['lock', '--offline', '--no-cache', '--python', PYTHON], {
      cwd: project.dir,
    }),
  );
  const repository = await Repository.around(project.dir);
  await succeed(project.cli('init'));
  expect(project.read('.github/workflows/dbt-build.yml')).toContain('uv sync --quiet --locked --project .');
  await repository.commit();
  await succeed(actionlint(project.dir));
  expect((await succeed(act(await repository.checkOut(), 'push'))).output).toContain('4 built, 0 reused');
});

test('doctor names what fails, and what every run costs, most costly first', async () => {
  const project = DbtProject.shop(database.target);
  project.write({
    'models/lucky.sql': "{{ config(meta={'statewise': {'reuse': false}}) }} select random() as luck",
    'models/curious.sql':
      "select {{ 1 if adapter.get_relation(target.database, 'raw', 'customers') else 0 }} as found",
    'models/drawn.sql': "select {{ run_query('select random()')[0][0] if execute else 0 }} as draw",
  });
  project.edit('models/sources.yml', '- name: orders', '- name: orders\n        identifier: absent');
  const { code, stdout } = await project.cli('doctor');
  expect(code).toBe(2);
  expect(stdout).toMatch(
    /ok +profile[^]*ok +state[^]*ok +dbt +dbt 1\.12[^]*ok +connection[^]*failed +grants +Missing or not granted: raw.orders\n +Fix: /,
  );
  const text = unwrapped(stdout);
  expect(text).toMatch(
    /3 nodes .*run every time, because of raw.orders: .* Fix: [^]*1 node runs every time, because of lucky: /,
  );
  expect(text).toMatch(/\d s +dbt starts on every run, to compile Jinja whose queries .*\. drawn Fix: /);
  expect(text).not.toContain('curious');
  expect(text).toMatch(/\d s +Scanned in full on every run.* raw.customers \([\d.]+s\) Fix\b/);

  project.edit('models/sources.yml', 'absent', 'orders');
  const { findings, limits } = JSON.parse(
    (await succeed(project.cli('doctor', '--json', '--reader', 'dbt'))).stdout,
  );
  expect(findings).toContainEqual(
    expect.objectContaining({ kind: 'starts-dbt', cause: 'reads-through-dbt', seconds: expect.any(Number) }),
  );
  expect(limits).toContainEqual(expect.objectContaining({ name: 'lucky', nodes: 1 }));
  project.edit('profiles.yml', database.target.password as string, 'wrong-password');
  expect(unwrapped((await project.cli('doctor')).stdout)).toMatch(
    /failed +connection .*password authentication failed[^]*not checked grants/,
  );
});
