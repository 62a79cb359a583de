import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { hashSeed } from '../../src/dbt/project/seeds.js';
import { scratchDir } from '../support/programs.js';

const path = join(scratchDir('seeds'), 'seed.csv');

function hash(text: string) {
  writeFileSync(path, text);
  return hashSeed(path);
}

test.each(['id\r\n1\r\n', 'id\r1\r', 'id\n1', '\uFEFFid\n1\n'])('%j is the same seed', (text) => {
  expect(hash(text)).toBe(hash('id\n1\n'));
});

test.each(['id\n2\n', 'id\n1 \n', 'id\n1\n\n', 'id\n\n1\n'])('%j is another seed', (text) => {
  expect(hash(text)).not.toBe(hash('id\n1\n'));
});

test.each([-2, -1, 0])('a CRLF %i bytes from the end of a chunk is one line ending', (offset) => {
  const row = 'x'.repeat(2 ** 20 + offset);
  expect(hash(`${row}\r\n1\r\n`)).toBe(hash(`${row}\n1\n`));
  expect(hash(`${row}\r\n1\r\n`)).not.toBe(hash(`${row}\n2\n`));
});

test('a missing file has no hash', () => expect(hashSeed(`${path}.gone`)).toBeUndefined());

test.each([
  ['in quotes', 'text\n"a\nb"\n', 'text\n"a\r\nb"\n', false],
  ['after a doubled quote', 'text\n"a""\nb"\n', 'text\n"a""\r\nb"\n', false],
  ['after a stray quote', 'size,text\n5",x\n1,"a\nb"\n', 'size,text\n5",x\n1,"a\r\nb"\n', false],
  ['between quoted values', 'text\n"a"\n"b"\n', 'text\r\n"a"\r\n"b"\r\n', true],
])('whether a line ending %s can be of either kind', (_, one, other, isSame) => {
  expect(hash(one) === hash(other)).toBe(isSame);
});
