import fc from 'fast-check';
import { idsToBuild, type Plan } from '../../../../src/model/plan.js';
import type { Outcome } from '../../../../src/model/trace.js';
import { assess } from '../../../../src/run/assess.js';
import { commit } from '../../../../src/run/commit.js';
import type { Builder, Planned, RunContext } from '../../../../src/run/context.js';
import { runBuild, runPlan, runRecord } from '../../../../src/run/run.js';
import { stateDocument } from '../../../../src/state/format.js';
import type { Claimant, State } from '../../../../src/state/state.js';
import { has } from '../dbt.js';
import { CLAIM_TTL_MS, memoryStore, pollingClock } from '../parts.js';
import { projectOf, warehouseOf } from './describe.js';
import { type History, history, type Job } from './histories.js';
import { isOwnRandom, type Model, sqlOf, textOf, usedBy, World } from './world.js';

const NEVER = new AbortController().signal;
const CALM: Partial<Job> = {
  cutoff: 'always',
  prune: 'columns',
  excluded: undefined,
  fails: undefined,
  killedAfter: undefined,
  race: undefined,
  ownStep: false,
};

/** A test fails if its query gives a row with a 2 in every column. */
const findsFault = (world: World, test: Model) => {
  const found = world.compute(test);
  return (
    !found ||
    found.rows.some((row) => found.columns.length > 2 && found.columns.every((name) => row[name] === 2))
  );
};

/** One history, played through the real run loop. */
class Playthrough {
  readonly world: World;
  private readonly state = stateDocument(memoryStore(), 'prod');
  /** By name: its SQL, and the rows that it uses of its inputs, at its last build. */
  private readonly lastRead = new Map<string, string>();
  /** By name of an incremental model: the logic of all that it uses, when its first rows were built. */
  private readonly firstLogic = new Map<string, Set<string>>();
  private commands = 0;
  private isCalm: boolean;

  constructor(
    story: History,
    private readonly note: (what: string) => void,
  ) {
    this.world = new World(story);
    this.isCalm = story.isCalm;
  }

  async run(drawn: Job) {
    const { world } = this;
    const job = this.isCalm ? { ...drawn, ...CALM } : drawn;
    world.now += 1000;
    for (const event of job.events) {
      world.apply(event);
      this.isCalm &&= event.is !== 'drop' && event.is !== 'write';
    }
    const scope = world.models.filter((_, at) => !has(job.excluded, at)).map(({ name }) => name);
    let [calls, hasRaced] = [0, false];
    const onCall = () => {
      if (calls++ !== job.race?.call) return;
      world.apply({ ...job.race, is: 'update' });
      hasRaced = true;
    };
    const dbt = this.dbtFor(job, onCall);
    const plan = await this.build(job, this.contextOf(job, scope, onCall), dbt.builder).catch((error) => {
      if (error !== dbt.log.atDeath) throw error;
    });
    if (dbt.log.atDeath) await this.state.update(() => dbt.log.atDeath!);
    if (hasRaced && job.race?.isUndone) world.apply({ ...job.race, is: 'undo' });
    this.isCalm &&= !dbt.log.hasFailed;
    if (!plan) return this.note('killed');
    for (const { code } of plan.decisions.flatMap(({ reasons }) => reasons)) this.note(code);
    if (dbt.log.commands > 1) this.note('waves');
    if (!dbt.log.hasFailed && !hasRaced) this.expectCurrent(scope);
    if (this.isCalm) this.expectNoNeedless(plan, dbt.log.repeated);
  }

  private async build(job: Job, context: RunContext, builder: Builder) {
    if (!job.ownStep)
      return (
        await runBuild(
          context,
          () => {},
          () => builder,
        )
      ).plan;
    let saved!: [Planned, Claimant];
    await runPlan(context, true, async (...handed) => void (saved = handed));
    const [planned, claimant] = saved;
    const ids = [...idsToBuild(planned.plan)];
    if (ids.length === 0) return planned.plan;
    const recorded = await runRecord(context, claimant, true, async (claim) => {
      await builder.build({ ids, fullRefresh: false }, NEVER);
      return commit(context, claim, planned, [await assess(context, planned, builder.takeResults())]);
    });
    return recorded.plan;
  }

  /** Each selected node is what its query gives over its inputs as they are now. */
  private expectCurrent(scope: string[]) {
    const { world } = this;
    for (const model of world.models.filter(({ name }) => scope.includes(name))) {
      const [held, due] = [world.read(model.name), world.compute(model)];
      // A view that the job left out may have been broken by what it built.
      if (!due && model.reads.some((name) => !world.read(name))) continue;
      const rows = held?.rows.filter(
        ({ a }) => model.type !== 'incremental' || due?.rows.some((row) => row.a === a),
      );
      const [is, should] = [held && { ...held, rows: rows! }, due].map((each) =>
        textOf(each, (name) => !isOwnRandom(model, name)),
      );
      if (model.type === 'test' ? findsFault(world, model) : is !== should)
        throw new Error(`stale: ${model.name} holds ${is}, and not ${should}`);
    }
  }

  /** `repeated` has the tables that were built from the very SQL and rows of their last build. */
  private expectNoNeedless({ decisions, warnings }: Plan, repeated: string[]) {
    const needless = decisions.find(({ id, fullRefresh }) => repeated.includes(id) && !fullRefresh);
    if (needless) throw new Error(`needless: ${JSON.stringify(needless)}`);
    for (const { code, id = '' } of warnings)
      if (code === 'old-rows' && this.firstLogic.get(id)?.size === 1)
        throw new Error(`needless: ${id} is called outdated`);
  }

  /** All the SQL that decides the model's rows, and these columns of it or else all. */
  private logicOf(name: string, columns?: string[]): string {
    const model = this.world.models.find((each) => each.name === name);
    if (!model) return name;
    // An opaque model has no columns of its own to go by.
    if (model.isOpaque) return `${sqlOf(model)} ${model.reads.map((each) => this.logicOf(each))}`;
    const part = { ...model, items: model.items.filter((item) => columns?.includes(item.name) ?? true) };
    const starred = (input: number) => (model.selectsStar && input === 0 ? columns : []);
    const used = (input: number) =>
      starred(input) && [...usedBy({ ...part, selectsStar: false }, input)!, ...starred(input)!];
    const inputs = model.reads.map((each, input) =>
      this.logicOf(each, this.isBelowOpaque(each) ? undefined : used(input)),
    );
    return `${sqlOf(part)} ${inputs}`;
  }

  private isBelowOpaque(name: string) {
    return this.world.models.find((each) => each.name === name)?.isOpaque;
  }

  private dbtFor(job: Job, onCall: () => void) {
    const { world } = this;
    const log = {
      commands: 0,
      hasFailed: false,
      repeated: [] as string[],
      atDeath: undefined as State | undefined,
    };
    let outcomes = new Map<string, Outcome>();
    const execute = (model: Model, fullRefresh: boolean) => {
      const { name, type, reads } = model;
      const used = reads.map((each, input) =>
        textOf(world.read(each), (column) => usedBy(model, input)?.includes(column) ?? true),
      );
      const read = `${sqlOf(model)} ${used}`;
      if (type === 'table' && this.lastRead.get(name) === read) log.repeated.push(name);
      this.lastRead.set(name, read);
      if (fullRefresh || !this.firstLogic.has(name)) this.firstLogic.set(name, new Set());
      const fails = job.fails !== undefined && world.models[job.fails % world.models.length] === model;
      return !fails && (type === 'test' ? !findsFault(world, model) : world.build(model, fullRefresh));
    };
    const builder: Builder = {
      failsFast: false,
      build: async ({ ids, fullRefresh }) => {
        if (log.atDeath) throw log.atDeath;
        onCall();
        const buildId = `build ${(this.commands += 1)}`;
        const [failed, stopped] = [[] as string[], new Set<string>()];
        for (const [at, model] of world.models.entries()) {
          if (model.reads.some((name) => stopped.has(name))) stopped.add(model.name);
          if (!ids.includes(model.name)) continue;
          const status = stopped.has(model.name)
            ? 'skipped'
            : execute(model, fullRefresh)
              ? 'success'
              : 'failed';
          if (status === 'failed') failed.push(model.name);
          if (status !== 'success') stopped.add(model.name);
          const startedAt = this.commands * 100 + at * 2;
          outcomes.set(model.name, {
            status,
            dbtStatus: status,
            buildId,
            seconds: 20,
            startedAt,
            finishedAt: startedAt + 1,
            fullRefresh,
          });
        }
        for (const { name } of world.models) this.firstLogic.get(name)?.add(this.logicOf(name));
        log.hasFailed ||= stopped.size > 0;
        if (log.commands++ === job.killedAfter) throw (log.atDeath = await this.state.load());
        return { exitCode: failed.length > 0 ? 1 : 0, failed };
      },
      takeResults() {
        const results = { outcomes, mismatches: [], folder: 'target' };
        outcomes = new Map();
        return results;
      },
    };
    return { builder, log };
  }

  private contextOf(
    { cutoff, prune, refreshes, ownStep }: Job,
    scope: string[],
    onCall: () => void,
  ): RunContext {
    const { world } = this;
    const warehouse = warehouseOf(world, onCall);
    for (const { name } of world.models) this.firstLogic.get(name)?.add(this.logicOf(name));
    return {
      environment: 'prod',
      options: {
        reuse: true,
        fullRefresh: refreshes && !ownStep && 'changed',
        shadow: false,
        cutoff,
        prune,
        selection: { select: [] },
        waitTimeoutMs: 10 * CLAIM_TTL_MS,
      },
      host: { log: { info() {}, dbt() {} }, signal: NEVER, owner: 'the oracle' },
      clock: pollingClock(world),
      state: this.state,
      claimTtlMs: CLAIM_TTL_MS,
      source: {
        load: async () => ({ project: projectOf(world, scope), compiled: true }),
        save: async () => {},
      },
      warehouse: () => warehouse,
    };
  }
}

/** Plays seeded histories until one goes wrong. `seen` counts the reasons given, the kills and the runs with waves. */
export async function checkColumns(numRuns: number, endOnFailure: boolean) {
  const seen = new Map<string, number>();
  const property = fc.asyncProperty(fc.noBias(history), async (story) => {
    const playthrough = new Playthrough(story, (what) => seen.set(what, (seen.get(what) ?? 0) + 1));
    for (const job of story.jobs) await playthrough.run(job);
  });
  return {
    seen,
    details: await fc.check(property, {
      seed: Number(process.env.SOAK_SEED ?? 20300103),
      numRuns,
      endOnFailure,
    }),
  };
}
