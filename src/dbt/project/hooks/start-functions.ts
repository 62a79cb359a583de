import { memoizedWeakly } from '../../../common/memoize.js';
import { type Pace, quickest } from '../../../model/project.js';
import { normalizeTemplate } from '../../../parse/jinja/normal-form.js';
import { analyzeSql, type SqlAnalysis } from '../../../parse/sql/analyze.js';
import { normalizeSql } from '../../../parse/sql/normal-form.js';
import { functionBody, splitStatements } from '../../../parse/sql/statements.js';
import { AGGREGATES, SCALARS } from '../../../parse/sql/words/functions.js';
import { TYPE_NAMES } from '../../../parse/sql/words/keywords.js';
import { createdFunctions } from '../../../parse/sql/write-patterns.js';
import type { Manifest } from '../../artifacts/manifest.js';
import type { CallGraph } from '../../templates/call-graph.js';
import type { MacroClosure } from '../../templates/closure.js';
import { isComputed } from '../../templates/static-sql.js';
import { type Zones, zonesOfSql } from '../clock.js';
import { effectsOf, type NamedRead, paceOutsideQuery, sqlOf } from './effects.js';
import { runHookNodes } from './run-hooks.js';

/** The last parts of their names, in lower case. */
export const functionsCreatedBy = memoizedWeakly((closure: MacroClosure): readonly string[] => {
  if (!closure.texts.some((text) => /create/i.test(text))) return [];
  return sqlOf(closure)
    .flatMap(createdFunctions)
    .map((name) => name.toLowerCase().match(/\w+/g)?.at(-1) ?? '');
});

/** The SQL functions that `on-run-start` hooks create: code of their callers that no compiled SQL shows. */
export class StartFunctions {
  readonly hash: string;
  readonly closure: MacroClosure;
  readonly names: Set<string>;
  readonly reads: NamedRead[];
  readonly pace?: Pace;
  readonly zones: Zones;
  /** They may read more than `reads` has, so their definitions must be looked up in the warehouse. */
  readonly readsMore: boolean;
  private readonly dialect: string;

  constructor(manifest: Manifest, templates: CallGraph) {
    this.dialect = manifest.metadata.adapter_type;
    const hooks = runHookNodes(manifest)
      .filter((node) => node.name.includes('on-run-start'))
      .map((hook) => hook.raw_code ?? '')
      .filter((text) => functionsCreatedBy(templates.closure([text])).length > 0);
    // One hash for all, since they may call each other.
    const closure = templates.closure(hooks);
    this.closure = closure;
    this.hash = closure.hash;
    this.names = new Set(functionsCreatedBy(closure));
    const { reads, pace } = effectsOf(closure, this.dialect);
    const definitions = definitionsIn(closure, this.dialect).map((sql) => analyzeSql(sql, this.dialect));
    this.reads = reads;
    this.pace = quickest([pace, ...definitions.map(paceOutsideQuery)]);
    this.zones = zonesOfSql(this.pace ? definitions.map(({ normal }) => normal).join(' ') : '');
    this.readsMore = definitions.some((definition) => this.hasOtherReads(definition));
  }

  /** `sql` is compiled, and `templates` are not. Any node may call a function whose name is computed. */
  mayBeCalledBy(sql: string[], templates: string[]): boolean {
    if (this.names.size === 0) return false;
    if (isComputed([...this.names])) return true;
    return [
      ...sql.map((text) => normalizeSql(text, this.dialect)),
      ...templates.map((text) => normalizeTemplate(text, this.dialect)),
    ].some((text) => text.match(/\w+/g)?.some((word) => this.names.has(word.toLowerCase())));
  }

  private hasOtherReads({ relations, files, opaque, calls, normal }: SqlAnalysis): boolean {
    const known = new Set(this.reads.map(({ parts }) => parts.join('.')));
    const isKnownCall = (name = ''): boolean =>
      name === 'return' || [this.names, SCALARS, AGGREGATES, TYPE_NAMES].some((names) => names.has(name));
    return (
      files.length + opaque.length > 0 ||
      /\bexecute\b/i.test(normal) ||
      !relations.every(({ parts }) => known.has(parts.join('.'))) ||
      !calls.every((parts) => isKnownCall(parts.at(-1)?.toLowerCase()))
    );
  }
}

/** The statements that create functions, and also their bodies, which to the scanner are often just strings. */
function definitionsIn(closure: MacroClosure, dialect: string): string[] {
  return sqlOf(closure)
    .flatMap((sql) => splitStatements(sql, dialect)?.map(({ text }) => text) ?? [sql])
    .filter((statement) => createdFunctions(statement).length > 0)
    .flatMap((statement) => [statement, functionBody(statement, dialect) ?? '']);
}
