// The grammar of the part of Jinja that we evaluate. Anything else throws, even in a branch that is not taken.
import { wordSet } from '../../common/text.js';
import { FILTERS, METHODS } from './filters.js';
import { jinjaTokens, parseTemplate, type Segment } from './parser.js';
import { DISPUTED_SPACE, JINJA_START, type Operation, type Scalar, unsupported } from './values.js';

export type Expression =
  | { kind: 'literal'; value: Scalar }
  | { kind: 'list' | 'tuple'; items: Expression[] }
  | { kind: 'name'; name: string }
  | { kind: 'attribute'; owner: Expression; key: Expression }
  | { kind: 'call'; name: 'env_var' | 'var'; args: Expression[] }
  | { kind: 'filter' | 'method'; apply: Operation; subject: Expression; args: Expression[] }
  | { kind: 'not'; operand: Expression }
  | { kind: 'binary'; operator: string; left: Expression; right: Expression }
  | { kind: 'conditional'; test: Expression; then: Expression; otherwise?: Expression };

export type Statement =
  | { kind: 'output'; expression: Expression }
  | { kind: 'if'; test: Expression; then: Statement[]; otherwise: Statement[] };

/** These two limits keep the parser and the evaluator from running out of stack. */
const MAX_DEPTH = 50;
const MAX_TOKENS = 1000;

const COMPARISONS = wordSet('== != < <= > >= in');
const CONSTANTS = new Map<string, Scalar>([
  ['true', true],
  ['True', true],
  ['false', false],
  ['False', false],
  ['none', null],
  ['None', null],
]);
const NAME = /^[A-Za-z_]\w*$/;
const INTEGER = /^(?:0|[1-9]\d{0,14})$/;
/** `jinjaTokens` accepts malformed escapes of these kinds, which Jinja rejects or reads differently. */
const NUMERIC_ESCAPE = /\\[xuUN\d\u0080-\uffff]/;

export function parseStatements(text: string): Statement[] {
  // `parseTemplate` is made for comparing code, so it accepts more than Jinja does.
  if (DISPUTED_SPACE.test(text)) unsupported('an unusual space character');
  if (/\{%[-+]?\s*raw|\+\}\}/.test(text)) unsupported('a raw block, or "+}}"');
  // Jinja makes all line breaks the same, and drops one at the end of the template.
  const pending = parseTemplate(text.replace(/\r\n?/g, '\n').replace(/\n$/, '')).toReversed();
  const { body, end } = readBlock(pending, 0);
  return end ? unsupported('a tag other than if, elif, else and endif in that order') : body;
}

/** Takes segments from the end of `pending`, up to and including the first tag that is not an `if`. */
function readBlock(pending: Segment[], depth: number): { body: Statement[]; end?: Tag } {
  const body: Statement[] = [];
  for (let segment = pending.pop(); segment; segment = pending.pop()) {
    if (segment.kind === 'text') {
      if (JINJA_START.test(segment.text)) unsupported('a tag that does not end');
      body.push({ kind: 'output', expression: { kind: 'literal', value: segment.text } });
      continue;
    }
    const tag = new Tag(segment.text);
    if (segment.kind === 'expression') body.push({ kind: 'output', expression: tag.output() });
    else if (tag.skip('if')) body.push(readIf(tag, pending, depth + 1));
    else return { body, end: tag };
  }
  return { body };
}

function readIf(tag: Tag, pending: Segment[], depth: number): Statement {
  if (depth > MAX_DEPTH) unsupported('blocks that are nested this deeply');
  const test = tag.condition();
  const first = readBlock(pending, depth);
  if (first.end?.skip('elif')) {
    return { kind: 'if', test, then: first.body, otherwise: [readIf(first.end, pending, depth + 1)] };
  }
  const second = first.end?.is('else') ? readBlock(pending, depth) : { body: [], end: first.end };
  if (!second.end?.is('endif')) unsupported('an if block with another tag in it, or without endif');
  return { kind: 'if', test, then: first.body, otherwise: second.body };
}

/** Reads the tokens of one tag. The methods go from the operator that binds least to the one that binds most. */
class Tag {
  private readonly tokens: readonly string[];
  private at = 0;
  private depth = 0;

  constructor(text: string) {
    if (NUMERIC_ESCAPE.test(text.replaceAll('\\\\', '')))
      unsupported('an escape that gives a character code');
    this.tokens = jinjaTokens(text);
    if (this.tokens.length > MAX_TOKENS) unsupported('a tag that is this long');
  }

  is(word: string): boolean {
    return this.tokens.length === 1 && this.tokens[0] === word;
  }

  skip(...words: string[]): boolean {
    if (!words.every((word, offset) => this.tokens[this.at + offset] === word)) return false;
    this.at += words.length;
    return true;
  }

  output(): Expression {
    return this.whole(this.expression());
  }

  /** Jinja allows no inline `if` as the condition of a block. */
  condition(): Expression {
    return this.whole(this.or());
  }

  private whole(expression: Expression): Expression {
    return this.at === this.tokens.length ? expression : unsupported('this syntax');
  }

  private next(): string {
    return this.tokens[this.at++] ?? unsupported('an expression that ends early');
  }

  private expect(token: string): void {
    if (!this.skip(token)) unsupported('this syntax');
  }

  private expression(): Expression {
    if (++this.depth > MAX_DEPTH) unsupported('expressions that are nested this deeply');
    let then = this.or();
    while (this.skip('if')) {
      const test = this.or();
      then = {
        kind: 'conditional',
        test,
        then,
        otherwise: this.skip('else') ? this.expression() : undefined,
      };
    }
    this.depth--;
    return then;
  }

  private chain(operator: string, operand: () => Expression): Expression {
    let left = operand();
    while (this.skip(operator)) left = { kind: 'binary', operator, left, right: operand() };
    return left;
  }

  private or(): Expression {
    return this.chain('or', () => this.chain('and', () => this.not()));
  }

  private not(): Expression {
    return this.skip('not') ? { kind: 'not', operand: this.not() } : this.comparison();
  }

  private comparison(): Expression {
    const left = this.sum();
    if (this.skip('not', 'in')) {
      return { kind: 'not', operand: { kind: 'binary', operator: 'in', left, right: this.sum() } };
    }
    if (!COMPARISONS.has(this.tokens[this.at] ?? '')) return left;
    return { kind: 'binary', operator: this.next(), left, right: this.sum() };
  }

  private sum(): Expression {
    return this.chain('+', () => this.chain('~', () => this.filtered()));
  }

  private filtered(): Expression {
    let subject = this.member();
    while (this.skip('|')) {
      const name = this.next();
      const apply = FILTERS.get(name) ?? unsupported(`the filter ${name}`);
      subject = { kind: 'filter', apply, subject, args: this.skip('(') ? this.items(')') : [] };
    }
    return subject;
  }

  private member(): Expression {
    let owner = this.primary();
    for (;;) {
      if (this.skip('[')) {
        owner = { kind: 'attribute', owner, key: this.expression() };
        this.expect(']');
      } else if (this.skip('.')) {
        const name = this.name();
        if (this.skip('(')) {
          const apply = METHODS.get(name) ?? unsupported(`the method ${name}`);
          owner = { kind: 'method', apply, subject: owner, args: this.items(')') };
        } else {
          owner = { kind: 'attribute', owner, key: { kind: 'literal', value: name } };
        }
      } else {
        return owner;
      }
    }
  }

  private primary(): Expression {
    if (this.skip('[')) return { kind: 'list', items: this.items(']') };
    if (this.skip('(')) {
      const first = this.expression();
      if (this.skip(',')) return { kind: 'tuple', items: [first, ...this.items(')')] };
      this.expect(')');
      return first;
    }
    if (this.skip('-')) return { kind: 'literal', value: 0 - this.integer() };
    const token = this.tokens[this.at] ?? '';
    if (/^\d/.test(token)) return { kind: 'literal', value: this.integer() };
    if (token.startsWith('"')) return { kind: 'literal', value: JSON.parse(this.next()) as string };
    const name = this.name();
    const value = CONSTANTS.get(name);
    if (value !== undefined) return { kind: 'literal', value };
    return this.skip('(') ? this.call(name) : { kind: 'name', name };
  }

  private call(name: string): Expression {
    if (name !== 'env_var' && name !== 'var') return unsupported(`the function ${name}`);
    const args = [this.expression()];
    if (this.skip(',')) {
      this.skip('default', '=');
      args.push(this.expression());
    }
    this.expect(')');
    return { kind: 'call', name, args };
  }

  private items(closer: string): Expression[] {
    const items: Expression[] = [];
    while (!this.skip(closer)) {
      items.push(this.expression());
      if (this.tokens[this.at] !== closer) this.expect(',');
    }
    return items;
  }

  private name(): string {
    const token = this.next();
    return NAME.test(token) ? token : unsupported('this syntax');
  }

  private integer(): number {
    const token = this.next();
    return INTEGER.test(token) ? Number(token) : unsupported('a number other than a decimal integer');
  }
}
