/** Reads relations, and all beneath them, from the system catalogues. It takes no lock on any of them. */
import { reachable } from '../../common/graph.js';
import type { Relation, RelationName } from '../../model/facts.js';
import { splitName } from '../../parse/sql/names.js';
import { literal, type Row } from '../shared/sql-runner.js';

export interface PgObject {
  oid: string;
  schema: string;
  name: string;
  relkind: string;
  /** Its identity and columns, with a view's query or a table's `storage`. */
  definition: string;
  /** Its file, its write counters, and the last transaction that renamed it, which shows a swap even after it is undone. */
  storage: string;
  /** The present names of the relations, columns and functions to which a view is bound. */
  boundNames: string | null;
  /** The oids of its partitions and children, or of what a view reads. */
  beneath: string[];
  grants: string | null;
  indexes: string | null;
  comments: string | null;
  droppedColumns: string | null;
  triggers: string | null;
  /** What a table would be granted if this role made it in that schema now. */
  defaultPrivileges: string | null;
  /** False where `track_counts` is off, so that no counter shows a write. */
  isCounted: boolean;
  hasParent: boolean;
}

/** Empty for a column with its type's collation, as nearly all have. */
export const OWN_COLLATION = `coalesce((select ' ' || collname from pg_collation as l, pg_type as t
  where l.oid = attcollation and t.oid = atttypid and attcollation <> typcollation), '')`;

export function columnsOf(oid: string): string {
  return `select md5(string_agg(attname || ' ' || format_type(atttypid, atttypmod) || ${OWN_COLLATION}, ',' order by attnum))
    from pg_attribute where attrelid = ${oid} and attnum > 0 and not attisdropped`;
}

/** A column that is dropped and added again has lost its values, with no write and no change of the columns. */
export function droppedColumnsOf(oid: string): string {
  return `select string_agg(attnum::text, ',' order by attnum) from pg_attribute where attrelid = ${oid} and attisdropped`;
}

/** The cast cuts each name off at 63 bytes, as PostgreSQL did when it stored the name. */
export function nameArray(names: string[]): string {
  return `array[${[...new Set(names)].map(literal).join(', ')}]::name[]`;
}

export function storedName(name: string): string {
  return Buffer.from(name)
    .toString('utf8', 0, 63)
    .replace(/\uFFFD$/, '');
}

const dependencies = (view: string): string => `pg_rewrite as w join pg_depend as d
  on d.classid = 'pg_rewrite'::regclass and d.objid = w.oid and w.ev_class = ${view} and w.ev_type = '1'
  and not (d.refclassid = 'pg_class'::regclass and d.refobjid = ${view})`;

/** A materialized view has rows of its own, so nothing counts as beneath it. */
const BENEATH = `select inhrelid as oid from pg_inherits where inhparent = c.oid
  union select d.refobjid from ${dependencies('c.oid')} where c.relkind = 'v' and d.refclassid = 'pg_class'::regclass`;

/** `pg_identify_object` always gives the schema, so the search path does not matter. */
const BOUND_NAMES = `select md5(string_agg(o.identity, ',' order by d.refclassid, d.refobjid, d.refobjsubid))
  from ${dependencies('c.oid')}, pg_identify_object(d.refclassid, d.refobjid, d.refobjsubid) as o`;

const STORAGE = `concat_ws(':', relfilenode, pg_stat_get_tuples_inserted(c.oid),
  pg_stat_get_tuples_updated(c.oid), pg_stat_get_tuples_deleted(c.oid))`;

/** Who may read what: the grants on the table and on its columns, and its row-level security. */
const GRANTS = `concat_ws(':', relrowsecurity, relforcerowsecurity,
  (select string_agg(item::text, ',' order by item::text) from unnest(coalesce(relacl, acldefault('r', relowner))) as item),
  (select string_agg(attname || attacl::text, ',' order by attname) from pg_attribute where attrelid = c.oid),
  (select md5(string_agg(concat_ws(':', polname, polcmd, polpermissive, polroles, polqual, polwithcheck), ',' order by polname))
    from pg_policy where polrelid = c.oid))`;

/** Checks and `not null` count with them. The names of indexes are left out, since dbt makes up new ones. */
const INDEXES = `select md5(string_agg(text, ',' order by text)) from (
  select concat_ws(':', x.relam, indkey, indisunique, indisvalid, indexprs, indpred) as text
  from pg_index join pg_class as x on x.oid = indexrelid where indrelid = c.oid
  union all select concat_ws(':', contype, conkey, conbin) from pg_constraint where conrelid = c.oid and contype = 'c'
  union all select attnum::text from pg_attribute where attrelid = c.oid and attnum > 0 and attnotnull) as each`;

const TRIGGERS = `select md5(string_agg(pg_get_triggerdef(t.oid) || tgenabled::text || prosrc, ',' order by tgname))
  from pg_trigger as t join pg_proc as p on p.oid = tgfoid where tgrelid = c.oid and not tgisinternal`;

const DEFAULT_PRIVILEGES = `select string_agg(defaclacl::text, ',' order by defaclnamespace) from pg_default_acl
  where defaclrole = c.relowner and defaclobjtype = 'r' and defaclnamespace in (0, c.relnamespace)`;

/** For a name without a schema, the search path decides which table is meant. */
function hasNoSchema({ parts, sql }: Relation): boolean {
  return parts !== undefined && splitName(sql, 'postgres')?.length === 1;
}

export function objectsQuery(relations: Relation[]): string {
  const names = relations.flatMap(({ parts }) => parts ?? []);
  const bare = relations.filter(hasNoSchema).map(({ sql }) => `to_regclass(${literal(sql)})`);
  return `with recursive reached as (
      select c.oid from pg_class as c join pg_namespace as n on n.oid = relnamespace
      where relkind in ('r', 'p', 'f', 'v', 'm', 'S')
        and relname = any(${nameArray(names.map(({ name }) => name))})
        and (nspname = any(${nameArray(names.map(({ schema }) => schema))})
          or c.oid = any(array[${bare.join(', ')}]::oid[]))
      union
      select b.oid from reached join pg_class as c using (oid), lateral (${BENEATH}) as b)
    select c.oid::text, nspname::text, relname::text, relkind::text,
      concat_ws(':', c.oid, (${columnsOf('c.oid')}),
        case when relkind in ('v', 'm') then (select max(md5(ev_action::text)) from pg_rewrite where ev_class = c.oid)
        else ${STORAGE} end) as definition,
      concat_ws(':', ${STORAGE}, (select xmin from pg_type where oid = reltype)) as storage,
      case when relkind = 'v' then (${BOUND_NAMES}) end as bound_names,
      (select string_agg(b.oid::text, ',' order by b.oid) from (${BENEATH}) as b) as beneath,
      ${GRANTS} as grants,
      (${INDEXES}) as indexes,
      (select md5(string_agg(objsubid || ':' || md5(description), ',' order by objsubid)) from pg_description
        where objoid = c.oid and classoid = 'pg_class'::regclass) as comments,
      pg_table_is_visible(c.oid)::text as is_on_path,
      (${droppedColumnsOf('c.oid')}) as dropped_columns,
      (${TRIGGERS}) as triggers,
      (${DEFAULT_PRIVILEGES}) as default_privileges,
      current_setting('track_counts') as is_counted,
      exists (select from pg_inherits where inhrelid = c.oid)::text as has_parent
    from reached join pg_class as c using (oid) join pg_namespace as n on n.oid = relnamespace`;
}

export class PgObjects {
  private readonly byOid = new Map<string, PgObject>();
  private readonly byName = new Map<string, PgObject>();

  constructor(rows: Row[]) {
    for (const row of rows) {
      const text = (index: number): string => row[index] ?? '';
      const object: PgObject = {
        oid: text(0),
        schema: text(1),
        name: text(2),
        relkind: text(3),
        definition: text(4),
        storage: text(5),
        boundNames: row[6] ?? null,
        beneath: row[7]?.split(',') ?? [],
        grants: row[8] ?? null,
        indexes: row[9] ?? null,
        comments: row[10] ?? null,
        droppedColumns: row[12] ?? null,
        triggers: row[13] ?? null,
        defaultPrivileges: row[14] ?? null,
        isCounted: row[15] === 'on',
        hasParent: row[16] === 'true',
      };
      this.byOid.set(object.oid, object);
      this.byName.set(`${object.schema}\0${object.name}`, object);
      if (row[11] === 'true') this.byName.set(`\0${object.name}`, object);
    }
  }

  /** The relation first, then all beneath it at any depth. Empty if it is missing. */
  tree(relation: Relation): PgObject[] {
    const { parts, isFunction } = relation;
    if (!parts || isFunction) return [];
    const schema = hasNoSchema(relation) ? '' : storedName(parts.schema);
    const root = this.byName.get(`${schema}\0${storedName(parts.name)}`);
    if (!root) return [];
    return [...reachable([root], ({ beneath }) => beneath.flatMap((oid) => this.byOid.get(oid) ?? []))];
  }
}

export function viewsOnQuery(names: RelationName[]): string {
  const pairs = names.map(({ schema, name }) => `(${literal(schema)}, ${literal(name)})`);
  return `with recursive bound(oid, is_given) as (
      select c.oid, true from pg_class as c join pg_namespace as n on n.oid = relnamespace
        where (nspname::text, relname::text) in (values ${pairs.join(', ')})
      union
      select r.ev_class, false from bound join pg_depend as d on d.refobjid = bound.oid and d.classid = 'pg_rewrite'::regclass
        join pg_rewrite as r on r.oid = d.objid where r.ev_class <> bound.oid)
    select current_database()::text, nspname::text, relname::text
    from bound join pg_class as c using (oid) join pg_namespace as n on n.oid = relnamespace where not is_given`;
}
