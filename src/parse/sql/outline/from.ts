/** A FROM clause. All that joins its items belongs to the set of rows. */

import { wordSet } from '../../../common/text.js';
import { columnKey } from '../../../model/columns.js';
import type { Code } from '../code.js';
import { localName } from '../reads/ctes.js';
import { type FromItem as Named, readFromItem } from '../reads/from-item.js';
import { isAlias } from '../reads/keywords.js';
import { outsideBrackets, type Span } from '../select-list.js';
import { readExpression } from './expression.js';
import { itemsNamed, lookUp, namesIn, withNames } from './names.js';
import { type FromItem, inside, localNameAt, type Reader, type Scope, scopesFrom, textOf } from './reader.js';
import { type Column, computed, NotUnderstood, reading, type Table, type Value, without } from './tables.js';

const JOIN_WORDS = wordSet('inner left right full outer cross asof');

/** Adds the items to the scope, and gives the rows and the columns that `*` stands for. */
export function readFrom(reader: Reader, { start, end }: Span, scope: Scope): Table & { tables: Table[] } {
  const { code } = reader;
  const rows: Value[] = [];
  const tables: Table[] = [];
  let isReordered = false;
  for (let at = start, joiner = { start, end: start }; ;) {
    const { item, next } = readItem(reader, at, scope);
    scope.items.push(item);
    rows.push(computed(`${textOf(reader, joiner)} ${item.alias}`, [item.table.rows]));
    const stop = outsideBrackets(code, { start: next, end }).find((each) => joinEnd(code, each)) ?? end;
    let { columns } = item.table;
    if (code.key(next) === 'using' && code.key(next + 1) === '(' && code.closer(next + 1) === stop - 1) {
      const names = namesIn(code, inside(code, next + 1));
      rows.push(
        computed(
          textOf(reader, { start: next, end: stop }),
          names.flatMap((name) => lookUp(reader, scope, [name])),
        ),
      );
      columns = without(item.table, names, code.rules.renamesDuplicates);
      isReordered = true;
    } else if (code.key(next) === 'on' && next < stop) {
      rows.push(readExpression(reader, { start: next, end: stop }, scope).value);
    } else if (next !== stop) {
      throw new NotUnderstood();
    }
    tables.push({ ...item.table, columns });
    if (stop === end) break;
    joiner = { start: stop, end: joinEnd(code, stop) ?? end };
    at = joiner.end;
    if (at >= end) throw new NotUnderstood();
  }
  isReordered ||= tables.some((table) => table.isReordered);
  return {
    rows: computed('from', rows),
    columns: tables.flatMap(({ columns }) => columns),
    isReordered,
    tables,
  };
}

/** The index after the comma or the words of a join, if those start at `start`. */
function joinEnd(code: Code, start: number): number | undefined {
  if (code.key(start) === ',') return start + 1;
  let at = start;
  while (JOIN_WORDS.has(code.key(at))) at++;
  return code.key(at) === 'join' && !code.isField(start) ? at + 1 : undefined;
}

function readItem(reader: Reader, start: number, scope: Scope): { item: FromItem; next: number } {
  const { code } = reader;
  const at = code.skip(start, 'lateral');
  let table: Table;
  let alias: string | undefined;
  let next: number;
  if (code.key(at) === '(') {
    const seesItems = at > start || code.rules.implicitLateral;
    table = reader.query(inside(code, at), seesItems ? scope : { ...scope, items: [] });
    next = code.closer(at) + 1;
  } else {
    const named = readFromItem(code, at);
    next = named.end;
    table = tableOf(reader, named, { start: at, end: next }, scope);
    if (named.kind === 'relation') alias = columnKey(named.parts.at(-1) ?? '');
  }
  const isFunction = code.key(at) !== '(' && code.key(next - 1) === ')';
  const suffix = next;
  next = code.skip(next, 'with', 'ordinality');
  const name = code.skip(next, 'as');
  if ((name > next || (isAlias(code, name) && !joinEnd(code, name))) && code.key(name) !== 'with') {
    alias = localNameAt(code, name);
    next = name + 1;
    if (code.key(next) === '(') {
      if (!isFunction) table = withNames(reader, table, inside(code, next));
      next = code.closer(next) + 1;
    }
  }
  if (code.key(next) === 'with' && code.key(next + 1) === 'offset')
    next += code.key(next + 2) === 'as' ? 4 : 2;
  const rows = computed(textOf(reader, { start: suffix, end: next }), [table.rows]);
  return { item: { alias, table: { ...table, rows } }, next };
}

function tableOf(reader: Reader, named: Named, span: Span, scope: Scope): Table {
  const { code, relations } = reader;
  const [first = '', ...rest] = named.kind === 'relation' ? named.parts : [];
  const isPath = code.rules.arrayPaths && rest.length > 0 && itemsNamed(scope, columnKey(first)).length > 0;
  if (named.kind !== 'relation' || isPath) {
    const value =
      named.kind === 'file' ? computed(textOf(reader, span), []) : readExpression(reader, span, scope).value;
    return { rows: value, columns: [{ is: 'several', value }] };
  }
  const cte = localName(code, first);
  const ctes = rest.length === 0 ? scopesFrom(scope).find((each) => each.ctes?.has(cte))?.ctes : undefined;
  if (ctes) {
    const table = ctes.get(cte);
    if (!table) throw new NotUnderstood();
    reader.cteReads.set(table, (reader.cteReads.get(table) ?? 0) + 1);
    return table;
  }
  const name = named.parts.join('\0');
  const known = relations.findIndex((parts) => parts.join('\0') === name);
  const input = known < 0 ? relations.push(named.parts) - 1 : known;
  const value = computed(name, []);
  const star: Column = { is: 'star', input, except: [], value };
  return { rows: computed(name, [reading(`${input}`)]), columns: [star] };
}
