import { PYTHON, type Ran, run } from '../__tests__/support/programs.js';

/** Reports the peak memory of the largest process in the command's tree. */
const MEASURE = `
import resource, subprocess, sys, time
started = time.perf_counter()
code = subprocess.call(sys.argv[1:])
scale = 2 ** 20 if sys.platform == "darwin" else 2 ** 10
print("measured", time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / scale, file=sys.stderr)
sys.exit(code)`;

export interface Measured extends Ran {
  seconds: number;
  megabytes: number;
}

export async function measure(command: string[], options: Parameters<typeof run>[2] = {}): Promise<Measured> {
  const ran = await run(PYTHON, ['-S', '-c', MEASURE, ...command], options);
  const [, seconds, megabytes] = /measured (\S+) (\S+)\n$/.exec(ran.stderr)!.map(Number);
  return { ...ran, seconds, megabytes };
}

export function median(values: number[]) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

export async function repeat<T>(times: number, work: (round: number) => Promise<T> | T) {
  const results: T[] = [];
  for (let round = 0; round < times; round += 1) results.push(await work(round));
  return results;
}

export async function medianSeconds(work: () => unknown, times = 5) {
  return median(
    await repeat(times, async () => {
      const started = performance.now();
      await work();
      return (performance.now() - started) / 1000;
    }),
  );
}

export function printTable(title: string, header: string[], rows: (string | number)[][]) {
  const cell = (value: string | number) =>
    typeof value === 'number' && !Number.isInteger(value) ? value.toFixed(2) : String(value);
  console.log(
    [
      `\n### ${title}\n`,
      ...[header, header.map(() => '---'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`),
    ].join('\n'),
  );
}
