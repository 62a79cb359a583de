import { copyFileSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { cancelled, StatewiseError } from '../../common/errors.js';
import { withTempDir, writeWhole } from '../../common/files.js';
import { logOnly } from '../../common/public-text.js';
import { asRecord } from '../../common/records.js';
import { readJson } from '../artifacts/artifact.js';
import { type Manifest, readManifest } from '../artifacts/manifest.js';
import type { Profile } from '../config/profile.js';
import type { Setup } from '../config/setup.js';
import { HeldDbt, type Start } from '../plugin/held-dbt.js';
import { compileError } from './compile-errors.js';
import { isDbt1 } from './engine.js';
import { stateArgs } from './flags.js';
import { askDbt, type DbtExit } from './process.js';
import { deferralFlags, exactSelection, type Selection, selectionArgs } from './selection.js';
import { type WithoutHooks, withoutRunHooks } from './without-hooks.js';

export interface CompileContext {
  setup: Setup;
  profile: Profile;
  signal?: AbortSignal;
  /** Leaves dbt's partial parse in the project's target folder, for the next dbt command. */
  keepParse?: boolean;
  /** Does without the partial parse that is there. */
  parsesAfresh?: boolean;
  /** Never connects: nodes that need the warehouse stay uncompiled. */
  offline?: boolean;
  env?: NodeJS.ProcessEnv;
  renew?: Start['renew'];
  /** Gives a dbt that will also build, if one can be had. It then takes the place of every other command. */
  hold?: (context: CompileContext) => Promise<HeldDbt | undefined>;
  /** Is told how long dbt took to start and parse, where a plain dbt command would have had the same to parse. */
  onParsed?: (seconds: number) => void;
}

export const PARTIAL_PARSE = 'partial_parse.msgpack';

export function withCompiler<T>(
  context: CompileContext,
  work: (compiler: Compiler) => Promise<T>,
): Promise<T> {
  return withTempDir(async (scratch) => {
    const compiler = new Compiler(context, scratch);
    const result = await work(compiler);
    if (context.keepParse) compiler.keepParse();
    return result;
  });
}

/** Runs `dbt parse`, `dbt ls` and `dbt compile` with one scratch folder as their target, and reads what they leave there. */
export class Compiler {
  readonly manifestPath: string;
  private readonly resultsPath: string;
  /** dbt's partial parse, in the project's target folder and in the scratch folder. */
  private readonly partialParse: { kept: string; used: string };
  private withoutHooks?: WithoutHooks;

  constructor(
    readonly context: CompileContext,
    private readonly scratch: string,
  ) {
    this.manifestPath = join(scratch, 'manifest.json');
    this.resultsPath = join(scratch, 'run_results.json');
    this.partialParse = {
      kept: join(context.setup.targetPath, PARTIAL_PARSE),
      used: join(scratch, PARTIAL_PARSE),
    };
  }

  keepParse(): void {
    const { kept, used } = this.partialParse;
    if (existsSync(used)) writeWhole(kept, readFileSync(used));
  }

  /** Comes before each start of dbt. Gives `onParsed` if dbt will have the same to parse as a plain command. */
  private prepareParse(): CompileContext['onParsed'] {
    const { kept, used } = this.partialParse;
    if (existsSync(kept) && this.context.parsesAfresh) return undefined;
    if (existsSync(kept) && !existsSync(used)) copyFileSync(kept, used);
    return this.context.onParsed;
  }

  async parse(setup = this.context.setup): Promise<Manifest> {
    const exit = await this.ask(['parse'], {}, setup);
    if (exit.exitCode !== 0) throw this.failure(exit);
    return this.manifest(exit);
  }

  async list(selection: Selection, heedsWarnings = false): Promise<string[]> {
    const ids: string[] = [];
    const onLine = (line: string): void =>
      void ids.push(...(/"unique_id": ?"([^"]+)"/.exec(line)?.slice(1) ?? []));
    const args = [
      'ls',
      '--output',
      'json',
      '--output-keys',
      'unique_id',
      ...selectionArgs(selection),
      ...stateArgs(this.context.setup),
    ];
    const exit = await this.ask(args, { onLine, heedsWarnings });
    if (exit.exitCode !== 0) throw this.failure(exit);
    return ids;
  }

  /** Undefined without the plugin. The caller must close it. */
  async hold(selection: Selection): Promise<HeldDbt | undefined> {
    const { setup, signal, env, renew } = this.context;
    const onParsed = this.prepareParse();
    const args = ['compile', ...stateArgs(setup), ...deferralFlags(setup)];
    const dbt = await HeldDbt.start(setup, {
      selection,
      signal,
      renew,
      run: (last, call) =>
        askDbt(setup, [...args, ...last], this.scratch, { ...call, env: { ...env, ...call.env } }),
    });
    if (signal?.aborted) throw cancelled();
    if (dbt?.exit?.exitCode === 0) return undefined;
    if (dbt?.exit) throw this.failure(dbt.exit);
    if (dbt) onParsed?.(dbt.seconds);
    return dbt;
  }

  /** The manifest that an earlier command has left, or else a new one. */
  async parsed(): Promise<Manifest> {
    return existsSync(this.manifestPath) ? this.manifest({ exitCode: 0, output: '' }) : this.parse();
  }

  /** Nothing keeps a template from writing, so the caller must leave out those that may. */
  async compile(args: string[]): Promise<DbtExit> {
    const setup = await this.setupWithoutHooks();
    rmSync(this.manifestPath, { force: true });
    const exit = await this.ask(
      ['compile', '--no-populate-cache', ...args, ...deferralFlags(setup)],
      {},
      setup,
    );
    // dbt 2 writes a manifest without the nodes that it could not parse, so only a parse shows that it is whole.
    if (exit.exitCode !== 0 && !(await isDbt1(setup))) await this.parse();
    return exit;
  }

  /** dbt 2's checks of the project's structure. `dbt build` would judge only the nodes that it is given. */
  async check(selection: Selection): Promise<void> {
    const args = ['check', ...selectionArgs(selection), ...stateArgs(this.context.setup)];
    const { exitCode, output } = await this.ask(
      args,
      { heedsWarnings: true },
      await this.setupWithoutHooks(),
    );
    if (exitCode === 0) return;
    throw new StatewiseError(
      'check-failed',
      `A check of the project fails, so nothing is built, as in plain dbt:\n${logOnly(output.trim())}`,
      'Correct the project or the check. "dbt check" shows the same.',
    );
  }

  private async setupWithoutHooks(): Promise<Setup> {
    const dir = join(this.scratch, 'project');
    return (this.withoutHooks ??= await withoutRunHooks(this.context.setup, dir, (each) => this.parse(each)))
      .setup;
  }

  /** The arguments that select exactly these nodes. */
  exactly(ids: string[], dbtVersion: string): string[] {
    return exactSelection(this.context.setup, ids, join(this.scratch, 'selection'), dbtVersion);
  }

  /** dbt 1 writes the manifest as soon as the project has parsed. */
  manifest(exit: DbtExit): Manifest {
    if (!existsSync(this.manifestPath)) throw this.failure(exit);
    return this.read(this.manifestPath);
  }

  read(path: string): Manifest {
    const manifest = readManifest(path, `"${this.context.setup.command.join(' ')}"`);
    Object.assign(manifest.nodes, this.withoutHooks?.hooks);
    return manifest;
  }

  failure(exit: DbtExit): StatewiseError {
    return compileError(exit, this.context.setup, existsSync(this.manifestPath));
  }

  private async ask(
    args: string[],
    call: { onLine?: (line: string) => void; heedsWarnings?: boolean },
    setup = this.context.setup,
  ): Promise<DbtExit> {
    const { signal, env } = this.context;
    const onParsed = this.prepareParse();
    const started = performance.now();
    const exit = await askDbt(setup, args, this.scratch, { ...call, signal, env });
    if (signal?.aborted) throw cancelled();
    const seconds = (performance.now() - started) / 1000;
    if (exit.exitCode === 0) onParsed?.(seconds - this.secondsOfNodes());
    return exit;
  }

  /** How long the last compile spent on its nodes. */
  private secondsOfNodes(): number {
    return existsSync(this.resultsPath) ? Number(asRecord(readJson(this.resultsPath)).elapsed_time) || 0 : 0;
  }
}
