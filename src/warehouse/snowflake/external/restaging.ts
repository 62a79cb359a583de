/** The only statements that change anything. `external-tables: sync` alone leads here. */
import type { Relation } from '../../../model/facts.js';
import { attempt, causeText, Failure } from '../connection/failures.js';
import type { Row, Session } from '../connection/session.js';
import { fullName, quote } from '../names.js';

function nameOf({ parts, sql }: Relation): string {
  return parts ? fullName(parts) : sql;
}

export async function refreshTable(session: Session, table: Relation): Promise<string | undefined> {
  const result = await attempt(session.run(`alter external table ${nameOf(table)} refresh`));
  return result instanceof Failure ? causeText(result.error) : undefined;
}

/** The package recreates without COPY GRANTS. */
export async function keepGrants(session: Session, table: Relation): Promise<() => Promise<string[]>> {
  const grants = await attempt(session.run(`show grants on table ${nameOf(table)}`));
  return async () => {
    if (grants instanceof Failure) return [`any, as they could not be read: ${causeText(grants.error)}`];
    const lost: string[] = [];
    for (const grant of grants.filter(({ privilege }) => privilege !== 'OWNERSHIP')) {
      const sql = grantSql(table, grant);
      if (!sql || (await attempt(session.run(sql))) instanceof Failure)
        lost.push([grant.privilege, 'to', grant.granted_to, grant.grantee_name].map(String).join(' '));
    }
    return lost;
  };
}

/** Undefined for shares and applications, whose names SHOW GRANTS gives in another form than GRANT takes. */
function grantSql(table: Relation, grant: Row): string | undefined {
  const [privilege, name] = [String(grant.privilege), String(grant.grantee_name)];
  // SHOW GRANTS quotes a name that needs it.
  const role = /^"(?:[^"]|"")+"$/.test(name) ? name : quote(name);
  const isPlain = /^[A-Z_][A-Z\d_$]*(?:\.[A-Z_][A-Z\d_$]*)?$/.test(name);
  const grantee =
    grant.granted_to === 'ROLE'
      ? `role ${role}`
      : grant.granted_to === 'DATABASE_ROLE' && isPlain && `database role ${name}`;
  if (!grantee || !/^[A-Z ]+$/.test(privilege)) return undefined;
  const option = String(grant.grant_option) === 'true' ? ' with grant option' : '';
  return `grant ${privilege} on table ${nameOf(table)} to ${grantee}${option}`;
}
