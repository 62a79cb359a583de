/**
 * The workflows that `init` writes for a sign-in without a stored secret, under act, with real dbt and a token service on
 * loopback. Google's and AWS's own actions cannot be fetched, so stand-ins set what those set.
 */
import { dirname } from 'node:path';
import { expect, test } from '@jest/globals';
import { act, actionThatRuns } from '../support/act.js';
import { startBqemulator } from '../support/cloud/bqemulator.js';
import { recordedLakehouse, startDatabricksApi } from '../support/cloud/databricks-api.js';
import { serveRest } from '../support/cloud/rest.js';
import { DbtProject } from '../support/dbt-project.js';
import { engine } from '../support/engines.js';
import { succeed } from '../support/programs.js';
import { Repository } from '../support/repository.js';
import { startSnowflake, TOKENS } from '../support/snowflake/index.js';
import { stopping } from '../warehouse/reading.js';

const ASK = `curl --fail --silent -H "Authorization: Bearer $ACTIONS_ID_TOKEN_REQUEST_TOKEN" "$ACTIONS_ID_TOKEN_REQUEST_URL&audience=cloud"`;

async function runWorkflow(
  target: Record<string, unknown>,
  more: (origin: string) => string[] = () => [],
  tool = 'dbt',
) {
  const tokens = stopping(
    await serveRest(({ url, headers }) => {
      if (url.pathname === '/exchange')
        return [200, { access_token: 'granted', expires_in: 3600, token_type: 'Bearer' }];
      return headers.authorization === 'Bearer job-token'
        ? [200, { value: TOKENS.WORKLOAD_IDENTITY }]
        : [403, {}];
    }),
  );
  const project = engine(tool).use(
    new DbtProject(target, { 'models/one.sql': 'select 1 as id', 'requirements.txt': '# dbt\n--no-index\n' }),
  );
  const repository = await Repository.around(project.dir);
  await succeed(project.cli('init'));
  const file = '.github/workflows/dbt-build.yml';
  // act has no permissions. GitHub gives these variables only to a job that has this one.
  expect(project.read(file)).toContain('id-token: write');
  project.edit(
    file,
    '    steps:\n',
    `    steps:\n      - run: echo '${dirname(project.dbt)}' >> "$GITHUB_PATH"\n`,
  );
  await repository.commit();
  const env = [
    `ACTIONS_ID_TOKEN_REQUEST_URL=${tokens.origin}/token?v=2`,
    'ACTIONS_ID_TOKEN_REQUEST_TOKEN=job-token',
    'SNOWFLAKE_WIF_ALLOWED_HOST_SUFFIXES=127.0.0.1',
  ];
  const args = [...env.flatMap((each) => ['--env', each]), '-W', file, ...more(tokens.origin)];
  const ran = await act(await repository.checkOut(), 'schedule', args);
  return {
    ...ran,
    audiences: new Set(tokens.callsTo(/token/).map(({ url }) => url.searchParams.get('audience'))),
  };
}

const standIn = (name: string, script: string) => ['--local-repository', `${name}=${actionThatRuns(script)}`];
const aws = () =>
  standIn(
    'aws-actions/configure-aws-credentials@v5',
    `${ASK}\nprintf 'AWS_REGION=eu-west-1\\nAWS_ACCESS_KEY_ID=a\\nAWS_SECRET_ACCESS_KEY=b\\n' >> "$GITHUB_ENV"`,
  );
const BUILT = { code: 0, output: expect.stringContaining('1 built, 0 reused') };

test.each([
  ['OIDC', { token: "{{ env_var('SNOWFLAKE_ID_TOKEN', '') }}" }, 'snowflakecomputing.com'],
  ['AWS', {}, 'cloud'],
])('Snowflake by %s', async (provider, keys, audience) => {
  const snowflake = await startSnowflake();
  stopping({ stop: snowflake.close });
  const identity = { authenticator: 'workload_identity', workload_identity_provider: provider, ...keys };
  const target = {
    ...snowflake.target,
    password: undefined,
    platform_detection_timeout_seconds: 0,
    ...identity,
  };
  expect(await runWorkflow(target, aws)).toMatchObject({ ...BUILT, audiences: new Set([audience]) });
});

test('BigQuery by default credentials', async () => {
  const bigquery = stopping(await startBqemulator());
  const google = (origin: string) => {
    const file = {
      type: 'external_account',
      audience: '//iam.googleapis.com/projects/1/locations/global/workloadIdentityPools/ci/providers/ci',
      subject_token_type: 'urn:ietf:params:oauth:token-type:jwt',
      token_url: `${origin}/exchange`,
      credential_source: {
        url: `${origin}/token?audience=cloud`,
        headers: { Authorization: 'Bearer job-token' },
        format: { type: 'json', subject_token_field_name: 'value' },
      },
    };
    const exports = 'GOOGLE_APPLICATION_CREDENTIALS=$RUNNER_TEMP/google.json\\nGOOGLE_CLOUD_PROJECT=shop\\n';
    return standIn(
      'google-github-actions/auth@v3',
      `echo '${JSON.stringify(file)}' > "$RUNNER_TEMP/google.json"\nprintf "${exports}" >> "$GITHUB_ENV"`,
    );
  };
  const target = { ...bigquery.target, method: 'oauth', token: undefined };
  expect(await runWorkflow(target, google, 'dbt-cloud')).toMatchObject({
    ...BUILT,
    audiences: new Set(['cloud']),
  });
});

// No emulator takes dbt's own connection in these two, so they end where dbt would start.
test('Databricks by OIDC gets its token before dbt is needed', async () => {
  const api = stopping(await startDatabricksApi(recordedLakehouse()));
  const { output, audiences } = await runWorkflow({
    ...api.target,
    token: undefined,
    auth_type: 'file-oidc',
    client_id: 'ci',
  });
  expect([output, audiences]).toEqual([
    expect.stringContaining('has-work=true'),
    new Set([`${api.origin}/oidc/v1/token`]),
  ]);
});

test('Redshift by IAM gets its credentials before dbt is needed', async () => {
  const target = {
    type: 'redshift',
    method: 'iam_role',
    host: '127.0.0.1',
    port: 9,
    dbname: 'shop',
    schema: 'analytics',
  };
  const { output, audiences } = await runWorkflow(target, aws);
  expect([output, audiences]).toEqual([expect.stringContaining('has-work=true'), new Set(['cloud'])]);
});
