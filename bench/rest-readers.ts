import { projectOf, table } from '../__tests__/planner/example.js';
import { startBigqueryApi } from '../__tests__/support/cloud/bigquery-api.js';
import { recordedLakehouse, startDatabricksApi } from '../__tests__/support/cloud/databricks-api.js';
import type { Call } from '../__tests__/support/cloud/rest.js';
import { groupBy } from '../src/common/graph.js';
import { idsToBuild } from '../src/model/plan.js';
import type { Traces } from '../src/model/trace.js';
import { tracesAfter } from '../src/planner/after-build/traces-after.js';
import { BuildGraph } from '../src/planner/build-graph.js';
import { checkAll } from '../src/planner/check.js';
import { adapterOf, openWarehouse } from '../src/warehouse/index.js';
import { medianSeconds, printTable } from './measure.js';

const [RELATIONS, SCHEMAS, SOURCES, LATENCY_MS, ROUNDS] = [5000, 20, 500, 100, 3];
const NAMES = Array.from({ length: RELATIONS }, (_, index) => `s${index % SCHEMAS}.t${index}`);
const refuse = () => Promise.reject(new Error('dbt was started'));

/** The most requests that one method got in any second. */
function peakRate(calls: Call[]) {
  const byMethod = groupBy(calls, ({ url }) => url.pathname.replace(/\/(s|t|job_)\d+/g, ''));
  const inSecond = (some: Call[], from: number) =>
    some.filter(({ at }) => at >= from && at < from + 1000).length;
  return Math.max(...[...byMethod.values()].flatMap((some) => some.map(({ at }) => inSecond(some, at))));
}

async function idleCheck(api: { target: Record<string, unknown>; calls: Call[]; latencyMs: number }) {
  const project = projectOf(NAMES.slice(SOURCES).map((name, index) => table(name, [NAMES[index % SOURCES]])));
  for (const each of [...project.nodes, ...project.externals]) {
    const [schema, name] = each.key.split('.');
    each.relation = { key: each.key, sql: each.key, parts: { database: 'shop', schema, name } };
  }
  async function read(traces: Traces) {
    const context = { target: api.target, profileFile: 'profiles.yml', workDir: '.', timeoutMs: 60_000 };
    const reader = openWarehouse(
      adapterOf(String(api.target.type)),
      context,
      { runJinja: refuse, modificationTimes: refuse },
      false,
    );
    const graph = new BuildGraph(project, traces);
    const catalog = await reader.catalog(graph.relations());
    return { graph, facts: { ...catalog, readings: await reader.versions(graph.probes(catalog), catalog) } };
  }

  const first = await read(new Map());
  const built = { status: 'success' as const, dbtStatus: 'success', buildId: 'first', seconds: 1 };
  const outcomes = new Map(project.nodes.map(({ id }) => [id, built]));
  const { written } = tracesAfter({
    ...first,
    after: first.facts,
    plannedAt: Date.now(),
    planned: new Set(),
    outcomes,
  });
  api.calls.length = 0;
  api.latencyMs = LATENCY_MS;
  const seconds = await medianSeconds(async () => {
    const { graph, facts } = await read(written);
    if (idsToBuild(checkAll(graph, facts, { now: Date.now(), reuse: true, fullRefresh: false })).size > 0)
      throw new Error('It is not idle');
  }, ROUNDS);
  return [api.calls.length / ROUNDS, peakRate(api.calls), seconds];
}

/** Against the stand-ins, whose own work is timed too: they run in this process. */
export async function benchRestReaders() {
  const lakehouse = recordedLakehouse();
  const [bigquery, databricks] = [await startBigqueryApi(), await startDatabricksApi(lakehouse)];
  for (const name of NAMES) for (const warehouse of [bigquery.account, lakehouse]) warehouse.create(name);
  try {
    printTable(
      `Reading and deciding with nothing to do: ${RELATIONS} relations in ${SCHEMAS} schemas, ${SOURCES} of them sources, ${LATENCY_MS} ms of latency`,
      ['Warehouse', 'Requests', 'Most to one method in a second', 'Seconds'],
      [
        ['BigQuery', ...(await idleCheck(bigquery))],
        ['Databricks', ...(await idleCheck(databricks))],
      ],
    );
  } finally {
    await Promise.all([bigquery.stop(), databricks.stop()]);
  }
}
