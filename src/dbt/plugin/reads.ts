/** What the plugin saw a template read while dbt rendered it. python/dbt_statewise/reads.py records it. */

import { groupBy } from '../../common/graph.js';
import { inlinedInto, type Manifest, type ManifestNode } from '../artifacts/manifest.js';

/** One call of a method of `adapter`. Every query of a template is one. */
export interface AdapterCall {
  method: string;
  /** The database, schema and name of the relation that it looks up, or asks for the columns of. */
  about: string[] | null;
  sql: string[];
}

export interface Reads {
  /** The names that it looked up, found or not, and those of the macros that it called. */
  names: string[];
  vars: string[];
  env: string[];
  calls: AdapterCall[];
}

/** These members of `adapter` never ask the warehouse. */
export const OFFLINE_ADAPTER =
  /^(dispatch|quote\w*|type|convert_\w*type|Relation|Column|config|verify_database|behavior)$/;

export function listsSchema({ method }: AdapterCall): boolean {
  return method === 'get_relation' || method === 'list_relations';
}

const schemaOf = ({ about }: AdapterCall): string => String(about?.slice(0, 2)).toLowerCase();

/** By id: the reads of each node in `ids`, with those of the ephemeral models in it. `recorded` has each template's own. */
export function readsByNode(
  manifest: Manifest,
  ids: string[],
  recorded: Record<string, Reads>,
): Map<string, Reads> {
  // dbt lists a schema once, for whichever template first looks up a relation in it.
  const lookUps = Object.values(recorded).flatMap(({ calls }) => calls.filter(listsSchema));
  const listings = groupBy(
    lookUps.filter(({ sql }) => sql.length > 0),
    schemaOf,
  );
  const withListing = (call: AdapterCall): AdapterCall =>
    listsSchema(call) ? { ...call, sql: listings.get(schemaOf(call))?.[0]?.sql ?? [] } : call;
  const readsOf = (node: ManifestNode): Reads => {
    const parts = [node, ...inlinedInto(manifest, node)].flatMap((part) => recorded[part.unique_id] ?? []);
    const all = (kind: 'names' | 'vars' | 'env'): string[] => [
      ...new Set(parts.flatMap((part) => part[kind])),
    ];
    const calls = parts.flatMap((part) => part.calls).filter(({ method }) => !OFFLINE_ADAPTER.test(method));
    return { names: all('names'), vars: all('vars'), env: all('env'), calls: calls.map(withListing) };
  };
  return new Map(
    ids.flatMap((id) => {
      const node = manifest.nodes[id] ?? manifest.functions[id];
      return node && id in recorded ? [[id, readsOf(node)]] : [];
    }),
  );
}
