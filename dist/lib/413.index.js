export const id = 413;
export const ids = [413];
export const modules = {

/***/ 93058:
/***/ ((module, exports, __webpack_require__) => {

/*! safe-buffer. MIT License. Feross Aboukhadijeh <https://feross.org/opensource> */
/* eslint-disable node/no-deprecated-api */
var buffer = __webpack_require__(20181)
var Buffer = buffer.Buffer

// alternative to using Object.keys for old browsers
function copyProps (src, dst) {
  for (var key in src) {
    dst[key] = src[key]
  }
}
if (Buffer.from && Buffer.alloc && Buffer.allocUnsafe && Buffer.allocUnsafeSlow) {
  module.exports = buffer
} else {
  // Copy properties from require('buffer')
  copyProps(buffer, exports)
  exports.Buffer = SafeBuffer
}

function SafeBuffer (arg, encodingOrOffset, length) {
  return Buffer(arg, encodingOrOffset, length)
}

SafeBuffer.prototype = Object.create(Buffer.prototype)

// Copy static methods from Buffer
copyProps(Buffer, SafeBuffer)

SafeBuffer.from = function (arg, encodingOrOffset, length) {
  if (typeof arg === 'number') {
    throw new TypeError('Argument must not be a number')
  }
  return Buffer(arg, encodingOrOffset, length)
}

SafeBuffer.alloc = function (size, fill, encoding) {
  if (typeof size !== 'number') {
    throw new TypeError('Argument must be a number')
  }
  var buf = Buffer(size)
  if (fill !== undefined) {
    if (typeof encoding === 'string') {
      buf.fill(fill, encoding)
    } else {
      buf.fill(fill)
    }
  } else {
    buf.fill(0)
  }
  return buf
}

SafeBuffer.allocUnsafe = function (size) {
  if (typeof size !== 'number') {
    throw new TypeError('Argument must be a number')
  }
  return Buffer(size)
}

SafeBuffer.allocUnsafeSlow = function (size) {
  if (typeof size !== 'number') {
    throw new TypeError('Argument must be a number')
  }
  return buffer.SlowBuffer(size)
}


/***/ }),

/***/ 14896:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  bigqueryReader: () => (/* binding */ bigqueryReader)
});

// EXTERNAL MODULE: ./src/warehouse/shared/contents.ts
var contents = __webpack_require__(43787);
// EXTERNAL MODULE: ./src/warehouse/shared/metadata.ts
var metadata = __webpack_require__(64988);
// EXTERNAL MODULE: ./src/common/graph.ts
var graph = __webpack_require__(49809);
// EXTERNAL MODULE: ./src/parse/sql/names.ts
var names = __webpack_require__(98868);
// EXTERNAL MODULE: ./src/warehouse/shared/http.ts
var http = __webpack_require__(75361);
// EXTERNAL MODULE: ./src/common/hash.ts
var hash = __webpack_require__(96941);
// EXTERNAL MODULE: ./src/warehouse/shared/functions.ts
var functions = __webpack_require__(42760);
// EXTERNAL MODULE: ./src/warehouse/bigquery/names.ts
var bigquery_names = __webpack_require__(61478);
;// CONCATENATED MODULE: ./src/warehouse/bigquery/functions.ts




function definitionOf({ language, definitionBody, arguments: parameters, returnType, }) {
    return (0,hash/* hashOf */.qQ)(language, definitionBody, parameters, returnType);
}
/** The scope of a name is the project that it takes when it gives none. */
function readFunctions(client, names) {
    async function overloads({ parts, scope }) {
        if ((0,bigquery_names/* isBuiltIn */.qi)(parts))
            return [];
        const name = (0,bigquery_names/* completeName */.zt)(parts, scope);
        const overload = { name: parts.join('.'), definition: '', scope: name?.database ?? scope };
        try {
            const routine = name && (await client.routine(name));
            if (!routine)
                return [{ ...overload, untracked: 'is missing or not granted' }];
            return [{ ...overload, definition: definitionOf(routine), ...bodyOf(routine) }];
        }
        catch (error) {
            return [{ ...overload, untracked: `cannot be looked up: ${(0,http/* troubleOf */.LH)(error)}` }];
        }
    }
    return (0,functions/* followFunctions */.Tj)({
        dialect: 'bigquery',
        overloads: (calls) => Promise.all(calls.map(overloads)),
        relations: (reads) => Promise.resolve(reads.map(({ parts, scope }) => [(0,bigquery_names/* completeName */.zt)(parts, scope) ?? []].flat())),
    }, names, client.project);
}
function bodyOf(routine) {
    const { language = 'SQL', definitionBody: body } = routine;
    if (routine.remoteFunctionOptions)
        return { untracked: 'calls a service outside BigQuery' };
    if (routine.routineType === 'PROCEDURE')
        return { untracked: 'is a procedure' };
    if (routine.importedLibraries?.length)
        return { untracked: 'imports files from Cloud Storage' };
    if (!body)
        return { untracked: 'has a body that is hidden' };
    if (language === 'JAVASCRIPT')
        return { readsClock: functions/* FOREIGN_CLOCK */.Io.test(body) };
    return language === 'SQL' ? { body: `select (\n${body}\n)` } : { untracked: `is written in ${language}` };
}

;// CONCATENATED MODULE: ./src/warehouse/bigquery/tables.ts
/** What a table's metadata says about its rows. */

/** By the kind of partitioning: how much of an ISO time names a partition. */
const PARTITION_LENGTHS = { YEAR: 4, MONTH: 7, DAY: 10, HOUR: 13 };
/** Queries stop seeing a partition when it expires, and it is deleted days later. */
function oldestPartition({ timePartitioning }, now) {
    const { type = 'DAY', expirationMs } = timePartitioning ?? {};
    if (!expirationMs)
        return undefined;
    return new Date(Math.max(0, now - Number(expirationMs)))
        .toISOString()
        .slice(0, PARTITION_LENGTHS[type] ?? 13);
}
function tokenOf(table, now) {
    const { creationTime, lastModifiedTime, numRows = '0' } = table;
    return (0,hash/* hashOf */.qQ)(creationTime, lastModifiedTime, numRows, oldestPartition(table, now));
}
function entryOf(table, now) {
    const { type, creationTime, lastModifiedTime } = table;
    const expiresAt = Number(table.expirationTime) || undefined;
    // Its modification time moves with each refresh, and a build does not replace it.
    if (type === 'MATERIALIZED_VIEW')
        return { kind: 'materialized view', stamp: (0,hash/* hashOf */.qQ)(creationTime) };
    return type === 'VIEW'
        ? { kind: 'view', stamp: (0,hash/* hashOf */.qQ)(creationTime, lastModifiedTime), expiresAt }
        : { kind: 'table', stamp: tokenOf(table, now), expiresAt };
}
/** The columns that `*` leaves out, and that say where a row is stored. */
function pseudoColumnsOf({ timePartitioning, externalDataConfiguration }) {
    if (externalDataConfiguration?.sourceUris?.some((uri) => /^(gs|s3|azure):/.test(uri)))
        return [['_FILE_NAME', 'STRING']];
    return timePartitioning && !timePartitioning.field ? [['_PARTITIONTIME', 'TIMESTAMP']] : [];
}
/** The type has all that the schema says of a column but its description, and so its policy tags too. */
function columnsOf(fields = []) {
    return fields.map(({ name, type, fields: inner, ...rest }) => [
        name,
        `${type} ${(0,hash/* hashOf */.qQ)({ ...rest, description: undefined }, columnsOf(inner))}`,
    ]);
}
/** Why neither its metadata nor its SQL tells when its rows change, worded to come after its name. */
function whyUntracked(table, dataset) {
    const { type = 'TABLE' } = table;
    const isOwnDataset = ['DEFAULT', 'PUBLIC'].includes(dataset.type ?? 'DEFAULT');
    if (!isOwnDataset || dataset.linkedDatasetSource || dataset.externalDatasetReference)
        return 'is in a linked or external dataset';
    if (type === 'EXTERNAL')
        return 'is an external table';
    if (table.biglakeConfiguration ?? table.externalCatalogTableOptions)
        return 'is an Iceberg or open-format table';
    if (table.tableReplicationInfo)
        return 'is a replica';
    if (table.streamingBuffer)
        return 'has streamed rows that its metadata does not count yet';
    if (table.maxStaleness ?? table.materializedView?.maxStaleness)
        return 'has max_staleness';
    if (table.view && table.view.useLegacySql !== false)
        return 'is a view in legacy SQL';
    if (!['TABLE', 'SNAPSHOT', 'VIEW', 'MATERIALIZED_VIEW'].includes(type))
        return `is of the type ${type}`;
    if (type.endsWith('VIEW'))
        return (table.view ?? table.materializedView)?.query ? undefined : 'is a view whose SQL is hidden';
    return table.lastModifiedTime ? undefined : 'has no modification time';
}

;// CONCATENATED MODULE: ./src/warehouse/bigquery/catalog.ts






/** Up to this many relations are asked for one by one, which takes about three seconds at Google's rate limit. */
const MOST_ASKED_ALONE = 300;
/** Fewer than this in a dataset are not worth a query. */
const FEWEST_ASKED_TOGETHER = 10;
async function readCatalog(client, lookups, relations) {
    const catalog = { reader: 'bigquery', entries: new Map(), unreadable: new Map(), timeZone: 'UTC' };
    const named = relations.filter((each) => each.parts !== undefined && !(0,bigquery_names/* isWildcard */.z2)(each.parts));
    async function entryFor({ parts, isFunction }, find) {
        if (isFunction) {
            const routine = await client.routine(parts);
            return routine && { kind: 'function', stamp: definitionOf(routine) };
        }
        const table = find ? find(parts) : await lookups.table(parts);
        return table && entryOf(table, lookups.now);
    }
    const datasets = (0,graph/* groupBy */.$z)(named, ({ parts }) => (0,names/* quoteName */.AB)('bigquery', parts.database, parts.schema));
    await Promise.all([...datasets.values()].map(async (members) => {
        const isMany = named.length > MOST_ASKED_ALONE && members.length >= FEWEST_ASKED_TOGETHER;
        const whole = isMany && members[0] ? readDataset(client, lookups, members[0].parts) : undefined;
        // If the dataset cannot be read at once, each table is asked for alone and reports its own error.
        const find = await whole?.catch(() => undefined);
        await Promise.all(members.map(async (relation) => {
            try {
                const entry = await entryFor(relation, find);
                if (entry)
                    catalog.entries.set(relation.key, entry);
            }
            catch (error) {
                const why = `${relation.sql} cannot be read: ${(0,http/* troubleOf */.LH)(error)}`;
                catalog.unreadable.set(relation.key, {
                    why,
                    fix: 'grant roles/bigquery.metadataViewer on its dataset',
                });
            }
        }));
    }));
    return catalog;
}
/** The listing lacks the modification times. `__TABLES__` has them, and a query of it is billed for nothing. */
async function readDataset(client, lookups, name) {
    const [dataset, listed] = await Promise.all([lookups.dataset(name), lookups.list(name)]);
    if (!dataset || listed.length === 0)
        return () => undefined;
    const from = (0,names/* quoteName */.AB)('bigquery', name.database, name.schema, '__TABLES__');
    const answer = await client.run(`select table_id, creation_time, last_modified_time, row_count from ${from}`, {
        mostBytes: 1,
        location: dataset.location,
    });
    if ('error' in answer)
        return undefined;
    const fold = (id) => (dataset.isCaseInsensitive ? id.toLowerCase() : id);
    const rows = new Map(answer.rows.map(([id, ...values]) => [id, values.map((value) => value ?? undefined)]));
    const tables = new Map();
    for (const table of listed) {
        const { tableId } = table.tableReference;
        const [creationTime, lastModifiedTime, numRows] = rows.get(tableId) ?? [];
        if (lastModifiedTime)
            tables.set(fold(tableId), { ...table, creationTime, lastModifiedTime, numRows });
    }
    return (each) => tables.get(fold(each.name));
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/common/records.ts
var records = __webpack_require__(68135);
// EXTERNAL MODULE: ./src/warehouse/shared/sql-runner.ts
var sql_runner = __webpack_require__(33296);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/google-auth-library/build/src/index.js
var src = __webpack_require__(492);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/secrets.ts
var secrets = __webpack_require__(7168);
// EXTERNAL MODULE: ./src/warehouse/shared/certificates.ts
var certificates = __webpack_require__(18781);
;// CONCATENATED MODULE: ./src/warehouse/bigquery/sign-in.ts
/** Signs in by each `method` of dbt-bigquery, with Google's own library. */








/** The scopes that dbt asks for. A source in Google Sheets needs Drive's. */
const SCOPES = ['bigquery', 'cloud-platform', 'drive', 'userinfo.email'].map((scope) => `https://www.googleapis.com/auth/${scope}`);
/** The function gives the headers for a request, with a token that the library renews before it expires. */
function signIn(context) {
    let client;
    let asking;
    async function ask() {
        (0,certificates/* trustCompanyCertificates */.O)();
        const headers = Object.fromEntries(await (await (client ??= clientOf(context))).getRequestHeaders());
        (0,secrets/* addSecret */.C)(headers.authorization?.replace('Bearer ', ''));
        const quotaProject = (0,sql_runner/* settingOf */.y7)(context, 'quota_project');
        return quotaProject ? { ...headers, 'x-goog-user-project': quotaProject } : headers;
    }
    // Requests that start together share one sign-in. One that was refused stays in `asking`, so it is not tried again.
    return () => (asking ??= within(context.timeoutMs, ask()).then((headers) => {
        asking = undefined;
        return headers;
    }, (error) => {
        if (error instanceof errors/* StatewiseError */.gN)
            throw error;
        throw (0,sql_runner/* unreachable */.HB)(context, (0,secrets/* redact */.E)(`signing in failed: ${(0,errors/* messageOf */.bD)(error)}`));
    }));
}
function within(timeoutMs, work) {
    return new Promise((done, fail) => {
        const timer = setTimeout(() => fail(new Error(sql_runner/* TOO_SLOW */.NV)), timeoutMs);
        void work.then(done, fail).finally(() => clearTimeout(timer));
    });
}
async function clientOf(context) {
    const { scopes: given } = context.target;
    const scopes = Array.isArray(given) ? given.map(String) : SCOPES;
    const targetPrincipal = (0,sql_runner/* settingOf */.y7)(context, 'impersonate_service_account');
    // Acting as another account takes the scope cloud-platform, whatever that account is to be given.
    const sourceClient = await ownClientOf(context, targetPrincipal ? SCOPES : scopes);
    return targetPrincipal
        ? new src.Impersonated({ sourceClient, targetPrincipal, targetScopes: scopes })
        : sourceClient;
}
async function ownClientOf(context, scopes) {
    const { target, workDir, timeoutMs } = context;
    const setting = (key) => (0,sql_runner/* settingOf */.y7)(context, key);
    const clientOptions = { transporterOptions: { timeout: timeoutMs, noProxy: (0,http/* withoutProxy */.$d)() } };
    // With a project, the library does not look for one in gcloud's settings or at the metadata service.
    const options = { scopes, clientOptions, projectId: (0,sql_runner/* settingOf */.y7)(context, 'project', 'database') };
    switch (setting('method')) {
        case 'oauth':
            return new src.GoogleAuth(options).getClient();
        case 'service-account':
            return new src.GoogleAuth({
                ...options,
                keyFile: (0,external_node_path_.resolve)(workDir, required(context, 'keyfile')),
            }).getClient();
        case 'service-account-json':
            return new src.GoogleAuth({ ...options, credentials: keyOf(context) }).getClient();
        case 'oauth-secrets': {
            const [refreshToken, tokenUrl] = [setting('refresh_token'), setting('token_uri')];
            const client = new src.OAuth2Client({
                ...clientOptions,
                clientId: setting('client_id'),
                clientSecret: setting('client_secret'),
                endpoints: tokenUrl ? { oauth2TokenUrl: tokenUrl } : {},
            });
            // An access token beside a refresh token may have expired long ago.
            client.setCredentials(refreshToken ? { refresh_token: refreshToken } : { access_token: required(context, 'token') });
            return client;
        }
        case 'external-oauth-wif':
            return new src.IdentityPoolClient({
                ...clientOptions,
                scopes,
                audience: required(context, 'workload_pool_provider_path'),
                subject_token_type: 'urn:ietf:params:oauth:token-type:jwt',
                service_account_impersonation_url: setting('service_account_impersonation_url'),
                subject_token_supplier: {
                    getSubjectToken: () => entraToken((0,records/* asRecord */.qY)(target.token_endpoint), timeoutMs),
                },
            });
        default:
            throw badTarget(context, 'has no valid method', 'Set it to oauth, oauth-secrets, service-account, service-account-json or external-oauth-wif.');
    }
}
/** dbt takes a mapping or base64, and a private key whose line breaks are written as `\n`. */
function keyOf(context) {
    const { keyfile_json: given } = context.target;
    let key = (0,records/* asRecord */.qY)(given);
    try {
        if (typeof given === 'string')
            key = (0,records/* asRecord */.qY)(JSON.parse(Buffer.from(given, 'base64').toString()));
    }
    catch {
        // The parser's error is dropped, since its message would quote the key.
    }
    const privateKey = (0,records/* asText */.e1)(key.private_key)?.replaceAll('\\n', '\n');
    if (!privateKey)
        throw badTarget(context, 'has no private_key in keyfile_json', "Give the fields of the service account's key file.");
    (0,secrets/* addSecret */.C)(privateKey);
    return { ...key, private_key: privateKey };
}
async function entraToken(endpoint, timeoutMs) {
    const body = new URLSearchParams((0,records/* asText */.e1)(endpoint.request_data)?.trim());
    (0,secrets/* addSecret */.C)(body.get('client_secret') ?? undefined);
    const token = (0,records/* asText */.e1)((0,records/* asRecord */.qY)(await (0,http/* send */.tN)({ url: String(endpoint.request_url), body }, timeoutMs)).access_token);
    if (!token)
        throw new Error('token_endpoint gave no access token');
    (0,secrets/* addSecret */.C)(token);
    return token;
}
function required(context, key) {
    const value = (0,sql_runner/* settingOf */.y7)(context, key);
    if (value)
        return value;
    throw badTarget(context, `has no ${key}`, 'Set it, and check the target with `dbt debug`.');
}
function badTarget({ profileFile }, what, fix) {
    return new errors/* StatewiseError */.gN('bad-profile', `The BigQuery target in ${profileFile} ${what}.`, fix);
}

;// CONCATENATED MODULE: ./src/warehouse/bigquery/client.ts
/** The calls of BigQuery's REST API that the reader makes. */





/** Google allows a user 100 requests a second for each method, and 300 at once in all. */
const LIMITS = { perSecond: 90, atOnce: 40 };
const LISTING_TRIES = 3;
const JOB_TRIES = 2;
function hasReason({ body }, reason) {
    const { errors } = (0,records/* asRecord */.qY)(body.error);
    return Array.isArray(errors) && errors.some((each) => reason.test(String((0,records/* asRecord */.qY)(each).reason)));
}
const isThrottled = (refusal) => hasReason(refusal, /^rateLimitExceeded$/);
function pathOf({ database, schema }, ...rest) {
    return ['/projects', ...[database, 'datasets', schema, ...rest].map(encodeURIComponent)].join('/');
}
class Client {
    context;
    billed;
    /** The project in which queries run. */
    project;
    tables;
    policies;
    others;
    constructor(context, billed = { bytes: 0 }) {
        this.context = context;
        this.billed = billed;
        this.project = (0,sql_runner/* settingOf */.y7)(context, 'execution_project', 'project', 'database') ?? '';
        const endpoint = (0,sql_runner/* settingOf */.y7)(context, 'api_endpoint') ?? 'https://bigquery.googleapis.com';
        const origin = `${endpoint.replace(/\/+$/, '')}/bigquery/v2`;
        const service = { ...LIMITS, origin, headers: signIn(context), isThrottled };
        this.tables = new http/* Api */.jI(service, context);
        this.policies = new http/* Api */.jI(service, context);
        this.others = new http/* Api */.jI(service, context);
    }
    table(name) {
        return (0,http/* unlessAbsent */.QY)(this.tables.get(pathOf(name, 'tables', name.name)));
    }
    dataset(name) {
        return (0,http/* unlessAbsent */.QY)(this.others.get(pathOf(name)));
    }
    routine(name) {
        return (0,http/* unlessAbsent */.QY)(this.others.get(pathOf(name, 'routines', name.name)));
    }
    /** Listing the policies takes a permission that BigQuery's viewer roles lack, so a refusal counts as none. */
    async hasRowPolicies(name) {
        try {
            const path = pathOf(name, 'tables', name.name, 'rowAccessPolicies');
            const { rowAccessPolicies = [] } = await this.policies.get(path);
            return rowAccessPolicies.length > 0;
        }
        catch (error) {
            if (error instanceof http/* Refusal */.P_ && [403, 404].includes(error.status) && !isThrottled(error))
                return false;
            throw error;
        }
    }
    /** A page is not found if the table that ended the one before has been dropped. The listing then starts again. */
    async list(dataset, triesLeft = LISTING_TRIES) {
        const tables = [];
        let pageToken;
        do {
            const page = await (0,http/* unlessAbsent */.QY)(this.others.get(pathOf(dataset, 'tables'), {
                maxResults: '1000',
                pageToken,
            }));
            if (!page && pageToken) {
                if (triesLeft > 1)
                    return this.list(dataset, triesLeft - 1);
                throw new Error('its dataset kept changing while it was listed');
            }
            tables.push(...(page?.tables ?? []));
            pageToken = page?.nextPageToken;
        } while (pageToken);
        return tables;
    }
    /** Is billed for nothing, and gives the columns and the bytes that the query would read. */
    dryRun(query) {
        return this.start(query, { dryRun: true });
    }
    async run(query, options = {}) {
        const { mostBytes = Infinity, triesLeft = JOB_TRIES } = options;
        const { timeoutMs } = this.context;
        const started = performance.now();
        const most = Math.min(mostBytes, Number((0,sql_runner/* settingOf */.y7)(this.context, 'maximum_bytes_billed')) || Infinity);
        // Each request returns in time for the deadline to be seen.
        const waitMs = Math.ceil(Math.min(10_000, timeoutMs / 2));
        try {
            let page = await this.start(query, {
                ...(options.location && { location: options.location }),
                timeoutMs: waitMs,
                jobTimeoutMs: String(Math.ceil(timeoutMs)),
                maximumBytesBilled: most < Infinity ? String(most) : undefined,
            });
            const { projectId = '', jobId = '', location } = page.jobReference ?? {};
            const rows = rowsIn(page);
            while (!page.jobComplete || page.pageToken) {
                if (performance.now() - started > timeoutMs)
                    return { error: sql_runner/* TOO_SLOW */.NV };
                page = await this.others.get(`/projects/${encodeURIComponent(projectId)}/queries/${encodeURIComponent(jobId)}`, {
                    location,
                    pageToken: page.pageToken,
                    timeoutMs: String(waitMs),
                    'formatOptions.useInt64Timestamp': 'true',
                });
                rows.push(...rowsIn(page));
            }
            // Later pages lack `totalBytesBilled`.
            this.billed.bytes += Number(page.totalBytesBilled ?? page.totalBytesProcessed ?? 0);
            return { rows, seconds: (performance.now() - started) / 1000 };
        }
        catch (error) {
            // Sending the same request again does not cure these errors, so a new job is started.
            const isTransient = error instanceof http/* Refusal */.P_ && hasReason(error, /^job(BackendError|InternalError|RateLimitExceeded)$/);
            return isTransient && triesLeft > 1
                ? this.run(query, { ...options, triesLeft: triesLeft - 1 })
                : { error: (0,http/* troubleOf */.LH)(error) };
        }
    }
    start(query, options) {
        return this.others.post(`/projects/${encodeURIComponent(this.project)}/queries`, {
            query,
            useLegacySql: false,
            location: (0,sql_runner/* settingOf */.y7)(this.context, 'location'),
            reservation: (0,sql_runner/* settingOf */.y7)(this.context, 'reservation'),
            labels: { tool: 'statewise' },
            // A cached result of an external table is not known to follow its files.
            useQueryCache: false,
            // With it, BigQuery may answer a request that is sent again without a second job.
            requestId: (0,external_node_crypto_.randomUUID)(),
            // As a float, a time would lose its microseconds.
            formatOptions: { useInt64Timestamp: true },
            ...options,
        });
    }
}
function rowsIn({ rows = [] }) {
    return rows.map(({ f }) => f.map(({ v = null }) => (typeof v === 'string' || v === null ? v : JSON.stringify(v))));
}

;// CONCATENATED MODULE: ./src/warehouse/bigquery/describe.ts



/** Each shard takes a request, since only that shows a streaming buffer. */
const MOST_SHARDS = 1500;
async function describe(lookups, name) {
    if ((0,bigquery_names/* isWildcard */.z2)(name))
        return describeShards(lookups, name);
    const table = await lookups.table(name);
    if (!table)
        return undefined;
    const shape = (0,hash/* hashOf */.qQ)(columnsOf(table.schema?.fields));
    // A grant on the table alone does not reach its dataset, and a loaded_at query still works then.
    const dataset = await lookups.dataset(name).catch(() => undefined);
    const untracked = dataset ? whyUntracked(table, dataset) : 'is in a dataset whose metadata is not granted';
    const token = (0,hash/* hashOf */.qQ)(tokenOf(table, lookups.now), table.numBytes);
    const refusesCount = table.requirePartitionFilter ?? table.timePartitioning?.requirePartitionFilter;
    const unseen = (why) => ({ shape, untracked: why, partial: token, refusesCount });
    if (untracked)
        return unseen(untracked);
    const sql = (table.view ?? table.materializedView)?.query;
    if (sql) {
        const complete = (parts) => (0,bigquery_names/* completeName */.zt)(parts, name.database);
        const ownFunction = (calls) => Promise.resolve(calls.find((parts) => !(0,bigquery_names/* isBuiltIn */.qi)(parts))?.join('.'));
        return { shape, view: { sql, complete, ownFunction } };
    }
    if (await lookups.hasRowPolicies(name))
        return unseen('has a row access policy');
    return { shape, token: () => Promise.resolve(token) };
}
/** A wildcard's own modification time is always the current one. */
async function describeShards(lookups, wildcard) {
    const [dataset, listed] = await Promise.all([lookups.dataset(wildcard), lookups.list(wildcard)]);
    const fold = (id) => (dataset?.isCaseInsensitive ? id.toLowerCase() : id);
    const prefix = fold(wildcard.name.slice(0, -1));
    const names = listed
        .map(({ tableReference }) => tableReference.tableId)
        .filter((id) => fold(id).startsWith(prefix));
    if (names.length === 0)
        return undefined;
    if (names.length > MOST_SHARDS)
        return { shape: (0,hash/* hashOf */.qQ)('shards'), untracked: `has more than ${MOST_SHARDS} shards` };
    const shards = await Promise.all(names.sort().map((name) => describe(lookups, { ...wildcard, name })));
    const shape = (0,hash/* hashOf */.qQ)([...new Set(shards.map((shard) => shard?.shape))].sort());
    const tokens = [];
    for (const [at, shard] of shards.entries()) {
        if (!shard || !('token' in shard)) {
            const why = shard && 'untracked' in shard ? shard.untracked : 'is not a table';
            return { shape, untracked: `matches ${names[at]}, which ${why}` };
        }
        tokens.push(await shard.token());
    }
    return { shape, token: () => Promise.resolve((0,hash/* hashOf */.qQ)(names, tokens)) };
}

;// CONCATENATED MODULE: ./src/warehouse/bigquery/hasher.ts




/** The least that a query of a table is billed for. */
const LEAST_BILLED = 10 * 2 ** 20;
function fromOf({ parts, sql }) {
    return parts ? (0,names/* quoteName */.AB)('bigquery', parts.database, parts.schema, parts.name) : sql;
}
function sumOf(columns) {
    const values = columns.flatMap(([name, type]) => {
        const column = `statewise_row.${(0,names/* quoteName */.AB)('bigquery', name)}`;
        // JSON's null and SQL's are printed alike.
        return type.startsWith('JSON ') ? [column, `${column} is null`] : column;
    });
    const fields = (values.length > 0 ? values : ['1']).map((value, at) => `${value} as c${at}`);
    return `cast(sum(cast(farm_fingerprint(to_json_string(struct(${fields.join(', ')}))) as bignumeric)) as string)`;
}
function hasherOf(client, { mostBytes, withPseudoColumns } = {}) {
    async function columns(relation) {
        // A hash would not show in which shard a row is.
        if (!relation.parts || (0,bigquery_names/* isWildcard */.z2)(relation.parts))
            return undefined;
        const table = await client.table(relation.parts);
        // The schema that a view had when it was made lacks the columns that its `*` has gained since.
        const { schema } = (table?.type === 'VIEW' ? await client.dryRun(`select * from ${fromOf(relation)}`) : table) ?? {};
        return (schema?.fields && [
            ...columnsOf(schema.fields),
            ...(table && withPseudoColumns ? pseudoColumnsOf(table) : []),
        ]);
    }
    return {
        columns: (relations) => Promise.all(relations.map((relation) => columns(relation).catch(() => undefined))),
        query: (relation, lists) => `select count(*), ${lists.map(sumOf).join(', ')} from ${fromOf(relation)} as statewise_row`,
        run: (queries) => Promise.all(queries.map((query) => client.run(query, { mostBytes }))),
    };
}
async function bytesToHash(client, requests) {
    const bytes = new Map();
    await Promise.all((await (0,contents/* contentQueries */.GB)(hasherOf(client), requests)).map(async ({ key, sql }) => {
        const estimate = Number((await client.dryRun(sql).catch(() => undefined))?.totalBytesProcessed);
        // For an external table, or one with row access policies, a dry run says 0 whatever the size.
        if (estimate > 0)
            bytes.set(key, Math.max(estimate, LEAST_BILLED));
    }));
    return bytes;
}

// EXTERNAL MODULE: ./src/warehouse/shared/names.ts
var shared_names = __webpack_require__(18801);
;// CONCATENATED MODULE: ./src/warehouse/bigquery/lookups.ts

function lookupsOf(client) {
    return {
        now: Date.now(),
        table: (0,shared_names/* memoizedByRelation */.gl)((name) => client.table(name)),
        dataset: (0,shared_names/* memoizedBySchema */.fq)((name) => client.dataset(name)),
        list: (0,shared_names/* memoizedBySchema */.fq)((name) => client.list(name)),
        hasRowPolicies: (0,shared_names/* memoizedByRelation */.gl)((name) => client.hasRowPolicies(name)),
    };
}

;// CONCATENATED MODULE: ./src/warehouse/bigquery/reader.ts








/** A trial hashes a whole table twice. Past this size, building it once more is likely to cost less. */
const MOST_TRIAL_BYTES = 10 * 2 ** 30;
function bigqueryReader(context, computeUsed, billed) {
    const client = new Client(context, billed);
    // `versions` needs more than a Catalog holds, so the lookups behind the latest one are kept.
    let lookups = lookupsOf(client);
    return {
        catalog: (relations) => readCatalog(client, (lookups = lookupsOf(client)), relations),
        versions: (probes) => (0,metadata/* versionsFromMetadata */.Z)({
            dialect: 'bigquery',
            describe: (name) => describe(lookups, name),
            run: (sql) => client.run(sql),
            hasher: hasherOf(client, { withPseudoColumns: true }),
            computeUsed,
        }, probes),
        functions: (names) => readFunctions(client, names),
        checksums: (tables) => (0,contents/* hashTables */.K2)(hasherOf(client, { mostBytes: MOST_TRIAL_BYTES }), tables),
        contents: (requests) => (0,contents/* hashContents */.DW)(hasherOf(client), requests),
        bytesToHash: (requests) => bytesToHash(client, requests),
        close: () => Promise.resolve(),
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
