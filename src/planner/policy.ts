import { groupBy } from '../common/graph.js';
import type { Cause, Decision, Grounds } from '../model/plan.js';
import type { ProjectNode } from '../model/project.js';
import { type Reason } from '../model/reason.js';
import { lastResultOf, type Trace } from '../model/trace.js';
import { isSameVersion } from './columns/edges.js';
import type { InputVersions } from './columns/input-version.js';
import type { Case } from './case.js';

export interface Hold {
  by: Grounds['heldBy'];
  reasons: Reason[];
  dueAt?: number;
  /** The keys of the inputs that `updates_on: all` still waits for. */
  waitingFor: string[];
}

/** What keeps a node from being built now, if anything does. All its `causes` must be such as can wait. */
export function holdOf({ node, trace, graph, now }: Case, causes: Cause[]): Hold | undefined {
  const hold: Hold = { by: 'waiting-for-all', reasons: [], waitingFor: [] };
  const { buildAfterMs, updatesOn } = node.policy;
  // A build that seems to lie in the future was recorded with a wrong clock.
  if (buildAfterMs && trace.builtAt <= now && now < trace.builtAt + buildAfterMs) {
    hold.by = 'not-due';
    hold.dueAt = trace.builtAt + buildAfterMs;
    hold.reasons.push({ code: 'not-due', dueAt: hold.dueAt });
  }
  if (updatesOn === 'all') {
    // A function never has new data, and what functions and hooks read is not a direct input.
    const declared = node.inputs.filter(({ found }) => !found);
    const newData = new Set(causes.map(({ input }) => input));
    const directInputs = groupBy(declared, (input) => input.via ?? input.key).values();
    const idle = [...directInputs].filter((group) => !group.some(({ key }) => newData.has(key)));
    hold.waitingFor = idle.flat().map(({ key }) => key);
    if (idle.length > 0)
      hold.reasons.push({ code: 'waiting-for-all', inputs: hold.waitingFor.map((key) => graph.label(key)) });
  }
  return hold.reasons.length > 0 ? hold : undefined;
}

/**
 * A test that compares a held model with a newer one would fail on sound data, so it waits. It waits for
 * one build of that model at most, or two models that are never due together would keep it from ever running.
 */
export class HeldModels {
  /** By key of a node that lags: the decision of the held model at or above it. */
  private readonly behind = new Map<string, Decision>();

  note(node: ProjectNode, decision: Decision | undefined): void {
    const held =
      decision?.action === 'reuse' && decision.grounds?.heldBy
        ? decision
        : node.inputs.map(({ key }) => this.behind.get(key)).find(Boolean);
    if (held) this.behind.set(node.key, held);
  }

  /** Turns the build of a test into a reuse, if only its inputs call for it and one of them lags. */
  holdTest(node: ProjectNode, decision: Decision, trace: Trace | undefined, inputs: InputVersions): void {
    if (node.type !== 'test' || !trace || decision.action === 'reuse' || !decision.grounds?.changedInputs)
      return;
    const held = [...inputs]
      .filter(([key, { version }]) => isSameVersion(trace.consumed[key], version))
      .map(([key]) => this.behind.get(key))
      .find(Boolean);
    const code = held?.grounds?.heldBy;
    if (!held || !code) return;
    decision.grounds = { heldBy: code };
    decision.action = 'reuse';
    decision.reasons.unshift({ code, detail: 'held-input', input: { id: held.id, name: held.name } });
    decision.dueAt = held.dueAt;
    decision.lastResult = lastResultOf(trace);
    decision.failures = trace.failures;
  }
}
