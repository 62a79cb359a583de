/** Groups the nodes that a plan builds by what set their builds off. */

import { groupBy, reachable } from '../common/graph.js';
import { hashOf } from '../common/hash.js';
import { forPublic } from '../common/public-text.js';
import { omit } from '../common/records.js';
import type { Decision } from '../model/plan.js';
import { isTest } from '../model/project.js';
import { causeOf, type Difference, isNoteOnBatches, type Label, type Reason } from '../model/reason.js';
import { wordCause } from './words/causes.js';
import { listOf } from './words/phrases.js';

export interface RootCause {
  /** One of the reasons, which differ only in their inputs and their values. */
  reason: Reason;
  /** The sources, tests or other nodes that those reasons name. */
  inputs: Label[];
  /** The nodes that have the reason themselves. */
  direct: Decision[];
  /** The nodes that are built because those are. */
  downstream: Decision[];
}

/** A reason of a node that is built, or of a view through which a change passes. */
interface Link {
  holder: string;
  reason: Reason;
}

/** Reasons that differ only in these fields are of one kind. */
const PARTICULARS = [
  'input',
  'test',
  'before',
  'after',
  'relation',
  'builtAt',
  'now',
  'columns',
  'reader',
  'unused',
  'place',
  'batches',
];

export function kindOf(reason: Reason): string {
  const isFirstRead = reason.code === 'new-data' && !reason.detail && !reason.before;
  return hashOf(omit(reason, PARTICULARS), inputOf(reason) !== undefined, isFirstRead);
}

function inputOf(reason: Reason): Label | undefined {
  return 'test' in reason ? reason.test : 'input' in reason ? reason.input : undefined;
}

/** Whether the reason only passes on what happened to its input. */
function passesOn(reason: Reason): boolean {
  if (reason.code === 'new-data') return reason.detail === undefined;
  return reason.code === 'parent-changed' || reason.code === 'missing' || reason.code === 'forced';
}

function isLoad(reason: Reason): reason is Reason & Difference {
  return reason.code === 'new-data' && reason.detail === undefined;
}

function inView(id: string, { code }: Reason): string {
  return `${code} beneath ${id}`;
}

/** Each input is a cause of its own, unless more than `mostInputs` have the same kind of reason. */
function groupRoots(roots: Link[], mostInputs: number): Link[][] {
  // To a node that reads a source for the first time, its load is the same news.
  const loads = new Map(
    roots.flatMap(({ reason }) => (isLoad(reason) && reason.before ? [[causeOf(reason), reason]] : [])),
  );
  const kindAmong = (reason: Reason): string =>
    kindOf((isLoad(reason) && loads.get(causeOf(reason))) || reason);
  return [...groupBy(roots, ({ reason }) => kindAmong(reason)).values()].flatMap((alike) => {
    const byInput = groupBy(alike, ({ reason }) => inputOf(reason)?.id ?? '');
    return byInput.size > mostInputs ? [alike] : [...byInput.values()];
  });
}

/**
 * The causes that build most models come first. A node with several root causes is under each.
 * `beneath` has, by id of a view, what changed beneath it.
 */
export function rootCausesOf(
  built: Decision[],
  beneath: Map<string, Reason[]>,
  mostInputs: number,
): RootCause[] {
  const links: Link[] = [
    // After the audit or shadow mode, the other reasons only say why it would have been reused.
    ...built.flatMap(({ id, reasons, wouldReuse }) =>
      (wouldReuse ? reasons.slice(0, 1) : reasons)
        .filter((reason) => !isNoteOnBatches(reason))
        .map((reason) => ({ holder: id, reason })),
    ),
    ...[...beneath].flatMap(([id, reasons]) =>
      reasons.map((reason) => ({ holder: inView(id, reason), reason })),
    ),
  ];
  const holders = new Set(links.map(({ holder }) => holder));
  const upstreamOf = (reason: Reason): string[] => {
    const id = passesOn(reason) ? inputOf(reason)?.id : undefined;
    if (id === undefined) return [];
    // New rows come through a view whether or not the view is built.
    const candidates = reason.code === 'new-data' ? [inView(id, reason), id] : [id, inView(id, reason)];
    return candidates.filter((each) => holders.has(each)).slice(0, 1);
  };
  const followers = groupBy(links, ({ reason }) => upstreamOf(reason));
  const reach = (start: Link[]): Set<string> =>
    reachable(
      start.map(({ holder }) => holder),
      (id) => followers.get(id)?.map(({ holder }) => holder) ?? [],
    );
  // An input that was edited in an earlier run has new rows too, and that is no load.
  const edited = new Set(
    links.flatMap(({ holder, reason }) =>
      reason.code === 'parent-changed' ? `${holder} ${reason.input.id}` : [],
    ),
  );
  const followsEdit = ({ holder, reason }: Link): boolean =>
    isLoad(reason) && !causeOf(reason)?.startsWith('source.') && edited.has(`${holder} ${causeOf(reason)}`);
  const roots = links.filter((link) => upstreamOf(link.reason).length === 0 && !followsEdit(link));
  // Nodes that are built together can name each other, and then no root leads to them.
  const explained = reach(roots);
  const circular = links.filter(({ holder }) => !explained.has(holder));

  const causes = groupRoots([...roots, ...circular], mostInputs).map((group): RootCause => {
    const [own, all] = [new Set(group.map(({ holder }) => holder)), reach(group)];
    const inputs = group.flatMap(({ reason }) => inputOf(reason) ?? []);
    return {
      reason: (group.find(({ reason }) => isLoad(reason) && reason.before) ?? (group[0] as Link)).reason,
      inputs: [...new Map(inputs.map((input) => [input.id, input])).values()],
      direct: built.filter(({ id }) => own.has(id)),
      downstream: built.filter(({ id }) => all.has(id) && !own.has(id)),
    };
  });
  const models = (cause: RootCause): number => nodesOf(cause).filter((node) => !isTest(node)).length;
  return causes.filter((cause) => nodesOf(cause).length > 0).sort((a, b) => models(b) - models(a));
}

export function nodesOf({ direct, downstream }: RootCause): Decision[] {
  return [...direct, ...downstream];
}

/** By id: the title of each root cause of the node's build, and whether the node has that cause itself. */
export function rootTitlesOf(
  built: Decision[],
  beneath: Map<string, Reason[]>,
): Map<string, { title: string; isOwn: boolean; isOfInput: boolean }[]> {
  const pairs = rootCausesOf(built, beneath, Infinity).flatMap(({ reason, inputs, direct, downstream }) => {
    const { title } = wordCause(reason, inputs);
    const named =
      inputs.length > 0
        ? title
        : `${title} (${listOf(
            direct.map(({ name }) => name),
            3,
          )})`;
    const [shown, isOfInput] = [forPublic(named), inputs.length > 0];
    return [
      ...direct.map(({ id, name }) => ({
        id,
        title: isOfInput ? shown : forPublic(`${title} (${name})`),
        isOwn: true,
        isOfInput,
      })),
      ...downstream.map(({ id }) => ({ id, title: shown, isOwn: false, isOfInput })),
    ];
  });
  return groupBy(pairs, ({ id }) => id);
}
