import { mkdirSync, mkdtempSync, readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type RecordOutcome, recordSaved } from '../commands/record.js';
import { hexOf } from '../common/hash.js';
import { closeSavedPlan, holdsSavedPlan, readSavedPlan, type SavedPlan } from '../job/saved-plan.js';
import type { Host } from '../model/host.js';
import { failsJob } from '../model/plan.js';
import { renderSummary } from '../report/summary.js';
import { renderOutcome } from '../report/terminal/plan.js';
import { warningsSince } from '../report/words/warnings.js';
import { stopClaimRenewer } from './claim-renewer.js';
import { input, logLayout } from './host.js';
import { annotateWarnings, setAlertOutputs, warningsForLog, writeSummary } from './publish.js';
import { postDraft } from './review.js';
import { stopDbtOf } from './user-dbt.js';

/** The runner empties its temporary folder between jobs; the ids guard against one that does not. */
function jobDir(): string {
  const { RUNNER_TEMP, GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT, GITHUB_JOB } = process.env;
  const dir = join(
    RUNNER_TEMP ?? tmpdir(),
    `statewise-${hexOf(GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT, GITHUB_JOB)}`,
  );
  mkdirSync(dir, { recursive: true, mode: 0o700 });
  return dir;
}

export function newPlanDir(): string {
  return mkdtempSync(join(jobDir(), `${Date.now()}-`));
}

/** The plans that earlier steps of this job saved, oldest first. */
export function savedPlans(): { dir: string; saved: SavedPlan }[] {
  const parent = jobDir();
  const dirs = readdirSync(parent)
    .sort()
    .map((name) => join(parent, name));
  return dirs.filter(holdsSavedPlan).map((dir) => ({ dir, saved: readSavedPlan(dir) }));
}

export async function publishRecord(
  { plan, isNew, planWarnings, toDraw }: RecordOutcome,
  { log }: Host,
  dir?: string,
): Promise<void> {
  if (dir) await postDraft(dir, plan);
  setAlertOutputs(plan);
  if (!isNew) return log.info('Nothing new to record.');
  const warnings = warningsSince(planWarnings, plan.warnings);
  log.info(renderOutcome({ ...plan, warnings: warningsForLog(warnings) }, [], logLayout()));
  annotateWarnings(warnings);
  writeSummary(renderSummary(plan, true, toDraw));
}

/** Records the plan for the last time. Its claim is gone afterwards, whether or not that succeeds. */
export async function finishPlan(dir: string, host: Host): Promise<void> {
  try {
    await stopDbtOf(dir, host.log);
    const outcome = await recordSaved(dir, host, { vars: input('vars'), isLastTry: true });
    await publishRecord(outcome, host, dir);
    if (outcome.isNew && failsJob(outcome.plan, true)) process.exitCode = 1;
  } finally {
    stopClaimRenewer(dir);
    closeSavedPlan(dir);
  }
}
