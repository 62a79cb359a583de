/** What Redshift's catalogue says. Its tables cannot be joined with users' tables, or with most system views. */
import { groupBy } from '../../common/graph.js';
import { hashOf } from '../../common/hash.js';
import type { CatalogEntry, Relation, RelationName, UserFunction } from '../../model/facts.js';
import type { TypedColumn } from '../shared/contents.js';
import { followFunctions, FOREIGN_CLOCK, type Overload, type Reference } from '../shared/functions.js';
import {
  type Answer,
  escapedLiteral,
  type Row,
  rowsOf,
  settingOf,
  type SqlRunner,
} from '../shared/sql-runner.js';
import { spelling } from '../through-dbt/tasks.js';
import type { ReaderContext } from '../warehouse.js';

export interface Listed {
  entry: CatalogEntry;
  columns: TypedColumn[];
  /** An ordinary table of the target's database. */
  isStored?: boolean;
}

const TYPE =
  "data_type || ' ' || coalesce(character_maximum_length, numeric_precision, 0) || ',' || coalesce(numeric_scale, 0)";

const among = (values: string[]): string => `(${[...new Set(values)].map(escapedLiteral).join(', ')})`;
/** With `enable_case_sensitive_identifier`, a quoted name is stored as it is written. */
const schemasOf = (names: Named[]): string =>
  among(names.flatMap((name) => [name.schema, name.writtenSchema]));
const keyOf = (...parts: (string | null | undefined)[]): string =>
  JSON.stringify(parts.map((part) => part?.toLowerCase()));

function functionsQuery(names: string[]): string {
  return `select nspname::text, proname::text, lanname::text, prosrc, p.oid::text,
    oidvectortypes(proargtypes) || ' ' || format_type(prorettype, null) || ' ' || coalesce(array_to_string(proargnames, ','), '') as signature
  from pg_proc as p
  join pg_namespace as n on n.oid = pronamespace join pg_language as l on l.oid = prolang
  where nspname not in ('pg_catalog', 'information_schema') and proname in ${among(names)}`;
}

/** Unlike the information schema, these views have late-binding views, external tables and datashares too. */
function columnsQuery(names: Named[], isOwnDatabase: boolean): string {
  const [from, database, schema] = isOwnDatabase
    ? ['svv_columns', 'table_catalog', 'table_schema']
    : ['svv_all_columns', 'database_name', 'schema_name'];
  const inDatabase = isOwnDatabase ? '' : `${database} in ${among(names.map((name) => name.database))} and `;
  return `select ${database}::text, ${schema}::text, table_name::text, column_name::text, ${TYPE} as type from ${from}
    where ${inDatabase}${schema} in ${schemasOf(names)}
      and lower(table_name::text) in ${among(names.map(({ name }) => name))} order by ordinal_position`;
}

function ownTablesQuery(names: Named[]): string {
  return `select nspname::text, relname::text, c.oid::text, relkind::text,
      case when relkind = 'v' then pg_get_viewdef(c.oid) end as definition
    from pg_class as c join pg_namespace as n on n.oid = relnamespace
    where relkind in ('r', 'v', 'm') and nspname in ${schemasOf(names)}
      and lower(relname::text) in ${among(names.map(({ name }) => name))}`;
}

function otherTablesQuery(names: Named[]): string {
  return `select database_name::text, schema_name::text, table_name::text, table_type::text from svv_all_tables
    where database_name in ${among(names.map((name) => name.database))} and schema_name in ${schemasOf(names)}`;
}

/** A materialized view is listed as a view, and its id may change with a refresh. */
function entryOf([, , oid, relkind, definition]: Row, columns: TypedColumn[]): CatalogEntry {
  if (relkind === 'm' || /create materialized view/i.test(definition ?? ''))
    return { kind: 'materialized view', stamp: hashOf(definition ?? oid) };
  return relkind === 'v'
    ? { kind: 'view', stamp: hashOf(oid, definition) }
    : { kind: 'table', stamp: hashOf(oid, columns) };
}

type Named = RelationName & { key: string; writtenSchema: string };
type Finder = (name: RelationName) => Listed | Error | undefined;

/** The queries that list a group of names, and how each name is found in their answers. */
interface Listing {
  names: Named[];
  queries: string[];
  finder(answers: Answer[]): Finder;
}

export class RedshiftCatalog {
  constructor(
    private readonly runner: SqlRunner,
    private readonly context: ReaderContext,
  ) {}

  /** By key. An error stands for each relation of a database that cannot be listed. `extra` queries go in the same batch. */
  async list(
    relations: Relation[],
    ...extra: string[]
  ): Promise<{ found: Map<string, Listed | Error>; extra: Row[][] }> {
    const listings = listingsOf(relations, this.context);
    const answers = await this.runner.run([...listings.flatMap(({ queries }) => queries), ...extra]);
    const found = new Map<string, Listed | Error>();
    for (const listing of listings) {
      const find = listing.finder(answers.splice(0, listing.queries.length));
      for (const name of listing.names) {
        const listed = find(name);
        if (listed) found.set(name.key, listed);
      }
    }
    return { found, extra: answers.map((answer) => rowsOf(answer, this.context)) };
  }

  /** No function can read a table here. A name without a schema stands for every function of that name, in any schema. */
  functions(names: string[][]): Promise<Map<string, UserFunction>> {
    const overloads = async (calls: Reference<null>[]): Promise<Overload<null>[][]> => {
      const [answer] = await this.runner.run([functionsQuery(calls.map(({ parts }) => parts.at(-1) ?? ''))]);
      const rows = rowsOf(answer, this.context);
      return calls.map(({ parts }) =>
        rows
          .filter(
            ([schema, name]) => name === parts.at(-1) && (parts.length === 1 || schema === parts.at(-2)),
          )
          .map(overloadOf),
      );
    };
    return followFunctions(
      { dialect: 'redshift', overloads, relations: (reads) => Promise.resolve(reads.map(() => [])) },
      names,
      null,
    );
  }
}

function functionListing(names: Named[], context: ReaderContext): Listing {
  return {
    names,
    queries: [functionsQuery(names.map(({ name }) => name))],
    finder: ([functions]) => functionFinder(rowsOf(functions, context)),
  };
}

function ownDatabaseListing(names: Named[], context: ReaderContext): Listing {
  return {
    names,
    queries: [columnsQuery(names, true), ownTablesQuery(names)],
    finder: ([columns, tables]) => tableFinder(rowsOf(columns, context), rowsOf(tables, context), true),
  };
}

function otherDatabaseListing(names: Named[], context: ReaderContext): Listing {
  return {
    names,
    queries: [columnsQuery(names, false), otherTablesQuery(names)],
    finder(answers) {
      // A database that the role may not use must not stop the others from being read.
      const refused = answers.find((answer) => 'error' in answer);
      if (refused) return () => new Error(refused.error);
      return tableFinder(rowsOf(answers[0], context), rowsOf(answers[1], context), false);
    },
  };
}

function listingsOf(relations: Relation[], context: ReaderContext): Listing[] {
  const ownDatabase = settingOf(context, 'dbname', 'database')?.toLowerCase();
  const isOwn = ({ database }: RelationName): boolean => ['', ownDatabase].includes(database.toLowerCase());
  const named = (some: Relation[]): Named[] =>
    some.flatMap((each) =>
      each.parts ? { ...each.parts, key: each.key, writtenSchema: spelling(each)[1] ?? '' } : [],
    );
  const functions = named(relations.filter(({ isFunction }) => isFunction));
  const tables = named(relations.filter(({ isFunction }) => !isFunction));
  const foreign = tables.filter((name) => !isOwn(name));
  const otherDatabases = [...groupBy(foreign, ({ database }) => database).values()];
  return [
    ownDatabaseListing(tables.filter(isOwn), context),
    functionListing(functions, context),
    ...otherDatabases.map((names) => otherDatabaseListing(names, context)),
  ].filter(({ names }) => names.length > 0);
}

function tableFinder(columnRows: Row[], tableRows: Row[], isOwnDatabase: boolean): Finder {
  const columnsOf = groupBy(columnRows, ([, schema, name]) => keyOf(schema, name));
  const tables = new Map(
    tableRows.map((row) => [keyOf(...row.slice(isOwnDatabase ? 0 : 1).slice(0, 2)), row]),
  );
  return ({ schema, name }) => {
    const columns = (columnsOf.get(keyOf(schema, name)) ?? []).map(([, , , column, type]): TypedColumn => [
      column ?? '',
      type ?? '',
    ]);
    const row = tables.get(keyOf(schema, name));
    if (new Set(columnsOf.get(keyOf(schema, name))?.map((each) => `${each[1]}.${each[2]}`)).size > 1)
      return new Error('another table has the same name but for case');
    if (row && isOwnDatabase) return { entry: entryOf(row, columns), columns, isStored: row[3] === 'r' };
    if (!row && columns.length === 0) return undefined;
    return {
      entry: { kind: /view/i.test(row?.[3] ?? '') ? 'view' : 'table', stamp: hashOf(columns) },
      columns,
    };
  };
}

function functionFinder(rows: Row[]): Finder {
  return ({ schema, name }) => {
    const overloads = rows.filter((row) => row[0] === schema && row[1] === name).map((row) => hashOf(row));
    return overloads.length > 0
      ? { entry: { kind: 'function', stamp: hashOf(overloads.sort()) }, columns: [] }
      : undefined;
  };
}

function overloadOf([schema, name, language, source, , signature]: Row): Overload<null> {
  const overload = { name: `${schema}.${name}`, definition: hashOf(source, signature), scope: null };
  if (language === 'sql') return { ...overload, body: source ?? '' };
  if (language === 'plpythonu') return { ...overload, readsClock: FOREIGN_CLOCK.test(source ?? '') };
  return { ...overload, untracked: 'is a procedure, or calls a service outside Redshift' };
}
