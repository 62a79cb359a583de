import { analyzeSql } from '../../parse/sql/analyze.js';
import { changesOf } from '../../parse/sql/changes.js';
import type { Adapter } from '../../warehouse/adapter.js';
import { type Guard, isDbtsOwn } from './guard.js';

/** What follows would run outside the read-only transaction. */
const GOES_ON_AFTER_COMMIT = /(?:^|;)\s*(?:commit|rollback|end|abort)\b[^;]*;\s*\S/i;

/** The guard of a forecast. It skips each write, and adds the id of the node that tried it to `writers`. */
export function noWrites(adapter: Adapter, writers: Set<string>): Guard {
  const { type, macroParent = type, readOnlyPrefix } = adapter;
  return (statement) => {
    const isOwn = isDbtsOwn(statement, [type, macroParent]);
    // An adapter may look up its catalogue with a statement that we do not know.
    const writes = changesOf(statement.sql, type).some(
      ({ is }) => is !== 'default-schema' && !(isOwn && is === 'unknown'),
    );
    if (writes || (readOnlyPrefix && !isOwn && GOES_ON_AFTER_COMMIT.test(statement.sql))) {
      writers.add(statement.sender ?? '');
      return { do: 'skip' };
    }
    if (isOwn) return { do: 'send' };
    const calls = analyzeSql(statement.sql, type).calls.flatMap((parts) => parts.slice(-1));
    // Even a query that calls no function may read a view that does.
    const prefix = readOnlyPrefix ?? (calls.length > 0 ? adapter.checkOfCalls?.(calls) : undefined);
    return { do: 'send', prefix };
  };
}
