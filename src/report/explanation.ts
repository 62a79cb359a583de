import { manualLink } from '../common/product.js';
import { forPublic } from '../common/public-text.js';
import type { Decision, Plan } from '../model/plan.js';
import { isTest } from '../model/project.js';
import type { Reason } from '../model/reason.js';
import { publicReason } from './json.js';
import type { Layout } from './terminal/page.js';
import { oneLine } from './text.js';
import { wordDifference, wordReason } from './words/reasons.js';

interface Step {
  reason: Reason;
  /** How many causes lie between the node and this reason. */
  depth: number;
  /** The node whose reason it is, unless that is the one explained. */
  of?: string;
  /** Its cause is a node that this run does not build. */
  isEarlier?: boolean;
}

export interface Explanation extends Pick<Decision, 'id' | 'name' | 'type' | 'action'> {
  /** Each reason, followed by the reasons behind its cause, down to the roots. */
  chain: Step[];
}

export function explanationOf(decision: Decision, plan: Plan, beneath: Map<string, Reason[]>): Explanation {
  const built = new Map(
    plan.decisions.filter(({ action }) => action === 'build').map((each) => [each.id, each]),
  );
  const explained = new Set([decision.id]);
  const chain: Step[] = [];
  const pending: Step[] = decision.reasons.map((reason) => ({ reason, depth: 0 })).reverse();
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { cause, code, columns } = publicReason(next.reason);
    const behind =
      cause === undefined || code === 'test-failed'
        ? []
        : (built.get(cause)?.reasons ?? beneath.get(cause) ?? []);
    const isEarlier =
      behind.length === 0 &&
      /^(model|seed|snapshot)\./.test(cause ?? '') &&
      (code === 'new-data' || code === 'parent-changed');
    chain.push({ ...next, isEarlier });
    if (cause === undefined || explained.has(cause)) continue;
    explained.add(cause);
    const [depth, of] = [next.depth + 1, 'input' in next.reason ? next.reason.input?.name : undefined];
    pending.push(
      ...leadingTo(columns, behind)
        .map((reason) => ({ reason, depth, of }))
        .reverse(),
    );
  }
  const { id, name, type, action } = decision;
  return { id, name, type, action, chain };
}

/** Of a node's reasons, those that can have changed these columns of it. */
function leadingTo(columns: string[] | undefined, reasons: Reason[]): Reason[] {
  if (!columns) return reasons;
  const narrowed = reasons.flatMap((reason): Reason[] => {
    if (reason.code === 'new-data') return [];
    if (reason.code !== 'parent-changed' || !reason.columns) return [reason];
    const causes = reason.columns.filter(({ feeds }) => feeds.some((name) => columns.includes(name)));
    return causes.length > 0 ? [{ ...reason, columns: causes }] : [];
  });
  return narrowed.length > 0 ? narrowed : reasons;
}

function wordStep({ reason, isEarlier }: Step, subject?: string): string {
  return forPublic(wordReason(reason, subject)) + (isEarlier ? ', from another run' : '');
}

export function publicExplanation({ chain, ...node }: Explanation): object {
  return {
    ...node,
    chain: chain.map((step) => ({
      ...publicReason(step.reason),
      message: wordStep(step),
      depth: step.depth,
      of: step.of,
    })),
  };
}

const DEEPEST_INDENT = 30;

/** The values of the other reasons are hashes. */
function hasReadableValues({ code }: Reason): boolean {
  return code === 'clock-moved' || code === 'max-age';
}

export function renderExplanation(
  { name, type, action, chain }: Explanation,
  { paint, verbose }: Layout,
): string {
  const lines = chain.map((step) => {
    const { depth, reason, of } = step;
    const { before, after } = wordDifference(reason);
    const values =
      before === undefined || !(verbose || hasReadableValues(reason))
        ? ''
        : paint('dim', ` (was ${before}, now ${after})`);
    return `${'  '.repeat(Math.min(depth, DEEPEST_INDENT) + 1)}${depth > 0 ? 'because ' : ''}${reason.code}: ${oneLine(wordStep(step, of))}${values}`;
  });
  const links = [...new Set(chain.map(({ reason }) => reason.code))].map((code) =>
    paint('dim', `Manual: ${manualLink('decisions', code)}`),
  );
  return [
    `${paint('bold', oneLine(name))} will be ${action === 'reuse' ? 'reused' : isTest({ type }) ? 'run' : 'built'}`,
    ...lines,
    ...(chain.some(({ reason, depth }) => depth > 0 && reason.code === 'test-failed')
      ? ['  If that test fails again, dbt skips this node.']
      : []),
    ...links,
  ].join('\n');
}
