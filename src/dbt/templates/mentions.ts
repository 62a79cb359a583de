import { jinjaTokens, parseTemplate } from '../../parse/jinja/parser.js';

/** What the Jinja of one text names. */
export interface Mentions {
  /** Names that stand alone. */
  names: Set<string>;
  /** Names after a dot, as `owner.name`. */
  members: Set<string>;
  strings: Set<string>;
  /** The arguments of `var()` and `env_var()`; ANY_NAME for one that is computed. */
  vars: Set<string>;
  envVars: Set<string>;
  dispatched: Set<string>;
}

export const ANY_NAME = '*';

function stringValue(token: string | undefined): string | undefined {
  try {
    return token?.startsWith('"') ? (JSON.parse(token) as string) : undefined;
  } catch {
    return undefined;
  }
}

export function mentionsOf(template: string): Mentions {
  const found: Mentions = {
    names: new Set(),
    members: new Set(),
    strings: new Set(),
    vars: new Set(),
    envVars: new Set(),
    dispatched: new Set(),
  };
  const calls = new Map([
    ['var', found.vars],
    ['env_var', found.envVars],
    ['dispatch', found.dispatched],
  ]);
  for (const segment of parseTemplate(template)) {
    if (segment.kind === 'text') continue;
    const tokens = jinjaTokens(segment.text);
    // What config() is given reaches us through the manifest, where hooks are looked at on their own.
    if (segment.kind === 'expression' && tokens[0] === 'config' && tokens[1] === '(') continue;
    tokens.forEach((token, index) => {
      const string = stringValue(token);
      if (string !== undefined) found.strings.add(string);
      if (!/^[A-Za-z_]/.test(token)) return;
      if (tokens[index - 1] === '.') found.members.add(`${tokens[index - 2]}.${token}`);
      else found.names.add(token);
      if (tokens[index + 1] !== '(') return;
      const at = index + (tokens[index + 3] === '=' ? 4 : 2);
      const isWhole = tokens[at + 1] === ')' || tokens[at + 1] === ',';
      calls.get(token)?.add((isWhole ? stringValue(tokens[at]) : undefined) ?? ANY_NAME);
    });
  }
  return found;
}
