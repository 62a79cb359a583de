/** Finds out where production has its relations, now and after the merge. */

import type { CompileContext } from '../dbt/cli/compiler.js';
import type { Trace } from '../model/trace.js';
import { join, resolve } from 'node:path';
import { StatewiseError } from '../common/errors.js';
import { withTempDir } from '../common/files.js';
import { step } from '../common/log.js';
import { asText } from '../common/records.js';
import { type Manifest, readManifest } from '../dbt/artifacts/manifest.js';
import { parseTo } from '../dbt/cli/compile.js';
import { layOutWithoutHooks, mentionsRunHooks } from '../dbt/cli/without-hooks.js';
import { databaseOf, NAMING_KEYS, type Profile, publicTarget, readProfile } from '../dbt/config/profile.js';
import { render } from '../dbt/config/render.js';
import type { Setup } from '../dbt/config/setup.js';
import { ProjectReader } from '../dbt/project/project-reader.js';
import type { Job } from '../job/job.js';
import type { RelationName } from '../model/facts.js';
import { builtRelationOfKey, unmeasuredKey } from '../model/keys.js';
import type { Production } from '../model/production.js';
import type { Project } from '../model/project.js';
import { tracesOfBase } from '../planner/change.js';
import type { State } from '../state/state.js';
import { withoutCredentials } from './no-credentials.js';
import type { Layout } from './own-place.js';
import { productionOfState } from './production-state.js';
import type { Sides } from './sides.js';

/** One commit of the project on one target. */
export interface OnTarget {
  project: Project;
  manifest: Manifest;
  profile: Profile;
}

/** With `base`, where the base commit stands for it. */
export type FoundProduction = Production & { base?: OnTarget };

/** Production's state, or else its manifest, or else the base commit. `sides` is given with `base-ref`. */
export async function findProduction(job: Job, sides: Sides | undefined): Promise<FoundProduction> {
  const { baseManifest, deferTo = '' } = job.options;
  const ofState = await productionOfState(job);
  if (ofState) return ofState;
  const known = { environment: deferTo, unbuilt: new Map() };
  if (baseManifest) {
    const project = readAsIs(job, resolve(baseManifest)).project;
    return {
      ...known,
      from: 'manifest',
      label: baseManifest,
      traces: tracesOfBase(project),
      names: namesIn(project),
    };
  }
  if (!sides)
    throw new StatewiseError(
      'bad-input',
      `No state of "${deferTo}" was found, so Statewise cannot tell what differs from it.`,
      `Check that "${deferTo}" is production's target, and let this version of Statewise build it once. Or set production-state to where its state is, base-manifest to its manifest, or base-ref to its branch.`,
    );
  const { base, baseTree, label, touchesDbt } = sides;
  const parsed =
    base && baseTree && touchesDbt ? await parseForProduction(job, baseTree.context, 'base') : undefined;
  const traces = base ? tracesOfBase(base.project) : new Map<string, Trace>();
  return { ...known, from: 'commit', label, traces, names: namesIn(parsed?.project), base: parsed };
}

function namesIn(project: Project | undefined): Map<string, RelationName> {
  return new Map(
    project?.nodes.flatMap(({ id, relation }) => (relation?.parts ? [[id, relation.parts] as const] : [])),
  );
}

/** A manifest that another machine, or another target, may have made. */
function readAsIs({ setup, profile }: Job, path: string): Omit<OnTarget, 'profile'> {
  const manifest = readManifest(path);
  return {
    manifest,
    project: new ProjectReader(manifest, setup, profile, { seedsFrom: 'checksums' }).read(),
  };
}

/** Parsing needs none of production's credentials. */
export function parseForProduction(
  job: Job,
  own: CompileContext,
  side: 'base' | 'change',
): Promise<OnTarget> {
  const { deferTo } = job.options;
  const profile = productionProfile(job);
  const parse = (setup: Setup, dir: string): Promise<void> => {
    const context = { ...own, setup: { ...setup, target: deferTo }, profile };
    return parseTo(withoutCredentials(context, join(dir, 'profile'), []), join(dir, 'manifest.json'));
  };
  return step(job.host.log, `Parsing the ${side} for target ${deferTo}`, () =>
    withTempDir(async (dir) => {
      // A hook may refuse that target outside production's own jobs, and hooks name no relation.
      await parse(own.setup, dir)
        .catch((error: unknown) => {
          if (!isDbtsFailure(error) || !mentionsRunHooks(own.setup)) throw error;
          return parse(
            { ...own.setup, projectDir: layOutWithoutHooks(own.setup, join(dir, 'project')) },
            dir,
          );
        })
        .catch((error: unknown) => {
          if (!isDbtsFailure(error)) throw error;
          throw unknownProduction(
            `The ${side} does not parse for target "${deferTo}". ${error.message}`,
            'Set the variables that the project reads on that target; its credentials are not needed.',
          );
        });
      return { ...readAsIs(job, join(dir, 'manifest.json')), profile };
    }),
  );
}

function isDbtsFailure(error: unknown): error is StatewiseError {
  return error instanceof StatewiseError && error.code === 'dbt-failed';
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
  return {
    nodes,
    sources: project.externals.flatMap(({ relation, literal }) => (!literal && relation?.parts) || []),
    home: homeOf(profile, project),
  };
}

function homeOf(profile: Profile, { names }: Project): Layout['home'] {
  const schema = asText(profile.target.schema ?? profile.target.dataset);
  return schema === undefined ? undefined : { database: databaseOf(profile) ?? names.database, schema };
}

/** Where production is, as far as that is known without a parse for its target. A developer's profile need not have that target. */
export function layoutOfProduction(job: Job, { names, traces }: Production, head: Project): Layout {
  const read = new Set(
    [...traces.values()].flatMap(({ consumed }) => Object.keys(consumed).map(unmeasuredKey)),
  );
  const layout = {
    nodes: new Map([...names].map(([id, parts]) => [id, [parts]])),
    sources: [...read].flatMap((key) => (traces.has(key) ? [] : (builtRelationOfKey(key)?.parts ?? []))),
  };
  try {
    return { ...layout, home: homeOf(productionProfile(job), head) };
  } catch (error) {
    if (error instanceof StatewiseError) return layout;
    throw error;
  }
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
