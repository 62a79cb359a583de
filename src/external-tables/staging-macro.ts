import type { Warning } from '../model/plan.js';
import type { Project } from '../model/project.js';

/** What `dbt run-operation stage_external_sources` does with a source. No connection is needed to tell. */

/** Which existing tables the installed dbt-external-tables refreshes: before 0.9.0, only partitioned ones. */
export type StagingMacro = 'refreshes-partitioned' | 'refreshes-all' | 'custom' | 'absent';

/** A Snowflake source's `external` block. */
export interface Staging {
  /** The stage and path, as in `@raw.landing/orders/`. */
  location: string;
  /** As it stands between the quotes of an SQL literal. */
  pattern?: string;
  /** A hash of all that goes into the CREATE statement. */
  definition: string;
  macro: StagingMacro;
  hasPartitions: boolean;
  autoRefresh: boolean;
  isDelta: boolean;
  /** The project's `ext_full_refresh` var. */
  fullRefresh: boolean;
  /** It is then an ordinary table, loaded by a pipe of the same name. */
  snowpipe?: { autoIngest: boolean };
}

export type StagingAction = 'skip' | 'refresh' | 'recreate';

/** Undefined when the macro is not the package's own. */
export function macroAction(staging: Staging, exists: boolean): StagingAction | undefined {
  const { macro, snowpipe } = staging;
  if (macro === 'custom' || macro === 'absent') return undefined;
  if (!exists || staging.fullRefresh) return 'recreate';
  if (snowpipe) return snowpipe.autoIngest ? 'skip' : 'refresh';
  if (staging.autoRefresh) return 'skip';
  return staging.hasPartitions || macro === 'refreshes-all' ? 'refresh' : 'skip';
}

export function reliesOnNotifications({ snowpipe, autoRefresh }: Staging): boolean {
  return snowpipe ? snowpipe.autoIngest : autoRefresh;
}

/** How the macro can succeed and leave the table as it was, with the choice to make. */
export function silentSkip(name: string, staging: Staging): string | undefined {
  const action = macroAction(staging, true);
  if (staging.snowpipe && action === 'refresh') {
    return `stage_external_sources only refreshes the pipe of ${name}, which queues the last seven days' files and loads no file name twice; external-tables: sync leaves pipes alone. Set auto_ingest with event notifications, or keep running the macro and give each file a new name`;
  }
  if (action !== 'skip') return undefined;
  if (reliesOnNotifications(staging)) {
    const setting = staging.snowpipe ? 'auto_ingest' : 'auto_refresh';
    return `stage_external_sources skips ${name}, because ${setting} is true, and its event notifications could not be confirmed. Check that they arrive, or set ${setting} to false`;
  }
  return `stage_external_sources skips ${name}: before 0.9.0, dbt-external-tables refreshes only tables with partitions. Upgrade the package, add partitions, set auto_refresh with event notifications, recreate it with ext_full_refresh, or set external-tables to sync`;
}

/** What can be said of a project's external sources without a connection. */
export function silentSkips({ externals }: Project): Warning[] {
  return externals.flatMap(({ externalSource: source }): Warning[] => {
    const message = source && silentSkip(source.name, source.staging);
    return message ? [{ code: 'external-skipped', id: source.id, message }] : [];
  });
}
