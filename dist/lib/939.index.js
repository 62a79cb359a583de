export const id = 939;
export const ids = [939];
export const modules = {

/***/ 79939:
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
// EXTERNAL MODULE: ./src/report/json.ts
var json = __webpack_require__(32794);
// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(65655);
;// CONCATENATED MODULE: ./src/report/explanation.ts



function explanationOf(decision, plan, beneath) {
    const built = new Map(plan.decisions.filter(({ action }) => action === 'build').map((each) => [each.id, each]));
    const explained = new Set([decision.id]);
    const chain = [];
    const pending = decision.reasons.map((reason) => ({ ...(0,json/* publicReason */.Ej)(reason), depth: 0 })).reverse();
    for (let step = pending.pop(); step; step = pending.pop()) {
        const { cause, code } = step;
        const behind = cause === undefined || code === 'test-failed'
            ? []
            : (built.get(cause)?.reasons ?? beneath.get(cause) ?? []);
        const isEarlier = behind.length === 0 &&
            /^(model|seed|snapshot)\./.test(cause ?? '') &&
            (code === 'new-data' || code === 'parent-changed');
        chain.push(isEarlier ? { ...step, message: `${step.message}, from outside this run` } : step);
        if (cause === undefined || explained.has(cause))
            continue;
        explained.add(cause);
        const depth = step.depth + 1;
        pending.push(...behind.map((reason) => ({ ...(0,json/* publicReason */.Ej)(reason), depth })).reverse());
    }
    const { id, name, type, action } = decision;
    return { id, name, type, action, chain };
}
const DEEPEST_INDENT = 30;
function renderExplanation({ name, action, chain }, paint) {
    const lines = chain.map(({ depth, code, message, before, after }) => {
        const values = before === undefined ? '' : paint('dim', ` (was ${before}, now ${after})`);
        return `${'  '.repeat(Math.min(depth, DEEPEST_INDENT) + 1)}${depth > 0 ? 'because ' : ''}${code}: ${(0,report_text/* oneLine */.TN)(message)}${values}`;
    });
    const links = [...new Set(chain.map(({ code }) => code))].map((code) => paint('dim', `Manual: ${(0,product/* manualLink */.R)('decisions', code)}`));
    return [
        `${paint('bold', (0,report_text/* oneLine */.TN)(name))} will be ${action === 'build' ? 'built' : 'reused'}`,
        ...lines,
        ...links,
    ].join('\n');
}

// EXTERNAL MODULE: ./src/run/run.ts + 2 modules
var run = __webpack_require__(45344);
;// CONCATENATED MODULE: ./src/commands/explain.ts




async function explain(job, name) {
    job.requireCredentials();
    const { plan, beneath } = await (0,run/* runPreview */.UE)(await (0,run_context/* runContextOf */.k)(job));
    const decisions = (0,nearest/* findNamed */.n)(plan.decisions, name, "in this job's scope");
    return decisions.map((decision) => explanationOf(decision, plan, beneath ?? new Map()));
}

// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/state/claims/claims.ts
var claims = __webpack_require__(70858);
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
        await (await job.state()).state.update((state) => ({
            ...state,
            traces: new Map([...state.traces].filter(([key]) => !keys.has(key))),
        }));
    }
    return keys.size;
}
/** Expires claims now: all of them, or those whose run id starts with `run`. Returns their owners. */
async function unlock(job, run = '') {
    const chosen = (await showState(job)).claims.filter((claim) => claim.run.startsWith(run));
    if (chosen.length === 0 && run) {
        throw new errors/* StatewiseError */.gN('bad-input', `No claim has the run id "${run}".`, 'See "statewise state show" for the claims there are.');
    }
    const runs = new Set(chosen.map((claim) => claim.run));
    if (runs.size > 0)
        await (await job.state()).state.update((state) => (0,claims/* withExpired */.Iy)(state, (claim) => runs.has(claim.run)));
    return chosen.map(({ owner }) => owner);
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
        ...nodes.map(({ name, status, builtAt, seconds }) => `  ${minute(builtAt)}  ${status.padEnd(10)} ${(0,duration/* formatSeconds */.X)(seconds).padStart(12)}  ${name}`),
    ]
        .map((line) => line.replace(/\S[^]*/, report_text/* oneLine */.TN).trimEnd())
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
const EVERY_INPUT = Object.keys(option_specs/* INPUTS */.m);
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
    for (const option of names.flatMap(optionsFor))
        command.addOption(option);
    if (names.includes('select'))
        command.addOption(new esm/* Option */.c$('-m, --models <nodes...>').hideHelp());
    return command;
}
/** The flags that were given, in the form that the Action's inputs have. */
function rawInputs(command) {
    const values = command.opts();
    if (values.models)
        values.select = [values.select ?? [], values.models].flat().map(String);
    return Object.fromEntries(EVERY_INPUT.flatMap((name) => {
        const value = values[new esm/* Option */.c$(`--${name}`).attributeName()];
        return value === undefined || value === '' ? [] : [[name, [value].flat().join('\n')]];
    }));
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/commands/index.ts + 15 modules
var commands = __webpack_require__(29122);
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
// EXTERNAL MODULE: ./src/report/summary.ts
var summary = __webpack_require__(57994);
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
                terminal.print((0,report_text/* renderPlan */.EG)(result.plan, terminal.paint));
        }
        else if (flags.json)
            terminal.json({ version: 1, hasWork: true, ...result });
        else
            terminal.print(`There may be work, which takes dbt to tell: ${result.needsDbt}.`);
    }
    compared(job, change) {
        const { flags, terminal } = this;
        this.saveForDbt(job, change.plan, change.project);
        if (formatOf(flags) === 'text')
            terminal.print((0,change_text/* renderChangeText */.g)(change, terminal.paint));
        else if (formatOf(flags) === 'markdown')
            terminal.markdown((0,markdown/* renderChange */.vN)(change, markdown/* SUMMARY_BYTES */.R$));
        else
            this.printDocument(change.plan, false);
    }
    planned(job, { plan, graph }) {
        this.saveForDbt(job, plan, graph.project);
        if (formatOf(this.flags) === 'text')
            this.terminal.print((0,report_text/* renderPlan */.EG)(plan, this.terminal.paint));
        this.printDocument(plan, false);
    }
    building(_job, { plan }) {
        this.terminal.print(`${(0,report_text/* renderPlan */.EG)(plan, this.terminal.paint)}\n`);
    }
    built({ plan }, planWarnings) {
        const { terminal } = this;
        terminal.print((0,model_plan/* hasWork */.OJ)(plan) ? `\n${(0,report_text/* renderOutcome */.zu)(plan, planWarnings, terminal.paint)}` : 'Nothing to build.');
        this.printDocument(plan, true);
    }
    recorded(outcome) {
        const { terminal } = this;
        if (outcome === 'dry-run')
            return terminal.print('Dry run: nothing is recorded.');
        terminal.print(outcome.isNew ? (0,report_text/* renderOutcome */.zu)(outcome.plan, [], terminal.paint) : 'Nothing new to record.');
        this.printDocument(outcome.plan, true);
    }
    /** With `--out`, writes the plan's document, and dbt's arguments for it. */
    saveForDbt(job, plan, project) {
        if (!this.flags.out)
            return;
        const dir = (0,external_node_path_.resolve)(this.flags.out);
        (0,saved_plan/* writePlanFile */.J)(dir, plan);
        const args = (0,dbt_args/* dbtArgsFor */.J)(job, plan, project, dir);
        (0,common_files/* writeWhole */.f8)((0,external_node_path_.join)(dir, 'dbt-args'), `${args}\n`);
        if (!job.options.dryRun && (0,model_plan/* hasWork */.OJ)(plan))
            this.terminal.note(`Next: dbt build ${args}\nThen: statewise record --plan ${dir}`);
    }
    /** Prints the document that `--json` or `--format` asks for, if any. */
    printDocument(plan, finished) {
        if (formatOf(this.flags) === 'json')
            this.terminal.json((0,json/* publicPlan */.Bn)(plan));
        if (formatOf(this.flags) === 'markdown')
            this.terminal.markdown((0,summary/* renderSummary */.Br)(plan, finished));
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
// EXTERNAL MODULE: ./src/external-tables/staging-macro.ts
var staging_macro = __webpack_require__(53699);
// EXTERNAL MODULE: ./src/job/project-source.ts
var project_source = __webpack_require__(55778);
// EXTERNAL MODULE: ./src/model/project.ts
var project = __webpack_require__(11852);
// EXTERNAL MODULE: ./src/run/decide.ts
var decide = __webpack_require__(70261);
;// CONCATENATED MODULE: ./src/commands/doctor.ts









const NAMES = ['profile', 'state', 'dbt', 'connection', 'grants'];
function limitsOf({ graph, facts }) {
    const selected = graph.order.filter((node) => graph.inScope(node));
    const readers = (0,common_graph/* groupBy */.$z)(selected, (node) => node.inputs.map(({ key }) => key));
    const limits = [];
    for (const key of graph.keys) {
        const [node, reading] = [graph.nodes.get(key), facts.readings.get(key)];
        const refused = node?.policy.reuse === false ? { is: 'reuse-is-off' } : undefined;
        const own = node ? graph.inScope(node) && (node.doubt ?? refused) : graph.externals.get(key)?.doubt;
        // A model that is merely not built yet has no reading either.
        const doubt = own || (reading && 'doubt' in reading && (!node || facts.entries.has(key)) ? reading.doubt : undefined);
        if (!doubt)
            continue;
        const below = [
            ...(0,common_graph/* reachable */.Gq)([key], (each) => readers.get(each)?.map((reader) => reader.key) ?? []),
        ].flatMap((each) => graph.nodes.get(each) ?? []);
        const built = below.filter((each) => graph.inScope(each) && (0,project/* isCounted */.he)(each) && (each.traits.holdsData || each === node));
        const seconds = built.reduce((sum, each) => sum + (graph.traces.get(each.key)?.seconds ?? 0), 0);
        limits.push({ name: graph.label(key).name, doubt, nodes: built.length, seconds });
    }
    return limits.sort((a, b) => b.seconds - a.seconds || b.nodes - a.nodes);
}
function checkGrants({ graph, facts }) {
    const sources = [...graph.externals.values()].filter(({ key, relation, literal }) => graph.keys.has(key) && relation?.parts && !literal);
    const unseen = sources.filter(({ key }) => !facts.entries.has(key));
    if (sources.length === 0)
        return 'the scope reads no source';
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
    let limits;
    let warnings = [];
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
        const project = await check('dbt', async () => {
            const loaded = (await (0,project_source/* projectSourceOf */.S)(job).load(traces)).project;
            return [
                loaded,
                `dbt ${loaded.dbtVersion} compiles ${loaded.name}: ${(0,phrases/* plural */.LS)(loaded.scope.length, 'node')}`,
            ];
        });
        const planned = project &&
            (await check('connection', async () => [
                await (0,decide/* planAgainst */.J)((0,run_context/* warehouseContextOf */.g)(job, stored && (await job.state()).store), project, traces),
                'the catalogue can be read',
            ]));
        if (planned)
            await check('grants', () => [true, checkGrants(planned)]);
        limits = planned && limitsOf(planned);
        warnings =
            planned?.plan.warnings.filter(({ code }) => code.startsWith('external-')) ??
                (project ? (0,staging_macro/* silentSkips */.oF)(project) : []);
        await job.close();
    }
    const skipped = NAMES.filter((name) => !checks.some((each) => each.name === name));
    return {
        checks: [...checks, ...skipped.map((name) => ({ name, status: 'not checked', message: '' }))],
        limits,
        warnings,
    };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/common/records.ts
var records = __webpack_require__(68135);
// EXTERNAL MODULE: ./src/dbt/compile-cache/project-files.ts
var project_files = __webpack_require__(6496);
// EXTERNAL MODULE: ./src/dbt/config/installation.ts
var installation = __webpack_require__(15149);
// EXTERNAL MODULE: ./src/dbt/config/profile.ts
var profile = __webpack_require__(76592);
// EXTERNAL MODULE: ./src/dbt/config/setup.ts
var config_setup = __webpack_require__(2912);
// EXTERNAL MODULE: ./src/git/command.ts
var command = __webpack_require__(39877);
// EXTERNAL MODULE: ./src/warehouse/index.ts + 40 modules
var warehouse = __webpack_require__(78132);
// EXTERNAL MODULE: ./src/dbt/config/yaml.ts
var yaml = __webpack_require__(11202);
;// CONCATENATED MODULE: ./src/commands/init/profile-variables.ts





/** The profile's targets, not rendered. */
function rawTargets(setup) {
    const file = (0,external_node_path_.join)(setup.profilesDir, 'profiles.yml');
    return (0,records/* asRecord */.qY)((0,records/* asRecord */.qY)((0,records/* asRecord */.qY)((0,yaml/* readDbtYaml */.s)(file, 'bad-profile'))[setup.profileName]).outputs);
}
/** Those with a default are left out: a workflow would set them to the empty string, which overrides it. */
function variablesOf(target) {
    return Object.entries(target).flatMap(([key, value]) => [...(0,project_files/* envVarsIn */.lY)((0,records/* asText */.e1)(value) ?? JSON.stringify(value)).named].flatMap(([name, required]) => required || (0,profile/* isSecretKey */.uE)(key)
        ? [{ name, secret: (0,profile/* isSecretKey */.uE)(key) || name.startsWith('DBT_ENV_SECRET') }]
        : []));
}
/** The target with every credential replaced by a variable, so that it can be committed. */
function withoutSecrets(target) {
    const variable = (key) => `{{ env_var('DBT_ENV_SECRET_${key.toUpperCase()}') }}`;
    const replaced = (value, key) => {
        if ((0,profile/* isSecretKey */.uE)(key) && !/^\{\{[^,]*\}\}$/.test((0,records/* asText */.e1)(value) ?? ''))
            return variable(key);
        if (Array.isArray(value))
            return value.map((item) => replaced(item, ''));
        return typeof value === 'object' && value !== null ? withoutSecrets((0,records/* asRecord */.qY)(value)) : value;
    };
    // A key file stays on the developer's machine.
    const entries = Object.entries(target).map(([key, value]) => key === 'private_key_path' ? ['private_key', ''] : [key, value]);
    return Object.fromEntries(entries.map(([key, value]) => [key, replaced(value, key)]));
}

;// CONCATENATED MODULE: ./src/commands/init/workflows.ts
/** JSON is YAML, and the braces would otherwise open one of GitHub's expressions. */
function scalar(text) {
    return /^[A-Za-z][\w./@-]*$/.test(text) && !/^(y|n|yes|no|on|off|true|false|null)$/i.test(text)
        ? text
        : JSON.stringify(text).replaceAll('${{', () => "${{ '${{' }}");
}
function shellWord(text) {
    return /^[\w./=-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
function job({ variables }, name, permissions, steps) {
    const env = variables.map(({ name: variable, secret }) => `      ${variable}: \${{ ${secret ? 'secrets' : 'vars'}.${variable} }}`);
    return [
        'permissions:',
        ...permissions.map((line) => `  ${line}`),
        '',
        'jobs:',
        `  ${name}:`,
        '    runs-on: ubuntu-latest',
        ...(env.length > 0 ? ['    env:', ...env] : []),
        '    steps:',
        '      - uses: actions/checkout@v6',
        ...steps.map((line) => `      ${line}`),
        '',
    ].join('\n');
}
function install({ pip, depsDir }, condition) {
    return [
        '- name: Install dbt',
        ...condition,
        '  run: |',
        '    python3 -m venv "$RUNNER_TEMP/dbt"',
        '    export PATH="$RUNNER_TEMP/dbt/bin:$PATH"',
        '    echo "$RUNNER_TEMP/dbt/bin" >> "$GITHUB_PATH"',
        `    pip install --quiet --disable-pip-version-check ${pip.map(shellWord).join(' ')}`,
        ...(depsDir ? [`    dbt deps --project-dir ${shellWord(depsDir)}`] : []),
    ];
}
function statewise({ action, inputs }, head, command) {
    const given = Object.entries({ ...(command && { command }), ...inputs });
    return [
        ...head,
        `  uses: ${scalar(action)}`,
        ...(given.length > 0 ? ['  with:'] : []),
        ...given.map(([name, value]) => `    ${name}: ${scalar(value)}`),
    ];
}
function scheduledWorkflow(settings) {
    const ifWork = ["  if: steps.check.outputs.has-work == 'true'"];
    const steps = [
        ...statewise(settings, ['- name: Is there work?', '  id: check'], 'check'),
        ...install(settings, ifWork),
        ...statewise(settings, ['- name: Build what needs it', ...ifWork], 'build'),
    ];
    const on = [
        'on:',
        '  schedule:',
        "    - cron: '17 * * * *'",
        '  push:',
        `    branches: [${scalar(settings.branch)}]`,
        '  workflow_dispatch:',
    ];
    return [
        'name: dbt build',
        '',
        ...on,
        '',
        job(settings, 'build', ['contents: write # the state is kept in a git ref'], steps),
    ].join('\n');
}
function pullRequestWorkflow(settings) {
    const steps = [
        ...install(settings, []),
        ...statewise(settings, ['- name: Show what this change rebuilds']),
    ];
    return [
        'name: dbt plan',
        '',
        'on: pull_request',
        '',
        job(settings, 'plan', ['contents: read', 'pull-requests: write'], steps),
    ].join('\n');
}

;// CONCATENATED MODULE: ./src/commands/init/index.ts













const PLACEHOLDER_ACTION = 'OWNER/statewise@v1';
const CI_PROFILES = '.github/dbt';
async function repositoryAround(projectDir) {
    const ask = (...args) => (0,command/* gitLine */.JG)({ cwd: projectDir, env: (0,command/* quietEnvironment */.oB)() }, args).catch(() => undefined);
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
/** Writes the two workflows for the project, and a profile for them if the repository has none. Overwrites nothing. */
async function init(options, action) {
    const found = (0,config_setup/* resolveSetup */.qY)(options);
    const targets = rawTargets(found);
    const setup = { ...found, target: found.target ?? ['prod', 'production'].find((name) => name in targets) };
    const { targetName, adapter, target: rendered } = (0,profile/* readProfile */.er)(setup);
    const { root, branch } = await repositoryAround(setup.projectDir);
    const fromRoot = (path) => (0,common_files/* withForwardSlashes */.To)((0,external_node_path_.relative)(root, (0,external_node_fs_.realpathSync)(path))) || '.';
    const [projectDir, profilesDir] = [fromRoot(setup.projectDir), fromRoot(setup.profilesDir)];
    const isIgnored = await (0,command/* gitLine */.JG)({ cwd: root, env: (0,command/* quietEnvironment */.oB)() }, [
        'check-ignore',
        (0,external_node_path_.join)(profilesDir, 'profiles.yml'),
    ]).catch(() => '');
    const needsProfile = profilesDir.startsWith('..') || (0,external_node_path_.isAbsolute)(profilesDir) || isIgnored !== '';
    const target = needsProfile ? withoutSecrets((0,records/* asRecord */.qY)(targets[targetName])) : (0,records/* asRecord */.qY)(targets[targetName]);
    const ofProject = [...(0,project_files/* scanProject */.vd)(setup.projectDir, setup).envVars].flatMap(([name, required]) => required ? [{ name, secret: name.startsWith('DBT_ENV_SECRET') }] : []);
    const variables = [
        ...new Map([...ofProject, ...variablesOf(target)].map((each) => [each.name, each])).values(),
    ].filter(({ name }) => !/^(GITHUB|RUNNER)_/.test(name));
    const requirements = [projectDir, '.']
        .map((dir) => (0,external_node_path_.join)(dir, 'requirements.txt'))
        .find((path) => /dbt/i.test((0,common_files/* readBytes */.io)((0,external_node_path_.join)(root, path))?.toString() ?? ''));
    const elsewhere = needsProfile
        ? CI_PROFILES
        : profilesDir !== projectDir && profilesDir !== '.' && profilesDir;
    const installed = await (0,installation/* installedDistributions */.sZ)(setup);
    const pinned = (name) => installed
        .map((each) => each
        .replace(/\.\w+-info$/, '')
        .replace('-', '==')
        .replaceAll('_', '-'))
        .find((each) => each.startsWith(`${name}==`)) ?? name;
    const settings = {
        action,
        branch,
        variables,
        inputs: {
            ...(projectDir !== '.' && { 'project-dir': projectDir }),
            ...(elsewhere && { 'profiles-dir': elsewhere }),
            target: targetName,
        },
        pip: requirements ? ['--requirement', requirements] : ['dbt-core', `dbt-${adapter}`].map(pinned),
        depsDir: project_files/* PACKAGE_LISTS */.Fi.some((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(setup.projectDir, name))) ? projectDir : undefined,
    };
    const suffix = projectDir === '.' ? '' : `-${projectDir.replace(/[^\p{L}\p{N}]+/gu, '-')}`;
    const texts = {
        [`.github/workflows/dbt-build${suffix}.yml`]: scheduledWorkflow(settings),
        [`.github/workflows/dbt-plan${suffix}.yml`]: pullRequestWorkflow(settings),
        ...(needsProfile && {
            [`${CI_PROFILES}/profiles.yml`]: (0,profile/* profileText */.z1)(setup.profileName, targetName, target),
        }),
    };
    const files = new Map(Object.entries(texts).map(([path, text]) => [path, writeNew((0,external_node_path_.join)(root, path), text)]));
    const notes = [
        [...files.keys()].some((path) => (0,common_files/* readText */.yR)((0,external_node_path_.join)(root, path))?.includes(PLACEHOLDER_ACTION)) &&
            'In the workflows, replace OWNER with the account that hosts Statewise.',
        found.target === undefined &&
            setup.target === undefined &&
            `The profile has no target named prod, so the workflows build "${targetName}" every hour. If that is your own, delete them and run init with --target.`,
        needsProfile &&
            `${CI_PROFILES}/profiles.yml is a copy of that target, with variables for its credentials. Read it before you commit it: paths of your machine will not work there.`,
        !requirements &&
            'The workflows install dbt by name. Install it from a requirements.txt instead, and Statewise notices an upgrade at once.',
        ...((0,warehouse/* adapterOf */.nZ)(adapter).workflowNotes?.(rendered) ?? []),
    ];
    return { target: targetName, branch, files, variables, notes: notes.filter((note) => note !== false) };
}
function writeNew(path, text) {
    if ((0,external_node_fs_.existsSync)(path))
        return false;
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
    (0,external_node_fs_.writeFileSync)(path, text, { flag: 'wx' });
    return true;
}

// EXTERNAL MODULE: ./src/report/words/doubts.ts
var doubts = __webpack_require__(90761);
;// CONCATENATED MODULE: ./src/report/doctor.ts





function renderDiagnosis({ checks, limits, warnings }, paint) {
    const styles = { ok: 'green', failed: 'red', 'not checked': 'dim' };
    const lines = checks.flatMap(({ name, status, message, fix }) => [
        `${paint(styles[status], status.padEnd(12))}${name.padEnd(12)}${message.replaceAll('\n', `\n${' '.repeat(24)}`)}`.trimEnd(),
        ...(fix ? [`${' '.repeat(24)}Fix: ${fix}`] : []),
    ]);
    lines.push(...(0,report_text/* warningLines */._F)(warnings, paint));
    if (!limits)
        return lines.join('\n');
    const listed = limits
        .map(publicLimit)
        .flatMap(({ name, why, fix, nodes, seconds }) => [
        `  ${(0,report_text/* oneLine */.TN)(name)}: ${(0,report_text/* oneLine */.TN)(why)}. ${(0,phrases/* plural */.LS)(nodes, 'node')} built on every run${seconds > 0 ? `, about ${(0,duration/* formatSeconds */.X)(seconds)}` : ''}.`,
        `    Fix: ${(0,report_text/* oneLine */.TN)(fix)}`,
    ]);
    return [
        ...lines,
        '',
        paint('bold', limits.length > 0 ? 'What limits reuse, most costly first' : 'Nothing limits reuse.'),
        ...listed,
    ].join('\n');
}
function publicLimit({ name, doubt, nodes, seconds }) {
    return { name, ...(0,doubts/* wordDoubt */.H)(doubt), nodes, seconds };
}
function publicDiagnosis({ checks, limits, warnings }) {
    return { version: 1, checks, limits: limits?.map(publicLimit), warnings: warnings.map(json/* publicWarning */.oj) };
}

;// CONCATENATED MODULE: ./src/cli/set-up.ts



async function runInit(options, flags, terminal) {
    const { target, branch, files, variables, notes } = await init(options, flags.action ?? PLACEHOLDER_ACTION);
    const commands = variables.map(({ name, secret }) => `  gh ${secret ? 'secret' : 'variable'} set ${name}`);
    terminal.print([
        ...[...files].map(([path, written]) => written ? `Wrote ${path}` : `Kept ${path}, which exists already`),
        '',
        commands.length > 0
            ? `Set these for target ${target}, in the repository's settings or with:`
            : `Target ${target} needs no secrets.`,
        ...commands,
        ...(notes.length > 0 ? ['', ...notes] : []),
        '',
        `Then commit, and push to ${branch}. Workflows keep their own state: their first run builds everything, and later ones reuse.`,
    ].join('\n'));
}
async function runDoctor(options, flags, terminal) {
    const diagnosis = await doctor(options, terminal.host);
    if (flags.json)
        terminal.json(publicDiagnosis(diagnosis));
    else
        terminal.print(renderDiagnosis(diagnosis, terminal.paint));
    return diagnosis.checks.every(({ status }) => status === 'ok') ? 0 : 2;
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/common/cancellation.ts
var cancellation = __webpack_require__(33598);
// EXTERNAL MODULE: ./src/common/secrets.ts
var secrets = __webpack_require__(7168);
;// CONCATENATED MODULE: ./src/cli/terminal.ts






const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 };
/** Results go to standard output and progress to standard error. A document (`--json`) stands alone. */
class Terminal {
    paint;
    host;
    stream;
    colours;
    constructor(printsDocument) {
        this.stream = printsDocument ? process.stderr : process.stdout;
        this.colours = this.stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
        this.paint = this.colours ? (style, text) => `\x1b[${STYLES[style]}m${text}\x1b[0m` : report_text/* unpainted */.j6;
        const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository, GITHUB_RUN_ID: run, GITHUB_TOKEN: token, } = process.env;
        this.host = {
            log: { info: (message) => this.note(message), dbt: (line) => this.print(line) },
            signal: (0,cancellation/* cancellation */.W)(),
            owner: `process ${process.pid} on ${(0,external_node_os_.hostname)()}`,
            url: server && repository && run ? `${server}/${repository}/actions/runs/${run}` : undefined,
            github: server && token ? { serverUrl: server, token } : undefined,
        };
    }
    print(text) {
        this.stream.write(`${(0,log_line/* safeForLog */.p)(this.colours ? text : (0,external_node_util_.stripVTControlCharacters)(text))}\n`);
    }
    note(text) {
        process.stderr.write(`${(0,log_line/* safeForLog */.p)((0,external_node_util_.stripVTControlCharacters)(text))}\n`);
    }
    markdown(text) {
        process.stdout.write(`${(0,log_line/* safeForLog */.p)(text)}\n`);
    }
    json(document) {
        const hide = (key, value) => typeof value === 'string' && ['message', 'fix', 'why', 'needsDbt'].includes(key)
            ? (0,secrets/* redact */.E)(value)
            : value;
        // The escape keeps the value, and keeps a runner from reading a command in it.
        process.stdout.write(`${JSON.stringify(document, hide, 2).replaceAll('##[', '#\\u0023[')}\n`);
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
  statewise explain orders               why is this model built or reused?`;
function shared(command) {
    return (options, flags, terminal) => runShared(command, options, flags, terminal);
}
const runExplain = async (options, flags, terminal, [name = '']) => {
    const explanations = await (0,job_job/* withJob */.e)({ ...options, dryRun: true }, terminal.host, (job) => explain(job, name));
    if (flags.json)
        terminal.json({ version: 1, explanations });
    else
        terminal.print(explanations.map((each) => renderExplanation(each, terminal.paint)).join('\n\n'));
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
    terminal.print(`Forgot ${(0,phrases/* plural */.LS)(count, 'node')}; the next run builds what it selects of them.`);
};
const runUnlock = async (options, _flags, terminal, [run]) => {
    const owners = await (0,job_job/* withJob */.e)(options, terminal.host, (job) => unlock(job, run));
    terminal.print(owners.map((owner) => `Released the claim of ${owner}.`).join('\n') || 'There are no claims.');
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
                (await handler(options, flags, new Terminal(formatOf(flags) !== 'text'), command.args)) ?? 0;
        });
    };
    const json = () => new esm/* Option */.c$('--json', 'Print JSON, alone on standard output');
    const format = () => new esm/* Option */.c$('--format <format>', 'What to print').choices(['text', 'markdown', 'json']);
    add(program, 'plan', 'Decide what to build and what to reuse. Writes nothing', EVERY_INPUT, shared('plan'))
        .option('--at <time>', 'What would be due at this time')
        .option('--out <dir>', 'Save the plan there, for your own dbt command and then record')
        .addOption(json())
        .addOption(format())
        .addHelpText('after', EXAMPLES);
    add(program, 'build', 'Plan, run dbt build on the plan, and record', EVERY_INPUT, shared('build'))
        .showHelpAfterError("dbt's own flags go after --, as in: statewise build -- --threads 8")
        .addOption(json())
        .addOption(format())
        .addHelpText('after', EXAMPLES);
    add(program, 'record', 'Store the outcome of a dbt run', EVERY_INPUT, shared('record'))
        .option('--plan <dir>', 'The folder that plan --out wrote')
        .option('--run-results <file...>', "dbt's results, if they are not in the project's target folder")
        .addOption(json())
        .addOption(format());
    add(program, 'explain <name>', 'Say why a node is built or reused, back to the root cause', EVERY_INPUT, runExplain).addOption(json());
    add(program, 'check', 'Say whether there is work, without starting dbt', EVERY_INPUT, shared('check')).addOption(json());
    add(program, 'init', 'Write the scheduled and pull request workflows for this project', ['project-dir', 'profiles-dir', 'target'], runInit).option('--action <owner/repo@ref>', 'Where the workflows get Statewise');
    add(program, 'doctor', 'Check the set-up, and list what limits reuse', EVERY_INPUT, runDoctor).addOption(json());
    const state = program.command('state').description('Look at, or correct, the stored state');
    add(state, 'show', 'List the traces and claims', LOCATING, runShow).addOption(json());
    add(state, 'forget [names...]', 'Remove traces, so that those nodes are built again', LOCATING, runForget).option('--all', 'Every trace');
    add(state, 'unlock [run]', "Release a dead job's claim now, or all claims", LOCATING, runUnlock);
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
            process.stderr.write(`${(0,log_line/* safeForLog */.p)(`Error: ${(0,report_error/* renderError */.v)(error, Boolean(process.env.STATEWISE_DEBUG))}`)}\n`);
        process.exitCode = error instanceof esm/* CommanderError */.b7 && error.exitCode === 0 ? 0 : 2;
    }
}


/***/ })

};
