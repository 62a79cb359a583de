import { randomBytes } from 'node:crypto';
import { parse } from 'yaml';
import { Statements } from '../../src/warehouse/databricks/statements.js';
import { signIn } from '../../src/warehouse/databricks/sign-in.js';
import { workspaceOf } from '../../src/warehouse/databricks/target.js';
import { redshiftRunner } from '../../src/warehouse/redshift/connection.js';
import { Api } from '../../src/warehouse/shared/http.js';
import { type Answer, settingOf } from '../../src/warehouse/shared/sql-runner.js';
import { bigqueryDatabase } from '../support/cloud/bqemulator.js';
import { snowflakeDatabase } from '../support/cloud/fakesnow.js';
import { type Database, queryThrough } from '../support/databases.js';
import { readerOf } from '../warehouse/reading.js';

export function required(name: string, meaning: string) {
  const value = process.env[name];
  if (!value)
    throw new Error(`These tests need a real account. Set ${name} to ${meaning}. See docs/test-beds.md.`);
  return value;
}

const given = parse(required('LIVE_TARGET', 'one output of profiles.yml, as YAML or JSON'));

/** A new schema in the account that LIVE_TARGET names. Nothing outside it is changed. */
export const schema = `statewise_test_${randomBytes(4).toString('hex')}`;
export const target: Record<string, unknown> = { threads: 4, ...given, dataset: undefined, schema };
export const context = { target, profileFile: 'LIVE_TARGET', workDir: '.', timeoutMs: 300_000 };
export const type = String(target.type);

function native<T>(connection: T | undefined) {
  if (!connection) throw new Error('LIVE_TARGET must be a target that Statewise reads without dbt.');
  return connection;
}

const CONNECT: Record<string, () => Database & { close?(): Promise<void> }> = {
  snowflake: () => snowflakeDatabase(target),
  bigquery: () => bigqueryDatabase(target),
  databricks() {
    const workspace = native(workspaceOf(context));
    const api = new Api(
      { origin: workspace.origin, headers: signIn(workspace, context), perSecond: 10, atOnce: 2 },
      context,
    );
    const statements = new Statements(api, workspace, context.timeoutMs);
    return { target, query: queryThrough((sql) => statements.run(sql)) };
  },
  redshift() {
    const { run, close } = native(redshiftRunner(context));
    return { target, query: queryThrough(async (sql): Promise<Answer> => (await run([sql]))[0]), close };
  },
};
if (!CONNECT[type])
  throw new Error(`The type of LIVE_TARGET must be one of ${Object.keys(CONNECT).join(', ')}.`);

export const database = CONNECT[type]();
export const reader = readerOf(
  database,
  settingOf(context, 'database', 'project', 'catalog', 'dbname')!,
  {},
  context.timeoutMs,
);
export const name = (object: string) => `${schema}.${object}`;
