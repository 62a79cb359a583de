import { cpSync } from 'node:fs';
import { stringify } from 'yaml';
import { duckdb, startPostgres } from '../__tests__/support/databases.js';
import { CLI, PYTHON } from '../__tests__/support/programs.js';
import { Repository } from '../__tests__/support/repository.js';
import { adapterOf, openWarehouse } from '../src/warehouse/index.js';
import type { DbtConnection } from '../src/warehouse/warehouse.js';
import { Contender } from './contenders.js';
import { measure, median, medianSeconds, printTable } from './measure.js';
import { modelFile } from './plain-project.js';
import { generateRealistic } from './realistic-project.js';

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 3);

/** A developer's loop beside production's idle run, and beside slim CI. */
export async function benchLaptop() {
  const postgres = await startPostgres();
  try {
    const database = await postgres.database();
    const generated = generateRealistic(200);
    // A snapshot's `target_schema` and the hooks' log would be production's on every target.
    for (const [path, text] of Object.entries(generated.files))
      generated.files[path] = text
        .replace('target_schema=', 'schema=')
        .replace(/\baudit(?=\.events|$)/gm, '{{ target.schema }}');
    const contender = new Contender('Statewise', database, generated);
    const { project } = contender;
    const { target } = database;
    const outputs = { prod: target, dev: { ...target, schema: 'dev' }, slim: { ...target, schema: 'slim' } };
    project.write({
      'profiles.yml': stringify({ shop: { target: 'prod', outputs } }),
      '.gitignore': `${project.read('.gitignore')}previous\nslim\n`,
    });
    await contender.prepare();
    await (await Repository.around(project.dir)).commit();
    const timings = new Map<string, { seconds: number; starts: number }[]>();
    async function time(name: string, command: string[]) {
      const starts = contender.countStarts();
      const { code, output, seconds } = await measure(command, {
        cwd: project.dir,
        env: project.environment(),
      });
      if (code !== 0) throw new Error(`${name} failed:\n${output.slice(-3000)}`);
      if (name) timings.set(name, [...(timings.get(name) ?? []), { seconds, starts: starts() }]);
    }
    const production = [process.execPath, CLI, 'build', '--state', 'git'];
    const developer = [process.execPath, CLI, 'build', '--target', 'dev', '--defer-to', 'prod'];
    const slim = 'dbt build -t slim -s state:modified+ --defer --state previous --target-path slim'.split(
      ' ',
    );
    for (const command of [production, production]) await time('', command);
    cpSync(project.path('target/manifest.json'), project.path('previous/manifest.json'));
    for (const command of [developer, slim]) await time('', command);
    for (let round = 0; round < ROUNDS; round += 1) {
      await time('Production, nothing changed', production);
      await time('Developer, nothing changed', developer);
    }
    for (let round = 0; round < ROUNDS; round += 1) {
      project.edit(modelFile(1, 0), / as amount/, ` + ${round + 1} as amount`);
      await time('Developer, one model edited', developer);
      project.edit(modelFile(1, 0), / as amount/, ' + 1 as amount');
      await time('The same, with diff: off', [...developer, '--diff', 'off']);
      await time('Slim CI, one model edited', slim);
    }
    printTable(
      "A developer's loop on 200 models",
      ['Run', 'Seconds', 'Most starts of dbt'],
      [...timings].map(([name, all]) => [
        name,
        median(all.map(({ seconds }) => seconds)),
        Math.max(...all.map(({ starts }) => starts)),
      ]),
    );
  } finally {
    await postgres.stop();
  }
}

/** A row diff beside a hash of both its tables. */
export async function benchDiff() {
  const count = Number(process.env.BENCH_ROWS ?? 10_000_000);
  const postgres = await startPostgres();
  try {
    const rows = [];
    for (const database of [duckdb(), await postgres.database()]) {
      const { target } = database;
      const create = (name: string, rate: string) =>
        `create table raw.${name} as select id, id % 1000 as customer_id, 'status ' || id % 7 as status,
          date '2020-01-01' + (id % 2000)::integer as day, (id % 500 * ${rate})::float8 as amount
        from generate_series(1, ${count}) as ids(id)`;
      await database.query('create schema raw', create('old', '1'), create('new', '(1 + id % 2)'), 'analyze');
      const context = { target, profileFile: 'profiles.yml', workDir: '.', timeoutMs: 600_000 };
      const warehouse = openWarehouse(
        adapterOf(String(target.type)),
        context,
        { python: () => [PYTHON] } as DbtConnection,
        false,
      );
      const [before, after] = ['old', 'new'].map((name) => ({ key: name, sql: `raw.${name}` }));
      const hash = await medianSeconds(() => warehouse.checksums!([before, after]), ROUNDS);
      const diff = await medianSeconds(() => warehouse.diff!({ before, after, keys: [['id']] }), ROUNDS);
      rows.push([String(target.type), hash, diff, diff / hash]);
      await warehouse.close();
    }
    printTable(`A diff of ${count} rows`, ['Warehouse', 'Hash of both', 'Diff', 'Ratio'], rows);
  } finally {
    await postgres.stop();
  }
}
