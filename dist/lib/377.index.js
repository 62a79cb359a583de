export const id = 377;
export const ids = [377];
export const modules = {

/***/ 24377:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  databricksReader: () => (/* binding */ databricksReader)
});

// EXTERNAL MODULE: ./src/common/hash.ts
var hash = __webpack_require__(96941);
// EXTERNAL MODULE: ./src/common/records.ts
var records = __webpack_require__(68135);
// EXTERNAL MODULE: ./src/warehouse/shared/contents.ts
var contents = __webpack_require__(43787);
// EXTERNAL MODULE: ./src/warehouse/shared/http.ts
var http = __webpack_require__(75361);
// EXTERNAL MODULE: ./src/warehouse/shared/metadata.ts
var metadata = __webpack_require__(64988);
// EXTERNAL MODULE: ./src/warehouse/shared/names.ts
var names = __webpack_require__(18801);
// EXTERNAL MODULE: ./src/warehouse/shared/sql-runner.ts
var sql_runner = __webpack_require__(33296);
// EXTERNAL MODULE: ./src/warehouse/shared/time-zone.ts
var time_zone = __webpack_require__(49699);
// EXTERNAL MODULE: ./src/warehouse/shared/functions.ts
var functions = __webpack_require__(42760);
;// CONCATENATED MODULE: ./src/warehouse/databricks/unity.ts
/** Unity Catalog's listings, which need no warehouse. */



/** The catalogue at one moment: each schema is listed once, when first needed. */
class Unity {
    api;
    tables = (0,names/* memoizedBySchema */.fq)((schema) => this.list('tables', schema));
    functions = (0,names/* memoizedBySchema */.fq)((schema) => this.list('functions', schema));
    constructor(api) {
        this.api = api;
    }
    async table(table) {
        return (await this.tables(table)).get(table.name);
    }
    async function(called) {
        return (await this.functions(called)).get(called.name);
    }
    /** The functions of users that a view calls, also those that the role cannot see. Undefined where that is not recorded. */
    async functionsOfView(view) {
        const { view_dependencies: listed } = await this.api.get(`/api/2.1/unity-catalog/tables/${encodeURIComponent((0,names/* plainName */.MH)(view))}`);
        return listed && (listed.dependencies ?? []).flatMap((each) => each.function?.function_full_name ?? []);
    }
    /** A page may be empty and still have another after it. A schema that does not exist is empty. */
    async list(kind, { database, schema }) {
        const found = new Map();
        let token;
        do {
            const query = { catalog_name: database, schema_name: schema, max_results: '0', page_token: token };
            const page = await this.api
                .get(`/api/2.1/unity-catalog/${kind}`, query)
                .catch((error) => {
                if (token === undefined && error instanceof http/* Refusal */.P_ && error.status === 404)
                    return undefined;
                throw error;
            });
            for (const each of page?.[kind] ?? [])
                found.set(each.name.toLowerCase(), each);
            token = page?.next_page_token;
        } while (token);
        return found;
    }
}
function shapeOf({ columns = [] }) {
    const ordered = columns.toSorted((a, b) => (a.position ?? 0) - (b.position ?? 0));
    return (0,hash/* hashOf */.qQ)(ordered.map(({ name, type_text: type }) => [name, type]));
}
function definitionOf(info) {
    return (0,hash/* hashOf */.qQ)(info.routine_body, info.routine_definition, info.input_params, info.full_data_type);
}
/** `updated_at` is left out, since a grant, a tag or a refresh may move it. */
function entryOf(table) {
    const { table_type: type = '', table_id: id, view_definition: sql } = table;
    if (type === 'MATERIALIZED_VIEW')
        return { kind: 'materialized view', stamp: (0,hash/* hashOf */.qQ)(id, sql) };
    return type.endsWith('VIEW')
        ? { kind: 'view', stamp: (0,hash/* hashOf */.qQ)(id, sql) }
        : { kind: 'table', stamp: (0,hash/* hashOf */.qQ)(id, sql, shapeOf(table)) };
}
const WITH_HISTORY = ['MANAGED', 'EXTERNAL', 'MANAGED_SHALLOW_CLONE', 'EXTERNAL_SHALLOW_CLONE'];
function hasHistory({ table_type: type = '', data_source_format: format }) {
    return WITH_HISTORY.includes(type) && format === 'DELTA';
}
/** Why neither its history nor its SQL tells when its rows change, worded to come after its name. */
function whyUntracked(table) {
    const { table_type: type = 'table of no known type', data_source_format: format } = table;
    if (table.row_filter ?? table.columns?.some(({ mask }) => mask))
        return 'has a row filter or a column mask';
    if (type === 'VIEW')
        return table.view_definition ? undefined : 'is a view whose SQL is hidden';
    if (hasHistory(table))
        return undefined;
    if (format === 'DELTASHARING')
        return 'is shared';
    if (WITH_HISTORY.includes(type))
        return `is stored as ${format ?? 'files'}, without Delta's history`;
    return type === 'FOREIGN' ? 'is a foreign table' : `is a ${type.toLowerCase().replaceAll('_', ' ')}`;
}

;// CONCATENATED MODULE: ./src/warehouse/databricks/functions.ts




function readFunctions(unity, names, place) {
    async function overloads(call) {
        try {
            const found = await Promise.all((0,functions/* placesOf */.ek)(call).map(async (name) => {
                const info = await unity.function(name).catch((error) => {
                    // dbt could not call a function in a schema that the role may not use, so the name is a built-in one.
                    if (call.parts.length === 1 && error instanceof http/* Refusal */.P_ && error.status === 403)
                        return undefined;
                    throw error;
                });
                return info ? [overloadOf(name, info)] : [];
            }));
            return found.flat().length === 0 && call.parts.length > 1
                ? [(0,functions/* untrackedCall */.OC)(call, 'is missing or not granted')]
                : found.flat();
        }
        catch (error) {
            return [(0,functions/* untrackedCall */.OC)(call, `cannot be looked up: ${(0,http/* troubleOf */.LH)(error)}`)];
        }
    }
    return (0,functions/* followFunctions */.Tj)({
        dialect: 'databricks',
        overloads: (calls) => Promise.all(calls.map(overloads)),
        // A short name in a body was completed by the session that made the function, which is not known.
        relations: (reads) => Promise.resolve(reads.map((read) => (read.parts.length === 3 ? (0,functions/* placesOf */.ek)(read) : []))),
    }, names, place);
}
function overloadOf(name, info) {
    const { routine_definition: body } = info;
    const scope = { database: name.database, schemas: [name.schema] };
    const overload = { name: (0,names/* plainName */.MH)(name), definition: definitionOf(info), scope };
    if (!body)
        return { ...overload, untracked: 'has a body that is hidden' };
    if (info.routine_body === 'SQL')
        return { ...overload, body: `select (\n${body}\n)` };
    // A Python function can reach the network on Databricks, so only a deterministic one is trusted.
    return info.is_deterministic
        ? { ...overload, readsClock: functions/* FOREIGN_CLOCK */.Io.test(body) }
        : { ...overload, untracked: 'is not in SQL, and is not declared DETERMINISTIC' };
}

// EXTERNAL MODULE: ./src/parse/sql/names.ts
var sql_names = __webpack_require__(98868);
;// CONCATENATED MODULE: ./src/warehouse/databricks/hasher.ts

/** By default, JSON text leaves out NULLs and microseconds. `xxhash64` alone skips NULLs, and refuses maps. */
const EXACT_JSON = `map('ignoreNullFields', 'false', 'timestampFormat', 'yyyy-MM-dd HH:mm:ss.SSSSSSXXX',
  'timestampNTZFormat', 'yyyy-MM-dd HH:mm:ss.SSSSSS')`;
function sumOf(columns) {
    const values = columns.flatMap(([name, type]) => {
        const column = (0,sql_names/* quoteName */.AB)('databricks', name);
        // A VARIANT's null and SQL's are printed alike, and so are its date and the text of that date.
        return /^variant$/i.test(type) ? [column, `schema_of_variant(${column})`] : column;
    });
    return `sum(cast(xxhash64(to_json(struct(${values.join(', ') || '1'}), ${EXACT_JSON})) as decimal(38, 0)))`;
}
function hasherOf(statements) {
    return {
        // The catalogue's columns lag behind those of a table that another engine writes.
        columns: (relations) => Promise.all(relations.map(async ({ sql }) => (await statements.run(`select * from ${sql} limit 0`)).columns)),
        query: ({ sql }, lists) => `select count(*), ${lists.map(sumOf).join(', ')} from ${sql}`,
        run: (queries) => Promise.all(queries.map((query) => statements.run(query))),
    };
}

;// CONCATENATED MODULE: ./src/warehouse/databricks/history.ts
/** The last commit that may have changed a Delta table's rows. Reading it needs a running warehouse. */


/** Databricks makes these by itself, and none changes a row. Any other operation counts as a write. */
const MAINTENANCE = new Set([
    'OPTIMIZE',
    'VACUUM START',
    'VACUUM END',
    'REORG',
    'CLUSTER BY',
    'COMPUTE STATS',
    'ROW TRACKING BACKFILL',
    'ROW TRACKING UNBACKFILL',
    'UPGRADE PROTOCOL',
    'SET TBLPROPERTIES',
    'UNSET TBLPROPERTIES',
]);
const FIRST_COMMITS = 10;
async function lastWriteOf(statements, name) {
    const sql = `describe history ${(0,sql_names/* quoteName */.AB)('databricks', name.database, name.schema, name.name)}`;
    let commits = await commitsOf(statements, `${sql} limit ${FIRST_COMMITS}`);
    if (commits.length === FIRST_COMMITS && !lastWriteIn(commits))
        commits = await commitsOf(statements, sql);
    // Where the log has been cleaned of every write, its oldest commit stands for them. A later write would move that.
    const commit = lastWriteIn(commits) ?? commits.at(-1);
    if (!commit)
        throw new Error('it has no history');
    // A table whose files were replaced starts again at version 0, so the time counts too.
    return (0,hash/* hashOf */.qQ)(commit.version, commit.timestamp);
}
/** The commit after a gap in the versions counts as a write, since a missing commit may have been one. */
function lastWriteIn(commits) {
    return commits.find(({ version, operation }, at) => {
        const earlier = commits[at + 1];
        return !MAINTENANCE.has(operation) || (earlier !== undefined && earlier.version !== version - 1);
    });
}
/** The newest first. */
async function commitsOf(statements, sql) {
    const answer = await statements.run(sql);
    if ('error' in answer)
        throw new Error(`its history cannot be read: ${answer.error.split('\n')[0]}`);
    const names = answer.columns?.map(([name]) => name) ?? [];
    const commits = answer.rows.map((row) => {
        const [version, timestamp = null, operation] = ['version', 'timestamp', 'operation'].map((name) => row[names.indexOf(name)]);
        if (!version)
            throw new Error('its history has no versions');
        return { version: Number(version), timestamp, operation: operation ?? '' };
    });
    return commits.sort((a, b) => b.version - a.version);
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/common/secrets.ts
var secrets = __webpack_require__(7168);
// EXTERNAL MODULE: ./src/warehouse/databricks/target.ts
var databricks_target = __webpack_require__(23897);
;// CONCATENATED MODULE: ./src/warehouse/databricks/sign-in.ts







/** A token is renewed when this share of its life has passed. */
const RENEW_AFTER = 0.8;
/** The function gives the headers for a request. A sign-in that was refused is not tried again. */
function signIn(workspace, context) {
    let token;
    let renewAt = Infinity;
    async function newToken() {
        if (workspace.method === 'token')
            return (0,sql_runner/* settingOf */.y7)(context, 'token') ?? '';
        try {
            const { body, headers } = await grantOf(workspace, context);
            const request = {
                url: (0,databricks_target/* tokenUrlOf */.qV)(workspace.origin),
                headers,
                body: new URLSearchParams({ ...body, scope: 'all-apis' }),
            };
            const answer = (0,records/* asRecord */.qY)(await (0,http/* send */.tN)(request, context.timeoutMs));
            const access = (0,records/* asText */.e1)(answer.access_token);
            if (!access)
                throw new Error('no access token came back');
            (0,secrets/* addSecret */.C)(access);
            renewAt = Date.now() + RENEW_AFTER * 1000 * (Number(answer.expires_in) || 300);
            return access;
        }
        catch (error) {
            throw (0,sql_runner/* unreachable */.HB)(context, (0,secrets/* redact */.E)(`signing in failed: ${(0,http/* troubleOf */.LH)(error)}`));
        }
    }
    return async () => {
        if (Date.now() >= renewAt)
            [token, renewAt] = [undefined, Infinity];
        const authorization = `Bearer ${await (token ??= newToken())}`;
        return {
            authorization,
            ...(workspace.id && { 'x-databricks-workspace-id': workspace.id, 'x-databricks-org-id': workspace.id }),
        };
    };
}
async function grantOf({ method }, context) {
    const clientId = (0,sql_runner/* settingOf */.y7)(context, 'client_id') ?? '';
    if (method === 'secret') {
        const basic = Buffer.from(`${clientId}:${(0,sql_runner/* settingOf */.y7)(context, 'client_secret')}`).toString('base64');
        (0,secrets/* addSecret */.C)(basic);
        return { body: { grant_type: 'client_credentials' }, headers: { authorization: `Basic ${basic}` } };
    }
    const idToken = method === 'env-oidc' ? await idTokenOfVariable(context) : idTokenOfFile(context);
    (0,secrets/* addSecret */.C)(idToken);
    return {
        body: {
            grant_type: 'urn:ietf:params:oauth:grant-type:token-exchange',
            subject_token_type: 'urn:ietf:params:oauth:token-type:jwt',
            subject_token: idToken,
            client_id: clientId,
        },
    };
}
/** A token that the job gave dbt earlier lasts only minutes, so it is renewed first. */
async function idTokenOfVariable({ target, idToken }) {
    if (idToken)
        await (0,databricks_target/* giveIdTokenToDbt */.Rr)(target, idToken);
    const token = process.env[(0,databricks_target/* idTokenVariable */.Nu)()];
    if (token)
        return token;
    throw new Error(`${(0,databricks_target/* idTokenVariable */.Nu)()} is not set, and the job has no permission id-token: write`);
}
function idTokenOfFile(context) {
    const { DATABRICKS_OIDC_TOKEN_FILEPATH, DATABRICKS_OIDC_TOKEN_FILE } = process.env;
    const file = (0,sql_runner/* settingOf */.y7)(context, 'oidc_token_filepath') ?? DATABRICKS_OIDC_TOKEN_FILEPATH ?? DATABRICKS_OIDC_TOKEN_FILE;
    if (!file)
        throw new Error('oidc_token_filepath is not set');
    return (0,external_node_fs_.readFileSync)((0,external_node_path_.resolve)(context.workDir, file), 'utf8').trim();
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
;// CONCATENATED MODULE: ./src/warehouse/databricks/statements.ts
/** SQL on a warehouse, through the Statement Execution API. */




const PATH = '/api/2.0/sql/statements';
/** A warehouse's cluster runs ten queries at a time, and more would make it start another. */
const AT_ONCE = 10;
/** The API waits for an answer either not at all, or for 5 to 50 seconds. */
const WAIT_SECONDS = 10;
const POLL_MS = 500;
class Statements {
    api;
    workspace;
    timeoutMs;
    limit = (0,p_limit/* default */.A)(AT_ONCE);
    overdue = 0;
    constructor(api, workspace, timeoutMs) {
        this.api = api;
        this.workspace = workspace;
        this.timeoutMs = timeoutMs;
    }
    run(sql) {
        const overdueBefore = this.overdue;
        return this.limit(async () => {
            // The warehouse is stuck or still starting, so the queued statements fail at once instead of each timing out.
            if (this.overdue >= overdueBefore + 2 * AT_ONCE)
                return { error: sql_runner/* TOO_SLOW */.NV };
            return this.execute(sql).catch((error) => ({ error: (0,http/* troubleOf */.LH)(error) }));
        });
    }
    async execute(sql) {
        const started = performance.now();
        let statement = await this.api.post(PATH, {
            statement: sql,
            warehouse_id: this.workspace.warehouseId,
            catalog: this.workspace.catalog,
            wait_timeout: this.timeoutMs > 2000 * WAIT_SECONDS ? `${WAIT_SECONDS}s` : '0s',
            on_wait_timeout: 'CONTINUE',
            disposition: 'INLINE',
            format: 'JSON_ARRAY',
        });
        const path = `${PATH}/${encodeURIComponent(statement.statement_id)}`;
        while (['PENDING', 'RUNNING'].includes(statement.status.state)) {
            if (performance.now() - started > this.timeoutMs) {
                this.overdue += 1;
                // An abandoned scan would keep the warehouse running.
                await this.api.post(`${path}/cancel`, {}).catch(() => { });
                return { error: sql_runner/* TOO_SLOW */.NV };
            }
            await (0,promises_.setTimeout)(POLL_MS);
            statement = await this.api.get(path);
        }
        const { status, manifest, result } = statement;
        if (status.state !== 'SUCCEEDED')
            return { error: status.error?.message ?? `it ended as ${status.state}` };
        if (manifest?.truncated)
            return { error: 'its result was cut short' };
        let rows = result?.data_array ?? [];
        for (let link = result?.next_chunk_internal_link; link;) {
            const chunk = await this.api.get(link);
            rows = rows.concat(chunk.data_array ?? []);
            link = chunk.next_chunk_internal_link;
        }
        const columns = manifest?.schema?.columns?.map(({ name, type_text: type = '' }) => [
            name,
            type,
        ]);
        return { rows, columns, seconds: (performance.now() - started) / 1000 };
    }
}

;// CONCATENATED MODULE: ./src/warehouse/databricks/reader.ts















/** Databricks publishes no rate for these APIs. It answers 429 when there is too much, and that is retried. */
const LISTING_LIMITS = { perSecond: 30, atOnce: 20 };
const STATEMENT_LIMITS = { perSecond: 80, atOnce: 20 };
/** Each history takes a statement, so past this many tables only those of the sources are read. */
const MOST_HISTORIES = 500;
const isInHive = ({ parts }) => parts?.database === databricks_target/* HIVE */.pp;
function databricksReader(workspace, context, viaDbt, computeUsed) {
    const service = { origin: workspace.origin, headers: signIn(workspace, context) };
    const listings = new http/* Api */.jI({ ...service, ...LISTING_LIMITS }, context);
    const statements = new Statements(new http/* Api */.jI({ ...service, ...STATEMENT_LIMITS }, context), workspace, context.timeoutMs);
    const hasher = hasherOf(statements);
    const settings = (0,records/* asRecord */.qY)(context.target.session_properties);
    let timeZone;
    const newLookups = () => ({
        unity: new Unity(listings),
        lastWrite: (0,names/* memoizedByRelation */.gl)((name) => lastWriteOf(statements, name)),
    });
    // `versions` needs more than a Catalog holds, so the lookups behind the latest one are kept.
    let lookups = newLookups();
    async function readTimeZone() {
        const [, set] = Object.entries(settings).find(([key]) => /^(spark\.sql\.session\.)?timezone$/i.test(key)) ?? [];
        return (0,time_zone/* zoneOf */.k)((0,records/* asText */.e1)(set) ?? (0,sql_runner/* rowsOf */.RO)(await statements.run('select current_timezone()'), context)[0]?.[0]);
    }
    async function catalog(relations) {
        const { unity, lastWrite } = (lookups = newLookups());
        const { entries, unreadable } = await viaDbt.catalog(relations.filter(isInHive));
        const withHistory = [];
        const refuse = (key, error) => {
            entries.delete(key);
            unreadable.set(key, { why: (0,http/* troubleOf */.LH)(error), fix: 'grant USE CATALOG, USE SCHEMA and SELECT on it' });
        };
        async function find({ key, parts, isFunction }) {
            const info = parts && isFunction ? await unity.function(parts) : undefined;
            const table = parts && !isFunction ? await unity.table(parts) : undefined;
            if (info)
                entries.set(key, { kind: 'function', stamp: definitionOf(info) });
            if (table)
                entries.set(key, entryOf(table));
            if (parts && table && hasHistory(table))
                withHistory.push([key, parts]);
        }
        const listed = relations.filter((relation) => !isInHive(relation));
        [timeZone] = await Promise.all([
            timeZone ?? readTimeZone(),
            ...listed.map((relation) => find(relation).catch((error) => refuse(relation.key, error))),
        ]);
        await Promise.all((withHistory.length > MOST_HISTORIES ? [] : withHistory).map(([key, name]) => lastWrite(name).then((commit) => Object.assign(entries.get(key) ?? {}, { commit }), (error) => refuse(key, error))));
        return { reader: 'databricks', entries, unreadable, timeZone, session: (0,hash/* hashOf */.qQ)(timeZone, settings) };
    }
    async function describe(name) {
        if (name.database === databricks_target/* HIVE */.pp)
            return { shape: '', untracked: 'is not in Unity Catalog' };
        const { unity, lastWrite } = lookups;
        const table = await unity.table(name);
        if (!table)
            return undefined;
        const [shape, untracked] = [shapeOf(table), whyUntracked(table)];
        if (untracked)
            return { shape, untracked };
        if (table.table_type === 'VIEW')
            return { shape, view: viewOf(unity, name, table) };
        return { shape, token: async () => (0,hash/* hashOf */.qQ)(table.table_id, await lastWrite(name)) };
    }
    async function versions(probes, listed) {
        const source = {
            dialect: 'databricks',
            describe,
            run: (sql) => statements.run(sql),
            hasher,
            computeUsed,
        };
        const inHive = probes.filter(({ relation }) => isInHive(relation));
        const readings = await (0,metadata/* versionsFromMetadata */.Z)(source, probes.filter(({ relation }) => !isInHive(relation)));
        return new Map([...readings, ...(inHive.length > 0 ? await viaDbt.versions(inHive, listed) : [])]);
    }
    const schemas = [...new Set([(0,sql_runner/* settingOf */.y7)(context, 'schema')?.toLowerCase() ?? 'default', 'default'])];
    return {
        catalog,
        versions,
        functions: (names) => readFunctions(new Unity(listings), names, { database: workspace.catalog, schemas }),
        checksums: (tables) => (0,contents/* hashTables */.K2)(hasher, tables),
        contents: (requests) => (0,contents/* hashContents */.DW)(hasher, requests),
        close: () => Promise.resolve(),
    };
}
/** A short name means what it meant in the session that made the view, and the view's properties say what that was. */
function viewOf(unity, view, { view_definition: sql = '', properties = {} }) {
    const [ownCatalog, ownSchema] = [0, 1].map((at) => properties[`view.catalogAndNamespace.part.${at}`]?.toLowerCase());
    return {
        sql,
        complete(parts) {
            const [name, schema = ownSchema, database = ownCatalog] = parts.toReversed();
            return name && schema && database ? { database, schema, name } : undefined;
        },
        async ownFunction(calls) {
            if (calls.length === 0)
                return undefined;
            const own = await unity.functionsOfView(view);
            // If the view's dependencies are not recorded, any call may be to a user's function.
            return own ? own[0] : calls[0]?.join('.');
        },
    };
}


/***/ }),

/***/ 75361:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $d: () => (/* binding */ withoutProxy),
/* harmony export */   LH: () => (/* binding */ troubleOf),
/* harmony export */   P_: () => (/* binding */ Refusal),
/* harmony export */   QY: () => (/* binding */ unlessAbsent),
/* harmony export */   jI: () => (/* binding */ Api),
/* harmony export */   tN: () => (/* binding */ send)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70370);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68135);
/* harmony import */ var _certificates_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18781);
/* harmony import */ var _sql_runner_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33296);
/** A warehouse's REST API: within its rate limit, retried with backoff, and bounded by `read-timeout`. */






const RETRIES = 5;
const FIRST_DELAY_MS = 250;
const TRANSIENT_STATUSES = [408, 429, 500, 502, 503, 504];
/** After this many requests in a row without any answer, the queued ones fail at once instead of each timing out. */
const OUTAGE_AFTER = 16;
/** The service answered with an error. */
class Refusal extends Error {
    status;
    body;
    constructor(status, body) {
        const { error, message, error_description: description } = body;
        super(`${(0,_common_records_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e1)((0,_common_records_js__WEBPACK_IMPORTED_MODULE_4__/* .asRecord */ .qY)(error).message ?? message ?? description ?? error) ?? 'no message'} (HTTP ${status})`);
        this.status = status;
        this.body = body;
    }
}
/** Gives undefined in place of a 404. */
function unlessAbsent(request) {
    return request.catch((error) => {
        if (error instanceof Refusal && error.status === 404)
            return undefined;
        throw error;
    });
}
/** The message of trouble with one relation. A StatewiseError concerns every relation, so it is rethrown. */
function troubleOf(error) {
    if (error instanceof _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .StatewiseError */ .gN)
        throw error;
    return (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error).replace(/\s+/g, ' ').trim();
}
/** The hosts that dbt reaches directly, but that our HTTP client would send through the proxy unless it is told. */
function withoutProxy() {
    const { NO_PROXY, no_proxy: lower, HTTPS_PROXY, https_proxy: lowerHttps } = process.env;
    const hosts = (lower ?? NO_PROXY ?? '')
        .split(',')
        .map((host) => host.trim())
        .filter(Boolean);
    if (hosts.includes('*'))
        return [/./];
    return [...hosts.map((host) => `.${host}`), ...(HTTPS_PROXY || lowerHttps ? [] : [/^https:/])];
}
async function send(request, timeoutMs, isThrottled) {
    (0,_certificates_js__WEBPACK_IMPORTED_MODULE_2__/* .trustCompanyCertificates */ .O)();
    // Unlike Node's fetch, this client goes through the proxy that HTTPS_PROXY names.
    const { request: call } = await __webpack_require__.e(/* import() */ 787).then(__webpack_require__.bind(__webpack_require__, 73787));
    const signal = AbortSignal.timeout(Math.ceil(timeoutMs));
    const { url, headers, body } = request;
    for (let retries = 0;; retries++) {
        let failure;
        // The random factor keeps requests that failed together from trying again at the same moment.
        let delayMs = FIRST_DELAY_MS * 2 ** retries * (1 + Math.random());
        try {
            const response = await call({
                url,
                headers,
                signal,
                method: body ? 'POST' : 'GET',
                data: body,
                responseType: 'json',
                noProxy: withoutProxy(),
                validateStatus: () => true,
            });
            // A body that is not JSON is a page from a proxy, and not the service's answer.
            if (response.ok && typeof response.data === 'object')
                return response.data;
            failure = new Refusal(response.status, (0,_common_records_js__WEBPACK_IMPORTED_MODULE_4__/* .asRecord */ .qY)(response.data));
            delayMs = Math.max(delayMs, 1000 * (Number(response.headers.get('retry-after')) || 0));
        }
        catch (error) {
            // The client's own error is dropped, since it holds the request and its credentials.
            failure = new Error(signal.aborted ? _sql_runner_js__WEBPACK_IMPORTED_MODULE_3__/* .TOO_SLOW */ .NV : (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error));
        }
        const isFinal = failure instanceof Refusal && !TRANSIENT_STATUSES.includes(failure.status) && !isThrottled?.(failure);
        if (isFinal || retries === RETRIES)
            throw failure;
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(delayMs, undefined, { signal }).catch(() => Promise.reject(failure));
    }
}
class Api {
    service;
    context;
    limit;
    nextStart = 0;
    hasAnswered = false;
    unanswered = 0;
    fatal;
    constructor(service, context) {
        this.service = service;
        this.context = context;
        this.limit = (0,p_limit__WEBPACK_IMPORTED_MODULE_5__/* ["default"] */ .A)(service.atOnce);
    }
    get(path, query = {}) {
        const given = Object.entries(query).filter((entry) => entry[1] !== undefined);
        return this.call(given.length > 0 ? `${path}?${new URLSearchParams(given).toString()}` : path);
    }
    post(path, body) {
        return this.call(path, body);
    }
    call(path, body) {
        const outagesBefore = Math.floor(this.unanswered / OUTAGE_AFTER);
        return this.limit(async () => {
            if (this.fatal)
                throw this.fatal;
            if (Math.floor(this.unanswered / OUTAGE_AFTER) > outagesBefore)
                throw new Error('the warehouse has stopped answering');
            const { service, context } = this;
            const headers = await service.headers();
            await this.waitForRateLimit();
            try {
                const answer = await send({ url: service.origin + path, headers, body }, context.timeoutMs, service.isThrottled);
                this.noteAnswer();
                return answer;
            }
            catch (error) {
                if (error instanceof Refusal)
                    this.noteAnswer();
                else
                    this.unanswered += 1;
                const isUnreachable = error instanceof Refusal ? error.status === 401 : !this.hasAnswered;
                throw isUnreachable ? (this.fatal = (0,_sql_runner_js__WEBPACK_IMPORTED_MODULE_3__/* .unreachable */ .HB)(context, troubleOf(error))) : error;
            }
        });
    }
    noteAnswer() {
        this.hasAnswered = true;
        this.unanswered = 0;
    }
    /** Requests start at even intervals, so that no second has more than the limit. */
    async waitForRateLimit() {
        const now = performance.now();
        const start = Math.max(now, this.nextStart);
        this.nextStart = start + 1000 / this.service.perSecond;
        if (start > now)
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(start - now);
    }
}


/***/ }),

/***/ 64988:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ versionsFromMetadata)
/* harmony export */ });
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96941);
/* harmony import */ var _contents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43787);
/* harmony import */ var _http_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75361);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18801);
/* harmony import */ var _readings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30572);
/* harmony import */ var _view_reads_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36712);
/** Versions on a warehouse whose metadata follows the rows of each table. A view is followed to its tables. */






async function versionsFromMetadata(source, probes) {
    const read = (probe) => versionOf(source, probe).catch((error) => ({
        doubt: {
            why: `it cannot be read: ${(0,_http_js__WEBPACK_IMPORTED_MODULE_2__/* .troubleOf */ .LH)(error)}`,
            fix: "let the target's role read it and its metadata",
        },
    }));
    return new Map(await Promise.all(probes.map(async (probe) => [probe.relation.key, await read(probe)])));
}
async function versionOf(source, probe) {
    const { parts, key, sql } = probe.relation;
    const found = parts && (await source.describe(parts));
    if (parts && !found)
        return { doubt: _readings_js__WEBPACK_IMPORTED_MODULE_3__/* .MISSING */ .lV };
    const shape = found?.shape ?? (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)('no columns');
    const signal = parts && !(0,_readings_js__WEBPACK_IMPORTED_MODULE_3__/* .decidesAlone */ .zZ)(probe)
        ? await signalOf(source, parts).catch((error) => ({ why: (0,_http_js__WEBPACK_IMPORTED_MODULE_2__/* .troubleOf */ .LH)(error) }))
        : { why: `${sql} is not the name of a relation` };
    if ('token' in signal)
        return { data: signal.token, shape };
    if (probe.byRows) {
        source.computeUsed.set(key, 'a hash of its rows');
        const data = (await (0,_contents_js__WEBPACK_IMPORTED_MODULE_1__/* .hashTables */ .K2)(source.hasher, [probe.relation])).get(key);
        return data ? { data, shape } : { doubt: { why: 'its rows could not be hashed', fix: _readings_js__WEBPACK_IMPORTED_MODULE_3__/* .NAME_A_SIGNAL */ .PW } };
    }
    if (!probe.query)
        return { doubt: { why: `its changes cannot be seen: ${signal.why}`, fix: _readings_js__WEBPACK_IMPORTED_MODULE_3__/* .OFFER_A_SIGNAL */ .Eg } };
    source.computeUsed.set(key, 'its loaded_at query');
    const untracked = found && 'untracked' in found ? found : undefined;
    const partial = (0,_readings_js__WEBPACK_IMPORTED_MODULE_3__/* .decidesAlone */ .zZ)(probe)
        ? undefined
        : found && 'view' in found
            ? found.view.sql
            : untracked?.partial;
    const [loadedAt, count] = await Promise.all([
        source.run(probe.query),
        // The count shows the deletes that the user's query misses.
        (0,_readings_js__WEBPACK_IMPORTED_MODULE_3__/* .decidesAlone */ .zZ)(probe) || untracked?.refusesCount ? undefined : source.run(`select count(*) from ${sql}`),
    ]);
    const reading = (0,_readings_js__WEBPACK_IMPORTED_MODULE_3__/* .readingOf */ .MU)(probe, { loadedAt, signal: count });
    return 'doubt' in reading ? reading : { data: (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(reading.data, partial), shape };
}
/** `above` has the views through which it was reached. */
async function signalOf(source, name, above = []) {
    const plain = (0,_names_js__WEBPACK_IMPORTED_MODULE_5__/* .plainName */ .MH)(name);
    const found = await source.describe(name);
    if (!found)
        return { why: `${plain} is missing or not granted` };
    if ('untracked' in found)
        return { why: `${plain} ${found.untracked}` };
    if ('token' in found)
        return { token: (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(await found.token(), found.shape) };
    if (above.includes(plain))
        return { why: `${plain} reads itself` };
    const { view } = found;
    const { volatile, relations, calls } = (0,_view_reads_js__WEBPACK_IMPORTED_MODULE_4__/* .analyzeView */ .i)(view.sql, source.dialect);
    if (volatile)
        return { why: `${plain} reads ${volatile}` };
    const called = await view.ownFunction(calls);
    if (called)
        return { why: `${plain} reads through the function ${called}` };
    const beneath = await Promise.all(relations.map(async ({ parts, sql }) => {
        const read = view.complete(parts);
        return read
            ? signalOf(source, read, [...above, plain])
            : { why: `${plain} reads ${sql}, whose schema is not known` };
    }));
    return beneath.find((each) => 'why' in each) ?? { token: (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(view.sql, found.shape, beneath) };
}


/***/ })

};
