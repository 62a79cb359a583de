/** What the code around a job's nodes will change in the warehouse, as far as that shows before dbt runs it. */

import { asText } from '../../../common/records.js';
import { jinjaTokens, parseTemplate } from '../../../parse/jinja/parser.js';
import { analyzeSql } from '../../../parse/sql/analyze.js';
import { type Change, changesOf } from '../../../parse/sql/changes.js';
import { advancesSequence, withWritesApart } from '../../../parse/sql/write-patterns.js';
import { foreignKeysOf, hasContract, type Manifest, type ManifestNode } from '../../artifacts/manifest.js';
import { render, type RenderContext } from '../../config/render.js';
import { textOf, withOneBranch } from '../../templates/branches.js';
import type { MacroClosure } from '../../templates/closure.js';
import { callsWritingMacro, mayWrite } from '../../templates/may-write.js';
import { mentionsOf } from '../../templates/mentions.js';
import { isComputed, SCHEMA_OF_REF, staticSql } from '../../templates/static-sql.js';
import type { ProjectReader } from '../project-reader.js';
import { hooksOf } from './node-hooks.js';

export interface Foreseen {
  /** The node, or the run's hook, that has the code. */
  source: ManifestNode;
  changes: Change[];
  /** The names that it gives to `ref()` to write to them, in lower case. */
  refs: string[];
  /** It writes to a name that only rendering would show. */
  hasComputed: boolean;
  calls: string[][];
  /** It is a `sql_header`. */
  isHeader?: boolean;
}

/** A macro's text is often only a piece of a statement, so just these words make one that we cannot read. */
const RUNS_ANYTHING = /^(?:call|do|exec|execute|create|drop|alter|revoke)$/;
/** With these, Jinja makes another name of a relation's. */
const RENAMES = /[.|]\s*(?:incorporate|replace_path|replace|create_from)\s*\(/;
/** With none of these, a macro that is given `this` can name no other relation. */
const GIVES_RELATIONS = 'ref source graph results api var env_var adapter.get_relation'.split(' ');

/** Each node is a hook of the run, or has hooks, a template and a materialization. */
export function foresee(
  reader: ProjectReader,
  nodes: ManifestNode[],
  target: Record<string, unknown>,
): Foreseen[] {
  const { callGraph, code, manifest, setup, vars } = reader;
  const dialect = manifest.metadata.adapter_type;
  const known = Object.fromEntries(
    [...vars].flatMap(([name, all]) => (all.length === 1 ? [[name, all[0]]] : [])),
  );
  const of = (
    source: ManifestNode,
    closure: MacroClosure,
    buildsNode = false,
    hasSchemas = false,
  ): Foreseen => {
    const texts = closure.texts.map((text) =>
      withKnownParts(hasSchemas ? withOneSchema(text) : text, contextOf(source), source.relation_name),
    );
    return { source, ...changesIn(texts, closure, dialect, buildsNode) };
  };
  const contextOf = ({ database, schema, alias }: ManifestNode): RenderContext => ({
    env: setup.env,
    vars: known,
    names: {
      target,
      execute: true,
      this: { database, schema, name: alias, identifier: alias, table: alias },
    },
  });
  // A macro that only a branch for another target calls is left out.
  const ofHook = (source: ManifestNode, sql: string, hasSchemas = false): Foreseen =>
    of(source, callGraph.closure([withKnownParts(sql, contextOf(source))]), false, hasSchemas);
  return nodes.flatMap((node) => {
    if (node.resource_type === 'operation')
      return ofHook(node, node.raw_code ?? '', /\bschemas\b/.test(node.raw_code ?? ''));
    return [
      ...hooksOf(node.config ?? {}).map(({ name, sql }) => ({
        ...ofHook(node, sql),
        isHeader: name === 'sql_header',
      })),
      ...statementsOfForeignKeys(node, manifest).map((sql) => ofHook(node, sql)),
      ...code
        .renderedBy(node)
        .filter((closure) => mayWrite(closure, dialect) || closure.texts.some(writesInBuild))
        .map((closure) => of(node, closure)),
      of(node, code.hiddenCodeOf(node).materialization, true),
    ];
  });
}

/** Whether a template that only renders SQL makes its build write besides its own relation. */
function writesInBuild(template: string): boolean {
  return /\bset_sql_header\b/.test(template) || advancesSequence(template);
}

/** In an `on-run-end` hook, `schemas` are those in which the job has built, and the target's own stands for them all. */
function withOneSchema(template: string): string {
  return template.replace(
    /\{%-?\s*for\s+(\w+)\s+in\s+schemas\s*-?%\}[^]*?\{%-?\s*endfor/g,
    (loop, name: string) =>
      loop.replace(new RegExp(String.raw`\{\{-?\s*${name}\s*-?\}\}`, 'g'), '{{ target.schema }}'),
  );
}

/** Each of the node's foreign keys, as the statement that would add it. */
function statementsOfForeignKeys(node: ManifestNode, { nodes }: Manifest): string[] {
  if (!hasContract(node)) return [];
  return foreignKeysOf(node).map(({ to, expression }) => {
    const text = asText(to) ?? '';
    // A compile puts the relation's name in place of the `ref()`.
    const named = text && Object.values(nodes).find((each) => each.relation_name === text);
    const target = named
      ? `{{ ref('${named.name}') }}`
      : /^\s*(?:ref|source)\s*\(/.test(text)
        ? `{{ ${text} }}`
        : text;
    return `alter table {{ this }} add foreign key (id) references ${target || asText(expression)}`;
  });
}

/** With `buildsNode`, the texts are those of a materialization, whose computed names stand for the node's own. */
function changesIn(
  texts: string[],
  closure: MacroClosure,
  dialect: string,
  buildsNode: boolean,
): Omit<Foreseen, 'source'> {
  const macros = new Set(closure.macros.map(({ name }) => name));
  const sqls = texts
    .flatMap((text) => [...new Set([text, withOneBranch(text, 'first'), withOneBranch(text, 'last')])])
    .flatMap((text) => staticSql(text, macros))
    .map(withWritesApart);
  const all = sqls.flatMap((sql) => changesOf(sql, dialect));
  const nameOf = (change: Change): string[] =>
    'name' in change ? change.name : 'verb' in change ? [change.verb] : [];
  const isRef = (change: Change): boolean => nameOf(change)[0]?.toLowerCase() === SCHEMA_OF_REF;
  const computed = all.filter((change) => !isRef(change) && isComputed(nameOf(change)));
  const writesOnlyThis =
    closure.mentions('this') &&
    !closure.mentions(...GIVES_RELATIONS) &&
    !closure.texts.some((text) => RENAMES.test(text)) &&
    ![...closure.all('strings')].some((text) => /\w\.\w/.test(text)) &&
    computed.every((change) => change.is === 'object' && change.name.length === 1);
  const writesUnseen =
    computed.length > 0 || closure.pieces.some((piece) => piece.isOwn && callsWritingMacro(piece));
  return {
    changes: all.filter(
      (change) => !isComputed(nameOf(change)) && (change.is !== 'unknown' || RUNS_ANYTHING.test(change.verb)),
    ),
    refs: all.filter(isRef).map((change) => nameOf(change)[1]?.toLowerCase() ?? ''),
    hasComputed: !buildsNode && (closure.mayCallMore || (writesUnseen && !writesOnlyThis)),
    calls: sqls.flatMap((sql) => analyzeSql(sql, dialect).calls).filter((parts) => !isComputed(parts)),
  };
}

/**
 * The template without the branches that this target does not take, and with the values that need no dbt,
 * such as `{{ target.schema }}`. With `relation`, that also stands in place of `{{ this }}`.
 */
function withKnownParts(template: string, context: RenderContext, relation?: string | null): string {
  const { free } = mentionsOf(template);
  // A macro may have an argument of its own with one of these names.
  const names = Object.fromEntries(Object.entries(context.names ?? {}).filter(([name]) => free.has(name)));
  const evaluate = (expression: string): string | undefined => {
    const used = mentionsOf(`{{ ${expression} }}`).free;
    if (
      [...used].some((name) => !(name in names) && !/^(?:var|env_var|and|or|not|in|true|false)$/i.test(name))
    )
      return undefined;
    try {
      return asText(render(`{{ ${expression} }}`, { ...context, names }));
    } catch {
      return undefined;
    }
  };
  /** For each open `if`: whether its current branch is left out, and whether an earlier one was surely taken. */
  const open: { isSkipped: boolean; isSettled: boolean }[] = [];
  let result = '';
  for (const segment of parseTemplate(template)) {
    const [keyword = '', ...rest] = segment.kind === 'text' ? [] : jinjaTokens(segment.text);
    const isBranch = segment.kind === 'statement' && /^(?:if|elif|else|endif|for|endfor)$/.test(keyword);
    if (!isBranch) {
      if (open.some(({ isSkipped }) => isSkipped)) continue;
      const isThis = keyword === 'this' && rest.length === 0 && 'this' in names;
      const value = segment.kind === 'expression' ? (isThis ? relation : evaluate(segment.text)) : undefined;
      // `staticSql` would give a source as a bare name, and take a macro's argument `this` for the node.
      const isOther = keyword === 'source' || (keyword === 'this' && !isThis && rest.length === 0);
      result += value ?? (isOther ? '{{ some_relation }}' : textOf(segment));
      continue;
    }
    result += textOf(segment);
    // A loop counts as an `if` that cannot be told, since it may have an `else` too.
    if (keyword === 'if' || keyword === 'for') open.push({ isSkipped: false, isSettled: false });
    const block = keyword.startsWith('end') ? void open.pop() : open.at(-1);
    if (!block) continue;
    const holds = keyword.endsWith('if') ? evaluate(`not not (${rest.join(' ')})`) : undefined;
    block.isSkipped = block.isSettled || holds === 'false';
    block.isSettled ||= holds === 'true';
  }
  return result;
}
