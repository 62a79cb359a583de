import fc from 'fast-check';

type Text = fc.Arbitrary<string>;

const anyOf = (...choices: string[]): Text => fc.constantFrom(...choices);
const words = (list: string): Text => anyOf(...list.trim().split(/\s+/));
const joined = (...parts: (string | Text)[]): Text =>
  fc
    .tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part)))
    .map((all) => all.join(''));
const listOf = (item: Text, separator: string, minLength = 1): Text =>
  fc.array(item, { minLength, maxLength: 3 }).map((items) => items.join(separator));
const indented = (text: Text): Text => text.map((lines) => `  ${lines.replaceAll('\n', '\n  ')}`);

const KEY = words(`name schema +materialized +post-hook on no y 10 2 "7" 'quoted' a.b start_date`);
const WORD =
  words(`table shop E1 1234e56 12e3 08 . 0 -5 +7 007 0x1F 0b11 0o17 1_000 1.0 1.50 -0.0 .5 -.5 1. 1.5e+3 1.0e-7
  1.0e+21 1e+3 .inf -.INF .nan 12345678901234567890 12:30 1:2:3 00:30 2024-01-01 2024-01-01T10:00:00Z 2024-1-1 true False
  yes OFF y n tRUE ~ null None 1.0.0 db.example.com:5432 s3://a/b?c=d p@ss#1 café -a`);
const QUOTED = anyOf(
  `"1.0.0"`,
  `''`,
  `'it''s'`,
  `"a\\n\\"\\u00e9\\/"`,
  `"{{ env_var('A') }}"`,
  `'# ]'`,
  `"08"`,
  `!!str 12`,
);
/** Stands for a line break that no indentation follows. */
const MARGIN = '\0';
const GAP = anyOf('', ' ', ' ', '\n', '\n  ', MARGIN, ' # note\n');
const SCALAR = fc.oneof(
  { weight: 6, arbitrary: WORD },
  { weight: 3, arbitrary: QUOTED },
  { weight: 1, arbitrary: anyOf('two words', '2024-01-01 10:00:00.5 +02:00', '*first', '*shared') },
  {
    weight: 1,
    arbitrary: joined('"grant', anyOf('\n', '\n\n  ', MARGIN, '\\\n'), 'all', anyOf('\n', '', MARGIN), '"'),
  },
);

const { mapping } = fc.letrec<Record<'flow' | 'value' | 'mapping', string>>((tie) => ({
  flow: fc.oneof(
    { maxDepth: 2 },
    SCALAR,
    joined('[', GAP, listOf(joined(tie('flow'), ',', GAP), '', 0), ']'),
    joined('{', GAP, listOf(joined(KEY, ': ', tie('flow'), GAP), ', ', 0), '}'),
  ),
  value: fc.oneof(
    { maxDepth: 3 },
    joined(' ', tie('flow'), anyOf('', '', ' ', '\t', ' # note')),
    joined(' ', anyOf('"1.0.0"# ours', '[a]# ours', '', 'one\n    two')),
    joined(
      ' ',
      words('| > |- >- |+'),
      '\n',
      indented(indented(listOf(anyOf('select 1', 'a: b\n  c', '# d\n'), '\n'))),
    ),
    joined('\n', indented(indented(tie('mapping')))),
    joined('\n', listOf(joined('  -', tie('value')), '\n')),
  ),
  mapping: joined(
    anyOf('', '', '<<: *shared\n', '<<: [*shared, {name: b, y: 1}]\n'),
    listOf(joined(KEY, ':', tie('value')), '\n'),
  ),
}));

/** What people write, the forms that YAML 1.2 forbids and dbt accepts included. */
export const ordinaryDocument: Text = fc
  .tuple(anyOf('', '---\n', '# café\n\n'), mapping, anyOf('', '\n', '\n\n'), anyOf('\n', '\n', '\r\n'))
  .map(([start, body, end, lineEnd]) =>
    `${start}shared: &shared {name: &first a, on: 1.0}\n${body}${end}`
      .replace(/\0 */g, '\n')
      .replaceAll('\n', lineEnd),
  );

const SLIP = anyOf(
  ...' \t\n:-?,[]{}#&*!|>\'"%@`\\=_.0e\x85\u2028\ufeff\x07',
  '',
  ': ',
  '- ',
  '? ',
  '\n ',
  '\n\t',
  '\n---\n',
  '\n...\n',
  '&a ',
  '<<',
  '!!set ',
);

/** An ordinary document with up to three slips of the hand. */
export const damagedDocument: Text = fc
  .tuple(
    ordinaryDocument,
    fc.array(fc.tuple(fc.noBias(fc.nat(9999)), fc.nat(2), SLIP), { minLength: 1, maxLength: 3 }),
  )
  .map(([document, slips]) =>
    slips.reduce((text, [place, length, slip]) => {
      const at = place % (text.length + 1);
      return text.slice(0, at) + slip + text.slice(at + length);
    }, document),
  );

const TEMPLATE = fc.oneof(
  joined(
    '{{ env_var(',
    words(`'PORT' 'FLAG' 'WORD' 'DBT_ENV_SECRET_KEY' 'UNSET','false'`),
    ')',
    anyOf('', '', '', ' | as_text', ' | int', ' | as_bool', ' | as_number', ' | as_native'),
    ' }}',
  ),
  joined(
    "{{ 'a' if ",
    anyOf("env_var('PORT') == 5432", "env_var('PORT') == '5432'", '[]', "var('none')"),
    " else 'b' }}",
  ),
  joined('{{ var(', words(`'whole' 'code' 'day' 'time' 'big'`), ') }}'),
  anyOf('text', '_', '\\n'),
);

export const PROFILE_VARS =
  '{whole: 1.0, code: 08, day: 2024-01-01, time: 2024-01-01T10:00:00Z, big: 12345678901234567890, none: []}';
export const PROFILE_ENV = { PORT: '5432', FLAG: 'True', WORD: 'true', DBT_ENV_SECRET_KEY: 'hush' };

export const profileDocument: Text = joined(
  'shop:\n  target: prod\n  outputs:\n    prod:\n      type: postgres\n      password: ',
  fc.oneof(WORD, anyOf('|\n        line', '"a{{b"')),
  '\n      host: "',
  fc.array(TEMPLATE, { minLength: 1, maxLength: 2 }).map((parts) => parts.join('')),
  '"\n',
);
