import { type ChildProcess, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

export interface ProcessOptions {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  input?: string | Uint8Array;
  /** Receives each line of both streams as it comes; the output is then not collected. */
  onLine?: (line: string) => void;
  onStart?: (child: ChildProcess) => void;
  /** Keeps a terminal's Ctrl-C from the child, for a caller that passes signals on itself. */
  ownProcessGroup?: boolean;
  timeoutMs?: number;
}

export interface Finished {
  /** Null when a signal or the time limit ended the process. */
  exitCode: number | null;
  stdout: Buffer;
  stderr: string;
}

/** Runs a program without a shell. Rejects only when it cannot be started. */
export function runProcess(program: string, args: string[], options: ProcessOptions = {}): Promise<Finished> {
  return new Promise((resolve, reject) => {
    const { cwd, env, ownProcessGroup } = options;
    const child = spawn(program, args, {
      cwd,
      env,
      detached: ownProcessGroup && process.platform !== 'win32',
    });
    const timer = options.timeoutMs
      ? setTimeout(() => {
          child.kill('SIGKILL');
          // A grandchild may still hold the pipes.
          child.stdout.destroy();
          child.stderr.destroy();
        }, options.timeoutMs)
      : undefined;
    const stdout: Buffer[] = [];
    const stderr: Buffer[] = [];
    if (options.onLine) {
      for (const input of [child.stdout, child.stderr]) createInterface({ input }).on('line', options.onLine);
    } else {
      child.stdout.on('data', (chunk: Buffer) => stdout.push(chunk));
      child.stderr.on('data', (chunk: Buffer) => stderr.push(chunk));
    }
    if (child.pid) options.onStart?.(child);
    child.once('error', (error) => {
      clearTimeout(timer);
      reject(error);
    });
    child.once('close', (exitCode) => {
      clearTimeout(timer);
      resolve({ exitCode, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString() });
    });
    // A child that exits without reading its input reports through its exit code.
    child.stdin.on('error', () => {});
    child.stdin.end(options.input);
  });
}

/** A negative id stands for a process group. One that has just ended is no error. */
export function signalProcess(id: number, signal: NodeJS.Signals): void {
  try {
    process.kill(id, signal);
  } catch {
    // None was left.
  }
}
