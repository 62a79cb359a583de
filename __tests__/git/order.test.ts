import { rmSync } from 'node:fs';
import { beforeEach, expect, test } from '@jest/globals';
import { isBehind, readHead } from '../../src/git/order.js';
import { isolateGit } from '../support/git-remote.js';
import { git, scratchDir } from '../support/programs.js';
import { Repository } from '../support/repository.js';

isolateGit();
let repository: Repository;
let a: string, b: string, c: string;

beforeEach(async () => {
  repository = await Repository.around(scratchDir('repository'));
  await git(repository.remote, 'config', 'uploadpack.allowFilter', 'true');
  [a, b, c] = [await repository.commit('a'), await repository.commit('b'), await repository.commit('c')];
});

/** In a shallow checkout of `commit`, on main unless `checkout` says otherwise. */
async function behind(commit: string, built: string, ...checkout: string[]) {
  const projectDir = await repository.checkOut(commit);
  if (checkout.length > 0) await git(projectDir, 'checkout', '--quiet', ...checkout);
  const before = await git(projectDir, 'count-objects', '-v');
  const answer = await isBehind({ projectDir }, (await readHead(projectDir))!, built);
  expect(await git(projectDir, 'count-objects', '-v')).toBe(before);
  return answer;
}

test('only an ancestor is behind, on a branch or not', async () => {
  for (const checkout of [[], ['--detach']]) {
    const pairs = [
      [a, b],
      [a, c],
      [b, b],
      [b, a],
      [c, a],
    ];
    const answers = pairs.map(([commit, built]) => behind(commit, built, ...checkout));
    expect(await Promise.all(answers)).toEqual([true, true, false, false, false]);
  }
});

test('a branch that was set back builds again, and the job of the removed commit does not', async () => {
  await repository.git('push', '--quiet', '--force', 'origin', `${b}:main`);
  expect([await behind(b, c), await behind(a, c), await behind(c, b)]).toEqual([false, true, true]);
});

test('so does a branch that was rewritten, also once the old commit is gone from the server', async () => {
  await repository.git('reset', '--quiet', '--hard', a);
  const [d, e] = [await repository.commit('d'), await repository.commit('e')];
  expect([await behind(d, c), await behind(e, c), await behind(c, d)]).toEqual([false, false, true]);
  await git(repository.remote, 'gc', '--quiet', '--prune=now');
  expect([await behind(d, c), await behind(d, c, '--detach')]).toEqual([false, false]);
});

test("a side branch's build does not hold main up, and main's holds up a branch that is behind it", async () => {
  await repository.git('checkout', '--quiet', '-b', 'side');
  const side = await repository.commit('side');
  await repository.git('push', '--quiet', 'origin', `${a}:refs/heads/old`);
  expect(await behind(b, side)).toBe(true);
  expect([
    await behind(c, side),
    await behind(side, c, '-b', 'side'),
    await behind(a, c, '-b', 'old'),
  ]).toEqual([false, false, true]);
});

test('a commit that the job made itself is not behind', async () => {
  const projectDir = await repository.checkOut();
  await git(projectDir, 'commit', '--quiet', '--allow-empty', '--message', 'generated');
  expect(await isBehind({ projectDir }, (await readHead(projectDir))!, c)).toBe(false);
});

test("without the remote, the checkout's own history tells, or else it is an error", async () => {
  const shallow = await repository.checkOut(a);
  rmSync(repository.remote, { recursive: true });
  const ask = (projectDir: string, commit: string, built: string) =>
    isBehind({ projectDir }, { commit }, built);
  expect([await ask(repository.dir, a, c), await ask(repository.dir, c, a)]).toEqual([true, false]);
  await expect(ask(shallow, a, c)).rejects.toThrow('does not appear to be a git repository');
  expect([await ask(shallow, a, '--all'), await readHead(scratchDir('plain'))]).toEqual([false, undefined]);
});
