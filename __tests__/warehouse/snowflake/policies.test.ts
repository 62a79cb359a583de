import { beforeEach, expect, test } from '@jest/globals';
import { SqlError } from '../../support/snowflake/index.js';
import { doubt, moves } from '../reading.js';
import { open, read, relation, sent, snowflake, versionOf } from './setup.js';

const MAPPED = 'exists (select 1 from rules.regions where role = current_role())';
const policies = () => snowflake.account.catalogue.policies;

beforeEach(() => {
  snowflake.createTable('rules.regions');
  policies().set('SHOP.RULES.P', MAPPED);
});

test.each([
  ['a row access policy', 'raw.orders', 'WITH ROW ACCESS POLICY SHOP.RULES.P ON (ID)'],
  ['a masking policy', 'raw.orders', 'WITH MASKING POLICY "SHOP".RULES."P"'],
  ['a policy beneath a view', 'raw.shown', 'WITH ROW ACCESS POLICY SHOP.RULES.P ON (ID)'],
  ['a tag', 'raw.orders', "WITH TAG (SHOP.RULES.PII='email')"],
])('%s is followed to its body and its tables, without a warehouse', async (_name, source, clauses) => {
  const table = snowflake.createTable('raw.orders');
  snowflake.createView('raw.shown', 'select * from raw.orders');
  const seen = [await versionOf(source)];
  for (const change of [
    () => (table.clauses = clauses),
    () => {},
    () => snowflake.write('rules.regions'),
    () => policies().set('SHOP.RULES.P', `not ${MAPPED}`),
    () => snowflake.write('raw.orders'),
    () => open({ role: undefined }),
    () => (table.clauses = ''),
  ]) {
    change();
    seen.push(await versionOf(source));
  }
  expect([moves(seen), snowflake.resumes]).toEqual([[true, false, true, true, true, true, true], 0]);
});

test.each([
  'WITH ROW ACCESS POLICY #UNKNOWN_POLICY ON (ID)',
  "WITH TAG (#UNKNOWN_TAG='#UNKNOWN_VALUE')",
  'WITH MASKING POLICY SHOP.RULES.NOT_GRANTED',
])('%s makes the source unknown, and names the grant', async (clauses) => {
  snowflake.createTable('raw.orders', { clauses });
  expect(await read('raw.orders')).toMatchObject({
    doubt: { fix: expect.stringContaining('APPLY MASKING POLICY') },
  });
});

test.each([
  ['id < current_date', 'the clock'],
  ['exists (select 1 from rules.hidden)', 'the role cannot see'],
  ['rules.allowed(id)', 'through the function'],
])('the body `%s` makes the source unknown', async (body, why) => {
  policies().set('SHOP.RULES.P', body);
  snowflake.createTable('raw.orders', { clauses: 'WITH ROW ACCESS POLICY SHOP.RULES.P ON (ID)' });
  expect(await read('raw.orders')).toEqual(doubt(why));
});

test("a comment, and a neighbour's policy, are no policy; one statement serves the schema", async () => {
  snowflake.createTable('raw.a', { clauses: 'WITH MASKING POLICY #UNKNOWN_POLICY' });
  snowflake.createTable('raw.orders', { clauses: "COMMENT='it''s; with masking policy x'" });
  expect(await read('raw.orders')).toHaveProperty('data');
  expect(sent(/get_ddl/)).toHaveLength(1);
});

test("where a schema's DDL is refused, the table's own decides", async () => {
  snowflake.createTable('raw.orders', { clauses: 'WITH MASKING POLICY #UNKNOWN_POLICY' });
  const refusal = new SqlError('003001', '42501', 'Insufficient privileges');
  snowflake.account.interfere = (sql) => (sql.includes("get_ddl('schema'") ? refusal : undefined);
  expect(await read('raw.orders')).toEqual(doubt('that the role cannot see'));
  snowflake.account.interfere = (sql) => (sql.includes('get_ddl') ? refusal : undefined);
  expect(await read('raw.orders')).toEqual(doubt('Insufficient privileges'));
});

test('where POLICY_REFERENCES refuses the owner, the DDL says whether a table may be recreated', async () => {
  const refusal = new SqlError('003001', '42501', 'Insufficient privileges');
  snowflake.account.interfere = (sql) => (sql.includes('policy_references') ? refusal : undefined);
  const table = snowflake.createTable('raw.events', { kind: 'external table' });
  const whyNot = () => open().externalTables!.whyNotRecreate(relation('raw.events'));
  expect(await whyNot()).toBeUndefined();
  table.clauses = "WITH TAG (#UNKNOWN_TAG='#UNKNOWN_VALUE')";
  expect(await whyNot()).toContain('a tag');
});
