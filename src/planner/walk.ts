import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '../common/graph.js';
import type { ColumnVersions } from '../model/columns.js';
import type { Facts } from '../model/facts.js';
import { type Cause, type Decision, isTrial } from '../model/plan.js';
import { isTest, type ProjectNode } from '../model/project.js';
import type { Label, Reason } from '../model/reason.js';
import { comparable, lastResultOf, passesThrough, type Trace } from '../model/trace.js';
import { relationWarnings, type Warning } from '../model/warning.js';
import { buildToCheck } from './audit.js';
import { BatchChooser } from './batches/choose.js';
import { surveyOf, type SurveyPlan } from './batches/survey.js';
import type { BuildGraph } from './build-graph.js';
import type { Case, ForcingOptions } from './case.js';
import { causesOf, groundsOf } from './causes.js';
import { grainOf } from './clock.js';
import { sparedReasons } from './columns/changes.js';
import { type Cutoff, type Edge, edgesOf } from './columns/contents.js';
import { asksAboutChangedInput } from './columns/edges.js';
import type { InputVersions } from './columns/input-version.js';
import { basisAfter } from './columns/versions.js';
import { comparableDependencies } from './dependencies.js';
import { DroppedViews } from './dropped-views.js';
import { outdatedAfterBuild, outdatedWarning, pendingOldRows } from './full-refresh.js';
import { HeldModels, holdOf } from './policy.js';
import type { Progress } from './progress.js';
import { dataReasons, parentReasons, unconditionalReasons } from './rules.js';
import { writtenByRemovedHooks } from './schedule/hook-targets.js';
import { Versions } from './versions.js';
import { heldForever } from './warnings.js';

export interface NodeOptions extends ForcingOptions {
  now: number;
  /** The run can plan again after a build, so a model that may have caught up need not count as new data yet. */
  plansAgain?: boolean;
  cutoff?: Cutoff;
}

/** What `checkAll` has worked out from an earlier walk. */
export interface Extras {
  /** The run has work of its own, so what hooks have added to a table counts as new data. */
  countsHookData: boolean;
  /** By id: one more cause to build. */
  added: Map<string, Cause>;
  /** The ids that the audit checks. */
  audited: Set<string>;
  /** The ids that this run has built, and must not build again. */
  finished: Set<string>;
}

export interface Checked {
  decisions: Decision[];
  warnings: Warning[];
  /** By id of a view: what changed beneath it. */
  beneath?: Map<string, Reason[]>;
  /** The inputs of the nodes that are built, where their rows can be hashed. Empty if `cutoff` is off. */
  edges: Edge[];
  /** For the microbatch models whose batches can be found now. */
  surveys: SurveyPlan[];
  /** The ids that wait for their parents: to find their batches, or in a deferred job to see whether those differ from production's. */
  undecided?: Set<string>;
  /** By key: a node's columns as the plan would leave them. */
  columnsOf: (key: string) => ColumnVersions | undefined;
}

/** Decides for each node in turn, parents first. */
export class Walk {
  private readonly versions: Versions;
  private readonly droppedViews: DroppedViews;
  private readonly failedTests: Map<string, ProjectNode[]>;
  private readonly removedHooks: Map<string, Reason>;
  private readonly batches: BatchChooser;
  private readonly held = new HeldModels();
  private readonly warnings: Warning[] = [];
  private readonly edges: Edge[] = [];
  /** The keys of the reused nodes whose traces the record will carry over, and of the reused nodes below them. */
  private readonly carried = new Set<string>();
  private readonly beneath = new Map<string, Reason[]>();

  constructor(
    private readonly graph: BuildGraph,
    private readonly facts: Facts,
    private readonly options: NodeOptions,
    private readonly extras: Extras,
    private readonly progress?: Progress,
  ) {
    this.versions = new Versions(graph, facts);
    this.batches = new BatchChooser(graph, facts, options);
    this.droppedViews = new DroppedViews(graph, facts);
    this.removedHooks = writtenByRemovedHooks(graph);
    const failed = graph.project.nodes.filter(
      (node) => node.type === 'test' && graph.traces.get(node.key)?.status === 'failed',
    );
    this.failedTests = groupBy(failed, (test) => test.checks ?? []);
  }

  run(): Checked {
    const decisions: Decision[] = [];
    for (const node of this.graph.order) {
      const isDecided = this.graph.inScope(node) && !this.progress?.stopped.has(node.id);
      const decision = isDecided ? this.checkNode(node) : undefined;
      if (decision) decisions.push(decision);
      else this.keep(node);
      this.held.note(node, decision);
    }
    const warnings = [...this.warnings, ...this.batches.warnings, ...this.droppedViews.droppedOutOfScope()];
    return {
      decisions,
      warnings,
      beneath: this.beneath,
      edges: this.edges,
      surveys: this.batches.surveys,
      undecided: this.batches.waiting,
      columnsOf: (key) => this.versions.columnsOf(key),
    };
  }

  private checkNode(node: ProjectNode): Decision {
    const stored = this.graph.traces.get(node.key);
    const inputs = this.versions.of(
      node.inputs.map(({ key }) => key),
      stored,
    );
    const { trace, spared } =
      (stored && comparable(stored) && this.versions.carried(node, stored, inputs)) ?? {};
    const at = trace && this.caseOf(node, trace, inputs);
    let { decision, causes } = this.isDone(node, inputs) ? this.asDone(node) : this.decide(node, at);
    if (stored && spared?.size && causes.length === 0) {
      const reasons = sparedReasons({ node, trace: stored, inputs, graph: this.graph }, spared);
      decision = { ...decision, reasons, grounds: { isSpared: true } };
    }
    this.held.holdTest(node, decision, trace, inputs);

    const added = this.extras.added.get(node.id);
    if (decision.action === 'reuse' && this.extras.audited.has(node.id)) {
      decision = buildToCheck(decision, 'audit');
    } else if (added) {
      const own = decision.action === 'build' ? causes : [];
      causes = own.some(({ reason }) => isDeepStrictEqual(reason, added.reason)) ? own : [...own, added];
      decision = this.toBuild(node, causes, at);
    }

    const expectsNoChange = isTrial(decision) && (decision.wouldReuse || this.options.plansAgain);
    if (decision.action === 'build' && !expectsNoChange) {
      this.predictBuild(decision, node, inputs, at);
    } else {
      if (decision.action === 'build') this.droppedViews.noteBuild(node, false);
      const oldRows = pendingOldRows(node, stored);
      if (oldRows) this.warnings.push(outdatedWarning(node, oldRows, this.graph.project));
      const isCarried =
        decision.action === 'reuse' && (spared?.size || node.inputs.some(({ key }) => this.carried.has(key)));
      this.keep(node, isCarried && trace ? { trace, inputs } : undefined);
    }
    const hasOtherCause = decision.wouldReuse === true || (added !== undefined && !added.isOfBatches);
    return this.batches.choose(node, decision, inputs, hasOtherCause ? undefined : at);
  }

  /** True only after a build step, of a node that did not wait for it, and whose inputs the run does not build again. */
  private isDone(node: ProjectNode, inputs: InputVersions): boolean {
    if (this.extras.finished.has(node.id) && !this.progress?.waiting.has(node.id)) return true;
    return (
      this.progress?.waiting.has(node.id) === false &&
      !this.droppedViews.parentOf(node) &&
      ![...inputs.values()].some(({ awaitsBuild }) => awaitsBuild)
    );
  }

  /** A model that a policy holds keeps its decision, since the tests that wait for it go by that. */
  private asDone(node: ProjectNode): { decision: Decision; causes: Cause[] } {
    const earlier = this.progress?.decisions.get(node.id);
    const isHeld = earlier?.action === 'reuse' && earlier.grounds?.heldBy;
    return { decision: isHeld ? earlier : this.toReuse(node, [{ code: 'up-to-date' }]), causes: [] };
  }

  /** `at` is absent for a node without a trace that can be compared. */
  private decide(node: ProjectNode, at: Case | undefined): { decision: Decision; causes: Cause[] } {
    const causes = at ? causesOf(at) : this.withoutHashes(node);
    const reasons = causes.map(({ reason }) => reason);
    this.warnings.push(...relationWarnings(node.id, reasons));
    if (at && causes.length === 0)
      return { decision: this.toReuse(node, [{ code: 'up-to-date', clock: grainOf(at) }]), causes };
    // Only a model that was not held has had its batches hashed.
    const hold = at && !at.survey && causes.every(({ canWait }) => canWait) ? holdOf(at, causes) : undefined;
    if (!hold) return { decision: this.toBuild(node, causes, at), causes };
    this.warnings.push(...heldForever(this.graph, node, hold.waitingFor));
    const dueAt = hold.dueAt === undefined ? undefined : new Date(hold.dueAt).toISOString();
    const decision = this.toReuse(node, [...hold.reasons, ...reasons]);
    return { decision: { ...decision, dueAt, grounds: { heldBy: hold.by } }, causes };
  }

  /** For a node that has no trace, or one whose hashes cannot be compared. */
  private withoutHashes(node: ProjectNode): Cause[] {
    if (this.graph.traces.has(node.key)) return [{ reason: { code: 'upgraded' } }];
    const first: Reason = {
      code: 'never-built',
      detail: node.inProduction?.standing ?? (isTest(node) ? 'no-test-run' : 'no-build'),
    };
    return [
      { reason: first, isOfCode: true },
      ...unconditionalReasons(node, undefined, this.options).map((reason) => ({ reason })),
    ];
  }

  private toBuild({ id, name, type, key }: ProjectNode, causes: Cause[], at: Case | undefined): Decision {
    const reasons = causes.map(({ reason }) => reason);
    const grounds = { ...groundsOf(causes), droppedBy: at?.droppedBy };
    return {
      id,
      name,
      type,
      action: 'build',
      reasons,
      seconds: this.graph.traces.get(key)?.seconds,
      grounds,
    };
  }

  private toReuse(node: ProjectNode, reasons: Reason[]): Decision {
    const { id, name, type, key } = node;
    const trace = this.graph.traces.get(key);
    const lastResult = trace && isTest(node) ? lastResultOf(trace) : undefined;
    return {
      id,
      name,
      type,
      action: 'reuse',
      reasons,
      seconds: trace?.seconds,
      lastResult,
      failures: trace?.failures,
    };
  }

  private caseOf(node: ProjectNode, trace: Trace, inputs: InputVersions): Case {
    const { graph, facts, options } = this;
    const waited = this.progress?.waiting.get(node.id);
    return {
      node,
      trace,
      inputs,
      graph,
      facts,
      options,
      now: options.now,
      dependencies: comparableDependencies({ node, project: graph.project, trace, catalog: facts }),
      // After a build, rows that hooks added start no further dbt command.
      countsHookData: this.extras.countsHookData || (waited?.action === 'build' && !isTrial(waited)),
      droppedBy: this.droppedBy(node),
      failedTests: this.failedTests.get(node.key) ?? [],
      removedHook: this.removedHooks.get(node.key),
      survey: surveyOf(node, trace, inputs, facts),
    };
  }

  /** The node whose build will drop this view, or has dropped it while the view waited. */
  private droppedBy(view: ProjectNode): Label | undefined {
    const parent = this.droppedViews.parentOf(view);
    if (parent) return this.graph.label(parent.key);
    return this.facts.entries.has(view.key)
      ? undefined
      : this.progress?.waiting.get(view.id)?.grounds?.droppedBy;
  }

  /** A node that is `carried` must get the columns that `carryOver` will give it, or a reuse further down would not hold afterwards. */
  private keep(node: ProjectNode, carried?: Pick<Case, 'trace' | 'inputs'>): void {
    if (carried) {
      this.versions.keepCarried(node, carried.trace, carried.inputs);
      this.carried.add(node.key);
    } else this.versions.keep(node);
    this.noteBeneath(node);
  }

  /** Notes why a view would be built if it were a table, so that a report can follow a change through it. */
  private noteBeneath(node: ProjectNode): void {
    const stored = comparable(this.graph.traces.get(node.key));
    if (!stored || !passesThrough(stored.kind)) return;
    const inputs = this.versions.of(Object.keys(stored.consumed), stored);
    const { trace } = this.versions.carried(node, stored, inputs);
    const asTable = this.caseOf({ ...node, traits: { holdsData: true } }, trace, inputs);
    this.beneath.set(node.id, [...parentReasons(asTable).values(), ...dataReasons(asTable).values()]);
  }

  /** Gives the node the version that its build will leave, so that the nodes downstream are decided against that. */
  private predictBuild(
    decision: Decision,
    node: ProjectNode,
    inputs: InputVersions,
    at: Case | undefined,
  ): void {
    const { fullRefresh, cutoff = 'off', now } = this.options;
    const trace = at?.trace;
    let dependencies = at?.dependencies ?? node.dependencies;
    this.noteBeneath(node);
    if (cutoff !== 'off') this.edges.push(...edgesOf(this.graph, node, trace, inputs));
    const pending = pendingOldRows(node, this.graph.traces.get(node.key));
    const outdated = !at ? pending : at.droppedBy ? undefined : outdatedAfterBuild(at);
    const isSurelyOutdated = outdated !== undefined && outdated !== 'maybe-old-rows';
    if (
      node.traits.refreshable &&
      (fullRefresh === true || (fullRefresh === 'changed' && isSurelyOutdated))
    ) {
      decision.fullRefresh = true;
    } else if (outdated) {
      this.warnings.push(outdatedWarning(node, outdated, this.graph.project));
      if (node.traits.keepsDefinition && outdated === 'old-definition')
        dependencies = { ...dependencies, code: trace?.dependencies.code };
    }
    this.droppedViews.noteBuild(node, decision.fullRefresh === true);
    const isFromScratch = decision.fullRefresh === true || this.facts.entries.get(node.key)?.kind !== 'table';
    const build = { id: 'planned', at: now, isFromScratch };
    const built = this.versions.traceOfBuild(node, trace, dependencies, inputs, build);
    built.basis = basisAfter(trace, decision.grounds);
    this.versions.settle(node, built, {
      inputs,
      mayRenderOtherwise: asksAboutChangedInput(node, trace, inputs),
    });
  }
}
