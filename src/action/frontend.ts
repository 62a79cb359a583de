import * as core from '@actions/core';
import type { Checked } from '../commands/check.js';
import type { Frontend } from '../commands/index.js';
import type { RecordOutcome } from '../commands/record.js';
import { dbtArgsFor, dbtArgsIfPossible } from '../job/dbt-args.js';
import type { Job } from '../job/job.js';
import { writePlanFile } from '../job/saved-plan.js';
import type { Change, DeferredChange } from '../model/change.js';
import type { CleanUp } from '../model/clean-up.js';
import type { Savings } from '../model/history/savings.js';
import type { Host } from '../model/host.js';
import { hasWork, type Plan } from '../model/plan.js';
import { renderCleanUp, renderCleanUpSummary } from '../report/clean-up.js';
import { renderSavingsSummary } from '../report/savings/markdown.js';
import { renderSavings } from '../report/savings/text.js';
import { renderStatus, renderStatusSummary, StatusReport } from '../report/status/show.js';
import { renderSummary } from '../report/summary.js';
import { renderIdle, renderNeedsDbt, renderOutcome, renderPlan } from '../report/terminal/plan.js';
import { warningsSince } from '../report/words/warnings.js';
import type { Planned } from '../run/context.js';
import type { Built } from '../run/run.js';
import { startClaimRenewer } from './claim-renewer.js';
import { logLayout } from './host.js';
import type { ActionInputs } from './invocation.js';
import {
  annotateWarnings,
  projectPathOf,
  setAlertOutputs,
  setOutputs,
  warningsForLog,
  writeSummary,
} from './publish.js';
import { draftComment, postDraft, publishChange } from './review.js';
import { finishPlan, publishRecord, savedPlans } from './saved-plans.js';

/** Shows each command's result as outputs, annotations and the job summary. */
export class ActionFrontend implements Frontend {
  /** `dir` is this step's folder for its plan. */
  constructor(
    readonly host: Host,
    private readonly inputs: ActionInputs,
    private readonly dir: string,
  ) {
    // The post step finishes whatever plan is left there.
    core.saveState('plan', dir);
  }

  /** An earlier plan of this job would hold the claim that this step is about to wait for. */
  async beforeClaiming(job: Job): Promise<void> {
    for (const { dir, saved } of savedPlans()) {
      const { state, environment } = saved.options;
      if (state === job.stateLocation && environment === job.environment) await finishPlan(dir, this.host);
    }
  }

  checked(job: Job, result: Checked): void {
    if ('needsDbt' in result) {
      core.setOutput('has-work', true);
      return this.host.log.info(renderNeedsDbt(result.needsDbt));
    }
    // With work to do, the step that builds it reports.
    if (hasWork(result.plan)) this.building(job, { ...result, plan: { ...result.plan, warnings: [] } });
    else {
      this.building(job, result);
      setAlertOutputs(result.plan);
      writeSummary(renderSummary(result.plan, false, result));
    }
  }

  compared(job: Job, change: Change): Promise<void> {
    // A workflow that hands `dbt-args` to dbt may also run on pull requests, whose code is not merged yet.
    const forDbt =
      this.inputs.proposal && change.isOfProduction ? { ...change.plan, decisions: [] } : change.plan;
    setOutputs(change.plan, this.dir, dbtArgsIfPossible(job, forDbt, change.project, this.dir));
    return publishChange(job, change, this.inputs.proposal, this.inputs.api);
  }

  planned(job: Job, planned: Planned, change?: () => DeferredChange): void {
    this.building(job, planned, change, dbtArgsFor);
    if (!hasWork(planned.plan)) setAlertOutputs(planned.plan);
    writeSummary(renderSummary(planned.plan, false, planned));
  }

  async keepClaim(job: Job, dir: string, plan: Plan): Promise<void> {
    const credentials = await (hasWork(plan) ? job.credentialsForWholeBuild() : job.refreshCredentials());
    for (const [name, value] of Object.entries(credentials?.env ?? {})) core.exportVariable(name, value);
    // With the plugin switched on, the user's dbt step would wait for this step's claim.
    if (process.env.STATEWISE) core.exportVariable('STATEWISE', 'off');
    if (hasWork(plan)) startClaimRenewer(dir, { github: this.host.github, tokenFile: credentials?.file });
  }

  building(
    job: Job,
    { plan, graph, beneath }: Planned,
    change?: () => DeferredChange,
    argsFor = dbtArgsIfPossible,
  ): void {
    if (change) draftComment(job, change(), this.inputs.proposal, this.dir);
    setOutputs(plan, this.dir, argsFor(job, plan, graph.project, this.dir));
    this.host.log.info(
      renderPlan({ ...plan, warnings: warningsForLog(plan.warnings) }, logLayout(), beneath),
    );
    annotateWarnings(plan.warnings, projectPathOf(job));
  }

  async built({ plan, planned, exitCode }: Built): Promise<void> {
    writePlanFile(this.dir, plan);
    setAlertOutputs(plan);
    const warnings = warningsSince(planned.plan.warnings, plan.warnings);
    const logged = { ...plan, warnings: warningsForLog(warnings) };
    this.host.log.info(
      hasWork(plan) ? renderOutcome(logged, [], logLayout()) : renderIdle(plan, logLayout()),
    );
    annotateWarnings(warnings);
    writeSummary(renderSummary(plan, hasWork(plan), planned));
    if (exitCode !== 0)
      core.error(`${exitCode === 1 ? 'dbt reported failures' : 'dbt could not run'}; see its output above.`);
    await postDraft(this.dir, plan);
  }

  cleanedUp(result: CleanUp): void {
    this.host.log.info(renderCleanUp(result));
    writeSummary(renderCleanUpSummary(result));
    if (result.failed.length > 0) core.error('Some relations could not be dropped; see above.');
  }

  reported(savings: Savings): void {
    this.host.log.info(renderSavings(savings, logLayout()));
    writeSummary(renderSavingsSummary(savings));
  }

  status(report: StatusReport): void {
    this.host.log.info(renderStatus(report, logLayout()));
    writeSummary(renderStatusSummary(report));
  }

  async recorded(outcome: RecordOutcome | 'dry-run', dir?: string): Promise<void> {
    if (outcome === 'dry-run') this.host.log.info('Dry run: nothing is recorded.');
    else await publishRecord(outcome, this.host, dir);
  }
}
