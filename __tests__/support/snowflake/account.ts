import { Catalogue } from './catalogue.js';
import { errors, type Result, type SqlError } from './results.js';
import { Stages } from './stages.js';

export interface Session {
  warehouse?: string;
  role?: string;
  tag?: string;
}

export interface LoggedStatement extends Session {
  sql: string;
  error?: string;
  cancelled?: boolean;
}

/** Everything that the stand-in knows. Tests may change any of it. */
export class Account {
  readonly catalogue = new Catalogue();
  readonly stages = new Stages();
  readonly statements: LoggedStatement[] = [];
  readonly logins: { user: string; authenticator: string; accepted: boolean }[] = [];
  /** The path of every HTTP request. */
  readonly requests: string[] = [];
  readonly parameters: Record<string, string> = {
    TIMEZONE: 'America/Los_Angeles',
    QUOTED_IDENTIFIERS_IGNORE_CASE: 'false',
    ROWS_PER_RESULTSET: '0',
  };

  /** Past its limit, a SHOW without LIMIT fails or is cut short: the docs say both. */
  showOverflow: 'fail' | 'truncate' = 'fail';
  /** Asked before each statement: fail it, or let it run until it is cancelled. */
  interfere: (sql: string) => SqlError | 'hang' | undefined = () => undefined;
  /** Asked before each request: an HTTP status to answer with instead. */
  outage: (path: string) => number | undefined = () => undefined;

  hasExpired: (token: string) => boolean = () => false;
  /** Added to each statement. */
  latencyMs = 0;
  /** How often a statement's result must be asked for before it is there. */
  polls = 0;

  resumes = 0;
  suspended = true;

  useWarehouse(session: Session) {
    if (!session.warehouse) throw errors.noWarehouse();
    if (this.suspended) this.resumes++;
    this.suspended = false;
  }
}

/** Answers the statements that match, given the pattern's groups. */
export interface Handler {
  pattern: RegExp;
  run(groups: string[], account: Account, session: Session): Result;
}

/** The pattern must match the whole statement; a space in it stands for any white space. */
export function handler(pattern: string, run: Handler['run']): Handler {
  return { pattern: new RegExp(`^${pattern.replaceAll(' ', String.raw`\s+`)}$`, 'is'), run };
}
