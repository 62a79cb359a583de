/** Marks the sources and the nodes that hooks write to, as far as the hooks' text shows. */

import { groupBy } from '../../../common/graph.js';
import type { Doubt } from '../../../model/doubt.js';
import type { Relation } from '../../../model/facts.js';
import { isTest, type ProjectNode, refNameOf, type SourceInput } from '../../../model/project.js';
import { onlyCalls, removesRows } from '../../../parse/sql/write-patterns.js';
import type { Manifest } from '../../artifacts/manifest.js';
import type { CallGraph } from '../../templates/call-graph.js';
import { SCHEMA_OF_REF } from '../../templates/static-sql.js';
import type { InputResolver } from '../input-resolver.js';
import { effectsOf, sqlOf } from './effects.js';
import { runHookNodes } from './run-hooks.js';

/**
 * A source that a hook loads changes after its version was read, and only if dbt runs at all. Such
 * sources are unknown, and a model whose hook loads one is always built.
 */
export function markLoadedSources(
  manifest: Manifest,
  templates: CallGraph,
  resolver: InputResolver,
  hookWrites: Map<ProjectNode, string[]>,
): void {
  const candidates = [...resolver.externals.values()].filter(({ vouched }) => !vouched);
  const byName = groupBy(candidates, namesOfSource);
  const named = (names: Iterable<string>): SourceInput[] =>
    [...names].flatMap((name) => byName.get(name) ?? []);
  const mark = (sources: SourceInput[], doubt: Doubt): void => {
    for (const source of sources) source.doubt ??= doubt;
  };

  for (const hook of runHookNodes(manifest)) {
    const when = hook.name.includes('on-run-end') ? 'on-run-end' : 'on-run-start';
    const effects = effectsOf(templates.closure([hook.raw_code ?? '']), manifest.metadata.adapter_type);
    mark(named(effects.writes), { is: 'run-hook-writes', hook: when });
    // Packages' hooks keep their own tables, under computed names.
    const isOwn = hook.package_name === manifest.metadata.project_name;
    if (
      isOwn &&
      when === 'on-run-start' &&
      ((effects.opaque && !effects.onlyDrops) || effects.writesComputed)
    )
      mark(candidates, { is: 'start-hook-may-write' });
  }
  for (const [node, writes] of hookWrites) {
    const read = named(writes);
    mark(read, { is: 'model-hook-writes', model: node.name });
    if (read[0] && !node.policy.reuse) node.doubt ??= { is: 'writes-source', source: read[0].name };
  }
}

/** Whether a hook of the run may load one of these sources, or clear any table. */
export function runHooksLoadOrClear(
  manifest: Manifest,
  templates: CallGraph,
  sources: SourceInput[],
): boolean {
  const names = new Set(sources.filter(({ vouched }) => !vouched).flatMap(namesOfSource));
  return runHookNodes(manifest).some((hook) => {
    const closure = templates.closure([hook.raw_code ?? '']);
    const { writes, opaque, calls } = effectsOf(closure, manifest.metadata.adapter_type);
    const mayClear =
      opaque ||
      calls.some((parts) => parts.length > 1) ||
      sqlOf(closure).some((sql) => onlyCalls(sql) || removesRows(sql));
    const isOwn = hook.package_name === manifest.metadata.project_name;
    return [...writes].some((name) => names.has(name)) || (isOwn && mayClear);
  });
}

/** Notes which of the project's own nodes the hooks name as tables to write to. dbt's log later shows the rest. */
export function markWrittenNodes(
  manifest: Manifest,
  templates: CallGraph,
  nodes: ProjectNode[],
  hookWrites: Map<ProjectNode, string[]>,
): void {
  const byName = groupBy(
    nodes.filter((node) => node.relation && !isTest(node)),
    (node) => [...namesOf(node.name, node.relation), `${SCHEMA_OF_REF}.${refNameOf(node)}`],
  );
  const named = (names: Iterable<string>): ProjectNode[] =>
    [...names].flatMap((name) => byName.get(name) ?? []);
  for (const hook of runHookNodes(manifest)) {
    const { writes } = effectsOf(templates.closure([hook.raw_code ?? '']), manifest.metadata.adapter_type);
    for (const node of named(writes)) node.traits.runHooksWrite = true;
  }
  for (const [node, writes] of hookWrites) {
    const keys = named(writes).flatMap(({ key }) => (key === node.key ? [] : [key]));
    if (keys.length > 0) node.writes = [...new Set(keys)];
  }
}

function namesOfSource({ name, relation }: SourceInput): string[] {
  if (relation && !relation.parts) return relation.sql.toLowerCase().match(/'[^']+'/g) ?? [];
  return namesOf(name.split('.').at(-1) ?? '', relation);
}

/** The ways in which a hook may name a relation. DuckDB takes a database in place of the schema. */
function namesOf(name: string, relation: Relation | undefined): string[] {
  const { database = '', schema = '', name: stored = name } = relation?.parts ?? {};
  return [
    ...new Set(
      [name, stored, `${schema}.${stored}`, `${database}.${stored}`].map((each) => each.toLowerCase()),
    ),
  ];
}
