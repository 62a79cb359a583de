/** Which of the queries that a template ran must be asked again, to know that it would render the same SQL. */

import { redact } from '../../common/secrets.js';
import type { Question } from '../../model/facts.js';
import { relationOfKey, unmeasuredKey } from '../../model/keys.js';
import { holdsOnlyItsLastQuery, type ProjectNode } from '../../model/project.js';
import { analyzeSql, type SqlAnalysis } from '../../parse/sql/analyze.js';
import { splitName } from '../../parse/sql/names.js';
import { scanCode, splitStatements, type Statement } from '../../parse/sql/statements.js';
import { writtenTables } from '../../parse/sql/writes.js';
import { END_OF_GUARD } from '../plugin/no-writes.js';
import type { MacroClosure } from '../templates/closure.js';
import { CONTEXT } from '../templates/context.js';
import { isDateArithmetic } from '../templates/date-arithmetic.js';
import { callsWritingMacro, runsSql } from '../templates/may-write.js';

/** Stands for any query that depends on the date and on nothing else that can change. */
export const TODAY: Question = { sql: 'select current_date' };

const CATALOGUE =
  /information_schema|pg_catalog|\b(pg|svv|duckdb)_\w+|\bsystem\.|(^|\*\/|["'}(])\s*(show|describe|desc)\s+["\w{]/im;
/** With these a template can name a relation that no `ref()` or `source()` gave it. */
const NAMES_RELATIONS =
  /Relation\.create|adapter\.(get_relation|list_|check_schema|already_exists|get_column_schema|get_columns_in_table)|\.(incorporate|replace_path)\b|make_\w+_relation|list_relations|list_schemas/;
/** How dbt's adapters list a schema, and ask for the columns of one relation. */
const LISTING =
  /\sas type\s+from (pg_tables\s+where schemaname ilike|(system\.)?information_schema\.tables\s+where (lower\()?table_schema)|^show (terse )?(objects|user functions) in /i;
const COLUMNS_BY_FILTER =
  /\.columns\s+where table_name = '([^']+)'\s+and (?:lower\()?table_schema\)? = '([^']+)'/i;
const COLUMNS_BY_NAME = /^describe table (.+)$|from \(describe (.+)\)$/i;

const READS = ['select', 'with', 'from', 'values', '(', 'show', 'describe', 'desc'];
const ENDS_TRANSACTION = ['begin', 'commit', 'rollback'];

/** The listings among a command's queries. dbt lists a schema once, for whichever node needs it first. */
export function listingsIn(queries: string[], dialect: string): Question[] {
  const listings = queries
    .filter((query) => /pg_tables|information_schema\.tables|\bshow /i.test(query))
    .flatMap((query) => splitStatements(query, dialect) ?? [])
    .map(({ text }) => text)
    .filter((sql) => LISTING.test(sql));
  return [...new Set(listings)].map((sql) => ({ sql, isListing: true }));
}

/** What dbt's log shows of one node's rendering. */
export interface Asked {
  queries: string[];
  listings: Question[];
}

/**
 * Leaves out the questions about the node's own inputs: their answers cannot change unless an input does,
 * and then the node is built anyway. Undefined when only a compile can tell.
 */
export function questionsOf(
  node: ProjectNode,
  closure: MacroClosure,
  asked: Asked | undefined,
  dialect: string,
): Question[] | undefined {
  const template = new Template(node, closure, dialect);
  if (template.asksThroughAdapterAlone()) return [];
  if (!asked) return undefined;
  const questions = new Map<string, Question>();
  for (const query of asked.queries) {
    const statements = splitStatements(query.split(END_OF_GUARD).at(-1) ?? '', dialect);
    if (!statements) return undefined;
    for (const statement of statements) {
      const question = template.questionOf(statement);
      if (question === 'unrepeatable') return undefined;
      if (question) questions.set(question.sql, question);
    }
  }
  return [...questions.values(), ...(template.seesListings ? asked.listings : [])];
}

class Template {
  readonly seesListings: boolean;
  private readonly closures: MacroClosure[];
  private readonly readsCatalogue: boolean;
  /** The names of the relations whose changes build the node anyway. */
  private readonly inputs: string[][];
  private hasReadRows = false;

  constructor(
    private readonly node: ProjectNode,
    closure: MacroClosure,
    private readonly dialect: string,
  ) {
    const { indirect } = closure;
    this.closures = indirect ? [closure, indirect.closure] : [closure];
    const followsOwnTable = node.traits.dependsOnOwnExistence === true && holdsOnlyItsLastQuery(node);
    this.readsCatalogue = indirect?.isUnbounded === true || this.hasText(CATALOGUE);
    this.seesListings =
      this.readsCatalogue ||
      followsOwnTable ||
      !node.traits.introspects ||
      this.hasText(NAMES_RELATIONS) ||
      closure.mentions(...CONTEXT.project);
    this.inputs = [...(followsOwnTable ? [] : [node]), ...node.inputs].map(({ key }) => {
      const parts = relationOfKey(unmeasuredKey(key))?.parts;
      return [parts?.database, parts?.schema, parts?.name].flatMap((part) => part || []);
    });
  }

  /** A template that runs no SQL of its own and names no relation can ask only about its inputs. */
  asksThroughAdapterAlone(): boolean {
    const runsQueries = this.closures.some(
      (each) => runsSql(each) || each.pieces.some((piece) => piece.isOwn && callsWritingMacro(piece)),
    );
    return !this.seesListings && !runsQueries;
  }

  /** Undefined when the answer cannot change while the node is reused. Statements must come in their order. */
  questionOf({ verb, text: sql }: Statement): Question | 'unrepeatable' | undefined {
    const { dialect } = this;
    if (ENDS_TRANSACTION.includes(verb)) return undefined;
    if (LISTING.test(sql) && !this.hasText(/\bshow\s+(terse\s+)?(objects|user)/i)) return undefined;
    const isCatalogue = CATALOGUE.test(sql);
    if (isCatalogue && (!this.seesListings || (!this.readsCatalogue && this.asksColumnsOfInput(sql))))
      return undefined;
    const written = writtenTables(sql, dialect);
    if (!READS.includes(verb) || written.opaque || written.names.length > 0) return 'unrepeatable';

    const analysis = analyzeSql(sql, dialect);
    const followsRows = this.hasReadRows;
    this.hasReadRows ||= !isCatalogue && analysis.relations.length + analysis.files.length > 0;
    if (analysis.readsSession || (analysis.opaque.length > 0 && !isCatalogue)) return 'unrepeatable';
    if (!isCatalogue && this.followsInputs(analysis)) {
      if (!analysis.readsClock) return undefined;
      if (!analyzeSql(sql.replace(/\bcurrent_date\b(\(\))?/gi, 'null'), dialect).readsClock) return TODAY;
    }
    // dbt's log has stars in place of a secret.
    const hasSecret = sql.includes('*****') || redact(sql) !== sql;
    const isStorable = (isCatalogue && !followsRows) || this.wroteEveryLiteral(sql, !followsRows);
    return !hasSecret && isStorable ? { sql } : 'unrepeatable';
  }

  private followsInputs(analysis: SqlAnalysis): boolean {
    const { relations, files } = analysis;
    if (relations.length === 0) return isDateArithmetic(analysis);
    return (
      this.node.traits.queriesData === true &&
      files.length === 0 &&
      relations.every(({ parts }) => this.inputs.some((input) => input.join('\n') === parts.join('\n')))
    );
  }

  private asksColumnsOfInput(sql: string): boolean {
    const [, table, schema] = COLUMNS_BY_FILTER.exec(sql) ?? [];
    const [, described, inBrackets] = COLUMNS_BY_NAME.exec(sql) ?? [];
    const name = table && schema ? [schema, table] : splitName(described ?? inBrackets ?? '', this.dialect);
    return (
      this.node.traits.introspects === true &&
      name !== undefined &&
      this.inputs.some((input) => input.slice(-name.length).join('\n') === name.join('\n'))
    );
  }

  /** The state holds no rows and no secrets, so a query is stored only if its values come from the project's files. */
  private wroteEveryLiteral(sql: string, allowsDates: boolean): boolean {
    const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}_]+/gu) ?? [];
    const written = new Set(
      this.closures.flatMap(({ pieces }) => pieces.flatMap(({ text }) => wordsOf(text))),
    );
    return (scanCode(sql, this.dialect)?.tokens ?? [])
      .filter(({ kind }) => kind === 'string' || kind === 'number' || kind === 'location')
      .every(
        ({ text }) =>
          (allowsDates && /^'\d{4}-\d\d-\d\d'$/.test(text)) ||
          wordsOf(text).every((word) => written.has(word)),
      );
  }

  private hasText(pattern: RegExp): boolean {
    return this.closures.some(({ texts }) => texts.some((text) => pattern.test(text)));
  }
}
