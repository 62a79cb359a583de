import { groupBy } from '../../../common/graph.js';
import { memoized } from '../../../common/memoize.js';
import type { RelationName } from '../../../model/facts.js';
import { quote } from '../../shared/sql-runner.js';
import { attempt, Failure } from '../connection/failures.js';
import type { Row, Session } from '../connection/session.js';
import { fullName, schemaName } from '../names.js';
import { functionOf, ICEBERG, snapshotOf, type StoredObject, tableOf, viewOf } from './objects.js';
import { showAll, showIfComplete } from './show.js';

/** Undefined: missing, or hidden from the role. */
export type Found = StoredObject | Failure | undefined;

type Category = 'tables' | 'views';
type Listing = Map<string, StoredObject>;

/** From this many schemas on, one listing of their database is tried first. */
const MANY_SCHEMAS = 3;

/**
 * The catalogue at one moment: each scope is listed once, when first needed. SHOW OBJECTS is not
 * used, as it does not tell external tables and materialized views from ordinary ones.
 */
export class Listings {
  private readonly bySchema = new Map<string, Promise<Listing | Failure>>();
  private readonly byDatabase = new Map<string, Promise<Listing | undefined>>();
  /** For a SHOW that cannot be paged. */
  readonly show = memoized((command: string) => showIfComplete(this.session, command));
  private databases?: Promise<Map<unknown, Row> | Failure>;

  constructor(readonly session: Session) {}

  /** Answers in the order of the names. */
  async findRelations(written: RelationName[]): Promise<Found[]> {
    if (written.length === 0) return [];
    const names = await this.asStored(written);
    const [found, databases] = await Promise.all([this.findStored(names), this.listDatabases()]);
    // In a catalog-linked database, a name without quotes matches the lower case in which Glue and Unity store it.
    const lower = (part: string): string => (part === part.toUpperCase() ? part.toLowerCase() : part);
    const isLinked = ({ database }: RelationName): boolean =>
      !(databases instanceof Failure) && databases.get(database)?.kind === 'CATALOG-LINKED DATABASE';
    const absent = names.filter((name, at) => !found[at] && isLinked(name));
    const again = await this.findStored(
      absent.map((name) => ({ ...name, schema: lower(name.schema), name: lower(name.name) })),
    );
    const inLowerCase = new Map(absent.map((name, at) => [name, again[at]]));
    return names.map((name, at) => found[at] ?? inLowerCase.get(name));
  }

  private async findStored(names: RelationName[]): Promise<Found[]> {
    const [databases, tables] = await Promise.all([this.listDatabases(), this.find('tables', names)]);
    const views = await this.find(
      'views',
      names.filter((name) => !tables.get(fullName(name))),
    );
    return Promise.all(
      names.map(async (name) => {
        const found = tables.get(fullName(name)) ?? views.get(fullName(name));
        if (!found || found instanceof Failure) return found;
        if (databases instanceof Failure) return databases;
        // Its rows change through a share or a refresh, not through DML in this account.
        if (databases.get(name.database)?.origin)
          return { ...found, untracked: 'in a shared or replicated database' };
        const snapshot =
          found.untracked === ICEBERG && snapshotOf((await this.rowOf('iceberg tables', name)) ?? {});
        return snapshot ? { ...found, untracked: undefined, snapshot } : found;
      }),
    );
  }

  async isStream(written: RelationName): Promise<boolean> {
    const [name = written] = await this.asStored([written]);
    return (await this.rowOf('streams', name)) !== undefined;
  }

  /** These listings only add to what is known, so one that fails counts as empty. */
  private async rowOf(category: 'iceberg tables' | 'streams', name: RelationName): Promise<Row | undefined> {
    const rows = await attempt(this.show(`show ${category} in schema ${schemaName(name)}`));
    return Array.isArray(rows) ? rows.find((row) => row.name === name.name) : undefined;
  }

  async findFunctions(written: RelationName[]): Promise<Found[]> {
    const names = await this.asStored(written);
    return Promise.all(names.map((name) => attempt(this.findFunction(name))));
  }

  private async findFunction(name: RelationName): Promise<StoredObject | undefined> {
    const rows = await this.show(`show user functions in schema ${schemaName(name)}`);
    if (!rows) throw new Error('the schema has more functions than SHOW returns');
    const overloads = rows.filter((row) => row.name === name.name);
    return overloads.length > 0 ? functionOf(name, overloads) : undefined;
  }

  /** One listing of a database serves all names in it, unless it is too long. */
  async findOverloads(written: RelationName): Promise<Row[] | Failure> {
    const [name = written] = await this.asStored([written]);
    // This listing may quote the name of a schema.
    const spellings = [name.schema, quote(name.schema)];
    for (const scope of [`database ${quote(name.database)}`, `schema ${schemaName(name)}`]) {
      const rows = await attempt(this.show(`show user functions in ${scope}`));
      if (Array.isArray(rows))
        return rows.filter((row) => row.name === name.name && spellings.includes(String(row.schema_name)));
      if (rows && (!rows.isRefusal || scope.startsWith('schema'))) return rows;
    }
    return new Failure(new Error('the schema has more functions than SHOW returns'));
  }

  private async asStored(names: RelationName[]): Promise<RelationName[]> {
    if (!(await this.session.settings()).ignoresCase) return names;
    return names.map(({ database, schema, name }) => ({
      database: database.toUpperCase(),
      schema: schema.toUpperCase(),
      name: name.toUpperCase(),
    }));
  }

  private async find(category: Category, names: RelationName[]): Promise<Map<string, Found>> {
    const found = new Map<string, Found>();
    const databases = [...groupBy(names, (name) => quote(name.database))].map(
      async ([database, inDatabase]) => {
        const schemas = [...groupBy(inDatabase, schemaName)];
        const whole = await this.listDatabase(category, database, schemas.length >= MANY_SCHEMAS);
        await Promise.all(
          schemas.map(async ([schema, inSchema]) => {
            const listing = whole ?? (await this.listSchema(category, schema));
            for (const name of inSchema.map(fullName)) {
              found.set(name, listing instanceof Failure ? listing : listing.get(name));
            }
          }),
        );
      },
    );
    await Promise.all(databases);
    return found;
  }

  /** The cursor of SHOW is a bare name, so a database cannot be paged: it fits, or is of no use. */
  private async listDatabase(
    category: Category,
    database: string,
    isWorthIt: boolean,
  ): Promise<Listing | undefined> {
    const command = `show ${category} in database ${database}`;
    if (!isWorthIt) return this.byDatabase.get(command);
    return once(this.byDatabase, command, async () => {
      const { rowLimit } = await this.session.settings();
      const showing = showIfComplete(this.session, `${command} limit ${rowLimit}`);
      const listing = await attempt(showing.then((rows) => rows && index(category, rows)));
      return listing instanceof Failure ? undefined : listing;
    });
  }

  private listSchema(category: Category, schema: string): Promise<Listing | Failure> {
    const command = `show ${category} in schema ${schema}`;
    return once(this.bySchema, command, () =>
      attempt(showAll(this.session, command).then((rows) => index(category, rows))),
    );
  }

  private listDatabases(): Promise<Map<unknown, Row> | Failure> {
    return (this.databases ??= attempt(
      showAll(this.session, 'show databases').then((rows) => new Map(rows.map((row) => [row.name, row]))),
    ));
  }
}

function index(category: Category, rows: Row[]): Listing {
  return new Map(
    rows.map(category === 'tables' ? tableOf : viewOf).map((object) => [fullName(object), object]),
  );
}

function once<T>(cache: Map<string, T>, key: string, make: () => T): T {
  const value = cache.get(key) ?? make();
  cache.set(key, value);
  return value;
}
