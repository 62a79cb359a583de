/** Asks dbt's own Python about the YAML and the profiles that our reader cannot read by itself. */

import { spawnSync } from 'node:child_process';
import { memoizedWeakly } from '../../common/memoize.js';
import { shipped } from '../../common/shipped.js';
import {
  DEEPEST_NESTING,
  mappingOf,
  MOST_ALIASED_VALUES,
  PythonValue,
  type Reading,
} from '../../parse/yaml/values.js';
import { findPython, type InFolder, type Installation, isScript } from './installation.js';

const TIMEOUT_MS = 60_000;
const LARGEST_ANSWER_BYTES = 256 * 2 ** 20;
/** These run a command in the project's own Python environment. */
const RUNNER = /(^|[\\/])(uv|poetry|pipenv|pdm|hatch|pixi)(\.exe)?$/;

function isRunner({ command }: Installation): boolean {
  return RUNNER.test(command[0]) && command.includes('run') && command.at(-1) === 'dbt';
}

function pythonCommand(dbt: Installation): string[] {
  if (isRunner(dbt)) return [...dbt.command.slice(0, -1), 'python'];
  const python = findPython(dbt);
  return python ? [python] : [];
}

/** Undefined when there is no answer, as with dbt 2, which has no Python. What Python prints otherwise may hold a secret. */
function ask(dbt: InFolder, about: string, question: object, env?: NodeJS.ProcessEnv): unknown {
  const [program, ...args] = pythonCommand(dbt);
  if (!program) return undefined;
  const { status, stdout } = spawnSync(program, [...args, shipped('programs', 'ask_dbt.py'), about], {
    input: JSON.stringify(question),
    encoding: 'utf8',
    // The folder decides which Python a command such as `uv run` takes.
    cwd: dbt.workDir,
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
export function loadWithDbt(dbt: InFolder, texts: string[]): Answer[] | undefined {
  const answers = ask(dbt, 'load', { texts, deepest: DEEPEST_NESTING, aliased: MOST_ALIASED_VALUES }) as
    Answer[] | undefined;
  return answers?.map((each) =>
    each.is === 'read' ? { ...each, value: decode(each.value as Encoded) } : each,
  );
}

/** For a command such as `uv run dbt`: the packages of its Python, such as `dbt-core-1.12.0`. */
export const distributionsOfRunner = memoizedWeakly(
  (dbt: InFolder) => ((isRunner(dbt) && ask(dbt, 'installed', {})) || []) as string[],
);

/** Whether these packages hold dbt 1, and no other. */
export function holdDbt1(distributions: string[]): boolean {
  const majors = distributions.flatMap((name) => /^dbt(?:[_-](?:core|oss))?-(\d+)\./i.exec(name)?.[1] ?? []);
  return majors.length > 0 && majors.every((major) => major === '1');
}

/** The command of the Python that dbt runs on. Empty for one that only lies beside dbt's binary, since its libraries may be others than dbt's. */
export function pythonOfDbt(dbt: InFolder): string[] {
  return isScript(dbt) || holdDbt1(distributionsOfRunner(dbt)) ? pythonCommand(dbt) : [];
}

/** What dbt makes of one value of a profile. Undefined also when dbt cannot render it. */
export function renderWithDbt(
  setup: InFolder & { env: NodeJS.ProcessEnv; varsText?: string },
  text: string,
): string | undefined {
  return ask(setup, 'render', { text, variables: setup.varsText || '{}' }, setup.env) as string | undefined;
}
