import { groupBy } from '../common/graph.js';
import type { ColumnVersions } from '../model/columns.js';
import type { Facts } from '../model/facts.js';
import { type Decision, isTrial } from '../model/plan.js';
import { type Fingerprint, isTest, type ProjectNode } from '../model/project.js';
import type { Label, Reason } from '../model/reason.js';
import { passesThrough, type Trace } from '../model/trace.js';
import type { Warning } from '../model/warning.js';
import { buildToCheck } from './audit.js';
import type { BuildGraph } from './build-graph.js';
import { writtenByRemovedHooks } from './built-together.js';
import { sparedReasons } from './columns/changes.js';
import { type Cutoff, type Edge, edgesOf } from './columns/contents.js';
import { isSameVersion } from './columns/edges.js';
import type { InputVersions } from './columns/input-version.js';
import { DroppedViews } from './dropped-views.js';
import { basisAfter, fingerprintChanges, outdatesRows, rendersAlike } from './fingerprint.js';
import { HeldModels, holdOf } from './policy.js';
import {
  auditReasons,
  type Case,
  clockReasons,
  dataReasons,
  droppedFunctionReasons,
  historyReasons,
  parentReasons,
  relationReasons,
  sessionReasons,
} from './rules.js';
import { keepFollowUps, type LaterRound } from './schedule/rounds.js';
import { Versions } from './versions.js';
import { heldForever } from './warnings.js';

export interface NodeOptions {
  now: number;
  reuse: boolean;
  fullRefresh: boolean | 'changed';
  tests?: 'changed' | 'all';
  /** dbt fails a test that would otherwise warn. */
  warningsFail?: boolean;
  /** dbt is given a window for microbatch models. */
  hasWindow?: boolean;
  /** The run can plan again after a build, so a model that may have caught up need not count as new data yet. */
  plansAgain?: boolean;
  laterRound?: LaterRound;
  cutoff?: Cutoff;
}

/** What `decide` has worked out from an earlier plan of the same run. */
export interface Extras {
  /** The run has work of its own, so what hooks have added to a table counts as new data. */
  countsHookData: boolean;
  /** By id: one more reason to build. */
  added: Map<string, Reason>;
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
    private readonly extras: Extras,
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
    const stored = this.graph.traces.get(node.key);
    const inputs = this.versions.of(
      node.inputs.map(({ key }) => key),
      stored,
    );
    const { trace, spared } = (stored && this.versions.carried(node, stored, inputs)) ?? {};
    const fingerprint = this.comparableFingerprint(node, trace);
    const decision: Decision = { id, name, type, action: 'build', reasons: [], seconds: trace?.seconds };
    if (stored && trace) {
      const { graph, facts, options } = this;
      this.weigh(decision, { node, trace, inputs, graph, facts, now: options.now }, fingerprint);
      if (spared?.size && decision.reasons[0]?.code === 'up-to-date')
        decision.reasons = sparedReasons({ node, trace: stored, inputs, graph }, spared);
    } else {
      const detail = isTest(node) ? 'no-test-run' : 'no-build';
      decision.reasons = [{ code: 'never-built', detail }, ...this.unconditionalReasons(node)];
    }
    this.held.holdTest(node, decision, trace, inputs);
    const { laterRound } = this.options;
    if (laterRound && !laterRound.pending.has(id)) keepFollowUps(decision, laterRound);
    const added = this.extras.added.get(id);
    if (decision.action === 'reuse' && this.extras.audited.has(id)) buildToCheck(decision, 'audit');
    else if (added)
      Object.assign(decision, {
        action: 'build',
        lastResult: undefined,
        dueAt: undefined,
        reasons: [...(decision.action === 'build' ? decision.reasons : []), added],
      });

    if (
      decision.action === 'build' &&
      !(isTrial(decision) && (decision.wouldReuse || this.options.plansAgain))
    ) {
      this.noteBeneath(node);
      if ((this.options.cutoff ?? 'off') !== 'off')
        this.edges.push(...edgesOf(this.graph, node, trace, inputs));
      this.predictBuild(decision, node, trace, fingerprint, inputs);
    } else {
      if (decision.action === 'build') this.droppedViews.noteBuild(node, false);
      if (trace && this.hasOldRows(node, trace))
        this.warnings.push({ code: 'old-rows', ...refreshHint(node) });
      this.keep(node);
    }
    return decision;
  }

  private hasOldRows(node: ProjectNode, trace: Trace): boolean {
    return node.traits.keepsRows === true && trace.rowsLogic !== undefined;
  }

  private keep(node: ProjectNode): void {
    this.versions.keep(node);
    this.noteBeneath(node);
  }

  private noteBeneath(node: ProjectNode): void {
    const { graph, facts, options } = this;
    const stored = graph.traces.get(node.key);
    if (!stored || !passesThrough(stored.kind)) return;
    const inputs = this.versions.of(Object.keys(stored.consumed), stored);
    const { trace } = this.versions.carried(node, stored, inputs);
    const asTable = {
      node: { ...node, traits: { holdsData: true } },
      trace,
      inputs,
      graph,
      facts,
      now: options.now,
    };
    this.beneath.set(node.id, [
      ...parentReasons(asTable),
      ...dataReasons(asTable, this.extras.countsHookData).values(),
    ]);
  }

  private weigh(decision: Decision, at: Case, fingerprint: Fingerprint): void {
    const { node, trace } = at;
    const ofRelation = relationReasons(at);
    for (const reason of ofRelation) {
      if (reason.code === 'missing' || reason.code === 'modified-outside')
        this.warnings.push({ code: reason.code, id: node.id, detail: 'relation', reason });
    }
    const hard = [
      ...fingerprintChanges(node, trace.fingerprint, fingerprint),
      ...sessionReasons(at),
      ...parentReasons(at),
      ...droppedFunctionReasons(at),
      ...ofRelation,
      ...this.droppedViews.dropReasons(node),
      ...historyReasons(at),
      ...this.testReasons(node, trace),
      ...this.unconditionalReasons(node),
      ...auditReasons(trace, fingerprint),
    ];
    const removedHook = this.removedHooks.get(node.key);
    if (removedHook) hard.push(removedHook);
    if (this.options.fullRefresh === 'changed' && node.traits.refreshable && this.hasOldRows(node, trace))
      hard.push({ code: 'code-changed', detail: 'old-rows' });
    const fresh = dataReasons(at, this.extras.countsHookData);
    const soft = [...fresh.values(), ...clockReasons(at)];
    const mayLag = node.traits.catchesUp ? !trace.caughtUp : trace.caughtUp === false;
    if (mayLag && !trace.version.hooked && hard.length + soft.length === 0)
      soft.push({ code: 'new-data', detail: 'catching-up' });
    decision.reasons = [...hard, ...soft];
    if (hard.length > 0) return;
    if (soft.length === 0) {
      decision.action = 'reuse';
      decision.reasons = [{ code: 'up-to-date' }];
      if (isTest(node)) decision.lastResult = trace.status === 'warn' ? 'warn' : 'pass';
      return;
    }
    const hold = holdOf(at, fresh);
    if (hold.reasons.length === 0) return;
    decision.action = 'reuse';
    decision.reasons = [...hold.reasons, ...soft];
    if (hold.dueAt !== undefined) decision.dueAt = new Date(hold.dueAt).toISOString();
    this.warnings.push(...heldForever(this.graph, node, hold.waitingFor));
  }

  private unconditionalReasons(node: ProjectNode): Reason[] {
    const reasons: Reason[] = [];
    if (this.options.fullRefresh === true) reasons.push({ code: 'forced', by: 'full-refresh' });
    if (!this.options.reuse) reasons.push({ code: 'forced', by: 'job' });
    if (node.policy.reuse === false) reasons.push({ code: 'forced', by: 'meta' });
    if (this.options.tests === 'all' && isTest(node)) reasons.push({ code: 'forced', by: 'all-tests' });
    if (this.options.hasWindow && node.traits.batched) reasons.push({ code: 'forced', by: 'event-time' });
    if (this.options.warningsFail && this.graph.traces.get(node.key)?.status === 'warn')
      reasons.push({ code: 'forced', by: 'warn-error' });
    if (node.doubt) reasons.push({ code: 'unknown', detail: 'own-code', doubt: node.doubt });
    return reasons;
  }

  /** A job that leaves the failed test out rebuilds the node once, not on every run. */
  private testReasons(node: ProjectNode, trace: Trace): Reason[] {
    return (this.failedTests.get(node.key) ?? [])
      .filter(
        (test) =>
          this.graph.inScope(test) || (this.graph.traces.get(test.key)?.builtAt ?? 0) >= trace.builtAt,
      )
      .map((test) => ({ code: 'test-failed', test: this.graph.label(test.key) }));
  }

  /** Where today's code was not rendered as the trace's was, the template says whether it changed. */
  private comparableFingerprint(node: ProjectNode, trace: Trace | undefined): Fingerprint {
    const { fingerprint, traits, relation } = node;
    if (trace && rendersAlike(node, trace)) return { ...fingerprint, code: trace.fingerprint.code };
    const isTable = relation && this.facts.entries.get(relation.key)?.kind === 'table';
    const isSettled = isTable && (trace?.fingerprint.code !== undefined || traits.introspects);
    const comparable = fingerprint.code !== undefined && (!traits.dependsOnOwnExistence || isSettled);
    const unchanged = trace?.fingerprint.template === fingerprint.template;
    return !comparable && unchanged ? { ...fingerprint, code: trace.fingerprint.code } : fingerprint;
  }

  private predictBuild(
    decision: Decision,
    node: ProjectNode,
    trace: Trace | undefined,
    fingerprint: Fingerprint,
    inputs: InputVersions,
  ): void {
    const { traits } = node;
    const entry = node.relation && this.facts.entries.get(node.relation.key);
    const survives = trace && entry && !passesThrough(entry.kind) && !this.droppedViews.isDropped(node);
    const outdated =
      survives &&
      (this.hasOldRows(node, trace) || outdatesRows(this.graph.project, node, trace, fingerprint, inputs));
    const redefined = survives && traits.keepsDefinition && fingerprint.code !== trace.fingerprint.code;
    const { fullRefresh } = this.options;
    const warned = refreshHint(node);
    if (
      traits.refreshable &&
      (fullRefresh === true || (fullRefresh === 'changed' && (outdated || redefined)))
    ) {
      decision.fullRefresh = true;
    } else if (outdated) {
      this.warnings.push({ code: 'old-rows', ...warned });
    } else if (redefined) {
      this.warnings.push({ code: 'old-definition', ...warned, kind: node.kind });
      fingerprint = { ...fingerprint, code: trace.fingerprint.code };
    }
    this.droppedViews.noteBuild(node, decision.fullRefresh === true);
    const built = this.versions.traceOfBuild(node, trace, fingerprint, inputs, 'planned', this.options.now);
    built.basis = basisAfter(trace, decision.reasons, this.graph.project);
    this.versions.settle(node, built, {
      inputs,
      mayRenderOtherwise: asksAboutChangedInput(node, trace, inputs),
    });
  }
}

/** What a template learns of an input was asked before this run built that input. */
function asksAboutChangedInput(
  { traits, inputs }: ProjectNode,
  trace: Trace | undefined,
  versions: InputVersions,
): boolean {
  return inputs.some(({ key, isOnlyPrinted }) => {
    const [read, now] = [trace?.consumed[key], versions.get(key)];
    if (!traits.introspects || isOnlyPrinted || !now?.awaitsBuild) return false;
    return !isSameVersion(
      read,
      traits.queriesData || !read ? now.version : { ...now.version, data: read.data },
    );
  });
}

function refreshHint({ id, name, traits }: ProjectNode): Label & { refreshable: boolean } {
  return { id, name, refreshable: traits.refreshable === true };
}
