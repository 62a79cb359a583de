import { expect } from '@jest/globals';
import fc from 'fast-check';
import { stringify } from 'yaml';
import type { Database } from '../support/databases.js';
import { DbtProject } from '../support/dbt-project.js';
import { PYTHON, run, succeed } from '../support/programs.js';

const limit = fc.option(
  fc.oneof(
    ...Object.entries({ minute: [30, 200], hour: [1, 60], day: [1, 3] }).map(([period, [min, max]]) =>
      fc.record({
        period: fc.constant(period),
        count: fc.integer({ min, max }).map((count) => (period === 'minute' ? count - (count % 30) : count)),
      }),
    ),
  ),
  { freq: 4 },
);
const source = fc.record({
  warn_after: limit,
  error_after: limit,
  // No limit lies within a quarter of an hour of one of these ages.
  ages: fc.array(
    fc.integer({ min: -2, max: 160 }).map((halfHours) => halfHours * 30 + 12),
    { maxLength: 3 },
  ),
  way: fc.constantFrom('field', 'filter', 'query', 'zoned', 'zoned', 'date', 'broken'),
});

/** Generated sources, on which `sources.json` must say what that of `dbt source freshness` does. */
export async function compareWithDbt(database: Database, zoned: string) {
  const sources = fc.sample(
    source.filter(({ way, ages }) => way !== 'date' || ages.length > 0),
    { seed: 34, numRuns: 30 },
  );
  const timeOf = (minutes: number, way: string) => {
    const east = way === 'zoned' ? 330 : 0;
    const text = new Date(Date.now() - (minutes - east) * 60_000)
      .toISOString()
      .slice(0, 19)
      .replace('T', ' ');
    return way === 'date' ? text.slice(0, 10) : text + (east ? '+05:30' : '');
  };
  const typeOf = (way: string) => (way === 'zoned' ? zoned : way === 'date' ? 'date' : 'timestamp');
  await database.query(
    'create schema raw',
    ...sources.flatMap(({ ages, way }, at) => [
      `create table raw.s${at} (id integer, loaded ${typeOf(way)})`,
      ...ages.map((minutes, id) => `insert into raw.s${at} values (${id}, '${timeOf(minutes, way)}')`),
    ]),
  );
  const tables = sources.map(({ way, warn_after, error_after }, at) => ({
    name: `s${at}`,
    config: {
      freshness: { warn_after, error_after, ...(way === 'filter' && { filter: 'id > 0' }) },
      ...(way === 'query'
        ? { loaded_at_query: 'select min(loaded) from {{ this }}' }
        : { loaded_at_field: way === 'broken' ? 'absent' : 'loaded' }),
    },
  }));
  const project = new DbtProject(database.target, {
    'models/sources.yml': stringify({ sources: [{ name: 'raw', tables }] }),
    'models/one.sql': 'select 1 as id',
  });
  const results = () =>
    Object.fromEntries(
      (JSON.parse(project.read('target/sources.json')).results as Record<string, string>[])
        .filter(({ status }) => status !== 'runtime error')
        // fakesnow gives dbt 1970 in place of a null.
        .map(({ unique_id: id, status, max_loaded_at: at }) => [id, [status, Math.max(0, Date.parse(at))]]),
    );
  await project.plainDbt('source', 'freshness');
  const ofDbt = results();
  expect(new Set(Object.values(ofDbt).map(([status]) => status))).toEqual(new Set(['pass', 'warn', 'error']));
  // The second run goes by the times that the first has kept.
  for (let round = 0; round < 2; round += 1) {
    project.write({ 'target/sources.json': null });
    await project.build();
    expect(results()).toEqual(ofDbt);
  }
  const read =
    'import sys; from dbt.artifacts.schemas.freshness import FreshnessExecutionResultArtifact as A; A.read_and_check_versions(sys.argv[1])';
  await succeed(run(PYTHON, ['-c', read, project.path('target/sources.json')]));
}
