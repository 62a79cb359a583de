/** The result of a query, or of a part of one, as far as its text tells. */

import { groupBy } from '../../../common/graph.js';
import { hashText } from '../../../common/hash.js';
import { memoizedWeakly } from '../../../common/memoize.js';
import { mayBeRenamedDuplicate, type Read } from '../../../model/columns.js';

export interface Value {
  logic: string;
  reads: ReadonlySet<Read>;
  volatile: boolean;
}

export type Column = { value: Value } &
  // With `isExact`, the column cannot be read by `name` as it stands, but only in quotes and in its own case.
  (
    | { is: 'named'; name: string; isExact?: boolean }
    | { is: 'unnamed' | 'several' }
    | { is: 'star'; input: number; except: string[] }
  );

export interface Table {
  rows: Value;
  columns: Column[];
  /** The warehouse may put the columns in another order, as it does after a join with USING. */
  isReordered?: boolean;
}

/** Thrown when the query has syntax for which an outline could be wrong. */
export class NotUnderstood extends Error {}

export const VOLATILE: Value = { logic: '', reads: new Set(), volatile: true };

export function reading(read: Read): Value {
  return { logic: '', reads: new Set([read]), volatile: false };
}

/** The value that `text` computes from `parts`. */
export function computed(text: string, parts: Value[]): Value {
  const reads = new Set<Read>();
  let logic = text;
  for (const part of parts) {
    logic += `\0${part.logic}`;
    for (const read of part.reads) reads.add(read);
  }
  return { logic: hashText(logic), reads, volatile: parts.some(({ volatile }) => volatile) };
}

export function nameOf(column: Column): string | undefined {
  return column.is === 'named' ? column.name : undefined;
}

/** All that the column, or the columns of a star, hold. */
export function wholeOf(column: Column): Value {
  return column.is === 'star'
    ? computed(`* ${column.except.join()}`, [column.value, reading(`${column.input}*`)])
    : column.value;
}

export const allOf = memoizedWeakly(({ columns }: Table): Value => computed('*', columns.map(wholeOf)));

/** Whether each entry is one column, in the place where the warehouse has it. */
export function hasKnownPositions({ columns, isReordered }: Table): boolean {
  return !isReordered && columns.every(({ is }) => is === 'named' || is === 'unnamed');
}

/** By name: the positions of the columns. Those whose names are not known are under the empty one. */
const positionsIn = memoizedWeakly(({ columns }: Table) =>
  groupBy(columns.keys(), (at) => nameOf(columns[at] as Column) ?? ''),
);

/** The columns that a name may mean, in their order. */
export function columnsNamed(table: Table, name: string, renamesDuplicates = false): Column[] {
  const positions = positionsIn(table);
  const unknown = positions.get('') ?? [];
  const mayHaveDuplicates =
    positions.size < table.columns.length || (unknown.length > 0 && positions.size > 1);
  if (renamesDuplicates && mayHaveDuplicates && mayBeRenamedDuplicate(name))
    return [{ is: 'several', value: allOf(table) }];
  return [...(positions.get(name) ?? []), ...unknown]
    .sort((a, b) => a - b)
    .flatMap((at) => table.columns[at] ?? [])
    .filter((column) => column.is !== 'star' || !column.except.includes(name));
}

export function valueOf(column: Column, name: string): Value {
  if (column.is !== 'star') return column.value;
  return { ...column.value, reads: new Set([...column.value.reads, `${column.input}.${name}`]) };
}

/** The table's columns without those of these names. */
export function without(table: Table, names: string[], renamesDuplicates = false): Column[] {
  const kept = table.columns.flatMap((column): Column[] => {
    if (column.is === 'star') return [{ ...column, except: [...column.except, ...names] }];
    return names.includes(nameOf(column) ?? '') ? [] : [column];
  });
  // Of two columns with one name, the second has another name by now, and stays.
  const isUnsure = (name: string): boolean => {
    const found = columnsNamed(table, name, true);
    return found.length > 1 || found[0]?.is === 'several';
  };
  return renamesDuplicates && names.some(isUnsure) ? [...kept, { is: 'several', value: allOf(table) }] : kept;
}
