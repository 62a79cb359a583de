import { createHash, generateKeyPairSync, type KeyPairKeyObjectResult, verify } from 'node:crypto';

export const CREDENTIALS = {
  account: 'acme-shop',
  user: 'dbt_user',
  password: 'stand-in-password',
  role: 'transformer',
  warehouse: 'transforming',
};

let keys: KeyPairKeyObjectResult | undefined;

/** The user's key pair. Made at first use, because that takes a while. */
export function keyPair() {
  return (keys ??= generateKeyPairSync('rsa', { modulusLength: 2048 }));
}

/** Undefined when the login is accepted. */
export function refusalOf(login: Record<string, string>, role: string | undefined) {
  const isUser = same(login.ACCOUNT_NAME, CREDENTIALS.account) && same(login.LOGIN_NAME, CREDENTIALS.user);
  if (login.AUTHENTICATOR === 'SNOWFLAKE_JWT') {
    if (!isUser || !isValidJwt(login.TOKEN)) return { code: '390144', message: 'JWT token is invalid.' };
  } else if (!isUser || login.PASSWORD !== CREDENTIALS.password) {
    return { code: '390100', message: 'Incorrect username or password was specified.' };
  }
  if (role && !same(role, CREDENTIALS.role)) {
    return { code: '390189', message: `Role '${role.toUpperCase()}' does not exist or not authorized.` };
  }
}

function isValidJwt(jwt = '') {
  const [header, payload, signature = ''] = jwt.split('.');
  const { publicKey } = keyPair();
  if (!verify('sha256', Buffer.from(`${header}.${payload}`), publicKey, Buffer.from(signature, 'base64url')))
    return false;
  const claims = JSON.parse(Buffer.from(payload, 'base64url').toString());
  const subject = `${CREDENTIALS.account}.${CREDENTIALS.user}`.toUpperCase();
  const fingerprint = createHash('sha256')
    .update(publicKey.export({ format: 'der', type: 'spki' }))
    .digest('base64');
  return (
    claims.sub === subject &&
    claims.iss === `${subject}.SHA256:${fingerprint}` &&
    claims.exp > Date.now() / 1000
  );
}

function same(given: string | undefined, expected: string) {
  return given?.toUpperCase() === expected.toUpperCase();
}
