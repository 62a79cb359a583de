import { createHash, generateKeyPairSync, type KeyPairKeyObjectResult, verify } from 'node:crypto';

export const CREDENTIALS = {
  account: 'acme-shop',
  user: 'dbt_user',
  password: 'stand-in-password',
  role: 'transformer',
  warehouse: 'transforming',
};

/** By authenticator: the token that is accepted. */
export const TOKENS: Record<string, string> = {
  OAUTH: 'stand-in-access-token',
  PROGRAMMATIC_ACCESS_TOKEN: 'stand-in-programmatic-token',
  WORKLOAD_IDENTITY: ['{"alg":"none"}', '{"iss":"https://issuer.example","sub":"repo:acme/shop"}', 'unsigned']
    .map((part) => Buffer.from(part).toString('base64url'))
    .join('.'),
};
export const OAUTH_CLIENT = {
  oauth_client_id: 'stand-in-client',
  oauth_client_secret: 'stand-in-client-secret',
  token: 'stand-in-refresh-token',
};

export function exchangeRefreshToken(authorization: string | undefined, form: URLSearchParams) {
  if (
    authorization !== `Basic ${btoa(`${OAUTH_CLIENT.oauth_client_id}:${OAUTH_CLIENT.oauth_client_secret}`)}`
  )
    return { error: 'invalid_client' };
  const isValid =
    form.get('grant_type') === 'refresh_token' && form.get('refresh_token') === OAUTH_CLIENT.token;
  return isValid ? { access_token: TOKENS.OAUTH, expires_in: 600 } : { error: 'invalid_grant' };
}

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
  } else if (login.AUTHENTICATOR in TOKENS) {
    if (login.PROVIDER === 'AWS')
      return atob(login.TOKEN).includes('GetCallerIdentity')
        ? undefined
        : { code: '390303', message: 'No proof.' };
    const hasProvider = login.AUTHENTICATOR !== 'WORKLOAD_IDENTITY' || login.PROVIDER === 'OIDC';
    if (!login.TOKEN?.startsWith(TOKENS[login.AUTHENTICATOR]) || !hasProvider)
      return { code: '390303', message: 'Invalid access token.' };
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
