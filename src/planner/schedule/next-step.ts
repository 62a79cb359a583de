/** Chooses what a run does next. All that weighs costs is called from here. */

import type { ForcingOptions } from '../case.js';
import { idsToBuild } from '../../model/plan.js';
import { type Cutoff, type Edge, isUsefulLater, worthHashing } from '../columns/contents.js';
import type { RunState } from '../progress.js';
import type { Checked } from '../walk.js';
import { comparableEdges, mayBeCutOff } from './cutoff.js';
import { waitingIn } from './waiting.js';

export type Step =
  | HashStep
  /** Hash the inputs of microbatch models, batch by batch. */
  | { is: 'survey' }
  /** The plan is final until dbt has run: show it, and claim its work. */
  | { is: 'claim' }
  /** Have dbt build the plan, but for the ids that wait. */
  | { is: 'build'; waiting: Set<string> };

export interface HashStep {
  is: 'hash';
  /** All the edges that could be hashed now. */
  open: Edge[];
  /** Those that are worth their time. */
  worthwhile: Edge[];
  /** Those that a node has already waited for. They are hashed whatever they cost. */
  awaited: Edge[];
}

/** What a run can do, and has tried. */
export interface Abilities extends Pick<ForcingOptions, 'batches' | 'isHandedOver'> {
  cutoff: Cutoff;
  /** The plan will be built and recorded, so hashes are also made for the next run to compare with. */
  willBeBuilt: boolean;
  /** A hash may be tried that has not paid before. */
  explores: boolean;
  /** Another build step costs no start of dbt, and runs no hook again. */
  staysOpen: boolean;
  /** Another build step may follow the next one. */
  plansAgain?: boolean;
  /** A node may wait for a build of its input, to see whether the rows change. */
  waitsForRows: boolean;
  isClaimed: boolean;
  /** The `contentKey` of each edge that is not to be hashed again. */
  tried: Set<string>;
}

export function nextStep(run: RunState, checked: Checked, abilities: Abilities): Step {
  // A plan that is claimed stays as it is until dbt has run.
  const isFixed = abilities.isClaimed && !run.progress;
  const surveys =
    checked.surveys.length > 0 && abilities.batches !== 'unhashed' ? ({ is: 'survey' } as const) : undefined;
  const hashes = isFixed ? undefined : (hashStep(run, checked, abilities) ?? surveys);
  return (
    hashes ??
    (abilities.isClaimed ? { is: 'build', waiting: toWait(run, checked, abilities) } : { is: 'claim' })
  );
}

function hashStep(
  { graph, facts, progress }: RunState,
  { decisions, edges }: Checked,
  { cutoff, willBeBuilt, explores, staysOpen, tried }: Abilities,
): HashStep | undefined {
  const deciding = new Set([...comparableEdges(decisions, edges).values()].flat());
  const open = edges.filter(
    (edge) =>
      !edge.awaitsBuild &&
      !tried.has(edge.contentKey) &&
      !facts.contents?.has(edge.contentKey) &&
      (deciding.has(edge) ||
        (willBeBuilt && isUsefulLater(graph, facts, edge) && (edge.hasChanged || !edge.earlier?.hash))),
  );
  const worthwhile =
    cutoff === 'always'
      ? open
      : worthHashing(graph, facts, open, idsToBuild({ decisions }), { explores, staysOpen });
  const awaited = progress ? open.filter((edge) => deciding.has(edge)) : [];
  return worthwhile.length + awaited.length > 0 ? { is: 'hash', open, worthwhile, awaited } : undefined;
}

function toWait(
  run: RunState,
  { decisions, edges, undecided = new Set() }: Checked,
  abilities: Abilities,
): Set<string> {
  if (!abilities.plansAgain) return new Set();
  const { graph, progress } = run;
  const cutoff = abilities.waitsForRows ? abilities.cutoff : 'off';
  const cutOff = mayBeCutOff(run, decisions, edges, { ...abilities, cutoff });
  const waiting = waitingIn(graph, decisions, new Set([...cutOff, ...undecided]));
  // Some tables are built again with every dbt command. A step with only those would bring the end no nearer.
  const advances = !progress || [...progress.waiting.keys()].some((id) => !waiting.has(id));
  return advances ? waiting : waitingIn(graph, decisions);
}
