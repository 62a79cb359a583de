import { join } from 'node:path';
import { writeWhole } from '../common/files.js';
import type { Project, SourceInput } from '../model/project.js';

/**
 * Writes the manifest to which dbt defers, and gives the arguments for it. It is production's without the
 * changed nodes: with `--favor-state` all else is then read from production, even where an earlier push
 * left a table of that name in the pull request's schema.
 */
export function deferralArgs(productionManifest: string, changed: Set<string>, dir: string): string[] {
  const manifest = JSON.parse(productionManifest) as Record<string, Record<string, unknown> | undefined>;
  for (const id of changed) for (const part of ['nodes', 'functions']) delete manifest[part]?.[id];
  writeWhole(join(dir, 'manifest.json'), JSON.stringify(manifest));
  return ['--defer', '--favor-state', '--defer-state', dir];
}

/** The project as dbt builds it under that deferral: what is not selected is an input from production. */
export function deferredTo(project: Project, production: Project): Project {
  const selected = new Set(project.scope);
  const inProduction = new Map(production.nodes.map((node) => [node.id, node.relation]));
  const nodes = project.nodes.filter(({ id }) => selected.has(id));
  const replaced = new Map<string, SourceInput>();
  for (const { id, key, name } of project.nodes) {
    const relation = inProduction.get(id);
    if (relation && !selected.has(id))
      replaced.set(key, { key: relation.key, id, name: `${name} in production`, relation });
  }
  const externals = new Map(
    [...project.externals, ...replaced.values()].map((external) => [external.key, external]),
  );
  return {
    ...project,
    externals: [...externals.values()],
    nodes: nodes.map((node) => {
      const inputs = node.inputs.map((input) => ({
        ...input,
        key: replaced.get(input.key)?.key ?? input.key,
      }));
      // Each push starts from production's rows, so it needs no second build on top of its own.
      const traits = inProduction.has(node.id)
        ? { ...node.traits, mayAddRows: false, loadsUnseen: false }
        : node.traits;
      return { ...node, traits, inputs: [...new Map(inputs.map((input) => [input.key, input])).values()] };
    }),
  };
}
