import { jinjaTokens, parseTemplate } from '../sql/jinja.js';
import { mentionsOf } from './mentions.js';

/** Stand for what a Jinja expression will render. Compare them without regard to case. */
export const COMPUTED = 'statewise_computed';
export const THIS = 'statewise_this';

function standIn(expression: string): string {
  const tokens = jinjaTokens(expression);
  if (tokens.length === 1 && tokens[0] === 'this') return THIS;
  const isReference = (tokens[0] === 'source' || tokens[0] === 'ref') && tokens.at(-1) === ')';
  const name = isReference ? /^"(\w+)"$/.exec(tokens.at(-2) ?? '')?.[1] : undefined;
  return name ?? COMPUTED;
}

/** The SQL that a template may produce or run, as far as it shows without rendering: every branch at once. */
export function staticSql(template: string): string[] {
  const body = parseTemplate(template)
    .map(({ kind, text }) => (kind === 'text' ? text : kind === 'expression' ? standIn(text) : ' '))
    .join('');
  // A string that is passed to run_query is often continued with `~`.
  const statements = [...mentionsOf(template).strings]
    .filter((text) =>
      /^\s*(select|with|insert|copy|merge|update|delete|truncate|create|alter|call)\s/i.test(text),
    )
    .map((text) => (/[\s.]$/.test(text) ? text + COMPUTED : text));
  return [body, ...statements];
}

export function isComputed(parts: string[]): boolean {
  return parts.some((part) => part.toLowerCase().includes(COMPUTED));
}
