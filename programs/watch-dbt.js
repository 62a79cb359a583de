// Stops the dbt with the given process id if Statewise dies, so that no build goes on after its claim has expired.
// It waits for its input to close. Only the death of its parent closes that without a word.
const [pid, graceMs] = process.argv.slice(2).map(Number);

function send(signal) {
  try {
    process.kill(pid, signal);
  } catch {
    process.exit();
  }
}

process.stdin.on('data', () => process.exit());
process.stdin.on('end', () => {
  send('SIGINT');
  setInterval(() => send(0), 100);
  setTimeout(() => {
    send('SIGKILL');
    process.exit();
  }, graceMs);
});
