import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { idsToBuild, type Plan } from '../../../src/model/plan.js';
import type { Outcome } from '../../../src/model/trace.js';
import type { Builder, Planned, PreBuildStep, RunContext } from '../../../src/run/context.js';
import { recordOwnStep, runBuild, runPlan, runRecord } from '../../../src/run/run.js';
import { columnListsDocument } from '../../../src/state/column-lists.js';
import type { Document } from '../../../src/state/document.js';
import { stateDocument } from '../../../src/state/format.js';
import type { State } from '../../../src/state/state.js';
import { Account } from './account.js';
import { type CompileCache, dbtBuild, projectSource } from './dbt.js';
import { warehouseOf } from './describe.js';
import { has, type History, history, type Job } from './histories.js';
import { expectNothingStale, judge } from './judge.js';
import { catchesUp } from './model.js';
import { CLAIM_TTL_MS, memoryStore, pollingClock } from './parts.js';
import { TRAPS } from './traps.js';
import { Witness } from './witness.js';
import { World } from './world.js';

export interface Interference {
  /** May stand between the run loop and each of its parts. */
  wrap?<T extends object>(name: string, part: T): T;
  signal?: AbortSignal;
  preBuild?: PreBuildStep;
  shadow?: boolean;
}

const hasPlugin = (job: Job) => !job.lacksPlugin && !job.ownStep;

const NEVER = new AbortController().signal;

/** One history, played through the real run loop with a fake dbt, warehouse, store and clock. */
export class Playthrough {
  readonly world: World;
  readonly witness: Witness;
  readonly store = memoryStore();
  readonly state: Document<State>;
  /** Nothing has failed so far. */
  isClean = true;
  private readonly account: Account;
  private readonly cache: CompileCache = new Map();
  private commands = 0;

  /** `note` is told of each reason given, and of each feature that a job met. */
  constructor(
    private readonly story: History,
    private readonly note: (what: string) => void = () => {},
  ) {
    this.world = new World(story);
    this.witness = new Witness(this.world);
    this.account = new Account(this.world);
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

  /** Runs the job, and asks of it all that the kind of history allows. Gives no plan for a job that was killed. */
  async run(job: Job, interference: Interference = {}) {
    const { world, story, note } = this;
    const scope = world.models
      .filter((_, at) => !has(job.excluded, at) && !has(story.foreign, at))
      .map(({ name }) => name);
    let [calls, hasRaced] = [0, false];
    const onCall = () => {
      if (calls++ !== job.race?.call) return;
      world.apply({ ...job.race, is: 'update' });
      hasRaced = true;
    };
    const { builder, log } = this.dbtFor(job, onCall);
    this.account.startJob();
    const onPlan = ({ plan }: Planned) => {
      if (story.kind === 'plain') judge(this.witness, plan, job, scope);
    };
    const context = this.contextOf(job, scope, interference, onCall);
    const plan = await this.build(job, context, builder, onPlan, interference).catch((error) => {
      if (error !== log.atDeath) throw error;
    });
    const dead = log.atDeath?.claims.map((claim) => ({ ...claim, owner: 'a dead job' }));
    if (dead) await this.state.update(() => ({ ...log.atDeath!, claims: dead }));
    if (hasRaced && job.race?.isUndone) world.apply({ ...job.race, is: 'undo' });
    this.isClean &&= log.isClean;
    if (!plan) return void note('killed');

    if ((await this.state.load()).claims.some(({ owner }) => owner === context.host.owner))
      throw new Error('claim: it was left behind');
    for (const reason of plan.decisions.flatMap(({ reasons }) => reasons)) {
      note(reason.code);
      const detail = 'by' in reason ? reason.by : 'detail' in reason && reason.detail;
      if (detail) note(detail);
    }
    if (builder.isOpen) throw new Error('dbt: its command was left open');
    if (log.twice) throw new Error(`dbt: one command was given ${log.twice} twice`);
    if (log.commands > 1) note(hasPlugin(job) ? 'waves in one command' : 'waves');
    if (log.isClean && !hasRaced && !interference.shadow) this.expectRight(plan, job, log.built);
    return plan;
  }

  private expectRight(plan: Plan, job: Job, built: string[]) {
    const { world, story } = this;
    // The user's own dbt step cannot be followed by another, so what it turns up is left to the next run.
    const mayNeedMore = job.ownStep && (story.hasHooks || job.audit || world.models.some(catchesUp));
    if (!mayNeedMore) expectNothingStale(world, plan.decisions);
    if (story.hasHooks) return;
    const twice = world.models.find(
      ({ name, type }) => type !== 'view' && built.indexOf(name) < built.lastIndexOf(name),
    );
    if (twice && job.lost === undefined) throw new Error(`needless: ${twice.name} was built twice`);
    if (story.kind !== 'calm' || !this.isClean) return;
    this.account.expectNoNeedless(plan);
    const found = plan.warnings.find(({ code }) => code === 'audit-mismatch');
    if (found) throw new Error(`stale: the audit found ${found.id}`);
  }

  private async build(
    job: Job,
    context: RunContext,
    dbt: Builder,
    onPlan: (planned: Planned) => void,
    { wrap = (_name, part) => part }: Interference,
  ) {
    const builder = wrap('dbt', dbt);
    const host = wrap('host', { show: onPlan, builder: () => builder });
    if (!job.ownStep) return (await runBuild(context, host.show, host.builder)).plan;
    const { planned, claimant } = await runPlan(context, true, async (planned, claimant) => {
      host.show(planned);
      return { planned, claimant };
    });
    const wave = { ids: [...idsToBuild(planned.plan)], fullRefresh: job.force === 'full refresh' };
    if (wave.ids.length === 0) return planned.plan;
    const recorded = await runRecord(context, claimant, true, async (claim) => {
      await builder.build(wave, 0, { signal: NEVER, ended: NEVER, mayStart: () => true });
      return recordOwnStep(context, claim, planned, builder.takeResults());
    });
    return recorded.plan;
  }

  contextOf(
    job: Job,
    scope: string[],
    { wrap, signal = NEVER, preBuild, shadow = false }: Interference,
    onCall?: () => void,
  ): RunContext {
    const part = <T extends object>(name: string, value: T) => wrap?.(name, value) ?? value;
    const warehouse = part('warehouse', warehouseOf(this.world, onCall));
    return {
      environment: 'prod',
      options: {
        reuse: job.force !== 'no reuse',
        fullRefresh: job.force === 'full refresh' || (job.refreshes && !job.ownStep && 'changed'),
        shadow,
        audit: job.audit,
        cutoff: job.cutoff,
        prune: job.prune,
        selection: { select: [] },
        waitTimeoutMs: 10 * CLAIM_TTL_MS,
      },
      host: { log: { info() {}, dbt() {} }, signal, owner: 'the oracle' },
      clock: part('clock', pollingClock(this.world)),
      state: wrap ? stateDocument(wrap('store', this.store), 'prod') : this.state,
      columnLists: columnListsDocument(part('store', this.store), 'prod'),
      claimTtlMs: CLAIM_TTL_MS,
      source: part(
        'source',
        projectSource(this.world, scope, this.cache, () => this.note('late code')),
      ),
      warehouse: () => warehouse,
      preBuild,
      gate: hasPlugin(job)
        ? { run: randomUUID(), open: async () => {}, hasPlugin: () => true, staysOpen: () => true }
        : undefined,
    };
  }

  private dbtFor(job: Job, onCall: () => void) {
    const log = {
      commands: 0,
      isClean: true,
      built: [] as string[],
      twice: '',
      atDeath: undefined as State | undefined,
    };
    let outcomes = new Map<string, Outcome>();
    /** The command that the plugin keeps open. */
    let open: string | undefined;
    const builder: Builder = {
      failsFast: false,
      get isOpen() {
        return open !== undefined;
      },
      async finish() {
        open = undefined;
      },
      build: async (wave) => {
        if (log.atDeath) throw log.atDeath;
        onCall();
        const ran = dbtBuild(this.witness, wave, job, (this.commands += 1), (model, fullRefresh) => {
          log.built.push(model.name);
          if (this.story.kind === 'calm') this.account.noteBuild(model, fullRefresh);
        });
        const twice = open && wave.ids.find((id) => outcomes.has(id));
        if (twice) log.twice = twice;
        if (hasPlugin(job)) open ??= `build ${this.commands}`;
        for (const [id, outcome] of ran.outcomes)
          outcomes.set(id, { ...outcome, buildId: open ?? outcome.buildId });
        log.isClean &&= ran.clean;
        if (log.commands++ === job.killedAfter) throw (log.atDeath = await this.state.load());
        const failed = [...ran.outcomes].flatMap(([id, { status }]) => (status === 'failed' ? [id] : []));
        return { exitCode: failed.length > 0 ? 1 : 0, failed };
      },
      takeResults() {
        const results = { outcomes: structuredClone(outcomes), mismatches: [], folder: 'target' };
        if (!open) outcomes = new Map();
        return results;
      },
    };
    return { builder, log };
  }
}

/** A model that catches up takes one row with each build, and no relation has more rows than this. */
const MOST_RUNS_TO_REST = 40;

async function expectRest(playthrough: Playthrough, job: Job) {
  for (let run = 0; run < MOST_RUNS_TO_REST; run += 1) {
    const plan = await playthrough.run({ ...job, audit: undefined });
    if (!playthrough.isClean || idsToBuild(plan!).size === 0) return;
  }
  throw new Error('needless: the project never comes to rest');
}

/** Plays seeded histories until one goes wrong. `seen` counts the reasons given and the features met. */
export async function check(numRuns: number, endOnFailure: boolean) {
  const seen = new Map<string, number>();
  const property = fc.asyncProperty(fc.noBias(history), async (story) => {
    const playthrough = new Playthrough(story, (what) => seen.set(what, (seen.get(what) ?? 0) + 1));
    for (const job of story.jobs) {
      playthrough.prepare(job);
      await playthrough.run(job);
    }
    if (story.kind === 'calm') await expectRest(playthrough, story.jobs[0]);
  });
  const seed = Number(process.env.SOAK_SEED ?? 20300101);
  return {
    seen,
    details: await fc.check(property, { seed, numRuns, endOnFailure, examples: TRAPS.map((trap) => [trap]) }),
  };
}
