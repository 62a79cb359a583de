/** A microbatch model with `meta.statewise.batches: changed`. Times are epoch milliseconds, and batches are in UTC, as dbt's are. */

import type { Span, Unit } from '../common/spans.js';
import type { ColumnUse, Outline } from './columns.js';

/** What the project's files say of such a model. */
export interface Batching {
  size: Unit;
  /** The start of its first batch. */
  begin: number;
  lookback: number;
  eventTime: string;
  /** By key: the `event_time` of each input that dbt filters to the batch. It reads the others whole. */
  filtered: Record<string, string>;
  /** Absent where its SQL is not understood. It then uses every column. */
  outline?: Outline;
  /** A batch is merged by a key, and does not replace the rows of its time. */
  merges?: boolean;
}

/** Why the rows of its filtered inputs are not all that a batch depends on. */
export type Inexact =
  | {
      is:
        | 'clock'
        | 'own-table'
        | 'queries'
        | 'hooks'
        | 'python'
        | 'strategy'
        | 'always-refreshed'
        | 'no-event-time';
    }
  | { is: 'unfiltered'; input: string };

/** Why a build has the batches that plain dbt would choose. */
export type WhyPlain =
  Inexact | { is: 'other-cause' | 'first-hashes' | 'one-command' } | { is: 'not-hashed'; why: string };

/** The rows of one relation, batch by batch, as they were last hashed. */
export interface Series {
  /** Of the relation's version then: its rows, and all else. `data` is empty if that was not known. */
  data: string;
  definition: string;
  /** A hash of the columns. Hashes of rows can be compared only while it holds. */
  shape: string;
  /** A short hash of each of their names, with which they can be hashed once more when the model uses others. */
  columns: string;
  /** `planner/batches/ledger.ts` reads it. */
  cells: string;
  hashedAt: number;
  /** As in `Partitions`, where those could be read. */
  table?: string;
  /** The source has expired rows before this time. */
  expiredUntil?: number;
  /** It had done so up to this time when it was first hashed, so it is not known what those batches were built from. */
  unknownUntil?: number;
  /** A hash of the time of its oldest row. */
  oldest?: string;
}

/** What a trace knows of its model's batches. */
export interface Ledger {
  size: Unit;
  /** All its batches. */
  span: Span;
  /** Those that do not hold what the inputs' hashes stand for. */
  owed: Span[];
  /** By key of a filtered input. */
  inputs: Record<string, Series>;
  /** Of the model's table. It shows what a killed job, or anyone else, has done to it. */
  own: Series;
}

export type Due = 'new' | 'owed' | 'rewritten';

/** What a run has found by hashing a model's inputs. */
export interface Findings {
  /** With the new hashes, and with all that is to be built as `owed`. */
  ledger: Ledger;
  /** By key of each input that could be compared with its earlier hashes: the batches to build for it. */
  changed: Record<string, Span[]>;
  /** The batches to build for other causes. */
  due: Record<Due, Span[]>;
  /** The batches that must not be built, since they would lose rows that the input no longer has. */
  kept: { key: string; why: 'expired' | 'emptied'; spans: Span[]; isNews: boolean }[];
  /** The batches in which an input has lost only some rows. */
  shrunk: Span[];
  /** The table was there, and no earlier hashes were. */
  isFirst?: boolean;
  /** The keys of the inputs that had never been seen to expire rows. */
  beginToExpire: string[];
}

/** `basis` is a hash of the versions of the model and its inputs, for which it holds. */
export type Survey = { basis: string } & (Findings | { error: string });

/** Some of a model's batches. */
export interface Batches {
  size: Unit;
  spans: Span[];
  /** How many the model has. */
  total: number;
}

/** The rows of one hour or one day. */
export interface RowGroup {
  /** The time of the oldest. */
  oldest: number;
  rows: number;
  hash: string;
}

/** One part of a table that is partitioned by its event time. */
export interface Partition {
  span: Span;
  rows: number;
  modifiedAt: number;
}

export interface Partitions {
  /** Changes when another table takes this one's name, which its partitions' times would not show. */
  table: string;
  list: Partition[];
}

/** The columns to hash: those that a model uses but for some, in lower case, or those that the `columns` of a series stand for. */
export type BatchUse = (ColumnUse & { without?: string[] }) | string;
