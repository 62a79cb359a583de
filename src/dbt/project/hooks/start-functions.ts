import { normalizeTemplate } from '../../../parse/jinja/normal-form.js';
import { normalizeSql } from '../../../parse/sql/normal-form.js';
import type { Manifest, ManifestNode } from '../../artifacts/manifest.js';
import type { CallGraph } from '../../templates/call-graph.js';
import type { MacroClosure } from '../../templates/closure.js';
import { isComputed } from '../../templates/static-sql.js';
import { type Effects, effectsOf, sqlOf } from './effects.js';

const CREATES_FUNCTION =
  /\bcreate\s+(?:\w+\s+){0,4}?(?:function|macro)\s+(?:if\s+not\s+exists\s+)?([^\s(]+)/gi;

/** The last parts of their names, in lower case. */
export function functionsCreatedBy(closure: MacroClosure): string[] {
  if (!closure.texts.some((text) => /create/i.test(text))) return [];
  return sqlOf(closure)
    .flatMap((sql) => [...sql.matchAll(CREATES_FUNCTION)])
    .map(([, name = '']) => name.toLowerCase().match(/\w+/g)?.at(-1) ?? '');
}

/** The SQL functions that `on-run-start` hooks create: code of their callers that no compiled SQL shows. */
export class StartFunctions {
  readonly hash: string;
  readonly closure: MacroClosure;
  readonly effects: Effects;
  readonly names: Set<string>;
  private readonly dialect: string;

  constructor(manifest: Manifest, templates: CallGraph) {
    this.dialect = manifest.metadata.adapter_type;
    const hooks = Object.values(manifest.nodes)
      .filter((node) => node.resource_type === 'operation' && node.name.includes('on-run-start'))
      .map((hook) => hook.raw_code ?? '')
      .filter((text) => functionsCreatedBy(templates.closure([text])).length > 0);
    // One hash for all, since they may call each other.
    const closure = templates.closure(hooks);
    this.closure = closure;
    this.hash = closure.hash;
    this.effects = effectsOf(closure, this.dialect);
    this.names = new Set(functionsCreatedBy(closure));
  }

  /** Any node may call a function whose name is computed. */
  mayBeCalledBy(node: ManifestNode, closure: MacroClosure): boolean {
    if (this.names.size === 0) return false;
    if (isComputed([...this.names])) return true;
    return [
      normalizeSql(node.compiled_code ?? '', this.dialect),
      ...closure.texts.map((text) => normalizeTemplate(text, this.dialect)),
    ].some((text) => text.match(/\w+/g)?.some((word) => this.names.has(word.toLowerCase())));
  }
}
