import fs from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { folderStore } from '../../src/state/stores/folder.js';
import type { Store } from '../../src/state/stores/store.js';
import { runStoreProcess } from '../support/stores.js';

const [one, two, three] = ['1', '2', '3'].map((text) => Buffer.from(text));
let root: string;
let dir: string;
let store: Store;

beforeEach(async () => {
  root = await fs.mkdtemp(path.join(tmpdir(), 'folder-'));
  dir = path.join(root, 'state');
  store = folderStore(dir);
});

afterEach(async () => {
  jest.restoreAllMocks();
  await fs.rm(root, { recursive: true });
});

test('reading creates nothing', async () => {
  await store.read('prod');
  expect(await fs.readdir(root)).toEqual([]);
});

test('only a folder that it created is hidden from git', async () => {
  await store.replace('prod', one, undefined);
  await folderStore(root).replace('prod', one, undefined);
  expect(await fs.readFile(path.join(dir, '.gitignore'), 'utf8')).toBe('*\n');
  expect(await fs.readdir(root)).toEqual(['prod.json', 'state']);
});

test('recovers from a writer that was killed', async () => {
  const version = await store.replace('counter', one, undefined);
  await runStoreProcess('die-before-rename', 'folder', dir);
  expect(await fs.readdir(dir)).toContain('counter.json.lock');
  expect(await store.replace('counter', three, version)).toBeDefined();
  expect(await fs.readdir(dir)).toEqual(['.gitignore', 'counter.json']);
});

test('a stalled writer whose lock was taken does not win as well', async () => {
  const version = await store.replace('prod', one, undefined);
  jest.spyOn(fs, 'rename').mockImplementationOnce(async (from, to) => {
    await fs.rmdir(`${to}.lock`);
    await folderStore(dir).replace('prod', three, version);
    await fs.rename(from, to);
  });
  expect(await store.replace('prod', two, version)).toBeUndefined();
  expect((await store.read('prod'))?.content).toEqual(three);
});

test('a read-only folder is an error that loses nothing', async () => {
  await store.replace('counter', one, undefined);
  await fs.chmod(root, 0o755);
  await fs.chmod(dir, 0o555);
  const { stdout } = await runStoreProcess('increment-unprivileged', 'folder', dir);
  await fs.chmod(dir, 0o755);
  expect(JSON.parse(stdout.toString())).toMatchObject({
    code: 'state-unavailable',
    message: expect.stringContaining('permission denied'),
  });
  expect((await store.read('counter'))?.content).toEqual(one);
});

test('a full disk is an error that loses nothing', async () => {
  const version = await store.replace('prod', one, undefined);
  jest.spyOn(fs, 'open').mockImplementationOnce(async (file, flags) => {
    const writeFile = () =>
      Promise.reject(Object.assign(new Error('no space left on device'), { code: 'ENOSPC' }));
    return Object.assign(await fs.open(file, flags), { writeFile });
  });
  await expect(store.replace('prod', two, version)).rejects.toMatchObject({
    code: 'state-unavailable',
    fix: expect.stringContaining('Free some space'),
  });
  expect(await store.read('prod')).toEqual({ content: one, version });
  expect(await fs.readdir(dir)).toEqual(['.gitignore', 'prod.json']);
});

test('a file in place of the folder is an error, not an empty state', async () => {
  await fs.writeFile(dir, '');
  await expect(store.read('prod')).rejects.toMatchObject({ code: 'state-unavailable' });
});
