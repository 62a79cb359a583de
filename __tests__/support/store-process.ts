// Run as a program: store-process.ts <task> <kind> <address>
import fs from 'node:fs/promises';
import { openTestStore } from './stores.js';

const [task, kind, address] = process.argv.slice(2);
const store = await openTestStore(kind, address);

async function increment() {
  for (;;) {
    const stored = await store.read('counter');
    const next = Buffer.from(String(Number(stored?.content.toString() ?? 0) + 1));
    if (await store.replace('counter', next, stored?.version)) return;
  }
}

if (task === 'increment-five-times') {
  for (let done = 0; done < 5; done++) await increment();
} else if (task === 'die-before-rename') {
  fs.rename = () => new Promise(() => process.kill(process.pid, 'SIGKILL'));
  await increment();
} else if (task === 'increment-unprivileged') {
  // Permission bits do not bind root.
  if (process.getuid?.() === 0) process.setuid?.(65534);
  await increment().catch(({ code, message, fix }) => console.log(JSON.stringify({ code, message, fix })));
}
await store.close();
