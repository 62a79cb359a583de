/** The one dbt of a `build`: started when the plan first needs dbt, and held by the plugin until it is told what to build. */

import { randomUUID } from 'node:crypto';
import { cancelled } from '../common/errors.js';
import { buildsPartly, markRun } from '../dbt/artifacts/results.js';
import { compileError } from '../dbt/cli/compile-errors.js';
import type { CompileContext } from '../dbt/cli/compiler.js';
import type { DeferredNames } from '../dbt/cli/deferral.js';
import { dbtSettings, isSwitchedOn } from '../dbt/cli/flags.js';
import { type DbtCall, type DbtExit, projectArgs, runDbt } from '../dbt/cli/process.js';
import type { Setup } from '../dbt/config/setup.js';
import { HeldDbt, loadsPlugin } from '../dbt/plugin/held-dbt.js';
import type { Host, HostingDbt } from '../model/host.js';
import type { Options } from './options.js';

/** What the gate needs of its job. */
interface Owner {
  setup: Setup;
  options: Options;
  host: Host;
  deferral?: { names?: DeferredNames };
  compileContext(): CompileContext;
}

export class Gate {
  /** Names the run in its claim, and in the results of each of its dbt commands. */
  readonly run = randomUUID();
  /** The dbt that now runs was started for the plan, and so had edits to parse. */
  hasParsedEdits = false;
  private dbt?: HeldDbt;
  /** The dbt that has started us, until it has had its turn. */
  private unusedHost?: HostingDbt;

  constructor(private readonly job: Owner) {
    this.unusedHost = job.host.dbt;
  }

  get held(): HeldDbt | undefined {
    return this.dbt?.exit ? undefined : this.dbt;
  }

  /** Otherwise dbt is started for each compile and each wave. */
  get mayHold(): boolean {
    return this.unusedHost !== undefined || loadsPlugin(this.job.setup) !== false;
  }

  /** The dbt that has built, unless its flags make it render otherwise than a plan must. */
  get afterBuild(): HeldDbt | undefined {
    return this.rendersAsPlanned() ? this.held : undefined;
  }

  /** Undefined without the plugin, and for a build with such flags. */
  async forPlan({ parsesAfresh, onParsed }: CompileContext): Promise<HeldDbt | undefined> {
    if (!this.mayHold || !this.rendersAsPlanned()) return undefined;
    if (this.held) return this.held;
    const dbt = await this.start(parsesAfresh ? ['--no-partial-parse'] : []);
    if (dbt?.exit && loadsPlugin(this.job.setup)) throw compileError(dbt.exit, this.job.setup, false);
    if (dbt && this.held) onParsed?.(dbt.seconds);
    this.hasParsedEdits = this.held !== undefined;
    return this.held;
  }

  /** Has a dbt held for the build. Undefined if none can be: a plain command then builds, or shows what is wrong. */
  async open(): Promise<HeldDbt | undefined> {
    if (!this.mayHold) return undefined;
    if (!this.held) await this.start([]);
    return this.held;
  }

  /** Runs one `dbt build` of the run. `fullRefresh` applies to all that it builds. */
  build(args: string[], call: DbtCall, fullRefresh = false): Promise<DbtExit> {
    const { setup, options } = this.job;
    const refresh = fullRefresh || options.fullRefresh === true ? ['--full-refresh'] : [];
    const settings = dbtSettings(setup, { FULL_REFRESH: undefined, WRITE_JSON: 'true' });
    const env = { ...markRun(this.run), ...settings, ...call.env };
    return runDbt(setup, [setup.task, ...projectArgs(setup), ...args, ...refresh], { ...call, env });
  }

  async close(): Promise<void> {
    await this.held?.close();
  }

  private rendersAsPlanned(): boolean {
    const { setup } = this.job;
    return !buildsPartly(setup) && !isSwitchedOn(setup, 'store-failures');
  }

  private async start(flags: string[]): Promise<HeldDbt | undefined> {
    const { setup, options, host } = this.job;
    const hosting = this.unusedHost;
    this.unusedHost = undefined;
    const dbt = await HeldDbt.start(setup, {
      selection: options.selection,
      isHost: hosting !== undefined,
      run: hosting
        ? async (_, { env }) => ({
            exitCode: await hosting.start(env?.STATEWISE_CHANNEL ?? '', flags, this.run),
            output: '',
          })
        : (last, call) => this.build([...setup.extraArgs, ...flags, ...last], call),
      signal: host.signal,
      renew: this.job.compileContext().renew,
      onLine: (line) => host.log.dbt(line),
    });
    if (host.signal.aborted) throw cancelled();
    if (dbt?.whyWithout)
      host.log.info(`dbt is started once for each step, without Statewise's plugin: ${dbt.whyWithout}.`);
    const names = this.job.deferral?.names;
    if (names) await dbt?.defer(names);
    return (this.dbt = dbt);
  }
}
