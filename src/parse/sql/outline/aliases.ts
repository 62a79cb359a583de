/** A name in a select item or a clause may mean another item of the select list. */

import { groupBy, reachable } from '../../../common/graph.js';
import { wordSet } from '../../../common/text.js';
import { type Code, indexesFrom } from '../code.js';
import type { SelectItem } from '../select-list.js';
import { TIME_UNITS, TYPE_NAMES } from '../words/keywords.js';
import { type Scope, scopesFrom } from './reader.js';
import type { Value } from './tables.js';

export interface Aliased {
  /** The name by which other items and clauses may refer to it. Empty if that is not known. */
  alias?: string;
  /** The values that such a reference depends on. */
  values: Value[];
  /** The names in it. */
  mentioned: Set<string>;
  /** It is named after a column that it reads, as in `amount + 1 as amount`. */
  hasNameOfColumn?: boolean;
}

export class Aliases {
  private readonly byAlias: Map<string, Aliased[]>;

  constructor(items: Aliased[]) {
    this.byAlias = groupBy(items, ({ alias }) => alias ?? []);
  }

  /** For a clause that may prefer an alias to a column, as ORDER BY does. */
  valuesFor(mentioned: Set<string>): Value[] {
    const direct = this.named(mentioned, true);
    return [...this.withOthers(direct)].flatMap(({ values }) => values);
  }

  /** For WHERE, a join or another item. There, a column goes before an alias of the same name. */
  lateralValuesFor(mentioned: Set<string>, but?: Aliased): Value[] {
    return [...this.withOthers(this.named(mentioned, false))].flatMap((item) =>
      item === but ? [] : item.values,
    );
  }

  private withOthers(items: Aliased[]): Set<Aliased> {
    return reachable(items, (item) => this.named(item.mentioned, false));
  }

  private named(names: Set<string>, prefersAlias: boolean): Aliased[] {
    return (names.size > 0 ? [...names, ''] : []).flatMap((name) => {
      const items = this.byAlias.get(name) ?? [];
      return !prefersAlias && items.length === 1 && items[0]?.hasNameOfColumn ? [] : items;
    });
  }
}

const BEFORE_OPERAND = wordSet('( , + - * / % || = <> != < > <= >= when then else not and or');
const AFTER_OPERAND = wordSet(') , + - * / % || <> != < > <= >= :: as is then else end when and or');
/** With these, a name can be one that the item itself defines. */
const DEFINES_NAMES = wordSet('select -> lambda for');

/** Whether the item certainly reads a column of this select's own FROM items that has the item's name. */
export function isNamedAfterColumn(
  code: Code,
  { value: { start, end }, alias = end - 1 }: SelectItem,
  scope: Scope,
): boolean {
  const name = code.key(alias);
  if (
    code.kind(alias) !== 'word' ||
    scopesFrom(scope)
      .slice(1)
      .some(({ items }) => items.length > 0)
  )
    return false;
  const indexes = indexesFrom(start, end);
  if (indexes.some((at) => DEFINES_NAMES.has(code.key(at)))) return false;
  return indexes.some((at) => {
    if (code.key(at) !== name || (at + 1 < end && !AFTER_OPERAND.has(code.key(at + 1)))) return false;
    const isQualified =
      code.key(at - 1) === '.' && scope.items.some((item) => item.alias === code.key(at - 2));
    const first = isQualified ? at - 2 : at;
    if (first === start) return at + 1 === end || !TYPE_NAMES.has(name);
    // The first argument of a date function may name a unit, and a `map(date, int)` names types.
    const isUnit = code.key(first - 1) === '(' && /date|time|extract/.test(code.key(first - 2));
    return (
      BEFORE_OPERAND.has(code.key(first - 1)) && !isUnit && !TIME_UNITS.has(name) && !TYPE_NAMES.has(name)
    );
  });
}
