import { resolve } from 'node:path';
import * as core from '@actions/core';
import { StatewiseError } from '../common/errors.js';
import { build } from '../commands/build.js';
import { compare } from '../commands/compare.js';
import { dbtArgsFor, handOver } from '../commands/hand-over.js';
import { type Host, type Job, withJob } from '../commands/job.js';
import { dismissKeeper, startKeeper } from '../commands/keeper.js';
import type { Planned } from '../commands/observe.js';
import { type Options, parseOptions } from '../commands/options.js';
import { previewPlan } from '../commands/plan.js';
import { recordUnplanned } from '../commands/record-unplanned.js';
import { closeSession, savePlan } from '../commands/session.js';
import { isPullRequestEvent } from '../github/event.js';
import { hasWork } from '../planner/plan.js';
import { renderSummary } from '../report/summary.js';
import { renderOutcome, renderPlan, unpainted } from '../report/text.js';
import { actionHost, input, rawInputs } from './inputs.js';
import { newPlanDir, recordAndReport, savedPlans } from './plans.js';
import { annotateWarnings, fail, setOutputs, writeSummary } from './publish.js';

function publishPlan(job: Job, planned: Pick<Planned, 'plan' | 'lineage'>, dir: string): void {
  const { plan } = planned;
  setOutputs(plan, dir, dbtArgsFor(job, planned, dir));
  job.host.log.info(renderPlan({ ...plan, warnings: [] }, unpainted));
  annotateWarnings(plan.warnings);
}

/** An earlier plan of this job would hold the claim that this step is about to wait for. */
async function closeEarlierPlans(job: Job): Promise<void> {
  for (const { dir, session } of savedPlans()) {
    if (session.options.state !== job.stateLocation || session.options.environment !== job.environment)
      continue;
    await recordAndReport(dir, job.host);
    dismissKeeper(dir);
    closeSession(dir);
  }
}

async function runPlan(job: Job, dir: string): Promise<void> {
  const { options } = job;
  let planned: Pick<Planned, 'plan' | 'lineage'>;
  if (options.dryRun) {
    planned = await (options.baseRef || options.baseManifest ? compare(job) : previewPlan(job));
  } else {
    planned = await handOver(job, dir, true);
    core.saveState('plan', dir);
    if (hasWork(planned.plan)) startKeeper(dir, job.host.github);
  }
  publishPlan(job, planned, dir);
  writeSummary(renderSummary(planned.plan, false));
}

async function runBuild(job: Job, dir: string): Promise<void> {
  let shown = new Set<string>();
  const { plan, exitCode } = await build(job, (planned) => {
    shown = new Set(planned.plan.warnings.map(({ message }) => message));
    publishPlan(job, planned, dir);
  });
  savePlan(dir, plan);
  job.host.log.info(hasWork(plan) ? renderOutcome(plan, plan.warnings, unpainted) : 'Nothing to build.');
  annotateWarnings(plan.warnings.filter(({ message }) => !shown.has(message)));
  writeSummary(renderSummary(plan, hasWork(plan)));
  if (exitCode !== 0)
    core.error(
      exitCode === 1
        ? 'dbt reported failures; see its output above.'
        : 'dbt could not run; see its output above.',
    );
  process.exitCode = exitCode;
}

async function runRecord(options: Options, host: Host): Promise<void> {
  const plans = savedPlans().filter(
    ({ session }) => !options.projectDir || session.options.projectDir === resolve(options.projectDir),
  );
  for (const { dir } of plans) await recordAndReport(dir, host);
  if (plans.length > 0) return;
  if (options.dryRun) return host.log.info('Dry run: nothing is recorded.');
  const { plan } = await withJob(options, host, recordUnplanned);
  host.log.info(renderOutcome(plan, [], unpainted));
  writeSummary(renderSummary(plan, true));
}

export async function main(): Promise<void> {
  try {
    const host = actionHost();
    const command = input('command')?.toLowerCase() ?? 'plan';
    const raw = rawInputs();
    const options = parseOptions({ ...raw, 'dry-run': raw['dry-run'] ?? String(isPullRequestEvent()) });
    if (command === 'record') return await runRecord(options, host);
    if (command !== 'plan' && command !== 'build') {
      throw new StatewiseError(
        'bad-input',
        `"${command}" is not a valid value for command.`,
        'Give it plan, build or record.',
      );
    }
    await withJob(options, host, async (job) => {
      if (!options.dryRun) await closeEarlierPlans(job);
      await (command === 'build' && !options.dryRun ? runBuild : runPlan)(job, newPlanDir());
    });
  } catch (error) {
    fail(error);
  }
}
