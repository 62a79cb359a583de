import { mkdirSync, realpathSync } from 'node:fs';
import { messageOf, StatewiseError } from '../common/errors.js';
import { git, gitLine, type GitPlace, quietEnvironment } from '../git/command.js';
import { withoutUserInfo } from '../git/credentials.js';
import { type Checkout, openWorkspace, REMOTE } from '../git/workspace.js';

export interface BaseCommit {
  sha: string;
  /** The top folder of the user's checkout. */
  checkout: string;
}

function unavailable(ref: string, cause: unknown): StatewiseError {
  return new StatewiseError(
    'base-unavailable',
    `Could not get the base commit "${ref}": ${withoutUserInfo(messageOf(cause))}`,
    'Check the name, or fetch that commit first.',
  );
}

function tryLine(place: GitPlace, args: string[]): Promise<string | undefined> {
  return gitLine(place, args).catch(() => undefined);
}

/** Where the branch began, so that what the base gained since is not taken for this change. */
async function localBase(place: GitPlace, ref: string): Promise<string | undefined> {
  for (const name of [ref, `origin/${ref}`]) {
    const sha = await tryLine(place, [
      'rev-parse',
      '--verify',
      '--quiet',
      '--end-of-options',
      `${name}^{commit}`,
    ]);
    if (sha) return (await tryLine(place, ['merge-base', sha, 'HEAD'])) ?? sha;
  }
  return undefined;
}

/** Uses an index of its own: the user's is not touched. */
async function writeTree(place: GitPlace, sha: string, dir: string): Promise<void> {
  mkdirSync(dir, { recursive: true });
  const aside = { cwd: dir, env: { ...place.env, GIT_WORK_TREE: dir, GIT_INDEX_FILE: `${dir}.index` } };
  await git(aside, [
    '-c',
    'core.sparseCheckout=false',
    '-c',
    'core.fsmonitor=false',
    '-c',
    'core.splitIndex=false',
    'read-tree',
    sha,
  ]);
  await git(aside, ['checkout-index', '--all']);
}

/** Writes the files of the base commit into `dir`. One that the checkout lacks is fetched into a repository of our own. */
export async function exportBase(context: Checkout, ref: string, dir: string): Promise<BaseCommit> {
  try {
    const place = { cwd: context.projectDir, env: quietEnvironment() };
    const [checkout = '', gitDir = ''] = (
      await gitLine(place, ['rev-parse', '--show-toplevel', '--absolute-git-dir'])
    ).split('\n');
    const local = await localBase(place, ref);
    if (local) {
      await writeTree({ ...place, env: { ...place.env, GIT_DIR: gitDir } }, local, dir);
      return { sha: local, checkout: realpathSync(checkout) };
    }
    if (!(await tryLine(place, ['remote', 'get-url', 'origin'])))
      throw new Error('there is no such branch or commit here, and no origin to fetch it from.');
    const workspace = await openWorkspace(context);
    try {
      await git(workspace, [
        'fetch',
        '--quiet',
        '--no-tags',
        '--depth=1',
        '--end-of-options',
        REMOTE,
        `${ref.replace(/^origin\//, '')}:refs/base`,
      ]);
      const sha = await gitLine(workspace, ['rev-parse', 'refs/base^{commit}']);
      await writeTree(workspace, sha, dir);
      return { sha, checkout: realpathSync(checkout) };
    } finally {
      await workspace.remove();
    }
  } catch (error) {
    throw unavailable(ref, error);
  }
}
