import * as core from '@actions/core';
import { dismissKeeper } from '../commands/keeper.js';
import { closeSession, holdsSession } from '../commands/session.js';
import { actionHost } from './inputs.js';
import { recordAndReport } from './plans.js';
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
