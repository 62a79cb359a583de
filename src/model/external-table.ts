import type { ReaderDoubt } from './doubt.js';

/** Which existing tables the installed dbt-external-tables refreshes: before 0.9.0, only partitioned ones. */
export type StagingMacro = 'refreshes-partitioned' | 'refreshes-all' | 'custom' | 'absent';

/** A source's `external` block. */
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

export function reliesOnNotifications({ snowpipe, autoRefresh }: Staging): boolean {
  return snowpipe ? snowpipe.autoIngest : autoRefresh;
}

export interface StagedSource {
  id: string;
  name: string;
  staging: Staging;
}

export interface FileChange {
  name: string;
  change: 'added' | 'changed' | 'removed';
  /** Tells this version of the staged file from a later one. */
  version: string;
}

export interface StageStatus {
  /** Differs once the table is recreated. */
  created: string;
  /** Hashes of its columns and its registered files. A table that a pipe loads has neither. */
  contents?: { shape: string; files: string };
  /** Set when the files match the stage's. While it holds, so does `contents.files`. */
  mark?: string;
  /** How the stage differs from the registered files, or why that is not known. */
  changes: FileChange[] | ReaderDoubt;
  /** The `executionState` of the pipe that handles its event notifications, if it could be read. */
  pipeState?: string;
}

/** `hidesFiles`: it is an external table, so without its files its version is not known. */
export type ExternalFacts = StageStatus | { doubt: ReaderDoubt; hidesFiles?: boolean } | 'missing';

/** What is remembered of an external table between runs. */
export interface Staged {
  /** The definition that the table with this `created` was first seen with. */
  definition: string;
  created: string;
  mark?: string;
  files?: string;
}

export type StagingReason =
  | { is: 'missing' | 'piped' | 'redefined' | 'files-match' }
  | { is: 'unchecked'; doubt: ReaderDoubt }
  /** `files` are the first of the `count` that differ. */
  | { is: 'files-differ'; files: Omit<FileChange, 'version'>[]; count: number; afterRefresh?: boolean };

/** How `stage_external_sources` can succeed and leave a table as it was. */
export type SilentSkip = 'pipe-refresh' | 'auto_ingest' | 'auto_refresh' | 'no-partitions';

/** What an external table needs, to hold its stage's files under its current definition. */
export interface ExternalDecision {
  id: string;
  name: string;
  action: StagingAction;
  reason: StagingReason;
  /** With `external-tables: sync`: done before this plan, or left to the next run by a dry one. */
  status?: 'done' | 'pending';
}
