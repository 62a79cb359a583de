import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { DbtProject } from '../../support/dbt-project.js';
import { scratchDir, succeed } from '../../support/programs.js';
import { RunnerJob } from '../../support/runner.js';
import { startSnowflake, TOKENS } from '../../support/snowflake/index.js';

test("the Action and dbt sign in with the job's identity token, which is renewed while dbt runs", async () => {
  const token = TOKENS.WORKLOAD_IDENTITY;
  let issued = 0;
  const github = createServer(({ url, headers }, response) => {
    const isRight =
      url!.endsWith('&audience=snowflakecomputing.com') && headers.authorization === 'Bearer job-token';
    response
      .writeHead(isRight ? 200 : 403)
      .end(JSON.stringify(isRight ? { value: `${token}${(issued += 1)}` } : {}));
  });
  await once(github.listen(0, '127.0.0.1'), 'listening');
  const snowflake = await startSnowflake();
  // Two threads may connect with one token, and then it has expired.
  const used: string[] = [];
  snowflake.account.hasExpired = (each) =>
    used.push(each) > 0 && used.filter((other) => other === each).length > 2;
  try {
    const project = new DbtProject(
      {
        ...snowflake.target,
        password: undefined,
        authenticator: 'workload_identity',
        workload_identity_provider: 'OIDC',
        token: "{{ env_var('SNOWFLAKE_ID_TOKEN', '') }}",
        reuse_connections: false,
        platform_detection_timeout_seconds: 0,
      },
      { 'models/one.sql': 'select 1 as id' },
    );
    const exported = join(scratchDir(), 'env');
    writeFileSync(exported, '');
    const job = new RunnerJob(project.dir, {
      ACTIONS_ID_TOKEN_REQUEST_URL: `http://127.0.0.1:${(github.address() as AddressInfo).port}/token?version=2`,
      ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'job-token',
      GITHUB_ENV: exported,
      SNOWFLAKE_WIF_ALLOWED_HOST_SUFFIXES: '127.0.0.1',
    });
    const state = project.path('.statewise');
    const built = await succeed(job.step({ command: 'build', state }));
    expect([snowflake.has('one'), used.length > 4, built.output.includes('five minutes')]).toEqual([
      true,
      true,
      false,
    ]);
    expect(new Set(snowflake.account.logins.map(({ authenticator }) => authenticator))).toEqual(
      new Set(['WORKLOAD_IDENTITY']),
    );
    expect(built.output.replaceAll(`::add-mask::${token}`, '')).not.toContain(token);

    const planned = await job.step({ command: 'plan', state });
    expect(planned.outputs['has-work']).toBe('false');
    expect(readFileSync(exported, 'utf8')).toMatch(new RegExp(`^SNOWFLAKE_ID_TOKEN<<.*\n${token}\\d+\n`));

    snowflake.drop('one');
    expect((await job.step({ command: 'plan', state })).output).toContain(
      'cannot be given a new identity token',
    );
    await job.finish();

    job.env.ACTIONS_ID_TOKEN_REQUEST_TOKEN = 'expired';
    const refused = await job.step({ command: 'check', state });
    expect([refused.code === 0, refused.output]).toEqual([false, expect.stringContaining('id-token: write')]);
  } finally {
    github.close();
    await snowflake.close();
  }
});
