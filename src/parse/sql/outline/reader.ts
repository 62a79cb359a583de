/** What the parts of an outline share while they read one query. */

import { columnKey, type Read } from '../../../model/columns.js';
import type { Code } from '../code.js';
import type { Span } from '../select-list.js';
import { NotUnderstood, type Table, type Value } from './tables.js';

export interface FromItem {
  alias?: string;
  table: Table;
}

/** What a name can mean at some place in a query. */
export interface Scope {
  outer?: Scope;
  items: FromItem[];
  /** By name. A CTE that may not be read from here has no table. */
  ctes?: Map<string, Table | undefined>;
  /** The aliases of the select list, so far. */
  aliases?: Set<string>;
  /** Collects the names that were looked up here, since any of them may be such an alias. */
  mentioned?: Set<string>;
}

export interface OutlineOptions {
  /** Text that differs at each build, such as dbt's invocation id. */
  ofEachBuild?: string;
  /** Dotted names that any select of the query may also filter by. */
  filters?: string[][];
  /** The warehouse computes every column of a CTE that is read twice or `materialized`. */
  storesCtes?: boolean;
}

export interface Reader extends OutlineOptions {
  code: Code;
  spelling: string[];
  /** The folded parts of each relation that the query names. */
  relations: string[][];
  /** What any expression reads. Even one that nothing uses can make the query fail. */
  evaluated: Set<Read>;
  /** What any name may mean. */
  named: Set<Read>;
  needs: Map<string, Read[]>;
  /** By CTE: how often it is read. One that is marked as `materialized` starts at one. */
  cteReads: Map<Table, number>;
  /** How many calls of aggregate functions have been read. */
  aggregates: number;
  query(span: Span, scope: Scope): Table;
}

/** The scope and those around it, from the inside out. */
export function scopesFrom(scope: Scope): Scope[] {
  const scopes: Scope[] = [];
  for (let each: Scope | undefined = scope; each; each = each.outer) scopes.push(each);
  return scopes;
}

export function inside(code: Code, open: number): Span {
  if (code.closer(open) === code.length) throw new NotUnderstood();
  return { start: open + 1, end: code.closer(open) };
}

export function textOf({ code, spelling, ofEachBuild }: Reader, { start, end }: Span): string {
  let text = '';
  for (let at = start; at < end; at++)
    if (spelling[at]) text += (code.tokens[at]?.afterBreak ? '\n' : ' ') + spelling[at];
  return ofEachBuild ? text.replaceAll(ofEachBuild, '') : text;
}

export function evaluate({ evaluated }: Reader, value: Value): Value {
  for (const read of value.reads) evaluated.add(read);
  return value;
}

/** Whether the token is a name in quotes that the warehouse tells from the same name without them. */
export function isExactName(code: Code, at: number): boolean {
  const { fold } = code.rules;
  const name = code.text(at).slice(1, -1);
  return code.kind(at) === 'quoted' && fold(name, true) !== fold(name, false);
}

/** The name of a column or an alias. */
export function localNameAt(code: Code, at: number): string {
  if (code.kind(at) === 'word') return columnKey(code.text(at));
  const [text, quote] = [code.text(at), code.text(at).charAt(0)];
  const hasEscapes = !code.rules.nameQuotes.includes(quote) || text.includes('\\');
  const hasParts = code.rules.dotsInQuotedNames && text.includes('.');
  if (code.kind(at) !== 'quoted' || text.length < 3 || hasEscapes || hasParts) throw new NotUnderstood();
  return columnKey(text.slice(1, -1).replaceAll(quote + quote, quote));
}

export function partsOf(code: Code, { start, end }: Span): string[] {
  const parts: string[] = [];
  for (let at = start; at < end; at += 2) parts.push(localNameAt(code, at));
  return parts;
}
