import { statSync } from 'node:fs';
import { hashOf } from '../../common/hash.js';
import { asRecord, asText, withoutFalsy } from '../../common/records.js';
import { LATEST_POINTER, STORES_FAILURES } from '../../model/dependencies.js';
import type { Doubt } from '../../model/doubt.js';
import { testKey } from '../../model/keys.js';
import type { NodeType, Project, ProjectNode } from '../../model/project.js';
import { adapterOf, COSMETIC_ADAPTER_CONFIG } from '../../warehouse/index.js';
import {
  hasChecks,
  inlinedInto,
  isEnabled,
  isEphemeral,
  type Manifest,
  type ManifestNode,
  nameWithVersion,
  runnableNodes,
} from '../artifacts/manifest.js';
import { isDbt2 } from '../artifacts/results.js';
import { failsOnWarning, isSwitchedOn, typesToBuild } from '../cli/flags.js';
import { installedLibraries } from '../config/installation.js';
import { type Profile, publicTarget } from '../config/profile.js';
import type { Setup } from '../config/setup.js';
import { packageDirs, projectVariables } from '../config/variables.js';
import type { Reads } from '../plugin/reads.js';
import { CallGraph } from '../templates/call-graph.js';
import { addBatching } from './batching.js';
import { hashBehaviorFlags } from './behavior-flags.js';
import type { CodeFacts } from './code/code-facts.js';
import { DefinitionReader } from './code/definition.js';
import { NodeCodeReader } from './code/node-code.js';
import { OriginReader } from './code/origin.js';
import { COSMETIC_CONFIG } from './config.js';
import { freshnessRules } from './freshness.js';
import { readRunHooks, runHookNodes, runHooksAreIdempotent } from './hooks/run-hooks.js';
import { findSharedSettings } from './hooks/shared-settings.js';
import { markLoadedSources, markWrittenNodes, runHooksLoadOrClear } from './hooks/written-relations.js';
import { InputResolver } from './input-resolver.js';
import { policyWithInlined } from './policy.js';
import { markExternalTables } from './staged-sources.js';
import { followStamps } from './stamps.js';
import { templateTraits } from './template-traits.js';
import { readUnitTest } from './unit-tests.js';

export interface Compiled {
  manifest: Manifest;
  /** The selected ids; undefined when everything is. */
  scope?: string[];
  /** By id: why dbt could not compile the node. */
  failures?: Map<string, Doubt>;
  /** By id: what the plugin saw each node read while it was rendered. */
  reads?: Map<string, Reads>;
}

/** What the reading of another manifest found. A template or a node's SQL that is still the same is not analysed again. */
export interface Analysed {
  /** By id. */
  nodes: Record<string, { facts: CodeFacts }>;
  normalHashes: CallGraph['normalHashes'];
}

/** With one of these, a node's build runs code that may warn, and that no compile runs. */
const MAY_WARN = [
  'config:persist_docs',
  'config:contract',
  'config:strategy',
  'hidden:pre-hook',
  'hidden:post-hook',
  'hidden:materialization',
];

/** Turns a manifest into the planner's own types. */
export class ProjectReader {
  readonly code: NodeCodeReader;
  /** By name: the values that a var may have. */
  readonly vars: Map<string, unknown[]>;
  readonly callGraph: CallGraph;
  private readonly storesFailures: boolean;
  private readonly failsOnWarning: boolean;
  private readonly failsOnDeprecation: boolean;
  private readonly behaviorFlags: string | undefined;
  /** dbt_project.yml has a `clock` setting. */
  private readonly hasProjectClock: boolean;
  /** The manifest may have been made on another machine. */
  readonly isOfOtherJob: boolean;
  readonly origins: OriginReader;
  private readonly definitions: DefinitionReader;

  constructor(
    readonly manifest: Manifest,
    readonly setup: Setup,
    private readonly profile: Profile,
    { seedsFrom = 'files', earlier }: { seedsFrom?: 'files' | 'checksums'; earlier?: Analysed } = {},
  ) {
    const packages = packageDirs(setup);
    const target = publicTarget(profile);
    this.storesFailures = isSwitchedOn(setup, 'store-failures');
    this.failsOnWarning = failsOnWarning(setup, 'JinjaLogWarning');
    this.failsOnDeprecation = failsOnWarning(setup, 'DeprecatedModel');
    this.behaviorFlags = hashBehaviorFlags(manifest, setup.projectFile.flags);
    this.hasProjectClock = JSON.stringify(setup.projectFile).includes('"clock":');
    this.isOfOtherJob = seedsFrom === 'checksums';
    this.vars = projectVariables(setup, packages);
    this.callGraph = new CallGraph(
      manifest,
      {
        vars: this.vars,
        env: setup.env,
        target,
        dispatch: setup.projectFile.dispatch,
      },
      earlier?.normalHashes,
    );
    this.code = new NodeCodeReader(
      manifest,
      this.callGraph,
      seedsFrom === 'files' ? packages : undefined,
      (id) => earlier?.nodes[id]?.facts,
      (modules) =>
        adapterOf(manifest.metadata.adapter_type).runsPythonHere ? installedLibraries(setup, modules) : [],
    );
    this.origins = new OriginReader(manifest, setup, target, packages, this.code.properties);
    this.definitions = new DefinitionReader(manifest, this.callGraph, this.code, this.origins);
  }

  /** Whether compiling the node takes a connection. */
  needsWarehouse(node: ManifestNode): boolean {
    const closure = this.code.closureOf(node);
    return (
      Boolean(templateTraits(node, closure).introspects) ||
      closure.mentions('is_incremental') ||
      (node.language === 'python' && node.config?.materialized === 'incremental')
    );
  }

  seedEditedAt(id: string): number {
    const seed = this.manifest.nodes[id];
    return (seed && statSync(this.code.seedPath(seed), { throwIfNoEntry: false })?.mtimeMs) ?? Infinity;
  }

  /** `askedAbout` has, for a node that asks the warehouse only about some of its parents, their ids. */
  read(
    { scope, failures }: Omit<Compiled, 'manifest'> = {},
    askedAbout = new Map<string, string[]>(),
  ): Project {
    const { manifest } = this;
    const resolver = new InputResolver(manifest, this.profile, this.setup);
    const hookWrites = new Map<ProjectNode, string[]>();
    const nodes = new Map<string, ProjectNode>();
    for (const source of runnableNodes(manifest)) {
      const { node, writes } = this.readNode(source, resolver);
      const asked = node.traits.introspects && askedAbout.get(node.id)?.flatMap((id) => resolver.keysOf(id));
      if (asked) for (const input of node.inputs) if (!asked.includes(input.key)) input.isOnlyPrinted = true;
      if (node.dependencies.code === undefined) node.doubt = failures?.get(node.id) ?? { is: 'not-compiled' };
      if (writes.length > 0) hookWrites.set(node, writes);
      nodes.set(node.id, node);
    }
    for (const test of Object.values(manifest.unit_tests).filter(isEnabled))
      nodes.set(
        test.unique_id,
        readUnitTest(test, this.testKey(test, resolver), { manifest, code: this.code, resolver, nodes }),
      );
    const exposures = Object.entries(manifest.exposures).map(([id, exposure]) => ({
      id,
      name: exposure.name,
      inputs: resolver.declaredInputs(exposure).map(({ key }) => key),
    }));
    followStamps([...nodes.values()], this.code, manifest);
    markLoadedSources(manifest, this.callGraph, resolver, hookWrites);
    markWrittenNodes(manifest, this.callGraph, [...nodes.values()], hookWrites);
    if (adapterOf(manifest.metadata.adapter_type).stagesExternalTables)
      markExternalTables(manifest, resolver, this.vars);
    const isInMemory = adapterOf(manifest.metadata.adapter_type).isInMemory?.(this.profile.target) === true;
    const externals = [...resolver.externals.values()];
    return {
      name: manifest.metadata.project_name,
      target: this.profile.targetName,
      adapter: manifest.metadata.adapter_type,
      dbtVersion: manifest.metadata.dbt_version,
      ...(hasChecks(manifest) && { hasChecks: true }),
      cosmeticConfig: [...COSMETIC_CONFIG, ...COSMETIC_ADAPTER_CONFIG],
      names: resolver.names,
      runHooks: readRunHooks(manifest, this.callGraph, this.setup.env),
      sharedSettings: findSharedSettings(manifest, this.callGraph),
      endHooks: runHookNodes(manifest).filter(({ name }) => name.includes('on-run-end')).length || undefined,
      hooksRunOnce: !runHooksAreIdempotent(manifest, this.callGraph) || undefined,
      isInMemory: isInMemory || undefined,
      isOneCommand: isInMemory || runHooksLoadOrClear(manifest, this.callGraph, externals) || undefined,
      nodes: [...nodes.values()].sort((a, b) => (a.id < b.id ? -1 : 1)),
      externals,
      exposures,
      freshness: freshnessRules(manifest, resolver),
      scope: this.runBy(scope, nodes),
    };
  }

  /** The selected ids that `dbt build` would run. That of dbt 1 runs a unit test only together with its model. */
  private runBy(scope: string[] | undefined, nodes: Map<string, ProjectNode>): string[] {
    const types = typesToBuild(this.setup);
    const selected = scope && new Set(scope);
    const hasModel = (id: string): boolean =>
      this.setup.task === 'test' ||
      isDbt2(this.manifest.metadata.dbt_version) ||
      (types.includes('model') &&
        (selected?.has(this.manifest.unit_tests[id]?.depends_on?.nodes?.[0] ?? '') ?? true));
    return (scope ?? [...nodes.keys()]).filter((id) => {
      const type = nodes.get(id)?.type;
      return type && types.includes(type) && (type !== 'unit_test' || hasModel(id));
    });
  }

  private readNode(source: ManifestNode, resolver: InputResolver): { node: ProjectNode; writes: string[] } {
    const id = source.unique_id;
    const isTest = source.resource_type === 'test';
    const code = this.code.read(source);
    const policy = policyWithInlined(source, inlinedInto(this.manifest, source));
    if (policy.clock && this.hasProjectClock && !this.origins.setsItself(source, 'clock'))
      policy.isClockShared = true;
    if (isTest && this.storesFailures && source.config?.store_failures == null)
      code.dependencies[`config:${STORES_FAILURES}`] = 'true';
    if (this.behaviorFlags) code.dependencies['hidden:flags'] = this.behaviorFlags;
    if (this.failsOnWarning && MAY_WARN.some((key) => key in code.dependencies))
      code.dependencies['warn-error'] = 'true';
    // A test that waited for `build_after` would let bad rows through.
    if (isTest) policy.buildAfterMs = policy.updatesOn = undefined;
    const relation = !isTest || source.relation_name ? resolver.relationOf(source) : undefined;
    const key = relation && !isTest ? relation.key : this.testKey(source, resolver);
    const checked = source.attached_node ? [source.attached_node] : (source.depends_on?.nodes ?? []);
    const inputs = resolver.inputsOf(source, key, code, policy.reuse === true);
    const closure = this.code.closureOf(source);
    // A test keeps no rows, so nothing need tell an edit of it from a new value.
    const origin = isTest ? {} : this.origins.read(source, closure);
    const text = origin.text ?? this.origins.textFor(source, closure);
    const node: ProjectNode = {
      id,
      name: nameWithVersion(source),
      type: source.resource_type as NodeType,
      key,
      relation,
      kind: code.kind,
      language: source.language === 'python' ? 'python' : undefined,
      inputs,
      outline: resolver.outlineOf(code, key, inputs),
      checks: isTest
        ? checked
            .filter((each) => !isEphemeral(this.manifest.nodes[each]))
            .flatMap((each) => resolver.keysOf(each))
        : undefined,
      dependencies: { ...code.dependencies, ...origin, ...this.definitions.read(source, code, text) },
      textOfCode: code.textOfCode,
      zones: code.zones.length > 0 ? [...new Set(code.zones)] : undefined,
      calls: resolver.foreignCalls(code),
      failsFrom: (this.failsOnDeprecation && Date.parse(source.deprecation_date ?? '')) || undefined,
      buildColumns: code.buildColumns,
      loading: code.loading,
      ownVariables: code.ownVariables,
      traits: withoutFalsy(code.traits),
      policy,
      doubt: policy.reuse ? undefined : (code.untracked ?? resolver.doubtOfRendering(inputs)),
    };
    this.addLatestPointer(source, node, resolver);
    if (node.traits.batched)
      addBatching(source, node, {
        manifest: this.manifest,
        resolver,
        code,
        closure,
        facts: this.code.facts.get(id),
      });
    return { node, writes: code.hookWrites };
  }

  /** dbt builds the view without a version suffix together with the latest version, and has no node for it. */
  private addLatestPointer(source: ManifestNode, node: ProjectNode, resolver: InputResolver): void {
    const { enabled, alias } = asRecord(source.config?.latest_version_pointer);
    const isOn = enabled ?? asRecord(this.setup.projectFile.flags).latest_version_pointer_enabled_by_default;
    if (!isOn || source.version == null || String(source.version) !== String(source.latest_version)) return;
    const namer = this.callGraph.closure(
      [],
      this.callGraph.macroIdsNamed('generate_latest_version_pointer_alias'),
    );
    node.dependencies[`config:${LATEST_POINTER}`] = hashOf(source.version, namer.hash);
    if (namer.macros.length > 0 || !source.relation_name || !source.alias) return;
    const at = source.relation_name.lastIndexOf(source.alias);
    const sql =
      source.relation_name.slice(0, at) +
      (asText(alias)?.trim() ?? source.name) +
      source.relation_name.slice(at + source.alias.length);
    node.alsoCreates = resolver.relationOf({ ...source, relation_name: sql });
  }

  private testKey(test: Pick<ManifestNode, 'unique_id' | 'depends_on'>, resolver: InputResolver): string {
    const relations = resolver.declaredInputs(test).map(({ key }) => key);
    return testKey(this.profile.location, test.unique_id, relations);
  }
}
