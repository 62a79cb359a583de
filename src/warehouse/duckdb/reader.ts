import { hashOf } from '../../common/hash.js';
import type { Catalog, CatalogEntry, Relation } from '../../model/facts.js';
import { analyzeSql } from '../../parse/sql/analyze.js';
import {
  literal,
  rowsOf,
  scanChecksums,
  type ScanDialect,
  scanVersions,
  type SqlRunner,
} from '../shared/sql-runner.js';
import type { ReaderContext, Warehouse } from '../warehouse.js';

const DIALECT: ScanDialect = {
  settings: "set TimeZone = 'UTC'; ",
  // The text form tells apart values whose hashes DuckDB combines alike; the plain hash tells NULL from 'NULL'.
  contents: ({ sql }) =>
    `select count(*)::text, sum(hash(statewise_row::text, hash(statewise_row)))::text from (select * from ${sql}) as statewise_row`,
  columns: ({ sql }) => `select column_name, column_type from (describe select * from ${sql})`,
};

const LISTING = `
  select database_name, schema_name, table_name, 'table', sql,
    (select any_value(type) from duckdb_databases() as d where d.database_name = t.database_name)
  from duckdb_tables() as t
  union all select database_name, schema_name, view_name, 'view', sql, null from duckdb_views()`;

const FUNCTIONS = `
  select database_name, schema_name, function_name, 'function', string_agg(macro_definition, ';' order by macro_definition), null
  from duckdb_functions() where not internal group by 1, 2, 3`;

/** DuckDB keeps no times, but a write moves a table's segments or changes its count of live rows. */
function storageQuery({ sql }: Relation): string {
  const segments =
    "sum(hash(concat_ws(':', row_group_id, column_path, start, count, stats, has_updates, block_id, block_offset)))";
  return `${DIALECT.settings}select (select count(*) from ${sql})::text, ${segments}::text from pragma_storage_info(${literal(sql)})`;
}

function lookupKey(parts: (string | null | undefined)[], isFunction: boolean): string {
  return JSON.stringify([parts.map((part) => part?.toLowerCase()), isFunction]);
}

export function duckdbReader(runner: SqlRunner, context: ReaderContext): Warehouse {
  async function catalog(relations: Relation[]): Promise<Catalog> {
    const functions = relations.some((relation) => relation.isFunction) ? [FUNCTIONS] : [];
    const [zone, ...listings] = await runner.run([
      "select current_setting('TimeZone')",
      LISTING,
      ...functions,
    ]);
    const listed = new Map(
      listings
        .flatMap((listing) => rowsOf(listing, context))
        .map((row) => [lookupKey(row.slice(0, 3), row[3] === 'function'), row]),
    );
    const entries = new Map<string, CatalogEntry>();
    const checks: { key: string; entry: CatalogEntry; query: string }[] = [];
    for (const relation of relations) {
      const { key, parts, sql } = relation;
      const row =
        parts &&
        listed.get(lookupKey([parts.database, parts.schema, parts.name], relation.isFunction === true));
      if (!row) continue;
      const entry: CatalogEntry = { kind: row[3] as CatalogEntry['kind'], stamp: hashOf(row[4]) };
      entries.set(key, entry);
      if (row[5] === 'duckdb') checks.push({ key, entry, query: storageQuery(relation) });
      // An `external` model is a view over a file, which may be gone.
      if (entry.kind === 'view' && analyzeSql(row[4] ?? '', 'duckdb').files.length > 0) {
        checks.push({ key, entry, query: `select 1 from ${sql} limit 0` });
      }
    }
    const answers = await runner.run(checks.map(({ query }) => query));
    checks.forEach(({ entry }, index) => {
      const answer = answers[index];
      entry.stamp = hashOf(entry.stamp, answer && 'rows' in answer ? answer.rows : 'unreadable');
    });
    return {
      reader: 'duckdb',
      entries,
      unreadable: new Map(),
      timeZone: (zone && 'rows' in zone && zone.rows[0]?.[0]) || 'UTC',
    };
  }

  return {
    catalog,
    versions: (probes, listing) => scanVersions(runner, DIALECT, probes, listing),
    checksums: (relations) => scanChecksums(runner, DIALECT, relations),
    close: () => runner.close(),
  };
}
