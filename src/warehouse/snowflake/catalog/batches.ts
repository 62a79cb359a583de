import { hashBatches, type TimeDialect } from '../../shared/batches.js';
import type { RowHasher } from '../../shared/contents.js';
import { quote } from '../../shared/sql-runner.js';
import type { BatchRequest, HashedBatches } from '../../warehouse.js';
import type { Session } from '../connection/session.js';
import { runAsText } from './as-text.js';
import { Listings } from './listings.js';
import { exactListOf, listColumns } from './scans.js';

/** dbt compares the column with a TIMESTAMP_TZ, so a date or a time without a zone is in the session's. */
const TIMES: TimeDialect = {
  quote,
  kindOf: (type) => (/"TIMESTAMP/.test(type) ? 'timestamp' : type.includes('"DATE"') ? 'date' : undefined),
  seconds: (column) => `date_part(epoch_second, ${column}::timestamp_tz)`,
  compared: (column, time) => [column, `to_timestamp_tz(${time})`],
};

export async function snowflakeBatches(session: Session, requests: BatchRequest[]): Promise<HashedBatches[]> {
  const listed = await listColumns(
    session,
    new Listings(session),
    requests.map(({ relation }) => relation),
  );
  for (const key of listed.keys()) session.computeUsed.set(key, 'a hash of its batches');
  const hasher: RowHasher = {
    columns: (relations) => Promise.resolve(relations.map(({ key }) => listed.get(key)?.columns)),
    query({ key }, lists, grouping) {
      const sums = lists.map(
        (columns, at) =>
          `to_varchar(hash_agg(${exactListOf(
            columns.map(([name]) => name),
            new Map(columns),
          )})) as H${at}`,
      );
      return `select count(*) as N, ${sums.join(', ')}, ${grouping?.value} as T from ${listed.get(key)?.from}${grouping?.clauses}`;
    },
    run: (queries) => runAsText(session, queries),
  };
  return hashBatches(hasher, TIMES, requests);
}
