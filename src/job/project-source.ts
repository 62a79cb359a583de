import { resolve } from 'node:path';
import { hashOf } from '../common/hash.js';
import { readManifest } from '../dbt/artifacts/manifest.js';
import { checkWarnings, listSelection } from '../dbt/cli/compile.js';
import { type Answers, answersIn, noteAnswers } from '../dbt/compile-cache/answers.js';
import type { CachedNode, CompileCache } from '../dbt/compile-cache/compile-cache.js';
import { cacheOfBuild, keepBuiltCode, withBuiltNodes } from '../dbt/compile-cache/from-build.js';
import { ProjectReader } from '../dbt/project/project-reader.js';
import type { Project } from '../model/project.js';
import type { Traces } from '../model/trace.js';
import type { LoadedProject, LoadOptions, ProjectSource } from '../run/context.js';
import {
  answersBeforeDbt,
  ask,
  checkCompileCache,
  compileProject,
  keepsCompileCache,
  loadCompileCache,
  parseProject,
  saveCompileCache,
} from './compile-cache.js';
import type { Job } from './job.js';

export function projectSourceOf(
  job: Job,
  unsaved?: CompileCache,
): ProjectSource & { unsaved?: CompileCache } {
  return job.options.manifest ? fromManifest(job, job.options.manifest) : new FromCompileCache(job, unsaved);
}

/** For a plan whose project did not come from the compile cache, which therefore cannot stand in for it. */
export function withoutCache(source: ProjectSource): ProjectSource {
  return { load: (traces) => source.load(traces), save: () => Promise.resolve() };
}

export async function readGivenManifest(
  job: Job,
  path: string,
  seedsFrom?: 'checksums',
): Promise<{ reader: ProjectReader; project: Project }> {
  const reader = new ProjectReader(readManifest(resolve(path)), job.setup, job.profile, { seedsFrom });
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
    save: () => Promise.resolve(),
  };
}

/** Starts dbt only if something could have changed what it compiles. */
class FromCompileCache implements ProjectSource {
  private stored?: Promise<CompileCache | undefined>;
  /** The latest answers to the templates' questions. */
  private answers?: Answers;

  /** `unsaved` is not stored at once: the build may still improve it, and one write then does for both. */
  constructor(
    private readonly job: Job,
    public unsaved?: CompileCache,
  ) {}

  async prefetch(): Promise<CompileCache | undefined> {
    return this.unsaved ?? (this.stored ??= loadCompileCache(this.job));
  }

  async load(
    traces: Traces,
    { whileCompiling, mayLeaveUncompiled }: LoadOptions = {},
  ): Promise<LoadedProject> {
    const { job } = this;
    const checked = await checkCompileCache(job, await this.prefetch(), traces);
    const { cache, drifted, files } = checked;
    this.answers = checked.answers;
    if (job.gate && cache?.lacksPlugin) job.gate.lacksPlugin = true;
    if (cache && !checked.why) return { project: cache.project, compiled: false };
    const putsOff = mayLeaveUncompiled && keepsCompileCache(job);
    this.answers = await answersBeforeDbt(job, checked);
    // A node that failed to compile may read by name what no plan has looked at yet.
    const isKnown = (id: string): boolean => id in (cache?.nodes ?? {}) || id in (cache?.putOff ?? {});
    if (cache && putsOff && checked.hasOnlyDrifted && drifted.every(isKnown))
      return { project: cache.project, compiled: false, uncompiled: drifted };

    if (cache) whileCompiling?.(cache.project);
    if (hashOf(cache?.inputs) !== hashOf(files.inputs))
      await checkWarnings(job.compileContext(), job.options.selection);
    const isFirstRun = putsOff && !cache && traces.size === 0;
    const { gate } = job;
    const context = {
      ...job.compileContext(),
      hold: keepsCompileCache(job) ? gate?.forPlan.bind(gate) : undefined,
    };
    const fresh = (await (isFirstRun ? parseProject : compileProject)(job, checked, context)).cache;
    await this.answer(
      Object.entries(fresh.nodes).flatMap(([id, node]) => (node === cache?.nodes[id] ? [] : node)),
    );
    const earlier = cache ?? checked.expired;
    if (earlier) keepBuiltCode(fresh, earlier, drifted);
    this.unsaved = {
      ...fresh,
      listings: earlier?.listings,
      lacksPlugin: gate?.lacksPlugin ?? cache?.lacksPlugin,
    };
    return { project: fresh.project, compiled: true, uncompiled: fresh.putOff && Object.keys(fresh.putOff) };
  }

  async takeBuiltCode(
    buildIds: Map<string, string>,
  ): Promise<{ project: Project; ids: Set<string> } | undefined> {
    const { job } = this;
    const planned = await this.prefetch();
    if (!planned) return undefined;
    // Without a cache every plan compiles, so the hash from a compile is the one to compare.
    const wanted = [...buildIds].filter(([id]) => keepsCompileCache(job) || !(id in planned.nodes));
    const files = await job.projectInputs();
    if (wanted.length === 0 || hashOf(planned.inputs) !== hashOf(files.inputs)) return undefined;
    const built = cacheOfBuild(job.compileContext(), files, new Map(wanted), planned);
    if (!built) return undefined;
    const { cache, ids } = withBuiltNodes(planned, built);
    // The step that records is not the one that planned, and knows only the answers that the plan went by.
    this.answers ??= answersIn(planned);
    await this.answer([...ids].flatMap((id) => cache.nodes[id] ?? []));
    this.unsaved = cache;
    return { project: cache.project, ids };
  }

  /** Asks the questions of the nodes that dbt has just rendered. */
  private async answer(rendered: CachedNode[]): Promise<void> {
    if (!keepsCompileCache(this.job)) return;
    const before = this.answers ?? new Map<string, string>();
    const after = await ask(
      this.job,
      rendered.flatMap(({ questions }) => questions ?? []),
    );
    noteAnswers(rendered, before, after);
    this.answers = new Map([...before, ...after]);
  }

  async save(): Promise<void> {
    if (this.unsaved) await saveCompileCache(this.job, this.unsaved);
  }
}
