import { spawn } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { getIDToken } from '@actions/core';
import { SYSTEM_CLOCK } from '../common/clock.js';
import { DAY_MS } from '../common/duration.js';
import { codeOf } from '../common/errors.js';
import { writeWhole } from '../common/files.js';
import { ResultsCollector } from '../dbt/artifacts/collect.js';
import { keepRenewing } from '../job/job.js';
import { readSavedPlan, withStateOf } from '../job/saved-plan.js';
import type { GitHubAccess, TokenFile } from '../model/host.js';
import { Lease } from '../state/claims/lease.js';

const STOP_FILE = 'stop-renewing';
/** The longest that a job on a self-hosted runner may take. */
const LONGEST_LIFE_MS = 5 * DAY_MS;

interface Given {
  github?: GitHubAccess;
  tokenFile?: TokenFile;
}

/**
 * Starts the process that outlives the planning step. It renews the claim and dbt's identity token, and
 * collects the results of each dbt command, until it is stopped or the runner (our parent) is gone.
 */
export function startClaimRenewer(dir: string, given: Given): void {
  const entry = join(realpathSync(process.argv[1] ?? ''), '../renew-claim.js');
  const env = { ...process.env, STATEWISE_RENEWER: JSON.stringify(given) };
  spawn(process.execPath, [entry, dir, String(process.ppid)], {
    detached: true,
    stdio: 'ignore',
    env,
    windowsHide: true,
  }).unref();
}

export function stopClaimRenewer(dir: string): void {
  writeWhole(join(dir, STOP_FILE), '');
}

function isAlive(pid: number): boolean {
  try {
    // In a container job the runner is outside, and the container ends with the job.
    return pid <= 1 || process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

export async function renewClaim(dir: string, runnerPid: number): Promise<void> {
  const saved = readSavedPlan(dir);
  const stopWatching = new ResultsCollector(saved, dir).watch();
  const { github, tokenFile } = JSON.parse(process.env.STATEWISE_RENEWER ?? '{}') as Given;
  const stopRenewing =
    tokenFile && keepRenewing(async () => writeWhole(tokenFile.path, await getIDToken(tokenFile.audience)));
  const isNeeded = (): boolean =>
    isAlive(runnerPid) &&
    existsSync(dir) &&
    !existsSync(join(dir, STOP_FILE)) &&
    performance.now() < LONGEST_LIFE_MS;
  await withStateOf(saved, github, async ({ state }) => {
    const lease = new Lease(state, saved.claimant, SYSTEM_CLOCK);
    while (isNeeded()) await sleep(200);
    await lease.stop();
  }).finally(() => {
    stopWatching();
    stopRenewing?.();
  });
}
