import type { Traits } from '../../model/project.js';
import type { ManifestNode } from '../artifacts/manifest.js';
import type { MacroClosure } from '../templates/closure.js';
import { runsSql } from '../templates/may-write.js';
import { readsJinjaClock } from './clock.js';
import { isMicrobatch, materializationName } from './materializations.js';

/** The members of `adapter` that never ask the warehouse. */
const OFFLINE_ADAPTER =
  /^adapter\.(dispatch|quote\w*|type|convert_\w*type|Relation|Column|config|verify_database|behavior)$/;

export function templateTraits(node: ManifestNode, closure: MacroClosure): Traits {
  const queriesData = runsSql(closure);
  const introspects =
    queriesData ||
    (closure.mentions('adapter') &&
      [...closure.all('members')].some((name) => name.startsWith('adapter.') && !OFFLINE_ADAPTER.test(name)));
  const name = materializationName(node);
  const mayBeIncremental = name !== 'table' && closure.mentions('is_incremental');
  return {
    queriesData,
    introspects,
    dependsOnOwnExistence:
      name !== 'view' && name !== 'test' && (mayBeIncremental || (introspects && closure.mentions('this'))),
    runsDifferently: closure.mentions(
      'flags',
      'should_full_refresh',
      'invocation_args_dict',
      'selected_resources',
    ),
    ordersAtRandom: closure.texts.some((text) => /\bset(_strict)?\(/.test(text)),
    batched: isMicrobatch(node),
    printsClock: readsJinjaClock(closure),
  };
}
