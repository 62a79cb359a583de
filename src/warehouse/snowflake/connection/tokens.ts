/** The ways to sign in with a token instead of a password or a key. */
import type { ConnectionOptions } from 'snowflake-sdk';
import { StatewiseError } from '../../../common/errors.js';
import { asRecord, asText } from '../../../common/records.js';
import { addSecret } from '../../../common/secrets.js';
import type { IdTokenSource } from '../../../model/host.js';
import type { Credentials } from '../../adapter.js';
import { Refusal, send } from '../../shared/http.js';
import type { ReaderContext, Target } from '../../warehouse.js';

/** The settings of a target that signing in with a token reads. */
type TokenTarget = { account: string; port?: number } & Partial<
  Record<
    | 'token'
    | 'password'
    | 'host'
    | 'protocol'
    | 'oauth_client_id'
    | 'oauth_client_secret'
    | 'workload_identity_entra_resource',
    string
  >
>;

/** Holds the CI job's identity token for dbt, whose profile reads it with `env_var`. */
export const ID_TOKEN_VARIABLE = 'SNOWFLAKE_ID_TOKEN';
const ID_TOKEN_AUDIENCE = 'snowflakecomputing.com';

const given = new Set<string>();

/** By dbt 2's `method`: the `authenticator` that means the same. With the others, only dbt can sign in. */
const AUTHENTICATORS: Record<string, string> = {
  warehouse: 'snowflake',
  keypair: 'snowflake',
  snowflake_oauth: 'oauth',
  snowflake_oauth_jwt: 'jwt',
};

export function withAuthenticator(target: Target): Target {
  const method = asText(target.method);
  if (!method || target.authenticator) return target;
  return {
    ...target,
    authenticator: AUTHENTICATORS[method] ?? method,
    token: target.jwt_token ?? target.token,
  };
}

export async function giveIdTokenToDbt(
  target: Target,
  idToken: IdTokenSource,
): Promise<Credentials | undefined> {
  if (!needsIdToken(target)) return undefined;
  const token = await idToken(ID_TOKEN_AUDIENCE);
  addSecret(token);
  for (const each of [process.env[ID_TOKEN_VARIABLE], token]) if (each) given.add(each);
  process.env[ID_TOKEN_VARIABLE] = token;
  const lastingWay = 'Use "command: build" with dbt 1, a key pair, or the provider AWS, GCP or AZURE.';
  return { env: { [ID_TOKEN_VARIABLE]: token }, token, lastingWay };
}

export function authenticatorOf(target: Target): string {
  return asText(withAuthenticator(target).authenticator)?.toLowerCase() ?? '';
}

/** For workload identity: OIDC, AWS, GCP or AZURE. */
export function providerOf(target: Target): string | undefined {
  return authenticatorOf(target) === 'workload_identity'
    ? asText(target.workload_identity_provider)?.toUpperCase()
    : undefined;
}

/** A token that was given to dbt earlier may have expired, so it does not count as the target's own. */
function needsIdToken(target: Target): boolean {
  const token = asText(target.token);
  return (
    providerOf(target) === 'OIDC' &&
    (token === undefined || token === process.env[ID_TOKEN_VARIABLE] || given.has(token))
  );
}

function exchangesToken(target: Target): boolean {
  return authenticatorOf(target) === 'oauth' && Boolean(target.oauth_client_id && target.oauth_client_secret);
}

export function signsInWithToken(target: Target): boolean {
  // To dbt, `jwt` means an OAuth access token.
  return (
    providerOf(target) !== undefined ||
    ['oauth', 'jwt', 'programmatic_access_token'].includes(authenticatorOf(target))
  );
}

/** Called for each login, because identity and access tokens last only minutes. */
export async function tokenOptions(
  target: TokenTarget,
  context: ReaderContext,
): Promise<Partial<ConnectionOptions>> {
  const provider = providerOf(target) as ConnectionOptions['workloadIdentityProvider'];
  // The driver gets the proof from that cloud, as dbt's does.
  if (provider && provider !== 'OIDC')
    return {
      authenticator: 'WORKLOAD_IDENTITY',
      workloadIdentityProvider: provider,
      workloadIdentityAzureEntraIdResource: target.workload_identity_entra_resource,
    };
  if (provider) {
    const fresh = needsIdToken(target) ? await context.idToken?.(ID_TOKEN_AUDIENCE) : undefined;
    const fix = 'Set `token`, or run the Action in a job with the permission `id-token: write`.';
    const token = required(fresh ?? target.token, context, fix);
    return { authenticator: 'WORKLOAD_IDENTITY', workloadIdentityProvider: 'OIDC', token };
  }
  if (authenticatorOf(target) === 'programmatic_access_token')
    return {
      authenticator: 'PROGRAMMATIC_ACCESS_TOKEN',
      token: required(target.token ?? target.password, context),
    };
  const token = required(target.token, context);
  return {
    authenticator: 'OAUTH',
    token: exchangesToken(target) ? await exchange(token, target, context) : token,
  };
}

function required(token: string | undefined, { profileFile }: ReaderContext, fix = 'Set `token`.'): string {
  addSecret(token);
  if (token) return token;
  throw new StatewiseError(
    'bad-profile',
    `The Snowflake target in ${profileFile} has no token to sign in with.`,
    fix,
  );
}

async function exchange(
  refreshToken: string,
  target: TokenTarget,
  { timeoutMs }: ReaderContext,
): Promise<string> {
  const host = target.host ?? `${target.account.replaceAll('_', '-')}.snowflakecomputing.com`;
  const origin = `${target.protocol ?? 'https'}://${host}${target.port ? `:${target.port}` : ''}`;
  const client = Buffer.from(`${target.oauth_client_id}:${target.oauth_client_secret}`).toString('base64');
  addSecret(client);
  const request = {
    url: `${origin}/oauth/token-request`,
    headers: { authorization: `Basic ${client}` },
    // Snowflake requires a redirect_uri here, and never calls it.
    body: new URLSearchParams({
      grant_type: 'refresh_token',
      refresh_token: refreshToken,
      redirect_uri: 'http://localhost:9999',
    }),
  };
  const answer = await send(request, timeoutMs).then(asRecord, (error: unknown) => {
    if (error instanceof Refusal)
      return { error: error.body.error ?? `HTTP ${error.status}`, access_token: null };
    throw error;
  });
  const token = asText(answer.access_token);
  addSecret(token);
  if (token) return token;
  throw Object.assign(new Error(`the refresh token was not exchanged: ${asText(answer.error)}`), {
    code: 'oauth',
  });
}
