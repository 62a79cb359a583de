/** Sorts the documents of a store into those of one environment and those of the others. */

import { decodeState } from './format.js';
import type { State } from './state.js';
import { encodeName } from './stores/document-name.js';
import type { Listed, Store } from './stores/store.js';

/** What follows the environment's name in the documents beside its state. */
const BESIDE_STATE = /_(column_versions|comparisons|compiled_[\da-f]+|external_tables|past_runs|relations)$/;

/** The state comes last, so that a removal that stops half way can be repeated. */
export async function documentsOf(store: Store, environment: string): Promise<Listed[]> {
  const own = encodeName(environment);
  return (await store.list())
    .filter(({ encodedName }) => encodedName.replace(BESIDE_STATE, '') === own)
    .sort((a, b) => b.encodedName.length - a.encodedName.length);
}

/** A folder or a bucket may hold other JSON too. A state that is damaged is an error, as anywhere else. */
function isForeign(content: Buffer): boolean {
  try {
    return !Object.hasOwn(Object(JSON.parse(content.toString())) as object, 'traces');
  } catch {
    return false;
  }
}

/** By the name of the environment, as the store spells it. */
export async function statesOfOthers(
  store: Store,
  environment: string,
  isWanted: (name: string) => boolean = () => true,
): Promise<Map<string, State>> {
  const states = new Map<string, State>();
  for (const document of await store.list()) {
    if (document.encodedName === encodeName(environment) || BESIDE_STATE.test(document.encodedName)) continue;
    const content = isWanted(document.encodedName) ? await document.read() : undefined;
    if (content && !isForeign(content))
      states.set(document.encodedName, decodeState(content, document.location));
  }
  return states;
}

/** As the store spells them, and without pull requests. Each has recorded a run, which tells it from other files. */
export async function namesOfOthers(store: Store, environment: string): Promise<string[]> {
  const names = (await store.list()).flatMap(
    ({ encodedName }) => /^(.+)_past_runs$/.exec(encodedName)?.[1] ?? [],
  );
  return names.filter((name) => name !== encodeName(environment)).sort();
}
