import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { writeWhole } from '../../common/files.js';
import { hashText } from '../../common/hash.js';
import type { Project } from '../../model/project.js';
import { buildsAnything, readRunResults, type RunResults, startOf, withoutTexts } from './results.js';

/** dbt takes seconds to start, so no command's results are overwritten faster than this. */
const POLL_MS = 100;

/** Keeps the outcome in each `run_results.json`, which every dbt command overwrites. */
export class ResultsCollector {
  private readonly source: string;
  private readonly copies: string;
  private readonly project: Project;
  private seen?: string;

  constructor({ targetPath, project }: { targetPath: string; project: Project }, dir: string) {
    this.project = project;
    this.source = join(targetPath, 'run_results.json');
    this.copies = join(dir, 'results');
  }

  /** Collects until the returned function is called. */
  watch(): () => void {
    const timer = setInterval(() => this.collect(), POLL_MS);
    return () => clearInterval(timer);
  }

  collect(): void {
    try {
      const { mtimeMs, size } = statSync(this.source);
      if (this.seen === `${mtimeMs} ${size}`) return;
      this.seen = `${mtimeMs} ${size}`;
      this.add(this.source);
    } catch {
      // There is none yet, or dbt is half way through writing it.
    }
  }

  add(path: string): void {
    const run = withoutTexts(readRunResults(path), this.project);
    writeWhole(join(this.copies, `${hashText(run.metadata.invocation_id)}.json`), JSON.stringify(run));
  }

  /** The commands that built or tested anything, oldest first. */
  runs(): RunResults[] {
    const files = existsSync(this.copies)
      ? readdirSync(this.copies).filter((name) => name.endsWith('.json'))
      : [];
    const runs = files.map((name) => readRunResults(join(this.copies, name))).filter(buildsAnything);
    return runs.sort((a, b) => startOf(a) - startOf(b));
  }
}
