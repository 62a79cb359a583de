import { asText } from '../../common/records.js';
import type { RelationKind } from '../../model/facts.js';
import type { Traits } from '../../model/project.js';
import type { Adapter } from '../../warehouse/adapter.js';
import type { ManifestNode } from '../artifacts/manifest.js';

interface Materialization {
  kind?: RelationKind;
  traits: Traits;
}

const KNOWN: Record<string, Materialization> = {
  table: { kind: 'table', traits: { holdsData: true, cascades: 'always' } },
  view: { kind: 'view', traits: { cascades: 'always' } },
  incremental: {
    kind: 'table',
    traits: { holdsData: true, keepsRows: true, refreshable: true, cascades: 'on-full-refresh' },
  },
  seed: {
    kind: 'table',
    traits: { holdsData: true, keepsColumns: true, refreshable: true, cascades: 'on-full-refresh' },
  },
  snapshot: { kind: 'table', traits: { holdsData: true } },
  materialized_view: {
    kind: 'materialized view',
    traits: {
      holdsData: true,
      selfRefreshing: true,
      keepsDefinition: true,
      refreshable: true,
      cascades: 'on-full-refresh',
    },
  },
  dynamic_table: {
    kind: 'dynamic table',
    traits: { selfRefreshing: true, keepsDefinition: true, refreshable: true },
  },
  streaming_table: {
    traits: { holdsData: true, selfRefreshing: true, keepsDefinition: true, refreshable: true },
  },
  interactive_table: { traits: { selfRefreshing: true, keepsDefinition: true, refreshable: true } },
  function: { kind: 'function', traits: {} },
  test: { traits: { holdsData: true } },
};

/** Assumes the most: that it stores rows, heeds `--full-refresh`, and replaces its relation. */
const CUSTOM: Materialization = { traits: { holdsData: true, refreshable: true, cascades: 'always' } };

export function materializationName(node: ManifestNode): string {
  return node.resource_type === 'model' || node.resource_type === 'snapshot'
    ? (asText(node.config?.materialized) ?? 'view')
    : node.resource_type;
}

export function isCustom(node: ManifestNode): boolean {
  return !Object.hasOwn(KNOWN, materializationName(node));
}

export function isMicrobatch(node: ManifestNode): boolean {
  return materializationName(node) === 'incremental' && node.config?.incremental_strategy === 'microbatch';
}

export function materializationOf(node: ManifestNode, adapter: Adapter): Materialization {
  const known = (isCustom(node) ? undefined : KNOWN[materializationName(node)]) ?? CUSTOM;
  // In Node 20, adding properties to a copy made with `...` is many times slower.
  const traits = Object.assign({}, known.traits);
  const fullRefresh = node.config?.full_refresh;
  if (traits.refreshable && fullRefresh === true) {
    Object.assign(traits, {
      keepsRows: false,
      keepsDefinition: false,
      keepsColumns: false,
      cascades: traits.cascades && 'always',
    });
  }
  if (typeof fullRefresh === 'boolean') traits.refreshable = false;
  const config = node.config ?? {};
  if (!adapter.dropsViews?.(config)) traits.cascades = undefined;
  return { kind: known.kind, traits: adapter.traits?.(traits, config) ?? traits };
}

/** The names of the macros through which dbt builds the node, any of which a project may define. */
export function buildMacroNames(node: ManifestNode, adapters: string[]): string[] {
  const strategy = (key: string): string => asText(node.config?.[key])?.replaceAll('+', '_') ?? 'default';
  const name = materializationName(node);
  // The default strategy differs by adapter, and is chosen in Python.
  const strategies = [strategy('incremental_strategy'), 'default'];
  return [
    ...adapters.map((adapter) => `materialization_${name}_${adapter}`),
    ...(name === 'incremental' ? strategies.map((each) => `get_incremental_${each}_sql`) : []),
    ...(name === 'snapshot' ? [`snapshot_${strategy('strategy')}_strategy`] : []),
  ];
}
