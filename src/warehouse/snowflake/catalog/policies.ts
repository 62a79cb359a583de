/** Masking and row access policies decide what dbt reads. No listing shows them, but an object's DDL does. */

import { hashOf } from '../../../common/hash.js';
import { memoized } from '../../../common/memoize.js';
import { asText } from '../../../common/records.js';
import { splitName } from '../../../parse/sql/names.js';
import type { Unseen } from '../../shared/metadata.js';
import { plainName } from '../../shared/names.js';
import { escapedLiteral, quote } from '../../shared/sql-runner.js';
import { attempt, causeText, Failure } from '../connection/failures.js';
import type { Session } from '../connection/session.js';
import { fullName, schemaName } from '../names.js';
import type { Listings } from './listings.js';
import type { StoredObject } from './objects.js';

const NAME = String.raw`(?:"(?:[^"]|"")*"|[#\w$]+)(?:\.(?:"(?:[^"]|"")*"|[\w$]+))*`;
const TEXT_OR_COMMENT = /("(?:[^"]|"")*")|'(?:[^'\\]|\\.)*'|\$\$.*?\$\$|--[^\n]*|\/\*.*?\*\//gs;
const CREATES = new RegExp(String.raw`^\s*create (?:\w+ )*?(?:table|view) (?:if not exists )?(${NAME})`, 'i');
const POLICY = new RegExp(
  String.raw`\b(row access|masking|projection|aggregation|join) policy\s+(${NAME})`,
  'gi',
);
const TAGS = /\b(?:with|set) tag\b/i;
const GRANT_FIX =
  'Grant the role APPLY MASKING POLICY, APPLY ROW ACCESS POLICY and APPLY TAG on the account, and USAGE on the schemas of its policies and tags, or give the source a signal of its own.';

/** Without strings and comments, which may say anything. */
function statementsIn(ddl: string): string[] {
  return ddl.replace(TEXT_OR_COMMENT, (_, name?: string) => name ?? ' ').split(';');
}

/** Whether the object has a policy, or a tag, which may bring a masking policy. */
export function mayHavePolicy(ddl: string): boolean {
  return statementsIn(ddl).some((each) => TAGS.test(each) || each.search(POLICY) >= 0);
}

export async function ddlOf(
  session: Session,
  kind: 'schema' | 'table',
  name: string,
): Promise<string | Failure> {
  const rows = await attempt(session.run(`select get_ddl('${kind}', ${escapedLiteral(name)}, true) as DDL`));
  if (rows instanceof Failure) return rows;
  return asText(rows[0]?.DDL) ?? new Failure(new Error('Snowflake returned no DDL'));
}

/** Each schema and each policy is read once. */
export class Policies {
  private readonly schemas = memoized(async (schema: string) => {
    const ddl = await ddlOf(this.listings.session, 'schema', schema);
    const statements = ddl instanceof Failure ? [] : statementsIn(ddl);
    const nameOf = (statement: string): string =>
      quote(...(splitName(CREATES.exec(statement)?.[1] ?? '', 'snowflake') ?? []));
    return {
      byName: new Map(statements.map((statement) => [nameOf(statement), statement])),
      // A table inherits the tags of its schema.
      tags: statements.filter((statement) => /^\s*alter schema\b/i.test(statement)).join(),
    };
  });
  private readonly described = memoized((kindAndName: string) =>
    attempt(this.listings.session.run(`describe ${kindAndName}`)),
  );

  constructor(private readonly listings: Listings) {}

  /** Each policy as a view of its body. */
  async of(object: StoredObject): Promise<StoredObject[] | Unseen> {
    const unseen = (why: string): Unseen => ({ why: `${plainName(object)} ${why}`, fix: GRANT_FIX });
    const { byName, tags } = await this.schemas(schemaName(object));
    const own =
      byName.get(fullName(object)) ?? (await ddlOf(this.listings.session, 'table', fullName(object)));
    if (own instanceof Failure)
      return { why: `the policies of ${plainName(object)} cannot be read: ${causeText(own.error)}` };
    const ddl = statementsIn(own).join() + tags;
    if (/#unknown_(policy|tag)/i.test(ddl)) return unseen('has a policy or a tag that the role cannot see');
    const named = [...ddl.matchAll(POLICY)].map(([, kind = '', name = '']) => [kind, name] as const);
    // No statement without a warehouse says which masking policy a tag brings, so each one counts.
    const masks = TAGS.test(ddl) ? await attempt(this.listings.show('show masking policies in account')) : [];
    if (!Array.isArray(masks)) return unseen('has a tag, and the masking policies cannot be listed');
    const ofTags = masks.map(
      (row) => ['masking', quote(...[row.database_name, row.schema_name, row.name].map(String))] as const,
    );
    const found = await Promise.all(
      [...named, ...ofTags].map(([kind, name]) => this.asView(object, ddl, kind, name)),
    );
    return found.every((each) => each !== undefined)
      ? found
      : unseen('has a policy whose body the role cannot see');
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
      ...{ kind: 'view', isPolicy: true, definition: `select (\n${body}\n)` },
      // What it gives also depends on the columns that it is set on, and on who reads.
      created: hashOf(ddl, this.listings.session.reader),
    };
  }
}
