import type { Traits } from '../../model/project.js';
import type { ManifestNode } from '../artifacts/manifest.js';
import { OFFLINE_ADAPTER } from '../plugin/reads.js';
import type { MacroClosure } from '../templates/closure.js';
import { runsSql } from '../templates/may-write.js';
import { readsJinjaClock } from './clock.js';
import { isMicrobatch, materializationName } from './materializations.js';

export function templateTraits(node: ManifestNode, closure: MacroClosure): Traits {
  const queriesData = runsSql(closure);
  const introspects =
    queriesData ||
    (closure.mentions('adapter') &&
      [...closure.all('members')].some(
        (name) => name.startsWith('adapter.') && !OFFLINE_ADAPTER.test(name.slice('adapter.'.length)),
      ));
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
    seesBatch:
      isMicrobatch(node) &&
      (closure.mentions('model') || closure.texts.some((text) => text.includes('__dbt_internal'))),
    printsClock: readsJinjaClock(closure),
  };
}
