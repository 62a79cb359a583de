export const id = 874;
export const ids = [874];
export const modules = {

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
function cancelled() {
    return new StatewiseError('cancelled', 'The run was cancelled.', 'Run it again: what had finished is kept.');
}


/***/ }),

/***/ 38994:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E8: () => (/* binding */ withTempDir),
/* harmony export */   To: () => (/* binding */ withForwardSlashes),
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
const VERSION = '1.1.0';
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

/***/ 62450:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kb: () => (/* binding */ excerpt),
/* harmony export */   X5: () => (/* binding */ cleanText),
/* harmony export */   XS: () => (/* binding */ matchEnd),
/* harmony export */   dD: () => (/* binding */ wordSet),
/* harmony export */   g7: () => (/* binding */ decodeText)
/* harmony export */ });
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

/***/ 22148:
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
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28192);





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

/***/ 36841:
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
/* harmony import */ var _artifact_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67358);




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

/***/ 28192:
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
/* harmony import */ var _config_setup_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2912);
/* harmony import */ var _project_code_hash_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87492);
/* harmony import */ var _artifact_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67358);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36841);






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
    const run = (0,_artifact_js__WEBPACK_IMPORTED_MODULE_3__/* .validate */ .tf)(runResultsSchema, (0,_artifact_js__WEBPACK_IMPORTED_MODULE_3__/* .readJson */ .Vh)(path), path, "dbt's run results");
    if (run.metadata.dbt_version)
        (0,_manifest_js__WEBPACK_IMPORTED_MODULE_4__/* .checkDbtVersion */ .tW)(run.metadata.dbt_version, `The writer of ${path}`);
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
    if (isEmpty || has(/^--(sample|sampled|with-sample)(=|$)/) || (0,_config_setup_js__WEBPACK_IMPORTED_MODULE_1__/* .dbtVariable */ .lE)(env, 'SAMPLE'))
        return { DBT_ENV_CUSTOM_ENV_STATEWISE_PARTIAL: 'rows' };
    const isWindowed = has(/^--event-time-(start|end)(=|$)/) ||
        (0,_config_setup_js__WEBPACK_IMPORTED_MODULE_1__/* .dbtVariable */ .lE)(env, 'EVENT_TIME_START') ||
        (0,_config_setup_js__WEBPACK_IMPORTED_MODULE_1__/* .dbtVariable */ .lE)(env, 'EVENT_TIME_END');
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
    return result.compiled_code
        ? (0,_project_code_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .hashCode */ .s5)(result.compiled_code, node, adapter, metadata.invocation_id)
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
                !(node.traits.dependsOnOwnExistence && args.full_refresh) &&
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

/***/ 18818:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ap: () => (/* binding */ askDbt),
/* harmony export */   LG: () => (/* binding */ projectArgs),
/* harmony export */   VU: () => (/* binding */ dbtError),
/* harmony export */   e0: () => (/* binding */ runDbt)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);
/* harmony import */ var _common_process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55704);
/* harmony import */ var _artifacts_results_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28192);




const KEPT_LINES = 60;
/** Waits for its input to close. Only the death of its parent closes it without a word. */
const GUARD = `
const pid = Number(process.argv[1]);
const send = (signal) => { try { process.kill(pid, signal); } catch { process.exit(); } };
process.stdin.on('data', () => process.exit()).on('end', () => {
  send('SIGINT');
  setInterval(() => send(0), 100);
  setTimeout(() => { send('SIGKILL'); process.exit(); }, 3000);
});`;
/** dbt may be behind a wrapper, such as `uv run`, so signals go to its whole process group. */
function groupOf(child) {
    return child.pid && (process.platform === 'win32' ? child.pid : -child.pid);
}
/** dbt winds down only on SIGINT; SIGTERM would end it without results. */
function interrupt(child, graceMs) {
    const group = groupOf(child);
    const send = (signal) => {
        try {
            if (group)
                process.kill(group, signal);
        }
        catch {
            // It has just ended.
        }
    };
    send('SIGINT');
    const timer = setTimeout(() => send('SIGKILL'), graceMs);
    child.once('close', () => clearTimeout(timer));
}
function guard(child) {
    const args = ['-e', GUARD, '--', String(groupOf(child))];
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
    const [program, ...leading] = setup.command;
    const lines = [];
    const onLine = (line) => {
        if (lines.push(line) > KEPT_LINES)
            lines.shift();
        call.onLine?.(line);
    };
    const onStart = (child) => {
        const stop = () => interrupt(child, call.guarded ? 30_000 : 2000);
        call.signal?.addEventListener('abort', stop, { once: true });
        child.once('exit', () => call.signal?.removeEventListener('abort', stop));
        if (call.guarded)
            guard(child);
    };
    const env = {
        ...process.env,
        PYTHONUNBUFFERED: '1',
        PYTHONIOENCODING: 'utf-8',
        ...(args[0] === 'build' && (0,_artifacts_results_js__WEBPACK_IMPORTED_MODULE_3__/* .markPartial */ .X3)(args, setup.env)),
        ...call.env,
    };
    try {
        const options = { cwd: setup.workDir, env, onLine, onStart, ownProcessGroup: true };
        const { exitCode } = await (0,_common_process_js__WEBPACK_IMPORTED_MODULE_2__/* .runProcess */ .R)(program, [...leading, ...args], options);
        return { exitCode, output: lines.join('\n') };
    }
    catch (error) {
        const cause = (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error) === 'ENOENT' ? 'it was not found' : (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error);
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .StatewiseError */ .gN('no-dbt', `Could not start dbt ("${program}"): ${cause}.`, 'Install dbt and your adapter (such as "pip install dbt-snowflake"), or set dbt to its path.');
    }
}
/** Settings that would make a look at the project differ from an ordinary build, or hide its answer. */
const BUILD_ONLY = [
    'FULL_REFRESH',
    'EMPTY',
    'SAMPLE',
    'WRITE_JSON',
    'PRINT',
    'NO_PRINT',
    'DEBUG',
    'LOG_FORMAT',
    'LOG_LEVEL',
];
/** Runs a dbt command that only looks: quietly, and leaving nothing outside `scratch`. */
async function askDbt(setup, args, scratch, call = {}) {
    const unset = BUILD_ONLY.flatMap((name) => [`DBT_${name}`, `DBT_ENGINE_${name}`]).map((name) => [name, undefined]);
    const env = {
        ...Object.fromEntries(unset),
        DBT_USE_COLORS: 'false',
        // The quietest level that dbt 1 ("none") and dbt 2 ("off") both know.
        DBT_LOG_LEVEL_FILE: 'error',
        NO_COLOR: '1',
        ...call.env,
    };
    const paths = ['--target-path', scratch, '--log-path', scratch];
    return runDbt(setup, [...args, '--quiet', ...projectArgs(setup), ...paths], { ...call, env });
}
/** dbt's own words for what went wrong, without timestamps and Python's traceback. */
function dbtError({ output }) {
    const lines = output.split('\n').map((line) => line.replace(/^\d\d:\d\d:\d\d {2}/, ''));
    const start = lines.findIndex((line) => line.includes('Encountered an error'));
    const end = lines.findIndex((line, index) => index > start + 1 && line.startsWith('Traceback'));
    return (lines
        .slice(start + 1, end < 0 ? undefined : end)
        .filter((line) => line.trim())
        .join('\n') || 'dbt gave no reason');
}


/***/ }),

/***/ 73073:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D6: () => (/* binding */ selectsEverything),
/* harmony export */   G1: () => (/* binding */ exactSelection),
/* harmony export */   YJ: () => (/* binding */ selectionArgs),
/* harmony export */   Zq: () => (/* binding */ deferralFlags),
/* harmony export */   iA: () => (/* binding */ usesSelector)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38994);
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68135);
/* harmony import */ var _config_setup_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2912);
/* harmony import */ var _config_yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11202);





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
    const { selectors } = (0,_common_records_js__WEBPACK_IMPORTED_MODULE_4__/* .asRecord */ .qY)((0,_config_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .readDbtYaml */ .s)(file, 'no-project'));
    return Array.isArray(selectors) && selectors.some((selector) => (0,_common_records_js__WEBPACK_IMPORTED_MODULE_4__/* .asRecord */ .qY)(selector).default);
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
        (0,_config_setup_js__WEBPACK_IMPORTED_MODULE_2__/* .dbtVariable */ .lE)(setup.env, 'STATE');
    return dir && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(setup.projectDir, dir);
}
/**
 * Arguments that select exactly these nodes. A list of names would also match folders, and outgrow the
 * limit on arguments; instead, `dir` gets the results of a pretended run in which they were skipped.
 */
function exactSelection(setup, ids, dir, dbtVersion) {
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


/***/ }),

/***/ 30661:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P3: () => (/* binding */ amended),
/* harmony export */   Rj: () => (/* binding */ encodeCache),
/* harmony export */   _x: () => (/* binding */ driftedNodes),
/* harmony export */   oB: () => (/* binding */ quotesSecret),
/* harmony export */   oN: () => (/* binding */ hasExpired),
/* harmony export */   rK: () => (/* binding */ decodeCache)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96941);
/* harmony import */ var _common_product_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53722);
/* harmony import */ var _common_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7168);
/* harmony import */ var _planner_clock_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45510);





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
        const cache = nodes[id];
        if (!cache || cache.volatile)
            return true;
        const grain = policy.clock === 'ignore' ? 'day' : (policy.clock ?? 'day');
        if (traits.printsClock && (0,_planner_clock_js__WEBPACK_IMPORTED_MODULE_3__/* .periodOf */ .j)(cache.compiledAt, grain, 'UTC') !== (0,_planner_clock_js__WEBPACK_IMPORTED_MODULE_3__/* .periodOf */ .j)(now, grain, 'UTC'))
            return true;
        const trace = traces.get(key);
        const isLive = traits.dependsOnOwnExistence || traits.introspects || traits.printsClock;
        // Its last build saw other code than the compile before it, as an incremental model's first build does.
        return (isLive &&
            (!trace || (trace.fingerprint.code !== fingerprint.code && cache.compiledAt <= trace.builtAt)));
    })
        .map(({ id }) => id);
}
/** A file's address or a loaded_at query can hold a secret. Such a cache is not stored. */
function quotesSecret(cache) {
    const quoted = [
        ...cache.project.externals.flatMap(({ query, relation, name }) => [
            query ?? '',
            relation?.parts ? '' : name + (relation?.sql ?? ''),
        ]),
        ...Object.values(cache.nodes).flatMap(({ facts }) => [...facts.files, ...facts.opaque]),
        ...cache.project.nodes.map(({ doubt }) => Object.values(doubt ?? {}).join('\n')),
    ].join('\n');
    return (0,_common_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .redact */ .E)(quoted) !== quoted;
}
function encodeCache(cache) {
    // gzip's checksum stands in for a schema: the cache is either as we wrote it, or not used.
    return Buffer.from(JSON.stringify({
        statewise: _common_product_js__WEBPACK_IMPORTED_MODULE_4__/* .VERSION */ .x,
        gzip: (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gzipSync)(JSON.stringify(cache ?? null), { level: 1 }).toString('base64'),
    }));
}
/** A cache that cannot be read is no error: the project is compiled instead. */
function decodeCache(content) {
    try {
        const { statewise, gzip } = JSON.parse(content.toString());
        return statewise === _common_product_js__WEBPACK_IMPORTED_MODULE_4__/* .VERSION */ .x
            ? JSON.parse((0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gunzipSync)(Buffer.from(gzip, 'base64')).toString())
            : undefined;
    }
    catch {
        return undefined;
    }
}
/** Takes over what `fresh` compiled again, unless the node's files were edited in between. */
function amended(cache, fresh) {
    const settingsOf = ({ project }) => new Map(project.nodes
        .filter(({ id }) => id in fresh.nodes)
        .map(({ id, key, policy, fingerprint }) => [
        id,
        (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .hashOf */ .qQ)(key, policy, { ...fingerprint, code: undefined }),
    ]));
    const [before, now] = [settingsOf(cache), settingsOf(fresh)];
    const renewed = Object.entries(fresh.nodes).filter(([id, { key }]) => (cache.nodes[id]?.key ?? key) === key && before.get(id) === now.get(id));
    const ids = new Set(renewed.map(([id]) => id));
    const nodes = new Map(fresh.project.nodes.filter(({ id }) => ids.has(id)).map((node) => [node.id, node]));
    const externals = new Map([...fresh.project.externals, ...cache.project.externals].map((external) => [external.key, external]));
    const project = {
        ...cache.project,
        nodes: cache.project.nodes.map((node) => nodes.get(node.id) ?? node),
        externals: [...externals.values()],
    };
    return { ...cache, project, nodes: { ...cache.nodes, ...Object.fromEntries(renewed) } };
}


/***/ }),

/***/ 97051:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ UnsetVariable),
  X: () => (/* binding */ render)
});

// EXTERNAL MODULE: ./src/parse/jinja/parser.ts
var parser = __webpack_require__(1357);
;// CONCATENATED MODULE: ./src/parse/jinja/values.ts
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

;// CONCATENATED MODULE: ./src/parse/jinja/filters.ts

const FILTERS = new Map([
    ['int', taking([0], toInteger)],
    ['string', taking([0], toText)],
    ['lower', taking([0], (value) => ascii(readable(value)).toLowerCase())],
    ['upper', taking([0], (value) => ascii(readable(value)).toUpperCase())],
    ['trim', taking([0], (value) => trim(readable(value)))],
    ['replace', taking([2], (value, args) => replace(readable(value), args.map(readable)))],
    ['default', taking([0, 1, 2], withDefault)],
    ['length', taking([0], (value) => (Array.isArray(value) ? value : [...stringOf(value)]).length)],
    ['as_text', conversion('as_text')],
    ['as_number', conversion('as_number')],
    ['as_bool', conversion('as_bool')],
    ['as_native', conversion('as_native')],
]);
const METHODS = new Map([
    ['lower', taking([0], (value) => ascii(stringOf(value)).toLowerCase())],
    ['upper', taking([0], (value) => ascii(stringOf(value)).toUpperCase())],
    ['replace', taking([2], (value, args) => replace(stringOf(value), args.map(stringOf)))],
    ['startswith', taking([1], (value, [prefix]) => stringOf(value).startsWith(stringOf(prefix)))],
    ['endswith', taking([1], (value, [suffix]) => stringOf(value).endsWith(stringOf(suffix)))],
]);
function taking(counts, apply) {
    return (subject, args) => counts.includes(args.length) ? apply(subject, args) : unsupported('this number of arguments');
}
/** Filters on text print any other value first, whereas methods need a string. */
function readable(value) {
    return isKind(value, 'secret') ? unsupported('a filter on a secret') : printed(value);
}
function toInteger(value) {
    const operand = plain(value);
    if (typeof operand === 'number' || typeof operand === 'boolean')
        return Number(operand);
    const text = stringOf(operand);
    return /^[ \t\n]*[+-]?\d{1,15}[ \t\n]*$/.test(text) ? Number(text) : unsupported('this text as an integer');
}
/** Jinja returns a string unchanged, so a conversion that came before still applies. */
function toText(value) {
    if (!(value instanceof Special) || value.kind === 'object' || value.kind === 'undefined')
        return printed(value);
    return new Special(value.kind, printed(value));
}
function trim(text) {
    return DISPUTED_SPACE.test(text) ? unsupported('an unusual space character') : text.trim();
}
function replace(text, [old, replacement]) {
    return old ? text.split(old).join(replacement) : unsupported('the replacement of an empty string');
}
function withDefault(value, [fallback = '', alsoIfFalsy = false]) {
    return isKind(value, 'undefined') || (isTruthy(alsoIfFalsy) && !isTruthy(value)) ? fallback : value;
}
function conversion(kind) {
    return taking([0], (value) => {
        if (kind === 'as_text' && isKind(value, 'secret'))
            return value;
        const operand = plain(value);
        return Array.isArray(operand) ? unsupported('a list as text') : new Special(kind, operand);
    });
}

// EXTERNAL MODULE: ./src/common/text.ts
var common_text = __webpack_require__(62450);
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
    if (DISPUTED_SPACE.test(text))
        unsupported('an unusual space character');
    if (/\{%[-+]?\s*raw|\+\}\}/.test(text))
        unsupported('a raw block, or "+}}"');
    // Jinja makes all line breaks the same, and drops one at the end of the template.
    const pending = (0,parser/* parseTemplate */.Q)(text.replace(/\r\n?/g, '\n').replace(/\n$/, '')).reverse();
    const { body, end } = readBlock(pending, 0);
    return end ? unsupported('a tag other than if, elif, else and endif in that order') : body;
}
/** Takes segments from the end of `pending`, up to and including the first tag that is not an `if`. */
function readBlock(pending, depth) {
    const body = [];
    for (let segment = pending.pop(); segment; segment = pending.pop()) {
        if (segment.kind === 'text') {
            if (JINJA_START.test(segment.text))
                unsupported('a tag that does not end');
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
        unsupported('blocks that are nested this deeply');
    const test = tag.condition();
    const first = readBlock(pending, depth);
    if (first.end?.skip('elif')) {
        return { kind: 'if', test, then: first.body, otherwise: [readIf(first.end, pending, depth + 1)] };
    }
    const second = first.end?.is('else') ? readBlock(pending, depth) : { body: [], end: first.end };
    if (!second.end?.is('endif'))
        unsupported('an if block with another tag in it, or without endif');
    return { kind: 'if', test, then: first.body, otherwise: second.body };
}
/** Reads the tokens of one tag. The methods go from the operator that binds least to the one that binds most. */
class Tag {
    tokens;
    at = 0;
    depth = 0;
    constructor(text) {
        if (NUMERIC_ESCAPE.test(text.replaceAll('\\\\', '')))
            unsupported('an escape that gives a character code');
        this.tokens = (0,parser/* jinjaTokens */.B)(text);
        if (this.tokens.length > MAX_TOKENS)
            unsupported('a tag that is this long');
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
        return this.at === this.tokens.length ? expression : unsupported('this syntax');
    }
    next() {
        return this.tokens[this.at++] ?? unsupported('an expression that ends early');
    }
    expect(token) {
        if (!this.skip(token))
            unsupported('this syntax');
    }
    expression() {
        if (++this.depth > MAX_DEPTH)
            unsupported('expressions that are nested this deeply');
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
            const apply = FILTERS.get(name) ?? unsupported(`the filter ${name}`);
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
                    const apply = METHODS.get(name) ?? unsupported(`the method ${name}`);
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
            return unsupported(`the function ${name}`);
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
        return NAME.test(token) ? token : unsupported('this syntax');
    }
    integer() {
        const token = this.next();
        return INTEGER.test(token) ? Number(token) : unsupported('a number other than a decimal integer');
    }
}

// EXTERNAL MODULE: ./src/common/booleans.ts
var booleans = __webpack_require__(98856);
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
    return first !== undefined && outputs.length === 1 ? nativeText(first) : outputs.map(printed).join('');
}
/** In profiles.yml and dbt_project.yml, a template with one output keeps the type of that output. */
function nativeText(value) {
    if (value === null || isKind(value, 'undefined'))
        return unsupported('a template that gives no value');
    if (typeof value === 'boolean')
        return String(value);
    const text = printed(value);
    if (isKind(value, 'as_bool')) {
        // dbt itself accepts only `True` and `False` here, and reports an error for the other spellings.
        return String((0,booleans/* parseBoolean */.y)(text) ?? unsupported('this text as a boolean'));
    }
    if (isKind(value, 'as_number') && !CANONICAL_NUMBER.test(text))
        unsupported('this text as a number');
    if (isKind(value, 'as_native')) {
        if (text === 'True' || text === 'False')
            return text.toLowerCase();
        if (!CANONICAL_NUMBER.test(text) && !BARE_WORD.test(text))
            unsupported('this text as a Python literal');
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
                return this.run(isTruthy(this.value(statement.test)) ? statement.then : statement.otherwise);
            }
            this.isConstant = true;
            const value = this.value(statement.expression);
            return [this.isConstant && !(value instanceof Special) ? printed(value) : value];
        });
    }
    value(node) {
        switch (node.kind) {
            case 'literal':
                return node.value;
            case 'list':
                return this.values(node.items);
            case 'tuple':
                return unsupported('a tuple, except after "in"');
            case 'name':
                this.isConstant = false;
                return ownValue(this.scope.names, node.name);
            case 'attribute':
                return attribute(this.value(node.owner), stringOf(this.value(node.key)));
            case 'call': {
                this.isConstant = false;
                const [name, fallback] = this.values(node.args);
                return this.scope[node.name](stringOf(name), fallback);
            }
            case 'filter':
            case 'method':
                if (node.kind === 'method')
                    this.isConstant = false;
                return node.apply(this.value(node.subject), this.values(node.args));
            case 'not':
                return !isTruthy(this.value(node.operand));
            case 'binary':
                return this.binary(node.operator, this.value(node.left), node.right);
            case 'conditional':
                if (isTruthy(this.value(node.test)))
                    return this.value(node.then);
                if (node.otherwise)
                    return this.value(node.otherwise);
                this.isConstant = false;
                return new Special('undefined', '');
        }
    }
    values(nodes) {
        return nodes.map((node) => this.value(node));
    }
    binary(operator, left, node) {
        if (operator === 'and')
            return isTruthy(left) ? this.value(node) : left;
        if (operator === 'or')
            return isTruthy(left) ? left : this.value(node);
        const right = operator === 'in' && node.kind === 'tuple' ? this.values(node.items) : this.value(node);
        switch (operator) {
            case '~':
                return concatenate(left, right);
            case '+':
                return add(left, right);
            case 'in':
                return contains(right, left);
            case '==':
                return equals(left, right);
            case '!=':
                return !equals(left, right);
            case '<':
                return isLess(left, right);
            case '>':
                return isLess(right, left);
            case '<=':
                return !isLess(right, left);
            case '>=':
                return !isLess(left, right);
            default:
                return unsupported(`the operator ${operator}`);
        }
    }
}
function attribute(owner, key) {
    const isKey = owner instanceof Mapping && !DICT_METHODS.has(key) && !key.startsWith('__');
    return isKey ? ownValue(owner.entries, key) : unsupported(`the attribute ${key}`);
}
/** dbt knows more names than we do, so a name that we lack cannot be treated as undefined. */
function ownValue(entries, key) {
    return Object.hasOwn(entries, key) ? fromData(entries[key]) : unsupported(`the name ${key}`);
}

;// CONCATENATED MODULE: ./src/dbt/config/render.ts


class UnsetVariable extends Error {
    variable;
    constructor(variable) {
        super(`the environment variable ${variable} is not set`);
        this.variable = variable;
    }
}
const SECRET_PREFIX = 'DBT_ENV_SECRET';
/**
 * Renders the small Jinja of profiles and properties. Throws UnsetVariable as dbt would, and any other
 * error for Jinja that only dbt can render.
 */
function render(text, { env, vars, names = {} }) {
    if (!JINJA_START.test(text))
        return text;
    return evaluateTemplate(text, {
        // In dbt `this` is a relation, which prints as its name but is not a string.
        names: typeof names.this === 'string' ? { ...names, this: new Special('object', names.this) } : names,
        env_var: (name, fallback) => environmentVariable(env, name, fallback),
        var: (name, fallback) => {
            if (Object.hasOwn(vars, name))
                return fromData(vars[name]);
            return fallback === undefined ? unsupported(`the variable ${name}, which has no value here`) : fallback;
        },
    });
}
function environmentVariable(env, name, fallback) {
    const value = env[name];
    if (typeof value === 'string')
        return name.startsWith(SECRET_PREFIX) ? new Special('secret', value) : value;
    if (fallback == null)
        throw new UnsetVariable(name);
    return fallback;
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
/* harmony import */ var string_argv__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(88579);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71922);
/* harmony import */ var _common_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38994);
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(68135);
/* harmony import */ var _common_secrets_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7168);
/* harmony import */ var _render_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(97051);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(11202);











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
    const env = { ...(found ? (0,dotenv__WEBPACK_IMPORTED_MODULE_3__.parse)((0,_common_files_js__WEBPACK_IMPORTED_MODULE_5__/* .readBytes */ .io)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(found, '.env')) ?? '') : {}), ...process.env };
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
    const projectFile = (0,_yaml_js__WEBPACK_IMPORTED_MODULE_8__/* .readDbtYaml */ .s)(path, 'no-project');
    if (projectFile === undefined) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .StatewiseError */ .gN('no-project', `There is no dbt project here: ${path} does not exist.`, 'Set project-dir to the folder that holds dbt_project.yml.');
    }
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

/***/ 11202:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ parseDbtYaml),
/* harmony export */   s: () => (/* binding */ readDbtYaml)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);
/* harmony import */ var _common_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38994);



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
/** Undefined when there is no such file, and null when it is empty. */
function readDbtYaml(path, code) {
    const text = (0,_common_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .yR)(path, code);
    return text === undefined ? undefined : parseDbtYaml(text, path, code);
}


/***/ }),

/***/ 87492:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L0: () => (/* binding */ volatileConfig),
/* harmony export */   PG: () => (/* binding */ hashNormalCode),
/* harmony export */   s5: () => (/* binding */ hashCode)
/* harmony export */ });
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96941);
/* harmony import */ var _parse_python_analyze_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22058);
/* harmony import */ var _parse_sql_normal_form_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26092);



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
    const normal = node.language === 'python' ? (0,_parse_python_analyze_js__WEBPACK_IMPORTED_MODULE_1__/* .normalizePython */ .Q)(compiled) : (0,_parse_sql_normal_form_js__WEBPACK_IMPORTED_MODULE_2__/* .normalizeSql */ .cz)(compiled, dialect);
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
        const transport = settings.filter(([key]) => TRANSPORT_SETTING.test(key));
        const added = [
            ...notAmong(await listSettings(bare), transport),
            ...remote,
            ...(0,_credentials_js__WEBPACK_IMPORTED_MODULE_5__/* .tokenSettings */ .Jd)(url, settings, github),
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

/***/ 62711:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EX: () => (/* binding */ expectedOf),
/* harmony export */   UE: () => (/* binding */ followsPlan),
/* harmony export */   oB: () => (/* binding */ DbtBuilder),
/* harmony export */   qS: () => (/* binding */ resultsOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38994);
/* harmony import */ var _dbt_artifacts_collect_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22148);
/* harmony import */ var _dbt_artifacts_results_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28192);
/* harmony import */ var _dbt_cli_process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18818);
/* harmony import */ var _dbt_cli_selection_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73073);






/** What a dbt command must have been given for its results to belong to the plan. */
function expectedOf({ profile, setup }, plannedAt) {
    return {
        startedAfter: plannedAt,
        target: profile.targetName,
        defaultTarget: profile.defaultTarget,
        varsHash: (0,_dbt_artifacts_results_js__WEBPACK_IMPORTED_MODULE_3__/* .hashVars */ .xp)(setup.vars),
    };
}
/** False for results that were there before the plan, and for those of another job in the same folder. */
function followsPlan(results, run, { startedAfter }) {
    return ((0,_dbt_artifacts_results_js__WEBPACK_IMPORTED_MODULE_3__/* .markOf */ .Fg)(results) ?? run) === run && (0,_dbt_artifacts_results_js__WEBPACK_IMPORTED_MODULE_3__/* .startOf */ .GH)(results) >= startedAfter;
}
function resultsOf(runs, project, expected, folder) {
    const mismatches = runs.map((run) => (0,_dbt_artifacts_results_js__WEBPACK_IMPORTED_MODULE_3__/* .mismatch */ .J4)(run, project, expected));
    return {
        outcomes: (0,_dbt_artifacts_results_js__WEBPACK_IMPORTED_MODULE_3__/* .outcomesOf */ .RK)(runs.filter((_, index) => !mismatches[index]), project),
        mismatches: mismatches.filter((each) => each !== undefined),
        folder,
    };
}
/** Runs `dbt build` for each wave of one plan. `dir` is scratch space. */
class DbtBuilder {
    job;
    run;
    dir;
    failsFast;
    project;
    expected;
    collector;
    artifactPath;
    /** The `run_results.json` of each wave. */
    artifacts = [];
    constructor(job, { graph, plannedAt }, run, dir) {
        this.job = job;
        this.run = run;
        this.dir = dir;
        const { extraArgs, targetPath } = job.setup;
        this.failsFast = extraArgs.includes('-x') || extraArgs.includes('--fail-fast');
        this.project = graph.project;
        this.expected = expectedOf(job, plannedAt);
        this.collector = new _dbt_artifacts_collect_js__WEBPACK_IMPORTED_MODULE_2__/* .ResultsCollector */ .y({ targetPath, project: this.project }, dir);
        this.artifactPath = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(targetPath, 'run_results.json');
    }
    async build(wave, signal) {
        const { setup, host, options } = this.job;
        const refresh = wave.fullRefresh || options.fullRefresh === true ? ['--full-refresh'] : [];
        const selection = (0,_dbt_cli_selection_js__WEBPACK_IMPORTED_MODULE_5__/* .exactSelection */ .G1)(setup, wave.ids, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(this.dir, 'selection'), this.project.dbtVersion);
        const args = ['build', ...(0,_dbt_cli_process_js__WEBPACK_IMPORTED_MODULE_4__/* .projectArgs */ .LG)(setup), ...setup.extraArgs, ...selection, ...refresh];
        const env = {
            ...(0,_dbt_artifacts_results_js__WEBPACK_IMPORTED_MODULE_3__/* .markRun */ .nR)(this.run),
            DBT_FULL_REFRESH: undefined,
            DBT_ENGINE_FULL_REFRESH: undefined,
            DBT_WRITE_JSON: undefined,
        };
        await this.job.refreshCredentials();
        const stopWatching = this.collector.watch();
        const { exitCode } = await (0,_dbt_cli_process_js__WEBPACK_IMPORTED_MODULE_4__/* .runDbt */ .e0)(setup, args, {
            onLine: (line) => host.log.dbt(line),
            signal,
            env,
            guarded: true,
        }).finally(stopWatching);
        this.collector.collect();
        const hasRun = exitCode === 0 || exitCode === 1;
        if (hasRun)
            this.artifacts.push((0,_common_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .yR)(this.artifactPath) ?? '{}');
        return { exitCode: hasRun ? exitCode : 2, outcomes: this.results().outcomes };
    }
    finish() {
        const results = this.results();
        if (this.artifacts.length > 1)
            (0,_common_files_js__WEBPACK_IMPORTED_MODULE_1__/* .writeWhole */ .f8)(this.artifactPath, (0,_dbt_artifacts_results_js__WEBPACK_IMPORTED_MODULE_3__/* .mergeRunResults */ .ez)(this.artifacts));
        return results;
    }
    results() {
        const runs = this.collector.runs().filter((results) => followsPlan(results, this.run, this.expected));
        return resultsOf(runs, this.project, this.expected, this.job.setup.targetPath);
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
/* harmony import */ var _planner_build_graph_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58779);
/* harmony import */ var _report_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(32794);
/* harmony import */ var _state_open_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(88778);
/* harmony import */ var _dbt_builder_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(62711);












const FORMAT = 2;
const SAVED_FILE = 'saved-plan.json';
const CACHE_FILE = 'compile-cache.json';
const PUBLIC_FILE = 'plan.json';
function savedPlanOf(job, { plan, graph, facts, plannedAt, checksums }, claimant) {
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
        },
        expected: (0,_dbt_builder_js__WEBPACK_IMPORTED_MODULE_9__/* .expectedOf */ .EX)(job, plannedAt),
        checksums: checksums && [...checksums],
    };
}
function plannedOf({ plan, project, traces, facts, expected, checksums }) {
    return {
        plan,
        graph: new _planner_build_graph_js__WEBPACK_IMPORTED_MODULE_6__/* .BuildGraph */ .X(project, new Map(traces)),
        facts: {
            ...facts,
            entries: new Map(facts.entries),
            unreadable: new Map(facts.unreadable),
            readings: new Map(facts.readings),
        },
        plannedAt: expected.startedAfter,
        checksums: checksums && new Map(checksums),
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
function readSavedCache(dir) {
    const content = (0,_common_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readBytes */ .io)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, CACHE_FILE));
    return content && (0,_dbt_compile_cache_compile_cache_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeCache */ .rK)(content);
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

/***/ 50517:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bf: () => (/* binding */ relationOfKey),
/* harmony export */   GP: () => (/* binding */ expressionKey),
/* harmony export */   S8: () => (/* binding */ testKey),
/* harmony export */   Yb: () => (/* binding */ relationKey),
/* harmony export */   Yx: () => (/* binding */ withoutLocation),
/* harmony export */   ZI: () => (/* binding */ databaseFileKey),
/* harmony export */   a: () => (/* binding */ unknownKey),
/* harmony export */   ay: () => (/* binding */ functionKey),
/* harmony export */   hD: () => (/* binding */ locationOf),
/* harmony export */   kD: () => (/* binding */ measuredKey),
/* harmony export */   p0: () => (/* binding */ unmeasuredKey),
/* harmony export */   qG: () => (/* binding */ isUnknownKey)
/* harmony export */ });
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96941);
/**
 * A key names one thing in facts, traces and claims. Only this file knows how keys are spelled:
 *
 *   location/database.schema.name          a table or view
 *   location/database.schema.name()        a function
 *   location/database.schema.name#hash     a table as one source measures it
 *   location/file:hash                     a file or another expression after FROM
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
/** Stands in claims for a database that only one process at a time can write. */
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
/** False for the id of an input that SQL names, which is that SQL itself. */
function isDbtId(id) {
    return /^(model|seed|snapshot|source|test|unit_test|function)\./.test(id);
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
/* harmony export */   gq: () => (/* binding */ succeeded),
/* harmony export */   uX: () => (/* binding */ UNKNOWN_VERSION),
/* harmony export */   zl: () => (/* binding */ TRACE_STATUSES)
/* harmony export */ });
const UNKNOWN_VERSION = { logic: '', shape: '', data: '' };
const TRACE_STATUSES = ['success', 'warn', 'failed', 'partial', 'unreported'];
function succeeded(trace) {
    return trace.status === 'success' || trace.status === 'warn';
}
/** Views and functions hold no rows: their readers see whatever their inputs hold now. */
function passesThrough(kind) {
    return kind === 'view' || kind === 'function';
}
/** A test that failed stays failed until it is seen to pass. */
function unreported(trace) {
    return trace.status === 'failed' ? trace : { ...trace, status: 'unreported' };
}


/***/ }),

/***/ 1357:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ jinjaTokens),
/* harmony export */   Q: () => (/* binding */ parseTemplate)
/* harmony export */ });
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
function parseTemplate(text) {
    const source = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .cleanText */ .X5)(text);
    const segments = [];
    let line = 1;
    let counted = 0;
    const add = (kind, start, content) => {
        for (; counted < start; counted++)
            if (source[counted] === '\n')
                line++;
        if (content || kind !== 'text')
            segments.push({ kind, text: content, line });
    };
    const addText = (start, end, mark) => add('text', start, mark === '-' ? source.slice(start, end).trimEnd() : source.slice(start, end));
    const resume = (end, mark) => mark === '-' ? (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .matchEnd */ .XS)(SPACE, source, end) : end;
    let at = 0;
    for (let tag = find(TAG_START, source, at); tag; tag = find(TAG_START, source, at)) {
        const type = source.charAt(tag.index + 1);
        const opening = /^[-+]/.exec(source.charAt(tag.index + 2))?.[0] ?? '';
        const first = tag.index + 2 + opening.length;
        const close = type === '#' ? source.indexOf('#}', first) : tagClose(source, first, type === '{' ? '}}' : '%}');
        if (close < 0)
            break;
        const closing = /[-+]$/.exec(source.slice(Math.max(first, close - 1), close))?.[0] ?? '';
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
}
/** Names, numbers and operators as written; strings in JSON's quoting, so that `'a'` equals `"a"`. */
function jinjaTokens(tagText) {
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
  open_file ExcelFile HDFStore ParquetFile ParquetDataset load_model from_csv from_parquet`);
const READING_METHODS = (0,common_text/* wordSet */.dD)('sql execute executemany table load open connect read readStream session datasets');
const PURE_SESSION_METHODS = (0,common_text/* wordSet */.dD)(`createDataFrame create_dataframe from_df from_arrow range generator conf
  add_packages query_tag udf`);
const CLOCK_NAMES = (0,common_text/* wordSet */.dD)(`now utcnow today time_ns localtime gmtime ctime current_date current_time
  current_timestamp localtimestamp sysdate curdate`);
const CLOCK_IN_STRING = /^['"](?:now|today)['"]$|\bcurrent_(?:date|timestamp)\b|\b(?:now|today)\(\)/i;
/** Ignores comments, blank lines, spacing and the width of indentation. Invalid code keeps them. */
function normalizePython(code) {
    const text = (0,common_text/* cleanText */.X5)(code);
    const lines = scanPython(text);
    return lines?.map(({ depth, tokens }) => '\t'.repeat(depth) + tokens.join(' ')).join('\n') ?? text;
}
/** Takes a model's own code. `opaque` names whatever may read data that dbt does not know of. */
function analyzePython(code) {
    const lines = scanPython((0,common_text/* cleanText */.X5)(code));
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
        return next === '(' || isMember || ['import', ','].includes(tokens[at - 1] ?? '');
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
    fold: lower,
};
const DUCKDB = {
    ...POSTGRES,
    unicodeSpaces: true,
    shorthandQueries: true,
    columnsExpression: true,
    prefixAliases: true,
    fileReads: true,
    fold: lower,
};
const SNOWFLAKE = {
    lineComment: '//',
    backslashEscapes: true,
    dollarQuotes: 'plain',
    stageLocations: true,
    nameQuotes: '"',
    omittedSchema: 'PUBLIC',
    colonPaths: true,
    implicitRecursion: true,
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
    ['postgres', POSTGRES],
    ['redshift', REDSHIFT],
    ['duckdb', DUCKDB],
    ['spark', SPARK],
    ['databricks', SPARK],
    ['snowflake', SNOWFLAKE],
    ['bigquery', BIGQUERY],
]);
function rulesOf(dialect) {
    return RULES.get(dialect) ?? GENERIC;
}


/***/ }),

/***/ 26092:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SJ: () => (/* binding */ sqlLines),
/* harmony export */   cz: () => (/* binding */ normalizeSql),
/* harmony export */   nS: () => (/* binding */ joinTokens)
/* harmony export */ });
/* harmony import */ var _dialects_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7037);
/* harmony import */ var _scanner_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84131);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62450);



/** Drops comments and layout, and nothing else. Text that cannot be tokenised keeps both. */
function normalizeSql(sql, dialect) {
    const text = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .cleanText */ .X5)(sql);
    const tokens = (0,_scanner_js__WEBPACK_IMPORTED_MODULE_1__/* .scan */ .S)(text, (0,_dialects_js__WEBPACK_IMPORTED_MODULE_0__/* .rulesOf */ .f)(dialect));
    return tokens ? joinTokens(tokens) : text;
}
function joinTokens(tokens) {
    return tokens.map((token) => (token.afterBreak ? `\n${token.text}` : token.text)).join(' ');
}
/** Each source line, with the normal form of the tokens that start on it. */
function sqlLines(sql, dialect) {
    const source = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .cleanText */ .X5)(sql);
    const tokens = (0,_scanner_js__WEBPACK_IMPORTED_MODULE_1__/* .scan */ .S)(source, (0,_dialects_js__WEBPACK_IMPORTED_MODULE_0__/* .rulesOf */ .f)(dialect));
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

/***/ 84131:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ scan)
});

// EXTERNAL MODULE: ./src/common/text.ts
var common_text = __webpack_require__(62450);
;// CONCATENATED MODULE: ./src/parse/sql/lexemes.ts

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

/***/ 58779:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  X: () => (/* binding */ BuildGraph),
  k: () => (/* binding */ isIntact)
});

// EXTERNAL MODULE: ./src/common/graph.ts
var graph = __webpack_require__(49809);
// EXTERNAL MODULE: ./src/model/keys.ts
var keys = __webpack_require__(50517);
// EXTERNAL MODULE: ./src/model/trace.ts
var model_trace = __webpack_require__(5136);
;// CONCATENATED MODULE: ./src/planner/upgrade.ts

/**
 * Release 1 hashed the wording of a doubt into the key of a source that has one. A trace from it gets
 * today's key for that source, so that its node does not seem to read something new.
 */
function withCurrentKeys(traces, { externals }) {
    const known = new Set(externals.map(({ key }) => key));
    const doubted = new Map(externals.flatMap(({ key, doubt }) => doubt && (0,keys/* unmeasuredKey */.p0)(key) !== key ? [[(0,keys/* unmeasuredKey */.p0)(key), key]] : []));
    if (doubted.size === 0)
        return traces;
    const current = (key) => known.has(key) || (0,keys/* unmeasuredKey */.p0)(key) === key ? key : (doubted.get((0,keys/* unmeasuredKey */.p0)(key)) ?? key);
    const upgraded = (trace) => ({
        ...trace,
        consumed: Object.fromEntries(Object.entries(trace.consumed).map(([key, version]) => [current(key), version])),
    });
    return new Map([...traces].map(([key, trace]) => [key, trace.release === 1 ? upgraded(trace) : trace]));
}

;// CONCATENATED MODULE: ./src/planner/build-graph.ts




/** The part of the graph that one job's decisions depend on. */
class BuildGraph {
    project;
    traces;
    nodes;
    externals;
    /** The selected nodes, and those they read directly or through views, parents first. */
    order;
    /** The keys of those nodes and of their external inputs. */
    keys;
    scope;
    constructor(project, stored) {
        this.project = project;
        const traces = withCurrentKeys(stored, project);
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
        this.keys = (0,graph/* reachable */.Gq)(selected, (key) => this.inputsOf(key));
        const relevant = project.nodes.filter((node) => this.keys.has(node.key));
        // Tables outside the scope are not looked through, but dbt still orders what lies around them.
        const parentsOf = (node) => [
            ...node.inputs.map(({ key }) => key),
            ...this.inputsOf(node.key),
        ];
        const wanted = new Set(relevant);
        this.order = (0,graph/* parentsFirst */.IT)(project.nodes, parentsOf).filter((node) => wanted.has(node));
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
        const asBuilt = trace && (0,model_trace/* passesThrough */.$t)(trace.kind) ? Object.keys(trace.consumed) : [];
        return this.inScope(node) ? [...node.inputs.map((input) => input.key), ...asBuilt] : asBuilt;
    }
    /** What the view in the warehouse may read. Unless a trace vouches for it, that may be what its code says now. */
    mayRead(view, catalog) {
        const trace = this.traces.get(view.key);
        const recorded = Object.keys(trace?.consumed ?? {});
        const isKnown = this.keys.has(view.key) ? isIntact(view, trace, catalog) : trace && (0,model_trace/* succeeded */.gq)(trace);
        return isKnown ? recorded : [...new Set([...recorded, ...view.inputs.map(({ key }) => key)])];
    }
    label(key) {
        const known = this.nodes.get(key) ?? this.externals.get(key);
        return { id: known?.id ?? key, name: known?.name ?? (0,keys/* withoutLocation */.Yx)(key) };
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
    if (!trace?.stamp || !(0,model_trace/* succeeded */.gq)(trace))
        return false;
    const entry = node.relation && catalog.entries.get(node.relation.key);
    return entry !== undefined && entry.kind === trace.kind && entry.stamp === trace.stamp.hash;
}


/***/ }),

/***/ 45510:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ periodOf),
/* harmony export */   z: () => (/* binding */ finestGrain)
/* harmony export */ });
/* harmony import */ var _model_project_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11852);

function finestGrain(grains) {
    return _model_project_js__WEBPACK_IMPORTED_MODULE_0__/* .GRAINS */ .zL.find((grain) => grains.includes(grain));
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


/***/ }),

/***/ 32794:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bn: () => (/* binding */ publicPlan),
/* harmony export */   Ej: () => (/* binding */ publicReason),
/* harmony export */   oj: () => (/* binding */ publicWarning)
/* harmony export */ });
/* harmony import */ var _common_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7168);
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
        cause: cause === undefined || (0,_model_project_js__WEBPACK_IMPORTED_MODULE_4__/* .isDbtId */ .E7)(cause) ? cause : (0,_common_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E)(cause),
        message: (0,_common_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E)((0,_words_reasons_js__WEBPACK_IMPORTED_MODULE_1__/* .wordReason */ .p)(reason)),
        ...(0,_words_reasons_js__WEBPACK_IMPORTED_MODULE_1__/* .wordDifference */ .e)(reason),
    };
}
function publicWarning(warning) {
    return { code: warning.code, id: warning.id, message: (0,_common_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E)((0,_words_warnings_js__WEBPACK_IMPORTED_MODULE_2__/* .wordWarning */ .JB)(warning)) };
}
function publicDecision(decision) {
    return { ...decision, reasons: decision.reasons.map(publicReason) };
}
function publicExternalDecision({ reason, ...decision }) {
    const files = reason.is === 'files-differ' ? { fileCount: reason.count, files: reason.files } : {};
    return { ...decision, reason: (0,_common_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E)((0,_words_external_tables_js__WEBPACK_IMPORTED_MODULE_5__/* .wordStagingReason */ .EO)(reason)), ...files };
}
/** The plan as it leaves the process. */
function publicPlan(plan) {
    return {
        version: 1,
        ...plan,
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
                `it is a view with no recorded build, and this run builds ${doubt.rebuilt} beneath it`,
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
        case 'pre-hook-may-load':
            return ['its pre-hook may load data', VOUCH];
        case 'computed-env-var':
            return [`its ${doubt.hook} reads an environment variable whose name is computed`, VOUCH];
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
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   fU: () => (/* binding */ formatTime),
/* harmony export */   ml: () => (/* binding */ shorten)
/* harmony export */ });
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
function shorten(text, most) {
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
/* harmony import */ var _doubts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90761);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11002);


const NEVER_BUILT = {
    'no-build': 'no build of it is recorded',
    'no-test-run': 'it has never run',
    added: 'it is new',
};
const CODE_CHANGED = {
    sql: 'its compiled SQL changed',
    'introspected-sql': 'its compiled SQL changed, because its template reads the warehouse',
    python: 'its Python code changed',
    seed: 'its file changed',
    'unit-test': 'its definition or its model changed',
};
const LAST_BUILD = {
    failed: 'its last build failed',
    partial: 'its last build covered only part of the data',
    unreported: 'its last build has not reported back',
    'failed-test': 'it failed last time',
};
const FORCED = {
    'full-refresh': 'a full refresh was asked for',
    job: 'reuse is off for this job',
    meta: 'meta.statewise.reuse is false',
    shadow: 'shadow mode builds everything',
    'unplanned-run': 'dbt was run without a plan',
};
/** A clause about the node, as in "orders is built because …". */
function wordReason(reason) {
    switch (reason.code) {
        case 'never-built':
            return NEVER_BUILT[reason.detail];
        case 'code-changed':
            if (reason.detail !== 'hidden')
                return CODE_CHANGED[reason.detail];
            return reason.part === 'branches'
                ? 'its template renders differently from run to run, and it or a macro or var that it reads changed'
                : `its ${reason.part} changed`;
        case 'config-changed':
            return `its config changed: ${reason.key}`;
        case 'parent-changed':
            return parentChanged(reason);
        case 'missing':
            if (reason.detail === 'dropped')
                return `rebuilding ${reason.input.name} drops it`;
            return reason.detail === 'absent'
                ? `${reason.relation} is missing or not granted`
                : `${reason.relation} was a ${reason.before} and is now a ${reason.after}`;
        case 'modified-outside':
            return `${reason.relation} was changed outside Statewise`;
        case 'last-build-failed':
            return LAST_BUILD[reason.detail];
        case 'test-failed':
            return `${reason.test.name} failed last time`;
        case 'max-age':
            return `built ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .formatTime */ .fU)(reason.builtAt)}, longer ago than its max_age`;
        case 'forced':
            return FORCED[reason.by];
        case 'new-data':
            return reason.before
                ? `${reason.input.name} has new data`
                : `it read ${reason.input.name} at an unknown version`;
        case 'clock-moved':
            return `${reason.input?.name ?? 'it'} reads the clock, and the ${reason.grain} has turned`;
        case 'unknown':
            return unknown(reason);
        case 'up-to-date':
            return reason.detail ? 'this change does not affect it' : 'nothing changed';
        case 'not-due':
            return `held by build_after; due ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .formatTime */ .fU)(reason.dueAt)}`;
        case 'waiting-for-all':
            return `held by updates_on: all; waiting for ${reason.inputs.map(({ name }) => name).join(', ')}`;
    }
}
function parentChanged({ detail, input: { name } }) {
    return {
        code: `${name} changed`,
        columns: `the columns of ${name} changed`,
        added: `it now reads ${name}`,
        'unknown-version': `it read ${name} at an unknown version`,
        rebuilt: `${name} is rebuilt`,
    }[detail];
}
function unknown(reason) {
    if (reason.detail === 'no-stamp')
        return `${reason.relation} could not be read after its last build`;
    const { why, fix } = (0,_doubts_js__WEBPACK_IMPORTED_MODULE_1__/* .wordDoubt */ .H)(reason.doubt);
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
/* harmony import */ var _external_tables_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66115);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11002);
/* harmony import */ var _reasons_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59049);




function wordWarning(warning) {
    switch (warning.code) {
        case 'missing':
        case 'modified-outside':
            return warning.detail === 'relation'
                ? (0,_reasons_js__WEBPACK_IMPORTED_MODULE_1__/* .wordReason */ .p)(warning.reason)
                : `${warning.doubt.why}. ${warning.doubt.fix}`;
        case 'dropped-out-of-scope':
            return `Rebuilding ${warning.parent} drops ${warning.name}, which this job does not select. Add it to the selection`;
        case 'old-rows':
            return `${warning.name} is incremental and its logic changed: old rows keep the old logic. ${refreshAdvice(warning)}`;
        case 'old-definition':
            return `The SQL of ${warning.name} changed, but dbt keeps the old query of a ${warning.kind}. ${refreshAdvice(warning)}`;
        case 'held-forever':
            return `${warning.name} waits for new data in ${warning.inputs.join(', ')}, which only an edit can change. Set meta.statewise.max_age on it, or use updates_on: any`;
        case 'left-behind':
            return `${warning.relation} is left behind: no node builds it any more. Drop it when nothing reads it`;
        case 'shadow-mismatch': {
            const cause = warning.lags
                ? 'Your build_after or updates_on allows that lag'
                : 'Unless data arrived during the run, it is not deterministic or reads something untracked: set meta.statewise.reuse to false on it';
            return `${warning.name} would have been reused, but rebuilding it changed its rows. ${cause}`;
        }
        case 'not-recorded':
            return notRecorded(warning);
        case 'not-checked':
            return notChecked(warning.gap);
        case 'empty-scope':
            return warning.slip
                ? `No node is named "${warning.slip.word}". Did you mean "${warning.slip.nearest}"?`
                : 'The selection matches no node';
        default:
            return (0,_external_tables_js__WEBPACK_IMPORTED_MODULE_2__/* .wordExternalWarning */ .iJ)(warning);
    }
}
/** Those that were not among the warnings shown earlier. */
function warningsSince(shown, warnings) {
    const old = new Set(shown.map((warning) => (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(warning)));
    return warnings.filter((warning) => !old.has((0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(warning)));
}
function refreshAdvice({ refreshable }) {
    return refreshable
        ? 'A full refresh applies it: set full-refresh to "changed" or "true"'
        : 'A full refresh would apply it, but its config has full_refresh: false';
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
            return `No result from dbt in ${warning.folder} for ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(warning.names)}: the next run builds them`;
        case 'no-stamps':
            return `The next run builds everything again that this one built. ${warning.error}`;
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
/** A claim is the write-ahead record: nothing that it covers is current until its job reports. */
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
    return trace ? (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(trace.status, trace.builtAt, trace.version, trace.stamp) : '';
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

/***/ 52120:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ Document)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);


const MOST_CONFLICTS = 60;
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

/***/ 88778:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ openState)
});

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
var trace = __webpack_require__(5136);
// EXTERNAL MODULE: ./src/state/document.ts
var state_document = __webpack_require__(52120);
;// CONCATENATED MODULE: ./src/state/migrations.ts
/** Each migration passes on what it does not recognise, so that the schema's check names any damage. */

function fromFormat1(json) {
    const state = (0,records/* asRecord */.qY)(json);
    return { ...state, format: 2, traces: mapValues(state.traces, traceFromFormat1) };
}
function traceFromFormat1(value) {
    const { version, consumed, stamp, ...rest } = (0,records/* asRecord */.qY)(value);
    return {
        ...rest,
        version: namedParts(version),
        consumed: mapValues(consumed, namedParts),
        // An empty stamp came from a reader that has none.
        ...(stamp !== undefined && { stamp: stamp === '' ? {} : { hash: stamp } }),
        release: 1,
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
const FORMAT = 2;
const hashes = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP());
const version = schemas/* object */.Ikc({
    logic: schemas/* string */.YjP(),
    shape: schemas/* string */.YjP(),
    data: schemas/* string */.YjP(),
    columns: hashes.optional(),
    content: schemas/* string */.YjP().optional(),
});
const relations = schemas/* array */.YOg(schemas/* object */.Ikc({
    key: schemas/* string */.YjP(),
    sql: schemas/* string */.YjP(),
    parts: schemas/* object */.Ikc({ database: schemas/* string */.YjP(), schema: schemas/* string */.YjP(), name: schemas/* string */.YjP() }),
    isFunction: schemas/* boolean */.zMY().optional(),
}));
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
    stamp: schemas/* object */.Ikc({ reader: schemas/* string */.YjP().optional(), hash: schemas/* string */.YjP().optional() }).optional(),
    rowsLogic: schemas/* string */.YjP().optional(),
    observed: schemas/* object */.Ikc({ reads: relations, writes: relations }).optional(),
    release: schemas/* literal */.euz(1).optional(),
    clock: schemas/* enum */.k5n(project/* GRAINS */.zL).optional(),
    reshapes: schemas/* boolean */.zMY().optional(),
    literals: relations.optional(),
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
    const parsed = stateSchema.safeParse(format === 1 ? fromFormat1(json) : json);
    if (!parsed.success)
        throw corrupt(where, `${parsed.error.issues[0]?.path.join('.') || 'it'} is not as expected`);
    const { traces, claims, commit } = parsed.data;
    return { traces: new Map(Object.entries(traces)), claims, commit };
}
function encodeState({ traces, claims, commit }) {
    return Buffer.from(JSON.stringify({ format: FORMAT, commit, claims, traces: Object.fromEntries(traces) }));
}
function stateDocument(store, environment) {
    return new state_document/* Document */.y(store, environment, {
        empty: () => ({ traces: new Map(), claims: [] }),
        decode: decodeState,
        encode: encodeState,
    });
}

// EXTERNAL MODULE: ./src/state/stores/index.ts + 3 modules
var stores = __webpack_require__(2481);
;// CONCATENATED MODULE: ./src/state/open.ts


async function openState(location, environment, checkout) {
    const { store, claimTtlMs } = await (0,stores/* openStore */.C)(location, checkout);
    return { store, state: stateDocument(store, environment), claimTtlMs };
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
    return error instanceof command/* GitFailure */.Xi && !LASTING.some(([pattern]) => pattern.test(error.message));
}
/** `action` completes "Cannot ...". */
function explainFailure(action, error) {
    if (error instanceof errors/* StatewiseError */.gN)
        return error;
    const output = (0,errors/* messageOf */.bD)(error);
    return new errors/* StatewiseError */.gN('state-unavailable', (0,secrets/* redact */.E)((0,credentials/* withoutUserInfo */.sl)(`Cannot ${action}: ${output}`)), LASTING.find(([pattern]) => pattern.test(output))?.[1] ??
        'Check that `git ls-remote origin` works here and that the temporary folder is writable, then run again.');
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
        await (0,command/* git */.$Y)(workspace, [...FETCH, git_workspace/* REMOTE */.B, `${ref}:${local}`]);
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
async function createCommit(workspace, content) {
    const blob = await (0,command/* gitLine */.JG)(workspace, ['hash-object', '-w', '--no-filters', '--stdin'], content);
    const tree = await (0,command/* gitLine */.JG)(workspace, ['mktree'], `100644 blob ${blob}\t${FILE}\n`);
    const author = `Statewise <statewise@localhost> ${Math.floor(Date.now() / 1000)} +0000`;
    // Pushing the commit that is already there passes any lease, so no two may be equal.
    const commit = `tree ${tree}\nauthor ${author}\ncommitter ${author}\n\nStatewise state ${(0,external_node_crypto_.randomUUID)()}\n`;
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
        // A race lost on the server is worded differently by each; the next try reports it this way.
        if (error instanceof command/* GitFailure */.Xi && error.message.includes('[rejected] (stale info)'))
            return undefined;
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/state/stores/index.ts




const KINDS = [
    { matches: /^git$/, open: (_location, context) => gitStore(context), claimTtlMs: 660_000 },
    {
        matches: /^s3:\/\//,
        open: async (location) => (await Promise.all(/* import() */[__webpack_require__.e(711), __webpack_require__.e(960)]).then(__webpack_require__.bind(__webpack_require__, 54960))).s3Store(location),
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


/***/ })

};
