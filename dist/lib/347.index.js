export const id = 347;
export const ids = [347];
export const modules = {

/***/ 35347:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  createProgram: () => (/* binding */ createProgram),
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./src/common/nearest.ts
var nearest = __webpack_require__(97535);
// EXTERNAL MODULE: ./src/job/run-context.ts + 5 modules
var run_context = __webpack_require__(55747);
// EXTERNAL MODULE: ./src/common/product.ts
var product = __webpack_require__(53722);
// EXTERNAL MODULE: ./src/common/public-text.ts
var public_text = __webpack_require__(39582);
// EXTERNAL MODULE: ./src/report/json.ts
var json = __webpack_require__(32794);
// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(65655);
// EXTERNAL MODULE: ./src/report/words/reasons.ts
var reasons = __webpack_require__(59049);
;// CONCATENATED MODULE: ./src/report/explanation.ts





function explanationOf(decision, plan, beneath) {
    const built = new Map(plan.decisions.filter(({ action }) => action === 'build').map((each) => [each.id, each]));
    const explained = new Set([decision.id]);
    const chain = [];
    const pending = decision.reasons.map((reason) => ({ reason, depth: 0 })).reverse();
    for (let next = pending.pop(); next; next = pending.pop()) {
        const { cause, code, columns } = (0,json/* publicReason */.Ej)(next.reason);
        const behind = cause === undefined || code === 'test-failed'
            ? []
            : (built.get(cause)?.reasons ?? beneath.get(cause) ?? []);
        const isEarlier = behind.length === 0 &&
            /^(model|seed|snapshot)\./.test(cause ?? '') &&
            (code === 'new-data' || code === 'parent-changed');
        chain.push({ ...next, isEarlier });
        if (cause === undefined || explained.has(cause))
            continue;
        explained.add(cause);
        const [depth, of] = [next.depth + 1, 'input' in next.reason ? next.reason.input?.name : undefined];
        pending.push(...leadingTo(columns, behind)
            .map((reason) => ({ reason, depth, of }))
            .reverse());
    }
    const { id, name, type, action } = decision;
    return { id, name, type, action, chain };
}
/** Of a node's reasons, those that can have changed these columns of it. */
function leadingTo(columns, reasons) {
    if (!columns)
        return reasons;
    const narrowed = reasons.flatMap((reason) => {
        if (reason.code === 'new-data')
            return [];
        if (reason.code !== 'parent-changed' || !reason.columns)
            return [reason];
        const causes = reason.columns.filter(({ feeds }) => feeds.some((name) => columns.includes(name)));
        return causes.length > 0 ? [{ ...reason, columns: causes }] : [];
    });
    return narrowed.length > 0 ? narrowed : reasons;
}
function wordStep({ reason, isEarlier }, subject) {
    return (0,public_text/* forPublic */.Dz)((0,reasons/* wordReason */.p)(reason, subject)) + (isEarlier ? ', from outside this run' : '');
}
function publicExplanation({ chain, ...node }) {
    return {
        ...node,
        chain: chain.map((step) => ({
            ...(0,json/* publicReason */.Ej)(step.reason),
            message: wordStep(step),
            depth: step.depth,
            of: step.of,
        })),
    };
}
const DEEPEST_INDENT = 30;
/** The values of the other reasons are hashes. */
function hasReadableValues({ code }) {
    return code === 'clock-moved' || code === 'max-age';
}
function renderExplanation({ name, action, chain }, { paint, verbose }) {
    const lines = chain.map((step) => {
        const { depth, reason, of } = step;
        const { before, after } = (0,reasons/* wordDifference */.e)(reason);
        const values = before === undefined || !(verbose || hasReadableValues(reason))
            ? ''
            : paint('dim', ` (was ${before}, now ${after})`);
        return `${'  '.repeat(Math.min(depth, DEEPEST_INDENT) + 1)}${depth > 0 ? 'because ' : ''}${reason.code}: ${(0,report_text/* oneLine */.T)(wordStep(step, of))}${values}`;
    });
    const links = [...new Set(chain.map(({ reason }) => reason.code))].map((code) => paint('dim', `Manual: ${(0,product/* manualLink */.R)('decisions', code)}`));
    return [
        `${paint('bold', (0,report_text/* oneLine */.T)(name))} will be ${action === 'build' ? 'built' : 'reused'}`,
        ...lines,
        ...links,
    ].join('\n');
}

// EXTERNAL MODULE: ./src/run/run.ts + 9 modules
var run = __webpack_require__(8560);
;// CONCATENATED MODULE: ./src/commands/explain.ts




async function explain(job, name) {
    job.requireCredentials();
    const { plan, beneath } = await (0,run/* runPreview */.UE)(await (0,run_context/* runContextOf */.k)(job));
    const decisions = (0,nearest/* findNamed */.n)(plan.decisions, name, "in this job's selection");
    return decisions.map((decision) => explanationOf(decision, plan, beneath ?? new Map()));
}

// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/state/claims/claims.ts
var claims_claims = __webpack_require__(70858);
;// CONCATENATED MODULE: ./src/commands/state.ts



function nameOf(id) {
    const [type, , ...rest] = id.split('.');
    return type === 'test' ? (rest[0] ?? id) : rest.join('.');
}
async function showState(job) {
    const { state } = await job.state();
    const { traces, claims } = await state.load();
    return {
        environment: job.environment,
        location: state.location,
        nodes: [...traces].map(([key, { id, status, builtAt, seconds }]) => ({
            id,
            name: nameOf(id),
            key,
            status,
            builtAt: new Date(builtAt).toISOString(),
            seconds,
        })),
        claims: claims.map(({ run, owner, url, waiting, writes, renewedAt }) => ({
            run,
            owner,
            url,
            waiting,
            nodes: writes.length,
            renewedAt: new Date(renewedAt).toISOString(),
        })),
    };
}
/** Removes traces, so that the next run builds those nodes. Returns how many. */
async function forget(job, names) {
    const { nodes } = await showState(job);
    const chosen = names === 'all'
        ? nodes
        : names.flatMap((name) => (0,nearest/* findNamed */.n)(nodes, name, `in the state of "${job.environment}"`));
    const keys = new Set(chosen.map(({ key }) => key));
    if (keys.size > 0) {
        const { state: document } = await job.state();
        await document.update((state) => ({
            ...state,
            traces: new Map([...state.traces].filter(([key]) => !keys.has(key))),
        }));
    }
    return keys.size;
}
/**
 * Expires the claims whose run id starts with `run`, or else those that have not been renewed within their
 * lifetime. Gives the claims that went, and those that stay.
 */
async function unlock(job, run) {
    const isChosen = (claim) => run ? claim.run.startsWith(run) : Date.now() - claim.renewedAt > claim.ttlMs;
    let released = [];
    const { state: document } = await job.state();
    const { claims } = await document.update((state) => {
        const chosen = state.claims.filter(isChosen);
        // This may be called again on the state that it wrote.
        if (chosen.length > 0)
            released = chosen;
        return chosen.length > 0 ? (0,claims_claims/* withExpired */.Iy)(state, isChosen) : state;
    });
    if (released.length === 0 && run) {
        throw new errors/* StatewiseError */.gN('bad-input', `No claim has the run id "${run}".`, 'See "statewise state show" for the claims there are.');
    }
    return {
        released: released.filter((gone) => !claims.some((claim) => claim.run === gone.run)),
        kept: run ? [] : claims,
    };
}

// EXTERNAL MODULE: ./src/job/job.ts
var job_job = __webpack_require__(13160);
// EXTERNAL MODULE: ./src/job/options.ts
var job_options = __webpack_require__(45089);
// EXTERNAL MODULE: ./src/report/error.ts
var report_error = __webpack_require__(38536);
// EXTERNAL MODULE: ./src/report/log-line.ts
var log_line = __webpack_require__(88975);
// EXTERNAL MODULE: ./src/common/duration.ts
var duration = __webpack_require__(95541);
// EXTERNAL MODULE: ./src/report/words/phrases.ts
var phrases = __webpack_require__(11002);
;// CONCATENATED MODULE: ./src/report/state.ts



function renderState({ environment, location, nodes, claims }) {
    const minute = (time) => (0,phrases/* formatTime */.fU)(Date.parse(time));
    return [
        `Environment ${environment}, in ${location}: ${(0,phrases/* plural */.LS)(nodes.length, 'node')}, ${(0,phrases/* plural */.LS)(claims.length, 'claim')}`,
        ...claims.map(({ run, owner, url, waiting, nodes: count, renewedAt }) => `  claim ${run.slice(0, 8)}: ${owner} ${waiting ? 'waits for' : 'holds'} ${(0,phrases/* plural */.LS)(count, 'node')}, renewed ${minute(renewedAt)} ${url ?? ''}`),
        ...nodes.map(({ name, status, builtAt, seconds }) => `  ${minute(builtAt)}  ${status.padEnd(10)} ${(0,duration/* formatSeconds */.Xo)(seconds).padStart(12)}  ${name}`),
    ]
        .map((line) => line.replace(/\S[^]*/, report_text/* oneLine */.T).trimEnd())
        .join('\n');
}

// EXTERNAL MODULE: ./src/job/option-specs.ts
var option_specs = __webpack_require__(24259);
;// CONCATENATED MODULE: ./src/cli/flags.ts


const LOCATING = [
    'project-dir',
    'profiles-dir',
    'target',
    'vars',
    'state',
    'environment',
];
const ALL_NAMES = Object.keys(option_specs/* INPUTS */.m);
/** Those of a command that plans. */
const PLANNING = ALL_NAMES.filter((name) => name !== 'price');
/** The headings in a command's help. The other flags stand under "Options". */
const GROUPS = {
    'As in dbt:': [
        'project-dir',
        'profiles-dir',
        'target',
        'vars',
        'select',
        'exclude',
        'selector',
        'full-refresh',
    ],
    'What is reused:': ['reuse', 'shadow', 'audit', 'tests', 'prune', 'cutoff'],
    'For pull requests:': ['base-ref', 'base-manifest', 'defer-to', 'contracts'],
    'State and other jobs:': ['state', 'environment', 'allow-older-commit', 'wait-timeout', 'claim-ttl'],
    'dbt and the warehouse:': ['dbt', 'manifest', 'memo', 'reader', 'read-timeout', 'external-tables'],
};
function optionsFor(name) {
    const { description, value, list, short } = option_specs/* INPUTS */.m[name];
    const flags = `${short ? `-${short}, ` : ''}--${name}`;
    if (name === 'full-refresh')
        return [new esm/* Option */.c$(`${flags} [${value}]`, description)];
    if (value)
        return [new esm/* Option */.c$(`${flags} <${value}${list ? '...' : ''}>`, description)];
    const [on, off] = [
        new esm/* Option */.c$(`${flags} [true|false]`, description),
        new esm/* Option */.c$(`--no-${name}`, description.replace(/^When false, (.)/, (_, first) => first.toUpperCase())),
    ];
    return description.startsWith('When false') ? [on.hideHelp(), off] : [on, off.hideHelp()];
}
function addInputs(command, names) {
    for (const name of names) {
        const heading = Object.keys(GROUPS).find((each) => GROUPS[each]?.includes(name));
        for (const option of optionsFor(name))
            command.addOption(heading ? option.helpGroup(heading) : option);
    }
    if (names.includes('select'))
        command.addOption(new esm/* Option */.c$('-m, --models <nodes...>').hideHelp());
    return command;
}
/** The flags that were given, in the form that the Action's inputs have. */
function rawInputs(command) {
    const values = command.opts();
    if (values.models)
        values.select = [values.select ?? [], values.models].flat().map(String);
    return Object.fromEntries(ALL_NAMES.flatMap((name) => {
        const value = values[new esm/* Option */.c$(`--${name}`).attributeName()];
        return value === undefined || value === '' ? [] : [[name, [value].flat().join('\n')]];
    }));
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/commands/index.ts + 34 modules
var commands = __webpack_require__(42008);
// EXTERNAL MODULE: ./src/common/files.ts
var common_files = __webpack_require__(38994);
// EXTERNAL MODULE: ./src/job/dbt-args.ts
var dbt_args = __webpack_require__(99323);
// EXTERNAL MODULE: ./src/job/saved-plan.ts
var saved_plan = __webpack_require__(81386);
// EXTERNAL MODULE: ./src/model/plan.ts
var model_plan = __webpack_require__(67978);
// EXTERNAL MODULE: ./src/report/change/markdown.ts + 1 modules
var markdown = __webpack_require__(3744);
// EXTERNAL MODULE: ./src/report/change/text.ts
var change_text = __webpack_require__(12620);
// EXTERNAL MODULE: ./src/report/clean-up.ts
var clean_up = __webpack_require__(89581);
// EXTERNAL MODULE: ./src/report/savings/markdown.ts
var savings_markdown = __webpack_require__(16421);
// EXTERNAL MODULE: ./src/report/savings/text.ts
var savings_text = __webpack_require__(21951);
// EXTERNAL MODULE: ./src/report/summary.ts + 1 modules
var summary = __webpack_require__(31053);
// EXTERNAL MODULE: ./src/report/terminal/plan.ts
var terminal_plan = __webpack_require__(24568);
;// CONCATENATED MODULE: ./src/cli/run.ts















function formatOf(flags) {
    return flags.json ? 'json' : (flags.format ?? 'text');
}
function parseTime(text) {
    const zoned = /T|\d \d/.test(text) && !/(Z|[+-]\d\d:?\d\d)$/i.test(text) ? `${text}Z` : text;
    const time = /^\d{4}-\d\d-\d\d/.test(text) ? Date.parse(zoned.replace(/ ?UTC/, '')) : NaN;
    if (Number.isNaN(time)) {
        throw new errors/* StatewiseError */.gN('bad-input', `"${text}" is not a time.`, 'Write --at as 2030-01-31T18:00Z. Without a zone it is UTC.');
    }
    return time;
}
class CliFrontend {
    flags;
    terminal;
    host;
    constructor(flags, terminal) {
        this.flags = flags;
        this.terminal = terminal;
        this.host = terminal.host;
    }
    checked(_job, result) {
        const { flags, terminal } = this;
        if ('plan' in result) {
            if (flags.json)
                terminal.json({ hasWork: (0,model_plan/* hasWork */.OJ)(result.plan), ...(0,json/* publicPlan */.Bn)(result.plan) });
            else
                terminal.print((0,terminal_plan/* renderPlan */.EG)(result.plan, terminal.layout, result.beneath));
        }
        else if (flags.json)
            terminal.json({ version: 1, hasWork: true, ...result });
        else
            terminal.print((0,terminal_plan/* renderNeedsDbt */.w9)(result.needsDbt));
    }
    compared(job, change) {
        const { flags, terminal } = this;
        this.saveForDbt(job, change.plan, change.project);
        if (formatOf(flags) === 'text')
            terminal.print((0,change_text/* renderChangeText */.g)(change, terminal.layout));
        else if (formatOf(flags) === 'markdown')
            terminal.markdown((0,markdown/* renderChange */.vN)(change, markdown/* SUMMARY_BYTES */.R$));
        else
            this.printDocument(change.plan, false);
    }
    planned(job, { plan, graph, beneath }) {
        this.saveForDbt(job, plan, graph.project);
        if (formatOf(this.flags) === 'text')
            this.terminal.print((0,terminal_plan/* renderPlan */.EG)(plan, this.terminal.layout, beneath));
        this.printDocument(plan, false, { graph, beneath });
    }
    building(_job, { plan, beneath }) {
        this.terminal.print(`${(0,terminal_plan/* renderPlan */.EG)(plan, this.terminal.layout, beneath)}\n`);
    }
    built({ plan, planned }) {
        const { terminal } = this;
        terminal.print((0,model_plan/* hasWork */.OJ)(plan)
            ? `\n${(0,terminal_plan/* renderOutcome */.zu)(plan, planned.plan.warnings, terminal.layout)}`
            : (0,terminal_plan/* renderIdle */.hp)(plan, terminal.layout));
        this.printDocument(plan, true, planned);
    }
    recorded(outcome) {
        const { terminal } = this;
        if (outcome === 'dry-run')
            return terminal.print('Dry run: nothing is recorded.');
        terminal.print(outcome.isNew ? (0,terminal_plan/* renderOutcome */.zu)(outcome.plan, [], terminal.layout) : 'Nothing new to record.');
        this.printDocument(outcome.plan, true, outcome.toDraw);
    }
    cleanedUp(result) {
        if (this.flags.json)
            this.terminal.json({ version: 1, ...result });
        else
            this.terminal.print((0,clean_up/* renderCleanUp */.t)(result));
    }
    reported(savings) {
        const { flags, terminal } = this;
        if (formatOf(flags) === 'json')
            terminal.json({ version: 1, ...savings });
        else if (formatOf(flags) === 'markdown')
            terminal.markdown((0,savings_markdown/* renderSavingsSummary */.U)(savings));
        else
            terminal.print((0,savings_text/* renderSavings */.g)(savings, terminal.layout));
    }
    /** With `--out`, writes the plan's document, and dbt's arguments for it. */
    saveForDbt(job, plan, project) {
        if (!this.flags.out)
            return;
        const dir = (0,external_node_path_.resolve)(this.flags.out);
        (0,saved_plan/* writePlanFile */.J)(dir, plan);
        const args = (0,dbt_args/* dbtArgsFor */.JP)(job, plan, project, dir);
        (0,common_files/* writeWhole */.f8)((0,external_node_path_.join)(dir, 'dbt-args'), `${args}\n`);
        if (!job.options.dryRun && (0,model_plan/* hasWork */.OJ)(plan))
            this.terminal.note(`Next: dbt build ${args}\nThen: statewise record --plan ${dir}`);
    }
    /** Prints the document that `--json` or `--format` asks for, if any. */
    printDocument(plan, finished, toDraw) {
        if (formatOf(this.flags) === 'json')
            this.terminal.json((0,json/* publicPlan */.Bn)(plan));
        if (formatOf(this.flags) === 'markdown')
            this.terminal.markdown((0,summary/* renderSummary */.Br)(plan, finished, toDraw));
    }
}
function runShared(command, options, flags, terminal) {
    if (flags.at !== undefined && flags.out !== undefined) {
        throw new errors/* StatewiseError */.gN('bad-input', 'A plan for another time cannot be saved for record.', 'Leave out --at or --out.');
    }
    const invocation = {
        command,
        options: { ...options, at: flags.at === undefined ? undefined : parseTime(flags.at) },
        planDir: flags.out ? (0,external_node_path_.resolve)(flags.out) : undefined,
        savedPlans: flags.plan && !options.dryRun ? [(0,external_node_path_.resolve)(flags.plan)] : [],
        runResults: flags.runResults,
    };
    return (0,commands/* dispatch */.J)(invocation, new CliFrontend(flags, terminal));
}

// EXTERNAL MODULE: ./src/common/graph.ts
var common_graph = __webpack_require__(49809);
// EXTERNAL MODULE: ./src/common/hash.ts
var hash = __webpack_require__(96941);
// EXTERNAL MODULE: ./src/model/project.ts
var project = __webpack_require__(11852);
;// CONCATENATED MODULE: ./src/doctor/always-built.ts



function ownDoubt(node, reasons = []) {
    if (node.doubt)
        return node.doubt;
    if (node.policy.reuse === false)
        return { is: 'reuse-is-off' };
    return reasons.flatMap((reason) => reason.code === 'unknown' && (reason.detail === 'own-code' || reason.detail === 'existence')
        ? reason.doubt
        : [])[0];
}
function doubtedOf({ graph, facts, plan }) {
    const reasons = new Map(plan.decisions.map((decision) => [decision.id, decision.reasons]));
    return [...graph.keys].flatMap((key) => {
        const [node, reading] = [graph.nodes.get(key), facts.readings.get(key)];
        const own = node && graph.inScope(node) ? ownDoubt(node, reasons.get(node.id)) : undefined;
        // The next build ends this one doubt by itself.
        if (own)
            return 'is' in own && own.is === 'no-incremental-log' ? [] : { key, doubt: own, node };
        // A model that is merely not built yet has no reading either.
        const unread = reading && 'doubt' in reading && (!node || facts.entries.has(key)) ? reading.doubt : undefined;
        const doubt = (node ? undefined : graph.externals.get(key)?.doubt) ?? unread;
        return doubt ? { key, doubt } : [];
    });
}
function builtFor(doubted, downstream) {
    return downstream.builtWith(doubted.flatMap(({ node }) => node ?? []), doubted.flatMap(({ key, node }) => (node ? [] : key)));
}
function clockTests({ graph }, downstream) {
    const views = graph.order.filter(({ traits, policy }) => !traits.holdsData && traits.clockInSql && !policy.clock);
    const throughViews = new Set(downstream.readersThrough(views));
    return downstream.selected.filter((node) => node.type === 'test' &&
        !node.policy.clock &&
        (node.traits.clockInSql || node.traits.clockAtBuild || throughViews.has(node)));
}
/** Each doubted input or node with what it costs by itself, the most costly first. */
function limitsOf(evidence, downstream) {
    return doubtedOf(evidence)
        .map((each) => {
        const { nodes, seconds = 0 } = downstream.costOf(builtFor([each], downstream).filter(project/* isCounted */.he));
        return { ...each, name: evidence.graph.label(each.key).name, nodes, seconds };
    })
        .sort((a, b) => b.seconds - a.seconds || b.nodes - a.nodes);
}
function alwaysBuilt(evidence, downstream, doubted) {
    const { graph, options } = evidence;
    const finding = (cause, about, built) => {
        const subjects = about.map(({ key }) => ({ name: graph.label(key).name }));
        return built.length > 0 ? [{ kind: 'always-built', cause, subjects, ...downstream.costOf(built) }] : [];
    };
    const alike = [...(0,common_graph/* groupBy */.$z)(doubted, ({ doubt }) => (0,hash/* hashOf */.qQ)(doubt)).values()];
    const settings = {
        reuse: !options.reuse,
        'full-refresh': options.fullRefresh === true,
        shadow: options.shadow,
    };
    const setting = ['reuse', 'full-refresh', 'shadow'].find((name) => settings[name]);
    const tests = clockTests(evidence, downstream);
    return [
        ...(setting ? finding({ is: 'job', setting }, [], downstream.selected) : []),
        ...alike.flatMap((group) => finding({ is: 'doubt', doubt: group[0].doubt }, group, builtFor(group, downstream))),
        ...(options.tests === 'all'
            ? finding({ is: 'all-tests' }, [], downstream.selected.filter(project/* isTest */.Nu))
            : finding({ is: 'clock-test' }, tests, tests)),
    ];
}

;// CONCATENATED MODULE: ./src/doctor/dbt-starts.ts
/** The selected nodes that are compiled on every run. */
function volatileNodes({ graph, compile }) {
    return graph.order.filter((node) => graph.inScope(node) && compile.cache?.nodes[node.id]?.volatile);
}
/** `hasWork`: something is built or tested on every run. */
function dbtStarts(evidence, hasWork) {
    const { compile, read } = evidence;
    const finding = (cause, nodes = [], seconds = compile.seconds) => ({
        kind: 'starts-dbt',
        cause,
        subjects: nodes.map(({ name }) => ({ name })),
        seconds,
    });
    const findings = [];
    if (compile.uncached)
        findings.push(finding(compile.uncached));
    else {
        const volatile = volatileNodes(evidence);
        const querying = volatile.filter(({ traits }) => traits.introspects);
        const computing = volatile.filter(({ traits }) => !traits.introspects);
        if (querying.length > 0)
            findings.push(finding({ is: 'jinja-queries' }, querying));
        if (computing.length > 0)
            findings.push(finding({ is: 'jinja-computes-names' }, computing));
        if (compile.cache?.needsParse)
            findings.push(finding({ is: 'parses', why: compile.cache.needsParse }));
    }
    if (read.startedDbt)
        findings.push(finding({ is: 'reads-through-dbt' }, [], read.seconds));
    // Without a cache, what was measured is a whole compile, which a build of a few nodes does not need.
    if (hasWork)
        findings.push({
            ...finding({ is: 'always-has-work' }),
            seconds: compile.uncached ? undefined : compile.seconds,
        });
    return findings;
}

;// CONCATENATED MODULE: ./src/doctor/downstream.ts



/** Answers what follows, further down the graph, from something about a few nodes or sources. */
class Downstream {
    graph;
    selected;
    readers;
    constructor(graph) {
        this.graph = graph;
        this.selected = graph.order.filter((node) => graph.inScope(node));
        this.readers = (0,common_graph/* groupBy */.$z)(graph.order, (node) => graph.inputsOf(node.key));
    }
    /** The selected nodes with these keys, and all that read them at any depth. */
    dependentOn(keys) {
        return this.selectedAmong((0,common_graph/* reachable */.Gq)(keys, (key) => this.readersOf(key).map((reader) => reader.key)));
    }
    /** The nodes that read these views, directly or through other views. */
    readersThrough(views) {
        const reached = (0,common_graph/* reachable */.Gq)(views, (node) => (node.traits.holdsData ? [] : this.readersOf(node.key)));
        return [...reached].filter((node) => node.traits.holdsData && this.graph.inScope(node));
    }
    /** What each run builds if it always builds the nodes `built`, and always counts the inputs `changed` as new. */
    builtWith(built, changed) {
        const renewed = built
            .filter(({ traits }) => traits.holdsData || traits.clockAtBuild)
            .map(({ key }) => key);
        const withNewData = (0,common_graph/* reachable */.Gq)([...changed, ...renewed], (key) => this.readersOf(key)
            .filter((reader) => !reader.traits.holdsData || (this.graph.inScope(reader) && !isPaced(reader)))
            .map((reader) => reader.key));
        const forData = this.selectedAmong(withNewData).filter(({ key, traits }) => (traits.holdsData || traits.queriesData) && !changed.includes(key));
        const dropsViews = (0,common_graph/* reachable */.Gq)([...built, ...forData], ({ key, traits }) => traits.cascades === 'always'
            ? this.readersOf(key).filter((view) => view.kind === 'view' && view.traits.cascades)
            : []);
        return [...dropsViews].filter((node) => this.graph.inScope(node));
    }
    /** The time is that of each node's last build. It is not known before the first. */
    costOf(nodes) {
        return {
            nodes: nodes.filter(project/* isCounted */.he).length,
            tests: nodes.filter(project/* isTest */.Nu).length,
            seconds: (0,duration/* knownSeconds */.f1)(nodes.map(({ key }) => this.graph.traces.get(key))),
        };
    }
    readersOf(key) {
        return this.readers.get(key) ?? [];
    }
    selectedAmong(keys) {
        return [...keys]
            .flatMap((key) => this.graph.nodes.get(key) ?? [])
            .filter((node) => this.graph.inScope(node));
    }
}
/** The user's policy keeps new data in one input from building it on every run. */
function isPaced({ policy, inputs }) {
    return Boolean(policy.buildAfterMs) || (policy.updatesOn === 'all' && inputs.length > 1);
}

;// CONCATENATED MODULE: ./src/doctor/scanned.ts


function causeOf({ graph }, { key, of }) {
    if (of === 'first-rows')
        return 'first-rows';
    const node = graph.nodes.get(key);
    if (node && graph.inScope(node))
        return 'own-model';
    const source = node ? undefined : graph.externals.get(key);
    if (!source || source.literal)
        return 'undeclared-input';
    return source.query ? 'source-with-query' : 'source';
}
/** The rows that every run reads, with the slowest relation of each finding first. */
function scanned(evidence) {
    const { graph, plan, read } = evidence;
    const findings = [...(0,common_graph/* groupBy */.$z)(read.scans, (scan) => causeOf(evidence, scan)).values()].map((scans) => {
        const subjects = scans
            .map(({ key, seconds }) => ({ name: graph.label(key).name, seconds }))
            .sort((a, b) => (b.seconds ?? 0) - (a.seconds ?? 0));
        const seconds = (0,duration/* knownSeconds */.f1)(scans);
        return { kind: 'scanned', cause: { is: causeOf(evidence, scans[0]) }, subjects, seconds };
    });
    const subjects = plan.neededWarehouse?.map(({ name }) => ({ name }));
    // Through dbt, the time of the read is in the finding about that.
    const seconds = read.startedDbt ? undefined : read.seconds;
    if (subjects)
        findings.push({ kind: 'scanned', cause: { is: 'needs-compute' }, subjects, seconds });
    return findings;
}

;// CONCATENATED MODULE: ./src/doctor/trusted.ts

/** Where reuse rests on the user's word or on a partial signal. What most nodes rest on comes first. */
function trusted({ graph, facts }, downstream) {
    const { selected } = downstream;
    const sources = [...graph.externals.values()].filter(({ key, doubt }) => graph.keys.has(key) && !doubt);
    const isThroughDbt = facts.reader === 'dbt';
    const isUnstamped = ({ key }) => isThroughDbt && facts.entries.get(key)?.stamp === undefined;
    const about = [
        ['vouched-node', selected.filter(({ policy }) => policy.reuse === true)],
        ['vouched-source', sources.filter(({ vouched }) => vouched)],
        ['loaded-at-alone', sources.filter(({ queryAlone }) => queryAlone)],
        ['clock-ignored', selected.filter(({ policy }) => policy.clock === 'ignore')],
        [
            'clock-by-day',
            selected.filter((node) => !(0,project/* isTest */.Nu)(node) && (0,project/* readsClock */.UX)(node) && !node.policy.clock && !node.traits.unknownZone),
        ],
        [
            'outside-writes-unseen',
            selected.filter((node) => (0,project/* isCounted */.he)(node) && facts.entries.has(node.key) && isUnstamped(node)),
        ],
        ['updates-unseen', sources.filter(({ query, queryAlone }) => isThroughDbt && query && !queryAlone)],
    ];
    return about
        .filter(([, subjects]) => subjects.length > 0)
        .map(([is, subjects]) => ({
        kind: 'trusted',
        cause: { is },
        subjects: subjects.map(({ name }) => ({ name })),
        nodes: downstream.dependentOn(subjects.map(({ key }) => key)).filter(project/* isCounted */.he).length,
    }))
        .sort((a, b) => b.nodes - a.nodes);
}

;// CONCATENATED MODULE: ./src/doctor/diagnose.ts





/** Builds that have never been timed are guessed at a second for each node, only to put them in order. */
function weightOf(finding) {
    return finding.seconds ?? (finding.kind === 'always-built' ? finding.nodes + finding.tests : 0);
}
/** What every run costs, the most costly first, and then what it takes on trust. */
function diagnose(evidence) {
    const downstream = new Downstream(evidence.graph);
    const limits = limitsOf(evidence, downstream);
    const built = alwaysBuilt(evidence, downstream, limits);
    const costs = [...built, ...dbtStarts(evidence, built.length > 0), ...scanned(evidence)];
    return {
        findings: [...costs.sort((a, b) => weightOf(b) - weightOf(a)), ...trusted(evidence, downstream)],
        limits,
    };
}

// EXTERNAL MODULE: ./src/dbt/cli/selection.ts
var selection = __webpack_require__(73073);
// EXTERNAL MODULE: ./src/dbt/compile-cache/compile-cache.ts
var compile_cache = __webpack_require__(30661);
// EXTERNAL MODULE: ./src/dbt/compile-cache/compile-inputs.ts
var compile_inputs = __webpack_require__(73282);
// EXTERNAL MODULE: ./src/dbt/compile-cache/answers.ts
var answers = __webpack_require__(3096);
// EXTERNAL MODULE: ./src/job/compile-cache.ts + 2 modules
var job_compile_cache = __webpack_require__(96088);
// EXTERNAL MODULE: ./src/job/project-source.ts
var project_source = __webpack_require__(55778);
// EXTERNAL MODULE: ./src/run/loop.ts + 2 modules
var loop = __webpack_require__(63091);
;// CONCATENATED MODULE: ./src/doctor/measure.ts
/** Does what a run does before it builds, and notes how long each part takes. */











async function timed(work) {
    const started = performance.now();
    const result = await work();
    return [result, (performance.now() - started) / 1000];
}
function whyUncached({ setup, profile, options }, memo, cache) {
    if (options.manifest)
        return (0,selection/* selectsEverything */.D6)(setup, options.selection) ? undefined : { is: 'manifest-is-selected-from' };
    if (!memo)
        return { is: 'memo-is-off' };
    const why = (0,compile_inputs/* uncovered */.KY)(setup, profile, options.selection);
    if (why)
        return { is: 'no-memo', why };
    return cache && (0,compile_cache/* quotesSecret */.oB)(cache) ? { is: 'memo-holds-secret' } : undefined;
}
/** The job has the cache switched off, so that the whole project is compiled. `memo` is the user's own setting. */
async function compileAll(job, memo, traces) {
    const source = (0,project_source/* projectSourceOf */.Sj)(job);
    const [{ project }, seconds] = await timed(() => source.load(traces));
    const cache = source.unsaved;
    if (cache)
        await markUnanswered(job, cache);
    return { project, cache, uncached: whyUncached(job, memo, cache), seconds };
}
/** A question that cannot be asked without dbt, or that gets another answer each time, forces a compile on every run. */
async function markUnanswered(job, cache) {
    const asked = () => (0,job_compile_cache/* ask */.kA)(job, (0,answers/* questionsIn */.j9)(cache));
    const [first, second] = [await asked(), await asked()];
    const isSteady = (key) => first.has(key) && first.get(key) === second.get(key);
    for (const node of Object.values(cache.nodes))
        node.volatile ||= node.questions?.some((question) => !isSteady((0,answers/* keyOfQuestion */.HH)(question)));
}
async function readWarehouse(job, store, { project, cache, uncached, seconds: compileSeconds }, traces) {
    const [{ plan, graph, facts }, seconds] = await timed(() => (0,loop/* planAgainst */.JY)((0,run_context/* warehouseContextOf */.g)(job, store), project, traces));
    return {
        plan,
        graph,
        facts,
        options: job.options,
        compile: { cache, uncached, seconds: uncached && compileSeconds },
        read: { seconds, startedDbt: job.hasReadThroughDbt, scans: job.warehouse().scans ?? [] },
    };
}
/** If every run starts dbt although it has a cache, dbt is started in the same way once more, and timed. */
async function withStartTimed(job, { cache, uncached }, evidence) {
    const isUntimed = diagnose(evidence).findings.some(({ kind, seconds }) => kind === 'starts-dbt' && seconds === undefined);
    if (!cache || uncached || !isUntimed)
        return evidence;
    const drifted = volatileNodes(evidence).map(({ id }) => id);
    const checked = { files: await job.projectInputs(), cache, drifted, why: 'to time a run with no edits' };
    try {
        const [, seconds] = await timed(() => (0,job_compile_cache/* compileProject */.nO)(job, checked));
        return { ...evidence, compile: { ...evidence.compile, seconds } };
    }
    catch (error) {
        // The findings hold without this time, and are shown as not timed.
        if (error instanceof errors/* StatewiseError */.gN && error.code !== 'cancelled')
            return evidence;
        throw error;
    }
}

// EXTERNAL MODULE: ./src/external-tables/staging-macro.ts
var staging_macro = __webpack_require__(53699);
;// CONCATENATED MODULE: ./src/commands/doctor.ts






const NAMES = ['profile', 'state', 'dbt', 'connection', 'grants'];
function checkGrants({ graph, facts }) {
    const sources = [...graph.externals.values()].filter(({ key, relation, literal }) => graph.keys.has(key) && relation?.parts && !literal);
    const unseen = sources.filter(({ key }) => !facts.entries.has(key));
    if (sources.length === 0)
        return 'the selection reads no source';
    if (unseen.length === 0)
        return `${(0,phrases/* plural */.LS)(sources.length, 'source')} can be seen`;
    const names = (0,phrases/* listOf */.c3)(unseen.map(({ name }) => name), 10);
    throw new errors/* StatewiseError */.gN('warehouse-unreachable', `Missing or not granted: ${names}`, "Load them, or grant them to the target's role.");
}
/** Checks each part of the set-up, as far as the earlier ones allow. */
async function doctor(options, host) {
    const checks = [];
    async function check(name, work) {
        try {
            const [result, message] = await work();
            checks.push({ name, status: 'ok', message });
            return result;
        }
        catch (error) {
            if (!(error instanceof errors/* StatewiseError */.gN) || error.code === 'cancelled')
                throw error;
            checks.push({ name, status: 'failed', message: error.message, fix: error.fix });
            return undefined;
        }
    }
    const job = await check('profile', () => {
        const opened = new job_job/* Job */._({ ...options, dryRun: true, memo: false }, host);
        opened.requireCredentials();
        return [
            opened,
            `target ${opened.profile.targetName} (${opened.profile.adapter}) in ${opened.profile.file}`,
        ];
    });
    let diagnosed = {};
    let warnings = [];
    try {
        if (job) {
            const stored = await check('state', async () => {
                const { state: document } = await job.state();
                // Writing back what is there proves that the store takes a write.
                const { traces } = await (options.dryRun
                    ? document.load()
                    : document.update((state) => ({ ...state })));
                return [
                    traces,
                    `${(0,phrases/* plural */.LS)(traces.size, 'node')} in ${document.location}${options.dryRun ? '' : ', which can be written'}`,
                ];
            });
            const traces = stored ?? new Map();
            const compiled = await check('dbt', async () => {
                const result = await compileAll(job, options.memo, traces);
                const { dbtVersion, name, scope } = result.project;
                return [result, `dbt ${dbtVersion} compiles ${name}: ${(0,phrases/* plural */.LS)(scope.length, 'node')}`];
            });
            const evidence = compiled &&
                (await check('connection', async () => [
                    await readWarehouse(job, stored && (await job.state()).store, compiled, traces),
                    'its tables and views can be listed',
                ]));
            if (evidence)
                await check('grants', () => [true, checkGrants(evidence)]);
            warnings =
                evidence?.plan.warnings.filter(({ code }) => code.startsWith('external-')) ??
                    (compiled ? (0,staging_macro/* silentSkips */.oF)(compiled.project) : []);
            if (evidence)
                diagnosed = diagnose(await withStartTimed(job, compiled, evidence));
        }
    }
    finally {
        await job?.close();
    }
    const skipped = NAMES.filter((name) => !checks.some((each) => each.name === name));
    return {
        checks: [...checks, ...skipped.map((name) => ({ name, status: 'not checked', message: '' }))],
        ...diagnosed,
        warnings,
    };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/common/records.ts
var records = __webpack_require__(68135);
// EXTERNAL MODULE: ./src/dbt/compile-cache/project-files.ts
var project_files = __webpack_require__(6496);
// EXTERNAL MODULE: ./src/dbt/config/profile.ts
var profile = __webpack_require__(76592);
// EXTERNAL MODULE: ./src/dbt/config/secret-names.ts
var secret_names = __webpack_require__(12236);
// EXTERNAL MODULE: ./src/dbt/config/setup.ts
var config_setup = __webpack_require__(2912);
// EXTERNAL MODULE: ./src/git/command.ts
var command = __webpack_require__(39877);
// EXTERNAL MODULE: ./src/model/environment.ts
var environment = __webpack_require__(48584);
// EXTERNAL MODULE: ./src/warehouse/index.ts + 54 modules
var warehouse = __webpack_require__(42324);
// EXTERNAL MODULE: ./src/dbt/cli/engine.ts
var engine = __webpack_require__(46565);
// EXTERNAL MODULE: ./src/dbt/config/installation.ts
var installation = __webpack_require__(15149);
;// CONCATENATED MODULE: ./src/commands/init/install.ts
/** How the workflows install dbt: as the repository does, or else the versions that are installed here. */




/** `projectDir` is from `root`, the top of the repository, as are the paths in the result. */
async function installOf(setup, adapter, root, projectDir) {
    for (const dir of [projectDir, '.']) {
        const mentionsDbt = (file) => /dbt/i.test((0,common_files/* readBytes */.io)((0,external_node_path_.join)(root, dir, file))?.toString() ?? '');
        if (mentionsDbt('uv.lock'))
            return { uvProject: dir };
        if (mentionsDbt('requirements.txt'))
            return { requirements: (0,common_files/* withForwardSlashes */.To)((0,external_node_path_.join)(dir, 'requirements.txt')) };
    }
    const pins = (await (0,installation/* installedDistributions */.sZ)(setup)).map((each) => each
        .replace(/\.\w+-info$/, '')
        .replace('-', '==')
        .replaceAll('_', '-'));
    // dbt 2 holds its adapters.
    if ((0,installation/* isInstalled */.j$)(setup) && !(await (0,engine/* isDbt1 */.O)(setup)))
        return { packages: [pins.find((pin) => /^dbt(-core|-oss)?==2\./.test(pin)) ?? 'dbt>=2,<3'] };
    const pinned = (name) => pins.find((pin) => pin.startsWith(`${name}==`));
    return { packages: [pinned('dbt-core') ?? 'dbt-core<2', pinned(`dbt-${adapter}`) ?? `dbt-${adapter}`] };
}

// EXTERNAL MODULE: ./src/dbt/config/yaml.ts
var yaml = __webpack_require__(11202);
;// CONCATENATED MODULE: ./src/commands/init/profile-variables.ts






/** The profile's targets, not rendered. */
function rawTargets(setup) {
    const file = (0,external_node_path_.join)(setup.profilesDir, 'profiles.yml');
    return (0,records/* asRecord */.qY)((0,records/* asRecord */.qY)((0,records/* asRecord */.qY)((0,yaml/* readDbtYaml */.sS)(file, 'bad-profile', setup))[setup.profileName]).outputs);
}
/** Besides dbt's own, these keys hold credentials in the settings that an adapter passes on to its driver. */
const CREDENTIAL_KEY = /passw|(api|account)_?key$|connection_string|authorization/i;
/** A credential inside an address, as in `md:shop?motherduck_token=…` or `postgresql://me:…@host`. */
const CREDENTIAL_IN_TEXT = /(?:token|password|pwd|secret)\s*=\s*([^\s&;]+)|:\/\/[^\s/:@]+:([^\s/@]+)@/gi;
const ANY_JINJA = '{{}}';
function isCredential(key, value) {
    return (0,profile/* isSecretKey */.uE)(key) || (typeof value === 'string' && CREDENTIAL_KEY.test(key));
}
/** The credentials inside a value. One that Jinja gives is `ANY_JINJA`. */
function credentialsIn(value) {
    const text = ((0,records/* asText */.e1)(value) ?? '').replace(/\{\{.*?\}\}/gs, ANY_JINJA).replace(/['"]/g, '');
    return [...text.matchAll(CREDENTIAL_IN_TEXT)].map(([, named, inUrl]) => named ?? inUrl ?? '');
}
/**
 * The variables that a target, or any part of it, reads. Those with a default are left out unless they are
 * credentials: a workflow would set them to the empty string, which overrides the default.
 */
function variablesOf(value, isSecret = false) {
    if (Array.isArray(value))
        return value.flatMap((item) => variablesOf(item, isSecret));
    if ((0,yaml/* isMapping */.pi)(value))
        return Object.entries(value).flatMap(([key, item]) => variablesOf(item, isSecret || isCredential(key, item)));
    const holdsSecret = isSecret || credentialsIn(value).length > 0;
    return (0,project_files/* envVarsIn */.lY)((0,records/* asText */.e1)(value) ?? '').named.flatMap(([name, required]) => required || isSecret ? [{ name, secret: holdsSecret || (0,secret_names/* looksSecret */.n0)(name) }] : []);
}
/** The target with every credential replaced by a variable, so that it can be committed. `prefix` tells one target's variables from another's. */
function withoutSecrets(target, prefix = '') {
    const replaced = (value, key, within) => {
        const isWrittenOut = isCredential(key, value)
            ? !/^\{\{[^,]*\}\}$/.test((0,records/* asText */.e1)(value) ?? '')
            : credentialsIn(value).some((each) => each !== ANY_JINJA);
        const name = `${within}${key}`.toUpperCase().replace(/\W/g, '_');
        if (isWrittenOut)
            return `{{ env_var('${secret_names/* SECRET_PREFIX */.kO}_${name}') }}`;
        // The items of a list have the same keys, so their variables are numbered.
        if (Array.isArray(value))
            return value.map((item, at) => (0,yaml/* isMapping */.pi)(item)
                ? withoutSecrets(item, `${name}_${at + 1}_`)
                : replaced(item, String(at + 1), `${name}_`));
        return (0,yaml/* isMapping */.pi)(value) ? withoutSecrets(value, within) : value;
    };
    // A key file stays on the developer's machine.
    const entries = Object.entries(target).map(([key, value]) => key === 'private_key_path' ? ['private_key', ''] : [key, value]);
    return Object.fromEntries(entries.map(([key, value]) => [key, replaced(value, key, prefix)]));
}

;// CONCATENATED MODULE: ./src/commands/init/workflows.ts
/** The newest on which every supported dbt 1 runs. dbt 1.10 and 1.11 crash on the runner's own 3.14. */
const PYTHON = '3.12';
const WRITES_STATE = 'contents: write # the state is kept in a git ref';
/** JSON is YAML, and the braces would otherwise open one of GitHub's expressions. */
function scalar(text) {
    return /^[A-Za-z][\w./@-]*$/.test(text) && !/^(y|n|yes|no|on|off|true|false|null)$/i.test(text)
        ? text
        : JSON.stringify(text).replaceAll('${{', () => "${{ '${{' }}");
}
function shellWord(text) {
    return /^[\w./=-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
const indented = (lines, spaces) => lines.map((line) => ' '.repeat(spaces) + line);
function envOf({ ci }, targets) {
    const values = new Map(targets
        .flatMap(({ variables }) => variables)
        .map(({ name, secret }) => [name, `\${{ ${secret ? 'secrets' : 'vars'}.${name} }}`]));
    if (ci?.schemaVariable && targets.includes(ci))
        values.set(ci.schemaVariable, 'pr_${{ github.event.number }}');
    return values.size > 0 ? ['env:', ...[...values].map(([name, value]) => `  ${name}: ${value}`)] : [];
}
/** Tells apart the workflows of several projects in one repository. It is empty for a project at the top. */
function suffixOf({ inputs }) {
    const dir = inputs['project-dir'];
    return dir ? `-${dir.replace(/[^\p{L}\p{N}]+/gu, '-')}` : '';
}
/** A pull request's workflows run one at a time, so that the clean-up cannot overtake a build that has no claim yet. */
function concurrencyOf(settings) {
    return settings.ci ? [`concurrency: dbt-pr-\${{ github.event.number }}${suffixOf(settings)}`] : [];
}
function workflow({ name, on, permissions, job, steps }) {
    return [
        ...[`name: dbt ${name}`, ''],
        ...['on:', ...indented(on, 2), ''],
        ...['permissions:', ...indented(permissions, 2), ''],
        ...['jobs:', `  ${name}:`],
        ...indented(['runs-on: ubuntu-latest', ...job, 'steps:'], 4),
        ...indented(['- uses: actions/checkout@v6', ...steps], 6),
        '',
    ].join('\n');
}
function installCommands(install) {
    const pip = 'pip install --quiet --disable-pip-version-check';
    const addToPath = [
        'export PATH="$RUNNER_TEMP/dbt/bin:$PATH"',
        'echo "$RUNNER_TEMP/dbt/bin" >> "$GITHUB_PATH"',
    ];
    if ('uvProject' in install) {
        const sync = `uv sync --quiet --locked --project ${shellWord(install.uvProject)}`;
        return [`${pip} uv`, `UV_PROJECT_ENVIRONMENT="$RUNNER_TEMP/dbt" ${sync}`, ...addToPath];
    }
    const wanted = 'packages' in install ? install.packages : ['--requirement', install.requirements];
    return ['python3 -m venv "$RUNNER_TEMP/dbt"', ...addToPath, `${pip} ${wanted.map(shellWord).join(' ')}`];
}
function installSteps({ install, depsDir }, condition = []) {
    const deps = depsDir ? [`dbt deps --project-dir ${shellWord(depsDir)}`] : [];
    return [
        ...['- uses: actions/setup-python@v6', ...condition, '  with:', `    python-version: '${PYTHON}'`],
        ...[
            '- name: Install dbt',
            ...condition,
            '  run: |',
            ...indented([...installCommands(install), ...deps], 4),
        ],
    ];
}
function statewise({ action, inputs }, head, own) {
    const given = Object.entries({ ...own, ...inputs });
    return [
        ...head,
        `  uses: ${scalar(action)}`,
        '  with:',
        ...given.map(([name, value]) => `    ${name}: ${scalar(value)}`),
    ];
}
function buildWorkflow(settings) {
    const { branch, production, schedules } = settings;
    const ifWork = ["  if: steps.check.outputs.has-work == 'true'"];
    const automatic = ['schedule:', "  - cron: '17 * * * *'", 'push:', `  branches: [${scalar(branch)}]`];
    const isOnBranch = `github.ref == 'refs/heads/${branch.replaceAll("'", "''")}'`;
    const target = production.name;
    return workflow({
        name: 'build',
        on: [...(schedules ? automatic : []), 'workflow_dispatch:'],
        permissions: [WRITES_STATE],
        job: [
            '# A run by hand can be started from any branch.',
            `if: ${/^[\w./-]+$/.test(branch) ? isOnBranch : JSON.stringify(isOnBranch)}`,
            ...envOf(settings, [production]),
        ],
        steps: [
            ...statewise(settings, ['- name: Is there work?', '  id: check'], { command: 'check', target }),
            ...installSteps(settings, ifWork),
            ...statewise(settings, ['- name: Build what needs it', ...ifWork], { command: 'build', target }),
        ],
    });
}
function pullRequestWorkflow(settings) {
    const { production, ci } = settings;
    const build = ci && { command: 'build', target: ci.name, 'defer-to': production.name };
    return workflow({
        name: 'plan',
        on: ['pull_request:'],
        permissions: [ci ? WRITES_STATE : 'contents: read', 'pull-requests: write'],
        job: [...concurrencyOf(settings), ...envOf(settings, ci ? [production, ci] : [production])],
        steps: [
            ...installSteps(settings),
            ...statewise(settings, ['- name: Show what this change rebuilds'], { target: production.name }),
            ...(build ? statewise(settings, ['- name: Build this change'], build) : []),
        ],
    });
}
function cleanUpWorkflow(settings, target) {
    return workflow({
        name: 'clean-up',
        on: ['pull_request:', '  types: [closed]'],
        permissions: [WRITES_STATE],
        job: [...concurrencyOf(settings), ...envOf(settings, [target])],
        steps: [
            // The project's packages are not needed for this.
            ...installSteps({ install: settings.install }),
            ...statewise(settings, ['- name: Drop what this pull request built'], {
                command: 'clean-up',
                target: target.name,
            }),
        ],
    });
}

;// CONCATENATED MODULE: ./src/commands/init/index.ts















const PLACEHOLDER_ACTION = 'OWNER/statewise@v1';
const CI_PROFILES = '.github/dbt';
const CI_TARGET = 'ci';
/** Undefined when git fails, which is how several of its commands say no. */
function askGit(cwd, args) {
    return (0,command/* gitLine */.JG)({ cwd, env: (0,command/* quietEnvironment */.oB)() }, args).catch(() => undefined);
}
async function repositoryAround(projectDir) {
    const ask = (...args) => askGit(projectDir, args);
    const root = await ask('rev-parse', '--show-toplevel');
    if (!root)
        throw new errors/* StatewiseError */.gN('bad-input', `${projectDir} is not in a git repository.`, 'Run "git init" at the top of it first.');
    const head = await ask('symbolic-ref', '--short', 'refs/remotes/origin/HEAD');
    const usual = head ?? (await ask('branch', '--list', '--format=%(refname:short)', 'main', 'master'))?.split('\n')[0];
    return {
        root: (0,external_node_fs_.realpathSync)(root),
        branch: usual?.replace(/^origin\//, '') || (await ask('branch', '--show-current')) || 'main',
    };
}
/** Those of the profile's target, and those that the project cannot do without. */
function variablesFor(setup, target) {
    const ofProject = [...(0,project_files/* scanProject */.vd)(setup.projectDir, setup).envVars].flatMap(([name, required]) => required ? [{ name, secret: (0,secret_names/* looksSecret */.n0)(name) }] : []);
    return distinct([...ofProject, ...variablesOf(target)]).filter(({ name }) => !/^(GITHUB|RUNNER)_/.test(name));
}
function distinct(variables) {
    return [...new Map(variables.map((each) => [each.name, each])).values()];
}
/** The variable that its schema reads, unless production reads that one too. */
function schemaVariableOf(ci, production) {
    const shared = (0,project_files/* envVarsIn */.lY)(JSON.stringify(production)).named.map(([name]) => name);
    const read = (0,project_files/* envVarsIn */.lY)((0,records/* asText */.e1)(ci.schema ?? ci.dataset) ?? '').named.map(([name]) => name);
    return read.find((name) => !shared.includes(name) && !name.startsWith('GITHUB_'));
}
/** Writes the workflows for the project, and a profile for them if the repository has none. Overwrites nothing. */
async function init(options, action) {
    const found = (0,config_setup/* resolveSetup */.qY)(options);
    const written = rawTargets(found);
    // DBT_TARGET is how a developer chooses their own target, so it does not come first.
    const chosen = options.target ?? Object.keys(written).find(environment/* isProductionName */.Zq);
    const setup = { ...found, target: chosen ?? found.target };
    const { targetName, adapter, target: rendered } = (0,profile/* readProfile */.er)(setup);
    const { root, branch } = await repositoryAround(setup.projectDir);
    const fromRoot = (path) => (0,common_files/* withForwardSlashes */.To)((0,external_node_path_.relative)(root, (0,external_node_fs_.realpathSync)(path))) || '.';
    const [projectDir, profilesDir] = [fromRoot(setup.projectDir), fromRoot(setup.profilesDir)];
    const isIgnored = Boolean(await askGit(root, ['check-ignore', (0,external_node_path_.join)(profilesDir, 'profiles.yml')]));
    const needsProfile = profilesDir.startsWith('..') || (0,external_node_path_.isAbsolute)(profilesDir) || isIgnored;
    const targetOf = (name, prefix) => needsProfile ? withoutSecrets((0,records/* asRecord */.qY)(written[name]), prefix) : (0,records/* asRecord */.qY)(written[name]);
    const production = targetOf(targetName);
    const ciTarget = CI_TARGET in written && targetName !== CI_TARGET ? targetOf(CI_TARGET, 'CI_') : undefined;
    const ci = ciTarget && {
        name: CI_TARGET,
        variables: variablesFor(setup, ciTarget),
        schemaVariable: schemaVariableOf(ciTarget, production),
    };
    const elsewhere = needsProfile
        ? CI_PROFILES
        : profilesDir !== projectDir && profilesDir !== '.' && profilesDir;
    const settings = {
        action,
        branch,
        inputs: {
            ...(projectDir !== '.' && { 'project-dir': projectDir }),
            ...(elsewhere && { 'profiles-dir': elsewhere }),
        },
        install: await installOf(setup, adapter, root, projectDir),
        depsDir: (0,project_files/* namesPackages */.S$)(setup.projectDir) ? projectDir : undefined,
        production: { name: targetName, variables: variablesFor(setup, production) },
        schedules: chosen !== undefined,
        ci,
    };
    const suffix = suffixOf(settings);
    const texts = {
        [`.github/workflows/dbt-build${suffix}.yml`]: buildWorkflow(settings),
        [`.github/workflows/dbt-plan${suffix}.yml`]: pullRequestWorkflow(settings),
        ...(ci && { [`.github/workflows/dbt-clean-up${suffix}.yml`]: cleanUpWorkflow(settings, ci) }),
        ...(needsProfile && {
            [`${CI_PROFILES}/profiles.yml`]: (0,profile/* profileText */.z1)(setup.profileName, targetName, production, ciTarget && { [CI_TARGET]: ciTarget }),
        }),
    };
    const files = new Map(Object.entries(texts).map(([path, text]) => [path, writeNew((0,external_node_path_.join)(root, path), text)]));
    const notes = [
        [...files.keys()].some((path) => (0,common_files/* readText */.yR)((0,external_node_path_.join)(root, path))?.includes(PLACEHOLDER_ACTION)) &&
            'In the workflows, replace OWNER with the account that hosts Statewise.',
        needsProfile &&
            `${CI_PROFILES}/profiles.yml is copied from your profile, with variables for its credentials. Read it before you commit it: paths of your machine will not work there.`,
        ...notesOn(settings),
        ...((0,warehouse/* adapterOf */.nZ)(adapter).workflowNotes?.(rendered) ?? []),
    ];
    const variables = distinct([...settings.production.variables, ...(ci?.variables ?? [])]).filter(({ name }) => name !== ci?.schemaVariable);
    return { target: targetName, branch, files, variables, notes: notes.filter((note) => note !== false) };
}
function notesOn({ schedules, production, ci, install }) {
    const ownSchema = `schema: "{{ env_var('CI_SCHEMA') }}"`;
    return [
        !schedules &&
            `The profile has no target named prod. Since "${production.name}" may be a developer's own target, the build workflow runs only when you start it by hand. To build on every push and every hour, delete the workflows and run init with --target and the name of production's target.`,
        !ci &&
            `Pull requests get a report, but are not built. To build them, add a target named ${CI_TARGET} with ${ownSchema}, delete the workflows and run init again.`,
        ci !== undefined &&
            !ci.schemaVariable &&
            `All pull requests share the schema of target ${ci.name}. To give each its own, set ${ownSchema}, delete the workflows and run init again.`,
        'packages' in install &&
            'The workflows install dbt by name. Install it from a requirements.txt or a uv.lock instead, and Statewise notices an upgrade at once.',
    ];
}
function writeNew(path, text) {
    if ((0,external_node_fs_.existsSync)(path))
        return false;
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
    (0,external_node_fs_.writeFileSync)(path, text, { flag: 'wx' });
    return true;
}

// EXTERNAL MODULE: ./src/report/terminal/page.ts
var terminal_page = __webpack_require__(83256);
// EXTERNAL MODULE: ./src/report/terminal/warnings.ts
var terminal_warnings = __webpack_require__(30982);
// EXTERNAL MODULE: ./src/report/words/doubts.ts
var doubts = __webpack_require__(90761);
;// CONCATENATED MODULE: ./src/report/words/findings.ts


const QUERY_ALONE = 'set meta.statewise.changes: loaded-at on it';
const AUDIT = 'set audit to 5% to have it checked';
function wordStart(cause) {
    switch (cause.is) {
        case 'jinja-queries':
            return [
                'to compile Jinja whose queries Statewise cannot repeat, or that get another answer each time',
                'query only relations that come from ref() or source(), or move these nodes to a job that runs less often',
            ];
        case 'jinja-computes-names':
            return [
                'to compile Jinja that computes the name of a macro or an environment variable',
                'write those names out',
            ];
        case 'parses':
            return [`to parse the project, because ${cause.why}`, 'write the value out, or pass it in as a var'];
        case 'no-memo':
            return [
                `to compile the whole selection, because ${cause.why}`,
                'do without that in jobs that run often',
            ];
        case 'memo-is-off':
            return ['to compile the whole selection, because memo is false', 'remove that setting'];
        case 'memo-holds-secret':
            return [
                "to compile the whole selection, because a file's address or a loaded_at_query holds a secret, a row's value or a variable that Jinja has changed, which is never stored",
                "move a secret to the profile or to the warehouse's own credentials, and print a variable as it is",
            ];
        case 'manifest-is-selected-from':
            return ['to list what the selection means', 'leave out manifest, so that the selection is remembered'];
        case 'reads-through-dbt':
            return [
                'to read the warehouse',
                'leave reader at auto, with a target that Statewise can connect to by itself',
            ];
        case 'always-has-work':
            return [
                'because some nodes are never reused',
                'apply the fixes for the nodes and tests that run every time',
            ];
    }
}
const SCANS = {
    source: [
        'Scanned in full on every run, to find new data',
        `give a large source a loaded_at_field that moves with every change, and ${QUERY_ALONE}`,
    ],
    'source-with-query': [
        'Scanned in full on every run, to find the updates and deletes that loaded_at misses',
        `if loaded_at moves with every change to a source, ${QUERY_ALONE}`,
    ],
    'undeclared-input': [
        'Scanned in full on every run, as inputs that are neither sources nor built by Statewise',
        `build a model with Statewise; declare any other large table as a source with a loaded_at_field, and ${QUERY_ALONE}`,
    ],
    'own-model': [
        'Scanned in full on every run, as models whose rows can change without a build',
        'materialize a large one as a table, or leave it out of jobs that run often',
    ],
    'first-rows': [
        'The first million rows of each table are hashed whenever the database has changed, to notice writes from outside',
        'narrow the selection of jobs that run often',
    ],
    'needs-compute': [
        'Reading these sources needs a running warehouse on every run',
        "point each source at a table whose changes show in the warehouse's metadata, and leave reader at auto",
    ],
};
function wordBuild(cause) {
    switch (cause.is) {
        case 'doubt': {
            const { why, fix } = (0,doubts/* wordDoubt */.H)(cause.doubt);
            return [why, fix];
        }
        case 'clock-test':
            return [
                'a test that reads the current time can fail at any time',
                'if once a day is enough, set meta.statewise.clock: day in the config of the test, or of the view through which it reads the time',
            ];
        case 'all-tests':
            return ['tests is set to all', 'set tests to changed'];
        case 'job':
            return [`${cause.setting} is ${cause.setting !== 'reuse'} for this job`, 'remove that setting'];
    }
}
const TRUST = {
    'vouched-node': [
        'meta.statewise.reuse is true, so whatever Statewise cannot follow in these nodes is ignored',
        `remove the setting where you are not sure, or ${AUDIT}`,
    ],
    'vouched-source': [
        'meta.statewise.reuse is true, so hooks are trusted to leave these sources alone',
        'remove the setting where you are not sure',
    ],
    'loaded-at-alone': [
        'meta.statewise.changes is loaded-at, so an update or a delete that leaves loaded_at alone is missed',
        'remove the setting where rows are updated or deleted, or set meta.statewise.max_age on the models that read it',
    ],
    'clock-ignored': [
        'meta.statewise.clock is ignore, so the passing of time never builds these nodes',
        'set it to day or hour where the result depends on the time',
    ],
    'clock-by-day': [
        'These nodes read the current time, and are trusted to stay right until the day ends',
        'where a day is too long, set meta.statewise.clock to hour or minute in their config. Setting it to day only removes this note',
    ],
    'outside-writes-unseen': [
        'The warehouse is read through dbt, so writes from outside to these nodes are not noticed',
        'let only Statewise write to them, or set meta.statewise.max_age on them',
    ],
    'updates-unseen': [
        'The warehouse is read through dbt, so an update that leaves loaded_at and the row count alone is missed',
        'use a loaded_at_field that moves with every update, or set meta.statewise.max_age on the models that read it',
    ],
};
function wordWork({ nodes, tests }) {
    const parts = [nodes > 0 && (0,phrases/* plural */.LS)(nodes, 'node'), tests > 0 && (0,phrases/* plural */.LS)(tests, 'test')].filter(Boolean);
    return `${parts.join(' and ') || 'A function'} ${nodes + tests > 1 ? 'run' : 'runs'} every time`;
}
/** `why` is a sentence without its full stop. The finding's subjects are listed apart. */
function wordFinding(finding) {
    const worded = ([why, fix], before = '') => ({ why: before + why, fix });
    switch (finding.kind) {
        case 'starts-dbt':
            return worded(wordStart(finding.cause), 'dbt starts on every run, ');
        case 'scanned':
            return worded(SCANS[finding.cause.is]);
        case 'trusted':
            return worded(TRUST[finding.cause.is]);
        case 'always-built': {
            const [first, ...others] = finding.subjects;
            const subject = others.length > 0 ? 'those named below. For each, ' : `${first?.name}: `;
            const because = finding.cause.is === 'doubt' ? `because of ${subject}` : 'because ';
            return worded(wordBuild(finding.cause), `${wordWork(finding)}, ${because}`);
        }
    }
}

;// CONCATENATED MODULE: ./src/report/doctor.ts







const COLUMN = 12;
const MOST_FINDINGS = 15;
const STYLES = { ok: 'green', failed: 'red', 'not checked': 'dim' };
function addCheck(page, { name, status, message, fix }) {
    const [first = '', ...others] = message.split('\n');
    page.paragraph(first, { label: status.padEnd(COLUMN) + name.padEnd(COLUMN), labelStyle: STYLES[status] });
    for (const line of [...others, ...(fix ? [`Fix: ${fix}`] : [])])
        page.paragraph(line, { indent: 2 * COLUMN });
}
function costOf(finding) {
    if (finding.kind === 'trusted')
        return `affects ${finding.nodes}`;
    return finding.seconds === undefined ? 'not timed' : (0,duration/* formatSeconds */.Xo)(finding.seconds);
}
function isNegligible({ kind, seconds }) {
    return kind === 'scanned' && seconds !== undefined && seconds < 1;
}
function addFindings(page, title, findings) {
    if (findings.length === 0)
        return;
    page.heading(title);
    const [shown, rest] = page.split(findings, MOST_FINDINGS);
    const indent = COLUMN + 4;
    // Without its spaces, a time is not split over two lines.
    const timed = ({ name, seconds }) => seconds === undefined ? name : `${name} (${(0,duration/* formatSeconds */.Xo)(seconds).replaceAll(' ', '')})`;
    for (const finding of shown) {
        const { why, fix } = wordFinding(finding);
        const isNamed = finding.cause.is === 'doubt' && finding.subjects.length === 1;
        page.blank();
        page.paragraph(`${why}.`, { indent: 2, label: costOf(finding).padEnd(COLUMN + 2), labelStyle: 'bold' });
        if (!isNamed)
            page.names(finding.subjects.map(timed), { indent, style: 'dim' });
        page.paragraph(`${isNegligible(finding) ? 'Fix, once it gets slow' : 'Fix'}: ${fix}`, { indent });
    }
    if (rest.length > 0)
        page.heading(`and ${rest.length} more`);
}
function renderDiagnosis({ checks, findings, warnings }, layout) {
    const page = new terminal_page/* Page */.Y(layout);
    for (const check of checks)
        addCheck(page, check);
    (0,terminal_warnings/* addWarnings */.F)(page, warnings);
    if (!findings)
        return page.toString();
    const costs = findings.filter(({ kind }) => kind !== 'trusted');
    if (costs.length === 0)
        page.heading('A run with no changes builds nothing, scans nothing and does not start dbt.');
    addFindings(page, 'What every run costs, most costly first', costs);
    addFindings(page, 'What is trusted without proof, and how many nodes that affects', findings.filter(({ kind }) => kind === 'trusted'));
    return page.toString();
}
function publicLimit({ name, doubt, nodes, seconds }) {
    return { name: (0,public_text/* forPublic */.Dz)(name), ...(0,doubts/* wordDoubt */.H)(doubt), nodes, seconds };
}
function publicFinding(finding) {
    // The name of a file is its address, which may hold a secret.
    const subjects = finding.subjects.map((subject) => ({ ...subject, name: (0,public_text/* forPublic */.Dz)(subject.name) }));
    return { ...finding, cause: finding.cause.is, subjects, ...wordFinding({ ...finding, subjects }) };
}
function publicDiagnosis({ checks, findings, limits, warnings }) {
    return {
        version: 1,
        checks,
        limits: limits?.map(publicLimit),
        findings: findings?.map(publicFinding),
        warnings: warnings.map(json/* publicWarning */.oj),
    };
}

;// CONCATENATED MODULE: ./src/cli/set-up.ts



async function runInit(options, flags, terminal) {
    const { target, branch, files, variables, notes } = await init(options, flags.action ?? PLACEHOLDER_ACTION);
    const commands = variables.map(({ name, secret }) => `  gh ${secret ? 'secret' : 'variable'} set ${name}`);
    terminal.print([
        ...[...files].map(([path, written]) => written
            ? `Wrote ${path}`
            : `Kept ${path}, which exists already. To write it anew, delete it and run init again.`),
        '',
        commands.length > 0
            ? "Set these in the repository's settings, or with:"
            : `Target ${target} needs no secrets.`,
        ...commands,
        ...notes.flatMap((note) => ['', note]),
        '',
        `Then commit, and push to ${branch}. Workflows keep their own state: their first run builds everything, and later ones reuse.`,
    ].join('\n'));
}
async function runDoctor(options, flags, terminal) {
    const diagnosis = await doctor(options, terminal.host);
    if (flags.json)
        terminal.json(publicDiagnosis(diagnosis));
    else
        terminal.print(renderDiagnosis(diagnosis, terminal.layout));
    return diagnosis.checks.every(({ status }) => status === 'ok') ? 0 : 2;
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/common/cancellation.ts
var cancellation = __webpack_require__(33598);
// EXTERNAL MODULE: ./src/common/text.ts
var common_text = __webpack_require__(62450);
// EXTERNAL MODULE: ./node_modules/wrap-ansi/index.js
var wrap_ansi = __webpack_require__(43236);
var wrap_ansi_default = /*#__PURE__*/__webpack_require__.n(wrap_ansi);
;// CONCATENATED MODULE: ./src/cli/progress-line.ts




const ERASE_LINE = '\r\x1b[K';
const TICK_MS = 1000;
/** A step that took this long keeps its line, so that the user can see where the time went. */
const NOTABLE_MS = 2000;
/** The last line of a terminal, which shows the step that is running and for how long. */
class ProgressLine {
    screen;
    steps = [];
    timer;
    constructor(screen) {
        this.screen = screen;
    }
    /** Returns the function that ends the step. */
    start(title) {
        const step = { title: (0,report_text/* oneLine */.T)((0,log_line/* safeForLog */.p5)(title)), startedAt: performance.now() };
        this.steps.push(step);
        this.timer ??= setInterval(() => this.draw(), TICK_MS);
        this.draw();
        return () => {
            const elapsed = performance.now() - step.startedAt;
            this.steps = this.steps.filter((each) => each !== step);
            const kept = elapsed >= NOTABLE_MS ? `${step.title}: ${(0,duration/* formatSeconds */.Xo)(elapsed / 1000)}\n` : '';
            this.screen.write(ERASE_LINE + kept);
            this.draw();
            if (this.steps.length > 0)
                return;
            clearInterval(this.timer);
            this.timer = undefined;
        };
    }
    /** Lets `write` print whole lines above the progress line. */
    above(write) {
        if (this.steps.length > 0)
            this.screen.write(ERASE_LINE);
        write();
        this.draw();
    }
    draw() {
        const step = this.steps.at(-1);
        if (!step)
            return;
        const seconds = Math.floor((performance.now() - step.startedAt) / 1000);
        const ending = seconds === 0 ? '…' : `… ${seconds < 60 ? `${seconds} s` : (0,duration/* formatSeconds */.Xo)(seconds)}`;
        // A line that wraps could not be erased again.
        const room = Math.max(this.screen.columns - ending.length - 1, 1);
        const [fitting] = wrap_ansi_default()(step.title, room, { hard: true }).split('\n');
        this.screen.write(`${ERASE_LINE}${fitting}${ending}`);
    }
}

;// CONCATENATED MODULE: ./src/cli/terminal.ts









const terminal_STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 };
/** Longer lines are hard to read, however wide the window is. */
const WIDEST = 120;
const coloured = (style, text) => `\x1b[${terminal_STYLES[style]}m${text}\x1b[0m`;
function isInteractive(stream) {
    return stream.isTTY && process.env.TERM !== 'dumb';
}
/** Results go to standard output and progress to standard error. A document (`--json`) stands alone. */
class Terminal {
    layout;
    host;
    stream;
    colours;
    progress;
    constructor(printsDocument, verbose) {
        this.stream = printsDocument ? process.stderr : process.stdout;
        this.colours = isInteractive(this.stream) && !process.env.NO_COLOR;
        const width = Math.min(this.stream.columns || terminal_page/* LOG_LAYOUT */.G.width, WIDEST);
        this.layout = { ...terminal_page/* LOG_LAYOUT */.G, paint: this.colours ? coloured : report_text/* unpainted */.j, width, verbose };
        // Some CI services give a job a terminal, and keep all that is written to it.
        if (isInteractive(process.stderr) && process.stderr.columns > 0 && !process.env.CI)
            this.progress = new ProgressLine(process.stderr);
        const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository, GITHUB_RUN_ID: run, GITHUB_TOKEN: token, } = process.env;
        this.host = {
            log: {
                info: (message) => this.note(message),
                dbt: (line) => this.print(line),
                progress: this.progress?.start.bind(this.progress),
            },
            signal: (0,cancellation/* cancellation */.W)(),
            isCi: [process.env.CI, process.env.GITHUB_ACTIONS].some((value) => value && (0,common_text/* parseBoolean */.yG)(value) !== false),
            owner: `process ${process.pid} on ${(0,external_node_os_.hostname)()}`,
            url: server && repository && run ? `${server}/${repository}/actions/runs/${run}` : undefined,
            github: server && token ? { serverUrl: server, token } : undefined,
        };
    }
    print(text) {
        this.write(this.stream, this.colours ? text : (0,external_node_util_.stripVTControlCharacters)(text));
    }
    note(text) {
        this.write(process.stderr, (0,external_node_util_.stripVTControlCharacters)(text));
    }
    markdown(text) {
        this.write(process.stdout, text);
        this.noteWithheld();
    }
    json(document) {
        const hide = (key, value) => typeof value === 'string' && ['message', 'fix', 'why', 'needsDbt'].includes(key)
            ? (0,public_text/* forPublic */.Dz)(value)
            : value;
        // The escape keeps the value, and keeps a runner from reading a command in it.
        process.stdout.write(`${JSON.stringify(document, hide, 2).replaceAll('##[', '#\\u0023[')}\n`);
        this.noteWithheld();
    }
    noteWithheld() {
        for (const line of (0,log_line/* withheldLines */.nH)())
            this.note(line);
    }
    write(stream, text) {
        const write = () => void stream.write(`${(0,log_line/* safeForLog */.p5)(text)}\n`);
        if (this.progress)
            this.progress.above(write);
        else
            write();
    }
}

;// CONCATENATED MODULE: ./src/cli/main.ts
















const EXAMPLES = `
Examples:
  statewise init                         write the workflows for this project
  statewise build                        build what needs it, reuse the rest
  statewise build -s tag:hourly -t prod  the same, within dbt's selection
  statewise build -- --threads 8         arguments after -- go to dbt build
  statewise plan --base-ref main         what do my changes rebuild?
  statewise explain orders               why is this model built or reused?
  statewise report                       what has it saved?`;
const PLAN_EXAMPLES = `
Examples:
  statewise plan                          what would a build do now?
  statewise plan --base-ref main          what do my changes rebuild?
  statewise plan --at 2030-01-31T18:00Z   what will be due by then?`;
function shared(command) {
    return (options, flags, terminal) => runShared(command, options, flags, terminal);
}
const runExplain = async (options, flags, terminal, [name = '']) => {
    const explanations = await (0,job_job/* withJob */.e)({ ...options, dryRun: true }, terminal.host, (job) => explain(job, name));
    if (flags.json)
        terminal.json({ version: 1, explanations: explanations.map(publicExplanation) });
    else
        terminal.print(explanations.map((each) => renderExplanation(each, terminal.layout)).join('\n\n'));
};
const runShow = async (options, flags, terminal) => {
    const listing = await (0,job_job/* withJob */.e)(options, terminal.host, showState);
    if (flags.json)
        terminal.json({ version: 1, ...listing });
    else
        terminal.print(renderState(listing));
};
const runForget = async (options, flags, terminal, names) => {
    if (names.length === 0 && !flags.all)
        throw new errors/* StatewiseError */.gN('bad-input', 'Nothing to forget was named.', 'Name nodes, or give --all.');
    const count = await (0,job_job/* withJob */.e)(options, terminal.host, (job) => forget(job, flags.all ? 'all' : names));
    terminal.print(`Forgot ${(0,phrases/* plural */.LS)(count, 'node')}. The next run that selects them builds them.`);
};
const runUnlock = async (options, _flags, terminal, [run]) => {
    const { released, kept } = await (0,job_job/* withJob */.e)(options, terminal.host, (job) => unlock(job, run));
    const lines = [
        ...released.map(({ owner }) => `Released the claim of ${owner}.`),
        ...kept.map(({ owner, run: id }) => `Kept the claim of ${owner}, which has not expired. If that job is gone, run "statewise state unlock ${id.slice(0, 8)}".`),
    ];
    terminal.print(lines.join('\n') || 'There are no claims.');
};
function createProgram(extraArgs = []) {
    const program = new esm/* Command */.uB('statewise')
        .description('State-aware builds for dbt: build what changed, reuse the rest, and say why.')
        .version(product/* VERSION */.x)
        .addHelpText('after', EXAMPLES)
        .exitOverride();
    const add = (parent, usage, description, inputs, handler) => {
        const command = addInputs(parent.command(usage).description(description), inputs);
        return command.action(async () => {
            const flags = command.opts();
            const options = (0,job_options/* parseOptions */.Ac)(rawInputs(command), extraArgs);
            process.exitCode =
                (await handler(options, flags, new Terminal(formatOf(flags) !== 'text', options.verbose), command.args)) ?? 0;
        });
    };
    const json = () => new esm/* Option */.c$('--json', 'Print JSON, alone on standard output');
    const format = () => new esm/* Option */.c$('--format <format>', 'What to print').choices(['text', 'markdown', 'json']);
    add(program, 'plan', 'Decide what to build and what to reuse. Writes nothing', PLANNING, shared('plan'))
        .option('--at <time>', 'What would be due at this time')
        .option('--out <dir>', 'Save the plan there, for your own dbt command and then record')
        .addOption(json())
        .addOption(format())
        .addHelpText('after', PLAN_EXAMPLES);
    add(program, 'build', 'Plan, run dbt build on the plan, and record', PLANNING, shared('build'))
        .showHelpAfterError("dbt's own flags go after --, as in: statewise build -- --threads 8")
        .addOption(json())
        .addOption(format())
        .addHelpText('after', EXAMPLES);
    add(program, 'record', 'Store the outcome of a dbt run', PLANNING, shared('record'))
        .option('--plan <dir>', 'The folder that plan --out wrote')
        .option('--run-results <file...>', "dbt's results, if they are not in the project's target folder")
        .addOption(json())
        .addOption(format());
    add(program, 'explain <name>', 'Say why a node is built or reused, back to the root cause', PLANNING, runExplain).addOption(json());
    add(program, 'check', 'Say whether there is work, without starting dbt', PLANNING, shared('check')).addOption(json());
    add(program, 'clean-up', "Drop what a pull request's environment built, and its state", [...LOCATING, 'dry-run', 'dbt', 'reader', 'read-timeout', 'wait-timeout', 'claim-ttl'], shared('clean-up')).addOption(json());
    add(program, 'report', 'Add up past runs: what was built and reused, and the time that this saved', [...LOCATING, 'price', 'verbose'], shared('report'))
        .addOption(json())
        .addOption(format());
    add(program, 'init', 'Write the workflows for this project: production, pull requests and their clean-up', ['project-dir', 'profiles-dir', 'target', 'dbt'], runInit).option('--action <owner/repo@ref>', 'Where the workflows get Statewise');
    add(program, 'doctor', 'Check the set-up, and list what each run costs and what it takes on trust', PLANNING, runDoctor).addOption(json());
    const state = program.command('state').description('Look at, or correct, the stored state');
    add(state, 'show', 'List the last build of each node, and the jobs that are running', LOCATING, runShow).addOption(json());
    add(state, 'forget [names...]', 'Forget the last build of these nodes, so that they are built again', LOCATING, runForget).option('--all', 'Every node');
    add(state, 'unlock [run]', 'Release the claims that have expired, or the one of this run', LOCATING, runUnlock);
    return program;
}
async function main(argv) {
    // A reader such as `head` may stop early; the build must still be recorded.
    for (const stream of [process.stdout, process.stderr])
        stream.on('error', () => { });
    const split = argv.includes('--') ? argv.indexOf('--') : argv.length;
    try {
        await createProgram(argv.slice(split + 1)).parseAsync(argv.slice(0, split), { from: 'user' });
    }
    catch (error) {
        if (!(error instanceof esm/* CommanderError */.b7))
            process.stderr.write(`${(0,log_line/* safeForLog */.p5)(`Error: ${(0,report_error/* renderError */.v)(error, Boolean(process.env.STATEWISE_DEBUG))}`)}\n`);
        process.exitCode = error instanceof esm/* CommanderError */.b7 && error.exitCode === 0 ? 0 : 2;
    }
}


/***/ })

};
