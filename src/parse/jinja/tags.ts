import { wordSet } from '../../common/text.js';
import { jinjaTokens, type Segment } from './parser.js';

export interface Tag {
  isStatement: boolean;
  tokens: readonly string[];
  /** Its part in a block, such as `if`, `else`, `endif`. */
  role: 'opens' | 'divides' | 'closes' | 'alone';
  /** Whether output on that side can never join a word across the tag, so a space there is layout. */
  looseBefore: boolean;
  looseAfter: boolean;
}

export type Piece = string | Tag;

const BLOCKS = wordSet('if for macro call filter block with test materialization docs snapshot');
const SILENT = wordSet('set do import from');
const SEPARATES = /^[\s(),;]?$/;

/** The text and tags of a template, without its top-level `config(...)` calls. */
export function templatePieces(segments: readonly Segment[]): Piece[] {
  const pieces: Piece[] = [];
  let depth = 0;
  for (const { kind, text } of segments) {
    const tag = kind === 'text' ? undefined : toTag(kind === 'statement', jinjaTokens(text));
    if (tag && !/^(?:end)?snapshot$/.test(tag.tokens[0] ?? '')) depth += depthChange(tag);
    if (!tag || depth !== 0 || !isConfigCall(tag)) pieces.push(tag ?? text);
  }
  loosen(pieces, 'opens', 'looseAfter', (text) => text.slice(-1));
  loosen(pieces.toReversed(), 'closes', 'looseBefore', (text) => text.charAt(0));
  return pieces;
}

export function depthChange({ role }: Tag): number {
  return role === 'opens' ? 1 : role === 'closes' ? -1 : 0;
}

function toTag(isStatement: boolean, tokens: readonly string[]): Tag {
  return {
    isStatement,
    tokens,
    role: isStatement ? roleOf(tokens) : 'alone',
    looseBefore: false,
    looseAfter: false,
  };
}

function roleOf(tokens: readonly string[]): Tag['role'] {
  const name = tokens[0] ?? '';
  if (name === 'else' || name === 'elif') return 'divides';
  if (name.startsWith('end')) return 'closes';
  const capturesText = name === 'set' && (tokens[2] === '|' || !tokens.includes('='));
  return capturesText || BLOCKS.has(name) ? 'opens' : 'alone';
}

function isConfigCall({ isStatement, tokens }: Tag): boolean {
  if (isStatement || tokens[0] !== 'config' || tokens[1] !== '(') return false;
  let depth = 0;
  const close = tokens.findIndex((token) => {
    if (token === '(') depth++;
    return token === ')' && --depth === 0;
  });
  return close === tokens.length - 1;
}

/**
 * Walks in one direction. Each branch of an `if` follows what came before the `if`; when that is a
 * separator, the branch cannot extend a word. A loop's body also follows itself, so it stays tight.
 */
function loosen(
  pieces: Piece[],
  entry: Tag['role'],
  side: 'looseBefore' | 'looseAfter',
  edge: (text: string) => string,
): void {
  const blocks: { separated: boolean; allBranches: boolean }[] = [];
  let separated = true;
  for (const piece of pieces) {
    if (typeof piece === 'string') {
      separated = SEPARATES.test(edge(piece));
      continue;
    }
    const name = piece.tokens[0] ?? '';
    if (piece.role === 'alone') {
      separated &&= piece.isStatement && SILENT.has(name);
    } else if (piece.role === entry) {
      const outside: boolean = separated;
      separated &&= name === 'if' || name === 'endif';
      blocks.push({ separated, allBranches: outside });
    } else {
      const block = piece.role === 'divides' ? blocks.at(-1) : blocks.pop();
      if (block) block.allBranches &&= separated;
      separated = (piece.role === 'divides' ? block?.separated : block?.allBranches) ?? false;
    }
    piece[side] = separated;
  }
}
