export const id = 874;
export const ids = [874];
export const modules = {

/***/ 39987:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ SYSTEM_CLOCK)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);

const SYSTEM_CLOCK = {
    now: () => Date.now(),
    elapsed: () => performance.now(),
    sleep: (ms, signal) => (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(ms, undefined, { signal }).catch(() => { }),
};


/***/ }),

/***/ 95541:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ parseDuration),
/* harmony export */   Xo: () => (/* binding */ formatSeconds),
/* harmony export */   f1: () => (/* binding */ knownSeconds),
/* harmony export */   sO: () => (/* binding */ DAY_MS)
/* harmony export */ });
const DAY_MS = 86_400_000;
const UNITS = [
    [/^(s|secs?|seconds?)$/, 1000],
    [/^(m|mins?|minutes?)$/, 60_000],
    [/^(h|hrs?|hours?)$/, 3_600_000],
    [/^(d|days?)$/, DAY_MS],
    [/^(w|weeks?)$/, 604_800_000],
];
/** Milliseconds for `36h`, `90 minutes` or `1h 30m`. A number needs a unit, unless it is zero. */
function parseDuration(text) {
    const lower = text.trim().toLowerCase();
    if (lower === '0')
        return 0;
    if (!/^(\d+(\.\d+)?\s*[a-z]+\s*)+$/.test(lower))
        return undefined;
    let total = 0;
    for (const [, count = '', unit = ''] of lower.matchAll(/([\d.]+)\s*([a-z]+)/g)) {
        const size = UNITS.find(([pattern]) => pattern.test(unit))?.[1];
        if (size === undefined)
            return undefined;
        total += Number(count) * size;
    }
    return total;
}
/** Undefined when none of them has a time. */
function knownSeconds(items) {
    const times = items.flatMap((item) => item?.seconds ?? []);
    return times.length > 0 ? times.reduce((sum, each) => sum + each) : undefined;
}
function formatSeconds(seconds) {
    if (seconds < 10)
        return `${seconds.toFixed(1)} s`;
    const whole = Math.round(seconds);
    if (whole < 60)
        return `${whole} s`;
    const minutes = Math.floor(whole / 60);
    return minutes < 60
        ? `${minutes} min ${whole % 60} s`
        : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}


/***/ }),

/***/ 71922:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   KW: () => (/* binding */ cancelled),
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
    'state-too-large',
    'wait-timeout',
    'claim-lost',
    'base-unavailable',
    'unsafe-write',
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
function cancelled() {
    return new StatewiseError('cancelled', 'The run was cancelled.', 'Run it again: what had finished is kept.');
}


/***/ }),

/***/ 38994:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E8: () => (/* binding */ withTempDir),
/* harmony export */   To: () => (/* binding */ withForwardSlashes),
/* harmony export */   e8: () => (/* binding */ cacheDir),
/* harmony export */   f8: () => (/* binding */ writeWhole),
/* harmony export */   io: () => (/* binding */ readBytes),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71922);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62450);





/** Undefined when there is no such file. */
function readBytes(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path);
    }
    catch (error) {
        if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) === 'ENOENT' || (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) === 'ENOTDIR')
            return undefined;
        throw error;
    }
}
/** Undefined when there is no such file. One that is not UTF-8 is an error with this `code`. */
function readText(path, code = 'bad-input') {
    const bytes = readBytes(path);
    const text = bytes && (0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeText */ .g7)(bytes);
    if (bytes && text === undefined)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .StatewiseError */ .gN(code, `${path} is not UTF-8 text.`, 'Save it as UTF-8.');
    return text;
}
/** Paths in manifests, reports and arguments have forward slashes on every system. */
function withForwardSlashes(path) {
    return path.replaceAll('\\', '/');
}
/** Readers see the old file or the new one, never half of one. */
function writeWhole(path, content) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), { recursive: true });
    const partial = `${path}.${process.pid}.partial`;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(partial, content);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(partial, path);
}
/** For what only saves time. In a workflow it is in the runner's tool cache, which a self-hosted runner or actions/cache keeps. */
function cacheDir() {
    const { STATEWISE_CACHE_DIR, RUNNER_TOOL_CACHE, XDG_CACHE_HOME } = process.env;
    return (STATEWISE_CACHE_DIR || (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(RUNNER_TOOL_CACHE || XDG_CACHE_HOME || (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), '.cache'), 'statewise'));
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

/***/ 70667:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nz: () => (/* binding */ withValuesHidden),
/* harmony export */   Q1: () => (/* binding */ withValuesBack),
/* harmony export */   X8: () => (/* binding */ hideValues)
/* harmony export */ });
/* harmony import */ var _hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96941);
/* harmony import */ var _public_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39582);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68135);
/**
 * The address of a file or a query may hold the value of a variable, and the next run needs it whole. So what is
 * stored has a hash in the value's place, and a run that is given the same value puts it back.
 */



/** The invisible mark before and after a hash. JSON leaves it as it is. */
const MARK = '\u2064';
const STAND_IN = /\u2064([\w-]{16})\u2064/g;
const QUOTING = new Set(['sql', 'query', 'files', 'location', 'pattern']);
function withValuesHidden(text) {
    return (0,_public_text_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutValues */ .lO)(text, (_, given) => MARK + (0,_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashText */ .qj)(given) + MARK);
}
/** A replacer for `JSON.stringify`. */
function hideValues(key, value) {
    // The `sql` beside `parts` is the name of a relation, which its key shows too.
    if (!QUOTING.has(key) || (0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .asRecord */ .qY)(this).parts)
        return value;
    const hide = (text) => (typeof text === 'string' ? withValuesHidden(text) : text);
    return Array.isArray(value) ? value.map(hide) : hide(value);
}
/** For a value that JSON can hold, given as its JSON. Undefined if this run lacks one of the values. */
function withValuesBack(json) {
    if (!json.includes(MARK))
        return json;
    const values = new Map((0,_public_text_js__WEBPACK_IMPORTED_MODULE_1__/* .givenValues */ .yA)().map((value) => [(0,_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashText */ .qj)(value), JSON.stringify(value).slice(1, -1)]));
    if ([...json.matchAll(STAND_IN)].some(([, hash = '']) => !values.has(hash)))
        return undefined;
    return json.replace(STAND_IN, (_, hash) => values.get(hash) ?? '');
}


/***/ }),

/***/ 49809:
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
/** An item with several keys is in the group of each. */
function groupBy(items, keysOf) {
    const groups = new Map();
    for (const item of items) {
        const keys = keysOf(item);
        for (const key of typeof keys === 'string' ? [keys] : keys) {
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
    // A replacer slows JSON.stringify down, so it is used only where there is an object.
    return hashText(JSON.stringify(values, hasObject(values) ? sortKeys : undefined));
}
function hasObject(value) {
    return Array.isArray(value) ? value.some(hasObject) : typeof value === 'object' && value !== null;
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

/***/ 81857:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ memoizedWeakly),
/* harmony export */   x: () => (/* binding */ memoized)
/* harmony export */ });
/** Computes the result for each key once. Callers share that result, so none may change it. */
function memoized(compute) {
    const results = new Map();
    return (key) => {
        let result = results.get(key);
        if (result === undefined && !results.has(key))
            results.set(key, (result = compute(key)));
        return result;
    };
}
/** As `memoized`, but a result is dropped with its key. */
function memoizedWeakly(compute) {
    const results = new WeakMap();
    return (key) => {
        let result = results.get(key);
        if (!result)
            results.set(key, (result = compute(key)));
        return result;
    };
}


/***/ }),

/***/ 66133:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ unpack),
/* harmony export */   q: () => (/* binding */ pack)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/**
 * A wide project has millions of facts about columns, and a run looks at few of them. So those of each node are kept as
 * one short text, which costs little to load and to store, and which is unpacked only where it is needed.
 */

function pack(value) {
    return (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.deflateRawSync)(JSON.stringify(value), { level: 1 }).toString('base64');
}
function unpack(packed) {
    return JSON.parse((0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.inflateRawSync)(Buffer.from(packed, 'base64')).toString());
}


/***/ }),

/***/ 55704:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ runProcess),
/* harmony export */   a: () => (/* binding */ signalProcess)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80481);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_readline__WEBPACK_IMPORTED_MODULE_1__);


/** Runs a program without a shell. Rejects only when it cannot be started. */
function runProcess(program, args, options = {}) {
    return new Promise((resolve, reject) => {
        const { cwd, env, ownProcessGroup } = options;
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program, args, {
            cwd,
            env,
            detached: ownProcessGroup && process.platform !== 'win32',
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
        if (child.pid)
            options.onStart?.(child);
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
/** A negative id stands for a process group. One that has just ended is no error. */
function signalProcess(id, signal) {
    try {
        process.kill(id, signal);
    }
    catch {
        // None was left.
    }
}


/***/ }),

/***/ 53722:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ manualLink),
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_1__);


/** A test keeps it equal to the version in package.json. */
const VERSION = '1.2.0';
/** A place in the manual: on GitHub where the Action's repository is known, or else in the copy that is installed. */
function manualLink(page, anchor) {
    const { GITHUB_SERVER_URL: server, GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref, STATEWISE_SOURCE_URL: fetched, } = process.env;
    const path = `docs/${page}.md#${anchor}`;
    const source = server && repository && ref ? `${server}/${repository}/blob/${ref}` : fetched;
    // Each program is two folders below the package's top, and npm starts the CLI through a link.
    return source
        ? `${source}/${path}`
        : new URL(`../../${path}`, (0,node_url__WEBPACK_IMPORTED_MODULE_1__.pathToFileURL)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(process.argv[1] ?? '.'))).href;
}


/***/ }),

/***/ 39582:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dz: () => (/* binding */ forPublic),
/* harmony export */   Ig: () => (/* binding */ forLog),
/* harmony export */   Lz: () => (/* binding */ takeWithheld),
/* harmony export */   PH: () => (/* binding */ maskedCode),
/* harmony export */   XE: () => (/* binding */ checkOfCode),
/* harmony export */   bE: () => (/* binding */ addPublicTexts),
/* harmony export */   dM: () => (/* binding */ addValue),
/* harmony export */   lO: () => (/* binding */ withoutValues),
/* harmony export */   sw: () => (/* binding */ hasGivenValues),
/* harmony export */   xV: () => (/* binding */ logOnly),
/* harmony export */   yA: () => (/* binding */ givenValues)
/* harmony export */ });
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68135);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7168);
/**
 * The one door for text that leaves the job: a comment, an annotation, a summary, an output or a store.
 * GitHub masks secrets only in logs, any variable or var may come from a secret, and an error of the
 * warehouse may quote a row. The job's own log hides only what `redact` does.
 */


/** A shorter value would also match ordinary SQL. */
const SHORTEST_MASKED = 4;
/** Outside code, values such as `true`, `daily` and `2030` would also match Statewise's own words. */
const ORDINARY = /^(?:\p{L}{1,7}|\d{1,5})$/u;
const WORD = /[\p{L}\p{N}]+/gu;
/** Invisible marks around a text that only the log may show. A text that is cut short may keep just one. */
const [OPENS, CLOSES] = ['\u2062', '\u2063'];
const MARKS = /[\u2062\u2063]/g;
const MARKED = /(?:(?:\u2062[^\u2063\n]*\u2063?|(?<=^|\n)[^\u2062\u2063\n]*\u2063)(?:[:\s]*(?=\u2062))?)+(?:[^\u2062\u2063\n]*\u2063)?/g;
/** By value, longest first: the name of the variable or var that has it. */
let names = new Map();
let hasValues = false;
/** The project's texts are split into words only when a value turns up. */
let unsplit = [];
const publicWords = new Set();
const withheld = new Set();
/** Registers what a variable or a var was given: a text, or every text inside a list or a mapping. */
function addValue(name, value) {
    if (Array.isArray(value) || (0,_records_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(value)) {
        for (const item of Object.values(value))
            addValue(name, item);
    }
    else if (typeof value === 'string' || typeof value === 'number') {
        hasValues = true;
        const lines = String(value)
            .split(/\r?\n/)
            .map((line) => line.trim())
            .filter((line) => line.length >= SHORTEST_MASKED && !names.has(line));
        if (lines.length === 0)
            return;
        names = new Map([...names, ...lines.map((line) => [line, name])].sort(([a], [b]) => b.length - a.length));
    }
}
/** Whether the run has been given any value that the project's files do not show. */
function hasGivenValues() {
    return hasValues;
}
/** Registers texts that anyone who can read the repository can see, or work out. */
function addPublicTexts(texts) {
    unsplit.push(texts);
}
function wordsOf(text) {
    return text.toLowerCase().match(WORD) ?? [];
}
function isPublicWord(word) {
    for (const texts of unsplit)
        for (const each of texts().flatMap(wordsOf))
            publicWords.add(each);
    unsplit = [];
    return publicWords.has(word);
}
/** Puts `stand` in the place of each registered value for which it gives a text. */
function withoutValues(text, stand) {
    const found = [...names.keys()].filter((value) => text.includes(value));
    if (found.length === 0)
        return text;
    const pattern = new RegExp(found.map((value) => value.replace(/\W/g, '\\$&')).join('|'), 'g');
    return text.replace(pattern, (value) => stand(names.get(value) ?? '', value) ?? value);
}
/** The registered values. */
function givenValues() {
    return [...names.keys()];
}
/** Marks what dbt or the warehouse said about rows or rendered SQL. It may quote any value, in any form. */
function logOnly(text) {
    return text.replace(MARKS, '').replace(/.+/g, (line) => OPENS + line + CLOSES);
}
function forLog(text) {
    return (0,_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E)(text).replace(MARKS, '');
}
function forPublic(text) {
    const unmarked = !text.includes(OPENS) && !text.includes(CLOSES) ? text : text.replace(MARKED, withhold);
    return withoutValues((0,_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E)(unmarked), (name, value) => ORDINARY.test(value) || wordsOf(value).every(isPublicWord) ? undefined : `<${name}>`);
}
function withhold(marked) {
    withheld.add(forLog(marked));
    return "see the job's log";
}
/** What `forPublic` has left out since the last call, for the log to show. */
function takeWithheld() {
    const texts = [...withheld];
    withheld.clear();
    return texts;
}
/** Rendered code with the name of each variable and var in place of its value. */
function maskedCode(code) {
    return withoutValues((0,_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E)(code), (name) => `<${name}>`);
}
/**
 * Tells whether masked code is free of values. A template can change a value beyond recognition, as
 * `urlencode` does, so each word must be one that the project's files have.
 */
function checkOfCode({ texts = [], hasAsked = false }) {
    if (!hasValues && !hasAsked)
        return () => true;
    const own = new Set([...texts, ...names.values()].flatMap(wordsOf));
    // A loop may count to any small number, and so may a query.
    const isAllowed = (word) => /^\d+$/.test(word)
        ? !hasAsked && (word.length < SHORTEST_MASKED || isPublicWord(word))
        : isPublicWord(word);
    return (masked) => wordsOf(masked).every((word) => own.has(word) || isAllowed(word));
}


/***/ }),

/***/ 68135:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ej: () => (/* binding */ textsIn),
/* harmony export */   F$: () => (/* binding */ changedKeys),
/* harmony export */   a3: () => (/* binding */ withoutFalsy),
/* harmony export */   cJ: () => (/* binding */ omit),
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
    const isScalar = typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
    return isScalar && value !== '' ? String(value) : undefined;
}
function withoutFalsy(record) {
    const kept = {};
    for (const key in record)
        if (record[key])
            kept[key] = record[key];
    return kept;
}
function omit(record, keys) {
    return Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key)));
}
/** The keys that were changed or removed, and then those that were added. */
function changedKeys(before, after) {
    return Object.keys({ ...before, ...after }).filter((key) => before[key] !== after[key]);
}
/** The strings in a value, at any depth. */
function textsIn(value) {
    if (typeof value === 'string')
        return [value];
    return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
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

/***/ 77498:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ shipped)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_2__);



/** The folders `python` and `programs` stand beside `src`, and are copied to beside the bundle's folder. */
function root() {
    let dir = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(import.meta.url));
    while ((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(dir) !== dir && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)([dir, 'python', 'dbt_statewise'].join(node_path__WEBPACK_IMPORTED_MODULE_1__.sep)))
        dir = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(dir);
    return dir;
}
/** The path of a file or folder that is shipped with Statewise and is not TypeScript. */
function shipped(folder, ...path) {
    return [root(), folder, ...path].join(node_path__WEBPACK_IMPORTED_MODULE_1__.sep);
}


/***/ }),

/***/ 62450:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kb: () => (/* binding */ excerpt),
/* harmony export */   X5: () => (/* binding */ cleanText),
/* harmony export */   XS: () => (/* binding */ matchEnd),
/* harmony export */   dD: () => (/* binding */ wordSet),
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   yG: () => (/* binding */ parseBoolean)
/* harmony export */ });
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7168);

const UTF_8 = new TextDecoder('utf-8', { fatal: true });
/** Without a byte order mark. Undefined when the bytes are not UTF-8. */
function decodeText(bytes) {
    try {
        return UTF_8.decode(bytes);
    }
    catch {
        return undefined;
    }
}
/** Undoes what an editor or a checkout may do to a file: a byte order mark, and CRLF. */
function cleanText(text) {
    const unmarked = text.startsWith('\uFEFF') ? text.slice(1) : text;
    return unmarked.includes('\r') ? unmarked.replaceAll('\r\n', '\n') : unmarked;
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
/** One short line, for a message. Secrets are hidden first, since half of one could not be found later. */
function excerpt(whole) {
    const text = (0,_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E)(whole);
    const line = text.slice(0, EXCERPT_LENGTH).replace(/\s+/g, ' ');
    return text.length > EXCERPT_LENGTH ? `${line}…` : line;
}
/** The spellings that dbt's own flags and variables accept. */
function parseBoolean(text) {
    if (/^(true|t|yes|y|on|1)$/i.test(text.trim()))
        return true;
    return /^(false|f|no|n|off|0)$/i.test(text.trim()) ? false : undefined;
}


/***/ }),

/***/ 67358:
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

/***/ 40678:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ ResultsCollector)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/common/files.ts
var files = __webpack_require__(38994);
// EXTERNAL MODULE: ./src/common/hash.ts
var hash = __webpack_require__(96941);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/dbt/artifacts/manifest.ts
var artifacts_manifest = __webpack_require__(36841);
// EXTERNAL MODULE: ./src/dbt/artifacts/results.ts
var artifacts_results = __webpack_require__(28192);
;// CONCATENATED MODULE: ./src/dbt/artifacts/code-of-manifest.ts
/** The results of dbt 2 do not say how it was called, so only the code that it ran shows `--empty` or other vars. */



/** What `--empty` puts in place of a `ref()` or a `source()`. */
const WITHOUT_ROWS = /\(select \* from [^()]+ limit 0\)/;
function manifestOf({ metadata }, path) {
    try {
        const manifest = (0,artifacts_manifest/* readManifest */.WI)(path);
        return manifest.metadata.invocation_id === metadata.invocation_id ? manifest : undefined;
    }
    catch (error) {
        if (error instanceof errors/* StatewiseError */.gN)
            return undefined;
        throw error;
    }
}
/**
 * Where results have no compiled code, takes it from the manifest of the same command. A user's own command counts
 * as partial if its code reads no rows, or cannot be found (`lacksCode`).
 */
function withCodeOfManifest(run, manifestPath, project) {
    if (!(0,artifacts_results/* isDbt2 */.V4)(run.metadata.dbt_version) || !(0,artifacts_results/* buildsAnything */.Gn)(run))
        return { run, lacksCode: false };
    const hasCode = run.results.some((result) => result.compiled_code);
    const manifest = hasCode ? undefined : manifestOf(run, manifestPath);
    const lacksCode = !hasCode && !manifest;
    const results = run.results.map((result) => ({
        ...result,
        compiled_code: result.compiled_code ?? manifest?.nodes[result.unique_id]?.compiled_code,
    }));
    const nodes = new Map(project.nodes.map((node) => [node.id, node]));
    const readsNoRows = (result) => {
        const node = nodes.get(result.unique_id);
        return (node !== undefined &&
            WITHOUT_ROWS.test(result.compiled_code ?? '') &&
            (0,artifacts_results/* codeHashOf */.Vq)(result, node, project, run) !== node.dependencies.code);
    };
    const isPartial = !(0,artifacts_results/* markOf */.Fg)(run) && (lacksCode || results.some(readsNoRows));
    const env = { ...run.metadata.env, ...(isPartial && { STATEWISE_PARTIAL: 'rows' }) };
    return { run: { ...run, metadata: { ...run.metadata, env }, results }, lacksCode };
}

;// CONCATENATED MODULE: ./src/dbt/artifacts/collect.ts






/** No dbt command that reaches a warehouse takes less time than this. If one is missed, its nodes count as not built. */
const POLL_MS = 100;
function manifestBeside(runResults) {
    return (0,external_node_path_.join)(runResults, '../manifest.json');
}
/** Keeps the outcome in each `run_results.json`, which every dbt command overwrites. */
class ResultsCollector {
    source;
    copies;
    project;
    seen;
    lacksCode = false;
    constructor({ targetPath, project }, dir) {
        this.project = project;
        this.source = (0,external_node_path_.join)(targetPath, 'run_results.json');
        this.copies = (0,external_node_path_.join)(dir, 'results');
    }
    /** Collects until the returned function is called. */
    watch() {
        const timer = setInterval(() => this.collect(), POLL_MS);
        return () => clearInterval(timer);
    }
    collect() {
        try {
            const { mtimeMs, size } = (0,external_node_fs_.statSync)(this.source);
            // dbt 2 writes the manifest after the results.
            const manifest = this.lacksCode && (0,external_node_fs_.statSync)(manifestBeside(this.source), { throwIfNoEntry: false });
            const version = `${mtimeMs} ${size} ${manifest && `${manifest.mtimeMs} ${manifest.size}`}`;
            if (this.seen === version)
                return;
            this.seen = version;
            this.add(this.source);
        }
        catch {
            // There is none yet, or dbt is half way through writing it.
        }
    }
    add(path) {
        const { run, lacksCode } = withCodeOfManifest((0,artifacts_results/* readRunResults */.cv)(path), manifestBeside(path), this.project);
        const copy = (0,external_node_path_.join)(this.copies, `${(0,hash/* hashText */.qj)(run.metadata.invocation_id)}.json`);
        this.lacksCode = lacksCode;
        // A copy that has the code is kept, since a later command may have overwritten the manifest that it came from.
        if (!lacksCode || !(0,external_node_fs_.existsSync)(copy))
            (0,files/* writeWhole */.f8)(copy, JSON.stringify((0,artifacts_results/* withoutTexts */.X1)(run, this.project)));
    }
    /** The commands that built or tested anything, oldest first. */
    runs() {
        const files = (0,external_node_fs_.existsSync)(this.copies)
            ? (0,external_node_fs_.readdirSync)(this.copies).filter((name) => name.endsWith('.json'))
            : [];
        const runs = files.map((name) => (0,artifacts_results/* readRunResults */.cv)((0,external_node_path_.join)(this.copies, name))).filter(artifacts_results/* buildsAnything */.Gn);
        return runs.sort((a, b) => (0,artifacts_results/* startOf */.GH)(a) - (0,artifacts_results/* startOf */.GH)(b));
    }
}


/***/ }),

/***/ 36841:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gh: () => (/* binding */ foreignKeysOf),
/* harmony export */   Ol: () => (/* binding */ isEnabled),
/* harmony export */   Sd: () => (/* binding */ inlinedInto),
/* harmony export */   WI: () => (/* binding */ readManifest),
/* harmony export */   aL: () => (/* binding */ GRAPH_PARTS),
/* harmony export */   aw: () => (/* binding */ isEphemeral),
/* harmony export */   fj: () => (/* binding */ runnableNodes),
/* harmony export */   hS: () => (/* binding */ parentsWithInlined),
/* harmony export */   sm: () => (/* binding */ nameWithVersion),
/* harmony export */   tW: () => (/* binding */ checkDbtVersion)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92857);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68135);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62450);
/* harmony import */ var _artifact_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67358);





const text = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish();
const mapping = zod__WEBPACK_IMPORTED_MODULE_3__/* .custom */ .IeY(_common_records_js__WEBPACK_IMPORTED_MODULE_4__/* .isRecord */ .u4, 'expected an object');
const ids = zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).nullish();
const dependsOn = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ nodes: ids, macros: ids }).nullish();
/** `readManifest` adds this field. It holds the properties that no schema here names, since templates can read those too. */
const unnamed = { otherProperties: zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J().optional() };
const named = {
    ...unnamed,
    unique_id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    package_name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    original_file_path: text,
    config: mapping.nullish(),
    meta: mapping.nullish(),
};
const located = { ...named, database: text, schema: text, relation_name: text };
const nodeSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    ...located,
    resource_type: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    alias: text,
    patch_path: text,
    root_path: text,
    language: text,
    raw_code: text,
    compiled_code: text,
    checksum: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ checksum: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }).nullish(),
    depends_on: dependsOn,
    description: text,
    tags: zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J().optional(),
    columns: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), mapping).nullish(),
    constraints: zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J().optional(),
    version: zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig()]).nullish(),
    latest_version: zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig()]).nullish(),
    fqn: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).nullish(),
    access: text,
    deprecation_date: text,
    attached_node: text,
    test_metadata: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ kwargs: mapping.nullish() }).nullish(),
    arguments: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(mapping).nullish(),
    returns: mapping.nullish(),
    overloads: zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J().optional(),
});
const sourceSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    ...located,
    source_name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    identifier: text,
    source_meta: mapping.nullish(),
    external: mapping.nullish(),
    columns: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), mapping).nullish(),
    loaded_at_field: text,
    loaded_at_query: text,
    freshness: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ filter: text }).nullish(),
});
const unitTestSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    ...named,
    depends_on: dependsOn,
    given: zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J().optional(),
    expect: zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J().optional(),
    overrides: zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J().optional(),
});
const macroSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    unique_id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    package_name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    original_file_path: text,
    macro_sql: text,
    depends_on: dependsOn,
});
const byId = (schema) => zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), schema)
    .nullish()
    .transform((entries) => entries ?? {});
/** Never built, but a selection can lead through them to models. */
const semanticSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    ...unnamed,
    depends_on: dependsOn,
    config: mapping.nullish(),
    tags: zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J().optional(),
    original_file_path: text,
});
const headerSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ metadata: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ dbt_version: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }) });
const manifestSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    metadata: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        dbt_version: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        adapter_type: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        project_name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        invocation_id: text,
    }),
    nodes: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), nodeSchema),
    functions: byId(nodeSchema),
    sources: byId(sourceSchema),
    unit_tests: byId(unitTestSchema),
    macros: byId(macroSchema),
    exposures: byId(semanticSchema.extend({ name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() })),
    semantic_models: byId(semanticSchema),
    metrics: byId(semanticSchema),
    saved_queries: byId(semanticSchema),
    groups: byId(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc(unnamed)),
});
/** The parts of the manifest that templates see as `graph`. */
const GRAPH_PARTS = [
    'nodes',
    'functions',
    'sources',
    'unit_tests',
    'exposures',
    'semantic_models',
    'metrics',
    'saved_queries',
    'groups',
];
/** These tell what one dbt command did with a node, and differ between two that read the same project. */
const OF_THE_COMMAND = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .wordSet */ .dD)(`created_at index compiled compiled_path build_path extra_ctes extra_ctes_injected
  deferred defer_relation batch batch_info previous_batch_results config_call_dict unrendered_config_call_dict`);
function checkDbtVersion(version, source) {
    const [major = 0, minor = 0] = version.split('.').map((part) => parseInt(part, 10));
    if ((major === 1 && minor >= 7) || major === 2)
        return;
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .StatewiseError */ .gN('unsupported-dbt', `${source} is dbt ${version}; Statewise supports dbt 1.7 to 2.x.`, major > 2 ? 'Upgrade Statewise.' : 'Upgrade dbt.');
}
function readManifest(path, writer = `The writer of ${path}`) {
    const json = (0,_artifact_js__WEBPACK_IMPORTED_MODULE_2__/* .readJson */ .Vh)(path);
    checkDbtVersion((0,_artifact_js__WEBPACK_IMPORTED_MODULE_2__/* .validate */ .tf)(headerSchema, json, path, 'a dbt manifest').metadata.dbt_version, writer);
    const manifest = (0,_artifact_js__WEBPACK_IMPORTED_MODULE_2__/* .validate */ .tf)(manifestSchema, json, path, 'a dbt manifest');
    const written = json;
    for (const part of GRAPH_PARTS)
        for (const [id, entry] of Object.entries(manifest[part]))
            entry.otherProperties = propertiesBeyond(entry, written[part]?.[id] ?? {});
    return manifest;
}
function propertiesBeyond(parsed, written) {
    const others = [];
    for (const key in written)
        if (!(key in parsed || OF_THE_COMMAND.has(key)))
            others.push(key, written[key]);
    return others;
}
function nameWithVersion({ name, version }) {
    return version == null ? name : `${name}.v${version}`;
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
/** The ids of the node's parents, and of the parents of the models that are inlined into it. */
function parentsWithInlined(manifest, node) {
    return [node, ...inlinedInto(manifest, node)].flatMap((each) => each.depends_on?.nodes ?? []);
}
/** Those of the model and of its columns. */
function foreignKeysOf({ constraints, columns }) {
    return [constraints, ...Object.values(columns ?? {}).map((column) => column.constraints)]
        .flat()
        .map(_common_records_js__WEBPACK_IMPORTED_MODULE_4__/* .asRecord */ .qY)
        .filter(({ type }) => type === 'foreign_key');
}


/***/ }),

/***/ 28192:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fg: () => (/* binding */ markOf),
/* harmony export */   GH: () => (/* binding */ startOf),
/* harmony export */   Gn: () => (/* binding */ buildsAnything),
/* harmony export */   J4: () => (/* binding */ mismatch),
/* harmony export */   RK: () => (/* binding */ outcomesOf),
/* harmony export */   V4: () => (/* binding */ isDbt2),
/* harmony export */   Vq: () => (/* binding */ codeHashOf),
/* harmony export */   X1: () => (/* binding */ withoutTexts),
/* harmony export */   X3: () => (/* binding */ markPartial),
/* harmony export */   cv: () => (/* binding */ readRunResults),
/* harmony export */   ez: () => (/* binding */ mergeRunResults),
/* harmony export */   nR: () => (/* binding */ markRun),
/* harmony export */   xp: () => (/* binding */ hashVars)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(92857);
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96941);
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(68135);
/* harmony import */ var _model_history_totals_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(44515);
/* harmony import */ var _parse_yaml_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92525);
/* harmony import */ var _config_arguments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51353);
/* harmony import */ var _config_secret_names_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(12236);
/* harmony import */ var _config_setup_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2912);
/* harmony import */ var _project_code_code_hash_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60912);
/* harmony import */ var _artifact_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67358);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(36841);











const text = zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().nullish();
const resultSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    unique_id: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    status: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    message: text,
    execution_time: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig().nullish(),
    adapter_response: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
        bytes_billed: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig().nullish(),
        slot_ms: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig().nullish(),
        // The plugin adds these.
        statewise_not_run: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY().optional(),
        statewise_full_refresh: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY().optional(),
    })
        .nullish(),
    relation_name: text,
    compiled_code: text,
    /** Ours, in place of the code: see `withoutTexts`. */
    code_hash: text,
    timing: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ started_at: text, completed_at: text })).nullish(),
    batch_results: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ failed: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .unknown */ .L5J()).nullish() }).nullish(),
});
const runResultsSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    metadata: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
        dbt_version: text,
        invocation_id: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
        generated_at: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
        env: zod__WEBPACK_IMPORTED_MODULE_7__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_7__/* .unknown */ .L5J()).nullish(),
    }),
    elapsed_time: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig().nullish(),
    args: zod__WEBPACK_IMPORTED_MODULE_7__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_7__/* .unknown */ .L5J()),
    results: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(resultSchema),
});
/** Leaves out the nodes that the plugin lists, and that dbt did not run. */
function readRunResults(path) {
    const run = (0,_artifact_js__WEBPACK_IMPORTED_MODULE_5__/* .validate */ .tf)(runResultsSchema, (0,_artifact_js__WEBPACK_IMPORTED_MODULE_5__/* .readJson */ .Vh)(path), path, "dbt's run results");
    if (run.metadata.dbt_version)
        (0,_manifest_js__WEBPACK_IMPORTED_MODULE_6__/* .checkDbtVersion */ .tW)(run.metadata.dbt_version, `The writer of ${path}`);
    return { ...run, results: run.results.filter((result) => !result.adapter_response?.statewise_not_run) };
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
    const given = (0,_config_arguments_js__WEBPACK_IMPORTED_MODULE_2__/* .parseFlags */ .b)(args).map(({ name }) => name);
    const has = (...names) => names.some((name) => given.includes(name));
    const isEmpty = given.lastIndexOf('empty') > given.lastIndexOf('no-empty');
    if (isEmpty || has('sample', 'sampled', 'with-sample') || (0,_config_setup_js__WEBPACK_IMPORTED_MODULE_3__/* .dbtVariable */ .lE)(env, 'SAMPLE'))
        return { DBT_ENV_CUSTOM_ENV_STATEWISE_PARTIAL: 'rows' };
    const isWindowed = has('event-time-start', 'event-time-end') ||
        (0,_config_setup_js__WEBPACK_IMPORTED_MODULE_3__/* .dbtVariable */ .lE)(env, 'EVENT_TIME_START') ||
        (0,_config_setup_js__WEBPACK_IMPORTED_MODULE_3__/* .dbtVariable */ .lE)(env, 'EVENT_TIME_END');
    return isWindowed ? { DBT_ENV_CUSTOM_ENV_STATEWISE_PARTIAL: 'batches' } : {};
}
function markOf({ metadata }) {
    return metadata.env?.STATEWISE_RUN;
}
/** As dbt writes a value into its artifacts. */
function asReported(value) {
    if (value instanceof _parse_yaml_values_js__WEBPACK_IMPORTED_MODULE_1__/* .PythonValue */ .Uz)
        return value.type === 'datetime' ? value.isoText : value;
    if (Array.isArray(value))
        return value.map(asReported);
    return (0,_common_records_js__WEBPACK_IMPORTED_MODULE_8__/* .isRecord */ .u4)(value)
        ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, asReported(item)]))
        : value;
}
/** The same for our reading of the vars and for dbt's report of them, which masks each secret var wherever its text occurs. */
function hashVars(vars) {
    const entries = Object.entries((0,_common_records_js__WEBPACK_IMPORTED_MODULE_8__/* .asRecord */ .qY)(asReported(vars)));
    const secrets = entries.flatMap(([name, value]) => (0,_config_secret_names_js__WEBPACK_IMPORTED_MODULE_9__/* .isDbtSecret */ .n5)(name) && String(value).trim() ? String(value) : []);
    const isMasked = (value) => secrets.some((secret) => JSON.stringify(value).includes(JSON.stringify(secret).slice(1, -1)));
    return (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(Object.fromEntries(entries.filter(([name, value]) => !(0,_config_secret_names_js__WEBPACK_IMPORTED_MODULE_9__/* .isDbtSecret */ .n5)(name) && !isMasked(value))));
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
        return { is: 'target', expected: expected.target };
    if ((tells('vars') || 'vars_hash' in run.args) &&
        (run.args.vars_hash ?? hashVars(run.args.vars)) !== expected.varsHash)
        return { is: 'vars' };
    const relations = new Map(project.nodes.filter((node) => node.type !== 'test').map((node) => [node.id, node.relation?.sql]));
    const moved = run.results.find(({ unique_id: id, relation_name: name }) => name && (relations.get(id) ?? name) !== name);
    return (moved && {
        is: 'relation',
        built: moved.relation_name ?? '',
        expected: relations.get(moved.unique_id) ?? '',
    });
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
    const { compiled_code: code, code_hash: known } = result;
    if (!code)
        return known ?? undefined;
    return (0,_project_code_code_hash_js__WEBPACK_IMPORTED_MODULE_4__/* .hashOfText */ .b8)(code, metadata.invocation_id) === node.textOfCode
        ? node.dependencies.code
        : (0,_project_code_code_hash_js__WEBPACK_IMPORTED_MODULE_4__/* .hashCode */ .s5)(code, node, adapter, metadata.invocation_id);
}
const KEPT_ARGS = /^(which|command|target|empty|sample|full_refresh|store_failures|log_path|event_time_(start|end))$/;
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
            const fullRefresh = result.adapter_response?.statewise_full_refresh ?? args.full_refresh;
            const asCompiled = node.type !== 'seed' &&
                // Its SQL may show dbt's command line, which is no change. An answer of the warehouse would be one.
                !(node.traits.runsDifferently && !node.traits.introspects) &&
                // Our own builds are given the same order as our compiles, and are marked.
                !(node.traits.ordersAtRandom && !markOf(run)) &&
                !(node.traits.dependsOnOwnExistence && fullRefresh) &&
                !(node.type === 'test' && args.store_failures);
            outcomes.set(node.id, {
                status,
                dbtStatus: result.status,
                buildId: metadata.invocation_id,
                seconds: (0,_model_history_totals_js__WEBPACK_IMPORTED_MODULE_10__/* .rounded */ .Wf)(result.execution_time ?? 0),
                bytes: result.adapter_response?.bytes_billed ?? undefined,
                slotSeconds: (result.adapter_response?.slot_ms ?? 0) / 1000 || undefined,
                startedAt: timeOf(result.timing?.[0]?.started_at),
                finishedAt: timeOf(result.timing?.at(-1)?.completed_at),
                fullRefresh: typeof fullRefresh === 'boolean' || !isDbt2(metadata.dbt_version)
                    ? fullRefresh === true
                    : undefined,
                code: asCompiled ? codeHashOf(result, node, project, run) : undefined,
            });
        }
    }
    return outcomes;
}
/** Tools that read `run_results.json` after the build expect all of it there. A node that was not run is listed only if no command ran it. */
function mergeRunResults(texts) {
    const documents = texts.map((text) => JSON.parse(text));
    const all = documents.flatMap(({ results }) => results ?? []);
    const ran = all.filter((result) => !result.adapter_response?.statewise_not_run);
    const others = new Map(all.map((result) => [result.unique_id, result]));
    for (const { unique_id: id } of ran)
        others.delete(id);
    return JSON.stringify({
        ...documents.at(-1),
        results: [...ran, ...others.values()],
        elapsed_time: documents.reduce((sum, document) => sum + (document.elapsed_time ?? 0), 0),
    });
}


/***/ }),

/***/ 39736:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $y: () => (/* binding */ argsForEveryCommand),
/* harmony export */   AB: () => (/* binding */ hasEventTimeWindow),
/* harmony export */   Dy: () => (/* binding */ stateArgs),
/* harmony export */   JG: () => (/* binding */ isSwitchedOn),
/* harmony export */   Q1: () => (/* binding */ dbtSettings),
/* harmony export */   VS: () => (/* binding */ argsWithoutState),
/* harmony export */   Xv: () => (/* binding */ typesToBuild),
/* harmony export */   c3: () => (/* binding */ checkBuildArgs),
/* harmony export */   fh: () => (/* binding */ failsOnWarning),
/* harmony export */   kX: () => (/* binding */ unknownFlags),
/* harmony export */   xB: () => (/* binding */ warningsAsErrors)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71922);
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(68135);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62450);
/* harmony import */ var _config_arguments_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51353);
/* harmony import */ var _config_setup_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2912);
/* harmony import */ var _config_yaml_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(11202);
/** What each flag of `dbt build` means for a plan. A test compares these lists with the installed dbt. */








/** These cannot come after `--`. Each has what to give Statewise instead. */
const OWN_FLAGS = new Map([
    ...['select', 'exclude', 'selector', 'vars', 'target', 'full-refresh', 'project-dir', 'profiles-dir'].map((name) => [name, `--${name}`]),
    ['models', '--select'],
    ['model', '--select'],
    ['indirect-selection', 'DBT_INDIRECT_SELECTION'],
    ['profile', 'DBT_PROFILE'],
]);
/** With one of these, dbt leaves no results to record. */
const LEAVE_NO_RESULTS = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .wordSet */ .dD)('no-write-json help version');
/** They change how the project is parsed, or whether dbt sends usage statistics, so every dbt that we start gets them. */
const FOR_EVERY_COMMAND = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .wordSet */ .dD)(`partial-parse partial-parse-file-diff static-parser use-experimental-parser
  use-v2-parser v2-parser version-check send-anonymous-usage-stats maximum-seed-size-mib sqlparse`);
/** The plan or the record takes these into account. */
const PLANNED = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .wordSet */ .dD)(`resource-type resource-types exclude-resource-type exclude-resource-types warn-error
  warn-error-options store-failures empty sample event-time-start event-time-end fail-fast defer defer-state state
  favor-state target-path log-path log-level-file log-format-file log-file-max-bytes write-json deprecated-defer
  deprecated-state deprecated-favor-state`);
/** They change what dbt prints, or how fast it is, and no relation or result. */
const WITHOUT_EFFECT = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .wordSet */ .dD)(`cache-selected-only debug hints-enabled log-cache-events log-format log-level
  macro-debugging populate-cache print deprecated-print deprecated-no-print printer-width quiet record-timing-info
  show show-all-deprecations show-resource-report single-threaded snowflake-projects-otel threads use-colors
  use-colors-file use-fast-test-edges partial-parse-file-path upload-to-artifacts-ingest-api export-saved-queries
  include-saved-query`);
function withoutNo(name) {
    return name.replace(/^no-/, '');
}
/** Refuses the arguments after `--` that a plan could not follow. */
function checkBuildArgs(args) {
    for (const { name, args: written } of (0,_config_arguments_js__WEBPACK_IMPORTED_MODULE_4__/* .parseFlags */ .b)(args)) {
        const flag = written[0]?.split('=')[0];
        const instead = OWN_FLAGS.get(name);
        if (instead)
            throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .StatewiseError */ .gN('bad-input', `${flag} changes the plan, so it cannot come after "--".`, `Give Statewise itself ${instead}.`);
        if (LEAVE_NO_RESULTS.has(name))
            throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .StatewiseError */ .gN('bad-input', `With ${flag}, dbt leaves no results, so Statewise could not record the build.`, 'Leave it out.');
    }
}
/** The flags among the arguments whose meaning we do not know. */
function unknownFlags(args) {
    const lists = [OWN_FLAGS, LEAVE_NO_RESULTS, FOR_EVERY_COMMAND, PLANNED, WITHOUT_EFFECT];
    return (0,_config_arguments_js__WEBPACK_IMPORTED_MODULE_4__/* .parseFlags */ .b)(args)
        .filter(({ name }) => !lists.some((list) => list.has(withoutNo(name))))
        .map(({ args: [written = ''] }) => written.replace(/=.*/s, ''));
}
/**
 * `exactSelection` passes a `--state` of its own, and dbt 2 refuses a flag that is given twice. The other
 * arguments must reach dbt exactly as they were written, so they are not parsed.
 */
function argsWithoutState({ extraArgs }) {
    const isState = (arg = '') => /^--(defer-)?state$/.test(arg);
    return extraArgs.filter((arg, at) => !isState(arg.replace(/=.*/s, '')) && !isState(extraArgs[at - 1]));
}
/** The user's own `--state` and `--defer-state`, which `state:` selectors and deferral read. */
function stateArgs({ extraArgs }) {
    return ['--state', '--defer-state'].flatMap((flag) => {
        const value = (0,_config_setup_js__WEBPACK_IMPORTED_MODULE_5__/* .flagValue */ .y6)(extraArgs, flag);
        return value ? [flag, value] : [];
    });
}
function argsForEveryCommand({ extraArgs }) {
    return (0,_config_arguments_js__WEBPACK_IMPORTED_MODULE_4__/* .parseFlags */ .b)(extraArgs).flatMap(({ name, args }) => FOR_EVERY_COMMAND.has(withoutNo(name)) ? args : []);
}
/** As dbt looks for it: on the command line, in the environment, then in its files of settings. */
function settingOf(setup, name) {
    const given = (0,_config_arguments_js__WEBPACK_IMPORTED_MODULE_4__/* .parseFlags */ .b)(setup.extraArgs).findLast((flag) => withoutNo(flag.name) === name);
    if (given)
        return given.values[0] ?? given.name === name;
    const key = name.replaceAll('-', '_');
    const inFile = (file, part) => (0,_common_records_js__WEBPACK_IMPORTED_MODULE_7__/* .asRecord */ .qY)((0,_common_records_js__WEBPACK_IMPORTED_MODULE_7__/* .asRecord */ .qY)((0,_config_yaml_js__WEBPACK_IMPORTED_MODULE_6__/* .readDbtYaml */ .sS)(file, 'bad-profile', setup))[part])[key];
    return ((0,_config_setup_js__WEBPACK_IMPORTED_MODULE_5__/* .dbtVariable */ .lE)(setup.env, key.toUpperCase()) ??
        (0,_common_records_js__WEBPACK_IMPORTED_MODULE_7__/* .asRecord */ .qY)(setup.projectFile.flags)[key] ??
        inFile((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(setup.profilesDir, 'profiles.yml'), 'config') ??
        inFile((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_0__.homedir)(), '.dbt', 'user_settings.yml'), 'flags'));
}
function isSwitchedOn(setup, name) {
    return (0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .parseBoolean */ .yG)((0,_common_records_js__WEBPACK_IMPORTED_MODULE_7__/* .asText */ .e1)(settingOf(setup, name)) ?? '') === true;
}
/** The user's `warn_error_options`. Release 1.10 of dbt renamed `include` and `exclude`. */
function warningOptions(setup) {
    const setting = settingOf(setup, 'warn-error-options');
    const options = (0,_common_records_js__WEBPACK_IMPORTED_MODULE_7__/* .asRecord */ .qY)(typeof setting === 'string'
        ? (0,_config_yaml_js__WEBPACK_IMPORTED_MODULE_6__/* .parseDbtYaml */ .bX)(setting, 'The value of warn-error-options', 'bad-input', setup)
        : setting);
    const list = (value) => [value ?? []].flat();
    return {
        error: list(options.error ?? options.include),
        warn: list(options.warn ?? options.exclude),
        silence: list(options.silence),
    };
}
/** Whether dbt turns the warning with this event name into an error. */
function failsOnWarning(setup, event) {
    const { error, warn, silence } = warningOptions(setup);
    const isNamed = [event, 'all', '*'].some((name) => error.includes(name));
    return isSwitchedOn(setup, 'warn-error') || (isNamed && ![...warn, ...silence].includes(event));
}
/**
 * The variable through which some warnings are errors, with the user's value and the one that switches that
 * off. dbt refuses to be given both variables, so only the one in use may be set.
 */
function warningsAsErrors(setup) {
    if (isSwitchedOn(setup, 'warn-error'))
        return { name: 'WARN_ERROR', on: 'true', off: 'false' };
    if (warningOptions(setup).error.length === 0)
        return undefined;
    const setting = settingOf(setup, 'warn-error-options');
    return { name: 'WARN_ERROR_OPTIONS', on: (0,_common_records_js__WEBPACK_IMPORTED_MODULE_7__/* .asText */ .e1)(setting) ?? JSON.stringify(setting), off: '{}' };
}
/** Whether the job asks for microbatch models to be built for a window of its own choice. */
function hasEventTimeWindow({ extraArgs, env }) {
    return Boolean((0,_config_setup_js__WEBPACK_IMPORTED_MODULE_5__/* .flagValue */ .y6)(extraArgs, '--event-time-start') ?? (0,_config_setup_js__WEBPACK_IMPORTED_MODULE_5__/* .dbtVariable */ .lE)(env, 'EVENT_TIME_START'));
}
const NODE_TYPES = ['model', 'seed', 'snapshot', 'function', 'test', 'unit_test'];
const OTHER_TYPES = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .wordSet */ .dD)('all default source analysis exposure metric semantic_model saved_query');
function typesGiven({ extraArgs, env }, flag) {
    const variable = `${flag.replaceAll('-', '_').toUpperCase()}S`;
    const given = (0,_config_arguments_js__WEBPACK_IMPORTED_MODULE_4__/* .parseFlags */ .b)(extraArgs).filter(({ name }) => name === flag || name === `${flag}s`);
    const values = given.length > 0 ? given.flatMap((each) => each.values) : [(0,_config_setup_js__WEBPACK_IMPORTED_MODULE_5__/* .dbtVariable */ .lE)(env, variable) ?? ''];
    const types = values.flatMap((value) => value.toLowerCase().match(/\S+/g) ?? []);
    const unknown = types.find((type) => !OTHER_TYPES.has(type) && !NODE_TYPES.includes(type));
    if (unknown === undefined)
        return types;
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .StatewiseError */ .gN('bad-input', `"${unknown}" is not a valid value for ${given.length > 0 ? `--${flag}` : `DBT_${variable}`}.`, `Give it any of ${NODE_TYPES.join(', ')}, with spaces between them.`);
}
/** The types of node that `dbt build` would run. */
function typesToBuild(setup) {
    const [wanted, excluded] = [typesGiven(setup, 'resource-type'), typesGiven(setup, 'exclude-resource-type')];
    const wantsAll = wanted.length === 0 || wanted.includes('all') || wanted.includes('default');
    return NODE_TYPES.filter((type) => (wantsAll || wanted.includes(type)) && !excluded.includes(type));
}
/**
 * Changes to dbt's environment, by the name after `DBT_`. Undefined removes a setting. One that comes
 * from a `.env` file gets an empty value instead, since dbt would load it again.
 */
function dbtSettings({ env }, settings) {
    const removed = (name) => name in env && !(name in process.env) ? '' : undefined;
    return Object.fromEntries(Object.entries(settings).flatMap(([name, value]) => [
        [`DBT_${name}`, value ?? removed(`DBT_${name}`)],
        [`DBT_ENGINE_${name}`, removed(`DBT_ENGINE_${name}`)],
    ]));
}


/***/ }),

/***/ 27080:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PI: () => (/* binding */ launchCommand),
/* harmony export */   VQ: () => (/* binding */ launchEnv),
/* harmony export */   ks: () => (/* binding */ plainStartSeconds)
/* harmony export */ });
/* harmony import */ var _common_shipped_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77498);
/* harmony import */ var _config_installation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15149);


/** The program that starts dbt, and its first arguments. A wrapper of any kind is started as it is. */
function launchCommand(setup) {
    const found = (0,_config_installation_js__WEBPACK_IMPORTED_MODULE_1__/* .scriptOfDbt */ .vc)(setup);
    return found ? [found.python, (0,_common_shipped_js__WEBPACK_IMPORTED_MODULE_0__/* .shipped */ .E)('programs', 'launch_dbt.py'), found.script] : setup.command;
}
/** How long plain dbt would have taken for a start that took us `seconds`. docs/savings.md gives the method. */
function plainStartSeconds(setup, seconds) {
    return seconds + ((0,_config_installation_js__WEBPACK_IMPORTED_MODULE_1__/* .scriptOfDbt */ .vc)(setup) ? Math.min(1, seconds / 6) : 0);
}
/** The variables of every dbt that we start. */
function launchEnv() {
    return {
        // Python otherwise orders a Jinja set() differently in each process.
        PYTHONHASHSEED: '0',
        ...process.env,
        PYTHONUNBUFFERED: '1',
        PYTHONIOENCODING: 'utf-8',
    };
}


/***/ }),

/***/ 18818:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ap: () => (/* binding */ askDbt),
/* harmony export */   LG: () => (/* binding */ projectArgs),
/* harmony export */   VU: () => (/* binding */ dbtError),
/* harmony export */   Wi: () => (/* binding */ ORPHAN_MS),
/* harmony export */   e0: () => (/* binding */ runDbt)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);
/* harmony import */ var _common_process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55704);
/* harmony import */ var _common_shipped_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77498);
/* harmony import */ var _artifacts_results_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28192);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39736);
/* harmony import */ var _launch_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(27080);







const KEPT_LINES = 60;
/** A dbt that builds is killed this long after we were. */
const ORPHAN_MS = 3000;
/** GitHub's runner kills a step 10 s after cancelling it, and recording takes some of those. dbt writes its results first. */
function windDownMs() {
    return process.env.GITHUB_ACTIONS ? 5000 : 30_000;
}
/** dbt may be behind a wrapper, such as `uv run`, so signals go to its whole process group. */
function groupOf(child) {
    return child.pid && (process.platform === 'win32' ? child.pid : -child.pid);
}
/** dbt winds down only on SIGINT; SIGTERM would end it without results. */
function interrupt(child, graceMs) {
    const group = groupOf(child);
    if (!group)
        return;
    (0,_common_process_js__WEBPACK_IMPORTED_MODULE_2__/* .signalProcess */ .a)(group, 'SIGINT');
    const timer = setTimeout(() => (0,_common_process_js__WEBPACK_IMPORTED_MODULE_2__/* .signalProcess */ .a)(group, 'SIGKILL'), graceMs);
    child.once('close', () => clearTimeout(timer));
}
function watch(child) {
    const args = [(0,_common_shipped_js__WEBPACK_IMPORTED_MODULE_3__/* .shipped */ .E)('programs', 'watch-dbt.js'), String(groupOf(child)), String(ORPHAN_MS)];
    const watcher = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(process.execPath, args, { detached: true, stdio: ['pipe', 'ignore', 'ignore'] });
    watcher.stdin.on('error', () => { });
    watcher.unref();
    child.once('exit', () => watcher.stdin.end('done'));
}
function projectArgs(setup) {
    return [
        ...['--project-dir', setup.projectDir, '--profiles-dir', setup.profilesDir],
        ...(setup.target ? ['--target', setup.target] : []),
        ...(setup.varsText ? ['--vars', setup.varsText] : []),
    ];
}
async function runDbt(setup, args, call = {}) {
    if (call.signal?.aborted)
        throw (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .cancelled */ .KW)();
    const [program, ...leading] = (0,_launch_js__WEBPACK_IMPORTED_MODULE_6__/* .launchCommand */ .PI)(setup);
    const lines = [];
    const onLine = (line) => {
        if (lines.push(line) > KEPT_LINES)
            lines.shift();
        call.onLine?.(line);
    };
    const onStart = (child) => {
        const stop = () => interrupt(child, call.isBuilding?.() ? windDownMs() : 2000);
        call.signal?.addEventListener('abort', stop, { once: true });
        child.once('exit', () => call.signal?.removeEventListener('abort', stop));
        if (call.isBuilding)
            watch(child);
    };
    const env = {
        ...(0,_launch_js__WEBPACK_IMPORTED_MODULE_6__/* .launchEnv */ .VQ)(),
        // This older name of DBT_STATE would overrule our own --state.
        ...(args.includes('--state') && (0,_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .dbtSettings */ .Q1)(setup, { ARTIFACT_STATE_PATH: undefined })),
        ...(args[0] === 'build' && (0,_artifacts_results_js__WEBPACK_IMPORTED_MODULE_4__/* .markPartial */ .X3)(args, setup.env)),
        ...call.env,
    };
    try {
        const options = { cwd: setup.workDir, env, ownProcessGroup: true, onLine, onStart };
        const { exitCode } = await (0,_common_process_js__WEBPACK_IMPORTED_MODULE_2__/* .runProcess */ .R)(program, [...leading, ...args], options);
        return { exitCode, output: lines.join('\n') };
    }
    catch (error) {
        const cause = (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error) === 'ENOENT' ? 'it was not found' : (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error);
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .StatewiseError */ .gN('no-dbt', `Could not start dbt ("${setup.command[0]}"): ${cause}.`, 'Install dbt and your adapter (such as "pip install dbt-snowflake"), or set dbt to its path.');
    }
}
/** Undoes the settings that would make a look at the project differ from an ordinary build, or hide its answer. */
const FOR_LOOKING = {
    ...Object.fromEntries(`FULL_REFRESH EMPTY SAMPLE PRINT NO_PRINT INTROSPECT RESOURCE_TYPES EXCLUDE_RESOURCE_TYPES`
        .split(' ')
        .map((name) => [name, undefined])),
    WRITE_JSON: 'true',
    DEBUG: 'false',
    LOG_FORMAT: 'text',
    LOG_LEVEL: 'info',
    USE_COLORS: 'false',
    // The quietest level that dbt 1 ("none") and dbt 2 ("off") both know.
    LOG_LEVEL_FILE: 'error',
    // dbt 2 would look up every source to check the SQL. The build does that, if the user wants it.
    STATIC_ANALYSIS: 'off',
};
/**
 * Runs a dbt command that only looks: quietly, and leaving nothing outside `scratch`. Our own selectors
 * often match nothing, so dbt's warnings are errors only with `heedsWarnings`.
 */
async function askDbt(setup, args, scratch, call = {}) {
    const warnings = (0,_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .warningsAsErrors */ .xB)(setup);
    const settings = {
        ...FOR_LOOKING,
        ...(warnings && { [warnings.name]: call.heedsWarnings ? warnings.on : warnings.off }),
    };
    const env = { ...(0,_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .dbtSettings */ .Q1)(setup, settings), NO_COLOR: '1', RUST_BACKTRACE: '0', ...call.env };
    const paths = ['--target-path', scratch, '--log-path', scratch];
    const flags = ['--quiet', ...(0,_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .argsForEveryCommand */ .$y)(setup), ...projectArgs(setup), ...paths];
    return runDbt(setup, [...args, ...flags], { ...call, env });
}
/** dbt's own words for what went wrong, without timestamps and stack traces. */
function dbtError({ output }) {
    const lines = output.split('\n').map((line) => line.replace(/^\d\d:\d\d:\d\d {2}/, ''));
    const start = lines.findIndex((line) => /Encountered an error|^=+ Errors and Warnings/.test(line));
    const end = lines.findIndex((line, index) => index > start + 1 && line.startsWith('Traceback'));
    return (lines
        .slice(start + 1, end < 0 ? undefined : end)
        .filter((line) => line.trim() && !line.startsWith('[warning] '))
        .join('\n') || 'dbt gave no reason');
}


/***/ }),

/***/ 73073:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D6: () => (/* binding */ selectsEverything),
/* harmony export */   G1: () => (/* binding */ exactSelection),
/* harmony export */   SM: () => (/* binding */ SELECTS_NOTHING),
/* harmony export */   Tb: () => (/* binding */ selectorsInUse),
/* harmony export */   YJ: () => (/* binding */ selectionArgs),
/* harmony export */   Zq: () => (/* binding */ deferralFlags),
/* harmony export */   bd: () => (/* binding */ withModelsOfUnitTests),
/* harmony export */   dn: () => (/* binding */ NO_SELECTION),
/* harmony export */   iA: () => (/* binding */ usesSelector)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38994);
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68135);
/* harmony import */ var _config_setup_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2912);
/* harmony import */ var _config_yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11202);





const NO_SELECTION = { select: ['tag:statewise_selects_nothing'], exclude: [] };
const SELECTS_NOTHING = selectionArgs(NO_SELECTION);
function selectionArgs({ select, exclude, selector }) {
    return [
        ...select.flatMap((each) => ['--select', each]),
        ...exclude.flatMap((each) => ['--exclude', each]),
        ...(selector ? ['--selector', selector] : []),
    ];
}
/** dbt applies a default selector only when it is given no selection at all. */
function usesSelector(setup, selection) {
    if (selectionArgs(selection).length > 0)
        return selection.selector !== undefined;
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(setup.projectDir, 'selectors.yml');
    const { selectors } = (0,_common_records_js__WEBPACK_IMPORTED_MODULE_4__/* .asRecord */ .qY)((0,_config_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .readDbtYaml */ .sS)(file, 'no-project', setup));
    return Array.isArray(selectors) && selectors.some((selector) => (0,_common_records_js__WEBPACK_IMPORTED_MODULE_4__/* .asRecord */ .qY)(selector).default);
}
/** The text of selectors.yml, or the empty string for a selection that does not use it. */
function selectorsInUse(setup, selection) {
    return (usesSelector(setup, selection) && (0,_common_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(setup.projectDir, 'selectors.yml'))) || '';
}
function selectsEverything(setup, selection) {
    return selectionArgs(selection).length === 0 && !usesSelector(setup, selection);
}
function deferralFlags({ extraArgs }) {
    return extraArgs.filter((arg) => /^--(no-)?(defer|favor-state)$/.test(arg));
}
/** The folder of the manifest that the user's own `--state` or `--defer-state` names. */
function deferState(setup) {
    const dir = (0,_config_setup_js__WEBPACK_IMPORTED_MODULE_2__/* .flagValue */ .y6)(setup.extraArgs, '--defer-state') ??
        (0,_config_setup_js__WEBPACK_IMPORTED_MODULE_2__/* .dbtVariable */ .lE)(setup.env, 'DEFER_STATE') ??
        (0,_config_setup_js__WEBPACK_IMPORTED_MODULE_2__/* .flagValue */ .y6)(setup.extraArgs, '--state') ??
        (0,_config_setup_js__WEBPACK_IMPORTED_MODULE_2__/* .dbtVariable */ .lE)(setup.env, 'STATE') ??
        (0,_config_setup_js__WEBPACK_IMPORTED_MODULE_2__/* .dbtVariable */ .lE)(setup.env, 'ARTIFACT_STATE_PATH');
    return dir && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(setup.projectDir, dir);
}
/**
 * Arguments that select exactly these nodes. A list of names would also match folders, and outgrow the
 * limit on arguments; instead, `dir` gets the results of a pretended run in which they were skipped.
 */
function exactSelection(setup, ids, dir, dbtVersion) {
    // The results' format depends on the version, which a plan that never read the project does not know.
    if (ids.length === 0 && !dbtVersion)
        return SELECTS_NOTHING;
    const schema = `https://schemas.getdbt.com/dbt/run-results/v${dbtVersion.startsWith('1.7.') ? 5 : 6}.json`;
    const blank = {
        timing: [],
        thread_id: 'main',
        execution_time: 0,
        adapter_response: {},
        message: null,
        failures: null,
    };
    const uncompiled = { compiled: null, compiled_code: null, relation_name: null };
    const document = {
        metadata: {
            dbt_schema_version: schema,
            dbt_version: dbtVersion,
            generated_at: '2000-01-01T00:00:00Z',
            invocation_id: '',
            env: {},
        },
        results: ids.map((id) => ({ unique_id: id, status: 'skipped', ...blank, ...uncompiled })),
        elapsed_time: 0,
        args: { command: 'build', which: 'build' },
    };
    (0,_common_files_js__WEBPACK_IMPORTED_MODULE_1__/* .writeWhole */ .f8)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(dir, 'run_results.json'), JSON.stringify(document));
    const deferTo = deferState(setup);
    return [
        '--select',
        'result:skipped',
        '--state',
        dir,
        '--indirect-selection',
        'empty',
        ...(deferTo ? ['--defer-state', deferTo] : []),
    ];
}
/** `dbt build` runs a unit test only together with its model, even if that model is ephemeral. */
function withModelsOfUnitTests({ nodes }, ids) {
    const selected = new Set(ids);
    return [
        ...new Set([...ids, ...nodes.flatMap((node) => (selected.has(node.id) && node.ephemeralModel) || [])]),
    ];
}


/***/ }),

/***/ 30661:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rj: () => (/* binding */ encodeCache),
/* harmony export */   oB: () => (/* binding */ quotesSecret),
/* harmony export */   oN: () => (/* binding */ hasExpired),
/* harmony export */   rK: () => (/* binding */ decodeCache)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_duration_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95541);
/* harmony import */ var _common_given_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70667);
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96941);
/* harmony import */ var _common_product_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53722);
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(68135);
/* harmony import */ var _common_secrets_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7168);
/* harmony import */ var _config_variables_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77996);








function hasExpired({ compiledAt }, now) {
    return Math.abs(now - compiledAt) >= _common_duration_js__WEBPACK_IMPORTED_MODULE_1__/* .DAY_MS */ .sO;
}
/** A file's address or a loaded_at query can hold a secret, or a value that cannot be masked. Such a cache is not stored. */
function quotesSecret(cache) {
    const quoted = [
        ...cache.project.externals.flatMap(({ query, relation, name }) => [
            query ?? '',
            relation?.parts ? '' : name + (relation?.sql ?? ''),
        ]),
        ...Object.values(cache.nodes).flatMap(({ facts }) => [
            ...facts.files,
            ...facts.opaque.map(({ name }) => name),
        ]),
        ...cache.project.nodes.map(({ doubt }) => Object.values(doubt ?? {}).join('\n')),
    ].join('\n');
    return (0,_common_secrets_js__WEBPACK_IMPORTED_MODULE_5__/* .redact */ .E)(quoted) !== quoted || cache.project.externals.some(({ isPrivate }) => isPrivate);
}
/** dbt's error may quote the SQL. A node that failed is compiled again by the next run, which gets the error anew. */
function withoutPrivateText(key, value) {
    if (key === 'doubt' && (0,_common_records_js__WEBPACK_IMPORTED_MODULE_7__/* .asRecord */ .qY)(value).is === 'compile-failed')
        return { is: 'not-compiled' };
    return _common_given_values_js__WEBPACK_IMPORTED_MODULE_2__/* .hideValues */ .X8.call(this, key, value);
}
const PACKED = ['uses', 'query'];
function encodeCache(cache) {
    const places = new Map();
    const placeOf = (packed) => places.get(packed) ?? places.set(packed, places.size).size - 1;
    const json = JSON.stringify(cache ?? null, function (key, value) {
        if (key !== 'outline' || !(0,_common_records_js__WEBPACK_IMPORTED_MODULE_7__/* .isRecord */ .u4)(value))
            return withoutPrivateText.call(this, key, value);
        return { ...value, ...Object.fromEntries(PACKED.map((part) => [part, placeOf(String(value[part]))])) };
    });
    const outlines = [...places.keys()];
    const gzip = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gzipSync)(json, { level: 1 }).toString('base64');
    const stored = { statewise: _common_product_js__WEBPACK_IMPORTED_MODULE_4__/* .VERSION */ .x, gzip, outlines, checksum: (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .hashOf */ .qQ)(outlines.map(_common_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .hashText */ .qj)) };
    return Buffer.from(JSON.stringify(stored));
}
/** A cache that cannot be read is no error: the project is compiled instead. */
function decodeCache(content, env) {
    try {
        // This checksum and gzip's stand in for a schema: the cache is either as we wrote it, or not used.
        const { statewise, gzip, outlines, checksum } = JSON.parse(content.toString());
        if (statewise !== _common_product_js__WEBPACK_IMPORTED_MODULE_4__/* .VERSION */ .x || checksum !== (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .hashOf */ .qQ)(outlines.map(_common_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .hashText */ .qj)))
            return undefined;
        const stored = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gunzipSync)(Buffer.from(gzip, 'base64')).toString();
        let cache = JSON.parse(stored);
        // The packages that read some of these variables may not be installed yet.
        const computed = Object.values(cache.nodes).flatMap((node) => node.env?.names ?? []);
        (0,_config_variables_js__WEBPACK_IMPORTED_MODULE_6__/* .addEnvValues */ .t0)([...cache.inputs.envNames, ...computed], env);
        const whole = (0,_common_given_values_js__WEBPACK_IMPORTED_MODULE_2__/* .withValuesBack */ .Q1)(stored);
        if (whole !== stored)
            cache = JSON.parse(whole ?? '');
        for (const { outline } of [
            ...cache.project.nodes,
            ...Object.values(cache.nodes).map(({ facts }) => facts),
        ])
            if (outline)
                for (const part of PACKED)
                    outline[part] = outlines[Number(outline[part])] ?? '';
        return cache;
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 51353:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ parseFlags)
/* harmony export */ });
/** Splits the arguments after `--` into dbt's flags and their values. */
const SHORT_FLAGS = {
    ...{ s: 'select', m: 'select', t: 'target', f: 'full-refresh', x: 'fail-fast', d: 'debug', q: 'quiet' },
    ...{ r: 'record-timing-info', h: 'help', v: 'version', V: 'version' },
};
function parseFlags(args) {
    const flags = [];
    for (const arg of args) {
        const [, name, value] = /^--([^=]+)(?:=(.*))?$/s.exec(arg) ?? [];
        // In `-xs orders`, the letters are flags up to the first that takes a value.
        const letters = /^-([dqxfhvV]*[a-zA-Z]?)/.exec(arg)?.[1];
        if (name)
            flags.push({ name, args: [arg], values: value === undefined ? [] : [value] });
        else if (letters)
            for (const letter of letters)
                flags.push({ name: SHORT_FLAGS[letter] ?? letter, args: [`-${letter}`], values: [] });
        else
            for (const list of [flags.at(-1)?.args, flags.at(-1)?.values])
                list?.push(arg);
    }
    return flags;
}


/***/ }),

/***/ 15149:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kh: () => (/* binding */ isScript),
/* harmony export */   Kq: () => (/* binding */ findPython),
/* harmony export */   j$: () => (/* binding */ isInstalled),
/* harmony export */   sZ: () => (/* binding */ installedDistributions),
/* harmony export */   uE: () => (/* binding */ installedVersions),
/* harmony export */   vc: () => (/* binding */ scriptOfDbt)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96941);
/* harmony import */ var _common_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55704);




/** The file that the `dbt` option starts. */
function findProgram({ command: [program] }) {
    const dirs = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(program) ? [''] : (process.env.PATH ?? '').split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter);
    const candidates = dirs.flatMap((dir) => [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, program), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, `${program}.exe`)]);
    return candidates.find((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false })?.isFile());
}
function isInstalled(setup) {
    return findProgram(setup) !== undefined;
}
function firstKilobyteOf(path) {
    const head = Buffer.alloc(1024);
    const file = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, 'r');
    try {
        return head.toString('utf8', 0, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(file, head));
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(file);
    }
}
/** The file behind a plain `dbt` executable. Undefined for a command such as `uv run dbt`. */
function findScript(setup) {
    const program = setup.command.length === 1 ? findProgram(setup) : undefined;
    return program && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(program);
}
/** False for a binary, which dbt 2 may be, and for a command such as `uv run dbt`. */
function isScript(setup) {
    const script = findScript(setup);
    // On Windows, pip puts a script into an .exe.
    return script !== undefined && (script.endsWith('.exe') || firstKilobyteOf(script).startsWith('#!'));
}
/** How pip and uv begin the `dbt` script: nothing runs before dbt is imported. */
const PLAIN_SCRIPT = /^#!(\/\S*\/python[\d.]*)\n(?:#.*\n|import (?:re|sys)\n)*from dbt\.cli\.main import cli\n/;
/** Undefined unless the `dbt` option starts that very script. */
function scriptOfDbt(setup) {
    const script = findScript(setup);
    const python = script && PLAIN_SCRIPT.exec(firstKilobyteOf(script))?.[1];
    return script && python ? { script, python } : undefined;
}
/** The Python behind a plain `dbt` executable. */
function findPython(setup) {
    const script = findScript(setup);
    if (!script)
        return undefined;
    const interpreter = /^#![ \t]*(\S+)/.exec(firstKilobyteOf(script))?.[1];
    if (interpreter && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(interpreter).startsWith('python'))
        return interpreter;
    // pip writes a shell launcher where the path has spaces, and an .exe on Windows.
    return ['python', 'python.exe'].map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(script), name)).find((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path));
}
const PRINT_SITE = 'import sysconfig; print(sysconfig.get_path("purelib"))';
function dbtDistributions(site) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(site)
        ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(site)
            .filter((name) => /^dbt.*\.(dist|egg)-info$/i.test(name))
            .sort()
        : [];
}
/** The folders that pip keeps for dbt's packages, such as `dbt_core-1.12.0.dist-info`. */
async function installedDistributions(setup) {
    const python = findPython(setup);
    if (!python)
        return [];
    const lib = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(python, '../../lib');
    const found = ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(lib) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(lib) : []).flatMap((name) => dbtDistributions((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(lib, name, 'site-packages')));
    if (found.length > 0)
        return found;
    const asked = await (0,_common_process_js__WEBPACK_IMPORTED_MODULE_3__/* .runProcess */ .R)(python, ['-c', PRINT_SITE], { cwd: setup.workDir }).catch(() => undefined);
    return dbtDistributions(asked?.stdout.toString().trim() ?? '');
}
/** Changes with the version of dbt or an adapter, and is found without starting dbt. Undefined when dbt is not installed. */
async function installedVersions(setup) {
    const program = findProgram(setup);
    if (!program)
        return undefined;
    // A command such as `uv run dbt` is known by its lock file, which counts as a requirement file.
    if (setup.command.length > 1)
        return (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .hashOf */ .qQ)(setup.command.slice(1));
    // These libraries do not shape the SQL, and are released often.
    const found = (await installedDistributions(setup)).filter((name) => !/^dbt_(protos|extractor|semantic)/.test(name));
    return (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .hashOf */ .qQ)(found.length > 0 ? found : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(program).size);
}


/***/ }),

/***/ 66695:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HX: () => (/* binding */ loadWithDbt),
/* harmony export */   T9: () => (/* binding */ renderWithDbt),
/* harmony export */   nG: () => (/* binding */ distributionsOfRunner)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_shipped_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77498);
/* harmony import */ var _parse_yaml_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92525);
/* harmony import */ var _installation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15149);
/** Asks dbt's own Python about the YAML and the profiles that our reader cannot read by itself. */




const TIMEOUT_MS = 60_000;
const LARGEST_ANSWER_BYTES = 256 * 2 ** 20;
/** These run a command in the project's own Python environment. */
const RUNNER = /(^|[\\/])(uv|poetry|pipenv|pdm|hatch|pixi)(\.exe)?$/;
function isRunner({ command }) {
    return RUNNER.test(command[0]) && command.includes('run') && command.at(-1) === 'dbt';
}
function pythonCommand(dbt) {
    if (isRunner(dbt))
        return [...dbt.command.slice(0, -1), 'python'];
    const python = (0,_installation_js__WEBPACK_IMPORTED_MODULE_3__/* .findPython */ .Kq)(dbt);
    return python ? [python] : [];
}
/** Undefined when there is no answer, as with dbt 2, which has no Python. What Python prints otherwise may hold a secret. */
function ask(dbt, about, question, env) {
    const [program, ...args] = pythonCommand(dbt);
    if (!program)
        return undefined;
    const { status, stdout } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)(program, [...args, (0,_common_shipped_js__WEBPACK_IMPORTED_MODULE_1__/* .shipped */ .E)('programs', 'ask_dbt.py'), about], {
        input: JSON.stringify(question),
        encoding: 'utf8',
        env,
        timeout: TIMEOUT_MS,
        maxBuffer: LARGEST_ANSWER_BYTES,
    });
    try {
        return status === 0 ? JSON.parse(stdout.trimEnd().split('\n').at(-1) ?? '') : undefined;
    }
    catch {
        return undefined;
    }
}
function decode(value) {
    if (typeof value !== 'object' || value === null)
        return value;
    if (Array.isArray(value))
        return value.map(decode);
    if ('type' in value)
        return new _parse_yaml_values_js__WEBPACK_IMPORTED_MODULE_2__/* .PythonValue */ .Uz(value.type, value.text);
    return (0,_parse_yaml_values_js__WEBPACK_IMPORTED_MODULE_2__/* .mappingOf */ .GS)(value.entries.map(([key, item]) => [decode(key), decode(item)]));
}
/** What dbt's own loader makes of each document. */
function loadWithDbt(dbt, texts) {
    const answers = ask(dbt, 'load', { texts, deepest: _parse_yaml_values_js__WEBPACK_IMPORTED_MODULE_2__/* .DEEPEST_NESTING */ .qw, aliased: _parse_yaml_values_js__WEBPACK_IMPORTED_MODULE_2__/* .MOST_ALIASED_VALUES */ .DU });
    return answers?.map((each) => each.is === 'read' ? { ...each, value: decode(each.value) } : each);
}
/** For a command such as `uv run dbt`: the packages of its Python, such as `dbt-core-1.12.0`. */
function distributionsOfRunner(dbt) {
    return ((isRunner(dbt) && ask(dbt, 'installed', {})) || []);
}
/** What dbt makes of one value of a profile. Undefined also when dbt cannot render it. */
function renderWithDbt(setup, text) {
    return ask(setup, 'render', { text, variables: setup.varsText || '{}' }, setup.env);
}


/***/ }),

/***/ 93115:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Sn: () => (/* binding */ UnsetVariable),
  XX: () => (/* binding */ render),
  zs: () => (/* binding */ renderProfileValue)
});

// EXTERNAL MODULE: ./src/common/text.ts
var common_text = __webpack_require__(62450);
// EXTERNAL MODULE: ./src/parse/jinja/values.ts
var values = __webpack_require__(89968);
;// CONCATENATED MODULE: ./src/parse/jinja/filters.ts

const FILTERS = new Map([
    ['int', taking([0], toInteger)],
    ['string', taking([0], toText)],
    ['lower', taking([0], (value) => (0,values/* ascii */.a)(readable(value)).toLowerCase())],
    ['upper', taking([0], (value) => (0,values/* ascii */.a)(readable(value)).toUpperCase())],
    ['trim', taking([0], (value) => trim(readable(value)))],
    ['replace', taking([2], (value, args) => replace(readable(value), args.map(readable)))],
    ['default', taking([0, 1, 2], withDefault)],
    ['length', taking([0], (value) => (Array.isArray(value) ? value : [...(0,values/* stringOf */.Je)(value)]).length)],
    ['as_text', conversion('as_text')],
    ['as_number', conversion('as_number')],
    ['as_bool', conversion('as_bool')],
    ['as_native', conversion('as_native')],
]);
const METHODS = new Map([
    ['lower', taking([0], (value) => (0,values/* ascii */.a)((0,values/* stringOf */.Je)(value)).toLowerCase())],
    ['upper', taking([0], (value) => (0,values/* ascii */.a)((0,values/* stringOf */.Je)(value)).toUpperCase())],
    ['replace', taking([2], (value, args) => replace((0,values/* stringOf */.Je)(value), args.map(values/* stringOf */.Je)))],
    ['startswith', taking([1], (value, [prefix]) => (0,values/* stringOf */.Je)(value).startsWith((0,values/* stringOf */.Je)(prefix)))],
    ['endswith', taking([1], (value, [suffix]) => (0,values/* stringOf */.Je)(value).endsWith((0,values/* stringOf */.Je)(suffix)))],
]);
function taking(counts, apply) {
    return (subject, args) => counts.includes(args.length) ? apply(subject, args) : (0,values/* unsupported */.qO)('this number of arguments');
}
/** Filters on text print any other value first, whereas methods need a string. */
function readable(value) {
    return (0,values/* isKind */.VF)(value, 'secret') ? (0,values/* unsupported */.qO)('a filter on a secret') : (0,values/* printed */.zd)(value);
}
function toInteger(value) {
    const operand = (0,values/* plain */.pj)(value);
    if (typeof operand === 'number' || typeof operand === 'boolean')
        return Number(operand);
    const text = (0,values/* stringOf */.Je)(operand);
    return /^[ \t\n]*[+-]?\d{1,15}[ \t\n]*$/.test(text) ? Number(text) : (0,values/* unsupported */.qO)('this text as an integer');
}
/** Jinja returns a string unchanged, so a conversion that came before still applies. */
function toText(value) {
    if (!(value instanceof values/* Special */._c) || value.kind === 'object' || value.kind === 'undefined')
        return (0,values/* printed */.zd)(value);
    return new values/* Special */._c(value.kind, (0,values/* printed */.zd)(value));
}
function trim(text) {
    return values/* DISPUTED_SPACE */.c9.test(text) ? (0,values/* unsupported */.qO)('an unusual space character') : text.trim();
}
function replace(text, [old, replacement]) {
    return old ? text.split(old).join(replacement) : (0,values/* unsupported */.qO)('the replacement of an empty string');
}
function withDefault(value, [fallback = '', alsoIfFalsy = false]) {
    return (0,values/* isKind */.VF)(value, 'undefined') || ((0,values/* isTruthy */.zz)(alsoIfFalsy) && !(0,values/* isTruthy */.zz)(value)) ? fallback : value;
}
function conversion(kind) {
    return taking([0], (value) => {
        if (kind === 'as_text' && (0,values/* isKind */.VF)(value, 'secret'))
            return value;
        const operand = (0,values/* plain */.pj)(value);
        return Array.isArray(operand) ? (0,values/* unsupported */.qO)('a list as text') : new values/* Special */._c(kind, operand);
    });
}

// EXTERNAL MODULE: ./src/parse/jinja/parser.ts
var parser = __webpack_require__(1357);
;// CONCATENATED MODULE: ./src/parse/jinja/syntax.ts
// The grammar of the part of Jinja that we evaluate. Anything else throws, even in a branch that is not taken.




/** These two limits keep the parser and the evaluator from running out of stack. */
const MAX_DEPTH = 50;
const MAX_TOKENS = 1000;
const COMPARISONS = (0,common_text/* wordSet */.dD)('== != < <= > >= in');
const CONSTANTS = new Map([
    ['true', true],
    ['True', true],
    ['false', false],
    ['False', false],
    ['none', null],
    ['None', null],
]);
const NAME = /^[A-Za-z_]\w*$/;
const INTEGER = /^(?:0|[1-9]\d{0,14})$/;
/** `jinjaTokens` accepts malformed escapes of these kinds, which Jinja rejects or reads differently. */
const NUMERIC_ESCAPE = /\\[xuUN\d\u0080-\uffff]/;
function parseStatements(text) {
    // `parseTemplate` is made for comparing code, so it accepts more than Jinja does.
    if (values/* DISPUTED_SPACE */.c9.test(text))
        (0,values/* unsupported */.qO)('an unusual space character');
    if (/\{%[-+]?\s*raw|\+\}\}/.test(text))
        (0,values/* unsupported */.qO)('a raw block, or "+}}"');
    // Jinja makes all line breaks the same, and drops one at the end of the template.
    const pending = (0,parser/* parseTemplate */.Q)(text.replace(/\r\n?/g, '\n').replace(/\n$/, '')).toReversed();
    const { body, end } = readBlock(pending, 0);
    return end ? (0,values/* unsupported */.qO)('a tag other than if, elif, else and endif in that order') : body;
}
/** Takes segments from the end of `pending`, up to and including the first tag that is not an `if`. */
function readBlock(pending, depth) {
    const body = [];
    for (let segment = pending.pop(); segment; segment = pending.pop()) {
        if (segment.kind === 'text') {
            if (values/* JINJA_START */.yk.test(segment.text))
                (0,values/* unsupported */.qO)('a tag that does not end');
            body.push({ kind: 'output', expression: { kind: 'literal', value: segment.text } });
            continue;
        }
        const tag = new Tag(segment.text);
        if (segment.kind === 'expression')
            body.push({ kind: 'output', expression: tag.output() });
        else if (tag.skip('if'))
            body.push(readIf(tag, pending, depth + 1));
        else
            return { body, end: tag };
    }
    return { body };
}
function readIf(tag, pending, depth) {
    if (depth > MAX_DEPTH)
        (0,values/* unsupported */.qO)('blocks that are nested this deeply');
    const test = tag.condition();
    const first = readBlock(pending, depth);
    if (first.end?.skip('elif')) {
        return { kind: 'if', test, then: first.body, otherwise: [readIf(first.end, pending, depth + 1)] };
    }
    const second = first.end?.is('else') ? readBlock(pending, depth) : { body: [], end: first.end };
    if (!second.end?.is('endif'))
        (0,values/* unsupported */.qO)('an if block with another tag in it, or without endif');
    return { kind: 'if', test, then: first.body, otherwise: second.body };
}
/** Reads the tokens of one tag. The methods go from the operator that binds least to the one that binds most. */
class Tag {
    tokens;
    at = 0;
    depth = 0;
    constructor(text) {
        if (NUMERIC_ESCAPE.test(text.replaceAll('\\\\', '')))
            (0,values/* unsupported */.qO)('an escape that gives a character code');
        this.tokens = (0,parser/* jinjaTokens */.B)(text);
        if (this.tokens.length > MAX_TOKENS)
            (0,values/* unsupported */.qO)('a tag that is this long');
    }
    is(word) {
        return this.tokens.length === 1 && this.tokens[0] === word;
    }
    skip(...words) {
        if (!words.every((word, offset) => this.tokens[this.at + offset] === word))
            return false;
        this.at += words.length;
        return true;
    }
    output() {
        return this.whole(this.expression());
    }
    /** Jinja allows no inline `if` as the condition of a block. */
    condition() {
        return this.whole(this.or());
    }
    whole(expression) {
        return this.at === this.tokens.length ? expression : (0,values/* unsupported */.qO)('this syntax');
    }
    next() {
        return this.tokens[this.at++] ?? (0,values/* unsupported */.qO)('an expression that ends early');
    }
    expect(token) {
        if (!this.skip(token))
            (0,values/* unsupported */.qO)('this syntax');
    }
    expression() {
        if (++this.depth > MAX_DEPTH)
            (0,values/* unsupported */.qO)('expressions that are nested this deeply');
        let then = this.or();
        while (this.skip('if')) {
            const test = this.or();
            then = {
                kind: 'conditional',
                test,
                then,
                otherwise: this.skip('else') ? this.expression() : undefined,
            };
        }
        this.depth--;
        return then;
    }
    chain(operator, operand) {
        let left = operand();
        while (this.skip(operator))
            left = { kind: 'binary', operator, left, right: operand() };
        return left;
    }
    or() {
        return this.chain('or', () => this.chain('and', () => this.not()));
    }
    not() {
        return this.skip('not') ? { kind: 'not', operand: this.not() } : this.comparison();
    }
    comparison() {
        const left = this.sum();
        if (this.skip('not', 'in')) {
            return { kind: 'not', operand: { kind: 'binary', operator: 'in', left, right: this.sum() } };
        }
        if (!COMPARISONS.has(this.tokens[this.at] ?? ''))
            return left;
        return { kind: 'binary', operator: this.next(), left, right: this.sum() };
    }
    sum() {
        return this.chain('+', () => this.chain('~', () => this.filtered()));
    }
    filtered() {
        let subject = this.member();
        while (this.skip('|')) {
            const name = this.next();
            const apply = FILTERS.get(name) ?? (0,values/* unsupported */.qO)(`the filter ${name}`);
            subject = { kind: 'filter', apply, subject, args: this.skip('(') ? this.items(')') : [] };
        }
        return subject;
    }
    member() {
        let owner = this.primary();
        for (;;) {
            if (this.skip('[')) {
                owner = { kind: 'attribute', owner, key: this.expression() };
                this.expect(']');
            }
            else if (this.skip('.')) {
                const name = this.name();
                if (this.skip('(')) {
                    const apply = METHODS.get(name) ?? (0,values/* unsupported */.qO)(`the method ${name}`);
                    owner = { kind: 'method', apply, subject: owner, args: this.items(')') };
                }
                else {
                    owner = { kind: 'attribute', owner, key: { kind: 'literal', value: name } };
                }
            }
            else {
                return owner;
            }
        }
    }
    primary() {
        if (this.skip('['))
            return { kind: 'list', items: this.items(']') };
        if (this.skip('(')) {
            const first = this.expression();
            if (this.skip(','))
                return { kind: 'tuple', items: [first, ...this.items(')')] };
            this.expect(')');
            return first;
        }
        if (this.skip('-'))
            return { kind: 'literal', value: 0 - this.integer() };
        const token = this.tokens[this.at] ?? '';
        if (/^\d/.test(token))
            return { kind: 'literal', value: this.integer() };
        if (token.startsWith('"'))
            return { kind: 'literal', value: JSON.parse(this.next()) };
        const name = this.name();
        const value = CONSTANTS.get(name);
        if (value !== undefined)
            return { kind: 'literal', value };
        return this.skip('(') ? this.call(name) : { kind: 'name', name };
    }
    call(name) {
        if (name !== 'env_var' && name !== 'var')
            return (0,values/* unsupported */.qO)(`the function ${name}`);
        const args = [this.expression()];
        if (this.skip(',')) {
            this.skip('default', '=');
            args.push(this.expression());
        }
        this.expect(')');
        return { kind: 'call', name, args };
    }
    items(closer) {
        const items = [];
        while (!this.skip(closer)) {
            items.push(this.expression());
            if (this.tokens[this.at] !== closer)
                this.expect(',');
        }
        return items;
    }
    name() {
        const token = this.next();
        return NAME.test(token) ? token : (0,values/* unsupported */.qO)('this syntax');
    }
    integer() {
        const token = this.next();
        return INTEGER.test(token) ? Number(token) : (0,values/* unsupported */.qO)('a number other than a decimal integer');
    }
}

;// CONCATENATED MODULE: ./src/parse/jinja/evaluate.ts



/** Jinja looks for a method of Python's `dict` before it looks for a key. */
const DICT_METHODS = (0,common_text/* wordSet */.dD)('clear copy fromkeys get items keys pop popitem setdefault update values');
/** Numbers that Python prints exactly as they are written. */
const CANONICAL_NUMBER = /^(?:0|-?[1-9]\d*|-?(?:0|[1-9]\d{0,9})\.\d{0,3}[1-9])$/;
/** Text that Python cannot read as a literal, so that `as_native` leaves it alone. */
const BARE_WORD = /^(?!None$)[A-Za-z_][\w.-]*$/;
/**
 * Gives the text that dbt's Jinja gives, or throws. Where dbt's result is a boolean and not text, it is
 * spelled `true` or `false`.
 */
function evaluateTemplate(text, scope) {
    const outputs = new Evaluation(scope).run(parseStatements(text));
    const [first] = outputs;
    return first !== undefined && outputs.length === 1 ? nativeText(first) : outputs.map(values/* printed */.zd).join('');
}
/** In profiles.yml and dbt_project.yml, a template with one output keeps the type of that output. */
function nativeText(value) {
    if (value === null || (0,values/* isKind */.VF)(value, 'undefined'))
        return (0,values/* unsupported */.qO)('a template that gives no value');
    if (typeof value === 'boolean')
        return String(value);
    const text = (0,values/* printed */.zd)(value);
    if ((0,values/* isKind */.VF)(value, 'as_bool'))
        return text === 'True' || text === 'False' ? text.toLowerCase() : (0,values/* unsupported */.qO)('this text as a boolean');
    if ((0,values/* isKind */.VF)(value, 'as_number') && !CANONICAL_NUMBER.test(text))
        (0,values/* unsupported */.qO)('this text as a number');
    if ((0,values/* isKind */.VF)(value, 'as_native')) {
        if (text === 'True' || text === 'False')
            return text.toLowerCase();
        if (!CANONICAL_NUMBER.test(text) && !BARE_WORD.test(text))
            (0,values/* unsupported */.qO)('this text as a Python literal');
    }
    return text;
}
class Evaluation {
    scope;
    /** Jinja turns an output that depends only on literals into text while it compiles the template. */
    isConstant = true;
    constructor(scope) {
        this.scope = scope;
    }
    run(statements) {
        return statements.flatMap((statement) => {
            if (statement.kind === 'if') {
                return this.run((0,values/* isTruthy */.zz)(this.value(statement.test)) ? statement.then : statement.otherwise);
            }
            this.isConstant = true;
            const value = this.value(statement.expression);
            return [this.isConstant && !(value instanceof values/* Special */._c) ? (0,values/* printed */.zd)(value) : value];
        });
    }
    value(node) {
        switch (node.kind) {
            case 'literal':
                return node.value;
            case 'list':
                return this.values(node.items);
            case 'tuple':
                return (0,values/* unsupported */.qO)('a tuple, except after "in"');
            case 'name':
                this.isConstant = false;
                return ownValue(this.scope.names, node.name);
            case 'attribute':
                return attribute(this.value(node.owner), (0,values/* stringOf */.Je)(this.value(node.key)));
            case 'call': {
                this.isConstant = false;
                const [name, fallback] = this.values(node.args);
                return this.scope[node.name]((0,values/* stringOf */.Je)(name), fallback);
            }
            case 'filter':
            case 'method':
                if (node.kind === 'method')
                    this.isConstant = false;
                return node.apply(this.value(node.subject), this.values(node.args));
            case 'not':
                return !(0,values/* isTruthy */.zz)(this.value(node.operand));
            case 'binary':
                return this.binary(node.operator, this.value(node.left), node.right);
            case 'conditional':
                if ((0,values/* isTruthy */.zz)(this.value(node.test)))
                    return this.value(node.then);
                if (node.otherwise)
                    return this.value(node.otherwise);
                this.isConstant = false;
                return new values/* Special */._c('undefined', '');
        }
    }
    values(nodes) {
        return nodes.map((node) => this.value(node));
    }
    binary(operator, left, node) {
        if (operator === 'and')
            return (0,values/* isTruthy */.zz)(left) ? this.value(node) : left;
        if (operator === 'or')
            return (0,values/* isTruthy */.zz)(left) ? left : this.value(node);
        const right = operator === 'in' && node.kind === 'tuple' ? this.values(node.items) : this.value(node);
        switch (operator) {
            case '~':
                return (0,values/* concatenate */.u1)(left, right);
            case '+':
                return (0,values/* add */.WQ)(left, right);
            case 'in':
                return (0,values/* contains */.gR)(right, left);
            case '==':
                return (0,values/* equals */.aI)(left, right);
            case '!=':
                return !(0,values/* equals */.aI)(left, right);
            case '<':
                return (0,values/* isLess */.uo)(left, right);
            case '>':
                return (0,values/* isLess */.uo)(right, left);
            case '<=':
                return !(0,values/* isLess */.uo)(right, left);
            case '>=':
                return !(0,values/* isLess */.uo)(left, right);
            default:
                return (0,values/* unsupported */.qO)(`the operator ${operator}`);
        }
    }
}
function attribute(owner, key) {
    const isKey = owner instanceof values/* Mapping */.X9 && !DICT_METHODS.has(key) && !key.startsWith('__');
    return isKey ? ownValue(owner.entries, key) : (0,values/* unsupported */.qO)(`the attribute ${key}`);
}
/** dbt knows more names than we do, so a name that we lack cannot be treated as undefined. */
function ownValue(entries, key) {
    return Object.hasOwn(entries, key) ? (0,values/* fromData */.Bw)(entries[key]) : (0,values/* unsupported */.qO)(`the name ${key}`);
}

// EXTERNAL MODULE: ./src/dbt/config/secret-names.ts
var secret_names = __webpack_require__(12236);
;// CONCATENATED MODULE: ./src/dbt/config/render.ts



class UnsetVariable extends Error {
    variable;
    constructor(variable) {
        super(`the environment variable ${variable} is not set`);
        this.variable = variable;
    }
}
/**
 * Renders the small Jinja of project files and properties. Throws UnsetVariable as dbt would, and any other
 * error for Jinja that only dbt can render.
 */
function render(text, context) {
    return evaluate(text, context, () => (0,values/* unsupported */.qO)('a secret outside the profile'));
}
/** As `render`, by the rules that dbt has for the values of a profile. */
function renderProfileValue(text, context) {
    let secrets = 0;
    // dbt passes even plain text through Jinja, which drops one line break at the end.
    const result = values/* JINJA_START */.yk.test(text)
        ? evaluate(text, context, () => secrets++)
        : text.replace(/\r\n?/g, '\n').replace(/\n$/, '');
    // dbt finds the one secret of a value by searching for this prefix, and fails or loses the value otherwise.
    if (secrets > 1 || result.includes(secret_names/* SECRET_PREFIX */.kO))
        (0,values/* unsupported */.qO)('a value that names several secrets');
    return result;
}
function evaluate(text, { env, vars, names = {} }, onSecret) {
    if (!values/* JINJA_START */.yk.test(text))
        return text;
    return evaluateTemplate(text, {
        // In dbt `this` is a relation, which prints as its name but is not a string.
        names: typeof names.this === 'string' ? { ...names, this: new values/* Special */._c('object', names.this) } : names,
        env_var: (name, fallback) => {
            const value = env[name];
            if (typeof value !== 'string') {
                if (fallback == null)
                    throw new UnsetVariable(name);
                return fallback;
            }
            if (!(0,secret_names/* isDbtSecret */.n5)(name))
                return value;
            onSecret();
            return new values/* Special */._c('secret', value);
        },
        var: (name, fallback) => {
            if (Object.hasOwn(vars, name))
                return (0,values/* fromData */.Bw)(vars[name]);
            return fallback === undefined ? (0,values/* unsupported */.qO)(`the variable ${name}, which has no value here`) : fallback;
        },
    });
}


/***/ }),

/***/ 12236:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   kO: () => (/* binding */ SECRET_PREFIX),
/* harmony export */   n0: () => (/* binding */ looksSecret),
/* harmony export */   n5: () => (/* binding */ isDbtSecret)
/* harmony export */ });
/** dbt masks the values of the environment variables and vars whose names start with this. */
const SECRET_PREFIX = 'DBT_ENV_SECRET';
function isDbtSecret(name) {
    return name.startsWith(SECRET_PREFIX);
}
/** Whether the name of an environment variable suggests that it holds a credential. */
function looksSecret(name) {
    return /SECRET|PASSW|PASSPHRASE|TOKEN|(PRIVATE|API|ACCESS)_KEY/i.test(name);
}


/***/ }),

/***/ 2912:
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
/* harmony import */ var string_argv__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(88579);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71922);
/* harmony import */ var _common_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38994);
/* harmony import */ var _common_public_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(39582);
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(68135);
/* harmony import */ var _common_secrets_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7168);
/* harmony import */ var _parse_yaml_values_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(92525);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(51353);
/* harmony import */ var _python_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(66695);
/* harmony import */ var _render_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(93115);
/* harmony import */ var _secret_names_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(12236);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(11202);
















/** Reads `DBT_X`; dbt 1.11 and later prefer the spelling `DBT_ENGINE_X`. */
function dbtVariable(env, name) {
    return env[`DBT_ENGINE_${name}`] || env[`DBT_${name}`] || undefined;
}
/** The value of `--flag value` or `--flag=value`; as in dbt, the last one counts. */
function flagValue(args, flag) {
    return (0,_arguments_js__WEBPACK_IMPORTED_MODULE_9__/* .parseFlags */ .b)(args).findLast(({ name }) => `--${name}` === flag)?.values[0];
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
    const env = { ...(found ? (0,dotenv__WEBPACK_IMPORTED_MODULE_3__.parse)((0,_common_files_js__WEBPACK_IMPORTED_MODULE_5__/* .readBytes */ .io)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(found, '.env')) ?? '') : {}), ...process.env };
    for (const [name, value = ''] of Object.entries(env))
        if ((0,_secret_names_js__WEBPACK_IMPORTED_MODULE_13__/* .isDbtSecret */ .n5)(name) || ((0,_secret_names_js__WEBPACK_IMPORTED_MODULE_13__/* .looksSecret */ .n0)(name) && value.length >= 8))
            (0,_common_secrets_js__WEBPACK_IMPORTED_MODULE_7__/* .addSecret */ .C)(value);
    return env;
}
function commandOf(dbt) {
    const [program = 'dbt', ...args] = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(dbt) ? [dbt] : (0,string_argv__WEBPACK_IMPORTED_MODULE_14__/* .parseArgsStringToArgv */ .R)(dbt);
    return [/[\\/]/.test(program) ? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(program) : program, ...args];
}
/** Each way in which a template may print the value or a part of it. */
function textsOf(value) {
    if (value instanceof _parse_yaml_values_js__WEBPACK_IMPORTED_MODULE_8__/* .PythonValue */ .Uz)
        return value.text;
    return typeof value === 'object' && value !== null ? Object.values(value).map(textsOf) : value;
}
function parseVars(text, dbt) {
    const vars = text ? (0,_yaml_js__WEBPACK_IMPORTED_MODULE_12__/* .parseDbtYaml */ .bX)(text, 'The value of vars', 'bad-input', dbt) : {};
    if (!(0,_parse_yaml_values_js__WEBPACK_IMPORTED_MODULE_8__/* .isMapping */ .pi)(vars)) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .StatewiseError */ .gN('bad-input', 'The value of vars is not a YAML dictionary.', 'Write it as {name: value}.');
    }
    for (const [name, value] of Object.entries(vars)) {
        if ((0,_secret_names_js__WEBPACK_IMPORTED_MODULE_13__/* .isDbtSecret */ .n5)(name))
            (0,_common_secrets_js__WEBPACK_IMPORTED_MODULE_7__/* .addSecret */ .C)((0,_common_records_js__WEBPACK_IMPORTED_MODULE_15__/* .asText */ .e1)(value));
        else
            (0,_common_public_text_js__WEBPACK_IMPORTED_MODULE_6__/* .addValue */ .dM)(name, textsOf(value));
    }
    return vars;
}
function readProjectFile(projectDir, dbt) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(projectDir, 'dbt_project.yml');
    const projectFile = (0,_yaml_js__WEBPACK_IMPORTED_MODULE_12__/* .readDbtYaml */ .sS)(path, 'no-project', dbt);
    if (projectFile === undefined) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .StatewiseError */ .gN('no-project', `There is no dbt project here: ${path} does not exist.`, 'Set project-dir to the folder that holds dbt_project.yml.');
    }
    if ((0,_parse_yaml_values_js__WEBPACK_IMPORTED_MODULE_8__/* .isMapping */ .pi)(projectFile))
        return projectFile;
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .StatewiseError */ .gN('no-project', `${path} is empty, or not a YAML dictionary.`, 'Give it at least "name" and "profile".');
}
function resolveSetup(options) {
    const cwd = process.cwd();
    const outer = withDotenv(cwd);
    const projectDir = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(options.projectDir ?? dbtVariable(outer, 'PROJECT_DIR') ?? findUp(cwd, 'dbt_project.yml') ?? cwd);
    const command = commandOf(options.dbt ?? 'dbt');
    const projectFile = readProjectFile(projectDir, { command });
    const nearby = [cwd, projectDir].find((dir) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(dir, 'profiles.yml')));
    const profilesDir = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(options.profilesDir ?? dbtVariable(outer, 'PROFILES_DIR') ?? nearby ?? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), '.dbt'));
    // A profile kept in the project is written for dbt started there: its paths are relative to it.
    const workDir = options.workDir ?? (profilesDir === projectDir ? projectDir : cwd);
    const env = workDir === cwd ? outer : withDotenv(workDir);
    const vars = parseVars(options.vars, { command });
    const extraArgs = options.extraArgs ?? [];
    const setting = (key) => {
        const text = (0,_common_records_js__WEBPACK_IMPORTED_MODULE_15__/* .asText */ .e1)(projectFile[key]);
        try {
            return text && (0,_render_js__WEBPACK_IMPORTED_MODULE_11__/* .render */ .XX)(text, { env, vars });
        }
        catch (error) {
            if (!text || error instanceof _render_js__WEBPACK_IMPORTED_MODULE_11__/* .UnsetVariable */ .Sn)
                return text;
            return (0,_python_js__WEBPACK_IMPORTED_MODULE_10__/* .renderWithDbt */ .T9)({ command, env, varsText: options.vars }, text) ?? text;
        }
    };
    const targetPath = flagValue(extraArgs, '--target-path') ?? dbtVariable(env, 'TARGET_PATH') ?? setting('target-path');
    return {
        command,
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

/***/ 77996:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hw: () => (/* binding */ installedPackageDirs),
/* harmony export */   Z1: () => (/* binding */ packageDirs),
/* harmony export */   c8: () => (/* binding */ hashExactVars),
/* harmony export */   t0: () => (/* binding */ addEnvValues),
/* harmony export */   tD: () => (/* binding */ projectVariables),
/* harmony export */   ye: () => (/* binding */ hashEnv)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96941);
/* harmony import */ var _common_public_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39582);
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(68135);
/* harmony import */ var _parse_yaml_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92525);
/* harmony import */ var _secret_names_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(12236);
/* harmony import */ var _setup_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2912);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(11202);









function installedPackageDirs({ packagesDir }) {
    const names = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(packagesDir, { throwIfNoEntry: false })?.isDirectory()
        ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(packagesDir)
        : [];
    return names
        .sort()
        .map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(packagesDir, name))
        .filter((dir) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'dbt_project.yml')));
}
/** By package name: its folder. The root project is included. */
function packageDirs(setup) {
    const dirs = [...installedPackageDirs(setup), setup.projectDir];
    return new Map(dirs.map((dir) => [String((0,_setup_js__WEBPACK_IMPORTED_MODULE_5__/* .readProjectFile */ .SI)(dir, setup).name), dir]));
}
/** By name: every value that `var(name)` may have, in any package's scope. */
function projectVariables(setup, packages) {
    const values = new Map();
    const add = (vars) => {
        for (const [name, value] of Object.entries((0,_common_records_js__WEBPACK_IMPORTED_MODULE_7__/* .asRecord */ .qY)(vars))) {
            values.set(name, [...(values.get(name) ?? []), value]);
            if (packages.has(name) && (0,_parse_yaml_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi)(value))
                add(value);
        }
    };
    for (const dir of packages.values()) {
        add((0,_setup_js__WEBPACK_IMPORTED_MODULE_5__/* .readProjectFile */ .SI)(dir, setup).vars);
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'vars.yml');
        add((0,_common_records_js__WEBPACK_IMPORTED_MODULE_7__/* .asRecord */ .qY)((0,_yaml_js__WEBPACK_IMPORTED_MODULE_6__/* .readDbtYaml */ .sS)(file, 'no-project', setup)).vars);
    }
    for (const [name, value] of Object.entries(setup.vars))
        values.set(name, [value]);
    return values;
}
/** Changes with any var that is not secret, even from `1` to `1.0`. */
function hashExactVars(vars) {
    const open = Object.entries(vars).filter(([name]) => !(0,_secret_names_js__WEBPACK_IMPORTED_MODULE_8__/* .isDbtSecret */ .n5)(name));
    return (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .hashOf */ .qQ)(Object.fromEntries(open.map(([name, value]) => [name, (0,_parse_yaml_values_js__WEBPACK_IMPORTED_MODULE_4__/* .exactText */ .ns)(value)])));
}
/** Secret variables cannot reach SQL, and a hash of one must not reach the state. */
function hashEnv(names, env) {
    return (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .hashOf */ .qQ)(names.filter((name) => !(0,_secret_names_js__WEBPACK_IMPORTED_MODULE_8__/* .isDbtSecret */ .n5)(name)).map((name) => [name, env[name]]));
}
/** Keeps the values of these variables out of all that leaves the job. */
function addEnvValues(names, env) {
    for (const name of names)
        if (!(0,_secret_names_js__WEBPACK_IMPORTED_MODULE_8__/* .isDbtSecret */ .n5)(name) && env[name])
            (0,_common_public_text_js__WEBPACK_IMPORTED_MODULE_3__/* .addValue */ .dM)(name, env[name]);
}


/***/ }),

/***/ 11202:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bX: () => (/* binding */ parseDbtYaml),
/* harmony export */   pi: () => (/* reexport safe */ _parse_yaml_values_js__WEBPACK_IMPORTED_MODULE_4__.pi),
/* harmony export */   sS: () => (/* binding */ readDbtYaml)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);
/* harmony import */ var _common_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38994);
/* harmony import */ var _common_memoize_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(81857);
/* harmony import */ var _parse_yaml_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86399);
/* harmony import */ var _parse_yaml_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92525);
/* harmony import */ var _python_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66695);







/** Commands may not import the parsers, so they take this from here. */

/** A function, since the first use of a locale takes tens of milliseconds. */
const excesses = () => ({
    cycle: ['has an alias inside the value that it names', 'Remove that alias.'],
    nesting: [`is nested more than ${_parse_yaml_values_js__WEBPACK_IMPORTED_MODULE_4__/* .DEEPEST_NESTING */ .qw} levels deep`, 'Nest it less deeply.'],
    aliases: [
        `has aliases that stand for more than ${_parse_yaml_values_js__WEBPACK_IMPORTED_MODULE_4__/* .MOST_ALIASED_VALUES */ .DU.toLocaleString('en-US')} values`,
        'Use fewer aliases inside values that have an anchor.',
    ],
});
/** One command reads a file several times. */
const readOnce = (0,_common_memoize_js__WEBPACK_IMPORTED_MODULE_6__/* .memoized */ .x)(_parse_yaml_read_js__WEBPACK_IMPORTED_MODULE_3__/* .readYaml */ .g);
/** Each question starts Python. */
const answers = new Map();
function askOnce(dbt, text) {
    const key = JSON.stringify([dbt.command, text]);
    if (!answers.has(key))
        answers.set(key, (0,_python_js__WEBPACK_IMPORTED_MODULE_5__/* .loadWithDbt */ .HX)(dbt, [text])?.[0]);
    return answers.get(key);
}
/** Where our reader is unsure, dbt's decides. An error names the line but never quotes it, since it may hold a password. */
function parseDbtYaml(text, source, code, dbt) {
    const ours = readOnce(text);
    const reading = (ours.is === 'unsure' && askOnce(dbt, text)) || ours;
    if (reading.is === 'read')
        return reading.value;
    if (reading.is === 'too-large') {
        const [cause, fix] = excesses()[reading.excess];
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .StatewiseError */ .gN(code, `${source} ${cause}.`, fix);
    }
    if (reading.is === 'unsure') {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .StatewiseError */ .gN(code, `${source}, line ${reading.line}, has YAML that Statewise cannot read by itself (${reading.cause}), and dbt's Python was not found to read it.`, 'Correct the YAML there or write it more plainly, indenting with spaces; or set dbt to the path of dbt 1.');
    }
    // dbt's own wording may quote the document, so the cause is ours.
    const doubt = ours.is === 'unsure' ? ours : undefined;
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .StatewiseError */ .gN(code, `${source}, line ${doubt?.line}, is not valid YAML (${doubt?.cause}).${reading.line && reading.line !== doubt?.line ? ` dbt stops at line ${reading.line}.` : ''}`, 'Correct the YAML there, indenting with plain spaces.');
}
/** dbt strips the space around every file but the profile. Leading line breaks stay, to keep the lines' numbers. */
function stripped(text) {
    return text.replace(/^\s+/, (space) => space.replace(/[^\r\n]/g, '')).trimEnd();
}
/** Undefined when there is no such file, and null when it is empty. */
function readDbtYaml(path, code, dbt) {
    const text = (0,_common_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .yR)(path, code);
    if (text === undefined)
        return undefined;
    return parseDbtYaml((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(path) === 'profiles.yml' ? text : stripped(text), path, code, dbt);
}


/***/ }),

/***/ 34739:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ HAS_CHANNEL),
/* harmony export */   a: () => (/* binding */ openChannel)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80481);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(node_readline__WEBPACK_IMPORTED_MODULE_5__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71922);
/* harmony import */ var _common_shipped_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(77498);
/** The channel over which the plugin in python/dbt_statewise reports, and waits for an answer: one line of JSON each way. */








/** On Windows, Python has no Unix sockets. */
const HAS_CHANNEL = process.platform !== 'win32';
/** A socket's path may have about 100 bytes. */
const LONGEST_FOLDER = 70;
async function openChannel(answer) {
    if (!HAS_CHANNEL)
        return { env: {}, dir: '', close() { } };
    const reply = async (socket) => {
        const [line] = (await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)((0,node_readline__WEBPACK_IMPORTED_MODULE_5__.createInterface)({ input: socket }), 'line'));
        return answer(JSON.parse(line));
    };
    const server = (0,node_net__WEBPACK_IMPORTED_MODULE_2__.createServer)((socket) => {
        // dbt may be killed while it waits for an answer.
        socket.on('error', () => { });
        void reply(socket)
            .catch((error) => ({ do: 'refuse', message: (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error) }))
            .then((value) => socket.end(`${JSON.stringify(value)}\n`));
    });
    // Only this user can enter a folder that `mkdtemp` makes.
    const dir = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(Buffer.byteLength((0,node_os__WEBPACK_IMPORTED_MODULE_3__.tmpdir)()) > LONGEST_FOLDER ? '/tmp' : (0,node_os__WEBPACK_IMPORTED_MODULE_3__.tmpdir)(), 'statewise-'));
    const address = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(dir, 'channel');
    await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(server.listen(address), 'listening');
    return {
        env: {
            STATEWISE_CHANNEL: address,
            PYTHONPATH: [(0,_common_shipped_js__WEBPACK_IMPORTED_MODULE_7__/* .shipped */ .E)('python'), process.env.PYTHONPATH].filter(Boolean).join(node_path__WEBPACK_IMPORTED_MODULE_4__.delimiter),
        },
        dir,
        close() {
            server.close();
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(dir, { recursive: true, force: true });
        },
    };
}


/***/ }),

/***/ 99297:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ isDbtsOwn),
/* harmony export */   S: () => (/* binding */ withGuard)
/* harmony export */ });
/* harmony import */ var _channel_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34739);
/** The plugin shows a guard each statement before dbt sends it. */

/** Whether dbt itself wrote the SQL. `statement`, `run_query` and `run_hooks` only pass on what they are given. */
function isDbtsOwn({ macros }, adapters) {
    const [, owner = '', name] = macros.findLast((id) => !/^macro\.dbt\.(statement|run_query)$/.test(id))?.split('.') ?? [];
    return name !== 'run_hooks' && ['dbt', ...adapters.map((each) => `dbt_${each}`)].includes(owner);
}
/** Runs one dbt command, which `start` must give the variables in `env`. */
async function withGuard(guard, start) {
    const channel = await (0,_channel_js__WEBPACK_IMPORTED_MODULE_0__/* .openChannel */ .a)((message) => (message.is === 'statement' ? guard(message) : {}));
    return start(channel.env).finally(() => channel.close());
}


/***/ }),

/***/ 60912:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L0: () => (/* binding */ volatileConfig),
/* harmony export */   PG: () => (/* binding */ hashNormalCode),
/* harmony export */   ZE: () => (/* binding */ configCallsOf),
/* harmony export */   b8: () => (/* binding */ hashOfText),
/* harmony export */   s5: () => (/* binding */ hashCode)
/* harmony export */ });
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96941);
/* harmony import */ var _parse_jinja_parser_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1357);
/* harmony import */ var _parse_python_analyze_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22058);
/* harmony import */ var _parse_sql_normal_form_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26092);




const ANY_INVOCATION = 'invocation-id';
const UUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g;
const TIMESTAMP = /\d{4}-\d\d-\d\d([ T][\d:.+]+)?/g;
/** How `run_started_at` prints itself. */
const RUN_STARTED_AT = /\d{4}-\d\d-\d\d[ T]\d\d:\d\d:\d\d\.\d{6}\+00:00/g;
function maskDigits(text) {
    return text.replace(/\d+(\.\d+)?/g, '0');
}
/**
 * A template may print the clock in any format. All digits can be masked where other dependencies cover
 * every other source of digits: the template's text, its settings and the node's properties. It does not
 * cover the answers of the warehouse, so beside those only the clock's own format is masked.
 */
function maskClock(text, { traits }) {
    if (!traits.printsClock)
        return text;
    return traits.introspects ? text.replace(RUN_STARTED_AT, maskDigits) : maskDigits(text);
}
function maskInvocation(text, invocationId) {
    return invocationId ? text.replaceAll(invocationId, ANY_INVOCATION) : text;
}
/** Hashes code that is already in normal form. */
function hashNormalCode(normal, node, invocationId) {
    return (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashText */ .qj)(maskClock(maskInvocation(normal, invocationId), node));
}
function hashOfText(compiled, invocationId) {
    return (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashText */ .qj)(maskInvocation(compiled, invocationId));
}
function hashCode(compiled, node, dialect, invocationId) {
    const normal = node.language === 'python' ? (0,_parse_python_analyze_js__WEBPACK_IMPORTED_MODULE_2__/* .normalizePython */ .Q)(compiled) : (0,_parse_sql_normal_form_js__WEBPACK_IMPORTED_MODULE_3__/* .canonicalSql */ .ZF)(compiled, dialect);
    return hashNormalCode(normal, node, invocationId);
}
/** Each `config(…)` of the node's template, without its braces. */
function configCallsOf({ raw_code: template, language }) {
    if (language === 'python' || !template?.includes('config'))
        return [];
    return (0,_parse_jinja_parser_js__WEBPACK_IMPORTED_MODULE_1__/* .parseTemplate */ .Q)(template).flatMap(({ kind, text }) => kind === 'expression' && /^\s*config\s*\(/.test(text) ? text : []);
}
/** `config(post_hook='…' ~ invocation_id)` reaches the manifest rendered. `mask` takes such values out again. */
function volatileConfig(node) {
    const outsideStrings = configCallsOf(node)
        .join()
        .replace(/"[^"]*"|'[^']*'/g, '');
    const hasClock = /run_started_at|\.(now|utcnow|today)\(/.test(outsideStrings);
    const hasInvocation = outsideStrings.includes('invocation_id');
    const mask = (text) => {
        const stable = hasInvocation ? text.replace(UUID, ANY_INVOCATION) : text;
        return hasClock ? stable.replace(TIMESTAMP, maskDigits) : stable;
    };
    return { mask, hasClock };
}


/***/ }),

/***/ 3788:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ completeName)
/* harmony export */ });
/* harmony import */ var _warehouse_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42324);

/** The relation that the warehouse takes a name for. Undefined where it has no schema, and none is the default. */
function completeName(written, defaults, { adapter, target }) {
    const parts = (0,_warehouse_index_js__WEBPACK_IMPORTED_MODULE_0__/* .adapterOf */ .nZ)(adapter).completeName?.(written, defaults.database, target) ?? written;
    const [name = '', schema = defaults.schema, database = defaults.database] = parts.toReversed();
    return schema === undefined ? undefined : { database, schema, name };
}


/***/ }),

/***/ 39877:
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
    // A transport helper that outlived git could still deliver a push.
    if (pid !== undefined)
        (0,_common_process_js__WEBPACK_IMPORTED_MODULE_1__/* .signalProcess */ .a)(-pid, 'SIGKILL');
    throw new GitFailure(`git ${args[0]} was stopped, or did not finish within ${TIME_LIMIT_MS / 1000} seconds`);
}
async function gitLine(place, args, input) {
    return (await git(place, args, input)).toString().replace(/\r?\n$/, '');
}


/***/ }),

/***/ 64110:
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

/***/ 63773:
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
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39877);
/* harmony import */ var _credentials_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64110);






/** Not `origin`, so that no setting of the user's, such as `mirror`, applies to it unasked. */
const REMOTE = 'statewise';
const TRANSPORT_SETTING = /^(?:(?:http|credential|url|ssh|protocol)\.|core\.(?:sshcommand|gitproxy)$)/;
const ORIGIN_SETTINGS = ['url', 'pushurl', 'proxy', 'proxyauthmethod', 'uploadpack', 'receivepack'];
const OTHER_STORES = 'or set `state` to a folder or an S3 address.';
async function openWorkspace({ projectDir, github }) {
    const env = (0,_command_js__WEBPACK_IMPORTED_MODULE_4__/* .quietEnvironment */ .oB)();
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
    const url = await (0,_command_js__WEBPACK_IMPORTED_MODULE_4__/* .gitLine */ .JG)({ cwd, env }, ['ls-remote', '--get-url', 'origin']);
    (0,_credentials_js__WEBPACK_IMPORTED_MODULE_5__/* .registerSecrets */ .dg)(url, settings, github);
    const dir = await node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default().mkdtemp(node_path__WEBPACK_IMPORTED_MODULE_2___default().join((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'statewise-git-'));
    const remove = () => node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default().rm(dir, { recursive: true, force: true, maxRetries: 3 });
    try {
        // The folder stays the user's, since a relative remote or key file is resolved from there.
        const bare = { cwd, env: { ...env, GIT_DIR: dir } };
        await (0,_command_js__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$Y)(bare, ['init', '--quiet', '--bare', '--template=', `--object-format=${objectFormat}`]);
        // A state's commit has no parent. Only from a shallow repository does git push it as a difference from the last.
        await node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default().writeFile(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(dir, 'shallow'), '');
        const transport = settings.filter(([key]) => TRANSPORT_SETTING.test(key));
        const added = [
            ...notAmong(await listSettings(bare), transport),
            ...remote,
            ...(0,_credentials_js__WEBPACK_IMPORTED_MODULE_5__/* .tokenSettings */ .Jd)(url, settings, github),
            ['core.looseCompression', '0'],
            ['core.hooksPath', node_path__WEBPACK_IMPORTED_MODULE_2___default().join(dir, 'no-hooks')],
        ];
        return { cwd, env: (0,_command_js__WEBPACK_IMPORTED_MODULE_4__/* .withSettings */ .GY)(bare.env, added), remoteUrl: (0,_credentials_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutUserInfo */ .sl)(url), remove };
    }
    catch (error) {
        await remove();
        throw error;
    }
}
async function findRepository(place) {
    try {
        const output = await (0,_command_js__WEBPACK_IMPORTED_MODULE_4__/* .gitLine */ .JG)(place, ['rev-parse', '--show-object-format', '--show-toplevel']);
        const [objectFormat = '', cwd = ''] = output.split(/\r?\n/);
        return { cwd, objectFormat };
    }
    catch (error) {
        if (!(error instanceof _command_js__WEBPACK_IMPORTED_MODULE_4__/* .GitFailure */ .Xi))
            throw error;
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .StatewiseError */ .gN('state-unavailable', `Found no usable git repository around ${place.cwd}: ${(0,_common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`, `Check the project out with git (actions/checkout), ${OTHER_STORES}`);
    }
}
/** In order of precedence, with `include` and `includeIf` resolved. */
async function listSettings(place) {
    const entries = (await (0,_command_js__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$Y)(place, ['config', '--list', '-z'])).toString().split('\0').filter(Boolean);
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

/***/ 92683:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  oB: () => (/* binding */ DbtBuilder),
  EX: () => (/* binding */ expectedOf),
  UE: () => (/* binding */ followsPlan),
  qS: () => (/* binding */ resultsOf)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/common/files.ts
var files = __webpack_require__(38994);
// EXTERNAL MODULE: ./src/dbt/artifacts/collect.ts + 1 modules
var collect = __webpack_require__(40678);
// EXTERNAL MODULE: ./src/dbt/artifacts/results.ts
var artifacts_results = __webpack_require__(28192);
// EXTERNAL MODULE: ./src/dbt/cli/process.ts
var process = __webpack_require__(18818);
// EXTERNAL MODULE: ./src/dbt/cli/flags.ts
var flags = __webpack_require__(39736);
// EXTERNAL MODULE: ./src/dbt/cli/selection.ts
var cli_selection = __webpack_require__(73073);
// EXTERNAL MODULE: ./src/dbt/plugin/guard.ts
var guard = __webpack_require__(99297);
// EXTERNAL MODULE: ./src/common/records.ts
var records = __webpack_require__(68135);
// EXTERNAL MODULE: ./src/model/keys.ts
var model_keys = __webpack_require__(50517);
// EXTERNAL MODULE: ./src/model/project.ts
var project = __webpack_require__(11852);
// EXTERNAL MODULE: ./src/parse/sql/statements.ts
var statements = __webpack_require__(73404);
// EXTERNAL MODULE: ./src/parse/sql/writes.ts
var writes = __webpack_require__(62490);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(92857);
// EXTERNAL MODULE: ./src/common/graph.ts
var graph = __webpack_require__(49809);
;// CONCATENATED MODULE: ./src/dbt/artifacts/query-log.ts




/** The name of the connection on which dbt runs on-run-start and on-run-end hooks. A node's has the node's id. */
const RUN_HOOKS_CONNECTION = 'master';
/** dbt keeps this many older log files beside the current one. */
const ROTATED_FILES = 5;
const TEXT_EVENT = /^(?:\S*\[0m)?\d\d:\d\d:\d\d\.\d+ \[\w+ *\](?: \[.*?\])?: /m;
/** dbt words these events as it words a query. */
const NOT_A_QUERY = /^(Close|No close available|cache miss)/;
const eventSchema = schemas/* object */.Ikc({
    data: schemas/* object */.Ikc({
        sql: schemas/* string */.YjP().optional(),
        conn_name: schemas/* string */.YjP().optional(),
        node_info: schemas/* object */.Ikc({ unique_id: schemas/* string */.YjP().optional() }).optional(),
    }),
    info: schemas/* object */.Ikc({ invocation_id: schemas/* string */.YjP() }),
});
/**
 * By connection: the queries in dbt's log, which may be JSON or text. With `invocationId`, only those of
 * that command, and none if the log does not reach back to its start.
 */
function loggedQueries(logDir, invocationId) {
    const log = logOf(logDir, invocationId);
    const queries = (0,graph/* groupBy */.$z)([...jsonEvents(log, invocationId), ...textEvents(log)], ({ connection }) => connection);
    return new Map([...queries].map(([connection, all]) => [connection, all.map(({ sql }) => sql)]));
}
function logOf(logDir, invocationId = '') {
    let log = '';
    for (let age = 0; age <= ROTATED_FILES; age += 1) {
        log = ((0,files/* readBytes */.io)((0,external_node_path_.join)(logDir, age === 0 ? 'dbt.log' : `dbt.log.${age}`))?.toString() ?? '') + log;
        if (!/^[\w-]+$/.test(invocationId))
            return log;
        const start = log.search(new RegExp(`\\| ${invocationId} =====|"invocation_id": ?"${invocationId}".*"name": ?"MainReportVersion"`));
        if (start >= 0)
            return log.slice(start);
    }
    return '';
}
/** dbt 2 names the node where dbt 1 names the connection. */
function connectionOf(id) {
    return id.startsWith('operation.') ? RUN_HOOKS_CONNECTION : id;
}
function jsonEvents(log, invocationId) {
    return log.split('\n').flatMap((line) => {
        const event = line.startsWith('{') && /"name": ?"SQLQuery".*\}\s*$/.test(line)
            ? eventSchema.safeParse(JSON.parse(line)).data
            : undefined;
        if (!event || event.info.invocation_id !== (invocationId ?? event.info.invocation_id))
            return [];
        const { sql = '', conn_name: connection, node_info: node } = event.data;
        return [{ connection: connection ?? connectionOf(node?.unique_id ?? ''), sql }];
    });
}
/** Text does not say which command an event is from, so the queries of later ones come too. */
function textEvents(log) {
    return log
        .replace(/^(={20,} .* ={20,}|\{"data": .*)\r?$/gm, '')
        .split(TEXT_EVENT)
        .flatMap((event) => {
        const [, node, executed] = /^Query executed on node (.+):\r?\n([^]*)/.exec(event) ?? [];
        if (node)
            return [{ connection: connectionOf(node), sql: executed ?? '' }];
        const [, connection, sql = ''] = /^On (master|(?:\w+\.|list_)[^\n:]+): (.*)/s.exec(event) ?? [];
        return connection && !NOT_A_QUERY.test(sql) ? [{ connection, sql }] : [];
    });
}

// EXTERNAL MODULE: ./src/dbt/config/setup.ts
var setup = __webpack_require__(2912);
// EXTERNAL MODULE: ./src/dbt/project/names.ts
var project_names = __webpack_require__(3788);
// EXTERNAL MODULE: ./src/common/given-values.ts
var given_values = __webpack_require__(70667);
// EXTERNAL MODULE: ./src/common/public-text.ts
var public_text = __webpack_require__(39582);
// EXTERNAL MODULE: ./src/common/secrets.ts
var secrets = __webpack_require__(7168);
// EXTERNAL MODULE: ./src/parse/sql/analyze.ts + 3 modules
var analyze = __webpack_require__(66825);
;// CONCATENATED MODULE: ./src/dbt/project/hooks/statement-reader.ts
/** Follows the statements of one connection in order, and collects what they read and wrote. */







/** dbt's own staging and backup relations. */
const DBT_TEMPORARY = /__dbt_|^dbt_temp/i;
/** After one of these, a name without a schema may mean another table than it does for us. */
const CHANGES_SEARCH_PATH = /^(use\b|set\s+(\w+\s+)?(search_path|schema)\b|select\s+set_config\s*\(\s*'search_path')/i;
/** The forms of `insert` that also update or delete rows. */
const REPLACES_ROWS = /^insert\s+(?:or\s+replace|overwrite)\b|\b(?:on\s+conflict|replace\s+where)\b/i;
function createsAnew({ verb, text }) {
    return verb === 'create' && !/\bif\s+not\s+exists\b/i.test(text);
}
/** dbt's log has stars in place of a secret. The address of a file may also hold a row's value, or a variable's in a form that cannot be hidden. */
function isStorable({ sql, parts }) {
    if (sql.includes('*****') || (0,secrets/* redact */.E)(sql) !== sql)
        return false;
    return parts !== undefined || (0,public_text/* checkOfCode */.XE)({ hasAsked: true })((0,public_text/* maskedCode */.PH)(sql).replace(/\b\d{1,3}\b/g, ''));
}
function isTemporary(parts) {
    return DBT_TEMPORARY.test(parts.at(-1) ?? '');
}
/** Leaves out what the project already says of the node. Without a node, the statements are those of the run's hooks. */
class StatementReader {
    names;
    node;
    declared;
    declaredCalls;
    reads = new Map();
    calls = new Map();
    writes = new Set();
    edits = new Set();
    created = new Set();
    opaque = false;
    hasOtherPath = false;
    constructor(names, node) {
        this.names = names;
        this.node = node;
        const inputs = node?.inputs.flatMap(({ key, found }) => (found === 'log' ? [] : (0,model_keys/* unmeasuredKey */.p0)(key)));
        this.declared = new Set([...(inputs ?? []), ...(node?.ownVariables ?? [])]);
        this.declaredCalls = new Set(node?.calls?.map((parts) => parts.join('.')));
    }
    add(statement) {
        const targets = this.addWrites(statement);
        this.hasOtherPath ||= CHANGES_SEARCH_PATH.test(statement.text);
        const isOwnView = targets.isOwn && /^create\s+(\w+\s+){0,3}view\b/i.test(statement.text);
        if ((0,statements/* mayRead */.ok)(statement) && !isOwnView)
            this.addReads(statement, targets);
    }
    observed() {
        const { node, names, reads, edits, calls, created } = this;
        return {
            readsItself: (node?.kind === 'view' && reads.has(node.key)) || undefined,
            reads: [...reads.values()].filter(({ key }) => key !== node?.key && !created.has(key)),
            writes: [...this.writes].filter((key) => key !== node?.key && names.known.has(key)),
            edits: node && edits.size > 0 ? [...edits] : undefined,
            calls: calls.size > 0 ? [...calls.values()] : undefined,
            opaque: this.opaque || undefined,
        };
    }
    addWrites(statement) {
        const { node, names } = this;
        const written = (0,writes/* writtenTables */.j)(statement.text, names.dialect);
        const keys = written.names.map((parts) => names.relationOf(parts)?.key ?? '');
        const onlyAdds = statement.verb === 'insert' && !REPLACES_ROWS.test(statement.text);
        this.opaque ||= written.opaque;
        for (const key of keys) {
            this.writes.add(key);
            if (createsAnew(statement))
                this.created.add(key);
            if (!onlyAdds && key !== node?.key && names.kept.has(key))
                this.edits.add(key);
        }
        // The run's hooks follow every build, so what they grant is never lost.
        const decorated = node && (0,writes/* decoratedTable */.W)(statement.text, names.dialect);
        const decoratedKey = decorated && names.relationOf(decorated)?.key;
        if (decoratedKey && names.replaced.has(decoratedKey))
            this.writes.add(decoratedKey);
        return { keys, isOwn: written.names.some(isTemporary) || keys.some((key) => key === node?.key) };
    }
    addReads({ verb, text }, { keys, isOwn }) {
        const { node, names, declared, created } = this;
        const { relations, opaque, files, calls } = (0,analyze/* analyzeSql */.T)(text, names.dialect);
        const tables = relations.filter(({ parts }) => !(0,statements/* isCatalogue */.U_)(parts) && !isTemporary(parts));
        // dbt's own look-ups in the catalogue call all sorts of functions.
        if (keys.length === 0 && tables.length === 0 && relations.length + opaque.length > 0)
            return;
        for (const parts of calls)
            if (!this.declaredCalls.has(parts.join('.')))
                this.calls.set(parts.join('.'), parts);
        if (node?.traits.logged === 'writes')
            return;
        const shapesRows = isOwn || keys.some((key) => names.known.has(key) || created.has(key));
        this.opaque ||= shapesRows && opaque.some((each) => !declared.has((0,model_keys/* unknownKey */.a)(each)));
        for (const { parts, sql } of tables) {
            const relation = names.relationOf(parts, sql);
            const isAmbiguous = this.hasOtherPath && parts.length === 1 && !created.has(relation?.key ?? '');
            this.addRead(isAmbiguous ? undefined : relation, keys);
        }
        // dbt-duckdb loads a seed by reading its file, which counts as the seed's code.
        if (isOwn && node?.type === 'seed' && verb !== 'update' && verb !== 'delete')
            return;
        for (const sql of files)
            this.addRead({ key: (0,model_keys/* expressionKey */.GP)(names.location, sql), sql }, keys);
    }
    addRead(relation, written) {
        if (relation && (this.declared.has(relation.key) || written.includes(relation.key)))
            return;
        if (!relation || !isStorable(relation))
            this.opaque = true;
        else
            this.reads.set(relation.key, relation.parts ? relation : { ...relation, sql: (0,given_values/* withValuesHidden */.Nz)(relation.sql) });
    }
}

;// CONCATENATED MODULE: ./src/dbt/project/hooks/observed.ts
/** Turns the statements that the plugin recorded, or those in dbt's log, into what each build read and wrote. */










class LogReader {
    names;
    constructor({ adapter, names, nodes, externals }, profile) {
        const keysOf = (some) => new Set(some.map(({ key }) => (0,model_keys/* unmeasuredKey */.p0)(key)));
        this.names = {
            dialect: adapter,
            location: names.location,
            known: keysOf([...nodes, ...externals]),
            replaced: keysOf(nodes.filter((node) => !(0,project/* addsToRows */.rp)(node))),
            kept: keysOf(nodes.filter(project/* addsToRows */.rp)),
            relationOf(written, sql = '') {
                const parts = (0,project_names/* completeName */.z)(written, names, profile);
                return parts && { key: (0,model_keys/* relationKey */.Yb)(names.location, parts), sql, parts };
            },
        };
    }
    /** What the queries of one node did, or without a node those of the run's hooks. */
    observe(queries, node) {
        const reader = new StatementReader(this.names, node);
        for (const statement of this.statementsOf(queries))
            reader.add(statement);
        return reader.observed();
    }
    /**
     * What the run's hooks did, from all the queries of the run by connection. A table that a node made on the
     * side, as Elementary's tests do for their results, is no input: whenever it is made again, these hooks run.
     */
    observeRunHooks(logs) {
        const { names } = this;
        const observed = this.observe(logs.flatMap((log) => log.get(RUN_HOOKS_CONNECTION) ?? []));
        if (observed.reads.every(({ key }) => names.known.has(key)))
            return observed;
        const madeOnTheSide = new Set(this.statementsOf(logs.flatMap((log) => [...log.values()].flat()))
            .filter(createsAnew)
            .flatMap(({ text }) => (0,writes/* writtenTables */.j)(text, names.dialect).names)
            .map((parts) => names.relationOf(parts)?.key));
        const reads = observed.reads.filter(({ key }) => names.known.has(key) || !madeOnTheSide.has(key));
        return { ...observed, reads };
    }
    statementsOf(queries) {
        return queries.flatMap((text) => (0,statements/* splitStatements */.Xd)(text, this.names.dialect) ?? [{ verb: '', text }]);
    }
}
function logDirOf({ args }, { projectDir, extraArgs, env }) {
    // dbt 2's results do not name it.
    const named = (0,records/* asText */.e1)(args.log_path) ?? (0,setup/* flagValue */.y6)(extraArgs, '--log-path') ?? (0,setup/* dbtVariable */.lE)(env, 'LOG_PATH');
    return (0,external_node_path_.resolve)(projectDir, named ?? 'logs');
}
/**
 * Gives each outcome what its statements show, and returns what those of the run's hooks show. `recorded` has them by
 * dbt's invocation id. For any other command, the log is read, if the project runs SQL besides its compiled code.
 */
function observeRuns(runs, outcomes, project, { setup, profile }, recorded = () => undefined) {
    const logged = project.nodes.filter(({ id, traits }) => traits.logged && outcomes.has(id));
    const ranHooks = runs.some(({ results }) => results.some(({ unique_id: id }) => id.startsWith('operation.')));
    if (logged.length === 0 && !ranHooks && !project.runHooks)
        return undefined;
    const logs = new Map(runs.map((run) => [
        run.metadata.invocation_id,
        recorded(run.metadata.invocation_id) ?? loggedQueries(logDirOf(run, setup), run.metadata.invocation_id),
    ]));
    const reader = new LogReader(project, profile);
    for (const node of logged) {
        const outcome = outcomes.get(node.id);
        const queries = outcome && logs.get(outcome.buildId)?.get(node.id);
        // Some adapters log a Python model's code as they log a query.
        if (queries)
            outcome.observed = reader.observe(queries.filter((text) => !/^def model\(/m.test(text)), node);
    }
    const all = [...logs.values()];
    return all.length > 0 && all.every((log) => log.size > 0) ? reader.observeRunHooks(all) : undefined;
}

// EXTERNAL MODULE: ./src/report/json.ts
var json = __webpack_require__(32794);
// EXTERNAL MODULE: ./src/report/words/phrases.ts
var phrases = __webpack_require__(11002);
;// CONCATENATED MODULE: ./src/job/reused-nodes.ts
/** What dbt's results and log say of the nodes that it was not given. */


/** Past this many, dbt's log only counts the reused nodes. */
const MOST_LINES = 20;
function messageOf({ reasons: [reason] }) {
    return reason ? `Reused: ${(0,json/* publicReason */.Ej)(reason).message}` : 'Reused';
}
/** Orchestrators do not all know dbt's status `reused`, so a reused node has that of its last build. One that was to be built was skipped. */
function notRunOf(decisions) {
    return decisions.map((decision) => {
        const { id, action, lastResult } = decision;
        return action === 'reuse'
            ? { id, status: lastResult ?? 'success', message: messageOf(decision) }
            : { id, status: 'skipped' };
    });
}
function linesOnReused(decisions) {
    const reused = decisions.filter(({ action }) => action === 'reuse');
    return reused.length > MOST_LINES
        ? [`Statewise reused ${(0,phrases/* plural */.LS)(reused.length, 'node')}. run_results.json has the reason of each.`]
        : reused.map((decision) => `${decision.name}: ${messageOf(decision)}`);
}

;// CONCATENATED MODULE: ./src/job/dbt-builder.ts










/** What a dbt command must have been given for its results to belong to the plan. */
function expectedOf({ profile, setup }, plannedAt) {
    return {
        startedAfter: plannedAt,
        target: profile.targetName,
        defaultTarget: profile.defaultTarget,
        varsHash: (0,artifacts_results/* hashVars */.xp)(setup.vars),
    };
}
/** False for results that were there before the plan, and for those of another job in the same folder. */
function followsPlan(results, run, { startedAfter }) {
    return ((0,artifacts_results/* markOf */.Fg)(results) ?? run) === run && (0,artifacts_results/* startOf */.GH)(results) >= startedAfter;
}
function resultsOf(job, runs, project, expected, held) {
    const mismatches = runs.map((run) => (0,artifacts_results/* mismatch */.J4)(run, project, expected));
    const matching = runs.filter((_, index) => !mismatches[index]);
    const outcomes = (0,artifacts_results/* outcomesOf */.RK)(matching, project);
    return {
        outcomes,
        observe: (built) => observeRuns(matching, outcomes, built, job, (id) => (id === held?.invocation ? held.sent : undefined)),
        mismatches: mismatches.filter((each) => each !== undefined),
        folder: job.setup.targetPath,
    };
}
const FAILED = /^(error|fail|runtime error|partial success)$/;
/** Has dbt build the waves of one plan: all in the command that the gate holds, or else each in one of its own. `dir` is scratch space. */
class DbtBuilder {
    job;
    gate;
    dir;
    guard;
    failsFast;
    time = { commands: 0, seconds: 0, hasParsedEdits: false };
    /** The dbt that has been given a wave, and has not been finished. */
    open;
    finished;
    project;
    expected;
    collector;
    artifactPath;
    /** The `run_results.json` of each command. */
    artifacts = [];
    /** The ids of the dbt commands whose results have been taken. */
    taken = new Set();
    constructor(job, { graph, plannedAt }, gate, dir, guard) {
        this.job = job;
        this.gate = gate;
        this.dir = dir;
        this.guard = guard;
        const { targetPath } = job.setup;
        this.failsFast = (0,flags/* isSwitchedOn */.JG)(job.setup, 'fail-fast');
        this.project = graph.project;
        this.expected = expectedOf(job, plannedAt);
        this.collector = new collect/* ResultsCollector */.y({ targetPath, project: this.project }, dir);
        this.artifactPath = (0,external_node_path_.join)(targetPath, 'run_results.json');
    }
    get isOpen() {
        return this.open !== undefined;
    }
    async build(wave, later, signal) {
        const ids = (0,cli_selection/* withModelsOfUnitTests */.bd)(this.project, wave.ids);
        const dbt = (this.open ??= await this.gate.forBuild());
        if (!dbt)
            return this.buildAlone({ ...wave, ids }, signal);
        const statuses = await this.collecting(dbt.build({ ...wave, ids, later }, signal));
        // dbt was interrupted, or an on-run-start hook failed.
        if (!statuses)
            return { exitCode: dbt.exit?.exitCode === 1 ? 1 : 2, failed: ids };
        const failed = Object.keys(statuses).filter((id) => FAILED.test(statuses[id] ?? ''));
        return { exitCode: failed.length > 0 ? 1 : 0, failed };
    }
    async finish(decisions) {
        const dbt = this.open;
        if (!dbt)
            return;
        [this.open, this.finished] = [undefined, dbt];
        await this.collecting(dbt.finish(notRunOf(decisions), linesOnReused(decisions)));
        this.keepArtifact(dbt.exit ? dbt.exit.exitCode : 0);
    }
    async close() {
        const dbt = this.finished;
        if (!dbt)
            return undefined;
        this.finished = undefined;
        await dbt.close();
        this.time.hasParsedEdits = this.gate.hasParsedEdits;
        return this.noteEnd(dbt.exit?.exitCode, dbt.seconds);
    }
    async buildAlone(wave, signal) {
        const { setup, host, options } = this.job;
        const refresh = wave.fullRefresh || options.fullRefresh === true ? ['--full-refresh'] : [];
        const selection = (0,cli_selection/* exactSelection */.G1)(setup, wave.ids, (0,external_node_path_.join)(this.dir, 'wave'), this.project.dbtVersion);
        const args = ['build', ...(0,process/* projectArgs */.LG)(setup), ...(0,flags/* argsWithoutState */.VS)(setup), ...selection, ...refresh];
        await this.job.refreshCredentials();
        const started = performance.now();
        const call = { onLine: (line) => host.log.dbt(line), signal, isBuilding: () => true };
        const run = (env = {}) => (0,process/* runDbt */.e0)(setup, args, { ...call, env: { ...this.gate.env, ...env } });
        const exit = await this.collecting(this.guard ? (0,guard/* withGuard */.S)(this.guard.rule, run) : run());
        const exitCode = this.noteEnd(exit.exitCode, (performance.now() - started) / 1000);
        this.keepArtifact(exitCode);
        if (this.guard?.refusal)
            throw this.guard.refusal;
        const outcomes = [...(0,artifacts_results/* outcomesOf */.RK)(this.newRuns(), this.project)];
        return { exitCode, failed: outcomes.flatMap(([id, { status }]) => (status === 'failed' ? [id] : [])) };
    }
    /** Another job in the same folder may overwrite the results soon after dbt has written them. */
    async collecting(work) {
        const result = await work.finally(this.collector.watch());
        this.collector.collect();
        return result;
    }
    noteEnd(exitCode, seconds) {
        this.time.commands += 1;
        this.time.seconds += seconds;
        return exitCode === 0 || exitCode === 1 ? exitCode : 2;
    }
    keepArtifact(exitCode) {
        if (exitCode === 0 || exitCode === 1)
            this.artifacts.push((0,files/* readText */.yR)(this.artifactPath) ?? '{}');
    }
    takeResults() {
        const runs = this.newRuns();
        if (!this.open) {
            for (const { metadata } of runs)
                this.taken.add(metadata.invocation_id);
            if (this.artifacts.length > 1)
                (0,files/* writeWhole */.f8)(this.artifactPath, (0,artifacts_results/* mergeRunResults */.ez)(this.artifacts));
        }
        // A dbt that was interrupted has not reported its last statements.
        const held = this.open ?? (this.finished?.isFinished ? this.finished : undefined);
        return resultsOf(this.job, runs, this.project, this.expected, held);
    }
    newRuns() {
        return this.collector
            .runs()
            .filter((each) => followsPlan(each, this.gate.run, this.expected) && !this.taken.has(each.metadata.invocation_id));
    }
}


/***/ }),

/***/ 81386:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E4: () => (/* binding */ savedPlanOf),
/* harmony export */   J: () => (/* binding */ writePlanFile),
/* harmony export */   J1: () => (/* binding */ withStateOf),
/* harmony export */   LW: () => (/* binding */ readSavedPlan),
/* harmony export */   X1: () => (/* binding */ closeSavedPlan),
/* harmony export */   Z5: () => (/* binding */ holdsSavedPlan),
/* harmony export */   ap: () => (/* binding */ readSavedCache),
/* harmony export */   mM: () => (/* binding */ writeSavedPlan),
/* harmony export */   sb: () => (/* binding */ plannedOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71922);
/* harmony import */ var _common_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38994);
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(68135);
/* harmony import */ var _common_secrets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7168);
/* harmony import */ var _dbt_compile_cache_compile_cache_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(30661);
/* harmony import */ var _model_project_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(11852);
/* harmony import */ var _planner_build_graph_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(64249);
/* harmony import */ var _report_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(32794);
/* harmony import */ var _state_open_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(47297);
/* harmony import */ var _dbt_builder_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(92683);












const FORMAT = 3;
const SAVED_FILE = 'saved-plan.json';
const CACHE_FILE = 'compile-cache.json';
const PUBLIC_FILE = 'plan.json';
function savedPlanOf(job, { plan, graph, facts, plannedAt, checksums, renewed, beneath }, claimant) {
    const { setup, options } = job;
    const { vars } = options;
    const externals = graph.project.externals.map((external) => external.literal && !external.relation?.parts
        ? { key: external.key, id: external.key, name: (0,_common_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .redact */ .E)(external.name), doubt: external.doubt }
        : external);
    return {
        format: FORMAT,
        options: {
            ...options,
            dbt: setup.command.length === 1 ? setup.command[0] : options.dbt,
            projectDir: setup.projectDir,
            profilesDir: setup.profilesDir,
            workDir: setup.workDir,
            target: setup.target,
            vars: vars && (0,_common_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .redact */ .E)(vars) === vars ? vars : undefined,
            state: job.stateLocation,
            environment: job.environment,
            manifest: options.manifest && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(options.manifest),
        },
        targetPath: setup.targetPath,
        claimant,
        plan,
        project: { ...graph.project, externals },
        traces: [...graph.traces].filter(([key]) => graph.keys.has(key)),
        facts: {
            ...facts,
            entries: [...facts.entries],
            unreadable: [...facts.unreadable],
            readings: [...facts.readings],
            contents: facts.contents && [...facts.contents],
        },
        expected: (0,_dbt_builder_js__WEBPACK_IMPORTED_MODULE_9__/* .expectedOf */ .EX)(job, plannedAt),
        checksums: checksums && [...checksums],
        renewed: [...(renewed?.keys() ?? [])],
        beneath: [...(beneath ?? [])].map(([id, reasons]) => ({ id, reasons })),
        planning: { seconds: process.uptime(), bytes: job.bytesBilled },
    };
}
function plannedOf({ plan, project, traces, facts, expected, checksums, renewed, beneath = [], }) {
    const isRenewed = new Set(renewed);
    return {
        plan,
        graph: new _planner_build_graph_js__WEBPACK_IMPORTED_MODULE_6__/* .BuildGraph */ .X(project, new Map(traces)),
        facts: {
            ...facts,
            entries: new Map(facts.entries),
            unreadable: new Map(facts.unreadable),
            readings: new Map(facts.readings),
            contents: new Map(facts.contents),
        },
        plannedAt: expected.startedAfter,
        beneath: new Map(beneath.map(({ id, reasons }) => [id, reasons])),
        checksums: checksums && new Map(checksums),
        renewed: new Map(traces.filter(([key]) => isRenewed.has(key))),
    };
}
/** Writes the public JSON document, and returns its path. */
function writePlanFile(dir, plan) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, PUBLIC_FILE);
    (0,_common_files_js__WEBPACK_IMPORTED_MODULE_3__/* .writeWhole */ .f8)(path, `${JSON.stringify((0,_report_json_js__WEBPACK_IMPORTED_MODULE_7__/* .publicPlan */ .Bn)(plan), null, 2)}\n`);
    return path;
}
/** Under these keys are texts that may quote SQL or an error, and that recording only shows. */
const QUOTING = new Set(['reasons', 'reason', 'warnings', 'doubt', 'why', 'query']);
/** Among those texts, these name a kind. A password may well be part of such a word. */
const KINDS = new Set(['code', 'detail', 'is', 'by', 'action', 'skip', 'grain']);
function withoutSecrets(key, value) {
    if (!QUOTING.has(key) || value === undefined)
        return value;
    return JSON.parse(JSON.stringify(value), (inner, text) => typeof text === 'string' && !KINDS.has(inner) && !(0,_model_project_js__WEBPACK_IMPORTED_MODULE_10__/* .isDbtId */ .E7)(text) ? (0,_common_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .redact */ .E)(text) : text);
}
/** `cache` is a compile cache that the record will store. */
function writeSavedPlan(dir, saved, cache) {
    if (!saved.recorded)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'results'), { recursive: true, force: true });
    (0,_common_files_js__WEBPACK_IMPORTED_MODULE_3__/* .writeWhole */ .f8)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, SAVED_FILE), JSON.stringify(saved, withoutSecrets));
    (0,_common_files_js__WEBPACK_IMPORTED_MODULE_3__/* .writeWhole */ .f8)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, CACHE_FILE), cache && !(0,_dbt_compile_cache_compile_cache_js__WEBPACK_IMPORTED_MODULE_5__/* .quotesSecret */ .oB)(cache) ? (0,_dbt_compile_cache_compile_cache_js__WEBPACK_IMPORTED_MODULE_5__/* .encodeCache */ .Rj)(cache) : '');
    writePlanFile(dir, saved.recorded?.plan ?? saved.plan);
}
function holdsSavedPlan(dir) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, SAVED_FILE));
}
function readSavedPlan(dir) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, SAVED_FILE);
    const fix = 'Give --plan the folder that "statewise plan --out" wrote, with this version of Statewise.';
    const text = (0,_common_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)(path);
    if (text === undefined)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .StatewiseError */ .gN('bad-input', `There is no saved plan here: ${path} does not exist.`, fix);
    try {
        const saved = JSON.parse(text);
        if ((0,_common_records_js__WEBPACK_IMPORTED_MODULE_11__/* .asRecord */ .qY)(saved).format === FORMAT)
            return saved;
    }
    catch {
        // Reported below.
    }
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .StatewiseError */ .gN('bad-input', `${path} is not a saved plan that this version can read.`, fix);
}
function readSavedCache(dir, env) {
    const content = (0,_common_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readBytes */ .io)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, CACHE_FILE));
    return content && (0,_dbt_compile_cache_compile_cache_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeCache */ .rK)(content, env);
}
/** Opens the state that the plan was made from. Neither the project nor its profile need still be there. */
async function withStateOf({ options }, github, work) {
    const opened = await (0,_state_open_js__WEBPACK_IMPORTED_MODULE_8__/* .openState */ .G)(options.state, options.environment, {
        projectDir: options.projectDir,
        github,
    });
    try {
        return await work(opened);
    }
    finally {
        await opened.store.close();
    }
}
/** Nothing more can be recorded against the plan. Its public document stays. */
function closeSavedPlan(dir) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, SAVED_FILE), { force: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'results'), { recursive: true, force: true });
}


/***/ }),

/***/ 90946:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E_: () => (/* binding */ packOutline),
/* harmony export */   Jb: () => (/* binding */ columnsIn),
/* harmony export */   MZ: () => (/* binding */ usesOf),
/* harmony export */   O8: () => (/* binding */ mayBeRenamedDuplicate),
/* harmony export */   _f: () => (/* binding */ hasVolatilePart),
/* harmony export */   cj: () => (/* binding */ ALL_COLUMNS),
/* harmony export */   oI: () => (/* binding */ usesValuesOf),
/* harmony export */   qN: () => (/* binding */ columnKey),
/* harmony export */   uA: () => (/* binding */ parseRead)
/* harmony export */ });
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96941);
/* harmony import */ var _common_memoize_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81857);
/* harmony import */ var _common_packed_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66133);
/** What a query does with the columns of its inputs, and the versions of single columns that follow from that. */



const ALL_COLUMNS = { values: [], allBut: [], names: [] };
function hasVolatilePart({ rows, columns }) {
    return [rows, ...columns].some(({ volatile }) => volatile);
}
function packOutline({ uses, rows, columns, needs }) {
    const parts = { uses: (0,_common_packed_js__WEBPACK_IMPORTED_MODULE_1__/* .pack */ .q)(uses), query: (0,_common_packed_js__WEBPACK_IMPORTED_MODULE_1__/* .pack */ .q)({ rows, columns, needs }) };
    const isVolatile = hasVolatilePart({ rows, columns }) || undefined;
    return { ...parts, hash: (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashText */ .qj)(parts.uses + parts.query), isVolatile };
}
const usesOf = (0,_common_memoize_js__WEBPACK_IMPORTED_MODULE_2__/* .memoizedWeakly */ .I)(({ uses }) => (0,_common_packed_js__WEBPACK_IMPORTED_MODULE_1__/* .unpack */ .l)(uses));
/** Without a list, one nameless column stands for them all. */
const columnsIn = (0,_common_memoize_js__WEBPACK_IMPORTED_MODULE_2__/* .memoizedWeakly */ .I)(({ list, builds, id }) => {
    const parts = list ? (0,_common_packed_js__WEBPACK_IMPORTED_MODULE_1__/* .unpack */ .l)(list) : ['', id];
    return Array.from({ length: parts.length / 2 }, (_, at) => [
        parts[2 * at] ?? '',
        parts[2 * at + 1] ?? '',
        builds?.[at],
    ]);
});
/** PostgreSQL cuts names off at 63 bytes. */
const LONGEST_NAME = 63;
/** How outlines spell a column. Two columns may share a spelling, which only makes both count as used. */
function columnKey(name) {
    const key = name.toLowerCase();
    if (key.length * 3 <= LONGEST_NAME)
        return key;
    return Buffer.from(key)
        .toString('utf8', 0, LONGEST_NAME)
        .replace(/\uFFFD$/, '');
}
/** DuckDB renames the second `id` of a query to `id_1`, so such a name may stand for any column. */
function mayBeRenamedDuplicate(name) {
    return /[_:]\d+$/.test(name);
}
/** `column` is absent for a read of the rows alone, and empty for one of all columns. */
function parseRead(read) {
    const mark = read.search(/[.*]/);
    return { input: parseInt(read, 10), column: mark < 0 ? undefined : read.slice(mark + 1) };
}
function usesValuesOf({ values, allBut }, column) {
    return values.includes(column) || (allBut !== undefined && !allBut.includes(column));
}


/***/ }),

/***/ 57236:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bx: () => (/* binding */ INDIRECT),
/* harmony export */   JL: () => (/* binding */ asKind),
/* harmony export */   MS: () => (/* binding */ onlyKinds),
/* harmony export */   YT: () => (/* binding */ LATEST_POINTER),
/* harmony export */   bi: () => (/* binding */ STORES_FAILURES),
/* harmony export */   zE: () => (/* binding */ kindAndName)
/* harmony export */ });
/** The name of the `hidden` code that templates reach other than by literal calls. */
const INDIRECT = 'indirect';
/** The `config` key that the latest version of a model has, while dbt keeps a view that points to it. */
const LATEST_POINTER = 'latest version pointer';
/** The `config` key that a data test has while dbt is given `--store-failures`. */
const STORES_FAILURES = '--store-failures';
function kindAndName(key) {
    const colon = key.indexOf(':');
    return colon < 0 ? [key, ''] : [key.slice(0, colon), key.slice(colon + 1)];
}
/** Turns hashes by name into dependencies of one kind. */
function asKind(kind, hashes) {
    const dependencies = {};
    for (const name in hashes)
        dependencies[`${kind}:${name}`] = hashes[name];
    return dependencies;
}
function onlyKinds(all, ...kinds) {
    const kept = {};
    for (const key in all)
        if (kinds.includes(kindAndName(key)[0]))
            kept[key] = all[key];
    return kept;
}


/***/ }),

/***/ 67595:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ reliesOnNotifications)
/* harmony export */ });
function reliesOnNotifications({ snowpipe, autoRefresh }) {
    return snowpipe ? snowpipe.autoIngest : autoRefresh;
}


/***/ }),

/***/ 44515:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wf: () => (/* binding */ rounded),
/* harmony export */   XN: () => (/* binding */ sumOf)
/* harmony export */ });
/* unused harmony export FIGURES */
/** What is added up over runs. docs/savings.md describes each figure. */
const FIGURES = [
    'runs',
    'idleRuns',
    'inferredRuns',
    'built',
    'reused',
    'failed',
    'testsRun',
    'testsReused',
    'buildSeconds',
    'avoidedSeconds',
    'overheadSeconds',
    'netSeconds',
    'bytes',
    'netBytes',
    'slotSeconds',
    'checked',
    'wrong',
];
function rounded(value) {
    return Math.round(value * 100) / 100;
}
function sumOf(parts) {
    const sums = FIGURES.map((name) => [
        name,
        rounded(parts.reduce((sum, part) => sum + (part[name] ?? 0), 0)),
    ]);
    return Object.fromEntries(sums);
}


/***/ }),

/***/ 50517:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bf: () => (/* binding */ relationOfKey),
/* harmony export */   C_: () => (/* binding */ callKey),
/* harmony export */   GP: () => (/* binding */ expressionKey),
/* harmony export */   PX: () => (/* binding */ builtRelationOfKey),
/* harmony export */   S8: () => (/* binding */ testKey),
/* harmony export */   Yb: () => (/* binding */ relationKey),
/* harmony export */   Yx: () => (/* binding */ withoutLocation),
/* harmony export */   ZI: () => (/* binding */ databaseFileKey),
/* harmony export */   a: () => (/* binding */ unknownKey),
/* harmony export */   ay: () => (/* binding */ functionKey),
/* harmony export */   hD: () => (/* binding */ locationOf),
/* harmony export */   kD: () => (/* binding */ measuredKey),
/* harmony export */   p0: () => (/* binding */ unmeasuredKey),
/* harmony export */   qG: () => (/* binding */ isUnknownKey),
/* harmony export */   sO: () => (/* binding */ calledNameOf)
/* harmony export */ });
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96941);
/**
 * A key names one thing in facts, traces and claims. Only this file knows how keys are spelled:
 *
 *   location/database.schema.name          a table or view
 *   location/database.schema.name()        a function
 *   location/database.schema.name#hash     a table as one source measures it
 *   location/file:hash                     a file or another expression after FROM
 *   location/call:["schema","name"]       a function that the project calls and does not build
 *   location/test.project.name.id:hash     a test
 *   unknown/hash                           a read that cannot be followed
 */

/** `location` tells accounts and hosts apart; the rest stays readable. */
function relationKey(location, { database, schema, name }) {
    const parts = [database, schema, name].map((part) => /^[\w$-]+$/.test(part) ? part : JSON.stringify(part));
    return `${location}/${parts.join('.')}`;
}
function functionKey(location, name) {
    return `${relationKey(location, name)}()`;
}
/** Two sources may name one table and measure it differently, so each measure has a key of its own. */
function measuredKey(key, ...measure) {
    return `${key}#${(0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(...measure)}`;
}
/** The key of the table itself, however it is measured. */
function unmeasuredKey(key) {
    return key.replace(/#[\w-]{16}$/, '');
}
function expressionKey(location, sql) {
    return `${location}/file:${(0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(sql)}`;
}
function callKey(location, parts) {
    return `${location}/call:${JSON.stringify(parts)}`;
}
/** The name as it was called, if the key is that of a call. */
function calledNameOf(key) {
    const rest = withoutLocation(key);
    return rest.startsWith('call:[') ? JSON.parse(rest.slice('call:'.length)) : undefined;
}
/** The same test on another schema's relations is another test. */
function testKey(location, id, inputKeys) {
    return `${location}/${id}:${(0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(inputKeys.toSorted()).slice(0, 8)}`;
}
function unknownKey(text) {
    return `unknown/${(0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(text)}`;
}
function isUnknownKey(key) {
    return key.startsWith('unknown/');
}
/** The key with which a job claims a whole database that only one process at a time can write. */
function databaseFileKey(adapter) {
    return `${adapter}/the database file`;
}
function locationOf(key) {
    return key.slice(0, key.indexOf('/'));
}
function withoutLocation(key) {
    return key.slice(key.indexOf('/') + 1);
}
const PART = String.raw `([\w$-]+|"(?:[^"\\]|\\.)*")`;
const RELATION_KEY = new RegExp(String.raw `^[^/]+/${PART}\.${PART}\.${PART}$`);
/** The table, view or function of the node whose trace has this key. */
function builtRelationOfKey(key) {
    return relationOfKey(key.replace(/\(\)$/, ''));
}
/** The table or view that a key names, good for a catalogue look-up. */
function relationOfKey(key) {
    const match = RELATION_KEY.exec(key);
    if (!match)
        return undefined;
    const [database = '', schema = '', name = ''] = match
        .slice(1)
        .map((part) => (part.startsWith('"') ? JSON.parse(part) : part));
    return { key, sql: match.slice(1).join('.'), parts: { database, schema, name } };
}


/***/ }),

/***/ 11852:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E7: () => (/* binding */ isDbtId),
/* harmony export */   JI: () => (/* binding */ holdsOnlyItsLastQuery),
/* harmony export */   Nu: () => (/* binding */ isTest),
/* harmony export */   TU: () => (/* binding */ forPruning),
/* harmony export */   UX: () => (/* binding */ readsClock),
/* harmony export */   _4: () => (/* binding */ refNameOf),
/* harmony export */   he: () => (/* binding */ isCounted),
/* harmony export */   rp: () => (/* binding */ addsToRows),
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
/** False for the id of an input that SQL names, which is that SQL itself. */
function isDbtId(id) {
    return /^(model|seed|snapshot|source|test|unit_test|function)\./.test(id);
}
/** With `prune: off`, no node has an outline, so that each uses every column. */
function forPruning(project, prune) {
    if (prune !== 'off')
        return project;
    return { ...project, nodes: project.nodes.map((node) => ({ ...node, outline: undefined })) };
}
/** Whether a build adds to the rows that are there, instead of replacing them. */
function addsToRows({ type, traits }) {
    return type === 'snapshot' || traits.keepsRows === true;
}
function readsClock({ traits }) {
    return Boolean(traits.clockInSql || traits.clockAtBuild);
}
/** Whether each build replaces the table with its query's result. If its SQL changes once it exists, it is built again. */
function holdsOnlyItsLastQuery({ type, kind, traits }) {
    return (type === 'model' &&
        kind === 'table' &&
        !traits.refreshable &&
        !traits.keepsRows &&
        !traits.runsDifferently);
}
/** The name that `ref()` takes for the node, in lower case. */
function refNameOf({ name }) {
    return name.replace(/\.v[^.]*$/, '').toLowerCase();
}


/***/ }),

/***/ 34909:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i7: () => (/* binding */ isHeld),
/* harmony export */   rl: () => (/* binding */ causeOf)
/* harmony export */ });
/* unused harmony export REASON_CODES */
const REASON_CODES = (/* unused pure expression or super */ null && ([
    'never-built',
    'upgraded',
    'code-changed',
    'config-changed',
    'parent-changed',
    'missing',
    'modified-outside',
    'last-build-failed',
    'test-failed',
    'max-age',
    'forced',
    'new-data',
    'clock-moved',
    'unknown',
    'up-to-date',
    'unused-columns',
    'same-rows',
    'not-due',
    'waiting-for-all',
]));
/** The id of the input or test behind a reason. */
function causeOf(reason) {
    return 'test' in reason ? reason.test.id : 'input' in reason ? reason.input?.id : undefined;
}
/** Whether the user's policy keeps the node from being built now. */
function isHeld({ reasons }) {
    return reasons.some(({ code }) => code === 'not-due' || code === 'waiting-for-all');
}


/***/ }),

/***/ 5136:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ passesThrough),
/* harmony export */   B8: () => (/* binding */ unreported),
/* harmony export */   IW: () => (/* binding */ OLD_ROWS),
/* harmony export */   MJ: () => (/* binding */ hasSameHiddenCode),
/* harmony export */   Yl: () => (/* binding */ hasSameCode),
/* harmony export */   Zm: () => (/* binding */ comparable),
/* harmony export */   fq: () => (/* binding */ movedStamp),
/* harmony export */   gq: () => (/* binding */ succeeded),
/* harmony export */   ir: () => (/* binding */ readThrough),
/* harmony export */   jU: () => (/* binding */ EARLIER_FORMAT),
/* harmony export */   lq: () => (/* binding */ wasWrittenSince),
/* harmony export */   uX: () => (/* binding */ UNKNOWN_VERSION),
/* harmony export */   zd: () => (/* binding */ lastResultOf),
/* harmony export */   zl: () => (/* binding */ TRACE_STATUSES)
/* harmony export */ });
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68135);
/* harmony import */ var _dependencies_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57236);
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50517);



const UNKNOWN_VERSION = { logic: '', shape: '', data: '' };
/** The part of the stamp that differs, if the relation was replaced or written to since. */
function movedStamp(stamp, entry, reader) {
    // Through dbt there is no stamp to compare. The native one is kept for the next job that can.
    if (reader === 'dbt' && stamp.reader !== reader && entry.stamp === undefined)
        return undefined;
    if (stamp.hash !== entry.stamp)
        return { before: stamp.hash, after: entry.stamp };
    const [before, after] = [stamp.commit, entry.commit];
    return before && after && before !== after ? { before, after } : undefined;
}
const TRACE_STATUSES = ['success', 'warn', 'failed', 'partial', 'unreported'];
/**
 * Some rows of an incremental model were built with SQL that has been edited since. With `maybe-old-rows`, the edit
 * came together with a new value, and may itself have changed no row; that is warned of and never refreshed.
 */
const OLD_ROWS = ['old-rows', 'maybe-old-rows'];
/** A migration leaves a trace this one dependency, since no hash of an earlier format can be compared with today's. */
const EARLIER_FORMAT = 'earlier-format';
/** Undefined for a migrated trace. Its node is built as if it had none, and takes over its logic and its old rows. */
function comparable(trace) {
    return trace?.dependencies[EARLIER_FORMAT] ? undefined : trace;
}
function hasSameCode({ dependencies }, trace) {
    return trace.dependencies.code === dependencies.code;
}
/** Whether the node's hooks, and all other code that its compiled SQL does not show, are as they were at the trace's build. */
function hasSameHiddenCode(node, trace) {
    return ((0,_common_records_js__WEBPACK_IMPORTED_MODULE_1__/* .changedKeys */ .F$)((0,_dependencies_js__WEBPACK_IMPORTED_MODULE_2__/* .onlyKinds */ .MS)(trace.dependencies, 'hidden'), (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_2__/* .onlyKinds */ .MS)(node.dependencies, 'hidden')).length === 0);
}
function succeeded(trace) {
    return trace.status === 'success' || trace.status === 'warn';
}
/** The result that a reused test shows. A test that failed is never reused. */
function lastResultOf(trace) {
    return trace.status === 'warn' ? 'warn' : 'pass';
}
/** Views and functions hold no rows: their readers see whatever their inputs hold now. */
function passesThrough(kind) {
    return kind === 'view' || kind === 'function';
}
/** A test that failed stays failed until it is seen to pass. */
function unreported(trace) {
    return trace.status === 'failed' ? trace : { ...trace, status: 'unreported' };
}
/** The keys of what a view's query reads. What only its hooks read does not reach its readers. */
function readThrough({ consumed, observed }) {
    const keys = Object.keys(consumed);
    // A function that the view calls may read the same table as its hook.
    if (!observed || keys.some(_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .calledNameOf */ .sO))
        return keys;
    return keys.filter((key) => !observed.reads.some((read) => read.key === (0,_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .unmeasuredKey */ .p0)(key)));
}
/** As `movedStamp`, but a scan that is in `entry` can show that only a vacuum moved it. */
function wasWrittenSince(stamp, entry, reader) {
    return (movedStamp(stamp, entry, reader) !== undefined && (!entry.scanned || entry.scanned !== stamp.scanned));
}


/***/ }),

/***/ 1357:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ jinjaTokens),
/* harmony export */   Q: () => (/* binding */ parseTemplate)
/* harmony export */ });
/* harmony import */ var _common_memoize_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81857);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62450);


const TAG_START = /\{[{%#]/g;
const RAW_END = /\{%([-+]?)\s*endraw\s*([-+]?)%\}/g;
const SPACE = /\s*/y;
const TOKEN = /\d[\d_]*(?:\.\d[\d_]*)?(?:[eE][+-]?\d+)?\w*|[\w\u00c0-\uffff]+|\*\*|\/\/|[=!<>]=|[^]/y;
const ESCAPE = /\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|[0-7]{1,3}|[^])/g;
const ESCAPED = {
    '\n': '',
    '\\': '\\',
    "'": "'",
    '"': '"',
    a: '\x07',
    b: '\b',
    f: '\f',
    n: '\n',
    r: '\r',
    t: '\t',
    v: '\v',
};
/** Comments are dropped and raw blocks become text, as does everything from a tag that never ends. */
const parseTemplate = (0,_common_memoize_js__WEBPACK_IMPORTED_MODULE_1__/* .memoized */ .x)((text) => {
    const source = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .cleanText */ .X5)(text);
    const segments = [];
    let line = 1;
    let lineEnd = source.indexOf('\n');
    const add = (kind, start, content) => {
        for (; lineEnd >= 0 && lineEnd < start; line++)
            lineEnd = source.indexOf('\n', lineEnd + 1);
        if (content || kind !== 'text')
            segments.push({ kind, text: content, line });
    };
    const addText = (start, end, mark) => add('text', start, mark === '-' ? source.slice(start, end).trimEnd() : source.slice(start, end));
    const resume = (end, mark) => mark === '-' ? (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .matchEnd */ .XS)(SPACE, source, end) : end;
    let at = 0;
    for (let tag = find(TAG_START, source, at); tag; tag = find(TAG_START, source, at)) {
        const type = source.charAt(tag.index + 1);
        const opening = markAt(source, tag.index + 2);
        const first = tag.index + 2 + opening.length;
        const close = type === '#' ? source.indexOf('#}', first) : tagClose(source, first, type === '{' ? '}}' : '%}');
        if (close < 0)
            break;
        const closing = close > first ? markAt(source, close - 1) : '';
        const content = source.slice(first, close - closing.length).trim();
        const rawEnd = type === '%' && content === 'raw' ? find(RAW_END, source, close) : undefined;
        if (rawEnd === null)
            break;
        addText(at, tag.index, opening);
        at = resume(close + 2, closing);
        if (rawEnd) {
            addText(at, rawEnd.index, rawEnd[1]);
            at = resume(rawEnd.index + rawEnd[0].length, rawEnd[2]);
        }
        else if (type !== '#') {
            add(type === '{' ? 'expression' : 'statement', tag.index, content);
        }
    }
    addText(at, source.length, undefined);
    return segments;
});
/** Names, numbers and operators as written; strings in JSON's quoting, so that `'a'` equals `"a"`. */
const jinjaTokens = (0,_common_memoize_js__WEBPACK_IMPORTED_MODULE_1__/* .memoized */ .x)((tagText) => {
    const text = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .cleanText */ .X5)(tagText);
    const tokens = [];
    for (let at = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .matchEnd */ .XS)(SPACE, text, 0); at < text.length;) {
        const isString = text[at] === "'" || text[at] === '"';
        const end = isString ? stringEnd(text, at) : (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .matchEnd */ .XS)(TOKEN, text, at);
        const token = text.slice(at, end);
        tokens.push(isString && end <= text.length ? JSON.stringify(token.slice(1, -1).replace(ESCAPE, unescape)) : token);
        at = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .matchEnd */ .XS)(SPACE, text, end);
    }
    return tokens;
});
/** The sign of whitespace control, if one stands there. */
function markAt(text, at) {
    const char = text.charAt(at);
    return char === '-' || char === '+' ? char : '';
}
function find(pattern, text, from) {
    pattern.lastIndex = from;
    return pattern.exec(text);
}
/** A delimiter within a string or a dictionary does not close the tag. */
function tagClose(text, start, delimiter) {
    let depth = 0;
    for (let at = start; at < text.length; at++) {
        const char = text[at];
        if (depth === 0 && text.startsWith(delimiter, at))
            return at;
        if (char === "'" || char === '"')
            at = stringEnd(text, at) - 1;
        else if (char === '{')
            depth++;
        else if (char === '}' && depth > 0)
            depth--;
    }
    return -1;
}
/** Past the end of the text if the string is not closed. */
function stringEnd(text, start) {
    let at = start + 1;
    while (at < text.length && text[at] !== text[start])
        at += text[at] === '\\' ? 2 : 1;
    return at + 1;
}
function unescape(escape) {
    const char = escape.charAt(1);
    if (/[0-7]/.test(char))
        return String.fromCodePoint(parseInt(escape.slice(1), 8));
    return escape.length > 2 ? String.fromCodePoint(parseInt(escape.slice(2), 16)) : (ESCAPED[char] ?? escape);
}


/***/ }),

/***/ 89968:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bw: () => (/* binding */ fromData),
/* harmony export */   Je: () => (/* binding */ stringOf),
/* harmony export */   VF: () => (/* binding */ isKind),
/* harmony export */   WQ: () => (/* binding */ add),
/* harmony export */   X9: () => (/* binding */ Mapping),
/* harmony export */   _c: () => (/* binding */ Special),
/* harmony export */   a: () => (/* binding */ ascii),
/* harmony export */   aI: () => (/* binding */ equals),
/* harmony export */   c9: () => (/* binding */ DISPUTED_SPACE),
/* harmony export */   gR: () => (/* binding */ contains),
/* harmony export */   pj: () => (/* binding */ plain),
/* harmony export */   qO: () => (/* binding */ unsupported),
/* harmony export */   u1: () => (/* binding */ concatenate),
/* harmony export */   uo: () => (/* binding */ isLess),
/* harmony export */   yk: () => (/* binding */ JINJA_START),
/* harmony export */   zd: () => (/* binding */ printed),
/* harmony export */   zz: () => (/* binding */ isTruthy)
/* harmony export */ });
/* harmony import */ var _yaml_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92525);
// Python's rules for the values of a template. Where JavaScript might answer differently, these functions throw.

class Mapping {
    entries;
    constructor(entries) {
        this.entries = entries;
    }
}
/**
 * A value that prints as `value` does, but that dbt treats differently in other uses:
 * - a conversion takes effect only if it is the whole result of the template;
 * - an `object`, such as the relation `this`, is known to us only by how it prints;
 * - a `secret` is a placeholder to dbt's Jinja, and gets its text after rendering;
 * - `undefined` is the result of an inline `if` that has no `else`.
 */
class Special {
    kind;
    value;
    constructor(kind, value) {
        this.kind = kind;
        this.value = value;
    }
}
const JINJA_START = /\{[{%#]/;
/** Python and JavaScript disagree on whether these characters are spaces. */
// eslint-disable-next-line no-control-regex
const DISPUTED_SPACE = /[\x1c-\x1f\x85\ufeff]/;
function unsupported(what) {
    throw new Error(`only dbt can render ${what}`);
}
/** Takes in a variable or a setting that was read from YAML. */
function fromData(data) {
    if (data === null || typeof data === 'boolean' || data instanceof Special)
        return data;
    if (typeof data === 'number' && Number.isSafeInteger(data))
        return data;
    if (data instanceof _yaml_values_js__WEBPACK_IMPORTED_MODULE_0__/* .PythonValue */ .Uz)
        return new Special('object', data.text);
    // In some places dbt renders such a string again, and in others it does not.
    if (typeof data === 'string')
        return JINJA_START.test(data) ? unsupported('a value that holds Jinja') : data;
    if (Array.isArray(data) && !data.some(Array.isArray))
        return data.map(fromData);
    const isMapping = Object.prototype.toString.call(data) === '[object Object]';
    return isMapping ? new Mapping(data) : unsupported('a value of this type');
}
function isKind(value, kind) {
    return value instanceof Special && value.kind === kind;
}
/** The value as an operand. A string stays a string when it goes through a conversion filter. */
function plain(value) {
    if (value instanceof Mapping)
        return unsupported('this use of a mapping');
    if (!(value instanceof Special))
        return value;
    const isString = value.kind.startsWith('as_') && typeof value.value === 'string';
    return isString ? value.value : unsupported(`this use of a value of the kind ${value.kind}`);
}
function stringOf(value) {
    const operand = plain(value ?? null);
    return typeof operand === 'string' ? operand : unsupported('another value in place of a string');
}
/** Python's `str`. */
function printed(value) {
    if (value instanceof Special)
        return printed(value.value);
    if (value === null)
        return 'None';
    if (typeof value === 'boolean')
        return value ? 'True' : 'False';
    return typeof value === 'object' ? unsupported('a list or a mapping as text') : String(value);
}
/** Case and order outside ASCII depend on the version of Unicode and on the encoding. */
function ascii(text) {
    return /[\u0080-\uffff]/.test(text) ? unsupported('the case or the order of text outside ASCII') : text;
}
function isTruthy(value) {
    if (isKind(value, 'undefined'))
        return false;
    const operand = plain(value);
    return Array.isArray(operand) ? operand.length > 0 : Boolean(operand);
}
/** In Python, `True` is the number 1 and `False` is 0. */
function numeric(value) {
    const operand = plain(value);
    return typeof operand === 'boolean' ? Number(operand) : operand;
}
function equals(left, right) {
    const [a, b] = [numeric(left), numeric(right)];
    if (!Array.isArray(a) || !Array.isArray(b))
        return a === b;
    return a.length === b.length && a.every((item, at) => equals(item, b[at] ?? null));
}
function isLess(left, right) {
    const [a, b] = [numeric(left), numeric(right)];
    return typeof a === 'number' && typeof b === 'number' ? a < b : ascii(stringOf(a)) < ascii(stringOf(b));
}
function contains(container, item) {
    if (Array.isArray(container))
        return container.some((other) => equals(item, other));
    return stringOf(container).includes(stringOf(item));
}
function concatenate(left, right) {
    const text = printed(left) + printed(right);
    return isKind(left, 'secret') || isKind(right, 'secret') ? new Special('secret', text) : text;
}
function add(left, right) {
    const [a, b] = [left, right].map((value) => (isKind(value, 'secret') ? '' : numeric(value)));
    if (typeof a === 'string' && typeof b === 'string')
        return concatenate(left, right);
    if (Array.isArray(a) && Array.isArray(b))
        return [...a, ...b];
    if (typeof a === 'number' && typeof b === 'number' && Number.isSafeInteger(a + b))
        return a + b;
    return unsupported('this sum');
}


/***/ }),

/***/ 22058:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ analyzePython),
  Q: () => (/* binding */ normalizePython)
});

// EXTERNAL MODULE: ./src/common/text.ts
var common_text = __webpack_require__(62450);
;// CONCATENATED MODULE: ./src/parse/python/scanner.ts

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
            at = (0,common_text/* matchEnd */.XS)(COMMENT, text, at);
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
                if (!indentTo(text.slice(lineStart, (0,common_text/* matchEnd */.XS)(INDENT, text, lineStart)), indents))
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
    const open = (0,common_text/* matchEnd */.XS)(STRING_START, text, start);
    const char = text.charAt(open);
    if (char !== "'" && char !== '"')
        return (0,common_text/* matchEnd */.XS)(TOKEN, text, start);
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

;// CONCATENATED MODULE: ./src/parse/python/analyze.ts


/** Libraries that compute on what they are given, apart from the readers named below. */
const PURE_MODULES = (0,common_text/* wordSet */.dD)(`__future__ abc array base64 bisect calendar cmath collections copy dataclasses
  datetime dateutil decimal difflib enum fractions functools hashlib heapq holidays itertools json logging math
  numbers operator pprint pytz random re statistics string struct textwrap time typing typing_extensions
  unicodedata uuid warnings zoneinfo numpy pandas polars pyarrow scipy sklearn statsmodels xgboost lightgbm
  prophet pyspark snowflake.snowpark`);
const READING_SUBMODULE = /\.(?:datasets?|io|fs|flight|files|context|dbutils)(?:\.|$)/;
/** Python modules of which any member may read data, as `duckdb.query(...)` does. */
// eslint-disable-next-line no-restricted-syntax -- This names a Python module, whatever the warehouse.
const READING_MODULES = (0,common_text/* wordSet */.dD)('duckdb');
const READING_BUILTINS = (0,common_text/* wordSet */.dD)('open eval exec compile input __import__ globals locals vars');
const READING_NAMES = (0,common_text/* wordSet */.dD)(`environ getenv spark dbutils SparkContext sparkSession sparkContext getOrCreate
  getActiveSession get_active_session loadtxt genfromtxt fromfile fromregex memmap memory_map open_csv
  open_file ExcelFile HDFStore ParquetFile ParquetDataset load_model from_csv from_parquet call_udf call_function
  table_function join_table_function`);
const READING_METHODS = (0,common_text/* wordSet */.dD)('sql execute executemany table load open connect read readStream session datasets');
const PURE_SESSION_METHODS = (0,common_text/* wordSet */.dD)(`createDataFrame create_dataframe from_df from_arrow range generator conf
  add_packages query_tag udf`);
const CLOCK_NAMES = (0,common_text/* wordSet */.dD)(`now utcnow today time_ns localtime gmtime ctime current_date current_time
  current_timestamp localtimestamp sysdate curdate`);
const CLOCK_IN_STRING = /^['"](?:now|today)['"]$|\bcurrent_(?:date|timestamp)\b|\b(?:now|today)\(\)/i;
/** Data frames take SQL in `filter`, `query` and many other methods. */
const QUERY_IN_STRING = /(?:^|\()\s*(?:select|from|table)\s|\bselect\s[^]*\bfrom\s/i;
/** Ignores comments, blank lines, spacing and the width of indentation. Invalid code keeps them. */
function normalizePython(code) {
    const text = (0,common_text/* cleanText */.X5)(code);
    const lines = scanPython(text);
    return lines?.map(({ depth, tokens }) => '\t'.repeat(depth) + tokens.join(' ')).join('\n') ?? text;
}
/** Takes a model's own code. */
function analyzePython(code) {
    const lines = scanPython((0,common_text/* cleanText */.X5)(code));
    if (!lines)
        return { readsClock: false, opaque: ['Python that cannot be tokenised'], expressions: [] };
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
                    opaque.add((0,common_text/* excerpt */.Kb)(`import ${name}`));
        }
        else if (token === tokens[session] && at !== session && tokens[at - 1] !== '.') {
            const member = tokens[at + 1] === '.' ? tokens[at + 2] : undefined;
            if (!PURE_SESSION_METHODS.has(member ?? ''))
                opaque.add((0,common_text/* excerpt */.Kb)(member ? `${token}.${member}` : `${token} passed on`));
        }
        else if (at !== session && mayRead(tokens, at)) {
            const owner = tokens[at - 1] === '.' && /^\w+$/.test(tokens[at - 2] ?? '') ? `${tokens[at - 2]}.` : '';
            opaque.add((0,common_text/* excerpt */.Kb)(owner + token));
        }
    });
    // A string on a line of its own is a docstring.
    const strings = lines
        .flatMap((line) => (line.tokens.length > 1 ? line.tokens : []))
        .flatMap((token) => /^\w*('''|"""|'|")([^]*)\1$/.exec(token)?.[2] ?? []);
    if (opaque.size === 0 && strings.some((text) => QUERY_IN_STRING.test(text)))
        opaque.add('a query in a string');
    return {
        readsClock: tokens.some((_token, at) => isClock(tokens, at)),
        opaque: [...opaque],
        expressions: strings.filter((text) => /\w ?\(/.test(text)),
    };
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
    const prefix = tokens[from] === 'from' ? `${(0,common_text/* excerpt */.Kb)(tokens.slice(from + 1, keyword).join(''))}.` : '';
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
        return next === '(' || next === 'as' || isMember || ['import', ','].includes(tokens[at - 1] ?? '');
    if (!isMember)
        return next === '(' && (READING_BUILTINS.has(token) || token === 'load');
    const owner = tokens[at - 2] ?? '';
    // `pa.table(...)` builds a table, and `pyspark.sql` is a module.
    if (owner === 'pyspark' || (token === 'table' && (owner === 'pa' || owner === 'pyarrow')))
        return false;
    return READING_MODULES.has(owner) || (READING_METHODS.has(token) && (next === '(' || next === '.'));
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

/***/ 66825:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T: () => (/* binding */ analyzeSql)
});

// EXTERNAL MODULE: ./src/common/text.ts
var common_text = __webpack_require__(62450);
// EXTERNAL MODULE: ./src/parse/sql/names.ts
var sql_names = __webpack_require__(98868);
;// CONCATENATED MODULE: ./src/parse/sql/casts.ts


const BUILT_IN_TYPES = (0,common_text/* wordSet */.dD)(`bigint bit blob bool boolean bpchar bytea char character date datetime decimal double
  float float4 float8 hugeint int int2 int4 int8 integer interval json jsonb map name numeric oid real smallint string
  struct text time timestamp timestamptz timetz tinyint uuid varchar`);
/** The types and collations that the SQL names, other than the usual built-in ones. `at` is the first token of the name. */
function findCastTypes(code) {
    const types = [];
    for (let index = 0; code.rules.userTypes && index < code.length; index++) {
        const at = typeOfCast(code, index);
        const name = at === undefined ? undefined : (0,sql_names/* readName */.MQ)(code, at);
        if (name && at && (name.parts.length > 1 || !BUILT_IN_TYPES.has(code.key(at))))
            types.push({ ...name, at });
    }
    return types;
}
function typeOfCast(code, at) {
    const key = code.key(at);
    if (key === '::' || key === 'collate')
        return at + 1;
    // A typed literal. Without a schema, its type could not be told from a keyword.
    if (code.kind(at + 3) === 'string' && code.key(at + 1) === '.' && code.key(at - 1) !== '.')
        return at;
    if ((key !== 'cast' && key !== 'try_cast') || code.key(at + 1) !== '(')
        return undefined;
    // The type ends the cast, and has no `as` in it.
    for (let last = code.closer(at + 1); last > at; last--)
        if (code.key(last) === 'as')
            return last + 1;
    return undefined;
}

// EXTERNAL MODULE: ./src/parse/sql/reads/keywords.ts
var keywords = __webpack_require__(70308);
// EXTERNAL MODULE: ./src/parse/sql/select-list.ts
var select_list = __webpack_require__(93483);
;// CONCATENATED MODULE: ./src/parse/sql/calls.ts





/** Keywords and type names that a bracket may follow, and that no user's function can be called by. */
const NOT_FUNCTIONS = (0,common_text/* wordSet */.dD)(`select from where and or not in as on using join lateral exists any all some
  case when then else end by having over values union intersect except distinct between is with table
  array row cast limit offset group rollup cube sets partition materialized recursive returning qualify
  varchar numeric decimal timestamp interval`);
/** After these, a name with brackets is a type, an alias or a table, with its lengths or columns. */
const BEFORE_NO_CALL = (0,common_text/* wordSet */.dD)(':: into table view references with recursive copy');
const STATE_FUNCTIONS = (0,common_text/* wordSet */.dD)(`current_setting nextval currval lastval getnextval getenv getvariable
  identifier get_ddl last_query_id last_transaction current_query obj_description col_description
  shobj_description row_security_active ts_stat ts_rewrite crosstab crosstab2 crosstab3 crosstab4 connectby
  lo_get lo_open lo_import loread to_regclass to_regproc to_regprocedure to_regtype to_regnamespace to_regrole
  get_block_size json_execute_serialized_sql get_presigned_url build_scoped_file_url get_stage_location
  to_file read_files external_query secret try_secret enum_range enum_first enum_last
  enum_range_boundary`);
const STATE_FAMILIES = /^(?:pg_|dblink|txid_|system\$|has_\w+_privilege$|(?:query|table|cursor|schema|database)_to_xml)/;
/** The members of those families that use nothing but their arguments. */
const PURE_FUNCTIONS = (0,common_text/* wordSet */.dD)(`pg_typeof pg_size_pretty pg_size_bytes pg_column_size pg_input_is_valid
  pg_collation_for pg_sleep pg_sleep_for system$typeof`);
const SESSION_WORDS = (0,common_text/* wordSet */.dD)('current_user session_user system_user current_role current_schema');
const SESSION_FUNCTIONS = /^(?:current_(?!date|time|local|database$|catalog$)|invoker_|is_\w+_(?:in_session|activated)$|is_granted_to_|is_(?:account_group_)?member$|sys_context$|inet_client_|getpgusername$|user$)/;
function findCalls(code) {
    const names = new Map();
    const stateReads = [];
    let readsSession = false;
    for (let at = 0; at < code.length; at++) {
        const kind = code.kind(at);
        if (kind === 'symbol' && isSystemVariable(code, at))
            stateReads.push({ at, end: at + 2 });
        if (isUsersOperator(code, at) || readsOnlyParent(code, at))
            stateReads.push({ at, end: at + 2 });
        if (kind !== 'word' && kind !== 'quoted')
            continue;
        if (code.key(at + 1) !== '(') {
            if (readsState(code, at))
                stateReads.push({ at: nameStart(code, at), end: at + 1 });
            readsSession ||= isSessionWord(code, at);
            continue;
        }
        const start = nameStart(code, at);
        if (!isCall(code, start, at))
            continue;
        const name = (0,sql_names/* readName */.MQ)(code, start);
        const end = code.closer(at + 1) + 1;
        const last = name?.parts.at(-1)?.toLowerCase();
        if (name)
            names.set(name.parts.join('\0'), name.parts);
        if (last === undefined || isStateFunction(last))
            stateReads.push({ at: start, end });
        else
            readsSession ||= SESSION_WORDS.has(last) || SESSION_FUNCTIONS.test(last);
    }
    for (const { parts, at, end } of findCastTypes(code)) {
        // `tableoid::regclass` looks a name up in the catalogue.
        if (parts.at(-1) === 'regclass' && code.kind(at - 2) !== 'string')
            stateReads.push({ at, end });
        else
            names.set(parts.join('\0'), parts);
    }
    return { names: [...names.values()], stateReads, readsSession };
}
/** The first token of the dotted name that ends at `last`. */
function nameStart(code, last) {
    let at = last;
    while (code.key(at - 1) === '.') {
        if ((0,select_list/* isName */.Eo)(code, at - 2))
            at -= 2;
        else if (code.rules.omittedSchema && code.key(at - 2) === '.' && (0,select_list/* isName */.Eo)(code, at - 3))
            at -= 3;
        else
            break;
    }
    return at;
}
function isCall(code, start, last) {
    const before = code.key(start - 1);
    if (before === '.')
        return true;
    if (start === last && NOT_FUNCTIONS.has(code.key(last)))
        return false;
    if (before === 'on' && code.key(0) === 'create' && [1, 2].some((at) => code.key(at) === 'index'))
        return false;
    if (before === 'exists' && code.key(start - 3) === 'if')
        return false;
    // Snowflake takes `identifier(…)` wherever it takes a name.
    if (code.key(last) === 'identifier')
        return true;
    // `start with f(x)` is a condition, unlike `with cte(x)`.
    if (BEFORE_NO_CALL.has(before) && !code.isField(start - 1))
        return code.key(start - 2) === 'start';
    const after = code.closer(last + 1) + 1;
    if (code.key(after) === 'as' && code.key(after + 1) === '(' && before === ',')
        return false;
    return before !== 'as' && !(before === ')' && code.key(last) === 'filter');
}
function isStateFunction(name) {
    return STATE_FUNCTIONS.has(name) || (STATE_FAMILIES.test(name) && !PURE_FUNCTIONS.has(name));
}
/** A sequence's `seq.nextval` or `next value for seq`, or a session's `$variable`. */
function readsState(code, at) {
    const word = code.key(at);
    if (code.isField(at))
        return word === 'nextval' || word === 'currval';
    if (word === 'next')
        return code.skip(at + 1, 'value', 'for') > at + 1;
    return word.startsWith('$') && /^\$[a-z_]/.test(word);
}
/** Where users can define operators, `@@` is one of them. */
function isSystemVariable(code, at) {
    return code.key(at) === '@@' && !code.rules.customOperators;
}
function isSessionWord(code, at) {
    const word = code.key(at);
    const isSession = SESSION_WORDS.has(word) || (word === 'user' && code.rules.customOperators === true);
    return isSession && !code.isField(at) && code.key(at - 1) !== 'as' && code.key(at + 1) !== '.';
}
/** PostgreSQL's own, and those of the usual extensions. */
const KNOWN_OPERATORS = (0,common_text/* wordSet */.dD)(`+ - * / % ^ = <> != < > <= >= || ~ ~* !~ !~* ~~ ~~* !~~ !~~* ^@ & | # << >> |/ ||/ @
  -> ->> #> #>> #- ? ?| ?& @> <@ @? @@ && &< &> -|- <<= >>= <-> <=> <#> <% %> <<% %>> !! => ~= ## @-@ <<| |>>`);
/** The function behind such an operator cannot be looked up by a name. */
function isUsersOperator(code, at) {
    if (!code.rules.operatorFunctions)
        return false;
    const key = code.key(at);
    if (key === 'operator')
        return code.key(at + 1) === '(' && code.key(at + 2) !== 'pg_catalog';
    return code.kind(at) === 'symbol' && /^[-+*/<>=~!@#%^&|?]+$/.test(key) && !KNOWN_OPERATORS.has(key);
}
/** A row that moves between `t` and a table that inherits from it changes `only t`, but not a scan of `t`. */
function readsOnlyParent(code, at) {
    if (!code.rules.inheritedRows || code.key(at) !== 'only' || code.key(at - 2) === 'delete')
        return false;
    return ['from', 'join', ','].includes(code.key(at - 1)) && (0,keywords/* mayBeName */.Cg)(code, at + 1);
}

// EXTERNAL MODULE: ./src/parse/sql/clock.ts
var clock = __webpack_require__(71298);
// EXTERNAL MODULE: ./src/parse/sql/code.ts
var sql_code = __webpack_require__(92775);
// EXTERNAL MODULE: ./src/parse/sql/dialects.ts
var dialects = __webpack_require__(7037);
// EXTERNAL MODULE: ./src/parse/sql/normal-form.ts
var normal_form = __webpack_require__(26092);
// EXTERNAL MODULE: ./src/parse/sql/outline/index.ts + 9 modules
var sql_outline = __webpack_require__(79750);
// EXTERNAL MODULE: ./src/parse/sql/outline/storage.ts
var storage = __webpack_require__(46860);
// EXTERNAL MODULE: ./src/parse/sql/reads/reads.ts + 1 modules
var reads = __webpack_require__(92656);
// EXTERNAL MODULE: ./src/parse/sql/scanner.ts + 1 modules
var scanner = __webpack_require__(58640);
// EXTERNAL MODULE: ./src/parse/sql/words/spelling.ts
var words_spelling = __webpack_require__(25382);
;// CONCATENATED MODULE: ./src/parse/sql/star.ts

const BEFORE_STAR = (0,common_text/* wordSet */.dD)('select distinct all returning , . ( {');
const AFTER_STAR = (0,common_text/* wordSet */.dD)('from except exclude rename ilike , )');
/** Whether a written `*` or `columns(...)` stands for a relation's columns. */
function hasStar(code) {
    return code.tokens.some((_token, at) => {
        const key = code.key(at);
        if (key === 'columns')
            return code.rules.columnsExpression === true && code.key(at + 1) === '(';
        return key === '*' && !isCounted(code, at) && !isMultiplication(code, at);
    });
}
function isCounted(code, at) {
    const first = code.key(at - 1) === '.' ? at - 2 : at;
    return code.key(first - 1) === '(' && /^count(?:_big)?$/.test(code.key(first - 2));
}
/** In `top 5 * from` and `distinct on (a) * from`, only the next word shows that the star multiplies nothing. */
function isMultiplication(code, at) {
    return !BEFORE_STAR.has(code.key(at - 1)) && !AFTER_STAR.has(code.key(at + 1));
}

;// CONCATENATED MODULE: ./src/parse/sql/analyze.ts












/** Everything that a query's result depends on, as far as its text tells. */
function analyzeSql(sql, dialect) {
    const source = (0,common_text/* cleanText */.X5)(sql);
    const rules = (0,dialects/* rulesOf */.f)(dialect);
    const tokens = (0,scanner/* scan */.S)(source, rules);
    if (!tokens) {
        const opaque = ['SQL that cannot be tokenised'];
        return {
            normal: source,
            canonical: () => source,
            beyondRows: () => 'storage',
            outline: () => undefined,
            relations: [],
            files: [],
            opaque,
            calls: [],
            readsSession: false,
            readsClock: false,
            selectsStar: false,
        };
    }
    const code = new sql_code/* Code */.Cy(source, tokens, rules);
    const { items, hasImplicitStar } = (0,reads/* findReads */.N)(code);
    const relations = new Map();
    const files = new Set();
    const opaque = new Set();
    for (const item of items) {
        const text = code.slice(item.at, item.end - 1);
        // `*` leaves out the column that holds each row's file, so a scan would not see a file that is renamed.
        if (item.kind === 'file')
            files.add(readsFileNames(code) ? `(select *, filename from ${text})` : text);
        else if (item.kind === 'opaque')
            opaque.add((0,common_text/* excerpt */.Kb)(text));
        else if (item.kind === 'relation') {
            const key = item.parts.join('\0');
            if (!relations.has(key))
                relations.set(key, { parts: item.parts, sql: text });
        }
    }
    const { names, stateReads, readsSession } = findCalls(code);
    const reported = items.filter(({ kind }) => kind === 'opaque');
    for (const { at, end } of stateReads) {
        if (!reported.some((item) => item.at <= at && at < item.end))
            opaque.add((0,common_text/* excerpt */.Kb)(code.slice(at, Math.min(end, code.length) - 1)));
    }
    let spelling;
    return {
        normal: (0,normal_form/* joinTokens */.nS)(tokens),
        canonical: () => (0,normal_form/* joinTokens */.nS)((0,normal_form/* respelled */.P0)(tokens, (spelling ??= (0,words_spelling/* spellingOf */.k)(code)))),
        beyondRows: () => ((0,storage/* readsStorage */.fO)(code) ? 'storage' : (0,storage/* followsRowOrder */.LX)(code) ? 'order' : undefined),
        outline(options) {
            const outline = (0,sql_outline/* outlineOf */.W)(code, (spelling ??= (0,words_spelling/* spellingOf */.k)(code)), options);
            // The two readings of the query must agree on what it reads.
            const agrees = outline?.relations.length === relations.size &&
                outline.relations.every((parts) => relations.has(parts.join('\0')));
            return agrees ? outline : undefined;
        },
        relations: [...relations.values()],
        files: [...files],
        opaque: [...opaque],
        calls: names,
        readsSession,
        readsClock: (0,clock/* readsClock */.U)(code),
        selectsStar: hasImplicitStar || hasStar(code),
    };
}
function readsFileNames(code) {
    // `filename = true` is an option, which adds that column to `*`.
    return code.tokens.some((_token, at) => code.key(at) === 'filename' && !['=', ':='].includes(code.key(at + 1)) && code.key(at - 1) !== 'as');
}


/***/ }),

/***/ 71298:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ isClockAt),
/* harmony export */   U: () => (/* binding */ readsClock)
/* harmony export */ });
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62450);
/* harmony import */ var _code_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92775);


const CLOCK_WORDS = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`current_date current_time current_timestamp current_datetime localtime
  localtimestamp sysdate systimestamp utc_date utc_time utc_timestamp`);
const CLOCK_FUNCTIONS = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`now now64 today yesterday ago getdate getutcdate sysdatetime sysutcdatetime
  sysdatetimeoffset curdate curtime clock_timestamp statement_timestamp transaction_timestamp timeofday
  get_current_time get_current_timestamp current_localtime current_localtimestamp`);
const DATE_TYPE = /^(?:to_)?(?:date|datetime|time|timetz|timestamp\w*)$/;
const RELATIVE_WORD = /\b(?:now|today|tomorrow|yesterday)\b/i;
/** PostgreSQL also takes a time of day, a zone and the brackets of a range or an array beside the word. */
const RELATIVE_DATE = /^(?:e?'|\$\w*\$)(?:[\W\d]|\b(?:now|today|tomorrow|yesterday|allballs|infinity|[ap]m|utc|gmt|z|[a-z]{1,2}[sd]t)\b)*(?:'|\$\w*\$)$/i;
const LONGEST_DATE = 64;
const ORDERINGS = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('< <= > >= between');
const TEXT_TYPES = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('text varchar char character bpchar string');
const TEXT_OPERATORS = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('like ilike ~ ~* ~~ ~~* -> ->>');
function readsClock(code) {
    return code.tokens.some((_token, at) => isClockAt(code, at));
}
function isClockAt(code, at) {
    const [kind, text] = [code.kind(at), code.text(at)];
    if (kind === 'word')
        return isClockWord(code, at, code.key(at));
    if (kind === 'quoted')
        return ((code.key(at + 1) === '(' || code.rules.quotedClockWords === true) &&
            isClockWord(code, at, text.slice(1, -1).toLowerCase()));
    return kind === 'string' && text.length <= LONGEST_DATE && isRelativeDate(code, at);
}
function isRelativeDate(code, at) {
    const text = code.text(at);
    if (!RELATIVE_WORD.test(text) || !RELATIVE_DATE.test(text))
        return false;
    // In PostgreSQL's family a literal takes the type of what it meets, which the text does not show.
    return isUsedAsDate(code, at) || (code.rules.customOperators === true && !isUsedAsText(code, at));
}
function isUsedAsText(code, at) {
    const after = code.key(at + 1);
    if (after === '::')
        return TEXT_TYPES.has(code.key(at + 2)) && code.key(at + 3) !== '::' && code.key(at + 3) !== ')';
    const isSelectItem = after === 'as' && ['select', ','].includes(code.key(at - 1));
    return isSelectItem || TEXT_OPERATORS.has(code.key(at - 1));
}
function isClockWord(code, at, word) {
    if (code.key(at + 1) !== '(') {
        // Snowflake's time travel: `at(offset => -60)`.
        if (word === 'offset')
            return code.key(at + 1) === '=>' && code.key(at - 2) === 'at';
        return CLOCK_WORDS.has(word) && !code.isField(at) && code.key(at - 1) !== 'as';
    }
    if (word === 'unix_timestamp')
        return code.key(at + 2) === ')';
    if (word === 'age')
        return hasOneArgument(code, at + 1);
    return CLOCK_WORDS.has(word) || CLOCK_FUNCTIONS.has(word);
}
function hasOneArgument(code, open) {
    for (let at = open + 1; at < code.closer(open); at++) {
        if (code.key(at) === ',')
            return false;
        if ((0,_code_js__WEBPACK_IMPORTED_MODULE_1__/* .isOpener */ .oK)(code.key(at)))
            at = code.closer(at);
    }
    return true;
}
/** By a cast, or by a comparison that makes little sense for text. */
function isUsedAsDate(code, at) {
    const before = code.key(at - 1);
    const afterText = code.skip(at + 1, '::', 'text');
    const after = code.key(afterText);
    const isCast = after === '::' || (after === 'as' && before === '(');
    return ((isCast && DATE_TYPE.test(code.key(afterText + 1))) ||
        DATE_TYPE.test(before === '(' ? code.key(at - 2) : before) ||
        before === 'zone' ||
        ORDERINGS.has(before) ||
        ORDERINGS.has(after) ||
        (before === 'and' && code.key(at - 3) === 'between'));
}


/***/ }),

/***/ 92775:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cy: () => (/* binding */ Code),
/* harmony export */   L_: () => (/* binding */ isCloser),
/* harmony export */   oK: () => (/* binding */ isOpener),
/* harmony export */   v4: () => (/* binding */ indexesFrom)
/* harmony export */ });
/** Scanned SQL without its hints, for looking around by index. Any index is safe to ask about. */
class Code {
    source;
    rules;
    tokens;
    keys;
    /** Brackets are matched on first use, since many texts are only names or are only split into statements. */
    brackets;
    constructor(source, tokens, rules) {
        this.source = source;
        this.rules = rules;
        this.tokens = tokens.filter((token) => token.kind !== 'hint');
        this.keys = this.tokens.map(({ kind, text }) => kind === 'word' ? text.toLowerCase() : kind === 'symbol' ? text : '');
    }
    /** For each token, the index of the innermost bracket that is open around it, or -1. */
    get around() {
        return (this.brackets ??= matchBrackets(this.keys)).around;
    }
    get length() {
        return this.tokens.length;
    }
    /** A word in lower case, or a symbol; otherwise empty. */
    key(at) {
        // A negative index would take the engine's slow path.
        return at < 0 ? '' : (this.keys[at] ?? '');
    }
    kind(at) {
        return at < 0 ? undefined : this.tokens[at]?.kind;
    }
    text(at) {
        return this.tokens[at]?.text ?? '';
    }
    /** The index of the bracket that closes the one at `at`; the length if none does. */
    closer(at) {
        return (this.brackets ??= matchBrackets(this.keys)).closers[at] ?? this.length;
    }
    /** The index after `words` if they stand at `at`; otherwise `at`. */
    skip(at, ...words) {
        for (let offset = 0; offset < words.length; offset++)
            if (this.key(at + offset) !== words[offset])
                return at;
        return at + words.length;
    }
    touchesPrevious(at) {
        const previous = this.tokens[at - 1];
        return previous !== undefined && previous.start + previous.text.length === this.tokens[at]?.start;
    }
    /** The source from token `first` through token `last`. */
    slice(first, last) {
        const end = this.tokens[last];
        return this.source.slice(this.tokens[first]?.start, end && end.start + end.text.length);
    }
    /** Whether the word names a field, as in `t.from` or Snowflake's `payload:from`. */
    isField(at) {
        const previous = this.key(at - 1);
        return previous === '.' || (previous === ':' && this.rules.colonPaths === true);
    }
}
function matchBrackets(keys) {
    const around = [];
    const closers = new Array(keys.length).fill(keys.length);
    let open = -1;
    keys.forEach((key, at) => {
        if (open >= 0 && isCloser(key)) {
            closers[open] = at;
            open = around[open] ?? -1;
        }
        around.push(open);
        if (isOpener(key))
            open = at;
    });
    return { around, closers };
}
function indexesFrom(start, end) {
    const indexes = [];
    for (let at = start; at < end; at++)
        indexes.push(at);
    return indexes;
}
function isOpener(key) {
    return key === '(' || key === '[' || key === '{';
}
function isCloser(key) {
    return key === ')' || key === ']' || key === '}';
}


/***/ }),

/***/ 7037:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ rulesOf)
/* harmony export */ });
const exact = (name) => name;
const lower = (name) => name.toLowerCase();
const POSTGRES = {
    nestedComments: true,
    nameQuotes: '"',
    dollarQuotes: 'tagged',
    continuedStrings: true,
    customOperators: true,
    // PostgreSQL folds ASCII letters only.
    fold: (name, quoted) => (quoted ? name : name.replace(/[A-Z]+/g, lower)),
};
const SPARK = {
    continuedComments: true,
    nestedComments: true,
    backslashEscapes: true,
    nameQuotes: '`',
    dollarQuotes: 'plain',
    unicodeSpaces: true,
    rawStrings: true,
    colonPaths: true,
    formatPaths: true,
    streamReads: true,
    reservesNoWords: true,
    quotedPatterns: true,
    lateralAliases: true,
    fold: lower,
};
const GENERIC = {
    unknownSyntax: true,
    nameQuotes: '"`',
    dollarQuotes: 'tagged',
    continuedStrings: true,
    customOperators: true,
    fold: exact,
};
const REDSHIFT = {
    ...POSTGRES,
    backslashEscapes: true,
    arrayPaths: true,
    unpivotPaths: true,
    caseInFields: true,
    foldsUnquotedNames: true,
    lateralAliases: true,
    fold: lower,
};
const DUCKDB = {
    ...POSTGRES,
    unicodeSpaces: true,
    shorthandQueries: true,
    columnsExpression: true,
    prefixAliases: true,
    fileReads: true,
    userTypes: true,
    quotedClockWords: true,
    renamesDuplicates: true,
    lateralAliases: true,
    settableOrder: true,
    implicitLateral: true,
    fold: lower,
};
const SNOWFLAKE = {
    hasNextvalSuffix: true,
    lineComment: '//',
    backslashEscapes: true,
    dollarQuotes: 'plain',
    stageLocations: true,
    nameQuotes: '"',
    omittedSchema: 'PUBLIC',
    colonPaths: true,
    implicitRecursion: true,
    foldsUnquotedNames: true,
    lateralAliases: true,
    implicitLateral: true,
    fold: (name, quoted) => (quoted ? name : name.toUpperCase()),
};
const BIGQUERY = {
    lineComment: '#',
    unicodeSpaces: true,
    backslashEscapes: true,
    tripleQuotes: true,
    nameQuotes: '`',
    escapesInNames: true,
    dotsInQuotedNames: true,
    hyphenatedNames: true,
    caselessLocalNames: true,
    arrayPaths: true,
    implicitAliases: true,
    wildcardTables: true,
    fold: exact,
};
const RULES = new Map([
    [
        'postgres',
        {
            enforcesForeignKeys: true,
            ...POSTGRES,
            operatorFunctions: true,
            userTypes: true,
            inheritedRows: true,
            foldsUnquotedNames: true,
            callsAsFields: true,
        },
    ],
    ['redshift', REDSHIFT],
    ['duckdb', { ...DUCKDB, enforcesForeignKeys: true }],
    ['spark', SPARK],
    ['databricks', SPARK],
    ['snowflake', SNOWFLAKE],
    ['bigquery', BIGQUERY],
]);
function rulesOf(dialect) {
    return RULES.get(dialect) ?? GENERIC;
}


/***/ }),

/***/ 98868:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AB: () => (/* binding */ quoteName),
/* harmony export */   MQ: () => (/* binding */ readName),
/* harmony export */   W0: () => (/* binding */ splitName)
/* harmony export */ });
/* harmony import */ var _dialects_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7037);
/* harmony import */ var _statements_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73404);


/** A BigQuery project may have a domain, as in `example.com:shop`. */
const DOTTED_PART = /^[\w.-]+:[\w-]+|[^.]+/g;
/** The parts of a dotted name as the warehouse stores them; undefined if the text is anything more. */
function splitName(text, dialect) {
    const code = (0,_statements_js__WEBPACK_IMPORTED_MODULE_1__/* .scanCode */ .FC)(text, dialect);
    if (!code)
        return undefined;
    const name = readName(code, 0);
    return name?.end === code.length ? name.parts : undefined;
}
/** How SQL names what the warehouse stores under these parts. */
function quoteName(dialect, ...parts) {
    const { nameQuotes, escapesInNames } = (0,_dialects_js__WEBPACK_IMPORTED_MODULE_0__/* .rulesOf */ .f)(dialect);
    const mark = nameQuotes.includes('"') ? '"' : '`';
    const escaped = (part) => escapesInNames ? part.replace(/[\\`]/g, '\\$&') : part.replaceAll(mark, mark + mark);
    return parts
        .filter(Boolean)
        .map((part) => mark + escaped(part) + mark)
        .join('.');
}
function readName(code, start) {
    const { dotsInQuotedNames, hyphenatedNames, omittedSchema, fold } = code.rules;
    const parts = [];
    for (let at = start;; at++) {
        const text = code.text(at);
        if (code.kind(at) === 'quoted') {
            const name = unquote(text);
            if (!name)
                return undefined;
            for (const part of dotsInQuotedNames ? (name.match(DOTTED_PART) ?? []) : [name])
                parts.push(fold(part, true));
            at++;
        }
        else if (code.kind(at) === 'word' || (code.kind(at) === 'number' && /^\d+[A-Za-z_]\w*$/.test(text))) {
            const end = hyphenatedNames ? hyphenatedEnd(code, at) : at + 1;
            parts.push(fold(code.slice(at, end - 1), false));
            at = end;
        }
        else if (text === '.' && parts.length === 1 && omittedSchema) {
            // `db..table`
            parts.push(omittedSchema);
        }
        else {
            return undefined;
        }
        if (code.key(at) !== '.')
            return { parts, end: at };
    }
}
/** Undefined for a name with escapes, such as `U&"d\0061t"`. */
function unquote(text) {
    const quote = text.charAt(0);
    if (!'"`['.includes(quote))
        return undefined;
    const name = text.slice(1, -1);
    return name.includes(quote) ? name.replaceAll(quote + quote, quote) : name;
}
function hyphenatedEnd(code, start) {
    let at = start + 1;
    while (code.key(at) === '-' &&
        code.touchesPrevious(at) &&
        code.touchesPrevious(at + 1) &&
        /^\w+$/.test(code.text(at + 1))) {
        at += 2;
    }
    return at;
}


/***/ }),

/***/ 26092:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F3: () => (/* binding */ canonicalTokens),
/* harmony export */   P0: () => (/* binding */ respelled),
/* harmony export */   SJ: () => (/* binding */ sqlLines),
/* harmony export */   ZF: () => (/* binding */ canonicalSql),
/* harmony export */   cz: () => (/* binding */ normalizeSql),
/* harmony export */   nS: () => (/* binding */ joinTokens)
/* harmony export */ });
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62450);
/* harmony import */ var _code_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92775);
/* harmony import */ var _dialects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7037);
/* harmony import */ var _scanner_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58640);
/* harmony import */ var _words_spelling_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25382);





/** Drops comments and layout, and nothing else. Text that cannot be tokenised keeps both. */
function normalizeSql(sql, dialect) {
    const text = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .cleanText */ .X5)(sql);
    const tokens = (0,_scanner_js__WEBPACK_IMPORTED_MODULE_2__/* .scan */ .S)(text, (0,_dialects_js__WEBPACK_IMPORTED_MODULE_1__/* .rulesOf */ .f)(dialect));
    return tokens ? joinTokens(tokens) : text;
}
/** Also drops the case of keywords, and optional words. This is the form that is hashed. */
function canonicalSql(sql, dialect) {
    const [text, rules] = [(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .cleanText */ .X5)(sql), (0,_dialects_js__WEBPACK_IMPORTED_MODULE_1__/* .rulesOf */ .f)(dialect)];
    const tokens = (0,_scanner_js__WEBPACK_IMPORTED_MODULE_2__/* .scan */ .S)(text, rules);
    return tokens ? joinTokens(canonicalTokens(text, tokens, rules)) : text;
}
function canonicalTokens(text, tokens, rules) {
    return respelled(tokens, (0,_words_spelling_js__WEBPACK_IMPORTED_MODULE_3__/* .spellingOf */ .k)(new _code_js__WEBPACK_IMPORTED_MODULE_4__/* .Code */ .Cy(text, tokens, rules)));
}
/** `spelling` has no entries for hints. An optional word is left with an empty text. */
function respelled(tokens, spelling) {
    let at = 0;
    return tokens.map((token) => {
        const text = token.kind === 'hint' ? token.text : (spelling[at++] ?? '');
        return text === token.text ? token : { ...token, text };
    });
}
function joinTokens(tokens) {
    const texts = [];
    for (const { text, afterBreak } of tokens)
        if (text)
            texts.push(afterBreak ? `\n${text}` : text);
    return texts.join(' ');
}
/** Each source line, with the canonical form of the tokens that start on it. */
function sqlLines(sql, dialect) {
    const source = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .cleanText */ .X5)(sql);
    const rules = (0,_dialects_js__WEBPACK_IMPORTED_MODULE_1__/* .rulesOf */ .f)(dialect);
    const scanned = (0,_scanner_js__WEBPACK_IMPORTED_MODULE_2__/* .scan */ .S)(source, rules);
    const tokens = scanned && canonicalTokens(source, scanned, rules);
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

/***/ 51652:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ followsOrder),
/* harmony export */   M: () => (/* binding */ judgeCall)
/* harmony export */ });
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62450);
/* harmony import */ var _clock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71298);
/* harmony import */ var _code_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(92775);
/* harmony import */ var _reads_from_item_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54806);
/* harmony import */ var _words_functions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26591);
/* harmony import */ var _words_keywords_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17300);
/** What a call does to the rows of its select, and whether it gives the same at each build. */






/** A bracket after one of these is no call. */
const SYNTAX = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`exists any all some over filter group by rollup cube sets like ilike between zone escape
  values table lateral using having qualify limit varying precision`);
/** `at` is the index of the function's name. */
function judgeCall(code, at, name) {
    const isType = _words_keywords_js__WEBPACK_IMPORTED_MODULE_4__/* .TYPE_NAMES */ .et.has(name) || ['::', 'as'].includes(code.key(at - 1));
    const volatile = followsOrder(code, at);
    if (isType || _words_functions_js__WEBPACK_IMPORTED_MODULE_3__/* .SCALARS */ .WD.has(name) || SYNTAX.has(name) || _words_keywords_js__WEBPACK_IMPORTED_MODULE_4__/* .NEVER_A_COLUMN */ .kj.has(name))
        return { volatile };
    if (_words_functions_js__WEBPACK_IMPORTED_MODULE_3__/* .RANDOM */ .Ov.has(name) || (0,_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .isClockAt */ .E)(code, at))
        return { volatile: true };
    const { over } = suffixesOf(code, at);
    const isKnown = [_words_functions_js__WEBPACK_IMPORTED_MODULE_3__/* .AGGREGATES */ .dq, _words_functions_js__WEBPACK_IMPORTED_MODULE_3__/* .ORDERED_AGGREGATES */ .PG, _words_functions_js__WEBPACK_IMPORTED_MODULE_3__/* .ORDERED_WINDOWS */ .eY, _words_functions_js__WEBPACK_IMPORTED_MODULE_3__/* .RANKS */ .G2].some((names) => names.has(name));
    return isKnown
        ? { aggregates: over === undefined, volatile }
        : { expands: over === undefined, volatile: !_reads_from_item_js__WEBPACK_IMPORTED_MODULE_2__/* .PURE_FUNCTIONS */ .P.has(name) };
}
/** Whether the call depends on an order of the rows that the query does not give. */
function followsOrder(code, at) {
    const name = code.key(at);
    const isOrdered = _words_functions_js__WEBPACK_IMPORTED_MODULE_3__/* .ORDERED_AGGREGATES */ .PG.has(name) ||
        _words_functions_js__WEBPACK_IMPORTED_MODULE_3__/* .ORDERED_WINDOWS */ .eY.has(name) ||
        (name === 'array' && code.key(at + 2) === 'select');
    if (!isOrdered && !_words_functions_js__WEBPACK_IMPORTED_MODULE_3__/* .AGGREGATES */ .dq.has(name))
        return false;
    const { over, end } = suffixesOf(code, at);
    const indexes = [...(0,_code_js__WEBPACK_IMPORTED_MODULE_5__/* .indexesFrom */ .v4)(at, end), ...(over === undefined ? [] : namedWindow(code, over + 1))];
    return ((isOrdered || indexes.some((each) => code.key(each) === 'rows')) &&
        !indexes.some((each) => givesOrder(code, each)));
}
/** In `order by null` and `order by 1` of a window, all rows tie. */
function givesOrder(code, at) {
    if (code.key(at) !== 'order')
        return false;
    const isConstant = ['number', 'string'].includes(code.kind(at + 2) ?? '') || ['null', 'true'].includes(code.key(at + 2));
    return !(isConstant && code.key(at + 3) === ')') && code.key(at + 3) !== 'select';
}
/** The tokens of the next `name as (…)`, where the token at `at` is that name. */
function namedWindow(code, at) {
    if (code.key(at) === '(')
        return [];
    const name = code.text(at).toLowerCase();
    const found = (0,_code_js__WEBPACK_IMPORTED_MODULE_5__/* .indexesFrom */ .v4)(at + 1, code.length).find((each) => code.text(each).toLowerCase() === name && code.skip(each + 1, 'as', '(') > each + 1);
    return found === undefined ? [] : (0,_code_js__WEBPACK_IMPORTED_MODULE_5__/* .indexesFrom */ .v4)(found, code.closer(found + 2));
}
/** Passes over the arguments, FILTER, WITHIN GROUP, IGNORE NULLS and OVER. `over` is the index of that word. */
function suffixesOf(code, call) {
    for (let at = code.closer(call + 1) + 1;;) {
        const open = Math.max(code.skip(at, 'filter'), code.skip(at, 'within', 'group'), code.skip(at, 'over'));
        const end = open > at && code.key(open) === '(' ? code.closer(open) + 1 : undefined;
        if (code.key(at) === 'over')
            return { over: at, end: end ?? at + 2 };
        if (end === undefined && code.key(at + 1) !== 'nulls')
            return { end: at };
        at = end ?? at + 2;
    }
}


/***/ }),

/***/ 79750:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ namesInFragment),
  W: () => (/* binding */ outlineOf)
});

// EXTERNAL MODULE: ./src/common/text.ts
var common_text = __webpack_require__(62450);
// EXTERNAL MODULE: ./src/model/columns.ts
var columns = __webpack_require__(90946);
// EXTERNAL MODULE: ./src/parse/sql/select-list.ts
var select_list = __webpack_require__(93483);
// EXTERNAL MODULE: ./src/parse/sql/reads/ctes.ts
var reads_ctes = __webpack_require__(30435);
// EXTERNAL MODULE: ./src/parse/sql/clock.ts
var clock = __webpack_require__(71298);
// EXTERNAL MODULE: ./src/parse/sql/words/keywords.ts
var keywords = __webpack_require__(17300);
// EXTERNAL MODULE: ./src/parse/sql/outline/calls.ts
var calls = __webpack_require__(51652);
// EXTERNAL MODULE: ./src/parse/sql/words/functions.ts
var functions = __webpack_require__(26591);
// EXTERNAL MODULE: ./src/common/graph.ts
var graph = __webpack_require__(49809);
// EXTERNAL MODULE: ./src/common/hash.ts
var hash = __webpack_require__(96941);
// EXTERNAL MODULE: ./src/common/memoize.ts
var memoize = __webpack_require__(81857);
;// CONCATENATED MODULE: ./src/parse/sql/outline/tables.ts
/** The result of a query, or of a part of one, as far as its text tells. */




/** Thrown when the query has syntax for which an outline could be wrong. */
class NotUnderstood extends Error {
}
const VOLATILE = { logic: '', reads: new Set(), volatile: true };
function reading(read) {
    return { logic: '', reads: new Set([read]), volatile: false };
}
/** The value that `text` computes from `parts`. */
function computed(text, parts) {
    const reads = new Set();
    let logic = text;
    for (const part of parts) {
        logic += `\0${part.logic}`;
        for (const read of part.reads)
            reads.add(read);
    }
    return { logic: (0,hash/* hashText */.qj)(logic), reads, volatile: parts.some(({ volatile }) => volatile) };
}
function nameOf(column) {
    return column.is === 'named' ? column.name : undefined;
}
/** All that the column, or the columns of a star, hold. */
function wholeOf(column) {
    return column.is === 'star'
        ? computed(`* ${column.except.join()}`, [column.value, reading(`${column.input}*`)])
        : column.value;
}
const allOf = (0,memoize/* memoizedWeakly */.I)(({ columns }) => computed('*', columns.map(wholeOf)));
/** Whether each entry is one column, in the place where the warehouse has it. */
function hasKnownPositions({ columns, isReordered }) {
    return !isReordered && columns.every(({ is }) => is === 'named' || is === 'unnamed');
}
/** By name: the positions of the columns. Those whose names are not known are under the empty one. */
const positionsIn = (0,memoize/* memoizedWeakly */.I)(({ columns }) => (0,graph/* groupBy */.$z)(columns.keys(), (at) => nameOf(columns[at]) ?? ''));
/** The columns that a name may mean, in their order. */
function columnsNamed(table, name, renamesDuplicates = false) {
    const positions = positionsIn(table);
    const unknown = positions.get('') ?? [];
    const mayHaveDuplicates = positions.size < table.columns.length || (unknown.length > 0 && positions.size > 1);
    if (renamesDuplicates && mayHaveDuplicates && (0,columns/* mayBeRenamedDuplicate */.O8)(name))
        return [{ is: 'several', value: allOf(table) }];
    return [...(positions.get(name) ?? []), ...unknown]
        .sort((a, b) => a - b)
        .flatMap((at) => table.columns[at] ?? [])
        .filter((column) => column.is !== 'star' || !column.except.includes(name));
}
function tables_valueOf(column, name) {
    if (column.is !== 'star')
        return column.value;
    return { ...column.value, reads: new Set([...column.value.reads, `${column.input}.${name}`]) };
}
/** The table's columns without those of these names. */
function without(table, names, renamesDuplicates = false) {
    const kept = table.columns.flatMap((column) => {
        if (column.is === 'star')
            return [{ ...column, except: [...column.except, ...names] }];
        return names.includes(nameOf(column) ?? '') ? [] : [column];
    });
    // Of two columns with one name, the second has another name by now, and stays.
    const isUnsure = (name) => {
        const found = columnsNamed(table, name, true);
        return found.length > 1 || found[0]?.is === 'several';
    };
    return renamesDuplicates && names.some(isUnsure) ? [...kept, { is: 'several', value: allOf(table) }] : kept;
}

;// CONCATENATED MODULE: ./src/parse/sql/outline/reader.ts
/** What the parts of an outline share while they read one query. */


/** The scope and those around it, from the inside out. */
function scopesFrom(scope) {
    const scopes = [];
    for (let each = scope; each; each = each.outer)
        scopes.push(each);
    return scopes;
}
function inside(code, open) {
    if (code.closer(open) === code.length)
        throw new NotUnderstood();
    return { start: open + 1, end: code.closer(open) };
}
function textOf({ code, spelling, ofEachBuild }, { start, end }) {
    let text = '';
    for (let at = start; at < end; at++)
        if (spelling[at])
            text += (code.tokens[at]?.afterBreak ? '\n' : ' ') + spelling[at];
    return ofEachBuild ? text.replaceAll(ofEachBuild, '') : text;
}
function evaluate({ evaluated }, value) {
    for (const read of value.reads)
        evaluated.add(read);
    return value;
}
/** The name of a column or an alias. */
function localNameAt(code, at) {
    if (code.kind(at) === 'word')
        return (0,columns/* columnKey */.qN)(code.text(at));
    const [text, quote] = [code.text(at), code.text(at).charAt(0)];
    const hasEscapes = !code.rules.nameQuotes.includes(quote) || text.includes('\\');
    const hasParts = code.rules.dotsInQuotedNames && text.includes('.');
    if (code.kind(at) !== 'quoted' || text.length < 3 || hasEscapes || hasParts)
        throw new NotUnderstood();
    return (0,columns/* columnKey */.qN)(text.slice(1, -1).replaceAll(quote + quote, quote));
}
function partsOf(code, { start, end }) {
    const parts = [];
    for (let at = start; at < end; at += 2)
        parts.push(localNameAt(code, at));
    return parts;
}

;// CONCATENATED MODULE: ./src/parse/sql/outline/names.ts
/** Looks names up. A name depends on all that it may mean, since an input's columns are not known yet. */




/** All that a dotted name may mean: a column, a field of a struct, or a whole row. */
function lookUp(reader, scope, parts) {
    const { renamesDuplicates, callsAsFields } = reader.code.rules;
    const [first = ''] = parts;
    const values = [];
    /** What the name means if it is a column, and what if it is a column of a FROM item. */
    const [bare, qualified] = [[], []];
    let isAlias = false;
    for (const [depth, each] of scopesFrom(scope).entries()) {
        each.mentioned?.add(first);
        isAlias ||= each.aliases?.has(first) === true;
        for (const [index, { alias, table }] of each.items.entries()) {
            const add = (value) => values.push({ ...value, logic: `${depth} ${index} ${value.logic}` });
            const find = (name, found) => {
                for (const column of columnsNamed(table, name, renamesDuplicates)) {
                    add(tables_valueOf(column, name));
                    found.push([column, name]);
                }
            };
            find(first, bare);
            for (const [at, part] of parts.entries()) {
                if (part !== alias)
                    continue;
                const field = parts[at + 1];
                if (field !== undefined)
                    find(field, qualified);
                const isRow = field === undefined ? !isColumnOfAlias(scope, parts) : callsAsFields && functions/* TAKES_A_ROW */.kj.has(field);
                if (isRow)
                    add(allOf(table));
                isAlias ||= isRow === true;
            }
        }
    }
    noteNames(reader, [...bare, ...qualified], isAlias ? [] : qualified.length > 0 ? qualified : bare);
    return values;
}
/** In `orders.status`, the last part is no table, even if there is one of that name. */
function isColumnOfAlias(scope, parts) {
    return parts.length === 2 && itemsNamed(scope, parts[0]).length > 0;
}
function itemsNamed(scope, name) {
    return scopesFrom(scope).flatMap(({ items }) => items.filter(({ alias }) => alias === name));
}
function noteNames(reader, possible, needed) {
    const readsOf = (found) => found.flatMap(([column, name]) => (column.is === 'star' ? `${column.input}.${name}` : []));
    for (const read of readsOf(possible))
        reader.named.add(read);
    const reads = readsOf(needed);
    if (reads.length > 0 && reads.length === needed.length)
        reader.needs.set(reads.join(), reads);
}
/** A list of single names, as after USING. */
function namesIn(code, list) {
    return (0,select_list/* splitAtCommas */.EO)(code, list).map(({ start, end }) => {
        if (end !== start + 1)
            throw new NotUnderstood();
        return localNameAt(code, start);
    });
}
/** As in `t (x, y)`, which names the first columns by their position. Any column may thereby lose its name. */
function withNames(reader, table, list) {
    const names = namesIn(reader.code, list);
    const text = textOf(reader, list);
    const named = (name, value) => ({
        is: 'named',
        name,
        value: computed(text, [value]),
    });
    if (hasKnownPositions(table) && names.length === table.columns.length)
        return { ...table, columns: table.columns.map(({ value }, at) => named(names[at] ?? '', value)) };
    const value = evaluate(reader, computed(text, [allOf(table)]));
    return { ...table, columns: [...names.map((name) => named(name, value)), { is: 'several', value }] };
}

;// CONCATENATED MODULE: ./src/parse/sql/outline/expression.ts
/** An expression is not parsed. It depends on its text, on every name in it, and on its subqueries. */








const OTHER_QUERIES = (0,common_text/* wordSet */.dD)('from table describe summarize show');
function readExpression(reader, span, scope) {
    const { code, ofEachBuild } = reader;
    const parts = [];
    let [aggregates, mayAggregate, expands] = [false, false, false];
    for (let at = span.start; at < span.end; at++) {
        const key = code.key(at);
        if ((0,clock/* isClockAt */.E)(code, at) || (ofEachBuild && code.text(at).includes(ofEachBuild)))
            parts.push(VOLATILE);
        if (key === '(' && ['select', 'with'].includes(code.key(at + 1))) {
            const earlier = reader.aggregates;
            const table = reader.query(inside(code, at), scope);
            parts.push(table.rows, ...(code.key(at - 1) === 'exists' ? [] : [allOf(table)]));
            mayAggregate ||= reader.aggregates > earlier;
            at = code.closer(at);
        }
        else if (key === 'select' || (code.key(at - 1) === '(' && startsOtherQuery(code, at))) {
            throw new NotUnderstood();
        }
        else if (key === '*' && !isCounted(code, at) && !(0,select_list/* endsOperand */.ch)(code, at - 1)) {
            for (const { items } of scopesFrom(scope))
                parts.push(...items.map(({ table }) => allOf(table)));
        }
        else if ((0,select_list/* isName */.Eo)(code, at)) {
            const end = (0,select_list/* dottedEnd */.ed)(code, at);
            const names = partsOf(code, { start: at, end });
            if ((0,clock/* isClockAt */.E)(code, end - 1))
                parts.push(VOLATILE);
            if (code.key(end) === '(') {
                const call = (0,calls/* judgeCall */.M)(code, end - 1, names.pop() ?? '');
                if (call.aggregates)
                    reader.aggregates += 1;
                if (call.volatile)
                    parts.push(VOLATILE);
                aggregates ||= call.aggregates === true;
                expands ||= call.expands === true;
            }
            if (names.length > 1 || (names.length > 0 && (code.rules.reservesNoWords || !keywords/* NEVER_A_COLUMN */.kj.has(key))))
                parts.push(...lookUp(reader, scope, names));
            at = end - 1;
        }
    }
    return { value: computed(textOf(reader, span), parts), aggregates, mayAggregate, expands };
}
function startsOtherQuery(code, at) {
    const isQuery = OTHER_QUERIES.has(code.key(at)) && (0,select_list/* isName */.Eo)(code, at + 1);
    return isQuery || (code.key(at) === 'from' && !/trim$/.test(code.key(at - 2)));
}
function isCounted(code, star) {
    return code.key(star - 2) === 'count' && code.key(star - 1) === '(' && code.key(star + 1) === ')';
}

// EXTERNAL MODULE: ./src/parse/sql/code.ts
var sql_code = __webpack_require__(92775);
;// CONCATENATED MODULE: ./src/parse/sql/outline/aliases.ts
/** A name in a select item or a clause may mean another item of the select list. */





class Aliases {
    byAlias;
    constructor(items) {
        this.byAlias = (0,graph/* groupBy */.$z)(items, ({ alias }) => alias ?? []);
    }
    /** For a clause that may prefer an alias to a column, as ORDER BY does. */
    valuesFor(mentioned) {
        const direct = this.named(mentioned, true);
        return [...this.withOthers(direct)].flatMap(({ values }) => values);
    }
    /** For WHERE, a join or another item. There, a column goes before an alias of the same name. */
    lateralValuesFor(mentioned, but) {
        return [...this.withOthers(this.named(mentioned, false))].flatMap((item) => item === but ? [] : item.values);
    }
    withOthers(items) {
        return (0,graph/* reachable */.Gq)(items, (item) => this.named(item.mentioned, false));
    }
    named(names, prefersAlias) {
        return (names.size > 0 ? [...names, ''] : []).flatMap((name) => {
            const items = this.byAlias.get(name) ?? [];
            return !prefersAlias && items.length === 1 && items[0]?.hasNameOfColumn ? [] : items;
        });
    }
}
const BEFORE_OPERAND = (0,common_text/* wordSet */.dD)('( , + - * / % || = <> != < > <= >= when then else not and or');
const AFTER_OPERAND = (0,common_text/* wordSet */.dD)(') , + - * / % || <> != < > <= >= :: as is then else end when and or');
/** With these, a name can be one that the item itself defines. */
const DEFINES_NAMES = (0,common_text/* wordSet */.dD)('select -> lambda for');
/** Whether the item certainly reads a column of this select's own FROM items that has the item's name. */
function isNamedAfterColumn(code, { value: { start, end }, alias = end - 1 }, scope) {
    const name = code.key(alias);
    if (code.kind(alias) !== 'word' ||
        scopesFrom(scope)
            .slice(1)
            .some(({ items }) => items.length > 0))
        return false;
    const indexes = (0,sql_code/* indexesFrom */.v4)(start, end);
    if (indexes.some((at) => DEFINES_NAMES.has(code.key(at))))
        return false;
    return indexes.some((at) => {
        if (code.key(at) !== name || (at + 1 < end && !AFTER_OPERAND.has(code.key(at + 1))))
            return false;
        const isQualified = code.key(at - 1) === '.' && scope.items.some((item) => item.alias === code.key(at - 2));
        const first = isQualified ? at - 2 : at;
        if (first === start)
            return at + 1 === end || !keywords/* TYPE_NAMES */.et.has(name);
        // The first argument of a date function may name a unit, and a `map(date, int)` names types.
        const isUnit = code.key(first - 1) === '(' && /date|time|extract/.test(code.key(first - 2));
        return (BEFORE_OPERAND.has(code.key(first - 1)) && !isUnit && !keywords/* TIME_UNITS */.SY.has(name) && !keywords/* TYPE_NAMES */.et.has(name));
    });
}

// EXTERNAL MODULE: ./src/parse/sql/reads/from-item.ts
var from_item = __webpack_require__(54806);
// EXTERNAL MODULE: ./src/parse/sql/reads/keywords.ts
var reads_keywords = __webpack_require__(70308);
;// CONCATENATED MODULE: ./src/parse/sql/outline/from.ts
/** A FROM clause. All that joins its items belongs to the set of rows. */










const JOIN_WORDS = (0,common_text/* wordSet */.dD)('inner left right full outer cross asof');
/** Adds the items to the scope, and gives the rows and the columns that `*` stands for. */
function readFrom(reader, { start, end }, scope) {
    const { code } = reader;
    const rows = [];
    const tables = [];
    let isReordered = false;
    for (let at = start, joiner = { start, end: start };;) {
        const { item, next } = readItem(reader, at, scope);
        scope.items.push(item);
        rows.push(computed(`${textOf(reader, joiner)} ${item.alias}`, [item.table.rows]));
        const stop = (0,select_list/* outsideBrackets */.Re)(code, { start: next, end }).find((each) => joinEnd(code, each)) ?? end;
        let { columns } = item.table;
        if (code.key(next) === 'using' && code.key(next + 1) === '(' && code.closer(next + 1) === stop - 1) {
            const names = namesIn(code, inside(code, next + 1));
            rows.push(computed(textOf(reader, { start: next, end: stop }), names.flatMap((name) => lookUp(reader, scope, [name]))));
            columns = without(item.table, names, code.rules.renamesDuplicates);
            isReordered = true;
        }
        else if (code.key(next) === 'on' && next < stop) {
            rows.push(readExpression(reader, { start: next, end: stop }, scope).value);
        }
        else if (next !== stop) {
            throw new NotUnderstood();
        }
        tables.push({ ...item.table, columns });
        if (stop === end)
            break;
        joiner = { start: stop, end: joinEnd(code, stop) ?? end };
        at = joiner.end;
        if (at >= end)
            throw new NotUnderstood();
    }
    isReordered ||= tables.some((table) => table.isReordered);
    return {
        rows: computed('from', rows),
        columns: tables.flatMap(({ columns }) => columns),
        isReordered,
        tables,
    };
}
/** The index after the comma or the words of a join, if those start at `start`. */
function joinEnd(code, start) {
    if (code.key(start) === ',')
        return start + 1;
    let at = start;
    while (JOIN_WORDS.has(code.key(at)))
        at++;
    return code.key(at) === 'join' && !code.isField(start) ? at + 1 : undefined;
}
function readItem(reader, start, scope) {
    const { code } = reader;
    const at = code.skip(start, 'lateral');
    let table;
    let alias;
    let next;
    if (code.key(at) === '(') {
        const seesItems = at > start || code.rules.implicitLateral;
        table = reader.query(inside(code, at), seesItems ? scope : { ...scope, items: [] });
        next = code.closer(at) + 1;
    }
    else {
        const named = (0,from_item/* readFromItem */.U)(code, at);
        next = named.end;
        table = tableOf(reader, named, { start: at, end: next }, scope);
        if (named.kind === 'relation')
            alias = (0,columns/* columnKey */.qN)(named.parts.at(-1) ?? '');
    }
    const isFunction = code.key(at) !== '(' && code.key(next - 1) === ')';
    const suffix = next;
    next = code.skip(next, 'with', 'ordinality');
    const name = code.skip(next, 'as');
    if ((name > next || ((0,reads_keywords/* isAlias */.Vj)(code, name) && !joinEnd(code, name))) && code.key(name) !== 'with') {
        alias = localNameAt(code, name);
        next = name + 1;
        if (code.key(next) === '(') {
            if (!isFunction)
                table = withNames(reader, table, inside(code, next));
            next = code.closer(next) + 1;
        }
    }
    if (code.key(next) === 'with' && code.key(next + 1) === 'offset')
        next += code.key(next + 2) === 'as' ? 4 : 2;
    const rows = computed(textOf(reader, { start: suffix, end: next }), [table.rows]);
    return { item: { alias, table: { ...table, rows } }, next };
}
function tableOf(reader, named, span, scope) {
    const { code, relations } = reader;
    const [first = '', ...rest] = named.kind === 'relation' ? named.parts : [];
    const isPath = code.rules.arrayPaths && rest.length > 0 && itemsNamed(scope, (0,columns/* columnKey */.qN)(first)).length > 0;
    if (named.kind !== 'relation' || isPath) {
        const value = named.kind === 'file' ? computed(textOf(reader, span), []) : readExpression(reader, span, scope).value;
        return { rows: value, columns: [{ is: 'several', value }] };
    }
    const cte = (0,reads_ctes/* localName */.fk)(code, first);
    const ctes = rest.length === 0 ? scopesFrom(scope).find((each) => each.ctes?.has(cte))?.ctes : undefined;
    if (ctes) {
        const table = ctes.get(cte);
        if (!table)
            throw new NotUnderstood();
        return table;
    }
    const name = named.parts.join('\0');
    const known = relations.findIndex((parts) => parts.join('\0') === name);
    const input = known < 0 ? relations.push(named.parts) - 1 : known;
    const value = computed(name, []);
    const star = { is: 'star', input, except: [], value };
    return { rows: computed(name, [reading(`${input}`)]), columns: [star] };
}

;// CONCATENATED MODULE: ./src/parse/sql/outline/star.ts
/** The columns that `*` or `t.*` stands for, after EXCLUDE, EXCEPT, REPLACE and RENAME. */





/** `joined` has the table of each FROM item, without the columns that USING merges. */
function readStar(reader, item, star, scope, joined) {
    const { code } = reader;
    const qualifier = partsOf(code, { start: item.start, end: star });
    const tables = scope.items.flatMap(({ alias, table }, index) => qualifier.length === 0
        ? [[index, joined[index] ?? table]]
        : alias === qualifier.at(-1)
            ? [[index, table]]
            : []);
    if (qualifier.length > 1 || tables.length === 0) {
        // The fields of a struct, or the columns of an outer query's table.
        const value = evaluate(reader, readExpression(reader, item, scope).value);
        return { columns: [{ is: 'several', value }], modifiers: [value] };
    }
    let at = star + 1;
    const listAfter = (...words) => {
        if (at >= item.end || !words.includes(code.key(at)))
            return undefined;
        const list = code.key(at + 1) === '(' ? inside(code, at + 1) : { start: at + 1, end: item.end };
        at = Math.min(list.end + 1, item.end);
        return list;
    };
    const [left, replaced, renamed] = [
        listAfter('exclude', 'except'),
        listAfter('replace'),
        listAfter('rename'),
    ];
    if (at !== item.end)
        throw new NotUnderstood();
    const names = left ? namesIn(code, left) : [];
    for (const name of names)
        lookUp(reader, scope, [name]);
    let columns = tables.flatMap(([index, table]) => (left ? without(table, names, code.rules.renamesDuplicates) : table.columns).map((column) => scope.items.length > 1 ? { ...column, value: computed(`${index}`, [column.value]) } : column));
    const modifiers = [];
    for (const span of replaced ? (0,select_list/* splitAtCommas */.EO)(code, replaced) : []) {
        const value = readModifier(reader, span, scope);
        const name = localNameAt(code, span.end - 1);
        const isHit = (column) => (nameOf(column) ?? name) === name || /\d$/.test(name);
        columns = columns.map((column) => isHit(column) ? { ...column, value: computed('replace', [column.value, value]) } : column);
        modifiers.push(value);
    }
    if (renamed) {
        const value = readModifier(reader, renamed, scope);
        const text = textOf(reader, renamed);
        const changed = columns.map((column) => ({ ...column, value: computed(text, [column.value]) }));
        columns = [...changed, { is: 'several', value }];
        modifiers.push(value);
    }
    return { columns, modifiers };
}
function readModifier(reader, span, scope) {
    const { value, aggregates, mayAggregate, expands } = readExpression(reader, span, scope);
    if (aggregates || mayAggregate || expands)
        throw new NotUnderstood();
    return evaluate(reader, value);
}

;// CONCATENATED MODULE: ./src/parse/sql/outline/select.ts
/** One SELECT. Its filters, joins, groups, order and limit belong to the set of rows. */









const NO_FROM = { rows: computed('', []), columns: [], tables: [], isReordered: false };
function readSelect(reader, span, outer) {
    const { code } = reader;
    const list = (0,select_list/* selectListAt */.a6)(code, span.start);
    const clauses = clausesIn(code, { start: Math.min(list.end, span.end), end: span.end });
    const scope = { outer, items: [], aliases: new Set(), mentioned: new Set() };
    const fromClause = clauses.get('from');
    const from = fromClause ? readFrom(reader, { ...fromClause, start: fromClause.start + 1 }, scope) : NO_FROM;
    const ofJoins = scope.mentioned ?? new Set();
    const items = list.items.map((item) => select_readItem(reader, item, scope, from.tables));
    const aliased = new Aliases(items);
    const lateral = (mentioned, but) => code.rules.lateralAliases ? aliased.lateralValuesFor(mentioned, but) : [];
    const columnsOf = (item) => {
        const others = lateral(item.mentioned, item);
        if (others.length === 0)
            return item.columns;
        return item.columns.map((column) => ({
            ...column,
            value: evaluate(reader, computed('', [column.value, ...others])),
        }));
    };
    const expanded = items.map(columnsOf);
    const output = { rows: from.rows, columns: expanded.flat(), isReordered: from.isReordered };
    const rows = [from.rows, ...lateral(ofJoins)];
    const quantifier = { start: span.start + 1, end: list.start };
    for (const [word, clause] of [['distinct', quantifier], ...clauses]) {
        if (word === 'from' || clause.start === clause.end)
            continue;
        const mentioned = (scope.mentioned = new Set());
        rows.push(readExpression(reader, clause, scope).value);
        rows.push(...(word === 'where' ? lateral(mentioned) : aliased.valuesFor(mentioned)));
        if (['distinct', 'group', 'order'].includes(word))
            rows.push(...byPosition(code, clause, output));
    }
    for (const [index, { expands, mayAggregate }] of items.entries())
        if (expands || (mayAggregate && !clauses.has('group')))
            rows.push(...(expanded[index] ?? []).map(wholeOf));
    for (const parts of reader.filters ?? []) {
        const mentioned = (scope.mentioned = new Set());
        rows.push(...lookUp(reader, scope, parts), ...aliased.valuesFor(mentioned));
    }
    if (!clauses.has('order') && takesSomeRows(code, quantifier, clauses))
        rows.push(VOLATILE);
    const isOneRow = !clauses.has('group') && items.some(({ aggregates }) => aggregates);
    return { ...output, rows: evaluate(reader, computed(isOneRow ? 'aggregate' : 'select', rows)) };
}
/** The clauses by their first word. Each span includes that word, since it may be a column's name after all. */
function clausesIn(code, span) {
    const starts = (0,select_list/* outsideBrackets */.Re)(code, span).filter((at) => (0,select_list/* startsClause */.te)(code, at));
    const clauses = new Map(starts.map((start, index) => [code.key(start), { start, end: starts[index + 1] ?? span.end }]));
    const isInOrder = (starts[0] ?? span.end) === span.start && (clauses.get('from')?.start ?? span.start) === span.start;
    if (!isInOrder || clauses.size < starts.length)
        throw new NotUnderstood();
    return clauses;
}
function select_readItem(reader, item, scope, joined) {
    const { code } = reader;
    const mentioned = (scope.mentioned = new Set());
    if (code.key(item.start) === 'as')
        throw new NotUnderstood();
    if (item.star !== undefined) {
        const { columns, modifiers } = readStar(reader, item, item.star, scope, joined);
        return { columns, alias: modifiers.length > 0 ? '' : undefined, values: modifiers, mentioned };
    }
    const { start, end } = item.value;
    const isBare = (0,select_list/* isName */.Eo)(code, start) && (0,select_list/* dottedEnd */.ed)(code, start) === end && !keywords/* NEVER_A_COLUMN */.kj.has(code.key(start));
    const { value: unnamed, aggregates, mayAggregate, expands } = readExpression(reader, item.value, scope);
    const at = item.alias ?? (isBare ? end - 1 : undefined);
    const name = at === undefined ? undefined : localNameAt(code, at);
    const value = item.alias === undefined ? unnamed : computed(reader.spelling[item.alias] ?? '', [unnamed]);
    // A column that is only passed on cannot fail, whatever it holds. A field of a struct can.
    if (!isBare || end - start > 3 || (end - start === 3 && !isOfItem(code, start, scope)))
        evaluate(reader, value);
    if (item.alias !== undefined)
        scope.aliases?.add(name ?? '');
    const hasStar = (0,select_list/* outsideBrackets */.Re)(code, item).some((each) => code.key(each) === '*' && code.key(each - 1) === '.');
    const column = expands || hasStar
        ? { is: 'several', value }
        : name
            ? { is: 'named', name, value }
            : { is: 'unnamed', value };
    return {
        aggregates,
        mayAggregate,
        expands,
        columns: [column],
        alias: name ?? '',
        values: [value],
        mentioned,
        hasNameOfColumn: name !== undefined && isNamedAfterColumn(code, item, scope),
    };
}
function isOfItem(code, at, { items }) {
    return items.some(({ alias }) => alias === localNameAt(code, at));
}
/** What DISTINCT, `group by 1` and `order by all` use without naming it. */
function byPosition(code, { start, end }, output) {
    const values = [];
    if (code.key(start) === 'distinct' && code.key(start + 1) !== 'on')
        return [allOf(output)];
    for (let at = start + 1; at < end; at++) {
        if (code.key(at) === 'all' || (code.key(at) === '*' && code.key(at - 1) !== '('))
            return [allOf(output)];
        if (code.kind(at) !== 'number')
            continue;
        if (!hasKnownPositions(output))
            return [allOf(output)];
        const column = output.columns[Number(code.text(at)) - 1];
        if (column)
            values.push(column.value);
    }
    return values;
}
function takesSomeRows(code, quantifier, clauses) {
    const limit = clauses.get('limit');
    const takesNone = limit?.end === (limit?.start ?? 0) + 2 && code.text(limit.end - 1) === '0';
    return (!takesNone &&
        (quantifier.end > quantifier.start + 1 || ['limit', 'offset', 'fetch'].some((word) => clauses.has(word))));
}

;// CONCATENATED MODULE: ./src/parse/sql/outline/query.ts
/** A query: its CTEs, and the selects that set operations join. */







function readQuery(reader, span, outer) {
    const { code } = reader;
    const scope = code.key(span.start) === 'with' ? { outer, items: [], ctes: new Map() } : outer;
    const start = scope === outer ? span.start : readCtes(reader, span.start + 1, scope);
    const operators = (0,select_list/* outsideBrackets */.Re)(code, { start, end: span.end }).filter((at) => (0,select_list/* isSetOperator */.jy)(code, at));
    if (operators.length === 0 && code.key(start) === 'select')
        return readSelect(reader, { ...span, start }, scope);
    const joiners = operators.map((at) => ({
        start: at,
        end: code.skip(code.skip(code.skip(at + 1, 'all'), 'distinct'), 'by', 'name'),
    }));
    const last = { start: joiners.at(-1)?.end ?? start, end: span.end };
    const end = (0,select_list/* outsideBrackets */.Re)(code, last).find((at) => startsTail(code, at)) ?? span.end;
    const branches = [start, ...joiners.map((joiner) => joiner.end)].map((first, index) => readBranch(reader, { start: first, end: operators[index] ?? end }, scope));
    const table = combine(reader, branches, joiners.map((joiner) => textOf(reader, joiner).toLowerCase()));
    if (end === span.end)
        return table;
    const tail = readExpression(reader, { start: end, end: span.end }, { outer: scope, items: [{ table }] }).value;
    const parts = [table.rows, tail, allOf(table), ...(code.key(end) === 'order' ? [] : [VOLATILE])];
    return { ...table, rows: evaluate(reader, computed('', parts)) };
}
/** Gives the index after the last CTE. */
function readCtes(reader, first, scope) {
    const { code } = reader;
    const isRecursive = code.key(first) === 'recursive' || code.rules.implicitRecursion === true;
    const list = [];
    let at = code.skip(first, 'recursive');
    for (let isMore = true; isMore;) {
        const cte = (0,reads_ctes/* readCte */.jX)(code, at, isRecursive);
        if (!cte || code.key(code.key(at + 1) === '(' ? code.closer(at + 1) + 1 : at + 1) !== 'as')
            throw new NotUnderstood();
        list.push([at, cte]);
        // A CTE is in scope before it is read, so that an earlier CTE that names it is not taken to read a table.
        scope.ctes?.set(cte.name, undefined);
        at = inside(code, cte.body).end + 1;
        isMore = code.key(at) === ',' && code.key(at + 1) !== 'select';
        at = code.skip(at, ',');
    }
    for (const [start, { name, body }] of list) {
        if (!isRecursive)
            scope.ctes?.delete(name);
        const table = reader.query(inside(code, body), scope);
        scope.ctes?.set(name, code.key(start + 1) === '(' ? withNames(reader, table, inside(code, start + 1)) : table);
    }
    return at;
}
/** ORDER BY and LIMIT after the last select apply to all of them. */
function startsTail(code, at) {
    const word = code.key(at);
    const takesNumber = (word === 'limit' || word === 'offset') && code.kind(at + 1) === 'number';
    return (0,select_list/* startsClause */.te)(code, at) && (takesNumber || word === 'order' || word === 'fetch');
}
function readBranch(reader, span, scope) {
    const { code } = reader;
    const word = code.key(span.start);
    if (word === 'select')
        return readSelect(reader, span, scope);
    if (word === '(' && code.closer(span.start) === span.end - 1)
        return reader.query(inside(code, span.start), scope);
    if (word !== 'values')
        throw new NotUnderstood();
    const value = evaluate(reader, readExpression(reader, span, scope).value);
    return { rows: value, columns: [{ is: 'several', value }] };
}
function combine(reader, branches, operators) {
    const [first, second] = branches;
    if (!first)
        throw new NotUnderstood();
    if (!second)
        return first;
    // The types of all columns must agree, used or not.
    const all = evaluate(reader, computed(operators.join(), branches.map(allOf)));
    const keepsRows = operators.every((operator) => operator === ' union all');
    const rows = computed(operators.join(), [
        ...branches.map((branch) => branch.rows),
        ...(keepsRows ? [] : [all]),
    ]);
    const isAligned = branches.every((branch) => hasKnownPositions(branch) && branch.columns.length === first.columns.length);
    const byName = operators.some((operator) => operator.endsWith('name'));
    const columns = first.columns.map((column, at) => {
        const value = isAligned && !byName
            ? computed('', branches.flatMap((branch) => branch.columns[at]?.value ?? []))
            : all;
        return column.is === 'star' ? { is: 'several', value } : { ...column, value };
    });
    return {
        rows,
        columns: byName ? [...columns, { is: 'several', value: all }] : columns,
        isReordered: first.isReordered,
    };
}

// EXTERNAL MODULE: ./src/parse/sql/outline/storage.ts
var storage = __webpack_require__(46860);
;// CONCATENATED MODULE: ./src/parse/sql/outline/index.ts
/** Works out which columns of its inputs a query uses, and for what. What it does not understand has no outline. */







/** These use columns that they do not name. */
const NOT_UNDERSTOOD = (0,common_text/* wordSet */.dD)('pivot unpivot pivot_wider pivot_longer match_recognize natural semi anti corresponding |> ;');
const NOT_UNDERSTOOD_CALLS = (0,common_text/* wordSet */.dD)('columns identifier');
const NOT_UNDERSTOOD_BEFORE_BY = (0,common_text/* wordSet */.dD)('connect cluster distribute sort');
/** Deeper queries would exhaust the stack. */
const DEEPEST = 100;
function outlineOf(code, spelling, options = {}) {
    if (code.rules.unknownSyntax || code.tokens.some((_token, at) => isNotUnderstood(code, at)))
        return undefined;
    let depth = 0;
    const reader = {
        ofEachBuild: options.ofEachBuild,
        filters: options.filters,
        code,
        spelling,
        relations: [],
        evaluated: new Set(),
        named: new Set(),
        needs: new Map(),
        aggregates: 0,
        query(span, scope) {
            if (++depth > DEEPEST)
                throw new NotUnderstood();
            const table = readQuery(reader, span, scope);
            depth--;
            return table;
        },
    };
    return ifUnderstood(() => {
        const { rows, columns } = reader.query({ start: 0, end: code.length }, { items: [] });
        for (const { value } of columns)
            evaluate(reader, value);
        return {
            relations: reader.relations,
            uses: reader.relations.map((_parts, input) => useOf(reader, input, columns)),
            rows: dependenceOf(rows),
            columns: columns.map(outlineColumnOf),
            needs: [...reader.needs.values()],
        };
    });
}
/** The dotted names in a part of a query. Undefined if it may use a column that it does not name. */
function namesInFragment(code) {
    return ifUnderstood(() => code.tokens.flatMap((_token, at) => {
        const isStar = code.key(at) === '*' && ['(', ',', '.', 'select', 'distinct'].includes(code.key(at - 1));
        if (isNotUnderstood(code, at) || (isStar && code.key(at - 2) !== 'count'))
            throw new NotUnderstood();
        if (!(0,select_list/* isName */.Eo)(code, at) || code.key(at - 1) === '.')
            return [];
        const end = (0,select_list/* dottedEnd */.ed)(code, at);
        const parts = partsOf(code, { start: at, end: code.key(end) === '(' ? end - 1 : end });
        return parts.length > 0 ? [parts] : [];
    }));
}
function ifUnderstood(read) {
    try {
        return read();
    }
    catch (error) {
        if (error instanceof NotUnderstood)
            return undefined;
        throw error;
    }
}
function isNotUnderstood(code, at) {
    const [key, next] = [code.key(at), code.key(at + 1)];
    if ((0,storage/* isStorageAt */.$2)(code, at))
        return true;
    if (code.kind(at) === 'quoted')
        return code.rules.quotedPatterns === true && /[.*+?[(|]/.test(code.text(at));
    const isPosition = key.startsWith('$') || (key.endsWith('#') && code.kind(at + 1) === 'number');
    return (isPosition ||
        // DuckDB's name for a subquery without an alias.
        key.startsWith('unnamed_subquery') ||
        NOT_UNDERSTOOD.has(key) ||
        (next === '(' && NOT_UNDERSTOOD_CALLS.has(key)) ||
        (next === 'by' && NOT_UNDERSTOOD_BEFORE_BY.has(key)) ||
        (key === 'lateral' && next === 'view'));
}
function dependenceOf({ logic, reads, volatile }) {
    return { logic, reads: [...reads], volatile: volatile || undefined };
}
function outlineColumnOf(column) {
    const { logic, reads, volatile } = dependenceOf(column.value);
    const star = column.is === 'star' ? { input: column.input, except: column.except } : undefined;
    return { logic, reads, volatile, name: nameOf(column), star };
}
function useOf({ evaluated, named }, input, output) {
    const columnsIn = (reads) => [...reads]
        .map(columns/* parseRead */.uA)
        .flatMap((read) => (read.input === input ? (read.column ?? []) : []))
        .sort();
    const values = columnsIn(evaluated);
    const stars = output.flatMap((column) => column.is === 'star' && column.input === input ? [column.except] : []);
    const allBut = values.includes('')
        ? []
        : stars[0]?.filter((name) => stars.every((except) => except.includes(name)));
    const used = new Set(values);
    return {
        values: values.filter(Boolean),
        allBut: allBut?.filter((name) => !used.has(name)),
        names: columnsIn(named).filter((name) => !used.has(name)),
    };
}


/***/ }),

/***/ 46860:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $2: () => (/* binding */ isStorageAt),
/* harmony export */   LX: () => (/* binding */ followsRowOrder),
/* harmony export */   fO: () => (/* binding */ readsStorage)
/* harmony export */ });
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62450);
/* harmony import */ var _select_list_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93483);
/* harmony import */ var _calls_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51652);
/** Ways in which a query can tell two tables apart that hold the same rows. */



const PSEUDO_COLUMNS = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('rowid rownum ctid xmin xmax cmin cmax tableoid _metadata _table_suffix _file_name');
const BY_PLACE_OR_TIME = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('positional tablesample system_time');
const CLAUSES_ON_A_TABLE = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('changes at before sample');
const LIMITS = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('limit top offset');
/** Whether the token reads where or when rows were stored. */
function isStorageAt(code, at) {
    if (!(0,_select_list_js__WEBPACK_IMPORTED_MODULE_1__/* .isName */ .Eo)(code, at))
        return false;
    const [key, next] = [code.key(at), code.key(at + 1)];
    const name = code.kind(at) === 'quoted' ? code.text(at).slice(1, -1).toLowerCase() : key;
    return (PSEUDO_COLUMNS.has(name) ||
        name.startsWith('metadata$') ||
        name.startsWith('_partition') ||
        BY_PLACE_OR_TIME.has(key) ||
        (next === '(' && CLAUSES_ON_A_TABLE.has(key)) ||
        (key === 'as' && next === 'of') ||
        (key === 'using' && next === 'sample'));
}
function readsStorage(code) {
    return code.tokens.some((_token, at) => isStorageAt(code, at));
}
/** Whether a call or a limit depends on an order of the rows that the query does not give. */
function followsRowOrder(code) {
    const hasOrder = (at) => code.around.some((bracket, each) => bracket === code.around[at] && code.key(each) === 'order');
    return code.tokens.some((_token, at) => {
        const [key, next] = [code.key(at), code.text(at + 1)];
        const isLimit = LIMITS.has(key) && code.kind(at + 1) === 'number' && next !== '0';
        const takesSome = isLimit || key === 'fetch' || (key === 'distinct' && code.key(at + 1) === 'on');
        return takesSome ? !hasOrder(at) : next === '(' && (0,_calls_js__WEBPACK_IMPORTED_MODULE_2__/* .followsOrder */ .F)(code, at);
    });
}


/***/ }),

/***/ 30435:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fk: () => (/* binding */ localName),
/* harmony export */   jX: () => (/* binding */ readCte),
/* harmony export */   lj: () => (/* binding */ CteScope)
/* harmony export */ });
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98868);

/** Reads `name [(columns)] as [[not] materialized] (`. */
function readCte(code, start, recursive) {
    const name = (0,_names_js__WEBPACK_IMPORTED_MODULE_0__/* .readName */ .MQ)(code, start);
    if (name?.parts.length !== 1)
        return undefined;
    const skipList = (at) => (code.key(at) === '(' ? code.closer(at) + 1 : at);
    const as = skipList(code.skip(skipList(name.end), 'using', 'key'));
    const body = code.skip(code.skip(as + 1, 'not'), 'materialized');
    if (code.key(as) !== 'as' || code.key(body) !== '(')
        return undefined;
    return { name: localName(code, name.parts[0] ?? ''), body, recursive };
}
/** BigQuery tells tables apart by case, but not the names that a query gives. */
function localName(code, name) {
    return code.rules.caselessLocalNames ? name.toLowerCase() : name;
}
/** The CTE names in scope. Scopes nest, so names leave in the reverse order of their arrival. */
class CteScope {
    names = [];
    counts = new Map();
    get size() {
        return this.names.length;
    }
    has(name) {
        return (this.counts.get(name) ?? 0) > 0;
    }
    add(name) {
        this.names.push(name);
        this.counts.set(name, (this.counts.get(name) ?? 0) + 1);
    }
    shrinkTo(size) {
        if (size === this.size)
            return;
        for (const name of this.names.splice(size))
            this.counts.set(name, (this.counts.get(name) ?? 1) - 1);
    }
}


/***/ }),

/***/ 54806:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ PURE_FUNCTIONS),
/* harmony export */   U: () => (/* binding */ readFromItem)
/* harmony export */ });
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62450);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98868);


/** Table functions whose rows come from their arguments alone. */
const PURE_FUNCTIONS = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`unnest generate_series generate_subscripts range sequence numbers repeat
  repeat_row flatten generator split_to_table strtok_split_to_table string_split string_to_table
  regexp_split_to_table regexp_matches explode explode_outer posexplode posexplode_outer inline inline_outer
  stack json_tuple variant_explode variant_explode_outer json_table xmltable openjson json_tree json_each
  json_each_text jsonb_each jsonb_each_text json_array_elements json_array_elements_text jsonb_array_elements
  jsonb_array_elements_text json_object_keys jsonb_object_keys json_to_record json_to_recordset
  jsonb_to_record jsonb_to_recordset json_populate_record json_populate_recordset jsonb_populate_record
  jsonb_populate_recordset jsonb_path_query`);
const FILE_READERS = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`read_csv read_csv_auto read_parquet parquet_scan read_json read_json_auto
  read_json_objects read_json_objects_auto read_ndjson read_ndjson_auto read_ndjson_objects read_text
  read_blob read_xlsx read_avro st_read glob`);
const FILE_NAME = /\.(?:csv|tsv|parquet|json|jsonl|ndjson|xlsx)(?:\.gz|\.zst)?"$/i;
const PATH_FORMATS = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('parquet csv json orc avro text delta binaryfile');
const CONSTANT_WORDS = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('true false null array');
const CONSTANT_SYMBOLS = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(', [ ] { } = := => : - ||');
const NAMES_AN_OPTION = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('= := => :');
function readFromItem(code, at) {
    const { fileReads, wildcardTables, formatPaths } = code.rules;
    if (fileReads && isFileName(code, at))
        return { kind: 'file', end: at + 1 };
    const name = (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .readName */ .MQ)(code, at);
    if (!name)
        return { kind: 'opaque', end: at + 1 };
    if (code.key(name.end) === '(' && !hasTableHint(code, name.end))
        return readCall(code, at, name.end);
    if (wildcardTables && code.key(name.end) === '*')
        return { kind: 'opaque', end: name.end + 1 };
    if (formatPaths && PATH_FORMATS.has(code.key(at)) && code.text(at + 2).includes('/')) {
        return { kind: 'opaque', end: name.end };
    }
    return { kind: 'relation', parts: name.parts, end: name.end };
}
function isFileName(code, at) {
    if (code.kind(at) !== 'quoted')
        return code.kind(at) === 'string';
    return code.key(at + 1) !== '.' && FILE_NAME.test(code.text(at));
}
function hasTableHint(code, open) {
    return code.rules.unknownSyntax === true && code.key(open + 1) === 'nolock';
}
function readCall(code, at, open) {
    const end = code.closer(open) + 1;
    const builtIn = code.skip(at, 'pg_catalog', '.') === open - 1 ? code.key(open - 1) : '';
    if (PURE_FUNCTIONS.has(builtIn))
        return { kind: 'pure', end };
    const readsFile = code.rules.fileReads && FILE_READERS.has(builtIn);
    return { kind: readsFile && hasConstantArguments(code, open) ? 'file' : 'opaque', end };
}
function hasConstantArguments(code, open) {
    for (let at = open + 1; at < code.closer(open); at++) {
        const key = code.key(at);
        const isConstant = code.kind(at) === 'string' ||
            code.kind(at) === 'number' ||
            CONSTANT_WORDS.has(key) ||
            CONSTANT_SYMBOLS.has(key) ||
            (code.kind(at) !== 'symbol' && NAMES_AN_OPTION.has(code.key(at + 1)));
        if (!isConstant)
            return false;
    }
    return code.closer(open) < code.length;
}


/***/ }),

/***/ 70308:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cg: () => (/* binding */ mayBeName),
/* harmony export */   Gm: () => (/* binding */ isFromClause),
/* harmony export */   K0: () => (/* binding */ isShorthandQuery),
/* harmony export */   KV: () => (/* binding */ fromItemPrefix),
/* harmony export */   Vj: () => (/* binding */ isAlias),
/* harmony export */   ly: () => (/* binding */ isJoin),
/* harmony export */   tV: () => (/* binding */ endsFromList)
/* harmony export */ });
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62450);
// Few SQL words are reserved, so their neighbours decide what they mean.

const FROM_IS_AN_ARGUMENT = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('extract substring substr trim overlay position date_part');
const AFTER_FROM_FIRST = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('over ignore respect');
const BEFORE_A_QUERY = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('( ) ; , => as union intersect except all distinct');
const NOT_A_NAME = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('select with from where values as null true false');
const AFTER_A_FROM_ITEM = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`join inner left right full cross natural on using group order having
  qualify window limit union intersect except for tablesample pivot unpivot`);
/** `bracket` is the index of the bracket around the word, or -1. */
function isFromClause(code, at, bracket) {
    const before = code.key(at - 1);
    const after = code.key(at + 1);
    if (FROM_IS_AN_ARGUMENT.has(code.key(bracket - 1)) && code.key(bracket + 1) !== 'select')
        return false;
    // The bounds of a partition.
    if (before === 'values' && code.key(at - 2) === 'for')
        return false;
    if (before === 'distinct')
        return code.key(at - 2) !== 'is' && code.key(at - 2) !== 'not';
    if (after === 'first' || after === 'last')
        return !(before === ')' && AFTER_FROM_FIRST.has(code.key(at + 2)));
    // `1 as from,` names a column; `create table t as from u` does not.
    return before !== 'system_time' && after !== ',' && after !== ':' && after !== 'from' && after !== ')';
}
function isJoin(code, at) {
    const before = code.key(at - 1);
    if (code.key(at) === 'apply')
        return before === 'cross' || before === 'outer';
    return before !== 'as' && before !== 'array';
}
/** `TABLE x`, and DuckDB's `PIVOT x` and the like: queries that name their input without FROM. */
function isShorthandQuery(code, at) {
    const isTable = code.key(at) === 'table';
    if (!isTable && !code.rules.shorthandQueries)
        return false;
    if (at > 0 && !BEFORE_A_QUERY.has(code.key(at - 1)))
        return false;
    if (code.key(at + 1) !== '(')
        return mayBeName(code, at + 1) || (!isTable && code.kind(at + 1) === 'string');
    // `pivot (select ...) on`, but not the clause in `(...) pivot (sum(x) for ...)`.
    return !isTable && code.key(code.closer(at + 1) + 1) === 'on' && code.key(at - 1) !== ')';
}
function mayBeName(code, at) {
    return code.kind(at) === 'quoted' || (code.kind(at) === 'word' && !NOT_A_NAME.has(code.key(at)));
}
function isAlias(code, at) {
    return mayBeName(code, at) && !AFTER_A_FROM_ITEM.has(code.key(at));
}
/** Only clauses with commas of their own matter; ending the list too early would hide a relation. */
function endsFromList(code, at) {
    switch (code.key(at)) {
        case 'where':
        case 'by':
        case 'returning':
        case '|>':
            return true;
        case 'set':
            return mayBeName(code, at + 1) || code.key(at + 1) === '(';
        case 'window':
            return code.key(at + 2) === 'as';
        case 'view':
            return code.key(at - 1) === 'lateral';
        case 'update':
        case 'share':
            return code.key(at + 1) === 'of';
        default:
            return false;
    }
}
/** How many tokens at the start of a from item come before the thing that is read. */
function fromItemPrefix(code, at) {
    const { prefixAliases, streamReads, unpivotPaths } = code.rules;
    const next = code.key(at + 1);
    if (prefixAliases && next === ':')
        return 2;
    switch (code.key(at)) {
        case 'lateral':
            return 1;
        case 'only':
            return code.rules.customOperators && next !== '.' ? 1 : 0;
        case 'rows':
            return next === 'from' ? 2 : 0;
        case 'table':
            return next === '(' && code.key(at + 3) === '(' ? 1 : 0;
        case 'stream':
            return streamReads && (next === '(' || ['.', '('].includes(code.key(at + 2))) ? 1 : 0;
        case 'unpivot':
            return unpivotPaths ? 1 : 0;
        default:
            return 0;
    }
}


/***/ }),

/***/ 92656:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ findReads)
});

// EXTERNAL MODULE: ./src/common/text.ts
var common_text = __webpack_require__(62450);
// EXTERNAL MODULE: ./src/parse/sql/code.ts
var sql_code = __webpack_require__(92775);
// EXTERNAL MODULE: ./src/parse/sql/names.ts
var names = __webpack_require__(98868);
;// CONCATENATED MODULE: ./src/parse/sql/reads/array-paths.ts
/**
 * Tells `alias.array_column` from `schema.table`. A subquery in a select list may use an alias that is
 * given later, so the answer is complete only once the blocks around it are closed.
 */
class ArrayPaths {
    undecided = new Map();
    paths = new Set();
    consider(firstPart, candidate) {
        if (candidate.block.aliases?.has(firstPart))
            this.paths.add(candidate.at);
        else if (this.undecided.has(firstPart))
            this.undecided.get(firstPart)?.push(candidate);
        else
            this.undecided.set(firstPart, [candidate]);
    }
    close(block) {
        for (const alias of block.aliases ?? []) {
            const candidates = this.undecided.get(alias) ?? [];
            for (let last = candidates.at(-1); last && last.at > block.start; last = candidates.at(-1)) {
                if (last.block !== block && last.visibleFrom <= block.start)
                    this.paths.add(last.at);
                candidates.pop();
            }
        }
    }
    has(at) {
        return this.paths.has(at);
    }
}

// EXTERNAL MODULE: ./src/parse/sql/reads/ctes.ts
var ctes = __webpack_require__(30435);
// EXTERNAL MODULE: ./src/parse/sql/reads/from-item.ts
var from_item = __webpack_require__(54806);
// EXTERNAL MODULE: ./src/parse/sql/reads/keywords.ts
var keywords = __webpack_require__(70308);
;// CONCATENATED MODULE: ./src/parse/sql/reads/reads.ts







const STARTS_A_QUERY = (0,common_text/* wordSet */.dD)('select with from values');
const SHORTHANDS = (0,common_text/* wordSet */.dD)('table pivot unpivot pivot_wider pivot_longer summarize describe');
const SET_OPERATORS = (0,common_text/* wordSet */.dD)('union intersect except');
/** Every word that `keyword` and `endsFromList` act on. Most words are not, and cost one look-up. */
const KEYWORDS = new Set([
    ...STARTS_A_QUERY,
    ...SHORTHANDS,
    ...SET_OPERATORS,
    ...(0,common_text/* wordSet */.dD)('join straight_join apply using delete merge update where by returning |> set window view share'),
]);
/** Finds what stands in every from list, in one pass and without a grammar. */
function findReads(code) {
    return new Walk(code).run();
}
class Walk {
    code;
    reads = { items: [], hasImplicitStar: false };
    outer = [];
    ctes = new ctes/* CteScope */.lj();
    cteBodies = new Map();
    arrayPaths = new ArrayPaths();
    frame;
    constructor(code) {
        this.code = code;
        this.frame = this.newFrame(-1, { start: -1 }, -1);
    }
    run() {
        const { code } = this;
        for (let at = 0; at < code.length;)
            at = this.step(at);
        this.endQuery(code.length);
        this.reads.items = this.reads.items.filter(({ at }) => !this.arrayPaths.has(at));
        return this.reads;
    }
    /** Returns the index to go on from. */
    step(at) {
        const { code, frame } = this;
        const key = code.key(at);
        if ((0,sql_code/* isOpener */.oK)(key))
            this.open(at);
        else if ((0,sql_code/* isCloser */.L_)(key))
            this.close(at);
        else if (key === ';') {
            this.endQuery(at);
            this.ctes.shrinkTo(frame.outerCtes);
        }
        else if (frame.expectsItem && !this.startsQuery(at))
            return this.item(at);
        else if (key === ',') {
            frame.expectsItem = frame.list === 'from' || (frame.list === 'values' && (0,keywords/* mayBeName */.Cg)(code, at + 1));
            if (frame.expectsItem)
                frame.list = 'from';
        }
        else if (KEYWORDS.has(key) && !code.isField(at))
            this.keyword(key, at);
        return at + 1;
    }
    startsQuery(at) {
        const key = this.code.key(at);
        return STARTS_A_QUERY.has(key) || (SHORTHANDS.has(key) && (0,keywords/* isShorthandQuery */.K0)(this.code, at));
    }
    keyword(key, at) {
        const { code, frame } = this;
        const expectedItem = frame.expectsItem;
        frame.expectsItem = false;
        if (key === 'select') {
            // After DuckDB's leading FROM, the select list belongs to the same query.
            if (frame.verb !== 'from')
                this.startBlock(at);
            frame.verb = key;
            frame.list = 'other';
        }
        else if (key === 'from' && (0,keywords/* isFromClause */.Gm)(code, at, frame.bracket)) {
            frame.verb ||= key;
            frame.sawFrom = true;
            if (code.key(at - 1) !== 'delete')
                this.expectList();
        }
        else if (key === 'join' || key === 'straight_join' || key === 'apply') {
            if (frame.sawFrom && (0,keywords/* isJoin */.ly)(code, at))
                this.expectList();
        }
        else if (key === 'using' && (frame.verb === 'delete' || frame.verb === 'merge')) {
            // Any later USING belongs to a join.
            frame.verb = key;
            this.expectList();
        }
        else if (key === 'delete' || key === 'merge' || key === 'update') {
            frame.verb ||= key;
        }
        else if (key === 'values') {
            if (expectedItem)
                frame.list = code.key(at - 1) === '(' ? 'other' : 'values';
        }
        else if (key === 'with') {
            if (expectedItem)
                frame.list = 'other';
            const first = code.skip(at + 1, 'recursive');
            // Snowflake does not need the keyword.
            this.expectCte(first, first > at + 1 || code.rules.implicitRecursion === true);
        }
        else if (SET_OPERATORS.has(key) && code.key(at - 1) !== '*') {
            this.endQuery(at);
            // Only the terms after the first can refer to the CTE itself.
            if (frame.cte?.recursive && key === 'union')
                this.ctes.add(frame.cte.name);
        }
        else if (SHORTHANDS.has(key) && (0,keywords/* isShorthandQuery */.K0)(code, at)) {
            this.reads.hasImplicitStar = true;
            frame.list = 'other';
            frame.expectsItem = frame.sawFrom = true;
        }
        if ((0,keywords/* endsFromList */.tV)(code, at))
            frame.list = 'other';
    }
    item(at) {
        const { code, frame } = this;
        const prefix = (0,keywords/* fromItemPrefix */.KV)(code, at);
        if (prefix > 0)
            return at + prefix;
        frame.expectsItem = false;
        const item = (0,from_item/* readFromItem */.U)(code, at);
        if (item.kind !== 'relation') {
            this.reads.items.push({ at, ...item });
            this.noteAlias(item.end);
            // A function's arguments may hold queries.
            return (0,names/* readName */.MQ)(code, at)?.end ?? at + 1;
        }
        const first = (0,ctes/* localName */.fk)(code, item.parts[0] ?? '');
        if (item.parts.length > 1 || !this.ctes.has(first))
            this.reads.items.push({ at, ...item });
        if (code.rules.arrayPaths && item.parts.length > 1 && !code.text(at).includes('.')) {
            this.arrayPaths.consider(first, { at, block: frame.block, visibleFrom: frame.visibleFrom });
        }
        this.noteAlias(item.end, code.rules.implicitAliases ? item.parts.at(-1) : undefined);
        return item.end;
    }
    noteAlias(start, implicit) {
        const { code, frame } = this;
        if (!code.rules.arrayPaths)
            return;
        const at = code.skip(start, 'as');
        const alias = ((0,keywords/* isAlias */.Vj)(code, at) ? (0,names/* readName */.MQ)(code, at)?.parts[0] : undefined) ?? implicit;
        if (alias)
            (frame.block.aliases ??= new Set()).add((0,ctes/* localName */.fk)(code, alias));
    }
    open(at) {
        const parent = this.frame;
        this.outer.push(parent);
        this.frame = this.newFrame(at, parent.block, parent.expectsItem ? at : parent.visibleFrom);
        if (!parent.expectsItem)
            return;
        parent.expectsItem = false;
        this.noteAlias(this.code.closer(at) + 1);
        this.expectList();
    }
    close(at) {
        const parent = this.outer.pop();
        if (!parent)
            return;
        const { cte, outerCtes } = this.frame;
        this.endQuery(at);
        this.ctes.shrinkTo(outerCtes);
        this.frame = parent;
        if (!cte)
            return;
        this.ctes.add(cte.name);
        if (this.code.key(at + 1) === ',')
            this.expectCte(at + 2, cte.recursive);
    }
    newFrame(bracket, block, visibleFrom) {
        const cte = this.cteBodies.get(bracket);
        const outerCtes = this.ctes.size;
        return {
            bracket,
            list: 'other',
            expectsItem: false,
            sawFrom: false,
            verb: '',
            block,
            visibleFrom,
            outerCtes,
            cte,
        };
    }
    expectList() {
        this.frame.list = 'from';
        this.frame.expectsItem = this.frame.sawFrom = true;
    }
    expectCte(at, recursive) {
        const cte = (0,ctes/* readCte */.jX)(this.code, at, recursive);
        if (cte)
            this.cteBodies.set(cte.body, cte);
    }
    startBlock(at) {
        const { frame } = this;
        // A frame borrows the block around it until it starts a query of its own.
        if (frame.block.start >= frame.bracket)
            this.arrayPaths.close(frame.block);
        frame.block = { start: at };
    }
    endQuery(at) {
        const { frame } = this;
        if (frame.verb === 'from')
            this.reads.hasImplicitStar = true;
        this.startBlock(at);
        frame.verb = '';
        frame.list = 'other';
        frame.expectsItem = frame.sawFrom = false;
    }
}


/***/ }),

/***/ 58640:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ scan)
});

// EXTERNAL MODULE: ./src/common/text.ts
var common_text = __webpack_require__(62450);
;// CONCATENATED MODULE: ./src/parse/sql/words/lexemes.ts
// Each function finds where one kind of lexeme ends.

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
    return (0,common_text/* matchEnd */.XS)(NUMBER, text, start);
}
function lineCommentEnd(text, start, rules) {
    let end = (0,common_text/* matchEnd */.XS)(REST_OF_LINE, text, start);
    while (rules.continuedComments && text.startsWith('\\\n', end - 1))
        end = (0,common_text/* matchEnd */.XS)(REST_OF_LINE, text, end + 1);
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
            if (rules.unknownSyntax)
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
    const isTriple = rules.tripleQuotes && quote !== '`' && text.startsWith(triple, start);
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
    const tag = text.slice(start, (0,common_text/* matchEnd */.XS)(DOLLAR_TAG, text, start));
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
    const name = text.slice(start, (0,common_text/* matchEnd */.XS)(BRACKETED, text, start));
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

;// CONCATENATED MODULE: ./src/parse/sql/scanner.ts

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
        if (char === '@' && rules.stageLocations)
            return this.emit('location', locationEnd(text, at, rules));
        if (char === '[' && rules.unknownSyntax) {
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
            if (rules.unknownSyntax && /^n?q$/i.test(word))
                return UNREADABLE;
            if (STRING_PREFIX.test(word) || (rules.unknownSyntax && word.startsWith('_')))
                return this.quoted(word);
        }
        if (rules.continuedStrings && /^u&['"]/i.test(text.slice(at, at + 3)))
            return this.quoted('u&');
        if (rules.stageLocations && text.startsWith('://', end) && URL_SCHEME.test(word)) {
            return this.emit('location', locationEnd(text, at, rules));
        }
        return this.emit('word', end);
    }
    quoted(prefix) {
        const { text, rules } = this;
        const start = this.at + prefix.length;
        const kind = rules.nameQuotes.includes(text.charAt(start)) ? 'quoted' : 'string';
        if (rules.unknownSyntax)
            return this.emit(kind, undisputedQuotedEnd(text, start, rules));
        if (kind === 'quoted')
            return this.emit(kind, quotedEnd(text, start, rules.escapesInNames === true, rules));
        this.lastStringHadEscapes = rules.backslashEscapes
            ? !(rules.rawStrings && /^r$/i.test(prefix))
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
        const mayBeRead = rules.unknownSyntax ? /^--\S/.test(comment) : /^#legacysql\s*$/i.test(comment);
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
        if (comment[2] === '+' || (this.rules.unknownSyntax && /^\/\*M?!/.test(comment)))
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
        if (rules.unknownSyntax && /#|\/\//.test(run))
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

/***/ 93483:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EO: () => (/* binding */ splitAtCommas),
/* harmony export */   Eo: () => (/* binding */ isName),
/* harmony export */   Re: () => (/* binding */ outsideBrackets),
/* harmony export */   a6: () => (/* binding */ selectListAt),
/* harmony export */   ch: () => (/* binding */ endsOperand),
/* harmony export */   ed: () => (/* binding */ dottedEnd),
/* harmony export */   jy: () => (/* binding */ isSetOperator),
/* harmony export */   sh: () => (/* binding */ isPlainName),
/* harmony export */   te: () => (/* binding */ startsClause)
/* harmony export */ });
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62450);
/* harmony import */ var _code_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92775);
/* harmony import */ var _reads_keywords_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70308);
/* harmony import */ var _words_keywords_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17300);
/** Finds the items of a select list and their aliases, and the words that start the clauses after it. */




const CLAUSES = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('where having qualify limit offset');
const SET_OPERATORS = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('union intersect except minus');
function isName(code, at) {
    return code.kind(at) === 'word' || code.kind(at) === 'quoted';
}
/** A name that is an alias with or without `as`, in every dialect. */
function isPlainName(code, at) {
    return isName(code, at) && !_words_keywords_js__WEBPACK_IMPORTED_MODULE_2__/* .KEYWORDS */ .d6.has(code.key(at));
}
function endsOperand(code, at) {
    if (code.kind(at) === 'symbol')
        return (0,_code_js__WEBPACK_IMPORTED_MODULE_3__/* .isCloser */ .L_)(code.key(at));
    return at >= 0 && (!_words_keywords_js__WEBPACK_IMPORTED_MODULE_2__/* .TAKES_AN_OPERAND */ .Zk.has(code.key(at)) || code.isField(at));
}
/** The indexes in the span that no bracket within it encloses. */
function outsideBrackets(code, { start, end }) {
    const indexes = [];
    for (let at = start; at < end; at = stepOver(code, at))
        indexes.push(at);
    return indexes;
}
/** The index after the token, or after all that it encloses if it opens a bracket. */
function stepOver(code, at) {
    return (0,_code_js__WEBPACK_IMPORTED_MODULE_3__/* .isOpener */ .oK)(code.key(at)) ? code.closer(at) + 1 : at + 1;
}
function splitAtCommas(code, span) {
    const commas = outsideBrackets(code, span).filter((at) => code.key(at) === ',');
    return [span.start - 1, ...commas]
        .map((before, index) => ({ start: before + 1, end: commas[index] ?? span.end }))
        .filter(({ start, end }) => start < end);
}
function isKeywordHere(code, at) {
    return !code.isField(at) && code.key(at - 1) !== 'as';
}
function startsClause(code, at) {
    const [word, next] = [code.key(at), code.key(at + 1)];
    if (code.kind(at) !== 'word' || !isKeywordHere(code, at))
        return false;
    if (word === 'from')
        return (0,_reads_keywords_js__WEBPACK_IMPORTED_MODULE_1__/* .isFromClause */ .Gm)(code, at, -1);
    if (word === 'window')
        return code.key(at + 2) === 'as';
    if (word === 'fetch')
        return next === 'first' || next === 'next';
    if (word === 'group' || word === 'order')
        return next === 'by';
    return CLAUSES.has(word) && code.key(at - 1) !== 'with';
}
function isSetOperator(code, at) {
    if (!SET_OPERATORS.has(code.key(at)))
        return false;
    const isModifier = code.key(at - 1) === '*';
    const next = code.key(at + 1);
    return (isKeywordHere(code, at) &&
        !isModifier &&
        ['all', 'distinct', 'by', 'select', 'values', '('].includes(next));
}
/** `select` is the index of that word. */
function selectListAt(code, select) {
    let start = code.skip(select + 1, 'all');
    if (code.key(start) === 'distinct')
        start = code.skip(start + 1, 'on', '(') > start + 1 ? code.closer(start + 2) + 1 : start + 1;
    if (code.key(start) === 'top' && code.kind(start + 1) === 'number')
        start += 2;
    let at = start;
    while (at < code.length && !endsSelectList(code, at))
        at = stepOver(code, at);
    const end = Math.min(at, code.length);
    return { start, end, items: splitAtCommas(code, { start, end }).map((span) => itemOf(code, span)) };
}
function endsSelectList(code, at) {
    const key = code.key(at);
    return ((0,_code_js__WEBPACK_IMPORTED_MODULE_3__/* .isCloser */ .L_)(key) || key === ';' || key === 'select' || startsClause(code, at) || isSetOperator(code, at));
}
/** The index after the dotted name at `start`. */
function dottedEnd(code, start) {
    let last = start;
    while (code.key(last + 1) === '.' && isName(code, last + 2))
        last += 2;
    return last + 1;
}
function itemOf(code, { start, end }) {
    const last = end - 1;
    const afterName = isName(code, start) ? dottedEnd(code, start) : start;
    const star = afterName > start && code.key(afterName) === '.' ? afterName + 1 : start;
    if (code.key(star) === '*')
        return { start, end, star, value: { start, end } };
    if (code.rules.prefixAliases && code.key(start + 1) === ':')
        return { start, end, alias: start, value: { start: start + 2, end } };
    if (last > start + 1 && code.key(last - 1) === 'as' && isName(code, last))
        return { start, end, alias: last, value: { start, end: last - 1 } };
    if (last === start || !isPlainName(code, last) || !endsOperand(code, last - 1))
        return { start, end, value: { start, end } };
    // In `a overlaps b`, a word that we do not know joins two operands.
    const isCertain = afterName === last || code.kind(last - 1) !== 'word' || code.key(last - 1) === 'end';
    return { start, end, alias: last, value: { start, end: isCertain ? last : end } };
}


/***/ }),

/***/ 73404:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dv: () => (/* binding */ functionBody),
/* harmony export */   FC: () => (/* binding */ scanCode),
/* harmony export */   U_: () => (/* binding */ isCatalogue),
/* harmony export */   Xd: () => (/* binding */ splitStatements),
/* harmony export */   ok: () => (/* binding */ mayRead),
/* harmony export */   rM: () => (/* binding */ statementSpans)
/* harmony export */ });
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62450);
/* harmony import */ var _code_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92775);
/* harmony import */ var _dialects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7037);
/* harmony import */ var _scanner_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58640);
/* harmony import */ var _select_list_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93483);





/** Undefined when the text cannot be tokenised. */
function scanCode(sql, dialect) {
    const source = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .cleanText */ .X5)(sql);
    const rules = (0,_dialects_js__WEBPACK_IMPORTED_MODULE_1__/* .rulesOf */ .f)(dialect);
    const tokens = (0,_scanner_js__WEBPACK_IMPORTED_MODULE_2__/* .scan */ .S)(source, rules);
    return tokens && new _code_js__WEBPACK_IMPORTED_MODULE_4__/* .Code */ .Cy(source, tokens, rules);
}
/** Each statement, from its first token to its last. Undefined when the text cannot be tokenised. */
function splitStatements(sql, dialect) {
    const code = scanCode(sql, dialect);
    if (!code)
        return undefined;
    return statementSpans(code).map(({ start, end }) => ({
        verb: code.key(start),
        text: code.slice(start, end - 1),
    }));
}
/** The tokens of each statement, without its semicolon. */
function statementSpans(code) {
    const spans = [];
    for (let start = 0, end = 0; end <= code.length; end++) {
        if (end < code.length && code.key(end) !== ';')
            continue;
        if (end > start)
            spans.push({ start, end });
        start = end + 1;
    }
    return spans;
}
const READING_VERBS = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('select with from ( insert update delete merge create replace copy values table');
/** Whether rows of other tables can shape what the statement does. */
function mayRead({ verb }) {
    return READING_VERBS.has(verb);
}
/** Whether the name is that of a view of the warehouse's own catalogue. */
function isCatalogue(parts) {
    const [name = '', schema = ''] = parts.toReversed();
    return (/^(information_schema|pg_catalog|sys|system)$/i.test(schema) ||
        (schema === '' && /^(pg|svv|duckdb|sqlite)_/i.test(name)));
}
const STRING_LITERAL = /^[a-z]*(\$\w*\$|'''|"""|'|")([^]*)\1$/i;
/** What follows the `as` of a `create function` or a `create macro`, without the quotes around it. */
function functionBody(statement, dialect) {
    const code = scanCode(statement, dialect);
    if (!code)
        return undefined;
    const as = (0,_select_list_js__WEBPACK_IMPORTED_MODULE_3__/* .outsideBrackets */ .Re)(code, { start: 0, end: code.length }).find((at) => code.key(at) === 'as');
    if (as === undefined)
        return undefined;
    if (code.kind(as + 1) !== 'string')
        return code.slice(as + 1, code.length - 1);
    const [, quote, body] = STRING_LITERAL.exec(code.text(as + 1)) ?? [];
    return quote === "'" ? body?.replaceAll("''", "'") : body;
}


/***/ }),

/***/ 26591:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G2: () => (/* binding */ RANKS),
/* harmony export */   Ov: () => (/* binding */ RANDOM),
/* harmony export */   PG: () => (/* binding */ ORDERED_AGGREGATES),
/* harmony export */   WD: () => (/* binding */ SCALARS),
/* harmony export */   dq: () => (/* binding */ AGGREGATES),
/* harmony export */   eY: () => (/* binding */ ORDERED_WINDOWS),
/* harmony export */   kj: () => (/* binding */ TAKES_A_ROW)
/* harmony export */ });
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62450);
/** What is known of built-in functions, in any dialect that has them. A name that is not here may do anything. */

/** One value for each row, from its arguments alone. */
const SCALARS = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`cast try_cast safe_cast convert coalesce nullif ifnull isnull nvl nvl2 iff if decode
  zeroifnull nullifzero greatest least greatest_ignore_nulls least_ignore_nulls equal_null grouping row array struct
  abs ceil ceiling floor round trunc truncate sign mod div div0 div0null safe_divide try_divide safe_multiply
  safe_add safe_subtract pow power sqrt square exp ln log log2 log10 pi sin cos tan asin acos atan atan2 radians degrees
  width_bucket isnan is_nan concat concat_ws lower upper lcase ucase initcap trim ltrim rtrim btrim lpad rpad left right
  substr substring mid length len char_length character_length octet_length position strpos instr charindex locate
  replace translate reverse repeat overlay split split_part string_split string_to_array array_to_string array_join
  contains starts_with startswith ends_with endswith ascii chr char format printf quote_ident quote_literal
  regexp_replace regexp_substr regexp_extract regexp_extract_all regexp_like regexp_contains regexp_count regexp_instr
  regexp_match regexp_full_match regexp_split_to_array rlike md5 md5_hex md5_binary md5_number sha1 sha2 sha256 hash
  farm_fingerprint xxhash64 to_hex hex unhex encode base64 to_base64 from_base64 base64_encode base64_decode_string
  to_char to_varchar to_number to_decimal to_numeric to_double to_boolean to_date to_time to_timestamp
  to_timestamp_ntz to_timestamp_ltz to_timestamp_tz try_to_number try_to_decimal try_to_double try_to_boolean
  try_to_date try_to_timestamp try_to_timestamp_ntz extract date_part datepart date_trunc datetrunc datetime_trunc
  timestamp_trunc dateadd date_add date_sub datetime_add datetime_sub timestampadd timestamp_add timestamp_sub timeadd
  add_months datediff date_diff datetime_diff timestampdiff timestamp_diff timediff months_between last_day next_day
  year quarter month week day hour minute second dayofweek dayofmonth dayofyear weekofyear dayname monthname epoch
  epoch_ms age timezone convert_timezone from_utc_timestamp to_utc_timestamp make_date make_time make_timestamp
  make_interval date_from_parts timestamp_from_parts strftime strptime try_strptime date_format format_date
  format_datetime format_timestamp parse_date parse_datetime parse_timestamp from_unixtime unix_timestamp unix_seconds
  unix_millis unix_micros timestamp_seconds timestamp_millis timestamp_micros time_bucket to_json to_jsonb
  to_json_string row_to_json parse_json try_parse_json from_json get_json_object get get_path json_extract
  json_extract_string json_extract_scalar json_extract_array json_extract_path json_extract_path_text
  jsonb_extract_path jsonb_extract_path_text json_extract_array_element_text json_value json_query json_build_object
  jsonb_build_object json_build_array jsonb_build_array json_object json_array_length jsonb_array_length json_typeof
  jsonb_typeof json_valid typeof object_construct object_construct_keep_null object_insert object_keys to_variant
  to_array to_object named_struct struct_pack array_construct array_construct_compact array_length array_size size
  cardinality array_contains array_position array_append array_cat array_concat array_slice array_sort element_at
  list_value list_contains list_extract list_sort list_transform offset safe_offset ordinal safe_ordinal`);
/** These give the same for the same rows, in any order. */
const AGGREGATES = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`count count_if countif sum avg min max median mode stddev stddev_pop stddev_samp
  variance var_pop var_samp corr covar_pop covar_samp bool_and bool_or booland_agg boolor_agg logical_and logical_or
  every bit_and bit_or bit_xor percentile percentile_cont percentile_disc quantile_cont quantile_disc max_by min_by
  arg_max arg_min object_agg`);
/** Without an ORDER BY, these follow the order in which the rows happen to come. */
const ORDERED_AGGREGATES = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`any_value first last string_agg listagg group_concat array_agg arrayagg
  list collect_list collect_set json_agg jsonb_agg json_object_agg jsonb_object_agg`);
const ORDERED_WINDOWS = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('row_number ntile lag lead first_value last_value nth_value');
const RANKS = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('rank dense_rank percent_rank cume_dist ratio_to_report');
/** One value for each row, and another at each build. */
const RANDOM = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('random rand randn uuid uuid_string generate_uuid gen_random_uuid');
/** In PostgreSQL `t.to_json` calls that function on the whole row. These are all the built-ins that take one. */
const TAKES_A_ROW = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`any_out any_value anycompatible_out anycompatiblenonarray_out anyelement_out
  anynonarray_out array_agg concat count first_value hash_record json_agg json_agg_strict json_build_array
  json_build_object jsonb_agg jsonb_agg_strict jsonb_build_array jsonb_build_object lag last_value lead mode
  num_nonnulls num_nulls pg_collation_for pg_column_compression pg_column_size pg_column_toast_chunk_id pg_typeof
  quote_literal quote_nullable record_out record_send row_to_json to_json to_jsonb max min rank dense_rank
  percent_rank cume_dist`);


/***/ }),

/***/ 17300:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SY: () => (/* binding */ TIME_UNITS),
/* harmony export */   Zk: () => (/* binding */ TAKES_AN_OPERAND),
/* harmony export */   d6: () => (/* binding */ KEYWORDS),
/* harmony export */   et: () => (/* binding */ TYPE_NAMES),
/* harmony export */   kj: () => (/* binding */ NEVER_A_COLUMN)
/* harmony export */ });
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62450);

/** Words that have a meaning of their own in some dialect. As an alias, any of them may need its `as`. */
const KEYWORDS = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  abort absolute access action add admin after aggregate all also alter always analyse analyze and anti
  any approx array as asc asof assertion assignment asymmetric at attach attribute authorization backward
  before begin between bigint binary bit boolean both by cache call called cascade cascaded case cast
  catalog centuries century chain char character characteristics check checkpoint class close cluster
  coalesce collate collation column columns comment comments commit committed compression concurrently
  configuration conflict connect connection constraint constraints content continue conversion copy cost
  create cross csv cube current current_catalog current_date current_role current_schema current_time
  current_timestamp current_user cursor cycle data database day days deallocate dec decade decades decimal
  declare default defaults deferrable deferred definer delete delimiter delimiters depends desc describe
  destroy detach dictionary disable discard disconnect distance distinct distribute div do document domain
  double drop each else enable encoding encrypted end enum error escape event exact except exclude
  excluding exclusive execute exists explain export export_state extension extensions external extract
  false family fetch filter first float following for force foreign forward freeze from full function
  functions generated glob global grant granted group grouping grouping_id groups handler having header
  hold hour hours identity if ignore ilike immediate immutable implicit import in include including
  increment index indexes inherit inherits initially inline inner inout input insensitive insert install
  instead int integer intersect interval into invoker is isnull isolation isoweek isoyear join json key
  label lambda language large last lateral leading leakproof left level like limit listen load local
  localtime localtimestamp location lock locked logged macro map mapping match match_condition matched
  materialized maxvalue merge method microsecond microseconds millennia millennium millisecond
  milliseconds minus minute minutes minvalue mod mode month months move name names nanosecond nanoseconds
  national natural nchar nearest new next no none not nothing notify notnull nowait null nullif nulls
  numeric object of off offset oids old on only operator option options or order ordinality others out
  outer over overlaps overlay overriding owned owner parallel parser partial partition partitioned passing
  password percent persistent pivot pivot_longer pivot_wider placing plans policy position positional
  pragma preceding precision prepare prepared preserve primary prior privileges procedural procedure
  program publication qualify quarter quarters quote range read real reassign recheck recursive ref
  references referencing refresh regexp register reindex relative release rename repeatable replace
  replica reset resource resources respect restart restrict returning returns revoke right rlike role
  rollback rollup row rows rule sample savepoint schema schemas scope scroll search second seconds secret
  secure security select semi sequence sequences serializable server session session_user set setof sets
  share show signed similar similarity simple skip smallint snapshot some sort sorted source sql stable
  standalone start statement statistics stdin stdout storage stored strict strip struct subscription
  substring summarize symmetric sysid system system_user table tables tablesample tablespace target temp
  template temporary text then ties time timestamp to top trailing transaction transform treat trigger
  trim true truncate trusted try_cast tuple type types unbounded uncommitted unencrypted union unique
  unknown unlisten unlogged unpack unpivot unsigned until update use user using vacuum valid validate
  validator value values varchar variable variadic varying verbose version view views virtual volatile
  week weeks when where whitespace window with within without work wrapper write xml xmlattributes
  xmlconcat xmlelement xmlexists xmlforest xmlnamespaces xmlparse xmlpi xmlroot xmlserialize xmltable xor
  year years yes zone`);
/** Unless they are quoted, these are no columns in any dialect that reserves words. */
const NEVER_A_COLUMN = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('select from where and or not in is as on null true false case when then else distinct');
/** A name after one of these is an operand, and not an alias. */
const TAKES_AN_OPERAND = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`select not and or xor is like ilike glob rlike regexp in between distinct
  all any some over collate zone interval escape to div mod case when then else from prior binary as top by on join`);
const TYPE_NAMES = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`int integer bigint smallint tinyint hugeint int64 float float64 double real
  decimal numeric bignumeric number boolean bool string text varchar char date time timestamp timestamptz
  timestamp_ntz timestamp_ltz timestamp_tz datetime interval json uuid bytes blob binary`);
const TIME_UNITS = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`year years quarter quarters month months week weeks day days hour hours minute
  minutes second seconds millisecond milliseconds microsecond microseconds dayofweek dayofyear dow doy epoch`);


/***/ }),

/***/ 25382:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ spellingOf)
/* harmony export */ });
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62450);
/* harmony import */ var _select_list_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93483);
/* harmony import */ var _functions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26591);
/* harmony import */ var _keywords_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17300);
/** One spelling for what SQL formatters change besides layout: letter case and optional words. */




const RESERVED = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`select from where and or not in is as on using null true false case when then else end
  like ilike between distinct all any exists join inner outer left right full cross natural lateral group order
  having qualify window limit offset union intersect except with asc desc interval current_date current_timestamp`);
/** Each of these words is a keyword next to the other. */
const PAIRS = new Set(`group by,order by,partition by,nulls first,nulls last,ignore nulls,respect nulls,rows between,range between,
rows unbounded,unbounded preceding,unbounded following,current row,within group,with recursive,at time,time zone,
double precision,* exclude,* replace,* rename,) over`.split(/,\s*/));
const CALLS = [_functions_js__WEBPACK_IMPORTED_MODULE_2__/* .SCALARS */ .WD, _functions_js__WEBPACK_IMPORTED_MODULE_2__/* .AGGREGATES */ .dq, _functions_js__WEBPACK_IMPORTED_MODULE_2__/* .ORDERED_AGGREGATES */ .PG, _functions_js__WEBPACK_IMPORTED_MODULE_2__/* .ORDERED_WINDOWS */ .eY, _functions_js__WEBPACK_IMPORTED_MODULE_2__/* .RANKS */ .G2, (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('filter unnest now')];
const OPTIONAL_WORDS = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('inner outer asc as');
const NAMES_SOMETHING = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('. : := =>');
const BEFORE_A_TABLE = new Set(['', 'as', 'materialized', 'from', 'join', 'lateral', ',', '(']);
const OTHER_JOINS = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('cross outer semi anti positional asof');
const JOIN_SIDES = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('left right full');
/** For each token its usual spelling, which is empty for an optional word. Names and values stay as they are. */
function spellingOf(code) {
    if (code.rules.unknownSyntax)
        return code.tokens.map(({ text }) => text);
    const isInName = tokensOfDerivedNames(code);
    let isInPath = false;
    return code.tokens.map(({ kind, text }, at) => {
        const [key, before] = [code.key(at), code.key(at - 1)];
        // In `payload:Items[0].Name`, case counts.
        if (kind === 'word' || kind === 'quoted')
            isInPath = before === ':' || (before === '.' && (isInPath || [']', ')'].includes(code.key(at - 2))));
        if (key === '!=' && !isInName[at])
            return '<>';
        if (kind !== 'word' || (isInPath && code.rules.colonPaths) || (before === '.' && code.rules.caseInFields))
            return text;
        if (OPTIONAL_WORDS.has(key) && !isInName[at] && isOptional(code, at))
            return '';
        if (key === text)
            return text;
        if (code.rules.foldsUnquotedNames)
            return text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
        return !isInName[at] && isKeyword(code, at) ? key : text;
    });
}
/** Some warehouses name a column that has no alias after the text of its expression. */
function tokensOfDerivedNames(code) {
    const marked = new Array(code.length).fill(false);
    for (let at = 0; at < code.length; at++) {
        if (code.key(at) !== 'select' || marked[at])
            continue;
        const isLaterBranch = ['union', 'all', 'intersect', 'except'].includes(code.key(at - 1));
        const isValue = !BEFORE_A_TABLE.has(code.key((code.around[at] ?? -1) - 1)) && code.key(at - 2) !== 'name';
        if (isLaterBranch || isValue)
            continue;
        for (const { start, end, alias, star } of (0,_select_list_js__WEBPACK_IMPORTED_MODULE_1__/* .selectListAt */ .a6)(code, at).items)
            if (alias === undefined && star === undefined)
                marked.fill(true, start, end);
    }
    return marked;
}
function isOptional(code, at) {
    const [before, next] = [code.key(at - 1), code.key(at + 1)];
    if (code.isField(at) || before === 'as')
        return false;
    switch (code.key(at)) {
        case 'inner':
            return next === 'join' && !JOIN_SIDES.has(before) && !OTHER_JOINS.has(before);
        case 'outer':
            return next === 'join' && JOIN_SIDES.has(before);
        case 'asc':
            return !code.rules.settableOrder && before !== 'asc' && before !== 'desc' && isInOrderBy(code, at);
        case 'as': {
            const bracket = code.around[at] ?? -1;
            const isInQuery = bracket < 0 || ['select', 'with'].includes(code.key(bracket + 1));
            // In `lateral view explode(a) as x`, the name is the column's, and without `as` the table's.
            const isOfView = before === ')' && ['view', 'outer'].includes(code.key(code.around.lastIndexOf(bracket, at - 2) - 2));
            return (isInQuery &&
                !isOfView &&
                (0,_select_list_js__WEBPACK_IMPORTED_MODULE_1__/* .endsOperand */ .ch)(code, at - 1) &&
                (0,_select_list_js__WEBPACK_IMPORTED_MODULE_1__/* .isPlainName */ .sh)(code, at + 1) &&
                code.key(at + 2) !== '.');
        }
        default:
            return false;
    }
}
/** Anywhere else, `asc` is an alias. */
function isInOrderBy(code, asc) {
    for (let at = asc - 1; at > 0 && !['select', 'from'].includes(code.key(at)); at--)
        if (code.key(at) === 'by')
            return code.key(at - 1) === 'order' && (0,_select_list_js__WEBPACK_IMPORTED_MODULE_1__/* .endsOperand */ .ch)(code, asc - 1);
    return false;
}
/** Where a warehouse keeps the case of names, only a word that is certainly a keyword may lose its case. */
function isKeyword(code, at) {
    const [word, before, next] = [code.key(at), code.key(at - 1), code.key(at + 1)];
    const call = code.key((code.around[at] ?? -1) - 1);
    if (code.isField(at) || NAMES_SOMETHING.has(next))
        return false;
    if (before === '::' || (before === 'as' && call.endsWith('cast')))
        return _keywords_js__WEBPACK_IMPORTED_MODULE_3__/* .TYPE_NAMES */ .et.has(word);
    if (before === 'as')
        return false;
    if (RESERVED.has(word))
        return !isWholeArgument(before, next) || ['null', 'true', 'false'].includes(word);
    if (next === '(' && CALLS.some((names) => names.has(word)))
        return true;
    if (_keywords_js__WEBPACK_IMPORTED_MODULE_3__/* .TYPE_NAMES */ .et.has(word) && (next === '(' || code.kind(at + 1) === 'string'))
        return true;
    if (_keywords_js__WEBPACK_IMPORTED_MODULE_3__/* .TIME_UNITS */ .SY.has(word))
        return code.key(at - 2) === 'interval' || /^(?:extract$|date|time)/.test(call);
    if (word === 'preceding' || word === 'following')
        return call === 'over';
    return PAIRS.has(`${before} ${word}`) || PAIRS.has(`${word} ${next}`);
}
function isWholeArgument(before, next) {
    return (before === '(' || before === ',') && (next === ')' || next === ',');
}


/***/ }),

/***/ 15167:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HS: () => (/* binding */ advancesSequence),
/* harmony export */   Ny: () => (/* binding */ withWritesApart),
/* harmony export */   fe: () => (/* binding */ removesRows),
/* harmony export */   uJ: () => (/* binding */ hasWritingStatement)
/* harmony export */ });
/**
 * Finds writes in text that is not whole SQL, such as a template or the body of a function. `changesOf` reads
 * real statements, and says what they write to.
 */
const KINDS = 'table|view|schema|database|index|function|macro|procedure|sequence|type|trigger';
const REMOVES_ROWS = String.raw `delete\s+from\b|truncate\s+[^\s(]`;
const STARTS_A_REMOVAL = new RegExp(String.raw `\b(?:${REMOVES_ROWS})`, 'i');
/** Matches where a statement that writes begins. */
const STARTS_A_WRITE = new RegExp(String.raw `(?<![\w.])(?=${[
    REMOVES_ROWS,
    String.raw `insert\s+(?:into|overwrite|or|all)\b|merge\s+into\b|update\s[^;]{1,200}?\sset\s`,
    String.raw `copy\s+(?:into\b|\(|[^;]{1,200}?\s(?:from|to)\s)`,
    String.raw `(?:grant|revoke)\s[^;]{1,200}?\s(?:on|to|from)\s`,
    String.raw `(?:create|drop|alter|refresh)\s+(?:\w+\s+){0,4}?(?:${KINDS})\b|comment\s+on\b`,
    String.raw `(?<!%[-+]?\s*)(?:call\s+[^\s(]+\s*\(|do\s+\$)|execute\s+immediate\b`,
].join('|')})`, 'gi');
function hasWritingStatement(text) {
    return text.search(STARTS_A_WRITE) >= 0;
}
function removesRows(text) {
    return STARTS_A_REMOVAL.test(text);
}
function advancesSequence(text) {
    return /\b(?:(?:get)?next|set)val\b/i.test(text);
}
/** Ends the statement before each write. In a template with all its branches, one can run on into the next. */
function withWritesApart(text) {
    return text.replace(STARTS_A_WRITE, '\n;');
}


/***/ }),

/***/ 62490:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ decoratedTable),
/* harmony export */   j: () => (/* binding */ writtenTables)
/* harmony export */ });
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62450);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98868);
/* harmony import */ var _statements_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73404);



/** A statement that starts with any other word is either understood below, or opaque. */
const WRITES_NOTHING = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`grant revoke deny analyze analyse vacuum optimize reindex cluster checkpoint
  set reset unset use comment begin start commit end rollback abort savepoint release lock show describe desc
  explain install force load attach detach pragma unload export put get list ls remove rm notify discard cache
  uncache assert values`);
const CHANGES_ROWS = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('insert update delete merge');
const QUERIES = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('with select from (');
const DEFINES = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('create drop undrop alter refresh replace restore');
const MODIFIERS = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`or replace alter refresh global local temp temporary transient volatile unlogged
  secure recursive materialized external foreign dynamic iceberg hybrid event streaming live snapshot`);
const BEFORE_TARGET = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('into from table only overwrite ignore concurrently');
const CONTAINERS = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('schema database catalog');
const BEFORE_SECOND_TARGET = ['rename to', 'swap with', 'append from'].map((words) => words.split(' '));
/** The tables and views that a hook changes. `opaque`: it may change others too. */
function writtenTables(sql, dialect) {
    const code = (0,_statements_js__WEBPACK_IMPORTED_MODULE_2__/* .scanCode */ .FC)(sql, dialect);
    if (!code)
        return { names: [], opaque: true };
    const writes = new Writes(code);
    for (const { start, end } of (0,_statements_js__WEBPACK_IMPORTED_MODULE_2__/* .statementSpans */ .rM)(code))
        writes.statement(start, end);
    return { names: [...writes.names.values()], opaque: writes.opaque };
}
class Writes {
    code;
    names = new Map();
    opaque = false;
    constructor(code) {
        this.code = code;
    }
    statement(start, end) {
        const { code } = this;
        const at = this.skipWrappers(start, end);
        const verb = code.key(at);
        if (CHANGES_ROWS.has(verb) || QUERIES.has(verb))
            this.rowChanges(at, end);
        else if (DEFINES.has(verb))
            this.definition(at, end);
        else if (verb === 'truncate')
            this.targets(code.skip(at + 1, 'materialized', 'view'));
        else if (verb === 'copy')
            this.copy(at + 1);
        else if (verb === 'load' && code.key(at + 1) === 'data')
            this.opaque = true;
        else if (!WRITES_NOTHING.has(verb))
            this.opaque = true;
    }
    /** `begin insert ...` opens a block, and `explain analyze insert ...` runs the insert. */
    skipWrappers(start, end) {
        const { code } = this;
        let at = code.skip(start, 'explain', 'analyze');
        while (code.key(at) === 'begin' &&
            at + 1 < end &&
            !/^(?:tran|work|isolation|read|name)/.test(code.key(at + 1)))
            at++;
        return at;
    }
    rowChanges(start, end) {
        const { code } = this;
        for (let at = start; at < end; at++) {
            const key = code.key(at);
            const before = code.key(at - 1);
            if (key === 'into' && !code.isField(at)) {
                // Also `select ... into t`, and each branch of Snowflake's `insert all`.
                this.target(/^(?:temp|temporary|unlogged)$/.test(code.key(at + 1)) ? at + 2 : at + 1);
            }
            else if (CHANGES_ROWS.has(key) && (at === start || before === '(' || before === ')')) {
                const next = code.skip(at + 1, 'overwrite');
                const isName = at > start && (code.kind(next) === 'symbol' || code.key(next) === 'as');
                if (!isName && !/^(?:into|or|all|first)$/.test(code.key(next)))
                    this.target(next);
            }
        }
    }
    definition(start, end) {
        const { code } = this;
        const verb = code.key(start);
        let at = start + 1;
        while (MODIFIERS.has(code.key(at)))
            at++;
        const object = code.key(at);
        if (object !== 'table' && object !== 'view') {
            const replaces = verb !== 'create' || code.key(start + 2) === 'replace';
            const dropsTables = verb === 'alter' ? /^(?:swap|rename)$/.test(code.key((0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .readName */ .MQ)(code, at + 1)?.end ?? -1)) : replaces;
            if ((CONTAINERS.has(object) && dropsTables) || object === 'pipe' || verb === 'restore')
                this.opaque = true;
            else if (verb === 'replace')
                this.target(at);
        }
        else if (code.key(at + 1) !== 'function') {
            for (let next = this.targets(at + 1); verb === 'alter' && next < end; next++) {
                if (BEFORE_SECOND_TARGET.some((words) => code.skip(next, ...words) > next))
                    this.target(next + 2);
            }
        }
    }
    copy(at) {
        const { code } = this;
        if (code.key(at) === 'into') {
            // Into a stage or a URL, it is an export.
            if (code.kind(at + 1) !== 'location' && code.kind(at + 1) !== 'string')
                this.target(at);
        }
        else if (code.key(at) !== '(') {
            const end = (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .readName */ .MQ)(code, at)?.end ?? at;
            const direction = code.key(code.key(end) === '(' ? code.closer(end) + 1 : end);
            if (direction === 'from' && end > at)
                this.target(at);
            else if (direction !== 'to')
                this.opaque = true;
        }
    }
    targets(start) {
        let at = this.target(start);
        while (this.code.key(at) === ',')
            at = this.target(at + 1);
        return at;
    }
    /** Returns the index after the name. */
    target(start) {
        const { code } = this;
        let at = start;
        for (let skipped = 0; skipped < 3 && BEFORE_TARGET.has(code.key(at)) && code.key(at + 1) !== '.'; skipped++)
            at++;
        at = code.skip(code.skip(at, 'if', 'exists'), 'if', 'not', 'exists');
        const name = (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .readName */ .MQ)(code, at);
        const isComputed = code.key(at) === 'identifier' && code.key(at + 1) === '(';
        if (name && !isComputed)
            this.names.set(JSON.stringify(name.parts), name.parts);
        else
            this.opaque = true;
        return name?.end ?? at;
    }
}
/** The table that a statement gives grants, a comment or an index, all of which its next build takes away. */
function decoratedTable(statement, dialect) {
    if (!/^(grant|revoke|comment|create\s+(unique\s+)?index)\b/i.test(statement))
        return undefined;
    const code = (0,_statements_js__WEBPACK_IMPORTED_MODULE_2__/* .scanCode */ .FC)(statement, dialect);
    const on = code?.tokens.findIndex((_token, at) => code.key(at) === 'on') ?? -1;
    if (!code || on < 0)
        return undefined;
    const object = code.key(on + 1);
    const parts = (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .readName */ .MQ)(code, ['table', 'view', 'column', 'only'].includes(object) ? on + 2 : on + 1)?.parts;
    return object === 'column' ? parts?.slice(0, -1) : parts;
}


/***/ }),

/***/ 86399:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ readYaml)
});

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/parse/yaml/values.ts
var values = __webpack_require__(92525);
;// CONCATENATED MODULE: ./src/parse/yaml/layout.ts
// Where the syntax that dbt accepts differs from that of the `yaml` library, which follows YAML 1.2 strictly.


/** Each mend reads the document again, so past this many it is quicker to ask dbt. */
const MOST_MENDS = 200;
/** PyYAML refuses control characters, and takes some others for line breaks. */
const UNUSUAL_CHARACTER = /[^\t\n\x20-\x7e\xa0-\u2027\u202a-\ud7ff\ue000-\ufefe\uff00-\ufffd\u{10000}-\u{10ffff}]/u;
function* tokensOf(text) {
    let [offset, depth, isScalar, isBlock] = [0, 0, false, false];
    for (const source of new dist/* Lexer */.JG().lex(text)) {
        const type = isScalar ? 'scalar' : dist/* CST */.DB.tokenType(source);
        // The lexer announces a scalar, a document and a broken bracket by marks that are no part of the text.
        isScalar = !isScalar && type === 'scalar';
        if (isScalar || type === 'doc-mode')
            continue;
        if (type === 'flow-map-start' || type === 'flow-seq-start')
            depth++;
        if (type === 'flow-map-end' || type === 'flow-seq-end')
            depth--;
        if (depth > values/* DEEPEST_NESTING */.qw)
            throw new values/* ReadingStopped */.aG({ excess: 'nesting' });
        yield { type: isBlock && type === 'scalar' ? null : type, text: source, offset, depth };
        isBlock = type === 'block-scalar-header' || (isBlock && type !== 'scalar');
        if (type !== 'flow-error-end')
            offset += source.length;
    }
}
function isOpenQuote({ type, text }) {
    if (type === 'single-quoted-scalar')
        return !/^'[^']*'$/.test(text.slice(0, 1) + text.slice(1).replaceAll("''", ''));
    return type === 'double-quoted-scalar' && !/^"[^"]*"$/.test(text.replace(/\\[^]/g, ''));
}
/** Where the first bracket or quote starts that the library finds no end for. */
function firstUnclosed(text) {
    let [start, depth] = [0, 0];
    for (const token of tokensOf(text)) {
        if (depth === 0)
            start = token.offset;
        depth = token.depth;
        if (token.type === 'flow-error-end' || isOpenQuote(token))
            return start;
    }
    return undefined;
}
/** Read as a document of its own, a bracket or a quote needs no indentation. */
function endOf(text, start) {
    for (const token of tokensOf(text.slice(start))) {
        if (token.type === 'flow-error-end' || isOpenQuote(token))
            break;
        if (token.depth === 0)
            return start + token.offset + token.text.length;
    }
    return (0,values/* unsure */.Nf)(start, 'a bracket or a quote that is not closed');
}
/**
 * dbt ignores indentation between brackets and between quotes, and the library insists on it. Indenting
 * those lines further changes neither a value nor the number of a line.
 */
function indentInnerLines(text, onChange) {
    let mended = text;
    for (let mends = 0, start = firstUnclosed(text); start !== undefined; start = firstUnclosed(mended)) {
        if (++mends > MOST_MENDS)
            (0,values/* unsure */.Nf)(start, 'many brackets or quotes whose lines are not indented');
        const end = endOf(mended, start);
        const before = mended.slice(0, start);
        // The key may be on an earlier line, and further right than the bracket.
        const indent = ' '.repeat(start - before.lastIndexOf('\n'));
        const inner = mended.slice(start, end);
        if (!inner.includes('\n'))
            (0,values/* unsure */.Nf)(start, 'a bracket or a quote that is not indented');
        mended = before + inner.replace(/\n(?!\n)/g, `\n${indent}`) + mended.slice(end);
        onChange(mended);
    }
    return mended;
}
function doubtOf({ type, text, offset, depth }, whole) {
    const after = whole.charAt(offset + text.length);
    if (depth > 0 &&
        (type === 'anchor' || type === 'tag') &&
        /^\s*[\n#]/.test(whole.slice(offset + text.length)))
        return 'an anchor or a tag that ends a line between brackets';
    switch (type) {
        case 'directive-line':
            return 'a directive';
        case 'doc-end':
            return /^[\w"']/m.test(whole.slice(0, offset)) && /^[ \n]*$/.test(whole.slice(offset + text.length))
                ? undefined
                : 'text around the end mark of a document';
        case 'explicit-key-ind':
            return 'a key that starts with "?"';
        case 'tag':
            return text === '!!str' && after === ' ' ? undefined : 'a tag';
        case 'anchor':
        case 'alias':
            return /^.[\w-]+$/.test(text) && !/[[{]/.test(after) ? undefined : 'an unusual name of an anchor';
        case 'block-scalar-header':
            return /^[|>][-+]?$/.test(text) ? undefined : 'a block of text with a stated indentation';
        case 'space':
            return text.includes('\t') &&
                /(^|\n)[-? ]*$/.test(whole.slice(whole.lastIndexOf('\n', offset) + 1, offset))
                ? 'a tab as indentation'
                : undefined;
        case 'scalar':
            if (/\n *\t/.test(text))
                return 'a tab as indentation';
            return depth > 0 && /^[?:]|:\?|^-$/.test(text) ? 'a "?", ":" or "-" between brackets' : undefined;
        case 'map-value-ind':
            return depth > 0 && /^(.:[,\]}]|[^"']:[[{])$/s.test(whole.slice(offset - 1, offset + 2))
                ? 'a ":" without a space after it'
                : undefined;
        case 'double-quoted-scalar':
            return /\\(u|U0000)d[89a-f]|\\\n\s*\n/i.test(text) ? 'an unusual escape' : undefined;
        case null:
            return /^ *\t|^( *\n)+ *\t/.test(text) ? 'a tab as indentation' : undefined;
        default:
            return undefined;
    }
}
function checkCharacters(text) {
    const found = UNUSUAL_CHARACTER.exec(text);
    if (found)
        (0,values/* unsure */.Nf)(found.index, 'a control character');
}
/** Stops at syntax that the library accepts, and that dbt may refuse or read differently. */
function checkTokens(text) {
    for (const token of tokensOf(text)) {
        const doubt = doubtOf(token, text);
        if (doubt)
            (0,values/* unsure */.Nf)(token.offset, doubt);
    }
}

// EXTERNAL MODULE: ./src/parse/yaml/scalars.ts
var scalars = __webpack_require__(50574);
;// CONCATENATED MODULE: ./src/parse/yaml/read.ts




/** Gives the values that dbt's loader gives, or says that it is unsure. It never calls a document invalid. */
function readYaml(source) {
    let text = source.replace(/\r\n?/g, '\n');
    try {
        checkCharacters(text);
        indentInnerLines(text, (mended) => (text = mended));
        const syntax = syntaxOf(text);
        checkTokens(text);
        return { is: 'read', value: new Values(text).of(syntax, 0) };
    }
    catch (error) {
        if (!(error instanceof values/* ReadingStopped */.aG))
            throw error;
        const { why } = error;
        if ('excess' in why)
            return { is: 'too-large', excess: why.excess };
        return { is: 'unsure', line: text.slice(0, why.offset).split('\n').length, cause: why.cause };
    }
}
/** The library's own messages may quote the document, and these of its codes say little. */
const CAUSES = {
    MULTILINE_IMPLICIT_KEY: 'a line without a colon and a space after its key',
    BLOCK_AS_IMPLICIT_KEY: 'a second colon, or a line that is indented too far',
    TAB_AS_INDENT: 'a tab as indentation',
    TAG_RESOLVE_FAILED: 'a tag',
};
/** The library only parses: with this schema, every scalar is text. */
function syntaxOf(text) {
    const { contents, errors, warnings } = (0,dist/* parseDocument */.Tp)(text, {
        schema: 'failsafe',
        uniqueKeys: false,
        prettyErrors: false,
    });
    for (const { code, pos } of [...errors, ...warnings]) {
        if (code === 'RESOURCE_EXHAUSTION')
            throw new values/* ReadingStopped */.aG({ excess: 'nesting' });
        // dbt needs no space between a closing quote or bracket and a comment.
        const isCloseComment = code === 'MISSING_CHAR' && /^["'\]}]#/.test(text.slice(pos[0] - 1, pos[0] + 1));
        if (isCloseComment)
            continue;
        if (/^.*\u00a0/.test(text.slice(pos[0])))
            (0,values/* unsure */.Nf)(pos[0], 'a no-break space');
        (0,values/* unsure */.Nf)(pos[0], CAUSES[code] ?? code.toLowerCase().replaceAll('_', ' '));
    }
    return contents === null || !(0,dist/* isScalar */.jn)(contents) || (contents.source === '' && contents.type === 'PLAIN')
        ? contents
        : (0,values/* unsure */.Nf)(contents.range[0], 'text in place of a dictionary');
}
class Values {
    text;
    /** An anchor has no value yet while its own node is being read. */
    anchors = new Map();
    count = 0;
    aliased = 0;
    deepest = 0;
    constructor(text) {
        this.text = text;
    }
    of(node, depth) {
        if (node === null)
            return null;
        if ((0,dist/* isAlias */.Vj)(node))
            return this.alias(node.source, node.range[0], depth);
        if (!node.anchor)
            return this.content(node, depth);
        if (this.anchors.has(node.anchor))
            (0,values/* unsure */.Nf)(node.range[0], 'an anchor that is defined twice');
        this.anchors.set(node.anchor, undefined);
        const [count, deepest] = [this.count, this.deepest];
        this.deepest = depth;
        const value = this.content(node, depth);
        this.anchors.set(node.anchor, { value, size: this.count - count, height: this.deepest - depth });
        this.deepest = Math.max(deepest, this.deepest);
        return value;
    }
    add(size, depth) {
        this.count += size;
        this.deepest = Math.max(this.deepest, depth);
        if (depth > values/* DEEPEST_NESTING */.qw)
            throw new values/* ReadingStopped */.aG({ excess: 'nesting' });
    }
    alias(name, offset, depth) {
        if (!this.anchors.has(name))
            (0,values/* unsure */.Nf)(offset, 'an alias without an anchor');
        const anchored = this.anchors.get(name);
        if (!anchored)
            throw new values/* ReadingStopped */.aG({ excess: 'cycle' });
        this.aliased += anchored.size;
        if (this.aliased > values/* MOST_ALIASED_VALUES */.DU)
            throw new values/* ReadingStopped */.aG({ excess: 'aliases' });
        this.add(anchored.size, depth + anchored.height);
        return anchored.value;
    }
    content(node, depth) {
        this.add(1, depth);
        if ((0,dist/* isSeq */.oP)(node))
            return node.items.map((item) => this.of(item, depth + 1));
        if ((0,dist/* isMap */.jh)(node))
            return this.mapping(node, depth + 1);
        return (0,dist/* isScalar */.jn)(node) ? scalarOf(node, this.text) : (0,values/* unsure */.Nf)(node.range[0], 'this syntax');
    }
    /** Merged entries come first, so that the mapping's own win; of merged mappings, the earlier wins. */
    mapping(node, depth) {
        let merged;
        const own = [];
        for (const { key, value } of node.items) {
            if (!(0,dist/* isScalar */.jn)(key) || key.range[0] === key.range[1])
                return (0,values/* unsure */.Nf)(node.range[0], 'a key that is not text');
            const written = this.text.slice(key.range[0], key.range[1] + LONGEST_KEY);
            const length = key.range[1] - key.range[0];
            if (length > LONGEST_KEY ||
                written.slice(0, length).includes('\n') ||
                !/^ *[:,}]/.test(written.slice(length)))
                (0,values/* unsure */.Nf)(key.range[0], 'a key that is long, or far from its colon');
            if (key.type === 'PLAIN' && key.source === '<<' && !key.tag && !key.anchor) {
                if (merged)
                    (0,values/* unsure */.Nf)(key.range[0], 'a second "<<" in one mapping');
                merged = [this.of(value, depth)].flat();
                continue;
            }
            const name = this.of(key, depth);
            // In Python, `true`, `1` and `1.0` are the same key.
            if (typeof name === 'object')
                (0,values/* unsure */.Nf)(key.range[0], 'a key that is not text');
            own.push([name, this.of(value, depth)]);
        }
        const inherited = (merged ?? [])
            .toReversed()
            .flatMap((each) => (0,values/* isMapping */.pi)(each) ? (0,values/* entriesOf */.Mc)(each) : (0,values/* unsure */.Nf)(node.range[0], 'a "<<" that names no mapping'));
        const entries = [...inherited, ...own];
        const keys = new Set(entries.map(([key]) => key));
        if ((keys.has(true) && keys.has(1)) || (keys.has(false) && keys.has(0)))
            (0,values/* unsure */.Nf)(node.range[0], 'keys that Python takes for the same');
        return (0,values/* mappingOf */.GS)(entries);
    }
}
/** dbt looks this far for the colon after a key, with room for an anchor. */
const LONGEST_KEY = 200;
function scalarOf({ type, tag, source, range }, text) {
    if (type?.startsWith('BLOCK') && range[2] >= text.trimEnd().length && !text.endsWith('\n')) {
        if (/\n[ \t]*$/.test(text))
            (0,values/* unsure */.Nf)(range[0], 'a block of text that ends in a line of spaces');
        // The library adds the line break that the document's last line lacks, and dbt does not.
        return source.replace(/\n$/, '');
    }
    if (type !== 'PLAIN' || tag)
        return source;
    const value = (0,scalars/* plainScalar */.d)(source);
    return value === undefined ? (0,values/* unsure */.Nf)(range[0], 'a rare kind of value') : value;
}


/***/ }),

/***/ 50574:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ plainScalar)
/* harmony export */ });
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62450);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92525);
// The types of scalars without quotes. PyYAML follows YAML 1.1, but takes fewer spellings for numbers and booleans.


const TRUE = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('yes Yes YES true True TRUE on On ON');
const FALSE = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('no No NO false False FALSE off Off OFF');
const NULL = /^(?:~|null|Null|NULL|)$/;
const INTEGER = /^[-+]?(?:0b_*[01][01_]*|0x_*[\da-fA-F][\da-fA-F_]*|0[0-7_]*|[1-9][\d_]*(?::[0-5]?\d){0,9})$/;
/** A float needs a dot, and its exponent a sign. So `12e3` is text. */
const FLOAT = /^(?:[-+]?\d[\d_]*\.[\d_]*|\.\d[\d_]*)(?:[eE][-+]\d+)?$/;
const INFINITY = /^[-+]?\.(?:inf|Inf|INF)$/;
const NOT_A_NUMBER = /^\.(?:nan|NaN|NAN)$/;
const DATE = /^\d{4}-\d\d-\d\d$/;
const DATE_AND_TIME = /^(\d{4}-\d\d-\d\d)[T ]((?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d)(?:\.(\d+))? ?(Z|[-+](?:[01]\d|2[0-3]):[0-5]\d)?$/;
/** These may be more than text to PyYAML, or an error: base 60, a prefix without digits, other times, `=` and `<<`. */
const RARE = /^(?:[-+]?\d[\d_]*(?::[0-5]?\d)+\.[\d_]*|[-+]?[1-9][\d_]*(?::[0-5]?\d)+|[-+]?0[bx]_+|\d{4}-\d\d?-\d\d?[Tt\s]+\d\d?:\d\d:\d\d.*|=|<<)$/;
function integer(text) {
    const digits = text.replace(/^[-+]|_/g, '').replace(/^0(?=\d)/, '0o');
    const size = digits.split(':').reduce((sum, part) => sum * 60n + BigInt(part), 0n);
    const value = text.startsWith('-') ? -size : size;
    return Number.isSafeInteger(Number(value)) ? Number(value) : new _values_js__WEBPACK_IMPORTED_MODULE_1__/* .PythonValue */ .Uz('int', String(value));
}
function float(value) {
    if (Number.isFinite(value) && !Number.isInteger(value))
        return value;
    if (Number.isNaN(value))
        return new _values_js__WEBPACK_IMPORTED_MODULE_1__/* .PythonValue */ .Uz('float', 'nan');
    const size = Math.abs(value);
    const text = size === Infinity ? 'inf' : size < 1e16 ? size.toFixed(1) : size.toExponential();
    return new _values_js__WEBPACK_IMPORTED_MODULE_1__/* .PythonValue */ .Uz('float', value < 0 || Object.is(value, -0) ? `-${text}` : text);
}
function isRealDate(date) {
    return !date.startsWith('0000') && new Date(date).toJSON()?.startsWith(date) === true;
}
function dateAndTime([, date = '', time, fraction = '', zone = '']) {
    const micros = fraction.slice(0, 6).padEnd(6, '0');
    const offset = zone === 'Z' || zone === '-00:00' ? '+00:00' : zone;
    const text = `${date} ${time}${Number(micros) ? `.${micros}` : ''}${offset}`;
    return isRealDate(date) ? new _values_js__WEBPACK_IMPORTED_MODULE_1__/* .PythonValue */ .Uz('datetime', text) : undefined;
}
/** Undefined when only dbt can tell. */
function plainScalar(text) {
    if (NULL.test(text))
        return null;
    if (TRUE.has(text) || FALSE.has(text))
        return TRUE.has(text);
    if (INTEGER.test(text))
        return integer(text);
    if (FLOAT.test(text))
        return float(Number(text.replaceAll('_', '')));
    if (INFINITY.test(text))
        return float(text.startsWith('-') ? -Infinity : Infinity);
    if (NOT_A_NUMBER.test(text))
        return float(NaN);
    if (DATE.test(text))
        return isRealDate(text) ? new _values_js__WEBPACK_IMPORTED_MODULE_1__/* .PythonValue */ .Uz('date', text) : undefined;
    const time = DATE_AND_TIME.exec(text);
    if (time)
        return dateAndTime(time);
    return RARE.test(text) ? undefined : text;
}


/***/ }),

/***/ 92525:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DU: () => (/* binding */ MOST_ALIASED_VALUES),
/* harmony export */   GS: () => (/* binding */ mappingOf),
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   Nf: () => (/* binding */ unsure),
/* harmony export */   Uz: () => (/* binding */ PythonValue),
/* harmony export */   aG: () => (/* binding */ ReadingStopped),
/* harmony export */   ns: () => (/* binding */ exactText),
/* harmony export */   pi: () => (/* binding */ isMapping),
/* harmony export */   qw: () => (/* binding */ DEEPEST_NESTING)
/* harmony export */ });
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68135);
// What dbt's YAML loader gives, in JavaScript's types.

/** Both are far above real files. They keep a file of nested aliases from filling the memory. */
const DEEPEST_NESTING = 100;
const MOST_ALIASED_VALUES = 100_000;
/** Ends a reading early, from any depth. */
class ReadingStopped extends Error {
    why;
    constructor(why) {
        super('the reading of a YAML document was stopped');
        this.why = why;
    }
}
function unsure(offset, cause) {
    throw new ReadingStopped({ offset, cause });
}
/** A value that JavaScript would confuse with another: `1.0`, an integer of many digits, a date. */
class PythonValue {
    type;
    text;
    constructor(type, 
    /** As Python's `str` prints it. */
    text) {
        this.type = type;
        this.text = text;
    }
    /** JSON takes `1.0` for `1`, so a hash that must tell them apart uses `exactText`. */
    toJSON() {
        return this.type === 'int' || this.type === 'float' ? Number(this.text) : this.isoText;
    }
    /** As dbt writes it in a profile's settings and in its artifacts. */
    get isoText() {
        return this.type === 'datetime' ? this.text.replace(' ', 'T') : this.text;
    }
    toString() {
        return this.text;
    }
}
/** An object has only text as keys, and sorts those that look like integers. Python's `dict` does neither. */
const exactEntries = new WeakMap();
/** As in Python, a repeated key keeps its first place and takes its last value. */
function mappingOf(entries) {
    const mapping = Object.fromEntries(entries.map(([key, value]) => [String(key), value]));
    if (entries.some(([key]) => typeof key !== 'string' || /^\d+$/.test(key)))
        exactEntries.set(mapping, [...new Map(entries)]);
    return mapping;
}
function entriesOf(mapping) {
    return exactEntries.get(mapping) ?? Object.entries(mapping);
}
function isMapping(value) {
    return (0,_common_records_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value) && !(value instanceof PythonValue);
}
/** Differs for any two values that a template can tell apart. It is the value's JSON wherever that does. */
function exactText(value) {
    if (value instanceof PythonValue)
        return `${value.type}(${JSON.stringify(value.text)})`;
    if (Array.isArray(value))
        return `[${value.map(exactText).join()}]`;
    if (!(0,_common_records_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value))
        return JSON.stringify(value) ?? '';
    return `{${entriesOf(value)
        .map((entry) => entry.map(exactText).join(':'))
        .join()}}`;
}


/***/ }),

/***/ 64249:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ BuildGraph),
/* harmony export */   k: () => (/* binding */ isIntact)
/* harmony export */ });
/* harmony import */ var _common_graph_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49809);
/* harmony import */ var _model_keys_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50517);
/* harmony import */ var _model_trace_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5136);



/** The part of the graph that one job's decisions depend on. */
class BuildGraph {
    project;
    /** A copy, since a run renews traces in it. */
    traces;
    nodes;
    externals;
    /** The selected nodes, and those they read directly or through views, parents first. */
    order;
    /** The keys of those nodes and of their external inputs. */
    keys;
    scope;
    hookTargets;
    aboveUpdatesOnAll;
    constructor(project, traces) {
        this.project = project;
        this.traces = new Map(traces);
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
        this.keys = (0,_common_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .reachable */ .Gq)(selected, (key) => this.inputsOf(key));
        // The whole project is sorted, since dbt also orders two nodes that have an unselected table between them.
        const parentsOf = (node) => [
            ...node.inputs.map(({ key }) => key),
            ...this.inputsOf(node.key),
        ];
        this.order = (0,_common_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .parentsFirst */ .IT)(project.nodes, parentsOf).filter((node) => this.keys.has(node.key));
    }
    inScope(node) {
        return this.scope.has(node.id);
    }
    /** The selected nodes, parents first. */
    selected() {
        return this.order.filter((node) => this.inScope(node));
    }
    /** Whether the hooks of another node, or of the run, write to it, now or when it was last built. */
    isWrittenByHooks({ key, traits }) {
        this.hookTargets ??= new Set([
            ...this.project.nodes.flatMap(({ writes }) => writes ?? []),
            ...[...this.traces.values()].flatMap(({ observed }) => observed?.writes ?? []),
        ]);
        const trace = this.traces.get(key);
        return (this.hookTargets.has(key) ||
            Boolean(traits.runHooksWrite || trace?.runHooksWrote || trace?.version.hooked));
    }
    /**
     * Whether the node may be reused because its inputs' rows have the same hash. That is not so if it depends on
     * their order, which a hash does not show. Nor is it so at or upstream of a model with `updates_on: all`,
     * which waits for a load of each input, even a load of the same rows.
     */
    mayCompareRows({ key, traits }) {
        this.aboveUpdatesOnAll ??= (0,_common_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .reachable */ .Gq)(this.project.nodes.filter(({ policy }) => policy.updatesOn === 'all').map((node) => node.key), (each) => this.nodes.get(each)?.inputs.map((input) => input.key) ?? []);
        return !traits.followsOrder && !this.aboveUpdatesOnAll.has(key);
    }
    /** What a node reads. A view outside the scope reads what it read when it was built. */
    inputsOf(key) {
        const node = this.nodes.get(key);
        if (!node)
            return [];
        const trace = this.traces.get(key);
        const asBuilt = trace && (0,_model_trace_js__WEBPACK_IMPORTED_MODULE_1__/* .passesThrough */ .$t)(trace.kind) ? Object.keys(trace.consumed) : [];
        return this.inScope(node) ? [...node.inputs.map((input) => input.key), ...asBuilt] : asBuilt;
    }
    /** What the view in the warehouse may read. Unless a trace vouches for it, that may be what its code says now. */
    mayRead(view, catalog) {
        const trace = this.traces.get(view.key);
        const recorded = Object.keys(trace?.consumed ?? {});
        const isKnown = this.keys.has(view.key) ? isIntact(view, trace, catalog) : trace && (0,_model_trace_js__WEBPACK_IMPORTED_MODULE_1__/* .succeeded */ .gq)(trace);
        return isKnown ? recorded : [...new Set([...recorded, ...view.inputs.map(({ key }) => key)])];
    }
    label(key) {
        const known = this.nodes.get(key) ?? this.externals.get(key);
        return { id: known?.id ?? key, name: known?.name ?? (0,_model_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutLocation */ .Yx)(key) };
    }
    /** The relations whose existence matters. */
    relations() {
        const named = [...this.keys].flatMap((key) => (this.nodes.get(key) ?? this.externals.get(key))?.relation ?? []);
        return [...named, ...this.order.flatMap((node) => node.alsoCreates ?? [])];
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
                ? [
                    {
                        relation: external.relation,
                        query: external.query,
                        queryAlone: external.queryAlone,
                        byRows: external.byRows,
                    },
                ]
                : [];
        });
    }
}
/** Whether the relation is still as a complete build left it. */
function isIntact(node, trace, catalog) {
    if (!trace?.stamp || !(0,_model_trace_js__WEBPACK_IMPORTED_MODULE_1__/* .comparable */ .Zm)(trace) || !(0,_model_trace_js__WEBPACK_IMPORTED_MODULE_1__/* .succeeded */ .gq)(trace))
        return false;
    const entry = node.relation && catalog.entries.get(node.relation.key);
    return entry !== undefined && entry.kind === trace.kind && !(0,_model_trace_js__WEBPACK_IMPORTED_MODULE_1__/* .movedStamp */ .fq)(trace.stamp, entry, catalog.reader);
}


/***/ }),

/***/ 32794:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bn: () => (/* binding */ publicPlan),
/* harmony export */   Ej: () => (/* binding */ publicReason),
/* harmony export */   oj: () => (/* binding */ publicWarning)
/* harmony export */ });
/* harmony import */ var _common_public_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39582);
/* harmony import */ var _model_project_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11852);
/* harmony import */ var _model_reason_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34909);
/* harmony import */ var _words_external_tables_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66115);
/* harmony import */ var _words_reasons_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59049);
/* harmony import */ var _words_warnings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94103);
/** The public JSON documents. Fields may be added, never changed. */






function publicReason(reason) {
    const cause = (0,_model_reason_js__WEBPACK_IMPORTED_MODULE_3__/* .causeOf */ .rl)(reason);
    return {
        code: reason.code,
        // The id of a file or an expression is its SQL, which may hold a secret.
        cause: cause === undefined || (0,_model_project_js__WEBPACK_IMPORTED_MODULE_4__/* .isDbtId */ .E7)(cause) ? cause : (0,_common_public_text_js__WEBPACK_IMPORTED_MODULE_0__/* .forPublic */ .Dz)(cause),
        message: (0,_common_public_text_js__WEBPACK_IMPORTED_MODULE_0__/* .forPublic */ .Dz)((0,_words_reasons_js__WEBPACK_IMPORTED_MODULE_1__/* .wordReason */ .p)(reason)),
        columns: reason.code === 'parent-changed'
            ? reason.columns?.map(({ name }) => (0,_common_public_text_js__WEBPACK_IMPORTED_MODULE_0__/* .forPublic */ .Dz)(name))
            : reason.code === 'unused-columns'
                ? reason.unused?.map(_common_public_text_js__WEBPACK_IMPORTED_MODULE_0__/* .forPublic */ .Dz)
                : undefined,
        ...(0,_words_reasons_js__WEBPACK_IMPORTED_MODULE_1__/* .wordDifference */ .e)(reason),
    };
}
function publicWarning(warning) {
    return { code: warning.code, id: warning.id, message: (0,_common_public_text_js__WEBPACK_IMPORTED_MODULE_0__/* .forPublic */ .Dz)((0,_words_warnings_js__WEBPACK_IMPORTED_MODULE_2__/* .wordWarning */ .JB)(warning)) };
}
function publicDecision(decision) {
    const shown = { ...decision, reasons: decision.reasons.map(publicReason) };
    delete shown.grounds;
    return shown;
}
function publicExternalDecision({ reason, ...decision }) {
    const files = reason.is === 'files-differ' ? { fileCount: reason.count, files: reason.files } : {};
    return { ...decision, reason: (0,_common_public_text_js__WEBPACK_IMPORTED_MODULE_0__/* .forPublic */ .Dz)((0,_words_external_tables_js__WEBPACK_IMPORTED_MODULE_5__/* .wordStagingReason */ .EO)(reason)), ...files };
}
/** The plan as it leaves the process. */
function publicPlan(plan) {
    return {
        version: 1,
        ...plan,
        columns: plan.columns?.map((each) => ({ ...each, column: (0,_common_public_text_js__WEBPACK_IMPORTED_MODULE_0__/* .forPublic */ .Dz)(each.column) })),
        decisions: plan.decisions.map(publicDecision),
        warnings: plan.warnings.map(publicWarning),
        externalTables: plan.externalTables?.map(publicExternalDecision),
        dueAnyway: plan.dueAnyway?.map(publicDecision),
    };
}


/***/ }),

/***/ 90761:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ wordDoubt)
/* harmony export */ });
const VOUCH = 'set meta.statewise.reuse to true if it depends on nothing else';
const LOAD_BEFORE = 'load it in a step before Statewise, or set meta.statewise.reuse to true on the source if the hook leaves it alone';
const COMPILE = 'run "dbt compile" to see why';
const SELECT_VIEW = 'select that view as well';
/** What cannot be known, and how to make it known. */
function wordDoubt(doubt) {
    if (!('is' in doubt))
        return doubt;
    const [why, fix] = whyAndFix(doubt);
    return { why, fix };
}
function whyAndFix(doubt) {
    switch (doubt.is) {
        case 'opaque-read':
            return [
                'Statewise cannot follow what it reads',
                `read it through a source with loaded_at_field, or ${VOUCH}`,
            ];
        case 'no-schema':
            return ['its name has no schema', 'read it through source() or ref()'];
        case 'not-in-manifest':
            return ['the manifest does not describe it', 'declare its table as a source'];
        case 'reuse-is-off':
            return ['its meta.statewise.reuse is false', 'remove that setting'];
        case 'loaded-at-macro':
            return [
                'its loaded_at_query uses Jinja other than this, target, var and env_var',
                'write the query without macros',
            ];
        case 'behind-unselected-view':
            return ['it is read through a view whose inputs this job cannot follow', SELECT_VIEW];
        case 'unrecorded-view':
            return [
                `it is a view with no recorded build, and this run builds ${doubt.rebuilt}, which it reads`,
                SELECT_VIEW,
            ];
        case 'start-hook-may-write':
            return ['an on-run-start hook may write to it', LOAD_BEFORE];
        case 'run-hook-writes':
            return [`an ${doubt.hook} hook writes to it`, LOAD_BEFORE];
        case 'model-hook-writes':
            return [`a hook of ${doubt.model} writes to it`, LOAD_BEFORE];
        case 'writes-source':
            return [`its hook writes to ${doubt.source}`, LOAD_BEFORE];
        case 'not-compiled':
            return ['its code is not in the manifest', 'use a manifest written by "dbt compile"'];
        case 'needs-warehouse':
            return ['it needs the warehouse to compile, which did not work before the build', COMPILE];
        case 'too-many-failures':
            return ['too many other nodes failed to compile', COMPILE];
        case 'compile-failed':
            return [
                `dbt could not compile it before the build (${doubt.error})`,
                'none is needed if it only reads a parent that is not built yet',
            ];
        case 'template-writes':
            return [
                'its template may write to the warehouse, which only a build may do',
                'move that statement to a pre-hook or a post-hook',
            ];
        case 'pre-hook-may-load':
            return ['its pre-hook may load data', VOUCH];
        case 'computed-env-var':
            return [`its ${doubt.hook} reads an environment variable whose name is computed`, VOUCH];
        case 'no-log':
            return [
                "only dbt's log can tell what its hooks read, and there is none of its last build",
                `leave dbt's log file at the debug level, or ${VOUCH}`,
            ];
        case 'no-incremental-log':
            return [
                'what its hooks or its strategy read in an incremental build has not been seen yet',
                'none is needed: this build shows it',
            ];
        case 'opaque-statement':
            return ['its last build ran a statement that cannot be followed, such as a call of a procedure', VOUCH];
        case 'fixture-reads':
            return ['a SQL fixture of it reads a table, a file or the clock', 'give the fixture constant rows'];
        case 'failed-audit':
            return [
                'an audit or shadow mode found that reusing it was wrong',
                'set meta.statewise.clock in its config if it reads the current time, or remove the cause and run "statewise state forget" on it',
            ];
        case 'python-reads':
            return [
                `its Python code may read data that dbt does not know of (${doubt.excerpts.join(', ')})`,
                VOUCH,
            ];
    }
}


/***/ }),

/***/ 66115:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EO: () => (/* binding */ wordStagingReason),
/* harmony export */   iJ: () => (/* binding */ wordExternalWarning),
/* harmony export */   k7: () => (/* binding */ wordFileChanges)
/* harmony export */ });
const FILES_IN_MESSAGE = 3;
/** `files` are the first of `count`. */
function wordFileChanges(files, count = files.length) {
    const named = files.slice(0, FILES_IN_MESSAGE).map(({ name, change }) => `${name} ${change}`);
    return named.join(', ') + (count > named.length ? ` and ${count - named.length} more` : '');
}
function wordStagingReason(reason) {
    switch (reason.is) {
        case 'missing':
            return 'it is missing or not granted';
        case 'unchecked':
            return reason.doubt.why;
        case 'piped':
            return 'a pipe loads it';
        case 'redefined':
            return 'its definition changed since it was staged';
        case 'files-match':
            return "its files match the stage's";
        case 'files-differ':
            return `${reason.afterRefresh ? 'a refresh was not enough: ' : ''}its stage differs from its registered files (${wordFileChanges(reason.files, reason.count)})`;
    }
}
function wordExternalWarning(warning) {
    const { name } = warning;
    switch (warning.code) {
        case 'external-stale':
            return stale(warning);
        case 'external-skipped':
            return skipped(name, warning.skip);
        case 'external-stalled':
            return `New files do not reach ${name} by themselves: its pipe is ${warning.pipeState}. Repair its event notifications`;
        case 'external-unchecked':
            return `${name} may be stale: ${warning.doubt.why}. Fix: ${warning.doubt.fix}`;
        case 'external-grants-lost':
            return `Recreating ${name} drops grants that could not be given again (${warning.grants.join('; ')}). Grant them again`;
    }
}
function stale(warning) {
    const { name, action } = warning;
    const recreation = `dbt run-operation stage_external_sources --args "select: ${name}" --vars "ext_full_refresh: true"`;
    if (action === 'reload-pipe')
        return `The definition of ${name} changed since it was staged. To apply it, reloading only the files that the stage still has, run ${recreation}`;
    const byHand = action === 'refresh'
        ? `ALTER EXTERNAL TABLE … REFRESH and, if that is not enough, ${recreation}`
        : recreation;
    const fix = warning.syncs
        ? `The next build will ${action} it`
        : `Set external-tables to sync, or run ${byHand}`;
    return `${name} is stale: ${wordStagingReason(warning.reason)}. ${fix}`;
}
function skipped(name, skip) {
    if (skip === 'pipe-refresh')
        return `stage_external_sources only refreshes the pipe of ${name}, which queues the last seven days' files and loads no file name twice; external-tables: sync leaves pipes alone. Set auto_ingest with event notifications, or keep running the macro and give each file a new name`;
    if (skip === 'no-partitions')
        return `stage_external_sources skips ${name}: before 0.9.0, dbt-external-tables refreshes only tables with partitions. Upgrade the package, add partitions, set auto_refresh with event notifications, recreate it with ext_full_refresh, or set external-tables to sync`;
    return `stage_external_sources skips ${name}, because ${skip} is true, and its event notifications could not be confirmed. Check that they arrive, or set ${skip} to false`;
}


/***/ }),

/***/ 11002:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ax: () => (/* binding */ shortCommit),
/* harmony export */   Je: () => (/* binding */ countByType),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   fU: () => (/* binding */ formatTime),
/* harmony export */   jM: () => (/* binding */ shortenMiddle),
/* harmony export */   l2: () => (/* binding */ capitalized),
/* harmony export */   ml: () => (/* binding */ shorten)
/* harmony export */ });
/* harmony import */ var _common_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7168);
/* harmony import */ var _common_graph_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49809);


const MOST_NAMES = 5;
function listOf(names, most = MOST_NAMES) {
    const unique = [...new Set(names)];
    return unique.length <= most
        ? unique.join(', ')
        : `${unique.slice(0, most).join(', ')} and ${unique.length - most} more`;
}
function plural(count, noun) {
    return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
/** As in "38 models, 2 seeds". */
function countByType(nodes) {
    return [...(0,_common_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(nodes, ({ type }) => type)]
        .sort(([, a], [, b]) => b.length - a.length)
        .map(([type, alike]) => plural(alike.length, type.replace('_', ' ')))
        .join(', ');
}
/** For a clause that starts with a word. One that starts with the name of a setting stays as it is. */
function capitalized(clause) {
    return clause.replace(/^(?!dbt\b)[a-z](?=[a-z]* )/, (first) => first.toUpperCase());
}
/** Keeps the end as well, because that is where a message has its fix. */
function shortenMiddle(whole, most) {
    const text = (0,_common_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E)(whole);
    return text.length <= most ? text : `${text.slice(0, most / 2 - 1)}…${text.slice(-most / 2)}`;
}
/** Secrets are hidden first, since half of one could not be found later. */
function shorten(whole, most) {
    const text = (0,_common_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E)(whole);
    return text.length <= most ? text : `${text.slice(0, most - 1)}…`;
}
function shortCommit(base) {
    return /^[\da-f]{40,}$/.test(base) ? base.slice(0, 7) : base;
}
function formatTime(time) {
    return `${new Date(time).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}


/***/ }),

/***/ 59049:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ wordDifference),
/* harmony export */   p: () => (/* binding */ wordReason)
/* harmony export */ });
/* harmony import */ var _model_dependencies_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57236);
/* harmony import */ var _doubts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90761);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11002);



const MOST_COLUMNS = 3;
const neverBuilt = (it) => ({
    'no-build': `no build of ${it} is recorded`,
    'no-test-run': `${it} has never run`,
    added: `${it} is new`,
});
const codeChanged = (its) => ({
    'old-rows': `${its} old rows were built with other logic`,
    'run-hooks': 'the on-run-start or on-run-end hooks changed, and dbt runs them only with a node',
    sql: `${its} compiled SQL changed`,
    'introspected-sql': `${its} compiled SQL changed, because its Jinja queries the warehouse`,
    python: `${its} Python code changed`,
    seed: `${its} file changed`,
    'unit-test': `${its} definition or its model changed`,
});
const lastBuild = (it, its) => ({
    failed: `${its} last build failed`,
    partial: `${its} last build covered only part of the data`,
    unreported: `${its} last build has not reported back`,
    'failed-test': `${it} failed last time`,
});
const FORCED = {
    'full-refresh': 'a full refresh was asked for',
    job: 'reuse is off for this job',
    meta: 'meta.statewise.reuse is false',
    shadow: 'shadow mode builds everything',
    audit: 'the audit checks that reusing it is right',
    'event-time': 'a window was asked for with --event-time-start',
    'warn-error': 'it warned last time, and warnings are errors now',
    'all-tests': 'tests is set to all',
    'run-hook-writes': 'an on-run-start or on-run-end hook writes to it, and must find it freshly built',
    'unplanned-run': 'dbt was run without a plan',
};
/** A clause about the node, as in "orders is built because …". With `subject`, the clause names the node. */
function wordReason(reason, subject) {
    const [it, its] = subject ? [subject, `${subject}'s`] : ['it', 'its'];
    switch (reason.code) {
        case 'never-built':
            return neverBuilt(it)[reason.detail];
        case 'upgraded':
            return `an earlier version of Statewise recorded ${it}`;
        case 'code-changed':
            if (reason.detail === 'removed-hook')
                return `${it} holds what a hook of ${reason.model} wrote, and that model is gone`;
            if (reason.detail !== 'hidden')
                return codeChanged(its)[reason.detail];
            if (reason.part === _model_dependencies_js__WEBPACK_IMPORTED_MODULE_1__/* .INDIRECT */ .Bx)
                return `a macro, var or property that ${its} hooks or its Jinja may use changed`;
            return reason.part === 'branches'
                ? `${its} Jinja renders differently from run to run, and that Jinja, or a macro or var that it uses, changed`
                : `${its} ${reason.part} changed`;
        case 'config-changed':
            if (reason.key !== undefined)
                return `${its} config changed: ${reason.key}`;
            return { session: "a setting of the warehouse's session changed, such as its time zone" }[reason.detail];
        case 'parent-changed':
            return parentChanged(reason, it);
        case 'missing':
            if (reason.detail === 'dropped')
                return `rebuilding ${reason.input.name} drops it`;
            return reason.detail === 'absent'
                ? `${reason.relation} is missing or not granted`
                : `${reason.relation} was a ${reason.before} and is now a ${reason.after}`;
        case 'modified-outside':
            return reason.part
                ? `the ${reason.part} of ${reason.relation} were changed outside Statewise`
                : `${reason.relation} was changed outside Statewise`;
        case 'last-build-failed':
            return lastBuild(it, its)[reason.detail];
        case 'test-failed':
            return `${reason.test.name} failed last time`;
        case 'max-age':
            return reason.expiresAt
                ? `the warehouse will delete it at ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .formatTime */ .fU)(reason.expiresAt)}`
                : `built ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .formatTime */ .fU)(reason.builtAt)}, longer ago than its max_age`;
        case 'forced':
            if (!('input' in reason))
                return FORCED[reason.by];
            if (reason.by === 'unit-test')
                return `dbt runs the unit test ${reason.input.name} only together with it`;
            return reason.by === 'hook-writes-it'
                ? `a hook of ${reason.input.name} writes to it, and must find it freshly built`
                : `${its} hook writes to ${reason.input.name}, which is built afresh`;
        case 'new-data':
            if (reason.detail === 'catching-up')
                return `${it} reads its own rows, so another build may add more`;
            if (reason.detail)
                return `a hook has written to ${reason.input.name}`;
            return reason.before
                ? `${reason.input.name} has new data`
                : `${it} read ${reason.input.name} at an unknown version`;
        case 'clock-moved':
            if (reason.grain === 'run')
                return `${reason.input?.name ?? it} reads the clock, so the result may differ at any time`;
            return `${reason.input?.name ?? it} reads the clock, and the ${reason.grain} has turned`;
        case 'unknown':
            return unknown(reason);
        case 'up-to-date':
            if (reason.detail)
                return 'this change does not affect it';
            return reason.clock
                ? `nothing changed but the time, for which ${it} is built once each ${reason.clock}`
                : 'nothing changed';
        case 'unused-columns':
            return reason.unused
                ? `it does not use ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(reason.unused.map((name) => `${reason.input.name}.${name}`), MOST_COLUMNS)}`
                : `it uses no column of ${reason.input.name} that changed`;
        case 'same-rows':
            return `${reason.input.name} has the same rows, in the columns that it uses`;
        case 'not-due':
            if ('input' in reason)
                return `it waits for ${reason.input.name}, which is held by build_after`;
            return `held by build_after; due ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .formatTime */ .fU)(reason.dueAt)}`;
        case 'waiting-for-all':
            if ('input' in reason)
                return `it waits for ${reason.input.name}, which is held by updates_on: all`;
            return `held by updates_on: all; waiting for ${reason.inputs.map(({ name }) => name).join(', ')}`;
    }
}
function parentChanged({ detail, input: { name }, columns, reader }, it) {
    if (columns) {
        const verbs = { added: 'is new', removed: 'was removed', changed: 'changed' };
        const changes = columns.map((column) => `${name}.${column.name} ${verbs[column.change]}`);
        return `${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(changes, MOST_COLUMNS)}, and ${reader ?? it} uses ${columns.length > 1 ? 'them' : 'it'}`;
    }
    return {
        code: `${name} changed`,
        columns: `the columns of ${name} changed`,
        definition: `the definition of ${name} changed`,
        added: `${it} now reads ${name}`,
        'unknown-version': `${it} read ${name} at an unknown version`,
        rebuilt: `${name} is rebuilt`,
    }[detail];
}
function unknown(reason) {
    if (reason.detail === 'no-stamp')
        return `${reason.relation} could not be read after its last build`;
    const { why, fix } = (0,_doubts_js__WEBPACK_IMPORTED_MODULE_2__/* .wordDoubt */ .H)(reason.doubt);
    if (reason.detail === 'own-code')
        return `${why}. Fix: ${fix}`;
    const question = reason.detail === 'input' ? `${reason.input.name} changed` : 'it exists';
    return `cannot tell whether ${question}: ${why}. Fix: ${fix}`;
}
/** The two values that differ, where a reason has them. */
function wordDifference(reason) {
    if (reason.code === 'max-age')
        return { before: (0,_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .formatTime */ .fU)(reason.builtAt), after: (0,_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .formatTime */ .fU)(reason.now) };
    if (!('before' in reason || 'after' in reason))
        return {};
    const { before, after } = reason;
    if (reason.code === 'code-changed' && reason.detail !== 'hidden')
        return { before, after: after ?? 'not compiled' };
    const absent = reason.code === 'config-changed' ? 'default' : 'none';
    return { before: before ?? absent, after: after ?? absent };
}


/***/ }),

/***/ 94103:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hh: () => (/* binding */ wordMismatch),
/* harmony export */   JB: () => (/* binding */ wordWarning),
/* harmony export */   MQ: () => (/* binding */ warningsSince)
/* harmony export */ });
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96941);
/* harmony import */ var _external_tables_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66115);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11002);
/* harmony import */ var _reasons_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59049);




function wordWarning(warning) {
    switch (warning.code) {
        case 'missing':
        case 'modified-outside':
            return warning.detail === 'relation'
                ? (0,_reasons_js__WEBPACK_IMPORTED_MODULE_2__/* .wordReason */ .p)(warning.reason)
                : `${warning.doubt.why}. ${warning.doubt.fix}`;
        case 'dropped-out-of-scope':
            return `Rebuilding ${warning.parent} drops ${warning.name}, which this job does not select. Add it to the selection`;
        case 'old-rows':
            if (warning.isInDoubt)
                return `${warning.name} is incremental, and its logic may have changed: an edit came together with a new value of a var, a variable or a query, or only turned a table upstream into a view or back. It is not refreshed for that. If its old rows are wrong, select it with full-refresh "true"`;
            return `${warning.name} is incremental and its logic changed: old rows keep the old logic. ${refreshAdvice(warning)}`;
        case 'old-definition':
            return `The SQL of ${warning.name} changed, but dbt keeps the old query of a ${warning.kind}. ${refreshAdvice(warning)}`;
        case 'held-forever':
            return `${warning.name} waits for new data in ${warning.inputs.join(', ')}, which only an edit can change. Set meta.statewise.max_age on it, or use updates_on: any`;
        case 'left-behind':
            return `${warning.relation} is left behind: no node builds it any more. Drop it when nothing reads it`;
        case 'shadow-mismatch':
            return `${warning.name} would have been reused, but ${changed(warning)}. ${shadowCause(warning)}`;
        case 'audit-mismatch':
            return `The audit found that ${warning.name} was reused wrongly: ${changed(warning)}. ${afterWrongReuse(warning)}`;
        case 'not-recorded':
            return notRecorded(warning);
        case 'not-checked':
            return notChecked(warning.gap);
        case 'session-unread':
            return `The session's settings could not be read, so a change to them rebuilds nothing: ${warning.error}`;
        case 'empty-scope':
            return warning.slip
                ? `No node is named "${warning.slip.word}". Did you mean "${warning.slip.nearest}"?`
                : 'The selection matches no node';
        case 'older-commit':
            return `Nothing is built: this job's commit ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .shortCommit */ .Ax)(warning.commit)} is older than ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .shortCommit */ .Ax)(warning.built)}, which last built "${warning.environment}". Run the job on the newest commit, or set allow-older-commit to put the old code back`;
        case 'breaking-contract':
            return `This change breaks the contract of ${warning.name}: ${warning.breaks.map(wordBreak).join('; ')}. Make the change in a new version of the model, and remove the old one after its deprecation_date`;
        case 'not-copied':
            if (warning.keepsOwnRows)
                return `${warning.name} starts from the rows that are already here, since ${warning.relation} could not be copied: ${warning.why}`;
            return `Only the first-build branch of ${warning.name} runs here, since ${warning.relation} could not be copied: ${warning.why}. Production will run the other branch`;
        default:
            return (0,_external_tables_js__WEBPACK_IMPORTED_MODULE_3__/* .wordExternalWarning */ .iJ)(warning);
    }
}
function wordBreak(broken) {
    switch (broken.is) {
        case 'model-removed':
            return 'the model is deleted, renamed or disabled';
        case 'not-enforced':
            return 'it is no longer enforced';
        case 'column-removed':
            return `column ${broken.column} is removed`;
        case 'type-changed':
            return `column ${broken.column} changes from ${broken.before} to ${broken.after}`;
        case 'constraint-removed':
            return `constraint ${broken.constraint}${broken.columns.length > 0 ? ` on ${broken.columns.join(', ')}` : ''} is removed`;
        case 'materialization-changed':
            return `materialization ${broken.materialization} enforces no constraints`;
    }
}
/** Those that were not among the warnings shown earlier. */
function warningsSince(shown, warnings) {
    const old = new Set(shown.map((warning) => (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(warning)));
    return warnings.filter((warning) => !old.has((0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(warning)));
}
function refreshAdvice({ refreshable, isOneCommand, }) {
    if (!refreshable)
        return 'A full refresh would apply it, but its config has full_refresh: false';
    const how = isOneCommand
        ? 'select it with full-refresh "true". "changed" would need a second dbt command, and run the on-run hooks twice'
        : 'set full-refresh to "changed" or "true"';
    return `A full refresh applies it, and loses the rows that its inputs no longer have: ${how}`;
}
function wordMismatch(mismatch) {
    if (mismatch.is === 'vars')
        return 'it was given other vars than the plan';
    return mismatch.is === 'target'
        ? `it ran on another target than "${mismatch.expected}"`
        : `it built ${mismatch.built}, not ${mismatch.expected}`;
}
function notRecorded(warning) {
    switch (warning.detail) {
        case 'other-command':
            return `A dbt command was not recorded: ${wordMismatch(warning.mismatch)}. Give dbt the same target and vars as Statewise`;
        case 'no-result':
            return `No result from dbt in ${warning.folder} for ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(warning.names)}: the next run builds them`;
        case 'no-stamps':
            return `${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(warning.names)} could not be read after the build, so the next run builds ${warning.names.length > 1 ? 'them' : 'it'} again: ${warning.error}`;
    }
}
function notChecked(gap) {
    const onlyCode = 'Only the code was compared; new data and missing tables were not checked.';
    switch (gap.is) {
        case 'base-fails':
            return `The base does not compile, so every node counts as new. ${gap.error}`;
        case 'unreadable':
            return `${onlyCode} ${gap.error}`;
        case 'untrusted':
            return `${onlyCode} Pull requests from forks and Dependabot get no secrets.`;
        case 'unset-variables':
            return `${onlyCode} Not set: ${gap.names.join(', ')}.`;
        case 'no-state':
            return `${onlyCode} Environment "${gap.environment}" has no state yet.`;
    }
}
function shadowCause(warning) {
    if (warning.isWrong)
        return afterWrongReuse(warning);
    return warning.lags
        ? 'Your build_after or updates_on allows that lag'
        : 'Either an input changed during the run, a hook adds rows to it, or its clock setting allows that lag';
}
function afterWrongReuse({ readsClock }) {
    return readsClock
        ? 'It reads the current time, and is now built on every run. If once a day is enough, set meta.statewise.clock: day in its config'
        : 'It is not deterministic, or reads something that Statewise does not track. It is not reused again until its code changes or you run "statewise state forget" on it';
}
function changed({ isTest }) {
    return isTest ? 'running it gave another result' : 'rebuilding it changed its rows';
}


/***/ }),

/***/ 70858:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bw: () => (/* binding */ obstacles),
/* harmony export */   DT: () => (/* binding */ revisionOf),
/* harmony export */   Iy: () => (/* binding */ withExpired),
/* harmony export */   "do": () => (/* binding */ withoutClaim),
/* harmony export */   mf: () => (/* binding */ withClaimOf),
/* harmony export */   sG: () => (/* binding */ tracesInDoubt)
/* harmony export */ });
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96941);
/* harmony import */ var _model_trace_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5136);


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
function withClaimOf(state, claimant, footprint, waiting, now) {
    const place = state.claims.findIndex(({ run }) => run === claimant.run);
    const claim = {
        ...claimant,
        ...footprint,
        waiting,
        beat: (state.claims[place]?.beat ?? 0) + 1,
        renewedAt: now,
    };
    return { ...state, claims: place < 0 ? [...state.claims, claim] : state.claims.with(place, claim) };
}
function withoutClaim(state, run) {
    return { ...state, claims: state.claims.filter((claim) => claim.run !== run) };
}
/** A job may have changed any node that it has claimed, so none of those counts as current until the job records its results. */
function tracesInDoubt(traces, claims) {
    const result = new Map(traces);
    for (const key of claims.flatMap((claim) => (claim.waiting ? [] : claim.writes))) {
        const trace = traces.get(key);
        if (trace)
            result.set(key, (0,_model_trace_js__WEBPACK_IMPORTED_MODULE_1__/* .unreported */ .B8)(trace));
    }
    return result;
}
/** Removes the claims of jobs that will not report. */
function withExpired(state, isExpired) {
    return {
        ...state,
        traces: tracesInDoubt(state.traces, state.claims.filter(isExpired)),
        claims: state.claims.filter((claim) => !isExpired(claim)),
    };
}
/** Changes whenever a job records or gives up on the node, but not when it merely sees it. */
function revisionOf(trace) {
    return trace ? (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(trace.status, trace.builtAt, trace.version) : '';
}


/***/ }),

/***/ 80845:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ Lease)
/* harmony export */ });
/* harmony import */ var _claims_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70858);

/** With git's default of 11 minutes this is one push every five. */
const RENEWALS_PER_TTL = 2.2;
/** Renews a job's claim for as long as the job lives. */
class Lease {
    state;
    claimant;
    clock;
    stopped = new AbortController();
    losing = new AbortController();
    renewing;
    constructor(state, claimant, clock) {
        this.state = state;
        this.claimant = claimant;
        this.clock = clock;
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
        const { ttlMs } = this.claimant;
        let expiry = this.expireLater();
        for (let pause = ttlMs / RENEWALS_PER_TTL; !this.lost.aborted;) {
            await this.clock.sleep(pause, this.stopped.signal);
            if (this.stopped.signal.aborted)
                break;
            try {
                await this.state.update((state) => this.renewed(state));
                expiry.abort();
                expiry = this.expireLater();
                pause = ttlMs / RENEWALS_PER_TTL;
            }
            catch {
                // The store may be back before the claim expires.
                pause = ttlMs / 20;
            }
        }
        expiry.abort();
    }
    renewed(state) {
        const claim = state.claims.find(({ run }) => run === this.claimant.run);
        if (claim)
            return (0,_claims_js__WEBPACK_IMPORTED_MODULE_0__/* .withClaimOf */ .mf)(state, this.claimant, { writes: claim.writes, reads: claim.reads }, claim.waiting, this.clock.now());
        this.losing.abort();
        return state;
    }
    /** Counts the claim as lost after its lifetime, unless the returned controller aborts first. */
    expireLater() {
        const renewed = new AbortController();
        void this.clock.sleep(this.claimant.ttlMs, renewed.signal).then(() => {
            if (!renewed.signal.aborted)
                this.losing.abort();
        });
        return renewed;
    }
}


/***/ }),

/***/ 37351:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RE: () => (/* binding */ columnListsDocument),
/* harmony export */   WI: () => (/* binding */ loadWithColumns),
/* harmony export */   i0: () => (/* binding */ newColumnLists),
/* harmony export */   vp: () => (/* binding */ onlyListsOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92857);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52120);
/**
 * The versions of single columns would be most of a wide project's state, and only an edit changes them. So they stand in a
 * document of their own, which a claim or a load never rewrites. A list that is missing there is computed again where it
 * can be; until then, an edit of its node counts as a change of every column.
 */


const schema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(1),
    lists: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()])),
});
function columnListsDocument(store, environment) {
    return new _document_js__WEBPACK_IMPORTED_MODULE_0__/* .Document */ .y(store, `${environment}_column_versions`, {
        empty: () => ({}),
        encode: (lists) => Buffer.from(JSON.stringify({ format: 1, lists })),
        decode(content) {
            try {
                return schema.parse(JSON.parse(content.toString())).lists;
            }
            catch {
                return {};
            }
        },
    });
}
/** The state to plan against: each trace has its list. One that another build of the node left has another id, and is passed over. */
async function loadWithColumns(documents) {
    const [state, lists] = await Promise.all([documents.state.load(), documents.columnLists.load()]);
    const traces = new Map(state.traces);
    for (const [key, trace] of traces) {
        const [id, list] = lists[key] ?? [];
        if (trace.columns && trace.columns.id === id)
            traces.set(key, { ...trace, columns: { ...trace.columns, list } });
    }
    return { ...state, traces };
}
/** Those of `traces` that `lists` lacks. */
function newColumnLists(lists, traces) {
    const added = {};
    for (const [key, { columns }] of traces)
        if (columns?.list && lists[key]?.[0] !== columns.id)
            added[key] = [columns.id, columns.list];
    return added;
}
/** Drops the lists of the nodes that the state has forgotten. A job stores its lists while it still has its claim. */
function onlyListsOf({ traces, claims }, lists) {
    const claimed = new Set(claims.flatMap(({ writes }) => writes));
    return Object.fromEntries(Object.entries(lists).filter(([key]) => traces.has(key) || claimed.has(key)));
}


/***/ }),

/***/ 52120:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ jsonFormat),
/* harmony export */   y: () => (/* binding */ Document)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68135);



const MOST_CONFLICTS = 60;
/** For a document of format 1 that `schema` describes. `fix` is for one that it does not. */
function jsonFormat(schema, empty, fix) {
    return {
        empty: () => empty,
        encode: (value) => Buffer.from(JSON.stringify({ format: 1, ...value })),
        decode(content, where) {
            try {
                const document = JSON.parse(content.toString());
                if ((0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__/* .asRecord */ .qY)(document).format === 1)
                    return schema.parse(document);
            }
            catch {
                // Reported below.
            }
            throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .StatewiseError */ .gN('state-corrupt', `${where} is damaged, or from a newer Statewise. It was left as it is.`, fix);
        },
    };
}
/** One document in a store, which several jobs may change at once. Its values are treated as immutable. */
class Document {
    store;
    name;
    format;
    last;
    queue = Promise.resolve();
    constructor(store, name, format) {
        this.store = store;
        this.name = name;
        this.format = format;
    }
    get location() {
        return this.store.locate(this.name);
    }
    /** As this job last read or wrote it, without asking the store. */
    get known() {
        return this.last?.value;
    }
    load() {
        return this.inOrder(async () => (await this.read()).value);
    }
    /**
     * Applies `change` to the newest value, again after each conflict. Returning the same value writes
     * nothing. `change` may see its own earlier write, if the store's answer to it was lost.
     */
    update(change) {
        return this.inOrder(async () => {
            for (let conflicts = 0; conflicts < MOST_CONFLICTS; conflicts += 1) {
                const { value, version } = await this.read();
                const changed = change(value);
                if (changed === value)
                    return value;
                const written = await this.store.replace(this.name, this.format.encode(changed), version);
                if (written !== undefined) {
                    this.last = { value: changed, version: written };
                    return changed;
                }
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(Math.random() * Math.min(2000, 20 * 2 ** conflicts));
            }
            throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .StatewiseError */ .gN('state-unavailable', `The state in ${this.location} changed under each of ${MOST_CONFLICTS} attempts to write it.`, 'Run fewer jobs at once on this environment.');
        });
    }
    async read() {
        const stored = await this.store.read(this.name);
        if (!stored)
            return { value: this.format.empty() };
        if (this.last?.version !== stored.version)
            this.last = { value: this.format.decode(stored.content, this.location), version: stored.version };
        return this.last;
    }
    /** The renewal of a claim must not race with the same job's other writes. */
    inOrder(work) {
        const result = this.queue.then(work);
        this.queue = result.catch(() => { });
        return result;
    }
}


/***/ }),

/***/ 37628:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  UJ: () => (/* binding */ decodeState),
  SF: () => (/* binding */ relationSchema),
  zg: () => (/* binding */ stampSchema),
  ri: () => (/* binding */ stateDocument)
});

// UNUSED EXPORTS: encodeState

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(92857);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/records.ts
var records = __webpack_require__(68135);
// EXTERNAL MODULE: ./src/common/text.ts
var common_text = __webpack_require__(62450);
// EXTERNAL MODULE: ./src/model/project.ts
var project = __webpack_require__(11852);
// EXTERNAL MODULE: ./src/model/trace.ts
var model_trace = __webpack_require__(5136);
// EXTERNAL MODULE: ./src/state/document.ts
var state_document = __webpack_require__(52120);
;// CONCATENATED MODULE: ./src/state/migrations.ts
/**
 * The only file that knows the earlier formats of the state. Each migration passes on what it does not recognise,
 * so that the schema's check names any damage.
 */


/** By format: how one of its traces becomes a trace of the next format. */
const NEXT = new Map([
    [1, traceFromFormat1],
    [2, traceFromFormat2],
]);
/** A stored state of any earlier format, in today's. */
function migrated(json) {
    const state = (0,records/* asRecord */.qY)(json);
    const { format } = state;
    const next = typeof format === 'number' && NEXT.get(format);
    return next ? migrated({ ...state, format: format + 1, traces: mapValues(state.traces, next) }) : json;
}
/** These hold only hashes of format 2's making, or what follows from those. */
const HASHES_OF_FORMAT_2 = 'release fingerprint rendering columns basis session caughtUp failedAudit'.split(' ');
function traceFromFormat2(value) {
    const { rowsLogic, runHooks, ...trace } = (0,records/* omit */.cJ)((0,records/* asRecord */.qY)(value), HASHES_OF_FORMAT_2);
    return {
        ...trace,
        dependencies: { [model_trace/* EARLIER_FORMAT */.jU]: '2' },
        consumed: mapValues(trace.consumed, (read) => ((0,records/* isRecord */.u4)(read) ? (0,records/* omit */.cJ)(read, ['used', 'content']) : read)),
        ...((0,records/* isRecord */.u4)(trace.stamp) && { stamp: { reader: '', ...trace.stamp } }),
        runHooksWrote: (0,records/* asRecord */.qY)(runHooks).writes,
        // Format 2 took a new value of a var for an edit, so its old rows must not be refreshed unasked.
        oldRows: rowsLogic === undefined ? undefined : 'maybe-old-rows',
    };
}
function traceFromFormat1(value) {
    const { version, consumed, stamp, ...rest } = (0,records/* asRecord */.qY)(value);
    return {
        ...rest,
        version: namedParts(version),
        consumed: mapValues(consumed, namedParts),
        // An empty stamp came from a reader that has none.
        ...(stamp !== undefined && { stamp: stamp === '' ? {} : { hash: stamp } }),
    };
}
function namedParts(version) {
    if (!Array.isArray(version))
        return version;
    const [logic, shape, data] = version;
    return { logic, shape, data };
}
function mapValues(record, change) {
    return (0,records/* isRecord */.u4)(record)
        ? Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]))
        : record;
}

;// CONCATENATED MODULE: ./src/state/format.ts








/** Described in docs/state.md. A change that an older release would misread takes a new number and a migration. */
const FORMAT = 3;
const hashes = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP());
const version = schemas/* object */.Ikc({
    logic: schemas/* string */.YjP(),
    shape: schemas/* string */.YjP(),
    data: schemas/* string */.YjP(),
    hooked: schemas/* string */.YjP().optional(),
    values: schemas/* string */.YjP().optional(),
});
const consumed = version.extend({
    used: version.extend({ from: schemas/* string */.YjP() }).optional(),
    content: schemas/* object */.Ikc({ hash: schemas/* string */.YjP().optional(), seconds: schemas/* number */.aig(), hits: schemas/* number */.aig() }).optional(),
});
const column = schemas/* tuple */.PVZ([schemas/* string */.YjP(), schemas/* string */.YjP(), schemas/* string */.YjP().optional()]);
const relationSchema = schemas/* object */.Ikc({
    key: schemas/* string */.YjP(),
    sql: schemas/* string */.YjP(),
    parts: schemas/* object */.Ikc({ database: schemas/* string */.YjP(), schema: schemas/* string */.YjP(), name: schemas/* string */.YjP() }).optional(),
    isFunction: schemas/* boolean */.zMY().optional(),
});
const relationsSchema = schemas/* array */.YOg(relationSchema);
const stampSchema = schemas/* object */.Ikc({
    reader: schemas/* string */.YjP(),
    hash: schemas/* string */.YjP().optional(),
    scanned: schemas/* string */.YjP().optional(),
    commit: schemas/* string */.YjP().optional(),
    applied: hashes.optional(),
});
const traceSchema = schemas/* looseObject */._H3({
    id: schemas/* string */.YjP(),
    project: schemas/* string */.YjP(),
    status: schemas/* enum */.k5n(model_trace/* TRACE_STATUSES */.zl),
    dependencies: hashes,
    version,
    consumed: schemas/* record */.g1P(schemas/* string */.YjP(), consumed),
    columns: schemas/* object */.Ikc({
        shape: schemas/* string */.YjP(),
        data: schemas/* string */.YjP(),
        rows: column,
        builds: hashes.optional(),
        id: schemas/* string */.YjP(),
        from: schemas/* string */.YjP(),
    })
        .optional(),
    basis: schemas/* string */.YjP().optional(),
    builtAt: schemas/* number */.aig(),
    seconds: schemas/* number */.aig(),
    bytes: schemas/* number */.aig().optional(),
    seenAt: schemas/* number */.aig(),
    kind: schemas/* enum */.k5n(['table', 'view', 'materialized view', 'dynamic table', 'function']).optional(),
    stamp: stampSchema.optional(),
    oldRows: schemas/* enum */.k5n(model_trace/* OLD_ROWS */.IW).optional(),
    observed: schemas/* object */.Ikc({
        reads: relationsSchema,
        writes: schemas/* array */.YOg(schemas/* string */.YjP()),
        calls: schemas/* array */.YOg(schemas/* array */.YOg(schemas/* string */.YjP())).optional(),
        edits: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
        readsItself: schemas/* boolean */.zMY().optional(),
        opaque: schemas/* boolean */.zMY().optional(),
        fromScratch: schemas/* boolean */.zMY().optional(),
    })
        .optional(),
    runHooksWrote: schemas/* boolean */.zMY().optional(),
    failedAudit: schemas/* string */.YjP().optional(),
    clock: schemas/* enum */.k5n(project/* GRAINS */.zL).optional(),
    reshapes: schemas/* boolean */.zMY().optional(),
    literals: relationsSchema.optional(),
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
    commit: schemas/* string */.YjP().optional(),
    audit: schemas/* object */.Ikc({ checked: schemas/* number */.aig(), wrong: schemas/* number */.aig() }).optional(),
});
function corrupt(where, cause) {
    return new errors/* StatewiseError */.gN('state-corrupt', `The state in ${where} is damaged: ${cause}. It was left as it is.`, 'Restore it from a copy, or delete it; the next run then builds everything once.');
}
function decodeState(content, where) {
    let json;
    try {
        json = JSON.parse((0,common_text/* decodeText */.g7)(content) ?? '');
    }
    catch {
        throw corrupt(where, 'it is not complete JSON');
    }
    const { format } = (0,records/* asRecord */.qY)(json);
    if (typeof format === 'number' && format > FORMAT) {
        const message = `The state in ${where} has format ${format}; this Statewise reads up to ${FORMAT}. It was left as it is.`;
        throw new errors/* StatewiseError */.gN('state-too-new', message, 'Upgrade Statewise in this job.');
    }
    const parsed = stateSchema.safeParse(migrated(json));
    if (!parsed.success)
        throw corrupt(where, `${parsed.error.issues[0]?.path.join('.') || 'it'} is not as expected`);
    const { traces, claims, commit, audit } = parsed.data;
    return { traces: new Map(Object.entries(traces)), claims, commit, audit };
}
function encodeState({ traces, claims, commit, audit }) {
    const stored = {};
    // The lists have a document of their own.
    for (const [key, trace] of traces)
        stored[key] = trace.columns?.list ? { ...trace, columns: { ...trace.columns, list: undefined } } : trace;
    return Buffer.from(JSON.stringify({ format: FORMAT, commit, audit, claims, traces: stored }));
}
function stateDocument(store, environment) {
    return new state_document/* Document */.y(store, environment, {
        empty: () => ({ traces: new Map(), claims: [] }),
        decode: decodeState,
        encode: encodeState,
    });
}


/***/ }),

/***/ 47297:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ openState)
/* harmony export */ });
/* harmony import */ var _column_lists_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37351);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37628);
/* harmony import */ var _stores_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2481);



async function openState(location, environment, checkout) {
    const { store, claimTtlMs } = await (0,_stores_index_js__WEBPACK_IMPORTED_MODULE_2__/* .openStore */ .Ch)(location, checkout);
    return {
        store,
        state: (0,_format_js__WEBPACK_IMPORTED_MODULE_1__/* .stateDocument */ .ri)(store, environment),
        columnLists: (0,_column_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .columnListsDocument */ .RE)(store, environment),
        claimTtlMs,
    };
}


/***/ }),

/***/ 68147:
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

/***/ 2481:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ZD: () => (/* binding */ absoluteLocation),
  Ch: () => (/* binding */ openStore),
  yy: () => (/* binding */ writesByPush)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
var promises_default = /*#__PURE__*/__webpack_require__.n(promises_);
// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/common/hash.ts
var hash = __webpack_require__(96941);
// EXTERNAL MODULE: ./src/state/stores/document-name.ts
var document_name = __webpack_require__(68147);
// EXTERNAL MODULE: ./src/state/stores/retry.ts
var retry = __webpack_require__(93106);
;// CONCATENATED MODULE: ./src/state/stores/folder.ts









const LOCK_STALE_MS = 3_000;
/** A lock stamped by a clock that runs ahead never looks stale, so waiting has its own limit. */
const LOCK_WAIT_MS = 10_000;
/** ENOENT means that another writer deleted this one's draft (see `swap`). The others come from network drives and Windows. */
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
            const lockDir = `${locate(name)}.lock`;
            const isHeld = await lock(lockDir);
            try {
                return await swap(locate(name), content, expected);
            }
            finally {
                if (isHeld)
                    await unlock(lockDir);
            }
        }),
        list: () => attempt('read', root, async () => {
            const files = (0,external_node_fs_.existsSync)(root) ? await promises_default().readdir(root, { withFileTypes: true }) : [];
            return files
                .filter((file) => !file.isDirectory() && file.name.endsWith('.json'))
                .map(({ name }) => listed(external_node_path_default().join(root, name)));
        }),
        close: () => Promise.resolve(),
    };
}
function listed(file) {
    return {
        encodedName: external_node_path_default().basename(file, '.json'),
        location: file,
        read: async () => (await attempt('read', file, () => readDocument(file)))?.content,
        remove: () => attempt('write', file, () => promises_default().rm(file, { force: true })),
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
/**
 * Makes writers take turns, and returns false if the wait ran out. Safety does not rest on the lock (see
 * `swap`), so it does no harm when a writer removes a lock that another has just taken.
 */
async function lock(lockDir) {
    const deadline = performance.now() + LOCK_WAIT_MS;
    while (performance.now() < deadline) {
        try {
            await promises_default().mkdir(lockDir);
            return true;
        }
        catch (error) {
            if ((0,errors/* codeOf */.$N)(error) !== 'EEXIST')
                throw error;
        }
        const held = await promises_default().stat(lockDir).catch(() => undefined);
        if (held && Date.now() - held.mtimeMs > LOCK_STALE_MS)
            await unlock(lockDir);
        await (0,external_node_timers_promises_.setTimeout)(5 + Math.random() * 30);
    }
    return false;
}
/** A failure is ignored, because a lock that stays behind only delays the next writer. */
async function unlock(lockDir) {
    await promises_default().rmdir(lockDir).catch(() => { });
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

// EXTERNAL MODULE: ./src/git/command.ts
var command = __webpack_require__(39877);
// EXTERNAL MODULE: ./src/common/secrets.ts
var secrets = __webpack_require__(7168);
// EXTERNAL MODULE: ./src/git/credentials.ts
var credentials = __webpack_require__(64110);
;// CONCATENATED MODULE: ./src/git/failures.ts




/** Failures that another try cannot cure, each with its fix. */
const PERMANENT = [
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
        /hook declined|rule violations|deny updating a hidden ref|funny ref|\(non-fast-forward\)|deletion prohibited/,
        "Allow pushes to that ref in the remote's rules, or set `state` to a folder or an S3 address.",
    ],
];
function isTransient(error) {
    return error instanceof command/* GitFailure */.Xi && !PERMANENT.some(([pattern]) => pattern.test(error.message));
}
const USE_A_BRANCH = 'If the remote accepts only branches and tags, set `state: git-branch`, which keeps the state in the branches statewise/*.';
/** `action` completes "Cannot ...". */
function explainFailure(action, error, pushedCustomRef = false) {
    if (error instanceof errors/* StatewiseError */.gN)
        return error;
    const output = (0,errors/* messageOf */.bD)(error);
    const fix = PERMANENT.find(([pattern]) => pattern.test(output))?.[1] ??
        'Check that `git ls-remote origin` works here and that the temporary folder is writable, then run again.';
    const isRefused = pushedCustomRef && /remote rejected|returned error: 403/.test(output);
    return new errors/* StatewiseError */.gN('state-unavailable', (0,secrets/* redact */.E)((0,credentials/* withoutUserInfo */.sl)(`Cannot ${action}: ${output}`)), isRefused ? `${fix} ${USE_A_BRANCH}` : fix);
}

// EXTERNAL MODULE: ./src/git/workspace.ts
var git_workspace = __webpack_require__(63773);
;// CONCATENATED MODULE: ./src/state/stores/git.ts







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
/** How git and GitHub refuse a push for not being a fast-forward. */
const NO_FORCE_PUSH = /non-fast-forward|force.push/i;
/**
 * Keeps each document in the ref `refs/statewise/<name>` of `origin`, or `inBranches` in the branch
 * `statewise/<name>`. Its version is the commit's id.
 */
async function gitStore(checkout, inBranches = false) {
    const workspace = await (0,git_workspace/* openWorkspace */.O)(checkout).catch((error) => {
        throw explainFailure('open the state in git', error);
    });
    const prefix = inBranches ? 'refs/heads/statewise/' : 'refs/statewise/';
    const placeOf = (ref) => `${ref} of ${workspace.remoteUrl}`;
    /** Once a force push has been refused, each commit gets the last as its parent. */
    let keepsHistory = false;
    function attempt(verb, ref, work) {
        return work().catch((error) => {
            throw explainFailure(`${verb} the state at ${placeOf(ref)}`, error, verb === 'write' && !inBranches);
        });
    }
    const read = (ref) => attempt('read', ref, async () => {
        const version = await (0,retry/* withRetries */.L)(() => fetchRef(workspace, ref, inBranches), isTransient);
        return version === undefined ? undefined : git_readDocument(workspace, version, ref);
    });
    async function replace(ref, content, expected) {
        // Every try pushes the same commit, so one whose answer was lost is found to have succeeded.
        const commit = await createCommit(workspace, content, keepsHistory ? expected : undefined);
        try {
            return await (0,retry/* withRetries */.L)(() => pushIfUnchanged(workspace, commit, ref, expected), isTransient);
        }
        catch (error) {
            if (!inBranches || keepsHistory || !NO_FORCE_PUSH.test((0,errors/* messageOf */.bD)(error)))
                throw error;
            keepsHistory = true;
            return replace(ref, content, expected);
        }
    }
    const listed = (ref) => ({
        encodedName: ref.slice(prefix.length),
        location: placeOf(ref),
        read: async () => (await read(ref))?.content,
        remove: () => attempt('remove', ref, async () => {
            await (0,retry/* withRetries */.L)(() => (0,command/* git */.$Y)(workspace, [...PUSH, git_workspace/* REMOTE */.B, `:${ref}`]), isTransient);
        }),
    });
    const refOf = (name) => prefix + (0,document_name/* encodeName */.a)(name);
    return {
        locate: (name) => placeOf(refOf(name)),
        read: (name) => read(refOf(name)),
        replace: (name, content, expected) => attempt('write', refOf(name), () => replace(refOf(name), content, expected)),
        list: () => attempt('read', `${prefix}*`, async () => {
            const lines = await (0,retry/* withRetries */.L)(() => (0,command/* gitLine */.JG)(workspace, ['ls-remote', git_workspace/* REMOTE */.B, `${prefix}*`]), isTransient);
            return (lines.match(/refs\/\S+/g) ?? []).filter((ref) => ref.startsWith(prefix)).map(listed);
        }),
        close: () => workspace.remove(),
    };
}
async function fetchRef(workspace, ref, mayBeDeep) {
    // Each read fetches into a ref of its own, so that reads can overlap.
    const local = `refs/fetched/${(0,external_node_crypto_.randomUUID)()}`;
    try {
        await (0,command/* git */.$Y)(workspace, [...FETCH, ...(mayBeDeep ? ['--depth=1'] : []), git_workspace/* REMOTE */.B, `${ref}:${local}`]);
    }
    catch (error) {
        if (error instanceof command/* GitFailure */.Xi &&
            error.message.toLowerCase().includes(`couldn't find remote ref ${ref}`))
            return undefined;
        throw error;
    }
    return (0,command/* gitLine */.JG)(workspace, ['rev-parse', '--verify', local]);
}
async function git_readDocument(workspace, version, ref) {
    const output = await (0,command/* git */.$Y)(workspace, ['cat-file', '--batch'], `${version}:${FILE}\n`);
    const headerEnd = output.indexOf('\n');
    if (output.toString('utf8', 0, headerEnd).split(' ')[1] !== 'blob') {
        throw new errors/* StatewiseError */.gN('state-corrupt', `${ref} of ${workspace.remoteUrl} holds no ${FILE}.`, `If nothing else uses that ref, delete it with \`git push origin :${ref}\`. The next run then builds everything.`);
    }
    return { content: output.subarray(headerEnd + 1, -1), version };
}
/** Written as a raw object, which needs no identity and is never signed. */
async function createCommit(workspace, content, parent) {
    const blob = await (0,command/* gitLine */.JG)(workspace, ['hash-object', '-w', '--no-filters', '--stdin'], content);
    const tree = await (0,command/* gitLine */.JG)(workspace, ['mktree'], `100644 blob ${blob}\t${FILE}\n`);
    const author = `Statewise <statewise@localhost> ${Math.floor(Date.now() / 1000)} +0000`;
    // `--force-with-lease` accepts any push of the commit that is already there, so a random id makes each unique.
    const commit = `tree ${tree}\n${parent ? `parent ${parent}\n` : ''}author ${author}\ncommitter ${author}\n\nStatewise state ${(0,external_node_crypto_.randomUUID)()} [skip ci]\n`;
    return (0,command/* gitLine */.JG)(workspace, ['hash-object', '-w', '-t', 'commit', '--stdin'], commit);
}
async function pushIfUnchanged(workspace, commit, ref, expected) {
    try {
        await (0,command/* git */.$Y)(workspace, [
            ...PUSH,
            `--force-with-lease=${ref}:${expected ?? ''}`,
            git_workspace/* REMOTE */.B,
            `${commit}:${ref}`,
        ]);
        return commit;
    }
    catch (error) {
        // Each server has its own words for a lost race. That error is retried, and git then reports it in these.
        if (error instanceof command/* GitFailure */.Xi && error.message.includes('[rejected] (stale info)'))
            return undefined;
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/state/stores/index.ts




const GIT = /^git(-branch)?$/;
const KINDS = [
    {
        matches: GIT,
        open: (location, checkout) => gitStore(checkout, location === 'git-branch'),
        claimTtlMs: 660_000,
    },
    {
        matches: /^s3:\/\//,
        open: async (location) => (await Promise.all(/* import() */[__webpack_require__.e(711), __webpack_require__.e(960)]).then(__webpack_require__.bind(__webpack_require__, 54960))).s3Store(location),
        claimTtlMs: 60_000,
    },
    { matches: /^(?!\w+:\/\/)/, open: (location) => folderStore((0,external_node_path_.resolve)(location)), claimTtlMs: 30_000 },
];
async function openStore(location, checkout) {
    const kind = KINDS.find(({ matches }) => matches.test(location));
    if (kind)
        return { store: await kind.open(location, checkout), claimTtlMs: kind.claimTtlMs };
    const scheme = location.slice(0, location.indexOf('://'));
    throw new errors/* StatewiseError */.gN('bad-input', `State cannot be kept at a ${scheme}:// address.`, 'Set state to git, git-branch, a folder, or s3://bucket/prefix.');
}
function writesByPush(location) {
    return GIT.test(location);
}
/** Makes a folder's path absolute, so that a later step finds it from anywhere. */
function absoluteLocation(location) {
    return GIT.test(location) || /^\w+:\/\//.test(location) ? location : (0,external_node_path_.resolve)(location);
}


/***/ }),

/***/ 93106:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ withRetries)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);

/** Four more tries over 4 to 8 seconds. */
const RETRIES = 4;
const FIRST_DELAY_MS = 250;
/** An attempt that fails after this much time in all is not repeated. */
const TIME_LIMIT_MS = 150_000;
/** The stores' shared policy. Rejects with the last error, or the first that is not transient. */
async function withRetries(attempt, isTransient) {
    const deadline = performance.now() + TIME_LIMIT_MS;
    for (let retries = 0;; retries++) {
        try {
            return await attempt();
        }
        catch (error) {
            const timeLeft = deadline - performance.now();
            if (retries === RETRIES || timeLeft <= 0 || !isTransient(error))
                throw error;
            // The random factor keeps jobs that failed together from trying again at the same moment.
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(Math.min(FIRST_DELAY_MS * 2 ** retries * (1 + Math.random()), timeLeft));
        }
    }
}


/***/ }),

/***/ 61478:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   qO: () => (/* binding */ BUILT_IN_NAMESPACES),
/* harmony export */   qi: () => (/* binding */ isBuiltIn),
/* harmony export */   z2: () => (/* binding */ isWildcard),
/* harmony export */   zt: () => (/* binding */ completeName)
/* harmony export */ });
/* harmony import */ var _shared_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18801);

const BUILT_IN_NAMESPACES = ['safe', 'net', 'ml', 'hll_count', 'kll_quantiles', 'keys', 'aead'];
/** A function of the user's always has its dataset before it. */
function isBuiltIn(parts) {
    return (0,_shared_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isBareOrIn */ .Xu)(BUILT_IN_NAMESPACES, parts);
}
/** Undefined without a dataset, and for the views of INFORMATION_SCHEMA that have four parts. */
function completeName(parts, project) {
    const [name, schema, database = project] = parts.toReversed();
    return name && schema && parts.length <= 3 ? { database, schema, name } : undefined;
}
function isWildcard({ name }) {
    return name.endsWith('*');
}


/***/ }),

/***/ 23897:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B3: () => (/* binding */ workspaceOf),
/* harmony export */   Nu: () => (/* binding */ idTokenVariable),
/* harmony export */   Rr: () => (/* binding */ giveIdTokenToDbt),
/* harmony export */   pp: () => (/* binding */ HIVE),
/* harmony export */   qV: () => (/* binding */ tokenUrlOf)
/* harmony export */ });
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68135);
/* harmony import */ var _common_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7168);
/* harmony import */ var _shared_sql_runner_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33296);
/** Which targets of dbt-databricks can be read natively, and how each signs in. */



/** dbt's default catalog, which Unity Catalog does not list. */
const HIVE = 'hive_metastore';
/** Undefined for an all-purpose cluster, a target without Unity Catalog, and a sign-in that only dbt has. */
function workspaceOf(context) {
    const { target } = context;
    const [, warehouseId, query] = /^\/?sql\/1\.0\/(?:warehouses|endpoints)\/(\w+)\/?(?:\?(.*))?$/.exec((0,_shared_sql_runner_js__WEBPACK_IMPORTED_MODULE_1__/* .settingOf */ .y7)(context, 'http_path') ?? '') ?? [];
    const named = (0,_shared_sql_runner_js__WEBPACK_IMPORTED_MODULE_1__/* .settingOf */ .y7)(context, 'catalog', 'database') ??
        (0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)((0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__/* .asRecord */ .qY)(target.session_properties)['databricks.catalog']);
    const catalog = named?.trim().toLowerCase() ?? HIVE;
    const [origin, method] = [originOf(target), methodOf(target)];
    if (context.unrendered || !origin || !warehouseId || !method || catalog === HIVE)
        return undefined;
    const id = new URLSearchParams(query).get('o') ?? undefined;
    // A host that serves several workspaces may hand out tokens at another address.
    return id && method !== 'token' ? undefined : { origin, warehouseId, id, catalog, method };
}
function originOf(target) {
    const host = (0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(target.host)?.trim() ?? '';
    const url = host.includes('://') ? host : `https://${host}`;
    return URL.canParse(url) ? new URL(url).origin : undefined;
}
/** Tries the methods in dbt's order. dbt treats a secret without Databricks' prefix `dose` as an Entra application's. */
function methodOf(target) {
    if ((0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(target.token))
        return 'token';
    if (target.auth_type === 'env-oidc' || target.auth_type === 'file-oidc')
        return target.auth_type;
    const isOwnSecret = (0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(target.client_secret)?.startsWith('dose') && !(0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(target.azure_client_secret);
    return isOwnSecret ? 'secret' : undefined;
}
function tokenUrlOf(origin) {
    return `${origin}/oidc/v1/token`;
}
function idTokenVariable() {
    return process.env.DATABRICKS_OIDC_TOKEN_ENV || 'DATABRICKS_OIDC_TOKEN';
}
/** Marks the variable as ours, so that a later step of the job renews a token that an earlier one exported. */
const GIVEN = 'STATEWISE_GAVE_DATABRICKS_TOKEN';
/** With `env-oidc` and no token of the user's own, puts a fresh one of the CI job where dbt finds it. */
async function giveIdTokenToDbt(target, idToken) {
    const [variable, origin] = [idTokenVariable(), originOf(target)];
    const isUsersOwn = process.env[variable] && !process.env[GIVEN];
    if (methodOf(target) !== 'env-oidc' || !origin || isUsersOwn)
        return {};
    // The audience that Databricks' own tools ask GitHub for.
    const token = await idToken(process.env.DATABRICKS_TOKEN_AUDIENCE || tokenUrlOf(origin));
    (0,_common_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .addSecret */ .C)(token);
    const given = { [variable]: token, [GIVEN]: 'true' };
    Object.assign(process.env, given);
    return given;
}


/***/ }),

/***/ 42324:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B_: () => (/* binding */ COSMETIC_ADAPTER_CONFIG),
  nZ: () => (/* binding */ adapterOf),
  cH: () => (/* binding */ openWarehouse),
  Kn: () => (/* reexport */ throughDbtWriter)
});

// NAMESPACE OBJECT: ./src/warehouse/adapters.ts
var adapters_namespaceObject = {};
__webpack_require__.r(adapters_namespaceObject);
__webpack_require__.d(adapters_namespaceObject, {
  bigquery: () => (bigquery),
  databricks: () => (databricks),
  duckdb: () => (duckdb),
  postgres: () => (postgres),
  redshift: () => (redshift),
  snowflake: () => (snowflake),
  sqlserver: () => (sqlserver),
  synapse: () => (synapse)
});

;// CONCATENATED MODULE: ./src/warehouse/shared/on-first-use.ts
/** A reader whose code is loaded when it is first asked, so that runs on other warehouses do not spend time loading it. */
function onFirstUse(load, known, optional) {
    let loading;
    const methods = ['catalog', 'versions', 'functions', ...optional].map((name) => [
        name,
        async (...args) => {
            const reader = await (loading ??= load());
            return reader[name](...args);
        },
    ]);
    return {
        ...known,
        ...Object.fromEntries(methods),
        close: async () => (await loading)?.close(),
    };
}

// EXTERNAL MODULE: ./src/warehouse/shared/sql-runner.ts
var sql_runner = __webpack_require__(33296);
// EXTERNAL MODULE: ./src/warehouse/bigquery/names.ts
var names = __webpack_require__(61478);
;// CONCATENATED MODULE: ./src/warehouse/bigquery/index.ts



const bigquery = {
    type: 'bigquery',
    cosmeticConfig: ['labels', 'cluster_by'],
    open(context) {
        // Without a project, dbt takes that of the machine's default credentials.
        if (context.unrendered || !(0,sql_runner/* settingOf */.y7)(context, 'project', 'database'))
            return undefined;
        const [computeUsed, billed] = [new Map(), { bytes: 0 }];
        const load = async () => (await Promise.all(/* import() */[__webpack_require__.e(492), __webpack_require__.e(413)]).then(__webpack_require__.bind(__webpack_require__, 14896))).bigqueryReader(context, computeUsed, billed);
        return onFirstUse(load, { computeUsed, billed }, ['checksums', 'contents', 'bytesToHash']);
    },
    writing: { cloneStatement: (to, from) => `create table ${to} clone ${from}` },
    throughDbt: { timeZoneQuery: 'select @@time_zone as name', builtInNamespaces: names/* BUILT_IN_NAMESPACES */.qO },
};

// EXTERNAL MODULE: ./src/common/records.ts
var records = __webpack_require__(68135);
// EXTERNAL MODULE: ./src/warehouse/databricks/target.ts
var target = __webpack_require__(23897);
;// CONCATENATED MODULE: ./src/warehouse/databricks/index.ts



const databricks = {
    type: 'databricks',
    macroParent: 'spark',
    enforcedConstraints: ['check', 'not_null'],
    credentialsForDbt: target/* giveIdTokenToDbt */.Rr,
    open(context, _dbt, viaDbt) {
        const workspace = (0,target/* workspaceOf */.B3)(context);
        if (!workspace)
            return undefined;
        const computeUsed = new Map();
        const load = async () => (await __webpack_require__.e(/* import() */ 377).then(__webpack_require__.bind(__webpack_require__, 24377))).databricksReader(workspace, context, viaDbt, computeUsed);
        // The API has no sessions, so a view could give other rows here than with the target's session_properties.
        const hasSettings = Object.keys((0,records/* asRecord */.qY)(context.target.session_properties)).length > 0;
        return onFirstUse(load, { computeUsed }, hasSettings ? ['checksums'] : ['checksums', 'contents']);
    },
    storageOf({ location_root: root, include_full_name_in_path: isFull }, { database, schema, name }) {
        const folder = (0,records/* asText */.e1)(root);
        return folder && [folder, ...(isFull ? [database, schema] : []), name].join('/');
    },
    writing: { cloneStatement: (to, from) => `create table ${to} shallow clone ${from}` },
    throughDbt: { timeZoneQuery: 'select current_timezone() as name' },
};

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/common/shipped.ts
var shipped = __webpack_require__(77498);
;// CONCATENATED MODULE: ./src/warehouse/through-dbt/tasks.ts



/** dbt matches names as they were written, not as the warehouse folds them. */
function spelling({ sql, parts }) {
    const written = sql.split('.').map((part) => part.replace(/^["`[]|["`\]]$/g, ''));
    const folded = [parts?.database ?? '', parts?.schema ?? '', parts?.name ?? ''];
    return folded.map((part, index) => {
        const candidate = written[written.length - 3 + index];
        return candidate?.toLowerCase() === part.toLowerCase() ? candidate : part;
    });
}
/** programs/tasks.sql prints this before each answer. */
const MARK = 'statewise-answer ';
/** Jinja cannot catch an error, so each failing task costs a start of dbt. */
const MOST_STARTS = 10;
const START_UP_MS = 120_000;
function answerIn(line) {
    try {
        return { rows: JSON.parse(line.slice(line.indexOf(MARK) + MARK.length)) };
    }
    catch {
        // A dbt that is stopped may leave half a line.
        return { error: 'dbt gave an incomplete answer' };
    }
}
/** Answers the tasks in order, up to and including the first that fails. */
async function runUntilFailure(dbt, context, tasks) {
    const answers = [];
    const overdue = new AbortController();
    let timer = setTimeout(() => overdue.abort(), START_UP_MS + context.timeoutMs);
    const onLine = (line) => {
        if (!line.includes(MARK))
            return;
        answers.push(answerIn(line));
        clearTimeout(timer);
        if (answers.length <= tasks.length)
            timer = setTimeout(() => overdue.abort(), context.timeoutMs);
    };
    const error = await dbt
        .runJinja((0,external_node_fs_.readFileSync)((0,shipped/* shipped */.E)('programs', 'tasks.sql'), 'utf8'), [{ query: 'select 1 as connected' }, ...tasks], onLine, overdue.signal)
        .finally(() => clearTimeout(timer));
    const lines = error
        ?.split('\n')
        .filter((line) => !line.includes(MARK))
        .map((line) => line.trim());
    const cause = overdue.signal.aborted ? sql_runner/* TOO_SLOW */.NV : (lines?.slice(0, 3).join(': ') ?? 'dbt gave no answer');
    if (!answers.shift())
        throw (0,sql_runner/* unreachable */.HB)(context, cause);
    return answers.length < tasks.length ? [...answers, { error: cause }] : answers;
}
async function runTasks(dbt, context, tasks) {
    let answers = [];
    for (let starts = 0; answers.length < tasks.length && starts < MOST_STARTS; starts += 1) {
        answers = answers.concat(await runUntilFailure(dbt, context, tasks.slice(answers.length)));
    }
    return tasks.map((_, index) => answers[index] ?? { error: `${MOST_STARTS} statements before it had failed` });
}
/** Runs SQL over dbt's own connection. */
function dbtRunner(dbt, context) {
    return {
        run: (queries) => runTasks(dbt, context, queries.map((query) => ({ query }))),
        close: () => Promise.resolve(),
    };
}
/** The same connection, with `prefix` before each query. A user's `loaded_at_query` may call a function that writes. */
function readOnly(dbt, prefix) {
    const guarded = (task) => ('query' in task ? { ...task, query: prefix + task.query } : task);
    return {
        ...dbt,
        runJinja: (jinja, tasks, ...rest) => dbt.runJinja(jinja, tasks.map(guarded), ...rest),
    };
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(92857);
;// CONCATENATED MODULE: ./src/warehouse/duckdb/python-process.ts




const answerSchema = schemas/* union */.KCZ([
    schemas/* object */.Ikc({ rows: schemas/* array */.YOg(schemas/* array */.YOg(schemas/* string */.YjP().nullable())), seconds: schemas/* number */.aig() }),
    schemas/* object */.Ikc({ error: schemas/* string */.YjP(), seconds: schemas/* number */.aig() }),
]);
const replySchema = schemas/* union */.KCZ([
    schemas/* object */.Ikc({ refused: schemas/* string */.YjP() }),
    schemas/* object */.Ikc({ answers: schemas/* array */.YOg(answerSchema) }),
]);
/** One Python for all the readings of a run, since starting it takes longer than most of them. */
class PythonProcess {
    hasEnded = false;
    child;
    lines;
    firstLine;
    awaited = 0;
    constructor(python, cwd) {
        this.child = (0,external_node_child_process_.spawn)(python, [(0,shipped/* shipped */.E)('python', 'dbt_statewise', 'duckdb_reader.py')], {
            cwd,
            stdio: ['pipe', 'pipe', 'ignore'],
        });
        // Both events also close the child's output, so a caller that is waiting gets no line.
        for (const event of ['error', 'exit'])
            this.child.on(event, () => (this.hasEnded = true));
        this.child.stdin.on('error', () => { });
        this.child.unref();
        this.lines = (0,external_node_readline_.createInterface)({ input: this.child.stdout })[Symbol.asyncIterator]();
        this.firstLine = this.nextLine();
    }
    /** DuckDB's version. Undefined when this Python cannot run the script. */
    version() {
        return this.firstLine;
    }
    /** Undefined when the process ended without an answer. */
    async ask(request) {
        this.child.stdin.write(`${JSON.stringify(request)}\n`);
        const line = await this.nextLine();
        return line === undefined ? undefined : replySchema.parse(JSON.parse(line));
    }
    /** It also ends by itself if this process is killed, since its input then closes. */
    close() {
        this.hasEnded = true;
        this.child.stdin.end();
    }
    /** Node waits for this Python only while an answer is due. */
    async nextLine() {
        const output = this.child.stdout;
        if (this.awaited++ === 0)
            output.ref();
        const { value } = await this.lines.next();
        if (--this.awaited === 0)
            output.unref();
        return value;
    }
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/common/files.ts
var files = __webpack_require__(38994);
// EXTERNAL MODULE: ./src/common/hash.ts
var hash = __webpack_require__(96941);
;// CONCATENATED MODULE: ./src/warehouse/duckdb/remembered.ts
/** While a DuckDB file has not changed, neither have the hashes of its tables, so they are kept on this machine. */







/** The file starts with three headers, in which DuckDB counts its checkpoints. */
const HEADER_BYTES = 3 * 4096;
const rememberedSchema = schemas/* object */.Ikc({ version: schemas/* string */.YjP(), answers: schemas/* record */.g1P(schemas/* string */.YjP(), answerSchema) });
/**
 * A commit goes either to the write-ahead log or, by a checkpoint, to the file. Undefined while there is
 * such a log, or no file to read. The times show a file that was swapped or restored.
 */
async function versionOf(path, engine) {
    const file = await (0,promises_.open)(path).catch(() => undefined);
    if (!file)
        return undefined;
    try {
        const { buffer } = await file.read(Buffer.alloc(HEADER_BYTES), 0, HEADER_BYTES, 0);
        const { ino, size, mtimeNs, ctimeNs } = await file.stat({ bigint: true });
        if ((0,external_node_fs_.existsSync)(`${path}.wal`))
            return undefined;
        return (0,hash/* hashOf */.qQ)(engine, buffer.toString('base64'), [ino, size, mtimeNs, ctimeNs].join());
    }
    catch {
        return undefined;
    }
    finally {
        await file.close();
    }
}
function readCache(cachePath, version) {
    try {
        const remembered = rememberedSchema.parse(JSON.parse((0,files/* readText */.yR)(cachePath) ?? ''));
        return remembered.version === version ? remembered.answers : {};
    }
    catch {
        return {};
    }
}
/** Runs those of the queries that have not been answered for this very file, by this version of DuckDB (`engine`). */
async function runUnlessRemembered(path, engine, queries, run) {
    const cachePath = (0,external_node_path_.join)((0,files/* cacheDir */.e8)(), `duckdb-${(0,hash/* hexOf */.ZD)(path)}.json`);
    const version = await versionOf(path, engine);
    const known = readCache(cachePath, version);
    const asked = queries.filter((query) => !known[(0,hash/* hashOf */.qQ)(query)]);
    const answers = await run(asked);
    const fresh = asked.map((query, index) => [(0,hash/* hashOf */.qQ)(query), answers[index]]);
    // Another process may have written before the queries got the lock.
    if (version && asked.length > 0 && version === (await versionOf(path, engine))) {
        const kept = Object.fromEntries(fresh.filter(([, answer]) => answer && 'rows' in answer));
        try {
            (0,files/* writeWhole */.f8)(cachePath, JSON.stringify({ version, answers: { ...known, ...kept } }));
        }
        catch {
            // A cache that cannot be written only costs time.
        }
    }
    const all = { ...known, ...Object.fromEntries(fresh) };
    return queries.map((query) => all[(0,hash/* hashOf */.qQ)(query)] ?? { error: 'no answer' });
}

;// CONCATENATED MODULE: ./src/warehouse/duckdb/python-runner.ts






/** With any other key (attachments, extensions, secrets, plugins), only dbt opens the database rightly. */
const PLAIN_KEYS = new Set(['type', 'path', 'database', 'schema', 'threads', 'keep_open', 'retries']);
const MOST_AT_ONCE = 4;
/**
 * Asks through the `duckdb` module of dbt's own Python: the very engine that writes the file, and
 * seconds quicker to start than dbt. Uses `fallback` where that cannot work.
 */
function duckdbPythonRunner(context, { python, askBuild }, fallback) {
    const named = (0,records/* asText */.e1)(context.target.path);
    const isPlainFile = named && !/^(\w{2,})?:/.test(named) && Object.keys(context.target).every((key) => PLAIN_KEYS.has(key));
    if (!python || context.unrendered || !isPlainFile)
        return fallback;
    const path = (0,external_node_path_.resolve)(context.workDir, named);
    let latest = new PythonProcess(python, context.workDir);
    // Ctrl-C in a terminal ends this Python too, so it is started again to record what dbt finished.
    const running = () => latest.hasEnded ? (latest = new PythonProcess(python, context.workDir)) : latest;
    /** Undefined when that Python cannot run the script. */
    async function ask(queries, how) {
        if (queries.length === 0)
            return [];
        const seconds = context.timeoutMs / 1000;
        const request = { path, queries, seconds, tooSlow: sql_runner/* TOO_SLOW */.NV, ...how };
        const ofBuild = await askBuild?.(request);
        const reply = ofBuild ? replySchema.parse(ofBuild) : await running().ask(request);
        if (reply && 'refused' in reply)
            throw (0,sql_runner/* unreachable */.HB)(context, reply.refused);
        return reply?.answers;
    }
    const run = async (queries, how) => (await ask(queries, how)) ?? fallback.run(queries);
    return {
        failsCheaply: true,
        run,
        runWithHeader: async (queries) => (await ask(queries, { withHeader: true })) ?? [],
        async runOnStored(queries) {
            const engine = await running().version();
            const atOnce = Math.min((0,external_node_os_.availableParallelism)(), MOST_AT_ONCE);
            return engine
                ? runUnlessRemembered(path, engine, queries, (asked) => run(asked, { atOnce }))
                : fallback.run(queries);
        },
        close() {
            latest.close();
            return fallback.close();
        },
    };
}

// EXTERNAL MODULE: ./src/common/duration.ts
var duration = __webpack_require__(95541);
;// CONCATENATED MODULE: ./src/warehouse/shared/answers.ts

/** The order of rows counts, since a template may print them as they come. In a listing it does not, since dbt looks relations up by name. */
function hashAnswer({ isListing }, rows) {
    return (0,hash/* hashOf */.qQ)(isListing ? rows.map((row) => JSON.stringify(row)).sort() : rows);
}
/** `settings` are put before each question. */
function answersThrough(runner, settings = '') {
    if (!runner.runWithHeader)
        return undefined;
    return async (questions) => {
        const answers = await runner.runWithHeader?.(questions.map(({ sql }) => settings + sql));
        return questions.map((question, index) => {
            const answer = answers?.[index];
            return answer && 'rows' in answer ? hashAnswer(question, answer.rows) : undefined;
        });
    };
}

// EXTERNAL MODULE: ./src/warehouse/shared/contents.ts
var contents = __webpack_require__(43787);
// EXTERNAL MODULE: ./src/warehouse/shared/scans.ts
var shared_scans = __webpack_require__(20423);
// EXTERNAL MODULE: ./src/warehouse/shared/time-zone.ts
var time_zone = __webpack_require__(49699);
// EXTERNAL MODULE: ./src/parse/sql/analyze.ts + 3 modules
var analyze = __webpack_require__(66825);
;// CONCATENATED MODULE: ./src/warehouse/duckdb/listing.ts
/** Lists the tables, views and functions of every attached database. */



const LISTING = `
  select database_name, schema_name, table_name, 'table', sql,
    (select any_value(type) from duckdb_databases() as d where d.database_name = t.database_name), estimated_size::text
  from duckdb_tables() as t
  union all select database_name, schema_name, view_name, 'view', sql, null, null from duckdb_views()`;
const FUNCTIONS = `
  select database_name, schema_name, function_name, 'function', string_agg(macro_definition, ';' order by macro_definition), null
  from duckdb_functions() where not internal group by 1, 2, 3`;
const COMMENTS = `
  select database_name, schema_name, table_name, string_agg(column_name || ':' || md5(comment), ',' order by column_name)
  from (select database_name, schema_name, table_name, column_name, comment from duckdb_columns()
    union all select database_name, schema_name, table_name, '', comment from duckdb_tables()
    union all select database_name, schema_name, view_name, '', comment from duckdb_views())
  where comment is not null group by 1, 2, 3`;
const SESSION_STATE = ['getvariable', 'current_setting', 'getenv'];
function lookupKey(parts, isFunction = false) {
    return JSON.stringify([parts.map((part) => part?.toLowerCase()), isFunction]);
}
function keyOf({ parts, isFunction }) {
    return lookupKey([parts?.database, parts?.schema, parts?.name], isFunction);
}
function listingQueries(relations) {
    return [LISTING, ...(relations.some(({ isFunction }) => isFunction) ? [FUNCTIONS] : []), COMMENTS];
}
class Listing {
    objects = new Map();
    /** Absent for older versions of DuckDB, which have no comments. */
    comments;
    /** Takes the answers to `listingQueries`. */
    constructor(answers, context) {
        const commented = answers.at(-1);
        if (commented && 'rows' in commented)
            this.comments = new Map(commented.rows.map((row) => [lookupKey(row.slice(0, 3)), row[3]]));
        for (const row of answers.slice(0, -1).flatMap((answer) => (0,sql_runner/* rowsOf */.RO)(answer, context))) {
            const object = objectOf(row);
            this.objects.set(lookupKey(row.slice(0, 3), object.kind === 'function'), object);
        }
    }
    find(relation) {
        return this.objects.get(keyOf(relation));
    }
    appliedTo(relation) {
        return this.comments && { comments: (0,hash/* hashOf */.qQ)(this.comments.get(keyOf(relation))) };
    }
    /** Why a scan may see other rows than dbt does. A view beneath is matched by its last name alone, which can only find too many. */
    whyUnsure(relation) {
        const reached = new Set([this.find(relation)]);
        for (const view of reached) {
            if (view?.kind !== 'view')
                continue;
            const { relations, readsClock, calls } = (0,analyze/* analyzeSql */.T)(view.definition ?? '', 'duckdb');
            if (readsClock)
                return `${view.schema}.${view.name} reads the clock`;
            if (calls.some((parts) => SESSION_STATE.includes(parts.at(-1) ?? '')))
                return `${view.schema}.${view.name} depends on the session that reads it`;
            const names = new Set(relations.map(({ parts }) => parts.at(-1)));
            for (const object of this.objects.values())
                if (names.has(object.name.toLowerCase()))
                    reached.add(object);
        }
        return undefined;
    }
}
function objectOf([, schema, name, kind, definition = null, engine, estimatedRows]) {
    return {
        schema: schema ?? '',
        name: name ?? '',
        kind: kind,
        definition,
        isStored: engine === 'duckdb',
        estimatedRows: Number(estimatedRows ?? Infinity),
    };
}

// EXTERNAL MODULE: ./src/warehouse/shared/functions.ts
var shared_functions = __webpack_require__(42760);
;// CONCATENATED MODULE: ./src/warehouse/duckdb/macros.ts


const MACROS = `select lower(database_name) as d, lower(schema_name) as s, lower(function_name) as n, function_type,
    macro_definition, concat(parameters::text, parameter_types::text) as signature, len(parameters)::text as arity
  from duckdb_functions() where not internal
  union all select lower(database_name), lower(schema_name), lower(type_name), 'type', null, null, '0'
  from duckdb_types() where not internal`;
const RELATIONS = `select lower(database_name) as d, lower(schema_name) as s, lower(table_name) as n, lower(current_database()) as c
  from (select database_name, schema_name, table_name from duckdb_tables()
    union all select database_name, schema_name, view_name from duckdb_views() where not internal)`;
function duckdbFunctions(runner, context, names) {
    let listed;
    async function overloads(calls) {
        const all = (listed ??= (0,sql_runner/* rowsOf */.RO)((await runner.run([MACROS]))[0], context).map(definedOf));
        const found = calls.map(({ parts }) => {
            const named = all.filter(({ name }) => name === parts.at(-1));
            const inSchema = named.filter(({ schema }) => schema === parts.at(-2));
            // In `x.f()`, `x` may be a column and not a schema.
            return inSchema.length > 0 ? inSchema : named;
        });
        const distinct = [...new Set(found.flat())];
        const defaults = await readDefaults(runner, distinct);
        const types = await readTypes(runner, context, distinct.filter(({ kind }) => kind === 'type'));
        const overloadOf = (defined) => {
            const { database, schema, name, kind, body, signature } = defined;
            const overload = { name: `${schema}.${name}`, scope: [database, schema] };
            if (kind === 'type')
                return { ...overload, definition: types.get(defined) ?? '' };
            return {
                ...overload,
                definition: JSON.stringify([kind, body, signature, defaults.get(defined)]),
                body: kind === 'macro' ? `select ${body}` : (body ?? ''),
                untracked: body ? undefined : 'is not a macro, so what it reads cannot be seen',
            };
        };
        return found.map((meant) => meant.map(overloadOf));
    }
    async function relations(reads) {
        const rows = (0,sql_runner/* rowsOf */.RO)((await runner.run([RELATIONS]))[0], context);
        return reads.map((read) => rows.filter((row) => couldMean(read, row)).map(nameOf));
    }
    return (0,shared_functions/* followFunctions */.Tj)({ dialect: 'duckdb', overloads, relations }, names, []);
}
function nameOf([database, schema, name]) {
    return { database: database ?? '', schema: schema ?? '', name: name ?? '' };
}
function definedOf(row) {
    const [, , , kind, body = null, signature = null, arity] = row;
    return { ...nameOf(row), kind: kind ?? '', body, signature, arity: Number(arity) };
}
/** A short name may be completed from the caller's session or from the macro's own schema, so both count. */
function couldMean({ parts, scope }, [database, schema, name, current]) {
    const [last, second, third] = parts.toReversed();
    if (last !== name)
        return false;
    if (third !== undefined)
        return third === database && second === schema;
    const isNear = database === current || database === scope[0];
    if (second === undefined)
        return isNear && (schema === 'main' || schema === scope[1]);
    return (isNear && second === schema) || (second === database && schema === 'main');
}
/** The listing of types leaves out their fields and lengths, which `describe` shows. */
async function readTypes(runner, context, types) {
    const answers = await runner.run(types.map(({ database, schema, name }) => `select column_type from (describe select null::${(0,sql_runner/* quote */.hD)(database, schema, name)})`));
    return new Map(types.map((type, index) => [type, (0,sql_runner/* rowsOf */.RO)(answers[index], context).join()]));
}
/** DuckDB lists no default values, but it prints them when it refuses a call that has too many arguments. */
async function readDefaults(runner, macros) {
    const asked = runner.failsCheaply ? macros.filter(({ body, arity }) => body && arity > 0) : [];
    const answers = await runner.run(asked.map(({ database, schema, name, kind, arity }) => {
        const tooMany = Array.from({ length: arity + 1 }, () => (0,sql_runner/* literal */.eu)(''));
        const call = `${(0,sql_runner/* quote */.hD)(database, schema, name)}(${tooMany.join()})`;
        return `describe select ${kind === 'macro' ? call : `* from ${call}`}`;
    }));
    return new Map(asked.map((macro, index) => {
        const answer = answers[index];
        const lines = answer && 'error' in answer ? answer.error.split('\n') : [];
        return [macro, lines.filter((line) => line.includes(':=')).join()];
    }));
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/warehouse/duckdb/stamps.ts





/** The view that dbt-duckdb puts over the file of an `external` model. */
const WHOLE_FILE = /^CREATE VIEW .*? AS SELECT \* FROM (?:read_\w+\(|["'])/s;
/** Where a column has the name of the alias, DuckDB hashes that column instead of the row. */
function rowAlias(from) {
    return `statewise_${(0,hash/* hexOf */.ZD)(from)}`;
}
/** It leaves out the text form that a source's scan has, which takes several times as long. */
function rowsQuery(from) {
    const alias = rowAlias(from);
    return `select count(*)::text, sum(hash(hash(${alias})))::text from (select * from ${from}) as ${alias}`;
}
/** DuckDB keeps no times, but most writes move a table's segments or change its count of live rows. */
function storageQuery(sql) {
    const segments = "sum(hash(concat_ws(':', row_group_id, column_path, start, count, stats, has_updates, block_id, block_offset)))";
    return `select (select count(*) from ${sql})::text, ${segments}::text from pragma_storage_info(${(0,sql_runner/* literal */.eu)(sql)})`;
}
function outcome(answer) {
    if (answer && 'rows' in answer)
        return answer.rows;
    // Rows that could not be read in time must not count as unchanged.
    return answer?.error === sql_runner/* TOO_SLOW */.NV ? (0,external_node_crypto_.randomUUID)() : 'unreadable';
}
/** The storage stands in for the rows that are not hashed. */
function planTableStamp({ sql }, definition, needsStorage) {
    return {
        queries: [rowsQuery(`${sql} limit ${shared_scans/* SMALL_TABLE_ROWS */.jd}`), ...(needsStorage ? [storageQuery(sql)] : [])],
        scans: 'first-rows',
        // A generated column is computed when it is read.
        readsStored: !/ GENERATED ALWAYS /i.test(definition),
        finish(answers) {
            const [rows, storage] = answers.map(outcome);
            const counted = storage ?? rows;
            const isAllHashed = Array.isArray(rows) && Array.isArray(counted) && Number(counted[0]?.[0]) <= shared_scans/* SMALL_TABLE_ROWS */.jd;
            return (0,hash/* hashOf */.qQ)(definition, rows, isAllHashed ? null : storage);
        },
    };
}
function planViewStamp({ sql, isPlainView }, definition) {
    const { files, relations } = (0,analyze/* analyzeSql */.T)(definition, 'duckdb');
    const plain = (0,hash/* hashOf */.qQ)(definition);
    if (!isPlainView && relations.length === 0 && WHOLE_FILE.test(definition)) {
        return {
            queries: [rowsQuery(sql)],
            scans: 'all-rows',
            finish: (answers) => (0,hash/* hashOf */.qQ)(plain, outcome(answers[0])),
        };
    }
    return {
        queries: files.length > 0 ? [`select 1 from ${sql} limit 0`] : [],
        // A file may be gone, which only reading the view shows.
        finish: ([answer]) => files.length > 0 ? (0,hash/* hashOf */.qQ)(plain, answer && 'rows' in answer ? [] : 'unreadable') : plain,
    };
}

;// CONCATENATED MODULE: ./src/warehouse/duckdb/reader.ts











const TIME_ZONE_QUERY = "select current_setting('TimeZone') as name";
/** The settings that change how values are compared, sorted or computed. */
const RESULT_SETTINGS = [
    'timezone',
    'calendar',
    'default_collation',
    'default_null_order',
    'default_order',
    'integer_division',
    'ieee_floating_point_ops',
    'old_implicit_casting',
    'preserve_identifier_case',
    'binary_as_string',
    'file_search_path',
];
/** The time zone counts only if the profile sets it. Otherwise it is the machine's, and jobs on two machines would rebuild each other's work. */
function sessionQuery({ settings }) {
    const setsZone = Object.keys((0,records/* asRecord */.qY)(settings)).some((name) => name.toLowerCase() === 'timezone');
    const names = RESULT_SETTINGS.filter((name) => setsZone || name !== 'timezone');
    return `select name, value from duckdb_settings() where lower(name) in (${names.map(sql_runner/* literal */.eu).join(', ')}) order by 1`;
}
/** DuckDB 2 obeys some settings that it no longer lists, so the profile's value stands for those. */
function hashSession(listed, { settings }) {
    const names = new Set(listed.map(([name]) => name?.toLowerCase()));
    const unlisted = Object.entries((0,records/* asRecord */.qY)(settings))
        .map(([name, value]) => [name.toLowerCase(), String(value)])
        .filter(([name]) => RESULT_SETTINGS.includes(name) && !names.has(name));
    return (0,hash/* hashOf */.qQ)([...listed, ...unlisted.sort()]);
}
const describe = ({ sql }) => `select column_name, column_type from (describe select * from ${sql})`;
/** A column's type does not show its collation, so any definition that names one counts for every column. */
const COLLATIONS = `select coalesce(md5(string_agg(sql, ';' order by sql)), '')
  from (select sql from duckdb_tables() union all select sql from duckdb_views() where not internal) where sql ilike '%collate%'`;
const DIALECT = {
    settings: "set session TimeZone = 'UTC'; ",
    // The text form tells apart values whose hashes DuckDB combines alike; the plain hash tells NULL from 'NULL'.
    contents(from) {
        const row = rowAlias(from);
        return `select count(*)::text, sum(hash(${row}::text, hash(${row})))::text from (select * from ${from}) as ${row}`;
    },
    columns: describe,
    typedColumns: (relation) => `select column_name, column_type || (${COLLATIONS}) from (${describe(relation)})`,
    readerSettings: '',
    hashOfColumns: (list) => `hash(row(${list})::text, hash(${list}))`,
};
function planStamp(relation, object) {
    const definition = object.definition ?? '';
    if (object.kind === 'view')
        return planViewStamp(relation, definition);
    const needsStorage = object.estimatedRows >= shared_scans/* SMALL_TABLE_ROWS */.jd;
    return object.isStored ? planTableStamp(relation, definition, needsStorage) : undefined;
}
function duckdbReader(runner, context) {
    // `versions` needs more than a Catalog holds, so the listing behind the latest one is kept.
    let listing = new Listing([], context);
    const scans = [];
    /** The keys of the relations whose latest stamp lacks their rows, since a query failed. */
    const unhashed = new Set();
    async function catalog(relations) {
        const [zone, session, ...listed] = await runner.run([
            TIME_ZONE_QUERY,
            sessionQuery(context.target),
            ...listingQueries(relations),
        ]);
        listing = new Listing(listed, context);
        const entries = new Map();
        const planned = [];
        for (const relation of relations) {
            const object = listing.find(relation);
            if (!object)
                continue;
            const entry = { kind: object.kind, stamp: (0,hash/* hashOf */.qQ)(object.definition) };
            const applied = listing.appliedTo(relation);
            if (applied)
                entry.applied = applied;
            entries.set(relation.key, entry);
            const plan = planStamp(relation, object);
            if (plan)
                planned.push({ key: relation.key, entry, plan });
        }
        await readStamps(planned);
        return {
            reader: 'duckdb',
            entries,
            unreadable: new Map(),
            timeZone: (0,time_zone/* zoneOf */.k)(zone && 'rows' in zone ? zone.rows[0]?.[0] : undefined),
            session: hashSession((0,sql_runner/* rowsOf */.RO)(session, context), context.target),
        };
    }
    /** Runs the queries of each plan, and puts the stamps that they give into its entry. */
    async function readStamps(planned) {
        const isStored = ({ readsStored }) => Boolean(readsStored && runner.runOnStored);
        const queries = (stored) => planned.flatMap(({ plan }) => isStored(plan) === stored ? plan.queries.map((query) => DIALECT.settings + query) : []);
        const ofStored = (await runner.runOnStored?.(queries(true))) ?? [];
        const ofOthers = await runner.run(queries(false));
        for (const { key, entry, plan } of planned) {
            const own = (isStored(plan) ? ofStored : ofOthers).splice(0, plan.queries.length);
            entry.stamp = plan.finish(own);
            if (own.some((answer) => 'error' in answer))
                unhashed.add(key);
            else
                unhashed.delete(key);
            if (plan.scans)
                scans.push({ key, of: plan.scans, seconds: (0,duration/* knownSeconds */.f1)(own) });
        }
    }
    function versions(probes, latest) {
        const advice = {
            whyUnsure: (relation) => listing.whyUnsure(relation),
            // A stored table's stamp follows its first million rows, and the query is trusted for the others.
            cheaperSignal: ({ relation, query }) => query && listing.find(relation)?.isStored && !unhashed.has(relation.key)
                ? `select ${(0,sql_runner/* literal */.eu)(latest.entries.get(relation.key)?.stamp ?? '')}`
                : undefined,
            onScan(probe, seconds) {
                if (!advice.cheaperSignal(probe))
                    scans.push({ key: probe.relation.key, of: 'all-rows', seconds });
            },
        };
        return (0,shared_scans/* scanVersions */.Fy)(runner, DIALECT, advice, probes, latest);
    }
    return {
        answers: answersThrough(runner),
        catalog,
        versions,
        scans,
        functions: (names) => duckdbFunctions(runner, context, names),
        checksums: (tables) => (0,contents/* hashTables */.K2)((0,shared_scans/* hasherOf */.Pm)(runner, DIALECT), tables),
        contents: (requests) => (0,contents/* hashContents */.DW)((0,shared_scans/* hasherOf */.Pm)(runner, DIALECT), requests),
        startsDbt: !runner.runWithHeader,
        close: () => runner.close(),
    };
}

;// CONCATENATED MODULE: ./src/warehouse/duckdb/index.ts







function isLocal(target) {
    return !/^(md|motherduck):/.test(String(target.path));
}
/** `a.b` is also table `b` in the default schema of database `a`. */
function completeName(parts, defaultDatabase, target) {
    const [first = '', name = ''] = parts;
    if (parts.length !== 2)
        return parts;
    const attached = [target.attach ?? []]
        .flat()
        .map(records/* asRecord */.qY)
        .map(({ alias, path }) => (0,records/* asText */.e1)(alias) ?? (0,external_node_path_.parse)((0,records/* asText */.e1)(path) ?? '').name);
    const isDatabase = [defaultDatabase, ...attached].some((each) => each.toLowerCase() === first);
    return isDatabase ? [first, 'main', name] : parts;
}
/** A relative path names another file from another folder, as it does for dbt. */
function absentDatabase(target, workDir) {
    const path = (0,records/* asText */.e1)(target.path);
    if (!path || path.includes(':') || (0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(workDir, path)))
        return undefined;
    return {
        why: `The DuckDB file ${(0,external_node_path_.resolve)(workDir, path)} does not exist`,
        fix: 'Is this the folder that dbt runs in?',
    };
}
const duckdb = {
    type: 'duckdb',
    defaultSchema: () => 'main',
    completeName,
    functionMaterializations: ['table_function'],
    sharedSettings: RESULT_SETTINGS,
    singleWriter: isLocal,
    absentDatabase,
    storageOf: ({ materialized, location }, { name }, target) => materialized === 'external'
        ? ((0,records/* asText */.e1)(location) ?? `${(0,records/* asText */.e1)(target.external_root) ?? '.'}/${name}`)
        : undefined,
    workflowNotes: (target) => isLocal(target)
        ? [
            'A DuckDB file does not outlive a hosted runner: change runs-on in the workflows to a self-hosted one. Otherwise every run builds everything, and needs a step that loads the sources first.',
        ]
        : [],
    checkOfCalls: (names) => `select error('a macro may advance a sequence, which no plan does') from duckdb_functions()
    where not internal having bool_or(function_name in (${names.map(sql_runner/* literal */.eu).join(', ')})) and bool_or(macro_definition ilike '%nextval%'); `,
    enforcedConstraints: ['check', 'not_null', 'unique', 'primary_key', 'foreign_key'],
    throughDbt: { timeZoneQuery: TIME_ZONE_QUERY },
    open: (context, dbt) => duckdbReader(duckdbPythonRunner(context, dbt, dbtRunner(dbt, context)), context),
};

;// CONCATENATED MODULE: ./src/warehouse/fabric.ts
const sqlserver = { type: 'sqlserver', macroParent: 'fabric' };
const synapse = { type: 'synapse', macroParent: 'fabric' };

// EXTERNAL MODULE: ./src/warehouse/shared/pg-runner.ts
var pg_runner = __webpack_require__(82731);
;// CONCATENATED MODULE: ./src/warehouse/postgres/connection.ts


/** By sslmode: whether each attempt, in libpq's order, uses TLS. These modes verify no certificate. */
const TLS_ATTEMPTS = {
    disable: [false],
    allow: [false, true],
    prefer: [true, false],
    require: [true],
};
/** dbt's driver takes these settings from the environment, and ours does not. */
const SETTING_VARIABLES = { timezone: 'PGTZ', datestyle: 'PGDATESTYLE' };
/** SET would refuse a search path such as `$user,public`, which dbt accepts. */
function setLocal(name, value) {
    return value ? `select set_config('${name}', ${(0,sql_runner/* literal */.eu)(value)}, true); ` : '';
}
function settingsFromEnvironment() {
    return Object.entries(SETTING_VARIABLES).map(([name, variable]) => {
        const value = process.env[variable];
        return value?.toLowerCase() === 'default' ? '' : setLocal(name, value);
    });
}
/** Undefined when the target has certificates to check or present: libpq's rules for those are left to dbt. */
function postgresRunner(context) {
    const attempts = TLS_ATTEMPTS[(0,sql_runner/* settingOf */.y7)(context, 'sslmode') ?? process.env.PGSSLMODE ?? 'prefer'];
    if (context.unrendered ||
        !attempts ||
        (0,sql_runner/* settingOf */.y7)(context, 'sslcert', 'sslkey', 'sslrootcert') ||
        (0,sql_runner/* settingOf */.y7)(context, 'host')?.includes(','))
        return undefined;
    const [role, searchPath] = [(0,sql_runner/* settingOf */.y7)(context, 'role'), (0,sql_runner/* settingOf */.y7)(context, 'search_path')];
    return (0,pg_runner/* pgRunner */.I)(context, {
        defaultPort: 5432,
        attempts: attempts.map((usesTls) => usesTls && { rejectUnauthorized: false }),
        // `set local` ends with the query, so nothing leaks to other clients of a connection pooler.
        beforeEach: [
            'set transaction read only; ',
            role ? `set local role ${role}; ` : '',
            setLocal('search_path', searchPath),
            ...settingsFromEnvironment(),
        ].join(''),
    });
}

// EXTERNAL MODULE: ./src/warehouse/shared/readings.ts
var shared_readings = __webpack_require__(30572);
// EXTERNAL MODULE: ./src/common/text.ts
var common_text = __webpack_require__(62450);
// EXTERNAL MODULE: ./src/parse/sql/dialects.ts
var dialects = __webpack_require__(7037);
// EXTERNAL MODULE: ./src/parse/sql/scanner.ts + 1 modules
var scanner = __webpack_require__(58640);
// EXTERNAL MODULE: ./src/common/graph.ts
var graph = __webpack_require__(49809);
// EXTERNAL MODULE: ./src/parse/sql/names.ts
var sql_names = __webpack_require__(98868);
;// CONCATENATED MODULE: ./src/warehouse/postgres/objects.ts
/** Reads relations, and all beneath them, from the system catalogues. It takes no lock on any of them. */



/** Empty for a column with its type's collation, as nearly all have. */
const OWN_COLLATION = `coalesce((select ' ' || collname from pg_collation as l, pg_type as t
  where l.oid = attcollation and t.oid = atttypid and attcollation <> typcollation), '')`;
function columnsOf(oid) {
    return `select md5(string_agg(attname || ' ' || format_type(atttypid, atttypmod) || ${OWN_COLLATION}, ',' order by attnum))
    from pg_attribute where attrelid = ${oid} and attnum > 0 and not attisdropped`;
}
/** A column that is dropped and added again has lost its values, with no write and no change of the columns. */
function droppedColumnsOf(oid) {
    return `select string_agg(attnum::text, ',' order by attnum) from pg_attribute where attrelid = ${oid} and attisdropped`;
}
/** The cast cuts each name off at 63 bytes, as PostgreSQL did when it stored the name. */
function nameArray(names) {
    return `array[${[...new Set(names)].map(sql_runner/* literal */.eu).join(', ')}]::name[]`;
}
function storedName(name) {
    return Buffer.from(name)
        .toString('utf8', 0, 63)
        .replace(/\uFFFD$/, '');
}
const dependencies = (view) => `pg_rewrite as w join pg_depend as d
  on d.classid = 'pg_rewrite'::regclass and d.objid = w.oid and w.ev_class = ${view} and w.ev_type = '1'
  and not (d.refclassid = 'pg_class'::regclass and d.refobjid = ${view})`;
/** A materialized view has rows of its own, so nothing counts as beneath it. */
const BENEATH = `select inhrelid as oid from pg_inherits where inhparent = c.oid
  union select d.refobjid from ${dependencies('c.oid')} where c.relkind = 'v' and d.refclassid = 'pg_class'::regclass`;
/** `pg_identify_object` always gives the schema, so the search path does not matter. */
const BOUND_NAMES = `select md5(string_agg(o.identity, ',' order by d.refclassid, d.refobjid, d.refobjsubid))
  from ${dependencies('c.oid')}, pg_identify_object(d.refclassid, d.refobjid, d.refobjsubid) as o`;
const STORAGE = `concat_ws(':', relfilenode, pg_stat_get_tuples_inserted(c.oid),
  pg_stat_get_tuples_updated(c.oid), pg_stat_get_tuples_deleted(c.oid))`;
/** Who may read what: the grants on the table and on its columns, and its row-level security. */
const GRANTS = `concat_ws(':', relrowsecurity, relforcerowsecurity,
  (select string_agg(item::text, ',' order by item::text) from unnest(coalesce(relacl, acldefault('r', relowner))) as item),
  (select string_agg(attname || attacl::text, ',' order by attname) from pg_attribute where attrelid = c.oid),
  (select md5(string_agg(concat_ws(':', polname, polcmd, polpermissive, polroles, polqual, polwithcheck), ',' order by polname))
    from pg_policy where polrelid = c.oid))`;
/** The names of indexes are left out, since dbt makes up new ones. */
const INDEXES = `select md5(string_agg(text, ',' order by text)) from (
  select concat_ws(':', x.relam, indkey, indisunique, indisvalid, indexprs, indpred) as text
  from pg_index join pg_class as x on x.oid = indexrelid where indrelid = c.oid) as each`;
/** For a name without a schema, the search path decides which table is meant. */
function hasNoSchema({ parts, sql }) {
    return parts !== undefined && (0,sql_names/* splitName */.W0)(sql, 'postgres')?.length === 1;
}
function objectsQuery(relations) {
    const names = relations.flatMap(({ parts }) => parts ?? []);
    const bare = relations.filter(hasNoSchema).map(({ sql }) => `to_regclass(${(0,sql_runner/* literal */.eu)(sql)})`);
    return `with recursive reached as (
      select c.oid from pg_class as c join pg_namespace as n on n.oid = relnamespace
      where relkind in ('r', 'p', 'f', 'v', 'm', 'S')
        and relname = any(${nameArray(names.map(({ name }) => name))})
        and (nspname = any(${nameArray(names.map(({ schema }) => schema))})
          or c.oid = any(array[${bare.join(', ')}]::oid[]))
      union
      select b.oid from reached join pg_class as c using (oid), lateral (${BENEATH}) as b)
    select c.oid::text, nspname::text, relname::text, relkind::text,
      concat_ws(':', c.oid, (${columnsOf('c.oid')}),
        case when relkind in ('v', 'm') then (select max(md5(ev_action::text)) from pg_rewrite where ev_class = c.oid)
        else ${STORAGE} end) as definition,
      concat_ws(':', ${STORAGE}, (select xmin from pg_type where oid = reltype)) as storage,
      case when relkind = 'v' then (${BOUND_NAMES}) end as bound_names,
      (select string_agg(b.oid::text, ',' order by b.oid) from (${BENEATH}) as b) as beneath,
      ${GRANTS} as grants,
      (${INDEXES}) as indexes,
      (select md5(string_agg(objsubid || ':' || md5(description), ',' order by objsubid)) from pg_description
        where objoid = c.oid and classoid = 'pg_class'::regclass) as comments,
      pg_table_is_visible(c.oid)::text as is_on_path,
      (${droppedColumnsOf('c.oid')}) as dropped_columns
    from reached join pg_class as c using (oid) join pg_namespace as n on n.oid = relnamespace`;
}
class PgObjects {
    byOid = new Map();
    byName = new Map();
    constructor(rows) {
        for (const row of rows) {
            const text = (index) => row[index] ?? '';
            const object = {
                oid: text(0),
                schema: text(1),
                name: text(2),
                relkind: text(3),
                definition: text(4),
                storage: text(5),
                boundNames: row[6] ?? null,
                beneath: row[7]?.split(',') ?? [],
                grants: row[8] ?? null,
                indexes: row[9] ?? null,
                comments: row[10] ?? null,
                droppedColumns: row[12] ?? null,
            };
            this.byOid.set(object.oid, object);
            this.byName.set(`${object.schema}\0${object.name}`, object);
            if (row[11] === 'true')
                this.byName.set(`\0${object.name}`, object);
        }
    }
    /** The relation first, then all beneath it at any depth. Empty if it is missing. */
    tree(relation) {
        const { parts, isFunction } = relation;
        if (!parts || isFunction)
            return [];
        const schema = hasNoSchema(relation) ? '' : storedName(parts.schema);
        const root = this.byName.get(`${schema}\0${storedName(parts.name)}`);
        if (!root)
            return [];
        return [...(0,graph/* reachable */.Gq)([root], ({ beneath }) => beneath.flatMap((oid) => this.byOid.get(oid) ?? []))];
    }
}
function viewsOnQuery(names) {
    const pairs = names.map(({ schema, name }) => `(${(0,sql_runner/* literal */.eu)(schema)}, ${(0,sql_runner/* literal */.eu)(name)})`);
    return `with recursive bound(oid, is_given) as (
      select c.oid, true from pg_class as c join pg_namespace as n on n.oid = relnamespace
        where (nspname::text, relname::text) in (values ${pairs.join(', ')})
      union
      select r.ev_class, false from bound join pg_depend as d on d.refobjid = bound.oid and d.classid = 'pg_rewrite'::regclass
        join pg_rewrite as r on r.oid = d.objid where r.ev_class <> bound.oid)
    select current_database()::text, nspname::text, relname::text
    from bound join pg_class as c using (oid) join pg_namespace as n on n.oid = relnamespace where not is_given`;
}

;// CONCATENATED MODULE: ./src/warehouse/postgres/types.ts
/** What SQL depends on through a cast, a collation or a text search. Each query gives a schema, a name and a definition. */

/** A type counts with all that it is made of: its labels, attributes, base type and elements, at any depth. */
function typesQuery(names) {
    return `with recursive parts as (
      select t.oid as named, t.oid from pg_type as t
      where typname = any(${nameArray(names)}) and typnamespace <> 'pg_catalog'::regnamespace
      union
      select named, part from parts join pg_type as t using (oid), unnest(array[typbasetype, typelem]
        || array(select atttypid from pg_attribute where attrelid = typrelid and attnum > 0)
        || array(select rngsubtype from pg_range where rngtypid = t.oid)) as part)
    select nspname::text, whole.typname::text, md5(string_agg(concat_ws(':', t.typname, format_type(t.typbasetype, t.typtypmod),
        (select string_agg(enumlabel, ',' order by enumsortorder) from pg_enum where enumtypid = t.oid),
        (select string_agg(attname || ' ' || format_type(atttypid, atttypmod), ',' order by attnum) from pg_attribute
          where attrelid = t.typrelid and attnum > 0 and not attisdropped),
        (select string_agg(pg_get_constraintdef(c.oid), ',' order by conname) from pg_constraint as c where contypid = t.oid)),
      ';' order by t.typname))
    from parts join pg_type as t using (oid) join pg_type as whole on whole.oid = named
      join pg_namespace as n on n.oid = whole.typnamespace
    group by 1, 2
    union all
    select nspname::text, collname::text, md5((to_jsonb(c) - 'oid' - 'collowner' - 'collnamespace')::text)
    from pg_collation as c join pg_namespace as n on n.oid = collnamespace
    where collname = any(${nameArray(names)}) and nspname <> 'pg_catalog'`;
}
/** These functions take a configuration's name, which may be computed, so each depends on every configuration. */
const SEARCHES_TEXT = /^(?:\w*to_ts(?:vector|query)|ts_(?:headline|lexize|debug))$/;
const TEXT_SEARCH_QUERY = `select 'pg_catalog' as schema, 'text search' as name, md5(concat(
    (select string_agg(concat_ws(':', cfgname, maptokentype, dictname), ',' order by cfgname, cfgnamespace, maptokentype, mapseqno)
      from pg_ts_config_map join pg_ts_config as c on c.oid = mapcfg join pg_ts_dict as d on d.oid = mapdict),
    (select string_agg(concat_ws(':', dictname, dictinitoption), ',' order by dictname, dictnamespace) from pg_ts_dict)))`;

;// CONCATENATED MODULE: ./src/warehouse/postgres/functions.ts






/** Makes PostgreSQL print every name of the user's with its schema. */
const FULL_NAMES = 'set local search_path = pg_catalog; ';
const SESSION = `select to_json(current_schemas(false))::text as path, current_user::text as role, current_database()::text as name`;
/** Extensions' functions that are not declared IMMUTABLE, yet read no table. */
const READS_NO_TABLE = /^(?:uuid_generate_v\w+|gen_random_uuid|gen_random_bytes|gen_salt|unaccent)$/;
const BEYOND_A_QUERY = (0,common_text/* wordSet */.dD)(`execute insert update delete merge call do create alter drop truncate copy
  refresh grant revoke set set_config setval reset show explain`);
/** An aggregate's body is given as calls of the functions that it is made of. */
function overloadsQuery(names) {
    return `${FULL_NAMES}select nspname::text, proname::text, lanname::text, prokind::text, provolatile::text,
      (select extversion from pg_depend join pg_extension as e on e.oid = refobjid
        where classid = 'pg_proc'::regclass and objid = p.oid and deptype = 'e') as extension,
      case when prokind <> 'a' then pg_get_functiondef(p.oid)
        else concat_ws(':', pg_get_function_arguments(p.oid), to_jsonb(a) - 'aggtranstype' - 'aggmtranstype' - 'aggsortop') end as definition,
      case when prokind <> 'a' then prosrc
        else (select 'select ' || string_agg(part::text || '()', ', ') from unnest(array[aggtransfn, aggfinalfn,
          aggcombinefn, aggserialfn, aggdeserialfn, aggmtransfn, aggminvtransfn, aggmfinalfn]) as part
          where part::oid <> 0) end as source,
      pg_get_expr(proargdefaults, 0) as defaults,
      (select substr(setting, 13) from unnest(proconfig) as setting where setting like 'search\\_path=%') as path
    from pg_proc as p join pg_namespace as n on n.oid = pronamespace join pg_language as l on l.oid = prolang
      left join pg_aggregate as a on aggfnoid = p.oid
    where proname = any(${nameArray(names)}) and prokind <> 'p' and nspname not in ('pg_catalog', 'information_schema')`;
}
function relationsQuery(names) {
    return `select nspname::text, relname::text from pg_class join pg_namespace as n on n.oid = relnamespace
    where relname = any(${nameArray(names)}) and relkind in ('r', 'p', 'f', 'v', 'm', 'S')`;
}
function postgresFunctions(ask, names) {
    let session = { path: [], role: '', database: '' };
    const lastPart = ({ parts }) => storedName(parts.at(-1) ?? '');
    const schemasOf = ({ parts, scope }) => parts.length > 1 ? parts.slice(-2, -1).map(storedName) : (scope ?? session.path);
    async function overloads(calls) {
        const wanted = calls.map(lastPart);
        const [[[path, role, database] = []] = [], rows = [], types = [], textSearch = []] = await ask(SESSION, overloadsQuery(wanted), FULL_NAMES + typesQuery(wanted), ...(wanted.some((name) => SEARCHES_TEXT.test(name)) ? [TEXT_SEARCH_QUERY] : []));
        session = { path: JSON.parse(path ?? '[]'), role: role ?? '', database: database ?? '' };
        return calls.map((call) => {
            const isMeant = ([schema, name]) => name === lastPart(call) && schemasOf(call).includes(schema ?? '');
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
    async function relations(reads) {
        const [rows = []] = await ask(relationsQuery(reads.map(lastPart)));
        return reads.map((read) => {
            const name = lastPart(read);
            const schema = [...(read.parts.length > 1 ? [] : ['pg_catalog']), ...schemasOf(read)].find((each) => rows.some((row) => row[0] === each && row[1] === name));
            return schema === undefined ? [] : [{ database: session.database, schema, name }];
        });
    }
    return (0,shared_functions/* followFunctions */.Tj)({ dialect: 'postgres', overloads, relations }, names, null);
}
function overloadOf(row, callersPath, role) {
    const [schema, name, language, kind, volatility, extension, text, source, defaults, path] = row;
    const overload = {
        name: `${schema}.${name}`,
        definition: `${text}\n${extension}`,
        scope: typeof path === 'string' ? schemasIn(path, role) : callersPath,
        body: `select ${defaults ?? ''}`,
    };
    if (kind === 'a')
        return { ...overload, body: source ?? '' };
    if (language === 'sql' || language === 'plpgsql') {
        // A body in the standard's form is stored parsed, and shows only in the whole definition.
        const body = source || /^(?:BEGIN ATOMIC|RETURN )[^]*/m.exec(text ?? '')?.[0];
        return { ...overload, body: `${overload.body};\n${body}`, untracked: troubleIn(body, language) };
    }
    const isCompiled = language === 'internal' || (language === 'c' && extension !== null);
    if (isCompiled && (volatility === 'i' || READS_NO_TABLE.test(name ?? '')))
        return overload;
    return { ...overload, untracked: `is written in ${language}, so what it reads cannot be seen` };
}
function troubleIn(body, language) {
    const tokens = body === undefined ? undefined : (0,scanner/* scan */.S)(body, (0,dialects/* rulesOf */.f)('postgres'));
    if (!tokens)
        return 'has a body that cannot be read';
    const word = tokens
        .flatMap(({ kind, text }, at) => kind === 'word' && tokens[at - 1]?.text !== '.' ? text.toLowerCase() : [])
        // In PL/pgSQL, `table t` can stand where the scanner does not expect a query.
        .find((each) => BEYOND_A_QUERY.has(each) || (each === 'table' && language === 'plpgsql'));
    return word && `uses ${word.toUpperCase()}, so what it reads cannot be followed`;
}
function schemasIn(path, role) {
    return [...path.matchAll(/"((?:[^"]|"")*)"|[^\s,]+/g)]
        .map(([bare, quoted]) => quoted?.replaceAll('""', '"') ?? bare.toLowerCase())
        .map((schema) => (schema === '$user' ? role : schema));
}

;// CONCATENATED MODULE: ./src/warehouse/postgres/visibility.ts
/** Finds the sources whose rows depend on the session, so that a scan says nothing of what dbt will see. */




const SYSTEM_SCHEMAS = ['pg_catalog', 'information_schema'];
/** For each view: its SQL, and a table beneath it whose policies apply to the role that the view reads as. */
function detailsQuery(oids) {
    return `${FULL_NAMES}select c.oid::text, row_security_active(c.oid)::text as restricted,
      case when c.relkind = 'v' then pg_get_viewdef(c.oid) end as sql,
      (select min(t.oid::regclass::text) from pg_rewrite as w
        join pg_depend as d on d.classid = 'pg_rewrite'::regclass and d.objid = w.oid and d.refclassid = 'pg_class'::regclass
        join pg_class as t on t.oid = d.refobjid join pg_roles as r on r.oid = c.relowner
        where w.ev_class = c.oid and c.relkind = 'v' and t.relrowsecurity and not (r.rolsuper or r.rolbypassrls)
          and (t.relforcerowsecurity or not pg_has_role(r.oid, t.relowner, 'usage'))) as restricted_beneath
    from pg_class as c where c.oid = any('{${oids.join()}}'::oid[]) and (c.relkind = 'v' or c.relrowsecurity)`;
}
/** By oid: why this object, or anything that reads it, may show dbt other rows than it shows a scan. */
async function findSessionBound(ask, objects) {
    const checked = new Map();
    // What a function reads may depend on the session too, so it is checked in the next round.
    for (let level = objects; level.length > 0;) {
        const findings = await checkEach(ask, level);
        const reads = [...findings.values()].flatMap((finding) => finding.reads);
        const listed = new PgObjects((reads.length > 0 && (await ask(objectsQuery(reads)))[0]) || []);
        const treesOf = (relations) => relations.flatMap((each) => listed.tree(each));
        for (const [oid, finding] of findings)
            checked.set(oid, { why: finding.why, beneath: treesOf(finding.reads) });
        level = treesOf(reads).filter(({ oid }) => !checked.has(oid));
    }
    const oidsBeneath = (oid) => checked.get(oid)?.beneath.map((each) => each.oid) ?? [];
    const whyOf = (oid) => [...(0,graph/* reachable */.Gq)([oid], oidsBeneath)].map((each) => checked.get(each)?.why).find(Boolean);
    return new Map(objects.map(({ oid }) => [oid, whyOf(oid)]));
}
/** By oid. */
async function checkEach(ask, objects) {
    const [rows = []] = await ask(detailsQuery([...new Set(objects.map(({ oid }) => oid))]));
    const details = new Map(rows.map((row) => [row[0], { row, analysis: (0,analyze/* analyzeSql */.T)(row[2] ?? '', 'postgres') }]));
    // Under FULL_NAMES, only a built-in function is printed without its schema.
    const ownCalls = [...details.values()].flatMap(({ analysis }) => analysis.calls.filter((parts) => parts.length > 1));
    const functions = await postgresFunctions(ask, ownCalls);
    const readsOf = (parts) => {
        const followed = functions.get(parts.join('.'));
        return followed && 'reads' in followed ? followed.reads.map((read) => ({ key: read.sql, ...read })) : [];
    };
    return new Map(objects.map(({ oid, schema, name }) => {
        const detail = details.get(oid);
        const why = SYSTEM_SCHEMAS.includes(schema)
            ? 'is a system catalogue, which every build changes'
            : detail && whySessionBound(detail.row, detail.analysis, functions);
        const reads = detail?.analysis.calls.flatMap(readsOf) ?? [];
        return [oid, { why: why && `${schema}.${name} ${why}`, reads }];
    }));
}
function whySessionBound([, restricted, , restrictedBeneath], analysis, functions) {
    if (restricted === 'true')
        return 'has row-level security, so dbt may see other rows';
    if (restrictedBeneath)
        return `reads ${restrictedBeneath}, which has row-level security`;
    const called = analysis.calls.flatMap((parts) => functions.get(parts.join('.')) ?? []);
    for (const each of [analysis, ...called]) {
        if ('doubt' in each)
            return `cannot be followed: ${each.doubt.why}`;
        if (each.readsClock)
            return 'reads the clock';
        if (each.readsSession)
            return 'depends on who reads it';
    }
    // A view records no dependency on a system table, so only its SQL shows one.
    const system = analysis.relations.find(({ parts }) => parts.length === 1);
    // A user's table function is opaque to the scanner, but it has been followed above.
    const isFollowed = (text) => [...functions.keys()].some((name) => text.startsWith(`${name}(`));
    const unseen = system?.sql ?? analysis.opaque.find((text) => !isFollowed(text));
    return unseen && `reads ${unseen}`;
}

;// CONCATENATED MODULE: ./src/warehouse/postgres/reader.ts










const reader_TIME_ZONE_QUERY = "select current_setting('TimeZone') as name, extract(timezone from current_timestamp)::text as seconds";
/** The settings that change how values are read from text, computed or printed. */
const SESSION_QUERY = `select name, setting from pg_settings where lower(name) in ('timezone', 'timezone_abbreviations',
  'datestyle', 'intervalstyle', 'extra_float_digits', 'bytea_output', 'lc_monetary', 'lc_numeric', 'lc_time',
  'default_text_search_config', 'standard_conforming_strings', 'transform_null_equals', 'array_nulls') order by 1`;
const KINDS = { v: 'view', m: 'materialized view' };
/** The kinds whose rows are stored here, each with the transaction that wrote it. */
const STORED_KINDS = ['r', 'p', 'm'];
const ROW_HASH = 'sum(hashtextextended(row(statewise_row.*)::text, 0))';
function functionsQuery(functions) {
    return `select nspname::text, proname::text, string_agg(p.oid || md5(prosrc), ':' order by p.oid)
    from pg_proc as p join pg_namespace as n on n.oid = pronamespace
    where proname = any(${nameArray(functions.map(({ parts }) => parts?.name ?? ''))}) group by 1, 2`;
}
const oidOf = (sql) => `${(0,sql_runner/* literal */.eu)(sql)}::regclass`;
const contentsQuery = (from) => `select count(*)::text, ${ROW_HASH}::text from ${from} as statewise_row`;
/**
 * Hashes the rows of a small table. In a large one it reads only `xmin`, which every insert and update
 * renews, and which takes a fifth of the time. A dropped column or another expression of a virtual one
 * changes values and no `xmin`, so those count too.
 */
function changesQuery(sql) {
    const oid = oidOf(sql);
    const expressions = `select md5(string_agg(adbin::text, ',' order by adnum)) from pg_attrdef
    join pg_attribute on attrelid = adrelid and attnum = adnum where adrelid = ${oid} and attgenerated = 'v'`;
    const writers = `select count(*)::text, concat_ws(':', sum(hashtextextended(xmin::text, tableoid::bigint)),
    (${droppedColumnsOf(oid)}), (${expressions})) from ${sql}`;
    return `with statewise_size as (select count(*) > ${shared_scans/* SMALL_TABLE_ROWS */.jd} as is_large
      from (select from ${sql} limit ${shared_scans/* SMALL_TABLE_ROWS */.jd + 1}) as first_rows)
    select * from (${contentsQuery(sql)}) as small where not (select is_large from statewise_size)
    union all select * from (${writers}) as large where (select is_large from statewise_size)`;
}
/**
 * Counts the rows by the transaction that wrote them. Any write changes that, and VACUUM FULL, CLUSTER and the
 * statistics do not. It gives no row where a policy may hide some.
 */
function scannedStampQuery(sql) {
    const oid = oidOf(sql);
    return `select ${oid}::oid::text, (${columnsOf(oid)}), (${droppedColumnsOf(oid)}), md5(string_agg(writer, ',' order by writer))
    from (select concat_ws(':', tableoid, xmin, count(*)) as writer from ${sql} group by tableoid, xmin) as writers
    having not row_security_active(${oid})`;
}
/** The order of an enum's labels and the names of a composite's attributes show in neither the rows nor the type's name. */
function typePartsQuery(oid) {
    return `select md5(string_agg(part, ',' order by c.attnum, place))
    from pg_attribute as c join pg_type as own on own.oid = c.atttypid
      join pg_type as t on t.oid in (own.oid, own.typelem, own.typbasetype),
      lateral (select enumlabel::text, enumsortorder from pg_enum where enumtypid = t.oid
        union all select attname::text, attnum from pg_attribute where attrelid = t.typrelid and attnum > 0) as parts(part, place)
    where c.attrelid = ${oid} having count(*) > 0`;
}
function writesOf(tree) {
    return (0,hash/* hashOf */.qQ)(tree.map(({ oid, relkind, definition, storage }) => [oid, relkind === 'v' ? definition : storage]));
}
/**
 * The write counters lag and reset, so they never vouch for a source. In a stamp they only add a
 * reason to build. A materialized view's stamp leaves them out: it changes only when it is replaced.
 */
function entryOf(object, beneath) {
    const own = (0,hash/* hashOf */.qQ)(object.definition);
    // A view follows a table that is renamed, whereas dbt would bind it to the table that has the name now.
    const more = object.relkind === 'v'
        ? (object.boundNames ?? [])
        : [
            ...beneath.map(({ definition }) => definition),
            ...(object.droppedColumns ? [object.droppedColumns] : []),
        ];
    return {
        kind: KINDS[object.relkind] ?? 'table',
        stamp: more.length > 0 ? (0,hash/* hashOf */.qQ)(own, more) : own,
        writes: writesOf([object, ...beneath]),
        applied: {
            grants: (0,hash/* hashOf */.qQ)(object.grants),
            indexes: (0,hash/* hashOf */.qQ)(object.indexes),
            comments: (0,hash/* hashOf */.qQ)(object.comments),
        },
    };
}
function postgresReader(runner, context) {
    const limit = `set local statement_timeout = ${Math.ceil(context.timeoutMs)}; `;
    // JIT is off, since compiling a catalogue query takes longer than running it.
    const lookup = `${limit}set local jit = off; `;
    const ask = async (...queries) => (await runner.run(queries.map((query) => lookup + query))).map((answer) => (0,sql_runner/* rowsOf */.RO)(answer, context));
    const dialect = {
        settings: `${limit}set local timezone = 'UTC'; set local datestyle = 'ISO'; set local extra_float_digits = 3; `,
        contents: contentsQuery,
        columns: ({ sql }) => `${columnsOf(oidOf(sql))} union all ${typePartsQuery(oidOf(sql))}`,
        typedColumns: ({ sql }) => `${lookup}select attname::text,
        format_type(atttypid, atttypmod) || ${OWN_COLLATION} || coalesce((${typePartsQuery(oidOf(sql))}), '')
      from pg_attribute where attrelid = ${oidOf(sql)} and attnum > 0 and not attisdropped order by attnum`,
        readerSettings: `${limit}set local extra_float_digits = 3; `,
        hashOfColumns: (list) => `hashtextextended(row(${list})::text, 0)`,
    };
    // `versions` needs more than a Catalog holds, so the objects behind the latest one are kept.
    let objects = new PgObjects([]);
    const scans = [];
    async function catalog(relations) {
        const [[zone = []] = [], session, listed = [], functions = []] = await ask(reader_TIME_ZONE_QUERY, SESSION_QUERY, objectsQuery(relations), functionsQuery(relations.filter(({ isFunction }) => isFunction)));
        objects = new PgObjects(listed);
        const entries = new Map();
        for (const relation of relations) {
            const { key, parts, isFunction } = relation;
            const [object, ...beneath] = objects.tree(relation);
            if (object)
                entries.set(key, entryOf(object, beneath));
            if (!parts || !isFunction)
                continue;
            const row = functions.find(([schema, name]) => schema === parts.schema && name === storedName(parts.name));
            if (row)
                entries.set(key, { kind: 'function', stamp: (0,hash/* hashOf */.qQ)(row[2]) });
        }
        return {
            reader: 'postgres',
            entries,
            unreadable: new Map(),
            timeZone: (0,time_zone/* zoneOf */.k)(zone[0], zone[1]),
            session: (0,hash/* hashOf */.qQ)(session),
        };
    }
    async function versions(probes, listed) {
        const known = objects;
        const scanned = probes.filter((probe) => !(0,shared_readings/* decidesAlone */.zZ)(probe));
        const sessionBound = await findSessionBound(ask, scanned.flatMap(({ relation }) => known.tree(relation)));
        const advice = {
            whyUnsure: (relation) => known
                .tree(relation)
                .map(({ oid }) => sessionBound.get(oid))
                .find(Boolean),
            cheaperSignal: ({ relation }) => relation.parts && known.tree(relation).every(({ relkind }) => STORED_KINDS.includes(relkind))
                ? changesQuery(relation.sql)
                : undefined,
            onScan: ({ relation }, seconds) => scans.push({ key: relation.key, of: 'all-rows', seconds }),
        };
        const readings = await (0,shared_scans/* scanVersions */.Fy)(runner, dialect, advice, probes, listed);
        await renewWrites(probes.map(({ relation }) => relation), listed);
        return readings;
    }
    /**
     * A loader's counters can arrive seconds after its commit, so they are read again after the scans.
     * That hides nothing: a write that lasts shows in the next scan, and undoing one moves them again.
     */
    async function renewWrites(relations, listed) {
        if (relations.length === 0)
            return;
        const latest = new PgObjects((await ask(objectsQuery(relations)))[0] ?? []);
        for (const relation of relations) {
            const entry = listed.entries.get(relation.key);
            if (entry?.writes)
                entry.writes = writesOf(latest.tree(relation));
        }
    }
    async function scannedStamps(tables) {
        const stored = tables.filter((table) => {
            const tree = objects.tree(table);
            return tree.length > 0 && tree.every(({ relkind }) => relkind === 'r' || relkind === 'p');
        });
        const answers = await runner.run(stored.map(({ sql }) => limit + scannedStampQuery(sql)));
        return new Map(stored.flatMap(({ key }, index) => {
            const answer = answers[index];
            return answer && 'rows' in answer && answer.rows.length > 0 ? [[key, (0,hash/* hashOf */.qQ)(answer.rows)]] : [];
        }));
    }
    return {
        answers: answersThrough(runner, lookup),
        scannedStamps,
        async viewsOn(names) {
            const [rows = []] = await ask(viewsOnQuery(names));
            return rows.map(([database, schema, name]) => ({
                database: database ?? '',
                schema: schema ?? '',
                name: name ?? '',
            }));
        },
        catalog,
        versions,
        scans,
        functions: (names) => postgresFunctions(ask, names),
        checksums: (tables) => (0,contents/* hashTables */.K2)((0,shared_scans/* hasherOf */.Pm)(runner, dialect), tables),
        contents: (requests) => (0,contents/* hashContents */.DW)((0,shared_scans/* hasherOf */.Pm)(runner, dialect), requests),
        startsDbt: !runner.runWithHeader,
        close: () => runner.close(),
    };
}

;// CONCATENATED MODULE: ./src/warehouse/postgres/index.ts





/** Only a first guess: the reader asks the server what a name without a schema means. */
function firstSchemaOfPath(target) {
    const user = (0,records/* asText */.e1)(target.role ?? target.user) ?? '';
    // The default path starts with the user's own schema, which exists if dbt builds into it.
    const path = (0,records/* asText */.e1)(target.search_path) ?? (user === target.schema ? '$user' : 'public');
    const first = path.split(',')[0]?.trim() ?? '';
    return /^"?\$user"?$/.test(first) ? (0,sql_runner/* quote */.hD)(user) : first;
}
const postgres = {
    type: 'postgres',
    cosmeticConfig: ['indexes'],
    dropsViews: () => true,
    // Only dbt refreshes a materialized view here.
    traits: (traits) => ({ ...traits, selfRefreshing: false }),
    defaultSchema: firstSchemaOfPath,
    enforcedConstraints: ['check', 'not_null', 'unique', 'primary_key', 'foreign_key'],
    writing: { limitStatement: (ms) => `set local statement_timeout = ${ms}`, schemasLackDatabase: true },
    readOnlyPrefix: 'set transaction read only; ',
    throughDbt: { timeZoneQuery: reader_TIME_ZONE_QUERY, builtInNamespaces: ['pg_catalog'] },
    open: (context, dbt) => postgresReader(postgresRunner(context) ?? dbtRunner(dbt, context), context),
};

// EXTERNAL MODULE: ./src/warehouse/redshift/connection.ts
var connection = __webpack_require__(25925);
;// CONCATENATED MODULE: ./src/warehouse/redshift/index.ts



const redshift = {
    type: 'redshift',
    macroParent: 'postgres',
    dropsViews: (config) => config.bind !== false,
    open(context, dbt) {
        const viaDbt = dbtRunner(dbt, context);
        const native = (0,connection/* redshiftRunner */.A)(context, viaDbt);
        const scans = [];
        const load = async () => (await __webpack_require__.e(/* import() */ 63).then(__webpack_require__.bind(__webpack_require__, 25063))).redshiftReader(native ?? viaDbt, context, scans);
        return onFirstUse(load, { scans, startsDbt: !native }, ['checksums', 'contents']);
    },
    writing: { limitStatement: (ms) => `set statement_timeout = ${ms}`, schemasLackDatabase: true },
    throughDbt: { timeZoneQuery: connection/* TIME_ZONE_QUERY */.g, builtInNamespaces: ['pg_catalog'] },
};

// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/secrets.ts
var secrets = __webpack_require__(7168);
;// CONCATENATED MODULE: ./src/warehouse/snowflake/connection/tokens.ts



/** Holds the CI job's identity token for dbt, whose profile reads it with `env_var`. */
const ID_TOKEN_VARIABLE = 'SNOWFLAKE_ID_TOKEN';
const ID_TOKEN_AUDIENCE = 'snowflakecomputing.com';
const given = new Set();
/** Puts the token where dbt's profile finds it, and returns that change to the environment. */
function giveToDbt(token) {
    (0,secrets/* addSecret */.C)(token);
    for (const each of [process.env[ID_TOKEN_VARIABLE], token])
        if (each)
            given.add(each);
    process.env[ID_TOKEN_VARIABLE] = token;
    return { [ID_TOKEN_VARIABLE]: token };
}
function authenticatorOf(target) {
    return (0,records/* asText */.e1)(target.authenticator)?.toLowerCase() ?? '';
}
function usesOidc(target) {
    return (authenticatorOf(target) === 'workload_identity' &&
        (0,records/* asText */.e1)(target.workload_identity_provider)?.toUpperCase() === 'OIDC');
}
/** A token that was given to dbt earlier may have expired, so it does not count as the target's own. */
function needsIdToken(target) {
    const token = (0,records/* asText */.e1)(target.token);
    return (usesOidc(target) && (token === undefined || token === process.env[ID_TOKEN_VARIABLE] || given.has(token)));
}
function exchangesToken(target) {
    return authenticatorOf(target) === 'oauth' && Boolean(target.oauth_client_id && target.oauth_client_secret);
}
function signsInWithToken(target) {
    // Node's fetch ignores the proxy that dbt would use for the exchange.
    const isProxied = target.protocol !== 'http' && Boolean(process.env.HTTPS_PROXY || process.env.https_proxy);
    if (exchangesToken(target) && isProxied)
        return false;
    // To dbt, `jwt` means an OAuth access token.
    return usesOidc(target) || ['oauth', 'jwt', 'programmatic_access_token'].includes(authenticatorOf(target));
}
/** Called for each login, because identity and access tokens last only minutes. */
async function tokenOptions(target, context) {
    if (usesOidc(target)) {
        const fresh = needsIdToken(target) ? await context.idToken?.(ID_TOKEN_AUDIENCE) : undefined;
        const fix = 'Set `token`, or run the Action in a job with the permission `id-token: write`.';
        const token = required(fresh ?? target.token, context, fix);
        return { authenticator: 'WORKLOAD_IDENTITY', workloadIdentityProvider: 'OIDC', token };
    }
    if (authenticatorOf(target) === 'programmatic_access_token')
        return {
            authenticator: 'PROGRAMMATIC_ACCESS_TOKEN',
            token: required(target.token ?? target.password, context),
        };
    const token = required(target.token, context);
    return {
        authenticator: 'OAUTH',
        token: exchangesToken(target) ? await exchange(token, target, context) : token,
    };
}
function required(token, { profileFile }, fix = 'Set `token`.') {
    (0,secrets/* addSecret */.C)(token);
    if (token)
        return token;
    throw new errors/* StatewiseError */.gN('bad-profile', `The Snowflake target in ${profileFile} has no token to sign in with.`, fix);
}
async function exchange(refreshToken, target, { timeoutMs }) {
    const host = target.host ?? `${target.account.replaceAll('_', '-')}.snowflakecomputing.com`;
    const origin = `${target.protocol ?? 'https'}://${host}${target.port ? `:${target.port}` : ''}`;
    const client = Buffer.from(`${target.oauth_client_id}:${target.oauth_client_secret}`).toString('base64');
    (0,secrets/* addSecret */.C)(client);
    const response = await fetch(`${origin}/oauth/token-request`, {
        method: 'POST',
        headers: { authorization: `Basic ${client}` },
        // Snowflake requires a redirect_uri here, and never calls it.
        body: new URLSearchParams({
            grant_type: 'refresh_token',
            refresh_token: refreshToken,
            redirect_uri: 'http://localhost:9999',
        }),
        redirect: 'error',
        signal: AbortSignal.timeout(timeoutMs),
    });
    const answer = (0,records/* asRecord */.qY)(await response.json().catch(() => undefined));
    const token = (0,records/* asText */.e1)(answer.access_token);
    (0,secrets/* addSecret */.C)(token);
    if (token)
        return token;
    const cause = (0,records/* asText */.e1)(answer.error) ?? `HTTP ${response.status}`;
    throw Object.assign(new Error(`the refresh token was not exchanged: ${cause}`), { code: 'oauth' });
}

// EXTERNAL MODULE: ./src/common/public-text.ts
var public_text = __webpack_require__(39582);
// EXTERNAL MODULE: external "node:async_hooks"
var external_node_async_hooks_ = __webpack_require__(16698);
;// CONCATENATED MODULE: ./src/warehouse/snowflake/connection/deadline.ts
/**
 * The driver has no limit for a whole statement, and its retries run on timers that keep Node
 * alive. So its HTTP client is wrapped: retries happen here, and end with the deadline.
 */


/** Snowflake gave no answer, as opposed to an answer that is an error. */
class NoAnswer extends Error {
}
const current = new external_node_async_hooks_.AsyncLocalStorage();
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 8_000;
/** A wrong address fails the same way for ever, so it is not worth the whole deadline. */
const NETWORK_ATTEMPTS = 4;
/** Runs a call into the driver. Once this settles, none of the call's requests or timers is left. */
async function withDeadline(limitMs, call) {
    const deadline = { ended: false, cleanUps: [], giveUp: () => { } };
    const givenUp = new Promise((_resolve, reject) => (deadline.giveUp = reject));
    const timer = setTimeout(() => {
        const detail = deadline.lastFailure ? ` (${deadline.lastFailure})` : '';
        deadline.giveUp(new NoAnswer(`no answer within ${limitMs / 1000} s${detail}`));
    }, limitMs);
    try {
        return await Promise.race([current.run(deadline, call), givenUp]);
    }
    finally {
        clearTimeout(timer);
        deadline.ended = true;
        for (const cleanUp of deadline.cleanUps)
            cleanUp();
    }
}
function obeyDeadlines(client) {
    const send = client.request;
    client.request = function (request) {
        const deadline = current.getStore();
        if (!deadline)
            return send.call(this, request);
        let stop = () => { };
        const attempt = (count) => {
            if (deadline.ended)
                return;
            const sent = send.call(this, {
                ...request,
                useSnowflakeRetryMiddleware: false,
                callback(error, response, body) {
                    stop = () => { };
                    // Told of a failure, the driver would start retries of its own.
                    if (deadline.ended)
                        return;
                    if (!error && !isTransient(response?.statusCode))
                        return request.callback?.(error, response, body);
                    deadline.lastFailure = error ? (0,errors/* messageOf */.bD)(error) || (0,errors/* codeOf */.$N)(error) : `HTTP ${response?.statusCode}`;
                    if (error && count >= NETWORK_ATTEMPTS)
                        return deadline.giveUp(new NoAnswer(deadline.lastFailure));
                    const pauseMs = Math.min(FIRST_PAUSE_MS * 2 ** (count - 1), LONGEST_PAUSE_MS);
                    const pause = setTimeout(attempt, pauseMs, count + 1);
                    stop = () => clearTimeout(pause);
                },
            });
            stop = () => sent.abort();
        };
        attempt(1);
        deadline.cleanUps.push(() => stop());
        return { abort: () => stop() };
    };
}
function isTransient(status = 0) {
    return status >= 500 || status === 408 || status === 429;
}

;// CONCATENATED MODULE: ./src/warehouse/snowflake/connection/failures.ts



/** Trouble with some relations only, carried as a value so that the others are still read. */
class Failure {
    error;
    constructor(error) {
        this.error = error;
    }
    /** Snowflake answered with an SQL error, so a narrower statement may work. */
    get isRefusal() {
        return /^[01]\d{5}$/.test((0,errors/* codeOf */.$N)(this.error) ?? '');
    }
    get isAbsence() {
        return ['002003', '002043'].includes((0,errors/* codeOf */.$N)(this.error) ?? '');
    }
    get lacksWarehouse() {
        return (0,errors/* codeOf */.$N)(this.error) === '000606';
    }
    doubt(what, fix) {
        const cause = causeText(this.error);
        // Errors in running a statement have codes from 100000 on, and may quote a row. Those in compiling it do not.
        const why = `${what}: ${/^1\d{5}$/.test((0,errors/* codeOf */.$N)(this.error) ?? '') ? (0,public_text/* logOnly */.xV)(cause) : cause}`;
        if (this.lacksWarehouse)
            return { why, fix: "Set the target's `warehouse` to one that its role may use." };
        if (this.error instanceof NoAnswer)
            return { why, fix: `Run again when Snowflake answers. ${fix}` };
        return { why, fix };
    }
}
/** A StatewiseError means that there is no connection, which concerns every relation: it is rethrown. */
function attempt(work) {
    return work.catch((error) => {
        if (error instanceof errors/* StatewiseError */.gN)
            throw error;
        return new Failure(error);
    });
}
function causeText(error) {
    const code = (0,errors/* codeOf */.$N)(error);
    return (0,errors/* messageOf */.bD)(error).replace(/\s+/g, ' ').trim() + (code ? ` (${code})` : '');
}

;// CONCATENATED MODULE: ./src/warehouse/snowflake/catalog/answers.ts


/** What dbt keeps of a listing. Its other columns move with every write. */
const LISTED = ['name', 'kind', 'is_dynamic', 'is_iceberg'];
/** A JavaScript number holds this many digits for sure. */
const EXACT_DIGITS = 15;
/** The driver's times have their nanoseconds apart. */
function exactly(value) {
    const time = value;
    return value instanceof Date ? [value.getTime(), time.getNanoSeconds?.()] : value;
}
function isRounded(value) {
    return typeof value === 'number' && String(value).replace(/\D/g, '').length > EXACT_DIGITS;
}
function hashRows(question, rows) {
    if (question.isListing)
        return hashAnswer(question, rows.map((row) => LISTED.map((column) => row[column])));
    // Without a row, the names of the columns do not show.
    if (rows.length === 0 || rows.some((row) => Object.values(row).some(isRounded)))
        return undefined;
    return hashAnswer(question, rows.map((row) => Object.entries(row).map(([name, value]) => [name, exactly(value)])));
}
function readAnswers(session, questions) {
    return Promise.all(questions.map(async (question) => {
        const rows = await attempt(session.run(question.sql));
        if (!(rows instanceof Failure))
            return hashRows(question, rows);
        // dbt takes a schema that does not exist for an empty one.
        return question.isListing && rows.isAbsence ? hashRows(question, []) : undefined;
    }));
}

// EXTERNAL MODULE: ./src/warehouse/shared/names.ts
var shared_names = __webpack_require__(18801);
;// CONCATENATED MODULE: ./src/warehouse/snowflake/connection/batches.ts



/** Limits the splitting of failed batches, which would take many statements when nearly every item fails. */
const MOST_SPLITS = 200;
/** Reads many items in few statements. A batch that fails is split until only the items at fault fail. */
async function readInBatches(items, batching) {
    const answers = new Map();
    let splits = 0;
    async function readAll(some, size) {
        const starts = Array.from({ length: Math.ceil(some.length / size) || 0 }, (_, index) => index * size);
        await Promise.all(starts.map((start) => readBatch(some.slice(start, start + size))));
    }
    async function readBatch(batch) {
        const values = await attempt(batching.read(batch));
        batch.forEach((item, index) => answers.set(item, values instanceof Failure ? values : values[index]));
        if (!(values instanceof Failure) || batch.length === 1 || values.lacksWarehouse)
            return;
        if (values.error instanceof NoAnswer && batching.isScan)
            return readAll(batch, 1);
        if (!values.isRefusal || ++splits > MOST_SPLITS)
            return;
        const message = (0,errors/* messageOf */.bD)(values.error);
        const rest = batch.filter((item) => !batching.mention || !message.includes(batching.mention(item)));
        return readAll(rest, Math.ceil(rest.length / 2));
    }
    await readAll(items, batching.size);
    return answers;
}

;// CONCATENATED MODULE: ./src/warehouse/snowflake/names.ts

function fullName({ database, schema, name }) {
    return (0,sql_runner/* quote */.hD)(database, schema, name);
}
function schemaName({ database, schema }) {
    return (0,sql_runner/* quote */.hD)(database, schema);
}

;// CONCATENATED MODULE: ./src/warehouse/snowflake/catalog/commit-tokens.ts





const TOKENS_PER_STATEMENT = 500;
const token = schemas/* string */.YjP().nullable();
/** Needs no warehouse. As text, because a double would round the 19 digits. */
function readCommitTokens(session, objects) {
    return readInBatches(objects, {
        size: TOKENS_PER_STATEMENT,
        mention: (object) => `'${(0,shared_names/* plainName */.MH)(object)}'`,
        async read(batch) {
            const calls = batch.map((object, index) => `to_varchar(system$last_change_commit_time(${(0,sql_runner/* escapedLiteral */.JU)(fullName(object))})) as T${index}`);
            const [row] = await session.run(`select ${calls.join(',\n')}`);
            return batch.map((_object, index) => token.parse(row?.[`T${index}`]));
        },
    });
}

;// CONCATENATED MODULE: ./src/warehouse/snowflake/catalog/doubts.ts
const GRANT_FIX = "Check that it exists, and that the target's role has USAGE on its database and schema and SELECT on it.";
const LOADED_AT_FIX = 'Give the source a `loaded_at_field` or `loaded_at_query`.';
const SIGNAL_FIX = 'Give the source a `loaded_at_field` or `loaded_at_query`, or set `meta.statewise.changes: rows` to have its rows hashed.';
const ALONE_FIX = 'If its `loaded_at_field` moves with every change, set `meta.statewise.changes: loaded-at` on the source.';
const QUERY_FIX = "Check that the source's `loaded_at_field` or `loaded_at_query` is valid, and quick to read.";
function expressionDoubt({ sql }) {
    return { why: `${sql} is not the name of a relation`, fix: LOADED_AT_FIX };
}
function streamDoubt({ sql }) {
    return {
        why: `${sql} is a stream, whose rows are used up by the build that reads them`,
        fix: 'None is needed: its readers are built on every run, as dbt builds them.',
    };
}
function listingDoubt({ sql }, failure) {
    return failure.doubt(`${sql} cannot be listed`, GRANT_FIX);
}
function tokenDoubt({ sql }, failure) {
    return failure.doubt(`the last change to ${sql} cannot be read`, GRANT_FIX);
}

;// CONCATENATED MODULE: ./src/warehouse/snowflake/catalog/objects.ts
/** Turns the rows of SHOW into what the reader needs to know of an object. */

const identity = schemas/* object */.Ikc({
    database_name: schemas/* string */.YjP(),
    schema_name: schemas/* string */.YjP(),
    name: schemas/* string */.YjP(),
    created_on: schemas/* date */.p6U(),
});
const ICEBERG = 'an Iceberg table';
const INTERACTIVE = 'an interactive table';
const UNTRACKED_TABLES = Object.entries({
    is_external: 'an external table',
    is_iceberg: ICEBERG,
    is_hybrid: 'a hybrid table',
    is_event: 'an event table',
    is_interactive: INTERACTIVE,
});
function untrackedKind(table) {
    return UNTRACKED_TABLES.find(([flag]) => isSet(table[flag]))?.[1];
}
function tableOf(row) {
    const count = (value) => (typeof value === 'number' ? value : undefined);
    return {
        ...identify(row),
        kind: isSet(row.is_dynamic) ? 'dynamic table' : 'table',
        untracked: untrackedKind(row),
        rows: isSet(row.is_hybrid) ? undefined : count(row.rows),
        bytes: count(row.bytes),
        isExternal: isSet(row.is_external),
        isReclustered: isSet(row.automatic_clustering),
    };
}
function viewOf(row) {
    if (isSet(row.is_materialized)) {
        return { ...identify(row), kind: 'materialized view', untracked: 'a materialized view' };
    }
    return {
        ...identify(row),
        kind: 'view',
        untracked: isSet(row.is_secure) && !row.text ? 'a secure view whose SQL is hidden' : undefined,
        isSecure: isSet(row.is_secure),
        definition: typeof row.text === 'string' ? row.text : undefined,
    };
}
/** From a row of SHOW ICEBERG TABLES. Once its automatic refresh has stopped, the status may be behind a manual one. */
function snapshotOf({ auto_refresh_status: status }) {
    const text = typeof status === 'string' ? status : '';
    // JSON.parse would round the 19 digits.
    const snapshot = /"currentSnapshotId"\s*:\s*"?(-?\d+)/.exec(text)?.[1];
    return /"executionState"\s*:\s*"RUNNING"/.test(text) ? snapshot : undefined;
}
/** Overloads share a name, and count as one function. */
function functionOf({ database, schema, name }, overloads) {
    const created = overloads.map((row) => `${String(row.arguments)} ${schemas/* date */.p6U().parse(row.created_on).getTime()}`);
    return {
        database,
        schema,
        name,
        kind: 'function',
        untracked: 'a function',
        created: created.sort().join(),
    };
}
function identify(row) {
    const { database_name: database, schema_name: schema, name, created_on: createdOn } = identity.parse(row);
    return { database, schema, name, created: String(createdOn.getTime()) };
}
/** SHOW spells its flags in several ways. */
function isSet(flag) {
    return /^(y|yes|true|on)$/i.test(String(flag));
}

;// CONCATENATED MODULE: ./src/warehouse/snowflake/catalog/catalog.ts





async function readCatalog(session, listings, relations) {
    const { timeZone, hash, error } = await session.settings();
    const found = await findAll(listings, relations);
    const tokens = await readCommitTokens(session, objectsIn(found.values()).filter(isStampedByToken));
    const catalog = {
        reader: 'snowflake',
        entries: new Map(),
        unreadable: new Map(),
        timeZone,
        session: hash,
        sessionError: error,
    };
    for (const relation of relations) {
        const object = found.get(relation.key);
        if (!relation.parts)
            catalog.unreadable.set(relation.key, expressionDoubt(relation));
        if (object instanceof Failure)
            catalog.unreadable.set(relation.key, listingDoubt(relation, object));
        if (!object || object instanceof Failure)
            continue;
        const token = tokens.get(object);
        if (token instanceof Failure)
            catalog.unreadable.set(relation.key, tokenDoubt(relation, token));
        else
            catalog.entries.set(relation.key, catalog_entryOf(object, stampOf(object, token)));
    }
    return catalog;
}
/** By key. */
async function findAll(listings, relations) {
    const named = relations.filter((relation) => !!relation.parts);
    const stored = named.filter((relation) => !relation.isFunction);
    const functions = named.filter((relation) => relation.isFunction);
    const found = await Promise.all([
        listings.findRelations(stored.map((relation) => relation.parts)),
        listings.findFunctions(functions.map((relation) => relation.parts)),
    ]).then((both) => both.flat());
    return new Map([...stored, ...functions].map((relation, index) => [relation.key, found[index]]));
}
function objectsIn(found) {
    return [...new Set(found)].filter((object) => !!object && !(object instanceof Failure));
}
/** Reclustering may move the token, and each rebuild would set off more reclustering. */
function isStampedByToken(object) {
    return object.kind === 'table' && !object.untracked && !object.snapshot && !object.isReclustered;
}
/** CREATE OR ALTER changes a view's text and keeps its creation time. Only its owner sees a secure view's text. */
function catalog_entryOf({ kind, definition, untracked, isSecure }, stamp) {
    return definition && !untracked && !isSecure ? { kind, stamp: (0,hash/* hashOf */.qQ)(stamp, definition) } : { kind, stamp };
}
function stampOf(object, token) {
    // An interactive table with a target lag gets rows without a build.
    if (object.kind !== 'table' || object.untracked === INTERACTIVE)
        return (0,hash/* hashOf */.qQ)(object.created);
    if (token === undefined)
        return (0,hash/* hashOf */.qQ)(object.created, object.rows);
    return token === null ? (0,hash/* hashOf */.qQ)(object.created, object.rows, object.bytes) : (0,hash/* hashOf */.qQ)(object.created, token);
}

;// CONCATENATED MODULE: ./src/warehouse/snowflake/catalog/functions.ts




const functions_READS_NO_TABLE = /^(?:javascript|python|java|scala)$/i;
function readFunctions(session, listings, names, place) {
    async function overloads(call) {
        if (call.parts.slice(0, -1).join('.') === 'SNOWFLAKE.CORTEX')
            return [];
        const found = [];
        for (const name of (0,shared_functions/* placesOf */.ek)(call)) {
            const rows = await listings.findOverloads(name);
            if (rows instanceof Failure)
                return [(0,shared_functions/* untrackedCall */.OC)(call, `cannot be looked up: ${causeText(rows.error)}`)];
            found.push(...rows.map((row) => functions_describe(session, name, row)));
        }
        return found.length === 0 && call.parts.length > 1
            ? [(0,shared_functions/* untrackedCall */.OC)(call, 'is missing or not granted')]
            : Promise.all(found);
    }
    return (0,shared_functions/* followFunctions */.Tj)({
        dialect: 'snowflake',
        overloads: (calls) => Promise.all(calls.map(overloads)),
        // A function's body takes its own schema, and reading the version shows whether a relation is there.
        relations: (reads) => Promise.resolve(reads.map(shared_functions/* placesOf */.ek)),
    }, names, place);
}
async function functions_describe(session, name, row) {
    const overload = {
        name: (0,shared_names/* plainName */.MH)(name),
        definition: '',
        scope: { database: name.database, schemas: [name.schema] },
    };
    // SHOW marks an optional argument with DEFAULT or with square brackets, and DESCRIBE takes neither.
    const types = /^(\([\w\s,()[\]]*?\)) RETURN /.exec(String(row.arguments).slice(name.name.length))?.[1];
    if (!types)
        return { ...overload, untracked: 'has a signature that cannot be read' };
    const rows = await attempt(session.run(`describe function ${fullName(name)}${types.replace(/DEFAULT |[[\]]/g, '')}`));
    if (rows instanceof Failure)
        return { ...overload, untracked: `cannot be described: ${causeText(rows.error)}` };
    const properties = new Map(rows.map(({ property, value }) => [property, typeof value === 'string' ? value : '']));
    const [language = '', body = ''] = [properties.get('language'), properties.get('body')];
    // The packages that are installed for it are listed too, and they change without any edit.
    properties.delete('installed_packages');
    overload.definition = JSON.stringify([row.arguments, row.created_on, [...properties]]);
    if (row.is_external_function === 'Y' || /\w/.test(properties.get('external_access_integrations') ?? ''))
        return { ...overload, untracked: 'calls a service outside Snowflake' };
    if (functions_READS_NO_TABLE.test(language))
        return { ...overload, readsClock: shared_functions/* FOREIGN_CLOCK */.Io.test(body) };
    if (language.toUpperCase() !== 'SQL' || !body)
        return { ...overload, untracked: 'has a body that is hidden' };
    if (/^\s*(?:begin|declare)\b/i.test(body))
        return { ...overload, untracked: 'is written in Snowflake Scripting' };
    return { ...overload, body: `select (\n${body}\n)` };
}

// EXTERNAL MODULE: ./src/common/memoize.ts
var memoize = __webpack_require__(81857);
;// CONCATENATED MODULE: ./src/warehouse/snowflake/catalog/show.ts


/** Every row of a SHOW whose output is sorted by name. A scope that does not exist is empty. */
async function showAll(session, command) {
    const { rowLimit } = await session.settings();
    const byName = new Map();
    for (let cursor = '';;) {
        const page = await showOnce(session, `${command} limit ${rowLimit}${cursor}`);
        const before = byName.size;
        for (const row of page)
            byName.set(row.name, row);
        if (page.length < rowLimit)
            return [...byName.values()];
        if (byName.size === before)
            throw new Error(`${command} returned the same page twice`);
        cursor = ` from ${(0,sql_runner/* escapedLiteral */.JU)(String(page.at(-1)?.name))}`;
    }
}
/** For a SHOW that cannot be paged: undefined when its output may have been cut short. */
async function showIfComplete(session, command) {
    const { rowLimit } = await session.settings();
    const rows = await showOnce(session, command);
    return rows.length < rowLimit ? rows : undefined;
}
async function showOnce(session, command) {
    const rows = await attempt(session.run(command));
    if (!(rows instanceof Failure))
        return rows;
    if (rows.isAbsence)
        return [];
    throw rows.error;
}

;// CONCATENATED MODULE: ./src/warehouse/snowflake/catalog/listings.ts







/** From this many schemas on, one listing of their database is tried first. */
const MANY_SCHEMAS = 3;
/**
 * The catalogue at one moment: each scope is listed once, when first needed. SHOW OBJECTS is not
 * used, as it does not tell external tables and materialized views from ordinary ones.
 */
class Listings {
    session;
    bySchema = new Map();
    byDatabase = new Map();
    show = (0,memoize/* memoized */.x)((command) => showIfComplete(this.session, command));
    foreignDatabases;
    constructor(session) {
        this.session = session;
    }
    /** Answers in the order of the names. */
    async findRelations(written) {
        if (written.length === 0)
            return [];
        const names = await this.asStored(written);
        const [foreign, tables] = await Promise.all([this.listForeignDatabases(), this.find('tables', names)]);
        const views = await this.find('views', names.filter((name) => !tables.get(fullName(name))));
        return Promise.all(names.map(async (name) => {
            const found = tables.get(fullName(name)) ?? views.get(fullName(name));
            if (!found || found instanceof Failure)
                return found;
            if (foreign instanceof Failure)
                return foreign;
            if (foreign.has(name.database))
                return { ...found, untracked: 'in a shared or replicated database' };
            const snapshot = found.untracked === ICEBERG && snapshotOf((await this.rowOf('iceberg tables', name)) ?? {});
            return snapshot ? { ...found, untracked: undefined, snapshot } : found;
        }));
    }
    async isStream(written) {
        const [name = written] = await this.asStored([written]);
        return (await this.rowOf('streams', name)) !== undefined;
    }
    /** These listings only add to what is known, so one that fails counts as empty. */
    async rowOf(category, name) {
        const rows = await attempt(this.show(`show ${category} in schema ${schemaName(name)}`));
        return Array.isArray(rows) ? rows.find((row) => row.name === name.name) : undefined;
    }
    async findFunctions(written) {
        const names = await this.asStored(written);
        return Promise.all(names.map((name) => attempt(this.findFunction(name))));
    }
    async findFunction(name) {
        const rows = await this.show(`show user functions in schema ${schemaName(name)}`);
        if (!rows)
            throw new Error('the schema has more functions than SHOW returns');
        const overloads = rows.filter((row) => row.name === name.name);
        return overloads.length > 0 ? functionOf(name, overloads) : undefined;
    }
    /** One listing of a database serves all names in it, unless it is too long. */
    async findOverloads(written) {
        const [name = written] = await this.asStored([written]);
        for (const scope of [`database ${(0,sql_runner/* quote */.hD)(name.database)}`, `schema ${schemaName(name)}`]) {
            const rows = await attempt(this.show(`show user functions in ${scope}`));
            if (Array.isArray(rows))
                return rows.filter((row) => row.name === name.name && row.schema_name === name.schema);
            if (rows && (!rows.isRefusal || scope.startsWith('schema')))
                return rows;
        }
        return new Failure(new Error('the schema has more functions than SHOW returns'));
    }
    async asStored(names) {
        if (!(await this.session.settings()).ignoresCase)
            return names;
        return names.map(({ database, schema, name }) => ({
            database: database.toUpperCase(),
            schema: schema.toUpperCase(),
            name: name.toUpperCase(),
        }));
    }
    async find(category, names) {
        const found = new Map();
        const databases = [...(0,graph/* groupBy */.$z)(names, (name) => (0,sql_runner/* quote */.hD)(name.database))].map(async ([database, inDatabase]) => {
            const schemas = [...(0,graph/* groupBy */.$z)(inDatabase, schemaName)];
            const whole = await this.listDatabase(category, database, schemas.length >= MANY_SCHEMAS);
            await Promise.all(schemas.map(async ([schema, inSchema]) => {
                const listing = whole ?? (await this.listSchema(category, schema));
                for (const name of inSchema.map(fullName)) {
                    found.set(name, listing instanceof Failure ? listing : listing.get(name));
                }
            }));
        });
        await Promise.all(databases);
        return found;
    }
    /** The cursor of SHOW is a bare name, so a database cannot be paged: it fits, or is of no use. */
    async listDatabase(category, database, isWorthIt) {
        const command = `show ${category} in database ${database}`;
        if (!isWorthIt)
            return this.byDatabase.get(command);
        return once(this.byDatabase, command, async () => {
            const { rowLimit } = await this.session.settings();
            const showing = showIfComplete(this.session, `${command} limit ${rowLimit}`);
            const listing = await attempt(showing.then((rows) => rows && index(category, rows)));
            return listing instanceof Failure ? undefined : listing;
        });
    }
    listSchema(category, schema) {
        const command = `show ${category} in schema ${schema}`;
        return once(this.bySchema, command, () => attempt(showAll(this.session, command).then((rows) => index(category, rows))));
    }
    /** Their rows change through a share or a refresh, not through DML in this account. */
    listForeignDatabases() {
        return (this.foreignDatabases ??= attempt(showAll(this.session, 'show databases').then((rows) => new Set(rows.filter((row) => row.origin).map((row) => row.name)))));
    }
}
function index(category, rows) {
    return new Map(rows.map(category === 'tables' ? tableOf : viewOf).map((object) => [fullName(object), object]));
}
function once(cache, key, make) {
    const value = cache.get(key) ?? make();
    cache.set(key, value);
    return value;
}

;// CONCATENATED MODULE: ./src/warehouse/snowflake/catalog/shapes.ts





/** A hash of each object's column names and types, in their order. */
async function readShapes(session, objects) {
    return new Map([...(await readColumns(session, objects))].map(([object, columns]) => [
        object,
        columns instanceof Failure
            ? columns
            : (0,hash/* hashOf */.qQ)(columns.map((column) => [column.column_name, column.data_type])),
    ]));
}
/** Each object's rows of SHOW COLUMNS. Needs no warehouse. */
async function readColumns(session, objects) {
    const columns = new Map();
    const schemas = [...(0,graph/* groupBy */.$z)(objects, schemaName)].map(async ([schema, inSchema]) => {
        const rows = await attempt(showIfComplete(session, `show columns in schema ${schema}`));
        // SHOW COLUMNS cannot be paged. Past its limit, or after an error, each object is asked for alone.
        const byName = (0,graph/* groupBy */.$z)(Array.isArray(rows) ? rows : [], (row) => String(row.table_name));
        await Promise.all(inSchema.map(async (object) => {
            columns.set(object, await attempt(shapes_columnsOf(session, object, byName.get(object.name))));
        }));
    });
    await Promise.all(schemas);
    return columns;
}
async function shapes_columnsOf(session, object, listed) {
    const scope = object.kind.endsWith('view') ? 'view' : 'table';
    const columns = listed ?? (await showIfComplete(session, `show columns in ${scope} ${fullName(object)}`));
    if (!columns)
        throw new Error('it has more columns than SHOW returns');
    if (columns.length === 0)
        throw new Error('it is missing or not granted');
    return columns;
}

;// CONCATENATED MODULE: ./src/warehouse/snowflake/catalog/scans.ts
/** The only statements that need a running warehouse. */







const QUERIES_PER_STATEMENT = 100;
const CHECKSUMS_PER_STATEMENT = 10;
/**
 * By query: a token for its first column. Snowflake hashes the value itself, so no output format,
 * time zone or JavaScript number can blur it, and NULL counts like any other value.
 */
function readQueries(session, queries) {
    return readInBatches([...new Set(queries)], {
        size: QUERIES_PER_STATEMENT,
        isScan: true,
        // The line breaks keep a closing comment from swallowing the bracket.
        read: (batch) => hashEach(session, batch.map((query) => ({ list: '$1', from: `(\n${query.replace(/[\s;]+$/, '')}\n)` }))),
    });
}
async function checksums(session, listings, tables) {
    const listed = await listColumns(session, listings, tables);
    const scans = tables.flatMap((table) => {
        const { from, columns } = listed.get(table.key) ?? {};
        if (!from || !columns)
            return [];
        const names = (0,contents/* columnsToHash */.rl)(columns, table).map(([name]) => name);
        return { key: table.key, names, list: names.length === columns.length ? '*' : (0,sql_runner/* columnList */.hP)(names), from };
    });
    const answers = await readInBatches(scans, {
        size: CHECKSUMS_PER_STATEMENT,
        isScan: true,
        read: (batch) => hashEach(session, batch),
    });
    return new Map(scans.flatMap((scan) => {
        const sum = answers.get(scan);
        return typeof sum === 'string' ? [[scan.key, (0,hash/* hashOf */.qQ)(scan.names, sum)]] : [];
    }));
}
/** Equal values of another scale hash alike, which is why the types count too. */
async function scans_contents(session, listings, requests) {
    const listed = await listColumns(session, listings, requests.map(({ relation }) => relation));
    const scans = requests.flatMap(({ relation: { key }, uses }) => {
        const { from, columns } = listed.get(key) ?? {};
        if (!from || !columns)
            return [];
        session.computeUsed.set(key, 'a hash of its rows');
        const projections = uses.map((use) => (0,contents/* projectionOf */.HJ)(columns, use));
        return {
            key,
            from,
            projections,
            lists: projections.map(({ names }) => exactListOf(names, new Map(columns))),
        };
    });
    const answers = await readInBatches(scans, {
        size: 1,
        isScan: true,
        async read([scan]) {
            const { from = '', projections = [], lists = [] } = scan ?? {};
            const sums = lists.map((list, index) => `to_varchar(hash_agg(${list})) as H${index}`);
            const [row] = await session.run(`select ${sums.join(',\n')}\nfrom ${from}`);
            return [projections.map(({ shape }, index) => (0,hash/* hashOf */.qQ)(shape, sumIn(row?.[`H${index}`])))];
        },
    });
    return new Map(scans.flatMap((scan) => {
        const hashes = answers.get(scan);
        return Array.isArray(hashes) ? [[scan.key, { hashes }]] : [];
    }));
}
/** By key, for the relations that can be read: the full name, and the columns. */
async function listColumns(session, listings, relations) {
    const found = await findAll(listings, relations.filter(({ isFunction }) => !isFunction));
    const listed = await readColumns(session, objectsIn(found.values()));
    return new Map([...found].flatMap(([key, each]) => {
        const [object] = objectsIn([each]);
        const rows = object && listed.get(object);
        if (!object || !Array.isArray(rows))
            return [];
        const columns = rows.map((row) => [String(row.column_name), String(row.data_type)]);
        return [[key, { from: fullName(object), columns }]];
    }));
}
/** Values that compare as equal may hash alike, such as one instant in two time zones, or `1` and `1.0` in a VARIANT. */
function exactListOf(names, types) {
    const more = names.flatMap((name) => {
        const type = types.get(name) ?? '';
        if (/"(?:VARIANT|OBJECT|ARRAY|MAP)"/.test(type))
            return `to_json(${(0,sql_runner/* quote */.hD)(name)}::variant)`;
        return type.includes('"TIMESTAMP_TZ"') ? `to_varchar(${(0,sql_runner/* quote */.hD)(name)}, 'TZH:TZM')` : [];
    });
    return [(0,sql_runner/* columnList */.hP)(names), ...more].join(', ');
}
function sumIn(value) {
    if (typeof value !== 'string')
        throw new Error('Snowflake returned no hash');
    return value;
}
async function hashEach(session, sources) {
    const selects = sources.map(({ list, from }, index) => `select ${index} as I, to_varchar(hash_agg(${list})) as H from ${from}`);
    const rows = await session.run(selects.join('\nunion all\n'));
    const hashes = new Map(rows.map((row) => [Number(row.I), row.H]));
    return sources.map((_source, index) => (0,hash/* hashText */.qj)(sumIn(hashes.get(index))));
}

// EXTERNAL MODULE: ./src/model/columns.ts
var columns = __webpack_require__(90946);
;// CONCATENATED MODULE: ./src/warehouse/snowflake/catalog/changes.ts
/** An object's data version from metadata alone. */




/**
 * A view's own token follows the ordinary tables beneath it. It is not known to see through a secure view, or
 * to follow a dynamic or Iceberg table, so with any of those each table is asked for its own.
 */
function tokensNeededFor(root, tree) {
    const isOrdinary = tree.every(({ kind, isSecure, snapshot }) => kind !== 'dynamic table' && !isSecure && !snapshot);
    return isOrdinary ? [root] : tree.filter(({ kind, snapshot }) => kind !== 'view' && !snapshot);
}
function changeOf(object, beneath, tokens, shapes) {
    const unknown = `changes to ${(0,shared_names/* plainName */.MH)(object)} cannot be seen`;
    if ('why' in beneath)
        return { why: `${unknown}: ${beneath.why}`, fix: SIGNAL_FIX };
    const signals = [];
    for (const part of tokensNeededFor(object, beneath.objects)) {
        const token = tokens.get(part);
        if (token instanceof Failure)
            return token.doubt(unknown, `${SIGNAL_FIX} ${GRANT_FIX}`);
        // A table that was never written to may have no token, but having no rows is version enough.
        if (!/^[1-9]/.test(token ?? '') && part.rows !== 0) {
            const name = part === object ? 'it' : (0,shared_names/* plainName */.MH)(part);
            return { why: `${unknown}: Snowflake gives no commit token for ${name}`, fix: SIGNAL_FIX };
        }
        signals.push(token);
    }
    const data = (0,hash/* hashOf */.qQ)(...signals, ...beneath.objects.flatMap(({ snapshot }) => snapshot ?? []), beneath.objects.map((part) => part.created));
    if (object.kind !== 'view')
        return { data };
    // Neither the token nor a creation time moves with CREATE OR ALTER, or with a change of columns beneath.
    const parts = beneath.objects.map((part) => [part.definition, shapes.get(part)]);
    const failure = parts.flat().find((each) => each instanceof Failure);
    return failure ? failure.doubt(unknown, GRANT_FIX) : { data: (0,hash/* hashOf */.qQ)(data, parts) };
}

// EXTERNAL MODULE: ./src/warehouse/shared/view-reads.ts
var view_reads = __webpack_require__(36712);
;// CONCATENATED MODULE: ./src/warehouse/snowflake/catalog/view-sql.ts

const POLICY = /\b(?:row access|masking|projection|aggregation|join) policy\b/i;
/** What a view's SQL reads. Names without a database or schema take the view's own. */
function readsOf(sql, view) {
    const { relations, calls, normal, volatile: unwritten } = (0,view_reads/* analyzeView */.i)(sql, 'snowflake');
    const qualified = calls.find((parts) => parts.length > 1);
    const volatile = [
        unwritten,
        POLICY.test(normal) && 'through a policy',
        qualified && `through the function ${qualified.join('.')}`,
    ].find(Boolean);
    if (volatile)
        return { relations: [], calls: [], volatile };
    return {
        calls: calls.map(([name = '']) => ({ database: view.database, schema: view.schema, name })),
        relations: relations
            .filter(({ parts }) => parts.join('.') !== 'DUAL')
            .map(({ parts }) => {
            const [name = '', schema = view.schema, database = view.database] = parts.toReversed();
            return { database, schema, name };
        }),
    };
}

;// CONCATENATED MODULE: ./src/warehouse/snowflake/catalog/view-dependencies.ts




async function readDependencies(listings, roots) {
    const steps = new Map();
    // A level at a time, so that the schemas of all views are listed together.
    for (let level = roots; level.length > 0;) {
        const reached = await followLevel(listings, level, steps);
        level = [...new Map(reached.map((object) => [fullName(object), object])).values()].filter((object) => !steps.has(fullName(object)));
    }
    return new Map(roots.map((root) => [root, collect(root, steps)]));
}
async function followLevel(listings, level, steps) {
    const called = [];
    const edges = level.flatMap((object) => {
        const step = { reads: [] };
        steps.set(fullName(object), step);
        if (object.untracked)
            step.why = `${(0,shared_names/* plainName */.MH)(object)} is ${object.untracked}`;
        if (object.untracked || object.kind !== 'view')
            return [];
        const { relations, calls, volatile } = readsOf(object.definition ?? '', object);
        if (!object.definition)
            step.why = `the SQL of ${(0,shared_names/* plainName */.MH)(object)} is hidden`;
        if (volatile)
            step.why = `${(0,shared_names/* plainName */.MH)(object)} reads ${volatile}`;
        called.push(...calls.map((name) => ({ object, step, name })));
        return relations.map((name) => ({ object, step, name }));
    });
    await Promise.all(called.map(async ({ object, step, name }) => {
        const overloads = await listings.findOverloads(name);
        if (overloads instanceof Failure)
            step.why ??= `the functions that ${(0,shared_names/* plainName */.MH)(object)} calls cannot be listed: ${causeText(overloads.error)}`;
        else if (overloads.length > 0)
            step.why ??= `${(0,shared_names/* plainName */.MH)(object)} reads through the function ${(0,shared_names/* plainName */.MH)(name)}`;
    }));
    const found = await listings.findRelations(edges.map((edge) => edge.name));
    return edges.flatMap(({ object, step, name }, index) => {
        const read = found[index];
        if (read && !(read instanceof Failure)) {
            step.reads.push(read);
            return [read];
        }
        const trouble = read ? `cannot be listed: ${causeText(read.error)}` : 'the role cannot see';
        step.why ??= `${(0,shared_names/* plainName */.MH)(object)} reads ${(0,shared_names/* plainName */.MH)(name)}, which ${trouble}`;
        return [];
    });
}
function collect(root, steps) {
    const objects = new Map([[fullName(root), root]]);
    // A Map's iterator also visits what is added on the way.
    for (const name of objects.keys()) {
        const step = steps.get(name);
        if (step?.why)
            return { why: step.why };
        for (const read of step?.reads ?? [])
            objects.set(fullName(read), read);
    }
    return { objects: [...objects.values()] };
}

;// CONCATENATED MODULE: ./src/warehouse/snowflake/catalog/versions.ts












async function readVersions(session, listings, probes) {
    if (probes.length === 0)
        return new Map();
    const found = await findAll(listings, probes.map((probe) => probe.relation));
    const objectsOf = (some) => objectsIn(some.map((probe) => found.get(probe.relation.key)));
    const dependencies = await readDependencies(listings, objectsOf(probes.filter((probe) => !(0,shared_readings/* decidesAlone */.zZ)(probe))));
    const beneath = [...dependencies.values()].flatMap((each) => ('objects' in each ? each.objects : []));
    const [shapes, tokens, streams] = await Promise.all([
        readShapes(session, objectsIn([...objectsOf(probes), ...beneath]).filter(({ kind }) => kind !== 'function')),
        readCommitTokens(session, objectsIn([...dependencies].flatMap(([object, each]) => 'objects' in each ? tokensNeededFor(object, each.objects) : []))),
        streamsAmong(listings, probes.filter(({ relation }) => !found.get(relation.key))),
    ]);
    /** Either a reading from metadata alone, or the queries whose answers will make one. */
    function prepare(probe) {
        const { relation, query } = probe;
        const object = found.get(relation.key);
        if (object instanceof Failure)
            return { doubt: listingDoubt(relation, object) };
        if (streams.has(probe))
            return { doubt: streamDoubt(relation) };
        // A query on a relation that is not there would only resume the warehouse and fail its batch.
        if (relation.parts && !object)
            return { doubt: { why: `${relation.sql} is missing or not granted`, fix: GRANT_FIX } };
        const below = object && !(0,shared_readings/* decidesAlone */.zZ)(probe) ? dependencies.get(object) : undefined;
        const change = object && below ? changeOf(object, below, tokens, shapes) : expressionDoubt(relation);
        const byRows = probe.byRows && object !== undefined;
        if ('why' in change && !query && !byRows)
            return { doubt: change };
        const shape = (object && shapes.get(object)) ?? (0,hash/* hashOf */.qQ)('no columns');
        if (shape instanceof Failure)
            return { doubt: shape.doubt(`the columns of ${relation.sql} cannot be read`, GRANT_FIX) };
        if ('why' in change && byRows)
            return { shape, byRows };
        if ('why' in change) {
            const count = `select count(*) from ${object ? fullName(object) : relation.sql}`;
            return { shape, query: query ?? '', count: (0,shared_readings/* decidesAlone */.zZ)(probe) ? undefined : count };
        }
        return { data: change.data, shape };
    }
    const prepared = probes.map((probe) => ({ probe, plan: prepare(probe) }));
    const queries = prepared.flatMap(({ probe, plan }) => {
        if (!('query' in plan))
            return [];
        session.computeUsed.set(probe.relation.key, 'its loaded_at query');
        return plan.count ? [plan.query, plan.count] : [plan.query];
    });
    const toHash = prepared.flatMap(({ probe, plan }) => 'byRows' in plan ? { relation: probe.relation, uses: [columns/* ALL_COLUMNS */.cj] } : []);
    const [results, hashed] = await Promise.all([
        readQueries(session, queries),
        scans_contents(session, listings, toHash),
    ]);
    return new Map(prepared.map(({ probe, plan }) => {
        const { key, sql } = probe.relation;
        if (!('byRows' in plan))
            return [key, 'query' in plan ? finish(probe, plan, results) : plan];
        const data = hashed.get(key)?.hashes[0];
        const doubt = { why: `the rows of ${sql} could not be hashed`, fix: LOADED_AT_FIX };
        return [key, data ? { data, shape: plan.shape } : { doubt }];
    }));
}
async function streamsAmong(listings, absent) {
    const answers = await Promise.all(absent.map(async ({ relation: { parts } }) => parts && listings.isStream(parts)));
    return new Set(absent.filter((_probe, at) => answers[at]));
}
function finish({ relation }, { shape, query, count }, results) {
    const value = results.get(query) ?? new Failure(new Error('no answer'));
    const rows = count && results.get(count);
    if (value instanceof Failure)
        return { doubt: value.doubt(`the query on ${relation.sql} failed`, QUERY_FIX) };
    if (rows instanceof Failure)
        return { doubt: rows.doubt(`the rows of ${relation.sql} cannot be counted`, ALONE_FIX) };
    return { data: count ? (0,hash/* hashOf */.qQ)(value, rows) : value, shape };
}

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/warehouse/shared/certificates.ts
var certificates = __webpack_require__(18781);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
;// CONCATENATED MODULE: ./src/warehouse/snowflake/connection/driver.ts



let loading;
function loadDriver() {
    return (loading ??= load());
}
async function load() {
    // The driver reads these while it loads. Without them it would call the clouds' metadata services.
    Object.assign(process.env, {
        SNOWFLAKE_DISABLE_PLATFORM_DETECTION: 'true',
        SF_TELEMETRY_DISABLE_CONNECTION_SHAPE: '1',
        SNOWFLAKE_DISABLE_MINICORE: '1',
    });
    // The driver reads `__dirname`, which an ESM bundle lacks.
    if (!('__dirname' in globalThis)) {
        Object.assign(globalThis, { __dirname: (0,external_node_path_.dirname)((0,external_node_url_.fileURLToPath)(import.meta.url)) });
    }
    const { default: driver } = await Promise.all(/* import() */[__webpack_require__.e(830), __webpack_require__.e(711), __webpack_require__.e(558), __webpack_require__.e(492), __webpack_require__.e(669), __webpack_require__.e(618)]).then(__webpack_require__.t.bind(__webpack_require__, 10618, 23));
    driver.configure({ logLevel: 'OFF', disableOCSPChecks: true });
    const http = (await Promise.all(/* import() */[__webpack_require__.e(830), __webpack_require__.e(558)]).then(__webpack_require__.t.bind(__webpack_require__, 23558, 23)));
    obeyDeadlines(http.default.prototype);
    return driver;
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(49567);
;// CONCATENATED MODULE: ./src/warehouse/snowflake/connection/target.ts







const target_text = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig()], 'expected text').transform(String);
const port = coerce/* number */.ai('expected a number').int().min(1).max(65_535);
const targetSchema = schemas/* object */.Ikc({
    account: target_text,
    user: target_text.optional(),
    authenticator: target_text.optional(),
    token: target_text.optional(),
    oauth_client_id: target_text.optional(),
    oauth_client_secret: target_text.optional(),
    workload_identity_provider: target_text.optional(),
    password: target_text.optional(),
    private_key: target_text.optional(),
    private_key_path: target_text.optional(),
    private_key_passphrase: target_text.optional(),
    role: target_text.optional(),
    warehouse: target_text.optional(),
    database: target_text.optional(),
    schema: target_text.optional(),
    protocol: schemas/* enum */.k5n(['http', 'https']).optional(),
    host: target_text.optional(),
    port: port.optional(),
    // dbt's connector takes the host with or without its scheme.
    proxy_host: target_text.transform((host) => host.replace(/^https?:\/\//i, '')).optional(),
    proxy_port: port.optional(),
})
    .refine((target) => target.user ?? signsInWithToken(target), { path: ['user'], error: 'is not set' })
    .refine((target) => !(target.private_key && target.private_key_path), {
    path: ['private_key'],
    error: 'cannot be set together with private_key_path',
});
const SECRET_KEYS = ['password', 'private_key', 'private_key_passphrase', 'token', 'oauth_client_secret'];
const NATIVE_AUTHENTICATOR = /^snowflake(_jwt)?$/i;
/** Undefined when only dbt can sign in as the target does, such as through a browser or a cloud's identity. */
function parseTarget({ target, profileFile }) {
    // dbt reads an empty value, as from `env_var('X', '')`, as unset.
    const given = Object.fromEntries(Object.entries(target).filter(([, value]) => value != null && value !== ''));
    for (const key of SECRET_KEYS)
        (0,secrets/* addSecret */.C)(target_text.safeParse(given[key]).data);
    const hasPasswordOrKey = NATIVE_AUTHENTICATOR.test(target_text.safeParse(given.authenticator).data ?? 'snowflake') &&
        ['password', 'private_key', 'private_key_path'].some((key) => key in given);
    if (!hasPasswordOrKey && !signsInWithToken(given))
        return undefined;
    const parsed = targetSchema.safeParse(given);
    if (parsed.success)
        return parsed.data;
    const problems = parsed.error.issues.map((issue) => `${issue.path.join('.')}: ${issue.message}`);
    throw new errors/* StatewiseError */.gN('bad-profile', `The Snowflake target in ${profileFile} is not valid (${problems.join('; ')}).`, 'Correct the target, and check it with `dbt debug`.');
}
async function credentials(target, context) {
    if (signsInWithToken(target))
        return tokenOptions(target, context);
    const privateKey = loadPrivateKey(target, context);
    return privateKey ? { authenticator: 'SNOWFLAKE_JWT', privateKey } : { password: target.password };
}
async function connectionOptions(target, context) {
    // The driver honours `protocol` and `port`, but its typings leave them out.
    const address = { protocol: target.protocol, host: target.host, port: target.port };
    return {
        ...address,
        ...(await credentials(target, context)),
        ...(target.proxy_host && { proxyHost: target.proxy_host, proxyPort: target.proxy_port ?? 80 }),
        // As dbt does: a host name cannot hold an underscore.
        account: target.account.replaceAll('_', '-'),
        username: target.user,
        role: target.role,
        warehouse: target.warehouse,
        database: target.database,
        schema: target.schema,
        application: 'Statewise',
        queryTag: 'statewise',
    };
}
/** dbt takes PEM or base64 DER, encrypted or not. The driver is given plain PEM. */
function loadPrivateKey(target, { workDir, profileFile }) {
    const { private_key: inline, private_key_path: path, private_key_passphrase: passphrase } = target;
    try {
        const material = path ? (0,external_node_fs_.readFileSync)((0,external_node_path_.resolve)(workDir, path), 'utf8') : inline;
        if (material === undefined)
            return undefined;
        (0,secrets/* addSecret */.C)(material);
        const key = material.includes('-----BEGIN')
            ? (0,external_node_crypto_.createPrivateKey)({ key: material, passphrase })
            : (0,external_node_crypto_.createPrivateKey)({ key: Buffer.from(material, 'base64'), format: 'der', type: 'pkcs8', passphrase });
        const pem = key.export({ format: 'pem', type: 'pkcs8' }).toString();
        (0,secrets/* addSecret */.C)(pem);
        return pem;
    }
    catch (error) {
        throw new errors/* StatewiseError */.gN('bad-profile', `The private key of the Snowflake target in ${profileFile} cannot be read: ${(0,errors/* messageOf */.bD)(error)}`, 'Set `private_key` (PEM or base64 DER) or `private_key_path`, and `private_key_passphrase` if the key is encrypted.');
    }
}

;// CONCATENATED MODULE: ./src/warehouse/snowflake/connection/login.ts







const FIX_BY_CODE = {
    '390100': 'Check `user` and `password`. Most accounts no longer accept a password alone: use a key pair.',
    '390144': "Check that `account` and `user` are right, that the user's RSA_PUBLIC_KEY belongs to this private key, and that this machine's clock is right.",
    '390303': 'Check `token`. With `oauth_client_id` and `oauth_client_secret` it is a refresh token, otherwise an access token.',
    '390318': 'The OAuth access token has expired. Get a new one, or use a refresh token.',
    oauth: 'Check `oauth_client_id` and `oauth_client_secret`, and that the refresh token in `token` has not expired.',
    '390189': 'Check `role`, and that it is granted to the user.',
};
const ADDRESS_FIX = 'Check `account` (or `host` and `port`), any proxy, and that Snowflake is up and admits this machine.';
const GENERAL_FIX = 'Check the target with `dbt debug`.';
async function logIn(target, context) {
    (0,certificates/* trustCompanyCertificates */.O)();
    const driver = await loadDriver();
    try {
        const options = await connectionOptions(target, context);
        const connection = driver.createConnection(options);
        return await withDeadline(context.timeoutMs, () => new Promise((resolve, reject) => connection.connect((error) => (error ? reject(error) : resolve(connection)))));
    }
    catch (error) {
        if (error instanceof errors/* StatewiseError */.gN)
            throw error;
        const user = target.user ? ` as ${target.user}` : '';
        throw unreachable(`sign in to Snowflake account ${target.account}${user}`, error, context);
    }
}
function unreachable(action, error, { profileFile }) {
    const code = (0,errors/* codeOf */.$N)(error) ?? '';
    // The driver's 401xxx codes are failures of the network or of HTTP.
    const isAddress = error instanceof NoAnswer || code.startsWith('401');
    return new errors/* StatewiseError */.gN('warehouse-unreachable', (0,secrets/* redact */.E)(`Cannot ${action}, with the target in ${profileFile}: ${causeText(error)}`), FIX_BY_CODE[code] ?? (isAddress ? ADDRESS_FIX : GENERAL_FIX));
}

;// CONCATENATED MODULE: ./src/warehouse/snowflake/connection/session.ts







const PARALLEL_STATEMENTS = 8;
const SHOW_ROW_LIMIT = 10_000;
/** The limit for cancelling a statement and for signing out, neither of which may hold up the run. */
const BEST_EFFORT_MS = 2_000;
/** After this many unanswered statements in a row, the queued ones fail at once instead of each timing out. */
const OUTAGE_AFTER = 2 * PARALLEL_STATEMENTS;
const CHANGES_RESULTS = /^(TIMEZONE|WEEK_\w+|(DATE|TIME|TIMESTAMP|BINARY)_\w+|TWO_DIGIT_CENTURY_START|DEFAULT_NULL_ORDERING)$/;
/** One connection, opened at first use, that runs a few statements at a time. */
class Session {
    target;
    context;
    /** By key of a relation: why a statement about it needed a running warehouse. */
    computeUsed = new Map();
    limit = (0,p_limit/* default */.A)(PARALLEL_STATEMENTS);
    cancellations = [];
    connection;
    knownSettings;
    unanswered = 0;
    outages = 0;
    constructor(target, context) {
        this.target = target;
        this.context = context;
    }
    run(sql) {
        const outagesBefore = this.outages;
        return this.limit(async () => {
            if (this.outages > outagesBefore)
                throw new NoAnswer('Snowflake has stopped answering');
            const opening = this.connect();
            const connection = await opening;
            try {
                return await this.execute(connection, sql);
            }
            catch (error) {
                if (connection.isUp())
                    throw error;
                // A session expires during a build of some hours.
                if (this.connection === opening)
                    this.connection = undefined;
                return this.execute(await this.connect(), sql);
            }
        });
    }
    async settings() {
        if (this.knownSettings)
            return this.knownSettings;
        const rows = await attempt(this.run('show parameters in session'));
        if (rows instanceof Failure)
            return (this.knownSettings = await this.withoutParameters(rows));
        const values = new Map(rows.map((row) => [row.key, String(row.value)]));
        return (this.knownSettings = {
            timeZone: values.get('TIMEZONE') ?? 'America/Los_Angeles',
            hash: (0,hash/* hashOf */.qQ)([...values].filter(([key]) => CHANGES_RESULTS.test(String(key))).sort()),
            ignoresCase: values.get('QUOTED_IDENTIFIERS_IGNORE_CASE')?.toLowerCase() === 'true',
            rowLimit: Math.min(Number(values.get('ROWS_PER_RESULTSET')) || SHOW_ROW_LIMIT, SHOW_ROW_LIMIT),
        });
    }
    /** Models that read the date are built when the session's day changes, so a run cannot go on without the time zone. */
    async withoutParameters(failure) {
        const query = "select to_varchar(current_timestamp(), 'TZH:TZM') as OFFSET_NOW";
        const rows = failure.isRefusal ? await attempt(this.run(query)) : failure;
        if (rows instanceof Failure)
            throw unreachable('read from Snowflake', failure.error, this.context);
        const timeZone = (0,time_zone/* zoneOf */.k)((0,records/* asText */.e1)(rows[0]?.OFFSET_NOW));
        return { timeZone, error: causeText(failure.error), ignoresCase: false, rowLimit: SHOW_ROW_LIMIT };
    }
    async close() {
        const connection = await this.connection?.catch(() => undefined);
        this.connection = undefined;
        await Promise.all(this.cancellations);
        if (connection)
            await this.bestEffort((done) => connection.destroy(done));
    }
    /** A refused login is remembered too: trying again could lock the user out. */
    connect() {
        return (this.connection ??= logIn(this.target, this.context));
    }
    async execute(connection, sqlText) {
        let statement;
        const send = () => new Promise((resolve, reject) => {
            statement = connection.execute({
                sqlText,
                complete: (error, _statement, rows) => (error ? reject(error) : resolve((rows ?? []))),
            });
        });
        try {
            const rows = await withDeadline(this.context.timeoutMs, send);
            this.unanswered = 0;
            return rows;
        }
        catch (error) {
            if (error instanceof NoAnswer) {
                if (++this.unanswered % OUTAGE_AFTER === 0)
                    this.outages++;
                // An abandoned scan would keep the warehouse running.
                this.cancellations.push(this.bestEffort((done) => statement?.cancel(done)));
            }
            throw error;
        }
    }
    bestEffort(call) {
        const limitMs = Math.min(BEST_EFFORT_MS, this.context.timeoutMs);
        return withDeadline(limitMs, () => new Promise((resolve) => call(() => resolve()))).catch(() => { });
    }
}

// EXTERNAL MODULE: ./src/model/external-table.ts
var external_table = __webpack_require__(67595);
;// CONCATENATED MODULE: ./src/warehouse/snowflake/external/stage-files.ts
/** The files in a stage, those that an external table has registered, and how the two differ. */




const checksum = schemas/* string */.YjP()
    .nullish()
    .transform((text) => text?.replaceAll('"', '').toLowerCase() || undefined);
const seconds = coerce/* date */.p6().transform((time) => Math.floor(time.getTime() / 1000));
const listedRow = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    size: coerce/* number */.ai(),
    md5: checksum,
    last_modified: seconds,
});
const registeredRow = schemas/* object */.Ikc({
    FILE_NAME: schemas/* string */.YjP(),
    FILE_SIZE: coerce/* number */.ai(),
    LAST_MODIFIED: seconds,
    MD5: checksum,
    ETAG: checksum,
});
const BUCKET = /^(?:azure:\/\/[^/]+\/[^/]+|\w+:\/\/[^/]+)?\/?/;
const LITERAL_BODY = /^(?:[^'\\]|\\.|'')*$/s;
function unquoted(location) {
    return location.trim().replace(/^'(.*)'$/s, '$1');
}
async function listStage(session, { location, pattern }) {
    // The package puts the pattern between quotes as it is, so its backslashes must be read the same way here.
    if (!LITERAL_BODY.test(pattern ?? ''))
        throw new Error('its pattern has an unescaped quote');
    const rows = await session.run(`list ${(0,sql_runner/* escapedLiteral */.JU)(unquoted(location))}${pattern ? ` pattern = '${pattern}'` : ''}`);
    return rows
        .map((row) => listedRow.parse(row))
        .map(({ name, size, md5, last_modified: modified }) => ({
        name: name.replace(BUCKET, ''),
        size,
        modified,
        md5,
    }));
}
/** This query is assumed to need a running warehouse. */
async function listRegistered(session, table) {
    const files = `${(0,sql_runner/* quote */.hD)(table.database)}.information_schema.external_table_files(table_name => ${(0,sql_runner/* escapedLiteral */.JU)(fullName(table))})`;
    const rows = await session.run(`select file_name, file_size, last_modified, md5, etag from table(${files})`);
    return rows
        .map((row) => registeredRow.parse(row))
        .map((row) => ({
        name: row.FILE_NAME.replace(BUCKET, ''),
        size: row.FILE_SIZE,
        modified: row.LAST_MODIFIED,
        md5: row.MD5,
        etag: row.ETAG,
    }));
}
function stage_files_versionOf({ size, modified, md5, etag }) {
    return [size, modified, md5, etag].join();
}
function hashFiles(files) {
    return (0,hash/* hashText */.qj)(files
        .map((file) => `${file.name}\0${stage_files_versionOf(file)}`)
        .sort()
        .join('\n'));
}
/** LIST's `md5` is the ETag on S3, and is absent for some encrypted files. */
function isSame(staged, registered) {
    if (staged.size !== registered.size || staged.modified !== registered.modified)
        return false;
    return !staged.md5 || !registered.md5 || [registered.md5, registered.etag].includes(staged.md5);
}
function compareFiles(staged, registered, location) {
    // LIST takes `@stage/orders` as a prefix, and so finds `orders_old/` too. The table may take it as a folder.
    const path = /\/.*[^/]$/s.exec(unquoted(location))?.[0];
    const isOutsideFolder = ({ name }) => path !== undefined && !`/${name}/`.includes(`${path}/`);
    const isFolder = !registered.some(isOutsideFolder);
    const left = new Map(registered.map((file) => [file.name, file]));
    const changes = [];
    for (const file of staged) {
        const known = left.get(file.name);
        left.delete(file.name);
        // Folder markers and other empty files hold no rows, and need not be registered.
        if (known ? isSame(file, known) : file.size === 0 || (isFolder && isOutsideFolder(file)))
            continue;
        changes.push({ name: file.name, change: known ? 'changed' : 'added', version: stage_files_versionOf(file) });
    }
    for (const name of left.keys())
        changes.push({ name, change: 'removed', version: '' });
    return changes;
}

;// CONCATENATED MODULE: ./src/warehouse/snowflake/external/inspect.ts












const STAGE_FIX = "Check the source's `location` and `pattern`, and grant the role USAGE on the stage.";
const DELTA = {
    why: "a Delta table's log, not its stage, says which files count",
    fix: 'Refresh it in a step before Statewise.',
};
/** By key. Always reads afresh. */
async function inspectExternalTables(session, requests) {
    const found = await findAll(new Listings(session), requests.map(({ relation }) => relation));
    const tables = objectsIn(found.values()).filter((object) => object.isExternal);
    const [shapes, refreshes] = await Promise.all([
        readShapes(session, tables),
        readRefreshTimes(session, tables),
    ]);
    async function inspect(request) {
        const { relation, staging } = request;
        const object = found.get(relation.key);
        if (!object)
            return 'missing';
        if (object instanceof Failure)
            return { doubt: listingDoubt(relation, object) };
        const watchesPipe = request.compares && (0,external_table/* reliesOnNotifications */.I)(staging);
        const pipeState = watchesPipe ? await readPipeState(session, object) : undefined;
        if (staging.snowpipe && !object.isExternal)
            return { created: object.created, changes: [], pipeState };
        const shape = shapes.get(object);
        if (shape === undefined || staging.snowpipe) {
            const why = `${relation.sql} is not the kind of table that its \`external\` block describes`;
            return { doubt: { why, fix: 'Drop it so that it can be staged, or correct the block.' } };
        }
        if (shape instanceof Failure)
            return { doubt: shape.doubt(`the columns of ${relation.sql} cannot be read`, GRANT_FIX) };
        const read = await attempt(readFiles(session, object, request, refreshes.get(fullName(object))));
        if (read instanceof Failure)
            return {
                doubt: read.doubt(`the files of ${relation.sql} cannot be read`, GRANT_FIX),
                hidesFiles: true,
            };
        const { files, ...rest } = read;
        return { ...rest, created: object.created, contents: { shape, files }, pipeState };
    }
    return new Map(await Promise.all(requests.map(async (request) => [request.relation.key, await inspect(request)])));
}
async function readFiles(session, table, { relation, staging, compares, staged }, refreshedOn) {
    const registered = () => {
        session.computeUsed.set(relation.key, 'its registered files');
        return listRegistered(session, table);
    };
    if (!compares || staging.isDelta)
        return { files: hashFiles(await registered()), changes: compares ? DELTA : [] };
    const inStage = await attempt(listStage(session, staging));
    if (inStage instanceof Failure)
        return {
            files: hashFiles(await registered()),
            changes: inStage.doubt('its stage cannot be listed', STAGE_FIX),
        };
    // Neither side has moved since they last matched, so the warehouse can stay suspended.
    const mark = refreshedOn === undefined ? undefined : (0,hash/* hashOf */.qQ)(table.created, refreshedOn, hashFiles(inStage));
    if (mark && mark === staged?.mark && staged.files)
        return { files: staged.files, changes: [], mark };
    const files = await registered();
    const changes = compareFiles(inStage, files, staging.location);
    return { files: hashFiles(files), changes, mark: changes.length === 0 ? mark : undefined };
}
/** By full name, where Snowflake gives one. */
async function readRefreshTimes(session, tables) {
    const times = new Map();
    const schemas = [...new Map(tables.map((table) => [schemaName(table), table]))].map(async ([schema, any]) => {
        const rows = await attempt(showAll(session, `show external tables in schema ${schema}`));
        for (const { name, last_refreshed_on: time } of rows instanceof Failure ? [] : rows)
            if (time instanceof Date)
                times.set(fullName({ ...any, name: String(name) }), time.getTime());
    });
    await Promise.all(schemas);
    return times;
}
/** Undefined unless the role may ask, which for an external table takes owning it. */
async function readPipeState(session, object) {
    const status = object.isExternal ? 'system$external_table_pipe_status' : 'system$pipe_status';
    const state = await attempt(session
        .run(`select ${status}(${(0,sql_runner/* escapedLiteral */.JU)(fullName(object))}) as STATUS`)
        .then(([row]) => (0,records/* asText */.e1)((0,records/* asRecord */.qY)(JSON.parse(String(row?.STATUS))).executionState)));
    return state instanceof Failure ? undefined : state;
}

;// CONCATENATED MODULE: ./src/warehouse/snowflake/external/restaging.ts





function restaging_nameOf({ parts, sql }) {
    return parts ? fullName(parts) : sql;
}
async function refreshTable(session, table) {
    const result = await attempt(session.run(`alter external table ${restaging_nameOf(table)} refresh`));
    return result instanceof Failure ? causeText(result.error) : undefined;
}
/** POLICY_REFERENCES leaves out the policies that the role has no privilege on, so the table's DDL is read too. */
async function whyNotRecreate(session, table) {
    const name = (0,sql_runner/* escapedLiteral */.JU)(restaging_nameOf(table));
    const schema = table.parts ? `${(0,sql_runner/* quote */.hD)(table.parts.database)}.information_schema` : 'information_schema';
    const [references, ddl] = await Promise.all([
        attempt(session.run(`select policy_name from table(${schema}.policy_references(ref_entity_name => ${name}, ref_entity_domain => 'table'))`)),
        attempt(session.run(`select get_ddl('table', ${name}) as DDL`)),
    ]);
    if (Array.isArray(references) && references.length > 0)
        return `it would lose its policies (${references.map((row) => String(row.POLICY_NAME)).join(', ')})`;
    const failure = [references, ddl].find((answer) => answer instanceof Failure);
    if (failure)
        return `its policies cannot be listed (${causeText(failure.error)})`;
    return Array.isArray(ddl) && POLICY.test(String(ddl[0]?.DDL)) ? 'it would lose a policy' : undefined;
}
/** dbt-external-tables recreates a table without COPY GRANTS, so its grants must be given again. */
async function keepGrants(session, table) {
    const grants = await attempt(session.run(`show grants on table ${restaging_nameOf(table)}`));
    return async () => {
        if (grants instanceof Failure)
            return [`any, as they could not be read: ${causeText(grants.error)}`];
        const lost = [];
        for (const grant of grants.filter(({ privilege }) => privilege !== 'OWNERSHIP')) {
            const sql = grantSql(table, grant);
            if (!sql || (await attempt(session.run(sql))) instanceof Failure)
                lost.push([grant.privilege, 'to', grant.granted_to, grant.grantee_name].map(String).join(' '));
        }
        return lost;
    };
}
/** Undefined for shares and applications, whose names SHOW GRANTS gives in another form than GRANT takes. */
function grantSql(table, grant) {
    const [privilege, name] = [String(grant.privilege), String(grant.grantee_name)];
    // SHOW GRANTS quotes a name that needs it.
    const role = /^"(?:[^"]|"")+"$/.test(name) ? name : (0,sql_runner/* quote */.hD)(name);
    const parts = (0,sql_names/* splitName */.W0)(name, 'snowflake');
    // SHOW GRANTS may leave out a database role's database, which is the table's. GRANT would take the session's.
    const databaseRole = parts?.length === 2 ? (0,sql_runner/* quote */.hD)(...parts) : table.parts && `${(0,sql_runner/* quote */.hD)(table.parts.database)}.${role}`;
    const grantee = grant.granted_to === 'ROLE'
        ? `role ${role}`
        : grant.granted_to === 'DATABASE_ROLE' && databaseRole && `database role ${databaseRole}`;
    if (!grantee || !/^[A-Z ]+$/.test(privilege))
        return undefined;
    const option = String(grant.grant_option) === 'true' ? ' with grant option' : '';
    return `grant ${privilege} on table ${restaging_nameOf(table)} to ${grantee}${option}`;
}

;// CONCATENATED MODULE: ./src/warehouse/snowflake/reader.ts












/** Snowflake's default search path: the session's schema, then PUBLIC. */
function placeOf({ target }) {
    const [database = '', schema = ''] = [target.database, target.schema].map((value) => {
        const text = (0,records/* asText */.e1)(value) ?? '';
        return (0,sql_names/* splitName */.W0)(text, 'snowflake')?.[0] ?? text;
    });
    return { database, schemas: [...new Set([schema, 'PUBLIC'])] };
}
/** Connects at first use. Undefined when only dbt can sign in the way that the target does. */
function openSnowflake(context) {
    const target = parseTarget(context);
    if (!target)
        return undefined;
    const session = new Session(target, context);
    // `versions` needs more than a Catalog holds, so the listings behind the latest one are kept.
    let listings = new Listings(session);
    return {
        catalog(relations) {
            listings = new Listings(session);
            return readCatalog(session, listings, relations);
        },
        versions: (probes) => readVersions(session, listings, probes),
        functions: (names) => readFunctions(session, new Listings(session), names, placeOf(context)),
        answers: (questions) => readAnswers(session, questions),
        checksums: (tables) => checksums(session, new Listings(session), tables),
        contents: (requests) => scans_contents(session, new Listings(session), requests),
        externalTables: {
            inspect: (requests) => inspectExternalTables(session, requests),
            refresh: (table) => refreshTable(session, table),
            whyNotRecreate: (table) => whyNotRecreate(session, table),
            keepGrants: (table) => keepGrants(session, table),
        },
        computeUsed: session.computeUsed,
        close: () => session.close(),
    };
}

;// CONCATENATED MODULE: ./src/warehouse/snowflake/through-dbt.ts
/** Extra queries for reading Snowflake through dbt, which reports nearly every kind of table as "table". */






function recordsOf(answer) {
    const [header = [], ...rows] = answer && 'rows' in answer ? answer.rows : [];
    return rows.map((row) => Object.fromEntries(header.map((name, index) => [name ?? '', row[index]])));
}
async function showEach(dbt, context, commands) {
    const tasks = commands.map((command) => ({ query: `${command} limit 10000`, header: true }));
    return (await runTasks(dbt, context, tasks)).map(recordsOf);
}
function bySchema(relations) {
    return [
        ...(0,graph/* groupBy */.$z)(relations.flatMap(({ key, parts }) => (parts ? [{ key, ...parts }] : [])), schemaName),
    ];
}
/** By key. Tells whether dbt replaced a dynamic table, or kept it with its old query. */
async function readCreationStamps(dbt, context, listed) {
    const schemas = bySchema(listed.flatMap(([relation, kind]) => (kind === 'dynamic table' ? [relation] : [])));
    const listings = await showEach(dbt, context, schemas.map(([schema]) => `show tables in schema ${schema}`));
    return new Map(schemas.flatMap(([, tables], index) => tables.flatMap(({ key, name }) => {
        const created = listings[index]?.find((row) => row.name === name)?.created_on;
        return created ? [[key, (0,hash/* hashOf */.qQ)(created)]] : [];
    })));
}
/**
 * By key: why LAST_ALTERED says nothing of the table's rows, or else a token to add to it. That time
 * is a statement's start, so a slow load can commit without moving it; the table's size then tells.
 */
async function checkLastAltered(dbt, context, relations) {
    const schemas = bySchema(relations);
    const verdicts = new Map();
    if (schemas.length === 0)
        return verdicts;
    const commands = ['show databases', ...schemas.map(([schema]) => `show tables in schema ${schema}`)];
    const [databases = [], ...listings] = await showEach(dbt, context, commands);
    schemas.forEach(([, tables], index) => {
        // dbt upper-cases names when it looks the time up.
        const byName = (0,graph/* groupBy */.$z)(listings[index] ?? [], (row) => String(row.name).toUpperCase());
        for (const { key, database, name } of tables) {
            const rows = byName.get(name.toUpperCase()) ?? [];
            const kind = untrustedKind(rows, databases.find((row) => row.name === database));
            const why = `it is ${kind}, so its modification time may not follow its rows`;
            verdicts.set(key, kind ? { why, fix: shared_readings/* NAME_A_SIGNAL */.PW } : (0,hash/* hashOf */.qQ)(rows[0]?.created_on, rows[0]?.rows));
        }
    });
    return verdicts;
}
function untrustedKind([table, twin], database) {
    if (!table || !database)
        return 'of a kind that could not be listed';
    if (twin)
        return 'named like another table but for case';
    if (database.origin)
        return 'in a shared or replicated database';
    return isSet(table.is_dynamic) ? 'a dynamic table' : untrackedKind(table);
}

;// CONCATENATED MODULE: ./src/warehouse/snowflake/index.ts





/** What a schema can hold besides tables and views, and every edition can list. */
const OTHER_OBJECTS = `stages,user procedures,user functions,sequences,file formats,pipes,streams,tasks,alerts,secrets,
  network rules,streamlits,notebooks`.split(/,\s*/);
/** Only some editions can list tags and policies, but the schema's own DDL has a statement for each. */
function contentQueries(schema) {
    return [
        ...OTHER_OBJECTS.map((kind) => `show ${kind} in schema ${schema}`),
        `select 1 as found where regexp_count(get_ddl('schema', ${(0,sql_runner/* escapedLiteral */.JU)(schema)}), '^create ', 1, 'im') > 1`,
    ];
}
const snowflake = {
    type: 'snowflake',
    cosmeticConfig: [
        'copy_grants',
        'cluster_by',
        'automatic_clustering',
        'target_lag',
        'snowflake_warehouse',
        'query_tag',
    ],
    // Without a target lag Snowflake never refreshes a dynamic table, and dbt does so on each run.
    traits: (traits, config) => config.materialized === 'dynamic_table' &&
        (!config.target_lag || /^disable$/i.test((0,records/* asText */.e1)(config.scheduler) ?? ''))
        ? { ...traits, holdsData: true, selfRefreshing: false }
        : traits,
    defaultSchema: (target) => (0,records/* asText */.e1)(target.schema),
    credentialsForDbt: async (target, idToken) => needsIdToken(target) ? giveToDbt(await idToken(ID_TOKEN_AUDIENCE)) : {},
    workflowNotes: (target) => target.authenticator === 'externalbrowser'
        ? ['A workflow cannot sign in through a browser: give this target a key pair.']
        : [],
    stagesExternalTables: true,
    open: (context) => (context.unrendered ? undefined : openSnowflake(context)),
    writing: {
        // A transient table can be cloned only as a transient one.
        cloneStatement: (to, from) => `create transient table ${to} clone ${from}`,
        contentQueries,
    },
    throughDbt: {
        needsCompute: true,
        timeZoneQuery: "show parameters like 'TIMEZONE' in session",
        builtInNamespaces: ['snowflake', 'cortex'],
        stamps: readCreationStamps,
        checkModificationTimes: checkLastAltered,
    },
};

;// CONCATENATED MODULE: ./src/warehouse/adapters.ts
// The one table of adapters. A new warehouse is one file or folder, and one line here.








;// CONCATENATED MODULE: ./src/warehouse/through-dbt/reader.ts





function kindOf(type) {
    const known = ['materialized view', 'dynamic table', 'view'];
    return known.find((kind) => type.includes(kind)) ?? 'table';
}
function zoneIn(answer) {
    const [first, second] = (answer && 'rows' in answer && answer.rows[0]) || [];
    return first === 'TIMEZONE' ? (0,time_zone/* zoneOf */.k)(second) : (0,time_zone/* zoneOf */.k)(first, second);
}
/** Reads any warehouse with what every dbt adapter offers. That gives no stamps, so writes from outside dbt go unseen. */
function throughDbtReader(dbt, context, adapter) {
    const { throughDbt: known = {} } = adapter;
    const plainTables = new Set();
    const computeUsed = known.needsCompute ? new Map() : undefined;
    async function catalog(relations) {
        const result = { reader: 'dbt', entries: new Map(), unreadable: new Map(), timeZone: 'UTC' };
        const named = relations.filter((relation) => relation.parts && !relation.isFunction);
        for (const { key } of relations.filter((relation) => relation.isFunction)) {
            result.unreadable.set(key, { why: 'dbt does not list functions', fix: 'none; it is built every time' });
        }
        const tasks = named.map((relation) => ({ find: spelling(relation) }));
        // It comes last, where its failure costs no further start of dbt.
        if (tasks.length > 0)
            tasks.push({ query: known.timeZoneQuery ?? 'select current_timestamp as local_time' });
        const answers = await runTasks(dbt, context, tasks);
        result.timeZone = zoneIn(answers.at(-1));
        named.forEach(({ key }, index) => {
            const answer = answers[index];
            if (answer && 'error' in answer)
                result.unreadable.set(key, { why: answer.error, fix: 'let the role list its schema' });
            const type = answer && 'rows' in answer ? answer.rows[0]?.[0]?.toLowerCase().replaceAll('_', ' ') : undefined;
            if (type)
                result.entries.set(key, { kind: kindOf(type) });
            if (type === 'table')
                plainTables.add(key);
        });
        const listed = named.flatMap((relation) => {
            const entry = result.entries.get(relation.key);
            return entry ? [[relation, entry.kind]] : [];
        });
        const stamps = await known.stamps?.(dbt, context, listed);
        for (const [key, entry] of result.entries)
            entry.stamp = stamps?.get(key);
        return result;
    }
    function doubtOf({ relation, query }, listed) {
        const missing = (0,shared_readings/* missingDoubt */.xZ)(relation, listed);
        if (missing || query)
            return missing;
        if (!known.checkModificationTimes)
            return {
                why: `${adapter.type}'s modification time is not known to follow the rows`,
                fix: shared_readings/* NAME_A_SIGNAL */.PW,
            };
        if (plainTables.has(relation.key))
            return undefined;
        return {
            why: 'it is not a plain table, so its modification time does not follow its rows',
            fix: shared_readings/* NAME_A_SIGNAL */.PW,
        };
    }
    async function versions(probes, listed) {
        const readings = new Map();
        const timed = probes.filter((probe) => !probe.query && !doubtOf(probe, listed));
        const verdicts = await known.checkModificationTimes?.(dbt, context, timed.map(({ relation }) => relation));
        const asked = probes.filter((probe) => {
            const { key } = probe.relation;
            const verdict = verdicts?.get(key);
            const doubt = typeof verdict === 'object' ? verdict : doubtOf(probe, listed);
            if (doubt)
                readings.set(key, { doubt });
            else
                computeUsed?.set(key, probe.query ? 'its loaded_at query' : 'it is read through dbt');
            return !doubt;
        });
        const byMetadata = asked.filter(({ query }) => !query);
        const times = await dbt.modificationTimes(byMetadata.map(({ relation }) => spelling(relation)));
        const timeOf = new Map(byMetadata.map((probe, index) => [probe, times[index]]));
        const counts = (probe) => Boolean(probe.query) && !(0,shared_readings/* decidesAlone */.zZ)(probe);
        const tasks = asked.flatMap((probe) => [
            ...(probe.query ? [{ query: probe.query }] : []),
            ...(counts(probe) ? [{ query: `select count(*) as row_count from ${probe.relation.sql}` }] : []),
            ...(probe.relation.parts ? [{ columns: spelling(probe.relation) }] : []),
        ]);
        const answers = (await runTasks(dbt, context, tasks)).values();
        for (const probe of asked) {
            const time = timeOf.get(probe);
            const verdict = verdicts?.get(probe.relation.key);
            const signals = [time ?? null, ...(typeof verdict === 'string' ? [verdict] : [])];
            const loadedAt = probe.query ? answers.next().value : undefined;
            const count = counts(probe) ? answers.next().value : undefined;
            const shape = probe.relation.parts ? answers.next().value : undefined;
            const signal = probe.query ? count : { rows: [signals] };
            const doubt = { why: `dbt-${adapter.type} gave no modification time for it`, fix: shared_readings/* NAME_A_SIGNAL */.PW };
            readings.set(probe.relation.key, probe.query || time ? (0,shared_readings/* readingOf */.MU)(probe, { loadedAt, signal, shape }) : { doubt });
        }
        return readings;
    }
    /** dbt cannot list functions, so a name counts as the user's only if it has a schema. */
    function functions(names) {
        const { builtInNamespaces = [] } = known;
        const own = names
            .filter((parts) => !(0,shared_names/* isBareOrIn */.Xu)(builtInNamespaces, parts))
            .map((parts) => parts.join('.'));
        return Promise.resolve(new Map(own.map((name) => [
            name,
            { doubt: (0,shared_functions/* functionDoubt */.z3)(`the function ${name} cannot be read through dbt`) },
        ])));
    }
    return { catalog, versions, functions, computeUsed, close: () => Promise.resolve() };
}

;// CONCATENATED MODULE: ./src/warehouse/through-dbt/writer.ts



function errorOf(answer) {
    if (!answer || !('error' in answer))
        return undefined;
    return /statement timeout/.test(answer.error) ? sql_runner/* TOO_SLOW */.NV : answer.error;
}
/** Writes over dbt's own connection, and so with the role that dbt builds with. */
function throughDbtWriter(dbt, context, adapter) {
    const { cloneStatement, limitStatement, schemasLackDatabase, contentQueries } = adapter.writing ?? {};
    const run = async (tasks) => (await runTasks(dbt, context, tasks)).map(errorOf);
    const schemaOf = (relation) => spelling(relation).slice(0, 2);
    function tasksOf({ from, to, replaces }, clones) {
        const copy = `create table ${to.sql} as select * from ${from.sql}`;
        const limit = limitStatement ? [limitStatement(context.timeoutMs)] : [];
        return [
            // Committed apart, so that no old table is left if the copy fails.
            replaces ? { execute: [`drop ${replaces} if exists ${to.sql}`] } : { createSchema: schemaOf(to) },
            { execute: [...limit, (clones && cloneStatement?.(to.sql, from.sql)) || copy] },
        ];
    }
    async function tryCopies(copies, clones) {
        const errors = await run(copies.flatMap((copy) => tasksOf(copy, clones)));
        return copies.map((_, index) => errors[2 * index + 1] && (errors[2 * index] ?? errors[2 * index + 1]));
    }
    return {
        async copy(copies) {
            const errors = await tryCopies(copies, true);
            // Not every kind of table can be cloned.
            const refused = cloneStatement ? copies.filter((_, at) => errors[at] && errors[at] !== sql_runner/* TOO_SLOW */.NV) : [];
            const again = await tryCopies(refused, false);
            return copies
                .map((copy, at) => (refused.includes(copy) ? again[refused.indexOf(copy)] : errors[at]))
                .map((error) => error && (0,sql_runner/* rowError */.Xu)(error));
        },
        drop: (relations) => run(relations.map(([{ sql }, kind]) => ({ execute: [`drop ${kind} if exists ${sql}`] }))),
        async dropSchemasIfEmpty(members) {
            const tasks = members.map((member) => {
                const { database = '', schema = '' } = member.parts ?? {};
                const contents = contentQueries?.((0,sql_names/* quoteName */.AB)(adapter.type, database, schema)) ?? [];
                return { dropIfEmpty: schemaOf(member), bare: schemasLackDatabase, contents };
            });
            return (await runTasks(dbt, context, tasks)).map((answer) => 'rows' in answer && answer.rows.length > 0);
        },
        sqlOf: ({ database, schema, name }) => (0,sql_names/* quoteName */.AB)(adapter.type, database, schema, name),
    };
}

;// CONCATENATED MODULE: ./src/warehouse/index.ts




const ADAPTERS = Object.values(adapters_namespaceObject);
/** A project for several warehouses sets the keys of each, and dbt ignores those of the others. */
const COSMETIC_ADAPTER_CONFIG = ADAPTERS.flatMap(({ cosmeticConfig }) => cosmeticConfig ?? []);
function adapterOf(type) {
    return ADAPTERS.find((adapter) => adapter.type === type) ?? { type };
}
function openWarehouse(adapter, context, connection, throughDbt) {
    const dbt = adapter.readOnlyPrefix ? readOnly(connection, adapter.readOnlyPrefix) : connection;
    const viaDbt = throughDbtReader(dbt, context, adapter);
    return (throughDbt ? undefined : adapter.open?.(context, dbt, viaDbt)) ?? viaDbt;
}


/***/ }),

/***/ 25925:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ redshiftRunner),
/* harmony export */   g: () => (/* binding */ TIME_ZONE_QUERY)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _shared_pg_runner_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82731);
/* harmony import */ var _shared_sql_runner_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33296);



const TIME_ZONE_QUERY = "select to_char(current_timestamp, 'YYYY-MM-DD HH24:MI:SS') as local_time";
/** Another job dropped or replaced something while the query ran. dbt tries these again too. */
const TRANSIENT = /could not open relation with OID|conflict with concurrent transaction|schema .* does not exist/i;
const RETRIES = 2;
/** Undefined unless the target signs in with a password. `viaDbt` takes over if that is stored in a way that only dbt's driver knows. */
function redshiftRunner(context, viaDbt) {
    if (context.unrendered || ((0,_shared_sql_runner_js__WEBPACK_IMPORTED_MODULE_2__/* .settingOf */ .y7)(context, 'method') ?? 'database') !== 'database')
        return undefined;
    const [sslmode, role, group] = ['sslmode', 'role', 'query_group'].map((key) => (0,_shared_sql_runner_js__WEBPACK_IMPORTED_MODULE_2__/* .settingOf */ .y7)(context, key));
    // dbt checks the certificate in every mode but `disable`, and the host's name only with `verify-full`.
    const tls = sslmode === 'verify-full' ? {} : { checkServerIdentity: () => undefined };
    let runner = (0,_shared_pg_runner_js__WEBPACK_IMPORTED_MODULE_1__/* .pgRunner */ .I)(context, {
        defaultPort: 5439,
        attempts: [sslmode === 'disable' ? false : tls],
        onConnect: [
            // The timeout applies only to later messages, so it cannot be sent together with the query.
            `set statement_timeout = ${Math.ceil(context.timeoutMs)}`,
            ...(role ? [`set role ${role}`] : []),
            ...(group ? [`set query_group to ${(0,_shared_sql_runner_js__WEBPACK_IMPORTED_MODULE_2__/* .escapedLiteral */ .JU)(group)}`] : []),
        ],
    });
    async function run(queries, retriesLeft = RETRIES) {
        const answers = await runner.run(queries).catch((error) => {
            // Our driver gives this error when Redshift asks for its own SHA-256 password exchange.
            if (!viaDbt || !/Unknown authenticationOk message type/.test((0,_common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)))
                throw error;
            return (runner = viaDbt).run(queries);
        });
        const failed = answers.flatMap((answer, at) => 'error' in answer && TRANSIENT.test(answer.error) ? at : []);
        if (failed.length === 0 || retriesLeft === 0)
            return answers;
        const again = await run(queries.filter((_query, at) => failed.includes(at)), retriesLeft - 1);
        return answers.map((answer, at) => again[failed.indexOf(at)] ?? answer);
    }
    return { run: (queries) => run(queries), close: () => runner.close() };
}


/***/ }),

/***/ 18781:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ trustCompanyCertificates)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41692);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_tls__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71922);
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68135);





let trusted;
/**
 * dbt's adapters trust the certificates that `REQUESTS_CA_BUNDLE` names, and Node does not. The drivers make
 * their own connections, to proxies too, so the file is added for every connection that has no list of its own.
 */
function trustCompanyCertificates() {
    const { REQUESTS_CA_BUNDLE, CURL_CA_BUNDLE, NODE_EXTRA_CA_CERTS } = process.env;
    const file = REQUESTS_CA_BUNDLE || CURL_CA_BUNDLE;
    if (!file || file === NODE_EXTRA_CA_CERTS || file === trusted)
        return;
    const files = NODE_EXTRA_CA_CERTS ? [file, NODE_EXTRA_CA_CERTS] : [file];
    const ca = [...(node_tls__WEBPACK_IMPORTED_MODULE_2___default().rootCertificates), ...files.map(readCertificates)];
    trusted = file;
    let secureContext;
    const connect = (node_tls__WEBPACK_IMPORTED_MODULE_2___default().connect);
    const withList = (arg) => (0,_common_records_js__WEBPACK_IMPORTED_MODULE_4__/* .isRecord */ .u4)(arg) && !arg.ca && !arg.cert && !arg.secureContext
        ? { ...arg, secureContext: (secureContext ??= node_tls__WEBPACK_IMPORTED_MODULE_2___default().createSecureContext({ ca })) }
        : arg;
    (node_tls__WEBPACK_IMPORTED_MODULE_2___default().connect) = (...args) => connect(...args.map(withList));
}
function readCertificates(file) {
    try {
        // Python takes a folder of certificates too.
        const files = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).isDirectory() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(file).map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(file, name)) : [file];
        return files
            .filter((each) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(each, { throwIfNoEntry: false })?.isFile())
            .map((each) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(each, 'utf8'))
            .join('\n');
    }
    catch (error) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .StatewiseError */ .gN('bad-input', `The certificates in ${file} cannot be read: ${(0,_common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`, 'Set REQUESTS_CA_BUNDLE, CURL_CA_BUNDLE and NODE_EXTRA_CA_CERTS to PEM files, or leave them unset.');
    }
}


/***/ }),

/***/ 43787:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DW: () => (/* binding */ hashContents),
/* harmony export */   GB: () => (/* binding */ contentQueries),
/* harmony export */   HJ: () => (/* binding */ projectionOf),
/* harmony export */   K2: () => (/* binding */ hashTables),
/* harmony export */   rl: () => (/* binding */ columnsToHash)
/* harmony export */ });
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96941);
/* harmony import */ var _model_columns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90946);
/** Hashes the columns that a reader uses together, row by row, so that values which swap rows are seen. */


function projectionOf(columns, use) {
    const keys = columns.map(([name]) => (0,_model_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .columnKey */ .qN)(name));
    const isUnclear = new Set(keys).size < keys.length || (use.allBut ?? []).some(_model_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .mayBeRenamedDuplicate */ .O8);
    const read = columns.filter(([name]) => isUnclear || (0,_model_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .usesValuesOf */ .oI)(use, (0,_model_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .columnKey */ .qN)(name)));
    // Only a `*` depends on the order of the columns.
    const ordered = use.allBut ? read : read.toSorted(([a], [b]) => (a < b ? -1 : 1));
    const present = columns.flatMap(([name]) => (use.names.includes((0,_model_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .columnKey */ .qN)(name)) ? name : []));
    return {
        names: ordered.map(([name]) => name),
        shape: (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(ordered, present.sort(), use.types && columns),
    };
}
function columnsToHash(columns, { without = [] }) {
    return columns.filter(([column]) => !without.some((name) => name.toLowerCase() === column.toLowerCase()));
}
/** Leaves out the relations that cannot be hashed. */
async function contentQueries(hasher, requests) {
    const listed = await hasher.columns(requests.map(({ relation }) => relation));
    return requests.flatMap(({ relation, uses }, index) => {
        const columns = listed[index];
        if (!columns)
            return [];
        const types = new Map(columns);
        const projections = uses.map((use) => projectionOf(columns, use));
        const lists = new Map(projections.map(({ names }) => [
            (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(names),
            names.map((name) => [name, types.get(name) ?? '']),
        ]));
        const sql = hasher.query(relation, [...lists.values()]);
        const hashes = ([count, ...sums]) => projections.map(({ names, shape }) => (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(shape, count, sums[[...lists.keys()].indexOf((0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(names))]));
        return sql ? [{ key: relation.key, sql, hashes }] : [];
    });
}
async function hashContents(hasher, requests) {
    return runHashQueries(hasher, await contentQueries(hasher, requests));
}
async function hashTables(hasher, tables) {
    const listed = await hasher.columns(tables);
    const queries = tables.flatMap((table, index) => {
        const columns = listed[index] && columnsToHash(listed[index], table);
        const sql = columns && hasher.query(table, [columns]);
        const names = columns?.map(([name]) => name);
        return sql ? [{ key: table.key, sql, hashes: (row) => [(0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(names, row)] }] : [];
    });
    const found = await runHashQueries(hasher, queries);
    return new Map([...found].map(([key, { hashes }]) => [key, hashes.join()]));
}
async function runHashQueries(hasher, queries) {
    const answers = await hasher.run(queries.map(({ sql }) => sql));
    return new Map(queries.flatMap((query, index) => {
        const answer = answers[index];
        const row = answer && 'rows' in answer ? answer.rows[0] : undefined;
        return row ? [[query.key, { hashes: query.hashes(row), seconds: answer?.seconds }]] : [];
    }));
}


/***/ }),

/***/ 42760:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Io: () => (/* binding */ FOREIGN_CLOCK),
/* harmony export */   OC: () => (/* binding */ untrackedCall),
/* harmony export */   Tj: () => (/* binding */ followFunctions),
/* harmony export */   ek: () => (/* binding */ placesOf),
/* harmony export */   z3: () => (/* binding */ functionDoubt)
/* harmony export */ });
/* harmony import */ var _common_graph_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49809);
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96941);
/* harmony import */ var _parse_sql_analyze_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66825);
/* harmony import */ var _parse_sql_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98868);
/* harmony import */ var _parse_sql_write_patterns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15167);
/** Follows called names through the bodies of user-defined functions, alike on every warehouse. */





/** How JavaScript, Python and Java ask for the time. */
const FOREIGN_CLOCK = /new Date\b(?!\s*\(\s*[^\s)])|\b(?:now|utcnow|today|time|time_ns|currentTimeMillis)\s*\(\s*(?:\)|[\w.=]*(?:tz|utc|zone))/i;
/** All that the name may mean. */
function placesOf({ parts, scope }) {
    const [name = '', schema, database = scope.database] = parts.toReversed();
    return (schema === undefined ? scope.schemas : [schema]).map((each) => ({ database, schema: each, name }));
}
/** Stands in for a called function whose definition cannot be read. */
function untrackedCall({ parts, scope }, why) {
    return { name: parts.join('.'), definition: '', scope, untracked: why };
}
function functionDoubt(why) {
    return { why, fix: 'name what it reads in depends_on, and set meta.statewise.reuse: true on its callers' };
}
/** By `parts.join('.')`. Takes one lookup for each level of calls, so just one if all names are built in. */
async function followFunctions(catalog, names, scope) {
    const roots = names.map((parts) => ({ parts, scope }));
    const steps = new Map();
    for (let level = roots; level.length > 0;) {
        const found = await catalog.overloads(level);
        const added = level.map((call, index) => {
            const step = stepOf(found[index] ?? [], catalog.dialect);
            steps.set(keyOf(call), step);
            return step;
        });
        const next = new Map(added.flatMap(({ calls }) => calls).map((call) => [keyOf(call), call]));
        level = [...next].flatMap(([key, call]) => (steps.has(key) ? [] : [call]));
    }
    const reads = [...steps.values()].flatMap((step) => step.reads);
    const relations = reads.length > 0 ? await catalog.relations(reads) : [];
    reads.forEach((read, index) => (read.found = relations[index]));
    return new Map(roots
        .filter((root) => steps.get(keyOf(root))?.overloads.length)
        .map((root) => [root.parts.join('.'), collect(root, steps, catalog.dialect)]));
}
function keyOf({ parts, scope }) {
    return JSON.stringify([parts, scope]);
}
function stepOf(overloads, dialect) {
    const step = { overloads, calls: [], reads: [], readsClock: false, readsSession: false };
    for (const { name, scope, body, untracked, readsClock = false } of overloads) {
        const analysis = (0,_parse_sql_analyze_js__WEBPACK_IMPORTED_MODULE_1__/* .analyzeSql */ .T)(body ?? '', dialect);
        const [unseen] = [...analysis.opaque, ...analysis.files];
        const trouble = untracked ?? (unseen && `reads ${unseen}`);
        if (trouble)
            step.why ??= `the function ${name} ${trouble}`;
        step.readsClock ||= readsClock || analysis.readsClock;
        step.readsSession ||= analysis.readsSession;
        if (trouble)
            continue;
        step.calls.push(...analysis.calls.map((parts) => ({ parts, scope })));
        step.reads.push(...analysis.relations.map(({ parts }) => ({ parts, scope, reader: name })));
    }
    return step;
}
function collect(root, steps, dialect) {
    const reached = (0,_common_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .reachable */ .Gq)([keyOf(root)], (key) => steps.get(key)?.calls.map(keyOf) ?? []);
    const all = [...reached].flatMap((key) => steps.get(key) ?? []);
    const reads = all.flatMap((step) => step.reads);
    const lost = reads.find(({ found }) => !found?.length);
    const why = all.find((step) => step.why)?.why ??
        (lost && `the function ${lost.reader} reads ${lost.parts.join('.')}, which is missing or not granted`);
    const bodies = all.flatMap(({ overloads }) => overloads.map(({ body = '' }) => body));
    const writes = bodies.some((body) => (0,_parse_sql_write_patterns_js__WEBPACK_IMPORTED_MODULE_3__/* .hasWritingStatement */ .uJ)(body) || (0,_parse_sql_write_patterns_js__WEBPACK_IMPORTED_MODULE_3__/* .advancesSequence */ .HS)(body)) || undefined;
    if (why)
        return { writes, doubt: functionDoubt(why) };
    const bySql = new Map(reads
        .flatMap(({ found = [] }) => found)
        .map((parts) => [(0,_parse_sql_names_js__WEBPACK_IMPORTED_MODULE_2__/* .quoteName */ .AB)(dialect, parts.database, parts.schema, parts.name), parts]));
    const definitions = all.flatMap(({ overloads }) => overloads.map(({ name, definition }) => (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(name, definition)));
    return {
        writes,
        definition: (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)([...new Set(definitions)].sort()),
        reads: [...bySql].map(([sql, parts]) => ({ parts, sql })),
        readsClock: all.some((step) => step.readsClock),
        readsSession: all.some((step) => step.readsSession),
    };
}


/***/ }),

/***/ 18801:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MH: () => (/* binding */ plainName),
/* harmony export */   Xu: () => (/* binding */ isBareOrIn),
/* harmony export */   fq: () => (/* binding */ memoizedBySchema),
/* harmony export */   gl: () => (/* binding */ memoizedByRelation)
/* harmony export */ });
/* harmony import */ var _common_memoize_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81857);

/** Without quotes, as messages write it. */
function plainName({ database, schema, name }) {
    return `${database}.${schema}.${name}`;
}
/** Whether a called name stands alone, or has only these namespaces before it. They are given in lower case. */
function isBareOrIn(namespaces, parts) {
    return parts.slice(0, -1).every((part) => namespaces.includes(part.toLowerCase()));
}
/** As `memoized`, but two objects that name the same relation share a result. */
function memoizedByRelation(compute) {
    const bySchema = memoizedBySchema((schema) => (0,_common_memoize_js__WEBPACK_IMPORTED_MODULE_0__/* .memoized */ .x)((name) => compute({ ...schema, name })));
    return (relation) => bySchema(relation)(relation.name);
}
/** As `memoized`, but all names in one schema share a result. */
function memoizedBySchema(compute) {
    const byDatabase = (0,_common_memoize_js__WEBPACK_IMPORTED_MODULE_0__/* .memoized */ .x)((database) => (0,_common_memoize_js__WEBPACK_IMPORTED_MODULE_0__/* .memoized */ .x)((schema) => compute({ database, schema })));
    return ({ database, schema }) => byDatabase(database)(schema);
}


/***/ }),

/***/ 82731:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ pgRunner)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68135);
/* harmony import */ var _sql_runner_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33296);



const QUERY_CANCELED = '57014';
/** The server ends a slow query itself, so one that is silent for this much longer has stopped answering. */
const GRACE_MS = 2000;
/** A server gives each connection one core. More than a few would crowd out its other work. */
const MOST_CONNECTIONS = 4;
/** Another connection is opened only while the queries take long enough to pay for it. */
const SLOW_MS = 100;
/** Long enough for the next step of one reading. A connection kept longer would sit idle while dbt builds. */
const KEPT_MS = 250;
/** The driver throws from its socket's listener at a message that it does not know, which would end the process. */
function reportUnparsed(client) {
    const connection = client.connection;
    const attach = connection.attachListeners.bind(connection);
    connection.attachListeners = (stream) => {
        attach(stream);
        const parse = stream.listeners('data').at(-1);
        stream.off('data', parse).on('data', (chunk) => {
            try {
                parse(chunk);
            }
            catch (error) {
                stream.destroy(error);
            }
        });
    };
}
/** Queries over PostgreSQL's protocol, which Redshift speaks too. */
function pgRunner(context, { defaultPort, attempts, onConnect = [], beforeEach = '' }) {
    const setting = (...keys) => (0,_sql_runner_js__WEBPACK_IMPORTED_MODULE_1__/* .settingOf */ .y7)(context, ...keys);
    async function connect() {
        const { default: pg } = await __webpack_require__.e(/* import() */ 849).then(__webpack_require__.bind(__webpack_require__, 83849));
        let failure;
        for (const ssl of attempts) {
            const client = new pg.Client({
                host: setting('host'),
                port: Number(setting('port') ?? defaultPort),
                user: setting('user'),
                password: setting('password', 'pass'),
                database: setting('dbname', 'database'),
                application_name: 'statewise',
                connectionTimeoutMillis: Number(setting('connect_timeout') ?? 0) * 1000 || Math.min(10_000, context.timeoutMs + GRACE_MS),
                query_timeout: context.timeoutMs + GRACE_MS,
                ssl,
            });
            // A lost connection also fails the next query, which reports it.
            client.on('error', () => { });
            reportUnparsed(client);
            try {
                await client.connect();
                for (const statement of onConnect)
                    await client.query(statement);
                return client;
            }
            catch (error) {
                await client.end();
                if (failure === undefined || /not support SSL/.test((0,_common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(failure)))
                    failure = error;
                if (/timeout/.test((0,_common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)))
                    break;
            }
        }
        throw (0,_sql_runner_js__WEBPACK_IMPORTED_MODULE_1__/* .unreachable */ .HB)(context, (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(failure));
    }
    async function answer(client, query, withHeader) {
        try {
            const results = await client.query({
                text: beforeEach + query,
                rowMode: 'array',
                // As JavaScript values, times would lose their microseconds.
                ...(withHeader && { types: { getTypeParser: () => (text) => text } }),
            });
            const { rows = [], fields = [] } = [results].flat().at(-1) ?? {};
            return {
                rows: withHeader ? [fields.map(({ name, dataTypeID }) => `${name} ${dataTypeID}`), ...rows] : rows,
            };
        }
        catch (error) {
            // Only an error that the server sent has a severity, and after a fatal one the connection is gone.
            if ((0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__/* .asRecord */ .qY)(error).severity === undefined || /^(08|57P)/.test((0,_common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .codeOf */ .$N)(error) ?? ''))
                throw (0,_sql_runner_js__WEBPACK_IMPORTED_MODULE_1__/* .unreachable */ .HB)(context, `it stopped answering (${(0,_common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)})`);
            return { error: (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .codeOf */ .$N)(error) === QUERY_CANCELED ? _sql_runner_js__WEBPACK_IMPORTED_MODULE_1__/* .TOO_SLOW */ .NV : (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error) };
        }
    }
    let kept;
    function takeKept() {
        const client = kept?.client;
        clearTimeout(kept?.timer);
        kept = undefined;
        return client;
    }
    async function close() {
        await takeKept()?.end();
    }
    async function run(queries, withHeader) {
        const answers = [];
        const waiting = [...queries.entries()];
        const work = async (client) => {
            try {
                for (let next = waiting.shift(); next; next = waiting.shift()) {
                    const [index, query] = next;
                    const started = performance.now();
                    const answered = await answer(client, query, withHeader);
                    answers[index] = { ...answered, seconds: (performance.now() - started) / 1000 };
                }
                // A connection that ran a template's query is not kept, since that query may have changed a setting.
                if (!withHeader)
                    kept ??= { client, timer: setTimeout(() => void close(), KEPT_MS) };
            }
            finally {
                // After a failure, the other connections start nothing more.
                waiting.length = 0;
                if (kept?.client !== client)
                    await client.end();
            }
        };
        if (queries.length === 0)
            return answers;
        const workers = [work(takeKept() ?? (await connect()))];
        const timer = setInterval(() => {
            if (waiting.length === 0 || workers.length >= MOST_CONNECTIONS)
                return;
            // If the server refuses another connection, the open ones run the remaining queries.
            workers.push(connect().then(work, () => { }));
            // A worker's failure is thrown below, and must not count as unhandled until then.
            workers.at(-1)?.catch(() => { });
        }, SLOW_MS);
        await Promise.allSettled(workers);
        clearInterval(timer);
        await Promise.all(workers);
        return answers;
    }
    return {
        run: (queries) => run(queries, false),
        runWithHeader: (queries) => run(queries, true),
        close,
    };
}


/***/ }),

/***/ 30572:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Eg: () => (/* binding */ OFFER_A_SIGNAL),
/* harmony export */   MU: () => (/* binding */ readingOf),
/* harmony export */   PW: () => (/* binding */ NAME_A_SIGNAL),
/* harmony export */   lV: () => (/* binding */ MISSING),
/* harmony export */   o0: () => (/* binding */ TRUST_THE_QUERY),
/* harmony export */   xZ: () => (/* binding */ missingDoubt),
/* harmony export */   zZ: () => (/* binding */ decidesAlone)
/* harmony export */ });
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96941);
/* harmony import */ var _sql_runner_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33296);


const NAME_A_SIGNAL = 'give the source a loaded_at_field or loaded_at_query';
const OFFER_A_SIGNAL = `${NAME_A_SIGNAL}, or set meta.statewise.changes: rows to have its rows hashed`;
const TRUST_THE_QUERY = 'give the source a loaded_at_field that moves with every change, and set meta.statewise.changes: loaded-at';
const MISSING = {
    why: 'it is missing or not granted',
    fix: 'create it, or grant it to the role',
};
function missingDoubt(relation, catalog) {
    if (!relation.parts || catalog.entries.has(relation.key))
        return undefined;
    return catalog.unreadable.get(relation.key) ?? MISSING;
}
function decidesAlone({ query, queryAlone }) {
    return Boolean(query && queryAlone);
}
function readingOf(probe, { loadedAt, signal, shape }) {
    const failure = (answer) => answer && 'error' in answer ? (0,_sql_runner_js__WEBPACK_IMPORTED_MODULE_1__/* .rowError */ .Xu)(answer.error.split('\n')[0] ?? '') : undefined;
    const rows = (answer) => (answer && 'rows' in answer ? answer.rows : []);
    const queryError = failure(loadedAt);
    if (queryError !== undefined)
        return { doubt: { why: `its loaded_at query failed (${queryError})`, fix: 'correct that query' } };
    const error = failure(signal) ?? failure(shape);
    if (error !== undefined)
        return { doubt: { why: `it could not be scanned (${error})`, fix: TRUST_THE_QUERY } };
    return {
        data: loadedAt && signal ? (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(rows(loadedAt), rows(signal)) : (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(rows(loadedAt ?? signal)),
        shape: (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(rows(shape)),
    };
}


/***/ }),

/***/ 20423:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fy: () => (/* binding */ scanVersions),
/* harmony export */   Pm: () => (/* binding */ hasherOf),
/* harmony export */   jd: () => (/* binding */ SMALL_TABLE_ROWS)
/* harmony export */ });
/* harmony import */ var _readings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30572);
/* harmony import */ var _sql_runner_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33296);


/** Up to this many rows, hashing them all takes about a second. */
const SMALL_TABLE_ROWS = 1_000_000;
async function scanVersions(runner, dialect, advice, probes, catalog) {
    function doubtOf(probe) {
        const why = (0,_readings_js__WEBPACK_IMPORTED_MODULE_0__/* .decidesAlone */ .zZ)(probe) ? undefined : advice.whyUnsure(probe.relation);
        return (0,_readings_js__WEBPACK_IMPORTED_MODULE_0__/* .missingDoubt */ .xZ)(probe.relation, catalog) ?? (why ? { why, fix: _readings_js__WEBPACK_IMPORTED_MODULE_0__/* .TRUST_THE_QUERY */ .o0 } : undefined);
    }
    const isView = ({ relation }) => catalog.entries.get(relation.key)?.kind === 'view';
    function queriesOf(probe) {
        const { relation, query } = probe;
        const rows = advice.cheaperSignal(probe) ?? dialect.contents(relation.sql);
        // A view that groups or filters by the day gives dbt other rows than it gives in UTC.
        const signal = (isView(probe) ? dialect.readerSettings : dialect.settings) + rows;
        return {
            loadedAt: query
                ? `${dialect.settings}select loaded_at::text from (\n${query}\n) as statewise_probe(loaded_at)`
                : undefined,
            signal: (0,_readings_js__WEBPACK_IMPORTED_MODULE_0__/* .decidesAlone */ .zZ)(probe) ? undefined : signal,
            shape: dialect.columns(relation),
        };
    }
    const readings = new Map();
    const asked = probes.flatMap((probe) => {
        const doubt = doubtOf(probe);
        if (doubt)
            readings.set(probe.relation.key, { doubt });
        return doubt ? [] : { probe, ...queriesOf(probe) };
    });
    // A setting lasts for as long as dbt's connection does, so the views are scanned before any is changed.
    const queries = [
        ...new Set([
            ...asked.filter(({ probe }) => isView(probe)).map(({ signal }) => signal),
            ...asked.flatMap(({ loadedAt, signal, shape }) => [loadedAt, signal, shape]),
        ]),
    ].filter((query) => query !== undefined);
    const answers = new Map((await runner.run(queries)).map((each, at) => [queries[at], each]));
    const answer = (query) => query === undefined ? undefined : (answers.get(query) ?? { error: 'no answer' });
    for (const { probe, loadedAt, signal, shape } of asked) {
        if (signal !== undefined)
            advice.onScan(probe, answer(signal)?.seconds);
        readings.set(probe.relation.key, (0,_readings_js__WEBPACK_IMPORTED_MODULE_0__/* .readingOf */ .MU)(probe, {
            loadedAt: answer(loadedAt),
            signal: answer(signal),
            shape: answer(shape),
        }));
    }
    return readings;
}
function hasherOf(runner, dialect) {
    return {
        async columns(relations) {
            const answers = await runner.run(relations.map((relation) => dialect.typedColumns(relation)));
            return answers.map((answer) => 'rows' in answer ? answer.rows.map(([name, type]) => [name ?? '', type ?? '']) : undefined);
        },
        query(relation, lists) {
            const sums = lists.map((columns) => `sum(${dialect.hashOfColumns((0,_sql_runner_js__WEBPACK_IMPORTED_MODULE_1__/* .columnList */ .hP)(columns.map(([name]) => name)))})::text`);
            return `${dialect.readerSettings}select count(*)::text, ${sums.join(', ')} from ${relation.sql}`;
        },
        run: (queries) => runner.run(queries),
    };
}


/***/ }),

/***/ 33296:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HB: () => (/* binding */ unreachable),
/* harmony export */   JU: () => (/* binding */ escapedLiteral),
/* harmony export */   NV: () => (/* binding */ TOO_SLOW),
/* harmony export */   RO: () => (/* binding */ rowsOf),
/* harmony export */   Xu: () => (/* binding */ rowError),
/* harmony export */   eu: () => (/* binding */ literal),
/* harmony export */   hD: () => (/* binding */ quote),
/* harmony export */   hP: () => (/* binding */ columnList),
/* harmony export */   y7: () => (/* binding */ settingOf)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _common_public_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39582);
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68135);



const TOO_SLOW = 'it took longer than read-timeout';
/** The error of a statement that read rows. It may quote one, as in `invalid input syntax for type integer: "…"`. */
function rowError(error) {
    return error === TOO_SLOW ? error : (0,_common_public_text_js__WEBPACK_IMPORTED_MODULE_1__/* .logOnly */ .xV)(error);
}
/** For Snowflake and Redshift, where a backslash in a string starts an escape. */
function escapedLiteral(text) {
    return literal(text.replaceAll('\\', '\\\\'));
}
function literal(text) {
    return `'${text.replaceAll("'", "''")}'`;
}
function quote(...parts) {
    return parts.map((part) => `"${part.replaceAll('"', '""')}"`).join('.');
}
/** An empty list becomes the constant 1, so that a hash over it still follows the number of rows. */
function columnList(names) {
    return names.map((name) => quote(name)).join(', ') || '1';
}
function unreachable(context, cause) {
    return new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .StatewiseError */ .gN('warehouse-unreachable', `Could not read the warehouse that ${context.profileFile} names: ${cause}`, 'Check that target\'s settings and credentials; "dbt debug" tests the same connection.');
}
/** The first of these keys that the target sets. dbt has several names for some. */
function settingOf({ target }, ...keys) {
    return keys.map((key) => (0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(target[key])).find(Boolean);
}
function rowsOf(answer, context) {
    if (answer && 'rows' in answer)
        return answer.rows;
    throw unreachable(context, answer?.error ?? 'no answer');
}


/***/ }),

/***/ 49699:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ zoneOf)
/* harmony export */ });
const ISO_OFFSET = /^(?:UTC|GMT|UT)?([+-])(\d\d?):?(\d\d)?$/i;
const TIMESTAMP = /^(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d)[.\d]* ?(.*)$/;
const QUARTER_HOUR_MS = 900_000;
/**
 * The IANA zone for what a warehouse answered: a zone's name, an offset, or its current time.
 * `offsetSeconds` overrules the name, which in PostgreSQL may be a POSIX rule with the opposite sign.
 */
function zoneOf(answer, offsetSeconds) {
    const text = answer?.trim() ?? '';
    const stated = offsetSeconds ? Number(offsetSeconds) / 60 : undefined;
    // Only newer versions of Node take an offset as a zone.
    const named = /^[a-z]/i.test(text) ? minutesIn(text) : undefined;
    if (named !== undefined && (stated === undefined || stated === named))
        return text;
    const minutes = stated ?? minutesOf(text) ?? 0;
    if (minutes === 0)
        return 'UTC';
    // The names under Etc count hours west of Greenwich.
    const fixed = `Etc/GMT${minutes > 0 ? '-' : '+'}${Math.abs(minutes) / 60}`;
    return [fixed, ...Intl.supportedValuesOf('timeZone')].find((zone) => minutesIn(zone) === minutes) ?? 'UTC';
}
function minutesOf(text) {
    const [, sign, hours, minutes = '0'] = ISO_OFFSET.exec(text) ?? [];
    if (sign)
        return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
    const [, day, time, zone] = TIMESTAMP.exec(text) ?? [];
    if (!day)
        return undefined;
    if (zone)
        return minutesOf(zone) ?? minutesIn(zone);
    return Math.round((Date.parse(`${day}T${time}Z`) - Date.now()) / QUARTER_HOUR_MS) * 15;
}
/** The zone's offset at this moment. Undefined if there is no such zone. */
function minutesIn(timeZone) {
    // The first use of a locale takes tens of milliseconds.
    if (timeZone === 'UTC')
        return 0;
    try {
        const parts = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' }).formatToParts();
        return minutesOf(parts.find(({ type }) => type === 'timeZoneName')?.value ?? '') ?? 0;
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 36712:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ analyzeView)
/* harmony export */ });
/* harmony import */ var _parse_sql_analyze_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66825);
/* harmony import */ var _parse_sql_words_functions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26591);


const RANDOM_CALL = new RegExp(`\\b(${[..._parse_sql_words_functions_js__WEBPACK_IMPORTED_MODULE_1__/* .RANDOM */ .Ov].join('|')})(?=\\s*\\()`, 'i');
/** `volatile` names what the view reads that changes without a write, such as the clock or a stage. */
function analyzeView(sql, dialect) {
    const analysis = (0,_parse_sql_analyze_js__WEBPACK_IMPORTED_MODULE_0__/* .analyzeSql */ .T)(sql, dialect);
    const volatile = [
        analysis.readsClock ? 'the clock' : undefined,
        analysis.readsSession ? "the session's user or role" : undefined,
        analysis.opaque[0],
        RANDOM_CALL.exec(analysis.normal)?.[0],
    ].find(Boolean);
    return { ...analysis, volatile };
}


/***/ })

};
