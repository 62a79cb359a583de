import { join, resolve } from 'node:path';
import { StatewiseError } from '../common/errors.js';
import { readText, withTempDir } from '../common/files.js';
import { step } from '../common/log.js';
import { readManifest } from '../dbt/artifacts/manifest.js';
import { type CompileContext, compileNodes, parseTo } from '../dbt/cli/compile.js';
import { cacheOf } from '../dbt/compile-cache/cache-of.js';
import { loggingQueries } from '../dbt/compile-cache/recompile.js';
import { readProfile } from '../dbt/config/profile.js';
import { ProjectReader } from '../dbt/project/project-reader.js';
import type { Job } from '../job/job.js';
import { idsToBuild } from '../model/plan.js';
import type { Project } from '../model/project.js';
import type { ProjectSource, RunContext } from '../run/context.js';
import { deferralArgs, deferredTo, hasTargetSchema, refuseOverwrites } from './deferred-project.js';
import { withoutCredentials } from './no-credentials.js';
import { planChange } from './plan-change.js';
import { ProductionCopies } from './production-copies.js';
import { loadSides, type Sides } from './sides.js';

/** Gives the path of the manifest that a project has on production's target. That needs none of its credentials. */
async function parseForProduction(job: Job, own: CompileContext, side: string, dir: string): Promise<string> {
  const target = job.options.deferTo;
  const setup = { ...own.setup, target };
  const context = withoutCredentials(
    { ...own, setup, profile: readProfile(setup) },
    join(dir, 'production-profile'),
    [],
  );
  const unnamed = ['database', 'dbname', 'schema', 'project', 'dataset', 'catalog', 'path'].filter(
    (key) => key in context.profile.target && /^$|\{[{%]/.test(String(context.profile.target[key])),
  );
  if (unnamed.length > 0) {
    const message = `Target "${target}" in ${context.profile.file} does not say where production is: its ${unnamed.join(' and ')} cannot be rendered.`;
    throw new StatewiseError(
      'bad-profile',
      message,
      'Set the variables that it reads for those; its credentials are not needed.',
    );
  }
  const path = join(dir, `production-${side}.json`);
  await step(job.host.log, `Parsing the ${side} for target ${target}`, () => parseTo(context, path));
  return path;
}

/** Production runs the base commit, so its manifest is the base's, parsed for production's target. */
async function productionManifest(job: Job, { baseTree }: Sides, dir: string): Promise<string | undefined> {
  const { baseManifest } = job.options;
  return baseManifest
    ? resolve(baseManifest)
    : baseTree && parseForProduction(job, baseTree.context, 'base', dir);
}

function readProduction({ setup, profile }: Job, path: string): Project {
  return new ProjectReader(readManifest(path), setup, profile, 'checksums').read();
}

/** Where the base does not have a snapshot, only the change itself shows where production will keep it. */
async function checkNewSnapshots(job: Job, { head, base }: Sides, ids: string[], dir: string): Promise<void> {
  const manifest = head.reader?.manifest;
  const isNew = (id: string): boolean => !base?.project.nodes.some((node) => node.id === id);
  if (!manifest || !ids.some((id) => hasTargetSchema(manifest, id) && isNew(id))) return;
  const afterMerge = readProduction(job, await parseForProduction(job, job.compileContext(), 'change', dir));
  refuseOverwrites({ ...head.project, scope: ids }, afterMerge, manifest);
}

/**
 * With `defer-to`, narrows the project to one change, with everything else read from production.
 * `dir` must last until dbt has run: dbt reads production's manifest from it.
 */
export async function deferredIfAsked(
  job: Job,
  source: ProjectSource,
  dir: string,
): Promise<Pick<RunContext, 'source' | 'startingTables'>> {
  const { options, setup, profile } = job;
  if (options.deferTo === undefined) return { source };
  if (options.deferTo === profile.targetName || options.deferTo === job.environment) {
    throw new StatewiseError(
      'bad-input',
      `This job would build in "${options.deferTo}", to which it defers.`,
      'Set target, and environment if you set it, to those of the pull request.',
    );
  }
  const { head, change, changed, production } = await withTempDir(async (scratch) => {
    const sides = await loadSides(job, { traces: new Map() }, false, scratch);
    const plan = planChange(job, sides, new Map());
    const ids = [...idsToBuild(plan)];
    await checkNewSnapshots(job, sides, ids, scratch);
    const path = sides.base && ids.length > 0 ? await productionManifest(job, sides, scratch) : undefined;
    if (path)
      setup.extraArgs.push(...deferralArgs(readText(path) ?? '', new Set(ids), join(dir, 'production')));
    return {
      head: sides.head.project,
      change: plan,
      changed: ids,
      production: path ? readProduction(job, path) : undefined,
    };
  });
  const deferred: ProjectSource = {
    async load() {
      if (!production) return { project: { ...head, scope: changed }, compiled: true };
      const files = await job.projectInputs();
      const compiled = await step(job.host.log, 'Compiling the change against production', () =>
        compileNodes(loggingQueries(job.compileContext(), files), changed, head.dbtVersion),
      );
      const reader = new ProjectReader(compiled.manifest, setup, profile);
      const { project } = cacheOf(reader, { ...compiled, scope: changed }, files).cache;
      refuseOverwrites(project, production, compiled.manifest);
      return { project: deferredTo(project, production), compiled: true };
    },
    save: () => source.save(),
  };
  return { source: deferred, startingTables: new ProductionCopies(job, production, change) };
}
