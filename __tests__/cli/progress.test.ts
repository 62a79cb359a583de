import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { ProgressLine } from '../../src/cli/progress-line.js';
import { step } from '../../src/common/log.js';

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

/** A terminal that knows only how to erase its last line. */
function terminal(columns = 80) {
  let written = '';
  const write = (text: string) => (written += text);
  const shown = () => written.split('\n').map((line) => line.split('\r\x1b[K').at(-1));
  return { line: new ProgressLine({ columns, write }), write, shown };
}

test('in a log, a step of twenty minutes takes six lines', async () => {
  const lines: string[] = [];
  const log = { info: (line: string) => void lines.push(line), dbt() {} };
  await step(log, 'Compiling', () => jest.advanceTimersByTimeAsync(20 * 60_000));
  expect(lines).toEqual([
    'Compiling…',
    ...[1, 3, 7, 12, 17].map((minutes) => `Compiling… still running after ${minutes} min 0 s`),
  ]);
  expect(jest.getTimerCount()).toBe(0);
});

test('on a terminal, one line is updated below all other output', () => {
  const { line, write, shown } = terminal();
  const end = line.start('Compiling');
  jest.advanceTimersByTime(5000);
  expect(shown()).toEqual(['Compiling… 5 s']);
  line.above(() => write('A message\n'));
  const endInner = line.start('Reading');
  expect(shown()).toEqual(['A message', 'Reading…']);
  endInner();
  expect(shown()).toEqual(['A message', 'Compiling… 5 s']);
  end();
  expect(shown()).toEqual(['A message', 'Compiling: 5.0 s', '']);
  expect(jest.getTimerCount()).toBe(0);
});

test('the line never wraps, and a step that fails leaves none behind', async () => {
  const { line, shown } = terminal(24);
  const log = { info() {}, dbt() {}, progress: (title: string) => line.start(title) };
  const failing = step(log, 'Compiling\nthe project (no earlier compile is known)', async () => {
    expect(shown()).toEqual(['Compiling the project…']);
    throw new Error('dbt failed');
  });
  await expect(failing).rejects.toThrow('dbt failed');
  expect(shown()).toEqual(['']);
});
