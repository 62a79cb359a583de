import { run, succeed } from '../__tests__/support/programs.js';
import { filesOfRelease1 } from '../__tests__/support/release-1.js';

/** The source of release 1, with its own libraries. */
export async function checkOutRelease1() {
  const dir = await filesOfRelease1('src', 'bench', 'package.json', 'package-lock.json');
  await succeed(run('npm', ['ci', '--ignore-scripts', '--loglevel=error'], { cwd: dir }));
  return dir;
}
