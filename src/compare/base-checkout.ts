import { existsSync, mkdirSync, realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, StatewiseError } from '../common/errors.js';
import { git, gitLine, type GitPlace, quietEnvironment, tryLine } from '../git/command.js';
import { withoutUserInfo } from '../git/credentials.js';
import { type Checkout, openWorkspace, REMOTE } from '../git/workspace.js';

export interface BaseCommit {
  sha: string;
  /** The top folder of the user's checkout. */
  checkout: string;
}

const SUBMODULE = /(?<=^|\0)160000 (\w+) \d\t([^\0]+)/g;

function unavailable(ref: string, cause: unknown): StatewiseError {
  return new StatewiseError(
    'base-unavailable',
    `Could not get the base commit "${ref}": ${withoutUserInfo(messageOf(cause))}`,
    'Check the name, or fetch that commit first.',
  );
}

/** Where the branch began, so that what the base gained since is not taken for this change. */
async function localBase(place: GitPlace, ref: string, isBranch: boolean): Promise<string | undefined> {
  for (const name of [ref, `origin/${ref}`]) {
    const sha = await tryLine(place, [
      'rev-parse',
      '--verify',
      '--quiet',
      '--end-of-options',
      `${name}^{commit}`,
    ]);
    if (sha) return (isBranch ? await tryLine(place, ['merge-base', sha, 'HEAD']) : undefined) ?? sha;
  }
  return undefined;
}

/** Uses an index of its own: the user's is not touched. */
async function writeTree(place: GitPlace, sha: string, dir: string, checkout: string): Promise<void> {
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
  const entries = (await git(aside, ['ls-files', '--stage', '-z'])).toString();
  for (const [, commit = '', path = ''] of entries.matchAll(SUBMODULE)) {
    // One that is not checked out is missing on both sides.
    const own = join(checkout, path);
    if (existsSync(join(own, '.git'))) await exportBase({ projectDir: own }, commit, join(dir, path), false);
  }
  rmSync(`${dir}.index`);
}

/** Writes the files of the base commit, and of its submodules, into `dir`. One that the checkout lacks is fetched into a repository of our own. */
export async function exportBase(
  context: Checkout,
  ref: string,
  dir: string,
  isBranch = true,
): Promise<BaseCommit> {
  try {
    const place = { cwd: context.projectDir, env: quietEnvironment() };
    const [checkout = '', gitDir = ''] = (
      await gitLine(place, ['rev-parse', '--show-toplevel', '--absolute-git-dir'])
    ).split('\n');
    const local = await localBase(place, ref, isBranch);
    if (local) {
      await writeTree({ ...place, env: { ...place.env, GIT_DIR: gitDir } }, local, dir, checkout);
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
      await writeTree(workspace, sha, dir, checkout);
      return { sha, checkout: realpathSync(checkout) };
    } finally {
      await workspace.remove();
    }
  } catch (error) {
    throw unavailable(ref, error);
  }
}
