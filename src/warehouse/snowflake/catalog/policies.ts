/** Masking and row access policies decide what dbt reads. No listing shows them, but an object's DDL does. */

import { hashOf, hexOf } from '../../../common/hash.js';
import { memoized } from '../../../common/memoize.js';
import { asText } from '../../../common/records.js';
import { splitName } from '../../../parse/sql/names.js';
import type { Unseen } from '../../shared/metadata.js';
import { plainName } from '../../shared/names.js';
import { escapedLiteral, quote } from '../../shared/sql-runner.js';
import { attempt, causeText, Failure } from '../connection/failures.js';
import type { Row, Session } from '../connection/session.js';
import { fullName, schemaName } from '../names.js';
import type { Listings } from './listings.js';
import type { StoredObject } from './objects.js';

const NAME = String.raw`(?:"(?:[^"]|"")*"|[#\w$]+)(?:\.(?:"(?:[^"]|"")*"|[\w$]+))*`;
const TEXT_OR_COMMENT =
  /("(?:[^"]|"")*")|((?<!comment\s*)=\s*)?(?:'(?:[^'\\]|\\.)*')+|\$\$.*?\$\$|--[^\n]*|\/\*.*?\*\//gis;
const KINDS = ['masking', 'row access', 'projection', 'aggregation', 'join'];
const CREATES = new RegExp(String.raw`^\s*create (?:\w+ )*?(?:table|view) (?:if not exists )?(${NAME})`, 'i');
const POLICY = new RegExp(String.raw`\b(${KINDS.join('|')}) policy\s+(${NAME})`, 'gi');
/** The DDL has the values that these give, so they count as functions of their arguments. */
const READS_TAG = /system\$get_tag_on_current_(column|table)/gi;
const TAGS = /\b(?:with|set) tag\b/i;
const GRANT_FIX =
  'Grant the role APPLY MASKING POLICY, APPLY ROW ACCESS POLICY and APPLY TAG on the account, and USAGE on the schemas of its policies and tags. If no policy decides what dbt reads there, set meta.statewise.reuse: true on the source instead.';

/** Without strings and comments, which may say anything. A tag's value stays as a hash, since a policy may go by it. */
function statementsIn(ddl: string): string[] {
  return ddl
    .replace(
      TEXT_OR_COMMENT,
      (text, name?: string, isValue?: string) => name ?? (isValue ? `=${hexOf(text)}` : ' '),
    )
    .split(';');
}

/** Whether the object has a policy, or a tag, which may bring a masking policy. */
export function mayHavePolicy(ddl: string): boolean {
  return statementsIn(ddl).some((each) => TAGS.test(each) || each.search(POLICY) >= 0);
}

export async function ddlOf(
  session: Session,
  kind: 'schema' | 'table' | 'dynamic_table',
  name: string,
): Promise<string | Failure> {
  const rows = await attempt(session.run(`select get_ddl('${kind}', ${escapedLiteral(name)}, true) as DDL`));
  if (rows instanceof Failure) return rows;
  return asText(rows[0]?.DDL) ?? new Failure(new Error('Snowflake returned no DDL'));
}

/** Needs a running warehouse. It leaves out the policies that the role has no privilege on. */
export function referencesOf(
  session: Session,
  table: string,
  database?: string,
  domain = 'table',
): Promise<Row[] | Failure> {
  const schema = database ? `${quote(database)}.information_schema` : 'information_schema';
  const entity = `ref_entity_name => ${escapedLiteral(table)}, ref_entity_domain => '${domain}'`;
  return attempt(session.run(`select * from table(${schema}.policy_references(${entity}))`));
}

type Named = [kind: string, name: string];

/** Each schema and each policy is read once. */
export class Policies {
  private readonly schemas = memoized(async (schema: string) => {
    const ddl = await ddlOf(this.listings.session, 'schema', schema);
    const statements = ddl instanceof Failure ? [] : statementsIn(ddl);
    const nameOf = (statement: string): string =>
      quote(...(splitName(CREATES.exec(statement)?.[1] ?? '', 'snowflake') ?? []));
    return {
      byName: new Map(statements.map((statement) => [nameOf(statement), statement])),
      // A table inherits the tags of its schema and its database.
      tags: statements.filter((statement) => /^\s*alter (schema|database)\b/i.test(statement)).join(),
    };
  });
  private readonly described = memoized((kindAndName: string) =>
    attempt(this.listings.session.run(`describe ${kindAndName}`)),
  );

  private all?: Promise<Named[] | Failure | 'none'>;

  private grants?: Promise<Row[] | Failure>;
  /** By name of a tagged object: the policies that it may have, which are at first all of the account's. */
  readonly ofTags = new Map<string, Named[]>();

  constructor(private readonly listings: Listings) {}

  /** Drops the policies that the object's tags do not bring. Gives whether it asked, which takes a running warehouse. */
  async narrow(object: StoredObject): Promise<boolean> {
    const { session } = this.listings;
    const grants = await (this.grants ??= this.readGrants());
    // Only with this grant does POLICY_REFERENCES give every use of that kind of policy.
    const isSeen = ([kind]: Named): boolean =>
      Array.isArray(grants) &&
      grants.some(
        (row) => row.granted_on === 'ACCOUNT' && row.privilege === `APPLY ${kind.toUpperCase()} POLICY`,
      );
    const possible = this.ofTags.get(fullName(object)) ?? [];
    if (!possible.some(isSeen)) return false;
    const domain = object.kind === 'view' ? 'view' : 'table';
    const rows = await referencesOf(session, fullName(object), object.database, domain);
    if (rows instanceof Failure) return true;
    const brought = rows.map((row) =>
      quote(...[row.POLICY_DB, row.POLICY_SCHEMA, row.POLICY_NAME].map(String)),
    );
    this.ofTags.set(
      fullName(object),
      possible.filter((each) => !isSeen(each) || brought.includes(each[1])),
    );
    return true;
  }

  private async readGrants(): Promise<Row[] | Failure> {
    const rows = await attempt(this.listings.session.run('select current_role() as NAME'));
    return rows instanceof Failure
      ? rows
      : attempt(this.listings.session.run(`show grants to role ${quote(String(rows[0]?.NAME))}`));
  }

  /** Each policy as a view of its body. */
  async of(object: StoredObject): Promise<StoredObject[] | Unseen> {
    const unseen = (why: string): Unseen => ({ why: `${plainName(object)} ${why}`, fix: GRANT_FIX });
    const { byName, tags } = await this.schemas(schemaName(object));
    const kind = object.kind === 'dynamic table' ? 'dynamic_table' : 'table';
    const own = byName.get(fullName(object)) ?? (await ddlOf(this.listings.session, kind, fullName(object)));
    if (own instanceof Failure)
      return {
        why: `the policies of ${plainName(object)} cannot be read: ${causeText(own.error)}`,
        fix: kind === 'table' ? undefined : 'Grant the role MONITOR on that dynamic table.',
      };
    const ddl = statementsIn(own).join() + tags;
    const named = [...ddl.matchAll(POLICY)].map(([, of = '', name = '']): Named => [of, name]);
    const all = TAGS.test(ddl) ? await (this.all ??= this.listAll()) : 'none';
    if (all instanceof Failure)
      return unseen('has a tag, and the policies that it may bring cannot be listed');
    if (/#unknown_policy/i.test(ddl) || (all !== 'none' && /#unknown_tag/i.test(ddl)))
      return unseen('has a policy or a tag that the role cannot see');
    if (all !== 'none' && !this.ofTags.has(fullName(object))) this.ofTags.set(fullName(object), all);
    named.push(...(this.ofTags.get(fullName(object)) ?? []));
    const found = await Promise.all(named.map(([of, name]) => this.asView(object, ddl, of, name)));
    return found.every((each) => each !== undefined)
      ? found
      : unseen('has a policy whose body the role cannot see');
  }

  /** No statement without a warehouse says which policies a tag brings, so each one counts. Standard Edition has none. */
  private async listAll(): Promise<Named[] | Failure | 'none'> {
    const listed = await Promise.all(
      KINDS.map((kind) => attempt(this.listings.show(`show ${kind} policies in account`))),
    );
    const isLacking = (rows: unknown): boolean =>
      rows instanceof Failure && /unsupported feature/i.test(causeText(rows.error));
    if (listed.every(isLacking)) return 'none';
    if (!listed.every((rows) => Array.isArray(rows) || isLacking(rows)))
      return new Failure(new Error('not listed'));
    return listed.flatMap((rows, at) =>
      (Array.isArray(rows) ? rows : []).map((row): Named => [
        KINDS[at] ?? '',
        quote(...[row.database_name, row.schema_name, row.name].map(String)),
      ]),
    );
  }

  private async asView(
    object: StoredObject,
    ddl: string,
    kind: string,
    written: string,
  ): Promise<StoredObject | undefined> {
    const [name = '', schema = object.schema, database = object.database] =
      splitName(written, 'snowflake')?.toReversed() ?? [];
    const rows = await this.described(`${kind.toLowerCase()} policy ${quote(database, schema, name)}`);
    const body = Array.isArray(rows) ? rows[0]?.body : undefined;
    if (typeof body !== 'string') return undefined;
    return {
      ...{ database, schema, name: `${name} (a policy of ${plainName(object)})` },
      ...{ kind: 'view', isPolicy: true, definition: `select (\n${body.replace(READS_TAG, 'upper')}\n)` },
      // What it gives also depends on the columns that it is set on, and on who reads.
      created: hashOf(ddl, body, this.listings.session.reader),
    };
  }
}
