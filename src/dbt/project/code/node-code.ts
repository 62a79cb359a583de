import { join } from 'node:path';
import { hashOf, hashText } from '../../../common/hash.js';
import { memoized, memoizedWeakly } from '../../../common/memoize.js';
import { asText } from '../../../common/records.js';
import { asKind, type Dependencies, INDIRECT } from '../../../model/dependencies.js';
import type { Doubt } from '../../../model/doubt.js';
import type { RelationKind } from '../../../model/facts.js';
import { addClock, type BuildColumns, type Loading, type Traits } from '../../../model/project.js';
import { analyzePython, normalizePython } from '../../../parse/python/analyze.js';
import { analyzeSql } from '../../../parse/sql/analyze.js';
import { adapterOf } from '../../../warehouse/index.js';
import {
  inlinedInto,
  type Manifest,
  type ManifestNode,
  parentsWithInlined,
} from '../../artifacts/manifest.js';
import { splitIncrementalBlocks } from '../../templates/branches.js';
import type { CallGraph } from '../../templates/call-graph.js';
import type { MacroClosure } from '../../templates/closure.js';
import { spellsOutWrite } from '../../templates/may-write.js';
import { hashOfQuoted } from '../../templates/quoted.js';
import {
  inAnyZone,
  inZones,
  leavesUtc,
  paceOfBranches,
  paceOfTemplates,
  readsJinjaClock,
  usesInTemplates,
  type Zones,
  zonesOfTemplates,
  zonesSetBy,
} from '../clock.js';
import { configHashes } from '../config.js';
import { effectsOf, type NamedRead, readsOfEachBranch } from '../hooks/effects.js';
import { type HiddenCode, HiddenCodeReader } from '../hooks/hidden-code.js';
import { runHookNodes } from '../hooks/run-hooks.js';
import { functionsCreatedBy, StartFunctions } from '../hooks/start-functions.js';
import { isCustom, isMicrobatch, materializationName, materializationOf } from '../materializations.js';
import { loadingOf, loadsUnseen } from '../loading.js';
import { PropertyReader } from '../properties.js';
import { columnsOfSeed, hashSeed } from '../seeds.js';
import { templateTraits } from '../template-traits.js';
import { type CodeFacts, factsOf, opaqueRead, type OpaqueRead } from './code-facts.js';
import { configCallsOf, hashNormalCode, volatileConfig } from './code-hash.js';
import {
  COMPARES,
  hasForeignKey,
  hasNamedConstraint,
  overloadsOf,
  sqlInConfig,
  templatesInTestArguments,
} from './embedded-code.js';
import { isBoundToInputs } from './outline.js';

export const START_FUNCTION = 'hidden:on-run-start function';

/** All that a node's code says about it. */
export interface NodeCode {
  dependencies: Dependencies;
  textOfCode?: string;
  outline?: CodeFacts['outline'];
  kind?: RelationKind;
  traits: Traits;
  reads: NamedRead[];
  files: string[];
  /** Reads in its SQL that cannot be followed. */
  opaque: OpaqueRead[];
  ownVariables?: string[];
  hookWrites: string[];
  /** The templates of its hooks and its materialization. */
  around: MacroClosure[];
  calls: string[][];
  zones: string[];
  buildColumns?: BuildColumns;
  loading?: Loading;
  /** A hook changes its rows, or a setting of its session such as the time zone. */
  hooksBearOnRows?: boolean;
  /** What its code does that cannot be followed; the user may vouch for it. */
  untracked?: Doubt;
}

export class NodeCodeReader {
  /** By id. It may be filled beforehand for nodes that the manifest does not have compiled. */
  readonly facts = new Map<string, CodeFacts>();
  /** The ids of the nodes that the plugin saw rendered without a look at the clock, whatever their macros might do. */
  readonly withoutJinjaClock = new Set<string>();
  private readonly dialect: string;
  private readonly hidden: HiddenCodeReader;
  readonly properties: PropertyReader;
  private readonly zonesOfRun: Zones;
  readonly startFunctions: StartFunctions;

  /** Without `packageDirs`, seeds are known by dbt's checksum alone. */
  constructor(
    private readonly manifest: Manifest,
    private readonly templates: CallGraph,
    private readonly packageDirs: Map<string, string> | undefined,
    private readonly earlierFactsOf: (id: string) => CodeFacts | undefined,
    /** Gives the installed versions of the Python modules with these names. */
    private readonly librariesOf: (modules: string[]) => string[],
  ) {
    this.dialect = manifest.metadata.adapter_type;
    this.hidden = new HiddenCodeReader(templates, this.dialect, manifest.metadata.project_name);
    this.properties = new PropertyReader(manifest);
    this.zonesOfRun = zonesSetBy(
      runHookNodes(manifest).map(({ raw_code: text }) => templates.closure([text ?? ''])),
    );
    this.startFunctions = new StartFunctions(manifest, templates);
  }

  /** The templates that make the node's compiled code, with what they call. */
  readonly closureOf = memoizedWeakly((node: ManifestNode): MacroClosure => this.findClosure(node));

  /** All that runs when dbt renders the node. */
  renderedBy(node: ManifestNode): MacroClosure[] {
    return [this.closureOf(node), this.closureOfConfig(node)];
  }

  /** The macros that `config()` calls outside quotes. */
  private closureOfConfig(node: ManifestNode): MacroClosure {
    const calls = [node, ...inlinedInto(this.manifest, node)].flatMap(configCallsOf);
    return this.templates.closure(calls.map((call) => `{{ ${call.replace('config', 'dict')} }}`));
  }

  /** Whether the node's compiled code may hold an answer of the warehouse. */
  mayAsk(node: ManifestNode): boolean {
    const closure = this.closureOf(node);
    return Boolean(templateTraits(node, closure).introspects) || closure.mayCallMore;
  }

  hiddenCodeOf(node: ManifestNode): HiddenCode {
    return this.hidden.read(node, volatileConfig(node).mask);
  }

  private findClosure(node: ManifestNode): MacroClosure {
    const parts = [node, ...inlinedInto(this.manifest, node)].filter((each) => each.language !== 'python');
    const { plain, all } = templatesInTestArguments(node);
    const texts = [...parts.map((each) => each.raw_code ?? ''), ...plain, ...overloadsOf(node)];
    const otherTexts = all.filter((text) => !texts.includes(text));
    // For other nodes dbt's list also has the macros of hooks, which are judged apart.
    return this.templates.closure(
      texts,
      node.resource_type === 'test' ? (node.depends_on?.macros ?? []) : [],
      otherTexts,
    );
  }

  read(node: ManifestNode): NodeCode {
    const closure = this.closureOf(node);
    const { kind, traits } = materializationOf(node, adapterOf(this.dialect));
    Object.assign(traits, templateTraits(node, closure));
    const { mask, hasClock } = volatileConfig(node);
    const hidden = this.hidden.read(node, mask);
    const template = hashOf(closure.queryHash, node.test_metadata?.kwargs);
    const code: NodeCode = {
      dependencies: {
        template,
        ...asKind('hidden', hidden.hashes),
        ...asKind('config', configHashes(node, mask)),
      },
      kind,
      traits,
      reads: hidden.reads,
      files: hidden.files,
      calls: hidden.calls,
      zones: [],
      opaque: [],
      hookWrites: hidden.writes,
      around: hidden.closures,
      untracked: hidden.untracked,
    };
    if (hidden.pace) addClock(traits, 'clockAtBuild', hidden.pace, 'its hooks or its materialization');
    if (hasClock)
      addClock(
        traits,
        'clockAtBuild',
        paceOfTemplates(configCallsOf(node).map((call) => `{{ ${call} }}`)),
        'its config',
      );
    const ofConfig =
      /\w\s*=\s*[\w.]+\s*\(/.test(configCallsOf(node).join()) &&
      paceOfBranches(this.closureOfConfig(node), node.package_name);
    if (ofConfig && !hasClock) addClock(traits, 'clockAtBuild', ofConfig, 'a macro that its config calls');
    traits.mayAddRows ||=
      traits.keepsRows ||
      node.resource_type === 'snapshot' ||
      (isCustom(node) && 'materialization' in hidden.hashes);
    traits.mayDifferAgain =
      !traits.mayAddRows &&
      node.resource_type !== 'test' &&
      (hidden.mayDifferAgain || hasNamedConstraint(node));
    if (overloadsOf(node).length > 0) code.dependencies['hidden:overloads'] = closure.queryHash;
    traits.boundToInputs = isBoundToInputs(node, hidden, traits);
    const tiesToParent = hidden.mayDifferAgain && hidden.hooks.some((hook) => hook.mentions('ref'));
    if (traits.mayAddRows && (tiesToParent || hasForeignKey(node))) traits.countsOnDrop = true;
    if (hidden.setsSession && adapterOf(this.dialect).scansViews) traits.setsSession = true;
    traits.hooksPrintClock = hidden.hooks.some(readsJinjaClock);
    traits.hooksMayEdit = hidden.touchesItself || 'materialization' in hidden.hashes;
    if (node.resource_type === 'seed') this.readSeed(node, code);
    else if (node.language === 'python') this.readPython(node, code);
    else this.readSql(node, closure, code);
    this.readConfigSql(node, code);
    this.addStartFunctions(node, code, hidden.closures);
    separateOwnVariables(code, hidden.variables);
    dropOwnTemporaries(code, hidden);
    this.addIndirect(node, code, hidden.closures, mask);
    this.dropCallsOfHookFunctions(code, hidden.closures);
    if (traits.printsClock) this.addJinjaClock(node, code, closure);
    const ofSession = [this.zonesOfRun, zonesSetBy(hidden.hooks)];
    code.zones.push(...ofSession.flatMap(({ zones }) => zones));
    code.hooksBearOnRows =
      hidden.touchesItself || hidden.setsSession || ofSession.some(({ zones }) => zones.length > 0);
    if (traits.pace) traits.pace = ofSession.reduce(inZones, traits.pace);
    // A query in the template may fetch where the last build stopped, and a hook may change the kept rows again.
    if (traits.keepsRows && (traits.queriesData || hidden.changesOwnRows)) traits.catchesUp = true;
    const selfRead = this.facts.get(node.unique_id)?.selfRead;
    traits.loadsUnseen = loadsUnseen(node, traits, selfRead);
    code.loading = loadingOf(node, traits, adapterOf(this.dialect), selfRead);
    traits.seesSelection = [closure, ...hidden.hooks].some((each) => each.mentions('selected_resources'));
    if (spellsOutWrite(closure, this.manifest.metadata.project_name, this.dialect))
      code.untracked = { is: 'template-writes' };
    traits.logged = whatToReadFromLog(node, traits, hidden.closures);
    if (node.resource_type !== 'test') traits.needsLog = hidden.needsLog;
    return code;
  }

  /** A function that `on-run-start` creates is code of each node that calls it, wherever the call stands. */
  private addStartFunctions(node: ManifestNode, code: NodeCode, hooks: MacroClosure[]): void {
    const { startFunctions } = this;
    if (startFunctions.names.size === 0) return;
    const templates = [this.closureOf(node), ...hooks].flatMap(({ texts }) => texts);
    const others = [...sqlInConfig(node), ...code.calls.flat()];
    if (
      !this.facts.get(node.unique_id)?.callsStartFunction &&
      !startFunctions.mayBeCalledBy(others, templates)
    )
      return;
    const { hash, reads, pace, zones } = startFunctions;
    code.dependencies[START_FUNCTION] = hash;
    code.traits.boundToInputs = true;
    if (pace)
      addClock(code.traits, 'clockInSql', inZones(pace, zones), 'a function that on-run-start creates');
    code.zones.push(...zones.zones);
    code.reads.push(...reads);
  }

  private addJinjaClock(node: ManifestNode, code: NodeCode, closure: MacroClosure): void {
    if (this.withoutJinjaClock.has(node.unique_id)) return;
    const zones = zonesOfTemplates(closure);
    const printed = this.facts.get(node.unique_id)?.clock;
    code.zones.push(...zones.zones);
    for (const use of usesInTemplates(closure.texts)) {
      const { pace, place } =
        use === 'printed' && printed
          ? printed
          : ({ pace: use === 'day' ? use : 'run', place: undefined } as const);
      addClock(
        code.traits,
        'clockAtBuild',
        inZones(pace, zones),
        place ? `${place} of its compiled SQL` : 'its Jinja',
      );
    }
  }

  /** The definition of a function that a hook creates is among the node's dependencies already, and needs no look-up. */
  private dropCallsOfHookFunctions(code: NodeCode, hooks: MacroClosure[]): void {
    const { names, readsMore } = this.startFunctions;
    const ofRunStart = readsMore ? [] : names;
    const created = new Set([...ofRunStart, ...hooks.flatMap(functionsCreatedBy)]);
    const calls = code.calls.filter((parts) => !created.has(parts.at(-1)?.toLowerCase() ?? ''));
    code.traits.boundToInputs ||= calls.length < code.calls.length;
    code.calls = calls;
  }

  private readConfigSql(node: ManifestNode, code: NodeCode): void {
    for (const text of sqlInConfig(node)) {
      const analysis = analyzeSql(`select ${text}`, this.dialect);
      const { relations, files, opaque, calls } = analysis;
      code.traits.boundToInputs ||= relations.length > 0;
      code.reads.push(...relations);
      code.files.push(...files);
      code.calls.push(...calls);
      code.opaque = [...code.opaque, ...opaque.map(opaqueRead)];
      const pace = analysis.clockUse()?.pace;
      // In a model's config, a time of day that is compared with nothing is only a stamp.
      if (pace === 'run' && !['test', 'function'].includes(node.resource_type) && !COMPARES.test(text))
        continue;
      if (pace)
        addClock(code.traits, 'clockInSql', inAnyZone(pace, leavesUtc(analysis.normal)), 'its config');
    }
  }

  /** Where no compiled SQL shows what templates reach indirectly, all that they may reach is a dependency. */
  private addIndirect(
    node: ManifestNode,
    { dependencies, traits }: NodeCode,
    around: MacroClosure[],
    mask: (text: string) => string,
  ): void {
    const closures = [
      ...around.filter(({ texts }) => texts.length > 0),
      ...(traits.runsDifferently || traits.printsClock ? [this.closureOf(node)] : []),
      ...(START_FUNCTION in dependencies ? [this.startFunctions.closure] : []),
    ];
    const hashes = closures.flatMap((closure) =>
      [
        closure.indirect?.hash ?? [],
        hashOfQuoted(closure) ?? [],
        ...[node, ...inlinedInto(this.manifest, node)].flatMap(
          (each) => this.properties.hash(each, closure, mask) ?? [],
        ),
      ].flat(),
    );
    if (traits.batched) hashes.push(this.hashOfBatches(node));
    if (hashes.length > 0) dependencies[`hidden:${INDIRECT}`] = hashOf(hashes);
  }

  /** No compile shows a batch: its own branches of the template, or the filter that each input's `event_time` gives. */
  private hashOfBatches(node: ManifestNode): string {
    const { nodes, sources } = this.manifest;
    const parents = parentsWithInlined(this.manifest, node);
    return hashOf(
      this.closureOf(node).hash,
      parents.toSorted().map((id) => (nodes[id] ?? sources[id])?.config?.event_time),
    );
  }

  seedPath(node: ManifestNode): string {
    return join(
      this.packageDirs?.get(node.package_name) ?? node.root_path ?? '',
      node.original_file_path ?? '',
    );
  }

  private readSeed(node: ManifestNode, { dependencies }: NodeCode): void {
    dependencies.code = this.packageDirs ? hashSeed(this.seedPath(node)) : node.checksum?.checksum;
    dependencies.template = dependencies.code ?? '';
    if (!this.packageDirs) return;
    const { delimiter, column_types: types } = node.config ?? {};
    dependencies['seed-columns'] = hashOf(columnsOfSeed(this.seedPath(node), asText(delimiter)), types ?? {});
  }

  private readPython(node: ManifestNode, code: NodeCode): void {
    const source = normalizePython(node.raw_code ?? '');
    const { readsClock, opaque, expressions, imports } = analyzePython(node.raw_code ?? '');
    code.calls.push(...expressions.flatMap((text) => analyzeSql(`select ${text}`, this.dialect).calls));
    const dependsOnOwnExistence = materializationName(node) === 'incremental';
    Object.assign(code.traits, {
      dependsOnOwnExistence,
      reshapes: true,
      followsOrder: true,
      byChance: true,
      catchesUp: dependsOnOwnExistence && /\bdbt \. this\b|\bdbt\.this\b/.test(source),
    });
    if (readsClock) addClock(code.traits, 'clockAtBuild', 'run', 'its Python code');
    const libraries = this.librariesOf(imports);
    if (libraries.length > 0) code.dependencies['hidden:libraries'] = hashOf(libraries);
    code.dependencies.template = hashOf(source, code.dependencies.template);
    if (node.compiled_code != null) {
      const hash = hashNormalCode(normalizePython(node.compiled_code), code, undefined);
      this.facts.set(node.unique_id, { hash, reads: [], files: [], opaque: [] });
    }
    code.dependencies.code = this.facts.get(node.unique_id)?.hash;
    if (opaque.length > 0) code.untracked = { is: 'python-reads', excerpts: opaque };
  }

  private readSql(node: ManifestNode, closure: MacroClosure, code: NodeCode): void {
    const { traits, dependencies } = code;
    if (node.compiled_code != null) {
      const blocks = traits.dependsOnOwnExistence ? this.incrementalBlocks(node) : undefined;
      const ownOrigin = closure.readsValues() ? 'values' : undefined;
      const namesFrom = traits.introspects ? this.originOfNames(node) : ownOrigin;
      const subject = { node, compiled: node.compiled_code, traits, blocks, namesFrom };
      const found = factsOf(subject, this.manifest, this.earlierFactsOf(node.unique_id));
      found.callsStartFunction = this.startFunctions.mayBeCalledBy([node.compiled_code], []) || undefined;
      this.facts.set(node.unique_id, found);
    }
    const facts = this.facts.get(node.unique_id);
    const branches = this.hiddenBranches(node, closure, traits);
    if (branches) dependencies['hidden:branches'] = branches.queryHash;
    // The branch of `is_incremental()` needs no such reading, since the next compile shows it.
    if (branches && traits.runsDifferently) {
      const { reads, pace } = effectsOf(branches, this.dialect);
      code.reads.push(...reads, ...readsOfEachBranch(branches, this.dialect));
      if (pace && !traits.printsClock && !facts?.clock)
        addClock(traits, 'clockInSql', pace, 'a branch of its Jinja');
    }
    // The window that dbt adds to each batch is not in what `dbt compile` gives.
    traits.runsDifferently ||= isMicrobatch(node);
    if (facts) addFacts(code, facts);
    const isView = (id: string): boolean => this.manifest.nodes[id]?.config?.materialized === 'view';
    if (code.outline && facts?.overViews && parentsWithInlined(this.manifest, node).some(isView))
      code.outline = { ...code.outline, ...facts.overViews };
  }

  /** What besides the project's text may give the node's columns their names. A template that lists an input's columns takes over theirs. */
  readonly originOfNames = memoized((node: ManifestNode): 'rows' | 'values' | undefined => {
    const closure = this.closureOf(node);
    const parents = (node.depends_on?.nodes ?? []).flatMap((id) => this.manifest.nodes[id] ?? []);
    const origins = parents.map(this.originOfNames);
    const pivots =
      templateTraits(node, closure).queriesData || closure.texts.some((text) => /\bpivot\b/i.test(text));
    if (pivots || origins.includes('rows')) return 'rows';
    return origins.includes('values') || closure.readsValues() ? 'values' : undefined;
  });

  /** The part of the template that one compilation does not show. */
  private hiddenBranches(
    node: ManifestNode,
    closure: MacroClosure,
    traits: Traits,
  ): MacroClosure | undefined {
    if (traits.runsDifferently || traits.printsClock) return closure;
    if (!traits.dependsOnOwnExistence) return undefined;
    const blocks = this.incrementalBlocks(node);
    return blocks ? this.templates.closure([blocks]) : closure;
  }

  /** The `{% if is_incremental() %}` blocks, if nothing else in the template depends on whether its table exists. */
  private incrementalBlocks(node: ManifestNode): string | undefined {
    const split = splitIncrementalBlocks(node.raw_code ?? '');
    const isConfined =
      split?.blocks && !templateTraits(node, this.templates.closure([split.rest])).dependsOnOwnExistence;
    return isConfined ? split.blocks : undefined;
  }
}

function addFacts(code: NodeCode, facts: CodeFacts): void {
  const { traits, dependencies } = code;
  dependencies.code = facts.hash;
  code.textOfCode = facts.text;
  code.outline = facts.outline;
  traits.repeatable = facts.repeatable;
  traits.followsOrder = facts.beyondRows === 'order';
  traits.boundToInputs ||= facts.beyondRows === 'storage';
  traits.byChance = facts.byChance;
  if (facts.clock && !facts.clock.isOnlyPrinted) {
    const { pace, place, hasLiteral } = facts.clock;
    addClock(traits, 'clockInSql', pace, `${place} of its compiled SQL`);
    traits.clockAtBuild ||= hasLiteral && !traits.holdsData;
  }
  if (facts.goesByRunId) addClock(traits, 'clockAtBuild', 'run', 'its comparison with invocation_id');
  traits.selectsStar = facts.selectsStar;
  traits.reshapes = traits.queriesData || facts.pivots;
  code.reads.push(...facts.reads);
  // A table that is replaced by what it lacked, for one, swings between two results.
  traits.catchesUp =
    facts.selfRead === 'catches-up' ||
    (facts.selfRead !== undefined && code.kind === 'table' && !traits.mayAddRows);
  code.files.push(...facts.files);
  code.calls.push(...(facts.calls ?? []));
  code.buildColumns = facts.buildColumns;
  code.zones.push(...(facts.zones ?? []));
  code.opaque = facts.opaque;
}

/** A variable that the node's own hooks set to a constant is part of its code, and no unknown input. */
function separateOwnVariables(code: NodeCode, names: string[]): void {
  const isOwn = ({ variable }: OpaqueRead): boolean => names.some((name) => hashText(name) === variable);
  if (code.opaque.some(isOwn)) code.ownVariables = code.opaque.filter(isOwn).map(({ key }) => key);
  code.opaque = code.opaque.filter((read) => !isOwn(read));
}

/** A temporary table that the node's own pre-hook fills is no input. The build's statements show what was read for it. */
function dropOwnTemporaries(code: NodeCode, hidden: HiddenCode): void {
  const reads = code.reads.filter(
    ({ parts }) => parts.length > 1 || !hidden.temporaries.includes(parts[0]?.toLowerCase() ?? ''),
  );
  if (reads.length < code.reads.length) hidden.needsLog = code.traits.boundToInputs = true;
  code.reads = reads;
}

function whatToReadFromLog(node: ManifestNode, traits: Traits, hidden: MacroClosure[]): Traits['logged'] {
  if (node.resource_type === 'test')
    return traits.runsDifferently && !node.test_metadata ? 'reads' : undefined;
  const runsOwnSql = hidden.some(({ texts }) => texts.length > 0);
  if (runsOwnSql || traits.runsDifferently || (traits.queriesData && traits.printsClock)) return 'reads';
  return traits.queriesData ? 'writes' : undefined;
}
