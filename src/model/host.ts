import type { Log } from '../common/log.js';

/** Gets the CI job's OIDC token. */
export type IdTokenSource = (audience: string) => Promise<string>;

/** dbt reads this file at each sign-in, so whoever rewrites it renews dbt's token. */
export interface TokenFile {
  path: string;
  audience: string;
}

/** A GitHub token, for a checkout that kept no credentials. Sent only to `serverUrl`. */
export interface GitHubAccess {
  token: string;
  serverUrl: string;
}

/** What the CLI and the Action each bring to a command. */
export interface Host {
  log: Log;
  /** Aborts when the user or the runner cancels. */
  signal: AbortSignal;
  /** Names this job to those that wait for it. */
  owner: string;
  url?: string;
  /** In GitHub Actions: what tells this job from the repository's others, and the number of its workflow's run. */
  workflow?: { job: string; runNumber: number };
  github?: GitHubAccess;
  /** False in a developer's own checkout. */
  isCi?: boolean;
  /** A person has started this job, or started it again, and no schedule or push. */
  isByHand?: boolean;
  /** Absent where the job may not have such a token. */
  idToken?: IdTokenSource;
  dbt?: HostingDbt;
}

/** The user's own dbt, which has started Statewise and stands in for the first dbt that it would start. */
export interface HostingDbt {
  /** `dbt retry` takes the last results as its input. */
  isRetry: boolean;
  /** dbt waits to hear whether it may. If it hears early, it parses while the warehouse is read. */
  allowPartialParse(): void;
  /** Hands dbt the channel, and gives its exit code once it has done its part. */
  start(channel: string, flags: string[], run: string): Promise<number | null>;
}
