import type { Rules } from './dialects.js';
import {
  blockCommentEnd,
  bracketedNameEnd,
  dollarQuotedEnd,
  isDigit,
  isSpace,
  isWordPart,
  leavesSomethingOpen,
  lineCommentEnd,
  locationEnd,
  numberEnd,
  operatorRunEnd,
  quotedEnd,
  startsLineComment,
  undisputedQuotedEnd,
  UNREADABLE,
  wordEnd,
} from './words/lexemes.js';

/** A `hint` is a comment that the warehouse may read; a `location` is a stage or a URL. */
export type TokenKind = 'word' | 'number' | 'string' | 'quoted' | 'symbol' | 'hint' | 'location';

export interface Token {
  kind: TokenKind;
  text: string;
  start: number;
  /** It follows a line break that carries meaning. */
  afterBreak: boolean;
}

const STRING_PREFIX = /^(?:[benrux]|rb|br)$/i;
const URL_SCHEME = /^(?:file|s3|gcs|azure)$/i;

/** The tokens of a text that went through `cleanText`; undefined when they are not certain. */
export function scan(text: string, rules: Rules): Token[] | undefined {
  return new Scanner(text, rules).run();
}

class Scanner {
  private readonly tokens: Token[] = [];
  private at = 0;
  private sawBreak = false;
  /** The line holds something that is, or may be, a comment, so where it ends matters. */
  private breakMatters = false;
  /** Up to here the text is signs that were cut off an operator. */
  private signsEnd = 0;
  private lastStringHadEscapes = false;

  constructor(
    private readonly text: string,
    private readonly rules: Rules,
  ) {}

  run(): Token[] | undefined {
    while (this.at < this.text.length) {
      this.at = this.step();
      if (this.at === UNREADABLE) return undefined;
    }
    return this.tokens;
  }

  /** Reads one lexeme and returns its end. */
  private step(): number {
    const { text, at, rules } = this;
    const char = text.charAt(at);
    if (isSpace(text, at, rules)) {
      if (char === '\n' || char === '\r') this.sawBreak = true;
      return at + 1;
    }
    if (char === ',' || char === '(' || char === ')' || char === ';') return this.emit('symbol', at + 1);
    if (this.startsNumber()) return this.emit('number', numberEnd(text, at));
    if (char === '$') {
      const end = dollarQuotedEnd(text, at, rules);
      if (end !== at) return this.emit('string', end);
    }
    if (isWordPart(text.charCodeAt(at))) return this.word();
    if (char === '.') return this.emit('symbol', at + 1);
    if (char === "'" || char === '"' || rules.nameQuotes.includes(char)) return this.quoted('');
    if (startsLineComment(text, at, rules)) return this.lineComment();
    if (text.startsWith('/*', at)) return this.blockComment();
    if (char === '@' && rules.stageLocations) return this.emit('location', locationEnd(text, at, rules));
    if (char === '[' && rules.unknownSyntax) {
      const end = bracketedNameEnd(text, at);
      if (end !== at) return this.emit('quoted', end);
    }
    return this.symbol();
  }

  private startsNumber(): boolean {
    const { text, at } = this;
    if (text[at] !== '.') return isDigit(text.charCodeAt(at));
    const qualifies = isWordPart(text.charCodeAt(at - 1)) || text[at - 1] === '`';
    return !qualifies && isDigit(text.charCodeAt(at + 1));
  }

  private word(): number {
    const { text, at, rules } = this;
    const end = wordEnd(text, at, rules);
    const next = text[end];
    if (next !== "'" && next !== '"' && next !== '&' && next !== ':') return this.emit('word', end);
    const word = text.slice(at, end);
    if (next === "'" || (next === '"' && !rules.nameQuotes.includes(next))) {
      // Oracle's q'[...]' picks its own delimiter.
      if (rules.unknownSyntax && /^n?q$/i.test(word)) return UNREADABLE;
      if (STRING_PREFIX.test(word) || (rules.unknownSyntax && word.startsWith('_'))) return this.quoted(word);
    }
    if (rules.continuedStrings && /^u&['"]/i.test(text.slice(at, at + 3))) return this.quoted('u&');
    if (rules.stageLocations && text.startsWith('://', end) && URL_SCHEME.test(word)) {
      return this.emit('location', locationEnd(text, at, rules));
    }
    return this.emit('word', end);
  }

  private quoted(prefix: string): number {
    const { text, rules } = this;
    const start = this.at + prefix.length;
    const kind = rules.nameQuotes.includes(text.charAt(start)) ? 'quoted' : 'string';
    if (rules.unknownSyntax) return this.emit(kind, undisputedQuotedEnd(text, start, rules));
    if (kind === 'quoted')
      return this.emit(kind, quotedEnd(text, start, rules.escapesInNames === true, rules));
    this.lastStringHadEscapes = rules.backslashEscapes
      ? !(rules.rawStrings && /^r$/i.test(prefix))
      : /^e$/i.test(prefix) || (this.continuesString() && this.lastStringHadEscapes);
    return this.emit(kind, quotedEnd(text, start, this.lastStringHadEscapes, rules));
  }

  private continuesString(): boolean {
    return this.sawBreak && this.rules.continuedStrings === true && this.tokens.at(-1)?.kind === 'string';
  }

  private lineComment(): number {
    const { text, at, rules } = this;
    const end = lineCommentEnd(text, at, rules);
    const comment = text.slice(at, end);
    // To MySQL `1--1` is a sum, and to Oracle `--+` is a hint.
    const mayBeRead = rules.unknownSyntax ? /^--\S/.test(comment) : /^#legacysql\s*$/i.test(comment);
    if (!mayBeRead) return end;
    if (at > 0 && !isSpace(text, at - 1, rules) && leavesSomethingOpen(comment)) return UNREADABLE;
    this.emit('hint', at + comment.trimEnd().length);
    this.breakMatters = true;
    return end;
  }

  private blockComment(): number {
    const { text, at } = this;
    const end = blockCommentEnd(text, at, this.rules);
    if (end === UNREADABLE) return end;
    const comment = text.slice(at, end);
    if (comment[2] === '+' || (this.rules.unknownSyntax && /^\/\*M?!/.test(comment)))
      return this.emit('hint', end);
    if (!comment.includes('\n')) return end;
    if (this.breakMatters && !this.sawBreak) return UNREADABLE;
    this.sawBreak = true;
    return end;
  }

  private symbol(): number {
    const { text, at, rules } = this;
    if (text.startsWith('::', at) || text.startsWith(':=', at)) return this.emit('symbol', at + 2);
    if (at < this.signsEnd) return this.emit('symbol', at + 1);
    const run = text.slice(at, operatorRunEnd(text, at, rules));
    let length = run.length;
    // PostgreSQL's rule, which lets `a=-1` mean `a = -1`.
    if (length > 1 && !(rules.customOperators && /[~!@#%^&|?]/.test(run))) {
      while (length > 1 && '+-'.includes(run.charAt(length - 1))) length--;
      this.signsEnd = at + run.length;
    }
    const end = this.emit('symbol', at + Math.max(length, 1));
    if (rules.unknownSyntax && /#|\/\//.test(run)) this.breakMatters = true;
    return end;
  }

  private emit(kind: TokenKind, end: number): number {
    if (end === UNREADABLE) return end;
    const text = this.text.slice(this.at, end);
    const afterBreak = (this.sawBreak && this.breakMatters) || (kind === 'string' && this.continuesString());
    if (this.sawBreak) this.breakMatters = false;
    if (this.breakMatters && text.includes('\n')) return UNREADABLE;
    this.sawBreak = false;
    this.tokens.push({ kind, text, start: this.at, afterBreak });
    return end;
  }
}
