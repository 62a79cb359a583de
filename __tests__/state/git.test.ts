import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { redact } from '../../src/common/secrets.js';
import type { GitHubAccess } from '../../src/model/host.js';
import { gitStore } from '../../src/state/stores/git.js';
import { openStore } from '../../src/state/stores/index.js';
import {
  createCheckout,
  type GitRequest,
  isolateGit,
  runGit,
  serveGit,
  type Verdict,
} from '../support/git-remote.js';

const content = Buffer.from('{}');
let root: string;
let remote: string;
let checkout: string;
let projectDir: string;
let cleanUps: (() => Promise<unknown>)[];

beforeEach(() => {
  isolateGit();
  root = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), 'git-')));
  ({ remote, checkout, projectDir } = createCheckout(root));
  cleanUps = [];
});

afterEach(async () => {
  for (const cleanUp of cleanUps) await cleanUp();
  fs.rmSync(root, { recursive: true });
});

async function open(github?: GitHubAccess | undefined) {
  const store = await gitStore({ projectDir, github });
  cleanUps.push(() => store.close());
  return store;
}

async function expectRoundTrip(github?: GitHubAccess | undefined) {
  const version = await (await open(github)).replace('prod', content, undefined);
  expect(await (await open(github)).read('prod')).toEqual({ content, version });
}

function useGlobalConfig(text: string) {
  process.env.GIT_CONFIG_GLOBAL = path.join(root, 'global-config');
  fs.writeFileSync(process.env.GIT_CONFIG_GLOBAL, text);
}

function snapshot(dir: string) {
  return fs.readdirSync(dir, { recursive: true, encoding: 'utf8' }).map((name) => {
    const { size, mtimeMs } = fs.statSync(path.join(dir, name));
    return { name, size, mtimeMs };
  });
}

test('keeps one parentless commit, and leaves the checkout and its hooks alone', async () => {
  const hooks = path.join(checkout, '.git', 'hooks');
  fs.mkdirSync(hooks, { recursive: true });
  for (const hook of ['pre-push', 'reference-transaction']) {
    fs.writeFileSync(path.join(hooks, hook), '#!/bin/sh\nexit 1\n', { mode: 0o755 });
  }
  runGit(remote, 'config', 'core.hooksPath', 'hooks');
  runGit(checkout, 'config', 'remote.origin.mirror', 'true');
  useGlobalConfig(`[core]\nhooksPath=${hooks}\n[commit]\ngpgSign\n[push]\ngpgSign\n[user]\nuseConfigOnly\n`);
  const before = snapshot(checkout);
  const store = await open();
  await store.replace('prod', content, await store.replace('prod', content, undefined));
  await store.read('prod');
  expect(snapshot(checkout)).toEqual(before);
  expect(runGit(remote, 'for-each-ref', '--format=%(refname)')).toBe('refs/heads/main\nrefs/statewise/prod');
  expect(runGit(remote, 'rev-list', '--count', 'refs/statewise/prod')).toBe('1');
  expect(runGit(remote, 'show', 'refs/statewise/prod:state.json')).toBe('{}');
});

test('follows a relative remote and insteadOf', async () => {
  runGit(checkout, 'config', 'url.../remote.git.insteadOf', 'short');
  runGit(checkout, 'remote', 'set-url', 'origin', 'short');
  await expectRoundTrip();
});

test('needs a repository', async () => {
  await expect(gitStore({ projectDir: root })).rejects.toThrow('no usable git repository');
});

test('needs an origin', async () => {
  runGit(checkout, 'remote', 'remove', 'origin');
  await expect(open()).rejects.toThrow('no remote named origin');
});

test('a ref without the file is corrupt', async () => {
  runGit(remote, 'update-ref', 'refs/statewise/prod', 'main');
  await expect((await open()).read('prod')).rejects.toMatchObject({ code: 'state-corrupt' });
});

test('a push that the remote declines is an error, not a conflict', async () => {
  runGit(remote, 'config', 'receive.hideRefs', 'refs/statewise');
  await expect((await open()).replace('prod', content, undefined)).rejects.toMatchObject({
    fix: expect.stringContaining('Allow pushes'),
  });
});

describe('over HTTP', () => {
  const token = 'the-job-token';
  const basic = (secret: string) => `Basic ${btoa(`x-access-token:${secret}`)}`;
  const onlyWith = (header: string) => (request: GitRequest) =>
    request.authorizations.join() === header ? undefined : 401;

  async function serve(judge: (request: GitRequest) => Verdict) {
    const server = await serveGit(root, judge);
    cleanUps.push(server.close);
    runGit(checkout, 'remote', 'set-url', 'origin', `${server.url}/remote.git`);
    return { ...server, github: { token, serverUrl: server.url } };
  }

  test('sends the token when the checkout kept no credentials', async () => {
    await expectRoundTrip((await serve(onlyWith(basic(token)))).github);
    expect(redact(`${token} ${basic(token)}`)).toBe('*** Basic ***');
  });

  test.each(['local', 'includeIf', 'global'])('sends %s credentials alone, and once', async (where) => {
    const { url, github } = await serve(onlyWith(basic('persisted')));
    const config = `[http "${url}/"]\nextraheader = AUTHORIZATION: ${basic('persisted')}\n`;
    const included = path.join(root, 'credentials');
    if (where === 'global') useGlobalConfig(config);
    else fs.appendFileSync(where === 'local' ? path.join(checkout, '.git', 'config') : included, config);
    if (where === 'includeIf') runGit(checkout, 'config', `includeIf.gitdir:${checkout}/.git.path`, included);
    await expectRoundTrip(github);
  });

  test('keeps the token from another server, and does not prompt', async () => {
    const { url, requests } = await serve(() => 401);
    const store = await open({ token, serverUrl: url.replace('http:', 'https:') });
    await expect(store.read('prod')).rejects.toMatchObject({ fix: expect.stringContaining('credentials') });
    expect(requests.flatMap((request) => request.authorizations)).toEqual([]);
  });

  test('a 403 names the permission, and is not retried', async () => {
    const { github, requests } = await serve(() => 403);
    await expect((await open(github)).replace('prod', content, undefined)).rejects.toMatchObject({
      code: 'state-unavailable',
      fix: expect.stringContaining('permissions: contents: write'),
    });
    expect(requests).toHaveLength(1);
  });

  test('a missing repository is an error, not an empty state', async () => {
    await serve(() => 404);
    await expect((await open()).read('prod')).rejects.toMatchObject({ code: 'state-unavailable' });
  });

  test('retries after a 503', async () => {
    const failedOnce = new Set<string>();
    await serve(({ url }) => (failedOnce.has(url) ? undefined : (failedOnce.add(url), 503)));
    await expectRoundTrip();
  });

  test('a push whose answer was lost succeeds', async () => {
    await serve(({ url }) => (url.endsWith('/git-receive-pack') ? 'lose-answer' : undefined));
    await expectRoundTrip();
  });

  test('an unreachable remote is an error that shows no password', async () => {
    const { url, close } = await serve(() => undefined);
    await close();
    runGit(checkout, 'remote', 'set-url', 'origin', `${url.replace('//', '//me:hunter2@')}/remote.git`);
    const store = await open();
    const error = await store.read('prod').catch((thrown) => thrown);
    expect(error.code).toBe('state-unavailable');
    expect(error.message + store.locate('prod')).not.toContain('hunter2');
  });
});

test.each([false, true])(
  'a remote that takes only branches is offered git-branch (force pushes refused: %s)',
  async (refuses) => {
    const hook = '#!/bin/sh\ncase "$1" in refs/heads/*) ;; *) exit 1 ;; esac\n';
    fs.mkdirSync(path.join(remote, 'hooks'), { recursive: true });
    fs.writeFileSync(path.join(remote, 'hooks', 'update'), hook, { mode: 0o755 });
    runGit(remote, 'config', 'receive.denyNonFastForwards', String(refuses));
    await expect((await open()).replace('prod', content, undefined)).rejects.toMatchObject({
      fix: expect.stringContaining('state: git-branch'),
    });

    for (const text of ['a', 'b', 'c']) {
      const { store } = await openStore('git-branch', { projectDir });
      cleanUps.push(() => store.close());
      const { version } = (await store.read('prod')) ?? {};
      const written = await store.replace('prod', content, version);
      expect(await store.replace('prod', Buffer.from(text), written)).toEqual(expect.any(String));
      expect(await store.replace('prod', content, written)).toBeUndefined();
    }
    expect(runGit(remote, 'show', 'statewise/prod:state.json')).toBe('c');
    expect(runGit(remote, 'rev-list', '--count', 'statewise/prod')).toBe(refuses ? '6' : '1');
  },
);

test('a small change of a large document is pushed as a difference, also over HTTP', async () => {
  const server = await serveGit(root, () => undefined);
  cleanUps.push(server.close);
  runGit(checkout, 'remote', 'set-url', 'origin', `${server.url}/remote.git`);
  const large = randomBytes(300_000).toString('base64');
  await (await open()).replace('prod', Buffer.from(large), undefined);
  const pushed = () => server.requests.at(-1)!.bytes;
  expect(pushed()).toBeGreaterThan(300_000);
  const store = await open();
  await store.replace('prod', Buffer.from(`${large} and a claim`), (await store.read('prod'))?.version);
  expect(pushed()).toBeLessThan(2000);
  expect(`${(await (await open()).read('prod'))?.content}`).toBe(`${large} and a claim`);
});
