/** Finds the place in which a deferred job may write, and checks what it is about to build against that. */

import type { Foreseen } from '../dbt/project/hooks/foreseen.js';
import type { Job } from '../job/job.js';
import type { RelationName } from '../model/facts.js';
import { addsToRows, type ProjectNode } from '../model/project.js';
import { keysInProduction } from '../planner/against-production.js';
import { productionsInStore } from './other-jobs.js';
import { type Layout, nameKey, OwnPlace } from './own-place.js';
import {
  type FoundProduction,
  layoutOf,
  layoutOfProduction,
  type OnTarget,
  parseForProduction,
  storageOf,
} from './production.js';
import { builtIn, refuseOverwrites } from './refusals.js';

export interface Placed {
  place: OwnPlace;
  /** By id of a node that the job builds: the relation that production has, and will build it as. */
  counterparts: Map<string, RelationName>;
}

/**
 * `own` has the job's own names for all nodes, and its scope is what the job builds. A node that is named by the same config
 * and macros as in production will keep its relation there. Only for the others may the change have to be parsed for production's target.
 */
export async function findPlace(job: Job, own: OnTarget, production: FoundProduction): Promise<Placed> {
  const { project } = own;
  const built = new Set(project.scope);
  const keys = keysInProduction(production);
  const staysPut = ({ id, dependencies }: ProjectNode): boolean =>
    production.from !== 'commit' &&
    dependencies.place !== undefined &&
    dependencies.place ===
      (production.traces.get(keys.get(id) ?? '') ?? production.unbuilt.get(id))?.dependencies.place;
  const known = production.base ? layoutOf(production.base) : layoutOfProduction(job, production, project);
  const staying = new Set(project.nodes.flatMap((node) => (staysPut(node) ? node.id : [])));
  const asFarAsKnown: Layout = {
    ...known,
    nodes: new Map([...known.nodes].filter(([id]) => staying.has(id))),
  };
  const others = [known, ...(await productionsInStore(job)).map(([, layout]) => layout)];
  const ownLayout = layoutOf(own);
  let place = new OwnPlace(ownLayout, asFarAsKnown, others, built);

  const moving = builtIn(project).filter(({ node }) => !staying.has(node.id));
  const isShown =
    production.from !== 'commit' &&
    moving.every(({ parts }) => place.ownsSchema(parts)) &&
    ![...storageOf(job, own).keys()].some((id) => built.has(id));
  // A model may take over the table of another, as when it gets a version.
  const left = [...production.names].flatMap(([id, parts]) => (staying.has(id) ? [] : [parts]));
  const mayInherit = moving.filter(({ node }) => left.length > 0 && startsFromItsTable(node));
  const parse = (): Promise<OnTarget> => parseForProduction(job, job.compileContext(), 'change');
  const merged = !isShown
    ? await parse()
    : mayInherit.length > 0
      ? await parse().catch(() => undefined)
      : undefined;
  const afterMerge = merged && layoutOf(merged);
  if (afterMerge && !isShown) place = new OwnPlace(ownLayout, afterMerge, others, built);
  await refuseOverwrites(job, own, [merged ?? [], production.base ?? []].flat(), place);

  const counterparts = new Map(production.names);
  for (const { node, parts } of moving.filter((each) => startsFromItsTable(each.node))) {
    const [named] = afterMerge?.nodes.get(node.id) ?? [];
    // A variable that CI sets may give production's target the job's own names.
    const isTold = named && nameKey(named) !== nameKey(parts);
    const table = left.find((each) => (isTold ? nameKey(each) === nameKey(named) : each.name === parts.name));
    if (table) counterparts.set(node.id, table);
    else counterparts.delete(node.id);
  }
  return { place, counterparts };
}

/** Whether production's build of it depends on the table that is there. */
export function startsFromItsTable(node: ProjectNode): boolean {
  return addsToRows(node) || node.traits.keepsColumns === true;
}

/** What the plugin's guard cannot check as it is sent. */
export function leftToForesee({ hasSingleWriter }: Job, foreseen: Foreseen[]): Foreseen[] {
  return foreseen.flatMap((each) => {
    // A header is sent as a part of dbt's own statement, which the guard reads less strictly.
    if (each.isHeader) return each;
    return hasSingleWriter ? { ...each, changes: [], refs: [], hasComputed: false } : [];
  });
}
