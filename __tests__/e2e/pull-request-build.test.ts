import { expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { act, ACTION, actionlint } from '../support/act.js';
import { duckdb } from '../support/databases.js';
import { RAW_DATA } from '../support/dbt-project.js';
import { succeed } from '../support/programs.js';
import { shopRepository } from '../support/repository.js';

const WORKFLOW = `
on: pull_request
jobs:
  ci:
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

test("under act, each push to a pull request builds what it changed, in the pull request's schema", async () => {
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
    await repository.stateVersion(),
    await database.query('from analytics.int_order_customers', 'from analytics.mart_orders'),
  ];
  const before = await production();
  const mart = async () => (await database.query('from pr_7.mart_orders'))[0];
  await repository.git('checkout', '--quiet', '-b', 'feature');
  async function push(file: string, from: string, to: string) {
    project.edit(`models/marts/${file}.sql`, from, to);
    await repository.commit();
    const { ref, event } = await repository.openPullRequest('feature');
    return /built=(\[.*\])/.exec(
      (await succeed(act(await repository.checkOut(ref), 'pull_request', [], event))).output,
    )?.[1];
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

  expect(await production()).toEqual(before);
  expect(await repository.stateVersion('pr-7')).not.toBe('');
  project.write({
    'profiles.yml': stringify({ shop: { target: 'prod', outputs: { ...outputs, ci: database.target } } }),
  });
  const careless = await project.cli('build', '--target', 'ci', '--defer-to', 'prod', '--base-ref', 'main');
  expect(careless).toMatchObject({ code: 2, stderr: expect.stringContaining("which is production's") });
});
