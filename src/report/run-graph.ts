/** Draws the models that a run built, with the sources whose new data set them off. */
import { groupBy, parentsFirst } from '../common/graph.js';
import { counted, type Decision, type Plan } from '../model/plan.js';
import type { Project } from '../model/project.js';
import { causeOf, Label, type Reason } from '../model/reason.js';
import { hasFailed } from './digest.js';
import { type Box, boxesById, flowchart, MOST_SINGLE_NODES } from './flowchart.js';
import { capitalized, plural, shorten } from './words/phrases.js';

const MOST_GROUPS = 10;
const MOST_SOURCES = 6;

/** What a picture of a plan needs besides the plan. `beneath` has, by id of a view, what changed beneath it. */
export interface GraphToDraw {
  graph: { project: Pick<Project, 'nodes' | 'externals'> };
  beneath?: Map<string, Reason[]>;
}

function colourOf(decision: Decision, finished: boolean): Box['colour'] {
  const hasNotRun = finished && (decision.status ?? 'skipped') === 'skipped';
  return hasFailed(decision) ? 'red' : hasNotRun ? 'grey' : decision.grounds?.isEdited ? 'orange' : 'blue';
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

function boxesOf(members: Label[], noun: string, colour?: Box['colour']): Box[] {
  return members.length > MOST_SOURCES
    ? [{ label: plural(members.length, noun), ids: members.map(({ id }) => id), colour }]
    : members.map(({ id, name }) => ({ label: shorten(name, 48), ids: [id], colour }));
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
  const { failed = [], stale = [], exposures = [] } = plan.troubles ?? {};
  const isStale = new Set(stale.map(({ id }) => id));
  const sources = project.externals.filter(
    ({ id, literal }) => named.has(id) && !literal && !isStale.has(id),
  );
  const failedTests = failed.filter(({ id }) => /^(unit_)?test\./.test(id));
  const boxes: Box[] = [
    ...boxesOf(sources, 'source'),
    ...boxesOf(stale, 'stale source', 'yellow'),
    ...boxesOf(failedTests, 'failed test', 'red'),
    ...boxesOf(exposures, 'exposure', 'purple'),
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
  const seen = new Map(project.externals.map(({ key, id }) => [key, [boxOfId.get(id) ?? []].flat()]));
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
  for (const { id, causes } of exposures)
    for (const cause of causes) arrows.push([boxOfId.get(cause.id) ?? 0, boxOfId.get(id) ?? 0]);
  const meanings = {
    blue: finished ? 'was built' : 'is to be built',
    orange: 'was edited',
    red: 'failed',
    grey: 'did not run',
    yellow: 'is a stale source',
    purple: 'is an exposure that is left behind',
  };
  const legend = [
    ...Object.entries(meanings).flatMap(([name, meaning]) =>
      boxes.some(({ colour }) => colour === name) ? `${name} ${meaning}` : [],
    ),
    ...(sources.length > 0 ? ['rounded is a source that changed or may have'] : []),
  ];
  const notes = [
    `${capitalized(legend.join(', '))}.`,
    ...(isGrouped ? ['Models are grouped by the start of their names.'] : []),
  ];
  return flowchart(boxes, arrows, notes, isGrouped);
}
