/** Narrows a deferred job's project to what differs from production, within the one dbt that also builds it. */

import { groupBy } from '../common/graph.js';
import { hashOf } from '../common/hash.js';
import { type ManifestNode, runnableNodes } from '../dbt/artifacts/manifest.js';
import { type DeferredNames, nameOf, renamed } from '../dbt/cli/deferral.js';
import { withModelsOfUnitTests } from '../dbt/cli/selection.js';
import type { CompileCache } from '../dbt/compile-cache/compile-cache.js';
import type { Parsed } from '../dbt/compile-cache/recompile.js';
import { loadsPlugin } from '../dbt/plugin/held-dbt.js';
import type { ProjectReader } from '../dbt/project/project-reader.js';
import type { Deferral, Job } from '../job/job.js';
import { idsToBuild, idsToRefresh } from '../model/plan.js';
import { type Counterpart, forPruning, isTest, type Project, refNameOf } from '../model/project.js';
import { type Difference, differenceFrom } from '../planner/against-production.js';
import { nodeIn } from './compiled-diff.js';
import { keysOf, relationNamed } from './deferred-project.js';
import { withAbsentParents, withHookTargets } from './needed.js';
import { findPlace, leftToForesee, type Placed } from './place.js';
import type { FoundProduction, OnTarget } from './production.js';
import { refuseUnguarded } from './refusals.js';
import { WriteGuard } from './write-guard.js';

export interface BranchOptions {
  /** Lasts until dbt has run. */
  dir: string;
  /** False for a plan that the user's own dbt step builds. */
  runsDbt: boolean;
  /** For the base's side of an exact diff: the ids to build whatever differs, and the place that they get. */
  given?: { ids: Set<string>; placeOf(own: OnTarget): Placed };
}

/** What a job builds, once it has been checked. */
interface Narrowed extends NonNullable<Required<CompileCache>['deferral']> {
  built: Set<string>;
  counterparts: Map<string, Counterpart>;
}

export class Branch implements Deferral {
  names?: DeferredNames;
  /** What the merge will do in production, within the selection. */
  difference: Difference = { decisions: [], followers: new Set(), warnings: [] };
  /** These are set once dbt has parsed a project with something to build. The guard is absent where dbt does not load the plugin. */
  placed?: Placed;
  guard?: WriteGuard;
  reader?: ProjectReader;
  private narrowed?: Narrowed;
  private fitting?: Promise<boolean>;

  constructor(
    private readonly job: Job,
    readonly production: FoundProduction,
    private readonly options: BranchOptions,
  ) {}

  async fits({ project, deferral }: CompileCache): Promise<boolean> {
    if (!deferral || this.narrowed) return deferral !== undefined;
    const head = { ...project, scope: deferral.selected };
    return (this.fitting ??= this.changedIn(head).then(
      (changed) => this.hashOfDifference(changed) === deferral.difference,
    ));
  }

  async narrow(parsed: Parsed): Promise<CompileCache> {
    const { reader } = parsed;
    this.reader = reader;
    const ownNames = new Map(runnableNodes(reader.manifest).map((node) => [node, nameOf(node)]));
    const head = reader.read({ scope: parsed.selected });
    /** Has all nodes but these stand for production's relations, in dbt and in the reader's manifest. */
    const deferAllBut = async (own: Set<string>): Promise<void> => {
      const names: DeferredNames['names'] = {};
      for (const [node, name] of ownNames) {
        const parts = own.has(node.unique_id) ? undefined : this.production.names.get(node.unique_id);
        if (parts) names[node.unique_id] = renamed(name, parts, head.adapter);
        Object.assign(node, names[node.unique_id] ?? name);
      }
      this.names = { names, own: withModelsOfUnitTests(head, [...own]) };
      await parsed.dbt.defer(this.names, this.options.dir, !this.options.runsDbt);
    };
    let cache: CompileCache | undefined;
    if (!this.narrowed) {
      // Only their SQL shows which of these really differ, and which use the columns that do.
      const candidates = this.differing(head);
      await deferAllBut(candidates);
      cache = await parsed.compile([...candidates]);
      const { project } = cache;
      const changed = await this.changedIn({ ...project, scope: head.scope });
      for (const [node, name] of ownNames) Object.assign(node, name);
      this.narrowed = await this.check(reader, withCodeOf(project, head), changed, candidates);
      if (!isAsRendered(head, this.narrowed.built, candidates)) cache = undefined;
    }
    const { built, counterparts, ...deferral } = this.narrowed;
    await deferAllBut(built);
    cache ??= await parsed.compile(deferral.rendered);
    const nodes = cache.project.nodes.map((node) => ({ ...node, inProduction: counterparts.get(node.id) }));
    return { ...cache, project: { ...cache.project, nodes, scope: [...built] }, deferral };
  }

  private differing(head: Project): Set<string> {
    const { given } = this.options;
    const { prune, fullRefresh } = this.job.options;
    const selected = given?.ids ?? new Set(head.scope);
    const all = differenceFrom(
      this.production,
      forPruning(head, prune),
      fullRefresh === 'changed' && 'changed',
    );
    this.difference = { ...all, decisions: all.decisions.filter(({ id }) => selected.has(id)) };
    return given ? new Set(head.scope.filter((id) => given.ids.has(id))) : idsToBuild(this.difference);
  }

  private changedIn(head: Project): Promise<Set<string>> {
    return withAbsentParents(this.job, this.production, head, this.differing(head));
  }

  private hashOfDifference(changed: Set<string>): string {
    return hashOf(
      [...changed].sort(),
      [...this.difference.followers].sort(),
      [...this.production.names].sort(),
    );
  }

  /** `head` has the job's own names for all nodes. Throws if a build of `changed` would write outside the job's own place. */
  private async check(
    reader: ProjectReader,
    head: Project,
    changed: Set<string>,
    candidates: Set<string>,
  ): Promise<Narrowed> {
    const { job, production, options } = this;
    const base = { selected: head.scope, difference: this.hashOfDifference(changed) };
    if (changed.size === 0)
      return { ...base, rendered: [...candidates], built: changed, counterparts: new Map() };
    const { built: withTargets, foreseen } = await withHookTargets(job, reader, head, changed);
    const built =
      withTargets.size > changed.size ? await withAbsentParents(job, production, head, withTargets) : changed;
    const own = { project: { ...head, scope: [...built] }, manifest: reader.manifest, profile: job.profile };
    const { place, counterparts } = (this.placed =
      options.given?.placeOf(own) ?? (await findPlace(job, own, production)));
    const guard = new WriteGuard(job, place, head);
    const isGuarded = (options.runsDbt || job.options.dryRun) && loadsPlugin(job.setup) === true;
    await refuseUnguarded(isGuarded ? leftToForesee(job, foreseen) : foreseen, guard, own.project);
    if (isGuarded) this.guard = guard;

    const tests = groupBy(Object.values(reader.manifest.nodes), (node) => node.attached_node ?? []);
    // A hook that writes to a node needs that node's table here.
    const written = new Set(foreseen.flatMap(({ refs }) => refs));
    const { decisions, followers, warnings } = this.difference;
    const differing = idsToBuild({ decisions });
    const outdated = new Set([
      ...idsToRefresh({ decisions }),
      ...warnings.flatMap((each) => (each.code === 'old-rows' && !each.isInDoubt && each.id) || []),
    ]);
    const described = head.nodes.flatMap((node): [string, Counterpart][] => {
      const { id } = node;
      const source = built.has(id) ? nodeIn(reader, id) : undefined;
      const ofSource = (each: ManifestNode): Counterpart => ({
        relation: isTest(node) ? undefined : relationNamed(job, node, counterparts.get(id)),
        outdatesRows: (node.traits.keepsRows && outdated.has(id)) || undefined,
        keys: keysOf(each, tests.get(id) ?? []),
        hasPrivateNames: reader.code.originOfNames(each) !== undefined,
        values: reader.origins.valuesInSql(reader.code.closureOf(each)),
      });
      const onlyFollows =
        followers.has(id) &&
        changed.has(id) &&
        !written.has(refNameOf(node)) &&
        (isTest(node) || counterparts.has(id));
      const standing = followers.has(id) ? 'follows' : differing.has(id) ? 'differs' : 'needed';
      return built.has(id) ? [[id, { ...(source && ofSource(source)), standing, onlyFollows }]] : [];
    });
    return {
      ...base,
      rendered: [...new Set([...candidates, ...built])],
      built,
      counterparts: new Map(described),
    };
  }
}

/** `head` with the calls that its rendered nodes make. */
function withCodeOf(rendered: Project, head: Project): Project {
  const calls = new Map(rendered.nodes.map((node) => [node.id, node.calls]));
  return { ...head, nodes: head.nodes.map((node) => ({ ...node, calls: calls.get(node.id) })) };
}

/** Whether each node to build was rendered with the names that its parents have in the end. */
function isAsRendered({ nodes }: Project, built: Set<string>, candidates: Set<string>): boolean {
  const idsByKey = new Map(nodes.map(({ key, id }) => [key, id]));
  const isSettled = (id = ''): boolean => built.has(id) === candidates.has(id);
  return nodes.every(
    ({ id, inputs }) =>
      !built.has(id) || (isSettled(id) && inputs.every(({ key }) => isSettled(idsByKey.get(key)))),
  );
}
