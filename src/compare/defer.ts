import { join, resolve } from 'node:path';
import { StatewiseError } from '../common/errors.js';
import { withTempDir } from '../common/files.js';
import { memoizedWeakly } from '../common/memoize.js';
import { type Manifest, readManifest } from '../dbt/artifacts/manifest.js';
import type { CompileCache } from '../dbt/compile-cache/compile-cache.js';
import type { Job } from '../job/job.js';
import { FromCompileCache, projectSourceOf } from '../job/project-source.js';
import type { Change, DeferredChange } from '../model/change.js';
import { isProductionName, isPullRequestEnvironment } from '../model/environment.js';
import type { Decision } from '../model/plan.js';
import type { Reason } from '../model/reason.js';
import { isCounted, type Project } from '../model/project.js';
import type { Trace } from '../model/trace.js';
import type { Warning } from '../model/warning.js';
import { shortCommit } from '../report/words/phrases.js';
import type { ProjectSource, RunContext } from '../run/context.js';
import { Branch, type BranchOptions } from './branch.js';
import { brokenContracts } from './contracts.js';
import { deferredTo } from './deferred-project.js';
import { changeFromProduction, changeOf, planChange } from './plan-change.js';
import { ProductionCopies } from './production-copies.js';
import { findProduction, type FoundProduction } from './production.js';
import { refuseProductionsTables } from './refusals.js';
import { sparingOf } from './same-rows.js';
import { loadSides } from './sides.js';

export interface Deferred {
  parts: Pick<RunContext, 'source' | 'startingTables' | 'beforeWork' | 'sparing'>;
  /** The compile cache that is yet to be stored. */
  unsaved(): CompileCache | undefined;
  /** These are absent without `defer-to`. */
  branch?: Branch;
  /** Has dbt parse, if the project came from the compile cache. */
  parse?: () => Promise<void>;
  /** What merging does, once the project is loaded. */
  change?: () => DeferredChange;
  /** Why each other node is left to production, once the project is loaded. */
  unbuilt?(): Decision[];
}

const FOUND_IN = { state: 'its state in', manifest: 'the manifest', commit: 'the base commit' };

/** With `defer-to`, narrows the project to what differs from production, and has all else read there. */
export async function deferredIfAsked(job: Job, options: BranchOptions): Promise<Deferred> {
  const { deferTo, baseRef, baseManifest } = job.options;
  if (deferTo === undefined) {
    const source = projectSourceOf(job);
    return { parts: { source: checkedIfPullRequest(job, source) }, unsaved: () => source.unsaved };
  }
  refuseProductionsTarget(job, deferTo);
  const { production, ofBase } = await withTempDir(async (scratch) => {
    const sides =
      baseRef && !baseManifest ? await loadSides(job, { traces: new Map() }, false, scratch) : undefined;
    const found = await findProduction(job, sides);
    const timed = found.from === 'state' ? found.traces : new Map<string, Trace>();
    return { production: found, ofBase: sides && changeOf(sides, planChange(job, sides, timed)) };
  });
  job.host.log.info(
    `Comparing with ${deferTo} by ${FOUND_IN[production.from]} ${shortCommit(production.label)}.`,
  );
  return deferredToProduction(job, production, options, ofBase);
}

/** `ofBase` is the change since the base commit, if the job has one. */
export function deferredToProduction(
  job: Job,
  production: FoundProduction,
  options: BranchOptions,
  ofBase?: Change,
): Deferred {
  const { deferTo = '', baseManifest } = job.options;
  const branch = (job.deferral = new Branch(job, production, {
    ...options,
    dir: join(options.dir, 'production'),
  }));
  const compiled = new FromCompileCache(job);
  let whole: Project | undefined;
  const narrowed = (project: Project): Project => deferredTo((whole = project), deferTo);
  const parse = async (): Promise<void> => {
    if (!branch.names) await compiled.parse();
  };
  const brokenIn = memoizedWeakly((manifest: Manifest) =>
    brokenContracts(job, readManifest(resolve(baseManifest ?? '')), manifest),
  );
  const contracts = (): Warning[] =>
    baseManifest && branch.reader
      ? brokenIn(branch.reader.manifest)
      : (ofBase?.plan.warnings.filter(({ code }) => code === 'breaking-contract') ?? []);
  const unbuilt = (): Decision[] => {
    const own = new Set(whole?.scope);
    const reasons: Reason[] = [{ code: 'up-to-date', detail: 'deferred' }];
    return (whole?.nodes ?? []).flatMap(({ id, name, type }) =>
      own.has(id) ? [] : { id, name, type, action: 'reuse', reasons },
    );
  };
  const copies = new ProductionCopies(job, branch);
  const source: ProjectSource = {
    prefetch: () => compiled.prefetch(),
    async load(traces) {
      const loaded = await compiled.load(traces);
      // Only a manifest shows the contracts.
      if (baseManifest && loaded.project.scope.length > 0) await parse();
      return { ...loaded, project: narrowed(loaded.project) };
    },
    async renderAgain(ids, reused) {
      const project = await compiled.renderAgain(ids, reused);
      return project && narrowed(project);
    },
    save: () => compiled.save(),
  };
  const startingTables: RunContext['startingTables'] = {
    workFor: (planned) => copies.workFor(planned),
    amend(plan) {
      const { decisions, warnings } = copies.amend(plan);
      const own = new Set(whole?.scope);
      const ofMerge = branch.difference.warnings.filter(
        ({ code, id = '' }) => code === 'old-definition' && own.has(id),
      );
      return {
        ...plan,
        decisions,
        warnings: [
          ...contracts(),
          ...ofMerge,
          ...warnings.filter(({ code, id }) => !ofMerge.some((each) => each.code === code && each.id === id)),
        ],
        production: {
          from: production.from,
          label: production.label,
          deferred: unbuilt().filter(isCounted).length,
        },
      };
    },
  };
  return {
    parts: { source, startingTables, beforeWork: parse, sparing: sparingOf(job) },
    unsaved: () => undefined,
    branch,
    parse,
    unbuilt,
    change: () => ({
      ...(ofBase ?? changeFromProduction(job, branch, whole as Project, contracts())),
      production: production.environment,
    }),
  };
}

function refuseProductionsTarget({ profile, environment }: Job, deferTo: string): void {
  if (deferTo === profile.targetName || deferTo === environment)
    throw new StatewiseError(
      'bad-input',
      `This job would build in "${deferTo}", to which it defers.`,
      'Set target, and environment if you set it, to those of the branch or the pull request.',
    );
  if (isProductionName(profile.targetName))
    throw new StatewiseError(
      'unsafe-write',
      `This job defers to "${deferTo}", but would build in target "${profile.targetName}", which is production's.`,
      "Set target to the pull request's, and defer-to to production's.",
    );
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
