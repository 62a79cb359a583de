/** What a pull request's job checks before it writes anything. */

import { StatewiseError } from '../common/errors.js';
import type { Foreseen } from '../dbt/project/hooks/foreseen.js';
import type { Job } from '../job/job.js';
import { isNamedAfter } from '../model/environment.js';
import type { Relation, RelationName } from '../model/facts.js';
import { type Project, type ProjectNode, refNameOf } from '../model/project.js';
import { namesOfJobs, productionsInStore } from './other-jobs.js';
import { nameKey, type OwnPlace } from './own-place.js';
import { type OnTarget, storageOf } from './production.js';
import { type WriteGuard, writingFunctions } from './write-guard.js';

const OWN_SCHEMA =
  'Give this job a target with a schema of its own, and check that generate_schema_name keeps to it.';

interface Built {
  node: ProjectNode;
  relation: Relation;
  parts: RelationName;
}

export function builtIn({ nodes, scope }: Project): Built[] {
  const selected = new Set(scope);
  return nodes
    .filter(({ id }) => selected.has(id))
    .flatMap((node) =>
      [node.relation, node.alsoCreates].flatMap((relation) =>
        relation?.parts ? { node, relation, parts: relation.parts } : [],
      ),
    );
}

function refusal({ node, relation }: Built, why: string, fix: string): StatewiseError {
  return new StatewiseError(
    'unsafe-write',
    `${node.name} would be built as ${relation.sql}, which ${why}.`,
    fix,
  );
}

/** Throws if a selected node would land on a relation or a file that is not the job's own. `production` has the commits that were parsed for its target. */
export async function refuseOverwrites(
  job: Job,
  own: OnTarget,
  production: OnTarget[],
  place: OwnPlace,
): Promise<void> {
  const built = builtIn(own.project);
  const overwritten = built.find(({ parts }) => place.isProductions(parts));
  if (overwritten) {
    const { id, name, type } = overwritten.node;
    if (type !== 'snapshot' || !own.manifest.nodes[id]?.config?.target_schema)
      throw refusal(overwritten, "is production's", OWN_SCHEMA);
    throw refusal(
      overwritten,
      "is production's: a snapshot's target_schema is the same for every target",
      `Set exclude to ${name} or resource_type:snapshot in this job, or replace target_schema with schema (dbt 1.9 and later).`,
    );
  }
  const files = storageOf(job, own);
  const taken = new Set(production.flatMap((each) => [...storageOf(job, each).values()]));
  const overFile = built.find(({ node }) => taken.has(files.get(node.id) ?? ''));
  if (overFile)
    throw refusal(
      overFile,
      "keeps its rows in the same files as production's",
      `Make its location depend on the target, or set exclude to ${overFile.node.name} in this job.`,
    );
  await refuseWritingFunctions(job, built);
  await refuseCascades(job, own.project, built, place);
  await refuseStrangers(
    job,
    built.filter(({ parts }) => !place.ownsSchema(parts)),
  );
}

async function refuseWritingFunctions(job: Job, built: Built[]): Promise<void> {
  const calls = built.flatMap(({ node }) => node.calls ?? []);
  const writing = await writingFunctions(job, calls);
  for (const each of built) {
    const call = each.node.calls?.map((parts) => parts.join('.')).find((name) => writing.includes(name));
    if (call)
      throw refusal(
        each,
        `calls ${call}(), a function that writes`,
        `Call it only on production's target, or set exclude to ${each.node.name} in this job.`,
      );
  }
}

/** dbt replaces a relation with `cascade`, which also drops the views that others have made on it. */
async function refuseCascades(job: Job, { nodes }: Project, built: Built[], place: OwnPlace): Promise<void> {
  const replaced = built.filter(
    ({ node: { traits } }) => traits.cascades === 'always' || (traits.cascades && job.options.fullRefresh),
  );
  const views =
    replaced.length > 0 ? await job.warehouse().viewsOn?.(replaced.map(({ parts }) => parts)) : [];
  const outside = views?.filter((view) => !place.ownsSchema(view)) ?? [];
  if (outside.length === 0) return;
  const known = await namesOfJobs(job);
  for (const { relation } of nodes) if (relation?.parts) known.add(nameKey(relation.parts));
  const view = outside.find((each) => place.isProductions(each) || !known.has(nameKey(each)));
  if (view)
    throw new StatewiseError(
      'unsafe-write',
      `The view ${view.schema}.${view.name} reads a relation that this job replaces, and dbt would drop it.`,
      "Drop that view, or move it into the job's own schema.",
    );
}

/** In a schema that is not the job's own, a relation that no job is known to have built may be anyone's. */
async function refuseStrangers(job: Job, built: Built[]): Promise<void> {
  const { environment } = job;
  const unnamed = built.filter(({ parts }) => !isNamedAfter(environment, parts.name));
  if (unnamed.length === 0) return;
  const { entries, unreadable } = await job.warehouse().catalog(unnamed.map(({ relation }) => relation));
  const known = await namesOfJobs(job);
  const stranger = unnamed.find(
    ({ relation: { key }, parts }) => (entries.has(key) || unreadable.has(key)) && !known.has(nameKey(parts)),
  );
  if (stranger)
    throw refusal(
      stranger,
      "may exist already, and is outside this job's own schemas",
      `Drop it if it is left from an earlier build, or rename the node. ${OWN_SCHEMA}`,
    );
}

/** For a build whose statements no plugin shows us. */
export async function refuseUnguarded(
  foreseen: Foreseen[],
  guard: WriteGuard,
  project: Project,
): Promise<void> {
  // A write to a view may reach the table beneath it.
  const own = new Set(builtIn(project).flatMap(({ node }) => (node.kind === 'view' ? [] : refNameOf(node))));
  for (const { source, changes, refs, hasComputed, calls } of foreseen) {
    const deferred = refs.find((name) => !own.has(name));
    const why =
      guard.whyNot(changes) ??
      (deferred && `writes to ${deferred}, which is no table that this job builds`) ??
      (hasComputed ? 'may write to a name that Jinja computes' : await guard.whyNotCalls(calls));
    if (!why) continue;
    const subject = source.resource_type === 'operation' ? `The hook ${source.name}` : source.name;
    throw guard.refusalOf(
      subject,
      why,
      ' With the build command and dbt 1, Statewise checks the rendered SQL instead.',
    );
  }
}

/** For a pull request's job without `defer-to`, which knows of production only what the store does. */
export async function refuseProductionsTables(job: Job, project: Project): Promise<void> {
  const environments = new Map(
    (await productionsInStore(job)).flatMap(([environment, { nodes }]) =>
      [...nodes.values()].flat().map((parts) => [nameKey(parts), environment] as const),
    ),
  );
  const overwritten = builtIn(project).find(({ parts }) => environments.has(nameKey(parts)));
  if (overwritten)
    throw refusal(
      overwritten,
      `is that of environment "${environments.get(nameKey(overwritten.parts))}", and this job is a pull request's`,
      "Give this job a target with a schema of its own, and set defer-to to production's target.",
    );
}
