export const id = 741;
export const ids = [741];
export const modules = {

/***/ 98118:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E1: () => (/* binding */ saveSession),
/* harmony export */   L6: () => (/* binding */ loadSession),
/* harmony export */   LW: () => (/* binding */ readSavedPlan),
/* harmony export */   MC: () => (/* binding */ sessionOf),
/* harmony export */   Vu: () => (/* binding */ closeSession),
/* harmony export */   hp: () => (/* binding */ savePlan),
/* harmony export */   nc: () => (/* binding */ holdsSession),
/* harmony export */   xS: () => (/* binding */ factsOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71922);
/* harmony import */ var _common_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38994);
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(68135);
/* harmony import */ var _common_secrets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7168);
/* harmony import */ var _dbt_memo_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80622);
/* harmony import */ var _dbt_results_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(83704);
/* harmony import */ var _report_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(32794);









const SESSION_FORMAT = 1;
const SESSION_FILE = 'session.json';
const MEMO_FILE = 'memo.json';
const PLAN_FILE = 'plan.json';
function sessionOf(job, { plan, lineage, facts, plannedAt, claimant, memo }) {
    const { setup, profile, options } = job;
    return {
        format: SESSION_FORMAT,
        options: {
            ...options,
            dbt: setup.command.length === 1 ? setup.command[0] : options.dbt,
            projectDir: setup.projectDir,
            profilesDir: setup.profilesDir,
            target: setup.target,
            state: job.stateLocation,
            environment: job.environment,
            manifest: options.manifest && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(options.manifest),
        },
        workDir: setup.workDir,
        targetPath: setup.targetPath,
        claimant,
        plan,
        project: lineage.project,
        memo,
        traces: [...lineage.traces].filter(([key]) => lineage.keys.has(key)),
        facts: {
            entries: [...facts.entries],
            unreadable: [...facts.unreadable],
            readings: [...facts.readings],
            timeZone: facts.timeZone,
        },
        expected: {
            startedAfter: plannedAt,
            target: profile.targetName,
            defaultTarget: profile.defaultTarget,
            varsHash: (0,_dbt_results_js__WEBPACK_IMPORTED_MODULE_6__/* .hashVars */ .xp)(setup.vars),
        },
    };
}
function factsOf({ facts }) {
    return {
        entries: new Map(facts.entries),
        unreadable: new Map(facts.unreadable),
        readings: new Map(facts.readings),
        timeZone: facts.timeZone,
    };
}
function savePlan(dir, plan) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, PLAN_FILE);
    (0,_common_files_js__WEBPACK_IMPORTED_MODULE_3__/* .writeWhole */ .f8)(path, `${JSON.stringify((0,_report_json_js__WEBPACK_IMPORTED_MODULE_7__/* .publicPlan */ .B)(plan), null, 2)}\n`);
    return path;
}
/** Recording uses none of these texts, which may quote SQL or an error. */
function withoutSecrets(key, value) {
    return typeof value === 'string' && ['why', 'message', 'query'].includes(key) ? (0,_common_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .redact */ .E)(value) : value;
}
function saveSession(dir, session) {
    const { vars } = session.options;
    const options = { ...session.options, vars: vars && (0,_common_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .redact */ .E)(vars) === vars ? vars : undefined };
    const externals = session.project.externals.map((external) => external.literal && !external.relation?.parts
        ? { key: external.key, id: external.key, name: (0,_common_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .redact */ .E)(external.name), doubt: external.doubt }
        : external);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(dir, { recursive: true, mode: 0o700 });
    if (!session.recorded)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'results'), { recursive: true, force: true });
    const plan = (0,_report_json_js__WEBPACK_IMPORTED_MODULE_7__/* .publicPlan */ .B)(session.plan);
    (0,_common_files_js__WEBPACK_IMPORTED_MODULE_3__/* .writeWhole */ .f8)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, SESSION_FILE), JSON.stringify({ ...session, memo: undefined, options, plan, project: { ...session.project, externals } }, withoutSecrets));
    (0,_common_files_js__WEBPACK_IMPORTED_MODULE_3__/* .writeWhole */ .f8)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, MEMO_FILE), (session.memo && !session.recorded && (0,_dbt_memo_js__WEBPACK_IMPORTED_MODULE_5__/* .encodeMemo */ .vn)(session.memo)) || '');
    savePlan(dir, session.plan);
}
function holdsSession(dir) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, SESSION_FILE));
}
function loadSession(dir) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, SESSION_FILE);
    const fix = 'Give --plan the folder that "statewise plan --out" wrote, with this version of Statewise.';
    const text = (0,_common_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)(path);
    if (text === undefined)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .StatewiseError */ .gN('bad-input', `There is no saved plan here: ${path} does not exist.`, fix);
    try {
        const session = JSON.parse(text);
        if ((0,_common_records_js__WEBPACK_IMPORTED_MODULE_8__/* .asRecord */ .qY)(session).format === SESSION_FORMAT)
            return { ...session, memo: (0,_dbt_memo_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeMemo */ .DT)(Buffer.from((0,_common_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, MEMO_FILE)) ?? '')) };
    }
    catch {
        // Reported below.
    }
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .StatewiseError */ .gN('bad-input', `${path} is not a saved plan that this version can read.`, fix);
}
function readSavedPlan(dir) {
    return JSON.parse((0,_common_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, PLAN_FILE)) ?? '');
}
/** Nothing more can be recorded against the plan. Its plan file stays. */
function closeSession(dir) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, SESSION_FILE), { force: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'results'), { recursive: true, force: true });
}


/***/ }),

/***/ 98856:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ parseBoolean)
/* harmony export */ });
/** The spellings that dbt's own flags and variables accept. */
function parseBoolean(text) {
    if (/^(true|t|yes|y|on|1)$/i.test(text.trim()))
        return true;
    return /^(false|f|no|n|off|0)$/i.test(text.trim()) ? false : undefined;
}


/***/ }),

/***/ 71922:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   gN: () => (/* binding */ StatewiseError)
/* harmony export */ });
/* unused harmony export ERROR_CODES */
/** Each code has a heading in docs/errors.md. */
const ERROR_CODES = (/* unused pure expression or super */ null && ([
    'bad-input',
    'no-dbt',
    'no-project',
    'bad-profile',
    'dbt-failed',
    'unsupported-dbt',
    'bad-artifact',
    'warehouse-unreachable',
    'external-sync-failed',
    'state-unavailable',
    'state-corrupt',
    'state-too-new',
    'wait-timeout',
    'claim-lost',
    'base-unavailable',
    'cancelled',
]));
/** A failure that the user can act on: what went wrong, where, and the fix. */
class StatewiseError extends Error {
    code;
    fix;
    constructor(code, message, fix) {
        super(message);
        this.code = code;
        this.fix = fix;
    }
}
function messageOf(error) {
    if (error instanceof AggregateError && !error.message)
        return messageOf(error.errors[0]);
    return typeof error === 'object' && error !== null && 'message' in error
        ? String(error.message)
        : String(error);
}
/** The `code` of a system or driver error, such as `ENOENT`. */
function codeOf(error) {
    return typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : undefined;
}


/***/ }),

/***/ 38994:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E8: () => (/* binding */ withTempDir),
/* harmony export */   f8: () => (/* binding */ writeWhole),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71922);




/** The file's text without a byte order mark, or undefined when there is no such file. */
function readText(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8').replace(/^\uFEFF/, '');
    }
    catch (error) {
        if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) === 'ENOENT' || (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) === 'ENOTDIR')
            return undefined;
        throw error;
    }
}
/** Readers see the old file or the new one, never half of one. */
function writeWhole(path, content) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), { recursive: true });
    const partial = `${path}.${process.pid}.partial`;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(partial, content);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(partial, path);
}
async function withTempDir(work) {
    const dir = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'statewise-'));
    try {
        return await work(dir);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(dir, { recursive: true, force: true });
    }
}


/***/ }),

/***/ 96941:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZD: () => (/* binding */ hexOf),
/* harmony export */   qQ: () => (/* binding */ hashOf),
/* harmony export */   qj: () => (/* binding */ hashText)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

/** 96 bits of SHA-256: ample against accidents, and small enough to store per edge. */
function hashText(text) {
    // The one-shot form, new in Node 20.12, is several times quicker on short texts.
    const digest = node_crypto__WEBPACK_IMPORTED_MODULE_0___default().hash?.('sha256', text, 'base64url') ??
        node_crypto__WEBPACK_IMPORTED_MODULE_0___default().createHash('sha256').update(text).digest('base64url');
    return digest.slice(0, 16);
}
/** Hashes JSON-like values; the order of an object's keys does not matter. */
function hashOf(...values) {
    // A replacer slows JSON.stringify down, so it is used only where there may be an object.
    const plain = JSON.stringify(values);
    return hashText(plain.includes('{') ? JSON.stringify(values, sortKeys) : plain);
}
function sortKeys(_key, value) {
    if (typeof value !== 'object' || value === null || Array.isArray(value))
        return value;
    return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
/** A short hash that is safe in file names, refs and HTML comments. */
function hexOf(...values) {
    return Buffer.from(hashOf(...values), 'base64url').toString('hex', 0, 6);
}


/***/ }),

/***/ 55704:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ runProcess)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80481);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_readline__WEBPACK_IMPORTED_MODULE_1__);


/** Runs a program without a shell. Rejects only when it cannot be started. */
function runProcess(program, args, options = {}) {
    return new Promise((resolve, reject) => {
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program, args, {
            cwd: options.cwd,
            env: options.env,
            detached: options.ownProcessGroup === true && process.platform !== 'win32',
        });
        const timer = options.timeoutMs
            ? setTimeout(() => {
                child.kill('SIGKILL');
                // A grandchild may still hold the pipes.
                child.stdout.destroy();
                child.stderr.destroy();
            }, options.timeoutMs)
            : undefined;
        const stdout = [];
        const stderr = [];
        if (options.onLine) {
            for (const input of [child.stdout, child.stderr])
                (0,node_readline__WEBPACK_IMPORTED_MODULE_1__.createInterface)({ input }).on('line', options.onLine);
        }
        else {
            child.stdout.on('data', (chunk) => stdout.push(chunk));
            child.stderr.on('data', (chunk) => stderr.push(chunk));
        }
        child.once('spawn', () => options.onStart?.(child));
        child.once('error', (error) => {
            clearTimeout(timer);
            reject(error);
        });
        child.once('close', (exitCode) => {
            clearTimeout(timer);
            resolve({ exitCode, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString() });
        });
        // A child that exits without reading its input reports through its exit code.
        child.stdin.on('error', () => { });
        child.stdin.end(options.input);
    });
}


/***/ }),

/***/ 53722:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ manualLink),
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
/** A test keeps it equal to the version in package.json. */
const VERSION = '1.0.0';
/** A place in the manual: an address in a workflow, where the Action's repository is known, or else a path in it. */
function manualLink(page, anchor) {
    const { GITHUB_SERVER_URL: server, GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref, } = process.env;
    const path = `docs/${page}.md#${anchor}`;
    return server && repository && ref ? `${server}/${repository}/blob/${ref}/${path}` : path;
}


/***/ }),

/***/ 68135:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e1: () => (/* binding */ asText),
/* harmony export */   qY: () => (/* binding */ asRecord),
/* harmony export */   u4: () => (/* binding */ isRecord)
/* harmony export */ });
function isRecord(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
function asRecord(value) {
    return isRecord(value) ? value : {};
}
/** A scalar as text; undefined for anything else, and for the empty string. */
function asText(value) {
    return ['string', 'number', 'boolean'].includes(typeof value) && value !== '' ? String(value) : undefined;
}


/***/ }),

/***/ 7168:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ addSecret),
/* harmony export */   E: () => (/* binding */ redact)
/* harmony export */ });
const secrets = new Set();
/** Shorter values would mask ordinary words and numbers. */
const SHORTEST_SECRET = 4;
/** Registers a value that `redact` hides from then on, each of its lines included. */
function addSecret(value) {
    for (const part of value?.split(/\r?\n/) ?? []) {
        if (part.trim().length >= SHORTEST_SECRET)
            secrets.add(part.trim());
    }
}
/** Every text that leaves the process for a log, a summary or a comment passes through here. */
function redact(text) {
    const found = [...secrets].filter((secret) => text.includes(secret));
    return found
        .sort((a, b) => b.length - a.length)
        .reduce((rest, secret) => rest.replaceAll(secret, '***'), text);
}


/***/ }),

/***/ 94982:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vh: () => (/* binding */ readJson),
/* harmony export */   tf: () => (/* binding */ validate)
/* harmony export */ });
/* unused harmony export LARGEST_ARTIFACT_BYTES */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);
/* harmony import */ var _common_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38994);



/** Real manifests reach about 150 MB; V8 cannot hold a string past 512 MB. */
const LARGEST_ARTIFACT_BYTES = 500 * 2 ** 20;
const FIX = 'Have dbt write it again, and check that the path is right.';
function readJson(path) {
    const size = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false })?.size;
    if (size === undefined)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .StatewiseError */ .gN('bad-artifact', `${path} does not exist.`, FIX);
    if (size > LARGEST_ARTIFACT_BYTES) {
        const message = `${path} has ${Math.round(size / 2 ** 20)} MiB; the limit is ${LARGEST_ARTIFACT_BYTES / 2 ** 20} MiB.`;
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .StatewiseError */ .gN('bad-artifact', message, 'Split the project, or disable packages that it does not use.');
    }
    try {
        return JSON.parse((0,_common_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .yR)(path) ?? '');
    }
    catch (error) {
        // A syntax error's own message quotes the file.
        const cause = error instanceof SyntaxError ? 'it is not complete JSON' : (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error);
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .StatewiseError */ .gN('bad-artifact', `${path} cannot be read: ${cause}.`, FIX);
    }
}
function validate(schema, json, path, what) {
    const parsed = schema.safeParse(json);
    if (parsed.success)
        return parsed.data;
    const [issue] = parsed.error.issues;
    const where = issue?.path.join('.') || 'top level';
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .StatewiseError */ .gN('bad-artifact', `${path} is not ${what} (${where}: ${issue?.message}).`, FIX);
}


/***/ }),

/***/ 70705:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L0: () => (/* binding */ volatileConfig),
/* harmony export */   PG: () => (/* binding */ hashNormalCode),
/* harmony export */   s5: () => (/* binding */ hashCode)
/* harmony export */ });
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96941);
/* harmony import */ var _sql_normal_form_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79768);
/* harmony import */ var _sql_python_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67671);



const ANY_INVOCATION = 'invocation-id';
const UUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g;
const TIMESTAMP = /\d{4}-\d\d-\d\d([ T][\d:.+]+)?/g;
/**
 * A template that reads the clock may print it in any format, so all digits are masked. The template's
 * own hash is then part of the fingerprint, and notices edits to digits.
 */
function maskClock(text) {
    return text.replace(/\d+(\.\d+)?/g, '0');
}
/** Hashes code that is already in normal form. */
function hashNormalCode(normal, node, invocationId) {
    const stable = invocationId ? normal.replaceAll(invocationId, ANY_INVOCATION) : normal;
    return (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashText */ .qj)(node.traits.printsClock ? maskClock(stable) : stable);
}
function hashCode(compiled, node, dialect, invocationId) {
    const normal = node.language === 'python' ? (0,_sql_python_js__WEBPACK_IMPORTED_MODULE_2__/* .normalizePython */ .Q)(compiled) : (0,_sql_normal_form_js__WEBPACK_IMPORTED_MODULE_1__/* .normalizeSql */ .cz)(compiled, dialect);
    return hashNormalCode(normal, node, invocationId);
}
/** `config(post_hook='…' ~ invocation_id)` reaches the manifest rendered. `mask` takes such values out again. */
function volatileConfig(node) {
    const configCall = /\{\{-?\s*config\s*\([^]*?\)\s*-?\}\}/.exec(node.raw_code ?? '')?.[0] ?? '';
    const outsideStrings = configCall.replace(/"[^"]*"|'[^']*'/g, '');
    const hasClock = /run_started_at|\.(now|utcnow|today)\(/.test(outsideStrings);
    const hasInvocation = outsideStrings.includes('invocation_id');
    const mask = (text) => {
        const stable = hasInvocation ? text.replace(UUID, ANY_INVOCATION) : text;
        return hasClock ? stable.replace(TIMESTAMP, maskClock) : stable;
    };
    return { mask, hasClock };
}


/***/ }),

/***/ 66396:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ ResultsCollector)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38994);
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96941);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83704);





/** dbt takes seconds to start, so no command's results are overwritten faster than this. */
const POLL_MS = 100;
/** Keeps the outcome in each `run_results.json`, which every dbt command overwrites. */
class ResultsCollector {
    source;
    copies;
    project;
    seen;
    constructor({ targetPath, project }, dir) {
        this.project = project;
        this.source = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(targetPath, 'run_results.json');
        this.copies = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'results');
    }
    /** Collects until the returned function is called. */
    watch() {
        const timer = setInterval(() => this.collect(), POLL_MS);
        return () => clearInterval(timer);
    }
    collect() {
        try {
            const { mtimeMs, size } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(this.source);
            if (this.seen === `${mtimeMs} ${size}`)
                return;
            this.seen = `${mtimeMs} ${size}`;
            this.add(this.source);
        }
        catch {
            // There is none yet, or dbt is half way through writing it.
        }
    }
    add(path) {
        const run = (0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutTexts */ .X1)((0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .readRunResults */ .cv)(path), this.project);
        (0,_common_files_js__WEBPACK_IMPORTED_MODULE_2__/* .writeWhole */ .f8)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.copies, `${(0,_common_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .hashText */ .qj)(run.metadata.invocation_id)}.json`), JSON.stringify(run));
    }
    /** The commands that built or tested anything, oldest first. */
    runs() {
        const files = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(this.copies)
            ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(this.copies).filter((name) => name.endsWith('.json'))
            : [];
        const runs = files.map((name) => (0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .readRunResults */ .cv)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.copies, name))).filter(_results_js__WEBPACK_IMPORTED_MODULE_4__/* .buildsAnything */ .Gn);
        return runs.sort((a, b) => (0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .startOf */ .GH)(a) - (0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .startOf */ .GH)(b));
    }
}


/***/ }),

/***/ 96497:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ol: () => (/* binding */ isEnabled),
/* harmony export */   Sd: () => (/* binding */ inlinedInto),
/* harmony export */   WI: () => (/* binding */ readManifest),
/* harmony export */   aw: () => (/* binding */ isEphemeral),
/* harmony export */   fj: () => (/* binding */ runnableNodes),
/* harmony export */   tW: () => (/* binding */ checkDbtVersion)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92857);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68135);
/* harmony import */ var _artifact_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94982);




const text = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish();
const mapping = zod__WEBPACK_IMPORTED_MODULE_2__/* .custom */ .IeY(_common_records_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u4, 'expected an object');
const ids = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).nullish();
const dependsOn = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ nodes: ids, macros: ids }).nullish();
const named = {
    unique_id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    package_name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    original_file_path: text,
    config: mapping.nullish(),
    meta: mapping.nullish(),
};
const located = { ...named, database: text, schema: text, relation_name: text };
const nodeSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    ...located,
    resource_type: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    alias: text,
    patch_path: text,
    root_path: text,
    language: text,
    raw_code: text,
    compiled_code: text,
    checksum: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ checksum: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).nullish(),
    depends_on: dependsOn,
    description: text,
    tags: zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J().optional(),
    columns: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), mapping).nullish(),
    constraints: zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J().optional(),
    version: zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig()]).nullish(),
    attached_node: text,
    test_metadata: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ kwargs: mapping.nullish() }).nullish(),
    arguments: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(mapping).nullish(),
    returns: mapping.nullish(),
    overloads: zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J().optional(),
});
const sourceSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    ...located,
    source_name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    identifier: text,
    source_meta: mapping.nullish(),
    external: mapping.nullish(),
    columns: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), mapping).nullish(),
    loaded_at_field: text,
    loaded_at_query: text,
    freshness: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ filter: text }).nullish(),
});
const unitTestSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    ...named,
    depends_on: dependsOn,
    given: zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J().optional(),
    expect: zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J().optional(),
    overrides: zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J().optional(),
});
const macroSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    unique_id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    package_name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    original_file_path: text,
    macro_sql: text,
    depends_on: dependsOn,
});
const byId = (schema) => zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), schema)
    .nullish()
    .transform((entries) => entries ?? {});
const headerSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ metadata: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ dbt_version: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }) });
const manifestSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    metadata: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        dbt_version: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        adapter_type: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        project_name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        invocation_id: text,
    }),
    nodes: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), nodeSchema),
    functions: byId(nodeSchema),
    sources: byId(sourceSchema),
    unit_tests: byId(unitTestSchema),
    macros: byId(macroSchema),
    exposures: byId(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), depends_on: dependsOn })),
});
function checkDbtVersion(version, source) {
    const [major = 0, minor = 0] = version.split('.').map((part) => parseInt(part, 10));
    if ((major === 1 && minor >= 7) || major === 2)
        return;
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .StatewiseError */ .gN('unsupported-dbt', `${source} is dbt ${version}; Statewise supports dbt 1.7 to 2.x.`, major > 2 ? 'Upgrade Statewise.' : 'Upgrade dbt.');
}
function readManifest(path, writer = `The writer of ${path}`) {
    const json = (0,_artifact_js__WEBPACK_IMPORTED_MODULE_1__/* .readJson */ .Vh)(path);
    checkDbtVersion((0,_artifact_js__WEBPACK_IMPORTED_MODULE_1__/* .validate */ .tf)(headerSchema, json, path, 'a dbt manifest').metadata.dbt_version, writer);
    return (0,_artifact_js__WEBPACK_IMPORTED_MODULE_1__/* .validate */ .tf)(manifestSchema, json, path, 'a dbt manifest');
}
function isEphemeral(node) {
    return node?.config?.materialized === 'ephemeral';
}
/** dbt keeps the tests of a disabled model among its nodes, but never runs them. */
function isEnabled({ config }) {
    return config?.enabled !== false;
}
const RUNNABLE = new Set(['model', 'seed', 'snapshot', 'test', 'function']);
/** What `dbt build` can run. Models injected from another project (dbt Mesh, dbt-loom) have no file. */
function runnableNodes(manifest) {
    return [...Object.values(manifest.nodes), ...Object.values(manifest.functions)].filter((node) => RUNNABLE.has(node.resource_type) && node.original_file_path && isEnabled(node) && !isEphemeral(node));
}
/** The ephemeral models whose SQL dbt inlines into the node. */
function inlinedInto(manifest, node) {
    const found = new Set([node]);
    for (const each of found) {
        for (const id of each.depends_on?.nodes ?? []) {
            const parent = manifest.nodes[id];
            if (parent && isEphemeral(parent))
                found.add(parent);
        }
    }
    return [...found].slice(1);
}


/***/ }),

/***/ 80622:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DT: () => (/* binding */ decodeMemo),
/* harmony export */   P3: () => (/* binding */ amended),
/* harmony export */   _x: () => (/* binding */ driftedNodes),
/* harmony export */   oN: () => (/* binding */ hasExpired),
/* harmony export */   vn: () => (/* binding */ encodeMemo)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_product_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53722);
/* harmony import */ var _common_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7168);
/* harmony import */ var _planner_clock_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45510);




const LIFETIME_MS = 86_400_000;
function hasExpired({ compiledAt }, now) {
    return Math.abs(now - compiledAt) >= LIFETIME_MS;
}
/** The selected nodes that may compile otherwise now, though no file or setting has changed. */
function driftedNodes({ project, nodes }, traces, now) {
    const selected = new Set(project.scope);
    return project.nodes
        .filter(({ id, key, type, traits, policy, fingerprint }) => {
        if (!selected.has(id) || type === 'seed' || type === 'unit_test')
            return false;
        const memo = nodes[id];
        if (!memo || memo.volatile)
            return true;
        const grain = policy.clock === 'ignore' ? 'day' : (policy.clock ?? 'day');
        if (traits.printsClock && (0,_planner_clock_js__WEBPACK_IMPORTED_MODULE_2__/* .periodOf */ .jH)(memo.compiledAt, grain, 'UTC') !== (0,_planner_clock_js__WEBPACK_IMPORTED_MODULE_2__/* .periodOf */ .jH)(now, grain, 'UTC'))
            return true;
        const trace = traces.get(key);
        const isLive = traits.flips || traits.introspects || traits.printsClock;
        // Its last build saw other code than the compile before it, as an incremental model's first build does.
        return (isLive &&
            (!trace || (trace.fingerprint.code !== fingerprint.code && memo.compiledAt <= trace.builtAt)));
    })
        .map(({ id }) => id);
}
/** Undefined when the memo would quote a secret, as a file's address or a loaded_at query can. */
function encodeMemo(memo) {
    const quoted = [
        ...memo.project.externals.flatMap(({ query, relation, name }) => [
            query ?? '',
            relation?.parts ? '' : name + (relation?.sql ?? ''),
        ]),
        ...Object.values(memo.nodes).flatMap(({ facts }) => [...facts.files, ...facts.opaque]),
        ...memo.project.nodes.map(({ doubt }) => doubt?.why ?? ''),
    ].join('\n');
    if ((0,_common_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .redact */ .E)(quoted) !== quoted)
        return undefined;
    // gzip's checksum stands in for a schema: the memo is either as we wrote it, or not used.
    return Buffer.from(JSON.stringify({
        statewise: _common_product_js__WEBPACK_IMPORTED_MODULE_3__/* .VERSION */ .x,
        gzip: (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gzipSync)(JSON.stringify(memo), { level: 1 }).toString('base64'),
    }));
}
/** A memo that cannot be read is no error: the project is compiled instead. */
function decodeMemo(content) {
    try {
        const { statewise, gzip } = JSON.parse(content.toString());
        return statewise === _common_product_js__WEBPACK_IMPORTED_MODULE_3__/* .VERSION */ .x
            ? JSON.parse((0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gunzipSync)(Buffer.from(gzip, 'base64')).toString())
            : undefined;
    }
    catch {
        return undefined;
    }
}
/** Takes over what `fresh` compiled again from the same templates. */
function amended(memo, fresh) {
    const renewed = Object.entries(fresh.nodes).filter(([id, { key }]) => (memo.nodes[id]?.key ?? key) === key);
    const ids = new Set(renewed.map(([id]) => id));
    const nodes = new Map(fresh.project.nodes.filter(({ id }) => ids.has(id)).map((node) => [node.id, node]));
    const externals = new Map([...fresh.project.externals, ...memo.project.externals].map((external) => [external.key, external]));
    const project = {
        ...memo.project,
        nodes: memo.project.nodes.map((node) => nodes.get(node.id) ?? node),
        externals: [...externals.values()],
    };
    return { ...memo, project, nodes: { ...memo.nodes, ...Object.fromEntries(renewed) } };
}


/***/ }),

/***/ 3528:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ UnsetVariable),
/* harmony export */   X: () => (/* binding */ render)
/* harmony export */ });
/* harmony import */ var nunjucks__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18115);
/* harmony import */ var nunjucks__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(nunjucks__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_booleans_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98856);


class UnsetVariable extends Error {
    variable;
    constructor(variable) {
        super(`the environment variable ${variable} is not set`);
        this.variable = variable;
    }
}
const environment = new (nunjucks__WEBPACK_IMPORTED_MODULE_0___default().Environment)([], { autoescape: false, throwOnUndefined: true });
for (const name of ['as_text', 'as_number', 'as_native'])
    environment.addFilter(name, (value) => value);
environment.addFilter('as_bool', (value) => (0,_common_booleans_js__WEBPACK_IMPORTED_MODULE_1__/* .parseBoolean */ .y)(String(value)));
/** nunjucks would run JavaScript's methods, which differ from Python's: `replace`, for one, acts only once. */
function withoutMethods(text) {
    const filtered = text.replace(/\{\{.*?\}\}/gs, (tag) => tag.replace(/\)\.(replace|lower|upper)\(/g, ') | $1('));
    if (/\{[{%][^}]*\.\s*\w+\s*\(/.test(filtered))
        throw new Error('it calls a Python method');
    return filtered;
}
/** Jinja's `default=` arrives as an object. */
function defaultOf(argument) {
    const isKeywords = typeof argument === 'object' && argument !== null && '__keywords' in argument;
    return isKeywords && 'default' in argument ? argument.default : argument;
}
/**
 * Renders the small Jinja of profiles and properties. Throws UnsetVariable as dbt would, and any other
 * error for Jinja that only dbt can render.
 */
function render(text, { env, vars, names }) {
    if (!/\{[{%#]/.test(text))
        return text;
    let unset;
    const envVar = (name, fallback) => {
        const value = env[name] ?? defaultOf(fallback);
        if (value != null)
            return value;
        unset = new UnsetVariable(name);
        throw unset;
    };
    const variable = (name, fallback) => vars[name] ?? defaultOf(fallback);
    try {
        return environment.renderString(withoutMethods(text), {
            ...names,
            env_var: envVar,
            var: variable,
            True: true,
            False: false,
            None: null,
        });
    }
    catch (error) {
        throw unset ?? error;
    }
}


/***/ }),

/***/ 83704:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fg: () => (/* binding */ markOf),
/* harmony export */   GH: () => (/* binding */ startOf),
/* harmony export */   Gn: () => (/* binding */ buildsAnything),
/* harmony export */   J4: () => (/* binding */ mismatch),
/* harmony export */   RK: () => (/* binding */ outcomesOf),
/* harmony export */   V4: () => (/* binding */ isDbt2),
/* harmony export */   X1: () => (/* binding */ withoutTexts),
/* harmony export */   X3: () => (/* binding */ markPartial),
/* harmony export */   cv: () => (/* binding */ readRunResults),
/* harmony export */   ez: () => (/* binding */ mergeRunResults),
/* harmony export */   nR: () => (/* binding */ markRun),
/* harmony export */   xp: () => (/* binding */ hashVars)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(92857);
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96941);
/* harmony import */ var _artifact_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94982);
/* harmony import */ var _code_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70705);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96497);
/* harmony import */ var _setup_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70259);






const text = zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullish();
const resultSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    unique_id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    status: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    message: text,
    execution_time: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().nullish(),
    relation_name: text,
    compiled_code: text,
    /** Ours, in place of the code: see `withoutTexts`. */
    code_hash: text,
    timing: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ started_at: text, completed_at: text })).nullish(),
    batch_results: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ failed: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J()).nullish() }).nullish(),
});
const runResultsSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    metadata: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        dbt_version: text,
        invocation_id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        generated_at: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        env: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J()).nullish(),
    }),
    elapsed_time: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().nullish(),
    args: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J()),
    results: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(resultSchema),
});
function readRunResults(path) {
    const run = (0,_artifact_js__WEBPACK_IMPORTED_MODULE_1__/* .validate */ .tf)(runResultsSchema, (0,_artifact_js__WEBPACK_IMPORTED_MODULE_1__/* .readJson */ .Vh)(path), path, "dbt's run results");
    if (run.metadata.dbt_version)
        (0,_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .checkDbtVersion */ .tW)(run.metadata.dbt_version, `The writer of ${path}`);
    return run;
}
function isDbt2(version) {
    return version?.startsWith('2.') ?? false;
}
/** dbt copies such variables into its artifacts, which tells apart jobs that share a target folder. */
function markRun(run) {
    return { DBT_ENV_CUSTOM_ENV_STATEWISE_RUN: run };
}
/** dbt 2 leaves these arguments out of its results, so a command that has them says so in a variable. */
function markPartial(args, env) {
    const has = (flag) => args.some((arg) => flag.test(arg));
    const isEmpty = args.findLast((arg) => /^--(no-)?empty$/.test(arg)) === '--empty';
    if (isEmpty || has(/^--(sample|sampled|with-sample)(=|$)/) || (0,_setup_js__WEBPACK_IMPORTED_MODULE_4__/* .dbtVariable */ .lE)(env, 'SAMPLE'))
        return { DBT_ENV_CUSTOM_ENV_STATEWISE_PARTIAL: 'rows' };
    const isWindowed = has(/^--event-time-(start|end)(=|$)/) ||
        (0,_setup_js__WEBPACK_IMPORTED_MODULE_4__/* .dbtVariable */ .lE)(env, 'EVENT_TIME_START') ||
        (0,_setup_js__WEBPACK_IMPORTED_MODULE_4__/* .dbtVariable */ .lE)(env, 'EVENT_TIME_END');
    return isWindowed ? { DBT_ENV_CUSTOM_ENV_STATEWISE_PARTIAL: 'batches' } : {};
}
function markOf({ metadata }) {
    return metadata.env?.STATEWISE_RUN;
}
/** dbt masks secret vars in its artifacts. */
function hashVars(vars) {
    return (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(Object.fromEntries(Object.entries(vars ?? {}).filter(([name]) => !name.startsWith('DBT_ENV_SECRET'))));
}
function timeOf(stamp) {
    return stamp ? Date.parse(/(Z|[+-]\d\d:\d\d)$/.test(stamp) ? stamp : `${stamp}Z`) : undefined;
}
function startOf(run) {
    const end = timeOf(run.metadata.generated_at) ?? 0;
    if (!isDbt2(run.metadata.dbt_version))
        return end - (run.elapsed_time ?? 0) * 1000;
    // dbt 2's elapsed time is the sum over all threads.
    return run.results.reduce((start, { timing }) => Math.min(start, timeOf(timing?.[0]?.started_at) ?? end), end);
}
/** `compile`, `docs generate` and `run-operation` also write results that say "success". */
function buildsAnything({ args }) {
    return ['build', 'run', 'test', 'seed', 'snapshot', 'retry'].includes(String(args.which ?? args.command));
}
/** Why these results are not the outcome of the plan, if they are not. */
function mismatch(run, project, expected) {
    // dbt 2 names neither its target nor its vars; there, the relations and the compiled code must tell.
    const tells = (name) => name in run.args || !isDbt2(run.metadata.dbt_version);
    if (tells('target') && (run.args.target ?? expected.defaultTarget) !== expected.target)
        return `it ran on another target than "${expected.target}"`;
    if ((tells('vars') || 'vars_hash' in run.args) &&
        (run.args.vars_hash ?? hashVars(run.args.vars)) !== expected.varsHash)
        return 'it was given other vars than the plan';
    const relations = new Map(project.nodes.filter((node) => node.type !== 'test').map((node) => [node.id, node.relation?.sql]));
    const moved = run.results.find(({ unique_id: id, relation_name: name }) => name && (relations.get(id) ?? name) !== name);
    return moved && `it built ${moved.relation_name}, not ${relations.get(moved.unique_id)}`;
}
const FAIL_FAST = /fail.fast/i;
function statusOf(result, node, { args, metadata }) {
    const status = result.status.toLowerCase();
    // --fail-fast also calls a node skipped that it cut off while it was running.
    if (status === 'skipped')
        return FAIL_FAST.test(result.message ?? '') ? 'unreported' : 'skipped';
    if (status === 'no-op')
        return 'skipped';
    // Another tool chose not to run it, so it may or may not be current.
    if (status === 'reused')
        return 'unreported';
    if (!['success', 'pass', 'warn'].includes(status) || result.batch_results?.failed?.length)
        return 'failed';
    const marked = metadata.env?.STATEWISE_PARTIAL;
    const windowed = result.batch_results && (args.event_time_start || args.event_time_end || marked);
    if (args.empty || args.sample || marked === 'rows' || windowed)
        return 'partial';
    return status === 'warn' && node.type === 'test' ? 'warn' : 'success';
}
function codeHashOf(result, node, { adapter }, { metadata }) {
    return result.compiled_code
        ? (0,_code_js__WEBPACK_IMPORTED_MODULE_2__/* .hashCode */ .s5)(result.compiled_code, node, adapter, metadata.invocation_id)
        : (result.code_hash ?? undefined);
}
const KEPT_ARGS = /^(which|command|target|empty|sample|full_refresh|store_failures|event_time_(start|end))$/;
/** The same outcome without its SQL, messages, vars and command line, any of which may hold a secret. */
function withoutTexts(run, project) {
    const nodes = new Map(project.nodes.map((node) => [node.id, node]));
    const only = (record, keys) => Object.fromEntries(Object.entries(record ?? {}).filter(([key]) => keys.test(key)));
    return {
        ...run,
        metadata: { ...run.metadata, env: only(run.metadata.env, /^STATEWISE_/) },
        args: { ...only(run.args, KEPT_ARGS), ...('vars' in run.args && { vars_hash: hashVars(run.args.vars) }) },
        results: run.results.map((result) => {
            const node = nodes.get(result.unique_id);
            const message = FAIL_FAST.exec(result.message ?? '')?.[0];
            return {
                ...result,
                message,
                compiled_code: undefined,
                code_hash: node && codeHashOf(result, node, project, run),
            };
        }),
    };
}
/** By id: what the commands, oldest first, did to each node in the end. */
function outcomesOf(runs, project) {
    const nodes = new Map(project.nodes.map((node) => [node.id, node]));
    const outcomes = new Map();
    for (const run of runs) {
        const { results, args, metadata } = run;
        for (const result of results) {
            const node = nodes.get(result.unique_id);
            const status = node && statusOf(result, node, run);
            if (!node || !status || (status === 'skipped' && outcomes.has(node.id)))
                continue;
            const asCompiled = node.type !== 'seed' &&
                !node.traits.runsDifferently &&
                !(node.traits.flips && args.full_refresh) &&
                !(node.type === 'test' && args.store_failures);
            outcomes.set(node.id, {
                status,
                dbtStatus: result.status,
                buildId: metadata.invocation_id,
                seconds: Math.round((result.execution_time ?? 0) * 100) / 100,
                startedAt: timeOf(result.timing?.[0]?.started_at),
                finishedAt: timeOf(result.timing?.at(-1)?.completed_at),
                code: asCompiled ? codeHashOf(result, node, project, run) : undefined,
            });
        }
    }
    return outcomes;
}
/** Tools that read `run_results.json` after the build expect all of it there. */
function mergeRunResults(texts) {
    const documents = texts.map((text) => JSON.parse(text));
    return JSON.stringify({
        ...documents.at(-1),
        results: documents.flatMap(({ results }) => results ?? []),
        elapsed_time: documents.reduce((sum, document) => sum + (document.elapsed_time ?? 0), 0),
    });
}


/***/ }),

/***/ 70259:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SI: () => (/* binding */ readProjectFile),
/* harmony export */   lE: () => (/* binding */ dbtVariable),
/* harmony export */   qY: () => (/* binding */ resolveSetup),
/* harmony export */   y6: () => (/* binding */ flagValue)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var dotenv__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18889);
/* harmony import */ var dotenv__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(dotenv__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var string_argv__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(88579);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71922);
/* harmony import */ var _common_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38994);
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(68135);
/* harmony import */ var _common_secrets_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7168);
/* harmony import */ var _render_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3528);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(40395);











/** Reads `DBT_X`; dbt 1.11 and later prefer the spelling `DBT_ENGINE_X`. */
function dbtVariable(env, name) {
    return env[`DBT_ENGINE_${name}`] || env[`DBT_${name}`] || undefined;
}
/** The value of `--flag value` or `--flag=value`; as in dbt, the last one counts. */
function flagValue(args, flag) {
    const index = args.findLastIndex((arg) => arg === flag || arg.startsWith(`${flag}=`));
    return index < 0 ? undefined : args[index] === flag ? args[index + 1] : args[index]?.slice(flag.length + 1);
}
function findUp(start, file) {
    for (let dir = start;; dir = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(dir)) {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(dir, file), { throwIfNoEntry: false })?.isFile())
            return dir;
        if ((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(dir) === dir)
            return undefined;
    }
}
function withDotenv(dir) {
    const found = findUp(dir, '.env');
    const env = { ...(found ? (0,dotenv__WEBPACK_IMPORTED_MODULE_3__.parse)((0,_common_files_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(found, '.env')) ?? '') : {}), ...process.env };
    for (const [name, value = ''] of Object.entries(env)) {
        const looksSecret = /SECRET|PASSW|PASSPHRASE|TOKEN|(PRIVATE|API|ACCESS)_KEY/i.test(name) && value.length >= 8;
        if (looksSecret || name.startsWith('DBT_ENV_SECRET'))
            (0,_common_secrets_js__WEBPACK_IMPORTED_MODULE_6__/* .addSecret */ .C)(value);
    }
    return env;
}
function commandOf(dbt) {
    const [program = 'dbt', ...args] = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(dbt) ? [dbt] : (0,string_argv__WEBPACK_IMPORTED_MODULE_9__/* .parseArgsStringToArgv */ .R)(dbt);
    return [/[\\/]/.test(program) ? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(program) : program, ...args];
}
function parseVars(text) {
    const vars = text ? (0,_yaml_js__WEBPACK_IMPORTED_MODULE_8__/* .parseDbtYaml */ .b)(text, 'The value of vars', 'bad-input') : {};
    if (!(0,_common_records_js__WEBPACK_IMPORTED_MODULE_10__/* .isRecord */ .u4)(vars)) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .StatewiseError */ .gN('bad-input', 'The value of vars is not a YAML dictionary.', 'Write it as {name: value}.');
    }
    for (const [name, value] of Object.entries(vars))
        if (name.startsWith('DBT_ENV_SECRET'))
            (0,_common_secrets_js__WEBPACK_IMPORTED_MODULE_6__/* .addSecret */ .C)((0,_common_records_js__WEBPACK_IMPORTED_MODULE_10__/* .asText */ .e1)(value));
    return vars;
}
function readProjectFile(projectDir) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(projectDir, 'dbt_project.yml');
    const text = (0,_common_files_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)(path);
    if (text === undefined) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .StatewiseError */ .gN('no-project', `There is no dbt project here: ${path} does not exist.`, 'Set project-dir to the folder that holds dbt_project.yml.');
    }
    const projectFile = (0,_yaml_js__WEBPACK_IMPORTED_MODULE_8__/* .parseDbtYaml */ .b)(text, path, 'no-project');
    if ((0,_common_records_js__WEBPACK_IMPORTED_MODULE_10__/* .isRecord */ .u4)(projectFile))
        return projectFile;
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .StatewiseError */ .gN('no-project', `${path} is empty, or not a YAML dictionary.`, 'Give it at least "name" and "profile".');
}
function resolveSetup(options) {
    const cwd = process.cwd();
    const outer = withDotenv(cwd);
    const projectDir = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(options.projectDir ?? dbtVariable(outer, 'PROJECT_DIR') ?? findUp(cwd, 'dbt_project.yml') ?? cwd);
    const projectFile = readProjectFile(projectDir);
    const nearby = [cwd, projectDir].find((dir) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(dir, 'profiles.yml')));
    const profilesDir = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(options.profilesDir ?? dbtVariable(outer, 'PROFILES_DIR') ?? nearby ?? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), '.dbt'));
    // A profile kept in the project is written for dbt started there: its paths are relative to it.
    const workDir = options.workDir ?? (profilesDir === projectDir ? projectDir : cwd);
    const env = workDir === cwd ? outer : withDotenv(workDir);
    const vars = parseVars(options.vars);
    const extraArgs = options.extraArgs ?? [];
    const setting = (key) => {
        const text = (0,_common_records_js__WEBPACK_IMPORTED_MODULE_10__/* .asText */ .e1)(projectFile[key]);
        try {
            return text && (0,_render_js__WEBPACK_IMPORTED_MODULE_7__/* .render */ .X)(text, { env, vars });
        }
        catch {
            return text;
        }
    };
    const targetPath = flagValue(extraArgs, '--target-path') ?? dbtVariable(env, 'TARGET_PATH') ?? setting('target-path');
    return {
        command: commandOf(options.dbt ?? 'dbt'),
        projectDir,
        profilesDir,
        workDir,
        targetPath: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(projectDir, targetPath ?? 'target'),
        packagesDir: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(projectDir, setting('packages-install-path') ?? 'dbt_packages'),
        projectFile,
        profileName: dbtVariable(env, 'PROFILE') ?? setting('profile') ?? '',
        target: options.target ?? dbtVariable(env, 'TARGET'),
        varsText: options.vars,
        vars,
        extraArgs,
        env,
    };
}


/***/ }),

/***/ 40395:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ parseDbtYaml)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);


/** PyYAML, which dbt uses, reads YAML 1.1 but leaves `y` and `n` as text. Dates stay text here too. */
function likePyYaml(tags) {
    return tags.flatMap((tag) => {
        if (typeof tag === 'string' || tag.collection)
            return [tag];
        if (tag.tag.endsWith(':timestamp'))
            return [];
        if (!tag.tag.endsWith(':bool'))
            return [tag];
        const test = tag.test?.test('true')
            ? /^(?:[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/
            : /^(?:[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/;
        return [{ ...tag, test }];
    });
}
/** An error names the line but never quotes it, since it may hold a password. */
function parseDbtYaml(text, source, code) {
    // Bytes that are not UTF-8 were decoded as U+FFFD, and UTF-16 leaves NULs.
    if (text.includes('\uFFFD') || text.includes('\0'))
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .StatewiseError */ .gN(code, `${source} is not UTF-8 text.`, 'Save it as UTF-8.');
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    const options = {
        version: '1.1',
        customTags: likePyYaml,
        uniqueKeys: false,
        prettyErrors: false,
        lineCounter,
    };
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(text.replace(/\r\n?/g, '\n'), options);
    const [error] = document.errors;
    const fix = 'Correct the YAML there, indenting with plain spaces.';
    if (error) {
        const { line } = lineCounter.linePos(error.pos[0]);
        const cause = error.code.toLowerCase().replaceAll('_', ' ');
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .StatewiseError */ .gN(code, `${source}, line ${line}, is not valid YAML (${cause}).`, fix);
    }
    try {
        return document.toJS({ maxAliasCount: -1 });
    }
    catch (unresolved) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .StatewiseError */ .gN(code, `${source} is not valid YAML: ${(0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(unresolved)}`, fix);
    }
}


/***/ }),

/***/ 45510:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fU: () => (/* binding */ formatTime),
/* harmony export */   jH: () => (/* binding */ periodOf),
/* harmony export */   zH: () => (/* binding */ finestGrain)
/* harmony export */ });
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86713);

function finestGrain(grains) {
    return _project_js__WEBPACK_IMPORTED_MODULE_0__/* .GRAINS */ .zL.find((grain) => grains.includes(grain));
}
const formats = new Map();
function formatIn(timeZone) {
    let format = formats.get(timeZone);
    if (!format) {
        // Swedish writes dates as ISO 8601 does.
        const options = { dateStyle: 'short', timeStyle: 'long', timeZone };
        try {
            format = new Intl.DateTimeFormat('sv-SE', options);
        }
        catch {
            format = new Intl.DateTimeFormat('sv-SE', { ...options, timeZone: 'UTC' });
        }
        formats.set(timeZone, format);
    }
    return format;
}
/** Names the day, hour or minute in which a time falls. */
function periodOf(time, grain, timeZone) {
    const [day = '', clock = '', zone = ''] = formatIn(timeZone).format(time).split(' ');
    if (grain === 'day')
        return day;
    // The zone tells apart the hour that repeats when summer time ends.
    return `${day} ${grain === 'hour' ? `${clock.slice(0, 2)}:00` : clock.slice(0, 5)} ${zone}`;
}
function formatTime(time) {
    return `${new Date(time).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}


/***/ }),

/***/ 18836:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ ownVersion),
/* harmony export */   s: () => (/* binding */ fingerprintChanges)
/* harmony export */ });
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96941);

/** Config that dbt must apply to the relation, but that leaves its rows and columns as they are. */
const ACCESSORY_KEYS = new Set([
    'grants',
    'copy_grants',
    'persist_docs',
    'persisted docs',
    'column tags',
    'indexes',
    'cluster_by',
    'automatic_clustering',
    'labels',
    'target_lag',
    'snowflake_warehouse',
    'query_tag',
]);
/** Config that steers how new rows arrive, not what the old ones hold. */
const LOADING_KEYS = new Set(['on_schema_change', 'on_configuration_change', 'lookback', 'full_refresh']);
const BRANCHES_CHANGED = 'its template renders differently from run to run, and it or a macro or var that it reads changed';
function changedKeys(before, after) {
    return [...new Set([...Object.keys(before), ...Object.keys(after)])].filter((key) => before[key] !== after[key]);
}
function codeMessage(node, sameTemplate) {
    if (node.type === 'seed')
        return 'its file changed';
    if (node.type === 'unit_test')
        return 'its definition or its model changed';
    if (node.language === 'python')
        return 'its Python code changed';
    return sameTemplate && node.traits.introspects
        ? 'its compiled SQL changed, because its template reads the warehouse'
        : 'its compiled SQL changed';
}
function fingerprintChanges(node, before, after) {
    const reasons = [];
    if (before.code !== after.code) {
        const message = codeMessage(node, before.template === after.template);
        reasons.push({ code: 'code-changed', message, before: before.code, after: after.code ?? 'not compiled' });
    }
    for (const part of changedKeys(before.hidden, after.hidden)) {
        const values = { before: before.hidden[part] ?? 'none', after: after.hidden[part] ?? 'none' };
        reasons.push({
            code: 'code-changed',
            message: part === 'branches' ? BRANCHES_CHANGED : `its ${part} changed`,
            ...values,
        });
    }
    for (const key of changedKeys(before.config, after.config)) {
        const values = { before: before.config[key] ?? 'default', after: after.config[key] ?? 'default' };
        reasons.push({ code: 'config-changed', message: `its config changed: ${key}`, ...values });
    }
    return reasons;
}
/** The node's own share of the `logic` and `shape` of its version. */
function ownVersion(node, fingerprint) {
    const { code, template, hidden } = fingerprint;
    const config = Object.entries(fingerprint.config)
        .filter(([key]) => !ACCESSORY_KEYS.has(key))
        .sort();
    // A seed's file and a query's result are data: they call for a build, never for a full refresh.
    const definition = node.type === 'seed' ? '' : node.traits.queriesData ? template : code;
    const defining = config.filter(([key]) => !LOADING_KEYS.has(key));
    return { logic: (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(definition, hidden.branches, defining), shape: (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(code, hidden, config) };
}


/***/ }),

/***/ 16000:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   Gq: () => (/* binding */ reachable),
/* harmony export */   IT: () => (/* binding */ parentsFirst)
/* harmony export */ });
/**
 * Orders items so that each comes after its parents. Parents that are not among the items are
 * ignored, and so is the edge that would close a cycle. Iterative, since chains can be very deep.
 */
function parentsFirst(items, parentsOf) {
    const unvisited = new Map(items.map((item) => [item.key, item]));
    const ordered = [];
    const path = [];
    const visit = (key) => {
        const item = unvisited.get(key);
        if (!item)
            return;
        unvisited.delete(key);
        path.push({ item, parents: parentsOf(item).values() });
    };
    for (const { key } of items) {
        visit(key);
        for (let top = path.at(-1); top; top = path.at(-1)) {
            const next = top.parents.next();
            if (next.done) {
                ordered.push(top.item);
                path.pop();
            }
            else {
                visit(next.value);
            }
        }
    }
    return ordered;
}
/** The starting points and everything that `next` leads to from them. */
function reachable(start, next) {
    const found = new Set(start);
    for (const item of found)
        for (const other of next(item))
            found.add(other);
    return found;
}
function groupBy(items, keysOf) {
    const groups = new Map();
    for (const item of items) {
        for (const key of keysOf(item)) {
            const group = groups.get(key);
            if (group)
                group.push(item);
            else
                groups.set(key, [item]);
        }
    }
    return groups;
}


/***/ }),

/***/ 56689:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ Lineage),
/* harmony export */   k: () => (/* binding */ isIntact)
/* harmony export */ });
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16000);
/* harmony import */ var _trace_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37969);


/** The part of the graph that one job's decisions depend on. */
class Lineage {
    project;
    traces;
    nodes;
    externals;
    /** The selected nodes, and those they read directly or through views, parents first. */
    order;
    /** The keys of those nodes and of their external inputs. */
    keys;
    scope;
    constructor(project, traces) {
        this.project = project;
        this.traces = traces;
        this.scope = new Set(project.scope);
        this.nodes = new Map(project.nodes.map((node) => [node.key, node]));
        this.externals = new Map(project.externals.map((external) => [external.key, external]));
        for (const node of project.nodes) {
            for (const relation of traces.get(node.key)?.literals ?? []) {
                const { key, sql } = relation;
                if (!this.externals.has(key))
                    this.externals.set(key, { key, id: sql, name: sql, relation, literal: true });
            }
        }
        const selected = project.nodes.filter((node) => this.inScope(node)).map((node) => node.key);
        this.keys = (0,_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .reachable */ .Gq)(selected, (key) => this.inputsOf(key));
        const relevant = project.nodes.filter((node) => this.keys.has(node.key));
        // Tables outside the scope are not looked through, but dbt still orders what lies around them.
        const parentsOf = (node) => [
            ...node.inputs.map(({ key }) => key),
            ...this.inputsOf(node.key),
        ];
        const wanted = new Set(relevant);
        this.order = (0,_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .parentsFirst */ .IT)(project.nodes, parentsOf).filter((node) => wanted.has(node));
    }
    inScope(node) {
        return this.scope.has(node.id);
    }
    /** What a node reads. A view outside the scope reads what it read when it was built. */
    inputsOf(key) {
        const node = this.nodes.get(key);
        if (!node)
            return [];
        const trace = this.traces.get(key);
        const asBuilt = trace && (0,_trace_js__WEBPACK_IMPORTED_MODULE_1__/* .passesThrough */ .$t)(trace.kind) ? Object.keys(trace.consumed) : [];
        return this.inScope(node) ? [...node.inputs.map((input) => input.key), ...asBuilt] : asBuilt;
    }
    /** What the view in the warehouse may read. Unless a trace vouches for it, that may be what its code says now. */
    mayRead(view, catalog) {
        const trace = this.traces.get(view.key);
        const recorded = Object.keys(trace?.consumed ?? {});
        const isKnown = this.keys.has(view.key) ? isIntact(view, trace, catalog) : trace && (0,_trace_js__WEBPACK_IMPORTED_MODULE_1__/* .succeeded */ .gq)(trace);
        return isKnown ? recorded : [...new Set([...recorded, ...view.inputs.map(({ key }) => key)])];
    }
    label(key) {
        return (this.nodes.get(key) ?? this.externals.get(key) ?? { id: key, name: key.slice(key.indexOf('/') + 1) });
    }
    /** The relations whose existence matters. */
    relations() {
        return [...this.keys].flatMap((key) => (this.nodes.get(key) ?? this.externals.get(key))?.relation ?? []);
    }
    /** The inputs whose version only the warehouse can give. */
    probes(catalog) {
        const read = new Set(this.order.flatMap((node) => this.inputsOf(node.key)));
        return [...read].flatMap((key) => {
            const node = this.nodes.get(key);
            if (node) {
                const vouchedFor = this.inScope(node) || isIntact(node, this.traces.get(key), catalog);
                return node.relation && (node.traits.selfRefreshing || !vouchedFor)
                    ? [{ relation: node.relation }]
                    : [];
            }
            const external = this.externals.get(key);
            return external?.relation && !external.doubt
                ? [{ relation: external.relation, query: external.query }]
                : [];
        });
    }
}
/** Whether the relation is still as a complete build left it. */
function isIntact(node, trace, catalog) {
    if (!trace || !(0,_trace_js__WEBPACK_IMPORTED_MODULE_1__/* .succeeded */ .gq)(trace))
        return false;
    const entry = node.relation && catalog.entries.get(node.relation.key);
    return entry !== undefined && entry.kind === trace.kind && entry.stamp === trace.stamp;
}


/***/ }),

/***/ 86713:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nu: () => (/* binding */ isTest),
/* harmony export */   he: () => (/* binding */ isCounted),
/* harmony export */   zL: () => (/* binding */ GRAINS)
/* harmony export */ });
const GRAINS = ['minute', 'hour', 'day'];
function isTest(node) {
    return node.type === 'test' || node.type === 'unit_test';
}
/** Models, seeds and snapshots: what headlines and outputs count. */
function isCounted(node) {
    return node.type === 'model' || node.type === 'seed' || node.type === 'snapshot';
}


/***/ }),

/***/ 77331:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ tracesAfter),
/* harmony export */   B: () => (/* binding */ unreported)
/* harmony export */ });
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86713);
/* harmony import */ var _trace_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37969);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30171);



/** The new traces of the nodes that dbt ran, or should have run. */
function tracesAfter(run) {
    const { lineage } = run;
    const versions = new _versions_js__WEBPACK_IMPORTED_MODULE_0__/* .Versions */ .u(lineage, run.facts);
    const written = new Map();
    for (const node of lineage.order) {
        const outcome = lineage.inScope(node) ? run.outcomes.get(node.id) : undefined;
        const earlier = lineage.traces.get(node.key);
        if (outcome?.status === 'skipped' || (!outcome && !run.planned.has(node.id))) {
            versions.keep(node);
        }
        else if (!outcome) {
            if (earlier)
                written.set(node.key, unreported(earlier));
            versions.spoil(node);
        }
        else {
            const trace = traceOfOutcome(run, versions, node, outcome, outcome.status);
            written.set(node.key, trace);
            if ((0,_trace_js__WEBPACK_IMPORTED_MODULE_1__/* .succeeded */ .gq)(trace))
                versions.settle(node, trace, outcome.finishedAt);
            else
                versions.spoil(node);
        }
    }
    return written;
}
/** A test that failed stays failed until it is seen to pass. */
function unreported(trace) {
    return trace.status === 'failed' ? trace : { ...trace, status: 'unreported' };
}
function traceOfOutcome(run, versions, node, outcome, status) {
    const earlier = run.lineage.traces.get(node.key);
    if (earlier && !(0,_project_js__WEBPACK_IMPORTED_MODULE_2__/* .isTest */ .Nu)(node) && (status === 'failed' || status === 'unreported'))
        return { ...earlier, status };
    const before = node.relation && run.facts.entries.get(node.relation.key);
    const after = node.relation && run.after.entries.get(node.relation.key);
    const keptDefinition = node.traits.keepsDefinition && earlier && before && (!after || before.stamp === after.stamp);
    const code = keptDefinition
        ? earlier.fingerprint.code
        : outcome.code === null
            ? undefined
            : (outcome.code ?? node.fingerprint.code);
    const inputs = readInTime(versions.supplies(node.inputs.map(({ key }) => key), earlier), outcome);
    const trace = versions.traceOfBuild(node, { ...node.fingerprint, code }, inputs, outcome.buildId, run.plannedAt);
    return { ...trace, status, seconds: outcome.seconds, kind: after?.kind ?? trace.kind, stamp: after?.stamp };
}
/**
 * dbt does not order a model after a relation that it reads by name or as a source, and separate
 * commands run in any order. An input that was finished too late was not read in its new version.
 */
function readInTime(inputs, { startedAt }) {
    for (const [key, input] of inputs) {
        if (input.readyAt && (startedAt === undefined || input.readyAt > startedAt)) {
            inputs.set(key, { ...input, version: [input.version[0], '', ''] });
        }
    }
    return inputs;
}


/***/ }),

/***/ 37969:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ passesThrough),
/* harmony export */   gq: () => (/* binding */ succeeded),
/* harmony export */   zl: () => (/* binding */ TRACE_STATUSES)
/* harmony export */ });
const TRACE_STATUSES = ['success', 'warn', 'failed', 'partial', 'unreported'];
function succeeded(trace) {
    return trace.status === 'success' || trace.status === 'warn';
}
/** Views and functions hold no rows: their readers see whatever their inputs hold now. */
function passesThrough(kind) {
    return kind === 'view' || kind === 'function';
}


/***/ }),

/***/ 30171:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ Versions)
/* harmony export */ });
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96941);
/* harmony import */ var _clock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45510);
/* harmony import */ var _fingerprint_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18836);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16000);
/* harmony import */ var _lineage_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56689);
/* harmony import */ var _trace_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37969);






const UNTRACKED = {
    why: 'it is read through a view whose inputs this job cannot follow',
    fix: 'select that view as well',
};
/**
 * Follows versions down the graph. Planning and recording share it, so that what a plan predicts
 * is what the record stores. Nodes must be settled in the lineage's order.
 */
class Versions {
    lineage;
    facts;
    settled = new Map();
    /** The keys of the nodes that this run builds, so far. */
    rebuilt = new Set();
    constructor(lineage, facts) {
        this.lineage = lineage;
        this.facts = facts;
    }
    /** The current supply of each key. What cannot be read now counts as unchanged since `trace`. */
    supplies(keys, trace) {
        return new Map(keys.map((key) => {
            const supply = this.settled.get(key) ?? this.unsettled(key);
            const [logic, shape, data] = supply.version;
            const earlier = trace?.consumed[key];
            return [
                key,
                { ...supply, version: [logic || (earlier?.[0] ?? ''), shape || (earlier?.[1] ?? ''), data] },
            ];
        }));
    }
    /** The node stays as the warehouse has it. */
    keep(node) {
        const trace = this.lineage.traces.get(node.key);
        if ((0,_lineage_js__WEBPACK_IMPORTED_MODULE_3__/* .isIntact */ .k)(node, trace, this.facts))
            this.follow(node, trace, 0);
        else
            this.settled.set(node.key, this.outrun(node) ?? this.observed(node.key));
    }
    /** This run builds the node, and leaves it as `trace` describes it. */
    settle(node, trace, readyAt = 0) {
        this.rebuilt.add(node.key);
        this.follow(node, trace, readyAt);
    }
    /** The node was touched, and what it holds now is not known. */
    spoil(node) {
        this.rebuilt.add(node.key);
        this.settled.set(node.key, { version: ['', '', ''], doubt: { key: node.key, ...UNTRACKED } });
    }
    /** The trace that a successful build of the node leaves. `buildId` is new for each build. */
    traceOfBuild(node, fingerprint, inputs, buildId, now) {
        const consumed = [...inputs]
            .sort(([a], [b]) => (a < b ? -1 : 1))
            .map(([key, { version, doubt }]) => [
            key,
            [version[0], version[1], doubt ? '' : version[2]],
        ]);
        const part = (index) => consumed.map(([, version]) => version[index]);
        const own = (0,_fingerprint_js__WEBPACK_IMPORTED_MODULE_2__/* .ownVersion */ .X)(node, fingerprint);
        const { traits } = node;
        const reshapes = traits.reshapes || (traits.selectsStar && [...inputs.values()].some((input) => input.reshapes));
        const renewsData = traits.holdsData || traits.clockAtBuild;
        const data = renewsData ? (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(buildId, node.key) : reshapes ? (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(part(2)) : '';
        const kind = node.kind ?? (node.relation && this.facts.entries.get(node.relation.key)?.kind);
        const literals = consumed.flatMap(([key]) => {
            const external = this.lineage.externals.get(key);
            return external?.literal && external.relation?.parts ? [external.relation] : [];
        });
        return {
            id: node.id,
            project: this.lineage.project.name,
            status: 'success',
            fingerprint,
            version: [(0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(own.logic, part(0)), (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(own.shape, part(1)), data],
            consumed: Object.fromEntries(consumed),
            builtAt: now,
            seconds: 0,
            seenAt: now,
            kind,
            clock: traits.clockInSql ? 'day' : undefined,
            reshapes: reshapes || undefined,
            literals: literals.length > 0 ? literals : undefined,
        };
    }
    follow(node, trace, readyAt) {
        const supply = { version: [...trace.version], reshapes: trace.reshapes, readyAt };
        if (node.traits.selfRefreshing) {
            const { version, doubt } = this.observed(node.key);
            supply.version[2] = (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(trace.version[2], version[2]);
            supply.doubt = doubt;
        }
        else if ((0,_trace_js__WEBPACK_IMPORTED_MODULE_4__/* .passesThrough */ .$t)(trace.kind)) {
            const inputs = [...this.supplies(Object.keys(trace.consumed).sort(), trace).values()];
            const merged = (part) => (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(trace.version[part], ...inputs.map((input) => input.version[part]));
            supply.version = [merged(0), merged(1), merged(2)];
            supply.doubt = inputs.find((input) => input.doubt)?.doubt;
            // A policy can change without a build, so it comes from the node and not from the trace.
            const grain = node.policy.clock ?? trace.clock;
            supply.clock = (0,_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .finestGrain */ .zH)([
                grain === 'ignore' ? undefined : grain,
                ...inputs.map((input) => input.clock),
            ]);
            supply.readyAt = inputs.reduce((latest, input) => Math.max(latest, input.readyAt ?? 0), readyAt);
        }
        this.settled.set(node.key, supply);
    }
    /** A view that no trace vouches for is scanned before the run, which misses what the run builds beneath it. */
    outrun(view) {
        const { lineage, facts, rebuilt } = this;
        if (rebuilt.size === 0 || !facts.entries.has(view.key))
            return undefined;
        const seenThrough = (key) => {
            const node = lineage.nodes.get(key);
            const kinds = [facts.entries.get(key)?.kind ?? node?.kind];
            if (!lineage.keys.has(key))
                kinds.push(lineage.traces.get(key)?.kind);
            return node && kinds.some(_trace_js__WEBPACK_IMPORTED_MODULE_4__/* .passesThrough */ .$t) ? lineage.mayRead(node, facts) : [];
        };
        const built = [...(0,_graph_js__WEBPACK_IMPORTED_MODULE_5__/* .reachable */ .Gq)([view.key], seenThrough)].find((key) => rebuilt.has(key));
        if (built === undefined)
            return undefined;
        const why = `it is a view with no recorded build, and this run builds ${lineage.label(built).name} beneath it`;
        return { version: ['', '', ''], doubt: { key: view.key, why, fix: UNTRACKED.fix } };
    }
    /** An external input, or a node that is reached again through a cycle of undeclared reads. */
    unsettled(key) {
        const node = this.lineage.nodes.get(key);
        const trace = this.lineage.traces.get(key);
        if (node &&
            (0,_lineage_js__WEBPACK_IMPORTED_MODULE_3__/* .isIntact */ .k)(node, trace, this.facts) &&
            !(0,_trace_js__WEBPACK_IMPORTED_MODULE_4__/* .passesThrough */ .$t)(trace.kind) &&
            !node.traits.selfRefreshing) {
            return { version: trace.version };
        }
        return this.observed(key);
    }
    observed(key) {
        const known = this.lineage.externals.get(key)?.doubt;
        const reading = known ? { doubt: known } : (this.facts.readings.get(key) ?? { doubt: UNTRACKED });
        return 'doubt' in reading
            ? { version: ['', '', ''], doubt: { key, ...reading.doubt } }
            : { version: ['', reading.shape, reading.data] };
    }
}


/***/ }),

/***/ 32794:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ publicPlan)
/* harmony export */ });
/* harmony import */ var _common_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7168);

/** The id of a file or an expression is its SQL, which may hold a secret. */
function publicCause(cause) {
    return cause === undefined || /^(model|seed|snapshot|source|test|function)\./.test(cause)
        ? cause
        : (0,_common_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E)(cause);
}
function publicDecision(decision) {
    const reasons = decision.reasons.map((reason) => ({
        ...reason,
        cause: publicCause(reason.cause),
        message: (0,_common_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E)(reason.message),
    }));
    return { ...decision, reasons };
}
/** The plan as it leaves the process. */
function publicPlan(plan) {
    return {
        ...plan,
        decisions: plan.decisions.map(publicDecision),
        dueAnyway: plan.dueAnyway?.map(publicDecision),
        warnings: plan.warnings.map((warning) => ({ ...warning, message: (0,_common_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E)(warning.message) })),
    };
}


/***/ }),

/***/ 79768:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SJ: () => (/* binding */ sqlLines),
/* harmony export */   cz: () => (/* binding */ normalizeSql),
/* harmony export */   nS: () => (/* binding */ joinTokens)
/* harmony export */ });
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44531);
/* harmony import */ var _scanner_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72402);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63157);



/** Drops comments and layout, and nothing else. Text that cannot be tokenised keeps both. */
function normalizeSql(sql, dialect) {
    const text = (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .cleanText */ .X5)(sql);
    const tokens = (0,_scanner_js__WEBPACK_IMPORTED_MODULE_2__/* .scan */ .S)(text, (0,_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .rulesOf */ .f)(dialect));
    return tokens ? joinTokens(tokens) : text;
}
function joinTokens(tokens) {
    return tokens.map((token) => (token.afterBreak ? `\n${token.text}` : token.text)).join(' ');
}
/** Each source line, with the normal form of the tokens that start on it. */
function sqlLines(sql, dialect) {
    const source = (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .cleanText */ .X5)(sql);
    const tokens = (0,_scanner_js__WEBPACK_IMPORTED_MODULE_2__/* .scan */ .S)(source, (0,_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .rulesOf */ .f)(dialect));
    let lineEnd = 0;
    let next = 0;
    return source.split('\n').map((text) => {
        if (!tokens)
            return { text, normal: text };
        lineEnd += text.length + 1;
        const first = next;
        while ((tokens[next]?.start ?? lineEnd) < lineEnd)
            next++;
        return { text, normal: joinTokens(tokens.slice(first, next)).trimStart() };
    });
}


/***/ }),

/***/ 67671:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ analyzePython),
  Q: () => (/* binding */ normalizePython)
});

// EXTERNAL MODULE: ./src/sql/text.ts
var sql_text = __webpack_require__(63157);
;// CONCATENATED MODULE: ./src/sql/python-scanner.ts

const INDENT = /[ \t\f]*/y;
const COMMENT = /#[^\n\r]*/y;
const STRING_START = /(?:[bftu]?r?|r[bft])(?=['"])/iy;
const TOKEN = /(?:\d[\d_]*\.?|\.\d)[\d_]*(?:[eE][+-]?\d+)?\w*|[\w\u0080-\uffff]+|\.\.\.|->|(?:\*\*|\/\/|<<|>>)=?|[-+*/%&|^@<>=!:]=|[^]/y;
/** Undefined when a string or bracket is left open, or the indentation is inconsistent. */
function scanPython(text) {
    const lines = [];
    const indents = [''];
    let tokens = [];
    let lineStart = 0;
    let brackets = 0;
    for (let at = 0; at < text.length;) {
        const char = text.charAt(at);
        if (char === '#')
            at = (0,sql_text/* matchEnd */.XS)(COMMENT, text, at);
        else if (text.startsWith('\\\n', at))
            at += 2;
        else if (' \t\f\n\r'.includes(char)) {
            at++;
            if (brackets > 0 || (char !== '\n' && char !== '\r'))
                continue;
            if (tokens.length > 0)
                tokens = [];
            lineStart = at;
        }
        else {
            if (tokens.length === 0) {
                if (!indentTo(text.slice(lineStart, (0,sql_text/* matchEnd */.XS)(INDENT, text, lineStart)), indents))
                    return undefined;
                lines.push({ depth: indents.length - 1, tokens });
            }
            const end = tokenEnd(text, at);
            if ('([{'.includes(char))
                brackets++;
            else if (')]}'.includes(char))
                brackets--;
            if (end > text.length || brackets < 0)
                return undefined;
            tokens.push(text.slice(at, end));
            at = end;
        }
    }
    return brackets === 0 ? lines : undefined;
}
function isFormatString(token) {
    return /^(?:r?[ft]|[ft]r)['"]/i.test(token);
}
function indentTo(indent, indents) {
    const current = indents.at(-1) ?? '';
    if (indent.length > current.length && indent.startsWith(current))
        indents.push(indent);
    while ((indents.at(-1) ?? '').length > indent.length)
        indents.pop();
    return indents.at(-1) === indent;
}
/** Past the end of the text for a string that is not closed. */
function tokenEnd(text, start) {
    const open = (0,sql_text/* matchEnd */.XS)(STRING_START, text, start);
    const char = text.charAt(open);
    if (char !== "'" && char !== '"')
        return (0,sql_text/* matchEnd */.XS)(TOKEN, text, start);
    const quote = text.startsWith(char.repeat(3), open) ? char.repeat(3) : char;
    const hasFields = isFormatString(text.slice(start, open + 1));
    // Since Python 3.12, a field may hold strings in the same quotes.
    let fields = 0;
    let innerQuote = '';
    for (let at = open + quote.length; at < text.length; at++) {
        const next = text.charAt(at);
        if (next === '\\')
            at += text[at + 1] === '{' ? 0 : 1;
        else if (innerQuote)
            innerQuote = next === innerQuote ? '' : innerQuote;
        else if (fields === 0 && text.startsWith(quote, at))
            return at + quote.length;
        else if (!hasFields)
            continue;
        else if (fields === 0 && text.startsWith('{{', at))
            at++;
        else if (next === '{')
            fields++;
        else if (fields > 0 && next === '}')
            fields--;
        else if (fields > 0 && (next === "'" || next === '"'))
            innerQuote = next;
    }
    return text.length + 1;
}

;// CONCATENATED MODULE: ./src/sql/python.ts


/** Libraries that compute on what they are given, apart from the readers named below. */
const PURE_MODULES = (0,sql_text/* wordSet */.dD)(`__future__ abc array base64 bisect calendar cmath collections copy dataclasses
  datetime dateutil decimal difflib enum fractions functools hashlib heapq holidays itertools json logging math
  numbers operator pprint pytz random re statistics string struct textwrap time typing typing_extensions
  unicodedata uuid warnings zoneinfo numpy pandas polars pyarrow scipy sklearn statsmodels xgboost lightgbm
  prophet pyspark snowflake.snowpark`);
const READING_SUBMODULE = /\.(?:datasets?|io|fs|flight|files|context|dbutils)(?:\.|$)/;
const READING_BUILTINS = (0,sql_text/* wordSet */.dD)('open eval exec compile input __import__ globals locals vars');
const READING_NAMES = (0,sql_text/* wordSet */.dD)(`environ getenv spark dbutils SparkContext sparkSession sparkContext getOrCreate
  getActiveSession get_active_session loadtxt genfromtxt fromfile fromregex memmap memory_map open_csv
  open_file ExcelFile HDFStore ParquetFile ParquetDataset load_model from_csv from_parquet`);
const READING_METHODS = (0,sql_text/* wordSet */.dD)('sql execute executemany table load open connect read readStream session datasets');
const PURE_SESSION_METHODS = (0,sql_text/* wordSet */.dD)(`createDataFrame create_dataframe from_df from_arrow range generator conf
  add_packages query_tag udf`);
const CLOCK_NAMES = (0,sql_text/* wordSet */.dD)(`now utcnow today time_ns localtime gmtime ctime current_date current_time
  current_timestamp localtimestamp sysdate curdate`);
const CLOCK_IN_STRING = /^['"](?:now|today)['"]$|\bcurrent_(?:date|timestamp)\b|\b(?:now|today)\(\)/i;
/** Ignores comments, blank lines, spacing and the width of indentation. Invalid code keeps them. */
function normalizePython(code) {
    const text = (0,sql_text/* cleanText */.X5)(code);
    const lines = scanPython(text);
    return lines?.map(({ depth, tokens }) => '\t'.repeat(depth) + tokens.join(' ')).join('\n') ?? text;
}
/** Takes a model's own code. `opaque` names whatever may read data that dbt does not know of. */
function analyzePython(code) {
    const lines = scanPython((0,sql_text/* cleanText */.X5)(code));
    if (!lines)
        return { readsClock: false, opaque: ['Python that cannot be tokenised'] };
    const tokens = [];
    for (const line of lines) {
        for (const token of line.tokens) {
            tokens.push(token);
            if (isFormatString(token))
                for (const inner of fieldTokens(token))
                    tokens.push(inner);
        }
        tokens.push(';');
    }
    const session = sessionParameter(tokens);
    const opaque = new Set();
    tokens.forEach((token, at) => {
        if (token === 'import') {
            for (const name of importedNames(tokens, at))
                if (!isPure(name))
                    opaque.add((0,sql_text/* excerpt */.Kb)(`import ${name}`));
        }
        else if (token === tokens[session] && at !== session && tokens[at - 1] !== '.') {
            const member = tokens[at + 1] === '.' ? tokens[at + 2] : undefined;
            if (!PURE_SESSION_METHODS.has(member ?? ''))
                opaque.add((0,sql_text/* excerpt */.Kb)(member ? `${token}.${member}` : `${token} passed on`));
        }
        else if (at !== session && mayRead(tokens, at)) {
            const owner = tokens[at - 1] === '.' && /^\w+$/.test(tokens[at - 2] ?? '') ? `${tokens[at - 2]}.` : '';
            opaque.add((0,sql_text/* excerpt */.Kb)(owner + token));
        }
    });
    return { readsClock: tokens.some((_token, at) => isClock(tokens, at)), opaque: [...opaque] };
}
/** The fields of an f-string are code too. */
function fieldTokens(token) {
    const fields = token.match(/\{[^{}]*/g) ?? [];
    return fields.flatMap((field) => field.match(/\w+|[.()]/g) ?? []);
}
/** The index of the second parameter of `def model(dbt, session)`, or -1. */
function sessionParameter(tokens) {
    const start = tokens.findIndex((token, at) => token === 'model' && tokens[at - 1] === 'def');
    const comma = start < 0 ? -1 : tokens.indexOf(',', start);
    return comma < 0 ? -1 : comma + 1;
}
/** `from a import b, c as d` gives `a.b` and `a.c`. */
function importedNames(tokens, keyword) {
    let from = keyword - 1;
    while (from >= 0 && !['from', 'import', ';', ':'].includes(tokens[from] ?? ''))
        from--;
    const prefix = tokens[from] === 'from' ? `${(0,sql_text/* excerpt */.Kb)(tokens.slice(from + 1, keyword).join(''))}.` : '';
    const names = [''];
    for (let at = keyword + 1; at < tokens.length && tokens[at] !== ';' && tokens[at] !== 'import'; at++) {
        const token = tokens[at] ?? '';
        if (token === ',')
            names.push('');
        else if (token !== 'as' && tokens[at - 1] !== 'as' && !'()'.includes(token))
            names[names.length - 1] += token;
    }
    return names.filter(Boolean).map((name) => prefix + name);
}
function isPure(name) {
    const [first = '', second] = name.split('.', 2);
    return (PURE_MODULES.has(first) || PURE_MODULES.has(`${first}.${second}`)) && !READING_SUBMODULE.test(name);
}
function mayRead(tokens, at) {
    const token = tokens[at] ?? '';
    const next = tokens[at + 1];
    if (READING_NAMES.has(token))
        return true;
    const isMember = tokens[at - 1] === '.';
    if (/^(?:read|scan)_/.test(token))
        return next === '(' || isMember || ['import', ','].includes(tokens[at - 1] ?? '');
    if (!isMember)
        return next === '(' && (READING_BUILTINS.has(token) || token === 'load');
    const owner = tokens[at - 2] ?? '';
    // `pa.table(...)` builds a table, and `pyspark.sql` is a module.
    if (owner === 'pyspark' || (token === 'table' && (owner === 'pa' || owner === 'pyarrow')))
        return false;
    return owner === 'duckdb' || (READING_METHODS.has(token) && (next === '(' || next === '.'));
}
function isClock(tokens, at) {
    const token = tokens[at] ?? '';
    if (/['"]$/.test(token))
        return CLOCK_IN_STRING.test(token);
    const isCalled = tokens[at + 1] === '(';
    const isMember = tokens[at - 1] === '.';
    if (CLOCK_NAMES.has(token))
        return isCalled || isMember || tokens[at - 1] === 'import';
    if (token === 'strftime')
        return isMember && tokens[at - 2] === 'time';
    const takesNothing = isCalled && tokens[at + 2] === ')';
    return (takesNothing &&
        (token === 'unix_timestamp' || (token === 'time' && (!isMember || tokens[at - 2] === 'time'))));
}


/***/ }),

/***/ 44531:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ rulesOf)
/* harmony export */ });
const exact = (name) => name;
const lower = (name) => name.toLowerCase();
const POSTGRES = {
    family: 'postgres',
    nestedComments: true,
    nameQuotes: '"',
    dollarQuotes: 'tagged',
    continuedStrings: true,
    customOperators: true,
    // PostgreSQL folds ASCII letters only.
    fold: (name, quoted) => (quoted ? name : name.replace(/[A-Z]+/g, lower)),
};
const SPARK = {
    family: 'spark',
    nestedComments: true,
    backslashEscapes: true,
    nameQuotes: '`',
    dollarQuotes: 'plain',
    unicodeSpaces: true,
    fold: lower,
};
const GENERIC = {
    family: 'generic',
    nameQuotes: '"`',
    dollarQuotes: 'tagged',
    continuedStrings: true,
    customOperators: true,
    fold: exact,
};
const RULES = new Map([
    ['postgres', POSTGRES],
    ['redshift', { ...POSTGRES, family: 'redshift', backslashEscapes: true, fold: lower }],
    ['duckdb', { ...POSTGRES, family: 'duckdb', unicodeSpaces: true, fold: lower }],
    ['spark', SPARK],
    ['databricks', SPARK],
    [
        'snowflake',
        {
            family: 'snowflake',
            lineComment: '//',
            backslashEscapes: true,
            nameQuotes: '"',
            dollarQuotes: 'plain',
            fold: (name, quoted) => (quoted ? name : name.toUpperCase()),
        },
    ],
    [
        'bigquery',
        {
            family: 'bigquery',
            lineComment: '#',
            backslashEscapes: true,
            nameQuotes: '`',
            unicodeSpaces: true,
            fold: exact,
        },
    ],
]);
function rulesOf(dialect) {
    return RULES.get(dialect) ?? GENERIC;
}


/***/ }),

/***/ 72402:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ scan)
});

// EXTERNAL MODULE: ./src/sql/text.ts
var sql_text = __webpack_require__(63157);
;// CONCATENATED MODULE: ./src/sql/lexemes.ts

/** The lexeme never ends, or warehouses disagree on where it does. */
const UNREADABLE = -1;
const REST_OF_LINE = /[^\n\r]*/y;
const DOLLAR_TAG = /\$(?:[A-Za-z_\u0080-\uffff][\w\u0080-\uffff]*)?\$/y;
const NUMBER = /[\d_]*(?:\.(?![A-Za-z_`"])[\d_]*|\.(?=[eE][+-]?\d))?(?:[eE][+-]?\d+)?[\w\u00c0-\u167f\ue000]*/y;
const UNICODE_SPACE = /[\u00a0\u2000-\u200a\u202f\u205f\u3000]/;
const BRACKETED = /\[[^[\]]*\]/y;
function isSpace(text, at, rules) {
    const code = text.charCodeAt(at);
    if (code < 128)
        return code === 32 || (code >= 9 && code <= 13);
    return rules.unicodeSpaces === true && UNICODE_SPACE.test(text.charAt(at));
}
function isDigit(code) {
    return code >= 48 && code <= 57;
}
function isWordPart(code) {
    return ((code >= 97 && code <= 122) ||
        (code >= 65 && code <= 90) ||
        code === 95 ||
        code === 36 ||
        code > 127 ||
        isDigit(code));
}
function wordEnd(text, start, rules) {
    let at = start + 1;
    for (let code = text.charCodeAt(at); isWordPart(code); code = text.charCodeAt(++at)) {
        if (code > 127 && isSpace(text, at, rules))
            break;
    }
    return at;
}
/** Takes a suffix along, as in `1L`, `0xFF` or the name `2020_sales`. */
function numberEnd(text, start) {
    return (0,sql_text/* matchEnd */.XS)(NUMBER, text, start);
}
function lineCommentEnd(text, start, rules) {
    let end = (0,sql_text/* matchEnd */.XS)(REST_OF_LINE, text, start);
    while (rules.family === 'spark' && text.startsWith('\\\n', end - 1))
        end = (0,sql_text/* matchEnd */.XS)(REST_OF_LINE, text, end + 1);
    return end;
}
function blockCommentEnd(text, start, rules) {
    let depth = 1;
    for (let at = start + 2; at < text.length; at++) {
        if (text[at] === '*' && text[at + 1] === '/') {
            if (--depth === 0)
                return at + 2;
            at++;
        }
        else if (text[at] === '/' && text[at + 1] === '*') {
            if (rules.family === 'generic')
                return UNREADABLE;
            if (rules.nestedComments) {
                depth++;
                at++;
            }
        }
    }
    return UNREADABLE;
}
/** `start` is at the opening quote. */
function quotedEnd(text, start, backslashEscapes, rules) {
    const quote = text.charAt(start);
    const triple = quote.repeat(3);
    const isTriple = rules.family === 'bigquery' && quote !== '`' && text.startsWith(triple, start);
    for (let at = start + (isTriple ? 3 : 1); at < text.length; at++) {
        if (text[at] === '\\' && backslashEscapes)
            at++;
        else if (text[at] !== quote)
            continue;
        else if (isTriple) {
            if (text.startsWith(triple, at))
                return at + 3;
        }
        else if (text[at + 1] === quote)
            at++;
        else
            return at + 1;
    }
    return UNREADABLE;
}
/** For an unknown dialect: the end, if it is the same with and without backslash escapes. */
function undisputedQuotedEnd(text, start, rules) {
    const end = quotedEnd(text, start, false, rules);
    return end === quotedEnd(text, start, true, rules) ? end : UNREADABLE;
}
/** `start` when no dollar quote opens there. */
function dollarQuotedEnd(text, start, rules) {
    const tag = text.slice(start, (0,sql_text/* matchEnd */.XS)(DOLLAR_TAG, text, start));
    if (!tag || !rules.dollarQuotes || (rules.dollarQuotes === 'plain' && tag !== '$$'))
        return start;
    const close = text.indexOf(tag, start + tag.length);
    return close < 0 ? UNREADABLE : close + tag.length;
}
/** Snowflake's `@stage/path` and `file:///path`, in which `//`, `--` and `/*` start no comment. */
function locationEnd(text, start, rules) {
    let at = start;
    while (at !== UNREADABLE &&
        at < text.length &&
        !isSpace(text, at, rules) &&
        !",;()'".includes(text.charAt(at))) {
        at = text[at] === '"' ? quotedEnd(text, at, false, rules) : at + 1;
    }
    return at;
}
/** In an unknown dialect `[a  b]` may be a name. `start` when it holds a query or more brackets. */
function bracketedNameEnd(text, start) {
    const name = text.slice(start, (0,sql_text/* matchEnd */.XS)(BRACKETED, text, start));
    if (!name || /\(\s*(?:select|with)\b/i.test(name))
        return start;
    return leavesSomethingOpen(name) || name.includes('--') ? UNREADABLE : start + name.length;
}
function leavesSomethingOpen(text) {
    return text.includes('/*') || [...'\'"`'].some((quote) => text.split(quote).length % 2 === 0);
}
/** The end of a run of operator characters, short of any comment. */
function operatorRunEnd(text, start, rules) {
    let at = start;
    while (at < text.length && '+-*/<>=~!@#%^&|?'.includes(text.charAt(at))) {
        if (at > start && (startsLineComment(text, at, rules) || text.startsWith('/*', at)))
            break;
        at++;
    }
    return at;
}
function startsLineComment(text, at, rules) {
    return (text.startsWith('--', at) || (rules.lineComment !== undefined && text.startsWith(rules.lineComment, at)));
}

;// CONCATENATED MODULE: ./src/sql/scanner.ts

const STRING_PREFIX = /^(?:[benrux]|rb|br)$/i;
const URL_SCHEME = /^(?:file|s3|gcs|azure)$/i;
/** The tokens of a text that went through `cleanText`; undefined when they are not certain. */
function scan(text, rules) {
    return new Scanner(text, rules).run();
}
class Scanner {
    text;
    rules;
    tokens = [];
    generic;
    at = 0;
    sawBreak = false;
    /** The line holds something that is, or may be, a comment, so where it ends matters. */
    breakMatters = false;
    /** Up to here the text is signs that were cut off an operator. */
    signsEnd = 0;
    lastStringHadEscapes = false;
    constructor(text, rules) {
        this.text = text;
        this.rules = rules;
        this.generic = rules.family === 'generic';
    }
    run() {
        while (this.at < this.text.length) {
            this.at = this.step();
            if (this.at === UNREADABLE)
                return undefined;
        }
        return this.tokens;
    }
    /** Reads one lexeme and returns its end. */
    step() {
        const { text, at, rules } = this;
        const char = text.charAt(at);
        if (isSpace(text, at, rules)) {
            if (char === '\n' || char === '\r')
                this.sawBreak = true;
            return at + 1;
        }
        if (char === ',' || char === '(' || char === ')' || char === ';')
            return this.emit('symbol', at + 1);
        if (this.startsNumber())
            return this.emit('number', numberEnd(text, at));
        if (char === '$') {
            const end = dollarQuotedEnd(text, at, rules);
            if (end !== at)
                return this.emit('string', end);
        }
        if (isWordPart(text.charCodeAt(at)))
            return this.word();
        if (char === '.')
            return this.emit('symbol', at + 1);
        if (char === "'" || char === '"' || rules.nameQuotes.includes(char))
            return this.quoted('');
        if (startsLineComment(text, at, rules))
            return this.lineComment();
        if (text.startsWith('/*', at))
            return this.blockComment();
        if (char === '@' && rules.family === 'snowflake')
            return this.emit('location', locationEnd(text, at, rules));
        if (char === '[' && this.generic) {
            const end = bracketedNameEnd(text, at);
            if (end !== at)
                return this.emit('quoted', end);
        }
        return this.symbol();
    }
    startsNumber() {
        const { text, at } = this;
        if (text[at] !== '.')
            return isDigit(text.charCodeAt(at));
        const qualifies = isWordPart(text.charCodeAt(at - 1)) || text[at - 1] === '`';
        return !qualifies && isDigit(text.charCodeAt(at + 1));
    }
    word() {
        const { text, at, rules } = this;
        const end = wordEnd(text, at, rules);
        const next = text[end];
        if (next !== "'" && next !== '"' && next !== '&' && next !== ':')
            return this.emit('word', end);
        const word = text.slice(at, end);
        if (next === "'" || (next === '"' && !rules.nameQuotes.includes(next))) {
            // Oracle's q'[...]' picks its own delimiter.
            if (this.generic && /^n?q$/i.test(word))
                return UNREADABLE;
            if (STRING_PREFIX.test(word) || (this.generic && word.startsWith('_')))
                return this.quoted(word);
        }
        if (rules.continuedStrings && /^u&['"]/i.test(text.slice(at, at + 3)))
            return this.quoted('u&');
        if (rules.family === 'snowflake' && text.startsWith('://', end) && URL_SCHEME.test(word)) {
            return this.emit('location', locationEnd(text, at, rules));
        }
        return this.emit('word', end);
    }
    quoted(prefix) {
        const { text, rules } = this;
        const start = this.at + prefix.length;
        const kind = rules.nameQuotes.includes(text.charAt(start)) ? 'quoted' : 'string';
        if (this.generic)
            return this.emit(kind, undisputedQuotedEnd(text, start, rules));
        if (kind === 'quoted')
            return this.emit(kind, quotedEnd(text, start, rules.family === 'bigquery', rules));
        this.lastStringHadEscapes = rules.backslashEscapes
            ? !(rules.family === 'spark' && /^r$/i.test(prefix))
            : /^e$/i.test(prefix) || (this.continuesString() && this.lastStringHadEscapes);
        return this.emit(kind, quotedEnd(text, start, this.lastStringHadEscapes, rules));
    }
    continuesString() {
        return this.sawBreak && this.rules.continuedStrings === true && this.tokens.at(-1)?.kind === 'string';
    }
    lineComment() {
        const { text, at, rules } = this;
        const end = lineCommentEnd(text, at, rules);
        const comment = text.slice(at, end);
        // To MySQL `1--1` is a sum, and to Oracle `--+` is a hint.
        const mayBeRead = this.generic ? /^--\S/.test(comment) : /^#legacysql\s*$/i.test(comment);
        if (!mayBeRead)
            return end;
        if (at > 0 && !isSpace(text, at - 1, rules) && leavesSomethingOpen(comment))
            return UNREADABLE;
        this.emit('hint', at + comment.trimEnd().length);
        this.breakMatters = true;
        return end;
    }
    blockComment() {
        const { text, at } = this;
        const end = blockCommentEnd(text, at, this.rules);
        if (end === UNREADABLE)
            return end;
        const comment = text.slice(at, end);
        if (comment[2] === '+' || (this.generic && /^\/\*M?!/.test(comment)))
            return this.emit('hint', end);
        if (!comment.includes('\n'))
            return end;
        if (this.breakMatters && !this.sawBreak)
            return UNREADABLE;
        this.sawBreak = true;
        return end;
    }
    symbol() {
        const { text, at, rules } = this;
        if (text.startsWith('::', at) || text.startsWith(':=', at))
            return this.emit('symbol', at + 2);
        if (at < this.signsEnd)
            return this.emit('symbol', at + 1);
        const run = text.slice(at, operatorRunEnd(text, at, rules));
        let length = run.length;
        // PostgreSQL's rule, which lets `a=-1` mean `a = -1`.
        if (length > 1 && !(rules.customOperators && /[~!@#%^&|?]/.test(run))) {
            while (length > 1 && '+-'.includes(run.charAt(length - 1)))
                length--;
            this.signsEnd = at + run.length;
        }
        const end = this.emit('symbol', at + Math.max(length, 1));
        if (this.generic && /#|\/\//.test(run))
            this.breakMatters = true;
        return end;
    }
    emit(kind, end) {
        if (end === UNREADABLE)
            return end;
        const text = this.text.slice(this.at, end);
        const afterBreak = (this.sawBreak && this.breakMatters) || (kind === 'string' && this.continuesString());
        if (this.sawBreak)
            this.breakMatters = false;
        if (this.breakMatters && text.includes('\n'))
            return UNREADABLE;
        this.sawBreak = false;
        this.tokens.push({ kind, text, start: this.at, afterBreak });
        return end;
    }
}


/***/ }),

/***/ 63157:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kb: () => (/* binding */ excerpt),
/* harmony export */   X5: () => (/* binding */ cleanText),
/* harmony export */   XS: () => (/* binding */ matchEnd),
/* harmony export */   dD: () => (/* binding */ wordSet)
/* harmony export */ });
/** Undoes what an editor or a checkout may do to a file: a byte order mark, and CRLF. */
function cleanText(text) {
    return (text.startsWith('\uFEFF') ? text.slice(1) : text).replaceAll('\r\n', '\n');
}
/** Where a sticky pattern's match at `from` ends; `from` when there is none. */
function matchEnd(pattern, text, from) {
    pattern.lastIndex = from;
    return pattern.test(text) ? pattern.lastIndex : from;
}
function wordSet(words) {
    return new Set(words.trim().split(/\s+/));
}
const EXCERPT_LENGTH = 80;
/** One short line, for a message. */
function excerpt(text) {
    const line = text.slice(0, EXCERPT_LENGTH).replace(/\s+/g, ' ');
    return text.length > EXCERPT_LENGTH ? `${line}…` : line;
}


/***/ }),

/***/ 86812:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bw: () => (/* binding */ obstacles),
/* harmony export */   DT: () => (/* binding */ revisionOf),
/* harmony export */   Iy: () => (/* binding */ withExpired),
/* harmony export */   dL: () => (/* binding */ withClaim),
/* harmony export */   "do": () => (/* binding */ withoutClaim),
/* harmony export */   sG: () => (/* binding */ tracesInDoubt)
/* harmony export */ });
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96941);
/* harmony import */ var _planner_record_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77331);


/** The claims in the way: those at work, and those that have waited longer. */
function obstacles({ claims }, run, footprint) {
    const writes = new Set(footprint.writes);
    const reads = new Set(footprint.reads);
    const place = claims.findIndex((claim) => claim.run === run);
    return claims
        .filter((claim, index) => claim.run !== run && (!claim.waiting || place < 0 || index < place))
        .map((claim) => ({
        claim,
        keys: [
            ...claim.writes.filter((key) => writes.has(key) || reads.has(key)),
            ...claim.reads.filter((key) => writes.has(key)),
        ],
    }))
        .filter(({ keys }) => keys.length > 0);
}
/** Adds the claim, or changes it without losing its place. */
function withClaim(state, claimant, footprint, waiting) {
    const place = state.claims.findIndex(({ run }) => run === claimant.run);
    const claim = {
        ...claimant,
        ...footprint,
        waiting,
        beat: (state.claims[place]?.beat ?? 0) + 1,
        renewedAt: Date.now(),
    };
    return { ...state, claims: place < 0 ? [...state.claims, claim] : state.claims.with(place, claim) };
}
function withoutClaim(state, run) {
    return { ...state, claims: state.claims.filter((claim) => claim.run !== run) };
}
/** A claim is the write-ahead record: nothing that it covers is current until its job reports. */
function tracesInDoubt(traces, claims) {
    const result = new Map(traces);
    for (const key of claims.flatMap((claim) => (claim.waiting ? [] : claim.writes))) {
        const trace = traces.get(key);
        if (trace)
            result.set(key, (0,_planner_record_js__WEBPACK_IMPORTED_MODULE_1__/* .unreported */ .B)(trace));
    }
    return result;
}
/** Removes the claims of jobs that will not report. */
function withExpired(state, isExpired) {
    return {
        traces: tracesInDoubt(state.traces, state.claims.filter(isExpired)),
        claims: state.claims.filter((claim) => !isExpired(claim)),
    };
}
/** Changes whenever a job records or gives up on the node, but not when it merely sees it. */
function revisionOf(trace) {
    return trace ? (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(trace.status, trace.builtAt, trace.version, trace.stamp) : '';
}


/***/ }),

/***/ 96310:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ encodeName)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

/** Leaves room for suffixes within the 255 bytes of a file name. */
const LONGEST = 120;
const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)$/;
/** A name that is safe as a file, ref or key, and that no other name shares, even when case is ignored. */
function encodeName(name) {
    const encoded = name.replace(WINDOWS_DEVICE.test(name) ? /^./ : /[^a-z0-9_-]/g, escapeUnit) || '%';
    if (encoded.length <= LONGEST)
        return encoded;
    return `${encoded.slice(0, LONGEST / 2)}+${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(encoded).digest('hex')}`;
}
function escapeUnit(unit) {
    const hex = unit.charCodeAt(0).toString(16);
    return hex.length <= 2 ? `%${hex.padStart(2, '0')}` : `%u${hex.padStart(4, '0')}`;
}


/***/ }),

/***/ 82797:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   GY: () => (/* binding */ withSettings),
/* harmony export */   JG: () => (/* binding */ gitLine),
/* harmony export */   Xi: () => (/* binding */ GitFailure),
/* harmony export */   oB: () => (/* binding */ quietEnvironment)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _common_process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55704);


const TIME_LIMIT_MS = 60_000;
/** These would point git at the user's files, or print credentials. */
const UNWANTED_VARIABLE = /^GIT_(?:DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|SHALLOW_FILE|NAMESPACE|QUARANTINE_PATH|CONFIG|CURL_VERBOSE|TRACE.*)$/;
/** Git ran and failed; the message is what it printed. */
class GitFailure extends Error {
}
/** An environment in which git never prompts, and speaks the English that we match on. */
function quietEnvironment() {
    return {
        ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !UNWANTED_VARIABLE.test(name))),
        LC_ALL: 'C',
        GIT_TERMINAL_PROMPT: '0',
        GIT_ASKPASS: '',
        SSH_ASKPASS_REQUIRE: 'never',
        GCM_INTERACTIVE: 'never',
    };
}
/** Settings travel in the environment, so credentials reach neither a file nor a command line. */
function withSettings(env, settings) {
    const first = Number(env.GIT_CONFIG_COUNT ?? 0);
    const result = { ...env, GIT_CONFIG_COUNT: String(first + settings.length) };
    settings.forEach(([key, value], index) => {
        result[`GIT_CONFIG_KEY_${first + index}`] = key;
        result[`GIT_CONFIG_VALUE_${first + index}`] = value;
    });
    return result;
}
async function git(place, args, input) {
    let pid;
    const { exitCode, stdout, stderr } = await (0,_common_process_js__WEBPACK_IMPORTED_MODULE_1__/* .runProcess */ .R)('git', args, {
        ...place,
        input,
        timeoutMs: TIME_LIMIT_MS,
        // Without a terminal, ssh cannot prompt either.
        ownProcessGroup: true,
        onStart: (child) => (pid = child.pid),
    }).catch((error) => {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .StatewiseError */ .gN('state-unavailable', `Cannot run git in ${place.cwd}: ${(0,_common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`, 'Check that the folder exists and git is installed, or set `state` to a folder or an S3 address.');
    });
    if (exitCode === 0)
        return stdout;
    if (exitCode !== null)
        throw new GitFailure(`${stderr}${args[0] === 'push' ? stdout.toString() : ''}`.trim());
    if (pid !== undefined)
        endHelpers(pid);
    throw new GitFailure(`git ${args[0]} was stopped, or did not finish within ${TIME_LIMIT_MS / 1000} seconds`);
}
async function gitLine(place, args, input) {
    return (await git(place, args, input)).toString().replace(/\r?\n$/, '');
}
/** A transport helper that outlived git could still deliver a push. */
function endHelpers(group) {
    try {
        process.kill(-group, 'SIGKILL');
    }
    catch {
        // None was left.
    }
}


/***/ }),

/***/ 55846:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jd: () => (/* binding */ tokenSettings),
/* harmony export */   dg: () => (/* binding */ registerSecrets),
/* harmony export */   sl: () => (/* binding */ withoutUserInfo)
/* harmony export */ });
/* harmony import */ var _common_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7168);

const EXTRA_HEADER = /^http\.(?:(.+)\.)?extraheader$/;
const AUTHORIZATION = /^authorization:\s*(?:\S+\s+)?(\S+)/i;
/** The settings that send the job's token, unless the remote is elsewhere or has credentials already. */
function tokenSettings(remoteUrl, settings, github) {
    const remote = parseUrl(remoteUrl);
    // GitHub refuses a request with two Authorization headers.
    if (!github?.token || !remote || remote.password || sendsAuthorization(remote, settings))
        return [];
    const server = parseUrl(github.serverUrl);
    if (!server || !covers(server, remote))
        return [];
    const scope = `http.${server.href}`;
    return [
        [`${scope}.extraheader`, `Authorization: Basic ${basicCredential(github.token)}`],
        // After a redirect, git would send the header on to the new host.
        [`${scope}.followRedirects`, 'false'],
    ];
}
function registerSecrets(remoteUrl, settings, github) {
    (0,_common_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .addSecret */ .C)(parseUrl(remoteUrl)?.password);
    for (const [key, value] of settings)
        if (EXTRA_HEADER.test(key))
            (0,_common_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .addSecret */ .C)(AUTHORIZATION.exec(value)?.[1]);
    if (!github?.token)
        return;
    (0,_common_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .addSecret */ .C)(github.token);
    (0,_common_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .addSecret */ .C)(basicCredential(github.token));
}
/** Removes `user:password@` from every URL in a text. */
function withoutUserInfo(text) {
    return text.replace(/:\/\/[^/\s]*@/g, '://');
}
function basicCredential(token) {
    return Buffer.from(`x-access-token:${token}`).toString('base64');
}
function sendsAuthorization(remote, settings) {
    let sends = false;
    for (const [key, value] of settings) {
        const header = EXTRA_HEADER.exec(key);
        const scope = header?.[1] === undefined ? remote : parseUrl(header[1]);
        // An empty value clears the headers before it.
        if (header && scope && covers(scope, remote))
            sends = value !== '' && (sends || AUTHORIZATION.test(value));
    }
    return sends;
}
function covers(scope, url) {
    return scope.origin === url.origin && `${url.pathname}/`.startsWith(scope.pathname.replace(/\/?$/, '/'));
}
function parseUrl(text) {
    return /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
}


/***/ }),

/***/ 47013:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ REMOTE),
/* harmony export */   O: () => (/* binding */ openWorkspace)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71922);
/* harmony import */ var _git_command_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82797);
/* harmony import */ var _git_credentials_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(55846);






/** Not `origin`, so that no setting of the user's, such as `mirror`, applies to it unasked. */
const REMOTE = 'statewise';
const TRANSPORT_SETTING = /^(?:(?:http|credential|url|ssh|protocol)\.|core\.(?:sshcommand|gitproxy)$)/;
const ORIGIN_SETTINGS = ['url', 'pushurl', 'proxy', 'proxyauthmethod', 'uploadpack', 'receivepack'];
const OTHER_STORES = 'or set `state` to a folder or an S3 address.';
async function openWorkspace({ projectDir, github }) {
    const env = (0,_git_command_js__WEBPACK_IMPORTED_MODULE_4__/* .quietEnvironment */ .oB)();
    const { cwd, objectFormat } = await findRepository({ cwd: projectDir, env });
    const settings = await listSettings({ cwd, env });
    const remote = ORIGIN_SETTINGS.flatMap((name) => {
        const found = settings.find(([key]) => key === `remote.origin.${name}`);
        return found ? [[`remote.${REMOTE}.${name}`, found[1]]] : [];
    });
    if (remote[0]?.[0] !== `remote.${REMOTE}.url`) {
        const message = `The repository at ${cwd} has no remote named origin to keep the state in.`;
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .StatewiseError */ .gN('state-unavailable', message, `Add one with \`git remote add origin URL\`, ${OTHER_STORES}`);
    }
    const url = await (0,_git_command_js__WEBPACK_IMPORTED_MODULE_4__/* .gitLine */ .JG)({ cwd, env }, ['ls-remote', '--get-url', 'origin']);
    (0,_git_credentials_js__WEBPACK_IMPORTED_MODULE_5__/* .registerSecrets */ .dg)(url, settings, github);
    const dir = await node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default().mkdtemp(node_path__WEBPACK_IMPORTED_MODULE_2___default().join((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'statewise-git-'));
    const remove = () => node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default().rm(dir, { recursive: true, force: true, maxRetries: 3 });
    try {
        // The folder stays the user's, since a relative remote or key file is resolved from there.
        const bare = { cwd, env: { ...env, GIT_DIR: dir } };
        await (0,_git_command_js__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$Y)(bare, ['init', '--quiet', '--bare', '--template=', `--object-format=${objectFormat}`]);
        const transport = settings.filter(([key]) => TRANSPORT_SETTING.test(key));
        const added = [
            ...notAmong(await listSettings(bare), transport),
            ...remote,
            ...(0,_git_credentials_js__WEBPACK_IMPORTED_MODULE_5__/* .tokenSettings */ .Jd)(url, settings, github),
            ['core.hooksPath', node_path__WEBPACK_IMPORTED_MODULE_2___default().join(dir, 'no-hooks')],
        ];
        return { cwd, env: (0,_git_command_js__WEBPACK_IMPORTED_MODULE_4__/* .withSettings */ .GY)(bare.env, added), remoteUrl: (0,_git_credentials_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutUserInfo */ .sl)(url), remove };
    }
    catch (error) {
        await remove();
        throw error;
    }
}
async function findRepository(place) {
    try {
        const output = await (0,_git_command_js__WEBPACK_IMPORTED_MODULE_4__/* .gitLine */ .JG)(place, ['rev-parse', '--show-object-format', '--show-toplevel']);
        const [objectFormat = '', cwd = ''] = output.split(/\r?\n/);
        return { cwd, objectFormat };
    }
    catch (error) {
        if (!(error instanceof _git_command_js__WEBPACK_IMPORTED_MODULE_4__/* .GitFailure */ .Xi))
            throw error;
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .StatewiseError */ .gN('state-unavailable', `Found no usable git repository around ${place.cwd}: ${(0,_common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`, `Check the project out with git (actions/checkout), ${OTHER_STORES}`);
    }
}
/** In order of precedence, with `include` and `includeIf` resolved. */
async function listSettings(place) {
    const entries = (await (0,_git_command_js__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$Y)(place, ['config', '--list', '-z'])).toString().split('\0').filter(Boolean);
    return entries.map((entry) => {
        const [key = '', ...lines] = entry.split('\n');
        return [key, lines.length > 0 ? lines.join('\n') : 'true'];
    });
}
/** Global settings apply in the workspace anyway, and a header given twice is sent twice. */
function notAmong(inherited, settings) {
    const left = inherited.map((setting) => setting.join('\n'));
    return settings.filter((setting) => {
        const at = left.indexOf(setting.join('\n'));
        if (at >= 0)
            left.splice(at, 1);
        return at < 0;
    });
}


/***/ }),

/***/ 23259:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z: () => (/* binding */ absoluteLocation),
  C: () => (/* binding */ openStore)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
var promises_default = /*#__PURE__*/__webpack_require__.n(promises_);
// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/proper-lockfile/index.js
var proper_lockfile = __webpack_require__(83648);
var proper_lockfile_default = /*#__PURE__*/__webpack_require__.n(proper_lockfile);
// EXTERNAL MODULE: ./src/common/hash.ts
var hash = __webpack_require__(96941);
// EXTERNAL MODULE: ./src/state/document-name.ts
var document_name = __webpack_require__(96310);
// EXTERNAL MODULE: ./src/state/retry.ts
var retry = __webpack_require__(34515);
;// CONCATENATED MODULE: ./src/state/folder.ts









const LOCK_STALE_MS = 3_000;
/** A lock stamped by a clock that runs ahead never looks stale, so waiting has its own limit. */
const LOCK_WAIT_MS = 10_000;
/** ENOENT: another writer fenced this one off. The others come from network drives and Windows. */
const TRANSIENT = new Set(['ENOENT', 'ESTALE', 'EBUSY', 'EAGAIN', 'EMFILE', 'EPERM']);
/** Keeps each document in `<dir>/<name>.json`. Its version is the hash of its content. */
function folderStore(dir) {
    const root = external_node_path_default().resolve(dir);
    const locate = (name) => external_node_path_default().join(root, `${(0,document_name/* encodeName */.a)(name)}.json`);
    return {
        locate,
        read: (name) => attempt('read', locate(name), () => readDocument(locate(name))),
        replace: (name, content, expected) => attempt('write', locate(name), async () => {
            await createFolder(root);
            const release = await lock(locate(name));
            try {
                return await swap(locate(name), content, expected);
            }
            finally {
                await release?.().catch(() => { });
            }
        }),
        close: () => Promise.resolve(),
    };
}
async function readDocument(file) {
    try {
        const content = await promises_default().readFile(file);
        return { content, version: (0,hash/* hashText */.qj)(content) };
    }
    catch (error) {
        if ((0,errors/* codeOf */.$N)(error) === 'ENOENT')
            return undefined;
        throw error;
    }
}
async function createFolder(root) {
    const created = await promises_default().mkdir(root, { recursive: true });
    if (created !== undefined)
        await promises_default().writeFile(external_node_path_default().join(root, '.gitignore'), '*\n');
}
/** Makes writers take turns. Safety does not rest on it: see `swap`. */
async function lock(file) {
    const deadline = performance.now() + LOCK_WAIT_MS;
    while (performance.now() < deadline) {
        try {
            return await proper_lockfile_default().lock(file, { realpath: false, stale: LOCK_STALE_MS, onCompromised: () => { } });
        }
        catch (error) {
            if ((0,errors/* codeOf */.$N)(error) !== 'ELOCKED')
                throw error;
            await (0,external_node_timers_promises_.setTimeout)(5 + Math.random() * 30);
        }
    }
    return undefined;
}
/**
 * A lock can be taken from a writer that only stalled. So each writer creates its draft, deletes all
 * other drafts, and only then compares versions: of two that overlap, at most one has a draft left to
 * rename. This also clears the drafts of killed writers.
 */
async function swap(file, content, expected) {
    const { dir, base } = external_node_path_default().parse(file);
    const prefix = `${base}.draft-`;
    const draft = external_node_path_default().join(dir, prefix + (0,external_node_crypto_.randomUUID)());
    try {
        await writeDurably(draft, content);
        for (const entry of await promises_default().readdir(dir)) {
            const other = external_node_path_default().join(dir, entry);
            if (entry.startsWith(prefix) && other !== draft)
                await promises_default().rm(other, { force: true });
        }
        if ((await readDocument(file))?.version !== expected)
            return undefined;
        await promises_default().rename(draft, file);
        // Not every file system can sync a folder.
        await syncFolder(dir).catch(() => { });
        return (0,hash/* hashText */.qj)(content);
    }
    finally {
        await promises_default().rm(draft, { force: true }).catch(() => { });
    }
}
async function writeDurably(file, content) {
    const handle = await promises_default().open(file, 'wx');
    try {
        await handle.writeFile(content);
        await handle.sync();
    }
    finally {
        await handle.close();
    }
}
async function syncFolder(dir) {
    const handle = await promises_default().open(dir, 'r');
    await handle.sync().finally(() => handle.close());
}
async function attempt(verb, file, action) {
    try {
        return await (0,retry/* withRetries */.L)(action, (error) => TRANSIENT.has((0,errors/* codeOf */.$N)(error) ?? ''));
    }
    catch (error) {
        const isFull = (0,errors/* codeOf */.$N)(error) === 'ENOSPC' || (0,errors/* codeOf */.$N)(error) === 'EDQUOT';
        throw new errors/* StatewiseError */.gN('state-unavailable', `Cannot ${verb} the state at ${file}: ${(0,errors/* messageOf */.bD)(error)}`, isFull
            ? 'Free some space on that disk, then run again.'
            : `Set \`state\` to a folder that this user can ${verb}.`);
    }
}

// EXTERNAL MODULE: ./src/state/git-command.ts
var git_command = __webpack_require__(82797);
// EXTERNAL MODULE: ./src/common/secrets.ts
var secrets = __webpack_require__(7168);
// EXTERNAL MODULE: ./src/state/git-credentials.ts
var git_credentials = __webpack_require__(55846);
;// CONCATENATED MODULE: ./src/state/git-failures.ts




/** Failures that another try cannot cure, each with its fix. */
const LASTING = [
    [
        /returned error: 403|Permission to \S+ denied|Write access to repository not granted/,
        'Add `permissions: contents: write` to the job. A pull request from a fork cannot have it: use `dry-run` there.',
    ],
    [
        /returned error: 401|Authentication failed|could not read (?:Username|Password)|Permission denied \(|Host key verification failed/,
        'Give git credentials for origin. In a workflow, pass a valid `github-token`, or let actions/checkout persist its own.',
    ],
    [
        /returned error: (?:404|30\d)|repository .*not found|does not appear to be a git repository/i,
        'Check the address of origin, and that the credentials can see that repository.',
    ],
    [
        /hook declined|rule violations|deny updating a hidden ref/,
        'Allow pushes to refs/statewise/* on the remote, or set `state` to a folder or an S3 address.',
    ],
];
function isTransient(error) {
    return error instanceof git_command/* GitFailure */.Xi && !LASTING.some(([pattern]) => pattern.test(error.message));
}
/** `action` completes "Cannot ...". */
function explainFailure(action, error) {
    if (error instanceof errors/* StatewiseError */.gN)
        return error;
    const output = (0,errors/* messageOf */.bD)(error);
    return new errors/* StatewiseError */.gN('state-unavailable', (0,secrets/* redact */.E)((0,git_credentials/* withoutUserInfo */.sl)(`Cannot ${action}: ${output}`)), LASTING.find(([pattern]) => pattern.test(output))?.[1] ??
        'Check that `git ls-remote origin` works here and that the temporary folder is writable, then run again.');
}

// EXTERNAL MODULE: ./src/state/git-workspace.ts
var git_workspace = __webpack_require__(47013);
;// CONCATENATED MODULE: ./src/state/git.ts







const FILE = 'state.json';
const FETCH = [
    'fetch',
    '--quiet',
    '--no-tags',
    '--no-prune',
    '--no-auto-gc',
    '--no-recurse-submodules',
    '--no-write-fetch-head',
];
const PUSH = [
    'push',
    '--porcelain',
    '--no-verify',
    '--no-signed',
    '--no-follow-tags',
    '--no-recurse-submodules',
];
/** Keeps each document in the ref `refs/statewise/<name>` of `origin`. Its version is the commit's id. */
async function gitStore(context) {
    const workspace = await (0,git_workspace/* openWorkspace */.O)(context).catch((error) => {
        throw explainFailure('open the state in git', error);
    });
    const refOf = (name) => `refs/statewise/${(0,document_name/* encodeName */.a)(name)}`;
    const locate = (name) => `${refOf(name)} of ${workspace.remoteUrl}`;
    return {
        locate,
        async read(name) {
            try {
                const version = await (0,retry/* withRetries */.L)(() => fetchRef(workspace, refOf(name)), isTransient);
                return version === undefined ? undefined : await git_readDocument(workspace, version, refOf(name));
            }
            catch (error) {
                throw explainFailure(`read the state at ${locate(name)}`, error);
            }
        },
        async replace(name, content, expected) {
            try {
                // Every try pushes the same commit, so one whose answer was lost is found to have succeeded.
                const commit = await createCommit(workspace, content);
                return await (0,retry/* withRetries */.L)(() => pushIfUnchanged(workspace, commit, refOf(name), expected), isTransient);
            }
            catch (error) {
                throw explainFailure(`write the state at ${locate(name)}`, error);
            }
        },
        close: () => workspace.remove(),
    };
}
async function fetchRef(workspace, ref) {
    // A ref of its own, so that reads can overlap.
    const local = `refs/fetched/${(0,external_node_crypto_.randomUUID)()}`;
    try {
        await (0,git_command/* git */.$Y)(workspace, [...FETCH, git_workspace/* REMOTE */.B, `${ref}:${local}`]);
    }
    catch (error) {
        if (error instanceof git_command/* GitFailure */.Xi &&
            error.message.toLowerCase().includes(`couldn't find remote ref ${ref}`))
            return undefined;
        throw error;
    }
    return (0,git_command/* gitLine */.JG)(workspace, ['rev-parse', '--verify', local]);
}
async function git_readDocument(workspace, version, ref) {
    const output = await (0,git_command/* git */.$Y)(workspace, ['cat-file', '--batch'], `${version}:${FILE}\n`);
    const headerEnd = output.indexOf('\n');
    if (output.toString('utf8', 0, headerEnd).split(' ')[1] !== 'blob') {
        throw new errors/* StatewiseError */.gN('state-corrupt', `${ref} of ${workspace.remoteUrl} holds no ${FILE}.`, `If nothing else uses that ref, delete it with \`git push origin :${ref}\`. The next run then builds everything.`);
    }
    return { content: output.subarray(headerEnd + 1, -1), version };
}
/** Written as a raw object, which needs no identity and is never signed. */
async function createCommit(workspace, content) {
    const blob = await (0,git_command/* gitLine */.JG)(workspace, ['hash-object', '-w', '--no-filters', '--stdin'], content);
    const tree = await (0,git_command/* gitLine */.JG)(workspace, ['mktree'], `100644 blob ${blob}\t${FILE}\n`);
    const author = `Statewise <statewise@localhost> ${Math.floor(Date.now() / 1000)} +0000`;
    // Pushing the commit that is already there passes any lease, so no two may be equal.
    const commit = `tree ${tree}\nauthor ${author}\ncommitter ${author}\n\nStatewise state ${(0,external_node_crypto_.randomUUID)()}\n`;
    return (0,git_command/* gitLine */.JG)(workspace, ['hash-object', '-w', '-t', 'commit', '--stdin'], commit);
}
async function pushIfUnchanged(workspace, commit, ref, expected) {
    try {
        await (0,git_command/* git */.$Y)(workspace, [
            ...PUSH,
            `--force-with-lease=${ref}:${expected ?? ''}`,
            git_workspace/* REMOTE */.B,
            `${commit}:${ref}`,
        ]);
        return commit;
    }
    catch (error) {
        // A race lost on the server is worded differently by each; the next try reports it this way.
        if (error instanceof git_command/* GitFailure */.Xi && error.message.includes('[rejected] (stale info)'))
            return undefined;
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/state/index.ts




const KINDS = [
    { matches: /^git$/, open: (_location, context) => gitStore(context), claimTtlMs: 660_000 },
    {
        matches: /^s3:\/\//,
        open: async (location) => (await Promise.all(/* import() */[__webpack_require__.e(711), __webpack_require__.e(615)]).then(__webpack_require__.bind(__webpack_require__, 91615))).s3Store(location),
        claimTtlMs: 60_000,
    },
    { matches: /^(?!\w+:\/\/)/, open: (location) => folderStore((0,external_node_path_.resolve)(location)), claimTtlMs: 30_000 },
];
async function openStore(location, context) {
    const kind = KINDS.find(({ matches }) => matches.test(location));
    if (kind)
        return { store: await kind.open(location, context), claimTtlMs: kind.claimTtlMs };
    const scheme = location.slice(0, location.indexOf('://'));
    throw new errors/* StatewiseError */.gN('bad-input', `State cannot be kept at a ${scheme}:// address.`, 'Set state to git, a folder, or s3://bucket/prefix.');
}
/** Makes a folder's path absolute, so that a later step finds it from anywhere. */
function absoluteLocation(location) {
    return /^git$|^\w+:\/\//.test(location) ? location : (0,external_node_path_.resolve)(location);
}


/***/ }),

/***/ 38911:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ Lease)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _claims_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86812);


/** With git's default of 11 minutes this is one push every five. */
const RENEWALS_PER_TTL = 2.2;
/** Renews a job's claim for as long as the job lives. */
class Lease {
    shared;
    claimant;
    stopped = new AbortController();
    losing = new AbortController();
    renewing;
    constructor(shared, claimant) {
        this.shared = shared;
        this.claimant = claimant;
        this.renewing = this.renewUntilStopped();
    }
    /** Aborts once another job may have taken the claim over. */
    get lost() {
        return this.losing.signal;
    }
    async stop() {
        this.stopped.abort();
        await this.renewing;
    }
    async renewUntilStopped() {
        const { run, ttlMs } = this.claimant;
        const expire = () => setTimeout(() => this.losing.abort(), ttlMs);
        let expiry = expire();
        for (let pause = ttlMs / RENEWALS_PER_TTL; !this.lost.aborted;) {
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(pause, undefined, { signal: this.stopped.signal }).catch(() => { });
            if (this.stopped.signal.aborted)
                break;
            try {
                await this.shared.update((state) => {
                    const claim = state.claims.find((each) => each.run === run);
                    if (!claim)
                        this.losing.abort();
                    return claim
                        ? (0,_claims_js__WEBPACK_IMPORTED_MODULE_1__/* .withClaim */ .dL)(state, this.claimant, { writes: claim.writes, reads: claim.reads }, claim.waiting)
                        : state;
                });
                clearTimeout(expiry);
                expiry = expire();
                pause = ttlMs / RENEWALS_PER_TTL;
            }
            catch {
                // The store may be back before the claim expires.
                pause = ttlMs / 20;
            }
        }
        clearTimeout(expiry);
    }
}


/***/ }),

/***/ 34515:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ withRetries)
/* harmony export */ });
/* harmony import */ var p_retry__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74995);

/** Four more tries over 4 to 8 seconds. Jitter keeps jobs that failed together from returning together. */
const POLICY = { retries: 4, minTimeout: 250, factor: 2, randomize: true, maxRetryTime: 150_000 };
/** The stores' shared policy. Rejects with the last error, or the first that is not transient. */
async function withRetries(attempt, isTransient) {
    // p-retry gives up on a TypeError, and on a system error that comes from another realm.
    const boxed = () => attempt().catch((cause) => Promise.reject(new Error('The attempt failed', { cause })));
    try {
        return await (0,p_retry__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .Ay)(boxed, { ...POLICY, shouldRetry: ({ error }) => isTransient(error.cause) });
    }
    catch (error) {
        throw error.cause;
    }
}


/***/ }),

/***/ 77219:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ SharedState)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(92857);
// EXTERNAL MODULE: ./src/common/records.ts
var records = __webpack_require__(68135);
// EXTERNAL MODULE: ./src/planner/project.ts
var project = __webpack_require__(86713);
// EXTERNAL MODULE: ./src/planner/trace.ts
var trace = __webpack_require__(37969);
;// CONCATENATED MODULE: ./src/state/format.ts





/** Described in docs/state.md. A change that an older release would misread takes a new number and a migration. */
const FORMAT = 1;
const hashes = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP());
const version = schemas/* tuple */.PVZ([schemas/* string */.YjP(), schemas/* string */.YjP(), schemas/* string */.YjP()]);
const parts = schemas/* object */.Ikc({ database: schemas/* string */.YjP(), schema: schemas/* string */.YjP(), name: schemas/* string */.YjP() });
const traceSchema = schemas/* looseObject */._H3({
    id: schemas/* string */.YjP(),
    project: schemas/* string */.YjP(),
    status: schemas/* enum */.k5n(trace/* TRACE_STATUSES */.zl),
    fingerprint: schemas/* object */.Ikc({
        code: schemas/* string */.YjP().optional(),
        template: schemas/* string */.YjP(),
        hidden: hashes,
        config: hashes,
    }),
    version,
    consumed: schemas/* record */.g1P(schemas/* string */.YjP(), version),
    builtAt: schemas/* number */.aig(),
    seconds: schemas/* number */.aig(),
    seenAt: schemas/* number */.aig(),
    kind: schemas/* enum */.k5n(['table', 'view', 'materialized view', 'dynamic table', 'function']).optional(),
    stamp: schemas/* string */.YjP().optional(),
    clock: schemas/* enum */.k5n(project/* GRAINS */.zL).optional(),
    reshapes: schemas/* boolean */.zMY().optional(),
    literals: schemas/* array */.YOg(schemas/* object */.Ikc({ key: schemas/* string */.YjP(), sql: schemas/* string */.YjP(), parts })).optional(),
});
const claimSchema = schemas/* looseObject */._H3({
    run: schemas/* string */.YjP(),
    owner: schemas/* string */.YjP(),
    url: schemas/* string */.YjP().optional(),
    waiting: schemas/* boolean */.zMY(),
    writes: schemas/* array */.YOg(schemas/* string */.YjP()),
    reads: schemas/* array */.YOg(schemas/* string */.YjP()),
    beat: schemas/* number */.aig(),
    ttlMs: schemas/* number */.aig().positive(),
    renewedAt: schemas/* number */.aig(),
});
const stateSchema = schemas/* object */.Ikc({
    format: schemas/* literal */.euz(FORMAT),
    traces: schemas/* record */.g1P(schemas/* string */.YjP(), traceSchema),
    claims: schemas/* array */.YOg(claimSchema),
});
function corrupt(where, cause) {
    return new errors/* StatewiseError */.gN('state-corrupt', `The state in ${where} is damaged: ${cause}. It was left as it is.`, 'Restore it from a copy, or delete it; the next run then builds everything once.');
}
function decodeState(content, where) {
    let json;
    try {
        json = JSON.parse(content.toString().replace(/^\uFEFF/, ''));
    }
    catch {
        throw corrupt(where, 'it is not complete JSON');
    }
    const { format } = (0,records/* asRecord */.qY)(json);
    if (typeof format === 'number' && format > FORMAT) {
        const message = `The state in ${where} has format ${format}; this Statewise reads up to ${FORMAT}. It was left as it is.`;
        throw new errors/* StatewiseError */.gN('state-too-new', message, 'Upgrade Statewise in this job.');
    }
    const parsed = stateSchema.safeParse(json);
    if (!parsed.success)
        throw corrupt(where, `${parsed.error.issues[0]?.path.join('.') || 'it'} is not as expected`);
    return { traces: new Map(Object.entries(parsed.data.traces)), claims: parsed.data.claims };
}
function encodeState({ traces, claims }) {
    return Buffer.from(JSON.stringify({ format: FORMAT, claims, traces: Object.fromEntries(traces) }));
}

;// CONCATENATED MODULE: ./src/state/shared-state.ts



const MOST_CONFLICTS = 60;
/** One environment's state in a store. States are treated as immutable. */
class SharedState {
    store;
    environment;
    last;
    queue = Promise.resolve();
    constructor(store, environment) {
        this.store = store;
        this.environment = environment;
    }
    get location() {
        return this.store.locate(this.environment);
    }
    load() {
        return this.inTurn(async () => (await this.read()).state);
    }
    /**
     * Applies `change` to the newest state, again after each conflict. Returning the same state writes
     * nothing. `change` may see its own earlier write, if the store's answer to it was lost.
     */
    update(change) {
        return this.inTurn(async () => {
            for (let conflicts = 0; conflicts < MOST_CONFLICTS; conflicts += 1) {
                const { state, version } = await this.read();
                const changed = change(state);
                if (changed === state)
                    return state;
                const written = await this.store.replace(this.environment, encodeState(changed), version);
                if (written !== undefined) {
                    this.last = { state: changed, version: written };
                    return changed;
                }
                await (0,promises_.setTimeout)(Math.random() * Math.min(2000, 20 * 2 ** conflicts));
            }
            throw new errors/* StatewiseError */.gN('state-unavailable', `The state in ${this.location} changed under each of ${MOST_CONFLICTS} attempts to write it.`, 'Run fewer jobs at once on this environment.');
        });
    }
    async read() {
        const stored = await this.store.read(this.environment);
        if (!stored)
            return { state: { traces: new Map(), claims: [] } };
        if (this.last?.version !== stored.version) {
            this.last = { state: decodeState(stored.content, this.location), version: stored.version };
        }
        return this.last;
    }
    /** A renewal must not race with the same job's other writes. */
    inTurn(work) {
        const result = this.queue.then(work);
        this.queue = result.catch(() => { });
        return result;
    }
}


/***/ })

};
