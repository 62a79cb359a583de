import fs from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { messageOf, StatewiseError } from '../common/errors.js';
import type { GitHubAccess } from '../model/host.js';
import {
  git,
  GitFailure,
  gitLine,
  type GitPlace,
  quietEnvironment,
  type Setting,
  withSettings,
} from './command.js';
import { registerSecrets, tokenSettings, withoutUserInfo } from './credentials.js';

/** Where the user's repository is, and how to reach its remote. */
export interface Checkout {
  /** The dbt project's folder, somewhere in the repository. */
  projectDir: string;
  github?: GitHubAccess;
  /** For a job that can do without the remote: it waits this long for a read, and tries only once. */
  timeoutMs?: number;
}

/** A temporary bare repository that reaches `origin` the way the user's does, which is only ever read. */
export interface Workspace extends GitPlace {
  /** Without credentials. */
  remoteUrl: string;
  remove(): Promise<void>;
}

/** Not `origin`, so that no setting of the user's, such as `mirror`, applies to it unasked. */
export const REMOTE = 'statewise';

const TRANSPORT_SETTING = /^(?:(?:http|credential|url|ssh|protocol)\.|core\.(?:sshcommand|gitproxy)$)/;
const ORIGIN_SETTINGS = ['url', 'pushurl', 'proxy', 'proxyauthmethod', 'uploadpack', 'receivepack'];
const OTHER_STORES = 'or set `state` to a folder or an S3 address.';

export async function openWorkspace({ projectDir, github, timeoutMs }: Checkout): Promise<Workspace> {
  const env = quietEnvironment();
  const { cwd, objectFormat } = await findRepository({ cwd: projectDir, env });
  const settings = await listSettings({ cwd, env });
  const remote = ORIGIN_SETTINGS.flatMap((name): Setting[] => {
    const found = settings.find(([key]) => key === `remote.origin.${name}`);
    return found ? [[`remote.${REMOTE}.${name}`, found[1]]] : [];
  });
  if (remote[0]?.[0] !== `remote.${REMOTE}.url`) {
    const message = `The repository at ${cwd} has no remote named origin to keep the state in.`;
    throw new StatewiseError(
      'state-unavailable',
      message,
      `Add one with \`git remote add origin URL\`, ${OTHER_STORES}`,
    );
  }
  const url = await gitLine({ cwd, env }, ['ls-remote', '--get-url', 'origin']);
  registerSecrets(url, settings, github);

  const dir = await fs.mkdtemp(path.join(tmpdir(), 'statewise-git-'));
  const remove = (): Promise<void> => fs.rm(dir, { recursive: true, force: true, maxRetries: 3 });
  try {
    // The folder stays the user's, since a relative remote or key file is resolved from there.
    const bare = { cwd, env: { ...env, GIT_DIR: dir } };
    await git(bare, ['init', '--quiet', '--bare', '--template=', `--object-format=${objectFormat}`]);
    // A state's commit has no parent. Only from a shallow repository does git push it as a difference from the last.
    await fs.writeFile(path.join(dir, 'shallow'), '');
    const transport = settings.filter(([key]) => TRANSPORT_SETTING.test(key));
    const added: Setting[] = [
      ...notAmong(await listSettings(bare), transport),
      ...remote,
      ...tokenSettings(url, settings, github),
      ['core.looseCompression', '0'],
      ['core.hooksPath', path.join(dir, 'no-hooks')],
    ];
    return { cwd, env: withSettings(bare.env, added), remoteUrl: withoutUserInfo(url), timeoutMs, remove };
  } catch (error) {
    await remove();
    throw error;
  }
}

async function findRepository(place: GitPlace): Promise<{ cwd: string; objectFormat: string }> {
  try {
    const output = await gitLine(place, ['rev-parse', '--show-object-format', '--show-toplevel']);
    const [objectFormat = '', cwd = ''] = output.split(/\r?\n/);
    return { cwd, objectFormat };
  } catch (error) {
    if (!(error instanceof GitFailure)) throw error;
    throw new StatewiseError(
      'state-unavailable',
      `Found no usable git repository around ${place.cwd}: ${messageOf(error)}`,
      `Check the project out with git (actions/checkout), ${OTHER_STORES}`,
    );
  }
}

/** In order of precedence, with `include` and `includeIf` resolved. */
async function listSettings(place: GitPlace): Promise<Setting[]> {
  const entries = (await git(place, ['config', '--list', '-z'])).toString().split('\0').filter(Boolean);
  return entries.map((entry) => {
    const [key = '', ...lines] = entry.split('\n');
    return [key, lines.length > 0 ? lines.join('\n') : 'true'];
  });
}

/** Global settings apply in the workspace anyway, and a header given twice is sent twice. */
function notAmong(inherited: Setting[], settings: Setting[]): Setting[] {
  const left = inherited.map((setting) => setting.join('\n'));
  return settings.filter((setting) => {
    const at = left.indexOf(setting.join('\n'));
    if (at >= 0) left.splice(at, 1);
    return at < 0;
  });
}
