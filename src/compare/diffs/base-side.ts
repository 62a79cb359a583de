/** For `diff: exact`: builds the base commit's side of some models from today's inputs, beside the job's own tables. */

import { join } from 'node:path';
import { StatewiseError } from '../../common/errors.js';
import { readText, withTempDir, writeWhole } from '../../common/files.js';
import { parentsFirst, reachable } from '../../common/graph.js';
import { Job } from '../../job/job.js';
import { noteCreated } from '../../job/run-context.js';
import type { Relation, RelationKind } from '../../model/facts.js';
import type { Project, ProjectNode } from '../../model/project.js';
import { succeeded } from '../../model/trace.js';
import type { BuildGraph } from '../../planner/build-graph.js';
import { driftsFromBase } from '../../planner/drift.js';
import type { Planned } from '../../run/context.js';
import { layOutBase } from '../base-project.js';
import type { Branch, BranchOptions } from '../branch.js';
import { type Deferred, deferredToProduction } from '../defer.js';
import { schemaKey } from '../own-place.js';
import type { Placed } from '../place.js';
import { type OnTarget, storageOf } from '../production.js';
import { builtIn } from '../refusals.js';
import type { WithBase } from './index.js';

/** With `__dbt_` in its name, a relation is as temporary as dbt's own, and never production's. */
const SUFFIX = '__dbt_base';

/** Builds the project of a job as `deferred` narrows it, and tells `onPlan` of each plan. */
export type Build = (
  job: Job,
  deferred: (options: BranchOptions) => Deferred,
  onPlan: (planned: Planned) => Promise<void>,
) => Promise<unknown>;

export function baseSideOf(
  job: Job,
  { branch, parse }: Required<Pick<Deferred, 'branch' | 'parse'>>,
  build: Build,
): WithBase {
  return (graph, nodes, work) =>
    withTempDir(async (dir) => {
      await parse();
      await job.gate?.close();
      const base = await openBase(job, branch, dir);
      const above = reachable(nodes, ({ inputs }) => inputs.flatMap(({ key }) => graph.nodes.get(key) ?? []));
      const given = {
        ids: new Set([...above].map(({ id }) => id)),
        placeOf: (own: OnTarget) => placeBeside(base, own, graph, branch),
      };
      let project: Project | undefined;
      try {
        await build(
          base,
          (options) => deferredToProduction(base, branch.production, { ...options, given }),
          async (planned) => {
            ({ project } = planned.graph);
            // If this job is killed, its `clean-up` drops them.
            await noteCreated((await job.state()).store, job, planned);
          },
        );
        const { traces } = await (await base.state()).state.load();
        const built = (project?.nodes ?? []).flatMap((node) => {
          const trace = traces.get(node.key);
          return trace && succeeded(trace) ? { node, trace } : [];
        });
        if (built.length < (project?.nodes.length ?? 0)) throw new Error("the base's side did not build");
        const relations = new Map(built.map(({ node }) => [node.id, node.relation]));
        const tables = nodes.flatMap(({ id, key }) =>
          relations.get(id) ? [[key, relations.get(id) as Relation] as const] : [],
        );
        const { timeZone } = await job.warehouse().catalog(tables.map(([, table]) => table));
        await work(
          new Map(tables),
          driftsFromBase(graph, new Map(built.map(({ node, trace }) => [node.id, trace])), timeZone),
        );
      } finally {
        await drop(job, project?.nodes ?? []).finally(() => base.close());
      }
    });
}

/** A job for the base commit, with a state of its own, in which each relation's name has the suffix. */
async function openBase(job: Job, { production }: Branch, dir: string): Promise<Job> {
  const { options, setup, host } = job;
  const ref = options.baseRef ?? production.commit;
  if (!ref) throw new Error('no commit of the base is known. Set base-ref');
  const tree = await (await layOutBase(job, job.compileContext(), dir, ref)).open?.();
  if (!tree) throw new Error('the base has no dbt project');
  const { projectDir, projectFile } = tree.context.setup;
  const [macros = 'macros'] = [projectFile['macro-paths'] ?? []].flat().map(String);
  addSuffix(projectDir, macros, Object.keys(tree.files.inputs.files));
  const own = {
    projectDir,
    profilesDir: setup.profilesDir,
    workDir: setup.workDir,
    state: join(dir, 'state'),
    environment: 'base',
  };
  const plain = {
    baseRef: undefined,
    baseManifest: undefined,
    manifest: undefined,
    selection: { select: [], exclude: [] },
  };
  // The log of this build would pass for that of the job's own.
  const log = { info: () => {}, dbt: () => {} };
  host.log.info('Building the base from the same inputs…');
  return new Job({ ...options, ...own, ...plain, cutoff: 'off' }, { ...host, log });
}

const NAMER = /(\{%-?\s*macro\s+)generate_alias_name\b/;

function addSuffix(projectDir: string, macros: string, files: string[]): void {
  const own = files
    .map((file) => join(projectDir, file))
    .find((path) => path.endsWith('.sql') && NAMER.test(readText(path) ?? ''));
  if (own) writeWhole(own, (readText(own) ?? '').replace(NAMER, '$1alias_of_base'));
  const alias = own ? 'alias_of_base' : "adapter.dispatch('generate_alias_name', 'dbt')";
  writeWhole(
    join(projectDir, macros, 'statewise_base.sql'),
    `{% macro generate_alias_name(custom_alias_name=none, node=none) %}{{ ${alias}(custom_alias_name, node) | trim }}${SUFFIX}{% endmacro %}`,
  );
}

/** The base's tables may stand only in a schema in which the job has the same model. */
function placeBeside(base: Job, own: OnTarget, graph: BuildGraph, { placed }: Branch): Placed {
  const schemas = new Set(builtIn(graph.project).map(({ parts }) => schemaKey(parts)));
  const files = storageOf(base, own);
  const stray = builtIn(own.project).find(
    ({ node, parts }) =>
      !parts.name.toLowerCase().endsWith(SUFFIX) ||
      files.has(node.id) ||
      !(schemas.has(schemaKey(parts)) || placed?.place.ownsSchema(parts)),
  );
  if (!placed || stray)
    throw new StatewiseError(
      'unsafe-write',
      `The base's ${stray?.node.name} would not keep to this job's own place.`,
      'Set diff to auto.',
    );
  return placed;
}

async function drop(job: Job, nodes: ProjectNode[]): Promise<void> {
  const relations = parentsFirst(nodes, ({ inputs }) => inputs.map(({ key }) => key))
    .flatMap(({ relation }) => relation ?? [])
    .reverse();
  if (relations.length === 0) return;
  const { entries } = await job.warehouse().catalog(relations);
  const there = relations.flatMap((relation): [Relation, RelationKind][] => {
    const kind = entries.get(relation.key)?.kind;
    return kind ? [[relation, kind]] : [];
  });
  await job.writer(job.host.signal).drop(there);
}
