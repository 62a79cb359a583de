import wrapAnsi from 'wrap-ansi';
import { formatSeconds } from '../common/duration.js';
import { safeForLog } from '../report/log-line.js';
import { oneLine } from '../report/text.js';

const ERASE_LINE = '\r\x1b[K';
const TICK_MS = 1000;
/** A step that took this long keeps its line, so that the user can see where the time went. */
const NOTABLE_MS = 2000;

interface Screen {
  columns: number;
  write(text: string): unknown;
}

/** The last line of a terminal, which shows the step that is running and for how long. */
export class ProgressLine {
  private steps: { title: string; startedAt: number }[] = [];
  private timer?: NodeJS.Timeout;

  constructor(private readonly screen: Screen) {}

  /** Returns the function that ends the step. */
  start(title: string): () => void {
    const step = { title: oneLine(safeForLog(title)), startedAt: performance.now() };
    this.steps.push(step);
    this.timer ??= setInterval(() => this.draw(), TICK_MS);
    this.draw();
    return () => {
      const elapsed = performance.now() - step.startedAt;
      this.steps = this.steps.filter((each) => each !== step);
      const kept = elapsed >= NOTABLE_MS ? `${step.title}: ${formatSeconds(elapsed / 1000)}\n` : '';
      this.screen.write(ERASE_LINE + kept);
      this.draw();
      if (this.steps.length > 0) return;
      clearInterval(this.timer);
      this.timer = undefined;
    };
  }

  /** Lets `write` print whole lines above the progress line. */
  above(write: () => void): void {
    if (this.steps.length > 0) this.screen.write(ERASE_LINE);
    write();
    this.draw();
  }

  private draw(): void {
    const step = this.steps.at(-1);
    if (!step) return;
    const seconds = Math.floor((performance.now() - step.startedAt) / 1000);
    const ending = seconds === 0 ? '…' : `… ${seconds < 60 ? `${seconds} s` : formatSeconds(seconds)}`;
    // A line that wraps could not be erased again.
    const room = Math.max(this.screen.columns - ending.length - 1, 1);
    const [fitting] = wrapAnsi(step.title, room, { hard: true }).split('\n');
    this.screen.write(`${ERASE_LINE}${fitting}${ending}`);
  }
}
