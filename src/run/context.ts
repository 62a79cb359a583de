/** The parts that a run works with. `job/` has the real ones. */

import type { Clock } from '../common/clock.js';
import type { ReaderDoubt } from '../model/doubt.js';
import type { Checksum, Facts } from '../model/facts.js';
import type { Host } from '../model/host.js';
import type { Decision, Plan } from '../model/plan.js';
import type { Project } from '../model/project.js';
import type { Reason } from '../model/reason.js';
import type { Observed, Outcome, Traces } from '../model/trace.js';
import type { Mismatch } from '../model/warning.js';
import type { BuildGraph } from '../planner/build-graph.js';
import type { PlanOptions } from '../planner/check.js';
import type { RunState } from '../planner/progress.js';
import type { Abilities } from '../planner/schedule/next-step.js';
import type { Wave } from '../planner/schedule/waves.js';
import type { Checked } from '../planner/walk.js';
import type { ColumnLists } from '../state/column-lists.js';
import type { Document } from '../state/document.js';
import type { State } from '../state/state.js';
import type { Warehouse } from '../warehouse/warehouse.js';

export interface RunOptions extends Pick<
  PlanOptions,
  'reuse' | 'fullRefresh' | 'tests' | 'audit' | 'warningsFail' | 'hasWindow' | 'cutoff'
> {
  prune?: 'columns' | 'off';
  shadow: boolean;
  /** dbt is given `--empty`, `--sample` or a window of event time. */
  buildsPartly?: boolean;
  /** The selection as the user wrote it, to point out slips in it. */
  selection: { select: string[] };
  waitTimeoutMs: number;
  /** Plan as if it were this time. */
  at?: number;
}

/** Enough to take, keep and release a claim. */
export interface ClaimContext {
  state: Document<State>;
  clock: Clock;
  host: Host;
}

export interface RunContext extends ClaimContext, WarehouseContext {
  columnLists: Document<ColumnLists>;
  claimTtlMs: number;
  source: ProjectSource;
  order?: CommitOrder;
  startingTables?: StartingTables;
  /** In a deferred job: spares the nodes whose parents hold what production's do. */
  sparing?(graph: BuildGraph, checked: Checked, abilities: Abilities): Promise<Checked>;
  /** Is told of a plan that has work, before any of it is done. */
  beforeWork?(planned: Planned): Promise<void>;
}

/** The commit that a CI job has checked out. */
export interface CommitOrder {
  commit: string;
  /** Whether `built`, the environment's commit, supersedes it. */
  isBehind(built: string): Promise<boolean>;
}

/** Gives the nodes that add to their rows a table to start from. */
export interface StartingTables {
  /** Undefined once all that the plan needs has been tried. */
  workFor(planned: Planned): ClaimedWork | undefined;
  amend(plan: Plan): Plan;
}

/** To be done under a claim on `keys`. The run then plans again. */
export interface ClaimedWork {
  keys: string[];
  names: string[];
  /** The traces of those keys no longer hold afterwards. */
  replacesTables?: boolean;
  run(signal: AbortSignal): Promise<void>;
}

/** Enough to read the warehouse and decide. */
export interface WarehouseContext extends Pick<ClaimContext, 'clock' | 'host'> {
  environment: string;
  options: RunOptions;
  /** Opened at first use, and throws if the target lacks its credentials. */
  warehouse(): Warehouse;
  /** Set when one process at a time can write the database: every claim then includes this key. */
  databaseKey?: string;
  /** The names of the other environments in the store, apart from pull requests'. */
  otherEnvironments?(): Promise<string[]>;
  absentDatabase?(): ReaderDoubt | undefined;
  preBuild?: PreBuildStep;
  gate?: Gate;
  fallback?: Fallback;
}

/** dbt's own connection, for a run whose warehouse reader is down. */
export interface Fallback {
  /** From now on, the warehouse is read through dbt. False if it was already. */
  begin(cause: Error): Promise<boolean>;
  /** The reader's error, once it has begun. */
  cause?: string;
}

/** With the plugin, one dbt command serves for all the steps of a build. */
export interface Gate {
  /** The id that the run's claim must have. */
  run: string;
  /** Starts dbt, unless the plan has. It runs nothing yet. */
  open(): Promise<void>;
  /** Whether dbt will see the user's own selection. It is only likely until `open` has been called. */
  hasPlugin(): boolean;
  /** Whether a later build step costs no start of dbt. It is only likely until `open` has been called. */
  staysOpen(): boolean;
}

export type PlanningContext = WarehouseContext & Pick<RunContext, 'startingTables' | 'sparing'>;

export interface LoadedProject {
  project: Project;
  /** Whether it took dbt, and so long enough for another job to have begun. */
  compiled: boolean;
}

/** dbt, as the compiler of the project. */
export interface ProjectSource {
  /** Fetches ahead what `load` will need from the store. */
  prefetch?(): Promise<unknown>;
  /** Before dbt is started, `whileCompiling` may be told what the project last was. */
  load(traces: Traces, whileCompiling?: (likely: Project) => void): Promise<LoadedProject>;
  /**
   * After a build: the project with the code that these nodes have now, as have those of the `reused` ones whose queries
   * may get other answers now. Undefined if it stays as it was loaded.
   */
  renderAgain?(ids: string[], reused: string[]): Promise<Project | undefined>;
  /** Keeps what was compiled for later runs. */
  save(): Promise<void>;
}

/** dbt, as the builder of one plan. */
export interface Builder {
  /** After a failure, nothing more is built. */
  failsFast: boolean;
  /** dbt's command has been given a wave, and can take more. */
  readonly isOpen?: boolean;
  /** Is told before each step's waves which nodes are reused so far. */
  noteReused?(decisions: Decision[]): void;
  /** `later` counts the nodes that further waves may build. */
  build(wave: Wave, later: number, stops: Stops): Promise<{ exitCode: ExitCode; failed: string[] }>;
  /** Has the open command, if there is one, run its last hooks and write its results. It is told of those `decisions` that it did not run. */
  finish?(decisions: Decision[]): Promise<void>;
  /** Ends a command that has been finished, and gives its exit code. Until then, it can still render. */
  close?(): Promise<ExitCode | undefined>;
  /** What the open command has done so far, or else the commands since the last call. It is also called when `build` has thrown. */
  takeResults(): Results;
}

/** The ways to stop a dbt whose claim is in danger. */
export interface Stops {
  /** Interrupts a dbt that has no other way to stop. */
  signal: AbortSignal;
  /** A dbt with the plugin asks this before each node, so it need be interrupted only on `ended`. */
  mayStart(): boolean;
  ended: AbortSignal;
}

/** As dbt's: 0 success, 1 a node failed, 2 could not run. */
export type ExitCode = 0 | 1 | 2;

/** What the dbt commands that followed a plan did. */
export interface Results {
  /** By id. */
  outcomes: Map<string, Outcome>;
  /** Gives each outcome what its statements show, and returns what those of the on-run-start and on-run-end hooks show. */
  observe?(project: Project): Observed | undefined;
  /** The last command's on-run-end hooks did not all succeed. */
  haveHooksFailed?: boolean;
  /** One for each command that was left out. */
  mismatches: Mismatch[];
  /** Where dbt's results were looked for. */
  folder: string;
}

/** Looks after inputs that may need work of their own before anything is built from them. */
export interface PreBuildStep {
  inspect(graph: BuildGraph, facts: Facts): Promise<Inspection>;
}

export interface Inspection extends Pick<Plan, 'warnings' | 'externalTables'> {
  /** With the versions of the inputs that the step knows better than the reader. */
  facts: Facts;
  /** Stores what was seen. A dry run does not call it. */
  remember(): Promise<void>;
  work?: ClaimedWork;
}

/** A plan, with all that it was decided from. */
export interface Planned extends Omit<RunState, 'progress'> {
  plan: Plan;
  /** By id of a view: what changed beneath it. */
  beneath?: Map<string, Reason[]>;
  /** By key: a hash of the rows of each table that is built as a trial. */
  checksums?: Map<string, Checksum>;
  /** Traces that were brought up to date without a build, and are to be stored. */
  renewed?: Traces;
}

/** A run between two steps of the loop. */
export interface Run extends RunState {
  inspection?: Inspection;
  /** For the first build of an environment: the others in its store. */
  otherEnvironments?: string[];
  /** Traces that were brought up to date without a build. */
  renewed: Traces;
  /** The `contentKey` of each edge that is not to be hashed again. */
  tried: Set<string>;
  /** The check of this state. A step that may change its answer leaves it out. */
  checked?: Checked;
  /** The plan as it was claimed. */
  planned?: Planned;
  /** Nothing waits any more, or dbt must not be started again. */
  isOver?: boolean;
}
