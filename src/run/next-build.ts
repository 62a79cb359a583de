/**
 * A second build that changed no row says little about other data: a load may bring a null key that each build inserts
 * again, or more rows than one build takes. So after each load the model's query is asked for the rows that the next
 * build would add. If there are any, that build is run, as plain dbt would.
 */

import { step } from '../common/log.js';
import type { Facts, Relation } from '../model/facts.js';
import { type Decision, isTrial } from '../model/plan.js';
import type { Loading, ProjectNode } from '../model/project.js';
import type { Outcome, Trace } from '../model/trace.js';
import type { BuildGraph } from '../planner/build-graph.js';
import type { WarehouseContext } from './context.js';

/** Has a row if a build of these rows may do more than write the same ones again. The line breaks keep a closing comment from swallowing the bracket. */
function firstNewRow(rows: string, { key, isMerged }: Loading): string {
  const from = `from (\n${rows}\n) as next_build`;
  const hasNull = key?.map((part) => `(${part}) is null`).join(' or ');
  const filter = isMerged
    ? ` group by ${key?.join(', ')} having count(*) > 1 or count(case when ${hasNull} then 1 end) > 0`
    : ` where ${hasNull}`;
  return `(select 1 as one ${from}${key ? filter : ''} limit 1) as first_row`;
}

/** As that, where a key's rows in the table must also be as many as those that the query gives for it. */
function firstUnmatchedKey(rows: string, table: string, { key = [], isMerged }: Loading): string {
  const names = key.map((_, at) => `statewise_key_${at}`);
  const list = key.map((part, at) => `${part} as ${names[at]}`).join(', ');
  const matches = key.map((part, at) => `(${part}) = taken.${names[at]}`).join(' and ');
  return `(with statewise_keys as (select ${list} from (\n${rows}\n) as next_build)
    select 1 as one from (
      select ${names.join(', ')}, 1 as side from statewise_keys
      union all select ${list}, -1 as side from ${table} join (select distinct * from statewise_keys) as taken on ${matches}) as sides
    group by ${names.join(', ')} having sum(side) <> 0${isMerged ? ' or count(*) > 2' : ''} limit 1) as first_row`;
}

/** Undefined where the next build will run another query, or dbt has not told which one ran. */
function nextQueryOf(
  node: ProjectNode,
  { query, code, fullRefresh }: Outcome,
  before: Facts,
): string | undefined {
  const isSame = before.entries.has(node.key) && !fullRefresh && (!code || code === node.dependencies.code);
  return isSame ? query : undefined;
}

/** Undefined if only a second build can tell. `trace` is that of the build before. */
function questionOf(node: ProjectNode, trace: Trace, query: string | undefined): string | undefined {
  const { loading, policy, doubt, relation, type } = node;
  if (!loading || policy.reuse || doubt) return undefined;
  // Its second build found an empty table, and so has not shown that it writes the same rows again.
  if (!trace.isIdempotent)
    return query && trace.dependencies['own-rows'] === trace.version.data
      ? firstNewRow(query, {})
      : undefined;
  if (query && loading.key && type === 'model' && relation)
    return firstUnmatchedKey(query, relation.sql, loading);
  // A key that is null or repeated shows in the table too, but a snapshot's keys repeat anyway.
  const rows = query ?? (loading.key && type === 'model' ? `select * from ${relation?.sql}` : undefined);
  return rows && firstNewRow(rows, loading);
}

/** By key of a model that has just been loaded: whether it was seen to be at rest. `before` is the reading before those builds. */
export async function askAboutNextBuilds(
  context: WarehouseContext,
  graph: BuildGraph,
  before: Facts,
  decisions: Decision[],
  outcomes: Map<string, Outcome>,
): Promise<Map<string, boolean>> {
  const warehouse = context.warehouse();
  const loaded = new Set(
    decisions.flatMap((each) => (each.action === 'build' && !isTrial(each) ? each.id : [])),
  );
  const asked = graph.selected().flatMap((node): Relation[] => {
    const [trace, outcome] = [graph.traces.get(node.key), outcomes.get(node.id)];
    if (!trace || outcome?.status !== 'success' || !loaded.has(node.id)) return [];
    // What cannot be followed, such as `nextval`, may write when it is run.
    const mayWrite = node.inputs.some(
      ({ key }) => graph.externals.get(key)?.doubt ?? 'doubt' in (before.readings.get(key) ?? {}),
    );
    const sql = questionOf(node, trace, mayWrite ? undefined : nextQueryOf(node, outcome, before));
    return sql ? [{ key: node.key, sql }] : [];
  });
  // A build that only made its relation anew, from other tables, has left nothing for the next.
  const replaced = graph.selected().flatMap(({ id, key, traits }): [string, boolean][] => {
    const isReplaced = traits.loadsUnseen && loaded.has(id) && outcomes.get(id)?.observed?.onlyCreates;
    return isReplaced && graph.traces.get(key)?.isIdempotent ? [[key, true]] : [];
  });
  if (asked.length === 0 || !warehouse.rowCounts) return new Map(replaced);
  const counts = context.host.signal.aborted
    ? undefined
    : await step(context.host.log, 'Asking whether another build would add rows', async () =>
        warehouse.rowCounts?.(asked),
      ).catch(() => undefined);
  return new Map([
    ...replaced,
    ...asked.map(({ key }) => [key, counts?.get(key)?.isEmpty === true] as const),
  ]);
}
