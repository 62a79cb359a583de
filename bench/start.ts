import { duckdb } from '../__tests__/support/databases.js';
import { DbtProject } from '../__tests__/support/dbt-project.js';
import { PLAIN_DBT, succeed } from '../__tests__/support/programs.js';
import { launchCommand } from '../src/dbt/cli/launch.js';
import { measure, median, printTable, repeat } from './measure.js';
import { generate, modelName } from './plain-project.js';

const COMMANDS = {
  'Build one model': ['build', '--select', modelName(0, 0)],
  'Parse from scratch': ['parse', '--no-partial-parse'],
};

/** The same short dbt command, started as a shell does and as Statewise does. */
export async function benchStart() {
  const rows = [];
  for (const models of [20, 200]) {
    const database = duckdb();
    const { files, rawData } = generate(models, 5);
    await database.query(...rawData);
    const project = new DbtProject(database.target, files);
    project.dbt = PLAIN_DBT;
    const secondsOf = async (command: string[]) => {
      const running = measure(command, { cwd: project.dir, env: project.environment() });
      await succeed(running);
      return (await running).seconds;
    };
    await secondsOf([PLAIN_DBT, 'parse']);
    for (const [title, args] of Object.entries(COMMANDS)) {
      const rounds = await repeat(9, async () => [
        await secondsOf([PLAIN_DBT, ...args]),
        await secondsOf([...launchCommand({ command: [PLAIN_DBT] }), ...args]),
      ]);
      const [plain, ours] = [0, 1].map((at) => median(rounds.map((each) => each[at])));
      rows.push([models, title, plain, ours, plain / ours]);
    }
  }
  printTable('A start of dbt', ['Models', 'Command', 'From a shell', 'From Statewise', 'Ratio'], rows);
}
