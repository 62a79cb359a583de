/**
 * The table of the kinds of dependency. A build stores the hash of each, and a check compares them key by key.
 * A new kind is one row: its `now` gives the hash, and its `reason` says why a difference builds the node.
 * A reason that `model/reason.ts` does not have yet is added there, and the compiler then asks for its words.
 */

import { hashOf } from '../common/hash.js';
import { changedKeys } from '../common/records.js';
import { type Dependencies, kindAndName } from '../model/dependencies.js';
import type { Catalog } from '../model/facts.js';
import type { Cause, Meaning } from '../model/plan.js';
import { isLog, type Project, type ProjectNode } from '../model/project.js';
import type { CompiledPart, Difference, Reason } from '../model/reason.js';
import type { Trace, Version } from '../model/trace.js';
import { holdsFirstBuildCode, needsSecondBuild, secondBuildReason } from './second-build.js';

interface Subject {
  node: ProjectNode;
  project: Project;
}

/** A node, its last build if it has one, and the warehouse as it is now. */
interface Situation extends Subject {
  trace: Trace | undefined;
  catalog: Catalog;
}

/** `logic` outdates an incremental model's rows, here and downstream. `shape` builds all that is downstream at once. */
type Part = 'logic' | 'shape';

interface Kind extends Omit<Meaning, 'keepsOtherColumns'> {
  /** Today's hash, or undefined for a node that does not depend on it. Absent for a kind that `dbt/project/` puts into `ProjectNode.dependencies`. */
  now?(at: Situation): string | undefined;
  /** Without a reason, a difference builds nothing. `name` is what follows the colon in the key. */
  reason?(change: Difference, name: string, at: Subject & { trace: Trace }): Reason | undefined;
  /** The parts of the node's version that follow this dependency. */
  parts?(name: string, at: Subject): Part[];
  keepsOtherColumns?(name: string, at: Subject): boolean;
}

/** Config that steers how new rows arrive, not what the old ones hold. */
const LOADING_KEYS = new Set(['on_schema_change', 'on_configuration_change', 'lookback', 'full_refresh']);

const isCosmetic = (key: string, { project }: Subject): boolean => project.cosmeticConfig.includes(key);

/** A reader that cannot see such a thing gives no hash, and that is no change. */
const ofWarehouse =
  (detail: 'session' | 'implicit-code') =>
  (change: Difference): Reason | undefined =>
    change.before && change.after ? { code: 'config-changed', detail, ...change } : undefined;

type Owed = 'not-refreshed' | 'taken-back';

export function causeOfOwed(by: Owed): Cause {
  return { reason: { code: 'forced', by }, isTrial: true };
}

/** In the order in which a decision lists its reasons. */
const KINDS: Record<string, Kind> = {
  /** The compiled code, or a seed's file. Absent when dbt could not compile it. */
  code: {
    reason: (change, _, { node, trace }) => ({
      code: 'code-changed',
      detail: codeOf(node, trace),
      ...change,
    }),
    // A seed's file and a query's answer are data: they call for a build, never for a full refresh.
    parts: (_, { node }) =>
      node.type === 'seed' || node.traits.queriesData ? ['shape'] : ['logic', 'shape'],
    isEdit: true,
    keepsOtherColumns: () => true,
  },
  /** The template, its macros and its variables. `comparableDependencies` goes by it where two compiled codes cannot be compared. */
  template: { parts: (_, { node }) => (node.traits.queriesData ? ['logic'] : []) },
  /** By name: code that runs and is not in the compiled SQL, such as a hook, or the branch that a compile did not take. */
  hidden: {
    reason: (change, part) => ({ code: 'code-changed', detail: 'hidden', part, ...change }),
    parts: (name) => (name === 'branches' ? ['logic', 'shape'] : ['shape']),
    isEdit: true,
    keepsOtherColumns: () => true,
  },
  /** By key of the config. A key at its default is left out. */
  config: {
    reason: (change, key) => ({ code: 'config-changed', key, ...change }),
    parts: (key, at) => (isCosmetic(key, at) ? [] : LOADING_KEYS.has(key) ? ['shape'] : ['logic', 'shape']),
    keepsOtherColumns: isCosmetic,
  },
  /** The project's own text for the node: its template, its macros and the vars in files. See `values.ts`. */
  text: {},
  /** By name, as in `value:var day`: a value that a run can give the node. Empty where this run gave none. */
  value: {},
  /** These three are the same on every target, and serve only `against-production.ts`. All that the project's files say of the node. */
  definition: {},
  /** The config and the macros that name its relation. */
  place: {},
  /** Its `code`, without the names that the target gives. */
  portable: {},
  /** The names and the configured types of a seed's columns, as its table was made. Only a full refresh applies new ones. */
  'seed-columns': {},
  /** The same SQL gives other rows in another time zone, or with another first day of the week. */
  session: {
    now: ({ catalog: { session }, project }) => session && hashOf(session, project.sharedSettings?.hash),
    reason: ofWarehouse('session'),
  },
  /** The SQL does not show which nodes run such code, so a change to it builds them all. */
  'implicit-code': { now: ({ catalog }) => catalog.implicitCode, reason: ofWarehouse('implicit-code') },
  /** Warnings are errors, and its build may warn. A build that passed so would also pass without. */
  'warn-error': {
    reason: ({ after }) => (after ? { code: 'forced', by: 'warn-error-build' } : undefined),
    isTrial: true,
    keepsOtherColumns: () => true,
  },
  /** By name: what a run has left undone in the node's relation. Only a trace has one, so it calls for one build. */
  owed: {
    reason: (_, name) => causeOfOwed(name as Owed).reason,
    isTrial: true,
    keepsOtherColumns: (name) => name === 'taken-back',
  },
  /** With `meta.statewise.batches: changed`. The build that follows it hashes the batches, and `batches/` does the rest. */
  batches: {
    now: ({ node }) => node.batching && 'changed',
    reason: ({ after }) => (after ? { code: 'batches', detail: 'unhashed' } : undefined),
  },
  /** The on-run-start and on-run-end hooks. An edit of them builds a single node, which `schedule/run-hooks.ts` chooses. */
  'run-hooks': { now: ({ project }) => project.runHooks?.code },
  /**
   * The `data` version that the node's own table had before the build. A build that changes rows gives the table a new
   * version, so the two differ until a build has changed none. See `second-build.ts`.
   */
  'own-rows': {
    now: ({ node, trace }) => (needsSecondBuild(node, trace) ? trace?.version.data : undefined),
    reason: ({ after }, _, { node, trace }) =>
      after === undefined || (trace.version.hooked && isLog(node))
        ? undefined
        : secondBuildReason(node, trace),
    canWait: true,
    isTrial: true,
    isSecondBuild: true,
    keepsOtherColumns: () => true,
  },
};

const ORDER = Object.keys(KINDS);
const READ_NOW = Object.entries(KINDS).filter(([, kind]) => 'now' in kind);

/** What a build of the node would depend on, if it began now. */
export function dependenciesNow(at: Situation): Dependencies {
  const dependencies = { ...at.node.dependencies };
  for (const [key, kind] of READ_NOW) {
    const hash = kind.now?.(at);
    if (hash !== undefined) dependencies[key] = hash;
  }
  return dependencies;
}

/**
 * The same, in the form that can be compared with the trace's. Where dbt gave no code, or rendered an incremental model
 * without its table, the template says whether the code has changed.
 */
export function comparableDependencies(at: Situation & { trace: Trace }): Dependencies {
  const { node, catalog } = at;
  const [before, now] = [at.trace.dependencies, dependenciesNow(at)];
  const lacksTable = node.traits.dependsOnOwnExistence && catalog.entries.get(node.key)?.kind !== 'table';
  if (
    ((now.code === undefined || lacksTable) && before.template === now.template) ||
    holdsFirstBuildCode(node, at.trace)
  )
    now.code = before.code;
  return now;
}

/** One cause for each dependency that differs from the trace's, and that calls for a build. */
export function changedDependencies(at: Subject & { trace: Trace }, now: Dependencies): Cause[] {
  const before = at.trace.dependencies;
  const place = (key: string): number => ORDER.indexOf(kindAndName(key)[0]);
  return changedKeys(before, now)
    .sort((a, b) => place(a) - place(b))
    .flatMap((key): Cause[] => {
      const [kindName, name] = kindAndName(key);
      const kind = KINDS[kindName];
      const reason = kind?.reason?.({ before: before[key], after: now[key] }, name, at);
      if (!kind || !reason) return [];
      const { canWait, isEdit, isTrial, isSecondBuild } = kind;
      return [
        {
          reason,
          canWait,
          isEdit,
          isOfCode: !isTrial,
          isTrial,
          isSecondBuild,
          keepsOtherColumns: kind.keepsOtherColumns?.(name, at),
        },
      ];
    });
}

/** The node's own share of the `logic` and `shape` of its version. */
export function ownVersion(at: Subject, dependencies: Dependencies): Pick<Version, Part> {
  const following: Record<Part, string[]> = { logic: [], shape: [] };
  for (const key of Object.keys(dependencies).sort()) {
    const [[kind, name], hash] = [kindAndName(key), dependencies[key]];
    if (hash !== undefined)
      for (const part of KINDS[kind]?.parts?.(name, at) ?? []) following[part].push(key, hash);
  }
  return { logic: hashOf(following.logic), shape: hashOf(following.shape) };
}

function codeOf({ type, language, traits, dependencies }: ProjectNode, trace: Trace): CompiledPart {
  if (type === 'seed') return 'seed';
  if (type === 'unit_test') return 'unit-test';
  if (language === 'python') return 'python';
  return traits.introspects && dependencies.template === trace.dependencies.template
    ? 'introspected-sql'
    : 'sql';
}
