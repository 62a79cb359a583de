export const id = 772;
export const ids = [772];
export const modules = {

/***/ 39794:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ build)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38994);
/* harmony import */ var _dbt_collect_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66396);
/* harmony import */ var _dbt_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95167);
/* harmony import */ var _dbt_results_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83704);
/* harmony import */ var _dbt_selection_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35240);
/* harmony import */ var _planner_passes_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(89871);
/* harmony import */ var _planner_plan_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(69493);
/* harmony import */ var _state_lease_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38911);
/* harmony import */ var _hand_over_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(58684);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(23141);











/** Plans, runs dbt on the plan, and records. */
async function build(job, onPlan) {
    const { session, planned } = await (0,_hand_over_js__WEBPACK_IMPORTED_MODULE_7__/* .startSession */ .J0)(job, true);
    onPlan(planned);
    if (!(0,_planner_plan_js__WEBPACK_IMPORTED_MODULE_9__/* .hasWork */ .OJ)(session.plan))
        return { plan: session.plan, exitCode: 0 };
    const lease = new _state_lease_js__WEBPACK_IMPORTED_MODULE_6__/* .Lease */ .n((await job.state()).shared, session.claimant);
    try {
        const { runs, exitCode, blocked, failure } = await (0,_common_files_js__WEBPACK_IMPORTED_MODULE_1__/* .withTempDir */ .E8)((dir) => runPasses(job, session, dir, lease.lost));
        const unblocked = session.plan.decisions.filter(({ id }) => !blocked.has(id));
        const { plan, failed } = await (0,_record_js__WEBPACK_IMPORTED_MODULE_8__/* .record */ .g)(job, { ...session, plan: { ...session.plan, decisions: unblocked } }, runs);
        if (failure)
            throw failure;
        if (job.host.signal.aborted)
            throw (0,_dbt_process_js__WEBPACK_IMPORTED_MODULE_3__/* .cancelled */ .KW)();
        const skipped = session.plan.decisions.filter(({ id }) => blocked.has(id)).map((each) => ({ ...each, status: 'skipped' }));
        return { plan: { ...plan, decisions: [...plan.decisions, ...skipped] }, exitCode: Math.max(exitCode, failed ? 1 : 0) };
    }
    finally {
        await lease.stop();
    }
}
async function runPasses(job, session, dir, lost) {
    const { setup, host, options } = job;
    const { project, claimant } = session;
    const collector = new _dbt_collect_js__WEBPACK_IMPORTED_MODULE_2__/* .ResultsCollector */ .y(setup.targetPath, dir);
    const signal = AbortSignal.any([host.signal, lost]);
    const env = { ...(0,_dbt_results_js__WEBPACK_IMPORTED_MODULE_4__/* .markRun */ .nR)(claimant.run), DBT_FULL_REFRESH: undefined, DBT_ENGINE_FULL_REFRESH: undefined, DBT_WRITE_JSON: undefined };
    const passed = { runs: [], exitCode: 0, blocked: new Set() };
    const artifact = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(setup.targetPath, 'run_results.json');
    const passes = (0,_planner_passes_js__WEBPACK_IMPORTED_MODULE_10__/* .passesOf */ .H)(project, session.plan.decisions);
    const written = [];
    const stopWatching = collector.watch();
    try {
        for (const pass of passes) {
            const failed = [...(0,_dbt_results_js__WEBPACK_IMPORTED_MODULE_4__/* .outcomesOf */ .RK)(passed.runs, project)].filter(([, { status }]) => status === 'failed').map(([id]) => id);
            const below = (0,_planner_passes_js__WEBPACK_IMPORTED_MODULE_10__/* .blockedBy */ .y)(project, new Set(failed));
            const stops = passed.exitCode === 2 || (passed.exitCode > 0 && setup.extraArgs.some((arg) => arg === '-x' || arg === '--fail-fast'));
            for (const id of pass.ids)
                if (stops || below.has(id))
                    passed.blocked.add(id);
            const ids = pass.ids.filter((id) => !passed.blocked.has(id));
            if (ids.length === 0)
                continue;
            const refresh = pass.fullRefresh || options.fullRefresh === true ? ['--full-refresh'] : [];
            const selection = (0,_dbt_selection_js__WEBPACK_IMPORTED_MODULE_5__/* .exactSelection */ .G1)(setup, ids, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(dir, 'selection'), project.dbtVersion);
            const args = ['build', ...(0,_dbt_process_js__WEBPACK_IMPORTED_MODULE_3__/* .projectArgs */ .LG)(setup), ...setup.extraArgs, ...selection, ...refresh];
            const exit = await (0,_dbt_process_js__WEBPACK_IMPORTED_MODULE_3__/* .runDbt */ .e0)(setup, args, { onLine: (line) => host.log.dbt(line), signal, env, guarded: true });
            collector.collect();
            passed.runs = collector.runs().filter((run) => (0,_record_js__WEBPACK_IMPORTED_MODULE_8__/* .followsPlan */ .U)(run, session));
            passed.exitCode = Math.max(passed.exitCode, exit.exitCode === 0 || exit.exitCode === 1 ? exit.exitCode : 2);
            if (passed.exitCode < 2 && passes.length > 1)
                written.push((0,_common_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .yR)(artifact) ?? '{}');
        }
        if (written.length > 1)
            (0,_common_files_js__WEBPACK_IMPORTED_MODULE_1__/* .writeWhole */ .f8)(artifact, (0,_dbt_results_js__WEBPACK_IMPORTED_MODULE_4__/* .mergeRunResults */ .ez)(written));
    }
    catch (error) {
        passed.failure = error;
    }
    finally {
        stopWatching();
    }
    return passed;
}


/***/ }),

/***/ 78388:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ compare)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/files.ts
var common_files = __webpack_require__(38994);
// EXTERNAL MODULE: ./src/common/log.ts
var log = __webpack_require__(81095);
// EXTERNAL MODULE: ./src/dbt/process.ts
var process = __webpack_require__(95167);
;// CONCATENATED MODULE: ./src/dbt/base-packages.ts





const PACKAGE_FILES = ['packages.yml', 'dependencies.yml', 'package-lock.yml'];
/** Gives the base commit its own packages: the head's where they are the same, or else freshly installed. */
async function installBasePackages(base, head, roots, signal) {
    const files = PACKAGE_FILES.map((name) => ({ base: (0,common_files/* readText */.yR)((0,external_node_path_.join)(base.projectDir, name)), head: (0,common_files/* readText */.yR)((0,external_node_path_.join)(head.projectDir, name)) }));
    if ((0,external_node_fs_.existsSync)(base.packagesDir) || files.every((file) => file.base === undefined))
        return;
    // A lock file that is not committed exists only in the checkout.
    const same = files.every((file, index) => file.base === file.head || (index === 2 && file.base === undefined));
    if (same && (0,external_node_fs_.existsSync)(head.packagesDir)) {
        (0,external_node_fs_.mkdirSync)(base.packagesDir, { recursive: true });
        for (const name of (0,external_node_fs_.readdirSync)(head.packagesDir)) {
            const installed = (0,external_node_fs_.realpathSync)((0,external_node_path_.join)(head.packagesDir, name));
            // A local package is a link into the repository, where the base has its own version.
            const inRepository = (0,external_node_path_.relative)(roots.head, installed);
            const own = !inRepository.startsWith('..') && !(0,external_node_path_.isAbsolute)(inRepository) && (0,external_node_path_.join)(roots.base, inRepository);
            (0,external_node_fs_.symlinkSync)(own && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(own, 'dbt_project.yml')) ? own : installed, (0,external_node_path_.join)(base.packagesDir, name), 'junction');
        }
        return;
    }
    const vars = base.varsText ? ['--vars', base.varsText] : [];
    const exit = await (0,process/* runDbt */.e0)(base, ['deps', '--quiet', '--no-use-colors', '--project-dir', base.projectDir, '--profiles-dir', base.profilesDir, ...vars], { signal });
    if (exit.exitCode !== 0)
        throw new errors/* StatewiseError */.gN('dbt-failed', `"dbt deps" failed:\n${(0,process/* dbtError */.VU)(exit)}`, 'Check that its packages can be reached.');
}

// EXTERNAL MODULE: ./src/dbt/compile.ts
var compile = __webpack_require__(90835);
// EXTERNAL MODULE: ./src/dbt/manifest.ts
var manifest = __webpack_require__(96497);
// EXTERNAL MODULE: ./src/dbt/project.ts + 18 modules
var dbt_project = __webpack_require__(93801);
// EXTERNAL MODULE: ./src/dbt/setup.ts
var dbt_setup = __webpack_require__(70259);
// EXTERNAL MODULE: ./src/planner/lineage.ts
var lineage = __webpack_require__(56689);
// EXTERNAL MODULE: ./src/planner/planner.ts + 4 modules
var planner = __webpack_require__(17500);
// EXTERNAL MODULE: ./src/planner/record.ts
var record = __webpack_require__(77331);
;// CONCATENATED MODULE: ./src/planner/change.ts



/**
 * What going from one commit to another rebuilds. It is an ordinary plan, in an imagined warehouse
 * where the base was just built and nothing else ever happens.
 */
function decideChange(base, head, fullRefresh) {
    const [before, after] = alignCode(base, head);
    const facts = stillFacts(before, after);
    const built = { status: 'success', dbtStatus: 'success', buildId: 'base', seconds: 0 };
    const traces = (0,record/* tracesAfter */.$)({
        lineage: new lineage/* Lineage */.A(before, new Map()),
        facts,
        after: facts,
        plannedAt: 0,
        planned: new Set(),
        outcomes: new Map(before.nodes.map((node) => [node.id, built])),
    });
    const { decisions, warnings } = (0,planner/* decide */.L)(new lineage/* Lineage */.A(after, traces), facts, { now: 0, reuse: true, fullRefresh });
    const selected = new Set(head.scope);
    return {
        decisions: decisions.filter(({ id }) => selected.has(id)).map(inTermsOfCode),
        warnings: warnings.filter(({ id }) => id !== undefined && selected.has(id)),
    };
}
/** Selects everything, drops policies and doubts, and compares templates where a side did not compile. */
function alignCode(base, head) {
    const uncompiled = new Set([...base.nodes, ...head.nodes].filter((node) => node.fingerprint.code === undefined).map((node) => node.key));
    const literals = new Set([...base.externals, ...head.externals].filter((each) => each.literal).map(({ key }) => key));
    const plain = (node) => {
        const traits = { ...node.traits, flips: false, cascades: undefined, selfRefreshing: false };
        if (!uncompiled.has(node.key))
            return { ...node, traits, policy: {}, doubt: undefined };
        const fingerprint = { ...node.fingerprint, code: node.fingerprint.template };
        const inputs = node.inputs.filter(({ key }) => !literals.has(key));
        return { ...node, traits, policy: {}, doubt: undefined, fingerprint, inputs };
    };
    const align = (project) => ({
        ...project,
        nodes: project.nodes.map(plain),
        externals: project.externals.map((external) => ({ ...external, doubt: undefined })),
        scope: project.nodes.map((node) => node.id),
    });
    return [align(base), align(head)];
}
function stillFacts(base, head) {
    return {
        entries: new Map(base.nodes.flatMap(({ relation, kind }) => (relation ? [[relation.key, { kind: kind ?? 'table', stamp: '' }]] : []))),
        readings: new Map([...base.externals, ...head.externals].map(({ key }) => [key, { data: 'same', shape: 'same' }])),
        unreadable: new Map(),
        timeZone: 'UTC',
    };
}
function inTermsOfCode(decision) {
    const changedParents = new Set(decision.reasons.filter(({ code }) => code === 'parent-changed').map(({ cause }) => cause));
    const reasons = decision.reasons.flatMap((reason) => {
        if (reason.code === 'never-built')
            return [{ ...reason, message: 'it is new' }];
        if (reason.code === 'up-to-date')
            return [{ ...reason, message: 'this change does not affect it' }];
        if (reason.code !== 'new-data')
            return [reason];
        const message = reason.message.replace(/has new data$/, 'is rebuilt');
        return changedParents.has(reason.cause) ? [] : [{ ...reason, code: 'parent-changed', message }];
    });
    return { ...decision, reasons, seconds: undefined, lastResult: undefined };
}

// EXTERNAL MODULE: ./src/planner/left-behind.ts
var left_behind = __webpack_require__(56984);
// EXTERNAL MODULE: ./src/planner/project.ts
var project = __webpack_require__(86713);
// EXTERNAL MODULE: ./src/state/claims.ts
var state_claims = __webpack_require__(86812);
// EXTERNAL MODULE: ./src/state/git-command.ts
var git_command = __webpack_require__(82797);
// EXTERNAL MODULE: ./src/state/git-credentials.ts
var git_credentials = __webpack_require__(55846);
// EXTERNAL MODULE: ./src/state/git-workspace.ts
var git_workspace = __webpack_require__(47013);
;// CONCATENATED MODULE: ./src/commands/base-commit.ts





function unavailable(ref, cause) {
    return new errors/* StatewiseError */.gN('base-unavailable', `Could not get the base commit "${ref}": ${(0,git_credentials/* withoutUserInfo */.sl)((0,errors/* messageOf */.bD)(cause))}`, 'Check the name, and fetch that commit first (in a workflow: "fetch-depth: 0" on actions/checkout).');
}
function tryLine(place, args) {
    return (0,git_command/* gitLine */.JG)(place, args).catch(() => undefined);
}
/** Where the branch began, so that what the base gained since is not taken for this change. */
async function localBase(place, ref) {
    for (const name of [ref, `origin/${ref}`]) {
        const sha = await tryLine(place, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`]);
        if (sha)
            return (await tryLine(place, ['merge-base', sha, 'HEAD'])) ?? sha;
    }
    return undefined;
}
/** Uses an index of its own: the user's is not touched. */
async function writeTree(place, sha, dir) {
    (0,external_node_fs_.mkdirSync)(dir, { recursive: true });
    const aside = { cwd: dir, env: { ...place.env, GIT_WORK_TREE: dir, GIT_INDEX_FILE: `${dir}.index` } };
    await (0,git_command/* git */.$Y)(aside, ['-c', 'core.sparseCheckout=false', '-c', 'core.fsmonitor=false', '-c', 'core.splitIndex=false', 'read-tree', sha]);
    await (0,git_command/* git */.$Y)(aside, ['checkout-index', '--all']);
}
/** Writes the files of the base commit into `dir`. One that the checkout lacks is fetched into a repository of our own. */
async function exportBase(context, ref, dir) {
    try {
        const place = { cwd: context.projectDir, env: (0,git_command/* quietEnvironment */.oB)() };
        const [checkout = '', gitDir = ''] = (await (0,git_command/* gitLine */.JG)(place, ['rev-parse', '--show-toplevel', '--absolute-git-dir'])).split('\n');
        const local = await localBase(place, ref);
        if (local) {
            await writeTree({ ...place, env: { ...place.env, GIT_DIR: gitDir } }, local, dir);
            return { sha: local, checkout: (0,external_node_fs_.realpathSync)(checkout) };
        }
        const workspace = await (0,git_workspace/* openWorkspace */.O)(context);
        try {
            await (0,git_command/* git */.$Y)(workspace, ['fetch', '--quiet', '--no-tags', '--depth=1', '--end-of-options', git_workspace/* REMOTE */.B, `${ref.replace(/^origin\//, '')}:refs/base`]);
            const sha = await (0,git_command/* gitLine */.JG)(workspace, ['rev-parse', 'refs/base^{commit}']);
            await writeTree(workspace, sha, dir);
            return { sha, checkout: (0,external_node_fs_.realpathSync)(checkout) };
        }
        finally {
            await workspace.remove();
        }
    }
    catch (error) {
        throw unavailable(ref, error);
    }
}

// EXTERNAL MODULE: ./src/commands/load.ts
var load = __webpack_require__(27864);
// EXTERNAL MODULE: ./src/commands/observe.ts
var observe = __webpack_require__(98558);
;// CONCATENATED MODULE: ./src/commands/compare.ts


















async function loadBase(job, context, dir) {
    const { options, setup, profile, host } = job;
    if (options.baseManifest) {
        const project = new dbt_project/* ProjectReader */.J((0,manifest/* readManifest */.WI)((0,external_node_path_.resolve)(options.baseManifest)), setup, profile, 'checksums').read();
        return { label: options.baseManifest, project, warnings: [] };
    }
    const root = (0,external_node_path_.join)(dir, 'tree');
    const { sha, checkout } = await exportBase({ projectDir: setup.projectDir, github: host.github }, options.baseRef ?? '', root);
    const projectDir = (0,external_node_path_.join)(root, (0,external_node_path_.relative)(checkout, (0,external_node_fs_.realpathSync)(setup.projectDir)));
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(projectDir, 'dbt_project.yml')))
        return { label: sha, warnings: [] };
    try {
        const own = (0,dbt_setup/* resolveSetup */.qY)({ ...options, projectDir, profilesDir: setup.profilesDir, workDir: setup.workDir });
        const base = { ...own, targetPath: (0,external_node_path_.join)(dir, 'target') };
        await installBasePackages(base, setup, { base: root, head: checkout }, host.signal);
        const compiled = await (0,log/* step */.P)(host.log, `Compiling the base (${sha.slice(0, 7)})`, () => (0,compile/* compileSelection */.q0)({ ...context, setup: base }, options.selection));
        return { label: sha, project: new dbt_project/* ProjectReader */.J(compiled.manifest, base, profile).read(compiled), warnings: [] };
    }
    catch (error) {
        if (!(error instanceof errors/* StatewiseError */.gN) || error.code === 'cancelled')
            throw error;
        const message = `The base does not compile, so every node counts as new. ${error.message.replaceAll(`${root}/`, '')}`;
        return { label: sha, warnings: [{ code: 'not-checked', message }] };
    }
}
/** Adds what the state and the warehouse know: durations, and what would be built anyway. */
async function withState(job, head, plan) {
    const unchecked = (why) => {
        const message = `Only the code was compared; new data and missing tables were not checked. ${why}`;
        return { ...plan, warnings: [...plan.warnings, { code: 'not-checked', message }] };
    };
    try {
        const { traces, claims } = await (await job.state()).shared.load();
        if (traces.size === 0)
            return unchecked(`Environment "${job.environment}" has no state yet.`);
        const seconds = new Map(head.nodes.map(({ id, key }) => [id, traces.get(key)?.seconds]));
        plan = { ...plan, decisions: plan.decisions.map((decision) => ({ ...decision, seconds: seconds.get(decision.id) })) };
        const changed = new Set(plan.decisions.filter(({ action }) => action === 'build').map(({ id }) => id));
        const { decisions } = (await (0,observe/* planAgainst */.J)(job, head, (0,state_claims/* tracesInDoubt */.sG)(traces, claims))).plan;
        return { ...plan, dueAnyway: decisions.filter(({ id, action, wouldReuse }) => action === 'build' && !wouldReuse && !changed.has(id)) };
    }
    catch (error) {
        if (!(error instanceof errors/* StatewiseError */.gN) || error.code === 'cancelled')
            throw error;
        return unchecked(error.message);
    }
}
/** Plans what the change from the base commit to the working tree rebuilds. */
function compare(job) {
    return (0,common_files/* withTempDir */.E8)(async (dir) => {
        const { options, setup, profile } = job;
        const context = (0,load/* compileContext */.Vc)(job);
        const compiled = await (0,load/* compileOrRead */.$4)(job, context);
        const head = new dbt_project/* ProjectReader */.J(compiled.manifest, setup, profile, options.baseManifest ? 'checksums' : 'files').read(compiled);
        const base = await loadBase(job, context, dir);
        const before = base.project ?? { ...head, nodes: [] };
        const { decisions, warnings } = decideChange(before, head, options.fullRefresh === 'changed' && 'changed');
        const kept = new Set([...head.nodes, ...head.externals].map(({ key }) => key));
        const left = before.nodes.flatMap((node) => (node.relation && !(0,project/* isTest */.Nu)(node) && !kept.has(node.key) ? [(0,left_behind/* leftBehindWarning */.UZ)(node.id, node.relation)] : []));
        const plan = { version: 1, environment: job.environment, base: base.label, decisions, warnings: [...base.warnings, ...warnings, ...left] };
        return { plan: await withState(job, head, plan), lineage: new lineage/* Lineage */.A(head, new Map()) };
    });
}


/***/ }),

/***/ 58684:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cl: () => (/* binding */ handOver),
/* harmony export */   J0: () => (/* binding */ startSession),
/* harmony export */   JP: () => (/* binding */ dbtArgsFor)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);
/* harmony import */ var _dbt_selection_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35240);
/* harmony import */ var _planner_passes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89871);
/* harmony import */ var _planner_plan_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69493);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59740);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98118);
/* harmony import */ var _shadow_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(58048);








/** Survives `$DBT_ARGS` unquoted, and being pasted into a script. */
const SHELL_SAFE = /^[\p{L}\p{N}_./:@+=,-]+$/u;
/** The arguments with which the user's own `dbt build` runs exactly the plan. They name a file in `dir`. */
function dbtArgsFor({ setup, options }, { plan, lineage }, dir) {
    const passes = (0,_planner_passes_js__WEBPACK_IMPORTED_MODULE_5__/* .passesOf */ .H)(lineage.project, plan.decisions);
    const ids = passes.flatMap((pass) => pass.ids);
    const selection = (0,_dbt_selection_js__WEBPACK_IMPORTED_MODULE_2__/* .exactSelection */ .G1)(setup, ids, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(dir, 'selection'), lineage.project.dbtVersion).map((arg) => arg.replaceAll('\\', '/'));
    const unsafe = selection.find((arg) => !SHELL_SAFE.test(arg));
    if (unsafe) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .StatewiseError */ .gN('bad-input', `dbt's arguments cannot safely name ${unsafe}.`, 'Use a folder without spaces or shell characters in its path, or the build command.');
    }
    const given = options.projectDir !== undefined || options.profilesDir !== undefined;
    const optional = [
        ['--target', setup.target],
        ['--project-dir', given ? setup.projectDir : undefined],
        ['--profiles-dir', given ? setup.profilesDir : undefined],
    ].filter(([, value]) => value && SHELL_SAFE.test(value));
    const refreshes = options.fullRefresh === true || (passes.length === 1 && passes[0]?.fullRefresh);
    return [...selection, ...optional.flat(), ...(refreshes ? ['--full-refresh'] : [])].join(' ');
}
/** Takes a turn, and notes what `record` will need. */
async function startSession(job, claims) {
    const planned = await (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .takeTurn */ .V)(job, claims);
    const session = (0,_session_js__WEBPACK_IMPORTED_MODULE_4__/* .sessionOf */ .MC)(job, planned);
    if (job.options.shadow && (0,_planner_plan_js__WEBPACK_IMPORTED_MODULE_6__/* .hasWork */ .OJ)(planned.plan))
        session.checksums = [...(await (0,_shadow_js__WEBPACK_IMPORTED_MODULE_7__/* .checksumsOfSpared */ .V)(job, planned.plan, planned.lineage))];
    return { session, planned };
}
/** Plans for a dbt command that the user runs next, and saves the plan in `dir` for `record`. */
async function handOver(job, dir, claims) {
    if (job.options.fullRefresh === 'changed') {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .StatewiseError */ .gN('bad-input', 'full-refresh "changed" may take several dbt commands, so it cannot be handed to one.', 'Use the build command, which runs them in order.');
    }
    const { session, planned } = await startSession(job, claims);
    (0,_session_js__WEBPACK_IMPORTED_MODULE_4__/* .saveSession */ .E1)(dir, session);
    return planned;
}


/***/ }),

/***/ 98558:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ planAgainst)
/* harmony export */ });
/* unused harmony export observe */
/* harmony import */ var _common_log_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81095);
/* harmony import */ var _dbt_process_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95167);
/* harmony import */ var _planner_left_behind_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56984);
/* harmony import */ var _planner_lineage_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56689);
/* harmony import */ var _planner_planner_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17500);





function observe(job, lineage) {
    return (0,_common_log_js__WEBPACK_IMPORTED_MODULE_3__/* .step */ .P)(job.host.log, 'Reading the warehouse', async () => {
        const warehouse = job.warehouse();
        const catalog = await warehouse.catalog([...lineage.relations(), ...(0,_planner_left_behind_js__WEBPACK_IMPORTED_MODULE_1__/* .formerRelations */ .LL)(lineage)]);
        const readings = await warehouse.versions(lineage.probes(catalog), catalog);
        if (job.host.signal.aborted)
            throw (0,_dbt_process_js__WEBPACK_IMPORTED_MODULE_0__/* .cancelled */ .KW)();
        return { ...catalog, readings };
    });
}
function builtInShadow(decision) {
    if (decision.action === 'build')
        return decision;
    const forced = { code: 'forced', message: 'shadow mode builds everything' };
    return { ...decision, action: 'build', wouldReuse: true, lastResult: undefined, reasons: [forced, ...decision.reasons] };
}
async function planAgainst(job, project, traces) {
    const { options } = job;
    const plannedAt = Date.now();
    const lineage = new _planner_lineage_js__WEBPACK_IMPORTED_MODULE_4__/* .Lineage */ .A(project, traces);
    const facts = await observe(job, lineage);
    const { decisions, warnings, beneath } = (0,_planner_planner_js__WEBPACK_IMPORTED_MODULE_2__/* .decide */ .L)(lineage, facts, { ...options, now: options.at ?? plannedAt });
    const empty = decisions.length === 0 ? [{ code: 'empty-scope', message: 'The selection matches no node' }] : [];
    const plan = {
        version: 1,
        environment: job.environment,
        decisions: options.shadow ? decisions.map(builtInShadow) : decisions,
        warnings: [...warnings, ...(0,_planner_left_behind_js__WEBPACK_IMPORTED_MODULE_1__/* .leftBehind */ .aU)(lineage, facts), ...empty],
    };
    return { plan, lineage, facts, plannedAt, beneath };
}


/***/ }),

/***/ 26052:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ parseOptions)
/* harmony export */ });
/* unused harmony export booleanInput */
/* harmony import */ var _common_booleans_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98856);
/* harmony import */ var _common_duration_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95541);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _dbt_setup_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70259);




function invalid(name, value, expected) {
    return new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .StatewiseError */ .gN('bad-input', `"${value}" is not a valid value for ${name}.`, `Give it ${expected}.`);
}
function booleanInput(name, value, expected = 'true or false') {
    if (value === undefined)
        return undefined;
    const parsed = (0,_common_booleans_js__WEBPACK_IMPORTED_MODULE_2__/* .parseBoolean */ .y)(value);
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
    const parsed = (0,_common_duration_js__WEBPACK_IMPORTED_MODULE_3__/* .parseDuration */ .E)(value);
    if (parsed === undefined || parsed < leastMs)
        throw invalid(name, value, 'a duration with a unit, such as 90s or 30m');
    return Math.min(parsed, LONGEST_MS);
}
/** These decide what is planned, so the plan must know of them. */
const OWN_FLAGS = {
    ...Object.fromEntries(['select', 'exclude', 'selector', 'vars', 'target', 'full-refresh', 'project-dir', 'profiles-dir'].map((name) => [`--${name}`, `--${name}`])),
    ...{ '-s': '--select', '-m': '--select', '--models': '--select', '-t': '--target', '-f': '--full-refresh' },
    ...{ '--resource-type': '--select resource_type:…', '--exclude-resource-type': '--exclude resource_type:…' },
    ...{ '--indirect-selection': 'DBT_INDIRECT_SELECTION', '--profile': 'DBT_PROFILE' },
};
function checkExtraArgs(args) {
    for (const arg of args) {
        const flag = arg.split('=')[0] ?? '';
        if (!Object.hasOwn(OWN_FLAGS, flag))
            continue;
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .StatewiseError */ .gN('bad-input', `${flag} changes the plan, so it cannot come after "--".`, `Give Statewise itself ${OWN_FLAGS[flag]}.`);
    }
}
function parseOptions(raw, extraArgs = []) {
    checkExtraArgs(extraArgs);
    const lines = (value) => value?.split('\n').map((line) => line.trim()).filter(Boolean) ?? [];
    const refresh = raw['full-refresh'] ?? (0,_dbt_setup_js__WEBPACK_IMPORTED_MODULE_1__/* .dbtVariable */ .lE)(process.env, 'FULL_REFRESH');
    if (raw.reader !== undefined && !['auto', 'dbt'].includes(raw.reader))
        throw invalid('reader', raw.reader, 'auto or dbt');
    const compares = raw['base-ref'] !== undefined || raw['base-manifest'] !== undefined;
    return {
        dbt: raw.dbt,
        projectDir: raw['project-dir'],
        profilesDir: raw['profiles-dir'],
        target: raw.target,
        vars: raw.vars,
        extraArgs,
        selection: { select: lines(raw.select), exclude: lines(raw.exclude), selector: raw.selector },
        fullRefresh: refresh?.toLowerCase() === 'changed' ? 'changed' : (booleanInput('full-refresh', refresh, 'true, false or changed') ?? false),
        reuse: booleanInput('reuse', raw.reuse) ?? true,
        shadow: booleanInput('shadow', raw.shadow) ?? false,
        state: raw.state,
        environment: raw.environment,
        baseRef: raw['base-ref'],
        manifest: raw.manifest,
        baseManifest: raw['base-manifest'],
        dryRun: compares || (booleanInput('dry-run', raw['dry-run']) ?? false),
        throughDbt: raw.reader === 'dbt',
        readTimeoutMs: durationInput(raw, 'read-timeout', 1) ?? 60_000,
        waitTimeoutMs: durationInput(raw, 'wait-timeout', 0) ?? 3_600_000,
        claimTtlMs: durationInput(raw, 'claim-ttl', 1000),
    };
}


/***/ }),

/***/ 59740:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ previewPlan),
  V: () => (/* binding */ takeTurn)
});

// EXTERNAL MODULE: ./src/planner/lineage.ts
var planner_lineage = __webpack_require__(56689);
// EXTERNAL MODULE: ./src/planner/plan.ts
var plan = __webpack_require__(69493);
// EXTERNAL MODULE: ./src/state/claims.ts
var state_claims = __webpack_require__(86812);
// EXTERNAL MODULE: ./src/state/prune.ts
var prune = __webpack_require__(80105);
// EXTERNAL MODULE: ./src/commands/load.ts
var load = __webpack_require__(27864);
// EXTERNAL MODULE: ./src/commands/observe.ts
var observe = __webpack_require__(98558);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/common/duration.ts
var duration = __webpack_require__(95541);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/dbt/process.ts
var process = __webpack_require__(95167);
// EXTERNAL MODULE: ./src/planner/graph.ts
var graph = __webpack_require__(16000);
// EXTERNAL MODULE: ./src/report/words.ts
var words = __webpack_require__(72691);
// EXTERNAL MODULE: ./src/state/lease.ts
var lease = __webpack_require__(38911);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./src/state/queue.ts


/** Waits until no claim is in the way. What still is in the way at the deadline is returned. */
async function waitForTurn(shared, wait) {
    const { claimant, footprint } = wait;
    const watched = new Map();
    const expired = new Map();
    const isExpired = (claim) => {
        const seen = watched.get(claim.run);
        return seen?.beat === claim.beat && polledAt - seen.since > claim.ttlMs;
    };
    let polledAt = 0;
    for (;;) {
        polledAt = performance.now();
        const state = await shared.update((current) => {
            expired.clear();
            for (const claim of current.claims.filter(isExpired))
                expired.set(claim.run, claim);
            return expired.size > 0 ? (0,state_claims/* withExpired */.Iy)(current, isExpired) : current;
        });
        for (const claim of expired.values())
            wait.onExpired(claim);
        const blocking = (0,state_claims/* obstacles */.Bw)(state, claimant.run, footprint);
        if (blocking.length === 0 || performance.now() >= wait.deadline || wait.signal.aborted)
            return { state, blocking };
        for (const { run, beat } of state.claims.filter((claim) => claim.run !== claimant.run)) {
            if (watched.get(run)?.beat !== beat)
                watched.set(run, { beat, since: performance.now() });
        }
        wait.onWaiting(blocking);
        const pause = Math.min(Math.max(claimant.ttlMs / 60, 250), wait.deadline - performance.now());
        await (0,promises_.setTimeout)(Math.max(pause, 0), undefined, { signal: wait.signal }).catch(() => { });
    }
}

;// CONCATENATED MODULE: ./src/commands/turns.ts









/** One process at a time can write a DuckDB file, so jobs on one take turns whatever they select. */
const DUCKDB_FILE = 'duckdb/the database file';
const REMINDER_MS = 60_000;
/** A job's dealings with the other jobs of its environment. */
class Turns {
    job;
    shared;
    claims;
    claimant;
    deadline;
    ticket;
    /** A job that does not `claim` still waits for others, but leaves no mark of its own. */
    constructor(job, shared, ttlMs, claims) {
        this.job = job;
        this.shared = shared;
        this.claims = claims;
        this.claimant = { run: (0,external_node_crypto_.randomUUID)(), owner: job.host.owner, url: job.host.url, ttlMs };
    }
    /** Whether a plan made from the lineage's traces would still hold in `state`. */
    isUndisturbed(lineage, state) {
        const keys = lineage.order.map((node) => node.key);
        const isSame = (key) => {
            const [seen, stored] = [lineage.traces.get(key), state.traces.get(key)];
            return seen === stored || (0,state_claims/* revisionOf */.DT)(seen) === (0,state_claims/* revisionOf */.DT)(stored);
        };
        const atWork = { ...state, claims: state.claims.filter((claim) => !claim.waiting) };
        return keys.every(isSame) && (0,state_claims/* obstacles */.Bw)(atWork, this.claimant.run, { writes: this.exclusive(), reads: keys }).length === 0;
    }
    /** Claims all that the plan builds, or nothing. */
    async claim(lineage, plan) {
        const built = new Set(plan.decisions.filter(({ action }) => action === 'build').map(({ id }) => id));
        const footprint = this.footprint(lineage, built);
        const { run } = this.claimant;
        let granted = false;
        await this.ticket?.stop();
        await this.shared.update((state) => {
            granted = state.claims.some((claim) => claim.run === run && !claim.waiting);
            if (granted)
                return state;
            granted = this.isUndisturbed(lineage, state) && (0,state_claims/* obstacles */.Bw)(state, run, footprint).length === 0;
            return granted && this.claims ? (0,state_claims/* withClaim */.dL)(state, this.claimant, footprint, false) : state;
        });
        if (granted)
            this.ticket = undefined;
        return granted;
    }
    /** Waits until no other job works on, or has longer waited for, anything in the scope. */
    async wait(lineage) {
        const { host, options } = this.job;
        const { claimant, shared } = this;
        const footprint = this.footprint(lineage, new Set(lineage.project.scope));
        this.deadline ??= performance.now() + options.waitTimeoutMs;
        if (this.claims) {
            await this.ticket?.stop();
            await shared.update((state) => (0,state_claims/* withClaim */.dL)(state, claimant, footprint, true));
            this.ticket = new lease/* Lease */.n(shared, claimant);
        }
        let said = { text: '', at: 0 };
        const { state, blocking } = await waitForTurn(shared, {
            claimant,
            footprint,
            deadline: this.deadline,
            signal: host.signal,
            onWaiting: (found) => {
                const text = `Waiting for ${describe(found, lineage)}`;
                if (text === said.text && performance.now() - said.at < REMINDER_MS)
                    return;
                said = { text, at: performance.now() };
                host.log.info(text);
            },
            onExpired: ({ owner }) => host.log.info(`The claim of ${owner} has expired; what it did not report will be built again.`),
        });
        if (host.signal.aborted)
            throw (0,process/* cancelled */.KW)();
        if (blocking.length === 0)
            return state;
        throw new errors/* StatewiseError */.gN('wait-timeout', `Gave up after ${(0,duration/* formatSeconds */.X)(options.waitTimeoutMs / 1000)} of waiting for ${describe(blocking, lineage)}.`, `Raise wait-timeout. If that job is gone for good, run "statewise state unlock ${blocking[0]?.claim.run.slice(0, 8)}".`);
    }
    /** Gives up a place in the queue. One that cannot be given up expires. */
    async leaveQueue() {
        if (!this.ticket)
            return;
        await this.ticket.stop();
        this.ticket = undefined;
        await this.shared.update((state) => (0,state_claims/* withoutClaim */["do"])(state, this.claimant.run)).catch(() => { });
    }
    footprint(lineage, ids) {
        const writes = lineage.order.filter((node) => ids.has(node.id)).map((node) => node.key);
        const seenThrough = (key) => (lineage.nodes.get(key)?.traits.holdsData ? [] : lineage.inputsOf(key));
        const read = (0,graph/* reachable */.Gq)(writes.flatMap((key) => lineage.inputsOf(key)), seenThrough);
        for (const key of writes)
            read.delete(key);
        return { writes: [...writes, ...this.exclusive()], reads: [...read].filter((key) => !key.startsWith('unknown/')) };
    }
    exclusive() {
        const { adapter, target } = this.job.profile;
        return adapter === 'duckdb' && !/^(md|motherduck):/.test(String(target.path)) ? [DUCKDB_FILE] : [];
    }
}
function describe(blocking, lineage) {
    return blocking
        .map(({ claim, keys }) => {
        const names = (0,words/* listOf */.c3)(keys.map((key) => lineage.label(key).name));
        return `${claim.owner}${claim.url ? ` (${claim.url})` : ''}, which ${claim.waiting ? 'is ahead in the queue for' : 'holds'} ${names}`;
    })
        .join('; and for ');
}

;// CONCATENATED MODULE: ./src/commands/plan.ts







/** Decides, and writes nothing. What another job is building counts as not current. */
async function previewPlan(job) {
    job.requireCredentials();
    const { traces, claims } = await (await job.state()).shared.load();
    return (0,observe/* planAgainst */.J)(job, await (0,load/* loadProject */.gi)(job), (0,state_claims/* tracesInDoubt */.sG)(traces, claims));
}
/** Such nodes compile differently once another job has built them or their parents. */
function compilesFromWarehouse({ nodes }) {
    return nodes.some(({ traits }) => traits.flips || traits.introspects);
}
/**
 * Decides once no other job is in the way, and claims the work if `claims` is set. The traces are
 * loaded before all else is read, and checked again with the claim, so that no build slips in between.
 */
async function takeTurn(job, claims) {
    job.requireCredentials();
    const { shared, claimTtlMs } = await job.state();
    const turns = new Turns(job, shared, claimTtlMs, claims);
    let state = await shared.load();
    let project = await (0,load/* loadProject */.gi)(job);
    try {
        for (;;) {
            const lineage = new planner_lineage/* Lineage */.A(project, state.traces);
            if (turns.isUndisturbed(lineage, await shared.load())) {
                const planned = { ...(await (0,observe/* planAgainst */.J)(job, project, state.traces)), claimant: turns.claimant };
                if (!(0,plan/* hasWork */.OJ)(planned.plan)) {
                    if (claims && (0,prune/* tidied */.G)(state, project, Date.now()) !== state)
                        await shared.update((latest) => (0,prune/* tidied */.G)(latest, project, Date.now()));
                    return planned;
                }
                if (await turns.claim(lineage, planned.plan))
                    return planned;
            }
            state = await turns.wait(lineage);
            if (compilesFromWarehouse(project))
                project = await (0,load/* loadProject */.gi)(job);
        }
    }
    finally {
        await turns.leaveQueue();
    }
}


/***/ }),

/***/ 97883:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ recordUnplanned)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);
/* harmony import */ var _dbt_manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96497);
/* harmony import */ var _dbt_project_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93801);
/* harmony import */ var _dbt_results_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83704);
/* harmony import */ var _observe_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(98558);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(23141);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(98118);








/**
 * Nobody read the sources before dbt did. A source counts as read only if it is still at a version that
 * an earlier build saw: it then cannot have changed in between.
 */
function provenReadings({ readings }, { traces }) {
    const seen = new Set([...traces.values()].flatMap(({ consumed }) => Object.entries(consumed).map(([key, version]) => `${key} ${version[2]}`)));
    return new Map([...readings].map(([key, reading]) => [key, 'data' in reading && !seen.has(`${key} ${reading.data}`) ? { ...reading, data: '' } : reading]));
}
/** Records a dbt run that had no plan, from the artifacts that it left. */
async function recordUnplanned(job, runResultsPath) {
    const { setup, profile } = job;
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(runResultsPath ?? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(setup.targetPath, 'run_results.json'));
    const run = (0,_dbt_results_js__WEBPACK_IMPORTED_MODULE_4__/* .readRunResults */ .cv)(path);
    const manifest = (0,_dbt_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .readManifest */ .WI)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(job.options.manifest ?? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(path, '../manifest.json')));
    const refuse = (why) => new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .StatewiseError */ .gN('bad-artifact', `${path} cannot be recorded: ${why}.`, 'Run "statewise record" right after dbt, with the same target and vars.');
    if (!(0,_dbt_results_js__WEBPACK_IMPORTED_MODULE_4__/* .buildsAnything */ .Gn)(run))
        throw refuse('that dbt command built nothing');
    if (manifest.metadata.invocation_id !== run.metadata.invocation_id)
        throw refuse('the manifest is from another dbt command');
    const scope = run.results.map((result) => result.unique_id);
    const reader = new _dbt_project_js__WEBPACK_IMPORTED_MODULE_3__/* .ProjectReader */ .J(manifest, setup, profile);
    const project = reader.read({ scope });
    const { shared, claimTtlMs } = await job.state();
    const { traces } = await shared.load();
    const startedAt = (0,_dbt_results_js__WEBPACK_IMPORTED_MODULE_4__/* .startOf */ .GH)(run);
    if ((0,_dbt_results_js__WEBPACK_IMPORTED_MODULE_4__/* .markOf */ .Fg)(run) || [...traces.values()].some((trace) => trace.project === project.name && trace.builtAt >= Math.floor(startedAt))) {
        throw refuse('that run, or a later one, is recorded already');
    }
    const planned = await (0,_observe_js__WEBPACK_IMPORTED_MODULE_5__/* .planAgainst */ .J)(job, project, traces);
    const facts = { ...planned.facts, readings: provenReadings(planned.facts, planned.lineage) };
    const forced = [{ code: 'forced', message: 'dbt was run without a plan' }];
    const decisions = planned.plan.decisions.map(({ id, name, type }) => ({ id, name, type, action: 'build', reasons: forced }));
    const claimant = { run: run.metadata.invocation_id, owner: job.host.owner, ttlMs: claimTtlMs };
    const session = (0,_session_js__WEBPACK_IMPORTED_MODULE_7__/* .sessionOf */ .MC)(job, { ...planned, facts, plan: { ...planned.plan, decisions, warnings: [] }, plannedAt: Math.floor(startedAt), claimant });
    const why = (0,_dbt_results_js__WEBPACK_IMPORTED_MODULE_4__/* .mismatch */ .J4)(run, project, session.expected);
    if (why)
        throw refuse(why);
    // What a seed held is lost if its file was edited since.
    for (const node of project.nodes) {
        if (node.type === 'seed' && reader.seedEditedAt(node.id) > startedAt)
            node.fingerprint.code = undefined;
    }
    return (0,_record_js__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g)(job, session, [run]);
}


/***/ }),

/***/ 56984:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LL: () => (/* binding */ formerRelations),
/* harmony export */   UZ: () => (/* binding */ leftBehindWarning),
/* harmony export */   aU: () => (/* binding */ leftBehind)
/* harmony export */ });
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97578);

/** Relations that this project once built in this warehouse, and no longer has a node for. */
function formerRelations({ project, traces, nodes }) {
    const location = (key) => key.slice(0, key.indexOf('/'));
    const here = location(project.nodes[0]?.key ?? '');
    return [...traces].flatMap(([key, trace]) => trace.project === project.name && trace.kind && !nodes.has(key) && location(key) === here ? ((0,_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .relationOfKey */ .B)(key) ?? []) : []);
}
function leftBehindWarning(id, relation) {
    const message = `${relation.sql} is left behind: no node builds it any more. Drop it when nothing reads it`;
    return { code: 'left-behind', id, message };
}
function leftBehind(lineage, catalog) {
    return formerRelations(lineage)
        .filter(({ key }) => catalog.entries.has(key) && !lineage.externals.has(key))
        .map((relation) => leftBehindWarning(lineage.traces.get(relation.key)?.id, relation));
}


/***/ }),

/***/ 89871:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ passesOf),
/* harmony export */   y: () => (/* binding */ blockedBy)
/* harmony export */ });
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16000);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86713);


/**
 * `--full-refresh` applies to a whole dbt command, so a plan that refreshes only some models needs
 * several, in dependency order. Any other plan is one pass.
 */
function passesOf(project, decisions) {
    const built = new Map(decisions.filter(({ action }) => action === 'build').map((each) => [each.id, each]));
    const sensitive = project.nodes.filter((node) => built.has(node.id) && node.traits.refreshable);
    const refreshed = sensitive.filter((node) => built.get(node.id)?.fullRefresh);
    if (built.size === 0)
        return [];
    if (refreshed.length === 0 || refreshed.length === sensitive.length) {
        return [{ ids: [...built.keys()], fullRefresh: refreshed.length > 0 }];
    }
    // Odd passes refresh.
    const numbers = new Map();
    const latest = (keys) => keys.reduce((most, key) => Math.max(most, numbers.get(key) ?? 0), 0);
    const parentsOf = (node) => [...node.inputs.map(({ key }) => key), ...(node.checks ?? [])];
    const passes = [];
    for (const node of (0,_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .parentsFirst */ .IT)(project.nodes, parentsOf)) {
        const decision = built.get(node.id);
        let number = latest(parentsOf(node));
        if (decision && node.traits.refreshable && number % 2 !== (decision.fullRefresh ? 1 : 0))
            number += 1;
        numbers.set(node.key, number);
        if (decision)
            (passes[number] ??= { ids: [], fullRefresh: number % 2 === 1 }).ids.push(node.id);
    }
    return passes.filter(Boolean);
}
/** The ids that dbt would have skipped after these failures, had all been one command. */
function blockedBy(project, failed) {
    const readers = (0,_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(project.nodes, (node) => node.inputs.map(({ key }) => key));
    const spoiled = project.nodes
        .filter((node) => failed.has(node.id))
        .flatMap((node) => ((0,_project_js__WEBPACK_IMPORTED_MODULE_1__/* .isTest */ .Nu)(node) ? (node.checks ?? []) : [node.key]));
    const below = (0,_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .reachable */ .Gq)(spoiled.flatMap((key) => readers.get(key) ?? []), (node) => readers.get(node.key) ?? []);
    return new Set([...below].map((node) => node.id));
}


/***/ }),

/***/ 17500:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ decide)
});

// EXTERNAL MODULE: ./src/planner/fingerprint.ts
var planner_fingerprint = __webpack_require__(18836);
// EXTERNAL MODULE: ./src/planner/graph.ts
var graph = __webpack_require__(16000);
// EXTERNAL MODULE: ./src/planner/clock.ts
var clock = __webpack_require__(45510);
;// CONCATENATED MODULE: ./src/planner/policy.ts


/** What keeps a node with only soft reasons from being built now. `fresh` has the inputs with new data. */
function holdOf({ node, trace, lineage, now }, fresh) {
    const hold = { reasons: [], waitingFor: [] };
    const { buildAfterMs, updatesOn } = node.policy;
    if (buildAfterMs && now < trace.builtAt + buildAfterMs) {
        hold.dueAt = trace.builtAt + buildAfterMs;
        hold.reasons.push({ code: 'not-due', message: `held by build_after; due ${(0,clock/* formatTime */.fU)(hold.dueAt)}` });
    }
    if (updatesOn === 'all') {
        const directInputs = (0,graph/* groupBy */.$z)(node.inputs, (input) => [input.via ?? input.key]).values();
        const idle = [...directInputs].filter((group) => !group.some(({ key }) => fresh.has(key)));
        hold.waitingFor = idle.flat().map(({ key }) => key);
        if (idle.length > 0) {
            const names = hold.waitingFor.map((key) => lineage.label(key).name).join(', ');
            hold.reasons.push({ code: 'waiting-for-all', message: `held by updates_on: all; waiting for ${names}` });
        }
    }
    return hold;
}

// EXTERNAL MODULE: ./src/planner/project.ts
var project = __webpack_require__(86713);
// EXTERNAL MODULE: ./src/planner/trace.ts
var planner_trace = __webpack_require__(37969);
;// CONCATENATED MODULE: ./src/planner/rules.ts



const UNFINISHED = {
    failed: 'its last build failed',
    partial: 'its last build covered only part of the data',
    unreported: 'its last build has not reported back',
};
function historyReasons({ node, trace, now }) {
    const reasons = [];
    const unfinished = (0,project/* isTest */.Nu)(node) && trace.status === 'failed' ? 'it failed last time' : UNFINISHED[trace.status];
    if (unfinished)
        reasons.push({ code: 'last-build-failed', message: unfinished });
    if (node.policy.maxAgeMs !== undefined && now - trace.builtAt >= node.policy.maxAgeMs) {
        const before = (0,clock/* formatTime */.fU)(trace.builtAt);
        reasons.push({ code: 'max-age', message: `built ${before}, longer ago than its max_age`, before, after: (0,clock/* formatTime */.fU)(now) });
    }
    return reasons;
}
function relationReasons({ node, trace, facts }) {
    // A build that did not finish explains whatever became of the relation.
    if (!node.relation || !(0,planner_trace/* succeeded */.gq)(trace))
        return [];
    const doubt = facts.unreadable.get(node.relation.key);
    if (doubt)
        return [{ code: 'unknown', message: `cannot tell whether it exists: ${doubt.why}. Fix: ${doubt.fix}` }];
    const entry = facts.entries.get(node.relation.key);
    if (!entry)
        return [{ code: 'missing', message: `${node.relation.sql} is missing or not granted` }];
    if (trace.kind && entry.kind !== trace.kind) {
        const message = `${node.relation.sql} was a ${trace.kind} and is now a ${entry.kind}`;
        return [{ code: 'missing', message, before: trace.kind, after: entry.kind }];
    }
    if (trace.stamp === undefined) {
        return [{ code: 'unknown', message: `${node.relation.sql} could not be read after its last build` }];
    }
    if (entry.stamp === trace.stamp)
        return [];
    const message = `${node.relation.sql} was changed outside Statewise`;
    return [{ code: 'modified-outside', message, before: trace.stamp, after: entry.stamp }];
}
function parentReasons({ trace, inputs, lineage }) {
    const reasons = [];
    for (const [key, { version }] of inputs) {
        const consumed = trace.consumed[key];
        const part = consumed?.[0] === version[0] ? 1 : 0;
        if (consumed?.[part] === version[part])
            continue;
        const { id, name } = lineage.label(key);
        const change = lineage.nodes.has(key) ? `${name} changed` : `the columns of ${name} changed`;
        const message = !consumed ? `it now reads ${name}` : consumed[part] ? change : `it read ${name} at an unknown version`;
        reasons.push({ code: 'parent-changed', cause: id, message, before: consumed?.[part] || 'none', after: version[part] || version[1] });
    }
    return reasons;
}
/** A view follows its input's rows by itself, but `select *` fixes its columns when it is built. */
function caresForData({ traits }, input) {
    return Boolean(traits.holdsData || traits.queriesData || (traits.selectsStar && (input.reshapes || input.doubt)));
}
/** By input key: why that input counts as having new data. */
function dataReasons({ node, trace, inputs, lineage }) {
    const reasons = new Map();
    for (const [key, input] of inputs) {
        if (!caresForData(node, input))
            continue;
        const before = trace.consumed[key]?.[2];
        if (input.doubt) {
            const { id, name } = lineage.label(input.doubt.key);
            const message = `cannot tell whether ${name} changed: ${input.doubt.why}. Fix: ${input.doubt.fix}`;
            reasons.set(key, { code: 'unknown', cause: id, message });
        }
        else if (before !== undefined && before !== input.version[2]) {
            const { id, name } = lineage.label(key);
            const message = before ? `${name} has new data` : `it read ${name} at an unknown version`;
            reasons.set(key, { code: 'new-data', cause: id, message, before: before || 'none', after: input.version[2] });
        }
    }
    return reasons;
}
function clockReasons({ node, trace, inputs, lineage, facts, now }) {
    const { traits, policy } = node;
    if (policy.clock === 'ignore' || !(traits.holdsData || traits.clockAtBuild))
        return [];
    const above = traits.holdsData ? [...inputs].filter(([, input]) => input.clock) : [];
    const readsItself = traits.clockInSql || traits.clockAtBuild;
    const grain = policy.clock ?? (0,clock/* finestGrain */.zH)([readsItself ? 'day' : undefined, ...above.map(([, input]) => input.clock)]);
    if (!grain)
        return [];
    const inWarehouse = traits.clockInSql || above.length > 0 || !traits.clockAtBuild;
    const zones = [...(inWarehouse ? [facts.timeZone] : []), ...(traits.clockAtBuild ? ['UTC'] : [])];
    const turned = zones
        .map((zone) => ({ before: (0,clock/* periodOf */.jH)(trace.builtAt, grain, zone), after: (0,clock/* periodOf */.jH)(now, grain, zone) }))
        .find(({ before, after }) => before !== after);
    if (!turned)
        return [];
    const view = !readsItself && above[0] ? lineage.label(above[0][0]) : undefined;
    const message = `${view?.name ?? 'it'} reads the clock, and the ${grain} has turned`;
    return [{ code: 'clock-moved', cause: view?.id, message, ...turned }];
}

;// CONCATENATED MODULE: ./src/planner/surroundings.ts

/** Effects that reach past one node: views that a build drops, and inputs that never change. */
class Surroundings {
    lineage;
    /** By key: the node whose build drops it. */
    droppedBy = new Map();
    boundViews;
    constructor(lineage, facts) {
        this.lineage = lineage;
        const views = lineage.project.nodes.filter((node) => {
            const kind = facts.entries.get(node.key)?.kind ?? lineage.traces.get(node.key)?.kind;
            return node.traits.cascades && (kind === 'view' || kind === 'materialized view');
        });
        this.boundViews = (0,graph/* groupBy */.$z)(views, (view) => {
            const trace = lineage.traces.get(view.key);
            return trace ? Object.keys(trace.consumed) : view.inputs.map(({ key }) => key);
        });
    }
    noteBuild(node, fullRefresh) {
        if (node.traits.cascades !== 'always' && !(node.traits.cascades && fullRefresh))
            return;
        const readers = (of) => (this.boundViews.get(of.key) ?? []).filter((view) => !this.droppedBy.has(view.key));
        for (const view of (0,graph/* reachable */.Gq)(readers(node), readers))
            this.droppedBy.set(view.key, node);
    }
    isDropped(node) {
        return this.droppedBy.has(node.key);
    }
    dropReasons(node) {
        const parent = this.droppedBy.get(node.key);
        return parent ? [{ code: 'missing', cause: parent.id, message: `rebuilding ${parent.name} drops it` }] : [];
    }
    droppedOutOfScope() {
        return [...this.droppedBy].flatMap(([key, parent]) => {
            const view = this.lineage.nodes.get(key);
            if (!view || this.lineage.inScope(view))
                return [];
            const message = `Rebuilding ${parent.name} drops ${view.name}, which this job does not select. Add it to the selection`;
            return [{ code: 'dropped-out-of-scope', id: view.id, message }];
        });
    }
    heldForever(node, waitingFor) {
        if (node.policy.maxAgeMs !== undefined)
            return [];
        const names = waitingFor.filter((key) => this.isConstant(key)).map((key) => this.lineage.label(key).name);
        if (names.length === 0)
            return [];
        const message = `${node.name} waits for new data in ${names.join(', ')}, which only an edit can change. Set meta.statewise.max_age on it, or use updates_on: any`;
        return [{ code: 'held-forever', id: node.id, message }];
    }
    isConstant(key) {
        const { nodes } = this.lineage;
        const upstream = (0,graph/* reachable */.Gq)([key], (each) => nodes.get(each)?.inputs.map((input) => input.key) ?? []);
        return [...upstream].every((each) => nodes.has(each));
    }
}

// EXTERNAL MODULE: ./src/planner/versions.ts
var versions = __webpack_require__(30171);
;// CONCATENATED MODULE: ./src/planner/warnings.ts
function refreshAdvice(node) {
    return node.traits.refreshable
        ? 'A full refresh applies it: set full-refresh to "changed" or "true"'
        : 'A full refresh would apply it, but its config has full_refresh: false';
}
function oldRowsWarning(node) {
    const message = `${node.name} is incremental and its logic changed: old rows keep the old logic. ${refreshAdvice(node)}`;
    return { code: 'old-rows', id: node.id, message };
}
function keptDefinitionWarning(node) {
    const message = `The SQL of ${node.name} changed, but dbt keeps the old query of a ${node.kind}. ${refreshAdvice(node)}`;
    return { code: 'old-definition', id: node.id, message };
}

;// CONCATENATED MODULE: ./src/planner/planner.ts









/** Decides build or reuse for every selected node, parents first. */
function decide(lineage, facts, options) {
    return new Planner(lineage, facts, options).run();
}
class Planner {
    lineage;
    facts;
    options;
    versions;
    surroundings;
    failedTests;
    warnings = [];
    beneath = new Map();
    constructor(lineage, facts, options) {
        this.lineage = lineage;
        this.facts = facts;
        this.options = options;
        this.versions = new versions/* Versions */.u(lineage, facts);
        this.surroundings = new Surroundings(lineage, facts);
        const failed = lineage.project.nodes.filter((node) => node.type === 'test' && lineage.traces.get(node.key)?.status === 'failed');
        this.failedTests = (0,graph/* groupBy */.$z)(failed, (test) => test.checks ?? []);
    }
    run() {
        const decisions = [];
        for (const node of this.lineage.order) {
            if (this.lineage.inScope(node))
                decisions.push(this.decideNode(node));
            else
                this.keep(node);
        }
        const warnings = [...this.warnings, ...this.surroundings.droppedOutOfScope()];
        return { decisions, warnings, beneath: this.beneath };
    }
    decideNode(node) {
        const { id, name, type } = node;
        const trace = this.lineage.traces.get(node.key);
        const inputs = this.versions.supplies(node.inputs.map(({ key }) => key), trace);
        const fingerprint = this.comparableFingerprint(node, trace);
        const decision = { id, name, type, action: 'build', reasons: [], seconds: trace?.seconds };
        if (trace) {
            const { lineage, facts, options } = this;
            this.weigh(decision, { node, trace, inputs, lineage, facts, now: options.now }, fingerprint);
        }
        else {
            const message = (0,project/* isTest */.Nu)(node) ? 'it has never run' : 'no build of it is recorded';
            decision.reasons = [{ code: 'never-built', message }, ...this.unconditionalReasons(node)];
        }
        if (decision.action === 'build')
            this.predictBuild(decision, node, fingerprint, inputs);
        else
            this.keep(node);
        return decision;
    }
    keep(node) {
        const { lineage, facts, options } = this;
        const trace = lineage.traces.get(node.key);
        this.versions.keep(node);
        if (!trace || !(0,planner_trace/* passesThrough */.$t)(trace.kind))
            return;
        const inputs = this.versions.supplies(Object.keys(trace.consumed), trace);
        const asTable = { node: { ...node, traits: { holdsData: true } }, trace, inputs, lineage, facts, now: options.now };
        this.beneath.set(node.id, [...parentReasons(asTable), ...dataReasons(asTable).values()]);
    }
    weigh(decision, at, fingerprint) {
        const { node, trace } = at;
        const ofRelation = relationReasons(at);
        for (const { code, message } of ofRelation) {
            if (code === 'missing' || code === 'modified-outside')
                this.warnings.push({ code, id: node.id, message });
        }
        const hard = [
            ...(0,planner_fingerprint/* fingerprintChanges */.s)(node, trace.fingerprint, fingerprint),
            ...parentReasons(at),
            ...ofRelation,
            ...this.surroundings.dropReasons(node),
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
            decision.reasons = [{ code: 'up-to-date', message: 'nothing changed' }];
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
        this.warnings.push(...this.surroundings.heldForever(node, hold.waitingFor));
    }
    unconditionalReasons(node) {
        const reasons = [];
        const force = (message) => reasons.push({ code: 'forced', message });
        if (this.options.fullRefresh === true)
            force('a full refresh was asked for');
        if (!this.options.reuse)
            force('reuse is off for this job');
        if (node.policy.reuse === false)
            force('meta.statewise.reuse is false');
        if (node.doubt)
            reasons.push({ code: 'unknown', message: `${node.doubt.why}. Fix: ${node.doubt.fix}` });
        return reasons;
    }
    /** A job that leaves the failed test out rebuilds the node once, not on every run. */
    testReasons(node, trace) {
        return (this.failedTests.get(node.key) ?? [])
            .filter((test) => this.lineage.inScope(test) || (this.lineage.traces.get(test.key)?.builtAt ?? 0) >= trace.builtAt)
            .map((test) => ({ code: 'test-failed', cause: test.id, message: `${test.name} failed last time` }));
    }
    /**
     * Traces hold the code as it compiles once the relation exists. Where today's code is not of that
     * sort, the template says whether it changed.
     */
    comparableFingerprint(node, trace) {
        const { fingerprint, traits, relation } = node;
        const isTable = relation && this.facts.entries.get(relation.key)?.kind === 'table';
        const comparable = fingerprint.code !== undefined && (!traits.flips || isTable);
        const unchanged = trace?.fingerprint.template === fingerprint.template;
        return !comparable && unchanged ? { ...fingerprint, code: trace.fingerprint.code } : fingerprint;
    }
    predictBuild(decision, node, fingerprint, inputs) {
        const { traits } = node;
        const trace = this.lineage.traces.get(node.key);
        const entry = node.relation && this.facts.entries.get(node.relation.key);
        const survives = trace && entry && !(0,planner_trace/* passesThrough */.$t)(entry.kind) && !this.surroundings.isDropped(node);
        const outdated = survives && this.outdatesRows(node, trace, fingerprint, inputs);
        const redefined = survives && traits.keepsDefinition && fingerprint.code !== trace.fingerprint.code;
        const { fullRefresh } = this.options;
        if (traits.refreshable && (fullRefresh === true || (fullRefresh === 'changed' && (outdated || redefined)))) {
            decision.fullRefresh = true;
        }
        else if (outdated) {
            this.warnings.push(oldRowsWarning(node));
        }
        else if (redefined) {
            this.warnings.push(keptDefinitionWarning(node));
            fingerprint = { ...fingerprint, code: trace.fingerprint.code };
        }
        this.surroundings.noteBuild(node, decision.fullRefresh === true);
        this.versions.settle(node, this.versions.traceOfBuild(node, fingerprint, inputs, 'planned', this.options.now));
    }
    outdatesRows(node, trace, fingerprint, inputs) {
        if (!node.traits.keepsRows)
            return false;
        if ((0,planner_fingerprint/* ownVersion */.X)(node, fingerprint).logic !== (0,planner_fingerprint/* ownVersion */.X)(node, trace.fingerprint).logic)
            return true;
        return [...inputs].some(([key, { version }]) => {
            const consumed = trace.consumed[key]?.[0];
            return consumed && consumed !== version[0];
        });
    }
}


/***/ })

};
