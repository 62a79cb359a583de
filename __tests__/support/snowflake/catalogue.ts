import { relationsIn, splitName } from './names.js';
import { errors } from './results.js';
import type { Registration } from './stages.js';

export const DATABASE = 'SHOP';
export const SCHEMA = 'ANALYTICS';

export type Kind =
  | 'table'
  | 'dynamic table'
  | 'external table'
  | 'iceberg table'
  | 'hybrid table'
  | 'view'
  | 'secure view'
  | 'materialized view'
  | 'stream'
  | 'function';

export type DataRow = Record<string, string | number | null>;

export interface Entry {
  database: string;
  schema: string;
  name: string;
  kind: Kind;
  createdOn: Date;
  lastAltered: Date;
  /** Null imitates an object for which Snowflake has no token. */
  token: bigint | null;
  /** Name, as stored, and type. */
  columns: [string, string][];
  rows: DataRow[];
  bytes: number;
  clustered: boolean;
  /** The query of a view, or of a table that dbt built. */
  sql: string;
  /** False: it is listed, but cannot be read. */
  selectable: boolean;
  /** What DESCRIBE FUNCTION gives besides the body, such as `language`. */
  properties?: Record<string, string>;
  registration?: Registration;
  /** Of the pipe that feeds it. Without one, asking fails. */
  pipeState?: string;
  /** Privilege, kind of grantee, grantee. Replacing the object drops them. */
  grants?: string[][];
  /** What its DDL has after the columns, such as `with row access policy p on (id)`. */
  clauses?: string;
  /** The formula of its last column, if that is virtual. */
  expression?: string;
  /** What POLICY_REFERENCES gives. The role has no privilege on one that is named `hidden`. */
  policies?: string[];
  policiesOfTags?: string[];
  /** Of an Iceberg table of another catalogue. */
  autoRefreshStatus?: string;
}

export type CreateOptions = Partial<
  Pick<
    Entry,
    | 'kind'
    | 'rows'
    | 'clustered'
    | 'sql'
    | 'selectable'
    | 'token'
    | 'registration'
    | 'pipeState'
    | 'grants'
    | 'autoRefreshStatus'
    | 'properties'
    | 'clauses'
  >
> & {
  /** Each as `name` or `name type`. */
  columns?: string[];
};

/** Names are written as in SQL, and are completed with the default database and schema. */
export class Catalogue {
  /** By database: the share that it comes from, or ''. */
  readonly origins = new Map([[DATABASE, '']]);
  readonly linked = new Set<string>();
  /** By full name: the body of each policy that the role may describe. */
  readonly policies = new Map<string, string>();
  readonly accountGrants: string[] = [];
  private readonly schemas = new Map<string, Set<string>>([[DATABASE, new Set()]]);
  private readonly entries = new Map<string, Entry>();
  private clock = Date.UTC(2026, 0, 1);
  // Rises by one, so that a reader that lets it become a double sees no change.
  private lastToken = 1_767_225_600_000_000_000n;

  createSchema(name: string) {
    const [schema, database = DATABASE] = splitName(name).reverse();
    this.addSchema(database, schema);
  }

  /** Creates or replaces, and makes the schema if need be. */
  create(name: string, { columns = ['id number'], ...options }: CreateOptions = {}) {
    const [database, schema, object] = resolve(name);
    this.addSchema(database, schema);
    const entry: Entry = {
      database,
      schema,
      name: object,
      kind: 'table',
      createdOn: new Date(++this.clock),
      lastAltered: new Date(this.clock),
      token: ++this.lastToken,
      columns: columns.map(parseColumn),
      bytes: 1024,
      clustered: false,
      sql: '',
      selectable: true,
      ...options,
      rows: [...(options.rows ?? [])],
    };
    this.entries.set(keyOf(name, entry.kind === 'function'), entry);
    return entry;
  }

  find(name: string) {
    return this.entries.get(keyOf(name));
  }

  get(name: string) {
    const entry = this.find(name);
    if (!entry?.selectable) throw errors.missingObject(resolve(name).join('.'));
    return entry;
  }

  getFunction(name: string) {
    const entry = this.entries.get(keyOf(name, true));
    if (!entry) throw errors.missingObject(resolve(name).join('.'));
    return entry;
  }

  /** DML. With no rows given, it imitates an UPDATE: the token moves and the count stays. */
  write(name: string, rows: DataRow[] = []) {
    const entry = this.get(name);
    entry.rows.push(...rows);
    // Where the docs do not promise that the token follows the rows, it does not.
    if (entry.kind === 'table') entry.lastAltered = new Date((this.clock += 1000));
    if (['table', 'dynamic table'].includes(entry.kind) && entry.token !== null)
      entry.token = ++this.lastToken;
  }

  /** The worst case that the docs allow: the token moves although no row changed. */
  recluster(name: string) {
    this.write(name);
    this.get(name).bytes -= 1;
  }

  /** The worst case again: DDL leaves the token alone. */
  addColumn(name: string, column: string) {
    this.get(name).columns.push(parseColumn(column));
  }

  drop(name: string) {
    return this.entries.delete(keyOf(name)) || this.entries.delete(keyOf(name, true));
  }

  /** A view's token is the latest of those beneath it. */
  tokenOf(name: string): bigint | null {
    const entry = this.get(name);
    if (!entry.kind.endsWith('view')) return entry.token;
    // The worst case: it sees neither through a secure view nor into a dynamic table.
    const seen =
      entry.kind === 'secure view'
        ? []
        : relationsIn(entry.sql).filter((read) => this.find(read)?.kind !== 'dynamic table');
    const beneath = seen.map((read) => (this.find(read) && this.tokenOf(read)) ?? 0n);
    return beneath.reduce((latest, token) => (token > latest ? token : latest), 1_000_000_000_000_000_000n);
  }

  schemasIn(database: string) {
    const schemas = this.schemas.get(database);
    if (!schemas) throw errors.missingScope();
    return [...schemas].sort();
  }

  /** Sorted as SHOW sorts: by schema, then by name. */
  list(database: string, schema?: string) {
    const schemas = this.schemasIn(database);
    if (schema !== undefined && !schemas.includes(schema)) throw errors.missingScope();
    const order = (entry: Entry) => `${entry.schema}\0${entry.name}`;
    return [...this.entries.values()]
      .filter((entry) => entry.database === database && (schema === undefined || entry.schema === schema))
      .sort((a, b) => (order(a) < order(b) ? -1 : 1));
  }

  private addSchema(database: string, schema: string) {
    if (!this.origins.has(database)) this.origins.set(database, '');
    this.schemas.set(database, (this.schemas.get(database) ?? new Set<string>()).add(schema));
  }
}

function resolve(name: string) {
  const [object, schema = SCHEMA, database = DATABASE] = splitName(name).reverse();
  return [database, schema, object];
}

/** Functions have a namespace of their own. */
function keyOf(name: string, isFunction = false) {
  return JSON.stringify([...resolve(name), isFunction]);
}

function parseColumn(column: string): [string, string] {
  const [, name, type] = /^("[^"]+"|\S+)\s*(.*)$/s.exec(column.trim())!;
  return [splitName(name)[0], type.toUpperCase() || 'TEXT'];
}
