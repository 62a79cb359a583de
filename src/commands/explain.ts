import { withTempDir } from '../common/files.js';
import { findNamed, IN_SELECTION } from '../common/nearest.js';
import { forPublic } from '../common/public-text.js';
import { deferredIfAsked } from '../compare/defer.js';
import type { Job } from '../job/job.js';
import { runContextOf } from '../job/run-context.js';
import type { Decision } from '../model/plan.js';
import { nodesNextTo } from '../model/project.js';
import { type Explanation, explanationOf } from '../report/explanation.js';
import { plural } from '../report/words/phrases.js';
import { runPreview } from '../run/run.js';

/** A source is explained by the nodes that read it, and an exposure by those that it reads. `lead` then says which it is. */
export function explain(job: Job, name: string): Promise<{ lead?: string; explanations: Explanation[] }> {
  job.requireCredentials();
  return withTempDir(async (dir) => {
    const deferred = await deferredIfAsked(job, { dir, runsDbt: true });
    const { plan, beneath, graph } = await runPreview(await runContextOf(job, deferred.parts));
    const all = [...plan.decisions, ...(deferred.unbuilt?.() ?? [])];
    const { nodes, externals, exposures } = graph.project;
    const sources = externals.filter(({ id }) => id.startsWith('source.'));
    const named = findNamed([...all, ...sources, ...exposures], name, IN_SELECTION);
    const [other] = named.flatMap((each) => ('action' in each ? [] : each));
    const explained = (decisions: Decision[]): Explanation[] =>
      decisions.map((decision) => explanationOf(decision, plan, beneath ?? new Map<string, never>()));
    const own = named.filter((each) => 'action' in each);
    if (!other || own.length > 0) return { explanations: explained(own) };
    const ids = new Set(nodesNextTo(other, nodes).map(({ id }) => id));
    const next = all.filter(({ id }) => ids.has(id));
    const relation = 'inputs' in other ? 'is an exposure that reads' : 'is a source that is read by';
    return {
      lead: `${forPublic(other.name)} ${relation} ${plural(next.length, 'selected node')}.`,
      explanations: explained(next),
    };
  });
}
