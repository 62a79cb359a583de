/** The columns that `*` or `t.*` stands for, after EXCLUDE, EXCEPT, REPLACE and RENAME. */

import { type SelectItem, type Span, splitAtCommas } from '../select-list.js';
import { readExpression } from './expression.js';
import { lookUp, namesIn } from './names.js';
import { evaluate, inside, localNameAt, partsOf, type Reader, type Scope, textOf } from './reader.js';
import { type Column, computed, nameOf, NotUnderstood, type Table, type Value, without } from './tables.js';

export interface Expanded {
  columns: Column[];
  /** What its modifiers compute, which may change the rows or be named by a clause. */
  modifiers: Value[];
}

/** `joined` has the table of each FROM item, without the columns that USING merges. */
export function readStar(
  reader: Reader,
  item: SelectItem,
  star: number,
  scope: Scope,
  joined: Table[],
): Expanded {
  const { code } = reader;
  const qualifier = partsOf(code, { start: item.start, end: star });
  const tables = scope.items.flatMap(({ alias, table }, index): [number, Table][] =>
    qualifier.length === 0
      ? [[index, joined[index] ?? table]]
      : alias === qualifier.at(-1)
        ? [[index, table]]
        : [],
  );
  if (qualifier.length > 1 || tables.length === 0) {
    // The fields of a struct, or the columns of an outer query's table.
    const value = evaluate(reader, readExpression(reader, item, scope).value);
    return { columns: [{ is: 'several', value }], modifiers: [value] };
  }
  let at = star + 1;
  const listAfter = (...words: string[]): Span | undefined => {
    if (at >= item.end || !words.includes(code.key(at))) return undefined;
    const list = code.key(at + 1) === '(' ? inside(code, at + 1) : { start: at + 1, end: item.end };
    at = Math.min(list.end + 1, item.end);
    return list;
  };
  const [left, replaced, renamed] = [
    listAfter('exclude', 'except'),
    listAfter('replace'),
    listAfter('rename'),
  ];
  if (at !== item.end) throw new NotUnderstood();

  const names = left ? namesIn(code, left) : [];
  for (const name of names) lookUp(reader, scope, [name]);
  let columns = tables.flatMap(([index, table]) =>
    (left ? without(table, names, code.rules.renamesDuplicates) : table.columns).map((column) =>
      scope.items.length > 1 ? { ...column, value: computed(`${index}`, [column.value]) } : column,
    ),
  );
  const modifiers: Value[] = [];
  for (const span of replaced ? splitAtCommas(code, replaced) : []) {
    const value = readModifier(reader, span, scope);
    const name = localNameAt(code, span.end - 1);
    const isHit = (column: Column): boolean => (nameOf(column) ?? name) === name || /\d$/.test(name);
    columns = columns.map((column) =>
      isHit(column) ? { ...column, value: computed('replace', [column.value, value]) } : column,
    );
    modifiers.push(value);
  }
  if (renamed) {
    const value = readModifier(reader, renamed, scope);
    const text = textOf(reader, renamed);
    const changed = columns.map((column) => ({ ...column, value: computed(text, [column.value]) }));
    columns = [...changed, { is: 'several', value }];
    modifiers.push(value);
  }
  return { columns, modifiers };
}

function readModifier(reader: Reader, span: Span, scope: Scope): Value {
  const { value, aggregates, mayAggregate, expands } = readExpression(reader, span, scope);
  if (aggregates || mayAggregate || expands) throw new NotUnderstood();
  return evaluate(reader, value);
}
