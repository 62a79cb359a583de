export const id = 569;
export const ids = [569];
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


/***/ })

};
