import type { Connection } from 'snowflake-sdk';
import { trustCompanyCertificates } from '../../../common/certificates.js';
import { codeOf, PasswordRefused, StatewiseError } from '../../../common/errors.js';
import { redact } from '../../../common/secrets.js';
import type { ReaderContext } from '../../warehouse.js';
import { NoAnswer, withDeadline } from './deadline.js';
import { loadDriver } from './driver.js';
import { causeText } from './failures.js';
import { connectionOptions, type SnowflakeTarget } from './target.js';

const WRONG_PASSWORD = '390100';
const FIX_BY_CODE: Record<string, string> = {
  [WRONG_PASSWORD]:
    'Check `user` and `password`. Most accounts no longer accept a password alone: use a key pair.',
  '390144':
    "Check that `account` and `user` are right, that the user's RSA_PUBLIC_KEY belongs to this private key, and that this machine's clock is right.",
  '390303':
    'Check `token`. With `oauth_client_id` and `oauth_client_secret` it is a refresh token, otherwise an access token.',
  '390318': 'The OAuth access token has expired. Get a new one, or use a refresh token.',
  oauth:
    'Check `oauth_client_id` and `oauth_client_secret`, and that the refresh token in `token` has not expired.',
  '390189': 'Check `role`, and that it is granted to the user.',
};
const ADDRESS_FIX =
  'Check `account` (or `host` and `port`), any proxy, and that Snowflake is up and admits this machine.';
const GENERAL_FIX = 'Check the target with `dbt debug`.';

export async function logIn(target: SnowflakeTarget, context: ReaderContext): Promise<Connection> {
  trustCompanyCertificates();
  const driver = await loadDriver();
  try {
    const options = await connectionOptions(target, context);
    const connection = driver.createConnection(options);
    return await withDeadline(
      context.timeoutMs,
      () =>
        new Promise((resolve, reject) =>
          connection.connect((error) => (error ? reject(error) : resolve(connection))),
        ),
    );
  } catch (error) {
    if (error instanceof StatewiseError) throw error;
    const user = target.user ? ` as ${target.user}` : '';
    const failure = unreachable(`sign in to Snowflake account ${target.account}${user}`, error, context);
    throw codeOf(error) === WRONG_PASSWORD ? new PasswordRefused(failure) : failure;
  }
}

export function unreachable(action: string, error: unknown, { profileFile }: ReaderContext): StatewiseError {
  const code = codeOf(error) ?? '';
  // The driver's 401xxx codes are failures of the network or of HTTP.
  const isAddress = error instanceof NoAnswer || code.startsWith('401');
  return new StatewiseError(
    'warehouse-unreachable',
    redact(`Cannot ${action}, with the target in ${profileFile}: ${causeText(error)}`),
    FIX_BY_CODE[code] ?? (isAddress ? ADDRESS_FIX : GENERAL_FIX),
  );
}
