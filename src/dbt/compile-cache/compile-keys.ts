import { withForwardSlashes } from '../../common/files.js';
import { hashOf } from '../../common/hash.js';
import { inlinedInto, type Manifest, type ManifestNode } from '../artifacts/manifest.js';
import type { Setup } from '../config/setup.js';
import { hashEnv } from '../config/variables.js';
import type { ProjectReader } from '../project/project-reader.js';
import { templateTraits } from '../project/template-traits.js';
import { CONTEXT } from '../templates/context.js';
import { ANY_NAME } from '../templates/mentions.js';
import type { CompileInputs } from './compile-inputs.js';

/** These parts of dbt_project.yml reach a node through its config and its vars. */
const PER_NODE = new Set([
  'vars',
  'models',
  'seeds',
  'snapshots',
  'sources',
  'tests',
  'data_tests',
  'unit_tests',
  'functions',
]);

/** Tells, from a manifest that is only parsed, which nodes could compile to other SQL than before. */
export class CompileKeys {
  private readonly manifest: Manifest;
  private readonly shared: string;
  /** Changes with any input of the compile; templates that look at the whole project get it. */
  private readonly everything: string;

  constructor(
    private readonly reader: ProjectReader,
    setup: Setup,
    { files, localPackages, installedPackages, vars, env }: CompileInputs,
  ) {
    this.manifest = reader.manifest;
    this.everything = hashOf(files, localPackages, installedPackages, vars, env);
    // The query comment and the run's hooks are no part of any node's SQL, and often name the run.
    const general = JSON.stringify(
      Object.entries(setup.projectFile).filter(
        ([key]) => !PER_NODE.has(key) && !/^(query-comment|on-run-)/.test(key),
      ),
    );
    const read = [...general.matchAll(/env_var\W+(\w+)/g)].map(([, name = '']) => name);
    this.shared = hashOf(
      this.manifest.metadata.dbt_version,
      reader.code.startFunctions.hash,
      general,
      hashEnv(read, setup.env),
      /\bvar\(/.test(general) && vars,
    );
  }

  /**
   * Equal keys mean equal compiled code, unless the template reads the warehouse or the clock. With
   * `ignoresLayout`, that code may differ in comments and layout.
   */
  of(node: ManifestNode, ignoresLayout = false): string {
    const closure = this.reader.code.closureOf(node);
    const parts = [node, ...inlinedInto(this.manifest, node)];
    const parents = parts
      .flatMap((each) => each.depends_on?.nodes ?? [])
      .map((id) => {
        const parent = this.manifest.nodes[id] ?? this.manifest.sources[id] ?? this.manifest.functions[id];
        return [id, parent?.relation_name, parent?.config?.event_time, parent?.config?.materialized];
      });
    const seesItself =
      node.language === 'python' || closure.indirect !== undefined || closure.mentions(...CONTEXT.properties);
    const itself = parts.map((each) =>
      seesItself
        ? { ...each, compiled_code: null, root_path: null, depends_on: null }
        : [ignoresLayout || each.raw_code, each.relation_name, each.config?.materialized],
    );
    const { indirect } = closure;
    return hashOf(
      this.shared,
      ignoresLayout ? closure.queryHash : closure.exactHash,
      node.test_metadata?.kwargs,
      parents,
      itself,
      indirect?.hash,
      this.seesProject(node) && this.everything,
    );
  }

  /** Whether the node's key changes with any input of the compile. */
  seesProject(node: ManifestNode): boolean {
    const closure = this.reader.code.closureOf(node);
    const { indirect } = closure;
    return (
      indirect?.isUnbounded === true ||
      [closure, indirect?.closure].some(
        (each) => each?.mentions(...CONTEXT.project, 'selected_resources') || each?.all('vars').has(ANY_NAME),
      )
    );
  }

  /** The project's files whose edit is likely to change the node's key. */
  filesOf(node: ManifestNode): string[] {
    const { macros, indirect } = this.reader.code.closureOf(node);
    const sources = [...inlinedInto(this.manifest, node), ...macros, ...(indirect?.closure.macros ?? [])];
    return [...new Set(sources.flatMap((each) => each.original_file_path ?? []))].map(withForwardSlashes);
  }

  readsSettings(node: ManifestNode): boolean {
    return this.reader.code.closureOf(node).mentions('var', 'env_var');
  }

  /** Whether the node's SQL can change while its key and the warehouse's answers stay the same, as with a computed `env_var()` name. */
  isUncovered(node: ManifestNode): boolean {
    const closure = this.reader.code.closureOf(node);
    const { indirect } = closure;
    if (closure.all('envVars').has(ANY_NAME) || indirect?.readsUnnamedEnv) return true;
    if (!indirect) return false;
    const traits = templateTraits(node, indirect.closure);
    return Boolean(
      traits.printsClock || traits.dependsOnOwnExistence || indirect.closure.all('envVars').has(ANY_NAME),
    );
  }

  /** Whether a macro that the template reaches by a computed name may ask the warehouse. */
  asksIndirectly(node: ManifestNode): boolean {
    const closure = this.reader.code.closureOf(node);
    const { indirect } = closure;
    return (
      indirect !== undefined &&
      ((indirect.isUnbounded && closure.mentions('adapter', 'render')) ||
        templateTraits(node, indirect.closure).introspects === true)
    );
  }

  /** Changes with whatever a selection can match. */
  graph(): string {
    const { nodes, sources, functions, unit_tests: unitTests, ...rest } = this.manifest;
    const selectable = [nodes, sources, functions, unitTests].flatMap((group) =>
      Object.values<Partial<ManifestNode>>(group),
    );
    const facets = selectable.map((each) =>
      JSON.stringify([
        each.unique_id,
        each.original_file_path,
        each.patch_path,
        each.tags,
        each.fqn,
        each.access,
        each.latest_version,
        each.config,
        each.depends_on?.nodes,
      ]),
    );
    return hashOf(facets.sort(), rest.exposures, rest.semantic_models, rest.metrics, rest.saved_queries);
  }
}
