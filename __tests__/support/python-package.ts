import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { git, PLAIN_DBT, PYTHON, ROOT, run, scratchDir, succeed } from './programs.js';

export const printed = async (python: string, code: string) =>
  (await succeed(run(python, ['-c', code]))).stdout.trim();

/** A git repository of the package, and a new environment that has dbt. Its pip reaches no registry. */
export async function packageAndEnvironment() {
  const dir = scratchDir('wheel');
  const [source, venv] = ['source', 'venv'].map((name) => join(dir, name));
  const [python, pip, dbt] = ['python', 'pip', 'dbt'].map((name) => join(venv, 'bin', name));
  for (const part of ['pyproject.toml', 'package.json', 'LICENSE', '.gitignore', 'dist', 'docs', 'python'])
    cpSync(join(ROOT, part), join(source, part), { recursive: true });
  await git(source, 'init', '--quiet');
  await git(source, 'add', '.');
  await git(source, 'commit', '--quiet', '--message', 'Statewise');
  // The new environment has the dbt of the other tests, without a second copy of it.
  await succeed(run(PYTHON, ['-m', 'venv', '--without-pip', venv]));
  const [own, theirs] = await Promise.all(
    [python, PYTHON].map((each) => printed(each, 'import site; print(site.getsitepackages()[0])')),
  );
  writeFileSync(join(own, 'dbt.pth'), theirs);
  writeFileSync(dbt, readFileSync(PLAIN_DBT, 'utf8').replace(/^#!.*/, `#!${python}`), { mode: 0o755 });
  const script = `#!/bin/sh
export PIP_NO_INDEX=1 PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_FIND_LINKS="${ROOT}/.tools/wheels"
exec "${ROOT}/.tools/uv/bin/python" -m pip --python "${python}" "$@"
`;
  writeFileSync(pip, script, { mode: 0o755 });
  return { dir, source, venv, pip: (...args: string[]) => succeed(run(pip, args)) };
}
