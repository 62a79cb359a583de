export const id = 932;
export const ids = [932,950];
export const modules = {

/***/ 81729:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LX: () => (/* binding */ actionHost),
/* harmony export */   hF: () => (/* binding */ input),
/* harmony export */   me: () => (/* binding */ rawInputs)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96421);
/* harmony import */ var _common_cancellation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33598);
/* harmony import */ var _common_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7168);
/* harmony import */ var _commands_inputs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67521);
/* harmony import */ var _report_log_line_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88975);





function input(name) {
    return _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4(name) || undefined;
}
function rawInputs() {
    const given = Object.fromEntries(Object.keys(_commands_inputs_js__WEBPACK_IMPORTED_MODULE_2__/* .INPUTS */ .m).map((name) => [name, input(name)]));
    return { ...given, state: given.state ?? 'git' };
}
function actionHost() {
    const { GITHUB_SERVER_URL: serverUrl = 'https://github.com', GITHUB_REPOSITORY, GITHUB_RUN_ID, GITHUB_WORKFLOW, GITHUB_JOB, GITHUB_RUN_NUMBER } = process.env;
    const token = input('github-token');
    (0,_common_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .addSecret */ .C)(token);
    const print = (text) => _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq((0,_report_log_line_js__WEBPACK_IMPORTED_MODULE_3__/* .safeForLog */ .p)(text));
    return {
        log: { info: print, dbt: print },
        signal: (0,_common_cancellation_js__WEBPACK_IMPORTED_MODULE_4__/* .cancellation */ .W)(),
        owner: `job "${GITHUB_JOB ?? 'unnamed'}" of ${GITHUB_WORKFLOW ?? 'a workflow'} #${GITHUB_RUN_NUMBER ?? '?'}`,
        url: GITHUB_RUN_ID && `${serverUrl}/${GITHUB_REPOSITORY}/actions/runs/${GITHUB_RUN_ID}`,
        github: token ? { token, serverUrl } : undefined,
    };
}


/***/ }),

/***/ 25932:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(96421);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/commands/build.ts
var build = __webpack_require__(39794);
// EXTERNAL MODULE: ./src/commands/compare.ts + 3 modules
var compare = __webpack_require__(78388);
// EXTERNAL MODULE: ./src/commands/hand-over.ts
var hand_over = __webpack_require__(58684);
// EXTERNAL MODULE: ./src/commands/job.ts + 31 modules
var job = __webpack_require__(45594);
// EXTERNAL MODULE: ./src/commands/keeper.ts
var keeper = __webpack_require__(63950);
// EXTERNAL MODULE: ./src/commands/options.ts
var commands_options = __webpack_require__(26052);
// EXTERNAL MODULE: ./src/commands/plan.ts + 2 modules
var plan = __webpack_require__(59740);
// EXTERNAL MODULE: ./src/commands/record-unplanned.ts
var record_unplanned = __webpack_require__(97883);
// EXTERNAL MODULE: ./src/commands/session.ts
var commands_session = __webpack_require__(98118);
;// CONCATENATED MODULE: ./src/github/event.ts
/** Events that run code which has not been merged. */
function isPullRequestEvent() {
    return /^(pull_request|merge_group)/.test(process.env.GITHUB_EVENT_NAME ?? '');
}

// EXTERNAL MODULE: ./src/planner/plan.ts
var planner_plan = __webpack_require__(69493);
// EXTERNAL MODULE: ./src/report/summary.ts
var summary = __webpack_require__(57994);
// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(65655);
// EXTERNAL MODULE: ./src/action/inputs.ts
var inputs = __webpack_require__(81729);
// EXTERNAL MODULE: ./src/action/plans.ts
var action_plans = __webpack_require__(34530);
// EXTERNAL MODULE: ./src/action/publish.ts
var publish = __webpack_require__(74001);
;// CONCATENATED MODULE: ./src/action/main.ts



















function publishPlan(job, planned, dir) {
    const { plan } = planned;
    (0,publish/* setOutputs */.n0)(plan, dir, (0,hand_over/* dbtArgsFor */.JP)(job, planned, dir));
    job.host.log.info((0,report_text/* renderPlan */.EG)({ ...plan, warnings: [] }, report_text/* unpainted */.j6));
    (0,publish/* annotateWarnings */.cz)(plan.warnings);
}
/** An earlier plan of this job would hold the claim that this step is about to wait for. */
async function closeEarlierPlans(job) {
    for (const { dir, session } of (0,action_plans/* savedPlans */.GU)()) {
        if (session.options.state !== job.stateLocation || session.options.environment !== job.environment)
            continue;
        await (0,action_plans/* recordAndReport */.RT)(dir, job.host);
        (0,keeper.dismissKeeper)(dir);
        (0,commands_session/* closeSession */.Vu)(dir);
    }
}
async function runPlan(job, dir) {
    const { options } = job;
    let planned;
    if (options.dryRun) {
        planned = await (options.baseRef || options.baseManifest ? (0,compare/* compare */.U)(job) : (0,plan/* previewPlan */.O)(job));
    }
    else {
        planned = await (0,hand_over/* handOver */.Cl)(job, dir, true);
        core/* saveState */.LZ('plan', dir);
        if ((0,planner_plan/* hasWork */.OJ)(planned.plan))
            (0,keeper.startKeeper)(dir, job.host.github);
    }
    publishPlan(job, planned, dir);
    (0,publish/* writeSummary */.Sy)((0,summary/* renderSummary */.Br)(planned.plan, false));
}
async function runBuild(job, dir) {
    let shown = new Set();
    const { plan, exitCode } = await (0,build/* build */.j)(job, (planned) => {
        shown = new Set(planned.plan.warnings.map(({ message }) => message));
        publishPlan(job, planned, dir);
    });
    (0,commands_session/* savePlan */.hp)(dir, plan);
    job.host.log.info((0,planner_plan/* hasWork */.OJ)(plan) ? (0,report_text/* renderOutcome */.zu)(plan, plan.warnings, report_text/* unpainted */.j6) : 'Nothing to build.');
    (0,publish/* annotateWarnings */.cz)(plan.warnings.filter(({ message }) => !shown.has(message)));
    (0,publish/* writeSummary */.Sy)((0,summary/* renderSummary */.Br)(plan, (0,planner_plan/* hasWork */.OJ)(plan)));
    if (exitCode !== 0)
        core/* error */.z3(exitCode === 1 ? 'dbt reported failures; see its output above.' : 'dbt could not run; see its output above.');
    process.exitCode = exitCode;
}
async function runRecord(options, host) {
    const plans = (0,action_plans/* savedPlans */.GU)().filter(({ session }) => !options.projectDir || session.options.projectDir === (0,external_node_path_.resolve)(options.projectDir));
    for (const { dir } of plans)
        await (0,action_plans/* recordAndReport */.RT)(dir, host);
    if (plans.length > 0)
        return;
    if (options.dryRun)
        return host.log.info('Dry run: nothing is recorded.');
    const { plan } = await (0,job/* withJob */.e)(options, host, record_unplanned/* recordUnplanned */.v);
    host.log.info((0,report_text/* renderOutcome */.zu)(plan, [], report_text/* unpainted */.j6));
    (0,publish/* writeSummary */.Sy)((0,summary/* renderSummary */.Br)(plan, true));
}
async function main() {
    try {
        const host = (0,inputs/* actionHost */.LX)();
        const command = (0,inputs/* input */.hF)('command')?.toLowerCase() ?? 'plan';
        const raw = (0,inputs/* rawInputs */.me)();
        const options = (0,commands_options/* parseOptions */.A)({ ...raw, 'dry-run': raw['dry-run'] ?? String(isPullRequestEvent()) });
        if (command === 'record')
            return await runRecord(options, host);
        if (command !== 'plan' && command !== 'build') {
            throw new errors/* StatewiseError */.gN('bad-input', `"${command}" is not a valid value for command.`, 'Give it plan, build or record.');
        }
        await (0,job/* withJob */.e)(options, host, async (job) => {
            if (!options.dryRun)
                await closeEarlierPlans(job);
            await (command === 'build' && !options.dryRun ? runBuild : runPlan)(job, (0,action_plans/* newPlanDir */.LN)());
        });
    }
    catch (error) {
        (0,publish/* fail */.fJ)(error);
    }
}


/***/ }),

/***/ 34530:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GU: () => (/* binding */ savedPlans),
/* harmony export */   LN: () => (/* binding */ newPlanDir),
/* harmony export */   RT: () => (/* binding */ recordAndReport)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96941);
/* harmony import */ var _commands_record_saved_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7743);
/* harmony import */ var _commands_session_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(98118);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(57994);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(65655);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(81729);
/* harmony import */ var _publish_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(74001);










/** The runner empties its temporary folder between jobs; the ids guard against one that does not. */
function jobDir() {
    const { RUNNER_TEMP, GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT, GITHUB_JOB } = process.env;
    const dir = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(RUNNER_TEMP ?? (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), `statewise-${Buffer.from((0,_common_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .hashOf */ .q)(GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT, GITHUB_JOB)).toString('hex', 0, 5)}`);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(dir, { recursive: true, mode: 0o700 });
    return dir;
}
function newPlanDir() {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(jobDir(), `${Date.now()}-`));
}
/** The plans that earlier steps of this job saved, oldest first. */
function savedPlans() {
    const parent = jobDir();
    const dirs = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(parent).sort().map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(parent, name));
    return dirs.filter(_commands_session_js__WEBPACK_IMPORTED_MODULE_5__/* .holdsSession */ .nc).map((dir) => ({ dir, session: (0,_commands_session_js__WEBPACK_IMPORTED_MODULE_5__/* .loadSession */ .L6)(dir) }));
}
async function recordAndReport(dir, host) {
    const planned = new Set((0,_commands_session_js__WEBPACK_IMPORTED_MODULE_5__/* .loadSession */ .L6)(dir).plan.warnings.map(({ message }) => message));
    const result = await (0,_commands_record_saved_js__WEBPACK_IMPORTED_MODULE_4__/* .recordSaved */ .D)(dir, host, { vars: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_8__/* .input */ .hF)('vars') });
    if (!result)
        return host.log.info('Nothing new to record.');
    host.log.info((0,_report_text_js__WEBPACK_IMPORTED_MODULE_7__/* .renderOutcome */ .zu)(result.plan, result.plan.warnings, _report_text_js__WEBPACK_IMPORTED_MODULE_7__/* .unpainted */ .j6));
    (0,_publish_js__WEBPACK_IMPORTED_MODULE_9__/* .annotateWarnings */ .cz)(result.plan.warnings.filter(({ message }) => !planned.has(message)));
    (0,_publish_js__WEBPACK_IMPORTED_MODULE_9__/* .writeSummary */ .Sy)((0,_report_summary_js__WEBPACK_IMPORTED_MODULE_6__/* .renderSummary */ .Br)(result.plan, true));
}


/***/ }),

/***/ 74001:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sy: () => (/* binding */ writeSummary),
/* harmony export */   cz: () => (/* binding */ annotateWarnings),
/* harmony export */   fJ: () => (/* binding */ fail),
/* harmony export */   n0: () => (/* binding */ setOutputs)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96421);
/* harmony import */ var _common_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7168);
/* harmony import */ var _commands_session_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98118);
/* harmony import */ var _planner_plan_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(69493);
/* harmony import */ var _report_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38536);
/* harmony import */ var _report_log_line_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88975);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(54285);








/** Under the 128 KiB that one environment variable can hold, and so one `env:` line. */
const LIST_BYTES = 120_000;
/** GitHub shows ten warnings of a step. */
const MOST_WARNINGS = 10;
function nameList(output, names) {
    let bytes = 2;
    const kept = names.filter((name) => (bytes += Buffer.byteLength(JSON.stringify(name)) + 1) <= LIST_BYTES);
    if (kept.length < names.length)
        _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .notice */ .lm(`The "${output}" output has ${kept.length} of ${names.length} names, for lack of room. "plan-file" has them all.`);
    return JSON.stringify(kept);
}
function setOutputs(plan, dir, dbtArgs) {
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setOutput */ .uH('has-work', (0,_planner_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .hasWork */ .OJ)(plan));
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setOutput */ .uH('dbt-args', dbtArgs);
    for (const action of ['build', 'reuse']) {
        const names = (0,_planner_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .counted */ .hS)(plan, action).map(({ name }) => name);
        _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setOutput */ .uH(`${action}-count`, names.length);
        _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setOutput */ .uH(action, nameList(action, names));
    }
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setOutput */ .uH('plan-file', (0,_commands_session_js__WEBPACK_IMPORTED_MODULE_3__/* .savePlan */ .hp)(dir, plan));
}
function annotateWarnings(warnings) {
    for (const { code, message } of warnings.slice(0, MOST_WARNINGS))
        _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e((0,_report_log_line_js__WEBPACK_IMPORTED_MODULE_5__/* .safeForLog */ .p)(message), { title: `Statewise: ${code}` });
}
function writeSummary(markdown) {
    if (process.env.GITHUB_STEP_SUMMARY)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(process.env.GITHUB_STEP_SUMMARY, `${markdown}\n`);
}
function fail(error) {
    const text = (0,_common_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .redact */ .E)((0,_report_error_js__WEBPACK_IMPORTED_MODULE_4__/* .renderError */ .v)(error, _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .isDebug */ ._o()));
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .error */ .z3((0,_report_log_line_js__WEBPACK_IMPORTED_MODULE_5__/* .safeForLog */ .p)(text));
    writeSummary(['## Statewise could not run', ...text.split('\n').map(_report_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .escape */ .ih)].join('\n\n'));
    process.exitCode = 2;
}


/***/ }),

/***/ 63950:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dismissKeeper: () => (/* binding */ dismissKeeper),
/* harmony export */   keep: () => (/* binding */ keep),
/* harmony export */   startKeeper: () => (/* binding */ startKeeper)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71922);
/* harmony import */ var _common_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38994);
/* harmony import */ var _dbt_collect_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(66396);
/* harmony import */ var _state_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(42242);
/* harmony import */ var _state_lease_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(38911);
/* harmony import */ var _state_shared_state_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(77219);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(98118);











const DISMISSED = 'keeper-dismissed';
/** The longest that a job on a self-hosted runner may take. */
const LONGEST_LIFE_MS = 5 * 86_400_000;
/**
 * Starts the process that outlives the planning step. It renews the claim and collects the results of
 * each dbt command, until it is dismissed or the runner (our parent) is gone.
 */
function startKeeper(dir, github) {
    const entry = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(process.argv[1] ?? ''), '../../keeper/index.js');
    const env = { ...process.env, STATEWISE_KEEPER_GITHUB: JSON.stringify(github ?? null) };
    (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(process.execPath, [entry, dir, String(process.ppid)], { detached: true, stdio: 'ignore', env, windowsHide: true }).unref();
}
function dismissKeeper(dir) {
    (0,_common_files_js__WEBPACK_IMPORTED_MODULE_5__/* .writeWhole */ .f8)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(dir, DISMISSED), '');
}
function isAlive(pid) {
    try {
        // In a container job the runner is outside, and the container ends with the job.
        return pid <= 1 || process.kill(pid, 0);
    }
    catch (error) {
        return (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(error) === 'EPERM';
    }
}
async function keep(dir, runnerPid) {
    const { options, claimant, targetPath } = (0,_session_js__WEBPACK_IMPORTED_MODULE_10__/* .loadSession */ .L6)(dir);
    const stopWatching = new _dbt_collect_js__WEBPACK_IMPORTED_MODULE_6__/* .ResultsCollector */ .y(targetPath, dir).watch();
    const github = JSON.parse(process.env.STATEWISE_KEEPER_GITHUB ?? 'null') ?? undefined;
    const { store } = await (0,_state_index_js__WEBPACK_IMPORTED_MODULE_7__/* .openStore */ .C)(options.state ?? '', { projectDir: options.projectDir ?? '', github });
    const lease = new _state_lease_js__WEBPACK_IMPORTED_MODULE_8__/* .Lease */ .n(new _state_shared_state_js__WEBPACK_IMPORTED_MODULE_9__/* .SharedState */ .B(store, options.environment ?? ''), claimant);
    while (isAlive(runnerPid) && (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(dir) && !(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(dir, DISMISSED)) && performance.now() < LONGEST_LIFE_MS) {
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_3__.setTimeout)(200);
    }
    stopWatching();
    await lease.stop();
    await store.close();
}


/***/ })

};
