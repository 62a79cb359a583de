/** Follows the statements of one connection in order, and collects what they read and wrote. */

import { withValuesHidden } from '../../../common/given-values.js';
import { hashOf } from '../../../common/hash.js';
import { checkOfCode, maskedCode } from '../../../common/public-text.js';
import { redact } from '../../../common/secrets.js';
import type { Relation } from '../../../model/facts.js';
import { expressionKey, unknownKey, unmeasuredKey } from '../../../model/keys.js';
import { type Pace, type ProjectNode, quickest } from '../../../model/project.js';
import type { Decorations, Observed, Outside } from '../../../model/trace.js';
import { analyzeSql } from '../../../parse/sql/analyze.js';
import { quoteName, splitName } from '../../../parse/sql/names.js';
import { isCatalogue, mayRead, type Statement } from '../../../parse/sql/statements.js';
import { createdFunctions, onlyCalls } from '../../../parse/sql/write-patterns.js';
import { decoratedTable, writtenTables } from '../../../parse/sql/writes.js';
import { inAnyZone, leavesUtc } from '../clock.js';

/** dbt's own staging and backup relations. */
const DBT_TEMPORARY = /__dbt_|^dbt_temp/i;
/** After one of these, a name without a schema may mean another table or function than it does for us. It captures the schemas. */
const CHANGES_SEARCH_PATH =
  /^(?:use\b(?:\s+schema\b)?|set\s+(?:\w+\s+)?(?:search_path|schema)\b(?:\s*=|\s+to\b)?|select\s+set_config\s*\(\s*'search_path')([^]*)/i;
/** So dbt learns the columns of a node's query, for a contract or a snapshot. */
const ASKS_FOR_COLUMNS = /\blimit\s+0\s*$/i;
const DROPS_WHAT_USES_IT = /^drop\s+(?:type|domain|function|aggregate|extension)\s[^]*\scascade$/i;
const CREATES_TEMPORARY = /^create\s+(?:\w+\s+){0,3}?(?:temp|temporary|volatile)\s/i;
const CHANGES_ROWS = /^(?:insert|update|delete|merge|copy|truncate)$/;
const FOREIGN_KEY = /\breferences\s+((?:"[^"]*"|[\w.])+)/i;
const EXPORTS_TABLE = /^copy\s+((?:"[^"]*"|[\w.])+)\s*(?:\([^()]*\)\s*)?to\s/i;
const GRANTS_ON_ALL =
  /^(?:grant|revoke)\s[^]*\son\s+all\s+(?:\w+\s+){1,2}in\s+schema\s([^]*?)\s(?:to|from)\s/i;
/** The forms of `insert` that also update or delete rows. */
const REPLACES_ROWS = /^insert\s+(?:or\s+replace|overwrite)\b|\b(?:on\s+conflict|replace\s+where)\b/i;

/** What the project says of the names in a statement. */
export interface Names {
  dialect: string;
  location: string;
  /** The keys of the relations that anything in the project is built as, or reads. */
  known: Set<string>;
  /** Those of the nodes that each build replaces, and of the nodes that keep their rows. */
  replaced: Set<string>;
  kept: Set<string>;
  /** Those whose every build drops the views on them. */
  cascading: Set<string>;
  /** The templates of the run's hooks read the clock. */
  runHooksPrintClock?: boolean;
  /** Those hooks drop a schema, and so every dbt command builds all nodes. */
  runHooksDropSchema?: boolean;
  relationOf(parts: string[], sql?: string): Relation | undefined;
}

/** What one statement writes to. */
interface Targets {
  keys: string[];
  /** It makes or changes the node's own relation. */
  isOwn: boolean;
}

export function createsAnew({ verb, text }: Statement): boolean {
  return verb === 'create' && !/\bif\s+not\s+exists\b/i.test(text);
}

/** dbt's log has stars in place of a secret. The address of a file may also hold a row's value, or a variable's in a form that cannot be hidden. */
function isStorable({ sql, parts }: Relation): boolean {
  if (sql.includes('*****') || redact(sql) !== sql) return false;
  return parts !== undefined || checkOfCode({ hasAsked: true })(maskedCode(sql).replace(/\b\d{1,3}\b/g, ''));
}

function onlyAdds({ verb, text }: Statement): boolean {
  return verb === 'insert' && !REPLACES_ROWS.test(text);
}

function mayBeUsersFunction(parts: string[]): boolean {
  return parts.length > 1 && !isCatalogue(parts);
}

function isTemporary(parts: string[]): boolean {
  return DBT_TEMPORARY.test(parts.at(-1) ?? '');
}

/** Leaves out what the project already says of the node. Without a node, the statements are those of the run's hooks. */
export class StatementReader {
  private readonly declared: Set<string>;
  private readonly declaredCalls: Set<string>;
  private readonly reads = new Map<string, Relation>();
  private readonly calls = new Map<string, string[]>();
  private readonly writes = new Set<string>();
  private readonly edits = new Set<string>();
  private readonly outside = new Map<string, Outside>();
  private readonly temporary = new Set<string>();
  private readonly created = new Set<string>();
  private clock?: Pace;
  private opaque = false;
  private appends = false;
  private cascades = false;
  private readsInput = false;
  private editsItself = false;
  private startsFromRows = false;
  private readonly decorations: Decorations = {};
  /** The schemas of a search path that a statement has set. */
  private otherPath?: string[];

  constructor(
    private readonly names: Names,
    private readonly node?: ProjectNode,
  ) {
    const inputs = node?.inputs.flatMap(({ key, found }) => (found === 'log' ? [] : unmeasuredKey(key)));
    this.declared = new Set([...(inputs ?? []), ...(node?.ownVariables ?? [])]);
    this.declaredCalls = new Set(node?.calls?.map((parts) => parts.join('.')));
  }

  add(statement: Statement): void {
    const targets = this.addWrites(statement);
    if (!this.node) this.noteFunction(statement);
    const path = CHANGES_SEARCH_PATH.exec(statement.text)?.[1];
    if (path !== undefined) this.otherPath = this.namesIn(path).map((parts) => parts.at(-1) ?? '');
    for (const parts of this.namesIn(GRANTS_ON_ALL.exec(statement.text)?.[1] ?? ''))
      this.noteDecoration(parts.at(-1)?.toLowerCase() ?? '', statement);
    // A view reads nothing when it is made. But what a node's hook makes a view of, the node may read through it.
    const onlyDefines =
      (targets.isOwn || !this.node) && /^create\s+(\w+\s+){0,3}view\b/i.test(statement.text);
    if (mayRead(statement) && !onlyDefines) this.addReads(statement, targets);
    const referenced = statement.verb === 'alter' && FOREIGN_KEY.exec(statement.text)?.[1];
    if (referenced) this.addReads({ verb: 'select', text: `select * from ${referenced}` }, targets);
  }

  observed(): Observed {
    const { node, names, reads, edits, calls, created } = this;
    return {
      readsItself: (node?.kind === 'view' && (reads.has(node.key) || this.readsInput)) || undefined,
      reads: [...reads.values()].filter(({ key }) => key !== node?.key && !created.has(key)),
      writes: [...this.writes].filter((key) => key !== node?.key && names.known.has(key)),
      outside: this.outside.size > 0 ? [...this.outside.values()] : undefined,
      editsItself: this.editsItself || undefined,
      onlyCreates: (node?.traits.loadsUnseen && !this.startsFromRows && !this.opaque) || undefined,
      edits: node && edits.size > 0 ? [...edits] : undefined,
      decorations: Object.keys(this.decorations).length > 0 ? this.decorations : undefined,
      // With a delete before it, the same insert may leave the same rows.
      appends: (this.appends && edits.size === 0) || undefined,
      cascades: this.cascades || undefined,
      calls: calls.size > 0 ? [...calls.values()] : undefined,
      opaque: this.opaque || undefined,
      clock: this.clock,
    };
  }

  /** The names in a list such as `raw, "Marts"` or `'raw,public'`. */
  private namesIn(list: string): string[][] {
    return list.split(',').flatMap((item) => {
      const parts = splitName(item.replace(/[')]/g, '').trim(), this.names.dialect);
      return parts?.length ? [parts] : [];
    });
  }

  private addWrites(statement: Statement): Targets {
    const { node, names } = this;
    const written = writtenTables(statement.text, names.dialect);
    const keys = written.names.map((parts) => names.relationOf(parts)?.key ?? '');
    this.opaque ||= written.opaque && !(written.onlyDrops && !node && names.runHooksDropSchema);
    this.startsFromRows ||= CHANGES_ROWS.test(statement.verb);
    // dbt itself deletes and merges only where a table keeps its rows, and updates only a snapshot.
    const edit = names.kept.has(node?.key ?? '') ? /^update$/ : /^(?:update|delete|merge)$/;
    this.editsItself ||= node?.type === 'model' && keys.includes(node.key) && edit.test(statement.verb);
    this.cascades ||= DROPS_WHAT_USES_IT.test(statement.text);
    for (const key of keys) {
      this.writes.add(key);
      if (createsAnew(statement)) this.created.add(key);
      if (!onlyAdds(statement) && key !== node?.key && names.kept.has(key)) this.edits.add(key);
    }
    for (const parts of written.names) this.noteOutside(parts, statement);
    const decorated = decoratedTable(statement.text, names.dialect);
    const decoratedKey = decorated && names.relationOf(decorated)?.key;
    if (decoratedKey && names.replaced.has(decoratedKey)) {
      // The run's hooks follow every build, so what they grant is never lost. But what they create must be gone first.
      if (node || createsAnew(statement)) this.writes.add(decoratedKey);
      else this.noteDecoration(decoratedKey, statement);
    }
    // A view that is created without `or replace` counts on the rebuild of its table to have dropped it.
    if (!node && /^create\s+(?:materialized\s+)?view\s+(?!if\s)/i.test(statement.text))
      for (const { parts } of analyzeSql(statement.text, names.dialect).relations) {
        const key = names.relationOf(parts)?.key ?? '';
        if (names.cascading.has(key)) this.writes.add(key);
      }
    return { keys, isOwn: written.names.some(isTemporary) || keys.some((key) => key === node?.key) };
  }

  /** A grant counts once for each privilege and role, so that one more of either takes nothing back. */
  private noteDecoration(place: string, { text }: Statement): void {
    const [, privileges = text, roles = ''] = /^grant\s([^]*?)\son\s[^]*\sto\s([^]*)/i.exec(text) ?? [];
    const itemsOf = (list: string): string[] =>
      (roles ? list.split(',') : [list]).map((item) => item.trim().replace(/\s+/g, ' ').toLowerCase());
    const hashes = itemsOf(privileges).flatMap((each) => itemsOf(roles).map((role) => hashOf(each, role)));
    this.decorations[place] = [...new Set([...(this.decorations[place] ?? []), ...hashes])];
  }

  /** A name without a schema may well be that of a temporary table. */
  private noteOutside(parts: string[], statement: Statement): void {
    const { verb, text } = statement;
    const { names, outside } = this;
    const relation = names.relationOf(parts, quoteName(names.dialect, ...parts));
    if (!relation || parts.length < 2 || names.known.has(relation.key) || isTemporary(parts)) return;
    if (verb === 'drop' || (verb === 'alter' && /\brename\s+to\b/i.test(text))) outside.delete(relation.key);
    else if (CREATES_TEMPORARY.test(text)) this.temporary.add(relation.key);
    else if (isStorable(relation) && !this.temporary.has(relation.key)) {
      const onlyLogs = !CHANGES_ROWS.test(verb) || (onlyAdds(statement) && !/\bfrom\b/i.test(text));
      outside.set(relation.key, { ...relation, isFilled: !onlyLogs || outside.get(relation.key)?.isFilled });
    }
  }

  private noteFunction({ verb, text }: Statement): void {
    const [parts] =
      verb === 'create' && !CREATES_TEMPORARY.test(text) ? this.namesIn(createdFunctions(text)[0] ?? '') : [];
    const relation = parts && this.names.relationOf(parts, quoteName(this.names.dialect, ...parts));
    if (relation && isStorable(relation) && !this.names.known.has(relation.key))
      this.outside.set(relation.key, { ...relation, isFunction: true });
  }

  private addReads(statement: Statement, { keys, isOwn }: Targets): void {
    const { verb, text } = statement;
    const { node, names, declared, created } = this;
    const exported = EXPORTS_TABLE.exec(text)?.[1];
    const analysis = analyzeSql(exported ? `select * from ${exported}` : text, names.dialect);
    const { relations, opaque, files, calls } = analysis;
    const tables = relations.filter(({ parts }) => !isCatalogue(parts) && !isTemporary(parts));
    // dbt's own look-ups in the catalogue call all sorts of functions.
    if (keys.length === 0 && tables.length === 0 && relations.length + opaque.length > 0) return;
    const onPath = (parts: string[]): string[][] =>
      parts.length === 1 ? (this.otherPath ?? []).map((schema) => [schema, ...parts]) : [];
    for (const parts of [...calls, ...calls.flatMap(onPath)])
      if (!this.declaredCalls.has(parts.join('.'))) this.calls.set(parts.join('.'), parts);
    if (node?.traits.logged === 'writes') return;
    // The functions that a node calls are looked up and followed. Those of the run's hooks are not.
    this.opaque ||= !node && verb !== 'create' && (onlyCalls(text) || calls.some(mayBeUsersFunction));
    const takesRows = !ASKS_FOR_COLUMNS.test(text);

    const shapesRows = isOwn || keys.some((key) => names.known.has(key) || created.has(key));
    // The node's own query shows its clock in the compiled SQL. A hook may fail the build on what it only selects.
    const countsClock =
      verb === 'create'
        ? shapesRows && !isOwn
        : shapesRows || (keys.length === 0 && tables.length > 0 && takesRows);
    // dbt's statement around the node's own query, whose zones the compiled SQL has shown.
    const isOwnQuery = isOwn && verb !== 'update' && verb !== 'delete';
    const isPrinted = node ? node.traits.hooksPrintClock : names.runHooksPrintClock;
    const pace = countsClock ? analysis.clockUse({ isStatement: true, isPrinted })?.pace : undefined;
    if (pace && pace !== 'stamp')
      this.clock = quickest([this.clock, inAnyZone(pace, !isOwnQuery && leavesUtc(analysis.normal))]);
    this.opaque ||= shapesRows && opaque.some((each) => !declared.has(unknownKey(each)));
    // The catalogue has no version. One that the model's own query reads is a declared input.
    this.opaque ||=
      shapesRows &&
      relations.some(({ parts }) => isCatalogue(parts) && !declared.has(names.relationOf(parts)?.key ?? ''));
    const read = tables.map(({ parts }) => names.relationOf(parts)?.key ?? '');
    this.startsFromRows ||= read.includes(node?.key ?? '') && takesRows;
    this.readsInput ||= read.some((key) => declared.has(key)) && takesRows;
    this.appends ||=
      onlyAdds(statement) &&
      keys.some((key) => key !== node?.key && names.kept.has(key) && !read.includes(key)) &&
      read.some((key) => names.known.has(key));
    for (const { parts, sql } of tables) {
      const relation = names.relationOf(parts, sql);
      const isAmbiguous = this.otherPath && parts.length === 1 && !created.has(relation?.key ?? '');
      this.addRead(isAmbiguous ? undefined : relation, keys);
    }
    // dbt-duckdb loads a seed by reading its file, which counts as the seed's code.
    if (isOwnQuery && node?.type === 'seed') return;
    for (const sql of files) this.addRead({ key: expressionKey(names.location, sql), sql }, keys);
  }

  private addRead(relation: Relation | undefined, written: string[]): void {
    if (relation && (this.declared.has(relation.key) || written.includes(relation.key))) return;
    if (!relation || !isStorable(relation)) this.opaque = true;
    else
      this.reads.set(
        relation.key,
        relation.parts ? relation : { ...relation, sql: withValuesHidden(relation.sql) },
      );
  }
}
