/** Asks dbt's own Python about the YAML and the profiles that our reader cannot read by itself. */

import { spawnSync } from 'node:child_process';
import {
  DEEPEST_NESTING,
  mappingOf,
  MOST_ALIASED_VALUES,
  PythonValue,
  type Reading,
} from '../../parse/yaml/values.js';
import { findPython, type Installation } from './installation.js';

const TIMEOUT_MS = 60_000;
const LARGEST_ANSWER_BYTES = 256 * 2 ** 20;
/** These run a command in the project's own Python environment. */
const RUNNER = /(^|[\\/])(uv|poetry|pipenv|pdm|hatch|pixi)(\.exe)?$/;

/** The working folder leaves the path first, so that no file of the project is imported as a module. */
const PRELUDE = `
import sys
sys.path = [folder for folder in sys.path if folder]
import json
question = json.loads(sys.stdin.buffer.read())
`;

const LOAD = `
from dbt.clients.yaml_helper import safe_load

class TooLarge(Exception):
    pass

def encode(value, above, room):
    room[0] -= 1
    if id(value) in above:
        raise TooLarge("cycle")
    if len(above) > ${DEEPEST_NESTING}:
        raise TooLarge("nesting")
    if room[0] < 0:
        raise TooLarge("aliases")
    inside = above + (id(value),)
    if isinstance(value, dict):
        return {"entries": [[encode(part, inside, room) for part in entry] for entry in value.items()]}
    if isinstance(value, (list, tuple)):
        return [encode(item, inside, room) for item in value]
    kind = type(value)
    if value is None or kind in (str, bool) or (kind is int and abs(value) < 2**53) or (kind is float and value % 1 > 0):
        return value
    return {"type": kind.__name__, "text": str(sorted(map(str, value)) if kind is set else value)}

def load(text):
    try:
        return {"is": "read", "value": encode(safe_load(text), (), [len(text) + ${MOST_ALIASED_VALUES}])}
    except TooLarge as excess:
        return {"is": "too-large", "excess": str(excess)}
    except RecursionError:
        return {"is": "too-large", "excess": "nesting"}
    except Exception as error:
        mark = getattr(error, "problem_mark", None)
        return {"is": "invalid", "line": mark and mark.line + 1}

print(json.dumps([load(text) for text in question]))
`;

const RENDER = `
import os
from dbt.clients.yaml_helper import safe_load
from dbt.config.renderer import ProfileRenderer
try:
    from dbt_common.context import set_invocation_context
    set_invocation_context(os.environ)
except ImportError:
    pass  # dbt 1.7 reads the environment directly.
print(json.dumps(str(ProfileRenderer(safe_load(question["vars"])).render_value(question["text"]))))
`;

const DISTRIBUTIONS = `
from importlib.metadata import distributions
print(json.dumps([f"{each.metadata['Name']}-{each.version}" for each in distributions()]))
`;

function isRunner({ command }: Installation): boolean {
  return RUNNER.test(command[0]) && command.includes('run') && command.at(-1) === 'dbt';
}

function pythonCommand(dbt: Installation): string[] {
  if (isRunner(dbt)) return [...dbt.command.slice(0, -1), 'python'];
  const python = findPython(dbt);
  return python ? [python] : [];
}

/** Undefined when there is no answer, as with dbt 2, which has no Python. What Python prints otherwise may hold a secret. */
function ask(dbt: Installation, script: string, question: unknown, env?: NodeJS.ProcessEnv): unknown {
  const [program, ...args] = pythonCommand(dbt);
  if (!program) return undefined;
  const { status, stdout } = spawnSync(program, [...args, '-c', PRELUDE + script], {
    input: JSON.stringify(question),
    encoding: 'utf8',
    env,
    timeout: TIMEOUT_MS,
    maxBuffer: LARGEST_ANSWER_BYTES,
  });
  try {
    return status === 0 ? JSON.parse(stdout.trimEnd().split('\n').at(-1) ?? '') : undefined;
  } catch {
    return undefined;
  }
}

type Encoded =
  | string
  | number
  | boolean
  | null
  | Encoded[]
  | { entries: [Encoded, Encoded][] }
  | { type: string; text: string };

export type Answer = Exclude<Reading, { is: 'unsure' }> | { is: 'invalid'; line: number | null };

function decode(value: Encoded): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(decode);
  if ('type' in value) return new PythonValue(value.type, value.text);
  return mappingOf(value.entries.map(([key, item]) => [decode(key), decode(item)]));
}

/** What dbt's own loader makes of each document. */
export function loadWithDbt(dbt: Installation, texts: string[]): Answer[] | undefined {
  const answers = ask(dbt, LOAD, texts) as Answer[] | undefined;
  return answers?.map((each) =>
    each.is === 'read' ? { ...each, value: decode(each.value as Encoded) } : each,
  );
}

/** For a command such as `uv run dbt`: the packages of its Python, such as `dbt-core-1.12.0`. */
export function distributionsOfRunner(dbt: Installation): string[] {
  return ((isRunner(dbt) && ask(dbt, DISTRIBUTIONS, null)) || []) as string[];
}

/** What dbt makes of one value of a profile. Undefined also when dbt cannot render it. */
export function renderWithDbt(
  setup: Installation & { env: NodeJS.ProcessEnv; varsText?: string },
  text: string,
): string | undefined {
  return ask(setup, RENDER, { text, vars: setup.varsText || '{}' }, setup.env) as string | undefined;
}
