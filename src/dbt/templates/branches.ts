import { jinjaTokens, parseTemplate, type Segment } from '../../parse/jinja/parser.js';

function textOf({ kind, text }: Segment): string {
  return kind === 'text' ? text : kind === 'expression' ? `{{ ${text} }}` : `{% ${text} %}`;
}

/**
 * Splits a template into its `{% if is_incremental() %}` blocks and the rest. Undefined when the blocks
 * use a name that the rest defines, and so cannot be judged alone.
 */
export function splitIncrementalBlocks(template: string): { blocks: string; rest: string } | undefined {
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
}

/** Whether blocks from `splitIncrementalBlocks` only add conditions, so that a first build takes all that a later one could. */
export function onlyAddsFilters(blocks: string): boolean {
  const segments = parseTemplate(blocks);
  return segments.every(({ kind, text }, at) => {
    const tokens = kind === 'statement' ? jinjaTokens(text) : [];
    if (tokens[0] === 'else' || tokens[0] === 'elif') return false;
    if (!tokens.includes('is_incremental')) return true;
    const sql = segments.slice(at + 1).find((next) => next.kind !== 'statement' && next.text.trim() !== '');
    return !tokens.includes('not') && /^(?:\s|--.*\n|\/\*[^]*?\*\/)*(?:where|and)\b/i.test(sql?.text ?? '');
  });
}
