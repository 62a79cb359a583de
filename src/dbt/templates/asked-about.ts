/** A template that asks for a table's columns, as `dbt_utils.star` does, may only print its other references. */

import { jinjaTokens, parseTemplate } from '../../parse/jinja/parser.js';
import type { MacroClosure } from './closure.js';

/** Ways to get hold of a relation without a `ref()` or a `source()`. */
const MAKE_RELATIONS = [
  'graph',
  'builtins',
  'api.Relation',
  'adapter.get_relation',
  'load_relation',
  'incorporate',
  'replace_path',
];
const KNOWN_ADAPTER = /^adapter\.(dispatch|quote\w*|type|get_relation|get_columns_in_relation)$/;
const LITERAL_REFERENCE = /\b(?:ref|source) \( ((?:"\w+" , )?"\w+") \)/g;
const STATEMENTS_THAT_PRINT = /^(?:(?:if|elif|else|endif|for|endfor|do)\b|set [\w ,]+ =)/;

/**
 * The names of the models and source tables whose columns the templates may ask for. `own` has the texts of
 * the node and of the ephemeral models in it. Undefined if that may be any.
 */
export function namesAskedAbout(closure: MacroClosure, own: string[]): Set<string> | undefined {
  const members = [...closure.all('members')];
  if (closure.mayCallMore || members.some((name) => name.startsWith('adapter.') && !KNOWN_ADAPTER.test(name)))
    return undefined;
  if (!closure.mentions('adapter.get_columns_in_relation')) return new Set();
  const othersRefer = closure.pieces.some(
    ({ text, mentions }) =>
      !own.includes(text) && (mentions.names.has('ref') || mentions.names.has('source')),
  );
  const makesRelations =
    closure.mentions(...MAKE_RELATIONS) ||
    members.some((name) => MAKE_RELATIONS.includes(name.replace(/.*\./, '')));
  if (othersRefer || makesRelations) return undefined;
  const names = new Set<string>();
  for (const { kind, text } of own.flatMap((template) => parseTemplate(template))) {
    if (kind === 'text') continue;
    const tag = jinjaTokens(text).join(' ');
    const rest = tag.replace(LITERAL_REFERENCE, '');
    if (/\b(?:ref|source)\b(?!")/.test(rest) || (kind === 'statement' && !STATEMENTS_THAT_PRINT.test(tag)))
      return undefined;
    if (rest)
      for (const [, list = ''] of tag.matchAll(LITERAL_REFERENCE)) names.add(list.split('"').at(-2) ?? '');
  }
  return names;
}
