/** How the rows of a model that a deferred job has built differ from production's. It holds no value from a row. */

export interface ColumnDiff {
  name: string;
  /** Absent for a column that both tables have, with one type. */
  change?: 'added' | 'removed' | 'retyped';
  /** Of the rows that the key matches: how many have another value here, and their share from 0 to 1. */
  changed?: number;
  share?: number;
  /** For numbers: how the sum over all rows has changed, in per cent. Absent where production's sum is 0. */
  sumPercent?: number;
}

export interface TableDiff {
  rowsBefore: number;
  rowsAfter: number;
  added: number;
  removed: number;
  /** Without a key, a changed row is one removed and one added. */
  changed: number;
  key?: string[];
  /** Those that differ. */
  columns: ColumnDiff[];
  /** Finds the rows that differ. */
  query?: string;
}

/**
 * What besides the edit may be the cause:
 *
 *   data      Production's table was built from other rows than there are now.
 *   chance    The model, or one upstream of it, reads the clock or depends on chance.
 *   values    The two targets give it other values, sources or session settings.
 *   unknown   No state says what production has read.
 */
export const DRIFTS = ['data', 'chance', 'values', 'unknown'] as const;
export type Drift = (typeof DRIFTS)[number];

export interface RowDiff extends TableDiff {
  id: string;
  name: string;
  /** Only the edit can be the cause. */
  sameInputs: boolean;
  drift?: Drift;
  /** It is compared with the base, which the job has built too, and not with production's table. */
  isExact?: boolean;
  /** It is an incremental model whose old rows are production's, and lack the edit. */
  keepsOldRows?: boolean;
}

export function hasDifference({ added, removed, changed, columns }: TableDiff): boolean {
  return added + removed + changed + columns.length > 0;
}

/** By id: rows that a diff's `query` has found. Only a terminal may show them. */
export type Samples = Map<string, (string | null)[][]>;
