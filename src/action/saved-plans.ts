import { mkdirSync, mkdtempSync, readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hexOf } from '../common/hash.js';
import type { Host } from '../job/job.js';
import { recordSaved } from '../commands/record.js';
import { holdsSession, loadSession, type Session } from '../job/saved-plan.js';
import { renderSummary } from '../report/summary.js';
import { renderOutcome, unpainted } from '../report/text.js';
import { input } from './host.js';
import { annotateWarnings, writeSummary } from './publish.js';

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
export function savedPlans(): { dir: string; session: Session }[] {
  const parent = jobDir();
  const dirs = readdirSync(parent)
    .sort()
    .map((name) => join(parent, name));
  return dirs.filter(holdsSession).map((dir) => ({ dir, session: loadSession(dir) }));
}

export async function recordAndReport(dir: string, host: Host): Promise<void> {
  const planned = new Set(loadSession(dir).plan.warnings.map(({ message }) => message));
  const result = await recordSaved(dir, host, { vars: input('vars') });
  if (!result) return host.log.info('Nothing new to record.');
  host.log.info(renderOutcome(result.plan, result.plan.warnings, unpainted));
  annotateWarnings(result.plan.warnings.filter(({ message }) => !planned.has(message)));
  writeSummary(renderSummary(result.plan, true));
}
