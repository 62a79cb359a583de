/** Reads what a build left in a database, from the warehouse's own catalogue. */
import type { Database } from '../../support/databases.js';

/** These schemas, and names that end in `_input`, hold what the entries set up rather than what dbt built. */
const BUILT = (schema: string, name: string) =>
  `${schema} not in ('raw', 'public', 'main') and ${name} ~ '.*k[0-9]{3}.*' and ${name} not like '%input'`;

const POSTGRES_RELATIONS = `
  select json_build_object(
    'name', format('%I.%I', nspname, relname),
    'kind', relkind::text || relpersistence::text,
    'comment', obj_description(c.oid, 'pg_class'),
    'columns', array(
      select concat_ws(' ', attname, format_type(atttypid, atttypmod),
        case when attnotnull then 'not null' end, col_description(c.oid, attnum), attacl::text)
      from pg_attribute where attrelid = c.oid and attnum > 0 and not attisdropped order by attnum),
    'grants', array(
      select privilege_type || ' to ' || grantee::regrole from aclexplode(relacl)
      where grantee <> relowner order by 1),
    'indexes', array(
      select regexp_replace(pg_get_indexdef(indexrelid), 'INDEX .* USING', '')
      from pg_index where indrelid = c.oid order by 1),
    'constraints', array(select pg_get_constraintdef(oid) from pg_constraint where conrelid = c.oid order by 1))
  from pg_class c join pg_namespace n on n.oid = relnamespace
  where relkind in ('r', 'p', 'v', 'm') and ${BUILT('nspname', 'relname')}`;

const DUCKDB_RELATIONS = `
  select json_object(
    'name', format('"{}"."{}"', schema_name, table_name),
    'kind', any_value(kind),
    'comment', any_value(r.comment),
    'indexes', any_value(index_count),
    'columns', list(concat_ws(' ', column_name, data_type, is_nullable, c.comment) order by column_index))
  from (
    select schema_name, table_name, 'table' as kind, comment, index_count from duckdb_tables()
    union all select schema_name, view_name, 'view', comment, 0 from duckdb_views()) r
  join duckdb_columns() c using (schema_name, table_name)
  where ${BUILT('schema_name', 'table_name')}
  group by schema_name, table_name`;

/** Columns that hold the time or id of a build. Only whether they are null can be compared. */
const PER_BUILD = /^(built_\w+|dbt_(scd_id|updated_at|valid_from|valid_to))$/;

function comparable(row: string) {
  return Object.entries(JSON.parse(row))
    .map(([column, value]) => (PER_BUILD.test(column) && value !== null ? 'set' : JSON.stringify(value)))
    .join('|');
}

/** One relation that cannot be read must not fail the others, so a failed read is tried again in halves. */
async function rowsOf(database: Database, names: string[]): Promise<string[][]> {
  try {
    const answers = await database.query(...names.map((name) => `select to_json(whole) from ${name} whole`));
    return answers.map((rows) => rows.map(comparable).sort());
  } catch {
    const half = names.length >> 1;
    if (half === 0) return [[UNREADABLE]];
    return [
      ...(await rowsOf(database, names.slice(0, half))),
      ...(await rowsOf(database, names.slice(half))),
    ];
  }
}

export const UNREADABLE = 'The relation cannot be read';

/** By name of each relation: its kind, columns, rows and comments, and on PostgreSQL its grants and indexes. */
export async function relationsOf(database: Database): Promise<[string, unknown][]> {
  const [found] = await database.query(
    database.target.type === 'postgres' ? POSTGRES_RELATIONS : DUCKDB_RELATIONS,
  );
  const relations = found.map((text) => JSON.parse(text) as { name: string });
  const rows = await rowsOf(
    database,
    relations.map(({ name }) => name),
  );
  return relations.map(({ name, ...rest }, index) => [name, { ...rest, rows: rows[index] }]);
}
