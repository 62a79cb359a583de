/** A model that reads its own table may need several builds to take in all that its inputs hold. */

import { reachable } from '../../common/graph.js';
import { wordSet } from '../../common/text.js';
import { type Code, indexesFrom } from './code.js';
import { nameAt } from './names.js';

const STARTS_A_QUERY = wordSet('select with from');
const TAKES_SOME_ROWS = wordSet('limit top fetch offset sample tablesample rownum');
const RANKS = wordSet('row_number rank dense_rank ntile percent_rank cume_dist');
const ENDS_A_COMPARISON = wordSet(
  'where and or on having when then else select from , group order union qualify',
);
const COMPARISONS = wordSet('> >= < <= = <> != between in like');

/**
 * What a query does that reads its own table:
 *
 *   takes-new     It has anti-joins or strict lower bounds, which are meant to leave out all rows that are there.
 *   takes-again   It has a lookback, and takes all rows from there on.
 *   catches-up    Anything else, such as a `limit` or an upper bound. A build may leave rows for the next.
 */
export type SelfRead = 'takes-new' | 'takes-again' | 'catches-up';

/** `reads` are the tokens at which the query names its own table. Undefined if there are none. */
export function selfReadOf(code: Code, reads: number[]): SelfRead | undefined {
  if (reads.length === 0) return undefined;
  const query = new SelfReadingQuery(code, reads);
  const bounds = reads.filter((at) => !query.isAntiJoin(at));
  const hasAntiJoin = bounds.length < reads.length;
  if (query.limitsRows(hasAntiJoin) || !bounds.every((at) => query.isLowerBound(at))) return 'catches-up';
  return hasAntiJoin || bounds.every((at) => query.takesOnlyNewRows(at)) ? 'takes-new' : 'takes-again';
}

/** The bracket of the innermost query around the token, or -1 for the outermost query. */
export function queryAround(code: Code, at: number): number {
  let open = code.around[at] ?? -1;
  while (open >= 0 && !STARTS_A_QUERY.has(code.key(open + 1))) open = code.around[open] ?? -1;
  return open;
}

class SelfReadingQuery {
  /** The brackets of the queries whose rows depend on the model's own. Any other gives the same rows to each build. */
  private readonly dependent: Set<number>;

  constructor(
    private readonly code: Code,
    reads: number[],
  ) {
    this.dependent = reachable(
      reads.map((at) => queryAround(this.code, at)),
      (open) => (open < 0 ? [] : this.usesOf(open).map((at) => queryAround(this.code, at))),
    );
  }

  /** The tokens that stand for the query in this bracket: the later mentions of a CTE, or else the bracket itself. */
  private usesOf(open: number): number[] {
    const { code } = this;
    if (code.key(open - 1) !== 'as' && code.key(open - 1) !== 'materialized') return [open];
    const isPlain = code.key(open - 1) === 'as' && code.kind(open - 2) !== 'symbol';
    return indexesFrom(open, code.length).filter(
      (at) => !isPlain || nameAt(code, at) === nameAt(code, open - 2),
    );
  }

  /** After an anti-join, even the latest row of each key leaves the others for the next build. */
  limitsRows(hasAntiJoin: boolean): boolean {
    const { code } = this;
    return code.tokens.some((_token, at) => {
      const key = code.key(at);
      if (code.isField(at) || !this.dependent.has(queryAround(this.code, at))) return false;
      // `where day = (select min(day) ...)` takes one batch.
      if (key === 'min')
        return code.key(at + 1) === '(' && (this.isInScalarSubquery(at) || this.isUngrouped(at));
      return (
        TAKES_SOME_ROWS.has(key) ||
        (key === 'distinct' &&
          code.key(at + 1) === 'on' &&
          (hasAntiJoin || !this.has(at, code.length, 'desc'))) ||
        (RANKS.has(key) && code.key(at + 1) === '(' && (hasAntiJoin || !this.picksLatestOfEachKey(at)))
      );
    });
  }

  /** Only `> (select max(...) from ...)` is sure to take none of the rows that are there already. */
  takesOnlyNewRows(at: number): boolean {
    const { code } = this;
    const open = queryAround(this.code, at);
    const close = code.closer(open);
    const hasOffset =
      this.find(open, close + 2, ['-', 'interval', 'dateadd', 'date_add', 'date_sub', 'date_trunc']) <
      close + 2;
    return code.key(open - 1) === '>' && !hasOffset;
  }

  isAntiJoin(at: number): boolean {
    const { code } = this;
    const open = queryAround(this.code, at);
    if (this.isNegated(open)) return false;
    if (code.key(open - 2) === 'not' && ['exists', 'in'].includes(code.key(open - 1))) return true;
    if (code.key(at - 1) !== 'join') return false;
    const end = open < 0 ? code.length : code.closer(open);
    const isOuter =
      code.key(at - 2) === 'left' || (code.key(at - 2) === 'outer' && code.key(at - 3) === 'left');
    return (
      code.key(at - 2) === 'anti' || (isOuter && this.has(this.find(at, end, ['where']), end, 'is', 'null'))
    );
  }

  isLowerBound(at: number): boolean {
    const { code } = this;
    let open = queryAround(this.code, at);
    if (open < 0 || !this.has(open, at, 'max', '(') || this.isNegated(open)) return false;
    const end = code.closer(open);
    // A CTE may be used anywhere below, so no comparison there may be an upper bound.
    if (code.key(open - 1) === 'as')
      return (
        this.find(end, code.length, ['<', '<=', 'between']) === code.length &&
        this.find(end, code.length, ['>', '>=']) < code.length
      );
    // The bound may be wrapped in calls, as in `dateadd(day, -3, (select max ...))`.
    for (; open >= 0; open = this.code.around[open] ?? -1) {
      const [left, right] = [this.comparisonBeside(open, -1), this.comparisonBeside(code.closer(open), 1)];
      if (left || right) return left ? left.startsWith('>') : right === '<' || right === '<=';
      if (STARTS_A_QUERY.has(code.key((this.code.around[open] ?? -1) + 1))) return false;
    }
    return false;
  }

  /** Inside a `not`, a filter that would keep old rows out lets others in as the table grows. */
  private isNegated(open: number): boolean {
    for (let at = this.code.around[open] ?? -1; at >= 0; at = this.code.around[at] ?? -1)
      if (this.code.key(['exists', 'in'].includes(this.code.key(at - 1)) ? at - 2 : at - 1) === 'not')
        return true;
    return false;
  }

  /** The operator of the comparison that the bracket at `from` is part of, on one side of it. */
  private comparisonBeside(from: number, step: 1 | -1): string | undefined {
    const level = this.code.around[from] ?? -1;
    const end = level < 0 ? this.code.length : this.code.closer(level);
    for (let at = from + step; at > level && at < end; at += step) {
      const key = this.code.around[at] === level ? this.code.key(at) : '';
      if (COMPARISONS.has(key)) return key;
      if (ENDS_A_COMPARISON.has(key)) break;
    }
    return undefined;
  }

  private picksLatestOfEachKey(at: number): boolean {
    const { code } = this;
    const open = code.skip(code.closer(at + 1) + 1, 'over');
    return (
      code.key(open) === '(' && ['partition', 'desc'].every((word) => this.has(open, code.closer(open), word))
    );
  }

  private isUngrouped(at: number): boolean {
    const { code } = this;
    return code.key(code.closer(at + 1) + 1) !== 'over' && !this.has(at, code.length, 'group');
  }

  private isInScalarSubquery(at: number): boolean {
    const open = queryAround(this.code, at);
    return (
      open >= 0 &&
      (!['as', 'from', 'join'].includes(this.code.key(open - 1)) ||
        !this.has(open, this.code.closer(open), 'group'))
    );
  }

  private find(from: number, to: number, keys: string[]): number {
    let at = from;
    while (at < to && !keys.includes(this.code.key(at))) at++;
    return at;
  }

  private has(from: number, to: number, ...words: string[]): boolean {
    for (let at = from; at < to; at++) if (this.code.skip(at, ...words) > at) return true;
    return false;
  }
}
