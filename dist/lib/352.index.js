export const id = 352;
export const ids = [352];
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
/* harmony import */ var _planner_passes_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(89871);
/* harmony import */ var _planner_plan_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(69493);
/* harmony import */ var _state_lease_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38911);
/* harmony import */ var _defer_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38960);
/* harmony import */ var _hand_over_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(58684);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(68960);












/** Plans, runs dbt on the plan, and records. */
function build(job, onPlan) {
    return (0,_common_files_js__WEBPACK_IMPORTED_MODULE_1__/* .withTempDir */ .E8)((dir) => buildIn(job, dir, onPlan));
}
async function buildIn(job, dir, onPlan) {
    await (0,_defer_js__WEBPACK_IMPORTED_MODULE_7__/* .deferIfAsked */ .i)(job, dir);
    const { session, planned } = await (0,_hand_over_js__WEBPACK_IMPORTED_MODULE_8__/* .startSession */ .J0)(job, true);
    onPlan(planned);
    if (!(0,_planner_plan_js__WEBPACK_IMPORTED_MODULE_10__/* .hasWork */ .OJ)(session.plan))
        return { plan: session.plan, exitCode: 0 };
    const lease = new _state_lease_js__WEBPACK_IMPORTED_MODULE_6__/* .Lease */ .n((await job.state()).shared, session.claimant);
    try {
        const { runs, exitCode, blocked, failure } = await runPasses(job, session, dir, lease.lost);
        const unblocked = session.plan.decisions.filter(({ id }) => !blocked.has(id));
        const { plan, failed } = await (0,_record_js__WEBPACK_IMPORTED_MODULE_9__/* .record */ .g)(job, { ...session, plan: { ...session.plan, decisions: unblocked } }, runs);
        if (failure)
            throw failure;
        if (job.host.signal.aborted)
            throw (0,_dbt_process_js__WEBPACK_IMPORTED_MODULE_3__/* .cancelled */ .KW)();
        const skipped = session.plan.decisions
            .filter(({ id }) => blocked.has(id))
            .map((each) => ({ ...each, status: 'skipped' }));
        return {
            plan: { ...plan, decisions: [...plan.decisions, ...skipped] },
            exitCode: Math.max(exitCode, failed ? 1 : 0),
        };
    }
    finally {
        await lease.stop();
    }
}
async function runPasses(job, session, dir, lost) {
    const { setup, host, options } = job;
    const { project, claimant } = session;
    const collector = new _dbt_collect_js__WEBPACK_IMPORTED_MODULE_2__/* .ResultsCollector */ .y(session, dir);
    const signal = AbortSignal.any([host.signal, lost]);
    const env = {
        ...(0,_dbt_results_js__WEBPACK_IMPORTED_MODULE_4__/* .markRun */ .nR)(claimant.run),
        DBT_FULL_REFRESH: undefined,
        DBT_ENGINE_FULL_REFRESH: undefined,
        DBT_WRITE_JSON: undefined,
    };
    const passed = { runs: [], exitCode: 0, blocked: new Set() };
    const artifact = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(setup.targetPath, 'run_results.json');
    const passes = (0,_planner_passes_js__WEBPACK_IMPORTED_MODULE_11__/* .passesOf */ .H)(project, session.plan.decisions);
    const written = [];
    const stopWatching = collector.watch();
    try {
        for (const pass of passes) {
            const failed = [...(0,_dbt_results_js__WEBPACK_IMPORTED_MODULE_4__/* .outcomesOf */ .RK)(passed.runs, project)]
                .filter(([, { status }]) => status === 'failed')
                .map(([id]) => id);
            const below = (0,_planner_passes_js__WEBPACK_IMPORTED_MODULE_11__/* .blockedBy */ .y)(project, new Set(failed));
            const stops = passed.exitCode === 2 ||
                (passed.exitCode > 0 && setup.extraArgs.some((arg) => arg === '-x' || arg === '--fail-fast'));
            for (const id of pass.ids)
                if (stops || below.has(id))
                    passed.blocked.add(id);
            const ids = pass.ids.filter((id) => !passed.blocked.has(id));
            if (ids.length === 0)
                continue;
            const refresh = pass.fullRefresh || options.fullRefresh === true ? ['--full-refresh'] : [];
            const selection = (0,_dbt_selection_js__WEBPACK_IMPORTED_MODULE_5__/* .exactSelection */ .G1)(setup, ids, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(dir, 'selection'), project.dbtVersion);
            const args = ['build', ...(0,_dbt_process_js__WEBPACK_IMPORTED_MODULE_3__/* .projectArgs */ .LG)(setup), ...setup.extraArgs, ...selection, ...refresh];
            await job.lendIdToken();
            const exit = await (0,_dbt_process_js__WEBPACK_IMPORTED_MODULE_3__/* .runDbt */ .e0)(setup, args, {
                onLine: (line) => host.log.dbt(line),
                signal,
                env,
                guarded: true,
            });
            collector.collect();
            passed.runs = collector.runs().filter((run) => (0,_record_js__WEBPACK_IMPORTED_MODULE_9__/* .followsPlan */ .U)(run, session));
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

/***/ 34342:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ compare),
  A: () => (/* binding */ planChange)
});

// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/files.ts
var files = __webpack_require__(38994);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/common/hash.ts
var hash = __webpack_require__(96941);
// EXTERNAL MODULE: ./src/common/records.ts
var records = __webpack_require__(68135);
// EXTERNAL MODULE: ./src/common/secrets.ts
var secrets = __webpack_require__(7168);
// EXTERNAL MODULE: ./src/sql/jinja.ts + 2 modules
var jinja = __webpack_require__(6430);
// EXTERNAL MODULE: ./src/sql/python.ts + 1 modules
var python = __webpack_require__(67671);
// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js + 2 modules
var array = __webpack_require__(77551);
// EXTERNAL MODULE: ./src/sql/normal-form.ts
var normal_form = __webpack_require__(79768);
;// CONCATENATED MODULE: ./src/dbt/code-diff.ts


const CONTEXT_LINES = 2;
const MOST_LINES = 60;
const LONGEST_LINE = 200;
/** Bounds the time that two unlike texts take. */
const MOST_EDITS = 2000;
function linesOf(text, dialect) {
    const lines = dialect
        ? (0,normal_form/* sqlLines */.SJ)(text, dialect)
        : text.split(/\r?\n/).map((line) => ({ text: line, normal: line.trimEnd() }));
    return lines
        .map((line, index) => ({ ...line, number: index + 1 }))
        .filter(({ normal }) => normal.trim() !== '');
}
function compareLines(before, after, dialect) {
    const [old, fresh] = [linesOf(before, dialect), linesOf(after, dialect)];
    const parts = (0,array/* diffArrays */.E)(old, fresh, {
        comparator: (a, b) => a.normal === b.normal,
        maxEditLength: MOST_EDITS,
    }) ?? [
        { value: old, removed: true, added: false },
        { value: fresh, removed: false, added: true },
    ];
    return parts.flatMap(({ value, added, removed }) => value.map((line) => ({ ...line, mark: added ? '+' : removed ? '-' : ' ' })));
}
/** A short unified diff. With a `dialect`, lines that differ only in comments or spacing count as the same. */
function diffCode(before, after, dialect) {
    let lines = compareLines(before, after, dialect);
    // The difference lies inside a literal that spans lines.
    if (lines.every(({ mark }) => mark === ' '))
        lines = compareLines(before, after, undefined);
    const isShown = (index) => lines
        .slice(Math.max(0, index - CONTEXT_LINES), index + CONTEXT_LINES + 1)
        .some(({ mark }) => mark !== ' ');
    const shown = [];
    lines.forEach(({ mark, text }, index) => {
        if (!isShown(index))
            return;
        if (shown.length > 0 && !isShown(index - 1))
            shown.push('@@ … @@');
        const line = text.trimEnd().replace(/[^\P{Cc}\t]|[\u2028\u2029]/gu, ' ');
        shown.push(`${mark} ${line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line}`);
    });
    return shown.length > MOST_LINES
        ? [...shown.slice(0, MOST_LINES), `@@ ${shown.length - MOST_LINES} more lines left out @@`]
        : shown;
}
/** The lines of `after` at which it differs from `before`. A removed line counts at the one that follows it. */
function changedLines(before, after, dialect) {
    const withoutComments = (text) => text.replace(/\{#[^]*?#\}/g, (comment) => comment.replace(/[^\n]/g, ''));
    const lines = compareLines(withoutComments(before), withoutComments(after), dialect);
    let following = lines.findLast(({ mark }) => mark !== '-')?.number ?? 1;
    const changed = lines.toReversed().flatMap(({ mark, number, text }) => {
        if (mark !== '-')
            following = number;
        return mark === ' ' ? [] : [{ number: following, text }];
    });
    return changed.reverse();
}

// EXTERNAL MODULE: ./src/dbt/manifest.ts
var manifest = __webpack_require__(96497);
// EXTERNAL MODULE: ./src/dbt/project-files.ts
var project_files = __webpack_require__(5625);
;// CONCATENATED MODULE: ./src/dbt/causes.ts










const forward = (path) => path?.replace(/^.*:\/\//, '').replaceAll('\\', '/') ?? '';
/** Traces the difference between two manifests back to the files and lines that made it. */
class CauseFinder {
    base;
    head;
    dialect;
    changed;
    lines = new Map();
    macroCauses = new Map();
    /** By template: the nodes that only the base has. */
    removed = new Map();
    /** `base` is absent when it has no project, or one that does not compile. */
    constructor(base, head, changedFiles) {
        this.base = base;
        this.head = head;
        this.dialect = head.manifest.metadata.adapter_type;
        this.changed = new Set(changedFiles);
        for (const node of base ? (0,manifest/* runnableNodes */.fj)(base.manifest) : []) {
            if (node.resource_type === 'model' && !head.manifest.nodes[node.unique_id])
                this.removed.set(this.normal(node), node);
        }
    }
    details(decisions, envNames) {
        const causes = new Map();
        const files = new Map();
        const effective = new Set();
        for (const decision of decisions.filter(({ action }) => action === 'build')) {
            const node = this.nodeIn(this.head, decision.id) ?? this.head.manifest.unit_tests[decision.id];
            files.set(decision.id, forward(node?.original_file_path));
            if (!decision.reasons.some(({ code }) => code !== 'parent-changed'))
                continue;
            const found = this.causesOf(decision);
            causes.set(decision.id, found);
            for (const { file } of found)
                if (file)
                    effective.add(file);
        }
        const noEffect = [...this.changed]
            .filter((file) => !effective.has(file))
            .flatMap((file) => this.whyNoEffect(file, causes.size > 0));
        return { causes, files, noEffect, diffOf: (id) => this.diffOf(id, envNames) };
    }
    nodeIn(reader, id) {
        return reader?.manifest.nodes[id] ?? reader?.manifest.functions[id];
    }
    normal(node) {
        return node.language === 'python'
            ? (0,python/* normalizePython */.Q)(node.raw_code ?? '')
            : (0,jinja/* normalizeTemplate */.A0)(node.raw_code ?? '', this.dialect);
    }
    causesOf({ id, reasons }) {
        const [before, node] = [this.nodeIn(this.base, id), this.nodeIn(this.head, id)];
        if (!node)
            return [
                { kind: 'new', ...this.place([forward(this.head.manifest.unit_tests[id]?.original_file_path)]) },
            ];
        if (!before) {
            const renamed = node.resource_type === 'model' ? this.removed.get(this.normal(node)) : undefined;
            return [{ kind: renamed ? 'renamed' : 'new', name: renamed?.name, ...this.place(this.filesOf(node)) }];
        }
        const hooks = reasons.flatMap(({ message }) => /^its (pre-hook|post-hook|sql_header) changed/.exec(message)?.[1] ?? []);
        const keys = [
            ...reasons.flatMap(({ code, message }) => code === 'config-changed' ? [message.slice(message.indexOf(': ') + 2)] : []),
            ...['alias', 'schema', 'database', ...hooks].filter((key) => (0,hash/* hashOf */.qQ)(before.config?.[key]) !== (0,hash/* hashOf */.qQ)(node.config?.[key])),
        ];
        const configFiles = [...this.filesOf(node), forward(node.patch_path), 'dbt_project.yml'];
        const causes = [
            ...(reasons.some(({ code }) => code === 'code-changed') ? this.codeCauses(before, node) : []),
            ...keys.map((name) => ({ kind: 'config', name, ...this.place(configFiles, name) })),
        ];
        if (causes.length > 0)
            return causes;
        // Its SQL names a relation that has moved.
        const source = node.depends_on?.nodes
            ?.map((parent) => this.head.manifest.sources[parent])
            .find((each) => each && each.relation_name !== this.base?.manifest.sources[each.unique_id]?.relation_name);
        return [
            source
                ? {
                    kind: 'source',
                    name: `${source.source_name}.${source.name}`,
                    ...this.place(this.filesOf(source)),
                }
                : { kind: 'compiled' },
        ];
    }
    codeCauses(before, node) {
        if (node.resource_type === 'seed' && this.changed.has(forward(node.original_file_path)))
            return [{ kind: 'seed', ...this.place(this.filesOf(node)) }];
        const causes = [node, ...(0,manifest/* inlinedInto */.Sd)(this.head.manifest, node)].flatMap((part) => {
            const earlier = part === node ? before : this.nodeIn(this.base, part.unique_id);
            if (earlier && (earlier.raw_code === part.raw_code || this.normal(earlier) === this.normal(part)))
                return [];
            const kind = part !== node ? 'ephemeral' : node.language === 'python' ? 'python' : 'code';
            return [{ kind, name: part.name, ...this.place(this.filesOf(part)) }];
        });
        const reaches = this.head.code.everyReachOf(node);
        const vars = [...new Set(reaches.flatMap((reach) => [...reach.all('vars')]))];
        const edited = vars.filter((name) => (0,hash/* hashOf */.qQ)(this.base?.vars.get(name)) !== (0,hash/* hashOf */.qQ)(this.head.vars.get(name)));
        return [
            ...causes,
            ...[...new Set(reaches.flatMap((reach) => reach.macros))].flatMap((macro) => this.macroCause(macro)),
            ...edited.map((name) => ({
                kind: 'var',
                name,
                ...this.place(['dbt_project.yml', 'vars.yml'], name),
            })),
        ];
    }
    macroCause(macro) {
        let causes = this.macroCauses.get(macro.unique_id);
        if (!causes) {
            const [before, after] = [
                this.base?.manifest.macros[macro.unique_id]?.macro_sql ?? '',
                macro.macro_sql ?? '',
            ];
            const isSame = before === after || this.normal({ raw_code: before }) === this.normal({ raw_code: after });
            const isOwn = macro.package_name === this.head.manifest.metadata.project_name;
            const text = isOwn && !isSame ? (this.textOf(this.head, forward(macro.original_file_path)) ?? '') : '';
            const first = text
                .slice(0, Math.max(0, text.indexOf(after.replaceAll('\r\n', '\n'))))
                .split('\n').length;
            const place = isSame ? undefined : this.place(this.filesOf(macro), undefined, first);
            causes = place
                ? [{ kind: 'macro', name: isOwn ? macro.name : `${macro.package_name}.${macro.name}`, ...place }]
                : [];
            this.macroCauses.set(macro.unique_id, causes);
        }
        return causes;
    }
    /** What comes from a package is changed by the files that choose the package. */
    filesOf(item) {
        return item.package_name === this.head.manifest.metadata.project_name
            ? [forward(item.original_file_path)]
            : project_files/* PACKAGE_FILES */.$I;
    }
    textOf(reader, file) {
        return reader && (0,files/* readText */.yR)((0,external_node_path_.join)(reader.setup.projectDir, file))?.replaceAll('\r\n', '\n');
    }
    /** The first changed line, from line `from` on, in these files; one that has `word` is preferred. */
    place(candidates, word, from = 1) {
        const files = candidates.filter((file) => this.changed.has(file));
        const pattern = word && new RegExp(word.replace(/\W|_/g, '.'));
        const named = pattern &&
            files.flatMap((file) => this.linesOf(file)
                .filter(({ text }) => pattern.test(text))
                .map(({ number }) => ({ file, line: number })))[0];
        const [file] = files;
        return (named || (file ? { file, line: this.linesOf(file).find(({ number }) => number >= from)?.number } : {}));
    }
    linesOf(file) {
        let lines = this.lines.get(file);
        if (!lines) {
            lines = changedLines(this.textOf(this.base, file) ?? '', this.textOf(this.head, file) ?? '', file.endsWith('.sql') ? this.dialect : undefined);
            this.lines.set(file, lines);
        }
        return lines;
    }
    whyNoEffect(file, othersHaveEffect) {
        const [before, after] = [this.textOf(this.base, file), this.textOf(this.head, file)];
        if (before === undefined || after === undefined || (othersHaveEffect && project_files/* PACKAGE_FILES */.$I.includes(file)))
            return [];
        if (!/\.(sql|py)$/.test(file))
            return [{ file, why: 'nothing in it affects a relation: reused' }];
        const language = file.endsWith('.py') ? 'python' : 'sql';
        const isCosmetic = this.normal({ language, raw_code: before }) === this.normal({ language, raw_code: after });
        const hasConfig = /config\s*\(/.test(this.linesOf(file)
            .map(({ text }) => text)
            .join(' '));
        return [{ file, why: isCosmetic && !hasConfig ? 'comments only: reused' : 'same compiled SQL: reused' }];
    }
    /** GitHub masks secrets in logs but not in comments, and any variable may come from one. */
    diffOf(id, envNames) {
        const { env, vars } = this.head.setup;
        const values = [
            ...envNames.map((name) => [name, env[name]]),
            ...Object.entries(vars).map(([name, value]) => [name, (0,records/* asText */.e1)(value)]),
        ]
            .filter((entry) => (entry[1]?.length ?? 0) >= 4)
            .sort(([, a], [, b]) => b.length - a.length);
        const [before, after] = [this.base, this.head].map((reader) => {
            const code = this.nodeIn(reader, id)?.compiled_code?.replaceAll(reader?.manifest.metadata.invocation_id || '\0', '<invocation_id>');
            return (code &&
                values.reduce((text, [name, value]) => text.replaceAll(value, () => `<${name}>`), (0,secrets/* redact */.E)(code)));
        });
        return before && after
            ? diffCode(before, after, this.nodeIn(this.head, id)?.language === 'python' ? undefined : this.dialect)
            : [];
    }
}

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
    const { decisions, warnings } = (0,planner/* decide */.L)(new lineage/* Lineage */.A(after, traces), facts, {
        now: 0,
        reuse: true,
        fullRefresh,
    });
    const selected = new Set(head.scope);
    return {
        decisions: decisions.filter(({ id }) => selected.has(id)).map(inTermsOfCode),
        warnings: warnings.filter(({ id }) => id !== undefined && selected.has(id)),
    };
}
/** Selects everything, drops policies and doubts, and compares templates where a side did not compile. */
function alignCode(base, head) {
    const uncompiled = new Set([...base.nodes, ...head.nodes]
        .filter((node) => node.fingerprint.code === undefined)
        .map((node) => node.key));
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
        entries: new Map(base.nodes.flatMap(({ relation, kind }) => relation ? [[relation.key, { kind: kind ?? 'table', stamp: '' }]] : [])),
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
// EXTERNAL MODULE: ./src/planner/staging.ts
var staging = __webpack_require__(93249);
// EXTERNAL MODULE: ./src/state/claims.ts
var state_claims = __webpack_require__(86812);
// EXTERNAL MODULE: ./src/commands/load.ts
var load = __webpack_require__(27864);
// EXTERNAL MODULE: ./src/commands/observe.ts + 1 modules
var observe = __webpack_require__(72813);
// EXTERNAL MODULE: ./src/commands/two-sides.ts + 3 modules
var two_sides = __webpack_require__(29679);
;// CONCATENATED MODULE: ./src/commands/compare.ts











function notChecked(message) {
    return { code: 'not-checked', message };
}
function onlyCode(why) {
    return notChecked(`Only the code was compared; new data and missing tables were not checked. ${why}`);
}
/** The state and the warehouse only add to a comparison, so trouble with them is a note. */
function tolerated(error) {
    if (error instanceof errors/* StatewiseError */.gN && error.code !== 'cancelled')
        return error.message;
    throw error;
}
async function fetchKnown(job) {
    try {
        const [{ traces, claims }, memo] = await Promise.all([(await job.state()).shared.load(), (0,load/* fetchMemo */.Fm)(job)]);
        return {
            memo,
            traces: (0,state_claims/* tracesInDoubt */.sG)(traces, claims),
            trouble: traces.size === 0 ? `Environment "${job.environment}" has no state yet.` : undefined,
        };
    }
    catch (error) {
        return { traces: new Map(), trouble: tolerated(error) };
    }
}
/** What the change rebuilds, from the two sides alone. */
function planChange(job, { head, base, label, baseError }, traces) {
    const before = base?.project ?? { ...head.project, nodes: [] };
    const { decisions, warnings } = decideChange(before, head.project, job.options.fullRefresh === 'changed' && 'changed');
    const kept = new Set([...head.project.nodes, ...head.project.externals].map(({ key }) => key));
    const left = before.nodes.flatMap((node) => node.relation && !(0,project/* isTest */.Nu)(node) && !kept.has(node.key) ? [(0,left_behind/* leftBehindWarning */.UZ)(node.id, node.relation)] : []);
    const seconds = new Map([...traces.values()].map((trace) => [trace.id, trace.seconds]));
    return {
        version: 1,
        environment: job.environment,
        base: label,
        decisions: decisions.map((decision) => ({ ...decision, seconds: seconds.get(decision.id) })),
        warnings: [
            ...(baseError
                ? [notChecked(`The base does not compile, so every node counts as new. ${baseError}`)]
                : []),
            ...warnings,
            ...left,
        ],
    };
}
async function withDueAnyway(job, head, plan, traces) {
    const changed = new Set(plan.decisions.filter(({ action }) => action === 'build').map(({ id }) => id));
    try {
        const { decisions } = (await (0,observe/* planAgainst */.J)(job, head, traces)).plan;
        return {
            ...plan,
            dueAnyway: decisions.filter(({ id, action, wouldReuse }) => action === 'build' && !wouldReuse && !changed.has(id)),
        };
    }
    catch (error) {
        return { ...plan, warnings: [...plan.warnings, onlyCode(tolerated(error))] };
    }
}
function detailsOf({ head, base, changedFiles, touchesDbt, envNames }, plan) {
    if (!head.reader)
        return { touchesDbt, causes: new Map(), noEffect: [], files: new Map(), diffOf: () => [] };
    return {
        touchesDbt,
        ...new CauseFinder(base?.reader, head.reader, changedFiles).details(plan.decisions, envNames),
    };
}
/** Plans what the change from the base commit to the working tree rebuilds. */
function compare(job) {
    return (0,files/* withTempDir */.E8)(async (dir) => {
        const { unset } = job.profile;
        const withheld = job.options.untrusted
            ? 'Pull requests from forks and Dependabot get no secrets.'
            : unset.length > 0
                ? `Not set: ${unset.join(', ')}.`
                : undefined;
        const known = await fetchKnown(job);
        const sides = await (0,two_sides/* loadSides */.j)(job, known, withheld !== undefined, dir);
        const { project } = sides.head;
        const plan = planChange(job, sides, known.traces);
        const trouble = withheld ?? known.trouble;
        const checked = trouble
            ? { ...plan, warnings: [...plan.warnings, onlyCode(trouble)] }
            : await withDueAnyway(job, project, plan, known.traces);
        const skips = job.options.externalTables === 'check' ? (0,staging/* silentSkips */.oF)(project) : [];
        return {
            plan: { ...checked, warnings: [...checked.warnings, ...skips] },
            project,
            ...detailsOf(sides, plan),
        };
    });
}


/***/ }),

/***/ 38960:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ deferIfAsked)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/files.ts
var files = __webpack_require__(38994);
// EXTERNAL MODULE: ./src/common/log.ts
var log = __webpack_require__(81095);
// EXTERNAL MODULE: ./src/dbt/compile.ts + 1 modules
var compile = __webpack_require__(74190);
;// CONCATENATED MODULE: ./src/dbt/deferral.ts



/**
 * Writes the manifest to which dbt defers, and gives the arguments for it. It is production's without the
 * changed nodes: with `--favor-state` all else is then read from production, even where an earlier push
 * left a table of that name in the pull request's schema.
 */
function deferralArgs(productionManifest, changed, dir) {
    const manifest = JSON.parse(productionManifest);
    for (const id of changed)
        for (const part of ['nodes', 'functions'])
            delete manifest[part]?.[id];
    (0,files/* writeWhole */.f8)((0,external_node_path_.join)(dir, 'manifest.json'), JSON.stringify(manifest));
    return ['--defer', '--favor-state', '--defer-state', dir];
}
/** The project as dbt builds it under that deferral: what is not selected is an input from production. */
function deferredTo(project, production) {
    const selected = new Set(project.scope);
    const inProduction = new Map(production.nodes.map((node) => [node.id, node.relation]));
    const productionKeys = new Set([...inProduction.values()].map((relation) => relation?.key));
    const nodes = project.nodes.filter(({ id }) => selected.has(id));
    const overwritten = nodes.find(({ relation }) => relation && productionKeys.has(relation.key));
    if (overwritten) {
        throw new errors/* StatewiseError */.gN('bad-input', `${overwritten.name} would be built as ${overwritten.relation?.sql}, which is production's.`, 'Give this job a target with a schema of its own, and check that generate_schema_name keeps to it.');
    }
    const replaced = new Map();
    for (const { id, key, name } of project.nodes) {
        const relation = inProduction.get(id);
        if (relation && !selected.has(id))
            replaced.set(key, { key: relation.key, id, name: `${name} in production`, relation });
    }
    const externals = new Map([...project.externals, ...replaced.values()].map((external) => [external.key, external]));
    return {
        ...project,
        externals: [...externals.values()],
        nodes: nodes.map((node) => {
            const inputs = node.inputs.map((input) => ({
                ...input,
                key: replaced.get(input.key)?.key ?? input.key,
            }));
            return { ...node, inputs: [...new Map(inputs.map((input) => [input.key, input])).values()] };
        }),
    };
}

// EXTERNAL MODULE: ./src/dbt/manifest.ts
var manifest = __webpack_require__(96497);
// EXTERNAL MODULE: ./src/dbt/offline.ts
var offline = __webpack_require__(21653);
// EXTERNAL MODULE: ./src/dbt/profile.ts
var profile = __webpack_require__(34211);
// EXTERNAL MODULE: ./src/dbt/project.ts + 14 modules
var project = __webpack_require__(31413);
// EXTERNAL MODULE: ./src/commands/compare.ts + 3 modules
var compare = __webpack_require__(34342);
// EXTERNAL MODULE: ./src/commands/load.ts
var load = __webpack_require__(27864);
// EXTERNAL MODULE: ./src/commands/two-sides.ts + 3 modules
var two_sides = __webpack_require__(29679);
;// CONCATENATED MODULE: ./src/commands/defer.ts













/** The base is what production runs. Parsing it needs none of production's credentials. */
async function productionManifest(job, { baseTree }, dir) {
    const { baseManifest, deferTo: target } = job.options;
    if (baseManifest)
        return (0,external_node_path_.resolve)(baseManifest);
    if (!baseTree)
        return undefined;
    const setup = { ...baseTree.context.setup, target };
    const context = (0,offline/* withoutCredentials */.r)({ ...baseTree.context, setup, profile: (0,profile/* readProfile */.er)(setup) }, (0,external_node_path_.join)(dir, 'production-profile'), []);
    const unnamed = ['database', 'dbname', 'schema', 'project', 'dataset', 'catalog', 'path'].filter((key) => key in context.profile.target && /^$|\{[{%]/.test(String(context.profile.target[key])));
    if (unnamed.length > 0) {
        const message = `Target "${target}" in ${context.profile.file} does not say where production is: its ${unnamed.join(' and ')} cannot be rendered.`;
        throw new errors/* StatewiseError */.gN('bad-profile', message, 'Set the variables that it reads for those; its credentials are not needed.');
    }
    const path = (0,external_node_path_.join)(dir, 'production.json');
    await (0,log/* step */.P)(job.host.log, `Parsing the base for target ${target}`, () => (0,compile/* parseTo */.JY)(context, path));
    return path;
}
/** `dir` must last until dbt has run: dbt reads production's manifest from it. */
async function deferIfAsked(job, dir) {
    const { options, setup, profile } = job;
    if (options.deferTo === undefined)
        return;
    if (options.deferTo === profile.targetName || options.deferTo === job.environment) {
        throw new errors/* StatewiseError */.gN('bad-input', `This job would build in "${options.deferTo}", to which it defers.`, 'Set target, and environment if you set it, to those of the pull request.');
    }
    job.requireCredentials();
    const { head, changed, production } = await (0,files/* withTempDir */.E8)(async (scratch) => {
        const sides = await (0,two_sides/* loadSides */.j)(job, { traces: new Map() }, false, scratch);
        const ids = (0,compare/* planChange */.A)(job, sides, new Map())
            .decisions.filter(({ action }) => action === 'build')
            .map(({ id }) => id);
        const path = sides.base && ids.length > 0 ? await productionManifest(job, sides, scratch) : undefined;
        if (path)
            setup.extraArgs.push(...deferralArgs((0,files/* readText */.yR)(path) ?? '', new Set(ids), (0,external_node_path_.join)(dir, 'production')));
        return {
            head: sides.head.project,
            changed: ids,
            production: path && new project/* ProjectReader */.J((0,manifest/* readManifest */.WI)(path), setup, profile, 'checksums').read(),
        };
    });
    job.deferral = {
        async load() {
            if (!production)
                return { project: { ...head, scope: changed } };
            const compiled = await (0,log/* step */.P)(job.host.log, 'Compiling the change against production', () => (0,compile/* compileNodes */.Br)((0,load/* compileContext */.Vc)(job), changed, head.dbtVersion));
            return {
                project: deferredTo(new project/* ProjectReader */.J(compiled.manifest, setup, profile).read({ ...compiled, scope: changed }), production),
            };
        },
    };
}


/***/ }),

/***/ 8101:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Nn: () => (/* binding */ inspect),
  QO: () => (/* binding */ isStale),
  kY: () => (/* binding */ remember),
  Sb: () => (/* binding */ reportOn),
  dD: () => (/* binding */ syncs),
  tI: () => (/* binding */ tablesOf),
  Ar: () => (/* binding */ withRegisteredFiles)
});

// EXTERNAL MODULE: ./src/common/hash.ts
var hash = __webpack_require__(96941);
// EXTERNAL MODULE: ./src/common/log.ts
var log = __webpack_require__(81095);
// EXTERNAL MODULE: ./src/planner/external-tables.ts
var external_tables = __webpack_require__(44799);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(92857);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
;// CONCATENATED MODULE: ./src/state/staged.ts



const MOST_CONFLICTS = 20;
const documentSchema = schemas/* object */.Ikc({
    format: schemas/* literal */.euz(1),
    tables: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({
        definition: schemas/* string */.YjP(),
        created: schemas/* string */.YjP(),
        mark: schemas/* string */.YjP().optional(),
        files: schemas/* string */.YjP().optional(),
    })),
});
/** What one environment remembers of its external tables, by key: hashes, in a document beside the state. */
class StagedTables {
    store;
    name;
    constructor(store, environment) {
        this.store = store;
        this.name = `${environment}_external_tables`;
    }
    async load() {
        return (await this.read()).tables;
    }
    /** Writes only if one of them differs. */
    async save(changed) {
        for (let conflicts = 0; conflicts < MOST_CONFLICTS; conflicts += 1) {
            const { tables, version } = await this.read();
            if ([...changed].every(([key, staged]) => (0,hash/* hashOf */.qQ)(staged) === (0,hash/* hashOf */.qQ)(tables.get(key))))
                return;
            const content = JSON.stringify({ format: 1, tables: Object.fromEntries([...tables, ...changed]) });
            if ((await this.store.replace(this.name, Buffer.from(content), version)) !== undefined)
                return;
        }
        throw new errors/* StatewiseError */.gN('state-unavailable', `${this.store.locate(this.name)} changed under each of ${MOST_CONFLICTS} attempts to write it.`, 'Run fewer jobs at once on this environment.');
    }
    async read() {
        const stored = await this.store.read(this.name);
        if (!stored)
            return { tables: new Map() };
        try {
            const { tables } = documentSchema.parse(JSON.parse(stored.content.toString()));
            return { tables: new Map(Object.entries(tables)), version: stored.version };
        }
        catch {
            throw new errors/* StatewiseError */.gN('state-corrupt', `${this.store.locate(this.name)} is damaged, or from a newer Statewise. It was left as it is.`, 'Upgrade Statewise, or delete it; the external tables then count as staged from their current definitions.');
        }
    }
}

;// CONCATENATED MODULE: ./src/commands/external-tables.ts




const THROUGH_DBT = {
    doubt: {
        why: 'external tables are not compared when Snowflake is read through dbt',
        fix: 'Sign in with a key pair or a token and leave reader at auto, or set external-tables to off.',
    },
};
/** A pull request that defers reads production's sources, and must not stage them from its own YAML. */
function syncs({ options }) {
    return options.externalTables === 'sync' && options.deferTo === undefined;
}
function tablesOf(lineage) {
    const tableKey = (key) => key.replace(/#[\w-]{16}$/, '');
    const tables = new Map();
    for (const { key, relation, externalSource } of lineage.externals.values()) {
        if (externalSource && relation?.parts && !tables.has(tableKey(key)))
            tables.set(tableKey(key), {
                ...externalSource,
                relation: { ...relation, key: tableKey(key) },
                inputKeys: [],
            });
    }
    for (const key of lineage.keys)
        tables.get(tableKey(key))?.inputKeys.push(key);
    return [...tables.values()].filter(({ inputKeys }) => inputKeys.length > 0);
}
async function stagedTables(job) {
    return new StagedTables((await job.state()).store, job.environment);
}
async function inspect(job, tables) {
    if (tables.length === 0)
        return [];
    const remembered = await (await stagedTables(job)).load();
    const compares = job.options.externalTables !== 'off';
    const requests = tables.map(({ relation, staging }) => ({
        relation,
        staging,
        compares,
        staged: remembered.get(relation.key),
    }));
    const found = await (0,log/* step */.P)(job.host.log, 'Reading external tables', async () => job.warehouse().externalTables?.inspect(requests));
    return tables.map((table) => {
        const facts = found?.get(table.relation.key) ?? THROUGH_DBT;
        const staged = remembered.get(table.relation.key);
        return { ...table, facts, staged, decision: (0,external_tables/* decideStaging */.qT)(table, facts, staged) };
    });
}
async function remember(job, inspected) {
    const seen = inspected.flatMap(({ relation, staging, facts, staged }) => {
        const table = (0,external_tables/* tableIn */.sV)(facts);
        const now = table && (0,external_tables/* stagedAfter */.TQ)(staging, table, staged);
        return now && (0,hash/* hashOf */.qQ)(now) !== (0,hash/* hashOf */.qQ)(staged) ? [[relation.key, now]] : [];
    });
    if (seen.length > 0)
        await (await stagedTables(job)).save(new Map(seen));
}
function isStale({ decision }) {
    return decision.action !== 'skip';
}
function isPending(job, table) {
    return syncs(job) && job.options.dryRun && isStale(table);
}
/** Versions each table by its registered files. A dry run shows what follows once `sync` has changed them. */
function withRegisteredFiles(job, lineage, facts, inspected) {
    if (inspected.length === 0)
        return facts;
    const readings = new Map(facts.readings);
    for (const each of inspected) {
        for (const key of each.inputKeys) {
            const ofQuery = lineage.externals.get(key)?.query ? readings.get(key) : undefined;
            const reading = (0,external_tables/* readingOfFiles */.J)(each.facts, ofQuery);
            if (reading)
                readings.set(key, isPending(job, each) ? { ...reading, data: 'after staging' } : reading);
        }
    }
    return { ...facts, readings };
}
function reportOn(job, inspected) {
    if (job.options.externalTables === 'off' || inspected.length === 0)
        return { warnings: [] };
    return {
        decisions: inspected.map((each) => isPending(job, each) ? { ...each.decision, status: 'pending' } : each.decision),
        warnings: inspected.flatMap((each) => (0,external_tables/* stagingWarnings */.TE)(each, each.facts, each.staged, syncs(job))),
    };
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
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34371);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98118);
/* harmony import */ var _shadow_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(58048);








/** Survives `$DBT_ARGS` unquoted, and being pasted into a script. */
const SHELL_SAFE = /^[\p{L}\p{N}_./:@+=,-]+$/u;
/** The arguments with which the user's own `dbt build` runs exactly the plan. They name a file in `dir`. */
function dbtArgsFor({ setup, options }, plan, project, dir) {
    const passes = (0,_planner_passes_js__WEBPACK_IMPORTED_MODULE_5__/* .passesOf */ .H)(project, plan.decisions);
    const ids = passes.flatMap((pass) => pass.ids);
    const selection = (0,_dbt_selection_js__WEBPACK_IMPORTED_MODULE_2__/* .exactSelection */ .G1)(setup, ids, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(dir, 'selection'), project.dbtVersion).map((arg) => arg.replaceAll('\\', '/'));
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
    const refreshes = options.fullRefresh === true || (passes.length > 0 && passes.every((pass) => pass.fullRefresh));
    return [
        ...selection,
        ...optional.flat(),
        ...(0,_dbt_selection_js__WEBPACK_IMPORTED_MODULE_2__/* .deferralFlags */ .Zq)(setup),
        ...(refreshes ? ['--full-refresh'] : []),
    ].join(' ');
}
/** Takes a turn, and notes what `record` will need. */
async function startSession(job, claims) {
    const planned = await (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .takeTurn */ .Vm)(job, claims);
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

/***/ 72813:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v: () => (/* binding */ glance),
  J: () => (/* binding */ planAgainst)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/common/log.ts
var log = __webpack_require__(81095);
// EXTERNAL MODULE: ./src/common/records.ts
var records = __webpack_require__(68135);
// EXTERNAL MODULE: ./src/common/secrets.ts
var secrets = __webpack_require__(7168);
// EXTERNAL MODULE: ./src/dbt/process.ts
var process = __webpack_require__(95167);
// EXTERNAL MODULE: ./src/planner/left-behind.ts
var left_behind = __webpack_require__(56984);
// EXTERNAL MODULE: ./src/planner/lineage.ts
var planner_lineage = __webpack_require__(56689);
// EXTERNAL MODULE: ./src/planner/planner.ts + 4 modules
var planner = __webpack_require__(17500);
// EXTERNAL MODULE: ./src/report/words.ts
var report_words = __webpack_require__(72691);
;// CONCATENATED MODULE: ./src/report/unmatched.ts

/** Warns of a selection that matches nothing, and of a name in it that looks like a slip. */
function unmatched(select, { nodes, scope }) {
    const words = select
        .flatMap((each) => each.split(/[\s,]+/))
        .flatMap((term) => /^(?:@|\d*\+)?(\w+)(?:\+\d*)?$/.exec(term)?.[1] ?? []);
    const selected = new Set(scope);
    const names = nodes.map(({ name }) => name);
    const slips = words.flatMap((word) => {
        const nearest = names.includes(word) ? undefined : (0,report_words/* nearestTo */.kD)(word, names);
        // A word that names a folder selects the models in it, whose names may well be like it.
        const isCovered = nodes.some(({ id, name }) => name === nearest && selected.has(id));
        return nearest && !isCovered
            ? [{ code: 'empty-scope', message: `No node is named "${word}". Did you mean "${nearest}"?` }]
            : [];
    });
    return slips.length === 0 && scope.length === 0
        ? [{ code: 'empty-scope', message: 'The selection matches no node' }]
        : slips;
}

// EXTERNAL MODULE: ./src/commands/external-tables.ts + 1 modules
var external_tables = __webpack_require__(8101);
;// CONCATENATED MODULE: ./src/commands/observe.ts












function relationsOf(lineage) {
    return [...lineage.relations(), ...(0,left_behind/* formerRelations */.LL)(lineage)];
}
/** A source's key changes with its loaded_at query, so keys tell questions apart. */
function questions(lineage, catalog) {
    return [
        ...relationsOf(lineage).map(({ key }) => key),
        ...lineage.probes(catalog).map(({ relation }) => `version of ${relation.key}`),
    ];
}
async function read(job, lineage) {
    const at = Date.now();
    const warehouse = job.warehouse();
    const catalog = await warehouse.catalog(relationsOf(lineage));
    return { at, facts: { ...catalog, readings: await warehouse.versions(lineage.probes(catalog), catalog) } };
}
/** Reads ahead, while dbt compiles. Any trouble is left for the reading that counts. */
async function glance(job, lineage) {
    // dbt may need the lock on a DuckDB file.
    const result = job.profile.adapter === 'duckdb' ? undefined : await read(job, lineage).catch(() => undefined);
    return result && { ...result, asked: new Set(questions(lineage, result.facts)) };
}
function builtInShadow(decision) {
    if (decision.action === 'build')
        return decision;
    const forced = { code: 'forced', message: 'shadow mode builds everything' };
    return {
        ...decision,
        action: 'build',
        wouldReuse: true,
        lastResult: undefined,
        reasons: [forced, ...decision.reasons],
    };
}
function neededWarehouse(job, lineage) {
    const needs = [...(job.warehouse().computeUsed ?? [])]
        .filter(([key]) => lineage.keys.has(key))
        .map(([key, why]) => ({ id: (0,secrets/* redact */.E)(lineage.label(key).id), name: (0,secrets/* redact */.E)(lineage.label(key).name), why }));
    if (needs.length === 0)
        return undefined;
    job.host.log.info(`A running warehouse was needed for ${(0,report_words/* listOf */.c3)(needs.map(({ name, why }) => `${name} (${why})`))}.`);
    return needs;
}
/** A relative path names another file from another folder, as it does for dbt. */
function absentDatabase({ profile, setup }, traces) {
    const path = profile.adapter === 'duckdb' && profile.rendered ? (0,records/* asText */.e1)(profile.target.path) : undefined;
    if (!path || path.includes(':') || traces.size === 0 || (0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(setup.workDir, path)))
        return [];
    return [
        {
            code: 'missing',
            message: `The DuckDB file ${(0,external_node_path_.resolve)(setup.workDir, path)} does not exist. Is this the folder that dbt runs in?`,
        },
    ];
}
async function planAgainst(job, project, traces, early) {
    const { options } = job;
    const lineage = new planner_lineage/* Lineage */.A(project, traces);
    const answers = early && questions(lineage, early.facts).every((question) => early.asked.has(question));
    const { facts: observed, at: plannedAt } = answers
        ? early
        : await (0,log/* step */.P)(job.host.log, 'Reading the warehouse', () => read(job, lineage));
    const externalTables = await (0,external_tables/* inspect */.Nn)(job, (0,external_tables/* tablesOf */.tI)(lineage));
    const facts = (0,external_tables/* withRegisteredFiles */.Ar)(job, lineage, observed, externalTables);
    const staging = (0,external_tables/* reportOn */.Sb)(job, externalTables);
    if (job.host.signal.aborted)
        throw (0,process/* cancelled */.KW)();
    const { decisions, warnings, beneath } = (0,planner/* decide */.L)(lineage, facts, {
        ...options,
        now: options.at ?? plannedAt,
    });
    const empty = [...unmatched(options.selection.select, project), ...absentDatabase(job, traces)];
    const plan = {
        version: 1,
        environment: job.environment,
        decisions: options.shadow ? decisions.map(builtInShadow) : decisions,
        warnings: [...warnings, ...(0,left_behind/* leftBehind */.aU)(lineage, facts), ...staging.warnings, ...empty],
        externalTables: staging.decisions,
        neededWarehouse: neededWarehouse(job, lineage),
    };
    return { plan, lineage, facts, plannedAt, beneath, externalTables };
}


/***/ }),

/***/ 26052:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ac: () => (/* binding */ parseOptions),
/* harmony export */   JF: () => (/* binding */ onlyCompares),
/* harmony export */   tE: () => (/* binding */ booleanInput)
/* harmony export */ });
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
    ...{
        '--resource-type': '--select resource_type:…',
        '--exclude-resource-type': '--exclude resource_type:…',
    },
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
    const lines = (value) => value
        ?.split('\n')
        .map((line) => line.trim())
        .filter(Boolean) ?? [];
    const refresh = raw['full-refresh'] ?? (0,_dbt_setup_js__WEBPACK_IMPORTED_MODULE_1__/* .dbtVariable */ .lE)(process.env, 'FULL_REFRESH');
    if (raw.reader !== undefined && !['auto', 'dbt'].includes(raw.reader))
        throw invalid('reader', raw.reader, 'auto or dbt');
    const externalTables = raw['external-tables'] ?? 'check';
    if (externalTables !== 'check' && externalTables !== 'sync' && externalTables !== 'off')
        throw invalid('external-tables', externalTables, 'check, sync or off');
    const compares = raw['base-ref'] !== undefined || raw['base-manifest'] !== undefined;
    const deferTo = raw['defer-to'];
    if (deferTo && !compares)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .StatewiseError */ .gN('bad-input', 'defer-to builds a change, and there is no base to compare with.', 'Set base-ref as well.');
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
        state: raw.state,
        environment: raw.environment,
        baseRef: raw['base-ref'],
        manifest: raw.manifest,
        baseManifest: raw['base-manifest'],
        deferTo,
        dryRun: (compares && !deferTo) || (booleanInput('dry-run', raw['dry-run']) ?? false),
        memo: booleanInput('memo', raw.memo) ?? true,
        throughDbt: raw.reader === 'dbt',
        externalTables,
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

/***/ 34371:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z6: () => (/* binding */ check),
  O0: () => (/* binding */ previewPlan),
  Vm: () => (/* binding */ takeTurn)
});

// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/planner/lineage.ts
var planner_lineage = __webpack_require__(56689);
// EXTERNAL MODULE: ./src/planner/plan.ts
var plan = __webpack_require__(69493);
// EXTERNAL MODULE: ./src/state/claims.ts
var state_claims = __webpack_require__(86812);
// EXTERNAL MODULE: ./src/state/prune.ts
var prune = __webpack_require__(80105);
// EXTERNAL MODULE: ./src/commands/external-tables.ts + 1 modules
var external_tables = __webpack_require__(8101);
// EXTERNAL MODULE: ./src/commands/load.ts
var load = __webpack_require__(27864);
// EXTERNAL MODULE: ./src/commands/observe.ts + 1 modules
var observe = __webpack_require__(72813);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/common/log.ts
var log = __webpack_require__(81095);
// EXTERNAL MODULE: ./src/dbt/external-tables.ts
var dbt_external_tables = __webpack_require__(8809);
// EXTERNAL MODULE: ./src/dbt/process.ts
var process = __webpack_require__(95167);
// EXTERNAL MODULE: ./src/planner/external-tables.ts
var planner_external_tables = __webpack_require__(44799);
// EXTERNAL MODULE: ./src/report/words.ts
var words = __webpack_require__(72691);
// EXTERNAL MODULE: ./src/state/lease.ts
var state_lease = __webpack_require__(38911);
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

;// CONCATENATED MODULE: ./src/commands/sync.ts
/** `external-tables: sync`: stages the stale tables, and verifies the result. */











const namesOf = (tables) => (0,words/* listOf */.c3)(tables.map(({ name }) => name));
function failed(tables, cause, fix) {
    return new errors/* StatewiseError */.gN('external-sync-failed', `${namesOf(tables)} could not be brought up to date: ${cause}`, fix);
}
async function sync(job, stale) {
    const synced = { done: new Map(), warnings: [] };
    const reader = job.warehouse().externalTables;
    if (reader)
        await whileClaiming(job, stale, (signal) => new Sync(job, reader, signal, synced).run(stale));
    return synced;
}
function withSynced(plan, synced) {
    if (!synced)
        return plan;
    return {
        ...plan,
        externalTables: plan.externalTables?.map((each) => (each.action === 'skip' && synced.done.get(each.id)) || each),
        warnings: [...plan.warnings, ...synced.warnings],
    };
}
/** Keeps other jobs from staging the tables, or building from them, meanwhile. */
async function whileClaiming(job, tables, work) {
    const { host, options } = job;
    const { shared, claimTtlMs: ttlMs } = await job.state();
    const claimant = { run: (0,external_node_crypto_.randomUUID)(), owner: host.owner, url: host.url, ttlMs };
    const footprint = {
        writes: [...new Set(tables.flatMap((table) => [table.relation.key, ...table.inputKeys]))],
        reads: [],
    };
    const deadline = performance.now() + options.waitTimeoutMs;
    for (;;) {
        const { claims } = await shared.update((state) => (0,state_claims/* obstacles */.Bw)(state, claimant.run, footprint).length === 0
            ? (0,state_claims/* withClaim */.dL)(state, claimant, footprint, false)
            : state);
        if (claims.some(({ run }) => run === claimant.run))
            break;
        const { blocking } = await (0,log/* step */.P)(host.log, `Waiting for other jobs that use ${namesOf(tables)}`, () => waitForTurn(shared, {
            claimant,
            footprint,
            deadline,
            signal: host.signal,
            onWaiting() { },
            onExpired() { },
        }));
        if (host.signal.aborted)
            throw (0,process/* cancelled */.KW)();
        const holder = blocking[0]?.claim;
        if (holder) {
            throw new errors/* StatewiseError */.gN('wait-timeout', `Gave up waiting to stage ${namesOf(tables)}, which ${holder.owner} is using.`, `Raise wait-timeout. If that job is gone for good, run "statewise state unlock ${holder.run.slice(0, 8)}".`);
        }
    }
    const lease = new state_lease/* Lease */.n(shared, claimant);
    try {
        await work(AbortSignal.any([host.signal, lease.lost]));
    }
    finally {
        await lease.stop();
        await shared.update((state) => (0,state_claims/* withoutClaim */["do"])(state, claimant.run));
    }
}
function changesOf({ facts }) {
    const changes = (0,planner_external_tables/* tableIn */.sV)(facts)?.changes;
    return Array.isArray(changes) ? changes : [];
}
/** The differences that a refresh has left. A file that arrived or changed meanwhile is not its fault. */
function leftOver(before, after) {
    const identify = ({ name, version }) => `${name}\0${version}`;
    const known = new Set(changesOf(before).map(identify));
    return changesOf(after).filter((change) => known.has(identify(change)));
}
class Sync {
    job;
    reader;
    signal;
    synced;
    constructor(job, reader, signal, synced) {
        this.job = job;
        this.reader = reader;
        this.signal = signal;
        this.synced = synced;
    }
    async run(tables) {
        // Another job may have staged them while this one waited.
        const stale = (await (0,external_tables/* inspect */.Nn)(this.job, tables)).filter(external_tables/* isStale */.QO);
        for (const { id, name, decision } of stale) {
            this.job.host.log.info(`${name}: ${decision.action}, because ${decision.reason}.`);
            this.synced.done.set(id, { ...decision, status: 'done' });
        }
        const unmoved = await this.refresh(stale.filter(({ decision }) => decision.action === 'refresh'));
        for (const { id, decision } of unmoved) {
            const reason = `a refresh was not enough: ${decision.reason}`;
            this.synced.done.set(id, { ...decision, action: 'recreate', reason, status: 'done' });
        }
        const recreated = await this.recreate([
            ...stale.filter(({ decision }) => decision.action === 'recreate'),
            ...unmoved,
        ]);
        // With `refresh_on_create: false`, and for Delta, a new table is empty.
        const [stuck] = await this.refresh(recreated.filter((table) => (0,external_tables/* isStale */.QO)(table) || table.staging.isDelta));
        if (stuck) {
            throw failed([stuck], `even after it was recreated and refreshed, its files differ from the stage's (${(0,planner_external_tables/* describeChanges */.DT)(changesOf(stuck))}).`, "See why Snowflake skips them in EXTERNAL_TABLE_FILE_REGISTRATION_HISTORY, and check the source's `location` and `pattern`.");
        }
    }
    /** Returns those that it did not help. */
    async refresh(tables) {
        for (const table of tables) {
            if (this.signal.aborted)
                throw (0,process/* cancelled */.KW)();
            const error = await (0,log/* step */.P)(this.job.host.log, `Refreshing ${table.name}`, () => this.reader.refresh(table.relation));
            if (error)
                throw failed([table], error, 'The role must own the table, and have USAGE on its stage and file format. If the refresh is only slow, raise read-timeout.');
        }
        const after = await this.verify(tables);
        return after.filter((table, index) => leftOver(tables[index] ?? table, table).length > 0);
    }
    async recreate(tables) {
        if (tables.length === 0)
            return [];
        const { job } = this;
        if (tables.some(({ staging }) => staging.macro === 'absent'))
            throw failed(tables, 'that takes recreation, and the project has no stage_external_sources macro.', 'Install dbt-external-tables.');
        const existing = tables.filter(({ facts }) => (0,planner_external_tables/* tableIn */.sV)(facts));
        const restorers = await Promise.all(existing.map(({ relation }) => this.reader.keepGrants(relation)));
        await job.lendIdToken();
        const error = await (0,log/* step */.P)(job.host.log, `Recreating ${namesOf(tables)}`, () => (0,dbt_external_tables/* recreateSources */.EM)(job.setup, tables.map(({ name }) => name), this.signal));
        // After an error too: the macro may have replaced some of them.
        for (const [index, { id, name }] of existing.entries()) {
            const lost = (await restorers[index]?.()) ?? [];
            if (lost.length === 0)
                continue;
            const message = `Recreating ${name} drops grants that could not be given again (${lost.join('; ')}). Grant them again`;
            job.host.log.info(message);
            this.synced.warnings.push({ code: 'external-grants-lost', id, message });
        }
        if (this.signal.aborted)
            throw (0,process/* cancelled */.KW)();
        const fix = 'Check that "dbt run-operation stage_external_sources" works with this target.';
        if (error)
            throw failed(tables, error, fix);
        const after = await this.verify(tables);
        const kept = after.filter(({ facts }, index) => (0,planner_external_tables/* tableIn */.sV)(facts)?.created === (0,planner_external_tables/* tableIn */.sV)(tables[index]?.facts)?.created);
        if (kept.length > 0)
            throw failed(kept, 'stage_external_sources succeeded, but replaced nothing.', fix);
        return after;
    }
    async verify(tables) {
        const after = await (0,external_tables/* inspect */.Nn)(this.job, tables);
        await (0,external_tables/* remember */.kY)(this.job, after);
        for (const table of after) {
            const changes = (0,planner_external_tables/* tableIn */.sV)(table.facts)?.changes;
            if (!changes || !(Array.isArray(changes) || table.staging.isDelta))
                throw failed([table], `after staging, ${table.decision.reason}.`, 'Check that the role can read the table and list its stage.');
        }
        return after;
    }
}

// EXTERNAL MODULE: ./src/common/duration.ts
var duration = __webpack_require__(95541);
// EXTERNAL MODULE: ./src/planner/graph.ts
var graph = __webpack_require__(16000);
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
        return (keys.every(isSame) &&
            (0,state_claims/* obstacles */.Bw)(atWork, this.claimant.run, { writes: this.exclusive(), reads: keys }).length === 0);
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
            this.ticket = new state_lease/* Lease */.n(shared, claimant);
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
        const seenThrough = (key) => lineage.nodes.get(key)?.traits.holdsData ? [] : lineage.inputsOf(key);
        const read = (0,graph/* reachable */.Gq)(writes.flatMap((key) => lineage.inputsOf(key)), seenThrough);
        for (const key of writes)
            read.delete(key);
        return {
            writes: [...writes, ...this.exclusive()],
            reads: [...read].filter((key) => !key.startsWith('unknown/')),
        };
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










async function fetchStored(job) {
    job.requireCredentials();
    const { shared } = await job.state();
    return Promise.all([shared.load(), (0,load/* fetchMemo */.Fm)(job)]);
}
/** Reads the warehouse while dbt compiles, for the project as it last was. */
async function loadAndGlance(job, memo, traces) {
    if (job.deferral)
        return job.deferral.load();
    let early;
    try {
        const loaded = await (0,load/* loadProject */.gi)(job, memo, traces, (likely) => {
            early = (0,observe/* glance */.v)(job, new planner_lineage/* Lineage */.A(likely, traces));
        });
        return { ...loaded, early: await early };
    }
    finally {
        await early;
    }
}
/** Decides, and writes nothing. What another job is building counts as not current. */
async function previewPlan(job) {
    const [state, memo] = await fetchStored(job);
    const traces = (0,state_claims/* tracesInDoubt */.sG)(state.traces, state.claims);
    const { project, early } = await loadAndGlance(job, memo, traces);
    return (0,observe/* planAgainst */.J)(job, project, traces, early);
}
/** Decides without dbt, if that is possible. Otherwise it says why dbt is needed. */
async function check(job) {
    const [state, stored] = await fetchStored(job);
    const { memo, why } = await (0,load/* recall */.I9)(job, stored, state.traces);
    if (!memo || why)
        return { needsDbt: why ?? '' };
    try {
        return await (0,observe/* planAgainst */.J)(job, memo.project, (0,state_claims/* tracesInDoubt */.sG)(state.traces, state.claims));
    }
    catch (error) {
        if (error instanceof errors/* StatewiseError */.gN && error.code === 'no-dbt')
            return { needsDbt: 'this warehouse is read through dbt' };
        throw error;
    }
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
    const [first, stored] = await fetchStored(job);
    const { shared, claimTtlMs } = await job.state();
    const turns = new Turns(job, shared, claimTtlMs, claims);
    let state = first;
    let synced;
    let { early, ...loaded } = await loadAndGlance(job, stored, state.traces);
    try {
        for (;;) {
            const { project, memo } = loaded;
            const lineage = new planner_lineage/* Lineage */.A(project, state.traces);
            let stale = [];
            // Compiling takes long enough for another job to have begun.
            if (turns.isUndisturbed(lineage, memo ? await shared.load() : state)) {
                const decided = await (0,observe/* planAgainst */.J)(job, project, state.traces, early);
                const planned = { ...decided, plan: withSynced(decided.plan, synced), claimant: turns.claimant };
                await (0,external_tables/* remember */.kY)(job, decided.externalTables ?? []);
                // Once only: files may keep arriving.
                if ((0,external_tables/* syncs */.dD)(job) && !synced)
                    stale = decided.externalTables?.filter(external_tables/* isStale */.QO) ?? [];
                if (stale.length === 0 && !(0,plan/* hasWork */.OJ)(planned.plan)) {
                    if (claims)
                        await Promise.all([(0,load/* saveMemo */.iv)(job, memo), tidy(job, state, project)]);
                    return planned;
                }
                if (stale.length === 0 && (await turns.claim(lineage, planned.plan)))
                    return { ...planned, memo };
            }
            early = undefined;
            if (stale.length > 0) {
                // Its own place in the queue would stand in the way of the claim for staging.
                await turns.leaveQueue();
                synced = await sync(job, stale);
            }
            state = await (stale.length > 0 ? shared.load() : turns.wait(lineage));
            if (compilesFromWarehouse(project)) {
                const again = await loadAndGlance(job, memo ?? stored, state.traces);
                early = again.early;
                loaded = { project: again.project, memo: again.memo ?? memo };
            }
        }
    }
    finally {
        await turns.leaveQueue();
    }
}
async function tidy(job, state, project) {
    const now = Date.now();
    if ((0,prune/* tidied */.G)(state, project, now) !== state)
        await (await job.state()).shared.update((latest) => (0,prune/* tidied */.G)(latest, project, now));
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
/* harmony import */ var _dbt_project_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31413);
/* harmony import */ var _dbt_results_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83704);
/* harmony import */ var _observe_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72813);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(68960);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(98118);








/**
 * Nobody read the sources before dbt did. A source counts as read only if it is still at a version that
 * an earlier build saw: it then cannot have changed in between.
 */
function provenReadings({ readings }, { traces }) {
    const seen = new Set([...traces.values()].flatMap(({ consumed }) => Object.entries(consumed).map(([key, version]) => `${key} ${version[2]}`)));
    return new Map([...readings].map(([key, reading]) => [
        key,
        'data' in reading && !seen.has(`${key} ${reading.data}`) ? { ...reading, data: '' } : reading,
    ]));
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
    if ((0,_dbt_results_js__WEBPACK_IMPORTED_MODULE_4__/* .markOf */ .Fg)(run) ||
        [...traces.values()].some((trace) => trace.project === project.name && trace.builtAt >= Math.floor(startedAt))) {
        throw refuse('that run, or a later one, is recorded already');
    }
    const planned = await (0,_observe_js__WEBPACK_IMPORTED_MODULE_5__/* .planAgainst */ .J)(job, project, traces);
    const facts = { ...planned.facts, readings: provenReadings(planned.facts, planned.lineage) };
    const forced = [{ code: 'forced', message: 'dbt was run without a plan' }];
    const decisions = planned.plan.decisions.map(({ id, name, type }) => ({
        id,
        name,
        type,
        action: 'build',
        reasons: forced,
    }));
    const claimant = { run: run.metadata.invocation_id, owner: job.host.owner, ttlMs: claimTtlMs };
    const session = (0,_session_js__WEBPACK_IMPORTED_MODULE_7__/* .sessionOf */ .MC)(job, {
        ...planned,
        facts,
        plan: { ...planned.plan, decisions, warnings: [] },
        plannedAt: Math.floor(startedAt),
        claimant,
    });
    const why = (0,_dbt_results_js__WEBPACK_IMPORTED_MODULE_4__/* .mismatch */ .J4)(run, project, session.expected);
    if (why)
        throw refuse(why);
    // What a seed held is lost if its file was edited since.
    for (const node of project.nodes) {
        if (node.type === 'seed' && reader.seedEditedAt(node.id) > startedAt)
            node.fingerprint.code = 'unknown';
    }
    return (0,_record_js__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g)(job, session, [run]);
}


/***/ }),

/***/ 29679:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j: () => (/* binding */ loadSides)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/log.ts
var log = __webpack_require__(81095);
// EXTERNAL MODULE: ./src/dbt/compile-inputs.ts
var compile_inputs = __webpack_require__(90969);
// EXTERNAL MODULE: ./src/dbt/compile-keys.ts
var compile_keys = __webpack_require__(17860);
// EXTERNAL MODULE: ./src/dbt/manifest.ts
var dbt_manifest = __webpack_require__(96497);
// EXTERNAL MODULE: ./src/dbt/offline.ts
var dbt_offline = __webpack_require__(21653);
// EXTERNAL MODULE: ./src/dbt/project-files.ts
var project_files = __webpack_require__(5625);
// EXTERNAL MODULE: ./src/dbt/project.ts + 14 modules
var project = __webpack_require__(31413);
// EXTERNAL MODULE: ./src/dbt/recompile.ts + 1 modules
var recompile = __webpack_require__(54355);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/common/files.ts
var common_files = __webpack_require__(38994);
// EXTERNAL MODULE: ./src/common/hash.ts
var hash = __webpack_require__(96941);
// EXTERNAL MODULE: ./src/common/secrets.ts
var secrets = __webpack_require__(7168);
// EXTERNAL MODULE: ./src/dbt/process.ts
var dbt_process = __webpack_require__(95167);
;// CONCATENATED MODULE: ./src/dbt/base-packages.ts






/** Gives the base commit its own packages: the head's where they are the same, or else freshly installed. */
async function installBasePackages(base, head, roots, signal) {
    const files = project_files/* PACKAGE_FILES */.$I.map((name) => ({
        base: (0,common_files/* readText */.yR)((0,external_node_path_.join)(base.projectDir, name)),
        head: (0,common_files/* readText */.yR)((0,external_node_path_.join)(head.projectDir, name)),
    }));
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
    const exit = await (0,dbt_process/* runDbt */.e0)(base, [
        'deps',
        '--quiet',
        '--no-use-colors',
        '--project-dir',
        base.projectDir,
        '--profiles-dir',
        base.profilesDir,
        ...vars,
    ], { signal });
    if (exit.exitCode !== 0)
        throw new errors/* StatewiseError */.gN('dbt-failed', `"dbt deps" failed:\n${(0,dbt_process/* dbtError */.VU)(exit)}`, 'Check that its packages can be reached.');
}

// EXTERNAL MODULE: ./src/dbt/compile.ts + 1 modules
var compile = __webpack_require__(74190);
// EXTERNAL MODULE: ./src/dbt/setup.ts
var dbt_setup = __webpack_require__(70259);
// EXTERNAL MODULE: ./src/state/git-command.ts
var git_command = __webpack_require__(82797);
// EXTERNAL MODULE: ./src/state/git-credentials.ts
var git_credentials = __webpack_require__(55846);
// EXTERNAL MODULE: ./src/state/git-workspace.ts
var git_workspace = __webpack_require__(47013);
;// CONCATENATED MODULE: ./src/commands/base-commit.ts





function unavailable(ref, cause) {
    return new errors/* StatewiseError */.gN('base-unavailable', `Could not get the base commit "${ref}": ${(0,git_credentials/* withoutUserInfo */.sl)((0,errors/* messageOf */.bD)(cause))}`, 'Check the name, or fetch that commit first.');
}
function tryLine(place, args) {
    return (0,git_command/* gitLine */.JG)(place, args).catch(() => undefined);
}
/** Where the branch began, so that what the base gained since is not taken for this change. */
async function localBase(place, ref) {
    for (const name of [ref, `origin/${ref}`]) {
        const sha = await tryLine(place, [
            'rev-parse',
            '--verify',
            '--quiet',
            '--end-of-options',
            `${name}^{commit}`,
        ]);
        if (sha)
            return (await tryLine(place, ['merge-base', sha, 'HEAD'])) ?? sha;
    }
    return undefined;
}
/** Uses an index of its own: the user's is not touched. */
async function writeTree(place, sha, dir) {
    (0,external_node_fs_.mkdirSync)(dir, { recursive: true });
    const aside = { cwd: dir, env: { ...place.env, GIT_WORK_TREE: dir, GIT_INDEX_FILE: `${dir}.index` } };
    await (0,git_command/* git */.$Y)(aside, [
        '-c',
        'core.sparseCheckout=false',
        '-c',
        'core.fsmonitor=false',
        '-c',
        'core.splitIndex=false',
        'read-tree',
        sha,
    ]);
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
        if (!(await tryLine(place, ['remote', 'get-url', 'origin'])))
            throw new Error('there is no such branch or commit here, and no origin to fetch it from.');
        const workspace = await (0,git_workspace/* openWorkspace */.O)(context);
        try {
            await (0,git_command/* git */.$Y)(workspace, [
                'fetch',
                '--quiet',
                '--no-tags',
                '--depth=1',
                '--end-of-options',
                git_workspace/* REMOTE */.B,
                `${ref.replace(/^origin\//, '')}:refs/base`,
            ]);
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

;// CONCATENATED MODULE: ./src/commands/base.ts













async function layOutBase(job, head, dir) {
    const { options, setup, host } = job;
    const root = (0,external_node_path_.join)(dir, 'tree');
    const { sha, checkout } = await exportBase({ projectDir: setup.projectDir, github: host.github }, options.baseRef ?? '', root);
    const projectDir = (0,external_node_path_.join)(root, (0,external_node_path_.relative)(checkout, (0,external_node_fs_.realpathSync)(setup.projectDir)));
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(projectDir, 'dbt_project.yml')))
        return { sha, root };
    const open = async () => {
        const own = (0,dbt_setup/* resolveSetup */.qY)({
            ...options,
            projectDir,
            profilesDir: head.setup.profilesDir,
            workDir: setup.workDir,
        });
        const base = { ...own, targetPath: (0,external_node_path_.join)(dir, 'base-target'), env: head.setup.env };
        await installBasePackages(base, setup, { base: root, head: checkout }, host.signal);
        return {
            context: { ...head, setup: base, keepParse: true },
            survey: await (0,compile_inputs/* survey */.Fr)(base, head.profile, options.selection),
        };
    };
    return { sha, root, open };
}
/** In a workflow this is the runner's tool cache, which a self-hosted runner or actions/cache keeps. */
function cachePath({ survey: { inputs }, context }) {
    const { STATEWISE_CACHE_DIR, RUNNER_TOOL_CACHE, XDG_CACHE_HOME } = process.env;
    const dir = STATEWISE_CACHE_DIR ||
        (0,external_node_path_.join)(RUNNER_TOOL_CACHE || XDG_CACHE_HOME || (0,external_node_path_.join)((0,external_node_os_.homedir)(), '.cache'), 'statewise');
    // One file for each project: only the latest base is worth keeping.
    return (0,external_node_path_.join)(dir, `base-${(0,hash/* hexOf */.ZD)(context.setup.projectFile.name, context.setup.workDir, inputs.settings)}.json`);
}
/** The base's manifest: as it was last compiled from the very same inputs, or else parsed now. */
async function knownBase(job, base, likely) {
    try {
        const cached = JSON.parse((0,common_files/* readText */.yR)(cachePath(base)) ?? '');
        if (job.options.memo && cached.key === (0,hash/* hexOf */.ZD)(base.survey.inputs, base.context.offline))
            return { manifest: cached.manifest };
    }
    catch {
        // None is known.
    }
    return (0,log/* step */.P)(job.host.log, 'Compiling the base', () => (0,compile/* compileNodes */.Br)(base.context, [], '', likely));
}
function rememberBase(job, base, { manifest }) {
    const rendered = JSON.stringify((0,dbt_manifest/* runnableNodes */.fj)(manifest).map((node) => [node.compiled_code, node.config]));
    if (!job.options.memo || (0,secrets/* redact */.E)(rendered) !== rendered)
        return;
    try {
        (0,common_files/* writeWhole */.f8)(cachePath(base), JSON.stringify({ key: (0,hash/* hexOf */.ZD)(base.survey.inputs, base.context.offline), manifest }));
    }
    catch {
        // A cache that cannot be written only costs time.
    }
}

// EXTERNAL MODULE: ./src/commands/load.ts
var load = __webpack_require__(27864);
;// CONCATENATED MODULE: ./src/commands/two-sides.ts












/** Compiles both sides just as far as they differ: a node with the same key has the same code on both. */
async function completeBase(job, head, headContext, tree, compiled) {
    const { context, survey: surveyed } = tree;
    const reader = new project/* ProjectReader */.J(compiled.manifest, context.setup, context.profile);
    const keys = new compile_keys/* CompileKeys */.G(reader, context.setup, surveyed.inputs);
    const selected = new Set(head.memo.project.scope);
    const differing = [];
    for (const node of (0,dbt_manifest/* runnableNodes */.fj)(compiled.manifest)) {
        const id = node.unique_id;
        const ofHead = head.memo.nodes[id];
        if (!ofHead || !selected.has(id))
            continue;
        if (ofHead.key === keys.of(node))
            reader.code.facts.set(id, ofHead.facts);
        else
            differing.push(id);
    }
    // The head's text is needed for the diff, where the memo had only its hash. DuckDB admits one dbt at a time.
    await (0,log/* step */.P)(job.host.log, 'Comparing', async () => {
        await (0,recompile/* compileMore */.tF)(context, compiled, differing);
        await (0,recompile/* compileMore */.tF)(headContext, { manifest: head.reader.manifest }, differing);
    });
    rememberBase(job, tree, compiled);
    return { reader, project: reader.read({ failures: compiled.failures }) };
}
async function fromManifest(job, path, known, context) {
    const { options, setup, profile } = job;
    const recalled = await (0,load/* recall */.I9)(job, undefined, known.traces, context);
    const compiled = options.manifest ? undefined : await (0,load/* compile */.wE)(job, recalled, context);
    const reader = compiled && new project/* ProjectReader */.J(compiled.reader.manifest, setup, profile, 'checksums');
    const head = reader
        ? { reader, project: reader.read({ scope: compiled.memo.project.scope }) }
        : await (0,load/* readGivenManifest */.Jx)(job, options.manifest ?? '', 'checksums');
    const base = new project/* ProjectReader */.J((0,dbt_manifest/* readManifest */.WI)((0,external_node_path_.resolve)(path)), setup, profile, 'checksums');
    const { envNames } = recalled.survey.inputs;
    return {
        label: path,
        head,
        base: { reader: base, project: base.read() },
        changedFiles: [],
        touchesDbt: true,
        envNames,
    };
}
/** `dir` is scratch space, which must outlive the use of the result. */
async function loadSides(job, known, offline, dir) {
    const { options, setup, profile } = job;
    const { scans, inputs } = await (0,compile_inputs/* survey */.Fr)(setup, profile, options.selection);
    const context = offline
        ? (0,dbt_offline/* withoutCredentials */.r)((0,load/* compileContext */.Vc)(job), (0,external_node_path_.join)(dir, 'profile'), scans)
        : (0,load/* compileContext */.Vc)(job);
    if (options.baseManifest)
        return fromManifest(job, options.baseManifest, known, context);
    const { sha, root, open } = await layOutBase(job, context, dir);
    let baseError;
    const tolerate = (error) => {
        if (!(error instanceof errors/* StatewiseError */.gN) || error.code === 'cancelled' || error.code === 'no-dbt')
            throw error;
        baseError = error.message.replaceAll(`${root}/`, '');
        return undefined;
    };
    const tree = await open?.().catch(tolerate);
    const before = tree?.survey.inputs;
    const changed = (0,project_files/* changedFiles */.Y_)(new Map(Object.entries(before?.files ?? {})), scans[0].hashes).filter(
    // A lock file that is not committed exists only in the checkout.
    (file) => file !== 'package-lock.yml' || !before || file in before.files);
    const touchesDbt = changed.length > 0 || before?.localPackages !== inputs.localPackages;
    const sides = { label: sha, baseTree: tree, changedFiles: changed, touchesDbt, envNames: inputs.envNames };
    if (!touchesDbt && !offline) {
        const { project } = await (0,load/* loadProject */.gi)(job, known.memo, known.traces);
        return { ...sides, head: { project }, base: { project } };
    }
    const likely = (0,project_files/* selectablePaths */.pj)(changed.filter((file) => before && file in before.files));
    const compileBase = () => tree ? knownBase(job, tree, likely).catch(tolerate) : Promise.resolve(undefined);
    const alongside = profile.adapter === 'duckdb' && !offline ? undefined : compileBase();
    try {
        const recalled = await (0,load/* recall */.I9)(job, options.manifest ? undefined : known.memo, known.traces, context);
        const given = options.manifest && (await (0,load/* readGivenManifest */.Jx)(job, options.manifest));
        const head = given
            ? (0,recompile/* memoize */.Bj)(given.reader, { scope: given.project.scope }, recalled.survey)
            : await (0,load/* compile */.wE)(job, recalled, context);
        const compiled = await (alongside ?? compileBase());
        const base = tree && compiled && (await completeBase(job, head, context, tree, compiled).catch(tolerate));
        return { ...sides, head: { reader: head.reader, project: head.memo.project }, base, baseError };
    }
    finally {
        await alongside?.catch(() => { });
    }
}


/***/ }),

/***/ 21653:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ withoutCredentials)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38994);
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68135);
/* harmony import */ var _profile_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34211);
/* harmony import */ var _profile_variables_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19499);





const PLACEHOLDER = 'unavailable';
const NUMBERS = { port: 1, threads: 1, connect_timeout: 1, retries: 0 };
/** dbt insists on these, even for a command that never connects. */
const REQUIRED_SECRETS = ['password', 'pass', 'token'];
/**
 * Lets dbt compile without credentials, as on a fork: a profile in `dir` has placeholders for whatever
 * is missing and no secret, and templates that need a connection are left out.
 */
function withoutCredentials(context, dir, scans) {
    const { setup, profile } = context;
    const settings = Object.entries(profile.target).flatMap(([key, value]) => {
        if ((0,_profile_js__WEBPACK_IMPORTED_MODULE_2__/* .isSecretKey */ .uE)(key))
            return REQUIRED_SECRETS.includes(key) ? [[key, PLACEHOLDER]] : [];
        if ((0,_common_records_js__WEBPACK_IMPORTED_MODULE_4__/* .isRecord */ .u4)(value) || Array.isArray(value) || key === 'authenticator' || key === 'private_key_path')
            return [];
        const isMissing = typeof value === 'string' && (value === '' || /\{[{%]/.test(value));
        if (key in NUMBERS)
            return [[key, isMissing ? NUMBERS[key] : Number(value)]];
        return [
            [key, isMissing ? PLACEHOLDER : value === 'true' || value === 'false' ? value === 'true' : value],
        ];
    });
    const target = Object.fromEntries(settings);
    (0,_common_files_js__WEBPACK_IMPORTED_MODULE_1__/* .writeWhole */ .f8)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(dir, 'profiles.yml'), (0,_profile_variables_js__WEBPACK_IMPORTED_MODULE_3__/* .profileText */ .z1)(setup.profileName, profile.targetName, target));
    const required = scans.flatMap(({ envVars }) => [...envVars].filter(([name, needed]) => needed && !setup.env[name]));
    const env = Object.fromEntries(required.map(([name]) => [name, PLACEHOLDER]));
    return {
        ...context,
        offline: true,
        keepParse: false,
        env,
        setup: { ...setup, profilesDir: dir, env: { ...setup.env, ...env } },
    };
}


/***/ }),

/***/ 19499:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ne: () => (/* binding */ rawTargets),
/* harmony export */   cT: () => (/* binding */ withoutSecrets),
/* harmony export */   ht: () => (/* binding */ variablesOf),
/* harmony export */   z1: () => (/* binding */ profileText)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38815);
/* harmony import */ var _common_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38994);
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(68135);
/* harmony import */ var _profile_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34211);
/* harmony import */ var _project_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5625);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40395);







/** The profile's targets, not rendered. */
function rawTargets(setup) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(setup.profilesDir, 'profiles.yml');
    return (0,_common_records_js__WEBPACK_IMPORTED_MODULE_6__/* .asRecord */ .qY)((0,_common_records_js__WEBPACK_IMPORTED_MODULE_6__/* .asRecord */ .qY)((0,_common_records_js__WEBPACK_IMPORTED_MODULE_6__/* .asRecord */ .qY)((0,_yaml_js__WEBPACK_IMPORTED_MODULE_5__/* .parseDbtYaml */ .b)((0,_common_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .yR)(file) ?? '', file, 'bad-profile'))[setup.profileName]).outputs);
}
/** Those with a default are left out: a workflow would set them to the empty string, which overrides it. */
function variablesOf(target) {
    return Object.entries(target).flatMap(([key, value]) => [...(0,_project_files_js__WEBPACK_IMPORTED_MODULE_4__/* .envVarsIn */ .lY)((0,_common_records_js__WEBPACK_IMPORTED_MODULE_6__/* .asText */ .e1)(value) ?? JSON.stringify(value)).named].flatMap(([name, required]) => required || (0,_profile_js__WEBPACK_IMPORTED_MODULE_3__/* .isSecretKey */ .uE)(key)
        ? [{ name, secret: (0,_profile_js__WEBPACK_IMPORTED_MODULE_3__/* .isSecretKey */ .uE)(key) || name.startsWith('DBT_ENV_SECRET') }]
        : []));
}
/** The target with every credential replaced by a variable, so that it can be committed. */
function withoutSecrets(target) {
    const variable = (key) => `{{ env_var('DBT_ENV_SECRET_${key.toUpperCase()}') }}`;
    const replaced = (value, key) => {
        if ((0,_profile_js__WEBPACK_IMPORTED_MODULE_3__/* .isSecretKey */ .uE)(key) && !/^\{\{[^,]*\}\}$/.test((0,_common_records_js__WEBPACK_IMPORTED_MODULE_6__/* .asText */ .e1)(value) ?? ''))
            return variable(key);
        if (Array.isArray(value))
            return value.map((item) => replaced(item, ''));
        return typeof value === 'object' && value !== null ? withoutSecrets((0,_common_records_js__WEBPACK_IMPORTED_MODULE_6__/* .asRecord */ .qY)(value)) : value;
    };
    // A key file stays on the developer's machine.
    const entries = Object.entries(target).map(([key, value]) => key === 'private_key_path' ? ['private_key', ''] : [key, value]);
    return Object.fromEntries(entries.map(([key, value]) => [key, replaced(value, key)]));
}
function profileText(profileName, targetName, target) {
    return (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .stringify */ .As)({ [profileName]: { target: targetName, outputs: { [targetName]: target } } }, { version: '1.1' });
}


/***/ }),

/***/ 44799:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DT: () => (/* binding */ describeChanges),
/* harmony export */   J: () => (/* binding */ readingOfFiles),
/* harmony export */   TE: () => (/* binding */ stagingWarnings),
/* harmony export */   TQ: () => (/* binding */ stagedAfter),
/* harmony export */   qT: () => (/* binding */ decideStaging),
/* harmony export */   sV: () => (/* binding */ tableIn)
/* harmony export */ });
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96941);
/* harmony import */ var _staging_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93249);


const MOST_FILES = 20;
const FILES_IN_MESSAGE = 3;
function tableIn(facts) {
    return typeof facts === 'object' && 'created' in facts ? facts : undefined;
}
function describeChanges(changes) {
    const named = changes.slice(0, FILES_IN_MESSAGE).map(({ name, change }) => `${name} ${change}`);
    const more = changes.length - named.length;
    return named.join(', ') + (more > 0 ? ` and ${more} more` : '');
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
        return decision('recreate', 'it is missing or not granted');
    if ('doubt' in facts)
        return decision('skip', facts.doubt.why);
    // Recreating it would lose the rows of files that have left the stage.
    if (staging.snowpipe)
        return decision('skip', 'a pipe loads it');
    if (isRedefined(staging, facts, staged))
        return decision('recreate', 'its definition changed since it was staged');
    const { changes } = facts;
    if (!Array.isArray(changes))
        return decision('skip', changes.why);
    if (changes.length === 0)
        return decision('skip', "its files match the stage's");
    return {
        ...decision('refresh', `its stage differs from its registered files (${describeChanges(changes)})`),
        fileCount: changes.length,
        files: changes.slice(0, MOST_FILES).map(({ name: file, change }) => ({ name: file, change })),
    };
}
/** With `syncs`, the macro's habits matter only for what `sync` leaves alone. */
function stagingWarnings(source, facts, staged, syncs) {
    const { id, name, staging } = source;
    const warnings = [];
    const warn = (code, message) => void warnings.push({ code, id, message });
    const table = tableIn(facts);
    const { action, reason } = decideStaging(source, facts, staged);
    const recreation = `dbt run-operation stage_external_sources --args "select: ${name}" --vars "ext_full_refresh: true"`;
    if (action !== 'skip') {
        const byHand = action === 'refresh'
            ? `ALTER EXTERNAL TABLE … REFRESH and, if that is not enough, ${recreation}`
            : recreation;
        const fix = syncs ? `The next build will ${action} it` : `Set external-tables to sync, or run ${byHand}`;
        warn('external-stale', `${name} is stale: ${reason}. ${fix}`);
    }
    if (table && staging.snowpipe && isRedefined(staging, table, staged))
        warn('external-stale', `The definition of ${name} changed since it was staged. To apply it, reloading only the files that the stage still has, run ${recreation}`);
    const doubt = facts === 'missing' ? undefined : 'doubt' in facts ? facts.doubt : facts.changes;
    const isUnchecked = doubt !== undefined && !Array.isArray(doubt);
    if (isUnchecked)
        warn('external-unchecked', `${name} may be stale: ${doubt.why}. Fix: ${doubt.fix}`);
    const pipeState = (0,_staging_js__WEBPACK_IMPORTED_MODULE_1__/* .reliesOnNotifications */ .Im)(staging) ? table?.pipeState : undefined;
    if (pipeState && pipeState !== 'RUNNING')
        warn('external-stalled', `New files do not reach ${name} by themselves: its pipe is ${pipeState}. Repair its event notifications`);
    const skip = (0,_staging_js__WEBPACK_IMPORTED_MODULE_1__/* .silentSkip */ .d1)(name, staging);
    if (skip && !pipeState && (!syncs || staging.snowpipe || isUnchecked))
        warn('external-skipped', skip);
    return warnings;
}
/** `ofQuery` is the answer to the source's `loaded_at` query, which a replaced file need not move. */
function readingOfFiles(facts, ofQuery) {
    if (facts === 'missing' || (ofQuery && 'doubt' in ofQuery))
        return undefined;
    if ('doubt' in facts)
        return facts.hidesFiles ? { doubt: facts.doubt } : undefined;
    const { created, contents } = facts;
    return contents && { data: (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)(created, contents.files, ofQuery?.data), shape: contents.shape };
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
    return [...traces].flatMap(([key, trace]) => trace.project === project.name && trace.kind && !nodes.has(key) && location(key) === here
        ? ((0,_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .relationOfKey */ .B)(key) ?? [])
        : []);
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
 * Most plans are one pass. More are needed, in dependency order, when only some models get
 * `--full-refresh`, which applies to a whole dbt command, or when dbt does not know that one node reads another.
 */
function passesOf(project, decisions) {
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
    const passes = [];
    for (const node of (0,_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .parentsFirst */ .IT)(project.nodes, (each) => edgesOf(each).map(({ key }) => key))) {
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
            (passes[number] ??= { ids: [], fullRefresh: refreshes(number) }).ids.push(node.id);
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
            hold.reasons.push({
                code: 'waiting-for-all',
                message: `held by updates_on: all; waiting for ${names}`,
            });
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
        reasons.push({
            code: 'max-age',
            message: `built ${before}, longer ago than its max_age`,
            before,
            after: (0,clock/* formatTime */.fU)(now),
        });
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
        const message = !consumed
            ? `it now reads ${name}`
            : consumed[part]
                ? change
                : `it read ${name} at an unknown version`;
        reasons.push({
            code: 'parent-changed',
            cause: id,
            message,
            before: consumed?.[part] || 'none',
            after: version[part] || version[1],
        });
    }
    return reasons;
}
/** A view follows its input's rows by itself, but `select *` fixes its columns when it is built. */
function caresForData({ traits }, input) {
    return Boolean(traits.holdsData ||
        traits.queriesData ||
        ((traits.selectsStar || traits.introspects) && (input.reshapes || input.doubt)));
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
            reasons.set(key, {
                code: 'new-data',
                cause: id,
                message,
                before: before || 'none',
                after: input.version[2],
            });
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
    const clockViews = (0,graph/* reachable */.Gq)(above.map(([key]) => key), (key) => (lineage.nodes.get(key)?.traits.holdsData ? [] : lineage.inputsOf(key)));
    const named = [node.key, ...clockViews].flatMap((key) => lineage.nodes.get(key)?.zones ?? []);
    const zones = [...(inWarehouse ? [facts.timeZone] : []), ...named, ...(traits.clockAtBuild ? ['UTC'] : [])];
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
    facts;
    /** By key: the node whose build drops it. */
    droppedBy = new Map();
    boundViews;
    constructor(lineage, facts) {
        this.lineage = lineage;
        this.facts = facts;
        const views = lineage.project.nodes.filter((node) => {
            const wasLookedUp = lineage.keys.has(node.key) && !facts.unreadable.has(node.key);
            const kind = (wasLookedUp ? facts.entries : lineage.traces).get(node.key)?.kind;
            return node.traits.cascades && (kind === 'view' || kind === 'materialized view');
        });
        this.boundViews = (0,graph/* groupBy */.$z)(views, (view) => lineage.mayRead(view, facts));
    }
    noteBuild(node, fullRefresh) {
        const { cascades } = node.traits;
        const kind = this.facts.entries.get(node.key)?.kind;
        const changesKind = kind !== undefined && node.kind !== undefined && kind !== node.kind;
        if (!cascades || !(cascades === 'always' || fullRefresh || changesKind))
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
        return parent
            ? [{ code: 'missing', cause: parent.id, message: `rebuilding ${parent.name} drops it` }]
            : [];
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
        return [...upstream].every((each) => {
            const node = nodes.get(each);
            return node !== undefined && !renewsItself(node);
        });
    }
}
/** It gets new data without an edit, even if its inputs do not. */
function renewsItself({ traits, policy, doubt }) {
    const isTimed = policy.clock ? policy.clock !== 'ignore' : traits.clockInSql || traits.clockAtBuild;
    const isRebuilt = doubt !== undefined || policy.reuse === false || policy.maxAgeMs !== undefined;
    return Boolean(traits.holdsData && (isTimed || isRebuilt));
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
        const asTable = {
            node: { ...node, traits: { holdsData: true } },
            trace,
            inputs,
            lineage,
            facts,
            now: options.now,
        };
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
        const isSettled = isTable && (trace?.fingerprint.code !== undefined || traits.introspects);
        const comparable = fingerprint.code !== undefined && (!traits.flips || isSettled);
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
        if (traits.refreshable &&
            (fullRefresh === true || (fullRefresh === 'changed' && (outdated || redefined)))) {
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


/***/ }),

/***/ 72209:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  GJ: () => (/* binding */ COMMENT_BYTES),
  R$: () => (/* binding */ SUMMARY_BYTES),
  EJ: () => (/* binding */ expectedTime),
  vN: () => (/* binding */ renderChange)
});

// EXTERNAL MODULE: ./src/common/duration.ts
var duration = __webpack_require__(95541);
// EXTERNAL MODULE: ./src/report/change.ts
var report_change = __webpack_require__(46484);
// EXTERNAL MODULE: ./src/report/digest.ts
var digest = __webpack_require__(67252);
// EXTERNAL MODULE: ./src/common/secrets.ts
var secrets = __webpack_require__(7168);
// EXTERNAL MODULE: ./src/planner/graph.ts
var graph = __webpack_require__(16000);
// EXTERNAL MODULE: ./src/report/words.ts
var words = __webpack_require__(72691);
;// CONCATENATED MODULE: ./src/report/graph.ts



/** Far below Mermaid's own limits: a larger picture cannot be read. */
const MOST_SINGLE_NODES = 20;
const MOST_GROUPS = 12;
const MOST_SINGLE_ROOTS = 4;
const MOST_EXPOSURES = 4;
const MOST_EDGES = 60;
/** Mermaid reads labels as Markdown and HTML, so all but plain characters become entities. */
function label(text) {
    return (0,secrets/* redact */.E)(text).replace(/[^\p{L}\p{N} ,./()_…]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, (character) => `#${character.codePointAt(0)};`);
}
function singly(decisions, style) {
    return decisions.map(({ id, name }) => ({ label: (0,words/* shorten */.ml)(name, 48), style, ids: [id] }));
}
function byFolder(decisions, style, files, most) {
    const folderOf = ({ id }) => [
        files.get(id)?.split('/').slice(0, -1).slice(0, 2).join('/') ?? '',
    ];
    const groups = [...(0,graph/* groupBy */.$z)(decisions, folderOf)].sort(([, a], [, b]) => b.length - a.length);
    const rest = groups.length > most ? groups.splice(most - 1) : [];
    if (rest.length > 0)
        groups.push([(0,words/* plural */.LS)(rest.length, 'other folder'), rest.flatMap(([, members]) => members)]);
    return groups.map(([folder, members]) => ({
        label: `${(0,words/* shorten */.ml)(folder, 40)} (${members.length}${style === 'changed' ? ' changed' : ''})`,
        style,
        ids: members.map(({ id }) => id),
    }));
}
/** A Mermaid flowchart of what is built, grouped by folder when that is much. Empty when it would have no edge. */
function renderGraph({ project, files }, { changed, downstream, exposures }) {
    const grouped = changed.length + downstream.length > MOST_SINGLE_NODES;
    const roots = grouped && changed.length > MOST_SINGLE_ROOTS
        ? byFolder(changed, 'changed', files, MOST_GROUPS / 2)
        : singly(changed, 'changed');
    const boxes = [
        ...roots,
        ...(grouped
            ? byFolder(downstream, 'downstream', files, MOST_GROUPS - roots.length)
            : singly(downstream, 'downstream')),
    ];
    const boxOfId = new Map(boxes.flatMap(({ ids }, index) => ids.map((id) => [id, index])));
    const boxOfKey = new Map(project.nodes.map(({ id, key }) => [key, boxOfId.get(id)]));
    const edges = new Set();
    /** A box with no arrow says nothing that the table does not. */
    const linked = new Set();
    const connect = (keys, to) => {
        for (const from of keys.map((key) => boxOfKey.get(key))) {
            if (from === undefined || to === undefined || from === to)
                continue;
            edges.add(`n${from} --> n${to}`);
            linked.add(from).add(to);
        }
    };
    for (const { id, inputs } of project.nodes)
        connect(inputs.map(({ key }) => key), boxOfId.get(id));
    for (const { name, inputs } of project.exposures.filter((each) => exposures.slice(0, MOST_EXPOSURES).includes(each.name))) {
        connect(inputs, boxes.push({ label: (0,words/* shorten */.ml)(name, 48), style: 'exposure', ids: [] }) - 1);
    }
    if (edges.size === 0)
        return [];
    const notes = [
        `Orange is changed, blue is rebuilt downstream${exposures.length > 0 ? ', rounded is an exposure' : ''}.`,
        ...(grouped ? ['Nodes are grouped by folder.'] : []),
        ...(edges.size > MOST_EDGES ? [`${(0,words/* plural */.LS)(edges.size - MOST_EDGES, 'arrow')} left out.`] : []),
    ];
    return [
        '```mermaid',
        'flowchart LR',
        ...boxes
            .map((box, index) => box.style === 'exposure'
            ? `  n${index}(["${label(box.label)}"])`
            : `  n${index}["${label(box.label)}"]:::${box.style}`)
            .filter((_, index) => grouped || linked.has(index)),
        ...[...edges].slice(0, MOST_EDGES).map((edge) => `  ${edge}`),
        '  classDef changed fill:#ffe2c2,stroke:#bc4c00,color:#1f2328',
        '  classDef downstream fill:#ddf4ff,stroke:#0969da,color:#1f2328',
        '```',
        '',
        `<sub>${notes.join(' ')}</sub>`,
        '',
    ];
}

// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
// EXTERNAL MODULE: ./src/report/summary.ts
var summary = __webpack_require__(57994);
;// CONCATENATED MODULE: ./src/report/change-markdown.ts







/** GitHub allows 65,536 characters in a comment and 1 MiB in a summary. The parts take 85% of these. */
const COMMENT_BYTES = 60_000;
const SUMMARY_BYTES = 400_000;
const MOST_ROWS = 10;
const MOST_UNFOLDED = 5;
const MOST_DIFFS = 10;
function expectedTime({ changed, downstream, tests }) {
    const built = [...changed, ...downstream];
    const untimed = built.filter(({ seconds }) => seconds === undefined).length;
    const testing = tests.length > 0 ? ` ${(0,words/* plural */.LS)(tests.length, 'test')} will run.` : '';
    if (built.length === 0)
        return `This change rebuilds nothing.${testing}`;
    if (untimed === built.length)
        return `No run times are recorded for these yet.${testing}`;
    const more = untimed > 0 ? `, plus ${(0,words/* plural */.LS)(untimed, 'node')} with no recorded time` : '';
    return `Expected run time: ${(0,duration/* formatSeconds */.X)((0,digest/* totalSeconds */.S3)([...built, ...tests]))}${more}.${testing}`;
}
function changedTable(impact, bytes) {
    const causes = (decision) => (0,words/* listOf */.c3)(impact.causesOf(decision).map((cause) => (0,report_change/* describeCause */.V$)(cause, markdown/* code */.aY)), 4);
    const timed = [...impact.changed, ...impact.downstream].some(({ seconds }) => seconds);
    const top = (0,markdown/* table */.tp)(['Changed', 'Cause', 'Downstream', ...(timed ? ['Total time'] : [])], impact.changed.slice(0, MOST_ROWS), bytes / 2, (decision) => {
        const { count, seconds } = impact.reach([decision.id]);
        return [
            (0,markdown/* code */.aY)(decision.name),
            causes(decision),
            String(count - 1),
            ...(timed ? [seconds > 0 ? (0,duration/* formatSeconds */.X)(seconds) : '?'] : []),
        ];
    });
    const rest = impact.changed.slice(MOST_ROWS);
    const folded = (0,markdown/* table */.tp)(['Changed', 'Cause'], rest, bytes / 2, (decision) => [
        (0,markdown/* code */.aY)(decision.name),
        causes(decision),
    ]);
    return [...top, ...(rest.length > 0 ? (0,markdown/* details */.zH)(`${rest.length} more changed`, folded) : [])];
}
function diffs(change, { changed }, bytes) {
    const candidates = changed.filter(({ reasons }) => reasons.some(({ code: reason }) => reason === 'code-changed'));
    const { lines } = (0,markdown/* fitting */._Q)(candidates.slice(0, MOST_DIFFS), bytes, ({ id, name }) => {
        const diff = change.diffOf(id);
        return diff.length > 0
            ? (0,markdown/* details */.zH)(`Compiled SQL of <code>${(0,markdown/* html */.qy)(name)}</code>`, (0,markdown/* fenced */.OF)('diff', diff)).join('\n')
            : '';
    });
    const left = candidates.length - lines.length;
    return [
        ...lines.filter(Boolean),
        ...(left > 0 ? [`${(0,words/* plural */.LS)(left, 'more diff')} left out for lack of room.`, ''] : []),
    ];
}
/** The pull request's comment, and its job summary. */
function renderChange(change, bytes, footer = '') {
    const { plan, noEffect } = change;
    const impact = (0,report_change/* impactOf */.ux)(change);
    const { changed, downstream, exposures } = impact;
    const share = (percent) => (bytes * percent) / 100;
    const ofCode = (wanted) => plan.warnings.filter((each) => each.code === wanted).map(({ message }) => message);
    const titled = (title, items, text) => {
        const list = (0,markdown/* bullets */.e5)(items, share(4), text);
        return items.length > MOST_UNFOLDED
            ? (0,markdown/* details */.zH)(`<b>${title}</b> (${items.length})`, list)
            : items.length > 0
                ? [`**${title}**`, '', ...list]
                : [];
    };
    const outdated = new Set(plan.warnings
        .filter((each) => each.code === 'old-rows' || each.code === 'old-definition')
        .map(({ id }) => id));
    const leftBehind = ofCode('left-behind').map((message) => message.replace(/ is left behind.*/, ''));
    const folded = (title, decisions, percent) => decisions.length > 0
        ? (0,markdown/* details */.zH)(`${title} (${decisions.length})`, (0,summary/* decisionTable */.vh)(decisions, 'Node', share(percent)))
        : [];
    const why = new Map(noEffect.map((each) => [each.file, each.why]));
    const others = plan.warnings.filter((each) => !['old-rows', 'old-definition', 'left-behind', 'not-checked'].includes(each.code));
    return [
        `### Statewise: ${(0,report_change/* changeHeadline */.hk)(impact)}`,
        '',
        expectedTime(impact),
        '',
        ...ofCode('not-checked')
            .slice(0, 3)
            .flatMap((message) => ['> [!NOTE]', `> ${(0,markdown/* escape */.ih)(message.slice(0, 500))}`, '']),
        ...(0,summary/* warningLines */._F)({ ...plan, warnings: others }, share(3)),
        ...(changed.length > 0 ? changedTable(impact, share(16)) : []),
        ...diffs(change, impact, share(30)),
        ...renderGraph(change, impact),
        ...titled('Needs a full refresh, or it keeps the old logic', plan.decisions.filter(({ id }) => outdated.has(id)).map(({ name }) => name), markdown/* code */.aY),
        ...titled('Exposures affected', exposures, markdown/* code */.aY),
        ...titled('Left behind in the warehouse, for you to drop', leftBehind, markdown/* escape */.ih),
        ...titled('Edited with no effect', [...why.keys()], (file) => `${(0,markdown/* code */.aY)(file)} (${why.get(file)})`),
        ...folded('Rebuilt downstream', downstream, 10),
        ...folded('Tests that will run', impact.tests, 4),
        ...folded('Due anyway, without this change', plan.dueAnyway ?? [], 6),
        `<sub>Project ${(0,markdown/* code */.aY)(change.project.name)}, environment ${(0,markdown/* code */.aY)(plan.environment)}, compared with ${(0,markdown/* escape */.ih)((0,words/* shortCommit */.Ax)(plan.base ?? ''))}.${footer} ${(0,summary/* reasonLinks */.OH)(plan)}</sub>`,
    ].join('\n');
}


/***/ }),

/***/ 87438:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ renderChangeText)
/* harmony export */ });
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46484);
/* harmony import */ var _change_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72209);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65655);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72691);




const MOST_DIFFS = 10;
/** The pull request's report, for a terminal. */
function renderChangeText(change, paint) {
    const { plan, noEffect } = change;
    const impact = (0,_change_js__WEBPACK_IMPORTED_MODULE_3__/* .impactOf */ .ux)(change);
    const { changed, exposures } = impact;
    const list = (title, lines) => lines.length > 0 ? ['', paint('bold', title), ...lines.map((line) => `  ${line}`)] : [];
    const painted = (line) => line.startsWith('+') ? paint('green', line) : line.startsWith('-') ? paint('red', line) : line;
    return [
        `${paint('bold', (0,_change_js__WEBPACK_IMPORTED_MODULE_3__/* .changeHeadline */ .hk)(impact))} (compared with ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)((0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .shortCommit */ .Ax)(plan.base ?? ''))})`,
        (0,_change_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .expectedTime */ .EJ)(impact),
        ...(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .warningLines */ ._F)(plan.warnings, paint),
        ...(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .section */ .uW)('Changed', changed, paint, (decision) => (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(impact.causesOf(decision).map((cause) => (0,_change_js__WEBPACK_IMPORTED_MODULE_3__/* .describeCause */ .V$)(cause, String)))),
        ...(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .section */ .uW)('Rebuilt downstream', impact.downstream, paint),
        ...changed
            .slice(0, MOST_DIFFS)
            .flatMap(({ id, name }) => list(`Compiled SQL of ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(name)}`, change.diffOf(id).map(painted))),
        ...(changed.length > MOST_DIFFS
            ? ['', `${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(changed.length - MOST_DIFFS, 'more diff')} left out.`]
            : []),
        ...list('Exposures affected', exposures.map(_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)),
        ...list('Edited with no effect', noEffect.map(({ file, why }) => (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(`${file}: ${why}`))),
        ...(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .section */ .uW)('Due anyway, without this change', plan.dueAnyway ?? [], paint),
    ].join('\n');
}


/***/ }),

/***/ 46484:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V$: () => (/* binding */ describeCause),
/* harmony export */   hk: () => (/* binding */ changeHeadline),
/* harmony export */   ux: () => (/* binding */ impactOf)
/* harmony export */ });
/* harmony import */ var _planner_graph_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16000);
/* harmony import */ var _planner_project_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86713);


/** Following every one of thousands of changed nodes down the graph would take too long. */
const MOST_RANKED = 200;
function impactOf({ plan, project, causes }) {
    const builds = plan.decisions.filter(({ action }) => action === 'build');
    const built = new Map(builds.filter((each) => !(0,_planner_project_js__WEBPACK_IMPORTED_MODULE_0__/* .isTest */ .Nu)(each)).map((each) => [each.id, each]));
    const nodes = new Map(project.nodes.filter(({ id }) => built.has(id)).map((node) => [node.id, node]));
    const readers = (0,_planner_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(nodes.values(), (node) => node.inputs.map(({ key }) => key));
    const reach = (ids) => {
        const found = [
            ...(0,_planner_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .reachable */ .Gq)(ids.flatMap((id) => nodes.get(id) ?? []), (node) => readers.get(node.key) ?? []),
        ];
        return {
            count: found.length,
            seconds: found.reduce((sum, { id }) => sum + (built.get(id)?.seconds ?? 0), 0),
        };
    };
    const changed = [...built.values()].filter(({ id }) => causes.has(id));
    const ranked = changed.slice(0, MOST_RANKED).map((decision) => ({ decision, ...reach([decision.id]) }));
    ranked.sort((a, b) => b.seconds - a.seconds || b.count - a.count);
    const builtKeys = new Set([...nodes.values()].map(({ key }) => key));
    return {
        changed: [...ranked.map(({ decision }) => decision), ...changed.slice(MOST_RANKED)],
        downstream: [...built.values()].filter(({ id }) => !causes.has(id)),
        reused: plan.decisions.filter((each) => each.action === 'reuse' && !(0,_planner_project_js__WEBPACK_IMPORTED_MODULE_0__/* .isTest */ .Nu)(each)),
        tests: builds.filter(_planner_project_js__WEBPACK_IMPORTED_MODULE_0__/* .isTest */ .Nu),
        exposures: project.exposures
            .filter(({ inputs }) => inputs.some((key) => builtKeys.has(key)))
            .map(({ name }) => name),
        causesOf: ({ id }) => causes.get(id) ?? [],
        reach,
    };
}
/** `quote` marks up a name for the medium at hand. */
function describeCause({ kind, name = '' }, quote) {
    const phrases = {
        new: 'new',
        renamed: `renamed from ${quote(name)}`,
        code: 'its own SQL',
        python: 'its own Python',
        seed: 'its rows',
        ephemeral: `ephemeral model ${quote(name)}`,
        macro: `macro ${quote(name)}`,
        var: `var ${quote(name)}`,
        config: `config ${quote(name)}`,
        source: `source ${quote(name)}`,
        compiled: 'its compiled SQL',
    };
    return phrases[kind];
}
function changeHeadline({ changed, downstream, reused }) {
    return `${changed.length} changed, ${downstream.length} rebuilt downstream, ${reused.length} reused`;
}


/***/ })

};
