import { reachable } from '../../common/graph.js';
import { hashOf } from '../../common/hash.js';
import { memoized } from '../../common/memoize.js';
import { textsIn } from '../../common/records.js';
import { cleanText } from '../../common/text.js';
import { hasLoneQuote, mayPrintQuote } from '../../parse/jinja/normal-form.js';
import { jinjaTokens, parseTemplate } from '../../parse/jinja/parser.js';
import type { MacroClosure, Piece } from './closure.js';

const hashes = new WeakMap<MacroClosure, string | undefined>();

/**
 * A template's hash leaves out what looks like SQL's comments and layout. In a macro or a `set` block that is
 * printed inside a string, those are part of the value. Undefined when there is no such text.
 */
export function hashOfQuoted(closure: MacroClosure): string | undefined {
  if (!hashes.has(closure)) {
    const own = closure.pieces.filter(({ isOwn }) => isOwn);
    // A quote that one macro or var prints may open a string in any other text.
    const printsQuote = own.length > 1 && own.some(({ text }) => mayLeaveQuoteOpen(text));
    const isOpenInValue = textsIn(closure.settingValues).some(hasLoneQuote);
    const texts = printsQuote || isOpenInValue ? closure.texts : own.flatMap(quotedTexts);
    hashes.set(closure, texts.length > 0 ? hashOf(texts.map(cleanText).sort()) : undefined);
  }
  return hashes.get(closure);
}

function quotedTexts({ text, callees = [] }: Piece): string[] {
  const { names } = stringsIn(text);
  if (names.size === 0) return [];
  const called = callees.filter(({ macro }) => names.has(macro?.name ?? ''));
  const macros = [...reachable(called, (piece) => piece.callees ?? [])].filter(({ isOwn }) => isOwn);
  const blocks = [...text.matchAll(/\{%[-+]?\s*set\s+(\w+)\s*-?%\}[^]*?endset/g)].filter(([, name = '']) =>
    names.has(name),
  );
  return [...macros.map((piece) => piece.text), ...blocks.map(([block]) => block)];
}

/** By the mark that opens a string or a comment: the one that closes it. */
const CLOSERS: Record<string, string> = { "'": "'", '--': '\n', '/*': '*/' };

const mayLeaveQuoteOpen = memoized(
  (template: string): boolean =>
    stringsIn(template).endsOpen ||
    parseTemplate(template).some(
      ({ kind, text }) =>
        (kind === 'expression' || kind === 'statement') && mayPrintQuote({ tokens: jinjaTokens(text) }),
    ),
);

/** `names` are those in the expressions that stand inside SQL's strings. */
function stringsIn(template: string): { names: Set<string>; endsOpen: boolean } {
  const names = new Set<string>();
  let closer: string | undefined;
  for (const { kind, text } of template.includes("'") ? parseTemplate(template) : []) {
    if (kind === 'expression' && closer === "'") for (const token of jinjaTokens(text)) names.add(token);
    // An apostrophe in a comment opens no string, but a tag such as `endset` may end the comment.
    if (kind === 'statement' && closer !== "'") closer = undefined;
    for (const [mark] of kind === 'text' ? text.matchAll(/'|--|\n|\/\*|\*\//g) : [])
      closer = mark === closer ? undefined : (closer ?? CLOSERS[mark]);
  }
  return { names, endsOpen: closer === "'" };
}
