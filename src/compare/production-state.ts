/** Reads production's state for a deferred job, which never writes there. */

import { join } from 'node:path';
import { StatewiseError } from '../common/errors.js';
import { cacheDir } from '../common/files.js';
import { hexOf } from '../common/hash.js';
import type { Job } from '../job/job.js';
import { isPullRequestEnvironment } from '../model/environment.js';
import { builtRelationOfKey, isUnknownKey, withoutLocation } from '../model/keys.js';
import type { Production } from '../model/production.js';
import { comparable, type Trace } from '../model/trace.js';
import { keysInProduction } from '../planner/against-production.js';
import { columnListsDocument, loadWithColumns } from '../state/column-lists.js';
import { statesOfOthers } from '../state/environments.js';
import { stateDocument } from '../state/format.js';
import type { State } from '../state/state.js';
import { decodeName } from '../state/stores/document-name.js';
import { folderStore } from '../state/stores/folder.js';
import { absoluteLocation, openStore } from '../state/stores/index.js';
import type { Store } from '../state/stores/store.js';

/** After this long, a remote counts as out of reach, and its last copy serves. */
const PATIENCE_MS = 15_000;

interface Found {
  state: State;
  environment: string;
  label: string;
}

/** Undefined if no state has this project's builds in a form that can be compared. */
export async function productionOfState(job: Job): Promise<Production | undefined> {
  const { productionState: named, state: own } = job.options;
  const looks = named
    ? [inRemote(job, [absoluteLocation(named)])]
    : [
        job.state().then(({ store }) => inStore(job, store)),
        ...(own ? [] : [inRemote(job, ['git', 'git-branch'])]),
      ];
  const latestBuild = ({ state }: Found): number =>
    [...state.traces.values()].reduce((latest, { builtAt }) => Math.max(latest, builtAt), 0);
  // A laptop may still have a state of production from a trial.
  const [found] = (await Promise.all(looks))
    .flatMap((each) => each ?? [])
    .sort((a, b) => latestBuild(b) - latestBuild(a));
  return found && productionOf(job, found);
}

function isComparable({ setup }: Job, { traces }: State): boolean {
  return [...traces.values()].some((trace) => trace.project === setup.projectFile.name && comparable(trace));
}

/** Production's environment is named after its target, unless its jobs set another name. */
async function inStore(job: Job, store: Store): Promise<Found | undefined> {
  const { deferTo = '' } = job.options;
  const load = async (environment: string): Promise<Found | undefined> => {
    const documents = {
      state: stateDocument(store, environment),
      columnLists: columnListsDocument(store, environment),
    };
    const state = await loadWithColumns(documents);
    return isComparable(job, state) ? { state, environment, label: store.locate(environment) } : undefined;
  };
  const found = await load(deferTo);
  if (found) return found;
  const others = await statesOfOthers(store, job.environment, (name) => !isPullRequestEnvironment(name));
  const [name] =
    [...others].find(
      ([, { projects }]) => projects?.[String(job.setup.projectFile.name)]?.target === deferTo,
    ) ?? [];
  return name === undefined ? undefined : load(decodeName(name));
}

/** Takes the first of these stores that has the state, and keeps a copy of it on this machine. */
async function inRemote(job: Job, locations: string[]): Promise<Found | undefined> {
  const { options, setup, host } = job;
  const { deferTo = '' } = options;
  const copy = folderStore(join(cacheDir(), `production-${hexOf(setup.projectDir, locations)}`));
  try {
    for (const location of locations) {
      const { store } = await openStore(location, {
        projectDir: setup.projectDir,
        github: host.github,
        timeoutMs: PATIENCE_MS,
      });
      const found = await inStore(job, keepingCopies(store, copy)).finally(() => store.close());
      if (found) return found;
    }
    return undefined;
  } catch (error) {
    if (!(error instanceof StatewiseError) || error.code !== 'state-unavailable') throw error;
    const last = await inStore(job, copy);
    if (!last && options.productionState) throw error;
    if (last)
      host.log.info(`The state of ${deferTo} is out of reach, so its last copy is used. ${error.message}`);
    return last;
  }
}

function keepingCopies(store: Store, copy: Store): Store {
  const keep = async (name: string, content: Buffer): Promise<void> => {
    const last = await copy.read(name);
    if (!last?.content.equals(content)) await copy.replace(name, content, last?.version);
  };
  return {
    ...store,
    async read(name) {
      const stored = await store.read(name);
      // A copy that cannot be written is missed only offline.
      if (stored) await keep(name, stored.content).catch(() => {});
      return stored;
    },
  };
}

function productionOf({ setup, profile }: Job, { state, environment, label }: Found): Production {
  const project = String(setup.projectFile.name);
  // The two targets may call one warehouse by different names.
  const here = (key: string): string =>
    isUnknownKey(key) ? key : `${profile.location}/${withoutLocation(key)}`;
  const withKeysHere = (trace: Trace): Trace => ({
    ...trace,
    consumed: Object.fromEntries(
      Object.entries(trace.consumed).map(([key, version]) => [here(key), version]),
    ),
    literals: trace.literals?.map((each) => ({ ...each, key: here(each.key) })),
  });
  const traces = new Map(
    [...state.traces].flatMap(([key, trace]) =>
      trace.project === project ? [[here(key), withKeysHere(trace)] as const] : [],
    ),
  );
  const unbuilt = new Map(
    Object.entries(state.projects?.[project]?.unbuilt ?? {}).map(([id, [key = '', definition, place]]) => [
      id,
      { key: here(key), dependencies: { definition, place } },
    ]),
  );
  const names = new Map(
    [...keysInProduction({ traces, unbuilt })].flatMap(([id, key]) => {
      const parts = builtRelationOfKey(key)?.parts;
      return parts ? [[id, parts] as const] : [];
    }),
  );
  return { from: 'state', label, environment, commit: state.commit, traces, unbuilt, names };
}
