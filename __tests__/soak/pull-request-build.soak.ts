import { expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { act, ACTION, actionlint } from '../support/act.js';
import { duckdb } from '../support/databases.js';
import { RAW_DATA } from '../support/dbt-project.js';
import { git, succeed } from '../support/programs.js';
import { shopRepository } from '../support/repository.js';

const WORKFLOW = `
on:
  pull_request:
    types: [opened, synchronize, closed]
jobs:
  clean-up:
    if: github.event.action == 'closed'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: ${ACTION}
        with:
          command: clean-up
          target: ci
  ci:
    if: github.event.action != 'closed'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - id: ci
        uses: ${ACTION}
        with:
          command: build
          target: ci
          defer-to: prod
      - run: echo "built=$BUILT"
        env:
          BUILT: \${{ steps.ci.outputs.build }}
`;

test('under act, each push to a pull request builds what it changed in a schema of its own, until it is closed', async () => {
  const database = duckdb();
  await database.query(...RAW_DATA);
  const outputs = { prod: database.target, ci: { ...database.target, schema: 'pr_7' } };
  const { project, repository } = await shopRepository(database.target, {
    '.github/workflows/ci.yml': WORKFLOW,
    'profiles.yml': stringify({ shop: { target: 'prod', outputs } }),
  });
  await succeed(actionlint(project.dir));
  await project.build('--state', 'git');
  const production = async () => [
    await git(repository.remote, 'for-each-ref', 'refs/statewise'),
    await database.query(
      'from analytics.int_order_customers',
      'from analytics.mart_orders',
      'select schema_name from duckdb_schemas()',
      'select table_schema, table_name from information_schema.tables',
    ),
  ];
  const before = await production();
  const mart = async () => (await database.query('from pr_7.mart_orders'))[0];
  await repository.git('checkout', '--quiet', '-b', 'feature');
  async function send(action: string) {
    const { ref, event } = await repository.openPullRequest('feature');
    return (await succeed(act(await repository.checkOut(ref), 'pull_request', [], { ...event, action })))
      .output;
  }
  let pushes = 0;
  async function push(file: string, from: string, to: string) {
    project.edit(`models/marts/${file}.sql`, from, to);
    await repository.commit();
    return /built=(\[.*\])/.exec(await send(pushes++ === 0 ? 'opened' : 'synchronize'))?.[1];
  }

  expect(await push('int_order_customers', 'orders.amount,', 'orders.amount * 2 as amount,')).toBe(
    '["int_order_customers","mart_orders"]',
  );
  expect(await mart()).toEqual(['JP|1|90', 'NL|2|100']);
  expect(await push('mart_orders', 'sum(amount)', 'max(amount)')).toBe('["mart_orders"]');
  expect(await mart()).toEqual(['JP|1|90', 'NL|2|60']);
  // The first edit is taken back: its table in pr_7 must no longer be read.
  expect(await push('int_order_customers', 'orders.amount * 2 as amount,', 'orders.amount,')).toBe(
    '["mart_orders"]',
  );
  expect(await mart()).toEqual(['JP|1|45', 'NL|2|30']);

  expect(await repository.stateVersion('pr-7')).not.toBe('');
  expect(await send('closed')).toContain('Cleaned up pr-7: 2 relations');
  expect(await production()).toEqual(before);
  project.write({
    'profiles.yml': stringify({ shop: { target: 'prod', outputs: { ...outputs, ci: database.target } } }),
  });
  const careless = await project.cli('build', '--target', 'ci', '--defer-to', 'prod', '--base-ref', 'main');
  expect(careless).toMatchObject({ code: 2, stderr: expect.stringContaining("which is production's") });
});
