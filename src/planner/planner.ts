import { groupBy } from '../common/graph.js';
import type { ColumnVersions } from '../model/columns.js';
import type { Facts } from '../model/facts.js';
import { type Decision, isTrial } from '../model/plan.js';
import { type Fingerprint, isTest, type ProjectNode } from '../model/project.js';
import type { Reason } from '../model/reason.js';
import { lastResultOf, passesThrough, type Trace } from '../model/trace.js';
import type { Warning } from '../model/warning.js';
import { buildToCheck } from './audit.js';
import type { BuildGraph } from './build-graph.js';
import { sparedReasons } from './columns/changes.js';
import { type Cutoff, type Edge, edgesOf } from './columns/contents.js';
import { asksAboutChangedInput } from './columns/edges.js';
import type { InputVersions } from './columns/input-version.js';
import { DroppedViews } from './dropped-views.js';
import { basisAfter, comparableFingerprint, fingerprintChanges } from './fingerprint.js';
import { outdatedAfterBuild, outdatedWarning, pendingOldRows } from './full-refresh.js';
import { HeldModels, holdOf } from './policy.js';
import {
  auditReasons,
  type Case,
  catchUpReasons,
  clockGrainOf,
  clockReasons,
  dataReasons,
  droppedFunctionReasons,
  failedTestReasons,
  type ForcingOptions,
  historyReasons,
  parentReasons,
  relationReasons,
  sessionReasons,
  unconditionalReasons,
} from './rules.js';
import { writtenByRemovedHooks } from './schedule/built-together.js';
import { keepFollowUps, type LaterRound } from './schedule/rounds.js';
import { Versions } from './versions.js';
import { heldForever } from './warnings.js';

export interface NodeOptions extends ForcingOptions {
  now: number;
  /** The run can plan again after a build, so a model that may have caught up need not count as new data yet. */
  plansAgain?: boolean;
  laterRound?: LaterRound;
  cutoff?: Cutoff;
}

/** What `decide` has worked out from an earlier plan of the same run. */
interface FromEarlierPlan {
  /** The run has work of its own, so what hooks have added to a table counts as new data. */
  countsHookData: boolean;
  /** By id: one more reason to build. */
  added: Map<string, Reason>;
  /** The ids that the audit checks. */
  audited: Set<string>;
}

export interface Decided {
  decisions: Decision[];
  warnings: Warning[];
  /** By id of a view: what changed beneath it. */
  beneath?: Map<string, Reason[]>;
  /** The inputs of the nodes that are built, where their rows can be hashed. Empty if `cutoff` is off. */
  edges: Edge[];
  /** By key: a node's columns as the plan would leave them. */
  columnsOf: (key: string) => ColumnVersions | undefined;
}

/** Decides for each node in turn, parents first. */
export class Planner {
  private readonly versions: Versions;
  private readonly droppedViews: DroppedViews;
  private readonly failedTests: Map<string, ProjectNode[]>;
  private readonly removedHooks: Map<string, Reason>;
  private readonly held = new HeldModels();
  private readonly warnings: Warning[] = [];
  private readonly edges: Edge[] = [];
  private readonly beneath = new Map<string, Reason[]>();

  constructor(
    private readonly graph: BuildGraph,
    private readonly facts: Facts,
    private readonly options: NodeOptions,
    private readonly earlier: FromEarlierPlan,
  ) {
    this.versions = new Versions(graph, facts);
    this.droppedViews = new DroppedViews(graph, facts);
    this.removedHooks = writtenByRemovedHooks(graph);
    const failed = graph.project.nodes.filter(
      (node) => node.type === 'test' && graph.traces.get(node.key)?.status === 'failed',
    );
    this.failedTests = groupBy(failed, (test) => test.checks ?? []);
  }

  run(): Decided {
    const decisions: Decision[] = [];
    for (const node of this.graph.order) {
      const decision = this.graph.inScope(node) ? this.decideNode(node) : undefined;
      if (decision) decisions.push(decision);
      else this.keep(node);
      this.held.note(node, decision);
    }
    const warnings = [...this.warnings, ...this.droppedViews.droppedOutOfScope()];
    return {
      decisions,
      warnings,
      beneath: this.beneath,
      edges: this.edges,
      columnsOf: (key) => this.versions.columnsOf(key),
    };
  }

  private decideNode(node: ProjectNode): Decision {
    const { id, name, type } = node;
    const { graph, facts, options } = this;
    const stored = graph.traces.get(node.key);
    const inputs = this.versions.of(
      node.inputs.map(({ key }) => key),
      stored,
    );
    const { trace, spared } = (stored && this.versions.carried(node, stored, inputs)) ?? {};
    const fingerprint = comparableFingerprint(node, trace, facts);
    const decision: Decision = { id, name, type, action: 'build', reasons: [], seconds: trace?.seconds };
    if (stored?.migrated) {
      decision.reasons = [{ code: 'upgraded' }];
    } else if (stored && trace) {
      this.applyRules(decision, this.caseOf(node, trace, inputs), fingerprint);
      if (spared?.size && decision.reasons[0]?.code === 'up-to-date')
        decision.reasons = sparedReasons({ node, trace: stored, inputs, graph }, spared);
    } else {
      const detail = isTest(node) ? 'no-test-run' : 'no-build';
      decision.reasons = [{ code: 'never-built', detail }, ...unconditionalReasons(node, undefined, options)];
    }
    this.held.holdTest(node, decision, trace, inputs);
    this.applyEarlierPlan(decision);

    const expectsNoChange = isTrial(decision) && (decision.wouldReuse || options.plansAgain);
    if (decision.action === 'build' && !expectsNoChange) {
      this.predictBuild(decision, node, trace, fingerprint, inputs);
    } else {
      if (decision.action === 'build') this.droppedViews.noteBuild(node, false);
      const oldRows = trace && pendingOldRows(node, trace);
      if (oldRows) this.warnings.push(outdatedWarning(node, oldRows));
      this.keep(node);
    }
    return decision;
  }

  private caseOf(node: ProjectNode, trace: Trace, inputs: InputVersions): Case {
    return { node, trace, inputs, graph: this.graph, facts: this.facts, now: this.options.now };
  }

  private applyRules(decision: Decision, at: Case, fingerprint: Fingerprint): void {
    const { node, trace } = at;
    const atOnce = this.reasonsToBuildAtOnce(at, fingerprint);
    const newData = dataReasons(at, this.earlier.countsHookData);
    const canWait = [...newData.values(), ...clockReasons(at)];
    if (atOnce.length + canWait.length === 0) canWait.push(...catchUpReasons(at));
    decision.reasons = [...atOnce, ...canWait];
    if (atOnce.length > 0) return;
    if (canWait.length === 0) {
      decision.action = 'reuse';
      decision.reasons = [{ code: 'up-to-date', clock: clockGrainOf(at) }];
      if (isTest(node)) decision.lastResult = lastResultOf(trace);
      return;
    }
    const hold = holdOf(at, newData);
    if (hold.reasons.length === 0) return;
    decision.action = 'reuse';
    decision.reasons = [...hold.reasons, ...canWait];
    if (hold.dueAt !== undefined) decision.dueAt = new Date(hold.dueAt).toISOString();
    this.warnings.push(...heldForever(this.graph, node, hold.waitingFor));
  }

  /** These do not wait for `build_after` or `updates_on`. */
  private reasonsToBuildAtOnce(at: Case, fingerprint: Fingerprint): Reason[] {
    const { node, trace } = at;
    const ofRelation = relationReasons(at);
    for (const reason of ofRelation) {
      if (reason.code === 'missing' || reason.code === 'modified-outside')
        this.warnings.push({ code: reason.code, id: node.id, detail: 'relation', reason });
    }
    const reasons = [
      ...fingerprintChanges(node, trace.fingerprint, fingerprint),
      ...sessionReasons(at),
      ...parentReasons(at),
      ...droppedFunctionReasons(at),
      ...ofRelation,
      ...this.droppedViews.dropReasons(node),
      ...historyReasons(at),
      ...failedTestReasons(at, this.failedTests.get(node.key) ?? []),
      ...unconditionalReasons(node, trace, this.options),
      ...auditReasons(at, fingerprint),
    ];
    const removedHook = this.removedHooks.get(node.key);
    if (removedHook) reasons.push(removedHook);
    if (
      this.options.fullRefresh === 'changed' &&
      node.traits.refreshable &&
      pendingOldRows(node, trace) === 'old-rows'
    )
      reasons.push({ code: 'code-changed', detail: 'old-rows' });
    return reasons;
  }

  private applyEarlierPlan(decision: Decision): void {
    const { laterRound } = this.options;
    if (laterRound && !laterRound.pending.has(decision.id)) keepFollowUps(decision, laterRound);
    const added = this.earlier.added.get(decision.id);
    if (decision.action === 'reuse' && this.earlier.audited.has(decision.id)) {
      buildToCheck(decision, 'audit');
    } else if (added) {
      const reasons = [...(decision.action === 'build' ? decision.reasons : []), added];
      Object.assign(decision, { action: 'build', lastResult: undefined, dueAt: undefined, reasons });
    }
  }

  private keep(node: ProjectNode): void {
    this.versions.keep(node);
    this.noteBeneath(node);
  }

  /** Notes why a view would be built if it were a table, so that a report can follow a change through it. */
  private noteBeneath(node: ProjectNode): void {
    const stored = this.graph.traces.get(node.key);
    if (!stored || stored.migrated || !passesThrough(stored.kind)) return;
    const inputs = this.versions.of(Object.keys(stored.consumed), stored);
    const { trace } = this.versions.carried(node, stored, inputs);
    const asTable = this.caseOf({ ...node, traits: { holdsData: true } }, trace, inputs);
    this.beneath.set(node.id, [
      ...parentReasons(asTable),
      ...dataReasons(asTable, this.earlier.countsHookData).values(),
    ]);
  }

  /** Gives the node the version that its build will leave, so that the nodes downstream are decided against that. */
  private predictBuild(
    decision: Decision,
    node: ProjectNode,
    trace: Trace | undefined,
    fingerprint: Fingerprint,
    inputs: InputVersions,
  ): void {
    const { fullRefresh, cutoff = 'off', now } = this.options;
    this.noteBeneath(node);
    if (cutoff !== 'off') this.edges.push(...edgesOf(this.graph, node, trace, inputs));
    const outdated =
      trace && !this.droppedViews.isDropped(node)
        ? outdatedAfterBuild(this.caseOf(node, trace, inputs), fingerprint)
        : undefined;
    const isSurelyOutdated = outdated !== undefined && outdated !== 'maybe-old-rows';
    if (
      node.traits.refreshable &&
      (fullRefresh === true || (fullRefresh === 'changed' && isSurelyOutdated))
    ) {
      decision.fullRefresh = true;
    } else if (outdated) {
      this.warnings.push(outdatedWarning(node, outdated));
      if (outdated === 'old-definition') fingerprint = { ...fingerprint, code: trace?.fingerprint.code };
    }
    this.droppedViews.noteBuild(node, decision.fullRefresh === true);
    const built = this.versions.traceOfBuild(node, trace, fingerprint, inputs, 'planned', now);
    built.basis = basisAfter(trace, decision.reasons, this.graph.project);
    this.versions.settle(node, built, {
      inputs,
      mayRenderOtherwise: asksAboutChangedInput(node, trace, inputs),
    });
  }
}
