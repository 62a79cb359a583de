/**
 * A second build that changed no row says little about other data: a load may bring a null key that each build inserts
 * again, or more rows than one build takes. So after each load the model's query is asked for the rows that the next
 * build would add or change. If there are any, that build is run, as plain dbt would.
 */

import { step } from '../common/log.js';
import type { Facts, Relation } from '../model/facts.js';
import { type Decision, isTrial } from '../model/plan.js';
import type { Loading, ProjectNode } from '../model/project.js';
import type { Outcome, Trace } from '../model/trace.js';
import { buildColumnsOf } from '../planner/audit.js';
import type { BuildGraph } from '../planner/build-graph.js';
import { columnInSql } from '../warehouse/index.js';
import type { Warehouse } from '../warehouse/warehouse.js';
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

/** As that, where the table must hold the very rows that the query gives for a key. A snapshot also holds earlier ones. */
function firstOtherRow(rows: string, { type, relation, loading }: ProjectNode, values: string[]): string {
  const { key = [], isMerged } = loading ?? {};
  const names = [...key, ...values].map((_, at) => `statewise_${at}`);
  const list = [...key, ...values].map((part, at) => `${part} as ${names[at]}`).join(', ');
  const [all, keys] = [names.join(', '), names.slice(0, key.length).join(', ')];
  const matches = key.map((part, at) => `(${part}) = taken.${names[at]}`).join(' and ');
  const differs = type === 'snapshot' ? 'stored_rows = 0' : 'stored_rows <> given_rows';
  return `(with statewise_rows as (select ${list} from (\n${rows}\n) as next_build)
    select 1 as one from (
      select ${keys}, sum(is_given) as given_rows, sum(1 - is_given) as stored_rows from (
        select ${all}, 1 as is_given from statewise_rows
        union all select ${list}, 0 as is_given
        from ${relation?.sql} join (select distinct ${keys} from statewise_rows) as taken on ${matches}) as sides
      group by ${all}) as counted
    group by ${keys} having count(case when ${differs} then 1 end) > 0${isMerged ? ' or sum(given_rows) > 1' : ''} limit 1) as first_row`;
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

/** A question that cannot be asked, and so counts as answered with a row. */
const UNKNOWN = '';

/** Undefined if there is nothing to ask. `trace` is that of the build before, and `values` are those of the node's `loading`. */
function questionOf(
  node: ProjectNode,
  trace: Trace,
  query: string | undefined,
  values: string[] | undefined,
): string | undefined {
  const { loading, relation, type } = node;
  if (!loading) return undefined;
  // Its second build found an empty table, and so has not shown that it writes the same rows again.
  if (!trace.isIdempotent)
    return query && trace.dependencies['own-rows'] === trace.version.data
      ? firstNewRow(query, {})
      : undefined;
  if (query && !loading.key) return firstNewRow(query, loading);
  if (query) return values ? firstOtherRow(query, node, values) : UNKNOWN;
  if (type === 'snapshot') return undefined;
  if (loading.values) return UNKNOWN;
  // A key that is null or repeated shows in the table too.
  return loading.key && firstNewRow(`select * from ${relation?.sql}`, loading);
}

/** By key: the expressions whose values count. A node is left out if its columns are needed and cannot be listed. */
async function valuesOf(
  warehouse: Warehouse,
  graph: BuildGraph,
  nodes: ProjectNode[],
): Promise<Map<string, string[]>> {
  const tables = nodes.flatMap(({ loading, relation }) =>
    relation && loading?.key && loading.values && 'but' in loading.values ? relation : [],
  );
  const listed = tables.length > 0 ? await warehouse.columnNames?.(tables).catch(() => undefined) : undefined;
  const stamps = listed && buildColumnsOf(graph);
  return new Map(
    nodes.flatMap(({ key, loading }): [string, string[]][] => {
      const values = loading?.values ?? { only: [] };
      if ('only' in values) return [[key, values.only]];
      const leftOut = new Set([...values.but, ...(stamps?.get(key) ?? [])].map((name) => name.toLowerCase()));
      const names = listed?.get(key)?.filter((name) => !leftOut.has(name.toLowerCase()));
      return names ? [[key, names.map((name) => columnInSql(graph.project.adapter, name))]] : [];
    }),
  );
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
  const nodes = graph
    .selected()
    .filter(
      ({ id, loading, policy, doubt }) =>
        loading && !policy.reuse && !doubt && loaded.has(id) && outcomes.get(id)?.status === 'success',
    );
  const isCancelled = context.host.signal.aborted;
  const hasRested = nodes.filter(({ key }) => !isCancelled && graph.traces.get(key)?.isIdempotent);
  const values = await valuesOf(warehouse, graph, hasRested);
  const questions = nodes.flatMap((node): Relation[] => {
    const [trace, outcome] = [graph.traces.get(node.key), outcomes.get(node.id)];
    if (!trace || !outcome) return [];
    // What cannot be followed, such as `nextval`, may write when it is run.
    const mayWrite = node.inputs.some(
      ({ key }) => graph.externals.get(key)?.doubt ?? 'doubt' in (before.readings.get(key) ?? {}),
    );
    const query = mayWrite ? undefined : nextQueryOf(node, outcome, before);
    const sql = questionOf(node, trace, query, values.get(node.key));
    return sql === undefined ? [] : [{ key: node.key, sql }];
  });
  // A build that only made its relation anew, from other tables, has left nothing for the next.
  const replaced = graph.selected().flatMap(({ id, key, traits }): [string, boolean][] => {
    const isReplaced = traits.loadsUnseen && loaded.has(id) && outcomes.get(id)?.observed?.onlyCreates;
    return isReplaced && graph.traces.get(key)?.isIdempotent ? [[key, true]] : [];
  });
  const asked = questions.filter(({ sql }) => sql !== UNKNOWN);
  const counts =
    isCancelled || asked.length === 0
      ? undefined
      : await step(context.host.log, 'Asking whether another build would add rows', async () =>
          warehouse.rowCounts?.(asked),
        ).catch(() => undefined);
  return new Map([
    ...replaced,
    ...questions.map(({ key }) => [key, counts?.get(key)?.isEmpty === true] as const),
  ]);
}
