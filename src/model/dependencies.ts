/**
 * By key: a hash of one thing that a node's result depends on, other than its inputs. A key is a kind, with a name
 * where a node can have several of that kind:
 *
 *   code                 the compiled SQL, or a seed's file
 *   config:unique_key    one key of the config
 *   hidden:post-hook     code that runs, and that the compiled SQL does not show
 *
 * `planner/dependencies.ts` has the table of all kinds.
 */
export type Dependencies = Partial<Record<string, string>>;

/** The name of the `hidden` code that templates reach other than by literal calls. */
export const INDIRECT = 'indirect';
/** The `config` key that the latest version of a model has, while dbt keeps a view that points to it. */
export const LATEST_POINTER = 'latest version pointer';
/** The `config` key that a data test has while dbt is given `--store-failures`. */
export const STORES_FAILURES = '--store-failures';

export function kindAndName(key: string): [kind: string, name: string] {
  const colon = key.indexOf(':');
  return colon < 0 ? [key, ''] : [key.slice(0, colon), key.slice(colon + 1)];
}

/** Turns hashes by name into dependencies of one kind. */
export function asKind(kind: string, hashes: Record<string, string>): Dependencies {
  const dependencies: Dependencies = {};
  for (const name in hashes) dependencies[`${kind}:${name}`] = hashes[name];
  return dependencies;
}

export function onlyKinds(all: Dependencies, ...kinds: string[]): Dependencies {
  const kept: Dependencies = {};
  for (const key in all) if (kinds.includes(kindAndName(key)[0])) kept[key] = all[key];
  return kept;
}
