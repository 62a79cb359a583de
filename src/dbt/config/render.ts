import { evaluateTemplate } from '../../parse/jinja/evaluate.js';
import { fromData, JINJA_START, Special, unsupported } from '../../parse/jinja/values.js';
import { isDbtSecret, SECRET_PREFIX } from './secret-names.js';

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

/**
 * Renders the small Jinja of project files and properties. Throws UnsetVariable as dbt would, and any other
 * error for Jinja that only dbt can render.
 */
export function render(text: string, context: RenderContext): string {
  return evaluate(text, context, () => unsupported('a secret outside the profile'));
}

/** As `render`, by the rules that dbt has for the values of a profile. */
export function renderProfileValue(text: string, context: RenderContext): string {
  let secrets = 0;
  // dbt passes even plain text through Jinja, which drops one line break at the end.
  const result = JINJA_START.test(text)
    ? evaluate(text, context, () => secrets++)
    : text.replace(/\r\n?/g, '\n').replace(/\n$/, '');
  // dbt finds the one secret of a value by searching for this prefix, and fails or loses the value otherwise.
  if (secrets > 1 || result.includes(SECRET_PREFIX)) unsupported('a value that names several secrets');
  return result;
}

function evaluate(text: string, { env, vars, names = {} }: RenderContext, onSecret: () => void): string {
  if (!JINJA_START.test(text)) return text;
  return evaluateTemplate(text, {
    // In dbt `this` is a relation, which prints as its name but is not a string.
    names: typeof names.this === 'string' ? { ...names, this: new Special('object', names.this) } : names,
    env_var: (name, fallback) => {
      const value = env[name];
      if (typeof value !== 'string') {
        if (fallback == null) throw new UnsetVariable(name);
        return fallback;
      }
      if (!isDbtSecret(name)) return value;
      onSecret();
      return new Special('secret', value);
    },
    var: (name, fallback) => {
      if (Object.hasOwn(vars, name)) return fromData(vars[name]);
      return fallback === undefined ? unsupported(`the variable ${name}, which has no value here`) : fallback;
    },
  });
}
