/** Draws the models that a run built, with the sources whose new data set them off. */
import { groupBy, parentsFirst } from '../common/graph.js';
import { counted, type Decision, type Plan } from '../model/plan.js';
import type { Project } from '../model/project.js';
import { causeOf, type Reason } from '../model/reason.js';
import { hasFailed } from './digest.js';
import { type Box, boxesById, flowchart, MOST_SINGLE_NODES } from './flowchart.js';
import { plural, shorten } from './words/phrases.js';

const MOST_GROUPS = 10;
const MOST_SOURCES = 6;

/** What a picture of a plan needs besides the plan. `beneath` has, by id of a view, what changed beneath it. */
export interface GraphToDraw {
  graph: { project: Pick<Project, 'nodes' | 'externals'> };
  beneath?: Map<string, Reason[]>;
}

function colourOf(decision: Decision, finished: boolean): Box['colour'] {
  const hasNotRun = finished && (decision.status ?? 'skipped') === 'skipped';
  return hasFailed(decision) ? 'red' : hasNotRun ? 'grey' : 'blue';
}

/** By the start of their names, which in most projects is the layer, and by how they ended. */
function grouped(built: Decision[], finished: boolean): Box[] {
  const prefixOf = ({ name }: Decision): string => /^[^_]+_/.exec(name)?.[0] ?? '';
  const largest = [...groupBy(built, prefixOf)]
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MOST_GROUPS);
  const named = new Set(largest.flatMap(([prefix, members]) => (prefix && members.length > 1 ? prefix : [])));
  const titleOf = (node: Decision): string =>
    named.has(prefixOf(node)) ? `${shorten(prefixOf(node), 30)}…` : 'Others';
  return [...groupBy(built, (node) => `${colourOf(node, finished)} ${titleOf(node)}`).values()].map(
    (members) => {
      const first = members[0] as Decision;
      const label = members.length === 1 ? shorten(first.name, 48) : `${titleOf(first)} (${members.length})`;
      return { label, colour: colourOf(first, finished), ids: members.map(({ id }) => id) };
    },
  );
}

export function renderRunGraph(
  plan: Plan,
  { graph: { project }, beneath }: GraphToDraw,
  finished: boolean,
): string[] {
  const built = counted(plan, 'build');
  const isGrouped = built.length > MOST_SINGLE_NODES;
  const reasons = [...built.flatMap((each) => each.reasons), ...[...(beneath?.values() ?? [])].flat()];
  const named = new Set(reasons.map(causeOf));
  const sources = project.externals.filter(({ id, literal }) => named.has(id) && !literal);
  const boxes: Box[] = [
    ...(sources.length > MOST_SOURCES
      ? [{ label: plural(sources.length, 'source'), ids: sources.map(({ id }) => id) }]
      : sources.map(({ id, name }) => ({ label: shorten(name, 48), ids: [id] }))),
    ...(isGrouped
      ? grouped(built, finished)
      : built.map((each) => ({
          label: shorten(each.name, 48),
          colour: colourOf(each, finished),
          ids: [each.id],
        }))),
  ];
  const boxOfId = boxesById(boxes);
  /** By key: its own box, or for a view that is not drawn the boxes that show through it. */
  const seen = new Map(sources.map(({ key, id }) => [key, [boxOfId.get(id) ?? 0]]));
  const arrows: [number, number][] = [];
  for (const { id, key, kind, inputs } of parentsFirst(project.nodes, (node) =>
    node.inputs.map((input) => input.key),
  )) {
    const [own, above] = [
      boxOfId.get(id),
      [...new Set(inputs.flatMap((input) => seen.get(input.key) ?? []))],
    ];
    if (own !== undefined) for (const from of above) arrows.push([from, own]);
    seen.set(key, own !== undefined ? [own] : kind === 'view' ? above : []);
  }
  const legend = [
    finished ? 'Blue was built' : 'Blue is to be built',
    ...(boxes.some(({ colour }) => colour === 'red') ? ['red failed'] : []),
    ...(boxes.some(({ colour }) => colour === 'grey') ? ['grey did not run'] : []),
    ...(sources.length > 0 ? ['rounded is a source that changed or may have'] : []),
  ];
  const notes = [
    `${legend.join(', ')}.`,
    ...(isGrouped ? ['Models are grouped by the start of their names.'] : []),
  ];
  return flowchart(boxes, arrows, notes, isGrouped);
}
