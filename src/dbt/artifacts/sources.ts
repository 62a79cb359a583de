import { randomUUID } from 'node:crypto';
import { forPublic } from '../../common/public-text.js';
import { Freshness } from '../../model/freshness.js';

/** The `sources.json` that `dbt source freshness` would have written. */

/** dbt's time for a source without rows. */
const LONG_AGO = '0001-01-01T00:00:00+00:00';
const NO_LIMIT = { count: null, period: null };

export function sourcesDocument(sources: Freshness[], now: number, dbtVersion: string): object {
  const results = sources.flatMap(
    ({ id, status, time, why, warnAfter = NO_LIMIT, errorAfter = NO_LIMIT }): object[] => {
      if (!time)
        return status === 'runtime error' ? [{ unique_id: id, status, error: forPublic(why ?? '') }] : [];
      const loadedAt = time.loadedAt === null ? LONG_AGO : new Date(time.loadedAt).toISOString();
      return [
        {
          ...{ unique_id: id, status, max_loaded_at: loadedAt, snapshotted_at: new Date(now).toISOString() },
          max_loaded_at_time_ago_in_s: (now - Date.parse(loadedAt)) / 1000,
          criteria: { warn_after: warnAfter, error_after: errorAfter, filter: null },
          ...{ adapter_response: {}, timing: [], thread_id: 'statewise', execution_time: 0 },
        },
      ];
    },
  );
  const metadata = {
    dbt_schema_version: 'https://schemas.getdbt.com/dbt/sources/v3.json',
    dbt_version: dbtVersion,
    generated_at: new Date(now).toISOString(),
    invocation_id: randomUUID(),
    env: {},
  };
  return { metadata, results, elapsed_time: 0 };
}
