import { evaluateTemplate } from '../../parse/jinja/evaluate.js';
import { fromData, JINJA_START, Special, unsupported, type Value } from '../../parse/jinja/values.js';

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

const SECRET_PREFIX = 'DBT_ENV_SECRET';

/**
 * Renders the small Jinja of profiles and properties. Throws UnsetVariable as dbt would, and any other
 * error for Jinja that only dbt can render.
 */
export function render(text: string, { env, vars, names = {} }: RenderContext): string {
  if (!JINJA_START.test(text)) return text;
  return evaluateTemplate(text, {
    // In dbt `this` is a relation, which prints as its name but is not a string.
    names: typeof names.this === 'string' ? { ...names, this: new Special('object', names.this) } : names,
    env_var: (name, fallback) => environmentVariable(env, name, fallback),
    var: (name, fallback) => {
      if (Object.hasOwn(vars, name)) return fromData(vars[name]);
      return fallback === undefined ? unsupported(`the variable ${name}, which has no value here`) : fallback;
    },
  });
}

function environmentVariable(env: NodeJS.ProcessEnv, name: string, fallback?: Value): Value {
  const value = env[name];
  if (typeof value === 'string') return name.startsWith(SECRET_PREFIX) ? new Special('secret', value) : value;
  if (fallback == null) throw new UnsetVariable(name);
  return fallback;
}
