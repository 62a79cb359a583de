/** The runner cancels a step by signalling its shell, which passes nothing on. dbt then outlives its step. */

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '../common/log.js';
import { runProcess, signalProcess } from '../common/process.js';
import { namesPlan } from '../job/dbt-args.js';

/** dbt cancels its queries in this time. A cancelled job has five minutes for its post steps. */
const WIND_DOWN_MS = 30_000;

interface Running {
  pid: number;
  parent: number;
  commandLine: string;
}

function fromProc(pid: string): Running[] {
  try {
    const parent = /^PPid:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1];
    return [
      { pid: Number(pid), parent: Number(parent), commandLine: readFileSync(`/proc/${pid}/cmdline`, 'utf8') },
    ];
  } catch {
    // It has just ended.
    return [];
  }
}

/** A container may have no `ps`, and macOS has no /proc. */
async function listProcesses(): Promise<Running[]> {
  if (existsSync('/proc/self/cmdline')) return readdirSync('/proc').filter(Number).flatMap(fromProc);
  const listed = await runProcess('ps', ['-axww', '-o', 'pid=,ppid=,args=']).catch(() => undefined);
  return [...(listed?.stdout.toString() ?? '').matchAll(/^ *(\d+) +(\d+) (.*)/gm)].map(
    ([, pid, parent, commandLine = '']) => ({ pid: Number(pid), parent: Number(parent), commandLine }),
  );
}

/** The processes that were given the `dbt-args` of the plan in `dir`. */
export async function dbtProcessesOf(dir: string): Promise<Running[]> {
  return (await listProcesses()).filter(({ commandLine }) => namesPlan(commandLine, dir));
}

function signal(processes: Running[], name: NodeJS.Signals): void {
  for (const { pid } of processes) signalProcess(pid, name);
}

/** Interrupts those processes, and returns once they are gone. */
export async function stopDbtOf(dir: string, log: Log): Promise<void> {
  const interrupted = new Set<number>();
  const deadline = performance.now() + WIND_DOWN_MS;
  for (let running = await dbtProcessesOf(dir); running.length > 0; running = await dbtProcessesOf(dir)) {
    if (interrupted.size === 0) log.info('dbt is still running, though its step has ended. Stopping it…');
    if (performance.now() > deadline) return signal(running, 'SIGKILL');
    // A wrapper such as `uv run` may pass the signal on, and a second one keeps dbt from cancelling its queries.
    const innermost = running.filter(
      ({ pid }) => !interrupted.has(pid) && !running.some(({ parent }) => parent === pid),
    );
    signal(innermost, 'SIGINT');
    for (const { pid } of innermost) interrupted.add(pid);
    await sleep(100);
  }
}
