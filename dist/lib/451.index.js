export const id = 451;
export const ids = [451,569];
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

/***/ 44451:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/commands/index.ts + 34 modules
var commands = __webpack_require__(42008);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(96421);
// EXTERNAL MODULE: ./src/job/dbt-args.ts
var dbt_args = __webpack_require__(99323);
// EXTERNAL MODULE: ./src/job/saved-plan.ts
var saved_plan = __webpack_require__(81386);
// EXTERNAL MODULE: ./src/model/plan.ts
var model_plan = __webpack_require__(67978);
// EXTERNAL MODULE: ./src/report/clean-up.ts
var clean_up = __webpack_require__(89581);
// EXTERNAL MODULE: ./src/report/savings/markdown.ts
var markdown = __webpack_require__(16421);
// EXTERNAL MODULE: ./src/report/savings/text.ts
var savings_text = __webpack_require__(21951);
// EXTERNAL MODULE: ./src/report/summary.ts + 1 modules
var summary = __webpack_require__(31053);
// EXTERNAL MODULE: ./src/report/terminal/plan.ts
var terminal_plan = __webpack_require__(24568);
// EXTERNAL MODULE: ./src/report/words/warnings.ts
var words_warnings = __webpack_require__(94103);
// EXTERNAL MODULE: ./src/action/claim-renewer.ts
var claim_renewer = __webpack_require__(19569);
// EXTERNAL MODULE: ./src/action/host.ts
var action_host = __webpack_require__(18350);
// EXTERNAL MODULE: ./src/action/publish.ts
var publish = __webpack_require__(74001);
// EXTERNAL MODULE: ./src/common/files.ts
var files = __webpack_require__(38994);
// EXTERNAL MODULE: ./src/common/secrets.ts
var secrets = __webpack_require__(7168);
// EXTERNAL MODULE: ./src/common/hash.ts
var hash = __webpack_require__(96941);
// EXTERNAL MODULE: ./src/common/records.ts
var records = __webpack_require__(68135);
;// CONCATENATED MODULE: ./src/github/comment.ts




/** A personal token can ask REST who it is, an app's only GraphQL. */
async function ownLogin(api) {
    const asUser = await api.rest.users.getAuthenticated().catch(() => undefined);
    if (asUser)
        return asUser.data.login;
    const asApp = await api
        .graphql('{ viewer { login } }')
        .catch(() => undefined);
    return `${(asApp?.viewer?.login ?? 'github-actions').replace(/\[bot\]$/, '')}[bot]`;
}
function adviceFor(error) {
    const { status, response } = (0,records/* asRecord */.qY)(error);
    const headers = (0,records/* asRecord */.qY)((0,records/* asRecord */.qY)(response).headers);
    if (status === 429 || headers['x-ratelimit-remaining'] === '0' || /rate limit/i.test((0,errors/* messageOf */.bD)(error))) {
        return "GitHub's rate limit is used up: run the job again later.";
    }
    if (status === 401 || status === 403 || status === 404) {
        return 'Add "pull-requests: write" under "permissions:" in the workflow, or set "comment: false".';
    }
    return 'GitHub could not take it just now: run the job again.';
}
/** Creates or updates the one comment. A failure is returned as a warning: the summary has the same report. */
async function upsertComment(api, { pullRequest, identity, body: text, onlyUpdate }) {
    const marker = `<!-- statewise ${(0,hash/* hexOf */.ZD)(identity)} -->`;
    const body = `${marker}\n${text}`;
    const issue = { ...api.repo, issue_number: pullRequest };
    try {
        const comments = await api.paginate(api.rest.issues.listComments, { ...issue, per_page: 100 });
        const marked = comments.filter((comment) => comment.body?.startsWith(marker));
        const login = marked.length > 0 ? await ownLogin(api) : undefined;
        const own = marked.find((comment) => comment.user?.login === login);
        if (own && own.body !== body)
            await api.rest.issues.updateComment({ ...api.repo, comment_id: own.id, body });
        if (!own && !onlyUpdate)
            await api.rest.issues.createComment({ ...issue, body });
        return undefined;
    }
    catch (error) {
        return `Could not comment on the pull request (${(0,secrets/* redact */.E)((0,errors/* messageOf */.bD)(error)).slice(0, 200)}). ${adviceFor(error)} The job summary has the same report.`;
    }
}

// EXTERNAL MODULE: ./src/job/options.ts
var job_options = __webpack_require__(45089);
// EXTERNAL MODULE: ./src/common/duration.ts
var duration = __webpack_require__(95541);
// EXTERNAL MODULE: ./src/common/graph.ts
var graph = __webpack_require__(49809);
// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(65655);
// EXTERNAL MODULE: ./src/report/words/phrases.ts
var phrases = __webpack_require__(11002);
// EXTERNAL MODULE: ./src/report/change/impact.ts
var change_impact = __webpack_require__(33597);
;// CONCATENATED MODULE: ./src/report/change/annotations.ts





/** GitHub shows ten notices of a step, and cuts their text at 4,096 characters. */
const MOST_ANNOTATIONS = 10;
/** One for each place that causes builds, the most costly first. */
function annotationsOf(change) {
    const impact = (0,change_impact/* impactOf */.ux)(change);
    const placed = impact.changed.flatMap((decision) => impact.causesOf(decision).flatMap((cause) => (cause.file ? [{ decision, cause, file: cause.file }] : [])));
    return [...(0,graph/* groupBy */.$z)(placed, ({ file, cause }) => [`${file}:${cause.line}`]).values()]
        .sort((a, b) => b.length - a.length)
        .slice(0, change_impact/* MOST_RANKED */.me)
        .map((group) => ({ group, ...impact.reach(group.map(({ decision }) => decision.id)) }))
        .sort((a, b) => b.seconds - a.seconds || b.count - a.count)
        .slice(0, MOST_ANNOTATIONS)
        .flatMap(({ group, count, seconds }) => {
        const names = new Set(group.map(({ decision }) => decision.name));
        const downstream = count > names.size ? `, and ${count - names.size} downstream` : '';
        const causes = (0,phrases/* listOf */.c3)(group.map(({ cause }) => (0,change_impact/* describeCause */.V$)(cause, String)));
        const title = `Rebuilds ${(0,phrases/* plural */.LS)(count, 'node')}${seconds > 0 ? `, about ${(0,duration/* formatSeconds */.Xo)(seconds)}` : ''}`;
        const message = (0,phrases/* shorten */.ml)((0,report_text/* oneLine */.T)(`This rebuilds ${(0,phrases/* listOf */.c3)([...names])}${downstream}. Cause: ${causes}.`), 4000);
        return group.slice(0, 1).map(({ file, cause }) => ({ file, line: cause.line, title, message }));
    });
}

// EXTERNAL MODULE: ./src/report/change/markdown.ts + 1 modules
var change_markdown = __webpack_require__(3744);
// EXTERNAL MODULE: ./src/report/change/text.ts
var change_text = __webpack_require__(12620);
// EXTERNAL MODULE: ./src/report/log-line.ts
var log_line = __webpack_require__(88975);
;// CONCATENATED MODULE: ./src/action/review.ts











/** Shows reviewers a change: in the log, the summary, annotations and the comment. */
async function publishChange(job, change, proposal, api) {
    const projectPath = (0,publish/* projectPathOf */.qm)(job);
    job.host.log.info((0,change_text/* renderChangeText */.g)(change, (0,action_host/* logLayout */.LQ)()));
    (0,publish/* writeSummary */.Sy)((0,change_markdown/* renderChange */.vN)(change, change_markdown/* SUMMARY_BYTES */.R$));
    (0,publish/* annotateWarnings */.cz)(change.plan.warnings.filter(({ code }) => code === 'breaking-contract'), projectPath);
    for (const { file, line, title, message } of annotationsOf(change)) {
        core/* notice */.lm((0,log_line/* safeForAnnotation */._j)(message), {
            title,
            file: (0,files/* withForwardSlashes */.To)((0,external_node_path_.join)(projectPath, file)),
            startLine: line,
        });
    }
    const wanted = (0,job_options/* booleanInput */.tE)('comment', (0,action_host/* input */.hF)('comment')) ?? true;
    if (!wanted || !api || proposal?.number === undefined || proposal.untrusted)
        return;
    const warning = await upsertComment(api, {
        pullRequest: proposal.number,
        identity: [projectPath, change.plan.environment],
        body: (0,change_markdown/* renderChange */.vN)(change, change_markdown/* COMMENT_BYTES */.GJ, job.host.url ? ` <a href="${job.host.url}">Details</a>` : ''),
        onlyUpdate: !change.touchesDbt,
    });
    if (warning)
        core/* warning */.$e((0,log_line/* safeForAnnotation */._j)(warning));
}

// EXTERNAL MODULE: ./src/action/saved-plans.ts
var saved_plans = __webpack_require__(62212);
;// CONCATENATED MODULE: ./src/action/frontend.ts















/** Shows each command's result as outputs, annotations and the job summary. */
class ActionFrontend {
    host;
    inputs;
    dir;
    /** `dir` is this step's folder for its plan. */
    constructor(host, inputs, dir) {
        this.host = host;
        this.inputs = inputs;
        this.dir = dir;
        // The post step finishes whatever plan is left there.
        core/* saveState */.LZ('plan', dir);
    }
    /** An earlier plan of this job would hold the claim that this step is about to wait for. */
    async beforeClaiming(job) {
        for (const { dir, saved } of (0,saved_plans/* savedPlans */.GU)()) {
            const { state, environment } = saved.options;
            if (state === job.stateLocation && environment === job.environment)
                await (0,saved_plans/* finishPlan */.FI)(dir, this.host);
        }
    }
    checked(job, result) {
        if ('needsDbt' in result) {
            core/* setOutput */.uH('has-work', true);
            return this.host.log.info((0,terminal_plan/* renderNeedsDbt */.w9)(result.needsDbt));
        }
        // With work to do, the step that builds it reports.
        if ((0,model_plan/* hasWork */.OJ)(result.plan))
            this.building(job, { ...result, plan: { ...result.plan, warnings: [] } });
        else {
            this.building(job, result);
            (0,publish/* writeSummary */.Sy)((0,summary/* renderSummary */.Br)(result.plan, false));
        }
    }
    compared(job, change) {
        // A workflow that hands `dbt-args` to dbt may also run on pull requests, whose code is not merged yet.
        const forDbt = this.inputs.proposal && change.isOfProduction ? { ...change.plan, decisions: [] } : change.plan;
        (0,publish/* setOutputs */.n0)(change.plan, this.dir, (0,dbt_args/* dbtArgsIfPossible */.QD)(job, forDbt, change.project, this.dir));
        return publishChange(job, change, this.inputs.proposal, this.inputs.api);
    }
    planned(job, planned) {
        this.building(job, planned, dbt_args/* dbtArgsFor */.JP);
        (0,publish/* writeSummary */.Sy)((0,summary/* renderSummary */.Br)(planned.plan, false, planned));
    }
    async keepClaim(job, dir, plan) {
        for (const [name, value] of Object.entries(await job.refreshCredentials()))
            core/* exportVariable */.dN(name, value);
        if ((0,model_plan/* hasWork */.OJ)(plan))
            (0,claim_renewer.startClaimRenewer)(dir, this.host.github);
    }
    building(job, { plan, graph, beneath }, argsFor = dbt_args/* dbtArgsIfPossible */.QD) {
        (0,publish/* setOutputs */.n0)(plan, this.dir, argsFor(job, plan, graph.project, this.dir));
        this.host.log.info((0,terminal_plan/* renderPlan */.EG)({ ...plan, warnings: (0,publish/* warningsForLog */.lj)(plan.warnings) }, (0,action_host/* logLayout */.LQ)(), beneath));
        (0,publish/* annotateWarnings */.cz)(plan.warnings, (0,publish/* projectPathOf */.qm)(job));
    }
    built({ plan, planned, exitCode }) {
        (0,saved_plan/* writePlanFile */.J)(this.dir, plan);
        const warnings = (0,words_warnings/* warningsSince */.MQ)(planned.plan.warnings, plan.warnings);
        const logged = { ...plan, warnings: (0,publish/* warningsForLog */.lj)(warnings) };
        this.host.log.info((0,model_plan/* hasWork */.OJ)(plan) ? (0,terminal_plan/* renderOutcome */.zu)(logged, [], (0,action_host/* logLayout */.LQ)()) : (0,terminal_plan/* renderIdle */.hp)(plan, (0,action_host/* logLayout */.LQ)()));
        (0,publish/* annotateWarnings */.cz)(warnings);
        (0,publish/* writeSummary */.Sy)((0,summary/* renderSummary */.Br)(plan, (0,model_plan/* hasWork */.OJ)(plan), planned));
        if (exitCode !== 0)
            core/* error */.z3(`${exitCode === 1 ? 'dbt reported failures' : 'dbt could not run'}; see its output above.`);
    }
    cleanedUp(result) {
        this.host.log.info((0,clean_up/* renderCleanUp */.t)(result));
        (0,publish/* writeSummary */.Sy)((0,clean_up/* renderCleanUpSummary */.L)(result));
        if (result.failed.length > 0)
            core/* error */.z3('Some relations could not be dropped; see above.');
    }
    reported(savings) {
        this.host.log.info((0,savings_text/* renderSavings */.g)(savings, (0,action_host/* logLayout */.LQ)()));
        (0,publish/* writeSummary */.Sy)((0,markdown/* renderSavingsSummary */.U)(savings));
    }
    recorded(outcome) {
        if (outcome === 'dry-run')
            this.host.log.info('Dry run: nothing is recorded.');
        else
            (0,saved_plans/* publishRecord */.lc)(outcome, this.host);
    }
}

;// CONCATENATED MODULE: ./src/github/api.ts
const REQUEST_LIMIT_MS = 30_000;
/** Loaded only on a pull request: a scheduled run never needs it. */
async function openApi(token) {
    const { context, getOctokit } = await __webpack_require__.e(/* import() */ 794).then(__webpack_require__.bind(__webpack_require__, 92413));
    const octokit = getOctokit(token);
    octokit.hook.before('request', (options) => {
        options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_LIMIT_MS) };
    });
    return { rest: octokit.rest, paginate: octokit.paginate, graphql: octokit.graphql, repo: context.repo };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(92857);
// EXTERNAL MODULE: ./src/common/process.ts
var common_process = __webpack_require__(55704);
;// CONCATENATED MODULE: ./src/github/event.ts



const side = schemas/* object */.Ikc({
    sha: schemas/* string */.YjP(),
    ref: schemas/* string */.YjP().optional(),
    repo: schemas/* object */.Ikc({ full_name: schemas/* string */.YjP() }).nullish(),
});
const payloadSchema = schemas/* object */.Ikc({
    action: schemas/* string */.YjP().optional(),
    repository: schemas/* object */.Ikc({ default_branch: schemas/* string */.YjP().optional() }).optional(),
    pull_request: schemas/* object */.Ikc({
        number: schemas/* number */.aig(),
        base: side,
        head: side,
        merged: schemas/* boolean */.zMY().nullish(),
        merge_commit_sha: schemas/* string */.YjP().nullish(),
    })
        .optional(),
    merge_group: schemas/* object */.Ikc({ base_sha: schemas/* string */.YjP(), head_sha: schemas/* string */.YjP() }).optional(),
});
const comparisonSchema = schemas/* object */.Ikc({ merge_base_commit: side });
function readProposal() {
    const { GITHUB_EVENT_NAME: event = '', GITHUB_EVENT_PATH: path, GITHUB_ACTOR: actor } = process.env;
    if (!/^(pull_request|merge_group)/.test(event))
        return undefined;
    const payload = payloadSchema.safeParse(JSON.parse((path && (0,files/* readText */.yR)(path)) || '{}')).data;
    const pull = payload?.pull_request;
    if (pull) {
        const untrusted = pull.head.repo?.full_name !== pull.base.repo?.full_name || actor === 'dependabot[bot]';
        const merge = {
            sha: pull.merge_commit_sha ?? undefined,
            intoDefaultBranch: (payload.repository?.default_branch ?? pull.base.ref) === pull.base.ref,
        };
        return {
            merge: payload.action === 'closed' && pull.merged ? merge : undefined,
            number: pull.number,
            tag: `pr-${pull.number}`,
            untrusted,
            baseSha: pull.base.sha,
            headSha: pull.head.sha,
        };
    }
    return {
        tag: event === 'merge_group' ? 'merge-queue' : 'pr',
        untrusted: false,
        baseSha: payload?.merge_group?.base_sha,
    };
}
/** The environment that a proposal may write: never one that it shares with production. */
function ownEnvironment({ tag }, named) {
    if (named === undefined)
        return tag;
    return named.endsWith(tag) ? named : `${named}-${tag}`;
}
/** False when the pull request's own branch is checked out, which lacks all that was merged since it began. */
async function hasMergeCheckedOut({ headSha, merge }, projectDir) {
    const checkedOut = (await (0,common_process/* runProcess */.R)('git', ['rev-parse', 'HEAD'], { cwd: projectDir })).stdout
        .toString()
        .trim();
    return checkedOut !== headSha || checkedOut === merge?.sha;
}
/** The payload's base can be older or newer than the commit that the checkout was made from. */
async function findBase(proposal, projectDir, api) {
    const { baseSha, headSha } = proposal;
    if (!baseSha || !headSha)
        return baseSha;
    // Unlike `HEAD^1`, the raw commit names its parents in a shallow checkout too.
    const commit = await (0,common_process/* runProcess */.R)('git', ['cat-file', '--batch'], { cwd: projectDir, input: 'HEAD\n' }).catch(() => undefined);
    // git cannot start in a project-dir that does not exist, which a later step reports in plain words.
    if (!commit)
        return baseSha;
    const [header = ''] = commit.stdout.toString().split('\n\n');
    const parents = [...header.matchAll(/^parent (\w+)$/gm)].map(([, sha]) => sha);
    const checkedOut = header.split(' ')[0];
    if (checkedOut !== headSha) {
        return parents.length === 2 && (parents[1] === headSha || checkedOut === process.env.GITHUB_SHA)
            ? parents[0]
            : baseSha;
    }
    // The branch itself is checked out, so the base is where it began.
    const comparison = await api?.rest.repos
        .compareCommitsWithBasehead({ ...api.repo, basehead: `${baseSha}...${headSha}`, per_page: 1 })
        .catch(() => undefined);
    return comparisonSchema.safeParse(comparison?.data).data?.merge_base_commit.sha ?? baseSha;
}

;// CONCATENATED MODULE: ./src/action/invocation.ts





/** A proposal is compared with its base. It builds only if an input asks for that, and then in an environment of its own. */
async function forProposal(raw, proposal, api, needsBase) {
    const deferTo = proposal.untrusted ? undefined : raw['defer-to'];
    const dryRun = proposal.untrusted || ((0,job_options/* booleanInput */.tE)('dry-run', raw['dry-run']) ?? deferTo === undefined);
    const named = raw['base-ref'] ?? raw['base-manifest'];
    const findsBase = needsBase && named === undefined && (dryRun || deferTo !== undefined);
    const baseRef = findsBase ? await findBase(proposal, raw['project-dir'] ?? '.', api) : raw['base-ref'];
    const builds = deferTo !== undefined || (!dryRun && named === undefined);
    const environment = builds ? ownEnvironment(proposal, raw.environment) : raw.environment;
    return { ...raw, 'base-ref': baseRef, 'defer-to': deferTo, 'dry-run': String(dryRun), environment };
}
async function whyNotDeployed(isMeant, proposal, projectDir) {
    if (!isMeant)
        return 'that takes "command: build" and a merge into the default branch, or else "dry-run: false"';
    if (proposal.untrusted && process.env.GITHUB_EVENT_NAME === 'pull_request')
        return 'this event has no secrets for a fork or Dependabot. Deploy on push instead';
    if (await hasMergeCheckedOut(proposal, projectDir))
        return undefined;
    return "its branch is checked out, and not the merge. Leave out the checkout's ref";
}
/** A workflow that builds when a pull request is merged means to deploy it, so a step that will not deploy warns why. */
async function deploysMerge(command, raw, proposal) {
    const dryRun = (0,job_options/* booleanInput */.tE)('dry-run', raw['dry-run']);
    const compares = (raw['defer-to'] ?? raw['base-ref'] ?? raw['base-manifest']) !== undefined;
    if (!proposal.merge || dryRun || compares)
        return false;
    const isMeant = dryRun === false || (['build', 'check'].includes(command) && proposal.merge.intoDefaultBranch);
    const whyNot = await whyNotDeployed(isMeant, proposal, raw['project-dir'] ?? '.');
    if (whyNot && command !== 'record')
        core/* warning */.$e(`This step does not deploy the merged pull request: ${whyNot}.`);
    return !whyNot;
}
async function readInputs(command) {
    const [raw, proposal] = [(0,action_host/* rawInputs */.me)(), readProposal()];
    if (command === 'clean-up') {
        const environment = proposal ? ownEnvironment(proposal, raw.environment) : raw.environment;
        const comparing = { 'defer-to': undefined, 'base-ref': undefined, 'base-manifest': undefined };
        return {
            options: { ...(0,job_options/* parseOptions */.Ac)({ ...raw, ...comparing, environment }), untrusted: proposal?.untrusted },
        };
    }
    if (!proposal || command === 'report' || (await deploysMerge(command, raw, proposal)))
        return { options: (0,job_options/* parseOptions */.Ac)(raw) };
    const token = (0,action_host/* input */.hF)('github-token');
    const api = token ? await openApi(token) : undefined;
    const options = (0,job_options/* parseOptions */.Ac)(await forProposal(raw, proposal, api, command !== 'record'));
    if (command === 'build' && options.dryRun && raw['dry-run'] === undefined && !proposal.untrusted)
        core/* info */.pq('This is a pull request, so nothing is built. Set defer-to to build it in a schema of its own.');
    return { options: { ...options, untrusted: proposal.untrusted }, proposal, api };
}

// EXTERNAL MODULE: ./src/action/user-dbt.ts
var user_dbt = __webpack_require__(14716);
;// CONCATENATED MODULE: ./src/action/main.ts









function readCommand() {
    const given = (0,action_host/* input */.hF)('command')?.toLowerCase() ?? 'plan';
    const command = commands/* SHARED_COMMANDS */.t.find((each) => each === given);
    if (command)
        return command;
    throw new errors/* StatewiseError */.gN('bad-input', `"${given}" is not a valid value for command.`, 'Give it plan, build, record, check, clean-up or report.');
}
function plansToRecord({ projectDir }) {
    return (0,saved_plans/* savedPlans */.GU)()
        .filter(({ saved }) => !projectDir || saved.options.projectDir === (0,external_node_path_.resolve)(projectDir))
        .map(({ dir }) => dir);
}
async function isDbtRunning(dirs) {
    return (await Promise.all(dirs.map(user_dbt/* dbtProcessesOf */.R))).flat().length > 0;
}
async function main() {
    let inputs;
    try {
        const host = (0,action_host/* actionHost */.LX)();
        const command = readCommand();
        inputs = await readInputs(command);
        const { options } = inputs;
        const planDir = (0,saved_plans/* newPlanDir */.LN)();
        const invocation = {
            command,
            options,
            planDir,
            savedPlans: command === 'record' ? plansToRecord(options) : [],
        };
        if (await isDbtRunning(invocation.savedPlans))
            return host.log.info('dbt is still running, so its claim is kept. The post step records it.');
        if (command === 'clean-up' && options.untrusted)
            return host.log.info('Nothing to clean up: pull requests from forks and Dependabot build nothing.');
        process.exitCode = await (0,commands/* dispatch */.J)(invocation, new ActionFrontend(host, inputs, planDir));
    }
    catch (error) {
        // A profile that is itself written from a secret is empty on a fork.
        if (inputs?.options.untrusted && error instanceof errors/* StatewiseError */.gN && error.code === 'bad-profile')
            return (0,publish/* skip */.iv)(error);
        (0,publish/* fail */.fJ)(error);
    }
    finally {
        (0,publish/* logWithheld */.gg)();
    }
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
