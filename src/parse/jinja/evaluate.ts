import { wordSet } from '../../common/text.js';
import { type Expression, parseStatements, type Statement } from './syntax.js';
import {
  add,
  concatenate,
  contains,
  equals,
  fromData,
  isKind,
  isLess,
  isTruthy,
  Mapping,
  printed,
  Special,
  stringOf,
  unsupported,
  type Value,
} from './values.js';

/** What a template can read. `fallback` is undefined when the call gives no default. */
export interface Scope {
  names: Record<string, unknown>;
  env_var: (name: string, fallback?: Value) => Value;
  var: (name: string, fallback?: Value) => Value;
}

/** Jinja looks for a method of Python's `dict` before it looks for a key. */
const DICT_METHODS = wordSet('clear copy fromkeys get items keys pop popitem setdefault update values');
/** Numbers that Python prints exactly as they are written. */
const CANONICAL_NUMBER = /^(?:0|-?[1-9]\d*|-?(?:0|[1-9]\d{0,9})\.\d{0,3}[1-9])$/;
/** Text that Python cannot read as a literal, so that `as_native` leaves it alone. */
const BARE_WORD = /^(?!None$)[A-Za-z_][\w.-]*$/;

/**
 * Gives the text that dbt's Jinja gives, or throws. Where dbt's result is a boolean and not text, it is
 * spelled `true` or `false`.
 */
export function evaluateTemplate(text: string, scope: Scope): string {
  const outputs = new Evaluation(scope).run(parseStatements(text));
  const [first] = outputs;
  return first !== undefined && outputs.length === 1 ? nativeText(first) : outputs.map(printed).join('');
}

/** In profiles.yml and dbt_project.yml, a template with one output keeps the type of that output. */
function nativeText(value: Value): string {
  if (value === null || isKind(value, 'undefined')) return unsupported('a template that gives no value');
  if (typeof value === 'boolean') return String(value);
  const text = printed(value);
  if (isKind(value, 'as_bool'))
    return text === 'True' || text === 'False' ? text.toLowerCase() : unsupported('this text as a boolean');
  if (isKind(value, 'as_number') && !CANONICAL_NUMBER.test(text)) unsupported('this text as a number');
  if (isKind(value, 'as_native')) {
    if (text === 'True' || text === 'False') return text.toLowerCase();
    if (!CANONICAL_NUMBER.test(text) && !BARE_WORD.test(text)) unsupported('this text as a Python literal');
  }
  return text;
}

class Evaluation {
  /** Jinja turns an output that depends only on literals into text while it compiles the template. */
  private isConstant = true;

  constructor(private readonly scope: Scope) {}

  run(statements: Statement[]): Value[] {
    return statements.flatMap((statement) => {
      if (statement.kind === 'if') {
        return this.run(isTruthy(this.value(statement.test)) ? statement.then : statement.otherwise);
      }
      this.isConstant = true;
      const value = this.value(statement.expression);
      return [this.isConstant && !(value instanceof Special) ? printed(value) : value];
    });
  }

  private value(node: Expression): Value {
    switch (node.kind) {
      case 'literal':
        return node.value;
      case 'list':
        return this.values(node.items);
      case 'tuple':
        return unsupported('a tuple, except after "in"');
      case 'name':
        this.isConstant = false;
        return ownValue(this.scope.names, node.name);
      case 'attribute':
        return attribute(this.value(node.owner), stringOf(this.value(node.key)));
      case 'call': {
        this.isConstant = false;
        const [name, fallback] = this.values(node.args);
        return this.scope[node.name](stringOf(name), fallback);
      }
      case 'filter':
      case 'method':
        if (node.kind === 'method') this.isConstant = false;
        return node.apply(this.value(node.subject), this.values(node.args));
      case 'not':
        return !isTruthy(this.value(node.operand));
      case 'binary':
        return this.binary(node.operator, this.value(node.left), node.right);
      case 'conditional':
        if (isTruthy(this.value(node.test))) return this.value(node.then);
        if (node.otherwise) return this.value(node.otherwise);
        this.isConstant = false;
        return new Special('undefined', '');
    }
  }

  private values(nodes: Expression[]): Value[] {
    return nodes.map((node) => this.value(node));
  }

  private binary(operator: string, left: Value, node: Expression): Value {
    if (operator === 'and') return isTruthy(left) ? this.value(node) : left;
    if (operator === 'or') return isTruthy(left) ? left : this.value(node);
    const right = operator === 'in' && node.kind === 'tuple' ? this.values(node.items) : this.value(node);
    switch (operator) {
      case '~':
        return concatenate(left, right);
      case '+':
        return add(left, right);
      case 'in':
        return contains(right, left);
      case '==':
        return equals(left, right);
      case '!=':
        return !equals(left, right);
      case '<':
        return isLess(left, right);
      case '>':
        return isLess(right, left);
      case '<=':
        return !isLess(right, left);
      case '>=':
        return !isLess(left, right);
      default:
        return unsupported(`the operator ${operator}`);
    }
  }
}

function attribute(owner: Value, key: string): Value {
  const isKey = owner instanceof Mapping && !DICT_METHODS.has(key) && !key.startsWith('__');
  return isKey ? ownValue(owner.entries, key) : unsupported(`the attribute ${key}`);
}

/** dbt knows more names than we do, so a name that we lack cannot be treated as undefined. */
function ownValue(entries: Record<string, unknown>, key: string): Value {
  return Object.hasOwn(entries, key) ? fromData(entries[key]) : unsupported(`the name ${key}`);
}
