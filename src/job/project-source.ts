import { resolve } from 'node:path';
import { StatewiseError } from '../common/errors.js';
import { hashOf } from '../common/hash.js';
import { step } from '../common/log.js';
import { readManifest } from '../dbt/artifacts/manifest.js';
import { checkWarnings, compileNodes, listSelection } from '../dbt/cli/compile.js';
import { amended, type CompileCache } from '../dbt/compile-cache/compile-cache.js';
import { cacheOf, loggingQueries } from '../dbt/compile-cache/recompile.js';
import { ProjectReader } from '../dbt/project/project-reader.js';
import type { Fingerprint, Project } from '../model/project.js';
import type { Traces } from '../model/trace.js';
import type { LoadedProject, ProjectSource } from '../run/context.js';
import { checkCompileCache, compileProject, loadCompileCache, saveCompileCache } from './compile-cache.js';
import type { Job } from './job.js';

export function projectSourceOf(
  job: Job,
  unsaved?: CompileCache,
): ProjectSource & { unsaved?: CompileCache } {
  return job.options.manifest ? fromManifest(job, job.options.manifest) : new FromCompileCache(job, unsaved);
}

export async function readGivenManifest(
  job: Job,
  path: string,
  seedsFrom?: 'checksums',
): Promise<{ reader: ProjectReader; project: Project }> {
  const reader = new ProjectReader(readManifest(resolve(path)), job.setup, job.profile, seedsFrom);
  return {
    reader,
    project: reader.read({ scope: await listSelection(job.compileContext(), job.options.selection) }),
  };
}

function fromManifest(job: Job, path: string): ProjectSource {
  return {
    async load() {
      await checkWarnings(job.compileContext(), job.options.selection);
      return { project: (await readGivenManifest(job, path)).project, compiled: false };
    },
    compileAgain: () => Promise.resolve(new Map()),
    save: () => Promise.resolve(),
  };
}

/** Starts dbt only if something could have changed what it compiles. */
class FromCompileCache implements ProjectSource {
  private stored?: Promise<CompileCache | undefined>;

  /** `unsaved` is not stored at once: the build may still improve it, and one write then does for both. */
  constructor(
    private readonly job: Job,
    public unsaved?: CompileCache,
  ) {}

  async prefetch(): Promise<CompileCache | undefined> {
    return this.unsaved ?? (this.stored ??= loadCompileCache(this.job));
  }

  async load(traces: Traces, whileCompiling?: (likely: Project) => void): Promise<LoadedProject> {
    const checked = await checkCompileCache(this.job, await this.prefetch(), traces);
    if (checked.cache && !checked.why) return { project: checked.cache.project, compiled: false };
    if (checked.cache) whileCompiling?.(checked.cache.project);
    if (hashOf(checked.cache?.inputs) !== hashOf(checked.files.inputs))
      await checkWarnings(this.job.compileContext(), this.job.options.selection);
    this.unsaved = (await compileProject(this.job, checked)).cache;
    return { project: this.unsaved.project, compiled: true };
  }

  async compileAgain({ dbtVersion }: Project, ids: string[]): Promise<Map<string, Fingerprint>> {
    const { job } = this;
    try {
      const files = await job.projectInputs();
      const compiled = await step(
        job.host.log,
        'Compiling the models whose SQL depends on the warehouse',
        () => compileNodes(loggingQueries(job.compileContext(), files), ids, dbtVersion),
      );
      const fresh = cacheOf(
        new ProjectReader(compiled.manifest, job.setup, job.profile),
        compiled,
        files,
      ).cache;
      const cache = await this.prefetch();
      if (cache && hashOf(cache.inputs) === hashOf(fresh.inputs)) this.unsaved = amended(cache, fresh);
      return new Map(fresh.project.nodes.map(({ id, fingerprint }) => [id, fingerprint]));
    } catch (error) {
      if (error instanceof StatewiseError) return new Map();
      throw error;
    }
  }

  async save(): Promise<void> {
    if (this.unsaved) await saveCompileCache(this.job, this.unsaved);
  }
}
