import type { ManifestNode } from '../../src/dbt/artifacts/manifest.js';
import { mayReadUnseen } from '../../src/dbt/compile-cache/cache-of.js';
import type { CompileInputs } from '../../src/dbt/compile-cache/compile-inputs.js';
import { CompileKeys, readNames } from '../../src/dbt/compile-cache/compile-keys.js';
import { readProfile } from '../../src/dbt/config/profile.js';
import { resolveSetup } from '../../src/dbt/config/setup.js';
import type { Reads } from '../../src/dbt/plugin/reads.js';
import { type Analysed, ProjectReader } from '../../src/dbt/project/project-reader.js';
import { onlyKinds } from '../../src/model/dependencies.js';
import { DbtProject } from '../support/dbt-project.js';
import { manifestOf, model } from './fixtures.js';

export interface Sketch {
  /** The template of the model `orders`, and what it compiles to. */
  sql?: string;
  compiled?: string;
  hook?: string;
  node?: Partial<ManifestNode>;
  others?: ManifestNode[];
  macros?: Record<string, string>;
  vars?: Record<string, unknown>;
  target?: Record<string, unknown>;
  env?: Record<string, string>;
  projectFile?: Record<string, unknown>;
  earlier?: Analysed;
  /** The ids whose columns the plugin saw it ask for. */
  askedAbout?: string[];
}

const { dir } = new DbtProject({
  type: 'postgres',
  host: 'db.example.com',
  dbname: 'shop',
  schema: 'analytics',
});
const plainSetup = resolveSetup({ projectDir: dir, profilesDir: dir });
export const PROFILE = readProfile(plainSetup);

/** Reads a project of one model as Statewise reads dbt's manifest, without dbt. */
export function sketch({
  sql = 'select 1',
  compiled = sql,
  hook,
  node,
  others = [],
  macros,
  vars = {},
  target,
  env = {},
  projectFile,
  earlier,
  askedAbout,
}: Sketch) {
  const source = model({
    relation_name: '"shop"."analytics"."orders"',
    database: 'shop',
    raw_code: sql,
    compiled_code: compiled,
    ...node,
    config: { materialized: 'table', 'post-hook': hook ? [{ sql: hook }] : [], ...node?.config },
  });
  const manifest = manifestOf([source, ...others], macros);
  const setup = { ...plainSetup, vars, env, projectFile: { ...plainSetup.projectFile, ...projectFile } };
  const reader = new ProjectReader(
    manifest,
    setup,
    { ...PROFILE, target: { ...PROFILE.target, ...target } },
    { earlier },
  );
  const project = reader.read({}, new Map(askedAbout && [[source.unique_id, askedAbout]]));
  // As the hashes of the project's files would, this differs with any edit.
  const inputs = {
    files: { all: JSON.stringify([macros, node, others]) },
    vars: JSON.stringify(vars),
  } as unknown as CompileInputs;
  const keys = new CompileKeys(reader, inputs);
  const read = project.nodes.find(({ id }) => id === source.unique_id)!;
  return {
    project,
    reader,
    // The other kinds follow any edit of the text, and build nothing.
    node: { ...read, dependencies: onlyKinds(read.dependencies, 'code', 'template', 'hidden', 'config') },
    source,
    keyFor: (reads: Partial<Reads>) =>
      keys.of(source, readNames({ names: [], vars: [], env: [], calls: [], ...reads })),
    closure: reader.code.closureOf(source),
    mayReadUnseen: mayReadUnseen(source, reader.code.closureOf(source)),
  };
}
