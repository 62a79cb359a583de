/** Reads `meta.statewise.batches: changed`, and says whether a batch depends on nothing but the rows that dbt filters for it. */

import { asText } from '../../common/records.js';
import { startOf, UNITS } from '../../common/spans.js';
import { type Batching, type Inexact } from '../../model/batches.js';
import { addClock, type ProjectNode } from '../../model/project.js';
import { adapterOf } from '../../warehouse/index.js';
import type { Manifest, ManifestNode } from '../artifacts/manifest.js';
import type { MacroClosure } from '../templates/closure.js';
import type { CodeFacts } from './code/code-facts.js';
import type { NodeCode } from './code/node-code.js';
import { nameOf, parentsWithEventTime } from './event-time.js';
import { effectsOf } from './hooks/effects.js';
import type { InputResolver } from './input-resolver.js';

const STRATEGY = 'get_incremental_microbatch_sql';

interface ReadBatches {
  manifest: Manifest;
  resolver: InputResolver;
  code: NodeCode;
  closure: MacroClosure;
  facts: CodeFacts | undefined;
}

function whyInexact(
  source: ManifestNode,
  node: ProjectNode,
  read: ReadBatches,
  filtered: object,
): Inexact | undefined {
  const { manifest, code, closure, facts } = read;
  const { traits } = node;
  const ofAllBranches = effectsOf(closure, manifest.metadata.adapter_type);
  const [optedOut] = closure.mentions('render') ? parentsWithEventTime(manifest, source).map(nameOf) : [];
  const input = facts?.unfiltered ?? optedOut;
  const pace = traits.pace === 'stamp' ? undefined : traits.pace;
  if (source.language === 'python') return { is: 'python' };
  if (!traits.keepsRows) return { is: 'always-refreshed' };
  if (
    traits.loadsUnseen ||
    ownMacros(code).some((name) => name === STRATEGY || name.startsWith('materialization_'))
  )
    return { is: 'strategy' };
  if (Object.keys(filtered).length === 0) return { is: 'no-event-time' };
  if (input) return { is: 'unfiltered', input };
  if (pace ?? (!facts?.clock && ofAllBranches.pace)) return { is: 'clock' };
  if (facts?.selfRead ?? closure.mentions('this', 'is_incremental')) return { is: 'own-table' };
  if (traits.queriesData) return { is: 'queries' };
  return code.hooksBearOnRows ? { is: 'hooks' } : undefined;
}

/** The names of those that its build runs in place of dbt's, or for its hooks. */
function ownMacros({ around }: NodeCode): string[] {
  return around.flatMap(({ macros }) => macros.map(({ name }) => name));
}

/** For a microbatch model. */
export function addBatching(source: ManifestNode, node: ProjectNode, read: ReadBatches): void {
  if (node.policy.batches === 'changed') followBatches(source, node, read);
  // Its old batches keep the columns of earlier builds.
  node.outline = undefined;
  // dbt's choice of batches goes by the clock.
  if (!node.batching)
    addClock(node.traits, 'clockAtBuild', source.config?.batch_size === 'hour' ? 'hour' : 'day');
}

/** Sets the node's `batching`, or else says why its batches stay those of plain dbt. */
function followBatches(source: ManifestNode, node: ProjectNode, read: ReadBatches): void {
  const { manifest, resolver } = read;
  const { batch_size: given, begin, lookback, event_time: eventTime } = source.config ?? {};
  const size = UNITS.find((each) => each === given);
  // dbt ignores the zone of `begin`.
  const [, day, hour = '00'] = /^([\d-]{10})(?:[T ](\d\d))?/.exec(asText(begin) ?? '') ?? [];
  const from = Date.parse(`${day}T${hour}:00Z`);
  if (!size || Number.isNaN(from)) return;
  const parents = parentsWithEventTime(manifest, source);
  const ofOthers = (source.depends_on?.nodes ?? []).filter(
    (id) => !parents.some((each) => each.unique_id === id),
  );
  const readWhole = new Set(ofOthers.flatMap((id) => resolver.keysOf(id)));
  const filtered: Batching['filtered'] = Object.fromEntries(
    parents.flatMap(({ unique_id: id, config }) =>
      resolver
        .keysOf(id)
        .flatMap((key) => (readWhole.has(key) ? [] : [[key, asText(config?.event_time) ?? '']])),
    ),
  );
  node.inexactBatches = whyInexact(source, node, read, filtered);
  if (node.inexactBatches) return;
  const merges =
    adapterOf(manifest.metadata.adapter_type).mergesBatches &&
    !ownMacros(read.code).some((name) => name.endsWith(STRATEGY));
  node.batching = {
    ...{ size, filtered, eventTime: asText(eventTime) ?? '', merges: merges || undefined },
    begin: startOf(from, size),
    lookback: Number(lookback ?? 1),
    outline: node.outline,
  };
  // A batch that is built again from the same rows is replaced by the same, so no second build need show that.
  delete node.traits.mayAddRows;
  delete node.loading;
}
