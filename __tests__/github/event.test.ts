import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import type { Api } from '../../src/github/api.js';
import { findBase } from '../../src/github/event.js';
import { scratchDir } from '../support/programs.js';
import { Repository } from '../support/repository.js';

test("a project-dir that does not exist gets the event's base, so that the error names the missing project", async () => {
  const proposal = { tag: 'pr-7', untrusted: false, baseSha: 'base', headSha: 'head' };
  expect(await findBase(proposal, join(scratchDir(), 'missing'), undefined)).toBe('base');
});

test.each([{}, { merge_base_commit: null }, '<html>'])(
  "a comparison that answers %j leaves the event's base",
  async (data) => {
    const repository = await Repository.around(scratchDir());
    await repository.git('commit', '--quiet', '--allow-empty', '--message', 'Start');
    const headSha = await repository.git('rev-parse', 'HEAD');
    const api = { repo: {}, rest: { repos: { compareCommitsWithBasehead: async () => ({ data }) } } };
    const proposal = { tag: 'pr-7', untrusted: false, baseSha: 'base', headSha };
    expect(await findBase(proposal, repository.dir, api as unknown as Api)).toBe('base');
  },
);
