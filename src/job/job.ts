import { join } from 'node:path';
import type { Log } from '../common/log.js';
import { findPython } from '../dbt/config/installation.js';
import { modificationTimes, runJinja } from '../dbt/cli/operation.js';
import { type Profile, readProfile, unsetError } from '../dbt/config/profile.js';
import { resolveSetup, type Setup } from '../dbt/config/setup.js';
import { absoluteLocation, openStore } from '../state/stores/index.js';
import { SharedState } from '../state/document.js';
import type { Store, StoreContext } from '../state/stores/store.js';
import { openWarehouse } from '../warehouse/index.js';
import { ID_TOKEN_AUDIENCE, lendToDbt, needsIdToken } from '../warehouse/snowflake/connection/tokens.js';
import type { DbtConnection, Warehouse } from '../warehouse/warehouse.js';
import type { Deferral } from '../compare/defer.js';
import type { Options } from './options.js';

/** What the CLI and the Action each bring to a command. */
export interface Host {
  log: Log;
  /** Aborts when the user or the runner cancels. */
  signal: AbortSignal;
  /** Names this job to those that wait for it. */
  owner: string;
  url?: string;
  github?: StoreContext['github'];
  /** Gets the CI job's OIDC token, where the job may have one. */
  idToken?: (audience: string) => Promise<string>;
}

export interface OpenState {
  store: Store;
  shared: SharedState;
  claimTtlMs: number;
}

/** One command's project, profile, store and warehouse. The last two are opened at first use. */
export class Job {
  readonly setup: Setup;
  readonly profile: Profile;
  readonly environment: string;
  readonly stateLocation: string;
  /** Set for a job that builds only a change. */
  deferral?: Deferral;
  private openedState?: Promise<OpenState>;
  private openedWarehouse?: Warehouse;

  constructor(
    readonly options: Options,
    readonly host: Host,
  ) {
    this.setup = resolveSetup(options);
    this.profile = readProfile(this.setup);
    this.environment = options.environment ?? this.profile.targetName;
    this.stateLocation = absoluteLocation(options.state ?? join(this.setup.projectDir, '.statewise'));
  }

  requireCredentials(): void {
    if (this.profile.unset.length > 0) throw unsetError(this.profile);
  }

  /** Gives dbt, through the environment, a fresh identity token if the target signs in with the job's. */
  async lendIdToken(): Promise<Record<string, string>> {
    const { idToken } = this.host;
    return idToken && needsIdToken(this.profile.target) ? lendToDbt(await idToken(ID_TOKEN_AUDIENCE)) : {};
  }

  state(): Promise<OpenState> {
    const context = { projectDir: this.setup.projectDir, github: this.host.github };
    this.openedState ??= openStore(this.stateLocation, context).then(({ store, claimTtlMs }) => ({
      store,
      shared: new SharedState(store, this.environment),
      claimTtlMs: this.options.claimTtlMs ?? claimTtlMs,
    }));
    return this.openedState;
  }

  warehouse(): Warehouse {
    if (this.openedWarehouse) return this.openedWarehouse;
    this.requireCredentials();
    const { setup, profile, options } = this;
    const context = {
      target: profile.target,
      profileFile: profile.file,
      workDir: setup.workDir,
      timeoutMs: options.readTimeoutMs,
      idToken: this.host.idToken,
    };
    const dbt: DbtConnection = {
      python: findPython(setup),
      runJinja: (jinja, request, onLine, signal) =>
        runJinja(setup, jinja, request, onLine, AbortSignal.any([signal, this.host.signal])),
      modificationTimes: (tables) => modificationTimes(setup, tables),
    };
    this.openedWarehouse = openWarehouse(context, dbt, { ...profile, throughDbt: options.throughDbt });
    return this.openedWarehouse;
  }

  async close(): Promise<void> {
    await Promise.allSettled([
      this.openedWarehouse?.close(),
      this.openedState?.then(({ store }) => store.close()),
    ]);
  }
}

export async function withJob<T>(options: Options, host: Host, work: (job: Job) => Promise<T>): Promise<T> {
  const job = new Job(options, host);
  try {
    await job.lendIdToken();
    return await work(job);
  } finally {
    await job.close();
  }
}
