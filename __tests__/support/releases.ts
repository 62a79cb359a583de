import { join } from 'node:path';
import { git, ROOT, run, scratchDir, succeed } from './programs.js';

const COMMITS = { '1.0': 'a25fc37', '1.1': '5fd1d9a' };
export type Release = keyof typeof COMMITS;

/** A scratch folder with these paths of a release. It needs the repository's history. */
export async function filesOfRelease(release: Release, ...paths: string[]) {
  const dir = scratchDir('release');
  const archive = join(dir, 'files.tar');
  await git(ROOT, 'archive', '--output', archive, COMMITS[release], ...paths);
  await succeed(run('tar', ['-xf', archive], { cwd: dir }));
  return dir;
}

export async function cliOfRelease(release: Release) {
  return join(await filesOfRelease(release, 'dist'), 'dist/cli/index.js');
}
