export const id = 63;
export const ids = [63];
export const modules = {

/***/ 25063:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  redshiftReader: () => (/* binding */ redshiftReader)
});

// EXTERNAL MODULE: ./src/common/hash.ts
var hash = __webpack_require__(96941);
// EXTERNAL MODULE: ./src/warehouse/shared/contents.ts
var contents = __webpack_require__(43787);
// EXTERNAL MODULE: ./src/warehouse/shared/readings.ts
var readings = __webpack_require__(30572);
// EXTERNAL MODULE: ./src/warehouse/shared/scans.ts
var shared_scans = __webpack_require__(20423);
// EXTERNAL MODULE: ./src/warehouse/shared/time-zone.ts
var time_zone = __webpack_require__(49699);
// EXTERNAL MODULE: ./src/common/graph.ts
var graph = __webpack_require__(49809);
// EXTERNAL MODULE: ./src/warehouse/shared/functions.ts
var functions = __webpack_require__(42760);
// EXTERNAL MODULE: ./src/warehouse/shared/sql-runner.ts
var sql_runner = __webpack_require__(33296);
;// CONCATENATED MODULE: ./src/warehouse/redshift/catalog.ts
/** What Redshift's catalogue says. Its tables cannot be joined with users' tables, or with most system views. */




const TYPE = "data_type || ' ' || coalesce(character_maximum_length, numeric_precision, 0) || ',' || coalesce(numeric_scale, 0)";
const among = (values) => `(${[...new Set(values)].map(sql_runner/* escapedLiteral */.JU).join(', ')})`;
const keyOf = (...parts) => JSON.stringify(parts.map((part) => part?.toLowerCase()));
function functionsQuery(names) {
    return `select nspname::text, proname::text, lanname::text, prosrc, p.oid::text,
    oidvectortypes(proargtypes) || ' ' || format_type(prorettype, null) || ' ' || coalesce(array_to_string(proargnames, ','), '') as signature
  from pg_proc as p
  join pg_namespace as n on n.oid = pronamespace join pg_language as l on l.oid = prolang
  where nspname not in ('pg_catalog', 'information_schema') and proname in ${among(names)}`;
}
/** Unlike the information schema, these views have late-binding views, external tables and datashares too. */
function columnsQuery(names, isOwnDatabase) {
    const [from, database, schema] = isOwnDatabase
        ? ['svv_columns', 'table_catalog', 'table_schema']
        : ['svv_all_columns', 'database_name', 'schema_name'];
    const inDatabase = isOwnDatabase ? '' : `${database} in ${among(names.map((name) => name.database))} and `;
    return `select ${database}::text, ${schema}::text, table_name::text, column_name::text, ${TYPE} as type from ${from}
    where ${inDatabase}${schema} in ${among(names.map((name) => name.schema))}
      and table_name in ${among(names.map(({ name }) => name))} order by ordinal_position`;
}
function ownTablesQuery(names) {
    return `select nspname::text, relname::text, c.oid::text, relkind::text,
      case when relkind = 'v' then pg_get_viewdef(c.oid) end as definition
    from pg_class as c join pg_namespace as n on n.oid = relnamespace
    where relkind in ('r', 'v', 'm') and nspname in ${among(names.map((name) => name.schema))}
      and relname in ${among(names.map(({ name }) => name))}`;
}
function otherTablesQuery(names) {
    return `select database_name::text, schema_name::text, table_name::text, table_type::text from svv_all_tables
    where database_name in ${among(names.map((name) => name.database))} and schema_name in ${among(names.map((name) => name.schema))}`;
}
/** A materialized view is listed as a view, and its id may change with a refresh. */
function entryOf([, , oid, relkind, definition], columns) {
    if (relkind === 'm' || /create materialized view/i.test(definition ?? ''))
        return { kind: 'materialized view', stamp: (0,hash/* hashOf */.qQ)(definition ?? oid) };
    return relkind === 'v'
        ? { kind: 'view', stamp: (0,hash/* hashOf */.qQ)(oid, definition) }
        : { kind: 'table', stamp: (0,hash/* hashOf */.qQ)(oid, columns) };
}
class RedshiftCatalog {
    runner;
    context;
    constructor(runner, context) {
        this.runner = runner;
        this.context = context;
    }
    /** By key. An error stands for each relation of a database that cannot be listed. `extra` queries go in the same batch. */
    async list(relations, ...extra) {
        const listings = listingsOf(relations, this.context);
        const answers = await this.runner.run([...listings.flatMap(({ queries }) => queries), ...extra]);
        const found = new Map();
        for (const listing of listings) {
            const find = listing.finder(answers.splice(0, listing.queries.length));
            for (const name of listing.names) {
                const listed = find(name);
                if (listed)
                    found.set(name.key, listed);
            }
        }
        return { found, extra: answers.map((answer) => (0,sql_runner/* rowsOf */.RO)(answer, this.context)) };
    }
    /** No function can read a table here. A name without a schema stands for every function of that name, in any schema. */
    functions(names) {
        const overloads = async (calls) => {
            const [answer] = await this.runner.run([functionsQuery(calls.map(({ parts }) => parts.at(-1) ?? ''))]);
            const rows = (0,sql_runner/* rowsOf */.RO)(answer, this.context);
            return calls.map(({ parts }) => rows
                .filter(([schema, name]) => name === parts.at(-1) && (parts.length === 1 || schema === parts.at(-2)))
                .map(overloadOf));
        };
        return (0,functions/* followFunctions */.Tj)({ dialect: 'redshift', overloads, relations: (reads) => Promise.resolve(reads.map(() => [])) }, names, null);
    }
}
function functionListing(names, context) {
    return {
        names,
        queries: [functionsQuery(names.map(({ name }) => name))],
        finder: ([functions]) => functionFinder((0,sql_runner/* rowsOf */.RO)(functions, context)),
    };
}
function ownDatabaseListing(names, context) {
    return {
        names,
        queries: [columnsQuery(names, true), ownTablesQuery(names)],
        finder: ([columns, tables]) => tableFinder((0,sql_runner/* rowsOf */.RO)(columns, context), (0,sql_runner/* rowsOf */.RO)(tables, context), true),
    };
}
function otherDatabaseListing(names, context) {
    return {
        names,
        queries: [columnsQuery(names, false), otherTablesQuery(names)],
        finder(answers) {
            // A database that the role may not use must not stop the others from being read.
            const refused = answers.find((answer) => 'error' in answer);
            if (refused)
                return () => new Error(refused.error);
            return tableFinder((0,sql_runner/* rowsOf */.RO)(answers[0], context), (0,sql_runner/* rowsOf */.RO)(answers[1], context), false);
        },
    };
}
function listingsOf(relations, context) {
    const ownDatabase = (0,sql_runner/* settingOf */.y7)(context, 'dbname', 'database')?.toLowerCase();
    const isOwn = ({ database }) => ['', ownDatabase].includes(database.toLowerCase());
    const named = (some) => some.flatMap(({ key, parts }) => (parts ? { ...parts, key } : []));
    const functions = named(relations.filter(({ isFunction }) => isFunction));
    const tables = named(relations.filter(({ isFunction }) => !isFunction));
    const foreign = tables.filter((name) => !isOwn(name));
    const otherDatabases = [...(0,graph/* groupBy */.$z)(foreign, ({ database }) => database).values()];
    return [
        ownDatabaseListing(tables.filter(isOwn), context),
        functionListing(functions, context),
        ...otherDatabases.map((names) => otherDatabaseListing(names, context)),
    ].filter(({ names }) => names.length > 0);
}
function tableFinder(columnRows, tableRows, isOwnDatabase) {
    const columnsOf = (0,graph/* groupBy */.$z)(columnRows, ([, schema, name]) => keyOf(schema, name));
    const tables = new Map(tableRows.map((row) => [keyOf(...row.slice(isOwnDatabase ? 0 : 1).slice(0, 2)), row]));
    return ({ schema, name }) => {
        const columns = (columnsOf.get(keyOf(schema, name)) ?? []).map(([, , , column, type]) => [
            column ?? '',
            type ?? '',
        ]);
        const row = tables.get(keyOf(schema, name));
        if (row && isOwnDatabase)
            return { entry: entryOf(row, columns), columns };
        if (!row && columns.length === 0)
            return undefined;
        return {
            entry: { kind: /view/i.test(row?.[3] ?? '') ? 'view' : 'table', stamp: (0,hash/* hashOf */.qQ)(columns) },
            columns,
        };
    };
}
function functionFinder(rows) {
    return ({ schema, name }) => {
        const overloads = rows.filter((row) => row[0] === schema && row[1] === name).map((row) => (0,hash/* hashOf */.qQ)(row));
        return overloads.length > 0
            ? { entry: { kind: 'function', stamp: (0,hash/* hashOf */.qQ)(overloads.sort()) }, columns: [] }
            : undefined;
    };
}
function overloadOf([schema, name, language, source, , signature]) {
    const overload = { name: `${schema}.${name}`, definition: (0,hash/* hashOf */.qQ)(source, signature), scope: null };
    if (language === 'sql')
        return { ...overload, body: source ?? '' };
    if (language === 'plpythonu')
        return { ...overload, readsClock: functions/* FOREIGN_CLOCK */.Io.test(source ?? '') };
    return { ...overload, untracked: 'is a procedure, or calls a service outside Redshift' };
}

// EXTERNAL MODULE: ./src/warehouse/redshift/connection.ts
var connection = __webpack_require__(25925);
;// CONCATENATED MODULE: ./src/warehouse/redshift/hash-sql.ts

/** The types that lose nothing in a cast to text, including the names that Spectrum and datashares give them. */
const CAST_IS_EXACT = /^(tinyint|smallint|int|bigint|numeric|decimal|date|time)/;
/** Undefined for a type whose text is not known to tell all values apart. */
function textOf([name, type]) {
    const column = (0,sql_runner/* quote */.hD)(name);
    if (/^(char|varchar|bpchar|text|string)/.test(type))
        return column;
    if (CAST_IS_EXACT.test(type))
        return `${column}::varchar`;
    if (type.startsWith('bool'))
        return `case when ${column} then 't' when not ${column} then 'f' end`;
    // The text may have fewer digits than the number, so what it leaves out is added.
    if (/^(real|double|float)/.test(type))
        return `${column}::varchar || ' ' || (${column}::float8 - ${column}::varchar::float8)::varchar`;
    if (type.startsWith('super'))
        return `json_serialize(${column})`;
    return /^(binary varying|varbyte|varbinary)/.test(type) ? `to_hex(${column})` : undefined;
}
function sumOf(columns) {
    const texts = columns.map(textOf);
    if (texts.includes(undefined))
        return undefined;
    const row = texts.map((text) => `coalesce(md5(${text}), 'N')`).join(' || ') || "''";
    return `sum(strtol(left(md5(${row}), 15), 16)::decimal(38, 0))::varchar`;
}
function hashQuery(from, lists) {
    const sums = lists.map(sumOf);
    return sums.includes(undefined) ? undefined : `select count(*)::varchar, ${sums.join(', ')} from ${from}`;
}

;// CONCATENATED MODULE: ./src/warehouse/redshift/reader.ts
/** No metadata of Redshift is both safe and current, so a source's version comes from its rows. */








function redshiftReader(runner, context, scans) {
    const catalogue = new RedshiftCatalog(runner, context);
    // `versions` needs the columns too, so the listing behind the latest catalog is kept.
    let latest = new Map();
    const columnsIn = (found, { key }) => {
        const listed = found.get(key);
        return listed instanceof Error || listed?.columns.length === 0 ? undefined : listed?.columns;
    };
    const hasher = {
        async columns(relations) {
            const { found } = await catalogue.list(relations);
            return relations.map((relation) => columnsIn(found, relation));
        },
        query: ({ sql }, lists) => hashQuery(sql, lists),
        run: (queries) => runner.run(queries),
    };
    async function catalog(relations) {
        const { found, extra } = await catalogue.list(relations, connection/* TIME_ZONE_QUERY */.g, "select current_setting('timezone')");
        latest = found;
        const result = {
            reader: 'redshift',
            entries: new Map(),
            unreadable: new Map(),
            timeZone: (0,time_zone/* zoneOf */.k)(extra[0]?.[0]?.[0]),
            session: (0,hash/* hashOf */.qQ)(extra[1]),
        };
        for (const [key, listed] of found) {
            if (listed instanceof Error)
                result.unreadable.set(key, { why: listed.message, fix: 'grant USAGE on its database and schema' });
            else
                result.entries.set(key, listed.entry);
        }
        return result;
    }
    /** One batch for all, since over dbt's connection each batch starts dbt. */
    async function ask(probes, queryOf) {
        const asked = probes.flatMap((probe) => {
            const query = queryOf(probe);
            return query ? [{ probe, query }] : [];
        });
        const answers = await runner.run(asked.map(({ query }) => query));
        return new Map(asked.map(({ probe }, at) => [probe, answers[at]]));
    }
    async function versions(probes, listed) {
        const known = latest;
        const present = probes.filter(({ relation }) => !(0,readings/* missingDoubt */.xZ)(relation, listed));
        const loadedAt = await ask(present, ({ query }) => query && `select loaded_at::varchar from (\n${query}\n) as statewise_probe(loaded_at)`);
        const counts = await ask(present, (probe) => probe.query && !(0,readings/* decidesAlone */.zZ)(probe) ? `select count(*)::varchar from ${probe.relation.sql}` : undefined);
        const hashes = await ask(present, (probe) => {
            const [count, columns] = [counts.get(probe), columnsIn(known, probe.relation)];
            // Every scan is billed on Serverless, so for a large table the user's query and the count must do.
            const isSmall = count && 'rows' in count && Number(count.rows[0]?.[0]) <= shared_scans/* SMALL_TABLE_ROWS */.jd;
            return columns && (!probe.query || isSmall || probe.byRows)
                ? hashQuery(probe.relation.sql, [columns])
                : undefined;
        });
        for (const [{ relation }, answer] of hashes)
            scans.push({ key: relation.key, of: 'all-rows', seconds: answer?.seconds });
        function readingFor(probe) {
            const doubt = (0,readings/* missingDoubt */.xZ)(probe.relation, listed);
            if (doubt)
                return { doubt };
            const signal = hashes.get(probe) ?? counts.get(probe);
            if (!hashes.has(probe) && (!probe.query || probe.byRows))
                return {
                    doubt: {
                        why: 'its columns are hidden, or one has a type that cannot be hashed',
                        fix: readings/* NAME_A_SIGNAL */.PW,
                    },
                };
            const reading = (0,readings/* readingOf */.MU)(probe, { loadedAt: loadedAt.get(probe), signal });
            return 'doubt' in reading
                ? reading
                : { data: reading.data, shape: (0,hash/* hashOf */.qQ)(columnsIn(known, probe.relation)) };
        }
        return new Map(probes.map((probe) => [probe.relation.key, readingFor(probe)]));
    }
    return {
        catalog,
        versions,
        functions: (names) => catalogue.functions(names),
        checksums: (tables) => (0,contents/* hashTables */.K2)(hasher, tables),
        contents: (requests) => (0,contents/* hashContents */.DW)(hasher, requests),
        close: () => runner.close(),
    };
}


/***/ })

};
