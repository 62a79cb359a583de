/** The one dbt of a `build`: started when the plan first needs dbt, and held by the plugin until it is told what to build. */

import { randomUUID } from 'node:crypto';
import { cancelled } from '../common/errors.js';
import { markPartial, markRun } from '../dbt/artifacts/results.js';
import { compileError } from '../dbt/cli/compile-errors.js';
import type { CompileContext } from '../dbt/cli/compiler.js';
import { dbtSettings, isSwitchedOn } from '../dbt/cli/flags.js';
import { projectArgs, runDbt } from '../dbt/cli/process.js';
import { dbtVariable, type Setup } from '../dbt/config/setup.js';
import { HeldDbt, loadsPlugin } from '../dbt/plugin/held-dbt.js';
import type { Host } from '../model/host.js';
import type { Options } from './options.js';

/** What the gate needs of its job. */
interface Owner {
  setup: Setup;
  options: Options;
  host: Host;
  refreshCredentials(): Promise<object>;
}

/** The token with which a dbt signs in as the job may last only a few minutes. */
const LONGEST_HOLD_MS = 60_000;

export class Gate {
  /** Names the run in its claim, and in the results of each of its dbt commands. */
  readonly run = randomUUID();
  /** This dbt is known not to run the plugin. It is then started for each compile and each wave. */
  lacksPlugin = false;
  /** The dbt that now runs was started for the plan, and so had edits to parse. */
  hasParsedEdits = false;
  private dbt?: HeldDbt;

  constructor(private readonly job: Owner) {}

  get held(): HeldDbt | undefined {
    return this.dbt?.exit ? undefined : this.dbt;
  }

  /** The variables of every `dbt build` of the run. */
  get env(): NodeJS.ProcessEnv {
    return {
      ...markRun(this.run),
      ...dbtSettings(this.job.setup, { FULL_REFRESH: undefined, WRITE_JSON: 'true' }),
    };
  }

  /** The dbt that has built, unless its flags make it render otherwise than a plan must. */
  get afterBuild(): HeldDbt | undefined {
    return this.rendersAsPlanned() ? this.held : undefined;
  }

  /** Undefined without the plugin, and for a build with such flags. */
  async forPlan({ parsesAfresh, undecodable, onParsed }: CompileContext): Promise<HeldDbt | undefined> {
    if (!this.rendersAsPlanned()) return undefined;
    if (this.held) return this.held;
    const dbt = await this.start(parsesAfresh ? ['--no-partial-parse'] : []);
    if (dbt?.exit && !dbt.whyWithout && loadsPlugin(this.job.setup))
      throw compileError(dbt.exit, this.job.setup, false, undecodable);
    if (dbt && this.held) onParsed?.(dbt.seconds);
    this.hasParsedEdits = this.held !== undefined;
    return this.held;
  }

  /** Undefined if dbt cannot be held. A plain command then builds, or shows what is wrong. */
  async forBuild(): Promise<HeldDbt | undefined> {
    const { held } = this;
    if (held?.hasBegun) return held;
    const signsInAsJob = Object.keys(await this.job.refreshCredentials()).length > 0;
    if (held && signsInAsJob && performance.now() - held.startedAt > LONGEST_HOLD_MS) await held.close();
    if (!this.held) await this.start([]);
    return this.held;
  }

  async close(): Promise<void> {
    await this.held?.close();
  }

  private rendersAsPlanned(): boolean {
    const { setup } = this.job;
    const isPartial = Object.keys(markPartial(setup.extraArgs, setup.env)).length > 0;
    return !isPartial && !dbtVariable(setup.env, 'EMPTY') && !isSwitchedOn(setup, 'store-failures');
  }

  private async start(flags: string[]): Promise<HeldDbt | undefined> {
    const { setup, options, host } = this.job;
    if (this.lacksPlugin) return undefined;
    const refresh = options.fullRefresh === true ? ['--full-refresh'] : [];
    const args = ['build', ...projectArgs(setup), ...setup.extraArgs, ...flags, ...refresh];
    const dbt = await HeldDbt.start(setup, {
      selection: options.selection,
      run: (last, call) => runDbt(setup, [...args, ...last], { ...call, env: { ...this.env, ...call.env } }),
      signal: host.signal,
      onLine: (line) => host.log.dbt(line),
    });
    if (host.signal.aborted) throw cancelled();
    this.lacksPlugin = !dbt || dbt.whyWithout !== undefined;
    if (dbt?.whyWithout)
      host.log.info(`dbt is started once for each step, without Statewise's plugin: ${dbt.whyWithout}.`);
    return (this.dbt = dbt);
  }
}
