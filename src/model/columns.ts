/** What a query does with the columns of its inputs, and the versions of single columns that follow from that. */

import { hashText } from '../common/hash.js';
import { memoizedWeakly } from '../common/memoize.js';
import { pack, type Packed, unpack } from '../common/packed.js';

/** `2` is the rows of the outline's input 2, `2.amount` a column that it may have, and `2*` all its columns. */
export type Read = string;

/** What a column, or the set of rows, is computed from. */
export interface Dependence {
  /** A hash of the SQL that computes it. */
  logic: string;
  reads: Read[];
  /** It may differ at each build: it reads the clock, say, or depends on the order of the rows. */
  volatile?: boolean;
}

export interface OutlineColumn extends Dependence {
  /** Absent where the warehouse chooses the name, or where the item gives several columns. */
  name?: string;
  /** It stands for the columns of this input, but for those named. */
  star?: { input: number; except: string[] };
}

/** What a query uses of one input, besides its set of rows. */
export interface ColumnUse {
  /** The values of the columns with these names, where the input has them. */
  values: string[];
  /** Also those of all its columns but these, in their order. */
  allBut?: string[];
  /** Whether it has columns with these names. */
  names: string[];
  /** The names and types of all its columns. */
  types?: boolean;
}

export const ALL_COLUMNS: ColumnUse = { values: [], allBut: [], names: [] };

/** What a query gives. */
export interface Query {
  rows: Dependence;
  columns: OutlineColumn[];
  /** The query fails unless one column of each group exists. */
  needs: Read[][];
}

export interface PackedOutline {
  /** For each relation that the query names. */
  uses: Packed<ColumnUse[]>;
  query: Packed<Query>;
  /** Of both. */
  hash: string;
  /** One of its columns, or its set of rows, may differ at each build. */
  isVolatile?: boolean;
}

export interface Outline extends PackedOutline {
  /** The keys of the relations that the query names. Its own table has an empty one. */
  inputs: string[];
}

export function hasVolatilePart({ rows, columns }: Pick<Query, 'rows' | 'columns'>): boolean {
  return [rows, ...columns].some(({ volatile }) => volatile);
}

export function packOutline({ uses, rows, columns, needs }: Query & { uses: ColumnUse[] }): PackedOutline {
  const query = pack({ rows, columns, needs });
  return { ...packUses(uses, query), query, isVolatile: hasVolatilePart({ rows, columns }) || undefined };
}

export function packUses(uses: ColumnUse[], query: Packed<Query>): Pick<PackedOutline, 'uses' | 'hash'> {
  const packed = pack(uses);
  return { uses: packed, hash: hashText(packed + query) };
}

export const usesOf = memoizedWeakly(({ uses }: PackedOutline) => unpack(uses));

/**
 * A name, a hash of the logic, and for a volatile column the builds that computed it. An empty name stands
 * for columns whose names are not known.
 */
export type ColumnVersion = [name: string, logic: string, builds?: string];

/** Two relations that agree in `shape`, `data`, `rows` and some columns hold the same rows in those columns. */
export interface ColumnVersions {
  /** As in a `Version`, but no edit of a column moves them. */
  shape: string;
  data: string;
  rows: ColumnVersion;
  /** The name and the logic of each column, in turn. It is stored apart from the trace, and may be missing. */
  list?: Packed<string[]>;
  /** By place in the list: the builds that computed each volatile column. */
  builds?: Record<number, string>;
  /** A hash of the list and of the logic of the rows, and one of all that they were computed from. */
  id: string;
  from: string;
}

/** Without a list, one nameless column stands for them all. */
export const columnsIn = memoizedWeakly(
  ({ list, builds, id }: Pick<ColumnVersions, 'list' | 'builds' | 'id'>): ColumnVersion[] => {
    const parts = list ? unpack(list) : ['', id];
    return Array.from({ length: parts.length / 2 }, (_, at) => [
      parts[2 * at] ?? '',
      parts[2 * at + 1] ?? '',
      builds?.[at],
    ]);
  },
);

/** What an edit does to one column of a model. */
export interface ColumnChange {
  model: string;
  column: string;
  change: 'added' | 'removed' | 'changed';
  usedBy: string[];
  /** For a removed column: the nodes that still name it. */
  breaks: string[];
}

/** PostgreSQL cuts names off at 63 bytes. */
const LONGEST_NAME = 63;

/** How outlines spell a column. Two columns may share a spelling, which only makes both count as used. */
export function columnKey(name: string): string {
  const key = name.toLowerCase();
  if (key.length * 3 <= LONGEST_NAME) return key;
  return Buffer.from(key)
    .toString('utf8', 0, LONGEST_NAME)
    .replace(/\uFFFD$/, '');
}

/** DuckDB renames the second `id` of a query to `id_1`, so such a name may stand for any column. */
export function mayBeRenamedDuplicate(name: string): boolean {
  return /[_:]\d+$/.test(name);
}

/** `column` is absent for a read of the rows alone, and empty for one of all columns. */
export function parseRead(read: Read): { input: number; column?: string } {
  const mark = read.search(/[.*]/);
  return { input: parseInt(read, 10), column: mark < 0 ? undefined : read.slice(mark + 1) };
}

export function usesValuesOf({ values, allBut }: ColumnUse, column: string): boolean {
  return values.includes(column) || (allBut !== undefined && !allBut.includes(column));
}
