/** GET_DDL and policies, in the shapes of Snowflake's reference. */
import { handler } from '../account.js';
import type { Entry } from '../catalogue.js';
import { LITERAL, NAME, readLiteral, splitName } from '../names.js';
import { errors, textColumns } from '../results.js';

const quoted = (part: string) => (/^[A-Z_][A-Z\d_]*$/.test(part) ? part : `"${part.replaceAll('"', '""')}"`);

function ddlOf({ database, schema, name, kind, columns, clauses = '', policies = [], sql }: Entry) {
  const [full, list] = [
    [database, schema, name].map(quoted).join('.'),
    columns.map((each) => each.join(' ')),
  ];
  const set = policies.map(
    (each) => ` WITH ROW ACCESS POLICY ${each === 'hidden' ? '#UNKNOWN_POLICY' : each} ON (ID)`,
  );
  const query = kind.endsWith('view') ? ` as ${sql}` : '';
  return `create or replace ${kind} ${full} (\n\t${list.join(',\n\t')}\n) ${clauses}${set.join('')}${query};`;
}

export const policies = [
  handler(
    String.raw`select get_ddl\('(table|dynamic_table|schema)', ${LITERAL}, true\) as DDL`,
    ([kind, literal], { catalogue }) => {
      const name = readLiteral(literal);
      const [database, schema] = splitName(name);
      const entries = kind !== 'schema' ? [catalogue.get(name)] : catalogue.list(database, schema);
      return { columns: textColumns('DDL'), rows: [{ DDL: entries.map(ddlOf).join('\n') }] };
    },
  ),
  handler(`describe (?:masking|row access) policy ${NAME}`, ([name], { catalogue }) => {
    const body = catalogue.policies.get(splitName(name).join('.'));
    if (body === undefined) throw errors.missingObject(name);
    return { columns: textColumns('name signature return_type body'), rows: [{ name, body }] };
  }),
  handler('show ([a-z ]+) policies in account', ([kind], { catalogue }) => ({
    columns: textColumns('name database_name schema_name'),
    rows: [...catalogue.policies.keys()]
      .filter(() => kind === 'row access')
      .map((name) => name.split('.'))
      .map(([database, schema, name]) => ({ name, database_name: database, schema_name: schema })),
  })),
  handler(
    String.raw`select \* from table\(${NAME}\.policy_references\(ref_entity_name => ${LITERAL}, ref_entity_domain => '\w+'\)\)`,
    ([, name], { catalogue }) => {
      const { policies = [], policiesOfTags = [] } = catalogue.get(readLiteral(name));
      return {
        columns: textColumns('POLICY_DB POLICY_SCHEMA POLICY_NAME'),
        rows: [...policies, ...policiesOfTags]
          .filter((each) => each !== 'hidden')
          .map((each) => each.split('.').toReversed())
          .map(([name, schema, database]) => ({
            POLICY_DB: database,
            POLICY_SCHEMA: schema,
            POLICY_NAME: name,
          })),
      };
    },
  ),
  handler(String.raw`select current_role\(\) as NAME`, () => ({
    columns: textColumns('NAME'),
    rows: [{ NAME: 'TRANSFORMER' }],
  })),
  handler(`show grants to role ${NAME}`, (_, { catalogue }) => ({
    columns: textColumns('privilege granted_on'),
    rows: catalogue.accountGrants.map((privilege) => ({ privilege, granted_on: 'ACCOUNT' })),
  })),
  handler(String.raw`select current_warehouse\(\) as NAME`, (_, __, { warehouse }) => ({
    columns: textColumns('NAME'),
    rows: [{ NAME: warehouse?.toLowerCase() === 'transforming' ? warehouse : null }],
  })),
];
