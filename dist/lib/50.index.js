export const id = 50;
export const ids = [50];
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
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/common/clock.ts
var clock = __webpack_require__(39987);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/dbt/artifacts/collect.ts + 1 modules
var collect = __webpack_require__(40678);
// EXTERNAL MODULE: ./src/dbt/cli/process.ts
var process = __webpack_require__(18818);
// EXTERNAL MODULE: ./src/job/dbt-builder.ts + 4 modules
var dbt_builder = __webpack_require__(92683);
// EXTERNAL MODULE: ./src/job/history.ts + 4 modules
var job_history = __webpack_require__(9706);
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
// EXTERNAL MODULE: ./src/dbt/artifacts/results.ts
var artifacts_results = __webpack_require__(28192);
// EXTERNAL MODULE: ./src/dbt/project/project-reader.ts + 18 modules
var project_reader = __webpack_require__(73159);
// EXTERNAL MODULE: ./src/report/words/warnings.ts
var warnings = __webpack_require__(94103);
// EXTERNAL MODULE: ./src/run/loop.ts + 2 modules
var loop = __webpack_require__(63091);
// EXTERNAL MODULE: ./src/state/column-lists.ts
var column_lists = __webpack_require__(37351);
;// CONCATENATED MODULE: ./src/job/unplanned-run.ts









/**
 * Nobody read the sources before dbt did. A source counts as read only if it is still at a version that
 * an earlier build saw: it then cannot have changed in between.
 */
function provenReadings({ readings }, { traces }) {
    const seen = new Set([...traces.values()].flatMap(({ consumed }) => Object.entries(consumed).map(([key, version]) => `${key} ${version.data}`)));
    return new Map([...readings].map(([key, reading]) => [
        key,
        'data' in reading && !seen.has(`${key} ${reading.data}`) ? { data: '', shape: reading.shape } : reading,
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
    const { traces } = await (0,column_lists/* loadWithColumns */.WI)(context);
    const startedAt = (0,artifacts_results/* startOf */.GH)(run);
    if ((0,artifacts_results/* markOf */.Fg)(run) ||
        [...traces.values()].some((trace) => trace.project === project.name && trace.builtAt >= Math.floor(startedAt))) {
        throw refuse('that run, or a later one, is recorded already');
    }
    const planned = await (0,loop/* planAgainst */.JY)({ ...context, options: { ...context.options, cutoff: 'off' } }, project, traces);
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
    const results = (0,dbt_builder/* resultsOf */.qS)(job, [run], planned.graph.project, (0,dbt_builder/* expectedOf */.EX)(job, plannedAt));
    if (results.mismatches[0])
        throw refuse((0,warnings/* wordMismatch */.Hh)(results.mismatches[0]));
    // What a seed held is lost if its file was edited since.
    for (const node of project.nodes) {
        if (node.type === 'seed' && reader.seedEditedAt(node.id) > startedAt)
            node.dependencies.code = 'unknown';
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
// EXTERNAL MODULE: ./src/run/run.ts + 9 modules
var run = __webpack_require__(8560);
;// CONCATENATED MODULE: ./src/commands/record.ts
















/** Records the dbt commands that ran since the plan in `dir` was made. */
async function recordSaved(dir, host, inputs) {
    const saved = (0,saved_plan/* readSavedPlan */.LW)(dir);
    const { claimant, expected, project, plan: planned } = saved;
    if (saved.isOwnBuild) {
        const { claims } = await (0,saved_plan/* withStateOf */.J1)(saved, host.github, ({ state }) => state.load());
        if (!claims.some(({ run }) => run === claimant.run))
            return { plan: planned, isNew: false, planWarnings: [] };
        // The step that held the claim was killed, and its dbt is given this long to end.
        await (0,promises_.setTimeout)(process/* ORPHAN_MS */.Wi + 500);
    }
    const collector = new collect/* ResultsCollector */.y(saved, dir);
    for (const path of inputs.runResults ?? [])
        collector.add((0,external_node_path_.resolve)(path));
    collector.collect();
    const runs = collector.runs().filter((run) => (0,dbt_builder/* followsPlan */.UE)(run, claimant.run, expected));
    const invocations = runs.map((run) => run.metadata.invocation_id);
    const seen = saved.recorded?.invocations ?? ((0,plan/* hasWork */.OJ)(planned) ? undefined : []);
    if (seen && invocations.every((id) => seen.includes(id)))
        return { plan: saved.recorded?.plan ?? planned, isNew: false, planWarnings: planned.warnings };
    const restored = (0,saved_plan/* plannedOf */.sb)(saved);
    const commitIn = async (job, claim) => {
        // This also tells which values the record must keep out of the state and the summary.
        await job.projectInputs();
        const source = (0,project_source/* projectSourceOf */.Sj)(job, (0,saved_plan/* readSavedCache */.ap)(dir, job.setup.env));
        const defers = job.options.deferTo !== undefined;
        const context = await (0,run_context/* runContextOf */.k)(job, { source: defers ? (0,project_source/* withoutCache */.t7)(source) : source });
        const results = (0,dbt_builder/* resultsOf */.qS)(job, runs, project, expected);
        const committed = await (0,run/* recordOwnStep */.yR)(context, claim, restored, results, saved.recorded);
        const ending = { ...restored, ...committed, id: claimant.run, planning: saved.planning };
        return { ...committed, plan: await (0,job_history/* withHistory */.$)(job, (note) => note(ending)) };
    };
    const options = { ...saved.options, vars: saved.options.vars ?? inputs.vars };
    const recorded = await (0,saved_plan/* withStateOf */.J1)(saved, host.github, (opened) => (0,run/* runRecord */.DW)({ state: opened.state, host, clock: clock/* SYSTEM_CLOCK */.V }, claimant, inputs.isLastTry ?? false, (claim) => (0,job/* withJob */.e)(options, host, (job) => commitIn(job, claim), opened)));
    (0,saved_plan/* writeSavedPlan */.mM)(dir, { ...saved, recorded: { ...recorded, invocations } });
    return {
        plan: recorded.plan,
        isNew: true,
        planWarnings: planned.warnings,
        toDraw: restored,
    };
}
/** Records a dbt run that had no plan. */
async function recordUnplanned(job, runResults = []) {
    if (runResults.length > 1) {
        throw new errors/* StatewiseError */.gN('bad-input', 'Without a plan, one dbt command can be recorded at a time.', 'Give one --run-results file, or --plan.');
    }
    await job.projectInputs();
    const context = await (0,run_context/* runContextOf */.k)(job, { source: (0,project_source/* withoutCache */.t7)((0,project_source/* projectSourceOf */.Sj)(job)) });
    const { planned, results } = await planOfFinishedRun(job, context, runResults[0]);
    const { plan } = await (0,run/* runRecord */.DW)(context, (0,claim/* newClaimant */.ED)(context), false, (claim) => (0,run/* recordOwnStep */.yR)(context, claim, planned, results));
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

/***/ 81095:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ step)
/* harmony export */ });
/* harmony import */ var _duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95541);

const FIRST_PAUSE_MS = 60_000;
/** Some CI services end a job that prints nothing for ten minutes. */
const LONGEST_PAUSE_MS = 300_000;
/** Announces a step, and says at growing intervals that it is still running. */
function announce(log, title) {
    let timer;
    const remindAfter = (elapsed, pause) => {
        timer = setTimeout(() => {
            log.info(`${title}… still running after ${(0,_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .formatSeconds */ .Xo)((elapsed + pause) / 1000)}`);
            remindAfter(elapsed + pause, Math.min(pause * 2, LONGEST_PAUSE_MS));
        }, pause);
    };
    log.info(`${title}…`);
    remindAfter(0, FIRST_PAUSE_MS);
    return () => clearTimeout(timer);
}
/** Shows that a step is running for as long as it is. */
async function step(log, title, work) {
    const end = log.progress?.(title) ?? announce(log, title);
    try {
        return await work();
    }
    finally {
        end();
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

/***/ 50696:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ isNamedIn),
/* harmony export */   y: () => (/* binding */ compileError)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _common_public_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39582);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18818);
/** Reads what dbt printed when it could not parse or compile. */



function isNamedIn(error, node) {
    if (!node)
        return false;
    const [name, path] = [node.name, node.original_file_path];
    // As dbt 1 and dbt 2 word it.
    return (error.includes(`${name} (${path})`) || error.includes(`(in ${path}:`) || error.includes(`--> ${path}:`));
}
/** `undecodable` are the project's files that are not UTF-8. Until dbt `hasParsed`, it has read no row that it could quote. */
function compileError(exit, setup, hasParsed, undecodable = []) {
    const error = hasParsed || (0,_common_public_text_js__WEBPACK_IMPORTED_MODULE_1__/* .hasGivenValues */ .sw)() ? (0,_common_public_text_js__WEBPACK_IMPORTED_MODULE_1__/* .logOnly */ .xV)((0,_process_js__WEBPACK_IMPORTED_MODULE_2__/* .dbtError */ .VU)(exit)) : (0,_process_js__WEBPACK_IMPORTED_MODULE_2__/* .dbtError */ .VU)(exit);
    if (undecodable.length > 0)
        return new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .StatewiseError */ .gN('dbt-failed', `dbt cannot read ${undecodable.join(', ')}: not UTF-8 text.\n${error}`, 'Save as UTF-8.');
    // Before 1.7, dbt takes some of our flags only before the command's name.
    if (/No such option:? '?--(quiet|log-path|no-populate-cache|target-path)|unrecognized arguments/.test(error)) {
        return new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .StatewiseError */ .gN('unsupported-dbt', `"${setup.command.join(' ')}" is older than dbt 1.7.`, 'Upgrade dbt.');
    }
    return new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .StatewiseError */ .gN('dbt-failed', `dbt could not compile the project in ${setup.projectDir}:\n${error}`, 'Correct what dbt names; "dbt compile" shows the same error.');
}


/***/ }),

/***/ 46462:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Br: () => (/* binding */ compileNodes),
/* harmony export */   JY: () => (/* binding */ parseTo),
/* harmony export */   N2: () => (/* binding */ listSelection),
/* harmony export */   q0: () => (/* binding */ compileSelection),
/* harmony export */   sq: () => (/* binding */ checkWarnings)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);
/* harmony import */ var _artifacts_manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36841);
/* harmony import */ var _project_project_reader_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73159);
/* harmony import */ var _templates_may_write_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33269);
/* harmony import */ var _compiler_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18550);
/* harmony import */ var _failed_nodes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5026);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(39736);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(73073);
/* harmony import */ var _without_hooks_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(56470);
/** Chooses the dbt commands that parse, list or compile a selection. */










/** Writes the project's manifest, as dbt wrote it, to `path`. */
function parseTo(context, path) {
    return (0,_compiler_js__WEBPACK_IMPORTED_MODULE_5__/* .withCompiler */ .w7)(context, async (compiler) => {
        await compiler.parse();
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(compiler.manifestPath, path);
    });
}
/** The ids that the selection means; undefined for everything. */
async function listSelection(context, selection) {
    return (0,_selection_js__WEBPACK_IMPORTED_MODULE_8__/* .selectsEverything */ .D6)(context.setup, selection)
        ? undefined
        : (0,_compiler_js__WEBPACK_IMPORTED_MODULE_5__/* .withCompiler */ .w7)(context, (compiler) => compiler.list(selection));
}
/** Where the user has made warnings errors, fails as `dbt build` would on those of parsing and selecting. */
async function checkWarnings(context, selection) {
    if (!(0,_flags_js__WEBPACK_IMPORTED_MODULE_7__/* .warningsAsErrors */ .xB)(context.setup))
        return;
    const ids = await (0,_compiler_js__WEBPACK_IMPORTED_MODULE_5__/* .withCompiler */ .w7)(context, (compiler) => compiler.list(selection, true));
    if (ids.length === 0 && (0,_flags_js__WEBPACK_IMPORTED_MODULE_7__/* .failsOnWarning */ .fh)(context.setup, 'NothingToDo'))
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .StatewiseError */ .gN('dbt-failed', 'The selection matches no node, and warn_error_options makes that an error.', 'Correct the selection.');
}
/** Compiles the selection without the plugin. A node that does not compile is reported, as plain `dbt build` would go on without it. */
async function compileSelection(compiler, selection) {
    const { setup, offline } = compiler.context;
    const scope = (0,_selection_js__WEBPACK_IMPORTED_MODULE_8__/* .selectsEverything */ .D6)(setup, selection) ? undefined : await compiler.list(selection);
    const parsed = await compiler.parsed();
    // Compiling a hook runs the queries in it, and a plan must change nothing. A selector overrules --exclude.
    const selectsHooks = (0,_selection_js__WEBPACK_IMPORTED_MODULE_8__/* .usesSelector */ .iA)(setup, selection) && (0,_without_hooks_js__WEBPACK_IMPORTED_MODULE_9__/* .mentionsRunHooks */ .H)(setup);
    const writers = mayWriteIn(compiler, parsed);
    if (offline || selectsHooks || writers.size > 0) {
        const selected = scope && new Set(scope);
        const ids = (0,_artifacts_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .runnableNodes */ .fj)(parsed).flatMap(({ unique_id: id }) => ((selected?.has(id) ?? true) ? id : []));
        return { ...(await compileNodes(compiler, parsed, ids, writers)), scope };
    }
    const skipped = (0,_selection_js__WEBPACK_IMPORTED_MODULE_8__/* .usesSelector */ .iA)(setup, selection)
        ? []
        : ['--exclude', 'resource_type:operation resource_type:analysis'];
    const exit = await compiler.compile([...(0,_selection_js__WEBPACK_IMPORTED_MODULE_8__/* .selectionArgs */ .YJ)(selection), ...skipped, ...(0,_flags_js__WEBPACK_IMPORTED_MODULE_7__/* .stateArgs */ .Dy)(setup)]);
    const manifest = compiler.manifest(exit);
    return exit.exitCode === 0
        ? { manifest, scope }
        : { ...(await (0,_failed_nodes_js__WEBPACK_IMPORTED_MODULE_6__/* .compileWithoutFailing */ .w)(compiler, manifest, scope, exit)), scope };
}
/** Compiles these nodes without the plugin. A plan never writes, so it gets no code of a node whose template may. */
async function compileNodes(compiler, parsed, wanted, writers = mayWriteIn(compiler, parsed)) {
    const ids = wanted.filter((id) => !writers.has(id));
    const exit = compiler.context.offline || ids.length === 0
        ? undefined
        : await compiler.compile(compiler.exactly(ids, parsed.metadata.dbt_version));
    const { manifest, failures = [] } = exit?.exitCode === 0
        ? { manifest: compiler.manifest(exit) }
        : await (0,_failed_nodes_js__WEBPACK_IMPORTED_MODULE_6__/* .compileWithoutFailing */ .w)(compiler, exit ? compiler.manifest(exit) : parsed, ids, exit);
    const leftOut = wanted.flatMap((id) => writers.has(id) ? [[id, { is: 'template-writes' }]] : []);
    return { manifest, failures: new Map([...failures, ...leftOut]) };
}
/** The ids of the nodes whose templates may write while they are rendered. */
function mayWriteIn({ context: { setup, profile } }, manifest) {
    const { code } = new _project_project_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .ProjectReader */ .J(manifest, setup, profile);
    const writers = (0,_artifacts_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .runnableNodes */ .fj)(manifest).filter((node) => code.renderedBy(node).some((closure) => (0,_templates_may_write_js__WEBPACK_IMPORTED_MODULE_4__/* .mayWrite */ .J)(closure, manifest.metadata.adapter_type)));
    return new Set(writers.map((node) => node.unique_id));
}


/***/ }),

/***/ 18550:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   eR: () => (/* binding */ PARTIAL_PARSE),
/* harmony export */   w7: () => (/* binding */ withCompiler)
/* harmony export */ });
/* unused harmony export Compiler */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71922);
/* harmony import */ var _common_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38994);
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(68135);
/* harmony import */ var _artifacts_artifact_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67358);
/* harmony import */ var _artifacts_manifest_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36841);
/* harmony import */ var _plugin_held_dbt_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31706);
/* harmony import */ var _compile_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(50696);
/* harmony import */ var _engine_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(46565);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(39736);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(18818);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(73073);
/* harmony import */ var _without_hooks_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(56470);














const PARTIAL_PARSE = 'partial_parse.msgpack';
function withCompiler(context, work) {
    const kept = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(context.setup.targetPath, PARTIAL_PARSE);
    return (0,_common_files_js__WEBPACK_IMPORTED_MODULE_3__/* .withTempDir */ .E8)(async (scratch) => {
        const used = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, PARTIAL_PARSE);
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(kept) && !context.parsesAfresh)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(kept, used);
        const onParsed = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(kept) === (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(used) ? context.onParsed : undefined;
        const compiler = new Compiler({ ...context, onParsed }, scratch);
        const result = await work(compiler);
        // If only the dbt that builds has parsed, its partial parse is the newer one.
        if (context.keepParse && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(compiler.manifestPath) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(used))
            (0,_common_files_js__WEBPACK_IMPORTED_MODULE_3__/* .writeWhole */ .f8)(kept, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(used));
        return result;
    });
}
/** Runs `dbt parse`, `dbt ls` and `dbt compile` with one scratch folder as their target, and reads what they leave there. */
class Compiler {
    context;
    scratch;
    manifestPath;
    resultsPath;
    withoutHooks;
    constructor(context, scratch) {
        this.context = context;
        this.scratch = scratch;
        this.manifestPath = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, 'manifest.json');
        this.resultsPath = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, 'run_results.json');
    }
    async parse(setup = this.context.setup) {
        const exit = await this.ask(['parse'], {}, setup);
        if (exit.exitCode !== 0)
            throw this.failure(exit);
        return this.manifest(exit);
    }
    async list(selection, heedsWarnings = false) {
        const ids = [];
        const onLine = (line) => void ids.push(...(/"unique_id": ?"([^"]+)"/.exec(line)?.slice(1) ?? []));
        const args = [
            'ls',
            '--output',
            'json',
            '--output-keys',
            'unique_id',
            ...(0,_selection_js__WEBPACK_IMPORTED_MODULE_11__/* .selectionArgs */ .YJ)(selection),
            ...(0,_flags_js__WEBPACK_IMPORTED_MODULE_9__/* .stateArgs */ .Dy)(this.context.setup),
        ];
        const exit = await this.ask(args, { onLine, heedsWarnings });
        if (exit.exitCode !== 0)
            throw this.failure(exit);
        return ids;
    }
    /** Undefined without the plugin. The caller must close it. */
    async hold(selection) {
        const { setup, signal, env, onParsed } = this.context;
        const args = ['compile', ...(0,_flags_js__WEBPACK_IMPORTED_MODULE_9__/* .stateArgs */ .Dy)(setup), ...(0,_selection_js__WEBPACK_IMPORTED_MODULE_11__/* .deferralFlags */ .Zq)(setup)];
        const dbt = await _plugin_held_dbt_js__WEBPACK_IMPORTED_MODULE_6__/* .HeldDbt */ .E.start(setup, {
            selection,
            signal,
            run: (last, call) => (0,_process_js__WEBPACK_IMPORTED_MODULE_10__/* .askDbt */ .Ap)(setup, [...args, ...last], this.scratch, { ...call, env: { ...env, ...call.env } }),
        });
        if (signal?.aborted)
            throw (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .cancelled */ .KW)();
        if (dbt?.exit?.exitCode === 0)
            return undefined;
        if (dbt?.exit)
            throw this.failure(dbt.exit);
        if (dbt)
            onParsed?.(dbt.seconds);
        return dbt;
    }
    /** The manifest that an earlier command has left, or else a new one. */
    async parsed() {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(this.manifestPath) ? this.manifest({ exitCode: 0, output: '' }) : this.parse();
    }
    /** Nothing keeps a template from writing, so the caller must leave out those that may. */
    async compile(args) {
        const dir = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.scratch, 'project');
        this.withoutHooks ??= await (0,_without_hooks_js__WEBPACK_IMPORTED_MODULE_12__/* .withoutRunHooks */ .e)(this.context.setup, dir, (each) => this.parse(each));
        const { setup } = this.withoutHooks;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(this.manifestPath, { force: true });
        const exit = await this.ask(['compile', '--no-populate-cache', ...args, ...(0,_selection_js__WEBPACK_IMPORTED_MODULE_11__/* .deferralFlags */ .Zq)(setup)], {}, setup);
        // dbt 2 writes a manifest without the nodes that it could not parse, so only a parse shows that it is whole.
        if (exit.exitCode !== 0 && !(await (0,_engine_js__WEBPACK_IMPORTED_MODULE_8__/* .isDbt1 */ .O)(setup)))
            await this.parse();
        return exit;
    }
    /** The arguments that select exactly these nodes. */
    exactly(ids, dbtVersion) {
        return (0,_selection_js__WEBPACK_IMPORTED_MODULE_11__/* .exactSelection */ .G1)(this.context.setup, ids, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.scratch, 'selection'), dbtVersion);
    }
    /** dbt 1 writes the manifest as soon as the project has parsed. */
    manifest(exit) {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(this.manifestPath))
            throw this.failure(exit);
        const manifest = (0,_artifacts_manifest_js__WEBPACK_IMPORTED_MODULE_5__/* .readManifest */ .WI)(this.manifestPath, `"${this.context.setup.command.join(' ')}"`);
        Object.assign(manifest.nodes, this.withoutHooks?.hooks);
        return manifest;
    }
    failure(exit) {
        return (0,_compile_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .compileError */ .y)(exit, this.context.setup, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(this.manifestPath), this.context.undecodable);
    }
    async ask(args, call, setup = this.context.setup) {
        const { signal, env, onParsed } = this.context;
        const started = performance.now();
        const exit = await (0,_process_js__WEBPACK_IMPORTED_MODULE_10__/* .askDbt */ .Ap)(setup, args, this.scratch, { ...call, signal, env });
        if (signal?.aborted)
            throw (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .cancelled */ .KW)();
        const seconds = (performance.now() - started) / 1000;
        if (exit.exitCode === 0)
            onParsed?.(seconds - this.secondsOfNodes());
        return exit;
    }
    /** How long the last compile spent on its nodes. */
    secondsOfNodes() {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(this.resultsPath) ? Number((0,_common_records_js__WEBPACK_IMPORTED_MODULE_13__/* .asRecord */ .qY)((0,_artifacts_artifact_js__WEBPACK_IMPORTED_MODULE_4__/* .readJson */ .Vh)(this.resultsPath)).elapsed_time) || 0 : 0;
    }
}


/***/ }),

/***/ 46565:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ isDbt1)
/* harmony export */ });
/* harmony import */ var _config_installation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15149);
/* harmony import */ var _config_python_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66695);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18818);



const answers = new WeakMap();
/** Whether the `dbt` option starts dbt 1. It is known before dbt has read any project, and mostly without starting it. */
function isDbt1(setup) {
    const answer = answers.get(setup.command) ?? findOut(setup);
    answers.set(setup.command, answer);
    return answer;
}
async function findOut(setup) {
    const installed = (0,_config_installation_js__WEBPACK_IMPORTED_MODULE_0__/* .isScript */ .Kh)(setup) ? await (0,_config_installation_js__WEBPACK_IMPORTED_MODULE_0__/* .installedDistributions */ .sZ)(setup) : (0,_config_python_js__WEBPACK_IMPORTED_MODULE_1__/* .distributionsOfRunner */ .nG)(setup);
    const majors = installed.flatMap((name) => /^dbt(?:[_-](?:core|oss))?-(\d+)\./i.exec(name)?.[1] ?? []);
    if (majors.length > 0 && majors.every((major) => major === '1'))
        return true;
    // `--version` would ask PyPI for the latest release. This is how dbt 1 alone words its usage.
    const { output } = await (0,_process_js__WEBPACK_IMPORTED_MODULE_2__/* .runDbt */ .e0)(setup, ['parse', '--help']);
    return output.includes('--write-json / --no-write-json');
}


/***/ }),

/***/ 5026:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ failedWith),
/* harmony export */   w: () => (/* binding */ compileWithoutFailing)
/* harmony export */ });
/* harmony import */ var _common_public_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39582);
/* harmony import */ var _artifacts_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36841);
/* harmony import */ var _project_project_reader_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73159);
/* harmony import */ var _compile_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50696);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18818);
/** `dbt compile` stops at the first node that fails, so the others are compiled again without it. */





/** After this many attempts, all the nodes that need the warehouse are left out at once. */
const SINGLE_FAILURES = 2;
const MOST_ATTEMPTS = 6;
function failedWith(error) {
    const lines = error.split('\n').map((line) => line.trim());
    return { is: 'compile-failed', error: (0,_common_public_text_js__WEBPACK_IMPORTED_MODULE_0__/* .logOnly */ .xV)(lines.slice(0, 3).join(': ')) };
}
/**
 * Leaves out the nodes that fail, until the rest of `scope` compiles. `first` is the compile that failed.
 * Without one, it begins by leaving out the nodes that need the warehouse.
 */
async function compileWithoutFailing(compiler, parsed, scope, first) {
    const reader = new _project_project_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .ProjectReader */ .J(parsed, compiler.context.setup, compiler.context.profile);
    const selected = scope && new Set(scope);
    const failures = new Map();
    let remaining = (0,_artifacts_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .runnableNodes */ .fj)(parsed).filter((node) => selected?.has(node.unique_id) ?? true);
    const leaveOut = (test, doubt) => {
        for (const node of remaining.filter(test))
            failures.set(node.unique_id, doubt);
        remaining = remaining.filter((node) => !failures.has(node.unique_id));
    };
    for (let exit = first, attempt = 1;; attempt += 1) {
        const before = remaining.length;
        const error = exit ? (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .dbtError */ .VU)(exit) : '';
        const isNamed = (node) => (0,_compile_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .isNamedIn */ .x)(error, node);
        leaveOut((node) => [node, ...(0,_artifacts_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .inlinedInto */ .Sd)(parsed, node)].some(isNamed), failedWith(error));
        if (remaining.length === before || attempt > SINGLE_FAILURES) {
            leaveOut((node) => reader.needsWarehouse(node), { is: 'needs-warehouse' });
        }
        if (exit && remaining.length === before)
            throw compiler.failure(exit);
        if (attempt >= MOST_ATTEMPTS)
            leaveOut(() => true, { is: 'too-many-failures' });
        if (remaining.length === 0)
            return { manifest: parsed, failures };
        const ids = remaining.map((node) => node.unique_id);
        exit = await compiler.compile(compiler.exactly(ids, parsed.metadata.dbt_version));
        if (exit.exitCode === 0)
            return { manifest: compiler.manifest(exit), failures };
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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(92857);
/* harmony import */ var _common_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38994);
/* harmony import */ var _common_public_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39582);
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(68135);
/* harmony import */ var _parse_yaml_write_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56008);
/* harmony import */ var _artifacts_artifact_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67358);
/* harmony import */ var _compiler_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(18550);
/* harmony import */ var _engine_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(46565);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(39736);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(18818);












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
    (0,_common_files_js__WEBPACK_IMPORTED_MODULE_2__/* .writeWhole */ .f8)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(projectDir, 'dbt_project.yml'), (0,_parse_yaml_write_js__WEBPACK_IMPORTED_MODULE_4__/* .writeYaml */ .V)(project));
    const env = {
        ...(0,_flags_js__WEBPACK_IMPORTED_MODULE_8__/* .dbtSettings */ .Q1)(setup, { STATE: undefined, DEFER: undefined, DEFER_TO_STATE: undefined }),
        ...((0,_common_records_js__WEBPACK_IMPORTED_MODULE_10__/* .asRecord */ .qY)(flags).send_anonymous_usage_stats === false && { DO_NOT_TRACK: '1' }),
    };
    return (0,_process_js__WEBPACK_IMPORTED_MODULE_9__/* .askDbt */ .Ap)({ ...setup, projectDir }, args, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(projectDir, 'target'), { ...call, env });
}
/** Parsing its own macros takes dbt seconds, so each start is handed the parse of the one before. */
const lastParse = new WeakMap();
async function withLastParse(setup, dir, start) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'target', _compiler_js__WEBPACK_IMPORTED_MODULE_6__/* .PARTIAL_PARSE */ .eR);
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
    return (0,_common_files_js__WEBPACK_IMPORTED_MODULE_2__/* .withTempDir */ .E8)(async (dir) => {
        // Percent signs are escaped so that no text of the user's can end the raw block.
        const json = JSON.stringify(request).replaceAll('%', '\\u0025');
        const input = `{% set text %}{% raw %}${json}{% endraw %}{% endset %}{% set request = fromjson(text) %}`;
        (0,_common_files_js__WEBPACK_IMPORTED_MODULE_2__/* .writeWhole */ .f8)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'macros', 'read.sql'), `{% macro statewise_read() %}${input}${jinja}{% endmacro %}`);
        const exit = await withLastParse(setup, dir, () => inEmptyProject(setup, dir, ['run-operation', 'statewise_read'], { onLine, signal }));
        return exit.exitCode === 0 ? undefined : (0,_process_js__WEBPACK_IMPORTED_MODULE_9__/* .dbtError */ .VU)(exit);
    });
}
const freshnessSchema = zod__WEBPACK_IMPORTED_MODULE_11__/* .object */ .Ikc({
    results: zod__WEBPACK_IMPORTED_MODULE_11__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_11__/* .object */ .Ikc({ unique_id: zod__WEBPACK_IMPORTED_MODULE_11__/* .string */ .YjP(), max_loaded_at: zod__WEBPACK_IMPORTED_MODULE_11__/* .string */ .YjP().nullish() })),
});
async function modificationTimes(setup, tables) {
    if (tables.length === 0)
        return [];
    return (0,_common_files_js__WEBPACK_IMPORTED_MODULE_2__/* .withTempDir */ .E8)(async (dir) => {
        const freshness = { warn_after: { count: 36500, period: 'day' } };
        // dbt 1.7 reads it only outside `config`, and dbt 2 only inside.
        const setting = (await (0,_engine_js__WEBPACK_IMPORTED_MODULE_7__/* .isDbt1 */ .O)(setup)) ? { freshness } : { config: { freshness } };
        const sources = tables.map(([database, schema, identifier], index) => ({
            name: `s${index}`,
            database: database || undefined,
            schema,
            ...setting,
            tables: [{ name: 't', identifier }],
        }));
        (0,_common_files_js__WEBPACK_IMPORTED_MODULE_2__/* .writeWhole */ .f8)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'models', 'sources.yml'), (0,_parse_yaml_write_js__WEBPACK_IMPORTED_MODULE_4__/* .writeYaml */ .V)({ version: 2, sources }));
        await inEmptyProject(setup, dir, ['source', 'freshness'], {});
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'target', 'sources.json');
        const results = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path)
            ? (0,_artifacts_artifact_js__WEBPACK_IMPORTED_MODULE_5__/* .validate */ .tf)(freshnessSchema, (0,_artifacts_artifact_js__WEBPACK_IMPORTED_MODULE_5__/* .readJson */ .Vh)(path), path, "dbt's freshness results").results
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
    const varsText = (0,_parse_yaml_write_js__WEBPACK_IMPORTED_MODULE_4__/* .writeYaml */ .V)({ ...setup.vars, ext_full_refresh: true });
    const args = [
        'run-operation',
        'stage_external_sources',
        '--args',
        JSON.stringify({ select: names.join(' ') }),
    ];
    const exit = await (0,_common_files_js__WEBPACK_IMPORTED_MODULE_2__/* .withTempDir */ .E8)((dir) => (0,_process_js__WEBPACK_IMPORTED_MODULE_9__/* .askDbt */ .Ap)({ ...setup, varsText }, args, dir, { signal, isBuilding: () => true }));
    return exit.exitCode === 0 ? undefined : (0,_common_public_text_js__WEBPACK_IMPORTED_MODULE_3__/* .logOnly */ .xV)((0,_process_js__WEBPACK_IMPORTED_MODULE_9__/* .dbtError */ .VU)(exit));
}


/***/ }),

/***/ 69272:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M: () => (/* binding */ withRenderer)
});

// UNUSED EXPORTS: Renderer

// EXTERNAL MODULE: ./src/dbt/artifacts/manifest.ts
var artifacts_manifest = __webpack_require__(36841);
// EXTERNAL MODULE: ./src/common/errors.ts
var common_errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/warehouse/index.ts + 54 modules
var warehouse = __webpack_require__(42324);
// EXTERNAL MODULE: ./src/dbt/cli/compile-errors.ts
var compile_errors = __webpack_require__(50696);
// EXTERNAL MODULE: ./src/dbt/cli/failed-nodes.ts
var failed_nodes = __webpack_require__(5026);
// EXTERNAL MODULE: ./src/parse/sql/analyze.ts + 3 modules
var analyze = __webpack_require__(66825);
// EXTERNAL MODULE: ./src/parse/sql/changes.ts
var changes = __webpack_require__(3321);
// EXTERNAL MODULE: ./src/dbt/plugin/guard.ts
var guard = __webpack_require__(99297);
;// CONCATENATED MODULE: ./src/dbt/plugin/no-writes.ts



/** What follows would run outside the read-only transaction. */
const GOES_ON_AFTER_COMMIT = /(?:^|;)\s*(?:commit|rollback|end|abort)\b[^;]*;\s*\S/i;
/** The guard of a forecast. It skips each write, and adds the id of the node that tried it to `writers`. */
function noWrites(adapter, writers) {
    const { type, macroParent = type, readOnlyPrefix } = adapter;
    return (statement) => {
        const isOwn = (0,guard/* isDbtsOwn */.Q)(statement, [type, macroParent]);
        // An adapter may look up its catalogue with a statement that we do not know.
        const writes = (0,changes/* changesOf */.f)(statement.sql, type).some(({ is }) => is !== 'default-schema' && !(isOwn && is === 'unknown'));
        if (writes || (readOnlyPrefix && !isOwn && GOES_ON_AFTER_COMMIT.test(statement.sql))) {
            writers.add(statement.sender ?? '');
            return { do: 'skip' };
        }
        if (isOwn)
            return { do: 'send' };
        const calls = (0,analyze/* analyzeSql */.T)(statement.sql, type).calls.flatMap((parts) => parts.slice(-1));
        // Even a query that calls no function may read a view that does.
        const prefix = readOnlyPrefix ?? (calls.length > 0 ? adapter.checkOfCalls?.(calls) : undefined);
        return { do: 'send', prefix };
    };
}

// EXTERNAL MODULE: ./src/dbt/plugin/reads.ts
var plugin_reads = __webpack_require__(94349);
;// CONCATENATED MODULE: ./src/dbt/plugin/forecast.ts
/** Has a dbt that the plugin holds render nodes, in place of `dbt compile`. */







/** Gives the code of these nodes or why they have none, and what their templates read. No template writes. */
async function forecast(dbt, { setup, profile, signal, offline }, { manifest }, ids) {
    const writers = new Set();
    const rendered = await dbt.render(ids, noWrites((0,warehouse/* adapterOf */.nZ)(profile.adapter), writers), !offline);
    if (signal?.aborted)
        throw (0,common_errors/* cancelled */.KW)();
    if (!rendered)
        throw (0,compile_errors/* compileError */.y)(dbt.exit ?? { exitCode: null, output: '' }, setup, true);
    const reads = (0,plugin_reads/* readsByNode */.f6)(manifest, ids, rendered.reads);
    const [code, failures] = [new Map(), new Map()];
    const errors = [];
    const nodes = (0,artifacts_manifest/* runnableNodes */.fj)(manifest);
    for (const node of nodes) {
        const id = node.unique_id;
        const { code: sql, error } = rendered.nodes[id] ?? {};
        if (sql === undefined && error === undefined)
            continue;
        const hasAsked = Boolean(reads.get(id)?.calls.length);
        // What a template renders after its write was skipped, a build would not render.
        if ([node, ...(0,artifacts_manifest/* inlinedInto */.Sd)(manifest, node)].some((part) => writers.has(part.unique_id)))
            failures.set(id, { is: 'template-writes' });
        else if (error === undefined)
            code.set(id, sql ?? '');
        else
            failures.set(id, offline && hasAsked ? { is: 'needs-warehouse' } : (0,failed_nodes/* failedWith */.M)(error));
        if (error !== undefined && !hasAsked && node.resource_type === 'model')
            errors.push(error);
    }
    // A macro that breaks every model is one error, and not one for each.
    if (errors.length > 1 && errors.length === nodes.filter((node) => node.resource_type === 'model').length)
        throw (0,compile_errors/* compileError */.y)({ exitCode: 2, output: errors[0] ?? '' }, setup, true);
    return { code, failures, reads };
}

// EXTERNAL MODULE: ./src/dbt/cli/compile.ts
var compile = __webpack_require__(46462);
// EXTERNAL MODULE: ./src/dbt/cli/compiler.ts
var compiler = __webpack_require__(18550);
// EXTERNAL MODULE: ./src/dbt/cli/selection.ts
var cli_selection = __webpack_require__(73073);
;// CONCATENATED MODULE: ./src/dbt/cli/renderer.ts
/** Gets a project's manifest and code: from one dbt that the plugin holds, or else from a `dbt compile` for each request. */





/** dbt is started only if `work` needs it. */
function withRenderer(context, selection, work) {
    return (0,compiler/* withCompiler */.w7)(context, (compiler) => {
        const renderer = new Renderer(compiler, selection);
        return work(renderer).finally(() => renderer.close());
    });
}
class Renderer {
    compiler;
    selection;
    held;
    /** Set if the held dbt is not the one that will build. */
    own;
    constructor(compiler, selection) {
        this.compiler = compiler;
        this.selection = selection;
    }
    /** The manifest, without any code. */
    async parse() {
        const dbt = await this.hold();
        const writer = `"${this.compiler.context.setup.command.join(' ')}"`;
        return { manifest: dbt ? (0,artifacts_manifest/* readManifest */.WI)(dbt.manifestPath, writer) : await this.compiler.parsed() };
    }
    /** The manifest and the selected ids. Without the plugin, those come with their code, which then costs no further start. */
    async select() {
        const { compiler, selection } = this;
        const dbt = await this.hold();
        if (!dbt)
            return (0,compile/* compileSelection */.q0)(compiler, selection);
        const scope = (0,cli_selection/* selectsEverything */.D6)(compiler.context.setup, selection) ? undefined : dbt.selected;
        return { ...(await this.parse()), scope };
    }
    /** Adds to `compiled` the code of those nodes that it does not have yet, or why they have none. */
    async render(compiled, ids) {
        const { compiler } = this;
        const { manifest } = compiled;
        const nodes = new Map((0,artifacts_manifest/* runnableNodes */.fj)(manifest).map((node) => [node.unique_id, node]));
        const wanted = ids.filter((id) => nodes.has(id) && nodes.get(id)?.compiled_code == null && !compiled.failures?.has(id));
        if (wanted.length === 0)
            return;
        const dbt = await this.hold();
        const more = dbt
            ? { ...(await forecast(dbt, compiler.context, compiled, wanted)), invocation: dbt.invocation }
            : codeIn(await (0,compile/* compileNodes */.Br)(compiler, manifest, wanted));
        for (const [id, code] of more.code) {
            const node = nodes.get(id);
            // The hash of the code leaves out the manifest's own `invocation_id`.
            if (node)
                node.compiled_code ??= code.replaceAll(more.invocation ?? '\0', manifest.metadata.invocation_id ?? '');
        }
        compiled.failures = new Map([...(compiled.failures ?? []), ...(more.failures ?? [])]);
        compiled.reads = new Map([...(compiled.reads ?? []), ...(more.reads ?? [])]);
    }
    async close() {
        await this.held?.catch(() => { });
        await this.own?.close();
    }
    hold() {
        const { compiler, selection } = this;
        const start = async () => (await compiler.context.hold?.(compiler.context)) ?? (this.own = await compiler.hold(selection));
        return (this.held ??= start());
    }
}
function codeIn(compiled) {
    const { manifest } = compiled;
    const code = (0,artifacts_manifest/* runnableNodes */.fj)(manifest).flatMap(({ unique_id: id, compiled_code: sql }) => sql == null ? [] : [[id, sql]]);
    return { ...compiled, code: new Map(code), invocation: manifest.metadata.invocation_id };
}


/***/ }),

/***/ 56470:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ mentionsRunHooks),
/* harmony export */   e: () => (/* binding */ withoutRunHooks)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38815);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71922);
/* harmony import */ var _common_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38994);
/* harmony import */ var _compile_cache_project_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6496);
/* harmony import */ var _config_variables_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77996);
/* harmony import */ var _engine_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(46565);
/** `dbt compile` of dbt 2 executes the on-run-start and on-run-end hooks, and has no flag against that. */








const RUN_HOOKS = /on[-_]run[-_](start|end)/;
function projectFiles(setup) {
    return [setup.projectDir, ...(0,_config_variables_js__WEBPACK_IMPORTED_MODULE_6__/* .installedPackageDirs */ .Hw)(setup)].map((dir) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'dbt_project.yml'));
}
/** Whether the project, or a package that is installed, may have such hooks. */
function mentionsRunHooks(setup) {
    return projectFiles(setup).some((path) => RUN_HOOKS.test((0,_common_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readText */ .yR)(path) ?? ''));
}
/** The rest of the text stays as it is, since dbt 1 and dbt 2 read some values differently. */
function emptyHooks(saved) {
    // The library does not take a lone CR for a line break, as dbt does.
    const text = saved.replace(/\r\n?/g, '\n');
    const { contents } = (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .parseDocument */ .Tp)(text, { uniqueKeys: false });
    const hooks = (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(contents) ? contents.items : [];
    return hooks.reduceRight((rest, { key, value }) => {
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .isScalar */ .jn)(key) || !RUN_HOOKS.test(String(key.value)) || !(0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .isNode */ .Ll)(value))
            return rest;
        const [start, end] = [key.range[0], value.range[1]];
        const breaks = rest.slice(start, end).replace(/[^\n]/g, '');
        return `${rest.slice(0, start)}${String(key.value)}: []${breaks}${rest.slice(end)}`;
    }, text);
}
/** Fills `to` with links to all that `from` holds, except that the files in `texts` get another text. */
function overlay(from, to, texts) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(to, { recursive: true });
    for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(from)) {
        const [path, copy] = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(from, name), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(to, name)];
        const text = texts.get(path);
        if (text !== undefined)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(copy, text);
        else if ([...texts.keys()].some((each) => each.startsWith(path + node_path__WEBPACK_IMPORTED_MODULE_1__.sep)))
            overlay(path, copy, texts);
        else if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false })?.isDirectory())
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.symlinkSync)(path, copy, 'junction');
        else
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.symlinkSync)(path, copy);
    }
}
/** Lays the project out in `dir` without those hooks, its packages' included. Returns the project's folder there. */
function layOut(setup, dir) {
    const { projectDir } = setup;
    const texts = new Map(projectFiles(setup).map((path) => [path, emptyHooks((0,_common_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readText */ .yR)(path) ?? '')]));
    const naming = ['dbt_project.yml', ..._compile_cache_project_files_js__WEBPACK_IMPORTED_MODULE_5__/* .PACKAGE_FILES */ .$I]
        .map((name) => (0,_common_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(projectDir, name)))
        .concat((0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(projectDir, setup.packagesDir) + node_path__WEBPACK_IMPORTED_MODULE_1__.sep);
    // A path such as ../shared_package must lead to the same files.
    const climbs = naming.flatMap((text) => text?.match(/(\.\.[\\/])+/g) ?? []);
    const top = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(projectDir, climbs.toSorted((a, b) => b.length - a.length)[0] ?? '.');
    overlay(top, dir, texts);
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(top, projectDir));
}
function idsIn({ nodes, macros }) {
    return new Set(Object.keys({ ...nodes, ...macros }));
}
/** If dbt 2 would execute such hooks, makes a copy of the project without them in `dir`. `parse` must execute no hook. */
async function withoutRunHooks(setup, dir, parse) {
    // dbt 2 installs any package that is missing by itself, and that may bring hooks.
    const mayHaveHooks = mentionsRunHooks(setup) || (0,_compile_cache_project_files_js__WEBPACK_IMPORTED_MODULE_5__/* .namesPackages */ .S$)(setup.projectDir);
    const whole = mayHaveHooks && !(await (0,_engine_js__WEBPACK_IMPORTED_MODULE_7__/* .isDbt1 */ .O)(setup)) ? await parse(setup) : undefined;
    const hooks = Object.entries(whole?.nodes ?? {}).filter(([, node]) => node.resource_type === 'operation');
    if (!whole || hooks.length === 0)
        return { setup, hooks: {} };
    const laidOut = { ...setup, projectDir: layOut(setup, dir) };
    const found = idsIn(await parse(laidOut));
    const wrong = [...idsIn(whole)].find((id) => found.has(id) === id.startsWith('operation.'));
    if (wrong === undefined)
        return { setup: laidOut, hooks: Object.fromEntries(hooks) };
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .StatewiseError */ .gN('dbt-failed', `dbt 2 executes on-run-start and on-run-end when it compiles, and Statewise's copy of the project without them ${found.has(wrong) ? 'still has' : 'lacks'} ${wrong}.`, "In dbt_project.yml, write those hooks as plain keys, and give each path as a folder below the project's.");
}


/***/ }),

/***/ 3096:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HH: () => (/* binding */ keyOfQuestion),
/* harmony export */   ag: () => (/* binding */ noteAnswers),
/* harmony export */   i6: () => (/* binding */ hasSameAnswers),
/* harmony export */   j9: () => (/* binding */ questionsIn)
/* harmony export */ });
/**
 * dbt's rows cannot be compared with those of Statewise's own reader. The answer that a template got is therefore known
 * only if that reader got the same one before dbt rendered it and after.
 */
function keyOfQuestion({ sql, isListing }) {
    return isListing ? `listing ${sql}` : sql;
}
/** The questions of the selected nodes. */
function questionsIn({ project, nodes }) {
    return project.scope.flatMap((id) => nodes[id]?.questions ?? []);
}
/** Whether the warehouse still gives each answer from which the node's SQL was rendered. */
function hasSameAnswers({ questions = [] }, answers) {
    return questions.every((each) => each.answer !== undefined && each.answer === answers.get(keyOfQuestion(each)));
}
/** Stores in the nodes that dbt has just rendered each answer that was the same before and after. */
function noteAnswers(rendered, before, after) {
    for (const node of rendered) {
        node.questions &&= node.questions.map((question) => {
            const key = keyOfQuestion(question);
            return { ...question, answer: before.get(key) === after.get(key) ? after.get(key) : undefined };
        });
    }
}


/***/ }),

/***/ 14891:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w7: () => (/* binding */ cacheOf),
  ZM: () => (/* binding */ codedNodes)
});

// UNUSED EXPORTS: mayReadUnseen

// EXTERNAL MODULE: ./src/dbt/artifacts/manifest.ts
var artifacts_manifest = __webpack_require__(36841);
// EXTERNAL MODULE: ./src/dbt/config/variables.ts
var variables = __webpack_require__(77996);
// EXTERNAL MODULE: ./src/dbt/project/clock.ts
var clock = __webpack_require__(10378);
// EXTERNAL MODULE: ./src/dbt/project/template-traits.ts
var template_traits = __webpack_require__(18484);
// EXTERNAL MODULE: ./src/dbt/templates/mentions.ts
var mentions = __webpack_require__(68519);
// EXTERNAL MODULE: ./src/dbt/compile-cache/compile-keys.ts
var compile_keys = __webpack_require__(67779);
// EXTERNAL MODULE: ./src/common/secrets.ts
var secrets = __webpack_require__(7168);
// EXTERNAL MODULE: ./src/model/keys.ts
var keys = __webpack_require__(50517);
// EXTERNAL MODULE: ./src/model/project.ts
var project = __webpack_require__(11852);
// EXTERNAL MODULE: ./src/parse/sql/analyze.ts + 3 modules
var analyze = __webpack_require__(66825);
// EXTERNAL MODULE: ./src/parse/sql/statements.ts
var sql_statements = __webpack_require__(73404);
// EXTERNAL MODULE: ./src/parse/sql/writes.ts
var writes = __webpack_require__(62490);
// EXTERNAL MODULE: ./src/dbt/plugin/reads.ts
var reads = __webpack_require__(94349);
// EXTERNAL MODULE: ./src/common/text.ts
var common_text = __webpack_require__(62450);
;// CONCATENATED MODULE: ./src/dbt/templates/date-arithmetic.ts

/** Built-in functions and types whose result follows from their arguments and the clock, on every warehouse that has them. */
const NAMES = (0,common_text/* wordSet */.dD)(`date timestamp datetime int integer bigint text datediff date_diff dateadd date_add
  date_sub date_part date_trunc extract isodow dayofweek last_day to_date to_timestamp floor ceil ceiling trunc
  round abs coalesce greatest least max min now current_date current_timestamp getdate sysdate convert_timezone`);
/** Whether the query computes with dates and numbers, and calls nothing else. */
function isDateArithmetic({ calls, files, opaque, readsSession }) {
    return (!readsSession &&
        files.length + opaque.length === 0 &&
        calls.every((parts) => NAMES.has(parts.join('.').toLowerCase())));
}

;// CONCATENATED MODULE: ./src/dbt/compile-cache/questions.ts
/** Which of the queries that a template ran must be asked again, to know that it would render the same SQL. */









/** Stands for any query that depends on the date and on nothing else that can change. */
const TODAY = { sql: 'select current_date' };
const CATALOGUE = /information_schema|pg_catalog|\b(pg|svv|duckdb)_\w+|\bsystem\.|(^|\()\s*(show|describe|desc)\s/im;
const READS = ['select', 'with', 'from', 'values', '(', 'show', 'describe', 'desc'];
const ENDS_TRANSACTION = ['begin', 'commit', 'rollback'];
/** The id of the node itself, or of that one of its parents, which the call is about. */
function subjectOf(manifest, node, { about }) {
    const isAbout = (id) => {
        const [model, source] = [manifest.nodes[id], manifest.sources[id]];
        const { database, schema } = model ?? source ?? {};
        return String([database, schema, model?.alias ?? source?.identifier]) === String(about);
    };
    return about ? [node.unique_id, ...(0,artifacts_manifest/* parentsWithInlined */.hS)(manifest, node)].find(isAbout) : undefined;
}
/** The ids of the relations that the template asked about, if it asked about nothing but itself and its parents. */
function parentsAskedAbout(manifest, node, { calls }) {
    const ids = calls.flatMap((call) => subjectOf(manifest, node, call) ?? []);
    return ids.length === calls.length ? [...new Set(ids)] : undefined;
}
/**
 * Leaves out the questions about the node's own inputs: their answers cannot change unless an input does,
 * and then the node is built anyway. Undefined when only dbt can tell.
 */
function questionsOf(asker, calls) {
    if (calls.length === 0)
        return [];
    const template = new Template(asker);
    const questions = new Map();
    for (const call of calls.filter((each) => !template.isAnsweredByBuilds(each))) {
        // The adapter has used an API.
        if (call.sql.length === 0)
            return undefined;
        for (const statements of call.sql.map((sql) => (0,sql_statements/* splitStatements */.Xd)(sql, template.dialect))) {
            if (!statements)
                return undefined;
            for (const statement of statements) {
                const question = template.questionOf(statement, (0,reads/* listsSchema */.Jy)(call));
                if (question === 'unrepeatable')
                    return undefined;
                if (question)
                    questions.set(question.sql, question);
            }
        }
    }
    return [...questions.values()];
}
class Template {
    asker;
    dialect;
    /** Its own table may change its SQL without calling for a build, as an incremental model's does. */
    ignoresOwnTable;
    /** The names of the relations whose changes build the node anyway. */
    inputs;
    hasReadRows = false;
    constructor(asker) {
        this.asker = asker;
        const { manifest, node, closure } = asker;
        this.dialect = manifest.metadata.adapter_type;
        // `is_incremental()` looks up the table of any model, and is false for most.
        const onlyLooksItUp = !node.traits.introspects && !closure.mayCallMore;
        this.ignoresOwnTable = node.traits.dependsOnOwnExistence ? !(0,project/* holdsOnlyItsLastQuery */.JI)(node) : onlyLooksItUp;
        this.inputs = [...(this.ignoresOwnTable ? [node] : []), ...node.inputs].map(({ key }) => {
            const parts = (0,keys/* relationOfKey */.Bf)((0,keys/* unmeasuredKey */.p0)(key))?.parts;
            return [parts?.database, parts?.schema, parts?.name].flatMap((part) => part || []);
        });
    }
    /** Whether the answer can change only together with an input, or through a build of the node itself. */
    isAnsweredByBuilds(call) {
        const { manifest, source, node } = this.asker;
        const id = subjectOf(manifest, source, call);
        return id === node.id ? this.ignoresOwnTable : id !== undefined && node.traits.introspects === true;
    }
    /** Undefined when the answer cannot change while the node is reused. Statements must come in their order. */
    questionOf({ verb, text: sql }, isListing) {
        const { dialect } = this;
        if (ENDS_TRANSACTION.includes(verb))
            return undefined;
        const isCatalogue = isListing || CATALOGUE.test(sql);
        const written = (0,writes/* writtenTables */.j)(sql, dialect);
        if (!READS.includes(verb) || written.opaque || written.names.length > 0)
            return 'unrepeatable';
        const analysis = (0,analyze/* analyzeSql */.T)(sql, dialect);
        const followsRows = this.hasReadRows;
        this.hasReadRows ||= !isCatalogue && analysis.relations.length + analysis.files.length > 0;
        if (analysis.readsSession || (analysis.opaque.length > 0 && !isCatalogue))
            return 'unrepeatable';
        if (!isCatalogue && this.followsInputs(analysis)) {
            if (!analysis.readsClock)
                return undefined;
            const acceptsDay = ['day', 'ignore'].includes(this.asker.node.policy.clock ?? '');
            const withoutDate = sql.replace(/\bcurrent_date\b(\(\))?/gi, 'null');
            if (acceptsDay || !(0,analyze/* analyzeSql */.T)(withoutDate, dialect).readsClock)
                return TODAY;
        }
        const isStorable = isListing || (isCatalogue && !followsRows) || this.wroteEveryLiteral(sql, !followsRows);
        return isStorable && (0,secrets/* redact */.E)(sql) === sql ? { sql, ...(isListing && { isListing }) } : 'unrepeatable';
    }
    followsInputs(analysis) {
        const { relations, files } = analysis;
        if (relations.length === 0)
            return isDateArithmetic(analysis);
        return (this.asker.node.traits.queriesData === true &&
            files.length === 0 &&
            relations.every(({ parts }) => this.inputs.some((input) => input.join('\n') === parts.join('\n'))));
    }
    /** The state holds no rows and no secrets, so a query is stored only if its values come from the project's files. */
    wroteEveryLiteral(sql, allowsDates) {
        const wordsOf = (text) => text.match(/[\p{L}\p{N}_]+/gu) ?? [];
        const { pieces, indirect } = this.asker.closure;
        const written = new Set([...pieces, ...(indirect?.closure.pieces ?? [])].flatMap(({ text }) => wordsOf(text)));
        return ((0,sql_statements/* scanCode */.FC)(sql, this.dialect)?.tokens ?? [])
            .filter(({ kind }) => kind === 'string' || kind === 'number' || kind === 'location')
            .every(({ text }) => (allowsDates && /^'\d{4}-\d\d-\d\d'$/.test(text)) ||
            wordsOf(text).every((word) => written.has(word)));
    }
}

;// CONCATENATED MODULE: ./src/dbt/compile-cache/cache-of.ts







function parsesWithClock({ callGraph }, { scans }) {
    const namers = ['alias', 'schema', 'database'].flatMap((part) => callGraph.macroIdsNamed(`generate_${part}_name`));
    return scans.some(({ parsesClock }) => parsesClock) || (0,clock/* readsJinjaClock */.mm)(callGraph.closure([], namers));
}
/** The nodes in scope that have code to compile. */
function codedNodes(manifest, scope) {
    const selected = scope && new Set(scope);
    return (0,artifacts_manifest/* runnableNodes */.fj)(manifest).filter((node) => node.resource_type !== 'seed' && (selected?.has(node.unique_id) ?? true));
}
/** Reads the project, and notes what a later run needs in order not to compile it again. `kept` stand in for nodes not compiled now. */
function cacheOf(reader, compiled, files, kept = {}, keys = new compile_keys/* CompileKeys */.G(reader, files.inputs)) {
    const { manifest, code, setup } = reader;
    const sources = codedNodes(manifest, compiled.scope);
    const askedAbout = new Map();
    for (const source of sources) {
        const id = source.unique_id;
        const [entry, reads] = [kept[id], compiled.reads?.get(id)];
        const parents = reads ? parentsAskedAbout(manifest, source, reads) : entry?.askedAbout;
        if (entry)
            code.facts.set(id, entry.facts);
        if (parents)
            askedAbout.set(id, parents);
    }
    const project = reader.read(compiled, askedAbout);
    const byId = new Map(project.nodes.map((node) => [node.id, node]));
    const nodes = { ...kept };
    for (const source of sources) {
        const id = source.unique_id;
        const [facts, node, reads] = [code.facts.get(id), byId.get(id), compiled.reads?.get(id)];
        if (!node || !facts)
            continue;
        const entry = (nodes[id] ??= {
            facts,
            compiledAt: files.at,
            askedAbout: node.traits.introspects ? askedAbout.get(id) : undefined,
            ...(reads
                ? asRecorded(reader, keys, source, node, reads, files.inputs.envNames)
                : { volatile: mayReadUnseen(source, code.closureOf(source)) || undefined }),
        });
        if (node.traits.introspects && !entry.volatile && !entry.questions)
            node.traits.asksOnlyInputs = true;
        (0,variables/* addEnvValues */.t0)(entry.env?.names ?? [], setup.env);
    }
    const needsParse = files.scans[0].computesEnvVar
        ? 'the project reads an environment variable whose name is computed'
        : parsesWithClock(reader, files)
            ? 'a name or a property in the project is computed from the clock'
            : undefined;
    const { normalHashes } = reader.callGraph;
    return {
        reader,
        cache: { inputs: files.inputs, compiledAt: files.at, project, nodes, normalHashes, needsParse },
    };
}
/** `envNames` are the environment variables that the project's files name, and that every run checks. */
function asRecorded({ manifest, code, setup }, keys, source, node, reads, envNames) {
    const closure = code.closureOf(source);
    const questions = questionsOf({ manifest, source, node, closure }, reads.calls);
    const hasRead = (name) => reads.names.includes(name);
    const readsClock = hasRead('run_started_at') ||
        (hasRead('modules') && closure.indirect !== undefined && (0,clock/* readsJinjaClock */.mm)(closure.indirect.closure));
    const read = (0,compile_keys/* readNames */.r)(reads);
    const names = reads.env.filter((name) => !envNames.includes(name));
    return {
        read,
        key: keys.of(source, read),
        env: names.length > 0 ? { names, hash: (0,variables/* hashEnv */.ye)(names, setup.env) } : undefined,
        questions: questions?.length ? questions : undefined,
        volatile: !questions || hasRead('dbt_metadata_envs') || (readsClock && !node.traits.printsClock) || undefined,
    };
}
/** The rule without the plugin: whether the template may ask the warehouse, or read a clock or a variable that no run checks. */
function mayReadUnseen(node, closure) {
    const { indirect } = closure;
    const computesEnv = (each) => each.all('envVars').has(mentions/* ANY_NAME */.dA);
    if ((0,template_traits/* templateTraits */.g)(node, closure).introspects || computesEnv(closure))
        return true;
    if (!indirect)
        return false;
    const { introspects, printsClock, dependsOnOwnExistence } = (0,template_traits/* templateTraits */.g)(node, indirect.closure);
    return Boolean(introspects ||
        printsClock ||
        dependsOnOwnExistence ||
        indirect.readsUnnamedEnv ||
        computesEnv(indirect.closure) ||
        (indirect.isUnbounded && closure.mentions('adapter', 'render')));
}


/***/ }),

/***/ 73282:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KY: () => (/* binding */ uncovered),
/* harmony export */   SI: () => (/* binding */ toolDifference),
/* harmony export */   lA: () => (/* binding */ projectDifference),
/* harmony export */   vq: () => (/* binding */ hashProjectInputs),
/* harmony export */   xo: () => (/* binding */ localPackagesDiffer)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_graph_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(49809);
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96941);
/* harmony import */ var _common_product_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53722);
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(68135);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62450);
/* harmony import */ var _cli_flags_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39736);
/* harmony import */ var _cli_selection_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(73073);
/* harmony import */ var _config_installation_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(15149);
/* harmony import */ var _config_profile_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(76592);
/* harmony import */ var _config_render_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(93115);
/* harmony import */ var _config_setup_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(2912);
/* harmony import */ var _config_variables_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(77996);
/* harmony import */ var _config_yaml_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(11202);
/* harmony import */ var _project_files_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(6496);
















const REQUIREMENT_FILE = /^(.*(requirements|constraints).*\.(txt|in)|pyproject\.toml|uv\.lock|poetry\.lock|Pipfile(\.lock)?|environment\.ya?ml)$/;
const DBT_VARIABLES = ['INDIRECT_SELECTION', 'USE_V2_PARSER'];
function entries(dir) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(dir, { throwIfNoEntry: false })?.isDirectory() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(dir).sort() : [];
}
/** The Python requirement files in the project's folder and in each above it, up to the top of the repository. */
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
/** The `local` paths that the project or package in `dir` lists. Jinja that only dbt can render is left as it is. */
function localPathsIn(dir, setup) {
    return _project_files_js__WEBPACK_IMPORTED_MODULE_13__/* .PACKAGE_LISTS */ .Fi.flatMap((name) => (0,_common_records_js__WEBPACK_IMPORTED_MODULE_14__/* .asRecord */ .qY)((0,_config_yaml_js__WEBPACK_IMPORTED_MODULE_12__/* .readDbtYaml */ .sS)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, name), 'no-project', setup)).packages)
        .flatMap((each) => (0,_common_records_js__WEBPACK_IMPORTED_MODULE_14__/* .asText */ .e1)((0,_common_records_js__WEBPACK_IMPORTED_MODULE_14__/* .asRecord */ .qY)(each).local) ?? [])
        .map((path) => {
        try {
            return (0,_config_render_js__WEBPACK_IMPORTED_MODULE_9__/* .render */ .XX)(path, setup);
        }
        catch {
            return path;
        }
    });
}
function localPackageDirs(setup) {
    // dbt 1 resolves even a package's own list from the root project's folder, so both folders are tried.
    const packagesOf = (dir) => localPathsIn(dir, setup)
        .flatMap((path) => [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(dir, path), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(setup.projectDir, path)])
        .filter((local) => entries(local).includes('dbt_project.yml'));
    return [...(0,_common_graph_js__WEBPACK_IMPORTED_MODULE_15__/* .reachable */ .Gq)([setup.projectDir], packagesOf)].slice(1);
}
async function hashProjectInputs(setup, profile, selection) {
    const root = (0,_project_files_js__WEBPACK_IMPORTED_MODULE_13__/* .scanProject */ .vd)(setup.projectDir, setup);
    const localByDir = new Map(localPackageDirs(setup).map((dir) => [(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(dir), (0,_project_files_js__WEBPACK_IMPORTED_MODULE_13__/* .scanProject */ .vd)(dir, setup)]));
    const local = [...localByDir.values()];
    // dbt installs a local package as a link to its folder.
    const installed = (0,_config_variables_js__WEBPACK_IMPORTED_MODULE_11__/* .installedPackageDirs */ .Hw)(setup).map((dir) => localByDir.get((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(dir)) ?? (0,_project_files_js__WEBPACK_IMPORTED_MODULE_13__/* .scanProject */ .vd)(dir, setup));
    const envNames = [
        ...new Set([root, ...local, ...installed].flatMap(({ envVars }) => [...envVars.keys()])),
    ].sort();
    (0,_config_variables_js__WEBPACK_IMPORTED_MODULE_11__/* .addEnvValues */ .t0)(envNames, setup.env);
    const dbtSettings = [
        ...DBT_VARIABLES.map((name) => (0,_config_setup_js__WEBPACK_IMPORTED_MODULE_10__/* .dbtVariable */ .lE)(setup.env, name)),
        (0,_cli_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .typesToBuild */ .Xv)(setup),
        (0,_cli_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .warningsAsErrors */ .xB)(setup),
        (0,_cli_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .isSwitchedOn */ .JG)(setup, 'store-failures'),
    ];
    return {
        at: Date.now(),
        scans: [root, ...local, ...installed],
        inputs: {
            files: root.hashes,
            localPackages: Object.fromEntries(local.flatMap(({ hashes }, at) => Object.entries(hashes).map(([path, hash]) => [`${at}:${path}`, hash]))),
            installedPackages: installed.length > 0 ? (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .hashOf */ .qQ)(installed.map(({ hashes }) => hashes)) : undefined,
            dbt: await (0,_config_installation_js__WEBPACK_IMPORTED_MODULE_7__/* .installedVersions */ .uE)(setup),
            requirements: (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .hashOf */ .qQ)(requirementFiles(setup.projectDir).map((path) => (0,_common_text_js__WEBPACK_IMPORTED_MODULE_4__/* .cleanText */ .X5)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'latin1')))),
            settings: (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .hashOf */ .qQ)(_common_product_js__WEBPACK_IMPORTED_MODULE_3__/* .VERSION */ .x, setup.profileName, (0,_config_profile_js__WEBPACK_IMPORTED_MODULE_8__/* .publicTarget */ .Tv)(profile), selection, dbtSettings),
            vars: (0,_config_variables_js__WEBPACK_IMPORTED_MODULE_11__/* .hashExactVars */ .c8)(setup.vars),
            envNames,
            env: (0,_config_variables_js__WEBPACK_IMPORTED_MODULE_11__/* .hashEnv */ .ye)(envNames, setup.env),
        },
    };
}
function localPackagesDiffer(before, now) {
    return (0,_project_files_js__WEBPACK_IMPORTED_MODULE_13__/* .changedFiles */ .Y_)(before.localPackages, now.localPackages).length > 0;
}
/** Differences after which nothing compiled before can be trusted. */
function toolDifference(before, now) {
    if (now.dbt !== undefined && now.dbt !== before.dbt)
        return 'the version of dbt or its adapter changed';
    if (now.requirements !== before.requirements)
        return 'the requirement files changed';
    return now.settings === before.settings ? undefined : 'the target or the settings changed';
}
/** Differences after which only the affected nodes must be compiled again. */
function projectDifference(before, now, env) {
    if ((0,_project_files_js__WEBPACK_IMPORTED_MODULE_13__/* .changedFiles */ .Y_)(before.files, now.files).length > 0)
        return 'project files changed';
    const installed = now.installedPackages ?? before.installedPackages;
    if (localPackagesDiffer(before, now) || installed !== before.installedPackages)
        return 'packages changed';
    if (now.vars !== before.vars)
        return 'vars changed';
    return (0,_config_variables_js__WEBPACK_IMPORTED_MODULE_11__/* .hashEnv */ .ye)(before.envNames, env) === before.env ? undefined : 'environment variables changed';
}
/** Why a compile also depends on something that these inputs do not cover. */
function uncovered(setup, profile, selection) {
    if (!profile.rendered)
        return 'only dbt can render the profile';
    if (setup.extraArgs.includes('--defer') ||
        ['DEFER', 'DEFER_TO_STATE'].some((name) => (0,_config_setup_js__WEBPACK_IMPORTED_MODULE_10__/* .dbtVariable */ .lE)(setup.env, name)))
        return 'dbt defers to another manifest';
    const selectors = (0,_cli_selection_js__WEBPACK_IMPORTED_MODULE_6__/* .selectorsInUse */ .Tb)(setup, selection);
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
/* harmony export */   G: () => (/* binding */ CompileKeys),
/* harmony export */   r: () => (/* binding */ readNames)
/* harmony export */ });
/* harmony import */ var _common_graph_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49809);
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96941);
/* harmony import */ var _common_memoize_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(81857);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62450);
/* harmony import */ var _parse_yaml_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92525);
/* harmony import */ var _artifacts_manifest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36841);
/* harmony import */ var _config_variables_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77996);
/* harmony import */ var _templates_context_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16713);








function readNames({ names, vars, env }) {
    return JSON.stringify([[...new Set(names.map(withoutAdapter))].sort(), vars, env]);
}
/** `adapter.dispatch('hash')` may call `default__hash` today, and a new `postgres__hash` tomorrow. */
const withoutAdapter = (name) => name.replace(/^\w+?__(?=.)/, '');
/** These parts of dbt_project.yml reach a node through its config and its vars. The query comment and the run's hooks do not reach it. */
const NOT_SHARED = /^(vars|models|seeds|snapshots|sources|(data_|unit_)?tests|functions|query-comment|on-run-.*)$/;
/** With these, a template can see any part of the project. */
const SEES_PROJECT = [..._templates_context_js__WEBPACK_IMPORTED_MODULE_5__/* .CONTEXT */ .SK.project, 'selected_resources', 'invocation_args_dict'];
/** Tells, from a manifest that is only parsed, whether all that a node read when it was last rendered is still the same. */
class CompileKeys {
    reader;
    shared;
    /** Changes with any input of the compile. */
    everything;
    macrosByName;
    macrosByPackage;
    constructor(reader, { files, localPackages, installedPackages, vars, env }) {
        this.reader = reader;
        const { manifest, setup, code } = reader;
        const macros = Object.values(manifest.macros).sort((a, b) => (a.unique_id < b.unique_id ? -1 : 1));
        this.macrosByName = (0,_common_graph_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(macros, ({ name }) => withoutAdapter(name));
        this.macrosByPackage = (0,_common_graph_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(macros, (macro) => macro.package_name);
        this.everything = (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(files, localPackages, installedPackages, vars, env);
        const general = JSON.stringify(Object.entries(setup.projectFile).filter(([key]) => !NOT_SHARED.test(key)));
        const read = [...general.matchAll(/env_var\W+(\w+)/g)].map(([, name = '']) => name);
        this.shared = (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(manifest.metadata.dbt_version, code.startFunctions.hash, general, (0,_config_variables_js__WEBPACK_IMPORTED_MODULE_4__/* .hashEnv */ .ye)(read, setup.env), /\bvar\(/.test(general) && vars);
    }
    /** Equal keys mean equal code, unless the template reads the warehouse or the clock. */
    of(node, read) {
        const { manifest, code } = this.reader;
        const { hash, names } = this.valuesOf(read);
        const parts = [node, ...(0,_artifacts_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .inlinedInto */ .Sd)(manifest, node)];
        const parents = (0,_artifacts_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .parentsWithInlined */ .hS)(manifest, node).map((id) => {
            const parent = manifest.nodes[id] ?? manifest.sources[id] ?? manifest.functions[id];
            return [id, parent?.relation_name, parent?.config?.event_time, parent?.config?.materialized];
        });
        // The plugin does not see what a template takes from `context` or `builtins`.
        const seesProject = SEES_PROJECT.some((name) => names.has(name)) || code.closureOf(node).indirect?.isUnbounded;
        const itself = parts.map((each) => names.has('model') || seesProject
            ? { ...each, compiled_code: null, root_path: null, depends_on: null }
            : [each.raw_code, each.relation_name, each.config, each.test_metadata]);
        return (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(this.shared, hash, parents, itself, seesProject ? this.everything : '');
    }
    valuesOf = (0,_common_memoize_js__WEBPACK_IMPORTED_MODULE_7__/* .memoized */ .x)((read) => {
        const [names = [], vars = [], env = []] = JSON.parse(read);
        const hash = (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(names.map(this.meaningOf), vars.map((name) => (0,_parse_yaml_values_js__WEBPACK_IMPORTED_MODULE_2__/* .exactText */ .ns)(this.reader.vars.get(name))), (0,_config_variables_js__WEBPACK_IMPORTED_MODULE_4__/* .hashEnv */ .ye)(env, this.reader.setup.env));
        return { hash, names: new Set(names) };
    });
    /** A template that names a package may have looked for a macro that the package does not have yet. */
    meaningOf = (0,_common_memoize_js__WEBPACK_IMPORTED_MODULE_7__/* .memoized */ .x)((name) => (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(this.macrosByName.get(name)?.map(({ unique_id: id, macro_sql: text }) => [id, (0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .cleanText */ .X5)(text ?? '')]), this.macrosByPackage.get(name)?.map((macro) => macro.name)));
}


/***/ }),

/***/ 6496:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $I: () => (/* binding */ PACKAGE_FILES),
/* harmony export */   Fi: () => (/* binding */ PACKAGE_LISTS),
/* harmony export */   S$: () => (/* binding */ namesPackages),
/* harmony export */   Y_: () => (/* binding */ changedFiles),
/* harmony export */   hb: () => (/* binding */ hasEditOfSpacesOnly),
/* harmony export */   lY: () => (/* binding */ envVarsIn),
/* harmony export */   vd: () => (/* binding */ scanProject)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38994);
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96941);
/* harmony import */ var _common_public_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39582);
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(68135);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62450);
/* harmony import */ var _parse_yaml_read_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(86399);
/* harmony import */ var _config_render_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(93115);
/* harmony import */ var _config_setup_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2912);
/* harmony import */ var _project_seeds_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(80770);
/* harmony import */ var _templates_mentions_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(68519);












const PACKAGE_LISTS = ['packages.yml', 'dependencies.yml'];
const LOCK_FILE = 'package-lock.yml';
const PACKAGE_FILES = [...PACKAGE_LISTS, LOCK_FILE];
function namesPackages(projectDir) {
    return PACKAGE_FILES.some((name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(projectDir, name)));
}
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
/** dbt 1 still reads these older names where the newer one is not set. */
const OLDER_NAMES = { 'model-paths': 'source-paths', 'seed-paths': 'data-paths' };
const READ_BY_DBT = /\.(sql|py|js|ya?ml|csv|md|jinja2?|j2)$/i;
function resourceDirs(dir, setup) {
    const projectFile = (0,_config_setup_js__WEBPACK_IMPORTED_MODULE_8__/* .readProjectFile */ .SI)(dir, setup);
    return Object.entries(DEFAULT_PATHS).flatMap(([key, fallback]) => [projectFile[key] ?? projectFile[OLDER_NAMES[key] ?? key] ?? fallback].flat().map((path) => {
        try {
            return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(dir, (0,_config_render_js__WEBPACK_IMPORTED_MODULE_7__/* .render */ .XX)((0,_common_records_js__WEBPACK_IMPORTED_MODULE_11__/* .asText */ .e1)(path) ?? fallback, setup));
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
const CLOCK = /run_started_at|\bmodules\b[^}]*\b(now|utcnow|today)\b/;
/** dbt renders these when a node is compiled or run, or they shape no relation. */
const RENDERED_LATER = /^\+?((pre|post)[-_]hook|on-run-\w+|query-comment|query_tag|sql_header|description|vars|(data_|unit_)?tests|loaded_at_query)$/;
/** A config call that names the relation, with more than literals in it. */
const COMPUTES_NAME = /\b(alias|schema|database|target_schema|target_database|enabled)\s*=\s*(?!('[^']*'|"[^"]*"|true|false)\s*[,)])/i;
function parsesClock(path, text) {
    const hasClock = (value) => typeof value === 'object' && value !== null
        ? Object.entries(value).some(([key, item]) => !RENDERED_LATER.test(key) && hasClock(item))
        : typeof value === 'string' && (0,_templates_mentions_js__WEBPACK_IMPORTED_MODULE_10__/* .hasJinja */ .L3)(value) && CLOCK.test(value);
    if (!/\.ya?ml$/i.test(path))
        return COMPUTES_NAME.test(/\bconfig\s*\([^]*?\}\}/.exec(text)?.[0] ?? '');
    if (!(0,_templates_mentions_js__WEBPACK_IMPORTED_MODULE_10__/* .hasJinja */ .L3)(text))
        return false;
    const reading = (0,_parse_yaml_read_js__WEBPACK_IMPORTED_MODULE_6__/* .readYaml */ .g)(text);
    return reading.is !== 'read' || hasClock(reading.value);
}
/** Two hashes: of the words alone, which is all that dbt's partial parse compares, and of the whole text. */
function hashOfFile(text) {
    return `${(0,_common_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .hashText */ .qj)(text.trim().replace(/\s+/g, ' '))} ${(0,_common_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .hashText */ .qj)((0,_common_text_js__WEBPACK_IMPORTED_MODULE_5__/* .cleanText */ .X5)(text))}`;
}
/** dbt's partial parse misses such an edit, though the spaces may be inside a string, or end a comment. */
function hasEditOfSpacesOnly(before, after) {
    return changedFiles(before, after).some((path) => before[path]?.split(' ')[0] === after[path]?.split(' ')[0]);
}
function scanProject(dir, setup) {
    const found = {
        hashes: {},
        undecodable: [],
        envVars: new Map(),
        computesEnvVar: false,
        parsesClock: false,
    };
    const texts = [];
    for (const path of listFiles(dir, setup)) {
        const name = (0,_common_files_js__WEBPACK_IMPORTED_MODULE_2__/* .withForwardSlashes */ .To)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(dir, path));
        if (/\.csv$/i.test(path)) {
            found.hashes[name] = (0,_project_seeds_js__WEBPACK_IMPORTED_MODULE_9__/* .hashSeed */ .k)(path) ?? '';
            continue;
        }
        const bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path);
        const text = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeText */ .g7)(bytes);
        found.hashes[name] = text === undefined ? (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .hashText */ .qj)(bytes) : hashOfFile(text);
        if (text === undefined) {
            found.undecodable.push(path);
            continue;
        }
        texts.push(text);
        found.parsesClock ||= CLOCK.test(text) && parsesClock(path, text);
        const { named, computed } = envVarsIn(text);
        for (const [variable, required] of named)
            found.envVars.set(variable, required || found.envVars.get(variable) === true);
        found.computesEnvVar ||= computed;
    }
    (0,_common_public_text_js__WEBPACK_IMPORTED_MODULE_4__/* .addPublicTexts */ .bE)(() => [...Object.keys(found.hashes), ...texts]);
    return found;
}
/**
 * The paths that were added, removed or edited. A lock file that only one side has is no change: where
 * it is not committed, it appears when the packages are installed.
 */
function changedFiles(before, after) {
    return (0,_common_records_js__WEBPACK_IMPORTED_MODULE_11__/* .changedKeys */ .F$)(before, after)
        .filter((path) => path !== LOCK_FILE || (path in before && path in after))
        .sort();
}


/***/ }),

/***/ 76592:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I4: () => (/* binding */ NAMING_KEYS),
/* harmony export */   Tv: () => (/* binding */ publicTarget),
/* harmony export */   YB: () => (/* binding */ unsetError),
/* harmony export */   er: () => (/* binding */ readProfile),
/* harmony export */   uE: () => (/* binding */ isSecretKey),
/* harmony export */   z1: () => (/* binding */ profileText),
/* harmony export */   zJ: () => (/* binding */ databaseOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96941);
/* harmony import */ var _common_public_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39582);
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(68135);
/* harmony import */ var _common_secrets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7168);
/* harmony import */ var _parse_jinja_values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89968);
/* harmony import */ var _parse_yaml_values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(92525);
/* harmony import */ var _parse_yaml_write_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(56008);
/* harmony import */ var _templates_mentions_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(68519);
/* harmony import */ var _python_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(66695);
/* harmony import */ var _render_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(93115);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(11202);













const SECRET_KEY = /^(pass|password|pwd|.*token|.*secret.*|private_key|.*passphrase|keyfile_json)$/i;
/** The keys of a target that say where its relations are. */
const NAMING_KEYS = ['database', 'dbname', 'schema', 'project', 'dataset', 'catalog', 'path'];
const ADDRESS_KEYS = ['account', 'host', 'server', 'port', 'region_name'];
/** DuckDB names a database after its file. */
function databaseOf({ target }) {
    const path = (0,_common_records_js__WEBPACK_IMPORTED_MODULE_12__/* .asText */ .e1)(target.path);
    return ((0,_common_records_js__WEBPACK_IMPORTED_MODULE_12__/* .asText */ .e1)(target.database ?? target.dbname ?? target.project ?? target.catalog) ?? (path && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.parse)(path).name));
}
function isSecretKey(key) {
    return SECRET_KEY.test(key);
}
/** What templates can see of the target. */
function publicTarget({ target, targetName }) {
    const plain = Object.entries(target).filter(([key, value]) => !isSecretKey(key) && (0,_common_records_js__WEBPACK_IMPORTED_MODULE_12__/* .asText */ .e1)(value) !== undefined);
    return { ...Object.fromEntries(plain), name: targetName };
}
function bad(message, fix) {
    return new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .StatewiseError */ .gN('bad-profile', message, fix);
}
function namesOf(mapping) {
    return Object.keys(mapping).join(', ') || 'none';
}
function readOutputs(setup, file) {
    const document = (0,_yaml_js__WEBPACK_IMPORTED_MODULE_11__/* .readDbtYaml */ .sS)(file, 'bad-profile', setup);
    if (document === undefined)
        throw bad(`${file} does not exist.`, 'Set profiles-dir to the folder that holds profiles.yml.');
    const profiles = (0,_common_records_js__WEBPACK_IMPORTED_MODULE_12__/* .asRecord */ .qY)(document);
    const profile = profiles[setup.profileName];
    if ((0,_common_records_js__WEBPACK_IMPORTED_MODULE_12__/* .isRecord */ .u4)(profile))
        return profile;
    throw bad(`${file} has no profile named "${setup.profileName}" (it has: ${namesOf(profiles)}).`, 'Add that profile, or change "profile" in dbt_project.yml.');
}
/** If only dbt can render this part of the address, the values of the variables that it reads stand for it. */
function addressPart(text, { env, vars }) {
    if (text === undefined)
        return undefined;
    const read = (0,_templates_mentions_js__WEBPACK_IMPORTED_MODULE_8__/* .mentionsOf */ .jO)(text);
    const values = [...[...read.envVars].map((name) => env[name]), ...[...read.vars].map((name) => vars[name])];
    return values.length > 0 ? (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .hashOf */ .qQ)(text, values) : text.toLowerCase();
}
/** A template can print `target.user`, which may come from a variable. Names of relations are shown everywhere. */
function addSettings(written, target, name) {
    const isPrivate = (key) => target[key] !== written[key] && !NAMING_KEYS.includes(key) && typeof written[key] === 'string';
    const keys = Object.keys(target).filter((key) => !isSecretKey(key));
    for (const key of keys.filter(isPrivate))
        (0,_common_public_text_js__WEBPACK_IMPORTED_MODULE_3__/* .addValue */ .dM)(`target.${key}`, target[key]);
    (0,_common_public_text_js__WEBPACK_IMPORTED_MODULE_3__/* .addPublicTexts */ .bE)(() => [name, ...keys.flatMap((key) => (isPrivate(key) ? [] : ((0,_common_records_js__WEBPACK_IMPORTED_MODULE_12__/* .asText */ .e1)(target[key]) ?? [])))]);
}
function readProfile(setup) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(setup.profilesDir, 'profiles.yml');
    const profile = readOutputs(setup, file);
    const unset = new Set();
    let rendered = true;
    const renderValue = (value, secret = false) => {
        if (Array.isArray(value))
            return value.map((item) => renderValue(item, secret));
        if (value instanceof _parse_yaml_values_js__WEBPACK_IMPORTED_MODULE_6__/* .PythonValue */ .Uz)
            return renderValue(value.isoText, secret);
        if ((0,_common_records_js__WEBPACK_IMPORTED_MODULE_12__/* .isRecord */ .u4)(value)) {
            return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, renderValue(item, isSecretKey(key))]));
        }
        try {
            const result = typeof value === 'string' ? (0,_render_js__WEBPACK_IMPORTED_MODULE_10__/* .renderProfileValue */ .zs)(value, setup) : value;
            if (secret)
                (0,_common_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .addSecret */ .C)((0,_common_records_js__WEBPACK_IMPORTED_MODULE_12__/* .asText */ .e1)(result));
            return result;
        }
        catch (error) {
            if (error instanceof _render_js__WEBPACK_IMPORTED_MODULE_10__/* .UnsetVariable */ .Sn)
                unset.add(error.variable);
            // dbt takes a password as it stands if it is not valid Jinja.
            else if (secret)
                (0,_common_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .addSecret */ .C)((0,_common_records_js__WEBPACK_IMPORTED_MODULE_12__/* .asText */ .e1)(value));
            rendered = false;
            return value;
        }
    };
    /** Nothing can be done without the target's name and type, so dbt is asked for them at once. */
    const renderName = (value) => {
        const text = (0,_common_records_js__WEBPACK_IMPORTED_MODULE_12__/* .asText */ .e1)(renderValue(value));
        return text && _parse_jinja_values_js__WEBPACK_IMPORTED_MODULE_5__/* .JINJA_START */ .yk.test(text) && unset.size === 0 ? ((0,_python_js__WEBPACK_IMPORTED_MODULE_9__/* .renderWithDbt */ .T9)(setup, text) ?? text) : text;
    };
    const defaultTarget = renderName(profile.target ?? 'default');
    if (setup.target !== undefined) {
        unset.clear();
        rendered = true;
    }
    const targetName = setup.target ?? defaultTarget ?? 'default';
    const outputs = (0,_common_records_js__WEBPACK_IMPORTED_MODULE_12__/* .asRecord */ .qY)(profile.outputs);
    if (!(0,_common_records_js__WEBPACK_IMPORTED_MODULE_12__/* .isRecord */ .u4)(outputs[targetName])) {
        if (unset.size > 0)
            throw unsetError({ file, unset: [...unset] });
        if (_parse_jinja_values_js__WEBPACK_IMPORTED_MODULE_5__/* .JINJA_START */ .yk.test(targetName))
            throw bad(`The Jinja in "target" of ${file} could not be rendered.`, `Set target to one of these: ${namesOf(outputs)}.`);
        throw bad(`Profile "${setup.profileName}" in ${file} has no target named "${targetName}" (it has: ${namesOf(outputs)}).`, 'Set target to one of those.');
    }
    const target = (0,_common_records_js__WEBPACK_IMPORTED_MODULE_12__/* .asRecord */ .qY)(renderValue(outputs[targetName]));
    addSettings((0,_common_records_js__WEBPACK_IMPORTED_MODULE_12__/* .asRecord */ .qY)(outputs[targetName]), target, targetName);
    const adapter = renderName((0,_common_records_js__WEBPACK_IMPORTED_MODULE_12__/* .asRecord */ .qY)(outputs[targetName]).type);
    if (!adapter)
        throw bad(`Target "${targetName}" in ${file} has no type.`, 'Add "type: snowflake" or the like to it.');
    const address = ADDRESS_KEYS.map((key) => addressPart((0,_common_records_js__WEBPACK_IMPORTED_MODULE_12__/* .asText */ .e1)(target[key]), setup));
    const location = address.some(Boolean) ? `${adapter}-${(0,_common_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .hashOf */ .qQ)(address).slice(0, 8)}` : adapter;
    return { file, targetName, defaultTarget, adapter, target, rendered, unset: [...unset], location };
}
function unsetError({ file, unset }) {
    return bad(`${file} reads environment variables that are not set: ${unset.join(', ')}.`, 'Set them (in a workflow, under "env:" of the job), or give env_var() a default.');
}
function profileText(profileName, targetName, target, otherTargets = {}) {
    return (0,_parse_yaml_write_js__WEBPACK_IMPORTED_MODULE_7__/* .writeYaml */ .V)({
        [profileName]: { target: targetName, outputs: { [targetName]: target, ...otherTargets } },
    });
}


/***/ }),

/***/ 31706:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ HeldDbt),
/* harmony export */   l: () => (/* binding */ loadsPlugin)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _cli_engine_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46565);
/* harmony import */ var _cli_selection_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73073);
/* harmony import */ var _channel_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34739);
/** One dbt command that the plugin holds once it has parsed. It then renders, builds and ends as it is told. */




const loads = new WeakMap();
/** Whether this dbt runs the plugin. Undefined until a start has shown it. */
function loadsPlugin({ command }) {
    return loads.get(command);
}
class HeldDbt {
    start;
    /** The ids that the user's selection matches. Undefined if dbt ended without being held. */
    selected;
    invocation;
    /** Has the manifest as it was parsed, until dbt ends. */
    manifestPath = '';
    /** Why the plugin does not run in this dbt. */
    whyWithout;
    /** It has been told to build, so its hooks have run. */
    hasBegun = false;
    /** It has run its on-run-end hooks too, and has reported that. */
    isFinished = false;
    exit;
    /** How long dbt has worked, without its rendering and its waits for an order. */
    seconds = 0;
    startedAt = performance.now();
    /** By connection, which is a node's id or that of the hooks: the statements of the build so far. */
    sent = new Map();
    hasPlugin = false;
    stop = new AbortController();
    /** What dbt prints is shown only once it builds, so that a run without work shows none of it. */
    unshown = [];
    guard;
    onReport;
    giveOrder;
    ended = Promise.resolve();
    queue = Promise.resolve();
    constructor(start) {
        this.start = start;
    }
    /** Resolves once dbt is held, or has ended. Undefined if this dbt is known not to run the plugin. */
    static async start(setup, start) {
        if (!_channel_js__WEBPACK_IMPORTED_MODULE_3__/* .HAS_CHANNEL */ .D || !(loadsPlugin(setup) ?? (await (0,_cli_engine_js__WEBPACK_IMPORTED_MODULE_1__/* .isDbt1 */ .O)(setup))))
            return void loads.set(setup.command, false);
        const dbt = new HeldDbt(start);
        const report = await dbt.launch(await (0,_channel_js__WEBPACK_IMPORTED_MODULE_3__/* .openChannel */ .a)(dbt.answer));
        [dbt.selected, dbt.invocation] = [report?.selected, report?.invocation];
        // A dbt that fails before it reads the project loads no plugin either, and so shows nothing.
        if (!dbt.hasPlugin && dbt.exit?.exitCode === 0)
            dbt.whyWithout ??= 'it did not load the plugin';
        if (dbt.hasPlugin || dbt.whyWithout)
            loads.set(setup.command, !dbt.whyWithout);
        return dbt;
    }
    /** `guard` sees each statement that the templates run. Unless dbt `connects`, a template that asks the warehouse fails. */
    async render(ids, guard, connects) {
        this.guard = guard;
        return (await this.send({ do: 'render', ids, connects }))?.rendered;
    }
    /** Gives dbt's status by id, or undefined if dbt has ended. From now on, `signal` interrupts dbt too. */
    async build(wave, signal) {
        this.stopOn(signal);
        this.hasBegun = true;
        this.unshown.splice(0).forEach((line) => this.start.onLine?.(line));
        return (await this.send({ do: 'build', ...wave }))?.statuses;
    }
    /** Has dbt run a request of the DuckDB reader. Undefined if dbt has ended. */
    async read(request) {
        return (await this.send({ do: 'read', request }))?.reply;
    }
    /** Lets dbt run its on-run-end hooks, and write its results. It is then held again. */
    async finish(notRun, lines) {
        this.isFinished = (await this.send({ do: 'finish', notRun, lines })) !== undefined;
    }
    /** Ends dbt. One that is in the middle of a build is interrupted. */
    async close() {
        if (this.isBuilding())
            this.stop.abort();
        await (this.isBuilding() ? this.ended : this.send({ do: 'quit' }));
    }
    isBuilding = () => this.hasBegun && !this.isFinished;
    stopOn(signal) {
        if (signal?.aborted)
            this.stop.abort();
        signal?.addEventListener('abort', () => this.stop.abort(), { signal: this.stop.signal });
    }
    launch(channel) {
        const { start } = this;
        this.manifestPath = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(channel.dir, 'manifest.json');
        this.stopOn(start.signal);
        this.ended = start
            .run(_cli_selection_js__WEBPACK_IMPORTED_MODULE_2__/* .SELECTS_NOTHING */ .SM, {
            env: channel.env,
            signal: this.stop.signal,
            isBuilding: start.onLine && this.isBuilding,
            onLine: (line) => (this.hasBegun ? start.onLine?.(line) : this.unshown.push(line)),
        })
            .then((exit) => (this.exit = exit))
            .finally(() => {
            channel.close();
            // This removes its listeners from the job's signal.
            this.stop.abort();
        });
        return this.nextReport(true);
    }
    answer = (message) => {
        switch (message.is) {
            case 'loaded':
                this.hasPlugin = true;
                return { hold: { selection: this.start.selection, manifest: this.manifestPath } };
            case 'aside':
                this.whyWithout = message.why;
                return {};
            case 'statement':
                return this.guard?.(message) ?? { do: 'skip' };
            case 'ready':
                for (const [connection, sql] of message.sent ?? [])
                    (this.sent.get(connection) ?? this.sent.set(connection, []).get(connection))?.push(sql);
                return new Promise((resolve) => {
                    this.giveOrder = resolve;
                    this.onReport?.(message);
                });
        }
    };
    /** dbt takes one order at a time. */
    send(order) {
        const report = this.queue.then(() => {
            if (this.exit)
                return undefined;
            this.giveOrder?.(order);
            return this.nextReport(order.do !== 'render' && order.do !== 'read');
        });
        this.queue = report.catch(() => { });
        return report;
    }
    async nextReport(isTimed) {
        const started = performance.now();
        const reported = new Promise((resolve) => (this.onReport = resolve));
        const report = await Promise.race([reported, this.ended.then(() => undefined)]);
        if (isTimed)
            this.seconds += (performance.now() - started) / 1000;
        return report;
    }
}


/***/ }),

/***/ 94349:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AJ: () => (/* binding */ OFFLINE_ADAPTER),
/* harmony export */   Jy: () => (/* binding */ listsSchema),
/* harmony export */   f6: () => (/* binding */ readsByNode)
/* harmony export */ });
/* harmony import */ var _common_graph_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49809);
/* harmony import */ var _artifacts_manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36841);
/** What the plugin saw a template read while dbt rendered it. python/dbt_statewise/reads.py records it. */


/** These members of `adapter` never ask the warehouse. */
const OFFLINE_ADAPTER = /^(dispatch|quote\w*|type|convert_\w*type|Relation|Column|config|verify_database|behavior)$/;
function listsSchema({ method }) {
    return method === 'get_relation' || method === 'list_relations';
}
const schemaOf = ({ about }) => String(about?.slice(0, 2)).toLowerCase();
/** By id: the reads of each node in `ids`, with those of the ephemeral models in it. `recorded` has each template's own. */
function readsByNode(manifest, ids, recorded) {
    // dbt lists a schema once, for whichever template first looks up a relation in it.
    const lookUps = Object.values(recorded).flatMap(({ calls }) => calls.filter(listsSchema));
    const listings = (0,_common_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(lookUps.filter(({ sql }) => sql.length > 0), schemaOf);
    const withListing = (call) => listsSchema(call) ? { ...call, sql: listings.get(schemaOf(call))?.[0]?.sql ?? [] } : call;
    const readsOf = (node) => {
        const parts = [node, ...(0,_artifacts_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .inlinedInto */ .Sd)(manifest, node)].flatMap((part) => recorded[part.unique_id] ?? []);
        const all = (kind) => [
            ...new Set(parts.flatMap((part) => part[kind])),
        ];
        const calls = parts.flatMap((part) => part.calls).filter(({ method }) => !OFFLINE_ADAPTER.test(method));
        return { names: all('names'), vars: all('vars'), env: all('env'), calls: calls.map(withListing) };
    };
    return new Map(ids.flatMap((id) => {
        const node = manifest.nodes[id] ?? manifest.functions[id];
        return node && id in recorded ? [[id, readsOf(node)]] : [];
    }));
}


/***/ }),

/***/ 10378:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SE: () => (/* binding */ zonesOfTemplates),
/* harmony export */   bg: () => (/* binding */ zonesOfSql),
/* harmony export */   mm: () => (/* binding */ readsJinjaClock)
/* harmony export */ });
/* harmony import */ var _common_memoize_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81857);

const NOW = /(^|\.)(now|utcnow|today)$/;
function readsJinjaClock(closure) {
    if (closure.mentions('run_started_at', 'sql_now'))
        return true;
    return (closure.mentions('modules') &&
        [...closure.all('members'), ...closure.all('strings')].some((name) => NOW.test(name)));
}
const isKnownZone = (0,_common_memoize_js__WEBPACK_IMPORTED_MODULE_0__/* .memoized */ .x)((timeZone) => {
    try {
        return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
    }
    catch {
        return false;
    }
});
function isZone(text) {
    return typeof text === 'string' && /^[A-Za-z][\w/+-]{2,40}$/.test(text) && isKnownZone(text);
}
const SQL_CLOCK = String.raw `(?:now|current_\w+|localtimestamp|sysdate|getdate|\w+_timestamp)\b`;
const OPERAND = String.raw `('[^']*'|\S+)`;
/** In normal form. Each captures the zone to which the clock is converted. */
const CONVERSIONS = [
    String.raw `\b${SQL_CLOCK}(?: [()]| :: \w+| at time zone \S+)* at time zone ${OPERAND}`,
    String.raw `\b(?:convert_)?timezone \( (?:\S+ , )??${OPERAND} , (?:cast \( )?${SQL_CLOCK}`,
    String.raw `\b(?:from_utc_timestamp|date|datetime) \( ${SQL_CLOCK}(?: [()])* , ${OPERAND}`,
].map((pattern) => new RegExp(pattern, 'gi'));
const NAMED_ZONE = /(?<=')([A-Za-z]+\/[\w/+-]+|UTC)(?=')/g;
/** `normal` is the normal form of SQL that reads the clock. */
function zonesOfSql(normal) {
    const converted = CONVERSIONS.flatMap((pattern) => [...normal.matchAll(pattern)].map(([, operand = '']) => /^'(.*)'$/.exec(operand)?.[1]));
    return {
        zones: [...new Set([...(normal.match(NAMED_ZONE) ?? []), ...converted].filter(isZone))],
        unknownZone: !converted.every(isZone),
    };
}
/** For templates that read the clock. */
function zonesOfTemplates(closure) {
    const members = [...closure.all('members')];
    const converts = members.some((name) => /\.(astimezone|timezone|FixedOffset|localize)$/.test(name));
    const named = converts ? [...closure.all('strings'), ...closure.settingValues].filter(isZone) : [];
    // Without an argument, Python's `now()` and `today()` follow the machine's zone.
    const local = members.some((name) => /\.(now|today)$/.test(name))
        ? [new Intl.DateTimeFormat().resolvedOptions().timeZone]
        : [];
    return {
        zones: [...new Set([...named, ...local])],
        unknownZone: converts && named.length === 0 && !members.some((name) => /\.utc$/i.test(name)),
    };
}


/***/ }),

/***/ 77340:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bM: () => (/* binding */ isIgnoredConfig),
/* harmony export */   pv: () => (/* binding */ configHashes),
/* harmony export */   t8: () => (/* binding */ COSMETIC_CONFIG)
/* harmony export */ });
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96941);
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68135);
/* harmony import */ var _model_dependencies_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57236);
/* harmony import */ var _hooks_node_hooks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52878);




/** Keys that cannot affect the relation, or that count elsewhere. Every other key counts, known or not. */
const IGNORED_KEYS = new Set([
    ...['tags', 'meta', 'docs', 'description', 'freshness', 'state', 'enabled', 'group', 'access'],
    ...['static_analysis', 'on_error', 'concurrent_batches', 'loaded_at_field', 'loaded_at_query'],
    // These make the relation's name, under which the trace is kept.
    ...['database', 'schema', 'alias'],
    ..._hooks_node_hooks_js__WEBPACK_IMPORTED_MODULE_1__/* .HOOK_KEYS */ .d,
]);
/** Keys that dbt applies on every warehouse, and that leave the rows and columns as they are. */
const COSMETIC_CONFIG = ['grants', 'persist_docs', 'persisted docs', 'column tags', _model_dependencies_js__WEBPACK_IMPORTED_MODULE_2__/* .LATEST_POINTER */ .YT];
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
const PLAIN_COLUMN_KEYS = [
    ...['name', 'description', 'meta', 'tags', 'data_type', 'constraints', 'quote'],
    ...['doc_blocks', 'granularity', 'dimension', 'entity', 'tests', 'data_tests'],
];
const DESCRIPTION = ['description'];
/** Drops nulls and empty containers, at any depth. */
function pruned(value, mask) {
    if (typeof value === 'string')
        return mask(value);
    if (Array.isArray(value))
        return value.length > 0 ? value.map((item) => pruned(item, mask)) : undefined;
    if (!(0,_common_records_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u4)(value))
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
/** Properties outside `config` that dbt applies to the relation. */
function appliedProperties(node) {
    const persisted = (0,_common_records_js__WEBPACK_IMPORTED_MODULE_3__/* .asRecord */ .qY)(node.config?.persist_docs);
    const contract = (0,_common_records_js__WEBPACK_IMPORTED_MODULE_3__/* .asRecord */ .qY)(node.config?.contract);
    return {
        // An empty list revokes a privilege, so it must not be pruned.
        grants: Object.entries((0,_common_records_js__WEBPACK_IMPORTED_MODULE_3__/* .asRecord */ .qY)(node.config?.grants))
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
            ...(0,_common_records_js__WEBPACK_IMPORTED_MODULE_3__/* .omit */ .cJ)(column, PLAIN_COLUMN_KEYS),
            config: (0,_common_records_js__WEBPACK_IMPORTED_MODULE_3__/* .omit */ .cJ)((0,_common_records_js__WEBPACK_IMPORTED_MODULE_3__/* .asRecord */ .qY)(column.config), PLAIN_COLUMN_KEYS),
        })),
        signature: node.returns && [
            (0,_common_records_js__WEBPACK_IMPORTED_MODULE_3__/* .omit */ .cJ)(node.returns, DESCRIPTION),
            node.arguments?.map((each) => (0,_common_records_js__WEBPACK_IMPORTED_MODULE_3__/* .omit */ .cJ)(each, DESCRIPTION)),
            node.overloads,
        ],
    };
}
/** By key: a hash, or the value itself where it cannot be a secret. `mask` hides what changes on every run. */
function configHashes(node, mask) {
    const hashes = {};
    const add = (key, raw) => {
        const value = raw == null || raw === DEFAULTS[key] ? undefined : pruned(raw, mask);
        if (value === undefined)
            return;
        const isPlain = key === 'materialized' || typeof value === 'boolean';
        hashes[key] = isPlain ? JSON.stringify(value).replaceAll('"', '') : (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(value);
    };
    const applied = appliedProperties(node);
    for (const key in node.config)
        if (!IGNORED_KEYS.has(key) && !(key in applied))
            add(key, node.config[key]);
    for (const key in applied)
        add(key, applied[key]);
    return hashes;
}
/** Whether no node depends on this key. */
function isIgnoredConfig(key) {
    return IGNORED_KEYS.has(key);
}


/***/ }),

/***/ 67893:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IE: () => (/* binding */ sqlOf),
/* harmony export */   YQ: () => (/* binding */ readsOfEachBranch),
/* harmony export */   w7: () => (/* binding */ effectsOf)
/* harmony export */ });
/* harmony import */ var _common_memoize_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(81857);
/* harmony import */ var _parse_sql_analyze_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66825);
/* harmony import */ var _parse_sql_statements_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73404);
/* harmony import */ var _parse_sql_writes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62490);
/* harmony import */ var _templates_branches_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51804);
/* harmony import */ var _templates_static_sql_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57923);
/* harmony import */ var _clock_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(10378);







const CHANGES_OWN_ROWS = new RegExp(String.raw `\b(?:insert|merge|update)\s+(?:(?:or|replace|ignore|overwrite|into|table|only)\s+)*${_templates_static_sql_js__WEBPACK_IMPORTED_MODULE_4__/* .THIS */ .dW}\b`, 'i');
function sqlOf(closure) {
    const macros = new Set(closure.macros.map(({ name }) => name));
    return closure.texts.flatMap((text) => (0,_templates_static_sql_js__WEBPACK_IMPORTED_MODULE_4__/* .staticSql */ .xe)(text, macros));
}
/** By dialect, then by text. The templates of many nodes and hooks call the same macros. */
const analysesOf = (0,_common_memoize_js__WEBPACK_IMPORTED_MODULE_6__/* .memoized */ .x)((dialect) => (0,_common_memoize_js__WEBPACK_IMPORTED_MODULE_6__/* .memoized */ .x)((sql) => ({
    written: (0,_parse_sql_writes_js__WEBPACK_IMPORTED_MODULE_2__/* .writtenTables */ .j)(sql, dialect),
    analysis: (0,_parse_sql_analyze_js__WEBPACK_IMPORTED_MODULE_0__/* .analyzeSql */ .T)(sql, dialect),
    // The FROM of a REVOKE names a role.
    queries: ((0,_parse_sql_statements_js__WEBPACK_IMPORTED_MODULE_1__/* .splitStatements */ .Xd)(sql, dialect) ?? [])
        .filter(_parse_sql_statements_js__WEBPACK_IMPORTED_MODULE_1__/* .mayRead */ .ok)
        .map(({ text }) => (0,_parse_sql_analyze_js__WEBPACK_IMPORTED_MODULE_0__/* .analyzeSql */ .T)(text, dialect)),
})));
function effectsOf(closure, dialect) {
    const sqls = sqlOf(closure);
    const statements = sqls.map(analysesOf(dialect));
    const written = statements.map((each) => each.written);
    const analyses = statements.map((each) => each.analysis);
    const writtenNames = written.flatMap(({ names }) => names);
    const targets = writtenNames.map(lastPart);
    const writes = new Set(targets.filter((name) => name !== _templates_static_sql_js__WEBPACK_IMPORTED_MODULE_4__/* .THIS */ .dW && !(0,_templates_static_sql_js__WEBPACK_IMPORTED_MODULE_4__/* .isComputed */ .YQ)([name])));
    // An unqualified name may well be a CTE that another piece of the template defines.
    const isKnowable = ({ parts }) => parts.length > 1 && !(0,_templates_static_sql_js__WEBPACK_IMPORTED_MODULE_4__/* .isComputed */ .YQ)(parts) && !writes.has(lastPart(parts));
    const queries = statements.flatMap((each) => each.queries);
    const isOwnWork = ({ parts }) => lastPart(parts) === _templates_static_sql_js__WEBPACK_IMPORTED_MODULE_4__/* .THIS */ .dW || writes.has(lastPart(parts));
    const isWrittenOut = (text) => !(0,_templates_static_sql_js__WEBPACK_IMPORTED_MODULE_4__/* .isComputed */ .YQ)([text]) && !text.toLowerCase().includes(_templates_static_sql_js__WEBPACK_IMPORTED_MODULE_4__/* .THIS */ .dW);
    const [files, calls] = [queries.flatMap((each) => each.files), queries.flatMap((each) => each.calls)];
    return {
        files: files.filter(isWrittenOut),
        calls: calls.filter((parts) => parts.every(isWrittenOut)),
        readsMore: [...files, ...calls.flat()].some((text) => (0,_templates_static_sql_js__WEBPACK_IMPORTED_MODULE_4__/* .isComputed */ .YQ)([text])) ||
            queries.some(({ relations, opaque }) => opaque.length > 0 ||
                relations.some((read) => !isKnowable(read) && !isOwnWork(read) && !(0,_parse_sql_statements_js__WEBPACK_IMPORTED_MODULE_1__/* .isCatalogue */ .U_)(read.parts))),
        writes: new Set(writtenNames.filter((parts) => writes.has(lastPart(parts))).map(knownParts)),
        writesItself: targets.includes(_templates_static_sql_js__WEBPACK_IMPORTED_MODULE_4__/* .THIS */ .dW),
        changesOwnRows: sqls.some((sql) => CHANGES_OWN_ROWS.test(sql)),
        writesComputed: (0,_templates_static_sql_js__WEBPACK_IMPORTED_MODULE_4__/* .isComputed */ .YQ)(targets),
        opaque: written.some(({ opaque }) => opaque),
        reads: analyses.flatMap(({ relations }) => relations).filter(isKnowable),
        readsClock: analyses.some(({ readsClock }) => readsClock) || (0,_clock_js__WEBPACK_IMPORTED_MODULE_5__/* .readsJinjaClock */ .mm)(closure),
    };
}
/** With every branch at once, as in `from {% if a %} raw.t {% else %} (select 1) {% endif %}`, a table can be missed. */
function readsOfEachBranch(closure, dialect) {
    return closure.texts.flatMap(readsOfBranchesIn(dialect));
}
const readsOfBranchesIn = (0,_common_memoize_js__WEBPACK_IMPORTED_MODULE_6__/* .memoized */ .x)((dialect) => (0,_common_memoize_js__WEBPACK_IMPORTED_MODULE_6__/* .memoized */ .x)((template) => [...new Set([(0,_templates_branches_js__WEBPACK_IMPORTED_MODULE_3__/* .withOneBranch */ .b4)(template, 'first'), (0,_templates_branches_js__WEBPACK_IMPORTED_MODULE_3__/* .withOneBranch */ .b4)(template, 'last')])]
    .flatMap((text) => (0,_parse_sql_analyze_js__WEBPACK_IMPORTED_MODULE_0__/* .analyzeSql */ .T)((0,_templates_static_sql_js__WEBPACK_IMPORTED_MODULE_4__/* .staticSql */ .xe)(text, new Set())[0] ?? '', dialect).relations)
    .filter(({ parts }) => parts.length > 1 && !(0,_templates_static_sql_js__WEBPACK_IMPORTED_MODULE_4__/* .isComputed */ .YQ)(parts))));
function lastPart(parts) {
    return parts.at(-1)?.toLowerCase() ?? '';
}
function knownParts(parts) {
    const [name = '', schema] = parts.map((part) => part.toLowerCase()).toReversed();
    return schema === undefined || (schema !== _templates_static_sql_js__WEBPACK_IMPORTED_MODULE_4__/* .SCHEMA_OF_REF */ .Er && (0,_templates_static_sql_js__WEBPACK_IMPORTED_MODULE_4__/* .isComputed */ .YQ)([schema]))
        ? name
        : `${schema}.${name}`;
}


/***/ }),

/***/ 52878:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ HOOK_KEYS),
/* harmony export */   u: () => (/* binding */ hooksOf)
/* harmony export */ });
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68135);

const HOOK_KEYS = ['pre-hook', 'pre_hook', 'post-hook', 'post_hook', 'sql_header'];
function hooksOf(config) {
    return HOOK_KEYS.filter((key) => config[key]).flatMap((key) => [config[key]].flat().flatMap((hook) => {
        const sql = (0,_common_records_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(hook) ?? (0,_common_records_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)((0,_common_records_js__WEBPACK_IMPORTED_MODULE_0__/* .asRecord */ .qY)(hook).sql);
        const name = key.replace('_hook', '-hook');
        return sql ? [{ name, sql, transaction: (0,_common_records_js__WEBPACK_IMPORTED_MODULE_0__/* .asRecord */ .qY)(hook).transaction !== false }] : [];
    }));
}


/***/ }),

/***/ 57995:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gn: () => (/* binding */ runHookNodes),
/* harmony export */   P2: () => (/* binding */ runHooksAreIdempotent),
/* harmony export */   eB: () => (/* binding */ readRunHooks)
/* harmony export */ });
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96941);
/* harmony import */ var _parse_sql_statements_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73404);
/* harmony import */ var _warehouse_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42324);
/* harmony import */ var _config_variables_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77996);
/* harmony import */ var _properties_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31079);
/* harmony import */ var _effects_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67893);






/** Hooks that log a run read these, and no run would be idle if they counted. */
const NAMES_THE_RUN = /^(?:GITHUB|RUNNER|CI|DBT_CLOUD|AIRFLOW)_|(?:^|_)(?:RUN|JOB|BUILD|TASK|ID|SHA|COMMIT|URL|DATE|TIME)(?:_|$)/i;
/** Statements that may run twice. None may name a model, which an early wave may have dropped or not yet built. */
const IDEMPOTENT = [
    /^(?:set|use)\s/i,
    /^(?:grant|revoke)\s[^]*\son\s+(?:schema|database|warehouse|all|future)\s/i,
    /^create\s+(?:schema|extension)\s+if\s+not\s+exists\s/i,
    /^create\s+(?:table\s+if\s+not\s+exists|or\s+replace\s+(?:function|macro))\s(?![^]*\b(?:from|like|clone|references)\b)/i,
];
/** The `on-run-start` and `on-run-end` hooks of every package. */
function runHookNodes({ nodes }) {
    return Object.values(nodes).filter((node) => node.resource_type === 'operation');
}
/** Whether a second dbt command in one run would leave all as the first one's hooks did. */
function runHooksAreIdempotent(manifest, templates) {
    return runHookNodes(manifest)
        .map((node) => templates.closure([node.raw_code ?? '']))
        .every((closure) => !closure.mayCallMore &&
        !closure.mentions('adapter') &&
        (0,_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .sqlOf */ .IE)(closure).every((sql) => (0,_parse_sql_statements_js__WEBPACK_IMPORTED_MODULE_1__/* .splitStatements */ .Xd)(sql, manifest.metadata.adapter_type)?.every(({ text }) => IDEMPOTENT.some((pattern) => pattern.test(text)))));
}
function readRunHooks(manifest, templates, env) {
    const { metadata } = manifest;
    const hooks = runHookNodes(manifest)
        .filter((node) => node.package_name === metadata.project_name)
        .sort((a, b) => (a.unique_id < b.unique_id ? -1 : 1))
        .map(({ name, raw_code: text }) => ({ name, closure: templates.closure([text ?? '']) }));
    if (hooks.length === 0)
        return undefined;
    const closures = hooks.map(({ closure }) => closure);
    const shared = (0,_warehouse_index_js__WEBPACK_IMPORTED_MODULE_2__/* .adapterOf */ .nZ)(metadata.adapter_type).sharedSettings ?? [];
    const changesSetting = (text) => [...text.matchAll(/\b(?:set|pragma)\s+(?:global\s+)?"?(\w+)/gi)].some(([, name = '']) => shared.includes(name.toLowerCase()));
    const settings = hooks
        .filter(({ name, closure }) => name.includes('on-run-start') && closure.texts.some(changesSetting))
        .map(({ closure }) => closure.hash);
    // What a package's macros read is for its own logs.
    const own = closures
        .flatMap(({ pieces }) => pieces)
        .filter(({ macro }) => !macro || macro.package_name === metadata.project_name);
    const variables = own
        .flatMap(({ mentions }) => [...mentions.envVars])
        .filter((name) => !NAMES_THE_RUN.test(name));
    const readsGraph = own.some(({ mentions }) => mentions.free.has('graph'));
    return {
        code: (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(closures.map(({ hashWithoutEnv, indirect }) => [hashWithoutEnv, indirect?.closure.hashWithoutEnv]), (0,_config_variables_js__WEBPACK_IMPORTED_MODULE_3__/* .hashEnv */ .ye)(variables, env), readsGraph && new _properties_js__WEBPACK_IMPORTED_MODULE_4__/* .PropertyReader */ .J(manifest).hashOfProject(closures)),
        withEnv: (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(closures.map(({ hash, indirect }) => [hash, indirect?.hash])),
        perSchema: closures.some((closure) => closure.mentions('schemas', 'database_schemas')) || undefined,
        settings: settings.length > 0 ? (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(settings) : undefined,
    };
}


/***/ }),

/***/ 8086:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hi: () => (/* binding */ materializationName),
/* harmony export */   Kj: () => (/* binding */ isCustom),
/* harmony export */   h7: () => (/* binding */ buildMacroNames),
/* harmony export */   hU: () => (/* binding */ materializationOf),
/* harmony export */   pS: () => (/* binding */ isMicrobatch)
/* harmony export */ });
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68135);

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
    interactive_table: { traits: { selfRefreshing: true, keepsDefinition: true, refreshable: true } },
    function: { kind: 'function', traits: {} },
    test: { traits: { holdsData: true } },
};
/** Assumes the most: that it stores rows, heeds `--full-refresh`, and replaces its relation. */
const CUSTOM = { traits: { holdsData: true, refreshable: true, cascades: 'always' } };
function materializationName(node) {
    return node.resource_type === 'model' || node.resource_type === 'snapshot'
        ? ((0,_common_records_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(node.config?.materialized) ?? 'view')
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
    // In Node 20, adding properties to a copy made with `...` is many times slower.
    const traits = Object.assign({}, known.traits);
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
    const strategy = (key) => (0,_common_records_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(node.config?.[key])?.replaceAll('+', '_') ?? 'default';
    const name = materializationName(node);
    // The default strategy differs by adapter, and is chosen in Python.
    const strategies = [strategy('incremental_strategy'), 'default'];
    return [
        ...adapters.map((adapter) => `materialization_${name}_${adapter}`),
        ...(name === 'incremental' ? strategies.map((each) => `get_incremental_${each}_sql`) : []),
        ...(name === 'snapshot' ? [`snapshot_${strategy('strategy')}_strategy`] : []),
    ];
}


/***/ }),

/***/ 73159:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ ProjectReader)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/common/hash.ts
var common_hash = __webpack_require__(96941);
// EXTERNAL MODULE: ./src/common/records.ts
var records = __webpack_require__(68135);
// EXTERNAL MODULE: ./src/model/dependencies.ts
var model_dependencies = __webpack_require__(57236);
// EXTERNAL MODULE: ./src/model/keys.ts
var model_keys = __webpack_require__(50517);
// EXTERNAL MODULE: ./src/warehouse/index.ts + 54 modules
var warehouse = __webpack_require__(42324);
// EXTERNAL MODULE: ./src/dbt/artifacts/manifest.ts
var artifacts_manifest = __webpack_require__(36841);
// EXTERNAL MODULE: ./src/dbt/artifacts/results.ts
var results = __webpack_require__(28192);
// EXTERNAL MODULE: ./src/dbt/cli/flags.ts
var flags = __webpack_require__(39736);
// EXTERNAL MODULE: ./src/dbt/config/profile.ts
var config_profile = __webpack_require__(76592);
// EXTERNAL MODULE: ./src/dbt/config/variables.ts
var variables = __webpack_require__(77996);
// EXTERNAL MODULE: ./src/common/graph.ts
var graph = __webpack_require__(49809);
// EXTERNAL MODULE: ./src/common/memoize.ts
var memoize = __webpack_require__(81857);
// EXTERNAL MODULE: ./src/parse/jinja/normal-form.ts + 1 modules
var normal_form = __webpack_require__(32478);
// EXTERNAL MODULE: ./src/parse/yaml/values.ts
var values = __webpack_require__(92525);
// EXTERNAL MODULE: ./src/dbt/templates/mentions.ts
var templates_mentions = __webpack_require__(68519);
;// CONCATENATED MODULE: ./src/dbt/templates/closure.ts



/** Some templates together with all that they may call. */
class MacroClosure {
    pieces;
    settings;
    findIndirect;
    /** The project's and packages' macros among them. */
    macros = [];
    /** Their texts, without dbt's own macros. */
    texts = [];
    words = new Set();
    normalHash;
    hashAsQuery;
    found;
    constructor(pieces, settings, findIndirect) {
        this.pieces = pieces;
        this.settings = settings;
        this.findIndirect = findIndirect;
        for (const { mentions, macro, text, isOwn } of pieces) {
            if (isOwn)
                this.texts.push(text);
            if (isOwn && macro)
                this.macros.push(macro);
            for (const name of mentions.names)
                this.words.add(name);
            for (const name of mentions.members)
                this.words.add(name);
        }
    }
    mentions(...names) {
        return names.some((name) => this.words.has(name));
    }
    /** Its result may differ with the vars or the environment variables of a run. */
    readsValues() {
        return this.mentions('var', 'env_var');
    }
    all(kind) {
        const names = new Set();
        for (const { mentions } of this.pieces)
            for (const name of mentions[kind])
                names.add(name);
        return names;
    }
    /** Changes with any edit but comments and layout, and with any setting that they read. */
    get hash() {
        return (this.normalHash ??= this.hashWith((piece) => piece.hash()));
    }
    /** As `hash`, for templates that are queries. What a formatter does to their SQL does not change it. */
    get queryHash() {
        return (this.hashAsQuery ??= this.hashWith((piece) => piece.hash(!piece.macro)));
    }
    /** What they may reach besides, in ways that only rendering them would settle. Undefined when there is nothing. */
    get indirect() {
        return (this.found ??= { indirect: this.findIndirect?.() }).indirect;
    }
    /** Whether they may run macros that `pieces` does not have. */
    get mayCallMore() {
        return (this.indirect !== undefined && (this.indirect.isUnbounded || this.indirect.closure.pieces.length > 0));
    }
    /** The values of the vars and environment variables that they name. */
    get settingValues() {
        const { vars, env } = this.settings;
        return [
            ...[...this.all('vars')].flatMap((name) => vars.get(name) ?? []),
            ...[...this.all('envVars')].map((name) => env[name]),
        ];
    }
    /** Changes with any edit but comments and layout, and with the vars that they read. */
    get hashWithoutEnv() {
        return new MacroClosure(this.pieces, { ...this.settings, env: {} }).hash;
    }
    hashWith(formOf) {
        const { vars, env, target } = this.settings;
        const own = this.pieces.filter(({ isOwn }) => isOwn);
        if (!this.mentions('var', 'env_var', 'target'))
            return (0,common_hash/* hashOf */.qQ)(own.map(formOf).sort());
        const named = (kind) => [...new Set(own.flatMap(({ mentions }) => [...mentions[kind]]))].sort();
        return (0,common_hash/* hashOf */.qQ)(own.map(formOf).sort(), named('vars').map((name) => (0,values/* exactText */.ns)(name === templates_mentions/* ANY_NAME */.dA ? [...vars] : vars.get(name))), named('envVars').map((name) => env[name]), named('members')
            .filter((name) => name.startsWith('target.'))
            .map((name) => target[name.slice('target.'.length)]));
    }
}

// EXTERNAL MODULE: ./src/common/text.ts
var common_text = __webpack_require__(62450);
// EXTERNAL MODULE: ./src/dbt/templates/context.ts
var context = __webpack_require__(16713);
;// CONCATENATED MODULE: ./src/dbt/templates/indirect.ts






/** `builtins.ref(...)` and the like are the same calls as without `builtins`. */
const PLAIN_BUILTINS = (0,common_text/* wordSet */.dD)('ref source function config');
/**
 * The call graph follows literal calls. This gives the safe answer for everything else: the smallest set
 * of macros and settings that is sure to hold what a template reaches.
 */
class IndirectReach {
    index;
    settings;
    uses = new Map();
    everyMacro;
    everyHash;
    constructor(index, settings) {
        this.index = index;
        this.settings = settings;
    }
    of(direct, others) {
        const { index, settings } = this;
        const all = (0,graph/* reachable */.Gq)([...direct, ...others], (piece) => [
            ...index.callees(piece),
            ...this.usesOf(piece).pieces,
        ]);
        const found = [...all].map((piece) => this.usesOf(piece));
        const isUnbounded = found.some((each) => each.isUnbounded);
        const readsUnnamedEnv = found.some((each) => each.readsUnnamedEnv);
        // dbt's search order decides which of several implementations runs.
        const order = [...all].some(({ isOwn, macro }) => isOwn && macro?.name.includes('__'))
            ? settings.dispatch
            : undefined;
        for (const piece of direct)
            all.delete(piece);
        const added = [...all].filter(({ isOwn }) => isOwn);
        const vars = new Set(found.flatMap((each) => each.vars));
        const target = new Set(found.flatMap((each) => each.target));
        if (!isUnbounded && !readsUnnamedEnv && order == null && added.length + vars.size + target.size === 0)
            return undefined;
        const closure = new MacroClosure(added, settings);
        const values = (names, record) => isUnbounded || names.has(templates_mentions/* ANY_NAME */.dA) ? record : [...names].sort().map((name) => [name, record[name]]);
        const hash = (0,common_hash/* hashOf */.qQ)(closure.hash, isUnbounded && this.hashOfEveryMacro(), values(vars, Object.fromEntries(settings.vars)), values(target, settings.target), order);
        return {
            closure: isUnbounded ? this.closureOfEveryMacro() : closure,
            hash,
            isUnbounded,
            readsUnnamedEnv,
        };
    }
    closureOfEveryMacro() {
        const { index } = this;
        const own = index.macros.filter((macro) => !index.isBuiltIn(macro.package_name));
        return (this.everyMacro ??= new MacroClosure(own.flatMap((macro) => index.ofMacro(macro)), this.settings));
    }
    /** Packages read variables that name the CI run, so only the project's own macros count with theirs. */
    hashOfEveryMacro() {
        const closure = this.closureOfEveryMacro();
        const own = closure.pieces.filter(({ macro }) => macro?.package_name === this.index.rootPackage);
        return (this.everyHash ??= (0,common_hash/* hashOf */.qQ)(closure.hashWithoutEnv, new MacroClosure(own, this.settings).hash));
    }
    usesOf(piece) {
        let uses = this.uses.get(piece);
        if (!uses) {
            // What dbt's own macros do is known by their names.
            uses = piece.isOwn ? this.analyse(piece.mentions) : { pieces: [], vars: [], target: [] };
            this.uses.set(piece, uses);
        }
        return uses;
    }
    analyse({ free, taken, dispatched, strings, members }) {
        const { index } = this;
        const uses = { pieces: [], vars: [], target: [] };
        const add = (macros) => {
            for (const macro of macros)
                uses.pieces.push(...index.ofMacro(macro));
        };
        for (const name of free) {
            // A bare name is also looked up in the package of the node that is being rendered.
            const macros = index.named(name);
            add(macros);
            const isKnown = macros.length > 0 || context/* JINJA_NAMES */.kz.has(name) || (0,context/* isContextMember */.A4)(name) || index.isPackage(name);
            const isLookUp = name === 'context' || name === 'builtins';
            if (!isKnown || (context/* CONTEXT */.SK.unbounded.has(name) && !isLookUp))
                uses.isUnbounded = true;
            if (context/* CONTEXT */.SK.unnamedSettings.has(name))
                uses.readsUnnamedEnv = true;
            if (name === 'invocation_args_dict')
                uses.vars.push(templates_mentions/* ANY_NAME */.dA);
        }
        for (const member of taken) {
            const [owner = '', name = ''] = member.split(/\.(.*)/s);
            const macros = index.named(name);
            if (owner === 'var')
                uses.vars.push(name);
            else if (owner === 'env_var')
                uses.readsUnnamedEnv = true;
            else if (owner === 'target' && !(members.has(member) && !templates_mentions/* MAPPING_METHODS */.eA.has(name)))
                uses.target.push(templates_mentions/* MAPPING_METHODS */.eA.has(name) ? templates_mentions/* ANY_NAME */.dA : name);
            else if (owner === 'context' && macros.length > 0)
                add(macros);
            else if (owner === 'context' || (owner === 'builtins' && !PLAIN_BUILTINS.has(name)))
                uses.isUnbounded = true;
            else if (owner === 'adapter' &&
                (!members.has(member) || (name === 'dispatch' && dispatched.size === 0)))
                uses.isUnbounded = true;
            else if (index.isPackage(owner) && (name === templates_mentions/* ANY_NAME */.dA || templates_mentions/* MAPPING_METHODS */.eA.has(name)))
                add(index.macros.filter((macro) => macro.package_name === owner));
            else if (index.isPackage(owner))
                add(macros.filter((macro) => macro.package_name === owner));
        }
        if (dispatched.has(templates_mentions/* ANY_NAME */.dA))
            add(index.macros.filter(({ name }) => index.adapters.some((adapter) => name.startsWith(`${adapter}__`))));
        if (free.has('render'))
            uses.pieces.push(...[...strings].filter(templates_mentions/* hasJinja */.L3).map((text) => index.ofText(text)));
        return uses;
    }
}

;// CONCATENATED MODULE: ./src/dbt/templates/call-graph.ts








/** The tested relation is an input of the test. Leaving it out of the template lets thousands of tests share one. */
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
    earlierHashes;
    adapters;
    /** By a hash of a template's text: that of its normal form, which takes long to make. */
    normalHashes = {};
    byName;
    packages;
    builtIn;
    indirect;
    pieces = new Map();
    closures = new Map();
    constructor(manifest, settings, earlierHashes = {}) {
        this.manifest = manifest;
        this.settings = settings;
        this.earlierHashes = earlierHashes;
        const adapter = manifest.metadata.adapter_type;
        const macros = Object.values(manifest.macros);
        this.adapters = [adapter, (0,warehouse/* adapterOf */.nZ)(adapter).macroParent ?? adapter, 'default'];
        this.byName = (0,graph/* groupBy */.$z)(macros, (macro) => macro.name);
        this.packages = new Set(macros.map((macro) => macro.package_name));
        this.builtIn = new Set(['dbt', ...this.adapters.map((name) => `dbt_${name}`)]);
        this.indirect = new IndirectReach({
            macros,
            adapters: this.adapters,
            rootPackage: manifest.metadata.project_name,
            named: (name) => this.byName.get(name) ?? [],
            isPackage: (name) => this.packages.has(name),
            isBuiltIn: (name) => this.builtIn.has(name),
            ofMacro: (macro) => this.macroPiece(macro),
            ofText: (text) => this.piece(text),
            callees: (piece) => this.callees(piece),
        }, settings);
    }
    /**
     * `macroIds` are macros known to be called, besides those that the texts name. `otherTexts` are
     * rendered too, but count only as indirect.
     */
    closure(texts, macroIds = [], otherTexts = []) {
        const start = [
            ...texts.map((text) => this.piece(text.replace(TESTED_RELATION, '$1()'))),
            ...macroIds.flatMap((id) => this.macroPiece(this.manifest.macros[id])),
        ];
        const others = otherTexts.map((text) => this.piece(text));
        const key = [...start, ...others].map(({ id }) => id).join();
        let closure = this.closures.get(key);
        if (!closure) {
            const pieces = [...(0,graph/* reachable */.Gq)(start, (piece) => this.callees(piece))];
            closure = new MacroClosure(pieces, this.settings, () => this.indirect.of(pieces, others));
            this.closures.set(key, closure);
        }
        return closure;
    }
    callees(piece) {
        return (piece.callees ??= this.calledBy(piece));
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
            const isOwn = !(macro && this.builtIn.has(macro.package_name));
            const hash = (0,memoize/* memoized */.x)((isQuery) => this.normalHash(text, isQuery === true));
            piece = { id: this.pieces.size, text, macro, mentions: (0,templates_mentions/* mentionsOf */.jO)(text), isOwn, hash };
            this.pieces.set(key, piece);
        }
        return piece;
    }
    normalHash(text, isQuery) {
        const dialect = this.manifest.metadata.adapter_type;
        const key = (0,common_hash/* hashText */.qj)(`${dialect} ${isQuery} ${text}`);
        return (this.normalHashes[key] ??=
            this.earlierHashes[key] ?? (0,common_hash/* hashOf */.qQ)((0,normal_form/* normalizeTemplate */.A)(text, dialect, isQuery)));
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
        const templated = values.filter((value) => typeof value === 'string' && (0,templates_mentions/* hasJinja */.L3)(value));
        return [...macros.flatMap((each) => this.macroPiece(each)), ...templated.map((text) => this.piece(text))];
    }
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/common/files.ts
var files = __webpack_require__(38994);
// EXTERNAL MODULE: ./src/parse/python/analyze.ts + 1 modules
var analyze = __webpack_require__(22058);
// EXTERNAL MODULE: ./src/dbt/config/secret-names.ts
var secret_names = __webpack_require__(12236);
// EXTERNAL MODULE: ./src/parse/jinja/parser.ts
var parser = __webpack_require__(1357);
;// CONCATENATED MODULE: ./src/dbt/templates/quoted.ts




const hashes = new WeakMap();
/**
 * A template's hash leaves out what looks like SQL's comments and layout. In a macro or a `set` block that is
 * printed inside a string, those are part of the value. Undefined when there is no such text.
 */
function hashOfQuoted(closure) {
    if (!hashes.has(closure)) {
        const texts = closure.pieces.filter(({ isOwn }) => isOwn).flatMap(quotedTexts);
        hashes.set(closure, texts.length > 0 ? (0,common_hash/* hashOf */.qQ)(texts.map(common_text/* cleanText */.X5).sort()) : undefined);
    }
    return hashes.get(closure);
}
function quotedTexts({ text, callees = [] }) {
    const names = namesInStrings(text);
    if (names.size === 0)
        return [];
    const called = callees.filter(({ macro }) => names.has(macro?.name ?? ''));
    const macros = [...(0,graph/* reachable */.Gq)(called, (piece) => piece.callees ?? [])].filter(({ isOwn }) => isOwn);
    const blocks = [...text.matchAll(/\{%[-+]?\s*set\s+(\w+)\s*-?%\}[^]*?endset/g)].filter(([, name = '']) => names.has(name));
    return [...macros.map((piece) => piece.text), ...blocks.map(([block]) => block)];
}
/** By the mark that opens a string or a comment: the one that closes it. */
const CLOSERS = { "'": "'", '--': '\n', '/*': '*/' };
function namesInStrings(template) {
    const names = new Set();
    let closer;
    for (const { kind, text } of template.includes("'") ? (0,parser/* parseTemplate */.Q)(template) : []) {
        if (kind === 'expression' && closer === "'")
            for (const token of (0,parser/* jinjaTokens */.B)(text))
                names.add(token);
        // An apostrophe in a comment opens no string, but a tag such as `endset` may end the comment.
        if (kind === 'statement' && closer !== "'")
            closer = undefined;
        for (const [mark] of kind === 'text' ? text.matchAll(/'|--|\n|\/\*|\*\//g) : [])
            closer = mark === closer ? undefined : (closer ?? CLOSERS[mark]);
    }
    return names;
}

// EXTERNAL MODULE: ./src/dbt/project/properties.ts
var properties = __webpack_require__(31079);
// EXTERNAL MODULE: ./src/dbt/project/code/code-hash.ts
var code_hash = __webpack_require__(60912);
;// CONCATENATED MODULE: ./src/dbt/project/code/origin.ts
/** Sorts what a node is rendered from into the project's own text, and the values that a run gives it. */














/** In YAML the quotes may be doubled or escaped. */
const READS_VALUE = /\b(?:(env_var|var)\s*\(\s*[\\'"]+([\w.-]+)|(target)\.(\w+))/g;
/** As `var day`, `env_var REGION` or `target name`. */
function valuesNamedIn(text) {
    return [...text.matchAll(READS_VALUE)].map((match) => match.slice(1).filter(Boolean).join(' '));
}
class OriginReader {
    manifest;
    setup;
    target;
    packageDirs;
    varsInFiles;
    namedByProject;
    properties;
    namedInFile = (0,memoize/* memoized */.x)((path) => valuesNamedIn((0,files/* readBytes */.io)(path)?.toString() ?? ''));
    hashWithoutValues = (0,memoize/* memoized */.x)((closure) => (closure.mentions('var', 'env_var', 'target')
        ? new MacroClosure(closure.pieces, { vars: this.varsInFiles, env: {}, target: {} })
        : closure).queryHash);
    constructor(manifest, setup, target, packageDirs) {
        this.manifest = manifest;
        this.setup = setup;
        this.target = target;
        this.packageDirs = packageDirs;
        const { models, seeds, snapshots, sources } = setup.projectFile;
        this.varsInFiles = (0,variables/* projectVariables */.tD)({ ...setup, vars: {} }, packageDirs);
        this.properties = new properties/* PropertyReader */.J(manifest);
        // Hooks and query tags often name the run, and are no part of a model's logic.
        this.namedByProject = valuesNamedIn(JSON.stringify([models, seeds, snapshots, sources], (key, value) => /hook$|query_tag$/.test(key) ? undefined : value));
    }
    read(node, closure) {
        const closures = closure.indirect ? [closure, closure.indirect.closure] : [closure];
        const withoutValues = closures.map(this.hashWithoutValues);
        const configCall = (0,code_hash/* configCallsOf */.ZE)(node).join();
        const text = (0,common_hash/* hashOf */.qQ)(withoutValues, node.language === 'python' && (0,analyze/* normalizePython */.Q)(node.raw_code ?? ''), configCall.replace(/\s+/g, ''), hashOfQuoted(closure), this.properties.hash(node, closure, String));
        const names = new Set([
            ...closures.flatMap((each) => this.namedBy(each)),
            ...valuesNamedIn(configCall),
            ...this.namedByProject,
            ...this.propertyFilesOf(node).flatMap(this.namedInFile),
        ]);
        return {
            text,
            ...Object.fromEntries([...names].sort().map((name) => [`value:${name}`, this.hashOfValue(name)])),
        };
    }
    namedBy(closure) {
        if (!closure.mentions('var', 'env_var', 'target'))
            return [];
        const vars = closure.all('vars');
        return [
            ...(vars.has(templates_mentions/* ANY_NAME */.dA) ? [...vars, ...Object.keys(this.setup.vars)] : [...vars]).map((name) => `var ${name}`),
            ...[...closure.all('envVars')].map((name) => `env_var ${name}`),
            ...[...closure.all('members')].flatMap(valuesNamedIn),
        ];
    }
    /** The YAML files that give the node its config, and its sources their names. */
    propertyFilesOf(node) {
        const [, patchPackage, patch] = /^(.*):\/\/(.*)$/.exec(node.patch_path ?? '') ?? [];
        const sources = (0,artifacts_manifest/* parentsWithInlined */.hS)(this.manifest, node).flatMap((id) => this.manifest.sources[id] ?? []);
        return [
            [patchPackage, patch],
            ...sources.map((each) => [each.package_name, each.original_file_path]),
        ].flatMap(([name, path]) => {
            const dir = this.packageDirs.get(name ?? '');
            return dir && path ? (0,external_node_path_.join)(dir, path) : [];
        });
    }
    /** Empty for a value that this run was not given. A hash of a secret must not reach the state. */
    hashOfValue(named) {
        const [kind, name = ''] = named.split(' ');
        const value = (kind === 'var' ? this.setup.vars : kind === 'target' ? this.target : this.setup.env)[name];
        return value === undefined || (0,secret_names/* isDbtSecret */.n5)(name) ? '' : (0,common_hash/* hashOf */.qQ)((0,values/* exactText */.ns)(value));
    }
}

// EXTERNAL MODULE: ./src/dbt/project/config.ts
var project_config = __webpack_require__(77340);
// EXTERNAL MODULE: ./src/dbt/project/hooks/run-hooks.ts
var run_hooks = __webpack_require__(57995);
// EXTERNAL MODULE: ./src/model/project.ts
var project = __webpack_require__(11852);
// EXTERNAL MODULE: ./src/parse/sql/write-patterns.ts
var write_patterns = __webpack_require__(15167);
// EXTERNAL MODULE: ./src/dbt/templates/static-sql.ts
var static_sql = __webpack_require__(57923);
// EXTERNAL MODULE: ./src/dbt/project/hooks/effects.ts
var hooks_effects = __webpack_require__(67893);
;// CONCATENATED MODULE: ./src/dbt/project/hooks/written-relations.ts
/** Marks the sources and the nodes that hooks write to, as far as the hooks' text shows. */






/** A query that is only run for what its function does, as `select purge()` is. */
const ONLY_CALLS = /(?:^|;)\s*select\s+(?!set_config)\w+\s*\([^;()]*\)\s*(?:;|$)/i;
/**
 * A source that a hook loads changes after its version was read, and only if dbt runs at all. Such
 * sources are unknown, and a model whose hook loads one is always built.
 */
function markLoadedSources(manifest, templates, resolver, hookWrites) {
    const candidates = [...resolver.externals.values()].filter(({ vouched }) => !vouched);
    const byName = (0,graph/* groupBy */.$z)(candidates, namesOfSource);
    const named = (names) => [...names].flatMap((name) => byName.get(name) ?? []);
    const mark = (sources, doubt) => {
        for (const source of sources)
            source.doubt ??= doubt;
    };
    for (const hook of (0,run_hooks/* runHookNodes */.Gn)(manifest)) {
        const when = hook.name.includes('on-run-end') ? 'on-run-end' : 'on-run-start';
        const effects = (0,hooks_effects/* effectsOf */.w7)(templates.closure([hook.raw_code ?? '']), manifest.metadata.adapter_type);
        mark(named(effects.writes), { is: 'run-hook-writes', hook: when });
        // Packages' hooks keep their own tables, under computed names.
        const isOwn = hook.package_name === manifest.metadata.project_name;
        if (isOwn && when === 'on-run-start' && (effects.opaque || effects.writesComputed))
            mark(candidates, { is: 'start-hook-may-write' });
    }
    for (const [node, writes] of hookWrites) {
        const read = named(writes);
        mark(read, { is: 'model-hook-writes', model: node.name });
        if (read[0] && !node.policy.reuse)
            node.doubt ??= { is: 'writes-source', source: read[0].name };
    }
}
/** Whether a hook of the run may load one of these sources, or clear any table. */
function runHooksLoadOrClear(manifest, templates, sources) {
    const names = new Set(sources.filter(({ vouched }) => !vouched).flatMap(namesOfSource));
    return (0,run_hooks/* runHookNodes */.Gn)(manifest).some((hook) => {
        const closure = templates.closure([hook.raw_code ?? '']);
        const { writes, opaque, calls } = (0,hooks_effects/* effectsOf */.w7)(closure, manifest.metadata.adapter_type);
        const mayClear = opaque ||
            calls.some((parts) => parts.length > 1) ||
            (0,hooks_effects/* sqlOf */.IE)(closure).some((sql) => ONLY_CALLS.test(sql) || (0,write_patterns/* removesRows */.fe)(sql));
        const isOwn = hook.package_name === manifest.metadata.project_name;
        return [...writes].some((name) => names.has(name)) || (isOwn && mayClear);
    });
}
/** Notes which of the project's own nodes the hooks name as tables to write to. dbt's log later shows the rest. */
function markWrittenNodes(manifest, templates, nodes, hookWrites) {
    const byName = (0,graph/* groupBy */.$z)(nodes.filter((node) => node.relation && !(0,project/* isTest */.Nu)(node)), (node) => [...namesOf(node.name, node.relation), `${static_sql/* SCHEMA_OF_REF */.Er}.${(0,project/* refNameOf */._4)(node)}`]);
    const named = (names) => [...names].flatMap((name) => byName.get(name) ?? []);
    for (const hook of (0,run_hooks/* runHookNodes */.Gn)(manifest)) {
        const { writes } = (0,hooks_effects/* effectsOf */.w7)(templates.closure([hook.raw_code ?? '']), manifest.metadata.adapter_type);
        for (const node of named(writes))
            node.traits.runHooksWrite = true;
    }
    for (const [node, writes] of hookWrites) {
        const keys = named(writes).flatMap(({ key }) => (key === node.key ? [] : [key]));
        if (keys.length > 0)
            node.writes = [...new Set(keys)];
    }
}
function namesOfSource({ name, relation }) {
    return namesOf(name.split('.').at(-1) ?? '', relation);
}
/** The ways in which a hook may name a relation. DuckDB takes a database in place of the schema. */
function namesOf(name, relation) {
    const { database = '', schema = '', name: stored = name } = relation?.parts ?? {};
    return [
        ...new Set([name, stored, `${schema}.${stored}`, `${database}.${stored}`].map((each) => each.toLowerCase())),
    ];
}

// EXTERNAL MODULE: ./src/common/public-text.ts
var public_text = __webpack_require__(39582);
// EXTERNAL MODULE: ./src/parse/sql/names.ts
var names = __webpack_require__(98868);
// EXTERNAL MODULE: ./src/dbt/config/render.ts + 3 modules
var render = __webpack_require__(93115);
// EXTERNAL MODULE: ./src/dbt/project/names.ts
var project_names = __webpack_require__(3788);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(92857);
// EXTERNAL MODULE: ./src/common/duration.ts
var duration = __webpack_require__(95541);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
;// CONCATENATED MODULE: ./src/dbt/project/policy.ts






const policy_duration = schemas/* unknown */.L5J().transform((value, context) => {
    const text = (0,records/* isRecord */.u4)(value)
        ? `${(0,records/* asText */.e1)(value.count) ?? 0} ${(0,records/* asText */.e1)(value.period) ?? 'minute'}`
        : (0,records/* asText */.e1)(value);
    const milliseconds = (0,duration/* parseDuration */.E9)(text ?? '');
    if (milliseconds === undefined)
        context.addIssue({ code: 'custom', message: 'expected a duration such as 36h' });
    return milliseconds;
});
const policy_boolean = schemas/* preprocess */.vkY((value) => (0,common_text/* parseBoolean */.yG)((0,records/* asText */.e1)(value) ?? '') ?? value, schemas/* boolean */.zMY());
const updatesOn = schemas/* enum */.k5n(['any', 'all']).nullish();
const policySchema = schemas/* object */.Ikc({
    meta: schemas/* object */.Ikc({
        statewise: schemas/* strictObject */.rej({
            reuse: policy_boolean.nullish(),
            max_age: policy_duration.nullish(),
            clock: schemas/* enum */.k5n([...project/* GRAINS */.zL, 'ignore']).nullish(),
            changes: schemas/* enum */.k5n(['loaded-at', 'rows']).nullish(),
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
        throw new errors/* StatewiseError */.gN('bad-input', `${node.name} (${files}) has a bad ${issue?.path.join('.')}: ${issue?.message}.`, 'Correct it there or in dbt_project.yml. meta.statewise takes reuse (true, false), max_age (36h), clock (minute, hour, day, ignore) and changes (loaded-at, rows).');
    }
    const { data } = parsed;
    return {
        reuse: data.meta.statewise?.reuse ?? undefined,
        maxAgeMs: data.meta.statewise?.max_age ?? undefined,
        clock: data.meta.statewise?.clock ?? undefined,
        changes: data.meta.statewise?.changes ?? undefined,
        buildAfterMs: data.state.lag_tolerance ?? data.freshness.build_after ?? undefined,
        updatesOn: data.state.require_fresh_data_from ?? data.freshness.updates_on ?? undefined,
    };
}
/** An ephemeral model is never built itself, so what it asks for applies to each node that inlines it. */
function policyWithInlined(node, inlined) {
    const own = policyOf(node);
    const others = inlined.map(policyOf);
    const ages = [own, ...others].flatMap(({ maxAgeMs }) => maxAgeMs ?? []);
    if (others.some(({ reuse }) => reuse === false))
        own.reuse = false;
    if (ages.length > 0)
        own.maxAgeMs = Math.min(...ages);
    const grain = project/* GRAINS */.zL.find((each) => others.some(({ clock }) => clock === each));
    // A test that reads the clock runs every time, unless it has a setting of its own.
    if (grain && !own.clock && node.resource_type !== 'test')
        own.clock = grain;
    return own;
}

;// CONCATENATED MODULE: ./src/dbt/project/input-resolver.ts










/** Whether a source's address or query has a value in a form that masking does not find. */
function holdsValue({ sql, parts }, query = '') {
    if (parts && !query)
        return false;
    const texts = ['select max as loaded_at from where', parts ? sql : ''];
    return !(0,public_text/* checkOfCode */.XE)({ texts })((0,public_text/* maskedCode */.PH)(`${sql} ${query}`));
}
/** Turns what nodes read (refs, sources, names in SQL, files) into keys, and collects the external ones. */
class InputResolver {
    manifest;
    profile;
    context;
    externals = new Map();
    names;
    dialect;
    keysById = new Map();
    ownKeys = new Set();
    /** By a relation's key: the inputs that stand for it when SQL names it. */
    declared = new Map();
    /** The functions that the project builds. */
    ownFunctions = [];
    constructor(manifest, profile, context) {
        this.manifest = manifest;
        this.profile = profile;
        this.context = context;
        this.dialect = manifest.metadata.adapter_type;
        const own = (0,artifacts_manifest/* runnableNodes */.fj)(manifest).filter((node) => node.resource_type !== 'test');
        for (const node of own) {
            const { key, parts, isFunction } = this.relationOf(node);
            if (parts && isFunction)
                this.ownFunctions.push({ ...parts, key });
            this.keysById.set(node.unique_id, [key]);
            this.ownKeys.add(key);
        }
        for (const source of Object.values(manifest.sources))
            this.addSource(source);
        this.names = { location: profile.location, ...this.defaultScope(own[0]) };
    }
    relationOf = (0,memoize/* memoized */.x)((node) => {
        const sql = node.relation_name ?? [node.database, node.schema, node.alias ?? node.name].filter(Boolean).join('.');
        const [name, schema, database = ''] = (0,names/* splitName */.W0)(sql, this.dialect)?.reverse() ?? [];
        if (name === undefined || schema === undefined)
            return this.expression(sql);
        const parts = { database, schema, name };
        const { location } = this.profile;
        if (node.resource_type === 'function')
            return { key: (0,model_keys/* functionKey */.ay)(location, parts), sql, parts, isFunction: true };
        const materialized = (0,records/* asText */.e1)(node.config?.materialized) ?? '';
        const relation = { key: (0,model_keys/* relationKey */.Yb)(location, parts), sql, parts };
        if ((0,warehouse/* adapterOf */.nZ)(this.dialect).functionMaterializations?.includes(materialized))
            relation.isFunction = true;
        if (materialized === 'view')
            relation.isPlainView = true;
        return relation;
    });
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
        const files = code.files.map((sql) => this.addFile(sql, code.traits.introspects));
        const opaque = (vouched ? [] : code.opaque).map(({ key, name }) => this.addUnknown(name, { is: 'opaque-read' }, key));
        const inputs = new Map(declared.map((input) => [input.key, input]));
        const called = code.calls.flatMap((parts) => this.ownFunctionsCalled(parts));
        for (const key of [...named, ...files, ...opaque])
            if (!inputs.has(key) && !declaredRelations.has(key))
                inputs.set(key, { key });
        for (const key of called)
            if (!inputs.has(key))
                inputs.set(key, { key, found: 'function' });
        inputs.delete(ownKey);
        const referenced = new Set((0,artifacts_manifest/* parentsWithInlined */.hS)(this.manifest, node).flatMap((id) => id in this.manifest.sources || (0,artifacts_manifest/* isEphemeral */.aw)(this.manifest.nodes[id]) ? [] : this.keysOf(id)));
        return [...inputs.values()].map((input) => this.ownKeys.has(input.key) && !referenced.has(input.key) ? { ...input, unordered: true } : input);
    }
    /** With keys for the relations' names. Undefined unless each is a different input, or the node's own table. */
    outlineOf({ outline }, ownKey, inputs) {
        if (!outline)
            return undefined;
        const { relations, ...packed } = outline;
        const keys = relations.flatMap((written) => {
            const parts = (0,project_names/* completeName */.z)(written, this.names, this.profile);
            const key = parts && (0,model_keys/* relationKey */.Yb)(this.profile.location, parts);
            return key === ownKey ? '' : (inputs.find((input) => (0,model_keys/* unmeasuredKey */.p0)(input.key) === key)?.key ?? []);
        });
        return new Set(keys).size === relations.length ? { ...packed, inputs: keys } : undefined;
    }
    /** Leaves out the functions that the project builds, which are inputs like its models. */
    foreignCalls({ calls }) {
        const foreign = new Map(calls
            .filter((parts) => this.ownFunctionsCalled(parts).length === 0)
            .map((parts) => [parts.join('.'), parts]));
        return foreign.size > 0 ? [...foreign.values()] : undefined;
    }
    /** Their keys. A call without a schema may mean any function of that name. */
    ownFunctionsCalled(parts) {
        return this.ownFunctions.flatMap(({ key, schema, name }) => name === parts.at(-1) && schema === (parts.at(-2) ?? schema) ? key : []);
    }
    resolveOther(id) {
        const node = this.manifest.nodes[id];
        if (node && (0,artifacts_manifest/* isEphemeral */.aw)(node)) {
            return (0,artifacts_manifest/* parentsWithInlined */.hS)(this.manifest, node)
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
        const { reuse, changes } = policyOf({ ...source, meta });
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
                queryAlone: (query && changes === 'loaded-at') || undefined,
                byRows: changes === 'rows' || undefined,
                vouched: reuse || undefined,
                doubt: doubt ?? refused,
                isPrivate: holdsValue(relation, query) || undefined,
            });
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
                query: (0,render/* render */.XX)(template, { ...this.context, names })
                    .trim()
                    .replace(/;$/, ''),
            };
        }
        catch {
            return { doubt: { is: 'loaded-at-macro' } };
        }
    }
    keysOfName({ parts: written, sql }, declared) {
        if (written.length === 1 && written[0] === 'DUAL')
            return [];
        const parts = (0,project_names/* completeName */.z)(written, this.names, this.profile);
        if (!parts)
            return [this.addUnknown(sql, { is: 'no-schema' })];
        const key = (0,model_keys/* relationKey */.Yb)(this.profile.location, parts);
        if (declared.has(key))
            return [];
        return this.declared.get(key) ?? [this.ownKeys.has(key) ? key : this.addLiteral({ key, sql, parts })];
    }
    /** Where the warehouse looks for a name that leaves out its database or schema. */
    defaultScope(anyNode) {
        const { target } = this.profile;
        const fold = (name) => (0,names/* splitName */.W0)((0,records/* asText */.e1)(name) ?? '', this.dialect)?.[0];
        const ofNode = anyNode && this.relationOf(anyNode).parts?.database;
        const configured = (0,records/* asText */.e1)(target.database ?? target.dbname ?? target.project ?? target.catalog);
        const database = configured === undefined || configured === anyNode?.database ? ofNode : fold(configured);
        return {
            database: database ?? configured ?? '',
            schema: fold((0,warehouse/* adapterOf */.nZ)(this.dialect).defaultSchema?.(target)),
        };
    }
    expression(sql) {
        return { key: (0,model_keys/* expressionKey */.GP)(this.profile.location, sql), sql };
    }
    /** A file is named by the expression that reads it, as far as that can be shown. */
    addFile(sql, hasAsked) {
        const relation = this.expression(sql);
        const [{ key }, masked] = [relation, (0,public_text/* maskedCode */.PH)(sql)];
        const isPrivate = !(0,public_text/* checkOfCode */.XE)({ hasAsked })(masked) || undefined;
        const name = isPrivate ? `${/^\w+(?=\s*\()/.exec(sql)?.[0] ?? 'file'}(…)` : masked;
        if (!this.externals.has(key) || isPrivate)
            this.externals.set(key, { key, id: name, name, relation, literal: true, isPrivate });
        return key;
    }
    addLiteral(relation) {
        const { key, sql } = relation;
        if (!this.externals.has(key))
            this.externals.set(key, { key, id: sql, name: sql, relation, literal: true });
        return key;
    }
    addUnknown(text, doubt, key = (0,model_keys/* unknownKey */.a)(text)) {
        this.externals.set(key, { key, id: text, name: text, doubt, literal: true });
        return key;
    }
}

// EXTERNAL MODULE: ./src/dbt/project/materializations.ts
var materializations = __webpack_require__(8086);
// EXTERNAL MODULE: ./src/parse/sql/analyze.ts + 3 modules
var sql_analyze = __webpack_require__(66825);
// EXTERNAL MODULE: ./src/dbt/templates/branches.ts
var templates_branches = __webpack_require__(51804);
// EXTERNAL MODULE: ./src/dbt/templates/may-write.ts
var may_write = __webpack_require__(33269);
// EXTERNAL MODULE: ./src/dbt/project/clock.ts
var project_clock = __webpack_require__(10378);
// EXTERNAL MODULE: ./src/parse/sql/statements.ts
var statements = __webpack_require__(73404);
// EXTERNAL MODULE: ./src/dbt/project/hooks/node-hooks.ts
var node_hooks = __webpack_require__(52878);
;// CONCATENATED MODULE: ./src/dbt/project/hooks/hidden-code.ts








const SETS_CONSTANT = /^set\s+(?:(?:variable|session|local)\s+)?([\w.]+)\s*(?:=|\sto\s)\s*('[^'{]*'|-?[\d.]+|true|false)$/i;
class HiddenCodeReader {
    templates;
    dialect;
    analysed = new Map();
    constructor(templates, dialect) {
        this.templates = templates;
        this.dialect = dialect;
    }
    read(node, mask) {
        const code = {
            hashes: {},
            reads: [],
            writes: [],
            changesOwnRows: false,
            touchesItself: false,
            readsClock: false,
            asksIfIncremental: false,
            closures: [],
            files: [],
            calls: [],
            needsLog: false,
            zones: [],
            variables: [],
        };
        for (const [name, hooks] of (0,graph/* groupBy */.$z)((0,node_hooks/* hooksOf */.u)(node.config ?? {}), (hook) => hook.name)) {
            const parts = hooks.map((hook) => {
                const analysed = this.analyse([mask(hook.sql)], []);
                this.addHook(code, node, hook, analysed);
                return [analysed.closure.hash, hook.transaction, propertiesRead(node, analysed)];
            });
            code.hashes[name] = (0,common_hash/* hashOf */.qQ)(parts);
        }
        this.addMaterialization(code, node);
        return code;
    }
    addHook(code, node, hook, analysed) {
        const { name } = hook;
        const { effects, closure, zones } = analysed;
        const { indirect } = closure;
        const isOwnName = (written) => written.split('.').at(-1) === (node.alias ?? node.name).toLowerCase();
        const mayWriteItself = effects.writesItself || effects.writesComputed;
        // A hook that writes the time to a log table does not make the model's own rows depend on the clock.
        code.readsClock ||= effects.readsClock && (name === 'sql_header' || mayWriteItself);
        code.asksIfIncremental ||= closure.mentions('is_incremental', 'load_relation');
        code.changesOwnRows ||= effects.changesOwnRows;
        code.touchesItself ||= mayWriteItself || [...effects.writes].some(isOwnName);
        code.needsLog ||= effects.readsMore || effects.opaque || (indirect?.closure.pieces.length ?? 0) > 0;
        code.reads.push(...effects.reads);
        code.writes.push(...effects.writes);
        code.closures.push(closure);
        code.files.push(...effects.files);
        code.calls.push(...effects.calls);
        code.zones.push(...zones);
        code.variables.push(...variablesSetBy(hook, this.dialect));
        if (name === 'pre-hook' && (effects.opaque || (effects.writesComputed && closure.mentions('source'))))
            code.untracked = { is: 'pre-hook-may-load' };
        if (closure.all('envVars').has(templates_mentions/* ANY_NAME */.dA) || indirect?.readsUnnamedEnv)
            code.untracked = { is: 'computed-env-var', hook: name };
    }
    addMaterialization(code, node) {
        const builder = this.analyse([], (0,materializations/* buildMacroNames */.h7)(node, this.templates.adapters));
        code.closures.push(builder.closure);
        if (builder.closure.macros.length > 0)
            code.hashes.materialization = (0,common_hash/* hashOf */.qQ)(builder.closure.hash, propertiesRead(node, builder));
        if ((0,materializations/* isCustom */.Kj)(node)) {
            code.readsClock ||= builder.effects.readsClock;
            code.reads.push(...builder.effects.reads);
        }
        // The first build of an incremental model does not use its strategy, so that log cannot show what the strategy reads.
        const strategies = builder.closure.macros.filter(({ name }) => /^(\w+__)?get_incremental_/.test(name));
        if (strategies.length > 0) {
            const { effects } = this.analyse([], strategies.map(({ name }) => name));
            code.reads.push(...effects.reads);
            code.needsLog ||= effects.readsMore;
        }
    }
    analyse(texts, macroNames) {
        const key = JSON.stringify([texts, macroNames]);
        let analysed = this.analysed.get(key);
        if (!analysed) {
            const closure = this.templates.closure(texts, macroNames.flatMap((name) => this.templates.macroIdsNamed(name)));
            const properties = new Set(closure.texts.flatMap((text) => text.match(/(?<=[.'"])(meta|tags|description|columns)(?=\b|_)/g) ?? []));
            analysed = {
                closure,
                effects: (0,hooks_effects/* effectsOf */.w7)(closure, this.dialect),
                properties,
                zones: (0,project_clock/* zonesOfSql */.bg)(closure.texts.join()).zones,
            };
            this.analysed.set(key, analysed);
        }
        return analysed;
    }
}
function variablesSetBy({ name, sql }, dialect) {
    // With Jinja around it, a statement may not run at all.
    if (name === 'post-hook' || sql.includes('{%'))
        return [];
    return ((0,statements/* splitStatements */.Xd)(sql, dialect) ?? []).flatMap(({ text }) => SETS_CONSTANT.exec(text)?.[1]?.toLowerCase() ?? []);
}
/** Masking and tagging macros act on properties that otherwise change nothing. */
function propertiesRead(node, { properties }) {
    const meta = Object.entries(node.meta ?? {}).filter(([key]) => key !== 'statewise');
    return [
        properties.has('meta') && Object.fromEntries(meta),
        properties.has('tags') && node.tags,
        properties.has('description') && node.description,
        properties.has('columns') && node.columns,
    ];
}

// EXTERNAL MODULE: ./src/parse/sql/normal-form.ts
var sql_normal_form = __webpack_require__(26092);
// EXTERNAL MODULE: ./src/parse/sql/words/functions.ts
var functions = __webpack_require__(26591);
// EXTERNAL MODULE: ./src/parse/sql/words/keywords.ts
var keywords = __webpack_require__(17300);
;// CONCATENATED MODULE: ./src/dbt/project/hooks/start-functions.ts











const CREATES_FUNCTION = /\bcreate\s+(?:\w+\s+){0,4}?(?:function|macro)\s+(?:if\s+not\s+exists\s+)?([^\s(]+)/gi;
/** The last parts of their names, in lower case. */
const functionsCreatedBy = (0,memoize/* memoizedWeakly */.I)((closure) => {
    if (!closure.texts.some((text) => /create/i.test(text)))
        return [];
    return (0,hooks_effects/* sqlOf */.IE)(closure)
        .flatMap((sql) => [...sql.matchAll(CREATES_FUNCTION)])
        .map(([, name = '']) => name.toLowerCase().match(/\w+/g)?.at(-1) ?? '');
});
/** The SQL functions that `on-run-start` hooks create: code of their callers that no compiled SQL shows. */
class StartFunctions {
    hash;
    closure;
    names;
    reads;
    readsClock;
    zones;
    /** They may read more than `reads` has, so their definitions must be looked up in the warehouse. */
    readsMore;
    dialect;
    constructor(manifest, templates) {
        this.dialect = manifest.metadata.adapter_type;
        const hooks = (0,run_hooks/* runHookNodes */.Gn)(manifest)
            .filter((node) => node.name.includes('on-run-start'))
            .map((hook) => hook.raw_code ?? '')
            .filter((text) => functionsCreatedBy(templates.closure([text])).length > 0);
        // One hash for all, since they may call each other.
        const closure = templates.closure(hooks);
        this.closure = closure;
        this.hash = closure.hash;
        this.names = new Set(functionsCreatedBy(closure));
        const { reads, readsClock } = (0,hooks_effects/* effectsOf */.w7)(closure, this.dialect);
        const definitions = definitionsIn(closure, this.dialect).map((sql) => (0,sql_analyze/* analyzeSql */.T)(sql, this.dialect));
        this.reads = reads;
        this.readsClock = readsClock || definitions.some((definition) => definition.readsClock);
        this.zones = (0,project_clock/* zonesOfSql */.bg)(this.readsClock ? definitions.map(({ normal }) => normal).join(' ') : '');
        this.readsMore = definitions.some((definition) => this.hasOtherReads(definition));
    }
    /** Any node may call a function whose name is computed. */
    mayBeCalledBy(node, closure) {
        if (this.names.size === 0)
            return false;
        if ((0,static_sql/* isComputed */.YQ)([...this.names]))
            return true;
        return [
            (0,sql_normal_form/* normalizeSql */.cz)(node.compiled_code ?? '', this.dialect),
            ...closure.texts.map((text) => (0,normal_form/* normalizeTemplate */.A)(text, this.dialect)),
        ].some((text) => text.match(/\w+/g)?.some((word) => this.names.has(word.toLowerCase())));
    }
    hasOtherReads({ relations, files, opaque, calls, normal }) {
        const known = new Set(this.reads.map(({ parts }) => parts.join('.')));
        const isKnownCall = (name = '') => name === 'return' || [this.names, functions/* SCALARS */.WD, functions/* AGGREGATES */.dq, keywords/* TYPE_NAMES */.et].some((names) => names.has(name));
        return (files.length + opaque.length > 0 ||
            /\bexecute\b/i.test(normal) ||
            !relations.every(({ parts }) => known.has(parts.join('.'))) ||
            !calls.every((parts) => isKnownCall(parts.at(-1)?.toLowerCase())));
    }
}
/** The statements that create functions, and also their bodies, which to the scanner are often just strings. */
function definitionsIn(closure, dialect) {
    return (0,hooks_effects/* sqlOf */.IE)(closure)
        .flatMap((sql) => (0,statements/* splitStatements */.Xd)(sql, dialect)?.map(({ text }) => text) ?? [sql])
        .filter((statement) => statement.search(CREATES_FUNCTION) >= 0)
        .flatMap((statement) => [statement, (0,statements/* functionBody */.Dv)(statement, dialect) ?? '']);
}

// EXTERNAL MODULE: ./src/dbt/project/seeds.ts
var seeds = __webpack_require__(80770);
// EXTERNAL MODULE: ./src/dbt/project/template-traits.ts
var template_traits = __webpack_require__(18484);
// EXTERNAL MODULE: ./src/model/columns.ts
var columns = __webpack_require__(90946);
;// CONCATENATED MODULE: ./src/parse/sql/build-columns.ts



/** Words in a select item that name no column. */
const NOT_A_COLUMN = (0,common_text/* wordSet */.dD)(`as at time zone with without local precision varying character double interval
  timestamp timestamptz timestamp_ntz timestamp_ltz timestamp_tz datetime date text varchar string uuid bigint
  int integer current_timestamp localtimestamp current_time localtime current_date sysdate epoch from`);
const ENDS_AN_ITEM = new Set([',', 'from', ')', 'union', '']);
/** A copy of any other column is compared like the rest, which at worst gives a false alarm. */
const MAY_HOLD_BUILD = /load|buil[dt]|run|invocation|batch|dbt|etl|insert|process|refresh|stamp/i;
const RENAMES_BUILD_COLUMN = new RegExp(`(?:${MAY_HOLD_BUILD.source})\\w*["\`)]*\\s+as\\s+["\`\\w]`, 'i');
/**
 * Finds the select items that hold nothing but the time or the id of the build, and those that may copy
 * such a column under another name. `isOfBuild` judges the text of an item that names no column.
 */
function findBuildColumns(sql, dialect, isOfBuild) {
    const found = { own: [], copies: [] };
    const code = (0,statements/* scanCode */.FC)(sql, dialect);
    if (!code)
        return found;
    const { around } = code;
    for (let at = 0; at < code.length; at++) {
        const alias = code.key(at) === 'as' ? (0,names/* readName */.MQ)(code, at + 1) : undefined;
        const name = alias?.parts[0]?.toLowerCase();
        if (!alias || !name || !ENDS_AN_ITEM.has(code.key(alias.end)))
            continue;
        const level = around[at] ?? -1;
        let start = at;
        while (start > level + 1 &&
            !(around[start - 1] === level && [',', 'select'].includes(code.key(start - 1))))
            start--;
        // `cast(x as date)` has an `as` too.
        if (start === level + 1)
            continue;
        const [column, ...others] = columnsIn(code, start, at);
        if (column === undefined && isOfBuild(code.slice(start, at - 1)))
            found.own.push(name);
        else if (column && others.length === 0 && column !== name && MAY_HOLD_BUILD.test(column))
            found.copies.push([name, column]);
    }
    return found;
}
/** Tells without scanning that a query copies no such column. */
function mayCopyBuildColumn(sql) {
    return RENAMES_BUILD_COLUMN.test(sql);
}
function columnsIn(code, start, end) {
    const columns = [];
    for (let at = start; at < end; at++) {
        const isName = code.kind(at) === 'quoted' || (code.kind(at) === 'word' && !NOT_A_COLUMN.has(code.key(at)));
        if (isName && !['(', '.'].includes(code.key(at + 1)))
            columns.push(code.text(at).replace(/["`]/g, '').toLowerCase());
    }
    return columns;
}

// EXTERNAL MODULE: ./src/parse/sql/reads/reads.ts + 1 modules
var reads_reads = __webpack_require__(92656);
;// CONCATENATED MODULE: ./src/parse/sql/self-reads.ts
/** A model that reads its own table may need several builds to take in all that its inputs hold. */



const STARTS_A_QUERY = (0,common_text/* wordSet */.dD)('select with from');
const TAKES_SOME_ROWS = (0,common_text/* wordSet */.dD)('limit top fetch offset sample tablesample rownum');
const RANKS = (0,common_text/* wordSet */.dD)('row_number rank dense_rank ntile percent_rank cume_dist');
const ENDS_A_COMPARISON = (0,common_text/* wordSet */.dD)('where and or on having when then else select from , group order union qualify');
const COMPARISONS = (0,common_text/* wordSet */.dD)('> >= < <= = <> != between in like');
/**
 * Whether a second build, with no new input, may still add or change rows. That is ruled out only for a query
 * that reads its own table in lower bounds and anti-joins alone, does not limit its rows, and has no window
 * over rows that it takes again.
 */
function mayNeedMoreBuilds(sql, dialect, isOwn) {
    const code = (0,statements/* scanCode */.FC)(sql, dialect);
    if (!code)
        return true;
    const reads = (0,reads_reads/* findReads */.N)(code).items.filter((item) => item.kind === 'relation' && isOwn(item.parts));
    if (reads.length === 0)
        return false;
    const query = new SelfReadingQuery(code);
    const bounds = reads.map(({ at }) => at).filter((at) => !query.isAntiJoin(at));
    if (query.limitsRows() || !bounds.every((at) => query.isLowerBound(at)))
        return true;
    return query.hasWindow() && !bounds.every((at) => query.takesOnlyNewRows(at));
}
class SelfReadingQuery {
    code;
    constructor(code) {
        this.code = code;
    }
    limitsRows() {
        const { code } = this;
        return code.tokens.some((_token, at) => {
            const key = code.key(at);
            if (code.isField(at))
                return false;
            // `where day = (select min(day) ...)` takes one batch.
            if (key === 'min')
                return code.key(at + 1) === '(' && (this.isInScalarSubquery(at) || this.isUngrouped(at));
            return (TAKES_SOME_ROWS.has(key) ||
                (key === 'distinct' && code.key(at + 1) === 'on' && !this.has(at, code.length, 'desc')) ||
                (RANKS.has(key) && code.key(at + 1) === '(' && !this.picksLatestOfEachKey(at)));
        });
    }
    /** A window's values depend on which other rows the same build takes. Ranks are judged by `limitsRows`. */
    hasWindow() {
        const { code } = this;
        return code.tokens.some((_token, at) => {
            const isCall = code.kind(at) === 'word' && code.key(at + 1) === '(' && !RANKS.has(code.key(at));
            return isCall && ['over', 'ignore'].includes(code.key(code.closer(at + 1) + 1));
        });
    }
    /** Only `> (select max(...) from ...)` is sure to take none of the rows that are there already. */
    takesOnlyNewRows(at) {
        const { code } = this;
        const open = this.queryAround(at);
        const close = code.closer(open);
        const hasOffset = this.find(open, close + 2, ['-', 'interval', 'dateadd', 'date_add', 'date_sub', 'date_trunc']) <
            close + 2;
        return code.key(open - 1) === '>' && !hasOffset;
    }
    isAntiJoin(at) {
        const { code } = this;
        const open = this.queryAround(at);
        if (this.isNegated(open))
            return false;
        if (code.key(open - 2) === 'not' && ['exists', 'in'].includes(code.key(open - 1)))
            return true;
        if (code.key(at - 1) !== 'join')
            return false;
        const end = open < 0 ? code.length : code.closer(open);
        const isOuter = code.key(at - 2) === 'left' || (code.key(at - 2) === 'outer' && code.key(at - 3) === 'left');
        return (code.key(at - 2) === 'anti' || (isOuter && this.has(this.find(at, end, ['where']), end, 'is', 'null')));
    }
    isLowerBound(at) {
        const { code } = this;
        let open = this.queryAround(at);
        if (open < 0 || !this.has(open, at, 'max', '(') || this.isNegated(open))
            return false;
        const end = code.closer(open);
        // A CTE may be used anywhere below, so no comparison there may be an upper bound.
        if (code.key(open - 1) === 'as')
            return (this.find(end, code.length, ['<', '<=', 'between']) === code.length &&
                this.find(end, code.length, ['>', '>=']) < code.length);
        // The bound may be wrapped in calls, as in `dateadd(day, -3, (select max ...))`.
        for (; open >= 0; open = this.code.around[open] ?? -1) {
            const [left, right] = [this.comparisonBeside(open, -1), this.comparisonBeside(code.closer(open), 1)];
            if (left || right)
                return left ? left.startsWith('>') : right === '<' || right === '<=';
            if (STARTS_A_QUERY.has(code.key((this.code.around[open] ?? -1) + 1)))
                return false;
        }
        return false;
    }
    /** Inside a `not`, a filter that would keep old rows out lets others in as the table grows. */
    isNegated(open) {
        for (let at = this.code.around[open] ?? -1; at >= 0; at = this.code.around[at] ?? -1)
            if (this.code.key(['exists', 'in'].includes(this.code.key(at - 1)) ? at - 2 : at - 1) === 'not')
                return true;
        return false;
    }
    /** The operator of the comparison that the bracket at `from` is part of, on one side of it. */
    comparisonBeside(from, step) {
        const level = this.code.around[from] ?? -1;
        const end = level < 0 ? this.code.length : this.code.closer(level);
        for (let at = from + step; at > level && at < end; at += step) {
            const key = this.code.around[at] === level ? this.code.key(at) : '';
            if (COMPARISONS.has(key))
                return key;
            if (ENDS_A_COMPARISON.has(key))
                break;
        }
        return undefined;
    }
    picksLatestOfEachKey(at) {
        const { code } = this;
        const open = code.skip(code.closer(at + 1) + 1, 'over');
        return (code.key(open) === '(' && ['partition', 'desc'].every((word) => this.has(open, code.closer(open), word)));
    }
    isUngrouped(at) {
        const { code } = this;
        return code.key(code.closer(at + 1) + 1) !== 'over' && !this.has(at, code.length, 'group');
    }
    isInScalarSubquery(at) {
        const open = this.queryAround(at);
        return (open >= 0 &&
            (!['as', 'from', 'join'].includes(this.code.key(open - 1)) ||
                !this.has(open, this.code.closer(open), 'group')));
    }
    /** The bracket of the innermost query around the token, or -1 for the outermost query. */
    queryAround(at) {
        let open = this.code.around[at] ?? -1;
        while (open >= 0 && !STARTS_A_QUERY.has(this.code.key(open + 1)))
            open = this.code.around[open] ?? -1;
        return open;
    }
    find(from, to, keys) {
        let at = from;
        while (at < to && !keys.includes(this.code.key(at)))
            at++;
        return at;
    }
    has(from, to, ...words) {
        for (let at = from; at < to; at++)
            if (this.code.skip(at, ...words) > at)
                return true;
        return false;
    }
}

// EXTERNAL MODULE: ./src/parse/sql/outline/index.ts + 9 modules
var outline = __webpack_require__(79750);
;// CONCATENATED MODULE: ./src/dbt/project/code/outline.ts
/** Says when the outline of a node's compiled SQL tells all that its build does with its inputs. */










function outlineOfNode(rendered, { metadata }) {
    const { node, analysis, traits, blocks, readsItself } = rendered;
    const { adapter_type: dialect, invocation_id: invocationId } = metadata;
    const ofEachBuild = invocationId ?? undefined;
    // Another dbt command, such as a full refresh, may use columns that this rendering does not.
    if (traits.runsDifferently || traits.batched || analysis.opaque.length > 0)
        return undefined;
    // Its column names may come from rows, as a pivot's do, and the state holds no rows.
    if (traits.queriesData)
        return undefined;
    if (!traits.dependsOnOwnExistence)
        return analysis.outline({ ofEachBuild });
    // One compile shows one branch, so the names in the blocks count as filters wherever they may stand.
    const template = node.raw_code ?? '';
    if (blocks === undefined || !(0,templates_branches/* firstBuildTakesAll */.IJ)(template))
        return undefined;
    const [sql = ''] = (0,static_sql/* staticSql */.xe)(blocks, new Set());
    const fragment = (0,statements/* scanCode */.FC)(sql, dialect);
    const filters = fragment && (0,outline/* namesInFragment */.q)(fragment);
    if (!filters)
        return undefined;
    const showsAll = readsItself || (!(0,static_sql/* isComputed */.YQ)([sql]) && onlyFilters(blocks, sql, dialect));
    return showsAll ? analysis.outline({ ofEachBuild, filters }) : undefined;
}
/** Whether a column's name may come from the value of a variable or a var, or with `hasAsked` from a row. Reports and the state show an outline's names. */
function namesValue({ columns, uses }, hasAsked) {
    const names = [
        ...columns.flatMap(({ name, star }) => [name, star?.except]),
        ...uses.flatMap(({ values, allBut, names: present }) => [values, allBut, present]),
    ];
    return !(0,public_text/* checkOfCode */.XE)({ hasAsked })(names.flat().join(' '));
}
function isRepeatable(outline) {
    return outline !== undefined && !(0,columns/* hasVolatilePart */._f)(outline);
}
function onlyFilters(blocks, sql, dialect) {
    const conditions = (0,parser/* parseTemplate */.Q)(blocks).filter(({ kind }) => kind === 'statement');
    return (conditions.every(({ text }) => /^(?:if is_incremental \( \)|else|endif)$/.test((0,parser/* jinjaTokens */.B)(text).join(' '))) &&
        !/\b(?:union|intersect|except|join)\b/i.test(sql) &&
        (0,sql_analyze/* analyzeSql */.T)(`select 1 from ${static_sql/* THIS */.dW} ${sql}`, dialect).relations.every(({ parts }) => (0,static_sql/* isThis */.HB)(parts)));
}
/**
 * Whether more than the rows of its inputs ties a node to them: a hook or a materialisation that may read
 * them or act on them, or a foreign key, which the build of the other table drops.
 */
function isBoundToInputs(node, hidden, traits) {
    return ((0,materializations/* isCustom */.Kj)(node) ||
        traits.keepsDefinition === true ||
        hidden.needsLog ||
        hidden.reads.length > 0 ||
        hidden.closures.some((closure) => closure.texts.length > 0 &&
            (closure.mentions('ref', 'source', 'graph', 'depends_on') ||
                closure.texts.some((text) => /\breferences\b/i.test(text)))) ||
        (0,artifacts_manifest/* foreignKeysOf */.Gh)(node).length > 0);
}

;// CONCATENATED MODULE: ./src/dbt/project/code/code-facts.ts










function opaqueRead(text) {
    const variable = /^(?:getvariable|current_setting) ?\( ?'([\w.]+)'/i.exec(text)?.[1];
    return {
        key: (0,model_keys/* unknownKey */.a)(text),
        name: text.replace(/\(.*/s, '(…)').replace(/['$].*/s, '…'),
        variable: variable && (0,common_hash/* hashText */.qj)(variable.toLowerCase()),
    };
}
/** Gives `earlier` again if the node compiled just as it did for those. */
function factsOf(subject, manifest, earlier) {
    const { node, compiled, traits, blocks, namesFrom } = subject;
    const { adapter_type: dialect, invocation_id: invocationId } = manifest.metadata;
    const text = (0,code_hash/* hashOfText */.b8)(compiled, invocationId);
    const template = (0,common_hash/* hashText */.qj)(`${node.raw_code}\0${blocks}`);
    const of = (0,common_hash/* hashOf */.qQ)(text, template, node.resource_type, node.relation_name, dialect, traits, namesFrom);
    // Whether a column's name is private depends on this run's values too.
    return earlier?.of === of && !namesFrom ? { ...earlier } : { ...analyse(subject, manifest), text, of };
}
function analyse({ node, compiled, traits, blocks, namesFrom }, manifest) {
    const { adapter_type: dialect, invocation_id: invocationId } = manifest.metadata;
    const analysis = (0,sql_analyze/* analyzeSql */.T)(compiled, dialect);
    const { normal, relations, files, opaque, calls, readsClock, selectsStar } = analysis;
    const clock = readsClock ? (0,project_clock/* zonesOfSql */.bg)(normal) : undefined;
    const own = (0,names/* splitName */.W0)(node.relation_name ?? '', dialect) ?? [];
    const isOwn = (parts) => parts.length > 1 && parts.every((part, at) => part === own.at(at - parts.length));
    const namesRun = (text) => Boolean(invocationId && text.includes(invocationId));
    const isOfBuild = (text) => namesRun(text) ||
        (0,sql_analyze/* analyzeSql */.T)(`select ${text}`, dialect).readsClock ||
        (traits.printsClock === true && /\d/.test(text));
    const mayHaveBuildColumns = node.resource_type !== 'test' &&
        (readsClock || traits.printsClock || namesRun(compiled) || mayCopyBuildColumn(compiled));
    const readsItself = relations.some(({ parts }) => isOwn(parts));
    const outline = outlineOfNode({ node, analysis, traits, blocks, readsItself }, manifest);
    const isPrivate = outline && namesFrom && namesValue(outline, namesFrom === 'rows');
    return {
        hash: (0,code_hash/* hashNormalCode */.PG)(analysis.canonical(), { traits }, invocationId),
        outline: outline && !isPrivate ? { relations: outline.relations, ...(0,columns/* packOutline */.E_)(outline) } : undefined,
        beyondRows: analysis.beyondRows(),
        repeatable: (!traits.holdsData && isRepeatable(outline ?? analysis.outline())) || undefined,
        reads: relations,
        files,
        opaque: opaque.map(opaqueRead),
        calls: calls.length > 0 ? calls : undefined,
        readsClock: readsClock || undefined,
        selectsStar: selectsStar || undefined,
        zones: clock?.zones,
        unknownZone: clock?.unknownZone || undefined,
        pivots: /\bpivot\b/i.test(normal) || undefined,
        catchesUp: (readsItself && mayNeedMoreBuilds(compiled, dialect, isOwn)) || undefined,
        buildColumns: mayHaveBuildColumns ? findBuildColumns(compiled, dialect, isOfBuild) : undefined,
    };
}

;// CONCATENATED MODULE: ./src/dbt/project/code/embedded-code.ts
/** Finds the SQL and the Jinja that a node's properties hold, apart from its hooks. */



const SQL_CONFIG = [
    'fail_calc',
    'warn_if',
    'error_if',
    'incremental_predicates',
    'predicates',
    'unique_key',
    'updated_at',
    'check_cols',
];
/** dbt pastes these settings into its own statements, where a subquery in one reads a table. */
function sqlInConfig({ config }) {
    const texts = [];
    for (const key in config) {
        const value = config[key];
        if (!value || (0,project_config/* isIgnoredConfig */.bM)(key))
            continue;
        // An adapter may paste any other, as dbt-duckdb does the parts of a merge.
        for (const text of (0,records/* textsIn */.Ej)(value))
            if (SQL_CONFIG.includes(key) || /\(\s*select\b/i.test(text))
                texts.push(text);
    }
    // Most are a column's name or the default of `fail_calc`, which need no analysis.
    return texts.filter((text) => text !== 'count(*)' && /[(_]/.test(text));
}
/** dbt renders a generic test's arguments. `all` also has the nested ones, and bare calls such as `var('a')`. */
function templatesInTestArguments(node) {
    const values = Object.values(node.test_metadata?.kwargs ?? {});
    return {
        plain: values.filter((value) => typeof value === 'string').filter(templates_mentions/* hasJinja */.L3),
        all: values
            .flatMap(records/* textsIn */.Ej)
            .map((text) => (/^\s*(env_var|var)\s*\(.+\)\s*$/s.test(text) ? `{{ ${text} }}` : text))
            .filter(templates_mentions/* hasJinja */.L3),
    };
}

;// CONCATENATED MODULE: ./src/dbt/project/code/node-code.ts
























const START_FUNCTION = 'hidden:on-run-start function';
class NodeCodeReader {
    manifest;
    templates;
    packageDirs;
    earlierFactsOf;
    /** By id. It may be filled beforehand for nodes that the manifest does not have compiled. */
    facts = new Map();
    closures = new WeakMap();
    dialect;
    hidden;
    properties;
    startFunctions;
    /** Without `packageDirs`, seeds are known by dbt's checksum alone. */
    constructor(manifest, templates, packageDirs, earlierFactsOf) {
        this.manifest = manifest;
        this.templates = templates;
        this.packageDirs = packageDirs;
        this.earlierFactsOf = earlierFactsOf;
        this.dialect = manifest.metadata.adapter_type;
        this.hidden = new HiddenCodeReader(templates, this.dialect);
        this.properties = new properties/* PropertyReader */.J(manifest);
        this.startFunctions = new StartFunctions(manifest, templates);
    }
    /** The templates that make the node's compiled code, with what they call. */
    closureOf(node) {
        const closure = this.closures.get(node) ?? this.findClosure(node);
        this.closures.set(node, closure);
        return closure;
    }
    /** All that runs when dbt renders the node. That includes a macro that `config()` calls outside quotes. */
    renderedBy(node) {
        const calls = [node, ...(0,artifacts_manifest/* inlinedInto */.Sd)(this.manifest, node)]
            .flatMap(code_hash/* configCallsOf */.ZE)
            .map((call) => `{{ ${call.replace('config', 'dict')} }}`);
        return [this.closureOf(node), this.templates.closure(calls)];
    }
    /** Whether the node's compiled code may hold an answer of the warehouse. */
    mayAsk(node) {
        const closure = this.closureOf(node);
        return Boolean((0,template_traits/* templateTraits */.g)(node, closure).introspects) || closure.mayCallMore;
    }
    /** With those of its hooks and its materialisation. */
    everyClosureOf(node) {
        return [this.closureOf(node), ...this.hidden.read(node, (0,code_hash/* volatileConfig */.L0)(node).mask).closures];
    }
    findClosure(node) {
        const parts = [node, ...(0,artifacts_manifest/* inlinedInto */.Sd)(this.manifest, node)].filter((each) => each.language !== 'python');
        const { plain, all } = templatesInTestArguments(node);
        const texts = [...parts.map((each) => each.raw_code ?? ''), ...plain];
        const otherTexts = all.filter((text) => !texts.includes(text));
        // For other nodes dbt's list also has the macros of hooks, which are judged apart.
        return this.templates.closure(texts, node.resource_type === 'test' ? (node.depends_on?.macros ?? []) : [], otherTexts);
    }
    read(node) {
        const closure = this.closureOf(node);
        const { kind, traits } = (0,materializations/* materializationOf */.hU)(node, (0,warehouse/* adapterOf */.nZ)(this.dialect));
        Object.assign(traits, (0,template_traits/* templateTraits */.g)(node, closure));
        const { mask, hasClock } = (0,code_hash/* volatileConfig */.L0)(node);
        const hidden = this.hidden.read(node, mask);
        const template = (0,common_hash/* hashOf */.qQ)(closure.queryHash, node.test_metadata?.kwargs);
        const code = {
            dependencies: {
                template,
                ...(0,model_dependencies/* asKind */.JL)('hidden', hidden.hashes),
                ...(0,model_dependencies/* asKind */.JL)('config', (0,project_config/* configHashes */.pv)(node, mask)),
            },
            kind,
            traits,
            reads: hidden.reads,
            files: hidden.files,
            calls: hidden.calls,
            zones: hidden.zones,
            opaque: [],
            hookWrites: hidden.writes,
            untracked: hidden.untracked,
        };
        traits.clockAtBuild = traits.printsClock || hidden.readsClock || (0,materializations/* isMicrobatch */.pS)(node) || hasClock;
        traits.startsOtherwise = traits.keepsRows && hidden.asksIfIncremental;
        traits.boundToInputs = isBoundToInputs(node, hidden, traits);
        traits.hooksMayEdit = hidden.touchesItself || 'materialization' in hidden.hashes;
        if (node.resource_type === 'seed')
            this.readSeed(node, code);
        else if (node.language === 'python')
            this.readPython(node, code);
        else
            this.readSql(node, closure, code);
        this.readConfigSql(node, code);
        separateOwnVariables(code, hidden.variables);
        this.addIndirect(node, code, hidden.closures, mask);
        this.dropCallsOfHookFunctions(node, code, hidden.closures);
        if (traits.printsClock)
            addZones(code, (0,project_clock/* zonesOfTemplates */.SE)(closure));
        // A query in the template may fetch where the last build stopped, and a hook may change the kept rows again.
        if (traits.keepsRows && ((traits.queriesData && closure.mentions('this')) || hidden.changesOwnRows))
            traits.catchesUp = true;
        if ((0,may_write/* spellsOutWrite */.V8)(closure, this.manifest.metadata.project_name, this.dialect))
            code.untracked = { is: 'template-writes' };
        traits.logged = whatToReadFromLog(node, traits, hidden.closures);
        if (node.resource_type !== 'test')
            traits.needsLog = hidden.needsLog;
        return code;
    }
    /** The definition of a function that a hook creates is among the node's dependencies already, and needs no look-up. */
    dropCallsOfHookFunctions(node, code, hooks) {
        const { names, readsMore } = this.startFunctions;
        // Only a SQL node depends on the functions of `on-run-start`.
        const ofRunStart = readsMore || node.language === 'python' ? [] : names;
        const created = new Set([...ofRunStart, ...hooks.flatMap(functionsCreatedBy)]);
        const calls = code.calls.filter((parts) => !created.has(parts.at(-1)?.toLowerCase() ?? ''));
        code.traits.boundToInputs ||= calls.length < code.calls.length;
        code.calls = calls;
    }
    readConfigSql(node, code) {
        for (const text of sqlInConfig(node)) {
            const { relations, files, opaque, calls, readsClock } = (0,sql_analyze/* analyzeSql */.T)(`select ${text}`, this.dialect);
            code.traits.boundToInputs ||= relations.length > 0;
            code.reads.push(...relations);
            code.files.push(...files);
            code.calls.push(...calls);
            code.opaque = [...code.opaque, ...opaque.map(opaqueRead)];
            if (node.resource_type === 'test')
                code.traits.clockInSql ||= readsClock;
        }
    }
    /** Where no compiled SQL shows what templates reach indirectly, all that they may reach is a dependency. */
    addIndirect(node, { dependencies, traits }, around, mask) {
        const closures = [
            ...around.filter(({ texts }) => texts.length > 0),
            ...(traits.runsDifferently || traits.printsClock ? [this.closureOf(node)] : []),
            ...(START_FUNCTION in dependencies ? [this.startFunctions.closure] : []),
        ];
        const hashes = closures.flatMap((closure) => [
            closure.indirect?.hash ?? [],
            hashOfQuoted(closure) ?? [],
            this.properties.hash(node, closure, mask) ?? [],
        ].flat());
        if (traits.batched)
            hashes.push(this.hashOfBatches(node));
        if (hashes.length > 0)
            dependencies[`hidden:${model_dependencies/* INDIRECT */.Bx}`] = (0,common_hash/* hashOf */.qQ)(hashes);
    }
    /** No compile shows a batch: its own branches of the template, or the filter that each input's `event_time` gives. */
    hashOfBatches(node) {
        const { nodes, sources } = this.manifest;
        const parents = (0,artifacts_manifest/* parentsWithInlined */.hS)(this.manifest, node);
        return (0,common_hash/* hashOf */.qQ)(this.closureOf(node).hash, parents.toSorted().map((id) => (nodes[id] ?? sources[id])?.config?.event_time));
    }
    seedPath(node) {
        return (0,external_node_path_.join)(this.packageDirs?.get(node.package_name) ?? node.root_path ?? '', node.original_file_path ?? '');
    }
    readSeed(node, { dependencies }) {
        dependencies.code = this.packageDirs ? (0,seeds/* hashSeed */.k)(this.seedPath(node)) : node.checksum?.checksum;
        dependencies.template = dependencies.code ?? '';
    }
    readPython(node, code) {
        const source = (0,analyze/* normalizePython */.Q)(node.raw_code ?? '');
        const { readsClock, opaque, expressions } = (0,analyze/* analyzePython */.z)(node.raw_code ?? '');
        code.calls.push(...expressions.flatMap((text) => (0,sql_analyze/* analyzeSql */.T)(`select ${text}`, this.dialect).calls));
        const dependsOnOwnExistence = (0,materializations/* materializationName */.Hi)(node) === 'incremental';
        Object.assign(code.traits, {
            dependsOnOwnExistence,
            reshapes: true,
            followsOrder: true,
            startsOtherwise: code.traits.startsOtherwise || (dependsOnOwnExistence && /\bis_incremental\b/.test(source)),
            catchesUp: dependsOnOwnExistence && /\bdbt \. this\b|\bdbt\.this\b/.test(source),
            clockAtBuild: code.traits.clockAtBuild || readsClock,
        });
        code.dependencies.template = (0,common_hash/* hashOf */.qQ)(source, code.dependencies.template);
        if (node.compiled_code != null) {
            const hash = (0,code_hash/* hashNormalCode */.PG)((0,analyze/* normalizePython */.Q)(node.compiled_code), code, undefined);
            this.facts.set(node.unique_id, { hash, reads: [], files: [], opaque: [] });
        }
        code.dependencies.code = this.facts.get(node.unique_id)?.hash;
        if (opaque.length > 0)
            code.untracked = { is: 'python-reads', excerpts: opaque };
    }
    readSql(node, closure, code) {
        const { traits, dependencies } = code;
        if (node.compiled_code != null) {
            const blocks = traits.dependsOnOwnExistence ? this.incrementalBlocks(node) : undefined;
            const ownOrigin = closure.readsValues() ? 'values' : undefined;
            const namesFrom = traits.introspects ? this.originOfNames(node) : ownOrigin;
            const subject = { node, compiled: node.compiled_code, traits, blocks, namesFrom };
            const found = factsOf(subject, this.manifest, this.earlierFactsOf(node.unique_id));
            found.callsStartFunction = this.startFunctions.mayBeCalledBy(node, closure) || undefined;
            this.facts.set(node.unique_id, found);
        }
        const facts = this.facts.get(node.unique_id);
        if (traits.keepsRows && closure.mentions('is_incremental'))
            traits.startsOtherwise ||= !this.incrementalBlocks(node) || !(0,templates_branches/* firstBuildTakesAll */.IJ)(node.raw_code ?? '');
        const branches = this.hiddenBranches(node, closure, traits);
        if (branches) {
            const effects = (0,hooks_effects/* effectsOf */.w7)(branches, this.dialect);
            dependencies['hidden:branches'] = branches.queryHash;
            traits.clockInSql = effects.readsClock && !traits.printsClock;
            if (traits.runsDifferently)
                code.reads.push(...effects.reads, ...(0,hooks_effects/* readsOfEachBranch */.YQ)(branches, this.dialect));
        }
        if (facts ? facts.callsStartFunction : this.startFunctions.mayBeCalledBy(node, closure)) {
            const { hash, reads, readsClock, zones } = this.startFunctions;
            dependencies[START_FUNCTION] = hash;
            traits.boundToInputs = true;
            traits.clockInSql ||= readsClock;
            addZones(code, zones);
            code.reads.push(...reads);
        }
        // The window that dbt adds to each batch is not in what `dbt compile` gives.
        traits.runsDifferently ||= (0,materializations/* isMicrobatch */.pS)(node);
        if (facts)
            addFacts(code, facts);
    }
    /** What besides the project's text may give the node's columns their names. A template that lists an input's columns takes over theirs. */
    originOfNames = (0,memoize/* memoized */.x)((node) => {
        const closure = this.closureOf(node);
        const parents = (node.depends_on?.nodes ?? []).flatMap((id) => this.manifest.nodes[id] ?? []);
        const origins = parents.map(this.originOfNames);
        const pivots = (0,template_traits/* templateTraits */.g)(node, closure).queriesData || closure.texts.some((text) => /\bpivot\b/i.test(text));
        if (pivots || origins.includes('rows'))
            return 'rows';
        return origins.includes('values') || closure.readsValues() ? 'values' : undefined;
    });
    /** The part of the template that one compilation does not show. */
    hiddenBranches(node, closure, traits) {
        if (traits.runsDifferently || traits.printsClock)
            return closure;
        if (!traits.dependsOnOwnExistence)
            return undefined;
        const blocks = this.incrementalBlocks(node);
        return blocks ? this.templates.closure([blocks]) : closure;
    }
    /** The `{% if is_incremental() %}` blocks, if nothing else in the template depends on whether its table exists. */
    incrementalBlocks(node) {
        const split = (0,templates_branches/* splitIncrementalBlocks */.Bj)(node.raw_code ?? '');
        const isConfined = split?.blocks && !(0,template_traits/* templateTraits */.g)(node, this.templates.closure([split.rest])).dependsOnOwnExistence;
        return isConfined ? split.blocks : undefined;
    }
}
function addFacts(code, facts) {
    const { traits, dependencies } = code;
    dependencies.code = facts.hash;
    code.textOfCode = facts.text;
    code.outline = facts.outline;
    traits.repeatable = facts.repeatable;
    traits.followsOrder = facts.beyondRows === 'order';
    traits.boundToInputs ||= facts.beyondRows === 'storage';
    traits.clockInSql ||= facts.readsClock;
    traits.selectsStar = facts.selectsStar;
    traits.reshapes = traits.queriesData || facts.pivots;
    code.reads.push(...facts.reads);
    traits.catchesUp = facts.catchesUp;
    code.files.push(...facts.files);
    code.calls.push(...(facts.calls ?? []));
    code.buildColumns = facts.buildColumns;
    addZones(code, facts);
    code.opaque = facts.opaque;
}
/** A variable that the node's own hooks set to a constant is part of its code, and no unknown input. */
function separateOwnVariables(code, names) {
    const isOwn = ({ variable }) => names.some((name) => (0,common_hash/* hashText */.qj)(name) === variable);
    if (code.opaque.some(isOwn))
        code.ownVariables = code.opaque.filter(isOwn).map(({ key }) => key);
    code.opaque = code.opaque.filter((read) => !isOwn(read));
}
function whatToReadFromLog(node, traits, hidden) {
    if (node.resource_type === 'test')
        return traits.runsDifferently && !node.test_metadata ? 'reads' : undefined;
    const runsOwnSql = hidden.some(({ texts }) => texts.length > 0);
    if (runsOwnSql || traits.runsDifferently || (traits.queriesData && traits.printsClock))
        return 'reads';
    return traits.queriesData ? 'writes' : undefined;
}
function addZones(code, { zones = [], unknownZone }) {
    code.zones.push(...zones);
    code.traits.unknownZone ||= unknownZone;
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

;// CONCATENATED MODULE: ./src/dbt/project/unit-tests.ts






/**
 * A unit test runs its model's SQL on fixtures. It depends on that code, on the columns of the inputs that
 * have fixtures, and on all else that the SQL reads: other tables, functions and the clock.
 */
function readUnitTest(test, key, { manifest, code, resolver, nodes }) {
    const modelId = test.depends_on?.nodes?.[0] ?? '';
    const [source, model] = [manifest.nodes[modelId], nodes.get(modelId)];
    const ofModel = model ?? (source && code.read(source));
    const indirect = source && code.closureOf(source).indirect;
    const { clockInSql, clockAtBuild, unknownZone } = ofModel?.traits ?? {};
    const hash = (0,common_hash/* hashOf */.qQ)(test.given, test.expect, test.overrides, ofModel?.dependencies.template);
    const mocked = source ? resolver.declaredInputs(source) : [];
    const real = (model?.inputs ?? []).filter((input) => !mocked.some((each) => each.key === input.key));
    const fixtures = sqlFixtures(test, manifest.metadata.adapter_type);
    const calls = [...(model?.calls ?? []), ...fixtures.flatMap((fixture) => fixture.calls)];
    const { reuse } = policyOf(test);
    return {
        id: test.unique_id,
        name: test.name,
        type: 'unit_test',
        key,
        inputs: [...mocked, ...real.map((input) => ({ ...input, unordered: undefined, isUnmocked: true }))],
        checks: model ? [model.key] : [],
        ephemeralModel: (0,artifacts_manifest/* isEphemeral */.aw)(source) ? modelId : undefined,
        dependencies: { code: hash, template: hash, ...(indirect && { [`hidden:${model_dependencies/* INDIRECT */.Bx}`]: indirect.hash }) },
        doubt: !reuse && fixtures.some(readsData) ? { is: 'fixture-reads' } : undefined,
        calls: calls.length > 0 ? calls : undefined,
        zones: model?.zones,
        traits: {
            runsDifferently: true,
            ...((clockInSql || clockAtBuild) && { clockInSql, unknownZone, clockAtBuild: true }),
        },
        // Running it builds its model, so it is due when that is.
        policy: { reuse, clock: model?.policy.clock, buildAfterMs: model?.policy.buildAfterMs },
    };
}
function sqlFixtures({ given, expect }, dialect) {
    return [given, expect]
        .flat()
        .map(records/* asRecord */.qY)
        .filter(({ format }) => format === 'sql')
        .map(({ rows }) => (0,sql_analyze/* analyzeSql */.T)((0,records/* asText */.e1)(rows) ?? '', dialect));
}
function readsData({ relations, files, opaque, readsClock }) {
    return readsClock || relations.length + files.length + opaque.length > 0;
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
    callGraph;
    storesFailures;
    /** The manifest may have been made on another machine. */
    isOfOtherJob;
    origins;
    constructor(manifest, setup, profile, { seedsFrom = 'files', earlier } = {}) {
        this.manifest = manifest;
        this.setup = setup;
        this.profile = profile;
        const packages = (0,variables/* packageDirs */.Z1)(setup);
        const target = (0,config_profile/* publicTarget */.Tv)(profile);
        this.storesFailures = (0,flags/* isSwitchedOn */.JG)(setup, 'store-failures');
        this.isOfOtherJob = seedsFrom === 'checksums';
        this.vars = (0,variables/* projectVariables */.tD)(setup, packages);
        this.callGraph = new CallGraph(manifest, {
            vars: this.vars,
            env: setup.env,
            target,
            dispatch: setup.projectFile.dispatch,
        }, earlier?.normalHashes);
        this.origins = new OriginReader(manifest, setup, target, packages);
        this.code = new NodeCodeReader(manifest, this.callGraph, seedsFrom === 'files' ? packages : undefined, (id) => earlier?.nodes[id]?.facts);
    }
    /** Whether compiling the node takes a connection. */
    needsWarehouse(node) {
        const closure = this.code.closureOf(node);
        return (Boolean((0,template_traits/* templateTraits */.g)(node, closure).introspects) ||
            closure.mentions('is_incremental') ||
            (node.language === 'python' && node.config?.materialized === 'incremental'));
    }
    seedEditedAt(id) {
        const seed = this.manifest.nodes[id];
        return (seed && (0,external_node_fs_.statSync)(this.code.seedPath(seed), { throwIfNoEntry: false })?.mtimeMs) ?? Infinity;
    }
    /** `askedAbout` has, for a node that asks the warehouse only about some of its parents, their ids. */
    read({ scope, failures } = {}, askedAbout = new Map()) {
        const { manifest } = this;
        const resolver = new InputResolver(manifest, this.profile, this.setup);
        const hookWrites = new Map();
        const nodes = new Map();
        for (const source of (0,artifacts_manifest/* runnableNodes */.fj)(manifest)) {
            const { node, writes } = this.readNode(source, resolver);
            const asked = node.traits.introspects && askedAbout.get(node.id)?.flatMap((id) => resolver.keysOf(id));
            if (asked)
                for (const input of node.inputs)
                    if (!asked.includes(input.key))
                        input.isOnlyPrinted = true;
            if (node.dependencies.code === undefined)
                node.doubt = failures?.get(node.id) ?? { is: 'not-compiled' };
            if (writes.length > 0)
                hookWrites.set(node, writes);
            nodes.set(node.id, node);
        }
        for (const test of Object.values(manifest.unit_tests).filter(artifacts_manifest/* isEnabled */.Ol))
            nodes.set(test.unique_id, readUnitTest(test, this.testKey(test, resolver), { manifest, code: this.code, resolver, nodes }));
        const exposures = Object.values(manifest.exposures).map((exposure) => ({
            name: exposure.name,
            inputs: resolver.declaredInputs(exposure).map(({ key }) => key),
        }));
        markLoadedSources(manifest, this.callGraph, resolver, hookWrites);
        markWrittenNodes(manifest, this.callGraph, [...nodes.values()], hookWrites);
        if ((0,warehouse/* adapterOf */.nZ)(manifest.metadata.adapter_type).stagesExternalTables)
            markExternalTables(manifest, resolver, this.vars);
        const externals = [...resolver.externals.values()];
        return {
            name: manifest.metadata.project_name,
            adapter: manifest.metadata.adapter_type,
            dbtVersion: manifest.metadata.dbt_version,
            cosmeticConfig: [...project_config/* COSMETIC_CONFIG */.t8, ...warehouse/* COSMETIC_ADAPTER_CONFIG */.B_],
            names: resolver.names,
            runHooks: (0,run_hooks/* readRunHooks */.eB)(manifest, this.callGraph, this.setup.env),
            hooksRunOnce: !(0,run_hooks/* runHooksAreIdempotent */.P2)(manifest, this.callGraph) || undefined,
            isOneCommand: runHooksLoadOrClear(manifest, this.callGraph, externals) || undefined,
            nodes: [...nodes.values()].sort((a, b) => (a.id < b.id ? -1 : 1)),
            externals,
            exposures,
            scope: this.runBy(scope, nodes),
        };
    }
    /** The selected ids that `dbt build` would run. dbt 1 runs a unit test only together with its model. */
    runBy(scope, nodes) {
        const types = (0,flags/* typesToBuild */.Xv)(this.setup);
        const selected = scope && new Set(scope);
        const hasModel = (id) => (0,results/* isDbt2 */.V4)(this.manifest.metadata.dbt_version) ||
            (types.includes('model') &&
                (selected?.has(this.manifest.unit_tests[id]?.depends_on?.nodes?.[0] ?? '') ?? true));
        return (scope ?? [...nodes.keys()]).filter((id) => {
            const type = nodes.get(id)?.type;
            return type && types.includes(type) && (type !== 'unit_test' || hasModel(id));
        });
    }
    readNode(source, resolver) {
        const id = source.unique_id;
        const isTest = source.resource_type === 'test';
        const code = this.code.read(source);
        const policy = policyWithInlined(source, (0,artifacts_manifest/* inlinedInto */.Sd)(this.manifest, source));
        if ((0,materializations/* isMicrobatch */.pS)(source) && source.config?.batch_size === 'hour')
            policy.clock ??= 'hour';
        if (isTest && this.storesFailures && source.config?.store_failures == null)
            code.dependencies[`config:${model_dependencies/* STORES_FAILURES */.bi}`] = 'true';
        // A test that waited for `build_after` would let bad rows through.
        if (isTest)
            policy.buildAfterMs = policy.updatesOn = undefined;
        const relation = !isTest || source.relation_name ? resolver.relationOf(source) : undefined;
        const key = relation && !isTest ? relation.key : this.testKey(source, resolver);
        const checked = source.attached_node ? [source.attached_node] : (source.depends_on?.nodes ?? []);
        const inputs = resolver.inputsOf(source, key, code, policy.reuse === true);
        const node = {
            id,
            name: (0,artifacts_manifest/* nameWithVersion */.sm)(source),
            type: source.resource_type,
            key,
            relation,
            kind: code.kind,
            language: source.language === 'python' ? 'python' : undefined,
            inputs,
            outline: resolver.outlineOf(code, key, inputs),
            checks: isTest
                ? checked
                    .filter((each) => !(0,artifacts_manifest/* isEphemeral */.aw)(this.manifest.nodes[each]))
                    .flatMap((each) => resolver.keysOf(each))
                : undefined,
            // A test keeps no rows, so nothing need tell an edit of it from a new value.
            dependencies: isTest
                ? code.dependencies
                : { ...code.dependencies, ...this.origins.read(source, this.code.closureOf(source)) },
            textOfCode: code.textOfCode,
            zones: code.zones.length > 0 ? [...new Set(code.zones)] : undefined,
            calls: resolver.foreignCalls(code),
            buildColumns: code.buildColumns,
            ownVariables: code.ownVariables,
            traits: (0,records/* withoutFalsy */.a3)(code.traits),
            policy,
            doubt: policy.reuse ? undefined : code.untracked,
        };
        this.addLatestPointer(source, node, resolver);
        return { node, writes: code.hookWrites };
    }
    /** dbt builds the view without a version suffix together with the latest version, and has no node for it. */
    addLatestPointer(source, node, resolver) {
        const { enabled, alias } = (0,records/* asRecord */.qY)(source.config?.latest_version_pointer);
        const isOn = enabled ?? (0,records/* asRecord */.qY)(this.setup.projectFile.flags).latest_version_pointer_enabled_by_default;
        if (!isOn || source.version == null || String(source.version) !== String(source.latest_version))
            return;
        const namer = this.callGraph.closure([], this.callGraph.macroIdsNamed('generate_latest_version_pointer_alias'));
        node.dependencies[`config:${model_dependencies/* LATEST_POINTER */.YT}`] = (0,common_hash/* hashOf */.qQ)(source.version, namer.hash);
        if (namer.macros.length > 0 || !source.relation_name || !source.alias)
            return;
        const at = source.relation_name.lastIndexOf(source.alias);
        const sql = source.relation_name.slice(0, at) +
            ((0,records/* asText */.e1)(alias)?.trim() ?? source.name) +
            source.relation_name.slice(at + source.alias.length);
        node.alsoCreates = resolver.relationOf({ ...source, relation_name: sql });
    }
    testKey(test, resolver) {
        const relations = resolver.declaredInputs(test).map(({ key }) => key);
        return (0,model_keys/* testKey */.S8)(this.profile.location, test.unique_id, relations);
    }
}


/***/ }),

/***/ 31079:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ PropertyReader)
/* harmony export */ });
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96941);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62450);
/* harmony import */ var _artifacts_manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36841);
/* harmony import */ var _templates_context_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16713);
/* harmony import */ var _templates_mentions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68519);
/* harmony import */ var _code_code_hash_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(60912);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77340);







/** The compiled code counts elsewhere, and the rest differs from machine to machine or with layout. */
function stableProperties(node) {
    // Undefined leaves a key out of the JSON, so it does not matter whether the node was compiled or only parsed.
    return {
        ...node,
        compiled_code: undefined,
        raw_code: undefined,
        checksum: undefined,
        root_path: undefined,
        depends_on: node.depends_on?.nodes?.toSorted(),
    };
}
/** These make the relation's name or the node's id, under which its trace is kept, or are its code. */
const COUNT_ELSEWHERE = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .wordSet */ .dD)(`name alias identifier schema database relation_name unique_id package_name
  resource_type language compiled_code compiled_sql batch`);
/** Hashes the properties that templates read through `model`, `config` and `graph`. */
class PropertyReader {
    manifest;
    ofProject = new Map();
    constructor(manifest) {
        this.manifest = manifest;
    }
    /** Undefined when they read none. */
    hash(node, closure, mask) {
        const { indirect } = closure;
        const pieces = [...closure.pieces, ...(indirect && !indirect.isUnbounded ? indirect.closure.pieces : [])];
        const taken = new Set(pieces.flatMap(({ isOwn, mentions }) => (isOwn ? [...mentions.taken] : [])));
        const values = [...taken].sort().flatMap((member) => {
            const [owner = '', name = ''] = member.split(/\.(.*)/s);
            if (_templates_context_js__WEBPACK_IMPORTED_MODULE_3__/* .CONTEXT */ .SK.project.has(owner))
                return [this.hashOfProject([closure, indirect?.closure ?? []].flat())];
            if (owner === 'model')
                return COUNT_ELSEWHERE.has(name)
                    ? []
                    : [name in node ? node[name] : stableProperties(node)];
            if (owner !== 'config')
                return [];
            if (name === _templates_mentions_js__WEBPACK_IMPORTED_MODULE_4__/* .ANY_NAME */ .dA || name === 'model')
                return [stableProperties(node)];
            return (0,_config_js__WEBPACK_IMPORTED_MODULE_6__/* .isIgnoredConfig */ .bM)(name) ? [node.config?.[name]] : [];
        });
        if (indirect?.isUnbounded)
            values.push(stableProperties(node));
        return values.length > 0 ? (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashText */ .qj)(mask(JSON.stringify(values))) : undefined;
    }
    /** Other nodes' code counts only if the templates name it, or every edit of a comment would rebuild them. */
    hashOfProject(readers) {
        const readsCode = readers.some(({ texts }) => texts.some((text) => /\b(raw_code|checksum)\b/.test(text)));
        const hashable = (each) => (0,_code_code_hash_js__WEBPACK_IMPORTED_MODULE_5__/* .volatileConfig */ .L0)(each).mask(JSON.stringify([stableProperties(each), readsCode && [each.raw_code, each.checksum]]));
        const hash = this.ofProject.get(readsCode) ??
            (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(_artifacts_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .GRAPH_PARTS */ .aL.map((part) => Object.values(this.manifest[part]).map(hashable).sort()));
        this.ofProject.set(readsCode, hash);
        return hash;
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

/***/ 18484:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ templateTraits)
/* harmony export */ });
/* harmony import */ var _plugin_reads_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94349);
/* harmony import */ var _templates_may_write_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33269);
/* harmony import */ var _clock_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10378);
/* harmony import */ var _materializations_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8086);




function templateTraits(node, closure) {
    const queriesData = (0,_templates_may_write_js__WEBPACK_IMPORTED_MODULE_1__/* .runsSql */ .pq)(closure);
    const introspects = queriesData ||
        (closure.mentions('adapter') &&
            [...closure.all('members')].some((name) => name.startsWith('adapter.') && !_plugin_reads_js__WEBPACK_IMPORTED_MODULE_0__/* .OFFLINE_ADAPTER */ .AJ.test(name.slice('adapter.'.length))));
    const name = (0,_materializations_js__WEBPACK_IMPORTED_MODULE_3__/* .materializationName */ .Hi)(node);
    const mayBeIncremental = name !== 'table' && closure.mentions('is_incremental');
    return {
        queriesData,
        introspects,
        dependsOnOwnExistence: name !== 'view' && name !== 'test' && (mayBeIncremental || (introspects && closure.mentions('this'))),
        runsDifferently: closure.mentions('flags', 'should_full_refresh', 'invocation_args_dict', 'selected_resources'),
        ordersAtRandom: closure.texts.some((text) => /\bset(_strict)?\(/.test(text)),
        batched: (0,_materializations_js__WEBPACK_IMPORTED_MODULE_3__/* .isMicrobatch */ .pS)(node),
        printsClock: (0,_clock_js__WEBPACK_IMPORTED_MODULE_2__/* .readsJinjaClock */ .mm)(closure),
    };
}


/***/ }),

/***/ 51804:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bj: () => (/* binding */ splitIncrementalBlocks),
/* harmony export */   IJ: () => (/* binding */ firstBuildTakesAll),
/* harmony export */   b4: () => (/* binding */ withOneBranch),
/* harmony export */   b6: () => (/* binding */ textOf)
/* harmony export */ });
/* harmony import */ var _common_memoize_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81857);
/* harmony import */ var _parse_jinja_parser_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1357);


function textOf({ kind, text }) {
    return kind === 'text' ? text : kind === 'expression' ? `{{ ${text} }}` : `{% ${text} %}`;
}
/**
 * Splits a template into its `{% if is_incremental() %}` blocks and the rest. Undefined when the blocks
 * use a name that the rest defines, and so cannot be judged alone.
 */
const splitIncrementalBlocks = (0,_common_memoize_js__WEBPACK_IMPORTED_MODULE_1__/* .memoized */ .x)((template) => {
    const parts = { blocks: '', rest: '' };
    const defined = new Set();
    const used = new Set();
    let depth = 0;
    for (const segment of (0,_parse_jinja_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .parseTemplate */ .Q)(template)) {
        const tokens = segment.kind === 'text' ? [] : (0,_parse_jinja_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .jinjaTokens */ .B)(segment.text);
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
});
const ADDS_A_FILTER = /^(?:$|(?:where|and|having|qualify|limit)\b)/i;
const ADDS_A_START = /^(?:$|(?:where|and)\s+(?:true|1\s*=\s*1|(?!.*\b(?:limit|and|or|not)\b)[^<>=]+>=?[^<>=]+)$)/is;
/**
 * Whether a first build takes all that a later one could. That is known where each `{% if is_incremental() %}`
 * block adds a filter or gives the value of a lower bound, and the first build has at most a start of its own.
 */
function firstBuildTakesAll(template) {
    let before = '';
    let block;
    for (const { kind, text } of (0,_parse_jinja_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .parseTemplate */ .Q)(template)) {
        const tokens = kind === 'statement' ? (0,_parse_jinja_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .jinjaTokens */ .B)(text) : [];
        const sql = kind === 'text' ? text.replace(/--.*|\/\*[^]*?\*\//g, ' ') : kind === 'expression' ? 'value' : '';
        if (!block) {
            before += sql;
            if (tokens[0] === 'if' && tokens.includes('is_incremental'))
                block = { branches: [''], isNegated: tokens.includes('not'), depth: 1 };
            continue;
        }
        block.depth += tokens[0] === 'if' ? 1 : tokens[0] === 'endif' ? -1 : 0;
        if (block.depth === 1 && (tokens[0] === 'else' || tokens[0] === 'elif'))
            block.branches.push('');
        block.branches[block.branches.length - 1] += sql;
        if (block.depth > 0)
            continue;
        const [then = '', otherwise = '', ...more] = block.branches.map((branch) => branch.trim());
        const [later, first] = block.isNegated ? [otherwise, then] : [then, otherwise];
        const isBound = />=?\s*$/.test(before);
        if (more.length > 0 || !(isBound || (ADDS_A_FILTER.test(later) && ADDS_A_START.test(first))))
            return false;
        [block, before] = [undefined, ''];
    }
    return true;
}
/** The template with only the first, or only the last, branch of each `if`. */
function withOneBranch(template, which) {
    /** For the template and each open `if`: the text of its branches so far. */
    const open = [['']];
    for (const segment of (0,_parse_jinja_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .parseTemplate */ .Q)(template)) {
        const keyword = segment.kind === 'statement' ? (0,_parse_jinja_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .jinjaTokens */ .B)(segment.text)[0] : undefined;
        if (keyword === 'if')
            open.push(['']);
        else if (open.length > 1 && (keyword === 'else' || keyword === 'elif'))
            open.at(-1)?.push('');
        else {
            const text = open.length > 1 && keyword === 'endif' ? open.pop()?.at(which === 'first' ? 0 : -1) : textOf(segment);
            const branches = open.at(-1) ?? [];
            branches.push(`${branches.pop()}${text}`);
        }
    }
    return open[0]?.join('') ?? '';
}


/***/ }),

/***/ 16713:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A4: () => (/* binding */ isContextMember),
/* harmony export */   SK: () => (/* binding */ CONTEXT),
/* harmony export */   kz: () => (/* binding */ JINJA_NAMES)
/* harmony export */ });
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62450);

/**
 * What each member of dbt's Jinja context means for a template that names it. A name that is in none of
 * these lists, and is no macro, package or local variable, gets the same answer as `unbounded`.
 */
const CONTEXT = {
    /** Their result follows from their arguments, or they only print, fail or hold a query's result. */
    pure: (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`api column exceptions execute fromjson fromyaml tojson toyaml log print return set set_strict
    zip zip_strict local_md5 diff_of_two_dicts try_or_compiler_error validation write load_result store_result
    store_raw_result load_agate_table project_name dbt_version debug`),
    /** dbt records these edges, and the relations that they name are part of the compile key. */
    relations: (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('ref source function this database schema defer_relation'),
    /** The values that are named are hashed; where no name is written out, all are. */
    settings: (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('var env_var target'),
    /** The node's own code and properties, of which those that are named are hashed. */
    properties: (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('model config sql compiled_code pre_hooks post_hooks'),
    /** The template is compiled again, and the log of its build says what it read. */
    warehouse: (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('adapter submit_python_job'),
    clock: (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('run_started_at modules sql_now'),
    /** They differ from one dbt command to the next. `invocation_id` is masked; the others change the SQL. */
    command: (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('flags invocation_args_dict selected_resources invocation_id thread_id otel_span_id otel_trace_id results schemas database_schemas'),
    /** They show the whole project, so any edit to it counts. */
    project: (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('graph metric'),
    /** They hold environment variables that the template does not name. */
    unnamedSettings: (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('dbt_metadata_envs env'),
    /** Through these a template can reach any macro, var or property. */
    unbounded: (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('context builtins render adapter_macro context_macro_stack _sql_results'),
};
/** Jinja's own words and globals, and the names that dbt gives to a generic test's arguments. */
const JINJA_NAMES = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`if elif else endif for endfor in not and or is set endset do macro endmacro
  call endcall filter endfilter with endwith without test endtest materialization endmaterialization snapshot
  endsnapshot block endblock break continue recursive true false none True False None range dict lipsum cycler
  joiner namespace loop caller varargs kwargs _dbt_generic_test_kwargs`);
function isContextMember(name) {
    return Object.values(CONTEXT).some((members) => members.has(name));
}


/***/ }),

/***/ 33269:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ mayWrite),
/* harmony export */   V8: () => (/* binding */ spellsOutWrite),
/* harmony export */   ku: () => (/* binding */ callsWritingMacro),
/* harmony export */   pq: () => (/* binding */ runsSql)
/* harmony export */ });
/* harmony import */ var _parse_jinja_normal_form_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32478);
/* harmony import */ var _parse_sql_write_patterns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15167);
/* harmony import */ var _static_sql_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57923);
/** Whether templates may write to the warehouse while dbt renders them, as far as their text shows. */



/** As in `adapter.drop_relation()`, or dbt's macro of the same name, with or without `dbt.` or `default__`. */
const WRITING_CALL = new RegExp(String.raw `^(?:dbt\.persist_docs|(?:\w+\.)?(?:\w+__)?(?:${[
    String.raw `(?:drop|truncate|rename|alter)_relation\w*|(?:create|drop)_schema(?:_named)?|run_hooks`,
    'alter_column_(?:type|comment)|expand_target_column_types|create_indexes|apply_grants|reset_csv_table',
].join('|')}))$`);
function runsSql(closure) {
    return closure.mentions('run_query', 'statement', 'adapter.execute', 'adapter.add_query');
}
function callsWritingMacro({ mentions }) {
    return [...mentions.names, ...mentions.members].some((name) => WRITING_CALL.test(name));
}
function hasWrite({ text, mentions }, dialect) {
    // The normal form has no comments, and no `config()`, whose hooks run only in a build.
    return [(0,_parse_jinja_normal_form_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeTemplate */ .A)(text, dialect), ...mentions.strings].some(_parse_sql_write_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .hasWritingStatement */ .uJ);
}
/**
 * Whether the project's own templates spell out a write, and run SQL. Packages are left out, since many
 * have writes that no render reaches.
 */
function spellsOutWrite(closure, rootPackage, dialect) {
    const own = closure.pieces.filter(({ macro }) => !macro || macro.package_name === rootPackage);
    return own.some(callsWritingMacro) || (runsSql(closure) && own.some((piece) => hasWrite(piece, dialect)));
}
/** For a dbt that no guard watches: whether rendering could write in any way that we can think of. */
function mayWrite(closure, dialect) {
    const closures = closure.indirect ? [closure, closure.indirect.closure] : [closure];
    const pieces = closures.flatMap((each) => each.pieces).filter(({ isOwn }) => isOwn);
    const settings = JSON.stringify(closures.map((each) => each.settingValues));
    return (pieces.some(callsWritingMacro) ||
        (closures.some(runsSql) &&
            ((0,_parse_sql_write_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .hasWritingStatement */ .uJ)(settings) ||
                pieces.some((piece) => hasWrite(piece, dialect) || (0,_static_sql_js__WEBPACK_IMPORTED_MODULE_2__/* .runsUnseenSql */ .X1)(piece.text) || (0,_parse_sql_write_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .advancesSequence */ .HS)(piece.text)))));
}


/***/ }),

/***/ 68519:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L3: () => (/* binding */ hasJinja),
/* harmony export */   dA: () => (/* binding */ ANY_NAME),
/* harmony export */   eA: () => (/* binding */ MAPPING_METHODS),
/* harmony export */   jO: () => (/* binding */ mentionsOf)
/* harmony export */ });
/* harmony import */ var _common_memoize_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81857);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62450);
/* harmony import */ var _parse_jinja_parser_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1357);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16713);




const ANY_NAME = '*';
/** With `dbt.` before them, these mean the same as alone. */
const RUNS_SQL = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('run_query statement');
function stringValue(token) {
    try {
        return token?.startsWith('"') ? JSON.parse(token) : undefined;
    }
    catch {
        return undefined;
    }
}
const mentionsOf = (0,_common_memoize_js__WEBPACK_IMPORTED_MODULE_3__/* .memoized */ .x)((template) => {
    const found = {
        names: new Set(),
        members: new Set(),
        strings: new Set(),
        vars: new Set(),
        envVars: new Set(),
        dispatched: new Set(),
        free: new Set(),
        taken: new Set(),
    };
    const calls = new Map([
        ['var', found.vars],
        ['env_var', found.envVars],
        ['dispatch', found.dispatched],
    ]);
    const defined = new Set();
    for (const segment of (0,_parse_jinja_parser_js__WEBPACK_IMPORTED_MODULE_1__/* .parseTemplate */ .Q)(template)) {
        if (segment.kind === 'text')
            continue;
        const tokens = (0,_parse_jinja_parser_js__WEBPACK_IMPORTED_MODULE_1__/* .jinjaTokens */ .B)(segment.text);
        // What config() is given reaches us through the manifest, where hooks are looked at on their own.
        if (segment.kind === 'expression' && tokens[0] === 'config' && tokens[1] === '(')
            continue;
        if (segment.kind === 'statement')
            for (const name of namesDefinedBy(tokens))
                defined.add(name);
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
            if (tokens[index - 2] === 'dbt' && RUNS_SQL.has(token))
                found.names.add(token);
            if (isVariable(tokens, index) && !defined.has(token)) {
                found.free.add(token);
                if (tokens[index + 1] !== '(')
                    found.taken.add(`${token}.${takenAfter(tokens, index)}`);
            }
            if (tokens[index + 1] === '(')
                calls.get(token)?.add(nameArgument(tokens, index + 2));
        });
    }
    return found;
});
/** The keywords of `var`, `env_var` and `adapter.dispatch` that give something other than the name. */
const OTHER_KEYWORDS = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('default macro_namespace packages');
/** The name that a call gives as its first argument, which starts at `first`. */
function nameArgument(tokens, first) {
    const hasKeyword = tokens[first + 1] === '=';
    if (hasKeyword && OTHER_KEYWORDS.has(tokens[first] ?? ''))
        return ANY_NAME;
    const at = hasKeyword ? first + 2 : first;
    const isWhole = tokens[at + 1] === ')' || tokens[at + 1] === ',';
    return (isWhole ? stringValue(tokens[at]) : undefined) ?? ANY_NAME;
}
const LOOK_UPS = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('get require has_var meta_get meta_require');
/** False for an attribute, a filter, a test and the name of a keyword argument. */
function isVariable(tokens, at) {
    const before = tokens[at - 1] ?? '';
    const isTest = before === 'is' || (before === 'not' && tokens[at - 2] === 'is');
    return !isTest && !['.', '|', 'filter'].includes(before) && tokens[at + 1] !== '=';
}
function takenAfter(tokens, at) {
    const [mark, name = '', next, argument, end] = tokens.slice(at + 1, at + 6);
    if (mark === '[')
        return (next === ']' ? stringValue(name) : undefined) ?? ANY_NAME;
    if (mark !== '.')
        return ANY_NAME;
    if (next !== '(' || !LOOK_UPS.has(name))
        return name;
    if (name.startsWith('meta_'))
        return 'meta';
    return (end === ')' || end === ',' ? stringValue(argument) : undefined) ?? ANY_NAME;
}
/** `{% set target = target.name %}` reads the name before it defines it, so that does not count. */
function namesDefinedBy(tokens) {
    const [keyword = '', ...rest] = tokens;
    if (['macro', 'test', 'materialization', 'snapshot', 'block'].includes(keyword))
        return rest.filter((_, at) => rest[at - 1] !== '=');
    if (keyword === 'call')
        return rest[0] === '(' ? rest.slice(0, rest.indexOf(')')) : [];
    if (keyword === 'with')
        return rest.filter((_, at) => rest[at + 1] === '=');
    if (keyword !== 'set' && keyword !== 'for')
        return [];
    const end = rest.findIndex((token) => token === '=' || token === 'in');
    if (end < 0)
        return rest.slice(0, 1);
    return rest.slice(0, end).filter((name) => !(0,_context_js__WEBPACK_IMPORTED_MODULE_2__/* .isContextMember */ .A4)(name) || !rest.includes(name, end));
}
/** These show all of a dictionary. */
const MAPPING_METHODS = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('items keys values copy');
function hasJinja(text) {
    return /\{[{%]/.test(text);
}


/***/ }),

/***/ 57923:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Er: () => (/* binding */ SCHEMA_OF_REF),
/* harmony export */   HB: () => (/* binding */ isThis),
/* harmony export */   X1: () => (/* binding */ runsUnseenSql),
/* harmony export */   YQ: () => (/* binding */ isComputed),
/* harmony export */   dW: () => (/* binding */ THIS),
/* harmony export */   xe: () => (/* binding */ staticSql)
/* harmony export */ });
/* harmony import */ var _common_memoize_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81857);
/* harmony import */ var _parse_jinja_parser_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1357);
/* harmony import */ var _mentions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68519);



/** Stand for what a Jinja expression will render. Compare them without regard to case. */
const COMPUTED = 'statewise_computed';
const THIS = 'statewise_this';
/** Stands for the schema of a `ref()`, which tells it from a source of the same name. */
const SCHEMA_OF_REF = `${COMPUTED}_ref`;
/** Calls that print nothing, or only pass on SQL that is written out elsewhere in the template. */
const SILENT = new Set(['log', 'print', 'return', 'run_query', 'dispatch', 'warn', 'raise_compiler_error']);
function standIn(tokens) {
    if (tokens.length === 1 && tokens[0] === 'this')
        return THIS;
    const isReference = (tokens[0] === 'source' || tokens[0] === 'ref') && tokens.at(-1) === ')';
    const name = isReference ? /^"(\w+)"$/.exec(tokens.at(-2) ?? '')?.[1] : undefined;
    return name && tokens[0] === 'ref' ? `${SCHEMA_OF_REF}.${name}` : (name ?? COMPUTED);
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
    return [body, ...queriesIn(template)];
}
const queriesIn = (0,_common_memoize_js__WEBPACK_IMPORTED_MODULE_2__/* .memoized */ .x)((template) => {
    // A string that is passed to run_query is often continued with `~`.
    const statements = [...(0,_mentions_js__WEBPACK_IMPORTED_MODULE_1__/* .mentionsOf */ .jO)(template).strings]
        .filter((text) => /^\s*(select|with|insert|copy|merge|update|delete|truncate|create|drop|alter|call|execute)\s/i.test(text))
        .map((text) => (/[\s.]$/.test(text) ? text + COMPUTED : text));
    return runsUnseenSql(template) ? [...statements, COMPUTED] : statements;
});
function isComputed(parts) {
    return parts.some((part) => part.toLowerCase().includes(COMPUTED));
}
function isThis(parts) {
    return parts.join('.').toLowerCase() === THIS;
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

/***/ 96088:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  kA: () => (/* binding */ ask),
  I: () => (/* binding */ checkCompileCache),
  nO: () => (/* binding */ compileProject),
  uc: () => (/* binding */ keepsCompileCache),
  mA: () => (/* binding */ loadCompileCache),
  xW: () => (/* binding */ saveCompileCache)
});

// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/hash.ts
var hash = __webpack_require__(96941);
// EXTERNAL MODULE: ./src/common/log.ts
var log = __webpack_require__(81095);
// EXTERNAL MODULE: ./src/dbt/compile-cache/answers.ts
var compile_cache_answers = __webpack_require__(3096);
// EXTERNAL MODULE: ./src/dbt/compile-cache/compile-cache.ts
var compile_cache = __webpack_require__(30661);
// EXTERNAL MODULE: ./src/dbt/compile-cache/compile-inputs.ts
var compile_inputs = __webpack_require__(73282);
// EXTERNAL MODULE: ./src/planner/clock.ts
var clock = __webpack_require__(45510);
// EXTERNAL MODULE: ./src/dbt/config/variables.ts
var variables = __webpack_require__(77996);
;// CONCATENATED MODULE: ./src/dbt/compile-cache/drift.ts



/** The selected nodes whose SQL may have changed with the warehouse or the clock, without any edit. */
function driftedNodes({ project, nodes }, traces, now, answers, env) {
    const selected = new Set(project.scope);
    return project.nodes
        .filter(({ id, key, type, traits, policy, dependencies }) => {
        if (!selected.has(id) || type === 'seed' || type === 'unit_test')
            return false;
        const cache = nodes[id];
        if (!cache || cache.volatile || !(0,compile_cache_answers/* hasSameAnswers */.i6)(cache, answers))
            return true;
        if (cache.env && cache.env.hash !== (0,variables/* hashEnv */.ye)(cache.env.names, env))
            return true;
        const grain = policy.clock === 'ignore' ? 'day' : (policy.clock ?? 'day');
        if (traits.printsClock && (0,clock/* periodOf */.jH)(cache.compiledAt, grain, 'UTC') !== (0,clock/* periodOf */.jH)(now, grain, 'UTC'))
            return true;
        const trace = traces.get(key);
        const rendersFromOutside = traits.dependsOnOwnExistence || traits.introspects || traits.printsClock;
        if (!rendersFromOutside || !trace)
            return rendersFromOutside;
        // A job with another cache has built it since, from other SQL.
        return trace.dependencies.code !== dependencies.code && cache.compiledAt <= trace.builtAt;
    })
        .map(({ id }) => id);
}

// EXTERNAL MODULE: ./src/dbt/cli/renderer.ts + 2 modules
var renderer = __webpack_require__(69272);
// EXTERNAL MODULE: ./src/dbt/project/project-reader.ts + 18 modules
var project_reader = __webpack_require__(73159);
// EXTERNAL MODULE: ./src/dbt/compile-cache/cache-of.ts + 2 modules
var cache_of = __webpack_require__(14891);
// EXTERNAL MODULE: ./src/dbt/compile-cache/compile-keys.ts
var compile_keys = __webpack_require__(67779);
// EXTERNAL MODULE: ./src/dbt/compile-cache/project-files.ts
var project_files = __webpack_require__(6496);
;// CONCATENATED MODULE: ./src/dbt/compile-cache/recompile.ts





/** dbt's partial parse keeps a value that was computed from the clock, and misses an edit of spaces alone. */
function trustsPartialParse({ scans, inputs }, earlier) {
    return (earlier !== undefined &&
        earlier.needsParse === undefined &&
        !scans.some(({ parsesClock }) => parsesClock) &&
        !(0,project_files/* hasEditOfSpacesOnly */.hb)(earlier.inputs.localPackages, inputs.localPackages) &&
        !(0,project_files/* hasEditOfSpacesOnly */.hb)(earlier.inputs.files, inputs.files));
}
/** Renders the nodes whose SQL could differ from the cache's. Without the plugin, an edit makes that all the selected ones. */
function recompile(context, selection, files, { cache: earlier, expired, drifted, isUnedited }) {
    const parsesAfresh = !trustsPartialParse(files, earlier);
    return (0,renderer/* withRenderer */.M)({ ...context, parsesAfresh }, selection, async (dbt) => {
        const compiled = earlier && isUnedited ? { ...(await dbt.parse()), scope: earlier.project.scope } : await dbt.select();
        const reader = new project_reader/* ProjectReader */.J(compiled.manifest, context.setup, context.profile, {
            earlier: earlier ?? expired,
        });
        const keys = new compile_keys/* CompileKeys */.G(reader, files.inputs);
        const isDrifted = new Set(drifted);
        const kept = {};
        const outdated = [];
        for (const node of (0,cache_of/* codedNodes */.ZM)(compiled.manifest, compiled.scope)) {
            const id = node.unique_id;
            const entry = isDrifted.has(id) || node.compiled_code != null ? undefined : earlier?.nodes[id];
            if (entry && (isUnedited || (entry.read && entry.key === keys.of(node, entry.read))))
                kept[id] = entry;
            else
                outdated.push(id);
        }
        await dbt.render(compiled, outdated);
        const { cache } = (0,cache_of/* cacheOf */.w7)(reader, compiled, files, kept, keys);
        return { reader, cache: { ...cache, compiledAt: (earlier ?? cache).compiledAt } };
    });
}

// EXTERNAL MODULE: ./src/report/words/phrases.ts
var phrases = __webpack_require__(11002);
// EXTERNAL MODULE: ./src/state/document.ts
var state_document = __webpack_require__(52120);
;// CONCATENATED MODULE: ./src/job/compile-cache.ts










function keepsCompileCache({ setup, profile, options }) {
    return options.memo && !options.manifest && !(0,compile_inputs/* uncovered */.KY)(setup, profile, options.selection);
}
/** Undefined for a job whose compile cannot be cached. */
async function cacheDocument(job) {
    const { environment, setup, profile, options } = job;
    if (!keepsCompileCache(job))
        return undefined;
    // Jobs of one environment differ in these, and each needs a cache of its own.
    const name = `${environment}_compiled_${(0,hash/* hexOf */.ZD)(setup.projectFile.name, profile.targetName, options.selection)}`;
    return new state_document/* Document */.y((await job.state()).store, name, {
        empty: () => undefined,
        decode: (content) => (0,compile_cache/* decodeCache */.rK)(content, setup.env),
        encode: compile_cache/* encodeCache */.Rj,
    });
}
async function loadCompileCache(job) {
    return (await cacheDocument(job))?.load();
}
/** The cache only saves time, so failing to save it fails nothing. */
async function saveCompileCache(job, cache) {
    try {
        if (!(0,compile_cache/* quotesSecret */.oB)(cache))
            await (await cacheDocument(job))?.update(() => cache);
    }
    catch (error) {
        if (!(error instanceof errors/* StatewiseError */.gN))
            throw error;
        job.host.log.info(`The next run will compile again. ${error.message}`);
    }
}
/** A question that cannot be asked only costs a compile, which reports any trouble with the connection. */
async function ask(job, questions) {
    const distinct = new Map(questions.map((question) => [(0,compile_cache_answers/* keyOfQuestion */.HH)(question), question]));
    try {
        const answers = distinct.size > 0 ? await job.warehouse().answers?.([...distinct.values()]) : undefined;
        return new Map([...distinct.keys()].flatMap((key, index) => (answers?.[index] ? [[key, answers[index]]] : [])));
    }
    catch (error) {
        if (error instanceof errors/* StatewiseError */.gN)
            return new Map();
        throw error;
    }
}
async function checkCompileCache(job, cache, traces, { setup, profile, offline } = job.compileContext()) {
    const { memo, selection, at: now = Date.now() } = job.options;
    const files = await job.projectInputs();
    const unusable = (why) => ({ files, drifted: [], answers: new Map(), why });
    if (!memo)
        return unusable('the compile cache is off for this command');
    if (!cache)
        return unusable((0,compile_inputs/* uncovered */.KY)(setup, profile, selection) ?? 'no earlier compile is known');
    const otherTools = (0,compile_inputs/* toolDifference */.SI)(cache.inputs, files.inputs);
    if (otherTools)
        return unusable(otherTools);
    const answers = await ask(job, offline ? [] : (0,compile_cache_answers/* questionsIn */.j9)(cache));
    const drifted = driftedNodes(cache, traces, now, answers, setup.env);
    if ((0,compile_cache/* hasExpired */.oN)(cache, now))
        return { files, expired: cache, drifted, answers, why: 'the last full compile is a day old' };
    const edited = (0,compile_inputs/* projectDifference */.lA)(cache.inputs, files.inputs, setup.env) ?? cache.needsParse;
    const why = edited ?? describeDrift(cache, drifted);
    return { files, cache, drifted, answers, why, isUnedited: !edited };
}
function describeDrift({ project }, drifted) {
    if (drifted.length === 0)
        return undefined;
    const names = new Map(project.nodes.map(({ id, name }) => [id, name]));
    return `the SQL of ${(0,phrases/* listOf */.c3)(drifted.map((id) => names.get(id) ?? id))} may have changed without an edit`;
}
function compileProject(job, checked, context = job.compileContext()) {
    const { files, cache, why } = checked;
    const title = `${cache ? 'Compiling the affected models' : 'Compiling the project'}${why ? ` (${why})` : ''}`;
    const { undecodable } = files.scans[0];
    return (0,log/* step */.P)(job.host.log, title, () => recompile({ ...context, undecodable }, job.options.selection, files, checked));
}


/***/ }),

/***/ 99323:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JP: () => (/* binding */ dbtArgsFor),
/* harmony export */   QD: () => (/* binding */ dbtArgsIfPossible),
/* harmony export */   _E: () => (/* binding */ namesPlan)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71922);
/* harmony import */ var _common_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38994);
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96941);
/* harmony import */ var _dbt_cli_selection_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(73073);
/* harmony import */ var _dbt_config_setup_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2912);
/* harmony import */ var _planner_schedule_waves_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(15294);









/** Survives `$DBT_ARGS` unquoted, and being pasted into a script. */
const SHELL_SAFE = /^[\p{L}\p{N}_./:@+=,-]+$/u;
function cannotName(what, fix) {
    return new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .StatewiseError */ .gN('bad-input', `dbt-args cannot name ${what}: a shell would split or expand it.`, fix);
}
/** A folder whose path a shell leaves alone: `dir`, or else a new temporary one. */
function safeFolder(dir) {
    if (SHELL_SAFE.test((0,_common_files_js__WEBPACK_IMPORTED_MODULE_4__/* .withForwardSlashes */ .To)(dir)))
        return dir;
    if (SHELL_SAFE.test((0,_common_files_js__WEBPACK_IMPORTED_MODULE_4__/* .withForwardSlashes */ .To)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)())))
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), `statewise-args-${(0,_common_hash_js__WEBPACK_IMPORTED_MODULE_5__/* .hexOf */ .ZD)(dir)}-`));
    throw cannotName(dir, 'Set TMPDIR to a folder without spaces or shell characters, or use the build command.');
}
/** The path itself, or else a link to it in `folder`. */
function safePath(path, folder) {
    if (SHELL_SAFE.test((0,_common_files_js__WEBPACK_IMPORTED_MODULE_4__/* .withForwardSlashes */ .To)(path)))
        return (0,_common_files_js__WEBPACK_IMPORTED_MODULE_4__/* .withForwardSlashes */ .To)(path);
    const link = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_5__/* .hexOf */ .ZD)(path));
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(link))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.symlinkSync)(path, link, 'junction');
    return (0,_common_files_js__WEBPACK_IMPORTED_MODULE_4__/* .withForwardSlashes */ .To)(link);
}
function targetArgs({ setup, profile }) {
    const { target, env } = setup;
    if (!target)
        return [];
    if (SHELL_SAFE.test(target))
        return ['--target', target];
    if (target === ((0,_dbt_config_setup_js__WEBPACK_IMPORTED_MODULE_7__/* .dbtVariable */ .lE)(env, 'TARGET') ?? profile.defaultTarget))
        return [];
    throw cannotName(`the target "${target}"`, 'Set DBT_TARGET to it for both steps, or use the build command.');
}
/** The arguments with which the user's own `dbt build` runs exactly the plan. They name a file in `dir`. */
function dbtArgsFor(job, plan, project, dir) {
    const { setup, options } = job;
    const target = targetArgs(job);
    const folder = safeFolder(dir);
    const waves = (0,_planner_schedule_waves_js__WEBPACK_IMPORTED_MODULE_8__/* .wavesOf */ .g)(project, plan.decisions);
    const ids = (0,_dbt_cli_selection_js__WEBPACK_IMPORTED_MODULE_6__/* .withModelsOfUnitTests */ .bd)(project, waves.flatMap((wave) => wave.ids));
    const selection = (0,_dbt_cli_selection_js__WEBPACK_IMPORTED_MODULE_6__/* .exactSelection */ .G1)(setup, ids, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'selection'), project.dbtVersion);
    const isGiven = options.projectDir !== undefined || options.profilesDir !== undefined;
    const folders = isGiven ? ['--project-dir', setup.projectDir, '--profiles-dir', setup.profilesDir] : [];
    const withSafePaths = (args) => args.map((arg) => ((0,node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute)(arg) ? safePath(arg, folder) : arg));
    const refreshes = options.fullRefresh === true || (waves.length > 0 && waves.every((wave) => wave.fullRefresh));
    return [
        ...withSafePaths(selection),
        ...target,
        ...withSafePaths(folders),
        ...(0,_dbt_cli_selection_js__WEBPACK_IMPORTED_MODULE_6__/* .deferralFlags */ .Zq)(setup),
        ...(refreshes ? ['--full-refresh'] : []),
    ].join(' ');
}
/** Whether a command line has the arguments of the plan in `dir`. */
function namesPlan(commandLine, dir) {
    const selection = (0,_common_files_js__WEBPACK_IMPORTED_MODULE_4__/* .withForwardSlashes */ .To)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(dir, 'selection'));
    return commandLine.includes(selection) || commandLine.includes(`statewise-args-${(0,_common_hash_js__WEBPACK_IMPORTED_MODULE_5__/* .hexOf */ .ZD)(dir)}-`);
}
/** For a command whose plan no dbt step follows, and which must not fail for arguments that nobody uses. */
function dbtArgsIfPossible(job, plan, project, dir) {
    try {
        return dbtArgsFor(job, plan, project, dir);
    }
    catch (error) {
        if (error instanceof _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .StatewiseError */ .gN)
            return undefined;
        throw error;
    }
}


/***/ }),

/***/ 9706:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ loadHistory),
  $: () => (/* binding */ withHistory)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/hash.ts
var hash = __webpack_require__(96941);
// EXTERNAL MODULE: ./src/model/environment.ts
var environment = __webpack_require__(48584);
// EXTERNAL MODULE: ./src/model/history/history.ts
var history_history = __webpack_require__(64198);
// EXTERNAL MODULE: ./src/model/history/totals.ts
var totals = __webpack_require__(44515);
// EXTERNAL MODULE: ./src/model/plan.ts
var model_plan = __webpack_require__(67978);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(92857);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(64377);
// EXTERNAL MODULE: ./src/state/document.ts
var state_document = __webpack_require__(52120);
;// CONCATENATED MODULE: ./src/state/history.ts



const history_totals = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* number */.aig());
const work = schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), builds: schemas/* number */.aig(), seconds: schemas/* number */.aig(), setting: schemas/* string */.YjP().optional() }));
const runSchema = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    at: schemas/* number */.aig().min(0).max(8e15),
    totals: history_totals,
    causes: work.optional(),
    models: work.optional(),
});
const historySchema = schemas/* object */.Ikc({
    runs: schemas/* array */.YOg(runSchema),
    days: schemas/* record */.g1P(iso/* date */.p6(), history_totals),
    earlier: history_totals,
    since: iso/* date */.p6().optional(),
    startSeconds: schemas/* number */.aig().optional(),
    jobs: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ runNumber: schemas/* number */.aig(), at: schemas/* number */.aig() })),
});
/** It is apart from the state, so that it never holds up a claim. */
function historyDocument(store, environment) {
    const fix = 'Upgrade Statewise, or delete it. Builds do not depend on it.';
    return new state_document/* Document */.y(store, `${environment}_past_runs`, (0,state_document/* jsonFormat */.K)(historySchema, history_history/* NO_HISTORY */.Vo, fix));
}

// EXTERNAL MODULE: ./src/state/stores/index.ts + 3 modules
var stores = __webpack_require__(2481);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/common/files.ts
var files = __webpack_require__(38994);
;// CONCATENATED MODULE: ./src/job/idle-notes.ts
/** Idle runs that are not in the history yet, since a write to it would be a git push. They wait on this machine. */





class IdleNotes {
    path;
    /** `location` is that of the history. */
    constructor(location) {
        this.path = (0,external_node_path_.join)((0,files/* cacheDir */.e8)(), `idle-${(0,hash/* hexOf */.ZD)(location)}.jsonl`);
    }
    add(run) {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(this.path), { recursive: true });
        (0,external_node_fs_.appendFileSync)(this.path, `${JSON.stringify(run)}\n`);
    }
    read() {
        return ((0,files/* readText */.yR)(this.path) ?? '').split('\n').flatMap((line) => {
            try {
                return runSchema.parse(JSON.parse(line));
            }
            catch {
                // The last line is empty, and a run that was killed may have left half of one.
                return [];
            }
        });
    }
    /** Keeps the notes that other jobs added while `stored` were written to the history. */
    remove(stored) {
        const ids = new Set(stored.map(({ id }) => id));
        const others = this.read().filter(({ id }) => !ids.has(id));
        (0,external_node_fs_.rmSync)(this.path, { force: true });
        for (const run of others)
            this.add(run);
    }
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/common/graph.ts
var graph = __webpack_require__(49809);
// EXTERNAL MODULE: ./src/common/public-text.ts
var public_text = __webpack_require__(39582);
// EXTERNAL MODULE: ./src/common/records.ts
var records = __webpack_require__(68135);
// EXTERNAL MODULE: ./src/dbt/cli/launch.ts
var launch = __webpack_require__(27080);
// EXTERNAL MODULE: ./src/dbt/config/setup.ts
var setup = __webpack_require__(2912);
// EXTERNAL MODULE: ./src/model/project.ts
var project = __webpack_require__(11852);
// EXTERNAL MODULE: ./src/report/digest.ts
var digest = __webpack_require__(67252);
// EXTERNAL MODULE: ./src/report/root-causes.ts
var root_causes = __webpack_require__(32321);
// EXTERNAL MODULE: ./src/report/words/causes.ts
var words_causes = __webpack_require__(63526);
// EXTERNAL MODULE: ./src/report/words/phrases.ts
var phrases = __webpack_require__(11002);
// EXTERNAL MODULE: ./src/report/words/doubts.ts
var doubts = __webpack_require__(90761);
;// CONCATENATED MODULE: ./src/report/words/settings.ts


const FOR_FORCED = {
    meta: 'Replace meta.statewise.reuse: false with max_age',
    job: 'Leave out reuse: false',
    shadow: 'Switch shadow off',
    audit: 'Lower audit',
    'all-tests': 'Set tests: changed',
    'full-refresh': 'Use full-refresh: changed',
};
/** The setting that would make this reason come up less often. An edit or a failure has none. */
function settingFor(reason) {
    switch (reason.code) {
        case 'new-data':
            return reason.detail ? undefined : 'Set freshness.build_after';
        case 'clock-moved':
            return reason.grain === 'day'
                ? undefined
                : `Set meta.statewise.clock: day in the config of ${reason.input?.name ?? 'the node'}`;
        case 'max-age':
            return reason.expiresAt ? 'Raise hours_to_expiration' : 'Raise meta.statewise.max_age';
        case 'forced':
            return FOR_FORCED[reason.by];
        case 'unknown':
            return 'doubt' in reason ? (0,phrases/* shorten */.ml)((0,phrases/* capitalized */.l2)((0,doubts/* wordDoubt */.H)(reason.doubt).fix), 300) : undefined;
        default:
            return undefined;
    }
}

;// CONCATENATED MODULE: ./src/job/run-record.ts
/** Turns one finished run into its estimate of the saving, and its record for the history. */















const MOST_CAUSES = 10;
const MOST_MODELS = 25;
/** Assumed for an idle run that nobody timed: a check, with its fetches from git. */
const IDLE_SECONDS = 2;
function finishedRun(job, ending, past) {
    const { id = (0,external_node_crypto_.randomUUID)(), plan, graph, beneath, spent, dbt, planning = { seconds: 0, bytes: 0 } } = ending;
    const nodeSeconds = spent?.wallSeconds ?? 0;
    const measured = dbt && nodeSeconds > 0
        ? (0,launch/* plainStartSeconds */.ks)(job.setup, Math.max(0, dbt.seconds - nodeSeconds) / dbt.commands)
        : undefined;
    const usualStartSeconds = (dbt?.hasParsedEdits ? (past.startSeconds ?? measured) : (measured ?? past.startSeconds)) ?? 0;
    // Plain dbt would have had to parse the same edits, or on a first run the whole project.
    const startSeconds = Math.max(usualStartSeconds, (0,launch/* plainStartSeconds */.ks)(job.setup, job.parseSeconds ?? 0));
    const plainSeconds = dbt ? startSeconds + nodeSeconds : 0;
    return {
        id,
        plan,
        beneath,
        spent,
        lastBytes: new Map([...graph.traces.values()].map((trace) => [trace.id, trace.bytes ?? 0])),
        overheadSeconds: planning.seconds + process.uptime() - plainSeconds,
        ownBytes: planning.bytes + job.bytesBilled,
        startSeconds,
        usualStartSeconds,
        threads: Math.max(1, Number((0,setup/* flagValue */.y6)(job.setup.extraArgs, '--threads') ?? job.profile.target.threads) || 1),
    };
}
const reusedIn = ({ decisions }) => decisions.filter(({ action }) => action === 'reuse');
function savingOf({ plan, threads, startSeconds, overheadSeconds }) {
    const reused = (0,digest/* totalSeconds */.S3)(reusedIn(plan)) / threads + ((0,model_plan/* hasWork */.OJ)(plan) ? 0 : startSeconds);
    // A faster start of dbt can outweigh Statewise's own time.
    const [avoided, own] = [reused + Math.max(0, -overheadSeconds), Math.max(0, overheadSeconds)];
    return {
        avoidedSeconds: (0,totals/* rounded */.Wf)(avoided),
        overheadSeconds: (0,totals/* rounded */.Wf)(own),
        netSeconds: (0,totals/* rounded */.Wf)(avoided - own),
    };
}
function recordOf(run, at) {
    const { id, plan, spent } = run;
    const totals = (0,records/* withoutFalsy */.a3)(totalsOf(run));
    if (!(0,model_plan/* hasWork */.OJ)(plan))
        return { id, at, totals };
    const hasRun = ({ id: node, status }) => status !== 'skipped' && spent?.nodes[node] !== undefined;
    const workOf = (name, nodes, reason) => ({
        name: (0,phrases/* shorten */.ml)((0,public_text/* forPublic */.Dz)(name), 200),
        builds: nodes.filter(project/* isCounted */.he).length,
        seconds: nodes.reduce((sum, node) => sum + (spent?.nodes[node.id]?.seconds ?? 0), 0),
        setting: reason && settingFor(reason),
    });
    const planned = plan.decisions.filter(({ action }) => action === 'build');
    const roots = (0,root_causes/* rootCausesOf */.MT)(planned, run.beneath ?? new Map(), Infinity);
    const causes = [...(0,graph/* groupBy */.$z)(roots, ({ reason, inputs }) => (0,words_causes/* wordCause */.C)(reason, inputs).title)].map(([title, alike]) => workOf(title, [...new Set(alike.flatMap(root_causes/* nodesOf */.Nh))].filter(hasRun), alike[0]?.reason));
    const models = planned
        .filter((node) => hasRun(node) && (0,project/* isCounted */.he)(node))
        .map((node) => workOf(node.name, [node], node.reasons[0]));
    return {
        id,
        at,
        totals,
        causes: (0,history_history/* largestFirst */.Fj)(causes.filter(({ builds, seconds }) => builds + seconds > 0)).slice(0, MOST_CAUSES),
        models: (0,history_history/* largestFirst */.Fj)(models).slice(0, MOST_MODELS),
    };
}
function totalsOf(run) {
    const { plan, spent, lastBytes, ownBytes } = run;
    const [built, reused] = [(0,model_plan/* counted */.hS)(plan, 'build'), reusedIn(plan)];
    return (0,totals/* sumOf */.XN)([
        ...Object.values(spent?.nodes ?? {}).map(({ seconds, bytes, slotSeconds }) => ({
            buildSeconds: seconds,
            bytes,
            slotSeconds,
        })),
        savingOf(run),
        {
            runs: 1,
            idleRuns: Number(!(0,model_plan/* hasWork */.OJ)(plan)),
            built: built.filter(({ status }) => status === 'success').length,
            reused: reused.filter(project/* isCounted */.he).length,
            failed: built.filter(digest/* hasFailed */.WN).length,
            testsRun: plan.decisions.filter((each) => (0,project/* isTest */.Nu)(each) && each.status && each.status !== 'skipped')
                .length,
            testsReused: reused.filter(project/* isTest */.Nu).length,
            netBytes: reused.reduce((sum, { id }) => sum + (lastBytes.get(id) ?? 0), -ownBytes),
            checked: plan.audit?.checked,
            wrong: plan.audit?.wrong,
        },
    ]);
}
/** The idle runs that a gap of `count` run numbers since `from` stands for. Each is taken to have reused all that this run selected. */
function inferredRuns(run, count, from, to) {
    const decisions = run.plan.decisions.map((each) => ({
        ...each,
        action: 'reuse',
        status: undefined,
    }));
    const idle = {
        ...run,
        plan: { environment: run.plan.environment, decisions, warnings: [] },
        spent: undefined,
        overheadSeconds: IDLE_SECONDS,
        ownBytes: 0,
    };
    const totals = { ...recordOf(idle, to).totals, inferredRuns: 1 };
    return Array.from({ length: count }, (_, index) => ({
        id: `${run.id}-${index}`,
        at: Math.round(from + ((to - from) * (index + 1)) / (count + 1)),
        totals,
    }));
}

;// CONCATENATED MODULE: ./src/job/history.ts











/** A larger gap in the run numbers has another cause, such as a workflow that was renamed. */
const MOST_INFERRED = 30_000;
/** For a command that may end a run. No trouble with the history fails it. */
async function withHistory(job, work) {
    const opened = (0,environment/* isPullRequestEnvironment */.IJ)(job.environment) ? undefined : documentOf(job);
    // It is read while the command works.
    const past = opened?.then((document) => document.load()).catch(() => history_history/* NO_HISTORY */.Vo) ?? history_history/* NO_HISTORY */.Vo;
    try {
        return await work(async (ending) => {
            if (ending.plan.decisions.length === 0)
                return ending.plan;
            const run = finishedRun(job, ending, await past);
            await opened
                ?.then((document) => store(document, job, run))
                .catch((error) => job.host.log.info(`This run is not in the history for "statewise report": ${(0,errors/* messageOf */.bD)(error)}`));
            return { ...ending.plan, saving: savingOf(run) };
        });
    }
    catch (error) {
        // A cancelled job has only seconds left, and a store that failed would only be waited for again.
        const isStoreDown = error instanceof errors/* StatewiseError */.gN && error.code === 'state-unavailable';
        if (!job.host.signal.aborted && !isStoreDown)
            await opened?.then((document) => markFailedRun(document, job)).catch(() => { });
        throw error;
    }
    finally {
        // The store is closed next.
        await past;
    }
}
/** The history, with the idle runs that wait on this machine. */
async function loadHistory(job) {
    const document = await documentOf(job);
    const history = await document.load();
    return { ...history, runs: [...history.runs, ...new IdleNotes(document.location).read()] };
}
async function documentOf(job) {
    return historyDocument((await job.state()).store, job.environment);
}
/** Where idle runs are inferred from the gaps in a workflow's run numbers: this job's key and number. */
function numberedRun({ stateLocation, host, setup }) {
    if (!host.workflow || !(0,stores/* writesByPush */.yy)(stateLocation))
        return undefined;
    return { key: (0,hash/* hexOf */.ZD)(host.workflow.job, (0,external_node_path_.basename)(setup.projectDir)), runNumber: host.workflow.runNumber };
}
function withRunNumber(history, job, at) {
    const run = numberedRun(job);
    // A re-run has the number of an old run.
    if (!run || run.runNumber <= (history.jobs[run.key]?.runNumber ?? 0))
        return history;
    return { ...history, jobs: { ...history.jobs, [run.key]: { runNumber: run.runNumber, at } } };
}
/** Otherwise the next run would take this one for idle, and credit it with a saving. */
async function markFailedRun(document, job) {
    if (numberedRun(job))
        await document.update((history) => withRunNumber(history, job, Date.now()));
}
async function store(document, job, run) {
    const [now, numbered] = [Date.now(), numberedRun(job)];
    const [record, notes] = [recordOf(run, now), new IdleNotes(document.location)];
    if ((0,stores/* writesByPush */.yy)(job.stateLocation) && !(0,model_plan/* hasWork */.OJ)(run.plan))
        return numbered ? undefined : notes.add(record);
    const noted = notes.read();
    let addsNotes = false;
    await document.update((history) => {
        addsNotes ||= noted.length > 0 && !history.runs.some(({ id }) => id === run.id);
        const last = numbered && history.jobs[numbered.key];
        const gap = last ? numbered.runNumber - last.runNumber - 1 : 0;
        const inferred = last && gap > 0 && gap <= MOST_INFERRED ? inferredRuns(run, gap, last.at, now) : [];
        const startSeconds = (0,totals/* rounded */.Wf)(run.usualStartSeconds) || undefined;
        return (0,history_history/* withRun */.Yq)({ ...withRunNumber(history, job, now), startSeconds }, record, [...noted, ...inferred]);
    });
    if (addsNotes)
        notes.remove(noted);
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
/* harmony import */ var _state_open_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(47297);
/* harmony import */ var _state_stores_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2481);
/* harmony import */ var _warehouse_index_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(42324);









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
    /** Set for a job that runs the build itself. */
    gate;
    /** Whether reading the warehouse has taken a start of dbt. */
    hasReadThroughDbt = false;
    /** How long the first dbt that compiled took to start and parse. */
    parseSeconds;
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
        this.stateLocation = (0,_state_stores_index_js__WEBPACK_IMPORTED_MODULE_7__/* .absoluteLocation */ .ZD)(options.state ?? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(this.setup.projectDir, '.statewise'));
    }
    /** Whether one process at a time can write the database. */
    get hasSingleWriter() {
        return this.adapter.singleWriter?.(this.profile.target) ?? false;
    }
    /** What the reader's own queries have been billed for. */
    get bytesBilled() {
        return this.openedWarehouse?.billed?.bytes ?? 0;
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
            onParsed: (seconds) => (this.parseSeconds ??= seconds),
        };
    }
    async state() {
        const checkout = { projectDir: this.setup.projectDir, github: this.host.github };
        return (this.sharedState ?? (this.openedState ??= (0,_state_open_js__WEBPACK_IMPORTED_MODULE_6__/* .openState */ .G)(this.stateLocation, this.environment, checkout)));
    }
    warehouse() {
        return (this.openedWarehouse ??= (0,_warehouse_index_js__WEBPACK_IMPORTED_MODULE_8__/* .openWarehouse */ .cH)(this.adapter, this.readerContext(), this.dbtConnection(this.host.signal), this.options.throughDbt));
    }
    /** `signal` stops what it is doing. */
    writer(signal) {
        return (0,_warehouse_index_js__WEBPACK_IMPORTED_MODULE_8__/* .openWriter */ .Kn)(this.dbtConnection(signal), this.readerContext(), this.adapter);
    }
    readerContext() {
        this.requireCredentials();
        const { setup, profile, options } = this;
        return {
            target: profile.target,
            unrendered: !profile.rendered,
            profileFile: profile.file,
            workDir: setup.workDir,
            timeoutMs: options.readTimeoutMs,
            idToken: this.host.idToken,
        };
    }
    dbtConnection(stop) {
        const { setup } = this;
        return {
            // A Python that only lies beside dbt's binary may have another version of DuckDB.
            python: (0,_dbt_config_installation_js__WEBPACK_IMPORTED_MODULE_3__/* .isScript */ .Kh)(setup) ? (0,_dbt_config_installation_js__WEBPACK_IMPORTED_MODULE_3__/* .findPython */ .Kq)(setup) : undefined,
            askBuild: async (request) => (this.gate?.held?.hasBegun ? this.gate.held.read(request) : undefined),
            runJinja: (jinja, request, onLine, signal) => {
                this.hasReadThroughDbt = true;
                return (0,_dbt_cli_operation_js__WEBPACK_IMPORTED_MODULE_1__/* .runJinja */ .cI)(setup, jinja, request, onLine, AbortSignal.any([signal, stop]));
            },
            modificationTimes: (tables) => (0,_dbt_cli_operation_js__WEBPACK_IMPORTED_MODULE_1__/* .modificationTimes */ .VS)(setup, tables),
        };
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
    select: {
        value: 'nodes',
        short: 's',
        list: true,
        description: "The nodes to consider, in dbt's selection syntax",
    },
    exclude: { value: 'nodes', list: true, description: 'Nodes to leave out of the selection' },
    selector: { value: 'name', description: 'A selector from selectors.yml' },
    'full-refresh': {
        value: 'changed',
        short: 'f',
        description: 'Reuse nothing and pass --full-refresh to dbt. "changed" refreshes only incremental models whose logic changed',
    },
    reuse: { description: 'When false, build the whole selection, and still record it' },
    shadow: { description: 'Build everything, and report what would have been reused' },
    audit: {
        value: 'share',
        description: 'Also build this share of what would be reused, such as 5%, and compare. Default: 0%',
    },
    tests: {
        value: 'changed|all',
        description: '"all" runs every selected test on every run. Default: changed',
    },
    prune: {
        value: 'columns|off',
        description: '"off" counts an edit of a model as a change to all its columns. Default: columns',
    },
    cutoff: {
        value: 'auto|always|off',
        description: 'Reuse a model if a rebuilt or reloaded input has the same rows as before. auto (the default) does so where it pays',
    },
    state: { value: 'where', description: 'git, git-branch, a folder, or s3://bucket/prefix' },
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
    contracts: {
        value: 'warn|error',
        description: 'What a breaking change to a contract does, compared with base-ref. Default: warn',
    },
    'allow-older-commit': { description: 'Build although a newer commit has built this environment' },
    'dry-run': { description: 'Build nothing, and leave the state as it is' },
    dbt: { value: 'command', description: 'The dbt executable, or a command such as "uv run dbt"' },
    reader: {
        value: 'auto|dbt',
        description: '"dbt" reads the warehouse through dbt, even where a native reader exists',
    },
    'external-tables': {
        value: 'check|sync|off',
        description: 'What to do about stale Snowflake external tables. check (the default) warns, sync stages them before the build, off does neither',
    },
    memo: { description: 'When false, compile the whole selection on every run' },
    verbose: { description: 'List every node with its reasons, and every warning' },
    price: { value: 'amount', description: 'For report: what the warehouse costs, such as $3/h or $6.25/TiB' },
    'read-timeout': { value: 'duration', description: 'The limit for one warehouse query. Default: 60s' },
    'wait-timeout': { value: 'duration', description: 'How long to wait for other jobs. Default: 1h' },
    'claim-ttl': {
        value: 'duration',
        description: 'How long a job that died keeps others from building its nodes. Default: 30s in a folder, 1m on S3, 11m in git',
    },
};


/***/ }),

/***/ 45089:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ac: () => (/* binding */ parseOptions),
/* harmony export */   JF: () => (/* binding */ onlyCompares),
/* harmony export */   tE: () => (/* binding */ booleanInput)
/* harmony export */ });
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62450);
/* harmony import */ var _common_duration_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95541);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71922);
/* harmony import */ var _dbt_cli_flags_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39736);
/* harmony import */ var _dbt_config_setup_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2912);





function invalid(name, value, expected) {
    return new _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .StatewiseError */ .gN('bad-input', `"${value}" is not a valid value for ${name}.`, `Give it ${expected}.`);
}
function booleanInput(name, value, expected = 'true or false') {
    if (value === undefined)
        return undefined;
    const parsed = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .parseBoolean */ .yG)(value);
    if (parsed === undefined)
        throw invalid(name, value, expected);
    return parsed;
}
/** A timer cannot be set for longer. */
const LONGEST_MS = 2 ** 31 - 1 - 3_600_000;
function durationInput(raw, name, leastMs) {
    const value = raw[name];
    if (value === undefined)
        return undefined;
    const parsed = (0,_common_duration_js__WEBPACK_IMPORTED_MODULE_1__/* .parseDuration */ .E9)(value);
    if (parsed === undefined || parsed < leastMs)
        throw invalid(name, value, 'a duration with a unit, such as 90s or 30m');
    return Math.min(parsed, LONGEST_MS);
}
function shareInput(name, value) {
    // A bare 0.5 could mean half, or half a per cent.
    const percent = /^(\d+(?:[.,]\d+)?)\s*%$|^0$/.exec(value?.trim() ?? '0');
    const share = Number(percent?.[1]?.replace(',', '.') ?? 0) / 100;
    if (!percent || share > 1)
        throw invalid(name, value ?? '', 'a percentage from 0% to 100%, such as 5%');
    return share;
}
/** A comma before three digits could also group thousands, so it is refused. */
const PRICE = /^([\p{Sc}\p{L}]{0,4})\s*(\d+(?:\.\d+|,\d\d?)?)\s*([\p{Sc}\p{L}]{0,7}?)\s*(?:\/|\bper\b)\s*(h|hr|hour|tib)$/iu;
function priceInput(value) {
    if (value === undefined)
        return undefined;
    const [, before, amount, after, unit = ''] = PRICE.exec(value.trim()) ?? [];
    if (!amount || (before && after))
        throw invalid('price', value, 'an amount for an hour or a TiB, such as 3/h or 6.25/TiB. In a shell, a price with $ needs single quotes');
    return {
        amount: Number(amount.replace(',', '.')),
        currency: before || after || '',
        per: /^h/i.test(unit) ? 'hour' : 'TiB',
    };
}
/** The first choice is the default. */
function choiceInput(raw, name, choices) {
    const value = raw[name]?.trim().toLowerCase() ?? choices[0];
    // YAML 1.1 reads a bare `off` as false.
    const choice = choices.find((each) => each === (value === 'false' ? 'off' : value));
    if (choice)
        return choice;
    throw invalid(name, raw[name] ?? '', `${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}`);
}
function parseOptions(raw, extraArgs = []) {
    (0,_dbt_cli_flags_js__WEBPACK_IMPORTED_MODULE_3__/* .checkBuildArgs */ .c3)(extraArgs);
    const lines = (value) => value
        ?.split('\n')
        .map((line) => line.trim())
        .filter(Boolean) ?? [];
    const refresh = raw['full-refresh'] ?? (0,_dbt_config_setup_js__WEBPACK_IMPORTED_MODULE_4__/* .dbtVariable */ .lE)(process.env, 'FULL_REFRESH');
    const compares = raw['base-ref'] !== undefined || raw['base-manifest'] !== undefined;
    const deferTo = raw['defer-to'];
    if (deferTo && !compares)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .StatewiseError */ .gN('bad-input', 'defer-to builds a change, and there is no base to compare with.', 'Set base-ref as well.');
    return {
        dbt: raw.dbt,
        projectDir: raw['project-dir'],
        profilesDir: raw['profiles-dir'],
        target: raw.target,
        vars: raw.vars,
        extraArgs: [...extraArgs],
        selection: { select: lines(raw.select), exclude: lines(raw.exclude), selector: raw.selector },
        fullRefresh: refresh?.toLowerCase() === 'changed'
            ? 'changed'
            : (booleanInput('full-refresh', refresh, 'true, false or changed') ?? false),
        reuse: booleanInput('reuse', raw.reuse) ?? true,
        shadow: booleanInput('shadow', raw.shadow) ?? false,
        audit: shareInput('audit', raw.audit),
        tests: choiceInput(raw, 'tests', ['changed', 'all']),
        prune: choiceInput(raw, 'prune', ['columns', 'off']),
        cutoff: choiceInput(raw, 'cutoff', ['auto', 'always', 'off']),
        state: raw.state,
        environment: raw.environment,
        baseRef: raw['base-ref'],
        manifest: raw.manifest,
        baseManifest: raw['base-manifest'],
        deferTo,
        contracts: choiceInput(raw, 'contracts', ['warn', 'error']),
        allowOlderCommit: booleanInput('allow-older-commit', raw['allow-older-commit']) ?? false,
        dryRun: (compares && !deferTo) || (booleanInput('dry-run', raw['dry-run']) ?? false),
        memo: booleanInput('memo', raw.memo) ?? true,
        verbose: booleanInput('verbose', raw.verbose) ?? false,
        throughDbt: choiceInput(raw, 'reader', ['auto', 'dbt']) === 'dbt',
        externalTables: choiceInput(raw, 'external-tables', ['check', 'sync', 'off']),
        price: priceInput(raw.price),
        readTimeoutMs: durationInput(raw, 'read-timeout', 1) ?? 60_000,
        waitTimeoutMs: durationInput(raw, 'wait-timeout', 0) ?? 3_600_000,
        claimTtlMs: durationInput(raw, 'claim-ttl', 1000),
    };
}
/** Whether the command reports on a change, and does not build it. */
function onlyCompares({ baseRef, baseManifest, deferTo }) {
    return (baseRef ?? baseManifest) !== undefined && deferTo === undefined;
}


/***/ }),

/***/ 55778:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jx: () => (/* binding */ readGivenManifest),
/* harmony export */   Sj: () => (/* binding */ projectSourceOf),
/* harmony export */   t7: () => (/* binding */ withoutCache)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96941);
/* harmony import */ var _dbt_artifacts_manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36841);
/* harmony import */ var _dbt_cli_compile_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46462);
/* harmony import */ var _dbt_compile_cache_answers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3096);
/* harmony import */ var _dbt_plugin_held_dbt_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31706);
/* harmony import */ var _dbt_project_project_reader_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73159);
/* harmony import */ var _compile_cache_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96088);








function projectSourceOf(job, unsaved) {
    return job.options.manifest ? fromManifest(job, job.options.manifest) : new FromCompileCache(job, unsaved);
}
/** For a plan whose project did not come from the compile cache, which therefore cannot stand in for it. */
function withoutCache(source) {
    return { load: (traces) => source.load(traces), save: () => Promise.resolve() };
}
async function readGivenManifest(job, path, seedsFrom) {
    const reader = new _dbt_project_project_reader_js__WEBPACK_IMPORTED_MODULE_5__/* .ProjectReader */ .J((0,_dbt_artifacts_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .readManifest */ .WI)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(path)), job.setup, job.profile, { seedsFrom });
    return {
        reader,
        project: reader.read({ scope: await (0,_dbt_cli_compile_js__WEBPACK_IMPORTED_MODULE_3__/* .listSelection */ .N2)(job.compileContext(), job.options.selection) }),
    };
}
function fromManifest(job, path) {
    return {
        async load() {
            await (0,_dbt_cli_compile_js__WEBPACK_IMPORTED_MODULE_3__/* .checkWarnings */ .sq)(job.compileContext(), job.options.selection);
            return { project: (await readGivenManifest(job, path)).project, compiled: false };
        },
        save: () => Promise.resolve(),
    };
}
/** Starts dbt only if something could have changed what it compiles. */
class FromCompileCache {
    job;
    unsaved;
    stored;
    /** The latest answers to the templates' questions. */
    answers = new Map();
    /** `unsaved` is not stored at once: the build may still improve it, and one write then does for both. */
    constructor(job, unsaved) {
        this.job = job;
        this.unsaved = unsaved;
    }
    async prefetch() {
        return this.unsaved ?? (this.stored ??= (0,_compile_cache_js__WEBPACK_IMPORTED_MODULE_6__/* .loadCompileCache */ .mA)(this.job));
    }
    async load(traces, whileCompiling) {
        const { job } = this;
        const checked = await (0,_compile_cache_js__WEBPACK_IMPORTED_MODULE_6__/* .checkCompileCache */ .I)(job, await this.prefetch(), traces);
        const { cache, files } = checked;
        this.answers = checked.answers;
        if (job.gate && cache?.lacksPlugin)
            job.gate.lacksPlugin = true;
        if (cache && !checked.why)
            return { project: cache.project, compiled: false };
        if (cache)
            whileCompiling?.(cache.project);
        if ((0,_common_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .hashOf */ .qQ)(cache?.inputs) !== (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .hashOf */ .qQ)(files.inputs))
            await (0,_dbt_cli_compile_js__WEBPACK_IMPORTED_MODULE_3__/* .checkWarnings */ .sq)(job.compileContext(), job.options.selection);
        const hold = (0,_compile_cache_js__WEBPACK_IMPORTED_MODULE_6__/* .keepsCompileCache */ .uc)(job) ? job.gate?.forPlan.bind(job.gate) : undefined;
        return { project: await this.compile(checked, hold), compiled: true };
    }
    async renderAgain(ids) {
        const { job, answers } = this;
        const held = job.gate?.afterBuild;
        const cache = held || ids.length > 0 ? await this.prefetch() : undefined;
        // It costs no start of dbt now to see whether the answers that were new to the plan hold.
        const unconfirmed = Object.entries((held && cache?.nodes) ?? {}).flatMap(([id, { questions }]) => questions?.some((each) => !each.answer && answers.has((0,_dbt_compile_cache_answers_js__WEBPACK_IMPORTED_MODULE_7__/* .keyOfQuestion */ .HH)(each))) ? id : []);
        const drifted = [...ids, ...unconfirmed];
        if (!cache || drifted.length === 0)
            return undefined;
        const files = await job.projectInputs();
        if ((0,_common_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .hashOf */ .qQ)(cache.inputs) !== (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .hashOf */ .qQ)(files.inputs))
            return undefined;
        // The step that records is not the one that planned, and has no answers yet.
        if (answers.size === 0)
            this.answers = await this.ask(drifted.flatMap((id) => cache.nodes[id] ?? []));
        const why = 'the build may have changed their SQL';
        return this.compile({ files, cache, drifted, isUnedited: true, why }, () => Promise.resolve(held));
    }
    async compile(checked, hold) {
        const { job } = this;
        const { cache } = await (0,_compile_cache_js__WEBPACK_IMPORTED_MODULE_6__/* .compileProject */ .nO)(job, checked, { ...job.compileContext(), hold });
        const rendered = Object.entries(cache.nodes).flatMap(([id, node]) => node === checked.cache?.nodes[id] ? [] : node);
        const after = await this.ask(rendered);
        (0,_dbt_compile_cache_answers_js__WEBPACK_IMPORTED_MODULE_7__/* .noteAnswers */ .ag)(rendered, this.answers, after);
        this.answers = new Map([...this.answers, ...after]);
        this.unsaved = { ...cache, lacksPlugin: (0,_dbt_plugin_held_dbt_js__WEBPACK_IMPORTED_MODULE_4__/* .loadsPlugin */ .l)(job.setup) === false };
        return cache.project;
    }
    ask(nodes) {
        return (0,_compile_cache_js__WEBPACK_IMPORTED_MODULE_6__/* .ask */ .kA)(this.job, (0,_compile_cache_js__WEBPACK_IMPORTED_MODULE_6__/* .keepsCompileCache */ .uc)(this.job) ? nodes.flatMap(({ questions }) => questions ?? []) : []);
    }
    async save() {
        if (this.unsaved)
            await (0,_compile_cache_js__WEBPACK_IMPORTED_MODULE_6__/* .saveCompileCache */ .xW)(this.job, this.unsaved);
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
// EXTERNAL MODULE: ./src/dbt/cli/flags.ts
var flags = __webpack_require__(39736);
// EXTERNAL MODULE: ./src/dbt/cli/operation.ts
var operation = __webpack_require__(80498);
// EXTERNAL MODULE: ./src/dbt/config/profile.ts
var config_profile = __webpack_require__(76592);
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
/** With `syncs`, Statewise stages tables itself, so it warns that the macro skips a table only if `sync` skips it too. */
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
        const stillStale = await this.refresh(stale.filter(({ decision }) => decision.action === 'refresh'));
        for (const { id, decision } of stillStale) {
            const reason = { ...decision.reason, afterRefresh: true };
            this.synced.done.set(id, { ...decision, action: 'recreate', reason, status: 'done' });
        }
        const recreated = await this.recreate([
            ...stale.filter(({ decision }) => decision.action === 'recreate'),
            ...stillStale,
        ]);
        // With `refresh_on_create: false`, and for Delta, a new table is empty.
        const [stuck] = await this.refresh(recreated.filter((table) => isStale(table) || table.staging.isDelta));
        if (stuck) {
            throw failed([stuck], `even after it was recreated and refreshed, its files differ from the stage's (${(0,external_tables/* wordFileChanges */.k7)(changesOf(stuck))}).`, "See why Snowflake skips them in EXTERNAL_TABLE_FILE_REGISTRATION_HISTORY, and check the source's `location` and `pattern`.");
        }
        return this.synced;
    }
    /** Returns the tables whose difference from the stage the refresh did not remove. */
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
        for (const table of existing) {
            const why = await this.reader.whyNotRecreate(table.relation);
            if (why)
                throw failed([table], `that takes recreation, and ${why}.`, 'Recreate it yourself with "dbt run-operation stage_external_sources", and apply its policies again before its grants.');
        }
        const restorers = await Promise.all(existing.map(({ relation }) => this.reader.keepGrants(relation)));
        const error = await (0,log/* step */.P)(this.context.log, `Recreating ${namesOf(tables)}`, () => this.context.recreate(tables.map(({ name }) => name), this.signal));
        // Grants are restored after an error too, since the macro may have replaced some tables before it failed.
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
    /** A run stages at most once, since new files may keep arriving and it would never get to build. */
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

// EXTERNAL MODULE: ./src/model/environment.ts
var environment = __webpack_require__(48584);
// EXTERNAL MODULE: ./src/model/plan.ts
var model_plan = __webpack_require__(67978);
// EXTERNAL MODULE: ./src/state/created.ts
var created = __webpack_require__(97401);
// EXTERNAL MODULE: ./src/job/project-source.ts
var project_source = __webpack_require__(55778);
;// CONCATENATED MODULE: ./src/job/run-context.ts











/** Gives the run loop the job's real parts. */
async function runContextOf(job, { source = (0,project_source/* projectSourceOf */.Sj)(job), ...parts } = {}) {
    const { store, state, columnLists, claimTtlMs } = await job.state();
    return {
        ...warehouseContextOf(job, store),
        state,
        columnLists,
        source,
        ...parts,
        claimTtlMs: job.options.claimTtlMs ?? claimTtlMs,
        beforeWork: (0,environment/* isPullRequestEnvironment */.IJ)(job.environment) || job.options.deferTo !== undefined
            ? (planned) => noteCreated(store, job, planned)
            : undefined,
    };
}
/** For `clean-up`. A relation that is there already is left out, unless another deferred job has created it in a shared schema. */
async function noteCreated(store, { environment, options, profile }, { plan, graph, facts }) {
    const ids = (0,model_plan/* idsToBuild */.IP)(plan);
    const isAbsent = ({ key }) => !facts.entries.has(key) && !facts.unreadable.has(key);
    const place = {
        isInOwnPlace: options.deferTo !== undefined || undefined,
        targetDatabase: (0,config_profile/* databaseOf */.zJ)(profile),
    };
    const built = graph.order.filter(({ id }) => ids.has(id));
    const takesOver = place.isInOwnPlace &&
        built.some(({ key, relation }) => relation && !isAbsent(relation) && !graph.traces.has(key));
    const ofOthers = takesOver ? await (0,created/* createdByDeferredJobs */.N)(store) : undefined;
    const relations = built
        .flatMap(({ key, relation, alsoCreates }) => [
        ...(relation ? [{ ...relation, ...place, traceKey: key === relation.key ? undefined : key }] : []),
        ...(alsoCreates ? [{ ...alsoCreates, ...place }] : []),
    ])
        .filter((relation) => isAbsent(relation) || ofOthers?.has(relation.key));
    await (0,created/* createdDocument */.E)(store, environment).update((noted) => {
        const known = new Set(noted.map(({ key }) => key));
        const added = relations.filter(({ key }) => !known.has(key));
        return added.length > 0 ? [...noted, ...added] : noted;
    });
}
/** Without a store, external tables are not compared. */
function warehouseContextOf(job, store) {
    const { options, host, environment, adapter, profile, setup, gate } = job;
    return {
        environment,
        options: {
            ...options,
            warningsFail: (0,flags/* failsOnWarning */.fh)(setup, 'LogTestResult'),
            hasWindow: (0,flags/* hasEventTimeWindow */.AB)(setup),
        },
        host,
        clock: clock/* SYSTEM_CLOCK */.V,
        warehouse: () => job.warehouse(),
        databaseKey: job.hasSingleWriter ? (0,keys/* databaseFileKey */.ZI)(adapter.type) : undefined,
        absentDatabase: () => profile.rendered ? adapter.absentDatabase?.(profile.target, setup.workDir) : undefined,
        gate: gate && {
            run: gate.run,
            open: async () => void (await gate.forBuild()),
            // A reader that starts a dbt of its own would cost as much as a wave did, and might not get the database's lock.
            staysOpen: () => !gate.lacksPlugin && !job.warehouse().startsDbt,
        },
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

/***/ 48584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IJ: () => (/* binding */ isPullRequestEnvironment),
/* harmony export */   Zq: () => (/* binding */ isProductionName),
/* harmony export */   s7: () => (/* binding */ isNamedAfter)
/* harmony export */ });
/** The Action names them `pr-7`, or `ci-pr-7` where the workflow gives a name. */
function isPullRequestEnvironment(environment) {
    return /(^|[^a-z\d])pr-\d+$/.test(environment);
}
/** Whether a schema or a database is named after that pull request, as `pr_7` and `dbt_ci_7` are, and `prod_7` is not. */
function isNamedAfter(environment, name) {
    const number = /\d+$/.exec(environment)?.[0];
    return new RegExp(`(?<![a-z])(pr|ci|pull([_-]?request)?)[_-]?${number}(?!\\d)`, 'i').test(name);
}
/** The names that targets and environments of production usually have. */
function isProductionName(name) {
    return /^(prod|production|prd)$/i.test(name);
}


/***/ }),

/***/ 64198:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fj: () => (/* binding */ largestFirst),
/* harmony export */   RB: () => (/* binding */ totalsByDay),
/* harmony export */   Vo: () => (/* binding */ NO_HISTORY),
/* harmony export */   Yq: () => (/* binding */ withRun),
/* harmony export */   kb: () => (/* binding */ dayOf)
/* harmony export */ });
/* harmony import */ var _common_duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95541);
/* harmony import */ var _common_graph_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49809);
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68135);
/* harmony import */ var _totals_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44515);
/** The past runs of one environment, within a bound on their age and size. */




const KEPT_DAYS = 90;
/** Leaves room for the sums of the days, within 1 MB. */
const MOST_BYTES_OF_RUNS = 900_000;
const NO_HISTORY = { runs: [], days: {}, earlier: {}, jobs: {} };
function dayOf(time) {
    return new Date(time).toISOString().slice(0, 10);
}
/** Adds `before` and `run`. If the run is stored already it is replaced, and `before` was stored with it. */
function withRun(history, run, before = []) {
    const isKnown = history.runs.some(({ id }) => id === run.id);
    const all = isKnown
        ? history.runs.map((each) => (each.id === run.id ? run : each))
        : [...history.runs, ...before, run];
    const firstDay = dayOf(run.at - (KEPT_DAYS - 1) * _common_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY_MS */ .sO);
    const [runs, summed] = [[], []];
    let bytes = 0;
    for (const each of all.toReversed()) {
        const mayStay = (each === run || !each.totals.idleRuns) && dayOf(each.at) >= firstDay;
        if (mayStay)
            bytes += Buffer.byteLength(JSON.stringify(each)) + 1;
        (mayStay && bytes <= MOST_BYTES_OF_RUNS ? runs : summed).push(each);
    }
    const days = [...totalsByDay({ days: history.days, runs: summed })];
    const old = days.flatMap(([day, totals]) => (day < firstDay ? totals : []));
    return {
        ...history,
        since: history.since ?? dayOf((all[0] ?? run).at),
        runs: runs.reverse(),
        days: Object.fromEntries(days.flatMap(([day, totals]) => (day < firstDay ? [] : [[day, (0,_common_records_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutFalsy */ .a3)(totals)]]))),
        earlier: (0,_common_records_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutFalsy */ .a3)((0,_totals_js__WEBPACK_IMPORTED_MODULE_2__/* .sumOf */ .XN)([history.earlier, ...old])),
        jobs: Object.fromEntries(Object.entries(history.jobs).filter(([, { at }]) => dayOf(at) >= firstDay)),
    };
}
/** The oldest day comes first. */
function totalsByDay({ days, runs }) {
    const parts = [...Object.entries(days), ...runs.map(({ at, totals }) => [dayOf(at), totals])];
    const byDay = [...(0,_common_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(parts, ([day]) => day)].sort(([a], [b]) => (a < b ? -1 : 1));
    return new Map(byDay.map(([day, alike]) => [day, (0,_totals_js__WEBPACK_IMPORTED_MODULE_2__/* .sumOf */ .XN)(alike.map(([, totals]) => totals))]));
}
/** Adds up those of one name. Each gets the setting that most of its builds called for. */
function largestFirst(work) {
    const added = (alike, part) => alike.reduce((sum, each) => sum + each[part], 0);
    return [...(0,_common_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(work, ({ name }) => name)]
        .map(([name, alike]) => {
        const [commonest] = [...(0,_common_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(alike, ({ setting = '' }) => setting).values()].sort((a, b) => added(b, 'builds') - added(a, 'builds'));
        return {
            name,
            builds: added(alike, 'builds'),
            seconds: (0,_totals_js__WEBPACK_IMPORTED_MODULE_2__/* .rounded */ .Wf)(added(alike, 'seconds')),
            setting: commonest?.[0]?.setting,
        };
    })
        .sort((a, b) => b.seconds - a.seconds || b.builds - a.builds);
}


/***/ }),

/***/ 67978:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IP: () => (/* binding */ idsToBuild),
/* harmony export */   OJ: () => (/* binding */ hasWork),
/* harmony export */   hS: () => (/* binding */ counted),
/* harmony export */   rK: () => (/* binding */ isTrial),
/* harmony export */   z4: () => (/* binding */ idsToRefresh)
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
function idsToRefresh({ decisions }) {
    return new Set(decisions.flatMap(({ id, fullRefresh }) => (fullRefresh ? [id] : [])));
}
function isTrial({ action, grounds }) {
    return action === 'build' && grounds?.isTrial === true;
}


/***/ }),

/***/ 32478:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ normalizeTemplate)
});

// EXTERNAL MODULE: ./src/common/text.ts
var common_text = __webpack_require__(62450);
// EXTERNAL MODULE: ./src/parse/sql/dialects.ts
var dialects = __webpack_require__(7037);
// EXTERNAL MODULE: ./src/parse/sql/normal-form.ts
var normal_form = __webpack_require__(26092);
// EXTERNAL MODULE: ./src/parse/sql/scanner.ts + 1 modules
var scanner = __webpack_require__(58640);
// EXTERNAL MODULE: ./src/parse/jinja/parser.ts
var parser = __webpack_require__(1357);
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
    const close = tokens.findIndex((token) => {
        if (token === '(')
            depth++;
        return token === ')' && --depth === 0;
    });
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

;// CONCATENATED MODULE: ./src/parse/jinja/normal-form.ts






/** Stands in for each tag. The scanner takes it for a letter, so it joins the word that it touches. */
const SLOT = '\uE000';
const SLOTS = /\uE000/g;
const ONLY_GIVES_A_VALUE = (0,common_text/* wordSet */.dD)('ref source var env_var config');
const PRINTS_ITS_BODY = (0,common_text/* wordSet */.dD)('if elif else endif for endfor do');
/**
 * A form that ignores comments, layout, Jinja's quote style and top-level `config(...)` calls. With `isQuery`,
 * it also ignores what `canonicalSql` does, unless a block captures its text and may use it in another way.
 */
function normalizeTemplate(text, dialect, isQuery = false) {
    if (text.includes(SLOT))
        return (0,common_text/* cleanText */.X5)(text);
    const pieces = templatePieces((0,parser/* parseTemplate */.Q)(text));
    const sql = pieces.map((piece) => (typeof piece === 'string' ? piece : SLOT)).join('');
    const tags = pieces.filter((piece) => typeof piece !== 'string').reverse();
    const rules = (0,dialects/* rulesOf */.f)(dialect);
    const tokens = (0,scanner/* scan */.S)(sql, rules);
    if (!tokens || tokens.some((token) => hidesLiteral(token, sql)))
        return fill(sql, tags).trim();
    const output = [];
    let end = 0;
    const isPrinted = ({ isStatement, tokens: [keyword = '', ...rest] }) => !isStatement || PRINTS_ITS_BODY.has(keyword) || (keyword === 'set' && rest.includes('='));
    // A tag may print the start of a path such as `payload:item`, so only keywords may lose their case.
    const asFragment = { ...rules, foldsUnquotedNames: false };
    const spelled = isQuery && tags.every(isPrinted) ? (0,normal_form/* canonicalTokens */.F3)(sql, tokens, asFragment) : tokens;
    for (const [at, token] of tokens.entries()) {
        keepFromComments(sql.slice(end, token.start), tags, output);
        const filled = fillToken(spelled[at] ?? token, tags);
        if (filled)
            output.push((token.afterBreak ? '\n' : '') + filled);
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
    if (!text.includes(SLOT) && !text.includes('{'))
        return text;
    if (kind !== 'word' && kind !== 'number')
        return fill(text, tags);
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

/***/ 3321:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ changesOf)
/* harmony export */ });
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62450);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98868);
/* harmony import */ var _statements_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73404);
/* harmony import */ var _writes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62490);
/** All that SQL changes in a warehouse. `writes.ts` has the part of it that concerns tables and views. */




const OF_THE_SESSION = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`set reset unset start commit end rollback abort savepoint release lock show
  describe desc install force load attach detach pragma get list ls discard cache uncache assert declare
  summarize pivot unpivot table values`);
const UPKEEP = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('analyze analyse vacuum optimize reindex cluster checkpoint notify');
const MOVES_FILES = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('unload export put remove rm');
const PRIVILEGES = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('grant revoke deny comment');
const IN_A_SCHEMA = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`function macro procedure aggregate sequence type domain index trigger policy rule
  stage stream task pipe format tag volume`);
const OUTSIDE_SCHEMAS = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('database catalog warehouse account integration role user extension project');
const SETS_SEARCH_PATH = /^(?:set\s+(?:\w+\s+)?(?:search_path|schema)\b|select\s+set_config\s*\(\s*'search_path')/i;
const TEMPORARY = /^create\s+(?:or\s+replace\s+)?(?:local\s+|global\s+)?(?:temp|temporary|volatile)\b/i;
/** A `create` or a `drop` names its kind of object within this many words. */
const MOST_MODIFIERS = 6;
function changesOf(sql, dialect) {
    const statements = (0,_statements_js__WEBPACK_IMPORTED_MODULE_2__/* .splitStatements */ .Xd)(sql, dialect);
    if (!statements)
        return [{ is: 'unknown', verb: '' }];
    return statements.flatMap(({ verb, text }) => {
        if (SETS_SEARCH_PATH.test(text))
            return [{ is: 'default-schema', parts: 2 }];
        if (verb === 'use')
            return /^use\s+(?:warehouse|role|secondary)\b/i.test(text) ? [] : [{ is: 'default-schema', parts: 3 }];
        if (OF_THE_SESSION.has(verb) && !/^load\s+data\b/i.test(text))
            return [];
        if (UPKEEP.has(verb))
            return [{ is: 'upkeep' }];
        const code = (0,_statements_js__WEBPACK_IMPORTED_MODULE_2__/* .scanCode */ .FC)(text, dialect);
        if (MOVES_FILES.has(verb))
            return [fileOf(code)];
        if (PRIVILEGES.has(verb))
            return [subjectOfPrivilege(code)];
        const isDefinition = verb === 'create' || verb === 'drop' || verb === 'alter';
        const isTemporary = TEMPORARY.test(text);
        const changes = (isDefinition && definitionChanges(code, isTemporary)) || tableChanges(code, text, dialect);
        return [...changes, ...sequencesAdvanced(code, dialect), ...(isDefinition ? tablesTied(code) : [])];
    });
}
function sequencesAdvanced(code, dialect) {
    return code.tokens.flatMap((_, at) => {
        const verb = code.key(at);
        if (!/^(?:nextval|setval|getnextval)$/.test(verb))
            return [];
        const isCall = code.key(at + 1) === '(';
        // In `schema.sequence.nextval`, the name comes first.
        let start = at;
        while (!isCall && code.rules.hasNextvalSuffix && code.key(start - 1) === '.')
            start -= 2;
        // The default of a column advances nothing yet.
        if ((!isCall && start === at) || code.key(start - 1) === 'default')
            return [];
        if (verb === 'getnextval')
            return [named('object', code, at + 2)];
        const name = isCall
            ? (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .splitName */ .W0)(/^'(.*)'$/.exec(code.text(at + 2))?.[1] ?? '', dialect)
            : (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .readName */ .MQ)(code, start)?.parts.slice(0, -1);
        return [name ? { is: 'object', name } : { is: 'unknown', verb }];
    });
}
/** A foreign key that is enforced restricts the other table, and a child or a partition shows its rows there. */
function tablesTied(code) {
    const outermost = (at) => code.around[at] === -1;
    const query = code.tokens.findIndex((_, at) => outermost(at) && code.key(at) === 'as');
    return code.tokens.slice(0, query < 0 ? undefined : query).flatMap((_, at) => {
        const ties = [['inherit'], ['inherits', '('], ['partition', 'of'], ['attach', 'partition']];
        const next = Math.max(...(outermost(at) ? ties.map((words) => code.skip(at, ...words)) : []), code.rules.enforcesForeignKeys ? code.skip(at, 'references') : at);
        return next > at && (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .readName */ .MQ)(code, next) ? [named('object', code, next)] : [];
    });
}
function tableChanges(code, text, dialect) {
    const verb = code.key(0);
    const { names, opaque } = (0,_writes_js__WEBPACK_IMPORTED_MODULE_3__/* .writtenTables */ .j)(text, dialect);
    if (opaque)
        return [{ is: 'unknown', verb }];
    if (names.length === 0 && verb === 'copy')
        return [fileOf(code)];
    const isDefinition = /^(?:create|drop|alter|refresh)$/.test(verb);
    if (names.length === 0 && isDefinition)
        return [{ is: 'unknown', verb }];
    const [first = []] = names;
    const movedTo = verb === 'alter' ? indexOf(code, 'set', 'schema') : -1;
    return [
        ...names.map((name) => ({
            is: 'object',
            // In `alter table a.b rename to c`, the new name stays in the schema of the old one.
            name: verb === 'alter' && name.length === 1 ? [...first.slice(0, -1), ...name] : name,
            changesRows: !isDefinition,
            isTemporary: TEMPORARY.test(text),
        })),
        ...(movedTo < 0 ? [] : [named('schema', code, movedTo + 2)]),
    ];
}
/** The address is the statement without the table or the query that is exported, which may name any schema. */
function fileOf(code) {
    const outermost = (word) => code.tokens.findIndex((_, at) => code.around[at] === -1 && word.test(code.key(at)));
    const [to, query] = [outermost(/^to$/), outermost(/^(?:from|as)$/)];
    return { is: 'file', address: code.slice(to + 1, (query > to ? query : code.length) - 1) };
}
/** Undefined for a table or a view. */
function definitionChanges(code, isTemporary) {
    for (let at = 1; at <= MOST_MODIFIERS; at++) {
        const kind = code.key(at);
        if ((kind === 'table' && code.key(at + 1) !== 'function') || kind === 'view')
            return undefined;
        if (kind === 'session' || (kind === 'secret' && code.key(at - 1) !== 'persistent'))
            return [];
        const name = code.skip(code.skip(at + 1, 'if', 'exists'), 'if', 'not', 'exists');
        const onlyAdds = code.key(0) === 'create' && code.key(1) !== 'or';
        if (onlyAdds && (kind === 'schema' || kind === 'extension'))
            return [{ is: 'upkeep' }];
        if (kind === 'schema')
            return listed('schema', code, name);
        if (OUTSIDE_SCHEMAS.has(kind))
            break;
        if (!IN_A_SCHEMA.has(kind))
            continue;
        const table = /^(?:index|trigger|policy)$/.test(kind) ? indexOf(code, 'on') : -1;
        if (table >= 0)
            return [named('object', code, code.skip(table + 1, 'only'))];
        return listed('object', code, name).map((change) => ({ ...change, isTemporary }));
    }
    return [{ is: 'unknown', verb: code.key(0) }];
}
/** What a `grant`, a `revoke` or a `comment` is about. */
function subjectOfPrivilege(code) {
    const [on, inSchema] = [indexOf(code, 'on'), indexOf(code, 'in', 'schema')];
    if (inSchema >= 0)
        return named('schema', code, inSchema + 2);
    const kind = code.key(on + 1);
    if (on < 0 || kind === 'all' || kind === 'future' || OUTSIDE_SCHEMAS.has(kind))
        return code.key(0) === 'grant' ? { is: 'upkeep' } : { is: 'unknown', verb: code.key(0) };
    // The words for its kind, such as `materialized view`, come before the name.
    let at = on + 1;
    while (code.kind(at) === 'word' &&
        !/^(?:\.|\(|,|-|to|from|is)$/.test(code.key(at + 1)) &&
        at + 1 < code.length)
        at++;
    const subject = named(kind === 'schema' ? 'schema' : 'object', code, at);
    return kind === 'column' && subject.is === 'object'
        ? { ...subject, name: subject.name.slice(0, -1) }
        : subject;
}
function named(is, code, at) {
    const name = (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .readName */ .MQ)(code, at)?.parts;
    return name && code.key(at) !== 'identifier' ? { is, name } : { is: 'unknown', verb: code.key(0) };
}
/** `drop schema a, b` names several. */
function listed(is, code, first) {
    const others = code.tokens.flatMap((_, at) => code.key(0) === 'drop' && code.key(at) === ',' && code.around[at] === -1 ? [at + 1] : []);
    return [first, ...others].map((at) => named(is, code, at));
}
function indexOf(code, ...words) {
    return code.tokens.findIndex((_, at) => code.skip(at, ...words) > at);
}


/***/ }),

/***/ 56008:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ writeYaml)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _scalars_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50574);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92525);



/** PyYAML takes a number with an exponent for text unless it has a dot, and spells `.inf` and `.nan` with one. */
function numberText(text) {
    return text.replace(/^(-?\d+)e/, '$1.0e').replace(/inf|nan/, '.$&');
}
const TYPED = {
    tag: 'tag:statewise,typed',
    default: true,
    identify: (value) => value instanceof _values_js__WEBPACK_IMPORTED_MODULE_2__/* .PythonValue */ .Uz,
    resolve: (text) => text,
    stringify: ({ value }) => numberText(String(value)),
};
/** YAML that dbt reads back as the same values. */
function writeYaml(value) {
    const document = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Document */ .yo(withExactKeys(value), {
        customTags: (tags) => [TYPED, ...tags],
        aliasDuplicateObjects: false,
    });
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
        Scalar(_key, node) {
            const { value: text } = node;
            if (typeof text === 'string' && ((0,_scalars_js__WEBPACK_IMPORTED_MODULE_1__/* .plainScalar */ .d)(text) !== text || /[\n\t]/.test(text)))
                node.type = yaml__WEBPACK_IMPORTED_MODULE_0__/* .Scalar */ .X5.QUOTE_DOUBLE;
        },
    });
    return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true });
}
function withExactKeys(value) {
    if (Array.isArray(value))
        return value.map(withExactKeys);
    if (value instanceof _values_js__WEBPACK_IMPORTED_MODULE_2__/* .PythonValue */ .Uz)
        return new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Scalar */ .X5(value);
    if (typeof value === 'number')
        return new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Scalar */ .X5(new _values_js__WEBPACK_IMPORTED_MODULE_2__/* .PythonValue */ .Uz('float', String(value)));
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(value)
        ? new Map((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .Mc)(value).map(([key, item]) => [withExactKeys(key), withExactKeys(item)]))
        : value;
}


/***/ }),

/***/ 75931:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $u: () => (/* binding */ tracesAfter),
/* harmony export */   KO: () => (/* binding */ withoutMovedSources),
/* harmony export */   Zs: () => (/* binding */ stampOf)
/* harmony export */ });
/* harmony import */ var _model_keys_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50517);
/* harmony import */ var _model_project_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(11852);
/* harmony import */ var _model_trace_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5136);
/* harmony import */ var _columns_versions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68763);
/* harmony import */ var _dependencies_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39087);
/* harmony import */ var _full_refresh_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79073);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89815);







/**
 * `written` has the new traces of the nodes that dbt ran, or should have run. `replaced` has those that they had
 * before, carried over to the inputs that the builds read.
 */
function tracesAfter(run) {
    const { graph } = run;
    const versions = new _versions_js__WEBPACK_IMPORTED_MODULE_5__/* .Versions */ .u(graph, withoutMovedSources(run.facts, run.after, graph));
    const decisions = new Map(run.decisions?.map((decision) => [decision.id, decision]));
    const written = new Map();
    const replaced = new Map();
    for (const node of graph.order) {
        const outcome = graph.inScope(node) ? run.outcomes.get(node.id) : undefined;
        const earlier = graph.traces.get(node.key);
        if (outcome?.status === 'skipped' || (!outcome && !run.planned.has(node.id))) {
            versions.keep(node);
        }
        else if (!outcome) {
            if (earlier)
                written.set(node.key, (0,_model_trace_js__WEBPACK_IMPORTED_MODULE_1__/* .unreported */ .B8)(earlier));
            versions.markUnknown(node);
        }
        else {
            const inputs = readInTime(versions.of(keysRead(node, outcome, earlier), earlier), outcome);
            const carried = earlier && (0,_model_trace_js__WEBPACK_IMPORTED_MODULE_1__/* .comparable */ .Zm)(earlier) && versions.carried(node, earlier, inputs).trace;
            const trace = traceOfOutcome(run, versions, { node, earlier: carried, inputs, decision: decisions.get(node.id) }, outcome, outcome.status);
            written.set(node.key, trace);
            if (carried)
                replaced.set(node.key, carried);
            if ((0,_model_trace_js__WEBPACK_IMPORTED_MODULE_1__/* .succeeded */ .gq)(trace))
                versions.settle(node, trace, { inputs, readyAt: outcome.finishedAt });
            else
                versions.markUnknown(node);
        }
    }
    return { written, replaced };
}
/**
 * A source that was written to between the reading before the build and the one after it may have been
 * read in any state, even if it holds the same rows again. Its data then counts as not consumed.
 */
function withoutMovedSources(facts, after, { externals }) {
    const signal = (entry) => entry?.writes ?? entry?.stamp;
    const readings = [...facts.readings].map(([key, reading]) => {
        const [then, now] = [signal(facts.entries.get(key)), signal(after.entries.get(key))];
        const source = externals.get(key);
        const hasMoved = source && !source.queryAlone && then !== undefined && now !== undefined && then !== now;
        return [key, hasMoved && 'data' in reading ? { data: '', shape: reading.shape } : reading];
    });
    return { ...facts, readings: new Map(readings) };
}
function stampOf({ stamp, scanned, commit, applied }, { reader }) {
    return { reader, hash: stamp, scanned, commit, applied };
}
function traceOfOutcome(run, versions, { node, earlier, inputs, decision, }, outcome, status) {
    const { project, traces } = run.graph;
    const stored = earlier ?? traces.get(node.key);
    if (stored && !(0,_model_project_js__WEBPACK_IMPORTED_MODULE_6__/* .isTest */ .Nu)(node) && (status === 'failed' || status === 'unreported'))
        return { ...stored, status };
    const before = node.relation && run.facts.entries.get(node.relation.key);
    const after = node.relation && run.after.entries.get(node.relation.key);
    const isRefreshed = node.traits.refreshable && (outcome.fullRefresh ?? decision?.fullRefresh);
    const isDropped = run.outcomes.get(decision?.grounds?.droppedBy?.id ?? '')?.status === 'success';
    const isReplaced = isRefreshed || isDropped || before?.kind !== (node.kind ?? before?.kind);
    // A stamp shows whether the relation was replaced. Without one, that follows from how dbt was run.
    const keptDefinition = node.traits.keepsDefinition &&
        earlier &&
        before &&
        (after?.stamp === undefined ? !isReplaced : before.stamp === after.stamp);
    const keepsOldRows = stored && before?.kind === 'table' && !isRefreshed;
    const dependencies = (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_3__/* .dependenciesNow */ .C6)({ node, project, trace: stored, catalog: run.facts });
    const isUnchanged = earlier !== undefined && run.unchanged?.has(node.key) === true;
    // If the build changed no row, it is not what changed the SQL.
    const code = (isUnchanged ? undefined : outcome.laterCode) ?? outcome.code ?? dependencies.code;
    dependencies.code = keptDefinition ? earlier.dependencies.code : code;
    // A first build may leave out rows that the `is_incremental()` branch adds. The empty hash matches no
    // version of the table, so the next run builds it once more.
    if (node.traits.startsOtherwise && !keepsOldRows)
        dependencies['own-rows'] = '';
    const observed = observedBy(node, outcome, stored);
    // That a build changes the model's own SQL is no edit for the nodes downstream.
    const versioned = { ...dependencies, code: outcome.plannedCode ?? dependencies.code };
    const trace = versions.traceOfBuild(node, earlier, versioned, inputs, outcome.buildId, run.plannedAt);
    const oldRows = earlier
        ? (0,_full_refresh_js__WEBPACK_IMPORTED_MODULE_4__/* .oldRowsAfter */ .z)(project, node, earlier, versioned, inputs)
        : (0,_full_refresh_js__WEBPACK_IMPORTED_MODULE_4__/* .pendingOldRows */ .Yp)(node, stored);
    const failedAudit = earlier?.failedAudit;
    return {
        ...trace,
        status,
        dependencies,
        seconds: outcome.seconds,
        bytes: outcome.bytes,
        kind: after?.kind ?? trace.kind,
        stamp: after && stampOf(after, run.after),
        version: isUnchanged
            ? { ...trace.version, data: earlier.version.data, hooked: earlier.version.hooked }
            : trace.version,
        basis: isUnchanged ? earlier.basis : (0,_columns_versions_js__WEBPACK_IMPORTED_MODULE_2__/* .basisAfter */ .hk)(earlier, decision?.grounds),
        oldRows: keepsOldRows ? oldRows : undefined,
        observed: observed && { ...observed, fromScratch: (node.traits.keepsRows && !keepsOldRows) || undefined },
        failedAudit: failedAudit && failedAudit === (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_3__/* .ownVersion */ .Xl)({ node, project }, dependencies).shape
            ? failedAudit
            : undefined,
    };
}
/** An input that only a log showed is dropped once a build no longer reads it. */
function keysRead(node, outcome, earlier) {
    const observed = observedBy(node, outcome, earlier);
    return node.inputs
        .filter(({ key, found }) => found !== 'log' ||
        earlier?.runHooksWrote ||
        observed?.reads.some((read) => read.key === (0,_model_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .unmeasuredKey */ .p0)(key)))
        .map(({ key }) => key);
}
/** What the same hooks were once seen to write, they may write again, even where this build did not show it. */
function observedBy(node, { observed }, earlier) {
    const known = earlier && (0,_model_trace_js__WEBPACK_IMPORTED_MODULE_1__/* .hasSameHiddenCode */ .MJ)(node, earlier) ? earlier.observed : undefined;
    if (!observed)
        return node.traits.logged && !node.traits.needsLog ? known : undefined;
    const both = (part) => [
        ...new Set([...(observed[part] ?? []), ...(known?.[part] ?? [])]),
    ];
    return { ...observed, writes: both('writes'), edits: both('edits').length > 0 ? both('edits') : undefined };
}
/**
 * dbt does not order a model after a relation that it reads by name or as a source, and separate
 * commands run in any order. An input that was finished too late was not read in its new version.
 */
function readInTime(inputs, { startedAt }) {
    for (const [key, input] of inputs) {
        if (input.readyAt && (startedAt === undefined || input.readyAt > startedAt)) {
            inputs.set(key, {
                ...input,
                version: { ..._model_trace_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN_VERSION */ .uX, logic: input.version.logic },
                columns: undefined,
                restsOnUnknown: true,
            });
        }
    }
    return inputs;
}


/***/ }),

/***/ 65835:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WX: () => (/* binding */ findingsOf),
/* harmony export */   Z2: () => (/* binding */ sampleForAudit),
/* harmony export */   Zx: () => (/* binding */ buildColumnsOf),
/* harmony export */   gN: () => (/* binding */ mismatchWarnings),
/* harmony export */   kW: () => (/* binding */ buildToCheck),
/* harmony export */   n9: () => (/* binding */ isComparable)
/* harmony export */ });
/* harmony import */ var _common_graph_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49809);
/* harmony import */ var _model_project_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11852);
/* harmony import */ var _dropped_views_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61653);
/** The audit builds some of what would be reused, and compares. */



/**
 * The ids of `share` of the reused tables and data tests, longest unchecked first. A node whose build
 * would drop a view that the job does not select is left alone.
 */
function sampleForAudit(graph, facts, decisions, share, hashesRows) {
    const reused = new Set(decisions.filter((each) => each.action === 'reuse' && !each.grounds?.heldBy).map(({ id }) => id));
    const droppedViews = new _dropped_views_js__WEBPACK_IMPORTED_MODULE_0__/* .DroppedViews */ .n(graph, facts);
    const builtAt = ({ key }) => graph.traces.get(key)?.builtAt ?? 0;
    const candidates = graph.order
        .filter((node) => reused.has(node.id) && (node.type === 'test' || (hashesRows && isComparable(node))))
        .filter((node) => !droppedViews.wouldDropUnselected(node))
        .sort((a, b) => builtAt(a) - builtAt(b));
    return new Set(candidates.slice(0, Math.ceil(candidates.length * share - 1e-9)).map(({ id }) => id));
}
function isComparable(node) {
    return (0,_model_project_js__WEBPACK_IMPORTED_MODULE_1__/* .isCounted */ .he)(node) && node.traits.holdsData === true && node.relation !== undefined;
}
/** By key: the columns that hold the time or the id of a build, of this node or of one above it. */
function buildColumnsOf(graph) {
    const columns = new Map();
    for (const { key, inputs, buildColumns } of (0,_common_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .parentsFirst */ .IT)(graph.project.nodes, (node) => node.inputs.map((input) => input.key))) {
        const names = new Set([
            ...inputs.flatMap((input) => columns.get(input.key) ?? []),
            ...(buildColumns?.own ?? []),
        ]);
        for (const [name, source] of buildColumns?.copies ?? [])
            if (names.has(source))
                names.add(name);
        if (names.size > 0)
            columns.set(key, [...names]);
    }
    return columns;
}
/**
 * Judges each node that would have been reused. `earlier` has the traces that it would have been reused with,
 * and `sameRows` says, by key, whether a table's rows stayed the same.
 */
function findingsOf(graph, decisions, earlier, written, sameRows) {
    const checked = new Set(decisions.filter(({ wouldReuse }) => wouldReuse).map(({ id }) => id));
    return graph.order.flatMap((node) => {
        const [before, after] = [earlier.get(node.key), written.get(node.key)];
        if (!checked.has(node.id) || !before || !after || ['partial', 'unreported'].includes(after.status))
            return [];
        const isSame = (0,_model_project_js__WEBPACK_IMPORTED_MODULE_1__/* .isTest */ .Nu)(node) ? before.status === after.status : sameRows.get(node.key);
        if (isSame === undefined)
            return [];
        const hasSameInputs = Object.entries(after.consumed).every(([key, { data, hooked }]) => {
            const read = before.consumed[key];
            return read?.data === data && read.hooked === hooked;
        });
        const lags = node.policy.clock !== undefined || after.version.hooked !== undefined;
        return [{ node, changed: !isSame, isWrong: !isSame && hasSameInputs && !lags }];
    });
}
/** Turns a reuse into a build that is then compared with what was there. */
function buildToCheck(decision, by) {
    const reasons = [{ code: 'forced', by }, ...decision.reasons];
    const grounds = { heldBy: decision.grounds?.heldBy, isTrial: true };
    return { ...decision, action: 'build', wouldReuse: true, lastResult: undefined, reasons, grounds };
}
function mismatchWarnings(graph, decisions, findings, shadow) {
    const held = new Set(decisions.filter(({ grounds }) => grounds?.heldBy).map(({ id }) => id));
    return findings.flatMap(({ node, changed, isWrong }) => {
        const found = { id: node.id, name: node.name, isTest: (0,_model_project_js__WEBPACK_IMPORTED_MODULE_1__/* .isTest */ .Nu)(node), readsClock: (0,_model_project_js__WEBPACK_IMPORTED_MODULE_1__/* .readsClock */ .UX)(node) };
        if (!shadow)
            return isWrong ? [{ code: 'audit-mismatch', ...found }] : [];
        if (!changed)
            return [];
        const above = [...(0,_common_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .reachable */ .Gq)([node.key], (key) => graph.inputsOf(key))];
        return [
            {
                code: 'shadow-mismatch',
                ...found,
                isWrong,
                lags: above.some((key) => held.has(graph.label(key).id)),
            },
        ];
    });
}


/***/ }),

/***/ 82857:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ checkAll)
});

// EXTERNAL MODULE: ./src/model/plan.ts
var plan = __webpack_require__(67978);
// EXTERNAL MODULE: ./src/planner/audit.ts
var planner_audit = __webpack_require__(65835);
// EXTERNAL MODULE: ./src/planner/schedule/built-together.ts
var built_together = __webpack_require__(70427);
// EXTERNAL MODULE: ./src/common/graph.ts
var common_graph = __webpack_require__(49809);
// EXTERNAL MODULE: ./src/model/project.ts
var model_project = __webpack_require__(11852);
;// CONCATENATED MODULE: ./src/planner/schedule/edited-run-hooks.ts
/** After an edit to the run's hooks, dbt must run them once, which it does only with a node to build. */



/** Gives the ids of the nodes that cost least, where those that are `built` anyway are not enough. */
function nodesForEditedRunHooks(graph, built) {
    const { project, traces } = graph;
    const selected = graph.selected();
    const rewritten = selected.find((node) => {
        const trace = traces.get(node.key);
        return ((0,built_together/* isRewrittenByRunHooks */.nl)(graph, node) &&
            trace?.runHooksWrote &&
            trace.dependencies['run-hooks:with-env'] !== project.runHooks?.withEnv);
    });
    const needed = new Set(built.size === 0 && rewritten ? [rewritten.id] : []);
    for (const group of project.runHooks ? groupsOf(selected, project.runHooks.perSchema) : []) {
        if (group.some(({ id }) => built.has(id) || needed.has(id)))
            continue;
        const last = group
            .flatMap(({ key }) => traces.get(key) ?? [])
            .reduce((a, b) => (a && a.builtAt >= b.builtAt ? a : b), undefined);
        const cheapest = group.findLast(({ type }) => type === 'test') ??
            group.findLast((node) => !(0,model_project/* addsToRows */.rp)(node)) ??
            group.at(-1);
        if (cheapest && last && last.dependencies['run-hooks'] !== project.runHooks?.code)
            needed.add(cheapest.id);
    }
    return [...needed];
}
/** The hooks reach all nodes of a group when dbt runs any one. A test puts no schema into `schemas`. */
function groupsOf(nodes, perSchema = false) {
    const bySchema = (0,common_graph/* groupBy */.$z)(nodes, (node) => {
        const parts = perSchema && !(0,model_project/* isTest */.Nu)(node) ? node.relation?.parts : undefined;
        return parts ? [`${parts.database}.${parts.schema}`] : [];
    });
    return bySchema.size > 0 ? [...bySchema.values()] : [nodes];
}

// EXTERNAL MODULE: ./src/model/trace.ts
var model_trace = __webpack_require__(5136);
;// CONCATENATED MODULE: ./src/model/warning.ts
const WARNING_CODES = (/* unused pure expression or super */ null && ([
    'missing',
    'modified-outside',
    'dropped-out-of-scope',
    'old-rows',
    'old-definition',
    'held-forever',
    'left-behind',
    'shadow-mismatch',
    'audit-mismatch',
    'not-recorded',
    'not-checked',
    'session-unread',
    'empty-scope',
    'older-commit',
    'breaking-contract',
    'not-copied',
    'external-stale',
    'external-skipped',
    'external-stalled',
    'external-unchecked',
    'external-grants-lost',
]));
/** A relation that is gone, or that something else has written to, is worth a warning besides its build. */
function relationWarnings(id, reasons) {
    return reasons.flatMap((reason) => reason.code === 'modified-outside' || (reason.code === 'missing' && reason.detail !== 'dropped')
        ? { code: reason.code, id, detail: 'relation', reason }
        : []);
}

// EXTERNAL MODULE: ./src/planner/dependencies.ts
var planner_dependencies = __webpack_require__(39087);
// EXTERNAL MODULE: ./src/planner/full-refresh.ts
var full_refresh = __webpack_require__(79073);
// EXTERNAL MODULE: ./src/model/dependencies.ts
var dependencies = __webpack_require__(57236);
// EXTERNAL MODULE: ./src/model/keys.ts
var keys = __webpack_require__(50517);
// EXTERNAL MODULE: ./src/planner/clock.ts
var clock = __webpack_require__(45510);
// EXTERNAL MODULE: ./src/planner/columns/changes.ts
var changes = __webpack_require__(36517);
// EXTERNAL MODULE: ./src/planner/discovered.ts
var discovered = __webpack_require__(53472);
;// CONCATENATED MODULE: ./src/planner/rules.ts










function unconditionalReasons(node, trace, options) {
    const reasons = [];
    if (options.fullRefresh === true)
        reasons.push({ code: 'forced', by: 'full-refresh' });
    if (!options.reuse)
        reasons.push({ code: 'forced', by: 'job' });
    if (node.policy.reuse === false)
        reasons.push({ code: 'forced', by: 'meta' });
    if (options.tests === 'all' && (0,model_project/* isTest */.Nu)(node))
        reasons.push({ code: 'forced', by: 'all-tests' });
    if (options.hasWindow && node.traits.batched)
        reasons.push({ code: 'forced', by: 'event-time' });
    if (options.warningsFail && trace?.status === 'warn')
        reasons.push({ code: 'forced', by: 'warn-error' });
    if (node.doubt)
        reasons.push({ code: 'unknown', detail: 'own-code', doubt: node.doubt });
    return reasons;
}
/** A job that leaves the failed test out rebuilds the node once, not on every run. */
function failedTestReasons({ trace, graph, failedTests }) {
    return failedTests
        .filter((test) => graph.inScope(test) || (graph.traces.get(test.key)?.builtAt ?? 0) >= trace.builtAt)
        .map((test) => ({ code: 'test-failed', test: graph.label(test.key) }));
}
/** A job that does not select the node may have built a table again, and so undone what the node's hook did to it. */
function undoneHookReasons({ node, trace, graph }) {
    return (node.writes ?? []).flatMap((key) => {
        const [target, built] = [graph.nodes.get(key), graph.traces.get(key)];
        const isUndone = target && built && built.builtAt > trace.builtAt && (0,built_together/* undoesHook */.CU)(target, node.edits);
        return isUndone ? [{ code: 'forced', by: 'its-hook-writes', input: graph.label(key) }] : [];
    });
}
function historyReasons({ node, trace, facts, now }) {
    const reasons = [];
    const { status, builtAt } = trace;
    if (status !== 'success' && status !== 'warn')
        reasons.push({
            code: 'last-build-failed',
            detail: (0,model_project/* isTest */.Nu)(node) && status === 'failed' ? 'failed-test' : status,
        });
    if (node.policy.maxAgeMs !== undefined && now - builtAt >= node.policy.maxAgeMs)
        reasons.push({ code: 'max-age', builtAt, now });
    // Plain dbt keeps such a table alive, since each build sets its expiry again.
    const expiresAt = node.relation && facts.entries.get(node.relation.key)?.expiresAt;
    if (expiresAt && now >= (builtAt + expiresAt) / 2)
        reasons.push({ code: 'max-age', builtAt, now, expiresAt });
    return reasons;
}
function relationReasons({ node, trace, facts, droppedBy }) {
    // A build that did not finish explains whatever became of the relation.
    if (!node.relation || !(0,model_trace/* succeeded */.gq)(trace))
        return [];
    const { key, sql: relation } = node.relation;
    const doubt = facts.unreadable.get(key);
    if (doubt)
        return [{ code: 'unknown', detail: 'existence', doubt }];
    const entry = facts.entries.get(key);
    if (!entry)
        return droppedBy ? [] : [{ code: 'missing', detail: 'absent', relation }];
    if (trace.kind && entry.kind !== trace.kind)
        return [{ code: 'missing', detail: 'other-kind', relation, before: trace.kind, after: entry.kind }];
    if (!trace.stamp)
        return [{ code: 'unknown', detail: 'no-stamp', relation }];
    const moved = (0,model_trace/* movedStamp */.fq)(trace.stamp, entry, facts.reader);
    if (moved)
        return [{ code: 'modified-outside', relation, ...moved }];
    const { alsoCreates: other } = node;
    if (other &&
        `config:${dependencies/* LATEST_POINTER */.YT}` in trace.dependencies &&
        !facts.entries.has(other.key) &&
        !facts.unreadable.has(other.key))
        return [{ code: 'missing', detail: 'absent', relation: other.sql }];
    return appliedBy(node).flatMap((part) => {
        const [before, after] = [trace.stamp?.applied?.[part], entry.applied?.[part]];
        return before && after && before !== after
            ? [{ code: 'modified-outside', relation, part, before, after }]
            : [];
    });
}
/** What a build of the node would set again, besides its rows. */
function appliedBy({ dependencies }) {
    const configKeys = { grants: 'grants', indexes: 'indexes', comments: 'persist_docs' };
    return ['grants', 'indexes', 'comments'].filter((part) => `config:${configKeys[part]}` in dependencies || 'hidden:post-hook' in dependencies);
}
/** A `clock` setting accepts that the rows lag, so it also ends the doubt that an earlier audit left. */
function auditReasons({ node, graph: { project }, trace: { failedAudit }, dependencies, }) {
    return failedAudit &&
        failedAudit === (0,planner_dependencies/* ownVersion */.Xl)({ node, project }, dependencies).shape &&
        node.policy.clock === undefined
        ? [{ code: 'unknown', detail: 'own-code', doubt: { is: 'failed-audit' } }]
        : [];
}
/** By input key: how that input's code or columns differ from what the node's last build read. */
function parentReasons(at) {
    const { node, trace, inputs, graph } = at;
    const reasons = new Map();
    for (const [key, { version }] of inputs) {
        const consumed = trace.consumed[key];
        const part = consumed?.logic === version.logic ? 'shape' : 'logic';
        if (consumed?.[part] === version[part])
            continue;
        const change = graph.nodes.has(key) ? 'code' : (0,keys/* calledNameOf */.sO)(key) ? 'definition' : 'columns';
        const columns = part === 'logic' ? (0,changes/* columnCauses */.b2)(at, key) : undefined;
        reasons.set(key, {
            code: 'parent-changed',
            detail: !consumed ? 'added' : consumed[part] ? change : 'unknown-version',
            input: graph.label(key),
            before: consumed?.[part] || undefined,
            after: version[part] || version.shape,
            ...(columns && { columns, reader: node.name }),
        });
    }
    return reasons;
}
/** A call of a function that was dropped now fails, or means the built-in function of the same name. */
function droppedFunctionReasons({ node, trace, inputs, graph, facts }) {
    // dbt cannot list functions, so one that this reader did not find may still exist.
    if (facts.reader === 'dbt')
        return [];
    return Object.entries(trace.consumed).flatMap(([key, { shape }]) => {
        if (inputs.has(key) || facts.readings.has(key))
            return [];
        const called = (0,discovered/* callsOf */.p9)(node).find((parts) => (0,keys/* callKey */.C_)(graph.project.names.location, parts) === key);
        if (!called)
            return [];
        const input = (0,discovered/* functionLabel */.NA)(called);
        return [{ code: 'parent-changed', detail: 'definition', input, before: shape || undefined }];
    });
}
/** A view follows its input's rows by itself, but `select *` fixes its columns when it is built. */
function caresForData({ traits, inputs }, trace, key, input) {
    return Boolean(traits.holdsData ||
        trace.observed?.readsItself ||
        inputs.some((each) => each.key === key && (each.found === 'log' || each.isUnmocked)) ||
        traits.queriesData ||
        ((traits.selectsStar || traits.introspects) && (input.reshapes || input.unknown)));
}
/** By input key: why that input counts as having new data. */
function dataReasons({ node, trace, inputs, graph, countsHookData }) {
    const reasons = new Map();
    for (const [key, input] of inputs) {
        if (!caresForData(node, trace, key, input))
            continue;
        const [before, after] = [trace.consumed[key]?.data, input.version.data];
        if (input.unknown) {
            const { key: cause, doubt } = input.unknown;
            reasons.set(key, { code: 'unknown', detail: 'input', input: graph.label(cause), doubt });
        }
        else if (before !== undefined && before !== after) {
            reasons.set(key, { code: 'new-data', input: graph.label(key), before: before || undefined, after });
        }
        else if (countsHookData &&
            before !== undefined &&
            trace.consumed[key]?.hooked !== input.version.hooked) {
            reasons.set(key, { code: 'new-data', detail: 'from-hook', input: graph.label(key) });
        }
    }
    return reasons;
}
/** The views above the node that read the clock whenever they are queried. */
function clockInputsOf({ node, inputs }) {
    return node.traits.holdsData ? [...inputs].filter(([, input]) => input.clock) : [];
}
/** How often the passing of time builds the node. Undefined if it never does. */
function clockGrainOf(at) {
    const { traits, policy } = at.node;
    if (policy.clock === 'ignore' || !(traits.holdsData || traits.clockAtBuild))
        return undefined;
    const own = (0,model_project/* readsClock */.UX)(at.node) ? (0,clock/* defaultGrain */.DP)(at.node) : undefined;
    return policy.clock ?? (0,clock/* finestGrain */.zH)([own, ...clockInputsOf(at).map(([, input]) => input.clock)]);
}
function clockReasons(at) {
    const grain = clockGrainOf(at);
    if (!grain)
        return [];
    const { node, trace, graph, facts, now } = at;
    const { traits, policy } = node;
    const above = clockInputsOf(at);
    // A test exists to say what is wrong now, so by default it never waits for the day to turn.
    const withoutSetting = above.find(([, input]) => input.lacksClockSetting);
    if (node.type === 'test' && !policy.clock && ((0,model_project/* readsClock */.UX)(node) || withoutSetting))
        return [
            {
                code: 'clock-moved',
                grain: 'run',
                input: (0,model_project/* readsClock */.UX)(node) || !withoutSetting ? undefined : graph.label(withoutSetting[0]),
            },
        ];
    const inWarehouse = traits.clockInSql || above.length > 0 || !traits.clockAtBuild;
    const clockViews = (0,common_graph/* reachable */.Gq)(above.map(([key]) => key), (key) => (graph.nodes.get(key)?.traits.holdsData ? [] : graph.inputsOf(key)));
    const named = [node.key, ...clockViews].flatMap((key) => graph.nodes.get(key)?.zones ?? []);
    const zones = [...(inWarehouse ? [facts.timeZone] : []), ...named, ...(traits.clockAtBuild ? ['UTC'] : [])];
    const turned = zones
        .map((zone) => ({ before: (0,clock/* periodOf */.jH)(trace.builtAt, grain, zone), after: (0,clock/* periodOf */.jH)(now, grain, zone) }))
        .find(({ before, after }) => before !== after);
    if (!turned)
        return [];
    const view = !(0,model_project/* readsClock */.UX)(node) && above[0] ? graph.label(above[0][0]) : undefined;
    return [{ code: 'clock-moved', grain, input: view, ...turned }];
}

;// CONCATENATED MODULE: ./src/planner/causes.ts
/** All that can call for the build of a node that has a trace: its dependencies, and then the rules listed here. */



/** In the order in which a decision lists its reasons. */
const RULES = [
    { find: parentReasons, keepsOtherColumns: true },
    { find: droppedFunctionReasons, keepsOtherColumns: true },
    { find: relationReasons },
    { find: ({ droppedBy }) => (droppedBy ? [{ code: 'missing', detail: 'dropped', input: droppedBy }] : []) },
    { find: historyReasons },
    { find: failedTestReasons },
    { find: ({ node, trace, options }) => unconditionalReasons(node, trace, options) },
    { find: auditReasons },
    { find: ({ removedHook }) => (removedHook ? [removedHook] : []), isEdit: true, keepsOtherColumns: true },
    { find: undoneHookReasons },
    {
        find: ({ node, trace, options }) => options.fullRefresh === 'changed' &&
            node.traits.refreshable &&
            (0,full_refresh/* pendingOldRows */.Yp)(node, trace) === 'old-rows'
            ? [{ code: 'code-changed', detail: 'old-rows' }]
            : [],
        isEdit: true,
        keepsOtherColumns: true,
    },
    {
        find: dataReasons,
        canWait: true,
        keepsOtherColumns: ({ inputs }) => ![...inputs.values()].some(({ unknown }) => unknown),
    },
    { find: clockReasons, canWait: true, keepsOtherColumns: true },
];
function causesOf(at) {
    const causes = (0,planner_dependencies/* changedDependencies */.wk)({ ...at, project: at.graph.project }, at.dependencies);
    for (const rule of RULES) {
        const { canWait, isEdit, keepsOtherColumns: keeps } = rule;
        for (const [key, reason] of rule.find(at).entries()) {
            const keepsOtherColumns = typeof keeps === 'function' ? keeps(at) : keeps;
            causes.push({
                reason,
                input: typeof key === 'string' ? key : undefined,
                canWait,
                isEdit,
                keepsOtherColumns,
            });
        }
    }
    // A trial only finds out whether a build would change anything, which any other cause has settled.
    return causes.every(({ isTrial }) => isTrial) ? causes : causes.filter(({ isTrial }) => !isTrial);
}
/** What the causes of one build mean together. */
function groundsOf(causes) {
    const inputs = causes.flatMap(({ input }) => input ?? []);
    return {
        isTrial: causes.every(({ isTrial }) => isTrial),
        isEdited: causes.some(({ isEdit }) => isEdit),
        keepsOtherColumns: causes.every(({ keepsOtherColumns }) => keepsOtherColumns),
        changedInputs: inputs.length === causes.length ? inputs : undefined,
    };
}

// EXTERNAL MODULE: ./src/planner/columns/contents.ts
var contents = __webpack_require__(84260);
// EXTERNAL MODULE: ./src/planner/columns/edges.ts
var edges = __webpack_require__(82998);
// EXTERNAL MODULE: ./src/planner/columns/versions.ts
var versions = __webpack_require__(68763);
// EXTERNAL MODULE: ./src/planner/dropped-views.ts
var dropped_views = __webpack_require__(61653);
;// CONCATENATED MODULE: ./src/planner/policy.ts



/** What keeps a node from being built now, if anything does. All its `causes` must be such as can wait. */
function holdOf({ node, trace, graph, now }, causes) {
    const hold = { by: 'waiting-for-all', reasons: [], waitingFor: [] };
    const { buildAfterMs, updatesOn } = node.policy;
    if (buildAfterMs && now < trace.builtAt + buildAfterMs) {
        hold.by = 'not-due';
        hold.dueAt = trace.builtAt + buildAfterMs;
        hold.reasons.push({ code: 'not-due', dueAt: hold.dueAt });
    }
    if (updatesOn === 'all') {
        // A function never has new data, and what functions and hooks read is not a direct input.
        const declared = node.inputs.filter(({ found }) => !found);
        const newData = new Set(causes.map(({ input }) => input));
        const directInputs = (0,common_graph/* groupBy */.$z)(declared, (input) => input.via ?? input.key).values();
        const idle = [...directInputs].filter((group) => !group.some(({ key }) => newData.has(key)));
        hold.waitingFor = idle.flat().map(({ key }) => key);
        if (idle.length > 0)
            hold.reasons.push({ code: 'waiting-for-all', inputs: hold.waitingFor.map((key) => graph.label(key)) });
    }
    return hold.reasons.length > 0 ? hold : undefined;
}
/**
 * A test that compares a held model with a newer one would fail on sound data, so it waits. It waits for
 * one build of that model at most, or two models that are never due together would keep it from ever running.
 */
class HeldModels {
    /** By key of a node that lags: the decision of the held model at or above it. */
    behind = new Map();
    note(node, decision) {
        const held = decision?.action === 'reuse' && decision.grounds?.heldBy
            ? decision
            : node.inputs.map(({ key }) => this.behind.get(key)).find(Boolean);
        if (held)
            this.behind.set(node.key, held);
    }
    /** Turns the build of a test into a reuse, if only its inputs call for it and one of them lags. */
    holdTest(node, decision, trace, inputs) {
        if (node.type !== 'test' || !trace || decision.action === 'reuse' || !decision.grounds?.changedInputs)
            return;
        const held = [...inputs]
            .filter(([key, { version }]) => (0,edges/* isSameVersion */.p)(trace.consumed[key], version))
            .map(([key]) => this.behind.get(key))
            .find(Boolean);
        const code = held?.grounds?.heldBy;
        if (!held || !code)
            return;
        decision.grounds = { heldBy: code };
        decision.action = 'reuse';
        decision.reasons.unshift({ code, detail: 'held-input', input: { id: held.id, name: held.name } });
        decision.dueAt = held.dueAt;
        decision.lastResult = (0,model_trace/* lastResultOf */.zd)(trace);
    }
}

// EXTERNAL MODULE: ./src/planner/versions.ts + 1 modules
var planner_versions = __webpack_require__(89815);
// EXTERNAL MODULE: ./src/planner/warnings.ts
var warnings = __webpack_require__(99779);
;// CONCATENATED MODULE: ./src/planner/walk.ts



















/** Decides for each node in turn, parents first. */
class Walk {
    graph;
    facts;
    options;
    extras;
    progress;
    versions;
    droppedViews;
    failedTests;
    removedHooks;
    held = new HeldModels();
    warnings = [];
    edges = [];
    beneath = new Map();
    constructor(graph, facts, options, extras, progress) {
        this.graph = graph;
        this.facts = facts;
        this.options = options;
        this.extras = extras;
        this.progress = progress;
        this.versions = new planner_versions/* Versions */.u(graph, facts);
        this.droppedViews = new dropped_views/* DroppedViews */.n(graph, facts);
        this.removedHooks = (0,built_together/* writtenByRemovedHooks */.B6)(graph);
        const failed = graph.project.nodes.filter((node) => node.type === 'test' && graph.traces.get(node.key)?.status === 'failed');
        this.failedTests = (0,common_graph/* groupBy */.$z)(failed, (test) => test.checks ?? []);
    }
    run() {
        const decisions = [];
        for (const node of this.graph.order) {
            const isDecided = this.graph.inScope(node) && !this.progress?.stopped.has(node.id);
            const decision = isDecided ? this.checkNode(node) : undefined;
            if (decision)
                decisions.push(decision);
            else
                this.keep(node);
            this.held.note(node, decision);
        }
        const warnings = [...this.warnings, ...this.droppedViews.droppedOutOfScope()];
        return {
            decisions,
            warnings,
            beneath: this.beneath,
            edges: this.edges,
            columnsOf: (key) => this.versions.columnsOf(key),
        };
    }
    checkNode(node) {
        const stored = this.graph.traces.get(node.key);
        const inputs = this.versions.of(node.inputs.map(({ key }) => key), stored);
        const { trace, spared } = (stored && (0,model_trace/* comparable */.Zm)(stored) && this.versions.carried(node, stored, inputs)) ?? {};
        const at = trace && this.caseOf(node, trace, inputs);
        let { decision, causes } = this.isDone(node, inputs) ? this.asDone(node) : this.decide(node, at);
        if (stored && spared?.size && causes.length === 0) {
            const reasons = (0,changes/* sparedReasons */.P7)({ node, trace: stored, inputs, graph: this.graph }, spared);
            decision = { ...decision, reasons, grounds: { isSpared: true } };
        }
        this.held.holdTest(node, decision, trace, inputs);
        const added = this.extras.added.get(node.id);
        if (decision.action === 'reuse' && this.extras.audited.has(node.id)) {
            decision = (0,planner_audit/* buildToCheck */.kW)(decision, 'audit');
        }
        else if (added) {
            causes = [...(decision.action === 'build' ? causes : []), added];
            decision = this.toBuild(node, causes, at);
        }
        const expectsNoChange = (0,plan/* isTrial */.rK)(decision) && (decision.wouldReuse || this.options.plansAgain);
        if (decision.action === 'build' && !expectsNoChange) {
            this.predictBuild(decision, node, inputs, at);
        }
        else {
            if (decision.action === 'build')
                this.droppedViews.noteBuild(node, false);
            const oldRows = (0,full_refresh/* pendingOldRows */.Yp)(node, stored);
            if (oldRows)
                this.warnings.push((0,full_refresh/* outdatedWarning */.FP)(node, oldRows, this.graph.project));
            this.keep(node);
        }
        return decision;
    }
    /** True only after a build step, of a node that did not wait for it, and whose inputs the run does not build again. */
    isDone(node, inputs) {
        return (this.progress?.waiting.has(node.id) === false &&
            !this.droppedViews.parentOf(node) &&
            ![...inputs.values()].some(({ awaitsBuild }) => awaitsBuild));
    }
    /** A model that a policy holds keeps its decision, since the tests that wait for it go by that. */
    asDone(node) {
        const earlier = this.progress?.decisions.get(node.id);
        const isHeld = earlier?.action === 'reuse' && earlier.grounds?.heldBy;
        return { decision: isHeld ? earlier : this.toReuse(node, [{ code: 'up-to-date' }]), causes: [] };
    }
    /** `at` is absent for a node without a trace that can be compared. */
    decide(node, at) {
        const causes = at ? causesOf(at) : this.withoutHashes(node);
        const reasons = causes.map(({ reason }) => reason);
        this.warnings.push(...relationWarnings(node.id, reasons));
        if (at && causes.length === 0)
            return { decision: this.toReuse(node, [{ code: 'up-to-date', clock: clockGrainOf(at) }]), causes };
        const hold = at && causes.every(({ canWait }) => canWait) ? holdOf(at, causes) : undefined;
        if (!hold)
            return { decision: this.toBuild(node, causes, at), causes };
        this.warnings.push(...(0,warnings/* heldForever */.D7)(this.graph, node, hold.waitingFor));
        const dueAt = hold.dueAt === undefined ? undefined : new Date(hold.dueAt).toISOString();
        const decision = this.toReuse(node, [...hold.reasons, ...reasons]);
        return { decision: { ...decision, dueAt, grounds: { heldBy: hold.by } }, causes };
    }
    /** For a node that has no trace, or one whose hashes cannot be compared. */
    withoutHashes(node) {
        if (this.graph.traces.has(node.key))
            return [{ reason: { code: 'upgraded' } }];
        const first = { code: 'never-built', detail: (0,model_project/* isTest */.Nu)(node) ? 'no-test-run' : 'no-build' };
        return [first, ...unconditionalReasons(node, undefined, this.options)].map((reason) => ({ reason }));
    }
    toBuild({ id, name, type, key }, causes, at) {
        const reasons = causes.map(({ reason }) => reason);
        const grounds = { ...groundsOf(causes), droppedBy: at?.droppedBy };
        return {
            id,
            name,
            type,
            action: 'build',
            reasons,
            seconds: this.graph.traces.get(key)?.seconds,
            grounds,
        };
    }
    toReuse(node, reasons) {
        const { id, name, type, key } = node;
        const trace = this.graph.traces.get(key);
        const lastResult = trace && (0,model_project/* isTest */.Nu)(node) ? (0,model_trace/* lastResultOf */.zd)(trace) : undefined;
        return { id, name, type, action: 'reuse', reasons, seconds: trace?.seconds, lastResult };
    }
    caseOf(node, trace, inputs) {
        const { graph, facts, options } = this;
        const waited = this.progress?.waiting.get(node.id);
        return {
            node,
            trace,
            inputs,
            graph,
            facts,
            options,
            now: options.now,
            dependencies: (0,planner_dependencies/* comparableDependencies */.sN)({ node, project: graph.project, trace, catalog: facts }),
            // After a build, rows that hooks added start no further dbt command.
            countsHookData: this.extras.countsHookData || (waited?.action === 'build' && !(0,plan/* isTrial */.rK)(waited)),
            droppedBy: this.droppedBy(node),
            failedTests: this.failedTests.get(node.key) ?? [],
            removedHook: this.removedHooks.get(node.key),
        };
    }
    /** The node whose build will drop this view, or has dropped it while the view waited. */
    droppedBy(view) {
        const parent = this.droppedViews.parentOf(view);
        if (parent)
            return this.graph.label(parent.key);
        return this.facts.entries.has(view.key)
            ? undefined
            : this.progress?.waiting.get(view.id)?.grounds?.droppedBy;
    }
    keep(node) {
        this.versions.keep(node);
        this.noteBeneath(node);
    }
    /** Notes why a view would be built if it were a table, so that a report can follow a change through it. */
    noteBeneath(node) {
        const stored = (0,model_trace/* comparable */.Zm)(this.graph.traces.get(node.key));
        if (!stored || !(0,model_trace/* passesThrough */.$t)(stored.kind))
            return;
        const inputs = this.versions.of(Object.keys(stored.consumed), stored);
        const { trace } = this.versions.carried(node, stored, inputs);
        const asTable = this.caseOf({ ...node, traits: { holdsData: true } }, trace, inputs);
        this.beneath.set(node.id, [...parentReasons(asTable).values(), ...dataReasons(asTable).values()]);
    }
    /** Gives the node the version that its build will leave, so that the nodes downstream are decided against that. */
    predictBuild(decision, node, inputs, at) {
        const { fullRefresh, cutoff = 'off', now } = this.options;
        const trace = at?.trace;
        let dependencies = at?.dependencies ?? node.dependencies;
        this.noteBeneath(node);
        if (cutoff !== 'off')
            this.edges.push(...(0,contents/* edgesOf */.q4)(this.graph, node, trace, inputs));
        const pending = (0,full_refresh/* pendingOldRows */.Yp)(node, this.graph.traces.get(node.key));
        const outdated = !at ? pending : at.droppedBy ? undefined : (0,full_refresh/* outdatedAfterBuild */.p1)(at);
        const isSurelyOutdated = outdated !== undefined && outdated !== 'maybe-old-rows';
        if (node.traits.refreshable &&
            (fullRefresh === true || (fullRefresh === 'changed' && isSurelyOutdated))) {
            decision.fullRefresh = true;
        }
        else if (outdated) {
            this.warnings.push((0,full_refresh/* outdatedWarning */.FP)(node, outdated, this.graph.project));
            if (outdated === 'old-definition')
                dependencies = { ...dependencies, code: trace?.dependencies.code };
        }
        this.droppedViews.noteBuild(node, decision.fullRefresh === true);
        const built = this.versions.traceOfBuild(node, trace, dependencies, inputs, 'planned', now);
        built.basis = (0,versions/* basisAfter */.hk)(trace, decision.grounds);
        this.versions.settle(node, built, {
            inputs,
            mayRenderOtherwise: (0,edges/* asksAboutChangedInput */.Qf)(node, trace, inputs),
        });
    }
}

;// CONCATENATED MODULE: ./src/planner/check.ts





const EDITED_RUN_HOOKS = {
    reason: { code: 'code-changed', detail: 'run-hooks' },
    isEdit: true,
    keepsOtherColumns: true,
};
/**
 * Decides build or reuse for every selected node that is not done. Some nodes are built only in a run that starts
 * dbt anyway, so a plan with work is made again with those.
 */
function checkAll(graph, facts, options, progress) {
    const { shadow, hashesRows = false } = options;
    const audit = shadow ? 0 : (options.audit ?? 0);
    const waiting = [...(progress?.waiting.values() ?? [])];
    const extras = {
        added: new Map(progress?.missed),
        audited: new Set(waiting.flatMap(({ id, wouldReuse }) => (wouldReuse ? id : []))),
        countsHookData: false,
    };
    const walk = () => new Walk(graph, facts, options, extras, progress).run();
    /** Adds the nodes that must be built because others are, until none is missing. */
    const withGroups = (checked) => {
        const missing = [...(0,built_together/* builtTogether */.Dr)(graph, (0,plan/* idsToBuild */.IP)(checked), progress?.inOpenCommand)].filter(([id]) => !extras.added.has(id));
        for (const [id, cause] of missing)
            extras.added.set(id, cause);
        return missing.length > 0 ? withGroups(walk()) : checked;
    };
    let checked = walk();
    const built = (0,plan/* idsToBuild */.IP)(checked);
    if (progress)
        return built.size > 0 ? withGroups(checked) : checked;
    const forHooks = nodesForEditedRunHooks(graph, built);
    for (const id of forHooks)
        extras.added.set(id, EDITED_RUN_HOOKS);
    const isForced = forHooks.length > 0 || audit === 1;
    if (isForced || built.size > 0) {
        // In a run with only trials, rows that hooks added are not new data. Otherwise a model that reads such rows
        // would never be found to have caught up.
        extras.countsHookData =
            isForced || checked.decisions.some((decision) => decision.action === 'build' && !(0,plan/* isTrial */.rK)(decision));
        const hasHookData = extras.countsHookData && graph.order.some(({ key }) => graph.traces.get(key)?.version.hooked);
        checked = withGroups(forHooks.length > 0 || hasHookData ? walk() : checked);
        if (audit > 0)
            extras.audited = (0,planner_audit/* sampleForAudit */.Z2)(graph, facts, checked.decisions, audit, hashesRows);
        if (extras.audited.size > 0)
            checked = withGroups(walk());
    }
    if (!shadow)
        return checked;
    const decisions = checked.decisions.map((each) => each.action === 'reuse' ? (0,planner_audit/* buildToCheck */.kW)(each, 'shadow') : each);
    return { ...checked, decisions };
}


/***/ }),

/***/ 45510:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DP: () => (/* binding */ defaultGrain),
/* harmony export */   Km: () => (/* binding */ hidesClock),
/* harmony export */   jH: () => (/* binding */ periodOf),
/* harmony export */   zH: () => (/* binding */ finestGrain)
/* harmony export */ });
/* harmony import */ var _common_memoize_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81857);
/* harmony import */ var _model_project_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11852);


function finestGrain(grains) {
    return _model_project_js__WEBPACK_IMPORTED_MODULE_0__/* .GRAINS */ .zL.find((grain) => grains.includes(grain));
}
const formatIn = (0,_common_memoize_js__WEBPACK_IMPORTED_MODULE_1__/* .memoized */ .x)((timeZone) => {
    // Swedish writes dates as ISO 8601 does.
    const options = { dateStyle: 'short', timeStyle: 'long', timeZone };
    try {
        return new Intl.DateTimeFormat('sv-SE', options);
    }
    catch {
        return new Intl.DateTimeFormat('sv-SE', { ...options, timeZone: 'UTC' });
    }
});
function partsOf(time, timeZone) {
    // Most warehouses are on UTC, and the first use of a locale takes tens of milliseconds.
    if (timeZone === 'UTC')
        return [...new Date(time).toISOString().slice(0, 19).split('T'), timeZone];
    return formatIn(timeZone).format(time).split(' ');
}
/** Names the day, hour or minute in which a time falls. */
function periodOf(time, grain, timeZone) {
    const [day = '', clock = '', zone = ''] = partsOf(time, timeZone);
    if (grain === 'day')
        return day;
    // The zone tells apart the hour that repeats when summer time ends.
    return `${day} ${grain === 'hour' ? `${clock.slice(0, 2)}:00` : clock.slice(0, 5)} ${zone}`;
}
/** Its `clock` setting says that it follows the time in a way that its SQL does not show. */
function hidesClock({ policy, traits }) {
    return policy.clock !== undefined && policy.clock !== 'ignore' && !traits.clockInSql;
}
/** How often a reader of the clock is built, unless it has a setting for that. */
function defaultGrain({ traits }) {
    return traits.unknownZone ? 'hour' : 'day';
}


/***/ }),

/***/ 77322:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ carryOver)
/* harmony export */ });
/* harmony import */ var _model_trace_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5136);
/* harmony import */ var _build_graph_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64249);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89815);
/* harmony import */ var _edges_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82998);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68763);
/** Writes into the traces what each edge uses, and what was found to make no difference. */





/** `graph` has the traces as they are now. `built` has, by key of each that the latest dbt commands left, the one that it replaced. */
function carryOver(graph, facts, decisions, built = new Map()) {
    const versions = new _versions_js__WEBPACK_IMPORTED_MODULE_2__/* .Versions */ .u(graph, facts, built);
    const reused = new Map(decisions.flatMap((each) => (each.action === 'reuse' ? [[each.id, each]] : [])));
    const result = { traces: new Map(), notSpared: new Set() };
    /** The keys of the nodes whose columns may have other versions than their readers remember. */
    const renewed = new Set();
    for (const node of graph.order) {
        const stored = graph.traces.get(node.key);
        const keys = node.inputs.map(({ key }) => key);
        const isBelowRenewed = keys.some((key) => renewed.has(key));
        const decision = reused.get(node.id);
        if (!stored || !(0,_model_trace_js__WEBPACK_IMPORTED_MODULE_0__/* .succeeded */ .gq)(stored) || !(decision || built.has(node.key))) {
            if (isBelowRenewed && (0,_model_trace_js__WEBPACK_IMPORTED_MODULE_0__/* .passesThrough */ .$t)(stored?.kind))
                renewed.add(node.key);
            versions.keep(node);
            continue;
        }
        const inputs = versions.of(keys, stored);
        const { trace, spared } = versions.carried(node, stored, inputs);
        const behind = [...inputs].filter(([key, { version, unknown }]) => unknown || !(0,_edges_js__WEBPACK_IMPORTED_MODULE_3__/* .isSameVersion */ .p)(trace.consumed[key], version));
        const isView = (0,_model_trace_js__WEBPACK_IMPORTED_MODULE_0__/* .passesThrough */ .$t)(trace.kind);
        if (decision?.grounds?.isSpared &&
            !isView &&
            behind.some(([key, { unknown }]) => !unknown && renewed.has(key)))
            result.notSpared.add(node.id);
        const lacksColumns = !trace.columns?.list && (0,_versions_js__WEBPACK_IMPORTED_MODULE_4__/* .hasColumnVersions */ .KI)(graph, node);
        if (!(built.has(node.key) || spared.size > 0 || isBelowRenewed || lacksColumns)) {
            versions.keep(node);
            continue;
        }
        // A table that lags keeps the versions with which its rows were built.
        const isCurrent = behind.length === 0 && (0,_build_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .isIntact */ .k)(node, trace, facts);
        if (isCurrent && !isView)
            versions.keepAsIfBuilt(node, trace, inputs);
        else
            versions.keep(node);
        const columns = isCurrent || isView ? versions.columnsOf(node.key) : trace.columns;
        const updated = {
            ...trace,
            columns,
            consumed: withUsed(node, trace, inputs, built.get(node.key) ?? stored),
        };
        const [before, after] = [stored, updated].map((each) => JSON.stringify([each.columns && { ...each.columns, list: Boolean(each.columns.list) }, each.consumed]));
        if (before !== after)
            result.traces.set(node.key, updated);
        if (built.has(node.key) || before !== after || isView)
            renewed.add(node.key);
    }
    return result;
}
function withUsed(node, trace, inputs, earlier) {
    if (node.outline && !(0,_model_trace_js__WEBPACK_IMPORTED_MODULE_0__/* .hasSameCode */ .Yl)(node, trace))
        return trace.consumed;
    const edges = Object.entries(trace.consumed).map(([key, read]) => {
        const [input, use] = [inputs.get(key), (0,_edges_js__WEBPACK_IMPORTED_MODULE_3__/* .useOf */ .jj)(node, key)];
        if (!input || !use || input.unknown)
            return [key, read];
        // A view is not built for new data, so only the logic and the shape of what it read are current.
        const version = (0,_model_trace_js__WEBPACK_IMPORTED_MODULE_0__/* .passesThrough */ .$t)(trace.kind) ? { ...input.version, data: read.data } : input.version;
        const versions = (0,_edges_js__WEBPACK_IMPORTED_MODULE_3__/* .isSameVersion */ .p)(read, version) ? input.columns?.get() : undefined;
        if (!versions)
            return [key, read];
        const used = (0,_edges_js__WEBPACK_IMPORTED_MODULE_3__/* .usedVersion */ .M9)(versions, use, earlier.consumed[key]?.used);
        return [key, { ...read, used: read.data === input.version.data ? used : { ...used, data: '' } }];
    });
    return Object.fromEntries(edges);
}


/***/ }),

/***/ 36517:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P7: () => (/* binding */ sparedReasons),
/* harmony export */   Wy: () => (/* binding */ columnChanges),
/* harmony export */   b2: () => (/* binding */ columnCauses)
/* harmony export */ });
/* harmony import */ var _common_graph_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49809);
/* harmony import */ var _common_memoize_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81857);
/* harmony import */ var _common_packed_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66133);
/* harmony import */ var _model_columns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90946);
/* harmony import */ var _model_project_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(11852);
/* harmony import */ var _edges_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82998);
/** Names the columns behind a decision, and those that an edit adds, removes or changes. */






const NO_QUERY = { columns: [], needs: [] };
const unpacked = (0,_common_memoize_js__WEBPACK_IMPORTED_MODULE_3__/* .memoizedWeakly */ .I)(({ query }) => (0,_common_packed_js__WEBPACK_IMPORTED_MODULE_0__/* .unpack */ .l)(query));
const queryOf = (outline) => (outline ? unpacked(outline) : NO_QUERY);
function differencesOf(before, after) {
    const [was, is] = [before, after].map((versions) => new Map((0,_model_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .columnsIn */ .Jb)(versions).map(([name, logic]) => [name, logic])));
    const differences = new Map();
    for (const [name, logic] of is ?? [])
        if (was?.get(name) !== logic)
            differences.set(name, was?.has(name) ? 'changed' : 'added');
    for (const name of was?.keys() ?? [])
        if (!is?.has(name))
            differences.set(name, 'removed');
    return differences;
}
/** Undefined unless the edge read the very columns that the input's trace has, and single ones alone differ. */
function changedColumns(graph, key, read, input, use) {
    const before = graph.traces.get(key)?.columns;
    const after = before?.list && read?.used && input?.columns?.get();
    if (!before || !after || !use || before.rows[1] !== after.rows[1])
        return undefined;
    const differences = before.id === after.id ? new Map() : differencesOf(before, after);
    return (0,_edges_js__WEBPACK_IMPORTED_MODULE_2__/* .usedVersion */ .M9)(before, use, read?.used).logic === read?.used?.logic && !differences.has('')
        ? differences
        : undefined;
}
function isTouchedBy(use, name, change) {
    return use.types === true || (0,_model_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .usesValuesOf */ .oI)(use, name) || (change !== 'changed' && use.names.includes(name));
}
/** The changed columns of an input that the node uses, each with the node's own columns that follow from it. */
function columnCauses({ node, trace, inputs, graph }, key) {
    const use = (0,_edges_js__WEBPACK_IMPORTED_MODULE_2__/* .useOf */ .jj)(node, key);
    const differences = changedColumns(graph, key, trace.consumed[key], inputs.get(key), use);
    const input = node.outline?.inputs.indexOf(key);
    const causes = [...(differences ?? [])].flatMap(([name, change]) => {
        if (!use || !isTouchedBy(use, name, change))
            return [];
        const feeds = queryOf(node.outline).columns.flatMap((column) => {
            if (column.star && column.star.input === input)
                return column.star.except.includes(name) ? [] : name;
            return column.reads.some((read) => read === `${input}.${name}` || read === `${input}*`)
                ? (column.name ?? [])
                : [];
        });
        return [{ name, change, feeds }];
    });
    return causes.length > 0 ? causes : undefined;
}
/** Why a node is reused although its inputs changed. `at` has the trace as it was stored. */
function sparedReasons({ node, trace, inputs, graph }, spared) {
    return [...spared].map(([key, code]) => {
        const input = graph.label(key);
        if (code === 'same-rows')
            return { code, input };
        const differences = changedColumns(graph, key, trace.consumed[key], inputs.get(key), (0,_edges_js__WEBPACK_IMPORTED_MODULE_2__/* .useOf */ .jj)(node, key));
        return { code, input, unused: differences?.size ? [...differences.keys()] : undefined };
    });
}
/** `columnsOf` gives a node's columns as the plan would leave them. `edited` has the ids whose own code changed. */
function columnChanges(graph, edited, columnsOf) {
    const readers = (0,_common_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(graph.order, ({ inputs }) => inputs.map(({ key }) => key));
    const has = (key, name) => {
        const versions = columnsOf(key ?? '');
        return !versions || (0,_model_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .columnsIn */ .Jb)(versions).some(([each]) => each === name);
    };
    const names = (nodes) => [...new Set(nodes)].sort((a, b) => Number((0,_model_project_js__WEBPACK_IMPORTED_MODULE_5__/* .isTest */ .Nu)(a)) - Number((0,_model_project_js__WEBPACK_IMPORTED_MODULE_5__/* .isTest */ .Nu)(b))).map(({ name }) => name);
    /** A `select *` passes the removal on, to readers that name the column. */
    function brokenBy(model, name) {
        const passesOn = (node) => (readers.get(node.key) ?? []).filter(({ key, outline }) => !has(key, name) &&
            queryOf(outline).columns.some(({ star }) => star && outline?.inputs[star.input] === node.key && !star.except.includes(name)));
        const needsIt = ({ outline }, key) => queryOf(outline).needs.some((group) => {
            const reads = group
                .map(_model_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .parseRead */ .uA)
                .map(({ input, column = '' }) => ({ from: outline?.inputs[input], column }));
            return (reads.some(({ from, column }) => from === key && column === name) &&
                !reads.some(({ from, column }) => has(from, column)));
        });
        return [...(0,_common_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .reachable */ .Gq)([model], passesOn)].flatMap(({ key }) => (readers.get(key) ?? []).filter((reader) => needsIt(reader, key)));
    }
    return graph.order.flatMap((model) => {
        const before = edited.has(model.id) ? graph.traces.get(model.key)?.columns : undefined;
        const after = before && columnsOf(model.key);
        if (!before || !after)
            return [];
        return [...differencesOf(before, after)].flatMap(([column, change]) => {
            if (!column)
                return [];
            const usedBy = (readers.get(model.key) ?? []).filter((reader) => {
                const use = (0,_edges_js__WEBPACK_IMPORTED_MODULE_2__/* .useOf */ .jj)(reader, model.key);
                return !use || isTouchedBy(use, column, change);
            });
            return [
                {
                    model: model.name,
                    column,
                    change,
                    usedBy: names(usedBy),
                    breaks: change === 'removed' ? names(brokenBy(model, column)) : [],
                },
            ];
        });
    });
}


/***/ }),

/***/ 84260:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $$: () => (/* binding */ secondsToStartDbt),
/* harmony export */   $n: () => (/* binding */ SHARE_OF_MEASURED),
/* harmony export */   Bq: () => (/* binding */ worthHashing),
/* harmony export */   Hx: () => (/* binding */ costsFrom),
/* harmony export */   Wo: () => (/* binding */ STARTS_PER_WAVE),
/* harmony export */   f5: () => (/* binding */ worthTheBytes),
/* harmony export */   fI: () => (/* binding */ sourcesShownBy),
/* harmony export */   fU: () => (/* binding */ isUsefulLater),
/* harmony export */   q4: () => (/* binding */ edgesOf)
/* harmony export */ });
/* harmony import */ var _common_graph_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49809);
/* harmony import */ var _model_keys_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50517);
/* harmony import */ var _model_project_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11852);
/* harmony import */ var _model_trace_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5136);
/* harmony import */ var _edges_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82998);
/** Which inputs to hash, so that their readers can be reused while the rows that they use stay the same. */





/** `trace` is that of the reader's last build before this run. */
function edgesOf(graph, reader, trace, inputs) {
    if (!(0,_edges_js__WEBPACK_IMPORTED_MODULE_2__/* .followsRows */ .ic)(reader) || !graph.mayCompareRows(reader))
        return [];
    const { dependencies } = reader;
    // A view is computed in the session that reads it, and ours lacks what hooks set.
    const setsSession = graph.project.runHooks?.settings ?? dependencies['hidden:pre-hook'] ?? dependencies['hidden:sql_header'];
    return [...inputs].flatMap(([key, { version, isHashable, isView, awaitsBuild }]) => {
        const [use, relation] = [
            (0,_edges_js__WEBPACK_IMPORTED_MODULE_2__/* .useOf */ .jj)(reader, key),
            (graph.nodes.get(key) ?? graph.externals.get(key))?.relation,
        ];
        if (!use || !relation || relation.isFunction || !isHashable || (isView && setsSession))
            return [];
        const read = trace?.consumed[key];
        const hasChanged = !(0,_edges_js__WEBPACK_IMPORTED_MODULE_2__/* .isSameVersion */ .p)(read, version);
        return [
            {
                reader,
                relation,
                use,
                contentKey: (0,_edges_js__WEBPACK_IMPORTED_MODULE_2__/* .contentKey */ .lO)(key, version, use),
                earlier: read?.content,
                hasChanged,
                awaitsBuild,
            },
        ];
    });
}
/**
 * The keys of the sources whose rows a reader of this relation sees, directly or through views. A node
 * that no trace vouches for is read as a source is.
 */
function sourcesShownBy(graph, { readings }, key) {
    const seenThrough = (each) => {
        const trace = graph.traces.get(each);
        return trace && graph.nodes.has(each) && (0,_model_trace_js__WEBPACK_IMPORTED_MODULE_1__/* .passesThrough */ .$t)(trace.kind) ? (0,_model_trace_js__WEBPACK_IMPORTED_MODULE_1__/* .readThrough */ .ir)(trace) : [];
    };
    return [...(0,_common_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .reachable */ .Gq)([key], seenThrough)].filter((each) => readings.has(each) && !(0,_model_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .calledNameOf */ .sO)(each));
}
/** A test of a model runs whenever that model is built, whatever its rows are. */
function isUsefulLater(graph, facts, { reader, relation }) {
    return !(0,_model_project_js__WEBPACK_IMPORTED_MODULE_4__/* .isTest */ .Nu)(reader) || sourcesShownBy(graph, facts, relation.key).length > 0;
}
/** An estimate of how long dbt takes to start and parse, on a small machine. */
function secondsToStartDbt({ project }) {
    return 4 + project.nodes.length / 400;
}
/** By key: the recorded cost of a node in `built`, and of those below it. A node with two paths counts twice, up to the total. */
function costsFrom(graph, built, unit) {
    const costOf = ({ id, key }) => built.has(id) ? (graph.traces.get(key)?.[unit] ?? 0) : 0;
    const total = graph.order.reduce((sum, node) => sum + costOf(node), 0);
    const below = new Map();
    for (const node of graph.order.toReversed()) {
        const cost = Math.min(total, costOf(node) + (below.get(node.key) ?? 0));
        below.set(node.key, cost);
        for (const { key } of node.inputs)
            below.set(key, (below.get(key) ?? 0) + cost);
    }
    return { below, total };
}
/** The share of a run's time that `auto` may spend on trying hashes whose time was measured, and on those whose time is estimated. */
const SHARE_OF_MEASURED = 0.025;
const SHARE_OF_ESTIMATED = 0.05;
/** A wave must be likely to save this many starts of dbt, since it may cost one. */
const STARTS_PER_WAVE = 2;
/**
 * The edges that `auto` hashes. An input is hashed if earlier runs show that this saves time. With `explores`,
 * others are tried too, as far as a small share of the run's time allows. `built` has the ids that the run builds.
 */
function worthHashing(graph, facts, edges, built, { explores, staysOpen }) {
    if (edges.length === 0)
        return [];
    const { below, total } = costsFrom(graph, built, 'seconds');
    const start = secondsToStartDbt(graph);
    const quickest = graph.order.reduce((least, { key }) => Math.min(least, graph.traces.get(key)?.seconds || Infinity), Infinity);
    const spent = [...(facts.contents?.values() ?? [])].reduce((sum, { share }) => sum + share, 0);
    const left = {
        measured: SHARE_OF_MEASURED * (start + total) - spent,
        estimated: SHARE_OF_ESTIMATED * (start + total) - spent,
    };
    const secondsBelow = (group, weight = () => 1) => Math.min(total, group.reduce((sum, edge) => sum + weight(edge) * (below.get(edge.reader.key) ?? 0), 0));
    const groups = [...(0,_common_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(edges, ({ relation }) => relation.key)].map(([key, group]) => ({
        key,
        group,
        atStake: secondsBelow(group),
    }));
    return groups
        .sort((a, b) => b.atStake - a.atStake)
        .flatMap(({ key, group, atStake }) => {
        const isOverSource = sourcesShownBy(graph, facts, key).length > 0;
        // A model can be hashed only after its build, so without the plugin its readers must wait for another start of dbt.
        if (!isOverSource && !staysOpen && (graph.project.hooksRunOnce || atStake < STARTS_PER_WAVE * start))
            return [];
        const measured = group.flatMap(({ earlier }) => earlier?.seconds ?? []);
        const seconds = measured.length > 0 ? Math.max(...measured) : estimateOf(graph, key, group, quickest);
        const hits = Math.max(...group.map(({ earlier }) => earlier?.hits ?? 0));
        const gain = secondsBelow(group, ({ earlier }) => earlier?.hits ?? 0) + (isOverSource ? hits * start : 0);
        if (gain > seconds)
            return group;
        const budget = measured.length > 0 ? 'measured' : 'estimated';
        if (!explores || seconds > left[budget])
            return [];
        left[budget] -= seconds;
        return group;
    });
}
/** As `worthHashing`, where a scan is billed by the byte. `bytes` has, by key, what hashing each input would be billed for. */
function worthTheBytes(graph, edges, built, bytes, explores) {
    const { below, total } = costsFrom(graph, built, 'bytes');
    let left = explores ? SHARE_OF_ESTIMATED * total : 0;
    return [...(0,_common_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(edges, ({ relation }) => relation.key)].flatMap(([key, group]) => {
        const cost = bytes.get(key) ?? Infinity;
        const gain = group.reduce((sum, { reader, earlier }) => sum + (earlier?.hits ?? 0) * (below.get(reader.key) ?? 0), 0);
        if (Math.min(gain, total) > cost)
            return group;
        if (cost > left)
            return [];
        left -= cost;
        return group;
    });
}
/**
 * Building the table, or a node that reads all of it, takes at least as long as a hash would. `quickest` is the
 * part of any build that is dbt's own work.
 */
function estimateOf(graph, key, edges, quickest) {
    const nodes = [graph.nodes.get(key) ?? [], ...edges.map(({ reader }) => reader)].flat();
    const times = nodes
        .filter(({ traits }) => traits.holdsData && !traits.keepsRows)
        .flatMap((node) => graph.traces.get(node.key)?.seconds ?? []);
    const least = Math.min(...times);
    return Math.max(0.01, Number.isFinite(quickest) ? least - quickest : least);
}


/***/ }),

/***/ 82998:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LT: () => (/* binding */ carried),
/* harmony export */   M9: () => (/* binding */ usedVersion),
/* harmony export */   Qf: () => (/* binding */ asksAboutChangedInput),
/* harmony export */   aS: () => (/* binding */ withComparison),
/* harmony export */   ic: () => (/* binding */ followsRows),
/* harmony export */   jj: () => (/* binding */ useOf),
/* harmony export */   lO: () => (/* binding */ contentKey),
/* harmony export */   p: () => (/* binding */ isSameVersion)
/* harmony export */ });
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96941);
/* harmony import */ var _common_memoize_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81857);
/* harmony import */ var _model_columns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90946);
/* harmony import */ var _model_history_totals_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44515);
/* harmony import */ var _model_trace_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5136);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68763);
/** An edge remembers the version of what its reader uses. While that holds, the input counts as unchanged for it. */






/** How much one comparison of rows counts beside all earlier ones. */
const WEIGHT_OF_LATEST = 0.3;
/** Undefined for a node that depends on more than its inputs' rows and columns. */
function useOf({ type, traits, inputs, outline }, key) {
    const isQuery = type === 'model' || type === 'snapshot' || type === 'test';
    if (!isQuery ||
        traits.boundToInputs ||
        traits.selfRefreshing ||
        inputs.some(({ found }) => found === 'log'))
        return undefined;
    const use = outline && (0,_model_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .usesOf */ .MZ)(outline)[outline.inputs.indexOf(key)];
    // A template's own queries and a user's function may read any column.
    if (!use || traits.queriesData || inputs.some(({ found }) => found))
        return _model_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .ALL_COLUMNS */ .cj;
    const isAskedAbout = traits.introspects && !inputs.some((input) => input.key === key && input.isOnlyPrinted);
    return isAskedAbout ? { ...use, types: true } : use;
}
function followsRows({ traits }) {
    return traits.holdsData === true || traits.queriesData === true;
}
const hashOfUse = (0,_common_memoize_js__WEBPACK_IMPORTED_MODULE_4__/* .memoizedWeakly */ .I)(({ values, allBut, names, types }) => (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(values, allBut, names, types));
/** `earlier` is what the same edge last used. Unless an edit or a volatile column has changed that, no list is unpacked. */
function usedVersion(versions, use, earlier) {
    const from = (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(versions.id, hashOfUse(use));
    const { logic, builds } = earlier?.from === from && !versions.builds
        ? { logic: earlier.logic, builds: (0,_versions_js__WEBPACK_IMPORTED_MODULE_3__/* .buildsOf */ .jV)([versions.rows]) }
        : usedColumns(versions, use);
    return { logic, shape: versions.shape, data: versions.data && (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(versions.data, builds), from };
}
function usedColumns(versions, { values, allBut, names, types }) {
    const left = types ? [] : allBut;
    const all = left ? (0,_model_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .columnsIn */ .Jb)(versions).filter(([name]) => !left.includes(name)) : [];
    const read = [[versions.rows], all, ...values.map((name) => (0,_versions_js__WEBPACK_IMPORTED_MODULE_3__/* .columnsNamed */ .Tf)(versions, name))];
    // Any column whose name is not known may be the one.
    const present = names.map((name) => (0,_versions_js__WEBPACK_IMPORTED_MODULE_3__/* .columnsNamed */ .Tf)(versions, name).map(([each, logic]) => (each === name ? each : logic)));
    return { logic: (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(read.map(_versions_js__WEBPACK_IMPORTED_MODULE_3__/* .logicOf */ .qk), values, present, names), builds: (0,_versions_js__WEBPACK_IMPORTED_MODULE_3__/* .buildsOf */ .jV)(read.flat()) };
}
/** Names the hash of these columns of the input at this version, in `Facts.contents`. */
function contentKey(key, { logic, shape, data }, use) {
    return (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(key, logic, shape, data, hashOfUse(use));
}
function isSameVersion(a, b) {
    return a?.logic === b.logic && a.shape === b.shape && a.data === b.data && a.hooked === b.hooked;
}
/** Whether its template asks the warehouse about an input that this run will change, so that dbt will get another answer. */
function asksAboutChangedInput({ traits, inputs }, trace, versions) {
    return inputs.some(({ key, isOnlyPrinted }) => {
        const [read, now] = [trace?.consumed[key], versions.get(key)];
        if (!traits.introspects || isOnlyPrinted || !now?.awaitsBuild)
            return false;
        return !isSameVersion(read, traits.queriesData || !read ? now.version : { ...now.version, data: read.data });
    });
}
function withComparison(earlier, { hash, seconds }) {
    const hits = earlier?.hits ?? 0;
    if (earlier?.hash === undefined || hash === undefined)
        return { hash, seconds, hits };
    const latest = hits + WEIGHT_OF_LATEST * (Number(earlier.hash === hash) - hits);
    return { hash, seconds, hits: (0,_model_history_totals_js__WEBPACK_IMPORTED_MODULE_5__/* .rounded */ .Wf)(latest) };
}
/** The trace as if its build had read the inputs as they are now, as far as that would have made no difference. */
function carried(node, trace, inputs, contents) {
    const spared = new Map();
    let { consumed } = trace;
    // The outline of today's code says nothing of what other code used.
    if (node.outline && !(0,_model_trace_js__WEBPACK_IMPORTED_MODULE_2__/* .hasSameCode */ .Yl)(node, trace))
        return { trace, spared };
    for (const [key, input] of inputs) {
        const read = consumed[key];
        if (!read || !(read.used ?? read.content?.hash) || input.unknown || isSameVersion(read, input.version))
            continue;
        // A view is not built for new data, so the data that it read is usually behind.
        const hasSameDefinition = read.logic === input.version.logic && read.shape === input.version.shape;
        const use = hasSameDefinition && !followsRows(node) ? undefined : useOf(node, key);
        if (!use)
            continue;
        const byColumns = withSameColumns(read, input, use);
        const byRows = isSameVersion(byColumns, input.version)
            ? undefined
            : withSameRows(key, read, input, use, contents);
        const now = byRows ?? byColumns;
        if (isSameVersion(now, read))
            continue;
        consumed = { ...consumed, [key]: now };
        spared.set(key, byRows ? 'same-rows' : 'unused-columns');
    }
    return { trace: spared.size > 0 ? { ...trace, consumed } : trace, spared };
}
function withSameColumns(read, { columns, version }, use) {
    const versions = read.used && columns?.get();
    const now = versions && usedVersion(versions, use, read.used);
    if (!now || now.logic !== read.used?.logic)
        return read;
    if (now.shape !== read.used.shape)
        return { ...read, logic: version.logic, values: version.values };
    const hasSameData = now.data !== '' && now.data === read.used.data;
    return {
        ...read,
        logic: version.logic,
        values: version.values,
        shape: version.shape,
        data: hasSameData ? version.data : read.data,
    };
}
function withSameRows(key, read, input, use, contents) {
    const found = input.isHashable ? contents?.get(contentKey(key, input.version, use)) : undefined;
    if (!found?.hash || found.hash !== read.content?.hash || read.hooked)
        return undefined;
    return { ...input.version, content: withComparison(read.content, found) };
}


/***/ }),

/***/ 68763:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KI: () => (/* binding */ hasColumnVersions),
/* harmony export */   TW: () => (/* binding */ columnVersionsOf),
/* harmony export */   Tf: () => (/* binding */ columnsNamed),
/* harmony export */   hk: () => (/* binding */ basisAfter),
/* harmony export */   jV: () => (/* binding */ buildsOf),
/* harmony export */   qk: () => (/* binding */ logicOf)
/* harmony export */ });
/* harmony import */ var _common_graph_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(49809);
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96941);
/* harmony import */ var _common_memoize_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(81857);
/* harmony import */ var _common_packed_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66133);
/* harmony import */ var _model_columns_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90946);
/* harmony import */ var _model_trace_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5136);
/* harmony import */ var _clock_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(45510);
/* harmony import */ var _dependencies_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39087);
/** The versions of single columns, from a node's outline and the versions of its inputs' columns. */








/** Marks a view's column that changes each time it is read, such as `now()`. A table that stores the column drops the mark. */
const LIVE = '~';
/** 60 bits. A column's hash is only ever compared with an earlier one of the same column, and a project can have a million. */
const LENGTH_OF_HASH = 10;
const byName = (0,_common_memoize_js__WEBPACK_IMPORTED_MODULE_6__/* .memoizedWeakly */ .I)((versions) => (0,_common_graph_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)((0,_model_columns_js__WEBPACK_IMPORTED_MODULE_2__/* .columnsIn */ .Jb)(versions), ([name]) => name));
/** The columns that a name may mean. An empty answer matters too, since a column of that name may be added. */
function columnsNamed(versions, name) {
    const groups = byName(versions);
    const [named = [], unknown] = [groups.get(name), groups.get('')];
    if (!unknown)
        return named;
    return (0,_model_columns_js__WEBPACK_IMPORTED_MODULE_2__/* .mayBeRenamedDuplicate */ .O8)(name) ? (0,_model_columns_js__WEBPACK_IMPORTED_MODULE_2__/* .columnsIn */ .Jb)(versions) : [...named, ...unknown];
}
const logicOf = (columns) => columns.map(([name, logic]) => `${name}\0${logic}`).join('\0');
const buildsOf = (columns) => columns.flatMap(([, , builds]) => builds ?? []);
function packed(rows, columns) {
    const list = (0,_common_packed_js__WEBPACK_IMPORTED_MODULE_1__/* .pack */ .q)(columns.flatMap(([name, logic]) => [name, logic]));
    const volatile = columns.flatMap(([, , builds], at) => (builds ? [[at, builds]] : []));
    const builds = volatile.length > 0 ? Object.fromEntries(volatile) : undefined;
    return { id: (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashText */ .qj)(rows[1] + logicOf(columns)), rows, list, builds };
}
/** An input whose columns have no versions of their own changes as a whole. */
function versionsOf({ columns, version, unknown, mayVary, restsOnUnknown, }) {
    const { logic, shape, data, hooked } = version;
    return (columns?.get() ?? {
        shape,
        data: unknown || restsOnUnknown ? '' : (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(data, hooked),
        id: logic,
        rows: mayVary ? ['', logic, LIVE] : ['', logic],
    });
}
/** Whether a build of the node leaves exactly what its query gives, or adds that to its rows. */
function hasColumnVersions(graph, node) {
    const { type, outline, traits, inputs, doubt, policy } = node;
    return (type === 'model' &&
        outline !== undefined &&
        !(traits.boundToInputs || traits.hooksMayEdit || traits.clockAtBuild || traits.selfRefreshing) &&
        !doubt &&
        !(0,_clock_js__WEBPACK_IMPORTED_MODULE_4__/* .hidesClock */ .Km)(node) &&
        policy.reuse !== false &&
        inputs.every(({ found }) => !found) &&
        !graph.isWrittenByHooks(node));
}
/**
 * `trace` is that of the build which read `inputs`, and which ran the outlined code. `earlier` are the node's last
 * versions: new data alone leaves their list as it is, and it is then not computed again.
 */
function columnVersionsOf({ project }, node, outline, trace, inputs, earlier) {
    const isView = (0,_model_trace_js__WEBPACK_IMPORTED_MODULE_3__/* .passesThrough */ .$t)(trace.kind);
    const build = isView ? LIVE : trace.version.data;
    const given = new Map([...inputs].sort(([a], [b]) => (a < b ? -1 : 1)).map(([key, input]) => [key, versionsOf(input)]));
    const all = [...given.values()];
    const own = (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_5__/* .ownVersion */ .Xl)({ node, project }, { ...trace.dependencies, code: undefined, template: undefined });
    const from = (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(outline.hash, outline.inputs, own.logic, [...given].map(([key, { id }]) => [key, id]));
    const isVolatile = outline.isVolatile || all.some(({ rows, builds }) => rows[2] ?? builds);
    const columns = earlier?.list && earlier.from === from && !isVolatile
        ? { id: earlier.id, rows: ['', earlier.rows[1]], list: earlier.list }
        : computed(outline, given, own.logic, build);
    const data = all.map((each) => each.data);
    const basis = isView ? '' : node.traits.keepsRows ? build : (trace.basis ?? build);
    return (columns && {
        shape: (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(own.shape, all.map(({ shape }) => shape)),
        data: data.includes('') ? (isView ? '' : build) : (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(basis, data),
        from,
        ...columns,
    });
}
/** `given` has the inputs' columns by key. `build` marks the volatile columns. Undefined if two columns have one name. */
function computed(outline, given, ownLogic, build) {
    const query = (0,_common_packed_js__WEBPACK_IMPORTED_MODULE_1__/* .unpack */ .l)(outline.query);
    const ownTable = { id: '', rows: ['', ''] };
    const inputAt = (index) => given.get(outline.inputs[index] ?? '') ?? ownTable;
    const versionOf = (name, { logic, reads, volatile }, more = []) => {
        const found = reads.map(_model_columns_js__WEBPACK_IMPORTED_MODULE_2__/* .parseRead */ .uA).map(({ input, column }) => {
            const versions = inputAt(input);
            return column === undefined
                ? [versions.rows]
                : column
                    ? columnsNamed(versions, column)
                    : (0,_model_columns_js__WEBPACK_IMPORTED_MODULE_2__/* .columnsIn */ .Jb)(versions);
        });
        found.push(more);
        const hash = (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashText */ .qj)(`${logic}\n${found.map(logicOf).join('\n')}`).slice(0, LENGTH_OF_HASH);
        if (!volatile && !found.some((some) => some.some((each) => each[2])))
            return [name, hash];
        const builds = [...new Set([...buildsOf(found.flat()), ...(volatile ? [LIVE] : [])])];
        const isLive = builds.some((each) => each.endsWith(LIVE));
        return [name, hash, isLive && build !== LIVE ? build : (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(builds) + (isLive ? LIVE : '')];
    };
    const columns = query.columns.flatMap((column) => {
        const { name = '', star } = column;
        if (!star)
            return [versionOf(name, column)];
        const logic = (each) => (each ? column.logic : column.logic + star.except.join());
        return (0,_model_columns_js__WEBPACK_IMPORTED_MODULE_2__/* .columnsIn */ .Jb)(inputAt(star.input))
            .filter(([each]) => !star.except.includes(each))
            .map((each) => versionOf(each[0], { ...column, logic: logic(each[0]) }, [each]));
    });
    const names = columns.flatMap(([name]) => name || []);
    if (new Set(names).size < names.length)
        return undefined;
    // An input that the SQL does not name may count in any way.
    const unnamed = [...given].flatMap(([key, each]) => outline.inputs.includes(key) ? [] : [each.rows, ...(0,_model_columns_js__WEBPACK_IMPORTED_MODULE_2__/* .columnsIn */ .Jb)(each)]);
    return packed(versionOf('', { ...query.rows, logic: query.rows.logic + ownLogic }, unnamed), columns);
}
/** The `basis` of the trace that a build on these grounds leaves. */
function basisAfter(earlier, grounds) {
    return earlier?.columns && grounds?.keepsOtherColumns
        ? (earlier.basis ?? earlier.version.data) || undefined
        : undefined;
}


/***/ }),

/***/ 39087:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C6: () => (/* binding */ dependenciesNow),
/* harmony export */   Xl: () => (/* binding */ ownVersion),
/* harmony export */   sN: () => (/* binding */ comparableDependencies),
/* harmony export */   wk: () => (/* binding */ changedDependencies)
/* harmony export */ });
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96941);
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68135);
/* harmony import */ var _model_dependencies_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57236);
/**
 * The table of the kinds of dependency. A build stores the hash of each, and a check compares them key by key.
 * A new kind is one row: its `now` gives the hash, and its `reason` says why a difference builds the node.
 * A reason that `model/reason.ts` does not have yet is added there, and the compiler then asks for its words.
 */



/** Config that steers how new rows arrive, not what the old ones hold. */
const LOADING_KEYS = new Set(['on_schema_change', 'on_configuration_change', 'lookback', 'full_refresh']);
const isCosmetic = (key, { project }) => project.cosmeticConfig.includes(key);
/** In the order in which a decision lists its reasons. */
const KINDS = {
    /** The compiled code, or a seed's file. Absent when dbt could not compile it. */
    code: {
        reason: (change, _, { node, trace }) => ({
            code: 'code-changed',
            detail: codeOf(node, trace),
            ...change,
        }),
        // A seed's file and a query's answer are data: they call for a build, never for a full refresh.
        parts: (_, { node }) => node.type === 'seed' || node.traits.queriesData ? ['shape'] : ['logic', 'shape'],
        isEdit: true,
        keepsOtherColumns: () => true,
    },
    /** The template, its macros and its variables. `comparableDependencies` goes by it where two compiled codes cannot be compared. */
    template: { parts: (_, { node }) => (node.traits.queriesData ? ['logic'] : []) },
    /** By name: code that runs and is not in the compiled SQL, such as a hook, or the branch that a compile did not take. */
    hidden: {
        reason: (change, part) => ({ code: 'code-changed', detail: 'hidden', part, ...change }),
        parts: (name) => (name === 'branches' ? ['logic', 'shape'] : ['shape']),
        isEdit: true,
        keepsOtherColumns: () => true,
    },
    /** By key of the config. A key at its default is left out. */
    config: {
        reason: (change, key) => ({ code: 'config-changed', key, ...change }),
        parts: (key, at) => (isCosmetic(key, at) ? [] : LOADING_KEYS.has(key) ? ['shape'] : ['logic', 'shape']),
        keepsOtherColumns: isCosmetic,
    },
    /** The project's own text for the node: its template, its macros and the vars in files. See `values.ts`. */
    text: {},
    /** By name, as in `value:var day`: a value that a run can give the node. Empty where this run gave none. */
    value: {},
    /** The same SQL gives other rows in another time zone, or with another first day of the week. */
    session: {
        now: ({ catalog: { session }, project }) => session && (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(session, project.runHooks?.settings),
        reason: (change) => change.before && change.after ? { code: 'config-changed', detail: 'session', ...change } : undefined,
    },
    /** The on-run-start and on-run-end hooks. An edit of them builds a single node, which `edited-run-hooks.ts` chooses. */
    'run-hooks': { now: ({ project }) => project.runHooks?.code },
    /**
     * A model that reads its own table stores the `data` version that the table had before the build. A build that adds rows
     * gives the table a new version, so the two differ until a build has added none.
     */
    'own-rows': {
        now: ({ node, trace }) => (node.traits.catchesUp ? trace?.version.data : undefined),
        reason: (_, __, { trace }) => trace.version.hooked ? undefined : { code: 'new-data', detail: 'catching-up' },
        canWait: true,
        isTrial: true,
        keepsOtherColumns: () => true,
    },
};
const ORDER = Object.keys(KINDS);
const READ_NOW = Object.entries(KINDS).filter(([, kind]) => 'now' in kind);
/** What a build of the node would depend on, if it began now. */
function dependenciesNow(at) {
    const dependencies = { ...at.node.dependencies };
    for (const [key, kind] of READ_NOW) {
        const hash = kind.now?.(at);
        if (hash !== undefined)
            dependencies[key] = hash;
    }
    return dependencies;
}
/**
 * The same, in the form that can be compared with the trace's. Where dbt gave no code, or rendered an incremental model
 * without its table, the template says whether the code has changed.
 */
function comparableDependencies(at) {
    const { node, catalog } = at;
    const [before, now] = [at.trace.dependencies, dependenciesNow(at)];
    const lacksTable = node.traits.dependsOnOwnExistence && catalog.entries.get(node.key)?.kind !== 'table';
    if ((now.code === undefined || lacksTable) && before.template === now.template)
        now.code = before.code;
    return now;
}
/** One cause for each dependency that differs from the trace's, and that calls for a build. */
function changedDependencies(at, now) {
    const before = at.trace.dependencies;
    const place = (key) => ORDER.indexOf((0,_model_dependencies_js__WEBPACK_IMPORTED_MODULE_1__/* .kindAndName */ .zE)(key)[0]);
    return (0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__/* .changedKeys */ .F$)(before, now)
        .sort((a, b) => place(a) - place(b))
        .flatMap((key) => {
        const [kindName, name] = (0,_model_dependencies_js__WEBPACK_IMPORTED_MODULE_1__/* .kindAndName */ .zE)(key);
        const kind = KINDS[kindName];
        const reason = kind?.reason?.({ before: before[key], after: now[key] }, name, at);
        if (!kind || !reason)
            return [];
        const { canWait, isEdit, isTrial } = kind;
        return [{ reason, canWait, isEdit, isTrial, keepsOtherColumns: kind.keepsOtherColumns?.(name, at) }];
    });
}
/** The node's own share of the `logic` and `shape` of its version. */
function ownVersion(at, dependencies) {
    const following = { logic: [], shape: [] };
    for (const key of Object.keys(dependencies).sort()) {
        const [[kind, name], hash] = [(0,_model_dependencies_js__WEBPACK_IMPORTED_MODULE_1__/* .kindAndName */ .zE)(key), dependencies[key]];
        if (hash !== undefined)
            for (const part of KINDS[kind]?.parts?.(name, at) ?? [])
                following[part].push(key, hash);
    }
    return { logic: (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(following.logic), shape: (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(following.shape) };
}
function codeOf({ type, language, traits, dependencies }, trace) {
    if (type === 'seed')
        return 'seed';
    if (type === 'unit_test')
        return 'unit-test';
    if (language === 'python')
        return 'python';
    return traits.introspects && dependencies.template === trace.dependencies.template
        ? 'introspected-sql'
        : 'sql';
}


/***/ }),

/***/ 53472:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EJ: () => (/* binding */ calledNames),
/* harmony export */   NA: () => (/* binding */ functionLabel),
/* harmony export */   Xz: () => (/* binding */ withObserved),
/* harmony export */   e3: () => (/* binding */ withFunctions),
/* harmony export */   p9: () => (/* binding */ callsOf)
/* harmony export */ });
/* harmony import */ var _common_given_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70667);
/* harmony import */ var _common_graph_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49809);
/* harmony import */ var _model_keys_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50517);
/* harmony import */ var _model_trace_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5136);
/** Adds to the project what its files do not show: what builds were seen to do, and what functions read. */




/** Gives each selected node the reads, writes and calls that its last build was seen to make. */
function withObserved(project, traces) {
    const selected = new Set(project.scope);
    const inputs = new KnownInputs(project);
    const nodes = project.nodes.map((node) => {
        const trace = selected.has(node.id) ? traces.get(node.key) : undefined;
        if (!trace || !(trace.observed || node.traits.needsLog))
            return node;
        const { observed } = trace;
        const vouched = node.policy.reuse === true;
        if (!observed)
            return vouched || !(0,_model_trace_js__WEBPACK_IMPORTED_MODULE_2__/* .succeeded */ .gq)(trace) ? node : { ...node, doubt: node.doubt ?? { is: 'no-log' } };
        // After an edit, the hooks may write to what they name as well as to what they wrote before.
        const isEdited = !(0,_model_trace_js__WEBPACK_IMPORTED_MODULE_2__/* .hasSameHiddenCode */ .MJ)(node, trace);
        const writes = [...new Set([...observed.writes, ...(isEdited ? (node.writes ?? []) : [])])];
        const loaded = inputs.markWritten(writes, node.name);
        const reads = withValuesBackIn(observed.reads);
        // The address of a file cannot be told once a variable in it has another value.
        const doubt = reads || isEdited ? doubtAfter(observed, node, loaded) : { is: 'no-log' };
        return {
            ...inputs.addTo(node, reads ?? [], 'log'),
            writes,
            edits: observed.edits,
            observedCalls: observed.calls,
            doubt: node.doubt ?? (vouched ? undefined : doubt),
        };
    });
    return { ...project, nodes, externals: inputs.externals() };
}
function withValuesBackIn(reads) {
    if (reads.every(({ parts }) => parts))
        return reads;
    const json = (0,_common_given_values_js__WEBPACK_IMPORTED_MODULE_0__/* .withValuesBack */ .Q1)(JSON.stringify(reads));
    return json === undefined ? undefined : JSON.parse(json);
}
function doubtAfter({ opaque, fromScratch }, node, loaded) {
    if (opaque)
        return { is: 'opaque-statement' };
    if (loaded)
        return { is: 'writes-source', source: loaded.name };
    return fromScratch && node.traits.needsLog ? { is: 'no-incremental-log' } : undefined;
}
/** The names to look up: those that the graph's nodes call, and those that its views called when they were built. */
function calledNames(graph) {
    const names = graph.selected().flatMap(callsOf);
    const ofViews = [...graph.keys].map(_model_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .calledNameOf */ .sO).filter((parts) => parts !== undefined);
    return [...new Map([...names, ...ofViews].map((parts) => [parts.join('.'), parts])).values()];
}
/** Makes each user-defined function an input of its callers, with all that it reads. */
function withFunctions(graph, functions) {
    const { project } = graph;
    const { location } = project.names;
    const readings = new Map();
    const inputs = new KnownInputs(project);
    for (const parts of calledNames(graph)) {
        const found = functions.get(parts.join('.'));
        if (!found)
            continue;
        const key = (0,_model_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .callKey */ .C_)(location, parts);
        inputs.addExternal({ key, ...functionLabel(parts), literal: true });
        readings.set(key, 'doubt' in found ? found : { data: '', shape: found.definition });
    }
    const nodes = project.nodes.map((node) => callsOf(node).reduce((caller, parts) => {
        const found = functions.get(parts.join('.'));
        if (!found || ('doubt' in found && node.policy.reuse))
            return caller;
        const call = { key: (0,_model_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .callKey */ .C_)(location, parts), sql: '' };
        if ('doubt' in found)
            return inputs.addTo(caller, [call], 'function');
        const reads = found.reads.map((read) => ({ ...read, key: (0,_model_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .relationKey */ .Yb)(location, read.parts) }));
        const traits = found.readsClock ? { ...caller.traits, clockInSql: true } : caller.traits;
        return inputs.addTo({ ...caller, traits }, [call, ...reads], 'function');
    }, node));
    return { project: { ...project, nodes, externals: inputs.externals() }, readings };
}
function functionLabel(parts) {
    const name = `${parts.join('.')}()`;
    return { id: name, name };
}
function callsOf({ calls = [], observedCalls = [] }) {
    return [...calls, ...observedCalls];
}
class KnownInputs {
    own;
    byKey;
    /** By a table's key: the keys of the sources that measure it. */
    measures;
    constructor({ nodes, externals }) {
        this.own = new Set(nodes.map(({ key }) => key));
        this.byKey = new Map(externals.map((external) => [external.key, external]));
        this.measures = (0,_common_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(externals, ({ key }) => (0,_model_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .unmeasuredKey */ .p0)(key));
    }
    externals() {
        return [...this.byKey.values()];
    }
    addExternal(external) {
        if (!this.byKey.has(external.key))
            this.byKey.set(external.key, external);
    }
    addTo(node, relations, found) {
        const inputs = [...node.inputs];
        for (const relation of relations) {
            if (relation.key === node.key || inputs.some(({ key }) => (0,_model_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .unmeasuredKey */ .p0)(key) === relation.key))
                continue;
            const isOwn = this.own.has(relation.key);
            const { key } = (isOwn ? undefined : this.measures.get(relation.key)?.[0]) ?? relation;
            if (!isOwn)
                this.addExternal({ key, id: relation.sql, name: relation.sql, relation, literal: true });
            inputs.push(isOwn ? { key, found, unordered: true } : { key, found });
        }
        return { ...node, inputs };
    }
    /** A source that a hook loads changes after its version was read. Returns the first such source. */
    markWritten(keys, model) {
        const loaded = keys.flatMap((key) => this.measures.get(key) ?? []).filter(({ vouched }) => !vouched);
        for (const source of loaded)
            this.byKey.set(source.key, { ...source, doubt: source.doubt ?? { is: 'model-hook-writes', model } });
        return loaded[0];
    }
}


/***/ }),

/***/ 61653:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ DroppedViews)
/* harmony export */ });
/* harmony import */ var _common_graph_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49809);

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
        this.boundViews = (0,_common_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(views, (view) => graph.mayRead(view, facts));
    }
    noteBuild(node, fullRefresh) {
        const { cascades } = node.traits;
        const kind = this.facts.entries.get(node.key)?.kind;
        const changesKind = kind !== undefined && node.kind !== undefined && kind !== node.kind;
        if (!cascades || !(cascades === 'always' || fullRefresh || changesKind))
            return;
        const readers = (of) => (this.boundViews.get(of.key) ?? []).filter((view) => !this.droppedBy.has(view.key));
        for (const view of (0,_common_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .reachable */ .Gq)(readers(node), readers))
            this.droppedBy.set(view.key, node);
    }
    wouldDropUnselected(node) {
        if (node.traits.cascades !== 'always')
            return false;
        const views = (0,_common_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .reachable */ .Gq)([node], ({ key }) => this.boundViews.get(key) ?? []);
        return [...views].some((view) => !this.graph.inScope(view));
    }
    /** The node whose build drops the view, if one does. */
    parentOf(view) {
        return this.droppedBy.get(view.key);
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


/***/ }),

/***/ 79073:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FP: () => (/* binding */ outdatedWarning),
/* harmony export */   Yp: () => (/* binding */ pendingOldRows),
/* harmony export */   p1: () => (/* binding */ outdatedAfterBuild),
/* harmony export */   z: () => (/* binding */ oldRowsAfter)
/* harmony export */ });
/* harmony import */ var _model_trace_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5136);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81624);
/** An ordinary build keeps an incremental model's old rows and a materialized view's old query. A full refresh replaces them. */


/** Whether an earlier build has already left rows that were built with other logic. */
function pendingOldRows(node, trace) {
    return node.traits.keepsRows ? trace?.oldRows : undefined;
}
/** The same once the node is built with these dependencies and inputs, and keeps its rows. */
function oldRowsAfter(project, node, trace, dependencies, inputs) {
    const pending = pendingOldRows(node, trace);
    if (!node.traits.keepsRows || pending === 'old-rows')
        return pending;
    const isEdited = !(0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .hasSameLogic */ .P7)(project, node, trace, dependencies) ||
        node.inputs.some(({ key, found }) => {
            const consumed = trace.consumed[key]?.logic;
            return found !== 'log' && consumed && consumed !== inputs.get(key)?.version.logic;
        });
    if (!isEdited)
        return pending;
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .hasNewValues */ .bF)(node, trace, inputs) ? 'maybe-old-rows' : 'old-rows';
}
/** What an ordinary build of the node would leave outdated, if anything. */
function outdatedAfterBuild({ node, trace, inputs, graph, facts, dependencies, }) {
    const entry = node.relation && facts.entries.get(node.relation.key);
    if (!entry || (0,_model_trace_js__WEBPACK_IMPORTED_MODULE_0__/* .passesThrough */ .$t)(entry.kind))
        return undefined;
    const keepsOldQuery = node.traits.keepsDefinition && dependencies.code !== trace.dependencies.code;
    return (oldRowsAfter(graph.project, node, trace, dependencies, inputs) ??
        (keepsOldQuery ? 'old-definition' : undefined));
}
function outdatedWarning({ id, name, kind, traits }, code, { isOneCommand }) {
    const subject = { id, name, refreshable: traits.refreshable === true, isOneCommand };
    if (code === 'old-definition')
        return { code, ...subject, kind };
    return { code: 'old-rows', ...subject, ...(code === 'maybe-old-rows' && { isInDoubt: true }) };
}


/***/ }),

/***/ 62389:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ renewStamps),
/* harmony export */   u: () => (/* binding */ renewTexts)
/* harmony export */ });
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68135);
/* harmony import */ var _model_dependencies_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57236);
/* harmony import */ var _model_trace_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5136);
/* harmony import */ var _after_build_traces_after_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75931);
/* harmony import */ var _dependencies_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39087);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81624);
/** Brings traces up to date without a build. */






/**
 * A stamp can differ although nothing wrote to the table: another reader made it, a vacuum moved it, or a large
 * Databricks job left out its `commit`. Such a trace takes today's stamp. The graph's traces are replaced, and returned.
 */
function renewStamps({ traces }, catalog) {
    const renewed = new Map();
    for (const [key, entry] of catalog.entries) {
        const trace = traces.get(key);
        if (!trace?.stamp)
            continue;
        const { stamp: hash, scanned, commit } = entry;
        if (hash !== undefined && trace.stamp.reader !== catalog.reader)
            renewed.set(key, { ...trace, stamp: (0,_after_build_traces_after_js__WEBPACK_IMPORTED_MODULE_1__/* .stampOf */ .Zs)(entry, catalog) });
        else if (commit && !trace.stamp.commit && trace.stamp.hash === hash)
            renewed.set(key, { ...trace, stamp: { ...trace.stamp, commit } });
        else if (scanned && trace.stamp.scanned === scanned && trace.stamp.hash !== hash)
            renewed.set(key, { ...trace, stamp: { ...trace.stamp, hash } });
    }
    for (const [key, trace] of renewed)
        traces.set(key, trace);
    return renewed;
}
/**
 * An edit that leaves a node's code as it is builds nothing. Its trace takes the new text all the same, or the
 * next new value would pass for that edit. The graph's traces are replaced, and returned.
 */
function renewTexts({ project, order, traces }, catalog) {
    const renewed = new Map();
    for (const node of order) {
        const [trace, { text, code }] = [(0,_model_trace_js__WEBPACK_IMPORTED_MODULE_0__/* .comparable */ .Zm)(traces.get(node.key)), node.dependencies];
        if (!trace || text === undefined || code === undefined || (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .hasSameText */ .oo)(node, trace))
            continue;
        const at = { node, project, trace, catalog };
        const now = (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_2__/* .comparableDependencies */ .sN)(at);
        if ((0,_dependencies_js__WEBPACK_IMPORTED_MODULE_2__/* .changedDependencies */ .wk)(at, now).some(({ canWait }) => !canWait))
            continue;
        const values = Object.keys((0,_model_dependencies_js__WEBPACK_IMPORTED_MODULE_4__/* .onlyKinds */ .MS)(trace.dependencies, 'value'));
        const dependencies = { ...(0,_common_records_js__WEBPACK_IMPORTED_MODULE_5__/* .omit */ .cJ)(trace.dependencies, values), ...(0,_model_dependencies_js__WEBPACK_IMPORTED_MODULE_4__/* .onlyKinds */ .MS)(now, 'text', 'value') };
        renewed.set(node.key, { ...trace, dependencies });
    }
    for (const [key, trace] of renewed)
        traces.set(key, trace);
    return renewed;
}


/***/ }),

/***/ 70427:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B6: () => (/* binding */ writtenByRemovedHooks),
/* harmony export */   CU: () => (/* binding */ undoesHook),
/* harmony export */   Dr: () => (/* binding */ builtTogether),
/* harmony export */   nl: () => (/* binding */ isRewrittenByRunHooks),
/* harmony export */   tc: () => (/* binding */ isReplaced)
/* harmony export */ });
/* harmony import */ var _model_project_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11852);
/** Nodes that must be built because others are. */

/**
 * Plain dbt builds a table afresh and then runs each hook on it once. To leave the same rows, a table
 * and the nodes whose hooks write to it are built together or not at all. Gives the nodes that are missing.
 */
function builtTogether(graph, built, inOpenCommand) {
    const missing = modelsOfUnitTests(graph, built);
    for (const node of graph.selected()) {
        if (!built.has(node.id) && !inOpenCommand?.has(node.id) && isRewrittenByRunHooks(graph, node))
            missing.set(node.id, { reason: { code: 'forced', by: 'run-hook-writes' } });
        for (const target of (node.writes ?? []).flatMap((key) => graph.nodes.get(key) ?? [])) {
            if (!graph.inScope(target) ||
                !undoesHook(target, node.edits) ||
                built.has(node.id) === built.has(target.id))
                continue;
            if (built.has(node.id))
                missing.set(target.id, {
                    reason: { code: 'forced', by: 'hook-writes-it', input: graph.label(node.key) },
                });
            else
                missing.set(node.id, {
                    reason: { code: 'forced', by: 'its-hook-writes', input: graph.label(target.key) },
                });
        }
    }
    return missing;
}
/**
 * Whether a build of the target may undo what a hook did to it. An incremental model can take rows from its
 * inputs again that the hook updated or deleted. A log or a control table has no inputs.
 */
function undoesHook(target, edits = []) {
    const mayRestore = edits.includes(target.key) && target.inputs.some(({ found }) => !found);
    return isReplaced(target) || (mayRestore && !target.policy.reuse);
}
/** By key of a table: why it is built if it still holds what the hook of a node that is gone wrote to it. */
function writtenByRemovedHooks({ project, traces, nodes }) {
    const reasons = new Map();
    for (const [key, { id, observed, builtAt, project: owner }] of traces) {
        if (owner !== project.name || nodes.has(key))
            continue;
        for (const target of (observed?.writes ?? []).flatMap((each) => nodes.get(each) ?? []))
            if (undoesHook(target, observed?.edits) && builtAt >= (traces.get(target.key)?.builtAt ?? Infinity))
                reasons.set(target.key, {
                    code: 'code-changed',
                    detail: 'removed-hook',
                    model: id.split('.').slice(2).join('.'),
                });
    }
    return reasons;
}
/** `dbt build` runs a unit test only just before its model. Gives the models that are missing for that. */
function modelsOfUnitTests(graph, built) {
    const missing = new Map();
    for (const test of graph.order.filter(({ id, type }) => type === 'unit_test' && built.has(id))) {
        const model = graph.nodes.get(test.checks?.[0] ?? '');
        if (model && graph.inScope(model) && !built.has(model.id))
            missing.set(model.id, {
                reason: { code: 'forced', by: 'unit-test', input: graph.label(test.key) },
                isTrial: true,
            });
    }
    return missing;
}
/** Such a node is built with every dbt command, since every command runs those hooks. */
function isRewrittenByRunHooks({ traces, project }, node) {
    // An incremental model takes the rows that a hook has deleted from its inputs again.
    const isRestored = undoesHook(node, project.isOneCommand ? [node.key] : []);
    return isRestored && Boolean(traces.get(node.key)?.runHooksWrote ?? node.traits.runHooksWrite);
}
/** Whether a build of the node erases what a hook did to it. With `reuse: true`, the user says that this does not matter. */
function isReplaced(node) {
    return !(0,_model_project_js__WEBPACK_IMPORTED_MODULE_0__/* .addsToRows */ .rp)(node) && !node.policy.reuse;
}


/***/ }),

/***/ 71851:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ waitingIn)
/* harmony export */ });
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67978);

/**
 * The ids that wait for the outcome of other builds. The decision of each says what holds if the run cannot wait.
 *
 * A plan expects a trial to change nothing, so a node that it reuses downstream of a trial may still need a build.
 * A build downstream of such a table waits too, or it might be needed twice. `cutOff` has the ids that wait to see
 * whether their inputs' rows change.
 */
function waitingIn(graph, decisions, cutOff = new Set()) {
    const trials = new Set(decisions.filter(_model_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .isTrial */ .rK).map(({ id }) => id));
    const waiting = new Set();
    if (trials.size + cutOff.size === 0)
        return waiting;
    const built = (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .idsToBuild */ .IP)({ decisions });
    // Say that `a` is a trial, the table `b` reads `a` and is reused, and `c` reads `b` and is built. If `a` changes, `b` is
    // built after all. So `a` is marked as a trial, `b` and `c` as unsure, and both of those wait.
    const marks = new Map();
    for (const node of graph.order) {
        const above = graph.inputsOf(node.key).flatMap((key) => marks.get(key) ?? []);
        if (cutOff.has(node.id))
            above.push('unsure');
        const mayBeNeeded = above.length > 0 && graph.inScope(node) && !built.has(node.id);
        if (mayBeNeeded || (above.includes('unsure') && built.has(node.id)))
            waiting.add(node.id);
        if (above.includes('unsure') || (mayBeNeeded && node.traits.holdsData))
            marks.set(node.key, 'unsure');
        else if (above.length > 0 || trials.has(node.id))
            marks.set(node.key, 'trial');
    }
    // A unit test goes with its model.
    for (const { id, type, checks } of graph.order) {
        const model = type === 'unit_test' && built.has(id) ? graph.label(checks?.[0] ?? '').id : '';
        if (built.has(model) && waiting.has(model))
            waiting.add(id);
    }
    return waiting;
}


/***/ }),

/***/ 15294:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ wavesOf),
/* harmony export */   y: () => (/* binding */ blockedBy)
/* harmony export */ });
/* harmony import */ var _common_graph_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49809);
/* harmony import */ var _model_project_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11852);


/**
 * Most plans are one wave. More are needed, in dependency order, when only some models get
 * `--full-refresh`, which applies to a whole dbt command, or when dbt does not know that one node reads another.
 */
function wavesOf(project, decisions) {
    const built = new Map(decisions.filter(({ action }) => action === 'build').map((each) => [each.id, each]));
    const flags = new Set(project.nodes
        .filter((node) => built.has(node.id) && node.traits.refreshable)
        .map(({ id }) => built.get(id)?.fullRefresh === true));
    const refreshes = (number) => (flags.size > 1 ? number % 2 === 1 : flags.has(true));
    /** By key: the last wave that builds the node or anything above it. */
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
                number = Math.max(number, above + (unordered && !project.isOneCommand ? 1 : 0));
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
    const failedKeys = project.nodes
        .filter((node) => failed.has(node.id))
        .flatMap((node) => ((0,_model_project_js__WEBPACK_IMPORTED_MODULE_1__/* .isTest */ .Nu)(node) ? (node.checks ?? []) : [node.key]));
    const below = (0,_common_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .reachable */ .Gq)(failedKeys.flatMap((key) => readers.get(key) ?? []), (node) => readers.get(node.key) ?? []);
    return new Set([...below].map((node) => node.id));
}


/***/ }),

/***/ 81624:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P7: () => (/* binding */ hasSameLogic),
/* harmony export */   bF: () => (/* binding */ hasNewValues),
/* harmony export */   oo: () => (/* binding */ hasSameText)
/* harmony export */ });
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68135);
/* harmony import */ var _model_dependencies_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57236);
/* harmony import */ var _dependencies_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39087);
/**
 * Values are not logic. A var, a variable or a query's answer builds the nodes whose SQL it changes, but only an
 * edit of the project outdates the rows of an incremental model, since a full refresh can destroy history.
 */



/** Whether the project's own text for the node is as it was at the trace's build. */
function hasSameText({ dependencies: { text } }, trace) {
    return text !== undefined && trace.dependencies.text === text;
}
/** Whether a value that the node read at the trace's build is another now. One that an edit added does not count. */
function hasOtherValues({ dependencies }, trace) {
    return Object.entries((0,_model_dependencies_js__WEBPACK_IMPORTED_MODULE_1__/* .onlyKinds */ .MS)(dependencies, 'value')).some(([key, hash]) => (trace.dependencies[key] ?? hash) !== hash);
}
/** Whether a value has changed the node's own code, or code upstream of it, since the trace's build. */
function hasNewValues(node, trace, inputs) {
    return (hasOtherValues(node, trace) ||
        [...inputs].some(([key, { version }]) => (trace.consumed[key] ?? version).values !== version.values));
}
function withoutCode(dependencies) {
    return (0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__/* .omit */ .cJ)(dependencies, Object.keys((0,_model_dependencies_js__WEBPACK_IMPORTED_MODULE_1__/* .onlyKinds */ .MS)(dependencies, 'code', 'template', 'hidden')));
}
/** False if an edit since the trace's build has changed what defines the node's rows. */
function hasSameLogic(project, node, trace, now) {
    const before = trace.dependencies;
    const logicOf = (dependencies) => (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_0__/* .ownVersion */ .Xl)({ node, project }, dependencies).logic;
    // With the same text, other code can only come from a value. A YAML file may still have changed the config.
    if (hasSameText(node, trace))
        return hasOtherValues(node, trace) || logicOf(withoutCode(now)) === logicOf(withoutCode(before));
    const isUncompiled = now.code === undefined || before.code === undefined;
    const isSameCode = isUncompiled && now.template === before.template;
    return logicOf(isSameCode ? { ...now, code: before.code } : now) === logicOf(before);
}


/***/ }),

/***/ 89815:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u: () => (/* binding */ Versions)
});

// EXTERNAL MODULE: ./src/common/graph.ts
var common_graph = __webpack_require__(49809);
// EXTERNAL MODULE: ./src/common/hash.ts
var hash = __webpack_require__(96941);
// EXTERNAL MODULE: ./src/model/dependencies.ts
var dependencies = __webpack_require__(57236);
// EXTERNAL MODULE: ./src/model/keys.ts
var keys = __webpack_require__(50517);
// EXTERNAL MODULE: ./src/model/trace.ts
var model_trace = __webpack_require__(5136);
// EXTERNAL MODULE: ./src/planner/build-graph.ts
var build_graph = __webpack_require__(64249);
// EXTERNAL MODULE: ./src/planner/clock.ts
var clock = __webpack_require__(45510);
// EXTERNAL MODULE: ./src/planner/columns/edges.ts
var edges = __webpack_require__(82998);
;// CONCATENATED MODULE: ./src/planner/columns/lazy.ts
/** A value that is computed when it is first wanted, after the values that it needs. Chains can be very deep. */
class Lazy {
    compute;
    needs;
    result;
    constructor(compute, needs = []) {
        this.compute = compute;
        this.needs = needs;
    }
    get() {
        const pending = this.result ? [] : [this];
        for (let top = pending.at(-1); top; top = pending.at(-1)) {
            const missing = top.needs.find(({ result }) => !result);
            if (missing) {
                pending.push(missing);
            }
            else {
                top.result = { value: top.compute() };
                pending.pop();
            }
        }
        return this.result.value;
    }
}

// EXTERNAL MODULE: ./src/planner/columns/versions.ts
var versions = __webpack_require__(68763);
// EXTERNAL MODULE: ./src/planner/dependencies.ts
var planner_dependencies = __webpack_require__(39087);
// EXTERNAL MODULE: ./src/planner/values.ts
var planner_values = __webpack_require__(81624);
;// CONCATENATED MODULE: ./src/planner/versions.ts












function unknownBecause(key, doubt = { is: 'behind-unselected-view' }) {
    return { version: model_trace/* UNKNOWN_VERSION */.uX, unknown: { key, doubt } };
}
/** The `values` part of the version that a build leaves. */
function valuesAfter(node, earlier, { code }, inputs) {
    const given = Object.values((0,dependencies/* onlyKinds */.MS)(node.dependencies, 'value')).filter(Boolean);
    // The nodes downstream may have read an earlier build of it, whose trace is gone.
    if (!earlier)
        return given.length > 0 || node.traits.queriesData ? (0,hash/* hashOf */.qQ)(given, code) : undefined;
    const hasNewAnswer = node.type !== 'seed' &&
        (0,planner_values/* hasSameText */.oo)(node, earlier) &&
        code !== earlier.dependencies.code &&
        [...inputs].every(([key, { version }]) => (earlier.consumed[key] ?? version).logic === version.logic);
    // A table that becomes a view gives the same rows, but a view's logic is made in another way.
    const isOtherKind = node.kind !== undefined && (0,model_trace/* passesThrough */.$t)(node.kind) !== (0,model_trace/* passesThrough */.$t)(earlier.kind);
    const { values } = earlier.version;
    return hasNewAnswer ||
        (isOtherKind && code === earlier.dependencies.code) ||
        (0,planner_values/* hasNewValues */.bF)(node, earlier, inputs)
        ? (0,hash/* hashOf */.qQ)(values, given, code, node.kind)
        : values;
}
/**
 * Follows versions down the graph. Planning and recording share it, so that what a plan predicts
 * is what the record stores. Nodes must be settled in the graph's order.
 */
class Versions {
    graph;
    facts;
    replaced;
    settled = new Map();
    /** The keys of the nodes that this run builds, so far. */
    rebuilt = new Set();
    constructor(graph, facts, 
    /** By key: the trace that a build has just replaced in the graph. */
    replaced) {
        this.graph = graph;
        this.facts = facts;
        this.replaced = replaced;
    }
    /** The current version of each key. A `logic` or `shape` that cannot be read now counts as unchanged since `trace`. */
    of(keys, trace) {
        return new Map(keys.map((key) => {
            const current = this.settled.get(key) ?? this.unsettled(key);
            const { logic, shape, data, hooked, values } = current.version;
            const earlier = trace?.consumed[key] ?? model_trace/* UNKNOWN_VERSION */.uX;
            const version = { logic: logic || earlier.logic, shape: shape || earlier.shape, data };
            if (hooked)
                version.hooked = hooked;
            if (values)
                version.values = values;
            return [key, Object.assign({}, current, { version })];
        }));
    }
    carried(node, trace, inputs) {
        return (0,edges/* carried */.LT)(node, trace, inputs, this.graph.mayCompareRows(node) ? this.facts.contents : undefined);
    }
    columnsOf(key) {
        return this.settled.get(key)?.columns?.get();
    }
    /** The node stays as the warehouse has it. */
    keep(node) {
        const trace = this.graph.traces.get(node.key);
        const migrated = this.migratedTrace(node);
        if ((0,build_graph/* isIntact */.k)(node, trace, this.facts))
            return this.follow(node, trace, {});
        const seen = this.invalidatedByThisRun(node) ?? this.fromWarehouse(node.key);
        if (migrated) {
            // Its first build will keep this logic. The rows of an incremental child must not seem outdated then.
            const { logic, values } = ((0,model_trace/* passesThrough */.$t)(migrated.kind) ? this.throughView(node, migrated, {}) : migrated).version;
            seen.version = { ...seen.version, logic, values };
        }
        this.settled.set(node.key, seen);
    }
    /** The table stays, and holds what a build from these inputs would leave. */
    keepAsIfBuilt(node, trace, inputs) {
        this.follow(node, trace, { inputs });
    }
    /** This run builds the node, and leaves it as `trace` describes it. */
    settle(node, trace, build) {
        this.rebuilt.add(node.key);
        this.follow(node, trace, build);
    }
    /** The node was touched, and what it holds now is not known. */
    markUnknown(node) {
        this.rebuilt.add(node.key);
        this.settled.set(node.key, unknownBecause(node.key));
    }
    /** The trace that a successful build of the node leaves. `earlier` is carried over, and `buildId` is new for each build. */
    traceOfBuild(node, earlier, dependencies, inputs, buildId, now) {
        const consumed = [...inputs]
            .sort(([a], [b]) => (a < b ? -1 : 1))
            .map(([key, { version, unknown }]) => [
            key,
            unknown ? { ...version, data: '' } : version,
        ]);
        // An input that is found later must not make the node's logic seem to change.
        const found = new Set(node.inputs.flatMap(({ key, found: by }) => (by ? [key] : [])));
        const part = (name) => consumed.flatMap(([key, version]) => (found.has(key) ? [] : [version[name]]));
        const { project } = this.graph;
        const own = (0,planner_dependencies/* ownVersion */.Xl)({ node, project }, dependencies);
        const inherited = this.migratedTrace(node)?.version;
        // Nor must an input that shows only once the template compiles, or whose name came from one of its queries.
        const keepsLogic = earlier !== undefined &&
            (0,planner_values/* hasSameLogic */.P7)(project, node, earlier, dependencies) &&
            consumed.every(([key, now]) => found.has(key) || (earlier.consumed[key] ?? now).logic === now.logic);
        const logic = inherited?.logic ?? (keepsLogic ? earlier.version.logic : (0,hash/* hashOf */.qQ)(own.logic, part('logic')));
        const values = inherited ? inherited.values : valuesAfter(node, earlier, dependencies, inputs);
        // The shape may stem from an earlier rendering of the same template.
        const keepsShape = earlier !== undefined &&
            (0,planner_dependencies/* ownVersion */.Xl)({ node, project }, earlier.dependencies).shape === own.shape &&
            consumed.every(([key, now]) => found.has(key) || earlier.consumed[key]?.shape === now.shape);
        const shape = keepsShape ? earlier.version.shape : (0,hash/* hashOf */.qQ)(own.shape, part('shape'));
        const { traits } = node;
        const reshapes = traits.reshapes || (traits.selectsStar && [...inputs.values()].some((input) => input.reshapes));
        const renewsData = traits.holdsData || traits.clockAtBuild;
        const data = renewsData ? (0,hash/* hashOf */.qQ)(buildId, node.key) : reshapes ? (0,hash/* hashOf */.qQ)(part('data')) : '';
        const kind = node.kind ?? (node.relation && this.facts.entries.get(node.relation.key)?.kind);
        const literals = consumed.flatMap(([key]) => {
            const external = this.graph.externals.get(key);
            return external?.literal && external.relation?.parts ? [external.relation] : [];
        });
        return {
            id: node.id,
            project: project.name,
            status: 'success',
            dependencies,
            version: { logic, shape, data, values },
            consumed: Object.fromEntries(consumed),
            builtAt: now,
            seconds: 0,
            seenAt: now,
            kind,
            clock: traits.clockInSql ? (0,clock/* defaultGrain */.DP)(node) : undefined,
            reshapes: reshapes || undefined,
            literals: literals.length > 0 ? literals : undefined,
        };
    }
    migratedTrace({ key }) {
        const trace = this.graph.traces.get(key);
        return (0,model_trace/* comparable */.Zm)(trace) ? undefined : trace;
    }
    follow(node, trace, build) {
        const { readyAt = 0 } = build;
        const awaitsBuild = this.rebuilt.has(node.key);
        const current = { version: trace.version, reshapes: trace.reshapes, readyAt, awaitsBuild };
        if (node.traits.selfRefreshing) {
            const { version, unknown } = this.fromWarehouse(node.key);
            current.version = { ...trace.version, data: (0,hash/* hashOf */.qQ)(trace.version.data, version.data) };
            current.unknown = unknown;
        }
        else if ((0,model_trace/* passesThrough */.$t)(trace.kind)) {
            Object.assign(current, this.throughView(node, trace, build));
        }
        else {
            current.isHashable = !trace.version.hooked && !this.graph.isWrittenByHooks(node);
            current.columns = this.lazyColumns(node, trace, build);
        }
        this.settled.set(node.key, current);
    }
    /** A view holds no rows, so its readers get its own version combined with the current ones of its inputs. */
    throughView(node, trace, build) {
        const shown = this.of((0,model_trace/* readThrough */.ir)(trace).sort(), trace);
        const inputs = [...shown.values()];
        const merged = (part) => (0,hash/* hashOf */.qQ)(trace.version[part], ...inputs.map((input) => input.version[part]));
        // A source or a function has no logic, so finding that the view reads one more must not change this.
        const logic = (0,hash/* hashOf */.qQ)(trace.version.logic, ...inputs.flatMap(({ version }) => version.logic || []));
        const version = { logic, shape: merged('shape'), data: merged('data') };
        if (inputs.some((input) => input.version.hooked))
            version.hooked = (0,hash/* hashOf */.qQ)(inputs.map((input) => input.version.hooked));
        const values = [trace.version, ...inputs.map((input) => input.version)].flatMap((each) => each.values ?? []);
        if (values.length > 0)
            version.values = (0,hash/* hashOf */.qQ)(values);
        // A policy can change without a build, so it comes from the node and not from the trace.
        const grain = node.policy.clock ?? trace.clock;
        return {
            version,
            isView: true,
            unknown: inputs.find((input) => input.unknown)?.unknown,
            clock: (0,clock/* finestGrain */.zH)([grain === 'ignore' ? undefined : grain, ...inputs.map((input) => input.clock)]),
            lacksClockSetting: Boolean(trace.clock && !node.policy.clock) || inputs.some((input) => input.lacksClockSetting),
            readyAt: inputs.reduce((latest, input) => Math.max(latest, input.readyAt ?? 0), build.readyAt ?? 0),
            mayVary: !node.traits.repeatable ||
                (0,clock/* hidesClock */.Km)(node) ||
                !(0,model_trace/* hasSameCode */.Yl)(node, trace) ||
                inputs.some((input) => input.mayVary),
            restsOnUnknown: inputs.some((input) => input.restsOnUnknown),
            awaitsBuild: this.rebuilt.has(node.key) || inputs.some((input) => input.awaitsBuild),
            isHashable: !trace.clock && !(0,clock/* hidesClock */.Km)(node) && inputs.every((input) => input.isHashable),
            columns: this.lazyColumns(node, trace, { ...build, inputs: shown }),
        };
    }
    /** The versions of the node's columns. Without `inputs`, they are those that the trace has stored. */
    lazyColumns(node, trace, { inputs, mayRenderOtherwise }) {
        const { graph } = this;
        const { outline } = node;
        if (!inputs)
            return trace.columns?.list && !graph.isWrittenByHooks(node) ? new Lazy(() => trace.columns) : undefined;
        if (!outline || mayRenderOtherwise || !(0,versions/* hasColumnVersions */.KI)(graph, node) || !(0,model_trace/* hasSameCode */.Yl)(node, trace))
            return undefined;
        // A view's `*` stands for the columns that its inputs had when it was built.
        const isAsBuilt = () => {
            const { consumed } = this.carried(node, trace, inputs).trace;
            return [...inputs].every(([key, { version }]) => consumed[key]?.logic === version.logic && consumed[key].shape === version.shape);
        };
        return new Lazy(() => outline.inputs.every((key) => !key || inputs.has(key)) && isAsBuilt()
            ? (0,versions/* columnVersionsOf */.TW)(graph, node, outline, trace, inputs, (this.replaced?.get(node.key) ?? graph.traces.get(node.key))?.columns)
            : undefined, [...inputs.values()].flatMap(({ columns }) => columns ?? []));
    }
    /** The version of a view without a valid trace is read before the run, so it is unknown if the run builds one of its inputs. */
    invalidatedByThisRun(view) {
        const { graph, facts, rebuilt } = this;
        if (rebuilt.size === 0 || !facts.entries.has(view.key))
            return undefined;
        const seenThrough = (key) => {
            const node = graph.nodes.get(key);
            const kinds = [facts.entries.get(key)?.kind ?? node?.kind];
            if (!graph.keys.has(key))
                kinds.push(graph.traces.get(key)?.kind);
            return node && kinds.some(model_trace/* passesThrough */.$t) ? graph.mayRead(node, facts) : [];
        };
        const built = [...(0,common_graph/* reachable */.Gq)([view.key], seenThrough)].find((key) => rebuilt.has(key));
        if (built === undefined)
            return undefined;
        return unknownBecause(view.key, { is: 'unrecorded-view', rebuilt: graph.label(built).name });
    }
    /** An external input, or a node that is reached again through a cycle of undeclared reads. */
    unsettled(key) {
        const node = this.graph.nodes.get(key);
        const trace = this.graph.traces.get(key);
        if (node &&
            (0,build_graph/* isIntact */.k)(node, trace, this.facts) &&
            !(0,model_trace/* passesThrough */.$t)(trace.kind) &&
            !node.traits.selfRefreshing) {
            return { version: trace.version };
        }
        return this.fromWarehouse(key);
    }
    fromWarehouse(key) {
        const source = this.graph.externals.get(key);
        const reading = this.facts.readings.get(key);
        if (source?.doubt || !reading)
            return unknownBecause(key, source?.doubt);
        if ('doubt' in reading)
            return unknownBecause(key, reading.doubt);
        const { shape, data } = reading;
        // A function has no data of its own.
        const restsOnUnknown = data === '' && !(0,keys/* calledNameOf */.sO)(key);
        const node = this.graph.nodes.get(key);
        const isSteady = node ? !this.graph.isWrittenByHooks(node) : !source?.queryAlone && !source?.stagedSource;
        const isHashable = isSteady && !restsOnUnknown;
        return {
            version: { logic: '', shape, data },
            restsOnUnknown,
            isHashable,
            isView: this.facts.entries.get(key)?.kind === 'view',
        };
    }
}


/***/ }),

/***/ 99779:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D7: () => (/* binding */ heldForever),
/* harmony export */   Gv: () => (/* binding */ unmatched),
/* harmony export */   _R: () => (/* binding */ relationsWithoutNode),
/* harmony export */   aU: () => (/* binding */ leftBehind)
/* harmony export */ });
/* harmony import */ var _common_graph_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49809);
/* harmony import */ var _common_nearest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97535);
/* harmony import */ var _model_keys_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50517);
/** Warnings that change no decision. */



/** Relations that this project once built in this warehouse, and no longer has a node for. */
function relationsWithoutNode({ project, traces, nodes }) {
    const here = (0,_model_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .locationOf */ .hD)(project.nodes[0]?.key ?? '');
    return [...traces].flatMap(([key, trace]) => trace.project === project.name && trace.kind && !nodes.has(key) && (0,_model_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .locationOf */ .hD)(key) === here
        ? ((0,_model_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .relationOfKey */ .Bf)(key) ?? [])
        : []);
}
function leftBehind(graph, catalog) {
    return relationsWithoutNode(graph)
        .filter(({ key }) => catalog.entries.has(key) &&
        !graph.externals.has(key) &&
        !graph.order.some((node) => node.alsoCreates?.key === key))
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

/***/ 67252:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ay: () => (/* binding */ refreshedIn),
/* harmony export */   S3: () => (/* binding */ totalSeconds),
/* harmony export */   WN: () => (/* binding */ hasFailed),
/* harmony export */   fl: () => (/* binding */ REFRESH_TITLE),
/* harmony export */   gf: () => (/* binding */ whyOf),
/* harmony export */   ol: () => (/* binding */ digestOf),
/* harmony export */   pI: () => (/* binding */ REFRESH_NOTE)
/* harmony export */ });
/* harmony import */ var _common_duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95541);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67978);
/* harmony import */ var _model_project_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11852);
/* harmony import */ var _model_reason_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34909);
/* harmony import */ var _savings_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16651);
/* harmony import */ var _words_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11002);
/* harmony import */ var _words_reasons_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59049);







function hasFailed({ status }) {
    return status !== undefined && !/^(success|pass|warn|skipped|no-op|reused)$/i.test(status);
}
const REFRESH_TITLE = 'Full refresh';
const REFRESH_NOTE = 'Built again from nothing. Rows that their inputs no longer have are lost.';
function refreshedIn({ decisions }) {
    return decisions
        .filter(({ action, fullRefresh }) => action === 'build' && fullRefresh)
        .map(({ name }) => name);
}
function totalSeconds(decisions) {
    return decisions.reduce((sum, { seconds }) => sum + (seconds ?? 0), 0);
}
const MOST_REASONS = 3;
function whyOf({ reasons, lastResult, fullRefresh }) {
    const messages = [...new Set(reasons.map((reason) => (0,_words_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .shortenMiddle */ .jM)((0,_words_reasons_js__WEBPACK_IMPORTED_MODULE_3__/* .wordReason */ .p)(reason), 500)))];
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
    const warned = decisions.filter((each) => (0,_model_project_js__WEBPACK_IMPORTED_MODULE_4__/* .isTest */ .Nu)(each) && each.status === 'warn').length;
    const others = Object.entries({ warned, failed, skipped, 'not run': silent }).filter(([, count]) => count > 0);
    return [
        `${decisions.length - failed - skipped - silent - warned} ${done}`,
        ...others.map(([label, count]) => `${count} ${label}`),
    ];
}
function shadowNotes(plan) {
    const spared = (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(plan, 'build').filter(({ wouldReuse }) => wouldReuse);
    const isShadowed = ({ reasons }) => reasons.some((reason) => reason.code === 'forced' && reason.by === 'shadow');
    if (!plan.shadow && !plan.decisions.some(isShadowed))
        return [];
    const notes = [
        `Shadow mode: ${spared.length} would have been reused, saving ${(0,_common_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .formatSeconds */ .Xo)(totalSeconds(spared))} of model run time.`,
    ];
    if (plan.shadow) {
        const { compared, changed } = plan.shadow;
        const verdict = compared === 0 ? '' : changed.length === 0 ? ': none changed' : `: ${(0,_words_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(changed, 20)} changed`;
        notes.push(`The rows of ${(0,_words_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(compared, 'such table')} were compared before and after${verdict}.`);
    }
    return notes;
}
function auditNotes({ audit }) {
    if (!audit)
        return [];
    const count = ({ checked, wrong }) => `${(0,_words_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(checked, 'reuse')} checked, ${wrong} wrong`;
    return [`Audit of tables and tests: ${count(audit)}. In all runs so far: ${count(audit.total)}.`];
}
function warehouseNotes({ externalTables = [], neededWarehouse = [] }) {
    const staged = (wanted) => externalTables.filter(({ status }) => status === wanted).map(({ name, action }) => `${name} (${action})`);
    const lists = {
        'External tables staged': staged('done'),
        'External tables to stage': staged('pending'),
        'Needed a running warehouse': neededWarehouse.map(({ name }) => name),
    };
    return Object.entries(lists).flatMap(([title, names]) => names.length > 0 ? [`${title}: ${(0,_words_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(names)}.`] : []);
}
/** `finished`: dbt has run, or was not needed. */
function digestOf(plan, finished) {
    const of = (action, tests) => plan.decisions.filter((each) => each.action === action && (0,_model_project_js__WEBPACK_IMPORTED_MODULE_4__/* .isTest */ .Nu)(each) === tests);
    const [built, reused] = [(0,_model_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(plan, 'build'), (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(plan, 'reuse')];
    const [testsRun, testsReused] = [of('build', true), of('reuse', true)];
    const tests = [
        ...(finished && testsRun.length > 0
            ? outcome(testsRun, 'passed')
            : [`${testsRun.length} ${finished ? 'run' : 'to run'}`]),
        `${testsReused.length} reused`,
    ];
    return {
        headline: [
            ...(finished ? outcome(built, 'built') : [`${built.length} to build`]),
            `${reused.length} reused`,
        ].join(', '),
        notes: [
            ...(testsRun.length + testsReused.length > 0 ? [`Tests: ${tests.join(', ')}.`] : []),
            ...(plan.saving ? [(0,_savings_words_js__WEBPACK_IMPORTED_MODULE_1__/* .wordSaving */ .x3)(plan.saving)] : []),
            ...shadowNotes(plan),
            ...auditNotes(plan),
            ...warehouseNotes(plan),
        ],
        built: of('build', false),
        reused: of('reuse', false).sort((a, b) => Number((0,_model_reason_js__WEBPACK_IMPORTED_MODULE_6__/* .isHeld */ .i7)(b)) - Number((0,_model_reason_js__WEBPACK_IMPORTED_MODULE_6__/* .isHeld */ .i7)(a))),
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

/***/ 99938:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WB: () => (/* binding */ boxesById),
/* harmony export */   hG: () => (/* binding */ MOST_SINGLE_NODES),
/* harmony export */   tn: () => (/* binding */ flowchart)
/* harmony export */ });
/* harmony import */ var _common_public_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39582);
/* harmony import */ var _words_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11002);


/** A larger picture cannot be read. */
const MOST_SINGLE_NODES = 20;
const MOST_EDGES = 60;
const COLOURS = {
    orange: 'fill:#ffe2c2,stroke:#bc4c00',
    blue: 'fill:#ddf4ff,stroke:#0969da',
    red: 'fill:#ffebe9,stroke:#cf222e',
    grey: 'fill:#f6f8fa,stroke:#8c959f',
};
/** By id of a node: the index of its box. */
function boxesById(boxes) {
    return new Map(boxes.flatMap(({ ids }, index) => ids.map((id) => [id, index])));
}
/** Mermaid reads labels as Markdown and HTML, so all but plain characters become entities. */
function label(text) {
    return (0,_common_public_text_js__WEBPACK_IMPORTED_MODULE_0__/* .forPublic */ .Dz)(text).replace(/[^\p{L}\p{N} ,./()_…]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, (character) => `#${character.codePointAt(0)};`);
}
/**
 * A Mermaid flowchart, with `notes` beneath it. It is empty when it would have no arrow. A box without one is left
 * out unless it `showsAll`, since it says nothing that a table does not.
 */
function flowchart(boxes, arrows, notes, showsAll) {
    const between = arrows.filter(([from, to]) => from !== to);
    const edges = [...new Set(between.map(([from, to]) => `  n${from} --> n${to}`))];
    if (edges.length === 0)
        return [];
    const linked = new Set(between.flat());
    const shown = [...boxes.entries()].filter(([index]) => showsAll || linked.has(index));
    const cut = edges.length > MOST_EDGES ? [`${(0,_words_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(edges.length - MOST_EDGES, 'arrow')} left out.`] : [];
    return [
        '```mermaid',
        'flowchart LR',
        ...shown.map(([index, box]) => box.colour
            ? `  n${index}["${label(box.label)}"]:::${box.colour}`
            : `  n${index}(["${label(box.label)}"])`),
        ...edges.slice(0, MOST_EDGES),
        ...Object.entries(COLOURS).flatMap(([name, style]) => shown.some(([, { colour }]) => colour === name) ? `  classDef ${name} ${style},color:#1f2328` : []),
        '```',
        '',
        `<sub>${[...notes, ...cut].join(' ')}</sub>`,
        '',
    ];
}


/***/ }),

/***/ 88975:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _j: () => (/* binding */ safeForAnnotation),
/* harmony export */   nH: () => (/* binding */ withheldLines),
/* harmony export */   p5: () => (/* binding */ safeForLog)
/* harmony export */ });
/* harmony import */ var _common_public_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39582);

/**
 * Makes text safe for a log. GitHub's runner takes a line that starts with `::`, or has `##[` anywhere,
 * for a command, and the CLI runs in workflows too.
 */
function safeForLog(text) {
    return (0,_common_public_text_js__WEBPACK_IMPORTED_MODULE_0__/* .forLog */ .Ig)(text)
        .replace(/##(\p{Cf}*)\[/gu, '## $1[')
        .replace(/(^|[\r\n])((?:[^\S\r\n]|\p{Cf}|\u0085)*):(?=\p{Cf}*:)/gu, '$1$2: ');
}
/** An annotation is shown beside the pull request, and not only in the log. */
function safeForAnnotation(text) {
    return safeForLog((0,_common_public_text_js__WEBPACK_IMPORTED_MODULE_0__/* .forPublic */ .Dz)(text));
}
const MOST_WITHHELD = 20;
/** The texts that a comment, a summary or a JSON document left to the log. */
function withheldLines() {
    return (0,_common_public_text_js__WEBPACK_IMPORTED_MODULE_0__/* .takeWithheld */ .Lz)()
        .slice(0, MOST_WITHHELD)
        .map((text) => `Only this log shows: ${text}`);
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
/* harmony import */ var _common_public_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39582);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65655);


const WORD_JOINER = '\u2060';
/** Shows text as it is: no Markdown, HTML, link, emoji or mention comes of it. */
function escape(text) {
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .T)((0,_common_public_text_js__WEBPACK_IMPORTED_MODULE_0__/* .forPublic */ .Dz)(text))
        .replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`)
        .replace(/[\\`*[\]|~$!]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|^[-+=#]|(?<=^\d+)[.)]/gu, '\\$&')
        .replace(/@|(?<!&)#(?=\d)|:(?=\/\/|[\w+-]+:)|www(?=\.)|GH-/gi, `$&${WORD_JOINER}`);
}
/** A node's name. Odd ones are escaped instead, since a code span cannot hold everything. */
function code(name) {
    return /^[\p{L}\p{N}_./ -]+$/u.test(name) ? `\`${(0,_common_public_text_js__WEBPACK_IMPORTED_MODULE_0__/* .forPublic */ .Dz)(name)}\`` : escape(name);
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
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .T)((0,_common_public_text_js__WEBPACK_IMPORTED_MODULE_0__/* .forPublic */ .Dz)(text)).replace(/[^\p{L}\p{N}_. ]/gu, (character) => `&#${character.codePointAt(0)};`);
}
/** The fence is longer than any run of backticks inside it. */
function fenced(language, lines) {
    const longest = (lines.join('\n').match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
    const fence = '`'.repeat(longest + 1);
    return [fence + language, ...lines, fence];
}


/***/ }),

/***/ 32321:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   MT: () => (/* binding */ rootCausesOf),
/* harmony export */   Nh: () => (/* binding */ nodesOf)
/* harmony export */ });
/* harmony import */ var _common_graph_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49809);
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96941);
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68135);
/* harmony import */ var _model_project_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11852);
/** Groups the nodes that a plan builds by what set their builds off. */




/** Reasons that differ only in these fields are of one kind. */
const PARTICULARS = [
    'input',
    'test',
    'before',
    'after',
    'relation',
    'builtAt',
    'now',
    'columns',
    'reader',
    'unused',
];
function kindOf(reason) {
    const isFirstRead = reason.code === 'new-data' && !reason.detail && !reason.before;
    return (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)((0,_common_records_js__WEBPACK_IMPORTED_MODULE_1__/* .omit */ .cJ)(reason, PARTICULARS), inputOf(reason) !== undefined, isFirstRead);
}
function inputOf(reason) {
    return 'test' in reason ? reason.test : 'input' in reason ? reason.input : undefined;
}
/** Whether the reason only passes on what happened to its input. */
function passesOn(reason) {
    if (reason.code === 'new-data')
        return reason.detail === undefined;
    return reason.code === 'parent-changed' || reason.code === 'missing' || reason.code === 'forced';
}
function inView(id, { code }) {
    return `${code} beneath ${id}`;
}
/** Each input is a cause of its own, unless more than `mostInputs` have the same kind of reason. */
function groupRoots(roots, mostInputs) {
    return [...(0,_common_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(roots, ({ reason }) => kindOf(reason)).values()].flatMap((alike) => {
        const byInput = (0,_common_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(alike, ({ reason }) => inputOf(reason)?.id ?? '');
        return byInput.size > mostInputs ? [alike] : [...byInput.values()];
    });
}
/**
 * The causes that build most models come first. A node with several root causes is under each.
 * `beneath` has, by id of a view, what changed beneath it.
 */
function rootCausesOf(built, beneath, mostInputs) {
    const links = [
        // After the audit or shadow mode, the other reasons only say why it would have been reused.
        ...built.flatMap(({ id, reasons, wouldReuse }) => (wouldReuse ? reasons.slice(0, 1) : reasons).map((reason) => ({ holder: id, reason }))),
        ...[...beneath].flatMap(([id, reasons]) => reasons.map((reason) => ({ holder: inView(id, reason), reason }))),
    ];
    const holders = new Set(links.map(({ holder }) => holder));
    const upstreamOf = (reason) => {
        const id = passesOn(reason) ? inputOf(reason)?.id : undefined;
        if (id === undefined)
            return [];
        // New rows come through a view whether or not the view is built.
        const candidates = reason.code === 'new-data' ? [inView(id, reason), id] : [id, inView(id, reason)];
        return candidates.filter((each) => holders.has(each)).slice(0, 1);
    };
    const followers = (0,_common_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(links, ({ reason }) => upstreamOf(reason));
    const reach = (start) => (0,_common_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .reachable */ .Gq)(start.map(({ holder }) => holder), (id) => followers.get(id)?.map(({ holder }) => holder) ?? []);
    const roots = links.filter(({ reason }) => upstreamOf(reason).length === 0);
    // Nodes that are built together can name each other, and then no root leads to them.
    const explained = reach(roots);
    const circular = links.filter(({ holder }) => !explained.has(holder));
    const causes = groupRoots([...roots, ...circular], mostInputs).map((group) => {
        const [own, all] = [new Set(group.map(({ holder }) => holder)), reach(group)];
        const inputs = group.flatMap(({ reason }) => inputOf(reason) ?? []);
        return {
            reason: group[0].reason,
            inputs: [...new Map(inputs.map((input) => [input.id, input])).values()],
            direct: built.filter(({ id }) => own.has(id)),
            downstream: built.filter(({ id }) => all.has(id) && !own.has(id)),
        };
    });
    const models = (cause) => nodesOf(cause).filter((node) => !(0,_model_project_js__WEBPACK_IMPORTED_MODULE_3__/* .isTest */ .Nu)(node)).length;
    return causes.filter((cause) => nodesOf(cause).length > 0).sort((a, b) => models(b) - models(a));
}
function nodesOf({ direct, downstream }) {
    return [...direct, ...downstream];
}


/***/ }),

/***/ 16651:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pb: () => (/* binding */ workTables),
/* harmony export */   R8: () => (/* binding */ NO_RUNS),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   cj: () => (/* binding */ sentencesOf),
/* harmony export */   gD: () => (/* binding */ headlineOf),
/* harmony export */   wq: () => (/* binding */ MOST_ROWS),
/* harmony export */   x3: () => (/* binding */ wordSaving)
/* harmony export */ });
/* harmony import */ var _common_duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95541);
/* harmony import */ var _words_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11002);
/** The sentences that the report and a run's summary share. */


const MOST_ROWS = 10;
const NO_RUNS = 'No run is recorded yet. Each "statewise build" adds one. For the runs of a workflow, give the same state and target as it does.';
function wordSaving({ avoidedSeconds, overheadSeconds, netSeconds }) {
    const [net, avoided, own] = [Math.abs(netSeconds), avoidedSeconds, overheadSeconds].map(_common_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .formatSeconds */ .Xo);
    if (avoidedSeconds === 0 && netSeconds < 0)
        return `Estimated time lost: ${net}, for Statewise itself. Only reuse saves time.`;
    return netSeconds >= 0
        ? `Estimated time saved: ${net} (${avoided} avoided, less ${own} for Statewise itself).`
        : `Estimated time lost: ${net} (${own} for Statewise itself, less ${avoided} avoided).`;
}
const count = (value) => value.toLocaleString('en-US');
function formatBytes(bytes) {
    const power = Math.min(4, Math.max(2, Math.floor(Math.log2(Math.abs(bytes) || 1) / 10)));
    return `${(bytes / 2 ** (10 * power)).toFixed(1)} ${'MGT'[power - 2]}iB`;
}
function headlineOf({ totals, since }) {
    const failed = totals.failed > 0 ? `, ${count(totals.failed)} failed` : '';
    return `${count(totals.built)} built${failed}, ${count(totals.reused)} reused in ${count(totals.runs)} ${totals.runs === 1 ? 'run' : 'runs'} since ${since}`;
}
function moneySentence({ amount, currency, price, per }, totals) {
    // The amount is rounded, and may be zero.
    const isLoss = (per === 'hour' ? totals.netSeconds : totals.netBytes) < 0;
    const money = (value) => {
        const digits = value.toLocaleString('en-US', { minimumFractionDigits: 2, maximumFractionDigits: 2 });
        return /\p{L}$/u.test(currency) ? `${digits} ${currency}` : currency + digits;
    };
    return `Estimated money ${isLoss ? 'lost' : 'saved'}: ${money(Math.abs(amount))}, at ${money(price)} ${per === 'hour' ? 'an hour' : 'a TiB'}.`;
}
function sentencesOf({ totals, money }) {
    const { idleRuns, inferredRuns, bytes, netBytes, slotSeconds, checked, wrong } = totals;
    const inferred = inferredRuns > 0 ? ` (${count(inferredRuns)} of them inferred from the workflow's run numbers)` : '';
    return [
        wordSaving(totals),
        totals.netSeconds < 0 &&
            'A loss is usual in the first few runs, and where models build in under a second.',
        money &&
            (money.per === 'TiB' && bytes === 0
                ? 'dbt reported no bytes, so a price for a TiB gives no estimate. Give a price for an hour.'
                : moneySentence(money, totals)),
        bytes > 0 &&
            `BigQuery billed the builds for ${formatBytes(bytes)} and ran them on ${(0,_common_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .formatSeconds */ .Xo)(slotSeconds)} of slot time. Estimated bytes saved: ${formatBytes(netBytes)}.`,
        `Runs with nothing to do: ${count(idleRuns)}${inferred}.`,
        `Tests: ${count(totals.testsRun)} run, ${count(totals.testsReused)} reused.`,
        checked > 0
            ? `The audit has checked ${(0,_words_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(checked, 'reuse')}, and found ${wrong} wrong.`
            : 'No reuse has been audited. To check a share of them, build with --audit 5%, or audit: 5% in the Action.',
    ].filter((sentence) => typeof sentence === 'string');
}
function workTables(savings) {
    const { since, workSince } = savings;
    const noticeable = (work) => work.filter(({ seconds }) => seconds >= 0.05);
    const period = workSince === since ? '' : `, since ${workSince}`;
    return [
        [`What causes the most work${period}`, 'Root cause', noticeable(savings.causes)],
        [`The models that take the most time${period}`, 'Model', noticeable(savings.models)],
    ];
}


/***/ }),

/***/ 31053:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  vh: () => (/* binding */ decisionTable),
  NZ: () => (/* binding */ manualNote),
  OH: () => (/* binding */ reasonLinks),
  lZ: () => (/* binding */ refreshLines),
  Br: () => (/* binding */ renderSummary),
  _F: () => (/* binding */ warningLines)
});

// EXTERNAL MODULE: ./src/common/product.ts
var product = __webpack_require__(53722);
// EXTERNAL MODULE: ./src/model/reason.ts
var reason = __webpack_require__(34909);
// EXTERNAL MODULE: ./src/report/digest.ts
var digest = __webpack_require__(67252);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
// EXTERNAL MODULE: ./src/common/graph.ts
var graph = __webpack_require__(49809);
// EXTERNAL MODULE: ./src/model/plan.ts
var model_plan = __webpack_require__(67978);
// EXTERNAL MODULE: ./src/report/flowchart.ts
var flowchart = __webpack_require__(99938);
// EXTERNAL MODULE: ./src/report/words/phrases.ts
var phrases = __webpack_require__(11002);
;// CONCATENATED MODULE: ./src/report/run-graph.ts
/** Draws the models that a run built, with the sources whose new data set them off. */






const MOST_GROUPS = 10;
const MOST_SOURCES = 6;
function colourOf(decision, finished) {
    const hasNotRun = finished && (decision.status ?? 'skipped') === 'skipped';
    return (0,digest/* hasFailed */.WN)(decision) ? 'red' : hasNotRun ? 'grey' : 'blue';
}
/** By the start of their names, which in most projects is the layer, and by how they ended. */
function grouped(built, finished) {
    const prefixOf = ({ name }) => /^[^_]+_/.exec(name)?.[0] ?? '';
    const largest = [...(0,graph/* groupBy */.$z)(built, prefixOf)]
        .sort(([, a], [, b]) => b.length - a.length)
        .slice(0, MOST_GROUPS);
    const named = new Set(largest.flatMap(([prefix, members]) => (prefix && members.length > 1 ? prefix : [])));
    const titleOf = (node) => named.has(prefixOf(node)) ? `${(0,phrases/* shorten */.ml)(prefixOf(node), 30)}…` : 'Others';
    return [...(0,graph/* groupBy */.$z)(built, (node) => `${colourOf(node, finished)} ${titleOf(node)}`).values()].map((members) => {
        const first = members[0];
        const label = members.length === 1 ? (0,phrases/* shorten */.ml)(first.name, 48) : `${titleOf(first)} (${members.length})`;
        return { label, colour: colourOf(first, finished), ids: members.map(({ id }) => id) };
    });
}
function renderRunGraph(plan, { graph: { project }, beneath }, finished) {
    const built = (0,model_plan/* counted */.hS)(plan, 'build');
    const isGrouped = built.length > flowchart/* MOST_SINGLE_NODES */.hG;
    const reasons = [...built.flatMap((each) => each.reasons), ...[...(beneath?.values() ?? [])].flat()];
    const named = new Set(reasons.map(reason/* causeOf */.rl));
    const sources = project.externals.filter(({ id, literal }) => named.has(id) && !literal);
    const boxes = [
        ...(sources.length > MOST_SOURCES
            ? [{ label: (0,phrases/* plural */.LS)(sources.length, 'source'), ids: sources.map(({ id }) => id) }]
            : sources.map(({ id, name }) => ({ label: (0,phrases/* shorten */.ml)(name, 48), ids: [id] }))),
        ...(isGrouped
            ? grouped(built, finished)
            : built.map((each) => ({
                label: (0,phrases/* shorten */.ml)(each.name, 48),
                colour: colourOf(each, finished),
                ids: [each.id],
            }))),
    ];
    const boxOfId = (0,flowchart/* boxesById */.WB)(boxes);
    /** By key: its own box, or for a view that is not drawn the boxes that show through it. */
    const seen = new Map(sources.map(({ key, id }) => [key, [boxOfId.get(id) ?? 0]]));
    const arrows = [];
    for (const { id, key, kind, inputs } of (0,graph/* parentsFirst */.IT)(project.nodes, (node) => node.inputs.map((input) => input.key))) {
        const [own, above] = [
            boxOfId.get(id),
            [...new Set(inputs.flatMap((input) => seen.get(input.key) ?? []))],
        ];
        if (own !== undefined)
            for (const from of above)
                arrows.push([from, own]);
        seen.set(key, own !== undefined ? [own] : kind === 'view' ? above : []);
    }
    const legend = [
        finished ? 'Blue was built' : 'Blue is to be built',
        ...(boxes.some(({ colour }) => colour === 'red') ? ['red failed'] : []),
        ...(boxes.some(({ colour }) => colour === 'grey') ? ['grey did not run'] : []),
        ...(sources.length > 0 ? ['rounded is a source that changed or may have'] : []),
    ];
    const notes = [
        `${legend.join(', ')}.`,
        ...(isGrouped ? ['Models are grouped by the start of their names.'] : []),
    ];
    return (0,flowchart/* flowchart */.tn)(boxes, arrows, notes, isGrouped);
}

// EXTERNAL MODULE: ./src/report/words/warnings.ts
var warnings = __webpack_require__(94103);
;// CONCATENATED MODULE: ./src/report/summary.ts







/** GitHub drops a summary over 1 MiB whole. The nine parts together stay well under that. */
const PART_BYTES = 110_000;
/** A longer table would push failed tests out of sight. */
const MOST_OPEN_ROWS = 25;
function warningLines(plan, bytes, alert = 'WARNING') {
    if (plan.warnings.length === 0)
        return [];
    const lines = (0,markdown/* bullets */.e5)(plan.warnings, bytes, (warning) => (0,markdown/* escape */.ih)((0,phrases/* shortenMiddle */.jM)((0,warnings/* wordWarning */.JB)(warning), 2000)));
    return [`> [!${alert}]`, ...lines.slice(0, -1).map((line) => `> ${line}`), ''];
}
/** `heading` is the Markdown that starts one, such as `###`. */
function refreshLines(plan, bytes, heading) {
    const names = (0,digest/* refreshedIn */.Ay)(plan);
    return names.length > 0
        ? [`${heading} ${digest/* REFRESH_TITLE */.fl}`, '', digest/* REFRESH_NOTE */.pI, '', ...(0,markdown/* bullets */.e5)(names, bytes, markdown/* code */.aY)]
        : [];
}
function decisionTable(decisions, noun, bytes, withResult = false) {
    const result = (decision) => {
        const status = (0,markdown/* escape */.ih)(decision.status ?? 'not run');
        return (0,digest/* hasFailed */.WN)(decision) ? `**${status}**` : status;
    };
    return (0,markdown/* table */.tp)([noun, ...(withResult ? ['Result'] : []), 'Why'], decisions, bytes, (decision) => [
        (0,markdown/* code */.aY)(decision.name),
        ...(withResult ? [result(decision)] : []),
        (0,markdown/* escape */.ih)((0,digest/* whyOf */.gf)(decision)),
    ]);
}
/** Nobody can open a file on GitHub's runner, so there a manual without a web address is only named. */
function manualNote(title, page, anchor) {
    const address = (0,product/* manualLink */.R)(page, anchor);
    return address.startsWith('file:') && process.env.GITHUB_ACTIONS
        ? `${title}: see docs/${page}.md in Statewise.`
        : `<a href="${address}">${title}</a>`;
}
/** Where the manual explains each reason and warning in the plan. */
function reasonLinks({ decisions, warnings }) {
    const codes = new Set([
        ...decisions.flatMap(({ reasons }) => reasons.map((reason) => reason.code)),
        ...warnings.map((warning) => warning.code),
    ]);
    const address = (anchor) => (0,product/* manualLink */.R)('decisions', anchor);
    if (!address('').startsWith('http'))
        return manualNote('The reasons explained', 'decisions', 'reasons');
    return `Explained: ${[...codes].map((each) => `<a href="${address(each)}">${each}</a>`).join(', ')}`;
}
/** The job summary. `finished`: dbt has run, or was not needed. */
function renderSummary(plan, finished, toDraw) {
    const { headline, notes, built, reused, testsRun, testsReused } = (0,digest/* digestOf */.ol)(plan, finished);
    const shown = (title, decisions, noun, withResult = false) => decisions.length > 0
        ? [`### ${title}`, '', ...decisionTable(decisions, noun, PART_BYTES, withResult)]
        : [];
    const folded = (title, decisions, noun, withResult = false) => decisions.length > 0
        ? (0,markdown/* details */.zH)(`${title} (${decisions.length})`, decisionTable(decisions, noun, PART_BYTES, withResult))
        : [];
    const failedFirst = built.toSorted((a, b) => Number((0,digest/* hasFailed */.WN)(b)) - Number((0,digest/* hasFailed */.WN)(a)));
    const current = reused.filter((each) => !(0,reason/* isHeld */.i7)(each));
    return [
        `## Statewise: ${headline}`,
        '',
        [`Environment ${(0,markdown/* code */.aY)(plan.environment)}.`, ...notes.map(markdown/* escape */.ih)].join(' '),
        '',
        ...warningLines(plan, PART_BYTES),
        ...refreshLines(plan, PART_BYTES, '###'),
        ...(toDraw ? renderRunGraph(plan, toDraw, finished) : []),
        ...shown(finished ? 'Built' : 'To build', failedFirst.slice(0, MOST_OPEN_ROWS), 'Node', finished),
        ...folded('The others', failedFirst.slice(MOST_OPEN_ROWS), 'Node', finished),
        ...shown('Failed tests', testsRun.filter(digest/* hasFailed */.WN), 'Test', true),
        ...shown('Reused: held back', reused.filter(reason/* isHeld */.i7), 'Node'),
        ...(current.length <= 10 ? shown('Reused', current, 'Node') : folded('Reused', current, 'Node')),
        ...folded(finished ? 'Tests run' : 'Tests to run', testsRun.filter((each) => !(0,digest/* hasFailed */.WN)(each)), 'Test', finished),
        ...folded('Tests reused, not run again', testsReused, 'Test'),
        `<sub>${reasonLinks(plan)}</sub>`,
    ].join('\n');
}


/***/ }),

/***/ 83256:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ LOG_LAYOUT),
/* harmony export */   Y: () => (/* binding */ Page)
/* harmony export */ });
/* harmony import */ var string_width__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60060);
/* harmony import */ var string_width__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(string_width__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var wrap_ansi__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43236);
/* harmony import */ var wrap_ansi__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(wrap_ansi__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_public_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39582);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65655);




/** For output that is not a terminal, and so has no width of its own. */
const LOG_LAYOUT = {
    paint: _text_js__WEBPACK_IMPORTED_MODULE_3__/* .unpainted */ .j,
    width: 100,
    verbose: false,
    verboseSetting: '--verbose',
};
const NARROWEST_TEXT = 20;
const LINES_OF_NAMES = 2;
/** Secrets are hidden first, because a secret that is split over two lines would no longer be found. */
function clean(text) {
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .T)((0,_common_public_text_js__WEBPACK_IMPORTED_MODULE_2__/* .forLog */ .Ig)(text));
}
/** Collects lines that fit the width. Text is wrapped and never cut; only lists are shortened. */
class Page {
    layout;
    lines = [];
    isShortened = false;
    constructor(layout) {
        this.layout = layout;
    }
    heading(title) {
        this.lines.push('');
        this.paragraph(title, { style: 'bold' });
    }
    blank() {
        this.lines.push('');
    }
    /** A word that is wider than the page stays whole, so that a name or a path can be copied. */
    paragraph(text, { indent = 0, label = '', labelStyle, style } = {}) {
        const lead = clean(label);
        const margin = indent + string_width__WEBPACK_IMPORTED_MODULE_0___default()(lead);
        this.wrap(clean(text), margin).forEach((line, index) => {
            const start = index === 0 ? ' '.repeat(indent) + this.painted(labelStyle, lead) : ' '.repeat(margin);
            this.lines.push((start + this.painted(style, line)).trimEnd());
        });
    }
    /** A line of code, which keeps its own layout. */
    code(line, style) {
        this.lines.push(`  ${this.painted(style, line)}`);
    }
    /** As many of the names as fit in two lines, and how many more there are. */
    names(names, options = {}) {
        const margin = (options.indent ?? 0) + string_width__WEBPACK_IMPORTED_MODULE_0___default()(options.label ?? '');
        const first = (count) => names.slice(0, count).join(', ') + (count < names.length ? ` and ${names.length - count} more` : '');
        const fits = (count) => this.wrap(clean(first(count)), margin).length <= LINES_OF_NAMES;
        let count = this.layout.verbose || (names.length < this.layout.width && fits(names.length)) ? names.length : 1;
        while (count < names.length && fits(count + 1))
            count += 1;
        this.isShortened ||= count < names.length;
        if (names.length > 0)
            this.paragraph(first(count), options);
    }
    /** Two columns: a name, and what there is to say about it. */
    table(title, items, most, cells) {
        if (items.length === 0)
            return;
        this.heading(title);
        const [shown, rest] = this.split(items, most);
        const rows = shown.map(cells).map(([name, text]) => ({ name: clean(name), text }));
        const widths = rows.map(({ name }) => string_width__WEBPACK_IMPORTED_MODULE_0___default()(name)).filter((each) => each <= this.layout.width / 2);
        const column = widths.reduce((widest, each) => Math.max(widest, each), 0);
        for (const { name, text } of rows) {
            const padding = column - string_width__WEBPACK_IMPORTED_MODULE_0___default()(name);
            if (padding < 0)
                this.paragraph(name, { indent: 2 });
            const label = padding < 0 ? ' '.repeat(column + 2) : name + ' '.repeat(padding + 2);
            this.paragraph(text, { indent: 2, label, style: 'dim' });
        }
        if (rest.length > 0)
            this.paragraph(`and ${rest.length} more`, { indent: 2 });
    }
    /** The items to show and those to leave out. To say "and 1 more" would save no room. */
    split(items, most) {
        if (this.layout.verbose || items.length <= most + 1)
            return [items, []];
        this.isShortened = true;
        return [items.slice(0, most), items.slice(most)];
    }
    toString() {
        const hint = `Long lists are shortened; ${this.layout.verboseSetting} shows them whole.`;
        const ending = this.isShortened
            ? ['', ...this.wrap(hint, 0).map((line) => this.painted('dim', line))]
            : [];
        return [...this.lines, ...ending].join('\n');
    }
    wrap(text, margin) {
        return wrap_ansi__WEBPACK_IMPORTED_MODULE_1___default()(text, Math.max(this.layout.width - margin, NARROWEST_TEXT)).split('\n');
    }
    painted(style, text) {
        return style && text ? this.layout.paint(style, text) : text;
    }
}


/***/ }),

/***/ 24568:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D2: () => (/* binding */ addDecisions),
/* harmony export */   EG: () => (/* binding */ renderPlan),
/* harmony export */   b_: () => (/* binding */ addRefreshes),
/* harmony export */   hp: () => (/* binding */ renderIdle),
/* harmony export */   w9: () => (/* binding */ renderNeedsDbt),
/* harmony export */   zu: () => (/* binding */ renderOutcome)
/* harmony export */ });
/* harmony import */ var _common_graph_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(49809);
/* harmony import */ var _model_project_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(11852);
/* harmony import */ var _model_reason_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(34909);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67252);
/* harmony import */ var _root_causes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32321);
/* harmony import */ var _savings_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16651);
/* harmony import */ var _words_causes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63526);
/* harmony import */ var _words_phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11002);
/* harmony import */ var _words_warnings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(94103);
/* harmony import */ var _page_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(83256);
/* harmony import */ var _warnings_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(30982);











const MOST_CAUSES = 10;
const MOST_INPUTS_OF_A_KIND = 5;
const MOST_HELD = 5;
const MOST_FAILED = 20;
const namesOf = (decisions) => decisions.map(({ name }) => name);
const withoutTests = (decisions) => decisions.filter((each) => !(0,_model_project_js__WEBPACK_IMPORTED_MODULE_8__/* .isTest */ .Nu)(each));
/** Its input changed, so a reader of the plan would expect it to run. */
const isSpared = ({ reasons }) => reasons.some(({ code }) => code === 'unused-columns' || code === 'same-rows');
function addDecisions(page, title, decisions, most) {
    page.table(title, decisions, most, (decision) => [decision.name, (0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .whyOf */ .gf)(decision)]);
}
/** Names every one, however many there are. */
function addRefreshes(page, plan) {
    const names = (0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .refreshedIn */ .Ay)(plan);
    if (names.length === 0)
        return;
    page.heading(_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .REFRESH_TITLE */ .fl);
    page.paragraph(_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .REFRESH_NOTE */ .pI, { indent: 2, style: 'yellow' });
    page.paragraph(names.join(', '), { indent: 4 });
}
function addCause(page, cause) {
    const { title, advice } = (0,_words_causes_js__WEBPACK_IMPORTED_MODULE_3__/* .wordCause */ .C)(cause.reason, cause.inputs);
    const all = (0,_root_causes_js__WEBPACK_IMPORTED_MODULE_1__/* .nodesOf */ .Nh)(cause);
    const models = withoutTests(all);
    // Where the title names no input, the nodes that have the reason themselves are the news.
    const [direct, downstream] = cause.inputs.length > 0 ? [models, []] : [withoutTests(cause.direct), withoutTests(cause.downstream)];
    const below = downstream.length > 0 ? `, and ${downstream.length} downstream` : '';
    const named = direct.length > 0 ? direct : cause.inputs.length > 0 ? all : cause.direct;
    page.paragraph(`${title}: ${(0,_words_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .countByType */ .Je)(named)}${below}`, { indent: 2 });
    if (advice)
        page.paragraph(advice, { indent: 4 });
    if (page.layout.verbose)
        return;
    page.names(namesOf(named), { indent: 4, style: 'dim' });
    page.names(namesOf(downstream), { indent: 4, label: 'Downstream: ', labelStyle: 'dim', style: 'dim' });
}
function addCauses(page, title, causes) {
    if (causes.length === 0)
        return;
    page.heading(title);
    const [shown, rest] = page.split(causes, MOST_CAUSES);
    for (const cause of shown)
        addCause(page, cause);
    const others = [...new Set(rest.flatMap(_root_causes_js__WEBPACK_IMPORTED_MODULE_1__/* .nodesOf */ .Nh))];
    const models = withoutTests(others);
    if (rest.length > 0)
        page.paragraph(`${(0,_words_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(rest.length, 'more cause')}: ${(0,_words_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .countByType */ .Je)(models.length > 0 ? models : others)}`, {
            indent: 2,
        });
}
function reuseCauses(reused) {
    const groups = (0,_common_graph_js__WEBPACK_IMPORTED_MODULE_9__/* .groupBy */ .$z)(reused, ({ reasons }) => reasons.slice(0, 1).map(_root_causes_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)).values();
    return [...groups].map((direct) => ({
        reason: direct[0]?.reasons[0],
        inputs: [],
        direct,
        downstream: [],
    }));
}
function pageWith(plan, { headline, notes }, style, layout) {
    const page = new _page_js__WEBPACK_IMPORTED_MODULE_6__/* .Page */ .Y(layout);
    page.paragraph(`${headline} (${plan.environment})`, { style });
    for (const note of notes)
        page.paragraph(note);
    return page;
}
/** `beneath` has, by id of a view, what changed beneath it. */
function renderPlan(plan, layout, beneath = new Map()) {
    const digest = (0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)(plan, false);
    const { built, reused, testsRun, testsReused } = digest;
    const current = reused.filter((each) => !(0,_model_reason_js__WEBPACK_IMPORTED_MODULE_10__/* .isHeld */ .i7)(each));
    const page = pageWith(plan, digest, 'bold', layout);
    const causes = (0,_root_causes_js__WEBPACK_IMPORTED_MODULE_1__/* .rootCausesOf */ .MT)([...built, ...testsRun], beneath, layout.verbose ? Infinity : MOST_INPUTS_OF_A_KIND);
    if (layout.verbose) {
        addCauses(page, 'Causes', causes);
        addDecisions(page, 'Build', built, Infinity);
        addDecisions(page, 'Test', testsRun, Infinity);
    }
    else {
        // The tests of a model that is built run as a matter of course, so they are only counted.
        const buildsModels = (cause) => !(0,_root_causes_js__WEBPACK_IMPORTED_MODULE_1__/* .nodesOf */ .Nh)(cause).every(_model_project_js__WEBPACK_IMPORTED_MODULE_8__/* .isTest */ .Nu);
        addCauses(page, 'Build', causes.filter(buildsModels));
        addCauses(page, 'Test', causes.filter((cause) => !buildsModels(cause)));
    }
    addRefreshes(page, plan);
    addDecisions(page, 'Held', [...reused, ...testsReused].filter(_model_reason_js__WEBPACK_IMPORTED_MODULE_10__/* .isHeld */ .i7), MOST_HELD);
    if (layout.verbose)
        addDecisions(page, 'Reuse', [...current, ...testsReused.filter((each) => !(0,_model_reason_js__WEBPACK_IMPORTED_MODULE_10__/* .isHeld */ .i7)(each))], Infinity);
    else
        addCauses(page, 'Reuse', [...reuseCauses(current), ...reuseCauses(testsReused.filter(isSpared))]);
    (0,_warnings_js__WEBPACK_IMPORTED_MODULE_7__/* .addWarnings */ .F)(page, plan.warnings);
    return page.toString();
}
/** After dbt's own output. `shown` are the warnings that were printed with the plan. */
function renderOutcome(plan, shown, layout) {
    const digest = (0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)(plan, true);
    const failed = plan.decisions.filter(_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFailed */ .WN);
    const skipped = digest.built.filter(({ status }) => status === 'skipped');
    const page = pageWith(plan, digest, failed.length > 0 ? 'red' : 'green', layout);
    page.table('Failed', failed, MOST_FAILED, ({ name, status }) => [name, status ?? '']);
    if (skipped.length > 0)
        page.heading('Skipped');
    page.names(namesOf(skipped), { indent: 2 });
    (0,_warnings_js__WEBPACK_IMPORTED_MODULE_7__/* .addWarnings */ .F)(page, (0,_words_warnings_js__WEBPACK_IMPORTED_MODULE_5__/* .warningsSince */ .MQ)(shown, plan.warnings));
    return page.toString();
}
/** In place of the outcome, where dbt was not needed. */
function renderIdle({ saving }, layout) {
    const page = new _page_js__WEBPACK_IMPORTED_MODULE_6__/* .Page */ .Y(layout);
    page.paragraph('Nothing to build.');
    if (saving)
        page.paragraph((0,_savings_words_js__WEBPACK_IMPORTED_MODULE_2__/* .wordSaving */ .x3)(saving));
    return page.toString();
}
/** `why` says what keeps `check` from answering without dbt. */
function renderNeedsDbt(why) {
    return `There may be work. Only dbt can tell, because ${why}.`;
}


/***/ }),

/***/ 30982:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ addWarnings)
/* harmony export */ });
/* harmony import */ var _common_graph_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49809);
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96941);
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68135);
/* harmony import */ var _words_warnings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94103);




const MOST_OF_A_KIND = 2;
/** These fields say what a warning is about. The others decide what it advises. */
const PARTICULARS = ['id', 'name', 'relation', 'parent', 'inputs', 'reason', 'grants'];
function subjectOf(warning) {
    if ('name' in warning)
        return warning.name;
    if ('relation' in warning)
        return warning.relation;
    return 'reason' in warning && 'relation' in warning.reason ? warning.reason.relation : warning.code;
}
/** Warnings are left out only after others with the same advice, so no fix is ever lost. */
function addWarnings(page, warnings) {
    const label = { label: 'Warning: ', labelStyle: 'yellow' };
    if (warnings.length > 0)
        page.blank();
    for (const alike of (0,_common_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(warnings, (warning) => (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)((0,_common_records_js__WEBPACK_IMPORTED_MODULE_3__/* .omit */ .cJ)(warning, PARTICULARS))).values()) {
        const [shown, rest] = page.split(alike, MOST_OF_A_KIND);
        for (const warning of shown)
            page.paragraph((0,_words_warnings_js__WEBPACK_IMPORTED_MODULE_1__/* .wordWarning */ .JB)(warning), label);
        page.names(rest.map(subjectOf), { indent: label.label.length, label: 'Likewise: ' });
    }
}


/***/ }),

/***/ 65655:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ oneLine),
/* harmony export */   j: () => (/* binding */ unpainted)
/* harmony export */ });
const unpainted = (_style, text) => text;
/** Names and messages may hold line breaks or terminal escapes. */
function oneLine(text) {
    return text.replace(/\s*[\p{Cc}\u2028\u2029]+\s*/gu, ' ');
}


/***/ }),

/***/ 63526:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ wordCause)
/* harmony export */ });
/* harmony import */ var _doubts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90761);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11002);
/* harmony import */ var _reasons_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59049);



const MOST_INPUTS = 3;
const CODE_CHANGED = {
    sql: 'Compiled SQL changed',
    'introspected-sql': 'Compiled SQL changed with what its Jinja reads from the warehouse',
    python: 'Python code changed',
    seed: 'Seed file changed',
    'unit-test': 'Unit test or its model changed',
    'old-rows': 'Old rows were built with other logic',
};
const LAST_BUILD = {
    failed: 'Failed last time',
    'failed-test': 'Failed last time',
    partial: 'Last built on part of the data',
    unreported: 'No result from the last build',
};
/** Words for a reason that many nodes share. `inputs` are all those that have this kind of reason. */
function wordCause(reason, inputs) {
    const names = (0,_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(inputs.map(({ name }) => name), MOST_INPUTS);
    if (reason.code === 'unknown' && reason.detail !== 'no-stamp') {
        const { why, fix } = (0,_doubts_js__WEBPACK_IMPORTED_MODULE_2__/* .wordDoubt */ .H)(reason.doubt);
        const title = {
            input: `Cannot tell whether ${names} changed`,
            existence: 'Cannot tell whether the relation exists',
            'own-code': 'Cannot be reused',
        }[reason.detail];
        return { title, advice: `${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .capitalized */ .l2)(why)}. Fix: ${fix}` };
    }
    if (inputs.length === 0)
        return { title: ownTitle(reason) };
    if (inputs.length > 1 && reason.code === 'new-data' && !reason.detail && reason.before)
        return { title: `${names} have new data` };
    if (reason.code === 'test-failed')
        return { title: `${names} failed last time` };
    const input = { id: '', name: inputs.length > 1 ? `each of ${names}` : names };
    const shared = reason.code === 'parent-changed' ? { ...reason, columns: undefined } : reason;
    const title = (0,_reasons_js__WEBPACK_IMPORTED_MODULE_1__/* .wordReason */ .p)('input' in shared ? { ...shared, input } : shared);
    return { title: title.startsWith(names) ? title : (0,_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .capitalized */ .l2)(title) };
}
/** It names no relation and no time, since those differ from node to node. */
function ownTitle(reason) {
    if (reason.code === 'never-built')
        return reason.detail === 'no-test-run' ? 'No earlier result' : 'No earlier build';
    if (reason.code === 'config-changed' && reason.key)
        return `Config ${reason.key} changed`;
    if (reason.code === 'last-build-failed')
        return LAST_BUILD[reason.detail];
    if (reason.code === 'unused-columns')
        return 'Uses no column that changed';
    if (reason.code === 'up-to-date' && reason.clock)
        return `Reads the current time, and is built for that once each ${reason.clock}`;
    if (reason.code === 'same-rows')
        return 'Its inputs have the same rows';
    if (reason.code === 'max-age')
        return 'Older than max_age';
    if (reason.code === 'unknown')
        return 'Could not be read after the last build';
    if (reason.code === 'missing')
        return reason.detail === 'absent' ? 'Missing or not granted' : 'Replaced by another kind of relation';
    if (reason.code === 'modified-outside')
        return (0,_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .capitalized */ .l2)(`${reason.part ? `${reason.part} ` : ''}changed outside Statewise`);
    if (reason.code === 'clock-moved')
        return `Reads the current time${reason.grain === 'run' ? '' : `, and a new ${reason.grain} has begun`}`;
    const title = reason.code === 'code-changed' ? CODE_CHANGED[reason.detail] : undefined;
    return title ?? (0,_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .capitalized */ .l2)((0,_reasons_js__WEBPACK_IMPORTED_MODULE_1__/* .wordReason */ .p)(reason));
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
    let polledAt = 0;
    // Two machines' clocks may differ, so a claim expires when this job has seen no renewal for its whole lifetime.
    const isExpired = (claim) => {
        const seen = watched.get(claim.run);
        return seen?.beat === claim.beat && polledAt - seen.since > claim.ttlMs;
    };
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







const REMINDER_MS = 300_000;
function newClaimant({ host, claimTtlMs, gate }) {
    return { run: gate?.run ?? (0,external_node_crypto_.randomUUID)(), owner: host.owner, url: host.url, ttlMs: claimTtlMs };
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
    /** As `isFree`, but jobs that only wait in the queue do not count. */
    isFreeOfRunningJobs(state, footprint) {
        return this.isFree({ ...state, claims: state.claims.filter(({ waiting }) => !waiting) }, footprint);
    }
    /** Claims all of the footprint or nothing, provided that `holds` is true of the newest state. `change` is made in the same write. */
    async take(footprint, holds = () => true, change = (state) => state) {
        const isTaken = ({ claims }) => claims.some(({ run, waiting }) => run === this.claimant.run && !waiting);
        const state = await this.store((current) => !isTaken(current) && holds(current) && this.isFree(current, footprint)
            ? this.withOwn(change(current), footprint, false)
            : current);
        return isTaken(state);
    }
    /** Widens a claim that is held, if no running job is in the way. Says whether it covers the footprint. */
    async extend(footprint) {
        let covers = false;
        await this.context.state.update((state) => {
            const held = state.claims.find(({ run }) => run === this.claimant.run);
            covers = held !== undefined && this.isFreeOfRunningJobs(state, footprint);
            if (!held || !covers)
                return state;
            const [writes, reads] = [
                new Set([...held.writes, ...footprint.writes]),
                new Set([...held.reads, ...footprint.reads]),
            ];
            return writes.size === held.writes.length
                ? state
                : this.withOwn(state, { writes: [...writes], reads: [...reads] }, false);
        });
        return covers;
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
            onExpired: ({ owner }) => host.log.info(`The claim of ${owner} has expired; the nodes that it left unfinished will be built again.`),
        });
        if (host.signal.aborted)
            throw (0,errors/* cancelled */.KW)();
        if (blocking.length === 0)
            return state;
        throw new errors/* StatewiseError */.gN('wait-timeout', `Gave up after ${(0,duration/* formatSeconds */.Xo)(timeoutMs / 1000)} of waiting for ${describe(blocking, waiting)}.`, `Raise wait-timeout. If that job is gone for good, run "statewise state unlock ${blocking[0]?.claim.run.slice(0, 8)}".`);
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

/***/ 4120:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rj: () => (/* binding */ withRenewed),
/* harmony export */   bz: () => (/* binding */ storeColumnLists),
/* harmony export */   cd: () => (/* binding */ commit)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _common_graph_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(49809);
/* harmony import */ var _model_project_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(11852);
/* harmony import */ var _report_words_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11002);
/* harmony import */ var _state_claims_claims_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70858);
/* harmony import */ var _state_column_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37351);
/* harmony import */ var _state_prune_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80105);
/* harmony import */ var _hash_step_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47008);








/**
 * Stores what a run's build steps did, and releases the claim. `earlier` is what an earlier commit of the
 * same plan wrote, which this one may replace.
 */
async function commit(context, claim, planned, { graph, facts, progress }, earlier) {
    const { findings, carried, outcomes } = progress;
    const written = await (0,_hash_step_js__WEBPACK_IMPORTED_MODULE_5__/* .withReadContents */ .B3)(context, graph, facts, progress.written, planned.graph.traces);
    const count = { checked: findings.length, wrong: findings.filter(({ isWrong }) => isWrong).length };
    const renewed = new Map([...(planned.renewed ?? []), ...carried]);
    await storeColumnLists(context, new Map([...renewed, ...written]));
    const total = await storeTraces(context, claim, { ...planned, renewed }, written, addCounts(count, earlier?.plan.audit, -1), earlier?.revisions ?? {});
    await context.source.save();
    const spared = new Set([...carried.values()].flatMap(({ id, oldRows }) => (oldRows ? [] : id)));
    // The plan expected an edit upstream to outdate the model's rows, and then its input came out the same.
    const stillHolds = ({ code, id = '' }) => code !== 'old-rows' || !spared.has(id);
    const tables = findings.filter(({ node }) => !(0,_model_project_js__WEBPACK_IMPORTED_MODULE_6__/* .isTest */ .Nu)(node));
    const plan = {
        ...planned.plan,
        decisions: [...progress.decisions.values()],
        warnings: [...planned.plan.warnings.filter(stillHolds), ...progress.warnings],
        shadow: context.options.shadow
            ? {
                compared: tables.length,
                changed: tables.filter(({ changed }) => changed).map(({ node }) => node.name),
            }
            : undefined,
        audit: count.checked > 0 || context.options.audit ? { ...count, total } : undefined,
    };
    return {
        plan,
        failed: outcomes.some(([, { status }]) => status === 'failed'),
        spent: spentIn(outcomes),
        revisions: Object.fromEntries([...written].map(([key, trace]) => [key, (0,_state_claims_claims_js__WEBPACK_IMPORTED_MODULE_2__/* .revisionOf */ .DT)(trace)])),
    };
}
function spentIn(outcomes) {
    const ran = outcomes.filter(([, { status }]) => status !== 'skipped');
    const spans = [...(0,_common_graph_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(ran, ([, { buildId }]) => buildId).values()].map((command) => {
        const times = command.flatMap(([, { startedAt, finishedAt }]) => startedAt && finishedAt ? [startedAt, finishedAt] : []);
        times.sort((a, b) => a - b);
        return ((times.at(-1) ?? 0) - (times[0] ?? 0)) / 1000;
    });
    return {
        nodes: Object.fromEntries(ran.map(([id, { seconds, bytes, slotSeconds }]) => [id, { seconds, bytes, slotSeconds }])),
        wallSeconds: spans.reduce((sum, seconds) => sum + seconds, 0),
    };
}
function addCounts(count, other, sign = 1) {
    return {
        checked: count.checked + sign * (other?.checked ?? 0),
        wrong: count.wrong + sign * (other?.wrong ?? 0),
    };
}
/** Goes before the traces, so that a job which has waited for them finds both. A failure must not keep the build from being recorded. */
async function storeColumnLists({ state, columnLists, host }, traces) {
    if (Object.keys((0,_state_column_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .newColumnLists */ .i0)(columnLists.known ?? {}, traces)).length === 0)
        return;
    try {
        const current = state.known ?? (await state.load());
        await columnLists.update((lists) => {
            const added = (0,_state_column_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .newColumnLists */ .i0)(lists, traces);
            return Object.keys(added).length > 0 ? { ...(0,_state_column_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .onlyListsOf */ .vp)(current, lists), ...added } : lists;
        });
    }
    catch (error) {
        if (!(error instanceof _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .StatewiseError */ .gN))
            throw error;
        host.log.info(`The versions of columns were not stored, and the next run computes them again. ${error.message}`);
    }
}
/** Stores the traces that were brought up to date without a build, unless a job has recorded their nodes since. */
function withRenewed(state, renewed) {
    const current = [...(renewed ?? [])].filter(([key, trace]) => (0,_state_claims_claims_js__WEBPACK_IMPORTED_MODULE_2__/* .revisionOf */ .DT)(state.traces.get(key)) === (0,_state_claims_claims_js__WEBPACK_IMPORTED_MODULE_2__/* .revisionOf */ .DT)(trace));
    return current.length > 0 ? { ...state, traces: new Map([...state.traces, ...current]) } : state;
}
/** A trace is replaced only if no other job has taken or recorded its node since the plan. Gives the audit's total. */
async function storeTraces({ clock }, claim, { graph, renewed }, written, audited, earlier) {
    const { run } = claim.claimant;
    let refused = [];
    let total = audited;
    await claim.releaseWith((state) => {
        const taken = new Set(state.claims.flatMap((other) => (other.run === run || other.waiting ? [] : other.writes)));
        const traces = new Map(withRenewed(state, renewed).traces);
        let isNew = false;
        refused = [];
        for (const [key, trace] of written) {
            const stored = (0,_state_claims_claims_js__WEBPACK_IMPORTED_MODULE_2__/* .revisionOf */ .DT)(state.traces.get(key));
            const isOurs = [(0,_state_claims_claims_js__WEBPACK_IMPORTED_MODULE_2__/* .revisionOf */ .DT)(graph.traces.get(key)), earlier[key], (0,_state_claims_claims_js__WEBPACK_IMPORTED_MODULE_2__/* .revisionOf */ .DT)(trace)].includes(stored) &&
                !taken.has(key);
            if (isOurs)
                traces.set(key, trace);
            // A node that only a hook wrote to is another job's to record.
            else if (trace.builtAt !== graph.traces.get(key)?.builtAt ||
                trace.status !== graph.traces.get(key)?.status)
                refused.push(key);
            isNew ||= isOurs && stored !== (0,_state_claims_claims_js__WEBPACK_IMPORTED_MODULE_2__/* .revisionOf */ .DT)(trace);
        }
        // A retry may find that its first write succeeded after all, and must not count the audit twice.
        total = addCounts(isNew ? audited : { checked: 0, wrong: 0 }, state.audit);
        const audit = total.checked > 0 ? total : undefined;
        return refused.length === written.size
            ? state
            : (0,_state_prune_js__WEBPACK_IMPORTED_MODULE_4__/* .tidied */ .G)({ ...state, traces, audit }, graph.project, clock.now());
    });
    if (refused.length === 0)
        return total;
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .StatewiseError */ .gN('claim-lost', `Another job has taken over ${(0,_report_words_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(refused.map((key) => graph.label(key).name))} since this plan was made, so this job's results for them were not recorded.`, 'Run it again. If this job was only slow or cut off from the store, raise claim-ttl.');
}


/***/ }),

/***/ 47008:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B3: () => (/* binding */ withReadContents),
/* harmony export */   Ru: () => (/* binding */ cutoffOf),
/* harmony export */   tW: () => (/* binding */ hash)
/* harmony export */ });
/* harmony import */ var _common_graph_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(49809);
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96941);
/* harmony import */ var _common_log_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81095);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(67978);
/* harmony import */ var _model_trace_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5136);
/* harmony import */ var _planner_columns_contents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84260);
/* harmony import */ var _planner_columns_edges_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82998);
/* harmony import */ var _planner_versions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89815);
/** Hashes the rows that nodes use of their inputs: before a build to spare it, and after one to compare with later. */








function cutoffOf(context) {
    const { cutoff = 'off' } = context.options;
    const warehouse = context.warehouse();
    return !warehouse.contents || (cutoff === 'auto' && warehouse.startsDbt) ? 'off' : cutoff;
}
/** Hashes the step's edges. Unless one turns out to have the same rows as before, the check still holds. */
async function hash(context, run, checked, { open, worthwhile, awaited }, { explores }) {
    const paying = await worthTheirBytes(context, run.graph, worthwhile, (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_6__/* .idsToBuild */ .IP)(checked), explores);
    const edges = [...new Set([...paying, ...awaited])];
    const facts = await withContents(context, run.facts, edges);
    const hits = edges.filter(({ contentKey, earlier, hasChanged }) => hasChanged && earlier?.hash && facts.contents?.get(contentKey)?.hash === earlier.hash);
    // After a hit the plan changes, and so an edge that was not worth hashing may become so.
    const tried = new Set([
        ...run.tried,
        ...(hits.length > 0 ? edges : open).map(({ contentKey }) => contentKey),
    ]);
    if (hits.length === 0)
        return { ...run, facts, tried };
    return {
        ...run,
        facts: await withoutOutdatedHashes(context, run.graph, facts, hits),
        tried,
        checked: undefined,
    };
}
/** With `auto`, a hash that is worth its time must also be worth its bytes, where those are billed. */
async function worthTheirBytes(context, graph, edges, built, explores) {
    const warehouse = context.warehouse();
    if (edges.length === 0 || cutoffOf(context) === 'always' || !warehouse.bytesToHash)
        return edges;
    const bytes = await warehouse.bytesToHash(byInput(edges).map(requestOf)).catch(() => undefined);
    return bytes ? (0,_planner_columns_contents_js__WEBPACK_IMPORTED_MODULE_3__/* .worthTheBytes */ .f5)(graph, edges, built, bytes, explores) : [];
}
/** Edges that would get the same hash count once. */
function byInput(edges) {
    const distinct = new Map(edges.map((edge) => [edge.contentKey, edge]));
    return [...(0,_common_graph_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(distinct.values(), ({ relation }) => relation.key).values()];
}
function requestOf(group) {
    return { relation: group[0].relation, uses: group.map(({ use }) => use) };
}
/** Gives each edge of the traces that a run wrote the hash of the rows that it read. `graph` has those traces, and `earlier` the ones before the run. */
async function withReadContents(context, graph, known, written, earlier) {
    if (written.size === 0 || cutoffOf(context) === 'off')
        return written;
    const edges = edgesAsRead(graph, known, written, earlier);
    const isKept = ({ reader, earlier: content, hasChanged }) => !hasChanged &&
        content?.hash !== undefined &&
        earlier.get(reader.key)?.dependencies.code === written.get(reader.key)?.dependencies.code;
    const open = edges.filter((edge) => !isKept(edge) && !known.contents?.has(edge.contentKey));
    const built = new Set([...written.values()].map(({ id }) => id));
    const worthwhile = cutoffOf(context) === 'always'
        ? open
        : (0,_planner_columns_contents_js__WEBPACK_IMPORTED_MODULE_3__/* .worthHashing */ .Bq)(graph, known, open, built, {
            explores: true,
            staysOpen: context.gate?.staysOpen() === true,
        });
    const wanted = await worthTheirBytes(context, graph, worthwhile, built, true);
    // A hash from before the build is wrong if the input was written to during the build. The catalogue after
    // the build may miss such a write where versions come from metadata, or where the input is an unselected node.
    const mayHideWrite = ({ relation }) => context.warehouse().computeUsed !== undefined ||
        (0,_planner_columns_contents_js__WEBPACK_IMPORTED_MODULE_3__/* .sourcesShownBy */ .fI)(graph, known, relation.key).some((key) => graph.nodes.has(key));
    const toConfirm = edges.filter((edge) => known.contents?.has(edge.contentKey) && mayHideWrite(edge));
    const facts = context.host.signal.aborted
        ? { ...known, contents: undefined }
        : await withoutOutdatedHashes(context, graph, await withContents(context, known, wanted), [
            ...wanted,
            ...toConfirm,
        ]);
    const result = new Map(written);
    for (const edge of edges) {
        const { reader, relation } = edge;
        const trace = result.get(reader.key);
        const read = trace?.consumed[relation.key];
        const content = isKept(edge) ? edge.earlier : contentOf(edge, facts);
        if (trace && read && content)
            result.set(reader.key, {
                ...trace,
                consumed: { ...trace.consumed, [relation.key]: { ...read, content } },
            });
    }
    return result;
}
/** The edges of the nodes that were built, whose inputs are still at the versions that those builds read. */
function edgesAsRead(graph, facts, written, earlier) {
    const versions = new _planner_versions_js__WEBPACK_IMPORTED_MODULE_5__/* .Versions */ .u(graph, facts);
    return graph.order.flatMap((node) => {
        const trace = written.get(node.key);
        const inputs = trace && (0,_model_trace_js__WEBPACK_IMPORTED_MODULE_2__/* .succeeded */ .gq)(trace) ? versions.of(Object.keys(trace.consumed), trace) : [];
        versions.keep(node);
        const current = [...inputs].filter(([key, { version }]) => (0,_planner_columns_edges_js__WEBPACK_IMPORTED_MODULE_4__/* .isSameVersion */ .p)(trace?.consumed[key], version));
        return (0,_planner_columns_contents_js__WEBPACK_IMPORTED_MODULE_3__/* .edgesOf */ .q4)(graph, node, earlier.get(node.key), new Map(current)).filter((edge) => (0,_planner_columns_contents_js__WEBPACK_IMPORTED_MODULE_3__/* .isUsefulLater */ .fU)(graph, facts, edge));
    });
}
/** What is known of the cost and of past hits stays, even when these rows were not hashed. */
function contentOf({ contentKey, earlier, hasChanged }, { contents }) {
    const found = contents?.get(contentKey);
    const unhashed = earlier && { ...earlier, hash: undefined };
    return found ? (0,_planner_columns_edges_js__WEBPACK_IMPORTED_MODULE_4__/* .withComparison */ .aS)(hasChanged ? earlier : unhashed, found) : unhashed;
}
/** One scan of each input gives the hashes of all its edges. What cannot be hashed is simply built. */
async function withContents(context, facts, edges) {
    if (edges.length === 0)
        return facts;
    const groups = byInput(edges);
    const started = context.clock.elapsed();
    const answers = await (0,_common_log_js__WEBPACK_IMPORTED_MODULE_1__/* .step */ .P)(context.host.log, 'Hashing rows, to see which readers can be reused', async () => context.warehouse().contents?.(groups.map(requestOf))).catch(() => undefined);
    const elapsed = (context.clock.elapsed() - started) / 1000;
    const timed = [...(answers?.values() ?? [])].reduce((sum, { seconds = 0 }) => sum + seconds, 0);
    const contents = new Map(facts.contents);
    for (const group of groups) {
        for (const [at, { relation, contentKey }] of group.entries()) {
            const { hashes = [], seconds: own = 0 } = answers?.get(relation.key) ?? {};
            // Any scan that failed may be the one that took the rest of the time.
            const rest = Math.max(0, elapsed - timed) / (hashes[at] ? groups.length : 1);
            const seconds = Math.ceil((own + rest) * 1000) / 1000;
            contents.set(contentKey, { hash: hashes[at], seconds, share: seconds / group.length });
        }
    }
    return { ...facts, contents };
}
/** A hash belongs to the version that was read before it only if the sources are still at that version after it. */
async function withoutOutdatedHashes(context, graph, facts, edges) {
    const beneath = new Map([...new Set(edges.map(({ relation }) => relation.key))].map((key) => [
        key,
        (0,_planner_columns_contents_js__WEBPACK_IMPORTED_MODULE_3__/* .sourcesShownBy */ .fI)(graph, facts, key),
    ]));
    const sources = new Set([...beneath.values()].flat());
    if (sources.size === 0)
        return facts;
    const probes = graph.probes(facts).filter(({ relation }) => sources.has(relation.key));
    const warehouse = context.warehouse();
    const now = await warehouse
        .catalog(probes.map(({ relation }) => relation))
        .then((catalog) => warehouse.versions(probes, catalog))
        .catch(() => undefined);
    const hasMoved = (key) => (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(now?.get(key)) !== (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(facts.readings.get(key));
    const contents = new Map(facts.contents);
    for (const { relation, contentKey } of edges)
        if (beneath.get(relation.key)?.some(hasMoved))
            contents.delete(contentKey);
    return { ...facts, contents };
}


/***/ }),

/***/ 63091:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  JY: () => (/* binding */ planAgainst),
  yG: () => (/* binding */ runLoop),
  AD: () => (/* binding */ startRun)
});

// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/public-text.ts
var public_text = __webpack_require__(39582);
// EXTERNAL MODULE: ./src/model/plan.ts
var model_plan = __webpack_require__(67978);
// EXTERNAL MODULE: ./src/planner/check.ts + 6 modules
var check = __webpack_require__(82857);
// EXTERNAL MODULE: ./src/planner/columns/carry-over.ts
var carry_over = __webpack_require__(77322);
// EXTERNAL MODULE: ./src/planner/renew.ts
var renew = __webpack_require__(62389);
// EXTERNAL MODULE: ./src/planner/columns/contents.ts
var contents = __webpack_require__(84260);
// EXTERNAL MODULE: ./src/common/graph.ts
var common_graph = __webpack_require__(49809);
// EXTERNAL MODULE: ./src/model/project.ts
var project = __webpack_require__(11852);
// EXTERNAL MODULE: ./src/planner/schedule/built-together.ts
var built_together = __webpack_require__(70427);
;// CONCATENATED MODULE: ./src/planner/schedule/cutoff.ts
/** Which builds can wait for the next wave, to see whether the rows that they use have changed at all. */





/** Where waiting is dear, `auto` waits only if the rows have lately been the same more often than not. */
const LEAST_HITS = 0.5;
/** By id of a node that is built for nothing but changed inputs, all of which can be compared: their edges. */
function comparableEdges(decisions, edges) {
    const byReader = (0,common_graph/* groupBy */.$z)(edges.filter(({ hasChanged, earlier }) => hasChanged && earlier?.hash), ({ reader }) => reader.id);
    return new Map(decisions.flatMap(({ id, grounds }) => {
        const own = byReader.get(id);
        const isComparable = (key) => own?.some(({ relation }) => relation.key === key) === true;
        return own && grounds?.changedInputs?.every(isComparable) ? [[id, own]] : [];
    }));
}
/** The ids to put off. A test runs with its model, so that a failure stops what is below, as in plain dbt. */
function mayBeCutOff({ graph, facts }, decisions, edges, { cutoff, explores, staysOpen }) {
    if (cutoff === 'off' || (cutoff === 'auto' && !staysOpen && graph.project.hooksRunOnce))
        return new Set();
    const built = (0,model_plan/* idsToBuild */.IP)({ decisions });
    const waiting = [...comparableEdges(decisions, edges).values()].filter((own) => own.every(({ awaitsBuild, reader }) => awaitsBuild && !(0,project/* isTest */.Nu)(reader)));
    if (waiting.length === 0)
        return new Set();
    const needed = neededAtOnce(graph, built);
    const candidates = waiting.flatMap((own) => {
        const chance = own.reduce((product, { earlier }) => product * (earlier?.hits ?? 0), 1);
        return own.slice(0, 1).flatMap(({ reader }) => (needed.has(reader.key) ? [] : { reader, own, chance }));
    });
    const idsOf = (some) => new Set(some.map(({ reader }) => reader.id));
    if (cutoff === 'always')
        return idsOf(candidates);
    const { below, total } = (0,contents/* costsFrom */.Hx)(graph, built, 'seconds');
    const start = (0,contents/* secondsToStartDbt */.$$)(graph);
    const savingOf = (some) => Math.min(total, some.reduce((sum, { reader, chance }) => sum + chance * (below.get(reader.key) ?? 0), 0));
    const isLikely = ({ chance }) => chance >= LEAST_HITS;
    if (!staysOpen) {
        const likely = candidates.filter(isLikely);
        return idsOf(savingOf(likely) > contents/* STARTS_PER_WAVE */.Wo * start ? likely : []);
    }
    const paying = new Set((0,contents/* worthHashing */.Bq)(graph, facts, waiting.flat(), built, { explores, staysOpen }));
    const scanned = candidates.filter(({ own }) => own.every((edge) => paying.has(edge)));
    const isWorthWaiting = (some) => secondsLostByWaiting(graph, built, idsOf(some)) <= savingOf(some) + contents/* SHARE_OF_MEASURED */.$n * (start + total);
    return idsOf([scanned, scanned.filter(isLikely)].find(isWorthWaiting) ?? []);
}
/** A node that waits starts only when its whole wave has ended, and not when its own inputs have. This is what that costs with threads to spare. */
function secondsLostByWaiting(graph, built, waiting) {
    /** By key: its wave, and when it would end in that wave and in a run without waves. */
    const times = new Map();
    const lengths = [];
    let longest = 0;
    for (const { id, key } of graph.order) {
        const inputs = graph.inputsOf(key).flatMap((each) => times.get(each) ?? []);
        const latest = (figures) => figures.reduce((a, b) => Math.max(a, b), 0);
        const seconds = built.has(id) ? (graph.traces.get(key)?.seconds ?? 0) : 0;
        const wave = latest(inputs.map((each) => each.wave)) + Number(waiting.has(id));
        const inWave = seconds + latest(inputs.flatMap((each) => (each.wave === wave ? each.inWave : [])));
        const inRun = seconds + latest(inputs.map((each) => each.inRun));
        times.set(key, { wave, inWave, inRun });
        lengths[wave] = Math.max(lengths[wave] ?? 0, inWave);
        longest = Math.max(longest, inRun);
    }
    return lengths.reduce((sum, length) => sum + length, 0) - longest;
}
/** The keys of the nodes that must be built whatever their inputs turn out to hold, and of all above them. */
function neededAtOnce(graph, built) {
    const keys = graph.order.flatMap((node) => {
        if (!built.has(node.id))
            return [];
        // A hook and the table that it writes to go in one dbt command.
        const written = (node.writes ?? []).filter((key) => {
            const target = graph.nodes.get(key);
            return target && (0,built_together/* undoesHook */.CU)(target, node.edits);
        });
        return written.length > 0 || (0,built_together/* isRewrittenByRunHooks */.nl)(graph, node) ? [node.key, ...written] : [];
    });
    return (0,common_graph/* reachable */.Gq)(keys, (key) => graph.inputsOf(key));
}

// EXTERNAL MODULE: ./src/planner/schedule/waiting.ts
var schedule_waiting = __webpack_require__(71851);
;// CONCATENATED MODULE: ./src/planner/schedule/next-step.ts
/** Chooses what a run does next. All that weighs costs is called from here. */




function nextStep(run, checked, abilities) {
    // A plan that is claimed stays as it is until dbt has run.
    const hashes = abilities.isClaimed && !run.progress ? undefined : hashStep(run, checked, abilities);
    return (hashes ??
        (abilities.isClaimed ? { is: 'build', waiting: toWait(run, checked, abilities) } : { is: 'claim' }));
}
function hashStep({ graph, facts, progress }, { decisions, edges }, { cutoff, willBeBuilt, explores, staysOpen, tried }) {
    const deciding = new Set([...comparableEdges(decisions, edges).values()].flat());
    const open = edges.filter((edge) => !edge.awaitsBuild &&
        !tried.has(edge.contentKey) &&
        !facts.contents?.has(edge.contentKey) &&
        (deciding.has(edge) ||
            (willBeBuilt && (0,contents/* isUsefulLater */.fU)(graph, facts, edge) && (edge.hasChanged || !edge.earlier?.hash))));
    const worthwhile = cutoff === 'always'
        ? open
        : (0,contents/* worthHashing */.Bq)(graph, facts, open, (0,model_plan/* idsToBuild */.IP)({ decisions }), { explores, staysOpen });
    const awaited = progress ? open.filter((edge) => deciding.has(edge)) : [];
    return worthwhile.length + awaited.length > 0 ? { is: 'hash', open, worthwhile, awaited } : undefined;
}
function toWait(run, { decisions, edges }, abilities) {
    if (!abilities.plansAgain)
        return new Set();
    const { graph, progress } = run;
    const cutoff = abilities.waitsForRows ? abilities.cutoff : 'off';
    const waiting = (0,schedule_waiting/* waitingIn */.z)(graph, decisions, mayBeCutOff(run, decisions, edges, { ...abilities, cutoff }));
    // Some tables are built again with every dbt command. A step with only those would bring the end no nearer.
    const advances = !progress || [...progress.waiting.keys()].some((id) => !waiting.has(id));
    return advances ? waiting : (0,schedule_waiting/* waitingIn */.z)(graph, decisions);
}

// EXTERNAL MODULE: ./src/planner/warnings.ts
var planner_warnings = __webpack_require__(99779);
// EXTERNAL MODULE: ./src/report/words/phrases.ts
var phrases = __webpack_require__(11002);
// EXTERNAL MODULE: ./src/run/hash-step.ts
var hash_step = __webpack_require__(47008);
// EXTERNAL MODULE: ./src/run/read-warehouse.ts
var read_warehouse = __webpack_require__(57939);
;// CONCATENATED MODULE: ./src/run/loop.ts
/** The one loop of every run: check all nodes, choose a step, and carry it out. */











async function runLoop(context, start, steps) {
    for (let run = start;;) {
        const { graph, facts, planned, progress } = run;
        const abilities = abilitiesOf(context, run, steps);
        const isFinished = run.isOver || (progress && !abilities.plansAgain);
        if (planned && (isFinished || !steps.build || !(0,model_plan/* hasWork */.OJ)(planned.plan)))
            return { ...run, planned };
        const checked = (run.checked ??= (0,check/* checkAll */.K)(graph, facts, planOptions(context, run, abilities), progress));
        const step = nextStep(run, checked, abilities);
        if (step.is === 'hash')
            run = await (0,hash_step/* hash */.tW)(context, run, checked, step, abilities);
        else if (step.is === 'claim')
            run = await steps.claim(run, plannedOf(context, run, checked));
        else if (step.is === 'build' && steps.build && planned)
            run = await steps.build({ ...run, planned }, checked, step.waiting);
        else
            throw new Error(`This run cannot ${step.is}.`);
    }
}
/** Reads the warehouse, with which a run starts. */
async function startRun(context, project, traces, prefetched) {
    const { graph, facts: read, at } = await (0,read_warehouse/* readWarehouse */.eK)(context, project, traces, prefetched);
    const inspection = await context.preBuild?.inspect(graph, read);
    const facts = inspection?.facts ?? read;
    const renewed = new Map([...(0,renew/* renewStamps */.S)(graph, facts), ...(0,renew/* renewTexts */.u)(graph, facts)]);
    return { graph, facts, plannedAt: at, inspection, renewed, tried: new Set() };
}
/** Decides for each selected node, and claims nothing. */
async function planAgainst(context, project, traces, { prefetched, plansAgain } = {}) {
    const claim = (run, planned) => Promise.resolve({ ...run, planned });
    const start = await startRun(context, project, traces, prefetched);
    return (await runLoop(context, start, { plansAgain, willBeBuilt: false, claim })).planned;
}
function planOptions(context, { plannedAt, graph }, { plansAgain, cutoff }) {
    const { fullRefresh } = context.options;
    return {
        ...context.options,
        now: context.options.at ?? plannedAt,
        // To refresh only some models takes a dbt command of its own.
        fullRefresh: fullRefresh === 'changed' && graph.project.isOneCommand ? false : fullRefresh,
        plansAgain,
        cutoff,
        hashesRows: context.warehouse().checksums !== undefined,
    };
}
function abilitiesOf(context, { graph, planned, tried }, { willBeBuilt, plansAgain }) {
    return {
        cutoff: (0,hash_step/* cutoffOf */.Ru)(context),
        willBeBuilt,
        plansAgain: plansAgain && !graph.project.isOneCommand,
        // A suspended warehouse is not resumed only to try a hash.
        explores: context.warehouse().computeUsed === undefined,
        // Shadow mode builds everything, so no wait could spare a build.
        waitsForRows: !context.options.shadow,
        staysOpen: context.gate?.staysOpen() === true,
        isClaimed: planned !== undefined,
        tried,
    };
}
function plannedOf(context, run, { decisions, warnings, beneath }) {
    if (context.host.signal.aborted)
        throw (0,errors/* cancelled */.KW)();
    const { graph, facts, plannedAt, inspection } = run;
    const absent = graph.traces.size > 0 ? context.absentDatabase?.() : undefined;
    const plan = {
        environment: context.environment,
        decisions,
        warnings: [
            ...warnings,
            ...(0,planner_warnings/* leftBehind */.aU)(graph, facts),
            ...(inspection?.warnings ?? []),
            ...(0,planner_warnings/* unmatched */.Gv)(context.options.selection.select, graph.project),
            ...(facts.sessionError ? [{ code: 'session-unread', error: facts.sessionError }] : []),
            ...(absent ? [{ code: 'missing', detail: 'database', doubt: absent }] : []),
        ],
        externalTables: inspection?.externalTables,
        neededWarehouse: neededWarehouse(context, graph),
    };
    // A run with work carries traces over once dbt has ended.
    const carries = !(0,model_plan/* hasWork */.OJ)(plan) && (run.renewed.size > 0 || decisions.some(({ grounds }) => grounds?.isSpared));
    const renewed = carries
        ? new Map([...run.renewed, ...(0,carry_over/* carryOver */.Y)(graph, facts, decisions).traces])
        : run.renewed;
    return {
        plan: context.startingTables?.amend(plan) ?? plan,
        graph,
        facts,
        plannedAt,
        beneath,
        renewed,
    };
}
function neededWarehouse(context, graph) {
    const needs = [...(context.warehouse().computeUsed ?? [])]
        .filter(([key]) => graph.keys.has(key))
        .map(([key, why]) => ({
        id: (0,public_text/* forPublic */.Dz)(graph.label(key).id),
        name: (0,public_text/* forPublic */.Dz)(graph.label(key).name),
        why,
    }));
    if (needs.length === 0)
        return undefined;
    context.host.log.info(`A running warehouse was needed for ${(0,phrases/* listOf */.c3)(needs.map(({ name, why }) => `${name} (${why})`))}.`);
    return needs;
}


/***/ }),

/***/ 18413:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tf: () => (/* binding */ planIfBehind),
/* harmony export */   e6: () => (/* binding */ withCommit),
/* harmony export */   w8: () => (/* binding */ isStillInOrder)
/* harmony export */ });
/* harmony import */ var _planner_build_graph_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64249);
/** An environment remembers its commit, so that a job that comes late cannot put old logic back. */

const NO_PROJECT = {
    ...{ name: '', adapter: '', dbtVersion: '', names: { location: '', database: '' } },
    ...{ cosmeticConfig: [], nodes: [], externals: [], exposures: [], scope: [] },
};
/** For a job whose commit is superseded: a plan that builds nothing, and says why. */
async function planIfBehind({ order, environment, clock }, { commit: built }) {
    if (!order || built === undefined || !(await order.isBehind(built)))
        return undefined;
    return {
        plan: {
            environment,
            decisions: [],
            warnings: [{ code: 'older-commit', commit: order.commit, built, environment }],
        },
        graph: new _planner_build_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .BuildGraph */ .X(NO_PROJECT, new Map()),
        facts: { reader: '', entries: new Map(), unreadable: new Map(), readings: new Map(), timeZone: 'UTC' },
        plannedAt: clock.now(),
    };
}
/** Whether no job of a third commit has come since `seen` was loaded. */
function isStillInOrder({ order }, seen, latest) {
    return !order || latest.commit === seen.commit || latest.commit === order.commit;
}
/**
 * Notes the job's commit. A job with nothing to build does so too: its commit may undo an edit whose own job
 * is still to come.
 */
function withCommit(context, seen, latest) {
    const commit = context.order?.commit ?? latest.commit;
    return commit !== latest.commit && isStillInOrder(context, seen, latest) ? { ...latest, commit } : latest;
}


/***/ }),

/***/ 57939:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C7: () => (/* binding */ loadState),
/* harmony export */   cQ: () => (/* binding */ graphOf),
/* harmony export */   eK: () => (/* binding */ readWarehouse),
/* harmony export */   gi: () => (/* binding */ loadProject)
/* harmony export */ });
/* harmony import */ var _common_log_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81095);
/* harmony import */ var _model_project_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(11852);
/* harmony import */ var _planner_build_graph_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64249);
/* harmony import */ var _planner_discovered_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53472);
/* harmony import */ var _planner_warnings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99779);
/* harmony import */ var _state_column_lists_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37351);
/* harmony import */ var _stamps_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80145);







async function loadState(context) {
    const [loaded] = await Promise.all([(0,_state_column_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .loadWithColumns */ .WI)(context), context.source.prefetch?.()]);
    return loaded;
}
/** While dbt compiles, the warehouse is read for the project as it last was. */
async function loadProject(context, traces) {
    let prefetching;
    const whileCompiling = (likely) => {
        // dbt may need the lock on a database that has a single writer. An error is ignored here, since `readWarehouse` then reads again.
        if (!context.databaseKey)
            prefetching = read(context, likely, traces).catch(() => undefined);
    };
    try {
        return { ...(await context.source.load(traces, whileCompiling)), prefetched: await prefetching };
    }
    finally {
        await prefetching?.catch(() => { });
    }
}
/** Reads the warehouse, unless the reading made ahead answers every question. */
async function readWarehouse(context, project, traces, prefetched) {
    if (prefetched) {
        const known = graphWithObserved(context, project, traces);
        const { graph, readings } = withUserFunctions(known, prefetched.functions);
        const { facts, at } = prefetched;
        const asked = new Set(questions(prefetched.graph, facts));
        if (questions(graph, facts).every((question) => asked.has(question)))
            return { graph, at, facts: { ...facts, readings: new Map([...facts.readings, ...readings]) } };
    }
    return readAsStep(context, project, traces);
}
/** The project's graph, with the inputs that only a build or the warehouse reveals. */
async function graphOf(context, project, traces) {
    const known = graphWithObserved(context, project, traces);
    // The build is recorded in any case. A function that is missed here is found by the next plan.
    const functions = await functionsOf(context, known).catch(() => new Map());
    return withUserFunctions(known, functions).graph;
}
function graphWithObserved({ options }, project, traces) {
    return new _planner_build_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .BuildGraph */ .X((0,_planner_discovered_js__WEBPACK_IMPORTED_MODULE_2__/* .withObserved */ .Xz)((0,_model_project_js__WEBPACK_IMPORTED_MODULE_5__/* .forPruning */ .TU)(project, options.prune), traces), traces);
}
async function functionsOf(context, graph) {
    const names = (0,_planner_discovered_js__WEBPACK_IMPORTED_MODULE_2__/* .calledNames */ .EJ)(graph);
    return names.length > 0 ? context.warehouse().functions(names) : new Map();
}
function readAsStep(context, project, traces) {
    return (0,_common_log_js__WEBPACK_IMPORTED_MODULE_0__/* .step */ .P)(context.host.log, 'Reading the warehouse', () => read(context, project, traces));
}
async function read(context, project, traces) {
    const at = context.clock.now();
    const warehouse = context.warehouse();
    const known = graphWithObserved(context, project, traces);
    const functions = await functionsOf(context, known);
    const { graph, readings } = withUserFunctions(known, functions);
    const catalog = await warehouse.catalog(relationsOf(graph));
    await (0,_stamps_js__WEBPACK_IMPORTED_MODULE_6__/* .scanStamps */ .e)(warehouse, graph, catalog);
    const facts = {
        ...catalog,
        readings: new Map([...(await warehouse.versions(graph.probes(catalog), catalog)), ...readings]),
    };
    return { graph, facts, at, functions };
}
function withUserFunctions(known, functions) {
    if (functions.size === 0)
        return { graph: known, readings: new Map() };
    const { project, readings } = (0,_planner_discovered_js__WEBPACK_IMPORTED_MODULE_2__/* .withFunctions */ .e3)(known, functions);
    return { graph: new _planner_build_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .BuildGraph */ .X(project, known.traces), readings };
}
function relationsOf(graph) {
    return [...graph.relations(), ...(0,_planner_warnings_js__WEBPACK_IMPORTED_MODULE_3__/* .relationsWithoutNode */ ._R)(graph)];
}
/** A source's key changes with its loaded_at query, so keys tell questions apart. */
function questions(graph, catalog) {
    return [
        ...relationsOf(graph).map(({ key }) => key),
        ...graph
            .probes(catalog)
            .map(({ relation, queryAlone, byRows }) => `version of ${relation.key} ${queryAlone} ${byRows}`),
        ...(0,_planner_discovered_js__WEBPACK_IMPORTED_MODULE_2__/* .calledNames */ .EJ)(graph).map((parts) => `function ${parts.join('.')}`),
    ];
}


/***/ }),

/***/ 8560:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  yR: () => (/* binding */ recordOwnStep),
  cM: () => (/* binding */ runBuild),
  Fo: () => (/* binding */ runPlan),
  UE: () => (/* binding */ runPreview),
  DW: () => (/* binding */ runRecord)
});

// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/model/plan.ts
var model_plan = __webpack_require__(67978);
// EXTERNAL MODULE: ./src/planner/audit.ts
var audit = __webpack_require__(65835);
// EXTERNAL MODULE: ./src/planner/build-graph.ts
var build_graph = __webpack_require__(64249);
// EXTERNAL MODULE: ./src/planner/columns/carry-over.ts
var carry_over = __webpack_require__(77322);
// EXTERNAL MODULE: ./src/planner/dependencies.ts
var dependencies = __webpack_require__(39087);
// EXTERNAL MODULE: ./src/planner/renew.ts
var renew = __webpack_require__(62389);
// EXTERNAL MODULE: ./src/planner/schedule/waves.ts
var waves = __webpack_require__(15294);
// EXTERNAL MODULE: ./src/common/graph.ts
var common_graph = __webpack_require__(49809);
// EXTERNAL MODULE: ./src/common/hash.ts
var hash = __webpack_require__(96941);
// EXTERNAL MODULE: ./src/model/keys.ts
var keys = __webpack_require__(50517);
// EXTERNAL MODULE: ./src/model/trace.ts
var model_trace = __webpack_require__(5136);
// EXTERNAL MODULE: ./src/planner/schedule/built-together.ts
var built_together = __webpack_require__(70427);
// EXTERNAL MODULE: ./src/planner/after-build/traces-after.ts
var traces_after = __webpack_require__(75931);
;// CONCATENATED MODULE: ./src/planner/after-build/hook-writes.ts







/**
 * A write by this run's own hooks is not an outside write. Notes each in the traces, and gives the ids of
 * the nodes that plain dbt would have built before that hook ran, and that this run did not.
 */
function recordHookWrites(graph, { written, ofRunHooks, facts, after, buildId }) {
    const hooks = graph.project.runHooks;
    const built = new Map(written);
    const ofNodes = (0,common_graph/* groupBy */.$z)([...built.keys()], (key) => built.get(key)?.observed?.writes ?? []);
    const opaque = [...built].filter(([key, trace]) => mayWriteAnywhere(trace, graph.nodes.get(key), facts));
    const missed = new Set();
    for (const node of graph.selected()) {
        const { key } = node;
        const earlier = graph.traces.get(key);
        const [own, entry] = [built.get(key), after.entries.get(key)];
        const isKept = !own && (0,build_graph/* isIntact */.k)(node, earlier, facts);
        // What a procedure writes shows only in the stamps of the tables that this run did not build.
        const hasMoved = isKept && earlier.stamp && entry && (0,model_trace/* wasWrittenSince */.lq)(earlier.stamp, entry, after.reader);
        const isUnexplained = hasMoved && !ofNodes.has(key) && !ofRunHooks?.writes.includes(key);
        for (const [writer, trace] of isUnexplained ? opaque : [])
            written.set(writer, withWrite(written.get(writer) ?? trace, key));
        const byRunHooks = ofRunHooks &&
            (ofRunHooks.writes.includes(key) ||
                (isUnexplained && mayWriteAnywhere({ observed: ofRunHooks }, undefined, facts)) ||
                (earlier?.runHooksWrote === true &&
                    earlier.dependencies['run-hooks'] === hooks?.code &&
                    ofRunHooks.opaque === true));
        const isWritten = byRunHooks || ofNodes.has(key) || (isUnexplained && opaque.length > 0);
        let trace = written.get(key) ?? (isKept && isWritten ? earlier : undefined);
        if (!trace)
            continue;
        trace = withRunHooks(graph, node, trace, byRunHooks);
        if (byRunHooks)
            trace = withReads(trace, ofRunHooks.reads.filter((read) => !graph.nodes.has(read.key)));
        if (isWritten && !(0,built_together/* isReplaced */.tc)(node) && entry)
            trace = {
                ...trace,
                stamp: (0,traces_after/* stampOf */.Zs)(entry, after),
                version: { ...trace.version, hooked: (0,hash/* hashOf */.qQ)(buildId, key) },
            };
        else if (isWritten && !own)
            missed.add(node.id);
        written.set(key, trace);
        const [writer, ...others] = ofNodes.get(key) ?? [];
        if (writer && others.length === 0 && !byRunHooks)
            consumeOwnEdit(written, writer, node);
    }
    return missed;
}
/** `writes` says whether the run's hooks wrote to the node, and is undefined when there is no log. */
function withRunHooks({ project }, node, trace, writes) {
    const hooks = project.runHooks;
    if (!hooks && !writes && !node.traits.runHooksWrite)
        return trace;
    const ran = { 'run-hooks': hooks?.code, 'run-hooks:with-env': writes ? hooks?.withEnv : undefined };
    return { ...trace, dependencies: { ...trace.dependencies, ...ran }, runHooksWrote: writes };
}
/**
 * Say that a hook of `orders` deletes from its parent `staged`. That must not count as new data for `orders`: the
 * two are always built together, so `orders` would read `staged` as it is before the delete again.
 */
function consumeOwnEdit(written, writerKey, table) {
    const writer = written.get(writerKey);
    const read = writer?.consumed[table.key];
    if (!writer || !read || !(0,built_together/* undoesHook */.CU)(table, writer.observed?.edits))
        return;
    const hooked = written.get(table.key)?.version.hooked;
    written.set(writerKey, { ...writer, consumed: { ...writer.consumed, [table.key]: { ...read, hooked } } });
}
function mayWriteAnywhere({ observed }, node, { readings }) {
    if (!observed)
        return node?.traits.needsLog === true;
    const callsUnfollowed = node?.inputs.some(({ key }) => (0,keys/* calledNameOf */.sO)(key) && 'doubt' in (readings.get(key) ?? {}));
    return Boolean(observed.opaque || observed.calls || callsUnfollowed);
}
function withWrite(trace, key) {
    const { observed = { reads: [], writes: [], opaque: true } } = trace;
    return { ...trace, observed: { ...observed, writes: [...observed.writes, key] } };
}
function withReads(trace, reads) {
    if (reads.length === 0)
        return trace;
    const { observed = { reads: [], writes: [] } } = trace;
    const all = new Map([...observed.reads, ...reads].map((read) => [read.key, read]));
    return { ...trace, observed: { ...observed, reads: [...all.values()] } };
}

;// CONCATENATED MODULE: ./src/planner/after-build/record.ts
/** Turns what one build step did into traces, and into the run's progress. */








function record({ facts, plannedAt, progress }, step, results) {
    const { graph, outcomes, planned, ofRunHooks, after, asked, sameRows } = results;
    const { decisions } = step;
    const unchanged = new Set([...sameRows].flatMap(([key, isSame]) => (isSame ? [key] : [])));
    const { written, replaced } = (0,traces_after/* tracesAfter */.$u)({
        graph,
        facts,
        plannedAt,
        planned,
        outcomes,
        after,
        decisions,
        unchanged,
    });
    const buildId = [...outcomes.values()].at(-1)?.buildId;
    const missed = buildId ? recordHookWrites(graph, { written, ofRunHooks, facts, after, buildId }) : [];
    const findings = (0,audit/* findingsOf */.WX)(graph, decisions, replaced, written, sameRows);
    for (const { node } of findings.filter(({ isWrong }) => isWrong)) {
        const trace = written.get(node.key);
        if (trace)
            written.set(node.key, {
                ...trace,
                failedAudit: (0,dependencies/* ownVersion */.Xl)({ node, project: graph.project }, trace.dependencies).shape,
            });
    }
    const left = {
        ...(0,traces_after/* withoutMovedSources */.KO)(facts, after, graph),
        entries: new Map([...[...facts.entries].filter(([key]) => !asked.has(key)), ...after.entries]),
    };
    const now = graphWith(graph, written);
    const ran = new Map(results.ran.map(({ key }) => [key, graph.traces.get(key)]));
    const { traces: carried, notSpared } = (0,carry_over/* carryOver */.Y)(now, left, decisions, ran);
    for (const [key, trace] of carried)
        now.traces.set(key, trace);
    (0,renew/* renewStamps */.S)(now, left);
    const stopped = new Set([
        ...progress.stopped,
        ...results.failed,
        ...(0,waves/* blockedBy */.y)(graph.project, results.failed),
    ]);
    const waiting = [...step.waiting, ...decisions.filter(({ id }) => notSpared.has(id))];
    const newlyMissed = [...missed].filter((id) => !planned.has(id) && !stopped.has(id) && !progress.wasMissed.has(id));
    return {
        graph: now,
        facts: left,
        plannedAt,
        progress: {
            decisions: decisionsAfter(progress, step, outcomes),
            waiting: new Map(waiting.flatMap((each) => (stopped.has(each.id) ? [] : [[each.id, each]]))),
            stopped,
            missed: new Map(newlyMissed.map((id) => [id, causeToRebuild(now, id)])),
            wasMissed: new Set([...progress.wasMissed, ...newlyMissed]),
            ...latestTraces(progress, written, carried),
            outcomes: [...progress.outcomes, ...outcomes],
            findings: [...progress.findings, ...findings],
            warnings: [
                ...progress.warnings,
                ...(0,audit/* mismatchWarnings */.gN)(graph, decisions, findings, step.shadow),
                ...results.warnings,
            ],
        },
    };
}
/** With these traces, and with the writes that their builds saw hooks make. */
function graphWith({ project, traces }, written) {
    const nodes = project.nodes.map((node) => {
        const observed = written.get(node.key)?.observed;
        return observed ? { ...node, writes: observed.writes, edits: observed.edits } : node;
    });
    return new build_graph/* BuildGraph */.X({ ...project, nodes }, new Map([...traces, ...written]));
}
/** A node's last build counts. A reuse replaces a build that only waited, or a reuse for which it has more to say. */
function decisionsAfter(progress, { decisions, blocked }, outcomes) {
    const all = new Map(progress.decisions);
    const hasRun = new Set(progress.outcomes.map(([id]) => id));
    for (const decision of decisions) {
        const { id, action } = decision;
        if (action === 'build')
            all.set(id, { ...decision, status: blocked.has(id) ? 'skipped' : outcomes.get(id)?.dbtStatus });
        else if (progress.waiting.has(id) &&
            !hasRun.has(id) &&
            (all.get(id)?.action === 'build' || decision.grounds))
            all.set(id, decision);
    }
    return all;
}
/** A node that one step built may be carried over by a later one. */
function latestTraces(progress, written, carried) {
    const latest = {
        written: new Map([...progress.written, ...written]),
        carried: new Map([...progress.carried].filter(([key]) => !written.has(key))),
    };
    for (const [key, trace] of carried)
        (latest.written.has(key) ? latest.written : latest.carried).set(key, trace);
    return latest;
}
function causeToRebuild(graph, id) {
    const key = graph.order.find((node) => node.id === id)?.key ?? '';
    const writer = graph.order.find(({ writes }) => writes?.includes(key));
    return {
        reason: writer
            ? { code: 'forced', by: 'hook-writes-it', input: graph.label(writer.key) }
            : { code: 'forced', by: 'run-hook-writes' },
    };
}

;// CONCATENATED MODULE: ./src/planner/progress.ts
/** Before the first build step, every node waits. One that is never given to dbt ends as skipped. */
function noProgress({ decisions }) {
    return {
        decisions: new Map(decisions.map((each) => [each.id, each.action === 'build' ? { ...each, status: 'skipped' } : each])),
        waiting: new Map(decisions.map((each) => [each.id, each])),
        stopped: new Set(),
        missed: new Map(),
        wasMissed: new Set(),
        written: new Map(),
        carried: new Map(),
        outcomes: [],
        findings: [],
        warnings: [],
    };
}

// EXTERNAL MODULE: ./src/state/claims/claims.ts
var claims = __webpack_require__(70858);
// EXTERNAL MODULE: ./src/model/project.ts
var model_project = __webpack_require__(11852);
// EXTERNAL MODULE: ./src/report/words/phrases.ts
var phrases = __webpack_require__(11002);
// EXTERNAL MODULE: ./src/run/read-warehouse.ts
var read_warehouse = __webpack_require__(57939);
;// CONCATENATED MODULE: ./src/run/built-code.ts
/**
 * A build can change what a template renders: an incremental model now has its table, and a pivot's input has new rows.
 * Such nodes are rendered again afterwards, so that the next plan's code has something like it to be compared with.
 */




/** Gives the plan's graph with the code that its nodes have now, and notes in each outcome which code its trace gets. */
async function withBuiltCode(context, { graph, facts }, decisions, outcomes) {
    const changing = graph.selected().flatMap((node) => {
        const outcome = outcomes.get(node.id);
        const isNew = facts.entries.get(node.key)?.kind !== 'table';
        return outcome && hasRunInFull(node, outcome) && mayHaveOtherCode(node, outcome, isNew)
            ? { node, outcome, isNew }
            : [];
    });
    const project = await renderAgain(context, changing.map(({ node }) => node.id));
    if (!project)
        return graph;
    const built = await (0,read_warehouse/* graphOf */.cQ)(context, project, graph.traces);
    const refreshed = (0,model_plan/* idsToRefresh */.z4)({ decisions });
    for (const { node, outcome, isNew } of changing) {
        const now = built.nodes.get(node.key);
        if (!now?.traits.dependsOnOwnExistence || (0,model_project/* holdsOnlyItsLastQuery */.JI)(now))
            continue;
        // The trace has the code that ran, unless the model's own table explains why it is another now.
        const { introspects, asksOnlyInputs, catchesUp } = now.traits;
        const isFirstBuild = isNew && (introspects || !ranOtherCode(node, outcome));
        if (isFirstBuild ||
            (outcome.fullRefresh ?? refreshed.has(node.id)) ||
            asksOnlyInputs ||
            (catchesUp && introspects)) {
            outcome.laterCode = now.dependencies.code;
            if (!isNew)
                outcome.plannedCode = node.dependencies.code;
        }
    }
    return built;
}
/** If dbt cannot render the nodes now, the next run builds those whose code turns out to differ. */
async function renderAgain({ source, host }, ids) {
    try {
        return host.signal.aborted ? undefined : await source.renderAgain?.(ids);
    }
    catch (error) {
        if (!(error instanceof errors/* StatewiseError */.gN))
            throw error;
        host.log.info(`The built models could not be compiled again. ${error.message}`);
        return undefined;
    }
}
function hasRunInFull({ type }, { status }) {
    const hasCode = type !== 'seed' && type !== 'unit_test';
    return hasCode && (status === 'success' || status === 'warn' || (status === 'failed' && type === 'test'));
}
function ranOtherCode({ dependencies }, { code }) {
    return code !== undefined && dependencies.code !== undefined && code !== dependencies.code;
}
function mayHaveOtherCode(node, outcome, isNew) {
    const { dependencies, traits, doubt } = node;
    if (dependencies.code === undefined)
        return !(doubt && 'is' in doubt && doubt.is === 'template-writes');
    return traits.dependsOnOwnExistence
        ? isNew || ranOtherCode(node, outcome) || traits.introspects === true
        : ranOtherCode(node, outcome) && traits.introspects === true;
}

// EXTERNAL MODULE: ./src/common/log.ts
var log = __webpack_require__(81095);
// EXTERNAL MODULE: ./src/run/stamps.ts
var stamps = __webpack_require__(80145);
;// CONCATENATED MODULE: ./src/run/trials.ts
/** A trial is a build that may change nothing: one of the audit, of shadow mode, of a model that may have caught up, or of one whose unit test must run. */



/** By key: a hash of the rows of each trial's table, without the columns that hold the time or id of a build. */
async function hashTrials(context, graph, decisions) {
    const ids = new Set(decisions.filter(model_plan/* isTrial */.rK).map(({ id }) => id));
    if (ids.size === 0)
        return undefined;
    const warehouse = context.warehouse();
    const buildColumns = (0,audit/* buildColumnsOf */.Zx)(graph);
    const tables = graph.order.flatMap((node) => ids.has(node.id) && (0,audit/* isComparable */.n9)(node) && node.relation
        ? [{ ...node.relation, without: buildColumns.get(node.key) }]
        : []);
    if (tables.length === 0)
        return new Map();
    return (0,log/* step */.P)(context.host.log, 'Hashing rows, to see which tables the build changes', async () => (await warehouse.checksums?.(tables)) ?? new Map());
}
/** By key: whether the build left the table's rows as they were. A table that cannot be hashed is left out. */
async function compareTrials(context, graph, decisions, checksums, outcomes) {
    if (!checksums || context.host.signal.aborted)
        return new Map();
    const built = decisions.filter(({ id }) => outcomes.get(id)?.status === 'success');
    const after = await hashTrials(context, graph, built).catch(() => undefined);
    return new Map([...(after ?? [])].flatMap(([key, hash]) => checksums.has(key) ? [[key, checksums.get(key) === hash]] : []));
}

;// CONCATENATED MODULE: ./src/run/read-results.ts
/** Gathers what dbt and the warehouse say of a build step. */






/**
 * `before` is the run as it was when the step began, but for its graph, which has the code of `withBuiltCode`.
 * With `isInterim`, dbt's command goes on, and all is read again when
 * it has ended. So only what the next step depends on is read.
 */
async function readResults(context, before, { decisions, waiting, blocked }, results, isInterim = false) {
    const [{ graph }, { mismatches, folder }] = [before, results];
    const planned = new Set([...(0,model_plan/* idsToBuild */.IP)({ decisions })].filter((id) => !blocked.has(id)));
    const outcomes = isInterim
        ? new Map([...results.outcomes].filter(([id]) => planned.has(id)))
        : results.outcomes;
    const ofRunHooks = results.observe?.(graph.project);
    const warnings = mismatches.map((mismatch) => ({
        code: 'not-recorded',
        detail: 'other-command',
        mismatch,
    }));
    const names = graph.order.flatMap(({ id, name }) => (planned.has(id) && !outcomes.has(id) ? name : []));
    if (names.length > 0)
        warnings.push({ code: 'not-recorded', detail: 'no-result', names, folder });
    const ran = graph.selected().filter(({ id }) => (outcomes.get(id)?.status ?? 'skipped') !== 'skipped');
    const hasHooks = ofRunHooks !== undefined || ran.some(({ traits }) => traits.logged);
    const toBuild = (0,model_plan/* idsToBuild */.IP)({ decisions: waiting });
    // A build may have dropped a view that waits, and a hook may have written to anything.
    const mayBeDropped = graph.order.filter(({ id, kind }) => toBuild.has(id) && kind !== 'table');
    const byHooks = [ofRunHooks, ...ran.map(({ id }) => outcomes.get(id)?.observed)].flatMap((seen) => seen?.writes ?? []);
    const touched = new Set([...ran.map(({ key }) => key), ...byHooks]);
    const isTouched = ({ key }) => touched.has(key);
    const nodes = hasHooks && !isInterim ? graph.selected() : [...graph.selected().filter(isTouched), ...mayBeDropped];
    const relations = ran.length > 0 ? relationsToReadAgain(graph, before.facts, nodes) : [];
    const after = await catalogAfter(context, isInterim ? 'Reading what was built' : 'Recording the results', relations, async (catalog) => {
        if (!isInterim)
            await (0,stamps/* scanStamps */.e)(context.warehouse(), graph, catalog, isTouched);
    });
    return {
        graph,
        outcomes,
        planned,
        ran,
        ofRunHooks,
        after,
        asked: new Set(relations.map(({ key }) => key)),
        sameRows: await compareTrials(context, graph, decisions, before.checksums, outcomes),
        warnings: [...warnings, ...unreadWarnings(ran, after)],
    };
}
/** Those of the nodes, and the sources that may have moved meanwhile. */
function relationsToReadAgain({ externals }, facts, nodes) {
    const sources = [...facts.readings.keys()].flatMap((key) => {
        const entry = facts.entries.get(key);
        return (entry?.writes ?? entry?.stamp) === undefined ? [] : (externals.get(key)?.relation ?? []);
    });
    return [...nodes.flatMap((node) => node.relation ?? []), ...sources];
}
/** Without stamps the build is still recorded; its relations then count as unknown. */
async function catalogAfter(context, title, relations, complete) {
    const empty = { reader: '', entries: new Map(), unreadable: new Map(), timeZone: 'UTC' };
    if (relations.length === 0)
        return empty;
    try {
        return await (0,log/* step */.P)(context.host.log, title, async () => {
            const catalog = await context.warehouse().catalog(relations);
            await complete(catalog);
            return catalog;
        });
    }
    catch (error) {
        return { ...empty, error: (0,errors/* messageOf */.bD)(error) };
    }
}
/** Names the nodes that ran and could not be read afterwards, with one warning for each cause. */
function unreadWarnings(ran, after) {
    // Some readers never list functions, and the reason of each such build says so already.
    const built = ran.filter(({ relation, type }) => relation && type !== 'function');
    return [...(0,common_graph/* groupBy */.$z)(built, ({ key }) => after.error ?? after.unreadable.get(key)?.why ?? '')].flatMap(([error, nodes]) => error
        ? [{ code: 'not-recorded', detail: 'no-stamps', names: nodes.map(({ name }) => name), error }]
        : []);
}

// EXTERNAL MODULE: ./src/planner/schedule/waiting.ts
var schedule_waiting = __webpack_require__(71851);
;// CONCATENATED MODULE: ./src/state/limit.ts

/** GitHub refuses a file of 100 MB. */
const MOST_MEGABYTES = 90;
/** What a trace takes in the state besides names and hashes of its dependencies, and what each of its inputs takes besides its key. */
const BYTES = { trace: 750, input: 300, dependency: 22 };
function bytesOf(key, id, dependencies, inputs) {
    const sum = (names, each) => names.reduce((total, name) => total + name.length + each, 0);
    // A claim names the key a second time.
    return (BYTES.trace +
        2 * key.length +
        id.length +
        sum(Object.keys(dependencies), BYTES.dependency) +
        sum(inputs, BYTES.input));
}
/** An estimate, on the high side, of the state's size once these nodes have been built. */
function bytesAfter(traces, nodes) {
    const sizes = new Map();
    for (const [key, { id, dependencies, consumed }] of traces)
        sizes.set(key, bytesOf(key, id, dependencies, Object.keys(consumed)));
    for (const { key, id, dependencies, inputs } of nodes)
        sizes.set(key, bytesOf(key, id, dependencies, inputs.map((input) => input.key)));
    return [...sizes.values()].reduce((total, bytes) => total + bytes, 0);
}
/** A build whose results could not be stored would be repeated by every run, so it does not begin. */
function refuseOversizedState(environment, traces, nodes) {
    const megabytes = Math.ceil(bytesAfter(traces, nodes) / 1e6);
    if (megabytes > MOST_MEGABYTES)
        throw new errors/* StatewiseError */.gN('state-too-large', `The state of "${environment}" would grow to about ${megabytes} MB, and its limit is ${MOST_MEGABYTES} MB. Nothing was built.`, 'Split the project among jobs with select, and give each job an environment of its own.');
}

// EXTERNAL MODULE: ./src/state/prune.ts
var prune = __webpack_require__(80105);
// EXTERNAL MODULE: ./src/run/commit.ts
var commit = __webpack_require__(4120);
// EXTERNAL MODULE: ./src/run/loop.ts + 2 modules
var loop = __webpack_require__(63091);
// EXTERNAL MODULE: ./src/run/order.ts
var order = __webpack_require__(18413);
;// CONCATENATED MODULE: ./src/run/turn.ts
/**
 * Takes a run's turn among the jobs of an environment. The traces are loaded before all else is read, and checked
 * again with the claim, so that no other job's build slips in between.
 */













class Turn {
    context;
    claim;
    use;
    /** As it was loaded before the warehouse was read. */
    state = { traces: new Map(), claims: [] };
    project;
    constructor(context, claim, use) {
        this.context = context;
        this.claim = claim;
        this.use = use;
    }
    /** Starts the run, once no other job is in the way. After a wait, it starts the run anew. */
    async start() {
        const { context } = this;
        this.state = await (0,read_warehouse/* loadState */.C7)(context);
        const planned = await (0,order/* planIfBehind */.Tf)(context, this.state);
        if (planned)
            return { ...planned, planned, renewed: new Map(), tried: new Set() };
        const { project, compiled, prefetched } = this.project && !compilesFromWarehouse(this.project)
            ? { project: this.project, compiled: false }
            : await (0,read_warehouse/* loadProject */.gi)(context, this.state.traces);
        this.project = project;
        const graph = new build_graph/* BuildGraph */.X(project, this.state.traces);
        if (this.planStillHolds(graph, compiled ? await context.state.load() : this.state))
            return (0,loop/* startRun */.AD)(context, project, this.state.traces, prefetched);
        await this.waitForSelection(graph);
        return this.start();
    }
    /** Claims the plan's work. If something must be prepared first, or another job is in the way, the run starts anew. */
    async take(run, planned) {
        const { context } = this;
        await run.inspection?.remember();
        if ((0,model_plan/* hasWork */.OJ)(planned.plan)) {
            refuseOversizedState(context.environment, planned.graph.traces, planned.graph.selected());
            await context.beforeWork?.(planned);
        }
        const work = run.inspection?.work ?? context.startingTables?.workFor(planned);
        if (work)
            await this.prepare(planned.graph, work);
        else if (await ((0,model_plan/* hasWork */.OJ)(planned.plan) ? this.claimPlan(planned) : this.recordIdlePlan(planned)))
            return { ...run, planned };
        else
            await this.waitForSelection(planned.graph);
        return this.start();
    }
    /** False if an older commit's job has begun meanwhile, since that job may build what this commit undoes. */
    async recordIdlePlan({ graph, renewed }) {
        const { context, state } = this;
        const claims = this.use !== 'no-claim';
        const change = (latest) => (0,order/* withCommit */.e6)(context, state, claims ? (0,prune/* tidied */.G)((0,commit/* withRenewed */.Rj)(latest, renewed), graph.project, context.clock.now()) : latest);
        if (claims && renewed)
            await (0,commit/* storeColumnLists */.bz)(context, renewed);
        const [latest] = await Promise.all([
            change(state) === state ? state : context.state.update(change),
            claims && context.source.save(),
        ]);
        return (0,order/* isStillInOrder */.w8)(context, state, latest);
    }
    /** False if another job is in the way. With `no-claim`, it only checks that none is, and notes the commit. */
    async claimPlan({ graph, plan }) {
        const { context, claim, use, state } = this;
        // The claim covers all that waits, or two jobs could each hold half of what both turn out to need.
        const waiting = use === 'build' ? (0,schedule_waiting/* waitingIn */.z)(graph, plan.decisions) : [];
        const footprint = footprintOf(context, graph, new Set([...(0,model_plan/* idsToBuild */.IP)(plan), ...waiting]));
        const holds = (latest) => this.planStillHolds(graph, latest);
        const noteCommit = (latest) => (0,order/* withCommit */.e6)(context, state, latest);
        if (use !== 'no-claim')
            return claim.take(footprint, holds, noteCommit);
        const isClear = (latest) => holds(latest) && claim.isFree(latest, footprint);
        return isClear(await context.state.update((latest) => (isClear(latest) ? noteCommit(latest) : latest)));
    }
    /** The claim keeps other jobs from doing the same work, or building from those inputs, meanwhile. */
    async prepare(graph, work) {
        const { context, claim } = this;
        const footprint = { writes: withDatabase(context, work.keys), reads: [] };
        const forget = (state) => ({
            ...state,
            traces: new Map([...state.traces].filter(([key]) => !work.keys.includes(key))),
        });
        while (!(await claim.take(footprint, undefined, work.replacesTables ? forget : undefined))) {
            context.host.log.info(`Waiting for other jobs that use ${(0,phrases/* listOf */.c3)(work.names)}…`);
            await this.wait(graph, { footprint, queues: true });
        }
        await work.run(claim.signal);
        await claim.release();
    }
    waitForSelection(graph) {
        const footprint = footprintOf(this.context, graph, new Set(graph.project.scope));
        return this.wait(graph, { footprint, queues: this.use !== 'no-claim' });
    }
    wait(graph, waiting) {
        const timeoutMs = this.context.options.waitTimeoutMs;
        return this.claim.wait({ ...waiting, timeoutMs, nameOf: (key) => graph.label(key).name });
    }
    /** Whether no other job has recorded, or is building, anything that a plan of this graph rests on. */
    planStillHolds(graph, latest) {
        const { context, claim, state } = this;
        const keys = graph.order.map((node) => node.key);
        const isSame = (key) => {
            const [seen, stored] = [graph.traces.get(key), latest.traces.get(key)];
            return seen === stored || (0,claims/* revisionOf */.DT)(seen) === (0,claims/* revisionOf */.DT)(stored);
        };
        return ((0,order/* isStillInOrder */.w8)(context, state, latest) &&
            keys.every(isSame) &&
            claim.isFreeOfRunningJobs(latest, { writes: withDatabase(context, []), reads: keys }));
    }
}
/** Such nodes compile differently once another job has built them or their parents. */
function compilesFromWarehouse({ nodes }) {
    return nodes.some(({ traits }) => traits.dependsOnOwnExistence || traits.introspects);
}
function footprintOf(context, graph, ids) {
    const writes = graph.order.filter((node) => ids.has(node.id)).map((node) => node.key);
    const seenThrough = (key) => graph.nodes.get(key)?.traits.holdsData ? [] : graph.inputsOf(key);
    const read = (0,common_graph/* reachable */.Gq)(writes.flatMap((key) => graph.inputsOf(key)), seenThrough);
    for (const key of writes)
        read.delete(key);
    return {
        writes: withDatabase(context, writes),
        reads: [...read].filter((key) => !(0,keys/* isUnknownKey */.qG)(key)),
    };
}
function withDatabase({ databaseKey }, keys) {
    return databaseKey ? [...keys, databaseKey] : keys;
}

;// CONCATENATED MODULE: ./src/run/build-step.ts











/** Carries out the build steps of one run. */
class Building {
    context;
    claim;
    builder;
    /** The worst of dbt's so far. */
    exitCode = 0;
    /** To be thrown only once what did finish has been recorded. */
    failure;
    failed = new Set();
    command;
    constructor(context, claim, builder) {
        this.context = context;
        this.claim = claim;
        this.builder = builder;
    }
    /** Builds all that does not wait, and records it. */
    async step(before, checked, waits) {
        const { context, builder } = this;
        const run = { ...before, progress: before.progress ?? noProgress(before.planned.plan) };
        const { graph, planned, progress } = run;
        const claimed = before.progress
            ? await this.claimMore(graph, checked, progress.waiting)
            : planned.plan.decisions;
        const decisions = claimed.filter(({ id, action }) => action === 'reuse' || !waits.has(id));
        const waiting = claimed.filter(({ id }) => waits.has(id));
        // A command runs each node at most once.
        if (this.command && [...(0,model_plan/* idsToBuild */.IP)({ decisions })].some((id) => progress.inOpenCommand?.has(id)))
            return this.endCommand(this.command, run, [...progress.waiting.values()]);
        const command = (this.command ??= {
            start: run,
            decisions: new Map(),
            blocked: new Set(),
            checksums: new Map(),
        });
        const checksums = await hashTrials(context, graph, decisions);
        this.claim.expectWrites();
        const blocked = await this.runWaves(graph, decisions, waiting.length);
        addTo(command, decisions, blocked, checksums);
        if (waiting.length === 0 || !builder.isOpen || !context.gate?.staysOpen() || this.stops())
            return this.endCommand(command, run, waiting);
        const next = await this.record(run, { decisions, waiting, blocked }, checksums);
        next.progress.inOpenCommand = (0,model_plan/* idsToBuild */.IP)({ decisions: [...command.decisions.values()] });
        return next.isOver ? this.endCommand(command, next, []) : next;
    }
    async endCommand({ start, blocked, checksums, ...command }, latest, waiting) {
        this.command = undefined;
        const decisions = [...command.decisions.values()];
        // An earlier command's results have the nodes that it ran.
        const hasRun = new Set(start.progress.outcomes.map(([id]) => id));
        const others = new Map([...latest.progress.decisions, ...command.decisions].filter(([id]) => !hasRun.has(id)));
        await this.builder.finish?.([...others.values()]);
        const { readings, contents } = latest.facts;
        return this.record({ ...start, facts: { ...start.facts, readings, contents } }, { decisions, waiting, blocked }, checksums);
    }
    async record(run, part, checksums) {
        const { context, builder, failed } = this;
        const step = { ...part, shadow: context.options.shadow };
        const taken = builder.takeResults();
        const graph = builder.isOpen
            ? run.graph
            : await withBuiltCode(context, run, step.decisions, taken.outcomes);
        const exitCode = await builder.close?.();
        if (exitCode && exitCode > this.exitCode)
            this.exitCode = exitCode;
        const results = await readResults(context, { ...run, graph, checksums }, step, taken, builder.isOpen);
        const next = record(run, step, { ...results, failed });
        const isOver = this.stops() || next.progress.waiting.size + next.progress.missed.size === 0;
        return { ...next, planned: run.planned, renewed: run.renewed, tried: new Set(), isOver };
    }
    /** The first claim covers all that waits, but not what turns up during the run. What another job holds is left out. */
    async claimMore(graph, { decisions }, waiting) {
        const wasToBuild = ({ id }) => waiting.get(id)?.action === 'build';
        const spared = decisions.filter((each) => each.action === 'reuse' && wasToBuild(each) && !(0,model_project/* isTest */.Nu)(each));
        const added = decisions.filter((each) => each.action === 'build' && !wasToBuild(each));
        const isClaimed = added.length === 0 ||
            (await this.claim.extend(footprintOf(this.context, graph, (0,model_plan/* idsToBuild */.IP)({ decisions }))));
        logChanges(this.context.host.log, spared, added, isClaimed);
        return isClaimed ? decisions : decisions.filter((each) => each.action === 'reuse' || wasToBuild(each));
    }
    /** Gives the ids left out because of an earlier failure. `waiting` counts the nodes that a later step may build. */
    async runWaves(graph, decisions, waiting) {
        const blocked = new Set();
        const planned = (0,model_plan/* idsToBuild */.IP)({ decisions });
        const inEveryCommand = graph.order
            .filter((node) => planned.has(node.id) && (0,built_together/* isRewrittenByRunHooks */.nl)(graph, node))
            .map(({ id }) => id);
        const built = new Set();
        let later = planned.size + waiting;
        try {
            for (const wave of (0,waves/* wavesOf */.g)(graph.project, decisions)) {
                later -= wave.ids.length;
                const below = (0,waves/* blockedBy */.y)(graph.project, this.failed);
                for (const id of wave.ids)
                    if (this.hasDbtStopped() || below.has(id))
                        blocked.add(id);
                const ids = wave.ids.filter((id) => !blocked.has(id));
                if (ids.length === 0)
                    continue;
                const again = this.builder.isOpen
                    ? []
                    : inEveryCommand.filter((id) => built.has(id) && !below.has(id));
                const { exitCode, failed } = await this.builder.build({ ...wave, ids: [...ids, ...again] }, later, this.claim.signal);
                if (exitCode > this.exitCode)
                    this.exitCode = exitCode;
                for (const id of ids)
                    built.add(id);
                for (const id of failed)
                    this.failed.add(id);
            }
        }
        catch (error) {
            this.failure = error;
        }
        return blocked;
    }
    hasDbtStopped() {
        return this.exitCode === 2 || (this.exitCode === 1 && this.builder.failsFast);
    }
    stops() {
        return this.failure !== undefined || this.hasDbtStopped() || this.claim.signal.aborted;
    }
}
function addTo(command, decisions, blocked, checksums = new Map()) {
    for (const decision of decisions) {
        const earlier = command.decisions.get(decision.id);
        if (!earlier || decision.action === 'build' || (earlier.action === 'reuse' && decision.grounds))
            command.decisions.set(decision.id, decision);
    }
    for (const id of blocked)
        command.blocked.add(id);
    for (const [key, hash] of checksums)
        command.checksums.set(key, hash);
}
function logChanges(log, spared, added, isClaimed) {
    const namesOf = (some) => (0,phrases/* listOf */.c3)(some.map(({ name }) => name));
    if (spared.length > 0)
        log.info(`Reusing ${namesOf(spared)} after all: the rows above are the same.`);
    if (added.length > 0)
        log.info(isClaimed
            ? `Building ${namesOf(added)} as well.`
            : `Another job uses ${namesOf(added)}, which the next run will build.`);
}

// EXTERNAL MODULE: ./src/run/claim.ts + 1 modules
var claim = __webpack_require__(48030);
;// CONCATENATED MODULE: ./src/run/run.ts
/** The ways through a run. Each holds its claim inside `withClaim`, which releases it on every path. */















/** Plans, has dbt build the plan, and records. */
function runBuild(context, onPlan, builderFor) {
    return (0,claim/* withClaim */.dL)(context, (0,claim/* newClaimant */.ED)(context), async (claim) => {
        const turn = new Turn(context, claim, 'build');
        let building;
        const { planned, progress, graph, facts } = await (0,loop/* runLoop */.yG)(context, await turn.start(), {
            plansAgain: true,
            willBeBuilt: true,
            async claim(run, plan) {
                const next = await turn.take(run, plan);
                if (next.planned && (0,model_plan/* hasWork */.OJ)(next.planned.plan))
                    await context.gate?.open();
                return next;
            },
            build(run, checked, waiting) {
                if (!building)
                    onPlan(run.planned);
                building ??= new Building(context, claim, builderFor(run.planned, claim.claimant));
                return building.step(run, checked, waiting);
            },
        });
        if (!building || !progress) {
            onPlan(planned);
            return { plan: planned.plan, planned, exitCode: 0 };
        }
        const { plan, failed, spent } = await (0,commit/* commit */.cd)(context, claim, planned, { graph, facts, progress });
        if (building.failure)
            throw building.failure;
        if (context.host.signal.aborted)
            throw (0,errors/* cancelled */.KW)();
        return { plan, planned, spent, exitCode: building.exitCode === 0 && failed ? 1 : building.exitCode };
    });
}
/**
 * Plans for a dbt command that the user runs next. With `claims`, the claim stays in the state once
 * `handOver` has succeeded, until `runRecord`.
 */
function runPlan(context, claims, handOver) {
    return (0,claim/* withClaim */.dL)(context, (0,claim/* newClaimant */.ED)(context), async (claim) => {
        const turn = new Turn(context, claim, claims ? 'hand-over' : 'no-claim');
        const { planned } = await (0,loop/* runLoop */.yG)(context, await turn.start(), {
            willBeBuilt: claims,
            claim: (run, plan) => turn.take(run, plan),
        });
        const checksums = await hashTrials(context, planned.graph, planned.plan.decisions);
        await handOver({ ...planned, checksums }, claim.claimant);
        // An idle plan has no claim, but may still have its place in the queue.
        if ((0,model_plan/* hasWork */.OJ)(planned.plan))
            await claim.handOver();
        return planned.plan;
    });
}
/**
 * Resumes the claim of a plan, for `recordOwnStep` to commit under. If that fails and a later step will try
 * again (`isLastTry` is false), the claim is left for that step.
 */
function runRecord(context, claimant, isLastTry, work) {
    return (0,claim/* withClaim */.dL)(context, claimant, (claim) => {
        if (isLastTry)
            claim.resume();
        return work(claim);
    });
}
/** Records the user's own dbt commands as the one build step of their plan. `earlier` is an earlier record of that plan. */
async function recordOwnStep(context, claim, planned, results, earlier) {
    const { decisions } = planned.plan;
    const step = { decisions, waiting: [], blocked: new Set(), shadow: context.options.shadow };
    const graph = await withBuiltCode(context, planned, decisions, results.outcomes);
    const read = {
        ...(await readResults(context, { ...planned, graph }, step, results)),
        failed: new Set(),
    };
    const recorded = record({ ...planned, progress: noProgress(planned.plan) }, step, read);
    return (0,commit/* commit */.cd)(context, claim, planned, recorded, earlier);
}
/** Decides, and writes nothing. What another job is building counts as not current. */
async function runPreview(context) {
    const state = await (0,read_warehouse/* loadState */.C7)(context);
    const behind = await (0,order/* planIfBehind */.Tf)(context, state);
    if (behind)
        return behind;
    const current = (0,claims/* tracesInDoubt */.sG)(state.traces, state.claims);
    const { project, prefetched } = await (0,read_warehouse/* loadProject */.gi)(context, current);
    return (0,loop/* planAgainst */.JY)(context, project, current, { prefetched, plansAgain: true });
}


/***/ }),

/***/ 80145:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ scanStamps)
/* harmony export */ });
/** Adds a scanned stamp to the entry of each table that `isWritten`, or whose stamp has moved since its build. */
async function scanStamps(warehouse, graph, catalog, isWritten = () => false) {
    const tables = graph.order.flatMap((node) => {
        const [entry, stamp] = [catalog.entries.get(node.key), graph.traces.get(node.key)?.stamp];
        const hasMoved = stamp?.scanned !== undefined && stamp.hash !== entry?.stamp;
        return entry?.kind === 'table' && node.relation && (hasMoved || isWritten(node)) ? [node.relation] : [];
    });
    if (tables.length === 0)
        return;
    for (const [key, scanned] of (await warehouse.scannedStamps?.(tables)) ?? []) {
        const entry = catalog.entries.get(key);
        if (entry)
            entry.scanned = scanned;
    }
}


/***/ }),

/***/ 97401:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ createdDocument),
/* harmony export */   N: () => (/* binding */ createdByDeferredJobs)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92857);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52120);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37628);



const createdSchema = _format_js__WEBPACK_IMPORTED_MODULE_1__/* .relationSchema */ .SF.extend({
    isInOwnPlace: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    targetDatabase: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    traceKey: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    stamp: _format_js__WEBPACK_IMPORTED_MODULE_1__/* .stampSchema */ .zg.optional(),
});
const NAME = '_relations';
const format = (0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonFormat */ .K)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ relations: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(createdSchema) }), { relations: [] }, 'Upgrade Statewise, or delete it; clean-up then drops only the relations whose builds were recorded.');
/** The relations that a pull request's jobs were about to create. Not all get a trace: a job may die, or a build be skipped. */
function createdDocument(store, environment) {
    return new _document_js__WEBPACK_IMPORTED_MODULE_0__/* .Document */ .y(store, environment + NAME, {
        empty: () => [],
        decode: (content, where) => format.decode(content, where).relations,
        encode: (relations) => format.encode({ relations }),
    });
}
/** The keys of the relations that any deferred job of this store has created in its own place. */
async function createdByDeferredJobs(store) {
    const keys = new Set();
    for (const document of (await store.list()).filter(({ encodedName }) => encodedName.endsWith(NAME))) {
        const content = await document.read();
        for (const { key, isInOwnPlace } of content ? format.decode(content, document.location).relations : [])
            if (isInOwnPlace)
                keys.add(key);
    }
    return keys;
}


/***/ }),

/***/ 80105:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ tidied)
/* harmony export */ });
/* harmony import */ var _common_duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95541);
/* harmony import */ var _claims_claims_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70858);


const KEPT_UNSEEN_MS = 90 * _common_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY_MS */ .sO;
const MARKED_SEEN_MS = 7 * _common_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY_MS */ .sO;
/** No two runners' clocks differ by this much. */
const ABANDONED_CLAIM_MS = 7 * _common_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY_MS */ .sO;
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
    return (0,_claims_claims_js__WEBPACK_IMPORTED_MODULE_1__/* .withExpired */ .Iy)({ ...state, traces }, isAbandoned);
}


/***/ })

};
