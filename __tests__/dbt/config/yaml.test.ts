import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { hashVars } from '../../../src/dbt/artifacts/results.js';
import { readProjectFile, resolveSetup } from '../../../src/dbt/config/setup.js';
import { hashExactVars } from '../../../src/dbt/config/variables.js';
import { parseDbtYaml } from '../../../src/dbt/config/yaml.js';
import { PLAIN_DBT, PYTHON, scratchDir } from '../../support/programs.js';

const PROJECT = 'name: shop\nprofile: shop # café\n';

const WITH_PYTHON = { command: [PLAIN_DBT], workDir: '.' };
const WITHOUT_PYTHON = { command: ['dbt', 'as-a-binary'], workDir: '.' };

const varsOf = (text: string, dbt = WITHOUT_PYTHON) =>
  parseDbtYaml(text, 'The value of vars', 'bad-input', dbt) as Record<string, unknown>;

function read(content: string | Buffer, dbt = WITHOUT_PYTHON) {
  const dir = scratchDir();
  writeFileSync(join(dir, 'dbt_project.yml'), content);
  return readProjectFile(dir, dbt);
}

test.each(['\r', '\r\n'])('lines may end in %j', (ending) => {
  expect(read(PROJECT.replaceAll('\n', ending))).toEqual({ name: 'shop', profile: 'shop' });
});

test.each([
  ['UTF-16', Buffer.from(`\uFEFF${PROJECT}`, 'utf16le'), 'not UTF-8'],
  ['Latin-1', Buffer.from(PROJECT, 'latin1'), 'not UTF-8'],
  ['empty', '', 'empty'],
])('a file that is %s is named, with the cause', (_name, content, cause) => {
  expect(() => read(content)).toThrow(`dbt_project.yml is ${cause}`);
});

test.each([
  ['list items level with their key', 'a:\n  b: [\n  x,\n  y\n  ]', { a: { b: ['x', 'y'] } }],
  ['a bracket in column 0', 'a:\n  b: [\n    x\n]\n  c: 1', { a: { b: ['x'], c: 1 } }],
  ['a closing quote level with its key', 'a:\n  b: "\n    grant\n  "\n  c: 1', { a: { b: ' grant ', c: 1 } }],
  ['a comment right after a quote', 'version: "1.0.0"# ours', { version: '1.0.0' }],
  ['a space before the first key', '\n a: 1\nb: 2', { a: 1, b: 2 }],
  ['a block of text at the end', 'a: |\n  x\n', { a: 'x' }],
])('%s is read without asking dbt', (_name, content, value) => {
  expect(read(content)).toEqual(value);
});

test.each(['E1', '1234e56', '12e3', '08', '.', '0o17', '-.5'])('%s is text', (text) => {
  expect(varsOf(`{a: ${text}}`)).toEqual({ a: text });
});

test.each([
  ['1', '1.0'],
  ['12345678901234567890', '12345678901234567891'],
  ['2024-01-01', '"2024-01-01"'],
  ['.inf', 'null'],
  ['{1: a, 2: b}', '{2: b, 1: a}'],
  ['{1: a}', '{"1": a}'],
])('the vars %s and %s differ', (one, other) => {
  expect(hashExactVars(varsOf(`a: ${one}`))).not.toBe(hashExactVars(varsOf(`a: ${other}`)));
});

test("vars match dbt's report of them, in which times are respelled and secrets masked", () => {
  const given = varsOf('{at: 2024-01-01 10:00:00Z, rate: 1.0, DBT_ENV_SECRET_A: hush, url: [a-hush]}');
  const reported = {
    at: '2024-01-01T10:00:00+00:00',
    rate: 1,
    DBT_ENV_SECRET_A: '*****',
    url: "['a-*****']",
  };
  expect(hashVars(given)).toBe(hashVars(reported));
  expect(hashVars(given)).not.toBe(hashVars({ ...reported, rate: 2 }));
});

const RARE = 'name: shop\n? a\n: !!float 2\n';

test("rare YAML is read by dbt's Python", () => {
  expect(String(read(RARE, WITH_PYTHON).a)).toBe('2.0');
});

test('a command that runs dbt is asked in the folder that dbt runs in, where it finds its Python', () => {
  const projectDir = scratchDir();
  const runner = join(scratchDir(), 'uv');
  writeFileSync(
    runner,
    `#!/bin/sh\n[ -f profiles.yml -a "$2" = python ] && shift 2 && exec "${PYTHON}" "$@"\n`,
    {
      mode: 0o755,
    },
  );
  writeFileSync(join(projectDir, 'dbt_project.yml'), RARE);
  writeFileSync(join(projectDir, 'profiles.yml'), '');
  const { projectFile, vars } = resolveSetup({ projectDir, dbt: `${runner} run dbt`, vars: RARE });
  expect([String(projectFile.a), String(vars.a)]).toEqual(['2.0', '2.0']);
});

test('without Python, rare YAML is neither guessed at nor called invalid', () => {
  expect(() => read(RARE)).toThrow('line 3, has YAML that Statewise cannot read by itself');
});

test('what dbt refuses too is invalid, and is not quoted', () => {
  expect(() => read('a: 1\npassword: "hush\nb: 2', WITH_PYTHON)).toThrow(
    /yml, line 2, is not valid YAML \(a bracket or a quote that is not closed\)\. dbt stops at line 3\.$/,
  );
});

const NESTED_ALIASES = Array.from(
  { length: 10 },
  (_, at) =>
    `a${at}: &a${at} [${Array(10)
      .fill(at ? `*a${at - 1}` : 'x')
      .join(', ')}]`,
).join('\n');

test.each([
  ['has aliases that stand for more than 100,000 values', NESTED_ALIASES],
  ['has an alias inside the value that it names', 'a: &a [*a]'],
  ['is nested more than 100 levels deep', `a: ${'['.repeat(101)}${']'.repeat(101)}`],
  ['is nested more than 100 levels deep', `a:\n${'- '.repeat(150)}x`],
])('a file that %s is refused, whoever reads it', (cause, content) => {
  expect(() => read(content)).toThrow(`dbt_project.yml ${cause}.`);
  expect(() => read(RARE + content, WITH_PYTHON)).toThrow(`dbt_project.yml ${cause}.`);
});

test('nesting that would exhaust the stack is refused too', () => {
  for (const level of ['[', '- '])
    expect(() => read(level.repeat(20_000) + 'x')).toThrow('is nested more than');
});

test('a thousand uses of one anchor are within the limits', () => {
  const uses = Array.from({ length: 1000 }, (_, at) => `m${at}: {<<: *a, n: ${at}}`);
  expect(read(['a: &a {tags: [x, y], n: 0}', ...uses].join('\n')).m999).toEqual({ tags: ['x', 'y'], n: 999 });
});

test.each([
  ['a no-break space', 'name:\u00a0shop\nprofile: shop'],
  ['a tab as indentation', 'vars:\n\ta: 1'],
  ['a line without a colon and a space after its key', '```yaml\nname: shop\n```'],
])('%s is named as the cause', (cause, content) => {
  expect(() => read(content)).toThrow(`(${cause})`);
});
