import fc from 'fast-check';
import { idsToBuild, type Plan } from '../../../src/model/plan.js';
import type { Outcome } from '../../../src/model/trace.js';
import { assess } from '../../../src/run/assess.js';
import { commit } from '../../../src/run/commit.js';
import type { Builder, Planned, PreBuildStep, RunContext } from '../../../src/run/context.js';
import { runBuild, runPlan, runRecord } from '../../../src/run/run.js';
import type { Document } from '../../../src/state/document.js';
import { stateDocument } from '../../../src/state/format.js';
import type { Claimant, State } from '../../../src/state/state.js';
import { dbtBuild, has } from './dbt.js';
import { type History, history, type Job } from './histories.js';
import { compareWithPlainBuild, judge } from './judge.js';
import { CLAIM_TTL_MS, memoryStore, pollingClock, projectSource, warehouseOf } from './parts.js';
import { Witness } from './witness.js';
import { World } from './world.js';

export interface Interference {
  /** May stand between the run loop and each of its parts. */
  wrap?<T extends object>(name: string, part: T): T;
  signal?: AbortSignal;
  preBuild?: PreBuildStep;
  shadow?: boolean;
  audit?: number;
}

const NEVER = new AbortController().signal;

/** One history, played through the real run loop with a fake dbt, warehouse, store and clock. */
export class Playthrough {
  readonly world: World;
  readonly witness: Witness;
  readonly store = memoryStore();
  readonly state: Document<State>;
  private commands = 0;

  constructor(private readonly story: History) {
    this.world = new World(story);
    this.witness = new Witness(this.world);
    this.state = stateDocument(this.store, 'prod');
  }

  /** What happens before the job starts. */
  prepare({ events }: Job) {
    const { world, witness, story } = this;
    world.now += 1000;
    for (const [at, { name }] of world.models.entries())
      if (has(story.foreign, at) && !world.stored.has(name)) world.apply({ is: 'build elsewhere', at });
    for (const event of events) {
      // Once a view is neither as recorded nor as declared, nothing tells what it reads.
      const { name } = world.models[('at' in event ? event.at : 0) % world.models.length];
      if (event.is !== 'rewire' || witness.isAccountedFor(name)) world.apply(event);
    }
  }

  /** Runs the job and, if all of it went well, compares the result with that of a plain `dbt build`. */
  async run(job: Job, onPlan: (plan: Plan, scope: string[]) => void, interference: Interference = {}) {
    const { world } = this;
    const { wrap = (_name, part) => part } = interference;
    const scope = world.models
      .filter((_, at) => !has(job.excluded, at) && !has(this.story.foreign, at))
      .map(({ name }) => name);
    const context = this.contextOf(job, scope, interference);
    const before = world.fork();
    const dbt = this.dbtFor(job);
    const builder = wrap('dbt', dbt.builder);
    const host = wrap('host', { show: ({ plan }: Planned) => onPlan(plan, scope), builder: () => builder });
    let plan: Plan;
    if (job.ownStep) {
      let saved!: [Planned, Claimant];
      await runPlan(context, true, async (planned, claimant) => {
        host.show(planned);
        saved = [planned, claimant];
      });
      const [planned, claimant] = saved;
      ({ plan } = await runRecord(context, claimant, true, async (claim) => {
        await builder.build({ ids: [...idsToBuild(planned.plan)], fullRefresh: false }, NEVER);
        return commit(context, claim, planned, [await assess(context, planned, builder.takeResults())]);
      }));
    } else {
      ({ plan } = await runBuild(context, host.show, host.builder));
    }
    if (dbt.isClean() && !interference.shadow) compareWithPlainBuild(before, world, plan.decisions, job);
    return plan;
  }

  contextOf(
    job: Job,
    scope: string[],
    { wrap, signal = NEVER, preBuild, shadow = false, audit }: Interference,
  ): RunContext {
    const part = <T extends object>(name: string, value: T) => wrap?.(name, value) ?? value;
    const warehouse = part('warehouse', warehouseOf(this.world));
    return {
      environment: 'prod',
      options: {
        reuse: job.force !== 'no reuse',
        fullRefresh: job.force === 'full refresh',
        shadow,
        audit,
        selection: { select: [] },
        waitTimeoutMs: 10 * CLAIM_TTL_MS,
      },
      host: { log: { info() {}, dbt() {} }, signal, owner: 'the oracle' },
      clock: part('clock', pollingClock(this.world)),
      state: wrap ? stateDocument(wrap('store', this.store), 'prod') : this.state,
      claimTtlMs: CLAIM_TTL_MS,
      source: part('source', projectSource(this.world, scope)),
      warehouse: () => warehouse,
      preBuild,
    };
  }

  private dbtFor(job: Job) {
    let outcomes = new Map<string, Outcome>();
    let clean = true;
    const builder: Builder = {
      failsFast: false,
      build: async ({ ids }) => {
        const number = (this.commands += 1);
        const built = dbtBuild(this.witness, new Set(ids), job, `build ${number}`, number * 100);
        for (const [id, outcome] of built.outcomes) outcomes.set(id, outcome);
        clean &&= built.clean;
        const failed = [...built.outcomes].flatMap(([id, { status }]) => (status === 'failed' ? [id] : []));
        return { exitCode: failed.length > 0 ? 1 : 0, failed };
      },
      takeResults() {
        const results = { outcomes, mismatches: [], folder: 'target' };
        outcomes = new Map();
        return results;
      },
    };
    return { builder, isClean: () => clean };
  }
}

/** Plays seeded histories until one goes wrong. `seen` counts the reasons given. */
export async function check(numRuns: number, endOnFailure: boolean) {
  const seen = new Map<string, number>();
  const property = fc.asyncProperty(fc.noBias(history), async (story) => {
    const playthrough = new Playthrough(story);
    for (const job of story.jobs) {
      playthrough.prepare(job);
      await playthrough.run(job, (plan, scope) => {
        for (const { code } of plan.decisions.flatMap(({ reasons }) => reasons))
          seen.set(code, (seen.get(code) ?? 0) + 1);
        judge(playthrough.witness, plan, job, scope);
      });
      if ((await playthrough.state.load()).claims.length > 0) throw new Error('claim: it was left behind');
    }
  });
  return { seen, details: await fc.check(property, { seed: 20300101, numRuns, endOnFailure }) };
}
