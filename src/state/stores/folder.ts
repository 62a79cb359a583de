import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import fs from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, messageOf, StatewiseError } from '../../common/errors.js';
import { hashText } from '../../common/hash.js';
import { encodeName } from './document-name.js';
import { withRetries } from './retry.js';
import type { Listed, Store, Stored } from './store.js';

const LOCK_STALE_MS = 3_000;
/** A lock stamped by a clock that runs ahead never looks stale, so waiting has its own limit. */
const LOCK_WAIT_MS = 10_000;
/** ENOENT means that another writer deleted this one's draft (see `swap`). The others come from network drives and Windows. */
const TRANSIENT = new Set(['ENOENT', 'ESTALE', 'EBUSY', 'EAGAIN', 'EMFILE', 'EPERM']);

/** Keeps each document in `<dir>/<name>.json`. Its version is the hash of its content. */
export function folderStore(dir: string): Store {
  const root = path.resolve(dir);
  const locate = (name: string): string => path.join(root, `${encodeName(name)}.json`);
  return {
    locate,
    read: (name) => attempt('read', locate(name), () => readDocument(locate(name))),
    replace: (name, content, expected) =>
      attempt('write', locate(name), async () => {
        await createFolder(root);
        const lockDir = `${locate(name)}.lock`;
        const isHeld = await lock(lockDir);
        try {
          return await swap(locate(name), content, expected);
        } finally {
          if (isHeld) await unlock(lockDir);
        }
      }),
    list: () =>
      attempt('read', root, async () => {
        const files = existsSync(root) ? await fs.readdir(root, { withFileTypes: true }) : [];
        return files
          .filter((file) => !file.isDirectory() && file.name.endsWith('.json'))
          .map(({ name }) => listed(path.join(root, name)));
      }),
    close: () => Promise.resolve(),
  };
}

function listed(file: string): Listed {
  return {
    encodedName: path.basename(file, '.json'),
    location: file,
    read: async () => (await attempt('read', file, () => readDocument(file)))?.content,
    remove: () => attempt('write', file, () => fs.rm(file, { force: true })),
  };
}

async function readDocument(file: string): Promise<Stored | undefined> {
  try {
    const content = await fs.readFile(file);
    return { content, version: hashText(content) };
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}

async function createFolder(root: string): Promise<void> {
  const created = await fs.mkdir(root, { recursive: true });
  if (created !== undefined) await fs.writeFile(path.join(root, '.gitignore'), '*\n');
}

/**
 * Makes writers take turns, and returns false if the wait ran out. Safety does not rest on the lock (see
 * `swap`), so it does no harm when a writer removes a lock that another has just taken.
 */
async function lock(lockDir: string): Promise<boolean> {
  const deadline = performance.now() + LOCK_WAIT_MS;
  while (performance.now() < deadline) {
    try {
      await fs.mkdir(lockDir);
      return true;
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    }
    const held = await fs.stat(lockDir).catch(() => undefined);
    if (held && Date.now() - held.mtimeMs > LOCK_STALE_MS) await unlock(lockDir);
    await sleep(5 + Math.random() * 30);
  }
  return false;
}

/** A failure is ignored, because a lock that stays behind only delays the next writer. */
async function unlock(lockDir: string): Promise<void> {
  await fs.rmdir(lockDir).catch(() => {});
}

/**
 * A lock can be taken from a writer that only stalled. So each writer creates its draft, deletes all
 * other drafts, and only then compares versions: of two that overlap, at most one has a draft left to
 * rename. This also clears the drafts of killed writers.
 */
async function swap(
  file: string,
  content: Buffer,
  expected: string | undefined,
): Promise<string | undefined> {
  const { dir, base } = path.parse(file);
  const prefix = `${base}.draft-`;
  const draft = path.join(dir, prefix + randomUUID());
  try {
    await writeDurably(draft, content);
    for (const entry of await fs.readdir(dir)) {
      const other = path.join(dir, entry);
      if (entry.startsWith(prefix) && other !== draft) await fs.rm(other, { force: true });
    }
    if ((await readDocument(file))?.version !== expected) return undefined;
    await fs.rename(draft, file);
    // Not every file system can sync a folder.
    await syncFolder(dir).catch(() => {});
    return hashText(content);
  } finally {
    await fs.rm(draft, { force: true }).catch(() => {});
  }
}

async function writeDurably(file: string, content: Buffer): Promise<void> {
  const handle = await fs.open(file, 'wx');
  try {
    await handle.writeFile(content);
    await handle.sync();
  } finally {
    await handle.close();
  }
}

async function syncFolder(dir: string): Promise<void> {
  const handle = await fs.open(dir, 'r');
  await handle.sync().finally(() => handle.close());
}

async function attempt<T>(verb: 'read' | 'write', file: string, action: () => Promise<T>): Promise<T> {
  try {
    return await withRetries(action, (error) => TRANSIENT.has(codeOf(error) ?? ''));
  } catch (error) {
    const isFull = codeOf(error) === 'ENOSPC' || codeOf(error) === 'EDQUOT';
    throw new StatewiseError(
      'state-unavailable',
      `Cannot ${verb} the state at ${file}: ${messageOf(error)}`,
      isFull
        ? 'Free some space on that disk, then run again.'
        : `Set \`state\` to a folder that this user can ${verb}.`,
    );
  }
}
