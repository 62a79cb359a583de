import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from '@jest/globals';
import { render, renderProfileValue, UnsetVariable } from '../../src/dbt/config/render.js';
import { PYTHON } from '../support/programs.js';

const env = { HOST: 'db.Example.com', PORT: '5432', EMPTY: '', FLAG: 'True', DBT_ENV_SECRET_KEY: 'hush' };
const vars = {
  team: 'finance',
  count: 3,
  on: true,
  nothing: null,
  list: ['a', 1],
  ratio: 0.5,
  nested: '{{ 1 }}',
};
const target = { name: 'prod', threads: 4, items: 'x' };
const ours = (text: string) =>
  renderProfileValue(text, { env, vars, names: { this: 'db.raw.orders', target } });

test.each([
  ['no Jinja\n', 'no Jinja'],
  ['{{ 1 }}\n', '1'],
  ['a {#- note -#} b {{- " c " -}} d', 'ab c d'],
  ["{% if target.name == 'dev' %}a{% elif target['threads'] > 2 %}b{% else %}c{% endif %}", 'b'],
  ["{{ 'same' if env_var('PORT') == 5432 else 'different' }}", 'different'],
  ["{{ 'same' if true == 1 and [1] == [1] else 'different' }}", 'same'],
  ["{{ [] or '' or 0 or none or 'last' }}", 'last'],
  ["{{ 'a' if target.name in ('ci', 'prod') and 'x' not in 'abc' }}", 'a'],
  ["dbt{{ '_ci' if target.name == 'ci' }}", 'dbt'],
  ["{{ env_var('PORT') | int + 1 }}", '5433'],
  ["{{ 1 ~ 2 + '3' }}", '123'],
  ["{{ env_var('UNSET', default=env_var('PORT')) | as_number }}", '5432'],
  ["{{ env_var('HOST') if true else env_var('UNSET') }}", 'db.Example.com'],
  ["{{ env_var('EMPTY') | default('a') }}-{{ env_var('EMPTY') | default('b', true) }}", '-b'],
  ["{{ env_var('HOST').replace('.', '$&').lower() }}", 'db$&example$&com'],
  ["{{ ' a😀 ' | trim | length }}", '2'],
  ["{{ var('nothing', 'x') }} {{ var('on') }} {{ var('unset', none) }}", 'None True None'],
  ["{{ env_var('FLAG') | as_bool }}", 'true'],
  ["{{ env_var('UNSET', 'False') | as_bool }}", 'false'],
  ["{{ (target.name == 'dev') | as_bool }}", 'false'],
  ["{{ env_var('HOST').startswith('db') }}", 'true'],
  ["{{ env_var('FLAG') | as_native }}", 'true'],
  ["{{ env_var('FLAG') | as_text }}", 'True'],
  ["flag={{ env_var('FLAG') | as_bool }}", 'flag=True'],
  ["{{ 'key=' ~ env_var('DBT_ENV_SECRET_KEY') | as_text }}", 'key=hush'],
  ['select max(at) from {{ this }}', 'select max(at) from db.raw.orders'],
  ['{{ this | upper }}', 'DB.RAW.ORDERS'],
])('renders %j', (text, expected) => {
  expect(ours(text)).toBe(expected);
});

test.each([
  '{{ range["constructor"] }}',
  '{{ target.constructor }}',
  '{{ target.items }}',
  "{{ target.role | default('a') }}",
  "{{ var('toString') }}",
  "{{ var('ratio') }}",
  "{{ var('nested') }}",
  "{{ var('list') }}",
  "{{ var('nothing') }}",
  '{{ this.schema }}',
  '{{ this | length }}',
  "{{ env_var('DBT_ENV_SECRET_KEY') | upper }}",
  "{{ env_var('HOST') | as_number }}",
  "{{ env_var('HOST') | as_bool }}",
  "{{ env_var('UNSET', 'false') | as_bool }}",
  "{{ env_var('DBT_ENV_SECRET_KEY') }}:{{ env_var('DBT_ENV_SECRET_KEY') }}",
  "{{ env_var('HOST').strip() }}",
  "{{ env_var('PORT') + 1 }}",
  "{{ env_var('PORT') > 1 }}",
  "{{ 'ß' | upper }}",
  "{{ '\\N{BULLET}' }}",
  '{{ 1 < 2 < 3 }}',
  '{{ 1.5 }}',
  '{{ 1 +}}',
  '{{ 1',
  '{{ }}',
  '{% if true %}a',
  '{% if true %}a{% else %}b{% else %}c{% endif %}',
  '{% if false %}{{ 1 | no_such_filter }}{% endif %}',
  '{% for a in [1] %}a{% endfor %}',
  '{% endif %}',
])('leaves %j to dbt', (text) => {
  expect(() => ours(text)).toThrow(/^only dbt can render/);
});

test.each([
  "{{ env_var('UNSET') }}",
  "{{ env_var('UNSET', none) }}",
  "{{ env_var('HOST', env_var('UNSET')) }}",
])('reports the variable that %j lacks', (text) => {
  expect(() => ours(text)).toThrow(new UnsetVariable('UNSET'));
});

test('a secret is for the profile alone, as in dbt', () => {
  expect(() => render("{{ env_var('DBT_ENV_SECRET_KEY') }}", { env, vars })).toThrow('a secret outside');
});

test('refuses deep nesting before the stack runs out', () => {
  expect(() => ours(`{{ ${'('.repeat(99)}1${')'.repeat(99)} }}`)).toThrow('nested this deeply');
  expect(() => ours('{% if 1 %}'.repeat(50_000))).toThrow('nested this deeply');
  expect(() => ours(`{{ ${'not '.repeat(50_000)}1 }}`)).toThrow('this long');
});

/** Renders as dbt does for a profile, in which a lone output keeps its type. An error gives null. */
const REAL_JINJA = `
import ast, json, sys
import jinja2.nativetypes, jinja2.sandbox

job = json.load(sys.stdin)
jinja = jinja2.sandbox.SandboxedEnvironment()
jinja.code_generator_class = jinja2.nativetypes.NativeCodeGenerator
for name in ("as_text", "as_number", "as_bool", "as_native"):
    jinja.filters[name] = type(name, (str,), {})

def env_var(name, default=None):
    return job["env"][name] if default is None else job["env"].get(name, default)

def var(name, default=...):
    return job["vars"][name] if default is ... else job["vars"].get(name, default)

def lone(value):
    kind = type(value).__name__
    if kind in ("as_number", "as_bool", "as_native"):
        try:
            value = ast.literal_eval(value)
        except (ValueError, SyntaxError):
            pass
    assert kind != "as_number" or type(value) in (int, float)
    assert kind != "as_bool" or type(value) is bool
    assert isinstance(value, (str, int, float))
    return json.dumps(value) if type(value) is bool else str(value)

def render(text):
    try:
        template = jinja.from_string(text)
        context = template.new_context(dict(env_var=env_var, var=var, target=job["target"]))
        outputs = list(template.root_render_func(context))
        return lone(outputs[0]) if len(outputs) == 1 else "".join(map(str, outputs))
    except Exception:
        return None

json.dump([render(text) for text in job["templates"]], sys.stdout)
`;

const oneOf = (choices: string) => fc.constantFrom(...choices.split(/\s*;\s*/));
const joined = (...parts: (string | fc.Arbitrary<string>)[]) =>
  fc
    .tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part)))
    .map((all) => all.join(''));

const atom =
  oneOf(String.raw`''; 'a'; "Ab a"; ' 7 '; '007'; '1.5'; '5432'; 'None'; 'é😀'; 'a\n\'\.'; '}}'; 0; 1; -2; 5432;
  true; False; none; []; ['a', 1]; ('a', 1); env_var('HOST'); env_var('PORT'); env_var('EMPTY'); env_var('FLAG');
  env_var('UNSET'); var('team'); var('count'); var('on'); var('nothing'); var('list'); target.name; target['threads']`);

const { expression } = fc.letrec<{ expression: string; operand: string }>((tie) => ({
  operand: fc.oneof(atom, joined('(', tie('expression'), ')')),
  expression: fc.oneof(
    { maxDepth: 3 },
    atom,
    joined(tie('expression'), ' ', oneOf('~; +; ==; !=; <; <=; >; >=; in; not in'), ' ', tie('operand')),
    joined(tie('expression'), ' ', oneOf('and; or; and not; if; ~; =='), ' ', tie('expression')),
    joined('not ', tie('expression')),
    joined(tie('operand'), ' if ', tie('operand'), ' else ', tie('expression')),
    joined('[', tie('expression'), ']'),
    joined(oneOf('env_var; var'), '(', oneOf("'UNSET',; 'PORT',; 'team', default="), tie('expression'), ')'),
    joined(
      tie('expression'),
      ' | ',
      oneOf('int; string; lower; upper; trim; length; as_text; as_number; as_bool; as_native'),
    ),
    joined(tie('operand'), ' | default(', tie('expression'), oneOf('); , true)')),
    joined(tie('operand'), oneOf('.replace; |replace'), '(', atom, ', ', atom, ')'),
    joined(tie('operand'), oneOf(".lower(); .upper(); .startswith('a'); .endswith('')")),
  ),
}));

const mark = fc.constantFrom('', '', '-');
const text = fc.constantFrom('', '', 'x', ' y ', '\n', '\r\n', ' {#- note #} ', '}');
const output = joined('{{', mark, ' ', expression, ' ', mark, '}}');
const tag = (...parts: (string | fc.Arbitrary<string>)[]) =>
  joined('{%', mark, ' ', ...parts, ' ', mark, '%}', text);
const template = fc.oneof(
  output,
  joined(text, output, text),
  joined(tag('if ', expression), output, tag('elif ', atom), tag('else'), tag('endif')),
);

test('gives the text that real Jinja gives, or throws', () => {
  const generated = fc.sample(template, { seed: 1, numRuns: 2000 });
  const answers = generated.flatMap((source) => {
    try {
      return [{ source, text: ours(source) }];
    } catch {
      return [];
    }
  });
  const input = JSON.stringify({ env, vars, target, templates: answers.map(({ source }) => source) });
  const real = JSON.parse(
    execFileSync(PYTHON, ['-X', 'utf8', '-W', 'ignore', '-c', REAL_JINJA], { input, encoding: 'utf8' }),
  );
  const compared = answers.map((answer, at) => ({ ...answer, real: real[at] }));
  expect(compared.filter(({ text, real }) => text !== real)).toEqual([]);
  // Many generated templates mix types in ways that Python rejects too.
  expect(answers.length / generated.length).toBeGreaterThan(1 / 3);
});
