export const id = 628;
export const ids = [628];
export const modules = {

/***/ 72628:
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
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
;// CONCATENATED MODULE: ./src/common/product.ts
/** A test keeps it equal to the version in package.json. */
const VERSION = '0.1.0';

// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(65655);
;// CONCATENATED MODULE: ./src/report/explanation.ts

function explanationOf(decision, plan, beneath) {
    const built = new Map(plan.decisions.filter(({ action }) => action === 'build').map((each) => [each.id, each]));
    const explained = new Set([decision.id]);
    const chain = [];
    const pending = decision.reasons.map((reason) => ({ ...reason, depth: 0 })).reverse();
    for (let step = pending.pop(); step; step = pending.pop()) {
        const { cause, code } = step;
        const behind = cause === undefined || code === 'test-failed' ? [] : (built.get(cause)?.reasons ?? beneath.get(cause) ?? []);
        const isEarlier = behind.length === 0 && /^(model|seed|snapshot)\./.test(cause ?? '') && (code === 'new-data' || code === 'parent-changed');
        chain.push(isEarlier ? { ...step, message: `${step.message}, from outside this run` } : step);
        if (cause === undefined || explained.has(cause))
            continue;
        explained.add(cause);
        const depth = step.depth + 1;
        pending.push(...behind.map((reason) => ({ ...reason, depth })).reverse());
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
    return [`${paint('bold', (0,report_text/* oneLine */.TN)(name))} will be ${action === 'build' ? 'built' : 'reused'}`, ...lines].join('\n');
}

// EXTERNAL MODULE: ./src/report/words.ts
var words = __webpack_require__(72691);
// EXTERNAL MODULE: ./src/commands/plan.ts + 2 modules
var commands_plan = __webpack_require__(59740);
;// CONCATENATED MODULE: ./src/commands/explain.ts




function findNamed(items, name, where) {
    const found = items.filter((item) => item.id === name || item.name === name || item.name.startsWith(`${name}.v`));
    if (found.length > 0)
        return found;
    const suggestion = (0,words/* didYouMean */.au)(name, items.map((item) => item.name));
    throw new errors/* StatewiseError */.gN('bad-input', `Nothing named "${name}" is ${where}.`, suggestion ?? "Give a node's name or its unique id.");
}
async function explain(job, name) {
    const { plan, beneath } = await (0,commands_plan/* previewPlan */.O)(job);
    const decisions = findNamed(plan.decisions, name, "in this job's scope");
    return decisions.map((decision) => explanationOf(decision, plan, beneath ?? new Map()));
}

// EXTERNAL MODULE: ./src/commands/job.ts + 31 modules
var job = __webpack_require__(45594);
// EXTERNAL MODULE: ./src/state/claims.ts
var claims = __webpack_require__(86812);
;// CONCATENATED MODULE: ./src/commands/manage-state.ts



function nameOf(id) {
    const [type, , ...rest] = id.split('.');
    return type === 'test' ? (rest[0] ?? id) : rest.join('.');
}
async function showState(job) {
    const { shared } = await job.state();
    const { traces, claims } = await shared.load();
    return {
        environment: job.environment,
        location: shared.location,
        nodes: [...traces].map(([key, { id, status, builtAt, seconds }]) => ({ id, name: nameOf(id), key, status, builtAt: new Date(builtAt).toISOString(), seconds })),
        claims: claims.map(({ run, owner, url, waiting, writes, renewedAt }) => ({ run, owner, url, waiting, nodes: writes.length, renewedAt: new Date(renewedAt).toISOString() })),
    };
}
/** Removes traces, so that the next run builds those nodes. Returns how many. */
async function forget(job, names) {
    const { nodes } = await showState(job);
    const chosen = names === 'all' ? nodes : names.flatMap((name) => findNamed(nodes, name, `in the state of "${job.environment}"`));
    const keys = new Set(chosen.map(({ key }) => key));
    if (keys.size > 0) {
        await (await job.state()).shared.update((state) => ({ ...state, traces: new Map([...state.traces].filter(([key]) => !keys.has(key))) }));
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
        await (await job.state()).shared.update((state) => (0,claims/* withExpired */.Iy)(state, (claim) => runs.has(claim.run)));
    return chosen.map(({ owner }) => owner);
}

// EXTERNAL MODULE: ./src/commands/options.ts
var commands_options = __webpack_require__(26052);
// EXTERNAL MODULE: ./src/report/error.ts
var report_error = __webpack_require__(38536);
// EXTERNAL MODULE: ./src/report/log-line.ts
var log_line = __webpack_require__(88975);
// EXTERNAL MODULE: ./src/common/duration.ts
var duration = __webpack_require__(95541);
;// CONCATENATED MODULE: ./src/report/state.ts



function renderState({ environment, location, nodes, claims }) {
    const minute = (time) => `${time.slice(0, 16).replace('T', ' ')} UTC`;
    return [
        `Environment ${environment}, in ${location}: ${(0,words/* plural */.LS)(nodes.length, 'node')}, ${(0,words/* plural */.LS)(claims.length, 'claim')}`,
        ...claims.map(({ run, owner, url, waiting, nodes: count, renewedAt }) => `  claim ${run.slice(0, 8)}: ${owner} ${waiting ? 'waits for' : 'holds'} ${(0,words/* plural */.LS)(count, 'node')}, renewed ${minute(renewedAt)} ${url ?? ''}`),
        ...nodes.map(({ name, status, builtAt, seconds }) => `  ${minute(builtAt)}  ${status.padEnd(10)} ${(0,duration/* formatSeconds */.X)(seconds).padStart(12)}  ${name}`),
    ]
        .map((line) => line.replace(/\S[^]*/, report_text/* oneLine */.TN).trimEnd())
        .join('\n');
}

// EXTERNAL MODULE: ./src/commands/inputs.ts
var inputs = __webpack_require__(67521);
;// CONCATENATED MODULE: ./src/cli/flags.ts


const LOCATING = ['project-dir', 'profiles-dir', 'target', 'vars', 'state', 'environment'];
const EVERY_INPUT = Object.keys(inputs/* INPUTS */.m);
function optionsFor(name) {
    const { description, value, list, short } = inputs/* INPUTS */.m[name];
    const flags = `${short ? `-${short}, ` : ''}--${name}`;
    if (name === 'full-refresh')
        return [new esm/* Option */.c$(`${flags} [${value}]`, description)];
    if (value)
        return [new esm/* Option */.c$(`${flags} <${value}${list ? '...' : ''}>`, description)];
    const [on, off] = [new esm/* Option */.c$(`${flags} [true|false]`, description), new esm/* Option */.c$(`--no-${name}`, description.replace(/^When false, b/, 'B'))];
    return name === 'reuse' ? [on.hideHelp(), off] : [on, off.hideHelp()];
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
// EXTERNAL MODULE: ./src/common/files.ts
var files = __webpack_require__(38994);
// EXTERNAL MODULE: ./src/commands/build.ts
var build = __webpack_require__(39794);
// EXTERNAL MODULE: ./src/commands/compare.ts + 3 modules
var compare = __webpack_require__(78388);
// EXTERNAL MODULE: ./src/commands/hand-over.ts
var hand_over = __webpack_require__(58684);
// EXTERNAL MODULE: ./src/commands/record-saved.ts
var record_saved = __webpack_require__(7743);
// EXTERNAL MODULE: ./src/commands/record-unplanned.ts
var record_unplanned = __webpack_require__(97883);
// EXTERNAL MODULE: ./src/commands/session.ts
var session = __webpack_require__(98118);
// EXTERNAL MODULE: ./src/planner/plan.ts
var planner_plan = __webpack_require__(69493);
// EXTERNAL MODULE: ./src/report/json.ts
var json = __webpack_require__(32794);
// EXTERNAL MODULE: ./src/report/summary.ts
var summary = __webpack_require__(57994);
;// CONCATENATED MODULE: ./src/cli/run.ts















function formatOf(flags) {
    return flags.json ? 'json' : (flags.format ?? 'text');
}
/** Prints the document that `--json` or `--format` asks for, if any. */
function printDocument(terminal, flags, plan, finished) {
    if (formatOf(flags) === 'json')
        terminal.json((0,json/* publicPlan */.B)(plan));
    if (formatOf(flags) === 'markdown')
        terminal.markdown((0,summary/* renderSummary */.Br)(plan, finished));
}
function parseTime(text) {
    const zoned = /T|\d \d/.test(text) && !/(Z|[+-]\d\d:?\d\d)$/i.test(text) ? `${text}Z` : text;
    const time = /^\d{4}-\d\d-\d\d/.test(text) ? Date.parse(zoned.replace(/ ?UTC/, '')) : NaN;
    if (Number.isNaN(time)) {
        throw new errors/* StatewiseError */.gN('bad-input', `"${text}" is not a time.`, 'Write --at as 2030-01-31T18:00Z. Without a zone it is UTC.');
    }
    return time;
}
function comparesCommits({ baseRef, baseManifest }) {
    return baseRef !== undefined || baseManifest !== undefined;
}
async function savedPlan(job, dir, terminal) {
    const planned = job.options.dryRun ? await (comparesCommits(job.options) ? (0,compare/* compare */.U)(job) : (0,commands_plan/* previewPlan */.O)(job)) : await (0,hand_over/* handOver */.Cl)(job, dir, false);
    (0,session/* savePlan */.hp)(dir, planned.plan);
    const args = (0,hand_over/* dbtArgsFor */.JP)(job, planned, dir);
    (0,files/* writeWhole */.f8)((0,external_node_path_.resolve)(dir, 'dbt-args'), `${args}\n`);
    if (!job.options.dryRun && (0,planner_plan/* hasWork */.OJ)(planned.plan))
        terminal.note(`Next: dbt build ${args}\nThen: statewise record --plan ${dir}`);
    return planned.plan;
}
async function runPlan(options, flags, terminal) {
    if (flags.at !== undefined && flags.out !== undefined) {
        throw new errors/* StatewiseError */.gN('bad-input', 'A plan for another time cannot be saved for record.', 'Leave out --at or --out.');
    }
    const at = flags.at === undefined ? undefined : parseTime(flags.at);
    const plan = await (0,job/* withJob */.e)({ ...options, at, dryRun: options.dryRun || !flags.out }, terminal.host, async (job) => {
        if (flags.out)
            return savedPlan(job, (0,external_node_path_.resolve)(flags.out), terminal);
        return (await (comparesCommits(options) ? (0,compare/* compare */.U)(job) : (0,commands_plan/* previewPlan */.O)(job))).plan;
    });
    if (formatOf(flags) === 'text')
        terminal.print((0,report_text/* renderPlan */.EG)(plan, terminal.paint));
    printDocument(terminal, flags, plan, false);
    return 0;
}
async function runBuild(options, flags, terminal) {
    if (options.dryRun)
        return runPlan(options, flags, terminal);
    let shown = [];
    const { plan, exitCode } = await (0,job/* withJob */.e)(options, terminal.host, (job) => (0,build/* build */.j)(job, ({ plan: planned }) => {
        shown = planned.warnings;
        terminal.print(`${(0,report_text/* renderPlan */.EG)(planned, terminal.paint)}\n`);
    }));
    terminal.print((0,planner_plan/* hasWork */.OJ)(plan) ? `\n${(0,report_text/* renderOutcome */.zu)(plan, shown, terminal.paint)}` : 'Nothing to build.');
    printDocument(terminal, flags, plan, true);
    return exitCode;
}
async function runRecord(options, flags, terminal) {
    const { runResults } = flags;
    if (options.dryRun) {
        terminal.print('Dry run: nothing is recorded.');
        return 0;
    }
    if (!flags.plan && runResults && runResults.length > 1) {
        throw new errors/* StatewiseError */.gN('bad-input', 'Without a plan, one dbt command can be recorded at a time.', 'Give one --run-results file, or --plan.');
    }
    const result = flags.plan
        ? await (0,record_saved/* recordSaved */.D)((0,external_node_path_.resolve)(flags.plan), terminal.host, { vars: options.vars, runResults })
        : await (0,job/* withJob */.e)(options, terminal.host, (job) => (0,record_unplanned/* recordUnplanned */.v)(job, runResults?.[0]));
    terminal.print(result ? (0,report_text/* renderOutcome */.zu)(result.plan, [], terminal.paint) : 'Nothing new to record.');
    printDocument(terminal, flags, result?.plan ?? (0,session/* readSavedPlan */.LW)((0,external_node_path_.resolve)(flags.plan ?? '')), true);
    return 0;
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
        const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository, GITHUB_RUN_ID: run, GITHUB_TOKEN: token } = process.env;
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
        const hide = (key, value) => (typeof value === 'string' && ['message', 'fix'].includes(key) ? (0,secrets/* redact */.E)(value) : value);
        // The escape keeps the value, and keeps a runner from reading a command in it.
        process.stdout.write(`${JSON.stringify(document, hide, 2).replaceAll('##[', '#\\u0023[')}\n`);
    }
}

;// CONCATENATED MODULE: ./src/cli/main.ts















const EXAMPLES = `
Examples:
  statewise build                        build what needs it, reuse the rest
  statewise build -s tag:hourly -t prod  the same, within dbt's selection
  statewise build -- --threads 8         arguments after -- go to dbt build
  statewise plan --base-ref main         what do my changes rebuild?
  statewise explain orders               why is this model built or reused?`;
const runExplain = async (options, flags, terminal, [name = '']) => {
    const explanations = await (0,job/* withJob */.e)({ ...options, dryRun: true }, terminal.host, (job) => explain(job, name));
    if (flags.json)
        terminal.json({ version: 1, explanations });
    else
        terminal.print(explanations.map((each) => renderExplanation(each, terminal.paint)).join('\n\n'));
};
const runShow = async (options, flags, terminal) => {
    const listing = await (0,job/* withJob */.e)(options, terminal.host, showState);
    if (flags.json)
        terminal.json({ version: 1, ...listing });
    else
        terminal.print(renderState(listing));
};
const runForget = async (options, flags, terminal, names) => {
    if (names.length === 0 && !flags.all)
        throw new errors/* StatewiseError */.gN('bad-input', 'Nothing to forget was named.', 'Name nodes, or give --all.');
    const count = await (0,job/* withJob */.e)(options, terminal.host, (job) => forget(job, flags.all ? 'all' : names));
    terminal.print(`Forgot ${(0,words/* plural */.LS)(count, 'node')}; the next run builds what it selects of them.`);
};
const runUnlock = async (options, _flags, terminal, [run]) => {
    const owners = await (0,job/* withJob */.e)(options, terminal.host, (job) => unlock(job, run));
    terminal.print(owners.map((owner) => `Released the claim of ${owner}.`).join('\n') || 'There are no claims.');
};
function createProgram(extraArgs = []) {
    const program = new esm/* Command */.uB('statewise')
        .description('State-aware builds for dbt: build what changed, reuse the rest, and say why.')
        .version(VERSION)
        .addHelpText('after', EXAMPLES)
        .exitOverride();
    const add = (parent, usage, description, inputs, handler) => {
        const command = addInputs(parent.command(usage).description(description), inputs);
        return command.action(async () => {
            const flags = command.opts();
            const options = (0,commands_options/* parseOptions */.A)(rawInputs(command), extraArgs);
            process.exitCode = (await handler(options, flags, new Terminal(formatOf(flags) !== 'text'), command.args)) ?? 0;
        });
    };
    const json = () => new esm/* Option */.c$('--json', 'Print JSON, alone on standard output');
    const format = () => new esm/* Option */.c$('--format <format>', 'What to print').choices(['text', 'markdown', 'json']);
    add(program, 'plan', 'Decide what to build and what to reuse. Writes nothing', EVERY_INPUT, runPlan)
        .option('--at <time>', 'What would be due at this time')
        .option('--out <dir>', 'Save the plan there, for your own dbt command and then record')
        .addOption(json())
        .addOption(format())
        .addHelpText('after', EXAMPLES);
    add(program, 'build', 'Plan, run dbt build on the plan, and record', EVERY_INPUT, runBuild)
        .addOption(json())
        .addOption(format())
        .addHelpText('after', EXAMPLES);
    add(program, 'record', 'Store the outcome of a dbt run', EVERY_INPUT, runRecord)
        .option('--plan <dir>', 'The folder that plan --out wrote')
        .option('--run-results <file...>', "dbt's results, if they are not in the project's target folder")
        .addOption(json())
        .addOption(format());
    add(program, 'explain <name>', 'Say why a node is built or reused, back to the root cause', EVERY_INPUT, runExplain).addOption(json());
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
