/**
 * Orders items so that each comes after its parents. Parents that are not among the items are
 * ignored, and so is the edge that would close a cycle. Iterative, since chains can be very deep.
 */
export function parentsFirst<T extends { key: string }>(items: T[], parentsOf: (item: T) => string[]): T[] {
  const unvisited = new Map(items.map((item) => [item.key, item]));
  const ordered: T[] = [];
  const path: { item: T; parents: Iterator<string> }[] = [];
  const visit = (key: string): void => {
    const item = unvisited.get(key);
    if (!item) return;
    unvisited.delete(key);
    path.push({ item, parents: parentsOf(item).values() });
  };
  for (const { key } of items) {
    visit(key);
    for (let top = path.at(-1); top; top = path.at(-1)) {
      const next = top.parents.next();
      if (next.done) {
        ordered.push(top.item);
        path.pop();
      } else {
        visit(next.value);
      }
    }
  }
  return ordered;
}

/** The starting points and everything that `next` leads to from them. */
export function reachable<T>(start: Iterable<T>, next: (item: T) => Iterable<T>): Set<T> {
  const found = new Set(start);
  for (const item of found) for (const other of next(item)) found.add(other);
  return found;
}

/** An item with several keys is in the group of each. */
export function groupBy<T>(items: Iterable<T>, keysOf: (item: T) => string | string[]): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const keys = keysOf(item);
    for (const key of typeof keys === 'string' ? [keys] : keys) {
      const group = groups.get(key);
      if (group) group.push(item);
      else groups.set(key, [item]);
    }
  }
  return groups;
}
