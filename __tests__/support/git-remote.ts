import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';

/** Keeps the developer's own git configuration and proxy out of this test file. */
export function isolateGit() {
  Object.assign(process.env, {
    GIT_CONFIG_GLOBAL: '/dev/null',
    GIT_CONFIG_NOSYSTEM: '1',
    no_proxy: '127.0.0.1',
  });
}

export function runGit(cwd: string, ...args: string[]) {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@localhost'];
  return execFileSync('git', [...identity, ...args], {
    cwd,
    env: process.env,
    encoding: 'utf8',
    stdio: 'pipe',
  }).trim();
}

/** A bare remote with two commits, and a shallow checkout of it with a project in a subfolder. */
export function createCheckout(root: string) {
  const [remote, seed, checkout] = ['remote.git', 'seed', 'checkout'].map((name) => path.join(root, name));
  runGit(root, 'init', '--bare', '-b', 'main', remote);
  runGit(root, 'init', '-b', 'main', seed);
  mkdirSync(path.join(seed, 'project'));
  for (const text of ['one', 'two']) {
    writeFileSync(path.join(seed, 'project', 'file'), text);
    runGit(seed, 'add', '.');
    runGit(seed, 'commit', '-m', text);
  }
  runGit(seed, 'push', remote, 'main');
  runGit(root, 'clone', '--depth=1', `file://${remote}`, checkout);
  return { remote, checkout, projectDir: path.join(checkout, 'project') };
}

export interface GitRequest {
  url: string;
  authorizations: string[];
  /** The size of its body, unless that was sent in chunks. */
  bytes: number;
}

/** A status refuses the request; `lose-answer` carries it out and then hangs up. */
export type Verdict = number | 'lose-answer' | undefined;

/** Serves the repositories under `root` over HTTP on loopback. */
export async function serveGit(root: string, judge: (request: GitRequest) => Verdict) {
  const requests: GitRequest[] = [];
  const server = createServer(async (request, response) => {
    const seen = {
      url: request.url ?? '',
      authorizations: request.headersDistinct.authorization ?? [],
      bytes: Number(request.headers['content-length']),
    };
    requests.push(seen);
    const verdict = judge(seen);
    if (typeof verdict === 'number')
      return response.writeHead(verdict, { 'WWW-Authenticate': 'Basic' }).end();
    const output = await runBackend(root, request);
    return verdict === 'lose-answer' ? response.destroy() : sendCgiOutput(output, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    close: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
}

function runBackend(root: string, request: IncomingMessage) {
  const [pathname, query] = (request.url ?? '').split('?');
  const backend = spawn('git', ['http-backend'], {
    stdio: ['pipe', 'pipe', 'ignore'],
    env: {
      ...process.env,
      GIT_PROJECT_ROOT: root,
      GIT_HTTP_EXPORT_ALL: '1',
      REMOTE_USER: 'test',
      REQUEST_METHOD: request.method,
      PATH_INFO: pathname,
      QUERY_STRING: query,
      CONTENT_TYPE: request.headers['content-type'],
      HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
      GIT_PROTOCOL: request.headersDistinct['git-protocol']?.[0],
    },
  });
  request.pipe(backend.stdin).on('error', () => {});
  return buffer(backend.stdout);
}

function sendCgiOutput(output: Buffer, response: ServerResponse) {
  const end = output.indexOf('\r\n\r\n');
  const lines = output.toString('utf8', 0, end).split('\r\n');
  const { Status = '200', ...headers } = Object.fromEntries(lines.map((line) => line.split(': ')));
  response.writeHead(parseInt(Status), headers).end(output.subarray(end + 4));
}
