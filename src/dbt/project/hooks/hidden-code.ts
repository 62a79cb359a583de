import { groupBy } from '../../../common/graph.js';
import { hashOf } from '../../../common/hash.js';
import type { Doubt } from '../../../model/doubt.js';
import { type Pace, quickest } from '../../../model/project.js';
import { splitStatements } from '../../../parse/sql/statements.js';
import { createdTemporaries } from '../../../parse/sql/write-patterns.js';
import type { ManifestNode } from '../../artifacts/manifest.js';
import type { CallGraph } from '../../templates/call-graph.js';
import type { MacroClosure } from '../../templates/closure.js';
import { runsSql } from '../../templates/may-write.js';
import { ANY_NAME } from '../../templates/mentions.js';
import { paceOfBranches, readsJinjaClock } from '../clock.js';
import { buildMacroNames, isCustom } from '../materializations.js';
import { type Effects, effectsOf, type NamedRead, sqlOf } from './effects.js';
import { type Hook, hooksOf } from './node-hooks.js';

/** The code that runs around a node's SQL: its hooks and its materialisation. */
export interface HiddenCode {
  hashes: Record<string, string>;
  reads: NamedRead[];
  /** The names that its hooks write to, as `Effects` gives them. */
  writes: string[];
  /** As in `Effects`. */
  changesOwnRows: boolean;
  /** A hook may do something else, or fail, when the node's relation is there already. */
  mayDifferAgain: boolean;
  /** As in `Traits`. */
  setsSession?: boolean;
  /** A hook may do something to the node's own relation. */
  touchesItself: boolean;
  /** Set if the clock may reach the rows of a model in a way that the statements of a build would not show. */
  pace?: Pace;
  /** Something it does whose effect cannot be followed. */
  untracked?: Doubt;
  hooks: MacroClosure[];
  materialization: MacroClosure;
  /** All of those. */
  closures: MacroClosure[];
  files: string[];
  calls: string[][];
  /** Its hooks may read more than their text shows. */
  needsLog: boolean;
  /** The session variables that its pre-hooks or its header set to a constant, in lower case. */
  variables: string[];
  /** The temporary tables and views that those create, in lower case. */
  temporaries: string[];
}

const SETS_CONSTANT =
  /^set\s+(?:(?:variable|session|local)\s+)?([\w.]+)\s*(?:=|\sto\s)\s*('[^'{]*'|-?[\d.]+|true|false)$/i;

const LOOKS_UP =
  /\b(?:get_relation|load_(?:cached_)?relation|get_columns_in_relation|list_relations\w*)\s*\(/;
/** It captures the arguments. */
const MAKES_A_RELATION = /\b(?:get_relation|Relation\.create)\s*\(((?:[^()]|\([^()]*\))*)/g;
const IS_LITERAL = /(?:^|,|\bidentifier\s*=)\s*['"]\w+['"]\s*$/;
const IS_OF_A_RELATION = /[.'"](?:identifier|name|table|alias)\b/;

/**
 * Whether the hook asks the adapter about a relation that is not `this`, a `ref()` or a `source()`, and so is no input.
 * A package computes the names of its own tables, which only it writes to.
 */
export function looksUpByName({ pieces }: MacroClosure, project: string | undefined): boolean {
  const own = pieces.filter(({ isOwn }) => isOwn);
  return (
    own.some(({ text }) => LOOKS_UP.test(text)) &&
    own.some(({ text, macro }) =>
      [...text.matchAll(MAKES_A_RELATION)].some(([, list = '']) =>
        !macro || macro.package_name === project ? !IS_OF_A_RELATION.test(list) : IS_LITERAL.test(list),
      ),
    )
  );
}

/** Such a setting changes the rows that a view gives. */
const SETS_HOW_VIEWS_READ =
  /\b(?:set\s+(?:\w+\s+)?|set_config\s*\(\s*')(?:time\s*zone|datestyle|intervalstyle|extra_float_digits|role|authorization|calendar|integer_division|default_(?:collation|null_order|order))\b/i;

interface Analysed {
  closure: MacroClosure;
  effects: Effects;
  /** The properties of a node that its texts seem to read, such as `meta`. */
  properties: Set<string>;
}

export class HiddenCodeReader {
  private readonly analysed = new Map<string, Analysed>();

  constructor(
    private readonly templates: CallGraph,
    private readonly dialect: string,
    private readonly project: string | undefined,
  ) {}

  read(node: ManifestNode, mask: (text: string) => string): HiddenCode {
    const builder = this.analyse([], buildMacroNames(node, this.templates.adapters));
    const code: HiddenCode = {
      hashes: {},
      reads: [],
      writes: [],
      changesOwnRows: false,
      mayDifferAgain: false,
      touchesItself: false,
      hooks: [],
      materialization: builder.closure,
      closures: [],
      files: [],
      calls: [],
      needsLog: false,
      variables: [],
      temporaries: [],
    };
    for (const [name, hooks] of groupBy(hooksOf(node.config ?? {}), (hook) => hook.name)) {
      const parts = hooks.map((hook) => {
        const analysed = this.analyse([mask(hook.sql)], []);
        this.addHook(code, node, hook, analysed);
        return [analysed.closure.hash, hook.transaction, propertiesRead(node, analysed)];
      });
      code.hashes[name] = hashOf(parts);
    }
    this.addMaterialization(code, node, builder);
    return code;
  }

  private addHook(code: HiddenCode, node: ManifestNode, hook: Hook, analysed: Analysed): void {
    const { name } = hook;
    const { effects, closure } = analysed;
    const { indirect } = closure;
    const isOwnName = (written: string): boolean =>
      written.split('.').at(-1) === (node.alias ?? node.name).toLowerCase();
    const mayWriteItself = effects.writesItself || effects.writesComputed;
    // A hook that writes the time to a log table does not make the model's own rows depend on the clock.
    if (name === 'sql_header' || mayWriteItself) code.pace = quickest([code.pace, effects.pace]);
    // A pre-hook sees the rows of a load only in the next build.
    code.changesOwnRows ||= effects.changesOwnRows || (name === 'pre-hook' && effects.deletesOwnRows);
    // What such a hook finds may be another once a build has run.
    const looks =
      closure.mentions('this') && (runsSql(closure) || closure.texts.some((text) => LOOKS_UP.test(text)));
    code.changesOwnRows ||= looks && runsSql(closure) && effects.deletesOwnRows;
    code.mayDifferAgain ||=
      effects.mayFailAgain ||
      (looks && name === 'pre-hook') ||
      closure.mentions('flags', 'should_full_refresh', 'invocation_args_dict');
    code.setsSession ||= name !== 'post-hook' && closure.texts.some((text) => SETS_HOW_VIEWS_READ.test(text));
    code.pace = quickest([code.pace, paceOfBranches(closure, node.package_name)]);
    code.touchesItself ||= mayWriteItself || [...effects.writes].some(isOwnName);
    code.needsLog ||= effects.readsMore || effects.opaque || (indirect?.closure.pieces.length ?? 0) > 0;
    code.reads.push(...effects.reads);
    code.writes.push(...effects.writes);
    code.hooks.push(closure);
    code.closures.push(closure);
    code.files.push(...effects.files);
    code.calls.push(...effects.calls);
    if (name !== 'post-hook') code.temporaries.push(...sqlOf(closure).flatMap(createdTemporaries));
    code.variables.push(...variablesSetBy(hook, this.dialect));
    if (name === 'pre-hook' && (effects.opaque || (effects.writesComputed && closure.mentions('source'))))
      code.untracked = { is: 'pre-hook-may-load' };
    // What the catalogue says of the node's own relation changes only with a build, or shows in its stamp.
    if (
      (effects.readsCatalogue && !closure.mentions('this', 'model')) ||
      looksUpByName(closure, this.project)
    )
      code.untracked = { is: 'hook-reads-catalog' };
    if (closure.texts.some((text) => /\bfunction\s+pg_temp\./i.test(text)))
      code.untracked = { is: 'temporary-function' };
    if (closure.all('envVars').has(ANY_NAME) || indirect?.readsUnnamedEnv)
      code.untracked = { is: 'computed-env-var', hook: name };
  }

  private addMaterialization(code: HiddenCode, node: ManifestNode, builder: Analysed): void {
    code.closures.push(builder.closure);
    if (builder.closure.macros.length > 0)
      code.hashes.materialization = hashOf(builder.closure.hash, propertiesRead(node, builder));
    if (isCustom(node)) {
      code.pace = quickest([code.pace, builder.effects.pace]);
      code.reads.push(...builder.effects.reads);
    }
    // The first build of an incremental model does not use its strategy, so that log cannot show what the strategy reads.
    const strategies = builder.closure.macros.filter(({ name }) => /^(\w+__)?get_incremental_/.test(name));
    if (strategies.length > 0) {
      const { effects, closure } = this.analyse(
        [],
        strategies.map(({ name }) => name),
      );
      code.reads.push(...effects.reads);
      code.needsLog ||= effects.readsMore;
      if (readsJinjaClock(closure)) code.pace = quickest([code.pace, effects.pace]);
    }
  }

  private analyse(texts: string[], macroNames: string[]): Analysed {
    const key = JSON.stringify([texts, macroNames]);
    let analysed = this.analysed.get(key);
    if (!analysed) {
      const closure = this.templates.closure(
        texts,
        macroNames.flatMap((name) => this.templates.macroIdsNamed(name)),
      );
      const properties = new Set(
        closure.texts.flatMap(
          (text) => text.match(/(?<=[.'"])(meta|tags|description|columns)(?=\b|_)/g) ?? [],
        ),
      );
      analysed = {
        closure,
        effects: effectsOf(closure, this.dialect),
        properties,
      };
      this.analysed.set(key, analysed);
    }
    return analysed;
  }
}

function variablesSetBy({ name, sql }: Hook, dialect: string): string[] {
  // With Jinja around it, a statement may not run at all.
  if (name === 'post-hook' || sql.includes('{%')) return [];
  return (splitStatements(sql, dialect) ?? []).flatMap(
    ({ text }) => SETS_CONSTANT.exec(text)?.[1]?.toLowerCase() ?? [],
  );
}

/** Masking and tagging macros act on properties that otherwise change nothing. */
function propertiesRead(node: ManifestNode, { properties }: Analysed): unknown[] {
  const meta = Object.entries(node.meta ?? {}).filter(([key]) => key !== 'statewise');
  return [
    properties.has('meta') && Object.fromEntries(meta),
    properties.has('tags') && node.tags,
    properties.has('description') && node.description,
    properties.has('columns') && node.columns,
  ];
}
