/** Finds the sources whose rows depend on the session, so that a scan says nothing of what dbt will see. */
import { reachable } from '../../common/graph.js';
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

interface Finding {
  /** Why the object itself depends on the session. */
  why?: string;
  /** The relations that are read by the functions which a view calls. */
  reads: Relation[];
}

/** By oid: why this object, or anything that reads it, may show dbt other rows than it shows a scan. */
export async function findSessionBound(
  ask: Ask,
  objects: PgObject[],
): Promise<Map<string, string | undefined>> {
  const checked = new Map<string, { why?: string; beneath: PgObject[] }>();
  // What a function reads may depend on the session too, so it is checked in the next round.
  for (let level = objects; level.length > 0;) {
    const findings = await checkEach(ask, level);
    const reads = [...findings.values()].flatMap((finding) => finding.reads);
    const listed = new PgObjects((reads.length > 0 && (await ask(objectsQuery(reads)))[0]) || []);
    const treesOf = (relations: Relation[]): PgObject[] => relations.flatMap((each) => listed.tree(each));
    for (const [oid, finding] of findings)
      checked.set(oid, { why: finding.why, beneath: treesOf(finding.reads) });
    level = treesOf(reads).filter(({ oid }) => !checked.has(oid));
  }
  const oidsBeneath = (oid: string): string[] => checked.get(oid)?.beneath.map((each) => each.oid) ?? [];
  const whyOf = (oid: string): string | undefined =>
    [...reachable([oid], oidsBeneath)].map((each) => checked.get(each)?.why).find(Boolean);
  return new Map(objects.map(({ oid }) => [oid, whyOf(oid)]));
}

/** By oid. */
async function checkEach(ask: Ask, objects: PgObject[]): Promise<Map<string, Finding>> {
  const [rows = []] = await ask(detailsQuery([...new Set(objects.map(({ oid }) => oid))]));
  const details = new Map(
    rows.map((row) => [row[0], { row, analysis: analyzeSql(row[2] ?? '', 'postgres') }]),
  );
  // Under FULL_NAMES, only a built-in function is printed without its schema.
  const ownCalls = [...details.values()].flatMap(({ analysis }) =>
    analysis.calls.filter((parts) => parts.length > 1),
  );
  const functions = await postgresFunctions(ask, ownCalls);
  const readsOf = (parts: string[]): Relation[] => {
    const followed = functions.get(parts.join('.'));
    return followed && 'reads' in followed ? followed.reads.map((read) => ({ key: read.sql, ...read })) : [];
  };
  return new Map(
    objects.map(({ oid, schema, name }) => {
      const detail = details.get(oid);
      const why = SYSTEM_SCHEMAS.includes(schema)
        ? 'is a system catalogue, which every build changes'
        : detail && whySessionBound(detail.row, detail.analysis, functions);
      const reads = detail?.analysis.calls.flatMap(readsOf) ?? [];
      return [oid, { why: why && `${schema}.${name} ${why}`, reads }];
    }),
  );
}

function whySessionBound(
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
