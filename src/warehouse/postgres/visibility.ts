/** Finds the sources whose rows depend on the session, so that a scan says nothing of what dbt will see. */
import type { Relation } from '../../model/facts.js';
import { analyzeSql, type SqlAnalysis } from '../../parse/sql/analyze.js';
import type { Followed } from '../shared/functions.js';
import type { Row } from '../shared/sql-runner.js';
import { type Ask, FULL_NAMES, postgresFunctions } from './functions.js';
import { type PgObject, PgObjects, objectsQuery } from './objects.js';

const SYSTEM_SCHEMAS = ['pg_catalog', 'information_schema'];

/** For each view: its SQL, and a table beneath it whose policies apply to the role that the view reads as. */
function detailsQuery(oids: string[]): string {
  return `${FULL_NAMES}select c.oid::text, row_security_active(c.oid)::text as restricted,
      case when c.relkind = 'v' then pg_get_viewdef(c.oid) end as sql,
      (select min(t.oid::regclass::text) from pg_rewrite as w
        join pg_depend as d on d.classid = 'pg_rewrite'::regclass and d.objid = w.oid and d.refclassid = 'pg_class'::regclass
        join pg_class as t on t.oid = d.refobjid join pg_roles as r on r.oid = c.relowner
        where w.ev_class = c.oid and c.relkind = 'v' and t.relrowsecurity and not (r.rolsuper or r.rolbypassrls)
          and (t.relforcerowsecurity or not pg_has_role(r.oid, t.relowner, 'usage'))) as restricted_beneath
    from pg_class as c where c.oid = any('{${oids.join()}}'::oid[]) and (c.relkind = 'v' or c.relrowsecurity)`;
}

/** By oid: why this object, or anything that reads it, may show dbt other rows than it shows a scan. */
export async function findSessionBound(
  ask: Ask,
  objects: PgObject[],
  known = new Map<string, string | undefined>(),
): Promise<Map<string, string | undefined>> {
  const fresh = new Map(objects.filter(({ oid }) => !known.has(oid)).map((object) => [object.oid, object]));
  if (fresh.size === 0) return known;
  const [rows = []] = await ask(detailsQuery([...fresh.keys()]));
  const details = new Map(
    rows.map((row) => [row[0], { row, analysis: analyzeSql(row[2] ?? '', 'postgres') }]),
  );
  // A name without a schema is a built-in, as FULL_NAMES prints them.
  const qualified = (calls: string[][]): string[][] => calls.filter((parts) => parts.length > 1);
  const functions = await postgresFunctions(
    ask,
    [...details.values()].flatMap(({ analysis }) => qualified(analysis.calls)),
  );
  for (const { oid, schema, name } of fresh.values()) {
    const detail = details.get(oid);
    const trouble = SYSTEM_SCHEMAS.includes(schema)
      ? 'is a system catalogue, which every build changes'
      : detail && troubleOf(detail.row, detail.analysis, functions);
    known.set(oid, trouble && `${schema}.${name} ${trouble}`);
  }

  // What a function reads may depend on the session too.
  const readsOf = (followed?: Followed): Relation[] =>
    followed && 'reads' in followed ? followed.reads.map((read) => ({ key: read.sql, ...read })) : [];
  const reads = [...functions.values()].flatMap(readsOf);
  if (reads.length === 0) return known;
  const beneath = new PgObjects((await ask(objectsQuery(reads)))[0] ?? []);
  await findSessionBound(
    ask,
    reads.flatMap((read) => beneath.tree(read)),
    known,
  );
  for (const { oid } of fresh.values()) {
    const why = qualified(details.get(oid)?.analysis.calls ?? [])
      .flatMap((parts) => readsOf(functions.get(parts.join('.'))))
      .flatMap((read) => beneath.tree(read))
      .map((object) => known.get(object.oid))
      .find(Boolean);
    known.set(oid, known.get(oid) ?? why);
  }
  return known;
}

function troubleOf(
  [, restricted, , restrictedBeneath]: Row,
  analysis: SqlAnalysis,
  functions: Map<string, Followed>,
): string | undefined {
  if (restricted === 'true') return 'has row-level security, so dbt may see other rows';
  if (restrictedBeneath) return `reads ${restrictedBeneath}, which has row-level security`;
  const called = analysis.calls.flatMap((parts) => functions.get(parts.join('.')) ?? []);
  for (const each of [analysis, ...called]) {
    if ('doubt' in each) return `cannot be followed: ${each.doubt.why}`;
    if (each.readsClock) return 'reads the clock';
    if (each.readsSession) return 'depends on who reads it';
  }
  // A view records no dependency on a system table, so only its SQL shows one.
  const system = analysis.relations.find(({ parts }) => parts.length === 1);
  // A user's table function is opaque to the scanner, but it has been followed above.
  const isFollowed = (text: string): boolean =>
    [...functions.keys()].some((name) => text.startsWith(`${name}(`));
  const unseen = system?.sql ?? analysis.opaque.find((text) => !isFollowed(text));
  return unseen && `reads ${unseen}`;
}
