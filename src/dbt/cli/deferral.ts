/** Gives nodes the names of production's relations: in our copy of the manifest, and in one that dbt defers to. */

import { join } from 'node:path';
import { writeWhole } from '../../common/files.js';
import type { RelationName } from '../../model/facts.js';
import { quoteName } from '../../parse/sql/names.js';
import type { ManifestNode } from '../artifacts/manifest.js';
import type { Setup } from '../config/setup.js';

export type NodeName = Pick<ManifestNode, 'database' | 'schema' | 'alias' | 'relation_name'>;

export interface DeferredNames {
  /** By id of a node that is read from production. */
  names: Record<string, NodeName>;
  /** The ids that the job may build. */
  own: string[];
}

const PART = /"(?:[^"]|"")*"|`[^`]*`|\[[^\]]*\]|[^.]+/g;

export function nameOf({ database, schema, alias, relation_name: sql }: NodeName): NodeName {
  return { database, schema, alias, relation_name: sql };
}

/** The name that dbt would print for the node if it had these parts. It quotes those that it quotes in the node's own. */
export function renamed(own: NodeName, { database, schema, name }: RelationName, dialect: string): NodeName {
  const written = own.relation_name?.match(PART) ?? [];
  const parts = [database, schema, name].slice(-written.length);
  const sql = parts.map((part, at) => (/^["`[]/.test(written[at] ?? '') ? quoteName(dialect, part) : part));
  return { database: database || own.database, schema, alias: name, relation_name: sql.join('.') };
}

/**
 * For a dbt without the plugin. `parsed` is the text of the project's own manifest, of which only the deferred nodes are
 * kept. With `--favor-state` those are read from production, even where an earlier push left a table of that name.
 */
export function deferByFlags(setup: Setup, parsed: string, { names }: DeferredNames, dir: string): void {
  const manifest = JSON.parse(parsed) as Record<string, Record<string, object> | undefined>;
  for (const part of ['nodes', 'functions']) {
    const nodes = Object.entries(manifest[part] ?? {});
    const deferred = nodes.flatMap(([id, node]) =>
      names[id] ? [[id, { ...node, ...names[id] }] as const] : [],
    );
    if (manifest[part]) manifest[part] = Object.fromEntries(deferred);
  }
  writeWhole(join(dir, 'manifest.json'), JSON.stringify(manifest));
  if (!setup.defersToProduction) setup.extraArgs.push('--defer', '--favor-state', '--defer-state', dir);
  setup.defersToProduction = true;
}
