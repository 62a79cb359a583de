import { join } from 'node:path';
import type { CompileContext } from '../dbt/cli/compiler.js';
import type { DeferredNames } from '../dbt/cli/deferral.js';
import { modificationTimes, runJinja } from '../dbt/cli/operation.js';
import type { CompileCache } from '../dbt/compile-cache/compile-cache.js';
import { hashProjectInputs, type ProjectInputs } from '../dbt/compile-cache/compile-inputs.js';
import type { Parsed } from '../dbt/compile-cache/recompile.js';
import { isInstalled } from '../dbt/config/installation.js';
import { pythonOfDbt } from '../dbt/config/python.js';
import { type Profile, readProfile, unsetError } from '../dbt/config/profile.js';
import { resolveSetup, type Setup } from '../dbt/config/setup.js';
import { isPullRequestEnvironment } from '../model/environment.js';
import { History, NO_HISTORY } from '../model/history/history.js';
import type { Host } from '../model/host.js';
import type { Document } from '../state/document.js';
import { historyDocument } from '../state/history.js';
import { type OpenState, openState } from '../state/open.js';
import { absoluteLocation } from '../state/stores/index.js';
import type { Adapter, Credentials } from '../warehouse/adapter.js';
import { adapterOf, openWarehouse, openWriter } from '../warehouse/index.js';
import type { DbtConnection, ReaderContext, Warehouse, Writer } from '../warehouse/warehouse.js';
import type { Gate } from './gate.js';
import type { Options } from './options.js';

/** How a job with `defer-to` narrows its project. */
export interface Deferral {
  /** Set once dbt has parsed. */
  names?: DeferredNames;
  /** Whether production still differs in the same nodes from a project that is unedited since. */
  fits(cache: CompileCache): Promise<boolean>;
  narrow(parsed: Parsed): Promise<CompileCache>;
}

/** One command's project, profile, store and warehouse. The last two are opened at first use. */
export class Job {
  readonly setup: Setup;
  readonly profile: Profile;
  readonly adapter: Adapter;
  readonly environment: string;
  readonly stateLocation: string;
  /** Set for a job that runs the build itself. */
  gate?: Gate;
  deferral?: Deferral;
  /** Whether reading the warehouse has taken a start of dbt. */
  hasReadThroughDbt = false;
  /** How long the first dbt that compiled took to start and parse. */
  parseSeconds?: number;
  /** The latest, if the target signs in with the job's identity. */
  credentials?: Credentials;
  private hasToldOfExpiry = false;
  private openedHistory?: Promise<Document<History>>;
  private past?: Promise<History>;
  private openedState?: Promise<OpenState>;
  private openedWarehouse?: Warehouse;
  private hashedInputs?: Promise<ProjectInputs>;

  /** `sharedState` is one that the caller has opened, and will close. */
  constructor(
    readonly options: Options,
    readonly host: Host,
    private readonly sharedState?: OpenState,
  ) {
    this.setup = resolveSetup(options);
    this.profile = readProfile(this.setup);
    this.adapter = adapterOf(this.profile.adapter);
    this.environment = options.environment ?? this.profile.targetName;
    this.stateLocation = absoluteLocation(options.state ?? join(this.setup.projectDir, '.statewise'));
  }

  /** Whether one process at a time can write the database. */
  get hasSingleWriter(): boolean {
    return this.adapter.singleWriter?.(this.profile.target) ?? false;
  }

  /** What the reader's own queries have been billed for. */
  get bytesBilled(): number {
    return this.openedWarehouse?.billed?.bytes ?? 0;
  }

  requireCredentials(): void {
    if (this.profile.unset.length > 0) throw unsetError(this.profile);
  }

  /** Gives dbt, through the environment, fresh credentials if the target signs in with the job's identity. */
  async refreshCredentials(): Promise<Credentials | undefined> {
    const { idToken } = this.host;
    return (this.credentials =
      idToken && (await this.adapter.credentialsForDbt?.(this.profile.target, idToken)));
  }

  /** For a dbt without the plugin, just before it starts to build. */
  async credentialsForWholeBuild(): Promise<Credentials | undefined> {
    const credentials = await this.refreshCredentials();
    if (credentials?.lastingWay && !this.hasToldOfExpiry)
      this.host.log.info(
        `This dbt cannot be given a new identity token, so a connection that it opens after about five minutes will fail. ${credentials.lastingWay}`,
      );
    this.hasToldOfExpiry = true;
    return credentials;
  }

  /** The project's files and settings, read once. */
  projectInputs(): Promise<ProjectInputs> {
    return (this.hashedInputs ??= hashProjectInputs(this.setup, this.profile, this.options.selection));
  }

  compileContext(): CompileContext {
    return {
      setup: this.setup,
      profile: this.profile,
      signal: this.host.signal,
      renew: this.credentials && (() => this.refreshCredentials()),
      keepParse: !this.options.dryRun,
      onParsed: (seconds) => (this.parseSeconds ??= seconds),
    };
  }

  async state(): Promise<OpenState> {
    const checkout = { projectDir: this.setup.projectDir, github: this.host.github };
    return (
      this.sharedState ?? (this.openedState ??= openState(this.stateLocation, this.environment, checkout))
    );
  }

  history(): Promise<Document<History>> {
    return (this.openedHistory ??= this.state().then(({ store }) =>
      historyDocument(store, this.environment),
    ));
  }

  /** The history as it was when first asked for. A job must not fail for its sake. */
  pastRuns(): Promise<History> {
    return (this.past ??= this.history()
      .then((document) => document.load())
      .catch(() => NO_HISTORY));
  }

  warehouse(): Warehouse {
    return (this.openedWarehouse ??= this.openReader(this.options.throughDbt));
  }

  private openReader(throughDbt: boolean): Warehouse {
    return openWarehouse(
      this.adapter,
      this.readerContext(),
      this.dbtConnection(this.host.signal),
      throughDbt,
    );
  }

  /** Has `warehouse` read through dbt from now on. False if it does so already, or dbt is not installed. */
  async readThroughDbt(): Promise<boolean> {
    if (this.hasReadThroughDbt || !isInstalled(this.setup)) return false;
    await this.openedWarehouse?.close().catch(() => {});
    this.openedWarehouse = this.openReader(true);
    return true;
  }

  /** Keeps the state in a folder of the caller's from now on. */
  async keepStateIn(dir: string): Promise<void> {
    await this.openedState?.then(({ store }) => store.close()).catch(() => {});
    this.openedState = openState(dir, this.environment, { projectDir: this.setup.projectDir });
  }

  /** `signal` stops what it is doing. */
  writer(signal: AbortSignal): Writer {
    const dbt = this.dbtConnection(signal);
    const inHeldDbt: DbtConnection['runJinja'] = (jinja, request, onLine, overdue) =>
      this.gate?.held?.run(jinja, request, onLine, AbortSignal.any([signal, overdue])) ??
      dbt.runJinja(jinja, request, onLine, overdue);
    return openWriter({ ...dbt, runJinja: inHeldDbt }, this.readerContext(), this.adapter);
  }

  private readerContext(): ReaderContext {
    this.requireCredentials();
    const { setup, profile, options } = this;
    return {
      target: profile.target,
      unrendered: !profile.rendered,
      profileFile: profile.file,
      workDir: setup.workDir,
      timeoutMs: options.readTimeoutMs,
      idToken: this.host.idToken,
    };
  }

  private dbtConnection(stop: AbortSignal): DbtConnection {
    const { setup } = this;
    return {
      python: () => pythonOfDbt(setup),
      askBuild: async (request) => (this.gate?.held?.isBuilding() ? this.gate.held.read(request) : undefined),
      runJinja: (jinja, request, onLine, signal) => {
        this.hasReadThroughDbt = true;
        return runJinja(setup, jinja, request, onLine, AbortSignal.any([signal, stop]));
      },
      modificationTimes: (tables) => modificationTimes(setup, tables),
    };
  }

  async close(): Promise<void> {
    await Promise.allSettled([
      this.openedWarehouse?.close(),
      this.openedState?.then(({ store }) => store.close()),
    ]);
  }
}

/** Whether it builds a pull request's or a developer's change, beside production. */
export function isOfBranch({ environment, options }: Job): boolean {
  return options.deferTo !== undefined || isPullRequestEnvironment(environment);
}

/** GitHub's identity token lasts about five minutes, so one failure to renew it does no harm. */
const RENEW_EVERY_MS = 90_000;

/** The function that it gives stops that. */
export function keepRenewing(renew: () => Promise<unknown>): () => void {
  const timer = setInterval(() => void renew().catch(() => {}), RENEW_EVERY_MS);
  return () => clearInterval(timer);
}

export async function withJob<T>(
  options: Options,
  host: Host,
  work: (job: Job) => Promise<T>,
  sharedState?: OpenState,
): Promise<T> {
  const job = new Job(options, host, sharedState);
  let stopRenewing: (() => void) | undefined;
  try {
    if (await job.refreshCredentials()) stopRenewing = keepRenewing(() => job.refreshCredentials());
    return await work(job);
  } finally {
    stopRenewing?.();
    await job.close();
  }
}
