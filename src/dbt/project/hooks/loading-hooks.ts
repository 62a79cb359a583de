import type { Doubt } from '../../../model/facts.js';
import { groupBy } from '../../../common/graph.js';
import type { ExternalInput, ProjectNode } from '../../../model/project.js';
import { effectsOf } from './effects.js';
import type { InputResolver } from '../input-resolver.js';
import type { Manifest } from '../../artifacts/manifest.js';
import type { Templates } from '../../templates/call-graph.js';

const FIX =
  'load it in a step before Statewise, or set meta.statewise.reuse to true on the source if the hook leaves it alone';

/**
 * A source that a hook loads changes after its version was read, and only if dbt runs at all. Such
 * sources are unknown, and a model whose hook loads one is always built.
 */
export function markLoadedSources(
  manifest: Manifest,
  templates: Templates,
  resolver: InputResolver,
  hookWrites: Map<ProjectNode, string[]>,
): void {
  const candidates = [...resolver.externals.values()].filter(({ key }) => !resolver.vouched.has(key));
  const byName = groupBy(
    candidates,
    ({ relation, name }) =>
      new Set([relation?.parts?.name ?? '', name.split('.').at(-1) ?? ''].map((each) => each.toLowerCase())),
  );
  const named = (names: Iterable<string>): ExternalInput[] =>
    [...names].flatMap((name) => byName.get(name) ?? []);
  const mark = (sources: ExternalInput[], doubt: Doubt): void => {
    for (const source of sources) source.doubt ??= doubt;
  };

  for (const hook of Object.values(manifest.nodes)) {
    if (hook.resource_type !== 'operation') continue;
    const when = hook.name.includes('on-run-end') ? 'on-run-end' : 'on-run-start';
    const effects = effectsOf(templates.reach([hook.raw_code ?? '']), manifest.metadata.adapter_type);
    mark(named(effects.writes), { why: `an ${when} hook writes to it`, fix: FIX });
    // Packages' hooks keep their own tables, under computed names.
    const isOwnStart = when === 'on-run-start' && hook.package_name === manifest.metadata.project_name;
    if (isOwnStart && (effects.opaque || effects.writesComputed)) {
      mark(candidates, { why: 'an on-run-start hook may write to it', fix: FIX });
    }
  }
  for (const [node, writes] of hookWrites) {
    const read = named(writes);
    mark(read, { why: `a hook of ${node.name} writes to it`, fix: FIX });
    if (read[0] && !node.policy.reuse) node.doubt ??= { why: `its hook writes to ${read[0].name}`, fix: FIX };
  }
}
