import { join } from 'node:path';
import { DbtProject } from './dbt-project.js';
import { git, scratchDir } from './programs.js';

/** A git repository with a bare remote, as on GitHub. */
export class Repository {
  readonly remote = join(scratchDir('remote'), 'shop.git');

  private constructor(readonly dir: string) {}

  static async around(dir: string) {
    const repository = new Repository(dir);
    await git(dir, 'init', '--quiet', '--bare', repository.remote);
    await git(repository.remote, 'config', 'uploadpack.allowAnySHA1InWant', 'true');
    await git(dir, 'init', '--quiet');
    await git(dir, 'remote', 'add', 'origin', `file://${repository.remote}`);
    return repository;
  }

  git(...args: string[]) {
    return git(this.dir, ...args);
  }

  /** Drops all edits and new files. */
  async returnToMain() {
    await this.git('checkout', '--quiet', '--force', 'main');
    await this.git('clean', '--quiet', '--force', '-d');
  }

  async commit(message = 'Change') {
    await this.git('add', '--all');
    await this.git('commit', '--quiet', '--allow-empty', '--message', message);
    await this.git('push', '--quiet', '--force', 'origin', 'HEAD');
    return this.git('rev-parse', 'HEAD');
  }

  /** One commit deep, as actions/checkout leaves it. */
  async checkOut(ref = 'main') {
    const dir = scratchDir('checkout');
    await git(dir, 'init', '--quiet');
    await git(dir, 'remote', 'add', 'origin', `file://${this.remote}`);
    await git(dir, 'fetch', '--quiet', '--depth=1', 'origin', ref);
    await git(dir, 'checkout', '--quiet', '-B', 'main', 'FETCH_HEAD');
    return dir;
  }

  /** Merges the branch into main as GitHub does for a pull request, and gives the event's parts. */
  async openPullRequest(branch: string, number = 7) {
    const [base, head] = await Promise.all([this.git('rev-parse', 'main'), this.git('rev-parse', branch)]);
    const tree = await this.git('merge-tree', '--write-tree', base, head);
    const sha = await this.git('commit-tree', tree, '-p', base, '-p', head, '-m', 'Merge');
    const ref = `refs/pull/${number}/merge`;
    await this.git('push', '--quiet', '--force', 'origin', `${sha}:${ref}`);
    // The payload's base lags behind main, as GitHub's can.
    const began = await this.git('merge-base', base, head);
    const repo = { full_name: 'acme/shop' };
    const event = {
      number,
      pull_request: {
        number,
        base: { sha: began, ref: 'main', repo },
        head: { sha: head, ref: branch, repo },
      },
    };
    return { sha, ref, event };
  }

  async state(environment = 'prod') {
    return JSON.parse(await git(this.remote, 'show', `refs/statewise/${environment}:state.json`));
  }

  stateVersion(environment = 'prod') {
    return git(this.remote, 'for-each-ref', '--format=%(objectname)', `refs/statewise/${environment}`);
  }
}

export async function shopRepository(target: Record<string, unknown>, files: Record<string, string> = {}) {
  const project = DbtProject.shop(target);
  project.write(files);
  const repository = await Repository.around(project.dir);
  await repository.commit('Start');
  return { project, repository };
}
