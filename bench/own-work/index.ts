// Statewise's own work in a `build`, beside the last release's: the whole CLI with a real git store, a fake dbt and a fake warehouse.
import { chmodSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { DbtProject } from '../../__tests__/support/dbt-project.js';
import { git, ROOT, run, scratchDir, succeed } from '../../__tests__/support/programs.js';
import { filesOfRelease } from '../../__tests__/support/releases.js';
import { median, printTable, repeat } from '../measure.js';
import { DOMAIN_SIZE, domainName, modelFile, modelName } from '../plain-project.js';
import { compileDomain, type Domain, multiplied } from './wide-project.js';

const HERE = join(ROOT, 'bench/own-work');
const MODELS = Number(process.env.BENCH_MODELS ?? 3000);
const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 3);

/** Bundles the CLI of a checkout, with the fake warehouse in place of its readers. */
async function cliOf(checkout: string) {
  const outdir = scratchDir('bench');
  for (const folder of ['python', 'programs']) symlinkSync(join(ROOT, folder), join(outdir, folder));
  const fake = `import { openWarehouse } from ${JSON.stringify(join(HERE, 'fake-warehouse.ts'))};`;
  await build({
    stdin: { contents: "await (await import('./src/index.ts')).cli();", resolveDir: checkout },
    outdir,
    outExtension: { '.js': '.mjs' },
    // As in dist/, a driver is loaded only when it is used.
    splitting: true,
    bundle: true,
    platform: 'node',
    format: 'esm',
    banner: { js: "const require = (await import('node:module')).createRequire(import.meta.url);" },
    external: ['chokidar'],
    nodePaths: [join(ROOT, 'node_modules')],
    plugins: [
      {
        name: 'fake warehouse',
        setup: (bundler) =>
          bundler.onLoad({ filter: /src.job.job\.ts$/ }, ({ path }) => ({
            contents: fake + readFileSync(path, 'utf8').replace(' openWarehouse,', ''),
            loader: 'ts',
          })),
      },
    ],
  });
  return join(outdir, 'stdin.mjs');
}

/** One release with a project and a remote of its own. */
class Contender {
  private readonly dir = scratchDir('bench');
  private readonly project: DbtProject;
  private readonly manifest;
  private readonly loads: Record<string, number> = {};
  private edits = 0;

  constructor(
    private readonly cli: string,
    domain: Domain,
    readonly models: number,
  ) {
    const { files, manifest } = multiplied(domain, models);
    this.project = new DbtProject(domain.target, files);
    this.project.dbt = join(HERE, 'fake-dbt.js');
    this.manifest = manifest;
    writeFileSync(join(this.dir, 'manifest.json'), JSON.stringify(manifest));
    this.load(0);
  }

  /** The remote notes every byte that a push sends it. */
  async openRemote() {
    const [remote, receiver] = [join(this.dir, 'remote.git'), join(this.dir, 'receive-pack')];
    writeFileSync(receiver, '#!/bin/sh\ntee -a "$1/../pushed" | git receive-pack "$1"\n');
    chmodSync(receiver, 0o755);
    await git(this.dir, 'init', '--quiet', '--bare', remote);
    await git(this.project.dir, 'init', '--quiet');
    await git(this.project.dir, 'remote', 'add', 'origin', remote);
    await git(this.project.dir, 'config', 'remote.origin.receivepack', receiver);
  }

  load(domains: number) {
    for (let at = 0; at < domains; at += 1)
      this.loads[domainName(at)] = (this.loads[domainName(at)] ?? 0) + 1;
    const nodes = Object.values<{ name: string; config: { materialized: string } }>(this.manifest.nodes);
    const views = nodes.flatMap(({ name, config }) => (config.materialized === 'view' ? name : []));
    writeFileSync(join(this.dir, 'warehouse.json'), JSON.stringify({ views, loads: this.loads }));
  }

  /** Changes a column of a model that has 18 others below it. */
  edit() {
    const edited = (sql: string) => sql.replace(/ measure_0 \+/, `$& ${this.edits} +`);
    const node = this.manifest.nodes[`model.shop.${modelName(0, 2)}`];
    this.edits += 1;
    Object.assign(node, { raw_code: edited(node.raw_code), compiled_code: edited(node.compiled_code) });
    this.project.write({ [modelFile(0, 2)]: node.raw_code });
    writeFileSync(join(this.dir, 'manifest.json'), JSON.stringify(this.manifest));
  }

  async build() {
    const { dir, project } = this;
    for (const name of ['pushed', 'dbt-seconds']) writeFileSync(join(dir, name), '');
    const args = ['build', '--json', '--state', 'git', '--dbt', project.dbt];
    const options = { cwd: project.dir, env: { ...project.environment(), BENCH_DIR: dir } };
    const started = performance.now();
    const { stdout } = await succeed(run(process.execPath, [this.cli, ...args], options));
    const elapsed = (performance.now() - started) / 1000;
    const numbersIn = (name: string) => readFileSync(join(dir, name), 'utf8').split('\n').map(Number);
    const decisions: { action: string; type: string }[] = JSON.parse(stdout).decisions;
    return {
      built: decisions.filter(({ action, type }) => action === 'build' && type === 'model').length,
      seconds: numbersIn('dbt-seconds').reduce((left, seconds) => left - seconds, elapsed),
      memory: numbersIn('kilobytes')[0] / 1000,
      pushed: statSync(join(dir, 'pushed')).size / 1e6,
    };
  }

  async stateMegabytes() {
    return (
      Number(await git(join(this.dir, 'remote.git'), 'cat-file', '-s', 'refs/statewise/prod:state.json')) /
      1e6
    );
  }
}

const SITUATIONS: Record<string, (contender: Contender) => void> = {
  'Nothing changed': () => {},
  'One load': (contender) => contender.load(1),
  'One edit': (contender) => contender.edit(),
  'A load of every source': (contender) => contender.load(contender.models / DOMAIN_SIZE),
};

export async function benchOwnWork() {
  const domain = await compileDomain();
  const [today, released] = [
    await cliOf(ROOT),
    await cliOf(await filesOfRelease('1.1', 'src', 'package.json')),
  ];
  const contenders = [
    new Contender(today, domain, MODELS),
    new Contender(released, domain, MODELS),
    new Contender(today, domain, MODELS / 10),
  ];
  for (const contender of contenders) {
    await contender.openRemote();
    await contender.build();
  }
  const rows = [];
  for (const [situation, change] of Object.entries(SITUATIONS)) {
    const rounds = await repeat(ROUNDS, () =>
      repeat(contenders.length, (at) => (change(contenders[at]), contenders[at].build())),
    );
    if (rounds.some(([ours, theirs]) => ours.built !== theirs.built))
      throw new Error(`The two releases built different models: ${JSON.stringify(rounds)}`);
    const of = (figure: keyof (typeof rounds)[0][0], at: number) =>
      median(rounds.map((each) => each[at][figure]));
    rows.push([
      situation,
      of('built', 0),
      ...[of('seconds', 0), of('seconds', 0) / of('seconds', 1)],
      ...[Math.round(of('memory', 0)), of('memory', 0) / of('memory', 1)],
      ...[of('pushed', 0), of('pushed', 1)],
      of('seconds', 0) / of('seconds', 2),
    ]);
  }
  const sizes = await repeat(2, async (at) => (await contenders[at].stateMegabytes()).toFixed(1));
  printTable(
    `Own work at ${MODELS} models of 200 columns. The state has ${sizes[0]} MB, and that of 1.1 has ${sizes[1]} MB`,
    [
      'Situation',
      'Models built',
      'Seconds',
      'Of 1.1',
      'Peak MB',
      'Of 1.1',
      'MB pushed',
      'By 1.1',
      'Seconds, against a tenth of the models',
    ],
    rows,
  );
}
