import { hashOf, hashText } from '../../common/hash.js';
import { wordSet } from '../../common/text.js';
import { GRAPH_PARTS, type Manifest, type ManifestNode } from '../artifacts/manifest.js';
import type { MacroClosure } from '../templates/closure.js';
import { CONTEXT } from '../templates/context.js';
import { ANY_NAME } from '../templates/mentions.js';
import { volatileConfig } from './code/code-hash.js';
import { isIgnoredConfig } from './config.js';

/** The compiled code counts elsewhere, and the rest differs from machine to machine or with layout. */
function stableProperties(node: Partial<ManifestNode>): Record<string, unknown> {
  // Undefined leaves a key out of the JSON, so it does not matter whether the node was compiled or only parsed.
  return {
    ...node,
    compiled_code: undefined,
    raw_code: undefined,
    checksum: undefined,
    root_path: undefined,
    depends_on: node.depends_on?.nodes?.toSorted(),
  };
}

/** These make the relation's name or the node's id, under which its trace is kept, or are its code. */
const COUNT_ELSEWHERE = wordSet(`name alias identifier schema database relation_name unique_id package_name
  resource_type language compiled_code compiled_sql batch`);

/** Hashes the properties that templates read through `model`, `config` and `graph`. */
export class PropertyReader {
  private readonly ofProject = new Map<boolean, string>();

  constructor(private readonly manifest: Manifest) {}

  /** Undefined when they read none. */
  hash(node: ManifestNode, closure: MacroClosure, mask: (text: string) => string): string | undefined {
    const { indirect } = closure;
    const pieces = [...closure.pieces, ...(indirect && !indirect.isUnbounded ? indirect.closure.pieces : [])];
    const taken = new Set(pieces.flatMap(({ isOwn, mentions }) => (isOwn ? [...mentions.taken] : [])));
    const values = [...taken].sort().flatMap((member): unknown[] => {
      const [owner = '', name = ''] = member.split(/\.(.*)/s);
      if (CONTEXT.project.has(owner)) return [this.hashOfProject(closure.withIndirect)];
      if (owner === 'model')
        return COUNT_ELSEWHERE.has(name)
          ? []
          : [name in node ? node[name as keyof ManifestNode] : stableProperties(node)];
      if (owner !== 'config') return [];
      if (name === ANY_NAME || name === 'model') return [stableProperties(node)];
      return isIgnoredConfig(name) ? [node.config?.[name]] : [];
    });
    if (indirect?.isUnbounded) values.push(stableProperties(node));
    return values.length > 0 ? hashText(mask(JSON.stringify(values))) : undefined;
  }

  /** Other nodes' code counts only if the templates name it, or every edit of a comment would rebuild them. */
  hashOfProject(readers: MacroClosure[]): string {
    const readsCode = readers.some(({ texts }) => texts.some((text) => /\b(raw_code|checksum)\b/.test(text)));
    const hashable = (each: Partial<ManifestNode>): string =>
      volatileConfig(each).mask(
        JSON.stringify([stableProperties(each), readsCode && [each.raw_code, each.checksum]]),
      );
    const hash =
      this.ofProject.get(readsCode) ??
      hashOf(GRAPH_PARTS.map((part) => Object.values(this.manifest[part]).map(hashable).sort()));
    this.ofProject.set(readsCode, hash);
    return hash;
  }
}
