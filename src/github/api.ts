import type { getOctokit } from '@actions/github';

export type Api = Pick<ReturnType<typeof getOctokit>, 'rest' | 'paginate' | 'graphql'> & {
  repo: { owner: string; repo: string };
};

const REQUEST_LIMIT_MS = 30_000;

/** Loaded at first use, since a scheduled build does without. */
export async function openApi(token: string): Promise<Api> {
  const { context, getOctokit } = await import('@actions/github');
  const octokit = getOctokit(token);
  octokit.hook.before('request', (options) => {
    options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_LIMIT_MS) };
  });
  return { rest: octokit.rest, paginate: octokit.paginate, graphql: octokit.graphql, repo: context.repo };
}
