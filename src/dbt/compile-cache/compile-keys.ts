import { groupBy } from '../../common/graph.js';
import { hashOf } from '../../common/hash.js';
import { memoized } from '../../common/memoize.js';
import { cleanText } from '../../common/text.js';
import { exactText } from '../../parse/yaml/values.js';
import {
  inlinedInto,
  type ManifestMacro,
  type ManifestNode,
  parentsWithInlined,
} from '../artifacts/manifest.js';
import { hashEnv } from '../config/variables.js';
import type { Reads } from '../plugin/reads.js';
import type { ProjectReader } from '../project/project-reader.js';
import { CONTEXT } from '../templates/context.js';
import type { CompileInputs } from './compile-inputs.js';

/** The `names`, `vars` and `env` of a node's `Reads`, as JSON. Most nodes share theirs with many others. */
export type ReadNames = string;

export function readNames({ names, vars, env }: Reads): ReadNames {
  return JSON.stringify([[...new Set(names.map(withoutAdapter))].sort(), vars, env]);
}

/** `adapter.dispatch('hash')` may call `default__hash` today, and a new `postgres__hash` tomorrow. */
const withoutAdapter = (name: string): string => name.replace(/^\w+?__(?=.)/, '');

/** These parts of dbt_project.yml reach a node through its config and its vars. The query comment and the run's hooks do not reach it. */
const NOT_SHARED =
  /^(vars|models|seeds|snapshots|sources|(data_|unit_)?tests|functions|query-comment|on-run-.*)$/;

/** With these, a template can see any part of the project. */
const SEES_PROJECT = [...CONTEXT.project, 'selected_resources', 'invocation_args_dict'];

/** Tells, from a manifest that is only parsed, whether all that a node read when it was last rendered is still the same. */
export class CompileKeys {
  private readonly shared: string;
  /** Changes with any input of the compile. */
  private readonly everything: string;
  private readonly macrosByName: Map<string, ManifestMacro[]>;
  private readonly macrosByPackage: Map<string, ManifestMacro[]>;

  constructor(
    private readonly reader: ProjectReader,
    { files, localPackages, installedPackages, vars, env }: CompileInputs,
  ) {
    const { manifest, setup, code } = reader;
    const macros = Object.values(manifest.macros).sort((a, b) => (a.unique_id < b.unique_id ? -1 : 1));
    this.macrosByName = groupBy(macros, ({ name }) => withoutAdapter(name));
    this.macrosByPackage = groupBy(macros, (macro) => macro.package_name);
    this.everything = hashOf(files, localPackages, installedPackages, vars, env);
    const general = JSON.stringify(
      Object.entries(setup.projectFile).filter(([key]) => !NOT_SHARED.test(key)),
    );
    const read = [...general.matchAll(/env_var\W+(\w+)/g)].map(([, name = '']) => name);
    this.shared = hashOf(
      manifest.metadata.dbt_version,
      code.startFunctions.hash,
      general,
      hashEnv(read, setup.env),
      /\bvar\(/.test(general) && vars,
    );
  }

  /** Equal keys mean equal code, unless the template reads the warehouse or the clock. */
  of(node: ManifestNode, read: ReadNames): string {
    const { manifest, code } = this.reader;
    const { hash, names } = this.valuesOf(read);
    const parts = [node, ...inlinedInto(manifest, node)];
    const parents = parentsWithInlined(manifest, node).map((id) => {
      const parent = manifest.nodes[id] ?? manifest.sources[id] ?? manifest.functions[id];
      return [id, parent?.relation_name, parent?.config?.event_time, parent?.config?.materialized];
    });
    // The plugin does not see what a template takes from `context` or `builtins`.
    const seesProject =
      SEES_PROJECT.some((name) => names.has(name)) || code.closureOf(node).indirect?.isUnbounded;
    const itself = parts.map((each) =>
      names.has('model') || seesProject
        ? { ...each, compiled_code: null, root_path: null, depends_on: null }
        : [each.raw_code, each.relation_name, each.config, each.test_metadata],
    );
    return hashOf(this.shared, hash, parents, itself, seesProject ? this.everything : '');
  }

  private readonly valuesOf = memoized((read: ReadNames) => {
    const [names = [], vars = [], env = []] = JSON.parse(read) as string[][];
    const hash = hashOf(
      names.map(this.meaningOf),
      vars.map((name) => exactText(this.reader.vars.get(name))),
      hashEnv(env, this.reader.setup.env),
    );
    return { hash, names: new Set(names) };
  });

  /** A template that names a package may have looked for a macro that the package does not have yet. */
  private readonly meaningOf = memoized((name: string): string =>
    hashOf(
      this.macrosByName.get(name)?.map(({ unique_id: id, macro_sql: text }) => [id, cleanText(text ?? '')]),
      this.macrosByPackage.get(name)?.map((macro) => macro.name),
    ),
  );
}
