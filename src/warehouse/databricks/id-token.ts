/** Puts the CI job's identity token where Databricks' SDK looks for one. */

import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeWhole } from '../../common/files.js';
import { memoized } from '../../common/memoize.js';
import { asRecord, asText } from '../../common/records.js';
import { addSecret } from '../../common/secrets.js';
import type { IdTokenSource } from '../../model/host.js';
import type { Credentials } from '../adapter.js';
import { send } from '../shared/http.js';
import type { Target } from '../warehouse.js';
import { methodOf, originOf, tokenUrlOf } from './target.js';

export const FILE_VARIABLE = 'DATABRICKS_OIDC_TOKEN_FILEPATH';
/** Marks the token as ours, so that a later step of the job renews one that an earlier step exported. */
const GIVEN = 'STATEWISE_GAVE_DATABRICKS_TOKEN';

export function idTokenVariable(): string {
  return process.env.DATABRICKS_OIDC_TOKEN_ENV || 'DATABRICKS_OIDC_TOKEN';
}

export function idTokenFile(target: Target): string | undefined {
  return (
    asText(target.oidc_token_filepath) || process.env[FILE_VARIABLE] || process.env.DATABRICKS_OIDC_TOKEN_FILE
  );
}

/** As the SDK chooses it: the host's own default, which a federation policy without `audiences` accepts. */
const audienceOf = memoized(async (origin: string): Promise<string> => {
  const metadata = await send({ url: `${origin}/.well-known/databricks-config` }, 10_000).catch(
    () => undefined,
  );
  const [first] = [asRecord(metadata).token_federation_default_oidc_audiences].flat();
  return asText(first) ?? tokenUrlOf(origin);
});

/** Leaves a token of the user's own alone. */
export async function giveIdTokenToDbt(
  target: Target,
  idToken: IdTokenSource,
): Promise<Credentials | undefined> {
  const [method, origin] = [methodOf(target), originOf(target)];
  const given = method === 'file-oidc' ? idTokenFile(target) : process.env[idTokenVariable()];
  const isOurs = method === 'file-oidc' ? given === process.env[GIVEN] : Boolean(process.env[GIVEN]);
  if (!method?.endsWith('-oidc') || !origin || (given && !isOurs)) return undefined;
  const audience = process.env.DATABRICKS_TOKEN_AUDIENCE || (await audienceOf(origin));
  const token = await idToken(audience);
  addSecret(token);
  if (method === 'env-oidc') {
    const env = { [idTokenVariable()]: token, [GIVEN]: 'true' };
    Object.assign(process.env, env);
    return { env, lastingWay: 'Set auth_type to file-oidc.' };
  }
  const path =
    given || join(mkdtempSync(join(process.env.RUNNER_TEMP ?? tmpdir(), 'statewise-')), 'id-token');
  writeWhole(path, token);
  const env = { [FILE_VARIABLE]: path, [GIVEN]: path };
  Object.assign(process.env, env);
  return { env, file: { path, audience } };
}
