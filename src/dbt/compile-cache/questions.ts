/** Which of the queries that a template ran must be asked again, to know that it would render the same SQL. */

import { redact } from '../../common/secrets.js';
import type { Question } from '../../model/facts.js';
import { relationOfKey, unmeasuredKey } from '../../model/keys.js';
import { holdsOnlyItsLastQuery, isTest, type ProjectNode } from '../../model/project.js';
import { analyzeSql, type SqlAnalysis } from '../../parse/sql/analyze.js';
import { quoteName } from '../../parse/sql/names.js';
import { mayQueryCatalogue, scanCode, splitStatements, type Statement } from '../../parse/sql/statements.js';
import { AGGREGATES, SCALARS } from '../../parse/sql/words/functions.js';
import { writtenTables } from '../../parse/sql/writes.js';
import { adapterOf } from '../../warehouse/index.js';
import { type Manifest, type ManifestNode, parentsWithInlined } from '../artifacts/manifest.js';
import { type AdapterCall, listsSchema, type Reads } from '../plugin/reads.js';
import type { MacroClosure } from '../templates/closure.js';
import { isDateArithmetic } from '../templates/date-arithmetic.js';
import { keyOfQuestion } from './answers.js';

/** Stands for any query that depends on the date and on nothing else that can change. */
export const TODAY: Question = { sql: 'select current_date' };

const asksCatalogue = (sql: string): boolean =>
  mayQueryCatalogue(sql) || /information_schema|(^|\()\s*(show|describe|desc)\s/im.test(sql);
const READS = ['select', 'with', 'from', 'values', '(', 'show', 'describe', 'desc'];
const ENDS_TRANSACTION = ['begin', 'commit', 'rollback'];

const isCommon = (name: string): boolean =>
  [SCALARS, AGGREGATES].some((names) => names.has(name.toLowerCase()));

/** The id of the node itself, or of that one of its parents, which the call is about. */
function subjectOf(manifest: Manifest, node: ManifestNode, { about }: AdapterCall): string | undefined {
  const isAbout = (id: string): boolean => {
    const [model, source] = [manifest.nodes[id], manifest.sources[id]];
    const { database, schema } = model ?? source ?? {};
    return String([database, schema, model?.alias ?? source?.identifier]) === String(about);
  };
  return about ? [node.unique_id, ...parentsWithInlined(manifest, node)].find(isAbout) : undefined;
}

/** The ids of the relations that the template asked about, if it asked about nothing but itself and its parents. */
export function parentsAskedAbout(
  manifest: Manifest,
  node: ManifestNode,
  { calls }: Reads,
): string[] | undefined {
  const ids = calls.flatMap((call) => subjectOf(manifest, node, call) ?? []);
  return ids.length === calls.length ? [...new Set(ids)] : undefined;
}

/** `names` are those of the nodes' relations, in lower case. Where the questions are not known, the template's text stands for them. */
export function mayAskAboutBuilds(
  { questions = [], volatile }: { questions?: Question[]; volatile?: boolean },
  closure: MacroClosure,
  names: Set<string>,
): boolean {
  const texts = volatile ? closure.texts : questions.map(({ sql }) => sql);
  const isAboutBuilds = (text: string): boolean =>
    asksCatalogue(text) ||
    /\b(?:get|load|list)_relation/.test(text) ||
    (text.toLowerCase().match(/(?<=\.["`]?)\w+/g) ?? []).some((name) => names.has(name));
  return questions.some(({ isListing }) => isListing) || texts.some(isAboutBuilds);
}

export interface Asker {
  manifest: Manifest;
  source: ManifestNode;
  node: ProjectNode;
  closure: MacroClosure;
}

/**
 * Leaves out the questions about the node's own inputs: their answers cannot change unless an input does,
 * and then the node is built anyway. Undefined when only dbt can tell.
 */
export function questionsOf(asker: Asker, calls: AdapterCall[]): Question[] | undefined {
  if (calls.length === 0) return [];
  const template = new Template(asker);
  const questions = new Map<string, Question>();
  for (const call of calls.filter((each) => !template.isAnsweredByBuilds(each))) {
    if (call.sql.length === 0) {
      // The adapter has used an API.
      if (!call.about || !adapterOf(template.dialect).looksUpByApi) return undefined;
      const sql = `describe ${quoteName(template.dialect, ...call.about.filter(Boolean))}`;
      const question = { sql, ...(listsSchema(call) && { isListing: true }) };
      questions.set(keyOfQuestion(question), question);
    }
    for (const statements of call.sql.map((sql) => splitStatements(sql, template.dialect))) {
      if (!statements) return undefined;
      for (const statement of statements) {
        const question = template.questionOf(statement, listsSchema(call));
        if (question === 'unrepeatable') return undefined;
        if (question) questions.set(question.sql, question);
      }
    }
  }
  return [...questions.values()];
}

class Template {
  readonly dialect: string;
  /** Its own table may change its SQL without calling for a build, as an incremental model's does. */
  private readonly ignoresOwnTable: boolean;
  /** The names of the relations whose changes build the node anyway. */
  private readonly inputs: string[][];
  private hasReadRows = false;

  constructor(private readonly asker: Asker) {
    const { manifest, node, closure } = asker;
    this.dialect = manifest.metadata.adapter_type;
    // `is_incremental()` looks up the table of any model, and is false for most.
    const onlyLooksItUp = !node.traits.introspects && !closure.mayCallMore;
    this.ignoresOwnTable = node.traits.dependsOnOwnExistence ? !holdsOnlyItsLastQuery(node) : onlyLooksItUp;
    this.inputs = [...(this.ignoresOwnTable ? [node] : []), ...node.inputs].map(({ key }) => {
      const parts = relationOfKey(unmeasuredKey(key))?.parts;
      return [parts?.database, parts?.schema, parts?.name].flatMap((part) => part || []);
    });
  }

  /** Whether the answer can change only together with an input, or through a build of the node itself. */
  isAnsweredByBuilds(call: AdapterCall): boolean {
    const { manifest, source, node } = this.asker;
    const id = subjectOf(manifest, source, call);
    if (id === node.id) return this.ignoresOwnTable;
    const isOfNamedInput = !listsSchema(call) && this.isInput(call.about?.filter(Boolean) ?? []);
    return (id !== undefined || isOfNamedInput) && node.traits.introspects === true;
  }

  /** Undefined when the answer cannot change while the node is reused. Statements must come in their order. */
  questionOf({ verb, text: sql }: Statement, isListing: boolean): Question | 'unrepeatable' | undefined {
    const { dialect } = this;
    if (ENDS_TRANSACTION.includes(verb)) return undefined;
    const isCatalogue = isListing || asksCatalogue(sql);
    const written = writtenTables(sql, dialect);
    if (!READS.includes(verb) || written.opaque || written.names.length > 0) return 'unrepeatable';

    const analysis = analyzeSql(sql, dialect);
    const followsRows = this.hasReadRows;
    this.hasReadRows ||= !isCatalogue && analysis.relations.length + analysis.files.length > 0;
    if (analysis.readsSession || (analysis.opaque.length > 0 && !isCatalogue)) return 'unrepeatable';
    if (!isCatalogue && this.followsInputs(analysis)) {
      if (!analysis.readsClock) return undefined;
      const acceptsDay = ['day', 'ignore'].includes(this.asker.node.policy.clock ?? '');
      const withoutDate = sql.replace(/\bcurrent_date\b(\(\))?/gi, 'null');
      if (acceptsDay || !analyzeSql(withoutDate, dialect).readsClock) return TODAY;
    }
    const isStorable =
      isListing || (isCatalogue && !followsRows) || this.wroteEveryLiteral(sql, !followsRows);
    return isStorable && redact(sql) === sql ? { sql, ...(isListing && { isListing }) } : 'unrepeatable';
  }

  /** A name may lack its database. */
  private isInput(parts: string[]): boolean {
    return (
      parts.length > 1 &&
      this.inputs.some((input) => input.slice(-parts.length).join('\n') === parts.join('\n'))
    );
  }

  private followsInputs(analysis: SqlAnalysis): boolean {
    const { relations, files } = analysis;
    if (relations.length === 0) return isDateArithmetic(analysis);
    return (
      this.asker.node.traits.queriesData === true &&
      files.length === 0 &&
      // A model's build shows which functions its queries call, and those are then its inputs. A test's does not.
      analysis.calls.every(
        ([name = '', ...more]) => more.length === 0 && (!isTest(this.asker.node) || isCommon(name)),
      ) &&
      relations.every(({ parts }) => this.isInput(parts))
    );
  }

  /** The state holds no rows and no secrets, so a query is stored only if its values come from the project's files. */
  private wroteEveryLiteral(sql: string, allowsDates: boolean): boolean {
    const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}_]+/gu) ?? [];
    const { pieces, indirect } = this.asker.closure;
    const written = new Set(
      [...pieces, ...(indirect?.closure.pieces ?? [])].flatMap(({ text }) => wordsOf(text)),
    );
    return (scanCode(sql, this.dialect)?.tokens ?? [])
      .filter(({ kind }) => kind === 'string' || kind === 'number' || kind === 'location')
      .every(
        ({ text }) =>
          (allowsDates && /^'\d{4}-\d\d-\d\d'$/.test(text)) ||
          wordsOf(text).every((word) => written.has(word)),
      );
  }
}
