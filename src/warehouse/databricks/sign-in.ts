import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { StatewiseError } from '../../common/errors.js';
import { asRecord, asText } from '../../common/records.js';
import { addSecret, redact } from '../../common/secrets.js';
import { send, type Service, troubleOf } from '../shared/http.js';
import { settingOf, unreachable } from '../shared/sql-runner.js';
import type { ReaderContext } from '../warehouse.js';
import { giveIdTokenToDbt, idTokenFile, idTokenVariable } from './id-token.js';
import { type Method, tokenUrlOf, type Workspace } from './target.js';

/** A token is renewed when this share of its life has passed. */
const RENEW_AFTER = 0.8;

/** The function gives the headers for a request. A sign-in that was refused is not tried again. */
export function signIn(workspace: Workspace, context: ReaderContext): () => Promise<Record<string, string>> {
  let token: Promise<string> | undefined;
  let renewAt = Infinity;

  async function newToken(): Promise<string> {
    if (workspace.method === 'token') return settingOf(context, 'token') ?? '';
    try {
      const { body, headers } = await grantOf(workspace, context);
      const request = {
        url: tokenUrlOf(workspace.origin),
        headers,
        body: new URLSearchParams({ ...body, scope: 'all-apis' }),
      };
      const answer = asRecord(await send(request, context.timeoutMs));
      const access = asText(answer.access_token);
      if (!access) throw new Error('no access token came back');
      addSecret(access);
      renewAt = Date.now() + RENEW_AFTER * 1000 * (Number(answer.expires_in) || 300);
      return access;
    } catch (error) {
      throw unreachable(context, redact(`signing in failed: ${troubleOf(error)}`));
    }
  }

  return async () => {
    if (Date.now() >= renewAt) [token, renewAt] = [undefined, Infinity];
    const authorization = `Bearer ${await (token ??= newToken())}`;
    return {
      authorization,
      ...(workspace.id && { 'x-databricks-workspace-id': workspace.id, 'x-databricks-org-id': workspace.id }),
    };
  };
}

async function grantOf(
  { method }: Workspace,
  context: ReaderContext,
): Promise<{ body: Record<string, string>; headers?: Record<string, string> }> {
  const clientId = settingOf(context, 'client_id') ?? '';
  if (method === 'secret') {
    const basic = Buffer.from(`${clientId}:${settingOf(context, 'client_secret')}`).toString('base64');
    addSecret(basic);
    return { body: { grant_type: 'client_credentials' }, headers: { authorization: `Basic ${basic}` } };
  }
  const idToken = await idTokenOf(method, context);
  addSecret(idToken);
  return {
    body: {
      grant_type: 'urn:ietf:params:oauth:grant-type:token-exchange',
      subject_token_type: 'urn:ietf:params:oauth:token-type:jwt',
      subject_token: idToken,
      client_id: clientId,
    },
  };
}

/** A token that the job gave dbt earlier lasts only minutes, so it is renewed first. */
async function idTokenOf(method: Method, context: ReaderContext): Promise<string> {
  if (context.idToken) await giveIdTokenToDbt(context.target, context.idToken);
  const [file, token] = [idTokenFile(context.target), process.env[idTokenVariable()]];
  if (method === 'file-oidc' && file) return readFileSync(resolve(context.workDir, file), 'utf8').trim();
  if (method === 'env-oidc' && token) return token;
  const name = method === 'env-oidc' ? idTokenVariable() : 'oidc_token_filepath';
  throw new Error(`${name} is not set, and the job has no permission id-token: write`);
}

/** dbt's SQL needs only the scope `sql`. Without the other, every relation would be unreadable, and built on every run. */
export function lackOfScope({ profileFile }: ReaderContext): Service['fatalOf'] {
  return ({ status, message }) =>
    status === 403 && /required scopes?/i.test(message)
      ? new StatewiseError(
          'bad-profile',
          `The Databricks token of the target in ${profileFile} lacks an API scope: ${message}`,
          'Use a token with the scopes sql and unity-catalog.',
        )
      : undefined;
}
