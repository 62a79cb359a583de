/** The ways to sign in with a token instead of a password or a key. */
import type { ConnectionOptions } from 'snowflake-sdk';
import { StatewiseError } from '../../../common/errors.js';
import { asRecord, asText } from '../../../common/records.js';
import { addSecret } from '../../../common/secrets.js';
import type { ReaderContext, Target } from '../../warehouse.js';

/** The settings of a target that signing in with a token reads. */
type TokenTarget = { account: string; port?: number } & Partial<
  Record<'token' | 'password' | 'host' | 'protocol' | 'oauth_client_id' | 'oauth_client_secret', string>
>;

/** Holds the CI job's identity token for dbt, whose profile reads it with `env_var`. */
const ID_TOKEN_VARIABLE = 'SNOWFLAKE_ID_TOKEN';
export const ID_TOKEN_AUDIENCE = 'snowflakecomputing.com';

const given = new Set<string>();

/** Puts the token where dbt's profile finds it, and returns that change to the environment. */
export function giveToDbt(token: string): Record<string, string> {
  addSecret(token);
  for (const each of [process.env[ID_TOKEN_VARIABLE], token]) if (each) given.add(each);
  process.env[ID_TOKEN_VARIABLE] = token;
  return { [ID_TOKEN_VARIABLE]: token };
}

function authenticatorOf(target: Target): string {
  return asText(target.authenticator)?.toLowerCase() ?? '';
}

function usesOidc(target: Target): boolean {
  return (
    authenticatorOf(target) === 'workload_identity' &&
    asText(target.workload_identity_provider)?.toUpperCase() === 'OIDC'
  );
}

/** A token that was given to dbt earlier may have expired, so it does not count as the target's own. */
export function needsIdToken(target: Target): boolean {
  const token = asText(target.token);
  return (
    usesOidc(target) && (token === undefined || token === process.env[ID_TOKEN_VARIABLE] || given.has(token))
  );
}

function exchangesToken(target: Target): boolean {
  return authenticatorOf(target) === 'oauth' && Boolean(target.oauth_client_id && target.oauth_client_secret);
}

export function signsInWithToken(target: Target): boolean {
  // Node's fetch ignores the proxy that dbt would use for the exchange.
  const isProxied = target.protocol !== 'http' && Boolean(process.env.HTTPS_PROXY || process.env.https_proxy);
  if (exchangesToken(target) && isProxied) return false;
  // To dbt, `jwt` means an OAuth access token.
  return usesOidc(target) || ['oauth', 'jwt', 'programmatic_access_token'].includes(authenticatorOf(target));
}

/** Called for each login, because identity and access tokens last only minutes. */
export async function tokenOptions(
  target: TokenTarget,
  context: ReaderContext,
): Promise<Partial<ConnectionOptions>> {
  if (usesOidc(target)) {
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
  const response = await fetch(`${origin}/oauth/token-request`, {
    method: 'POST',
    headers: { authorization: `Basic ${client}` },
    // Snowflake requires a redirect_uri here, and never calls it.
    body: new URLSearchParams({
      grant_type: 'refresh_token',
      refresh_token: refreshToken,
      redirect_uri: 'http://localhost:9999',
    }),
    redirect: 'error',
    signal: AbortSignal.timeout(timeoutMs),
  });
  const answer = asRecord(await response.json().catch(() => undefined));
  const token = asText(answer.access_token);
  addSecret(token);
  if (token) return token;
  const cause = asText(answer.error) ?? `HTTP ${response.status}`;
  throw Object.assign(new Error(`the refresh token was not exchanged: ${cause}`), { code: 'oauth' });
}
