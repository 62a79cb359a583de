import { randomUUID } from 'node:crypto';
import { StatewiseError } from '../../common/errors.js';
import { git, GitFailure, gitLine } from '../../git/command.js';
import { explainFailure, isTransient } from '../../git/failures.js';
import { type Checkout, openWorkspace, REMOTE, type Workspace } from '../../git/workspace.js';
import { encodeName } from './document-name.js';
import { withRetries } from './retry.js';
import type { Store, Stored } from './store.js';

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

/** Keeps each document in the ref `refs/statewise/<name>` of `origin`. Its version is the commit's id. */
export async function gitStore(context: Checkout): Promise<Store> {
  const workspace = await openWorkspace(context).catch((error: unknown) => {
    throw explainFailure('open the state in git', error);
  });
  const refOf = (name: string): string => `refs/statewise/${encodeName(name)}`;
  const locate = (name: string): string => `${refOf(name)} of ${workspace.remoteUrl}`;
  return {
    locate,
    async read(name) {
      try {
        const version = await withRetries(() => fetchRef(workspace, refOf(name)), isTransient);
        return version === undefined ? undefined : await readDocument(workspace, version, refOf(name));
      } catch (error) {
        throw explainFailure(`read the state at ${locate(name)}`, error);
      }
    },
    async replace(name, content, expected) {
      try {
        // Every try pushes the same commit, so one whose answer was lost is found to have succeeded.
        const commit = await createCommit(workspace, content);
        return await withRetries(
          () => pushIfUnchanged(workspace, commit, refOf(name), expected),
          isTransient,
        );
      } catch (error) {
        throw explainFailure(`write the state at ${locate(name)}`, error);
      }
    },
    close: () => workspace.remove(),
  };
}

async function fetchRef(workspace: Workspace, ref: string): Promise<string | undefined> {
  // A ref of its own, so that reads can overlap.
  const local = `refs/fetched/${randomUUID()}`;
  try {
    await git(workspace, [...FETCH, REMOTE, `${ref}:${local}`]);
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
async function createCommit(workspace: Workspace, content: Buffer): Promise<string> {
  const blob = await gitLine(workspace, ['hash-object', '-w', '--no-filters', '--stdin'], content);
  const tree = await gitLine(workspace, ['mktree'], `100644 blob ${blob}\t${FILE}\n`);
  const author = `Statewise <statewise@localhost> ${Math.floor(Date.now() / 1000)} +0000`;
  // Pushing the commit that is already there passes any lease, so no two may be equal.
  const commit = `tree ${tree}\nauthor ${author}\ncommitter ${author}\n\nStatewise state ${randomUUID()}\n`;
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
    // A race lost on the server is worded differently by each; the next try reports it this way.
    if (error instanceof GitFailure && error.message.includes('[rejected] (stale info)')) return undefined;
    throw error;
  }
}
