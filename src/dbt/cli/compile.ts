import { copyFileSync, existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { cancelled, StatewiseError } from '../../common/errors.js';
import { withTempDir } from '../../common/files.js';
import type { Doubt } from '../../model/doubt.js';
import {
  inlinedInto,
  type Manifest,
  type ManifestNode,
  readManifest,
  runnableNodes,
} from '../artifacts/manifest.js';
import { QUERY_LOGGING, templateQueries } from '../artifacts/query-log.js';
import { isDbt2, readRunResults } from '../artifacts/results.js';
import type { Profile } from '../config/profile.js';
import type { Setup } from '../config/setup.js';
import { type Compiled, ProjectReader } from '../project/project-reader.js';
import { brokenMacro } from './broken-macro.js';
import { isDbt1 } from './engine.js';
import { dbtSettings, failsOnWarning, stateArgs, warningsAsErrors } from './flags.js';
import { askDbt, dbtError, type DbtExit } from './process.js';
import {
  deferralFlags,
  exactSelection,
  type Selection,
  selectionArgs,
  selectsEverything,
  usesSelector,
} from './selection.js';
import { mentionsRunHooks, type WithoutHooks, withoutRunHooks } from './without-hooks.js';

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
  /** Notes the queries that templates run. */
  logsQueries?: boolean;
  env?: NodeJS.ProcessEnv;
  /** The project's files that are not UTF-8, to be named if dbt cannot parse it. */
  undecodable?: string[];
}

const PARTIAL_PARSE = 'partial_parse.msgpack';
/** dbt stops at the first node that fails. After this many, all that need the warehouse are left out. */
const SINGLE_FAILURES = 2;
const MOST_ATTEMPTS = 6;

/** Compiles the selection. A node that does not compile is reported, as plain `dbt build` would go on without it. */
export function compileSelection(context: CompileContext, selection: Selection): Promise<Compiled> {
  return withCompiler(context, (compiler) => compiler.selection(selection));
}

/** Compiles nothing. */
export function parseSelection(context: CompileContext, selection: Selection): Promise<Compiled> {
  return withCompiler(context, (compiler) => compiler.parse(selection));
}

/** Compiles these nodes, and as far as it can those that the selectors in `likely` match. With neither, it only parses. */
export function compileNodes(
  context: CompileContext,
  ids: string[],
  dbtVersion: string,
  likely: string[] = [],
): Promise<Compiled> {
  return withCompiler(context, (compiler) => compiler.nodes(ids, dbtVersion, likely));
}

/** Writes the project's manifest, as dbt wrote it, to `path`. */
export function parseTo(context: CompileContext, path: string): Promise<void> {
  return withCompiler(context, (compiler) => compiler.parseTo(path));
}

/** The ids that the selection means; undefined for everything. */
export async function listSelection(
  context: CompileContext,
  selection: Selection,
): Promise<string[] | undefined> {
  return selectsEverything(context.setup, selection)
    ? undefined
    : withCompiler(context, (compiler) => compiler.list(selection));
}

/** Where the user has made warnings errors, fails as `dbt build` would on those of parsing and selecting. */
export async function checkWarnings(context: CompileContext, selection: Selection): Promise<void> {
  if (!warningsAsErrors(context.setup)) return;
  const ids = await withCompiler(context, (compiler) => compiler.list(selection, true));
  if (ids.length === 0 && failsOnWarning(context.setup, 'NothingToDo'))
    throw new StatewiseError(
      'dbt-failed',
      'The selection matches no node, and warn_error_options makes that an error.',
      'Correct the selection.',
    );
}

function isNamedIn(error: string, node: ManifestNode | undefined): boolean {
  if (!node) return false;
  const [name, path] = [node.name, node.original_file_path];
  // As dbt 1 and dbt 2 word it.
  return (
    error.includes(`${name} (${path})`) || error.includes(`(in ${path}:`) || error.includes(`--> ${path}:`)
  );
}

function withCompiler<T>(context: CompileContext, work: (compiler: Compiler) => Promise<T>): Promise<T> {
  const kept = join(context.setup.targetPath, PARTIAL_PARSE);
  return withTempDir(async (scratch) => {
    const used = join(scratch, PARTIAL_PARSE);
    if (existsSync(kept) && !context.parsesAfresh) copyFileSync(kept, used);
    const result = await work(new Compiler(context, scratch));
    if (context.keepParse && existsSync(used)) {
      mkdirSync(context.setup.targetPath, { recursive: true });
      copyFileSync(used, `${kept}.${process.pid}`);
      renameSync(`${kept}.${process.pid}`, kept);
    }
    return result;
  });
}

class Compiler {
  private readonly manifestPath: string;
  private withoutHooks?: WithoutHooks;

  constructor(
    private readonly context: CompileContext,
    private readonly scratch: string,
  ) {
    this.manifestPath = join(scratch, 'manifest.json');
  }

  async selection(selection: Selection): Promise<Compiled> {
    const { setup, offline } = this.context;
    const everything = selectsEverything(setup, selection);
    // Compiling a hook runs the queries in it, and a plan must change nothing. A selector overrules --exclude.
    if (usesSelector(setup, selection) && mentionsRunHooks(setup) && !offline) {
      const { manifest, scope = [] } = await this.parse(selection);
      const ids = scope.filter((id) => !id.startsWith('operation.'));
      const coded = ids.filter((id) => manifest.nodes[id] ?? manifest.functions[id]);
      return { ...(await this.nodes(coded, manifest.metadata.dbt_version, [])), scope: ids };
    }
    const skipped = usesSelector(setup, selection)
      ? []
      : ['--exclude', 'resource_type:operation resource_type:analysis'];
    const exit = offline
      ? undefined
      : await this.compile([...selectionArgs(selection), ...skipped, ...stateArgs(setup)]);
    const manifest = exit ? this.manifest(exit) : await this.parsed();
    const compiledAll = exit?.exitCode === 0;
    // `dbt compile` leaves unit tests out of its results, and dbt 2 lists only nodes that it ran.
    const resultsTell =
      compiledAll && !isDbt2(manifest.metadata.dbt_version) && Object.keys(manifest.unit_tests).length === 0;
    const scope = everything ? undefined : resultsTell ? this.compiledIds() : await this.list(selection);
    return compiledAll
      ? { manifest, scope, queries: this.queries() }
      : { ...(await this.compileAround(manifest, scope, exit)), scope };
  }

  async nodes(ids: string[], dbtVersion: string, likely: string[]): Promise<Compiled> {
    if (this.context.offline || ids.length + likely.length === 0) {
      return { ...(await this.compileAround(await this.parsed(), ids, undefined)), scope: ids };
    }
    const exit = await this.compile([
      ...(ids.length > 0 ? this.exactly(ids, dbtVersion) : ['--indirect-selection', 'empty']),
      ...likely.flatMap((selector) => ['--select', selector]),
    ]);
    const manifest = this.manifest(exit);
    if (exit.exitCode === 0) return { manifest, scope: ids, queries: this.queries() };
    // The selectors are only a guess at what is needed. If one of their nodes failed, the caller asks again for what it lacks.
    const error = dbtError(exit);
    const isGuess = likely.length > 0 && !ids.some((id) => isNamedIn(error, manifest.nodes[id]));
    return {
      ...(isGuess ? { manifest } : await this.compileAround(manifest, ids, exit)),
      scope: ids,
    };
  }

  async parse(selection: Selection): Promise<Compiled> {
    const scope = selectsEverything(this.context.setup, selection) ? undefined : await this.list(selection);
    // dbt 1 writes the manifest when it lists, too.
    const isWritten = existsSync(this.manifestPath);
    return { manifest: isWritten ? this.manifest({ exitCode: 0, output: '' }) : await this.parsed(), scope };
  }

  async parseTo(path: string): Promise<void> {
    await this.parsed();
    copyFileSync(this.manifestPath, path);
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

  /** Compiles again without the nodes that fail, until the rest succeeds. */
  private async compileAround(
    parsed: Manifest,
    scope: string[] | undefined,
    first: DbtExit | undefined,
  ): Promise<Compiled> {
    const reader = new ProjectReader(parsed, this.context.setup, this.context.profile);
    const selected = scope && new Set(scope);
    const failures = new Map<string, Doubt>();
    let remaining = runnableNodes(parsed).filter((node) => selected?.has(node.unique_id) ?? true);
    const leaveOut = (test: (node: ManifestNode) => boolean, doubt: Doubt): void => {
      for (const node of remaining.filter(test)) failures.set(node.unique_id, doubt);
      remaining = remaining.filter((node) => !failures.has(node.unique_id));
    };
    const blamed = new Set<string>();
    // All of the project's: after an edit, `scope` has only the nodes that the edit affects.
    const models = runnableNodes(parsed).filter((node) => node.resource_type === 'model');
    for (let exit = first, attempt = 1; ; attempt += 1) {
      const before = remaining.length;
      const error = exit ? dbtError(exit) : '';
      const isNamed = (node: ManifestNode): boolean => isNamedIn(error, node);
      const cause = error
        .split('\n')
        .map((line) => line.trim())
        .slice(0, 3)
        .join(': ');
      const broken = brokenMacro(error, reader, remaining.find(isNamed));
      if (
        exit &&
        broken &&
        models.length > 1 &&
        models.every(broken.isCalledBy) &&
        !models.some((node) => this.hasCompiled(node))
      )
        throw this.failure(exit);
      // A macro may refuse one caller's arguments, so the others are left out only when it fails again.
      const callsBroken = (node: ManifestNode): boolean =>
        broken !== undefined && blamed.has(broken.name) && broken.isCalledBy(node);
      leaveOut((node) => callsBroken(node) || [node, ...inlinedInto(parsed, node)].some(isNamed), {
        is: 'compile-failed',
        error: cause,
      });
      if (broken) blamed.add(broken.name);
      if (remaining.length === before || attempt > SINGLE_FAILURES) {
        leaveOut((node) => reader.needsWarehouse(node), { is: 'needs-warehouse' });
      }
      if (exit && remaining.length === before) throw this.failure(exit);
      if (attempt >= MOST_ATTEMPTS) leaveOut(() => true, { is: 'too-many-failures' });
      if (remaining.length === 0) return { manifest: parsed, failures };
      exit = await this.compile(
        this.exactly(
          remaining.map((node) => node.unique_id),
          parsed.metadata.dbt_version,
        ),
      );
      if (exit.exitCode === 0) return { manifest: this.manifest(exit), failures, queries: this.queries() };
    }
  }

  private hasCompiled(node: ManifestNode): boolean {
    return existsSync(join(this.scratch, 'compiled', node.package_name, node.original_file_path ?? ''));
  }

  private exactly(ids: string[], dbtVersion: string): string[] {
    return exactSelection(this.context.setup, ids, join(this.scratch, 'selection'), dbtVersion);
  }

  private async compile(args: string[]): Promise<DbtExit> {
    const dir = join(this.scratch, 'project');
    this.withoutHooks ??= await withoutRunHooks(this.context.setup, dir, (each) => this.parsed(each));
    const { setup } = this.withoutHooks;
    // The log of an attempt that failed must not pass for this one's.
    for (const path of [this.manifestPath, join(this.scratch, 'dbt.log')]) rmSync(path, { force: true });
    const exit = await this.ask(
      ['compile', '--no-populate-cache', ...args, ...deferralFlags(setup)],
      {},
      setup,
    );
    // dbt 2 writes a manifest without the nodes that it could not parse, so only a parse shows that it is whole.
    if (exit.exitCode !== 0 && !(await isDbt1(setup))) await this.parsed();
    return exit;
  }

  private async parsed(setup = this.context.setup): Promise<Manifest> {
    const exit = await this.ask(['parse'], {}, setup);
    if (exit.exitCode !== 0) throw this.failure(exit);
    return this.manifest(exit);
  }

  private async ask(
    args: string[],
    call: { onLine?: (line: string) => void; heedsWarnings?: boolean },
    setup = this.context.setup,
  ): Promise<DbtExit> {
    const { signal, logsQueries } = this.context;
    const env = { ...this.context.env, ...(logsQueries && dbtSettings(setup, QUERY_LOGGING)) };
    const exit = await askDbt(setup, args, this.scratch, { ...call, signal, env });
    if (signal?.aborted) throw cancelled();
    return exit;
  }

  /** dbt 1 writes the manifest as soon as the project has parsed. */
  private manifest(exit: DbtExit): Manifest {
    if (!existsSync(this.manifestPath)) throw this.failure(exit);
    const manifest = readManifest(this.manifestPath, `"${this.context.setup.command.join(' ')}"`);
    Object.assign(manifest.nodes, this.withoutHooks?.hooks);
    return manifest;
  }

  private queries(): Compiled['queries'] {
    return this.context.logsQueries ? [templateQueries(this.scratch)] : undefined;
  }

  private compiledIds(): string[] {
    return readRunResults(join(this.scratch, 'run_results.json')).results.map((result) => result.unique_id);
  }

  private failure(exit: DbtExit): StatewiseError {
    const error = dbtError(exit);
    const { undecodable = [] } = this.context;
    if (undecodable.length > 0)
      return new StatewiseError(
        'dbt-failed',
        `dbt cannot read ${undecodable.join(', ')}: not UTF-8 text.\n${error}`,
        'Save as UTF-8.',
      );
    // Before 1.7, dbt takes some of our flags only before the command's name.
    if (
      /No such option:? '?--(quiet|log-path|no-populate-cache|target-path)|unrecognized arguments/.test(error)
    ) {
      return new StatewiseError(
        'unsupported-dbt',
        `"${this.context.setup.command.join(' ')}" is older than dbt 1.7.`,
        'Upgrade dbt.',
      );
    }
    return new StatewiseError(
      'dbt-failed',
      `dbt could not compile the project in ${this.context.setup.projectDir}:\n${error}`,
      'Correct what dbt names; "dbt compile" shows the same error.',
    );
  }
}
