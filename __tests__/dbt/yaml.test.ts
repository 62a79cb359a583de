import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { readProjectFile } from '../../src/dbt/config/setup.js';
import { scratchDir } from '../support/programs.js';

const PROJECT = 'name: shop\nprofile: shop # café\n';

function read(content: string | Buffer) {
  const dir = scratchDir();
  writeFileSync(join(dir, 'dbt_project.yml'), content);
  return readProjectFile(dir);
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
