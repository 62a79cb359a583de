import * as z from 'zod';
import { StatewiseError } from '../../common/errors.js';
import { reachable } from '../../common/graph.js';
import { asRecord, isRecord } from '../../common/records.js';
import { wordSet } from '../../common/text.js';
import { readJson, validate } from './artifact.js';

const text = z.string().nullish();
const mapping = z.custom<Record<string, unknown>>(isRecord, 'expected an object');
const ids = z.array(z.string()).nullish();
const dependsOn = z.object({ nodes: ids, macros: ids }).nullish();

/** `readManifest` adds this field. It holds the properties that no schema here names, since templates can read those too. */
const unnamed = { otherProperties: z.unknown().optional() };

const named = {
  ...unnamed,
  unique_id: z.string(),
  name: z.string(),
  package_name: z.string(),
  original_file_path: text,
  config: mapping.nullish(),
  meta: mapping.nullish(),
};

const located = { ...named, database: text, schema: text, relation_name: text };

const nodeSchema = z.object({
  ...located,
  resource_type: z.string(),
  alias: text,
  unrendered_config: mapping.nullish(),
  patch_path: text,
  root_path: text,
  language: text,
  raw_code: text,
  compiled_code: text,
  checksum: z.object({ name: z.string().optional(), checksum: z.string() }).nullish(),
  depends_on: dependsOn,
  description: text,
  tags: z.unknown().optional(),
  columns: z.record(z.string(), mapping).nullish(),
  constraints: z.unknown().optional(),
  version: z.union([z.string(), z.number()]).nullish(),
  latest_version: z.union([z.string(), z.number()]).nullish(),
  fqn: z.array(z.string()).nullish(),
  access: text,
  deprecation_date: text,
  attached_node: text,
  test_metadata: z.object({ name: text, kwargs: mapping.nullish() }).nullish(),
  arguments: z.array(mapping).nullish(),
  returns: mapping.nullish(),
  overloads: z.unknown().optional(),
});

const sourceSchema = z.object({
  ...located,
  source_name: z.string(),
  identifier: text,
  source_meta: mapping.nullish(),
  external: mapping.nullish(),
  columns: z.record(z.string(), mapping).nullish(),
  loaded_at_field: text,
  loaded_at_query: text,
  freshness: z
    .object({ filter: text, warn_after: z.unknown().optional(), error_after: z.unknown().optional() })
    .nullish(),
});

const unitTestSchema = z.object({
  ...named,
  depends_on: dependsOn,
  given: z.unknown().optional(),
  expect: z.unknown().optional(),
  overrides: z.unknown().optional(),
});

const macroSchema = z.object({
  unique_id: z.string(),
  name: z.string(),
  package_name: z.string(),
  original_file_path: text,
  macro_sql: text,
  depends_on: dependsOn,
});

const byId = <T extends z.ZodType>(schema: T): z.ZodType<Record<string, z.infer<T>>> =>
  z
    .record(z.string(), schema)
    .nullish()
    .transform((entries) => entries ?? {});

/** Never built, but a selection can lead through them to models. */
const semanticSchema = z.object({
  ...unnamed,
  depends_on: dependsOn,
  config: mapping.nullish(),
  tags: z.unknown().optional(),
  original_file_path: text,
});

const headerSchema = z.object({ metadata: z.object({ dbt_version: z.string() }) });

const manifestSchema = z.object({
  metadata: z.object({
    dbt_version: z.string(),
    adapter_type: z.string(),
    project_name: z.string(),
    invocation_id: text,
  }),
  nodes: z.record(z.string(), nodeSchema),
  functions: byId(nodeSchema),
  sources: byId(sourceSchema),
  unit_tests: byId(unitTestSchema),
  macros: byId(macroSchema),
  exposures: byId(semanticSchema.extend({ name: z.string() })),
  semantic_models: byId(semanticSchema),
  metrics: byId(semanticSchema),
  saved_queries: byId(semanticSchema),
  groups: byId(z.object(unnamed)),
});

export type Manifest = z.infer<typeof manifestSchema>;
export type ManifestNode = z.infer<typeof nodeSchema>;
export type ManifestSource = z.infer<typeof sourceSchema>;
export type ManifestUnitTest = z.infer<typeof unitTestSchema>;
export type ManifestMacro = z.infer<typeof macroSchema>;

/** The parts of the manifest that templates see as `graph`. */
export const GRAPH_PARTS = [
  'nodes',
  'functions',
  'sources',
  'unit_tests',
  'exposures',
  'semantic_models',
  'metrics',
  'saved_queries',
  'groups',
] as const;

/** These tell what one dbt command did with a node, and differ between two that read the same project. */
const OF_THE_COMMAND =
  wordSet(`created_at index compiled compiled_path build_path extra_ctes extra_ctes_injected
  deferred defer_relation batch batch_info previous_batch_results config_call_dict unrendered_config_call_dict`);

export function checkDbtVersion(version: string, source: string): void {
  const [major = 0, minor = 0] = version.split('.').map((part) => parseInt(part, 10));
  if ((major === 1 && minor >= 7) || major === 2) return;
  throw new StatewiseError(
    'unsupported-dbt',
    `${source} is dbt ${version}; Statewise supports dbt 1.7 to 2.x.`,
    major > 2 ? 'Upgrade Statewise.' : 'Upgrade dbt.',
  );
}

export function readManifest(path: string, writer = `The writer of ${path}`): Manifest {
  const json = readJson(path);
  checkDbtVersion(validate(headerSchema, json, path, 'a dbt manifest').metadata.dbt_version, writer);
  const manifest = validate(manifestSchema, json, path, 'a dbt manifest');
  const written = json as Record<string, Record<string, Record<string, unknown>>>;
  for (const part of GRAPH_PARTS)
    for (const [id, entry] of Object.entries<{ otherProperties?: unknown }>(manifest[part]))
      entry.otherProperties = propertiesBeyond(entry, written[part]?.[id] ?? {});
  return manifest;
}

function propertiesBeyond(parsed: object, written: Record<string, unknown>): unknown[] {
  const others: unknown[] = [];
  for (const key in written) if (!(key in parsed || OF_THE_COMMAND.has(key))) others.push(key, written[key]);
  return others;
}

export function nameWithVersion({ name, version }: ManifestNode): string {
  return version == null ? name : `${name}.v${version}`;
}

export function isEphemeral(node: ManifestNode | undefined): boolean {
  return node?.config?.materialized === 'ephemeral';
}

/** dbt keeps the tests of a disabled model among its nodes, but never runs them. */
export function isEnabled({ config }: Pick<ManifestNode, 'config'>): boolean {
  return config?.enabled !== false;
}

export function hasChecks({ nodes }: Manifest): boolean {
  return Object.values(nodes).some((node) => node.resource_type === 'check' && isEnabled(node));
}

const RUNNABLE = new Set(['model', 'seed', 'snapshot', 'test', 'function']);

/** What `dbt build` can run. Models injected from another project (dbt Mesh, dbt-loom) have no file. */
export function runnableNodes(manifest: Manifest, scope?: string[]): ManifestNode[] {
  const selected = scope && new Set(scope);
  return [...Object.values(manifest.nodes), ...Object.values(manifest.functions)].filter(
    (node) =>
      RUNNABLE.has(node.resource_type) &&
      node.original_file_path &&
      isEnabled(node) &&
      !isEphemeral(node) &&
      (selected?.has(node.unique_id) ?? true),
  );
}

/** The ephemeral models whose SQL dbt inlines into the node. */
export function inlinedInto(manifest: Manifest, node: ManifestNode): ManifestNode[] {
  const ephemeralParents = (each: ManifestNode): ManifestNode[] =>
    (each.depends_on?.nodes ?? []).flatMap((id) => manifest.nodes[id] ?? []).filter(isEphemeral);
  return [...reachable([node], ephemeralParents)].slice(1);
}

/** The ids of the node's parents, and of the parents of the models that are inlined into it. */
export function parentsWithInlined(manifest: Manifest, node: ManifestNode): string[] {
  return [node, ...inlinedInto(manifest, node)].flatMap((each) => each.depends_on?.nodes ?? []);
}

export function hasContract({ config }: ManifestNode): boolean {
  return Boolean(asRecord(config?.contract).enforced);
}

/** Those of the model and of its columns. */
export function constraintsOf({ constraints, columns }: ManifestNode): Record<string, unknown>[] {
  return [constraints, ...Object.values(columns ?? {}).map((column) => column.constraints)]
    .flat()
    .map(asRecord);
}

export function foreignKeysOf(node: ManifestNode): Record<string, unknown>[] {
  return constraintsOf(node).filter(({ type }) => type === 'foreign_key');
}
