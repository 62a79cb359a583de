/** dbt, as the compiler and the builder of the imagined project. */
import type { Outcome } from '../../../src/model/trace.js';
import type { Wave } from '../../../src/planner/schedule/waves.js';
import type { ProjectSource } from '../../../src/run/context.js';
import { codeOf, nodeOf, projectOf } from './describe.js';
import { has, type Job } from './histories.js';
import { findsFault, LOG, type Model } from './model.js';
import type { Witness } from './witness.js';
import type { World } from './world.js';

/** By name: each model as it was last compiled, and the project's own text of it at that time. */
export type CompileCache = Map<string, { written: Model; rendered: Model }>;

/** As the real one, it leaves to the build the first compile, and that of a template whose question has a new answer. */
export function projectSource(world: World, scope: string[], cache: CompileCache): ProjectSource {
  const project = () =>
    projectOf(
      world,
      world.models.map((model) => nodeOf(world, model, cache.get(model.name)?.rendered)),
      scope,
    );
  return {
    prefetch: async () => {},
    async load(traces, { mayLeaveUncompiled } = {}) {
      const isEdited = world.models.some((model) => cache.get(model.name)?.written !== model);
      const drifted = world.models
        .filter((model) => isEdited || cache.get(model.name)?.rendered.answer !== world.render(model).answer)
        .map(({ name }) => name);
      if (mayLeaveUncompiled && drifted.length > 0 && (!isEdited || cache.size + traces.size === 0))
        return {
          project: project(),
          compiled: isEdited,
          uncompiled: drifted.filter((id) => scope.includes(id)),
        };
      for (const written of world.models)
        cache.set(written.name, { written, rendered: world.render(written) });
      return { project: project(), compiled: drifted.length > 0 };
    },
    async takeBuiltCode(buildIds) {
      for (const written of world.models.filter(({ name }) => buildIds.has(name)))
        cache.set(written.name, { written, rendered: world.stored.get(written.name)?.model ?? written });
      return { project: project(), ids: new Set(buildIds.keys()) };
    },
    save: async () => {},
  };
}

/** What dbt waits for before it starts a node: its declared inputs and their tests, and the log if its hook writes to that. */
function awaited(world: World, model: Model) {
  const inputs = model.byName ? [] : model.reads;
  return world.models.filter(
    (other) =>
      inputs.includes(other.name) ||
      (other.name === LOG && model.hook === 'logs') ||
      (model.type !== 'test' &&
        other.type === 'test' &&
        !other.byName &&
        other.reads.every((name) => inputs.includes(name))),
  );
}

/** One `dbt build`. `onBuild` is told of each node just before it runs. Says whether all ran well, and each after what it reads. */
export function dbtBuild(
  witness: Witness,
  { ids, fullRefresh }: Wave,
  job: Job,
  command: number,
  onBuild: (model: Model, fullRefresh: boolean) => void,
) {
  const { world, memories } = witness;
  const { models } = world;
  const outcomes = new Map<string, Outcome>();
  const blocks = new Map<Model, boolean>();
  const pending = new Set(ids);
  let time = command * 100;
  let clean = true;
  const lose = (name: string) => {
    const earlier = memories.get(name);
    if (earlier && earlier.status !== 'failed') memories.set(name, { ...earlier, status: 'lost' });
  };

  function execute(model: Model, lost: boolean) {
    onBuild(model, fullRefresh);
    const rows = world.compute(model);
    const fails =
      !rows ||
      (job.fails !== undefined && models[job.fails % models.length] === model) ||
      (model.hook === 'logs' && !world.stored.has(LOG)) ||
      (model.type === 'test' && findsFault(rows));
    if (!fails && model.type !== 'test')
      for (const view of world.build(model, fullRefresh)) world.stored.delete(view);
    const raced = model.reads.some(
      (name) =>
        pending.has(name) ||
        world.viewsBehind(name).some((view) => view.reads.some((each) => pending.has(each))),
    );
    const earlier = model.type === 'test' ? undefined : memories.get(model.name);
    const memory = witness.memoryOf(model, raced || !rows);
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
    const code = codeOf(world.render(model));
    const status = skipped ? 'skipped' : execute(model, lost);
    if (skipped && lost) lose(model.name);
    const target = world.targetOf(model);
    if (!lost)
      outcomes.set(model.name, {
        ...{ status, dbtStatus: status, buildId: `build ${command}`, seconds: 20, code, fullRefresh },
        ...{ startedAt: (time += 1), finishedAt: (time += 1) },
        ...(target && {
          observed: { reads: [], writes: [target], edits: target === LOG ? undefined : [target] },
        }),
      });
    blocks.set(model, status !== 'success');
    return status !== 'success';
  }

  for (const model of job.backwards ? models.toReversed() : models) visit(model);
  return { outcomes, clean };
}
