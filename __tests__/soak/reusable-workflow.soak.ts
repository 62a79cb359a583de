import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { act, actionlint, copyAction } from '../support/act.js';
import { type Postgres, startPostgres } from '../support/databases.js';
import { RAW_DATA } from '../support/dbt-project.js';
import { scratchDir, succeed } from '../support/programs.js';
import { Repository, shopRepository } from '../support/repository.js';

const CALLER = `
on: push
jobs:
  dbt:
    uses: ./.github/workflows/statewise.yml
    with:
      cache: false
      variables: SHOP_SCHEMA=analytics
    secrets:
      DBT_ENV_SECRET_PASSWORD: \${{ secrets.PASSWORD }}
      VARIABLES: SHOP_USER=\${{ secrets.USER }}
  report:
    needs: dbt
    runs-on: ubuntu-latest
    steps:
      - run: echo "built=\${{ needs.dbt.outputs.build-count }} reused=\${{ needs.dbt.outputs.reuse-count }}"
`;

let postgres: Postgres;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres.stop());

test('the reusable workflow runs twice under act, and reuses the second time', async () => {
  const database = await postgres.database();
  await database.query(...RAW_DATA);
  const fromVariables = {
    password: "{{ env_var('DBT_ENV_SECRET_PASSWORD') }}",
    user: "{{ env_var('SHOP_USER') }}",
    schema: "{{ env_var('SHOP_SCHEMA') }}",
  };
  const { project, repository } = await shopRepository(
    { ...database.target, ...fromVariables },
    {
      '.github/workflows/caller.yml': CALLER,
      '.github/workflows/statewise.yml': readFileSync('.github/workflows/statewise.yml', 'utf8'),
      // Tests reach no registry, so pip has nothing to install and dbt comes from the PATH.
      'requirements.txt': '--no-index\n',
    },
  );
  copyAction(project.dir);
  await repository.commit();
  await succeed(actionlint(project.dir));
  const secrets = [
    '--secret',
    `PASSWORD=${database.target.password}`,
    '--secret',
    `USER=${database.target.user}`,
  ];
  const runCaller = async () => (await succeed(act(await repository.checkOut(), 'push', secrets))).output;

  expect(await runCaller()).toContain('built=4 reused=0');
  const second = await runCaller();
  expect(second).toContain('built=0 reused=4');
  expect(second).not.toContain('Install dbt');
  expect(await database.query('select orders from analytics.mart_orders')).toEqual([['1', '2']]);
});

test("where the server does not name the workflow's repository, as Enterprise Server does not, an input does", async () => {
  const database = await postgres.database();
  await database.query(...RAW_DATA);
  const action = await Repository.around(copyAction(scratchDir('action')));
  await action.commit();
  await action.git('push', '--quiet', 'origin', 'HEAD:refs/tags/v2');
  const { project, repository } = await shopRepository(database.target, {
    '.github/workflows/caller.yml': CALLER,
    '.github/workflows/statewise.yml': readFileSync('.github/workflows/statewise.yml', 'utf8'),
    'requirements.txt': '--no-index\n',
  });
  expect((await act(await repository.checkOut(), 'push')).output).toContain('Set action-repository');

  project.edit(
    '.github/workflows/caller.yml',
    'cache: false',
    `cache: false\n      action-repository: file://${action.remote}`,
  );
  await repository.commit();
  expect((await succeed(act(await repository.checkOut(), 'push'))).output).toContain('built=4 reused=0');
});
