import * as core from '@actions/core';
import { dismissKeeper } from './claim-renewer.js';
import { closeSession, holdsSession } from '../job/saved-plan.js';
import { actionHost } from './host.js';
import { recordAndReport } from './saved-plans.js';
import { fail } from './publish.js';

/** Runs at the end of the job, also after a failure or a cancellation. */
export async function post(): Promise<void> {
  const dir = core.getState('plan');
  if (!dir || !holdsSession(dir)) return;
  try {
    await recordAndReport(dir, actionHost());
  } catch (error) {
    fail(error);
  } finally {
    dismissKeeper(dir);
    closeSession(dir);
  }
}
