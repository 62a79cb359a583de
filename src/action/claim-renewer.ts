import { spawn } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf } from '../common/errors.js';
import { writeWhole } from '../common/files.js';
import { ResultsCollector } from '../dbt/artifacts/collect.js';
import { openStore } from '../state/stores/index.js';
import { Lease } from '../state/claims/lease.js';
import { SharedState } from '../state/document.js';
import type { StoreContext } from '../state/stores/store.js';
import { loadSession } from '../job/saved-plan.js';

const DISMISSED = 'keeper-dismissed';
/** The longest that a job on a self-hosted runner may take. */
const LONGEST_LIFE_MS = 5 * 86_400_000;

/**
 * Starts the process that outlives the planning step. It renews the claim and collects the results of
 * each dbt command, until it is dismissed or the runner (our parent) is gone.
 */
export function startKeeper(dir: string, github: StoreContext['github']): void {
  const entry = join(realpathSync(process.argv[1] ?? ''), '../../keeper/index.js');
  const env = { ...process.env, STATEWISE_KEEPER_GITHUB: JSON.stringify(github ?? null) };
  spawn(process.execPath, [entry, dir, String(process.ppid)], {
    detached: true,
    stdio: 'ignore',
    env,
    windowsHide: true,
  }).unref();
}

export function dismissKeeper(dir: string): void {
  writeWhole(join(dir, DISMISSED), '');
}

function isAlive(pid: number): boolean {
  try {
    // In a container job the runner is outside, and the container ends with the job.
    return pid <= 1 || process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

export async function keep(dir: string, runnerPid: number): Promise<void> {
  const session = loadSession(dir);
  const { options, claimant } = session;
  const stopWatching = new ResultsCollector(session, dir).watch();
  const github =
    (JSON.parse(process.env.STATEWISE_KEEPER_GITHUB ?? 'null') as StoreContext['github'] | null) ?? undefined;
  const { store } = await openStore(options.state ?? '', { projectDir: options.projectDir ?? '', github });
  const lease = new Lease(new SharedState(store, options.environment ?? ''), claimant);
  while (
    isAlive(runnerPid) &&
    existsSync(dir) &&
    !existsSync(join(dir, DISMISSED)) &&
    performance.now() < LONGEST_LIFE_MS
  ) {
    await sleep(200);
  }
  stopWatching();
  await lease.stop();
  await store.close();
}
