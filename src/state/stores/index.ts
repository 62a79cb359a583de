import { resolve } from 'node:path';
import { StatewiseError } from '../../common/errors.js';
import type { Checkout } from '../../git/workspace.js';
import { folderStore } from './folder.js';
import { gitStore } from './git.js';
import type { Store } from './store.js';

interface StoreKind {
  matches: RegExp;
  open(location: string, checkout: Checkout): Store | Promise<Store>;
  /** How long a claim may go unrenewed. It is longer where each renewal costs more. */
  claimTtlMs: number;
}

const GIT = /^git(-branch)?$/;

const KINDS: StoreKind[] = [
  {
    matches: GIT,
    open: (location, checkout) => gitStore(checkout, location === 'git-branch'),
    claimTtlMs: 660_000,
  },
  {
    matches: /^s3:\/\//,
    open: async (location) => (await import('./s3.js')).s3Store(location),
    claimTtlMs: 60_000,
  },
  {
    matches: /^gs:\/\//,
    open: async (location) => (await import('./gcs.js')).gcsStore(location),
    claimTtlMs: 60_000,
  },
  {
    matches: /^az:\/\//,
    open: async (location) => (await import('./azure.js')).azureStore(location),
    claimTtlMs: 60_000,
  },
  { matches: /^(?!\w+:\/\/)/, open: (location) => folderStore(resolve(location)), claimTtlMs: 30_000 },
];

export async function openStore(
  location: string,
  checkout: Checkout,
): Promise<{ store: Store; claimTtlMs: number }> {
  const kind = KINDS.find(({ matches }) => matches.test(location));
  if (kind) return { store: await kind.open(location, checkout), claimTtlMs: kind.claimTtlMs };
  const scheme = location.slice(0, location.indexOf('://'));
  throw new StatewiseError(
    'bad-input',
    `State cannot be kept at a ${scheme}:// address.`,
    'Set state to git, git-branch, a folder, s3://bucket/prefix, gs://bucket/prefix or az://account/container/prefix.',
  );
}

export function writesByPush(location: string): boolean {
  return GIT.test(location);
}

/** Makes a folder's path absolute, so that a later step finds it from anywhere. */
export function absoluteLocation(location: string): string {
  return GIT.test(location) || /^\w+:\/\//.test(location) ? location : resolve(location);
}
