import { asText, textsIn } from '../../common/records.js';
import type { Loading, Traits } from '../../model/project.js';
import type { Adapter } from '../../warehouse/adapter.js';
import type { ManifestNode } from '../artifacts/manifest.js';
import { materializationName } from './materializations.js';

/** A `unique_key` may be a list, an expression, or several names in one string. */
export function uniqueKeyOf({ config }: ManifestNode): string[] {
  return textsIn(config?.unique_key)
    .flatMap((text) => (text.includes('(') ? text : text.split(',')))
    .flatMap((part) => part.trim() || []);
}

/** Undefined for a strategy that does more than add or replace the query's rows, and for a query that a build changes. */
export function loadingOf(node: ManifestNode, traits: Traits, adapter: Adapter): Loading | undefined {
  const name = materializationName(node);
  const key = uniqueKeyOf(node);
  if (name === 'snapshot') return key.length > 0 && !traits.catchesUp ? { key, isMerged: true } : undefined;
  const { incremental_strategy: given, incremental_predicates: filters, predicates } = node.config ?? {};
  const strategy =
    (given !== 'default' && asText(given)) || (adapter.mergesByDefault ? 'merge' : 'delete+insert');
  if (name !== 'incremental' || !['append', 'merge', 'delete+insert'].includes(strategy)) return undefined;
  if (traits.catchesUp && (traits.queriesData || traits.hooksMayEdit)) return undefined;
  // A predicate hides old rows from the key, and a model that catches up may give a key other values the next time.
  const goesByKey =
    key.length > 0 &&
    strategy !== 'append' &&
    !traits.catchesUp &&
    textsIn([filters, predicates]).length === 0;
  // Without a key, each row that a pre-hook deletes would seem to be a new one.
  if (!goesByKey) return traits.hooksMayEdit ? undefined : {};
  return { key, isMerged: strategy === 'merge' };
}
