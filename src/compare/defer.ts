import { join } from 'node:path';
import { StatewiseError } from '../common/errors.js';
import { readText, withTempDir } from '../common/files.js';
import { step } from '../common/log.js';
import type { ManifestNode } from '../dbt/artifacts/manifest.js';
import { withRenderer } from '../dbt/cli/renderer.js';
import { NO_SELECTION } from '../dbt/cli/selection.js';
import { cacheOf } from '../dbt/compile-cache/cache-of.js';
import { publicTarget } from '../dbt/config/profile.js';
import { loadsPlugin } from '../dbt/plugin/held-dbt.js';
import { foresee, type Foreseen } from '../dbt/project/hooks/foreseen.js';
import { runHookNodes } from '../dbt/project/hooks/run-hooks.js';
import { ProjectReader } from '../dbt/project/project-reader.js';
import type { Job } from '../job/job.js';
import { isProductionName, isPullRequestEnvironment } from '../model/environment.js';
import { idsToBuild } from '../model/plan.js';
import { addsToRows, isTest, type Project, refNameOf } from '../model/project.js';
import type { ProjectSource, RunContext } from '../run/context.js';
import { nodeIn } from './compiled-diff.js';
import { deferralArgs, deferredTo } from './deferred-project.js';
import { productionsInStore } from './other-jobs.js';
import { OwnPlace } from './own-place.js';
import { planChange } from './plan-change.js';
import { ProductionCopies } from './production-copies.js';
import { findProduction, layoutOf } from './production.js';
import { refuseOverwrites, refuseProductionsTables, refuseUnguarded } from './refusals.js';
import { loadSides } from './sides.js';
import { WriteGuard } from './write-guard.js';

export interface Deferred extends Pick<RunContext, 'source' | 'startingTables'> {
  /** Checks each statement of the build. Absent where dbt does not load the plugin. */
  guard?: WriteGuard;
}

/**
 * With `defer-to`, narrows the project to one change, with everything else read from production.
 * `dir` must last until dbt has run: dbt reads production's manifest from it. `runsDbt` is false for a plan
 * that the user's own dbt step builds.
 */
export async function deferredIfAsked(
  job: Job,
  source: ProjectSource,
  dir: string,
  runsDbt: boolean,
): Promise<Deferred> {
  const { options, setup, profile } = job;
  const { deferTo } = options;
  if (deferTo === undefined) return { source: checkedIfPullRequest(job, source) };
  if (deferTo === profile.targetName || deferTo === job.environment) {
    throw new StatewiseError(
      'bad-input',
      `This job would build in "${deferTo}", to which it defers.`,
      'Set target, and environment if you set it, to those of the pull request.',
    );
  }
  if (isProductionName(profile.targetName))
    throw new StatewiseError(
      'unsafe-write',
      `This job defers to "${deferTo}", but would build in target "${profile.targetName}", which is production's.`,
      "Set target to the pull request's, and defer-to to production's.",
    );
  return withTempDir(async (scratch): Promise<Deferred> => {
    const sides = await loadSides(job, { traces: new Map() }, false, scratch);
    const change = planChange(job, sides, new Map());
    const { project: head, reader } = sides.head;
    const withProject = (load: () => Promise<Project>): ProjectSource => ({
      load: async () => ({ project: await load(), compiled: true }),
      renderAgain: async (ids) => (ids.length > 0 ? load() : undefined),
      save: () => source.save(),
    });
    const changed = idsToBuild(change);
    if (!reader || changed.size === 0)
      return {
        source: withProject(() => Promise.resolve({ ...head, scope: [] })),
        startingTables: new ProductionCopies(job, undefined, change),
      };

    const production = await findProduction(job, sides, scratch);
    const { built, foreseen } = await withHookTargets(job, reader, head, changed);
    const own = { project: { ...head, scope: [...built] }, manifest: reader.manifest, profile };
    const others = (await productionsInStore(job)).map(([, layout]) => layout);
    if (production.base) others.push(layoutOf(production.base));
    const place = new OwnPlace(layoutOf(own), layoutOf(production.merged), others, built);
    await refuseOverwrites(job, own, production, place);
    const guard = new WriteGuard(job, place, head);
    const isGuarded = (runsDbt || options.dryRun) && loadsPlugin(setup) === true;
    await refuseUnguarded(isGuarded ? leftToForesee(job, foreseen) : foreseen, guard, own.project);

    const { base } = production;
    if (base)
      setup.extraArgs.push(...deferralArgs(readText(base.path) ?? '', built, join(dir, 'production')));
    return {
      source: withProject(async () =>
        base ? deferredTo(await compileDeferred(job, own.project), base.project) : own.project,
      ),
      startingTables: new ProductionCopies(job, base?.project, change),
      guard: isGuarded ? guard : undefined,
    };
  });
}

/** What the plugin's guard cannot check as it is sent. */
function leftToForesee({ hasSingleWriter }: Job, foreseen: Foreseen[]): Foreseen[] {
  return foreseen.flatMap((each) => {
    // A header is sent as a part of dbt's own statement, which the guard reads less strictly.
    if (each.isHeader) return each;
    return hasSingleWriter ? { ...each, changes: [], refs: [], hasComputed: false } : [];
  });
}

function checkedIfPullRequest(job: Job, source: ProjectSource): ProjectSource {
  if (job.options.dryRun || !isPullRequestEnvironment(job.environment)) return source;
  return {
    prefetch: source.prefetch?.bind(source),
    renderAgain: source.renderAgain?.bind(source),
    save: () => source.save(),
    async load(traces, whileCompiling) {
      const loaded = await source.load(traces, whileCompiling);
      await refuseProductionsTables(job, loaded.project);
      return loaded;
    },
  };
}

/**
 * A `ref()` of a node that the job does not build means production's table. So the job also builds each
 * selected node that its hooks write to, and a log table of its own that they may write to by a computed name.
 */
async function withHookTargets(
  job: Job,
  reader: ProjectReader,
  { nodes, scope }: Project,
  changed: Set<string>,
): Promise<{ built: Set<string>; foreseen: Foreseen[] }> {
  const selected = new Set(scope);
  const candidates = nodes.filter((node) => selected.has(node.id) && !isTest(node));
  const logs = candidates.filter((node) => addsToRows(node) && node.inputs.length === 0);
  const built = new Set(changed);
  const nodesOf = (ids: string[]): ManifestNode[] => ids.flatMap((id) => nodeIn(reader, id) ?? []);
  const foreseen: Foreseen[] = [];
  for (let unread = [...runHookNodes(reader.manifest), ...nodesOf([...changed])]; ;) {
    foreseen.push(...foresee(reader, unread, publicTarget(job.profile)));
    const named = new Set(foreseen.flatMap(({ refs }) => refs));
    const unbuiltLogs = foreseen.some(({ hasComputed }) => hasComputed)
      ? logs.filter(({ id }) => !built.has(id))
      : [];
    const catalog =
      unbuiltLogs.length > 0
        ? await job.warehouse().catalog(unbuiltLogs.flatMap(({ relation }) => relation ?? []))
        : undefined;
    const added = [
      ...candidates.filter((node) => !built.has(node.id) && named.has(refNameOf(node))),
      ...unbuiltLogs.filter(({ key }) => catalog?.entries.has(key)),
    ];
    if (added.length === 0) return { built, foreseen };
    for (const { id } of added) built.add(id);
    unread = nodesOf(added.map(({ id }) => id));
  }
}

async function compileDeferred(job: Job, { scope }: Project): Promise<Project> {
  const files = await job.projectInputs();
  const compiled = await step(job.host.log, 'Compiling the change against production', () =>
    withRenderer(job.compileContext(), NO_SELECTION, async (dbt) => {
      const parsed = await dbt.parse();
      await dbt.render(parsed, scope);
      return parsed;
    }),
  );
  const reader = new ProjectReader(compiled.manifest, job.setup, job.profile);
  return cacheOf(reader, { ...compiled, scope }, files).cache.project;
}
