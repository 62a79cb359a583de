import { memoized } from '../../common/memoize.js';
import { jinjaTokens, parseTemplate } from '../../parse/jinja/parser.js';
import { mentionsOf } from './mentions.js';

/** Stand for what a Jinja expression will render. Compare them without regard to case. */
const COMPUTED = 'statewise_computed';
export const THIS = 'statewise_this';
/** Stands for the schema of a `ref()`, which tells it from a source of the same name. */
export const SCHEMA_OF_REF = `${COMPUTED}_ref`;

/** Calls that print nothing, or only pass on SQL that is written out elsewhere in the template. */
const SILENT = new Set(['log', 'print', 'return', 'run_query', 'dispatch', 'warn', 'raise_compiler_error']);
/** dbt-duckdb's hook only gives the files of `external` models their views. */
const ONLY_MAKES_VIEWS = 'register_upstream_external_models';

function standIn(tokens: readonly string[]): string {
  if (tokens.length === 1 && tokens[0] === 'this') return THIS;
  const isReference = (tokens[0] === 'source' || tokens[0] === 'ref') && tokens.at(-1) === ')';
  const name = isReference ? /^"(\w+)"$/.exec(tokens.at(-2) ?? '')?.[1] : undefined;
  return name && tokens[0] === 'ref' ? `${SCHEMA_OF_REF}.${name}` : (name ?? COMPUTED);
}

function addsNoSql(tokens: readonly string[], macros: Set<string>): boolean {
  const [callee = '', bracket] = tokens.slice(tokens[1] === '.' ? 2 : 0);
  if (bracket !== '(') return false;
  const returnsSetting = callee === 'return' && (tokens[2] === 'var' || tokens[2] === 'env_var');
  return macros.has(callee) || callee === ONLY_MAKES_VIEWS || (SILENT.has(callee) && !returnsSetting);
}

/** Whether it runs a query that is not written out in it: an argument, say, or another query's result. */
export function runsUnseenSql(template: string): boolean {
  const tags = parseTemplate(template).flatMap(({ kind, text }) =>
    kind === 'text' ? [] : [jinjaTokens(text)],
  );
  const isString = (token: string | undefined): boolean => token?.startsWith('"') === true;
  const written = new Set(
    tags.filter((tag) => tag[0] === 'set' && (tag[2] !== '=' || isString(tag[3]))).map((tag) => tag[1]),
  );
  return tags.some((tag) =>
    tag.some((token, at) => {
      const runs = token === 'run_query' || (token === 'execute' && tag[at - 2] === 'adapter');
      const argument = tag[at + (tag[at + 3] === '=' ? 4 : 2)];
      return runs && tag[at + 1] === '(' && !isString(argument) && !written.has(argument);
    }),
  );
}

/**
 * The SQL that a template may produce or run, as far as it shows without rendering: every branch at once.
 * The caller reads `macros` as well, so a call to one of them is not an unknown statement.
 */
export function staticSql(template: string, macros: Set<string>): string[] {
  let body = '';
  let betweenStatements = true;
  for (const { kind, text } of parseTemplate(template)) {
    const tokens = kind === 'expression' ? jinjaTokens(text) : [];
    const isBlank = kind === 'statement' || (betweenStatements && addsNoSql(tokens, macros));
    const sql: string = kind === 'text' ? text : isBlank ? ' ' : standIn(tokens);
    body += sql;
    const code = sql.replace(/--.*/g, '').trimEnd();
    if (code) betweenStatements = code.endsWith(';');
    // What a block captures is run apart from what follows it.
    if (kind === 'statement' && /^\s*end(set|call)\b/.test(text)) {
      body += '\n;';
      betweenStatements = true;
    }
  }
  return [body, ...queriesIn(template)];
}

const queriesIn = memoized((template: string): readonly string[] => {
  // A string that is passed to run_query is often continued with `~`.
  const statements = [...mentionsOf(template).strings]
    .filter((text) =>
      /^\s*(select|with|insert|copy|merge|update|delete|truncate|create|drop|alter|call|execute)\s/i.test(
        text,
      ),
    )
    .map((text) => (/[\s.]$/.test(text) ? text + COMPUTED : text));
  return runsUnseenSql(template) ? [...statements, COMPUTED] : statements;
});

export function isComputed(parts: string[]): boolean {
  return parts.some((part) => part.toLowerCase().includes(COMPUTED));
}

export function isThis(parts: string[]): boolean {
  return parts.join('.').toLowerCase() === THIS;
}
