import { normalizeTemplate } from '../../../parse/jinja/normal-form.js';
import { normalizeSql } from '../../../parse/sql/normal-form.js';
import { type Effects, effectsOf, sqlOf } from './effects.js';
import type { Manifest, ManifestNode } from '../../artifacts/manifest.js';
import { isComputed } from '../../templates/static-sql.js';
import type { Reach, Templates } from '../../templates/call-graph.js';

const CREATES_FUNCTION =
  /\bcreate\s+(?:\w+\s+){0,4}?(?:function|macro)\s+(?:if\s+not\s+exists\s+)?([^\s(]+)/gi;

function functionsCreatedBy(reach: Reach): string[] {
  return sqlOf(reach)
    .flatMap((sql) => [...sql.matchAll(CREATES_FUNCTION)])
    .map(([, name = '']) => name.toLowerCase().match(/\w+/g)?.at(-1) ?? '');
}

/** The SQL functions that `on-run-start` hooks create: code of their callers that no compiled SQL shows. */
export class StartFunctions {
  readonly hash: string;
  readonly effects: Effects;
  private readonly names: Set<string>;
  private readonly dialect: string;

  constructor(manifest: Manifest, templates: Templates) {
    this.dialect = manifest.metadata.adapter_type;
    const hooks = Object.values(manifest.nodes)
      .filter((node) => node.resource_type === 'operation' && node.name.includes('on-run-start'))
      .map((hook) => hook.raw_code ?? '')
      .filter((text) => functionsCreatedBy(templates.reach([text])).length > 0);
    // One hash for all, since they may call each other.
    const reach = templates.reach(hooks);
    this.hash = reach.hash;
    this.effects = effectsOf(reach, this.dialect);
    this.names = new Set(functionsCreatedBy(reach));
  }

  /** Any node may call a function whose name is computed. */
  mayBeCalledBy(node: ManifestNode, reach: Reach): boolean {
    if (this.names.size === 0) return false;
    if (isComputed([...this.names])) return true;
    return [
      normalizeSql(node.compiled_code ?? '', this.dialect),
      ...reach.texts.map((text) => normalizeTemplate(text, this.dialect)),
    ].some((text) => text.match(/\w+/g)?.some((word) => this.names.has(word.toLowerCase())));
  }
}
