import { resolve } from 'node:path';
import { ResultsCollector } from '../dbt/artifacts/collect.js';
import { hasWork } from '../model/plan.js';
import { type Host, withJob } from '../job/job.js';
import { followsPlan, record, type Recorded } from '../run/commit.js';
import { loadSession, savePlan, saveSession } from '../job/saved-plan.js';

export interface RecordInputs {
  /** Needed again only where they hold a secret, which the saved plan leaves out. */
  vars?: string;
  /** Besides the one in the project's target folder. */
  runResults?: string[];
}

/** Records the dbt commands that ran since the plan in `dir` was made. Undefined when none is new. */
export async function recordSaved(
  dir: string,
  host: Host,
  inputs: RecordInputs,
): Promise<Recorded | undefined> {
  const session = loadSession(dir);
  const collector = new ResultsCollector(session, dir);
  for (const path of inputs.runResults ?? []) collector.add(resolve(path));
  collector.collect();
  const runs = collector.runs().filter((run) => followsPlan(run, session));
  const seen = session.recorded?.invocations ?? (hasWork(session.plan) ? undefined : []);
  if (seen && runs.every((run) => seen.includes(run.metadata.invocation_id))) return undefined;
  const options = { ...session.options, vars: session.options.vars ?? inputs.vars, workDir: session.workDir };
  const result = await withJob(options, host, (job) => record(job, session, runs));
  saveSession(dir, { ...session, recorded: result.recorded });
  savePlan(dir, result.plan);
  return result;
}
