/** Hashes rows batch by batch: before a microbatch model's build to choose its batches, and after it for the ledger. */

import { messageOf } from '../common/errors.js';
import { groupBy } from '../common/graph.js';
import { hashOf } from '../common/hash.js';
import { step } from '../common/log.js';
import type { BatchSize, Survey } from '../model/batches.js';
import { ALL_COLUMNS } from '../model/columns.js';
import type { Facts, Relation } from '../model/facts.js';
import { compare, type Seen } from '../planner/batches/compare.js';
import { type Hashed, unitOfGroups } from '../planner/batches/ledger.js';
import type { BatchBuild, Rehashed } from '../planner/batches/settle.js';
import { type Look, type SurveyPlan, useOfInput } from '../planner/batches/survey.js';
import type { BuildGraph } from '../planner/build-graph.js';
import type { Run, WarehouseContext } from './context.js';

type Wanted = Pick<Look, 'relation' | 'column' | 'use' | 'spans'>;

/** Each look's rows, or why they could not be hashed. Models that want the same rows of an input share one scan. */
async function hashAll(
  context: WarehouseContext,
  facts: Facts,
  title: string,
  looks: [Wanted, BatchSize][],
): Promise<Map<Wanted, Hashed | string>> {
  const wanted = looks
    .filter(([{ spans }]) => spans.length > 0)
    .map(([look, size]) => ({ look, unit: unitOfGroups(size) }));
  if (wanted.length === 0) return new Map();
  const scans = [
    ...groupBy(wanted, ({ look, unit }) => hashOf(look.relation.key, look.column, look.spans, unit)).values(),
  ];
  const requests = scans.flatMap((alike) =>
    alike.slice(0, 1).map(({ look: { relation, column, spans }, unit }) => ({
      relation,
      column,
      spans,
      unit,
      uses: alike.map(({ look }) => look.use),
    })),
  );
  const answers = await step(context.host.log, title, async () =>
    context.warehouse().hashBatches?.(requests),
  ).catch((error: unknown) => requests.map(() => ({ error: messageOf(error) })));
  return new Map(
    scans.flatMap((alike, index) =>
      alike.map(({ look }, at): [Wanted, Hashed | string] => {
        const answer = answers?.[index] ?? { error: 'Statewise cannot hash rows on this warehouse' };
        if ('error' in answer) return [look, answer.error];
        const { shape = '', groups = [] } = answer[at] ?? {};
        // In another time zone, the same row may be printed and hashed otherwise.
        return [
          look,
          { spans: look.spans, groups, shape: hashOf(shape, look.column, facts.reader, facts.session) },
        ];
      }),
    ),
  );
}

export async function survey(context: WarehouseContext, run: Run, plans: SurveyPlan[]): Promise<Run> {
  const looksOf = ({ inputs, own }: SurveyPlan): Look[] => [...Object.values(inputs), own];
  await Promise.all(
    plans.flatMap(looksOf).map(async (look) => {
      const partitions =
        look.narrowed &&
        (await context
          .warehouse()
          .partitions?.(look.relation, look.column)
          .catch(() => undefined));
      if (partitions) Object.assign(look, { table: partitions.table, spans: look.narrowed?.(partitions) });
    }),
  );
  const hashed = await hashAll(
    context,
    run.facts,
    'Hashing rows, to see which batches have changed',
    plans.flatMap((plan) => looksOf(plan).map((look): [Look, BatchSize] => [look, plan.size])),
  );
  const seen = (look: Look): Seen => ({
    data: look.data,
    definition: look.definition,
    table: look.table,
    hashed: hashed.get(look) as Hashed | undefined,
  });
  const surveys = plans.map((plan): [string, Survey] => {
    const { node, basis } = plan;
    const failed = looksOf(plan).find((look) => typeof hashed.get(look) === 'string');
    if (failed)
      return [
        node.key,
        {
          basis,
          error: `${run.graph.label(failed.relation.key).name} could not be hashed: ${hashed.get(failed) as string}`,
        },
      ];
    const inputs = Object.fromEntries(Object.entries(plan.inputs).map(([key, look]) => [key, seen(look)]));
    return [node.key, { basis, ...compare({ ...plan, inputs, own: seen(plan.own) }) }];
  });
  return {
    ...run,
    facts: { ...run.facts, surveys: { ...run.facts.surveys, ...Object.fromEntries(surveys) } },
    checked: undefined,
  };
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
    const inputs = Object.entries(node.batching.filtered)
      .filter(([key]) => !graph.nodes.get(key)?.traits.holdsData)
      .map(([key, column]): [string, Wanted] => {
        const relation = (graph.nodes.get(key) ?? graph.externals.get(key))?.relation as Relation;
        return [key, { relation, column, use: useOfInput(node, key), spans: toConfirm }];
      });
    const own: Wanted = {
      relation: node.relation as Relation,
      column: node.batching.eventTime,
      use: ALL_COLUMNS,
      spans: ownSpans,
    };
    return { build, inputs, own };
  });
  const looks = wanted.flatMap(({ build, inputs, own }) =>
    [...inputs.map(([, look]) => look), own].map((look): [Wanted, BatchSize] => [
      look,
      build.node.batching.size,
    ]),
  );
  const hashed = await hashAll(
    context,
    facts,
    'Hashing the batches that were built',
    context.host.signal.aborted ? [] : looks,
  );
  const rowsOf = (look: Wanted): Hashed | undefined => {
    const rows = hashed.get(look);
    return typeof rows === 'string' ? undefined : rows;
  };
  return wanted.map(({ build, inputs, own }) => [
    build,
    { inputs: Object.fromEntries(inputs.map(([key, look]) => [key, rowsOf(look)])), own: rowsOf(own) },
  ]);
}
