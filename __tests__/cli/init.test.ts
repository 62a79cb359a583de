import { expect, test } from '@jest/globals';
import { basename } from 'node:path';
import { init } from '../../src/commands/init/index.js';
import { parseOptions } from '../../src/job/options.js';
import { DbtProject } from '../support/dbt-project.js';
import { git } from '../support/programs.js';

test.each(['production', 'prd'])('init takes the target %s to be production', async (name) => {
  const outputs = { dev: { type: 'duckdb' }, [name]: { type: 'duckdb' } };
  const profiles = JSON.stringify({ shop: { target: 'dev', outputs } });
  const { dir } = new DbtProject({}, { 'profiles.yml': profiles, 'requirements.txt': 'dbt-duckdb' });
  await git(dir, 'init', '--quiet');
  const { target, files } = await init(
    parseOptions({ 'project-dir': dir, 'profiles-dir': dir }),
    'acme/statewise@v1',
  );
  expect(target).toBe(name);
  // Without a target named ci, no pull request is built, and none needs a clean-up.
  expect([...files.keys()].map((path) => basename(path))).toEqual(['dbt-build.yml', 'dbt-plan.yml']);
});
