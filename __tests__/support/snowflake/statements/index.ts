import type { Account, Session } from '../account.js';
import { errors } from '../results.js';
import { changes } from './changes.js';
import { externals } from './externals.js';
import { policies } from './policies.js';
import { selects } from './selects.js';
import { shows } from './shows.js';

/** To teach the stand-in a statement, add a handler to one of these lists. */
const handlers = [...shows, ...selects, ...changes, ...externals, ...policies];

// dbt puts comments around its statements.
const LEADING = /^(?:\s|--.*|\/\*[^]*?\*\/)+/;
const CLOSING_COMMENT = /\/\*(?:(?!\*\/)[^])*\*\/[\s;]*$/;

export function runStatement(text: string, account: Account, session: Session) {
  const sql = text
    .replace(LEADING, '')
    .replace(CLOSING_COMMENT, '')
    .replace(/[\s;]+$/, '');
  for (const { pattern, run } of handlers) {
    const match = pattern.exec(sql);
    if (match) return run(match.slice(1), account, session);
  }
  throw errors.unknownStatement(sql);
}
