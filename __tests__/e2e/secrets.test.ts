import { expect, test } from '@jest/globals';
import { startPostgres } from '../support/databases.js';
import { RAW_DATA } from '../support/dbt-project.js';
import { startGitHub } from '../support/github.js';
import { filesUnder, unzipped } from '../support/left-behind.js';
import { git, scratchDir } from '../support/programs.js';
import { shopRepository } from '../support/repository.js';
import { RunnerJob } from '../support/runner.js';

test('no secret reaches a log, summary, comment, output or stored file, in debug mode and on errors too', async () => {
  const [postgres, github] = await Promise.all([startPostgres(), startGitHub()]);
  try {
    const database = await postgres.database();
    await database.query(...RAW_DATA);
    const secrets = {
      DBT_ENV_SECRET_PASSWORD: database.target.password as string,
      CRM_TOKEN: 'marked-crm-token',
      API_SECRET: 'marked-api-secret',
    };
    const { project, repository } = await shopRepository(
      { ...database.target, password: "{{ env_var('DBT_ENV_SECRET_PASSWORD') }}" },
      {
        'models/keyed.sql': "select '{{ env_var('CRM_TOKEN') }}' as token,\n'{{ var('api') }}' as api",
        'models/failing.sql': "select '{{ env_var('CRM_TOKEN') }}'::int as number",
        'models/uncompiled.sql':
          '{% if execute %}{% do run_query("select \'" ~ var(\'api\') ~ "\'::int") %}{% endif %} select 1 as one',
      },
    );
    const cache = scratchDir('cache');
    const env = { ...secrets, RUNNER_DEBUG: '1', STATEWISE_DEBUG: '1', STATEWISE_CACHE_DIR: cache };
    const inputs = { vars: `api: ${secrets.API_SECRET}` };
    const seen: string[] = [];
    async function play(job: RunnerJob, command: string, between?: string) {
      const step = await job.step({ ...inputs, command });
      if (between) await job.shell(between, { ARGS: step.outputs['dbt-args'] });
      seen.push(...filesUnder(job.temp));
      seen.push(step.output, (await job.finish()).output, ...filesUnder(job.temp));
      return step.code;
    }

    expect(await play(new RunnerJob(project.dir, env), 'build')).toBe(1);
    expect(
      await play(new RunnerJob(project.dir, env), 'plan', 'dbt build $ARGS --vars "api: $API_SECRET"'),
    ).toBe(0);
    expect(
      await play(
        new RunnerJob(project.dir, { ...env, DBT_ENV_SECRET_PASSWORD: 'marked-wrong-password' }),
        'build',
      ),
    ).toBe(2);
    await repository.git('checkout', '--quiet', '-b', 'feature');
    project.edit('models/keyed.sql', 'as token', 'as key');
    await repository.commit();
    const { ref, event } = await repository.openPullRequest('feature');
    expect(
      await play(
        new RunnerJob(
          await repository.checkOut(ref),
          { ...env, GITHUB_EVENT_NAME: 'pull_request', GITHUB_API_URL: github.url },
          event,
        ),
        'plan',
      ),
    ).toBe(0);
    project.write({ 'profiles.yml': 'shop:\n  password: "marked-in-broken-yaml\n' });
    expect(await play(new RunnerJob(project.dir, env), 'plan')).toBe(2);

    const refs = (
      await git(repository.remote, 'for-each-ref', '--format=%(refname)', 'refs/statewise')
    ).split('\n');
    for (const each of refs) seen.push(await git(repository.remote, 'show', `${each}:state.json`));
    const everything = unzipped([...seen, ...filesUnder(cache), github.comments[0].body].join('\n'));
    expect(everything).toContain('invalid input syntax for type integer: "***"');
    expect(everything.match(/.{0,200}marked-.{0,20}/g)).toBeNull();
  } finally {
    github.close();
    await postgres.stop();
  }
});
