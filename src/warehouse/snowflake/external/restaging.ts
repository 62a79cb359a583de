/** The reader's only statements that change anything. They run only with `external-tables: sync`. */
import type { Relation } from '../../../model/facts.js';
import { splitName } from '../../../parse/sql/names.js';
import { quote } from '../../shared/sql-runner.js';
import { ddlOf, mayHavePolicy, referencesOf } from '../catalog/policies.js';
import { attempt, causeText, Failure } from '../connection/failures.js';
import type { Row, Session } from '../connection/session.js';
import { fullName } from '../names.js';

function nameOf({ parts, sql }: Relation): string {
  return parts ? fullName(parts) : sql;
}

export async function refreshTable(session: Session, table: Relation): Promise<string | undefined> {
  const result = await attempt(session.run(`alter external table ${nameOf(table)} refresh`));
  return result instanceof Failure ? causeText(result.error) : undefined;
}

/** POLICY_REFERENCES leaves out the policies that the role has no privilege on, so the table's DDL is read too. */
export async function whyNotRecreate(session: Session, table: Relation): Promise<string | undefined> {
  const [references, ddl] = await Promise.all([
    referencesOf(session, nameOf(table), table.parts?.database),
    ddlOf(session, 'table', nameOf(table)),
  ]);
  if (Array.isArray(references) && references.length > 0)
    return `it would lose its policies (${references.map((row) => String(row.POLICY_NAME)).join(', ')})`;
  // It refuses an owner who has no privilege on policies. The DDL then decides alone.
  const failure = [ddl, references].find(
    (each) => each instanceof Failure && (each === ddl || !each.isRefusal),
  );
  if (failure instanceof Failure) return `its policies cannot be listed (${causeText(failure.error)})`;
  return typeof ddl === 'string' && mayHavePolicy(ddl) ? 'it would lose a policy or a tag' : undefined;
}

/** dbt-external-tables recreates a table without COPY GRANTS, so its grants must be given again. */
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
  const parts = splitName(name, 'snowflake');
  // SHOW GRANTS may leave out a database role's database, which is the table's. GRANT would take the session's.
  const databaseRole =
    parts?.length === 2 ? quote(...parts) : table.parts && `${quote(table.parts.database)}.${role}`;
  const grantee =
    grant.granted_to === 'ROLE'
      ? `role ${role}`
      : grant.granted_to === 'DATABASE_ROLE' && databaseRole && `database role ${databaseRole}`;
  if (!grantee || !/^[A-Z ]+$/.test(privilege)) return undefined;
  const option = String(grant.grant_option) === 'true' ? ' with grant option' : '';
  return `grant ${privilege} on table ${nameOf(table)} to ${grantee}${option}`;
}
