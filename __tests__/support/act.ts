import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cleanEnv, DIST, program, ROOT, run, scratchDir } from './programs.js';

export const ACTION = 'OWNER/statewise@v1';

/** What a runner gets of this repository: no `node_modules`. */
export function copyAction(dir: string) {
  mkdirSync(dir, { recursive: true });
  cpSync(join(ROOT, 'action.yml'), join(dir, 'action.yml'));
  cpSync(DIST, join(dir, 'dist'), { recursive: true });
  return dir;
}

/** act wants every action at hand, even for a step that is skipped. This one fails if it is run. */
function absentAction() {
  const dir = scratchDir('absent');
  writeFileSync(
    join(dir, 'action.yml'),
    'name: absent\nruns:\n  using: composite\n  steps:\n    - run: exit 1\n      shell: bash\n',
  );
  return dir;
}

let actions: string[] | undefined;

/** Runs a checkout's workflows on this machine, with Node 24 and no network. */
export function act(checkout: string, event: string, args: string[] = [], payload?: unknown) {
  const home = scratchDir('act');
  actions ??= [
    `${ACTION}=${copyAction(scratchDir('action'))}`,
    ...['checkout@v6', 'setup-python@v6', 'cache@v5'].map((name) => `actions/${name}=${absentAction()}`),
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
  const PATH = [dirname(process.env.WARM_DBT!), program(''), process.env.PATH].join(':');
  const env = {
    ...cleanEnv(),
    PATH,
    XDG_CONFIG_HOME: home,
    XDG_CACHE_HOME: home,
    DOCKER_HOST: `unix://${join(home, 'none.sock')}`,
  };
  return run(program('act'), [event, ...flags, ...args], { cwd: checkout, env });
}

export function actionlint(cwd: string, ...files: string[]) {
  return run(program('actionlint'), ['-no-color', ...files], { cwd });
}
