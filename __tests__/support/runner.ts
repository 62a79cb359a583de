import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parse } from 'yaml';
import type { PublicPlan } from '../../src/report/json.js';
import { cleanEnv, DIST, program, ROOT, scratchDir, start } from './programs.js';
import type { Repository } from './repository.js';

const metadata = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8')) as {
  inputs: Record<string, { default?: string }>;
};

function readCommandFile(path: string): Record<string, string> {
  const entries = readFileSync(path, 'utf8').matchAll(/^(.+)<<(.+)\n([^]*?)\n\2$/gm);
  return Object.fromEntries([...entries].map(([, name, , value]) => [name, value]));
}

/** One job: starts the built Action's steps with the variables and files that GitHub's runner gives them. */
export class RunnerJob {
  readonly temp = scratchDir('runner');
  /** The entry process of the latest step. */
  running?: ChildProcess;
  private readonly posts: NodeJS.ProcessEnv[] = [];
  private steps = 0;

  constructor(
    readonly workspace: string,
    readonly env: NodeJS.ProcessEnv = {},
    payload: unknown = {},
  ) {
    writeFileSync(join(this.temp, 'event.json'), JSON.stringify(payload));
  }

  async step(inputs: Record<string, string> = {}) {
    const defaults = Object.entries(metadata.inputs).map(([name, input]) => [name, input.default ?? '']);
    const values = { ...Object.fromEntries(defaults), 'github-token': 'marked-github-token', ...inputs };
    const env = Object.fromEntries(
      Object.entries<string>(values).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value]),
    );
    const result = await this.runEntry('index.js', env);
    this.posts.unshift({
      ...env,
      ...Object.fromEntries(Object.entries(result.state).map(([name, value]) => [`STATE_${name}`, value])),
    });
    return result;
  }

  shell(script: string, env: NodeJS.ProcessEnv = {}) {
    return this.run('bash', ['-ec', script], env);
  }

  /** Signals the step's entry process alone, as the runner does. Gives the last signal that it took. */
  async cancel() {
    const child = this.running!;
    const ended = once(child, 'exit');
    for (const [signal, ms] of [
      ['SIGINT', 7500],
      ['SIGTERM', 2500],
      ['SIGKILL', 60_000],
    ] as const) {
      child.kill(signal);
      if (await Promise.race([ended, sleep(ms, false, { ref: false })])) return signal;
    }
  }

  private run(command: string, args: string[], env: NodeJS.ProcessEnv) {
    const { child, done } = start(command, args, { cwd: this.workspace, env: this.environment(env) });
    this.running = child;
    return done;
  }

  /** Runs the post steps, and gives the last. */
  async finish() {
    const results = [];
    for (const env of this.posts.splice(0)) results.push(await this.runEntry('post.js', env));
    return results.at(-1)!;
  }

  environment(extra: NodeJS.ProcessEnv) {
    return {
      ...cleanEnv(),
      PATH: `${dirname(process.env.WARM_DBT!)}:${process.env.PATH}`,
      GITHUB_ACTIONS: 'true',
      GITHUB_EVENT_NAME: 'schedule',
      GITHUB_EVENT_PATH: join(this.temp, 'event.json'),
      GITHUB_SERVER_URL: 'https://github.example',
      GITHUB_API_URL: 'http://127.0.0.1:9',
      GITHUB_REPOSITORY: 'acme/shop',
      GITHUB_WORKFLOW: 'Hourly',
      GITHUB_JOB: 'dbt',
      GITHUB_RUN_ID: '42',
      GITHUB_RUN_NUMBER: '3',
      GITHUB_WORKSPACE: this.workspace,
      RUNNER_TEMP: this.temp,
      ...this.env,
      ...extra,
    };
  }

  private async runEntry(entry: string, env: NodeJS.ProcessEnv) {
    const [GITHUB_OUTPUT, GITHUB_STATE, GITHUB_STEP_SUMMARY] = ['output', 'state', 'summary'].map((name) =>
      join(this.temp, `${name}-${this.steps}`),
    );
    this.steps += 1;
    for (const path of [GITHUB_OUTPUT, GITHUB_STATE, GITHUB_STEP_SUMMARY]) writeFileSync(path, '');
    const files = { GITHUB_OUTPUT, GITHUB_STATE, GITHUB_STEP_SUMMARY };
    const ran = await this.run(program('node'), [join(DIST, 'action', entry)], { ...env, ...files });
    const outputs = readCommandFile(GITHUB_OUTPUT);
    const plan: PublicPlan =
      existsSync(outputs['plan-file'] ?? '') && JSON.parse(readFileSync(outputs['plan-file'], 'utf8'));
    return {
      ...ran,
      outputs,
      plan,
      state: readCommandFile(GITHUB_STATE),
      summary: readFileSync(GITHUB_STEP_SUMMARY, 'utf8'),
    };
  }
}

/** The job of a pull request that makes this edit on a branch of main. */
export async function jobOfPullRequest(repository: Repository, apiUrl: string, edit: () => void, env = {}) {
  await repository.returnToMain();
  await repository.git('checkout', '--quiet', '-B', 'feature');
  edit();
  await repository.commit();
  const { sha, ref, event } = await repository.openPullRequest('feature');
  const ofEvent = { GITHUB_EVENT_NAME: 'pull_request', GITHUB_SHA: sha, GITHUB_API_URL: apiUrl };
  return new RunnerJob(await repository.checkOut(ref), { ...env, ...ofEvent }, event);
}
