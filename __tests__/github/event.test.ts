import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, jest, test } from '@jest/globals';
import type { Api } from '../../src/github/api.js';
import { findBase, readProposal } from '../../src/github/event.js';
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

afterEach(() => void jest.restoreAllMocks());

test("Dependabot's pull request is treated as a fork's", () => {
  const path = join(scratchDir(), 'event.json');
  const side = { sha: 'abc', repo: { full_name: 'acme/shop' } };
  writeFileSync(path, JSON.stringify({ pull_request: { number: 7, base: side, head: side } }));
  const untrusted = ['octocat', 'dependabot[bot]'].map((actor) => {
    const env = { GITHUB_EVENT_NAME: 'pull_request', GITHUB_EVENT_PATH: path, GITHUB_ACTOR: actor };
    jest.replaceProperty(process, 'env', env);
    return readProposal()!.untrusted;
  });
  expect(untrusted).toEqual([false, true]);
});
