import { groupBy } from '../common/graph.js';
import type { Reason } from '../model/reason.js';
import type { Case } from './rules.js';

export interface Hold {
  reasons: Reason[];
  dueAt?: number;
  /** The keys of the inputs that `updates_on: all` still waits for. */
  waitingFor: string[];
}

/** What keeps a node with only soft reasons from being built now. `fresh` has the inputs with new data. */
export function holdOf({ node, trace, graph, now }: Case, fresh: Map<string, Reason>): Hold {
  const hold: Hold = { reasons: [], waitingFor: [] };
  const { buildAfterMs, updatesOn } = node.policy;
  if (buildAfterMs && now < trace.builtAt + buildAfterMs) {
    hold.dueAt = trace.builtAt + buildAfterMs;
    hold.reasons.push({ code: 'not-due', dueAt: hold.dueAt });
  }
  if (updatesOn === 'all') {
    const directInputs = groupBy(node.inputs, (input) => [input.via ?? input.key]).values();
    const idle = [...directInputs].filter((group) => !group.some(({ key }) => fresh.has(key)));
    hold.waitingFor = idle.flat().map(({ key }) => key);
    if (idle.length > 0)
      hold.reasons.push({ code: 'waiting-for-all', inputs: hold.waitingFor.map((key) => graph.label(key)) });
  }
  return hold;
}
