import type { Facts } from '../model/facts.js';
import { fingerprintChanges, ownVersion } from './fingerprint.js';
import { groupBy } from '../common/graph.js';
import type { Lineage } from './build-graph.js';
import type { Decision, Reason, Warning } from '../model/plan.js';
import { holdOf } from './policy.js';
import { type Fingerprint, isTest, type ProjectNode } from '../model/project.js';
import {
  type Case,
  clockReasons,
  dataReasons,
  historyReasons,
  parentReasons,
  relationReasons,
} from './rules.js';
import { Surroundings } from './dropped-views.js';
import { passesThrough, type Trace } from '../model/trace.js';
import { type Supplies, Versions } from './versions.js';
import { keptDefinitionWarning, oldRowsWarning } from './warnings.js';

export interface PlanOptions {
  now: number;
  reuse: boolean;
  fullRefresh: boolean | 'changed';
}

export interface Decided {
  decisions: Decision[];
  warnings: Warning[];
  /** By id of a view that is not built: what changed beneath it. */
  beneath?: Map<string, Reason[]>;
}

/** Decides build or reuse for every selected node, parents first. */
export function decide(lineage: Lineage, facts: Facts, options: PlanOptions): Decided {
  return new Planner(lineage, facts, options).run();
}

class Planner {
  private readonly versions: Versions;
  private readonly surroundings: Surroundings;
  private readonly failedTests: Map<string, ProjectNode[]>;
  private readonly warnings: Warning[] = [];
  private readonly beneath = new Map<string, Reason[]>();

  constructor(
    private readonly lineage: Lineage,
    private readonly facts: Facts,
    private readonly options: PlanOptions,
  ) {
    this.versions = new Versions(lineage, facts);
    this.surroundings = new Surroundings(lineage, facts);
    const failed = lineage.project.nodes.filter(
      (node) => node.type === 'test' && lineage.traces.get(node.key)?.status === 'failed',
    );
    this.failedTests = groupBy(failed, (test) => test.checks ?? []);
  }

  run(): Decided {
    const decisions: Decision[] = [];
    for (const node of this.lineage.order) {
      if (this.lineage.inScope(node)) decisions.push(this.decideNode(node));
      else this.keep(node);
    }
    const warnings = [...this.warnings, ...this.surroundings.droppedOutOfScope()];
    return { decisions, warnings, beneath: this.beneath };
  }

  private decideNode(node: ProjectNode): Decision {
    const { id, name, type } = node;
    const trace = this.lineage.traces.get(node.key);
    const inputs = this.versions.supplies(
      node.inputs.map(({ key }) => key),
      trace,
    );
    const fingerprint = this.comparableFingerprint(node, trace);
    const decision: Decision = { id, name, type, action: 'build', reasons: [], seconds: trace?.seconds };
    if (trace) {
      const { lineage, facts, options } = this;
      this.weigh(decision, { node, trace, inputs, lineage, facts, now: options.now }, fingerprint);
    } else {
      const message = isTest(node) ? 'it has never run' : 'no build of it is recorded';
      decision.reasons = [{ code: 'never-built', message }, ...this.unconditionalReasons(node)];
    }
    if (decision.action === 'build') this.predictBuild(decision, node, fingerprint, inputs);
    else this.keep(node);
    return decision;
  }

  private keep(node: ProjectNode): void {
    const { lineage, facts, options } = this;
    const trace = lineage.traces.get(node.key);
    this.versions.keep(node);
    if (!trace || !passesThrough(trace.kind)) return;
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

  private weigh(decision: Decision, at: Case, fingerprint: Fingerprint): void {
    const { node, trace } = at;
    const ofRelation = relationReasons(at);
    for (const { code, message } of ofRelation) {
      if (code === 'missing' || code === 'modified-outside')
        this.warnings.push({ code, id: node.id, message });
    }
    const hard = [
      ...fingerprintChanges(node, trace.fingerprint, fingerprint),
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
    if (hard.length > 0) return;
    if (soft.length === 0) {
      decision.action = 'reuse';
      decision.reasons = [{ code: 'up-to-date', message: 'nothing changed' }];
      if (isTest(node)) decision.lastResult = trace.status === 'warn' ? 'warn' : 'pass';
      return;
    }
    const hold = holdOf(at, fresh);
    if (hold.reasons.length === 0) return;
    decision.action = 'reuse';
    decision.reasons = [...hold.reasons, ...soft];
    if (hold.dueAt !== undefined) decision.dueAt = new Date(hold.dueAt).toISOString();
    this.warnings.push(...this.surroundings.heldForever(node, hold.waitingFor));
  }

  private unconditionalReasons(node: ProjectNode): Reason[] {
    const reasons: Reason[] = [];
    const force = (message: string): number => reasons.push({ code: 'forced', message });
    if (this.options.fullRefresh === true) force('a full refresh was asked for');
    if (!this.options.reuse) force('reuse is off for this job');
    if (node.policy.reuse === false) force('meta.statewise.reuse is false');
    if (node.doubt) reasons.push({ code: 'unknown', message: `${node.doubt.why}. Fix: ${node.doubt.fix}` });
    return reasons;
  }

  /** A job that leaves the failed test out rebuilds the node once, not on every run. */
  private testReasons(node: ProjectNode, trace: Trace): Reason[] {
    return (this.failedTests.get(node.key) ?? [])
      .filter(
        (test) =>
          this.lineage.inScope(test) || (this.lineage.traces.get(test.key)?.builtAt ?? 0) >= trace.builtAt,
      )
      .map((test) => ({ code: 'test-failed', cause: test.id, message: `${test.name} failed last time` }));
  }

  /**
   * Traces hold the code as it compiles once the relation exists. Where today's code is not of that
   * sort, the template says whether it changed.
   */
  private comparableFingerprint(node: ProjectNode, trace: Trace | undefined): Fingerprint {
    const { fingerprint, traits, relation } = node;
    const isTable = relation && this.facts.entries.get(relation.key)?.kind === 'table';
    const isSettled = isTable && (trace?.fingerprint.code !== undefined || traits.introspects);
    const comparable = fingerprint.code !== undefined && (!traits.flips || isSettled);
    const unchanged = trace?.fingerprint.template === fingerprint.template;
    return !comparable && unchanged ? { ...fingerprint, code: trace.fingerprint.code } : fingerprint;
  }

  private predictBuild(
    decision: Decision,
    node: ProjectNode,
    fingerprint: Fingerprint,
    inputs: Supplies,
  ): void {
    const { traits } = node;
    const trace = this.lineage.traces.get(node.key);
    const entry = node.relation && this.facts.entries.get(node.relation.key);
    const survives = trace && entry && !passesThrough(entry.kind) && !this.surroundings.isDropped(node);
    const outdated = survives && this.outdatesRows(node, trace, fingerprint, inputs);
    const redefined = survives && traits.keepsDefinition && fingerprint.code !== trace.fingerprint.code;
    const { fullRefresh } = this.options;
    if (
      traits.refreshable &&
      (fullRefresh === true || (fullRefresh === 'changed' && (outdated || redefined)))
    ) {
      decision.fullRefresh = true;
    } else if (outdated) {
      this.warnings.push(oldRowsWarning(node));
    } else if (redefined) {
      this.warnings.push(keptDefinitionWarning(node));
      fingerprint = { ...fingerprint, code: trace.fingerprint.code };
    }
    this.surroundings.noteBuild(node, decision.fullRefresh === true);
    this.versions.settle(
      node,
      this.versions.traceOfBuild(node, fingerprint, inputs, 'planned', this.options.now),
    );
  }

  private outdatesRows(node: ProjectNode, trace: Trace, fingerprint: Fingerprint, inputs: Supplies): boolean {
    if (!node.traits.keepsRows) return false;
    if (ownVersion(node, fingerprint).logic !== ownVersion(node, trace.fingerprint).logic) return true;
    return [...inputs].some(([key, { version }]) => {
      const consumed = trace.consumed[key]?.[0];
      return consumed && consumed !== version[0];
    });
  }
}
