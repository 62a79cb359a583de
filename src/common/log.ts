import { formatSeconds } from './duration.js';

/** Where progress goes. The CLI and the Action each provide one. */
export interface Log {
  info(message: string): void;
  /** A line that dbt printed. */
  dbt(line: string): void;
  /** Shows a step on a line that is updated in place, until the function is called. Only a terminal can. */
  progress?(title: string): () => void;
}

const FIRST_PAUSE_MS = 60_000;
/** Some CI services end a job that prints nothing for ten minutes. */
const LONGEST_PAUSE_MS = 300_000;

/** Announces a step, and says at growing intervals that it is still running. */
function announce(log: Log, title: string): () => void {
  let timer: NodeJS.Timeout;
  const remindAfter = (elapsed: number, pause: number): void => {
    timer = setTimeout(() => {
      log.info(`${title}… still running after ${formatSeconds((elapsed + pause) / 1000)}`);
      remindAfter(elapsed + pause, Math.min(pause * 2, LONGEST_PAUSE_MS));
    }, pause);
  };
  log.info(`${title}…`);
  remindAfter(0, FIRST_PAUSE_MS);
  return () => clearTimeout(timer);
}

/** Shows that a step is running for as long as it is. */
export async function step<T>(log: Log, title: string, work: () => Promise<T>): Promise<T> {
  const end = log.progress?.(title) ?? announce(log, title);
  try {
    return await work();
  } finally {
    end();
  }
}
