import { wordSet } from '../../common/text.js';
import type { Code } from './code.js';
import type { Dialect } from './dialects.js';
import { readName } from './names.js';
import { scanCode, statementSpans } from './statements.js';

/** A statement that starts with any other word is either understood below, or opaque. */
const WRITES_NOTHING = wordSet(`grant revoke deny analyze analyse vacuum optimize reindex cluster checkpoint
  set reset unset use comment begin start commit end rollback abort savepoint release lock show describe desc
  explain install force load attach detach pragma unload export put get list ls remove rm notify discard cache
  uncache assert values`);
const CHANGES_ROWS = wordSet('insert update delete merge');
const QUERIES = wordSet('with select from (');
const DEFINES = wordSet('create drop undrop alter refresh replace restore');
const MODIFIERS = wordSet(`or replace alter refresh global local temp temporary transient volatile unlogged
  secure recursive materialized external foreign dynamic iceberg hybrid event streaming live snapshot`);
const BEFORE_TARGET = wordSet('into from table only overwrite ignore concurrently');
const CONTAINERS = wordSet('schema database catalog');
const BEFORE_SECOND_TARGET = ['rename to', 'swap with', 'append from'].map((words) => words.split(' '));

export interface Written {
  names: string[][];
  /** It may change others too. */
  opaque: boolean;
  /** It is opaque only since it drops schemas. */
  onlyDrops?: true;
}

/** The tables and views that a hook changes. */
export function writtenTables(sql: string, dialect: Dialect): Written {
  const code = scanCode(sql, dialect);
  if (!code) return { names: [], opaque: true };
  const writes = new Writes(code);
  for (const { start, end } of statementSpans(code)) writes.statement(start, end);
  const { names, opaque, dropsSchema } = writes;
  return {
    names: [...names.values()],
    opaque: opaque || dropsSchema,
    onlyDrops: (dropsSchema && !opaque) || undefined,
  };
}

class Writes {
  readonly names = new Map<string, string[]>();
  opaque = false;
  dropsSchema = false;

  constructor(private readonly code: Code) {}

  statement(start: number, end: number): void {
    const { code } = this;
    const at = this.skipWrappers(start, end);
    const verb = code.key(at);
    if (CHANGES_ROWS.has(verb) || QUERIES.has(verb)) this.rowChanges(at, end);
    else if (DEFINES.has(verb)) this.definition(at, end);
    else if (verb === 'truncate') this.targets(code.skip(at + 1, 'materialized', 'view'));
    else if (verb === 'copy') this.copy(at + 1);
    else if (verb === 'load' && code.key(at + 1) === 'data') this.opaque = true;
    else if (!WRITES_NOTHING.has(verb)) this.opaque = true;
  }

  /** `begin insert ...` opens a block, and `explain analyze insert ...` runs the insert. */
  private skipWrappers(start: number, end: number): number {
    const { code } = this;
    let at = code.skip(start, 'explain', 'analyze');
    while (
      code.key(at) === 'begin' &&
      at + 1 < end &&
      !/^(?:tran|work|isolation|read|name)/.test(code.key(at + 1))
    )
      at++;
    return at;
  }

  private rowChanges(start: number, end: number): void {
    const { code } = this;
    for (let at = start; at < end; at++) {
      const key = code.key(at);
      const before = code.key(at - 1);
      if (key === 'into' && !code.isField(at)) {
        // Also `select ... into t`, and each branch of Snowflake's `insert all`.
        this.target(/^(?:temp|temporary|unlogged)$/.test(code.key(at + 1)) ? at + 2 : at + 1);
      } else if (CHANGES_ROWS.has(key) && (at === start || before === '(' || before === ')')) {
        const next = code.skip(at + 1, 'overwrite');
        const isName = at > start && (code.kind(next) === 'symbol' || code.key(next) === 'as');
        if (!isName && !/^(?:into|or|all|first)$/.test(code.key(next))) this.target(next);
      }
    }
  }

  private definition(start: number, end: number): void {
    const { code } = this;
    const verb = code.key(start);
    let at = start + 1;
    while (MODIFIERS.has(code.key(at))) at++;
    const object = code.key(at);
    if (object !== 'table' && object !== 'view') {
      const replaces = verb !== 'create' || code.key(start + 2) === 'replace';
      const dropsTables =
        verb === 'alter' ? /^(?:swap|rename)$/.test(code.key(readName(code, at + 1)?.end ?? -1)) : replaces;
      if (verb === 'drop' && object === 'schema') this.dropsSchema = true;
      else if ((CONTAINERS.has(object) && dropsTables) || object === 'pipe' || verb === 'restore')
        this.opaque = true;
      else if (verb === 'replace') this.target(at);
    } else if (code.key(at + 1) !== 'function') {
      for (let next = this.targets(at + 1); verb === 'alter' && next < end; next++) {
        if (BEFORE_SECOND_TARGET.some((words) => code.skip(next, ...words) > next)) this.target(next + 2);
      }
    }
  }

  private copy(at: number): void {
    const { code } = this;
    if (code.key(at) === 'into') {
      // Into a stage or a URL, it is an export.
      if (code.kind(at + 1) !== 'location' && code.kind(at + 1) !== 'string') this.target(at);
    } else if (code.key(at) !== '(') {
      const end = readName(code, at)?.end ?? at;
      const direction = code.key(code.key(end) === '(' ? code.closer(end) + 1 : end);
      if (direction === 'from' && end > at) this.target(at);
      else if (direction !== 'to') this.opaque = true;
    }
  }

  private targets(start: number): number {
    let at = this.target(start);
    while (this.code.key(at) === ',') at = this.target(at + 1);
    return at;
  }

  /** Returns the index after the name. */
  private target(start: number): number {
    const { code } = this;
    let at = start;
    for (
      let skipped = 0;
      skipped < 3 && BEFORE_TARGET.has(code.key(at)) && code.key(at + 1) !== '.';
      skipped++
    )
      at++;
    at = code.skip(code.skip(at, 'if', 'exists'), 'if', 'not', 'exists');
    const name = readName(code, at);
    const isComputed = code.key(at) === 'identifier' && code.key(at + 1) === '(';
    if (name && !isComputed) this.names.set(JSON.stringify(name.parts), name.parts);
    else this.opaque = true;
    return name?.end ?? at;
  }
}

/** The table that a statement gives grants, a comment, an index, a policy or a trigger, all of which its next build takes away. */
export function decoratedTable(statement: string, dialect: Dialect): string[] | undefined {
  if (!/^(grant|revoke|comment|create\s+(unique\s+)?(index|policy|trigger))\b/i.test(statement))
    return undefined;
  const code = scanCode(statement, dialect);
  const on = code?.tokens.findIndex((_token, at) => code.key(at) === 'on') ?? -1;
  if (!code || on < 0) return undefined;
  const object = code.key(on + 1);
  const parts = readName(code, ['table', 'view', 'column', 'only'].includes(object) ? on + 2 : on + 1)?.parts;
  return object === 'column' ? parts?.slice(0, -1) : parts;
}
