import type { Batching, Inexact } from './batches.js';
import type { Outline } from './columns.js';
import type { Dependencies } from './dependencies.js';
import type { Doubt } from './doubt.js';
import type { StagedSource } from './external-table.js';
import type { Relation, RelationKind } from './facts.js';
import type { FreshnessRule } from './freshness.js';

export type NodeType = 'model' | 'seed' | 'snapshot' | 'function' | 'test' | 'unit_test';

export const GRAINS = ['minute', 'hour', 'day'] as const;
export type Grain = (typeof GRAINS)[number];

/**
 * How often the passing of time changes a node's rows, most often first. With `stamp` it never does: the clock only
 * says when the rows were built.
 */
export const PACES = ['run', ...GRAINS, 'stamp'] as const;
export type Pace = (typeof PACES)[number];

export function quickest(paces: (Pace | undefined)[]): Pace | undefined {
  return PACES.find((pace) => paces.includes(pace));
}

export interface Policy {
  /** False: always build. */
  reuse?: boolean;
  buildAfterMs?: number;
  updatesOn?: 'any' | 'all';
  maxAgeMs?: number;
  clock?: Grain | 'ignore';
  /** `clock` comes from dbt_project.yml, and so does not say that this node reads the clock. */
  isClockShared?: boolean;
  /** On a source: its loaded_at query alone, or a hash of its rows, says whether it changed. */
  changes?: 'loaded-at' | 'rows';
  batches?: 'changed' | 'lookback';
}

export interface Input {
  key: string;
  /** A unit test reads its real rows, since only a `ref()` or a `source()` can have a fixture. */
  isUnmocked?: boolean;
  /** The template asks for the columns of other inputs, and only prints this one's name. */
  isOnlyPrinted?: boolean;
  /** The ephemeral model through which it is read; `updates_on: all` counts that as one input. */
  via?: string;
  /** dbt does not know of this edge: the input is named in SQL, or is also declared as a source. */
  unordered?: boolean;
  /** The project's files do not show it: a build's statements did, or the warehouse's definition of a function. */
  found?: 'log' | 'function';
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
  /** It keeps its rows, and with them a foreign key or a hook's view on a parent. Only the parent's build drops that. */
  countsOnDrop?: boolean;
  /** Without a full refresh, dbt empties its table and inserts into it, so the table keeps its columns. */
  keepsColumns?: boolean;
  /** `--full-refresh` changes how it is built. */
  refreshable?: boolean;
  /** Its compiled code depends on whether its relation exists (`is_incremental()`). */
  dependsOnOwnExistence?: boolean;
  /** Its template looks at the warehouse's catalogue or rows while compiling. */
  introspects?: boolean;
  /** Its template reads rows while compiling. */
  queriesData?: boolean;
  /** All that its template was seen to ask the warehouse is about its own inputs. */
  asksOnlyInputs?: boolean;
  /** Its template asks the catalogue, or a node that is no input, so that another node's build may change its SQL. */
  asksAboutBuilds?: boolean;
  /** `dbt build` may render it otherwise than `dbt compile`. */
  runsDifferently?: boolean;
  /** Its template makes a Jinja `set()`, whose order differs in a dbt that we did not start. */
  ordersAtRandom?: boolean;
  /** It is a microbatch model. */
  batched?: boolean;
  /** Its template can tell which batch is being built, so a compile may not show the SQL of one. */
  seesBatch?: boolean;
  /** Its columns may follow the data, as a pivot's do. */
  reshapes?: boolean;
  selectsStar?: boolean;
  /** When a build drops the views that read it. */
  cascades?: 'always' | 'on-full-refresh';
  /** The warehouse evaluates the clock in its SQL. */
  clockInSql?: boolean;
  /** Its template reads the clock, so its compiled code differs every time. */
  printsClock?: boolean;
  /** A hook's template does, so a time in the statements of its build may be the clock. */
  hooksPrintClock?: boolean;
  /** The time of the build is written into its result. */
  clockAtBuild?: boolean;
  /** For a node that reads the clock. Where it is absent, that is `run`. */
  pace?: Pace;
  /** Where it reads the clock at that pace, as in `now() in line 4 of its compiled SQL`. */
  clockPlace?: string;
  /** Two builds from the same inputs may give other rows, as with `random()` or a `limit` without an order. */
  byChance?: boolean;
  /** A build starts from the rows that are there, so only a second one from the same inputs shows whether it adds more. */
  mayAddRows?: boolean;
  /** Its second build may do more than its first, or fail: a hook asks whether its relation exists, or the name of an index is taken. */
  mayDifferAgain?: boolean;
  /** It may leave rows for a later build, so that one empty build says nothing about the next load. */
  catchesUp?: boolean;
  /** No query can show what its next build would do, as with a materialization or a strategy of the user's own. */
  loadsUnseen?: boolean;
  /** It keeps its rows, and a model downstream tells its batches apart by their stamps. A build that renews some then changes it. */
  stampsMatter?: boolean;
  /** Its pre-hook or its header changes a setting, such as the time zone, by which a view may give it other rows than it gives our scan. */
  setsSession?: boolean;
  /** Its templates read `selected_resources`. */
  seesSelection?: boolean;
  /** It runs SQL besides its compiled code, so its build's statements are read for what it writes, or also reads. */
  logged?: 'writes' | 'reads';
  /** Only those statements can tell what its hooks read. */
  needsLog?: boolean;
  /** An on-run-start or on-run-end hook names it as a table to write to. */
  runHooksWrite?: boolean;
  /** More than the rows of its inputs ties it to them, such as a hook that reads them, a foreign key or `rowid`. */
  boundToInputs?: boolean;
  /** It may depend on the order in which its inputs' rows are stored, which no hash shows. */
  followsOrder?: boolean;
  /** Its own hooks or its materialisation may leave other rows than its query gives. */
  hooksMayEdit?: boolean;
  /** For a view: its query is known to give the same for the same rows. */
  repeatable?: boolean;
}

/** Columns that hold the time or the id of a build, in lower case. */
export interface BuildColumns {
  own: string[];
  /** Pairs of a column and the column that it is copied from, which may be one of those. */
  copies: [string, string][];
}

/** How a build takes in the rows of its query, for a node that keeps its rows. */
export interface Loading {
  /** The columns or expressions by which it finds the rows to replace. Absent where any row may be a new one. */
  key?: string[];
  /** Two rows with the same key are not simply written as they are. */
  isMerged?: boolean;
  /** What the next build may write otherwise although the keys match: these columns or expressions, or all columns but some. */
  values?: { only: string[] } | { but: string[] };
}

/** What production has in the place of a node that a deferred job builds. */
export interface Counterpart {
  relation?: Relation;
  /** It differs from production's, is downstream of one that does, or is needed by one of those. */
  standing?: 'differs' | 'follows' | 'needed';
  /** The job has the node only because it is downstream of one that differs. */
  onlyFollows?: boolean;
  /** The change edits its logic, so the rows that it takes over from production's table are outdated. */
  outdatesRows?: boolean;
  /** Each set of columns that the project says is unique. */
  keys?: string[][];
  /** Its columns may be named after values, as a pivot's are. */
  hasPrivateNames?: boolean;
  /** The keys of the `value` dependencies that its SQL reads. */
  values?: string[];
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
  /** For a unit test of an ephemeral model: that model's id. */
  ephemeralModel?: string;
  /** Those that the project's files and the run's values give. */
  dependencies: Dependencies;
  /** Absent where its SQL is not understood. It then uses every column. */
  outline?: Outline;
  /** A hash of the very text that `dependencies.code` was made from. A build that ran this text need not be analysed. */
  textOfCode?: string;
  traits: Traits;
  policy: Policy;
  /** The time zones that its SQL names, if it reads the clock. */
  zones?: string[];
  /** The names that its SQL and its hooks call as functions. */
  calls?: string[][];
  /** Those that only a build's statements showed. */
  observedCalls?: string[][];
  /** The keys of its reads of session variables that its own hooks set. */
  ownVariables?: string[];
  /** The keys of the other nodes that its hooks write to. */
  writes?: string[];
  /** Those of them in which its hooks were seen to update or delete rows. */
  edits?: string[];
  /** With warnings as errors: the time from which its `deprecation_date` fails dbt. */
  failsFrom?: number;
  /** Another relation that its build creates. */
  alsoCreates?: Relation;
  buildColumns?: BuildColumns;
  /** Absent where its query cannot show what a build would do. */
  loading?: Loading;
  /** With `meta.statewise.batches: changed`, it has one of these two. */
  batching?: Batching;
  inexactBatches?: Inexact;
  /** The keys of the tables that bring it a stamp of their build's time, on which it filters or computes. */
  stampedBy?: string[];
  /** In a deferred job. */
  inProduction?: Counterpart;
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
  /** With `meta.statewise.changes: loaded-at`. */
  queryAlone?: boolean;
  byRows?: boolean;
  /** The user vouches that hooks leave it alone, and that no hidden policy changes what is read. */
  vouched?: boolean;
  doubt?: Doubt;
  /** Named in SQL, not through `source()` or `ref()`. */
  literal?: boolean;
  /** Its address or its query holds a value that cannot be masked, so it must not be stored. */
  isPrivate?: boolean;
  /** The source whose `external` block describes this table. */
  stagedSource?: StagedSource;
}

export interface Exposure {
  id: string;
  name: string;
  inputs: string[];
}

/** How a name in SQL becomes a key. */
export interface NameDefaults {
  location: string;
  database: string;
  schema?: string;
}

/** The on-run-start and on-run-end hooks of the project and its packages. */
export interface RunHooks {
  /** A hash of them all, and one that also follows the environment variables that name a run or that packages read. */
  code: string;
  withEnv: string;
  /** They go through the schemas in which dbt has built something. */
  perSchema?: boolean;
  /** How often the clock may turn a branch of their Jinja. */
  pace?: Pace;
  /** They query the catalogue, or ask the adapter about a relation that is no input. */
  readCatalogue?: boolean;
  /** An on-run-start hook drops a schema, and with `cascade` anything that uses a part of it. */
  dropSchema?: boolean;
  /** As `Traits.mayDifferAgain`. */
  mayDifferAgain?: boolean;
  /** As `Traits.hooksPrintClock`. */
  printClock?: boolean;
}

/** Plain JSON, so that it can be saved with a plan. Ephemeral models are folded into their readers. */
export interface Project {
  name: string;
  target?: string;
  /** Its `nodes` are only those that differ from production. It reads the others there, as inputs. */
  isDeferred?: boolean;
  adapter: string;
  dbtVersion: string;
  /** It has checks of its structure, which dbt 2 runs before each build. */
  hasChecks?: boolean;
  /** Config keys that dbt must apply to a relation, but that leave its rows and columns as they are. */
  cosmeticConfig: string[];
  names: NameDefaults;
  /** Absent when there are none. */
  runHooks?: RunHooks;
  /** A hash of the hooks that change a setting for every node after them, and the ids of the nodes that have one. */
  sharedSettings?: { hash: string; setBy: string[] };
  /** How many on-run-end hooks it and its packages have. */
  endHooks?: number;
  /** An on-run-start or on-run-end hook, of any package, may do more if it runs twice. */
  hooksRunOnce?: boolean;
  /** A run has just one dbt command. Between two, such a hook could double or lose rows, or a database in memory would be gone. */
  isOneCommand?: boolean;
  /** Its database lasts only as long as dbt's process. */
  isInMemory?: boolean;
  nodes: ProjectNode[];
  externals: SourceInput[];
  exposures: Exposure[];
  /** Of the sources that have thresholds. */
  freshness?: FreshnessRule[];
  /** The ids that the job selected. */
  scope: string[];
}

export function isTest(node: { type: NodeType }): boolean {
  return node.type === 'test' || node.type === 'unit_test';
}

/** For a node of which only a trace is at hand. A generic test's id ends in a hash, and a unit test's has its model before its name. */
export function nameOfId(id: string): string {
  const [type, , ...rest] = id.split('.');
  return type === 'test' ? (rest[0] ?? id) : type === 'unit_test' ? (rest[1] ?? id) : rest.join('.');
}

/** Models, seeds and snapshots: what headlines and outputs count. */
export function isCounted(node: { type: NodeType }): boolean {
  return node.type === 'model' || node.type === 'seed' || node.type === 'snapshot';
}

/** False for the id of an input that SQL names, which is that SQL itself. */
export function isDbtId(id: string): boolean {
  return /^(model|seed|snapshot|source|test|unit_test|function)\./.test(id);
}

/** With `prune: off`, no node has an outline, so that each uses every column. */
export function forPruning(project: Project, prune: 'columns' | 'off' | undefined): Project {
  if (prune !== 'off') return project;
  return {
    ...project,
    nodes: project.nodes.map((node) => ({
      ...node,
      outline: undefined,
      batching: node.batching && { ...node.batching, outline: undefined },
    })),
  };
}

/** Whether a build adds to the rows that are there, instead of replacing them. */
export function addsToRows({ type, traits }: ProjectNode): boolean {
  return type === 'snapshot' || traits.keepsRows === true;
}

/** Whether a build writes to the table that is there, instead of making a new one. */
export function keepsTable(node: ProjectNode): boolean {
  return addsToRows(node) || node.type === 'seed';
}

/** Whether new rows in its inputs change what a build of it leaves. */
export function followsRows({ traits }: ProjectNode): boolean {
  return traits.holdsData === true || traits.queriesData === true;
}

/** Whether its policy may keep it from being built for new data. */
export function mayBeHeld({ policy }: ProjectNode): boolean {
  return Boolean(policy.buildAfterMs) || policy.updatesOn === 'all';
}

/** Whether it is a table that only hooks fill, such as a log of the runs. */
export function isLog({ inputs }: ProjectNode): boolean {
  return inputs.every(({ found }) => found);
}

export function readsClock({ traits }: ProjectNode): boolean {
  return Boolean(traits.clockInSql || traits.clockAtBuild);
}

/** Notes one more way in which the node reads the clock. */
export function addClock(
  traits: Traits,
  how: 'clockInSql' | 'clockAtBuild',
  pace: Pace,
  place?: string,
): void {
  if (quickest([traits.pace, pace]) !== traits.pace) [traits.pace, traits.clockPlace] = [pace, place];
  traits[how] = true;
}

/** Whether each build replaces the table with its query's result. If its SQL changes once it exists, it is built again. */
export function holdsOnlyItsLastQuery({ type, kind, traits }: ProjectNode): boolean {
  return (
    type === 'model' &&
    kind === 'table' &&
    !traits.refreshable &&
    !traits.keepsRows &&
    !traits.runsDifferently
  );
}

/** The name that `ref()` takes for the node, in lower case. */
export function refNameOf({ name }: ProjectNode): string {
  return name.replace(/\.v[^.]*$/, '').toLowerCase();
}

/** The keys of the tables in which the tests among these nodes store their failures. */
export function storedFailuresOf(nodes: ProjectNode[]): Set<string> {
  return new Set(nodes.flatMap(({ type, relation }) => (type === 'test' && relation?.key) || []));
}

/** The nodes that an exposure reads, or that read a source. */
export function nodesNextTo(end: Exposure | SourceInput, nodes: ProjectNode[]): ProjectNode[] {
  return nodes.filter(({ key, inputs }) =>
    'inputs' in end ? end.inputs.includes(key) : inputs.some((input) => input.key === end.key),
  );
}
