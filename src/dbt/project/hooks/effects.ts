import { memoized, memoizedWeakly } from '../../../common/memoize.js';
import { type Pace, quickest } from '../../../model/project.js';
import { analyzeSql, type SqlAnalysis } from '../../../parse/sql/analyze.js';
import { isCatalogue, mayRead, splitStatements } from '../../../parse/sql/statements.js';
import { removesRows } from '../../../parse/sql/write-patterns.js';
import { writtenTables } from '../../../parse/sql/writes.js';
import { withOneBranch } from '../../templates/branches.js';
import type { MacroClosure } from '../../templates/closure.js';
import { isComputed, SCHEMA_OF_REF, staticSql, THIS } from '../../templates/static-sql.js';
import { paceOfTemplates, readsJinjaClock } from '../clock.js';

export interface NamedRead {
  parts: string[];
  sql: string;
}

/** What templates that `dbt compile` does not render, such as hooks, may do when they run. */
export interface Effects {
  /** Each name that they write to, in lower case: `schema.name` where the schema is known, or else `name`. A file's path is in quotes. */
  writes: Set<string>;
  writesItself: boolean;
  /** They insert into or update the node's own relation, or delete from it by what it holds, which may do more each time. */
  changesOwnRows: boolean;
  /** They have a statement that may fail on what its first run has left. */
  mayFailAgain: boolean;
  deletesOwnRows: boolean;
  /** They write to a name that Jinja computes. */
  writesComputed: boolean;
  /** They call a procedure or run SQL from a string. */
  opaque: boolean;
  /** They are opaque only since they drop schemas, which loads nothing. */
  onlyDrops: boolean;
  reads: NamedRead[];
  /** Absent if they do not read the clock. */
  pace?: Pace;
  /** Constant reads of files, and names called as functions. */
  files: string[];
  calls: string[][];
  /** They query the warehouse's catalogue. */
  readsCatalogue: boolean;
  /** They may read more than `reads`, `files` and `calls` say. */
  readsMore: boolean;
}

const CHANGES_OWN_ROWS = new RegExp(
  String.raw`\b(?:insert|merge|update)\s+(?:(?:or|replace|ignore|overwrite|into|table|only)\s+)*${THIS}\b`,
  'i',
);

const DELETES_BY_OWN_ROWS = new RegExp(
  String.raw`\bdelete\s+from\s+${THIS}\b[^;]*(?:${THIS}|\blimit)\b`,
  'i',
);

/** It captures the rest of the statement. */
const LEAVES_SOMETHING = /\b(?:create|alter|drop|insert(?=\s[^;]*\bfrom\b))\s([^;]*)/gi;
/** The forms of those that can run twice. */
const REPEATABLE =
  /^\s*(?:or\s+replace|temp|(?:unique\s+)?index\s+on|session|warehouse|default\s+privileges|(?:\w+\s+){1,3}if\s)|^\s*(?:table|view)\s+\S+\s+(?:set|owner|enable|cluster|replica|(?:add|drop)\s+(?:\w+\s+)?if)\s/i;

const EXPORTS_TO = /\bcopy\s[^;]*?\sto\s+('[^']+')/gi;

export const sqlOf = memoizedWeakly((closure: MacroClosure): readonly string[] => {
  const macros = new Set(closure.macros.map(({ name }) => name));
  return closure.texts.flatMap((text) => staticSql(text, macros));
});

/** By dialect, then by text. The templates of many nodes and hooks call the same macros. */
const analysesOf = memoized((dialect: string) =>
  memoized((sql: string) => ({
    written: writtenTables(sql, dialect),
    analysis: analyzeSql(sql, dialect),
    // The FROM of a REVOKE names a role.
    queries: (splitStatements(sql, dialect) ?? [])
      .filter(mayRead)
      .map(({ text }) => analyzeSql(text, dialect)),
  })),
);

/** A time that a hook stores or a function returns is no stamp, since no column's name is known to follow it by. */
export function paceOutsideQuery(analysis: SqlAnalysis): Pace | undefined {
  const pace = analysis.clockUse()?.pace;
  return pace === 'stamp' ? 'run' : pace;
}

export function effectsOf(closure: MacroClosure, dialect: string): Effects {
  const sqls = sqlOf(closure);
  const statements = sqls.map(analysesOf(dialect));
  const written = statements.map((each) => each.written);
  const analyses = statements.map((each) => each.analysis);
  const writtenNames = written.flatMap(({ names }) => names);
  const targets = writtenNames.map(lastPart);
  const writes = new Set(targets.filter((name) => name !== THIS && !isComputed([name])));
  // An unqualified name may well be a CTE that another piece of the template defines.
  const isKnowable = ({ parts }: NamedRead): boolean =>
    parts.length > 1 && !isComputed(parts) && !writes.has(lastPart(parts));
  const queries = statements.flatMap((each) => each.queries);
  const isOwnWork = ({ parts }: NamedRead): boolean =>
    lastPart(parts) === THIS || writes.has(lastPart(parts));
  const isWrittenOut = (text: string): boolean => !isComputed([text]) && !text.toLowerCase().includes(THIS);
  const [files, calls] = [queries.flatMap((each) => each.files), queries.flatMap((each) => each.calls)];
  return {
    files: files.filter(isWrittenOut),
    calls: calls.filter((parts) => parts.every(isWrittenOut)),
    readsCatalogue: queries.some(({ relations }) => relations.some(({ parts }) => isCatalogue(parts))),
    readsMore:
      [...files, ...calls.flat()].some((text) => isComputed([text])) ||
      queries.some(
        ({ relations, opaque }) =>
          opaque.length > 0 ||
          relations.some((read) => !isKnowable(read) && !isOwnWork(read) && !isCatalogue(read.parts)),
      ),
    writes: new Set([
      ...writtenNames.filter((parts) => writes.has(lastPart(parts))).map(knownParts),
      ...sqls.flatMap((sql) => [...sql.matchAll(EXPORTS_TO)].map(([, path = '']) => path.toLowerCase())),
    ]),
    writesItself: targets.includes(THIS),
    changesOwnRows: sqls.some((sql) => CHANGES_OWN_ROWS.test(sql) || DELETES_BY_OWN_ROWS.test(sql)),
    mayFailAgain: sqls.some((sql) =>
      [...sql.matchAll(LEAVES_SOMETHING)].some(([, rest = '']) => !REPEATABLE.test(rest)),
    ),
    deletesOwnRows: targets.includes(THIS) && sqls.some(removesRows),
    writesComputed: isComputed(targets),
    opaque: written.some(({ opaque }) => opaque),
    onlyDrops:
      written.some(({ onlyDrops }) => onlyDrops) &&
      written.every(({ opaque, onlyDrops }) => onlyDrops ?? !opaque),
    reads: analyses.flatMap(({ relations }) => relations).filter(isKnowable),
    pace: quickest([
      ...analyses.map(paceOutsideQuery),
      readsJinjaClock(closure) ? paceOfTemplates(closure.texts) : undefined,
    ]),
  };
}

/** With every branch at once, as in `from {% if a %} raw.t {% else %} (select 1) {% endif %}`, a table can be missed. */
export function readsOfEachBranch(closure: MacroClosure, dialect: string): NamedRead[] {
  return closure.texts.flatMap(readsOfBranchesIn(dialect));
}

const readsOfBranchesIn = memoized((dialect: string) =>
  memoized((template: string): NamedRead[] =>
    [...new Set([withOneBranch(template, 'first'), withOneBranch(template, 'last')])]
      .flatMap((text) => analyzeSql(staticSql(text, new Set())[0] ?? '', dialect).relations)
      .filter(({ parts }) => parts.length > 1 && !isComputed(parts)),
  ),
);

function lastPart(parts: string[]): string {
  return parts.at(-1)?.toLowerCase() ?? '';
}

function knownParts(parts: string[]): string {
  const [name = '', schema] = parts.map((part) => part.toLowerCase()).toReversed();
  return schema === undefined || (schema !== SCHEMA_OF_REF && isComputed([schema]))
    ? name
    : `${schema}.${name}`;
}
