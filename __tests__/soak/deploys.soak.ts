import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { type Database, type Postgres, startPostgres } from '../support/databases.js';
import { type DbtProject, RAW_DATA } from '../support/dbt-project.js';
import { git, succeed, until } from '../support/programs.js';
import { type Repository, shopRepository } from '../support/repository.js';
import { RunnerJob } from '../support/runner.js';

let postgres: Postgres;
let database: Database;
let project: DbtProject;
let repository: Repository;

beforeAll(async () => {
  postgres = await startPostgres();
  database = await postgres.database();
  await database.query(...RAW_DATA);
  ({ project, repository } = await shopRepository(database.target));
});
afterAll(() => postgres.stop());

function commitVersion(version: number) {
  project.write({ 'models/version.sql': `select ${version} as version` });
  return repository.commit();
}

const deployed = async () => Number((await database.query('select version from analytics.version'))[0]);
const jobOn = async (commit: string) => new RunnerJob(await repository.checkOut(commit));
const build = async (commit: string, inputs = {}) =>
  (await jobOn(commit)).step({ command: 'build', 'wait-timeout': '2m', ...inputs });

describe('the order of commits', () => {
  let first: string, second: string;

  test('a re-run of an older commit builds nothing, passes and says why', async () => {
    [first, second] = [await commitVersion(1), await commitVersion(2)];
    await build(second);
    const before = await repository.stateVersion();
    const why = `commit ${first.slice(0, 7)} is older than ${second.slice(0, 7)}`;
    for (const inputs of [{ command: 'build' }, { command: 'check' }, { 'dry-run': 'true' }, {}]) {
      const job = await jobOn(first);
      const step = await job.step(inputs as Record<string, string>);
      expect(step).toMatchObject({ code: 0, outputs: { 'has-work': 'false', 'build-count': '0' } });
      expect([step.stdout, step.summary]).toEqual(Array(2).fill(expect.stringContaining(why)));
      if (Object.keys(inputs).length === 0) await succeed(job.shell(`dbt build ${step.outputs['dbt-args']}`));
      await succeed(job.finish());
    }
    expect([await deployed(), await repository.stateVersion()]).toEqual([2, before]);
  });

  test('allow-older-commit puts the old code back, until the newer commit runs again', async () => {
    await build(first, { 'allow-older-commit': 'true' });
    expect([await deployed(), (await repository.state()).commit]).toEqual([1, first]);
    await build(second);
    expect(await deployed()).toBe(2);
  });

  test.each(['build', 'check'])(
    'a revert that arrives first, with no work for %s, still stops the edit',
    async (command) => {
      const [edit, revert] = [await commitVersion(3), await commitVersion(2)];
      expect((await build(revert, { command })).outputs['has-work']).toBe('false');
      await build(edit);
      expect(await deployed()).toBe(2);
    },
  );

  test('a job that waited finds that a newer commit has built meanwhile', async () => {
    const [holding, older] = [await commitVersion(4), await commitVersion(5)];
    const holder = await jobOn(holding);
    await holder.step({ select: 'version' });
    const waiting = build(older);
    await until(async () => (await repository.state()).claims.length === 2);
    project.write({ 'models/extra.sql': 'select 1 as one' });
    const newest = await repository.commit();
    expect((await build(newest, { select: 'extra' })).outputs.build).toBe('["extra"]');
    await holder.finish();
    expect(await waiting).toMatchObject({
      code: 0,
      plan: { decisions: [], warnings: [{ code: 'older-commit' }] },
    });
    expect(await repository.state()).toMatchObject({ commit: newest, claims: [] });
  });

  test('after a force push, the branch builds again', async () => {
    await repository.git('reset', '--quiet', '--hard', first);
    await repository.git('push', '--quiet', '--force', 'origin', 'main');
    await build(first);
    expect(await deployed()).toBe(1);
  });

  test("a developer's checkout is never held up and is not remembered, but the CLI in CI is", async () => {
    const newer = await commitVersion(7);
    await build(newer);
    await repository.git('checkout', '--quiet', first);
    const inCi = await project.start(['build', '--state', 'git'], { CI: 'true' }).done;
    expect([inCi.code, inCi.stdout, await deployed()]).toEqual([
      0,
      expect.stringContaining('is older than'),
      7,
    ]);
    await project.build('--state', 'git');
    expect([await deployed(), (await repository.state()).commit]).toEqual([1, newer]);
    await repository.git('checkout', '--quiet', 'main');

    await commitVersion(9);
    await succeed(project.start(['plan', '--state', 'git', '--out', 'target/plan'], { CI: 'true' }).done);
    expect((await repository.state()).commit).toBe(await repository.git('rev-parse', 'HEAD'));
  });
});

test('a build on the merge of a pull request deploys it, or says why not', async () => {
  await repository.git('checkout', '--quiet', '-b', 'feature');
  const head = await commitVersion(8);
  const { sha, event } = await repository.openPullRequest('feature');
  async function close(commit: string, merged: boolean, base: string, from = 'acme/shop') {
    const pull = { ...event.pull_request, merged, merge_commit_sha: sha };
    const payload = {
      action: 'closed',
      repository: { default_branch: 'main' },
      pull_request: {
        ...pull,
        base: { ...pull.base, ref: base },
        head: { ...pull.head, repo: { full_name: from } },
      },
    };
    const job = new RunnerJob(
      await repository.checkOut(commit),
      { GITHUB_EVENT_NAME: 'pull_request' },
      payload,
    );
    const { code, stdout } = await job.step({ command: 'build', comment: 'false' });
    return [code, /does not deploy[^\n]*|nothing is built/.exec(stdout)?.[0], await deployed()];
  }
  expect(await close(sha, false, 'main')).toEqual([0, 'nothing is built', 1]);
  expect(await close(sha, true, 'other')).toEqual([0, expect.stringContaining('the default branch'), 1]);
  await git(repository.remote, 'update-ref', 'refs/heads/main', sha);
  expect(await close(head, true, 'main')).toEqual([0, expect.stringContaining('not the merge'), 1]);
  expect(await close(sha, true, 'main', 'fork/shop')).toEqual([
    0,
    expect.stringContaining('Deploy on push'),
    1,
  ]);
  expect(await close(sha, true, 'main')).toEqual([0, undefined, 8]);
  expect([(await repository.state()).commit, await repository.stateVersion('pr-7')]).toEqual([sha, '']);
});
