import type { Warning } from '../model/plan.js';
import type { Project } from '../model/project.js';
import { nearestTo } from '../report/words.js';

/** Warns of a selection that matches nothing, and of a name in it that looks like a slip. */
export function unmatched(select: string[], { nodes, scope }: Project): Warning[] {
  const words = select
    .flatMap((each) => each.split(/[\s,]+/))
    .flatMap((term) => /^(?:@|\d*\+)?(\w+)(?:\+\d*)?$/.exec(term)?.[1] ?? []);
  const selected = new Set(scope);
  const names = nodes.map(({ name }) => name);
  const slips = words.flatMap((word): Warning[] => {
    const nearest = names.includes(word) ? undefined : nearestTo(word, names);
    // A word that names a folder selects the models in it, whose names may well be like it.
    const isCovered = nodes.some(({ id, name }) => name === nearest && selected.has(id));
    return nearest && !isCovered
      ? [{ code: 'empty-scope', message: `No node is named "${word}". Did you mean "${nearest}"?` }]
      : [];
  });
  return slips.length === 0 && scope.length === 0
    ? [{ code: 'empty-scope', message: 'The selection matches no node' }]
    : slips;
}
