import { hostname } from 'node:os';
import { stripVTControlCharacters } from 'node:util';
import { cancellation } from '../common/cancellation.js';
import { redact } from '../common/secrets.js';
import type { Host } from '../model/host.js';
import { safeForLog } from '../report/log-line.js';
import { type Paint, unpainted } from '../report/text.js';

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 };

/** Results go to standard output and progress to standard error. A document (`--json`) stands alone. */
export class Terminal {
  readonly paint: Paint;
  readonly host: Host;
  private readonly stream: NodeJS.WriteStream;
  private readonly colours: boolean;

  constructor(printsDocument: boolean) {
    this.stream = printsDocument ? process.stderr : process.stdout;
    this.colours = this.stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
    this.paint = this.colours ? (style, text) => `\x1b[${STYLES[style]}m${text}\x1b[0m` : unpainted;
    const {
      GITHUB_SERVER_URL: server,
      GITHUB_REPOSITORY: repository,
      GITHUB_RUN_ID: run,
      GITHUB_TOKEN: token,
    } = process.env;
    this.host = {
      log: { info: (message) => this.note(message), dbt: (line) => this.print(line) },
      signal: cancellation(),
      owner: `process ${process.pid} on ${hostname()}`,
      url: server && repository && run ? `${server}/${repository}/actions/runs/${run}` : undefined,
      github: server && token ? { serverUrl: server, token } : undefined,
    };
  }

  print(text: string): void {
    this.stream.write(`${safeForLog(this.colours ? text : stripVTControlCharacters(text))}\n`);
  }

  note(text: string): void {
    process.stderr.write(`${safeForLog(stripVTControlCharacters(text))}\n`);
  }

  markdown(text: string): void {
    process.stdout.write(`${safeForLog(text)}\n`);
  }

  json(document: unknown): void {
    const hide = (key: string, value: unknown): unknown =>
      typeof value === 'string' && ['message', 'fix', 'why', 'needsDbt'].includes(key)
        ? redact(value)
        : value;
    // The escape keeps the value, and keeps a runner from reading a command in it.
    process.stdout.write(`${JSON.stringify(document, hide, 2).replaceAll('##[', '#\\u0023[')}\n`);
  }
}
