import { startPostgres } from '../__tests__/support/databases.js';
import { DbtProject } from '../__tests__/support/dbt-project.js';
import { PLAIN_DBT, succeed } from '../__tests__/support/programs.js';
import { withRun } from '../src/model/history/history.js';
import { historyDocument } from '../src/state/history.js';
import { withBuilds } from '../src/state/past-builds.js';
import { folderStore } from '../src/state/stores/folder.js';
import { median, medianSeconds, printTable } from './measure.js';
import { generate, modelName } from './plain-project.js';

const ROUNDS = 7;

/** 90 days of hourly runs, each of which builds the ten models of one source. */
function fillHistory(project: DbtProject) {
  return historyDocument(folderStore(project.path('.statewise')), 'prod').update((history) => {
    for (let hour = 0; hour < 90 * 24; hour += 1) {
      const builds = Array.from({ length: 10 }, (_, index) => modelName(hour % 100, index)).map((name) => ({
        ...{
          id: `model.shop.${name}`,
          name,
          status: 'success',
          seconds: Math.round(Math.random() * 99) / 10,
        },
        reasons: [{ code: 'new-data', message: `raw.${name.slice(0, 4)} has new data` }],
      }));
      const at = Date.now() - (90 * 24 - hour) * 3_600_000;
      history = withBuilds(history, { id: crypto.randomUUID(), at, builds });
    }
    return withRun(history, { id: 'last', at: Date.now(), totals: { runs: 1 } });
  });
}

/** Whole processes, on 1,000 views of 100 sources that all have a freshness limit. */
export async function benchOnCall() {
  const postgres = await startPostgres();
  try {
    const [database, { files, rawData }] = [await postgres.database(), generate(1000, 10)];
    await database.query(...rawData);
    const withoutTests = Object.entries(files).filter(([path]) => !path.endsWith('schema.yml'));
    const project = new DbtProject(database.target, Object.fromEntries(withoutTests));
    project.dbt = PLAIN_DBT;
    project.edit('dbt_project.yml', 'table', 'view');
    await succeed(project.cli('build'));
    await fillHistory(project);
    const commands = ['build --freshness off', 'build', 'status', `history ${modelName(0, 0)}`];
    const seconds = commands.map((): number[] => []);
    for (let round = 0; round < ROUNDS; round += 1)
      for (const [at, command] of commands.entries())
        seconds[at].push(await medianSeconds(() => succeed(project.cli(...command.split(' '))), 1));
    printTable(
      'With nothing to build',
      ['Command', 'Seconds'],
      commands.map((command, at) => [command, median(seconds[at])]),
    );
  } finally {
    await postgres.stop();
  }
}
