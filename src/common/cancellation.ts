/** GitHub's runner sends SIGINT, then SIGTERM: both mean "wind down". Only a third signal ends us at once. */
export function cancellation(): AbortSignal {
  const controller = new AbortController();
  let received = 0;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => {
      received += 1;
      if (received >= 3) process.exit(2);
      controller.abort();
    });
  }
  return controller.signal;
}
