import fc from 'fast-check';
import type { Lineage } from '../../../src/planner/build-graph.js';
import type { Decision } from '../../../src/model/plan.js';
import type { decide, Decided } from '../../../src/planner/planner.js';
import type { Outcome, tracesAfter } from '../../../src/planner/traces-after.js';
import type { Traces } from '../../../src/model/trace.js';
import { catalogOf, projectOf, readingsOf } from './describe.js';
import { type History, history, type Job } from './histories.js';
import { Witness } from './witness.js';
import { BAD, type Model, UNREADABLE, World } from './world.js';

export interface Planner {
  Lineage: typeof Lineage;
  decide: typeof decide;
  tracesAfter: typeof tracesAfter;
}

const has = (set: number | undefined, at: number) => Boolean((set ?? 0) & (1 << at));

/** Carries the plan out in a copy of the world where nothing fails, judging each decision on the way. */
function judge(witness: Witness, { decisions, warnings }: Decided, job: Job, scope: string[]) {
  const trial = witness.fork();
  const dropped = new Set<string>();
  for (const model of trial.world.models) {
    const { name } = model;
    const decision = decisions.find(({ id }) => id === name);
    if (scope.includes(name) !== Boolean(decision)) throw new Error(`scope: ${name} is wrongly in or out`);
    if (!decision) {
      const warned = warnings.some(({ code, id }) => code === 'dropped-out-of-scope' && id === name);
      if (
        dropped.has(name) &&
        !warned &&
        witness.isAccountedFor(name) &&
        !trial.memoryOf(trial.world.stored.get(name)!.model).unsure
      )
        throw new Error(`unexplained: ${name} is dropped without a warning`);
      continue;
    }
    const objection = trial.objection(model, decision, job, scope, dropped.has(name));
    if (objection) throw new Error(`${objection}\n${JSON.stringify(decision)}`);
    if (decision.action === 'reuse' || model.type === 'test') continue;
    for (const view of trial.world.build(model, job.force === 'full refresh')) dropped.add(view);
    trial.memories.set(name, trial.memoryOf(model));
  }
}

/** What dbt waits for before it starts a node: its declared inputs and their tests. */
function awaited(world: World, model: Model) {
  const inputs = model.byName ? [] : model.reads;
  return world.models.filter(
    (other) =>
      inputs.includes(other.name) ||
      (model.type !== 'test' &&
        other.type === 'test' &&
        !other.byName &&
        other.reads.every((name) => inputs.includes(name))),
  );
}

/** `dbt build` on the planned nodes. Says whether all ran well, and each after what it reads. */
function dbtBuild(witness: Witness, planned: Set<string>, job: Job, buildId: string) {
  const { world, memories } = witness;
  const { models } = world;
  const outcomes = new Map<string, Outcome>();
  const blocks = new Map<Model, boolean>();
  const pending = new Set(planned);
  let clean = true;
  let time = 0;
  const lose = (name: string) => {
    const earlier = memories.get(name);
    if (earlier && earlier.status !== 'failed') memories.set(name, { ...earlier, status: 'lost' });
  };

  function execute(model: Model, lost: boolean) {
    const rows = world.compute(model);
    const fails =
      rows === UNREADABLE ||
      (job.fails !== undefined && models[job.fails % models.length] === model) ||
      (model.type === 'test' && rows.startsWith(BAD));
    if (!fails && model.type !== 'test')
      for (const view of world.build(model, job.force === 'full refresh')) world.stored.delete(view);
    const raced = model.reads.some(
      (name) =>
        pending.has(name) ||
        world.viewsBehind(name).some((view) => view.reads.some((each) => pending.has(each))),
    );
    const earlier = model.type === 'test' ? undefined : memories.get(model.name);
    const memory = witness.memoryOf(model, raced || rows === UNREADABLE);
    if (lost) lose(model.name);
    else memories.set(model.name, fails ? { ...(earlier ?? memory), status: 'failed' } : memory);
    if (fails || raced) clean = false;
    return fails ? 'failed' : 'success';
  }

  function visit(model: Model): boolean {
    if (blocks.has(model)) return blocks.get(model)!;
    const skipped = awaited(world, model).map(visit).includes(true);
    blocks.set(model, skipped);
    if (!pending.delete(model.name)) return skipped;
    const lost = has(job.lost, models.indexOf(model));
    const status = skipped ? 'skipped' : execute(model, lost);
    if (skipped && lost) lose(model.name);
    const times = { startedAt: (time += 1), finishedAt: (time += 1) };
    if (!lost) outcomes.set(model.name, { status, dbtStatus: status, buildId, seconds: 1, ...times });
    blocks.set(model, status !== 'success');
    return status !== 'success';
  }

  for (const model of job.backwards ? models.toReversed() : models) visit(model);
  return { outcomes, clean };
}

/** Compares with a plain `dbt build` of the whole scope, less what a policy holds back. */
function compareWithPlainBuild(before: World, after: World, decisions: Decision[], job: Job) {
  const selected = before.models.filter(({ name }) => decisions.some(({ id }) => id === name));
  for (const model of selected) {
    const [{ code }] = decisions.find(({ id }) => id === model.name)!.reasons;
    if (code === 'not-due' || code === 'waiting-for-all') continue;
    const rows = before.compute(model);
    if (rows === UNREADABLE) return;
    if (model.type !== 'test') before.build(model, job.force === 'full refresh');
    else if (rows.startsWith(BAD)) throw new Error(`stale: ${model.name} would have failed`);
  }
  for (const { name } of selected)
    if (before.read(name) !== after.read(name)) throw new Error(`stale: ${name} differs from a plain build`);
}

function play(planner: Planner, story: History, seen: Map<string, number>) {
  const world = new World(story);
  const witness = new Witness(world);
  let traces: Traces = new Map();
  for (const [number, job] of story.jobs.entries()) {
    world.now += 1000;
    for (const [at, { name }] of world.models.entries())
      if (has(story.foreign, at) && !world.stored.has(name)) world.apply({ is: 'build elsewhere', at });
    for (const event of job.events) {
      // Once a view is neither as recorded nor as declared, nothing tells what it reads.
      const { name } = world.models[('at' in event ? event.at : 0) % world.models.length];
      if (event.is !== 'rewire' || witness.isAccountedFor(name)) world.apply(event);
    }
    const { now } = world;
    const scope = world.models
      .filter((_, at) => !has(job.excluded, at) && !has(story.foreign, at))
      .map(({ name }) => name);
    const lineage = new planner.Lineage(projectOf(world, scope), traces);
    const asked = lineage.relations().map(({ key }) => key);
    const catalog = catalogOf(world, asked);
    const facts = { ...catalog, readings: readingsOf(world, lineage.probes(catalog)) };
    const options = { now, reuse: job.force !== 'no reuse', fullRefresh: job.force === 'full refresh' };
    const decided = planner.decide(lineage, facts, options);
    const { decisions } = decided;
    for (const { code } of decisions.flatMap(({ reasons }) => reasons))
      seen.set(code, (seen.get(code) ?? 0) + 1);
    judge(witness, decided, job, scope);

    const before = world.fork();
    const planned = new Set(decisions.filter(({ action }) => action === 'build').map(({ id }) => id));
    const { outcomes, clean } = dbtBuild(witness, planned, job, `build ${number}`);
    if (clean) compareWithPlainBuild(before, world, decisions, job);
    const after = catalogOf(world, asked);
    traces = new Map([
      ...traces,
      ...planner.tracesAfter({ lineage, facts, plannedAt: now, planned, outcomes, after }),
    ]);
  }
}

/** Plays seeded histories until one goes wrong. `seen` counts the reasons given. */
export function check(planner: Planner, parameters: { numRuns: number; endOnFailure?: boolean }) {
  const seen = new Map<string, number>();
  const property = fc.property(fc.noBias(history), (story) => play(planner, story, seen));
  return { seen, details: fc.check(property, { seed: 20300101, ...parameters }) };
}
