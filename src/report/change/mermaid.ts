import { groupBy } from '../../common/graph.js';
import { redact } from '../../common/secrets.js';
import type { Change } from '../../model/change.js';
import type { Decision } from '../../model/plan.js';
import { plural, shorten } from '../words/phrases.js';
import type { Impact } from './impact.js';

/** Far below Mermaid's own limits: a larger picture cannot be read. */
const MOST_SINGLE_NODES = 20;
const MOST_GROUPS = 12;
const MOST_SINGLE_ROOTS = 4;
const MOST_EXPOSURES = 4;
const MOST_EDGES = 60;

interface Box {
  label: string;
  style: 'changed' | 'downstream' | 'exposure';
  ids: string[];
}

/** Mermaid reads labels as Markdown and HTML, so all but plain characters become entities. */
function label(text: string): string {
  return redact(text).replace(
    /[^\p{L}\p{N} ,./()_…]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu,
    (character) => `#${character.codePointAt(0)};`,
  );
}

function singly(decisions: Decision[], style: Box['style']): Box[] {
  return decisions.map(({ id, name }) => ({ label: shorten(name, 48), style, ids: [id] }));
}

function byFolder(decisions: Decision[], style: Box['style'], files: Change['files'], most: number): Box[] {
  const folderOf = ({ id }: Decision): string[] => [
    files.get(id)?.split('/').slice(0, -1).slice(0, 2).join('/') ?? '',
  ];
  const groups = [...groupBy(decisions, folderOf)].sort(([, a], [, b]) => b.length - a.length);
  const rest = groups.length > most ? groups.splice(most - 1) : [];
  if (rest.length > 0)
    groups.push([plural(rest.length, 'other folder'), rest.flatMap(([, members]) => members)]);
  return groups.map(([folder, members]) => ({
    label: `${shorten(folder, 40)} (${members.length}${style === 'changed' ? ' changed' : ''})`,
    style,
    ids: members.map(({ id }) => id),
  }));
}

/** A Mermaid flowchart of what is built, grouped by folder when that is much. Empty when it would have no edge. */
export function renderGraph(
  { project, files }: Change,
  { changed, downstream, exposures }: Impact,
): string[] {
  const grouped = changed.length + downstream.length > MOST_SINGLE_NODES;
  const roots =
    grouped && changed.length > MOST_SINGLE_ROOTS
      ? byFolder(changed, 'changed', files, MOST_GROUPS / 2)
      : singly(changed, 'changed');
  const boxes = [
    ...roots,
    ...(grouped
      ? byFolder(downstream, 'downstream', files, MOST_GROUPS - roots.length)
      : singly(downstream, 'downstream')),
  ];
  const boxOfId = new Map(boxes.flatMap(({ ids }, index) => ids.map((id) => [id, index] as const)));
  const boxOfKey = new Map(project.nodes.map(({ id, key }) => [key, boxOfId.get(id)]));
  const edges = new Set<string>();
  /** A box with no arrow says nothing that the table does not. */
  const linked = new Set<number>();
  const connect = (keys: string[], to: number | undefined): void => {
    for (const from of keys.map((key) => boxOfKey.get(key))) {
      if (from === undefined || to === undefined || from === to) continue;
      edges.add(`n${from} --> n${to}`);
      linked.add(from).add(to);
    }
  };
  for (const { id, inputs } of project.nodes)
    connect(
      inputs.map(({ key }) => key),
      boxOfId.get(id),
    );
  for (const { name, inputs } of project.exposures.filter((each) =>
    exposures.slice(0, MOST_EXPOSURES).includes(each.name),
  )) {
    connect(inputs, boxes.push({ label: shorten(name, 48), style: 'exposure', ids: [] }) - 1);
  }
  if (edges.size === 0) return [];
  const notes = [
    `Orange is changed, blue is rebuilt downstream${exposures.length > 0 ? ', rounded is an exposure' : ''}.`,
    ...(grouped ? ['Nodes are grouped by folder.'] : []),
    ...(edges.size > MOST_EDGES ? [`${plural(edges.size - MOST_EDGES, 'arrow')} left out.`] : []),
  ];
  return [
    '```mermaid',
    'flowchart LR',
    ...boxes
      .map((box, index) =>
        box.style === 'exposure'
          ? `  n${index}(["${label(box.label)}"])`
          : `  n${index}["${label(box.label)}"]:::${box.style}`,
      )
      .filter((_, index) => grouped || linked.has(index)),
    ...[...edges].slice(0, MOST_EDGES).map((edge) => `  ${edge}`),
    '  classDef changed fill:#ffe2c2,stroke:#bc4c00,color:#1f2328',
    '  classDef downstream fill:#ddf4ff,stroke:#0969da,color:#1f2328',
    '```',
    '',
    `<sub>${notes.join(' ')}</sub>`,
    '',
  ];
}
