// Plays a day in the life of examples/shop, in a scratch copy, and prints each plan.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';

const cli = resolve('dist/cli/index.js');
const bin = resolve('.tools/demo/bin');
const dir = mkdtempSync(join(tmpdir(), 'statewise-demo-'));
const env = {
  ...process.env,
  PATH: bin + delimiter + process.env.PATH,
  DO_NOT_TRACK: '1',
  SHOP_DATABASE: 'shop.duckdb',
};
process.on('exit', () => rmSync(dir, { recursive: true, force: true }));
for (const part of ['dbt_project.yml', 'profiles.yml', 'models', 'macros']) {
  cpSync(join('examples/shop', part), join(dir, part), { recursive: true });
}

function sql(statement) {
  const program = 'import duckdb, sys; duckdb.connect("shop.duckdb").execute(sys.argv[1]).close()';
  execFileSync(join(bin, 'python'), ['-c', program, statement], { cwd: dir });
}

function edit(file, change) {
  writeFileSync(join(dir, file), change(readFileSync(join(dir, file), 'utf8')));
}

function show(title, exitCode = 0) {
  const args = ['build', '--', '--quiet'];
  console.log(`\n━━ ${title}\n$ statewise ${args.join(' ')}`);
  const { status } = spawnSync(process.execPath, [cli, ...args], { cwd: dir, env, stdio: 'inherit' });
  if (status !== exitCode) throw new Error(`statewise ended with ${status}, not ${exitCode}`);
}

const ORDERS = 'models/staging/stg_orders.sql';

execFileSync('dbt', ['run-operation', 'load_raw_data', '--quiet'], { cwd: dir, env, stdio: 'inherit' });
show('First run');
show('Nothing changed');

sql("insert into raw.customers values (3, 'BR')");
show('Insert a customer');

edit(ORDERS, (text) => `-- One row per order.\n${text.replace(/\s+/g, ' ')}`);
show('Add a comment and reformat stg_orders');

edit(ORDERS, (text) => text.replace('amount from', 'amount, amount * 100 as cents from'));
show('Add a column to stg_orders');

edit(ORDERS, (text) => text.replace('amount, amount', 'round(amount) as amount, amount'));
show('Change a column that other models use');

sql('insert into raw.orders values (null, 1, 10)');
show('Insert an order with no id, so that a test fails', 1);
sql('update raw.orders set id = 4 where id is null');
show('Fix the row');
