import { codeOf, messageOf, StatewiseError } from '../../../common/errors.js';
import { logOnly } from '../../../common/public-text.js';
import type { ReaderDoubt } from '../../../model/doubt.js';
import { NoAnswer } from './deadline.js';

/** Trouble with some relations only, carried as a value so that the others are still read. */
export class Failure {
  constructor(readonly error: unknown) {}

  /** Snowflake answered with an SQL error, so a narrower statement may work. */
  get isRefusal(): boolean {
    return /^[01]\d{5}$/.test(codeOf(this.error) ?? '');
  }

  get isAbsence(): boolean {
    return ['002003', '002043'].includes(codeOf(this.error) ?? '');
  }

  get lacksWarehouse(): boolean {
    return codeOf(this.error) === '000606';
  }

  doubt(what: string, fix: string): ReaderDoubt {
    const cause = causeText(this.error);
    // Errors in running a statement have codes from 100000 on, and may quote a row. Those in compiling it do not.
    const why = `${what}: ${/^1\d{5}$/.test(codeOf(this.error) ?? '') ? logOnly(cause) : cause}`;
    if (this.lacksWarehouse)
      return { why, fix: "Set the target's `warehouse` to one that its role may use." };
    if (this.error instanceof NoAnswer) return { why, fix: `Run again when Snowflake answers. ${fix}` };
    return { why, fix };
  }
}

/** A StatewiseError means that there is no connection, which concerns every relation: it is rethrown. */
export function attempt<T>(work: Promise<T>): Promise<T | Failure> {
  return work.catch((error: unknown) => {
    if (error instanceof StatewiseError) throw error;
    return new Failure(error);
  });
}

export function causeText(error: unknown): string {
  const code = codeOf(error);
  return messageOf(error).replace(/\s+/g, ' ').trim() + (code ? ` (${code})` : '');
}
