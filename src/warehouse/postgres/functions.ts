import { wordSet } from '../../common/text.js';
import type { RelationName } from '../../model/facts.js';
import { rulesOf } from '../../parse/sql/dialects.js';
import { scan } from '../../parse/sql/scanner.js';
import { type Followed, followFunctions, type Overload, type Reference } from '../shared/functions.js';
import type { Row } from '../shared/sql-runner.js';
import { nameArray, storedName } from './objects.js';
import { FIRST_USER_OID, SEARCHES_TEXT, TEXT_SEARCH_QUERY, typesQuery } from './types.js';

/** Runs the queries over one connection, and throws if one fails. */
export type Ask = (...queries: string[]) => Promise<Row[][]>;

/** A function's own search path, or null for the session's. */
type Path = string[] | null;

/** Makes PostgreSQL print every name of the user's with its schema. */
export const FULL_NAMES = 'set local search_path = pg_catalog; ';

const SESSION = `select to_json(current_schemas(false))::text as path, current_user::text as role, current_database()::text as name`;

/** Extensions' functions that are not declared IMMUTABLE, yet read no table. */
const READS_NO_TABLE = /^(?:uuid_generate_v\w+|gen_random_uuid|gen_random_bytes|gen_salt|unaccent)$/;
const BEYOND_A_QUERY = wordSet(`execute insert update delete merge call do create alter drop truncate copy
  refresh grant revoke set set_config setval reset show explain`);

/** An aggregate's body is given as calls of the functions that it is made of, and a signature as its defaults and as casts to its types. */
function overloadsQuery(names: string[]): string {
  return `${FULL_NAMES}select nspname::text, proname::text, lanname::text, prokind::text, provolatile::text,
      (select extversion from pg_depend join pg_extension as e on e.oid = refobjid
        where classid = 'pg_proc'::regclass and objid = p.oid and deptype = 'e') as extension,
      case when prokind <> 'a' then pg_get_functiondef(p.oid)
        else concat_ws(':', pg_get_function_arguments(p.oid), to_jsonb(a) - 'aggtranstype' - 'aggmtranstype' - 'aggsortop') end as definition,
      case when prokind <> 'a' then prosrc
        else (select 'select ' || string_agg(part::text || '()', ', ') from unnest(array[aggtransfn, aggfinalfn,
          aggcombinefn, aggserialfn, aggdeserialfn, aggmtransfn, aggminvtransfn, aggmfinalfn]) as part
          where part::oid <> 0) end as source,
      concat_ws(', ', pg_get_expr(proargdefaults, 0), (select string_agg('null::' || type::regtype, ', ')
        from unnest(coalesce(proallargtypes, proargtypes::oid[]) || prorettype) as type
        where type >= ${FIRST_USER_OID})) as signature,
      (select substr(setting, 13) from unnest(proconfig) as setting where setting like 'search\\_path=%') as path
    from pg_proc as p join pg_namespace as n on n.oid = pronamespace join pg_language as l on l.oid = prolang
      left join pg_aggregate as a on aggfnoid = p.oid
    where proname = any(${nameArray(names)}) and prokind <> 'p' and nspname not in ('pg_catalog', 'information_schema')`;
}

function relationsQuery(names: string[]): string {
  return `select nspname::text, relname::text from pg_class join pg_namespace as n on n.oid = relnamespace
    where relname = any(${nameArray(names)}) and relkind in ('r', 'p', 'f', 'v', 'm', 'S')`;
}

export function postgresFunctions(ask: Ask, names: string[][]): Promise<Map<string, Followed>> {
  let session = { path: [] as string[], role: '', database: '' };
  const lastPart = ({ parts }: Reference<Path>): string => storedName(parts.at(-1) ?? '');
  const schemasOf = ({ parts, scope }: Reference<Path>): string[] =>
    parts.length > 1 ? parts.slice(-2, -1).map(storedName) : (scope ?? session.path);

  async function overloads(calls: Reference<Path>[]): Promise<Overload<Path>[][]> {
    const wanted = calls.map(lastPart);
    const [[[path, role, database] = []] = [], rows = [], types = [], textSearch = []] = await ask(
      SESSION,
      overloadsQuery(wanted),
      FULL_NAMES + typesQuery(wanted),
      ...(wanted.some((name) => SEARCHES_TEXT.test(name)) ? [TEXT_SEARCH_QUERY] : []),
    );
    session = { path: JSON.parse(path ?? '[]') as string[], role: role ?? '', database: database ?? '' };
    return calls.map((call) => {
      const isMeant = ([schema, name]: Row): boolean =>
        name === lastPart(call) && schemasOf(call).includes(schema ?? '');
      const others = [...types.filter(isMeant), ...(SEARCHES_TEXT.test(lastPart(call)) ? textSearch : [])];
      return [
        ...rows.filter(isMeant).map((row) => overloadOf(row, call.scope, session.role)),
        ...others.map(([schema, name, definition]) => ({
          name: `${schema}.${name}`,
          definition: definition ?? '',
          scope: call.scope,
        })),
      ];
    });
  }

  async function relations(reads: Reference<Path>[]): Promise<RelationName[][]> {
    const [rows = []] = await ask(relationsQuery(reads.map(lastPart)));
    return reads.map((read) => {
      const name = lastPart(read);
      const schema = [...(read.parts.length > 1 ? [] : ['pg_catalog']), ...schemasOf(read)].find((each) =>
        rows.some((row) => row[0] === each && row[1] === name),
      );
      return schema === undefined ? [] : [{ database: session.database, schema, name }];
    });
  }

  return followFunctions<Path>({ dialect: 'postgres', overloads, relations }, names, null);
}

function overloadOf(row: Row, callersPath: Path, role: string): Overload<Path> {
  const [schema, name, language, kind, volatility, extension, text, source, signature, path] = row;
  const overload = {
    name: `${schema}.${name}`,
    definition: `${text}\n${extension}`,
    scope: typeof path === 'string' ? schemasIn(path, role) : callersPath,
    body: `select ${signature ?? ''}`,
  };
  if (kind === 'a') return { ...overload, body: source ?? '' };
  if (language === 'sql' || language === 'plpgsql') {
    // A body in the standard's form is stored parsed, and shows only in the whole definition.
    const body = source || /^(?:BEGIN ATOMIC|RETURN )[^]*/m.exec(text ?? '')?.[0];
    return { ...overload, body: `${overload.body};\n${body}`, untracked: troubleIn(body, language) };
  }
  const isCompiled = language === 'internal' || (language === 'c' && extension !== null);
  if (isCompiled && (volatility === 'i' || READS_NO_TABLE.test(name ?? ''))) return overload;
  return { ...overload, untracked: `is written in ${language}, so what it reads cannot be seen` };
}

function troubleIn(body: string | undefined, language: string): string | undefined {
  const tokens = body === undefined ? undefined : scan(body, rulesOf('postgres'));
  if (!tokens) return 'has a body that cannot be read';
  const word = tokens
    .flatMap(({ kind, text }, at) =>
      kind === 'word' && tokens[at - 1]?.text !== '.' ? text.toLowerCase() : [],
    )
    // In PL/pgSQL, `table t` can stand where the scanner does not expect a query.
    .find((each) => BEYOND_A_QUERY.has(each) || (each === 'table' && language === 'plpgsql'));
  return word && `uses ${word.toUpperCase()}, so what it reads cannot be followed`;
}

function schemasIn(path: string, role: string): string[] {
  return [...path.matchAll(/"((?:[^"]|"")*)"|[^\s,]+/g)]
    .map(([bare, quoted]) => quoted?.replaceAll('""', '"') ?? bare.toLowerCase())
    .map((schema) => (schema === '$user' ? role : schema));
}
