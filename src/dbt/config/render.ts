import nunjucks from 'nunjucks';
import { parseBoolean } from '../../common/booleans.js';

export class UnsetVariable extends Error {
  constructor(readonly variable: string) {
    super(`the environment variable ${variable} is not set`);
  }
}

export interface RenderContext {
  env: NodeJS.ProcessEnv;
  vars: Record<string, unknown>;
  names?: Record<string, unknown>;
}

const environment = new nunjucks.Environment([], { autoescape: false, throwOnUndefined: true });
for (const name of ['as_text', 'as_number', 'as_native'])
  environment.addFilter(name, (value: unknown) => value);
environment.addFilter('as_bool', (value: unknown) => parseBoolean(String(value)));

/** nunjucks would run JavaScript's methods, which differ from Python's: `replace`, for one, acts only once. */
function withoutMethods(text: string): string {
  const filtered = text.replace(/\{\{.*?\}\}/gs, (tag) =>
    tag.replace(/\)\.(replace|lower|upper)\(/g, ') | $1('),
  );
  if (/\{[{%][^}]*\.\s*\w+\s*\(/.test(filtered)) throw new Error('it calls a Python method');
  return filtered;
}

/** Jinja's `default=` arrives as an object. */
function defaultOf(argument: unknown): unknown {
  const isKeywords = typeof argument === 'object' && argument !== null && '__keywords' in argument;
  return isKeywords && 'default' in argument ? argument.default : argument;
}

/**
 * Renders the small Jinja of profiles and properties. Throws UnsetVariable as dbt would, and any other
 * error for Jinja that only dbt can render.
 */
export function render(text: string, { env, vars, names }: RenderContext): string {
  if (!/\{[{%#]/.test(text)) return text;
  let unset: UnsetVariable | undefined;
  const envVar = (name: string, fallback?: unknown): unknown => {
    const value = env[name] ?? defaultOf(fallback);
    if (value != null) return value;
    unset = new UnsetVariable(name);
    throw unset;
  };
  const variable = (name: string, fallback?: unknown): unknown => vars[name] ?? defaultOf(fallback);
  try {
    return environment.renderString(withoutMethods(text), {
      ...names,
      env_var: envVar,
      var: variable,
      True: true,
      False: false,
      None: null,
    });
  } catch (error) {
    throw unset ?? error;
  }
}
