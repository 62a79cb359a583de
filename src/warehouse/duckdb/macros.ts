import { randomUUID } from 'node:crypto';
import type { RelationName } from '../../model/facts.js';
import { type Followed, followFunctions, type Overload, type Reference } from '../shared/functions.js';
import { literal, quote, type Row, rowsOf, type SqlRunner } from '../shared/sql-runner.js';
import type { ReaderContext } from '../warehouse.js';

/** The database and schema of the macro in whose body a name stands. */
type Home = string[];

/** A user's macro, function or type. Its names are in lower case. */
interface Defined extends RelationName {
  /** DuckDB's `function_type`, or `type`. */
  kind: string;
  /** Null for all but a macro. */
  body: string | null;
  signature: string | null;
  arity: number;
}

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
  let listed: Defined[] | undefined;

  async function overloads(calls: Reference<Home>[]): Promise<Overload<Home>[][]> {
    const all = (listed ??= rowsOf((await runner.run([MACROS]))[0], context).map(definedOf));
    const found = calls.map(({ parts }) => {
      const named = all.filter(({ name }) => name === parts.at(-1));
      const inSchema = named.filter(({ schema }) => schema === parts.at(-2));
      // In `x.f()`, `x` may be a column and not a schema.
      return inSchema.length > 0 ? inSchema : named;
    });
    const distinct = [...new Set(found.flat())];
    const defaults = await readDefaults(runner, distinct);
    const types = await readTypes(
      runner,
      context,
      distinct.filter(({ kind }) => kind === 'type'),
    );
    const overloadOf = (defined: Defined): Overload<Home> => {
      const { database, schema, name, kind, body, signature } = defined;
      const overload = { name: `${schema}.${name}`, scope: [database, schema] };
      if (kind === 'type') return { ...overload, definition: types.get(defined) ?? '' };
      return {
        ...overload,
        definition: JSON.stringify([kind, body, signature, defaults.get(defined)]),
        body: kind === 'macro' ? `select ${body}` : (body ?? ''),
        untracked: body ? undefined : 'is not a macro, so what it reads cannot be seen',
      };
    };
    return found.map((meant) => meant.map(overloadOf));
  }

  async function relations(reads: Reference<Home>[]): Promise<RelationName[][]> {
    const rows = rowsOf((await runner.run([RELATIONS]))[0], context);
    return reads.map((read) => rows.filter((row) => couldMean(read, row)).map(nameOf));
  }

  return followFunctions<Home>({ dialect: 'duckdb', overloads, relations }, names, []);
}

function nameOf([database, schema, name]: Row): RelationName {
  return { database: database ?? '', schema: schema ?? '', name: name ?? '' };
}

function definedOf(row: Row): Defined {
  const [, , , kind, body = null, signature = null, arity] = row;
  return { ...nameOf(row), kind: kind ?? '', body, signature, arity: Number(arity) };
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
async function readTypes(
  runner: SqlRunner,
  context: ReaderContext,
  types: Defined[],
): Promise<Map<Defined, string>> {
  const answers = await runner.run(
    types.map(
      ({ database, schema, name }) =>
        `select column_type from (describe select null::${quote(database, schema, name)})`,
    ),
  );
  return new Map(types.map((type, index) => [type, rowsOf(answers[index], context).join()]));
}

/**
 * DuckDB lists no default values, but it prints them when it refuses a call that has too many arguments. The plan of
 * that call gives the refusal as a value, whereas a query that fails would cost a start of dbt.
 */
async function readDefaults(runner: SqlRunner, macros: Defined[]): Promise<Map<Defined, string>> {
  const asked = macros.filter(({ body, arity }) => body && arity > 0);
  const answers = await runner.run(
    asked.map(({ database, schema, name, kind, arity }) => {
      const tooMany = Array.from({ length: arity + 1 }, () => literal(''));
      const call = `${quote(database, schema, name)}(${tooMany.join()})`;
      return `select json_serialize_plan(${literal(`select ${kind === 'macro' ? call : `* from ${call}`}`)})::text as plan`;
    }),
  );
  return new Map(
    asked.map((macro, index) => {
      const answer = answers[index];
      return [macro, answer && 'rows' in answer ? answer.rows.join() : randomUUID()];
    }),
  );
}
