/** The Action names them `pr-7`, or `ci-pr-7` where the workflow gives a name. */
export function isPullRequestEnvironment(environment: string): boolean {
  return /(^|[^a-z\d])pr-\d+$/.test(environment);
}
