/** What `dbt run-operation stage_external_sources` does with a source. No connection is needed to tell. */
import {
  reliesOnNotifications,
  type SilentSkip,
  type Staging,
  type StagingAction,
} from '../model/external-table.js';
import type { Project } from '../model/project.js';
import type { Warning } from '../model/warning.js';

/** Undefined when the macro is not the package's own. */
export function macroAction(staging: Staging, exists: boolean): StagingAction | undefined {
  const { macro, snowpipe } = staging;
  if (macro === 'custom' || macro === 'absent') return undefined;
  if (!exists || staging.fullRefresh) return 'recreate';
  if (snowpipe) return snowpipe.autoIngest ? 'skip' : 'refresh';
  if (staging.autoRefresh) return 'skip';
  return staging.hasPartitions || macro === 'refreshes-all' ? 'refresh' : 'skip';
}

export function silentSkip(staging: Staging): SilentSkip | undefined {
  const action = macroAction(staging, true);
  if (staging.snowpipe && action === 'refresh') return 'pipe-refresh';
  if (action !== 'skip') return undefined;
  if (!reliesOnNotifications(staging)) return 'no-partitions';
  return staging.snowpipe ? 'auto_ingest' : 'auto_refresh';
}

/** What can be said of a project's external sources without a connection. */
export function silentSkips({ externals }: Project): Warning[] {
  return externals.flatMap(({ stagedSource: source }): Warning[] => {
    const skip = source && silentSkip(source.staging);
    return skip ? [{ code: 'external-skipped', id: source.id, name: source.name, skip }] : [];
  });
}
