export const id = 240;
export const ids = [240];
export const modules = {

/***/ 55645:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  D: () => (/* binding */ recordSaved),
  v: () => (/* binding */ recordUnplanned)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/common/clock.ts
var clock = __webpack_require__(39987);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/dbt/artifacts/collect.ts
var collect = __webpack_require__(22148);
// EXTERNAL MODULE: ./src/dbt/artifacts/results.ts
var artifacts_results = __webpack_require__(28192);
// EXTERNAL MODULE: ./src/job/dbt-builder.ts
var dbt_builder = __webpack_require__(62711);
// EXTERNAL MODULE: ./src/job/job.ts
var job = __webpack_require__(13160);
// EXTERNAL MODULE: ./src/job/project-source.ts
var project_source = __webpack_require__(55778);
// EXTERNAL MODULE: ./src/job/run-context.ts + 5 modules
var run_context = __webpack_require__(55747);
// EXTERNAL MODULE: ./src/job/saved-plan.ts
var saved_plan = __webpack_require__(81386);
// EXTERNAL MODULE: ./src/dbt/artifacts/manifest.ts
var artifacts_manifest = __webpack_require__(36841);
// EXTERNAL MODULE: ./src/dbt/project/project-reader.ts + 11 modules
var project_reader = __webpack_require__(54234);
// EXTERNAL MODULE: ./src/report/words/warnings.ts
var warnings = __webpack_require__(94103);
// EXTERNAL MODULE: ./src/run/decide.ts
var decide = __webpack_require__(70261);
;// CONCATENATED MODULE: ./src/job/unplanned-run.ts








/**
 * Nobody read the sources before dbt did. A source counts as read only if it is still at a version that
 * an earlier build saw: it then cannot have changed in between.
 */
function provenReadings({ readings }, { traces }) {
    const seen = new Set([...traces.values()].flatMap(({ consumed }) => Object.entries(consumed).map(([key, version]) => `${key} ${version.data}`)));
    return new Map([...readings].map(([key, reading]) => [
        key,
        'data' in reading && !seen.has(`${key} ${reading.data}`) ? { ...reading, data: '' } : reading,
    ]));
}
/** Makes up the plan of a dbt run that had none, from the artifacts that it left. */
async function planOfFinishedRun(job, context, runResultsPath) {
    const { setup, profile } = job;
    const path = (0,external_node_path_.resolve)(runResultsPath ?? (0,external_node_path_.join)(setup.targetPath, 'run_results.json'));
    const run = (0,artifacts_results/* readRunResults */.cv)(path);
    const manifest = (0,artifacts_manifest/* readManifest */.WI)((0,external_node_path_.resolve)(job.options.manifest ?? (0,external_node_path_.join)(path, '../manifest.json')));
    const refuse = (why) => new errors/* StatewiseError */.gN('bad-artifact', `${path} cannot be recorded: ${why}.`, 'Run "statewise record" right after dbt, with the same target and vars.');
    if (!(0,artifacts_results/* buildsAnything */.Gn)(run))
        throw refuse('that dbt command built nothing');
    if (manifest.metadata.invocation_id !== run.metadata.invocation_id)
        throw refuse('the manifest is from another dbt command');
    const scope = run.results.map((result) => result.unique_id);
    const reader = new project_reader/* ProjectReader */.J(manifest, setup, profile);
    const project = reader.read({ scope });
    const { traces } = await context.state.load();
    const startedAt = (0,artifacts_results/* startOf */.GH)(run);
    if ((0,artifacts_results/* markOf */.Fg)(run) ||
        [...traces.values()].some((trace) => trace.project === project.name && trace.builtAt >= Math.floor(startedAt))) {
        throw refuse('that run, or a later one, is recorded already');
    }
    const planned = await (0,decide/* planAgainst */.J)(context, project, traces);
    const facts = { ...planned.facts, readings: provenReadings(planned.facts, planned.graph) };
    const forced = [{ code: 'forced', by: 'unplanned-run' }];
    const decisions = planned.plan.decisions.map(({ id, name, type }) => ({
        id,
        name,
        type,
        action: 'build',
        reasons: forced,
    }));
    const plannedAt = Math.floor(startedAt);
    const results = (0,dbt_builder/* resultsOf */.qS)([run], project, (0,dbt_builder/* expectedOf */.EX)(job, plannedAt), setup.targetPath);
    if (results.mismatches[0])
        throw refuse((0,warnings/* wordMismatch */.Hh)(results.mismatches[0]));
    // What a seed held is lost if its file was edited since.
    for (const node of project.nodes) {
        if (node.type === 'seed' && reader.seedEditedAt(node.id) > startedAt)
            node.fingerprint.code = 'unknown';
    }
    return {
        planned: { ...planned, facts, plannedAt, plan: { ...planned.plan, decisions, warnings: [] } },
        results,
    };
}

// EXTERNAL MODULE: ./src/model/plan.ts
var plan = __webpack_require__(67978);
// EXTERNAL MODULE: ./src/run/claim.ts + 1 modules
var claim = __webpack_require__(48030);
// EXTERNAL MODULE: ./src/run/commit.ts + 1 modules
var commit = __webpack_require__(44987);
// EXTERNAL MODULE: ./src/run/run.ts + 2 modules
var run = __webpack_require__(45344);
;// CONCATENATED MODULE: ./src/commands/record.ts















/** Records the dbt commands that ran since the plan in `dir` was made. */
async function recordSaved(dir, host, inputs) {
    const saved = (0,saved_plan/* readSavedPlan */.LW)(dir);
    const { claimant, expected, project, targetPath, plan: planned } = saved;
    const collector = new collect/* ResultsCollector */.y(saved, dir);
    for (const path of inputs.runResults ?? [])
        collector.add((0,external_node_path_.resolve)(path));
    collector.collect();
    const runs = collector.runs().filter((run) => (0,dbt_builder/* followsPlan */.UE)(run, claimant.run, expected));
    const invocations = runs.map((run) => run.metadata.invocation_id);
    const seen = saved.recorded?.invocations ?? ((0,plan/* hasWork */.OJ)(planned) ? undefined : []);
    if (seen && invocations.every((id) => seen.includes(id)))
        return { plan: saved.recorded?.plan ?? planned, isNew: false, planWarnings: planned.warnings };
    const commitIn = async (job, claim) => {
        const source = (0,project_source/* projectSourceOf */.S)(job, (0,saved_plan/* readSavedCache */.ap)(dir));
        // Without the vars that the plan had, dbt would compile another project.
        if ((0,artifacts_results/* hashVars */.xp)(job.setup.vars) !== expected.varsHash)
            source.compileAgain = () => Promise.resolve(new Map());
        const results = (0,dbt_builder/* resultsOf */.qS)(runs, project, expected, targetPath);
        return (0,commit/* commit */.c)(await (0,run_context/* runContextOf */.k)(job, source), claim, (0,saved_plan/* plannedOf */.sb)(saved), results, saved.recorded);
    };
    const options = { ...saved.options, vars: saved.options.vars ?? inputs.vars };
    const recorded = await (0,saved_plan/* withStateOf */.J1)(saved, host.github, (opened) => (0,run/* runRecord */.DW)({ state: opened.state, host, clock: clock/* SYSTEM_CLOCK */.V }, claimant, inputs.isLastTry ?? false, (claim) => (0,job/* withJob */.e)(options, host, (job) => commitIn(job, claim), opened)));
    (0,saved_plan/* writeSavedPlan */.mM)(dir, { ...saved, recorded: { ...recorded, invocations } });
    return { plan: recorded.plan, isNew: true, planWarnings: planned.warnings };
}
/** Records a dbt run that had no plan. */
async function recordUnplanned(job, runResults = []) {
    if (runResults.length > 1) {
        throw new errors/* StatewiseError */.gN('bad-input', 'Without a plan, one dbt command can be recorded at a time.', 'Give one --run-results file, or --plan.');
    }
    const context = await (0,run_context/* runContextOf */.k)(job);
    const { planned, results } = await planOfFinishedRun(job, context, runResults[0]);
    const { plan } = await (0,run/* runRecord */.DW)(context, (0,claim/* newClaimant */.ED)(context), false, (claim) => (0,commit/* commit */.c)(context, claim, planned, results));
    return { plan, isNew: true, planWarnings: [] };
}


/***/ }),

/***/ 33598:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ cancellation)
/* harmony export */ });
/** GitHub's runner sends SIGINT, then SIGTERM: both mean "wind down". Only a third signal ends us at once. */
function cancellation() {
    const controller = new AbortController();
    let received = 0;
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
        process.on(signal, () => {
            received += 1;
            if (received >= 3)
                process.exit(2);
            controller.abort();
        });
    }
    return controller.signal;
}


/***/ }),

/***/ 95541:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ parseDuration),
/* harmony export */   X: () => (/* binding */ formatSeconds)
/* harmony export */ });
const UNITS = [
    [/^(s|secs?|seconds?)$/, 1000],
    [/^(m|mins?|minutes?)$/, 60_000],
    [/^(h|hrs?|hours?)$/, 3_600_000],
    [/^(d|days?)$/, 86_400_000],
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

/***/ 81095:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ step)
/* harmony export */ });
const PROGRESS_INTERVAL_MS = 15_000;
/** Announces a step, and keeps saying that it is running for as long as it is. */
async function step(log, title, work) {
    const started = performance.now();
    log.info(`${title}…`);
    const timer = setInterval(() => {
        log.info(`${title}… (${Math.round((performance.now() - started) / 1000)} s)`);
    }, PROGRESS_INTERVAL_MS);
    try {
        return await work();
    }
    finally {
        clearInterval(timer);
    }
}


/***/ }),

/***/ 97535:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ nearestTo),
/* harmony export */   n: () => (/* binding */ findNamed)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);


/** The candidate for which `word` may be a slip of the keyboard. */
function nearestTo(word, candidates) {
    const nearest = candidates.length > 0 ? (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__.closest)(word, candidates) : undefined;
    return nearest && (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__.distance)(word, nearest) <= Math.max(2, word.length / 3) ? nearest : undefined;
}
/** `where` completes the error's "Nothing named x is …". */
function findNamed(items, name, where) {
    const found = items.filter((item) => item.id === name || item.name === name || item.name.startsWith(`${name}.v`));
    if (found.length > 0)
        return found;
    const nearest = nearestTo(name, items.map((item) => item.name));
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .StatewiseError */ .gN('bad-input', `Nothing named "${name}" is ${where}.`, nearest ? `Did you mean "${nearest}"?` : "Give a node's name or its unique id.");
}


/***/ }),

/***/ 85537:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Br: () => (/* binding */ compileNodes),
  q0: () => (/* binding */ compileSelection),
  N2: () => (/* binding */ listSelection),
  JY: () => (/* binding */ parseTo)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/files.ts
var files = __webpack_require__(38994);
// EXTERNAL MODULE: ./src/dbt/artifacts/manifest.ts
var manifest = __webpack_require__(36841);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(92857);
;// CONCATENATED MODULE: ./src/dbt/artifacts/query-log.ts



/** Has dbt write every query to its log file, as JSON and without rotating the file. */
const QUERY_LOGGING = {
    DBT_LOG_LEVEL_FILE: 'debug',
    DBT_LOG_FORMAT_FILE: 'json',
    DBT_LOG_FILE_MAX_BYTES: '0',
};
const querySchema = schemas/* object */.Ikc({
    data: schemas/* object */.Ikc({ sql: schemas/* string */.YjP(), node_info: schemas/* object */.Ikc({ unique_id: schemas/* string */.YjP() }) }),
});
/** By id: the queries that dbt ran for each node. */
function loggedQueries(logDir) {
    const queries = new Map();
    for (const line of (0,files/* readBytes */.io)((0,external_node_path_.join)(logDir, 'dbt.log'))?.toString().split('\n') ?? []) {
        const query = /^\{.*"name": ?"SQLQuery".*\}\s*$/.test(line)
            ? querySchema.safeParse(JSON.parse(line)).data?.data
            : undefined;
        if (query)
            queries.set(query.node_info.unique_id, [...(queries.get(query.node_info.unique_id) ?? []), query.sql]);
    }
    return queries;
}

// EXTERNAL MODULE: ./src/dbt/artifacts/results.ts
var results = __webpack_require__(28192);
// EXTERNAL MODULE: ./src/dbt/config/setup.ts
var setup = __webpack_require__(2912);
// EXTERNAL MODULE: ./src/dbt/project/project-reader.ts + 11 modules
var project_reader = __webpack_require__(54234);
// EXTERNAL MODULE: ./src/dbt/cli/process.ts
var cli_process = __webpack_require__(18818);
// EXTERNAL MODULE: ./src/dbt/cli/selection.ts
var cli_selection = __webpack_require__(73073);
;// CONCATENATED MODULE: ./src/dbt/cli/compile.ts











const PARTIAL_PARSE = 'partial_parse.msgpack';
/** dbt stops at the first node that fails. After this many, all that need the warehouse are left out. */
const SINGLE_FAILURES = 2;
const MOST_ATTEMPTS = 6;
/** Compiles the selection. A node that does not compile is reported, as plain `dbt build` would go on without it. */
function compileSelection(context, selection) {
    return withCompiler(context, (compiler) => compiler.selection(selection));
}
/** Compiles these nodes, and as far as it can those defined in `paths`. With neither, it only parses. */
function compileNodes(context, ids, dbtVersion, paths = []) {
    return withCompiler(context, (compiler) => compiler.nodes(ids, dbtVersion, paths));
}
/** Writes the project's manifest, as dbt wrote it, to `path`. */
function parseTo(context, path) {
    return withCompiler(context, (compiler) => compiler.parseTo(path));
}
/** The ids that the selection means; undefined for everything. */
async function listSelection(context, selection) {
    return (0,cli_selection/* selectsEverything */.D6)(context.setup, selection)
        ? undefined
        : withCompiler(context, (compiler) => compiler.list(selection));
}
function withCompiler(context, work) {
    const kept = (0,external_node_path_.join)(context.setup.targetPath, PARTIAL_PARSE);
    return (0,files/* withTempDir */.E8)(async (scratch) => {
        const used = (0,external_node_path_.join)(scratch, PARTIAL_PARSE);
        if ((0,external_node_fs_.existsSync)(kept))
            (0,external_node_fs_.copyFileSync)(kept, used);
        const result = await work(new Compiler(context, scratch));
        if (context.keepParse && (0,external_node_fs_.existsSync)(used)) {
            (0,external_node_fs_.mkdirSync)(context.setup.targetPath, { recursive: true });
            (0,external_node_fs_.copyFileSync)(used, `${kept}.${process.pid}`);
            (0,external_node_fs_.renameSync)(`${kept}.${process.pid}`, kept);
        }
        return result;
    });
}
class Compiler {
    context;
    scratch;
    manifestPath;
    constructor(context, scratch) {
        this.context = context;
        this.scratch = scratch;
        this.manifestPath = (0,external_node_path_.join)(scratch, 'manifest.json');
    }
    async selection(selection) {
        const { setup, offline } = this.context;
        const everything = (0,cli_selection/* selectsEverything */.D6)(setup, selection);
        // Compiling a hook runs the queries in it, and a plan must change nothing.
        const skipped = (0,cli_selection/* usesSelector */.iA)(setup, selection)
            ? []
            : ['--exclude', 'resource_type:operation resource_type:analysis'];
        const exit = offline
            ? await this.ask(['parse'])
            : await this.compile([...(0,cli_selection/* selectionArgs */.YJ)(selection), ...skipped, ...this.stateArgs()]);
        const manifest = this.manifest(exit);
        const compiledAll = exit.exitCode === 0 && !offline;
        // `dbt compile` leaves unit tests out of its results, and dbt 2 lists only nodes that it ran.
        const resultsTell = compiledAll && !(0,results/* isDbt2 */.V4)(manifest.metadata.dbt_version) && Object.keys(manifest.unit_tests).length === 0;
        const scope = everything ? undefined : resultsTell ? this.compiledIds() : await this.list(selection);
        return compiledAll
            ? { manifest, scope, queries: this.queries() }
            : { ...(await this.compileAround(manifest, scope, offline ? undefined : exit)), scope };
    }
    async nodes(ids, dbtVersion, paths) {
        if (this.context.offline || ids.length + paths.length === 0) {
            const manifest = this.manifest(await this.ask(['parse']));
            return { ...(await this.compileAround(manifest, ids, undefined)), scope: ids };
        }
        const byPath = paths.flatMap((path) => ['--select', `path:${path}`]);
        const exit = await this.compile([
            ...(ids.length > 0 ? this.exactly(ids, dbtVersion) : ['--indirect-selection', 'empty']),
            ...byPath,
        ]);
        const manifest = this.manifest(exit);
        if (exit.exitCode === 0)
            return { manifest, scope: ids, queries: this.queries() };
        // Paths are only a guess at what is needed; the caller asks again for what it lacks.
        return {
            ...(paths.length > 0 ? { manifest } : await this.compileAround(manifest, ids, exit)),
            scope: ids,
        };
    }
    async parseTo(path) {
        this.manifest(await this.ask(['parse']));
        (0,external_node_fs_.copyFileSync)(this.manifestPath, path);
    }
    async list(selection) {
        const ids = [];
        const onLine = (line) => void ids.push(...(/"unique_id": ?"([^"]+)"/.exec(line)?.slice(1) ?? []));
        const args = [
            'ls',
            '--output',
            'json',
            '--output-keys',
            'unique_id',
            ...(0,cli_selection/* selectionArgs */.YJ)(selection),
            ...this.stateArgs(),
        ];
        const exit = await this.ask(args, onLine);
        if (exit.exitCode !== 0)
            throw this.failure(exit);
        return ids;
    }
    /** Compiles again without the nodes that fail, until the rest succeeds. */
    async compileAround(parsed, scope, first) {
        const reader = new project_reader/* ProjectReader */.J(parsed, this.context.setup, this.context.profile);
        const selected = scope && new Set(scope);
        const failures = new Map();
        let remaining = (0,manifest/* runnableNodes */.fj)(parsed).filter((node) => selected?.has(node.unique_id) ?? true);
        const leaveOut = (test, doubt) => {
            for (const node of remaining.filter(test))
                failures.set(node.unique_id, doubt);
            remaining = remaining.filter((node) => !failures.has(node.unique_id));
        };
        for (let exit = first, attempt = 1;; attempt += 1) {
            const before = remaining.length;
            const error = exit ? (0,cli_process/* dbtError */.VU)(exit) : '';
            const isNamed = (node) => error.includes(`${node.name} (${node.original_file_path})`);
            const cause = error
                .split('\n')
                .map((line) => line.trim())
                .slice(0, 3)
                .join(': ');
            leaveOut((node) => [node, ...(0,manifest/* inlinedInto */.Sd)(parsed, node)].some(isNamed), {
                is: 'compile-failed',
                error: cause,
            });
            if (remaining.length === before || attempt > SINGLE_FAILURES) {
                leaveOut((node) => reader.needsWarehouse(node), { is: 'needs-warehouse' });
            }
            if (exit && remaining.length === before)
                throw this.failure(exit);
            if (attempt >= MOST_ATTEMPTS)
                leaveOut(() => true, { is: 'too-many-failures' });
            if (remaining.length === 0)
                return { manifest: parsed, failures };
            exit = await this.compile(this.exactly(remaining.map((node) => node.unique_id), parsed.metadata.dbt_version));
            if (exit.exitCode === 0)
                return { manifest: this.manifest(exit), failures, queries: this.queries() };
        }
    }
    exactly(ids, dbtVersion) {
        return (0,cli_selection/* exactSelection */.G1)(this.context.setup, ids, (0,external_node_path_.join)(this.scratch, 'selection'), dbtVersion);
    }
    /** The user's own `--state`, which `state:` selectors and deferral read. */
    stateArgs() {
        return ['--state', '--defer-state'].flatMap((flag) => {
            const value = (0,setup/* flagValue */.y6)(this.context.setup.extraArgs, flag);
            return value ? [flag, value] : [];
        });
    }
    compile(args) {
        (0,external_node_fs_.rmSync)(this.manifestPath, { force: true });
        return this.ask(['compile', '--no-populate-cache', ...args, ...(0,cli_selection/* deferralFlags */.Zq)(this.context.setup)]);
    }
    async ask(args, onLine) {
        const { setup, signal, logsQueries } = this.context;
        const env = { ...this.context.env, ...(logsQueries && QUERY_LOGGING) };
        const exit = await (0,cli_process/* askDbt */.Ap)(setup, args, this.scratch, { signal, onLine, env });
        if (signal?.aborted)
            throw (0,errors/* cancelled */.KW)();
        return exit;
    }
    /** dbt writes the manifest as soon as the project has parsed. */
    manifest(exit) {
        if (!(0,external_node_fs_.existsSync)(this.manifestPath))
            throw this.failure(exit);
        return (0,manifest/* readManifest */.WI)(this.manifestPath, `"${this.context.setup.command.join(' ')}"`);
    }
    queries() {
        return this.context.logsQueries ? loggedQueries(this.scratch) : undefined;
    }
    compiledIds() {
        return (0,results/* readRunResults */.cv)((0,external_node_path_.join)(this.scratch, 'run_results.json')).results.map((result) => result.unique_id);
    }
    failure(exit) {
        const error = (0,cli_process/* dbtError */.VU)(exit);
        const { undecodable = [] } = this.context;
        if (undecodable.length > 0)
            return new errors/* StatewiseError */.gN('dbt-failed', `dbt cannot read ${undecodable.join(', ')}: not UTF-8 text.\n${error}`, 'Save as UTF-8.');
        // Before 1.7, dbt takes some of our flags only before the command's name.
        if (/No such option:? '?--(quiet|log-path|no-populate-cache|target-path)|unrecognized arguments/.test(error)) {
            return new errors/* StatewiseError */.gN('unsupported-dbt', `"${this.context.setup.command.join(' ')}" is older than dbt 1.7.`, 'Upgrade dbt.');
        }
        return new errors/* StatewiseError */.gN('dbt-failed', `dbt could not compile the project in ${this.context.setup.projectDir}:\n${error}`, 'Correct what dbt names; "dbt compile" shows the same error.');
    }
}


/***/ }),

/***/ 80498:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EM: () => (/* binding */ recreateSources),
/* harmony export */   VS: () => (/* binding */ modificationTimes),
/* harmony export */   cI: () => (/* binding */ runJinja)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38815);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(92857);
/* harmony import */ var _common_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38994);
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(68135);
/* harmony import */ var _artifacts_artifact_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67358);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18818);








/** Runs dbt on an empty project of our own, with the user's profile: theirs is neither parsed nor changed. */
function inEmptyProject(setup, projectDir, args, call) {
    const { flags, quoting } = setup.projectFile;
    const project = {
        name: 'statewise',
        version: '1.0.0',
        'config-version': 2,
        profile: setup.profileName,
        quoting,
    };
    (0,_common_files_js__WEBPACK_IMPORTED_MODULE_3__/* .writeWhole */ .f8)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(projectDir, 'dbt_project.yml'), (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .stringify */ .As)(project));
    const env = {
        DBT_STATE: undefined,
        DBT_DEFER: undefined,
        DBT_WARN_ERROR: undefined,
        ...((0,_common_records_js__WEBPACK_IMPORTED_MODULE_6__/* .asRecord */ .qY)(flags).send_anonymous_usage_stats === false && { DO_NOT_TRACK: '1' }),
    };
    return (0,_process_js__WEBPACK_IMPORTED_MODULE_5__/* .askDbt */ .Ap)({ ...setup, projectDir }, args, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(projectDir, 'target'), { ...call, env });
}
/** Parsing its own macros takes dbt seconds, so each start is handed the parse of the one before. */
const lastParse = new WeakMap();
async function withLastParse(setup, dir, start) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'target', 'partial_parse.msgpack');
    const parse = lastParse.get(setup);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path));
    if (parse)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(path, parse);
    const exit = await start();
    if (exit.exitCode === 0 && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
        lastParse.set(setup, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path));
    return exit;
}
function runJinja(setup, jinja, request, onLine, signal) {
    return (0,_common_files_js__WEBPACK_IMPORTED_MODULE_3__/* .withTempDir */ .E8)(async (dir) => {
        // Percent signs are escaped so that no text of the user's can end the raw block.
        const json = JSON.stringify(request).replaceAll('%', '\\u0025');
        const input = `{% set text %}{% raw %}${json}{% endraw %}{% endset %}{% set request = fromjson(text) %}`;
        (0,_common_files_js__WEBPACK_IMPORTED_MODULE_3__/* .writeWhole */ .f8)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'macros', 'read.sql'), `{% macro statewise_read() %}${input}${jinja}{% endmacro %}`);
        const exit = await withLastParse(setup, dir, () => inEmptyProject(setup, dir, ['run-operation', 'statewise_read'], { onLine, signal }));
        return exit.exitCode === 0 ? undefined : (0,_process_js__WEBPACK_IMPORTED_MODULE_5__/* .dbtError */ .VU)(exit);
    });
}
const freshnessSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    results: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ unique_id: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), max_loaded_at: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().nullish() })),
});
async function modificationTimes(setup, tables) {
    if (tables.length === 0)
        return [];
    return (0,_common_files_js__WEBPACK_IMPORTED_MODULE_3__/* .withTempDir */ .E8)(async (dir) => {
        const freshness = { warn_after: { count: 36500, period: 'day' } };
        const sources = tables.map(([database, schema, identifier], index) => ({
            name: `s${index}`,
            database: database || undefined,
            schema,
            freshness,
            tables: [{ name: 't', identifier }],
        }));
        (0,_common_files_js__WEBPACK_IMPORTED_MODULE_3__/* .writeWhole */ .f8)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'models', 'sources.yml'), (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .stringify */ .As)({ version: 2, sources }, { version: '1.1' }));
        await inEmptyProject(setup, dir, ['source', 'freshness'], {});
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'target', 'sources.json');
        const results = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path)
            ? (0,_artifacts_artifact_js__WEBPACK_IMPORTED_MODULE_4__/* .validate */ .tf)(freshnessSchema, (0,_artifacts_artifact_js__WEBPACK_IMPORTED_MODULE_4__/* .readJson */ .Vh)(path), path, "dbt's freshness results").results
            : [];
        // dbt writes year 1 where the warehouse gave no time.
        const times = new Map(results
            .filter((each) => !each.max_loaded_at?.startsWith('0001'))
            .map((each) => [each.unique_id, each.max_loaded_at]));
        return tables.map((_, index) => times.get(`source.statewise.s${index}.t`) ?? undefined);
    });
}
/** Has the project's own macro recreate the sources with these names. Resolves to the error, if there was one. */
async function recreateSources(setup, names, signal) {
    // The macro splits its selection at spaces and dots, and would take the pieces for other sources.
    const unselectable = names.find((name) => !/^[^\s.]+\.[^\s.]+$/.test(name));
    if (unselectable)
        return `stage_external_sources cannot select "${unselectable}"`;
    const varsText = JSON.stringify({ ...setup.vars, ext_full_refresh: true });
    const args = [
        'run-operation',
        'stage_external_sources',
        '--args',
        JSON.stringify({ select: names.join(' ') }),
    ];
    const exit = await (0,_common_files_js__WEBPACK_IMPORTED_MODULE_3__/* .withTempDir */ .E8)((dir) => (0,_process_js__WEBPACK_IMPORTED_MODULE_5__/* .askDbt */ .Ap)({ ...setup, varsText }, args, dir, { signal, guarded: true }));
    return exit.exitCode === 0 ? undefined : (0,_process_js__WEBPACK_IMPORTED_MODULE_5__/* .dbtError */ .VU)(exit);
}


/***/ }),

/***/ 73282:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KY: () => (/* binding */ uncovered),
/* harmony export */   SI: () => (/* binding */ toolDifference),
/* harmony export */   lA: () => (/* binding */ projectDifference),
/* harmony export */   vq: () => (/* binding */ hashProjectInputs),
/* harmony export */   ye: () => (/* binding */ hashEnv)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38994);
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96941);
/* harmony import */ var _common_product_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(53722);
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(68135);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62450);
/* harmony import */ var _artifacts_results_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28192);
/* harmony import */ var _cli_selection_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(73073);
/* harmony import */ var _config_installation_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(15149);
/* harmony import */ var _config_profile_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(76592);
/* harmony import */ var _config_setup_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(2912);
/* harmony import */ var _config_variables_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(77996);
/* harmony import */ var _config_yaml_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(11202);
/* harmony import */ var _project_files_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(6496);















const REQUIREMENT_FILE = /^(.*(requirements|constraints).*\.(txt|in)|pyproject\.toml|uv\.lock|poetry\.lock|Pipfile(\.lock)?|environment\.ya?ml)$/;
const DBT_VARIABLES = [
    'INDIRECT_SELECTION',
    'RESOURCE_TYPES',
    'EXCLUDE_RESOURCE_TYPES',
    'STORE_FAILURES',
    'USE_V2_PARSER',
];
function entries(dir) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(dir, { throwIfNoEntry: false })?.isDirectory() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(dir).sort() : [];
}
/** Those of the project's folder and of each above it, up to the top of the repository. */
function requirementFiles(projectDir) {
    const dirs = [projectDir];
    for (const dir of dirs)
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, '.git')) && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(dir) !== dir)
            dirs.push((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(dir));
    const inRepository = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dirs.at(-1) ?? '', '.git'));
    return (inRepository ? dirs : [projectDir]).flatMap((dir) => [
        ...entries(dir)
            .filter((name) => REQUIREMENT_FILE.test(name))
            .map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, name)),
        ...entries((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'requirements'))
            .filter((name) => name.endsWith('.txt'))
            .map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'requirements', name)),
    ]);
}
function localPackageDirs(projectDir) {
    const found = new Set([projectDir]);
    for (const dir of found) {
        for (const file of _project_files_js__WEBPACK_IMPORTED_MODULE_12__/* .PACKAGE_LISTS */ .Fi.map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, name))) {
            const { packages } = (0,_common_records_js__WEBPACK_IMPORTED_MODULE_13__/* .asRecord */ .qY)((0,_config_yaml_js__WEBPACK_IMPORTED_MODULE_11__/* .readDbtYaml */ .s)(file, 'no-project'));
            const paths = [packages].flat().flatMap((each) => (0,_common_records_js__WEBPACK_IMPORTED_MODULE_13__/* .asText */ .e1)((0,_common_records_js__WEBPACK_IMPORTED_MODULE_13__/* .asRecord */ .qY)(each).local) ?? []);
            for (const local of paths.map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(dir, path)))
                if (entries(local).includes('dbt_project.yml'))
                    found.add(local);
        }
    }
    return [...found].slice(1);
}
/** Secret variables cannot reach SQL, and a hash of one must not reach the state. */
function hashEnv(names, env) {
    return (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .hashOf */ .qQ)(names.filter((name) => !name.startsWith('DBT_ENV_SECRET')).map((name) => [name, env[name]]));
}
async function hashProjectInputs(setup, profile, selection) {
    const scanAll = (dirs) => dirs.map((dir) => (0,_project_files_js__WEBPACK_IMPORTED_MODULE_12__/* .scanProject */ .vd)(dir, setup));
    const digest = (scans) => (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .hashOf */ .qQ)(scans.map(({ hashes }) => hashes));
    const root = (0,_project_files_js__WEBPACK_IMPORTED_MODULE_12__/* .scanProject */ .vd)(setup.projectDir, setup);
    const local = scanAll(localPackageDirs(setup.projectDir));
    const installed = scanAll((0,_config_variables_js__WEBPACK_IMPORTED_MODULE_10__/* .installedPackageDirs */ .Hw)(setup));
    const envNames = [
        ...new Set([root, ...local, ...installed].flatMap(({ envVars }) => [...envVars.keys()])),
    ].sort();
    const dbtSettings = DBT_VARIABLES.map((name) => (0,_config_setup_js__WEBPACK_IMPORTED_MODULE_9__/* .dbtVariable */ .lE)(setup.env, name));
    return {
        at: Date.now(),
        scans: [root, ...local, ...installed],
        inputs: {
            files: root.hashes,
            localPackages: digest(local),
            installedPackages: installed.length > 0 ? digest(installed) : undefined,
            dbt: await (0,_config_installation_js__WEBPACK_IMPORTED_MODULE_7__/* .installedVersions */ .uE)(setup),
            requirements: (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .hashOf */ .qQ)(requirementFiles(setup.projectDir).map((path) => (0,_common_text_js__WEBPACK_IMPORTED_MODULE_4__/* .cleanText */ .X5)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'latin1')))),
            settings: (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .hashOf */ .qQ)(_common_product_js__WEBPACK_IMPORTED_MODULE_14__/* .VERSION */ .x, setup.profileName, (0,_config_profile_js__WEBPACK_IMPORTED_MODULE_8__/* .publicTarget */ .Tv)(profile), selection, dbtSettings),
            vars: (0,_artifacts_results_js__WEBPACK_IMPORTED_MODULE_5__/* .hashVars */ .xp)(setup.vars),
            envNames,
            env: hashEnv(envNames, setup.env),
        },
    };
}
/** Differences after which nothing compiled before can be trusted. */
function toolDifference(before, now) {
    if (now.dbt !== undefined && now.dbt !== before.dbt)
        return 'the version of dbt or its adapter changed';
    if (now.requirements !== before.requirements)
        return 'the requirement files changed';
    return now.settings === before.settings ? undefined : 'the target or the settings changed';
}
/** Differences after which only some nodes may compile otherwise. */
function projectDifference(before, now, env) {
    if ((0,_project_files_js__WEBPACK_IMPORTED_MODULE_12__/* .changedFiles */ .Y_)(before.files, now.files).length > 0)
        return 'project files changed';
    const installed = now.installedPackages ?? before.installedPackages;
    if (now.localPackages !== before.localPackages || installed !== before.installedPackages)
        return 'packages changed';
    if (now.vars !== before.vars)
        return 'vars changed';
    return hashEnv(before.envNames, env) === before.env ? undefined : 'environment variables changed';
}
/** Why a compile also depends on something that these inputs do not cover. */
function uncovered(setup, profile, selection) {
    if (!profile.rendered)
        return 'only dbt can render the profile';
    if (setup.extraArgs.includes('--defer') || (0,_config_setup_js__WEBPACK_IMPORTED_MODULE_9__/* .dbtVariable */ .lE)(setup.env, 'DEFER'))
        return 'dbt defers to another manifest';
    const selectors = (0,_cli_selection_js__WEBPACK_IMPORTED_MODULE_6__/* .usesSelector */ .iA)(setup, selection) ? (0,_common_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(setup.projectDir, 'selectors.yml')) : '';
    if (/\b(state|result|source_status)\b/.test([...(0,_cli_selection_js__WEBPACK_IMPORTED_MODULE_6__/* .selectionArgs */ .YJ)(selection), selectors].join(' ')))
        return 'the selection reads artifacts of another run';
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(setup.workDir, 'dbt_loom.config.yml')) || setup.env.DBT_LOOM_CONFIG
        ? 'dbt-loom adds nodes from other projects'
        : undefined;
}


/***/ }),

/***/ 67779:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ CompileKeys)
/* harmony export */ });
/* harmony import */ var _common_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38994);
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96941);
/* harmony import */ var _artifacts_manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36841);
/* harmony import */ var _templates_mentions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68519);
/* harmony import */ var _compile_inputs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73282);





/** These parts of dbt_project.yml reach a node through its config and its vars. */
const PER_NODE = new Set([
    'vars',
    'models',
    'seeds',
    'snapshots',
    'sources',
    'tests',
    'data_tests',
    'unit_tests',
    'functions',
]);
/** Tells, from a manifest that is only parsed, which nodes could compile otherwise than before. */
class CompileKeys {
    reader;
    manifest;
    shared;
    /** Changes with any input of the compile; templates that look at the whole project get it. */
    everything;
    constructor(reader, setup, { files, localPackages, installedPackages, vars, env }) {
        this.reader = reader;
        this.manifest = reader.manifest;
        this.everything = (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .hashOf */ .qQ)(files, localPackages, installedPackages, vars, env);
        // The query comment and the run's hooks are no part of any node's SQL, and often name the run.
        const general = JSON.stringify(Object.entries(setup.projectFile).filter(([key]) => !PER_NODE.has(key) && !/^(query-comment|on-run-)/.test(key)));
        const read = [...general.matchAll(/env_var\W+(\w+)/g)].map(([, name = '']) => name);
        this.shared = (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .hashOf */ .qQ)(this.manifest.metadata.dbt_version, reader.code.startFunctions.hash, general, (0,_compile_inputs_js__WEBPACK_IMPORTED_MODULE_4__/* .hashEnv */ .ye)(read, setup.env), /\bvar\(/.test(general) && vars);
    }
    /** Equal keys mean equal compiled code, unless the template reads the warehouse or the clock. */
    of(node) {
        const closure = this.reader.code.closureOf(node);
        const parts = [node, ...(0,_artifacts_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .inlinedInto */ .Sd)(this.manifest, node)];
        const parents = parts
            .flatMap((each) => each.depends_on?.nodes ?? [])
            .map((id) => {
            const parent = this.manifest.nodes[id] ?? this.manifest.sources[id] ?? this.manifest.functions[id];
            return [id, parent?.relation_name, parent?.config?.event_time, parent?.config?.materialized];
        });
        const seesItself = node.language === 'python' || closure.mentions('model', 'config');
        const itself = parts.map((each) => seesItself
            ? { ...each, compiled_code: null, root_path: null, depends_on: null }
            : [each.raw_code, each.relation_name, each.config?.materialized]);
        const seesAll = closure.mentions('graph', 'context', 'metric', 'selected_resources') ||
            closure.all('vars').has(_templates_mentions_js__WEBPACK_IMPORTED_MODULE_3__/* .ANY_NAME */ .d);
        return (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .hashOf */ .qQ)(this.shared, closure.exactHash, node.test_metadata?.kwargs, parents, itself, seesAll && this.everything);
    }
    /** The project's files whose edit is likely to change the node's key. */
    filesOf(node) {
        const sources = [...(0,_artifacts_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .inlinedInto */ .Sd)(this.manifest, node), ...this.reader.code.closureOf(node).macros];
        return [...new Set(sources.flatMap((each) => each.original_file_path ?? []))].map(_common_files_js__WEBPACK_IMPORTED_MODULE_0__/* .withForwardSlashes */ .To);
    }
    readsSettings(node) {
        return this.reader.code.closureOf(node).mentions('var', 'env_var');
    }
    /** Whether a template reads variables that no key can cover. */
    readsUnnamedSettings(node) {
        const closure = this.reader.code.closureOf(node);
        return closure.all('envVars').has(_templates_mentions_js__WEBPACK_IMPORTED_MODULE_3__/* .ANY_NAME */ .d) || closure.mentions('dbt_metadata_envs');
    }
    /** Changes with whatever a selection can match. */
    graph() {
        const { nodes, sources, functions, unit_tests: unitTests, exposures } = this.manifest;
        const selectable = [nodes, sources, functions, unitTests].flatMap((group) => Object.values(group));
        const facets = selectable.map((each) => JSON.stringify([
            each.unique_id,
            each.original_file_path,
            each.patch_path,
            each.tags,
            each.config,
            each.depends_on?.nodes,
        ]));
        return (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .hashOf */ .qQ)(facets.sort(), exposures);
    }
}


/***/ }),

/***/ 6496:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $I: () => (/* binding */ PACKAGE_FILES),
/* harmony export */   Fi: () => (/* binding */ PACKAGE_LISTS),
/* harmony export */   Y_: () => (/* binding */ changedFiles),
/* harmony export */   lY: () => (/* binding */ envVarsIn),
/* harmony export */   pj: () => (/* binding */ selectablePaths),
/* harmony export */   vd: () => (/* binding */ scanProject)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38994);
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96941);
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(68135);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62450);
/* harmony import */ var _config_render_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97051);
/* harmony import */ var _config_setup_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2912);
/* harmony import */ var _project_seeds_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(80770);









const PACKAGE_LISTS = ['packages.yml', 'dependencies.yml'];
const LOCK_FILE = 'package-lock.yml';
const PACKAGE_FILES = [...PACKAGE_LISTS, LOCK_FILE];
const TOP_FILES = [
    'dbt_project.yml',
    ...PACKAGE_FILES,
    'selectors.yml',
    'vars.yml',
    'catalogs.yml',
    '.dbtignore',
];
const DEFAULT_PATHS = {
    'model-paths': 'models',
    'macro-paths': 'macros',
    'seed-paths': 'seeds',
    'test-paths': 'tests',
    'snapshot-paths': 'snapshots',
    'function-paths': 'functions',
    'analysis-paths': 'analyses',
    'docs-paths': 'models',
};
const READ_BY_DBT = /\.(sql|py|js|ya?ml|csv|md|jinja2?|j2)$/i;
function resourceDirs(dir, setup) {
    const projectFile = (0,_config_setup_js__WEBPACK_IMPORTED_MODULE_6__/* .readProjectFile */ .SI)(dir);
    return Object.entries(DEFAULT_PATHS).flatMap(([key, fallback]) => [projectFile[key] ?? fallback].flat().map((path) => {
        try {
            return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(dir, (0,_config_render_js__WEBPACK_IMPORTED_MODULE_5__/* .render */ .X)((0,_common_records_js__WEBPACK_IMPORTED_MODULE_8__/* .asText */ .e1)(path) ?? fallback, setup));
        }
        catch {
            return dir;
        }
    }));
}
function listFiles(dir, setup) {
    const skipped = new Set([
        setup.targetPath,
        setup.packagesDir,
        (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'logs'),
        (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'profiles.yml'),
    ]);
    const visited = new Set();
    const files = TOP_FILES.map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, name)).filter((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path));
    const pending = resourceDirs(dir, setup).filter((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path));
    for (const folder of pending) {
        const real = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(folder);
        if (visited.has(real) || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'pyvenv.cfg')))
            continue;
        visited.add(real);
        for (const entry of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true })) {
            const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, entry.name);
            const kind = entry.isSymbolicLink() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false }) : entry;
            if (skipped.has(path) || ['.git', '.statewise', 'node_modules'].includes((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path)))
                continue;
            if (kind?.isDirectory())
                pending.push(path);
            else if (kind?.isFile() && READ_BY_DBT.test(path))
                files.push(path);
        }
    }
    return files.sort();
}
/** The `env_var()` calls in a text: each name with whether it lacks a default, and whether any name is computed. */
function envVarsIn(text) {
    // In YAML the quotes may be doubled or escaped.
    const calls = [...text.matchAll(/\benv_var\s*\(\s*(?:\w+\s*=\s*)?(?:[\\'"]+([\w.-]+)[\\'"]+\s*([,)]))?/g)];
    return {
        named: calls.flatMap(([, name, end]) => (name ? [[name, end === ')']] : [])),
        computed: calls.some(([, name]) => !name),
    };
}
function scanProject(dir, setup) {
    const found = {
        hashes: {},
        undecodable: [],
        envVars: new Map(),
        computesEnvVar: false,
        runsQueries: false,
    };
    for (const path of listFiles(dir, setup)) {
        const name = (0,_common_files_js__WEBPACK_IMPORTED_MODULE_2__/* .withForwardSlashes */ .To)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(dir, path));
        if (/\.csv$/i.test(path)) {
            found.hashes[name] = (0,_project_seeds_js__WEBPACK_IMPORTED_MODULE_7__/* .hashSeed */ .k)(path) ?? '';
            continue;
        }
        const bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path);
        const text = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeText */ .g7)(bytes);
        found.hashes[name] = (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .hashText */ .qj)(text === undefined ? bytes : (0,_common_text_js__WEBPACK_IMPORTED_MODULE_4__/* .cleanText */ .X5)(text));
        if (text === undefined) {
            found.undecodable.push(path);
            continue;
        }
        found.runsQueries ||= /run_query|statement\s*\(|adapter\.execute/.test(text);
        const { named, computed } = envVarsIn(text);
        for (const [variable, required] of named)
            found.envVars.set(variable, required || found.envVars.get(variable) === true);
        found.computesEnvVar ||= computed;
    }
    return found;
}
/**
 * The paths that were added, removed or edited. A lock file that only one side has is no change: where
 * it is not committed, it appears when the packages are installed.
 */
function changedFiles(before, after) {
    return Object.keys({ ...before, ...after })
        .filter((path) => before[path] !== after[path] && (path !== LOCK_FILE || (path in before && path in after)))
        .sort();
}
/** Past this many, selecting by path is slower than a second start of dbt. */
const MOST_PATHS = 100;
/** Those that may define nodes, and that `path:` can name: it cannot quote a space, a comma or a wildcard. */
function selectablePaths(paths) {
    return paths
        .filter((path) => /^[\p{L}\p{N}_./-]+\/[\p{L}\p{N}_.-]+\.(sql|py|ya?ml)$/u.test(path))
        .slice(0, MOST_PATHS);
}


/***/ }),

/***/ 1716:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w7: () => (/* binding */ cacheOf),
  tF: () => (/* binding */ compileMore),
  Mq: () => (/* binding */ loggingQueries),
  Fq: () => (/* binding */ recompile)
});

// EXTERNAL MODULE: ./src/dbt/artifacts/manifest.ts
var artifacts_manifest = __webpack_require__(36841);
// EXTERNAL MODULE: ./src/dbt/cli/compile.ts + 1 modules
var compile = __webpack_require__(85537);
// EXTERNAL MODULE: ./src/dbt/project/project-reader.ts + 11 modules
var project_reader = __webpack_require__(54234);
// EXTERNAL MODULE: ./src/dbt/compile-cache/compile-inputs.ts
var compile_inputs = __webpack_require__(73282);
// EXTERNAL MODULE: ./src/dbt/compile-cache/compile-keys.ts
var compile_keys = __webpack_require__(67779);
// EXTERNAL MODULE: ./src/dbt/compile-cache/project-files.ts
var project_files = __webpack_require__(6496);
// EXTERNAL MODULE: ./src/model/keys.ts
var keys = __webpack_require__(50517);
// EXTERNAL MODULE: ./src/parse/sql/analyze.ts + 7 modules
var analyze = __webpack_require__(80855);
;// CONCATENATED MODULE: ./src/dbt/compile-cache/query-scope.ts


const CATALOGUE = /information_schema|pg_catalog|\b(pg|svv|duckdb)_\w+|\bsystem\.|(^|\*\/|["'}])\s*(show|describe|desc)\s+\w/im;
/** With these a template can name a relation that no `ref()` or `source()` gave it. */
const NAMES_RELATIONS = /Relation\.create|adapter\.(get_relation|list_|check_schema|already_exists|get_column_schema|get_columns_in_table)|\.(incorporate|replace_path)\b|make_\w+_relation|list_relations|list_schemas/;
/**
 * Whether a template that asks the warehouse asks only about the node's own inputs. If so, its answer
 * cannot change unless an input does, and then the node is built anyway. `queries` are those that dbt
 * ran while compiling it; undefined when they were not logged.
 */
function asksOnlyAboutInputs(node, closure, queries, dialect) {
    if (closure.texts.some((text) => NAMES_RELATIONS.test(text) || CATALOGUE.test(text)))
        return false;
    if (!node.traits.queriesData)
        return true;
    const known = new Set([node, ...node.inputs].map(({ key }) => Object.values((0,keys/* relationOfKey */.Bf)((0,keys/* unmeasuredKey */.p0)(key))?.parts ?? {})
        .filter(Boolean)
        .join('\n')));
    // The template has no query of the catalogue, so those are the adapter's, about relations that it was given.
    const own = queries?.filter((sql) => !CATALOGUE.test(sql) && !/^\s*(begin|commit|rollback)\b/i.test(sql));
    if (!own || own.length === 0)
        return false;
    return own
        .map((sql) => (0,analyze/* analyzeSql */.T)(sql, dialect))
        .every(({ relations, files, opaque, readsClock }) => relations.length > 0 &&
        !readsClock &&
        files.length + opaque.length === 0 &&
        relations.every(({ parts }) => known.has(parts.join('\n'))));
}

;// CONCATENATED MODULE: ./src/dbt/compile-cache/recompile.ts







/** Adds the code of the nodes that the manifest does not have compiled yet. */
async function compileMore(context, compiled, ids) {
    const { nodes, functions, metadata } = compiled.manifest;
    const wanted = ids.filter((id) => (nodes[id] ?? functions[id])?.compiled_code == null && !compiled.failures?.has(id));
    if (wanted.length === 0)
        return;
    const more = await (0,compile/* compileNodes */.Br)(context, wanted, metadata.dbt_version);
    for (const node of (0,artifacts_manifest/* runnableNodes */.fj)(more.manifest)) {
        const own = nodes[node.unique_id] ?? functions[node.unique_id];
        if (own)
            own.compiled_code ??= node.compiled_code?.replaceAll(more.manifest.metadata.invocation_id ?? '\0', metadata.invocation_id ?? '');
    }
    compiled.failures = new Map([...(compiled.failures ?? []), ...(more.failures ?? [])]);
    compiled.queries = new Map([...(compiled.queries ?? []), ...(more.queries ?? [])]);
}
/** Compiles what the changed files probably affect. Usually that is all, and dbt starts only once. */
function compileLikely(context, { inputs }, earlier, drifted) {
    const changed = (0,project_files/* changedFiles */.Y_)(earlier.inputs.files, inputs.files);
    const isChanged = new Set(changed);
    const settingsChanged = inputs.vars !== earlier.inputs.vars ||
        (0,compile_inputs/* hashEnv */.ye)(earlier.inputs.envNames, context.setup.env) !== earlier.inputs.env ||
        isChanged.has('dbt_project.yml');
    const likely = Object.entries(earlier.nodes)
        .filter(([, { files, readsSettings }]) => (settingsChanged && readsSettings) || files?.some((file) => isChanged.has(file)))
        .map(([id]) => id);
    return (0,compile/* compileNodes */.Br)(context, [...drifted, ...likely], earlier.project.dbtVersion, (0,project_files/* selectablePaths */.pj)(changed.filter((path) => path in inputs.files)));
}
function loggingQueries(context, { scans }) {
    return { ...context, logsQueries: scans.some(({ runsQueries }) => runsQueries) };
}
function codedNodes(manifest, scope) {
    const selected = scope && new Set(scope);
    return (0,artifacts_manifest/* runnableNodes */.fj)(manifest).filter((node) => node.resource_type !== 'seed' && (selected?.has(node.unique_id) ?? true));
}
/** Reads the project, and notes what a later run needs in order not to compile it again. `kept` stand in for nodes not compiled now. */
function cacheOf(reader, compiled, files, kept = {}, keys = new compile_keys/* CompileKeys */.G(reader, reader.setup, files.inputs)) {
    for (const [id, { facts }] of Object.entries(kept))
        reader.code.facts.set(id, facts);
    const project = reader.read(compiled);
    const byId = new Map(project.nodes.map((node) => [node.id, node]));
    const nodes = { ...kept };
    for (const source of codedNodes(reader.manifest, compiled.scope)) {
        const id = source.unique_id;
        const [facts, node] = [reader.code.facts.get(id), byId.get(id)];
        if (nodes[id] || !facts || !node)
            continue;
        const roams = node.traits.introspects &&
            !asksOnlyAboutInputs(node, reader.code.closureOf(source), compiled.queries?.get(id), project.adapter);
        const sources = keys.filesOf(source);
        nodes[id] = {
            key: keys.of(source),
            facts,
            compiledAt: files.at,
            files: sources.length > 0 ? sources : undefined,
            readsSettings: keys.readsSettings(source) || undefined,
            volatile: roams || keys.readsUnnamedSettings(source) || undefined,
        };
    }
    const needsParse = files.scans[0].computesEnvVar
        ? 'the project reads an environment variable whose name is computed'
        : undefined;
    const graph = compiled.scope && keys.graph();
    return {
        reader,
        cache: { inputs: files.inputs, compiledAt: files.at, project, graph, nodes, needsParse },
    };
}
/** Compiles the selection, or with an `earlier` cache only the nodes whose SQL could differ from it. */
async function recompile(context, selection, files, earlier, drifted) {
    context = loggingQueries(context, files);
    const compiled = await (earlier
        ? compileLikely(context, files, earlier, drifted)
        : (0,compile/* compileSelection */.q0)(context, selection));
    const reader = new project_reader/* ProjectReader */.J(compiled.manifest, context.setup, context.profile);
    if (!earlier)
        return cacheOf(reader, compiled, files);
    const keys = new compile_keys/* CompileKeys */.G(reader, context.setup, files.inputs);
    const sameGraph = earlier.graph !== undefined &&
        earlier.graph === keys.graph() &&
        earlier.inputs.files['selectors.yml'] === files.inputs.files['selectors.yml'];
    compiled.scope = sameGraph ? earlier.project.scope : await (0,compile/* listSelection */.N2)(context, selection);
    const isDrifted = new Set(drifted);
    const kept = {};
    const outdated = [];
    for (const node of codedNodes(compiled.manifest, compiled.scope)) {
        const id = node.unique_id;
        const cache = earlier.nodes[id];
        if (node.compiled_code != null || compiled.failures?.has(id))
            continue;
        if (cache && !isDrifted.has(id) && cache.key === keys.of(node))
            kept[id] = cache;
        else
            outdated.push(id);
    }
    await compileMore(context, compiled, outdated);
    const { cache } = cacheOf(reader, compiled, files, kept, keys);
    return { reader, cache: { ...cache, compiledAt: earlier.compiledAt } };
}


/***/ }),

/***/ 15149:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kq: () => (/* binding */ findPython),
/* harmony export */   sZ: () => (/* binding */ installedDistributions),
/* harmony export */   uE: () => (/* binding */ installedVersions)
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
function firstLine(path) {
    const head = Buffer.alloc(512);
    const file = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, 'r');
    try {
        return head.toString('utf8', 0, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(file, head)).split('\n')[0] ?? '';
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(file);
    }
}
/** The Python behind a plain `dbt` executable. Undefined for a command such as `uv run dbt`. */
function findPython(setup) {
    const program = setup.command.length === 1 ? findProgram(setup) : undefined;
    if (!program)
        return undefined;
    const script = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(program);
    const interpreter = /^#!\s*(\S+)/.exec(firstLine(script))?.[1];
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

/***/ 76592:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tv: () => (/* binding */ publicTarget),
/* harmony export */   YB: () => (/* binding */ unsetError),
/* harmony export */   er: () => (/* binding */ readProfile),
/* harmony export */   uE: () => (/* binding */ isSecretKey),
/* harmony export */   z1: () => (/* binding */ profileText)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38815);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71922);
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96941);
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(68135);
/* harmony import */ var _common_secrets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7168);
/* harmony import */ var _templates_mentions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68519);
/* harmony import */ var _render_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97051);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(11202);









const SECRET_KEY = /^(pass|password|pwd|.*token|.*secret.*|private_key|.*passphrase|keyfile_json)$/i;
const ADDRESS_KEYS = ['account', 'host', 'server', 'port', 'region_name'];
function isSecretKey(key) {
    return SECRET_KEY.test(key);
}
/** What templates can see of the target. */
function publicTarget({ target, targetName }) {
    const plain = Object.entries(target).filter(([key, value]) => !isSecretKey(key) && (0,_common_records_js__WEBPACK_IMPORTED_MODULE_8__/* .asText */ .e1)(value) !== undefined);
    return { ...Object.fromEntries(plain), name: targetName };
}
function bad(message, fix) {
    return new _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .StatewiseError */ .gN('bad-profile', message, fix);
}
function namesOf(mapping) {
    return Object.keys(mapping).join(', ') || 'none';
}
function readOutputs(setup, file) {
    const document = (0,_yaml_js__WEBPACK_IMPORTED_MODULE_7__/* .readDbtYaml */ .s)(file, 'bad-profile');
    if (document === undefined)
        throw bad(`${file} does not exist.`, 'Set profiles-dir to the folder that holds profiles.yml.');
    const profiles = (0,_common_records_js__WEBPACK_IMPORTED_MODULE_8__/* .asRecord */ .qY)(document);
    const profile = profiles[setup.profileName];
    if ((0,_common_records_js__WEBPACK_IMPORTED_MODULE_8__/* .isRecord */ .u4)(profile))
        return profile;
    throw bad(`${file} has no profile named "${setup.profileName}" (it has: ${namesOf(profiles)}).`, 'Add that profile, or change "profile" in dbt_project.yml.');
}
/** Where only dbt can render it, the settings that it reads tell servers apart. */
function addressPart(text, { env, vars }) {
    if (text === undefined)
        return undefined;
    const read = (0,_templates_mentions_js__WEBPACK_IMPORTED_MODULE_5__/* .mentionsOf */ .j)(text);
    const values = [...[...read.envVars].map((name) => env[name]), ...[...read.vars].map((name) => vars[name])];
    return values.length > 0 ? (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .hashOf */ .qQ)(text, values) : text.toLowerCase();
}
function readProfile(setup) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(setup.profilesDir, 'profiles.yml');
    const profile = readOutputs(setup, file);
    const unset = new Set();
    let rendered = true;
    const renderValue = (value, secret = false) => {
        if (Array.isArray(value))
            return value.map((item) => renderValue(item, secret));
        if ((0,_common_records_js__WEBPACK_IMPORTED_MODULE_8__/* .isRecord */ .u4)(value)) {
            return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, renderValue(item, isSecretKey(key))]));
        }
        try {
            const result = typeof value === 'string' ? (0,_render_js__WEBPACK_IMPORTED_MODULE_6__/* .render */ .X)(value, setup) : value;
            if (secret)
                (0,_common_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .addSecret */ .C)((0,_common_records_js__WEBPACK_IMPORTED_MODULE_8__/* .asText */ .e1)(result));
            return result;
        }
        catch (error) {
            if (error instanceof _render_js__WEBPACK_IMPORTED_MODULE_6__/* .UnsetVariable */ .S)
                unset.add(error.variable);
            rendered = false;
            return value;
        }
    };
    const defaultTarget = (0,_common_records_js__WEBPACK_IMPORTED_MODULE_8__/* .asText */ .e1)(renderValue(profile.target ?? 'default'));
    if (setup.target !== undefined) {
        unset.clear();
        rendered = true;
    }
    const targetName = setup.target ?? defaultTarget ?? 'default';
    const outputs = (0,_common_records_js__WEBPACK_IMPORTED_MODULE_8__/* .asRecord */ .qY)(profile.outputs);
    if (!(0,_common_records_js__WEBPACK_IMPORTED_MODULE_8__/* .isRecord */ .u4)(outputs[targetName])) {
        if (unset.size > 0)
            throw unsetError({ file, unset: [...unset] });
        throw bad(`Profile "${setup.profileName}" in ${file} has no target named "${targetName}" (it has: ${namesOf(outputs)}).`, 'Set target to one of those.');
    }
    const target = (0,_common_records_js__WEBPACK_IMPORTED_MODULE_8__/* .asRecord */ .qY)(renderValue(outputs[targetName]));
    const adapter = (0,_common_records_js__WEBPACK_IMPORTED_MODULE_8__/* .asText */ .e1)(target.type);
    if (!adapter)
        throw bad(`Target "${targetName}" in ${file} has no type.`, 'Add "type: snowflake" or the like to it.');
    const address = ADDRESS_KEYS.map((key) => addressPart((0,_common_records_js__WEBPACK_IMPORTED_MODULE_8__/* .asText */ .e1)(target[key]), setup));
    const location = address.some(Boolean) ? `${adapter}-${(0,_common_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .hashOf */ .qQ)(address).slice(0, 8)}` : adapter;
    return { file, targetName, defaultTarget, adapter, target, rendered, unset: [...unset], location };
}
function unsetError({ file, unset }) {
    return bad(`${file} reads environment variables that are not set: ${unset.join(', ')}.`, 'Set them (in a workflow, under "env:" of the job), or give env_var() a default.');
}
function profileText(profileName, targetName, target) {
    return (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .stringify */ .As)({ [profileName]: { target: targetName, outputs: { [targetName]: target } } }, { version: '1.1' });
}


/***/ }),

/***/ 77996:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hw: () => (/* binding */ installedPackageDirs),
/* harmony export */   Z1: () => (/* binding */ packageDirs),
/* harmony export */   tD: () => (/* binding */ projectVariables)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68135);
/* harmony import */ var _setup_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2912);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11202);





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
    return new Map(dirs.map((dir) => [String((0,_setup_js__WEBPACK_IMPORTED_MODULE_2__/* .readProjectFile */ .SI)(dir).name), dir]));
}
/** By name: every value that `var(name)` may have, in any package's scope. */
function projectVariables(setup, packages) {
    const values = new Map();
    const add = (vars) => {
        for (const [name, value] of Object.entries((0,_common_records_js__WEBPACK_IMPORTED_MODULE_4__/* .asRecord */ .qY)(vars))) {
            values.set(name, [...(values.get(name) ?? []), value]);
            if (packages.has(name) && (0,_common_records_js__WEBPACK_IMPORTED_MODULE_4__/* .isRecord */ .u4)(value))
                add(value);
        }
    };
    for (const dir of packages.values()) {
        add((0,_setup_js__WEBPACK_IMPORTED_MODULE_2__/* .readProjectFile */ .SI)(dir).vars);
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'vars.yml');
        add((0,_common_records_js__WEBPACK_IMPORTED_MODULE_4__/* .asRecord */ .qY)((0,_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .readDbtYaml */ .s)(file, 'no-project')).vars);
    }
    for (const [name, value] of Object.entries(setup.vars))
        values.set(name, [value]);
    return values;
}


/***/ }),

/***/ 5068:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  dh: () => (/* binding */ HOOK_KEYS),
  w7: () => (/* binding */ effectsOf),
  uj: () => (/* binding */ hooksOf),
  mm: () => (/* binding */ readsJinjaClock),
  IE: () => (/* binding */ sqlOf)
});

// EXTERNAL MODULE: ./src/common/records.ts
var records = __webpack_require__(68135);
// EXTERNAL MODULE: ./src/parse/sql/analyze.ts + 7 modules
var analyze = __webpack_require__(80855);
// EXTERNAL MODULE: ./src/parse/sql/code.ts
var sql_code = __webpack_require__(92775);
// EXTERNAL MODULE: ./src/parse/sql/names.ts
var names = __webpack_require__(98868);
// EXTERNAL MODULE: ./src/parse/sql/dialects.ts
var dialects = __webpack_require__(7037);
// EXTERNAL MODULE: ./src/parse/sql/scanner.ts + 1 modules
var scanner = __webpack_require__(84131);
// EXTERNAL MODULE: ./src/common/text.ts
var common_text = __webpack_require__(62450);
;// CONCATENATED MODULE: ./src/parse/sql/writes.ts





/** A statement that starts with any other word is either understood below, or opaque. */
const WRITES_NOTHING = (0,common_text/* wordSet */.dD)(`grant revoke deny analyze analyse vacuum optimize reindex cluster checkpoint
  set reset unset use comment begin start commit end rollback abort savepoint release lock show describe desc
  explain install force load attach detach pragma unload export put get list ls remove rm notify discard cache
  uncache assert values`);
const CHANGES_ROWS = (0,common_text/* wordSet */.dD)('insert update delete merge');
const QUERIES = (0,common_text/* wordSet */.dD)('with select from (');
const DEFINES = (0,common_text/* wordSet */.dD)('create drop undrop alter refresh replace restore');
const MODIFIERS = (0,common_text/* wordSet */.dD)(`or replace alter refresh global local temp temporary transient volatile unlogged
  secure recursive materialized external foreign dynamic iceberg hybrid event streaming live snapshot`);
const BEFORE_TARGET = (0,common_text/* wordSet */.dD)('into from table only overwrite ignore concurrently');
const CONTAINERS = (0,common_text/* wordSet */.dD)('schema database catalog');
const BEFORE_SECOND_TARGET = ['rename to', 'swap with', 'append from'].map((words) => words.split(' '));
/** The tables and views that a hook changes. `opaque`: it may change others too. */
function writtenTables(sql, dialect) {
    const source = (0,common_text/* cleanText */.X5)(sql);
    const rules = (0,dialects/* rulesOf */.f)(dialect);
    const tokens = (0,scanner/* scan */.S)(source, rules);
    if (!tokens)
        return { names: [], opaque: true };
    const code = new sql_code/* Code */.Cy(source, tokens, rules);
    const writes = new Writes(code);
    for (let start = 0, end = 0; end <= code.length; end++) {
        if (end < code.length && code.key(end) !== ';')
            continue;
        if (end > start)
            writes.statement(start, end);
        start = end + 1;
    }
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
            const dropsTables = verb === 'alter' ? /^(?:swap|rename)$/.test(code.key((0,names/* readName */.M)(code, at + 1)?.end ?? -1)) : replaces;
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
            const end = (0,names/* readName */.M)(code, at)?.end ?? at;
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
        const name = (0,names/* readName */.M)(code, at);
        const isComputed = code.key(at) === 'identifier' && code.key(at + 1) === '(';
        if (name && !isComputed)
            this.names.set(JSON.stringify(name.parts), name.parts);
        else
            this.opaque = true;
        return name?.end ?? at;
    }
}

// EXTERNAL MODULE: ./src/dbt/templates/static-sql.ts
var static_sql = __webpack_require__(57923);
;// CONCATENATED MODULE: ./src/dbt/project/hooks/effects.ts




function readsJinjaClock(closure) {
    if (closure.mentions('run_started_at'))
        return true;
    return (closure.mentions('modules') &&
        [...closure.all('members')].some((name) => /\.(now|utcnow|today)$/.test(name)));
}
function sqlOf(closure) {
    const macros = new Set(closure.macros.map(({ name }) => name));
    return closure.texts.flatMap((text) => (0,static_sql/* staticSql */.xe)(text, macros));
}
function effectsOf(closure, dialect) {
    const sqls = sqlOf(closure);
    const written = sqls.map((sql) => writtenTables(sql, dialect));
    const analyses = sqls.map((sql) => (0,analyze/* analyzeSql */.T)(sql, dialect));
    const targets = written.flatMap(({ names }) => names).map((parts) => parts.at(-1)?.toLowerCase() ?? '');
    const writes = new Set(targets.filter((name) => name !== static_sql/* THIS */.dW && !(0,static_sql/* isComputed */.YQ)([name])));
    // An unqualified name may well be a CTE that another piece of the template defines.
    const isKnowable = ({ parts }) => parts.length > 1 && !(0,static_sql/* isComputed */.YQ)(parts) && !writes.has(parts.at(-1)?.toLowerCase() ?? '');
    return {
        writes,
        writesItself: targets.includes(static_sql/* THIS */.dW),
        writesComputed: (0,static_sql/* isComputed */.YQ)(targets),
        opaque: written.some(({ opaque }) => opaque),
        reads: analyses.flatMap(({ relations }) => relations).filter(isKnowable),
        readsClock: analyses.some(({ readsClock }) => readsClock) || readsJinjaClock(closure),
    };
}
const HOOK_KEYS = ['pre-hook', 'pre_hook', 'post-hook', 'post_hook', 'sql_header'];
function hooksOf(config) {
    return HOOK_KEYS.flatMap((key) => [config[key]].flat().flatMap((hook) => {
        const sql = (0,records/* asText */.e1)(hook) ?? (0,records/* asText */.e1)((0,records/* asRecord */.qY)(hook).sql);
        const name = key.replace('_hook', '-hook');
        return sql ? [{ name, sql, transaction: (0,records/* asRecord */.qY)(hook).transaction !== false }] : [];
    }));
}


/***/ }),

/***/ 54234:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ ProjectReader)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/common/hash.ts
var common_hash = __webpack_require__(96941);
// EXTERNAL MODULE: ./src/model/keys.ts
var model_keys = __webpack_require__(50517);
// EXTERNAL MODULE: ./src/warehouse/index.ts + 40 modules
var warehouse = __webpack_require__(78132);
// EXTERNAL MODULE: ./src/dbt/artifacts/manifest.ts
var artifacts_manifest = __webpack_require__(36841);
// EXTERNAL MODULE: ./src/dbt/config/variables.ts
var variables = __webpack_require__(77996);
// EXTERNAL MODULE: ./src/common/graph.ts
var graph = __webpack_require__(49809);
// EXTERNAL MODULE: ./src/common/text.ts
var common_text = __webpack_require__(62450);
// EXTERNAL MODULE: ./src/parse/jinja/normal-form.ts + 1 modules
var normal_form = __webpack_require__(32478);
// EXTERNAL MODULE: ./src/dbt/templates/mentions.ts
var mentions = __webpack_require__(68519);
;// CONCATENATED MODULE: ./src/dbt/templates/call-graph.ts






/** Some templates together with all that they may call. */
class MacroClosure {
    pieces;
    settings;
    words = new Set();
    normalHash;
    constructor(pieces, settings) {
        this.pieces = pieces;
        this.settings = settings;
        for (const { mentions } of pieces) {
            for (const name of mentions.names)
                this.words.add(name);
            for (const name of mentions.members)
                this.words.add(name);
        }
    }
    mentions(...names) {
        return names.some((name) => this.words.has(name));
    }
    all(kind) {
        return new Set(this.pieces.flatMap(({ mentions }) => [...mentions[kind]]));
    }
    /** The project's and packages' macros among them. */
    get macros() {
        return this.pieces.flatMap(({ macro, hash }) => (macro && hash ? [macro] : []));
    }
    /** Their texts, without dbt's own macros. */
    get texts() {
        return this.pieces.filter(({ hash }) => hash).map(({ text }) => text);
    }
    /** Changes with any edit but comments and layout, and with any setting that they read. */
    get hash() {
        return (this.normalHash ??= this.hashWith(({ hash }) => hash));
    }
    /** Changes with comments and layout too. */
    get exactHash() {
        return this.hashWith(({ text }) => (0,common_text/* cleanText */.X5)(text));
    }
    hashWith(formOf) {
        const { vars, env, target } = this.settings;
        const own = this.pieces.filter(({ hash }) => hash);
        if (!this.mentions('var', 'env_var', 'target'))
            return (0,common_hash/* hashOf */.qQ)(own.map(formOf).sort());
        const named = (kind) => [...new Set(own.flatMap(({ mentions }) => [...mentions[kind]]))].sort();
        return (0,common_hash/* hashOf */.qQ)(own.map(formOf).sort(), named('vars').map((name) => (name === mentions/* ANY_NAME */.d ? Object.fromEntries(vars) : vars.get(name))), named('envVars').map((name) => env[name]), named('members')
            .filter((name) => name.startsWith('target.'))
            .map((name) => target[name.slice('target.'.length)]));
    }
}
/** Which relation a generic test checks counts elsewhere. Without it, thousands of tests share one template. */
const TESTED_RELATION = /(?<=^\{\{ get_where_subquery\()(ref|source)\([^()]*\)/;
/** Their effect is known by name, so what they do inside says nothing about a caller. */
const UNDERSTOOD = new Set([
    'is_incremental',
    'should_full_refresh',
    'should_store_failures',
    'statement',
    'run_query',
]);
/**
 * Finds what a template may call, by name: dbt's own record misses macros that are passed as values,
 * called on a branch not taken, or called from a hook.
 */
class CallGraph {
    manifest;
    settings;
    adapters;
    byName;
    packages;
    builtIn;
    pieces = new Map();
    closures = new Map();
    constructor(manifest, settings) {
        this.manifest = manifest;
        this.settings = settings;
        const adapter = manifest.metadata.adapter_type;
        const macros = Object.values(manifest.macros);
        this.adapters = [adapter, (0,warehouse/* adapterOf */.nZ)(adapter).macroParent ?? adapter, 'default'];
        this.byName = (0,graph/* groupBy */.$z)(macros, (macro) => [macro.name]);
        this.packages = new Set(macros.map((macro) => macro.package_name));
        this.builtIn = new Set(['dbt', ...this.adapters.map((name) => `dbt_${name}`)]);
    }
    /** `macroIds` are macros known to be called, besides those that the texts name. */
    closure(texts, macroIds = []) {
        const start = [
            ...texts.map((text) => this.piece(text.replace(TESTED_RELATION, '$1()'))),
            ...macroIds.flatMap((id) => this.macroPiece(this.manifest.macros[id])),
        ];
        const key = start.map(({ id }) => id).join();
        let closure = this.closures.get(key);
        if (!closure) {
            closure = new MacroClosure([...(0,graph/* reachable */.Gq)(start, (piece) => (piece.next ??= this.calledBy(piece)))], this.settings);
            this.closures.set(key, closure);
        }
        return closure;
    }
    macroIdsNamed(name) {
        return (this.byName.get(name) ?? []).map((macro) => macro.unique_id);
    }
    macroPiece(macro) {
        if (!macro || (this.builtIn.has(macro.package_name) && UNDERSTOOD.has(macro.name)))
            return [];
        return [this.piece(macro.macro_sql ?? '', macro)];
    }
    piece(text, macro) {
        const key = macro ?? text;
        let piece = this.pieces.get(key);
        if (!piece) {
            // dbt's own macros have no hash: an upgrade of dbt alone rebuilds nothing.
            const isBuiltIn = macro && this.builtIn.has(macro.package_name);
            const hash = isBuiltIn ? '' : (0,common_hash/* hashOf */.qQ)((0,normal_form/* normalizeTemplate */.A0)(text, this.manifest.metadata.adapter_type));
            piece = { id: this.pieces.size, text, macro, mentions: (0,mentions/* mentionsOf */.j)(text), hash };
            this.pieces.set(key, piece);
        }
        return piece;
    }
    calledBy({ mentions, macro }) {
        const named = (name) => this.byName.get(name) ?? [];
        const visible = new Set([...this.builtIn, this.manifest.metadata.project_name, macro?.package_name]);
        const macros = [
            ...[...mentions.names].flatMap(named).filter((each) => !macro || visible.has(each.package_name)),
            ...[...mentions.members].flatMap((member) => {
                const [owner = '', name = ''] = member.split('.');
                return this.packages.has(owner) ? named(name).filter((each) => each.package_name === owner) : [];
            }),
            ...[...mentions.dispatched].flatMap((name) => this.adapters.flatMap((adapter) => named(`${adapter}__${name}`))),
            ...(macro?.depends_on?.macros ?? []).map((id) => this.manifest.macros[id]),
        ];
        // dbt renders a var's value when it is read.
        const values = [...mentions.vars].flatMap((name) => this.settings.vars.get(name) ?? []);
        const templated = values.filter((value) => typeof value === 'string' && /\{[{%]/.test(value));
        return [...macros.flatMap((each) => this.macroPiece(each)), ...templated.map((text) => this.piece(text))];
    }
}

// EXTERNAL MODULE: ./src/common/records.ts
var records = __webpack_require__(68135);
// EXTERNAL MODULE: ./src/dbt/project/hooks/effects.ts + 1 modules
var hooks_effects = __webpack_require__(5068);
;// CONCATENATED MODULE: ./src/dbt/project/config.ts



/** Keys that cannot affect the relation, or that count elsewhere. Every other key counts, known or not. */
const IGNORED_KEYS = new Set([
    ...['tags', 'meta', 'docs', 'description', 'freshness', 'state', 'enabled', 'group', 'access'],
    ...['static_analysis', 'on_error', 'concurrent_batches', 'loaded_at_field', 'loaded_at_query'],
    // These make the relation's name, under which the trace is kept.
    ...['database', 'schema', 'alias'],
    ...hooks_effects/* HOOK_KEYS */.dh,
]);
/** Keys that dbt applies on every warehouse, and that leave the rows and columns as they are. */
const COSMETIC_CONFIG = ['grants', 'persist_docs', 'persisted docs', 'column tags'];
/** dbt versions differ in which defaults they write, so a default counts as not set. */
const DEFAULTS = {
    lookback: 1,
    on_schema_change: 'ignore',
    on_configuration_change: 'apply',
    delimiter: ',',
    severity: 'ERROR',
    fail_calc: 'count(*)',
    warn_if: '!= 0',
    error_if: '!= 0',
};
const PLAIN_COLUMN_KEYS = new Set([
    ...['name', 'description', 'meta', 'tags', 'data_type', 'constraints', 'quote'],
    ...['doc_blocks', 'granularity', 'dimension', 'entity', 'tests', 'data_tests'],
]);
/** Drops nulls and empty containers, at any depth. */
function pruned(value, mask) {
    if (typeof value === 'string')
        return mask(value);
    if (Array.isArray(value))
        return value.length > 0 ? value.map((item) => pruned(item, mask)) : undefined;
    if (!(0,records/* isRecord */.u4)(value))
        return value ?? undefined;
    let kept;
    for (const key in value) {
        const item = pruned(value[key], mask);
        if (item !== undefined)
            (kept ??= {})[key] = item;
    }
    return kept;
}
function perColumn(node, pick) {
    return Object.fromEntries(Object.entries(node.columns ?? {}).map(([name, column]) => [name, pick(column)]));
}
function without(record, keys) {
    return Object.fromEntries(Object.entries(record).filter(([key]) => !keys.has(key)));
}
/** Properties outside `config` that dbt applies to the relation. */
function appliedProperties(node) {
    const persisted = (0,records/* asRecord */.qY)(node.config?.persist_docs);
    const contract = (0,records/* asRecord */.qY)(node.config?.contract);
    const described = new Set(['description']);
    return {
        // An empty list revokes a privilege, so it must not be pruned.
        grants: Object.entries((0,records/* asRecord */.qY)(node.config?.grants))
            .map(([privilege, to]) => [privilege, ...[to].flat().map(String).sort()].join(' '))
            .sort(),
        contract: contract.enforced
            ? [
                contract,
                node.constraints,
                Object.values(node.columns ?? {}).map((each) => [
                    each.name,
                    each.data_type,
                    each.constraints,
                    each.quote,
                ]),
            ]
            : undefined,
        'persisted docs': {
            relation: persisted.relation ? node.description : undefined,
            columns: persisted.columns ? perColumn(node, (column) => column.description) : undefined,
        },
        'column tags': perColumn(node, (column) => ({
            ...without(column, PLAIN_COLUMN_KEYS),
            config: without((0,records/* asRecord */.qY)(column.config), PLAIN_COLUMN_KEYS),
        })),
        signature: node.returns && [
            without(node.returns, described),
            node.arguments?.map((each) => without(each, described)),
            node.overloads,
        ],
    };
}
/** By key: a hash, or the value itself where it cannot be a secret. `mask` hides what changes on every run. */
function configFingerprint(node, mask) {
    const fingerprint = {};
    const add = (key, raw) => {
        const value = raw == null || raw === DEFAULTS[key] ? undefined : pruned(raw, mask);
        if (value === undefined)
            return;
        const isPlain = key === 'materialized' || typeof value === 'boolean';
        fingerprint[key] = isPlain ? JSON.stringify(value).replaceAll('"', '') : (0,common_hash/* hashOf */.qQ)(value);
    };
    const applied = appliedProperties(node);
    for (const key in node.config)
        if (!IGNORED_KEYS.has(key) && !(key in applied))
            add(key, node.config[key]);
    for (const key in applied)
        add(key, applied[key]);
    return fingerprint;
}

;// CONCATENATED MODULE: ./src/dbt/project/hooks/loading-hooks.ts


/**
 * A source that a hook loads changes after its version was read, and only if dbt runs at all. Such
 * sources are unknown, and a model whose hook loads one is always built.
 */
function markLoadedSources(manifest, templates, resolver, hookWrites) {
    const candidates = [...resolver.externals.values()].filter(({ key }) => !resolver.vouched.has(key));
    const byName = (0,graph/* groupBy */.$z)(candidates, ({ relation, name }) => [
        ...new Set([relation?.parts?.name ?? '', name.split('.').at(-1) ?? ''].map((each) => each.toLowerCase())),
    ]);
    const named = (names) => [...names].flatMap((name) => byName.get(name) ?? []);
    const mark = (sources, doubt) => {
        for (const source of sources)
            source.doubt ??= doubt;
    };
    for (const hook of Object.values(manifest.nodes)) {
        if (hook.resource_type !== 'operation')
            continue;
        const when = hook.name.includes('on-run-end') ? 'on-run-end' : 'on-run-start';
        const effects = (0,hooks_effects/* effectsOf */.w7)(templates.closure([hook.raw_code ?? '']), manifest.metadata.adapter_type);
        mark(named(effects.writes), { is: 'run-hook-writes', hook: when });
        // Packages' hooks keep their own tables, under computed names.
        const isOwnStart = when === 'on-run-start' && hook.package_name === manifest.metadata.project_name;
        if (isOwnStart && (effects.opaque || effects.writesComputed)) {
            mark(candidates, { is: 'start-hook-may-write' });
        }
    }
    for (const [node, writes] of hookWrites) {
        const read = named(writes);
        mark(read, { is: 'model-hook-writes', model: node.name });
        if (read[0] && !node.policy.reuse)
            node.doubt ??= { is: 'writes-source', source: read[0].name };
    }
}

// EXTERNAL MODULE: ./src/parse/sql/names.ts
var names = __webpack_require__(98868);
// EXTERNAL MODULE: ./src/dbt/config/render.ts + 4 modules
var render = __webpack_require__(97051);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(92857);
// EXTERNAL MODULE: ./src/common/booleans.ts
var booleans = __webpack_require__(98856);
// EXTERNAL MODULE: ./src/common/duration.ts
var duration = __webpack_require__(95541);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/model/project.ts
var project = __webpack_require__(11852);
;// CONCATENATED MODULE: ./src/dbt/project/policy.ts






const policy_duration = schemas/* unknown */.L5J().transform((value, context) => {
    const text = (0,records/* isRecord */.u4)(value)
        ? `${(0,records/* asText */.e1)(value.count) ?? 0} ${(0,records/* asText */.e1)(value.period) ?? 'minute'}`
        : (0,records/* asText */.e1)(value);
    const milliseconds = (0,duration/* parseDuration */.E)(text ?? '');
    if (milliseconds === undefined)
        context.addIssue({ code: 'custom', message: 'expected a duration such as 36h' });
    return milliseconds;
});
const policy_boolean = schemas/* preprocess */.vkY((value) => (0,booleans/* parseBoolean */.y)((0,records/* asText */.e1)(value) ?? '') ?? value, schemas/* boolean */.zMY());
const updatesOn = schemas/* enum */.k5n(['any', 'all']).nullish();
const policySchema = schemas/* object */.Ikc({
    meta: schemas/* object */.Ikc({
        statewise: schemas/* strictObject */.rej({
            reuse: policy_boolean.nullish(),
            max_age: policy_duration.nullish(),
            clock: schemas/* enum */.k5n([...project/* GRAINS */.zL, 'ignore']).nullish(),
        })
            .nullish(),
    }),
    freshness: schemas/* object */.Ikc({ build_after: policy_duration.nullish(), updates_on: updatesOn }),
    state: schemas/* object */.Ikc({ lag_tolerance: policy_duration.nullish(), require_fresh_data_from: updatesOn }),
});
function policyOf(node) {
    const meta = { ...node.meta, ...(0,records/* asRecord */.qY)(node.config?.meta) };
    const buildAfter = (0,records/* asRecord */.qY)(node.config?.freshness).build_after;
    if (meta.statewise == null && buildAfter == null && node.config?.state == null)
        return {};
    const freshness = { build_after: buildAfter, updates_on: (0,records/* asRecord */.qY)(buildAfter).updates_on };
    const parsed = policySchema.safeParse({ meta, freshness, state: (0,records/* asRecord */.qY)(node.config?.state) });
    if (!parsed.success) {
        const [issue] = parsed.error.issues;
        const files = [node.original_file_path, node.patch_path?.replace(/^.*:\/\//, '')]
            .filter(Boolean)
            .join(', ');
        throw new errors/* StatewiseError */.gN('bad-input', `${node.name} (${files}) has a bad ${issue?.path.join('.')}: ${issue?.message}.`, 'Correct it there or in dbt_project.yml. meta.statewise takes reuse (true, false), max_age (36h) and clock (minute, hour, day, ignore).');
    }
    const { data } = parsed;
    return {
        reuse: data.meta.statewise?.reuse ?? undefined,
        maxAgeMs: data.meta.statewise?.max_age ?? undefined,
        clock: data.meta.statewise?.clock ?? undefined,
        buildAfterMs: data.state.lag_tolerance ?? data.freshness.build_after ?? undefined,
        updatesOn: data.state.require_fresh_data_from ?? data.freshness.updates_on ?? undefined,
    };
}

;// CONCATENATED MODULE: ./src/dbt/project/input-resolver.ts







/** Turns what nodes read (refs, sources, names in SQL, files) into keys, and collects the external ones. */
class InputResolver {
    manifest;
    profile;
    context;
    externals = new Map();
    /** The keys of the external inputs whose change signal the user vouches for. */
    vouched = new Set();
    dialect;
    adapter;
    keysById = new Map();
    ownKeys = new Set();
    /** By a relation's key: the inputs that stand for it when SQL names it. */
    declared = new Map();
    defaults;
    constructor(manifest, profile, context) {
        this.manifest = manifest;
        this.profile = profile;
        this.context = context;
        this.dialect = manifest.metadata.adapter_type;
        this.adapter = (0,warehouse/* adapterOf */.nZ)(this.dialect);
        const own = (0,artifacts_manifest/* runnableNodes */.fj)(manifest).filter((node) => node.resource_type !== 'test');
        for (const node of own) {
            const { key } = this.relationOf(node);
            this.keysById.set(node.unique_id, [key]);
            this.ownKeys.add(key);
        }
        for (const source of Object.values(manifest.sources))
            this.addSource(source);
        this.defaults = this.defaultScope(own[0]);
    }
    relationOf(node) {
        const sql = node.relation_name ?? [node.database, node.schema, node.alias ?? node.name].filter(Boolean).join('.');
        const [name, schema, database = ''] = (0,names/* splitName */.W)(sql, this.dialect)?.reverse() ?? [];
        if (name === undefined || schema === undefined)
            return this.expression(sql);
        const parts = { database, schema, name };
        const { location } = this.profile;
        return node.resource_type === 'function'
            ? { key: (0,model_keys/* functionKey */.ay)(location, parts), sql, parts, isFunction: true }
            : { key: (0,model_keys/* relationKey */.Yb)(location, parts), sql, parts };
    }
    /** The keys behind a `ref()` or `source()`; for an ephemeral model, those of all that it reads. */
    keysOf(id) {
        let keys = this.keysById.get(id);
        if (!keys) {
            keys = this.resolveOther(id);
            this.keysById.set(id, keys);
        }
        return keys;
    }
    declaredInputs(node) {
        return (node.depends_on?.nodes ?? []).flatMap((id) => this.keysOf(id).map((key) => ((0,artifacts_manifest/* isEphemeral */.aw)(this.manifest.nodes[id]) ? { key, via: id } : { key })));
    }
    inputsOf(node, ownKey, code, vouched) {
        const declared = this.declaredInputs(node);
        const declaredRelations = new Set(declared.map(({ key }) => (0,model_keys/* unmeasuredKey */.p0)(key)));
        const named = code.reads.flatMap((read) => this.keysOfName(read, declaredRelations));
        const files = code.files.map((sql) => this.addLiteral(this.expression(sql)));
        const opaque = (vouched ? [] : code.opaque).map((text) => this.addUnknown(text, { is: 'opaque-read' }));
        const inputs = new Map(declared.map((input) => [input.key, input]));
        for (const key of [...named, ...files, ...opaque])
            if (!inputs.has(key) && !declaredRelations.has(key))
                inputs.set(key, { key });
        inputs.delete(ownKey);
        const referenced = new Set([node, ...(0,artifacts_manifest/* inlinedInto */.Sd)(this.manifest, node)]
            .flatMap((each) => each.depends_on?.nodes ?? [])
            .flatMap((id) => id in this.manifest.sources || (0,artifacts_manifest/* isEphemeral */.aw)(this.manifest.nodes[id]) ? [] : this.keysOf(id)));
        return [...inputs.values()].map((input) => this.ownKeys.has(input.key) && !referenced.has(input.key) ? { ...input, unordered: true } : input);
    }
    resolveOther(id) {
        const node = this.manifest.nodes[id];
        if (node && (0,artifacts_manifest/* isEphemeral */.aw)(node)) {
            const parents = [node, ...(0,artifacts_manifest/* inlinedInto */.Sd)(this.manifest, node)].flatMap((each) => each.depends_on?.nodes ?? []);
            return parents
                .filter((parent) => !(0,artifacts_manifest/* isEphemeral */.aw)(this.manifest.nodes[parent]))
                .flatMap((parent) => this.keysOf(parent));
        }
        if (node) {
            const relation = this.relationOf(node);
            this.externals.set(relation.key, {
                key: relation.key,
                id,
                name: `${node.package_name}.${node.name}`,
                relation,
            });
            return [relation.key];
        }
        if (/^(metric|semantic_model)\./.test(id))
            return [];
        return [this.addUnknown(id, { is: 'not-in-manifest' })];
    }
    addSource(source) {
        const relation = this.relationOf({ ...source, alias: source.identifier });
        const { query, doubt } = this.loadedAt(source, relation);
        const meta = { ...source.source_meta, ...source.meta };
        const { reuse } = policyOf({ ...source, meta });
        const refused = reuse === false ? { is: 'reuse-is-off' } : undefined;
        const key = query || doubt || refused ? (0,model_keys/* measuredKey */.kD)(relation.key, query, doubt, refused) : relation.key;
        const keys = this.ownKeys.has(relation.key) ? [relation.key] : [];
        if (!this.ownKeys.has(key)) {
            const name = `${source.source_name}.${source.name}`;
            this.externals.set(key, {
                key,
                id: source.unique_id,
                name,
                relation: { ...relation, key },
                query,
                doubt: doubt ?? refused,
            });
            if (reuse)
                this.vouched.add(key);
            keys.push(key);
        }
        this.keysById.set(source.unique_id, keys);
        this.declared.set(relation.key, keys);
    }
    loadedAt(source, relation) {
        const template = source.loaded_at_query ?? (0,records/* asText */.e1)(source.config?.loaded_at_query);
        const field = source.loaded_at_field ?? (0,records/* asText */.e1)(source.config?.loaded_at_field);
        const filter = source.freshness?.filter ?? (0,records/* asText */.e1)((0,records/* asRecord */.qY)(source.config?.freshness).filter);
        if (!template) {
            return field
                ? {
                    query: `select max(${field}) as loaded_at from ${relation.sql}${filter ? ` where ${filter}` : ''}`,
                }
                : {};
        }
        try {
            const names = { this: relation.sql, target: { ...this.profile.target, name: this.profile.targetName } };
            return {
                query: (0,render/* render */.X)(template, { ...this.context, names })
                    .trim()
                    .replace(/;$/, ''),
            };
        }
        catch {
            return { doubt: { is: 'loaded-at-macro' } };
        }
    }
    keysOfName({ parts: written, sql }, declared) {
        const [name = '', schema = this.defaults.schema, database = this.defaults.database] = [
            ...(this.adapter.completeName?.(written, this.defaults.database, this.profile.target) ?? written),
        ].reverse();
        if (written.length === 1 && name === 'DUAL')
            return [];
        if (schema === undefined) {
            return [this.addUnknown(sql, { is: 'no-schema' })];
        }
        const parts = { database, schema, name };
        const key = (0,model_keys/* relationKey */.Yb)(this.profile.location, parts);
        if (declared.has(key))
            return [];
        return this.declared.get(key) ?? [this.ownKeys.has(key) ? key : this.addLiteral({ key, sql, parts })];
    }
    /** Where the warehouse looks for a name that leaves out its database or schema. */
    defaultScope(anyNode) {
        const { target } = this.profile;
        const fold = (name) => (0,names/* splitName */.W)((0,records/* asText */.e1)(name) ?? '', this.dialect)?.[0];
        const ofNode = anyNode && this.relationOf(anyNode).parts?.database;
        const configured = (0,records/* asText */.e1)(target.database ?? target.dbname ?? target.project ?? target.catalog);
        const database = configured === undefined || configured === anyNode?.database ? ofNode : fold(configured);
        return { database: database ?? configured ?? '', schema: fold(this.adapter.defaultSchema?.(target)) };
    }
    expression(sql) {
        return { key: (0,model_keys/* expressionKey */.GP)(this.profile.location, sql), sql };
    }
    addLiteral(relation) {
        const { key, sql } = relation;
        if (!this.externals.has(key))
            this.externals.set(key, { key, id: sql, name: sql, relation, literal: true });
        return key;
    }
    addUnknown(text, doubt) {
        const key = (0,model_keys/* unknownKey */.a)(text);
        this.externals.set(key, { key, id: text, name: text, doubt, literal: true });
        return key;
    }
}

;// CONCATENATED MODULE: ./src/dbt/project/materializations.ts

const KNOWN = {
    table: { kind: 'table', traits: { holdsData: true, cascades: 'always' } },
    view: { kind: 'view', traits: { cascades: 'always' } },
    incremental: {
        kind: 'table',
        traits: { holdsData: true, keepsRows: true, refreshable: true, cascades: 'on-full-refresh' },
    },
    seed: { kind: 'table', traits: { holdsData: true, refreshable: true, cascades: 'on-full-refresh' } },
    snapshot: { kind: 'table', traits: { holdsData: true } },
    materialized_view: {
        kind: 'materialized view',
        traits: {
            holdsData: true,
            selfRefreshing: true,
            keepsDefinition: true,
            refreshable: true,
            cascades: 'on-full-refresh',
        },
    },
    dynamic_table: {
        kind: 'dynamic table',
        traits: { selfRefreshing: true, keepsDefinition: true, refreshable: true },
    },
    streaming_table: {
        traits: { holdsData: true, selfRefreshing: true, keepsDefinition: true, refreshable: true },
    },
    function: { kind: 'function', traits: {} },
    test: { traits: { holdsData: true } },
};
/** Assumes the most: that it stores rows, heeds `--full-refresh`, and replaces its relation. */
const CUSTOM = { traits: { holdsData: true, refreshable: true, cascades: 'always' } };
function materializationName(node) {
    return node.resource_type === 'model' || node.resource_type === 'snapshot'
        ? ((0,records/* asText */.e1)(node.config?.materialized) ?? 'view')
        : node.resource_type;
}
function isCustom(node) {
    return !Object.hasOwn(KNOWN, materializationName(node));
}
function isMicrobatch(node) {
    return materializationName(node) === 'incremental' && node.config?.incremental_strategy === 'microbatch';
}
function materializationOf(node, adapter) {
    const known = (isCustom(node) ? undefined : KNOWN[materializationName(node)]) ?? CUSTOM;
    const traits = { ...known.traits };
    const fullRefresh = node.config?.full_refresh;
    if (traits.refreshable && fullRefresh === true) {
        Object.assign(traits, {
            keepsRows: false,
            keepsDefinition: false,
            cascades: traits.cascades && 'always',
        });
    }
    if (typeof fullRefresh === 'boolean')
        traits.refreshable = false;
    const config = node.config ?? {};
    if (!adapter.dropsViews?.(config))
        traits.cascades = undefined;
    return { kind: known.kind, traits: adapter.traits?.(traits, config) ?? traits };
}
/** The names of the macros through which dbt builds the node, any of which a project may define. */
function buildMacroNames(node, adapters) {
    const strategy = (key) => (0,records/* asText */.e1)(node.config?.[key])?.replaceAll('+', '_') ?? 'default';
    const name = materializationName(node);
    // The default strategy differs by adapter, and is chosen in Python.
    const strategies = [strategy('incremental_strategy'), 'default'];
    return [
        ...adapters.map((adapter) => `materialization_${name}_${adapter}`),
        ...(name === 'incremental' ? strategies.map((each) => `get_incremental_${each}_sql`) : []),
        ...(name === 'snapshot' ? [`snapshot_${strategy('strategy')}_strategy`] : []),
    ];
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/parse/python/analyze.ts + 1 modules
var analyze = __webpack_require__(22058);
// EXTERNAL MODULE: ./src/parse/sql/analyze.ts + 7 modules
var sql_analyze = __webpack_require__(80855);
// EXTERNAL MODULE: ./src/parse/jinja/parser.ts
var parser = __webpack_require__(1357);
;// CONCATENATED MODULE: ./src/dbt/templates/branches.ts

function textOf({ kind, text }) {
    return kind === 'text' ? text : kind === 'expression' ? `{{ ${text} }}` : `{% ${text} %}`;
}
/**
 * Splits a template into its `{% if is_incremental() %}` blocks and the rest. Undefined when the blocks
 * use a name that the rest defines, and so cannot be judged alone.
 */
function splitIncrementalBlocks(template) {
    const parts = { blocks: '', rest: '' };
    const defined = new Set();
    const used = new Set();
    let depth = 0;
    for (const segment of (0,parser/* parseTemplate */.Q)(template)) {
        const tokens = segment.kind === 'text' ? [] : (0,parser/* jinjaTokens */.B)(segment.text);
        const keyword = segment.kind === 'statement' ? tokens[0] : undefined;
        if (keyword === 'if' && (depth > 0 || tokens.includes('is_incremental')))
            depth += 1;
        parts[depth > 0 ? 'blocks' : 'rest'] += textOf(segment);
        if (depth > 0) {
            for (const token of tokens)
                used.add(token);
        }
        else if (keyword === 'set' || keyword === 'for' || keyword === 'with') {
            const end = tokens.findIndex((token) => token === '=' || token === 'in');
            for (const token of tokens.slice(1, end < 0 ? undefined : end))
                if (token !== ',')
                    defined.add(token);
        }
        if (keyword === 'endif' && depth > 0)
            depth -= 1;
    }
    return [...defined].some((name) => used.has(name)) ? undefined : parts;
}

// EXTERNAL MODULE: ./src/dbt/project/code-hash.ts
var code_hash = __webpack_require__(87492);
;// CONCATENATED MODULE: ./src/dbt/project/hooks/hidden-code.ts





class HiddenCodeReader {
    templates;
    dialect;
    analysed = new Map();
    constructor(templates, dialect) {
        this.templates = templates;
        this.dialect = dialect;
    }
    read(node, mask) {
        const code = { hashes: {}, reads: [], writes: [], readsClock: false, closures: [] };
        for (const [name, hooks] of (0,graph/* groupBy */.$z)((0,hooks_effects/* hooksOf */.uj)(node.config ?? {}), (hook) => [hook.name])) {
            const parts = hooks.map((hook) => {
                const analysed = this.analyse([mask(hook.sql)], []);
                const { effects, closure } = analysed;
                // An audit row's time stamp says nothing about the model's own rows.
                const shapesResult = name === 'sql_header' || effects.writesItself || effects.writesComputed;
                code.readsClock ||= effects.readsClock && shapesResult;
                code.reads.push(...effects.reads);
                code.writes.push(...effects.writes);
                code.closures.push(closure);
                if (name === 'pre-hook' &&
                    (effects.opaque || (effects.writesComputed && closure.mentions('source')))) {
                    code.untracked = { is: 'pre-hook-may-load' };
                }
                if (closure.all('envVars').has(mentions/* ANY_NAME */.d))
                    code.untracked = { is: 'computed-env-var', hook: name };
                return [analysed.hash, hook.transaction, propertiesRead(node, analysed)];
            });
            code.hashes[name] = (0,common_hash/* hashOf */.qQ)(parts);
        }
        const builder = this.analyse([], buildMacroNames(node, this.templates.adapters));
        code.closures.push(builder.closure);
        if (builder.closure.macros.length > 0)
            code.hashes.materialization = (0,common_hash/* hashOf */.qQ)(builder.hash, propertiesRead(node, builder));
        if (isCustom(node)) {
            code.readsClock ||= builder.effects.readsClock;
            code.reads.push(...builder.effects.reads);
        }
        return code;
    }
    analyse(texts, macroNames) {
        const key = JSON.stringify([texts, macroNames]);
        let analysed = this.analysed.get(key);
        if (!analysed) {
            const closure = this.templates.closure(texts, macroNames.flatMap((name) => this.templates.macroIdsNamed(name)));
            const words = new Set(closure.texts.flatMap((text) => text.match(/(?<=[.'"])(meta|tags|description|columns)(?=\b|_)/g) ?? []));
            analysed = { closure, hash: closure.hash, effects: (0,hooks_effects/* effectsOf */.w7)(closure, this.dialect), words };
            this.analysed.set(key, analysed);
        }
        return analysed;
    }
}
/** Masking and tagging macros act on properties that otherwise change nothing. */
function propertiesRead(node, { words }) {
    const meta = Object.entries(node.meta ?? {}).filter(([key]) => key !== 'statewise');
    return [
        words.has('meta') && Object.fromEntries(meta),
        words.has('tags') && node.tags,
        words.has('description') && node.description,
        words.has('columns') && node.columns,
    ];
}

// EXTERNAL MODULE: ./src/parse/sql/normal-form.ts
var sql_normal_form = __webpack_require__(26092);
// EXTERNAL MODULE: ./src/dbt/templates/static-sql.ts
var static_sql = __webpack_require__(57923);
;// CONCATENATED MODULE: ./src/dbt/project/hooks/start-functions.ts




const CREATES_FUNCTION = /\bcreate\s+(?:\w+\s+){0,4}?(?:function|macro)\s+(?:if\s+not\s+exists\s+)?([^\s(]+)/gi;
function functionsCreatedBy(closure) {
    return (0,hooks_effects/* sqlOf */.IE)(closure)
        .flatMap((sql) => [...sql.matchAll(CREATES_FUNCTION)])
        .map(([, name = '']) => name.toLowerCase().match(/\w+/g)?.at(-1) ?? '');
}
/** The SQL functions that `on-run-start` hooks create: code of their callers that no compiled SQL shows. */
class StartFunctions {
    hash;
    effects;
    names;
    dialect;
    constructor(manifest, templates) {
        this.dialect = manifest.metadata.adapter_type;
        const hooks = Object.values(manifest.nodes)
            .filter((node) => node.resource_type === 'operation' && node.name.includes('on-run-start'))
            .map((hook) => hook.raw_code ?? '')
            .filter((text) => functionsCreatedBy(templates.closure([text])).length > 0);
        // One hash for all, since they may call each other.
        const closure = templates.closure(hooks);
        this.hash = closure.hash;
        this.effects = (0,hooks_effects/* effectsOf */.w7)(closure, this.dialect);
        this.names = new Set(functionsCreatedBy(closure));
    }
    /** Any node may call a function whose name is computed. */
    mayBeCalledBy(node, closure) {
        if (this.names.size === 0)
            return false;
        if ((0,static_sql/* isComputed */.YQ)([...this.names]))
            return true;
        return [
            (0,sql_normal_form/* normalizeSql */.cz)(node.compiled_code ?? '', this.dialect),
            ...closure.texts.map((text) => (0,normal_form/* normalizeTemplate */.A0)(text, this.dialect)),
        ].some((text) => text.match(/\w+/g)?.some((word) => this.names.has(word.toLowerCase())));
    }
}

// EXTERNAL MODULE: ./src/dbt/project/seeds.ts
var seeds = __webpack_require__(80770);
;// CONCATENATED MODULE: ./src/dbt/project/node-code.ts














const TIME_ZONE = /(?<=')([A-Z][A-Za-z]+\/[\w/+-]+|UTC)(?=')/g;
/** The members of `adapter` that never ask the warehouse. */
const OFFLINE_ADAPTER = /^adapter\.(dispatch|quote\w*|type|convert_\w*type|Relation|Column|config|verify_database|behavior)$/;
function templateTraits(node, closure) {
    const queriesData = closure.mentions('run_query', 'statement', 'adapter.execute');
    const introspects = queriesData ||
        (closure.mentions('adapter') &&
            [...closure.all('members')].some((name) => name.startsWith('adapter.') && !OFFLINE_ADAPTER.test(name)));
    const name = materializationName(node);
    const mayBeIncremental = name !== 'table' && closure.mentions('is_incremental');
    return {
        queriesData,
        introspects,
        dependsOnOwnExistence: name !== 'view' && name !== 'test' && (mayBeIncremental || (introspects && closure.mentions('this'))),
        runsDifferently: closure.mentions('flags', 'should_full_refresh', 'invocation_args_dict', 'selected_resources'),
        printsClock: (0,hooks_effects/* readsJinjaClock */.mm)(closure),
    };
}
class NodeCodeReader {
    manifest;
    templates;
    packageDirs;
    /** By id. It may be filled beforehand for nodes that the manifest does not have compiled. */
    facts = new Map();
    closures = new WeakMap();
    dialect;
    hidden;
    startFunctions;
    /** Without `packageDirs`, seeds are known by dbt's checksum alone. */
    constructor(manifest, templates, packageDirs) {
        this.manifest = manifest;
        this.templates = templates;
        this.packageDirs = packageDirs;
        this.dialect = manifest.metadata.adapter_type;
        this.hidden = new HiddenCodeReader(templates, this.dialect);
        this.startFunctions = new StartFunctions(manifest, templates);
    }
    /** The templates that make the node's compiled code, with what they call. */
    closureOf(node) {
        const closure = this.closures.get(node) ?? this.findClosure(node);
        this.closures.set(node, closure);
        return closure;
    }
    /** With those of its hooks and its materialisation. */
    everyClosureOf(node) {
        return [this.closureOf(node), ...this.hidden.read(node, (0,code_hash/* volatileConfig */.L0)(node).mask).closures];
    }
    findClosure(node) {
        const parts = [node, ...(0,artifacts_manifest/* inlinedInto */.Sd)(this.manifest, node)].filter((each) => each.language !== 'python');
        // dbt renders a generic test's arguments.
        const testArguments = Object.values(node.test_metadata?.kwargs ?? {}).filter((value) => typeof value === 'string');
        const texts = [
            ...parts.map((each) => each.raw_code ?? ''),
            ...testArguments.filter((text) => /\{[{%]/.test(text)),
        ];
        // For other nodes dbt's list also has the macros of hooks, which are judged apart.
        return this.templates.closure(texts, node.resource_type === 'test' ? (node.depends_on?.macros ?? []) : []);
    }
    read(node) {
        const closure = this.closureOf(node);
        const traits = {
            ...materializationOf(node, (0,warehouse/* adapterOf */.nZ)(this.dialect)).traits,
            ...templateTraits(node, closure),
        };
        const { mask, hasClock } = (0,code_hash/* volatileConfig */.L0)(node);
        const hidden = this.hidden.read(node, mask);
        const template = (0,common_hash/* hashOf */.qQ)(closure.hash, node.test_metadata?.kwargs);
        const code = {
            fingerprint: { template, hidden: hidden.hashes, config: configFingerprint(node, mask) },
            traits,
            reads: hidden.reads,
            files: [],
            opaque: [],
            hookWrites: hidden.writes,
            untracked: hidden.untracked,
        };
        traits.clockAtBuild = traits.printsClock || hidden.readsClock || isMicrobatch(node) || hasClock;
        if (node.resource_type === 'seed')
            this.readSeed(node, code);
        else if (node.language === 'python')
            this.readPython(node, code);
        else
            this.readSql(node, closure, code);
        return code;
    }
    seedPath(node) {
        return (0,external_node_path_.join)(this.packageDirs?.get(node.package_name) ?? node.root_path ?? '', node.original_file_path ?? '');
    }
    readSeed(node, { fingerprint }) {
        fingerprint.code = this.packageDirs ? (0,seeds/* hashSeed */.k)(this.seedPath(node)) : node.checksum?.checksum;
        fingerprint.template = fingerprint.code ?? '';
    }
    readPython(node, code) {
        const source = (0,analyze/* normalizePython */.Q)(node.raw_code ?? '');
        const { readsClock, opaque } = (0,analyze/* analyzePython */.z)(node.raw_code ?? '');
        const dependsOnOwnExistence = materializationName(node) === 'incremental';
        Object.assign(code.traits, {
            dependsOnOwnExistence,
            reshapes: true,
            clockAtBuild: code.traits.clockAtBuild || readsClock,
        });
        code.fingerprint.template = (0,common_hash/* hashOf */.qQ)(source, code.fingerprint.template);
        if (node.compiled_code != null) {
            const hash = (0,code_hash/* hashNormalCode */.PG)((0,analyze/* normalizePython */.Q)(node.compiled_code), code, undefined);
            this.facts.set(node.unique_id, { hash, reads: [], files: [], opaque: [] });
        }
        code.fingerprint.code = this.facts.get(node.unique_id)?.hash;
        if (opaque.length > 0)
            code.untracked = { is: 'python-reads', excerpts: opaque };
    }
    readSql(node, closure, code) {
        const { traits, fingerprint } = code;
        if (node.compiled_code != null)
            this.facts.set(node.unique_id, this.analyse(node, node.compiled_code, closure, code));
        const facts = this.facts.get(node.unique_id);
        const branches = this.hiddenBranches(node, closure, traits);
        if (branches) {
            const effects = (0,hooks_effects/* effectsOf */.w7)(branches, this.dialect);
            fingerprint.hidden.branches = branches.hash;
            traits.clockInSql = effects.readsClock && !traits.printsClock;
            if (traits.runsDifferently)
                code.reads.push(...effects.reads);
        }
        if (facts ? facts.callsStartFunction : this.startFunctions.mayBeCalledBy(node, closure)) {
            const { hash, effects } = this.startFunctions;
            fingerprint.hidden['on-run-start function'] = hash;
            traits.clockInSql ||= effects.readsClock;
            code.reads.push(...effects.reads);
        }
        // The window that dbt adds to each batch is not in what `dbt compile` gives.
        traits.runsDifferently ||= isMicrobatch(node);
        if (!facts)
            return;
        fingerprint.code = facts.hash;
        traits.clockInSql ||= facts.readsClock;
        traits.selectsStar = facts.selectsStar;
        traits.reshapes = traits.queriesData || facts.pivots;
        code.reads.push(...facts.reads);
        code.files = facts.files;
        code.zones = facts.zones;
        code.opaque = facts.opaque;
    }
    analyse(node, compiled, closure, code) {
        const { normal, relations, files, opaque, readsClock, selectsStar } = (0,sql_analyze/* analyzeSql */.T)(compiled, this.dialect);
        return {
            hash: (0,code_hash/* hashNormalCode */.PG)(normal, code, this.manifest.metadata.invocation_id),
            reads: relations,
            files,
            opaque,
            readsClock: readsClock || undefined,
            selectsStar: selectsStar || undefined,
            zones: readsClock ? [...new Set(normal.match(TIME_ZONE))] : undefined,
            pivots: /\bpivot\b/i.test(normal) || undefined,
            callsStartFunction: this.startFunctions.mayBeCalledBy(node, closure) || undefined,
        };
    }
    /** The part of the template that one compilation does not show. */
    hiddenBranches(node, closure, traits) {
        if (traits.runsDifferently || traits.printsClock)
            return closure;
        if (!traits.dependsOnOwnExistence)
            return undefined;
        const split = splitIncrementalBlocks(node.raw_code ?? '');
        const isConfined = split?.blocks && !templateTraits(node, this.templates.closure([split.rest])).dependsOnOwnExistence;
        return isConfined ? this.templates.closure([split.blocks]) : closure;
    }
}

;// CONCATENATED MODULE: ./src/dbt/project/staged-sources.ts


const MACRO_BY_CONDITION = new Map([
    ['partitionsandnotauto_refresh', 'refreshes-partitioned'],
    ['notauto_refresh', 'refreshes-all'],
]);
/** The package's dbt_project.yml says 0.8.0 in every later release, so the macro itself tells its version. */
function stagingMacro({ macros }) {
    const named = (name) => Object.values(macros).flatMap((macro) => (macro.name === name ? [macro.macro_sql ?? ''] : []));
    if (named('stage_external_sources').length === 0)
        return 'absent';
    const [refresh = '', override] = named('snowflake__refresh_external_table');
    if (override !== undefined || named('snowflake__get_external_build_plan').length > 1)
        return 'custom';
    const condition = /set\s+manual_refresh\s*=(.*?)-?%\}/s.exec(refresh)?.[1];
    return MACRO_BY_CONDITION.get(condition?.replace(/[\s()]/g, '')) ?? 'custom';
}
/** As Jinja sees it: the text "false" is true. */
function isTruthy(value) {
    return typeof value === 'object' && value !== null ? Object.keys(value).length > 0 : Boolean(value);
}
/** Descriptions and tests do not reach the CREATE statement. */
function columnDefinition(value) {
    const column = (0,records/* asRecord */.qY)(value);
    const given = { ...(0,records/* asRecord */.qY)((0,records/* asRecord */.qY)(column.config).meta), ...(0,records/* asRecord */.qY)(column.meta), ...column };
    return typeof value === 'string'
        ? value
        : [column.name, column.data_type, Boolean(column.quote), given.alias, given.expression];
}
function stagingOf({ external: block, columns }, macro, fullRefresh) {
    const { partitions, ...external } = (0,records/* asRecord */.qY)(block);
    const location = (0,records/* asText */.e1)(external.location);
    if (location === undefined)
        return undefined;
    // dbt writes unset keys as null, and its releases differ in which.
    const settings = Object.fromEntries(Object.entries(external).filter(([, value]) => value != null));
    const definition = (0,common_hash/* hashOf */.qQ)(settings, [partitions ?? []].flat().map(columnDefinition), Object.values(columns ?? {}).map(columnDefinition));
    return {
        location,
        pattern: (0,records/* asText */.e1)(external.pattern),
        definition,
        macro,
        hasPartitions: isTruthy(partitions),
        autoRefresh: isTruthy(external.auto_refresh),
        isDelta: (0,records/* asText */.e1)(external.table_format)?.toLowerCase() === 'delta',
        fullRefresh,
        snowpipe: external.snowpipe == null
            ? undefined
            : { autoIngest: (0,records/* asRecord */.qY)(external.snowpipe).auto_ingest === true },
    };
}
/** Adds to each source with an `external` block what checking it takes. */
function markExternalTables(manifest, resolver, vars) {
    const macro = stagingMacro(manifest);
    const fullRefresh = vars.get('ext_full_refresh')?.every(isTruthy) ?? false;
    for (const source of Object.values(manifest.sources)) {
        const staging = stagingOf(source, macro, fullRefresh);
        if (!staging)
            continue;
        // Another source may name the same table; the macro knows it by this one's name.
        const declared = { id: source.unique_id, name: `${source.source_name}.${source.name}`, staging };
        for (const key of resolver.keysOf(source.unique_id)) {
            const input = resolver.externals.get(key);
            if (input)
                input.stagedSource ??= declared;
        }
    }
}

;// CONCATENATED MODULE: ./src/dbt/project/project-reader.ts














/** Turns a manifest into the planner's own types. */
class ProjectReader {
    manifest;
    setup;
    profile;
    code;
    /** By name: the values that a var may have. */
    vars;
    templates;
    constructor(manifest, setup, profile, seedsFrom = 'files') {
        this.manifest = manifest;
        this.setup = setup;
        this.profile = profile;
        const packages = (0,variables/* packageDirs */.Z1)(setup);
        const target = { ...profile.target, name: profile.targetName };
        this.vars = (0,variables/* projectVariables */.tD)(setup, packages);
        this.templates = new CallGraph(manifest, { vars: this.vars, env: setup.env, target });
        this.code = new NodeCodeReader(manifest, this.templates, seedsFrom === 'files' ? packages : undefined);
    }
    /** Whether compiling the node takes a connection. */
    needsWarehouse(node) {
        const closure = this.code.closureOf(node);
        return (Boolean(templateTraits(node, closure).introspects) ||
            closure.mentions('is_incremental') ||
            (node.language === 'python' && node.config?.materialized === 'incremental'));
    }
    seedEditedAt(id) {
        const seed = this.manifest.nodes[id];
        return (seed && (0,external_node_fs_.statSync)(this.code.seedPath(seed), { throwIfNoEntry: false })?.mtimeMs) ?? Infinity;
    }
    read({ scope, failures } = {}) {
        const { manifest } = this;
        const resolver = new InputResolver(manifest, this.profile, this.setup);
        const hookWrites = new Map();
        const nodes = new Map();
        for (const source of (0,artifacts_manifest/* runnableNodes */.fj)(manifest)) {
            const { node, writes } = this.readNode(source, resolver);
            if (node.fingerprint.code === undefined)
                node.doubt = failures?.get(node.id) ?? { is: 'not-compiled' };
            if (writes.length > 0)
                hookWrites.set(node, writes);
            nodes.set(node.id, node);
        }
        for (const test of Object.values(manifest.unit_tests).filter(artifacts_manifest/* isEnabled */.Ol))
            nodes.set(test.unique_id, this.readUnitTest(test, resolver, nodes));
        const exposures = Object.values(manifest.exposures).map((exposure) => ({
            name: exposure.name,
            inputs: resolver.declaredInputs(exposure).map(({ key }) => key),
        }));
        markLoadedSources(manifest, this.templates, resolver, hookWrites);
        if ((0,warehouse/* adapterOf */.nZ)(manifest.metadata.adapter_type).stagesExternalTables)
            markExternalTables(manifest, resolver, this.vars);
        return {
            name: manifest.metadata.project_name,
            adapter: manifest.metadata.adapter_type,
            dbtVersion: manifest.metadata.dbt_version,
            cosmeticConfig: [...COSMETIC_CONFIG, ...warehouse/* COSMETIC_ADAPTER_CONFIG */.B_],
            nodes: [...nodes.values()].sort((a, b) => (a.id < b.id ? -1 : 1)),
            externals: [...resolver.externals.values()],
            exposures,
            scope: scope?.filter((id) => nodes.has(id)) ?? [...nodes.keys()],
        };
    }
    readNode(source, resolver) {
        const id = source.unique_id;
        const isTest = source.resource_type === 'test';
        const code = this.code.read(source);
        const policy = policyOf(source);
        if (isMicrobatch(source) && source.config?.batch_size === 'hour')
            policy.clock ??= 'hour';
        const relation = !isTest || source.relation_name ? resolver.relationOf(source) : undefined;
        const key = relation && !isTest ? relation.key : this.testKey(source, resolver);
        const checked = source.attached_node ? [source.attached_node] : (source.depends_on?.nodes ?? []);
        const node = {
            id,
            name: source.version == null ? source.name : `${source.name}.v${source.version}`,
            type: source.resource_type,
            key,
            relation,
            kind: materializationOf(source, (0,warehouse/* adapterOf */.nZ)(this.manifest.metadata.adapter_type)).kind,
            language: source.language === 'python' ? 'python' : undefined,
            inputs: resolver.inputsOf(source, key, code, policy.reuse === true),
            checks: isTest
                ? checked
                    .filter((each) => !(0,artifacts_manifest/* isEphemeral */.aw)(this.manifest.nodes[each]))
                    .flatMap((each) => resolver.keysOf(each))
                : undefined,
            fingerprint: code.fingerprint,
            zones: code.zones,
            traits: Object.fromEntries(Object.entries(code.traits).filter(([, value]) => value)),
            // A test that is put off would let bad rows through.
            policy: isTest ? { ...policy, buildAfterMs: undefined, updatesOn: undefined } : policy,
            doubt: policy.reuse ? undefined : code.untracked,
        };
        return { node, writes: code.hookWrites };
    }
    /** A unit test reads no rows: it depends on its model's code, and on the columns of that model's inputs. */
    readUnitTest(test, resolver, nodes) {
        const modelId = test.depends_on?.nodes?.[0] ?? '';
        const source = this.manifest.nodes[modelId];
        const model = nodes.get(modelId);
        const ofModel = model ?? (source && this.code.read(source));
        const code = (0,common_hash/* hashOf */.qQ)(test.given, test.expect, test.overrides, ofModel?.fingerprint.template);
        return {
            id: test.unique_id,
            name: test.name,
            type: 'unit_test',
            key: this.testKey(test, resolver),
            inputs: source ? resolver.declaredInputs(source) : [],
            checks: model ? [model.key] : [],
            fingerprint: { code, template: code, hidden: {}, config: {} },
            traits: { runsDifferently: true },
            policy: { reuse: policyOf(test).reuse },
        };
    }
    testKey(test, resolver) {
        const relations = resolver.declaredInputs(test).map(({ key }) => key);
        return (0,model_keys/* testKey */.S8)(this.profile.location, test.unique_id, relations);
    }
}


/***/ }),

/***/ 80770:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ hashSeed)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);


const CHUNK_BYTES = 2 ** 20;
/** Hashes a seed of any size, ignoring a byte order mark, the kind of line ending, and final ones. */
function hashSeed(path) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(path))
        return undefined;
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    const file = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(path, 'r');
    try {
        // Line endings at the end of a chunk wait for what follows them.
        let pending = '';
        for (let first = true, size; (size = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readSync)(file, chunk)) > 0; first = false) {
            let text = pending + chunk.toString('latin1', 0, size);
            if (first)
                text = text.replace(/^\xEF\xBB\xBF/, '');
            let end = text.length;
            while (text[end - 1] === '\n' || text[end - 1] === '\r')
                end -= 1;
            hash.update(text.slice(0, end).replace(/\r\n?/g, '\n'), 'latin1');
            pending = text.slice(end);
        }
        // A blank line at the end can be a row, so only one line ending is optional.
        hash.update(pending.replace(/\r\n?/g, '\n').slice(1));
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(file);
    }
    return hash.digest('base64url').slice(0, 16);
}


/***/ }),

/***/ 68519:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ ANY_NAME),
/* harmony export */   j: () => (/* binding */ mentionsOf)
/* harmony export */ });
/* harmony import */ var _parse_jinja_parser_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1357);

const ANY_NAME = '*';
function stringValue(token) {
    try {
        return token?.startsWith('"') ? JSON.parse(token) : undefined;
    }
    catch {
        return undefined;
    }
}
function mentionsOf(template) {
    const found = {
        names: new Set(),
        members: new Set(),
        strings: new Set(),
        vars: new Set(),
        envVars: new Set(),
        dispatched: new Set(),
    };
    const calls = new Map([
        ['var', found.vars],
        ['env_var', found.envVars],
        ['dispatch', found.dispatched],
    ]);
    for (const segment of (0,_parse_jinja_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .parseTemplate */ .Q)(template)) {
        if (segment.kind === 'text')
            continue;
        const tokens = (0,_parse_jinja_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .jinjaTokens */ .B)(segment.text);
        // What config() is given reaches us through the manifest, where hooks are looked at on their own.
        if (segment.kind === 'expression' && tokens[0] === 'config' && tokens[1] === '(')
            continue;
        tokens.forEach((token, index) => {
            const string = stringValue(token);
            if (string !== undefined)
                found.strings.add(string);
            if (!/^[A-Za-z_]/.test(token))
                return;
            if (tokens[index - 1] === '.')
                found.members.add(`${tokens[index - 2]}.${token}`);
            else
                found.names.add(token);
            if (tokens[index + 1] !== '(')
                return;
            const at = index + (tokens[index + 3] === '=' ? 4 : 2);
            const isWhole = tokens[at + 1] === ')' || tokens[at + 1] === ',';
            calls.get(token)?.add((isWhole ? stringValue(tokens[at]) : undefined) ?? ANY_NAME);
        });
    }
    return found;
}


/***/ }),

/***/ 57923:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YQ: () => (/* binding */ isComputed),
/* harmony export */   dW: () => (/* binding */ THIS),
/* harmony export */   xe: () => (/* binding */ staticSql)
/* harmony export */ });
/* harmony import */ var _parse_jinja_parser_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1357);
/* harmony import */ var _mentions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68519);


/** Stand for what a Jinja expression will render. Compare them without regard to case. */
const COMPUTED = 'statewise_computed';
const THIS = 'statewise_this';
/** Calls that print nothing, or only pass on SQL that is written out elsewhere in the template. */
const SILENT = new Set(['log', 'print', 'return', 'run_query', 'dispatch', 'warn', 'raise_compiler_error']);
function standIn(tokens) {
    if (tokens.length === 1 && tokens[0] === 'this')
        return THIS;
    const isReference = (tokens[0] === 'source' || tokens[0] === 'ref') && tokens.at(-1) === ')';
    const name = isReference ? /^"(\w+)"$/.exec(tokens.at(-2) ?? '')?.[1] : undefined;
    return name ?? COMPUTED;
}
function addsNoSql(tokens, macros) {
    const [callee = '', bracket] = tokens.slice(tokens[1] === '.' ? 2 : 0);
    if (bracket !== '(')
        return false;
    const returnsSetting = callee === 'return' && (tokens[2] === 'var' || tokens[2] === 'env_var');
    return macros.has(callee) || (SILENT.has(callee) && !returnsSetting);
}
/** Whether it runs a query that is not written out in it: an argument, say, or another query's result. */
function runsUnseenSql(template) {
    const tags = (0,_parse_jinja_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .parseTemplate */ .Q)(template).flatMap(({ kind, text }) => kind === 'text' ? [] : [(0,_parse_jinja_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .jinjaTokens */ .B)(text)]);
    const isString = (token) => token?.startsWith('"') === true;
    const written = new Set(tags.filter((tag) => tag[0] === 'set' && (tag[2] !== '=' || isString(tag[3]))).map((tag) => tag[1]));
    return tags.some((tag) => tag.some((token, at) => {
        const runs = token === 'run_query' || (token === 'execute' && tag[at - 2] === 'adapter');
        const argument = tag[at + (tag[at + 3] === '=' ? 4 : 2)];
        return runs && tag[at + 1] === '(' && !isString(argument) && !written.has(argument);
    }));
}
/**
 * The SQL that a template may produce or run, as far as it shows without rendering: every branch at once.
 * The caller reads `macros` as well, so a call to one of them is not an unknown statement.
 */
function staticSql(template, macros) {
    let body = '';
    let betweenStatements = true;
    for (const { kind, text } of (0,_parse_jinja_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .parseTemplate */ .Q)(template)) {
        const tokens = kind === 'expression' ? (0,_parse_jinja_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .jinjaTokens */ .B)(text) : [];
        const isBlank = kind === 'statement' || (betweenStatements && addsNoSql(tokens, macros));
        const sql = kind === 'text' ? text : isBlank ? ' ' : standIn(tokens);
        body += sql;
        const code = sql.replace(/--.*/g, '').trimEnd();
        if (code)
            betweenStatements = code.endsWith(';');
        // What a block captures is run apart from what follows it.
        if (kind === 'statement' && /^\s*end(set|call)\b/.test(text)) {
            body += '\n;';
            betweenStatements = true;
        }
    }
    // A string that is passed to run_query is often continued with `~`.
    const statements = [...(0,_mentions_js__WEBPACK_IMPORTED_MODULE_1__/* .mentionsOf */ .j)(template).strings]
        .filter((text) => /^\s*(select|with|insert|copy|merge|update|delete|truncate|create|drop|alter|call|execute)\s/i.test(text))
        .map((text) => (/[\s.]$/.test(text) ? text + COMPUTED : text));
    return [body, ...statements, ...(runsUnseenSql(template) ? [COMPUTED] : [])];
}
function isComputed(parts) {
    return parts.some((part) => part.toLowerCase().includes(COMPUTED));
}


/***/ }),

/***/ 53699:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d1: () => (/* binding */ silentSkip),
/* harmony export */   oF: () => (/* binding */ silentSkips)
/* harmony export */ });
/* unused harmony export macroAction */
/* harmony import */ var _model_external_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67595);

/** What `dbt run-operation stage_external_sources` does with a source. No connection is needed to tell. */
/** Undefined when the macro is not the package's own. */
function macroAction(staging, exists) {
    const { macro, snowpipe } = staging;
    if (macro === 'custom' || macro === 'absent')
        return undefined;
    if (!exists || staging.fullRefresh)
        return 'recreate';
    if (snowpipe)
        return snowpipe.autoIngest ? 'skip' : 'refresh';
    if (staging.autoRefresh)
        return 'skip';
    return staging.hasPartitions || macro === 'refreshes-all' ? 'refresh' : 'skip';
}
function silentSkip(staging) {
    const action = macroAction(staging, true);
    if (staging.snowpipe && action === 'refresh')
        return 'pipe-refresh';
    if (action !== 'skip')
        return undefined;
    if (!(0,_model_external_table_js__WEBPACK_IMPORTED_MODULE_0__/* .reliesOnNotifications */ .I)(staging))
        return 'no-partitions';
    return staging.snowpipe ? 'auto_ingest' : 'auto_refresh';
}
/** What can be said of a project's external sources without a connection. */
function silentSkips({ externals }) {
    return externals.flatMap(({ stagedSource: source }) => {
        const skip = source && silentSkip(source.staging);
        return skip ? [{ code: 'external-skipped', id: source.id, name: source.name, skip }] : [];
    });
}


/***/ }),

/***/ 77797:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ checkCompileCache),
/* harmony export */   mA: () => (/* binding */ loadCompileCache),
/* harmony export */   nO: () => (/* binding */ compileProject),
/* harmony export */   xW: () => (/* binding */ saveCompileCache)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96941);
/* harmony import */ var _common_log_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(81095);
/* harmony import */ var _dbt_compile_cache_compile_cache_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30661);
/* harmony import */ var _dbt_compile_cache_compile_inputs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73282);
/* harmony import */ var _dbt_compile_cache_recompile_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1716);
/* harmony import */ var _report_words_phrases_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(11002);
/* harmony import */ var _state_document_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52120);








/** Undefined for a job whose compile cannot be cached. */
async function cacheDocument(job) {
    const { environment, setup, profile, options } = job;
    if (!options.memo || options.manifest || (0,_dbt_compile_cache_compile_inputs_js__WEBPACK_IMPORTED_MODULE_3__/* .uncovered */ .KY)(setup, profile, options.selection))
        return undefined;
    // Jobs of one environment differ in these, and each needs a cache of its own.
    const name = `${environment}_compiled_${(0,_common_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .hexOf */ .ZD)(setup.projectFile.name, profile.targetName, options.selection)}`;
    return new _state_document_js__WEBPACK_IMPORTED_MODULE_5__/* .Document */ .y((await job.state()).store, name, {
        empty: () => undefined,
        decode: _dbt_compile_cache_compile_cache_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeCache */ .rK,
        encode: _dbt_compile_cache_compile_cache_js__WEBPACK_IMPORTED_MODULE_2__/* .encodeCache */ .Rj,
    });
}
async function loadCompileCache(job) {
    return (await cacheDocument(job))?.load();
}
/** The cache only saves time, so failing to save it fails nothing. */
async function saveCompileCache(job, cache) {
    try {
        if (!(0,_dbt_compile_cache_compile_cache_js__WEBPACK_IMPORTED_MODULE_2__/* .quotesSecret */ .oB)(cache))
            await (await cacheDocument(job))?.update(() => cache);
    }
    catch (error) {
        if (!(error instanceof _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .StatewiseError */ .gN))
            throw error;
        job.host.log.info(`The next run will compile again. ${error.message}`);
    }
}
async function checkCompileCache(job, cache, traces, { setup, profile } = job.compileContext()) {
    const { memo, selection, at: now = Date.now() } = job.options;
    const files = await job.projectInputs();
    const unusable = (why) => ({ files, drifted: [], why });
    if (!memo)
        return unusable('not using the memo');
    if (!cache)
        return unusable((0,_dbt_compile_cache_compile_inputs_js__WEBPACK_IMPORTED_MODULE_3__/* .uncovered */ .KY)(setup, profile, selection) ?? 'no earlier compile is known');
    const otherTools = (0,_dbt_compile_cache_compile_inputs_js__WEBPACK_IMPORTED_MODULE_3__/* .toolDifference */ .SI)(cache.inputs, files.inputs);
    if (otherTools)
        return unusable(otherTools);
    if ((0,_dbt_compile_cache_compile_cache_js__WEBPACK_IMPORTED_MODULE_2__/* .hasExpired */ .oN)(cache, now))
        return unusable('the last full compile is a day old');
    const drifted = (0,_dbt_compile_cache_compile_cache_js__WEBPACK_IMPORTED_MODULE_2__/* .driftedNodes */ ._x)(cache, traces, now);
    const why = (0,_dbt_compile_cache_compile_inputs_js__WEBPACK_IMPORTED_MODULE_3__/* .projectDifference */ .lA)(cache.inputs, files.inputs, setup.env) ??
        cache.needsParse ??
        describeDrift(cache, drifted);
    return { files, cache, drifted, why };
}
function describeDrift({ project }, drifted) {
    if (drifted.length === 0)
        return undefined;
    const names = new Map(project.nodes.map(({ id, name }) => [id, name]));
    return `the SQL of ${(0,_report_words_phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .listOf */ .c3)(drifted.map((id) => names.get(id) ?? id))} can change without an edit`;
}
function compileProject(job, { files, cache, drifted, why }, context = job.compileContext()) {
    const title = `${cache ? 'Compiling what may differ' : 'Compiling the project'}${why ? ` (${why})` : ''}`;
    const { undecodable } = files.scans[0];
    return (0,_common_log_js__WEBPACK_IMPORTED_MODULE_7__/* .step */ .P)(job.host.log, title, () => (0,_dbt_compile_cache_recompile_js__WEBPACK_IMPORTED_MODULE_4__/* .recompile */ .Fq)({ ...context, undecodable }, job.options.selection, files, cache, drifted));
}


/***/ }),

/***/ 13160:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ Job),
/* harmony export */   e: () => (/* binding */ withJob)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _dbt_cli_operation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80498);
/* harmony import */ var _dbt_compile_cache_compile_inputs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73282);
/* harmony import */ var _dbt_config_installation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15149);
/* harmony import */ var _dbt_config_profile_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76592);
/* harmony import */ var _dbt_config_setup_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2912);
/* harmony import */ var _state_open_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(88778);
/* harmony import */ var _state_stores_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2481);
/* harmony import */ var _warehouse_index_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(78132);









/** One command's project, profile, store and warehouse. The last two are opened at first use. */
class Job {
    options;
    host;
    sharedState;
    setup;
    profile;
    adapter;
    environment;
    stateLocation;
    openedState;
    openedWarehouse;
    hashedInputs;
    /** `sharedState` is one that the caller has opened, and will close. */
    constructor(options, host, sharedState) {
        this.options = options;
        this.host = host;
        this.sharedState = sharedState;
        this.setup = (0,_dbt_config_setup_js__WEBPACK_IMPORTED_MODULE_5__/* .resolveSetup */ .qY)(options);
        this.profile = (0,_dbt_config_profile_js__WEBPACK_IMPORTED_MODULE_4__/* .readProfile */ .er)(this.setup);
        this.adapter = (0,_warehouse_index_js__WEBPACK_IMPORTED_MODULE_8__/* .adapterOf */ .nZ)(this.profile.adapter);
        this.environment = options.environment ?? this.profile.targetName;
        this.stateLocation = (0,_state_stores_index_js__WEBPACK_IMPORTED_MODULE_7__/* .absoluteLocation */ .Z)(options.state ?? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(this.setup.projectDir, '.statewise'));
    }
    /** Whether one process at a time can write the database. */
    get hasSingleWriter() {
        return this.adapter.singleWriter?.(this.profile.target) ?? false;
    }
    requireCredentials() {
        if (this.profile.unset.length > 0)
            throw (0,_dbt_config_profile_js__WEBPACK_IMPORTED_MODULE_4__/* .unsetError */ .YB)(this.profile);
    }
    /** Gives dbt, through the environment, fresh credentials if the target signs in with the job's identity. */
    async refreshCredentials() {
        const { idToken } = this.host;
        return (idToken && (await this.adapter.credentialsForDbt?.(this.profile.target, idToken))) ?? {};
    }
    /** The project's files and settings, read once. */
    projectInputs() {
        return (this.hashedInputs ??= (0,_dbt_compile_cache_compile_inputs_js__WEBPACK_IMPORTED_MODULE_2__/* .hashProjectInputs */ .vq)(this.setup, this.profile, this.options.selection));
    }
    compileContext() {
        return {
            setup: this.setup,
            profile: this.profile,
            signal: this.host.signal,
            keepParse: !this.options.dryRun,
        };
    }
    async state() {
        const checkout = { projectDir: this.setup.projectDir, github: this.host.github };
        return (this.sharedState ?? (this.openedState ??= (0,_state_open_js__WEBPACK_IMPORTED_MODULE_6__/* .openState */ .G)(this.stateLocation, this.environment, checkout)));
    }
    warehouse() {
        if (this.openedWarehouse)
            return this.openedWarehouse;
        this.requireCredentials();
        const { setup, profile, options } = this;
        const context = {
            target: profile.target,
            unrendered: !profile.rendered,
            profileFile: profile.file,
            workDir: setup.workDir,
            timeoutMs: options.readTimeoutMs,
            idToken: this.host.idToken,
        };
        const dbt = {
            python: (0,_dbt_config_installation_js__WEBPACK_IMPORTED_MODULE_3__/* .findPython */ .Kq)(setup),
            runJinja: (jinja, request, onLine, signal) => (0,_dbt_cli_operation_js__WEBPACK_IMPORTED_MODULE_1__/* .runJinja */ .cI)(setup, jinja, request, onLine, AbortSignal.any([signal, this.host.signal])),
            modificationTimes: (tables) => (0,_dbt_cli_operation_js__WEBPACK_IMPORTED_MODULE_1__/* .modificationTimes */ .VS)(setup, tables),
        };
        this.openedWarehouse = (0,_warehouse_index_js__WEBPACK_IMPORTED_MODULE_8__/* .openWarehouse */ .cH)(this.adapter, context, dbt, options.throughDbt);
        return this.openedWarehouse;
    }
    async close() {
        await Promise.allSettled([
            this.openedWarehouse?.close(),
            this.openedState?.then(({ store }) => store.close()),
        ]);
    }
}
async function withJob(options, host, work, sharedState) {
    const job = new Job(options, host, sharedState);
    try {
        await job.refreshCredentials();
        return await work(job);
    }
    finally {
        await job.close();
    }
}


/***/ }),

/***/ 24259:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ INPUTS)
/* harmony export */ });
/** Each is an input of the Action and a flag of the CLI, under the same name. */
const INPUTS = {
    'project-dir': { value: 'dir', description: 'The folder that holds dbt_project.yml' },
    'profiles-dir': { value: 'dir', description: 'The folder that holds profiles.yml' },
    target: { value: 'name', short: 't', description: 'The target of the profile' },
    vars: { value: 'yaml', description: "dbt's --vars" },
    select: { value: 'nodes', short: 's', list: true, description: "The job's scope, in dbt's syntax" },
    exclude: { value: 'nodes', list: true, description: 'Nodes to leave out of the scope' },
    selector: { value: 'name', description: 'A selector from selectors.yml' },
    'full-refresh': {
        value: 'changed',
        short: 'f',
        description: 'Reuse nothing and pass --full-refresh to dbt. "changed" refreshes only incremental models whose logic changed',
    },
    reuse: { description: 'When false, build the whole scope, and still record it' },
    shadow: { description: 'Build everything, and report what would have been reused' },
    state: { value: 'where', description: 'git, a folder, or s3://bucket/prefix' },
    environment: {
        value: 'name',
        description: "Jobs that name the same one share state. Default: the target's name",
    },
    'base-ref': {
        value: 'ref',
        description: 'Plan what the changes since this commit rebuild. Implies dry-run',
    },
    manifest: { value: 'file', description: 'Use this compiled manifest instead of compiling' },
    'base-manifest': {
        value: 'file',
        description: 'Compare with this compiled manifest instead of compiling base-ref',
    },
    'defer-to': {
        value: 'target',
        description: "Build only the change since base-ref, in this job's target, and read all else from this one",
    },
    'dry-run': { description: 'Claim, build and record nothing' },
    dbt: { value: 'command', description: 'The dbt executable, or a command such as "uv run dbt"' },
    reader: {
        value: 'auto|dbt',
        description: '"dbt" reads the warehouse through dbt, even where a native reader exists',
    },
    'external-tables': {
        value: 'check|sync|off',
        description: 'What to do about stale Snowflake external tables. check (the default) warns, sync stages them before the build, off does neither',
    },
    memo: { description: 'When false, compile the whole scope on every run' },
    'read-timeout': { value: 'duration', description: 'The limit for one warehouse query. Default: 60s' },
    'wait-timeout': { value: 'duration', description: 'How long to wait for other jobs. Default: 1h' },
    'claim-ttl': {
        value: 'duration',
        description: "How long a dead job's claim lasts. Default: 30s in a folder, 1m on S3, 11m in git",
    },
};


/***/ }),

/***/ 55778:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ readGivenManifest),
/* harmony export */   S: () => (/* binding */ projectSourceOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96941);
/* harmony import */ var _common_log_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(81095);
/* harmony import */ var _dbt_artifacts_manifest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36841);
/* harmony import */ var _dbt_cli_compile_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85537);
/* harmony import */ var _dbt_compile_cache_compile_cache_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(30661);
/* harmony import */ var _dbt_compile_cache_recompile_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1716);
/* harmony import */ var _dbt_project_project_reader_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(54234);
/* harmony import */ var _compile_cache_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(77797);










function projectSourceOf(job, unsaved) {
    return job.options.manifest ? fromManifest(job, job.options.manifest) : new FromCompileCache(job, unsaved);
}
async function readGivenManifest(job, path, seedsFrom) {
    const reader = new _dbt_project_project_reader_js__WEBPACK_IMPORTED_MODULE_7__/* .ProjectReader */ .J((0,_dbt_artifacts_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .readManifest */ .WI)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(path)), job.setup, job.profile, seedsFrom);
    return {
        reader,
        project: reader.read({ scope: await (0,_dbt_cli_compile_js__WEBPACK_IMPORTED_MODULE_4__/* .listSelection */ .N2)(job.compileContext(), job.options.selection) }),
    };
}
function fromManifest(job, path) {
    return {
        load: async () => ({ project: (await readGivenManifest(job, path)).project, compiled: false }),
        compileAgain: () => Promise.resolve(new Map()),
        save: () => Promise.resolve(),
    };
}
/** Starts dbt only if something could have changed what it compiles. */
class FromCompileCache {
    job;
    unsaved;
    stored;
    /** `unsaved` is not stored at once: the build may still improve it, and one write then does for both. */
    constructor(job, unsaved) {
        this.job = job;
        this.unsaved = unsaved;
    }
    async prefetch() {
        return this.unsaved ?? (this.stored ??= (0,_compile_cache_js__WEBPACK_IMPORTED_MODULE_8__/* .loadCompileCache */ .mA)(this.job));
    }
    async load(traces, whileCompiling) {
        const checked = await (0,_compile_cache_js__WEBPACK_IMPORTED_MODULE_8__/* .checkCompileCache */ .I)(this.job, await this.prefetch(), traces);
        if (checked.cache && !checked.why)
            return { project: checked.cache.project, compiled: false };
        if (checked.cache)
            whileCompiling?.(checked.cache.project);
        this.unsaved = (await (0,_compile_cache_js__WEBPACK_IMPORTED_MODULE_8__/* .compileProject */ .nO)(this.job, checked)).cache;
        return { project: this.unsaved.project, compiled: true };
    }
    async compileAgain({ dbtVersion }, ids) {
        const { job } = this;
        try {
            const files = await job.projectInputs();
            const compiled = await (0,_common_log_js__WEBPACK_IMPORTED_MODULE_9__/* .step */ .P)(job.host.log, 'Compiling what depends on the warehouse', () => (0,_dbt_cli_compile_js__WEBPACK_IMPORTED_MODULE_4__/* .compileNodes */ .Br)((0,_dbt_compile_cache_recompile_js__WEBPACK_IMPORTED_MODULE_6__/* .loggingQueries */ .Mq)(job.compileContext(), files), ids, dbtVersion));
            const fresh = (0,_dbt_compile_cache_recompile_js__WEBPACK_IMPORTED_MODULE_6__/* .cacheOf */ .w7)(new _dbt_project_project_reader_js__WEBPACK_IMPORTED_MODULE_7__/* .ProjectReader */ .J(compiled.manifest, job.setup, job.profile), compiled, files).cache;
            const cache = await this.prefetch();
            if (cache && (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .hashOf */ .qQ)(cache.inputs) === (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .hashOf */ .qQ)(fresh.inputs))
                this.unsaved = (0,_dbt_compile_cache_compile_cache_js__WEBPACK_IMPORTED_MODULE_5__/* .amended */ .P3)(cache, fresh);
            return new Map(fresh.project.nodes.map(({ id, fingerprint }) => [id, fingerprint]));
        }
        catch (error) {
            if (error instanceof _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .StatewiseError */ .gN)
                return new Map();
            throw error;
        }
    }
    async save() {
        if (this.unsaved)
            await (0,_compile_cache_js__WEBPACK_IMPORTED_MODULE_8__/* .saveCompileCache */ .xW)(this.job, this.unsaved);
    }
}


/***/ }),

/***/ 55747:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  k: () => (/* binding */ runContextOf),
  g: () => (/* binding */ warehouseContextOf)
});

// EXTERNAL MODULE: ./src/common/clock.ts
var clock = __webpack_require__(39987);
// EXTERNAL MODULE: ./src/dbt/cli/operation.ts
var operation = __webpack_require__(80498);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(92857);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/state/document.ts
var state_document = __webpack_require__(52120);
;// CONCATENATED MODULE: ./src/external-tables/remembered.ts



const documentSchema = schemas/* object */.Ikc({
    format: schemas/* literal */.euz(1),
    tables: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({
        definition: schemas/* string */.YjP(),
        created: schemas/* string */.YjP(),
        mark: schemas/* string */.YjP().optional(),
        files: schemas/* string */.YjP().optional(),
    })),
});
function decode(content, where) {
    try {
        return new Map(Object.entries(documentSchema.parse(JSON.parse(content.toString())).tables));
    }
    catch {
        throw new errors/* StatewiseError */.gN('state-corrupt', `${where} is damaged, or from a newer Statewise. It was left as it is.`, 'Upgrade Statewise, or delete it; the external tables then count as staged from their current definitions.');
    }
}
/** What one environment remembers of its external tables, by key: hashes, in a document beside the state. */
function stagedDocument(store, environment) {
    return new state_document/* Document */.y(store, `${environment}_external_tables`, {
        empty: () => new Map(),
        decode,
        encode: (tables) => Buffer.from(JSON.stringify({ format: 1, tables: Object.fromEntries(tables) })),
    });
}

// EXTERNAL MODULE: ./src/common/hash.ts
var hash = __webpack_require__(96941);
// EXTERNAL MODULE: ./src/model/external-table.ts
var external_table = __webpack_require__(67595);
// EXTERNAL MODULE: ./src/external-tables/staging-macro.ts
var staging_macro = __webpack_require__(53699);
;// CONCATENATED MODULE: ./src/external-tables/decide.ts



const MOST_FILES = 20;
function tableIn(facts) {
    return typeof facts === 'object' && 'created' in facts ? facts : undefined;
}
function isRedefined({ definition }, table, staged) {
    return staged?.created === table.created && staged.definition !== definition;
}
function stagedAfter(staging, table, staged) {
    const { definition } = staged?.created === table.created ? staged : staging;
    return { definition, created: table.created, mark: table.mark, files: table.mark && table.contents?.files };
}
function decideStaging({ id, name, staging }, facts, staged) {
    const decision = (action, reason) => ({
        id,
        name,
        action,
        reason,
    });
    if (facts === 'missing')
        return decision('recreate', { is: 'missing' });
    if ('doubt' in facts)
        return decision('skip', { is: 'unchecked', doubt: facts.doubt });
    // Recreating it would lose the rows of files that have left the stage.
    if (staging.snowpipe)
        return decision('skip', { is: 'piped' });
    if (isRedefined(staging, facts, staged))
        return decision('recreate', { is: 'redefined' });
    const { changes } = facts;
    if (!Array.isArray(changes))
        return decision('skip', { is: 'unchecked', doubt: changes });
    if (changes.length === 0)
        return decision('skip', { is: 'files-match' });
    const files = changes.slice(0, MOST_FILES).map(({ name: file, change }) => ({ name: file, change }));
    return decision('refresh', { is: 'files-differ', files, count: changes.length });
}
/** With `syncs`, the macro's habits matter only for what `sync` leaves alone. */
function stagingWarnings(source, facts, staged, syncs) {
    const { id, name, staging } = source;
    const warnings = [];
    const table = tableIn(facts);
    const { action, reason } = decideStaging(source, facts, staged);
    if (action !== 'skip')
        warnings.push({ code: 'external-stale', id, name, action, reason, syncs });
    if (table && staging.snowpipe && isRedefined(staging, table, staged))
        warnings.push({ code: 'external-stale', id, name, action: 'reload-pipe' });
    const doubt = facts === 'missing' ? undefined : 'doubt' in facts ? facts.doubt : facts.changes;
    const isUnchecked = doubt !== undefined && !Array.isArray(doubt);
    if (isUnchecked)
        warnings.push({ code: 'external-unchecked', id, name, doubt });
    const pipeState = (0,external_table/* reliesOnNotifications */.I)(staging) ? table?.pipeState : undefined;
    if (pipeState && pipeState !== 'RUNNING')
        warnings.push({ code: 'external-stalled', id, name, pipeState });
    const skip = (0,staging_macro/* silentSkip */.d1)(staging);
    if (skip && !pipeState && (!syncs || staging.snowpipe || isUnchecked))
        warnings.push({ code: 'external-skipped', id, name, skip });
    return warnings;
}
/** `ofQuery` is the answer to the source's `loaded_at` query, which a replaced file need not move. */
function readingOfFiles(facts, ofQuery) {
    if (facts === 'missing' || (ofQuery && 'doubt' in ofQuery))
        return undefined;
    if ('doubt' in facts)
        return facts.hidesFiles ? { doubt: facts.doubt } : undefined;
    const { created, contents } = facts;
    return contents && { data: (0,hash/* hashOf */.qQ)(created, contents.files, ofQuery?.data), shape: contents.shape };
}

// EXTERNAL MODULE: ./src/common/log.ts
var log = __webpack_require__(81095);
// EXTERNAL MODULE: ./src/model/keys.ts
var keys = __webpack_require__(50517);
;// CONCATENATED MODULE: ./src/external-tables/inspect.ts




const THROUGH_DBT = {
    doubt: {
        why: 'external tables are not compared when Snowflake is read through dbt',
        fix: 'Sign in with a key pair or a token and leave reader at auto, or set external-tables to off.',
    },
};
function tablesOf(graph) {
    const tables = new Map();
    for (const { key, relation, stagedSource } of graph.externals.values()) {
        if (stagedSource && relation?.parts && !tables.has((0,keys/* unmeasuredKey */.p0)(key)))
            tables.set((0,keys/* unmeasuredKey */.p0)(key), {
                ...stagedSource,
                relation: { ...relation, key: (0,keys/* unmeasuredKey */.p0)(key) },
                inputKeys: [],
            });
    }
    for (const key of graph.keys)
        tables.get((0,keys/* unmeasuredKey */.p0)(key))?.inputKeys.push(key);
    return [...tables.values()].filter(({ inputKeys }) => inputKeys.length > 0);
}
async function inspectTables(context, tables) {
    if (tables.length === 0)
        return [];
    const remembered = await context.remembered.load();
    const compares = context.mode !== 'off';
    const requests = tables.map(({ relation, staging }) => ({
        relation,
        staging,
        compares,
        staged: remembered.get(relation.key),
    }));
    const found = await (0,log/* step */.P)(context.log, 'Reading external tables', async () => context.reader()?.inspect(requests));
    return tables.map((table) => {
        const facts = found?.get(table.relation.key) ?? THROUGH_DBT;
        const staged = remembered.get(table.relation.key);
        return { ...table, facts, staged, decision: decideStaging(table, facts, staged) };
    });
}
async function rememberTables({ remembered }, inspected) {
    const seen = inspected.flatMap(({ relation, staging, facts, staged }) => {
        const table = tableIn(facts);
        const now = table && stagedAfter(staging, table, staged);
        return now && (0,hash/* hashOf */.qQ)(now) !== (0,hash/* hashOf */.qQ)(staged) ? [[relation.key, now]] : [];
    });
    if (seen.length === 0)
        return;
    await remembered.update((tables) => seen.every(([key, staged]) => (0,hash/* hashOf */.qQ)(staged) === (0,hash/* hashOf */.qQ)(tables.get(key)))
        ? tables
        : new Map([...tables, ...seen]));
}
function isStale({ decision }) {
    return decision.action !== 'skip';
}

// EXTERNAL MODULE: ./src/report/words/external-tables.ts
var external_tables = __webpack_require__(66115);
// EXTERNAL MODULE: ./src/report/words/phrases.ts
var phrases = __webpack_require__(11002);
// EXTERNAL MODULE: ./src/report/words/warnings.ts
var warnings = __webpack_require__(94103);
;// CONCATENATED MODULE: ./src/external-tables/sync.ts







const namesOf = (tables) => (0,phrases/* listOf */.c3)(tables.map(({ name }) => name));
function failed(tables, cause, fix) {
    return new errors/* StatewiseError */.gN('external-sync-failed', `${namesOf(tables)} could not be brought up to date: ${cause}`, fix);
}
function changesOf({ facts }) {
    const changes = tableIn(facts)?.changes;
    return Array.isArray(changes) ? changes : [];
}
/** The differences that a refresh has left. A file that arrived or changed meanwhile is not its fault. */
function leftOver(before, after) {
    const identify = ({ name, version }) => `${name}\0${version}`;
    const known = new Set(changesOf(before).map(identify));
    return changesOf(after).filter((change) => known.has(identify(change)));
}
/** `external-tables: sync`: stages the stale tables, and verifies the result. */
class Sync {
    context;
    reader;
    signal;
    synced = { done: new Map(), warnings: [] };
    constructor(context, reader, signal) {
        this.context = context;
        this.reader = reader;
        this.signal = signal;
    }
    async run(tables) {
        // Another job may have staged them while this one waited.
        const stale = (await inspectTables(this.context, tables)).filter(isStale);
        for (const { id, name, decision } of stale) {
            this.context.log.info(`${name}: ${decision.action}, because ${(0,external_tables/* wordStagingReason */.EO)(decision.reason)}.`);
            this.synced.done.set(id, { ...decision, status: 'done' });
        }
        const unmoved = await this.refresh(stale.filter(({ decision }) => decision.action === 'refresh'));
        for (const { id, decision } of unmoved) {
            const reason = { ...decision.reason, afterRefresh: true };
            this.synced.done.set(id, { ...decision, action: 'recreate', reason, status: 'done' });
        }
        const recreated = await this.recreate([
            ...stale.filter(({ decision }) => decision.action === 'recreate'),
            ...unmoved,
        ]);
        // With `refresh_on_create: false`, and for Delta, a new table is empty.
        const [stuck] = await this.refresh(recreated.filter((table) => isStale(table) || table.staging.isDelta));
        if (stuck) {
            throw failed([stuck], `even after it was recreated and refreshed, its files differ from the stage's (${(0,external_tables/* wordFileChanges */.k7)(changesOf(stuck))}).`, "See why Snowflake skips them in EXTERNAL_TABLE_FILE_REGISTRATION_HISTORY, and check the source's `location` and `pattern`.");
        }
        return this.synced;
    }
    /** Returns those that it did not help. */
    async refresh(tables) {
        for (const table of tables) {
            if (this.signal.aborted)
                throw (0,errors/* cancelled */.KW)();
            const error = await (0,log/* step */.P)(this.context.log, `Refreshing ${table.name}`, () => this.reader.refresh(table.relation));
            if (error)
                throw failed([table], error, 'The role must own the table, and have USAGE on its stage and file format. If the refresh is only slow, raise read-timeout.');
        }
        const after = await this.verify(tables);
        return after.filter((table, index) => leftOver(tables[index] ?? table, table).length > 0);
    }
    async recreate(tables) {
        if (tables.length === 0)
            return [];
        if (tables.some(({ staging }) => staging.macro === 'absent'))
            throw failed(tables, 'that takes recreation, and the project has no stage_external_sources macro.', 'Install dbt-external-tables.');
        const existing = tables.filter(({ facts }) => tableIn(facts));
        const restorers = await Promise.all(existing.map(({ relation }) => this.reader.keepGrants(relation)));
        const error = await (0,log/* step */.P)(this.context.log, `Recreating ${namesOf(tables)}`, () => this.context.recreate(tables.map(({ name }) => name), this.signal));
        // After an error too: the macro may have replaced some of them.
        for (const [index, { id, name }] of existing.entries()) {
            const lost = (await restorers[index]?.()) ?? [];
            if (lost.length === 0)
                continue;
            const warning = { code: 'external-grants-lost', id, name, grants: lost };
            this.context.log.info((0,warnings/* wordWarning */.JB)(warning));
            this.synced.warnings.push(warning);
        }
        if (this.signal.aborted)
            throw (0,errors/* cancelled */.KW)();
        const fix = 'Check that "dbt run-operation stage_external_sources" works with this target.';
        if (error)
            throw failed(tables, error, fix);
        const after = await this.verify(tables);
        const kept = after.filter(({ facts }, index) => tableIn(facts)?.created === tableIn(tables[index]?.facts)?.created);
        if (kept.length > 0)
            throw failed(kept, 'stage_external_sources succeeded, but replaced nothing.', fix);
        return after;
    }
    async verify(tables) {
        const after = await inspectTables(this.context, tables);
        await rememberTables(this.context, after);
        for (const table of after) {
            const changes = tableIn(table.facts)?.changes;
            if (!changes || !(Array.isArray(changes) || table.staging.isDelta))
                throw failed([table], `after staging, ${(0,external_tables/* wordStagingReason */.EO)(table.decision.reason)}.`, 'Check that the role can read the table and list its stage.');
        }
        return after;
    }
}

;// CONCATENATED MODULE: ./src/external-tables/step.ts



/** Compares the external tables that a job reads with their stages, and with `sync` stages the stale ones. */
class ExternalTablesStep {
    context;
    synced;
    constructor(context) {
        this.context = context;
    }
    async inspect(graph, facts) {
        const inspected = await inspectTables(this.context, tablesOf(graph));
        const { mode } = this.context;
        const isReported = mode !== 'off' && inspected.length > 0;
        const warnings = inspected.flatMap((each) => stagingWarnings(each, each.facts, each.staged, mode === 'sync'));
        return {
            facts: this.withRegisteredFiles(graph, facts, inspected),
            externalTables: isReported ? inspected.map((each) => this.decisionOn(each)) : undefined,
            warnings: isReported ? [...warnings, ...(this.synced?.warnings ?? [])] : [],
            remember: () => rememberTables(this.context, inspected),
            work: this.workOn(inspected.filter(isStale)),
        };
    }
    /** Once only: files may keep arriving. */
    workOn(stale) {
        const reader = this.context.mode === 'sync' && stale.length > 0 && !this.synced && this.context.reader();
        if (!reader)
            return undefined;
        return {
            keys: [...new Set(stale.flatMap((table) => [table.relation.key, ...table.inputKeys]))],
            names: stale.map(({ name }) => name),
            run: async (signal) => {
                this.synced = await new Sync(this.context, reader, signal).run(stale);
            },
        };
    }
    isPending(table) {
        return this.context.mode === 'sync' && this.context.dryRun && isStale(table);
    }
    decisionOn(table) {
        if (this.isPending(table))
            return { ...table.decision, status: 'pending' };
        return (!isStale(table) && this.synced?.done.get(table.id)) || table.decision;
    }
    /** Versions each table by its registered files. */
    withRegisteredFiles(graph, facts, inspected) {
        if (inspected.length === 0)
            return facts;
        const readings = new Map(facts.readings);
        for (const each of inspected) {
            for (const key of each.inputKeys) {
                const ofQuery = graph.externals.get(key)?.query ? readings.get(key) : undefined;
                const reading = readingOfFiles(each.facts, ofQuery);
                if (reading)
                    readings.set(key, this.isPending(each) ? { ...reading, data: 'after staging' } : reading);
            }
        }
        return { ...facts, readings };
    }
}

// EXTERNAL MODULE: ./src/job/project-source.ts
var project_source = __webpack_require__(55778);
;// CONCATENATED MODULE: ./src/job/run-context.ts






/** Gives the run loop the job's real parts. */
async function runContextOf(job, source = (0,project_source/* projectSourceOf */.S)(job)) {
    const { store, state, claimTtlMs } = await job.state();
    return {
        ...warehouseContextOf(job, store),
        state,
        source,
        claimTtlMs: job.options.claimTtlMs ?? claimTtlMs,
    };
}
/** Without a store, external tables are not compared. */
function warehouseContextOf(job, store) {
    const { options, host, environment, adapter, profile, setup } = job;
    return {
        environment,
        options,
        host,
        clock: clock/* SYSTEM_CLOCK */.V,
        warehouse: () => job.warehouse(),
        databaseKey: job.hasSingleWriter ? (0,keys/* databaseFileKey */.ZI)(adapter.type) : undefined,
        absentDatabase: () => profile.rendered ? adapter.absentDatabase?.(profile.target, setup.workDir) : undefined,
        preBuild: store && adapter.stagesExternalTables ? externalTablesStep(job, store) : undefined,
    };
}
function externalTablesStep(job, store) {
    const { externalTables, deferTo, dryRun } = job.options;
    return new ExternalTablesStep({
        // A pull request that defers reads production's sources, and must not stage them from its own YAML.
        mode: externalTables === 'sync' && deferTo !== undefined ? 'check' : externalTables,
        dryRun,
        log: job.host.log,
        remembered: stagedDocument(store, job.environment),
        reader: () => job.warehouse().externalTables,
        async recreate(names, signal) {
            await job.refreshCredentials();
            return (0,operation/* recreateSources */.EM)(job.setup, names, signal);
        },
    });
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

/***/ 67978:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IP: () => (/* binding */ idsToBuild),
/* harmony export */   OJ: () => (/* binding */ hasWork),
/* harmony export */   hS: () => (/* binding */ counted)
/* harmony export */ });
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11852);

function hasWork(plan) {
    return (plan.decisions.some((decision) => decision.action === 'build') ||
        (plan.externalTables ?? []).some(({ status }) => status === 'pending'));
}
/** The models, seeds and snapshots with that action. */
function counted(plan, action) {
    return plan.decisions.filter((decision) => decision.action === action && (0,_project_js__WEBPACK_IMPORTED_MODULE_0__/* .isCounted */ .he)(decision));
}
function idsToBuild({ decisions }) {
    return new Set(decisions.flatMap(({ id, action }) => (action === 'build' ? [id] : [])));
}


/***/ }),

/***/ 32478:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A0: () => (/* binding */ normalizeTemplate)
});

// UNUSED EXPORTS: jinjaTokens, parseTemplate

// EXTERNAL MODULE: ./src/parse/jinja/parser.ts
var parser = __webpack_require__(1357);
// EXTERNAL MODULE: ./src/common/text.ts
var common_text = __webpack_require__(62450);
;// CONCATENATED MODULE: ./src/parse/jinja/tags.ts


const BLOCKS = (0,common_text/* wordSet */.dD)('if for macro call filter block with test materialization docs snapshot');
const SILENT = (0,common_text/* wordSet */.dD)('set do import from');
const SEPARATES = /^[\s(),;]?$/;
/** The text and tags of a template, without its top-level `config(...)` calls. */
function templatePieces(segments) {
    const pieces = [];
    let depth = 0;
    for (const { kind, text } of segments) {
        const tag = kind === 'text' ? undefined : toTag(kind === 'statement', (0,parser/* jinjaTokens */.B)(text));
        if (tag && !/^(?:end)?snapshot$/.test(tag.tokens[0] ?? ''))
            depth += depthChange(tag);
        if (!tag || depth !== 0 || !isConfigCall(tag))
            pieces.push(tag ?? text);
    }
    loosen(pieces, 'opens', 'looseAfter', (text) => text.slice(-1));
    loosen(pieces.toReversed(), 'closes', 'looseBefore', (text) => text.charAt(0));
    return pieces;
}
function depthChange({ role }) {
    return role === 'opens' ? 1 : role === 'closes' ? -1 : 0;
}
function toTag(isStatement, tokens) {
    return {
        isStatement,
        tokens,
        role: isStatement ? roleOf(tokens) : 'alone',
        looseBefore: false,
        looseAfter: false,
    };
}
function roleOf(tokens) {
    const name = tokens[0] ?? '';
    if (name === 'else' || name === 'elif')
        return 'divides';
    if (name.startsWith('end'))
        return 'closes';
    const capturesText = name === 'set' && (tokens[2] === '|' || !tokens.includes('='));
    return capturesText || BLOCKS.has(name) ? 'opens' : 'alone';
}
function isConfigCall({ isStatement, tokens }) {
    if (isStatement || tokens[0] !== 'config' || tokens[1] !== '(')
        return false;
    let depth = 0;
    const close = tokens.findIndex((token) => (token === '(' && ++depth < 0) || (token === ')' && --depth === 0));
    return close === tokens.length - 1;
}
/**
 * Walks in one direction. Each branch of an `if` follows what came before the `if`; when that is a
 * separator, the branch cannot extend a word. A loop's body also follows itself, so it stays tight.
 */
function loosen(pieces, entry, side, edge) {
    const blocks = [];
    let separated = true;
    for (const piece of pieces) {
        if (typeof piece === 'string') {
            separated = SEPARATES.test(edge(piece));
            continue;
        }
        const name = piece.tokens[0] ?? '';
        if (piece.role === 'alone') {
            separated &&= piece.isStatement && SILENT.has(name);
        }
        else if (piece.role === entry) {
            const outside = separated;
            separated &&= name === 'if' || name === 'endif';
            blocks.push({ separated, allBranches: outside });
        }
        else {
            const block = piece.role === 'divides' ? blocks.at(-1) : blocks.pop();
            if (block)
                block.allBranches &&= separated;
            separated = (piece.role === 'divides' ? block?.separated : block?.allBranches) ?? false;
        }
        piece[side] = separated;
    }
}

// EXTERNAL MODULE: ./src/parse/sql/dialects.ts
var dialects = __webpack_require__(7037);
// EXTERNAL MODULE: ./src/parse/sql/scanner.ts + 1 modules
var scanner = __webpack_require__(84131);
;// CONCATENATED MODULE: ./src/parse/jinja/normal-form.ts






/** Stands in for each tag. The scanner takes it for a letter, so it joins the word that it touches. */
const SLOT = '\uE000';
const SLOTS = /\uE000/g;
const ONLY_GIVES_A_VALUE = (0,common_text/* wordSet */.dD)('ref source var env_var config');
/** A form that ignores comments, layout, Jinja's quote style and top-level `config(...)` calls. */
function normalizeTemplate(text, dialect) {
    if (text.includes(SLOT))
        return (0,common_text/* cleanText */.X5)(text);
    const pieces = templatePieces((0,parser/* parseTemplate */.Q)(text));
    const sql = pieces.map((piece) => (typeof piece === 'string' ? piece : SLOT)).join('');
    const tags = pieces.filter((piece) => typeof piece !== 'string').reverse();
    const tokens = (0,scanner/* scan */.S)(sql, (0,dialects/* rulesOf */.f)(dialect));
    if (!tokens || tokens.some((token) => hidesLiteral(token, sql)))
        return fill(sql, tags).trim();
    const output = [];
    let end = 0;
    for (const token of tokens) {
        keepFromComments(sql.slice(end, token.start), tags, output);
        output.push((token.afterBreak ? '\n' : '') + fillToken(token, tags));
        end = token.start + token.text.length;
    }
    keepFromComments(sql.slice(end), tags, output);
    return output.join(' ');
}
/** A slot must not swallow the start of a literal, as in `{% if a %}$$...$$` or `{% if a %}E'...'`. */
function hidesLiteral({ kind, text, start }, sql) {
    if (kind !== 'word' || !text.includes(SLOT))
        return false;
    return /\uE000(?:\$\w*\$|[er]')/i.test(sql.slice(start, start + text.length + 1));
}
function print({ isStatement, tokens }) {
    return isStatement ? `{% ${tokens.join(' ')} %}` : `{{ ${tokens.join(' ')} }}`;
}
/** Puts tags back in their slots, taking them off the end of `tags`. */
function fill(text, tags, printTag = print) {
    // Delimiters from a raw block must not look like tags.
    return text.replace(/\{[{%]/g, '{{ "$&" }}').replace(SLOTS, () => {
        const tag = tags.pop();
        return tag ? printTag(tag) : '';
    });
}
function fillToken({ kind, text }, tags) {
    if (kind !== 'word' && kind !== 'number')
        return fill(text, tags);
    if (!text.includes(SLOT))
        return text;
    // Printed tags hold no line breaks, so those can mark where the word falls apart.
    const padded = fill(text, tags, (tag) => `${tag.looseBefore ? '\n' : ''}${print(tag)}${tag.looseAfter ? '\n' : ''}`);
    return padded.split('\n').filter(Boolean).join(' ');
}
/** Jinja runs before SQL is read, so a tag in a SQL comment still has its effects. */
function keepFromComments(gap, tags, output) {
    if (!gap.includes(SLOT))
        return;
    let depth = 0;
    // Once the branch that opened the comment is over, what follows may be live SQL.
    let mayBeLive = false;
    for (const following of gap.split(SLOT).slice(1)) {
        const tag = tags.pop();
        if (!tag)
            return;
        mayBeLive ||= depth === 0 && (tag.role === 'divides' || tag.role === 'closes');
        depth += depthChange(tag);
        if (tag.isStatement)
            output.push(print(tag));
        else if (mayBeLive || callsMacro(tag))
            output.push(`/* ${print(tag)} */`);
        if (mayBeLive && following.trim())
            output.push(`/* ${following.trim()} */`);
    }
}
function callsMacro({ tokens }) {
    return tokens.some((token, at) => token === '(' && !ONLY_GIVES_A_VALUE.has(tokens[at - 1] ?? ''));
}


/***/ }),

/***/ 80855:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T: () => (/* binding */ analyzeSql)
});

// EXTERNAL MODULE: ./src/parse/sql/code.ts
var sql_code = __webpack_require__(92775);
// EXTERNAL MODULE: ./src/common/text.ts
var common_text = __webpack_require__(62450);
;// CONCATENATED MODULE: ./src/parse/sql/clock.ts


const CLOCK_WORDS = (0,common_text/* wordSet */.dD)(`current_date current_time current_timestamp current_datetime localtime
  localtimestamp sysdate systimestamp utc_date utc_time utc_timestamp`);
const CLOCK_FUNCTIONS = (0,common_text/* wordSet */.dD)(`now now64 today yesterday ago getdate getutcdate sysdatetime sysutcdatetime
  sysdatetimeoffset curdate curtime clock_timestamp statement_timestamp transaction_timestamp timeofday
  get_current_time get_current_timestamp current_localtime current_localtimestamp`);
const DATE_TYPE = /^(?:to_)?(?:date|datetime|time|timetz|timestamp\w*)$/;
const RELATIVE_DATE = /^e?'\s*(?:now|today|tomorrow|yesterday)(?:\s[\d\s:.]*)?'$/i;
const ORDERINGS = (0,common_text/* wordSet */.dD)('< <= > >= between');
function readsClock(code) {
    return code.tokens.some(({ kind, text }, at) => kind === 'word'
        ? isClockWord(code, at)
        : kind === 'string' && RELATIVE_DATE.test(text) && isUsedAsDate(code, at));
}
function isClockWord(code, at) {
    const word = code.key(at);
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
        if ((0,sql_code/* isOpener */.oK)(code.key(at)))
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

// EXTERNAL MODULE: ./src/parse/sql/normal-form.ts
var normal_form = __webpack_require__(26092);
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
                if (last.block !== block && last.horizon <= block.start)
                    this.paths.add(last.at);
                candidates.pop();
            }
        }
    }
    has(at) {
        return this.paths.has(at);
    }
}

// EXTERNAL MODULE: ./src/parse/sql/names.ts
var names = __webpack_require__(98868);
;// CONCATENATED MODULE: ./src/parse/sql/reads/ctes.ts

/** Reads `name [(columns)] as [[not] materialized] (`. */
function readCte(code, start, recursive) {
    const name = (0,names/* readName */.M)(code, start);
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

;// CONCATENATED MODULE: ./src/parse/sql/reads/from-item.ts


/** Table functions whose rows come from their arguments alone. */
const PURE_FUNCTIONS = (0,common_text/* wordSet */.dD)(`unnest generate_series generate_subscripts range sequence numbers repeat
  repeat_row flatten generator split_to_table strtok_split_to_table string_split string_to_table
  regexp_split_to_table regexp_matches explode explode_outer posexplode posexplode_outer inline inline_outer
  stack json_tuple variant_explode variant_explode_outer json_table xmltable openjson json_tree json_each
  json_each_text jsonb_each jsonb_each_text json_array_elements json_array_elements_text jsonb_array_elements
  jsonb_array_elements_text json_object_keys jsonb_object_keys json_to_record json_to_recordset
  jsonb_to_record jsonb_to_recordset json_populate_record json_populate_recordset jsonb_populate_record
  jsonb_populate_recordset jsonb_path_query`);
const FILE_READERS = (0,common_text/* wordSet */.dD)(`read_csv read_csv_auto read_parquet parquet_scan read_json read_json_auto
  read_json_objects read_json_objects_auto read_ndjson read_ndjson_auto read_ndjson_objects read_text
  read_blob read_xlsx read_avro st_read glob`);
const FILE_NAME = /\.(?:csv|tsv|parquet|json|jsonl|ndjson|xlsx)(?:\.gz|\.zst)?"$/i;
const PATH_FORMATS = (0,common_text/* wordSet */.dD)('parquet csv json orc avro text delta binaryfile');
const CONSTANT_WORDS = (0,common_text/* wordSet */.dD)('true false null array');
const CONSTANT_SYMBOLS = (0,common_text/* wordSet */.dD)(', [ ] { } = := => : - ||');
const NAMES_AN_OPTION = (0,common_text/* wordSet */.dD)('= := => :');
function readFromItem(code, at) {
    const { fileReads, wildcardTables, formatPaths } = code.rules;
    if (fileReads && isFileName(code, at))
        return { kind: 'file', end: at + 1 };
    const name = (0,names/* readName */.M)(code, at);
    if (!name)
        return { kind: 'opaque', end: at + 1 };
    if (code.key(name.end) === '(' && !hasTableHint(code, name.end))
        return readCall(code, at, name.end);
    if (wildcardTables) {
        const end = code.skip(name.end, '*');
        if (end > name.end || name.parts.at(-1)?.endsWith('*'))
            return { kind: 'opaque', end };
    }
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

;// CONCATENATED MODULE: ./src/parse/sql/reads/keywords.ts

const FROM_IS_AN_ARGUMENT = (0,common_text/* wordSet */.dD)('extract substring substr trim overlay position date_part');
const AFTER_FROM_FIRST = (0,common_text/* wordSet */.dD)('over ignore respect');
const BEFORE_A_QUERY = (0,common_text/* wordSet */.dD)('( ) ; , => as union intersect except all distinct');
const NOT_A_NAME = (0,common_text/* wordSet */.dD)('select with from where values as null true false');
const AFTER_A_FROM_ITEM = (0,common_text/* wordSet */.dD)(`join inner left right full cross natural on using group order having
  qualify window limit union intersect except for tablesample pivot unpivot`);
/** `bracket` is the index of the bracket around the word, or -1. */
function isFromClause(code, at, bracket) {
    const before = code.key(at - 1);
    const after = code.key(at + 1);
    if (FROM_IS_AN_ARGUMENT.has(code.key(bracket - 1)) && code.key(bracket + 1) !== 'select')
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
    ctes = new CteScope();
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
        return { ...this.reads, items: this.reads.items.filter(({ at }) => !this.arrayPaths.has(at)) };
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
            frame.expectsItem = frame.list === 'from' || (frame.list === 'values' && mayBeName(code, at + 1));
            if (frame.expectsItem)
                frame.list = 'from';
        }
        else if (KEYWORDS.has(key) && !code.isField(at))
            this.keyword(key, at);
        return at + 1;
    }
    startsQuery(at) {
        const key = this.code.key(at);
        return STARTS_A_QUERY.has(key) || (SHORTHANDS.has(key) && isShorthandQuery(this.code, at));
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
        else if (key === 'from' && isFromClause(code, at, frame.bracket)) {
            frame.verb ||= key;
            frame.sawFrom = true;
            if (code.key(at - 1) !== 'delete')
                this.expectList();
        }
        else if (key === 'join' || key === 'straight_join' || key === 'apply') {
            if (frame.sawFrom && isJoin(code, at))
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
        else if (SHORTHANDS.has(key) && isShorthandQuery(code, at)) {
            this.reads.hasImplicitStar = true;
            frame.list = 'other';
            frame.expectsItem = frame.sawFrom = true;
        }
        if (endsFromList(code, at))
            frame.list = 'other';
    }
    item(at) {
        const { code, frame } = this;
        const prefix = fromItemPrefix(code, at);
        if (prefix > 0)
            return at + prefix;
        frame.expectsItem = false;
        const item = readFromItem(code, at);
        if (item.kind !== 'relation') {
            this.reads.items.push({ ...item, at });
            this.noteAlias(item.end);
            // A function's arguments may hold queries.
            return (0,names/* readName */.M)(code, at)?.end ?? at + 1;
        }
        const first = localName(code, item.parts[0] ?? '');
        if (item.parts.length > 1 || !this.ctes.has(first))
            this.reads.items.push({ ...item, at });
        if (code.rules.arrayPaths && item.parts.length > 1 && !code.text(at).includes('.')) {
            this.arrayPaths.consider(first, { at, block: frame.block, horizon: frame.horizon });
        }
        this.noteAlias(item.end, code.rules.implicitAliases ? item.parts.at(-1) : undefined);
        return item.end;
    }
    noteAlias(start, implicit) {
        const { code, frame } = this;
        if (!code.rules.arrayPaths)
            return;
        const at = code.skip(start, 'as');
        const alias = (isAlias(code, at) ? (0,names/* readName */.M)(code, at)?.parts[0] : undefined) ?? implicit;
        if (alias)
            (frame.block.aliases ??= new Set()).add(localName(code, alias));
    }
    open(at) {
        const parent = this.frame;
        this.outer.push(parent);
        this.frame = this.newFrame(at, parent.block, parent.expectsItem ? at : parent.horizon);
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
    newFrame(bracket, block, horizon) {
        const cte = this.cteBodies.get(bracket);
        const outerCtes = this.ctes.size;
        return {
            bracket,
            list: 'other',
            expectsItem: false,
            sawFrom: false,
            verb: '',
            block,
            horizon,
            outerCtes,
            cte,
        };
    }
    expectList() {
        this.frame.list = 'from';
        this.frame.expectsItem = this.frame.sawFrom = true;
    }
    expectCte(at, recursive) {
        const cte = readCte(this.code, at, recursive);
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

// EXTERNAL MODULE: ./src/parse/sql/dialects.ts
var dialects = __webpack_require__(7037);
// EXTERNAL MODULE: ./src/parse/sql/scanner.ts + 1 modules
var scanner = __webpack_require__(84131);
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
/** The right side settles `top 5 * from` and `distinct on (a) * from`. */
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
        return { normal: source, relations: [], files: [], opaque, readsClock: false, selectsStar: false };
    }
    const code = new sql_code/* Code */.Cy(source, tokens, rules);
    const { items, hasImplicitStar } = findReads(code);
    const relations = new Map();
    const files = new Set();
    const opaque = new Set();
    for (const item of items) {
        const text = code.slice(item.at, item.end - 1);
        if (item.kind === 'file')
            files.add(text);
        else if (item.kind === 'opaque')
            opaque.add((0,common_text/* excerpt */.Kb)(text));
        else if (item.kind === 'relation') {
            const key = item.parts.join('\0');
            if (!relations.has(key))
                relations.set(key, { parts: item.parts, sql: text });
        }
    }
    return {
        normal: (0,normal_form/* joinTokens */.nS)(tokens),
        relations: [...relations.values()],
        files: [...files],
        opaque: [...opaque],
        readsClock: readsClock(code),
        selectsStar: hasImplicitStar || hasStar(code),
    };
}


/***/ }),

/***/ 92775:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cy: () => (/* binding */ Code),
/* harmony export */   L_: () => (/* binding */ isCloser),
/* harmony export */   oK: () => (/* binding */ isOpener)
/* harmony export */ });
/** Scanned SQL without its hints, for looking around by index. Any index is safe to ask about. */
class Code {
    source;
    rules;
    tokens;
    keys;
    closers;
    constructor(source, tokens, rules) {
        this.source = source;
        this.rules = rules;
        this.tokens = tokens.filter((token) => token.kind !== 'hint');
        this.keys = this.tokens.map(({ kind, text }) => kind === 'word' ? text.toLowerCase() : kind === 'symbol' ? text : '');
        this.closers = new Array(this.length).fill(this.length);
        const open = [];
        this.keys.forEach((key, at) => {
            if (isOpener(key))
                open.push(at);
            else if (isCloser(key) && open.length > 0)
                this.closers[open.pop() ?? 0] = at;
        });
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
        return this.tokens[at]?.kind;
    }
    text(at) {
        return this.tokens[at]?.text ?? '';
    }
    /** The index of the bracket that closes the one at `at`; the length if none does. */
    closer(at) {
        return this.closers[at] ?? this.length;
    }
    /** The index after `words` if they stand at `at`; otherwise `at`. */
    skip(at, ...words) {
        return words.every((word, offset) => this.key(at + offset) === word) ? at + words.length : at;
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
function isOpener(key) {
    return key === '(' || key === '[' || key === '{';
}
function isCloser(key) {
    return key === ')' || key === ']' || key === '}';
}


/***/ }),

/***/ 98868:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ readName),
/* harmony export */   W: () => (/* binding */ splitName)
/* harmony export */ });
/* harmony import */ var _code_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92775);
/* harmony import */ var _dialects_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7037);
/* harmony import */ var _scanner_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84131);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62450);




/** The parts of a dotted name as the warehouse stores them; undefined if the text is anything more. */
function splitName(text, dialect) {
    const source = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .cleanText */ .X5)(text);
    const rules = (0,_dialects_js__WEBPACK_IMPORTED_MODULE_0__/* .rulesOf */ .f)(dialect);
    const code = new _code_js__WEBPACK_IMPORTED_MODULE_3__/* .Code */ .Cy(source, (0,_scanner_js__WEBPACK_IMPORTED_MODULE_1__/* .scan */ .S)(source, rules) ?? [], rules);
    const name = readName(code, 0);
    return name?.end === code.length ? name.parts : undefined;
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
            for (const part of dotsInQuotedNames ? name.split('.') : [name])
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
    return '"`['.includes(quote) ? text.slice(1, -1).replaceAll(quote + quote, quote) : undefined;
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

/***/ 18836:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ ownVersion),
/* harmony export */   s: () => (/* binding */ fingerprintChanges)
/* harmony export */ });
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96941);

/** Config that steers how new rows arrive, not what the old ones hold. */
const LOADING_KEYS = new Set(['on_schema_change', 'on_configuration_change', 'lookback', 'full_refresh']);
function changedKeys(before, after) {
    return [...new Set([...Object.keys(before), ...Object.keys(after)])].filter((key) => before[key] !== after[key]);
}
function compiledPart(node, sameTemplate) {
    if (node.type === 'seed')
        return 'seed';
    if (node.type === 'unit_test')
        return 'unit-test';
    if (node.language === 'python')
        return 'python';
    return sameTemplate && node.traits.introspects ? 'introspected-sql' : 'sql';
}
function fingerprintChanges(node, before, after) {
    const reasons = [];
    if (before.code !== after.code) {
        const detail = compiledPart(node, before.template === after.template);
        reasons.push({ code: 'code-changed', detail, before: before.code, after: after.code });
    }
    for (const part of changedKeys(before.hidden, after.hidden))
        reasons.push({
            code: 'code-changed',
            detail: 'hidden',
            part,
            before: before.hidden[part],
            after: after.hidden[part],
        });
    for (const key of changedKeys(before.config, after.config))
        reasons.push({ code: 'config-changed', key, before: before.config[key], after: after.config[key] });
    return reasons;
}
/** The node's own share of the `logic` and `shape` of its version. */
function ownVersion(node, fingerprint, { cosmeticConfig }) {
    const { code, template, hidden } = fingerprint;
    const config = Object.entries(fingerprint.config)
        .filter(([key]) => !cosmeticConfig.includes(key))
        .sort();
    // A seed's file and a query's result are data: they call for a build, never for a full refresh.
    const definition = node.type === 'seed' ? '' : node.traits.queriesData ? template : code;
    const defining = config.filter(([key]) => !LOADING_KEYS.has(key));
    return { logic: (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(definition, hidden.branches, defining), shape: (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(code, hidden, config) };
}


/***/ }),

/***/ 93600:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ decide)
});

// EXTERNAL MODULE: ./src/common/graph.ts
var common_graph = __webpack_require__(49809);
// EXTERNAL MODULE: ./src/model/project.ts
var project = __webpack_require__(11852);
// EXTERNAL MODULE: ./src/model/trace.ts
var model_trace = __webpack_require__(5136);
;// CONCATENATED MODULE: ./src/planner/dropped-views.ts

/** Some warehouses drop the views on a relation when dbt replaces it. This follows which ones a plan drops. */
class DroppedViews {
    graph;
    facts;
    /** By key: the node whose build drops it. */
    droppedBy = new Map();
    boundViews;
    constructor(graph, facts) {
        this.graph = graph;
        this.facts = facts;
        const views = graph.project.nodes.filter((node) => {
            const wasLookedUp = graph.keys.has(node.key) && !facts.unreadable.has(node.key);
            const kind = (wasLookedUp ? facts.entries : graph.traces).get(node.key)?.kind;
            return node.traits.cascades && (kind === 'view' || kind === 'materialized view');
        });
        this.boundViews = (0,common_graph/* groupBy */.$z)(views, (view) => graph.mayRead(view, facts));
    }
    noteBuild(node, fullRefresh) {
        const { cascades } = node.traits;
        const kind = this.facts.entries.get(node.key)?.kind;
        const changesKind = kind !== undefined && node.kind !== undefined && kind !== node.kind;
        if (!cascades || !(cascades === 'always' || fullRefresh || changesKind))
            return;
        const readers = (of) => (this.boundViews.get(of.key) ?? []).filter((view) => !this.droppedBy.has(view.key));
        for (const view of (0,common_graph/* reachable */.Gq)(readers(node), readers))
            this.droppedBy.set(view.key, node);
    }
    isDropped(node) {
        return this.droppedBy.has(node.key);
    }
    dropReasons(node) {
        const parent = this.droppedBy.get(node.key);
        return parent ? [{ code: 'missing', detail: 'dropped', input: this.graph.label(parent.key) }] : [];
    }
    droppedOutOfScope() {
        return [...this.droppedBy].flatMap(([key, parent]) => {
            const view = this.graph.nodes.get(key);
            if (!view || this.graph.inScope(view))
                return [];
            return [{ code: 'dropped-out-of-scope', id: view.id, name: view.name, parent: parent.name }];
        });
    }
}

// EXTERNAL MODULE: ./src/planner/fingerprint.ts
var planner_fingerprint = __webpack_require__(18836);
;// CONCATENATED MODULE: ./src/planner/policy.ts

/** What keeps a node with only soft reasons from being built now. `fresh` has the inputs with new data. */
function holdOf({ node, trace, graph, now }, fresh) {
    const hold = { reasons: [], waitingFor: [] };
    const { buildAfterMs, updatesOn } = node.policy;
    if (buildAfterMs && now < trace.builtAt + buildAfterMs) {
        hold.dueAt = trace.builtAt + buildAfterMs;
        hold.reasons.push({ code: 'not-due', dueAt: hold.dueAt });
    }
    if (updatesOn === 'all') {
        const directInputs = (0,common_graph/* groupBy */.$z)(node.inputs, (input) => [input.via ?? input.key]).values();
        const idle = [...directInputs].filter((group) => !group.some(({ key }) => fresh.has(key)));
        hold.waitingFor = idle.flat().map(({ key }) => key);
        if (idle.length > 0)
            hold.reasons.push({ code: 'waiting-for-all', inputs: hold.waitingFor.map((key) => graph.label(key)) });
    }
    return hold;
}

// EXTERNAL MODULE: ./src/planner/clock.ts
var clock = __webpack_require__(45510);
;// CONCATENATED MODULE: ./src/planner/rules.ts




function historyReasons({ node, trace, now }) {
    const reasons = [];
    const { status, builtAt } = trace;
    if (status !== 'success' && status !== 'warn')
        reasons.push({
            code: 'last-build-failed',
            detail: (0,project/* isTest */.Nu)(node) && status === 'failed' ? 'failed-test' : status,
        });
    if (node.policy.maxAgeMs !== undefined && now - builtAt >= node.policy.maxAgeMs)
        reasons.push({ code: 'max-age', builtAt, now });
    return reasons;
}
function relationReasons({ node, trace, facts }) {
    // A build that did not finish explains whatever became of the relation.
    if (!node.relation || !(0,model_trace/* succeeded */.gq)(trace))
        return [];
    const { key, sql: relation } = node.relation;
    const doubt = facts.unreadable.get(key);
    if (doubt)
        return [{ code: 'unknown', detail: 'existence', doubt }];
    const entry = facts.entries.get(key);
    if (!entry)
        return [{ code: 'missing', detail: 'absent', relation }];
    if (trace.kind && entry.kind !== trace.kind)
        return [{ code: 'missing', detail: 'other-kind', relation, before: trace.kind, after: entry.kind }];
    if (!trace.stamp)
        return [{ code: 'unknown', detail: 'no-stamp', relation }];
    if (entry.stamp === trace.stamp.hash)
        return [];
    return [{ code: 'modified-outside', relation, before: trace.stamp.hash, after: entry.stamp }];
}
function parentReasons({ trace, inputs, graph }) {
    const reasons = [];
    for (const [key, { version }] of inputs) {
        const consumed = trace.consumed[key];
        const part = consumed?.logic === version.logic ? 'shape' : 'logic';
        if (consumed?.[part] === version[part])
            continue;
        const change = graph.nodes.has(key) ? 'code' : 'columns';
        reasons.push({
            code: 'parent-changed',
            detail: !consumed ? 'added' : consumed[part] ? change : 'unknown-version',
            input: graph.label(key),
            before: consumed?.[part] || undefined,
            after: version[part] || version.shape,
        });
    }
    return reasons;
}
/** A view follows its input's rows by itself, but `select *` fixes its columns when it is built. */
function caresForData({ traits }, input) {
    return Boolean(traits.holdsData ||
        traits.queriesData ||
        ((traits.selectsStar || traits.introspects) && (input.reshapes || input.unknown)));
}
/** By input key: why that input counts as having new data. */
function dataReasons({ node, trace, inputs, graph }) {
    const reasons = new Map();
    for (const [key, input] of inputs) {
        if (!caresForData(node, input))
            continue;
        const [before, after] = [trace.consumed[key]?.data, input.version.data];
        if (input.unknown) {
            const { key: cause, doubt } = input.unknown;
            reasons.set(key, { code: 'unknown', detail: 'input', input: graph.label(cause), doubt });
        }
        else if (before !== undefined && before !== after) {
            reasons.set(key, { code: 'new-data', input: graph.label(key), before: before || undefined, after });
        }
    }
    return reasons;
}
function clockReasons({ node, trace, inputs, graph, facts, now }) {
    const { traits, policy } = node;
    if (policy.clock === 'ignore' || !(traits.holdsData || traits.clockAtBuild))
        return [];
    const above = traits.holdsData ? [...inputs].filter(([, input]) => input.clock) : [];
    const readsItself = traits.clockInSql || traits.clockAtBuild;
    const grain = policy.clock ?? (0,clock/* finestGrain */.z)([readsItself ? 'day' : undefined, ...above.map(([, input]) => input.clock)]);
    if (!grain)
        return [];
    const inWarehouse = traits.clockInSql || above.length > 0 || !traits.clockAtBuild;
    const clockViews = (0,common_graph/* reachable */.Gq)(above.map(([key]) => key), (key) => (graph.nodes.get(key)?.traits.holdsData ? [] : graph.inputsOf(key)));
    const named = [node.key, ...clockViews].flatMap((key) => graph.nodes.get(key)?.zones ?? []);
    const zones = [...(inWarehouse ? [facts.timeZone] : []), ...named, ...(traits.clockAtBuild ? ['UTC'] : [])];
    const turned = zones
        .map((zone) => ({ before: (0,clock/* periodOf */.j)(trace.builtAt, grain, zone), after: (0,clock/* periodOf */.j)(now, grain, zone) }))
        .find(({ before, after }) => before !== after);
    if (!turned)
        return [];
    const view = !readsItself && above[0] ? graph.label(above[0][0]) : undefined;
    return [{ code: 'clock-moved', grain, input: view, ...turned }];
}

// EXTERNAL MODULE: ./src/planner/versions.ts
var versions = __webpack_require__(30171);
// EXTERNAL MODULE: ./src/planner/warnings.ts
var warnings = __webpack_require__(99779);
;// CONCATENATED MODULE: ./src/planner/planner.ts









/** Decides build or reuse for every selected node, parents first. */
function decide(graph, facts, options) {
    return new Planner(graph, facts, options).run();
}
class Planner {
    graph;
    facts;
    options;
    versions;
    droppedViews;
    failedTests;
    warnings = [];
    beneath = new Map();
    constructor(graph, facts, options) {
        this.graph = graph;
        this.facts = facts;
        this.options = options;
        this.versions = new versions/* Versions */.u(graph, facts);
        this.droppedViews = new DroppedViews(graph, facts);
        const failed = graph.project.nodes.filter((node) => node.type === 'test' && graph.traces.get(node.key)?.status === 'failed');
        this.failedTests = (0,common_graph/* groupBy */.$z)(failed, (test) => test.checks ?? []);
    }
    run() {
        const decisions = [];
        for (const node of this.graph.order) {
            if (this.graph.inScope(node))
                decisions.push(this.decideNode(node));
            else
                this.keep(node);
        }
        const warnings = [...this.warnings, ...this.droppedViews.droppedOutOfScope()];
        return { decisions, warnings, beneath: this.beneath };
    }
    decideNode(node) {
        const { id, name, type } = node;
        const trace = this.graph.traces.get(node.key);
        const inputs = this.versions.of(node.inputs.map(({ key }) => key), trace);
        const fingerprint = this.comparableFingerprint(node, trace);
        const decision = { id, name, type, action: 'build', reasons: [], seconds: trace?.seconds };
        if (trace) {
            const { graph, facts, options } = this;
            this.weigh(decision, { node, trace, inputs, graph, facts, now: options.now }, fingerprint);
        }
        else {
            const detail = (0,project/* isTest */.Nu)(node) ? 'no-test-run' : 'no-build';
            decision.reasons = [{ code: 'never-built', detail }, ...this.unconditionalReasons(node)];
        }
        if (decision.action === 'build')
            this.predictBuild(decision, node, fingerprint, inputs);
        else
            this.keep(node);
        return decision;
    }
    keep(node) {
        const { graph, facts, options } = this;
        const trace = graph.traces.get(node.key);
        this.versions.keep(node);
        if (!trace || !(0,model_trace/* passesThrough */.$t)(trace.kind))
            return;
        const inputs = this.versions.of(Object.keys(trace.consumed), trace);
        const asTable = {
            node: { ...node, traits: { holdsData: true } },
            trace,
            inputs,
            graph,
            facts,
            now: options.now,
        };
        this.beneath.set(node.id, [...parentReasons(asTable), ...dataReasons(asTable).values()]);
    }
    weigh(decision, at, fingerprint) {
        const { node, trace } = at;
        const ofRelation = relationReasons(at);
        for (const reason of ofRelation) {
            if (reason.code === 'missing' || reason.code === 'modified-outside')
                this.warnings.push({ code: reason.code, id: node.id, detail: 'relation', reason });
        }
        const hard = [
            ...(0,planner_fingerprint/* fingerprintChanges */.s)(node, trace.fingerprint, fingerprint),
            ...parentReasons(at),
            ...ofRelation,
            ...this.droppedViews.dropReasons(node),
            ...historyReasons(at),
            ...this.testReasons(node, trace),
            ...this.unconditionalReasons(node),
        ];
        const fresh = dataReasons(at);
        const soft = [...fresh.values(), ...clockReasons(at)];
        decision.reasons = [...hard, ...soft];
        if (hard.length > 0)
            return;
        if (soft.length === 0) {
            decision.action = 'reuse';
            decision.reasons = [{ code: 'up-to-date' }];
            if ((0,project/* isTest */.Nu)(node))
                decision.lastResult = trace.status === 'warn' ? 'warn' : 'pass';
            return;
        }
        const hold = holdOf(at, fresh);
        if (hold.reasons.length === 0)
            return;
        decision.action = 'reuse';
        decision.reasons = [...hold.reasons, ...soft];
        if (hold.dueAt !== undefined)
            decision.dueAt = new Date(hold.dueAt).toISOString();
        this.warnings.push(...(0,warnings/* heldForever */.D7)(this.graph, node, hold.waitingFor));
    }
    unconditionalReasons(node) {
        const reasons = [];
        if (this.options.fullRefresh === true)
            reasons.push({ code: 'forced', by: 'full-refresh' });
        if (!this.options.reuse)
            reasons.push({ code: 'forced', by: 'job' });
        if (node.policy.reuse === false)
            reasons.push({ code: 'forced', by: 'meta' });
        if (node.doubt)
            reasons.push({ code: 'unknown', detail: 'own-code', doubt: node.doubt });
        return reasons;
    }
    /** A job that leaves the failed test out rebuilds the node once, not on every run. */
    testReasons(node, trace) {
        return (this.failedTests.get(node.key) ?? [])
            .filter((test) => this.graph.inScope(test) || (this.graph.traces.get(test.key)?.builtAt ?? 0) >= trace.builtAt)
            .map((test) => ({ code: 'test-failed', test: this.graph.label(test.key) }));
    }
    /**
     * Traces hold the code as it compiles once the relation exists. Where today's code is not of that
     * sort, the template says whether it changed.
     */
    comparableFingerprint(node, trace) {
        const { fingerprint, traits, relation } = node;
        const isTable = relation && this.facts.entries.get(relation.key)?.kind === 'table';
        const isSettled = isTable && (trace?.fingerprint.code !== undefined || traits.introspects);
        const comparable = fingerprint.code !== undefined && (!traits.dependsOnOwnExistence || isSettled);
        const unchanged = trace?.fingerprint.template === fingerprint.template;
        return !comparable && unchanged ? { ...fingerprint, code: trace.fingerprint.code } : fingerprint;
    }
    predictBuild(decision, node, fingerprint, inputs) {
        const { traits } = node;
        const trace = this.graph.traces.get(node.key);
        const entry = node.relation && this.facts.entries.get(node.relation.key);
        const survives = trace && entry && !(0,model_trace/* passesThrough */.$t)(entry.kind) && !this.droppedViews.isDropped(node);
        const outdated = survives && this.outdatesRows(node, trace, fingerprint, inputs);
        const redefined = survives && traits.keepsDefinition && fingerprint.code !== trace.fingerprint.code;
        const { fullRefresh } = this.options;
        const warned = { id: node.id, name: node.name, refreshable: traits.refreshable === true };
        if (traits.refreshable &&
            (fullRefresh === true || (fullRefresh === 'changed' && (outdated || redefined)))) {
            decision.fullRefresh = true;
        }
        else if (outdated) {
            this.warnings.push({ code: 'old-rows', ...warned });
        }
        else if (redefined) {
            this.warnings.push({ code: 'old-definition', ...warned, kind: node.kind });
            fingerprint = { ...fingerprint, code: trace.fingerprint.code };
        }
        this.droppedViews.noteBuild(node, decision.fullRefresh === true);
        this.versions.settle(node, this.versions.traceOfBuild(node, fingerprint, inputs, 'planned', this.options.now));
    }
    outdatesRows(node, trace, fingerprint, inputs) {
        if (!node.traits.keepsRows)
            return false;
        const logicOf = (each) => (0,planner_fingerprint/* ownVersion */.X)(node, each, this.graph.project).logic;
        if (logicOf(fingerprint) !== logicOf(trace.fingerprint))
            return true;
        return [...inputs].some(([key, { version }]) => {
            const consumed = trace.consumed[key]?.logic;
            return consumed && consumed !== version.logic;
        });
    }
}


/***/ }),

/***/ 35951:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ tracesAfter)
/* harmony export */ });
/* harmony import */ var _model_project_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11852);
/* harmony import */ var _model_trace_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5136);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30171);



/** The new traces of the nodes that dbt ran, or should have run. */
function tracesAfter(run) {
    const { graph } = run;
    const versions = new _versions_js__WEBPACK_IMPORTED_MODULE_1__/* .Versions */ .u(graph, run.facts);
    const written = new Map();
    for (const node of graph.order) {
        const outcome = graph.inScope(node) ? run.outcomes.get(node.id) : undefined;
        const earlier = graph.traces.get(node.key);
        if (outcome?.status === 'skipped' || (!outcome && !run.planned.has(node.id))) {
            versions.keep(node);
        }
        else if (!outcome) {
            if (earlier)
                written.set(node.key, (0,_model_trace_js__WEBPACK_IMPORTED_MODULE_0__/* .unreported */ .B8)(earlier));
            versions.markUnknown(node);
        }
        else {
            const trace = traceOfOutcome(run, versions, node, outcome, outcome.status);
            written.set(node.key, trace);
            if ((0,_model_trace_js__WEBPACK_IMPORTED_MODULE_0__/* .succeeded */ .gq)(trace))
                versions.settle(node, trace, outcome.finishedAt);
            else
                versions.markUnknown(node);
        }
    }
    return written;
}
function traceOfOutcome(run, versions, node, outcome, status) {
    const earlier = run.graph.traces.get(node.key);
    if (earlier && !(0,_model_project_js__WEBPACK_IMPORTED_MODULE_2__/* .isTest */ .Nu)(node) && (status === 'failed' || status === 'unreported'))
        return { ...earlier, status };
    const before = node.relation && run.facts.entries.get(node.relation.key);
    const after = node.relation && run.after.entries.get(node.relation.key);
    const keptDefinition = node.traits.keepsDefinition && earlier && before && (!after || before.stamp === after.stamp);
    const code = keptDefinition
        ? earlier.fingerprint.code
        : outcome.code === null
            ? undefined
            : (outcome.code ?? node.fingerprint.code);
    const inputs = readInTime(versions.of(node.inputs.map(({ key }) => key), earlier), outcome);
    const trace = versions.traceOfBuild(node, { ...node.fingerprint, code }, inputs, outcome.buildId, run.plannedAt);
    return {
        ...trace,
        status,
        seconds: outcome.seconds,
        kind: after?.kind ?? trace.kind,
        stamp: after && { reader: run.after.reader, hash: after.stamp },
    };
}
/**
 * dbt does not order a model after a relation that it reads by name or as a source, and separate
 * commands run in any order. An input that was finished too late was not read in its new version.
 */
function readInTime(inputs, { startedAt }) {
    for (const [key, input] of inputs) {
        if (input.readyAt && (startedAt === undefined || input.readyAt > startedAt)) {
            inputs.set(key, { ...input, version: { ..._model_trace_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN_VERSION */ .uX, logic: input.version.logic } });
        }
    }
    return inputs;
}


/***/ }),

/***/ 30171:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ Versions)
/* harmony export */ });
/* harmony import */ var _common_graph_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49809);
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96941);
/* harmony import */ var _model_trace_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5136);
/* harmony import */ var _build_graph_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58779);
/* harmony import */ var _clock_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45510);
/* harmony import */ var _fingerprint_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18836);






function unknownBecause(key, doubt = { is: 'behind-unselected-view' }) {
    return { version: _model_trace_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN_VERSION */ .uX, unknown: { key, doubt } };
}
/**
 * Follows versions down the graph. Planning and recording share it, so that what a plan predicts
 * is what the record stores. Nodes must be settled in the graph's order.
 */
class Versions {
    graph;
    facts;
    settled = new Map();
    /** The keys of the nodes that this run builds, so far. */
    rebuilt = new Set();
    constructor(graph, facts) {
        this.graph = graph;
        this.facts = facts;
    }
    /** The current version of each key. What cannot be read now counts as unchanged since `trace`. */
    of(keys, trace) {
        return new Map(keys.map((key) => {
            const current = this.settled.get(key) ?? this.unsettled(key);
            const { logic, shape, data } = current.version;
            const earlier = trace?.consumed[key] ?? _model_trace_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN_VERSION */ .uX;
            return [
                key,
                { ...current, version: { logic: logic || earlier.logic, shape: shape || earlier.shape, data } },
            ];
        }));
    }
    /** The node stays as the warehouse has it. */
    keep(node) {
        const trace = this.graph.traces.get(node.key);
        if ((0,_build_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .isIntact */ .k)(node, trace, this.facts))
            this.follow(node, trace, 0);
        else
            this.settled.set(node.key, this.invalidatedByThisRun(node) ?? this.observed(node.key));
    }
    /** This run builds the node, and leaves it as `trace` describes it. */
    settle(node, trace, readyAt = 0) {
        this.rebuilt.add(node.key);
        this.follow(node, trace, readyAt);
    }
    /** The node was touched, and what it holds now is not known. */
    markUnknown(node) {
        this.rebuilt.add(node.key);
        this.settled.set(node.key, unknownBecause(node.key));
    }
    /** The trace that a successful build of the node leaves. `buildId` is new for each build. */
    traceOfBuild(node, fingerprint, inputs, buildId, now) {
        const consumed = [...inputs]
            .sort(([a], [b]) => (a < b ? -1 : 1))
            .map(([key, { version, unknown }]) => [
            key,
            unknown ? { ...version, data: '' } : version,
        ]);
        const part = (name) => consumed.map(([, version]) => version[name]);
        const own = (0,_fingerprint_js__WEBPACK_IMPORTED_MODULE_4__/* .ownVersion */ .X)(node, fingerprint, this.graph.project);
        const { traits } = node;
        const reshapes = traits.reshapes || (traits.selectsStar && [...inputs.values()].some((input) => input.reshapes));
        const renewsData = traits.holdsData || traits.clockAtBuild;
        const data = renewsData ? (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(buildId, node.key) : reshapes ? (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(part('data')) : '';
        const kind = node.kind ?? (node.relation && this.facts.entries.get(node.relation.key)?.kind);
        const literals = consumed.flatMap(([key]) => {
            const external = this.graph.externals.get(key);
            return external?.literal && external.relation?.parts ? [external.relation] : [];
        });
        return {
            id: node.id,
            project: this.graph.project.name,
            status: 'success',
            fingerprint,
            version: { logic: (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(own.logic, part('logic')), shape: (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(own.shape, part('shape')), data },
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
        const current = { version: trace.version, reshapes: trace.reshapes, readyAt };
        if (node.traits.selfRefreshing) {
            const { version, unknown } = this.observed(node.key);
            current.version = { ...trace.version, data: (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(trace.version.data, version.data) };
            current.unknown = unknown;
        }
        else if ((0,_model_trace_js__WEBPACK_IMPORTED_MODULE_1__/* .passesThrough */ .$t)(trace.kind)) {
            const inputs = [...this.of(Object.keys(trace.consumed).sort(), trace).values()];
            const merged = (part) => (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(trace.version[part], ...inputs.map((input) => input.version[part]));
            current.version = { logic: merged('logic'), shape: merged('shape'), data: merged('data') };
            current.unknown = inputs.find((input) => input.unknown)?.unknown;
            // A policy can change without a build, so it comes from the node and not from the trace.
            const grain = node.policy.clock ?? trace.clock;
            current.clock = (0,_clock_js__WEBPACK_IMPORTED_MODULE_3__/* .finestGrain */ .z)([
                grain === 'ignore' ? undefined : grain,
                ...inputs.map((input) => input.clock),
            ]);
            current.readyAt = inputs.reduce((latest, input) => Math.max(latest, input.readyAt ?? 0), readyAt);
        }
        this.settled.set(node.key, current);
    }
    /** A view that no trace vouches for is scanned before the run, which misses what the run builds beneath it. */
    invalidatedByThisRun(view) {
        const { graph, facts, rebuilt } = this;
        if (rebuilt.size === 0 || !facts.entries.has(view.key))
            return undefined;
        const seenThrough = (key) => {
            const node = graph.nodes.get(key);
            const kinds = [facts.entries.get(key)?.kind ?? node?.kind];
            if (!graph.keys.has(key))
                kinds.push(graph.traces.get(key)?.kind);
            return node && kinds.some(_model_trace_js__WEBPACK_IMPORTED_MODULE_1__/* .passesThrough */ .$t) ? graph.mayRead(node, facts) : [];
        };
        const built = [...(0,_common_graph_js__WEBPACK_IMPORTED_MODULE_5__/* .reachable */ .Gq)([view.key], seenThrough)].find((key) => rebuilt.has(key));
        if (built === undefined)
            return undefined;
        return unknownBecause(view.key, { is: 'unrecorded-view', rebuilt: graph.label(built).name });
    }
    /** An external input, or a node that is reached again through a cycle of undeclared reads. */
    unsettled(key) {
        const node = this.graph.nodes.get(key);
        const trace = this.graph.traces.get(key);
        if (node &&
            (0,_build_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .isIntact */ .k)(node, trace, this.facts) &&
            !(0,_model_trace_js__WEBPACK_IMPORTED_MODULE_1__/* .passesThrough */ .$t)(trace.kind) &&
            !node.traits.selfRefreshing) {
            return { version: trace.version };
        }
        return this.observed(key);
    }
    observed(key) {
        const known = this.graph.externals.get(key)?.doubt;
        const reading = this.facts.readings.get(key);
        if (known || !reading)
            return unknownBecause(key, known);
        return 'doubt' in reading
            ? unknownBecause(key, reading.doubt)
            : { version: { logic: '', shape: reading.shape, data: reading.data } };
    }
}


/***/ }),

/***/ 99779:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D7: () => (/* binding */ heldForever),
/* harmony export */   Gv: () => (/* binding */ unmatched),
/* harmony export */   LL: () => (/* binding */ formerRelations),
/* harmony export */   aU: () => (/* binding */ leftBehind)
/* harmony export */ });
/* harmony import */ var _common_graph_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49809);
/* harmony import */ var _common_nearest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97535);
/* harmony import */ var _model_keys_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50517);
/** Warnings that change no decision. */



/** Relations that this project once built in this warehouse, and no longer has a node for. */
function formerRelations({ project, traces, nodes }) {
    const here = (0,_model_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .locationOf */ .hD)(project.nodes[0]?.key ?? '');
    return [...traces].flatMap(([key, trace]) => trace.project === project.name && trace.kind && !nodes.has(key) && (0,_model_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .locationOf */ .hD)(key) === here
        ? ((0,_model_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .relationOfKey */ .Bf)(key) ?? [])
        : []);
}
function leftBehind(graph, catalog) {
    return formerRelations(graph)
        .filter(({ key }) => catalog.entries.has(key) && !graph.externals.has(key))
        .map(({ key, sql }) => ({ code: 'left-behind', id: graph.traces.get(key)?.id, relation: sql }));
}
/** Warns when `updates_on: all` waits for an input that only an edit can change. */
function heldForever(graph, node, waitingFor) {
    if (node.policy.maxAgeMs !== undefined)
        return [];
    const inputs = waitingFor.filter((key) => isConstant(graph, key)).map((key) => graph.label(key).name);
    return inputs.length > 0 ? [{ code: 'held-forever', id: node.id, name: node.name, inputs }] : [];
}
function isConstant({ nodes }, key) {
    const upstream = (0,_common_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .reachable */ .Gq)([key], (each) => nodes.get(each)?.inputs.map((input) => input.key) ?? []);
    return [...upstream].every((each) => {
        const node = nodes.get(each);
        return node !== undefined && !renewsItself(node);
    });
}
/** It gets new data without an edit, even if its inputs do not. */
function renewsItself({ traits, policy, doubt }) {
    const isTimed = policy.clock ? policy.clock !== 'ignore' : traits.clockInSql || traits.clockAtBuild;
    const isRebuilt = doubt !== undefined || policy.reuse === false || policy.maxAgeMs !== undefined;
    return Boolean(traits.holdsData && (isTimed || isRebuilt));
}
/** Warns of a selection that matches nothing, and of a name in it that looks like a slip. */
function unmatched(select, { nodes, scope }) {
    const words = select
        .flatMap((each) => each.split(/[\s,]+/))
        .flatMap((term) => /^(?:@|\d*\+)?(\w+)(?:\+\d*)?$/.exec(term)?.[1] ?? []);
    const selected = new Set(scope);
    const names = nodes.map(({ name }) => name);
    const slips = words.flatMap((word) => {
        const nearest = names.includes(word) ? undefined : (0,_common_nearest_js__WEBPACK_IMPORTED_MODULE_0__/* .nearestTo */ .k)(word, names);
        // A word that names a folder selects the models in it, whose names may well be like it.
        const isCovered = nodes.some(({ id, name }) => name === nearest && selected.has(id));
        return nearest && !isCovered ? [{ code: 'empty-scope', slip: { word, nearest } }] : [];
    });
    return slips.length === 0 && scope.length === 0 ? [{ code: 'empty-scope' }] : slips;
}


/***/ }),

/***/ 79858:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ wavesOf),
/* harmony export */   y: () => (/* binding */ blockedBy)
/* harmony export */ });
/* harmony import */ var _common_graph_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49809);
/* harmony import */ var _model_project_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11852);


/**
 * Most plans are one pass. More are needed, in dependency order, when only some models get
 * `--full-refresh`, which applies to a whole dbt command, or when dbt does not know that one node reads another.
 */
function wavesOf(project, decisions) {
    const built = new Map(decisions.filter(({ action }) => action === 'build').map((each) => [each.id, each]));
    const flags = new Set(project.nodes
        .filter((node) => built.has(node.id) && node.traits.refreshable)
        .map(({ id }) => built.get(id)?.fullRefresh === true));
    const refreshes = (number) => (flags.size > 1 ? number % 2 === 1 : flags.has(true));
    /** By key: the last pass that builds the node or anything above it. */
    const numbers = new Map();
    const edgesOf = (node) => [
        ...node.inputs,
        ...(node.checks ?? []).map((key) => ({ key })),
    ];
    const waves = [];
    for (const node of (0,_common_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .parentsFirst */ .IT)(project.nodes, (each) => edgesOf(each).map(({ key }) => key))) {
        const decision = built.get(node.id);
        let number = decision ? 0 : -1;
        for (const { key, unordered } of edgesOf(node)) {
            const above = numbers.get(key);
            if (above !== undefined)
                number = Math.max(number, above + (unordered ? 1 : 0));
        }
        if (decision && node.traits.refreshable && refreshes(number) !== (decision.fullRefresh === true))
            number += 1;
        if (number >= 0)
            numbers.set(node.key, number);
        if (decision)
            (waves[number] ??= { ids: [], fullRefresh: refreshes(number) }).ids.push(node.id);
    }
    return waves.filter(Boolean);
}
/** The ids that dbt would have skipped after these failures, had all been one command. */
function blockedBy(project, failed) {
    const readers = (0,_common_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(project.nodes, (node) => node.inputs.map(({ key }) => key));
    const spoiled = project.nodes
        .filter((node) => failed.has(node.id))
        .flatMap((node) => ((0,_model_project_js__WEBPACK_IMPORTED_MODULE_1__/* .isTest */ .Nu)(node) ? (node.checks ?? []) : [node.key]));
    const below = (0,_common_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .reachable */ .Gq)(spoiled.flatMap((key) => readers.get(key) ?? []), (node) => readers.get(node.key) ?? []);
    return new Set([...below].map((node) => node.id));
}


/***/ }),

/***/ 67252:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S3: () => (/* binding */ totalSeconds),
/* harmony export */   WN: () => (/* binding */ hasFailed),
/* harmony export */   gf: () => (/* binding */ whyOf),
/* harmony export */   ol: () => (/* binding */ digestOf)
/* harmony export */ });
/* harmony import */ var _common_duration_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95541);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67978);
/* harmony import */ var _model_project_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11852);
/* harmony import */ var _model_reason_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34909);
/* harmony import */ var _words_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11002);
/* harmony import */ var _words_reasons_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59049);






function hasFailed({ status }) {
    return status !== undefined && !/^(success|pass|warn|skipped|no-op|reused)$/i.test(status);
}
function totalSeconds(decisions) {
    return decisions.reduce((sum, { seconds }) => sum + (seconds ?? 0), 0);
}
const MOST_REASONS = 3;
function whyOf({ reasons, lastResult, fullRefresh }) {
    const messages = [...new Set(reasons.map((reason) => (0,_words_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)((0,_words_reasons_js__WEBPACK_IMPORTED_MODULE_0__/* .wordReason */ .p)(reason), 500)))];
    const rest = messages.length - MOST_REASONS;
    const extras = [
        rest > 0 && `and ${rest} more`,
        fullRefresh && 'full refresh',
        lastResult && `last result: ${lastResult}`,
    ];
    return [...messages.slice(0, MOST_REASONS), ...extras.filter(Boolean)].join('; ');
}
function outcome(decisions, done) {
    const failed = decisions.filter(hasFailed).length;
    const skipped = decisions.filter(({ status }) => status === 'skipped').length;
    const silent = decisions.filter(({ status }) => status === undefined).length;
    const warned = decisions.filter((each) => (0,_model_project_js__WEBPACK_IMPORTED_MODULE_2__/* .isTest */ .Nu)(each) && each.status === 'warn').length;
    const others = Object.entries({ warned, failed, skipped, 'not run': silent }).filter(([, count]) => count > 0);
    return [
        `${decisions.length - failed - skipped - silent - warned} ${done}`,
        ...others.map(([label, count]) => `${count} ${label}`),
    ];
}
function shadowNotes(plan) {
    const spared = (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(plan, 'build').filter(({ wouldReuse }) => wouldReuse);
    if (!plan.shadow && !plan.decisions.some(({ wouldReuse }) => wouldReuse))
        return [];
    const notes = [
        `Shadow mode: ${spared.length} would have been reused, saving ${(0,_common_duration_js__WEBPACK_IMPORTED_MODULE_4__/* .formatSeconds */ .X)(totalSeconds(spared))} of model run time.`,
    ];
    if (plan.shadow) {
        const { compared, changed } = plan.shadow;
        const verdict = compared === 0 ? '' : changed.length === 0 ? ': none changed' : `: ${(0,_words_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(changed, 20)} changed`;
        notes.push(`The rows of ${(0,_words_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(compared, 'such table')} were compared before and after${verdict}.`);
    }
    return notes;
}
function warehouseNotes({ externalTables = [], neededWarehouse = [] }) {
    const staged = (wanted) => externalTables.filter(({ status }) => status === wanted).map(({ name, action }) => `${name} (${action})`);
    const lists = {
        'External tables staged': staged('done'),
        'External tables to stage': staged('pending'),
        'Needed a running warehouse': neededWarehouse.map(({ name }) => name),
    };
    return Object.entries(lists).flatMap(([title, names]) => names.length > 0 ? [`${title}: ${(0,_words_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(names)}.`] : []);
}
/** `finished`: dbt has run, or was not needed. */
function digestOf(plan, finished) {
    const of = (action, tests) => plan.decisions.filter((each) => each.action === action && (0,_model_project_js__WEBPACK_IMPORTED_MODULE_2__/* .isTest */ .Nu)(each) === tests);
    const [built, reused] = [(0,_model_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(plan, 'build'), (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(plan, 'reuse')];
    const [testsRun, testsReused] = [of('build', true), of('reuse', true)];
    const tests = [
        ...(finished && testsRun.length > 0 ? outcome(testsRun, 'passed') : [`${testsRun.length} to run`]),
        `${testsReused.length} reused`,
    ];
    const avoided = totalSeconds(reused);
    return {
        headline: [
            ...(finished ? outcome(built, 'built') : [`${built.length} to build`]),
            `${reused.length} reused`,
        ].join(', '),
        notes: [
            ...(testsRun.length + testsReused.length > 0 ? [`Tests: ${tests.join(', ')}.`] : []),
            ...(avoided > 0 ? [`Model run time avoided: ${(0,_common_duration_js__WEBPACK_IMPORTED_MODULE_4__/* .formatSeconds */ .X)(avoided)}.`] : []),
            ...shadowNotes(plan),
            ...warehouseNotes(plan),
        ],
        built: of('build', false),
        reused: of('reuse', false).sort((a, b) => Number((0,_model_reason_js__WEBPACK_IMPORTED_MODULE_5__/* .isHeld */ .i7)(b)) - Number((0,_model_reason_js__WEBPACK_IMPORTED_MODULE_5__/* .isHeld */ .i7)(a))),
        testsRun,
        testsReused,
    };
}


/***/ }),

/***/ 38536:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ renderError)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _common_product_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53722);


function renderError(error, debug) {
    if (error instanceof _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .StatewiseError */ .gN)
        return `${error.message}\nFix: ${error.fix}\nManual: ${(0,_common_product_js__WEBPACK_IMPORTED_MODULE_1__/* .manualLink */ .R)('errors', error.code)}`;
    const isSystemError = error instanceof Error && 'syscall' in error;
    const fix = isSystemError
        ? 'Check that path, its permissions and the free space.'
        : 'This is a fault in Statewise: please report it, with the output under STATEWISE_DEBUG=1.';
    return `${(debug && error instanceof Error && error.stack) || (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}\nFix: ${fix}`;
}


/***/ }),

/***/ 88975:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ safeForLog)
/* harmony export */ });
/* harmony import */ var _common_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7168);

/**
 * Makes text safe for a log. GitHub's runner takes a line that starts with `::`, or has `##[` anywhere,
 * for a command, and the CLI runs in workflows too.
 */
function safeForLog(text) {
    return (0,_common_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E)(text)
        .replace(/##(\p{Cf}*)\[/gu, '## $1[')
        .replace(/(^|[\r\n])((?:[^\S\r\n]|\p{Cf}|\u0085)*):(?=\p{Cf}*:)/gu, '$1$2: ');
}


/***/ }),

/***/ 54285:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OF: () => (/* binding */ fenced),
/* harmony export */   _Q: () => (/* binding */ fitting),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   ih: () => (/* binding */ escape),
/* harmony export */   qy: () => (/* binding */ html),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   zH: () => (/* binding */ details)
/* harmony export */ });
/* harmony import */ var _common_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7168);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65655);


const WORD_JOINER = '\u2060';
/** Shows text as it is: no Markdown, HTML, link, emoji or mention comes of it. */
function escape(text) {
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)((0,_common_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E)(text))
        .replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`)
        .replace(/[\\`*[\]|~$!]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|^[-+=#]|(?<=^\d+)[.)]/gu, '\\$&')
        .replace(/@|(?<!&)#(?=\d)|:(?=\/\/|[\w+-]+:)|www(?=\.)|GH-/gi, `$&${WORD_JOINER}`);
}
/** A node's name. Odd ones are escaped instead, since a code span cannot hold everything. */
function code(name) {
    return /^[\p{L}\p{N}_./ -]+$/u.test(name) ? `\`${(0,_common_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E)(name)}\`` : escape(name);
}
function details(summary, body) {
    return [`<details><summary>${summary}</summary>`, '', ...body, '', '</details>', ''];
}
/** Keeps lines while they fit in `bytes`, and says how many did not. Lines are rendered only as needed. */
function fitting(items, bytes, line) {
    const lines = [];
    for (const item of items) {
        const text = line(item);
        bytes -= Buffer.byteLength(text) + 1;
        if (bytes < 0)
            break;
        lines.push(text);
    }
    const left = items.length - lines.length;
    return {
        lines,
        note: left > 0 ? ['', `… and ${left} more, left out for lack of room. The plan file has them all.`] : [],
    };
}
function table(header, items, bytes, cells) {
    const row = (texts) => `| ${texts.join(' | ')} |`;
    const { lines, note } = fitting(items, bytes, (item) => row(cells(item)));
    return [row(header), row(header.map(() => '---')), ...lines, ...note, ''];
}
function bullets(items, bytes, text) {
    const { lines, note } = fitting(items, bytes, (item) => `- ${text(item)}`);
    return [...lines, ...note, ''];
}
/** For text inside an HTML element, where Markdown's escapes do not apply. */
function html(text) {
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)((0,_common_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E)(text)).replace(/[^\p{L}\p{N}_. ]/gu, (character) => `&#${character.codePointAt(0)};`);
}
/** The fence is longer than any run of backticks inside it. */
function fenced(language, lines) {
    const longest = (lines.join('\n').match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
    const fence = '`'.repeat(longest + 1);
    return [fence + language, ...lines, fence];
}


/***/ }),

/***/ 57994:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Br: () => (/* binding */ renderSummary),
/* harmony export */   OH: () => (/* binding */ reasonLinks),
/* harmony export */   _F: () => (/* binding */ warningLines),
/* harmony export */   vh: () => (/* binding */ decisionTable)
/* harmony export */ });
/* harmony import */ var _common_product_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53722);
/* harmony import */ var _model_reason_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34909);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67252);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54285);
/* harmony import */ var _words_warnings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94103);





/** GitHub drops a summary over 1 MiB whole. The seven parts together stay well under that. */
const PART_BYTES = 125_000;
function warningLines(plan, bytes) {
    if (plan.warnings.length === 0)
        return [];
    const lines = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .bullets */ .e5)(plan.warnings, bytes, (warning) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escape */ .ih)((0,_words_warnings_js__WEBPACK_IMPORTED_MODULE_2__/* .wordWarning */ .JB)(warning).slice(0, 2000)));
    return ['> [!WARNING]', ...lines.slice(0, -1).map((line) => `> ${line}`), ''];
}
function decisionTable(decisions, noun, bytes, withResult = false) {
    const result = (decision) => {
        const status = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escape */ .ih)(decision.status ?? 'not run');
        return (0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFailed */ .WN)(decision) ? `**${status}**` : status;
    };
    const failedFirst = withResult
        ? decisions.toSorted((a, b) => Number((0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFailed */ .WN)(b)) - Number((0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFailed */ .WN)(a)))
        : decisions;
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)([noun, ...(withResult ? ['Result'] : []), 'Why'], failedFirst, bytes, (decision) => [
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(decision.name),
        ...(withResult ? [result(decision)] : []),
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escape */ .ih)((0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .whyOf */ .gf)(decision)),
    ]);
}
/** Where the manual explains each reason and warning in the plan. */
function reasonLinks({ decisions, warnings }) {
    const codes = new Set([
        ...decisions.flatMap(({ reasons }) => reasons.map((reason) => reason.code)),
        ...warnings.map((warning) => warning.code),
    ]);
    const address = (anchor) => (0,_common_product_js__WEBPACK_IMPORTED_MODULE_3__/* .manualLink */ .R)('decisions', anchor);
    if (!address('').startsWith('http'))
        return `Reasons are explained in ${address('reasons')} of Statewise.`;
    return `Explained: ${[...codes].map((each) => `<a href="${address(each)}">${each}</a>`).join(', ')}`;
}
/** The job summary. `finished`: dbt has run, or was not needed. */
function renderSummary(plan, finished) {
    const { headline, notes, built, reused, testsRun, testsReused } = (0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)(plan, finished);
    const shown = (title, decisions, noun, withResult = false) => decisions.length > 0
        ? [`### ${title}`, '', ...decisionTable(decisions, noun, PART_BYTES, withResult)]
        : [];
    const folded = (title, decisions, noun, withResult = false) => decisions.length > 0
        ? (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .details */ .zH)(`${title} (${decisions.length})`, decisionTable(decisions, noun, PART_BYTES, withResult))
        : [];
    const current = reused.filter((each) => !(0,_model_reason_js__WEBPACK_IMPORTED_MODULE_4__/* .isHeld */ .i7)(each));
    return [
        `## Statewise: ${headline}`,
        '',
        [`Environment ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(plan.environment)}.`, ...notes.map(_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escape */ .ih)].join(' '),
        '',
        ...warningLines(plan, PART_BYTES),
        ...shown(finished ? 'Built' : 'To build', built, 'Node', finished),
        ...shown('Failed tests', testsRun.filter(_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFailed */ .WN), 'Test', true),
        ...shown('Reused: held back', reused.filter(_model_reason_js__WEBPACK_IMPORTED_MODULE_4__/* .isHeld */ .i7), 'Node'),
        ...(current.length <= 10 ? shown('Reused', current, 'Node') : folded('Reused', current, 'Node')),
        ...folded(finished ? 'Tests run' : 'Tests to run', testsRun.filter((each) => !(0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFailed */ .WN)(each)), 'Test', finished),
        ...folded('Tests reused, not run again', testsReused, 'Test'),
        `<sub>${reasonLinks(plan)}</sub>`,
    ].join('\n');
}


/***/ }),

/***/ 65655:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EG: () => (/* binding */ renderPlan),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   _F: () => (/* binding */ warningLines),
/* harmony export */   j6: () => (/* binding */ unpainted),
/* harmony export */   uW: () => (/* binding */ section),
/* harmony export */   zu: () => (/* binding */ renderOutcome)
/* harmony export */ });
/* harmony import */ var _model_reason_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34909);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67252);
/* harmony import */ var _words_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11002);
/* harmony import */ var _words_warnings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94103);




const unpainted = (_style, text) => text;
/** Names and messages may hold line breaks or terminal escapes. */
function oneLine(text) {
    return text.replace(/\s*[\p{Cc}\u2028\u2029]+\s*/gu, ' ');
}
const WIDEST_NAME = 48;
function section(title, decisions, paint, why = _digest_js__WEBPACK_IMPORTED_MODULE_0__/* .whyOf */ .gf) {
    if (decisions.length === 0)
        return [];
    const width = decisions.reduce((widest, { name }) => Math.min(WIDEST_NAME, Math.max(widest, name.length)), 0);
    return [
        '',
        paint('bold', title),
        ...decisions.map((each) => `  ${oneLine(each.name).padEnd(width)}  ${paint('dim', oneLine(why(each)))}`),
    ];
}
function warningLines(warnings, paint) {
    return warnings.map((warning) => `${paint('yellow', 'Warning:')} ${oneLine((0,_words_warnings_js__WEBPACK_IMPORTED_MODULE_1__/* .wordWarning */ .JB)(warning))}`);
}
function renderPlan(plan, paint) {
    const { headline, notes, built, reused, testsRun } = (0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)(plan, false);
    const current = reused.filter((each) => !(0,_model_reason_js__WEBPACK_IMPORTED_MODULE_2__/* .isHeld */ .i7)(each));
    const builtIds = new Set(built.map(({ id }) => id));
    // A test that follows from a build needs no line of its own.
    const ownTests = testsRun.filter(({ reasons }) => !reasons.some((reason) => reason.code === 'never-built' || builtIds.has((0,_model_reason_js__WEBPACK_IMPORTED_MODULE_2__/* .causeOf */ .rl)(reason) ?? '')));
    return [
        `${paint('bold', headline)} (${oneLine(plan.environment)})`,
        ...notes.map(oneLine),
        ...warningLines(plan.warnings, paint),
        ...section('Build', built, paint),
        ...section('Test', ownTests, paint),
        ...section('Held', reused.filter(_model_reason_js__WEBPACK_IMPORTED_MODULE_2__/* .isHeld */ .i7), paint),
        ...(current.length > 0
            ? [
                '',
                paint('bold', 'Reuse'),
                `  ${oneLine((0,_words_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(current.map(({ name }) => name), 20))}  ${paint('dim', (0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .whyOf */ .gf)(current[0]))}`,
            ]
            : []),
    ].join('\n');
}
/** After dbt's own output. `shown` are the warnings that were printed with the plan. */
function renderOutcome(plan, shown, paint) {
    const { headline, notes } = (0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)(plan, true);
    const failed = plan.decisions.filter(_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFailed */ .WN);
    return [
        `${paint(failed.length > 0 ? 'red' : 'green', headline)} (${oneLine(plan.environment)})`,
        ...notes.map(oneLine),
        ...warningLines((0,_words_warnings_js__WEBPACK_IMPORTED_MODULE_1__/* .warningsSince */ .MQ)(shown, plan.warnings), paint),
        ...section('Failed', failed, paint, ({ status }) => status ?? ''),
    ].join('\n');
}


/***/ }),

/***/ 48030:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ED: () => (/* binding */ newClaimant),
  dL: () => (/* binding */ withClaim)
});

// UNUSED EXPORTS: RunClaim

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/common/duration.ts
var duration = __webpack_require__(95541);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/report/words/phrases.ts
var phrases = __webpack_require__(11002);
// EXTERNAL MODULE: ./src/state/claims/claims.ts
var claims = __webpack_require__(70858);
// EXTERNAL MODULE: ./src/state/claims/lease.ts
var lease = __webpack_require__(80845);
;// CONCATENATED MODULE: ./src/state/claims/queue.ts

/** Waits until no claim is in the way. What still is in the way at the deadline is returned. */
async function waitForTurn(document, wait) {
    const { claimant, footprint, clock } = wait;
    const watched = new Map();
    const expired = new Map();
    const isExpired = (claim) => {
        const seen = watched.get(claim.run);
        return seen?.beat === claim.beat && polledAt - seen.since > claim.ttlMs;
    };
    let polledAt = 0;
    for (;;) {
        polledAt = clock.elapsed();
        const state = await document.update((current) => {
            expired.clear();
            for (const claim of current.claims.filter(isExpired))
                expired.set(claim.run, claim);
            return expired.size > 0 ? (0,claims/* withExpired */.Iy)(current, isExpired) : current;
        });
        for (const claim of expired.values())
            wait.onExpired(claim);
        const blocking = (0,claims/* obstacles */.Bw)(state, claimant.run, footprint);
        if (blocking.length === 0 || clock.elapsed() >= wait.deadline || wait.signal.aborted)
            return { state, blocking };
        for (const { run, beat } of state.claims.filter((claim) => claim.run !== claimant.run)) {
            if (watched.get(run)?.beat !== beat)
                watched.set(run, { beat, since: clock.elapsed() });
        }
        wait.onWaiting(blocking);
        const pause = Math.min(Math.max(claimant.ttlMs / 60, 250), wait.deadline - clock.elapsed());
        await clock.sleep(Math.max(pause, 0), wait.signal);
    }
}

;// CONCATENATED MODULE: ./src/run/claim.ts







const REMINDER_MS = 60_000;
function newClaimant({ host, claimTtlMs }) {
    return { run: (0,external_node_crypto_.randomUUID)(), owner: host.owner, url: host.url, ttlMs: claimTtlMs };
}
/**
 * Runs `work` with a claim that it may take. However `work` ends, nothing of the claim is left in the
 * state, unless `work` has handed it over.
 */
async function withClaim(context, claimant, work) {
    const claim = new RunClaim(context, claimant);
    try {
        const result = await work(claim);
        // Failing to give up a place in the queue does not fail the run. It is tried once more below.
        await claim.release().catch(() => { });
        return result;
    }
    finally {
        // A claim that the store will not let us release expires by itself.
        await claim.release().catch(() => { });
    }
}
/** One run's claim, from its place in the queue to its release. */
class RunClaim {
    context;
    claimant;
    /** Set before a write is tried, since a write whose answer is lost may have happened. */
    mayBeStored = false;
    coversWrites = false;
    lease;
    deadline;
    constructor(context, claimant) {
        this.context = context;
        this.claimant = claimant;
    }
    /** Aborts when the job is cancelled, or when another job may have taken the claim over. */
    get signal() {
        return AbortSignal.any([this.context.host.signal, ...(this.lease ? [this.lease.lost] : [])]);
    }
    isFree(state, footprint) {
        return (0,claims/* obstacles */.Bw)(state, this.claimant.run, footprint).length === 0;
    }
    /** Claims all of the footprint or nothing, provided that `holds` is true of the newest state. */
    async take(footprint, holds = () => true) {
        const isTaken = ({ claims }) => claims.some(({ run, waiting }) => run === this.claimant.run && !waiting);
        const state = await this.store((current) => !isTaken(current) && holds(current) && this.isFree(current, footprint)
            ? this.withOwn(current, footprint, false)
            : current);
        return isTaken(state);
    }
    /** Waits until no other job works on, or has longer waited for, anything in the footprint. */
    async wait(waiting) {
        const { footprint, timeoutMs } = waiting;
        const { state: document, clock, host } = this.context;
        this.deadline ??= clock.elapsed() + timeoutMs;
        if (waiting.queues)
            await this.store((state) => this.withOwn(state, footprint, true));
        let said = { text: '', at: 0 };
        const { state, blocking } = await waitForTurn(document, {
            claimant: this.claimant,
            footprint,
            clock,
            deadline: this.deadline,
            signal: host.signal,
            onWaiting(found) {
                const text = `Waiting for ${describe(found, waiting)}`;
                if (text === said.text && clock.elapsed() - said.at < REMINDER_MS)
                    return;
                said = { text, at: clock.elapsed() };
                host.log.info(text);
            },
            onExpired: ({ owner }) => host.log.info(`The claim of ${owner} has expired; what it did not report will be built again.`),
        });
        if (host.signal.aborted)
            throw (0,errors/* cancelled */.KW)();
        if (blocking.length === 0)
            return state;
        throw new errors/* StatewiseError */.gN('wait-timeout', `Gave up after ${(0,duration/* formatSeconds */.X)(timeoutMs / 1000)} of waiting for ${describe(blocking, waiting)}.`, `Raise wait-timeout. If that job is gone for good, run "statewise state unlock ${blocking[0]?.claim.run.slice(0, 8)}".`);
    }
    /** dbt may write from now on, so a release without a record marks the claimed nodes as unreported. */
    expectWrites() {
        this.coversWrites = true;
    }
    /** Takes back the claim that an earlier step handed over, and under which dbt may have run. */
    resume() {
        this.mayBeStored = true;
        this.expectWrites();
    }
    /** Leaves the claim in the state, for a later step to resume. */
    async handOver() {
        await this.stopRenewing();
        this.mayBeStored = false;
    }
    /** Stores what was built and releases the claim, in one write. */
    async releaseWith(record) {
        await this.stopRenewing();
        await this.context.state.update((state) => {
            const recorded = record(state);
            return this.isIn(recorded) ? (0,claims/* withoutClaim */["do"])(recorded, this.claimant.run) : recorded;
        });
        this.mayBeStored = false;
    }
    async release() {
        if (!this.mayBeStored)
            return;
        await this.releaseWith((state) => this.coversWrites && this.isIn(state)
            ? (0,claims/* withExpired */.Iy)(state, ({ run }) => run === this.claimant.run)
            : state);
    }
    async store(change) {
        const { state: document, clock } = this.context;
        await this.stopRenewing();
        this.mayBeStored = true;
        const state = await document.update(change);
        this.mayBeStored = this.isIn(state);
        if (this.mayBeStored)
            this.lease = new lease/* Lease */.n(document, this.claimant, clock);
        return state;
    }
    async stopRenewing() {
        await this.lease?.stop();
        this.lease = undefined;
    }
    isIn({ claims }) {
        return claims.some(({ run }) => run === this.claimant.run);
    }
    withOwn(state, footprint, waiting) {
        return (0,claims/* withClaimOf */.mf)(state, this.claimant, footprint, waiting, this.context.clock.now());
    }
}
function describe(blocking, waiting) {
    return blocking
        .map(({ claim, keys }) => {
        const names = (0,phrases/* listOf */.c3)(keys.map((key) => waiting.nameOf(key)));
        return `${claim.owner}${claim.url ? ` (${claim.url})` : ''}, which ${claim.waiting ? 'is ahead in the queue for' : 'holds'} ${names}`;
    })
        .join('; and for ');
}


/***/ }),

/***/ 44987:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c: () => (/* binding */ commit)
});

// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/log.ts
var log = __webpack_require__(81095);
// EXTERNAL MODULE: ./src/model/plan.ts
var model_plan = __webpack_require__(67978);
// EXTERNAL MODULE: ./src/planner/traces-after.ts
var traces_after = __webpack_require__(35951);
// EXTERNAL MODULE: ./src/report/words/phrases.ts
var phrases = __webpack_require__(11002);
// EXTERNAL MODULE: ./src/state/claims/claims.ts
var claims = __webpack_require__(70858);
// EXTERNAL MODULE: ./src/state/prune.ts
var prune = __webpack_require__(80105);
;// CONCATENATED MODULE: ./src/run/rehash.ts
/**
 * Some nodes compile differently now that they, or their parents, exist. Their outcomes get the code that
 * the next plan will see.
 */
async function rehashAfterBuild({ source, host }, { graph, facts }, ran, outcomes) {
    const unsettled = ran.filter(({ id, key, traits, fingerprint, type }) => {
        if (outcomes.get(id)?.status === 'failed' && type !== 'test')
            return false;
        const isFirst = facts.entries.get(key)?.kind !== 'table';
        return traits.dependsOnOwnExistence
            ? isFirst || traits.introspects
            : traits.runsDifferently && (traits.introspects || !fingerprint.code);
    });
    if (unsettled.length === 0)
        return;
    const now = host.signal.aborted
        ? undefined
        : await source.compileAgain(graph.project, unsettled.map(({ id }) => id));
    for (const { id, fingerprint, traits } of unsettled) {
        const [outcome, settled] = [outcomes.get(id), now?.get(id)];
        if (!outcome)
            continue;
        if (settled?.code && settled.template === fingerprint.template)
            outcome.code = settled.code;
        // Until its next build, its template then says whether it changed.
        else if (traits.dependsOnOwnExistence && !traits.introspects)
            outcome.code = null;
    }
}

// EXTERNAL MODULE: ./src/run/shadow.ts
var shadow = __webpack_require__(59297);
;// CONCATENATED MODULE: ./src/run/commit.ts









/** Stores what the dbt commands did, and releases the claim. */
async function commit(context, claim, planned, { outcomes, mismatches, folder }, { blocked = new Set(), revisions = {} } = {}) {
    const { graph, facts, plannedAt } = planned;
    const warnings = mismatches.map((mismatch) => ({
        code: 'not-recorded',
        detail: 'other-command',
        mismatch,
    }));
    const expected = new Set([...(0,model_plan/* idsToBuild */.IP)(planned.plan)].filter((id) => !blocked.has(id)));
    const names = graph.order.filter(({ id }) => expected.has(id) && !outcomes.has(id)).map(({ name }) => name);
    if (names.length > 0)
        warnings.push({ code: 'not-recorded', detail: 'no-result', names, folder });
    const ran = graph.order.filter((node) => graph.inScope(node) && (outcomes.get(node.id)?.status ?? 'skipped') !== 'skipped');
    const after = await catalogAfter(context, ran, warnings);
    await rehashAfterBuild(context, planned, ran, outcomes);
    const written = (0,traces_after/* tracesAfter */.$)({ graph, facts, plannedAt, planned: expected, outcomes, after });
    await storeTraces(context, claim, graph, written, revisions);
    await context.source.save();
    const decisions = planned.plan.decisions.map((decision) => ({
        ...decision,
        status: blocked.has(decision.id) ? 'skipped' : outcomes.get(decision.id)?.dbtStatus,
    }));
    const plan = { ...planned.plan, decisions, warnings: [...planned.plan.warnings, ...warnings] };
    return {
        plan: await (0,shadow/* withShadowFindings */.bM)(context, { ...planned, plan }),
        failed: [...outcomes.values()].some(({ status }) => status === 'failed'),
        revisions: Object.fromEntries([...written].map(([key, trace]) => [key, (0,claims/* revisionOf */.DT)(trace)])),
    };
}
/** Without stamps the build is still recorded; its relations then count as unknown. */
async function catalogAfter(context, ran, warnings) {
    const relations = ran.flatMap((node) => node.relation ?? []);
    try {
        if (relations.length > 0)
            return await (0,log/* step */.P)(context.host.log, 'Recording', () => context.warehouse().catalog(relations));
    }
    catch (error) {
        warnings.push({ code: 'not-recorded', detail: 'no-stamps', error: (0,errors/* messageOf */.bD)(error) });
    }
    return { reader: '', entries: new Map(), unreadable: new Map(), timeZone: 'UTC' };
}
/** A trace is replaced only if no other job has taken or recorded its node since the plan. */
async function storeTraces({ clock }, claim, graph, written, earlier) {
    const { run } = claim.claimant;
    let refused = [];
    await claim.releaseWith((state) => {
        const taken = new Set(state.claims.flatMap((other) => (other.run === run || other.waiting ? [] : other.writes)));
        const traces = new Map(state.traces);
        refused = [];
        for (const [key, trace] of written) {
            const ours = [(0,claims/* revisionOf */.DT)(graph.traces.get(key)), earlier[key], (0,claims/* revisionOf */.DT)(trace)];
            if (ours.includes((0,claims/* revisionOf */.DT)(state.traces.get(key))) && !taken.has(key))
                traces.set(key, trace);
            else
                refused.push(key);
        }
        return refused.length === written.size ? state : (0,prune/* tidied */.G)({ ...state, traces }, graph.project, clock.now());
    });
    if (refused.length === 0)
        return;
    throw new errors/* StatewiseError */.gN('claim-lost', `Another job has taken over ${(0,phrases/* listOf */.c3)(refused.map((key) => graph.label(key).name))} since this plan was made, so this job's results for them were not recorded.`, 'Run it again. If this job was only slow or cut off from the store, raise claim-ttl.');
}


/***/ }),

/***/ 70261:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ planAgainst)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _common_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7168);
/* harmony import */ var _planner_build_graph_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58779);
/* harmony import */ var _planner_planner_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93600);
/* harmony import */ var _planner_warnings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99779);
/* harmony import */ var _report_words_phrases_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(11002);
/* harmony import */ var _observe_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42105);
/* harmony import */ var _shadow_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59297);








/** Reads the warehouse, and decides for each selected node. */
async function planAgainst(context, project, traces, prefetched) {
    const { options, environment } = context;
    const graph = new _planner_build_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .BuildGraph */ .X(project, traces);
    const observed = await (0,_observe_js__WEBPACK_IMPORTED_MODULE_5__/* .observe */ .lB)(context, graph, prefetched);
    const inspection = await context.preBuild?.inspect(graph, observed.facts);
    const { facts } = inspection ?? observed;
    if (context.host.signal.aborted)
        throw (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .cancelled */ .KW)();
    const { decisions, warnings, beneath } = (0,_planner_planner_js__WEBPACK_IMPORTED_MODULE_3__/* .decide */ .L)(graph, facts, {
        ...options,
        now: options.at ?? observed.at,
    });
    const absent = traces.size > 0 ? context.absentDatabase?.() : undefined;
    const plan = {
        environment,
        decisions: options.shadow ? decisions.map(_shadow_js__WEBPACK_IMPORTED_MODULE_6__/* .builtInShadow */ .Yp) : decisions,
        warnings: [
            ...warnings,
            ...(0,_planner_warnings_js__WEBPACK_IMPORTED_MODULE_4__/* .leftBehind */ .aU)(graph, facts),
            ...(inspection?.warnings ?? []),
            ...(0,_planner_warnings_js__WEBPACK_IMPORTED_MODULE_4__/* .unmatched */ .Gv)(options.selection.select, project),
            ...(absent ? [{ code: 'missing', detail: 'database', doubt: absent }] : []),
        ],
        externalTables: inspection?.externalTables,
        neededWarehouse: neededWarehouse(context, graph),
    };
    return { plan, graph, facts, plannedAt: observed.at, beneath, inspection };
}
function neededWarehouse(context, graph) {
    const needs = [...(context.warehouse().computeUsed ?? [])]
        .filter(([key]) => graph.keys.has(key))
        .map(([key, why]) => ({ id: (0,_common_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .redact */ .E)(graph.label(key).id), name: (0,_common_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .redact */ .E)(graph.label(key).name), why }));
    if (needs.length === 0)
        return undefined;
    context.host.log.info(`A running warehouse was needed for ${(0,_report_words_phrases_js__WEBPACK_IMPORTED_MODULE_7__/* .listOf */ .c3)(needs.map(({ name, why }) => `${name} (${why})`))}.`);
    return needs;
}


/***/ }),

/***/ 42105:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C7: () => (/* binding */ loadState),
/* harmony export */   gi: () => (/* binding */ loadProject),
/* harmony export */   lB: () => (/* binding */ observe)
/* harmony export */ });
/* harmony import */ var _common_log_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81095);
/* harmony import */ var _planner_build_graph_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58779);
/* harmony import */ var _planner_warnings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99779);



async function loadState({ state, source }) {
    const [loaded] = await Promise.all([state.load(), source.prefetch?.()]);
    return loaded;
}
/** If that takes dbt, the warehouse is read meanwhile, for the project as it last was. */
async function loadProject(context, traces) {
    let prefetching;
    try {
        const loaded = await context.source.load(traces, (likely) => {
            // dbt may need the lock on a database that has a single writer.
            if (!context.databaseKey)
                prefetching = prefetchFacts(context, new _planner_build_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .BuildGraph */ .X(likely, traces));
        });
        return { ...loaded, prefetched: await prefetching };
    }
    finally {
        await prefetching;
    }
}
/** Reads the warehouse, unless the reading made ahead answers every question. */
async function observe(context, graph, prefetched) {
    if (prefetched && questions(graph, prefetched.facts).every((question) => prefetched.asked.has(question)))
        return prefetched;
    return (0,_common_log_js__WEBPACK_IMPORTED_MODULE_2__/* .step */ .P)(context.host.log, 'Reading the warehouse', () => readFacts(context, graph));
}
/** Any trouble is left for the reading that counts. */
async function prefetchFacts(context, graph) {
    const observed = await readFacts(context, graph).catch(() => undefined);
    return observed && { ...observed, asked: new Set(questions(graph, observed.facts)) };
}
async function readFacts(context, graph) {
    const at = context.clock.now();
    const warehouse = context.warehouse();
    const catalog = await warehouse.catalog(relationsOf(graph));
    return { at, facts: { ...catalog, readings: await warehouse.versions(graph.probes(catalog), catalog) } };
}
function relationsOf(graph) {
    return [...graph.relations(), ...(0,_planner_warnings_js__WEBPACK_IMPORTED_MODULE_1__/* .formerRelations */ .LL)(graph)];
}
/** A source's key changes with its loaded_at query, so keys tell questions apart. */
function questions(graph, catalog) {
    return [
        ...relationsOf(graph).map(({ key }) => key),
        ...graph.probes(catalog).map(({ relation }) => `version of ${relation.key}`),
    ];
}


/***/ }),

/***/ 45344:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  cM: () => (/* binding */ runBuild),
  Fo: () => (/* binding */ runPlan),
  UE: () => (/* binding */ runPreview),
  DW: () => (/* binding */ runRecord)
});

// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/model/plan.ts
var model_plan = __webpack_require__(67978);
// EXTERNAL MODULE: ./src/state/claims/claims.ts
var claims_claims = __webpack_require__(70858);
// EXTERNAL MODULE: ./src/run/claim.ts + 1 modules
var claim = __webpack_require__(48030);
// EXTERNAL MODULE: ./src/run/commit.ts + 1 modules
var commit = __webpack_require__(44987);
// EXTERNAL MODULE: ./src/run/decide.ts
var decide = __webpack_require__(70261);
// EXTERNAL MODULE: ./src/planner/waves.ts
var waves = __webpack_require__(79858);
;// CONCATENATED MODULE: ./src/run/execute.ts

/** Builds the plan, one dbt command for each wave. */
async function execute(builder, { plan, graph }, signal) {
    const executed = { exitCode: 0, blocked: new Set() };
    let failed = new Set();
    try {
        for (const wave of (0,waves/* wavesOf */.g)(graph.project, plan.decisions)) {
            const below = (0,waves/* blockedBy */.y)(graph.project, failed);
            const stops = executed.exitCode === 2 || (executed.exitCode === 1 && builder.failsFast);
            for (const id of wave.ids)
                if (stops || below.has(id))
                    executed.blocked.add(id);
            const ids = wave.ids.filter((id) => !executed.blocked.has(id));
            if (ids.length === 0)
                continue;
            const { exitCode, outcomes } = await builder.build({ ...wave, ids }, signal);
            if (exitCode > executed.exitCode)
                executed.exitCode = exitCode;
            failed = new Set([...outcomes].flatMap(([id, { status }]) => (status === 'failed' ? [id] : [])));
        }
    }
    catch (error) {
        executed.failure = error;
    }
    return executed;
}

// EXTERNAL MODULE: ./src/run/observe.ts
var observe = __webpack_require__(42105);
// EXTERNAL MODULE: ./src/common/graph.ts
var common_graph = __webpack_require__(49809);
// EXTERNAL MODULE: ./src/model/keys.ts
var keys = __webpack_require__(50517);
// EXTERNAL MODULE: ./src/planner/build-graph.ts + 1 modules
var build_graph = __webpack_require__(58779);
// EXTERNAL MODULE: ./src/report/words/phrases.ts
var phrases = __webpack_require__(11002);
// EXTERNAL MODULE: ./src/state/prune.ts
var prune = __webpack_require__(80105);
// EXTERNAL MODULE: ./src/run/shadow.ts
var shadow = __webpack_require__(59297);
;// CONCATENATED MODULE: ./src/run/plan-and-claim.ts










/**
 * Decides once no other job is in the way, and claims the work if `claims` is set. The traces are
 * loaded before all else is read, and checked again with the claim, so that no build slips in between.
 */
async function planAndClaim(context, claim, claims) {
    let state = await (0,observe/* loadState */.C7)(context);
    let loaded = await (0,observe/* loadProject */.gi)(context, state.traces);
    for (;;) {
        const { project, compiled, prefetched } = loaded;
        const graph = new build_graph/* BuildGraph */.X(project, state.traces);
        const holds = (latest) => planStillHolds(context, claim, graph, latest);
        let work;
        if (holds(compiled ? await context.state.load() : state)) {
            const planned = await (0,decide/* planAgainst */.J)(context, project, state.traces, prefetched);
            await planned.inspection?.remember();
            work = planned.inspection?.work;
            if (!work && !(0,model_plan/* hasWork */.OJ)(planned.plan)) {
                if (claims)
                    await Promise.all([context.source.save(), tidy(context, state, project)]);
                return planned;
            }
            const footprint = footprintOf(context, graph, (0,model_plan/* idsToBuild */.IP)(planned.plan));
            const isClear = (latest) => holds(latest) && claim.isFree(latest, footprint);
            if (!work && (claims ? await claim.take(footprint, holds) : isClear(await context.state.load())))
                return (0,shadow/* withChecksums */.H_)(context, planned);
        }
        const waiting = {
            timeoutMs: context.options.waitTimeoutMs,
            nameOf: (key) => graph.label(key).name,
        };
        if (work)
            await doPreBuildWork(context, claim, work, waiting);
        else
            await claim.wait({
                ...waiting,
                footprint: footprintOf(context, graph, new Set(project.scope)),
                queues: claims,
            });
        state = await context.state.load();
        loaded = compilesFromWarehouse(project)
            ? await (0,observe/* loadProject */.gi)(context, state.traces)
            : { project, compiled: false };
    }
}
/** Such nodes compile differently once another job has built them or their parents. */
function compilesFromWarehouse({ nodes }) {
    return nodes.some(({ traits }) => traits.dependsOnOwnExistence || traits.introspects);
}
/** Whether no other job has recorded, or is building, anything that a plan of this graph rests on. */
function planStillHolds({ databaseKey }, claim, graph, state) {
    const keys = graph.order.map((node) => node.key);
    const isSame = (key) => {
        const [seen, stored] = [graph.traces.get(key), state.traces.get(key)];
        return seen === stored || (0,claims_claims/* revisionOf */.DT)(seen) === (0,claims_claims/* revisionOf */.DT)(stored);
    };
    const atWork = { ...state, claims: state.claims.filter(({ waiting }) => !waiting) };
    return (keys.every(isSame) && claim.isFree(atWork, { writes: databaseKey ? [databaseKey] : [], reads: keys }));
}
function footprintOf({ databaseKey }, graph, ids) {
    const writes = graph.order.filter((node) => ids.has(node.id)).map((node) => node.key);
    const seenThrough = (key) => graph.nodes.get(key)?.traits.holdsData ? [] : graph.inputsOf(key);
    const read = (0,common_graph/* reachable */.Gq)(writes.flatMap((key) => graph.inputsOf(key)), seenThrough);
    for (const key of writes)
        read.delete(key);
    return {
        writes: databaseKey ? [...writes, databaseKey] : writes,
        reads: [...read].filter((key) => !(0,keys/* isUnknownKey */.qG)(key)),
    };
}
/** The claim keeps other jobs from doing the same work, or building from those inputs, meanwhile. */
async function doPreBuildWork({ host }, claim, work, waiting) {
    const footprint = { writes: work.keys, reads: [] };
    while (!(await claim.take(footprint))) {
        host.log.info(`Waiting for other jobs that use ${(0,phrases/* listOf */.c3)(work.names)}…`);
        await claim.wait({ ...waiting, footprint, queues: true });
    }
    await work.run(claim.signal);
    await claim.release();
}
async function tidy({ state: document, clock }, state, project) {
    const now = clock.now();
    if ((0,prune/* tidied */.G)(state, project, now) !== state)
        await document.update((latest) => (0,prune/* tidied */.G)(latest, project, now));
}

;// CONCATENATED MODULE: ./src/run/run.ts
/** The ways through a run. Each holds its claim inside `withClaim`, which releases it on every path. */









/** Plans, has dbt build the plan, and records. */
function runBuild(context, onPlan, builderFor) {
    return (0,claim/* withClaim */.dL)(context, (0,claim/* newClaimant */.ED)(context), async (claim) => {
        const planned = await planAndClaim(context, claim, true);
        onPlan(planned);
        if (!(0,model_plan/* hasWork */.OJ)(planned.plan))
            return { plan: planned.plan, exitCode: 0 };
        const builder = builderFor(planned, claim.claimant.run);
        claim.expectWrites();
        const { exitCode, blocked, failure } = await execute(builder, planned, claim.signal);
        const { plan, failed } = await (0,commit/* commit */.c)(context, claim, planned, builder.finish(), { blocked });
        if (failure)
            throw failure;
        if (context.host.signal.aborted)
            throw (0,errors/* cancelled */.KW)();
        return { plan, exitCode: exitCode === 0 && failed ? 1 : exitCode };
    });
}
/**
 * Plans for a dbt command that the user runs next. With `claims`, the claim stays in the state once
 * `handOver` has succeeded, until `runRecord`.
 */
function runPlan(context, claims, handOver) {
    return (0,claim/* withClaim */.dL)(context, (0,claim/* newClaimant */.ED)(context), async (claim) => {
        const planned = await planAndClaim(context, claim, claims);
        await handOver(planned, claim.claimant);
        // An idle plan has no claim, but may still have its place in the queue.
        if ((0,model_plan/* hasWork */.OJ)(planned.plan))
            await claim.handOver();
    });
}
/**
 * Resumes the claim of a plan, for `record` to commit under. If that fails and a later step will try
 * again (`isLastTry` is false), the claim is left for that step.
 */
function runRecord(context, claimant, isLastTry, record) {
    return (0,claim/* withClaim */.dL)(context, claimant, (claim) => {
        if (isLastTry)
            claim.resume();
        return record(claim);
    });
}
/** Decides, and writes nothing. What another job is building counts as not current. */
async function runPreview(context) {
    const { traces, claims } = await (0,observe/* loadState */.C7)(context);
    const current = (0,claims_claims/* tracesInDoubt */.sG)(traces, claims);
    const { project, prefetched } = await (0,observe/* loadProject */.gi)(context, current);
    return (0,decide/* planAgainst */.J)(context, project, current, prefetched);
}


/***/ }),

/***/ 59297:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H_: () => (/* binding */ withChecksums),
/* harmony export */   Yp: () => (/* binding */ builtInShadow),
/* harmony export */   bM: () => (/* binding */ withShadowFindings)
/* harmony export */ });
/* harmony import */ var _common_graph_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49809);
/* harmony import */ var _common_log_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81095);
/* harmony import */ var _model_project_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11852);
/* harmony import */ var _model_reason_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34909);




function builtInShadow(decision) {
    if (decision.action === 'build')
        return decision;
    const reasons = [{ code: 'forced', by: 'shadow' }, ...decision.reasons];
    return { ...decision, action: 'build', wouldReuse: true, lastResult: undefined, reasons };
}
/** Hashes the rows of each table that would have been reused. */
function checksumsOfSpared(context, { plan, graph }) {
    const ids = new Set(plan.decisions.filter((decision) => decision.wouldReuse).map(({ id }) => id));
    const spared = graph.order.flatMap((node) => ids.has(node.id) && (0,_model_project_js__WEBPACK_IMPORTED_MODULE_0__/* .isCounted */ .he)(node) && node.traits.holdsData ? (node.relation ?? []) : []);
    return (0,_common_log_js__WEBPACK_IMPORTED_MODULE_1__/* .step */ .P)(context.host.log, 'Hashing the tables that would have been reused', () => context.warehouse().checksums(spared));
}
async function withChecksums(context, planned) {
    return context.options.shadow
        ? { ...planned, checksums: await checksumsOfSpared(context, planned) }
        : planned;
}
async function withShadowFindings(context, planned) {
    const { plan, graph, checksums: before } = planned;
    if (!before || context.host.signal.aborted)
        return plan;
    const after = await checksumsOfSpared(context, planned);
    const rebuilt = new Set(plan.decisions.filter(({ status }) => status === 'success').map(({ id }) => id));
    const held = new Set(plan.decisions.filter(_model_reason_js__WEBPACK_IMPORTED_MODULE_2__/* .isHeld */ .i7).map(({ id }) => id));
    const compared = graph.order.filter(({ id, key }) => rebuilt.has(id) && before.has(key) && after.has(key));
    const changed = compared.filter(({ key }) => before.get(key) !== after.get(key));
    const warnings = changed.map(({ id, key, name }) => {
        const above = [...(0,_common_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .reachable */ .Gq)([key], (each) => graph.inputsOf(each))];
        return { code: 'shadow-mismatch', id, name, lags: above.some((each) => held.has(graph.label(each).id)) };
    });
    return {
        ...plan,
        warnings: [...warnings, ...plan.warnings],
        shadow: { compared: compared.length, changed: changed.map(({ name }) => name) },
    };
}


/***/ }),

/***/ 80105:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ tidied)
/* harmony export */ });
/* harmony import */ var _claims_claims_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70858);

const DAY_MS = 86_400_000;
const KEPT_UNSEEN_MS = 90 * DAY_MS;
const MARKED_SEEN_MS = 7 * DAY_MS;
/** No two runners' clocks differ by this much. */
const ABANDONED_CLAIM_MS = 7 * DAY_MS;
/**
 * Marks the traces of all the project's nodes as seen, selected or not, and drops those that no job of
 * this project, on any branch, has seen for 90 days. Returns the same state when nothing is due.
 */
function tidied(state, project, now) {
    const present = new Set(project.nodes.map((node) => node.key));
    const due = [...state.traces].filter(([key, trace]) => trace.project === project.name &&
        now - trace.seenAt > (present.has(key) ? MARKED_SEEN_MS : KEPT_UNSEEN_MS));
    const isAbandoned = ({ renewedAt }) => now - renewedAt > ABANDONED_CLAIM_MS;
    if (due.length === 0 && !state.claims.some(isAbandoned))
        return state;
    const traces = new Map(state.traces);
    for (const [key, trace] of due) {
        if (present.has(key))
            traces.set(key, { ...trace, seenAt: now });
        else
            traces.delete(key);
    }
    return (0,_claims_claims_js__WEBPACK_IMPORTED_MODULE_0__/* .withExpired */ .Iy)({ ...state, traces }, isAbandoned);
}


/***/ }),

/***/ 78132:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B_: () => (/* binding */ COSMETIC_ADAPTER_CONFIG),
  nZ: () => (/* binding */ adapterOf),
  cH: () => (/* binding */ openWarehouse)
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

;// CONCATENATED MODULE: ./src/warehouse/bigquery.ts
const bigquery = { type: 'bigquery', cosmeticConfig: ['labels', 'cluster_by'] };

;// CONCATENATED MODULE: ./src/warehouse/databricks.ts
const databricks = { type: 'databricks', macroParent: 'spark' };

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/common/records.ts
var records = __webpack_require__(68135);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/hash.ts
var common_hash = __webpack_require__(96941);
;// CONCATENATED MODULE: ./src/warehouse/shared/sql-runner.ts


const TOO_SLOW = 'it took longer than read-timeout';
const NAME_A_SIGNAL = 'give the source a loaded_at_field or loaded_at_query';
function literal(text) {
    return `'${text.replaceAll("'", "''")}'`;
}
function unreachable(context, cause) {
    return new errors/* StatewiseError */.gN('warehouse-unreachable', `Could not read the warehouse that ${context.profileFile} names: ${cause}`, 'Check that target\'s settings and credentials; "dbt debug" tests the same connection.');
}
function rowsOf(answer, context) {
    if (answer && 'rows' in answer)
        return answer.rows;
    throw unreachable(context, answer?.error ?? 'no answer');
}
function missingDoubt(relation, catalog) {
    if (!relation.parts || catalog.entries.has(relation.key))
        return undefined;
    return (catalog.unreadable.get(relation.key) ?? {
        why: 'it is missing or not granted',
        fix: 'create it, or grant it to the role',
    });
}
function readingOf(probe, data, shape) {
    if (data && 'rows' in data && shape && 'rows' in shape)
        return { data: (0,common_hash/* hashOf */.qQ)(data.rows), shape: (0,common_hash/* hashOf */.qQ)(shape.rows) };
    const [error = 'no answer'] = [data, shape].flatMap((answer) => answer && 'error' in answer ? [answer.error] : []);
    const why = error.split('\n')[0] ?? error;
    if (probe.query)
        return { doubt: { why: `its loaded_at query failed (${why})`, fix: 'correct that query' } };
    return { doubt: { why: `it could not be scanned (${why})`, fix: NAME_A_SIGNAL } };
}
async function scanVersions(runner, dialect, probes, catalog) {
    const readings = new Map();
    const asked = probes.filter(({ relation }) => {
        const doubt = missingDoubt(relation, catalog);
        if (doubt)
            readings.set(relation.key, { doubt });
        return !doubt;
    });
    const queries = asked.flatMap(({ relation, query }) => [
        dialect.settings +
            (query
                ? `select loaded_at::text from (\n${query}\n) as statewise_probe(loaded_at)`
                : dialect.contents(relation)),
        dialect.columns(relation),
    ]);
    const answers = await runner.run(queries);
    asked.forEach((probe, index) => readings.set(probe.relation.key, readingOf(probe, answers[2 * index], answers[2 * index + 1])));
    return readings;
}
async function scanChecksums(runner, dialect, relations) {
    const answers = await runner.run(relations.map((relation) => dialect.settings + dialect.contents(relation)));
    return new Map(relations.flatMap(({ key }, index) => {
        const answer = answers[index];
        return answer && 'rows' in answer ? [[key, (0,common_hash/* hashOf */.qQ)(answer.rows)]] : [];
    }));
}

;// CONCATENATED MODULE: ./src/warehouse/through-dbt/tasks.ts

const MARK = 'statewise-answer ';
const JINJA = `
{% for task in request %}
  {% set rows = [] %}
  {% if 'query' in task %}
    {% set result = run_query(task['query']) %}
    {% if task['header'] %}{% do rows.append(result.column_names | list) %}{% endif %}
    {% for row in result.rows %}
      {% set cells = [] %}
      {% for cell in row.values() %}{% do cells.append(none if cell is none else cell | string) %}{% endfor %}
      {% do rows.append(cells) %}
    {% endfor %}
  {% else %}
    {% set name = task['find'] or task['columns'] %}
    {% set relation = adapter.get_relation(name[0] or none, name[1], name[2]) %}
    {% if relation and 'find' in task %}
      {% do rows.append([relation.type | string]) %}
    {% elif relation %}
      {% for column in adapter.get_columns_in_relation(relation) %}{% do rows.append([column.name, column.data_type]) %}{% endfor %}
    {% endif %}
  {% endif %}
  {{ print('${MARK}' ~ tojson(rows)) }}
{% endfor %}`;
/** Jinja cannot catch an error, so each failing task costs a start of dbt. */
const MOST_STARTS = 10;
const START_UP_MS = 120_000;
/** Answers the tasks in order, up to and including the first that fails. */
async function runUntilFailure(dbt, context, tasks) {
    const answers = [];
    const overdue = new AbortController();
    let timer = setTimeout(() => overdue.abort(), START_UP_MS + context.timeoutMs);
    const onLine = (line) => {
        if (!line.includes(MARK))
            return;
        answers.push({ rows: JSON.parse(line.slice(line.indexOf(MARK) + MARK.length)) });
        clearTimeout(timer);
        if (answers.length <= tasks.length)
            timer = setTimeout(() => overdue.abort(), context.timeoutMs);
    };
    const error = await dbt
        .runJinja(JINJA, [{ query: 'select 1 as connected' }, ...tasks], onLine, overdue.signal)
        .finally(() => clearTimeout(timer));
    const lines = error
        ?.split('\n')
        .filter((line) => !line.includes(MARK))
        .map((line) => line.trim());
    const cause = overdue.signal.aborted ? TOO_SLOW : (lines?.slice(0, 3).join(': ') ?? 'dbt gave no answer');
    if (!answers.shift())
        throw unreachable(context, cause);
    return answers.length < tasks.length ? [...answers, { error: cause }] : answers;
}
async function runTasks(dbt, context, tasks) {
    let answers = [];
    for (let starts = 0; answers.length < tasks.length && starts < MOST_STARTS; starts += 1) {
        answers = answers.concat(await runUntilFailure(dbt, context, tasks.slice(answers.length)));
    }
    return tasks.map((_, index) => answers[index] ?? { error: `${MOST_STARTS} reads before it had failed` });
}
/** Runs SQL over dbt's own connection. */
function dbtRunner(dbt, context) {
    return {
        run: (queries) => runTasks(dbt, context, queries.map((query) => ({ query }))),
        close: () => Promise.resolve(),
    };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(92857);
// EXTERNAL MODULE: ./src/common/process.ts
var common_process = __webpack_require__(55704);
;// CONCATENATED MODULE: ./src/warehouse/duckdb/python-runner.ts





/** The file is opened read-only, and only for as long as the queries take: dbt needs its lock next. */
const SCRIPT = `
import sys
sys.path = [entry for entry in sys.path if entry]  # A file in the project must not pass for a module.
import json, os, threading, time
import duckdb

request = json.loads(sys.stdin.buffer.read())
path, limit = request["path"], request["seconds"]

def connect():
    deadline = time.monotonic() + limit
    while True:
        try:
            return duckdb.connect(path, read_only=True) if os.path.exists(path) else duckdb.connect()
        except duckdb.IOException as error:
            if "lock" not in str(error).lower() or time.monotonic() > deadline:
                raise
            time.sleep(0.2)

def answer(connection, query):
    timer = threading.Timer(limit, connection.interrupt)
    timer.start()
    try:
        rows = connection.execute(query).fetchall()
        return {"rows": [[None if value is None else str(value) for value in row] for row in rows]}
    except duckdb.InterruptException:
        return {"error": request["tooSlow"]}
    except duckdb.Error as error:
        return {"error": str(error)}
    finally:
        timer.cancel()

try:
    connection = connect()
    connection.execute("set enable_progress_bar = false")
except duckdb.Error as error:
    print(json.dumps({"refused": str(error)}))
else:
    print(json.dumps({"answers": [answer(connection, query) for query in request["queries"]]}))
`;
const replySchema = schemas/* union */.KCZ([
    schemas/* object */.Ikc({ refused: schemas/* string */.YjP() }),
    schemas/* object */.Ikc({
        answers: schemas/* array */.YOg(schemas/* union */.KCZ([schemas/* object */.Ikc({ rows: schemas/* array */.YOg(schemas/* array */.YOg(schemas/* string */.YjP().nullable())) }), schemas/* object */.Ikc({ error: schemas/* string */.YjP() })])),
    }),
]);
/** With any other key (attachments, extensions, secrets, plugins), only dbt opens the database rightly. */
const PLAIN_KEYS = new Set(['type', 'path', 'database', 'schema', 'threads', 'keep_open', 'retries']);
/**
 * Asks through the `duckdb` module of dbt's own Python: the very engine that writes the file, and
 * seconds quicker to start than dbt. Uses `fallback` where that cannot work.
 */
function duckdbPythonRunner(context, python, fallback) {
    const path = (0,records/* asText */.e1)(context.target.path);
    const isPlainFile = path && !/^(\w{2,})?:/.test(path) && Object.keys(context.target).every((key) => PLAIN_KEYS.has(key));
    if (!python || context.unrendered || !isPlainFile)
        return fallback;
    return {
        async run(queries) {
            if (queries.length === 0)
                return [];
            const request = {
                path: (0,external_node_path_.resolve)(context.workDir, path),
                seconds: context.timeoutMs / 1000,
                tooSlow: TOO_SLOW,
                queries,
            };
            const finished = await (0,common_process/* runProcess */.R)(python, ['-c', SCRIPT], {
                cwd: context.workDir,
                input: JSON.stringify(request),
            }).catch(() => undefined);
            if (finished?.exitCode !== 0)
                return fallback.run(queries);
            const reply = replySchema.parse(JSON.parse(finished.stdout.toString()));
            if ('refused' in reply)
                throw unreachable(context, reply.refused);
            return reply.answers;
        },
        close: () => fallback.close(),
    };
}

// EXTERNAL MODULE: ./src/parse/sql/analyze.ts + 7 modules
var analyze = __webpack_require__(80855);
;// CONCATENATED MODULE: ./src/warehouse/duckdb/reader.ts



const DIALECT = {
    settings: "set TimeZone = 'UTC'; ",
    // The text form tells apart values whose hashes DuckDB combines alike; the plain hash tells NULL from 'NULL'.
    contents: ({ sql }) => `select count(*)::text, sum(hash(statewise_row::text, hash(statewise_row)))::text from (select * from ${sql}) as statewise_row`,
    columns: ({ sql }) => `select column_name, column_type from (describe select * from ${sql})`,
};
const LISTING = `
  select database_name, schema_name, table_name, 'table', sql,
    (select any_value(type) from duckdb_databases() as d where d.database_name = t.database_name)
  from duckdb_tables() as t
  union all select database_name, schema_name, view_name, 'view', sql, null from duckdb_views()`;
const FUNCTIONS = `
  select database_name, schema_name, function_name, 'function', string_agg(macro_definition, ';' order by macro_definition), null
  from duckdb_functions() where not internal group by 1, 2, 3`;
/** DuckDB keeps no times, but a write moves a table's segments or changes its count of live rows. */
function storageQuery({ sql }) {
    const segments = "sum(hash(concat_ws(':', row_group_id, column_path, start, count, stats, has_updates, block_id, block_offset)))";
    return `${DIALECT.settings}select (select count(*) from ${sql})::text, ${segments}::text from pragma_storage_info(${literal(sql)})`;
}
function lookupKey(parts, isFunction) {
    return JSON.stringify([parts.map((part) => part?.toLowerCase()), isFunction]);
}
function duckdbReader(runner, context) {
    async function catalog(relations) {
        const functions = relations.some((relation) => relation.isFunction) ? [FUNCTIONS] : [];
        const [zone, ...listings] = await runner.run([
            "select current_setting('TimeZone')",
            LISTING,
            ...functions,
        ]);
        const listed = new Map(listings
            .flatMap((listing) => rowsOf(listing, context))
            .map((row) => [lookupKey(row.slice(0, 3), row[3] === 'function'), row]));
        const entries = new Map();
        const checks = [];
        for (const relation of relations) {
            const { key, parts, sql } = relation;
            const row = parts &&
                listed.get(lookupKey([parts.database, parts.schema, parts.name], relation.isFunction === true));
            if (!row)
                continue;
            const entry = { kind: row[3], stamp: (0,common_hash/* hashOf */.qQ)(row[4]) };
            entries.set(key, entry);
            if (row[5] === 'duckdb')
                checks.push({ key, entry, query: storageQuery(relation) });
            // An `external` model is a view over a file, which may be gone.
            if (entry.kind === 'view' && (0,analyze/* analyzeSql */.T)(row[4] ?? '', 'duckdb').files.length > 0) {
                checks.push({ key, entry, query: `select 1 from ${sql} limit 0` });
            }
        }
        const answers = await runner.run(checks.map(({ query }) => query));
        checks.forEach(({ entry }, index) => {
            const answer = answers[index];
            entry.stamp = (0,common_hash/* hashOf */.qQ)(entry.stamp, answer && 'rows' in answer ? answer.rows : 'unreadable');
        });
        return {
            reader: 'duckdb',
            entries,
            unreadable: new Map(),
            timeZone: (zone && 'rows' in zone && zone.rows[0]?.[0]) || 'UTC',
        };
    }
    return {
        catalog,
        versions: (probes, listing) => scanVersions(runner, DIALECT, probes, listing),
        checksums: (relations) => scanChecksums(runner, DIALECT, relations),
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
    singleWriter: isLocal,
    absentDatabase,
    workflowNotes: (target) => isLocal(target)
        ? [
            'A DuckDB file does not outlive a hosted runner: use a self-hosted one, or everything is built on every run.',
        ]
        : [],
    open: (context, dbt) => duckdbReader(duckdbPythonRunner(context, dbt.python, dbtRunner(dbt, context)), context),
};

;// CONCATENATED MODULE: ./src/warehouse/fabric.ts
const sqlserver = { type: 'sqlserver', macroParent: 'fabric' };
const synapse = { type: 'synapse', macroParent: 'fabric' };

;// CONCATENATED MODULE: ./src/warehouse/postgres/driver.ts



const QUERY_CANCELED = '57014';
/** By sslmode: whether each attempt, in libpq's order, uses TLS. These modes verify no certificate. */
const TLS_ATTEMPTS = {
    disable: [false],
    allow: [false, true],
    prefer: [true, false],
    require: [true],
};
/** Undefined when the target has certificates to check or present: libpq's rules for those are left to dbt. */
function postgresRunner(context) {
    const setting = (...keys) => keys.map((key) => (0,records/* asText */.e1)(context.target[key])).find(Boolean);
    const attempts = TLS_ATTEMPTS[setting('sslmode') ?? process.env.PGSSLMODE ?? 'prefer'];
    if (context.unrendered ||
        !attempts ||
        setting('sslcert', 'sslkey', 'sslrootcert') ||
        setting('host')?.includes(','))
        return undefined;
    // `set local` ends with the query, so nothing leaks to other clients of a connection pooler.
    const session = [
        'set transaction read only; ',
        setting('role') ? `set local role ${setting('role')}; ` : '',
        setting('search_path') ? `set local search_path = ${setting('search_path')}; ` : '',
    ].join('');
    async function connect() {
        const { default: pg } = await __webpack_require__.e(/* import() */ 849).then(__webpack_require__.bind(__webpack_require__, 83849));
        let failure;
        for (const tls of attempts ?? []) {
            const client = new pg.Client({
                host: setting('host'),
                port: Number(setting('port') ?? 5432),
                user: setting('user'),
                password: setting('password', 'pass'),
                database: setting('dbname', 'database'),
                application_name: 'statewise',
                connectionTimeoutMillis: Number(setting('connect_timeout') ?? 10) * 1000,
                query_timeout: context.timeoutMs + 10_000,
                ssl: tls && { rejectUnauthorized: false },
            });
            // A lost connection also fails the next query, which reports it.
            client.on('error', () => { });
            try {
                await client.connect();
                return client;
            }
            catch (error) {
                await client.end();
                if (failure === undefined || /not support SSL/.test((0,errors/* messageOf */.bD)(failure)))
                    failure = error;
            }
        }
        throw unreachable(context, (0,errors/* messageOf */.bD)(failure));
    }
    async function answer(client, query) {
        try {
            const results = await client.query({
                text: session + query,
                rowMode: 'array',
            });
            return { rows: [results].flat().at(-1)?.rows ?? [] };
        }
        catch (error) {
            return { error: (0,errors/* codeOf */.$N)(error) === QUERY_CANCELED ? TOO_SLOW : (0,errors/* messageOf */.bD)(error) };
        }
    }
    return {
        // A connection is not kept: it would sit idle for as long as dbt builds.
        async run(queries) {
            if (queries.length === 0)
                return [];
            const client = await connect();
            const answers = [];
            for (const query of queries)
                answers.push(await answer(client, query));
            await client.end();
            return answers;
        },
        close: () => Promise.resolve(),
    };
}

;// CONCATENATED MODULE: ./src/warehouse/postgres/reader.ts


const KINDS = { v: 'view', m: 'materialized view', function: 'function' };
function columnsOf(oid) {
    return `select md5(string_agg(attname || ' ' || format_type(atttypid, atttypmod), ',' order by attnum))
    from pg_attribute where attrelid = ${oid} and attnum > 0 and not attisdropped`;
}
/**
 * The write counters lag and reset, so they never vouch for a source. In a stamp they only add a
 * reason to build. A materialized view's stamp leaves them out: it changes only when it is replaced.
 */
function listing(schemas) {
    return `select nspname::text, relname::text, relkind::text, concat_ws(':', c.oid, (${columnsOf('c.oid')}),
      case when relkind in ('v', 'm') then (select max(md5(ev_action::text)) from pg_rewrite where ev_class = c.oid)
      else concat_ws(':', relfilenode, pg_stat_get_tuples_inserted(c.oid), pg_stat_get_tuples_updated(c.oid), pg_stat_get_tuples_deleted(c.oid)) end)
    from pg_class as c join pg_namespace as n on n.oid = relnamespace
    where relkind in ('r', 'p', 'f', 'v', 'm') and nspname in (${schemas})
    union all
    select nspname::text, proname::text, 'function', string_agg(p.oid || md5(prosrc), ':' order by p.oid)
    from pg_proc as p join pg_namespace as n on n.oid = pronamespace
    where nspname in (${schemas}) group by 1, 2`;
}
function reader_lookupKey(schema, name, isFunction) {
    // PostgreSQL cuts names off at 63 bytes.
    return JSON.stringify([schema, Buffer.from(name ?? '').toString('utf8', 0, 63), isFunction]);
}
function postgresReader(runner, context) {
    const limit = `set local statement_timeout = ${Math.ceil(context.timeoutMs)}; `;
    const dialect = {
        settings: `${limit}set local timezone = 'UTC'; set local datestyle = 'ISO'; set local extra_float_digits = 3; `,
        contents: ({ sql }) => `select count(*)::text, sum(hashtextextended(row(statewise_row.*)::text, 0))::text from ${sql} as statewise_row`,
        columns: ({ sql }) => columnsOf(`${literal(sql)}::regclass`),
    };
    async function catalog(relations) {
        const schemas = [...new Set(relations.map(({ parts }) => literal(parts?.schema ?? '')))].join(', ') || "''";
        const [zone, listed] = await runner.run(["select current_setting('TimeZone')", limit + listing(schemas)]);
        const rows = new Map(rowsOf(listed, context).map((row) => [reader_lookupKey(row[0], row[1], row[2] === 'function'), row]));
        const entries = new Map();
        for (const { key, parts, isFunction } of relations) {
            const row = parts && rows.get(reader_lookupKey(parts.schema, parts.name, isFunction === true));
            if (row)
                entries.set(key, { kind: KINDS[row[2] ?? ''] ?? 'table', stamp: (0,common_hash/* hashOf */.qQ)(row[3]) });
        }
        return {
            reader: 'postgres',
            entries,
            unreadable: new Map(),
            timeZone: rowsOf(zone, context)[0]?.[0] ?? 'UTC',
        };
    }
    return {
        catalog,
        versions: (probes, listed) => scanVersions(runner, dialect, probes, listed),
        checksums: (relations) => scanChecksums(runner, dialect, relations),
        close: () => runner.close(),
    };
}

;// CONCATENATED MODULE: ./src/warehouse/postgres/index.ts




const postgres = {
    type: 'postgres',
    cosmeticConfig: ['indexes'],
    dropsViews: () => true,
    // Only dbt refreshes a materialized view here.
    traits: (traits) => ({ ...traits, selfRefreshing: false }),
    defaultSchema: (target) => (0,records/* asText */.e1)(target.search_path)?.split(',')[0] ?? 'public',
    open: (context, dbt) => postgresReader(postgresRunner(context) ?? dbtRunner(dbt, context), context),
};

;// CONCATENATED MODULE: ./src/warehouse/redshift.ts
const redshift = {
    type: 'redshift',
    macroParent: 'postgres',
    dropsViews: (config) => config.bind !== false,
    // dbt-redshift's time follows inserts only, and lags.
    throughDbt: { timeMissesChanges: true },
};

// EXTERNAL MODULE: ./src/common/secrets.ts
var secrets = __webpack_require__(7168);
;// CONCATENATED MODULE: ./src/warehouse/snowflake/connection/tokens.ts



/** Holds the CI job's identity token for dbt, whose profile reads it with `env_var`. */
const ID_TOKEN_VARIABLE = 'SNOWFLAKE_ID_TOKEN';
const ID_TOKEN_AUDIENCE = 'snowflakecomputing.com';
const lent = new Set();
/** Puts the token where dbt's profile finds it, and returns that change to the environment. */
function lendToDbt(token) {
    (0,secrets/* addSecret */.C)(token);
    for (const each of [process.env[ID_TOKEN_VARIABLE], token])
        if (each)
            lent.add(each);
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
/** A token that was lent earlier may have expired, so it does not count as the target's own. */
function needsIdToken(target) {
    const token = (0,records/* asText */.e1)(target.token);
    return (usesOidc(target) && (token === undefined || token === process.env[ID_TOKEN_VARIABLE] || lent.has(token)));
}
function exchangesToken(target) {
    return authenticatorOf(target) === 'oauth' && Boolean(target.oauth_client_id && target.oauth_client_secret);
}
function signsInWithToken(target) {
    // Node's fetch ignores the proxy that dbt would use for the exchange.
    const isProxied = target.protocol !== 'http' && Boolean(process.env.HTTPS_PROXY ?? process.env.https_proxy);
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
        const why = `${what}: ${causeText(this.error)}`;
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

;// CONCATENATED MODULE: ./src/warehouse/snowflake/connection/batches.ts



/** Ends the search for culprits when nearly everything fails. */
const MOST_SPLITS = 200;
/** Reads many items in few statements. A batch that fails is split until only the culprits fail. */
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
function quote(...parts) {
    return parts.map((part) => `"${part.replaceAll('"', '""')}"`).join('.');
}
function fullName({ database, schema, name }) {
    return quote(database, schema, name);
}
function schemaName({ database, schema }) {
    return quote(database, schema);
}
/** For messages, as Snowflake's own mostly write it. */
function plainName({ database, schema, name }) {
    return `${database}.${schema}.${name}`;
}
function names_literal(text) {
    return `'${text.replaceAll('\\', '\\\\').replaceAll("'", "''")}'`;
}

;// CONCATENATED MODULE: ./src/warehouse/snowflake/catalog/commit-tokens.ts



const TOKENS_PER_STATEMENT = 500;
const token = schemas/* string */.YjP().nullable();
/** Needs no warehouse. As text, because a double would round the 19 digits. */
function readCommitTokens(session, objects) {
    return readInBatches(objects, {
        size: TOKENS_PER_STATEMENT,
        mention: (object) => `'${plainName(object)}'`,
        async read(batch) {
            const calls = batch.map((object, index) => `to_varchar(system$last_change_commit_time(${names_literal(fullName(object))})) as T${index}`);
            const [row] = await session.run(`select ${calls.join(',\n')}`);
            return batch.map((_object, index) => token.parse(row?.[`T${index}`]));
        },
    });
}

;// CONCATENATED MODULE: ./src/warehouse/snowflake/catalog/doubts.ts
const GRANT_FIX = "Check that it exists, and that the target's role has USAGE on its database and schema and SELECT on it.";
const LOADED_AT_FIX = 'Give the source a `loaded_at_field` or `loaded_at_query`.';
const QUERY_FIX = "Check that the source's `loaded_at_field` or `loaded_at_query` is valid, and quick to read.";
function expressionDoubt({ sql }) {
    return { why: `${sql} is not the name of a relation`, fix: LOADED_AT_FIX };
}
function listingDoubt({ sql }, failure) {
    return failure.doubt(`${sql} cannot be listed`, GRANT_FIX);
}
function tokenDoubt({ sql }, failure) {
    return failure.doubt(`the last change to ${sql} cannot be read`, GRANT_FIX);
}

;// CONCATENATED MODULE: ./src/warehouse/snowflake/catalog/catalog.ts




async function readCatalog(session, listings, relations) {
    const { timeZone } = await session.settings();
    const found = await findAll(listings, relations);
    const tokens = await readCommitTokens(session, objectsIn(found.values()).filter(isStampedByToken));
    const catalog = { reader: 'snowflake', entries: new Map(), unreadable: new Map(), timeZone };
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
            catalog.entries.set(relation.key, { kind: object.kind, stamp: stampOf(object, token) });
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
    return object.kind === 'table' && !object.untracked && !object.isReclustered;
}
function stampOf(object, token) {
    if (object.kind !== 'table')
        return (0,common_hash/* hashOf */.qQ)(object.created);
    if (token === undefined)
        return (0,common_hash/* hashOf */.qQ)(object.created, object.rows);
    return token === null ? (0,common_hash/* hashOf */.qQ)(object.created, object.rows, object.bytes) : (0,common_hash/* hashOf */.qQ)(object.created, token);
}

// EXTERNAL MODULE: ./src/common/graph.ts
var graph = __webpack_require__(49809);
;// CONCATENATED MODULE: ./src/warehouse/snowflake/catalog/objects.ts
/** Turns the rows of SHOW into what the reader needs to know of an object. */

const identity = schemas/* object */.Ikc({
    database_name: schemas/* string */.YjP(),
    schema_name: schemas/* string */.YjP(),
    name: schemas/* string */.YjP(),
    created_on: schemas/* date */.p6U(),
});
const UNTRACKED_TABLES = Object.entries({
    is_dynamic: 'a dynamic table',
    is_external: 'an external table',
    is_iceberg: 'an Iceberg table',
    is_hybrid: 'a hybrid table',
    is_event: 'an event table',
    is_interactive: 'an interactive table',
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
        untracked: isSet(row.is_secure) ? 'a secure view' : undefined,
        definition: typeof row.text === 'string' ? row.text : undefined,
    };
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
        cursor = ` from ${names_literal(String(page.at(-1)?.name))}`;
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
    functions = new Map();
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
        return names.map((name) => {
            const found = tables.get(fullName(name)) ?? views.get(fullName(name));
            if (!found || found instanceof Failure)
                return found;
            if (foreign instanceof Failure)
                return foreign;
            return foreign.has(name.database)
                ? { ...found, untracked: 'in a shared or replicated database' }
                : found;
        });
    }
    async findFunctions(written) {
        const names = await this.asStored(written);
        return Promise.all(names.map((name) => attempt(this.findFunction(name))));
    }
    async findFunction(name) {
        const command = `show user functions in schema ${schemaName(name)}`;
        const rows = await once(this.functions, command, () => showIfComplete(this.session, command));
        if (!rows)
            throw new Error('the schema has more functions than SHOW returns');
        const overloads = rows.filter((row) => row.name === name.name);
        return overloads.length > 0 ? functionOf(name, overloads) : undefined;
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
        const databases = [...(0,graph/* groupBy */.$z)(names, (name) => quote(name.database))].map(async ([database, inDatabase]) => {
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
        read: (batch) => hashEach(session, '$1', batch.map((query) => `(\n${query.replace(/[\s;]+$/, '')}\n)`)),
    });
}
async function checksums(session, relations) {
    const answers = await readInBatches(relations.filter((relation) => !relation.isFunction), {
        size: CHECKSUMS_PER_STATEMENT,
        isScan: true,
        read: (batch) => hashEach(session, '*', batch.map(({ parts, sql }) => (parts ? fullName(parts) : sql))),
    });
    return new Map([...answers].flatMap(([{ key }, sum]) => (sum instanceof Failure ? [] : [[key, sum]])));
}
async function hashEach(session, columns, sources) {
    const selects = sources.map((source, index) => `select ${index} as I, to_varchar(hash_agg(${columns})) as H from ${source}`);
    const rows = await session.run(selects.join('\nunion all\n'));
    const hashes = new Map(rows.map((row) => [Number(row.I), row.H]));
    return sources.map((_source, index) => {
        const hash = hashes.get(index);
        if (typeof hash !== 'string')
            throw new Error('Snowflake returned no hash');
        return (0,common_hash/* hashText */.qj)(hash);
    });
}

;// CONCATENATED MODULE: ./src/warehouse/snowflake/catalog/shapes.ts





/** A hash of each object's column names and types. Needs no warehouse. */
async function readShapes(session, objects) {
    const shapes = new Map();
    const schemas = [...(0,graph/* groupBy */.$z)(objects, schemaName)].map(async ([schema, inSchema]) => {
        const rows = await attempt(showIfComplete(session, `show columns in schema ${schema}`));
        // SHOW COLUMNS cannot be paged. Past its limit, or after an error, each object is asked for alone.
        const byName = (0,graph/* groupBy */.$z)(Array.isArray(rows) ? rows : [], (row) => String(row.table_name));
        await Promise.all(inSchema.map(async (object) => {
            shapes.set(object, await attempt(readShape(session, object, byName.get(object.name))));
        }));
    });
    await Promise.all(schemas);
    return shapes;
}
async function readShape(session, object, listed) {
    const scope = object.kind.endsWith('view') ? 'view' : 'table';
    const columns = listed ?? (await showIfComplete(session, `show columns in ${scope} ${fullName(object)}`));
    if (!columns)
        throw new Error('it has more columns than SHOW returns');
    if (columns.length === 0)
        throw new Error('it is missing or not granted');
    return (0,common_hash/* hashOf */.qQ)(columns.map((column) => [column.column_name, column.data_type]));
}

;// CONCATENATED MODULE: ./src/warehouse/snowflake/catalog/view-sql.ts

const RANDOM = /\b(random|uuid_string)(?=\s*\()/i;
/** What a view's SQL reads. Names without a database or schema take the view's own. */
function readsOf(sql, view) {
    const { relations, opaque, readsClock, normal } = (0,analyze/* analyzeSql */.T)(sql, 'snowflake');
    const volatile = readsClock ? 'the clock' : (opaque[0] ?? RANDOM.exec(normal)?.[0]);
    if (volatile)
        return { relations: [], volatile };
    return {
        relations: relations
            .filter(({ parts }) => parts.join('.') !== 'DUAL')
            .map(({ parts }) => {
            const [name = '', schema = view.schema, database = view.database] = parts.toReversed();
            return { database, schema, name };
        }),
    };
}

;// CONCATENATED MODULE: ./src/warehouse/snowflake/catalog/view-dependencies.ts
/**
 * A view's commit token follows DML on the tables beneath it. It is not documented to notice an
 * external table, the clock, or the replacement of something beneath, so the view's SQL is followed.
 */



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
    const edges = level.flatMap((object) => {
        const step = { reads: [] };
        steps.set(fullName(object), step);
        if (object.untracked)
            step.why = `${plainName(object)} is ${object.untracked}`;
        if (object.untracked || object.kind !== 'view')
            return [];
        const { relations, volatile } = readsOf(object.definition ?? '', object);
        if (!object.definition)
            step.why = `the SQL of ${plainName(object)} is hidden`;
        if (volatile)
            step.why = `${plainName(object)} reads ${volatile}`;
        return relations.map((name) => ({ object, step, name }));
    });
    const found = await listings.findRelations(edges.map((edge) => edge.name));
    return edges.flatMap(({ object, step, name }, index) => {
        const read = found[index];
        if (read && !(read instanceof Failure)) {
            step.reads.push(read);
            return [read];
        }
        const trouble = read ? `cannot be listed: ${causeText(read.error)}` : 'the role cannot see';
        step.why ??= `${plainName(object)} reads ${plainName(name)}, which ${trouble}`;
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
    // A query on a relation that is not there would wake the warehouse, and fail its batch, for nothing.
    const answerable = probes.filter((probe) => !probe.relation.parts || objectsOf([probe]).length > 0);
    for (const { relation, query } of answerable)
        if (query)
            session.computeUsed.set(relation.key, 'its loaded_at query');
    const [shapes, changes, results] = await Promise.all([
        readShapes(session, objectsOf(probes).filter((object) => object.kind !== 'function')),
        readChanges(session, listings, objectsOf(probes.filter((probe) => !probe.query))),
        readQueries(session, answerable.flatMap((probe) => probe.query || [])),
    ]);
    function read({ relation, query }) {
        const object = found.get(relation.key);
        if (object instanceof Failure)
            return { doubt: listingDoubt(relation, object) };
        if (relation.parts && !object)
            return { doubt: { why: `${relation.sql} is missing or not granted`, fix: GRANT_FIX } };
        const data = (query ? results.get(query) : object && changes.get(object)) ?? expressionDoubt(relation);
        if (data instanceof Failure)
            return { doubt: data.doubt(`the query on ${relation.sql} failed`, QUERY_FIX) };
        if (typeof data !== 'string')
            return { doubt: data };
        const shape = (object && shapes.get(object)) ?? (0,common_hash/* hashOf */.qQ)('no columns');
        if (shape instanceof Failure)
            return { doubt: shape.doubt(`the columns of ${relation.sql} cannot be read`, GRANT_FIX) };
        return { data, shape };
    }
    return new Map(probes.map((probe) => [probe.relation.key, read(probe)]));
}
/** The data version of each object, from metadata alone. */
async function readChanges(session, listings, objects) {
    const dependencies = [...(await readDependencies(listings, objects))];
    const tracked = dependencies.filter(([, beneath]) => 'objects' in beneath).map(([object]) => object);
    const tokens = await readCommitTokens(session, tracked);
    return new Map(dependencies.map(([object, beneath]) => {
        const unknown = `changes to ${plainName(object)} cannot be seen`;
        if ('why' in beneath)
            return [object, { why: `${unknown}: ${beneath.why}`, fix: LOADED_AT_FIX }];
        const token = tokens.get(object);
        if (token instanceof Failure)
            return [object, token.doubt(unknown, `${LOADED_AT_FIX} ${GRANT_FIX}`)];
        // A table that was never written to may have no token, but its emptiness says it all.
        if (!/^[1-9]/.test(token ?? '') && object.rows !== 0) {
            return [object, { why: `${unknown}: Snowflake gives no commit token for it`, fix: LOADED_AT_FIX }];
        }
        return [
            object,
            (0,common_hash/* hashOf */.qQ)(token, beneath.objects.map((part) => part.created)),
        ];
    }));
}

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
;// CONCATENATED MODULE: ./src/warehouse/snowflake/connection/driver.ts



let loading;
function loadDriver() {
    return (loading ??= load());
}
async function load() {
    // Read while the driver loads, when it would otherwise call the clouds' metadata services.
    Object.assign(process.env, {
        SNOWFLAKE_DISABLE_PLATFORM_DETECTION: 'true',
        SF_TELEMETRY_DISABLE_CONNECTION_SHAPE: '1',
        SNOWFLAKE_DISABLE_MINICORE: '1',
    });
    // The driver reads `__dirname`, which an ESM bundle lacks.
    if (!('__dirname' in globalThis)) {
        Object.assign(globalThis, { __dirname: (0,external_node_path_.dirname)((0,external_node_url_.fileURLToPath)(import.meta.url)) });
    }
    const { default: driver } = await Promise.all(/* import() */[__webpack_require__.e(711), __webpack_require__.e(558), __webpack_require__.e(618)]).then(__webpack_require__.t.bind(__webpack_require__, 10618, 23));
    driver.configure({ logLevel: 'OFF', disableOCSPChecks: true });
    const http = (await __webpack_require__.e(/* import() */ 558).then(__webpack_require__.t.bind(__webpack_require__, 23558, 23)));
    obeyDeadlines(http.default.prototype);
    return driver;
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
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
    proxy_host: target_text.optional(),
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
        throw login_unreachable(`sign in to Snowflake account ${target.account}${user}`, error, context);
    }
}
function login_unreachable(action, error, { profileFile }) {
    const code = (0,errors/* codeOf */.$N)(error) ?? '';
    // The driver's 401xxx codes are failures of the network or of HTTP.
    const isAddress = error instanceof NoAnswer || code.startsWith('401');
    return new errors/* StatewiseError */.gN('warehouse-unreachable', (0,secrets/* redact */.E)(`Cannot ${action}, with the target in ${profileFile}: ${causeText(error)}`), FIX_BY_CODE[code] ?? (isAddress ? ADDRESS_FIX : GENERAL_FIX));
}

;// CONCATENATED MODULE: ./src/warehouse/snowflake/connection/session.ts




const PARALLEL_STATEMENTS = 8;
const SHOW_ROW_LIMIT = 10_000;
/** For cancelling and signing out, which are courtesies and must not hold up the run. */
const COURTESY_MS = 2_000;
/** After this many unanswered statements in a row, those waiting fail without a deadline each. */
const OUTAGE_AFTER = 2 * PARALLEL_STATEMENTS;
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
            throw login_unreachable('read from Snowflake', rows.error, this.context);
        const values = new Map(rows.map((row) => [row.key, String(row.value)]));
        return (this.knownSettings = {
            timeZone: values.get('TIMEZONE') ?? 'America/Los_Angeles',
            ignoresCase: values.get('QUOTED_IDENTIFIERS_IGNORE_CASE')?.toLowerCase() === 'true',
            rowLimit: Math.min(Number(values.get('ROWS_PER_RESULTSET')) || SHOW_ROW_LIMIT, SHOW_ROW_LIMIT),
        });
    }
    async close() {
        const connection = await this.connection?.catch(() => undefined);
        this.connection = undefined;
        await Promise.all(this.cancellations);
        if (connection)
            await this.courtesy((done) => connection.destroy(done));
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
                this.cancellations.push(this.courtesy((done) => statement?.cancel(done)));
            }
            throw error;
        }
    }
    courtesy(call) {
        const limitMs = Math.min(COURTESY_MS, this.context.timeoutMs);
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
    const rows = await session.run(`list ${names_literal(unquoted(location))}${pattern ? ` pattern = '${pattern}'` : ''}`);
    return rows
        .map((row) => listedRow.parse(row))
        .map(({ name, size, md5, last_modified: modified }) => ({
        name: name.replace(BUCKET, ''),
        size,
        modified,
        md5,
    }));
}
/** Taken to need a running warehouse. */
async function listRegistered(session, table) {
    const files = `${quote(table.database)}.information_schema.external_table_files(table_name => ${names_literal(fullName(table))})`;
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
function versionOf({ size, modified, md5, etag }) {
    return [size, modified, md5, etag].join();
}
function hashFiles(files) {
    return (0,common_hash/* hashText */.qj)(files
        .map((file) => `${file.name}\0${versionOf(file)}`)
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
    const isBeside = ({ name }) => path !== undefined && !`/${name}/`.includes(`${path}/`);
    const isFolder = !registered.some(isBeside);
    const left = new Map(registered.map((file) => [file.name, file]));
    const changes = [];
    for (const file of staged) {
        const known = left.get(file.name);
        left.delete(file.name);
        // Folder markers and other empty files hold no rows, and need not be registered.
        if (known ? isSame(file, known) : file.size === 0 || (isFolder && isBeside(file)))
            continue;
        changes.push({ name: file.name, change: known ? 'changed' : 'added', version: versionOf(file) });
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
    const mark = refreshedOn === undefined ? undefined : (0,common_hash/* hashOf */.qQ)(table.created, refreshedOn, hashFiles(inStage));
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
        .run(`select ${status}(${names_literal(fullName(object))}) as STATUS`)
        .then(([row]) => (0,records/* asText */.e1)((0,records/* asRecord */.qY)(JSON.parse(String(row?.STATUS))).executionState)));
    return state instanceof Failure ? undefined : state;
}

;// CONCATENATED MODULE: ./src/warehouse/snowflake/external/restaging.ts


function nameOf({ parts, sql }) {
    return parts ? fullName(parts) : sql;
}
async function refreshTable(session, table) {
    const result = await attempt(session.run(`alter external table ${nameOf(table)} refresh`));
    return result instanceof Failure ? causeText(result.error) : undefined;
}
/** The package recreates without COPY GRANTS. */
async function keepGrants(session, table) {
    const grants = await attempt(session.run(`show grants on table ${nameOf(table)}`));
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
    const role = /^"(?:[^"]|"")+"$/.test(name) ? name : quote(name);
    const isPlain = /^[A-Z_][A-Z\d_$]*(?:\.[A-Z_][A-Z\d_$]*)?$/.test(name);
    const grantee = grant.granted_to === 'ROLE'
        ? `role ${role}`
        : grant.granted_to === 'DATABASE_ROLE' && isPlain && `database role ${name}`;
    if (!grantee || !/^[A-Z ]+$/.test(privilege))
        return undefined;
    const option = String(grant.grant_option) === 'true' ? ' with grant option' : '';
    return `grant ${privilege} on table ${nameOf(table)} to ${grantee}${option}`;
}

;// CONCATENATED MODULE: ./src/warehouse/snowflake/reader.ts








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
        checksums: (relations) => checksums(session, relations),
        externalTables: {
            inspect: (requests) => inspectExternalTables(session, requests),
            refresh: (table) => refreshTable(session, table),
            keepGrants: (table) => keepGrants(session, table),
        },
        computeUsed: session.computeUsed,
        close: () => session.close(),
    };
}

;// CONCATENATED MODULE: ./src/warehouse/snowflake/through-dbt.ts
/** What reading Snowflake through dbt must ask for itself: dbt calls nearly every kind of table "table". */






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
        return created ? [[key, (0,common_hash/* hashOf */.qQ)(created)]] : [];
    })));
}
/**
 * By key: why LAST_ALTERED says nothing of the table's rows, or else a token to add to it. That time
 * is a statement's start, so a slow load can commit without moving it; the table's size then tells.
 */
async function vetLastAltered(dbt, context, relations) {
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
            verdicts.set(key, kind ? { why, fix: NAME_A_SIGNAL } : (0,common_hash/* hashOf */.qQ)(rows[0]?.created_on, rows[0]?.rows));
        }
    });
    return verdicts;
}
function untrustedKind([table, twin], database) {
    if (!table || !database)
        return 'of a kind that could not be listed';
    if (twin)
        return 'named like another table but for case';
    return database.origin ? 'in a shared or replicated database' : untrackedKind(table);
}

;// CONCATENATED MODULE: ./src/warehouse/snowflake/index.ts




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
    defaultSchema: (target) => (0,records/* asText */.e1)(target.schema),
    credentialsForDbt: async (target, idToken) => needsIdToken(target) ? lendToDbt(await idToken(ID_TOKEN_AUDIENCE)) : {},
    workflowNotes: (target) => target.authenticator === 'externalbrowser'
        ? ['A workflow cannot sign in through a browser: give this target a key pair.']
        : [],
    stagesExternalTables: true,
    open: (context) => (context.unrendered ? undefined : openSnowflake(context)),
    throughDbt: { needsCompute: true, stamps: readCreationStamps, vetTimes: vetLastAltered },
};

;// CONCATENATED MODULE: ./src/warehouse/adapters.ts
// The one table of adapters. A new warehouse is one file, and one line here.








;// CONCATENATED MODULE: ./src/warehouse/through-dbt/reader.ts


/** dbt matches names as they were written, not as the warehouse folds them. */
function spelling({ sql, parts }) {
    const written = sql.split('.').map((part) => part.replace(/^["`[]|["`\]]$/g, ''));
    const folded = [parts?.database ?? '', parts?.schema ?? '', parts?.name ?? ''];
    return folded.map((part, index) => {
        const candidate = written[written.length - 3 + index];
        return candidate?.toLowerCase() === part.toLowerCase() ? candidate : part;
    });
}
function kindOf(type) {
    const known = ['materialized view', 'dynamic table', 'view'];
    return known.find((kind) => type.includes(kind)) ?? 'table';
}
/** Reads any warehouse with what every dbt adapter offers. That has no stamp: outside writes go unseen. */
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
        const answers = await runTasks(dbt, context, named.map((relation) => ({ find: spelling(relation) })));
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
        const missing = missingDoubt(relation, listed);
        if (missing || query)
            return missing;
        if (known.timeMissesChanges)
            return { why: `${adapter.type}'s modification time misses some changes`, fix: NAME_A_SIGNAL };
        if (plainTables.has(relation.key))
            return undefined;
        return {
            why: 'it is not a plain table, so its modification time does not follow its rows',
            fix: NAME_A_SIGNAL,
        };
    }
    async function versions(probes, listed) {
        const readings = new Map();
        const timed = probes.filter((probe) => !probe.query && !doubtOf(probe, listed));
        const vetted = await known.vetTimes?.(dbt, context, timed.map(({ relation }) => relation));
        const asked = probes.filter((probe) => {
            const { key } = probe.relation;
            const verdict = vetted?.get(key);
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
        const tasks = asked.flatMap(({ relation, query }) => [
            ...(query ? [{ query }] : []),
            ...(relation.parts ? [{ columns: spelling(relation) }] : []),
        ]);
        const answers = (await runTasks(dbt, context, tasks)).values();
        for (const probe of asked) {
            const time = timeOf.get(probe);
            const verdict = vetted?.get(probe.relation.key);
            const signals = [time ?? null, ...(typeof verdict === 'string' ? [verdict] : [])];
            const data = probe.query ? answers.next().value : { rows: [signals] };
            const shape = probe.relation.parts ? answers.next().value : { rows: [] };
            const doubt = { why: `dbt-${adapter.type} gave no modification time for it`, fix: NAME_A_SIGNAL };
            readings.set(probe.relation.key, probe.query || time ? readingOf(probe, data, shape) : { doubt });
        }
        return readings;
    }
    return {
        catalog,
        versions,
        computeUsed,
        checksums: () => Promise.resolve(new Map()),
        close: () => Promise.resolve(),
    };
}

;// CONCATENATED MODULE: ./src/warehouse/index.ts


const ADAPTERS = Object.values(adapters_namespaceObject);
/** A project for several warehouses sets the keys of each, and dbt ignores those of the others. */
const COSMETIC_ADAPTER_CONFIG = ADAPTERS.flatMap(({ cosmeticConfig }) => cosmeticConfig ?? []);
function adapterOf(type) {
    return ADAPTERS.find((adapter) => adapter.type === type) ?? { type };
}
function openWarehouse(adapter, context, dbt, throughDbt) {
    return (throughDbt ? undefined : adapter.open?.(context, dbt)) ?? throughDbtReader(dbt, context, adapter);
}


/***/ })

};
