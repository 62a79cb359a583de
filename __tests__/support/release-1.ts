import { join } from 'node:path';
import { git, ROOT, run, scratchDir, succeed } from './programs.js';

const COMMIT = 'a25fc37';

/** A scratch folder with these paths of release 1. It needs the repository's history. */
export async function filesOfRelease1(...paths: string[]) {
  const dir = scratchDir('release-1');
  const archive = join(dir, 'files.tar');
  await git(ROOT, 'archive', '--output', archive, COMMIT, ...paths);
  await succeed(run('tar', ['-xf', archive], { cwd: dir }));
  return dir;
}

export async function cliOfRelease1() {
  return join(await filesOfRelease1('dist'), 'dist/cli/index.js');
}
