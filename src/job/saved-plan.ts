import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { StatewiseError } from '../common/errors.js';
import { readText, writeWhole } from '../common/files.js';
import { asRecord } from '../common/records.js';
import { redact } from '../common/secrets.js';
import { decodeMemo, encodeMemo, type Memo } from '../dbt/compile-cache/compile-cache.js';
import { type Expected, hashVars } from '../dbt/artifacts/results.js';
import type { CatalogEntry, Doubt, Facts, Reading } from '../model/facts.js';
import type { Plan } from '../model/plan.js';
import type { Project } from '../model/project.js';
import type { Trace } from '../model/trace.js';
import { publicPlan } from '../report/json.js';
import type { Claimant } from '../state/claims/claims.js';
import type { Job } from './job.js';
import type { Options } from './options.js';
import type { Turn } from '../run/run.js';

const SESSION_FORMAT = 1;
const SESSION_FILE = 'session.json';
const MEMO_FILE = 'memo.json';
const PLAN_FILE = 'plan.json';

/** All that `record` needs of a plan. It is kept in a folder between the two. */
export interface Session {
  format: typeof SESSION_FORMAT;
  /** With absolute paths. `vars` is left out when it holds a secret. */
  options: Options;
  workDir: string;
  targetPath: string;
  claimant: Claimant;
  plan: Plan;
  project: Project;
  traces: [string, Trace][];
  facts: {
    entries: [string, CatalogEntry][];
    unreadable: [string, Doubt][];
    readings: [string, Reading][];
    timeZone: string;
  };
  expected: Expected;
  /** To be saved with the record. In the folder it has a file of its own. */
  memo?: Memo;
  /** In shadow mode, by key: the contents of the tables that would have been reused. */
  checksums?: [string, string][];
  /** After a `record`: the dbt commands that it saw, and by key the revisions that it wrote. */
  recorded?: { invocations: string[]; revisions: Record<string, string> };
}

export function sessionOf(job: Job, { plan, lineage, facts, plannedAt, claimant, memo }: Turn): Session {
  const { setup, profile, options } = job;
  return {
    format: SESSION_FORMAT,
    options: {
      ...options,
      dbt: setup.command.length === 1 ? setup.command[0] : options.dbt,
      projectDir: setup.projectDir,
      profilesDir: setup.profilesDir,
      target: setup.target,
      state: job.stateLocation,
      environment: job.environment,
      manifest: options.manifest && resolve(options.manifest),
    },
    workDir: setup.workDir,
    targetPath: setup.targetPath,
    claimant,
    plan,
    project: lineage.project,
    memo,
    traces: [...lineage.traces].filter(([key]) => lineage.keys.has(key)),
    facts: {
      entries: [...facts.entries],
      unreadable: [...facts.unreadable],
      readings: [...facts.readings],
      timeZone: facts.timeZone,
    },
    expected: {
      startedAfter: plannedAt,
      target: profile.targetName,
      defaultTarget: profile.defaultTarget,
      varsHash: hashVars(setup.vars),
    },
  };
}

export function factsOf({ facts }: Session): Facts {
  return {
    entries: new Map(facts.entries),
    unreadable: new Map(facts.unreadable),
    readings: new Map(facts.readings),
    timeZone: facts.timeZone,
  };
}

export function savePlan(dir: string, plan: Plan): string {
  const path = join(dir, PLAN_FILE);
  writeWhole(path, `${JSON.stringify(publicPlan(plan), null, 2)}\n`);
  return path;
}

/** Recording uses none of these texts, which may quote SQL or an error. */
function withoutSecrets(key: string, value: unknown): unknown {
  return typeof value === 'string' && ['why', 'message', 'query'].includes(key) ? redact(value) : value;
}

export function saveSession(dir: string, session: Session): void {
  const { vars } = session.options;
  const options = { ...session.options, vars: vars && redact(vars) === vars ? vars : undefined };
  const externals = session.project.externals.map((external) =>
    external.literal && !external.relation?.parts
      ? { key: external.key, id: external.key, name: redact(external.name), doubt: external.doubt }
      : external,
  );
  mkdirSync(dir, { recursive: true, mode: 0o700 });
  if (!session.recorded) rmSync(join(dir, 'results'), { recursive: true, force: true });
  const plan = publicPlan(session.plan);
  writeWhole(
    join(dir, SESSION_FILE),
    JSON.stringify(
      { ...session, memo: undefined, options, plan, project: { ...session.project, externals } },
      withoutSecrets,
    ),
  );
  writeWhole(join(dir, MEMO_FILE), (session.memo && !session.recorded && encodeMemo(session.memo)) || '');
  savePlan(dir, session.plan);
}

export function holdsSession(dir: string): boolean {
  return existsSync(join(dir, SESSION_FILE));
}

export function loadSession(dir: string): Session {
  const path = join(dir, SESSION_FILE);
  const fix = 'Give --plan the folder that "statewise plan --out" wrote, with this version of Statewise.';
  const text = readText(path);
  if (text === undefined)
    throw new StatewiseError('bad-input', `There is no saved plan here: ${path} does not exist.`, fix);
  try {
    const session: unknown = JSON.parse(text);
    if (asRecord(session).format === SESSION_FORMAT)
      return { ...(session as Session), memo: decodeMemo(Buffer.from(readText(join(dir, MEMO_FILE)) ?? '')) };
  } catch {
    // Reported below.
  }
  throw new StatewiseError('bad-input', `${path} is not a saved plan that this version can read.`, fix);
}

export function readSavedPlan(dir: string): Plan {
  return JSON.parse(readText(join(dir, PLAN_FILE)) ?? '') as Plan;
}

/** Nothing more can be recorded against the plan. Its plan file stays. */
export function closeSession(dir: string): void {
  rmSync(join(dir, SESSION_FILE), { force: true });
  rmSync(join(dir, 'results'), { recursive: true, force: true });
}
