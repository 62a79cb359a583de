import { jinjaTokens, parseTemplate } from '../../parse/jinja/parser.js';

/** An `{% if is_incremental() %}` block. */
interface Block {
  /** The text that later builds get, cut wherever an expression stands. */
  later: string[];
  /** The text of its `else`. */
  first: string;
}

/** Undefined unless each block has that very condition, no statements inside, and plain text for a first build. */
function blocksOf(template: string, relation: string): Block[] | undefined {
  const blocks: Block[] = [];
  let branch: 'later' | 'first' | undefined;
  for (const { kind, text } of parseTemplate(template)) {
    const tag = kind === 'text' ? '' : jinjaTokens(text).join(' ');
    const block = blocks.at(-1);
    if (!branch || !block) {
      if (!tag.includes('is_incremental')) continue;
      if (tag !== 'if is_incremental ( )') return undefined;
      blocks.push({ later: [''], first: '' });
      branch = 'later';
    } else if (kind === 'statement') {
      if (tag !== 'else' && tag !== 'endif') return undefined;
      branch = tag === 'else' ? 'first' : undefined;
    } else if (kind === 'text' || tag === 'this') {
      const sql = kind === 'text' ? text : relation;
      if (branch === 'first') block.first += sql;
      else block.later.push(`${block.later.pop()}${sql}`);
    } else if (branch === 'later') block.later.push('');
    else return undefined;
  }
  return blocks;
}

/**
 * The SQL of an incremental model's first build, worked out from the SQL of a later one. Undefined where
 * the blocks cannot be found in it for certain. `relation` is what `this` prints.
 */
export function sqlOfFirstBuild(template: string, compiled: string, relation: string): string | undefined {
  const blocks = blocksOf(template, relation);
  if (!blocks?.length) return undefined;
  let sql = compiled;
  for (const { later, first } of blocks) {
    const [opening = '', ...rest] = later.map((text) => text.trim());
    const start = sql.indexOf(opening);
    if (!opening || start < 0 || start !== sql.lastIndexOf(opening) || rest.includes('')) return undefined;
    let end = start + opening.length;
    for (const text of rest) {
      if (!sql.includes(text, end)) return undefined;
      end = sql.indexOf(text, end) + text.length;
    }
    sql = sql.slice(0, start) + first + sql.slice(end);
  }
  return sql;
}
