import type { Manifest, ManifestNode } from '../../src/dbt/artifacts/manifest.js';

export function model(properties: Partial<ManifestNode> = {}): ManifestNode {
  return {
    unique_id: 'model.shop.orders',
    name: 'orders',
    package_name: 'shop',
    resource_type: 'model',
    original_file_path: 'models/orders.sql',
    ...properties,
  };
}

/** `macros` holds each macro's body by its name. */
export function manifestOf(nodes: ManifestNode[], macros: Record<string, string> = {}): Manifest {
  const defined = Object.entries(macros).map(([name, body]) => ({
    unique_id: `macro.shop.${name}`,
    name,
    package_name: 'shop',
    macro_sql: `{% macro ${name}(argument) %}${body}{% endmacro %}`,
  }));
  return {
    metadata: { dbt_version: '1.12.0', adapter_type: 'postgres', project_name: 'shop' },
    nodes: Object.fromEntries(nodes.map((node) => [node.unique_id, node])),
    macros: Object.fromEntries(defined.map((macro) => [macro.unique_id, macro])),
    functions: {},
    sources: {},
    unit_tests: {},
    exposures: {},
    semantic_models: {},
    metrics: {},
    saved_queries: {},
    groups: {},
  };
}

export const NO_SETTINGS = { vars: new Map(), env: {}, target: {} };
