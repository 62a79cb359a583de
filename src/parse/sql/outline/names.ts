/** Looks names up. A name depends on all that it may mean, since an input's columns are not known yet. */

import { type Code, indexesFrom } from '../code.js';
import { type Span, splitAtCommas } from '../select-list.js';
import { TAKES_A_ROW } from '../words/functions.js';
import {
  evaluate,
  type FromItem,
  isExactName,
  localNameAt,
  type Reader,
  type Scope,
  scopesFrom,
  textOf,
} from './reader.js';
import {
  allOf,
  type Column,
  columnsNamed,
  computed,
  hasKnownPositions,
  NotUnderstood,
  type Table,
  type Value,
  valueOf,
} from './tables.js';

/** All that a dotted name may mean: a column, a field of a struct, or a whole row. */
export function lookUp(reader: Reader, scope: Scope, parts: string[]): Value[] {
  const { renamesDuplicates, callsAsFields } = reader.code.rules;
  const [first = ''] = parts;
  // DuckDB's `alias.x` means the select item `x`.
  if (first === 'alias' && parts.length > 1 && itemsNamed(scope, first).length === 0)
    throw new NotUnderstood();
  const values: Value[] = [];
  /** What the name means if it is a column, and what if it is a column of a FROM item. */
  const [bare, qualified]: [[Column, string][], [Column, string][]] = [[], []];
  let isAlias = false;
  for (const [depth, each] of scopesFrom(scope).entries()) {
    each.mentioned?.add(first);
    isAlias ||= each.aliases?.has(first) === true;
    for (const [index, { alias, table }] of each.items.entries()) {
      const add = (value: Value): number =>
        values.push({ ...value, logic: `${depth} ${index} ${value.logic}` });
      const find = (name: string, found: [Column, string][]): void => {
        for (const column of columnsNamed(table, name, renamesDuplicates)) {
          add(valueOf(column, name));
          found.push([column, name]);
        }
      };
      find(first, bare);
      for (const [at, part] of parts.entries()) {
        if (part !== alias) continue;
        const field = parts[at + 1];
        if (field !== undefined) find(field, qualified);
        const isRow =
          field === undefined ? !isColumnOfAlias(scope, parts) : callsAsFields && TAKES_A_ROW.has(field);
        if (isRow) add(allOf(table));
        isAlias ||= isRow === true;
      }
    }
  }
  noteNames(reader, [...bare, ...qualified], isAlias ? [] : qualified.length > 0 ? qualified : bare);
  return values;
}

/** In `orders.status`, the last part is no table, even if there is one of that name. */
function isColumnOfAlias(scope: Scope, parts: string[]): boolean {
  return parts.length === 2 && itemsNamed(scope, parts[0]).length > 0;
}

export function itemsNamed(scope: Scope, name: string | undefined): FromItem[] {
  return scopesFrom(scope).flatMap(({ items }) => items.filter(({ alias }) => alias === name));
}

function noteNames(reader: Reader, possible: [Column, string][], needed: [Column, string][]): void {
  const readsOf = (found: [Column, string][]): string[] =>
    found.flatMap(([column, name]) => (column.is === 'star' ? `${column.input}.${name}` : []));
  for (const read of readsOf(possible)) reader.named.add(read);
  const reads = readsOf(needed);
  if (reads.length > 0 && reads.length === needed.length) reader.needs.set(reads.join(), reads);
}

/** A list of single names, as after USING. */
export function namesIn(code: Code, list: Span): string[] {
  return splitAtCommas(code, list).map(({ start, end }) => {
    if (end !== start + 1) throw new NotUnderstood();
    return localNameAt(code, start);
  });
}

/** As in `t (x, y)`, which names the first columns by their position. Any column may thereby lose its name. */
export function withNames(reader: Reader, table: Table, list: Span): Table {
  const names = namesIn(reader.code, list);
  const text = textOf(reader, list);
  const isExact = indexesFrom(list.start, list.end).some((at) => isExactName(reader.code, at));
  const named = (name: string, value: Value): Column => ({
    is: 'named',
    name,
    value: computed(text, [value]),
    isExact,
  });
  if (hasKnownPositions(table) && names.length === table.columns.length)
    return { ...table, columns: table.columns.map(({ value }, at) => named(names[at] ?? '', value)) };
  const value = evaluate(reader, computed(text, [allOf(table)]));
  return { ...table, columns: [...names.map((name) => named(name, value)), { is: 'several', value }] };
}
