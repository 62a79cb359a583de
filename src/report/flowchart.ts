import { forPublic } from '../common/public-text.js';
import { plural } from './words/phrases.js';

/** A larger picture cannot be read. */
export const MOST_SINGLE_NODES = 20;
const MOST_EDGES = 60;

const COLOURS = {
  orange: 'fill:#ffe2c2,stroke:#bc4c00',
  blue: 'fill:#ddf4ff,stroke:#0969da',
  red: 'fill:#ffebe9,stroke:#cf222e',
  yellow: 'fill:#fff8c5,stroke:#9a6700',
  purple: 'fill:#fbefff,stroke:#8250df',
  grey: 'fill:#f6f8fa,stroke:#8c959f',
};

export interface Box {
  label: string;
  /** The nodes that it stands for. */
  ids: string[];
  /** One without a colour is rounded. */
  colour?: keyof typeof COLOURS;
}

/** By id of a node: the index of its box. */
export function boxesById(boxes: Box[]): Map<string, number> {
  return new Map(boxes.flatMap(({ ids }, index) => ids.map((id) => [id, index] as const)));
}

/** Mermaid reads labels as Markdown and HTML, so all but plain characters become entities. */
function label(text: string): string {
  return forPublic(text).replace(
    /[^\p{L}\p{N} ,./()_…]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu,
    (character) => `#${character.codePointAt(0)};`,
  );
}

/**
 * A Mermaid flowchart, with `notes` beneath it. It is empty when it would have no arrow. A box without one is left
 * out unless it `showsAll`, since it says nothing that a table does not.
 */
export function flowchart(
  boxes: Box[],
  arrows: [from: number, to: number][],
  notes: string[],
  showsAll: boolean,
): string[] {
  const between = arrows.filter(([from, to]) => from !== to);
  const edges = [...new Set(between.map(([from, to]) => `  n${from} --> n${to}`))];
  if (edges.length === 0) return [];
  const linked = new Set(between.flat());
  const shown = [...boxes.entries()].filter(([index]) => showsAll || linked.has(index));
  const cut = edges.length > MOST_EDGES ? [`${plural(edges.length - MOST_EDGES, 'arrow')} left out.`] : [];
  return [
    '```mermaid',
    'flowchart LR',
    ...shown.map(([index, box]) =>
      box.colour
        ? `  n${index}["${label(box.label)}"]:::${box.colour}`
        : `  n${index}(["${label(box.label)}"])`,
    ),
    ...edges.slice(0, MOST_EDGES),
    ...Object.entries(COLOURS).flatMap(([name, style]) =>
      shown.some(([, { colour }]) => colour === name) ? `  classDef ${name} ${style},color:#1f2328` : [],
    ),
    '```',
    '',
    `<sub>${[...notes, ...cut].join(' ')}</sub>`,
    '',
  ];
}
