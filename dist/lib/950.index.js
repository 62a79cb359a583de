export const id = 950;
export const ids = [950];
export const modules = {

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
/* harmony import */ var _state_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(23259);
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
    (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(process.execPath, [entry, dir, String(process.ppid)], {
        detached: true,
        stdio: 'ignore',
        env,
        windowsHide: true,
    }).unref();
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
    const session = (0,_session_js__WEBPACK_IMPORTED_MODULE_10__/* .loadSession */ .L6)(dir);
    const { options, claimant } = session;
    const stopWatching = new _dbt_collect_js__WEBPACK_IMPORTED_MODULE_6__/* .ResultsCollector */ .y(session, dir).watch();
    const github = JSON.parse(process.env.STATEWISE_KEEPER_GITHUB ?? 'null') ?? undefined;
    const { store } = await (0,_state_index_js__WEBPACK_IMPORTED_MODULE_7__/* .openStore */ .C)(options.state ?? '', { projectDir: options.projectDir ?? '', github });
    const lease = new _state_lease_js__WEBPACK_IMPORTED_MODULE_8__/* .Lease */ .n(new _state_shared_state_js__WEBPACK_IMPORTED_MODULE_9__/* .SharedState */ .B(store, options.environment ?? ''), claimant);
    while (isAlive(runnerPid) &&
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(dir) &&
        !(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(dir, DISMISSED)) &&
        performance.now() < LONGEST_LIFE_MS) {
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_3__.setTimeout)(200);
    }
    stopWatching();
    await lease.stop();
    await store.close();
}


/***/ })

};
