import type { Outcome } from '../../../src/model/trace.js';
import type { Job } from './histories.js';
import type { Witness } from './witness.js';
import { BAD, type Model, UNREADABLE, type World } from './world.js';

export const has = (set: number | undefined, at: number) => Boolean((set ?? 0) & (1 << at));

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
export function dbtBuild(witness: Witness, planned: Set<string>, job: Job, buildId: string, time: number) {
  const { world, memories } = witness;
  const { models } = world;
  const outcomes = new Map<string, Outcome>();
  const blocks = new Map<Model, boolean>();
  const pending = new Set(planned);
  let clean = true;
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
