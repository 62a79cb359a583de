import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stringify } from 'yaml';
import { cleanEnv, DIST, program, ROOT, run, scratchDir } from './programs.js';

export const ACTION = 'OWNER/statewise@v2';

/** What a runner gets of this repository: no `node_modules`. */
export function copyAction(dir: string) {
  mkdirSync(dir, { recursive: true });
  cpSync(join(ROOT, 'action.yml'), join(dir, 'action.yml'));
  cpSync(DIST, join(dir, 'dist'), { recursive: true });
  return dir;
}

export function actionThatRuns(script: string) {
  const dir = scratchDir('action');
  const runs = { using: 'composite', steps: [{ run: script, shell: 'bash' }] };
  writeFileSync(
    join(dir, 'action.yml'),
    stringify({ name: 'stand-in', inputs: { 'python-version': {} }, runs }),
  );
  return dir;
}

/** Gives a Python with pip and uv, if it is asked for a version on which every dbt 1 runs. */
const SET_UP_PYTHON = `[[ '\${{ inputs.python-version }}' == 3.1[012] ]]\necho '${join(ROOT, '.tools/uv/bin')}' >> "$GITHUB_PATH"`;

/** On the Python that ubuntu-latest has, dbt 1.10 and 1.11 crash. Here it is pip that refuses. */
function runnersOwnPip() {
  const dir = scratchDir('python');
  writeFileSync(join(dir, 'pip'), `#!/bin/sh\necho "This is the runner's own Python"\nexit 1\n`, {
    mode: 0o755,
  });
  return dir;
}

let actions: string[] | undefined;

/** Runs a checkout's workflows on this machine, with Node 24 and no network. */
export function act(checkout: string, event: string, args: string[] = [], payload?: unknown) {
  const home = scratchDir('act');
  actions ??= [
    `${ACTION}=${copyAction(scratchDir('action'))}`,
    `actions/setup-python@v6=${actionThatRuns(SET_UP_PYTHON)}`,
    // act wants every action at hand, even for a step that is skipped.
    ...['checkout@v6', 'cache@v5'].map((name) => `actions/${name}=${actionThatRuns('exit 1')}`),
  ];
  writeFileSync(join(home, 'event.json'), JSON.stringify(payload ?? {}));
  const flags = [
    ...[
      '-P',
      'ubuntu-latest=-self-hosted',
      '--no-cache-server',
      '--container-daemon-socket',
      '-',
      '--action-offline-mode',
    ],
    ...[
      '--action-cache-path',
      join(home, 'cache'),
      '--eventpath',
      join(home, 'event.json'),
      '--use-gitignore=false',
    ],
    ...[
      '--artifact-server-addr',
      '127.0.0.1',
      '--cache-server-addr',
      '127.0.0.1',
      '--secret',
      'GITHUB_TOKEN=marked-github-token',
    ],
    ...['--env', 'GITHUB_API_URL=http://127.0.0.1:9'],
    ...actions.flatMap((each) => ['--local-repository', each]),
  ];
  const PATH = [dirname(process.env.WARM_DBT!), runnersOwnPip(), program(''), process.env.PATH].join(':');
  const env = {
    ...cleanEnv(),
    PATH,
    PIP_NO_INDEX: '1',
    PIP_DISABLE_PIP_VERSION_CHECK: '1',
    UV_OFFLINE: '1',
    XDG_CONFIG_HOME: home,
    XDG_CACHE_HOME: home,
    DOCKER_HOST: `unix://${join(home, 'none.sock')}`,
  };
  return run(program('act'), [event, ...flags, ...args], { cwd: checkout, env });
}

export function actionlint(cwd: string, ...files: string[]) {
  return run(program('actionlint'), ['-no-color', ...files], { cwd });
}
