/** Signs in by each `method` of dbt-bigquery, with Google's own library. */
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import {
  type AuthClient,
  GoogleAuth,
  IdentityPoolClient,
  Impersonated,
  type JWTInput,
  OAuth2Client,
} from 'google-auth-library';
import { trustCompanyCertificates } from '../../common/certificates.js';
import { messageOf, StatewiseError } from '../../common/errors.js';
import { withoutProxy } from '../../common/network.js';
import { asRecord, asText } from '../../common/records.js';
import { addSecret, redact } from '../../common/secrets.js';
import { send } from '../shared/http.js';
import { settingOf, TOO_SLOW, unreachable } from '../shared/sql-runner.js';
import type { ReaderContext } from '../warehouse.js';

/** The scopes that dbt asks for. A source in Google Sheets needs Drive's. */
const SCOPES = ['bigquery', 'cloud-platform', 'drive', 'userinfo.email'].map(
  (scope) => `https://www.googleapis.com/auth/${scope}`,
);

/** The function gives the headers for a request, with a token that the library renews before it expires. */
export function signIn(context: ReaderContext): () => Promise<Record<string, string>> {
  let client: Promise<AuthClient> | undefined;
  let asking: Promise<Record<string, string>> | undefined;

  async function ask(): Promise<Record<string, string>> {
    trustCompanyCertificates();
    const headers = Object.fromEntries(await (await (client ??= clientOf(context))).getRequestHeaders());
    addSecret(headers.authorization?.replace('Bearer ', ''));
    const quotaProject = settingOf(context, 'quota_project');
    return quotaProject ? { ...headers, 'x-goog-user-project': quotaProject } : headers;
  }

  // Requests that start together share one sign-in. One that was refused stays in `asking`, so it is not tried again.
  return () =>
    (asking ??= within(context.timeoutMs, ask()).then(
      (headers) => {
        asking = undefined;
        return headers;
      },
      (error: unknown) => {
        if (error instanceof StatewiseError) throw error;
        throw unreachable(context, redact(`signing in failed: ${messageOf(error)}`));
      },
    ));
}

function within<T>(timeoutMs: number, work: Promise<T>): Promise<T> {
  return new Promise((done, fail) => {
    const timer = setTimeout(() => fail(new Error(TOO_SLOW)), timeoutMs);
    void work.then(done, fail).finally(() => clearTimeout(timer));
  });
}

async function clientOf(context: ReaderContext): Promise<AuthClient> {
  const { scopes: given } = context.target;
  const scopes = Array.isArray(given) ? given.map(String) : SCOPES;
  const targetPrincipal = settingOf(context, 'impersonate_service_account');
  // Acting as another account takes the scope cloud-platform, whatever that account is to be given.
  const sourceClient = await ownClientOf(context, targetPrincipal ? SCOPES : scopes);
  return targetPrincipal
    ? new Impersonated({ sourceClient, targetPrincipal, targetScopes: scopes })
    : sourceClient;
}

async function ownClientOf(context: ReaderContext, scopes: string[]): Promise<AuthClient> {
  const { target, workDir, timeoutMs } = context;
  const setting = (key: string): string | undefined => settingOf(context, key);
  const clientOptions = { transporterOptions: { timeout: timeoutMs, noProxy: withoutProxy() } };
  // With a project, the library does not look for one in gcloud's settings or at the metadata service.
  const options = { scopes, clientOptions, projectId: settingOf(context, 'project', 'database') };
  switch (setting('method')) {
    case 'oauth':
      return new GoogleAuth(options).getClient();
    case 'service-account':
      return new GoogleAuth({
        ...options,
        keyFile: resolve(workDir, required(context, 'keyfile').replace(/^~(?=[\\/])/, homedir)),
      }).getClient();
    case 'service-account-json':
      return new GoogleAuth({ ...options, credentials: keyOf(context) }).getClient();
    case 'oauth-secrets': {
      const [refreshToken, tokenUrl] = [setting('refresh_token'), setting('token_uri')];
      const client = new OAuth2Client({
        ...clientOptions,
        clientId: setting('client_id'),
        clientSecret: setting('client_secret'),
        endpoints: tokenUrl ? { oauth2TokenUrl: tokenUrl } : {},
      });
      // An access token beside a refresh token may have expired long ago.
      client.setCredentials(
        refreshToken ? { refresh_token: refreshToken } : { access_token: required(context, 'token') },
      );
      return client;
    }
    case 'external-oauth-wif':
      return new IdentityPoolClient({
        ...clientOptions,
        scopes,
        audience: required(context, 'workload_pool_provider_path'),
        subject_token_type: 'urn:ietf:params:oauth:token-type:jwt',
        service_account_impersonation_url: setting('service_account_impersonation_url'),
        subject_token_supplier: {
          getSubjectToken: () => entraToken(asRecord(target.token_endpoint), timeoutMs),
        },
      });
    default:
      throw badTarget(
        context,
        'has no valid method',
        'Set it to oauth, oauth-secrets, service-account, service-account-json or external-oauth-wif.',
      );
  }
}

/** dbt takes a mapping or base64, dbt 2 also JSON, and both a private key whose line breaks are written as `\n`. */
function keyOf(context: ReaderContext): JWTInput {
  const { keyfile_json: given } = context.target;
  let key = asRecord(given);
  try {
    if (typeof given === 'string')
      key = asRecord(JSON.parse(given.includes('{') ? given : Buffer.from(given, 'base64').toString()));
  } catch {
    // The parser's error is dropped, since its message would quote the key.
  }
  const privateKey = asText(key.private_key)?.replaceAll('\\n', '\n');
  if (!privateKey)
    throw badTarget(
      context,
      'has no private_key in keyfile_json',
      "Give the fields of the service account's key file.",
    );
  addSecret(privateKey);
  return { ...key, private_key: privateKey };
}

async function entraToken(endpoint: Record<string, unknown>, timeoutMs: number): Promise<string> {
  const body = new URLSearchParams(asText(endpoint.request_data)?.trim());
  addSecret(body.get('client_secret') ?? undefined);
  const token = asText(
    asRecord(await send({ url: String(endpoint.request_url), body }, timeoutMs)).access_token,
  );
  if (!token) throw new Error('token_endpoint gave no access token');
  addSecret(token);
  return token;
}

function required(context: ReaderContext, key: string): string {
  const value = settingOf(context, key);
  if (value) return value;
  throw badTarget(context, `has no ${key}`, 'Set it, and check the target with `dbt debug`.');
}

function badTarget({ profileFile }: ReaderContext, what: string, fix: string): StatewiseError {
  return new StatewiseError('bad-profile', `The BigQuery target in ${profileFile} ${what}.`, fix);
}
