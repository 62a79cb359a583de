/** The Action names them `pr-7`, or `ci-pr-7` where the workflow gives a name. */
export function isPullRequestEnvironment(environment: string): boolean {
  return /(^|[^a-z\d])pr-\d+$/.test(environment);
}

/** Whether a schema or a database is named after that pull request, as `pr_7` and `dbt_ci_7` are, and `prod_7` is not. */
export function isNamedAfter(environment: string, name: string): boolean {
  const number = /\d+$/.exec(environment)?.[0];
  return (
    isPullRequestEnvironment(environment) &&
    new RegExp(`(?<![a-z])(pr|ci|pull([_-]?request)?)[_-]?${number}(?!\\d)`, 'i').test(name)
  );
}

/** The names that targets and environments of production usually have. */
export function isProductionName(name: string): boolean {
  return /^(prod|production|prd)$/i.test(name);
}
