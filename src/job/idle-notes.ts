/** Idle runs that are not in the history yet, since a write to it would be a git push. They wait on this machine. */
import { appendFileSync, mkdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cacheDir, readText } from '../common/files.js';
import { hexOf } from '../common/hash.js';
import type { RunRecord } from '../model/history/history.js';
import { runSchema } from '../state/history.js';

export class IdleNotes {
  private readonly path: string;

  /** `location` is that of the history. */
  constructor(location: string) {
    this.path = join(cacheDir(), `idle-${hexOf(location)}.jsonl`);
  }

  add(run: RunRecord): void {
    mkdirSync(dirname(this.path), { recursive: true });
    appendFileSync(this.path, `${JSON.stringify(run)}\n`);
  }

  read(): RunRecord[] {
    return (readText(this.path) ?? '').split('\n').flatMap((line) => {
      try {
        return runSchema.parse(JSON.parse(line));
      } catch {
        // The last line is empty, and a run that was killed may have left half of one.
        return [];
      }
    });
  }

  /** Keeps the notes that other jobs added while `stored` were written to the history. */
  remove(stored: RunRecord[]): void {
    const ids = new Set(stored.map(({ id }) => id));
    const others = this.read().filter(({ id }) => !ids.has(id));
    rmSync(this.path, { force: true });
    for (const run of others) this.add(run);
  }
}
