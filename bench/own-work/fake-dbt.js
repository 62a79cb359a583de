#!/usr/bin/env node
// Answers `parse`, `compile` and `build` from a ready manifest, and notes how long that took. BENCH_DIR has its files.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const args = process.argv.slice(2);
const [command] = args;
const valuesOf = (flag) => args.filter((_, at) => args[at - 1] === flag);
const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));
let waited = 0;
process.on('exit', () =>
  appendFileSync(join(process.env.BENCH_DIR, 'dbt-seconds'), `${process.uptime() - waited}\n`),
);

// By these words Statewise knows dbt 1.
if (args.includes('--help')) {
  console.log('--write-json / --no-write-json');
  process.exit();
}

const manifest = readJson(process.env.BENCH_DIR, 'manifest.json');
const marks = Object.entries(process.env).flatMap(([name, value]) =>
  name.startsWith('DBT_ENV_CUSTOM_ENV_') ? [[name.slice('DBT_ENV_CUSTOM_ENV_'.length), value]] : [],
);
const metadata = Object.assign(manifest.metadata, {
  invocation_id: randomUUID(),
  env: Object.fromEntries(marks),
});
const [target = join(valuesOf('--project-dir')[0], 'target')] = valuesOf('--target-path');
mkdirSync(target, { recursive: true });
const results = [];

/** Only the nodes in `compiled` have their code. */
function writeManifest(path, compiled = new Set()) {
  const nodes = Object.entries(manifest.nodes).map(([id, node]) => [
    id,
    compiled.has(id) ? node : { ...node, compiled_code: undefined },
  ]);
  writeFileSync(path, JSON.stringify({ ...manifest, nodes: Object.fromEntries(nodes) }));
}

/** `copy` is where the plugin leaves the results too. */
function run(ids, copy) {
  const at = (metadata.generated_at = new Date().toISOString());
  for (const id of ids) {
    const { unique_id, relation_name, compiled_code, resource_type: type } = manifest.nodes[id];
    const status = command === 'build' && type === 'test' ? 'pass' : 'success';
    const timing = [{ started_at: at, completed_at: at }];
    results.push({ unique_id, relation_name, compiled_code, status, timing, execution_time: 1 });
  }
  const given = { which: command, target: valuesOf('--target')[0] };
  const text = JSON.stringify({ metadata, results, elapsed_time: 0, args: given });
  for (const path of [join(target, 'run_results.json'), copy]) if (path) writeFileSync(path, text);
}

function runPlainly() {
  const selectors = valuesOf('--select');
  const [state] = valuesOf('--state');
  const given = new Set(state && readJson(state, 'run_results.json').results.map((each) => each.unique_id));
  const isSelected = ({ unique_id: id, original_file_path: path }) =>
    selectors.length === 0 || given.has(id) || selectors.includes(`path:${path}`);
  const ids = Object.keys(manifest.nodes).filter(
    (id) => command !== 'parse' && isSelected(manifest.nodes[id]),
  );
  if (command !== 'parse') run(ids);
  writeManifest(join(target, 'manifest.json'), new Set(ids));
}

async function ask(message) {
  const socket = connect(process.env.STATEWISE_CHANNEL);
  socket.write(`${JSON.stringify(message)}\n`);
  const started = performance.now();
  const [line] = await once(createInterface({ input: socket }), 'line');
  waited += (performance.now() - started) / 1000;
  socket.destroy();
  return JSON.parse(line);
}

/** What python/dbt_statewise/gate.py does. */
async function runHeld() {
  const { hold } = await ask({ is: 'loaded' });
  writeManifest(hold.manifest);
  const byId = (ids, valueOf) => Object.fromEntries(ids.map((id) => [id, valueOf(manifest.nodes[id])]));
  const reads = { names: ['config', 'ref', 'this'], vars: [], env: [], calls: [] };
  let report = { selected: Object.keys(manifest.nodes), invocation: metadata.invocation_id };
  for (let order; (order = await ask({ is: 'ready', ...report })).do !== 'quit';) {
    const { ids, notRun } = order;
    report = {};
    if (order.do === 'render') {
      const nodes = byId(ids, (node) => ({ code: node.compiled_code }));
      report = { rendered: { nodes, reads: byId(ids, () => reads) } };
    } else if (order.do === 'build') {
      run(ids, hold.results);
      report = { statuses: byId(ids, () => 'success') };
    } else {
      const adapter_response = { statewise_not_run: true };
      for (const { id, ...said } of notRun) results.push({ unique_id: id, ...said, adapter_response });
      run([], hold.results);
    }
  }
}

const isHeld =
  process.env.STATEWISE_CHANNEL && valuesOf('--select').includes('tag:statewise_selects_nothing');
await (isHeld ? runHeld() : runPlainly());
