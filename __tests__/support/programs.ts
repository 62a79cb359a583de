import { spawn } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';

export const ROOT = resolve('.');
/** The built product. STATEWISE_DIST names another build of it. */
export const DIST = resolve(process.env.STATEWISE_DIST ?? 'dist');
export const CLI = join(DIST, 'cli/index.js');
export const PYTHON = join(ROOT, '.tools/dbt/bin/python');
export const PLAIN_DBT = join(ROOT, '.tools/dbt/bin/dbt');
export const program = (name: string) => join(ROOT, '.tools/programs/bin', name);

/** The address that messages give for a page of the manual. */
export const manualPage = (page: string) => pathToFileURL(join(DIST, `../docs/${page}.md`)).href;

export function scratchDir(name = 'case') {
  return mkdtempSync(join(process.env.TEST_SCRATCH ?? tmpdir(), `${name}-`));
}

/** Without the variables of a workflow or a dbt set-up around the tests, or the machine's certificates, which Node is slow to load. */
export function cleanEnv(): NodeJS.ProcessEnv {
  process.env.STATEWISE_CACHE_DIR ??= scratchDir('cache');
  const inherited = Object.entries(process.env).filter(
    ([name]) =>
      !/^(CI$|GITHUB_|RUNNER_|INPUT_|ACTIONS_|STATEWISE$|DBT_(?!SEND|DISABLE))/.test(name) &&
      !/^(NODE_EXTRA_CA_CERTS|(REQUESTS|CURL)_CA_BUNDLE)$/.test(name),
  );
  return Object.fromEntries(inherited);
}

export interface Ran {
  code: number | null;
  stdout: string;
  stderr: string;
  /** Both streams. */
  output: string;
}

export function start(command: string, args: string[], options: Parameters<typeof spawn>[2] = {}) {
  const child = spawn(command, args, { env: cleanEnv(), ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  const ran: Ran = { code: null, stdout: '', stderr: '', output: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text: string) => {
      ran[name] += text;
      ran.output += text;
    });
  }
  const done = new Promise<Ran>((resolve, reject) => {
    child.on('error', reject).on('close', (code) => resolve(Object.assign(ran, { code })));
  });
  return { child, ran, done };
}

export function run(...args: Parameters<typeof start>) {
  return start(...args).done;
}

export async function succeed(running: Promise<Ran>) {
  const ran = await running;
  if (ran.code !== 0) throw new Error(`Exit code ${ran.code}:\n${ran.output}`);
  return ran;
}

export async function git(cwd: string, ...args: string[]) {
  const identity = [
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    '-c',
    'init.defaultBranch=main',
  ];
  return (await succeed(run('git', [...identity, ...args], { cwd }))).stdout.trim();
}

export async function until(condition: () => unknown, what = 'the condition') {
  for (let tries = 0; !(await condition()); tries += 1) {
    if (tries > 6000) throw new Error(`Gave up waiting for ${what}`);
    await sleep(25);
  }
}

export function freePort() {
  return new Promise<number>((resolve) => {
    const server = createServer().listen(0, '127.0.0.1', () => {
      const { port } = server.address() as AddressInfo;
      server.close(() => resolve(port));
    });
  });
}

/** Joins the lines that were wrapped to fit the width. */
export const unwrapped = (text: string) => text.replace(/\n {4,}/g, ' ');
