import { readResultsDocument, resultsPathOf, writeResults } from '../job/results-file.js';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SYSTEM_CLOCK } from '../common/clock.js';
import { StatewiseError } from '../common/errors.js';
import { withRowDiffs } from '../compare/diffs/index.js';
import { productionOfState } from '../compare/production-state.js';
import { ResultsCollector } from '../dbt/artifacts/collect.js';
import { ORPHAN_MS } from '../dbt/cli/process.js';
import { followsPlan, resultsOf } from '../job/dbt-builder.js';
import { withHistory } from '../job/history.js';
import { type Job, withJob } from '../job/job.js';
import { projectSourceOf, withoutCache } from '../job/project-source.js';
import { runContextOf } from '../job/run-context.js';
import { plannedOf, readSavedCache, readSavedPlan, withStateOf, writeSavedPlan } from '../job/saved-plan.js';
import { planOfFinishedRun } from '../job/unplanned-run.js';
import type { Host } from '../model/host.js';
import { hasWork, type Plan } from '../model/plan.js';
import type { Production } from '../model/production.js';
import type { Warning } from '../model/warning.js';
import type { GraphToDraw } from '../report/run-graph.js';
import { newClaimant, type RunClaim } from '../run/claim.js';
import { type Recorded } from '../run/commit.js';
import { recordOwnStep, runRecord } from '../run/run.js';

export interface RecordInputs {
  /** Needed again only where they hold a secret, which the saved plan leaves out. */
  vars?: string;
  /** Further `run_results.json` files, besides the one in the project's target folder. */
  runResults?: string[];
  /** No later step will record this plan, so its claim is released even if recording fails. */
  isLastTry?: boolean;
}

export interface RecordOutcome {
  plan: Plan;
  /** False when every dbt command had been recorded before. */
  isNew: boolean;
  /** The warnings that came with the plan itself. */
  planWarnings: Warning[];
  toDraw?: GraphToDraw;
}

/** Records the dbt commands that ran since the plan in `dir` was made. */
export async function recordSaved(dir: string, host: Host, inputs: RecordInputs): Promise<RecordOutcome> {
  const saved = readSavedPlan(dir);
  const { claimant, expected, project, plan: planned } = saved;
  if (saved.isOwnBuild) {
    const { claims } = await withStateOf(saved, host.github, ({ state }) => state.load());
    if (!claims.some(({ run }) => run === claimant.run))
      return { plan: planned, isNew: false, planWarnings: [] };
    // The step that held the claim was killed, and its dbt is given this long to end.
    await sleep(ORPHAN_MS + 500);
  }
  const collector = new ResultsCollector(saved, dir);
  for (const path of inputs.runResults ?? []) collector.add(resolve(path));
  collector.collect();
  const runs = collector.runs().filter((run) => followsPlan(run, claimant.run, expected));
  const invocations = runs.map((run) => run.metadata.invocation_id);
  const seen = saved.recorded?.invocations ?? (hasWork(planned) ? undefined : []);
  if (seen && invocations.every((id) => seen.includes(id)))
    return { plan: saved.recorded?.plan ?? planned, isNew: false, planWarnings: planned.warnings };

  const restored = plannedOf(saved);
  const commitIn = async (job: Job, claim: RunClaim): Promise<Recorded> => {
    // This also tells which values the record must keep out of the state and the summary.
    await job.projectInputs();
    const source = projectSourceOf(job, readSavedCache(dir, job.setup.env));
    const defers = job.options.deferTo !== undefined;
    const context = await runContextOf(job, { source: defers ? withoutCache(source) : source });
    const results = resultsOf(job, runs, project, expected);
    const committed = await recordOwnStep(context, claim, restored, results, saved.recorded);
    const ending = { ...restored, ...committed, id: claimant.run, planning: saved.planning };
    const plan = await withHistory(job, (note) => note(ending));
    const production = (): Promise<Production | undefined> => productionAt(job, restored.plannedAt);
    return { ...committed, plan: await withRowDiffs(job, plan, { project, production }) };
  };
  const options = { ...saved.options, vars: saved.options.vars ?? inputs.vars };
  const recorded = await withStateOf(saved, host.github, (opened) =>
    runRecord(
      { state: opened.state, host, clock: SYSTEM_CLOCK },
      claimant,
      inputs.isLastTry ?? false,
      (claim) => withJob(options, host, (job) => commitIn(job, claim), opened),
    ),
  );
  // dbt has listed only the nodes that it was given.
  const last = readResultsDocument(resultsPathOf(saved));
  if (last && invocations.includes(last.metadata.invocation_id)) {
    const reused = recorded.plan.decisions.filter(({ action }) => action === 'reuse');
    writeResults(saved, { ...recorded.plan, decisions: reused }, project, [last]);
  }
  writeSavedPlan(dir, { ...saved, recorded: { ...recorded, invocations } });
  return {
    plan: recorded.plan,
    isNew: true,
    planWarnings: planned.warnings,
    toDraw: restored,
  };
}

/** Production's state, without the builds that the plan had not seen. */
async function productionAt(job: Job, plannedAt: number): Promise<Production | undefined> {
  const production = await productionOfState(job);
  const seen = [...(production?.traces ?? [])].filter(
    ([, { builtAt, seconds }]) => builtAt + seconds * 1000 < plannedAt,
  );
  return production && { ...production, traces: new Map(seen) };
}

/** Records a dbt run that had no plan. */
export async function recordUnplanned(job: Job, runResults: string[] = []): Promise<RecordOutcome> {
  if (runResults.length > 1) {
    throw new StatewiseError(
      'bad-input',
      'Without a plan, one dbt command can be recorded at a time.',
      'Give one --run-results file, or --plan.',
    );
  }
  await job.projectInputs();
  const context = await runContextOf(job, { source: withoutCache(projectSourceOf(job)) });
  const { planned, results } = await planOfFinishedRun(job, context, runResults[0]);
  const { plan } = await runRecord(context, newClaimant(context), false, (claim) =>
    recordOwnStep(context, claim, planned, results),
  );
  return { plan, isNew: true, planWarnings: [] };
}
