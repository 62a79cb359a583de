import { expect, test } from '@jest/globals';
import { basename } from 'node:path';
import { init } from '../../src/commands/init/index.js';
import { parseOptions } from '../../src/job/options.js';
import { actionlint } from '../support/act.js';
import { DbtProject } from '../support/dbt-project.js';
import { git, succeed } from '../support/programs.js';
import { SIGN_INS } from '../support/sign-ins.js';

test.each(['production', 'prd'])('init takes the target %s to be production', async (name) => {
  const outputs = { dev: { type: 'duckdb' }, [name]: { type: 'duckdb' } };
  const profiles = JSON.stringify({ shop: { target: 'dev', outputs } });
  const { dir } = new DbtProject({}, { 'profiles.yml': profiles, 'requirements.txt': 'dbt-duckdb' });
  await git(dir, 'init', '--quiet');
  const { target, files } = await init(
    parseOptions({ 'project-dir': dir, 'profiles-dir': dir }),
    'acme/statewise@v2',
  );
  expect(target).toBe(name);
  // Without a target named ci, no pull request is built, and none needs a clean-up.
  expect([...files.keys()].map((path) => basename(path))).toEqual(['dbt-build.yml', 'dbt-plan.yml']);
});

test.each(SIGN_INS)(
  '%s gets workflows that sign in, and that pass actionlint',
  async (_name, target, needs) => {
    const outputs = { prod: target, ci: { ...target, schema: "{{ env_var('CI_SCHEMA') }}" } };
    const project = new DbtProject(
      {},
      {
        'profiles.yml': JSON.stringify({ shop: { target: 'prod', outputs } }),
        'requirements.txt': 'dbt-core',
        '.gitignore': 'profiles.yml',
      },
    );
    const { dir } = project;
    await git(dir, 'init', '--quiet');
    const { files, variables, notes } = await init(
      parseOptions({ 'project-dir': dir, 'profiles-dir': dir }),
      'acme/statewise@v2',
    );
    const [build, ...others] = [...files.keys()].map((file) => project.read(file));
    expect(needs.filter((need) => !build.includes(need))).toEqual([]);
    const hasNoSecret = needs.includes('id-token: write');
    expect([build, others[0], others[1]].map((text) => text.includes('id-token'))).toEqual(
      Array(3).fill(hasNoSecret),
    );
    expect(variables.some(({ secret }) => secret)).toBe(!hasNoSecret);
    expect(notes.some((note) => note.includes('every six hours'))).toBe(needs.includes('*/6'));
    expect(others.join()).not.toMatch(/marked|\/home|mine/);
    await succeed(actionlint(dir));
  },
);
