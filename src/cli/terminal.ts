import { stripVTControlCharacters } from 'node:util';
import { cancellation } from '../common/cancellation.js';
import { forPublic } from '../common/public-text.js';
import type { Host } from '../model/host.js';
import { safeForLog, withheldLines } from '../report/log-line.js';
import { type Layout, LOG_LAYOUT } from '../report/terminal/page.js';
import { type Paint, unpainted } from '../report/text.js';
import { hostOfProcess } from './host.js';
import { ProgressLine } from './progress-line.js';

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 };
/** Longer lines are hard to read, however wide the window is. */
const WIDEST = 120;

const coloured: Paint = (style, text) => `\x1b[${STYLES[style]}m${text}\x1b[0m`;

function isInteractive(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY && process.env.TERM !== 'dumb';
}

/** Results go to standard output and progress to standard error. A document (`--json`) stands alone. */
export class Terminal {
  readonly layout: Layout;
  readonly host: Host;
  private readonly stream: NodeJS.WriteStream;
  private readonly colours: boolean;
  private readonly progress?: ProgressLine;

  constructor(printsDocument: boolean, verbose: boolean) {
    this.stream = printsDocument ? process.stderr : process.stdout;
    this.colours = isInteractive(this.stream) && !process.env.NO_COLOR;
    const width = Math.min(this.stream.columns || LOG_LAYOUT.width, WIDEST);
    this.layout = { ...LOG_LAYOUT, paint: this.colours ? coloured : unpainted, width, verbose };
    // Some CI services give a job a terminal, and keep all that is written to it.
    if (isInteractive(process.stderr) && process.stderr.columns > 0 && !process.env.CI)
      this.progress = new ProgressLine(process.stderr);
    const log = {
      info: (message: string) => this.note(message),
      dbt: (line: string) => this.print(line),
      progress: this.progress?.start.bind(this.progress),
    };
    this.host = hostOfProcess(log, cancellation());
  }

  print(text: string): void {
    this.write(this.stream, this.colours ? text : stripVTControlCharacters(text));
  }

  note(text: string): void {
    this.write(process.stderr, stripVTControlCharacters(text));
  }

  /** Shows `subject` and asks. True without either where nobody can answer. */
  async confirm(subject: () => Promise<string>, question: string): Promise<boolean> {
    if (!process.stdin.isTTY || this.host.isCi) return true;
    this.print(`${await subject()}\n`);
    const { createInterface } = await import('node:readline/promises');
    const lines = createInterface({ input: process.stdin, output: process.stderr });
    const answer = await lines.question(`${question} [y/N] `).catch(() => '');
    lines.close();
    return /^y(?:es)?$/i.test(answer.trim());
  }

  markdown(text: string): void {
    this.write(process.stdout, text);
    this.noteWithheld();
  }

  json(document: unknown): void {
    const hide = (key: string, value: unknown): unknown =>
      typeof value === 'string' && ['message', 'fix', 'why', 'needsDbt'].includes(key)
        ? forPublic(value)
        : value;
    // The escape keeps the value, and keeps a runner from reading a command in it.
    process.stdout.write(`${JSON.stringify(document, hide, 2).replaceAll('##[', '#\\u0023[')}\n`);
    this.noteWithheld();
  }

  private noteWithheld(): void {
    for (const line of withheldLines()) this.note(line);
  }

  private write(stream: NodeJS.WriteStream, text: string): void {
    const write = (): void => void stream.write(`${safeForLog(text)}\n`);
    if (this.progress) this.progress.above(write);
    else write();
  }
}
