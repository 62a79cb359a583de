import { type Command, Option } from 'commander';
import { DBTS_OWN, type InputName, INPUTS, type InputSpec, type RawInputs } from '../job/option-specs.js';

export const LOCATING: InputName[] = [
  'project-dir',
  'profiles-dir',
  'target',
  'vars',
  'state',
  'environment',
];
const ALL_NAMES = Object.keys(INPUTS) as InputName[];
/** Those of a command that plans. */
export const PLANNING = ALL_NAMES.filter((name) => name !== 'price');

/** The headings in a command's help. The other flags stand under "Options". */
const GROUPS: Record<string, InputName[]> = {
  'As in dbt:': [...DBTS_OWN, 'full-refresh'],
  'What is reused:': ['reuse', 'shadow', 'audit', 'tests', 'prune', 'cutoff'],
  'For branches and pull requests:': [
    'base-ref',
    'base-manifest',
    'defer-to',
    'production-state',
    'diff',
    'contracts',
  ],
  'State and other jobs:': ['state', 'environment', 'allow-older-commit', 'wait-timeout', 'claim-ttl'],
  'dbt and the warehouse:': [
    'dbt',
    'manifest',
    'memo',
    'reader',
    'read-timeout',
    'freshness',
    'external-tables',
  ],
};

function optionsFor(name: InputName): Option[] {
  const { description, value, list, short }: InputSpec = INPUTS[name];
  const flags = `${short ? `-${short}, ` : ''}--${name}`;
  if (name === 'full-refresh') return [new Option(`${flags} [${value}]`, description)];
  if (value) return [new Option(`${flags} <${value}${list ? '...' : ''}>`, description)];
  const [on, off] = [
    new Option(`${flags} [true|false]`, description),
    new Option(
      `--no-${name}`,
      description.replace(/^When false, (.)/, (_, first: string) => first.toUpperCase()),
    ),
  ];
  return description.startsWith('When false') ? [on.hideHelp(), off] : [on, off.hideHelp()];
}

export function addInputs(command: Command, names: InputName[]): Command {
  for (const name of names) {
    const heading = Object.keys(GROUPS).find((each) => GROUPS[each]?.includes(name));
    for (const option of optionsFor(name)) command.addOption(heading ? option.helpGroup(heading) : option);
  }
  if (names.includes('select')) command.addOption(new Option('-m, --models <nodes...>').hideHelp());
  return command;
}

/** The flags that were given, in the form that the Action's inputs have. */
export function rawInputs(command: Command): RawInputs {
  const values = command.opts<Record<string, string | boolean | string[] | undefined>>();
  if (values.models) values.select = [values.select ?? [], values.models].flat().map(String);
  return Object.fromEntries(
    ALL_NAMES.flatMap((name) => {
      const value = values[new Option(`--${name}`).attributeName()];
      return value === undefined || value === '' ? [] : [[name, [value].flat().join('\n')]];
    }),
  );
}
