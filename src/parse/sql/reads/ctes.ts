import type { Code } from '../code.js';
import { readName } from '../names.js';

export interface Cte {
  name: string;
  /** The index of the bracket that opens its query. */
  body: number;
  recursive: boolean;
}

/** Reads `name [(columns)] as [[not] materialized] (`. */
export function readCte(code: Code, start: number, recursive: boolean): Cte | undefined {
  const name = readName(code, start);
  if (name?.parts.length !== 1) return undefined;
  const skipList = (at: number): number => (code.key(at) === '(' ? code.closer(at) + 1 : at);
  const as = skipList(code.skip(skipList(name.end), 'using', 'key'));
  const body = code.skip(code.skip(as + 1, 'not'), 'materialized');
  if (code.key(as) !== 'as' || code.key(body) !== '(') return undefined;
  return { name: localName(code, name.parts[0] ?? ''), body, recursive };
}

/** BigQuery tells tables apart by case, but not the names that a query gives. */
export function localName(code: Code, name: string): string {
  return code.rules.caselessLocalNames ? name.toLowerCase() : name;
}

/** The CTE names in scope. Scopes nest, so names leave in the reverse order of their arrival. */
export class CteScope {
  private readonly names: string[] = [];
  private readonly counts = new Map<string, number>();

  get size(): number {
    return this.names.length;
  }

  has(name: string): boolean {
    return (this.counts.get(name) ?? 0) > 0;
  }

  add(name: string): void {
    this.names.push(name);
    this.counts.set(name, (this.counts.get(name) ?? 0) + 1);
  }

  shrinkTo(size: number): void {
    if (size === this.size) return;
    for (const name of this.names.splice(size)) this.counts.set(name, (this.counts.get(name) ?? 1) - 1);
  }
}
