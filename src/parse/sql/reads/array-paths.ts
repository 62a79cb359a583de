/** One SELECT, with the aliases that its from list has given so far. */
export interface Block {
  start: number;
  aliases?: Set<string>;
}

interface Candidate {
  at: number;
  block: Block;
  /** Blocks that start before this index cannot be seen from here. */
  visibleFrom: number;
}

/**
 * Tells `alias.array_column` from `schema.table`. A subquery in a select list may use an alias that is
 * given later, so the answer is complete only once the blocks around it are closed.
 */
export class ArrayPaths {
  private readonly undecided = new Map<string, Candidate[]>();
  private readonly paths = new Set<number>();

  consider(firstPart: string, candidate: Candidate): void {
    if (candidate.block.aliases?.has(firstPart)) this.paths.add(candidate.at);
    else if (this.undecided.has(firstPart)) this.undecided.get(firstPart)?.push(candidate);
    else this.undecided.set(firstPart, [candidate]);
  }

  close(block: Block): void {
    for (const alias of block.aliases ?? []) {
      const candidates = this.undecided.get(alias) ?? [];
      for (let last = candidates.at(-1); last && last.at > block.start; last = candidates.at(-1)) {
        if (last.block !== block && last.visibleFrom <= block.start) this.paths.add(last.at);
        candidates.pop();
      }
    }
  }

  has(at: number): boolean {
    return this.paths.has(at);
  }
}
