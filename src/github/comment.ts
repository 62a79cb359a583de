import { messageOf } from '../common/errors.js';
import { redact } from '../common/secrets.js';
import { hexOf } from '../common/hash.js';
import { asRecord } from '../common/records.js';
import type { Api } from './api.js';

export interface Comment {
  pullRequest: number;
  /** Comments with another identity are left alone. */
  identity: string[];
  body: string;
  /** Corrects an earlier comment, but posts no first one. */
  onlyUpdate: boolean;
  /** An earlier comment that has this text says more, and stays. */
  yieldsTo?: string;
}

/** A personal token can ask REST who it is, an app's only GraphQL. */
async function ownLogin(api: Api): Promise<string> {
  const asUser = await api.rest.users.getAuthenticated().catch(() => undefined);
  if (asUser) return asUser.data.login;
  const asApp = await api
    .graphql<{ viewer?: { login?: string } }>('{ viewer { login } }')
    .catch(() => undefined);
  return `${(asApp?.viewer?.login ?? 'github-actions').replace(/\[bot\]$/, '')}[bot]`;
}

function adviceFor(error: unknown): string {
  const { status, response } = asRecord(error);
  const headers = asRecord(asRecord(response).headers);
  if (status === 429 || headers['x-ratelimit-remaining'] === '0' || /rate limit/i.test(messageOf(error))) {
    return "GitHub's rate limit is used up: run the job again later.";
  }
  if (status === 401 || status === 403 || status === 404) {
    return 'Add "pull-requests: write" under "permissions:" in the workflow, or set "comment: false".';
  }
  return 'GitHub could not take it just now: run the job again.';
}

/** Creates or updates the one comment. A failure is returned as a warning: the summary has the same report. */
export async function upsertComment(
  api: Api,
  { pullRequest, identity, body: text, onlyUpdate, yieldsTo }: Comment,
): Promise<string | undefined> {
  const marker = `<!-- statewise ${hexOf(identity)} -->`;
  const body = `${marker}\n${text}`;
  const issue = { ...api.repo, issue_number: pullRequest };
  try {
    const comments = await api.paginate(api.rest.issues.listComments, { ...issue, per_page: 100 });
    const marked = comments.filter((comment) => comment.body?.startsWith(marker));
    const login = marked.length > 0 ? await ownLogin(api) : undefined;
    const own = marked.find((comment) => comment.user?.login === login);
    if (yieldsTo && own?.body?.includes(yieldsTo)) return undefined;
    if (own && own.body !== body)
      await api.rest.issues.updateComment({ ...api.repo, comment_id: own.id, body });
    if (!own && !onlyUpdate) await api.rest.issues.createComment({ ...issue, body });
    return undefined;
  } catch (error) {
    return `Could not comment on the pull request (${redact(messageOf(error)).slice(0, 200)}). ${adviceFor(error)} The job summary has the same report.`;
  }
}
