/** Real DuckDB and PostgreSQL, with one schema for each way in which the table `p` may differ. */

import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import pg from 'pg';
import { PYTHON } from '../support/programs.js';
import { PARENT } from './queries.js';

/** The select list that makes `p` from the table `raw`. */
export type Variant = { what: string; list: [name: string, sql: string][] };

const BASE = PARENT.map((name): [string, string] => [name, name]);
const replacing = (name: string, sql: string) =>
  BASE.map(([each]): [string, string] => [each, each === name ? sql : each]);
const others = (name: string) => BASE.filter(([each]) => each !== name);

/** The first is the table as it was. */
export const VARIANTS: Variant[] = [
  { what: 'unchanged', list: BASE },
  ...PARENT.flatMap((name, at): Variant[] => [
    {
      what: `${name} changed`,
      list: replacing(name, `coalesce((${name} * 2 + ${PARENT[(at + 1) % 4]}) % 4, 1)`),
    },
    { what: `${name} changed to text`, list: replacing(name, `'v' || ${name}::text`) },
    { what: `${name} removed`, list: others(name) },
    { what: `${name} moved`, list: at === 0 ? [...others(name), BASE[0]] : [BASE[at], ...others(name)] },
  ]),
  ...['n', 'm', 'k', 'v', 'c_1', 'fresh', 'to_json', 'p'].map((name, at): Variant => ({
    what: `${name} added`,
    list: at % 2 === 0 ? [...BASE, [name, 'a + id']] : [[name, 'a + id'], ...BASE],
  })),
];

export const parentSql = ({ list }: Variant) =>
  `select ${list.map(([name, sql]) => `${sql} as ${name}`).join(', ')} from data.raw`;

const SET_UP = [
  'create schema data',
  'create table data.raw (id int, a int, b int, c int)',
  'insert into data.raw values (1, 1, 2, 0), (2, 1, 2, 3), (3, 2, null, 1), (3, 2, 1, 1), (0, 0, 1, 2), (1, 1, 1, 1)',
  'create table data.x (id int, k int, c int)',
  'insert into data.x values (1, 2, 1), (3, 0, 0), (2, 1, null)',
  ...VARIANTS.flatMap((variant, at) => [
    `create schema v${at}`,
    `create table v${at}.p as ${parentSql(variant)}`,
  ]),
];

/** Undefined for an error. */
export type Result = { names: string[]; rows: unknown[][] } | undefined;

export interface Engine {
  run(queries: string[]): Promise<Result[]>;
  close(): unknown;
}

const DUCKDB = `
import duckdb, json, sys
connection = duckdb.connect(config={"threads": 1, "autoinstall_known_extensions": False})
def answer(sql):
    try:
        cursor = connection.execute(sql)
        return {"names": [column[0] for column in cursor.description], "rows": cursor.fetchall()}
    except duckdb.Error:
        return None
for line in sys.stdin:
    print(json.dumps([answer(sql) for sql in json.loads(line)], default=str), flush=True)`;

export async function duckdbEngine(): Promise<Engine> {
  const child = spawn(PYTHON, ['-c', DUCKDB], { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const run = async (queries: string[]) => {
    child.stdin.write(`${JSON.stringify(queries)}\n`);
    return (JSON.parse((await lines.next()).value) as Result[]).map((result) => result ?? undefined);
  };
  await run(SET_UP);
  return { run, close: () => child.stdin.end() };
}

/** `target` is that of an empty database. */
export async function postgresEngine(target: Record<string, unknown>): Promise<Engine> {
  const client = new pg.Client({
    ...target,
    database: `${target.dbname}`,
    types: { getTypeParser: () => String },
  });
  await client.connect();
  for (const statement of [...SET_UP, 'set jit = off']) await client.query(statement);
  async function run(queries: string[]) {
    const results: Result[] = [];
    for (const text of queries) {
      const answer = await client.query({ text, rowMode: 'array' }).catch(() => undefined);
      results.push(answer && { names: answer.fields.map(({ name }) => name), rows: answer.rows });
    }
    return results;
  }
  return { run, close: () => client.end() };
}
