import type { ReaderDoubt } from '../model/doubt.js';
import type { Relation, RelationKind, RelationName } from '../model/facts.js';
import type { IdTokenSource, TokenFile } from '../model/host.js';
import type { Traits } from '../model/project.js';
import type { Copy, DbtConnection, ReaderContext, Target, Warehouse } from './warehouse.js';

/**
 * All that differs by warehouse. Only `type` is required: without the rest, the warehouse is read
 * through dbt, and nodes behave as dbt's own materialisations describe.
 */
export interface Adapter {
  /** The `type` of a target in `profiles.yml`. */
  type: string;
  /** The adapter whose macros this one inherits. */
  macroParent?: string;
  /** Config keys of this warehouse that leave a relation's rows and columns as they are. */
  cosmeticConfig?: string[];
  /** Whether dbt drops the views on a relation when it replaces that relation. */
  dropsViews?(config: Record<string, unknown>): boolean;
  /** Corrects how a materialisation behaves here. */
  traits?(traits: Traits, config: Record<string, unknown>): Traits;
  /** Materialisations of this adapter that make a function, and no relation. */
  functionMaterializations?: string[];
  /** An incremental model with a `unique_key` and no strategy is merged, and not deleted from and inserted into. */
  mergesByDefault?: boolean;
  /** A batch of a microbatch model is merged by its `unique_key`, so no row is ever deleted. */
  mergesBatches?: boolean;
  /** It computes all columns of a CTE that is read twice, used or not. */
  storesCtes?: boolean;
  /** Its reader knows a source that is a view by a scan, in a session of its own. */
  scansViews?: boolean;
  /** Python models run in dbt's own Python, with the libraries that are installed there. */
  runsPythonHere?: boolean;
  /** dbt loads a source with `meta.plugin` into the warehouse when it renders `source()`. */
  hasSourcePlugins?: boolean;
  /** The settings that change what SQL gives, and that a SET on one connection changes for all the others. */
  sharedSettings?: string[];
  /** The schema in which the warehouse looks for a name that has none. */
  defaultSchema?(target: Target): string | undefined;
  /** In a view, it first looks for such a name in the view's own schema. */
  viewsSearchOwnSchema?: boolean;
  /** Adds the parts that the warehouse would add to a name, where it has rules of its own. */
  completeName?(parts: string[], defaultDatabase: string, target: Target): string[];
  /** Whether only one process at a time can open the database to write. */
  singleWriter?(target: Target): boolean;
  /** The database lasts only as long as dbt's process. */
  isInMemory?(target: Target): boolean;
  /** For a model that leaves files, which outlast such a database: a glob of them. `name` is that of its relation. */
  filesOf?(config: Record<string, unknown>, name: string, target: Target): string | undefined;
  /** Says so if the database itself is not there, which would otherwise look like many missing tables. */
  absentDatabase?(target: Target, workDir: string): ReaderDoubt | undefined;
  /** Gives dbt a fresh identity token of the job. Undefined unless the target signs in with that. */
  credentialsForDbt?(target: Target, idToken: IdTokenSource): Promise<Credentials | undefined>;
  /** What a workflow needs in order to sign in as this target does. */
  signInOfWorkflow?: (target: Target) => WorkflowSignIn;
  /** Every run starts compute, which is then billed while it idles. This says for how long. */
  staysAwake?: (target: Target) => string | undefined;
  /** dbt looks relations up through an API. The reader answers `describe` and a relation's name in place of that. */
  looksUpByApi?: boolean;
  /** Whether sources with an `external` block can be compared with their stage. */
  stagesExternalTables?: boolean;
  /** The native reader. Undefined for a target with which only dbt can connect. It may leave some relations to `viaDbt`. */
  open?(context: ReaderContext, dbt: DbtConnection, viaDbt: Warehouse): Warehouse | undefined;
  throughDbt?: ThroughDbt;
  /** The types of constraint that the warehouse enforces, if not just `not_null`. */
  enforcedConstraints?: string[];
  writing?: Writing;
  /** Set where a function can write, so that a query can too. Before a query, it makes the server refuse that. */
  readOnlyPrefix?: string;
  /** Where there is no such prefix: a statement that fails if one of these called names may write. */
  checkOfCalls?(names: string[]): string;
  /** Where a node keeps its rows outside the warehouse, if it does. `name` is that of its relation. */
  storageOf?(config: Record<string, unknown>, name: RelationName, target: Target): string | undefined;
}

export interface Credentials {
  /** The variables in which dbt finds them. They are set in this process already. */
  env: Record<string, string>;
  /** For the target's `token`, which dbt has read when it started. */
  token?: string;
  file?: TokenFile;
  /** Unless there is such a file: what to change if the plugin cannot hand dbt a new token. */
  lastingWay?: string;
}

export interface WorkflowSignIn {
  /** The job needs an identity token. */
  needsIdToken?: boolean;
  /** The cloud whose own action turns that token into credentials. */
  cloud?: 'google' | 'aws';
  /** Keys that a copy of the target must have instead. Undefined removes one. */
  keys?: Target;
  /** The variables that the Action sets. */
  supplied?: string[];
  notes?: string[];
}

/** Where copying and dropping a pull request's tables differs from standard SQL. */
export interface Writing {
  /** Makes a table without copying its rows. */
  cloneStatement?: (copy: Copy) => string;
  /** Copies the rows, where `create table as` would not do. Undefined if the table is better not copied. */
  copyStatement?: (copy: Copy) => string | undefined;
  /** Where a clone is not to be had, and `create table as` would lose keys and indexes. */
  copying?: {
    /** Describes production's table, if `statements` needs that. */
    query?(from: RelationName): string;
    /** `described` has the first column of that query. */
    statements(copy: Copy, described: string[]): string[];
  };
  /** Has the server end the rest of the transaction after this long. It would go on after dbt has been stopped. */
  limitStatement?: (ms: number) => string;
  /** DROP SCHEMA takes no database. */
  schemasLackDatabase?: boolean;
  /** Where DROP SCHEMA takes all that is in it along: the queries that list it. `schema` is SQL. */
  contentQueries?: (schema: string) => string[];
}

/** What reading this warehouse through dbt must know. */
export interface ThroughDbt {
  /**
   * Its first row starts with the name of the session's time zone, or with its local time, and may go on
   * with the offset in seconds. A row of SHOW PARAMETERS serves too.
   */
  timeZoneQuery?: string;
  /** In lower case: what may stand before the name of a built-in function, as `net` does in `net.host`. */
  builtInNamespaces?: string[];
  /** dbt's queries need compute that is billed apart. */
  needsCompute?: boolean;
  /** By key: stamps for those of the listed relations that can have one. */
  stamps?(
    dbt: DbtConnection,
    context: ReaderContext,
    listed: [Relation, RelationKind][],
  ): Promise<Map<string, string>>;
  /**
   * By key: why the modification time says nothing about the rows, or else a token to add to it.
   * Without this, no modification time is trusted.
   */
  checkModificationTimes?(
    dbt: DbtConnection,
    context: ReaderContext,
    tables: Relation[],
  ): Promise<Map<string, string | ReaderDoubt>>;
}
