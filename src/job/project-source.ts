import { resolve } from 'node:path';
import { hashOf } from '../common/hash.js';
import { readManifest } from '../dbt/artifacts/manifest.js';
import { checkWarnings, listSelection, runChecks } from '../dbt/cli/compile.js';
import type { CompileContext } from '../dbt/cli/compiler.js';
import { type Answers, hasSameAnswers, keyOfQuestion, noteAnswers } from '../dbt/compile-cache/answers.js';
import type { CachedNode, CompileCache } from '../dbt/compile-cache/compile-cache.js';
import { loadsPlugin, noteLackOfPlugin } from '../dbt/plugin/held-dbt.js';
import { ProjectReader } from '../dbt/project/project-reader.js';
import type { Project } from '../model/project.js';
import type { Traces } from '../model/trace.js';
import type { LoadedProject, ProjectSource } from '../run/context.js';
import {
  ask,
  checkCompileCache,
  type CheckedCache,
  compileProject,
  keepsCompileCache,
  loadCompileCache,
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
      const { project, reader } = await readGivenManifest(job, path);
      await runChecks(job.compileContext(), job.options.selection, reader.manifest);
      return { project, compiled: false };
    },
    save: () => Promise.resolve(),
  };
}

/** Starts dbt only if something could have changed what it compiles. */
export class FromCompileCache implements ProjectSource {
  private stored?: Promise<CompileCache | undefined>;
  /** The latest answers to the templates' questions. */
  private answers: Answers = new Map();

  /** `unsaved` is not stored at once: the build may still improve it, and one write then does for both. */
  constructor(
    private readonly job: Job,
    public unsaved?: CompileCache,
  ) {}

  async prefetch(): Promise<CompileCache | undefined> {
    return this.unsaved ?? (this.stored ??= this.loadStored());
  }

  /** The store may be back for the next try. */
  private loadStored(): Promise<CompileCache | undefined> {
    return loadCompileCache(this.job).catch((error: unknown) => {
      this.stored = undefined;
      throw error;
    });
  }

  async load(traces: Traces, whileCompiling?: (likely: Project) => void): Promise<LoadedProject> {
    const { job } = this;
    const checked = await checkCompileCache(job, await this.prefetch(), traces);
    const { cache, files } = checked;
    this.answers = checked.answers;
    if (cache && !checked.why) {
      if (cache.lacksPlugin) noteLackOfPlugin(job.setup);
      return { project: cache.project, compiled: false };
    }
    if (cache) whileCompiling?.(cache.project);
    // A dbt that has started us heeds its own warnings, and is there already.
    const isHosted = job.host.dbt !== undefined;
    if (!isHosted && hashOf(cache?.inputs) !== hashOf(files.inputs))
      await checkWarnings(job.compileContext(), job.options.selection);
    const hold = isHosted || keepsCompileCache(job) ? job.gate?.forPlan.bind(job.gate) : undefined;
    return { project: await this.compile(checked, hold), compiled: true };
  }

  async renderAgain(ids: string[], reused: string[]): Promise<Project | undefined> {
    const { job, answers } = this;
    const held = job.gate?.afterBuild;
    const cache = held || ids.length + reused.length > 0 ? await this.prefetch() : undefined;
    // It costs no start of dbt now to see whether the answers that were new to the plan hold.
    const unconfirmed = Object.entries((held && cache?.nodes) ?? {}).flatMap(([id, { questions }]) =>
      questions?.some((each) => !each.answer && answers.has(keyOfQuestion(each))) ? id : [],
    );
    const now = await this.ask(reused.flatMap((id) => cache?.nodes[id] ?? []));
    const answeredOtherwise = reused.filter((id) => {
      const node = cache?.nodes[id];
      return node && (node.volatile || !hasSameAnswers(node, now));
    });
    const drifted = [...new Set([...ids, ...unconfirmed, ...answeredOtherwise])];
    if (!cache || drifted.length === 0) return undefined;
    const files = await job.projectInputs();
    if (hashOf(cache.inputs) !== hashOf(files.inputs)) return undefined;
    // The step that records is not the one that planned, and has no answers yet.
    if (answers.size === 0) this.answers = await this.ask(drifted.flatMap((id) => cache.nodes[id] ?? []));
    this.answers = new Map([...this.answers, ...now]);
    const why = 'the build may have changed their SQL';
    return this.compile({ files, cache, drifted, isUnedited: true, why }, () => Promise.resolve(held));
  }

  /** Has dbt parse a project that was loaded from the cache. */
  async parse(): Promise<void> {
    const { job } = this;
    const checked = {
      files: await job.projectInputs(),
      cache: await this.prefetch(),
      drifted: [],
      isUnedited: true,
    };
    await this.compile({ ...checked, why: 'there is work' }, job.gate?.forPlan.bind(job.gate));
  }

  private async compile(
    checked: Omit<CheckedCache, 'answers'>,
    hold: CompileContext['hold'],
  ): Promise<Project> {
    const { job } = this;
    const { cache, reader } = await compileProject(job, checked, { ...job.compileContext(), hold });
    // A project that fails is not cached, so the next run checks it again.
    if (!checked.isUnedited) await runChecks(job.compileContext(), job.options.selection, reader.manifest);
    const rendered = Object.entries(cache.nodes).flatMap(([id, node]) =>
      node === checked.cache?.nodes[id] ? [] : node,
    );
    const after = await this.ask(rendered);
    noteAnswers(rendered, this.answers, after);
    this.answers = new Map([...this.answers, ...after]);
    this.unsaved = { ...cache, lacksPlugin: loadsPlugin(job.setup) === false };
    return cache.project;
  }

  private ask(nodes: CachedNode[]): Promise<Answers> {
    return ask(
      this.job,
      keepsCompileCache(this.job) ? nodes.flatMap(({ questions }) => questions ?? []) : [],
    );
  }

  async save(): Promise<void> {
    if (this.unsaved) await saveCompileCache(this.job, this.unsaved);
  }
}
