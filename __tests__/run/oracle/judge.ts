import type { Decision, Plan } from '../../../src/model/plan.js';
import type { Job } from './histories.js';
import type { Witness } from './witness.js';
import { BAD, UNREADABLE, type World } from './world.js';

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

/** Compares with a plain `dbt build` of the whole scope, less what a policy holds back. */
export function compareWithPlainBuild(before: World, after: World, decisions: Decision[], job: Job) {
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
