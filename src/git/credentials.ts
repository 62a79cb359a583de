import { addSecret } from '../common/secrets.js';
import type { GitHubAccess } from '../model/host.js';
import type { Setting } from './command.js';

const EXTRA_HEADER = /^http\.(?:(.+)\.)?extraheader$/;
const AUTHORIZATION = /^authorization:\s*(?:\S+\s+)?(\S+)/i;

/** The settings that send the job's token, unless the remote is elsewhere or has credentials already. */
export function tokenSettings(
  remoteUrl: string,
  settings: Setting[],
  github: GitHubAccess | undefined,
): Setting[] {
  const remote = parseUrl(remoteUrl);
  // GitHub refuses a request with two Authorization headers.
  if (!github?.token || !remote || remote.password || sendsAuthorization(remote, settings)) return [];
  const server = parseUrl(github.serverUrl);
  if (!server || !covers(server, remote)) return [];
  const scope = `http.${server.href}`;
  return [
    [`${scope}.extraheader`, `Authorization: Basic ${basicCredential(github.token)}`],
    // After a redirect, git would send the header on to the new host.
    [`${scope}.followRedirects`, 'false'],
  ];
}

export function registerSecrets(
  remoteUrl: string,
  settings: Setting[],
  github: GitHubAccess | undefined,
): void {
  addSecret(parseUrl(remoteUrl)?.password);
  for (const [key, value] of settings) if (EXTRA_HEADER.test(key)) addSecret(AUTHORIZATION.exec(value)?.[1]);
  if (!github?.token) return;
  addSecret(github.token);
  addSecret(basicCredential(github.token));
}

/** Removes `user:password@` from every URL in a text. */
export function withoutUserInfo(text: string): string {
  return text.replace(/:\/\/[^/\s]*@/g, '://');
}

function basicCredential(token: string): string {
  return Buffer.from(`x-access-token:${token}`).toString('base64');
}

function sendsAuthorization(remote: URL, settings: Setting[]): boolean {
  let sends = false;
  for (const [key, value] of settings) {
    const header = EXTRA_HEADER.exec(key);
    const scope = header?.[1] === undefined ? remote : parseUrl(header[1]);
    // An empty value clears the headers before it.
    if (header && scope && covers(scope, remote))
      sends = value !== '' && (sends || AUTHORIZATION.test(value));
  }
  return sends;
}

function covers(scope: URL, url: URL): boolean {
  return scope.origin === url.origin && `${url.pathname}/`.startsWith(scope.pathname.replace(/\/?$/, '/'));
}

function parseUrl(text: string): URL | undefined {
  return /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
}
