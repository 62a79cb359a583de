import { groupBy } from '../common/graph.js';
import type { Decision } from '../model/plan.js';
import type { ProjectNode } from '../model/project.js';
import { isHeld, type Reason } from '../model/reason.js';
import { lastResultOf, type Trace } from '../model/trace.js';
import { isSameVersion } from './columns/edges.js';
import type { InputVersions } from './columns/input-version.js';
import type { Case } from './rules.js';

export interface Hold {
  reasons: Reason[];
  dueAt?: number;
  /** The keys of the inputs that `updates_on: all` still waits for. */
  waitingFor: string[];
}

/** What keeps a node from being built now, if all its reasons can wait. `newData` has the inputs with new data. */
export function holdOf({ node, trace, graph, now }: Case, newData: Map<string, Reason>): Hold {
  const hold: Hold = { reasons: [], waitingFor: [] };
  const { buildAfterMs, updatesOn } = node.policy;
  if (buildAfterMs && now < trace.builtAt + buildAfterMs) {
    hold.dueAt = trace.builtAt + buildAfterMs;
    hold.reasons.push({ code: 'not-due', dueAt: hold.dueAt });
  }
  if (updatesOn === 'all') {
    // A function never has new data, and what functions and hooks read is not a direct input.
    const declared = node.inputs.filter(({ found }) => !found);
    const directInputs = groupBy(declared, (input) => input.via ?? input.key).values();
    const idle = [...directInputs].filter((group) => !group.some(({ key }) => newData.has(key)));
    hold.waitingFor = idle.flat().map(({ key }) => key);
    if (idle.length > 0)
      hold.reasons.push({ code: 'waiting-for-all', inputs: hold.waitingFor.map((key) => graph.label(key)) });
  }
  return hold;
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
      decision?.action === 'reuse' && isHeld(decision)
        ? decision
        : node.inputs.map(({ key }) => this.behind.get(key)).find(Boolean);
    if (held) this.behind.set(node.key, held);
  }

  /** Turns the build of a test into a reuse, if only its inputs call for it and one of them lags. */
  holdTest(node: ProjectNode, decision: Decision, trace: Trace | undefined, inputs: InputVersions): void {
    const isForInputs = (reason: Reason): boolean =>
      ['new-data', 'parent-changed', 'unknown'].includes(reason.code) && 'input' in reason;
    if (node.type !== 'test' || !trace || decision.action === 'reuse' || !decision.reasons.every(isForInputs))
      return;
    const held = [...inputs]
      .filter(([key, { version }]) => isSameVersion(trace.consumed[key], version))
      .map(([key]) => this.behind.get(key))
      .find(Boolean);
    if (!held) return;
    const code = held.reasons[0]?.code === 'not-due' ? 'not-due' : 'waiting-for-all';
    decision.action = 'reuse';
    decision.reasons.unshift({ code, detail: 'held-input', input: { id: held.id, name: held.name } });
    decision.dueAt = held.dueAt;
    decision.lastResult = lastResultOf(trace);
  }
}
