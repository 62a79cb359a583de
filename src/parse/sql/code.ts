import type { Rules } from './dialects.js';
import type { Token, TokenKind } from './scanner.js';

interface Brackets {
  around: number[];
  closers: number[];
}

/** Scanned SQL without its hints, for looking around by index. Any index is safe to ask about. */
export class Code {
  readonly tokens: Token[];
  private readonly keys: string[];
  /** Brackets are matched on first use, since many texts are only names or are only split into statements. */
  private brackets?: Brackets;

  constructor(
    private readonly source: string,
    tokens: Token[],
    readonly rules: Rules,
  ) {
    this.tokens = tokens.filter((token) => token.kind !== 'hint');
    this.keys = this.tokens.map(({ kind, text }) =>
      kind === 'word' ? text.toLowerCase() : kind === 'symbol' ? text : '',
    );
  }

  /** For each token, the index of the innermost bracket that is open around it, or -1. */
  get around(): number[] {
    return (this.brackets ??= matchBrackets(this.keys)).around;
  }

  get length(): number {
    return this.tokens.length;
  }

  /** A word in lower case, or a symbol; otherwise empty. */
  key(at: number): string {
    // A negative index would take the engine's slow path.
    return at < 0 ? '' : (this.keys[at] ?? '');
  }

  kind(at: number): TokenKind | undefined {
    return at < 0 ? undefined : this.tokens[at]?.kind;
  }

  text(at: number): string {
    return this.tokens[at]?.text ?? '';
  }

  /** The index of the bracket that closes the one at `at`; the length if none does. */
  closer(at: number): number {
    return (this.brackets ??= matchBrackets(this.keys)).closers[at] ?? this.length;
  }

  /** The index after `words` if they stand at `at`; otherwise `at`. */
  skip(at: number, ...words: string[]): number {
    for (let offset = 0; offset < words.length; offset++)
      if (this.key(at + offset) !== words[offset]) return at;
    return at + words.length;
  }

  touchesPrevious(at: number): boolean {
    const previous = this.tokens[at - 1];
    return previous !== undefined && previous.start + previous.text.length === this.tokens[at]?.start;
  }

  /** The source from token `first` through token `last`. */
  slice(first: number, last: number): string {
    const end = this.tokens[last];
    return this.source.slice(this.tokens[first]?.start, end && end.start + end.text.length);
  }

  /** Counted from 1. */
  lineOf(at: number): number {
    return this.source.slice(0, this.tokens[at]?.start).split('\n').length;
  }

  /** Whether the word names a field, as in `t.from` or Snowflake's `payload:from`. */
  isField(at: number): boolean {
    const previous = this.key(at - 1);
    return previous === '.' || (previous === ':' && this.rules.colonPaths === true);
  }
}

function matchBrackets(keys: string[]): Brackets {
  const around: number[] = [];
  const closers = new Array<number>(keys.length).fill(keys.length);
  let open = -1;
  keys.forEach((key, at) => {
    if (open >= 0 && isCloser(key)) {
      closers[open] = at;
      open = around[open] ?? -1;
    }
    around.push(open);
    if (isOpener(key)) open = at;
  });
  return { around, closers };
}

export function indexesFrom(start: number, end: number): number[] {
  const indexes: number[] = [];
  for (let at = start; at < end; at++) indexes.push(at);
  return indexes;
}

export function isOpener(key: string): boolean {
  return key === '(' || key === '[' || key === '{';
}

export function isCloser(key: string): boolean {
  return key === ')' || key === ']' || key === '}';
}
