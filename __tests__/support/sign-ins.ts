/** For each warehouse and each way to sign in: a target, and what its workflow must have. */
const snowflake = { type: 'snowflake', account: 'acme', user: 'dbt', database: 'shop' };
const bigquery = { type: 'bigquery', project: 'shop' };
const databricks = {
  type: 'databricks',
  host: 'acme.databricks.test',
  http_path: '/sql/1.0/warehouses/a',
  catalog: 'shop',
};
const redshift = { type: 'redshift', host: 'acme.redshift-serverless.test', dbname: 'shop', user: 'dbt' };
const identity = (provider: string) => ({
  ...snowflake,
  authenticator: 'workload_identity',
  workload_identity_provider: provider,
});
const [ID, AWS, GOOGLE] = ['id-token: write', 'configure-aws-credentials', 'google-github-actions/auth'];

export const SIGN_INS: [name: string, target: Record<string, unknown>, needs: string[]][] = [
  ['Snowflake by password', { ...snowflake, password: 'marked' }, ['secrets.DBT_ENV_SECRET_PASSWORD']],
  [
    'Snowflake by key',
    { ...snowflake, private_key_path: '/home/key.p8' },
    ['secrets.DBT_ENV_SECRET_PRIVATE_KEY'],
  ],
  [
    'Snowflake by token',
    { ...snowflake, authenticator: 'programmatic_access_token', token: 'marked' },
    ['secrets.DBT_ENV_SECRET_TOKEN'],
  ],
  ['Snowflake by OIDC', { ...identity('OIDC'), token: "{{ env_var('SNOWFLAKE_ID_TOKEN', '') }}" }, [ID]],
  ['Snowflake by AWS', identity('AWS'), [ID, AWS]],
  ['BigQuery by default credentials', { ...bigquery, method: 'oauth' }, [ID, GOOGLE]],
  [
    'BigQuery by key file',
    { ...bigquery, method: 'service-account', keyfile: '/home/key.json' },
    ['secrets.KEYFILE_CONTENTS'],
  ],
  [
    'BigQuery by refresh token',
    { ...bigquery, method: 'oauth-secrets', refresh_token: 'marked' },
    ['secrets.DBT_ENV_SECRET_REFRESH_TOKEN'],
  ],
  ['Databricks by token', { ...databricks, token: 'marked' }, ['secrets.DBT_ENV_SECRET_TOKEN', '*/6']],
  [
    'Databricks by secret',
    { ...databricks, auth_type: 'oauth', client_id: 'a', client_secret: 'dosemarked' },
    ['secrets.DBT_ENV_SECRET_CLIENT_SECRET', '*/6'],
  ],
  ['Databricks by OIDC', { ...databricks, auth_type: 'env-oidc', client_id: 'a' }, [ID, '*/6']],
  ['Redshift by password', { ...redshift, password: 'marked' }, ['secrets.DBT_ENV_SECRET_PASSWORD', '*/6']],
  ['Redshift by IAM', { ...redshift, method: 'iam_role', iam_profile: 'mine' }, [ID, AWS, '*/6']],
];
