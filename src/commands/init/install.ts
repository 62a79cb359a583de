/** How the workflows install dbt: as the repository does, or else the versions that are installed here. */

import { join } from 'node:path';
import { readBytes, withForwardSlashes } from '../../common/files.js';
import { isDbt1 } from '../../dbt/cli/engine.js';
import { installedDistributions, isInstalled } from '../../dbt/config/installation.js';
import type { Setup } from '../../dbt/config/setup.js';

export type Install = { uvProject: string } | { requirements: string } | { packages: string[] };

/** `projectDir` is from `root`, the top of the repository, as are the paths in the result. */
export async function installOf(
  setup: Setup,
  adapter: string,
  root: string,
  projectDir: string,
): Promise<Install> {
  for (const dir of [projectDir, '.']) {
    const mentionsDbt = (file: string): boolean =>
      /dbt/i.test(readBytes(join(root, dir, file))?.toString() ?? '');
    if (mentionsDbt('uv.lock')) return { uvProject: dir };
    if (mentionsDbt('requirements.txt'))
      return { requirements: withForwardSlashes(join(dir, 'requirements.txt')) };
  }
  const pins = (await installedDistributions(setup)).map((each) =>
    each
      .replace(/\.\w+-info$/, '')
      .replace('-', '==')
      .replaceAll('_', '-'),
  );
  // dbt 2 holds its adapters.
  if (isInstalled(setup) && !(await isDbt1(setup)))
    return { packages: [pins.find((pin) => /^dbt(-core|-oss)?==2\./.test(pin)) ?? 'dbt>=2,<3'] };
  const pinned = (name: string): string | undefined => pins.find((pin) => pin.startsWith(`${name}==`));
  return { packages: [pinned('dbt-core') ?? 'dbt-core<2', pinned(`dbt-${adapter}`) ?? `dbt-${adapter}`] };
}
