import { StatewiseError } from '../common/errors.js';
import { hashOf } from '../common/hash.js';
import { step } from '../common/log.js';
import { compileNodes } from '../dbt/cli/compile.js';
import { survey } from '../dbt/compile-cache/compile-inputs.js';
import { amended, type Memo } from '../dbt/compile-cache/compile-cache.js';
import { ProjectReader } from '../dbt/project/project-reader.js';
import { loggingQueries, memoize } from '../dbt/compile-cache/recompile.js';
import { hashVars } from '../dbt/artifacts/results.js';
import type { ProjectNode } from '../model/project.js';
import type { Outcome } from '../planner/traces-after.js';
import type { Job } from '../job/job.js';
import { compileContext, fetchMemo } from '../job/project-source.js';
import type { Session } from '../job/saved-plan.js';

async function compileAgain(job: Job, session: Session, ids: string[]): Promise<Memo | undefined> {
  const { options, host, setup, profile } = job;
  if (options.manifest || host.signal.aborted || hashVars(setup.vars) !== session.expected.varsHash)
    return undefined;
  try {
    const surveyed = await survey(setup, profile, options.selection);
    const context = loggingQueries(compileContext(job), surveyed);
    const compiled = await step(host.log, 'Compiling what depends on the warehouse', () =>
      compileNodes(context, ids, session.project.dbtVersion),
    );
    return memoize(new ProjectReader(compiled.manifest, setup, profile), compiled, surveyed).memo;
  } catch (error) {
    if (error instanceof StatewiseError) return undefined;
    throw error;
  }
}

/**
 * Some nodes compile differently now that they, or their parents, exist. Their outcomes get the code that
 * the next plan will see. Returns the memo to save, if there is a new one.
 */
export async function settleCode(
  job: Job,
  session: Session,
  ran: ProjectNode[],
  outcomes: Map<string, Outcome>,
): Promise<Memo | undefined> {
  const before = new Map(session.facts.entries);
  const unsettled = ran.filter(({ id, key, traits, fingerprint, type }) => {
    if (outcomes.get(id)?.status === 'failed' && type !== 'test') return false;
    const isFirst = before.get(key)?.kind !== 'table';
    return traits.flips
      ? isFirst || traits.introspects
      : traits.runsDifferently && (traits.introspects || !fingerprint.code);
  });
  if (unsettled.length === 0) return session.memo;
  const fresh = await compileAgain(
    job,
    session,
    unsettled.map(({ id }) => id),
  );
  const now = new Map(fresh?.project.nodes.map((node) => [node.id, node.fingerprint]));
  for (const { id, fingerprint, traits } of unsettled) {
    const [outcome, settled] = [outcomes.get(id), now.get(id)];
    if (!outcome) continue;
    if (settled?.code && settled.template === fingerprint.template) outcome.code = settled.code;
    // Until its next build, its template then says whether it changed.
    else if (traits.flips && !traits.introspects) outcome.code = null;
  }
  const memo = fresh && (session.memo ?? (await fetchMemo(job)));
  const isSameProject = memo && hashOf(memo.inputs) === hashOf(fresh.inputs);
  return isSameProject ? amended(memo, fresh) : session.memo;
}
