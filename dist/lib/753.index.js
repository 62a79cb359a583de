export const id = 753;
export const ids = [753];
export const modules = {

/***/ 42008:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ SHARED_COMMANDS),
  J: () => (/* binding */ dispatch)
});

// EXTERNAL MODULE: ./src/common/files.ts
var files = __webpack_require__(38994);
// EXTERNAL MODULE: ./src/job/history.ts + 4 modules
var job_history = __webpack_require__(9706);
// EXTERNAL MODULE: ./src/job/job.ts
var job = __webpack_require__(13160);
// EXTERNAL MODULE: ./src/job/options.ts
var job_options = __webpack_require__(45089);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/common/errors.ts
var common_errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/log.ts
var log = __webpack_require__(81095);
// EXTERNAL MODULE: ./src/dbt/cli/renderer.ts + 2 modules
var renderer = __webpack_require__(69272);
// EXTERNAL MODULE: ./src/dbt/cli/selection.ts
var selection = __webpack_require__(73073);
// EXTERNAL MODULE: ./src/dbt/compile-cache/cache-of.ts + 2 modules
var cache_of = __webpack_require__(14891);
// EXTERNAL MODULE: ./src/dbt/config/profile.ts
var config_profile = __webpack_require__(76592);
// EXTERNAL MODULE: ./src/dbt/plugin/held-dbt.ts
var held_dbt = __webpack_require__(31706);
// EXTERNAL MODULE: ./src/common/records.ts
var records = __webpack_require__(68135);
// EXTERNAL MODULE: ./src/parse/jinja/parser.ts
var parser = __webpack_require__(1357);
// EXTERNAL MODULE: ./src/parse/sql/analyze.ts + 3 modules
var analyze = __webpack_require__(66825);
// EXTERNAL MODULE: ./src/parse/sql/changes.ts
var sql_changes = __webpack_require__(3321);
// EXTERNAL MODULE: ./src/parse/sql/write-patterns.ts
var write_patterns = __webpack_require__(15167);
// EXTERNAL MODULE: ./src/dbt/artifacts/manifest.ts
var artifacts_manifest = __webpack_require__(36841);
// EXTERNAL MODULE: ./src/dbt/config/render.ts + 3 modules
var render = __webpack_require__(93115);
// EXTERNAL MODULE: ./src/dbt/templates/branches.ts
var branches = __webpack_require__(51804);
// EXTERNAL MODULE: ./src/dbt/templates/may-write.ts
var may_write = __webpack_require__(33269);
// EXTERNAL MODULE: ./src/dbt/templates/mentions.ts
var mentions = __webpack_require__(68519);
// EXTERNAL MODULE: ./src/dbt/templates/static-sql.ts
var static_sql = __webpack_require__(57923);
// EXTERNAL MODULE: ./src/dbt/project/hooks/node-hooks.ts
var node_hooks = __webpack_require__(52878);
;// CONCATENATED MODULE: ./src/dbt/project/hooks/foreseen.ts
/** What the code around a job's nodes will change in the warehouse, as far as that shows before dbt runs it. */












/** A macro's text is often only a piece of a statement, so just these words make one that we cannot read. */
const RUNS_ANYTHING = /^(?:call|do|exec|execute|create|drop|alter|revoke)$/;
/** With these, Jinja makes another name of a relation's. */
const RENAMES = /[.|]\s*(?:incorporate|replace_path|replace|create_from)\s*\(/;
/** With none of these, a macro that is given `this` can name no other relation. */
const GIVES_RELATIONS = 'ref source graph results api var env_var adapter.get_relation'.split(' ');
/** Each node is a hook of the run, or has hooks, a template and a materialization. */
function foresee(reader, nodes, target) {
    const { callGraph, code, manifest, setup, vars } = reader;
    const dialect = manifest.metadata.adapter_type;
    const known = Object.fromEntries([...vars].flatMap(([name, all]) => (all.length === 1 ? [[name, all[0]]] : [])));
    const of = (source, closure, buildsNode = false, hasSchemas = false) => {
        const texts = closure.texts.map((text) => withKnownParts(hasSchemas ? withOneSchema(text) : text, contextOf(source), source.relation_name));
        return { source, ...changesIn(texts, closure, dialect, buildsNode) };
    };
    const contextOf = ({ database, schema, alias }) => ({
        env: setup.env,
        vars: known,
        names: {
            target,
            execute: true,
            this: { database, schema, name: alias, identifier: alias, table: alias },
        },
    });
    // A macro that only a branch for another target calls is left out.
    const ofHook = (source, sql, hasSchemas = false) => of(source, callGraph.closure([withKnownParts(sql, contextOf(source))]), false, hasSchemas);
    return nodes.flatMap((node) => {
        if (node.resource_type === 'operation')
            return ofHook(node, node.raw_code ?? '', /\bschemas\b/.test(node.raw_code ?? ''));
        return [
            ...(0,node_hooks/* hooksOf */.u)(node.config ?? {}).map(({ name, sql }) => ({
                ...ofHook(node, sql),
                isHeader: name === 'sql_header',
            })),
            ...statementsOfForeignKeys(node, manifest).map((sql) => ofHook(node, sql)),
            ...code
                .renderedBy(node)
                .filter((closure) => (0,may_write/* mayWrite */.J)(closure, dialect) || closure.texts.some(writesInBuild))
                .map((closure) => of(node, closure)),
            of(node, code.everyClosureOf(node).at(-1), true),
        ];
    });
}
/** Whether a template that only renders SQL makes its build write besides its own relation. */
function writesInBuild(template) {
    return /\bset_sql_header\b/.test(template) || (0,write_patterns/* advancesSequence */.HS)(template);
}
/** In an `on-run-end` hook, `schemas` are those in which the job has built, and the target's own stands for them all. */
function withOneSchema(template) {
    return template.replace(/\{%-?\s*for\s+(\w+)\s+in\s+schemas\s*-?%\}[^]*?\{%-?\s*endfor/g, (loop, name) => loop.replace(new RegExp(String.raw `\{\{-?\s*${name}\s*-?\}\}`, 'g'), '{{ target.schema }}'));
}
/** Each of the node's foreign keys, as the statement that would add it. */
function statementsOfForeignKeys(node, { nodes }) {
    if (!(0,records/* asRecord */.qY)(node.config?.contract).enforced)
        return [];
    return (0,artifacts_manifest/* foreignKeysOf */.Gh)(node).map(({ to, expression }) => {
        const text = (0,records/* asText */.e1)(to) ?? '';
        // A compile puts the relation's name in place of the `ref()`.
        const named = text && Object.values(nodes).find((each) => each.relation_name === text);
        const target = named
            ? `{{ ref('${named.name}') }}`
            : /^\s*(?:ref|source)\s*\(/.test(text)
                ? `{{ ${text} }}`
                : text;
        return `alter table {{ this }} add foreign key (id) references ${target || (0,records/* asText */.e1)(expression)}`;
    });
}
/** With `buildsNode`, the texts are those of a materialization, whose computed names stand for the node's own. */
function changesIn(texts, closure, dialect, buildsNode) {
    const macros = new Set(closure.macros.map(({ name }) => name));
    const sqls = texts
        .flatMap((text) => [...new Set([text, (0,branches/* withOneBranch */.b4)(text, 'first'), (0,branches/* withOneBranch */.b4)(text, 'last')])])
        .flatMap((text) => (0,static_sql/* staticSql */.xe)(text, macros))
        .map(write_patterns/* withWritesApart */.Ny);
    const all = sqls.flatMap((sql) => (0,sql_changes/* changesOf */.f)(sql, dialect));
    const nameOf = (change) => 'name' in change ? change.name : 'verb' in change ? [change.verb] : [];
    const isRef = (change) => nameOf(change)[0]?.toLowerCase() === static_sql/* SCHEMA_OF_REF */.Er;
    const computed = all.filter((change) => !isRef(change) && (0,static_sql/* isComputed */.YQ)(nameOf(change)));
    const writesOnlyThis = closure.mentions('this') &&
        !closure.mentions(...GIVES_RELATIONS) &&
        !closure.texts.some((text) => RENAMES.test(text)) &&
        ![...closure.all('strings')].some((text) => /\w\.\w/.test(text)) &&
        computed.every((change) => change.is === 'object' && change.name.length === 1);
    const writesUnseen = computed.length > 0 || closure.pieces.some((piece) => piece.isOwn && (0,may_write/* callsWritingMacro */.ku)(piece));
    return {
        changes: all.filter((change) => !(0,static_sql/* isComputed */.YQ)(nameOf(change)) && (change.is !== 'unknown' || RUNS_ANYTHING.test(change.verb))),
        refs: all.filter(isRef).map((change) => nameOf(change)[1]?.toLowerCase() ?? ''),
        hasComputed: !buildsNode && (closure.mayCallMore || (writesUnseen && !writesOnlyThis)),
        calls: sqls.flatMap((sql) => (0,analyze/* analyzeSql */.T)(sql, dialect).calls).filter((parts) => !(0,static_sql/* isComputed */.YQ)(parts)),
    };
}
/**
 * The template without the branches that this target does not take, and with the values that need no dbt,
 * such as `{{ target.schema }}`. With `relation`, that also stands in place of `{{ this }}`.
 */
function withKnownParts(template, context, relation) {
    const { free } = (0,mentions/* mentionsOf */.jO)(template);
    // A macro may have an argument of its own with one of these names.
    const names = Object.fromEntries(Object.entries(context.names ?? {}).filter(([name]) => free.has(name)));
    const evaluate = (expression) => {
        const used = (0,mentions/* mentionsOf */.jO)(`{{ ${expression} }}`).free;
        if ([...used].some((name) => !(name in names) && !/^(?:var|env_var|and|or|not|in|true|false)$/i.test(name)))
            return undefined;
        try {
            return (0,records/* asText */.e1)((0,render/* render */.XX)(`{{ ${expression} }}`, { ...context, names }));
        }
        catch {
            return undefined;
        }
    };
    /** For each open `if`: whether its current branch is left out, and whether an earlier one was surely taken. */
    const open = [];
    let result = '';
    for (const segment of (0,parser/* parseTemplate */.Q)(template)) {
        const [keyword = '', ...rest] = segment.kind === 'text' ? [] : (0,parser/* jinjaTokens */.B)(segment.text);
        const isBranch = segment.kind === 'statement' && /^(?:if|elif|else|endif|for|endfor)$/.test(keyword);
        if (!isBranch) {
            if (open.some(({ isSkipped }) => isSkipped))
                continue;
            const isThis = keyword === 'this' && rest.length === 0 && 'this' in names;
            const value = segment.kind === 'expression' ? (isThis ? relation : evaluate(segment.text)) : undefined;
            // `staticSql` would give a source as a bare name, and take a macro's argument `this` for the node.
            const isOther = keyword === 'source' || (keyword === 'this' && !isThis && rest.length === 0);
            result += value ?? (isOther ? '{{ some_relation }}' : (0,branches/* textOf */.b6)(segment));
            continue;
        }
        result += (0,branches/* textOf */.b6)(segment);
        // A loop counts as an `if` that cannot be told, since it may have an `else` too.
        if (keyword === 'if' || keyword === 'for')
            open.push({ isSkipped: false, isSettled: false });
        const block = keyword.startsWith('end') ? void open.pop() : open.at(-1);
        if (!block)
            continue;
        const holds = keyword.endsWith('if') ? evaluate(`not not (${rest.join(' ')})`) : undefined;
        block.isSkipped = block.isSettled || holds === 'false';
        block.isSettled ||= holds === 'true';
    }
    return result;
}

// EXTERNAL MODULE: ./src/dbt/project/hooks/run-hooks.ts
var run_hooks = __webpack_require__(57995);
// EXTERNAL MODULE: ./src/dbt/project/project-reader.ts + 18 modules
var project_reader = __webpack_require__(73159);
// EXTERNAL MODULE: ./src/model/environment.ts
var model_environment = __webpack_require__(48584);
// EXTERNAL MODULE: ./src/model/plan.ts
var model_plan = __webpack_require__(67978);
// EXTERNAL MODULE: ./src/model/project.ts
var model_project = __webpack_require__(11852);
// EXTERNAL MODULE: ./src/common/memoize.ts
var memoize = __webpack_require__(81857);
// EXTERNAL MODULE: ./src/common/public-text.ts
var public_text = __webpack_require__(39582);
// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js + 2 modules
var array = __webpack_require__(77551);
// EXTERNAL MODULE: ./src/parse/sql/normal-form.ts
var normal_form = __webpack_require__(26092);
;// CONCATENATED MODULE: ./src/compare/code-diff.ts


const CONTEXT_LINES = 2;
const MOST_LINES = 60;
const LONGEST_LINE = 200;
/** Bounds the time that two unlike texts take. */
const MOST_EDITS = 2000;
const LEFT_OUT = '(line left out: it may hold the value of a variable, a var or a row)';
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
function diffCode(before, after, dialect, mayShow = () => true) {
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
        const line = (mayShow(text) ? text : LEFT_OUT).trimEnd().replace(/[^\P{Cc}\t]|[\u2028\u2029]/gu, ' ');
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

;// CONCATENATED MODULE: ./src/compare/compiled-diff.ts



/** The words that dbt itself puts into compiled SQL, around an ephemeral model. */
const ADDED_BY_DBT = 'with __dbt__cte__ as invocation_id';
const namesIn = (0,memoize/* memoizedWeakly */.I)(({ nodes, sources }) => new Set([...Object.values(nodes), ...Object.values(sources)].flatMap((each) => [
    each.database ?? '',
    each.schema ?? '',
    ('alias' in each && each.alias) || '',
])));
function nodeIn(reader, id) {
    return reader?.manifest.nodes[id] ?? reader?.manifest.functions[id];
}
/** The diff of a node's compiled code, without the value of any variable, var or row. */
function compiledDiff(base, head, id) {
    const [before, after] = [base, head].map((reader) => reader && sideOf(reader, id));
    if (!before || !after)
        return [];
    const mayShow = (0,public_text/* checkOfCode */.XE)({
        texts: [ADDED_BY_DBT, ...before.texts, ...after.texts],
        hasAsked: before.hasAsked || after.hasAsked,
    });
    const dialect = nodeIn(head, id)?.language === 'python' ? undefined : head.manifest.metadata.adapter_type;
    return diffCode(before.code, after.code, dialect, mayShow);
}
function sideOf(reader, id) {
    const node = nodeIn(reader, id);
    if (!node?.compiled_code)
        return undefined;
    const { metadata } = reader.manifest;
    const closure = reader.code.closureOf(node);
    return {
        code: (0,public_text/* maskedCode */.PH)(node.compiled_code.replaceAll(metadata.invocation_id || '\0', '<invocation_id>')),
        texts: [...closure.pieces.map(({ text }) => text), ...namesIn(reader.manifest)],
        // Another job compiled a given manifest, with values that this job does not know.
        hasAsked: reader.code.mayAsk(node) || (reader.isOfOtherJob && closure.readsValues()),
    };
}

;// CONCATENATED MODULE: ./src/compare/deferred-project.ts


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
    const nodes = project.nodes.filter(({ id }) => selected.has(id));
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

// EXTERNAL MODULE: ./src/state/created.ts
var state_created = __webpack_require__(97401);
// EXTERNAL MODULE: ./src/state/format.ts + 1 modules
var format = __webpack_require__(37628);
// EXTERNAL MODULE: ./src/state/stores/document-name.ts
var document_name = __webpack_require__(68147);
;// CONCATENATED MODULE: ./src/state/environments.ts
/** Sorts the documents of a store into those of one environment and those of the others. */


/** What follows the environment's name in the documents beside its state. */
const BESIDE_STATE = /_(column_versions|compiled_[\da-f]+|external_tables|past_runs|relations)$/;
/** The state comes last, so that a removal that stops half way can be repeated. */
async function documentsOf(store, environment) {
    const own = (0,document_name/* encodeName */.a)(environment);
    return (await store.list())
        .filter(({ encodedName }) => encodedName.replace(BESIDE_STATE, '') === own)
        .sort((a, b) => b.encodedName.length - a.encodedName.length);
}
/** A folder or a bucket may hold other JSON too. A state that is damaged is an error, as anywhere else. */
function isForeign(content) {
    try {
        return !Object.hasOwn(Object(JSON.parse(content.toString())), 'traces');
    }
    catch {
        return false;
    }
}
/** By the name of the environment, as the store spells it. */
async function statesOfOthers(store, environment, isWanted = () => true) {
    const states = new Map();
    for (const document of await store.list()) {
        if (document.encodedName === (0,document_name/* encodeName */.a)(environment) || BESIDE_STATE.test(document.encodedName))
            continue;
        const content = isWanted(document.encodedName) ? await document.read() : undefined;
        if (content && !isForeign(content))
            states.set(document.encodedName, (0,format/* decodeState */.UJ)(content, document.location));
    }
    return states;
}

;// CONCATENATED MODULE: ./src/compare/own-place.ts
/** The one rule for what a deferred job may write: only where it can show that production does not. */
/** dbt names its staging and backup relations after the node's own. */
const DBT_TEMPORARY = /__dbt_|^dbt_temp/i;
/**
 * Names are compared without the host, which may have aliases, and in lower case. Both can only make a
 * relation count as production's.
 */
function schemaKey({ database, schema }) {
    return JSON.stringify([database, schema]).toLowerCase();
}
/** Every database has one of these, and anyone may keep tables there. */
function isDefaultSchema(schema) {
    return /^(?:public|main|dbo|default)$/i.test(schema);
}
function nameKey(name) {
    return `${schemaKey(name)}${name.name.toLowerCase()}`;
}
class OwnPlace {
    productionNames = new Set();
    productionSchemas = new Set();
    productionDatabases = new Set();
    /** The names of production's databases and schemas alike. */
    productionPlaces = new Set(['']);
    ownSchemas;
    ownNames;
    /**
     * `merged` is the same commit as `job`, on production's target. `others` are all else that is known of
     * production: its base commit, its manifest and its state. `built` has the ids that the job builds.
     */
    constructor(job, merged, others, built) {
        for (const { nodes, sources, home } of [merged, ...others]) {
            const names = [...[...nodes.values()].flat(), ...sources];
            for (const name of names)
                this.productionNames.add(nameKey(name));
            for (const place of home ? [...names, home] : names) {
                this.productionSchemas.add(schemaKey(place));
                this.productionDatabases.add(place.database.toLowerCase());
                this.productionPlaces.add(place.database.toLowerCase()).add(place.schema.toLowerCase());
            }
        }
        // A node that production does not have may stand in a schema that is the same on every target.
        const places = [...job.nodes].flatMap(([id, names]) => (merged.nodes.has(id) ? names : []));
        this.ownSchemas = [
            ...new Map([...places, ...(job.home ? [job.home] : [])]
                .filter((place) => !this.productionSchemas.has(schemaKey(place)))
                .map((place) => [schemaKey(place), place])).values(),
        ];
        this.ownNames = [...built].flatMap((id) => job.nodes.get(id) ?? []);
    }
    isProductions(name) {
        return this.productionNames.has(nameKey(name));
    }
    /** True also of a schema such as `pr_7_audit` beside `pr_7`, and of any in a database that production does not use. */
    ownsSchema(place) {
        const [database, schema] = [place.database.toLowerCase(), place.schema.toLowerCase()];
        return (!this.productionSchemas.has(schemaKey(place)) &&
            this.ownSchemas.some((own) => own.database.toLowerCase() === database &&
                (!this.productionDatabases.has(database) ||
                    (!isDefaultSchema(schema) && `${schema}_`.startsWith(`${own.schema.toLowerCase()}_`)))));
    }
    /** Outside its own schemas, as with a prefix on aliases, the job has only the relations of the nodes that it builds. */
    owns(name) {
        if (this.isProductions(name))
            return false;
        return (this.ownsSchema(name) ||
            DBT_TEMPORARY.test(name.name) ||
            this.ownNames.some((own) => nameKey(own) === nameKey(name)));
    }
    /** Whether the address of a file names a schema or a database that only the job has, and so differs from production's. */
    ownsFile(address) {
        const wordsOf = (text) => ` ${text
            .toLowerCase()
            .split(/[^\p{L}\p{N}]+/u)
            .join(' ')} `;
        return this.ownSchemas
            .flatMap(({ database, schema }) => [database, schema])
            .some((name) => !this.productionPlaces.has(name.toLowerCase()) && wordsOf(address).includes(wordsOf(name)));
    }
}

// EXTERNAL MODULE: ./src/dbt/cli/compile.ts
var compile = __webpack_require__(46462);
// EXTERNAL MODULE: ./src/model/keys.ts
var model_keys = __webpack_require__(50517);
;// CONCATENATED MODULE: ./src/compare/no-credentials.ts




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
        if ((0,config_profile/* isSecretKey */.uE)(key))
            return REQUIRED_SECRETS.includes(key) ? [[key, PLACEHOLDER]] : [];
        if ((0,records/* isRecord */.u4)(value) || Array.isArray(value) || key === 'authenticator' || key === 'private_key_path')
            return [];
        const isMissing = typeof value === 'string' && (value === '' || /\{[{%]/.test(value));
        if (key in NUMBERS)
            return [[key, isMissing ? NUMBERS[key] : Number(value)]];
        return [
            [key, isMissing ? PLACEHOLDER : value === 'true' || value === 'false' ? value === 'true' : value],
        ];
    });
    const target = Object.fromEntries(settings);
    (0,files/* writeWhole */.f8)((0,external_node_path_.join)(dir, 'profiles.yml'), (0,config_profile/* profileText */.z1)(setup.profileName, profile.targetName, target));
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

;// CONCATENATED MODULE: ./src/compare/production.ts
/** Finds out where production has its relations, now and after the merge. */











/** `dir` gets the manifests. Parsing needs none of production's credentials. */
async function findProduction(job, { base, baseTree }, dir) {
    const { options, setup, host } = job;
    const profile = productionProfile(job);
    const read = (path) => {
        const manifest = (0,artifacts_manifest/* readManifest */.WI)(path);
        const project = new project_reader/* ProjectReader */.J(manifest, setup, job.profile, { seedsFrom: 'checksums' }).read();
        return { project, manifest, profile, path };
    };
    const parse = async (own, side) => {
        const context = { ...own, setup: { ...own.setup, target: options.deferTo }, profile };
        const path = (0,external_node_path_.join)(dir, `production-${side}.json`);
        await (0,compile/* parseTo */.JY)(withoutCredentials(context, (0,external_node_path_.join)(dir, `production-${side}`), []), path).catch((error) => {
            if (!(error instanceof common_errors/* StatewiseError */.gN) || error.code !== 'dbt-failed')
                throw error;
            throw unknownProduction(`The ${side} does not parse for target "${options.deferTo}". ${error.message}`, 'Set the variables that the project reads on that target; its credentials are not needed.');
        });
        return read(path);
    };
    const parsed = [
        parse(job.compileContext(), 'change'),
        !options.baseManifest && base && baseTree ? parse(baseTree.context, 'base') : Promise.resolve(undefined),
    ];
    // Neither dbt may outlive the scratch folder.
    await (0,log/* step */.P)(host.log, `Parsing the project for target ${options.deferTo}`, () => Promise.allSettled(parsed));
    const merged = await parsed[0];
    return { merged, base: options.baseManifest ? read((0,external_node_path_.resolve)(options.baseManifest)) : await parsed[1] };
}
function unknownProduction(cause, fix) {
    return new common_errors/* StatewiseError */.gN('unsafe-write', `Statewise cannot tell where production is, so it builds nothing. ${cause}`, fix);
}
function productionProfile({ setup, options }) {
    const profile = (0,config_profile/* readProfile */.er)({ ...setup, target: options.deferTo });
    const unnamed = config_profile/* NAMING_KEYS */.I4.filter((key) => key in profile.target && /^$|\{[{%]/.test(String(profile.target[key])));
    if (unnamed.length === 0)
        return profile;
    throw unknownProduction(`Target "${options.deferTo}" in ${profile.file} does not say where production is: its ${unnamed.join(' and ')} cannot be rendered.`, 'Set the variables that it reads for those; its credentials are not needed.');
}
function layoutOf({ project, profile }) {
    const nodes = new Map(project.nodes.map(({ id, relation, alsoCreates }) => [
        id,
        [relation?.parts ?? [], alsoCreates?.parts ?? []].flat(),
    ]));
    const { target } = profile;
    const schema = (0,records/* asText */.e1)(target.schema ?? target.dataset);
    const database = (0,config_profile/* databaseOf */.zJ)(profile);
    return {
        nodes,
        sources: project.externals.flatMap(({ relation, literal }) => (!literal && relation?.parts) || []),
        home: schema === undefined ? undefined : { database: database ?? project.names.database, schema },
    };
}
/** What an environment's state says that it has built. */
function layoutOfState({ traces, claims }) {
    const keys = [...traces.keys(), ...claims.flatMap(({ writes }) => writes)];
    const nameOf = (key) => [(0,model_keys/* builtRelationOfKey */.PX)(key)?.parts ?? []].flat();
    return { nodes: new Map(keys.map((key) => [key, nameOf(key)])), sources: [] };
}
/** By id: the file or folder in which a node keeps its rows, for those that keep them outside the warehouse. */
function storageOf({ adapter, setup }, { project, manifest, profile }) {
    return new Map(project.nodes.flatMap(({ id, relation }) => {
        const parts = relation?.parts;
        const address = parts && adapter.storageOf?.(manifest.nodes[id]?.config ?? {}, parts, profile.target);
        if (!address)
            return [];
        try {
            return [[id, (0,render/* render */.XX)(address, { ...setup, names: { target: (0,config_profile/* publicTarget */.Tv)(profile), this: parts } })]];
        }
        catch {
            // The same text on both targets then counts as the same address.
            return [[id, address]];
        }
    }));
}
/** The relations that an environment has built, or is building. */
function namesInState(state) {
    return [...layoutOfState(state).nodes.values()].flat();
}

;// CONCATENATED MODULE: ./src/compare/other-jobs.ts
/** What the store says that other environments have built. A job reads each of their states at most once. */







const statesBeside = (0,memoize/* memoizedWeakly */.I)((job) => (0,memoize/* memoized */.x)(async (arePullRequests) => statesOfOthers((await job.state()).store, job.environment, (name) => (0,model_environment/* isPullRequestEnvironment */.IJ)(name) === arePullRequests)));
async function otherPullRequests(job) {
    return [...(await statesBeside(job)(true)).values()];
}
/** By environment: what each production has built, whichever target the job defers to. */
async function productionsInStore(job) {
    const deferTo = (0,document_name/* encodeName */.a)(job.options.deferTo ?? '');
    // Only a job that builds a branch in CI notes its commit.
    return [...(await statesBeside(job)(false))]
        .filter(([name, { commit }]) => name === deferTo || commit !== undefined || (0,model_environment/* isProductionName */.Zq)(name))
        .map(([name, state]) => [name, layoutOfState(state)]);
}
/** The `nameKey` of each relation that some job of this store is known to have built. */
async function namesOfJobs(job) {
    const { store, state } = await job.state();
    const states = [
        await state.load(),
        ...(await otherPullRequests(job)),
        ...(await statesBeside(job)(false)).values(),
    ];
    return new Set([
        ...states.flatMap(namesInState),
        ...(await (0,state_created/* createdDocument */.E)(store, job.environment).load()).flatMap(({ parts }) => parts ?? []),
    ].map(nameKey));
}

// EXTERNAL MODULE: ./src/planner/after-build/traces-after.ts
var traces_after = __webpack_require__(75931);
// EXTERNAL MODULE: ./src/planner/build-graph.ts
var build_graph = __webpack_require__(64249);
// EXTERNAL MODULE: ./src/planner/columns/carry-over.ts
var carry_over = __webpack_require__(77322);
// EXTERNAL MODULE: ./src/planner/columns/changes.ts
var changes = __webpack_require__(36517);
// EXTERNAL MODULE: ./src/planner/check.ts + 6 modules
var check = __webpack_require__(82857);
;// CONCATENATED MODULE: ./src/planner/change.ts





/**
 * What going from one commit to another rebuilds. It is an ordinary plan, in an imagined warehouse
 * where the base was just built and nothing else ever happens.
 */
function decideChange(base, head, fullRefresh) {
    const [before, after] = alignCode(base, head);
    const facts = unchangingFacts(before, after);
    const built = { status: 'success', dbtStatus: 'success', buildId: 'base', seconds: 0 };
    const { written: traces } = (0,traces_after/* tracesAfter */.$u)({
        graph: new build_graph/* BuildGraph */.X(before, new Map()),
        facts,
        after: facts,
        plannedAt: 0,
        planned: new Set(),
        outcomes: new Map(before.nodes.map((node) => [node.id, built])),
    });
    const withColumns = (0,carry_over/* carryOver */.Y)(new build_graph/* BuildGraph */.X(before, traces), facts, [], traces).traces;
    const graph = new build_graph/* BuildGraph */.X(after, new Map([...traces, ...withColumns]));
    const { decisions, warnings, columnsOf } = (0,check/* checkAll */.K)(graph, facts, {
        now: 0,
        reuse: true,
        fullRefresh,
    });
    const selected = new Set(head.scope);
    const edited = decisions.filter(({ id, grounds }) => selected.has(id) && grounds?.isEdited);
    return {
        columns: (0,changes/* columnChanges */.Wy)(graph, new Set(edited.map(({ id }) => id)), columnsOf),
        decisions: decisions.filter(({ id }) => selected.has(id)),
        warnings: warnings.filter(({ id }) => id !== undefined && selected.has(id)),
    };
}
/** Turns off the traits that can build a node although no code changed. */
const WITHOUT_OWN_CAUSES = {
    dependsOnOwnExistence: false,
    cascades: undefined,
    selfRefreshing: false,
    catchesUp: false,
    startsOtherwise: false,
    runHooksWrite: false,
};
/** Selects everything, drops policies and doubts, and compares templates where a side did not compile. */
function alignCode(base, head) {
    const uncompiled = new Set([...base.nodes, ...head.nodes]
        .filter((node) => node.dependencies.code === undefined)
        .map((node) => node.key));
    const literals = new Set([...base.externals, ...head.externals].filter((each) => each.literal).map(({ key }) => key));
    const plain = (node) => {
        const traits = { ...node.traits, ...WITHOUT_OWN_CAUSES };
        const aligned = {
            ...node,
            traits,
            policy: { clock: 'ignore' },
            alsoCreates: undefined,
            doubt: undefined,
        };
        if (!uncompiled.has(node.key))
            return aligned;
        const dependencies = { ...node.dependencies, code: node.dependencies.template };
        const inputs = node.inputs.filter(({ key }) => !literals.has(key));
        return { ...aligned, dependencies, inputs, outline: undefined };
    };
    const align = (project) => ({
        ...project,
        runHooks: undefined,
        nodes: project.nodes.map(plain),
        externals: project.externals.map((external) => ({ ...external, doubt: undefined })),
        scope: project.nodes.map((node) => node.id),
    });
    return [align(base), align(head)];
}
function unchangingFacts(base, head) {
    return {
        reader: 'imagined',
        entries: new Map(base.nodes.flatMap(({ relation, kind }) => relation ? [[relation.key, { kind: kind ?? 'table' }]] : [])),
        readings: new Map([...base.externals, ...head.externals].map(({ key }) => [key, { data: 'same', shape: 'same' }])),
        unreadable: new Map(),
        timeZone: 'UTC',
    };
}

// EXTERNAL MODULE: ./src/model/reason.ts
var reason = __webpack_require__(34909);
;// CONCATENATED MODULE: ./src/report/change/in-terms-of-code.ts

/** A change is planned in an imagined warehouse. Its reasons must speak of the two commits, and not of builds and data. */
function inTermsOfCode(decision) {
    const changedParents = new Set(decision.reasons.filter(({ code }) => code === 'parent-changed').map(reason/* causeOf */.rl));
    const reasons = decision.reasons.flatMap((reason) => {
        if (reason.code === 'never-built')
            return [{ ...reason, detail: 'added' }];
        if (reason.code === 'up-to-date')
            return [{ code: 'up-to-date', detail: 'unaffected' }];
        if (reason.code !== 'new-data' || reason.detail)
            return [reason];
        return changedParents.has(reason.input.id)
            ? []
            : [{ ...reason, code: 'parent-changed', detail: 'rebuilt' }];
    });
    return { ...decision, reasons, seconds: undefined, lastResult: undefined };
}

// EXTERNAL MODULE: ./src/common/hash.ts
var hash = __webpack_require__(96941);
;// CONCATENATED MODULE: ./src/compare/contracts.ts
/** The changes to a model's enforced contract that would break its consumers. They are those that `state:modified` refuses. */





const hasContract = (node) => (0,records/* asRecord */.qY)(node.config?.contract).enforced === true;
const enforcesConstraints = (node) => ['table', 'incremental'].includes((0,records/* asText */.e1)(node.config?.materialized) ?? '');
const constraintsOf = (owner) => [owner?.constraints ?? []].flat().map(records/* asRecord */.qY);
/** dbt lets a size or a precision change. */
const baseType = (type) => ((0,records/* asText */.e1)(type) ?? '').replace(/\(.*/s, '').trim().toLowerCase();
function breaksOf(before, after, enforced) {
    if (!after)
        return Date.parse(before.deprecation_date ?? '') < Date.now() ? [] : [{ is: 'model-removed' }];
    const removed = (old, kept, column) => {
        const hashes = new Set(kept.map((each) => (0,hash/* hashOf */.qQ)((0,records/* withoutFalsy */.a3)(each))));
        return old
            .filter((each) => enforcesConstraints(before) && enforced.includes(String(each.type)))
            .filter((each) => !hashes.has((0,hash/* hashOf */.qQ)((0,records/* withoutFalsy */.a3)(each))))
            .map((each) => ({
            is: 'constraint-removed',
            constraint: (0,records/* asText */.e1)(each.name) ?? String(each.type),
            columns: column ? [column] : [each.columns ?? []].flat().map(String),
        }));
    };
    const columns = Object.entries(before.columns ?? {});
    const breaks = columns.flatMap(([column, old]) => {
        const now = after.columns?.[column];
        if (!now)
            return [{ is: 'column-removed', column }];
        const types = { before: String(old.data_type), after: (0,records/* asText */.e1)(now.data_type) ?? 'no type' };
        const isRetyped = baseType(old.data_type) !== baseType(now.data_type);
        return [
            ...(isRetyped ? [{ is: 'type-changed', column, ...types }] : []),
            ...removed(constraintsOf(old), constraintsOf(now), column),
        ];
    });
    const hadConstraints = [before, ...columns.map(([, old]) => old)].flatMap(constraintsOf).length > 0;
    if (hadConstraints && enforcesConstraints(before) && !enforcesConstraints(after))
        breaks.push({ is: 'materialization-changed', materialization: String(after.config?.materialized) });
    if (!hasContract(after))
        breaks.unshift({ is: 'not-enforced' });
    return [...breaks, ...removed(constraintsOf(before), constraintsOf(after))];
}
/** Where the root project describes the model, if it still does. */
function placeOf(node, { metadata }, projectDir) {
    if (node.package_name !== metadata.project_name)
        return {};
    const file = node.patch_path?.replace(/^\w+:\/\//, '') ?? node.original_file_path ?? '';
    const lines = (0,files/* readText */.yR)((0,external_node_path_.join)(projectDir, file))?.split('\n');
    const index = lines?.findIndex((line) => /\bname\W+(\w+)/.exec(line)?.[1] === node.name) ?? -1;
    return lines ? { file, line: index < 0 ? undefined : index + 1 } : {};
}
function brokenContracts({ adapter, setup, options }, base, head) {
    const enforced = adapter.enforcedConstraints ?? ['not_null'];
    return Object.values(base.nodes)
        .filter((node) => node.resource_type === 'model' && (0,artifacts_manifest/* isEnabled */.Ol)(node) && hasContract(node))
        .flatMap((before) => {
        const id = before.unique_id;
        const after = [head.nodes[id]].find((node) => node && (0,artifacts_manifest/* isEnabled */.Ol)(node));
        const breaks = breaksOf(before, after, enforced);
        if (breaks.length === 0)
            return [];
        const name = (0,artifacts_manifest/* nameWithVersion */.sm)(before);
        const place = placeOf(after ?? before, head, setup.projectDir);
        return [
            { code: 'breaking-contract', id, name, breaks, fails: options.contracts === 'error', ...place },
        ];
    });
}

;// CONCATENATED MODULE: ./src/compare/plan-change.ts




/** What the change rebuilds, from the two sides alone. The traces only give the run times. */
function planChange(job, { head, base, label, baseError }, traces) {
    const before = base?.project ?? { ...head.project, nodes: [] };
    const { decisions, warnings, columns } = decideChange((0,model_project/* forPruning */.TU)(before, job.options.prune), (0,model_project/* forPruning */.TU)(head.project, job.options.prune), job.options.fullRefresh === 'changed' && 'changed');
    const kept = new Set([...head.project.nodes, ...head.project.externals].map(({ key }) => key));
    const left = before.nodes.flatMap((node) => node.relation && !(0,model_project/* isTest */.Nu)(node) && !kept.has(node.key)
        ? [{ code: 'left-behind', id: node.id, relation: node.relation.sql }]
        : []);
    const ofBase = baseError
        ? [{ code: 'not-checked', gap: { is: 'base-fails', error: baseError } }]
        : [];
    const contracts = base?.reader && head.reader ? brokenContracts(job, base.reader.manifest, head.reader.manifest) : [];
    const seconds = new Map([...traces.values()].map((trace) => [trace.id, trace.seconds]));
    return {
        environment: job.environment,
        base: label,
        columns: columns.length > 0 ? columns : undefined,
        decisions: decisions.map((decision) => ({
            ...inTermsOfCode(decision),
            seconds: seconds.get(decision.id),
        })),
        warnings: [...contracts, ...ofBase, ...warnings, ...left],
    };
}

// EXTERNAL MODULE: ./src/common/graph.ts
var graph = __webpack_require__(49809);
// EXTERNAL MODULE: ./src/report/words/phrases.ts
var phrases = __webpack_require__(11002);
;// CONCATENATED MODULE: ./src/compare/production-copies.ts
/**
 * In an empty schema, an incremental model or a snapshot runs only its first-build branch, which production
 * will not run. So a pull request's build starts from a copy of production's table.
 */










class ProductionCopies {
    job;
    /** By id: the decision for which the table was copied. Later plans see only a table without a trace. */
    tried = new Map();
    /** The ids of the views that were dropped to make way for a copy. They are missing, but that is no news. */
    dropped = new Set();
    warnings;
    inProduction;
    changed;
    refreshed;
    /** `change` is what the merge will do in production. */
    constructor(job, production, change) {
        this.job = job;
        this.inProduction = new Map(production?.nodes.map(({ id, relation }) => [id, relation]));
        this.changed = (0,model_plan/* idsToBuild */.IP)(change);
        this.refreshed = (0,model_plan/* idsToRefresh */.z4)(change);
        this.warnings = change.warnings.filter(({ code }) => code === 'breaking-contract');
    }
    amend(plan) {
        const decisions = plan.decisions.map((each) => ({
            ...each,
            reasons: (each.action === 'build' && this.tried.get(each.id)?.reasons) || each.reasons,
        }));
        const warnings = plan.warnings.filter(({ code, id }) => code !== 'missing' || !this.dropped.has(id));
        return { ...plan, decisions, warnings: [...this.warnings, ...warnings] };
    }
    workFor({ plan, graph, facts }) {
        const decisions = new Map(plan.decisions.map((decision) => [decision.id, decision]));
        const wanted = graph.order.flatMap((node) => {
            const [decision, from, to] = [decisions.get(node.id), this.inProduction.get(node.id), node.relation];
            const isBuilt = decision?.action === 'build' && !(0,model_plan/* isTrial */.rK)(decision) && !this.tried.has(node.id);
            // A log that is built only for the hooks that write to it keeps the rows that it has here.
            if (!this.changed.has(node.id) && facts.entries.has(node.key))
                return [];
            return isBuilt && from && to && this.startsFromOldRows(node) ? [{ node, decision, from, to }] : [];
        });
        if (wanted.length === 0)
            return undefined;
        const names = wanted.map(({ node }) => node.name);
        const title = `Copying ${(0,phrases/* listOf */.c3)(names)} from ${this.job.options.deferTo}`;
        return {
            keys: wanted.map(({ node }) => node.key),
            names,
            replacesTables: true,
            run: (signal) => (0,log/* step */.P)(this.job.host.log, title, () => this.copy(wanted, graph.traces, signal)),
        };
    }
    startsFromOldRows(node) {
        const isRefreshed = this.job.options.fullRefresh === true || this.refreshed.has(node.id);
        return (0,model_project/* addsToRows */.rp)(node) && !(isRefreshed && node.traits.refreshable);
    }
    /** A copy that no build follows has no trace, and `clean-up` must still know how it was left. */
    async noteStamps(copies) {
        if (copies.length === 0)
            return undefined;
        const warehouse = this.job.warehouse();
        const catalog = await warehouse.catalog(copies);
        const scanned = await warehouse.scannedStamps?.(copies.filter(({ key }) => catalog.entries.has(key)));
        await (0,state_created/* createdDocument */.E)((await this.job.state()).store, this.job.environment).update((noted) => noted.map((each) => {
            const entry = catalog.entries.get(each.key);
            return entry
                ? { ...each, stamp: (0,traces_after/* stampOf */.Zs)({ ...entry, scanned: scanned?.get(each.key) }, catalog) }
                : each;
        }));
        return catalog;
    }
    /**
     * A view keeps its table from being replaced, and a cascade could reach anyone's. So only the views that this job
     * has built are dropped, and in a shared schema those of other pull requests, whose next runs build them again.
     */
    async dropViewsOn(tables, own, signal) {
        if (tables.length === 0)
            return;
        const others = await otherPullRequests(this.job);
        const traces = new Map([...others.flatMap((other) => [...other.traces]), ...own]);
        const views = [...traces].flatMap(([key, { id, kind, consumed }]) => {
            const parts = (0,model_keys/* builtRelationOfKey */.PX)(key)?.parts;
            return parts && (kind === 'view' || kind === 'materialized view')
                ? { id, key, parts, kind, reads: Object.keys(consumed) }
                : [];
        });
        const readers = (0,graph/* groupBy */.$z)(views, ({ reads }) => reads);
        const bound = (0,graph/* reachable */.Gq)(tables.flatMap((key) => readers.get(key) ?? []), ({ key }) => readers.get(key) ?? []);
        if (bound.size === 0)
            return;
        for (const { id } of bound)
            this.dropped.add(id);
        const writer = this.job.writer(signal);
        const order = (0,graph/* parentsFirst */.IT)([...bound], ({ reads }) => reads).toReversed();
        await writer.drop(order.map(({ key, parts, kind }) => [{ key, parts, sql: writer.sqlOf(parts) }, kind]));
    }
    async copy(wanted, traces, signal) {
        for (const { node, decision } of wanted)
            this.tried.set(node.id, decision);
        const { entries, unreadable } = await this.job
            .warehouse()
            .catalog(wanted.flatMap(({ from, to }) => [from, to]));
        // Where production has a view, its own next build is a first build too, so nothing is copied.
        const tables = wanted.filter(({ from }) => entries.get(from.key)?.kind === 'table');
        await this.dropViewsOn(tables.flatMap(({ node, to }) => (node.traits.cascades && entries.has(to.key) ? to.key : [])), traces, signal);
        const errors = await this.job
            .writer(signal)
            .copy(tables.map(({ from, to }) => ({ from, to, replaces: entries.get(to.key)?.kind })));
        if (signal.aborted)
            throw (0,common_errors/* cancelled */.KW)();
        const after = await this.noteStamps(tables.map(({ to }) => to));
        for (const each of wanted) {
            const { node, from, to } = each;
            const why = entries.has(from.key)
                ? errors[tables.indexOf(each)]
                : (unreadable.get(from.key)?.why ?? 'it does not exist, or this role cannot see it');
            if (why)
                this.warnings.push({
                    code: 'not-copied',
                    id: node.id,
                    name: node.name,
                    relation: from.sql,
                    why,
                    keepsOwnRows: (after?.entries ?? entries).has(to.key),
                });
        }
    }
}

// EXTERNAL MODULE: ./src/dbt/project/names.ts
var names = __webpack_require__(3788);
// EXTERNAL MODULE: ./src/dbt/plugin/guard.ts
var guard = __webpack_require__(99297);
;// CONCATENATED MODULE: ./src/compare/write-guard.ts
/** Holds the statements of a deferred build against its own place. */







const FIX = `Write to a table that the job builds, or give the full name of something in {{ this.schema }}; or keep the statement to production with {% if target.name == '…' %}.`;
/** The names among these calls of the functions that write. What a function writes to is the same on every target. */
async function writingFunctions(job, calls, orUnfollowed = false) {
    const functions = calls.length > 0 ? await job.warehouse().functions(calls) : [];
    return [...functions].flatMap(([name, each]) => each.writes || (orUnfollowed && 'doubt' in each) ? name : []);
}
/** Statements must come in the order in which they are sent, since one can change what a later name means. */
class WriteGuard {
    job;
    place;
    project;
    /** The first statement that `rule` refused. */
    refusal;
    temporary = new Set();
    views;
    fewestParts = 1;
    constructor(job, place, project) {
        this.job = job;
        this.place = place;
        this.project = project;
        this.views = new Set(project.nodes.flatMap(({ kind, relation }) => kind === 'view' && relation?.parts ? nameKey(relation.parts) : []));
    }
    /** For the plugin. */
    rule = async (statement) => {
        const { type, macroParent = type } = this.job.adapter;
        const isOwn = (0,guard/* isDbtsOwn */.Q)(statement, [type, macroParent]);
        const changes = (0,sql_changes/* changesOf */.f)(statement.sql, type);
        const why = this.whyNot(changes, isOwn) ??
            // While dbt holds a database's one lock, nothing can be looked up. Such a job checks its calls beforehand.
            (isOwn || this.job.hasSingleWriter
                ? undefined
                : await this.whyNotCalls((0,analyze/* analyzeSql */.T)(statement.sql, type).calls));
        if (!why)
            return { do: 'send' };
        const node = this.project.nodes.find(({ id }) => id === statement.sender);
        const refusal = this.refusalOf(node?.name ?? 'An on-run-start or on-run-end hook', why);
        this.refusal ??= refusal;
        return { do: 'refuse', message: (0,public_text/* forLog */.Ig)(`${refusal.message} ${refusal.fix}`) };
    };
    refusalOf(subject, why, otherFix = '') {
        return new common_errors/* StatewiseError */.gN('unsafe-write', `${subject} ${why}, so Statewise did not let it run.`, FIX + otherFix);
    }
    /** With `isDbts`, dbt wrote the SQL for a relation that was checked before the build, so what we cannot read passes. */
    whyNot(changes, isDbts = false) {
        return changes.map((change) => this.whyNotChange(change, isDbts)).find(Boolean);
    }
    async whyNotCalls(calls) {
        // Where a function can run any statement, one whose body cannot be followed may write anywhere.
        const [name] = await writingFunctions(this.job, calls, this.job.adapter.readOnlyPrefix !== undefined);
        return name && `calls ${name}(), which may write to production`;
    }
    whyNotChange(change, isDbts) {
        switch (change.is) {
            case 'upkeep':
                return undefined;
            case 'default-schema':
                if (!isDbts)
                    this.fewestParts = Math.max(this.fewestParts, change.parts);
                return undefined;
            case 'unknown':
                return isDbts
                    ? undefined
                    : `runs a statement (${change.verb.toUpperCase()} …) that may write to production`;
            case 'file':
                return isDbts || this.place.ownsFile(change.address)
                    ? undefined
                    : "writes a file whose address does not name this job's schema, and so may be production's";
            case 'schema': {
                const parts = this.complete([...change.name, ''], false);
                return parts && this.place.ownsSchema(parts)
                    ? undefined
                    : `changes the schema ${change.name.join('.')}, which is not this job's own`;
            }
            case 'object':
                return this.whyNotObject(change, isDbts);
        }
    }
    whyNotObject({ name, isTemporary, changesRows }, isDbts) {
        const last = name.at(-1) ?? '';
        if (isTemporary)
            this.temporary.add(last);
        const isShort = name.length === 1 || /^(pg_)?temp$/i.test(name.at(-2) ?? '');
        if (isTemporary || (isShort && (isDbts || this.temporary.has(last))))
            return undefined;
        const parts = this.complete(name, isDbts);
        const because = (why, what = '') => `writes to ${what}${mentionOf(name)}, ${why}`;
        if (!parts)
            return because('whose full name cannot be told');
        if (this.place.isProductions(parts))
            return because("which is production's");
        if (!this.place.owns(parts))
            return because("which is outside this job's own schemas");
        // Some warehouses pass such a write on to the table beneath.
        return changesRows && this.views.has(nameKey(parts))
            ? because("which may show production's rows", 'the view ')
            : undefined;
    }
    complete(written, isDbts) {
        return written.length < this.fewestParts && !isDbts
            ? undefined
            : (0,names/* completeName */.z)(written, this.project.names, this.job.profile);
    }
}
/** A template may have taken the name from a row. */
function mentionOf(name) {
    const written = name.join('.');
    return (0,public_text/* checkOfCode */.XE)({ hasAsked: true })(name.at(-1) ?? '') ? written : `a table (${(0,public_text/* logOnly */.xV)(written)})`;
}

;// CONCATENATED MODULE: ./src/compare/refusals.ts
/** What a pull request's job checks before it writes anything. */







const OWN_SCHEMA = 'Give this job a target with a schema of its own, and check that generate_schema_name keeps to it.';
function builtIn({ nodes, scope }) {
    const selected = new Set(scope);
    return nodes
        .filter(({ id }) => selected.has(id))
        .flatMap((node) => [node.relation, node.alsoCreates].flatMap((relation) => relation?.parts ? { node, relation, parts: relation.parts } : []));
}
function refusal({ node, relation }, why, fix) {
    return new common_errors/* StatewiseError */.gN('unsafe-write', `${node.name} would be built as ${relation.sql}, which ${why}.`, fix);
}
/** Throws if a selected node would land on a relation or a file that is not the job's own. */
async function refuseOverwrites(job, own, production, place) {
    const built = builtIn(own.project);
    const overwritten = built.find(({ parts }) => place.isProductions(parts));
    if (overwritten) {
        const { id, name, type } = overwritten.node;
        if (type !== 'snapshot' || !own.manifest.nodes[id]?.config?.target_schema)
            throw refusal(overwritten, "is production's", OWN_SCHEMA);
        throw refusal(overwritten, "is production's: a snapshot's target_schema is the same for every target", `Set exclude to ${name} or resource_type:snapshot in this job, or replace target_schema with schema (dbt 1.9 and later).`);
    }
    const files = storageOf(job, own);
    const taken = new Set([production.merged, production.base ?? []].flat().flatMap((each) => [...storageOf(job, each).values()]));
    const overFile = built.find(({ node }) => taken.has(files.get(node.id) ?? ''));
    if (overFile)
        throw refusal(overFile, "keeps its rows in the same files as production's", `Make its location depend on the target, or set exclude to ${overFile.node.name} in this job.`);
    await refuseWritingFunctions(job, built);
    await refuseCascades(job, own.project, built, place);
    await refuseStrangers(job, built.filter(({ parts }) => !place.ownsSchema(parts)));
}
async function refuseWritingFunctions(job, built) {
    const calls = built.flatMap(({ node }) => node.calls ?? []);
    const writing = await writingFunctions(job, calls);
    for (const each of built) {
        const call = each.node.calls?.map((parts) => parts.join('.')).find((name) => writing.includes(name));
        if (call)
            throw refusal(each, `calls ${call}(), a function that writes`, `Call it only on production's target, or set exclude to ${each.node.name} in this job.`);
    }
}
/** dbt replaces a relation with `cascade`, which also drops the views that others have made on it. */
async function refuseCascades(job, { nodes }, built, place) {
    const replaced = built.filter(({ node: { traits } }) => traits.cascades === 'always' || (traits.cascades && job.options.fullRefresh));
    const views = replaced.length > 0 ? await job.warehouse().viewsOn?.(replaced.map(({ parts }) => parts)) : [];
    const outside = views?.filter((view) => !place.ownsSchema(view)) ?? [];
    if (outside.length === 0)
        return;
    const known = await namesOfJobs(job);
    for (const { relation } of nodes)
        if (relation?.parts)
            known.add(nameKey(relation.parts));
    const view = outside.find((each) => place.isProductions(each) || !known.has(nameKey(each)));
    if (view)
        throw new common_errors/* StatewiseError */.gN('unsafe-write', `The view ${view.schema}.${view.name} reads a relation that this job replaces, and dbt would drop it.`, "Drop that view, or move it into the job's own schema.");
}
/** In a schema that is not the job's own, a relation that no job is known to have built may be anyone's. */
async function refuseStrangers(job, built) {
    const { environment } = job;
    const unnamed = built.filter(({ parts }) => !((0,model_environment/* isPullRequestEnvironment */.IJ)(environment) && (0,model_environment/* isNamedAfter */.s7)(environment, parts.name)));
    if (unnamed.length === 0)
        return;
    const { entries, unreadable } = await job.warehouse().catalog(unnamed.map(({ relation }) => relation));
    const known = await namesOfJobs(job);
    const stranger = unnamed.find(({ relation: { key }, parts }) => (entries.has(key) || unreadable.has(key)) && !known.has(nameKey(parts)));
    if (stranger)
        throw refusal(stranger, "may exist already, and is outside this job's own schemas", `Drop it if it is left from an earlier build, or rename the node. ${OWN_SCHEMA}`);
}
/** For a build whose statements no plugin shows us. */
async function refuseUnguarded(foreseen, guard, project) {
    // A write to a view may reach the table beneath it.
    const own = new Set(builtIn(project).flatMap(({ node }) => (node.kind === 'view' ? [] : (0,model_project/* refNameOf */._4)(node))));
    for (const { source, changes, refs, hasComputed, calls } of foreseen) {
        const deferred = refs.find((name) => !own.has(name));
        const why = guard.whyNot(changes) ??
            (deferred && `writes to ${deferred}, which is no table that this job builds`) ??
            (hasComputed ? 'may write to a name that Jinja computes' : await guard.whyNotCalls(calls));
        if (!why)
            continue;
        const subject = source.resource_type === 'operation' ? `The hook ${source.name}` : source.name;
        throw guard.refusalOf(subject, why, ' With the build command and dbt 1, Statewise checks the rendered SQL instead.');
    }
}
/** For a pull request's job without `defer-to`, which knows of production only what the store does. */
async function refuseProductionsTables(job, project) {
    const environments = new Map((await productionsInStore(job)).flatMap(([environment, { nodes }]) => [...nodes.values()].flat().map((parts) => [nameKey(parts), environment])));
    const overwritten = builtIn(project).find(({ parts }) => environments.has(nameKey(parts)));
    if (overwritten)
        throw refusal(overwritten, `is that of environment "${environments.get(nameKey(overwritten.parts))}", and this job is a pull request's`, "Give this job a target with a schema of its own, and set defer-to to production's target.");
}

// EXTERNAL MODULE: ./src/dbt/compile-cache/compile-keys.ts
var compile_keys = __webpack_require__(67779);
// EXTERNAL MODULE: ./src/dbt/compile-cache/compile-inputs.ts
var compile_inputs = __webpack_require__(73282);
// EXTERNAL MODULE: ./src/dbt/compile-cache/project-files.ts
var project_files = __webpack_require__(6496);
// EXTERNAL MODULE: ./src/job/compile-cache.ts + 2 modules
var compile_cache = __webpack_require__(96088);
// EXTERNAL MODULE: ./src/job/project-source.ts
var project_source = __webpack_require__(55778);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/common/given-values.ts
var given_values = __webpack_require__(70667);
// EXTERNAL MODULE: ./src/dbt/config/setup.ts
var config_setup = __webpack_require__(2912);
// EXTERNAL MODULE: ./src/git/command.ts
var command = __webpack_require__(39877);
// EXTERNAL MODULE: ./src/git/credentials.ts
var credentials = __webpack_require__(64110);
// EXTERNAL MODULE: ./src/git/workspace.ts
var git_workspace = __webpack_require__(63773);
;// CONCATENATED MODULE: ./src/compare/base-checkout.ts





function unavailable(ref, cause) {
    return new common_errors/* StatewiseError */.gN('base-unavailable', `Could not get the base commit "${ref}": ${(0,credentials/* withoutUserInfo */.sl)((0,common_errors/* messageOf */.bD)(cause))}`, 'Check the name, or fetch that commit first.');
}
function tryLine(place, args) {
    return (0,command/* gitLine */.JG)(place, args).catch(() => undefined);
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
    await (0,command/* git */.$Y)(aside, [
        '-c',
        'core.sparseCheckout=false',
        '-c',
        'core.fsmonitor=false',
        '-c',
        'core.splitIndex=false',
        'read-tree',
        sha,
    ]);
    await (0,command/* git */.$Y)(aside, ['checkout-index', '--all']);
}
/** Writes the files of the base commit into `dir`. One that the checkout lacks is fetched into a repository of our own. */
async function exportBase(context, ref, dir) {
    try {
        const place = { cwd: context.projectDir, env: (0,command/* quietEnvironment */.oB)() };
        const [checkout = '', gitDir = ''] = (await (0,command/* gitLine */.JG)(place, ['rev-parse', '--show-toplevel', '--absolute-git-dir'])).split('\n');
        const local = await localBase(place, ref);
        if (local) {
            await writeTree({ ...place, env: { ...place.env, GIT_DIR: gitDir } }, local, dir);
            return { sha: local, checkout: (0,external_node_fs_.realpathSync)(checkout) };
        }
        if (!(await tryLine(place, ['remote', 'get-url', 'origin'])))
            throw new Error('there is no such branch or commit here, and no origin to fetch it from.');
        const workspace = await (0,git_workspace/* openWorkspace */.O)(context);
        try {
            await (0,command/* git */.$Y)(workspace, [
                'fetch',
                '--quiet',
                '--no-tags',
                '--depth=1',
                '--end-of-options',
                git_workspace/* REMOTE */.B,
                `${ref.replace(/^origin\//, '')}:refs/base`,
            ]);
            const sha = await (0,command/* gitLine */.JG)(workspace, ['rev-parse', 'refs/base^{commit}']);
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

// EXTERNAL MODULE: ./src/dbt/cli/process.ts
var process = __webpack_require__(18818);
;// CONCATENATED MODULE: ./src/compare/base-packages.ts






/** Gives the base commit its own packages: the head's where they are the same, or else freshly installed. */
async function installBasePackages(base, head, changed, roots, signal) {
    if ((0,external_node_fs_.existsSync)(base.packagesDir) || !(0,project_files/* namesPackages */.S$)(base.projectDir))
        return;
    const same = !changed.some((file) => project_files/* PACKAGE_FILES */.$I.includes(file));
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
    const exit = await (0,process/* runDbt */.e0)(base, [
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
        throw new common_errors/* StatewiseError */.gN('dbt-failed', `"dbt deps" failed:\n${(0,public_text/* logOnly */.xV)((0,process/* dbtError */.VU)(exit))}`, 'Check that its packages can be reached.');
}

;// CONCATENATED MODULE: ./src/compare/base-project.ts














async function layOutBase(job, head, dir) {
    const { options, setup, host } = job;
    const root = (0,external_node_path_.join)(dir, 'tree');
    const { sha, checkout } = await exportBase({ projectDir: setup.projectDir, github: host.github }, options.baseRef ?? '', root);
    const projectDir = (0,external_node_path_.join)(root, (0,external_node_path_.relative)(checkout, (0,external_node_fs_.realpathSync)(setup.projectDir)));
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(projectDir, 'dbt_project.yml')))
        return { sha, root };
    const open = async () => {
        const own = (0,config_setup/* resolveSetup */.qY)({
            ...options,
            projectDir,
            profilesDir: head.setup.profilesDir,
            workDir: setup.workDir,
        });
        const base = { ...own, targetPath: (0,external_node_path_.join)(dir, 'base-target'), env: head.setup.env };
        const changed = (0,project_files/* changedFiles */.Y_)((0,project_files/* scanProject */.vd)(projectDir, base).hashes, (await job.projectInputs()).inputs.files);
        await installBasePackages(base, setup, changed, { base: root, head: checkout }, host.signal);
        const files = await (0,compile_inputs/* hashProjectInputs */.vq)(base, head.profile, options.selection);
        return {
            context: { ...head, setup: base, keepParse: true, undecodable: files.scans[0].undecodable },
            files,
        };
    };
    return { sha, root, open };
}
function cachePath({ files: { inputs }, context }) {
    // One file for each project: only the latest base is worth keeping.
    return (0,external_node_path_.join)((0,files/* cacheDir */.e8)(), `base-${(0,hash/* hexOf */.ZD)(context.setup.projectFile.name, context.setup.workDir, inputs.settings)}.json`);
}
/** The base's manifest: as it was last compiled from the very same inputs, or else parsed now. */
async function knownBase(job, base, dbt) {
    try {
        const cached = JSON.parse((0,given_values/* withValuesBack */.Q1)((0,files/* readText */.yR)(cachePath(base)) ?? '') ?? '');
        if (job.options.memo && cached.key === (0,hash/* hexOf */.ZD)(base.files.inputs, base.context.offline))
            return { manifest: cached.manifest };
    }
    catch {
        // None is known.
    }
    return (0,log/* step */.P)(job.host.log, 'Parsing the base', () => dbt.parse());
}
/**
 * A manifest has every value that was rendered into it. So the code of each node that may have one is left out, and
 * the rest is kept only if all its values can be hidden.
 */
function rememberBase(job, base, { manifest, code }) {
    if (!job.options.memo || mayHoldValues(manifest))
        return;
    const mayHaveValues = (node) => code.mayAsk(node) || code.closureOf(node).readsValues();
    const leftOut = new Set((0,artifacts_manifest/* runnableNodes */.fj)(manifest).filter(mayHaveValues));
    const text = JSON.stringify({ key: (0,hash/* hexOf */.ZD)(base.files.inputs, base.context.offline), manifest }, (_key, value) => {
        if (typeof value === 'string')
            return (0,given_values/* withValuesHidden */.Nz)(value);
        return leftOut.has(value) ? { ...(0,records/* asRecord */.qY)(value), compiled_code: undefined } : value;
    });
    try {
        (0,files/* writeWhole */.f8)(cachePath(base), text);
    }
    catch {
        // A cache that cannot be written only costs time.
    }
}
/** The words that dbt itself puts into a config. */
const DEFAULTS = 'view table seed snapshot test ignore apply error warn count protected dbt_test__audit get_where_subquery model ref';
/** Whether a setting has a word that no file has, as it does when Jinja has changed a value. */
function mayHoldValues({ nodes, sources }) {
    const settings = [...Object.values(nodes), ...Object.values(sources)].flatMap((each) => ['config', 'meta', 'external', 'test_metadata', 'loaded_at_query'].flatMap((key) => (0,records/* textsIn */.Ej)((0,records/* asRecord */.qY)(each)[key])));
    return !(0,public_text/* checkOfCode */.XE)({ texts: [DEFAULTS] })((0,public_text/* maskedCode */.PH)([...new Set(settings)].join('\n')));
}

;// CONCATENATED MODULE: ./src/compare/sides.ts















/** Compiles both sides just as far as they differ: a node with the same key has the same code on both. */
async function completeBase(job, head, headContext, tree, dbt, compiled) {
    const { context, files } = tree;
    const reader = new project_reader/* ProjectReader */.J(compiled.manifest, context.setup, context.profile, {
        earlier: head.cache,
    });
    const keys = new compile_keys/* CompileKeys */.G(reader, files.inputs);
    const selected = new Set(head.cache.project.scope);
    const differing = [];
    for (const node of (0,artifacts_manifest/* runnableNodes */.fj)(compiled.manifest)) {
        const id = node.unique_id;
        const ofHead = head.cache.nodes[id];
        if (!ofHead || !selected.has(id))
            continue;
        if (ofHead.read && ofHead.key === keys.of(node, ofHead.read))
            reader.code.facts.set(id, ofHead.facts);
        else
            differing.push(id);
    }
    // The head's text is needed for the diff, where the cache had only its hash. Some databases admit one dbt at a time.
    await (0,log/* step */.P)(job.host.log, 'Compiling the models that differ from the base', async () => {
        await dbt.render(compiled, differing);
        await (0,renderer/* withRenderer */.M)(headContext, selection/* NO_SELECTION */.dn, (own) => own.render({ manifest: head.reader.manifest }, differing));
    });
    rememberBase(job, tree, reader);
    return { reader, project: reader.read({ failures: compiled.failures }) };
}
async function withBaseManifest(job, path, known, context) {
    const { options, setup, profile } = job;
    const checked = await (0,compile_cache/* checkCompileCache */.I)(job, undefined, known.traces, context);
    const compiled = options.manifest ? undefined : await (0,compile_cache/* compileProject */.nO)(job, checked, context);
    const reader = compiled && new project_reader/* ProjectReader */.J(compiled.reader.manifest, setup, profile, { seedsFrom: 'checksums' });
    const head = reader
        ? { reader, project: reader.read({ scope: compiled.cache.project.scope }) }
        : await (0,project_source/* readGivenManifest */.Jx)(job, options.manifest ?? '', 'checksums');
    const base = new project_reader/* ProjectReader */.J((0,artifacts_manifest/* readManifest */.WI)((0,external_node_path_.resolve)(path)), setup, profile, { seedsFrom: 'checksums' });
    return {
        label: path,
        head,
        base: { reader: base, project: base.read() },
        changedFiles: [],
        touchesDbt: true,
    };
}
/** `dir` is scratch space, which must outlive the use of the result. */
async function loadSides(job, known, offline, dir) {
    const { options } = job;
    const { scans, inputs } = await job.projectInputs();
    const context = offline
        ? withoutCredentials(job.compileContext(), (0,external_node_path_.join)(dir, 'profile'), scans)
        : job.compileContext();
    if (options.baseManifest)
        return withBaseManifest(job, options.baseManifest, known, context);
    const { sha, root, open } = await layOutBase(job, context, dir);
    let baseError;
    const tolerate = (error) => {
        if (!(error instanceof common_errors/* StatewiseError */.gN) || error.code === 'cancelled' || error.code === 'no-dbt')
            throw error;
        baseError = error.message.replaceAll(`${root}/`, '');
        return undefined;
    };
    const tree = await open?.().catch(tolerate);
    const before = tree?.files.inputs;
    const changed = (0,project_files/* changedFiles */.Y_)(before?.files ?? {}, inputs.files);
    const touchesDbt = !before || changed.length > 0 || (0,compile_inputs/* localPackagesDiffer */.xo)(before, inputs);
    const sides = { label: sha, baseTree: tree, changedFiles: changed, touchesDbt };
    if (!touchesDbt && !offline) {
        const { project } = await (0,project_source/* projectSourceOf */.Sj)(job, known.cache).load(known.traces);
        return { ...sides, head: { project }, base: { project } };
    }
    return (0,renderer/* withRenderer */.M)(tree?.context ?? context, selection/* NO_SELECTION */.dn, async (dbt) => {
        const parsing = tree && knownBase(job, tree, dbt).catch(tolerate);
        // An error of the head's comes first.
        parsing?.catch(() => { });
        const checked = await (0,compile_cache/* checkCompileCache */.I)(job, options.manifest ? undefined : known.cache, known.traces, context);
        const given = options.manifest && (await (0,project_source/* readGivenManifest */.Jx)(job, options.manifest));
        const head = given
            ? (0,cache_of/* cacheOf */.w7)(given.reader, { scope: given.project.scope }, checked.files)
            : await (0,compile_cache/* compileProject */.nO)(job, checked, context);
        const compiled = await parsing;
        const base = tree && compiled && (await completeBase(job, head, context, tree, dbt, compiled).catch(tolerate));
        return { ...sides, head: { reader: head.reader, project: head.cache.project }, base, baseError };
    });
}

;// CONCATENATED MODULE: ./src/compare/defer.ts

























/**
 * With `defer-to`, narrows the project to one change, with everything else read from production.
 * `dir` must last until dbt has run: dbt reads production's manifest from it. `runsDbt` is false for a plan
 * that the user's own dbt step builds.
 */
async function deferredIfAsked(job, source, dir, runsDbt) {
    const { options, setup, profile } = job;
    const { deferTo } = options;
    if (deferTo === undefined)
        return { source: checkedIfPullRequest(job, source) };
    if (deferTo === profile.targetName || deferTo === job.environment) {
        throw new common_errors/* StatewiseError */.gN('bad-input', `This job would build in "${deferTo}", to which it defers.`, 'Set target, and environment if you set it, to those of the pull request.');
    }
    if ((0,model_environment/* isProductionName */.Zq)(profile.targetName))
        throw new common_errors/* StatewiseError */.gN('unsafe-write', `This job defers to "${deferTo}", but would build in target "${profile.targetName}", which is production's.`, "Set target to the pull request's, and defer-to to production's.");
    return (0,files/* withTempDir */.E8)(async (scratch) => {
        const sides = await loadSides(job, { traces: new Map() }, false, scratch);
        const change = planChange(job, sides, new Map());
        const { project: head, reader } = sides.head;
        const withProject = (load) => ({
            load: async () => ({ project: await load(), compiled: true }),
            renderAgain: async (ids) => (ids.length > 0 ? load() : undefined),
            save: () => source.save(),
        });
        const changed = (0,model_plan/* idsToBuild */.IP)(change);
        if (!reader || changed.size === 0)
            return {
                source: withProject(() => Promise.resolve({ ...head, scope: [] })),
                startingTables: new ProductionCopies(job, undefined, change),
            };
        const production = await findProduction(job, sides, scratch);
        const { built, foreseen } = await withHookTargets(job, reader, head, changed);
        const own = { project: { ...head, scope: [...built] }, manifest: reader.manifest, profile };
        const others = (await productionsInStore(job)).map(([, layout]) => layout);
        if (production.base)
            others.push(layoutOf(production.base));
        const place = new OwnPlace(layoutOf(own), layoutOf(production.merged), others, built);
        await refuseOverwrites(job, own, production, place);
        const guard = new WriteGuard(job, place, head);
        const isGuarded = (runsDbt || options.dryRun) && (0,held_dbt/* loadsPlugin */.l)(setup) === true;
        await refuseUnguarded(isGuarded ? leftToForesee(job, foreseen) : foreseen, guard, own.project);
        const { base } = production;
        if (base)
            setup.extraArgs.push(...deferralArgs((0,files/* readText */.yR)(base.path) ?? '', built, (0,external_node_path_.join)(dir, 'production')));
        return {
            source: withProject(async () => base ? deferredTo(await compileDeferred(job, own.project), base.project) : own.project),
            startingTables: new ProductionCopies(job, base?.project, change),
            guard: isGuarded ? guard : undefined,
        };
    });
}
/** What the plugin's guard cannot check as it is sent. */
function leftToForesee({ hasSingleWriter }, foreseen) {
    return foreseen.flatMap((each) => {
        // A header is sent as a part of dbt's own statement, which the guard reads less strictly.
        if (each.isHeader)
            return each;
        return hasSingleWriter ? { ...each, changes: [], refs: [], hasComputed: false } : [];
    });
}
function checkedIfPullRequest(job, source) {
    if (job.options.dryRun || !(0,model_environment/* isPullRequestEnvironment */.IJ)(job.environment))
        return source;
    return {
        prefetch: source.prefetch?.bind(source),
        renderAgain: source.renderAgain?.bind(source),
        save: () => source.save(),
        async load(traces, whileCompiling) {
            const loaded = await source.load(traces, whileCompiling);
            await refuseProductionsTables(job, loaded.project);
            return loaded;
        },
    };
}
/**
 * A `ref()` of a node that the job does not build means production's table. So the job also builds each
 * selected node that its hooks write to, and a log table of its own that they may write to by a computed name.
 */
async function withHookTargets(job, reader, { nodes, scope }, changed) {
    const selected = new Set(scope);
    const candidates = nodes.filter((node) => selected.has(node.id) && !(0,model_project/* isTest */.Nu)(node));
    const logs = candidates.filter((node) => (0,model_project/* addsToRows */.rp)(node) && node.inputs.length === 0);
    const built = new Set(changed);
    const nodesOf = (ids) => ids.flatMap((id) => nodeIn(reader, id) ?? []);
    const foreseen = [];
    for (let unread = [...(0,run_hooks/* runHookNodes */.Gn)(reader.manifest), ...nodesOf([...changed])];;) {
        foreseen.push(...foresee(reader, unread, (0,config_profile/* publicTarget */.Tv)(job.profile)));
        const named = new Set(foreseen.flatMap(({ refs }) => refs));
        const unbuiltLogs = foreseen.some(({ hasComputed }) => hasComputed)
            ? logs.filter(({ id }) => !built.has(id))
            : [];
        const catalog = unbuiltLogs.length > 0
            ? await job.warehouse().catalog(unbuiltLogs.flatMap(({ relation }) => relation ?? []))
            : undefined;
        const added = [
            ...candidates.filter((node) => !built.has(node.id) && named.has((0,model_project/* refNameOf */._4)(node))),
            ...unbuiltLogs.filter(({ key }) => catalog?.entries.has(key)),
        ];
        if (added.length === 0)
            return { built, foreseen };
        for (const { id } of added)
            built.add(id);
        unread = nodesOf(added.map(({ id }) => id));
    }
}
async function compileDeferred(job, { scope }) {
    const files = await job.projectInputs();
    const compiled = await (0,log/* step */.P)(job.host.log, 'Compiling the change against production', () => (0,renderer/* withRenderer */.M)(job.compileContext(), selection/* NO_SELECTION */.dn, async (dbt) => {
        const parsed = await dbt.parse();
        await dbt.render(parsed, scope);
        return parsed;
    }));
    const reader = new project_reader/* ProjectReader */.J(compiled.manifest, job.setup, job.profile);
    return (0,cache_of/* cacheOf */.w7)(reader, { ...compiled, scope }, files).cache.project;
}

// EXTERNAL MODULE: ./src/dbt/cli/flags.ts
var flags = __webpack_require__(39736);
// EXTERNAL MODULE: ./src/common/secrets.ts
var secrets = __webpack_require__(7168);
;// CONCATENATED MODULE: ./src/git/order.ts
/** Tells a job that is behind its environment from one whose branch was set back or rewritten. */


/** Undefined outside a git repository. */
async function readHead(projectDir) {
    const place = { cwd: projectDir, env: (0,command/* quietEnvironment */.oB)() };
    const lines = await (0,command/* gitLine */.JG)(place, ['rev-parse', 'HEAD', '--symbolic-full-name', 'HEAD']).catch(() => '');
    const [commit, ref = ''] = lines.split(/\r?\n/);
    return commit ? { commit, branch: ref.startsWith('refs/heads/') ? ref : undefined } : undefined;
}
async function ancestorsOf(place, commit) {
    return new Set((await (0,command/* gitLine */.JG)(place, ['rev-list', commit, '--'])).split(/\r?\n/));
}
/** Fetches commits without their files, since a workflow's checkout has no history. */
async function fetchHistory(workspace, commit) {
    const refspec = `${commit}:refs/fetched/${commit}`;
    await (0,command/* git */.$Y)(workspace, ['fetch', '--quiet', '--no-tags', '--no-auto-gc', '--filter=tree:0', git_workspace/* REMOTE */.B, refspec]);
    return ancestorsOf(workspace, commit);
}
async function isBehindOnRemote(workspace, { commit, branch }, built) {
    const listed = await (0,command/* gitLine */.JG)(workspace, ['ls-remote', git_workspace/* REMOTE */.B, 'HEAD', ...(branch ? [branch] : [])]);
    const tips = new Map(listed.split(/\r?\n/).map((line) => line.split('\t').reverse()));
    const [ownTip, defaultTip] = [tips.get(branch ?? ''), tips.get('HEAD')];
    if ((ownTip ?? defaultTip) === commit && (defaultTip ?? commit) === commit)
        return false;
    const historyOf = async (tip) => tip ? fetchHistory(workspace, tip) : new Set();
    // A commit that no branch has any more may be gone from the server.
    const historyIfKnown = (tip) => historyOf(tip).catch(() => new Set());
    const own = await historyOf(ownTip);
    // A force push has taken this job's commit off the branch.
    if (own.has(built) && !own.has(commit))
        return (await historyIfKnown(commit)).size > 0;
    // The branch's newest commit is behind only if the default branch has `built`. Otherwise a commit that a
    // force push removed, or that a side branch built, would block it.
    const counts = commit !== ownTip || (await historyOf(defaultTip)).has(built);
    return counts && (await historyIfKnown(built)).has(commit);
}
/** Whether `built`, the commit that last built the environment, supersedes the one that is checked out. */
async function isBehind(checkout, head, built) {
    if (built === head.commit || !/^[\da-f]{40,64}$/.test(built))
        return false;
    try {
        const workspace = await (0,git_workspace/* openWorkspace */.O)(checkout);
        return await isBehindOnRemote(workspace, head, built).finally(() => workspace.remove());
    }
    catch (error) {
        // Without the remote, the checkout's own history may still tell.
        const place = { cwd: checkout.projectDir, env: (0,command/* quietEnvironment */.oB)() };
        const known = await ancestorsOf(place, built).catch(() => undefined);
        if (known)
            return known.has(head.commit);
        if ((await ancestorsOf(place, head.commit)).has(built))
            return false;
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/job/commit-order.ts






/** Undefined for a developer's own checkout, which is never held up and holds no job up, and for a pull request. */
async function commitOrderOf({ host, setup, options, environment, }) {
    if (!host.isCi || options.deferTo !== undefined || (0,model_environment/* isPullRequestEnvironment */.IJ)(environment))
        return undefined;
    const head = await readHead(setup.projectDir);
    if (!head)
        return undefined;
    const compare = (built) => isBehind({ projectDir: setup.projectDir, github: host.github }, head, built).catch((error) => {
        const cause = (0,secrets/* redact */.E)((0,credentials/* withoutUserInfo */.sl)((0,common_errors/* messageOf */.bD)(error)));
        host.log.info(`Could not tell whether this commit is older than ${(0,phrases/* shortCommit */.Ax)(built)}, which last built "${environment}", so it counts as newer. ${cause}`);
        return false;
    });
    return { commit: head.commit, isBehind: async (built) => !options.allowOlderCommit && compare(built) };
}

// EXTERNAL MODULE: ./src/job/dbt-builder.ts + 4 modules
var dbt_builder = __webpack_require__(92683);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/dbt/artifacts/results.ts
var results = __webpack_require__(28192);
// EXTERNAL MODULE: ./src/dbt/cli/compile-errors.ts
var compile_errors = __webpack_require__(50696);
;// CONCATENATED MODULE: ./src/job/gate.ts
/** The one dbt of a `build`: started when the plan first needs dbt, and held by the plugin until it is told what to build. */








/** The token with which a dbt signs in as the job may last only a few minutes. */
const LONGEST_HOLD_MS = 60_000;
class Gate {
    job;
    /** Names the run in its claim, and in the results of each of its dbt commands. */
    run = (0,external_node_crypto_.randomUUID)();
    /** This dbt is known not to run the plugin. It is then started for each compile and each wave. */
    lacksPlugin = false;
    /** The dbt that now runs was started for the plan, and so had edits to parse. */
    hasParsedEdits = false;
    dbt;
    constructor(job) {
        this.job = job;
    }
    get held() {
        return this.dbt?.exit ? undefined : this.dbt;
    }
    /** The variables of every `dbt build` of the run. */
    get env() {
        return {
            ...(0,results/* markRun */.nR)(this.run),
            ...(0,flags/* dbtSettings */.Q1)(this.job.setup, { FULL_REFRESH: undefined, WRITE_JSON: 'true' }),
        };
    }
    /** The dbt that has built, unless its flags make it render otherwise than a plan must. */
    get afterBuild() {
        return this.rendersAsPlanned() ? this.held : undefined;
    }
    /** Undefined without the plugin, and for a build with such flags. */
    async forPlan({ parsesAfresh, undecodable, onParsed }) {
        if (!this.rendersAsPlanned())
            return undefined;
        if (this.held)
            return this.held;
        const dbt = await this.start(parsesAfresh ? ['--no-partial-parse'] : []);
        if (dbt?.exit && !dbt.whyWithout && (0,held_dbt/* loadsPlugin */.l)(this.job.setup))
            throw (0,compile_errors/* compileError */.y)(dbt.exit, this.job.setup, false, undecodable);
        if (dbt && this.held)
            onParsed?.(dbt.seconds);
        this.hasParsedEdits = this.held !== undefined;
        return this.held;
    }
    /** Undefined if dbt cannot be held. A plain command then builds, or shows what is wrong. */
    async forBuild() {
        const { held } = this;
        if (held?.hasBegun)
            return held;
        const signsInAsJob = Object.keys(await this.job.refreshCredentials()).length > 0;
        if (held && signsInAsJob && performance.now() - held.startedAt > LONGEST_HOLD_MS)
            await held.close();
        if (!this.held)
            await this.start([]);
        return this.held;
    }
    async close() {
        await this.held?.close();
    }
    rendersAsPlanned() {
        const { setup } = this.job;
        const isPartial = Object.keys((0,results/* markPartial */.X3)(setup.extraArgs, setup.env)).length > 0;
        return !isPartial && !(0,config_setup/* dbtVariable */.lE)(setup.env, 'EMPTY') && !(0,flags/* isSwitchedOn */.JG)(setup, 'store-failures');
    }
    async start(flags) {
        const { setup, options, host } = this.job;
        if (this.lacksPlugin)
            return undefined;
        const refresh = options.fullRefresh === true ? ['--full-refresh'] : [];
        const args = ['build', ...(0,process/* projectArgs */.LG)(setup), ...setup.extraArgs, ...flags, ...refresh];
        const dbt = await held_dbt/* HeldDbt */.E.start(setup, {
            selection: options.selection,
            run: (last, call) => (0,process/* runDbt */.e0)(setup, [...args, ...last], { ...call, env: { ...this.env, ...call.env } }),
            signal: host.signal,
            onLine: (line) => host.log.dbt(line),
        });
        if (host.signal.aborted)
            throw (0,common_errors/* cancelled */.KW)();
        this.lacksPlugin = !dbt || dbt.whyWithout !== undefined;
        if (dbt?.whyWithout)
            host.log.info(`dbt is started once for each step, without Statewise's plugin: ${dbt.whyWithout}.`);
        return (this.dbt = dbt);
    }
}

// EXTERNAL MODULE: ./src/job/run-context.ts + 5 modules
var run_context = __webpack_require__(55747);
// EXTERNAL MODULE: ./src/job/saved-plan.ts
var saved_plan = __webpack_require__(81386);
// EXTERNAL MODULE: ./src/run/run.ts + 9 modules
var run = __webpack_require__(8560);
;// CONCATENATED MODULE: ./src/commands/build.ts










/** Plans, runs dbt on the plan, and records. The plan is kept in `planDir` meanwhile, for a later step to record if this one is killed. */
function build(job, note, onPlan, planDir) {
    return (0,files/* withTempDir */.E8)(async (scratch) => {
        // A reader can start up while the project's files are read.
        job.warehouse();
        for (const flag of (0,flags/* unknownFlags */.kX)(job.setup.extraArgs))
            job.host.log.info(`Statewise does not know ${flag}. It goes to dbt build as it is, and the plan does not take it into account.`);
        const gate = (job.gate = new Gate(job));
        // A deferred job compiles two commits, and narrows its selection to their difference.
        gate.lacksPlugin ||= job.options.deferTo !== undefined;
        const source = (0,project_source/* projectSourceOf */.Sj)(job);
        const { guard, ...parts } = await deferredIfAsked(job, source, scratch, true);
        const context = await (0,run_context/* runContextOf */.k)(job, { ...parts, order: await commitOrderOf(job) });
        let builder;
        const built = await (0,run/* runBuild */.cM)(context, onPlan, (planned, claimant) => {
            if (planDir)
                (0,saved_plan/* writeSavedPlan */.mM)(planDir, { ...(0,saved_plan/* savedPlanOf */.E4)(job, planned, claimant), isOwnBuild: true }, source.unsaved);
            return (builder = new dbt_builder/* DbtBuilder */.oB(job, planned, gate, planDir ?? scratch, guard));
        }).finally(() => gate.close());
        if (planDir)
            (0,saved_plan/* closeSavedPlan */.X1)(planDir);
        const { plan, planned, spent } = built;
        return { ...built, plan: await note({ ...planned, plan, spent, dbt: builder?.time }) };
    });
}

// EXTERNAL MODULE: ./src/run/commit.ts
var commit = __webpack_require__(4120);
// EXTERNAL MODULE: ./src/run/loop.ts + 2 modules
var loop = __webpack_require__(63091);
// EXTERNAL MODULE: ./src/run/order.ts
var order = __webpack_require__(18413);
// EXTERNAL MODULE: ./src/state/claims/claims.ts
var claims_claims = __webpack_require__(70858);
// EXTERNAL MODULE: ./src/state/column-lists.ts
var column_lists = __webpack_require__(37351);
;// CONCATENATED MODULE: ./src/commands/check.ts










/**
 * Decides without dbt, if that is possible. Otherwise it says why dbt is needed. When there is no work, no
 * build follows that would note the job's commit, so with `notesCommit` this does.
 */
async function check_check(job, notesCommit, note) {
    const checked = await checkAndNoteCommit(job, notesCommit);
    return note && isIdle(checked) ? { ...checked, plan: await note(checked) } : checked;
}
function isIdle(checked) {
    return 'plan' in checked && !(0,model_plan/* hasWork */.OJ)(checked.plan);
}
async function checkAndNoteCommit(job, notesCommit) {
    // A reader can start up while the project's files are read.
    job.warehouse();
    const context = await (0,run_context/* runContextOf */.k)(job, { order: await commitOrderOf(job) });
    const [state, stored] = await Promise.all([(0,column_lists/* loadWithColumns */.WI)(context), (0,compile_cache/* loadCompileCache */.mA)(job)]);
    const behind = await (0,order/* planIfBehind */.Tf)(context, state);
    if (behind)
        return behind;
    const checked = await decideWithoutDbt(job, context, state, stored);
    if (!notesCommit || !isIdle(checked))
        return checked;
    // What was hashed to find no work need not be hashed by the next check.
    const renewed = checked.facts.contents ? checked.renewed : undefined;
    const note = (latest) => (0,commit/* withRenewed */.Rj)((0,order/* withCommit */.e6)(context, state, latest), renewed);
    if (note(state) === state)
        return checked;
    if (renewed)
        await (0,commit/* storeColumnLists */.bz)(context, renewed);
    // A job that only checks may have no right to write.
    const latest = await context.state.update(note).catch(() => state);
    return (0,order/* isStillInOrder */.w8)(context, state, latest)
        ? checked
        : { needsDbt: "another commit's job has begun meanwhile" };
}
async function decideWithoutDbt(job, context, { traces, claims }, stored) {
    const { cache, why } = await (0,compile_cache/* checkCompileCache */.I)(job, stored, traces);
    if (!cache || why)
        return { needsDbt: why ?? '' };
    try {
        return await (0,loop/* planAgainst */.JY)(context, cache.project, (0,claims_claims/* tracesInDoubt */.sG)(traces, claims), { plansAgain: true });
    }
    catch (error) {
        if (error instanceof common_errors/* StatewiseError */.gN && error.code === 'no-dbt')
            return { needsDbt: 'this warehouse is read through dbt' };
        throw error;
    }
}

// EXTERNAL MODULE: ./src/run/claim.ts + 1 modules
var claim = __webpack_require__(48030);
// EXTERNAL MODULE: ./src/model/trace.ts
var model_trace = __webpack_require__(5136);
;// CONCATENATED MODULE: ./src/commands/clean-up/recorded.ts
/** Which of the relations that a pull request's environment recorded are its own to drop. */










const NO_NAME = { database: '', schema: '', name: '' };
async function recordedRelations(job, { traces }, writer) {
    const { environment, profile } = job;
    const { store } = await job.state();
    const traced = [...traces].flatMap(([key, { kind }]) => {
        const parts = (0,model_keys/* builtRelationOfKey */.PX)(key)?.parts;
        return parts
            ? [{ key, parts, isFunction: kind === 'function' || undefined, sql: writer.sqlOf(parts) }]
            : [];
    });
    const created = new Map((await (0,state_created/* createdDocument */.E)(store, environment).load()).map((each) => [each.key, each]));
    const all = [...created.values(), ...traced.filter(({ key }) => !created.has(key))].map((relation) => {
        const trace = traces.get(relation.traceKey ?? relation.key);
        // A build that failed may have written to the relation, so nothing says how it was left.
        return trace ? { ...relation, stamp: (0,model_trace/* succeeded */.gq)(trace) ? trace.stamp : undefined } : relation;
    });
    // From another database they would all seem to be gone, and their record would be deleted.
    const isElsewhere = ({ key, targetDatabase }) => (0,model_keys/* locationOf */.hD)(key) !== profile.location ||
        (targetDatabase !== undefined && targetDatabase.toLowerCase() !== (0,config_profile/* databaseOf */.zJ)(profile)?.toLowerCase());
    if (all.some(isElsewhere))
        throw new common_errors/* StatewiseError */.gN('bad-input', `"${environment}" was built in another warehouse or database than that of target "${profile.targetName}". Nothing was dropped.`, 'Give clean-up the target, and the variables, with which the pull request was built.');
    const others = await statesOfOthers(store, environment);
    // In a shared schema, a relation belongs to the pull request that built it last.
    const isOvertaken = ([key, { builtAt }]) => builtAt < (traces.get(key)?.builtAt ?? 0);
    const shared = new Set([...others].flatMap(([name, other]) => {
        const held = (0,model_environment/* isPullRequestEnvironment */.IJ)(name)
            ? { ...other, traces: new Map([...other.traces].filter((entry) => !isOvertaken(entry))) }
            : other;
        return namesInState(held).flatMap((parts) => [nameKey(parts), schemaKey(parts)]);
    }));
    const whyKept = ({ key, parts = NO_NAME, isInOwnPlace }) => {
        if (shared.has(nameKey(parts)))
            return 'another environment has built it too';
        if (isInOwnPlace || (0,model_environment/* isNamedAfter */.s7)(environment, schemaKey(parts)))
            return undefined;
        if (!created.has(key))
            return 'it was there before this pull request built it';
        return (0,model_environment/* isNamedAfter */.s7)(environment, parts.name)
            ? undefined
            : 'production may use it too: it was built without defer-to, and is not named after the pull request';
    };
    const inputsOf = ({ key }) => Object.keys(traces.get(key)?.consumed ?? {});
    const own = (0,graph/* parentsFirst */.IT)(all.filter((relation) => !whyKept(relation)), inputsOf).reverse();
    return {
        own,
        kept: all.flatMap((relation) => {
            const message = whyKept(relation);
            return message ? [{ relation: relation.sql, message }] : [];
        }),
        schemas: [...(0,graph/* groupBy */.$z)(own, ({ parts = NO_NAME }) => schemaKey(parts))].flatMap(([name, [first]]) => first && !shared.has(name) && !isDefaultSchema(first.parts?.schema ?? '') ? [first] : []),
    };
}

;// CONCATENATED MODULE: ./src/commands/clean-up/drop.ts


/** Drops the environment's own relations, and then their schemas. A dry run only lists them. */
async function dropRelations(job, state, signal) {
    const writer = job.writer(signal);
    const { own: recorded, kept, schemas } = await recordedRelations(job, state, writer);
    if (recorded.length === 0)
        return { kept };
    const catalog = await job.warehouse().catalog(recorded);
    const { entries, unreadable } = catalog;
    const changed = await changedSince(job, recorded, catalog);
    kept.push(...changed.map(({ sql }) => ({
        relation: sql,
        message: 'it has changed since this pull request built it',
    })));
    const own = recorded.filter((relation) => !changed.includes(relation));
    const errors = new Map();
    const existing = own.flatMap((relation) => {
        const [kind, doubt] = [entries.get(relation.key)?.kind, unreadable.get(relation.key)];
        // dbt does not list functions.
        if (doubt && relation.isFunction)
            return [[relation, 'function']];
        if (doubt)
            errors.set(relation, doubt.why);
        return kind ? [[relation, kind]] : [];
    });
    const { dryRun } = job.options;
    for (const [relation, error] of dryRun ? [] : await dropAll(writer, existing))
        errors.set(relation, error);
    const wasEmpty = dryRun ? undefined : await writer.dropSchemasIfEmpty(schemas);
    const left = (isFunction) => [...errors]
        .filter(([relation]) => Boolean(relation.isFunction) === isFunction)
        .map(([{ sql }, message]) => ({ relation: sql, message }));
    return {
        dropped: existing.filter(([relation]) => !errors.has(relation)).map(([{ sql }]) => sql),
        // Some warehouses drop a function only by its arguments' types, which no later try would know either.
        kept: [...kept, ...left(true)],
        failed: left(false),
        schemas: schemas
            .filter((_, index) => wasEmpty?.[index] ?? true)
            .map(({ parts }) => [parts?.database, parts?.schema].filter(Boolean).join('.')),
    };
}
/** Those that something else has replaced or written to since the pull request left them. */
async function changedSince(job, relations, { entries, reader }) {
    const hasChanged = ({ key, stamp }, scanned) => {
        const entry = entries.get(key);
        return (entry !== undefined && stamp?.reader === reader && (0,model_trace/* wasWrittenSince */.lq)(stamp, { ...entry, scanned }, reader));
    };
    const unsure = relations.filter((each) => each.stamp?.scanned && hasChanged(each));
    const scanned = unsure.length > 0 ? await job.warehouse().scannedStamps?.(unsure) : undefined;
    return relations.filter((each) => hasChanged(each, scanned?.get(each.key)));
}
/** Nothing is dropped by cascade, which could reach another environment. So what is refused is tried again after the rest. */
async function dropAll(writer, relations) {
    const errors = await writer.drop(relations);
    const left = relations.filter((_, index) => errors[index]);
    return left.length > 0 && left.length < relations.length
        ? dropAll(writer, left)
        : left.map(([relation], index) => [relation, errors[index] ?? '']);
}

;// CONCATENATED MODULE: ./src/commands/clean-up/index.ts







/** Drops what a pull request's environment built, and removes its documents from the store. */
async function cleanUp(job) {
    const { environment, options } = job;
    if (!(0,model_environment/* isPullRequestEnvironment */.IJ)(environment))
        throw new common_errors/* StatewiseError */.gN('bad-input', `"${environment}" is not a pull request's environment, so clean-up leaves it alone.`, 'Set environment to one whose name ends in pr- and a number, such as pr-7.');
    const context = await (0,run_context/* runContextOf */.k)(job);
    const { store } = await job.state();
    const result = {
        ...{ environment, dryRun: options.dryRun },
        ...{ dropped: [], kept: [], failed: [], schemas: [], documents: [] },
    };
    if ((await documentsOf(store, environment)).length === 0)
        return result;
    return (0,claim/* withClaim */.dL)(context, (0,claim/* newClaimant */.ED)(context), async (claim) => {
        const state = options.dryRun ? await context.state.load() : await claimAll(context, claim);
        Object.assign(result, await dropRelations(job, state, claim.signal));
        if (claim.signal.aborted)
            throw (0,common_errors/* cancelled */.KW)();
        if (result.failed.length > 0)
            return result;
        // Removing the state removes the claim too, and a release would write the state again.
        await claim.handOver();
        for (const document of await documentsOf(store, environment)) {
            if (!options.dryRun)
                await document.remove();
            result.documents.push(document.location);
        }
        return result;
    });
}
/** Claims the whole environment, since the build of the last push may still be running when the pull request is closed. */
async function claimAll({ state, options, databaseKey }, claim) {
    const isAlone = ({ claims }) => claims.every(({ run, writes }) => run === claim.claimant.run || writes.length === 0);
    for (;;) {
        const { traces, claims } = await state.load();
        const writes = [
            ...traces.keys(),
            ...claims.flatMap((other) => other.writes),
            ...(databaseKey ? [databaseKey] : []),
        ];
        const footprint = { writes: [...new Set(writes)], reads: [] };
        if (await claim.take(footprint, isAlone))
            return state.load();
        const nameOf = (key) => (0,model_keys/* builtRelationOfKey */.PX)(key)?.parts?.name ?? 'the environment';
        await claim.wait({ footprint, timeoutMs: options.waitTimeoutMs, queues: false, nameOf });
    }
}

// EXTERNAL MODULE: ./src/common/text.ts
var common_text = __webpack_require__(62450);
// EXTERNAL MODULE: ./src/parse/jinja/normal-form.ts + 1 modules
var jinja_normal_form = __webpack_require__(32478);
// EXTERNAL MODULE: ./src/parse/python/analyze.ts + 1 modules
var python_analyze = __webpack_require__(22058);
;// CONCATENATED MODULE: ./src/compare/causes.ts












/** A manifest's path without the `package://` that `patch_path` has. */
const filePath = (path) => (0,files/* withForwardSlashes */.To)(path?.replace(/^.*:\/\//, '') ?? '');
/** Traces the difference between two manifests back to the files and lines that made it. */
class CauseFinder {
    base;
    head;
    dialect;
    changed;
    linesOf = (0,memoize/* memoized */.x)((file) => this.findChangedLines(file));
    macroCause = (0,memoize/* memoized */.x)((macro) => this.findMacroCause(macro));
    /** By template: the nodes that only the base has. */
    removed = new Map();
    /** `base` is absent when it has no project, or one that does not compile. */
    constructor(base, head, changedFiles) {
        this.base = base;
        this.head = head;
        this.dialect = head.manifest.metadata.adapter_type;
        this.changed = new Set(changedFiles);
        for (const node of base ? (0,artifacts_manifest/* runnableNodes */.fj)(base.manifest) : []) {
            if (node.resource_type === 'model' && !head.manifest.nodes[node.unique_id])
                this.removed.set(this.normal(node), node);
        }
    }
    details(decisions) {
        const causes = new Map();
        const files = new Map();
        const effective = new Set();
        for (const decision of decisions.filter(({ action }) => action === 'build')) {
            const node = nodeIn(this.head, decision.id) ?? this.head.manifest.unit_tests[decision.id];
            files.set(decision.id, filePath(node?.original_file_path));
            // A node is forced by a unit test or by another node's hook, which is no edit of its own.
            if (decision.reasons.every(({ code }) => code === 'parent-changed' || code === 'forced'))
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
        return { causes, files, noEffect, diffOf: (id) => compiledDiff(this.base, this.head, id) };
    }
    normal(node) {
        return node.language === 'python'
            ? (0,python_analyze/* normalizePython */.Q)(node.raw_code ?? '')
            : (0,jinja_normal_form/* normalizeTemplate */.A)(node.raw_code ?? '', this.dialect, true);
    }
    causesOf({ id, reasons }) {
        const [before, node] = [nodeIn(this.base, id), nodeIn(this.head, id)];
        if (!node)
            return [
                { kind: 'new', ...this.place([filePath(this.head.manifest.unit_tests[id]?.original_file_path)]) },
            ];
        if (!before) {
            const renamed = node.resource_type === 'model' ? this.removed.get(this.normal(node)) : undefined;
            return [{ kind: renamed ? 'renamed' : 'new', name: renamed?.name, ...this.place(this.filesOf(node)) }];
        }
        const hooks = reasons.flatMap((reason) => reason.code === 'code-changed' && reason.detail === 'hidden' && node_hooks/* HOOK_KEYS */.d.includes(reason.part)
            ? [reason.part]
            : []);
        const keys = [
            ...reasons.flatMap((reason) => (reason.code === 'config-changed' ? (reason.key ?? []) : [])),
            ...['alias', 'schema', 'database', ...hooks].filter((key) => (0,hash/* hashOf */.qQ)(before.config?.[key]) !== (0,hash/* hashOf */.qQ)(node.config?.[key])),
        ];
        const configFiles = [...this.filesOf(node), filePath(node.patch_path), 'dbt_project.yml'];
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
        if (node.resource_type === 'seed' && this.changed.has(filePath(node.original_file_path)))
            return [{ kind: 'seed', ...this.place(this.filesOf(node)) }];
        const causes = [node, ...(0,artifacts_manifest/* inlinedInto */.Sd)(this.head.manifest, node)].flatMap((part) => {
            const earlier = part === node ? before : nodeIn(this.base, part.unique_id);
            if (earlier && (earlier.raw_code === part.raw_code || this.normal(earlier) === this.normal(part)))
                return [];
            const kind = part !== node ? 'ephemeral' : node.language === 'python' ? 'python' : 'code';
            return [{ kind, name: part.name, ...this.place(this.filesOf(part)) }];
        });
        const closures = this.head.code.everyClosureOf(node);
        const vars = [...new Set(closures.flatMap((closure) => [...closure.all('vars')]))];
        const edited = vars.filter((name) => (0,hash/* hashOf */.qQ)(this.base?.vars.get(name)) !== (0,hash/* hashOf */.qQ)(this.head.vars.get(name)));
        return [
            ...causes,
            ...[...new Set(closures.flatMap((closure) => closure.macros))].flatMap((macro) => this.macroCause(macro)),
            ...edited.map((name) => ({
                kind: 'var',
                name,
                ...this.place(['dbt_project.yml', 'vars.yml'], name),
            })),
        ];
    }
    findMacroCause(macro) {
        const before = this.base?.manifest.macros[macro.unique_id]?.macro_sql ?? '';
        const after = macro.macro_sql ?? '';
        if (before === after || this.normal({ raw_code: before }) === this.normal({ raw_code: after }))
            return [];
        const isOwn = macro.package_name === this.head.manifest.metadata.project_name;
        const text = isOwn ? (this.textOf(this.head, filePath(macro.original_file_path)) ?? '') : '';
        const firstLine = text.slice(0, Math.max(0, text.indexOf((0,common_text/* cleanText */.X5)(after)))).split('\n').length;
        const name = isOwn ? macro.name : `${macro.package_name}.${macro.name}`;
        return [{ kind: 'macro', name, ...this.place(this.filesOf(macro), undefined, firstLine) }];
    }
    /** What comes from a package is changed by the files that choose the package. */
    filesOf(item) {
        return item.package_name === this.head.manifest.metadata.project_name
            ? [filePath(item.original_file_path)]
            : project_files/* PACKAGE_FILES */.$I;
    }
    textOf(reader, file) {
        const bytes = reader && (0,files/* readBytes */.io)((0,external_node_path_.join)(reader.setup.projectDir, file));
        return bytes && (0,common_text/* cleanText */.X5)(bytes.toString());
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
    findChangedLines(file) {
        return changedLines(this.textOf(this.base, file) ?? '', this.textOf(this.head, file) ?? '', file.endsWith('.sql') ? this.dialect : undefined);
    }
    whyNoEffect(file, othersHaveEffect) {
        const [before, after] = [this.textOf(this.base, file), this.textOf(this.head, file)];
        if (before === undefined || after === undefined || (othersHaveEffect && project_files/* PACKAGE_FILES */.$I.includes(file)))
            return [];
        if (!/\.(sql|py)$/.test(file))
            return [{ file, why: 'no-relation' }];
        const language = file.endsWith('.py') ? 'python' : 'sql';
        const isCosmetic = this.normal({ language, raw_code: before }) === this.normal({ language, raw_code: after });
        const hasConfig = /config\s*\(/.test(this.linesOf(file)
            .map(({ text }) => text)
            .join(' '));
        return [{ file, why: isCosmetic && !hasConfig ? 'comments' : 'same-sql' }];
    }
}

// EXTERNAL MODULE: ./src/external-tables/staging-macro.ts
var staging_macro = __webpack_require__(53699);
;// CONCATENATED MODULE: ./src/commands/compare.ts













/** The code can be compared without the state and the warehouse, so a failure to read them becomes a warning. */
function tolerated(error) {
    if (error instanceof common_errors/* StatewiseError */.gN && error.code !== 'cancelled')
        return { is: 'unreadable', error: error.message };
    throw error;
}
function withGap(plan, gap) {
    return { ...plan, warnings: [...plan.warnings, { code: 'not-checked', gap }] };
}
function missingCredentials({ options, profile }) {
    if (options.untrusted)
        return { is: 'untrusted' };
    return profile.unset.length > 0 ? { is: 'unset-variables', names: profile.unset } : undefined;
}
async function fetchKnown(job) {
    try {
        const [{ traces, claims, commit }, cache] = await Promise.all([
            (0,column_lists/* loadWithColumns */.WI)(await job.state()),
            (0,compile_cache/* loadCompileCache */.mA)(job),
        ]);
        const gap = traces.size === 0 ? { is: 'no-state', environment: job.environment } : undefined;
        return { cache, traces: (0,claims_claims/* tracesInDoubt */.sG)(traces, claims), gap, isOfProduction: commit !== undefined };
    }
    catch (error) {
        return { traces: new Map(), gap: tolerated(error), isOfProduction: true };
    }
}
/** Adds the nodes that the next run would build even without this change. */
async function withDueAnyway(job, head, plan, traces) {
    const changed = (0,model_plan/* idsToBuild */.IP)(plan);
    try {
        const { decisions } = (await (0,loop/* planAgainst */.JY)(await (0,run_context/* runContextOf */.k)(job), head, traces)).plan;
        return {
            ...plan,
            dueAnyway: decisions.filter(({ id, action, wouldReuse }) => action === 'build' && !wouldReuse && !changed.has(id)),
        };
    }
    catch (error) {
        return withGap(plan, tolerated(error));
    }
}
function detailsOf({ head, base, changedFiles, touchesDbt }, plan) {
    if (!head.reader)
        return { touchesDbt, causes: new Map(), noEffect: [], files: new Map(), diffOf: () => [] };
    return {
        touchesDbt,
        ...new CauseFinder(base?.reader, head.reader, changedFiles).details(plan.decisions),
    };
}
/** Plans what the change from the base commit to the working tree rebuilds. */
function compare(job) {
    return (0,files/* withTempDir */.E8)(async (dir) => {
        const withheld = missingCredentials(job);
        const known = await fetchKnown(job);
        const sides = await loadSides(job, known, withheld !== undefined, dir);
        const { project } = sides.head;
        const plan = planChange(job, sides, known.traces);
        const gap = withheld ?? known.gap;
        const checked = gap ? withGap(plan, gap) : await withDueAnyway(job, project, plan, known.traces);
        const skips = job.options.externalTables === 'check' ? (0,staging_macro/* silentSkips */.oF)(project) : [];
        return {
            plan: { ...checked, warnings: [...checked.warnings, ...skips] },
            project,
            isOfProduction: known.isOfProduction || (0,model_environment/* isProductionName */.Zq)(job.profile.targetName),
            ...detailsOf(sides, plan),
        };
    });
}

;// CONCATENATED MODULE: ./src/commands/plan.ts










/** Plans. Unless it is a dry run, the plan is saved in `dir`, for the user's own dbt command and then `record`. */
async function plan(job, dir, listener) {
    const { dryRun, fullRefresh } = job.options;
    if (!dryRun && fullRefresh === 'changed') {
        throw new common_errors/* StatewiseError */.gN('bad-input', 'full-refresh "changed" may take several dbt commands, so it cannot be handed to one.', 'Use the build command, which runs them in order.');
    }
    job.requireCredentials();
    (0,external_node_fs_.mkdirSync)(dir, { recursive: true, mode: 0o700 });
    const source = (0,project_source/* projectSourceOf */.Sj)(job);
    const context = await (0,run_context/* runContextOf */.k)(job, {
        ...(await deferredIfAsked(job, source, dir, false)),
        order: await commitOrderOf(job),
    });
    if (dryRun) {
        const planned = await (0,run/* runPreview */.UE)(context);
        listener.planned(job, planned);
        return planned.plan;
    }
    return (0,job_history/* withHistory */.$)(job, (note) => (0,run/* runPlan */.Fo)(context, listener.keepClaim !== undefined, async (planned, claimant) => {
        // A plan with work is noted when it is recorded.
        listener.planned(job, (0,model_plan/* hasWork */.OJ)(planned.plan) ? planned : { ...planned, plan: await note(planned) });
        (0,saved_plan/* writeSavedPlan */.mM)(dir, (0,saved_plan/* savedPlanOf */.E4)(job, planned, claimant), source.unsaved);
        await listener.keepClaim?.(job, dir, planned.plan);
    }));
}

// EXTERNAL MODULE: ./src/commands/record.ts + 1 modules
var record = __webpack_require__(55645);
// EXTERNAL MODULE: ./src/model/history/history.ts
var history_history = __webpack_require__(64198);
// EXTERNAL MODULE: ./src/model/history/totals.ts
var history_totals = __webpack_require__(44515);
;// CONCATENATED MODULE: ./src/model/history/savings.ts
/** What `report` shows: the sums of a history. */


function savingsOf(environment, history, price) {
    const days = [...(0,history_history/* totalsByDay */.RB)(history)].map(([day, totals]) => ({ day, ...totals }));
    const totals = (0,history_totals/* sumOf */.XN)([history.earlier, ...days]);
    const units = price?.per === 'hour' ? totals.netSeconds / 3600 : totals.netBytes / 2 ** 40;
    return {
        environment,
        since: history.since ?? days[0]?.day,
        totals,
        days,
        workSince: history.runs[0] && (0,history_history/* dayOf */.kb)(history.runs[0].at),
        causes: (0,history_history/* largestFirst */.Fj)(history.runs.flatMap(({ causes = [] }) => causes)),
        models: (0,history_history/* largestFirst */.Fj)(history.runs.flatMap(({ models = [] }) => models)),
        money: price && {
            amount: (0,history_totals/* rounded */.Wf)(units * price.amount),
            currency: price.currency,
            price: price.amount,
            per: price.per,
        },
    };
}

;// CONCATENATED MODULE: ./src/commands/report.ts


/** Adds up the environment's past runs. It needs neither dbt nor the warehouse. */
async function report(job) {
    return savingsOf(job.environment, await (0,job_history/* loadHistory */.F)(job), job.options.price);
}

;// CONCATENATED MODULE: ./src/commands/index.ts
/** The one dispatch of the commands that the CLI and the Action share. */











const SHARED_COMMANDS = ['plan', 'build', 'record', 'check', 'clean-up', 'report'];
/** Resolves to the exit code. */
async function dispatch(invocation, frontend) {
    const { command, options, planDir } = invocation;
    if (command === 'record')
        return commands_record(invocation, frontend);
    const dryRun = options.dryRun ||
        command === 'check' ||
        command === 'report' ||
        (command === 'plan' && planDir === undefined);
    return (0,job/* withJob */.e)({ ...options, dryRun }, frontend.host, async (job) => {
        if (!dryRun)
            await frontend.beforeClaiming?.(job);
        if (command === 'clean-up') {
            const result = await cleanUp(job);
            frontend.cleanedUp(result);
            return result.failed.length > 0 ? 1 : 0;
        }
        if (command === 'report') {
            frontend.reported(await report(job));
            return 0;
        }
        if (command === 'check') {
            // Outside CI, a check is not counted as a run.
            const isRun = !options.dryRun && job.host.isCi;
            const checked = isRun
                ? (0,job_history/* withHistory */.$)(job, (note) => check_check(job, true, note))
                : check_check(job, !options.dryRun);
            frontend.checked(job, await checked);
            return 0;
        }
        if ((0,job_options/* onlyCompares */.JF)(options)) {
            const change = await compare(job);
            await frontend.compared(job, change);
            return exitCodeOf(change.plan);
        }
        if (command === 'build' && !dryRun)
            return buildAndShow(job, frontend, planDir);
        return exitCodeOf(await (0,files/* withTempDir */.E8)((scratch) => plan(job, planDir ?? scratch, frontend)));
    });
}
function exitCodeOf({ warnings }) {
    return warnings.some((warning) => warning.code === 'breaking-contract' && warning.fails) ? 1 : 0;
}
async function buildAndShow(job, frontend, planDir) {
    const result = await (0,job_history/* withHistory */.$)(job, (note) => build(job, note, (planned) => frontend.building(job, planned), planDir));
    frontend.built(result);
    return result.exitCode || exitCodeOf(result.plan);
}
async function commands_record({ options, savedPlans = [], runResults }, frontend) {
    const { host } = frontend;
    for (const dir of savedPlans)
        frontend.recorded(await (0,record/* recordSaved */.D)(dir, host, { vars: options.vars, runResults }));
    if (savedPlans.length === 0)
        frontend.recorded(options.dryRun ? 'dry-run' : await (0,job/* withJob */.e)(options, host, (job) => (0,record/* recordUnplanned */.v)(job, runResults)));
    return 0;
}


/***/ }),

/***/ 33597:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V$: () => (/* binding */ describeCause),
/* harmony export */   V7: () => (/* binding */ wordBreakage),
/* harmony export */   g9: () => (/* binding */ dueAnyway),
/* harmony export */   hk: () => (/* binding */ changeHeadline),
/* harmony export */   kE: () => (/* binding */ NO_EFFECT),
/* harmony export */   me: () => (/* binding */ MOST_RANKED),
/* harmony export */   ux: () => (/* binding */ impactOf)
/* harmony export */ });
/* harmony import */ var _common_graph_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49809);
/* harmony import */ var _model_project_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11852);
/* harmony import */ var _model_reason_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34909);
/* harmony import */ var _words_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11002);




/** Following every one of thousands of changed nodes down the graph would take too long. */
const MOST_RANKED = 200;
function impactOf({ plan, project, causes }) {
    const builds = plan.decisions.filter(({ action }) => action === 'build');
    const built = new Map(builds.filter((each) => !(0,_model_project_js__WEBPACK_IMPORTED_MODULE_1__/* .isTest */ .Nu)(each)).map((each) => [each.id, each]));
    const nodes = new Map(project.nodes.filter(({ id }) => built.has(id)).map((node) => [node.id, node]));
    // A reader that was edited too has a row of its own, and one that is built for another input is not this one's doing.
    const unedited = [...nodes.values()].filter(({ id }) => !causes.has(id));
    const readers = (0,_common_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(unedited, ({ id }) => [
        ...new Set(built.get(id)?.reasons.flatMap((reason) => (0,_model_reason_js__WEBPACK_IMPORTED_MODULE_3__/* .causeOf */ .rl)(reason) ?? [])),
    ]);
    const reach = (ids) => {
        const found = [
            ...(0,_common_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .reachable */ .Gq)(ids.flatMap((id) => nodes.get(id) ?? []), (node) => readers.get(node.id) ?? []),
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
        reused: plan.decisions.filter((each) => each.action === 'reuse' && !(0,_model_project_js__WEBPACK_IMPORTED_MODULE_1__/* .isTest */ .Nu)(each)),
        tests: builds.filter(_model_project_js__WEBPACK_IMPORTED_MODULE_1__/* .isTest */ .Nu),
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
function wordBreakage({ model, column, breaks }, quote) {
    return `Removing ${quote(`${model}.${column}`)} will break ${(0,_words_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(breaks.map((name) => quote(name)))}.`;
}
function changeHeadline({ changed, downstream, reused }) {
    return `${changed.length} changed, ${downstream.length} rebuilt downstream, ${reused.length} reused`;
}
/** A title and its nodes. Tests are left out, since one that reads the clock is always due. */
function dueAnyway({ dueAnyway: due = [] }) {
    return [
        'Due anyway: not up to date in the warehouse, even without this change',
        due.filter((each) => !(0,_model_project_js__WEBPACK_IMPORTED_MODULE_1__/* .isTest */ .Nu)(each)),
    ];
}
const NO_EFFECT = {
    'no-relation': 'nothing in it affects a relation: reused',
    comments: 'comments only: reused',
    'same-sql': 'same compiled SQL: reused',
};


/***/ }),

/***/ 3744:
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
// EXTERNAL MODULE: ./src/report/digest.ts
var digest = __webpack_require__(67252);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
// EXTERNAL MODULE: ./src/report/summary.ts + 1 modules
var summary = __webpack_require__(31053);
// EXTERNAL MODULE: ./src/report/words/phrases.ts
var phrases = __webpack_require__(11002);
// EXTERNAL MODULE: ./src/report/words/warnings.ts
var warnings = __webpack_require__(94103);
// EXTERNAL MODULE: ./src/report/change/impact.ts
var change_impact = __webpack_require__(33597);
// EXTERNAL MODULE: ./src/common/graph.ts
var graph = __webpack_require__(49809);
// EXTERNAL MODULE: ./src/report/flowchart.ts
var flowchart = __webpack_require__(99938);
;// CONCATENATED MODULE: ./src/report/change/mermaid.ts



const MOST_GROUPS = 12;
const MOST_SINGLE_ROOTS = 4;
const MOST_EXPOSURES = 4;
const COLOURS = { changed: 'orange', downstream: 'blue' };
function singly(decisions, style) {
    return decisions.map(({ id, name }) => ({ label: (0,phrases/* shorten */.ml)(name, 48), colour: COLOURS[style], ids: [id] }));
}
function byFolder(decisions, style, files, most) {
    const folderOf = ({ id }) => [
        files.get(id)?.split('/').slice(0, -1).slice(0, 2).join('/') ?? '',
    ];
    const groups = [...(0,graph/* groupBy */.$z)(decisions, folderOf)].sort(([, a], [, b]) => b.length - a.length);
    const rest = groups.length > most ? groups.splice(most - 1) : [];
    if (rest.length > 0)
        groups.push([(0,phrases/* plural */.LS)(rest.length, 'other folder'), rest.flatMap(([, members]) => members)]);
    return groups.map(([folder, members]) => ({
        label: `${(0,phrases/* shorten */.ml)(folder, 40)} (${members.length}${style === 'changed' ? ' changed' : ''})`,
        colour: COLOURS[style],
        ids: members.map(({ id }) => id),
    }));
}
/** A Mermaid flowchart of what is built, grouped by folder when that is much. Empty when it would have no edge. */
function renderGraph({ project, files }, { changed, downstream, exposures }) {
    const grouped = changed.length + downstream.length > flowchart/* MOST_SINGLE_NODES */.hG;
    const roots = grouped && changed.length > MOST_SINGLE_ROOTS
        ? byFolder(changed, 'changed', files, MOST_GROUPS / 2)
        : singly(changed, 'changed');
    const boxes = [
        ...roots,
        ...(grouped
            ? byFolder(downstream, 'downstream', files, MOST_GROUPS - roots.length)
            : singly(downstream, 'downstream')),
    ];
    const boxOfId = (0,flowchart/* boxesById */.WB)(boxes);
    const boxOfKey = new Map(project.nodes.map(({ id, key }) => [key, boxOfId.get(id)]));
    const arrows = [];
    const connect = (keys, to) => {
        for (const from of keys.map((key) => boxOfKey.get(key)))
            if (from !== undefined && to !== undefined)
                arrows.push([from, to]);
    };
    for (const { id, inputs } of project.nodes)
        connect(inputs.map(({ key }) => key), boxOfId.get(id));
    for (const { name, inputs } of project.exposures.filter((each) => exposures.slice(0, MOST_EXPOSURES).includes(each.name))) {
        connect(inputs, boxes.push({ label: (0,phrases/* shorten */.ml)(name, 48), ids: [] }) - 1);
    }
    const notes = [
        `Orange is changed, blue is rebuilt downstream${exposures.length > 0 ? ', rounded is an exposure' : ''}.`,
        ...(grouped ? ['Nodes are grouped by folder.'] : []),
    ];
    return (0,flowchart/* flowchart */.tn)(boxes, arrows, notes, grouped);
}

;// CONCATENATED MODULE: ./src/report/change/markdown.ts








/** GitHub allows 65,536 characters in a comment and 1 MiB in a summary. The parts take 94% of these. */
const COMMENT_BYTES = 60_000;
const SUMMARY_BYTES = 400_000;
const MOST_ROWS = 10;
const MOST_UNFOLDED = 5;
const MOST_DIFFS = 10;
function expectedTime({ changed, downstream, tests }) {
    const built = [...changed, ...downstream];
    const untimed = built.filter(({ seconds }) => seconds === undefined).length;
    const testing = tests.length > 0 ? ` ${(0,phrases/* plural */.LS)(tests.length, 'test')} will run.` : '';
    if (built.length === 0)
        return `This change rebuilds nothing.${testing}`;
    if (untimed === built.length)
        return `No run times are recorded for these yet.${testing}`;
    const more = untimed > 0 ? `, plus ${(0,phrases/* plural */.LS)(untimed, 'node')} with no recorded time` : '';
    return `Expected run time: ${(0,duration/* formatSeconds */.Xo)((0,digest/* totalSeconds */.S3)([...built, ...tests]))}${more}.${testing}`;
}
function changedTable(impact, bytes) {
    const causes = (decision) => (0,phrases/* listOf */.c3)(impact.causesOf(decision).map((cause) => (0,change_impact/* describeCause */.V$)(cause, markdown/* code */.aY)), 4);
    const timed = [...impact.changed, ...impact.downstream].some(({ seconds }) => seconds);
    const top = (0,markdown/* table */.tp)(['Changed', 'Cause', 'Downstream', ...(timed ? ['Total time'] : [])], impact.changed.slice(0, MOST_ROWS), bytes / 2, (decision) => {
        const { count, seconds } = impact.reach([decision.id]);
        return [
            (0,markdown/* code */.aY)(decision.name),
            causes(decision),
            String(count - 1),
            ...(timed ? [seconds > 0 ? (0,duration/* formatSeconds */.Xo)(seconds) : '?'] : []),
        ];
    });
    const rest = impact.changed.slice(MOST_ROWS);
    const folded = (0,markdown/* table */.tp)(['Changed', 'Cause'], rest, bytes / 2, (decision) => [
        (0,markdown/* code */.aY)(decision.name),
        causes(decision),
    ]);
    return [...top, ...(rest.length > 0 ? (0,markdown/* details */.zH)(`${rest.length} more changed`, folded) : [])];
}
function columnTable(columns, bytes) {
    const names = (list) => (0,phrases/* listOf */.c3)(list.map(markdown/* code */.aY), MOST_UNFOLDED);
    const lines = (0,markdown/* table */.tp)(['Column', 'Change', 'Used by'], columns, bytes, ({ model, column, change, usedBy }) => [
        (0,markdown/* code */.aY)(`${model}.${column}`),
        change,
        names(usedBy) || 'no model or test',
    ]);
    return columns.length > MOST_ROWS
        ? (0,markdown/* details */.zH)(`<b>Columns</b> (${columns.length})`, lines)
        : columns.length > 0
            ? lines
            : [];
}
function breakages(columns, bytes) {
    const broken = columns.filter(({ breaks }) => breaks.length > 0);
    if (broken.length === 0)
        return [];
    const lines = (0,markdown/* bullets */.e5)(broken, bytes, (change) => (0,change_impact/* wordBreakage */.V7)(change, markdown/* code */.aY));
    return ['> [!CAUTION]', ...lines.slice(0, -1).map((line) => `> ${line}`), ''];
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
        ...(left > 0 ? [`${(0,phrases/* plural */.LS)(left, 'more diff')} left out for lack of room.`, ''] : []),
    ];
}
/** The pull request's comment, and its job summary. */
function renderChange(change, bytes, footer = '') {
    const { plan, noEffect } = change;
    const impact = (0,change_impact/* impactOf */.ux)(change);
    const { changed, downstream, exposures } = impact;
    const share = (percent) => (bytes * percent) / 100;
    const notChecked = plan.warnings.filter((each) => each.code === 'not-checked').map(warnings/* wordWarning */.JB);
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
    const leftBehind = plan.warnings.flatMap((each) => (each.code === 'left-behind' ? [each.relation] : []));
    const folded = (title, decisions, percent) => decisions.length > 0
        ? (0,markdown/* details */.zH)(`${title} (${decisions.length})`, (0,summary/* decisionTable */.vh)(decisions, 'Node', share(percent)))
        : [];
    const why = new Map(noEffect.map((each) => [each.file, change_impact/* NO_EFFECT */.kE[each.why]]));
    const others = plan.warnings.filter((each) => !['old-rows', 'old-definition', 'left-behind', 'not-checked', 'breaking-contract'].includes(each.code));
    const contracts = plan.warnings.filter((each) => each.code === 'breaking-contract');
    return [
        `### Statewise: ${(0,change_impact/* changeHeadline */.hk)(impact)}`,
        '',
        expectedTime(impact),
        '',
        ...notChecked.slice(0, 3).flatMap((message) => ['> [!NOTE]', `> ${(0,markdown/* escape */.ih)((0,phrases/* shorten */.ml)(message, 500))}`, '']),
        ...(0,summary/* warningLines */._F)({ ...plan, warnings: contracts }, share(5), 'CAUTION'),
        ...breakages(plan.columns ?? [], share(2)),
        ...(0,summary/* warningLines */._F)({ ...plan, warnings: others }, share(3)),
        ...(0,summary/* refreshLines */.lZ)(plan, share(4), '####'),
        ...(changed.length > 0 ? changedTable(impact, share(16)) : []),
        ...columnTable(plan.columns ?? [], share(4)),
        ...diffs(change, impact, share(24)),
        ...renderGraph(change, impact),
        ...titled('Needs a full refresh, or it keeps the old logic', plan.decisions.filter(({ id }) => outdated.has(id)).map(({ name }) => name), markdown/* code */.aY),
        ...titled('Exposures affected', exposures, markdown/* code */.aY),
        ...titled('Left behind in the warehouse, for you to drop', leftBehind, markdown/* escape */.ih),
        ...titled('Edited with no effect', [...why.keys()], (file) => `${(0,markdown/* code */.aY)(file)} (${why.get(file)})`),
        ...folded('Rebuilt downstream', downstream, 10),
        ...folded('Tests that will run', impact.tests, 4),
        ...folded(...(0,change_impact/* dueAnyway */.g9)(plan), 6),
        `<sub>Project ${(0,markdown/* code */.aY)(change.project.name)}, environment ${(0,markdown/* code */.aY)(plan.environment)}, compared with ${(0,markdown/* escape */.ih)((0,phrases/* shortCommit */.Ax)(plan.base ?? ''))}.${footer} ${(0,summary/* reasonLinks */.OH)(plan)}</sub>`,
    ].join('\n');
}


/***/ }),

/***/ 12620:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ renderChangeText)
/* harmony export */ });
/* harmony import */ var _terminal_page_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83256);
/* harmony import */ var _terminal_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24568);
/* harmony import */ var _terminal_warnings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30982);
/* harmony import */ var _words_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11002);
/* harmony import */ var _impact_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33597);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3744);






const MOST_DIFFS = 10;
const MOST_CHANGED = 20;
const MOST_OTHERS = 10;
/** The pull request's report, for a terminal. */
function renderChangeText(change, layout) {
    const { plan, noEffect } = change;
    const impact = (0,_impact_js__WEBPACK_IMPORTED_MODULE_4__/* .impactOf */ .ux)(change);
    const { changed, exposures } = impact;
    const page = new _terminal_page_js__WEBPACK_IMPORTED_MODULE_0__/* .Page */ .Y(layout);
    page.paragraph(`${(0,_impact_js__WEBPACK_IMPORTED_MODULE_4__/* .changeHeadline */ .hk)(impact)} (compared with ${(0,_words_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .shortCommit */ .Ax)(plan.base ?? '')})`, {
        style: 'bold',
    });
    page.paragraph((0,_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .expectedTime */ .EJ)(impact));
    page.table('Changed', changed, MOST_CHANGED, (decision) => [
        decision.name,
        (0,_words_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(impact.causesOf(decision).map((cause) => (0,_impact_js__WEBPACK_IMPORTED_MODULE_4__/* .describeCause */ .V$)(cause, String))),
    ]);
    const { columns = [] } = plan;
    page.table('Columns', columns, MOST_CHANGED, ({ model, column, change: how, usedBy }) => [
        `${model}.${column}`,
        `${how}; used by ${(0,_words_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(usedBy) || 'no model or test'}`,
    ]);
    const [broken] = page.split(columns.filter(({ breaks }) => breaks.length > 0), MOST_CHANGED);
    for (const each of broken)
        page.paragraph((0,_impact_js__WEBPACK_IMPORTED_MODULE_4__/* .wordBreakage */ .V7)(each, String), { indent: 2, style: 'red' });
    (0,_terminal_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .addDecisions */ .D2)(page, 'Rebuilt downstream', impact.downstream, MOST_OTHERS);
    (0,_terminal_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .addRefreshes */ .b_)(page, plan);
    const [compared, rest] = page.split(changed, MOST_DIFFS);
    for (const { id, name } of compared) {
        const diff = change.diffOf(id);
        if (diff.length > 0)
            page.heading(`Compiled SQL of ${name}`);
        for (const line of diff)
            page.code(line, line.startsWith('+') ? 'green' : line.startsWith('-') ? 'red' : undefined);
    }
    if (rest.length > 0)
        page.heading(`${(0,_words_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(rest.length, 'more diff')} left out`);
    if (exposures.length > 0)
        page.heading('Exposures affected');
    page.names(exposures, { indent: 2 });
    page.table('Edited with no effect', noEffect, MOST_OTHERS, ({ file, why }) => [file, _impact_js__WEBPACK_IMPORTED_MODULE_4__/* .NO_EFFECT */ .kE[why]]);
    (0,_terminal_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .addDecisions */ .D2)(page, ...(0,_impact_js__WEBPACK_IMPORTED_MODULE_4__/* .dueAnyway */ .g9)(plan), MOST_OTHERS);
    (0,_terminal_warnings_js__WEBPACK_IMPORTED_MODULE_2__/* .addWarnings */ .F)(page, plan.warnings);
    return page.toString();
}


/***/ }),

/***/ 89581:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ renderCleanUpSummary),
/* harmony export */   t: () => (/* binding */ renderCleanUp)
/* harmony export */ });
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54285);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65655);
/* harmony import */ var _words_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11002);



const PART_BYTES = 125_000;
function headline({ environment, dryRun, dropped, failed, documents }) {
    if (failed.length > 0)
        return `Could not clean up ${environment}: ${(0,_words_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(failed.length, 'relation')} left`;
    if (documents.length === 0)
        return `Nothing to clean up: the store has no environment ${environment}`;
    return `${dryRun ? 'Would clean up' : 'Cleaned up'} ${environment}: ${(0,_words_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(dropped.length, 'relation')}`;
}
function withCause({ relation, message }) {
    return `${relation}: ${message}`;
}
function parts({ dryRun, dropped, kept, failed, schemas, documents }) {
    const all = [
        ['Not dropped. The state is kept, so correct the cause and run this again', failed.map(withCause)],
        [dryRun ? 'To drop' : 'Dropped', dropped],
        ['Kept', kept.map(withCause)],
        [dryRun ? 'Schemas to drop if they are then empty' : 'Schemas dropped', schemas],
        [dryRun ? 'To remove from the store' : 'Removed from the store', documents],
    ];
    return all.filter(([, items]) => items.length > 0);
}
function renderCleanUp(result) {
    const lists = parts(result).flatMap(([title, items]) => [
        '',
        title,
        ...items.map((item) => `  ${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .T)(item)}`),
    ]);
    return [headline(result), ...lists].join('\n');
}
function renderCleanUpSummary(result) {
    const lists = parts(result).flatMap(([title, items]) => [
        `### ${title}`,
        '',
        ...(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .bullets */ .e5)(items, PART_BYTES, _markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .escape */ .ih),
    ]);
    return [`## Statewise: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .escape */ .ih)(headline(result))}`, '', ...lists].join('\n');
}


/***/ }),

/***/ 16421:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ renderSavingsSummary)
/* harmony export */ });
/* harmony import */ var _common_duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95541);
/* harmony import */ var _model_history_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64198);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54285);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31053);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16651);





/** More days than this leave no room for their labels. */
const MOST_BARS = 14;
/** Fewer bars would be very wide, and a lower axis would be marked in halves. */
const [FEWEST_BARS, LOWEST_AXIS] = [7, 10];
const TABLE_BYTES = 100_000;
function signedSeconds(seconds) {
    return (seconds < 0 ? '-' : '') + (0,_common_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .formatSeconds */ .Xo)(Math.abs(seconds));
}
/**
 * Mermaid cannot stack bars, so that of the built ones is drawn over that of all. It also starts every bar
 * a little below zero, so a last row of zeros covers that part, which would pass for a build.
 */
function chartOf({ days }) {
    const last = Date.parse(days.at(-1)?.day ?? '');
    if (Number.isNaN(last))
        return [];
    const span = (last - Date.parse(days[0]?.day ?? '')) / _common_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY_MS */ .sO + 1;
    const length = Math.max(FEWEST_BARS, Math.min(MOST_BARS, span));
    const shown = Array.from({ length }, (_, at) => {
        const day = (0,_model_history_history_js__WEBPACK_IMPORTED_MODULE_1__/* .dayOf */ .kb)(last - (length - 1 - at) * _common_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY_MS */ .sO);
        return { built: 0, reused: 0, ...days.find((each) => each.day === day), day };
    });
    const all = shown.map(({ built, reused }) => built + reused);
    const config = {
        xyChart: { width: 900, height: 280, xAxis: { labelFontSize: 12 } },
        themeVariables: { xyChart: { plotColorPalette: '#d0d7de, #0969da, #57606a' } },
    };
    return [
        '```mermaid',
        `%%{init: ${JSON.stringify(config)}}%%`,
        'xychart-beta',
        `  x-axis [${shown.map(({ day }) => `"${day.slice(5)}"`).join(', ')}]`,
        `  y-axis "Models" 0 --> ${Math.max(LOWEST_AXIS, ...all)}`,
        `  bar [${all.join(', ')}]`,
        `  bar [${shown.map(({ built }) => built).join(', ')}]`,
        `  bar [${shown.map(() => 0).join(', ')}]`,
        '```',
        '',
        '<sub>Blue was built, grey was reused. Days are in UTC.</sub>',
        '',
    ];
}
function renderSavingsSummary(savings) {
    const environment = `Environment ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(savings.environment)}.`;
    if (savings.totals.runs === 0)
        return ['## Statewise: no runs yet', '', `${environment} ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .escape */ .ih)(_words_js__WEBPACK_IMPORTED_MODULE_4__/* .NO_RUNS */ .R8)}`].join('\n');
    const [saving = '', ...others] = (0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .sentencesOf */ .cj)(savings).map(_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .escape */ .ih);
    const days = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)(['Day', 'Runs', 'Built', 'Reused', 'Estimated time saved'], savings.days.toReversed(), TABLE_BYTES, (each) => [each.day, ...[each.runs, each.built, each.reused].map(_words_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9), signedSeconds(each.netSeconds)]);
    return [
        `## Statewise: ${(0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .headlineOf */ .gD)(savings)}`,
        '',
        `${environment} **${saving}**`,
        '',
        ...others.map((sentence) => `- ${sentence}`),
        '',
        ...chartOf(savings),
        ...(0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .workTables */ .Pb)(savings).flatMap(([title, noun, work]) => {
            const rows = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)([noun, 'Builds', 'Build time', 'To build less often'], work.slice(0, _words_js__WEBPACK_IMPORTED_MODULE_4__/* .MOST_ROWS */ .wq), TABLE_BYTES, (each) => [
                noun === 'Model' ? (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(each.name) : (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .escape */ .ih)(each.name),
                each.builds > 0 ? (0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(each.builds) : 'Only tests',
                (0,_common_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .formatSeconds */ .Xo)(each.seconds),
                (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .escape */ .ih)(each.setting ?? ''),
            ]);
            return work.length > 0 ? [`### ${title}`, '', ...rows] : [];
        }),
        ...(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .details */ .zH)(`Each day (${savings.days.length})`, days),
        `<sub>${(0,_summary_js__WEBPACK_IMPORTED_MODULE_3__/* .manualNote */ .NZ)('How the saving is estimated', 'savings', 'how-the-saving-is-estimated')}</sub>`,
    ].join('\n');
}


/***/ }),

/***/ 21951:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ renderSavings)
/* harmony export */ });
/* harmony import */ var _common_duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95541);
/* harmony import */ var _terminal_page_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83256);
/* harmony import */ var _words_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11002);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16651);




const MOST_DAYS = 14;
function renderSavings(savings, layout) {
    const page = new _terminal_page_js__WEBPACK_IMPORTED_MODULE_1__/* .Page */ .Y(layout);
    if (savings.totals.runs === 0) {
        page.paragraph(`${_words_js__WEBPACK_IMPORTED_MODULE_3__/* .NO_RUNS */ .R8} (${savings.environment})`);
        return page.toString();
    }
    page.paragraph(`${(0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .headlineOf */ .gD)(savings)} (${savings.environment})`, { style: 'bold' });
    for (const sentence of (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .sentencesOf */ .cj)(savings))
        page.paragraph(sentence);
    page.table('By day, in UTC', savings.days.toReversed(), MOST_DAYS, ({ day, runs, built, reused, netSeconds }) => [
        day,
        `${(0,_words_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(runs, 'run')}, ${(0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(built)} built, ${(0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(reused)} reused, about ${(0,_common_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .formatSeconds */ .Xo)(Math.abs(netSeconds))} ${netSeconds < 0 ? 'lost' : 'saved'}`,
    ]);
    for (const [title, , work] of (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .workTables */ .Pb)(savings))
        page.table(title, work, _words_js__WEBPACK_IMPORTED_MODULE_3__/* .MOST_ROWS */ .wq, ({ name, builds, seconds, setting }) => [
            name,
            `${(0,_common_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .formatSeconds */ .Xo)(seconds)} in ${builds > 0 ? (0,_words_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(builds, 'build') : 'tests'}${setting ? `. ${setting}` : ''}`,
        ]);
    return page.toString();
}


/***/ })

};
