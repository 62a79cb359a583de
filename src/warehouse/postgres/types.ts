/** What SQL depends on through a cast, a collation or a text search. Each query gives a schema, a name and a definition. */
import { nameArray } from './objects.js';

/** PostgreSQL's own objects have a lower one. */
export const FIRST_USER_OID = 16384;

/** A type counts with all that it is made of: its labels, attributes, base type and elements, at any depth. */
export function typesQuery(names: string[]): string {
  return `with recursive parts as (
      select t.oid as named, t.oid from pg_type as t
      where typname = any(${nameArray(names)}) and typnamespace <> 'pg_catalog'::regnamespace
      union
      select named, part from parts join pg_type as t using (oid), unnest(array[typbasetype, typelem]
        || array(select atttypid from pg_attribute where attrelid = typrelid and attnum > 0)
        || array(select rngsubtype from pg_range where rngtypid = t.oid)) as part)
    select nspname::text, whole.typname::text, md5(string_agg(concat_ws(':', t.typname, format_type(t.typbasetype, t.typtypmod),
        (select string_agg(enumlabel, ',' order by enumsortorder) from pg_enum where enumtypid = t.oid),
        (select string_agg(attname || ' ' || format_type(atttypid, atttypmod), ',' order by attnum) from pg_attribute
          where attrelid = t.typrelid and attnum > 0 and not attisdropped),
        (select string_agg(pg_get_constraintdef(c.oid), ',' order by conname) from pg_constraint as c where contypid = t.oid)),
      ';' order by t.typname))
    from parts join pg_type as t using (oid) join pg_type as whole on whole.oid = named
      join pg_namespace as n on n.oid = whole.typnamespace
    group by 1, 2
    union all
    select nspname::text, collname::text, md5((to_jsonb(c) - 'oid' - 'collowner' - 'collnamespace')::text)
    from pg_collation as c join pg_namespace as n on n.oid = collnamespace
    where collname = any(${nameArray(names)}) and nspname <> 'pg_catalog'`;
}

/** These functions take a configuration's name, which may be computed, so each depends on every configuration. */
export const SEARCHES_TEXT = /^(?:\w*to_ts(?:vector|query)|ts_(?:headline|lexize|debug))$/;

export const TEXT_SEARCH_QUERY = `select 'pg_catalog' as schema, 'text search' as name, md5(concat(
    (select string_agg(concat_ws(':', cfgname, maptokentype, dictname), ',' order by cfgname, cfgnamespace, maptokentype, mapseqno)
      from pg_ts_config_map join pg_ts_config as c on c.oid = mapcfg join pg_ts_dict as d on d.oid = mapdict),
    (select string_agg(concat_ws(':', dictname, dictinitoption), ',' order by dictname, dictnamespace) from pg_ts_dict)))`;
