import { existsSync, realpathSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { StatewiseError } from '../common/errors.js';
import { withTempDir } from '../common/files.js';
import { step } from '../common/log.js';
import { installBasePackages } from '../dbt/base-packages.js';
import { type CompileContext, compileSelection } from '../dbt/compile.js';
import { readManifest } from '../dbt/manifest.js';
import { ProjectReader } from '../dbt/project.js';
import { resolveSetup } from '../dbt/setup.js';
import { decideChange } from '../planner/change.js';
import { leftBehindWarning } from '../planner/left-behind.js';
import { Lineage } from '../planner/lineage.js';
import type { Plan, Warning } from '../planner/plan.js';
import { isTest, type Project } from '../planner/project.js';
import { tracesInDoubt } from '../state/claims.js';
import { exportBase } from './base-commit.js';
import type { Job } from './job.js';
import { compileContext, compileOrRead } from './load.js';
import { planAgainst } from './observe.js';

export interface Comparison {
  plan: Plan;
  lineage: Lineage;
}

interface Base {
  label: string;
  /** Absent when the base has no dbt project, or one that does not compile. */
  project?: Project;
  warnings: Warning[];
}

async function loadBase(job: Job, context: CompileContext, dir: string): Promise<Base> {
  const { options, setup, profile, host } = job;
  if (options.baseManifest) {
    const project = new ProjectReader(
      readManifest(resolve(options.baseManifest)),
      setup,
      profile,
      'checksums',
    ).read();
    return { label: options.baseManifest, project, warnings: [] };
  }
  const root = join(dir, 'tree');
  const { sha, checkout } = await exportBase(
    { projectDir: setup.projectDir, github: host.github },
    options.baseRef ?? '',
    root,
  );
  const projectDir = join(root, relative(checkout, realpathSync(setup.projectDir)));
  if (!existsSync(join(projectDir, 'dbt_project.yml'))) return { label: sha, warnings: [] };
  try {
    const own = resolveSetup({
      ...options,
      projectDir,
      profilesDir: setup.profilesDir,
      workDir: setup.workDir,
    });
    const base = { ...own, targetPath: join(dir, 'target') };
    await installBasePackages(base, setup, { base: root, head: checkout }, host.signal);
    const compiled = await step(host.log, `Compiling the base (${sha.slice(0, 7)})`, () =>
      compileSelection({ ...context, setup: base }, options.selection),
    );
    return {
      label: sha,
      project: new ProjectReader(compiled.manifest, base, profile).read(compiled),
      warnings: [],
    };
  } catch (error) {
    if (!(error instanceof StatewiseError) || error.code === 'cancelled') throw error;
    const message = `The base does not compile, so every node counts as new. ${error.message.replaceAll(`${root}/`, '')}`;
    return { label: sha, warnings: [{ code: 'not-checked', message }] };
  }
}

/** Adds what the state and the warehouse know: durations, and what would be built anyway. */
async function withState(job: Job, head: Project, plan: Plan): Promise<Plan> {
  const unchecked = (why: string): Plan => {
    const message = `Only the code was compared; new data and missing tables were not checked. ${why}`;
    return { ...plan, warnings: [...plan.warnings, { code: 'not-checked', message }] };
  };
  try {
    const { traces, claims } = await (await job.state()).shared.load();
    if (traces.size === 0) return unchecked(`Environment "${job.environment}" has no state yet.`);
    const seconds = new Map(head.nodes.map(({ id, key }) => [id, traces.get(key)?.seconds]));
    plan = {
      ...plan,
      decisions: plan.decisions.map((decision) => ({ ...decision, seconds: seconds.get(decision.id) })),
    };
    const changed = new Set(plan.decisions.filter(({ action }) => action === 'build').map(({ id }) => id));
    const { decisions } = (await planAgainst(job, head, tracesInDoubt(traces, claims))).plan;
    return {
      ...plan,
      dueAnyway: decisions.filter(
        ({ id, action, wouldReuse }) => action === 'build' && !wouldReuse && !changed.has(id),
      ),
    };
  } catch (error) {
    if (!(error instanceof StatewiseError) || error.code === 'cancelled') throw error;
    return unchecked(error.message);
  }
}

/** Plans what the change from the base commit to the working tree rebuilds. */
export function compare(job: Job): Promise<Comparison> {
  return withTempDir(async (dir) => {
    const { options, setup, profile } = job;
    const context = compileContext(job);
    const compiled = await compileOrRead(job, context);
    const head = new ProjectReader(
      compiled.manifest,
      setup,
      profile,
      options.baseManifest ? 'checksums' : 'files',
    ).read(compiled);
    const base = await loadBase(job, context, dir);
    const before = base.project ?? { ...head, nodes: [] };
    const { decisions, warnings } = decideChange(
      before,
      head,
      options.fullRefresh === 'changed' && 'changed',
    );
    const kept = new Set([...head.nodes, ...head.externals].map(({ key }) => key));
    const left = before.nodes.flatMap((node) =>
      node.relation && !isTest(node) && !kept.has(node.key)
        ? [leftBehindWarning(node.id, node.relation)]
        : [],
    );
    const plan: Plan = {
      version: 1,
      environment: job.environment,
      base: base.label,
      decisions,
      warnings: [...base.warnings, ...warnings, ...left],
    };
    return { plan: await withState(job, head, plan), lineage: new Lineage(head, new Map()) };
  });
}
