import { hashOf, hashText } from '../../common/hash.js';
import { wordSet } from '../../common/text.js';
import type { Manifest, ManifestNode } from '../artifacts/manifest.js';
import type { MacroClosure } from '../templates/closure.js';
import { CONTEXT } from '../templates/context.js';
import { ANY_NAME } from '../templates/mentions.js';
import { volatileConfig } from './code-hash.js';
import { isIgnoredConfig } from './config.js';

/** The compiled code counts elsewhere, and the rest differs from machine to machine or with layout. */
function steady(node: Partial<ManifestNode>): Record<string, unknown> {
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
  private wholeProject?: string;

  constructor(private readonly manifest: Manifest) {}

  /** Undefined when they read none. */
  hash(node: ManifestNode, closure: MacroClosure, mask: (text: string) => string): string | undefined {
    const { indirect } = closure;
    const pieces = [...closure.pieces, ...(indirect && !indirect.isUnbounded ? indirect.closure.pieces : [])];
    const taken = new Set(pieces.flatMap(({ hash, mentions }) => (hash ? [...mentions.taken] : [])));
    const values = [...taken].sort().flatMap((member): unknown[] => {
      const [owner = '', name = ''] = member.split(/\.(.*)/s);
      if (CONTEXT.project.has(owner)) return [this.hashOfProject()];
      if (owner === 'model')
        return COUNT_ELSEWHERE.has(name)
          ? []
          : [name in node ? node[name as keyof ManifestNode] : steady(node)];
      if (owner !== 'config') return [];
      if (name === ANY_NAME || name === 'model') return [steady(node)];
      return isIgnoredConfig(name) ? [node.config?.[name]] : [];
    });
    if (indirect?.isUnbounded) values.push(steady(node));
    return values.length > 0 ? hashText(mask(JSON.stringify(values))) : undefined;
  }

  hashOfProject(): string {
    const { nodes, sources, exposures } = this.manifest;
    const byId = (group: Record<string, Partial<ManifestNode>>): string[] =>
      Object.values(group)
        .map((each) => volatileConfig(each).mask(hashable(each)))
        .sort();
    return (this.wholeProject ??= hashOf(byId(nodes), byId(sources), exposures));
  }
}

function hashable(node: Partial<ManifestNode>): string {
  return JSON.stringify(steady(node));
}
