import { reachable } from '../../../src/common/graph.js';
import type { Decision } from '../../../src/model/plan.js';
import type { ReasonCode } from '../../../src/model/reason.js';
import { scan } from './describe.js';
import { HOUR, type Job } from './histories.js';
import { configOf, type Model, sqlOf, textOf } from './model.js';
import type { World } from './world.js';

/** How an input looked to a reader. */
interface Sight {
  /** Differs after each write that the reader could see. */
  writes: string;
  ancestry: string;
  /** It, or something behind it, cannot be scanned. */
  unknown: boolean;
  /** It, or something behind it, is not as a reported build left it. */
  obscure: boolean;
  /** Somewhere upstream, a build read something whose code or columns nobody could know. */
  hazy: boolean;
}

export interface Memory {
  model: Model;
  status: 'success' | 'failed' | 'lost';
  at: number;
  stamp?: number;
  /** What it computed. */
  batch: string;
  saw: Map<string, Sight>;
  /** It rests on an obscure input, or on one that was being built at the time. */
  unsure: boolean;
}

const SOFT: ReasonCode[] = ['new-data', 'clock-moved', 'unknown'];
const PERIODS = { minute: HOUR / 60, hour: HOUR, day: 24 * HOUR, ignore: Infinity };

/** Watches every build, and judges decisions by the rules of the design. It uses no version of the planner's. */
export class Witness {
  constructor(
    readonly world: World,
    readonly memories = new Map<string, Memory>(),
  ) {}

  fork() {
    return new Witness(this.world.fork(), new Map(this.memories));
  }

  isAccountedFor(name: string) {
    const memory = this.memories.get(name);
    return memory?.status === 'success' && memory.stamp === this.world.stored.get(name)?.stamp;
  }

  /** Call it once the node is built. */
  memoryOf(model: Model, raced = false): Memory {
    const { world } = this;
    const saw = new Map(model.reads.map((name) => [name, this.look(name)]));
    return {
      model,
      status: 'success',
      at: world.now,
      stamp: world.stored.get(model.name)?.stamp,
      batch: textOf(world.compute(model)),
      saw,
      unsure: raced || [...saw.values()].some(({ obscure }) => obscure),
    };
  }

  /** What is wrong with the decision, given that all before it has been built as planned. */
  objection(model: Model, decision: Decision, job: Job, scope: string[], dropped: boolean) {
    const memory = this.memories.get(model.name);
    const codes = decision.reasons.map(({ code }) => code);
    if (!memory) return codes.includes('never-built') ? undefined : 'stale: it was never built';
    const { certain, possible, holds } = this.causes(model, memory, job, scope, dropped);
    const isHard = (code: ReasonCode) => !SOFT.includes(code);
    if (decision.action === 'build') {
      const unfounded = codes.filter((code) => !certain.includes(code) && !possible.includes(code));
      if (codes.length === 0 || unfounded.length > 0) return `needless: no ground for ${unfounded}`;
      if (!codes.some(isHard) && holds.certain.length > 0) return `needless: it is ${holds.certain}`;
      const unlisted = certain.filter((code) => isHard(code) && !codes.includes(code));
      return unlisted.length > 0 ? `unexplained: ${unlisted} is not listed` : undefined;
    }
    const held = codes.filter((code) => code === 'not-due' || code === 'waiting-for-all');
    if (held.some((code) => !holds.possible.includes(code))) return `stale: nothing makes it ${held}`;
    const due = held.length > 0 ? certain.filter(isHard) : certain;
    return due.length > 0 ? `stale: reused despite ${due}` : undefined;
  }

  /** A test may wait for an input that lags and that it has already seen, unless it has a cause of its own to run. */
  objectionToWaiting(test: Model, job: Job, scope: string[], lagging: Set<string>) {
    const memory = this.memories.get(test.name);
    if (!memory) return 'stale: it was never run';
    const ofInputs: ReasonCode[] = ['new-data', 'parent-changed', 'unknown'];
    const own = this.causes(test, memory, job, scope, false).certain.filter(
      (code) => !ofInputs.includes(code),
    );
    if (own.length > 0) return `stale: it waits despite ${own}`;
    const isAsSeen = (name: string) => {
      const now = this.look(name);
      return now.writes === memory.saw.get(name)?.writes || now.obscure || memory.unsure;
    };
    return test.reads.some((name) => lagging.has(name) && isAsSeen(name))
      ? undefined
      : 'stale: it waits for nothing';
  }

  /** `certain` causes call for a build. `possible` ones excuse it: nobody can tell without building. */
  private causes(model: Model, memory: Memory, job: Job, scope: string[], dropped: boolean) {
    const { world } = this;
    const { name, policy, type } = model;
    const certain: ReasonCode[] = [];
    const possible: ReasonCode[] = [];
    const note = (code: ReasonCode, isCertain: unknown, isPossible: unknown = false) => {
      if (isCertain) certain.push(code);
      else if (isPossible) possible.push(code);
    };
    const stored = world.stored.get(name);
    const succeeded = memory.status === 'success';
    const otherKind = stored && (stored.model.type === 'view') !== (memory.model.type === 'view');
    const inputs = model.reads.map((each) => ({ each, now: this.look(each), then: memory.saw.get(each) }));
    const obscure = memory.unsure || inputs.some(({ now }) => now.obscure);
    const unsure = obscure || inputs.some(({ now, then }) => now.hazy || then?.hazy);
    const fresh = inputs.filter(
      ({ now, then }) => now.unknown || then?.unknown || now.writes !== then?.writes,
    );
    const unknown = inputs.some(({ now }) => now.unknown);
    const age = world.now - memory.at;
    const failedTests = world.models.filter(
      (test) =>
        test.type === 'test' &&
        test.reads.includes(name) &&
        this.memories.get(test.name)?.status === 'failed',
    );
    const ancestryDiffers = inputs.some(({ now, then }) => now.ancestry !== then?.ancestry);
    const followsData = type !== 'view' || (model.selectsStar && (unknown || obscure));
    const period = type === 'view' ? Infinity : this.periodOf(model);
    const followsEveryMoment = type === 'test' && model.readsClock;
    const turned = followsEveryMoment || Math.floor(memory.at / period) !== Math.floor(world.now / period);

    note('code-changed', sqlOf(model) !== sqlOf(memory.model));
    note('config-changed', configOf(model) !== configOf(memory.model));
    const modelNamed = (each: string) => world.models.find((other) => other.name === each);
    // A table that builds keep, once it is made anew or changed by hand, may have other columns, which a `*` must take over, or lack one that a view names.
    const mayLackColumns =
      type === 'view' &&
      fresh.length > 0 &&
      [...reachable(model.reads, (each) => modelNamed(each)?.reads ?? [])].some((each) =>
        ['incremental', 'seed'].includes(modelNamed(each)?.type ?? ''),
      );
    note('parent-changed', ancestryDiffers && !unsure, ancestryDiffers || unsure || mayLackColumns);
    note(
      'missing',
      succeeded && type !== 'test' && (!stored || dropped || otherKind),
      world.cascades && stored?.model.type === 'view' && (dropped || obscure || !this.isAccountedFor(name)),
    );
    note('modified-outside', succeeded && stored && !otherKind && stored.stamp !== memory.stamp);
    note('last-build-failed', !succeeded);
    note(
      'test-failed',
      failedTests.some((test) => scope.includes(test.name) || this.memories.get(test.name)!.at >= memory.at),
    );
    note('max-age', policy.maxAgeMs !== undefined && age >= policy.maxAgeMs);
    note('forced', job.force || policy.reuse === false);
    note(
      'new-data',
      type !== 'view' && textOf(world.compute(model)) !== memory.batch,
      followsData && (fresh.length > 0 || memory.unsure),
    );
    note(
      'unknown',
      type !== 'view' && unknown && !obscure,
      (followsData && (unknown || obscure)) || model.reads.some((each) => !world.read(each)),
    );
    note('clock-moved', turned && !obscure, type !== 'view' && (turned || obscure));

    const holds: Record<'certain' | 'possible', ReasonCode[]> = { certain: [], possible: [] };
    if (age < (policy.buildAfterMs ?? 0)) for (const list of Object.values(holds)) list.push('not-due');
    if (policy.updatesOn === 'all') {
      const waits = fresh.length < inputs.length;
      if (waits && !unsure) holds.certain.push('waiting-for-all');
      if (waits || unsure || type === 'view') holds.possible.push('waiting-for-all');
    }
    return { certain, possible, holds };
  }

  private look(name: string): Sight {
    const { world } = this;
    const ancestry = world.ancestry(name);
    const stored = world.stored.get(name);
    if (!stored || !this.isAccountedFor(name)) {
      const scanned = scan(world, name)?.data;
      return {
        writes: `${scanned}`,
        ancestry,
        unknown: !scanned,
        obscure: !world.sources.has(name),
        hazy: false,
      };
    }
    const { unsure, saw } = this.memories.get(name)!;
    const hazy = unsure || [...saw.values()].some((each) => each.hazy);
    if (stored.model.type !== 'view')
      return { writes: `build ${stored.stamp}`, ancestry, unknown: false, obscure: false, hazy };
    const behind = stored.model.reads.map((each) => this.look(each));
    return {
      writes: world.term(behind.map(({ writes }) => writes).join()),
      ancestry,
      unknown: behind.some((each) => each.unknown),
      obscure: behind.some((each) => each.obscure),
      hazy: hazy || behind.some((each) => each.hazy),
    };
  }

  /** A policy counts as it is now, not as it was when the view was built. */
  private policyOf({ name }: Model) {
    return this.world.models.find((each) => each.name === name)!.policy;
  }

  /** The finest grain at which the node, or a view that it reads, follows the clock. */
  private periodOf(model: Model) {
    const own = (each: Model) => PERIODS[this.policyOf(each).clock ?? (each.readsClock ? 'day' : 'ignore')];
    const views = model.policy.clock ? [] : model.reads.flatMap((name) => this.world.viewsBehind(name));
    return Math.min(own(model), ...views.map(own));
  }
}
