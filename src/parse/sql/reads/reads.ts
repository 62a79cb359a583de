import { wordSet } from '../../../common/text.js';
import { type Code, isCloser, isOpener } from '../code.js';
import { readName } from '../names.js';
import { ArrayPaths, type Block } from './array-paths.js';
import { type Cte, CteScope, localName, readCte } from './ctes.js';
import { type FromItem, readFromItem } from './from-item.js';
import {
  endsFromList,
  fromItemPrefix,
  isAlias,
  isFromClause,
  isJoin,
  isShorthandQuery,
  mayBeName,
} from './keywords.js';

export interface Reads {
  /** Each with the index of its first token. */
  items: (FromItem & { at: number })[];
  /** A query without a select list returns every column. */
  hasImplicitStar: boolean;
}

/** The state of the walk within one pair of brackets. */
interface Frame {
  bracket: number;
  /** What a comma separates here. */
  list: 'from' | 'values' | 'other';
  expectsItem: boolean;
  sawFrom: boolean;
  verb: string;
  block: Block;
  /** Where the innermost derived table starts; it cannot see the aliases around it. */
  visibleFrom: number;
  outerCtes: number;
  /** The CTE whose query this frame holds. */
  cte: Cte | undefined;
}

const STARTS_A_QUERY = wordSet('select with from values');
const SHORTHANDS = wordSet('table pivot unpivot pivot_wider pivot_longer summarize describe');
const SET_OPERATORS = wordSet('union intersect except');
/** Every word that `keyword` and `endsFromList` act on. Most words are not, and cost one look-up. */
const KEYWORDS = new Set([
  ...STARTS_A_QUERY,
  ...SHORTHANDS,
  ...SET_OPERATORS,
  ...wordSet(
    'join straight_join apply using delete merge update where by returning |> set window view share',
  ),
]);

/** Finds what stands in every from list, in one pass and without a grammar. */
export function findReads(code: Code): Reads {
  return new Walk(code).run();
}

class Walk {
  private readonly reads: Reads = { items: [], hasImplicitStar: false };
  private readonly outer: Frame[] = [];
  private readonly ctes = new CteScope();
  private readonly cteBodies = new Map<number, Cte>();
  private readonly arrayPaths = new ArrayPaths();
  private frame: Frame;

  constructor(private readonly code: Code) {
    this.frame = this.newFrame(-1, { start: -1 }, -1);
  }

  run(): Reads {
    const { code } = this;
    for (let at = 0; at < code.length;) at = this.step(at);
    this.endQuery(code.length);
    this.reads.items = this.reads.items.filter(({ at }) => !this.arrayPaths.has(at));
    return this.reads;
  }

  /** Returns the index to go on from. */
  private step(at: number): number {
    const { code, frame } = this;
    const key = code.key(at);
    if (isOpener(key)) this.open(at);
    else if (isCloser(key)) this.close(at);
    else if (key === ';') {
      this.endQuery(at);
      this.ctes.shrinkTo(frame.outerCtes);
    } else if (frame.expectsItem && !this.startsQuery(at)) return this.item(at);
    else if (key === ',') {
      frame.expectsItem = frame.list === 'from' || (frame.list === 'values' && mayBeName(code, at + 1));
      if (frame.expectsItem) frame.list = 'from';
    } else if (KEYWORDS.has(key) && !code.isField(at)) this.keyword(key, at);
    return at + 1;
  }

  private startsQuery(at: number): boolean {
    const key = this.code.key(at);
    return STARTS_A_QUERY.has(key) || (SHORTHANDS.has(key) && isShorthandQuery(this.code, at));
  }

  private keyword(key: string, at: number): void {
    const { code, frame } = this;
    const expectedItem = frame.expectsItem;
    frame.expectsItem = false;
    if (key === 'select') {
      // After DuckDB's leading FROM, the select list belongs to the same query.
      if (frame.verb !== 'from') this.startBlock(at);
      frame.verb = key;
      frame.list = 'other';
    } else if (key === 'from' && isFromClause(code, at, frame.bracket)) {
      frame.verb ||= key;
      frame.sawFrom = true;
      if (code.key(at - 1) !== 'delete') this.expectList();
    } else if (key === 'join' || key === 'straight_join' || key === 'apply') {
      if (frame.sawFrom && isJoin(code, at)) this.expectList();
    } else if (key === 'using' && (frame.verb === 'delete' || frame.verb === 'merge')) {
      // Any later USING belongs to a join.
      frame.verb = key;
      this.expectList();
    } else if (key === 'delete' || key === 'merge' || key === 'update') {
      frame.verb ||= key;
    } else if (key === 'values') {
      if (expectedItem) frame.list = code.key(at - 1) === '(' ? 'other' : 'values';
    } else if (key === 'with') {
      if (expectedItem) frame.list = 'other';
      const first = code.skip(at + 1, 'recursive');
      // Snowflake does not need the keyword.
      this.expectCte(first, first > at + 1 || code.rules.implicitRecursion === true);
    } else if (SET_OPERATORS.has(key) && code.key(at - 1) !== '*') {
      this.endQuery(at);
      // Only the terms after the first can refer to the CTE itself.
      if (frame.cte?.recursive && key === 'union') this.ctes.add(frame.cte.name);
    } else if (SHORTHANDS.has(key) && isShorthandQuery(code, at)) {
      this.reads.hasImplicitStar = true;
      frame.list = 'other';
      frame.expectsItem = frame.sawFrom = true;
    }
    if (endsFromList(code, at)) frame.list = 'other';
  }

  private item(at: number): number {
    const { code, frame } = this;
    const prefix = fromItemPrefix(code, at);
    if (prefix > 0) return at + prefix;
    frame.expectsItem = false;
    const item = readFromItem(code, at);
    if (item.kind !== 'relation') {
      this.reads.items.push({ at, ...item });
      this.noteAlias(item.end);
      // A function's arguments may hold queries.
      return readName(code, at)?.end ?? at + 1;
    }
    const first = localName(code, item.parts[0] ?? '');
    if (item.parts.length > 1 || !this.ctes.has(first)) this.reads.items.push({ at, ...item });
    if (code.rules.arrayPaths && item.parts.length > 1 && !code.text(at).includes('.')) {
      this.arrayPaths.consider(first, { at, block: frame.block, visibleFrom: frame.visibleFrom });
    }
    this.noteAlias(item.end, code.rules.implicitAliases ? item.parts.at(-1) : undefined);
    return item.end;
  }

  private noteAlias(start: number, implicit?: string): void {
    const { code, frame } = this;
    if (!code.rules.arrayPaths) return;
    const at = code.skip(start, 'as');
    const alias = (isAlias(code, at) ? readName(code, at)?.parts[0] : undefined) ?? implicit;
    if (alias) (frame.block.aliases ??= new Set()).add(localName(code, alias));
  }

  private open(at: number): void {
    const parent = this.frame;
    this.outer.push(parent);
    this.frame = this.newFrame(at, parent.block, parent.expectsItem ? at : parent.visibleFrom);
    if (!parent.expectsItem) return;
    parent.expectsItem = false;
    this.noteAlias(this.code.closer(at) + 1);
    this.expectList();
  }

  private close(at: number): void {
    const parent = this.outer.pop();
    if (!parent) return;
    const { cte, outerCtes } = this.frame;
    this.endQuery(at);
    this.ctes.shrinkTo(outerCtes);
    this.frame = parent;
    if (!cte) return;
    this.ctes.add(cte.name);
    if (this.code.key(at + 1) === ',') this.expectCte(at + 2, cte.recursive);
  }

  private newFrame(bracket: number, block: Block, visibleFrom: number): Frame {
    const cte = this.cteBodies.get(bracket);
    const outerCtes = this.ctes.size;
    return {
      bracket,
      list: 'other',
      expectsItem: false,
      sawFrom: false,
      verb: '',
      block,
      visibleFrom,
      outerCtes,
      cte,
    };
  }

  private expectList(): void {
    this.frame.list = 'from';
    this.frame.expectsItem = this.frame.sawFrom = true;
  }

  private expectCte(at: number, recursive: boolean): void {
    const cte = readCte(this.code, at, recursive);
    if (cte) this.cteBodies.set(cte.body, cte);
  }

  private startBlock(at: number): void {
    const { frame } = this;
    // A frame borrows the block around it until it starts a query of its own.
    if (frame.block.start >= frame.bracket) this.arrayPaths.close(frame.block);
    frame.block = { start: at };
  }

  private endQuery(at: number): void {
    const { frame } = this;
    if (frame.verb === 'from') this.reads.hasImplicitStar = true;
    this.startBlock(at);
    frame.verb = '';
    frame.list = 'other';
    frame.expectsItem = frame.sawFrom = false;
  }
}
