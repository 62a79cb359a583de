import * as z from 'zod';
import { readText } from '../common/files.js';
import { runProcess } from '../common/process.js';
import type { Api } from './api.js';

const side = z.object({
  sha: z.string(),
  ref: z.string().optional(),
  repo: z.object({ full_name: z.string() }).nullish(),
});
const payloadSchema = z.object({
  action: z.string().optional(),
  repository: z.object({ default_branch: z.string().optional() }).optional(),
  pull_request: z
    .object({
      number: z.number(),
      base: side,
      head: side,
      merged: z.boolean().nullish(),
      merge_commit_sha: z.string().nullish(),
    })
    .optional(),
  merge_group: z.object({ base_sha: z.string(), head_sha: z.string() }).optional(),
});

const comparisonSchema = z.object({ merge_base_commit: side });

/** A change that has not been merged: a pull request, or a group in the merge queue. */
export interface Proposal {
  /** Absent in the merge queue, where there is nothing to comment on. */
  number?: number;
  /** Ends the name of its environment, such as `pr-7`. */
  tag: string;
  /** From a fork or Dependabot: there are no secrets, and the token cannot write. */
  untrusted: boolean;
  baseSha?: string;
  headSha?: string;
  /** Set when the event says that the pull request was merged. */
  merge?: { sha?: string; intoDefaultBranch: boolean };
}

export function readProposal(): Proposal | undefined {
  const { GITHUB_EVENT_NAME: event = '', GITHUB_EVENT_PATH: path, GITHUB_ACTOR: actor } = process.env;
  if (!/^(pull_request|merge_group)/.test(event)) return undefined;
  const payload = payloadSchema.safeParse(JSON.parse((path && readText(path)) || '{}')).data;
  const pull = payload?.pull_request;
  if (pull) {
    const untrusted = pull.head.repo?.full_name !== pull.base.repo?.full_name || actor === 'dependabot[bot]';
    const merge = {
      sha: pull.merge_commit_sha ?? undefined,
      intoDefaultBranch: (payload.repository?.default_branch ?? pull.base.ref) === pull.base.ref,
    };
    return {
      merge: payload.action === 'closed' && pull.merged ? merge : undefined,
      number: pull.number,
      tag: `pr-${pull.number}`,
      untrusted,
      baseSha: pull.base.sha,
      headSha: pull.head.sha,
    };
  }
  return {
    tag: event === 'merge_group' ? 'merge-queue' : 'pr',
    untrusted: false,
    baseSha: payload?.merge_group?.base_sha,
  };
}

/** The environment that a proposal may write: never one that it shares with production. */
export function ownEnvironment({ tag }: Proposal, named: string | undefined): string {
  if (named === undefined) return tag;
  return named.endsWith(tag) ? named : `${named}-${tag}`;
}

/** False when the pull request's own branch is checked out, which lacks all that was merged since it began. */
export async function hasMergeCheckedOut({ headSha, merge }: Proposal, projectDir: string): Promise<boolean> {
  const checkedOut = (await runProcess('git', ['rev-parse', 'HEAD'], { cwd: projectDir })).stdout
    .toString()
    .trim();
  return checkedOut !== headSha || checkedOut === merge?.sha;
}

/** The payload's base can be older or newer than the commit that the checkout was made from. */
export async function findBase(
  proposal: Proposal,
  projectDir: string,
  api: Api | undefined,
): Promise<string | undefined> {
  const { baseSha, headSha } = proposal;
  if (!baseSha || !headSha) return baseSha;
  // Unlike `HEAD^1`, the raw commit names its parents in a shallow checkout too.
  const commit = await runProcess('git', ['cat-file', '--batch'], { cwd: projectDir, input: 'HEAD\n' }).catch(
    () => undefined,
  );
  // git cannot start in a project-dir that does not exist, which a later step reports in plain words.
  if (!commit) return baseSha;
  const [header = ''] = commit.stdout.toString().split('\n\n');
  const parents = [...header.matchAll(/^parent (\w+)$/gm)].map(([, sha]) => sha);
  const checkedOut = header.split(' ')[0];
  if (checkedOut !== headSha) {
    return parents.length === 2 && (parents[1] === headSha || checkedOut === process.env.GITHUB_SHA)
      ? parents[0]
      : baseSha;
  }
  // The branch itself is checked out, so the base is where it began.
  const comparison = await api?.rest.repos
    .compareCommitsWithBasehead({ ...api.repo, basehead: `${baseSha}...${headSha}`, per_page: 1 })
    .catch(() => undefined);
  return comparisonSchema.safeParse(comparison?.data).data?.merge_base_commit.sha ?? baseSha;
}
