import path from 'node:path';
import { runProcess } from '../../src/common/process.js';
import { folderStore } from '../../src/state/stores/folder.js';
import { gitStore } from '../../src/state/stores/git.js';
import type { Store } from '../../src/state/stores/store.js';
import { createCheckout } from './git-remote.js';

interface TestStore {
  /** Sets up an empty store, given an empty folder. Returns an address that any process can open. */
  create(root: string): string | Promise<string>;
  open(address: string): Store | Promise<Store>;
}

/** Every entry is held to the contract in store-contract.ts. */
export const TEST_STORES: Record<string, TestStore> = {
  folder: { create: (root) => path.join(root, 'state'), open: folderStore },
  git: { create: (root) => createCheckout(root).projectDir, open: (projectDir) => gitStore({ projectDir }) },
  'git-branch': {
    create: (root) => createCheckout(root).projectDir,
    open: (projectDir) => gitStore({ projectDir }, true),
  },
  s3: {
    create: (root) => `s3://state/${path.basename(root)}`,
    open: async (address) => (await import('../../src/state/stores/s3.js')).s3Store(address),
  },
  gcs: {
    create: (root) => `gs://state/${path.basename(root)}`,
    open: async (address) => (await import('../../src/state/stores/gcs.js')).gcsStore(address),
  },
  azure: {
    create: (root) => `az://acme/state/${path.basename(root)}`,
    open: async (address) => (await import('../../src/state/stores/azure.js')).azureStore(address),
  },
};

export async function openTestStore(kind: string, address: string) {
  return TEST_STORES[kind].open(address);
}

export function runStoreProcess(task: string, kind: string, address: string) {
  const args = ['--import', 'tsx', '__tests__/support/store-process.ts', task, kind, address];
  return runProcess(process.execPath, args, { env: process.env });
}
