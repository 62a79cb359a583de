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

/** As the real one, it compiles for an edit. A template's answer about its own input is left for the build to find. */
export function projectSource(
  world: World,
  scope: string[],
  cache: CompileCache,
  onLateCode: () => void,
): ProjectSource {
  const project = () =>
    projectOf(
      world,
      world.models.map((model) => nodeOf(world, model, cache.get(model.name)?.rendered)),
      scope,
    );
  const render = (models: Model[]) => {
    for (const written of models) cache.set(written.name, { written, rendered: world.render(written) });
  };
  return {
    prefetch: async () => {},
    async load() {
      const isEdited = world.models.some((model) => cache.get(model.name)?.written !== model);
      if (isEdited) render(world.models);
      return { project: project(), compiled: isEdited };
    },
    async renderAgain(ids) {
      if (ids.length === 0) return undefined;
      onLateCode();
      render(world.models.filter(({ name }) => ids.includes(name)));
      return project();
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
