import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { documentsOf, statesOfOthers } from '../../src/state/environments.js';
import type { Store } from '../../src/state/stores/store.js';
import { openTestStore, runStoreProcess, TEST_STORES } from '../support/stores.js';

const [a, b, c] = ['a', 'b', 'c'].map((text) => Buffer.from(text));

/** What every store must do. */
export function storeContract(kind: string) {
  let root: string;
  let address: string;
  let store: Store;

  beforeEach(async () => {
    root = mkdtempSync(path.join(tmpdir(), 'store-'));
    address = await TEST_STORES[kind].create(root);
    store = await openTestStore(kind, address);
  });

  afterEach(async () => {
    await store.close();
    rmSync(root, { recursive: true });
  });

  test('replaces a document only at the expected version', async () => {
    expect(await store.read('prod')).toBeUndefined();
    const first = await store.replace('prod', a, undefined);
    expect(await store.read('prod')).toEqual({ content: a, version: first });
    expect(await store.replace('prod', a, undefined)).toBeUndefined();
    const second = await store.replace('prod', b, first);
    expect(await store.replace('prod', c, first)).toBeUndefined();
    expect(await store.read('prod')).toEqual({ content: b, version: second });
  });

  test('does not create a document that was expected to exist', async () => {
    expect(await store.replace('dev', b, await store.replace('prod', a, undefined))).toBeUndefined();
    expect(await store.read('dev')).toBeUndefined();
  });

  test.each([
    ['no', Buffer.alloc(0)],
    ['any', Buffer.alloc(2_000_000, Buffer.from([0, 255, 13, 10, 128, 10]))],
  ])('hands %s bytes to another client', async (_label, content) => {
    const version = await store.replace('prod', content, undefined);
    const other = await openTestStore(kind, address);
    const stored = await other.read('prod').finally(() => other.close());
    expect(stored?.version).toBe(version);
    expect(stored?.content.equals(content)).toBe(true);
  });

  test('keeps any two names apart', async () => {
    const long = 'é'.repeat(300);
    const names = [
      'prod',
      'Prod',
      '%50rod',
      'prod/a',
      '../a.lock',
      '',
      '-f @{*:',
      'nul',
      '\ud800',
      '\ud801',
      long,
      `${long}x`,
    ];
    for (const [at, name] of names.entries()) await store.replace(name, Buffer.from([at]), undefined);
    for (const [at, name] of names.entries()) expect((await store.read(name))?.content[0]).toBe(at);
    expect(new Set(names.map((name) => store.locate(name).toLowerCase())).size).toBe(names.length);
    const listed = await store.list();
    expect(listed.map(({ location }) => location).sort()).toEqual(
      names.map((name) => store.locate(name)).sort(),
    );
    expect(store.locate('prod')).toMatch(/[/\\]prod\b/);
  });

  test("lists and removes an environment's documents, and no other's", async () => {
    expect(await store.list()).toEqual([]);
    const [own, others] = [
      ['pr-7_compiled_0a1b', 'pr-7_relations', 'pr-7'],
      ['pr-70', 'pr-7_b', 'ci-pr-7'],
    ];
    for (const name of [...own, ...others]) await store.replace(name, Buffer.from(name), undefined);
    const documents = await documentsOf(store, 'pr-7');
    expect(await Promise.all(documents.map(async (each) => String(await each.read())))).toEqual(own);
    for (const document of [...documents, documents[0]]) await document.remove();
    expect((await store.list()).map(({ encodedName }) => encodedName).sort()).toEqual(others.sort());
    await expect(statesOfOthers(store, 'pr-7')).rejects.toMatchObject({ code: 'state-corrupt' });
  });

  test('lets one of several simultaneous writers win', async () => {
    const versions = await Promise.all([a, b, c].map((content) => store.replace('prod', content, undefined)));
    expect(versions.filter(Boolean)).toEqual([(await store.read('prod'))?.version]);
  });

  test('loses no update between processes', async () => {
    const runs = await Promise.all(
      [1, 2, 3].map(() => runStoreProcess('increment-five-times', kind, address)),
    );
    expect(runs).toMatchObject(Array(3).fill({ exitCode: 0 }));
    expect((await store.read('counter'))?.content.toString()).toBe('15');
  });
}
