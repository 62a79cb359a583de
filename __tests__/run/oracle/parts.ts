import type { Clock } from '../../../src/common/clock.js';
import type { Store, Stored } from '../../../src/state/stores/store.js';
import type { World } from './world.js';

export const CLAIM_TTL_MS = 3000;
const POLL_MS = 250;

export function memoryStore(): Store {
  const documents = new Map<string, Stored>();
  let writes = 0;
  return {
    locate: (name) => name,
    read: async (name) => documents.get(name),
    async replace(name, content, expected) {
      if (documents.get(name)?.version !== expected) return undefined;
      const version = `${(writes += 1)}`;
      documents.set(name, { content, version });
      return version;
    },
    list: () => Promise.reject(new Error('No run lists the store')),
    close: async () => {},
  };
}

/** Time passes only while a job polls the queue. Longer sleeps end when enough of it has passed. */
export function pollingClock(world: Pick<World, 'now'>): Clock {
  let elapsed = 0;
  const sleepers = new Map<() => void, number>();
  return {
    now: () => world.now,
    elapsed: () => elapsed,
    sleep: (ms, signal) =>
      new Promise((resolve) => {
        const wake = () => {
          sleepers.delete(wake);
          resolve();
        };
        if (signal.aborted) return wake();
        if (ms > POLL_MS)
          return void (sleepers.set(wake, elapsed + ms), signal.addEventListener('abort', wake));
        elapsed += ms;
        for (const [sleeper, due] of sleepers) if (due <= elapsed) sleeper();
        setImmediate(wake);
      }),
  };
}
