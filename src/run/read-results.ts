/** Gathers what dbt and the warehouse say of a build step. */

import { messageOf } from '../common/errors.js';
import { groupBy } from '../common/graph.js';
import { step } from '../common/log.js';
import { type Catalog, type Facts, type Relation, signalOf } from '../model/facts.js';
import { idsToBuild } from '../model/plan.js';
import type { ProjectNode } from '../model/project.js';
import { outsideOf } from '../model/trace.js';
import type { Warning } from '../model/warning.js';
import type { BuildStep } from '../planner/after-build/record.js';
import type { StepResults } from '../planner/after-build/step-results.js';
import { batchBuildsOf } from '../planner/batches/settle.js';
import type { BuildGraph } from '../planner/build-graph.js';
import { rehash } from './batch-step.js';
import type { Planned, Results, RunContext } from './context.js';
import { askAboutNextBuilds } from './next-build.js';
import { changedSources, redefinedFunctions } from './read-warehouse.js';
import { scanStamps } from './stamps.js';
import { compareTrials } from './trials.js';

/**
 * `before` is the run as it was when the step began, but for its graph, which has the code of `withBuiltCode`.
 * With `isInterim`, dbt's command goes on, and all is read again when it has ended. So only what the next step
 * depends on is read.
 */
export async function readResults(
  context: RunContext,
  before: Pick<Planned, 'graph' | 'facts' | 'checksums'>,
  { decisions, waiting, blocked }: BuildStep,
  results: Results,
  isInterim = false,
): Promise<Omit<StepResults, 'failed'>> {
  const { graph } = before;
  const { mismatches, folder } = results;
  const planned = new Set([...idsToBuild({ decisions })].filter((id) => !blocked.has(id)));
  const outcomes = isInterim
    ? new Map([...results.outcomes].filter(([id]) => planned.has(id)))
    : results.outcomes;
  const ofRunHooks = results.observe?.(graph.project);
  const warnings = mismatches.map((mismatch): Warning => ({
    code: 'not-recorded',
    detail: 'other-command',
    mismatch,
  }));
  const names = graph.order.flatMap(({ id, name }) => (planned.has(id) && !outcomes.has(id) ? name : []));
  if (names.length > 0) warnings.push({ code: 'not-recorded', detail: 'no-result', names, folder });

  const ran = graph.selected().filter(({ id }) => (outcomes.get(id)?.status ?? 'skipped') !== 'skipped');
  const hasHooks = ofRunHooks !== undefined || ran.some(({ traits }) => traits.logged);
  const toBuild = idsToBuild({ decisions: waiting });
  // A build may have dropped any view, and a hook may have written to anything.
  const mayCascade = !isInterim && ran.some(({ traits }) => traits.cascades);
  const mayBeDropped = graph
    .selected()
    .filter(({ id, kind }) => (mayCascade || toBuild.has(id)) && kind !== 'table');
  const byHooks = [ofRunHooks, ...ran.map(({ id }) => outcomes.get(id)?.observed)].flatMap(
    (seen) => seen?.writes ?? [],
  );
  const touched = new Set([...ran.map(({ key }) => key), ...byHooks]);
  const isTouched = ({ key }: ProjectNode): boolean => touched.has(key);
  const nodes =
    hasHooks && !isInterim ? graph.selected() : [...graph.selected().filter(isTouched), ...mayBeDropped];
  const outside = outsideOf([ofRunHooks, ...ran.map(({ id }) => outcomes.get(id)?.observed)]);
  const relations = ran.length > 0 ? [...relationsToReadAgain(graph, before.facts, nodes), ...outside] : [];
  const after = await catalogAfter(
    context,
    isInterim ? 'Reading what was built' : 'Recording the results',
    relations,
    async (catalog) => {
      if (!isInterim) await scanStamps(context.warehouse(), graph, catalog, isTouched);
    },
  );
  return {
    graph,
    outcomes,
    planned,
    ran,
    ofRunHooks,
    haveHooksFailed: !isInterim && results.haveHooksFailed,
    after,
    asked: new Set(relations.map(({ key }) => key)),
    changed: new Map([
      ...(hasHooks && !isInterim ? await redefinedFunctions(context, graph, before.facts) : []),
      ...(isInterim || !after.reader
        ? []
        : await changedSources(context, graph, before.facts, after, ran, hasHooks)),
    ]),
    compared: await compareTrials(context, graph, decisions, before.checksums, outcomes),
    batchBuilds: isInterim
      ? []
      : await rehash(context, graph, before.facts, batchBuildsOf(graph, before.facts, decisions, outcomes)),
    atRest: isInterim
      ? undefined
      : await askAboutNextBuilds(context, graph, before.facts, decisions, outcomes),
    warnings: [...warnings, ...unreadWarnings(ran, after)],
  };
}

/** Those of the nodes, and the sources that may have moved meanwhile. */
function relationsToReadAgain({ externals }: BuildGraph, facts: Facts, nodes: ProjectNode[]): Relation[] {
  const sources = [...facts.readings.keys()].flatMap((key) =>
    signalOf(facts.entries.get(key)) === undefined ? [] : (externals.get(key)?.relation ?? []),
  );
  return [...nodes.flatMap((node) => [node.relation ?? [], node.alsoCreates ?? []].flat()), ...sources];
}

/** Without stamps the build is still recorded; its relations then count as unknown. */
async function catalogAfter(
  context: RunContext,
  title: string,
  relations: Relation[],
  complete: (catalog: Catalog) => Promise<void>,
): Promise<Catalog & { error?: string }> {
  const empty: Catalog = { reader: '', entries: new Map(), unreadable: new Map(), timeZone: 'UTC' };
  if (relations.length === 0) return empty;
  try {
    return await step(context.host.log, title, async () => {
      const catalog = await context.warehouse().catalog(relations);
      await complete(catalog);
      return catalog;
    });
  } catch (error) {
    return { ...empty, error: messageOf(error) };
  }
}

/** Names the nodes that ran and could not be read afterwards, with one warning for each cause. */
function unreadWarnings(ran: ProjectNode[], after: Catalog & { error?: string }): Warning[] {
  // Some readers never list functions, and the reason of each such build says so already.
  const built = ran.filter(({ relation, type }) => relation && type !== 'function');
  return [...groupBy(built, ({ key }) => after.error ?? after.unreadable.get(key)?.why ?? '')].flatMap(
    ([error, nodes]): Warning[] =>
      error
        ? [{ code: 'not-recorded', detail: 'no-stamps', names: nodes.map(({ name }) => name), error }]
        : [],
  );
}
