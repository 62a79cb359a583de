import { messageOf, StatewiseError, StoreAway } from '../common/errors.js';
import { redact } from '../common/secrets.js';
import { GitFailure } from './command.js';
import { withoutUserInfo } from './credentials.js';

/** Failures that another try cannot cure, each with its fix. */
const PERMANENT: [RegExp, string][] = [
  [
    /returned error: 403|Permission to \S+ denied|Write access to repository not granted/,
    'Add `permissions: contents: write` to the job. A pull request from a fork cannot have it: use `dry-run` there.',
  ],
  [
    /returned error: 401|Authentication failed|could not read (?:Username|Password)|Permission denied \(|Host key verification failed/,
    'Give git credentials for origin. In a workflow, pass a valid `github-token`, or let actions/checkout persist its own.',
  ],
  [
    /returned error: (?:404|30\d)|repository .*not found|does not appear to be a git repository/i,
    'Check the address of origin, and that the credentials can see that repository.',
  ],
  [
    /hook declined|rule violations|deny updating a hidden ref|funny ref|\(non-fast-forward\)|deletion prohibited/,
    "Allow pushes to that ref in the remote's rules, or set `state` to a folder or an S3 address.",
  ],
];

export function isTransient(error: Error): boolean {
  return error instanceof GitFailure && !PERMANENT.some(([pattern]) => pattern.test(error.message));
}

const USE_A_BRANCH =
  'If the remote accepts only branches and tags, set `state: git-branch`, which keeps the state in the branches statewise/*.';

/** `action` completes "Cannot ...". */
export function explainFailure(action: string, error: unknown, pushedCustomRef = false): StatewiseError {
  if (error instanceof StatewiseError) return error;
  const output = messageOf(error);
  const fix =
    PERMANENT.find(([pattern]) => pattern.test(output))?.[1] ??
    'Check that `git ls-remote origin` works here and that the temporary folder is writable, then run again.';
  const isRefused = pushedCustomRef && /remote rejected|returned error: 403/.test(output);
  const message = redact(withoutUserInfo(`Cannot ${action}: ${output}`));
  if (isRefused) return new StatewiseError('state-unavailable', message, `${fix} ${USE_A_BRANCH}`);
  return isTransient(error as Error)
    ? new StoreAway(message, fix)
    : new StatewiseError('state-unavailable', message, fix);
}
