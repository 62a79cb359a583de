import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { redact } from '../../../src/common/secrets.js';
import { readProfile } from '../../../src/dbt/config/profile.js';
import type { Setup } from '../../../src/dbt/config/setup.js';
import { PLAIN_DBT, scratchDir } from '../../support/programs.js';

const profilesDir = scratchDir('profiles');

const profileWith = (...lines: string[]) => profileOf(lines, 'db.example.com');

function profileOf(lines: string[], host: string) {
  const output = ['type: postgres', ...lines].map((line) => `      ${line}\n`).join('');
  writeFileSync(join(profilesDir, 'profiles.yml'), `shop:\n  target: prod\n  outputs:\n    prod:\n${output}`);
  const env = { HOST: host, PORT: '5433', EMPTY: '', WORD: 'a&b<c>"marked"' };
  const setup: Partial<Setup> = { profilesDir, profileName: 'shop', env, vars: { team: 'finance' } };
  return readProfile(setup as Setup);
}

test.each([
  ["{{ env_var('HOST') }}", 'db.example.com'],
  ["{{ env_var('PORT') | int }}", '5433'],
  ["{{ env_var('PORT') | as_number }}", '5433'],
  ["{{ env_var('UNSET', 'other') | upper }}", 'OTHER'],
  ["{{ env_var('UNSET', default='other') }}", 'other'],
  ["{{ env_var('EMPTY', 'other') }}", ''],
  ["{{ env_var('WORD') }}", 'a&b<c>"marked"'],
  ["{{ env_var('HOST').replace('.', '_').upper() }}", 'DB_EXAMPLE_COM'],
  ["dbt_{{ var('team') }}", 'dbt_finance'],
  ["{{ 'a' if env_var('PORT') == '5433' else 'b' }}", 'a'],
])('renders %s', (text, value) => {
  expect(profileWith(`value: "${text}"`)).toMatchObject({ rendered: true, target: { value } });
});

test.each([
  "{{ env_var('HOST').removeprefix('db') }}",
  "{{ env_var('HOST').split('.', 1)[1] }}",
  "{{ env_var('HOST') | no_such_filter }}",
])('leaves %s to dbt', (text) => {
  expect(profileWith(`value: "${text}"`)).toMatchObject({ rendered: false, unset: [] });
});

test('names the variables that are not set', () => {
  expect(profileWith(`host: "{{ env_var('A') }}"`, `user: "{{ env_var('B') }}"`).unset).toEqual(['A', 'B']);
});

test('reads YAML as dbt does', () => {
  const { target } = profileWith('a: yes', 'b: n', 'c: 2024-01-01', '<<: {d: 1}');
  expect(target).toMatchObject({ a: true, b: 'n', c: '2024-01-01', d: 1 });
});

test('its password is a secret from then on', () => {
  profileWith('password: marked-profile-password');
  expect(redact('tried marked-profile-password')).not.toContain('marked');
});

test('the location tells servers apart, but not logins, and names neither', () => {
  const { location } = profileWith('host: one', 'user: a');
  expect(profileWith('host: ONE', 'user: b').location).toBe(location);
  expect(profileWith('host: two', 'user: a').location).not.toBe(location);
  expect(location).not.toContain('one');
});

test('the location follows the variables in a host that only dbt can render', () => {
  const locationOn = (host: string) => profileOf([`host: "{{ env_var('HOST').strip() }}"`], host).location;
  expect(locationOn('one')).not.toBe(locationOn('two'));
});

test.each(['1234e56', '08', '1.0', '12345678901234567890'])(
  'the password %s keeps its spelling',
  (password) => {
    expect(profileWith(`password: ${password}`).target.password).toBe(password);
  },
);

test('a password that is not valid Jinja is left to dbt, and is still a secret', () => {
  expect(profileWith('password: "odd{{password"').rendered).toBe(false);
  expect(redact('tried odd{{password')).toBe('tried ***');
});

test('dbt is asked for the name of a target that only it can render', () => {
  writeFileSync(
    join(profilesDir, 'profiles.yml'),
    `shop:\n  target: "{{ env_var('BRANCH').split('/')[0] }}"\n  outputs:\n    ci: {type: duckdb}\n`,
  );
  const setup: Partial<Setup> = { profilesDir, profileName: 'shop', env: { BRANCH: 'ci/12' }, vars: {} };
  expect(readProfile({ ...setup, command: [PLAIN_DBT] } as Setup).targetName).toBe('ci');
  expect(() => readProfile({ ...setup, command: ['dbt', 'as-a-binary'] } as Setup)).toThrow(
    'could not be rendered',
  );
});
