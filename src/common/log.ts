/** Where progress goes. The CLI and the Action each provide one. */
export interface Log {
  info(message: string): void;
  /** A line that dbt printed. */
  dbt(line: string): void;
}

const PROGRESS_INTERVAL_MS = 15_000;

/** Announces a step, and keeps saying that it is running for as long as it is. */
export async function step<T>(log: Log, title: string, work: () => Promise<T>): Promise<T> {
  const started = performance.now();
  log.info(`${title}…`);
  const timer = setInterval(() => {
    log.info(`${title}… (${Math.round((performance.now() - started) / 1000)} s)`);
  }, PROGRESS_INTERVAL_MS);
  try {
    return await work();
  } finally {
    clearInterval(timer);
  }
}
