import { randomBytes } from 'node:crypto';
import { parse } from 'yaml';
import { Session } from '../../src/warehouse/snowflake/connection/session.js';
import { parseTarget } from '../../src/warehouse/snowflake/connection/target.js';

function required(name: string, meaning: string) {
  const value = process.env[name];
  if (!value)
    throw new Error(
      `These tests need a Snowflake account. Set ${name} to ${meaning}. See docs/snowflake.md.`,
    );
  return value;
}

/** A schema of its own in the account that SNOWFLAKE_TEST_TARGET names. Nothing outside it is changed. */
export function scratchAccount() {
  const given = parse(required('SNOWFLAKE_TEST_TARGET', 'one output of profiles.yml, as YAML or JSON'));
  const schema = `STATEWISE_TEST_${randomBytes(4).toString('hex').toUpperCase()}`;
  const target = { threads: 4, ...given, type: 'snowflake', schema };
  const context = { target, profileFile: 'SNOWFLAKE_TEST_TARGET', workDir: '.', timeoutMs: 300_000 };
  if (!parseTarget(context) || !target.database || !target.warehouse)
    throw new Error(
      'SNOWFLAKE_TEST_TARGET needs a database, a warehouse, and a key pair, token or password.',
    );
  const session = new Session(parseTarget(context)!, context);
  const database = String(target.database).toUpperCase();
  const name = (object: string) => `${database}.${schema}.${object}`;
  return {
    target,
    context,
    schema,
    name,
    required,
    relation: (object: string) => ({
      key: object,
      sql: name(object),
      parts: { database, schema, name: object.toUpperCase() },
    }),
    /** Gives the rows of the last statement. */
    async run(...statements: string[]) {
      let rows: Record<string, unknown>[] = [];
      for (const sql of statements) rows = await session.run(sql);
      return rows;
    },
    create: () => session.run(`create schema ${database}.${schema}`),
    drop: () =>
      session.run(`drop schema if exists ${database}.${schema} cascade`).finally(() => session.close()),
  };
}
