/** One SELECT. Its filters, joins, groups, order and limit belong to the set of rows. */

import type { Code } from '../code.js';
import {
  dottedEnd,
  isName,
  outsideBrackets,
  type SelectItem,
  selectListAt,
  type Span,
  startsClause,
} from '../select-list.js';
import { NEVER_A_COLUMN } from '../words/keywords.js';
import { type Aliased, Aliases, isNamedAfterColumn } from './aliases.js';
import { readExpression } from './expression.js';
import { readFrom } from './from.js';
import { lookUp } from './names.js';
import { evaluate, isExactName, localNameAt, type Reader, type Scope } from './reader.js';
import { readStar } from './star.js';
import {
  allOf,
  type Column,
  computed,
  hasKnownPositions,
  NotUnderstood,
  type Table,
  type Value,
  VOLATILE,
  wholeOf,
} from './tables.js';

interface Item extends Aliased {
  columns: Column[];
  aggregates?: boolean;
  mayAggregate?: boolean;
  expands?: boolean;
}

const NO_FROM = { rows: computed('', []), columns: [], tables: [], isReordered: false };

export function readSelect(reader: Reader, span: Span, outer: Scope): Table {
  const { code } = reader;
  const list = selectListAt(code, span.start);
  const clauses = clausesIn(code, { start: Math.min(list.end, span.end), end: span.end });
  const scope: Scope = { outer, items: [], aliases: new Set(), mentioned: new Set() };
  const fromClause = clauses.get('from');
  const from = fromClause ? readFrom(reader, { ...fromClause, start: fromClause.start + 1 }, scope) : NO_FROM;
  const ofJoins = scope.mentioned ?? new Set();
  const items = list.items.map((item) => readItem(reader, item, scope, from.tables));
  const aliased = new Aliases(items);
  const lateral = (mentioned: Set<string>, but?: Item): Value[] =>
    code.rules.lateralAliases ? aliased.lateralValuesFor(mentioned, but) : [];
  const columnsOf = (item: Item): Column[] => {
    const others = lateral(item.mentioned, item);
    if (others.length === 0) return item.columns;
    return item.columns.map((column) => ({
      ...column,
      value: evaluate(reader, computed('', [column.value, ...others])),
    }));
  };
  const expanded = items.map(columnsOf);
  const output: Table = { rows: from.rows, columns: expanded.flat(), isReordered: from.isReordered };

  const rows = [from.rows, ...lateral(ofJoins)];
  const quantifier = { start: span.start + 1, end: list.start };
  for (const [word, clause] of [['distinct', quantifier] as const, ...clauses]) {
    if (word === 'from' || clause.start === clause.end) continue;
    const mentioned = (scope.mentioned = new Set());
    rows.push(readExpression(reader, clause, scope).value);
    rows.push(...(word === 'where' ? lateral(mentioned) : aliased.valuesFor(mentioned)));
    if (['distinct', 'group', 'order'].includes(word)) rows.push(...byPosition(code, clause, output));
  }
  for (const [index, { expands, mayAggregate }] of items.entries())
    if (expands || (mayAggregate && !clauses.has('group')))
      rows.push(...(expanded[index] ?? []).map(wholeOf));
  for (const parts of reader.filters ?? []) {
    const mentioned = (scope.mentioned = new Set());
    rows.push(...lookUp(reader, scope, parts), ...aliased.valuesFor(mentioned));
  }
  if (!clauses.has('order') && takesSomeRows(code, quantifier, clauses)) rows.push(VOLATILE);
  const isOneRow = !clauses.has('group') && items.some(({ aggregates }) => aggregates);
  return { ...output, rows: evaluate(reader, computed(isOneRow ? 'aggregate' : 'select', rows)) };
}

/** The clauses by their first word. Each span includes that word, since it may be a column's name after all. */
function clausesIn(code: Code, span: Span): Map<string, Span> {
  const starts = outsideBrackets(code, span).filter((at) => startsClause(code, at));
  const clauses = new Map(
    starts.map((start, index) => [code.key(start), { start, end: starts[index + 1] ?? span.end }]),
  );
  const isInOrder =
    (starts[0] ?? span.end) === span.start && (clauses.get('from')?.start ?? span.start) === span.start;
  if (!isInOrder || clauses.size < starts.length) throw new NotUnderstood();
  return clauses;
}

function readItem(reader: Reader, item: SelectItem, scope: Scope, joined: Table[]): Item {
  const { code } = reader;
  const mentioned = (scope.mentioned = new Set());
  if (code.key(item.start) === 'as') throw new NotUnderstood();
  if (item.star !== undefined) {
    const { columns, modifiers } = readStar(reader, item, item.star, scope, joined);
    return { columns, alias: modifiers.length > 0 ? '' : undefined, values: modifiers, mentioned };
  }
  const { start, end } = item.value;
  const isBare =
    isName(code, start) && dottedEnd(code, start) === end && !NEVER_A_COLUMN.has(code.key(start));
  const { value: unnamed, aggregates, mayAggregate, expands } = readExpression(reader, item.value, scope);
  const at = item.alias ?? (isBare ? end - 1 : undefined);
  const name = at === undefined ? undefined : localNameAt(code, at);
  const value = item.alias === undefined ? unnamed : computed(reader.spelling[item.alias] ?? '', [unnamed]);
  // A column that is only passed on cannot fail, whatever it holds. A field of a struct can.
  if (!isBare || end - start > 3 || (end - start === 3 && !isOfItem(code, start, scope)))
    evaluate(reader, value);
  if (item.alias !== undefined) scope.aliases?.add(name ?? '');
  const hasStar = outsideBrackets(code, item).some(
    (each) => code.key(each) === '*' && code.key(each - 1) === '.',
  );
  const column: Column =
    expands || hasStar
      ? { is: 'several', value }
      : name
        ? { is: 'named', name, value, isExact: isExactName(code, at ?? -1) }
        : { is: 'unnamed', value };
  return {
    aggregates,
    mayAggregate,
    expands,
    columns: [column],
    alias: name ?? '',
    values: [value],
    mentioned,
    hasNameOfColumn: name !== undefined && isNamedAfterColumn(code, item, scope),
  };
}

function isOfItem(code: Code, at: number, { items }: Scope): boolean {
  return items.some(({ alias }) => alias === localNameAt(code, at));
}

/** What DISTINCT, `group by 1` and `order by all` use without naming it. */
function byPosition(code: Code, { start, end }: Span, output: Table): Value[] {
  const values: Value[] = [];
  if (code.key(start) === 'distinct' && code.key(start + 1) !== 'on') return [allOf(output)];
  for (let at = start + 1; at < end; at++) {
    if (code.key(at) === 'all' || (code.key(at) === '*' && code.key(at - 1) !== '(')) return [allOf(output)];
    if (code.kind(at) !== 'number') continue;
    if (!hasKnownPositions(output)) return [allOf(output)];
    const column = output.columns[Number(code.text(at)) - 1];
    if (column) values.push(column.value);
  }
  return values;
}

function takesSomeRows(code: Code, quantifier: Span, clauses: Map<string, Span>): boolean {
  const limit = clauses.get('limit');
  const takesNone = limit?.end === (limit?.start ?? 0) + 2 && code.text(limit.end - 1) === '0';
  return (
    !takesNone &&
    (quantifier.end > quantifier.start + 1 || ['limit', 'offset', 'fetch'].some((word) => clauses.has(word)))
  );
}
