import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { upsertComment } from '../../src/github/comment.js';
import { ownEnvironment } from '../../src/github/event.js';
import { BOT, type GitHub, startGitHub } from '../support/github.js';

let github: GitHub;
beforeEach(async () => {
  github = await startGitHub();
});
afterEach(() => github.close());

async function post(body: string, identity = ['.', 'prod'], onlyUpdate = false) {
  const { getOctokit } = await import('@actions/github');
  const { rest, paginate, graphql } = getOctokit('marked-github-token', { baseUrl: github.url });
  return upsertComment(
    { rest, paginate, graphql, repo: { owner: 'acme', repo: 'shop' } },
    { pullRequest: 7, identity, body, onlyUpdate },
  );
}
const texts = () => github.comments.map(({ body }) => body.split('\n').at(-1));

test('it is created once, updated in place, and not rewritten with the same text', async () => {
  for (const body of ['first', 'second', 'second']) expect(await post(body)).toBeUndefined();
  expect([texts(), github.writes]).toEqual([['second'], ['POST', 'PATCH']]);
});

test('each project and environment has its own', async () => {
  await post('a');
  await post('b', ['finance', 'prod']);
  await post('c', ['.', 'staging']);
  expect(texts()).toEqual(['a', 'b', 'c']);
});

test("it is found on the third page, past other people's copies of its marker", async () => {
  await post('old');
  const [{ body }] = github.comments.splice(0);
  for (let count = 0; count < 230; count += 1) github.add(['reviewer', 'other-app[bot]'][count % 2], body);
  github.add(BOT, body);
  await post('new');
  expect(texts()).toEqual([...Array(230).fill('old'), 'new']);
});

test('a change that does not touch dbt posts none, but corrects an earlier one', async () => {
  await post('nothing', undefined, true);
  expect(texts()).toEqual([]);
  await post('something');
  await post('nothing', undefined, true);
  expect(texts()).toEqual(['nothing']);
});

test.each([
  [{ status: 403, message: 'Resource not accessible by integration' }, 'pull-requests: write'],
  [{ status: 403, message: 'Forbidden', headers: { 'x-ratelimit-remaining': '0' } }, 'rate limit'],
  [{ status: 429, message: 'Too many requests' }, 'rate limit'],
  [{ status: 502, message: 'Bad gateway' }, 'run the job again'],
])('%j becomes a warning that names the fix', async (refusal, fix) => {
  github.refusal = refusal;
  expect(await post('text')).toContain(fix);
});

test.each([
  [undefined, 'pr-7'],
  ['prod', 'prod-pr-7'],
  ['pr-7', 'pr-7'],
  ['ci-pr-7', 'ci-pr-7'],
  ['prod7', 'prod7-pr-7'],
  ['ci-17', 'ci-17-pr-7'],
])('a pull request that names the environment %s writes %s', (named, own) => {
  expect(ownEnvironment({ number: 7, tag: 'pr-7', untrusted: false }, named)).toBe(own);
});
