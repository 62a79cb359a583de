/** The one dbt of a `build`: started when the plan first needs dbt, and held by the plugin until it is told what to build. */

import { randomUUID } from 'node:crypto';
import { cancelled } from '../common/errors.js';
import { markPartial, markRun } from '../dbt/artifacts/results.js';
import { compileError } from '../dbt/cli/compile-errors.js';
import type { CompileContext } from '../dbt/cli/compiler.js';
import { isDbt1 } from '../dbt/cli/engine.js';
import { dbtSettings, isSwitchedOn } from '../dbt/cli/flags.js';
import { dbtVariable, type Setup } from '../dbt/config/setup.js';
import { HAS_CHANNEL } from '../dbt/plugin/channel.js';
import { HeldDbt } from '../dbt/plugin/held-dbt.js';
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
  lacksPlugin = !HAS_CHANNEL;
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

  /** Undefined without the plugin, and for a build whose flags make dbt render otherwise than a plan must. */
  async forPlan({ parsesAfresh, undecodable, onParsed }: CompileContext): Promise<HeldDbt | undefined> {
    const { setup, options } = this.job;
    const isPartial =
      Object.keys(markPartial(setup.extraArgs, setup.env)).length > 0 || dbtVariable(setup.env, 'EMPTY');
    if (isPartial || options.fullRefresh === true || isSwitchedOn(setup, 'store-failures')) return undefined;
    if (this.held) return this.held;
    const dbt = await this.start(parsesAfresh ? ['--no-partial-parse'] : []);
    if (dbt?.exit && !this.lacksPlugin && dbt.hasPlugin)
      throw compileError(dbt.exit, setup, false, undecodable);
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
    if (!this.held) await this.start(this.job.options.fullRefresh === true ? ['--full-refresh'] : []);
    return this.held;
  }

  async close(): Promise<void> {
    await this.held?.close();
  }

  private async start(flags: string[]): Promise<HeldDbt | undefined> {
    const { setup, options, host } = this.job;
    this.lacksPlugin ||= !(await isDbt1(setup));
    if (this.lacksPlugin) return undefined;
    const dbt = await HeldDbt.start(setup, {
      selection: options.selection,
      args: [...setup.extraArgs, ...flags],
      env: this.env,
      signal: host.signal,
      onLine: (line) => host.log.dbt(line),
    });
    if (host.signal.aborted) throw cancelled();
    // A dbt that fails before it reads the project loads no plugin either.
    this.lacksPlugin = dbt.whyAside !== undefined || (!dbt.hasPlugin && dbt.exit?.exitCode === 0);
    if (this.lacksPlugin)
      host.log.info(
        `dbt is started once for each step, without Statewise's plugin: ${dbt.whyAside ?? 'it did not load the plugin'}.`,
      );
    return (this.dbt = dbt);
  }
}
