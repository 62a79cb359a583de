import type { Decision, Plan } from '../../../src/model/plan.js';
import type { Job } from './histories.js';
import { catchesUp, findsFault, LOG, type Model, textOf } from './model.js';
import type { Witness } from './witness.js';
import type { World } from './world.js';

/** Carries the plan out in a copy of the world where nothing fails, judging each decision on the way. */
export function judge(witness: Witness, { decisions, warnings }: Plan, job: Job, scope: string[]) {
  const trial = witness.fork();
  const dropped = new Set<string>();
  /** The held models, and all below them. */
  const lagging = new Set<string>();
  for (const model of trial.world.models) {
    const { name } = model;
    const decision = decisions.find(({ id }) => id === name);
    if (scope.includes(name) !== Boolean(decision)) throw new Error(`scope: ${name} is wrongly in or out`);
    const isHeld = decision?.reasons.some(({ code }) => code === 'not-due' || code === 'waiting-for-all');
    if (isHeld || model.reads.some((each) => lagging.has(each))) lagging.add(name);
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
    const objection =
      isHeld && model.type === 'test'
        ? trial.objectionToWaiting(model, job, scope, lagging)
        : trial.objection(model, decision, job, scope, dropped.has(name));
    if (objection) throw new Error(`${objection}\n${JSON.stringify(decision)}`);
    if (decision.action === 'reuse' || model.type === 'test') continue;
    for (const view of trial.world.build(model, job.force === 'full refresh')) dropped.add(view);
    trial.memories.set(name, trial.memoryOf(model));
  }
}

/** After a run in which all went well, a plain `dbt build` of the same selection must find nothing left to do. */
export function expectNothingStale(world: World, decisions: Decision[]) {
  const plain = world.fork();
  plain.cascades = false;
  const decided = new Map(decisions.map((decision) => [decision.id, decision]));
  const mayLag = (name: string) =>
    decided.get(name)?.reasons.some(({ code }) => code === 'not-due' || code === 'waiting-for-all') ?? true;
  const writerOf = (name: string) => world.models.find((model) => world.targetOf(model) === name);
  const compared = world.models.filter((model) => {
    const { name, reads } = model;
    const writer = writerOf(name);
    if (mayLag(name) || name === LOG || (writer && mayLag(writer.name))) return false;
    // Each plain build adds a row, as the run's own has just done.
    if (catchesUp(model) && decided.get(name)?.action === 'build') return false;
    // Whether it reads a table before or after another's hook writes to that is up to dbt's threads.
    const read = reads.flatMap((each) => [each, ...world.viewsBehind(each).flatMap((view) => view.reads)]);
    const seesHook = (each: string) =>
      each === LOG ||
      (writerOf(each) && (writerOf(each) !== model || mayLag(each) || reads[1] !== undefined));
    return model.type === 'view' || !read.some(seesHook);
  });
  // A table and the model whose hook deletes from it are built together or not at all, and so is a chain of them.
  const paired = (models: Model[]): Model[] => {
    const isIn = (name: string | undefined) =>
      !name || name === LOG || models.some((each) => each.name === name);
    const kept = models.filter((model) => isIn(writerOf(model.name)?.name) && isIn(world.targetOf(model)));
    return kept.length < models.length ? paired(kept) : kept;
  };
  const built = paired(compared);
  for (const model of built) {
    const rows = plain.compute(model);
    if (!rows) return;
    if (model.type === 'test' && findsFault(rows)) throw new Error(`stale: ${model.name} would have failed`);
    if (model.type === 'test') continue;
    plain.build(
      { ...model, hook: model.hook === 'logs' ? undefined : model.hook },
      false,
      world.stored.get(model.name)?.random,
    );
  }
  for (const { name } of built) {
    const [is, should] = [world, plain].map((each) => textOf(each.read(name)));
    if (is !== should) throw new Error(`stale: ${name} holds ${is}, and not ${should}`);
  }
}
