/** The nodes that a deferred job builds although they are the same as in production. */

import type { ManifestNode } from '../dbt/artifacts/manifest.js';
import { publicTarget } from '../dbt/config/profile.js';
import { foresee, type Foreseen } from '../dbt/project/hooks/foreseen.js';
import { runHookNodes } from '../dbt/project/hooks/run-hooks.js';
import type { ProjectReader } from '../dbt/project/project-reader.js';
import type { Job } from '../job/job.js';
import type { Production } from '../model/production.js';
import { addsToRows, isTest, type Project, type ProjectNode, refNameOf } from '../model/project.js';
import { nodeIn } from './compiled-diff.js';
import { relationNamed } from './deferred-project.js';

/** Adds the selected parents that production does not have, as when one is merged and not yet built, and the model of each unit test. */
export async function withAbsentParents(
  job: Job,
  production: Production,
  { nodes, scope }: Project,
  ids: Set<string>,
): Promise<Set<string>> {
  const selected = new Set(scope);
  const byKey = new Map(nodes.filter(({ id }) => selected.has(id)).map((node) => [node.key, node]));
  const all = new Set(ids);
  const others = (keys: string[]): ProjectNode[] =>
    [...new Set(keys)].flatMap((key) => byKey.get(key) ?? []).filter(({ id }) => !all.has(id));
  for (let added = nodes.filter(({ id }) => ids.has(id)); added.length > 0;) {
    const parents = others(
      added.flatMap(({ inputs }) => inputs.flatMap(({ key, unordered }) => (unordered ? [] : key))),
    );
    const tables = new Map(
      parents.map((node) => [node, relationNamed(job, node, production.names.get(node.id))]),
    );
    const asked = [...tables.values()].filter((relation) => relation !== undefined);
    const catalog = asked.length > 0 ? await job.warehouse().catalog(asked) : undefined;
    const isThere = (key = ''): boolean => Boolean(catalog?.entries.has(key) || catalog?.unreadable.has(key));
    added = [
      ...parents.filter((node) => !isThere(tables.get(node)?.key)),
      ...others(added.flatMap(({ type, checks = [] }) => (type === 'unit_test' ? checks : []))),
    ];
    for (const { id } of added) all.add(id);
  }
  return all;
}

/**
 * A `ref()` of a node that the job does not build means production's table. So the job also builds each
 * selected node that its hooks write to, and a log table of its own that they may write to by a computed name.
 */
export async function withHookTargets(
  job: Job,
  reader: ProjectReader,
  { nodes, scope }: Project,
  changed: Set<string>,
): Promise<{ built: Set<string>; foreseen: Foreseen[] }> {
  const selected = new Set(scope);
  const candidates = nodes.filter((node) => selected.has(node.id) && !isTest(node));
  const logs = candidates.filter((node) => addsToRows(node) && node.inputs.length === 0);
  const built = new Set(changed);
  const nodesOf = (ids: string[]): ManifestNode[] => ids.flatMap((id) => nodeIn(reader, id) ?? []);
  const foreseen: Foreseen[] = [];
  for (let unread = [...runHookNodes(reader.manifest), ...nodesOf([...changed])]; ;) {
    foreseen.push(...foresee(reader, unread, publicTarget(job.profile)));
    const named = new Set(foreseen.flatMap(({ refs }) => refs));
    const unbuiltLogs = foreseen.some(({ hasComputed }) => hasComputed)
      ? logs.filter(({ id }) => !built.has(id))
      : [];
    const catalog =
      unbuiltLogs.length > 0
        ? await job.warehouse().catalog(unbuiltLogs.flatMap(({ relation }) => relation ?? []))
        : undefined;
    const added = [
      ...candidates.filter((node) => !built.has(node.id) && named.has(refNameOf(node))),
      ...unbuiltLogs.filter(({ key }) => catalog?.entries.has(key)),
    ];
    if (added.length === 0) return { built, foreseen };
    for (const { id } of added) built.add(id);
    unread = nodesOf(added.map(({ id }) => id));
  }
}
