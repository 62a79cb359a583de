import { installedDistributions, isInstallersScript } from '../config/installation.js';
import { distributionsOfRunner, holdDbt1 } from '../config/python.js';
import type { Setup } from '../config/setup.js';
import { runDbt } from './process.js';

const answers = new WeakMap<Setup['command'], Promise<boolean>>();

/** Whether the `dbt` option starts dbt 1. It is known before dbt has read any project, and mostly without starting it. */
export function isDbt1(setup: Setup): Promise<boolean> {
  const answer = answers.get(setup.command) ?? findOut(setup);
  answers.set(setup.command, answer);
  return answer;
}

async function findOut(setup: Setup): Promise<boolean> {
  const installed = isInstallersScript(setup)
    ? await installedDistributions(setup)
    : distributionsOfRunner(setup);
  if (holdDbt1(installed)) return true;
  // `--version` would ask PyPI for the latest release. This is how dbt 1 alone words its usage.
  const { output } = await runDbt(setup, ['parse', '--help']);
  return output.includes('--write-json / --no-write-json');
}
