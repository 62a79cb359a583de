import { randomUUID } from 'node:crypto';
import { messageOf, StatewiseError } from '../../common/errors.js';
import { git, GitFailure, gitLine } from '../../git/command.js';
import { explainFailure, isTransient } from '../../git/failures.js';
import { type Checkout, openWorkspace, REMOTE, type Workspace } from '../../git/workspace.js';
import { encodeName } from './document-name.js';
import { withRetries } from './retry.js';
import type { Listed, Store, Stored } from './store.js';

const FILE = 'state.json';
const FETCH = [
  'fetch',
  '--quiet',
  '--no-tags',
  '--no-prune',
  '--no-auto-gc',
  '--no-recurse-submodules',
  '--no-write-fetch-head',
];
const PUSH = [
  'push',
  '--porcelain',
  '--no-verify',
  '--no-signed',
  '--no-follow-tags',
  '--no-recurse-submodules',
];

/** How git and GitHub refuse a push for not being a fast-forward. */
const NO_FORCE_PUSH = /non-fast-forward|force.push/i;

/**
 * Keeps each document in the ref `refs/statewise/<name>` of `origin`, or `inBranches` in the branch
 * `statewise/<name>`. Its version is the commit's id.
 */
export async function gitStore(checkout: Checkout, inBranches = false): Promise<Store> {
  const workspace = await openWorkspace(checkout).catch((error: unknown) => {
    throw explainFailure('open the state in git', error);
  });
  const prefix = inBranches ? 'refs/heads/statewise/' : 'refs/statewise/';
  const placeOf = (ref: string): string => `${ref} of ${workspace.remoteUrl}`;
  const mayReadAgain = (error: Error): boolean => checkout.timeoutMs === undefined && isTransient(error);
  /** Once a force push has been refused, each commit gets the last as its parent. */
  let keepsHistory = false;

  function attempt<T>(verb: 'read' | 'write' | 'remove', ref: string, work: () => Promise<T>): Promise<T> {
    return work().catch((error: unknown) => {
      throw explainFailure(`${verb} the state at ${placeOf(ref)}`, error, verb === 'write' && !inBranches);
    });
  }

  const read = (ref: string): Promise<Stored | undefined> =>
    attempt('read', ref, async () => {
      const version = await withRetries(() => fetchRef(workspace, ref, inBranches), mayReadAgain);
      return version === undefined ? undefined : readDocument(workspace, version, ref);
    });

  async function replace(ref: string, content: Buffer, expected?: string): Promise<string | undefined> {
    // Every try pushes the same commit, so one whose answer was lost is found to have succeeded.
    const commit = await createCommit(workspace, content, keepsHistory ? expected : undefined);
    try {
      return await withRetries(() => pushIfUnchanged(workspace, commit, ref, expected), isTransient);
    } catch (error) {
      if (!inBranches || keepsHistory || !NO_FORCE_PUSH.test(messageOf(error))) throw error;
      keepsHistory = true;
      return replace(ref, content, expected);
    }
  }

  const listed = (ref: string): Listed => ({
    encodedName: ref.slice(prefix.length),
    location: placeOf(ref),
    read: async () => (await read(ref))?.content,
    remove: () =>
      attempt('remove', ref, async () => {
        await withRetries(() => git(workspace, [...PUSH, REMOTE, `:${ref}`]), isTransient);
      }),
  });

  const refOf = (name: string): string => prefix + encodeName(name);
  return {
    locate: (name) => placeOf(refOf(name)),
    read: (name) => read(refOf(name)),
    replace: (name, content, expected) =>
      attempt('write', refOf(name), () => replace(refOf(name), content, expected)),
    list: () =>
      attempt('read', `${prefix}*`, async () => {
        const lines = await withRetries(
          () => gitLine(workspace, ['ls-remote', REMOTE, `${prefix}*`]),
          mayReadAgain,
        );
        return (lines.match(/refs\/\S+/g) ?? []).filter((ref) => ref.startsWith(prefix)).map(listed);
      }),
    close: () => workspace.remove(),
  };
}

async function fetchRef(workspace: Workspace, ref: string, mayBeDeep: boolean): Promise<string | undefined> {
  // Each read fetches into a ref of its own, so that reads can overlap.
  const local = `refs/fetched/${randomUUID()}`;
  try {
    await git(workspace, [...FETCH, ...(mayBeDeep ? ['--depth=1'] : []), REMOTE, `${ref}:${local}`]);
  } catch (error) {
    if (
      error instanceof GitFailure &&
      error.message.toLowerCase().includes(`couldn't find remote ref ${ref}`)
    )
      return undefined;
    throw error;
  }
  return gitLine(workspace, ['rev-parse', '--verify', local]);
}

async function readDocument(workspace: Workspace, version: string, ref: string): Promise<Stored> {
  const output = await git(workspace, ['cat-file', '--batch'], `${version}:${FILE}\n`);
  const headerEnd = output.indexOf('\n');
  if (output.toString('utf8', 0, headerEnd).split(' ')[1] !== 'blob') {
    throw new StatewiseError(
      'state-corrupt',
      `${ref} of ${workspace.remoteUrl} holds no ${FILE}.`,
      `If nothing else uses that ref, delete it with \`git push origin :${ref}\`. The next run then builds everything.`,
    );
  }
  return { content: output.subarray(headerEnd + 1, -1), version };
}

/** Written as a raw object, which needs no identity and is never signed. */
async function createCommit(
  workspace: Workspace,
  content: Buffer,
  parent: string | undefined,
): Promise<string> {
  const blob = await gitLine(workspace, ['hash-object', '-w', '--no-filters', '--stdin'], content);
  const tree = await gitLine(workspace, ['mktree'], `100644 blob ${blob}\t${FILE}\n`);
  const author = `Statewise <statewise@localhost> ${Math.floor(Date.now() / 1000)} +0000`;
  // `--force-with-lease` accepts any push of the commit that is already there, so a random id makes each unique.
  const commit = `tree ${tree}\n${parent ? `parent ${parent}\n` : ''}author ${author}\ncommitter ${author}\n\nStatewise state ${randomUUID()} [skip ci]\n`;
  return gitLine(workspace, ['hash-object', '-w', '-t', 'commit', '--stdin'], commit);
}

async function pushIfUnchanged(
  workspace: Workspace,
  commit: string,
  ref: string,
  expected: string | undefined,
): Promise<string | undefined> {
  try {
    await git(workspace, [
      ...PUSH,
      `--force-with-lease=${ref}:${expected ?? ''}`,
      REMOTE,
      `${commit}:${ref}`,
    ]);
    return commit;
  } catch (error) {
    // Each server has its own words for a lost race. That error is retried, and git then reports it in these.
    if (error instanceof GitFailure && error.message.includes('[rejected] (stale info)')) return undefined;
    throw error;
  }
}
