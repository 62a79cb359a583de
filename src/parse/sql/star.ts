import { wordSet } from '../../common/text.js';
import type { Code } from './code.js';

const BEFORE_STAR = wordSet('select distinct all returning , . ( {');
const AFTER_STAR = wordSet('from except exclude rename ilike , )');

/** Whether a written `*` or `columns(...)` stands for a relation's columns. */
export function hasStar(code: Code): boolean {
  return code.tokens.some((_token, at) => {
    const key = code.key(at);
    if (key === 'columns') return code.rules.columnsExpression === true && code.key(at + 1) === '(';
    return key === '*' && !isCounted(code, at) && !isMultiplication(code, at);
  });
}

function isCounted(code: Code, at: number): boolean {
  const first = code.key(at - 1) === '.' ? at - 2 : at;
  return code.key(first - 1) === '(' && /^count(?:_big)?$/.test(code.key(first - 2));
}

/** In `top 5 * from` and `distinct on (a) * from`, only the next word shows that the star multiplies nothing. */
function isMultiplication(code: Code, at: number): boolean {
  return !BEFORE_STAR.has(code.key(at - 1)) && !AFTER_STAR.has(code.key(at + 1));
}
