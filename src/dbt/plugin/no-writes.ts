import { changesOf } from '../../parse/sql/changes.js';
import type { Adapter } from '../../warehouse/adapter.js';
import { type Guard, isDbtsOwn } from './channel.js';

/** The guard of a compile. It skips each write, and adds the id of the node that tried it to `writers`. */
export function noWrites({ type, macroParent = type, readOnlyPrefix }: Adapter, writers: Set<string>): Guard {
  return (statement) => {
    const isOwn = isDbtsOwn(statement, [type, macroParent]);
    // An adapter may look up its catalogue with a statement that we do not know.
    const writes = changesOf(statement.sql, type).some(
      ({ is }) => is !== 'default-schema' && !(isOwn && is === 'unknown'),
    );
    if (writes) {
      writers.add(statement.connection ?? '');
      return { do: 'skip' };
    }
    // Even a query that calls no function may read a view that does.
    return { do: 'send', prefix: isOwn ? undefined : readOnlyPrefix };
  };
}
