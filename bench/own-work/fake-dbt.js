#!/usr/bin/env node
// Answers `parse`, `compile` and `build` from a ready manifest, and notes how long that took. BENCH_DIR has its files.
import { randomUUID } from 'node:crypto';
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const args = process.argv.slice(2);
const valuesOf = (flag) => args.filter((_, at) => args[at - 1] === flag);
const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

function answer(command) {
  const manifest = readJson(process.env.BENCH_DIR, 'manifest.json');
  const selectors = valuesOf('--select');
  const [state] = valuesOf('--state');
  const ids = new Set(state && readJson(state, 'run_results.json').results.map((each) => each.unique_id));
  const isSelected = (node) =>
    selectors.length === 0 ||
    ids.has(node.unique_id) ||
    selectors.includes(`path:${node.original_file_path}`);
  const results = [];
  const at = new Date().toISOString();
  for (const node of Object.values(manifest.nodes)) {
    const { unique_id, relation_name, compiled_code } = node;
    const status = command === 'build' && node.resource_type === 'test' ? 'pass' : 'success';
    const timing = [{ started_at: at, completed_at: at }];
    if (command === 'parse' || !isSelected(node)) delete node.compiled_code;
    else results.push({ unique_id, relation_name, compiled_code, status, timing, execution_time: 1 });
  }
  const marks = Object.entries(process.env).flatMap(([name, value]) =>
    name.startsWith('DBT_ENV_CUSTOM_ENV_') ? [[name.slice('DBT_ENV_CUSTOM_ENV_'.length), value]] : [],
  );
  const metadata = Object.assign(manifest.metadata, {
    invocation_id: randomUUID(),
    generated_at: at,
    env: Object.fromEntries(marks),
  });
  const [target = join(valuesOf('--project-dir')[0], 'target')] = valuesOf('--target-path');
  mkdirSync(target, { recursive: true });
  writeFileSync(join(target, 'manifest.json'), JSON.stringify(manifest));
  const run = {
    metadata,
    results,
    elapsed_time: 0,
    args: { which: command, target: valuesOf('--target')[0] },
  };
  if (command !== 'parse') writeFileSync(join(target, 'run_results.json'), JSON.stringify(run));
}

// By these words Statewise knows dbt 1.
if (args.includes('--help')) console.log('--write-json / --no-write-json');
else answer(args[0]);
appendFileSync(join(process.env.BENCH_DIR, 'dbt-seconds'), `${process.uptime()}\n`);
