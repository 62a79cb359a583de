/** Hashes rows batch by batch: before a microbatch model's build to choose its batches, and after it for the ledger. */

import { messageOf } from '../common/errors.js';
import { groupBy } from '../common/graph.js';
import { hashOf } from '../common/hash.js';
import { step } from '../common/log.js';
import type { Survey } from '../model/batches.js';
import type { Facts } from '../model/facts.js';
import { compare, type Seen } from '../planner/batches/compare.js';
import { type Hashed, unitOfGroups } from '../planner/batches/ledger.js';
import type { BatchBuild, Rehashed } from '../planner/batches/settle.js';
import { type Look, ownRows, type Rows, rowsOfInput, type SurveyPlan } from '../planner/batches/survey.js';
import type { BuildGraph } from '../planner/build-graph.js';
import type { Run, WarehouseContext } from './context.js';

interface Answers {
  hashed: Map<Rows, Hashed>;
  errors: Map<Rows, string>;
}

/** Those that want the same rows of a relation share one scan. */
async function hashAll(
  context: WarehouseContext,
  facts: Facts,
  title: string,
  wanted: Rows[],
): Promise<Answers> {
  const result: Answers = { hashed: new Map(), errors: new Map() };
  const scanOf = ({ relation, column, spans, size }: Rows): string =>
    hashOf(relation.key, column, spans, unitOfGroups(size));
  const scans = [
    ...groupBy(
      wanted.filter(({ spans }) => spans.length > 0),
      scanOf,
    ).values(),
  ];
  if (scans.length === 0) return result;
  const requests = scans.map((alike) => {
    const { relation, column, spans, size } = alike[0] as Rows;
    return { relation, column, spans, unit: unitOfGroups(size), uses: alike.map(({ use }) => use) };
  });
  const answers = await step(context.host.log, title, async () =>
    context.warehouse().hashBatches?.(requests),
  ).catch((error: unknown) => requests.map(() => ({ error: messageOf(error) })));
  scans.forEach((alike, index) => {
    const answer = answers?.[index] ?? { error: 'Statewise cannot hash rows on this warehouse' };
    alike.forEach((rows, at) => {
      if ('error' in answer) return result.errors.set(rows, answer.error);
      const { shape, columns = '', groups = [] } = answer[at] ?? {};
      // In another time zone, the same row may be printed and hashed otherwise.
      const ofSession = hashOf(shape, rows.column, facts.reader, facts.session);
      return result.hashed.set(rows, { spans: rows.spans, groups, columns, shape: ofSession });
    });
  });
  return result;
}

async function withPartitions(context: WarehouseContext, look: Look): Promise<Look> {
  const { narrowed, relation, column } = look;
  const partitions =
    narrowed &&
    (await context
      .warehouse()
      .partitions?.(relation, column)
      .catch(() => undefined));
  return partitions ? { ...look, table: partitions.table, spans: narrowed(partitions) } : look;
}

export async function survey(context: WarehouseContext, run: Run, plans: SurveyPlan[]): Promise<Run> {
  const { graph, facts } = run;
  const looksOf = ({ inputs, own }: SurveyPlan): Look[] => [...Object.values(inputs), own];
  /** For each look: its rows in today's columns, and in those of last time. */
  const wanted = new Map(
    await Promise.all(
      plans.flatMap(looksOf).map(async (look) => {
        const now = await withPartitions(context, look);
        return [look, [now, { ...now, use: look.columns ?? look.use }]] as [Look, [Look, Rows]];
      }),
    ),
  );
  const { hashed, errors } = await hashAll(
    context,
    facts,
    'Hashing rows, to see which batches have changed',
    [...wanted.values()].flat(),
  );
  const rowsOf = (look: Look): [Look, Rows] => wanted.get(look) as [Look, Rows];
  const seen = (look: Look): Seen => {
    const [now, before] = rowsOf(look);
    return { ...now, hashed: hashed.get(now), asBefore: hashed.get(before) };
  };
  const surveyOf = (plan: SurveyPlan): Survey => {
    for (const look of looksOf(plan)) {
      const { key } = look.relation;
      // A table that could not be looked up must not be taken for one that is missing.
      const error = facts.unreadable.get(key)?.why ?? errors.get(rowsOf(look)[0]);
      if (error)
        return { basis: plan.basis, error: `${graph.label(key).name} could not be hashed: ${error}` };
    }
    const inputs = Object.fromEntries(Object.entries(plan.inputs).map(([key, look]) => [key, seen(look)]));
    return { basis: plan.basis, ...compare({ ...plan, inputs, own: seen(plan.own) }) };
  };
  const surveys = {
    ...facts.surveys,
    ...Object.fromEntries(plans.map((plan) => [plan.node.key, surveyOf(plan)])),
  };
  return { ...run, facts: { ...facts, surveys }, checked: undefined };
}

export async function rehash(
  context: WarehouseContext,
  graph: BuildGraph,
  facts: Facts,
  builds: BatchBuild[],
): Promise<[BatchBuild, Rehashed][]> {
  const wanted = builds.map((build) => {
    const { node, toConfirm, ownSpans } = build;
    // The claim has kept other jobs from building the project's own tables.
    const keys = Object.keys(node.batching.filtered).filter((key) => !graph.nodes.get(key)?.traits.holdsData);
    return {
      build,
      inputs: new Map(keys.map((key) => [key, rowsOfInput(graph, node, key, toConfirm)])),
      own: ownRows(node, ownSpans),
    };
  });
  const all = context.host.signal.aborted
    ? []
    : wanted.flatMap(({ inputs, own }) => [...inputs.values(), own]);
  const { hashed } = await hashAll(context, facts, 'Hashing the batches that were built', all);
  return wanted.map(({ build, inputs, own }) => [
    build,
    {
      inputs: Object.fromEntries([...inputs].map(([key, rows]) => [key, hashed.get(rows)])),
      own: hashed.get(own),
    },
  ]);
}
