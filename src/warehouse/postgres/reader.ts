import { hashOf } from '../../common/hash.js';
import type { Catalog, CatalogEntry, Relation, RelationKind } from '../../model/facts.js';
import {
  literal,
  rowsOf,
  scanChecksums,
  type ScanDialect,
  scanVersions,
  type SqlRunner,
} from '../shared/sql-runner.js';
import type { ReaderContext, Warehouse } from '../warehouse.js';

const KINDS: Record<string, RelationKind> = { v: 'view', m: 'materialized view', function: 'function' };

function columnsOf(oid: string): string {
  return `select md5(string_agg(attname || ' ' || format_type(atttypid, atttypmod), ',' order by attnum))
    from pg_attribute where attrelid = ${oid} and attnum > 0 and not attisdropped`;
}

/**
 * The write counters lag and reset, so they never vouch for a source. In a stamp they only add a
 * reason to build. A materialized view's stamp leaves them out: it changes only when it is replaced.
 */
function listing(schemas: string): string {
  return `select nspname::text, relname::text, relkind::text, concat_ws(':', c.oid, (${columnsOf('c.oid')}),
      case when relkind in ('v', 'm') then (select max(md5(ev_action::text)) from pg_rewrite where ev_class = c.oid)
      else concat_ws(':', relfilenode, pg_stat_get_tuples_inserted(c.oid), pg_stat_get_tuples_updated(c.oid), pg_stat_get_tuples_deleted(c.oid)) end)
    from pg_class as c join pg_namespace as n on n.oid = relnamespace
    where relkind in ('r', 'p', 'f', 'v', 'm') and nspname in (${schemas})
    union all
    select nspname::text, proname::text, 'function', string_agg(p.oid || md5(prosrc), ':' order by p.oid)
    from pg_proc as p join pg_namespace as n on n.oid = pronamespace
    where nspname in (${schemas}) group by 1, 2`;
}

function lookupKey(
  schema: string | null | undefined,
  name: string | null | undefined,
  isFunction: boolean,
): string {
  // PostgreSQL cuts names off at 63 bytes.
  return JSON.stringify([schema, Buffer.from(name ?? '').toString('utf8', 0, 63), isFunction]);
}

export function postgresReader(runner: SqlRunner, context: ReaderContext): Warehouse {
  const limit = `set local statement_timeout = ${Math.ceil(context.timeoutMs)}; `;
  const dialect: ScanDialect = {
    settings: `${limit}set local timezone = 'UTC'; set local datestyle = 'ISO'; set local extra_float_digits = 3; `,
    contents: ({ sql }) =>
      `select count(*)::text, sum(hashtextextended(row(statewise_row.*)::text, 0))::text from ${sql} as statewise_row`,
    columns: ({ sql }) => columnsOf(`${literal(sql)}::regclass`),
  };

  async function catalog(relations: Relation[]): Promise<Catalog> {
    const schemas =
      [...new Set(relations.map(({ parts }) => literal(parts?.schema ?? '')))].join(', ') || "''";
    const [zone, listed] = await runner.run(["select current_setting('TimeZone')", limit + listing(schemas)]);
    const rows = new Map(
      rowsOf(listed, context).map((row) => [lookupKey(row[0], row[1], row[2] === 'function'), row]),
    );
    const entries = new Map<string, CatalogEntry>();
    for (const { key, parts, isFunction } of relations) {
      const row = parts && rows.get(lookupKey(parts.schema, parts.name, isFunction === true));
      if (row) entries.set(key, { kind: KINDS[row[2] ?? ''] ?? 'table', stamp: hashOf(row[3]) });
    }
    return {
      reader: 'postgres',
      entries,
      unreadable: new Map(),
      timeZone: rowsOf(zone, context)[0]?.[0] ?? 'UTC',
    };
  }

  return {
    catalog,
    versions: (probes, listed) => scanVersions(runner, dialect, probes, listed),
    checksums: (relations) => scanChecksums(runner, dialect, relations),
    close: () => runner.close(),
  };
}
