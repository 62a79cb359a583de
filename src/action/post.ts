import * as core from '@actions/core';
import { holdsSavedPlan } from '../job/saved-plan.js';
import { actionHost } from './host.js';
import { fail, logWithheld } from './publish.js';
import { finishPlan } from './saved-plans.js';

/** Runs at the end of the job, also after a failure or a cancellation. */
export async function post(): Promise<void> {
  const dir = core.getState('plan');
  if (dir && holdsSavedPlan(dir)) await finishPlan(dir, actionHost()).catch(fail);
  logWithheld();
}
