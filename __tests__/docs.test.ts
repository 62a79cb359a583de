import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import type { Command } from 'commander';
import { parse } from 'yaml';
import { createProgram } from '../src/cli/main.js';
import { ERROR_CODES } from '../src/common/errors.js';
import { INPUTS } from '../src/job/option-specs.js';
import { REASON_CODES } from '../src/model/reason.js';
import { WARNING_CODES } from '../src/model/warning.js';
import { tableOf } from './docs/pages.js';
import { ACTION, actionlint } from './support/act.js';
import { DbtProject } from './support/dbt-project.js';
import { git, ROOT, succeed } from './support/programs.js';

const read = (path: string) => readFileSync(path, 'utf8');
const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  'SECURITY.md',
  'CHANGELOG.md',
  'bench/README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const action = parse(read('action.yml'));
const reference = read('docs/reference.md');

/** The names in the first column of the table under a heading. */
function listedUnder(heading: string) {
  const section = reference.split(/^## /m).find((each) => each.startsWith(`${heading}\n`)) ?? '';
  return [...section.matchAll(/^\| ([^|]+)/gm)]
    .flatMap(([, cell]) => [...cell.matchAll(/`(?:--)?([a-z][\w-]*)/g)].map(([, name]) => name))
    .sort();
}

function anchorsOf(page: string) {
  const headings = [...read(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
  return [...headings, ...[...read(page).matchAll(/<a id="([^"]+)"/g)].map(([, id]) => id)];
}

const flagsOf = (command: Command) =>
  command.options
    .filter((each) => each.long !== '--models')
    .map((each) => each.long!.replace(/^--(no-)?/, ''));

test('action.yml, the CLI and the reference have the same inputs, outputs and commands', () => {
  const shared = Object.keys(INPUTS);
  const actionOnly = ['command', 'comment', 'github-token'];
  const { commands } = createProgram();
  expect(Object.keys(action.inputs).sort()).toEqual([...shared, ...actionOnly].sort());
  expect(listedUnder('Inputs')).toEqual(Object.keys(action.inputs).sort());
  expect(listedUnder('Outputs')).toEqual(Object.keys(action.outputs).sort());
  expect([...new Set(listedUnder('Commands'))]).toEqual(commands.map((each) => each.name()).sort());
  for (const name of ['plan', 'build', 'record'])
    expect(flagsOf(commands.find((each) => each.name() === name)!)).toEqual(
      expect.arrayContaining(shared.filter((each) => each !== 'price')),
    );
  const every = new Set([...commands, ...commands.flatMap((each) => each.commands)].flatMap(flagsOf));
  expect(listedUnder('Flags of the CLI alone')).toEqual(
    [...every].filter((name) => !shared.includes(name)).sort(),
  );
});

test('each flag of the CLI alone belongs to the commands that the reference gives', () => {
  const commands = createProgram().commands.flatMap((each) =>
    each.commands.length > 0
      ? each.commands.map((inner) => ({ name: `${each.name()} ${inner.name()}`, flags: flagsOf(inner) }))
      : { name: each.name(), flags: flagsOf(each) },
  );
  const rows = tableOf(reference, 'Flag');
  expect(rows.length).toBeGreaterThan(5);
  for (const [flags, cell] of rows) {
    const named = cell.replace('All but ', '').split(/, | and /);
    for (const flag of flags.replaceAll('--', '').split(', ')) {
      const found = commands.filter((each) => each.flags.includes(flag) !== cell.startsWith('All but'));
      expect([flag, found.map(({ name }) => name).sort()]).toEqual([flag, named.sort()]);
    }
  }
});

test('each reason, warning and error has its place in the manual', () => {
  expect(anchorsOf('docs/decisions.md')).toEqual(expect.arrayContaining([...REASON_CODES, ...WARNING_CODES]));
  expect(anchorsOf('docs/errors.md')).toEqual(expect.arrayContaining([...ERROR_CODES]));
});

test.each(PAGES)('the links of %s lead somewhere', (page) => {
  const links = [...read(page).matchAll(/\]\((?!http)([^)#]*)(?:#([^)]+))?\)/g)];
  const broken = links.filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

/** Some pages show only steps. */
const workflowOf = (steps: string) =>
  `on: push\njobs:\n  job:\n    runs-on: ubuntu-latest\n    steps:\n${steps.replace(/^(?=.)/gm, '      ')}`;

test("every workflow in the manual, and the repository's own, pass actionlint", async () => {
  const workflows = PAGES.flatMap((page) =>
    [...read(page).matchAll(/```yaml\n([^]*?)```/g)]
      .map(([, text]) => (text.startsWith('- ') ? workflowOf(text) : text))
      .filter((text) => /^jobs:/m.test(text)),
  );
  expect(workflows.length).toBeGreaterThanOrEqual(5);
  // dbt 1.10 and 1.11 crash on the runner's own Python.
  expect(
    workflows.filter(
      (text) => /pip install/.test(text) && !/setup-python[^]*'3.12'[^]*pip install/.test(text),
    ),
  ).toEqual([]);
  // As local paths, so that actionlint also checks their inputs and outputs.
  const local = (text: string) =>
    text.replaceAll(ACTION, './').replace(/OWNER\/statewise\/(\S+)@v2/g, './$1');
  const { dir } = new DbtProject(
    {},
    {
      ...Object.fromEntries(workflows.map((text, index) => [`.github/workflows/${index}.yml`, local(text)])),
      ...Object.fromEntries(
        ['action.yml', '.github/workflows/statewise.yml'].map((file) => [file, read(file)]),
      ),
      'dist/action/index.js': '',
      'dist/action/post.js': '',
    },
  );
  await git(dir, 'init', '--quiet');
  await succeed(actionlint(dir));
  await succeed(actionlint(ROOT));
});
