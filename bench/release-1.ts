import { join } from 'node:path';
import { git, ROOT, run, scratchDir, succeed } from '../__tests__/support/programs.js';

const COMMIT = 'a25fc37';

/** The source of release 1, with its own libraries. It needs the repository's history. */
export async function checkOutRelease1() {
  const dir = scratchDir('release-1');
  const archive = join(dir, 'source.tar');
  await git(
    ROOT,
    'archive',
    '--output',
    archive,
    COMMIT,
    'src',
    'bench',
    'package.json',
    'package-lock.json',
  );
  await succeed(run('tar', ['-xf', archive], { cwd: dir }));
  await succeed(run('npm', ['ci', '--ignore-scripts', '--loglevel=error'], { cwd: dir }));
  return dir;
}
