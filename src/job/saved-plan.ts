import { existsSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { StatewiseError } from '../common/errors.js';
import { readBytes, readText, writeWhole } from '../common/files.js';
import { asRecord } from '../common/records.js';
import { redact } from '../common/secrets.js';
import type { Expected } from '../dbt/artifacts/results.js';
import {
  type CompileCache,
  decodeCache,
  encodeCache,
  quotesSecret,
} from '../dbt/compile-cache/compile-cache.js';
import type { ReaderDoubt } from '../model/doubt.js';
import type { Checksum, CatalogEntry, Facts, HashedRows, Reading } from '../model/facts.js';
import type { GitHubAccess } from '../model/host.js';
import type { Plan } from '../model/plan.js';
import { isDbtId, type Project } from '../model/project.js';
import type { Reason } from '../model/reason.js';
import type { Trace } from '../model/trace.js';
import { BuildGraph } from '../planner/build-graph.js';
import { publicPlan } from '../report/json.js';
import type { Recorded } from '../run/commit.js';
import type { Planned } from '../run/context.js';
import { type OpenState, openState } from '../state/open.js';
import type { Claimant } from '../state/state.js';
import { absoluteLocation } from '../state/stores/index.js';
import { expectedOf } from './dbt-builder.js';
import type { Job } from './job.js';
import type { Options } from './options.js';

const FORMAT = 3;
const SAVED_FILE = 'saved-plan.json';
const CACHE_FILE = 'compile-cache.json';
const PUBLIC_FILE = 'plan.json';

/** All that `record` needs of a plan. It is kept in a folder between the two. */
export interface SavedPlan {
  format: typeof FORMAT;
  /** With absolute paths. `vars` is left out when it holds a secret. */
  options: Options & { projectDir: string; state: string; environment: string };
  targetPath: string;
  claimant: Claimant;
  plan: Plan;
  project: Project;
  traces: [string, Trace][];
  facts: Omit<Facts, 'entries' | 'unreadable' | 'readings' | 'contents'> & {
    contents?: [string, HashedRows][];
    entries: [string, CatalogEntry][];
    unreadable: [string, ReaderDoubt][];
    readings: [string, Reading][];
  };
  expected: Expected;
  checksums?: [string, Checksum][];
  /** The keys of the traces that were renewed. */
  renewed: string[];
  /** What changed beneath each view. */
  beneath?: { id: string; reasons: Reason[] }[];
  /** What planning took, and the bytes that it was billed for. */
  planning?: { seconds: number; bytes: number };
  /** It is the plan of a `build` command, which records it itself unless it is killed. */
  isOwnBuild?: boolean;
  /** After a `record`: its outcome, and the dbt commands that it saw. */
  recorded?: Recorded & { invocations: string[] };
}

export function savedPlanOf(
  job: Job,
  { plan, graph, facts, plannedAt, checksums, renewed, beneath }: Planned,
  claimant: Claimant,
): SavedPlan {
  const { setup, options } = job;
  const { vars } = options;
  const externals = graph.project.externals.map((external) =>
    external.literal && !external.relation?.parts
      ? { key: external.key, id: external.key, name: redact(external.name), doubt: external.doubt }
      : external,
  );
  return {
    format: FORMAT,
    options: {
      ...options,
      dbt: setup.command.length === 1 ? setup.command[0] : options.dbt,
      projectDir: setup.projectDir,
      profilesDir: setup.profilesDir,
      workDir: setup.workDir,
      target: setup.target,
      vars: vars && redact(vars) === vars ? vars : undefined,
      state: job.stateLocation,
      environment: job.environment,
      productionState: options.productionState && absoluteLocation(options.productionState),
      manifest: options.manifest && resolve(options.manifest),
    },
    targetPath: setup.targetPath,
    claimant,
    plan,
    project: { ...graph.project, externals },
    traces: [...graph.traces].filter(([key]) => graph.keys.has(key)),
    facts: {
      ...facts,
      entries: [...facts.entries],
      unreadable: [...facts.unreadable],
      readings: [...facts.readings],
      contents: facts.contents && [...facts.contents],
    },
    expected: expectedOf(job, plannedAt),
    checksums: checksums && [...checksums],
    renewed: [...(renewed?.keys() ?? [])],
    beneath: [...(beneath ?? [])].map(([id, reasons]) => ({ id, reasons })),
    planning: { seconds: process.uptime(), bytes: job.bytesBilled },
  };
}

export function plannedOf({
  plan,
  project,
  traces,
  facts,
  expected,
  checksums,
  renewed,
  beneath = [],
}: SavedPlan): Planned {
  const isRenewed = new Set(renewed);
  return {
    plan,
    graph: new BuildGraph(project, new Map(traces)),
    facts: {
      ...facts,
      entries: new Map(facts.entries),
      unreadable: new Map(facts.unreadable),
      readings: new Map(facts.readings),
      contents: new Map(facts.contents),
    },
    plannedAt: expected.startedAfter,
    beneath: new Map(beneath.map(({ id, reasons }) => [id, reasons])),
    checksums: checksums && new Map(checksums),
    renewed: new Map(traces.filter(([key]) => isRenewed.has(key))),
  };
}

/** Writes the public JSON document, and returns its path. */
export function writePlanFile(dir: string, plan: Plan): string {
  const path = join(dir, PUBLIC_FILE);
  writeWhole(path, `${JSON.stringify(publicPlan(plan), null, 2)}\n`);
  return path;
}

/** Under these keys are texts that may quote SQL or an error, and that recording only shows. */
const QUOTING = new Set(['reasons', 'reason', 'warnings', 'doubt', 'why', 'query']);
/** Among those texts, these name a kind. A password may well be part of such a word. */
const KINDS = new Set(['code', 'detail', 'is', 'by', 'action', 'skip', 'grain']);

function withoutSecrets(key: string, value: unknown): unknown {
  if (!QUOTING.has(key) || value === undefined) return value;
  return JSON.parse(JSON.stringify(value), (inner, text: unknown) =>
    typeof text === 'string' && !KINDS.has(inner) && !isDbtId(text) ? redact(text) : text,
  );
}

/** `cache` is a compile cache that the record will store. */
export function writeSavedPlan(dir: string, saved: SavedPlan, cache?: CompileCache): void {
  if (!saved.recorded) rmSync(join(dir, 'results'), { recursive: true, force: true });
  writeWhole(join(dir, SAVED_FILE), JSON.stringify(saved, withoutSecrets));
  writeWhole(join(dir, CACHE_FILE), cache && !quotesSecret(cache) ? encodeCache(cache) : '');
  writePlanFile(dir, saved.recorded?.plan ?? saved.plan);
}

export function holdsSavedPlan(dir: string): boolean {
  return existsSync(join(dir, SAVED_FILE));
}

export function readSavedPlan(dir: string): SavedPlan {
  const path = join(dir, SAVED_FILE);
  const fix = 'Give --plan the folder that "statewise plan --out" wrote, with this version of Statewise.';
  const text = readText(path);
  if (text === undefined)
    throw new StatewiseError('bad-input', `There is no saved plan here: ${path} does not exist.`, fix);
  try {
    const saved: unknown = JSON.parse(text);
    if (asRecord(saved).format === FORMAT) return saved as SavedPlan;
  } catch {
    // Reported below.
  }
  throw new StatewiseError('bad-input', `${path} is not a saved plan that this version can read.`, fix);
}

export function readSavedCache(dir: string, env: NodeJS.ProcessEnv): CompileCache | undefined {
  const content = readBytes(join(dir, CACHE_FILE));
  return content && decodeCache(content, env);
}

/** Opens the state that the plan was made from. Neither the project nor its profile need still be there. */
export async function withStateOf<T>(
  { options }: SavedPlan,
  github: GitHubAccess | undefined,
  work: (opened: OpenState) => Promise<T>,
): Promise<T> {
  const opened = await openState(options.state, options.environment, {
    projectDir: options.projectDir,
    github,
  });
  try {
    return await work(opened);
  } finally {
    await opened.store.close();
  }
}

/** Nothing more can be recorded against the plan. Its public document stays, and so do the results, which the renewer may be writing. */
export function closeSavedPlan(dir: string): void {
  rmSync(join(dir, SAVED_FILE), { force: true });
}
