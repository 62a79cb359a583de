/** Each code has a heading in docs/errors.md. */
export const ERROR_CODES = [
  'bad-input',
  'no-dbt',
  'no-project',
  'bad-profile',
  'dbt-failed',
  'check-failed',
  'unsupported-dbt',
  'bad-artifact',
  'warehouse-unreachable',
  'external-sync-failed',
  'state-unavailable',
  'state-corrupt',
  'state-too-new',
  'state-too-large',
  'wait-timeout',
  'claim-lost',
  'older-commit',
  'base-unavailable',
  'unsafe-write',
  'disk-full',
  'cancelled',
] as const;

export type ErrorCode = (typeof ERROR_CODES)[number];

/** A failure that the user can act on: what went wrong, where, and the fix. */
export class StatewiseError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly fix: string,
  ) {
    super(message);
  }
}

/** The store did not answer, and may be back in a while. */
export class StoreAway extends StatewiseError {
  constructor(message: string, fix: string) {
    super('state-unavailable', message, fix);
  }
}

/** The warehouse refused the password. Each further try brings the user closer to being locked out. */
export class PasswordRefused extends StatewiseError {
  constructor({ message, fix }: StatewiseError) {
    super('warehouse-unreachable', message, fix);
  }
}

/** As dbt's: 1 for a project that has failed its checks, and 2 for a run that could not take place. */
export function exitCodeOfError(error: unknown): number {
  return codeOf(error) === 'check-failed' ? 1 : 2;
}

export function messageOf(error: unknown): string {
  if (error instanceof AggregateError && !error.message) return messageOf(error.errors[0]);
  return typeof error === 'object' && error !== null && 'message' in error
    ? String(error.message)
    : String(error);
}

/** The `code` of a system or driver error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : undefined;
}

export function cancelled(): StatewiseError {
  return new StatewiseError(
    'cancelled',
    'The run was cancelled.',
    'Run it again: what had finished is kept.',
  );
}
