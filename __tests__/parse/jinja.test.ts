import { describe, expect, test } from '@jest/globals';
import { normalizeTemplate } from '../../src/parse/jinja/normal-form.js';
import { jinjaTokens, parseTemplate } from '../../src/parse/jinja/parser.js';

describe('parseTemplate', () => {
  test('splits text from tags, and applies whitespace control', () => {
    expect(
      parseTemplate("a {# c #}\n{{- f('}}', {1: {2: 3}}) -}}\n b\n{%+ if x %}{% raw %}{{ y }}{% endraw %}"),
    ).toEqual([
      { kind: 'text', text: 'a ', line: 1 },
      { kind: 'expression', text: "f('}}', {1: {2: 3}})", line: 2 },
      { kind: 'text', text: 'b\n', line: 3 },
      { kind: 'statement', text: 'if x', line: 4 },
      { kind: 'text', text: '{{ y }}', line: 4 },
    ]);
  });

  test.each(['a {{ b', 'a {# b', "a {{ ' }}", 'a {% raw %} b'])('keeps the unfinished %j as text', (text) => {
    expect(parseTemplate(text)).toEqual([{ kind: 'text', text, line: 1 }]);
  });
});

test('jinjaTokens quotes strings one way', () => {
  expect(jinjaTokens(`f.g('it\\'s',"it's" , '\\x41\\d')>=1.5`)).toEqual([
    ...['f', '.', 'g', '(', `"it's"`, ',', `"it's"`, ',', '"A\\\\d"', ')', '>=', '1.5'],
  ]);
});

describe('normalizeTemplate', () => {
  test.each([
    ["select {{ref('a')}} {# c #} -- d", 'select\r\n  {{ ref( "a" ) }}'],
    ["{{ config(tags=['a'], x=f(1)) }}\nselect 1", 'select 1'],
    ['{% snapshot s %} {{ config(a=1) }} x {% endsnapshot %}', '{% snapshot s %} x {% endsnapshot %}'],
    ['t {% if a %}where x{% else %}y{% endif %}', 't\n{% if a %}\n  where x\n{% else %}\n  y\n{% endif %}\n'],
    ['{% set a = 1 -%}\nselect 1', '{% set a=1 %}\nselect 1'],
    ['{% if a %}{% if b %}x{% endif %}{% endif %}', '{% if a %} {% if b %} x {% endif %} {% endif %}'],
    ['a_ {{- x }}', 'a_{{ x }}'],
    ['{{ x }}+1', '{{ x }} + 1'],
    ["a -- was {{ ref('b') }} {{ this }}", 'a'],
    ['-- one {% set a = 1 %} two\nb', '{% set a = 1 %} b'],
  ])('%j equals %j', (a, b) => {
    expect(normalizeTemplate(a, 'postgres')).toBe(normalizeTemplate(b, 'postgres'));
  });

  test.each([
    ['a_{{ x }}', 'a_ {{ x }}'],
    ['{{ x }}{{ y }}', '{{ x }} {{ y }}'],
    ['a{# c #}b', 'a b'],
    ['a{% if x %}_b{% endif %}', 'a{% if x %} _b{% endif %}'],
    ['{% if x %}a{% else %}b{% endif %}c', '{% if x %}a {% else %}b{% endif %}c'],
    ['{% for x in y %}a{% endfor %}', '{% for x in y %}a {% endfor %}'],
    ["'{{ x }} a'", "'{{ x }}  a'"],
    ["'a {% if x %}b{% endif %}'", "'a {% if x %} b{% endif %}'"],
    ["'a {{ x }}'", "'a {{- x }}'"],
    ["{{ f('a b') }}", "{{ f('a  b') }}"],
    ['-- {% set a = 1 %}', '-- {% set a = 2 %}'],
    ['-- {{ m(1) }}', '-- {{ m(2) }}'],
    ['{% if a %}$$ -- a\n $${% endif %}', '{% if a %}$$ -- b\n $${% endif %}'],
    ['-- {{ m() }}', '{{ m() }}'],
    ['{% if x %} -- {% endif %} a', '{% if x %} -- {% endif %} b'],
    ['{% if x %}{{ config(a=1) }}{% endif %}', '{% if x %}{{ config(a=2) }}{% endif %}'],
    ["{{ config(a=1) ~ f('a') }}", "{{ config(a=1) ~ f('b') }}"],
    ["{{ config.get('a') }}", "{{ config.get('b') }}"],
    ["'{% raw %}{{ x }}{% endraw %}'", "'{{ x }}'"],
    ["' {{ x }}", "' {{ y }}"],
  ])('%j differs from %j', (a, b) => {
    expect(normalizeTemplate(a, 'postgres')).not.toBe(normalizeTemplate(b, 'postgres'));
  });
});
