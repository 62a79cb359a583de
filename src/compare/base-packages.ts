import { existsSync, mkdirSync, readdirSync, realpathSync, symlinkSync } from 'node:fs';
import { isAbsolute, join, relative } from 'node:path';
import { StatewiseError } from '../common/errors.js';
import { logOnly } from '../common/public-text.js';
import { dbtError, runDbt } from '../dbt/cli/process.js';
import { namesPackages, PACKAGE_FILES } from '../dbt/compile-cache/project-files.js';
import type { Setup } from '../dbt/config/setup.js';

/** Gives the base commit its own packages: the head's where they are the same, or else freshly installed. */
export async function installBasePackages(
  base: Setup,
  head: Setup,
  changed: string[],
  roots: { base: string; head: string },
  signal: AbortSignal,
): Promise<void> {
  if (existsSync(base.packagesDir) || !namesPackages(base.projectDir)) return;
  const same = !changed.some((file) => PACKAGE_FILES.includes(file));
  if (same && existsSync(head.packagesDir)) {
    mkdirSync(base.packagesDir, { recursive: true });
    for (const name of readdirSync(head.packagesDir)) {
      const installed = realpathSync(join(head.packagesDir, name));
      // A local package is a link into the repository, where the base has its own version.
      const inRepository = relative(roots.head, installed);
      const own =
        !inRepository.startsWith('..') && !isAbsolute(inRepository) && join(roots.base, inRepository);
      symlinkSync(
        own && existsSync(join(own, 'dbt_project.yml')) ? own : installed,
        join(base.packagesDir, name),
        'junction',
      );
    }
    return;
  }
  const vars = base.varsText ? ['--vars', base.varsText] : [];
  const exit = await runDbt(
    base,
    [
      'deps',
      '--quiet',
      '--no-use-colors',
      '--project-dir',
      base.projectDir,
      '--profiles-dir',
      base.profilesDir,
      ...vars,
    ],
    { signal },
  );
  if (exit.exitCode !== 0)
    throw new StatewiseError(
      'dbt-failed',
      `"dbt deps" failed:\n${logOnly(dbtError(exit))}`,
      'Check that its packages can be reached.',
    );
}
