/** Finds out where production has its relations, now and after the merge. */

import { join, resolve } from 'node:path';
import { StatewiseError } from '../common/errors.js';
import { step } from '../common/log.js';
import { asText } from '../common/records.js';
import { type Manifest, readManifest } from '../dbt/artifacts/manifest.js';
import { type CompileContext, parseTo } from '../dbt/cli/compile.js';
import { databaseOf, NAMING_KEYS, type Profile, publicTarget, readProfile } from '../dbt/config/profile.js';
import { render } from '../dbt/config/render.js';
import { ProjectReader } from '../dbt/project/project-reader.js';
import type { Job } from '../job/job.js';
import type { RelationName } from '../model/facts.js';
import { builtRelationOfKey } from '../model/keys.js';
import type { Project } from '../model/project.js';
import type { State } from '../state/state.js';
import { withoutCredentials } from './no-credentials.js';
import type { Layout } from './own-place.js';
import type { Sides } from './sides.js';

/** One commit of the project on one target. */
export interface OnTarget {
  project: Project;
  manifest: Manifest;
  profile: Profile;
}

export interface Production {
  /** The change itself, as production will have it. */
  merged: OnTarget;
  /** What production has now, with the path of its manifest. Absent when the base has no project that compiles. */
  base?: OnTarget & { path: string };
}

/** `dir` gets the manifests. Parsing needs none of production's credentials. */
export async function findProduction(job: Job, { base, baseTree }: Sides, dir: string): Promise<Production> {
  const { options, setup, host } = job;
  const profile = productionProfile(job);
  const read = (path: string): OnTarget & { path: string } => {
    const manifest = readManifest(path);
    const project = new ProjectReader(manifest, setup, job.profile, { seedsFrom: 'checksums' }).read();
    return { project, manifest, profile, path };
  };
  const parse = async (own: CompileContext, side: string): Promise<OnTarget & { path: string }> => {
    const context = { ...own, setup: { ...own.setup, target: options.deferTo }, profile };
    const path = join(dir, `production-${side}.json`);
    await parseTo(withoutCredentials(context, join(dir, `production-${side}`), []), path).catch(
      (error: unknown) => {
        if (!(error instanceof StatewiseError) || error.code !== 'dbt-failed') throw error;
        throw unknownProduction(
          `The ${side} does not parse for target "${options.deferTo}". ${error.message}`,
          'Set the variables that the project reads on that target; its credentials are not needed.',
        );
      },
    );
    return read(path);
  };
  const parsed = [
    parse(job.compileContext(), 'change'),
    !options.baseManifest && base && baseTree ? parse(baseTree.context, 'base') : Promise.resolve(undefined),
  ] as const;
  // Neither dbt may outlive the scratch folder.
  await step(host.log, `Parsing the project for target ${options.deferTo}`, () => Promise.allSettled(parsed));
  const merged = await parsed[0];
  return { merged, base: options.baseManifest ? read(resolve(options.baseManifest)) : await parsed[1] };
}

function unknownProduction(cause: string, fix: string): StatewiseError {
  return new StatewiseError(
    'unsafe-write',
    `Statewise cannot tell where production is, so it builds nothing. ${cause}`,
    fix,
  );
}

function productionProfile({ setup, options }: Job): Profile {
  const profile = readProfile({ ...setup, target: options.deferTo });
  const unnamed = NAMING_KEYS.filter(
    (key) => key in profile.target && /^$|\{[{%]/.test(String(profile.target[key])),
  );
  if (unnamed.length === 0) return profile;
  throw unknownProduction(
    `Target "${options.deferTo}" in ${profile.file} does not say where production is: its ${unnamed.join(' and ')} cannot be rendered.`,
    'Set the variables that it reads for those; its credentials are not needed.',
  );
}

export function layoutOf({ project, profile }: Pick<OnTarget, 'project' | 'profile'>): Layout {
  const nodes = new Map(
    project.nodes.map(({ id, relation, alsoCreates }) => [
      id,
      [relation?.parts ?? [], alsoCreates?.parts ?? []].flat(),
    ]),
  );
  const { target } = profile;
  const schema = asText(target.schema ?? target.dataset);
  const database = databaseOf(profile);
  return {
    nodes,
    sources: project.externals.flatMap(({ relation, literal }) => (!literal && relation?.parts) || []),
    home: schema === undefined ? undefined : { database: database ?? project.names.database, schema },
  };
}

/** What an environment's state says that it has built. */
export function layoutOfState({ traces, claims }: State): Layout {
  const keys = [...traces.keys(), ...claims.flatMap(({ writes }) => writes)];
  const nameOf = (key: string): RelationName[] => [builtRelationOfKey(key)?.parts ?? []].flat();
  return { nodes: new Map(keys.map((key) => [key, nameOf(key)])), sources: [] };
}

/** By id: the file or folder in which a node keeps its rows, for those that keep them outside the warehouse. */
export function storageOf(
  { adapter, setup }: Job,
  { project, manifest, profile }: OnTarget,
): Map<string, string> {
  return new Map(
    project.nodes.flatMap(({ id, relation }) => {
      const parts = relation?.parts;
      const address = parts && adapter.storageOf?.(manifest.nodes[id]?.config ?? {}, parts, profile.target);
      if (!address) return [];
      try {
        return [[id, render(address, { ...setup, names: { target: publicTarget(profile), this: parts } })]];
      } catch {
        // The same text on both targets then counts as the same address.
        return [[id, address]];
      }
    }),
  );
}

/** The relations that an environment has built, or is building. */
export function namesInState(state: State): RelationName[] {
  return [...layoutOfState(state).nodes.values()].flat();
}
