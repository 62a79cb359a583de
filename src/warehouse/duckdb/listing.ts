/** Lists the tables, views and functions of every attached database. */
import { hashOf } from '../../common/hash.js';
import type { Applied, Relation, RelationKind } from '../../model/facts.js';
import { type Answer, type Row, rowsOf } from '../shared/sql-runner.js';
import type { ReaderContext } from '../warehouse.js';

export interface DuckdbObject {
  schema: string;
  name: string;
  kind: RelationKind;
  definition: string | null;
  /** Whether it is a table that DuckDB itself stores, and not one in an attached database of another engine. */
  isStored: boolean;
  /** Their definitions without their names, which dbt makes up anew. */
  indexes: string;
}

const LISTING = `
  select database_name, schema_name, table_name, 'table', sql,
    (select any_value(type) from duckdb_databases() as d where d.database_name = t.database_name),
    (select string_agg(i.sql, ';' order by i.sql) from duckdb_indexes() as i where i.table_oid = t.table_oid and i.database_oid = t.database_oid)
  from duckdb_tables() as t
  union all select database_name, schema_name, view_name, 'view', sql, null, null from duckdb_views()`;

const FUNCTIONS = `
  select database_name, schema_name, function_name, 'function', string_agg(macro_definition, ';' order by macro_definition), null
  from duckdb_functions() where not internal group by 1, 2, 3`;

const COMMENTS = `
  select database_name, schema_name, table_name, string_agg(column_name || ':' || md5(comment), ',' order by column_name)
  from (select database_name, schema_name, table_name, column_name, comment from duckdb_columns()
    union all select database_name, schema_name, table_name, '', comment from duckdb_tables()
    union all select database_name, schema_name, view_name, '', comment from duckdb_views())
  where comment is not null group by 1, 2, 3`;

function lookupKey(parts: (string | null | undefined)[], isFunction = false): string {
  return JSON.stringify([parts.map((part) => part?.toLowerCase()), isFunction]);
}

function keyOf({ parts, isFunction }: Relation): string {
  return lookupKey([parts?.database, parts?.schema, parts?.name], isFunction);
}

export function listingQueries(relations: Relation[]): string[] {
  return [LISTING, ...(relations.some(({ isFunction }) => isFunction) ? [FUNCTIONS] : []), COMMENTS];
}

export class Listing {
  private readonly objects = new Map<string, DuckdbObject>();
  /** Absent for older versions of DuckDB, which have no comments. */
  private readonly comments?: Map<string, string | null | undefined>;

  /** Takes the answers to `listingQueries`. */
  constructor(answers: Answer[], context: ReaderContext) {
    const commented = answers.at(-1);
    if (commented && 'rows' in commented)
      this.comments = new Map(commented.rows.map((row) => [lookupKey(row.slice(0, 3)), row[3]]));
    for (const row of answers.slice(0, -1).flatMap((answer) => rowsOf(answer, context))) {
      const object = objectOf(row);
      this.objects.set(lookupKey(row.slice(0, 3), object.kind === 'function'), object);
    }
  }

  find(relation: Relation): DuckdbObject | undefined {
    return this.objects.get(keyOf(relation));
  }

  appliedTo(relation: Relation): Applied {
    const { indexes } = this.find(relation) ?? {};
    return { indexes, ...(this.comments && { comments: hashOf(this.comments.get(keyOf(relation))) }) };
  }

  /** In any schema. */
  viewsNamed(names: string[]): DuckdbObject[] {
    return [...this.objects.values()].filter(
      ({ kind, name }) => kind === 'view' && names.includes(name.toLowerCase()),
    );
  }
}

function objectOf([, schema, name, kind, definition = null, engine, indexes]: Row): DuckdbObject {
  return {
    schema: schema ?? '',
    name: name ?? '',
    kind: kind as RelationKind,
    definition,
    isStored: engine === 'duckdb',
    indexes: hashOf(
      indexes
        ?.replace(/INDEX \S+ ON/g, '')
        .split(';')
        .sort(),
    ),
  };
}
