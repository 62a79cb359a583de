import { memoized } from '../../common/memoize.js';
import { jinjaTokens, parseTemplate, type Segment } from '../../parse/jinja/parser.js';

interface Parts {
  blocks: string;
  rest: string;
}

export function textOf({ kind, text }: Segment): string {
  return kind === 'text' ? text : kind === 'expression' ? `{{ ${text} }}` : `{% ${text} %}`;
}

/**
 * Splits a template into its `{% if is_incremental() %}` blocks and the rest. Undefined when the blocks
 * use a name that the rest defines, and so cannot be judged alone.
 */
export const splitIncrementalBlocks = memoized((template: string): Readonly<Parts> | undefined => {
  const parts = { blocks: '', rest: '' };
  const defined = new Set<string>();
  const used = new Set<string>();
  let depth = 0;
  for (const segment of parseTemplate(template)) {
    const tokens = segment.kind === 'text' ? [] : jinjaTokens(segment.text);
    const keyword = segment.kind === 'statement' ? tokens[0] : undefined;
    if (keyword === 'if' && (depth > 0 || tokens.includes('is_incremental'))) depth += 1;
    parts[depth > 0 ? 'blocks' : 'rest'] += textOf(segment);
    if (depth > 0) {
      for (const token of tokens) used.add(token);
    } else if (keyword === 'set' || keyword === 'for' || keyword === 'with') {
      const end = tokens.findIndex((token) => token === '=' || token === 'in');
      for (const token of tokens.slice(1, end < 0 ? undefined : end)) if (token !== ',') defined.add(token);
    }
    if (keyword === 'endif' && depth > 0) depth -= 1;
  }
  return [...defined].some((name) => used.has(name)) ? undefined : parts;
});

const ADDS_A_FILTER = /^(?:$|(?:where|and|having|qualify|limit)\b)/i;
const ADDS_A_START =
  /^(?:$|(?:where|and)\s+(?:true|1\s*=\s*1|(?!.*\b(?:limit|and|or|not)\b)[^<>=]+>=?[^<>=]+)$)/is;

/**
 * Whether a first build takes all that a later one could. That is known where each `{% if is_incremental() %}`
 * block adds a filter or gives the value of a lower bound, and the first build has at most a start of its own.
 */
export function firstBuildTakesAll(template: string): boolean {
  let before = '';
  let block: { branches: string[]; isNegated: boolean; depth: number } | undefined;
  for (const { kind, text } of parseTemplate(template)) {
    const tokens = kind === 'statement' ? jinjaTokens(text) : [];
    const sql =
      kind === 'text' ? text.replace(/--.*|\/\*[^]*?\*\//g, ' ') : kind === 'expression' ? 'value' : '';
    if (!block) {
      before += sql;
      if (tokens[0] === 'if' && tokens.includes('is_incremental'))
        block = { branches: [''], isNegated: tokens.includes('not'), depth: 1 };
      continue;
    }
    block.depth += tokens[0] === 'if' ? 1 : tokens[0] === 'endif' ? -1 : 0;
    if (block.depth === 1 && (tokens[0] === 'else' || tokens[0] === 'elif')) block.branches.push('');
    block.branches[block.branches.length - 1] += sql;
    if (block.depth > 0) continue;
    const [then = '', otherwise = '', ...more] = block.branches.map((branch) => branch.trim());
    const [later, first] = block.isNegated ? [otherwise, then] : [then, otherwise];
    const isBound = />=?\s*$/.test(before);
    if (more.length > 0 || !(isBound || (ADDS_A_FILTER.test(later) && ADDS_A_START.test(first))))
      return false;
    [block, before] = [undefined, ''];
  }
  return true;
}

/** The template with only the first, or only the last, branch of each `if`. */
export function withOneBranch(template: string, which: 'first' | 'last'): string {
  /** For the template and each open `if`: the text of its branches so far. */
  const open: string[][] = [['']];
  for (const segment of parseTemplate(template)) {
    const keyword = segment.kind === 'statement' ? jinjaTokens(segment.text)[0] : undefined;
    if (keyword === 'if') open.push(['']);
    else if (open.length > 1 && (keyword === 'else' || keyword === 'elif')) open.at(-1)?.push('');
    else {
      const text =
        open.length > 1 && keyword === 'endif' ? open.pop()?.at(which === 'first' ? 0 : -1) : textOf(segment);
      const branches = open.at(-1) ?? [];
      branches.push(`${branches.pop()}${text}`);
    }
  }
  return open[0]?.join('') ?? '';
}
