export const id = 718;
export const ids = [718,569];
export const modules = {

/***/ 19569:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renewClaim: () => (/* binding */ renewClaim),
/* harmony export */   startClaimRenewer: () => (/* binding */ startClaimRenewer),
/* harmony export */   stopClaimRenewer: () => (/* binding */ stopClaimRenewer)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _common_clock_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39987);
/* harmony import */ var _common_duration_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95541);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71922);
/* harmony import */ var _common_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38994);
/* harmony import */ var _dbt_artifacts_collect_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(40678);
/* harmony import */ var _job_saved_plan_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(81386);
/* harmony import */ var _state_claims_lease_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(80845);











const STOP_FILE = 'stop-renewing';
/** The longest that a job on a self-hosted runner may take. */
const LONGEST_LIFE_MS = 5 * _common_duration_js__WEBPACK_IMPORTED_MODULE_5__/* .DAY_MS */ .sO;
/**
 * Starts the process that outlives the planning step. It renews the claim and collects the results of
 * each dbt command, until it is stopped or the runner (our parent) is gone.
 */
function startClaimRenewer(dir, github) {
    const entry = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(process.argv[1] ?? ''), '../renew-claim.js');
    const env = { ...process.env, STATEWISE_RENEWER_GITHUB: JSON.stringify(github ?? null) };
    (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(process.execPath, [entry, dir, String(process.ppid)], {
        detached: true,
        stdio: 'ignore',
        env,
        windowsHide: true,
    }).unref();
}
function stopClaimRenewer(dir) {
    (0,_common_files_js__WEBPACK_IMPORTED_MODULE_7__/* .writeWhole */ .f8)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(dir, STOP_FILE), '');
}
function isAlive(pid) {
    try {
        // In a container job the runner is outside, and the container ends with the job.
        return pid <= 1 || process.kill(pid, 0);
    }
    catch (error) {
        return (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .codeOf */ .$N)(error) === 'EPERM';
    }
}
async function renewClaim(dir, runnerPid) {
    const saved = (0,_job_saved_plan_js__WEBPACK_IMPORTED_MODULE_9__/* .readSavedPlan */ .LW)(dir);
    const stopWatching = new _dbt_artifacts_collect_js__WEBPACK_IMPORTED_MODULE_8__/* .ResultsCollector */ .y(saved, dir).watch();
    const github = JSON.parse(process.env.STATEWISE_RENEWER_GITHUB ?? 'null') ?? undefined;
    const isNeeded = () => isAlive(runnerPid) &&
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(dir) &&
        !(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(dir, STOP_FILE)) &&
        performance.now() < LONGEST_LIFE_MS;
    await (0,_job_saved_plan_js__WEBPACK_IMPORTED_MODULE_9__/* .withStateOf */ .J1)(saved, github, async ({ state }) => {
        const lease = new _state_claims_lease_js__WEBPACK_IMPORTED_MODULE_10__/* .Lease */ .n(state, saved.claimant, _common_clock_js__WEBPACK_IMPORTED_MODULE_4__/* .SYSTEM_CLOCK */ .V);
        while (isNeeded())
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_3__.setTimeout)(200);
        await lease.stop();
    }).finally(stopWatching);
}


/***/ }),

/***/ 18350:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LQ: () => (/* binding */ logLayout),
/* harmony export */   LX: () => (/* binding */ actionHost),
/* harmony export */   hF: () => (/* binding */ input),
/* harmony export */   me: () => (/* binding */ rawInputs)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96421);
/* harmony import */ var _common_cancellation_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(33598);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);
/* harmony import */ var _common_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7168);
/* harmony import */ var _job_option_specs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24259);
/* harmony import */ var _job_options_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(45089);
/* harmony import */ var _report_log_line_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88975);
/* harmony import */ var _report_terminal_page_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(83256);








function input(name) {
    return _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4(name) || undefined;
}
function rawInputs() {
    const given = Object.fromEntries(Object.keys(_job_option_specs_js__WEBPACK_IMPORTED_MODULE_3__/* .INPUTS */ .m).map((name) => [name, input(name)]));
    return { ...given, state: given.state ?? 'git' };
}
function logLayout() {
    const verbose = (0,_job_options_js__WEBPACK_IMPORTED_MODULE_4__/* .booleanInput */ .tE)('verbose', input('verbose')) ?? false;
    return { ..._report_terminal_page_js__WEBPACK_IMPORTED_MODULE_6__/* .LOG_LAYOUT */ .G, verbose, verboseSetting: '"verbose: true"' };
}
async function idToken(audience) {
    try {
        return await _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getIDToken */ .V9(audience);
    }
    catch (error) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .StatewiseError */ .gN('warehouse-unreachable', `GitHub gave no identity token for ${audience}: ${(0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error).replace(/\s+/g, ' ')}`, 'Give the job the permission `id-token: write`, and run it again.');
    }
}
function actionHost() {
    const { GITHUB_SERVER_URL: serverUrl = 'https://github.com', GITHUB_REPOSITORY, GITHUB_RUN_ID, GITHUB_WORKFLOW, GITHUB_JOB, GITHUB_RUN_NUMBER, } = process.env;
    const token = input('github-token');
    (0,_common_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .addSecret */ .C)(token);
    const print = (text) => _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq((0,_report_log_line_js__WEBPACK_IMPORTED_MODULE_5__/* .safeForLog */ .p5)(text));
    return {
        log: { info: print, dbt: print },
        signal: (0,_common_cancellation_js__WEBPACK_IMPORTED_MODULE_7__/* .cancellation */ .W)(),
        isCi: true,
        owner: `job "${GITHUB_JOB ?? 'unnamed'}" of ${GITHUB_WORKFLOW ?? 'a workflow'} #${GITHUB_RUN_NUMBER ?? '?'}`,
        url: GITHUB_RUN_ID && `${serverUrl}/${GITHUB_REPOSITORY}/actions/runs/${GITHUB_RUN_ID}`,
        workflow: GITHUB_RUN_NUMBER
            ? { job: `${GITHUB_WORKFLOW} ${GITHUB_JOB}`, runNumber: Number(GITHUB_RUN_NUMBER) }
            : undefined,
        github: token ? { token, serverUrl } : undefined,
        idToken: process.env.ACTIONS_ID_TOKEN_REQUEST_URL ? idToken : undefined,
    };
}


/***/ }),

/***/ 27718:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   post: () => (/* binding */ post)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96421);
/* harmony import */ var _job_saved_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81386);
/* harmony import */ var _host_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18350);
/* harmony import */ var _publish_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74001);
/* harmony import */ var _saved_plans_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62212);





/** Runs at the end of the job, also after a failure or a cancellation. */
async function post() {
    const dir = _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getState */ .Gu('plan');
    if (dir && (0,_job_saved_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .holdsSavedPlan */ .Z5)(dir))
        await (0,_saved_plans_js__WEBPACK_IMPORTED_MODULE_4__/* .finishPlan */ .FI)(dir, (0,_host_js__WEBPACK_IMPORTED_MODULE_2__/* .actionHost */ .LX)()).catch(_publish_js__WEBPACK_IMPORTED_MODULE_3__/* .fail */ .fJ);
    (0,_publish_js__WEBPACK_IMPORTED_MODULE_3__/* .logWithheld */ .gg)();
}


/***/ }),

/***/ 74001:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sy: () => (/* binding */ writeSummary),
/* harmony export */   cz: () => (/* binding */ annotateWarnings),
/* harmony export */   fJ: () => (/* binding */ fail),
/* harmony export */   gg: () => (/* binding */ logWithheld),
/* harmony export */   iv: () => (/* binding */ skip),
/* harmony export */   lj: () => (/* binding */ warningsForLog),
/* harmony export */   n0: () => (/* binding */ setOutputs),
/* harmony export */   qm: () => (/* binding */ projectPathOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96421);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71922);
/* harmony import */ var _common_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38994);
/* harmony import */ var _common_public_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39582);
/* harmony import */ var _job_saved_plan_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(81386);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(67978);
/* harmony import */ var _report_error_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38536);
/* harmony import */ var _report_json_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(32794);
/* harmony import */ var _report_log_line_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(88975);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(54285);












/** Under the 128 KiB that one environment variable can hold, and so one `env:` line. */
const LIST_BYTES = 120_000;
/** GitHub shows ten warnings of a step. */
const MOST_WARNINGS = 10;
function nameList(output, names) {
    let bytes = 2;
    const kept = names.filter((name) => (bytes += Buffer.byteLength(JSON.stringify(name)) + 1) <= LIST_BYTES);
    if (kept.length < names.length)
        _actions_core__WEBPACK_IMPORTED_MODULE_2__/* .notice */ .lm(`The "${output}" output has ${kept.length} of ${names.length} names, for lack of room. "plan-file" has them all.`);
    return JSON.stringify(kept);
}
function setOutputs(plan, dir, dbtArgs) {
    _actions_core__WEBPACK_IMPORTED_MODULE_2__/* .setOutput */ .uH('has-work', (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_11__/* .hasWork */ .OJ)(plan));
    _actions_core__WEBPACK_IMPORTED_MODULE_2__/* .setOutput */ .uH('dbt-args', dbtArgs);
    for (const action of ['build', 'reuse']) {
        const names = (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_11__/* .counted */ .hS)(plan, action).map(({ name }) => (0,_common_public_text_js__WEBPACK_IMPORTED_MODULE_5__/* .forPublic */ .Dz)(name));
        _actions_core__WEBPACK_IMPORTED_MODULE_2__/* .setOutput */ .uH(`${action}-count`, names.length);
        _actions_core__WEBPACK_IMPORTED_MODULE_2__/* .setOutput */ .uH(action, nameList(action, names));
    }
    _actions_core__WEBPACK_IMPORTED_MODULE_2__/* .setOutput */ .uH('plan-file', (0,_job_saved_plan_js__WEBPACK_IMPORTED_MODULE_6__/* .writePlanFile */ .J)(dir, plan));
}
/** From the top of the checkout, as annotations name files. */
function projectPathOf({ setup }) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(process.env.GITHUB_WORKSPACE ?? '.', setup.projectDir);
}
function annotateWarnings(warnings, projectPath = '') {
    for (const warning of warnings.slice(0, MOST_WARNINGS)) {
        const { file, line, fails } = warning.code === 'breaking-contract' ? warning : {};
        (fails ? _actions_core__WEBPACK_IMPORTED_MODULE_2__/* .error */ .z3 : _actions_core__WEBPACK_IMPORTED_MODULE_2__/* .warning */ .$e)((0,_report_log_line_js__WEBPACK_IMPORTED_MODULE_9__/* .safeForAnnotation */ ._j)((0,_report_json_js__WEBPACK_IMPORTED_MODULE_8__/* .publicWarning */ .oj)(warning).message), {
            title: `Statewise: ${warning.code}`,
            file: file && (0,_common_files_js__WEBPACK_IMPORTED_MODULE_4__/* .withForwardSlashes */ .To)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(projectPath, file)),
            startLine: line,
        });
    }
}
/** The log leaves warnings to the annotations, unless there are too many for those. */
function warningsForLog(warnings) {
    return warnings.length > MOST_WARNINGS ? warnings : [];
}
function writeSummary(markdown) {
    if (process.env.GITHUB_STEP_SUMMARY)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(process.env.GITHUB_STEP_SUMMARY, `${markdown}\n`);
}
function fail(error) {
    const text = (0,_common_public_text_js__WEBPACK_IMPORTED_MODULE_5__/* .forPublic */ .Dz)((0,_report_error_js__WEBPACK_IMPORTED_MODULE_7__/* .renderError */ .v)(error, _actions_core__WEBPACK_IMPORTED_MODULE_2__/* .isDebug */ ._o()));
    _actions_core__WEBPACK_IMPORTED_MODULE_2__/* .error */ .z3((0,_report_log_line_js__WEBPACK_IMPORTED_MODULE_9__/* .safeForAnnotation */ ._j)(text));
    writeSummary(['## Statewise could not run', ...text.split('\n').map(_report_markdown_js__WEBPACK_IMPORTED_MODULE_10__/* .escape */ .ih)].join('\n\n'));
    process.exitCode = 2;
}
/** Lets the step pass, with a notice that nothing could be checked. */
function skip(error) {
    const text = `Nothing could be checked: pull requests from forks and Dependabot get no secrets. ${(0,_common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`;
    _actions_core__WEBPACK_IMPORTED_MODULE_2__/* .notice */ .lm((0,_report_log_line_js__WEBPACK_IMPORTED_MODULE_9__/* .safeForAnnotation */ ._j)(text));
    _actions_core__WEBPACK_IMPORTED_MODULE_2__/* .setOutput */ .uH('has-work', false);
    writeSummary(`### Statewise\n\n${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_10__/* .escape */ .ih)(text)}`);
}
/** Ends a step by logging what its annotations, its summary and its comment left out. */
function logWithheld() {
    for (const line of (0,_report_log_line_js__WEBPACK_IMPORTED_MODULE_9__/* .withheldLines */ .nH)())
        _actions_core__WEBPACK_IMPORTED_MODULE_2__/* .info */ .pq((0,_report_log_line_js__WEBPACK_IMPORTED_MODULE_9__/* .safeForLog */ .p5)(line));
}


/***/ }),

/***/ 62212:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FI: () => (/* binding */ finishPlan),
/* harmony export */   GU: () => (/* binding */ savedPlans),
/* harmony export */   LN: () => (/* binding */ newPlanDir),
/* harmony export */   lc: () => (/* binding */ publishRecord)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _commands_record_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55645);
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96941);
/* harmony import */ var _job_saved_plan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81386);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31053);
/* harmony import */ var _report_terminal_plan_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(24568);
/* harmony import */ var _report_words_warnings_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(94103);
/* harmony import */ var _claim_renewer_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(19569);
/* harmony import */ var _host_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(18350);
/* harmony import */ var _publish_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(74001);
/* harmony import */ var _user_dbt_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(14716);













/** The runner empties its temporary folder between jobs; the ids guard against one that does not. */
function jobDir() {
    const { RUNNER_TEMP, GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT, GITHUB_JOB } = process.env;
    const dir = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(RUNNER_TEMP ?? (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), `statewise-${(0,_common_hash_js__WEBPACK_IMPORTED_MODULE_4__/* .hexOf */ .ZD)(GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT, GITHUB_JOB)}`);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(dir, { recursive: true, mode: 0o700 });
    return dir;
}
function newPlanDir() {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(jobDir(), `${Date.now()}-`));
}
/** The plans that earlier steps of this job saved, oldest first. */
function savedPlans() {
    const parent = jobDir();
    const dirs = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(parent)
        .sort()
        .map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(parent, name));
    return dirs.filter(_job_saved_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .holdsSavedPlan */ .Z5).map((dir) => ({ dir, saved: (0,_job_saved_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .readSavedPlan */ .LW)(dir) }));
}
function publishRecord({ plan, isNew, planWarnings, toDraw }, { log }) {
    if (!isNew)
        return log.info('Nothing new to record.');
    const warnings = (0,_report_words_warnings_js__WEBPACK_IMPORTED_MODULE_8__/* .warningsSince */ .MQ)(planWarnings, plan.warnings);
    log.info((0,_report_terminal_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .renderOutcome */ .zu)({ ...plan, warnings: (0,_publish_js__WEBPACK_IMPORTED_MODULE_11__/* .warningsForLog */ .lj)(warnings) }, [], (0,_host_js__WEBPACK_IMPORTED_MODULE_10__/* .logLayout */ .LQ)()));
    (0,_publish_js__WEBPACK_IMPORTED_MODULE_11__/* .annotateWarnings */ .cz)(warnings);
    (0,_publish_js__WEBPACK_IMPORTED_MODULE_11__/* .writeSummary */ .Sy)((0,_report_summary_js__WEBPACK_IMPORTED_MODULE_6__/* .renderSummary */ .Br)(plan, true, toDraw));
}
/** Records the plan for the last time. Its claim is gone afterwards, whether or not that succeeds. */
async function finishPlan(dir, host) {
    try {
        await (0,_user_dbt_js__WEBPACK_IMPORTED_MODULE_12__/* .stopDbtOf */ .a)(dir, host.log);
        publishRecord(await (0,_commands_record_js__WEBPACK_IMPORTED_MODULE_3__/* .recordSaved */ .D)(dir, host, { vars: (0,_host_js__WEBPACK_IMPORTED_MODULE_10__/* .input */ .hF)('vars'), isLastTry: true }), host);
    }
    finally {
        (0,_claim_renewer_js__WEBPACK_IMPORTED_MODULE_9__.stopClaimRenewer)(dir);
        (0,_job_saved_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .closeSavedPlan */ .X1)(dir);
    }
}


/***/ }),

/***/ 14716:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ dbtProcessesOf),
/* harmony export */   a: () => (/* binding */ stopDbtOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55704);
/* harmony import */ var _job_dbt_args_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99323);
/** The runner cancels a step by signalling its shell, which passes nothing on. dbt then outlives its step. */




/** dbt cancels its queries in this time. A cancelled job has five minutes for its post steps. */
const WIND_DOWN_MS = 30_000;
function fromProc(pid) {
    try {
        const parent = /^PPid:\s*(\d+)/m.exec((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(`/proc/${pid}/status`, 'utf8'))?.[1];
        return [
            { pid: Number(pid), parent: Number(parent), commandLine: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(`/proc/${pid}/cmdline`, 'utf8') },
        ];
    }
    catch {
        // It has just ended.
        return [];
    }
}
/** A container may have no `ps`, and macOS has no /proc. */
async function listProcesses() {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)('/proc/self/cmdline'))
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)('/proc').filter(Number).flatMap(fromProc);
    const listed = await (0,_common_process_js__WEBPACK_IMPORTED_MODULE_2__/* .runProcess */ .R)('ps', ['-axww', '-o', 'pid=,ppid=,args=']).catch(() => undefined);
    return [...(listed?.stdout.toString() ?? '').matchAll(/^ *(\d+) +(\d+) (.*)/gm)].map(([, pid, parent, commandLine = '']) => ({ pid: Number(pid), parent: Number(parent), commandLine }));
}
/** The processes that were given the `dbt-args` of the plan in `dir`. */
async function dbtProcessesOf(dir) {
    return (await listProcesses()).filter(({ commandLine }) => (0,_job_dbt_args_js__WEBPACK_IMPORTED_MODULE_3__/* .namesPlan */ ._E)(commandLine, dir));
}
function signal(processes, name) {
    for (const { pid } of processes)
        (0,_common_process_js__WEBPACK_IMPORTED_MODULE_2__/* .signalProcess */ .a)(pid, name);
}
/** Interrupts those processes, and returns once they are gone. */
async function stopDbtOf(dir, log) {
    const interrupted = new Set();
    const deadline = performance.now() + WIND_DOWN_MS;
    for (let running = await dbtProcessesOf(dir); running.length > 0; running = await dbtProcessesOf(dir)) {
        if (interrupted.size === 0)
            log.info('dbt is still running, though its step has ended. Stopping it…');
        if (performance.now() > deadline)
            return signal(running, 'SIGKILL');
        // A wrapper such as `uv run` may pass the signal on, and a second one keeps dbt from cancelling its queries.
        const innermost = running.filter(({ pid }) => !interrupted.has(pid) && !running.some(({ parent }) => parent === pid));
        signal(innermost, 'SIGINT');
        for (const { pid } of innermost)
            interrupted.add(pid);
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(100);
    }
}


/***/ })

};
