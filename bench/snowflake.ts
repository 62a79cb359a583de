import { projectOf, table } from '../__tests__/planner/example.js';
import { startSnowflake } from '../__tests__/support/snowflake/index.js';
import { stagingOf } from '../src/dbt/project/staged-sources.js';
import { tableIn } from '../src/external-tables/decide.js';
import { BuildGraph } from '../src/planner/build-graph.js';
import { checkAll } from '../src/planner/check.js';
import { openSnowflake } from '../src/warehouse/snowflake/reader.js';
import { medianSeconds, printTable } from './measure.js';

const [RELATIONS, SCHEMAS, SOURCES, FILES, ROUNDS] = [5000, 20, 500, 100_000, 5];

function relationOf(key: string) {
  const [schema, name] = key.split('.');
  return { key, sql: key, parts: { database: 'SHOP', schema, name } };
}

/** The real driver against the stand-in, whose own work is timed too: it runs in this process. */
export async function benchSnowflake() {
  const snowflake = await startSnowflake();
  const context = { target: snowflake.target, profileFile: 'profiles.yml', workDir: '.', timeoutMs: 60_000 };
  const names = Array.from({ length: RELATIONS }, (_, index) => `S${index % SCHEMAS}.T${index}`);
  for (const name of names) snowflake.createTable(name, { columns: ['id', 'amount', 'loaded_at'] });
  const project = projectOf(names.slice(SOURCES).map((name, index) => table(name, [names[index % SOURCES]])));
  for (const each of [...project.nodes, ...project.externals]) each.relation = relationOf(each.key);

  async function plan() {
    const reader = openSnowflake(context)!;
    const graph = new BuildGraph(project, new Map());
    const catalog = await reader.catalog(graph.relations());
    const readings = await reader.versions(graph.probes(catalog), catalog);
    checkAll(graph, { ...catalog, readings }, { now: Date.now(), reuse: true, fullRefresh: false });
    await reader.close();
    if (
      catalog.entries.size !== RELATIONS ||
      [...readings.values()].filter((each) => 'data' in each).length !== SOURCES
    )
      throw new Error('Not everything was read');
  }

  const folder = '@raw.landing/events/';
  async function compareFiles() {
    const reader = openSnowflake(context)!;
    const staging = stagingOf({ external: { location: folder } }, 'refreshes-all', false)!;
    const found = await reader.externalTables!.inspect([
      { relation: relationOf('RAW.EVENTS'), staging, compares: true },
    ]);
    await reader.close();
    const changes = tableIn(found.get('RAW.EVENTS'))?.changes;
    if (!Array.isArray(changes) || changes.length !== 1) throw new Error('The replaced file was not found');
  }

  try {
    const rows = [];
    for (const latencyMs of [0, 100]) {
      snowflake.account.latencyMs = latencyMs;
      snowflake.statements.length = 0;
      const seconds = await medianSeconds(plan, ROUNDS);
      rows.push([latencyMs, snowflake.statements.length / ROUNDS, snowflake.resumes, seconds]);
    }
    printTable(
      `Signing in, reading and deciding: ${RELATIONS} relations in ${SCHEMAS} schemas, ${SOURCES} of them sources`,
      ['Latency per statement, ms', 'Statements', 'Warehouse resumes', 'Seconds'],
      rows,
    );

    for (let index = 0; index < FILES; index += 1) snowflake.stages.put(`${folder}${index}.csv`, 'first');
    snowflake.createExternalTable('raw.events', folder);
    snowflake.stages.put(`${folder}0.csv`, 'fresh');
    printTable(
      'Comparing an external table with its stage',
      ['Files', 'Seconds'],
      [[FILES, await medianSeconds(compareFiles, 3)]],
    );
  } finally {
    await snowflake.close();
  }
}
