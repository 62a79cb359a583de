import type { getOctokit } from '@actions/github';

export type Api = Pick<ReturnType<typeof getOctokit>, 'rest' | 'paginate' | 'graphql'> & {
  repo: { owner: string; repo: string };
};

const REQUEST_LIMIT_MS = 30_000;

/** Loaded only on a pull request: a scheduled run never needs it. */
export async function openApi(token: string): Promise<Api> {
  const { context, getOctokit } = await import('@actions/github');
  const octokit = getOctokit(token);
  octokit.hook.before('request', (options) => {
    options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_LIMIT_MS) };
  });
  return { rest: octokit.rest, paginate: octokit.paginate, graphql: octokit.graphql, repo: context.repo };
}
