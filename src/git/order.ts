/** Tells a job that is behind its environment from one whose branch was set back or rewritten. */

import { git, gitLine, type GitPlace, quietEnvironment, tryLine } from './command.js';
import { type Checkout, openWorkspace, REMOTE } from './workspace.js';

export interface Head {
  commit: string;
  /** The full name of the branch that is checked out. Absent for a tag or a bare commit. */
  branch?: string;
}

/** Undefined outside a git repository. */
export async function readHead(projectDir: string): Promise<Head | undefined> {
  const place = { cwd: projectDir, env: quietEnvironment() };
  const lines = (await tryLine(place, ['rev-parse', 'HEAD', '--symbolic-full-name', 'HEAD'])) ?? '';
  const [commit, ref = ''] = lines.split(/\r?\n/);
  return commit ? { commit, branch: ref.startsWith('refs/heads/') ? ref : undefined } : undefined;
}

async function ancestorsOf(place: GitPlace, commit: string): Promise<Set<string>> {
  return new Set((await gitLine(place, ['rev-list', commit, '--'])).split(/\r?\n/));
}

/** Fetches commits without their files, since a workflow's checkout has no history. */
async function fetchHistory(workspace: GitPlace, commit: string): Promise<Set<string>> {
  const refspec = `${commit}:refs/fetched/${commit}`;
  await git(workspace, ['fetch', '--quiet', '--no-tags', '--no-auto-gc', '--filter=tree:0', REMOTE, refspec]);
  return ancestorsOf(workspace, commit);
}

async function isBehindOnRemote(
  workspace: GitPlace,
  { commit, branch }: Head,
  built: string,
): Promise<boolean> {
  const listed = await gitLine(workspace, ['ls-remote', REMOTE, 'HEAD', ...(branch ? [branch] : [])]);
  const tips = new Map(listed.split(/\r?\n/).map((line) => line.split('\t').reverse() as [string, string]));
  const [ownTip, defaultTip] = [tips.get(branch ?? ''), tips.get('HEAD')];
  if ((ownTip ?? defaultTip) === commit && (defaultTip ?? commit) === commit) return false;

  const historyOf = async (tip: string | undefined): Promise<Set<string>> =>
    tip ? fetchHistory(workspace, tip) : new Set();
  // A commit that no branch has any more may be gone from the server.
  const historyIfKnown = (tip: string): Promise<Set<string>> => historyOf(tip).catch(() => new Set<string>());
  const own = await historyOf(ownTip);
  // A force push has taken this job's commit off the branch.
  if (own.has(built) && !own.has(commit)) return (await historyIfKnown(commit)).size > 0;
  // The branch's newest commit is behind only if the default branch has `built`. Otherwise a commit that a
  // force push removed, or that a side branch built, would block it.
  const counts = commit !== ownTip || (await historyOf(defaultTip)).has(built);
  return counts && (await historyIfKnown(built)).has(commit);
}

/** Whether `built`, the commit that last built the environment, supersedes the one that is checked out. */
export async function isBehind(checkout: Checkout, head: Head, built: string): Promise<boolean> {
  if (built === head.commit || !/^[\da-f]{40,64}$/.test(built)) return false;
  try {
    const workspace = await openWorkspace(checkout);
    return await isBehindOnRemote(workspace, head, built).finally(() => workspace.remove());
  } catch (error) {
    // Without the remote, the checkout's own history may still tell.
    const place = { cwd: checkout.projectDir, env: quietEnvironment() };
    const known = await ancestorsOf(place, built).catch(() => undefined);
    if (known) return known.has(head.commit);
    if ((await ancestorsOf(place, head.commit)).has(built)) return false;
    throw error;
  }
}
