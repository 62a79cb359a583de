import { beforeEach, expect, test } from '@jest/globals';
import { SqlError } from '../../support/snowflake/index.js';
import { doubt, moves } from '../reading.js';
import { open, read, readAll, relation, sent, snowflake, versionOf } from './setup.js';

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

test("a policy may go by a tag's value, and a new value is new data", async () => {
  policies().set('SHOP.RULES.P', "system$get_tag_on_current_table('rules.pii') = 'public'");
  const table = snowflake.createTable('raw.orders', { clauses: "WITH TAG (SHOP.RULES.PII='public')" });
  const first = await versionOf('raw.orders');
  table.clauses = "WITH TAG (SHOP.RULES.PII='secret')";
  expect(await versionOf('raw.orders')).not.toEqual(first);
});

test('a hidden tag is harmless where the user says so, or the edition has no policies', async () => {
  snowflake.createTable('raw.orders', { clauses: "WITH TAG (#UNKNOWN_TAG='#UNKNOWN_VALUE')" });
  expect(
    (await readAll([{ relation: relation('raw.orders'), vouched: true }])).get('raw.orders'),
  ).toHaveProperty('data');
  const lacking = new SqlError('000002', '0A000', "Unsupported feature 'MASKING POLICY'.");
  snowflake.account.interfere = (sql) => (sql.includes('policies in account') ? lacking : undefined);
  expect(await read('raw.orders')).toHaveProperty('data');
});

test('a policy that cannot be followed makes unknown only the tagged sources that have it, where the role sees all its uses', async () => {
  policies().set('SHOP.RULES.BY_DAY', 'id < current_date');
  const table = snowflake.createTable('raw.orders', { clauses: "WITH TAG (SHOP.RULES.PII='email')" });
  table.policiesOfTags = ['SHOP.RULES.P'];
  expect([await read('raw.orders'), sent(/policy_references/)]).toEqual([doubt('the clock'), []]);
  snowflake.account.catalogue.accountGrants.push('APPLY ROW ACCESS POLICY');
  const seen = [await versionOf('raw.orders'), await versionOf('raw.orders')];
  snowflake.write('rules.regions');
  expect(moves([...seen, await versionOf('raw.orders')])).toEqual([false, true]);
  table.policiesOfTags.push('SHOP.RULES.BY_DAY');
  expect(await read('raw.orders')).toEqual(doubt('the clock'));
});
