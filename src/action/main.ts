import { resolve } from 'node:path';
import * as core from '@actions/core';
import { StatewiseError } from '../common/errors.js';
import { build } from '../commands/build.js';
import { compare } from '../commands/compare.js';
import { deferIfAsked } from '../compare/defer.js';
import { dbtArgsFor, handOver } from '../job/dbt-args.js';
import { type Host, type Job, withJob } from '../job/job.js';
import { dismissKeeper, startKeeper } from './claim-renewer.js';
import type { Planned } from '../run/observe.js';
import { onlyCompares, type Options } from '../job/options.js';
import { check, previewPlan } from '../run/run.js';
import { recordUnplanned } from '../job/unplanned-run.js';
import { closeSession, savePlan } from '../job/saved-plan.js';

import { hasWork } from '../model/plan.js';
import { renderSummary } from '../report/summary.js';
import { renderOutcome, renderPlan, unpainted } from '../report/text.js';
import { actionHost, input } from './host.js';
import { type Invocation, readInvocation } from './invocation.js';
import { newPlanDir, recordAndReport, savedPlans } from './saved-plans.js';
import { annotateWarnings, fail, setOutputs, skip, writeSummary } from './publish.js';
import { publishChange } from './review.js';

function publishPlan(job: Job, { plan, lineage }: Planned, dir: string): void {
  setOutputs(plan, dir, dbtArgsFor(job, plan, lineage.project, dir));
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
  await deferIfAsked(job, dir);
  const planned = await (job.options.dryRun ? previewPlan(job) : handOver(job, dir, true));
  if (!job.options.dryRun) {
    core.saveState('plan', dir);
    if (hasWork(planned.plan)) startKeeper(dir, job.host.github);
    for (const [name, token] of Object.entries(await job.lendIdToken())) core.exportVariable(name, token);
  }
  publishPlan(job, planned, dir);
  writeSummary(renderSummary(planned.plan, false));
}

async function runCheck(job: Job, dir: string): Promise<void> {
  const result = await check(job);
  if ('needsDbt' in result) {
    core.setOutput('has-work', true);
    return job.host.log.info(`There may be work, which takes dbt to tell: ${result.needsDbt}.`);
  }
  publishPlan(
    job,
    hasWork(result.plan) ? { ...result, plan: { ...result.plan, warnings: [] } } : result,
    dir,
  );
  // With work to do, the step that builds it reports.
  if (!hasWork(result.plan)) writeSummary(renderSummary(result.plan, false));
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

async function run(command: string, { options, proposal, api }: Invocation, host: Host): Promise<void> {
  if (command === 'record') return runRecord(options, host);
  await withJob(command === 'check' ? { ...options, dryRun: true } : options, host, async (job) => {
    const dir = newPlanDir();
    if (command === 'check') return runCheck(job, dir);
    if (onlyCompares(options)) {
      const change = await compare(job);

      setOutputs(change.plan, dir, dbtArgsFor(job, change.plan, change.project, dir));
      return publishChange(job, change, proposal, api);
    }
    if (!options.dryRun) await closeEarlierPlans(job);
    await (command === 'build' && !options.dryRun ? runBuild : runPlan)(job, dir);
  });
}

export async function main(): Promise<void> {
  let invocation: Invocation | undefined;
  try {
    const host = actionHost();
    const command = input('command')?.toLowerCase() ?? 'plan';
    if (!['plan', 'build', 'record', 'check'].includes(command)) {
      throw new StatewiseError(
        'bad-input',
        `"${command}" is not a valid value for command.`,
        'Give it plan, build, record or check.',
      );
    }
    invocation = await readInvocation(command);
    await run(command, invocation, host);
  } catch (error) {
    // A profile that is itself written from a secret is empty on a fork.
    if (invocation?.options.untrusted && error instanceof StatewiseError && error.code === 'bad-profile')
      return skip(error);
    fail(error);
  }
}
