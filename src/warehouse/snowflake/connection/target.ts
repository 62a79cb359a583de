import { createPrivateKey } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { ConnectionOptions } from 'snowflake-sdk';
import * as z from 'zod';
import { messageOf, StatewiseError } from '../../../common/errors.js';
import { addSecret } from '../../../common/secrets.js';
import type { ReaderContext } from '../../warehouse.js';
import { signsInWithToken, tokenOptions, withAuthenticator } from './tokens.js';

const text = z.union([z.string(), z.number()], 'expected text').transform(String);
const port = z.coerce.number('expected a number').int().min(1).max(65_535);

const targetSchema = z
  .object({
    account: text,
    user: text.optional(),
    authenticator: text.optional(),
    token: text.optional(),
    oauth_client_id: text.optional(),
    oauth_client_secret: text.optional(),
    workload_identity_provider: text.optional(),
    workload_identity_entra_resource: text.optional(),
    password: text.optional(),
    private_key: text.optional(),
    private_key_path: text.optional(),
    private_key_passphrase: text.optional(),
    role: text.optional(),
    warehouse: text.optional(),
    database: text.optional(),
    schema: text.optional(),
    protocol: z.enum(['http', 'https']).optional(),
    host: text.optional(),
    port: port.optional(),
    // dbt's connector takes the host with or without its scheme.
    proxy_host: text.transform((host) => host.replace(/^https?:\/\//i, '')).optional(),
    proxy_port: port.optional(),
  })
  .refine((target) => target.user ?? signsInWithToken(target), { path: ['user'], error: 'is not set' })
  .refine((target) => !(target.private_key && target.private_key_path), {
    path: ['private_key'],
    error: 'cannot be set together with private_key_path',
  });

export type SnowflakeTarget = z.infer<typeof targetSchema>;

const SECRET_KEYS = ['password', 'private_key', 'private_key_passphrase', 'token', 'oauth_client_secret'];
const NATIVE_AUTHENTICATOR = /^snowflake(_jwt)?$/i;

/** Undefined when only dbt can sign in as the target does, such as through a browser. */
export function parseTarget({ target, profileFile }: ReaderContext): SnowflakeTarget | undefined {
  // dbt reads an empty value, as from `env_var('X', '')`, as unset.
  const given = Object.fromEntries(
    Object.entries(withAuthenticator(target)).filter(([, value]) => value != null && value !== ''),
  );
  for (const key of SECRET_KEYS) addSecret(text.safeParse(given[key]).data);

  const hasPasswordOrKey =
    NATIVE_AUTHENTICATOR.test(text.safeParse(given.authenticator).data ?? 'snowflake') &&
    ['password', 'private_key', 'private_key_path'].some((key) => key in given);
  if (!hasPasswordOrKey && !signsInWithToken(given)) return undefined;

  const parsed = targetSchema.safeParse(given);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map((issue) => `${issue.path.join('.')}: ${issue.message}`);
  throw new StatewiseError(
    'bad-profile',
    `The Snowflake target in ${profileFile} is not valid (${problems.join('; ')}).`,
    'Correct the target, and check it with `dbt debug`.',
  );
}

async function credentials(
  target: SnowflakeTarget,
  context: ReaderContext,
): Promise<Partial<ConnectionOptions>> {
  if (signsInWithToken(target)) return tokenOptions(target, context);
  const privateKey = loadPrivateKey(target, context);
  return privateKey ? { authenticator: 'SNOWFLAKE_JWT', privateKey } : { password: target.password };
}

export async function connectionOptions(
  target: SnowflakeTarget,
  context: ReaderContext,
): Promise<ConnectionOptions> {
  // The driver honours `protocol` and `port`, but its typings leave them out.
  const address = { protocol: target.protocol, host: target.host, port: target.port };
  return {
    ...address,
    ...(await credentials(target, context)),
    ...(target.proxy_host && { proxyHost: target.proxy_host, proxyPort: target.proxy_port ?? 80 }),
    // As dbt does: a host name cannot hold an underscore.
    account: target.account.replaceAll('_', '-'),
    username: target.user,
    role: target.role,
    warehouse: target.warehouse,
    database: target.database,
    schema: target.schema,
    application: 'Statewise',
    queryTag: 'statewise',
  };
}

/** dbt takes PEM or base64 DER, encrypted or not, and dbt 2 also base64 PEM. The driver is given plain PEM. */
function loadPrivateKey(
  target: SnowflakeTarget,
  { workDir, profileFile }: ReaderContext,
): string | undefined {
  const { private_key: inline, private_key_path: path, private_key_passphrase: passphrase } = target;
  try {
    const material = path ? readFileSync(resolve(workDir, path), 'utf8') : inline;
    if (material === undefined) return undefined;
    addSecret(material);
    const decoded = Buffer.from(material, 'base64');
    const armoured = [material, decoded.toString()].find((each) => each.includes('-----BEGIN'));
    const key = armoured
      ? createPrivateKey({ key: armoured, passphrase })
      : createPrivateKey({ key: decoded, format: 'der', type: 'pkcs8', passphrase });
    const pem = key.export({ format: 'pem', type: 'pkcs8' }).toString();
    addSecret(pem);
    return pem;
  } catch (error) {
    throw new StatewiseError(
      'bad-profile',
      `The private key of the Snowflake target in ${profileFile} cannot be read: ${messageOf(error)}`,
      'Set `private_key` (PEM or base64 DER) or `private_key_path`, and `private_key_passphrase` if the key is encrypted.',
    );
  }
}
