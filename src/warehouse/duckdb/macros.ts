import type { RelationName } from '../../model/facts.js';
import { type Followed, followFunctions, type Overload, type Reference } from '../shared/functions.js';
import { literal, quote, type Row, rowsOf, type SqlRunner } from '../shared/sql-runner.js';
import type { ReaderContext } from '../warehouse.js';

/** The database and schema of the macro in whose body a name stands. */
type Home = string[];

const MACROS = `select lower(database_name) as d, lower(schema_name) as s, lower(function_name) as n, function_type,
    macro_definition, concat(parameters::text, parameter_types::text) as signature, len(parameters)::text as arity
  from duckdb_functions() where not internal
  union all select lower(database_name), lower(schema_name), lower(type_name), 'type', null, null, '0'
  from duckdb_types() where not internal`;

const RELATIONS = `select lower(database_name) as d, lower(schema_name) as s, lower(table_name) as n, lower(current_database()) as c
  from (select database_name, schema_name, table_name from duckdb_tables()
    union all select database_name, schema_name, view_name from duckdb_views() where not internal)`;

export function duckdbFunctions(
  runner: SqlRunner,
  context: ReaderContext,
  names: string[][],
): Promise<Map<string, Followed>> {
  let macros: Row[] | undefined;

  async function overloads(calls: Reference<Home>[]): Promise<Overload<Home>[][]> {
    const all = (macros ??= rowsOf((await runner.run([MACROS]))[0], context));
    const found = calls.map(({ parts }) => {
      const named = all.filter((row) => row[2] === parts.at(-1));
      const inSchema = named.filter((row) => row[1] === parts.at(-2));
      // In `x.f()`, `x` may be a column and not a schema.
      return inSchema.length > 0 ? inSchema : named;
    });
    const defaults = await readDefaults(runner, [...new Set(found.flat())]);
    const types = await readTypes(
      runner,
      context,
      [...new Set(found.flat())].filter((row) => row[3] === 'type'),
    );
    return found.map((rows) =>
      rows.map((row) => {
        const [database, schema, name, type, text, signature] = row;
        const overload = { name: `${schema}.${name}`, scope: [database ?? '', schema ?? ''] };
        if (type === 'type') return { ...overload, definition: types.get(row) ?? '' };
        return {
          ...overload,
          definition: JSON.stringify([type, text, signature, defaults.get(row)]),
          body: type === 'macro' ? `select ${text}` : (text ?? ''),
          untracked: text ? undefined : 'is not a macro, so what it reads cannot be seen',
        };
      }),
    );
  }

  async function relations(reads: Reference<Home>[]): Promise<RelationName[][]> {
    const rows = rowsOf((await runner.run([RELATIONS]))[0], context);
    return reads.map((read) =>
      rows
        .filter((row) => couldMean(read, row))
        .map(([database, schema, name]) => ({
          database: database ?? '',
          schema: schema ?? '',
          name: name ?? '',
        })),
    );
  }

  return followFunctions<Home>({ dialect: 'duckdb', overloads, relations }, names, []);
}

/** A short name may be completed from the caller's session or from the macro's own schema, so both count. */
function couldMean({ parts, scope }: Reference<Home>, [database, schema, name, current]: Row): boolean {
  const [last, second, third] = parts.toReversed();
  if (last !== name) return false;
  if (third !== undefined) return third === database && second === schema;
  const isNear = database === current || database === scope[0];
  if (second === undefined) return isNear && (schema === 'main' || schema === scope[1]);
  return (isNear && second === schema) || (second === database && schema === 'main');
}

/** The listing of types leaves out their fields and lengths, which `describe` shows. */
async function readTypes(runner: SqlRunner, context: ReaderContext, types: Row[]): Promise<Map<Row, string>> {
  const answers = await runner.run(
    types.map(
      ([database, schema, name]) =>
        `select column_type from (describe select null::${quote(database ?? '', schema ?? '', name ?? '')})`,
    ),
  );
  return new Map(types.map((row, index) => [row, rowsOf(answers[index], context).join()]));
}

/** DuckDB lists no default values, but it prints them when it refuses a call that has too many arguments. */
async function readDefaults(runner: SqlRunner, macros: Row[]): Promise<Map<Row, string>> {
  const asked = runner.failsCheaply ? macros.filter((row) => row[4] && row[6] !== '0') : [];
  const answers = await runner.run(
    asked.map(([database, schema, name, type, , , arity]) => {
      const call = `${quote(database ?? '', schema ?? '', name ?? '')}(${Array(Number(arity) + 1)
        .fill(literal(''))
        .join()})`;
      return `describe select ${type === 'macro' ? call : `* from ${call}`}`;
    }),
  );
  return new Map(
    asked.map((row, index) => {
      const answer = answers[index];
      const lines = answer && 'error' in answer ? answer.error.split('\n') : [];
      return [row, lines.filter((line) => line.includes(':=')).join()];
    }),
  );
}
