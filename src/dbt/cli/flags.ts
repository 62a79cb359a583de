/** What each flag of `dbt build` means for a plan. A test compares these lists with the installed dbt. */
import { homedir } from 'node:os';
import { join } from 'node:path';
import { StatewiseError } from '../../common/errors.js';
import { asRecord, asText } from '../../common/records.js';
import { parseBoolean, wordSet } from '../../common/text.js';
import type { NodeType } from '../../model/project.js';
import { parseFlags } from '../config/arguments.js';
import { dbtVariable, flagValue, type Setup, type Task } from '../config/setup.js';
import { parseDbtYaml, readDbtYaml } from '../config/yaml.js';

/** These cannot come after `--`. Each has what to give Statewise instead. */
const OWN_FLAGS = new Map([
  ...['select', 'exclude', 'selector', 'vars', 'target', 'full-refresh', 'project-dir', 'profiles-dir'].map(
    (name): [string, string] => [name, `--${name}`],
  ),
  ['models', '--select'],
  ['model', '--select'],
  ['indirect-selection', 'DBT_INDIRECT_SELECTION'],
  ['profile', 'DBT_PROFILE'],
]);

/** With one of these, dbt leaves no results to record. */
const LEAVE_NO_RESULTS = wordSet('no-write-json help version');

/** They change how the project is parsed, or whether dbt sends usage statistics, so every dbt that we start gets them. */
const FOR_EVERY_COMMAND = wordSet(`partial-parse partial-parse-file-diff static-parser use-experimental-parser
  use-v2-parser v2-parser version-check send-anonymous-usage-stats maximum-seed-size-mib sqlparse feature`);

/** The plan or the record takes these into account. */
const PLANNED = wordSet(`resource-type resource-types exclude-resource-type exclude-resource-types warn-error
  warn-error-options store-failures empty sample event-time-start event-time-end fail-fast defer defer-state state
  favor-state target-path log-path log-level-file log-format-file log-file-max-bytes write-json deprecated-defer
  deprecated-state deprecated-favor-state skip-checks`);

/** They change what dbt prints, or how fast it is, and no relation or result. */
const WITHOUT_EFFECT = wordSet(`cache-selected-only debug hints-enabled log-cache-events log-format log-level
  macro-debugging populate-cache print deprecated-print deprecated-no-print printer-width quiet record-timing-info
  show show-all-deprecations show-resource-report single-threaded snowflake-projects-otel threads use-colors
  use-colors-file use-fast-test-edges partial-parse-file-path upload-to-artifacts-ingest-api export-saved-queries
  include-saved-query generate-info-schema info-schema-dir ai-provider`);

function withoutNo(name: string): string {
  return name.replace(/^no-/, '');
}

/** Refuses the arguments after `--` that a plan could not follow. */
export function checkBuildArgs(args: string[]): void {
  for (const { name, args: written } of parseFlags(args)) {
    const flag = written[0]?.split('=')[0];
    const instead = OWN_FLAGS.get(name);
    if (instead)
      throw new StatewiseError(
        'bad-input',
        `${flag} changes the plan, so it cannot come after "--".`,
        `Give Statewise itself ${instead}.`,
      );
    if (LEAVE_NO_RESULTS.has(name))
      throw new StatewiseError(
        'bad-input',
        `With ${flag}, dbt leaves no results, so Statewise could not record the build.`,
        'Leave it out.',
      );
  }
}

/** The flags among the arguments whose meaning we do not know. */
export function unknownFlags(args: string[]): string[] {
  const lists = [OWN_FLAGS, LEAVE_NO_RESULTS, FOR_EVERY_COMMAND, PLANNED, WITHOUT_EFFECT];
  return parseFlags(args)
    .filter(({ name }) => !lists.some((list) => list.has(withoutNo(name))))
    .map(({ args: [written = ''] }) => written.replace(/=.*/s, ''));
}

/**
 * `exactSelection` passes a `--state` of its own, and before 2.0.11, dbt 2 refuses a flag that is given twice. The other
 * arguments must reach dbt exactly as they were written, so they are not parsed.
 */
export function argsWithoutState({ extraArgs }: Setup): string[] {
  const isState = (arg = ''): boolean => /^--(defer-)?state$/.test(arg);
  return extraArgs.filter((arg, at) => !isState(arg.replace(/=.*/s, '')) && !isState(extraArgs[at - 1]));
}

/** The user's own `--state` and `--defer-state`, which `state:` selectors and deferral read. */
export function stateArgs({ extraArgs }: Setup): string[] {
  return ['--state', '--defer-state'].flatMap((flag) => {
    const value = flagValue(extraArgs, flag);
    return value ? [flag, value] : [];
  });
}

export function argsForEveryCommand({ extraArgs }: Setup): string[] {
  return parseFlags(extraArgs).flatMap(({ name, args }) =>
    FOR_EVERY_COMMAND.has(withoutNo(name)) ? args : [],
  );
}

/** As dbt looks for it: on the command line, in the environment, then in its files of settings. */
function settingOf(setup: Setup, name: string): unknown {
  const given = parseFlags(setup.extraArgs).findLast((flag) => withoutNo(flag.name) === name);
  if (given) return given.values[0] ?? given.name === name;
  const key = name.replaceAll('-', '_');
  const inFile = (file: string, part: string): unknown =>
    asRecord(asRecord(readDbtYaml(file, 'bad-profile', setup))[part])[key];
  return (
    dbtVariable(setup.env, key.toUpperCase()) ??
    asRecord(setup.projectFile.flags)[key] ??
    inFile(join(setup.profilesDir, 'profiles.yml'), 'config') ??
    inFile(join(homedir(), '.dbt', 'user_settings.yml'), 'flags')
  );
}

export function isSwitchedOn(setup: Setup, name: 'warn-error' | 'fail-fast' | 'store-failures'): boolean {
  return parseBoolean(asText(settingOf(setup, name)) ?? '') === true;
}

/** The user's `warn_error_options`. Release 1.10 of dbt renamed `include` and `exclude`. */
function warningOptions(setup: Setup): Record<'error' | 'warn' | 'silence', unknown[]> {
  const setting = settingOf(setup, 'warn-error-options');
  const options = asRecord(
    typeof setting === 'string'
      ? parseDbtYaml(setting, 'The value of warn-error-options', 'bad-input', setup)
      : setting,
  );
  const list = (value: unknown): unknown[] => [value ?? []].flat();
  return {
    error: list(options.error ?? options.include),
    warn: list(options.warn ?? options.exclude),
    silence: list(options.silence),
  };
}

/** Whether dbt turns the warning with this event name into an error. */
export function failsOnWarning(
  setup: Setup,
  event: 'LogTestResult' | 'NothingToDo' | 'JinjaLogWarning' | 'DeprecatedModel',
): boolean {
  const { error, warn, silence } = warningOptions(setup);
  const isNamed = [event, 'all', '*'].some((name) => error.includes(name));
  return isSwitchedOn(setup, 'warn-error') || (isNamed && ![...warn, ...silence].includes(event));
}

/**
 * The variable through which some warnings are errors, with the user's value and the one that switches that
 * off. dbt refuses to be given both variables, so only the one in use may be set.
 */
export function warningsAsErrors(setup: Setup): { name: string; on: string; off: string } | undefined {
  if (isSwitchedOn(setup, 'warn-error')) return { name: 'WARN_ERROR', on: 'true', off: 'false' };
  if (warningOptions(setup).error.length === 0) return undefined;
  const setting = settingOf(setup, 'warn-error-options');
  return { name: 'WARN_ERROR_OPTIONS', on: asText(setting) ?? JSON.stringify(setting), off: '{}' };
}

/** Whether the job asks for microbatch models to be built for a window of its own choice. */
export function hasEventTimeWindow({ extraArgs, env }: Setup): boolean {
  return Boolean(flagValue(extraArgs, '--event-time-start') ?? dbtVariable(env, 'EVENT_TIME_START'));
}

const NODE_TYPES: NodeType[] = ['model', 'seed', 'snapshot', 'function', 'test', 'unit_test'];
const OTHER_TYPES = wordSet('all default source analysis exposure metric semantic_model saved_query check');

function typesGiven({ extraArgs, env }: Setup, flag: string): string[] {
  const variable = `${flag.replaceAll('-', '_').toUpperCase()}S`;
  const given = parseFlags(extraArgs).filter(({ name }) => name === flag || name === `${flag}s`);
  const values = given.length > 0 ? given.flatMap((each) => each.values) : [dbtVariable(env, variable) ?? ''];
  const types = values.flatMap((value) => value.toLowerCase().match(/\S+/g) ?? []);
  const unknown = types.find((type) => !OTHER_TYPES.has(type) && !NODE_TYPES.includes(type as NodeType));
  if (unknown === undefined) return types;
  throw new StatewiseError(
    'bad-input',
    `"${unknown}" is not a valid value for ${given.length > 0 ? `--${flag}` : `DBT_${variable}`}.`,
    `Give it any of ${NODE_TYPES.join(', ')}, with spaces between them.`,
  );
}

const TYPES_OF: Record<Task, NodeType[]> = {
  build: NODE_TYPES,
  run: ['model'],
  test: ['test', 'unit_test'],
  seed: ['seed'],
  snapshot: ['snapshot'],
};

/** The types of node that the job's dbt command would run. */
export function typesToBuild(setup: Setup): NodeType[] {
  const [wanted, excluded] = [typesGiven(setup, 'resource-type'), typesGiven(setup, 'exclude-resource-type')];
  const wantsAll = wanted.length === 0 || wanted.includes('all') || wanted.includes('default');
  return TYPES_OF[setup.task].filter(
    (type) => (wantsAll || wanted.includes(type)) && !excluded.includes(type),
  );
}

/**
 * Changes to dbt's environment, by the name after `DBT_`. Undefined removes a setting. One that comes
 * from a `.env` file gets an empty value instead, since dbt would load it again.
 */
export function dbtSettings({ env }: Setup, settings: Record<string, string | undefined>): NodeJS.ProcessEnv {
  const removed = (name: string): string | undefined =>
    name in env && !(name in process.env) ? '' : undefined;
  return Object.fromEntries(
    Object.entries(settings).flatMap(([name, value]) => [
      [`DBT_${name}`, value ?? removed(`DBT_${name}`)],
      [`DBT_ENGINE_${name}`, removed(`DBT_ENGINE_${name}`)],
    ]),
  );
}
