/**
 * The user's functions that a query can run without naming them: behind a cast, an overload of a built-in operator or a
 * domain's check, or written as a column, as in `orders.total`.
 */
import { randomUUID } from 'node:crypto';
import { hashOf } from '../../common/hash.js';
import type { Row } from '../shared/sql-runner.js';
import { type Ask, postgresFunctions } from './functions.js';
import { FIRST_USER_OID } from './types.js';

/** Gives the relation whose column each can be written as, if any, then its schema, its name and its definition. */
export const IMPLICIT_CODE_QUERY = `select relation::text, nspname::text, proname::text, md5(concat(used_as, pg_get_functiondef(p.oid))) as text
  from (select castfunc, castcontext::text, null::oid from pg_cast where oid >= ${FIRST_USER_OID}
    union all select oprcode, oprname::text, null from pg_operator
      where oid >= ${FIRST_USER_OID} and oprname in (select oprname from pg_operator where oid < ${FIRST_USER_OID})
    union all select refobjid, 'domain', null from pg_constraint as c join pg_depend on objid = c.oid
      and classid = 'pg_constraint'::regclass and refclassid = 'pg_proc'::regclass where contypid <> 0
    union all select f.oid, 'column', typrelid from pg_proc as f join pg_type as t on t.oid = proargtypes[0]
      where f.oid >= ${FIRST_USER_OID} and pronargs = 1 and typtype = 'c') as uses(oid, used_as, relation)
    join pg_proc as p using (oid) join pg_namespace as n on n.oid = pronamespace
  where prokind = 'f' and not exists (select from pg_depend
    where classid = 'pg_proc'::regclass and objid = p.oid and deptype = 'e')
  order by text`;

export interface ImplicitCode {
  /** Changes with any of those functions, and with what those behind a cast, an operator or a domain read. */
  hash: string;
  /** By oid of a relation: why it has a column of that kind whose values do not follow from its own rows. */
  unsure: Map<string, string>;
}

/** Takes the answer to `IMPLICIT_CODE_QUERY`. `rowsQuery` hashes the rows of a table. */
export async function followImplicitCode(
  ask: Ask,
  rows: Row[],
  rowsQuery: (sql: string) => string,
): Promise<ImplicitCode> {
  const nameOf = ([, schema, name]: Row): string[] => [schema ?? '', name ?? ''];
  const functions = await postgresFunctions(ask, rows.map(nameOf));
  const unsure = new Map<string, string>();
  const tables = new Set<string>();
  const versions = rows.map((row) => {
    const [[relation, , name, text], found] = [row, functions.get(nameOf(row).join('.'))];
    const isFollowed = found && 'reads' in found && !found.readsClock;
    if (relation && (!isFollowed || found.reads.length > 0))
      unsure.set(
        relation,
        `the function ${name} can be written as a column of it, and reads more than its rows`,
      );
    if (!relation && isFollowed) for (const { sql } of found.reads) tables.add(sql);
    return isFollowed ? [text, found.definition] : relation ? text : randomUUID();
  });
  return { hash: hashOf(versions, await ask(...[...tables].sort().map(rowsQuery))), unsure };
}
