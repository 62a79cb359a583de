/** Events that run code which has not been merged. */
export function isPullRequestEvent(): boolean {
  return /^(pull_request|merge_group)/.test(process.env.GITHUB_EVENT_NAME ?? '');
}
