import fc from 'fast-check';
import type { PreBuildStep } from '../../../src/run/context.js';
import { type History, history } from './histories.js';
import { CLAIM_TTL_MS } from './parts.js';
import { type Interference, Playthrough } from './play.js';

/** A call fails before it has any effect, or after it (its answer is lost), or the job is cancelled during it. */
const MISHAPS = ['fails', 'loses its answer', 'is cancelled'] as const;
type Mishap = (typeof MISHAPS)[number];

class Injected extends Error {}

const scenario = fc.record({
  story: history,
  waits: fc.boolean(),
  stages: fc.boolean(),
  shadow: fc.constantFrom(false, false, true),
  audit: fc.constantFrom(0, 0.5),
});
interface Scenario {
  story: History;
  /** The claim of a dead job is in the way. */
  waits: boolean;
  /** A step before the build has work of its own. */
  stages: boolean;
  shadow: boolean;
  audit: number;
}

/** Notes each call to a part in `calls`, and lets the mishap strike the call with number `at`. */
function interfering(
  calls: string[],
  at: number,
  mishap: Mishap,
): Required<Pick<Interference, 'wrap' | 'signal'>> {
  const cancel = new AbortController();
  const intercept =
    (name: string, method: (...args: unknown[]) => unknown) =>
    (...args: unknown[]) => {
      if (calls.push(name) - 1 !== at) return method(...args);
      if (mishap === 'is cancelled') return (cancel.abort(), method(...args));
      const fail = () => {
        throw new Injected(name);
      };
      const answer = mishap === 'fails' ? undefined : method(...args);
      return answer instanceof Promise ? answer.then(fail) : fail();
    };
  return {
    signal: cancel.signal,
    wrap: (part, methods) =>
      Object.fromEntries(
        Object.entries(methods).map(([name, value]) => [
          name,
          typeof value === 'function' && !['sleep', 'locate'].includes(name)
            ? intercept(`${part}.${name}`, value)
            : value,
        ]),
      ) as typeof methods,
  };
}

function stagingStep(wrap: NonNullable<Interference['wrap']>): PreBuildStep {
  let isStaged = false;
  const actions = wrap('staging', { remember: async () => {}, run: async () => void (isStaged = true) });
  return wrap<PreBuildStep>('staging', {
    inspect: async (_graph, facts) => ({
      facts,
      warnings: [],
      remember: actions.remember,
      work: isStaged ? undefined : { keys: ['s0'], names: ['s0'], run: actions.run },
    }),
  });
}

/** Plays two jobs, the second with the mishap, and then a third that must put everything right. Gives the second's calls. */
async function playWithMishap({ story, waits, stages, shadow, audit }: Scenario, at: number, mishap: Mishap) {
  // The witness cannot follow a job that a mishap ends.
  const playthrough = new Playthrough({ ...story, kind: 'wild' });
  const [first, second] = story.jobs.map((job) => ({ ...job, killedAfter: undefined }));
  playthrough.prepare(first);
  await playthrough.run(first);
  playthrough.prepare(second);
  const dead = {
    run: 'dead',
    owner: 'a dead job',
    ttlMs: CLAIM_TTL_MS,
    writes: ['n0', 's0'],
    reads: [],
    waiting: false,
    beat: 1,
    renewedAt: playthrough.world.now,
  };
  if (waits) await playthrough.state.update((state) => ({ ...state, claims: [dead] }));

  const calls: string[] = [];
  const interference = interfering(calls, at, mishap);
  const preBuild = stages ? stagingStep(interference.wrap) : undefined;
  await playthrough.run({ ...second, audit }, { ...interference, preBuild, shadow }).catch((error) => {
    if (!(error instanceof Injected) && error.code !== 'cancelled') throw error;
  });
  const { claims } = await playthrough.state.load();
  if (claims.some(({ run }) => run !== dead.run))
    throw new Error(`claim: it is left behind when ${calls[at]} ${mishap}`);

  playthrough.prepare({ ...second, events: [] });
  await playthrough.run({ ...second, fails: undefined, lost: undefined });
  return calls;
}

/** In seeded scenarios, lets each mishap strike each call to each part in turn. Gives the calls that were struck. */
export async function failEveryStep(scenarios: number) {
  const struck = new Map<string, number>();
  for (const each of fc.sample(fc.noBias(scenario), { seed: 20300102, numRuns: scenarios })) {
    const calls = await playWithMishap(each, -1, 'fails');
    for (const [at, call] of calls.entries()) {
      for (const mishap of MISHAPS) await playWithMishap(each, at, mishap);
      struck.set(call, (struck.get(call) ?? 0) + 1);
    }
  }
  return struck;
}
