// Plays a few days in the life of examples/shop, in a scratch copy, and prints each plan.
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

function show(title, { args = ['build', '--', '--quiet'], exitCode = 0 } = {}) {
  console.log(`\n━━ ${title}\n$ statewise ${args.join(' ')}`);
  const { status } = spawnSync(process.execPath, [cli, ...args], { cwd: dir, env, stdio: 'inherit' });
  if (status !== exitCode) throw new Error(`statewise ended with ${status}, not ${exitCode}`);
}

const ORDERS = 'models/staging/stg_orders.sql';
const JOIN = 'models/marts/int_order_customers.sql';
const joinSql = readFileSync(join(dir, JOIN), 'utf8');
const setPolicy = (policy) =>
  edit(JOIN, () => `{{ config(freshness={'build_after': ${policy}}) }}\n${joinSql}`);
const insertOrder = (id) => sql(`insert into raw.orders values (${id}, 1, 10)`);

execFileSync('dbt', ['run-operation', 'load_raw_data', '--quiet'], { cwd: dir, env, stdio: 'inherit' });
show('First run');
show('Nothing changed');

edit(ORDERS, (text) => text.replace('amount\n', 'amount,\n    amount * 100 as cents\n'));
show('Add a column to stg_orders');

edit(ORDERS, (text) => `-- One row per order.\n${text.replace(/\s+/g, ' ')}`);
show('Add a comment and reformat stg_orders');

insertOrder(4);
show('Insert an order');

setPolicy("{'count': 4, 'period': 'hour'}");
insertOrder(5);
show('int_order_customers gets build_after 4 hours; insert an order');
show('What would be due in five hours?', {
  args: ['plan', '--at', new Date(Date.now() + 5 * 3_600_000).toISOString()],
});

setPolicy("{'count': 0, 'period': 'minute', 'updates_on': 'all'}");
insertOrder(6);
show('It gets updates_on: all and no delay; insert an order');
sql("insert into raw.customers values (3, 'BR')");
show('Insert a customer');

sql('drop table analytics.stg_orders');
show('Drop stg_orders');

edit(JOIN, () => joinSql);
insertOrder('null');
show('Remove the policy; insert an order with no id, so that the test fails', { exitCode: 1 });
show('Run again', { exitCode: 1 });
sql('update raw.orders set id = 7 where id is null');
show('Fix the row');
