import { expect, test } from '@jest/globals';
import { logOnly } from '../../src/common/public-text.js';
import { adapterOf, openWriter } from '../../src/warehouse/index.js';
import type { DbtConnection } from '../../src/warehouse/warehouse.js';

/** No warehouse that clones can be run here, so this only shows which statements dbt is given. */
function writerOf(type: string, refused: RegExp) {
  const statements: string[] = [];
  const dbt: DbtConnection = {
    async runJinja(_jinja, tasks, onLine) {
      for (const { execute = [] } of tasks as { execute?: string[] }[]) {
        statements.push(...execute);
        if (execute.some((sql) => refused.test(sql))) return 'Refused';
        onLine('statewise-answer []');
      }
    },
    modificationTimes: async () => [],
  };
  const context = { target: {}, profileFile: 'profiles.yml', workDir: '.', timeoutMs: 60_000 };
  return { statements, writer: openWriter(dbt, context, adapterOf(type)) };
}

const relation = (schema: string, name: string) => ({
  key: `${schema}.${name}`,
  sql: `${schema}.${name}`,
  parts: { database: '', schema, name },
});

test.each([
  ['snowflake', 'create transient table pr.a clone prod.a'],
  ['databricks', 'create table pr.a shallow clone prod.a'],
])('%s clones, and copies what it cannot clone', async (type, clone) => {
  const { writer, statements } = writerOf(type, /clone prod.b|prod.c/);
  const copies = ['a', 'b', 'c'].map((name) => ({ from: relation('prod', name), to: relation('pr', name) }));
  expect(await writer.copy(copies)).toEqual([undefined, undefined, logOnly('Refused')]);
  expect(statements.filter((sql) => !/clone prod.[bc]/.test(sql))).toEqual([
    clone,
    'create table pr.b as select * from prod.b',
    'create table pr.c as select * from prod.c',
  ]);
});

test.each([
  ['postgres', '"d"."S"."a""; drop `b"'],
  ['databricks', '`d`.`S`.`a"; drop ``b`'],
])('a name from the state stays one name on %s', (type, sql) => {
  expect(writerOf(type, /$^/).writer.sqlOf({ database: 'd', schema: 'S', name: 'a"; drop `b' })).toBe(sql);
});

test.each([
  ['snowflake', { iceberg: 'transient' }, ['create transient iceberg table pr.a clone prod.a']],
  ['snowflake', { iceberg: 'permanent' }, ['create iceberg table pr.a clone prod.a']],
  ['bigquery', { bytes: 2 ** 40 }, ['create table pr.a clone prod.a']],
  [
    'bigquery',
    { bytes: 9 },
    ['create table pr.a clone prod.a', 'create table pr.a like prod.a as select * from prod.a'],
  ],
])(
  'after a refused clone, %s copies the rows of %j only where that is right and cheap',
  async (type, more, sent) => {
    const { writer, statements } = writerOf(type, /clone/);
    const copy = {
      from: relation('prod', 'a'),
      to: relation('pr', 'a'),
      original: { kind: 'table' as const, ...more },
    };
    expect([await writer.copy([copy]), statements]).toEqual([
      [sent.length > 1 ? undefined : logOnly('Refused')],
      sent,
    ]);
  },
);
