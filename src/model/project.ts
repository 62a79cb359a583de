import type { Doubt } from './doubt.js';
import type { StagedSource } from './external-table.js';
import type { Relation, RelationKind } from './facts.js';

export type NodeType = 'model' | 'seed' | 'snapshot' | 'function' | 'test' | 'unit_test';

export const GRAINS = ['minute', 'hour', 'day'] as const;
export type Grain = (typeof GRAINS)[number];

export interface Policy {
  /** False: always build. */
  reuse?: boolean;
  buildAfterMs?: number;
  updatesOn?: 'any' | 'all';
  maxAgeMs?: number;
  clock?: Grain | 'ignore';
}

/** Hashes of everything in the project that shapes a node's result. */
export interface Fingerprint {
  /** The compiled code, or a seed's file. Absent when dbt could not compile it. */
  code?: string;
  /** The template, its macros and its variables. Stands in where compiled code cannot be compared. */
  template: string;
  /** Code that runs but is not in the compiled SQL, by name: hooks, the materialisation, branches. */
  hidden: Record<string, string>;
  /** By key; keys at their default are left out. */
  config: Record<string, string>;
}

export interface Input {
  key: string;
  /** The ephemeral model through which it is read; `updates_on: all` counts that as one input. */
  via?: string;
  /** dbt does not know of this edge: the input is named in SQL, or is also declared as a source. */
  unordered?: boolean;
}

/** How dbt and the warehouse treat a node. */
export interface Traits {
  /** It stores or checks rows, so new data above it matters. */
  holdsData?: boolean;
  /** The warehouse refreshes it on its own, so only the warehouse knows its data version. */
  selfRefreshing?: boolean;
  /** Without a full refresh, rows written by older code stay. */
  keepsRows?: boolean;
  /** Without a full refresh, dbt reports success and keeps the old query. */
  keepsDefinition?: boolean;
  /** `--full-refresh` changes how it is built. */
  refreshable?: boolean;
  /** Its compiled code depends on whether its relation exists (`is_incremental()`). */
  dependsOnOwnExistence?: boolean;
  /** Its template looks at the warehouse's catalogue or rows while compiling. */
  introspects?: boolean;
  /** Its template reads rows while compiling. */
  queriesData?: boolean;
  /** `dbt build` may render it otherwise than `dbt compile`. */
  runsDifferently?: boolean;
  /** Its columns may follow the data, as a pivot's do. */
  reshapes?: boolean;
  selectsStar?: boolean;
  /** When a build drops the views that read it. */
  cascades?: 'always' | 'on-full-refresh';
  /** The warehouse evaluates the clock in its SQL. */
  clockInSql?: boolean;
  /** Its template reads the clock, so its compiled code differs every time. */
  printsClock?: boolean;
  /** The time of the build is written into its result. */
  clockAtBuild?: boolean;
}

export interface ProjectNode {
  id: string;
  name: string;
  type: NodeType;
  /** Names its trace; for a node with a relation that others can read, that relation's key. */
  key: string;
  relation?: Relation;
  /** Absent where the materialisation does not tell. */
  kind?: RelationKind;
  language?: 'python';
  inputs: Input[];
  /** For a test: the keys of the nodes it checks. */
  checks?: string[];
  fingerprint: Fingerprint;
  traits: Traits;
  policy: Policy;
  /** The time zones that its SQL names, if it reads the clock. */
  zones?: string[];
  /** Set when what its own code does cannot be known. */
  doubt?: Doubt;
}

/** An input that this project does not build: a source, a name in the SQL, a file. */
export interface SourceInput {
  key: string;
  id: string;
  name: string;
  relation?: Relation;
  query?: string;
  doubt?: Doubt;
  /** Named in SQL, not through `source()` or `ref()`. */
  literal?: boolean;
  /** The source whose `external` block describes this table. */
  stagedSource?: StagedSource;
}

export interface Exposure {
  name: string;
  inputs: string[];
}

/** Plain JSON, so that it can be saved with a plan. Ephemeral models are folded into their readers. */
export interface Project {
  name: string;
  adapter: string;
  dbtVersion: string;
  /** Config keys that dbt must apply to a relation, but that leave its rows and columns as they are. */
  cosmeticConfig: string[];
  nodes: ProjectNode[];
  externals: SourceInput[];
  exposures: Exposure[];
  /** The ids that the job selected. */
  scope: string[];
}

export function isTest(node: { type: NodeType }): boolean {
  return node.type === 'test' || node.type === 'unit_test';
}

/** Models, seeds and snapshots: what headlines and outputs count. */
export function isCounted(node: { type: NodeType }): boolean {
  return node.type === 'model' || node.type === 'seed' || node.type === 'snapshot';
}

/** False for the id of an input that SQL names, which is that SQL itself. */
export function isDbtId(id: string): boolean {
  return /^(model|seed|snapshot|source|test|unit_test|function)\./.test(id);
}
